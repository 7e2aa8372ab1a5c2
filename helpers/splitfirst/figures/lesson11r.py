"""The figures that unit 5's review asks about. Their models are fitted here, out of the learner's sight."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import cross_val_predict, cross_val_score, validation_curve
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from splitfirst.figures.style import BLUE, GRAY, INK, TRAIN, VALID

_RMSE = "neg_root_mean_squared_error"
_SHOWN_COLUMNS = [
    "JobLevel",
    "TotalWorkingYears",
    "YearsAtCompany",
    "YearsInCurrentRole",
    "Age",
    "NumCompaniesWorked",
    "DistanceFromHome",
]


def plot_errors_by_level(X: DataFrame, y: Series) -> None:
    errors = cross_val_predict(LinearRegression(), X, y) - y
    jitter = np.random.default_rng(0).uniform(-0.2, 0.2, len(X))
    _, ax = plt.subplots()
    ax.plot(X["JobLevel"] + jitter, errors, ".", color=BLUE, alpha=0.35, label="직원")
    ax.plot(errors.groupby(X["JobLevel"]).mean(), "D", color=INK, label="직급의 평균")
    ax.axhline(0, color=GRAY, ls="--")
    ax.set(title="직급별로 본 선형 회귀의 오차", xlabel="직급", ylabel="예측 − 실제 (로그 월급)")
    ax.legend(loc="lower right")
    plt.show()


def ridge_curves(staff: DataFrame, y: Series, n_rows: int) -> DataFrame:
    """A row for each alpha: the RMSE on the training and validation folds, and the baseline's."""
    X, y = pd.get_dummies(staff, dtype=int).head(n_rows), y.head(n_rows)
    alphas, model = np.logspace(-2, 5, 15), make_pipeline(StandardScaler(), Ridge())
    train, valid = validation_curve(
        model, X.to_numpy(), y, param_name="ridge__alpha", param_range=alphas, scoring=_RMSE
    )
    baseline = -cross_val_score(DummyRegressor(), X, y, scoring=_RMSE).mean()
    errors = {"train": -train.mean(axis=1), "valid": -valid.mean(axis=1), "baseline": baseline}
    return DataFrame(errors, index=alphas)


def plot_ridge_curves(staff: DataFrame, y: Series, n_rows: int) -> None:
    errors = ridge_curves(staff, y, n_rows)
    _, ax = plt.subplots()
    ax.plot(errors["train"], "o-", color=TRAIN, label="훈련 폴드")
    ax.plot(errors["valid"], "s--", color=VALID, label="검증 폴드")
    ax.plot(errors["baseline"], ":", color=GRAY, label="기준 모델")
    ax.set(title=f"직원 {n_rows}명으로 학습한 릿지", xscale="log")
    ax.set(xlabel="alpha (로그 스케일)", ylabel="RMSE (로그 월급)")
    ax.xaxis.set_major_formatter("{x:g}")
    ax.legend(loc="lower right")
    plt.show()


def kept_columns(staff: DataFrame, y: Series, n_rows: int) -> DataFrame:
    """A row for each batch of `n_rows`: whether a lasso on all the columns uses the shown ones."""
    X = pd.get_dummies(staff, dtype=int)
    model = make_pipeline(StandardScaler(), Lasso(alpha=0.03, max_iter=10_000))
    batches = [slice(first, first + n_rows) for first in range(0, len(X), n_rows)]
    is_kept = [model.fit(X.iloc[rows], y.iloc[rows])[-1].coef_ != 0 for rows in batches]
    return DataFrame(is_kept, range(1, len(batches) + 1), X.columns)[_SHOWN_COLUMNS]


def plot_kept_columns(staff: DataFrame, y: Series, n_rows: int) -> None:
    kept = kept_columns(staff, y, n_rows)
    batch, row = np.meshgrid(kept.index, range(kept.shape[1]), indexing="ij")
    is_kept = kept.to_numpy()
    figure, ax = plt.subplots(figsize=(7.2, 3.8))
    ax.plot(batch[is_kept], row[is_kept], "o", color=BLUE, ms=11, label="계수가 남음")
    ax.plot(batch[~is_kept], row[~is_kept], "x", color=GRAY, label="계수가 0")
    ax.set_yticks(range(kept.shape[1]), kept.columns)
    ax.set(title="묶음마다 라쏘가 남긴 열", xlabel=f"{n_rows}명씩의 묶음", xticks=kept.index)
    ax.set_ylim(kept.shape[1] - 0.5, -0.5)
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    plt.show()
