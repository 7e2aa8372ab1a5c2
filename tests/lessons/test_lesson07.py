"""Lesson 07: the figures that it must show, its claims, and answers as learners write them."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from answers import expect, given, shown, submit
from example_cells import cells

from splitfirst import load
from splitfirst.checking.cell_code import solution_code, starter_code
from splitfirst.exercises import find
from splitfirst.exercises.lesson07 import line_of, slope_shifts
from splitfirst.figures import lesson07, lesson08


@pytest.mark.parametrize(
    "line",
    [
        "(1460, 81) → (1456, 81)",
        "exp로 되돌리면: 200,001달러",
        "넘는 집: 61채",
        "가운데 집이 쌀 때의 기울기: 10\n가장 넓은 집이 쌀 때의 기울기: 5",
        "Normal 1198채, 1제곱피트당 가격의 중앙값 119달러",
        "Partial 125채, 1제곱피트당 가격의 중앙값 149달러",
        "모든 집: 1제곱피트에 107달러",
        "싼 두 채만 뺌: 1제곱피트에 115달러",
        "네 채를 뺌: 1제곱피트에 111달러",
        "IQR 규칙대로 뺌: 1제곱피트에 82달러",
        "가격을 배운 모델: MAE 26,814",
        "로그 가격을 배운 모델: MAE 22,806, 잔차의 평균 2,622",
        "MAE 37,083\n로그 가격을 배운 모델: MAE 37,668",
    ],
)
def test_figures(line):
    assert line in shown("07")


def test_the_price_fence_misses_both_cheap_mansions_and_catches_nothing_below():
    lesson = cells("07")
    prices, first, third = lesson["raw_train"]["SalePrice"], lesson["first"], lesson["third"]
    assert (lesson["mansions"]["SalePrice"] < lesson["price_fence"]).sum() == 2
    assert prices.min() > first - 1.5 * (third - first)


def test_residuals_fan_out_in_dollars_and_not_in_logs():
    lesson = cells("07")

    def growth(actual, predicted):
        spreads = (actual - predicted).groupby(pd.qcut(predicted, 3, labels=False)).std()
        return spreads.max() / spreads.min()

    assert growth(lesson["sale_prices"], lesson["from_dollars"]) > 2
    assert growth(lesson["log_price"], lesson["from_logs"]) < 1.25
    assert lesson["from_dollars"].min() < 0


@pytest.mark.parametrize("seed", range(12))
def test_the_most_influential_house_is_neither_the_farthest_nor_the_widest(seed):
    train = given(find("most_influential_house"), seed)["train"]
    shifts = slope_shifts(train)
    residuals = train["SalePrice"] - np.polyval(line_of(train), train["GrLivArea"])
    best = shifts.abs().argmax()
    assert best not in (residuals.abs().argmax(), train["GrLivArea"].argmax())
    assert np.sign(shifts.iloc[best]) == -((-1) ** seed)


def test_the_first_releases_calls_still_draw(monkeypatch):
    drawn = []
    monkeypatch.setattr(plt, "show", lambda: (drawn.append(plt.gca()), plt.close()))
    train, test = load("house_prices_train"), load("house_prices_test")
    lesson07.plot_outliers(train, test, limit=4000)
    lesson07.plot_missing(train, test)
    lesson08.plot_steps()
    assert [len(ax.lines) for ax in drawn] == [3, 2, 0]


def changed(exercise, old, new, cell=solution_code):
    code = cell(find(exercise))
    assert old in code
    return exercise, code.replace(old, new)


RIGHT = [
    changed("target_and_ids", 'np.log1p(train["SalePrice"])', 'np.log(1 + train["SalePrice"]).astype("float32")'),
    changed("prices_with_ids", "np.expm1(log_pred)", "(np.exp(log_pred) - 1).round(2)"),
    ("drop_cheap_mansions", "train_kept = train.query('GrLivArea <= @area_limit or SalePrice >= @price_limit')"),
    ("cheapest_per_area", "odd_ids = (train.set_index('Id').eval('SalePrice / GrLivArea')).nsmallest(3).index"),
    ("most_influential_house", "def most_influential_house(t):\n    slope = lambda r: r.GrLivArea.cov(r.SalePrice) / r.GrLivArea.var()\n    return t.Id[np.argmax([abs(slope(t.drop(i)) - slope(t)) for i in t.index])]"),
    changed("repair_outlier_rows", "y_train[is_usual]", "y_train.loc[X_train[is_usual].index]"),
    ("share_within_tenth", "a, p = np.expm1(log_actual.values), np.expm1(log_pred)\nclose_share = sum((p >= 0.9 * a) & (p <= 1.1 * a)) / len(a)"),
    ("log_skewed_columns", "def log_skewed_columns(a, b):\n    for c in a:\n        if a[c].skew() > 1:\n            a[c], b[c] = np.log1p(a[c]), np.log1p(b[c])\n    return a, b"),
]  # fmt: skip

WRONG = [
    ("drop_cheap_mansions", "train_kept = train[~((train.GrLivArea >= area_limit) & (train.SalePrice < price_limit))]", "bounds_included"),
    ("drop_cheap_mansions", "train_kept = train[~((train.GrLivArea > area_limit) & (train.SalePrice <= price_limit))]", "bounds_included"),
    ("drop_cheap_mansions", "train_kept = train[~(train.GrLivArea > area_limit) & (train.SalePrice < price_limit)]", "negation_scope"),
    (*changed("prices_with_ids", "(log_pred)})", "(log_pred)}).sort_values('Id')"), None),
    (*changed("target_and_ids", "np.log1p", "np.log"), "log_for_log1p"),
    (*changed("prices_with_ids", "np.expm1", "np.exp"), "exp_for_expm1"),
    (*changed("prices_with_ids", "np.expm1", ""), "log_not_inverted"),
    (*changed("cheapest_per_area", '"per_area")', '"SalePrice")'), "outlier_by_one_column"),
    (*changed("cheapest_per_area", ".head(3)", ".tail(3)"), "sort_direction"),
    ("most_influential_house", "def most_influential_house(t):\n    return t.Id[t.GrLivArea.idxmax()]", "position_for_influence"),
    (*changed("most_influential_house", "abs(", "("), "signed_correlation"),
    (*changed("most_influential_house", ".idxmax()", ".argmax()"), "index_for_id"),
    (*changed("repair_outlier_rows", 'X_test[X_test["GrLivArea"] <= limit]', "X_test", starter_code), "rows_unpaired"),
    (*changed("repair_outlier_rows", ".head(len(X_kept))", "[X_kept.index]", starter_code), "test_rows_dropped"),
    (*changed("share_within_tenth", "/ paid", "/ quoted"), "wrong_denominator"),
    (*changed("share_within_tenth", "np.expm1", ""), "log_not_inverted"),
    (*changed("log_skewed_columns", "train.skew()", "train.skew().abs()"), "negative_skew_logged"),
    (*changed("log_skewed_columns", "train.skew()", "pd.concat([train, test]).skew()"), "fit_before_split"),
]  # fmt: skip


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code"), RIGHT)
def test_right_answers(exercise, code, seed):
    expect(submit(exercise, code, seed))


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code", "mistake"), WRONG)
def test_wrong_answers(exercise, code, mistake, seed):
    expect(submit(exercise, code, seed), mistake)
