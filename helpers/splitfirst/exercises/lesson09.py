"""The exercises of lesson 09."""

from collections.abc import Iterator
from math import comb, perm
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.feature_selection import SelectKBest, f_classif, f_regression
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error, mean_squared_error, r2_score
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score, train_test_split
from sklearn.pipeline import Pipeline, make_pipeline

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load

# No column here is a sum of others: a fit on such columns differs between machines.
COLUMNS = [
    "bedrooms",
    "bathrooms",
    "sqft_living",
    "floors",
    "condition",
    "grade",
    "yr_built",
    "lat",
    "sqft_living15",
]
SIDES = ("X_train", "X_test", "y_train", "y_test")


def samples(seed: int, n_rows: int) -> Iterator[DataFrame]:
    """Endless, so that an exercise can take the first sample on which its mistakes show."""
    rng, homes = np.random.default_rng(seed), load("king_county")
    while True:
        yield homes.sample(n_rows, random_state=rng)


def sides(X: DataFrame, y: Series) -> Values:
    return dict(zip(SIDES, train_test_split(X, y, test_size=0.3, shuffle=False)))


def home_sides(seed: int) -> Values:
    homes = next(samples(seed, 500))
    return sides(homes[COLUMNS], homes["price"])


def predicted_from_grade(X_train: DataFrame, y_train: Series, X: DataFrame) -> np.ndarray:
    return np.polyval(np.polyfit(X_train["grade"], y_train, 1), X["grade"])


def three_scores(y: Series, guess: float, predicted: np.ndarray) -> tuple[float, float, float]:
    return (y - guess).abs().mean(), (y - predicted).abs().mean(), r2_score(y, predicted)


@variables(
    "기준 모델과 견주기",
    givens=home_sides,
    hints=[
        "기준 모델의 예측은 `np.full(len(y_test), 평균)`입니다. 이 평균도 모델이 배우는 값입니다.",
        '모델에는 `X_train[["grade"]]`처럼 2차원 표를 넣습니다. 지표 함수에는 실제 값을 먼저, 예측을 나중에 넣습니다.',
    ],
    why="기준 모델도 훈련 데이터에서만 배웠고, 두 모델을 같은 테스트 행으로 채점했으므로 두 MAE를 그대로 견줄 수 있습니다.",
)
def grade_against_mean(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series
) -> Any:
    """건축 등급 `grade` **하나만** 쓰는 선형 회귀가 평균만 답하는 기준 모델보다 나은지 알아봅니다. 두 모델 모두 훈련 데이터에서 배우고 **테스트 데이터**로 채점하세요.

    기준 모델의 MAE는 `baseline_mae`에, 선형 회귀의 MAE와 R²는 `model_mae`와 `model_r2`에 반올림하지 않고 담습니다.
    """
    baseline_mae = mean_absolute_error(y_test, np.full(len(y_test), y_train.mean()))

    model = LinearRegression().fit(X_train[["grade"]], y_train)
    predicted = model.predict(X_test[["grade"]])
    model_mae = mean_absolute_error(y_test, predicted)
    model_r2 = r2_score(y_test, predicted)
    return baseline_mae, model_mae, model_r2


@grade_against_mean.also
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    return three_scores(y_test, y_train.mean(), predicted_from_grade(X_train, y_train, X_test))


@grade_against_mean.mistake("metric_args_swapped")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    predicted = predicted_from_grade(X_train, y_train, X_test)
    return *three_scores(y_test, y_train.mean(), predicted)[:2], r2_score(predicted, y_test)


@grade_against_mean.mistake(
    "learned_from_test",
    "기준 모델이 테스트 데이터의 평균으로 예측했습니다. 맞혀야 할 가격을 미리 본 셈입니다. 평균을 어느 쪽에서 구했는지 확인해 보세요.",
)
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    return three_scores(y_test, y_test.mean(), predicted_from_grade(X_train, y_train, X_test))


@grade_against_mean.mistake("learned_from_test")
def _(X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    return three_scores(y_test, y_train.mean(), predicted_from_grade(X_test, y_test, X_test))


@grade_against_mean.mistake("scored_on_train")
def _(X_train: DataFrame, y_train: Series) -> Any:
    return three_scores(y_train, y_train.mean(), predicted_from_grade(X_train, y_train, X_train))


@grade_against_mean.mistake("all_columns_used")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    predicted = LinearRegression().fit(X_train, y_train).predict(X_test)
    return three_scores(y_test, y_train.mean(), predicted)


@grade_against_mean.mistake("mse_for_mae")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    predicted = predicted_from_grade(X_train, y_train, X_test)
    baseline = ((y_test - y_train.mean()) ** 2).mean()
    return baseline, mean_squared_error(y_test, predicted), r2_score(y_test, predicted)


@grade_against_mean.mistake("x_1d", raises="Expected (a 2-dimensional container|2D array)")
def _(X_train: DataFrame, y_train: Series) -> Any:
    return LinearRegression().fit(X_train["grade"], y_train)


def invented_sales(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    percent = [10, 5, 20][seed % 3]
    prices = np.sort(rng.lognormal(13, 0.5, 401)).astype(int)
    for bound in (4 * percent, 400 - 4 * percent):
        # Equal prices around a bound: it is then exact, however the share was computed.
        prices[bound - 1 : bound + 2] = prices[bound]
    train = DataFrame({"grade": rng.integers(5, 12, 401), "price": prices})
    return {"train": train.sample(frac=1, random_state=rng), "share": percent / 100}


def within(rows: DataFrame, bounds: Any, inclusive: Any = "both") -> DataFrame:
    return rows[rows["price"].between(*bounds, inclusive=inclusive)]


@function(
    "양 끝을 잘라 내는 함수",
    givens=invented_sales,
    cases=3,
    hints=[
        "위쪽 경계는 `1 - share` 자리의 분위수입니다. `quantile`은 0부터 1까지의 수를 받습니다.",
        "`열.between(low, high)`는 양 끝을 포함합니다. 부등호로 쓰려면 `(조건) & (조건)`처럼 조건마다 괄호를 치세요.",
    ],
    why="경계 두 개를 훈련 데이터에서 구하고, 두 조건을 모두 만족하는 행만 남겼습니다.",
)
def trim_by_percentile(train: DataFrame, share: float) -> Any:
    """훈련 데이터에서 `price`의 아래쪽 `share`와 위쪽 `share`만큼을 잘라 내는 함수 `trim_by_percentile(train, share)`를 완성하세요. `share`가 0.1이면 가격이 제10백분위수 **이상**, 제90백분위수 **이하**인 행만 남긴 DataFrame을 돌려줍니다.

    열은 그대로 둡니다. 예시로 주는 표는 지어낸 것입니다.
    """
    low = train["price"].quantile(share)
    high = train["price"].quantile(1 - share)
    return train[(train["price"] >= low) & (train["price"] <= high)]


@trim_by_percentile.starter
def _(train: DataFrame, share: float) -> Any:
    low = ...  # 아래쪽 경계  # noqa: F841
    high = ...  # 위쪽 경계  # noqa: F841
    return ...


@trim_by_percentile.also
def _(train: DataFrame, share: float) -> Any:
    bounds = np.percentile(train["price"], [share * 100, 100 - share * 100])
    return within(train, bounds).reset_index(drop=True)


@trim_by_percentile.mistake("percentile_fraction")
def _(train: DataFrame, share: float) -> Any:
    return within(train, np.percentile(train["price"], [share, 1 - share]))


@trim_by_percentile.mistake(
    "percentile_fraction",
    "경계가 양 끝에 바짝 붙어 거의 잘리지 않았습니다. `np.percentile`은 0부터 100까지의 수를 받으므로 0.1은 하위 0.1%라는 뜻입니다. `share`에 100을 곱해서 넣거나 `quantile`을 쓰세요.",
)
def _(train: DataFrame, share: float) -> Any:
    return within(train, np.percentile(train["price"], [share, 100 - share]))


@trim_by_percentile.mistake(
    "bounds_excluded",
    when=lambda result, train, share: any(
        sorted(result["price"])
        == sorted(within(train, train["price"].quantile([share, 1 - share]), side)["price"])
        for side in ("neither", "left", "right")
    ),
)
def _(train: DataFrame, share: float) -> Any:
    return within(train, train["price"].quantile([share, 1 - share]), "neither")


@trim_by_percentile.mistake(
    "filter_parens",
    "조건이 모든 행에서 참이거나 모든 행에서 거짓이 되었습니다. `&`는 부등호보다 먼저 계산되므로, 괄호가 하나만 빠져도 오류 없이 이런 결과가 나옵니다. 조건마다 괄호를 쳤는지 보고, 괄호가 맞다면 `|`를 쓰지 않았는지와 부등호의 방향을 확인해 보세요.",
    when=lambda result, train: result.equals(train) or result.shape == (0, train.shape[1]),
)
def _(train: DataFrame, share: float) -> Any:
    low, high = train["price"].quantile([share, 1 - share])
    return train[(train["price"] >= low) & train["price"] <= high]


@trim_by_percentile.mistake("filter_parens", raises=r"rand_|bitwise_and|operand type\(s\) for &")
def _(train: DataFrame, share: float) -> Any:
    low, high = train["price"].quantile([share, 1 - share])
    return train[train["price"] >= low & train["price"] <= high]


@trim_by_percentile.mistake("clipped_not_trimmed")
def _(train: DataFrame, share: float) -> Any:
    return train.assign(price=train["price"].clip(*train["price"].quantile([share, 1 - share])))


@choice(
    "잘라 낸 집까지 채점하면",
    options=[
        Option("오히려 작아진다. 채점할 행이 늘어나기 때문이다.", "more_rows_less_error"),
        Option("거의 그대로다. 모델이 같기 때문이다.", "score_belongs_to_model"),
        Option("10%쯤 커진다. 행이 그만큼 늘어나기 때문이다.", "mae_read_as_sum"),
        Option("30% 넘게 커진다. 잘라 낸 집이 가장 맞히기 어려운 집이기 때문이다."),
    ],
    hints=[
        "모델은 아주 비싼 집을 한 번도 보지 못했습니다.",
        "열 채 가운데 한 채가 다른 집의 다섯 배쯤 빗나간다면 평균은 어떻게 될까요?",
    ],
    why="잘라 낸 집은 열에 하나뿐이지만 한 채 한 채의 오차가 아주 커서 평균을 크게 끌어올립니다.",
)
def predict_untrimmed_error() -> None:
    """실행하기 전에 예상해 보세요. 가장 싼 집과 가장 비싼 집을 5%씩 잘라 낸 훈련 데이터로 선형 회귀를 학습하고, 테스트 데이터도 같은 가격 경계 안의 집만 골라 MAE를 쟀습니다. 이제 모델은 그대로 두고, 경계 밖이어서 빼 두었던 약 10%의 집까지 넣어 테스트 데이터 전체로 채점합니다. MAE는 어떻게 될까요?"""


def middle(rows: DataFrame, teacher: DataFrame) -> DataFrame:
    return within(rows, teacher["price"].quantile([0.05, 0.95]))


def split_sales(df: DataFrame) -> Any:
    return train_test_split(df, test_size=0.2, random_state=42)


def sizes_and_error(train: DataFrame, test: DataFrame) -> tuple[int, int, float]:
    model = LinearRegression().fit(train.drop(columns="price"), train["price"])
    errors = test["price"] - model.predict(test.drop(columns="price"))
    return len(train), len(test), errors.abs().mean()


def sales_table(seed: int) -> Values:
    def bounds_matter(df: DataFrame) -> bool:
        train, _ = split_sales(df)
        return len(middle(train, df)) != len(middle(train, train))

    homes = next(filter(bounds_matter, samples(seed, 1000)))
    return {"df": homes[["sqft_living", "grade", "lat", "price"]]}


@variables(
    "좋아 보이기만 하는 오차 고치기",
    points=2,
    givens=sales_table,
    hints=[
        "가격을 보고 행을 고르는 줄이 `train_test_split`보다 위에 있습니다. 그 줄이 테스트 데이터에 무슨 일을 하나요?",
        "`df`를 먼저 나누고, 경계를 `train`에서 구해 `train`만 자르세요. `test`는 건드리지 않습니다.",
    ],
    why="무엇으로 배울지는 우리가 정할 수 있지만 어떤 집이 들어올지는 정할 수 없습니다. 그래서 훈련 데이터만 자르고 테스트 데이터는 모두 채점합니다. 다만 타깃으로 자르면 훈련 데이터만 잘라도 예측이 편향됩니다.",
)
def repair_trimmed_test(df: DataFrame) -> Any:
    """아래 코드의 `test_mae`는 새 집에서 기대할 수 있는 오차보다 작게 나옵니다. 누수 없이 **훈련 데이터만** 제5백분위수 이상, 제95백분위수 이하로 자르도록 고치세요.

    나누는 비율과 `random_state`, 모델은 그대로 둡니다. `n_train`은 학습에 쓴 행의 수, `n_test`는 채점한 행의 수입니다.
    """
    train, test = train_test_split(df, test_size=0.2, random_state=42)
    low, high = train["price"].quantile([0.05, 0.95])
    train = train[train["price"].between(low, high)]

    model = LinearRegression().fit(train.drop(columns="price"), train["price"])
    test_mae = mean_absolute_error(test["price"], model.predict(test.drop(columns="price")))
    n_train, n_test = len(train), len(test)
    return n_train, n_test, test_mae


@repair_trimmed_test.starter
@repair_trimmed_test.mistake("trimmed_before_split")
def _(df: DataFrame) -> Any:
    low, high = df["price"].quantile([0.05, 0.95])
    kept = df[df["price"].between(low, high)]
    train, test = train_test_split(kept, test_size=0.2, random_state=42)

    model = LinearRegression().fit(train.drop(columns="price"), train["price"])
    test_mae = mean_absolute_error(test["price"], model.predict(test.drop(columns="price")))
    n_train, n_test = len(train), len(test)
    return n_train, n_test, test_mae


@repair_trimmed_test.also
def _(df: DataFrame) -> Any:
    train, test = train_test_split(df, train_size=0.8, random_state=42)
    return sizes_and_error(within(train, np.percentile(train["price"], [5, 95])), test)


@repair_trimmed_test.mistake(
    "fit_before_split",
    "훈련 데이터만 잘랐지만 경계는 나누기 전의 표 전체에서 구했습니다. 백분위수도 여러 행에서 배우는 값이라 테스트 데이터의 가격이 섞였습니다. `quantile`을 어느 표에 불렀는지 확인해 보세요.",
)
def _(df: DataFrame) -> Any:
    train, test = split_sales(df)
    return sizes_and_error(middle(train, df), test)


@repair_trimmed_test.mistake("not_trimmed")
def _(df: DataFrame) -> Any:
    return sizes_and_error(*split_sales(df))


@repair_trimmed_test.mistake(
    "test_rows_dropped",
    "먼저 나누기는 했지만 테스트 데이터도 가격으로 잘랐습니다. 새 집의 가격은 예측하기 전에는 모르므로 실제로는 할 수 없는 일입니다. 테스트 데이터는 한 행도 빼지 말고 채점하세요.",
    when=lambda n_test, df: any(
        n_test == len(middle(split_sales(df)[1], teacher)) for teacher in (df, *split_sales(df))
    ),
)
def _(df: DataFrame) -> Any:
    train, test = split_sales(df)
    return sizes_and_error(middle(train, train), middle(test, train))


def dated_homes(seed: int) -> Values:
    columns = ["date", "sqft_living", "sqft_living15", "yr_built", "yr_renovated"]
    homes = next(s for s in samples(seed, 40) if s["yr_renovated"].any())
    return {"df": homes[columns]}


def with_features(df: DataFrame, **changes: Any) -> DataFrame:
    made = {
        "age": pd.to_datetime(df["date"]).dt.year - df["yr_built"],
        "renovated": df["yr_renovated"] != 0,
        "living_ratio": df["sqft_living"] / df["sqft_living15"],
    }
    return df.assign(**made | changes)


@function(
    "특성 세 개 만들기",
    points=2,
    givens=dated_homes,
    cases=3,
    match=Match(frame=True),
    hints=[
        '팔린 해는 `df["date"].str[:4].astype(int)`입니다. 새 열은 `df["이름"] = 식`으로 붙입니다.',
        '리모델링한 적이 없는 집은 `yr_renovated`가 결측치가 아니라 0입니다. `(df["yr_renovated"] > 0).astype(int)`는 조건을 0과 1로 바꿉니다.',
    ],
    why="세 특성 모두 그 집의 값만으로 계산합니다. 다른 행에서 배우는 것이 없으므로 같은 함수를 훈련 데이터와 테스트 데이터에 그대로 쓸 수 있습니다.",
)
def add_home_features(df: DataFrame) -> Any:
    """킹 카운티의 표를 받아, 원래 열은 그대로 두고 다음 세 열을 더한 DataFrame을 돌려주는 함수 `add_home_features(df)`를 만드세요.

    - `age`: 팔릴 때의 집 나이. `date`의 연도에서 `yr_built`를 뺀 값입니다.
    - `renovated`: 리모델링한 적이 있으면 1, 없으면 0. `yr_renovated`에 어떤 값이 들어 있는지 먼저 살펴보세요.
    - `living_ratio`: 이 집의 면적 `sqft_living`이 이웃집의 면적 `sqft_living15`의 몇 배인지.
    """
    df = df.copy()
    df["age"] = df["date"].str[:4].astype(int) - df["yr_built"]
    df["renovated"] = (df["yr_renovated"] > 0).astype(int)
    df["living_ratio"] = df["sqft_living"] / df["sqft_living15"]
    return df


@add_home_features.also
def _(df: DataFrame) -> Any:
    return with_features(df).iloc[:, ::-1]


@add_home_features.mistake(
    "fixed_year", when=lambda result: (result["age"] + result["yr_built"]).nunique() == 1
)
def _(df: DataFrame) -> Any:
    return with_features(df, age=2015 - df["yr_built"])


@add_home_features.mistake(
    "zero_read_as_value",
    "`renovated`가 모든 집에서 1입니다. 리모델링한 적이 없는 집의 `yr_renovated`는 결측치가 아니라 0이어서 `notna()`나 `>= 0`으로는 가려지지 않습니다. 조건을 다시 확인해 보세요.",
    when=lambda result: (result["renovated"] == 1).all(),
)
def _(df: DataFrame) -> Any:
    return with_features(df, renovated=df["yr_renovated"].notna())


@add_home_features.mistake(
    "ratio_inverted",
    when=lambda result: np.allclose(
        result["living_ratio"], result["sqft_living15"] / result["sqft_living"]
    ),
)
def _(df: DataFrame) -> Any:
    return with_features(df, living_ratio=df["sqft_living15"] / df["sqft_living"])


def subset_question(seed: int) -> Values:
    return {"n": 18 + 7 * seed, "max_k": 3 + seed % 5}


@function(
    "조합은 몇 가지일까",
    givens=subset_question,
    hints=[
        "정확히 `k`개를 고르는 방법은 `comb(n, k)`가지입니다. 이것을 `k`마다 더합니다.",
        "`range(1, 4)`는 1, 2, 3입니다. 끝의 수는 들어가지 않습니다.",
    ],
    why="크기마다 조합의 수를 더했습니다. 열 80개에서 다섯 개까지만 골라도 2천만 가지가 넘습니다. `count_subsets(80, 5)`로 확인해 보세요.",
)
def count_subsets(n: int, max_k: int) -> Any:
    """열의 모든 조합을 해 볼 수 없다면 작은 조합만 해 보면 어떨까요? 열 `n`개에서 **1개 이상 `max_k`개 이하**를 고르는 방법이 모두 몇 가지인지 돌려주는 함수 `count_subsets(n, max_k)`를 만드세요."""
    total = 0
    for k in range(1, max_k + 1):
        total += comb(n, k)
    return total


@count_subsets.also
def _(n: int, max_k: int) -> Any:
    return float(2**n - 1 - sum(comb(n, k) for k in range(max_k + 1, n + 1)))


@count_subsets.mistake(
    "range_end",
    when=lambda result, n, max_k: result - sum(comb(n, k) for k in range(1, max_k)) in (0, 1),
)
def _(n: int, max_k: int) -> Any:
    return sum(comb(n, k) for k in range(1, max_k))


@count_subsets.mistake("empty_subset")
def _(n: int, max_k: int) -> Any:
    return sum(comb(n, k) for k in range(max_k + 1))


@count_subsets.mistake("one_size_only")
def _(n: int, max_k: int) -> Any:
    return comb(n, max_k)


@count_subsets.mistake("order_counted")
def _(n: int, max_k: int) -> Any:
    return sum(perm(n, k) for k in range(1, max_k + 1))


def best_columns(X: DataFrame, y: Series, k: int, score: Any = f_regression) -> list[str]:
    return list(SelectKBest(score, k=k).fit(X, y).get_feature_names_out())


def homes_with_distance(seed: int) -> Values:
    """`distance` lowers the price, so ranking by the signed correlation misses it."""
    k = 6
    for homes in samples(seed, 200):
        distance = np.hypot((homes["lat"] - 47.61) * 111, (homes["long"] + 122.33) * 75)
        X, y = homes[COLUMNS].assign(distance=distance.round(1)), homes["price"]
        best, by_default = (set(best_columns(X, y, k, s)) for s in (f_regression, f_classif))
        if "distance" in best and by_default not in (best, set(X.corrwith(y).nlargest(k).index)):
            break
    return {"X_train": X, "y_train": y, "k": k}


@variables(
    "어느 열이 뽑혔나",
    givens=homes_with_distance,
    hints=[
        "`SelectKBest`에는 점수 함수와 `k`를 주고, `fit`에는 특성과 타깃을 함께 넣습니다.",
        "`get_support()`는 열마다 참과 거짓을 돌려줍니다. 그것으로 `X_train.columns`에서 이름을 고르세요.",
    ],
    why="`f_regression`은 상관계수의 부호가 아니라 크기를 봅니다. 그래서 멀수록 값이 떨어지는 `distance`도 뽑혔습니다.",
)
def kbest_columns(X_train: DataFrame, y_train: Series, k: int) -> Any:
    """`X_train`은 집 200채의 특성이고, 도심까지의 거리 `distance`(km)도 들어 있습니다. 가격 `y_train`과 직선 관계가 가장 강한 열 {{k}}개(`k`)를 `SelectKBest`로 골라 그 **이름**을 `chosen`에 담으세요.

    리스트, 배열, Index 어느 것이어도 되고 순서도 상관없습니다.
    """
    selector = SelectKBest(f_regression, k=k).fit(X_train, y_train)
    chosen = set(X_train.columns[selector.get_support()])
    return chosen


@kbest_columns.also
def _(X_train: DataFrame, y_train: Series, k: int) -> Any:
    return SelectKBest(f_regression, k=k).fit(X_train, y_train).get_feature_names_out()


@kbest_columns.also
def _(X_train: DataFrame, y_train: Series, k: int) -> Any:
    return X_train.corrwith(y_train).abs().nlargest(k).index


@kbest_columns.mistake("kbest_default_score")
def _(X_train: DataFrame, y_train: Series, k: int) -> Any:
    return set(best_columns(X_train, y_train, k, f_classif))


@kbest_columns.mistake(
    "signed_correlation",
    "상관계수가 양수로 큰 열만 골랐습니다. 값이 클수록 가격이 떨어지는 열도 예측에는 똑같이 쓸모 있습니다. 상관계수로 고르려면 절댓값으로 순위를 매기세요.",
)
def _(X_train: DataFrame, y_train: Series, k: int) -> Any:
    return set(X_train.corrwith(y_train).nlargest(k).index)


@kbest_columns.mistake(
    "mask_for_names",
    when=lambda chosen, X_train, k: (
        (np.asarray(chosen).dtype.kind, np.shape(chosen))
        in [("b", X_train.columns.shape), ("i", (k,))]
    ),
)
def _(X_train: DataFrame, y_train: Series, k: int) -> Any:
    return SelectKBest(f_regression, k=k).fit(X_train, y_train).get_support()


def sides_that_disagree(seed: int) -> Values:
    """The training rows pick other columns than the test rows, all rows or the default score do."""
    k = 4
    for homes in samples(seed, 100):
        X, y = homes[COLUMNS], homes["price"]
        X_train, X_test, y_train, y_test = sides(X, y).values()
        others = [(X, y, k), (X_test, y_test, k), (X_train, y_train, k, f_classif)]
        picks = [best_columns(X_train, y_train, k)]
        for other in others:
            if (pick := best_columns(*other)) in picks:
                break
            picks.append(pick)
        else:
            break
    return sides(X, y) | {"k": k}


@variables(
    "두 표에 같은 열 남기기",
    givens=sides_that_disagree,
    hints=[
        "`SelectKBest`도 imputer나 스케일러처럼 `fit`으로 배우고 `transform`으로 적용합니다. 주어진 변수를 모두 써야 하는 것은 아닙니다.",
        "`fit(X_train, y_train)`을 한 번만 하고, 두 표를 `transform`하거나 뽑힌 이름으로 열을 고르세요.",
    ],
    why="어느 열을 남길지는 훈련 데이터에서 한 번만 정합니다. `y_test`는 채점할 때까지 쓸 일이 없습니다.",
)
def kbest_both_sides(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, k: int
) -> Any:
    """회귀용 점수로 열 {{k}}개(`k`)를 누수 없이 골라, 그 열만 남긴 훈련 데이터를 `train_selected`에, 테스트 데이터를 `test_selected`에 담으세요.

    DataFrame이어도 되고, 열을 원래 순서대로 둔 배열이어도 됩니다. 두 결과의 열 순서는 서로 같아야 합니다.
    """
    selector = SelectKBest(f_regression, k=k).fit(X_train, y_train)
    names = selector.get_feature_names_out()
    train_selected, test_selected = X_train[names], X_test[names]
    return train_selected, test_selected


@kbest_both_sides.requires(
    "고른 열은 맞지만 두 표에서 열의 순서가 다릅니다. 모델은 열을 자리로 기억하므로 순서까지 같아야 합니다. 두 표의 열을 같은 목록으로 골랐는지 확인해 보세요."
)
def _(train_selected: Any, test_selected: Any, X_train: DataFrame) -> bool:
    def is_as_given(names: list[str]) -> bool:
        return names == [name for name in X_train if name in names]

    first, second = (
        [name for name in getattr(table, "columns", []) if name in X_train]
        for table in (train_selected, test_selected)
    )
    return first == second or (is_as_given(first) and is_as_given(second))


@kbest_both_sides.also
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, k: int) -> Any:
    selector = SelectKBest(f_regression, k=k)
    return selector.fit_transform(X_train, y_train), selector.transform(X_test)


@kbest_both_sides.mistake(
    "refit_on_test",
    "테스트 데이터의 열을 테스트 데이터의 가격을 보고 따로 골랐습니다. 열의 개수는 같아도 종류가 달라서, 모델은 엉뚱한 열에 계수를 곱하게 됩니다. 훈련 데이터에서 고른 열을 그대로 쓰세요.",
)
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, k: int) -> Any:
    return [X[best_columns(X, y, k)] for X, y in ((X_train, y_train), (X_test, y_test))]


@kbest_both_sides.mistake(
    "fit_before_split",
    "훈련 데이터와 테스트 데이터를 합쳐서 열을 골랐습니다. 테스트 데이터의 가격이 어느 열을 남길지에 끼어들었습니다. `fit`에 어느 표를 넣었는지 확인해 보세요.",
)
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, k: int) -> Any:
    names = best_columns(pd.concat([X_train, X_test]), pd.concat([y_train, y_test]), k)
    return X_train[names], X_test[names]


@kbest_both_sides.mistake("kbest_default_score")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, k: int) -> Any:
    names = best_columns(X_train, y_train, k, f_classif)
    return X_train[names], X_test[names]


@choice(
    "똑같은 열이 둘이라면",
    options=[
        Option("`grade`와 `sqft_living`. 겹치는 열은 건너뛴다.", "kbest_skips_duplicates"),
        Option("`grade`와 `grade_copy`. 두 열의 점수가 똑같이 가장 높다."),
        Option(
            "`sqft_living`과 `sqft_living15`. 두 열이 점수를 반씩 나눠 가져 밀려난다.",
            "scores_are_shared",
        ),
    ],
    hints=[
        "`f_regression`이 한 열의 점수를 구할 때 다른 열을 보나요?",
        "값이 같은 두 열은 가격과의 상관계수도 같습니다.",
    ],
    why="`SelectKBest`는 열을 하나씩 따로 채점하므로, 이미 뽑은 열과 같은 정보인지는 알지 못합니다.",
)
def predict_duplicate_column() -> None:
    """실행하기 전에 예상해 보세요. 집값을 예측할 열 가운데 `f_regression` 점수는 `grade`가 가장 높습니다. 이 열을 그대로 복사해 `grade_copy`라는 열을 더한 뒤 `SelectKBest(f_regression, k=2)`로 고릅니다. 어느 두 열이 뽑힐까요?"""


def selecting(k: int, score: Any = f_regression) -> Pipeline:
    return make_pipeline(SelectKBest(score, k=k), LinearRegression())


def validation_sides(seed: int) -> Values:
    homes = next(samples(seed, 100))
    X = homes[["bedrooms", "sqft_living", "condition", "grade", "yr_built", "lat"]]
    return dict(
        zip(("X_train", "X_valid", "y_train", "y_valid"), sides(X, homes["price"]).values())
    )


def errors_over_k(learn: tuple, scored: tuple, score: Any = f_regression) -> list[float]:
    (X, y), (X_scored, y_scored) = ((a.to_numpy(), b.to_numpy()) for a, b in (learn, scored))
    models = (selecting(k, score).fit(X, y) for k in range(1, X.shape[1] + 1))
    return [np.abs(y_scored - model.predict(X_scored)).mean() for model in models]


@function(
    "k에 따른 오차 곡선",
    points=2,
    givens=validation_sides,
    cases=2,
    returns=("train_maes", "valid_maes"),
    hints=[
        "`k`마다 `SelectKBest`와 `LinearRegression`을 이은 파이프라인을 새로 만들어 훈련 데이터로 `fit`합니다.",
        "`fit`은 `k`마다 한 번뿐입니다. 그 모델로 `X_train`과 `X_valid`를 각각 `predict`해 MAE를 구하세요. 열의 수는 `X_train.shape[1]`입니다.",
    ],
    why="열 고르기와 회귀를 모두 훈련 데이터로만 학습하고, 같은 모델을 양쪽에서 채점했습니다. 두 오차의 간격이 과적합의 크기입니다.",
)
def mae_over_k(X_train: DataFrame, X_valid: DataFrame, y_train: Series, y_valid: Series) -> Any:
    """고르는 열의 수에 따라 오차가 어떻게 달라지는지를, 교차 검증 대신 미리 떼어 둔 검증 데이터로 알아봅니다. 함수 `mae_over_k(X_train, X_valid, y_train, y_valid)`를 만드세요.

    `k`를 1부터 열의 수까지 하나씩 늘리면서 `f_regression`으로 열 `k`개를 고르고 `LinearRegression`을 학습합니다. 훈련 데이터의 MAE 리스트와 검증 데이터의 MAE 리스트를 이 순서로 돌려줍니다.
    """
    train_maes, valid_maes = [], []
    for k in range(1, X_train.shape[1] + 1):
        model = make_pipeline(SelectKBest(f_regression, k=k), LinearRegression())
        model.fit(X_train, y_train)
        train_maes.append(mean_absolute_error(y_train, model.predict(X_train)))
        valid_maes.append(mean_absolute_error(y_valid, model.predict(X_valid)))
    return train_maes, valid_maes


@mae_over_k.also
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, y_valid: Series) -> Any:
    learn = X_train, y_train
    return [np.array(errors_over_k(learn, scored)) for scored in (learn, (X_valid, y_valid))]


@mae_over_k.mistake("fit_on_valid")
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, y_valid: Series) -> Any:
    return [errors_over_k(side, side) for side in ((X_train, y_train), (X_valid, y_valid))]


@mae_over_k.mistake("kbest_default_score")
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, y_valid: Series) -> Any:
    learn = X_train, y_train
    return [errors_over_k(learn, scored, f_classif) for scored in (learn, (X_valid, y_valid))]


@mae_over_k.mistake(
    "range_end",
    when=lambda train_maes, valid_maes, X_train: (
        len(train_maes) == len(valid_maes) == X_train.shape[1] - 1
    ),
)
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, y_valid: Series) -> Any:
    learn = X_train, y_train
    return [errors_over_k(learn, scored)[:-1] for scored in (learn, (X_valid, y_valid))]


@mae_over_k.mistake(
    "loop_variable_unused",
    "`k`가 달라져도 오차가 똑같습니다. 매번 같은 열로 학습했다는 뜻입니다. 반복 변수를 `SelectKBest`의 `k`에 넣었는지, 고른 열이 회귀에 전달되는지 확인해 보세요.",
    when=lambda train_maes: len(train_maes) > 1 and np.ptp(train_maes) < 1e-3,
)
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, y_valid: Series) -> Any:
    learn = X_train, y_train
    return [errors_over_k(learn, scored)[-1:] * 6 for scored in (learn, (X_valid, y_valid))]


def noisy_samples(seed: int, n_rows: int, n_noise: int) -> Iterator[tuple[DataFrame, Series]]:
    noise = np.random.default_rng(seed).normal(size=(n_rows, n_noise)).round(2)
    names = [f"noise_{number}" for number in range(n_noise)]
    for homes in samples(seed, n_rows):
        yield homes[COLUMNS].join(DataFrame(noise, homes.index, names)), homes["price"]


def noisy_homes(seed: int) -> Values:
    return dict(zip(("X", "y"), next(noisy_samples(seed, 60, 100))))


def folds_error(model: Any, X: Any, y: Series, cv: Any = 5) -> float:
    scores = cross_val_score(model, np.asarray(X), y, cv=cv, scoring="neg_mean_absolute_error")
    return -scores.mean()


@variables(
    "교차 검증 앞에서 새는 코드 고치기",
    points=2,
    givens=noisy_homes,
    hints=[
        "`fit_transform`이 본 행 가운데에는 나중에 검증 폴드가 될 행도 있습니다.",
        "`make_pipeline(selector, LinearRegression())`을 `cross_val_score`에 넣고, 특성 자리에는 `X`를 그대로 주세요.",
    ],
    why="파이프라인 안의 `SelectKBest`는 폴드마다 훈련 폴드만 보고 열을 새로 고릅니다. 우연히 가격과 닮은 난수 열이 검증 폴드에서는 통하지 않는다는 사실이 그제야 오차에 드러납니다.",
)
def repair_selection_cv(X: DataFrame, y: Series) -> Any:
    """`X`는 집 60채의 실제 특성 9개에 지어낸 난수 열 100개를 섞은 표입니다. 아래 코드는 열 15개를 골라 교차 검증을 하는데, 누수가 있습니다.

    점수 함수와 `k`, 섞지 않은 폴드 5개는 그대로 두고, 누수 없는 MAE의 평균이 양수로 `cv_mae`에 담기도록 고치세요.
    """
    model = make_pipeline(SelectKBest(f_regression, k=15), LinearRegression())
    scores = cross_val_score(model, X, y, cv=5, scoring="neg_mean_absolute_error")
    cv_mae = -scores.mean()
    return cv_mae


@repair_selection_cv.starter
@repair_selection_cv.mistake("select_before_cv")
def _(X: DataFrame, y: Series) -> Any:
    selector = SelectKBest(f_regression, k=15)
    X_selected = selector.fit_transform(X, y)
    model = LinearRegression()
    scores = cross_val_score(model, X_selected, y, cv=5, scoring="neg_mean_absolute_error")
    cv_mae = -scores.mean()
    return cv_mae


@repair_selection_cv.also
def _(X: DataFrame, y: Series) -> Any:
    steps = [("pick", SelectKBest(f_regression, k=15)), ("line", LinearRegression())]
    return folds_error(Pipeline(steps), X, y, KFold(5))


@repair_selection_cv.mistake("kbest_default_score")
def _(X: DataFrame, y: Series) -> Any:
    return folds_error(selecting(15, f_classif), X, y)


@repair_selection_cv.mistake("neg_mse_sign", when=lambda cv_mae: -1e7 < cv_mae < -1000)
def _(X: DataFrame, y: Series) -> Any:
    return -folds_error(selecting(15), X, y)


@repair_selection_cv.mistake(
    "cv_default_r2",
    when=lambda cv_mae, X, y: np.isclose(
        abs(cv_mae), abs(cross_val_score(selecting(15), X.to_numpy(), y).mean())
    ),
)
def _(X: DataFrame, y: Series) -> Any:
    return -cross_val_score(selecting(15), X, y).mean()


def search_sides(seed: int) -> Values:
    """The test rows favour another k than cross-validation does."""
    for X, y in noisy_samples(seed, 120, 30):
        givens = sides(X, y) | {"candidates": [1, 3, 6, 12, 24]}
        k, cv_mae, _ = best_on_test(**givens)
        others = (selecting(other) for other in givens["candidates"] if other != k)
        if any(folds_error(m, givens["X_train"], givens["y_train"], 3) < cv_mae for m in others):
            break
    return givens


def best_on_test(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, candidates: list[int]
) -> tuple[int, float, float]:
    models = {k: selecting(k).fit(X_train.to_numpy(), y_train) for k in candidates}
    error, k = min(
        (mean_absolute_error(y_test, model.predict(X_test.to_numpy())), k)
        for k, model in models.items()
    )
    return k, folds_error(selecting(k), X_train, y_train, 3), error


def searched(model: Any, X: Any, y: Series, candidates: list[int], **settings: Any) -> Any:
    settings = {"cv": 3, "scoring": "neg_mean_absolute_error"} | settings
    return GridSearchCV(model, {"selectkbest__k": candidates}, **settings).fit(np.asarray(X), y)


def findings(search: Any, X_test: DataFrame, y_test: Series) -> tuple[int, float, float]:
    test_mae = mean_absolute_error(y_test, search.predict(X_test.to_numpy()))
    return search.best_params_["selectkbest__k"], -search.best_score_, test_mae


@variables(
    "k를 고르고 한 번만 채점하기",
    points=3,
    givens=search_sides,
    hints=[
        '`make_pipeline`으로 만들었다면 후보는 `{"selectkbest__k": candidates}`로 적습니다. `fit`에는 훈련 데이터만 넣습니다.',
        "`best_params_`는 딕셔너리이고 `best_score_`는 부호가 뒤집혀 있습니다. 테스트 데이터는 `search.predict(X_test)`에 처음 등장해야 합니다.",
    ],
    why="`k`는 훈련 데이터 안의 교차 검증으로 골랐고, 테스트 데이터는 다 고른 모델을 채점하는 데 한 번만 썼습니다.",
)
def search_best_k(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, candidates: list[int]
) -> Any:
    """실제 특성 9개에 지어낸 난수 열 30개가 섞인 표입니다. `f_regression`으로 열을 고른 뒤 `LinearRegression`을 학습하는 모델의 `k`를 `candidates` 가운데에서 정하세요. 기준은 섞지 않은 폴드 **3개**로 교차 검증한 MAE입니다.

    고른 `k`는 `best_k`에, 그때의 교차 검증 MAE는 `cv_mae`에, 그 `k`로 훈련 데이터 전체를 학습한 모델의 테스트 MAE는 `test_mae`에 담습니다. 두 오차는 양수입니다.
    """
    model = make_pipeline(SelectKBest(f_regression), LinearRegression())
    grid = {"selectkbest__k": candidates}
    search = GridSearchCV(model, grid, cv=3, scoring="neg_mean_absolute_error")
    search.fit(X_train, y_train)

    best_k = search.best_params_["selectkbest__k"]
    cv_mae = -search.best_score_
    test_mae = mean_absolute_error(y_test, search.predict(X_test))
    return best_k, cv_mae, test_mae


@search_best_k.also
def _(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, candidates: list[int]
) -> Any:
    error, k = min((folds_error(selecting(k), X_train, y_train, KFold(3)), k) for k in candidates)
    return k, error, (y_test - selecting(k).fit(X_train, y_train).predict(X_test)).abs().mean()


@search_best_k.mistake(
    "fit_before_split",
    "테스트 데이터까지 넣어 `k`를 고르고 학습했습니다. 그러면 `test_mae`는 이미 본 집을 다시 맞힌 점수가 됩니다. `fit`에는 훈련 데이터만 넣으세요.",
)
def _(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, candidates: list[int]
) -> Any:
    X, y = pd.concat([X_train, X_test]), pd.concat([y_train, y_test])
    return findings(searched(selecting(1), X, y, candidates), X_test, y_test)


@search_best_k.mistake("kbest_default_score")
def _(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, candidates: list[int]
) -> Any:
    return findings(searched(selecting(1, f_classif), X_train, y_train, candidates), X_test, y_test)


@search_best_k.mistake("other_folds")
def _(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, candidates: list[int]
) -> Any:
    return findings(searched(selecting(1), X_train, y_train, candidates, cv=5), X_test, y_test)


@search_best_k.mistake(
    "neg_mse_sign",
    when=lambda cv_mae, test_mae: -1e7 < min(cv_mae, test_mae) < -1000 and abs(cv_mae) > 1000,
)
def _(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, candidates: list[int]
) -> Any:
    search = searched(selecting(1), X_train, y_train, candidates)
    k, cv_mae, test_mae = findings(search, X_test, y_test)
    return k, -cv_mae, test_mae


@search_best_k.mistake("cv_default_r2", when=lambda cv_mae: 0 < abs(cv_mae) < 1)
def _(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, candidates: list[int]
) -> Any:
    search = searched(selecting(1), X_train, y_train, candidates, scoring=None)
    return findings(search, X_test, y_test)


@search_best_k.mistake(
    "tuned_on_test",
    "`cv_mae`와 `test_mae`가 같은 값입니다. 테스트 데이터의 오차로 `k`를 골랐다면 그 오차는 후보 가운데 가장 운 좋은 값이라 믿을 수 없습니다. `k`와 `cv_mae`는 훈련 데이터의 교차 검증에서, `test_mae`는 테스트 데이터에서 따로 구하세요.",
    when=lambda cv_mae, test_mae: cv_mae > 1000 and cv_mae == test_mae,
)
def _(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, candidates: list[int]
) -> Any:
    k, _, error = best_on_test(X_train, X_test, y_train, y_test, candidates)
    return k, error, error


search_best_k.mistake("tuned_on_test")(best_on_test)


@search_best_k.mistake("grid_key", raises=r"Invalid parameter '\w+' for estimator")
def _(X_train: DataFrame, y_train: Series, candidates: list[int]) -> Any:
    return GridSearchCV(selecting(1), {"k": candidates}).fit(X_train, y_train)
