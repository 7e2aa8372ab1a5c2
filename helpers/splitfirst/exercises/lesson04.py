"""The exercises of lesson 04."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.impute import KNNImputer, SimpleImputer
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import LabelEncoder, MinMaxScaler, StandardScaler

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load
from splitfirst.exercises import wordings
from splitfirst.exercises.split_mistakes import Split, add_split_mistakes

PAIR = ("train_filled", "test_filled")


def commute_minutes(seed: int) -> Values:
    step = 4 * (seed % 10)
    train = Series([12, np.nan, 16, 20, 48 + step], name="minutes")
    return {
        "train": train,
        "test": Series([np.nan, 70, 86 + step], index=[5, 6, 7], name="minutes"),
    }


@variables(
    "채울 값은 훈련 데이터에서",
    givens=commute_minutes,
    hints=[
        "`train.mean()`은 결측치를 빼고 평균을 구합니다. 테스트 데이터의 평균은 구할 필요가 없습니다.",
        "`train.fillna(fill_value)`처럼 쓰고, `test`에도 같은 `fill_value`를 넣으세요.",
    ],
    why="채울 값은 훈련 데이터에서 한 번만 구하고, 두 쪽 모두에 그 값을 씁니다.",
)
def fill_by_hand(train: Series, test: Series) -> Any:
    """`train`과 `test`는 통학 시간(분)을 적은 지어낸 Series이고, 양쪽에 결측치가 하나씩 있습니다.

    누수가 없도록 구한 평균을 `fill_value`에 담고, 그 값으로 결측치를 채운 결과를 `train_filled`와 `test_filled`에 담으세요.
    """
    fill_value = train.mean()
    train_filled = train.fillna(fill_value)
    test_filled = test.fillna(fill_value)
    return fill_value, train_filled, test_filled


@fill_by_hand.also
def _(train: Series, test: Series) -> Any:
    value = np.nanmean(train)
    return value, np.where(train.isna(), value, train), list(test.fillna(value))


@fill_by_hand.mistake("fit_before_split")
def _(train: Series, test: Series) -> Any:
    value = pd.concat([train, test]).mean()
    return value, train.fillna(value), test.fillna(value)


@fill_by_hand.mistake("refit_on_test")
def _(train: Series, test: Series) -> Any:
    return train.mean(), train.fillna(train.mean()), test.fillna(test.mean())


@fill_by_hand.mistake("blank_counted")
def _(train: Series, test: Series) -> Any:
    value = train.sum() / len(train)
    return value, train.fillna(value), test.fillna(value)


@fill_by_hand.mistake("chained_inplace", wordings.FILL_DISCARDED)
def _(train: Series, test: Series) -> Any:
    return train.mean(), train, test


@choice(
    "fit을 두 번 하면",
    options=[
        Option("20이다. 처음 배운 값이 그대로 남는다.", "fit_is_kept"),
        Option("40이다. 두 번 본 값을 모두 합쳐 평균을 낸다.", "fit_accumulates"),
        Option("100이다. 앞에서 배운 값을 지우고 새로 배운다."),
        Option("이미 학습한 imputer라서 오류가 난다.", "refit_raises"),
    ],
    hints=[
        "`fit_transform`은 `fit`을 한 다음 `transform`을 합니다.",
        "`fit`은 언제나 지금 받은 표만 보고 처음부터 배웁니다.",
    ],
    why="`fit`은 전에 배운 것을 버리고 지금 받은 표에서 새로 배웁니다. `fit_transform`도 `fit`을 하므로 마찬가지입니다.",
)
def predict_refit() -> None:
    """실행하기 전에 예상해 보세요. 훈련 데이터 `[10, 20, NaN, 30]`으로 `fit`한 imputer에 테스트 데이터 `[100, NaN]`을 넣어 `fit_transform`을 불렀습니다. 이제 `imputer.statistics_`에는 어떤 값이 들어 있을까요?"""


def house_sides(seed: int) -> Values:
    X = load("house_prices_train")[["LotFrontage", "GarageYrBlt", "TotalBsmtSF", "GarageArea"]]
    X_train, X_test = train_test_split(X.head(300), test_size=0.3, random_state=seed)
    return {"X_train": X_train, "X_test": X_test}


@variables(
    "중앙값으로 채우는 imputer",
    givens=house_sides,
    hints=[
        '`SimpleImputer(strategy="median")`으로 만듭니다.',
        "`X_train`에는 `fit_transform`을, `X_test`에는 `transform`을 씁니다.",
    ],
    why="imputer가 `fit`으로 본 것은 훈련 데이터뿐이고, 테스트 데이터는 `transform`만 거쳤습니다.",
)
def imputer_median(X_train: DataFrame, X_test: DataFrame) -> Any:
    """`X_train`과 `X_test`는 주택의 수치형 열 네 개를 담은 표입니다. 결측치를 **중앙값**으로 채우는 `SimpleImputer`를 `imputer`라는 이름으로 만들어 누수 없이 학습시키세요.

    결측치를 채운 결과는 `train_filled`와 `test_filled`에 담습니다. 배열이어도 DataFrame이어도 됩니다.
    """
    imputer = SimpleImputer(strategy="median")
    train_filled = imputer.fit_transform(X_train)
    test_filled = imputer.transform(X_test)
    return imputer, train_filled, test_filled


@imputer_median.view
def _(imputer: Any, train_filled: Any, test_filled: Any, X_train: DataFrame) -> Values:
    # What it puts into an empty row: the same question for an imputer and for a Pipeline.
    learned = imputer.transform(X_train.head(1) * np.nan)
    return {"imputer가 배운 값": learned, "train_filled": train_filled, "test_filled": test_filled}


@imputer_median.also
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    imputer = SimpleImputer(strategy="median").set_output(transform="pandas").fit(X_train)
    return imputer, imputer.transform(X_train), imputer.transform(X_test)


@imputer_median.mistake("mean_for_median")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    imputer = SimpleImputer()
    return imputer, imputer.fit_transform(X_train), imputer.transform(X_test)


@imputer_median.mistake("refit_on_test")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    imputer = SimpleImputer(strategy="median")
    return imputer, imputer.fit_transform(X_train), imputer.fit_transform(X_test)


@imputer_median.mistake("fit_before_split")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    imputer = SimpleImputer(strategy="median").fit(pd.concat([X_train, X_test]))
    return imputer, imputer.transform(X_train), imputer.transform(X_test)


def tables_with_gaps(seed: int) -> Values:
    """Skewed columns, larger in the test rows. The last column has gaps on the test side only."""
    rng = np.random.default_rng(seed)
    columns = [["area", "age", "rooms"], ["height", "weight"], ["a", "b", "c", "d"]][seed % 3]
    n_train, n_test = 8 + 5 * (seed % 4), 6 + 2 * (seed % 4)
    values = rng.lognormal(3, 0.7, (n_train + n_test, len(columns))) * rng.uniform(
        1, 4, len(columns)
    )
    values[n_train:] *= 2.5
    if len(columns) == 4:  # a repeated row, zeros and negative numbers are values like any other
        values[1] = values[0]
        values[[2, -1], -1] = 0
        values[:, 0] *= -1
    table = DataFrame(values.round(1), columns=columns, index=rng.permutation(len(values)))
    for column in range(len(columns)):
        table.iloc[n_train + rng.choice(n_test, 2, replace=False), column] = np.nan
        if column < len(columns) - 1:
            table.iloc[2 + rng.choice(n_train - 2, 2, replace=False), column] = np.nan
    return {"train": table.iloc[:n_train].copy(), "test": table.iloc[n_train:].copy()}


@function(
    "평균으로 채우는 함수",
    points=2,
    givens=tables_with_gaps,
    returns=PAIR,
    held_out="test",
    hints=[
        "평균은 어느 표에서 구해야 할까요? `표.mean()`은 열마다 평균을 하나씩 구해 줍니다.",
        "`표.fillna(열별_평균)`은 각 열을 그 열의 평균으로 채웁니다. 같은 평균을 두 표에 쓰세요.",
    ],
    why="평균을 `train`에서만 구했으므로, `test`에 어떤 값이 들어 있든 채우는 값은 달라지지 않습니다.",
)
def impute_mean(train: DataFrame, test: DataFrame) -> Any:
    """수치형 열만 있는 두 DataFrame을 받는 함수 `impute_mean(train, test)`를 만드세요. 두 표의 결측치를 누수 없이 **열마다 평균**으로 채워, 훈련 데이터와 테스트 데이터의 순서로 돌려줍니다.

    pandas만 써도 되고 `SimpleImputer`를 써도 됩니다. 열의 이름과 개수는 입력마다 다릅니다.
    """
    means = train.mean()
    return train.fillna(means), test.fillna(means)


@impute_mean.also
def _(train: DataFrame, test: DataFrame) -> Any:
    imputer = SimpleImputer()
    return imputer.fit_transform(train), imputer.transform(test)


@impute_mean.also
def _(train: DataFrame, test: DataFrame) -> Any:
    for column in train:
        mean = train[column].mean()
        train.loc[train[column].isna(), column] = mean
        test.fillna({column: mean}, inplace=True)
    return train, test


@impute_mean.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame) -> Any:
    means = pd.concat([train, test]).mean()
    return train.fillna(means), test.fillna(means)


@impute_mean.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.fillna(train.mean()), test.fillna(test.mean())


@impute_mean.mistake("chained_inplace", wordings.FILL_DISCARDED)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train, test


@impute_mean.mistake(
    "test_not_filled",
    when=lambda train_filled, test_filled: (
        not pd.isna(np.asarray(train_filled)).any() and pd.isna(np.asarray(test_filled)).any()
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    means = train.loc[:, train.isna().any()].mean()
    return train.fillna(means), test.fillna(means)


@impute_mean.mistake("median_for_mean")
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.fillna(train.median()), test.fillna(train.median())


@impute_mean.mistake(
    "test_rows_dropped", when=lambda test, test_filled: len(test_filled) < len(test)
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.dropna(), test.dropna()


def house_features(seed: int) -> Values:
    houses = load("house_prices_train")
    X = houses[["LotFrontage", "MasVnrArea", "GarageYrBlt"]]
    return {"X": X, "y": houses["SalePrice"], "random_state": 7 + seed}


@variables(
    "새는 코드 고치기",
    points=2,
    givens=house_features,
    hints=[
        "`fit`이 들어간 줄을 찾아, 그 줄이 어느 행을 보는지 따져 보세요.",
        "`train_test_split`을 맨 위로 올려 `X`를 그대로 나눈 다음, 훈련 쪽에는 `fit_transform`을, 테스트 쪽에는 `transform`을 쓰세요.",
    ],
    why="쓰는 함수는 그대로이고 순서만 달라졌습니다. 먼저 나누면 `fit`에 훈련 행만 건넬 수 있습니다.",
)
def repair_imputation(X: DataFrame, y: Series, random_state: int) -> Any:
    """아래 코드는 오류도 경고도 없이 실행되지만 누수가 있습니다. 누수가 없도록 고치세요.

    나누는 비율(8:2)과 `random_state`, 평균으로 채운다는 점은 그대로 둡니다. 고친 뒤에도 `X_train`과 `X_test`에는 **결측치를 채운** 특성이, `y_train`과 `y_test`에는 타깃이 들어 있어야 합니다.
    """
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.2, random_state=random_state
    )
    imputer = SimpleImputer(strategy="mean")
    X_train = imputer.fit_transform(X_train)
    X_test = imputer.transform(X_test)
    return X_train, X_test, y_train, y_test


@repair_imputation.starter
@repair_imputation.mistake(
    "fit_before_split",
    "나누기 전의 `X` 전체에서 구한 평균으로 채웠습니다. 그 평균에는 테스트 데이터가 될 행도 들어 있습니다. `fit`이나 `mean`에 훈련 행만 넣었는지 확인해 보세요.",
)
def _(X: DataFrame, y: Series, random_state: int) -> Any:
    imputer = SimpleImputer(strategy="mean")
    X_filled = imputer.fit_transform(X)
    X_train, X_test, y_train, y_test = train_test_split(
        X_filled, y, test_size=0.2, random_state=random_state
    )
    return X_train, X_test, y_train, y_test


@repair_imputation.also
def _(X: DataFrame, y: Series, random_state: int) -> Any:
    a, b, y_train, y_test = train_test_split(X, y, train_size=0.8, random_state=random_state)
    return a.fillna(a.mean()), b.fillna(a.mean()), y_train.to_numpy(), y_test.to_frame()


@repair_imputation.mistake("refit_on_test")
def _(X: DataFrame, y: Series, random_state: int) -> Any:
    a, b, *targets = train_test_split(X, y, test_size=0.2, random_state=random_state)
    return SimpleImputer().fit_transform(a), SimpleImputer().fit_transform(b), *targets


@repair_imputation.mistake(
    "transform_discarded",
    "먼저 나누기는 했지만 `X_train`이나 `X_test`에 결측치가 그대로 남았습니다. `transform`은 넣은 표를 바꾸지 않고 채운 결과를 새로 돌려줍니다. 그 결과를 다시 `X_train`과 `X_test`에 담으세요.",
    when=lambda X_train, X_test: np.isnan(np.vstack([X_train, X_test])).any(),
)
def _(X: DataFrame, y: Series, random_state: int) -> Any:
    return train_test_split(X, y, test_size=0.2, random_state=random_state)


add_split_mistakes(
    repair_imputation,
    lambda X, y, random_state: Split(X, y, 0.2, random_state),
    finish=lambda X_train, X_test: [X.fillna(X_train.mean()) for X in (X_train, X_test)],
    without=["stratify_unasked"],
)


def filled_array(seed: int) -> Values:
    houses = load("house_prices_train").head(100)
    X_train, _, y_train, _ = train_test_split(
        houses[["LotFrontage", "GrLivArea"]], houses["SalePrice"], test_size=0.2, random_state=seed
    )
    return {
        "X_train": X_train,
        "y_train": y_train,
        "filled": SimpleImputer().fit_transform(X_train),
    }


@variables(
    "배열을 다시 표로",
    givens=filled_array,
    match=Match(frame=True, index=True),
    hints=[
        "`pd.DataFrame(배열, columns=..., index=...)`으로 열 이름과 인덱스를 함께 붙일 수 있습니다.",
        "열 이름과 인덱스는 `X_train`에서 빌려 오고, `pd.concat([표, y_train], axis=1)`로 옆에 붙입니다.",
    ],
    why="pandas는 표를 옆으로 붙일 때 위치가 아니라 인덱스로 짝을 맞춥니다. `X_train`의 인덱스를 돌려주면 `y_train`과 행이 맞습니다.",
)
def array_to_table(X_train: DataFrame, y_train: Series, filled: np.ndarray) -> Any:
    """`filled`는 `X_train`의 결측치를 imputer로 채운 배열입니다. 이 배열을 DataFrame으로 바꾸고 옆에 `y_train`을 붙여 `table`에 담으세요.

    `table`은 `X_train`과 인덱스가 같고, 열은 `LotFrontage`, `GrLivArea`, `SalePrice`여야 합니다.
    """
    features = pd.DataFrame(filled, columns=X_train.columns, index=X_train.index)
    table = pd.concat([features, y_train], axis=1)
    return table


@array_to_table.also
def _(X_train: DataFrame, y_train: Series, filled: np.ndarray) -> Any:
    X_train[:] = filled
    return y_train.to_frame().join(X_train)


@array_to_table.mistake(
    "index_lost",
    "배열로 만든 표에 0, 1, 2, … 인덱스가 새로 붙어서 `y_train`과 짝이 어긋났습니다. pandas는 인덱스가 같은 행끼리 붙이므로 엉뚱한 집의 가격이 붙고 결측치도 생깁니다. `pd.DataFrame`에 `index=`를 주었는지 확인해 보세요.",
    when=lambda table, filled: (
        table["SalePrice"].isna().any()
        and np.allclose(table.drop(columns="SalePrice").loc[range(len(filled))], filled)
    ),
)
def _(X_train: DataFrame, y_train: Series, filled: np.ndarray) -> Any:
    return pd.concat([DataFrame(filled, columns=X_train.columns), y_train], axis=1)


@array_to_table.mistake("names_lost", when=lambda table: {0, 1} <= set(table.columns))
def _(X_train: DataFrame, y_train: Series, filled: np.ndarray) -> Any:
    return pd.concat([DataFrame(filled, index=X_train.index), y_train], axis=1)


@array_to_table.mistake("concat_below", when=lambda table, X_train: len(table) == 2 * len(X_train))
def _(X_train: DataFrame, y_train: Series, filled: np.ndarray) -> Any:
    return pd.concat([DataFrame(filled, X_train.index, X_train.columns), y_train])


def labels_with_gaps(seed: int) -> Values:
    """The commonest label is one in the training rows, and another in the test rows and overall."""
    rng = np.random.default_rng(seed)
    first, second, third = np.roll(["버스", "지하철", "도보"], seed).tolist()
    # The test rows' label is not always the runner-up, or picking that would look like a leak.
    rare, runner_up = (second, third) if seed % 2 else (third, second)
    train = [rare, *rng.permutation(np.array([first] * 4 + [runner_up] * 2 + [None, None]))]
    test = rng.permutation(np.array([second] * 6 + [third, None, None]))
    labels = Series([label or np.nan for label in [*train, *test]], name="transport")
    return {"train": labels[: len(train)].copy(), "test": labels[len(train) :].copy()}


@function(
    "최빈값으로 채우는 함수",
    givens=labels_with_gaps,
    returns=PAIR,
    hints=[
        "`train.mode()`가 돌려주는 것은 값 하나가 아니라 Series입니다.",
        "`train.mode()[0]`으로 값을 꺼내 두 Series의 `fillna`에 넣으세요.",
    ],
    why="`mode()`의 결과에서 `[0]`으로 값 하나를 꺼내야 모든 결측치가 그 값으로 채워집니다. 최빈값도 여러 행을 보고 얻는 값이므로 훈련 데이터에서만 구합니다.",
)
def impute_mode(train: Series, test: Series) -> Any:
    """범주형 Series 두 개를 받는 함수 `impute_mode(train, test)`를 만드세요. 결측치를 누수 없이 **최빈값**으로 채워, 훈련 데이터와 테스트 데이터의 순서로 돌려줍니다."""
    most_common = train.mode()[0]
    return train.fillna(most_common), test.fillna(most_common)


@impute_mode.also
def _(train: Series, test: Series) -> Any:
    imputer = SimpleImputer(strategy="most_frequent").fit(train.to_frame())
    return imputer.transform(train.to_frame()), imputer.transform(test.to_frame())


@impute_mode.mistake("mode_series")
def _(train: Series, test: Series) -> Any:
    return train.fillna(train.mode()), test.fillna(train.mode())


@impute_mode.mistake("refit_on_test")
def _(train: Series, test: Series) -> Any:
    return train.fillna(train.mode()[0]), test.fillna(test.mode()[0])


@impute_mode.mistake("fit_before_split")
def _(train: Series, test: Series) -> Any:
    most_common = pd.concat([train, test]).mode()[0]
    return train.fillna(most_common), test.fillna(most_common)


@choice(
    "나누기 전에 해도 되는 일",
    options=[
        Option("면적의 결측치를 면적의 중앙값으로 채운다.", "median_seems_safe"),
        Option("면적을 가장 큰 면적으로 나누어 0과 1 사이로 맞춘다.", "scaling_seems_safe"),
        Option("가격과 상관계수가 큰 열 다섯 개만 남긴다.", "selection_seems_safe"),
        Option("집마다 면적을 그 집의 방 개수로 나누어 새 열을 만든다."),
    ],
    hints=[
        "표에 집이 한 채뿐이라고 생각해 보세요. 그래도 같은 결과가 나오는 일은 무엇인가요?",
        "중앙값, 최댓값, 상관계수는 몇 개의 행을 보아야 구할 수 있나요?",
    ],
    why="그 집의 면적과 그 집의 방 개수만 쓰므로 다른 행이 바뀌어도 결과가 같습니다. 나머지 셋은 여러 행에서 기준을 배웁니다.",
)
def steps_before_split() -> None:
    """주택 가격을 예측하려고 합니다. 다음 가운데 데이터를 나누기 **전에** 표 전체에 해도 누수가 없는 일은 무엇인가요?"""


def values_with_outliers(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    centre = 50 + 20 * (seed % 5)
    train = [*rng.normal(centre, 8, 16), centre + 90, centre - 45]
    if seed % 2:  # no low outlier, or the clipped rows' range would pass for the bounds
        train = [centre + abs(value - centre) for value in train]
    test = [*rng.normal(centre + 10, 20, 8), centre + 150, centre - 48]
    values = Series([*rng.permutation(train), *rng.permutation(test)], name="area").round(1)
    return {"train": values[:18].copy(), "test": values[18:].copy()}


def iqr_bounds(values: Series, reach: float = 1.5) -> tuple[float, float]:
    q1, q3 = values.quantile([0.25, 0.75])
    return q1 - reach * (q3 - q1), q3 + reach * (q3 - q1)


@function(
    "이상치의 경계도 훈련 데이터에서",
    points=2,
    givens=values_with_outliers,
    returns=("train_clipped", "test_clipped"),
    held_out="test",
    hints=[
        "사분위수는 `train.quantile(0.25)`와 `train.quantile(0.75)`입니다. 경계는 한 쌍만 구하면 됩니다.",
        "아래 경계는 `q1 - 1.5 * iqr`, 위 경계는 `q3 + 1.5 * iqr`입니다. `test.clip(low, high)`에도 같은 경계를 넣으세요.",
    ],
    why="사분위수는 여러 행에서 배우는 값이므로 훈련 데이터에서 구하고, 테스트 데이터에는 그 경계를 적용만 합니다.",
)
def clip_iqr(train: Series, test: Series) -> Any:
    """수치형 Series 두 개를 받는 함수 `clip_iqr(train, test)`를 완성하세요. Q1 − 1.5 × IQR보다 작은 값과 Q3 + 1.5 × IQR보다 큰 값을 각각 그 경곗값으로 바꾸어, 훈련 데이터와 테스트 데이터의 순서로 돌려줍니다.

    행은 지우지 않으며, 누수가 없어야 합니다.
    """
    q1 = train.quantile(0.25)
    q3 = train.quantile(0.75)
    iqr = q3 - q1
    low, high = q1 - 1.5 * iqr, q3 + 1.5 * iqr
    return train.clip(low, high), test.clip(low, high)


@clip_iqr.starter
def _(train: Series, test: Series) -> Any:
    q1 = ...  # 제1사분위수
    q3 = ...  # 제3사분위수
    iqr = q3 - q1  # type: ignore[operator]
    low, high = q1 - 1.5 * iqr, ...
    return train.clip(low, high), ...


@clip_iqr.also
def _(train: Series, test: Series) -> Any:
    q1, q3 = np.percentile(train, [25, 75])
    return [
        np.clip(side.to_numpy(), 2.5 * q1 - 1.5 * q3, 2.5 * q3 - 1.5 * q1) for side in (train, test)
    ]


@clip_iqr.mistake("fit_before_split")
def _(train: Series, test: Series) -> Any:
    bounds = iqr_bounds(pd.concat([train, test]))
    return train.clip(*bounds), test.clip(*bounds)


@clip_iqr.mistake("refit_on_test")
def _(train: Series, test: Series) -> Any:
    return train.clip(*iqr_bounds(train)), test.clip(*iqr_bounds(test))


@clip_iqr.mistake("clipped_at_quartiles")
def _(train: Series, test: Series) -> Any:
    return train.clip(*iqr_bounds(train, 0)), test.clip(*iqr_bounds(train, 0))


@clip_iqr.mistake("percentile_fraction")
def _(train: Series, test: Series) -> Any:
    q1, q3 = np.percentile(train, [0.25, 0.75])
    bounds = q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1)
    return train.clip(*bounds), test.clip(*bounds)


@clip_iqr.mistake(
    "quantile_percent", raises=r"(percentiles should all|Quantiles must) be in the \w+ \[0, 1\]"
)
def _(train: Series) -> Any:
    return train.quantile(25), train.quantile(75)


@clip_iqr.mistake(
    "test_rows_dropped",
    "경계를 벗어난 행을 지웠습니다. 테스트 데이터의 행을 지우면 그 행은 예측할 수 없게 됩니다. `clip`으로 값만 바꾸세요.",
    when=lambda test, test_clipped: len(test_clipped) < len(test),
)
def _(train: Series, test: Series) -> Any:
    return train[train.between(*iqr_bounds(train))], test[test.between(*iqr_bounds(train))]


def penguin_sides(seed: int) -> Values:
    X = load("penguins")[["bill_length_mm", "flipper_length_mm", "body_mass_g"]].dropna()
    X_train, X_test = train_test_split(X, test_size=0.25, random_state=seed)
    return {"X_train": X_train, "X_test": X_test}


@variables(
    "표준화도 같은 규칙으로",
    givens=penguin_sides,
    match=Match(atol=1e-5),
    hints=[
        "`StandardScaler`의 사용법은 `SimpleImputer`와 같습니다.",
        "스케일러는 하나만 만들고, `fit`이 들어간 메서드는 `X_train`에만 쓰세요.",
    ],
    why="테스트 데이터도 훈련 데이터의 평균과 표준편차로 바꿉니다. 그래서 `test_scaled`의 평균은 0에 가깝기만 할 뿐 정확히 0은 아닙니다.",
)
def scale_after_split(X_train: DataFrame, X_test: DataFrame) -> Any:
    """`X_train`과 `X_test`는 펭귄의 부리 길이, 날개 길이, 몸무게입니다. `StandardScaler`로 누수 없이 표준화한 결과를 `train_scaled`와 `test_scaled`에 담으세요."""
    scaler = StandardScaler()
    train_scaled = scaler.fit_transform(X_train)
    test_scaled = scaler.transform(X_test)
    return train_scaled, test_scaled


@scale_after_split.also
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    mean, sd = X_train.mean(), X_train.std(ddof=0)
    return (X_train - mean) / sd, ((X_test - mean) / sd).astype("float32")


@scale_after_split.mistake(
    "refit_on_test",
    when=lambda test_scaled: np.allclose(np.mean(test_scaled, axis=0), 0, atol=1e-6),
)
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return StandardScaler().fit_transform(X_train), StandardScaler().fit_transform(X_test)


@scale_after_split.mistake(
    "fit_before_split",
    when=lambda train_scaled, test_scaled: np.allclose(
        np.vstack([train_scaled, test_scaled]).mean(axis=0), 0, atol=1e-6
    ),
)
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    scaler = StandardScaler().fit(pd.concat([X_train, X_test]))
    return scaler.transform(X_train), scaler.transform(X_test)


@scale_after_split.mistake("predict_unscaled")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return StandardScaler().fit_transform(X_train), X_test


@scale_after_split.mistake(
    "ddof",
    wordings.DDOF_UNLIKE_SCALER,
)
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    mean, sd = X_train.mean(), X_train.std()
    return (X_train - mean) / sd, (X_test - mean) / sd


def spans_unit(values: Any) -> bool:
    return np.allclose([np.min(values, axis=0), np.max(values, axis=0) - 1], 0, atol=1e-6)


def by_column(raw: DataFrame, ready: Any) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Each column's observed values, and what they became."""
    ready = ready.loc[raw.index, raw.columns] if _same_labels(raw, ready) else ready
    for before, after in zip(raw.to_numpy().T, np.asarray(ready, dtype=float).T):
        observed = ~np.isnan(before)
        yield before[observed], after[observed]


def on_training_scale(train: DataFrame, train_ready: Any, raw: DataFrame, ready: Any) -> bool:
    """Observed values lie on the rising line that the training rows set, clipped or not."""
    for taught, (before, after) in zip(by_column(train, train_ready), by_column(raw, ready)):
        slope, intercept = np.polyfit(*taught, deg=1)
        line = slope * before + intercept
        if slope <= 0 or not any(np.allclose(after, v, atol=1e-5) for v in (line, line.clip(0, 1))):
            return False
    return True


def _same_labels(raw: DataFrame, ready: Any) -> bool:
    return isinstance(ready, DataFrame) and all(
        set(a) == set(b) for a, b in zip(raw.axes, ready.axes)
    )


@function(
    "방법은 자유, 누수는 금지",
    points=2,
    open=True,
    cases=3,
    givens=tables_with_gaps,
    returns=("train_ready", "test_ready"),
    held_out="test",
    hints=[
        "대체와 스케일링, 두 단계입니다. 두 단계 모두 기준은 `train`에서만 구합니다.",
        "`MinMaxScaler`도 `fit_transform`과 `transform`으로 씁니다. 직접 하려면 `(표 - 최솟값) / (최댓값 - 최솟값)`입니다.",
    ],
    why="두 단계 모두 훈련 데이터에서만 배웠습니다. 테스트 데이터의 값은 훈련 데이터의 최댓값보다 클 수 있으므로 1을 넘어도 잘못이 아닙니다.",
)
def leak_free_prepare(train: DataFrame, test: DataFrame) -> Any:
    """수치형 DataFrame 두 개를 받아 모델에 넣을 수 있게 다듬는 함수 `leak_free_prepare(train, test)`를 만드세요. 결과는 훈련 데이터와 테스트 데이터의 순서로 돌려주고, 행과 열은 그대로 둡니다.

    1. 양쪽의 결측치를 모두 채웁니다. 평균, 중앙값, 정해 둔 수 등 **무엇으로 채워도 되지만** 두 표에 같은 기준을 씁니다.
    2. 훈련 데이터의 각 열이 최솟값 0, 최댓값 1이 되도록 최소-최대 정규화를 하고, 테스트 데이터도 같은 스케일로 바꿉니다.

    채점기는 누수를 찾으려고 테스트 데이터의 일부를 바꿔 보고 다른 행의 결과가 움직이는지 봅니다.
    """
    imputer = SimpleImputer(strategy="median")
    scaler = MinMaxScaler()
    train_ready = scaler.fit_transform(imputer.fit_transform(train))
    test_ready = scaler.transform(imputer.transform(test))
    return train_ready, test_ready


@leak_free_prepare.requires(
    "돌려준 표의 크기가 받은 표와 다릅니다. 행과 열은 지우거나 더하지 말고, 훈련 데이터와 테스트 데이터의 순서로 돌려주세요."
)
def _(train: DataFrame, test: DataFrame, train_ready: Any, test_ready: Any) -> bool:
    return np.shape(train_ready) == train.shape and np.shape(test_ready) == test.shape


@leak_free_prepare.requires(
    "결과에 결측치가나 숫자가 아닌 값이 남아 있습니다. 테스트 데이터에서만 비어 있는 열도 있으니 양쪽의 모든 열을 채우세요."
)
def _(train_ready: Any, test_ready: Any) -> bool:
    return np.isfinite(np.vstack([train_ready, test_ready]).astype(float)).all()


@leak_free_prepare.requires(
    "훈련 데이터에서 최솟값이 0, 최댓값이 1이 아닌 열이 있습니다. 스케일은 열마다 따로, 훈련 데이터의 최솟값과 최댓값으로 정하세요."
)
def _(train_ready: Any) -> bool:
    return spans_unit(train_ready)


@leak_free_prepare.requires(
    "원래 값들 사이의 순서나 간격의 비율이 결과에서 달라졌습니다. 행의 순서와 결측치가 아닌 값은 그대로 두고, 반올림 없이 스케일만 바꾸세요."
)
def _(train: DataFrame, train_ready: Any) -> bool:
    return on_training_scale(train, train_ready, train, train_ready)


@leak_free_prepare.requires(
    "테스트 데이터의 값이 훈련 데이터와 다른 스케일로 바뀌었습니다. 행의 순서는 그대로 두고, 훈련 데이터에서 정한 스케일을 테스트 데이터에도 쓰세요."
)
def _(train: DataFrame, test: DataFrame, train_ready: Any, test_ready: Any) -> bool:
    return on_training_scale(train, train_ready, test, test_ready)


@leak_free_prepare.requires(
    "똑같은 결측치가 훈련 쪽과 테스트 쪽에서 서로 다른 값으로 채워집니다. 훈련 데이터에서 정한 기준을 테스트 데이터에도 그대로 쓰세요."
)
def _(train: DataFrame, run: Any) -> bool:
    # The training rows, handed in as the test rows, must come out as they do on the training side.
    as_train, as_test = run(test=train.set_axis(train.index + 10 * len(train)))
    return np.allclose(np.asarray(as_train, float), np.asarray(as_test, float), atol=1e-5)


@leak_free_prepare.also
def _(train: DataFrame, test: DataFrame) -> Any:
    low, high = train.min(), train.max()
    return [((side - low) / (high - low)).fillna(0.5) for side in (train, test)]


@leak_free_prepare.also
def _(train: DataFrame, test: DataFrame) -> Any:
    imputer, scaler = KNNImputer(n_neighbors=2).fit(train), MinMaxScaler(clip=True)
    return scaler.fit_transform(imputer.transform(train)), scaler.transform(imputer.transform(test))


@leak_free_prepare.mistake(
    "refit_on_test",
    when=lambda test, test_ready: len(test_ready) == len(test) and spans_unit(test_ready),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [MinMaxScaler().fit_transform(side.fillna(train.mean())) for side in (train, test)]


@leak_free_prepare.mistake(
    "fit_before_split",
    "두 표를 합쳐야 비로소 최솟값이 0, 최댓값이 1이 됩니다. 스케일을 정할 때 테스트 데이터까지 보았다는 뜻입니다. 최솟값과 최댓값을 어느 표에서 구했는지 확인해 보세요.",
    when=lambda train_ready, test_ready: (
        spans_unit(np.vstack([train_ready, test_ready])) and not spans_unit(train_ready)
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    scaler = MinMaxScaler().fit(pd.concat([train, test]))
    return [scaler.transform(side.fillna(train.mean())) for side in (train, test)]


def small_telco(seed: int) -> Values:
    columns = ["Contract", "tenure", "TotalCharges", "Churn"]
    customers = load("telco")[columns]
    gaps = customers["TotalCharges"].isna()
    df = pd.concat([customers[gaps], customers[~gaps].sample(589, random_state=seed)])
    df = df.sort_index().reset_index(drop=True)
    # Redrawn until both sides have gaps, and a median from the wrong rows would show.
    train, test = (X["TotalCharges"] for X in encoded_telco(df)[:2])
    leaked = np.array([test.median(), df["TotalCharges"].median()])
    suits = train.hasnans and test.hasnans and np.abs(leaked - train.median()).min() > 1
    return {"df": df} if suits else small_telco(seed + 1000)


def telco_xy(df: DataFrame) -> tuple[DataFrame, Series]:
    return pd.get_dummies(df.drop(columns="Churn"), dtype=float), (df["Churn"] == "Yes").astype(int)


def encoded_telco(df: DataFrame) -> Any:
    X, y = telco_xy(df)
    return train_test_split(X, y, test_size=0.3, random_state=42, stratify=y)


def standardised(X_train: DataFrame, X_test: DataFrame, teacher: DataFrame) -> Any:
    filled = teacher.fillna(teacher.median())
    return [
        (X.fillna(teacher.median()) - filled.mean()) / filled.std(ddof=0) for X in (X_train, X_test)
    ]


@variables(
    "시험의 순서대로 처음부터 끝까지",
    points=3,
    givens=small_telco,
    match=Match(atol=1e-5),
    hints=[
        "인코딩, X와 y 분리, 나누기, 대체, 표준화의 순서입니다. 타깃의 비율은 `stratify`로 유지합니다.",
        "imputer와 스케일러 모두 `X_train`에는 `fit_transform`, `X_test`에는 `transform`입니다. 스케일러에는 결측치를 채운 결과를 넣으세요.",
    ],
    why="인코딩까지는 나누기 전에 하고, 행에서 통계량을 배우는 대체와 표준화는 나눈 뒤에 훈련 데이터로만 학습했습니다.",
)
def exam_order(df: DataFrame) -> Any:
    """`df`는 통신사 고객 600명의 표입니다. 다음 순서대로 전처리해 `X_train`, `X_test`, `y_train`, `y_test`를 만드세요.

    1. `Contract`를 `pd.get_dummies`로 원-핫 인코딩하고(열은 하나도 빼지 않습니다), 타깃 `Churn`은 No를 0, Yes를 1로 바꿉니다.
    2. 특성과 타깃을 7:3으로 나눕니다. `random_state=42`이고, 타깃의 비율을 유지합니다.
    3. 특성의 결측치를 **중앙값**으로 채운 다음, 모든 특성을 `StandardScaler`로 표준화합니다.
    """
    encoded = pd.get_dummies(df, columns=["Contract"], dtype=int)
    X = encoded.drop(columns="Churn")
    y = LabelEncoder().fit_transform(encoded["Churn"])
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.3, random_state=42, stratify=y
    )

    imputer = SimpleImputer(strategy="median")
    X_train = imputer.fit_transform(X_train)
    X_test = imputer.transform(X_test)

    scaler = StandardScaler()
    X_train = scaler.fit_transform(X_train)
    X_test = scaler.transform(X_test)
    return X_train, X_test, y_train, y_test


@exam_order.view
def _(X_train: Any, X_test: Any, y_train: Any, y_test: Any) -> Values:
    # The prompt does not fix the columns' order, and an array has no names to pair them by.
    a, b = np.asarray(X_train), np.asarray(X_test)
    if a.ndim == b.ndim == 2 and a.shape[1] == b.shape[1] < 100 and a.dtype.kind == "f":
        order = np.argsort(np.nan_to_num(a).max(axis=0, initial=0))
        X_train, X_test = a[:, order], b[:, order]
    return {"y_train": y_train, "y_test": y_test, "X_train": X_train, "X_test": X_test}


@exam_order.also
def _(df: DataFrame) -> Any:
    X_train, X_test, *targets = encoded_telco(df)
    return *(X.iloc[:, ::-1] for X in standardised(X_train, X_test, X_train)), *targets


@exam_order.mistake(
    "fit_before_split",
    "나누기 전의 표 전체로 표준화의 기준을 배웠습니다. 인코딩은 나누기 전에 해도 되지만, 대체와 표준화는 나눈 뒤에 해야 합니다. `fit`이 들어간 줄이 `train_test_split`보다 위에 있는지 확인해 보세요.",
    when=lambda X_train, X_test: (
        np.allclose(np.vstack([X_train, X_test]).mean(axis=0), 0, atol=1e-6)
        and not np.allclose(np.mean(X_test, axis=0), 0, atol=1e-6)
    ),
)
def _(df: DataFrame) -> Any:
    X_train, X_test, *targets = encoded_telco(df)
    return *standardised(X_train, X_test, pd.concat([X_train, X_test])), *targets


@exam_order.mistake("fit_before_split")
def _(df: DataFrame) -> Any:
    X_train, X_test, *targets = encoded_telco(df.fillna(df.median(numeric_only=True)))
    return *standardised(X_train, X_test, X_train), *targets


@exam_order.mistake(
    "refit_on_test", when=lambda X_test: np.allclose(np.mean(X_test, axis=0), 0, atol=1e-6)
)
def _(df: DataFrame) -> Any:
    X_train, X_test, *targets = encoded_telco(df)
    return *(standardised(X, X, X)[0] for X in (X_train, X_test)), *targets


@exam_order.mistake("refit_on_test")
def _(df: DataFrame) -> Any:
    X_train, X_test, *targets = encoded_telco(df)
    return *standardised(X_train, X_test.fillna(X_test.median()), X_train), *targets


@exam_order.mistake("mean_for_median")
def _(df: DataFrame) -> Any:
    X_train, X_test, *targets = encoded_telco(df)
    X_train, X_test = X_train.fillna(X_train.mean()), X_test.fillna(X_train.mean())
    return *standardised(X_train, X_test, X_train), *targets


add_split_mistakes(
    exam_order,
    lambda df: Split(*telco_xy(df), 0.3, 42),
    "stratified",
    finish=lambda X_train, X_test: standardised(X_train, X_test, X_train),
)
