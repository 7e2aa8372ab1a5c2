"""Lesson 05b: the figures that it must show, and answers as learners write them."""

import re

import pytest
from answers import PASSES, expect, given, shown, submit

from splitfirst.checking.cell_code import starter_code
from splitfirst.exercises import find

IMPORTS = """
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import GroupKFold, KFold, TimeSeriesSplit, cross_val_score, cross_validate
from sklearn.pipeline import Pipeline, make_pipeline
MAE = 'neg_mean_absolute_error'
"""


def selection(body):
    return (
        "def selection_cv_score(X, y, cv):\n    best = SelectKBest(f_regression, k=5)\n    " + body
    )


def future(cv, table="df.sort_values('day')"):
    return f"t = {table}\nfuture_error = -cross_val_score(model, t[['day']], t.visitors, cv={cv}, scoring=MAE).mean()"


def patients(arguments):
    return f"new_patient_error = -cross_val_score(model, df[['weight', 'height']], df.glucose, {arguments}).mean()"


def oversampling(copies):
    return f"""
def oversample_in_folds(model, X, y, cv):
    scores = []
    for a, b in cv.split(X):
        rows = X.assign(y=y).iloc[a]
        rows = pd.concat([rows[rows.y == 1]] * {copies} + [rows])
        scores.append(model.fit(rows[X.columns], rows.y).score(X.iloc[b], y.iloc[b]))
    return sum(scores) / len(scores)"""


def lone_columns(model):
    return f"def too_good_columns(model, X, y, cv):\n    return [c for c in X if cross_val_score({model}, X[[c]], y, cv=cv).mean() > 0.9]"


def window(code):
    return f"def known_sales_mean(sold):\n    return {code}"


def last_visits(valid):
    return (
        f"def split_for_returning(df):\n    valid = {valid}\n    return df.drop(valid.index), valid"
    )


@pytest.mark.parametrize(
    "line",
    [
        "먼저 고른 뒤의 R²: [0.4  0.3  0.53 0.65 0.28] 평균 0.43",
        "파이프라인 안에서 고른 R²: [-0.67 -0.58 -0.17 -0.75 -0.35] 평균 -0.51",
        "R²의 평균: 0.43",
        "세금 열을 넣고: MAE 1,815달러",
        "KNN\n  섞은 KFold: MAE 2.3만 원\n  TimeSeriesSplit: MAE 17.3만 원",
        "섞은 KFold의 R²: 0.93\nGroupKFold의 R²: -",
        "선형 회귀\n  섞은 KFold: MAE 2.2만 원\n  TimeSeriesSplit: MAE 2.6만 원",
        "교차 검증에서 잡아낸 불량품의 비율: 1.00\n새 불량품에서 잡아낸 비율: 0.18",
        "검증 40행 가운데 아는 사람 40행\nGroupKFold: 검증 40행 가운데 아는 사람 0행",
        "× 누수를 1곳에서 찾았습니다\n\n6번째 줄",
    ],
)
def test_figures(line):
    assert line in shown("05b")


def test_choosing_first_flatters_on_every_table_of_noise():
    pairs = re.findall(r"먼저 고름 (\S+), 파이프라인 안에서 고름 +(\S+)", shown("05b"))
    assert len(pairs) == 6
    assert all(float(before) > 0.3 for before, _ in pairs)
    assert sum(float(inside) > 0 for _, inside in pairs) == 1


def test_the_starter_leaves_the_splitter_to_choose():
    assert "GroupKFold, KFold, TimeSeriesSplit" in starter_code(find("cv_by_patient"))


def test_the_selection_to_repair_flatters_as_its_prompt_says():
    noise, namespace = find("selection_cv_score"), {}
    exec(starter_code(noise), namespace)
    assert namespace[noise.id](**given(noise)) > 0 > noise.reference(**given(noise))


def test_honest_oversampling_of_noise_loses_to_always_answering_sound():
    parts = find("oversample_in_folds")
    assert parts.reference(**given(parts)) < 1 - given(parts)["y"].mean()


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("selection_cv_score", selection("return np.mean(cross_validate(Pipeline([('a', SimpleImputer()), ('b', best), ('c', Ridge())]), X, y, cv=cv, scoring='r2')['test_score'])")),
        ("cv_in_time_order", future("TimeSeriesSplit(4)", "df.set_index('day').sort_index().reset_index()")),
        ("cv_by_patient", patients("cv=GroupKFold(n_splits=4), groups=df.patient.values, scoring=MAE")),
    ],
)  # fmt: skip
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("selection_cv_score", selection("X = best.fit_transform(SimpleImputer().fit_transform(X), y)\n    return cross_val_score(make_pipeline(SimpleImputer(), best, Ridge()), X, y, cv=cv).mean()"), "select_before_cv"),
        ("selection_cv_score", selection("X = np.where(np.isnan(X), np.nanmean(X, axis=0), X)\n    return cross_val_score(make_pipeline(best, Ridge()), X, y, cv=cv).mean()"), "fit_before_split"),
        ("cv_in_time_order", future("TimeSeriesSplit(4)", "df"), "time_not_sorted"),
        ("cv_in_time_order", future("KFold(4)", "df"), "future_in_train"),
        ("cv_in_time_order", future("KFold(5, shuffle=True, random_state=42)"), "future_in_train"),
        ("cv_in_time_order", future("TimeSeriesSplit(10)"), None),
        ("cv_by_patient", patients("cv=4, groups=df.patient, scoring=MAE"), "group_on_both_sides"),
        ("cv_by_patient", patients("cv=KFold(4, shuffle=True, random_state=1), scoring=MAE"), "group_on_both_sides"),
        ("cv_by_patient", patients("cv=GroupKFold(4), scoring=MAE"), "groups_missing"),
        ("cv_by_patient", patients("cv=GroupKFold(4), groups=df.patient"), "cv_default_r2"),
        ("cv_by_patient", patients("cv=GroupKFold(5), groups=df.patient, scoring=MAE"), None),
        ("oversample_in_folds", oversampling(2), PASSES),
        ("oversample_in_folds", oversampling(0), "copying_left_out"),
        ("oversample_in_folds", oversampling(1), "other_copy_count"),
        ("oversample_in_folds", oversampling(3), "other_copy_count"),
        ("too_good_columns", lone_columns("model"), PASSES),
        ("too_good_columns", lone_columns("LinearRegression()"), "straight_lines_only"),
        ("known_sales_mean", window("(sold.shift(2) + sold.shift(3) + sold.shift(4)) / 3"), PASSES),
        ("known_sales_mean", window("sold.rolling(3, closed='left').mean()"), "window_not_yet_known"),
        ("known_sales_mean", window("sold.shift(2).rolling(3, min_periods=1).mean()"), None),
        ("split_for_returning", last_visits("df.sort_values(['member', 'day']).groupby('member').tail(1)"), PASSES),
        ("split_for_returning", last_visits("df.groupby('member').tail(1)"), "time_not_sorted"),
        ("split_for_returning", last_visits("df.nlargest(8, 'day')"), None),
        ("find_leaking_lines", "line_numbers = (5, 3, 7)", PASSES),
        ("find_leaking_lines", "line_numbers = [3]", "leak_overlooked"),
        ("find_leaking_lines", "line_numbers = {3, 5, 6, 7}", "safe_step_seems_leaky"),
    ],
)  # fmt: skip
def test_other_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)
