"""Lesson 11: its figures, its claims, and learners' answers."""

import inspect
import re

import pytest
from answers import PASSES, expect, shown, solution_notebook, submit
from sklearn.metrics import mean_squared_error

IMPORTS = """
from sklearn.compose import TransformedTargetRegressor, make_column_transformer
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import mean_squared_error, root_mean_squared_error
from sklearn.model_selection import GridSearchCV, KFold, RandomizedSearchCV
from sklearn.model_selection import cross_val_score, cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from splitfirst import load
from splitfirst.datasets import house_steps
MSE = 'neg_mean_squared_error'
"""
CV = "def cv_rmse(m, X, y, cv):\n    return "
SEARCH = "s = RandomizedSearchCV(model, {{'ridge__alpha': alphas}}, n_iter=4, cv=cv, {}).fit(X, y)\nbest_alpha = s.best_params_['ridge__alpha']\nbest_rmse = "


@pytest.mark.parametrize(
    "pattern",
    [
        r"평균만 +0\.397\n특성 두 개 +0\.195\n기본 릿지 +0\.126",
        r"alpha: 0\.001  평균 MSE: 0\.01356\n평균 MSE의 제곱근: 0\.1165\n폴드별 RMSE의 평균: 0\.1161",
        r"차이: 0\.0004",
        r"RMSE: 0\.11(2[0-4]|1[5-9])",
        r"1,460채의 RMSE: 0\.14[67]",
    ],
)
def test_figures(pattern):
    assert re.search(pattern, shown("11"))


def test_seven_of_the_ten_candidates_predict_the_mean():
    assert len(re.findall(r" 0\.3966$", shown("11"), re.M)) == 7


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("house_rmsle", "rmsle = mean_squared_error(np.log(1 + predicted), np.log(1 + actual)) ** .5"),
        ("house_fold_mse", "fold_mse = -cross_validate(LinearRegression(), X, y, scoring=MSE)['test_score']"),
        ("house_fold_mse", "fold_mse = cross_val_score(LinearRegression(), X, y, cv=KFold(5), scoring='neg_root_mean_squared_error') ** 2"),
        ("cv_rmse", CV + "float(np.mean(abs(cross_val_score(m, X.values, y.values, cv=cv, scoring=MSE)) ** .5))"),
        ("cv_rmse", CV + "np.float32(-cross_validate(m, X, y, cv=cv, scoring='neg_root_mean_squared_error')['test_score'].mean())"),
        ("house_ridge_search", SEARCH.format("scoring=MSE, random_state=1234") + "(-s.cv_results_['mean_test_score'].max()) ** .5"),
        ("where_to_search", "def where_to_search(r):\n    a = r.alpha[r.mean_test_score.idxmax()]\n    return {r.alpha.min(): 'smaller', r.alpha.max(): 'larger'}.get(a, 'inside')"),
        ("simplest_good_alpha", "m = fold_errors.mean(axis=1)\nerror_limit = m.min() + fold_errors.sem(axis=1)[m.idxmin()]\nsimple_alpha = m[m <= error_limit].index[-1]"),
        ("house_typical_miss", "a = np.exp(actual_log) - 1\ntypical_miss = np.median(abs(np.exp(predicted_log) - 1 - a) / a)"),
    ],
)  # fmt: skip
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "mistake", "code"),
    [
        ("house_fold_mse", "neg_mse_sign", "fold_mse = cross_val_score(LinearRegression(), X, y, scoring=MSE).tolist()"),
        ("house_fold_mse", "cv_default_r2", "fold_mse = -cross_val_score(LinearRegression(), X, y)"),
        ("house_fold_mse", "other_folds", "fold_mse = -cross_val_score(LinearRegression(), X, y, cv=KFold(6, shuffle=True), scoring=MSE)"),
        ("cv_rmse", "neg_mse_sign", CV + "cross_val_score(m, X, y, cv=cv, scoring='neg_root_mean_squared_error').mean()"),
        ("cv_rmse", "neg_mse_sign", CV + "float(np.sqrt(cross_val_score(m, X, y, cv=cv, scoring=MSE).mean()))"),
        ("cv_rmse", "cv_default_r2", CV + "cross_val_score(m, X, y, cv=cv).mean()"),
        ("cv_rmse", "cv_default_r2", CV + "np.sqrt(cross_val_score(m, X, y, cv=cv)).mean()"),
        ("cv_rmse", "root_of_mean", CV + "(-cross_val_score(m, X, y, cv=cv, scoring=MSE).mean()) ** .5"),
        ("cv_rmse", "other_folds", CV + "np.sqrt(-cross_val_score(m, X, y, cv=cv.n_splits, scoring=MSE)).mean()"),
        ("cv_rmse", None, CV + "np.sqrt(-cross_val_score(m, X, y, cv=KFold(cv.n_splits, shuffle=True, random_state=cv.random_state or 0), scoring=MSE)).mean()"),
        ("cv_rmse", "fit_before_split", CV + "np.mean([root_mean_squared_error(y.iloc[b], m.fit(X, y).predict(X.iloc[b])) for a, b in cv.split(X)])"),
        ("house_ridge_search", "grid_key", "RandomizedSearchCV(model, {'ridge_alpha': alphas}).fit(X, y)"),
        ("house_ridge_search", "mean_of_roots", SEARCH.format("scoring='neg_root_mean_squared_error', random_state=1234") + "-s.best_score_"),
        ("cv_rmse", "scoring_name", CV + "cross_val_score(m, X, y, cv=cv, scoring='rmse').mean()"),
        ("house_ridge_search", "neg_mse_sign", SEARCH.format("scoring=MSE, random_state=1234") + "s.best_score_"),
        ("house_ridge_search", "cv_default_r2", SEARCH.format("random_state=1234") + "s.best_score_ ** .5"),
        ("where_to_search", "worse_model_named", "def where_to_search(r):\n    a = r.alpha[r.mean_test_score.idxmin()]\n    return {r.alpha.min(): 'smaller', r.alpha.max(): 'larger'}.get(a, 'inside')"),
        ("where_to_search", "search_widened_backwards", "def where_to_search(r):\n    a = r.alpha[r.mean_test_score.idxmax()]\n    return {r.alpha.min(): 'larger', r.alpha.max(): 'smaller'}.get(a, 'inside')"),
        ("simplest_good_alpha", "ddof", "m = fold_errors.mean(axis=1)\nerror_limit = m.min() + np.std(fold_errors.loc[m.idxmin()].to_numpy()) / 6 ** .5\nsimple_alpha = m[m <= error_limit].index[-1]"),
        ("simplest_good_alpha", None, "m = fold_errors.mean(axis=1)\nerror_limit = m.min() + m.sem()\nsimple_alpha = m[m <= error_limit].index[-1]"),
        ("house_typical_miss", "log_not_inverted", "typical_miss = np.median(abs(predicted_log - actual_log))"),
    ],
)  # fmt: skip
def test_wrong_answers(exercise, mistake, code):
    expect(submit(exercise, IMPORTS + code), mistake)


def test_squared_is_right_where_it_exists_and_explained_where_it_does_not():
    code = "rmsle = mean_squared_error(np.log1p(actual), np.log1p(predicted), squared=False)"
    result = submit("house_rmsle", IMPORTS + code)
    exists = "squared" in inspect.signature(mean_squared_error).parameters
    expect(result, PASSES if exists else "removed_keyword")


def lesson_text(cell_type):
    return "\n".join(c.source for c in solution_notebook("11").cells if c.cell_type == cell_type)


def test_the_examples_never_open_the_test_file():
    code = lesson_text("code")
    assert "house_prices_test" not in code
    assert set(re.findall(r"house_steps\.(?:features|scaled|aligned)\(\)(.{0,3})", code)) == {"[0]"}


def test_released_notebooks_still_find_the_course_model():
    from splitfirst.datasets import house_model
    from splitfirst.exercises.lesson11 import course_model

    assert course_model is house_model.course_model


def test_the_median_miss_is_under_half_of_what_the_rmse_suggests():
    assert "빗나간 비율의 중앙값: 6%" in shown("11")


def test_the_best_ridge_is_inside_its_grid_and_the_lasso_clearly_beats_it():
    assert "alpha: 300\n" in shown("11")
    mean, error = re.search(r"줄어든 RMSE: 평균 (\S+), 표준오차 (\S+)", shown("11")).groups()
    assert float(mean) > 5 * float(error)


def test_the_cost_of_the_large_houses_is_measured_on_one_set_of_predictions():
    assert "같은 예측에서 네 채만 빼고 채점한 RMSE: 0.123" in shown("11")


@pytest.mark.parametrize("lesson", ["09", "10", "11", "11b", "11r"])
def test_the_unit_cites_no_notes_and_keeps_to_the_standard_terms(lesson):
    text = "\n".join(cell.source for cell in solution_notebook(lesson).cells)
    assert re.findall(r"노트(?!북)|눈금|빈칸", text) == []
    assert text.count("벌점") <= 1


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("signs", [("<=", "<="), ("<", "<"), ("<", "<="), ("<=", "<")])
def test_house_outlier_scores_keeps_a_house_on_the_boundary(signs, seed):
    code = """
a, b = X_train.GrLivArea {} 4000, X_valid.GrLivArea {} 4000
squares = (LinearRegression().fit(X_train[a], y_train[a]).predict(X_valid) - y_valid) ** 2
rmse_trimmed, rmse_all = squares[b].mean() ** 0.5, squares.mean() ** 0.5
"""
    result = submit("house_outlier_scores", IMPORTS + code.format(*signs), seed)
    expect(result, "bounds_excluded" if "<" in signs else PASSES)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("n_iter", "mistake"), [(3, None), (4, PASSES), (5, "other_candidates"), (10, "other_candidates")]
)  # fmt: skip
def test_house_ridge_search_needs_four_draws(n_iter, mistake, seed):
    code = SEARCH.format("scoring=MSE, random_state=1234") + "(-s.best_score_) ** 0.5"
    code = code.replace("n_iter=4", f"n_iter={n_iter}")
    expect(submit("house_ridge_search", IMPORTS + code, seed), mistake)
