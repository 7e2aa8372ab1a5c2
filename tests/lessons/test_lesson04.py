"""Lesson 04: the figures that it must show, and answers as learners write them."""

import pytest
from answers import expect, shown, submit, submit_declared

from splitfirst.exercises import find

IMPORTS = """
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler
"""


@pytest.mark.parametrize(
    "line",
    [
        "훈련 데이터의 평균: 20.0\n전체의 평균: 40.0\n테스트 데이터의 평균: 100.0",
        "전: [20.]\n후: [100.]",
        "오차가 줄어든 횟수: 67, 늘어난 횟수: 33",
        "차이의 평균: -0.79달러, 가장 큰 차이: 15달러",
        "transform만 했을 때 예측의 평균: 287,996달러\n다시 fit했을 때 예측의 평균: 181,442달러",
    ],
)
def test_figures(line):
    assert line in shown("04")


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        (
            "impute_mean",
            "def impute_mean(a, b):\n"
            "    step = SimpleImputer().set_output(transform='pandas').fit(a)\n"
            "    return [step.transform(t).astype('float32').iloc[::-1, ::-1] for t in (a, b)]",
        ),
        (
            "imputer_median",
            "imputer = make_pipeline(SimpleImputer(strategy='median')).fit(X_train.values)\n"
            "train_filled = X_train.fillna(X_train.median()).reset_index(drop=True)\n"
            "test_filled = imputer.transform(X_test.values).tolist()",
        ),
        (
            "leak_free_prepare",
            "def leak_free_prepare(train, test):\n"
            "    train, test = train.fillna(0), test.fillna(0)\n"
            "    scaler = MinMaxScaler().fit(train)\n"
            "    return scaler.transform(train), scaler.transform(test)",
        ),
    ],
)
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        (
            "impute_mean",
            "def impute_mean(a, b):\n"
            "    means = (a.mean() + b.mean()) / 2\n"
            "    return a.fillna(means), b.fillna(means)",
            "fit_before_split",
        ),
        (
            "impute_mean",
            "def impute_mean(a, b):\n    return a.fillna(a.mean()), b.fillna(b.median())",
            "refit_on_test",
        ),
        (
            "impute_mean",
            "def impute_mean(a, b):\n    return train.fillna(train.mean()), test.fillna(train.mean())",
            "ignores_arguments",
        ),
        (
            "impute_mean",
            "def impute_mean(a, b):\n"
            "    for c in a:\n"
            "        a[c].fillna(a[c].mean(), inplace=True)\n"
            "    return a, b",
            "chained_inplace",
        ),
        (
            "impute_mean",
            "def impute_mean(a, b):\n    return a.fillna(method='ffill'), b",
            "removed_keyword",
        ),
        (
            "leak_free_prepare",
            "def leak_free_prepare(a, b):\n"
            "    a, b = a.fillna(a.mean()), b.fillna(b.mean())\n"
            "    scaler = MinMaxScaler().fit(a)\n"
            "    return scaler.transform(a), scaler.transform(b)",
            "refit_on_test",
        ),
        (
            "array_to_table",
            "table = pd.DataFrame(filled, columns=X_train.columns)\ntable['SalePrice'] = y_train",
            "index_lost",
        ),
    ],
)
def test_wrong_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)


SCALER = "s = MinMaxScaler().fit(a.fillna(0)); f = lambda t: s.transform(t.fillna(0))"


@pytest.mark.parametrize(
    ("exercise", "body", "mistake"),
    [
        ("impute_mean", "return [t.replace(0, np.nan).fillna(a.mean()) for t in (a, b)]", None),
        ("impute_mean", "return [t.fillna(a.drop_duplicates().mean()) for t in (a, b)]", None),
        ("impute_mean", "return [t.fillna(a.mean()).abs() for t in (a, b)]", None),
        ("impute_mode", "return [t.fillna(a.iloc[0]) for t in (a, b)]", None),
        ("clip_iqr", "return a.quantile(25), b", "quantile_percent"),
        ("clip_iqr", "return np.quantile(a, 25), b", "quantile_percent"),
        ("leak_free_prepare", f"{SCALER}; return f(a) ** 2, f(b) ** 2", None),
        ("leak_free_prepare", f"{SCALER}; return f(a), np.minimum(f(b), 1.1)", None),
        ("leak_free_prepare", f"{SCALER}; return f(a), f(b.fillna(a.mean()))", None),
        ("leak_free_prepare", f"{SCALER}; return f(b), f(a)", None),
    ],
)
def test_near_misses_fail_and_get_no_false_name(exercise, body, mistake):
    expect(submit(exercise, f"{IMPORTS}def {exercise}(a, b):\n    {body}"), mistake)


def test_a_renumbered_target_is_not_blamed_on_the_features():
    features = "pd.DataFrame(filled, X_train.index, X_train.columns)"
    code = f"table = pd.concat([{features}, y_train.reset_index(drop=True)], axis=1)"
    expect(submit("array_to_table", code), None, status="wrong")


@pytest.mark.parametrize("seed", range(1, 9))
def test_every_leak_shows_in_the_exam_order(seed):
    exercise = find("exam_order")
    for mistake in exercise.mistakes:
        if mistake.name in ("refit_on_test", "fit_before_split"):
            expect(submit_declared(exercise, mistake.body, seed), mistake.name)
