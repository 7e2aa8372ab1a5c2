"""The exercises of lesson 02."""

import math
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

from splitfirst.checking.catalogue import default_message
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load
from splitfirst.exercises.split_mistakes import Split, add_split_mistakes

TARGET_GONE = "타깃 열을 꺼내려 했지만 표에 그 열이 없습니다. `drop`에 `inplace=True`를 주었거나, 열을 뺀 표에서 찾았거나, `pop`을 두 번 실행하면 이렇게 됩니다. 원래 표에서 열이 지워지지 않게 고치고 준비 셀부터 다시 실행하세요."
FLAT_Y = {"y": Match(ndim=True)}


def has_column(table: Any, column: Series) -> bool:
    """By its values, so that it is found in an array too."""
    return np.ndim(table) == 2 and any(
        np.array_equal(values, column.to_numpy(object)) for values in np.asarray(table, object).T
    )


def is_one_column(values: Any) -> bool:
    return np.shape(values)[1:] == (1,)


def telco_customers(seed: int) -> Values:
    df = load("telco")
    return {"df": df.sample(2000, random_state=seed).sort_index() if seed else df}


@variables(
    "특성과 타깃 떼어 내기",
    givens=telco_customers,
    match=FLAT_Y,
    hints=[
        "`X`는 타깃 열 하나만 뺀 나머지 전부이고, `y`는 그 열 하나입니다.",
        "`df.drop(columns=...)`은 열을 뺀 새 표를 돌려줍니다. `y`는 대괄호 한 겹으로 꺼내세요.",
    ],
    why="`drop`은 새 표를 돌려주고 `df`는 그대로 두므로, 같은 `df`에서 `X`와 `y`를 어느 순서로 만들어도 됩니다.",
)
def split_xy(df: DataFrame) -> Any:
    """`df`는 통신사 고객의 표입니다. 고객이 떠났는지를 적은 `Churn` 열을 예측하려 합니다.

    타깃을 **1차원**으로 `y`에 담고, 나머지 열을 모두 `X`에 담으세요. 행과 값은 바꾸지 않습니다.
    """
    X = df.drop(columns="Churn")
    y = df["Churn"]
    return X, y


@split_xy.also
def _(df: DataFrame) -> Any:
    y = df.pop("Churn")
    return df, y


@split_xy.also
def _(df: DataFrame) -> Any:
    return df.iloc[:, :-1].to_numpy(), df.iloc[:, -1].tolist()


@split_xy.also
def _(df: DataFrame) -> Any:
    return df[df.columns.difference(["Churn"])], df.Churn.astype("category")


@split_xy.mistake("target_in_x", when=lambda X, df: has_column(X, df["Churn"]))
def _(df: DataFrame) -> Any:
    return df, df["Churn"]


@split_xy.mistake("inplace_none", when=lambda X: X is None)
def _(df: DataFrame) -> Any:
    return None, df["Churn"]


@split_xy.mistake("inplace_none", TARGET_GONE, raises="^KeyError: 'Churn'")
def _(df: DataFrame) -> Any:
    del df["Churn"]
    return df, df["Churn"]


@split_xy.mistake("y_column", when=lambda y: is_one_column(y))
def _(df: DataFrame) -> Any:
    return df.drop(columns="Churn"), df[["Churn"]]


@split_xy.mistake(
    "target_encoded",
    "`y`의 Yes와 No를 다른 값으로 바꾸었습니다. 숫자로 바꿔야 할 때도 있지만 이 문제는 값을 그대로 두라고 했습니다. 열을 꺼내기만 하세요.",
    when=lambda y, df: np.array_equal(y, df["Churn"] == "Yes"),
)
def _(df: DataFrame) -> Any:
    return df.drop(columns="Churn"), df["Churn"].map({"No": 0, "Yes": 1})


def gym_members(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    members = {
        "member_no": 5001 + np.arange(12),
        "age": rng.integers(20, 60, 12),
        "renewed": rng.permutation([0] * 5 + [1] * 7),
        "visits": rng.integers(2, 25, 12),
        "card_no": 70_000 + rng.choice(9000, 12, replace=False),
        "distance_km": rng.uniform(0.2, 9, 12).round(1),
    }
    return {"members": DataFrame(members)}


@variables(
    "쓸 열 고르기",
    givens=gym_members,
    match=FLAT_Y,
    hints=[
        "숫자로 적혀 있어도 크고 작음에 뜻이 없고, 누구인지만 가리키는 열이 둘 있습니다.",
        "`drop(columns=[...])`에 식별자 둘과 타깃을 적거나, 쓸 열의 목록을 대괄호 안에 넣으세요.",
    ],
    why="회원 번호와 카드 번호는 사람을 가리킬 뿐 그 사람이 어떤지는 말해 주지 않습니다. 타깃과 함께 특성에서 뺍니다.",
)
def pick_features(members: DataFrame) -> Any:
    """`members`는 지어낸 체육관 회원 명부입니다. 열은 회원 번호(`member_no`), 나이(`age`), 재등록 여부(`renewed`), 한 달 방문 횟수(`visits`), 출입 카드 번호(`card_no`), 집까지의 거리(`distance_km`)입니다.

    회원이 재등록할지 예측하려 합니다. 특성으로 쓸 만한 열을 모두 골라 `X`에, 타깃을 1차원으로 `y`에 담으세요.
    """
    X = members.drop(columns=["member_no", "card_no", "renewed"])
    y = members["renewed"]
    return X, y


@pick_features.view
def _(X: Any, y: Any) -> Values:
    # The columns' order is free, and an array has no names to pair them by.
    table = DataFrame(X) if np.ndim(X) == 2 and len(X) < 1000 else None
    if table is None or table.select_dtypes("number").shape != (len(table), 3):
        return {"X": X, "y": y}
    by_mean = table.iloc[:, np.argsort(-table.mean().to_numpy())]
    return {"X": by_mean.set_axis(["age", "visits", "distance_km"], axis=1), "y": y}


@pick_features.also
def _(members: DataFrame) -> Any:
    return members[["visits", "distance_km", "age"]].to_numpy(), members["renewed"].to_numpy()


@pick_features.mistake("target_in_x", when=lambda X, members: has_column(X, members["renewed"]))
def _(members: DataFrame) -> Any:
    return members.drop(columns=["member_no", "card_no"]), members["renewed"]


@pick_features.mistake(
    "id_in_x",
    when=lambda X, members: any(has_column(X, members[c]) for c in ("member_no", "card_no")),
)
def _(members: DataFrame) -> Any:
    return members.drop(columns=["member_no", "renewed"]), members["renewed"]


@pick_features.mistake("y_column", when=lambda y: is_one_column(y))
def _(members: DataFrame) -> Any:
    return members[["age", "visits", "distance_km"]], members[["renewed"]]


@pick_features.mistake("inplace_none", when=lambda X: X is None)
def _(members: DataFrame) -> Any:
    return None, members["renewed"]


@pick_features.mistake("inplace_none", TARGET_GONE, raises="^KeyError: 'renewed'")
def _(members: DataFrame) -> Any:
    del members["renewed"]
    return members, members["renewed"]


def measured_penguins(seed: int) -> Values:
    columns = ["species", "bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
    df = load("penguins")[columns].dropna()
    return {"df": df.sample(301, random_state=seed).sort_index() if seed else df}


@variables(
    "특성이 하나뿐일 때",
    givens=measured_penguins,
    hints=[
        "`fit`의 첫째 인자는 열이 하나여도 2차원 표이고, 둘째 인자는 1차원입니다.",
        '`df[["열"]]`은 표, `df["열"]`은 Series입니다. `LinearRegression().fit(특성, 타깃)`에 하나씩 넣으세요.',
    ],
    why="특성은 하나여도 (행 수, 1) 모양의 표로, 타깃은 (행 수,) 모양으로 넣었습니다.",
)
def fit_one_feature(df: DataFrame) -> Any:
    """`df`는 펭귄을 잰 표입니다. 날개 길이(`flipper_length_mm`) **하나만으로** 몸무게(`body_mass_g`)를 예측하는 `LinearRegression`을 모든 행으로 학습시켜 `model`에 담으세요. 타깃은 1차원으로 넣습니다."""
    model = LinearRegression()
    model.fit(df[["flipper_length_mm"]], df["body_mass_g"])
    return model


@fit_one_feature.view
def _(model: Any) -> Values:
    lengths = np.repeat([[180.0], [220.0]], model.n_features_in_, axis=1)
    predicted = model.predict(DataFrame(lengths, columns=getattr(model, "feature_names_in_", None)))
    return {
        "model이 받은 특성의 수": model.n_features_in_,
        "model의 예측": predicted,
        "예측의 차원": np.ndim(predicted),
    }


@fit_one_feature.also
def _(df: DataFrame) -> Any:
    lengths = df["flipper_length_mm"].to_numpy().reshape(-1, 1)
    return LinearRegression().fit(lengths, list(df["body_mass_g"]))


@fit_one_feature.mistake("x_1d", raises="Expected (a 2-dimensional container|2D array)")
def _(df: DataFrame) -> Any:
    return LinearRegression().fit(df["flipper_length_mm"], df["body_mass_g"])


@fit_one_feature.mistake("y_column")
def _(df: DataFrame) -> Any:
    return LinearRegression().fit(df[["flipper_length_mm"]], df[["body_mass_g"]])


@fit_one_feature.mistake("xy_reversed")
def _(df: DataFrame) -> Any:
    return LinearRegression().fit(df[["body_mass_g"]], df["flipper_length_mm"])


def penguin_species(seed: int) -> Values:
    df = measured_penguins(seed)["df"]
    return {"X": df.drop(columns="species"), "y": df["species"], "seed": 7 + seed}


@variables(
    "7:3으로 나누기",
    givens=penguin_species,
    hints=[
        "7:3에서 뒤의 3이 테스트 데이터의 몫입니다. `test_size`에는 그 몫을 0과 1 사이의 소수로 적습니다.",
        "`X`의 두 조각을 먼저, `y`의 두 조각을 나중에 받습니다. 시드는 `random_state=`로 줍니다.",
    ],
    why="`X`와 `y`를 한 번에 넣었으므로 같은 행이 같은 쪽으로 갔고, 시드를 정했으므로 다시 실행해도 결과가 같습니다.",
)
def split_seven_three(X: DataFrame, y: Series, seed: int) -> Any:
    """펭귄의 측정값 `X`와 종 `y`를 `train_test_split`으로 **7:3**으로 나누어 `X_train`, `X_test`, `y_train`, `y_test`에 담으세요. 시드는 {{seed}}(`seed`)이고, 그 밖의 인자는 주지 않습니다."""
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=seed)
    return X_train, X_test, y_train, y_test


@split_seven_three.also
def _(X: DataFrame, y: Series, seed: int) -> Any:
    return train_test_split(X.to_numpy(), y.to_frame(), train_size=0.7, random_state=seed)


add_split_mistakes(split_seven_three, lambda X, y, seed: Split(X, y, 0.3, seed))


def planned_split(seed: int) -> Values:
    return {"n_rows": 2500 + 500 * (seed % 20), "test_size": (0.3, 0.2, 0.4)[seed % 3]}


@variables(
    "몇 행씩 나뉠까",
    givens=planned_split,
    hints=[
        "소수로 준 `test_size`는 전체 행 가운데 테스트 데이터가 차지하는 비율입니다.",
        "전체 행 수에 그 비율을 곱하면 테스트 쪽이고, 나머지가 훈련 쪽입니다.",
    ],
    why="테스트 데이터는 전체에 `test_size`를 곱한 만큼이고, 훈련 데이터는 그 나머지입니다.",
)
def split_sizes(n_rows: int, test_size: float) -> Any:
    """{{n_rows:,}}행인 표를 `test_size={{test_size}}` 설정으로 나눕니다. 훈련 데이터의 행 수를 `n_train`에, 테스트 데이터의 행 수를 `n_test`에 담으세요. 직접 나누어 보기 전에 암산으로 구해 보세요."""
    n_test = round(n_rows * test_size)
    n_train = n_rows - n_test
    return n_train, n_test


@split_sizes.also
def _(n_rows: int, test_size: float) -> Any:
    train, test = train_test_split(np.arange(n_rows), test_size=test_size)
    return np.int64(len(train)), np.float32(len(test))


@split_sizes.mistake("test_size_swapped")
def _(n_rows: int, test_size: float) -> Any:
    return n_rows * test_size, n_rows * (1 - test_size)


@split_sizes.mistake(
    "test_size_default",
    "테스트 데이터를 전체의 25%로 계산했습니다. 25%는 `test_size`를 주지 않았을 때의 기본값입니다. 문제에 적힌 비율을 다시 보세요.",
)
def _(n_rows: int) -> Any:
    return n_rows * 0.75, n_rows * 0.25


@split_sizes.mistake(
    "test_size_count",
    "`test_size`의 퍼센트 숫자를 그대로 행의 개수로 읽었습니다. 행의 개수를 뜻하는 것은 정수를 주었을 때이고, 소수는 전체에 대한 비율입니다. 전체 행 수에 비율을 곱해 보세요.",
)
def _(n_rows: int, test_size: float) -> Any:
    return n_rows - 100 * test_size, 100 * test_size


@split_sizes.mistake(
    "share_for_count", when=lambda n_train, n_test: round(n_train + n_test, 6) in (1, 10, 100)
)
def _(test_size: float) -> Any:
    return 1 - test_size, test_size


@split_sizes.mistake(
    "comma_in_number",
    when=lambda n_train, n_test: any(
        isinstance(n, tuple) and len(n) == 2 and all(type(part) is int for part in n)
        for n in (n_train, n_test)
    ),
)
def _(n_rows: int, test_size: float) -> Any:
    n_test = round(n_rows * test_size)
    return divmod(n_rows - n_test, 1000), n_test


def sizes_to_plan(seed: int) -> Values:
    """Shares that leave less than half a row over, one that leaves none, and a count."""
    n_rows, test_size = ((341, 0.3), (900, 120), (400, 0.25), (1456, 0.2))[seed % 4]
    return {"n_rows": n_rows + 20 * (seed // 4), "test_size": test_size}


@function(
    "크기를 미리 계산하는 함수",
    points=2,
    givens=sizes_to_plan,
    returns=("n_train", "n_test"),
    hints=[
        "정수로 준 `test_size`는 그 자체가 테스트 데이터의 행 수입니다.",
        "비율일 때는 `n_rows * test_size`를 `math.ceil`로 올림합니다. 훈련 쪽은 따로 곱하지 말고 전체에서 빼세요.",
    ],
    why="테스트 쪽을 먼저 올림해서 정하고 나머지를 훈련 쪽에 주므로, 두 수의 합은 언제나 전체 행 수입니다.",
)
def count_sides(n_rows: int, test_size: float) -> Any:
    """`train_test_split`이 `n_rows`행을 몇 행씩 나눌지 계산하는 함수 `count_sides(n_rows, test_size)`를 완성하세요. `test_size`는 비율(1보다 작은 소수)일 수도, 행의 개수(정수)일 수도 있습니다.

    훈련 데이터와 테스트 데이터의 행 수를 이 순서로 돌려줍니다.
    """
    if test_size < 1:  # noqa: SIM108
        n_test = math.ceil(n_rows * test_size)
    else:
        n_test = test_size  # type: ignore[assignment]
    return n_rows - n_test, n_test


@count_sides.starter
def _(n_rows: int, test_size: float) -> Any:
    if test_size < 1:  # noqa: SIM108
        n_test = ...  # 비율로 주었을 때
    else:
        n_test = ...  # 개수로 주었을 때
    return ..., n_test


@count_sides.also
def _(n_rows: int, test_size: float) -> Any:
    return [len(side) for side in train_test_split(range(n_rows), test_size=test_size)]


@count_sides.mistake(
    "test_size_rounding",
    "테스트 데이터의 행 수가 하나 모자랍니다. `int`는 끝수를 버리고 `round`는 가까운 쪽을 고르지만, `train_test_split`은 테스트 쪽의 끝수를 언제나 올립니다. 1,001행을 나눈 예를 다시 보세요.",
)
def _(n_rows: int, test_size: float) -> Any:
    n_test = int(n_rows * test_size) if test_size < 1 else test_size
    return n_rows - n_test, n_test


@count_sides.mistake(
    "test_size_rounding",
    "나누어떨어질 때도 테스트 데이터에 한 행을 더했습니다. 끝수를 버리고 1을 더하는 것은 끝수가 있을 때만 올림과 같습니다. 400행의 25%를 넣어 보세요.",
)
def _(n_rows: int, test_size: float) -> Any:
    n_test = int(n_rows * test_size) + 1 if test_size < 1 else test_size
    return n_rows - n_test, n_test


@count_sides.mistake(
    "fractional_rows", when=lambda n_train, n_test: any(round(n, 6) % 1 for n in (n_train, n_test))
)
def _(n_rows: int, test_size: float) -> Any:
    n_test = n_rows * test_size if test_size < 1 else test_size
    return n_rows - n_test, n_test


@count_sides.mistake(
    "test_size_count",
    "정수로 준 `test_size`를 비율처럼 전체 행 수에 곱했습니다. 정수는 퍼센트가 아니라 테스트 데이터의 행 수 그 자체입니다. 1 이상일 때의 계산을 확인해 보세요.",
    when=lambda n_rows, test_size, n_test: (
        test_size >= 1 and round(n_test) in (n_rows * test_size, round(n_rows * test_size / 100))
    ),
)
def _(n_rows: int, test_size: float) -> Any:
    n_test = math.ceil(n_rows * test_size)
    return n_rows - n_test, n_test


@count_sides.mistake("test_size_swapped")
def _(n_rows: int, test_size: float) -> Any:
    return count_sides.reference(n_rows, test_size)[::-1]


def priced_houses(seed: int) -> Values:
    columns = ["OverallQual", "GrLivArea", "YearBuilt", "SalePrice"]
    return {"df": load("house_prices_train")[columns], "seed": 42 + seed}


@variables(
    "오류 없이 틀린 코드 고치기",
    points=2,
    givens=priced_houses,
    hints=[
        "네 변수의 `shape`과 `X_train.columns`를 출력해 보세요. 기대한 것과 다른 데가 세 군데입니다.",
        "`X`에 든 열, 왼쪽에 적은 네 이름의 순서, `test_size`의 값을 차례로 살펴보세요.",
    ],
    why="세 가지 모두 이 셀에서는 오류를 내지 않습니다. 그래서 나눈 직후에 `shape`을 출력해 보는 습관이 필요합니다.",
)
def repair_split(df: DataFrame, seed: int) -> Any:
    """주택 표 `df`에서 가격 `SalePrice`를 타깃으로, 나머지 열을 특성으로 삼아 **8:2**로 나누려던 코드입니다. 오류 없이 실행되지만 **세 군데**가 틀렸습니다.

    `X_train`, `X_test`, `y_train`, `y_test`에 이름에 맞는 값이 담기도록 고치세요. `random_state`는 그대로 둡니다.
    """
    X = df.drop(columns="SalePrice")
    y = df["SalePrice"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=seed)
    return X_train, X_test, y_train, y_test


@repair_split.starter
@repair_split.mistake("unpack_order")
def _(df: DataFrame, seed: int) -> Any:
    X = df
    y = df["SalePrice"]
    X_train, y_train, X_test, y_test = train_test_split(X, y, test_size=20, random_state=seed)
    return X_train, X_test, y_train, y_test


@repair_split.also
def _(df: DataFrame, seed: int) -> Any:
    train, test = train_test_split(df, test_size=292, random_state=seed)
    return train.iloc[:, :3], test.iloc[:, :3], train["SalePrice"], test["SalePrice"]


@repair_split.mistake("inplace_none", TARGET_GONE, raises="^KeyError: 'SalePrice'")
def _(df: DataFrame) -> Any:
    del df["SalePrice"]
    return df["SalePrice"]


add_split_mistakes(
    repair_split,
    lambda df, seed: Split(df.drop(columns="SalePrice"), df["SalePrice"], 0.2, seed),
    without=["stratify_unasked"],
)


@choice(
    "섞지 않고 나누면",
    options=[
        Option("섞었을 때와 비슷하다. 훈련 데이터의 행 수가 같기 때문이다.", "size_is_enough"),
        Option("세 종 가운데 하나를 찍는 수준인 0.33쯤이다.", "unseen_class_guessed"),
        Option("거의 0이다. 테스트 데이터의 종을 모델이 본 적이 없기 때문이다."),
        Option("훈련 데이터에 없는 종이 나와서 오류가 난다.", "unseen_class_raises"),
    ],
    hints=[
        "섞지 않으면 표의 마지막 20%가 테스트 데이터가 됩니다.",
        "Chinstrap은 342마리 가운데 마지막 68마리입니다. 훈련 데이터에는 몇 마리가 들어갈까요?",
    ],
    why="Chinstrap이 모두 테스트 쪽으로 가므로, 모델은 그런 종이 있다는 것조차 모른 채 시험을 봅니다.",
)
def predict_unshuffled() -> None:
    """실행하기 전에 예상해 보세요. 세 종이 종별로 모여 적힌 펭귄 표가 있고, 마지막 종이 표의 약 20%를 차지합니다. 이 표를 `shuffle=False`로 8:2로 나누어 종을 맞히는 KNN을 학습시키면, 테스트 정확도는 어떻게 될까요?"""


def daily_sales(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    days = pd.date_range("2024-03-01", periods=180 + 10 * (seed % 10), name="date")
    temperature = (np.linspace(6, 29, len(days)) + rng.normal(0, 3, len(days))).round(2)
    X = DataFrame({"temperature": temperature, "weekend": (days.dayofweek > 4).astype(int)}, days)
    cups = 60 + 4 * X["temperature"] + 30 * X["weekend"] + rng.normal(0, 9, len(days))
    return {"X": X, "y": cups.round().astype(int).rename("cups")}


@variables(
    "과거로 배우고 미래로 채점하기",
    givens=daily_sales,
    hints=[
        "행이 이미 날짜순이므로, 섞지만 않으면 뒤쪽이 테스트 데이터가 됩니다.",
        "`train_test_split`에 `shuffle=False`를 주세요. 섞지 않으니 시드는 필요 없습니다.",
    ],
    why="훈련 데이터의 모든 날짜가 테스트 데이터보다 앞섭니다. 모델을 실제로 쓸 때와 같은 조건입니다.",
)
def split_by_time(X: DataFrame, y: Series) -> Any:
    """`X`는 어느 카페의 날짜별 기온과 주말 여부, `y`는 그날 판 커피의 잔 수입니다. 지어낸 기록이고 날짜순으로 놓여 있습니다.

    앞날의 판매량을 예측할 모델을 채점하기에 알맞게 **9:1**로 나누어 `X_train`, `X_test`, `y_train`, `y_test`에 담으세요.
    """
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.1, shuffle=False)
    return X_train, X_test, y_train, y_test


@split_by_time.also
def _(X: DataFrame, y: Series) -> Any:
    cut = len(X) * 9 // 10
    return X.iloc[:cut], X.iloc[cut:], y.to_numpy()[:cut], y.to_numpy()[cut:]


add_split_mistakes(split_by_time, lambda X, y: Split(X, y, 0.1), "ordered")


def few_houses(seed: int) -> Values:
    df = priced_houses(seed)["df"].sample(120, random_state=seed)
    return {"X": df.drop(columns="SalePrice"), "y": df["SalePrice"], "seed": 3 + seed}


def forest_run(X: DataFrame, y: Series, split_seed: int | None, model_seed: int | None) -> Any:
    X_train, X_test, y_train, y_test = Split(X, y, 0.2, split_seed).parts()
    model = RandomForestRegressor(n_estimators=5, random_state=model_seed)
    return y_test, model.fit(X_train, y_train).predict(X_test)


@function(
    "몇 번을 돌려도 같은 결과",
    points=2,
    cases=2,
    givens=few_houses,
    returns=("y_test", "predicted"),
    hints=[
        "이 함수에서 난수를 쓰는 곳은 두 군데입니다.",
        "`train_test_split`과 `RandomForestRegressor`에 모두 `random_state=seed`를 주세요.",
    ],
    why="행을 뽑는 난수와 모델 안의 난수를 모두 고정했습니다. 둘 중 하나만 남아도 결과는 실행할 때마다 달라집니다.",
)
def repeatable_run(X: DataFrame, y: Series, seed: int) -> Any:
    """아래 함수 `repeatable_run(X, y, seed)`는 주택 표를 8:2로 나누고 랜덤 포레스트를 학습시켜, 테스트 데이터의 실제 가격과 예측한 가격을 돌려줍니다. 그런데 부를 때마다 결과가 달라집니다.

    난수를 쓰는 곳마다 `random_state`로 인자 `seed`를 넘겨, 같은 `seed`에서는 늘 같은 결과가 나오게 고치세요. 다른 설정은 그대로 둡니다.
    """
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=seed)
    model = RandomForestRegressor(n_estimators=5, random_state=seed)
    model.fit(X_train, y_train)
    return y_test, model.predict(X_test)


@repeatable_run.also
def _(X: DataFrame, y: Series, seed: int) -> Any:
    y_test, predicted = forest_run(X, y, seed, seed)
    return y_test.to_numpy(), list(predicted)


@repeatable_run.starter
@repeatable_run.mistake(
    "no_seed",
    "같은 `seed`로 다시 불렀더니 다른 행이 테스트 데이터로 뽑혔습니다. 채점하는 행이 바뀌면 모델이 그대로여도 점수가 달라집니다. `train_test_split`에 `random_state`를 주었는지 확인해 보세요.",
    when=lambda y_test, run: not np.array_equal(y_test, run()[0]),
)
def _(X: DataFrame, y: Series, seed: int) -> Any:
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2)
    model = RandomForestRegressor(n_estimators=5)
    model.fit(X_train, y_train)
    return y_test, model.predict(X_test)


@repeatable_run.mistake(
    "model_no_seed",
    "나눈 행은 같은데 예측이 부를 때마다 달라집니다. 랜덤 포레스트는 학습할 때도 난수를 쓰고, 분할에 준 시드는 거기까지 미치지 않습니다. 모델을 만드는 줄을 확인해 보세요.",
    when=lambda predicted, run: not np.array_equal(predicted, run()[1]),
)
def _(X: DataFrame, y: Series, seed: int) -> Any:
    return forest_run(X, y, seed, None)


def ignores_seed(X: DataFrame, y: Series, seed: int, y_test: Any, predicted: Any, run: Any) -> bool:
    if np.shape(y_test) != np.shape(predicted) or len(y_test) != math.ceil(0.2 * len(y)):
        return False
    if np.array_equal(y_test, run(seed=seed + 1)[0]):
        return True
    return any(np.array_equal(predicted, forest_run(X, y, seed, fixed)[1]) for fixed in (0, 1, 42))


@repeatable_run.mistake(
    "other_seed",
    "`random_state`에 인자 `seed`가 아니라 정해진 숫자를 적었습니다. 결과는 고정되지만, 함수를 부르는 쪽에서 시드를 고를 수 없습니다. 난수를 쓰는 곳마다 받은 `seed`를 넘기세요.",
    when=ignores_seed,
)
def _(X: DataFrame, y: Series, seed: int) -> Any:
    return forest_run(X, y, 42, 42)


def districts(seed: int) -> Values:
    n_rows = 500 + 100 * (seed % 6)
    df = load("california").sample(n_rows, random_state=seed).reset_index(drop=True)
    return {"df": df[["longitude", "latitude", "population", "median_income"]], "n_rows": n_rows}


def row_numbers(part: Any, df: DataFrame) -> list[int]:
    """Found by the values, in any order of columns, so that arrays and reset indexes do too."""
    numbers = {tuple(row): number for number, row in enumerate(np.sort(df.to_numpy()))}
    if len(part) > len(df):
        raise ValueError("more rows than the table has")
    return [numbers[tuple(row)] for row in np.sort(np.asarray(part, dtype=float))]


@variables(
    "셋으로 나누기",
    points=2,
    open=True,
    givens=districts,
    hints=[
        "테스트 데이터를 먼저 떼어 내고, **남은 표**를 한 번 더 나눕니다.",
        "두 번째 `test_size`는 남은 80%에 대한 비율입니다. 전체의 20%는 그 가운데 얼마일까요?",
    ],
    why="두 번째 분할은 남은 80%에서 떼어 내므로 0.2 ÷ 0.8 = 0.25를 줍니다. 40%를 먼저 떼어 반으로 나누어도 크기는 같습니다.",
)
def three_way_split(df: DataFrame) -> Any:
    """{{n_rows}}행인 표 `df`를 무작위로 섞어 훈련, 검증, 테스트 데이터가 **60:20:20**이 되도록 나누고, 차례로 `train`, `valid`, `test`에 담으세요.

    열은 그대로 두고, 모든 행이 꼭 한 곳에만 들어가야 합니다. 시드와 나누는 순서는 자유입니다.
    """
    rest, test = train_test_split(df, test_size=0.2, random_state=42)
    train, valid = train_test_split(rest, test_size=0.25, random_state=42)
    return train, valid, test


@three_way_split.requires(
    "`train`, `valid`, `test` 가운데 `df`의 행으로 이루어지지 않은 것이 있습니다. 열과 값은 그대로 두고 행만 나누세요."
)
def _(df: DataFrame, train: Any, valid: Any, test: Any) -> bool:
    return all(row_numbers(part, df) for part in (train, valid, test))


@three_way_split.requires(
    "두 곳에 들어간 행이 있거나 어디에도 들어가지 않은 행이 있습니다. 세 표의 행 수를 더해 보고, 두 번째 분할에 어느 표를 넣었는지 확인해 보세요."
)
def _(df: DataFrame, train: Any, valid: Any, test: Any) -> bool:
    rows = [row for part in (train, valid, test) for row in row_numbers(part, df)]
    return sorted(rows) == list(range(len(df)))


@three_way_split.requires(
    "세 표의 크기가 60:20:20이 아닙니다. 각각의 행 수를 전체 행 수로 나누어 보세요."
)
def _(df: DataFrame, valid: Any, test: Any) -> bool:
    # A share such as 0.6 / 0.8 falls just short of 0.75, which moves one row.
    return all(abs(len(part) - len(df) / 5) <= 1 for part in (valid, test))


def is_sliced(df: DataFrame, valid: Any, test: Any) -> bool:
    return any(np.ptp(row_numbers(part, df)) == len(part) - 1 for part in (valid, test))


@three_way_split.requires(default_message("not_shuffled"))
def _(df: DataFrame, valid: Any, test: Any) -> bool:
    return not is_sliced(df, valid, test)


@three_way_split.also
def _(df: DataFrame) -> Any:
    train, rest = train_test_split(df.to_numpy(), test_size=0.4, random_state=1)
    return train, *train_test_split(rest, test_size=0.5, shuffle=False)


@three_way_split.mistake(
    "val_overlaps_test",
    when=lambda df, valid, test: set(row_numbers(valid, df)) & set(row_numbers(test, df)),
)
def _(df: DataFrame) -> Any:
    test = train_test_split(df, test_size=0.2, random_state=0)[1]
    return *train_test_split(df, test_size=0.25, random_state=0), test


@three_way_split.mistake(
    "val_fraction",
    when=lambda df, train, valid, test: (
        len(train) + len(valid) + len(test) == len(df)
        and (sorted([100 * len(valid) / len(df), 100 * len(test) / len(df)]) in ([16, 20], [8, 32]))
    ),
)
def _(df: DataFrame) -> Any:
    rest, test = train_test_split(df, test_size=0.2, random_state=0)
    return *train_test_split(rest, test_size=0.2, random_state=0), test


@three_way_split.mistake(
    "valid_left_in_train",
    when=lambda df, train, valid: set(row_numbers(train, df)) & set(row_numbers(valid, df)),
)
def _(df: DataFrame) -> Any:
    train, test = train_test_split(df, test_size=0.2, random_state=0)
    return train, train_test_split(train, test_size=0.25, random_state=0)[1], test


@three_way_split.mistake("not_shuffled", when=is_sliced)
def _(df: DataFrame) -> Any:
    return np.split(df.to_numpy(), [len(df) * 3 // 5, len(df) * 4 // 5])


@choice(
    "보고해도 되는 점수",
    options=[
        Option("시드를 0부터 49까지 바꿔 보고, 가장 높게 나온 테스트 점수", "seed_shopping"),
        Option("검증 점수가 가장 높은 k를 고른 뒤, 그 모델로 한 번만 잰 테스트 점수"),
        Option(
            "k를 1부터 30까지 바꿔 보고, 가장 높게 나온 테스트 점수",
            "tuned_on_test",
            "테스트 점수를 보면서 모델을 골랐습니다. 그 행들에 우연히 잘 맞은 k가 뽑히므로, 테스트 데이터는 더 이상 처음 보는 데이터가 아닙니다. 고르는 일에 쓰려고 따로 떼어 둔 데이터가 무엇이었는지 떠올려 보세요.",
        ),
        Option("검증 점수가 가장 높은 k를 고른 뒤, 그때의 검증 점수", "validation_as_final"),
    ],
    hints=[
        "여러 점수를 본 뒤에 가장 좋은 것을 골랐다면, 그 점수에는 운이 섞여 있습니다.",
        "학습에도, 고르는 데에도 쓰지 않은 행으로 잰 점수를 찾으세요.",
    ],
    why="학습에도 선택에도 쓰지 않은 행으로 잰 점수만이 새 데이터에서의 성능을 부풀리지 않고 어림합니다.",
)
def honest_score() -> None:
    """KNN 모델을 만들어 "새 데이터에서는 이 정도 맞힙니다"라고 보고하려 합니다. 어느 점수를 적어야 할까요?"""
