"""The House Prices model that lesson 11b arrives at.

It stands outside `exercises` because examples use it, and a graded notebook cannot import from there.
The lesson types `add_features` out and the capstone's solution the model; tests hold them equal.
"""

import numpy as np
from pandas import DataFrame
from sklearn.compose import ColumnTransformer, make_column_selector
from sklearn.ensemble import VotingRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, OneHotEncoder, StandardScaler
from sklearn.svm import SVR

from splitfirst.datasets import house_steps


def add_features(table: DataFrame) -> DataFrame:
    """면적 세 열을 더하고, 등급은 순위로, 치우친 열은 로그로 바꾼 새 표를 돌려줍니다."""
    table = table.copy()
    table["TotalSF"] = table["GrLivArea"] + table["TotalBsmtSF"].fillna(0)
    table["FinishedSF"] = table["GrLivArea"] + table["BsmtFinSF1"].fillna(0)
    table["QualitySF"] = table["OverallQual"] * table["TotalSF"]
    table["MSSubClass"] = table["MSSubClass"].astype(str)
    for column in ["ExterQual", "KitchenQual", "HeatingQC", "Functional"]:
        table[column] = table[column].map(_ranks(column))
    for column in ["BsmtQual", "GarageQual", "FireplaceQu"]:
        table[column] = table[column].map(_ranks(column)).fillna(0)
    skewed = ["LotFrontage", "LotArea", "GrLivArea", "1stFlrSF", "TotalSF", "MasVnrArea"]
    skewed += ["BsmtFinSF2", "WoodDeckSF", "OpenPorchSF", "EnclosedPorch", "ScreenPorch"]
    table[skewed] = np.log1p(table[skewed])
    return table


def _ranks(column: str) -> dict[str, int]:
    return {grade: rank for rank, grade in enumerate(house_steps.GRADE_ORDERS[column])}


def course_model() -> Pipeline:
    """종합 과제의 풀이를 학습하지 않은 상태로 돌려줍니다."""
    numbers = make_pipeline(
        SimpleImputer(strategy="median"), MinMaxScaler(clip=True), StandardScaler()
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
    return make_pipeline(FunctionTransformer(add_features), encode, blend)
