"""Lesson 07b's figures."""

import matplotlib.pyplot as plt
import numpy as np
from pandas import DataFrame, Series

from splitfirst.figures.style import GRAY, INK, RED, TRAIN


def plot_gap_map(train: DataFrame) -> None:
    """Which cells are missing, with like rows together so that columns that go together show."""
    gaps = train.isna()
    counts = gaps.sum()
    names = counts[counts > 0].sort_values(ascending=False, kind="stable").index.tolist()
    gaps = gaps[names].sort_values(["GarageType", "BsmtQual", *names], ascending=False)
    _, ax = plt.subplots(figsize=(8.4, 4.6))
    for y, name in enumerate(names):
        ax.vlines(np.flatnonzero(gaps[name]), y - 0.4, y + 0.4, color=TRAIN, lw=0.8)
    ax.set_yticks(range(len(names)), [f"{name} ({counts[name]:,})" for name in names], fontsize=9)
    ax.set(xlim=(-5, len(gaps)), ylim=(len(names) - 0.4, -0.6), ylabel="열 (결측치의 수)")
    ax.set(title="차고의 열끼리, 지하실의 열끼리 함께 빕니다")
    ax.set(xlabel="훈련 데이터의 집 (비는 열이 같은 집끼리 모음, 칠한 곳이 결측치)")
    plt.show()


def plot_zero_years(years: Series, log_prices: Series) -> None:
    """The line through the known years, and the one that the zeros drag flat."""
    known, filled = years.notna(), years.fillna(0)
    _, ax = plt.subplots(figsize=(7.2, 3.5))
    ax.plot(filled[known], log_prices[known], "o", ms=2, color=TRAIN, label="차고가 있는 집")
    ax.plot(filled[~known], log_prices[~known], "x", ms=4, color=RED, label="0으로 채운 집")
    for x, style, colour, label in (
        (years[known], "-", INK, "차고가 있는 집으로 그은 직선"),
        (filled, "--", GRAY, "0까지 넣고 그은 직선"),
    ):
        ends = [x.min(), x.max()]
        line = np.polyfit(x, log_prices[x.index], 1)
        ax.plot(ends, np.polyval(line, ends), style, color=colour, lw=2, label=label)
    ax.set(title="선형 모델은 0을 2천 년 전에 지은 차고로 읽습니다")
    ax.set(xlabel="차고를 지은 해 GarageYrBlt", ylabel="log1p(가격)")
    ax.legend(loc="upper center", ncols=2)
    plt.show()


def plot_fill_errors(errors: DataFrame) -> None:
    """A row of `errors` is one split, and a column one way of grouping."""
    _, ax = plt.subplots()
    lines = ax.plot(errors.columns, errors.to_numpy().T, "o-", color=GRAY, ms=3, lw=0.8)
    [mean] = ax.plot(errors.columns, errors.mean(), "D", color=TRAIN, ms=8)
    ax.legend([lines[0], mean], ["한 번 나눈 결과", "평균"])
    ax.set(title="어느 열로 묶느냐에 따라 채운 값의 오차가 다릅니다")
    ax.set(xlabel="중앙값을 구할 때 묶은 열", ylabel="가려 놓은 값과의 MAE (피트)")
    plt.show()
