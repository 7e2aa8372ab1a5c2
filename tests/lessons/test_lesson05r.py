"""Unit 3's review: what its figures show, and that every sound method passes."""

import pytest
from answers import PASSES, expect, shown, submit

from splitfirst.checking.cell_code import starter_code
from splitfirst.exercises import find
from splitfirst.figures.lesson05r import errors_by_period, three_curves

IMPORTS = """
from scipy import stats
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import GroupKFold, KFold, TimeSeriesSplit, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsRegressor as KNN
MAE = 'neg_mean_absolute_error'
"""


def split(body):
    return "hotel_final_rows", f"def hotel_final_rows(df):\n    {body}"


def folds(exercise, made, scoring="MAE"):
    return (
        exercise,
        f"folds = {made}\nerror = -cross_val_score(model, X, y, cv=folds, scoring={scoring}).mean()",
    )


def chosen(k, rows="X, y"):
    return (
        "hotel_choose_k",
        "def hotel_choose_k(ks, X, y, X_test, y_test):\n"
        "    a, b, ya, yb = train_test_split(X, y, random_state=1)\n"
        f"    k = {k}\n"
        f"    return k, mean_absolute_error(y_test, KNN(k).fit({rows}).predict(X_test))",
    )


def interval(level):
    return (
        "hotel_report_range",
        f"low, high = stats.t.interval({level}, 299, misses.mean(), stats.sem(misses))",
    )


HELD_OUT = "max(ks, key=lambda k: KNN(k).fit(a, ya).score(b, yb))"


def test_the_colleagues_score_is_the_one_quoted():
    assert "평균 24.6" in shown("05r")


def test_the_periods_are_as_the_options_describe_them():
    errors = errors_by_period()["error"]
    assert round(errors.mean()) == 41
    assert round(errors[1:4].mean()) == 22
    assert errors[1:4].max() < 30
    assert errors[[0, 4]].between(65, 75).all()


def test_only_one_curve_is_flat_at_its_end():
    curves = three_curves()
    last_fall = {name: (valid[-3] - valid[-1]).mean() for name, (_, valid) in curves.items()}
    assert last_fall["모델 나"] < 0.3
    assert min(last_fall["모델 가"], last_fall["모델 다"]) > 1.5


@pytest.mark.parametrize("exercise", ["hotel_coming_error", "hotel_new_agent_error"])
def test_no_stub_or_prompt_names_the_splitter(exercise):
    text = starter_code(find(exercise)) + find(exercise).prompt
    assert "Split" not in text and "KFold" not in text


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (split("late = df.day.rank(pct=True) > 0.8; return df[~late], df[late]"), PASSES),
        (split("return train_test_split(df, test_size=0.2, shuffle=False)"), "future_in_train"),
        (split("late = df.day > df.day.median(); return df[~late], df[late]"), None),
        (split("late = df.day > df.day.quantile(0.8); return df[late], df[~late]"), None),
        (("hotel_usable_columns", "usable = ['stays_in_week_nights', 'lead_time', 'reserved_room_type']"), "known_column_dropped"),
        (folds("hotel_coming_error", "list(TimeSeriesSplit(3, gap=20, max_train_size=200).split(X))"), PASSES),
        (folds("hotel_coming_error", "list(KFold(3, shuffle=True, random_state=0).split(X))"), "future_in_train"),
        (folds("hotel_coming_error", "list(TimeSeriesSplit(3).split(X))", "'neg_mean_squared_error'"), None),
        (folds("hotel_coming_error", "list(TimeSeriesSplit(2).split(X))"), None),
        (folds("hotel_new_agent_error", "list(GroupKFold(3).split(X, y, agent))"), PASSES),
        (folds("hotel_new_agent_error", "list(TimeSeriesSplit(3).split(X))"), "group_on_both_sides"),
        (chosen(HELD_OUT), PASSES),
        (chosen("max(ks, key=lambda k: cross_val_score(KNN(k), X, y, cv=2).mean())"), PASSES),
        (chosen(HELD_OUT, "a, ya"), None),
        (chosen("max(ks, key=lambda k: KNN(k).fit(X, y).score(X_test, y_test))"), "tuned_on_test"),
        (chosen("12"), None),
        (chosen("ks[0]"), None),
        (chosen("ks[1]"), None),
        (chosen("ks[len(ks) // 2]"), None),
        (chosen("ks[-1]"), None),
        (("hotel_real_gains", "improved = [c for c in 'ABC' if stats.ttest_rel(misses[c], misses.current, alternative='less').pvalue < 0.05 / 3]"), PASSES),
        (("hotel_real_gains", "improved = ['A', 'B']"), "means_alone_compared"),
        (interval(0.95), PASSES),
        (interval(0.9), "other_interval_level"),
        (interval(0.99), "other_interval_level"),
        (("hotel_report_range", "low, high = stats.bootstrap([misses], np.mean, n_resamples=2000, random_state=0).confidence_interval"), PASSES),
    ],
)  # fmt: skip
def test_answers(answer, mistake):
    exercise, code = answer
    expect(submit(exercise, IMPORTS + code), mistake)
