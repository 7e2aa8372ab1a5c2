"""Lesson 02: the figures that it must show, and answers as learners write them."""

import pytest
from answers import expect, shown, submit

from splitfirst import check, load

IMPORTS = """
import math
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split as split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
"""
FOUR = "X_train, X_test, y_train, y_test = "
HOUSES = "X, y = df.drop(columns='SalePrice'), df['SalePrice']\n"


def forest(split_seed, model_seed):
    return (
        "def repeatable_run(X, y, seed):\n"
        f"    a, b, c, d = split(X, y, test_size=0.2, random_state={split_seed})\n"
        f"    return d, RandomForestRegressor(5, random_state={model_seed}).fit(a, c).predict(b)"
    )


def sides(n_test):
    return f"def count_sides(n, size):\n    k = {n_test}\n    return n - k, k"


@pytest.mark.parametrize(
    "line",
    [
        "주지 않음: 훈련 750, 테스트 250",
        "test_size=0.2: 훈련 800, 테스트 200",
        "test_size=150: 훈련 850, 테스트 150",
        "train_size=0.7: 훈련 700, 테스트 300",
        "1001행, test_size=0.2: 훈련 800, 테스트 201",
        "2500행, test_size=0.3: 훈련 1750, 테스트 750",
        "2500행, test_size=None: 훈련 1875, 테스트 625",
        "훈련, 검증, 테스트: 722 128 150",
        "70:15:15로 나눈 행 수: [700, 150, 150]",
        "검증 데이터 69마리의 정확도: [0.957 0.971 0.957 ",
        "테스트 정확도: 0.014",
    ],
)
def test_figures(line):
    assert line in shown("02")


def test_the_answers_alone_are_enough():
    df = load("telco")
    expect(check("split_xy", {"X": df.drop("Churn", axis=1), "y": df.Churn}))
    expect(check("split_sizes", {"n_train": 1750, "n_test": 750}))


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("split_xy", "y = df.pop('Churn')\nX = df"),
        ("split_xy", "X = df.loc[:, df.columns != 'Churn']\ny = df['Churn'].values"),
        ("split_xy", "X = df.iloc[:, -2::-1]\ny = list(df.Churn)"),
        ("split_xy", "y = df['Churn']\ndf.drop(columns='Churn', inplace=True)\nX = df.values"),
        ("pick_features", "X = members[['distance_km', 'age', 'visits']]\ny = members.renewed"),
        ("fit_one_feature", "model = make_pipeline(StandardScaler(), LinearRegression()).fit(df[['flipper_length_mm']], df.body_mass_g)"),
        ("split_sizes", "n_train, n_test = 2500 * 0.7, np.int64(750)"),
        ("split_seven_three", FOUR + "split(X, y, test_size=103, random_state=7)"),
        ("count_sides", sides("size if isinstance(size, int) else n - int(n * (1 - size))")),
        ("split_by_time", FOUR + "split(X.values, y, train_size=0.9, shuffle=False, random_state=1)"),
        ("repeatable_run", forest("seed", "seed")),
        ("three_way_split", "train, rest = split(df, test_size=0.4)\nvalid, test = split(rest, test_size=0.5)"),
        ("three_way_split", "d = df.sample(frac=1).reset_index(drop=True)\ntrain, valid, test = d[:300], d[300:400], d[400:]"),
        ("three_way_split", "rest, test = split(df, test_size=0.2)\ntrain, valid = split(rest, train_size=0.6 / 0.8)"),
    ],
)  # fmt: skip
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("split_xy", "X = df\ny = df['Churn']", "target_in_x"),
        ("split_xy", "df.drop(columns='Churn')\nX, y = df.values, df[['Churn']]", "target_in_x"),
        ("split_xy", "X = df.iloc[:, 1:]\ny = df['Churn']", "target_in_x"),
        ("split_xy", "X = df.drop(columns='Churn')\ny = df[['Churn']]", "y_column"),
        ("split_xy", "X = df.iloc[:, :-1].values\ny = df.iloc[:, -1:].values", "y_column"),
        ("split_xy", "y = df['Churn']\nX = df.drop(columns='Churn', inplace=True)", "inplace_none"),
        ("split_xy", "X = df.drop(columns='Churn', inplace=True)\ny = df['Churn']", "inplace_none"),
        ("split_xy", "X = df.drop(columns='Churn')\ny = df['Churn'] == 'Yes'", "target_encoded"),
        ("split_xy", "X = df.drop(columns='Churn')\ny = df['Partner']", None),
        ("split_xy", "X, y = df['Churn'], df.drop(columns='Churn')", None),
        ("pick_features", "X = members.drop(columns='renewed')\ny = members.renewed", "id_in_x"),
        ("pick_features", "X = members[['age', 'visits', 'card_no']]\ny = members.renewed", "id_in_x"),
        ("pick_features", "X = members[['age', 'visits']]\ny = members.renewed", None),
        ("fit_one_feature", "model = LinearRegression().fit(df.flipper_length_mm.values, df.body_mass_g)", "x_1d"),
        ("fit_one_feature", "model = LinearRegression().fit(df[['bill_length_mm']], df.body_mass_g)", None),
        ("split_sizes", "n_train, n_test = 750, 1750", "test_size_swapped"),
        ("split_sizes", "n_train, n_test = 1875, 625", "test_size_default"),
        ("split_sizes", "n_train, n_test = 70, 30", "share_for_count"),
        ("split_sizes", "n_train, n_test = 2000, 500", None),
        ("count_sides", sides("round(n * size) if size < 1 else size"), "test_size_rounding"),
        ("count_sides", sides("math.ceil(n * size if size < 1 else n * size / 100)"), "test_size_count"),
        ("split_seven_three", FOUR + "split(X, y, test_size=30, random_state=7)", "test_size_count"),
        ("split_seven_three", FOUR + "split(X, y, test_size=0.3)", "no_seed"),
        ("split_seven_three", FOUR + "split(X.values, y.values, test_size=0.3, random_state=42)", "other_seed"),
        ("split_seven_three", FOUR + "split(X, y, test_size=0.3, random_state=7, stratify=y)", "stratify_unasked"),
        ("repair_split", "y = df.SalePrice\n" + FOUR + "split(df, y, test_size=20, random_state=seed)", "target_in_x"),
        ("repair_split", HOUSES + FOUR + "split(X, y, test_size=20, random_state=seed)", "test_size_count"),
        ("repair_split", HOUSES + FOUR + "split(X, y, test_size=0.8, random_state=seed)", "test_size_swapped"),
        ("repair_split", HOUSES + "X_test, X_train, y_test, y_train = split(X, y, test_size=0.2, random_state=seed)", "unpack_order"),
        ("split_by_time", FOUR + "split(X, y, test_size=0.1)", "future_in_train"),
        ("split_by_time", FOUR + "X[18:], X[:18], y[18:], y[:18]", "future_in_train"),
        ("repeatable_run", forest(None, "seed"), "no_seed"),
        ("repeatable_run", forest("seed", None), "model_no_seed"),
        ("repeatable_run", forest("seed", 42), "other_seed"),
        ("three_way_split", "train, test = split(df, test_size=0.2)\ntrain, valid = split(train, test_size=0.2)", "val_fraction"),
        ("three_way_split", "train, valid = split(df.values, test_size=0.2)\ntrain, test = split(train, test_size=0.2)", "val_fraction"),
        ("three_way_split", "_, test = split(df, test_size=0.2, random_state=1)\ntrain, valid = split(df, test_size=0.2, random_state=2)", "val_overlaps_test"),
        ("three_way_split", "train, valid, test = df[:300], df[300:400], df[400:]", "not_shuffled"),
        ("split_sizes", "n_train = 1,750\nn_test = 750", "comma_in_number"),
        ("count_sides", "def count_sides(n, size):\n    k = int(n * size) + 1 if size < 1 else size\n    return n - k, k", "test_size_rounding"),
    ],
)  # fmt: skip
def test_wrong_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)
