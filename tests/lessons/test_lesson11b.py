"""Lesson 11b: its claims, the capstone's ladder, the submitted model, and learners' answers."""

import inspect
import re

import joblib
import numpy as np
import pandas as pd
import pytest
from answers import PASSES, expect, shown, solution_notebook, submit
from sklearn.base import BaseEstimator
from sklearn.compose import make_column_transformer
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score
from sklearn.pipeline import make_pipeline

from splitfirst import check_submission, load
from splitfirst.checking.cell_code import solution_code
from splitfirst.checking.grading import grade
from splitfirst.datasets import house_model, house_steps
from splitfirst.datasets.house_model import course_model
from splitfirst.exercises import lesson11b
from splitfirst.exercises.lesson11b import RUNGS, TOO_GOOD, house_capstone
from splitfirst.notebook import prepare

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
SUBMIT = "sub = pd.DataFrame({'Id': test.Id, 'SalePrice': test.GrLivArea * 120})\nsubmission_file = 'submission.csv'\n"
PLAIN = """
class Mine:
    def fit(self, X, y):
        self.line = np.polyfit(X.OverallQual, y, 1)
    def predict(self, X):
        p = np.polyval(self.line, X.OverallQual)
        return {}
capstone_model = Mine()
"""
MEMORISED = """
class Mine:
    def fit(self, X, y):
        self.level = y.mean()
    def predict(self, X):
        known = np.log1p(load('house_prices_train').SalePrice)
        return known[X.index] + np.resize([{miss}, -{miss}], len(X)) + {shift}
capstone_model = Mine()
"""
WRAPPED = """
from splitfirst.datasets.house_model import course_model
class Mine:
    def fit(self, X, y):
        self.model = course_model().fit(X, y)
    def predict(self, X):
        return self.model.predict(X)
capstone_model = Mine()
"""


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "pattern",
    [
        r"11강의 라쏘: RMSE 0\.112\n",
        r"전처리만 바꾸면: RMSE 0\.112\n",
        r"풀이: RMSE 0\.106[0-4]",
        r"빗나간 비율의 중앙값: 5%",
        r"누수를 찾지 못했습니다",
        r"제출할 수 있는 파일입니다",
    ],
)
def test_figures(pattern):
    assert re.search(pattern, shown("11b"))


def test_the_course_model_is_the_solution_of_the_capstone():
    solved = house_capstone.reference(None, None, house_model.add_features)
    assert joblib.hash(solved) == joblib.hash(course_model())


def test_no_example_imports_from_the_declarations():
    assert "splitfirst.exercises" not in lesson_text("code")


def test_only_the_submission_takes_its_givens_from_the_test_file():
    assert inspect.getsource(lesson11b).count("house_prices_test") == 1
    assert "house_prices_test" in inspect.getsource(lesson11b.model_and_test_file)


def test_the_lesson_types_out_the_features_that_the_capstone_gives():
    [cell] = [c for c in solution_notebook("11b").cells if "def add_features" in c.source]
    typed = {"np": np, "house_steps": house_steps}
    exec(cell.source, typed)
    for table in house_steps.features():
        pd.testing.assert_frame_equal(typed["add_features"](table), lesson11b.add_features(table))


def rung_models():
    two = make_column_transformer(("passthrough", ["GrLivArea", "OverallQual"]))
    return [
        DummyRegressor(),
        make_pipeline(two, LinearRegression()),
        make_pipeline(house_steps.make_preprocessor(), Ridge()),
        GridSearchCV(
            make_pipeline(house_steps.make_preprocessor(), Lasso()),
            {"lasso__alpha": [0.001, 0.003, 0.01]},
            cv=3,
        ),
        course_model(),
    ]


@pytest.mark.parametrize("rung", range(len(RUNGS) + 1))
def test_each_rung_model_earns_its_rung_with_margin(rung):
    model, sides = rung_models()[rung], lesson11b.capstone_sides(0)
    result = grade(house_capstone, {"capstone_model": model})
    predictions = model.fit(sides["X_train"], sides["y_train"]).predict(sides["X_held"])
    rmse = root_mean_squared_error(sides["y_held"], predictions)
    limits = [np.inf, *(limit for limit, _ in RUNGS), TOO_GOOD]
    assert limits[rung + 1] + 0.0015 < rmse < limits[rung] - 0.0015
    assert (result.points, result.passed) == (rung, rung == len(RUNGS))
    assert re.match(rf"▶ +{rmse:.4f}", result.code.splitlines()[len(RUNGS) - rung])


def test_the_prompt_states_the_rungs_and_hides_the_held_out_houses():
    for points, (limit, name) in enumerate(RUNGS, start=1):
        assert f"| {limit} 이하 | {points}점 | {name} |" in house_capstone.prompt
    X_train, y_train, _ = prepare("house_capstone")
    held = lesson11b.capstone_sides(0)["X_held"]
    assert (
        f"{len(held)}채" in house_capstone.prompt and f"{held.shape[1]}열" in house_capstone.prompt
    )
    assert X_train.index.equals(y_train.index) and X_train.index.intersection(held.index).empty


@pytest.mark.parametrize("index", [1, -1], ids=["partial", "top"])
def test_the_capstone_fits_one_copy_once_and_nothing_else(monkeypatch, index):
    fits = []
    for kind in (Lasso, Ridge, LinearRegression):

        def counted(self, *arguments, fit=kind.fit, **options):
            fits.append(self)
            return fit(self, *arguments, **options)

        monkeypatch.setattr(kind, "fit", counted)
    model = rung_models()[index]
    assert grade(house_capstone, {"capstone_model": model}).points > 0
    assert len(fits) == 1 and not hasattr(model[-1], "n_features_in_")


def test_an_honest_model_survives_the_second_fit(monkeypatch):
    monkeypatch.setattr(lesson11b, "REMARKABLE", 1)
    expect(grade(house_capstone, {"capstone_model": course_model()}))
    assert submit("house_capstone", PLAIN.format("np.clip(p, 10.5, 13.5)")).points == 1


def test_a_fitted_model_starts_afresh():
    class Remembers(BaseEstimator):
        def fit(self, X, y):
            self.prices_ = getattr(self, "prices_", y)
            return self

        def predict(self, X):
            return self.prices_.reindex(X.index).fillna(self.prices_.mean())

    fitted = Remembers().fit(None, house_steps.log_price())
    result = grade(house_capstone, {"capstone_model": fitted})
    expect(result, None)


@pytest.mark.parametrize(
    ("points", "code"),
    [
        (4, WRAPPED),
        (1, PLAIN.format("list(p)")),
        (1, PLAIN.format("p.reshape(-1, 1).astype('float32')")),
        (2, "capstone_model = make_pipeline(house_steps.make_preprocessor(), HistGradientBoostingRegressor(max_iter=50))"),
        (3, "capstone_model = make_pipeline(house_steps.make_preprocessor(), TransformedTargetRegressor(Lasso(0.01), transformer=StandardScaler()))"),
    ],
)  # fmt: skip
def test_any_estimator_gets_its_rung(points, code):
    result = submit("house_capstone", IMPORTS + code)
    expect(result, PASSES if points == result.max_points else None, points=points)


def test_an_estimator_that_raises_is_shown_its_own_line():
    result = submit("house_capstone", PLAIN.format("X['SalePrice']"))
    assert result.status == "error" and "return X['SalePrice']" in result.code


@pytest.fixture(scope="module")
def submitted_model():
    return course_model().fit(house_steps.features()[0], house_steps.log_price())


@pytest.mark.parametrize("factor", [1, 2, 10])
def test_no_wild_price_for_a_very_large_house(submitted_model, factor):
    houses = pd.concat(house_steps.features()).nlargest(30, "GrLivArea")
    areas = [c for c in houses if c.endswith(("SF", "SF1", "Area"))]
    houses[areas] *= factor
    prices = np.expm1(submitted_model.predict(houses))
    assert prices.min() > 80_000 and prices.max() < load("house_prices_train")["SalePrice"].max()


def test_a_garage_from_2207_counts_as_the_newest(submitted_model):
    train = house_steps.features()[0]
    house = train.head(1).assign(GarageYrBlt=2207)
    newest = house.assign(GarageYrBlt=train["GarageYrBlt"].max())
    assert submitted_model.predict(house) == pytest.approx(submitted_model.predict(newest))


def test_only_the_answer_cell_writes_the_submission(tmp_path):
    exercise = lesson11b.house_submission
    prepare(exercise.id)
    expect(grade(exercise, {"submission_file": "submission.csv"}), "file_missing")
    assert list(tmp_path.iterdir()) == []
    expect(submit(exercise, solution_code(exercise)))
    assert check_submission("submission.csv").passed

    (tmp_path / "submission.csv").write_bytes(b"mine\n1\n")
    expect(grade(exercise, {"submission_file": "submission.csv"}), "csv_header")
    assert (tmp_path / "submission.csv").read_bytes() == b"mine\n1\n"


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("clip_to_training", "def clip_to_training(a, b):\n    return pd.DataFrame({c: b[c].clip(a[c].min(), a[c].max()) for c in a})"),
        ("house_blend_prices", "prices = list(np.exp((7 * lasso_log + 3 * svr_log) / 10) - 1)"),
        ("house_submission", SUBMIT + "sub.set_index('Id').to_csv(submission_file)"),
        ("log_long_tails", "def log_long_tails(a, b, limit):\n    for c in a:\n        if a[c].skew() > limit:\n            a[c], b[c] = np.log1p(a[c]), np.log1p(b[c])\n    return a, b"),
        ("pick_blend_partner", "e = {n: ((others[n] / 2 + lasso_log / 2 - actual_log) ** 2).mean() ** .5 for n in others}\npartner = min(e, key=e.get)\nblend_rmse = e[partner]"),
        ("prices_to_review", "suspect_ids = [i for i, p in zip(new_ids, np.exp(predicted_log)) if not min(train_prices) <= p <= max(train_prices)]"),
    ],
)  # fmt: skip
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "mistake", "code"),
    [
        ("house_age_baths", "blank_spreads", "def house_age_baths(t):\n    return t.assign(Age=(t.YrSold - t.YearBuilt).clip(0), Baths=t.FullBath + t.BsmtFullBath + t.HalfBath / 2).fillna(0)"),
        ("house_capstone", "fit_ignores_rows", PLAIN.format("np.log1p(load('house_prices_train').SalePrice[X.index]) + np.resize([.1, -.1], len(X))")),
        ("house_capstone", "fit_ignores_rows", "ready = make_pipeline(house_steps.make_preprocessor(), Ridge()).fit(house_steps.features()[0], house_steps.log_price())" + PLAIN.format("ready.predict(X)")),
        ("house_capstone", "fit_ignores_rows", MEMORISED.format(miss=0.106, shift=0)),
        ("house_capstone", "fit_ignores_rows", MEMORISED.format(miss=0.12, shift=0)),
        ("house_capstone", "fit_ignores_rows", MEMORISED.format(miss=0.1, shift="self.level - known.mean()")),
        ("house_blend_prices", "exp_for_expm1", "prices = np.e ** (.7 * lasso_log + .3 * svr_log)"),
        ("house_blend_prices", "log_not_inverted", "prices = pd.Series((lasso_log + svr_log) / 2)"),
        ("house_capstone", "lasso_default_alpha", "capstone_model = TransformedTargetRegressor(make_pipeline(house_steps.make_preprocessor(), Lasso()))"),
        ("house_capstone", "prediction_blank", PLAIN.format("p + 0 * X.LotFrontage")),
        ("house_capstone", "prediction_scale", PLAIN.format("np.expm1(p)")),
        ("house_capstone", "prediction_shape", PLAIN.format("p[X.LotFrontage.notna()]")),
        ("house_capstone", "prediction_shape", PLAIN.format("None")),
        ("house_capstone", "held_out_seen", PLAIN.format("np.log1p(load('house_prices_train').SalePrice[X.index])")),
        ("house_capstone", "nan_in_model", "capstone_model = make_pipeline(make_column_transformer(('passthrough', ['LotFrontage'])), Ridge())"),
        ("house_capstone", "unseen_category", "capstone_model = make_pipeline(OneHotEncoder(), Ridge())"),
        ("house_submission", "csv_index", SUBMIT + "sub.to_csv(submission_file)"),
        ("house_submission", "test_rows_dropped", SUBMIT + "sub[test.GrLivArea < 4000].to_csv(submission_file, index=False)"),
        ("house_submission", "not_a_path", SUBMIT + "submission_file = sub.to_csv(submission_file, index=False)"),
        ("log_long_tails", "learned_from_test", "def log_long_tails(a, b, limit):\n    for c in a:\n        if b[c].skew() > limit:\n            a[c], b[c] = np.log1p(a[c]), np.log1p(b[c])\n    return a, b"),
        ("log_long_tails", None, "def log_long_tails(a, b, limit):\n    for c in a:\n        if a[c].skew() > limit:\n            a[c], b[c] = np.log1p(a[c]), b[c]\n    return a, b"),
        ("pick_blend_partner", None, "partner = others.sub(actual_log, axis=0).corrwith(lasso_log - actual_log).idxmin()\nblend_rmse = root_mean_squared_error(actual_log, (lasso_log + others[partner]) / 2)"),
        ("clip_to_training", "range_not_applied", "def clip_to_training(a, b):\n    return b.clip(b.min(), b.max(), axis=1)"),
    ],
)  # fmt: skip
def test_wrong_answers(exercise, mistake, code):
    expect(submit(exercise, IMPORTS + code), mistake)


def lesson_text(cell_type):
    return "\n".join(c.source for c in solution_notebook("11b").cells if c.cell_type == cell_type)


def test_the_examples_look_into_the_test_file_only_to_predict_it():
    uses = re.findall(r".*\bnew_houses\b.*", lesson_text("code"))
    assert [use for use in uses if not re.search(r"features\(\)|\.shape|\.predict\(", use)] == []


def test_clipping_helps_the_two_cheap_large_houses_and_costs_the_two_dear_ones():
    plain, clipped = (
        np.abs(np.array(gaps.split(","), dtype=float))
        for gaps in re.findall(r"네 채의 로그 오차: \[(.*)\]", shown("11b"))
    )
    assert list(clipped < plain) == [True, False, False, True]
    assert re.findall(r"네 채의 RMSE: (\S+)", shown("11b")) == ["1.48", "0.86"]


def test_the_folds_of_the_ladder_show_no_gain_from_clipping():
    def error(clip):
        model = course_model().set_params(columntransformer__numbers__minmaxscaler__clip=clip)
        X, y = house_steps.features()[0], house_steps.log_price()
        folds = KFold(6, shuffle=True, random_state=1234)
        return np.sqrt(
            -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error").mean()
        )

    assert 0 <= error(clip=True) - error(clip=False) < 0.001


def test_the_limit_on_area_is_credited_to_de_cock():
    assert re.search(r"4,000제곱피트라는 경계.*De Cock", lesson_text("markdown"))


@pytest.mark.parametrize(
    ("change", "folds_won", "least", "most"),
    [("특성을 더하면", 6, 2.5, 3.5), ("라쏘와 반반 섞으면", 4, 0, 2), ("풀이", 4, 2, 2.5)],
)
def test_what_the_same_folds_can_tell_apart(change, folds_won, least, most):
    pattern = rf"{change}: .* 나아진 폴드 (\d)개\n.* 평균 (\S+), 표준오차 (\S+)"
    won, mean, error = re.search(pattern, shown("11b")).groups()
    assert int(won) == folds_won
    assert least < float(mean) / float(error) < most


def test_the_features_help_on_other_folds_too():
    X, y = house_steps.features()[0], house_steps.log_price()
    featured = course_model().set_params(votingregressor=Lasso(alpha=0.0005))
    folds = KFold(3, shuffle=True, random_state=0)
    with_them, without = (cross_val_score(m, X, y, cv=folds) for m in (featured, featured[1:]))
    assert (with_them > without).all()
