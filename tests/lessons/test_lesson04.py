"""Lesson 04: the figures that it must show, and answers as learners write them."""

import pytest
from answers import shown, submit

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
    result = submit(exercise, IMPORTS + code)
    assert result.passed, result.message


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
            "learned_from_test",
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
            "learned_from_test",
        ),
        (
            "array_to_table",
            "table = pd.DataFrame(filled, columns=X_train.columns)\ntable['SalePrice'] = y_train",
            "index_lost",
        ),
    ],
)
def test_wrong_answers(exercise, code, mistake):
    result = submit(exercise, IMPORTS + code)
    assert (result.points, result.mistake) == (0, mistake), result.message
