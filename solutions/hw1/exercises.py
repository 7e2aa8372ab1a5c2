"""과제 1: 떠날 고객 찾기 (01–03강)"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations
from typing import Any
from zlib import crc32

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from scipy.stats import mannwhitneyu
from sklearn.model_selection import StratifiedShuffleSplit, train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, LinearSVC

from splitfirst import load
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import (
    Option,
    Values,
    choice,
    function,
    graded_on,
    variables,
    written,
)
from splitfirst.exercises.split_mistakes import Split, add_split_mistakes

NOT_SHUFFLED = "행이 무작위가 아니라 일정한 순서에 따라 나뉜 곳이 있습니다. 놓인 순서나 어떤 열의 크기순으로 나누면 조각마다 고객의 성격이 달라질 수 있습니다. 나누는 곳마다 그 전에 행이 무작위로 섞이는지 확인해 보세요."


def customer_table(seed: int) -> Values:
    columns = ["account_length", "total_day_minutes", "churn", "total_eve_minutes"]
    df = load("mobile_churn")[columns].sample(300, random_state=seed)
    df["customer_id"] = df.index + 10000  # 지어낸 고객 번호
    return {"df": df}


@variables(
    "표 하나를 네 조각으로",
    points=10,
    lesson="02",
    givens=customer_table,
    match=Match(ndim=True),
)
def churn_four_parts(df: DataFrame) -> Any:
    """`df`는 고객 300명의 표입니다. 이탈 여부 `churn`을 맞히는 모델에 쓸 수 있도록 특성과 타깃을 꺼내 8:2로 나누고, `X_train`, `X_test`, `y_train`, `y_test`에 담으세요.

    특성에는 모델에 넣으면 안 되는 열만 빼고 모두 넣습니다. 타깃은 값을 바꾸지 않은 1차원이어야 합니다. `train_test_split`으로 행을 섞어 나누되 층화하지 않으며, `random_state=7`입니다.
    """
    X = df.drop(columns=["customer_id", "churn"])
    y = df["churn"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=7)
    return X_train, X_test, y_train, y_test


def plain_split(df: DataFrame) -> Split:
    return Split(df.drop(columns=["customer_id", "churn"]), df["churn"], 0.2, 7)


def in_column_order(X: DataFrame, X_train: Any, X_test: Any) -> list[Any]:
    """The prompt leaves the order of the columns free, so nameless ones are known by value."""
    try:
        sides = [DataFrame(side) for side in (X_train, X_test)]
        values = np.sort(np.vstack(sides).astype(float), axis=0)
    except (TypeError, ValueError):  # no table of numbers, as the comparison will say
        return [X_train, X_test]
    if values.shape == X.shape and not any(X.columns.isin([*sides[0], *sides[1]])):
        for order in map(list, permutations(range(X.shape[1]))):
            if np.allclose(values[:, order], np.sort(X, axis=0)):
                return [side.iloc[:, order].set_axis(X.columns, axis=1) for side in sides]
    return [X_train, X_test]


@churn_four_parts.view
def _(df: DataFrame, X_train: Any, X_test: Any, y_train: Any, y_test: Any) -> Values:
    X_train, X_test = in_column_order(plain_split(df).X, X_train, X_test)
    return {"X_train": X_train, "X_test": X_test, "y_train": y_train, "y_test": y_test}


@churn_four_parts.also
def _(df: DataFrame) -> Any:
    train, test = train_test_split(df, train_size=240, random_state=7)
    columns = ["total_eve_minutes", "total_day_minutes", "account_length"]
    return train[columns], test[columns], train["churn"].to_numpy(), test["churn"].to_numpy()


def keeps_only_the_id(df: DataFrame, X_train: Any) -> bool:
    table = DataFrame(X_train)
    has_id, has_target = (table.isin(set(df[c])).all().any() for c in ("customer_id", "churn"))
    return has_id and not has_target


@churn_four_parts.mistake("id_in_x", when=keeps_only_the_id)
def _(df: DataFrame) -> Any:
    return Split(df.drop(columns="churn"), df["churn"], 0.2, 7).parts()


@churn_four_parts.mistake(
    "y_column", when=lambda y_train, y_test: np.shape(y_train)[1:] == np.shape(y_test)[1:] == (1,)
)
def _(df: DataFrame) -> Any:
    return Split(plain_split(df).X, df[["churn"]], 0.2, 7).parts()


add_split_mistakes(churn_four_parts, plain_split)


def customers_by_tenure(seed: int) -> Values:
    df = load("mobile_churn")[["account_length", "churn"]].sample(200, random_state=seed)
    df["customer_id"] = df.index + 10000  # 지어낸 고객 번호
    df = df.sort_values("account_length", kind="stable")
    valid_share, test_share = [(0.2, 0.3), (0.3, 0.2), (0.15, 0.25)][seed % 3]
    return {"df": df, "valid_share": valid_share, "test_share": test_share}


def even_customers_by_tenure(seed: int) -> Values:
    """Of varying size, and half of them churned, so that sorting by any column shows."""
    df = load("mobile_churn").groupby("churn").sample(100 + 10 * (seed % 3), random_state=seed)
    df = df[["account_length", "churn"]].assign(customer_id=df.index + 10000)
    df = df.sample(frac=1, random_state=seed).sort_values("account_length", kind="stable")
    return customers_by_tenure(seed) | {"df": df}


@function(
    "훈련, 검증, 테스트",
    points=12,
    lesson="02",
    givens=graded_on(even_customers_by_tenure, customers_by_tenure),
    cases=3,
    open=True,
    returns=("train", "valid", "test"),
)
def churn_three_way(df: DataFrame, valid_share: float, test_share: float) -> Any:
    """표의 행을 **무작위로 섞어** 셋으로 나누는 함수 `churn_three_way(df, valid_share, test_share)`를 만드세요. `valid_share`와 `test_share`는 검증 데이터와 테스트 데이터가 **표 전체에서** 차지할 비율이고, 나머지가 훈련 데이터입니다.

    열은 그대로 둔 세 DataFrame을 훈련, 검증, 테스트 데이터의 순서로 돌려줍니다. 모든 행이 꼭 한 곳에만 들어가야 합니다. 시드는 자유이고, 끝수 때문에 크기가 한두 행 어긋나는 것은 괜찮습니다.
    """
    rest, test = train_test_split(df, test_size=test_share, random_state=0)
    train, valid = train_test_split(rest, test_size=valid_share / (1 - test_share), random_state=0)
    return train, valid, test


def has_sizes(parts: Sequence[Any], shares: Sequence[float], n_rows: int) -> bool:
    return all(abs(len(part) - share * n_rows) <= 2.001 for part, share in zip(parts, shares))


def share_customers(a: DataFrame, b: DataFrame) -> bool:
    return bool(a["customer_id"].isin(b["customer_id"]).any())


def follows_an_order(df: DataFrame, train: Any, valid: Any, test: Any) -> bool:
    """Two parts lie apart in the rows' or a column's order, or the rows were dealt in turns.

    A random split is taken for one of these less than once in ten million tries.
    """
    places = np.array([df["customer_id"].isin(t["customer_id"]) for t in (train, valid, test)])
    if not (places.sum(axis=0) == 1).all():
        return False
    for ranks in [np.arange(len(df)), *df.rank().to_numpy().T]:
        if any(mannwhitneyu(ranks[a], ranks[b]).pvalue < 1e-9 for a, b in combinations(places, 2)):
            return True
    part = places.argmax(axis=0)
    return any(np.array_equal(part[step:], part[:-step]) for step in range(1, len(df) // 2 + 1))


@churn_three_way.requires(
    "세 표를 합쳐도 받은 표가 되지 않습니다. 열과 값은 그대로 두고, 모든 행을 꼭 한 곳에만 넣으세요."
)
def _(df: DataFrame, train: Any, valid: Any, test: Any) -> bool:
    joined = pd.concat([train, valid, test])
    rows = [sorted(table[df.columns].to_numpy().tolist()) for table in (joined, df)]
    return joined.shape == df.shape and rows[0] == rows[1]


@churn_three_way.requires(
    "검증 데이터나 테스트 데이터의 크기가 받은 비율과 다릅니다. 세 표의 행 수를 전체 행 수로 나누어 보고, 돌려주는 순서도 확인해 보세요."
)
def _(df: DataFrame, valid_share: float, test_share: float, valid: Any, test: Any) -> bool:
    return has_sizes([valid, test], [valid_share, test_share], len(df))


@churn_three_way.requires(NOT_SHUFFLED)
def _(df: DataFrame, train: Any, valid: Any, test: Any) -> bool:
    return not follows_an_order(df, train, valid, test)


@churn_three_way.also
def _(df: DataFrame, valid_share: float, test_share: float) -> Any:
    mixed = df.iloc[np.random.RandomState(1).permutation(len(df))].reset_index(drop=True)
    a, b = int(len(df) * test_share), int(len(df) * (test_share + valid_share))
    return mixed.iloc[b:], mixed.iloc[a:b], mixed.iloc[:a]


@churn_three_way.mistake(
    "val_overlaps_test",
    when=lambda train, valid, test: share_customers(valid, test) or share_customers(train, test),
)
def _(df: DataFrame, valid_share: float, test_share: float) -> Any:
    _, test = train_test_split(df, test_size=test_share, random_state=0)
    return *train_test_split(df, test_size=valid_share, random_state=0), test


@churn_three_way.mistake(
    "valid_left_in_train", when=lambda train, valid: share_customers(train, valid)
)
def _(df: DataFrame, valid_share: float, test_share: float) -> Any:
    rest, test = train_test_split(df, test_size=test_share, random_state=0)
    return rest, rest.head(round(len(df) * valid_share)), test


@churn_three_way.mistake(
    "val_fraction",
    when=lambda df, valid_share, test_share, valid, test: (
        has_sizes([valid, test], [valid_share * (1 - test_share), test_share], len(df))
        or has_sizes([valid, test], [valid_share, test_share * (1 - valid_share)], len(df))
    ),
)
def _(df: DataFrame, valid_share: float, test_share: float) -> Any:
    rest, test = train_test_split(df, test_size=test_share, random_state=0)
    return *train_test_split(rest, test_size=valid_share, random_state=0), test


@churn_three_way.mistake("not_shuffled", NOT_SHUFFLED, when=follows_an_order)
def _(df: DataFrame, valid_share: float, test_share: float) -> Any:
    rest, test = train_test_split(df, test_size=test_share, shuffle=False)
    return *train_test_split(rest, test_size=round(len(df) * valid_share), shuffle=False), test


def call_records(seed: int) -> Values:
    rows = load("mobile_churn").sample(240, random_state=seed)
    X, y = rows[["total_day_minutes", "number_customer_service_calls"]], rows["churn"]
    return {"X": X, "y": y}


def call_records_of_any_size(seed: int) -> Values:
    """Sizes at which a share of 0.3 for one side and of 0.7 for the other round alike."""
    rows = load("mobile_churn").sample([240, 200, 300][seed % 3], random_state=seed)
    return {"X": rows[["total_day_minutes", "number_customer_service_calls"]], "y": rows["churn"]}


@function(
    "드문 이탈 고객을 고르게",
    points=10,
    lesson="03",
    givens=graded_on(call_records_of_any_size, call_records),
    cases=3,
    returns=("X_train", "X_test", "y_train", "y_test"),
)
def churn_keep_shares(X: DataFrame, y: Series) -> Any:
    """떠난 고객은 일곱 명에 한 명꼴입니다. 떠난 고객의 비율이 양쪽에서 같도록 특성 `X`와 타깃 `y`를 7:3으로 나누는 함수 `churn_keep_shares(X, y)`를 만드세요. `train_test_split`을 쓰고, `random_state=21`입니다.

    훈련 특성, 테스트 특성, 훈련 타깃, 테스트 타깃의 순서로 돌려줍니다.
    """
    return train_test_split(X, y, test_size=0.3, random_state=21, stratify=y)


@churn_keep_shares.view
def _(X: DataFrame, y: Series, X_train: Any, X_test: Any, y_train: Any, y_test: Any) -> Values:
    # Strata that sort the other way round draw other rows from the same seed, and are as right.
    parts = [X_train, X_test, y_train, y_test]
    if all(map(np.array_equal, parts, Split(X, y, 0.3, 21, y == "no").parts())):
        parts = Split(X, y, 0.3, 21, y).parts()
    return dict(zip(churn_keep_shares.results, parts))


@churn_keep_shares.also
def _(X: DataFrame, y: Series) -> Any:
    sides = next(StratifiedShuffleSplit(1, train_size=0.7, random_state=21).split(X, y))
    return [whole.iloc[rows] for whole in (X, y) for rows in sides]


add_split_mistakes(
    churn_keep_shares, lambda X, y: Split(X, y, 0.3, 21), "stratified", without=["strata_recoded"]
)


def survey_pool(seed: int) -> Values:
    columns = ["account_length", "number_vmail_messages", "churn"]
    df = load("mobile_churn")[columns].sample(400, random_state=seed)
    return {"df": df}


@variables("가입 기간을 층으로", points=10, lesson="03", givens=survey_pool)
def churn_tenure_strata(df: DataFrame) -> Any:
    """새 고객과 오래된 고객이 테스트 데이터에 제 비율로 들어가게 하려 합니다. `account_length`가 60 이하이면 1, 60 초과 100 이하이면 2, 100 초과 140 이하이면 3, 140을 넘으면 4인 층 번호를 행마다 매겨 `tenure_band`에 담으세요.

    `train_test_split`에서 이 층으로 층화해 `df`를 8:2로 나누고 `train`과 `test`에 담습니다. `random_state=3`이고, 두 표의 열은 처음의 세 열 그대로여야 합니다.
    """
    tenure_band = pd.cut(df["account_length"], bins=[0, 60, 100, 140, np.inf], labels=[1, 2, 3, 4])
    train, test = train_test_split(df, test_size=0.2, random_state=3, stratify=tenure_band)
    return tenure_band, train, test


def bands_of(df: DataFrame, **changes: Any) -> Series:
    settings = {"bins": [0, 60, 100, 140, np.inf], "labels": [1, 2, 3, 4]} | changes
    return pd.cut(df["account_length"], **settings)


def with_sides(df: DataFrame, bands: Any, **changes: Any) -> Any:
    settings = {"test_size": 0.2, "random_state": 3, "stratify": bands} | changes
    return bands, *train_test_split(df, **settings)


@churn_tenure_strata.view
def _(tenure_band: Any, train: Any, test: Any) -> Values:
    # A band's number is only its name, so "1" is as good as 1.
    if isinstance(tenure_band, Series | pd.Categorical | np.ndarray | list):
        labels = np.asarray(tenure_band, dtype=object)
        if labels.ndim == 1 and set(map(str, labels)) <= set("1234"):
            tenure_band = Series(tenure_band).astype(int)
    return {"tenure_band": tenure_band, "train": train, "test": test}


@churn_tenure_strata.also
def _(df: DataFrame) -> Any:
    return with_sides(df, 1 + sum(df["account_length"] > edge for edge in (60, 100, 140)))


def lifts_an_edge(df: DataFrame, tenure_band: Any) -> bool:
    lifted = np.asarray(tenure_band, dtype=int) - bands_of(df).to_numpy(int)
    on_edge = df["account_length"].isin([60, 100, 140]).to_numpy()
    return set(lifted) == {0, 1} and not lifted[~on_edge].any()


@churn_tenure_strata.mistake("bin_edge_side", when=lifts_an_edge)
def _(df: DataFrame) -> Any:
    return with_sides(df, bands_of(df, right=False))


@churn_tenure_strata.mistake("equal_width_bins")
def _(df: DataFrame) -> Any:
    return with_sides(df, bands_of(df, bins=4))


@churn_tenure_strata.mistake("no_stratify")
def _(df: DataFrame) -> Any:
    return with_sides(df, bands_of(df), stratify=None)


@churn_tenure_strata.mistake("no_stratify")
def _(df: DataFrame) -> Any:
    return with_sides(df, bands_of(df), stratify=df["churn"])


@churn_tenure_strata.mistake("stratify_continuous", raises="least populated class")
def _(df: DataFrame) -> Any:
    return with_sides(df, df["account_length"])


@churn_tenure_strata.mistake(
    "strata_left_in_table", when=lambda df, train: set(df.columns) < set(train.columns)
)
def _(df: DataFrame) -> Any:
    return with_sides(df.assign(band=bands_of(df)), bands_of(df))


def is_other_draw(df: DataFrame, tenure_band: Any, test: DataFrame) -> bool:
    """Rightly banded and stratified, so that only the seed is left to differ."""
    bands, _, asked = with_sides(df, bands_of(df))
    counts = [bands.loc[side.index].value_counts(sort=False) for side in (test, asked)]
    return (
        list(tenure_band) == list(bands)
        and test.shape == asked.shape
        and set(test.index) != set(asked.index)
        and (counts[0] - counts[1]).abs().max() <= 1
    )


@churn_tenure_strata.mistake("no_seed", when=is_other_draw)
def _(df: DataFrame) -> Any:
    return with_sides(df, bands_of(df), random_state=42)


def monthly_export(seed: int) -> Values:
    df = load("mobile_churn")[["account_length", "churn"]].sample(80, random_state=seed)
    df["customer_id"] = df.index + 10000  # 지어낸 고객 번호
    df = df.reset_index(drop=True)
    share = [0.2, 0.3, 0.25][seed % 3]
    return {"df": df, "share": share}


def uneven_export(seed: int) -> Values:
    """The hash takes visibly more or fewer rows than the share, so that cutting by rank shows."""
    generator = np.random.default_rng(seed)
    share = monthly_export(seed)["share"]
    while True:
        df = monthly_export(int(generator.integers(2**31)))["df"]
        _, test = hashed_sides(df, df["customer_id"], share)
        if abs(len(test) - share * len(df)) >= 2:
            return {"df": df, "share": share}


@function(
    "달마다 바뀌는 분할 고치기",
    points=12,
    lesson="03",
    givens=graded_on(uneven_export, monthly_export),
    cases=3,
    returns=("train", "test"),
)
def churn_stable_split(df: DataFrame, share: float) -> Any:
    """고객 표는 달마다 새로 내려받습니다. 그때마다 고객이 들고 나며 행의 순서도 바뀌지만, 한 고객의 `customer_id`는 바뀌지 않습니다.

    아래 함수 `churn_stable_split(df, share)`는 `crc32` 해시가 범위의 아래쪽 `share`만큼에 떨어지는 고객을 테스트 데이터로 삼으려던 것입니다. 그런데 지난달의 테스트 고객이 이번 달에는 훈련 데이터에 들어가고, 양쪽의 크기도 이상합니다. 잘못된 곳을 **모두** 고치세요. 해시하는 방법은 그대로 두고, 훈련 데이터와 테스트 데이터의 순서로 돌려줍니다.
    """
    spots = np.array([crc32(np.int64(number)) / 2**32 for number in df["customer_id"]])  # type: ignore[arg-type]
    in_test = spots < share
    return df[~in_test], df[in_test]


def hashed_sides(df: DataFrame, numbers: Any, share: float) -> list[DataFrame]:
    in_test = np.array([crc32(int(n).to_bytes(8, "little")) < share * 2**32 for n in numbers])
    return [df[~in_test], df[in_test]]


def by_customer(side: Any, columns: pd.Index) -> Any:
    """The customers, however the rows were ordered or labelled, and without working columns."""
    if isinstance(side, np.ndarray) and side.shape[1:] == columns.shape:
        side = DataFrame(side, columns=columns)
    if not isinstance(side, DataFrame):
        return side
    side = side.reset_index(drop="customer_id" in side or side.index.name != "customer_id")
    if not (columns.isin(side.columns).all() and side.columns.is_unique):
        return side
    return side[columns].sort_values("customer_id", ignore_index=True)


@churn_stable_split.view
def _(df: DataFrame, train: Any, test: Any) -> Values:
    return {"train": by_customer(train, df.columns), "test": by_customer(test, df.columns)}


@churn_stable_split.starter
@churn_stable_split.mistake(
    "hash_unstable_id",
    "고객이 아니라 행 번호를 해시했고, 양쪽의 크기도 뒤바뀐 그대로입니다. 행 번호는 표를 새로 받을 때마다 다른 고객에게 넘어갑니다. 무엇을 해시하는지, 해시가 어느 쪽에 떨어진 고객을 고르는지 확인해 보세요.",
)
def _(df: DataFrame, share: float) -> Any:
    spots = np.array([crc32(np.int64(number)) / 2**32 for number in df.index])  # type: ignore[arg-type]
    in_test = spots > share
    return df[~in_test], df[in_test]


@churn_stable_split.also
def _(df: DataFrame, share: float) -> Any:
    sides = hashed_sides(df, df["customer_id"], share)
    return [side.reset_index(drop=True) for side in sides]


@churn_stable_split.mistake(
    "hash_unstable_id",
    "크기는 고쳤지만 여전히 행 번호를 해시합니다. 행 번호는 표를 새로 받을 때마다 다른 고객에게 넘어가므로 분할도 함께 바뀝니다. 표가 바뀌어도 고객을 따라다니는 값이 무엇인지 생각해 보세요.",
)
def _(df: DataFrame, share: float) -> Any:
    return hashed_sides(df, df.index, share)


@churn_stable_split.mistake(
    "test_size_swapped",
    "분할은 더 이상 흔들리지 않지만 고객의 대부분이 테스트 데이터로 갔습니다. `share`는 테스트 쪽의 몫입니다. 해시가 어느 쪽에 떨어진 고객을 고르고 있는지 확인해 보세요.",
)
def _(df: DataFrame, share: float) -> Any:
    return hashed_sides(df, df["customer_id"], share)[::-1]


@churn_stable_split.mistake("hash_not_unique")
def _(df: DataFrame, share: float) -> Any:
    return hashed_sides(df, df["account_length"], share)


def balanced_customers(seed: int) -> Values:
    rows = load("mobile_churn").groupby("churn").sample(40, random_state=seed)  # 40명씩
    columns = ["total_day_minutes", "total_eve_minutes", "number_customer_service_calls"]
    X = rows[columns] / [50, 50, 1.5]  # 세 열의 스케일을 비슷하게 맞춥니다
    y = rows["churn"]
    penalties = [[0.01, 0.1, 10], [0.02, 0.5], [0.005, 0.05, 0.2, 5]][seed % 3]
    return {"X": X, "y": y, "penalties": penalties}


def unordered_penalties(seed: int) -> Values:
    """In neither order of size, and on rows where every solver converges well within its limit."""
    penalties = [[0.04, 0.01, 0.06], [0.02, 0.07, 0.005, 0.05], [0.03, 0.08, 0.05]][seed % 3]
    generator = np.random.default_rng(seed)
    while True:
        X, y, _ = balanced_customers(int(generator.integers(2**31))).values()
        slowest = [LinearSVC(C=c, loss="hinge", random_state=0).fit(X, y) for c in penalties]
        if all(model.n_iter_ < 200 for model in slowest):
            return {"X": X, "y": y, "penalties": penalties}


@function(
    "C에 따른 마진의 폭",
    points=10,
    lesson="01",
    givens=graded_on(unordered_penalties, balanced_customers),
    cases=3,
    open=True,
)
def churn_margin_widths(X: DataFrame, y: Series, penalties: list[float]) -> Any:
    """`X`는 스케일을 맞춰 둔 특성, `y`는 이탈 여부, `penalties`는 `C`의 후보를 담은 리스트입니다. 후보마다 **선형 커널** SVM을 학습시켜 마진의 폭을 구하는 함수 `churn_margin_widths(X, y, penalties)`를 만드세요.

    폭은 한쪽 가장자리에서 반대쪽 가장자리까지의 거리입니다. 후보의 순서대로 리스트나 배열에 담아 돌려줍니다.
    """
    widths = []
    for penalty in penalties:
        svm = SVC(kernel="linear", C=penalty).fit(X, y)
        widths.append(2 / np.linalg.norm(svm.coef_))
    return widths


def weight_lengths(X: DataFrame, y: Series, penalties: Sequence[float]) -> np.ndarray:
    models = [SVC(kernel="linear", C=c).fit(X.to_numpy(), y.to_numpy() == "yes") for c in penalties]
    return np.array([np.sqrt((model.coef_**2).sum()) for model in models])


def right_widths(X: DataFrame, y: Series, penalties: Sequence[float]) -> Iterator[np.ndarray]:
    """LinearSVC is a linear SVM too, but it penalises the intercept and has a choice of loss."""
    yield 2 / weight_lengths(X, y, penalties)
    for loss in ("squared_hinge", "hinge"):
        models = [LinearSVC(C=c, loss=loss, max_iter=100_000, random_state=0) for c in penalties]
        yield np.array([2 / np.linalg.norm(model.fit(X, y).coef_) for model in models])


def gives(shape: Callable[[np.ndarray], np.ndarray]) -> Callable[..., bool]:
    """A predicate: the result is this function of the widths, as nearly as solvers agree."""

    def holds(result: Any, X: DataFrame, y: Series, penalties: list[float]) -> bool:
        got = np.asarray(result, dtype=float).reshape(len(penalties))
        return any(np.allclose(got, shape(w), rtol=0.01) for w in right_widths(X, y, penalties))

    return holds


@churn_margin_widths.requires("후보마다 폭을 하나씩, 리스트나 배열에 담아 돌려주세요.")
def _(result: Any, penalties: list[float]) -> bool:
    return np.asarray(result, dtype=float).size == len(penalties)


churn_margin_widths.requires(
    "돌려준 값이 후보의 순서대로 구한 마진의 폭과 다릅니다. 받은 `X`와 `y`로 학습시켰는지, 가중치에서 폭을 어떻게 구했는지 확인해 보세요."
)(gives(lambda widths: widths))


@churn_margin_widths.requires("폭이 반올림되어 있습니다. 반올림하지 않은 값을 그대로 돌려주세요.")
def _(result: Any) -> bool:
    widths = np.asarray(result, dtype=float)
    return not np.array_equal(widths, widths.round(3))


@churn_margin_widths.also
def _(X: DataFrame, y: Series, penalties: list[float]) -> Any:
    return [2 / np.linalg.norm(LinearSVC(C=c).fit(X, y).coef_) for c in penalties]


@churn_margin_widths.also
def _(X: DataFrame, y: Series, penalties: list[float]) -> Any:
    return 2 / weight_lengths(X, y, penalties)


@churn_margin_widths.mistake("margin_half", when=gives(lambda widths: widths / 2))
def _(X: DataFrame, y: Series, penalties: list[float]) -> Any:
    return 1 / weight_lengths(X, y, penalties)


@churn_margin_widths.mistake("norm_without_root", when=gives(lambda widths: widths**2 / 2))
def _(X: DataFrame, y: Series, penalties: list[float]) -> Any:
    return 2 / weight_lengths(X, y, penalties) ** 2


@churn_margin_widths.mistake(
    "candidates_sorted",
    when=lambda result, X, y, penalties: any(
        gives(lambda widths, step=step: np.sort(widths)[::step])(result, X, y, penalties)
        for step in (1, -1)
    ),
)
def _(X: DataFrame, y: Series, penalties: list[float]) -> Any:
    return 2 / weight_lengths(X, y, sorted(penalties))


@churn_margin_widths.mistake(
    "loop_variable_unused",
    when=lambda result, penalties: len(result) == len(penalties) and np.ptp(result) == 0,
)
def _(X: DataFrame, y: Series, penalties: list[float]) -> Any:
    return 2 / weight_lengths(X, y, [1] * len(penalties))


@churn_margin_widths.mistake(
    "kernel_not_linear",
    "선형 커널이 아닌 모델에서 가중치를 꺼내려 했습니다. `SVC`는 따로 정해 주지 않으면 구부러진 경계를 긋고, 그런 모델에는 `coef_`가 없습니다. 모델을 만드는 줄의 인자를 확인해 보세요.",
    raises="only available when using a linear kernel",
)
def _(X: DataFrame, y: Series) -> Any:
    return SVC().fit(X, y).coef_


def tuning_sides(seed: int) -> Values:
    rows = load("mobile_churn").groupby("churn").sample(80, random_state=seed)  # 80명씩
    columns = ["total_day_minutes", "total_eve_minutes", "number_customer_service_calls"]
    features = rows[columns] / [50, 50, 1.5]  # 세 열의 스케일을 비슷하게 맞춥니다
    X_train, y_train = features.iloc[::2], rows["churn"].iloc[::2]  # 한 행씩 번갈아 나눕니다
    X_valid, y_valid = features.iloc[1::2], rows["churn"].iloc[1::2]
    penalties = [0.05, 0.5, 5, 50, 500]
    return {
        "X_train": X_train,
        "y_train": y_train,
        "X_valid": X_valid,
        "y_valid": y_valid,
        "penalties": penalties,
    }


def tied_candidates(seed: int) -> Values:
    """Two candidates share the best accuracy, and the accuracy dips before it reaches them."""
    generator = np.random.default_rng(seed)
    grid = [0.06, 0.25, 0.7, 1.5, 6, 20, 80, 400]
    while True:
        givens = tuning_sides(int(generator.integers(2**31)))
        # Out of 79, a wrong accuracy cannot look like the right one rounded.
        givens |= {name: givens[name].iloc[1:] for name in ("X_valid", "y_valid")}
        X_train, y_train, X_valid, y_valid, _ = givens.values()
        scores = dict(zip(grid, accuracies_of(grid, X_train, y_train, X_valid, y_valid)))
        *others, best = sorted(grid, key=scores.__getitem__)
        worse = [c for c in others if scores[c] < scores[best] - 1.5 / len(y_valid)]
        if len(worse) < 3 or scores[worse[0]] == scores[worse[-1]]:
            continue
        # The first of the tie is the smaller on one seed and the larger on the next.
        tied = [best, round(best * (1.02 if seed % 2 else 0.98), 4)]
        a, b = (SVC(C=c).fit(X_train, y_train).decision_function(X_valid) for c in tied)
        # No customer is so near the boundary that the solver's last digits decide the tie.
        if (a * b > 0.005**2).all():
            penalties = [worse[-1], worse[0], *tied]
            penalties.insert(4 if seed % 3 else 2, worse[1])
            return givens | {"penalties": penalties}


@function(
    "알맞은 C 고르기",
    points=12,
    lesson="01",
    givens=graded_on(tied_candidates, tuning_sides),
    cases=3,
    returns=("best_c", "best_accuracy"),
)
def churn_best_c(
    X_train: DataFrame, y_train: Series, X_valid: DataFrame, y_valid: Series, penalties: list[float]
) -> Any:
    """RBF 커널 SVM의 `C`를 후보 `penalties` 가운데서 고르는 함수 `churn_best_c(X_train, y_train, X_valid, y_valid, penalties)`를 만드세요. 특성의 스케일은 이미 맞춰져 있습니다.

    새 고객을 가장 잘 맞힐 것으로 보이는 `C`와, 그렇게 판단한 근거인 정확도를 이 순서로 돌려줍니다. 정확도가 같으면 리스트에서 앞에 있는 후보를 고릅니다.
    """
    accuracies = []
    for penalty in penalties:
        svm = SVC(C=penalty).fit(X_train, y_train)
        accuracies.append(svm.score(X_valid, y_valid))
    best = np.argmax(accuracies)
    return penalties[best], accuracies[best]


def accuracies_of(penalties: Sequence[float], *tables: Any) -> list[float]:
    """Fitted on the first two tables, and scored on the last two."""
    X, y, X_scored, y_scored = (table.to_numpy() for table in (*tables[:2], *tables[-2:]))
    return [np.mean(SVC(C=c).fit(X, y).predict(X_scored) == y_scored) for c in penalties]


def best_of(labels: Sequence[float], accuracies: list[float]) -> tuple[float, float]:
    return max(zip(labels, accuracies), key=lambda pair: pair[1])


@churn_best_c.also
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, penalties: list[float]) -> Any:
    return best_of(penalties, accuracies_of(penalties, X_train, y_train, X_valid, y_valid))


@churn_best_c.mistake("scored_on_train")
def _(X_train: DataFrame, y_train: Series, penalties: list[float]) -> Any:
    return best_of(penalties, accuracies_of(penalties, X_train, y_train))


@churn_best_c.mistake("fit_on_valid")
def _(X_valid: DataFrame, y_valid: Series, penalties: list[float]) -> Any:
    return best_of(penalties, accuracies_of(penalties, X_valid, y_valid))


@churn_best_c.mistake("position_for_value")
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, penalties: list[float]) -> Any:
    accuracies = accuracies_of(penalties, X_train, y_train, X_valid, y_valid)
    return best_of(range(len(penalties)), accuracies)


def is_later_in_tie(
    best_c: Any,
    best_accuracy: Any,
    X_train: DataFrame,
    y_train: Series,
    X_valid: DataFrame,
    y_valid: Series,
    penalties: list[float],
) -> bool:
    accuracies = accuracies_of(penalties, X_train, y_train, X_valid, y_valid)
    tied = [c for c, accuracy in zip(penalties, accuracies) if accuracy == max(accuracies)]
    return float(best_c) in tied[1:] and bool(np.isclose(float(best_accuracy), max(accuracies)))


@churn_best_c.mistake(
    "tie_not_first",
    "정확도가 가장 높은 후보가 여럿일 때 리스트에서 뒤에 있는 것을 골랐습니다. 문제는 그럴 때 앞에 있는 후보를 고르라고 했습니다. 정확도가 같은 두 후보를 코드가 어떻게 견주는지 따라가 보세요.",
    when=is_later_in_tie,
)
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, penalties: list[float]) -> Any:
    backwards = penalties[::-1]
    return best_of(backwards, accuracies_of(backwards, X_train, y_train, X_valid, y_valid))


def raw_and_new(seed: int) -> Values:
    customers = load("mobile_churn")
    columns = ["total_day_minutes", "total_intl_minutes", "number_customer_service_calls"]
    known = customers.iloc[:4000].groupby("churn").sample(80, random_state=seed)  # 80명씩
    X_train, y_train = known[columns], known["churn"]
    X_new = customers.iloc[4000:][columns].sample(150, random_state=seed)
    scaler = StandardScaler().fit(X_train)
    return {"X_train": X_train, "y_train": y_train, "X_new": X_new, "scaler": scaler}


@variables("이번 달에 떠날 고객", points=8, lesson="01", givens=raw_and_new)
def churn_predict_new(X_train: DataFrame, y_train: Series, X_new: DataFrame, scaler: Any) -> Any:
    """`X_train`과 이번 달의 고객 `X_new`는 통화 시간(분)과 문의 횟수를 **원래 단위 그대로** 담은 표입니다. `scaler`는 훈련 데이터의 평균과 표준편차를 이미 배워 두었습니다.

    `C=20`인 RBF 커널 SVM을 스케일을 맞춘 특성으로 학습시키고, `X_new`의 고객마다 예측한 이탈 여부(`"yes"`나 `"no"`)를 행의 순서대로 `predictions`에 담으세요.
    """
    svm = SVC(C=20).fit(scaler.transform(X_train), y_train)
    predictions = svm.predict(scaler.transform(X_new))
    return predictions


@churn_predict_new.also
def _(X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    known, new = ((X - X_train.mean()) / X_train.std(ddof=0) for X in (X_train, X_new))
    return Series(SVC(kernel="rbf", C=20).fit(known, y_train).predict(new), X_new.index)


@churn_predict_new.mistake("svm_unscaled")
def _(X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    return SVC(C=20).fit(X_train, y_train).predict(X_new)


@churn_predict_new.mistake("refit_on_test")
def _(X_train: DataFrame, y_train: Series, X_new: DataFrame, scaler: Any) -> Any:
    return SVC(C=20).fit(scaler.transform(X_train), y_train).predict(scaler.fit_transform(X_new))


@churn_predict_new.mistake("c_ignored")
def _(X_train: DataFrame, y_train: Series, X_new: DataFrame, scaler: Any) -> Any:
    return SVC().fit(scaler.transform(X_train), y_train).predict(scaler.transform(X_new))


@churn_predict_new.mistake(
    "predict_unscaled",
    "모든 고객에게 같은 예측이 나왔습니다. 학습한 표와 예측할 표의 스케일이 다르면 새 고객이 모두 아주 먼 점이 되어 이렇게 됩니다. 두 표가 같은 변환을 거쳤는지 확인해 보세요.",
    when=lambda predictions, X_new: (
        len(predictions) == len(X_new) and set(predictions) in ({"yes"}, {"no"})
    ),
)
def _(X_train: DataFrame, y_train: Series, X_new: DataFrame, scaler: Any) -> Any:
    return SVC(C=20).fit(scaler.transform(X_train), y_train).predict(X_new.to_numpy())


@choice(
    "고객 한 명을 지우면",
    points=4,
    lesson="01",
    options=[
        Option(
            "마진 안에 있지만 바르게 분류된 고객",
            "inside_margin_not_support",
            "바르게 분류된 고객은 경계와 상관없다고 보았습니다. 소프트 마진에서는 제 쪽 가장자리를 넘어온 점이면 맞혔더라도 페널티를 받습니다. 어떤 점이 서포트 벡터가 되는지 다시 보세요.",
        ),
        Option("마진 바깥에 있고 바르게 분류된 고객"),
        Option(
            "마진 바깥에 있고 틀리게 분류된 고객",
            "misclassified_not_support",
            "어차피 틀린 고객은 모델이 무시한다고 보았습니다. 반대쪽으로 멀리 넘어간 점일수록 큰 페널티를 받으며 경계를 끌어당깁니다. 어떤 점이 서포트 벡터가 되는지 다시 보세요.",
        ),
        Option("그런 고객은 없다. 누구를 지워도 경계는 조금씩 움직인다.", "every_point_pulls"),
    ],
)
def churn_removable_customer() -> None:
    """선형 커널의 소프트 마진 SVM을 학습시킨 뒤에, 한 고객이 자기 기록을 지워 달라고 했습니다. 그 행만 빼고 같은 `C`로 다시 학습시켜도 경계가 **반드시 그대로**인 것은 어떤 고객일까요?"""


@written(
    "정확도 88%라는 보고",
    lesson="03",
    rubric={
        "테스트 점수로 시드와 C를 골랐으므로 88%가 실력보다 후하다고 설명했다": 4,
        "모두 남는다고 답해도 86%쯤 나오고, 층화하지 않으면 이탈 비율에 따라 점수가 흔들림을 짚었다": 4,
        "시드를 고정해 층화하고, C는 검증 데이터로 고르며, 테스트 데이터는 한 번만 쓰자고 했다": 4,
    },
)
def churn_report_review() -> str:
    """떠난 고객이 14%인 표를 두고 동료가 이렇게 보고했습니다.

    > 층화 없이 8:2로 나누되, 시드 50개와 `C` 다섯 개를 모두 시험해 테스트 정확도가 가장 높은 조합을 골랐습니다. 88%가 나왔으니 떠날 고객을 잘 찾아내는 모델입니다.

    이 결론을 믿기 어려운 까닭을 **고른 방법**과 **클래스의 비율**에서 하나씩 찾고, 믿을 만한 점수를 얻는 절차를 제안하세요. 대여섯 문장이면 충분합니다.
    """
    return "250가지 조합 가운데 테스트 정확도가 가장 높은 것을 골랐으므로, 88%에는 쉬운 고객이 테스트 쪽에 뽑힌 운이 들어 있어 새 고객에서는 더 낮게 나오기 쉽습니다. 또 아무도 떠나지 않는다고만 답해도 86%쯤은 맞힙니다. 층화하지 않았으니 떠난 고객이 유난히 적게 뽑힌 시드에서는 그런 모델도 88%를 받을 수 있습니다. 시드는 하나로 정해 두고, 이탈 여부로 층화해 훈련, 검증, 테스트 데이터로 나누어야 합니다. C는 검증 정확도로 고르고, 테스트 데이터는 마지막에 한 번만 채점해 86%와 견줍니다."
