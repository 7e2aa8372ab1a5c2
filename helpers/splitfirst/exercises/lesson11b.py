"""The exercises of lesson 11b."""

from copy import deepcopy
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.base import clone
from sklearn.compose import (
    ColumnTransformer,
    TransformedTargetRegressor,
    make_column_selector,
    make_column_transformer,
)
from sklearn.ensemble import VotingRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso, Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import (
    train_test_split,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, OneHotEncoder, StandardScaler
from sklearn.svm import SVR

from splitfirst.checking.catalogue import default_message
from splitfirst.checking.compare import Match
from splitfirst.checking.editable import editable
from splitfirst.checking.exercise import Body, Option, Values, Verdict, choice, function, variables
from splitfirst.datasets import house_model, house_steps, load
from splitfirst.datasets.house_model import course_model
from splitfirst.exercises.submission import PROBLEMS, judge_submission


def sides_with_other_tails(seed: int) -> Values:
    """Some column is past the limit on the training side only, and one leans to the left."""
    columns = ["LotArea", "GrLivArea", "WoodDeckSF", "BsmtUnfSF", "TotalBsmtSF", "GarageArea"]
    houses = house_steps.features()[0][[*columns, "YearBuilt"]].astype(float)
    rng, limit = np.random.default_rng(seed), [0.75, 0.5, 0.6][seed % 3]
    while True:
        rows = houses.sample(100, random_state=rng)
        train, test = rows.iloc[:70], rows.iloc[70:]
        ours, theirs, pooled = (table.skew() > limit for table in (train, test, rows))
        skews = train.skew()
        is_clear = (skews - limit).abs().min() > 0.05  # so that SciPy's formula picks the same
        if is_clear and skews.min() < -limit and (ours & ~theirs & ~pooled).any():
            return {"train": train, "test": test, "limit": limit}


@function(
    "꼬리가 긴 열만 펴기",
    points=2,
    cases=3,
    givens=sides_with_other_tails,
    returns=("train_logged", "test_logged"),
    held_out="test",
    match=Match(frame=True),
    hints=[
        "왜도는 여러 행에서 배우는 값입니다. 열의 목록은 몇 번, 어느 표에서 정해야 할까요?",
        "`train.skew() > limit`으로 열 이름을 고르고, 두 표의 복사본에서 그 열들에 `np.log1p`를 취하세요.",
    ],
    why="로그 자체는 아무것도 배우지 않지만, 어느 열에 취할지는 배우는 값입니다. 훈련 데이터에서 한 번만 정해야 두 표의 같은 열이 같은 뜻이 됩니다.",
)
def log_long_tails(train: DataFrame, test: DataFrame, limit: float) -> Any:
    """함수 `log_long_tails(train, test, limit)`을 만드세요. **오른쪽** 꼬리가 길어 왜도(`skew()`)가 `limit`보다 큰 열에만 `log1p`를 취하고, 나머지 열은 그대로 둡니다.

    모델이 `train`으로 배워 `test`를 예측할 수 있도록 누수 없이 바꾼 DataFrame 두 개를 훈련, 테스트 순서로 돌려줍니다. 열은 모두 0 이상의 수이고 결측치는 없습니다.
    """
    long_tails = train.columns[train.skew() > limit]
    train, test = train.copy(), test.copy()
    train[long_tails] = np.log1p(train[long_tails])
    test[long_tails] = np.log1p(test[long_tails])
    return train, test


def logged(table: DataFrame, is_chosen: Series, log: Body = np.log1p) -> DataFrame:
    return table.assign(**{name: log(table[name]) for name in table if is_chosen[name]})


@log_long_tails.also
def _(train: DataFrame, test: DataFrame, limit: float) -> Any:
    skews = ((train - train.mean()) ** 3).mean() / train.std(ddof=0) ** 3
    return [logged(table, skews > limit, lambda x: np.log(1 + x)) for table in (train, test)]


@log_long_tails.mistake(
    "refit_on_test",
    "로그를 취할 열을 표마다 따로 골랐습니다. 그러면 같은 열이 한쪽에서는 로그이고 다른 쪽에서는 원래 값이어서 예측이 터무니없어집니다. `skew`를 몇 번 부르는지 확인해 보세요.",
)
def _(train: DataFrame, test: DataFrame, limit: float) -> Any:
    return [logged(table, table.skew() > limit) for table in (train, test)]


@log_long_tails.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame, limit: float) -> Any:
    return [logged(table, pd.concat([train, test]).skew() > limit) for table in (train, test)]


@log_long_tails.mistake("learned_from_test")
def _(train: DataFrame, test: DataFrame, limit: float) -> Any:
    return [logged(table, test.skew() > limit) for table in (train, test)]


@log_long_tails.mistake("negative_skew_logged")
def _(train: DataFrame, test: DataFrame, limit: float) -> Any:
    return [logged(table, train.skew().abs() > limit) for table in (train, test)]


@log_long_tails.mistake("log_for_log1p")
def _(train: DataFrame, test: DataFrame, limit: float) -> Any:
    return [logged(table, train.skew() > limit, np.log) for table in (train, test)]


def odd_houses(seed: int) -> Values:
    """Training-file houses, of which one is made to sell before it is built and two lose a value."""
    columns = ["YrSold", "YearBuilt", "FullBath", "HalfBath", "BsmtFullBath"]
    houses = house_steps.features()[0][columns].astype({"BsmtFullBath": float})
    table = (
        houses[houses["FullBath"] > 0].groupby("HalfBath").sample(3 + seed % 3, random_state=seed)
    )
    unbuilt, *unrecorded = table.index[[0, 1, -1]]
    table.loc[unbuilt, "YearBuilt"] = table.loc[unbuilt, "YrSold"] + 1
    table.loc[unrecorded, "BsmtFullBath"] = np.nan
    table.loc[table.index[2], "BsmtFullBath"] = 1
    return {"table": table.sample(frac=1, random_state=seed).iloc[:, :: -1 if seed % 2 else 1]}


@function(
    "낯선 입력에도 버티는 특성",
    points=2,
    cases=3,
    givens=odd_houses,
    match=Match(frame=True),
    hints=[
        "결측치가 하나라도 낀 덧셈의 결과는 결측치입니다. 더하기 전에 `fillna(0)`을 하세요.",
        "`clip(lower=0)`은 음수를 0으로 바꿉니다. 반 욕실에는 0.5를 곱합니다.",
    ],
    why="두 특성 모두 그 집의 값만으로 계산하므로 누수가 없고, 학습할 때 보지 못한 결측치와 음수가 들어와도 견딥니다.",
)
def house_age_baths(table: DataFrame) -> Any:
    """함수 `house_age_baths(table)`을 완성하세요. 받은 표의 행과 열은 그대로 두고, 다음 두 열을 더한 DataFrame을 돌려줍니다. 예시 입력은 훈련 파일의 집들인데, 연습을 위해 값 몇 개를 고치거나 비웠습니다.

    - `Age`: 팔린 해 `YrSold`에서 지은 해 `YearBuilt`를 뺀 값. 다 짓기 전에 팔려 음수가 되면 0으로 합니다.
    - `Baths`: `FullBath`와 `BsmtFullBath`는 1개로, `HalfBath`는 0.5개로 센 욕실 수. `BsmtFullBath`의 결측치는 0개로 셉니다.
    """
    table = table.copy()
    table["Age"] = (table["YrSold"] - table["YearBuilt"]).clip(lower=0)
    table["Baths"] = table["FullBath"] + table["BsmtFullBath"].fillna(0) + 0.5 * table["HalfBath"]
    return table


@house_age_baths.starter
def _(table: DataFrame) -> Any:
    table = table.copy()
    table["Age"] = ...
    table["Baths"] = ...
    return table


@house_age_baths.view
def _(result: Any) -> Values:
    # Filling the basement's blanks in the column itself is as good as filling them in the sum.
    is_table = isinstance(result, DataFrame)
    return {"result": result.fillna({"BsmtFullBath": 0}) if is_table else result}


@house_age_baths.also
def _(table: DataFrame) -> Any:
    table = table.fillna(0)
    baths = table[["FullBath", "BsmtFullBath"]].sum(axis=1) + table["HalfBath"] / 2
    return table.assign(Baths=baths, Age=np.maximum(table["YrSold"] - table["YearBuilt"], 0))


@house_age_baths.mistake(
    "test_rows_dropped",
    when=lambda result, table: "Age" in result.columns and len(result) < len(table),
)
def _(table: DataFrame) -> Any:
    return house_age_baths.reference(table.dropna())


@house_age_baths.mistake(
    "blank_spreads",
    "`Baths`에 결측치가 생겼습니다. 더하는 값 가운데 하나만 비어도 합이 `NaN`이 됩니다. 더하기 전에 `BsmtFullBath`의 결측치를 처리하세요.",
    when=lambda result, table: result["Baths"].isna().equals(table["BsmtFullBath"].isna()),
)
def _(table: DataFrame) -> Any:
    made = house_age_baths.reference(table)
    return made.assign(Baths=made["Baths"].mask(table["BsmtFullBath"].isna()))


@house_age_baths.mistake(
    "blank_spreads",
    "`BsmtFullBath`가 결측치인 집의 `Baths`가 0이 되었습니다. 더한 뒤에 채우면 그 집의 다른 욕실까지 사라집니다. 결측치를 채우는 때를 살펴보세요.",
)
def _(table: DataFrame) -> Any:
    made = house_age_baths.reference(table)
    return made.assign(Baths=made["Baths"].mask(table["BsmtFullBath"].isna(), 0))


@house_age_baths.mistake(
    "negative_age", when=lambda result: result["Age"].min() == -1 and result["Age"].max() > 0
)
def _(table: DataFrame) -> Any:
    return house_age_baths.reference(table).assign(Age=table["YrSold"] - table["YearBuilt"])


@house_age_baths.mistake("half_bath_as_whole")
def _(table: DataFrame) -> Any:
    made = house_age_baths.reference(table)
    return made.assign(Baths=made["Baths"] + table["HalfBath"] / 2)


def add_quality_area(table: DataFrame) -> DataFrame:
    return table.assign(QualitySF=table["OverallQual"] * table["GrLivArea"])


def sides_for_a_new_feature(seed: int) -> Values:
    houses = house_steps.without_outliers().sample(200, random_state=seed)
    X = houses[["GrLivArea", "OverallQual", "YearBuilt", "CentralAir"]]
    return {
        "X_train": X.iloc[:160],
        "y_train": np.log1p(houses["SalePrice"].iloc[:160]),
        "X_valid": X.iloc[160:],
        "add_quality_area": add_quality_area,
    }


@variables(
    "넣어도 그대로인 특성 고치기",
    points=2,
    givens=sides_for_a_new_feature,
    match=Match(rtol=0, atol=1e-5),
    hints=[
        "학습한 뒤 `model[-1].n_features_in_`으로 릿지가 받은 열의 수를 세어 보세요. 몇 개여야 하나요?",
        "`ColumnTransformer`는 어느 갈래에도 적지 않은 열을 말없이 버립니다. 새 열은 어느 갈래로 가야 할까요?",
    ],
    why="만든 열은 다음 단계가 받아 주어야 모델에 닿습니다. 점수가 소수점 끝자리까지 그대로라면 특성이 쓸모없는 것이 아니라 들어가지 않은 것부터 의심하세요.",
)
def repair_lost_feature(
    X_train: DataFrame, y_train: Series, X_valid: DataFrame, add_quality_area: Body
) -> Any:
    """`add_quality_area`는 표에 품질과 면적의 곱 `QualitySF`를 더해 돌려주는 함수입니다. 아래 파이프라인에 이 단계를 넣었는데, 예측이 넣기 전과 끝자리까지 똑같습니다.

    새 특성이 **다른 수치형 특성과 같은 대우를 받으며** 릿지에 닿도록 고치세요. 나머지 열과 설정은 그대로 두고, `X_valid`의 예측을 로그 가격인 채로 `predicted`에 담습니다.
    """
    encode = ColumnTransformer(
        [
            ("numbers", StandardScaler(), ["GrLivArea", "OverallQual", "YearBuilt", "QualitySF"]),
            ("categories", OneHotEncoder(sparse_output=False), ["CentralAir"]),
        ]
    )
    model = make_pipeline(FunctionTransformer(add_quality_area), encode, Ridge(alpha=10))
    predicted = model.fit(X_train, y_train).predict(X_valid)
    return predicted


@repair_lost_feature.starter
@repair_lost_feature.mistake(
    "remainder_dropped",
    "새 열이 만들어지기는 하지만 릿지에 닿기 전에 사라집니다. 오류가 나지 않아도 열은 버려질 수 있습니다. 단계마다 어떤 열을 내보내는지 따라가 보세요.",
)
def _(X_train: DataFrame, y_train: Series, X_valid: DataFrame, add_quality_area: Body) -> Any:
    encode = ColumnTransformer(
        [
            ("numbers", StandardScaler(), ["GrLivArea", "OverallQual", "YearBuilt"]),
            ("categories", OneHotEncoder(sparse_output=False), ["CentralAir"]),
        ]
    )
    model = make_pipeline(FunctionTransformer(add_quality_area), encode, Ridge(alpha=10))
    predicted = model.fit(X_train, y_train).predict(X_valid)
    return predicted


def predicted_with(remainder: Any) -> Body:
    def answer(X_train: DataFrame, y_train: Series, X_valid: DataFrame) -> Any:
        encode = make_column_transformer(
            (OneHotEncoder(sparse_output=False), ["CentralAir"]),
            (StandardScaler(), ["GrLivArea", "OverallQual", "YearBuilt"]),
            remainder=remainder,
        )
        model = make_pipeline(encode, Ridge(alpha=10)).fit(add_quality_area(X_train), y_train)
        return model.predict(add_quality_area(X_valid))

    return answer


repair_lost_feature.also(predicted_with(StandardScaler()))
repair_lost_feature.mistake(
    "ridge_unscaled",
    "새 열이 릿지에 닿기는 했지만 표준화를 거치지 않았습니다. 값이 수천에서 수만인 열은 계수가 아주 작아 혼자만 페널티를 피합니다. 그 열이 어느 갈래를 지나는지 확인해 보세요.",
)(predicted_with("passthrough"))


def houses_out_of_range(seed: int) -> Values:
    """The held-out side has the training file's extremes, and a house without a garage."""
    columns = ["GrLivArea", "GarageYrBlt", "LotArea"]
    houses = load("house_prices_train").set_index("Id")[columns]
    odd = sorted({*houses.idxmax(), *houses.idxmin(), houses["GarageYrBlt"].isna().idxmax()})
    others = houses.drop(index=odd).sample(34, random_state=seed)
    test = houses.loc[[*odd, *others.index[30:]], columns[:: -1 if seed % 2 else 1]]
    return {"train": others.iloc[:30], "test": test}


@function(
    "배운 범위 안으로",
    points=2,
    cases=3,
    givens=houses_out_of_range,
    match=Match(frame=True),
    hints=[
        "열 하나라면 `test[열].clip(train[열].min(), train[열].max())`입니다.",
        "`for`로 열 이름을 하나씩 돌거나, `clip`에 열별 최솟값과 최댓값을 주고 `axis=1`을 붙이세요.",
    ],
    why="범위는 훈련 데이터에서 배우고 테스트 데이터에는 적용만 했습니다. 행을 지우지 않으므로 모든 집을 예측할 수 있습니다.",
)
def clip_to_training(train: DataFrame, test: DataFrame) -> Any:
    """범위 자르기를 pandas로 해 봅시다. 함수 `clip_to_training(train, test)`는 `test`의 값 가운데 **그 열의 훈련 범위**(최솟값부터 최댓값까지)를 벗어난 것을 가까운 끝 값으로 바꾼 DataFrame 하나를 돌려줍니다.

    스케일은 바꾸지 않고, 결측치는 그대로 둡니다. 두 표는 열 이름이 같지만 열의 순서는 다를 수 있습니다.
    """
    return test.clip(train.min(), train.max(), axis=1)


@clip_to_training.also
def _(train: DataFrame, test: DataFrame) -> Any:
    scaler = MinMaxScaler(clip=True).fit(train)
    values = scaler.inverse_transform(scaler.transform(test[train.columns]))
    return DataFrame(values.round(6), columns=train.columns, index=test.index)


@clip_to_training.mistake("range_not_applied")
def _(test: DataFrame) -> Any:
    return test


@clip_to_training.mistake("one_side_clipped")
def _(train: DataFrame, test: DataFrame) -> Any:
    return test.clip(upper=train.max(), axis=1)


@clip_to_training.mistake("columns_by_position")
def _(train: DataFrame, test: DataFrame) -> Any:
    return test.clip(train.min().to_numpy(), train.max().to_numpy(), axis=1)


@clip_to_training.mistake(
    "test_rows_dropped",
    when=lambda result, test: set(result.columns) == set(test.columns) and len(result) < len(test),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return test[test["GrLivArea"] <= train["GrLivArea"].max()]


def invented_predictions(seed: int) -> Values:
    """The best model alone errs as the lasso does, and the one least like it errs widely."""
    rng = np.random.default_rng(seed)
    actual_log = house_steps.log_price().sample(200, random_state=seed)
    shared, *own = rng.normal(size=(5, 200))
    errors = [
        0.10 * shared + 0.04 * own[0],
        0.05 * shared + 0.11 * own[1],
        0.25 * own[2],
    ]
    names = np.roll(["model_a", "model_b", "model_c"], seed + 1).tolist()
    others = DataFrame({name: actual_log + error for name, error in zip(names, errors)})
    return {
        "actual_log": actual_log,
        "lasso_log": (actual_log + 0.10 * shared + 0.02 * own[3]).round(3),
        "others": others.sort_index(axis=1).round(3),
    }


@variables(
    "누구와 섞을까",
    points=2,
    givens=invented_predictions,
    hints=[
        "후보마다 섞은 예측을 먼저 만들고, 그것을 실제 값과 견줍니다.",
        "`(lasso_log + others[이름]) / 2`의 RMSE를 후보마다 구해 가장 작은 것을 찾으세요.",
    ],
    why="혼자서 가장 잘하는 후보는 라쏘와 같은 집에서 같은 쪽으로 틀려 지워 줄 실수가 없었습니다. 좋은 짝은 웬만큼 정확하면서 다르게 틀리는 모델입니다.",
)
def pick_blend_partner(actual_log: Series, lasso_log: Series, others: DataFrame) -> Any:
    """`actual_log`는 집 200채의 로그 가격입니다. `lasso_log`는 라쏘가, `others`의 세 열은 다른 세 모델이 검증 폴드에서 내놓은 예측입니다(지어낸 값). 라쏘와 **반반씩** 섞을 짝을 하나만 고르려 합니다.

    섞은 예측의 RMSE가 가장 작아지는 짝의 열 이름을 `partner`에, 그때의 RMSE를 `blend_rmse`에 담으세요. 섞기와 채점은 모두 로그 가격으로 합니다.
    """
    blend_errors = pd.Series(
        {
            name: root_mean_squared_error(actual_log, (lasso_log + others[name]) / 2)
            for name in others
        }
    )
    partner, blend_rmse = blend_errors.idxmin(), blend_errors.min()
    return partner, blend_rmse


def rmse_of_each(predictions: DataFrame, actual_log: Series) -> Series:
    return predictions.sub(actual_log, axis=0).pow(2).mean() ** 0.5


@pick_blend_partner.also
def _(actual_log: Series, lasso_log: Series, others: DataFrame) -> Any:
    errors = rmse_of_each(others.add(lasso_log, axis=0) / 2, actual_log).sort_values()
    return errors.index[0], errors.iloc[0]


@pick_blend_partner.mistake("best_alone_as_partner")
def _(actual_log: Series, lasso_log: Series, others: DataFrame) -> Any:
    name = rmse_of_each(others, actual_log).idxmin()
    return name, root_mean_squared_error(actual_log, (lasso_log + others[name]) / 2)


@pick_blend_partner.mistake("errors_blended")
def _(actual_log: Series, lasso_log: Series, others: DataFrame) -> Any:
    errors = (rmse_of_each(others, actual_log) + root_mean_squared_error(actual_log, lasso_log)) / 2
    return errors.idxmin(), errors.min()


@pick_blend_partner.mistake("root_forgotten")
def _(actual_log: Series, lasso_log: Series, others: DataFrame) -> Any:
    name, error = pick_blend_partner.reference(actual_log, lasso_log, others)
    return name, error**2


def two_predictions(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    lasso_log = rng.uniform(11.3, 12.6, 5).round(2)
    gaps = rng.permutation([-0.2, -0.1, 0.05, 0.1, 0.15])
    return {"lasso_log": lasso_log, "svr_log": (lasso_log + gaps).round(2)}


@variables(
    "섞은 다음 달러로",
    givens=two_predictions,
    # exp for expm1 is one dollar in about 200,000.
    match=Match(rtol=2e-7),
    hints=[
        "가중 평균은 `0.7 * 첫째 + 0.3 * 둘째`입니다.",
        "`log1p`를 되돌리는 함수는 `np.expm1`입니다. 섞은 결과에 한 번만 씁니다.",
    ],
    why="채점이 로그 스케일에서 이루어지므로 로그 스케일에서 섞고, 맨 마지막에 `expm1`로 달러로 되돌립니다.",
)
def house_blend_prices(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    """`lasso_log`와 `svr_log`는 `log1p` 가격으로 학습한 두 모델이 집 다섯 채에 내놓은 예측입니다(지어낸 값). **로그 스케일에서** 라쏘 0.7, SVR 0.3의 비중으로 섞은 다음, 달러로 되돌려 `prices`에 담으세요. 반올림은 하지 않습니다."""
    blended_log = 0.7 * lasso_log + 0.3 * svr_log
    prices = np.expm1(blended_log)
    return prices


@house_blend_prices.also
def _(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    return Series(np.exp(np.average([lasso_log, svr_log], axis=0, weights=[7, 3])) - 1)


@house_blend_prices.mistake(
    "log_not_inverted",
    when=lambda prices: len(prices) == 5 and all(10 < price < 14 for price in np.ravel(prices)),
)
def _(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    return 0.7 * lasso_log + 0.3 * svr_log


@house_blend_prices.mistake("exp_for_expm1")
def _(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    return np.exp(0.7 * lasso_log + 0.3 * svr_log)


@house_blend_prices.mistake("blended_in_dollars")
def _(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    return 0.7 * np.expm1(lasso_log) + 0.3 * np.expm1(svr_log)


@house_blend_prices.mistake("weights_swapped")
def _(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    return np.expm1(0.3 * lasso_log + 0.7 * svr_log)


# The mark of `editable` reaches a graded kernel only on a function of this module.
@editable
def add_features(table: DataFrame) -> DataFrame:
    return house_model.add_features(table)


# The RMSE to reach, and the kind of model that reaches it. The prompt states the same.
RUNGS = [
    (0.25, "특성 두 개의 선형 회귀"),
    (0.14, "모든 열과 기본 릿지"),
    (0.115, "alpha를 고른 라쏘"),
    (0.108, "만든 특성과 모델 섞기"),
]
# The checker does not know what the model is made of, so these say what reaches the next rung.
NEXT_STEPS = [
    "면적과 품질, 두 열만 쓰는 선형 회귀로도 첫 칸에 닿습니다.",
    "다음 칸에는 범주형 열까지 모두 쓰는 릿지로 닿을 수 있습니다.",
    "다음 칸에는 로그 스케일의 후보에서 교차 검증으로 `alpha`를 고른 라쏘로 닿을 수 있습니다.",
    "다음 칸에는 `add_features`로 특성을 더하고 성격이 다른 모델을 섞으면 닿을 수 있습니다.",
]
# A fifth below the best honest model. Only one that has seen the held-out prices gets here.
TOO_GOOD = 0.085
# Better than the course's own model: possible, and worth a second fit to see how it was done.
REMARKABLE = 0.104
# Only where there is something more exact to say than the catalogue does.
CAPSTONE_FAULTS = {
    "not_an_estimator": "`capstone_model`에 `fit`과 `predict`를 모두 가진 객체가 들어 있지 않습니다. 전처리만 담았다면 맨 끝에 회귀 모델을 이으세요.",
    "prediction_blank": "예측에 `NaN`이나 무한대가 있어 채점할 수 없습니다. 결측치가 낀 덧셈, 0이나 음수의 로그, 훈련 데이터에 없던 범주의 `map`을 살펴보세요.",
    "lasso_default_alpha": "모든 집에 같은 가격을 예측했습니다. 라쏘의 기본값 `alpha=1`은 로그 가격에는 너무 세서 계수가 모두 0이 됩니다. 훨씬 작은 값들을 로그 스케일으로 견주어 보세요.",
    "fit_ignores_rows": "`fit`에 넣는 가격을 뒤섞어도 채점용 집의 가격을 맞힙니다. 미리 학습해 둔 모델이나 따로 읽은 표로 답하면 채점용 집의 가격이 샐 수 있어 점수를 줄 수 없습니다. 모델이 `fit`으로 받은 `X`와 `y`에서만 배우는지 확인해 보세요.",
}


def capstone_sides(seed: int) -> Values:
    """One split for every seed: the rungs' thresholds belong to these held-out houses."""
    X_train, X_held, y_train, y_held = train_test_split(
        house_steps.features()[0], house_steps.log_price(), test_size=0.3, random_state=10
    )
    return {
        "X_train": X_train,
        "y_train": y_train,
        "add_features": add_features,
        "X_held": X_held,
        "y_held": y_held,
    }


@variables(
    "종합 과제: 사다리 오르기",
    points=4,
    open=True,
    givens=capstone_sides,
    hints=[
        "`make_pipeline(house_steps.make_preprocessor(), Ridge())`에서 출발해 한 번에 하나씩 바꿔 보세요.",
        "`make_preprocessor`는 정해 둔 열만 쓰므로 새로 만든 열을 버립니다. `FunctionTransformer(add_features)` 뒤에는 `make_column_selector`로 자료형에 따라 열을 고르는 전처리를 이으세요.",
        "`FunctionTransformer(add_features)`, 자료형으로 열을 고르는 전처리, 라쏘와 SVR의 `VotingRegressor`를 차례로 잇습니다. 수치형 열의 표준화 앞에는 `MinMaxScaler(clip=True)`를 넣으세요.",
    ],
    why="배우는 단계가 모두 한 파이프라인 안에 있어 누수가 없습니다. 만든 특성과 로그는 직선이 맞기 쉽게 해 주고, 범위 자르기는 낯선 집에서 예측이 튀는 것을 막고, 섞기는 두 모델의 실수를 서로 덜어 줍니다.",
)
def house_capstone(X_train: DataFrame, y_train: Series, add_features: Body) -> Any:
    """전처리까지 모두 담은, **학습하지 않은** 모델을 `capstone_model`에 담으세요. `fit(X, y)`와 `predict(X)`가 있으면 파이프라인이든 탐색 객체든 직접 만든 클래스든 됩니다. 이미 학습한 모델을 내도 복제해서 처음부터 다시 학습시킵니다.

    채점기는 모델을 `X_train`, `y_train`으로 학습시키고, 훈련 파일에서 따로 떼어 둔 437채로 RMSE를 잽니다. `GrLivArea`가 4000을 넘는 네 채는 어느 쪽에도 없습니다.

    - 모델이 받는 `X`는 `Id`와 `SalePrice`만 뺀 **원본 그대로의 79열** DataFrame입니다. 문자열과 결측치가 있고, 채점용 집에는 처음 보는 범주도 있습니다.
    - `y`는 이미 **`log1p`를 취한 가격**입니다. `predict`도 그 스케일로 돌려줍니다.
    - 본문에서 만든 `add_features`는 써도, 고쳐 써도, 쓰지 않아도 됩니다. 고쳐서 실행해 두었다면 준비 셀도 그 함수를 그대로 둡니다.

    | RMSE | 점수 | 이 칸에 닿는 모델의 예 |
    |:--|:--|:--|
    | 0.25 이하 | 1점 | 특성 두 개의 선형 회귀 |
    | 0.14 이하 | 2점 | 모든 열과 기본 릿지 |
    | 0.115 이하 | 3점 | alpha를 고른 라쏘 |
    | 0.108 이하 | 4점 | 만든 특성과 모델 섞기 |

    설정은 `X_train`, `y_train`의 교차 검증으로 고르세요. 채점 결과를 보며 고치기를 되풀이하면 떼어 둔 집에 모델을 맞추게 됩니다.
    """
    numbers = make_pipeline(
        SimpleImputer(strategy="median"),
        MinMaxScaler(clip=True),  # 훈련 범위를 벗어난 값은 끝 값으로
        StandardScaler(),
    )
    categories = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    encode = ColumnTransformer(
        [
            ("numbers", numbers, make_column_selector(dtype_include="number")),
            ("categories", categories, make_column_selector(dtype_exclude="number")),
        ]
    )
    blend = VotingRegressor(
        [("lasso", Lasso(alpha=0.0005)), ("svr", SVR(C=1, gamma=0.004, epsilon=0.04))]
    )
    capstone_model = make_pipeline(FunctionTransformer(add_features), encode, blend)
    return capstone_model


def unfitted(model: Any) -> Any:
    try:
        return clone(model)
    except (TypeError, AttributeError, RuntimeError):
        return model  # not written to scikit-learn's rules; the caller has its own copy


@house_capstone.view
def _(capstone_model: Any, X_train: DataFrame, y_train: Series, X_held: DataFrame) -> Values:
    model = unfitted(capstone_model)
    if not hasattr(model, "predict"):
        return {}
    model.fit(X_train, y_train)  # a plain class may not return itself
    return {"predictions": model.predict(X_held)}


def knows_prices_from_elsewhere(model: Any) -> bool:
    """Shuffle the training prices. They then teach nothing, and no honest model beats the mean."""
    sides = capstone_sides(0)
    y_train, y_held = sides["y_train"], sides["y_held"]
    shuffled = y_train.sample(frac=1, random_state=0).set_axis(y_train.index)
    try:
        model = unfitted(deepcopy(model))
        model.fit(sides["X_train"], shuffled)
        predictions = np.ravel(model.predict(sides["X_held"]))
        return bool(root_mean_squared_error(y_held, predictions) < 0.8 * y_held.std())
    except Exception:  # it worked on the real prices, and this proves nothing against it
        return False


def parts_of(model: Any) -> list[Any]:
    return [model, *(model.get_params().values() if hasattr(model, "_get_param_names") else [])]


def may_remember(model: Any) -> bool:
    """`clone` wipes scikit-learn's steps and the course's, unless frozen. Others may keep prices."""
    homes = [type(part).__module__ for part in parts_of(model) if hasattr(part, "fit")]
    return any(
        not home.startswith(("sklearn.", house_steps.__name__)) or ".frozen" in home
        for home in homes
    )


def has_default_lasso(model: Any) -> bool:
    return any(isinstance(part, Lasso) and part.alpha == 1 for part in parts_of(model))


def ladder(rmse: float) -> str:
    lines = [f"{n}점  {limit:<5} 이하  {name}" for n, (limit, name) in enumerate(RUNGS, start=1)]
    lines.insert(sum(rmse <= limit for limit, _ in RUNGS), f"▶    {rmse:.4f}      내 모델")
    return "\n".join(reversed(lines))


@house_capstone.judge
def _(capstone_model: Any, seen: Values, y_held: Series) -> Verdict:
    def fault(name: str, code: str = "") -> Verdict:
        return Verdict(CAPSTONE_FAULTS.get(name) or default_message(name), name, code=code)

    if not seen:
        return fault("not_an_estimator")
    try:
        predictions = np.squeeze(np.asarray(seen["predictions"], dtype=float))
    except (TypeError, ValueError):
        return fault("prediction_shape")
    if predictions.shape != y_held.shape:
        return fault("prediction_shape", f"집은 {len(y_held)}채, 예측의 모양은 {predictions.shape}")
    if blanks := np.count_nonzero(~np.isfinite(predictions)):
        return fault("prediction_blank", f"{len(y_held)}채 가운데 {blanks}채")
    if not 9 < (middle := np.median(predictions)) < 15:
        return fault("prediction_scale", f"예측의 중앙값: {middle:.6g}")
    # Rounded as it is shown, so that the card never contradicts its own ladder.
    rmse = round(root_mean_squared_error(y_held, predictions), 4)
    if rmse < TOO_GOOD:
        return fault("held_out_seen", f"RMSE {rmse:.4f}")
    # A rule of thumb that learns nothing can reach the first rung, but not the second.
    is_doubtful = rmse < REMARKABLE or (rmse <= RUNGS[1][0] and may_remember(capstone_model))
    if is_doubtful and knows_prices_from_elsewhere(capstone_model):
        return fault("fit_ignores_rows", f"RMSE {rmse:.4f}")
    if np.ptp(predictions) < 1e-9 and has_default_lasso(capstone_model):
        return fault("lasso_default_alpha", ladder(rmse))
    rung = sum(rmse <= limit for limit, _ in RUNGS)
    place = (
        f"사다리 {len(RUNGS)}칸 가운데 {rung}칸을 올랐습니다" if rung else "첫 칸에 닿지 못했습니다"
    )
    advice = [*NEXT_STEPS, "맨 위 칸입니다."][rung]
    message = f"떼어 둔 집에서 잰 RMSE는 {rmse:.4f}입니다. {place}. {advice}"
    return Verdict(message, share=rung / len(RUNGS), code=ladder(rmse))


@house_capstone.also
def _() -> Any:
    return TransformedTargetRegressor(course_model(), func=np.negative, inverse_func=np.negative)


@house_capstone.mistake("lasso_default_alpha", CAPSTONE_FAULTS["lasso_default_alpha"])
def _() -> Any:
    return make_pipeline(house_steps.make_preprocessor(), Lasso())


@house_capstone.mistake("not_an_estimator", CAPSTONE_FAULTS["not_an_estimator"])
def _() -> Any:
    return house_steps.make_preprocessor()


@house_capstone.mistake(
    "text_in_model",
    "문자열이 든 열이 숫자만 받는 단계에 들어갔습니다. 채점기는 원본 그대로의 79열을 넘기므로, 모델 밖에서 해 둔 전처리는 쓰이지 않습니다. 인코딩과 대체를 파이프라인 안에 넣으세요.",
    raises="could not convert string to float|strategy with non-numeric data",
)
def _() -> Any:
    return Ridge()


@choice(
    "검사에 보이지 않는 누수",
    options=[
        Option(
            "훈련 파일의 큰 집에서 예측이 치솟는 것을 보고 범위 자르기를 넣었다.",
            "training_decision_seems_leaky",
        ),
        Option(
            "특성을 만드는 함수를 테스트 파일에도 그대로 적용했다.",
            "transform_seems_to_learn",
            "테스트 파일에 변환을 적용하는 것을 누수로 보았습니다. 그 집의 값만으로 계산하는 함수는 아무것도 배우지 않고, 적용하지 않으면 예측할 수도 없습니다. 무엇이 달라지도록 정보가 흘러갔는지를 보세요.",
        ),
        Option(
            "모델을 고른 뒤, 검증 폴드였던 행까지 합친 훈련 파일 전체로 다시 학습했다.",
            "final_refit_seems_leaky",
        ),
        Option("섞는 비중만 바꾼 파일을 열 개 올려 보고, Kaggle 점수가 가장 좋은 비중으로 정했다."),
    ],
    hints=[
        "`fit`에 넣는 것만이 배우는 길은 아닙니다. 여럿 가운데 하나를 고르는 것도 배우는 일입니다.",
        "테스트 파일의 가격이 달랐다면 결과가 달라졌을 결정은 어느 것인가요?",
    ],
    why="Kaggle 점수는 테스트 파일의 가격으로 계산합니다. 그것을 보고 고른 비중은 코드에 숫자로만 남아 어떤 검사에도 걸리지 않지만, 그 점수는 이미 처음 보는 집에서의 점수가 아닙니다.",
)
def house_hidden_leak() -> None:
    """네 사람의 코드가 모두 `check_leaks`를 통과했습니다. 그런데도 Kaggle 점수를 새 집에서의 성적이라고 **말할 수 없는** 사람은 누구일까요?"""


def predictions_with_accidents(seed: int) -> Values:
    """Invented predictions: one far too high, one too low, and one at each end of the range."""
    rng = np.random.default_rng(seed)
    train_prices = house_steps.without_outliers()["SalePrice"].sample(300, random_state=seed)
    low, high = train_prices.min(), train_prices.max()
    dollars = [*rng.uniform(120_000, 250_000, 16), 3 * high, 0.6 * low, 0.98 * high, 1.02 * low]
    return {
        "train_prices": train_prices,
        "new_ids": Series(5001 + rng.choice(900, 20, replace=False), name="Id"),
        "predicted_log": np.log1p(rng.permutation(dollars)).round(3),
    }


@variables(
    "내기 전에 다시 볼 집",
    givens=predictions_with_accidents,
    hints=[
        "`train_prices`와 `predicted_log`는 단위가 다릅니다. 한쪽을 다른 쪽에 맞추세요.",
        "범위보다 낮거나 높은 자리를 참으로 하는 조건을 만들어 `new_ids`에서 고릅니다.",
    ],
    why="정답이 없어도 터무니없는 예측은 가려낼 수 있습니다. 이런 집이 나오면 지우지 말고, 단위나 전처리가 어긋난 곳이 없는지부터 찾습니다.",
)
def prices_to_review(train_prices: Series, new_ids: Series, predicted_log: np.ndarray) -> Any:
    """`predicted_log`는 `log1p` 가격으로 학습한 모델이 새 집 20채에 내놓은 예측이고, `new_ids`는 같은 순서의 `Id`입니다(둘 다 지어낸 값). `train_prices`는 훈련 데이터의 가격(달러)입니다.

    훈련 데이터의 **어느 집보다도 비싸거나 어느 집보다도 싸게** 예측된 집의 `Id`를 `suspect_ids`에 담으세요. 리스트, 배열, 집합 어느 것이어도 되고 순서도 상관없습니다.
    """
    dollars = np.expm1(predicted_log)
    is_outside = (dollars < train_prices.min()) | (dollars > train_prices.max())
    suspect_ids = set(new_ids[is_outside])
    return suspect_ids


@prices_to_review.also
def _(train_prices: Series, new_ids: Series, predicted_log: np.ndarray) -> Any:
    return new_ids[~Series(predicted_log).between(*np.log1p(train_prices.agg(["min", "max"])))]


@prices_to_review.mistake(
    "log_not_inverted",
    "모든 집이 걸렸습니다. 로그 가격은 12 안팎이라 달러와 그대로 견주면 어느 집보다도 쌉니다. 견주는 두 값의 단위를 확인해 보세요.",
)
def _(train_prices: Series, new_ids: Series, predicted_log: np.ndarray) -> Any:
    return set(new_ids[predicted_log < train_prices.min()])


@prices_to_review.mistake(
    "condition_missing",
    "너무 비싸게 예측된 집만 찾았습니다. 너무 싼 예측도 로그 가격의 오차로는 똑같이 큰 실수입니다. 범위의 다른 쪽 끝도 확인하세요.",
)
def _(train_prices: Series, new_ids: Series, predicted_log: np.ndarray) -> Any:
    return set(new_ids[np.expm1(predicted_log) > train_prices.max()])


@prices_to_review.mistake(
    "index_for_id",
    "`Id`가 아니라 그 집이 몇 번째인지를 담았습니다. 위치는 표의 순서가 바뀌면 다른 집을 가리킵니다. 그 자리의 `new_ids` 값을 꺼내세요.",
)
def _(train_prices: Series, new_ids: Series, predicted_log: np.ndarray) -> Any:
    return prices_to_review.reference(train_prices, Series(new_ids.index), predicted_log)


def model_and_test_file(seed: int) -> Values:
    return {
        "best_model": course_model(),
        "X_train": house_steps.features()[0],
        "y_train": house_steps.log_price(),
        "test": load("house_prices_test"),
    }


# Open, and without a view, so that checking runs none of these bodies and writes no file.
@variables(
    "제출 파일 만들기",
    points=2,
    open=True,
    givens=model_and_test_file,
    hints=[
        "`best_model`을 `X_train`, `y_train`으로 학습시킨 뒤, `Id`를 뺀 `test`를 예측합니다. 예측은 로그 가격입니다.",
        '`pd.DataFrame({"Id": ..., "SalePrice": ...})`로 표를 만들고, 인덱스가 저장되지 않게 `to_csv`를 부르세요.',
    ],
    why="모델을 고른 뒤에는 훈련 데이터 전체로 다시 학습하고, 예측을 달러로 되돌려 테스트 파일의 `Id`와 나란히 저장합니다.",
)
def house_submission(best_model: Any, X_train: DataFrame, y_train: Series, test: DataFrame) -> Any:
    """`best_model`은 교차 검증으로 고른, 아직 학습하지 않은 모델입니다. `X_train`과 `y_train`(로그 가격)은 훈련 데이터 1,456채이고, `test`는 Kaggle의 테스트 파일 그대로입니다. 모델은 종합 과제에서 직접 만든 것을 써도 됩니다.

    `test`의 모든 집의 가격을 **달러로** 예측해, `Id`와 `SalePrice` 두 열만 있는 `submission.csv`로 저장하세요. 저장한 파일의 이름을 `submission_file`에 문자열로 담으면 채점기가 그 파일을 읽습니다.
    """
    best_model.fit(X_train, y_train)
    predicted_log = best_model.predict(test.drop(columns="Id"))

    submission = pd.DataFrame({"Id": test["Id"], "SalePrice": np.expm1(predicted_log)})
    submission_file = "submission.csv"
    submission.to_csv(submission_file, index=False)
    return submission_file


@house_submission.judge
def _(submission_file: Any) -> Verdict:
    return judge_submission(submission_file)


def saved(test: DataFrame, to_price: Body = np.expm1, *, index: bool = False) -> str:
    """Write the predictions of a rough rule: the file is judged, not the model."""
    prices = to_price(np.log1p(120 * test["GrLivArea"]))
    DataFrame({"Id": test["Id"], "SalePrice": prices}).to_csv("submission.csv", index=index)
    return "submission.csv"


@house_submission.also
def _(test: DataFrame) -> Any:
    return saved(test.iloc[::-1], lambda log_price: np.exp(log_price) - 1)


@house_submission.mistake("csv_index", PROBLEMS["csv_index"])
def _(test: DataFrame) -> Any:
    return saved(test, index=True)


@house_submission.mistake("log_not_inverted", PROBLEMS["log_not_inverted"])
def _(test: DataFrame) -> Any:
    return saved(test, np.asarray)


@house_submission.mistake("test_rows_dropped", PROBLEMS["test_rows_dropped"])
def _(test: DataFrame) -> Any:
    return saved(test.dropna(subset="LotFrontage"))
