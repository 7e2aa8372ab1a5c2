"""Lesson 03: the figures that it must show, and answers as learners write them."""

from itertools import permutations

import pytest
from answers import expect, shown, submit
from sklearn.model_selection import train_test_split

from splitfirst import check, load

IMPORTS = """
import math
from zlib import crc32
from sklearn.model_selection import StratifiedShuffleSplit, train_test_split as split
"""
NAMES = ("X_train", "X_test", "y_train", "y_test")
FOUR = ", ".join(NAMES) + " = "
RIGHT = "test_size=0.2, random_state=42, stratify=y"
CONTAINERS = {
    "frames": "",
    "arrays": f"\n{FOUR}[np.asarray(p) for p in ({', '.join(NAMES)})]",
    "reset": f"\n{FOUR}[p.reset_index(drop=True) for p in ({', '.join(NAMES)})]",
}


def mask(expression):
    return f"def hash_test_mask(ids, size):\n    return [{expression} < size * 2**32 for i in ids]"


@pytest.mark.parametrize(
    "line",
    [
        "테스트 데이터의 양성: [15, 20, 15, 26, 19]",
        "층화했을 때의 양성: [20, 20, 20, 20, 20]",
        "층화: 훈련 쪽에 120건, 테스트 쪽에 30건",
        *("0.039971", "0.318798", "0.350533", "0.176357", "0.114341"),
        "분할의 수: 10",
        "4,128행 가운데 2,003행이",
        "다른 시드 스무 개에서는 154행에서 2,020행",
        "모두 음성이라고 답할 때의 정확도: [0.925, 0.9, 0.925, 0.87, 0.905]",
        "한 행을 덧붙인 뒤 넘어간 행: 0",
    ],
)
def test_figures(line):
    assert line in shown("03")


def test_the_answers_alone_are_enough():
    X = load("telco")
    y = X.pop("Churn")
    parts = train_test_split(X, y, test_size=0.2, random_state=42, stratify=y)
    answers = dict(zip(NAMES, parts, strict=True))
    expect(check("split_stratified", answers))


def test_a_second_check_sees_the_changed_answer():
    X = load("telco")
    y = X.pop("Churn")
    answers = {}
    for size, mistake in ((20, "test_size_count"), (0.8, "test_size_swapped")):
        answers.update(zip(NAMES, train_test_split(X, y, test_size=size), strict=True))
        expect(check("split_stratified", answers), mistake)


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize(
    "code",
    [
        FOUR + "split(X, y, train_size=0.8, random_state=42, stratify=y)",
        FOUR + "split(X, y.to_frame(), test_size=1409, random_state=42, stratify=y == 'Yes')",
        f"X_train, X_test = split(X, {RIGHT})\ny_train, y_test = split(y, {RIGHT})",
        f"a, b = split(X.assign(Churn=y), {RIGHT})\ny_train, y_test = a.pop('Churn'), b.pop('Churn')\nX_train, X_test = a, b",
        "a, b = next(StratifiedShuffleSplit(test_size=0.2, random_state=42).split(X, y))\n"
        f"{FOUR}X.iloc[a], X.iloc[b], y.iloc[a], y.iloc[b]",
    ],
)
def test_right_splits(code, container):
    expect(submit("split_stratified", IMPORTS + code + CONTAINERS[container]))


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize(
    ("call", "mistake"),
    [
        ("X, y, test_size=0.2, stratify=y", "no_seed"),
        ("X, y, test_size=0.2", "no_seed"),
        ("X, y, test_size=0.2, random_state=0, stratify=y", "other_seed"),
        ("X, y, test_size=0.2, random_state=2024, stratify=y", "other_seed"),
        ("X, y, test_size=0.2, random_state=42", "no_stratify"),
        ("X, y, test_size=0.2, random_state=123", "no_stratify"),
        ("X, y, test_size=0.2, random_state=42, stratify=X['Contract']", "no_stratify"),
        ("X, y, test_size=0.2, shuffle=False", "not_shuffled"),
        ("X, y, test_size=20, random_state=42, stratify=y", "test_size_count"),
        ("X, y, test_size=30", "test_size_count"),
        ("X, y, test_size=2, random_state=1", "test_size_count"),
        ("X, y, test_size=2000, stratify=y", "test_size_count"),
        ("X, y, train_size=80, stratify=y", "test_size_count"),
        ("X, y, test_size=0.8, random_state=42, stratify=y", "test_size_swapped"),
        ("X, y, train_size=0.2", "test_size_swapped"),
        ("X, y, random_state=42, stratify=y", "test_size_default"),
        ("X, y", "test_size_default"),
        ("X, y, test_size=0.3, random_state=42, stratify=y", "test_size_other"),
        ("X, y, test_size=0.02, random_state=42, stratify=y", "test_size_other"),
        ("X, y, test_size=int(len(X) * 0.2), random_state=42, stratify=y", "test_size_rounding"),
        (f"y, X, {RIGHT}", "unpack_order"),
        (f"X.join(y), y, {RIGHT}", "target_in_x"),
        ("X.join(y), y, test_size=20", "target_in_x"),
        (f"X.drop(columns='gender'), y, {RIGHT}", None),
        (f"X, X['Partner'], {RIGHT}", None),
        (f"X, y.map({{'No': 0, 'Yes': 1}}), {RIGHT}", None),
    ],
)
def test_wrong_calls(call, mistake, container):
    result = submit("split_stratified", f"{IMPORTS}{FOUR}split({call}){CONTAINERS[container]}")
    expect(result, mistake)


@pytest.mark.parametrize(
    "arguments", ["test_size=0.2, random_state=7", "test_size=0.2, random_state=31337"]
)
def test_two_slips_are_both_mentioned(arguments):
    message = submit("split_stratified", f"{IMPORTS}{FOUR}split(X, y, {arguments})").message
    assert "`stratify`" in message and "`random_state`" in message


@pytest.mark.parametrize("call", [f"X, y, {RIGHT}", "X.values, y.values, test_size=0.2"])
@pytest.mark.parametrize("order", [", ".join(order) for order in permutations(NAMES)][1:])
def test_every_wrong_order(order, call):
    expect(submit("split_stratified", f"{IMPORTS}{order} = split({call})"), "unpack_order")


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize(
    ("for_x", "for_y"),
    [
        ("test_size=0.2", "test_size=0.2"),
        ("test_size=0.2, random_state=42", RIGHT),
        (RIGHT, "test_size=0.2, random_state=42"),
        (RIGHT, "random_state=42"),
    ],
)
def test_split_separately(for_x, for_y, container):
    code = f"X_train, X_test = split(X, {for_x})\ny_train, y_test = split(y, {for_y})"
    expect(submit("split_stratified", IMPORTS + code + CONTAINERS[container]), "split_separately")


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("stratified_counts", "faulty_train, faulty_test = 84, 36"),
        ("price_bands", "bands = pd.cut(prices, [-np.inf, 1e5, 1.5e5, 2e5, 3e5, 1e9], labels=False) + 1"),
        ("split_by_bands", FOUR + "split(X.values, y.values, test_size=0.2, random_state=0, stratify=list(bands))"),
        ("permutation_split", "def permutation_split(df, size, seed):\n    np.random.seed(seed)\n    order = np.random.permutation(len(df))\n    k = math.ceil(len(df) * size)\n    return df.take(order[k:]), df.take(order[:k])"),
        ("hash_test_mask", mask("crc32(np.int64(i)) & 0xffffffff")),
        ("hash_test_mask", mask("crc32(i.to_bytes(8, 'little'))")),
        ("explore_correlations", "correlations = train.corr().loc['SalePrice'].sort_values().iloc[:-1]"),
        ("permutation_split", "def permutation_split(df, size, seed):\n    order, k = np.random.RandomState(seed).permutation(len(df)), math.ceil(len(df) * size)\n    df = df.reset_index(drop=True)\n    return df.loc[order[k:]], df.loc[order[:k]]"),
        ("repair_hash_split", "def repair_hash_split(df):\n    df = df.sort_values('amount', ignore_index=True)\n    m = df.order_id.map(lambda i: crc32(np.int64(i))) < 0.2 * 2**32\n    return df[~m], df[m]"),
    ],
)  # fmt: skip
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("split_stratified", FOUR + "split(X, y, test_size=0.2, stratify=True)", "stratify_true"),
        ("split_by_bands", FOUR + "split(X, y, test_size=0.2, random_state=0, stratify=y)", "stratify_continuous"),
        ("split_by_bands", FOUR + "split(X.values, y.values, test_size=0.2, random_state=0)", "no_stratify"),
        ("split_by_bands", FOUR + "split(X.values, y.values, test_size=0.2, random_state=42, stratify=bands)", "other_seed"),
        ("repair_stratify", "def repair_stratify(X, y, seed):\n    return split(X, y, test_size=0.7, random_state=seed, stratify=y)", "test_size_swapped"),
        ("repair_stratify", "def repair_stratify(X, y, seed):\n    return split(X, y, test_size=0.3, random_state=seed, stratify=X.island)", "no_stratify"),
        ("repair_stratify", "def repair_stratify(X, y, seed):\n    a, b, c, d = split(X, y, test_size=0.3, random_state=seed, stratify=y)\n    return a, c, b, d", "unpack_order"),
        ("hash_test_mask", mask("hash(i)"), "hash_builtin"),
        ("hash_test_mask", mask("i"), "hash_builtin"),
        ("hash_test_mask", mask("crc32(np.int32(i))"), "hash_other_bytes"),
        ("hash_test_mask", mask("crc32(str(i).encode())"), "hash_other_bytes"),
        ("repair_hash_split", "def repair_hash_split(df):\n    m = df.index.map(lambda i: crc32(np.int64(i))) < 0.2 * 2**32\n    return df[~m], df[m]", "hash_unstable_id"),
        ("explore_correlations", "correlations = df.corr()['SalePrice']", "fit_before_split"),
        ("split_stratified", "X_train, X_test, y_train, y_test = split(X, y, test_size=0.2, random_state=42, stratify=y == 'No')", "strata_recoded"),
        ("repair_stratify", "def repair_stratify(X, y, seed):\n    return split(X, y, test_size=0.3, random_state=seed, stratify=y.factorize()[0])", "strata_recoded"),
        ("split_stratified", "X_train, X_test, y_train, y_test = split(X, y, test_size=0.2, random_state=42, stratify=X)", "stratify_on_features"),
        ("price_bands", "bands = pd.cut(prices, [0, 10, 15, 20, 30, np.inf], labels=[1, 2, 3, 4, 5])", "bins_in_other_units"),
        ("price_bands", "bands = pd.cut(prices, [0, 1e5, 1.5e5, 2e5, 3e5], labels=[1, 2, 3, 4, 5])", "bin_edge_count"),
        ("repeated_splits", "test_means = [b.mean() for a, b in StratifiedShuffleSplit(5, test_size=0.2, random_state=0).split(X, bands)]", "positions_for_rows"),
        ("permutation_split", "def permutation_split(df, size, seed):\n    order, k = np.random.RandomState(seed).permutation(len(df)), math.ceil(len(df) * size)\n    return order[k:], order[:k]", "positions_for_rows"),
        ("permutation_split", "def permutation_split(df, size, seed):\n    order, k = np.random.RandomState(42).permutation(len(df)), math.ceil(len(df) * size)\n    return df.iloc[order[k:]], df.iloc[order[:k]]", "other_seed"),
        ("hash_test_mask", "def hash_test_mask(ids, size):\n    return [crc32(np.int64(i)) < 0.2 * 2**32 for i in ids]", "argument_unused"),
    ],
)  # fmt: skip
def test_wrong_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)


def test_sorted_ids_no_longer_belong_to_their_rows():
    code = """
def repair_hash_split(df):
    in_test = np.array([crc32(np.int64(i)) < 0.2 * 2**32 for i in sorted(df["order_id"])])
    return df[~in_test], df[in_test]
"""
    expect(submit("repair_hash_split", IMPORTS + code), None)
