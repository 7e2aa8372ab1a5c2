"""Lesson 06's diagrams."""

from collections.abc import Mapping

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.preprocessing import MinMaxScaler, RobustScaler, StandardScaler

from splitfirst.figures.rows import draw_cells, side_legend
from splitfirst.figures.slider import Slider
from splitfirst.figures.style import BLUE, GRAY, RED


def plot_code_orders(prices: pd.Series, orders: Mapping[str, Mapping[str, int]]) -> None:
    """`prices` by grade, once for each {title: {grade: code}}."""
    figure, axes = plt.subplots(1, len(orders), figsize=(8.4, 3.3), sharey=True)
    for ax, (title, codes), style, colour in zip(
        axes, orders.items(), ["s--", "o-"], [RED, BLUE], strict=True
    ):
        grades = sorted(prices.index, key=codes.__getitem__)
        places = [codes[grade] for grade in grades]
        ax.plot(places, prices[grades] / 10_000, style, color=colour)
        ax.set_xticks(places, [f"{codes[grade]} ({grade})" for grade in grades])
        ax.set(title=title, xlabel="주방 품질에 붙인 번호", ylim=(0, 35))
    axes[0].set_ylabel("가격의 중앙값 (만 달러)")
    figure.suptitle("번호의 순서가 뜻과 같아야 클수록 비싸다는 관계가 보입니다")
    plt.show()


def plot_one_hot(values: pd.Series) -> None:
    dummies = pd.get_dummies(values, dtype=int)
    _, ax = plt.subplots(figsize=(6.4, 2.7))
    width = dummies.shape[1]
    for y, (value, row) in enumerate(zip(values, dummies.to_numpy(), strict=True)):
        sides = ["훈련" if one else "" for one in row]
        draw_cells(ax, [value, *row], ["", *sides], y, [1 + int(row.argmax())])
    ax.axvline(1, color=GRAY, ls="--")
    ax.set_xticks(np.arange(width + 1) + 0.5, ["원래 열", *(f"{name}인가?" for name in dummies)])
    _as_grid(ax, width + 1, [f"{number}번 집" for number in values.index])
    ax.set_title("원-핫 인코딩: 행마다 한 칸만 1입니다")
    plt.show()


def plot_column_places(train: pd.Index, tests: Mapping[str, pd.Index]) -> None:
    """Which column stands at each place. Those unlike the training table's are outlined."""
    _, ax = plt.subplots(figsize=(7.2, 2.9))
    draw_cells(ax, list(train), ["훈련"] * len(train), 0)
    for y, columns in enumerate(tests.values(), start=1):
        wrong = np.flatnonzero(columns != train).tolist()
        draw_cells(ax, list(columns), ["테스트"] * len(columns), y, wrong)
    ax.set_xticks(np.arange(len(train)) + 0.5, [f"{n + 1}번째 열" for n in range(len(train))])
    _as_grid(ax, len(train), ["모델이 배운 열", *tests])
    ax.set_title("모델은 열을 자리로 읽습니다 (굵은 칸이 어긋난 자리)")
    side_legend(ax, ["훈련", "테스트"], alpha=0.3)
    plt.show()


def _as_grid(ax: Axes, width: int, rows: list[str]) -> None:
    ax.set(xlim=(0, width), ylim=(len(rows) - 0.5, -0.5))
    ax.set_yticks(range(len(rows)), rows)
    ax.tick_params(length=0, labeltop=True, labelbottom=False)
    ax.spines[:].set_visible(False)


def outlier_slider() -> Slider:
    return Slider(_draw_scalers, "가장 큰 값", [50, 70, 100, 150, 200, 300], 200, (7.2, 3.2))


def _draw_scalers(figure: Figure, largest: float) -> None:
    ax = figure.subplots()
    areas = np.array([[10], [20], [30], [40], [largest]])
    scalers = [StandardScaler(), MinMaxScaler(), RobustScaler()]
    scaled = np.array([scaler.fit_transform(areas).ravel() for scaler in scalers])
    rows = np.arange(len(scalers))
    ax.hlines(rows, -2, 14, color=GRAY, lw=0.6)
    ax.plot(scaled[:, :-1].ravel(), rows.repeat(4), "|", color=BLUE, ms=18, mew=1.6)
    ax.plot(scaled[:, -1], rows, "D", color=RED)
    ax.legend(ax.lines, ["10, 20, 30, 40", f"{largest:g}"], loc="upper right", framealpha=1)
    ax.set_yticks(rows, [type(scaler).__name__ for scaler in scalers])
    ax.set(xlim=(-2, 14), ylim=(2.5, -0.5), xlabel="스케일링한 값")
    ax.set_title("가장 큰 값이 커질 때 나머지 네 값은 어떻게 될까")


def plot_fold_errors(errors: Mapping[str, np.ndarray]) -> None:
    """One line a fold, so that a gap between scalers can be set against the folds' own spread."""
    table = pd.DataFrame(errors)
    _, ax = plt.subplots()
    lines = ax.plot(table.columns, table.to_numpy().T, "o-", color=GRAY, ms=4, lw=1)
    [mean] = ax.plot(table.columns, table.mean(), "D", color=BLUE, ms=8)
    ax.legend([lines[0], mean], ["폴드 하나", "폴드의 평균"])
    ax.set(title="어느 스케일러냐보다 하느냐 마느냐가 중요했습니다")
    ax.set(xlabel="스케일러", ylabel="KNN의 검증 MAE (달러)")
    ax.yaxis.set_major_formatter("{x:,.0f}")
    plt.show()
