"""The exercises of lesson 07."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.linear_model import LinearRegression

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load


def houses_to_screen(seed: int) -> Values:
    """The two large cheap houses are always in, so the lowest prices are never the answer."""
    houses = load("house_prices_train")[["Id", "GrLivArea", "SalePrice"]]
    large = houses["GrLivArea"] > 4000
    ordinary = houses[~large].sample(60, random_state=seed)
    return {"train": pd.concat([houses[large], ordinary]).sort_index()}


@variables(
    "넓이에 견주어 싼 집",
    givens=houses_to_screen,
    hints=[
        "가격만 보아도, 면적만 보아도 찾을 수 없습니다. 두 열로 새 값을 하나 만들어 보세요.",
        "가격을 면적으로 나눈 값을 열로 덧붙이고 `sort_values`로 줄 세운 다음, 앞의 세 행에서 `Id`를 꺼내세요.",
    ],
    why="두 열의 비율은 어느 한 열에서도 보이지 않던 집을 드러냅니다. 이렇게 찾은 집은 지울 집이 아니라 사정을 확인해 볼 집입니다.",
)
def cheapest_per_area(train: DataFrame) -> Any:
    """훈련 데이터의 일부인 `train`에는 집 번호 `Id`, 면적 `GrLivArea`, 가격 `SalePrice`가 있습니다. 기록을 다시 확인해 달라고 요청할 집을 고르려 합니다. **1제곱피트에 치른 값이 가장 적은 세 채**의 `Id`를 `odd_ids`에 담으세요. 리스트, Series, 집합 어느 것이어도 되고 순서는 상관없습니다."""
    unit_prices = train.assign(per_area=train["SalePrice"] / train["GrLivArea"])
    odd_ids = set(unit_prices.sort_values("per_area").head(3)["Id"])
    return odd_ids


def per_area(train: DataFrame) -> Series:
    return train["SalePrice"] / train["GrLivArea"]


@cheapest_per_area.also
def _(train: DataFrame) -> Any:
    return train.loc[(1 / per_area(train)).nlargest(3).index, "Id"]


@cheapest_per_area.mistake("outlier_by_one_column")
def _(train: DataFrame) -> Any:
    return set(train.nsmallest(3, "SalePrice")["Id"])


@cheapest_per_area.mistake(
    "sort_direction",
    "넓이에 견주어 가장 비싼 세 채를 골랐습니다. 정렬한 방향이나 나눗셈의 분자와 분모가 반대입니다. 고른 집의 면적과 가격을 출력해 보세요.",
)
def _(train: DataFrame) -> Any:
    return set(train.loc[per_area(train).nlargest(3).index, "Id"])


@cheapest_per_area.mistake("index_for_id")
def _(train: DataFrame) -> Any:
    return set(per_area(train).nsmallest(3).index)


def street_with_odd_houses(seed: int) -> Values:
    """The farthest from the line, the widest and the most influential are three different houses.

    The last pulls the slope up on even seeds and down on odd ones.
    """
    rng = np.random.default_rng(seed)
    areas = np.array([500, 1500, 2300, *range(1100, 2000, 130)]) + rng.integers(0, 20, 10)
    offsets = np.array([-60_000 * (-1) ** seed, 100_000, *rng.integers(-4000, 4000, 8)])
    prices = (50_000 + 100 * areas + offsets).round(-2)
    ids = rng.choice(np.arange(100, 1000), 10, replace=False)
    houses = DataFrame({"Id": ids, "GrLivArea": areas, "SalePrice": prices})
    return {"train": houses.sample(frac=1, random_state=rng).reset_index(drop=True)}


@function(
    "기울기를 가장 크게 흔드는 집",
    points=3,
    cases=2,
    givens=street_with_odd_houses,
    hints=[
        "먼저 모든 집으로 기울기를 구해 두고, 반복문에서 한 채씩 뺀 표로 다시 구해 견줍니다.",
        '`train[train["Id"] != 번호]`가 그 집만 뺀 표입니다. 기울기는 커질 수도 작아질 수도 있으니 차이에 `abs`를 씌우세요.',
        "`{번호: 차이}`를 모은 딕셔너리를 `pd.Series`로 바꾸면 `idxmax()`가 차이가 가장 큰 번호를 알려 줍니다.",
    ],
    why="한 채씩 빼 보면 영향력을 직접 잴 수 있습니다. 이 표에서 기울기를 가장 크게 흔든 집은 직선에서 가장 먼 집도, 가장 넓은 집도 아니었습니다.",
)
def most_influential_house(train: DataFrame) -> Any:
    """면적 `GrLivArea`로 가격 `SalePrice`를 예측하는 선형 회귀가 있습니다. **그 집 한 채만 빼고 다시 학습했을 때 기울기가 가장 많이 달라지는 집**의 `Id`를 돌려주는 함수 `most_influential_house(train)`을 만드세요. 커지든 작아지든 달라진 크기로 견줍니다. 예시 표는 지어낸 집 열 채입니다."""
    slope_of_all = LinearRegression().fit(train[["GrLivArea"]], train["SalePrice"]).coef_[0]
    slope_changes = {}
    for house_id in train["Id"]:
        rest = train[train["Id"] != house_id]
        slope_of_rest = LinearRegression().fit(rest[["GrLivArea"]], rest["SalePrice"]).coef_[0]
        slope_changes[house_id] = abs(slope_of_rest - slope_of_all)
    return pd.Series(slope_changes).idxmax()


def line_of(houses: DataFrame) -> np.ndarray:
    return np.polyfit(houses["GrLivArea"], houses["SalePrice"], 1)


def slope_shifts(train: DataFrame) -> Series:
    slopes = [line_of(train.drop(row))[0] for row in train.index]
    return Series(slopes, train["Id"]) - line_of(train)[0]


@most_influential_house.also
def _(train: DataFrame) -> Any:
    return int((slope_shifts(train) ** 2).sort_values().index[-1])


@most_influential_house.mistake("residual_for_influence")
def _(train: DataFrame) -> Any:
    residuals = train["SalePrice"] - np.polyval(line_of(train), train["GrLivArea"])
    return train.loc[residuals.abs().idxmax(), "Id"]


ONE_DIRECTION = "기울기가 한쪽으로 달라지는 경우만 찾았습니다. 어떤 집은 빼면 기울기가 커지고 어떤 집은 빼면 작아집니다. 차이의 부호를 어떻게 다루었는지 확인해 보세요."


@most_influential_house.mistake("signed_correlation", ONE_DIRECTION)
def _(train: DataFrame) -> Any:
    return slope_shifts(train).idxmax()


@most_influential_house.mistake("signed_correlation", ONE_DIRECTION)
def _(train: DataFrame) -> Any:
    return slope_shifts(train).idxmin()


@most_influential_house.mistake("position_for_influence")
def _(train: DataFrame) -> Any:
    return train.loc[train["GrLivArea"].idxmax(), "Id"]


@most_influential_house.mistake("index_for_id")
def _(train: DataFrame) -> Any:
    return slope_shifts(train).abs().argmax()


@most_influential_house.mistake("value_for_label")
def _(train: DataFrame) -> Any:
    return slope_shifts(train).abs().max()


def areas_and_prices(seed: int) -> Values:
    houses = load("house_prices_train")[["Id", "GrLivArea", "SalePrice"]]
    # Each large house keeps the row after it, which is the one that dropping by Id removes.
    large = houses["GrLivArea"] > 3000
    train = houses[large | large.shift(fill_value=False) | (houses.index < 40)]
    area_limit, price_limit = 4000 - 200 * (seed % 6), 300_000
    # No real house lies on a limit. Each of these two would be dropped if its limit were included.
    train = train.copy()
    train.loc[10, ["GrLivArea", "SalePrice"]] = area_limit, price_limit - 20_000
    train.loc[20, ["GrLivArea", "SalePrice"]] = area_limit + 100, price_limit
    return {"train": train, "area_limit": area_limit, "price_limit": price_limit}


@variables(
    "넓은데 싼 집만 빼기",
    givens=areas_and_prices,
    hints=[
        "조건 두 개를 각각 괄호로 감싸고 `&`로 이으면, 둘 다 맞는 행만 `True`가 됩니다.",
        "뺄 집의 조건을 `odd`에 담았다면 남길 집은 `train[~odd]`입니다. `~`는 `True`와 `False`를 뒤집습니다.",
    ],
    why="뺄 집의 조건을 먼저 만들고 통째로 뒤집었습니다. 이 조건에는 가격이 들어 있으니, 가격을 모르는 테스트 데이터에는 애초에 쓸 수도 없습니다.",
)
def drop_cheap_mansions(train: DataFrame, area_limit: int, price_limit: int) -> Any:
    """넓고 비싼 집은 남기고 싶다고 합시다. 훈련 데이터의 일부인 `train`에서 `GrLivArea`가 `area_limit`({{area_limit:,}})보다 크고 `SalePrice`가 `price_limit`({{price_limit:,}})보다 작은, **두 조건에 모두 맞는** 집만 빼고, 나머지를 `train_kept`에 담으세요. 열은 그대로 둡니다. 연습을 위해 두 채의 값은 경계에 놓이도록 바꿔 두었습니다."""
    odd = (train["GrLivArea"] > area_limit) & (train["SalePrice"] < price_limit)
    train_kept = train[~odd]
    return train_kept


def cheap_mansions(train: DataFrame, area_limit: int, price_limit: int) -> DataFrame:
    return train[(train["GrLivArea"] > area_limit) & (train["SalePrice"] < price_limit)]


@drop_cheap_mansions.also
def _(train: DataFrame, area_limit: int, price_limit: int) -> Any:
    return train.drop(cheap_mansions(train, area_limit, price_limit).index).reset_index(drop=True)


@drop_cheap_mansions.mistake(
    "bounds_included",
    '면적이나 가격이 기준과 똑같은 집까지 뺐습니다. "보다 크다"와 "보다 작다"는 기준값을 포함하지 않으므로 그런 집은 남아야 합니다. 부등호의 `=`를 확인해 보세요.',
    when=lambda train_kept, train, area_limit, price_limit: any(
        set(train["Id"]) - set(train_kept["Id"])
        == set(cheap_mansions(train, area_limit - wider, price_limit + dearer)["Id"])
        for wider, dearer in ((1, 0), (0, 1), (1, 1))
    ),
)
def _(train: DataFrame, area_limit: int, price_limit: int) -> Any:
    return train[(train["GrLivArea"] < area_limit) | (train["SalePrice"] > price_limit)]


@drop_cheap_mansions.mistake("filter_reversed")
def _(train: DataFrame, area_limit: int, price_limit: int) -> Any:
    return cheap_mansions(train, area_limit, price_limit)


@drop_cheap_mansions.mistake(
    "negation_not_distributed",
    when=lambda train_kept, area_limit, price_limit: (
        len(train_kept) > 0
        and (train_kept["GrLivArea"] <= area_limit).all()
        and (train_kept["SalePrice"] >= price_limit).all()
    ),
)
def _(train: DataFrame, area_limit: int, price_limit: int) -> Any:
    return train[(train["GrLivArea"] <= area_limit) & (train["SalePrice"] >= price_limit)]


@drop_cheap_mansions.mistake("negation_scope")
def _(train: DataFrame, area_limit: int, price_limit: int) -> Any:
    return train[~(train["GrLivArea"] > area_limit) & (train["SalePrice"] < price_limit)]


@drop_cheap_mansions.mistake("condition_missing")
def _(train: DataFrame, area_limit: int, price_limit: int) -> Any:
    return train[train["GrLivArea"] <= area_limit]


@drop_cheap_mansions.mistake(
    "id_for_index",
    "빼려던 집의 바로 다음 집이 지워졌습니다. `drop`은 `Id` 열이 아니라 인덱스로 행을 찾는데, `Id`는 1부터, 인덱스는 0부터 시작합니다. `drop`에 무엇을 넣었는지 확인해 보세요.",
)
def _(train: DataFrame, area_limit: int, price_limit: int) -> Any:
    return train.drop(cheap_mansions(train, area_limit, price_limit)["Id"])


@choice(
    "지워도 되는 이상치",
    options=[
        Option(
            "테스트 데이터에 있는, 훈련 데이터의 어느 집보다도 넓은 집",
            "test_rows_dropped",
            "테스트 데이터의 행을 지워도 된다고 보았습니다. 그 집도 가격을 답해야 하는 문제 가운데 하나입니다. 맞히기 어렵다고 문제를 지울 수는 없습니다.",
        ),
        Option("훈련 데이터에 있는, 가격이 1달러로 적힌 가족 간 증여 기록"),
        Option(
            "훈련 데이터에 있는, 시세대로 팔렸지만 가격이 IQR 경계를 넘는 고급 주택들",
            "rare_seems_wrong",
        ),
        Option("검증 데이터에 있는, 모델의 예측이 가장 크게 빗나간 집", "hard_rows_dropped"),
    ],
    hints=[
        "앞으로 그런 집의 시세를 예측할 일이 있을지 생각해 보세요.",
        "채점에 쓰는 행은 지우지 않습니다. 남은 둘 가운데 시세와 상관없는 기록은 어느 쪽인가요?",
    ],
    why="증여 기록의 1달러는 시세가 아니므로 예측하려는 대상이 아닙니다. 값이 튄다는 것만으로는 지울 이유가 되지 않습니다.",
)
def outlier_to_drop() -> None:
    """시장에 나온 집의 시세를 예측하는 모델을 만듭니다. 다음 가운데 표에서 지워도 되는 것은 무엇인가요?"""


def sides_with_large_houses(seed: int) -> Values:
    """Both sides have houses above the limit, and one training house lies exactly on it."""
    houses = load("house_prices_train").sample(42, random_state=seed)
    features, limit = houses[["GrLivArea", "YearBuilt"]].copy(), 3700 + 100 * (seed % 4)
    features.iloc[[2, 7, 11, 33], 0] = limit + np.array([400, 0, 900, 650])
    return {
        "X_train": features[:30],
        "y_train": houses["SalePrice"][:30],
        "X_test": features[30:],
        "limit": limit,
    }


@function(
    "이상치를 지우다 어긋난 코드 고치기",
    points=2,
    cases=2,
    givens=sides_with_large_houses,
    returns=("X_kept", "y_kept", "X_to_predict"),
    hints=[
        "돌려받은 `X_kept`와 `y_kept`의 인덱스를 나란히 출력해 보세요. 예측할 표의 행 수도 받은 것과 견주어 보세요.",
        "남길 행의 조건을 변수 하나에 담아 특성과 타깃에 똑같이 쓰세요. 테스트 데이터에는 할 일이 있을까요?",
    ],
    why="같은 조건으로 특성과 타깃을 함께 걸러 짝을 지켰습니다. 아무리 넓은 집이어도 테스트 데이터의 행은 답해야 할 문제이므로 그대로 둡니다.",
)
def repair_outlier_rows(X_train: DataFrame, y_train: Series, X_test: DataFrame, limit: int) -> Any:
    """`repair_outlier_rows(X_train, y_train, X_test, limit)`는 `GrLivArea`가 `limit`보다 큰 집을 **학습에 쓰지 않으려고** 만든 함수입니다. 학습할 특성, 학습할 타깃, 예측해서 답안에 낼 표를 차례로 돌려줍니다.

    아래 코드의 결과로 `fit`과 `predict`를 해도 오류는 나지 않지만 두 군데가 틀렸습니다. 찾아서 고치세요. 예시 표의 몇 채는 면적을 바꿔 두었습니다.
    """
    is_usual = X_train["GrLivArea"] <= limit
    return X_train[is_usual], y_train[is_usual], X_test


@repair_outlier_rows.starter
@repair_outlier_rows.mistake(
    "test_rows_dropped",
    when=lambda X_test, X_to_predict: X_to_predict.ndim == 2 and len(X_to_predict) < len(X_test),
)
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, limit: int) -> Any:
    X_kept = X_train[X_train["GrLivArea"] <= limit]
    y_kept = y_train.head(len(X_kept))
    return X_kept, y_kept, X_test[X_test["GrLivArea"] <= limit]


@repair_outlier_rows.also
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, limit: int) -> Any:
    large = X_train.index[X_train["GrLivArea"] > limit]
    return X_train.drop(large).reset_index(drop=True), y_train.drop(large).to_numpy(), X_test


@repair_outlier_rows.mistake(
    "rows_unpaired",
    "특성에서는 넓은 집을 뺐는데 타깃에서는 끝의 몇 행을 뺐습니다. 개수가 같아 오류는 없지만, 지운 행 뒤의 집은 모두 남의 가격과 짝이 됩니다. 두 결과의 인덱스를 견주어 보세요.",
)
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, limit: int) -> Any:
    X_kept = X_train[X_train["GrLivArea"] <= limit]
    return X_kept, y_train.head(len(X_kept)), X_test


@repair_outlier_rows.mistake("lengths_differ")
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, limit: int) -> Any:
    return X_train[X_train["GrLivArea"] <= limit], y_train, X_test


@repair_outlier_rows.mistake("bounds_included")
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, limit: int) -> Any:
    return repair_outlier_rows.reference(X_train, y_train, X_test, limit - 1)


def two_small_files(seed: int) -> Values:
    """The cheapest houses are always in: log and log1p differ most on them."""
    columns = ["Id", "GrLivArea", "YearBuilt", "Neighborhood"]
    houses = load("house_prices_train").sort_values(["SalePrice", "Id"])
    train = pd.concat([houses[:3], houses[3:].sample(37, random_state=seed)]).sort_index()
    test = load("house_prices_test")[columns].sample(12, random_state=seed)
    log_pred = np.random.default_rng(seed).normal(12, 0.3, len(test)).round(3)
    return {"train": train[[*columns, "SalePrice"]], "test": test, "log_pred": log_pred}


@variables(
    "특성, 타깃, Id로 나누기",
    givens=two_small_files,
    # Above float32's error on a log price, and below the 1 / price that separates log from log1p.
    match={"y_train": Match(rtol=0, atol=1e-6, ndim=True)},
    hints=[
        "`train`에서는 두 열을, `test`에서는 한 열을 빼야 두 표의 열이 같아집니다.",
        '`y_train`은 `np.log1p(train["SalePrice"])`이고, `test_ids`는 `test`의 `Id` 열입니다.',
    ],
    why="`Id`는 특성에서 빼되 테스트 데이터의 것은 답안에 쓰려고 남겼습니다. 로그는 집마다 따로 계산하므로 누수와 상관없습니다.",
)
def target_and_ids(train: DataFrame, test: DataFrame) -> Any:
    """`train`과 `test`는 두 파일의 일부입니다. `Id`와 타깃을 뺀 특성을 `X_train`과 `X_test`에, `SalePrice`에 `log1p`를 취한 1차원 타깃을 `y_train`에, 답안에 쓸 테스트 데이터의 집 번호를 `test_ids`에 담으세요."""
    X_train = train.drop(columns=["Id", "SalePrice"])
    X_test = test.drop(columns="Id")
    y_train = np.log1p(train["SalePrice"])
    test_ids = test["Id"]
    return X_train, X_test, y_train, test_ids


def parts(train: DataFrame, test: DataFrame, **changes: Any) -> Any:
    right = dict(zip(target_and_ids.results, target_and_ids.reference(train, test)))
    return tuple((right | changes).values())


@target_and_ids.also
def _(train: DataFrame, test: DataFrame) -> Any:
    ids, y = test.pop("Id"), np.log(1 + train.pop("SalePrice").to_numpy())
    return train[test.columns], test, y.astype("float32"), ids.tolist()


@target_and_ids.mistake("log_for_log1p")
def _(train: DataFrame, test: DataFrame) -> Any:
    return parts(train, test, y_train=np.log(train["SalePrice"]))


@target_and_ids.mistake("target_not_logged")
def _(train: DataFrame, test: DataFrame) -> Any:
    return parts(train, test, y_train=train["SalePrice"])


@target_and_ids.mistake(
    "target_in_x",
    "`X_train`에 타깃 `SalePrice`가 남아 있습니다. 모델이 정답을 보고 배우게 되고, 그 열이 없는 테스트 데이터는 예측할 수 없습니다. `drop`에 넣은 열을 확인해 보세요.",
    when=lambda X_train: "SalePrice" in X_train.columns,
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return parts(train, test, X_train=train.drop(columns="Id"))


@target_and_ids.mistake(
    "id_in_x", when=lambda X_train, X_test: "Id" in [*X_train.columns, *X_test.columns]
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return parts(train, test, X_test=test)


INDEX_FOR_ID = "집 번호 자리에 `Id` 열이 아니라 행 번호가 들어갔습니다. 테스트 파일의 `Id`는 1461부터 시작하므로 행 번호와 다릅니다. `test`의 `Id` 열에서 가져오세요."


@target_and_ids.mistake("index_for_id", INDEX_FOR_ID)
def _(train: DataFrame, test: DataFrame) -> Any:
    return parts(train, test, test_ids=test.index)


@variables(
    "로그를 달러로 되돌리기",
    givens=two_small_files,
    # Cents may be rounded, but exp for expm1 is a whole dollar off.
    match=Match(rtol=0, atol=0.05, frame=True, row_order=True),
    hints=[
        "`log1p`를 되돌리는 함수는 `np.expm1`입니다.",
        '`pd.DataFrame({"Id": ..., "SalePrice": ...})`처럼 열 이름과 값을 짝지어 표를 만듭니다.',
    ],
    why="로그로 배운 모델은 로그로 답하므로 `expm1`로 되돌렸고, 어느 집의 값인지는 남겨 둔 `Id`가 알려 줍니다.",
)
def prices_with_ids(test: DataFrame, log_pred: np.ndarray) -> Any:
    """`log_pred`는 `log1p(SalePrice)`를 배운 모델이 `test`의 집들을 차례로 예측했다고 치고 지어낸 배열입니다. 집 번호 `Id`와 달러 단위의 예측 가격 `SalePrice`, 두 열로 된 DataFrame을 `price_table`에 담으세요. 행의 순서는 `test`와 같게 두고, 반올림하지 않습니다."""
    price_table = pd.DataFrame({"Id": test["Id"], "SalePrice": np.expm1(log_pred)})
    return price_table


@prices_with_ids.also
def _(test: DataFrame, log_pred: np.ndarray) -> Any:
    return DataFrame({"SalePrice": np.exp(log_pred) - 1, "Id": test["Id"].to_numpy()})


@prices_with_ids.mistake("log_not_inverted")
def _(test: DataFrame, log_pred: np.ndarray) -> Any:
    return test[["Id"]].assign(SalePrice=log_pred)


@prices_with_ids.mistake("exp_for_expm1")
def _(test: DataFrame, log_pred: np.ndarray) -> Any:
    return test[["Id"]].assign(SalePrice=np.exp(log_pred))


@prices_with_ids.mistake(
    "index_for_id",
    INDEX_FOR_ID,
    when=lambda price_table, test: (
        list(price_table["Id"])
        in (list(test.index), list(range(len(test))), list(range(1, len(test) + 1)))
    ),
)
def _(test: DataFrame, log_pred: np.ndarray) -> Any:
    return DataFrame({"Id": test.index, "SalePrice": np.expm1(log_pred)})


@prices_with_ids.mistake(
    "index_lost",
    "예측값과 `Id`의 짝이 어긋나 결측치가 생겼습니다. 배열을 Series나 DataFrame으로 바꾸면 0, 1, 2, … 인덱스가 붙는데 `test`의 인덱스는 그와 다릅니다. 배열은 배열인 채로 열에 넣으세요.",
    when=lambda price_table: price_table["SalePrice"].isna().any(),
)
def _(test: DataFrame, log_pred: np.ndarray) -> Any:
    return DataFrame({"Id": test["Id"], "SalePrice": Series(np.expm1(log_pred))})


@choice(
    "로그의 평균을 되돌리면",
    options=[
        Option("25만 달러. 되돌렸으니 보통의 평균과 같다.", "log_mean_is_mean"),
        Option("20만 달러쯤. 보통의 평균보다 낮다."),
        Option("30만 달러쯤. 보통의 평균보다 높다.", "log_favours_large"),
    ],
    hints=[
        "로그에서는 같은 비율이 같은 간격입니다. 두 로그 값의 한가운데는 어느 가격의 자리일까요?",
        "10만에 어떤 수를 두 번 곱해 40만이 되게 해 보세요. 한 번만 곱한 값이 한가운데입니다.",
    ],
    why="20만은 10만의 두 배이고 40만의 절반이어서 로그로는 한가운데입니다. 로그의 평균을 되돌린 값은 보통의 평균을 넘지 못합니다.",
)
def predict_log_average() -> None:
    """실행하기 전에 예상해 보세요. 특성이 똑같은 집 두 채가 10만 달러와 40만 달러에 팔렸습니다. 로그 가격을 배운 모델은 이런 집에 두 로그 값의 **평균**을 답합니다. 그 답을 달러로 되돌리면 얼마일까요?"""


def log_predictions(seed: int) -> Values:
    """Several ratios lie where a log gap of 0.1, or the prediction as the base, decides otherwise."""
    rng = np.random.default_rng(seed)
    close_calls = [0.902, 0.907, *[1.103] * 4, *[1.108] * 3]
    far = [*rng.uniform(0.7, 0.88, 6), *rng.uniform(1.13, 1.4, 4)]
    ratios = rng.permutation([*close_calls, *far, *rng.uniform(0.92, 1.08, 18 + seed % 7)])
    prices = load("house_prices_train")["SalePrice"].sample(len(ratios), random_state=seed)
    return {"log_actual": np.log1p(prices), "log_pred": np.log1p(prices.to_numpy() * ratios)}


@variables(
    "10% 안으로 맞힌 집",
    points=2,
    givens=log_predictions,
    hints=[
        "10%는 달러로 잰 가격의 10%입니다. 지금 두 값의 단위는 무엇인가요?",
        "둘 다 달러로 되돌린 다음, 차이의 절댓값을 실제 가격으로 나누세요. 조건의 `mean()`이 비율입니다.",
    ],
    why="달러로 되돌린 뒤에 실제 가격에 견주었습니다. 로그의 차이 0.1은 10%에 가깝지만 똑같지는 않아서, 경계 근처의 집에서는 판정이 갈립니다.",
)
def share_within_tenth(log_actual: Series, log_pred: np.ndarray) -> Any:
    """중개인이 "열 채 가운데 몇 채나 10% 안으로 맞히나요?" 하고 묻습니다. `log_actual`은 검증 데이터의 `log1p(SalePrice)`이고, `log_pred`는 같은 집들을 같은 순서로 예측했다고 치고 지어낸 로그 값입니다.

    예측 가격이 **실제 가격의 90%부터 110% 사이**에 든 집의 비율(0부터 1까지)을 `close_share`에 담으세요.
    """
    paid, quoted = np.expm1(log_actual), np.expm1(log_pred)
    close_share = (abs(quoted - paid) / paid <= 0.1).mean()
    return close_share


def price_ratios(log_actual: Series, log_pred: np.ndarray) -> Series:
    return Series(np.exp(log_pred - log_actual))


@share_within_tenth.also
def _(log_actual: Series, log_pred: np.ndarray) -> Any:
    return price_ratios(log_actual, log_pred).between(0.9, 1.1).sum() / len(log_pred)


@share_within_tenth.mistake(
    "log_not_inverted",
    "모든 집이 10% 안에 든다고 나왔습니다. 12 안팎인 로그 값의 10%는 가격으로는 세 배가 넘는 차이입니다. 비율을 따지기 전에 단위를 확인해 보세요.",
)
def _(log_actual: Series, log_pred: np.ndarray) -> Any:
    return (abs(log_pred - log_actual) / log_actual <= 0.1).mean()


@share_within_tenth.mistake("log_gap_as_percent")
def _(log_actual: Series, log_pred: np.ndarray) -> Any:
    return (abs(log_pred - log_actual) <= 0.1).mean()


@share_within_tenth.mistake(
    "wrong_denominator",
    "차이를 실제 가격이 아니라 예측 가격에 견주었습니다. 그러면 비싸게 부른 예측일수록 너그럽게 채점됩니다. 무엇의 10%인지 문제를 다시 읽어 보세요.",
)
def _(log_actual: Series, log_pred: np.ndarray) -> Any:
    return (1 / price_ratios(log_actual, log_pred)).between(0.9, 1.1).mean()


@share_within_tenth.mistake(
    "one_side_clipped",
    "너무 비싸게 부른 집만 빼고 세었습니다. 실제보다 훨씬 싸게 부른 집도 빗나간 것입니다. 차이가 음수인 집이 어떻게 판정되는지 확인해 보세요.",
)
def _(log_actual: Series, log_pred: np.ndarray) -> Any:
    return (price_ratios(log_actual, log_pred) <= 1.1).mean()


@share_within_tenth.mistake("percent_for_share")
def _(log_actual: Series, log_pred: np.ndarray) -> Any:
    return 100 * share_within_tenth.reference(log_actual, log_pred)


def sides_skewed_apart(seed: int) -> Values:
    """One column is skewed on both sides, one on each side alone, and one to the left."""
    rng = np.random.default_rng(seed)
    names = rng.permutation(["porch", "deck", "yard", "cellar"]).tolist()

    def side(size: int, shapes: list[str]) -> DataFrame:
        steps = np.linspace(0, 1, size)
        columns = {"right": 900 * steps**8, "even": 100 * steps, "left": 900 - 900 * steps**8}
        scale = rng.uniform(1, 2)
        values = [(rng.permutation(columns[shape]) * scale).round(1) for shape in shapes]
        return DataFrame(dict(zip(names, values, strict=True))).sort_index(axis=1)

    train = side(24, ["right", "right", "even", "left"])
    test = side(12, ["right", "even", "right", "left"])
    return {"train": train, "test": test.set_axis(test.index + len(train))}


@function(
    "치우친 특성만 골라서",
    points=2,
    cases=2,
    givens=sides_skewed_apart,
    returns=("train_logged", "test_logged"),
    held_out="test",
    match=Match(atol=1e-5),
    hints=[
        "로그는 행마다 따로 계산하지만, 어느 열에 취할지는 여러 행을 보고 정합니다. 어느 표를 보아야 할까요?",
        "`train.skew()`는 열마다의 왜도입니다. 1보다 큰 열의 이름을 한 번만 구해 두 표에 똑같이 쓰세요.",
    ],
    why="어느 열을 바꿀지도 데이터에서 배우는 것이므로 훈련 데이터에서 정했습니다. 표마다 따로 정하면 같은 열이 한쪽에서는 로그, 다른 쪽에서는 원래 단위가 됩니다.",
)
def log_skewed_columns(train: DataFrame, test: DataFrame) -> Any:
    """함수 `log_skewed_columns(train, test)`를 만드세요. **왜도가 1보다 큰 열**에만 `log1p`를 취하고 다른 열은 그대로 둔 두 표를, 훈련 데이터와 테스트 데이터의 순서로 돌려줍니다. 왜도는 pandas의 `skew()`로 재고, 누수가 없어야 합니다.

    예시 표는 지어낸 면적들이어서 모두 0 이상이고, 어느 열이 치우쳤는지는 입력마다 다릅니다.
    """
    long_tailed = train.columns[train.skew() > 1]
    train, test = train.copy(), test.copy()
    train[long_tailed] = np.log1p(train[long_tailed])
    test[long_tailed] = np.log1p(test[long_tailed])
    return train, test


def logged(table: DataFrame, skews: Series, log: Any = np.log1p) -> DataFrame:
    return table.assign(**{name: log(table[name]) for name in table if skews[name] > 1})


@log_skewed_columns.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return [logged(side, train.skew(), lambda area: np.log(area + 1)) for side in (train, test)]


@log_skewed_columns.mistake(
    "refit_on_test",
    "로그를 취할 열을 두 표에서 따로 골랐습니다. 그러면 같은 열이 학습할 때와 예측할 때 다른 단위가 됩니다. 왜도를 어느 표에서 쟀는지 확인해 보세요.",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [logged(side, side.skew()) for side in (train, test)]


@log_skewed_columns.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [logged(side, pd.concat([train, test]).skew()) for side in (train, test)]


@log_skewed_columns.mistake("negative_skew_logged")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [logged(side, train.skew().abs()) for side in (train, test)]


@log_skewed_columns.mistake(
    "log_for_log1p",
    "면적이 0인 칸이 `-inf`가 되었습니다. 0의 로그는 구할 수 없고, 이런 값은 모델에 넣지 못합니다. 0이 든 열에도 쓸 수 있는 로그 함수였는지 확인해 보세요.",
    when=lambda train_logged: np.isinf(np.asarray(train_logged, dtype=float)).any(),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [logged(side, train.skew(), np.log) for side in (train, test)]
