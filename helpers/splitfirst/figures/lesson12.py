"""Lesson 12's figures, and two of 12a's that released notebooks import from here."""

from collections.abc import Mapping

import matplotlib.pyplot as plt
import numpy as np
from pandas import DataFrame, Series, isna

from splitfirst.figures.style import BLUE, GRAY, INK, ORANGE, RED, SKY


def plot_joins(left: DataFrame, right: DataFrame, key: str) -> None:
    """One block for each row that a kind of merge keeps."""
    figure, axes = plt.subplots(1, 3, figsize=(8.4, 2.9), sharey=True)
    styles = {
        "both": {"label": "양쪽에 있음", "fc": BLUE},
        "left_only": {"label": "왼쪽에만 있음", "fc": ORANGE, "hatch": "//"},
        "right_only": {"label": "오른쪽에만 있음", "fc": "white", "hatch": ".."},
    }
    keys = sorted({*left[key], *right[key]})
    for ax, how in zip(axes, ["inner", "left", "outer"], strict=True):
        merged = left.merge(right, on=key, how=how, indicator=True)
        for side, style in styles.items():
            counts = merged.loc[merged["_merge"] == side, key].value_counts()
            ax.bar(keys, counts.reindex(keys, fill_value=0), ec=INK, lw=0.6, **style)
        ax.set(title=f'how="{how}": {len(merged)}행', xlabel=f"{key}의 값", yticks=range(4))
    axes[0].set_ylabel("남은 행의 수 (행)")
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside right center")
    figure.suptitle("how는 짝이 없는 행을 어떻게 할지 정합니다")
    plt.show()


def plot_bounds(values: Series, bound: int) -> None:
    _, ax = plt.subplots(figsize=(6.4, 2.8))
    masks = {
        f"{bound} 미만  <": values < bound,
        f"{bound} 이하  <=": values <= bound,
        f"{bound} 초과  >": values > bound,
        f"{bound} 이상  >=": values >= bound,
    }
    # Equal values stand side by side, so that every row can be counted.
    equal = values.groupby(values)
    places = values + 0.24 * (equal.cumcount() - (equal.transform("size") - 1) / 2)
    for row, mask in enumerate(masks.values()):
        [kept] = ax.plot(places[mask], [row] * mask.sum(), "o", color=BLUE, ms=8)
        [left] = ax.plot(places[~mask], [row] * (~mask).sum(), "x", color=GRAY)
    ax.axvspan(bound - 0.3, bound + 0.3, color=ORANGE, alpha=0.2, lw=0)
    ax.set_yticks(range(4), list(masks))
    ax.set(title="경곗값과 같은 행에서 답이 갈립니다", xlabel="숙박 일수 (박)", ylabel="조건")
    ax.margins(y=0.15)
    ax.legend([kept, left], ["남는 행", "빠지는 행"], loc="center left", bbox_to_anchor=(1, 0.5))
    plt.show()


def plot_ddof_gap() -> None:
    _, ax = plt.subplots(figsize=(6.4, 3.0))
    sizes = np.array([4, 10, 30, 100, 300, 1000])
    gaps = 100 * (np.sqrt(sizes / (sizes - 1)) - 1)
    ax.bar_label(ax.bar([f"{size:,}" for size in sizes], gaps, color=BLUE), fmt="%.2f%%")
    ax.set(title="표본 표준편차는 모표준편차보다 얼마나 큰가", xlabel="행의 수 (행)")
    ax.set(ylabel="차이 (%)", ymargin=0.15)
    plt.show()


def plot_fences(prices: Series, fences: Mapping[str, float]) -> None:
    _, ax = plt.subplots()
    ax.hist(prices, bins=range(0, 441, 10), color=SKY)
    for (name, fence), color, dashes in zip(fences.items(), [INK, RED], ["-", "--"], strict=True):
        ax.axvline(fence, color=color, ls=dashes, label=name)
    ax.set(title="기준이 다르면 이상치도 다릅니다", xlabel="1박 요금 (유로)", ylabel="예약 수 (건)")
    ax.legend(loc="upper right", framealpha=1)
    plt.show()


def plot_shift(table: DataFrame, shifted: Series) -> None:
    """The table as it was read, with an arrow from each stray value to its own column."""
    _, ax = plt.subplots(figsize=(6.4, 2.6))
    for column, name in enumerate(table.columns):
        ax.text(column, -1, name, ha="center", va="center", color=BLUE)
        for row, value in enumerate(table[name]):
            ax.text(column, row, "NaN" if isna(value) else str(value), ha="center", va="center")
    for row in np.flatnonzero(shifted).tolist():
        ax.axhspan(row - 0.45, row + 0.45, color=ORANGE, alpha=0.25, lw=0)
        for column in range(1, table.shape[1] - 1):
            arrow = {"arrowstyle": "->", "color": RED}
            ax.annotate("", (column + 0.75, row), (column + 0.25, row), arrowprops=arrow)
    ax.axhline(-0.5, color=GRAY, lw=0.8)
    ax.set(xlim=(-0.5, table.shape[1] - 0.5), ylim=(len(table) - 0.5, -1.5))
    ax.set_title("값 하나가 빠지면 그 뒤의 값이 모두 남의 열에 들어갑니다")
    ax.set_axis_off()
    plt.show()


def plot_ranks(values: Series) -> None:
    figure, axes = plt.subplots(1, 3, figsize=(8.4, 2.7), sharey=True)
    ordered = values.sort_values(ascending=False)
    for ax, method in zip(axes, ["average", "min", "dense"], strict=True):
        ranks = ordered.rank(method=method, ascending=False)
        colors = [BLUE if rank <= 4 else GRAY for rank in ranks]
        bars = ax.bar(range(len(ordered)), ordered, color=colors)
        ax.bar_label(bars, [f"{rank:g}위" for rank in ranks], fontsize=9)
        ax.set(title=f'"{method}": 4위 이내 {(ranks <= 4).sum()}건', xticks=[], ymargin=0.2)
        ax.set_xlabel("숙박이 긴 예약부터")
    axes[0].set_ylabel("숙박 일수 (박)")
    figure.suptitle("동점 뒤의 순위는 method에 따라 다릅니다")
    plt.show()


def plot_group_means(table: DataFrame, key: str, column: str) -> None:
    figure, (left, right) = plt.subplots(1, 2, figsize=(8.0, 3.0), sharey=True, width_ratios=[1, 2])
    groups = table.groupby(key)[column]
    means, repeated = groups.mean(), groups.transform("mean")
    colors = dict(zip(means.index, [BLUE, ORANGE, GRAY], strict=True))
    left.bar_label(left.bar(means.index, means, color=list(colors.values())))
    names = [f"{row} ({group})" for row, group in table[key].items()]
    right.bar_label(right.bar(names, repeated, color=list(table[key].map(colors))))
    left.set(
        title="mean(): 그룹마다 하나", xlabel="여행사", ylabel="평균 요금 (유로)", ymargin=0.15
    )
    right.set(title='transform("mean"): 행마다 하나', xlabel="행의 인덱스 (여행사)", ymargin=0.15)
    figure.suptitle("같은 평균을 어떤 모양으로 받을까")
    plt.show()


def plot_seconds() -> None:
    _, ax = plt.subplots(figsize=(6.4, 3.2))
    hours = np.arange(0, 72, 0.1)
    ax.plot(hours, hours * 60, color=BLUE, label="dt.total_seconds() / 60")
    ax.plot(hours, hours % 24 * 60, "--", color=RED, label="dt.seconds / 60")
    ax.set(title="seconds는 하루마다 0으로 돌아갑니다", xlabel="실제로 머문 시간 (시간)")
    ax.set(ylabel="계산한 값 (분)", xticks=range(0, 73, 12))
    ax.legend()
    plt.show()
