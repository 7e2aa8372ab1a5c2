"""Lesson 05b's diagrams."""

from collections.abc import Mapping
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from sklearn.base import clone

from splitfirst.figures.rows import draw_cells, side_legend
from splitfirst.figures.style import INK, LEAK, TEST, TRAIN


def plot_copies() -> None:
    """Rows A and E are the rare ones."""
    _, ax = plt.subplots(figsize=(7.2, 2.5))
    lines = {"복사한 뒤에 나눔": ("AABCEFG", "ADEE"), "나눈 뒤에 복사": ("AAABCFG", "DE")}
    for y, (train, valid) in enumerate(lines.values()):
        _draw_sides(ax, train, valid, y)
    _finish(ax, list(lines), 11, "불량품 A와 E를 세 벌로 (굵은 칸은 양쪽에 있는 부품)")


def plot_people_folds() -> None:
    _, ax = plt.subplots(figsize=(7.2, 2.5))
    lines = {
        "섞은 KFold": ("가가나나나다다라라", "가다라"),
        "GroupKFold": ("가가가나나나다다다", "라라라"),
    }
    for y, (train, valid) in enumerate(lines.values()):
        _draw_sides(ax, train, valid, y)
    _finish(ax, list(lines), 12, "세 번씩 온 네 사람의 한 폴드 (굵은 칸은 양쪽에 있는 사람)")


def plot_forecasts(
    days: pd.DataFrame, sales: pd.Series, n_past: int, models: Mapping[str, Any]
) -> None:
    """Each model learns the first `n_past` days and draws all of them."""
    _, ax = plt.subplots()
    day = np.ravel(days)
    ax.scatter(day[:n_past], sales.iloc[:n_past], s=9, color=TRAIN, label="지금 가진 날")
    ax.scatter(day[n_past:], sales.iloc[n_past:], s=9, color=TEST, label="앞으로 올 날")
    for (name, model), colour, dashes in zip(models.items(), (LEAK, INK), ("-", "--"), strict=True):
        fitted = clone(model).fit(days.iloc[:n_past], sales.iloc[:n_past])
        ax.plot(day, fitted.predict(days), dashes, color=colour, lw=1.3, label=name)
    ax.set(xlabel="날짜 (일)", ylabel="매출 (만 원)")
    ax.set_title("아는 날 사이에서는 비슷하던 두 모델이 앞날에서 갈립니다")
    ax.legend()
    plt.show()


def _draw_sides(ax: Axes, train: str, valid: str, y: int) -> None:
    """A letter is a row."""
    rows = list(train + valid)
    shared = [x for x, row in enumerate(rows) if row in train and row in valid]
    draw_cells(ax, rows, ["훈련"] * len(train) + ["검증"] * len(valid), y, shared)


def _finish(ax: Axes, labels: list[str], width: int, title: str) -> None:
    ax.set(xlim=(0, width), ylim=(len(labels) - 0.5, -0.5), xticks=[], title=title)
    ax.set_yticks(range(len(labels)), labels)
    ax.tick_params(left=False)
    ax.spines[:].set_visible(False)
    side_legend(ax, ["훈련", "검증"], alpha=0.3)
    plt.show()
