"""Lesson 12a's figures."""

from collections.abc import Mapping

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.colors import ListedColormap
from pandas import DataFrame, Series

from splitfirst.figures.lesson12 import plot_group_means, plot_seconds
from splitfirst.figures.style import BLUE, GRAY, ORANGE, SKY

__all__ = [
    "plot_group_means",
    "plot_growth",
    "plot_leaders",
    "plot_matches",
    "plot_pooled_rate",
    "plot_seconds",
]


def plot_pooled_rate(shots: Series, goals: Series) -> None:
    """Each game's bar is as wide as the weight that the average gives it."""
    figure, axes = plt.subplots(1, 2, figsize=(8.0, 3.0), sharey=True)
    rates = goals / shots
    weights = {
        "비율의 평균": Series(1 / len(shots), shots.index),
        "합계의 비율": shots / shots.sum(),
    }
    for ax, (name, width) in zip(axes, weights.items(), strict=True):
        bars = ax.bar(width.cumsum() - width, rates, width, align="edge", color=[ORANGE, SKY])
        labels = [f"{goal}/{shot}" for goal, shot in zip(goals, shots, strict=True)]
        ax.bar_label(bars, labels, label_type="center")
        ax.axhline(rates @ width, color="black", ls="--")
        ax.set(title=f"{name}: {rates @ width:.2f}", xlabel="경기가 차지하는 비중", ylim=(0, 1.15))
    axes[0].set_ylabel("성공률")
    figure.suptitle("비율을 평균하면 두 번 던진 경기가 절반을 차지합니다")
    plt.show()


def _cells(ax: plt.Axes, texts: DataFrame, marked: DataFrame) -> None:
    ax.imshow(marked, cmap=ListedColormap(["#F2F2F2", SKY]), vmin=0, vmax=1, aspect="auto")
    for row, values in enumerate(texts.to_numpy()):
        for column, value in enumerate(values):
            ax.text(column, row, str(value), ha="center", va="center")
    ax.set_xticks(range(texts.shape[1]), texts.columns)
    ax.set_yticks(range(len(texts)), texts.index)
    ax.tick_params(length=0, labeltop=True, labelbottom=False)
    ax.spines[:].set_visible(False)


def plot_leaders(table: DataFrame) -> None:
    figure, (left, right) = plt.subplots(1, 2, figsize=(8.0, 2.7))
    _cells(left, table, table.eq(table.max(axis=1), axis=0))
    _cells(right, table, table == table.max())
    left.set_title("idxmax(axis=1): 행마다 열 이름 하나")
    right.set_title("idxmax(): 열마다 행 이름 하나")
    figure.suptitle("같은 표에서도 방향에 따라 묻는 것이 다릅니다")
    plt.show()


def plot_growth(before: Series, after: Series) -> None:
    figure, axes = plt.subplots(1, 2, figsize=(8.0, 2.9))
    measures = {"증가량 (상자)": after - before, "증가율 (%)": 100 * (after - before) / before}
    for ax, (name, values) in zip(axes, measures.items(), strict=True):
        colors = [BLUE if value == values.max() else GRAY for value in values]
        ax.bar_label(ax.bar(values.index, values, color=colors), fmt="%.0f")
        ax.axhline(0, color="black", lw=0.8)
        ax.set(xlabel="품목", ylabel=name, ymargin=0.15)
    figure.suptitle("가장 많이 늘어난 것과 가장 빨리 늘어난 것은 다릅니다")
    plt.show()


def plot_matches(texts: Series, searches: Mapping[str, Series]) -> None:
    _, ax = plt.subplots(figsize=(6.8, 2.5))
    found = pd.DataFrame(searches).set_axis(texts.fillna("(결측치)"))
    _cells(ax, found.fillna("NaN"), found.eq(True))
    ax.set_title('contains("spa")는 인자에 따라 다른 답을 냅니다')
    plt.show()
