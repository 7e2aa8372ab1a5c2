"""Unit 5's review: its figures say what the prompts say, and every sound method passes."""

import numpy as np
import pandas as pd
import pytest
from answers import PASSES, expect, submit

from splitfirst import load
from splitfirst.checking.cell_code import starter_code
from splitfirst.exercises import find, indexed, lesson11r
from splitfirst.figures.lesson11r import kept_columns, ridge_curves

IMPORTS = """
from itertools import combinations
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge, RidgeCV
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.tree import DecisionTreeRegressor
"""
WIDE = "def pay_wide_model(X, y, new):\n    return "
LEVELS = "predicted = LinearRegression().fit(f(X_train), y_train).predict(f(X_valid))"
PAIRS = """
score = lambda p: cross_val_score(LinearRegression(), pd.get_dummies(X[list(p)]), y, cv={}).mean()
asked = list(max(combinations(X, 2), key=score))
"""


@pytest.fixture(scope="module")
def drawn():
    staff = load("attrition").sample(600, random_state=0)
    return staff.drop(columns="MonthlyIncome"), np.log1p(staff["MonthlyIncome"])


def test_the_curves_are_as_the_prompt_describes_them(drawn):
    errors = ridge_curves(*drawn, n_rows=60)
    left, right = errors.iloc[0], errors.iloc[-1]
    assert pd.get_dummies(drawn[0]).shape[1] == 72
    assert left["train"] < 0.01 and left["valid"] > 2 * errors["valid"].min()
    assert np.ptp(right) < 0.01


def test_the_lasso_drops_a_related_column_in_some_batches_only(drawn):
    staff, log_pay = drawn
    kept = kept_columns(staff, log_pay, n_rows=60)
    assert (kept["JobLevel"] & kept["TotalWorkingYears"] & ~kept["YearsAtCompany"]).any()
    assert kept["YearsAtCompany"].any() and staff["YearsAtCompany"].corr(log_pay) > 0.4


def test_the_prompts_state_the_goals():
    assert f"±{lesson11r.MOST_LEAN} 안" in lesson11r.pay_level_bias.prompt
    assert f"{lesson11r.MOST_LEVEL_RMSE} 이하" in lesson11r.pay_level_bias.prompt
    assert f"{lesson11r.MOST_WIDE_RMSE} 이하" in lesson11r.pay_wide_model.prompt


def test_only_the_repair_starts_with_a_method_imported():
    telling = [name for name in indexed("11r") if "sklearn" in starter_code(find(name))]
    assert telling == ["pay_repair_notebook"]


@pytest.mark.parametrize("seed", [0, 2])
@pytest.mark.parametrize(
    ("exercise", "mistake", "code"),
    [
        ("pay_idle_features", PASSES, "idle = ['StartAge', 'AgeMonths', 'OtherYears']"),
        ("pay_idle_features", "curved_feature_seems_idle", "idle = ['StartAge', 'AgeMonths', 'OtherYears', 'IsVeteran']"),
        ("pay_level_bias", PASSES, "f = lambda t: t.assign(JobLevel=np.log(t.JobLevel), level=t.JobLevel)\n" + LEVELS),
        ("pay_level_bias", PASSES, "f = lambda t: t.assign(square=t.JobLevel ** 2)\n" + LEVELS),
        ("pay_level_bias", PASSES, "f = lambda t: pd.get_dummies(t, columns=['JobLevel'], drop_first=True)\n" + LEVELS),
        ("pay_level_bias", PASSES, "predicted = list(DecisionTreeRegressor(max_depth=3).fit(X_train, y_train).predict(X_valid))"),
        ("pay_level_bias", "errors_lean_by_group", "f = lambda t: t.assign(both=t.sum(axis=1))\n" + LEVELS),
        ("pay_level_bias", None, "predicted = y_train"),
        ("pay_two_questions", PASSES, PAIRS.format("KFold(2, shuffle=True, random_state=1)")),
        ("pay_two_questions", None, "asked = ['JobRole', 'Age']"),
        ("pay_wide_model", PASSES, WIDE + "RandomForestRegressor(10, random_state=0).fit(X, y).predict(new)"),
        ("pay_wide_model", PASSES, WIDE + "GridSearchCV(make_pipeline(MinMaxScaler(), Lasso()), {'lasso__alpha': [.01, .1]}, cv=3).fit(X, y).predict(new)"),
        ("pay_wide_model", "refit_on_test", WIDE + "Lasso(.05).fit(StandardScaler().fit_transform(X), y).predict(StandardScaler().fit_transform(new))"),
        ("pay_wide_model", "refit_on_test", "def pay_wide_model(X, y, new):\n    s = StandardScaler().fit(pd.concat([X, new]))\n    return Lasso(.05).fit(s.transform(X), y).predict(s.transform(new))"),
        ("pay_wide_model", "target_not_logged", WIDE + "np.expm1(make_pipeline(StandardScaler(), Lasso(.05)).fit(X, y).predict(new))"),
        ("pay_clear_winners", PASSES, "g = fold_rmse.rsub(fold_rmse.current, axis=0)\nwinners = g.columns[g.mean() > 2 * g.sem()]"),
        ("pay_safe_offers", PASSES, "offers = list(np.clip(np.expm1(model.predict(X_new)), pay_train.min(), pay_train.max()))"),
        ("pay_safe_offers", None, "offers = np.full(12, pay_train.median())"),
    ],
)  # fmt: skip
def test_answers(exercise, mistake, code, seed):
    expect(submit(exercise, IMPORTS + code, seed), mistake)
