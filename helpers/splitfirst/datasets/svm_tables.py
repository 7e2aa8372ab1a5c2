"""The ready tables of lesson 01, which comes before splitting and scaling."""

from typing import Any

import numpy as np
from pandas import DataFrame, Series
from sklearn.datasets import make_circles
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

from splitfirst.datasets import load

BILL = ["bill_length_mm", "bill_depth_mm"]
MEASUREMENTS = [*BILL, "flipper_length_mm", "body_mass_g"]


def two_species(columns: list[str] = BILL) -> tuple[DataFrame, Series]:
    """아델리펭귄과 턱끈펭귄 219마리의 표준화한 측정값과 종을 돌려줍니다."""
    penguins = load("penguins").dropna(subset=MEASUREMENTS).query("species != 'Gentoo'")
    return fitted_scaler(penguins[columns]).transform(penguins[columns]), penguins["species"]


def noisy_rings() -> list[np.ndarray]:
    """지어낸 고리 모양의 점을 훈련 특성, 검증 특성, 훈련 타깃, 검증 타깃의 순서로 돌려줍니다."""
    X, y = make_circles(400, noise=0.25, factor=0.35, random_state=0)
    return train_test_split(X, y, train_size=81, random_state=0, stratify=y)


def raw_sides(target: str, columns: list[str] = MEASUREMENTS, seed: int = 0) -> list[Any]:
    """펭귄을 반으로 나누어 훈련 특성, 검증 특성, 훈련 타깃, 검증 타깃의 순서로 돌려줍니다."""
    penguins = load("penguins").dropna(subset=[*columns, target])
    y = penguins[target]
    return train_test_split(penguins[columns], y, test_size=0.5, random_state=seed, stratify=y)


def scaled_sides(target: str, columns: list[str] = MEASUREMENTS, seed: int = 0) -> list[Any]:
    """`raw_sides`와 같되, 특성을 훈련 데이터의 스케일로 표준화해서 돌려줍니다."""
    X_train, X_valid, *targets = raw_sides(target, columns, seed)
    scaler = fitted_scaler(X_train)
    return [scaler.transform(X_train), scaler.transform(X_valid), *targets]


def fitted_scaler(X_train: DataFrame) -> StandardScaler:
    """`X_train`에서 스케일을 배운 스케일러를 돌려줍니다. `transform`의 결과는 DataFrame입니다."""
    return StandardScaler().set_output(transform="pandas").fit(X_train)
