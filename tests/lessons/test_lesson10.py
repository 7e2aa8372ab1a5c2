"""Lesson 10: the figures that it must show, its sliders, and answers as learners write them."""

import re

import numpy as np
import pytest
from answers import expect, shown, submit
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

from splitfirst import load, setup
from splitfirst.exercises.lesson10 import SEARCH_SAMPLES
from splitfirst.figures.lesson10 import alpha_slider, degree_slider

IMPORTS = """
from sklearn.linear_model import Lasso, LinearRegression, Ridge, RidgeCV
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import Normalizer, PolynomialFeatures, StandardScaler
"""
RMSES = """
rmses = []
for a in alphas:
    s = cross_val_score(Pipeline([('z', StandardScaler()), ('r', Ridge(a))]), X, y, cv=KFold(3), scoring={!r})
    rmses.append({})
"""
SEARCH = """
pipe = make_pipeline(StandardScaler(), PolynomialFeatures(), StandardScaler(), Lasso(max_iter=10000))
g = GridSearchCV(pipe, {'lasso__alpha': alphas}, cv=3, scoring='neg_root_mean_squared_error').fit(X_train, y_train)
best_alpha = g.best_estimator_[-1].alpha
test_rmse = """
CHOOSE = "r = RidgeCV(alphas=alphas, {}).fit(X, y)\nbest_alpha, best_r2 = r.alpha_, {}"
NORMALIZE = "def replace_normalize(X, y, alpha):\n    return {}.fit(X, y)"
MSE = "neg_mean_squared_error"


@pytest.mark.parametrize(
    "line",
    [
        "unexpected keyword argument 'normalize'",
        "alpha 10, 점수 0.450167",
        "alpha 0.2, 점수 0.438977",
        "예측: [0.499 0.499 0.499]\n훈련 데이터의 y 평균: 0.499",
        "계수의 크기: [0. 0. 0. 0. 0. 0. 0. 0.]",
        "Ridge(alpha=100000): 계수 8개 가운데 0인 것 0개\nLasso(alpha=0.05): 계수 8개 가운데 0인 것 4개",
        "Ridge(alpha=10): 기울기 0.312 → 0.458",
    ],
)
def test_figures(line):
    assert line in shown("10")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("make", [alpha_slider, degree_slider])
def test_each_slider_position_draws_its_own_picture(make):
    setup()
    X = np.linspace(-3, 3, 15).reshape(-1, 1)
    y = np.random.default_rng(0).normal(np.sin(X[:, 0]), 0.3)
    slider, pictures = make((X, y), (X + 0.1, y)), set()
    for _, value in slider.knob.options:
        slider.knob.value = value
        pictures.add(bytes(slider.picture.value))
    assert len(pictures) == len(slider.knob.options) >= 12


@pytest.mark.parametrize("seed", [0, 3])
@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("polynomial_pipeline", "model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression()).fit(X.values, y)"),
        ("lasso_kept_columns", "kept_columns = X_train.columns[Lasso(alpha).fit(StandardScaler().fit_transform(X_train), y_train).coef_.nonzero()]"),
        ("ridge_rmse_by_alpha", RMSES.format(MSE, "((-s) ** 0.5).mean()")),
        ("ridge_rmse_by_alpha", RMSES.format("neg_root_mean_squared_error", "-s.mean()")),
        ("choose_ridge_alpha", CHOOSE.format("cv=KFold(4)", "r.best_score_")),
        ("search_lasso_alpha", SEARCH + "mean_squared_error(g.predict(X_test), y_test) ** 0.5"),
        ("search_lasso_alpha", SEARCH + "-g.score(X_test, y_test)"),
        ("replace_normalize", NORMALIZE.format("Pipeline([('z', StandardScaler(with_mean=False)), ('r', Ridge(X.shape[0] * alpha))])")),
    ],
)  # fmt: skip
def test_right_answers(exercise, code, seed):
    expect(submit(exercise, IMPORTS + code, seed))


@pytest.mark.parametrize("seed", [0, 3])
@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("polynomial_pipeline", "model = make_pipeline(PolynomialFeatures(degree), LinearRegression()).fit(X['x'], y)", "x_1d"),
        ("polynomial_pipeline", "model = make_pipeline(PolynomialFeatures(3), LinearRegression()).fit(X, y)", "other_degree"),
        ("polynomial_pipeline", "model = make_pipeline(PolynomialFeatures(degree), Ridge()).fit(X, y)", None),
        ("lasso_kept_columns", "kept_columns = X_train.columns[make_pipeline(StandardScaler(), Lasso()).fit(X_train, y_train)[-1].coef_ != 0]", "lasso_default_alpha"),
        ("lasso_kept_columns", "kept_columns = list(X_train.columns[Lasso(alpha).fit(X_train, y_train).coef_ != 0])", "ridge_unscaled"),
        ("ridge_rmse_by_alpha", RMSES.format(MSE, "np.sqrt(s).mean()"), "neg_mse_sign"),
        ("ridge_rmse_by_alpha", RMSES.format(MSE, "s.mean() ** 0.5"), "neg_mse_sign"),
        ("ridge_rmse_by_alpha", RMSES.format(MSE, "s.mean()"), "neg_mse_sign"),
        ("ridge_rmse_by_alpha", RMSES.format(MSE, "np.sqrt(-s.mean())"), "root_of_mean"),
        ("ridge_rmse_by_alpha", RMSES.format(None, "s.mean()"), "cv_default_r2"),
        ("ridge_rmse_by_alpha", RMSES.format(None, "-s.mean()"), "cv_default_r2"),
        ("choose_ridge_alpha", CHOOSE.format("", "r.best_score_"), "ridgecv_score"),
        ("choose_ridge_alpha", CHOOSE.format("", "-r.best_score_"), "ridgecv_score"),
        ("choose_ridge_alpha", CHOOSE.format("scoring='r2'", "r.best_score_"), "other_folds"),
        ("choose_ridge_alpha", CHOOSE.format("cv=4, normalize=True", "r.best_score_"), "removed_keyword"),
        ("search_lasso_alpha", SEARCH + "mean_squared_error(y_test, g.predict(X_test))", "root_forgotten"),
        ("search_lasso_alpha", SEARCH + "-g.best_score_", "validation_as_final"),
        ("search_lasso_alpha", SEARCH + "mean_squared_error(y_test, pipe.fit(X_train, y_train).predict(X_test)) ** 0.5", "lasso_default_alpha"),
        ("replace_normalize", NORMALIZE.format("make_pipeline(StandardScaler(), Ridge(alpha * len(X), normalize=False))"), "removed_keyword"),
        ("replace_normalize", NORMALIZE.format("Ridge(alpha)"), "ridge_unscaled"),
        ("replace_normalize", NORMALIZE.format("make_pipeline(Normalizer(), Ridge(alpha * len(X)))"), "normalizer_for_scaler"),
        ("ridge_shrinkage", "def ridge_shrinkage(X, y, alphas):\n    return [sum(Ridge(a).fit(X, y).coef_ ** 2) for a in sorted(alphas)]", None),
        ("replace_normalize", NORMALIZE.format("make_pipeline(StandardScaler(), Ridge(alpha * 30))"), None),
    ],
)  # fmt: skip
def test_wrong_answers(exercise, code, mistake, seed):
    expect(submit(exercise, IMPORTS + code, seed), mistake)


@pytest.mark.parametrize("seed", range(len(SEARCH_SAMPLES)))
def test_only_three_folds_of_the_training_rows_choose_the_right_alpha(seed):
    def checked(cv):
        code = SEARCH.replace("cv=3", cv) + "-g.score(X_test, y_test)"
        return submit("search_lasso_alpha", IMPORTS + code, seed)

    on_test = """
pipe = lambda a: make_pipeline(StandardScaler(), PolynomialFeatures(), StandardScaler(), Lasso(a))
error = lambda a: mean_squared_error(y_test, pipe(a).fit(X_train, y_train).predict(X_test)) ** 0.5
best_alpha = min(alphas, key=error)
test_rmse = error(best_alpha)
"""
    expect(checked("cv=3"))
    expect(checked("cv=None"), "other_folds")
    expect(submit("search_lasso_alpha", IMPORTS + on_test, seed), "tuned_on_test")


def test_alpha_trades_variance_for_bias_and_the_two_add_up():
    rows = re.findall(r"편향² (\S+), 분산 (\S+), MSE (\S+)", shown("10"))
    bias, variance, error = np.array(rows, dtype=float).T
    assert (np.diff(bias) > 0).all() and (np.diff(variance) < 0).all()
    assert bias + variance == pytest.approx(error, abs=0.0015)
    assert error.argmin() == 1


def test_ridge_does_not_beat_the_eight_columns_on_other_draws():
    rows = re.findall(r"^열 \d+개, \D+?(0\.\d+) +(\d+)$", shown("10"), re.M)
    (plain, wide, ridge, lasso), wins = np.array(rows, dtype=float).T
    assert lasso < plain < ridge < wide
    assert list(wins) == [0, 0, 2, 7]


def coefficients(model, seed):
    homes, _ = train_test_split(load("king_county"), train_size=200, random_state=seed)
    columns = ["sqft_living", "grade", "lat", "long", "view", "yr_built", "bathrooms", "floors"]
    model.fit(StandardScaler().fit_transform(homes[columns]), np.log1p(homes["price"]))
    return dict(zip(columns, model.coef_, strict=True))


def test_a_ridge_coefficient_can_grow_with_alpha():
    weak, strong = (coefficients(Ridge(alpha), 42)["bathrooms"] for alpha in (1, 100))
    assert 0 < weak < strong


def test_lasso_keeps_other_columns_on_other_draws():
    draws = (coefficients(Lasso(0.05), seed) for seed in range(5))
    assert len({tuple(name for name in draw if draw[name]) for draw in draws}) >= 3


@pytest.mark.parametrize(
    ("seed", "right", "wrong"),
    [(0, "neg_root_mean", "neg_mean")]
    + [(seed, "cv=3", f"cv={folds}") for seed in (0, 1) for folds in (2, 4, 10)]
    + [
        (seed, "'neg_root_mean_squared_error'", scoring)
        for seed in (0, 1)
        for scoring in ("None", "'neg_mean_absolute_error'")
    ],
)
def test_search_lasso_alpha_needs_the_folds_and_the_scoring_asked_for(seed, right, wrong):
    code = SEARCH.replace(right, wrong) + "mean_squared_error(y_test, g.predict(X_test)) ** 0.5"
    result = submit("search_lasso_alpha", IMPORTS + code, seed)
    assert (result.passed, result.status) == (False, "wrong")
    assert result.mistake in ("other_folds", "tuned_on_test", None), result.message
