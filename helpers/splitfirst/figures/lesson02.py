"""Lesson 02's diagrams."""

from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

from splitfirst.figures.rows import SIDES, side_legend
from splitfirst.figures.style import GRAY, INK, PURPLE, SKY, TEST, TRAIN


def plot_x_and_y(table: pd.DataFrame, identifier: str, target: str) -> None:
    _, ax = plt.subplots(figsize=(7.2, 2.9))
    features = table.drop(columns=[identifier, target])
    n_rows, width = features.shape
    blocks = (
        (table[[identifier]], 0.0, GRAY, "식별자\n쓰지 않습니다"),
        (features, 1.4, SKY, f"특성 X\n2차원 {features.shape}"),
        (table[[target]], width + 1.8, PURPLE, f"타깃 y\n1차원 ({n_rows},)"),
    )
    for block, left, colour, caption in blocks:
        _draw_table(ax, block, left, 0, colour)
        ax.text(left + block.shape[1] / 2, n_rows + 0.3, caption, ha="center", va="top")
    ax.set(xlim=(-0.3, width + 3.1), ylim=(n_rows + 1.8, -1))
    ax.set_title("열을 역할에 따라 가릅니다. 같은 줄은 같은 학생입니다")
    ax.axis("off")
    plt.show()


def plot_four_parts(parts: Sequence[pd.DataFrame | pd.Series]) -> None:
    """`parts` are train_test_split's four, in its order."""
    _, ax = plt.subplots(figsize=(8.0, 3.0))
    left = 0.0
    names = ("① X_train", "② X_test", "③ y_train", "④ y_test")
    for part, name, colour in zip(parts, names, (TRAIN, TEST) * 2, strict=True):
        table = pd.DataFrame(part)
        _draw_table(ax, table, left, 0, colour)
        ax.text(left + table.shape[1] / 2, -1.1, name, ha="center", fontsize=12)
        for row, label in enumerate(table.index):
            ax.text(left - 0.08, row + 0.5, label, ha="right", va="center", color="#666666")
        left += table.shape[1] + 0.7
    ax.set(xlim=(-0.4, left - 0.5), ylim=(len(parts[0]) + 0.1, -1.9))
    ax.set_title("X의 두 조각이 먼저, y의 두 조각이 나중입니다 (왼쪽 숫자는 인덱스)")
    ax.axis("off")
    side_legend(ax, ["훈련", "테스트"], alpha=0.3)
    plt.show()


def plot_species_by_row(species: pd.Series, n_train: int) -> None:
    _, ax = plt.subplots(figsize=(7.2, 2.7))
    rows = np.arange(len(species))
    for side, chosen, marker in (("훈련", rows < n_train, "o"), ("테스트", rows >= n_train, "^")):
        ax.scatter(rows[chosen], species[chosen], s=22, c=SIDES[side], marker=marker, label=side)
    ax.axvline(n_train - 0.5, color=INK, ls="--", lw=1)
    ax.set(
        title="섞지 않고 자르면 한 종이 통째로 테스트 쪽에 갑니다", xlabel="행 번호", ylabel="종"
    )
    ax.margins(y=0.25)
    ax.legend(loc="upper left")
    plt.show()


def plot_time_splits(values: pd.Series, test_days: Mapping[str, pd.Index]) -> None:
    figure, axes = plt.subplots(1, len(test_days), figsize=(8.4, 3.2), sharey=True)
    for ax, (title, days) in zip(axes, test_days.items(), strict=True):
        ax.plot(values.drop(days), ".", color=TRAIN, ms=4, label="훈련")
        ax.plot(values.loc[days], "^", color=TEST, ms=5, label="테스트")
        ax.set(title=title, xlabel="개업 후 날수 (일)")
    axes[0].set_ylabel("하루 손님 수 (명)")
    axes[0].legend()
    figure.suptitle("섞으면 사이 메우기가 되고, 섞지 않으면 앞날 맞히기가 됩니다")
    plt.show()


def plot_shares(plans: Mapping[str, Sequence[int]]) -> None:
    """`plans` is {label: (training, validation and test rows)}."""
    _, ax = plt.subplots(figsize=(7.2, 1.5 + 0.45 * len(plans)))
    sizes = np.array(list(plans.values()))
    for size, end, colour in zip(sizes.T, sizes.cumsum(axis=1).T, SIDES.values(), strict=True):
        bars = ax.barh(list(plans), size, left=end - size, color=to_rgba(colour, 0.5), ec="white")
        ax.bar_label(bars, size, label_type="center")
    ax.set(title="두 번째 test_size는 남은 행에 대한 비율입니다", xlabel="행 수")
    ax.set_ylabel("첫 번째, 두 번째\ntest_size")
    ax.invert_yaxis()
    side_legend(ax, list(SIDES), alpha=0.5)
    plt.show()


def _draw_table(ax: Axes, table: pd.DataFrame, left: float, top: float, colour: str) -> None:
    for x, (name, column) in enumerate(table.items()):
        ax.text(left + x + 0.5, top - 0.25, str(name), ha="center")
        for y, value in enumerate(column):
            ax.add_patch(Rectangle((left + x, top + y), 1, 1, fc=to_rgba(colour, 0.3), ec="white"))
            ax.text(left + x + 0.5, top + y + 0.5, str(value), ha="center", va="center")
