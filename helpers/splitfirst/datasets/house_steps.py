"""The House Prices tables as they stand after each step of lessons 07 and 08.

A later step, example or exercise starts from one of these, so that a learner's slip in one step
spoils nothing after it. The lessons type the same steps out, and tests hold the two equal.
Every function returns fresh copies; the training rows keep their labels from the raw file.
"""

from collections.abc import Callable
from copy import deepcopy
from functools import cache, wraps
from typing import Self, TypeVar

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder, StandardScaler

from splitfirst.datasets import load

T = TypeVar("T")
Tables = tuple[DataFrame, DataFrame]

# fmt: off
NONE_COLUMNS = [
    "PoolQC", "MiscFeature", "Alley", "Fence", "FireplaceQu",
    "GarageType", "GarageFinish", "GarageQual", "GarageCond",
    "BsmtQual", "BsmtCond", "BsmtExposure", "BsmtFinType1", "BsmtFinType2", "MasVnrType",
]
ZERO_COLUMNS = [
    "GarageYrBlt", "GarageArea", "GarageCars", "BsmtFinSF1", "BsmtFinSF2",
    "BsmtUnfSF", "TotalBsmtSF", "BsmtFullBath", "BsmtHalfBath", "MasVnrArea",
]
MODE_COLUMNS = [
    "MSZoning", "Exterior1st", "Exterior2nd", "SaleType", "Electrical", "KitchenQual", "Functional",
]
ORDINAL_COLUMNS = [
    "LotShape", "LandSlope", "OverallQual", "OverallCond", "ExterQual", "ExterCond",
    "BsmtQual", "BsmtCond", "BsmtExposure", "BsmtFinType1", "BsmtFinType2", "HeatingQC",
    "Electrical", "KitchenQual", "Functional", "FireplaceQu", "GarageFinish", "GarageQual",
    "GarageCond", "PavedDrive", "PoolQC", "Fence",
]
ONE_HOT_COLUMNS = [
    "MSSubClass", "MSZoning", "Street", "Alley", "LandContour", "LotConfig", "Neighborhood",
    "Condition1", "Condition2", "BldgType", "HouseStyle", "RoofStyle", "RoofMatl",
    "Exterior1st", "Exterior2nd", "MasVnrType", "Foundation", "Heating", "CentralAir",
    "GarageType", "MiscFeature", "SaleType", "SaleCondition", "MoSold", "YrSold",
]
# What is used as the number that it is, the two grades that come as numbers included.
NUMBER_COLUMNS = [
    "LotFrontage", "LotArea", "OverallQual", "OverallCond", "YearBuilt", "YearRemodAdd",
    "MasVnrArea", "BsmtFinSF1", "BsmtFinSF2", "BsmtUnfSF", "TotalBsmtSF", "1stFlrSF", "2ndFlrSF",
    "LowQualFinSF", "GrLivArea", "BsmtFullBath", "BsmtHalfBath", "FullBath", "HalfBath",
    "BedroomAbvGr", "KitchenAbvGr", "TotRmsAbvGrd", "Fireplaces", "GarageYrBlt", "GarageCars",
    "GarageArea", "WoodDeckSF", "OpenPorchSF", "EnclosedPorch", "3SsnPorch", "ScreenPorch",
    "PoolArea", "MiscVal",
]
# fmt: on

_QUALITY = ["None", "Po", "Fa", "TA", "Gd", "Ex"]
_BASEMENT_FINISH = ["None", "Unf", "LwQ", "Rec", "BLQ", "ALQ", "GLQ"]
# The twenty text grades, from worst to best. They come from the data dictionary, not from any row.
GRADE_ORDERS = {
    "LotShape": ["IR3", "IR2", "IR1", "Reg"],
    "LandSlope": ["Sev", "Mod", "Gtl"],
    "ExterQual": _QUALITY[1:],
    "ExterCond": _QUALITY[1:],
    "BsmtQual": _QUALITY,
    "BsmtCond": _QUALITY,
    "BsmtExposure": ["None", "No", "Mn", "Av", "Gd"],
    "BsmtFinType1": _BASEMENT_FINISH,
    "BsmtFinType2": _BASEMENT_FINISH,
    "HeatingQC": _QUALITY[1:],
    "Electrical": ["Mix", "FuseP", "FuseF", "FuseA", "SBrkr"],
    "KitchenQual": _QUALITY[1:],
    "Functional": ["Sal", "Sev", "Maj2", "Maj1", "Mod", "Min2", "Min1", "Typ"],
    "FireplaceQu": _QUALITY,
    "GarageFinish": ["None", "Unf", "RFn", "Fin"],
    "GarageQual": _QUALITY,
    "GarageCond": _QUALITY,
    "PavedDrive": ["N", "P", "Y"],
    "PoolQC": _QUALITY,
    "Fence": ["None", "MnWw", "GdWo", "MnPrv", "GdPrv"],
}


class FrontageImputer(OneToOneFeatureMixin, TransformerMixin, BaseEstimator):
    """`LotFrontage`를 훈련 데이터의 동네별 중앙값으로, 그것이 없으면 전체 중앙값으로 채웁니다."""

    def fit(self, X: DataFrame, y: object = None) -> Self:
        self.feature_names_in_ = X.columns.to_numpy(dtype=object)
        self.n_features_in_ = X.shape[1]
        self.medians_ = X.groupby("Neighborhood")["LotFrontage"].median()
        self.overall_ = X["LotFrontage"].median()
        return self

    def transform(self, X: DataFrame) -> DataFrame:
        X = X[self.feature_names_in_]  # set_output labels the result by position
        nearby = X["Neighborhood"].map(self.medians_)
        return X.assign(LotFrontage=X["LotFrontage"].fillna(nearby).fillna(self.overall_))


def _step(build: Callable[[], T]) -> Callable[[], T]:
    """Build once, and hand out copies that the caller may change."""
    built = cache(build)
    return wraps(build)(lambda: deepcopy(built()))


@_step
def without_outliers() -> DataFrame:
    """`GrLivArea`가 4000을 넘는 네 채를 뺀 훈련 데이터입니다(1456 × 81)."""
    train = load("house_prices_train")
    return train[train["GrLivArea"] <= 4000]


@_step
def log_price() -> Series:
    """그 1456채의 타깃, `log1p(SalePrice)`입니다."""
    return without_outliers()["SalePrice"].transform(np.log1p)


@_step
def features() -> Tables:
    """`Id`와 타깃을 뺀 `(X_train, X_test)`입니다. 결측치는 그대로입니다(79열)."""
    return (
        without_outliers().drop(columns=["Id", "SalePrice"]),
        load("house_prices_test").drop(columns="Id"),
    )


@_step
def filled() -> Tables:
    """07b 강의를 마친 `(X_train, X_test)`입니다. 결측치와 `Utilities`가 없습니다(78열)."""
    train, test = (table.drop(columns="Utilities") for table in features())
    values = {
        **dict.fromkeys(NONE_COLUMNS, "None"),
        **dict.fromkeys(ZERO_COLUMNS, 0),
        **{column: train[column].mode()[0] for column in MODE_COLUMNS},
    }
    frontage = FrontageImputer().fit(train)
    return frontage.transform(train.fillna(values)), frontage.transform(test.fillna(values))


@_step
def label_coded() -> Tables:
    """`filled`의 순서형 22열을 `LabelEncoder`의 번호(알파벳순)로 바꾼 두 표입니다."""
    train, test = filled()
    for column in ORDINAL_COLUMNS:
        # A label that only the test rows have is numbered after those of the training rows.
        known = sorted(set(train[column]))
        labels = known + sorted(set(test[column]) - set(known))
        codes = {label: code for code, label in enumerate(labels)}
        train[column], test[column] = train[column].map(codes), test[column].map(codes)
    return train, test


@_step
def dummies() -> Tables:
    """`label_coded`를 따로따로 원-핫 인코딩한 두 표입니다(248열과 236열)."""
    train, test = (
        pd.get_dummies(table, columns=ONE_HOT_COLUMNS, dtype=int) for table in label_coded()
    )
    return train, test


@_step
def aligned() -> Tables:
    """테스트 데이터의 열을 훈련 데이터에 맞춘 두 표입니다(둘 다 248열)."""
    train, test = dummies()
    return train, test.reindex(columns=train.columns, fill_value=0)


@_step
def scaled() -> Tables:
    """`aligned`를 훈련 데이터 기준으로 표준화한, 08 강의에서 손으로 만든 두 표입니다."""
    train, test = aligned()
    scaler = StandardScaler().set_output(transform="pandas").fit(train)
    return scaler.transform(train), scaler.transform(test)


def make_preprocessor() -> Pipeline:
    """08 강의의 전처리 파이프라인을 `fit`하지 않은 상태로 돌려줍니다.

    Kaggle 파일의 열을 그대로 받습니다. `SalePrice`만 떼어 내면 되고, `Id`와 `Utilities`는
    있어도 쓰지 않습니다. 단계의 이름은 frontage, fill, encode, scale입니다.
    """
    # A fold can lack every pool, and its all-blank column must still come out.
    none = SimpleImputer(strategy="constant", fill_value="None", keep_empty_features=True)
    fill = ColumnTransformer(
        [
            ("none", none, list(NONE_COLUMNS)),
            ("zero", SimpleImputer(strategy="constant", fill_value=0), list(ZERO_COLUMNS)),
            ("mode", SimpleImputer(strategy="most_frequent"), list(MODE_COLUMNS)),
        ],
        remainder="passthrough",
        verbose_feature_names_out=False,
    ).set_output(transform="pandas")
    grades = OrdinalEncoder(categories=deepcopy(list(GRADE_ORDERS.values())))
    one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    encode = ColumnTransformer(
        [
            ("number", "passthrough", list(NUMBER_COLUMNS)),
            ("grade", grades, list(GRADE_ORDERS)),
            ("one_hot", one_hot, list(ONE_HOT_COLUMNS)),
        ],
        verbose_feature_names_out=False,
    )
    return Pipeline(
        [
            ("frontage", FrontageImputer()),
            ("fill", fill),
            ("encode", encode),
            ("scale", StandardScaler()),
        ]
    )
