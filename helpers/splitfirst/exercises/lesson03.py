"""The exercises of lesson 03."""

import math
from collections.abc import Callable
from typing import Any
from zlib import crc32

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.model_selection import ShuffleSplit, StratifiedShuffleSplit, train_test_split

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load
from splitfirst.exercises.split_mistakes import Split, add_split_mistakes

HASH_SIDES = "테스트 쪽과 훈련 쪽이 서로 바뀌었습니다. 해시값이 기준보다 작은 행이 테스트 데이터입니다. 부등호의 방향과 `~`의 자리를 확인해 보세요."
PRICE_EDGES = [0, 100_000, 150_000, 200_000, 300_000, np.inf]
SIDES = ("X_train", "X_test", "y_train", "y_test")


@choice(
    "테스트 쪽에는 몇 명이 갈까",
    options=[
        Option("언제나 20명이다. `test_size=0.2`가 비율을 지켜 준다.", "size_keeps_shares"),
        Option("19명에서 21명 사이다. 200명이나 뽑으니 거의 흔들리지 않는다.", "wobble_underrated"),
        Option("15명이 될 때도, 25명이 넘을 때도 있다."),
        Option("0명이다. 양성이 표의 맨 앞에 모여 있기 때문이다.", "shuffle_forgotten"),
    ],
    hints=[
        "`train_test_split`은 행을 섞은 뒤 200개를 뽑을 뿐, 누가 양성인지는 보지 않습니다.",
        "양성 100명이 저마다 20%의 확률로 뽑힌다고 생각해 보세요. 평균은 20명이지만 매번 그렇지는 않습니다.",
    ],
    why="무작위 추출은 비율을 평균적으로만 맞춥니다. 한 번의 분할에서는 꽤 어긋날 수 있습니다.",
)
def predict_wobble() -> None:
    """실행하기 전에 예상해 보세요. 앞의 100명은 양성이고 뒤의 900명은 음성인 검사 결과를 `train_test_split`에 넣어 `test_size=0.2`로, 시드만 바꿔 가며 다섯 번 나눕니다. 테스트 데이터 200명 가운데 양성은 몇 명일까요?"""


def inspected_parts(seed: int) -> Values:
    n_faulty = 120 + 20 * (seed % 10)
    return {"n_rows": 4000 + 1000 * (seed % 3), "n_faulty": n_faulty, "test_size": 0.3}


@variables(
    "층화하면 몇 개씩 갈까",
    givens=inspected_parts,
    hints=[
        "층화 추출은 불량품끼리, 정상품끼리 따로 같은 비율로 나눕니다.",
        "전체 행 수는 필요 없습니다. 불량품의 개수에 테스트 쪽의 비율을 곱하세요.",
    ],
    why="층마다 같은 비율로 나누므로, 불량품도 전체와 똑같이 7:3으로 나뉩니다.",
)
def stratified_counts(n_rows: int, n_faulty: int, test_size: float) -> Any:
    """부품 {{n_rows:,}}개 가운데 {{n_faulty}}개가 불량품입니다. 불량 여부로 층화하여 7:3으로 나누면 **불량품**은 훈련 데이터와 테스트 데이터에 몇 개씩 들어갈까요? 차례로 `faulty_train`과 `faulty_test`에 담으세요."""
    faulty_test = round(n_faulty * test_size)
    faulty_train = n_faulty - faulty_test
    return faulty_train, faulty_test


@stratified_counts.also
def _(n_rows: int, n_faulty: int, test_size: float) -> Any:
    y = np.arange(n_rows) < n_faulty
    return [side.sum() for side in train_test_split(y, test_size=test_size, stratify=y)]


@stratified_counts.mistake("stratify_balances")
def _(n_faulty: int) -> Any:
    return n_faulty / 2, n_faulty / 2


@stratified_counts.mistake(
    "test_size_swapped",
    "훈련 쪽과 테스트 쪽의 개수가 서로 바뀌었습니다. 7:3에서 앞의 수가 훈련 데이터의 몫입니다. 어느 수를 어느 변수에 담았는지 확인해 보세요.",
)
def _(n_faulty: int, test_size: float) -> Any:
    return n_faulty * test_size, n_faulty * (1 - test_size)


@stratified_counts.mistake("all_rows_counted")
def _(n_rows: int, test_size: float) -> Any:
    return n_rows * (1 - test_size), n_rows * test_size


def telco_xy(seed: int) -> Values:
    df = load("telco")
    df = df.sample(2003, random_state=seed).sort_index() if seed else df
    return {"X": df.drop(columns="Churn"), "y": df["Churn"]}


@variables(
    "이탈 고객의 비율을 지키며 나누기",
    points=2,
    givens=telco_xy,
    hints=[
        "02강에서 쓴 `train_test_split`에 인자 하나만 더하면 됩니다.",
        "`test_size`, `random_state`, `stratify`를 모두 줍니다. `stratify`에는 비율을 지킬 값이 든 변수를 넣으세요.",
    ],
    why="`stratify=y`가 떠난 고객과 남은 고객을 각각 8:2로 나누므로 양쪽의 이탈률이 같아집니다.",
)
def split_stratified(X: DataFrame, y: Series) -> Any:
    """02강에서 만든 통신사 고객의 특성 `X`와 타깃 `y`(`Churn`)입니다. **타깃의 비율이 양쪽에서 유지되도록** 8:2로 나누어 `X_train`, `X_test`, `y_train`, `y_test`에 담으세요. `random_state=42`이고, `y`의 값은 바꾸지 않고 씁니다."""
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.2, random_state=42, stratify=y
    )
    return X_train, X_test, y_train, y_test


@split_stratified.also
def _(X: DataFrame, y: Series) -> Any:
    train, test = train_test_split(X.join(y), train_size=0.8, random_state=42, stratify=y)
    return train[X.columns[::-1]], test[X.columns[::-1]], train[["Churn"]], test[["Churn"]]


@split_stratified.also
def _(X: DataFrame, y: Series) -> Any:
    rows = next(StratifiedShuffleSplit(test_size=0.2, random_state=42).split(X, y))
    return [whole.to_numpy()[side] for whole in (X, y) for side in rows]


@split_stratified.mistake(
    "stratify_on_features", raises="Input (y )?contains NaN|least populated class"
)
def _(X: DataFrame, y: Series) -> Any:
    return Split(X, y, 0.2, 42, X["TotalCharges"]).parts()


add_split_mistakes(split_stratified, lambda X, y: Split(X, y, 0.2, 42), "stratified")


def island_penguins(seed: int) -> Values:
    df = load("penguins").dropna().sample(301 - 10 * (seed % 5), random_state=seed).sort_index()
    return {
        "X": df[["island", "bill_length_mm", "body_mass_g"]],
        "y": df["species"],
        "seed": seed + 5,
    }


@function(
    "층화하려던 함수 고치기",
    cases=2,
    givens=island_penguins,
    returns=SIDES,
    hints=[
        "답 셀 맨 아래에서 `repair_stratify(X, y, seed)`를 불러 오류 메시지를 읽어 보세요. 오류를 고친 뒤에는 네 조각의 크기를 확인합니다.",
        "`stratify`는 비율을 지킬 값을 받고, `test_size`는 테스트 쪽의 몫을 받습니다.",
    ],
    why="`stratify`에는 행마다 어느 층인지를 알려 주는 값을, `test_size`에는 테스트 쪽의 몫을 줍니다.",
)
def repair_stratify(X: DataFrame, y: Series, seed: int) -> Any:
    """함수 `repair_stratify(X, y, seed)`는 펭귄의 종 `y`의 비율을 유지하면서 훈련 데이터와 테스트 데이터를 **7:3**으로 나누어야 합니다. 틀린 **두 군데**를 고치세요. 시드와 돌려주는 순서는 그대로 둡니다."""
    return train_test_split(X, y, test_size=0.3, random_state=seed, stratify=y)


@repair_stratify.starter
@repair_stratify.mistake("stratify_true", raises="The 'stratify' parameter")
def _(X: DataFrame, y: Series, seed: int) -> Any:
    return train_test_split(X, y, test_size=0.7, random_state=seed, stratify=True)


@repair_stratify.also
def _(X: DataFrame, y: Series, seed: int) -> Any:
    return train_test_split(X.values, list(y), train_size=0.7, random_state=seed, stratify=y)


add_split_mistakes(repair_stratify, lambda X, y, seed: Split(X, y, 0.3, seed), "stratified")


def house_prices(seed: int) -> Values:
    """The index is a shuffled 0..n-1, so that loc in place of iloc goes wrong without an error."""
    houses = load("house_prices_train").sample(600, random_state=seed)
    houses.index = np.random.default_rng(seed).permutation(len(houses))
    prices = houses["SalePrice"]
    return {
        "X": houses[["GrLivArea", "OverallQual", "YearBuilt"]],
        "y": prices,
        "prices": prices,
        "bands": price_band(prices),
    }


def price_band(prices: Series, **changes: Any) -> Series:
    return pd.cut(prices, **{"bins": PRICE_EDGES, "labels": [1, 2, 3, 4, 5]} | changes)


def prices_on_edges(seed: int) -> Values:
    prices = house_prices(seed)["prices"]
    return {"prices": pd.concat([prices, Series([150_000], [len(prices)], name=prices.name)])}


@variables(
    "가격을 구간으로 묶기",
    givens=prices_on_edges,
    hints=[
        "구간이 다섯 개면 경계는 여섯 개입니다. 맨 아래는 0, 맨 위는 `np.inf`로 둡니다.",
        "`pd.cut(prices, bins=[...], labels=[...])`은 기본적으로 오른쪽 경계를 그 구간에 넣습니다. '이하'와 같은 뜻입니다.",
    ],
    why="양 끝을 0과 무한대로 열어 두었으므로 모든 집이 다섯 구간 가운데 하나에 들어갑니다.",
)
def price_bands(prices: Series) -> Any:
    """`prices`는 주택의 가격(달러)입니다. 집마다 아래 표의 구간 번호(정수)를 매겨 `bands`에 담으세요.

    | 가격(달러) | 10만 이하 | 15만 이하 | 20만 이하 | 30만 이하 | 30만 초과 |
    |:--|:-:|:-:|:-:|:-:|:-:|
    | 번호 | 1 | 2 | 3 | 4 | 5 |
    """
    edges = [0, 100_000, 150_000, 200_000, 300_000, np.inf]
    bands = pd.cut(prices, bins=edges, labels=[1, 2, 3, 4, 5])
    return bands


@price_bands.also
def _(prices: Series) -> Any:
    return np.digitize(prices, PRICE_EDGES, right=True)


@price_bands.mistake("bin_edge_side")
def _(prices: Series) -> Any:
    return price_band(prices, right=False)


@price_bands.mistake("equal_width_bins")
def _(prices: Series) -> Any:
    return price_band(prices, bins=5)


@price_bands.mistake(
    "bins_in_other_units",
    "모든 집이 한 구간에 들어갔습니다. `prices`는 만 달러가 아니라 달러 단위이므로 경계도 같은 단위여야 합니다. 경계에 적은 0의 개수를 확인해 보세요.",
    when=lambda bands, prices: len(bands) == len(prices) and set(bands) in ({1}, {5}),
)
def _(prices: Series) -> Any:
    return price_band(prices, bins=np.divide(PRICE_EDGES, 10_000))


@price_bands.mistake("bin_edge_count", raises="Bin labels must be one fewer")
def _(prices: Series) -> Any:
    return price_band(prices, bins=PRICE_EDGES[1:])


@price_bands.mistake("bins_from_zero")
def _(prices: Series) -> Any:
    return price_band(prices, labels=False)


@price_bands.mistake(
    "bins_too_short",
    when=lambda bands, prices: np.shape(bands) == prices.shape and pd.isna(np.asarray(bands)).any(),
)
def _(prices: Series) -> Any:
    return price_band(prices, bins=PRICE_EDGES[:-1], labels=[1, 2, 3, 4])


@price_bands.mistake(
    "bins_unlabelled", when=lambda bands: isinstance(next(iter(bands)), pd.Interval)
)
def _(prices: Series) -> Any:
    return price_band(prices, labels=None)


@variables(
    "연속된 타깃을 층화하기",
    points=2,
    givens=house_prices,
    hints=[
        "`stratify`에 넣는 값이 꼭 타깃일 필요는 없습니다. 행마다 층을 알려 주기만 하면 됩니다.",
        "나누는 것은 `X`와 `y`이고, `bands`는 `stratify`에만 넣습니다.",
    ],
    why="구간은 행을 고르는 데에만 썼습니다. 싼 집과 비싼 집이 양쪽에 같은 비율로 들어가고, 타깃은 가격 그대로입니다.",
)
def split_by_bands(X: DataFrame, y: Series, bands: Series) -> Any:
    """`X`는 주택의 특성, `y`는 가격, `bands`는 가격을 다섯 구간으로 나누어 매긴 번호입니다. 싼 집과 비싼 집의 비율이 양쪽에서 같도록 8:2로 나누어 `X_train`, `X_test`, `y_train`, `y_test`에 담으세요.

    `random_state=0`입니다. 특성에 열을 더하지 말고, 타깃도 가격 그대로 두세요.
    """
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.2, random_state=0, stratify=bands
    )
    return X_train, X_test, y_train, y_test


@split_by_bands.also
def _(X: DataFrame, y: Series, bands: Series) -> Any:
    rows = next(StratifiedShuffleSplit(1, test_size=0.2, random_state=0).split(X, bands))
    return [whole.iloc[side] for whole in (X, y) for side in rows]


@split_by_bands.mistake("stratify_continuous", raises="least populated class")
def _(X: DataFrame, y: Series) -> Any:
    return Split(X, y, 0.2, 0, y).parts()


@split_by_bands.mistake(
    "bands_as_target", when=lambda y_test: set(np.ravel(y_test)) == {1, 2, 3, 4, 5}
)
def _(X: DataFrame, bands: Series) -> Any:
    return Split(X, bands, 0.2, 0, bands).parts()


add_split_mistakes(split_by_bands, lambda X, y, bands: Split(X, y, 0.2, 0, bands), "stratified")


def drawn_means(splitter: Any, y: Series, bands: Series, side: int = 1) -> list[float]:
    return [y.iloc[rows[side]].mean() for rows in splitter.split(y, bands)]


@variables(
    "다섯 번 나누어 보기",
    givens=house_prices,
    hints=[
        "`splitter.split(X, bands)`를 `for`로 돌면 훈련 쪽과 테스트 쪽의 위치가 한 쌍씩 나옵니다.",
        "나오는 것은 인덱스가 아니라 위치입니다. `y.iloc[test_rows].mean()`을 목록에 모으세요.",
    ],
    why="`split`은 표가 아니라 행의 위치를 돌려주므로 `iloc`으로 꺼냅니다. 층화해도 뽑히는 집은 매번 달라서 평균이 조금씩 움직입니다.",
)
def repeated_splits(X: DataFrame, y: Series, bands: Series) -> Any:
    """`X`는 주택의 특성, `y`는 가격, `bands`는 가격의 구간 번호입니다. `StratifiedShuffleSplit` 하나로 `bands`의 비율을 지키는 8:2 분할을 **다섯 번** 만드세요. `random_state=0`입니다.

    분할마다 **테스트 데이터의 평균 가격**을 구해, 나온 순서대로 `test_means`에 담으세요.
    """
    splitter = StratifiedShuffleSplit(n_splits=5, test_size=0.2, random_state=0)
    test_means = []
    for train_rows, test_rows in splitter.split(X, bands):  # noqa: B007
        test_means.append(y.iloc[test_rows].mean())
    return test_means


@repeated_splits.also
def _(y: Series, bands: Series) -> Any:
    return np.array(
        drawn_means(StratifiedShuffleSplit(5, train_size=0.8, random_state=0), y, bands)
    )


@repeated_splits.mistake("label_for_position")
def _(y: Series, bands: Series) -> Any:
    splitter = StratifiedShuffleSplit(5, test_size=0.2, random_state=0)
    return [y.loc[rows].mean() for _, rows in splitter.split(y, bands)]


@repeated_splits.mistake("positions_for_rows")
def _(y: Series, bands: Series) -> Any:
    splitter = StratifiedShuffleSplit(5, test_size=0.2, random_state=0)
    return [rows.mean() for _, rows in splitter.split(y, bands)]


@repeated_splits.mistake(
    "unpack_order",
    "테스트 데이터가 아니라 훈련 데이터의 평균을 구했습니다. `split`은 훈련 쪽의 위치를 먼저, 테스트 쪽의 위치를 나중에 돌려줍니다. `for` 문에서 받는 순서를 확인해 보세요.",
)
def _(y: Series, bands: Series) -> Any:
    return drawn_means(StratifiedShuffleSplit(5, test_size=0.2, random_state=0), y, bands, side=0)


@repeated_splits.mistake(
    "test_size_default",
    "테스트 데이터가 전체의 10%로 뽑혔습니다. `StratifiedShuffleSplit`은 크기를 정해 주지 않으면 10%를 떼어 냅니다. `test_size`를 주었는지 확인해 보세요.",
)
def _(y: Series, bands: Series) -> Any:
    return drawn_means(StratifiedShuffleSplit(5, random_state=0), y, bands)


@repeated_splits.mistake(
    "no_stratify",
    "층화하지 않는 `ShuffleSplit`으로 나누었습니다. 이 도구는 `split`에 구간을 넣어도 보지 않습니다. 불러온 도구의 이름을 확인해 보세요.",
)
def _(y: Series, bands: Series) -> Any:
    return drawn_means(ShuffleSplit(5, test_size=0.2, random_state=0), y, bands)


@repeated_splits.mistake("other_seed")
def _(y: Series, bands: Series) -> Any:
    return drawn_means(StratifiedShuffleSplit(5, test_size=0.2, random_state=42), y, bands)


def shuffled_orders(seed: int) -> Values:
    """Sizes leave less than half a row over, and the index is a shuffled 0..n-1."""
    rng = np.random.default_rng(seed)
    n_rows, test_size = ((41, 0.2), (57, 0.25), (71, 0.3))[seed % 3]
    orders = {
        "order_id": rng.choice(np.arange(10_000, 99_999), n_rows, replace=False),
        "amount": rng.integers(5, 200, n_rows) * 1000,
    }
    df = DataFrame(orders, index=rng.permutation(n_rows))
    return {"df": df, "ids": df["order_id"], "test_size": test_size, "seed": 42 + seed}


def by_order_id(train: Any, test: Any) -> Values:
    """An order is known by its number, so an answer may renumber the rows before it splits."""
    sides = {"train": train, "test": test}
    return sides | {
        name: side.set_axis(side["order_id"].to_numpy())
        for name, side in sides.items()
        if isinstance(side, DataFrame) and "order_id" in side
    }


@function(
    "train_test_split을 직접 만들기",
    points=2,
    cases=3,
    givens=shuffled_orders,
    returns=("train", "test"),
    hints=[
        "`np.random.RandomState(seed).permutation(len(df))`가 섞인 위치를 돌려줍니다. 테스트 쪽의 행 수는 `math.ceil`로 올림합니다.",
        "`order[:n_test]`가 테스트 쪽, `order[n_test:]`가 훈련 쪽입니다. 위치이므로 `df.iloc[...]`으로 꺼내세요.",
    ],
    why="위치를 섞어 한 곳에서 자르면 모든 행이 꼭 한쪽에만 들어갑니다. 누가 뽑힐지는 시드와 전체 행 수가 함께 정합니다.",
)
def permutation_split(df: DataFrame, test_size: float, seed: int) -> Any:
    """표 `df`의 행을 직접 섞어 나누는 함수 `permutation_split(df, test_size, seed)`를 완성하세요. `np.random.RandomState(seed)`로 행의 위치를 섞고, 앞쪽의 `test_size` 비율만큼(끝수는 올림)을 테스트 데이터로 삼습니다.

    훈련 데이터와 테스트 데이터의 순서로 돌려줍니다. `df`의 인덱스는 0, 1, 2, … 순서가 아닐 수도 있습니다.
    """
    order = np.random.RandomState(seed).permutation(len(df))
    n_test = math.ceil(len(df) * test_size)
    return df.iloc[order[n_test:]], df.iloc[order[:n_test]]


permutation_split.view(by_order_id)


@permutation_split.starter
def _(df: DataFrame, test_size: float, seed: int) -> Any:
    order = ...  # 섞인 위치  # noqa: F841
    n_test = ...  # 테스트 데이터의 행 수  # noqa: F841
    return ..., ...


@permutation_split.also
def _(df: DataFrame, test_size: float, seed: int) -> Any:
    test = df.sample(math.ceil(len(df) * test_size), random_state=seed)
    return df.drop(test.index), test


@permutation_split.mistake("label_for_position")
def _(df: DataFrame, test_size: float, seed: int) -> Any:
    return train_test_split(df.sort_index(), test_size=test_size, random_state=seed)


@permutation_split.mistake(
    "return_order",
    "훈련 데이터와 테스트 데이터가 서로 바뀌었습니다. 섞인 위치의 앞쪽이 테스트 데이터이지만, 돌려줄 때는 훈련 데이터가 먼저입니다. `return`의 순서를 확인해 보세요.",
)
def _(df: DataFrame, test_size: float, seed: int) -> Any:
    return train_test_split(df, test_size=test_size, random_state=seed)[::-1]


@permutation_split.mistake(
    "test_size_rounding",
    "테스트 데이터가 한 행 모자랍니다. `int`는 끝수를 버리고 `round`는 가까운 쪽을 고르지만, 문제는 올림하라고 했습니다. 테스트 쪽의 행 수를 구하는 줄을 확인해 보세요.",
    when=lambda df, test_size, test: len(test) == int(len(df) * test_size),
)
def _(df: DataFrame, test_size: float, seed: int) -> Any:
    return train_test_split(df, test_size=int(len(df) * test_size), random_state=seed)


@permutation_split.mistake(
    "no_seed",
    "같은 `seed`로 다시 불렀더니 다른 행이 뽑혔습니다. 그러면 실행할 때마다 테스트 데이터가 바뀝니다. 받은 `seed`로 `RandomState`를 만들어 섞었는지 확인해 보세요.",
    when=lambda test, run: not np.array_equal(test, run()[1]),
)
def _(df: DataFrame, test_size: float) -> Any:
    return train_test_split(df, test_size=test_size)


@permutation_split.mistake(
    "other_seed",
    "인자 `seed`가 아니라 예제의 42로 섞었습니다. 결과는 고정되지만, 함수를 부르는 쪽에서 시드를 고를 수 없습니다. `RandomState`의 괄호 안을 확인해 보세요.",
)
def _(df: DataFrame, test_size: float) -> Any:
    return train_test_split(df, test_size=test_size, random_state=42)


@permutation_split.mistake(
    "positions_for_rows",
    when=lambda df, train, test: sorted([*train, *test]) == list(range(len(df))),
)
def _(df: DataFrame, test_size: float, seed: int) -> Any:
    return train_test_split(np.arange(len(df)), test_size=test_size, random_state=seed)


def below(ids: Any, share: float, digest: Callable[[Any], int]) -> np.ndarray:
    return np.array([digest(identifier) < share * 2**32 for identifier in ids])


def crc_of(identifier: int) -> int:
    return crc32(np.int64(identifier).tobytes())


OTHER_DIGESTS: list[Callable[[Any], int]] = [
    lambda identifier: crc32(str(identifier).encode()),
    lambda identifier: crc32(np.int32(identifier).tobytes()),
    lambda identifier: crc32(bytes(identifier)),
]


@function(
    "번호만 보고 정하는 함수",
    points=2,
    cases=3,
    givens=shuffled_orders,
    hints=[
        "번호 하나의 해시값은 `crc32(np.int64(번호))`이고, 0 이상 `2**32` 미만입니다.",
        "기준은 `test_size * 2**32`입니다. 번호마다 해시값이 그보다 작은지를 목록에 모으세요.",
    ],
    why="각 행이 어느 쪽인지가 자기 번호만으로 정해집니다. 다른 행이 몇 개든, 어떤 순서든 상관이 없습니다.",
)
def hash_test_mask(ids: Series, test_size: float) -> Any:
    """주문 번호의 Series `ids`를 받아, 번호마다 테스트 데이터이면 `True`, 아니면 `False`를 같은 순서로 돌려주는 함수 `hash_test_mask(ids, test_size)`를 만드세요. 결과는 리스트여도 Series여도 됩니다.

    번호를 `np.int64`로 바꾸어 구한 `crc32` 값이 전체 범위의 아래쪽 `test_size` 비율 안에 들면 테스트 데이터입니다.
    """
    in_test = []
    for number in ids:
        in_test.append(crc32(np.int64(number)) < test_size * 2**32)  # type: ignore[arg-type]
    return in_test


@hash_test_mask.also
def _(ids: Series, test_size: float) -> Any:
    return ids.apply(crc_of) < test_size * 2**32


@hash_test_mask.also
def _(ids: Series, test_size: float) -> Any:
    return [crc32(int(i).to_bytes(8, "little")) & 0xFFFFFFFF < test_size * 2**32 for i in ids]


@hash_test_mask.mistake("hash_builtin")
def _(ids: Series, test_size: float) -> Any:
    return below(ids, test_size, hash)


@hash_test_mask.mistake("test_size_swapped", HASH_SIDES)
def _(ids: Series, test_size: float) -> Any:
    return ~below(ids, test_size, crc_of)


@hash_test_mask.mistake(
    "argument_unused",
    "비율을 인자 `test_size`가 아니라 0.2로 적어 두었습니다. 그러면 어떤 비율을 넣어도 20%쯤이 뽑힙니다. 해시값과 비교하는 기준을 확인해 보세요.",
)
def _(ids: Series) -> Any:
    return below(ids, 0.2, crc_of)


@hash_test_mask.mistake("hash_unscaled")
def _(ids: Series, test_size: float) -> Any:
    return [crc_of(identifier) < test_size for identifier in ids]


@hash_test_mask.mistake(
    "hash_unstable_id",
    when=lambda ids, test_size, result: any(
        np.array_equal(result, below(rows, test_size, crc_of))
        for rows in (range(len(ids)), ids.index)
    ),
)
def _(ids: Series, test_size: float) -> Any:
    return below(range(len(ids)), test_size, crc_of)


@hash_test_mask.mistake(
    "hash_other_bytes",
    when=lambda ids, test_size, result: any(
        np.array_equal(result, below(ids, test_size, digest)) for digest in OTHER_DIGESTS
    ),
)
def _(ids: Series, test_size: float) -> Any:
    return below(ids, test_size, OTHER_DIGESTS[0])


def hashed_sides(df: DataFrame, ids: Any, digest: Callable[[Any], int] = crc_of) -> Any:
    in_test = below(ids, 0.2, digest)
    return df[~in_test], df[in_test]


@function(
    "취소된 주문에 흔들리는 분할 고치기",
    points=2,
    cases=3,
    givens=shuffled_orders,
    returns=("train", "test"),
    hints=[
        "해시는 넣은 값이 같을 때만 같은 답을 줍니다. 앞의 행 하나가 사라져도 그대로인 값은 무엇일까요?",
        "`ids`를 만드는 줄만 고치면 됩니다. 주문을 따라다니는 열을 쓰세요.",
    ],
    why="주문 번호는 다른 행이 지워져도, 표를 정렬해도 그 주문에 붙어 있습니다. 그래서 해시값도, 어느 쪽인지도 바뀌지 않습니다.",
)
def repair_hash_split(df: DataFrame) -> Any:
    """`df`는 주문 번호(`order_id`)와 금액(`amount`)을 적은 지어낸 표입니다. 이 표는 매일 새로 내려받는데, 취소된 주문은 빠지고 행의 순서와 인덱스도 그때마다 달라집니다.

    아래 함수 `repair_hash_split(df)`는 해시를 쓰는데도 어제의 테스트 행을 오늘은 훈련 쪽으로 보냅니다. 한 주문이 언제나 같은 쪽에 있도록 고치세요. 해시하는 방법, 비율, 돌려주는 순서는 그대로 둡니다.
    """
    ids = df["order_id"]
    in_test = np.array([crc32(np.int64(i)) < 0.2 * 2**32 for i in ids])  # type: ignore[arg-type]
    return df[~in_test], df[in_test]


repair_hash_split.view(by_order_id)


@repair_hash_split.starter
@repair_hash_split.mistake("hash_unstable_id")
def _(df: DataFrame) -> Any:
    ids = range(len(df))
    in_test = np.array([crc32(np.int64(i)) < 0.2 * 2**32 for i in ids])  # type: ignore[arg-type]
    return df[~in_test], df[in_test]


@repair_hash_split.also
def _(df: DataFrame) -> Any:
    test = df[df["order_id"].map(crc_of) / 2**32 < 0.2]
    return df.drop(test.index).reset_index(drop=True), test.to_numpy()


@repair_hash_split.mistake(
    "hash_unstable_id",
    "표의 인덱스를 해시했습니다. 이 표의 인덱스는 내려받을 때마다 새로 매겨지므로 행의 위치와 다를 것이 없습니다. 표가 바뀌어도 그 주문에 붙어 있는 값을 해시하세요.",
)
def _(df: DataFrame) -> Any:
    return hashed_sides(df, df.index)


@repair_hash_split.mistake("hash_not_unique")
def _(df: DataFrame) -> Any:
    return hashed_sides(df, df["amount"])


@repair_hash_split.mistake("hash_builtin")
def _(df: DataFrame) -> Any:
    return hashed_sides(df, df["order_id"], hash)


@repair_hash_split.mistake(
    "hash_other_bytes",
    when=lambda df, test: any(
        np.array_equal(test, hashed_sides(df, df["order_id"], digest)[1])
        for digest in OTHER_DIGESTS
    ),
)
def _(df: DataFrame) -> Any:
    return hashed_sides(df, df["order_id"], OTHER_DIGESTS[0])


def house_sides(seed: int) -> Values:
    columns = ["LotArea", "OverallQual", "YearBuilt", "GrLivArea", "Fireplaces", "SalePrice"]
    df = load("house_prices_train")[columns]
    train, test = train_test_split(df, test_size=0.3, random_state=seed)
    return {"df": df, "train": train, "test": test}


def price_correlations(table: DataFrame) -> Series:
    return table.corr()["SalePrice"].drop("SalePrice")


@variables(
    "어느 특성이 가격과 함께 움직일까",
    givens=house_sides,
    match=Match(index=True),
    hints=[
        "이 결과를 보고 특성을 고를 것이므로, 살펴보는 것도 배우는 일입니다. 세 표 가운데 어느 것을 보아야 할까요?",
        '`표.corr()["SalePrice"]`에서 가격 자신은 `.drop("SalePrice")`로 뺍니다.',
    ],
    why="특성을 고르는 근거를 훈련 데이터에서만 얻었으므로, 테스트 데이터는 여전히 처음 보는 데이터입니다.",
)
def explore_correlations(df: DataFrame, train: DataFrame, test: DataFrame) -> Any:
    """주택 표 `df`를 `train`과 `test`로 나누어 두었습니다. 모델에 넣을 특성을 고르려고, 각 특성과 가격 `SalePrice`의 상관계수를 보려 합니다.

    알맞은 표에서 구한 상관계수를, 특성의 이름이 인덱스인 Series로 `correlations`에 담으세요. 가격 자신은 빼고, 순서는 상관없습니다.
    """
    correlations = train.corr()["SalePrice"].drop("SalePrice")
    return correlations


@explore_correlations.also
def _(train: DataFrame) -> Any:
    return train.drop(columns="SalePrice").corrwith(train["SalePrice"]).sort_values()


def comes_from(correlations: Series, table: DataFrame) -> bool:
    want = price_correlations(table)
    return np.allclose(correlations[want.index], want)


@explore_correlations.mistake(
    "fit_before_split",
    "나누기 전의 표 전체에서 상관계수를 구했습니다. 이 값을 보고 특성을 고르면 테스트 데이터가 사람의 판단을 거쳐 모델에 스며듭니다. 어느 표에 `corr`를 불렀는지 확인해 보세요.",
    when=lambda correlations, df: comes_from(correlations, df),
)
def _(df: DataFrame) -> Any:
    return price_correlations(df)


@explore_correlations.mistake(
    "learned_from_test",
    "테스트 데이터에서 상관계수를 구했습니다. 채점할 행에 잘 맞는 특성을 고르면 점수가 실제보다 좋아 보입니다. 어느 표에 `corr`를 불렀는지 확인해 보세요.",
    when=lambda correlations, test: comes_from(correlations, test),
)
def _(test: DataFrame) -> Any:
    return price_correlations(test)


@explore_correlations.mistake(
    "target_ranked",
    "가격과 가격 자신의 상관계수가 남아 있습니다. 이 값은 언제나 1이어서, 그대로 두면 타깃이 가장 좋은 특성으로 뽑힙니다. 그 항목을 빼되, Series의 `drop`에 `columns=`를 붙이면 아무것도 빠지지 않으니 주의하세요.",
    when=lambda correlations: correlations.ndim == 1 and "SalePrice" in correlations.index,
)
def _(train: DataFrame) -> Any:
    return train.corr()["SalePrice"]


@choice(
    "앞 단계가 멈추면",
    options=[
        Option("그 자리에서 함께 멈춘다.", "components_coupled"),
        Option("빈 예측을 받아 모든 구역을 0달러로 평가한다.", "store_emptied"),
        Option("예측 단계를 대신 실행해서 새 예측을 만든다.", "component_reruns_upstream"),
        Option("월요일의 예측으로 오류 없이 계속 돌아간다."),
    ],
    hints=[
        "단계들은 서로를 직접 부르지 않고 저장소를 거쳐서만 주고받습니다.",
        "예측 저장소에 마지막으로 쓰인 것은 언제의 결과인가요?",
    ],
    why="뒤 단계는 저장소에 남은 마지막 결과로 계속 돌아갑니다. 그래서 튼튼하지만, 결과가 언제 만들어졌는지 감시하지 않으면 고장을 모르고 지나칩니다.",
)
def stalled_component() -> None:
    """자료 수집, 가격 예측, 투자 분석의 세 단계로 된 데이터 파이프라인이 있습니다. 각 단계는 정해진 때에 따로 실행되어, 앞 저장소에서 읽고 뒤 저장소에 씁니다. 그런데 가격 예측 단계가 월요일 밤에 마지막으로 성공한 뒤 고장 났습니다. 따로 감시 장치를 두지 않았다면, 목요일의 투자 분석 단계는 어떻게 될까요?"""
