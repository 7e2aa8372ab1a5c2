"""Lesson 05's diagrams."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.colors import to_rgba

from splitfirst.figures.rows import draw_cells, plot_stripes, side_legend
from splitfirst.figures.style import GRAY, INK, LEAK, PURPLE, SKY, TEST, TRAIN

Folds = Iterable[tuple[Any, Any]]


def plot_folds(folds: Folds, title: str, xlabel: str = "행의 위치") -> None:
    """`folds` is what a splitter's `split` returns."""
    splits = {
        f"폴드 {number}": {"훈련": train, "검증": valid}
        for number, (train, valid) in enumerate(folds, start=1)
    }
    n_rows = 1 + max(max(rows) for split in splits.values() for rows in split.values())
    plot_stripes(splits, n_rows, title, xlabel)


def plot_fold_classes(labels: pd.Series, splitters: dict[str, Any]) -> None:
    """How many rows of each class the validation folds hold, one panel a splitter."""
    figure, axes = plt.subplots(1, len(splitters), figsize=(8.4, 3.4), sharey=True)
    for ax, (name, splitter) in zip(axes, splitters.items(), strict=True):
        counts = pd.DataFrame(
            [labels.iloc[valid].value_counts() for _, valid in splitter.split(labels, labels)],
            columns=labels.unique(),
        ).fillna(0)
        folds, bottom = [str(n + 1) for n in range(len(counts))], np.zeros(len(counts))
        looks = cycle([(SKY, ""), (PURPLE, "//"), (GRAY, "..")])
        for label, (colour, hatch) in zip(counts, looks, strict=False):
            ax.bar(folds, counts[label], bottom=bottom, fc=colour, hatch=hatch, label=label)
            bottom = bottom + counts[label].to_numpy()
        ax.set(title=name, xlabel="검증 폴드")
    axes[0].set_ylabel("펭귄의 수 (마리)")
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
    figure.suptitle("검증 폴드에 들어간 펭귄의 종")
    plt.show()


def plot_pipeline_paths() -> None:
    _, ax = plt.subplots(figsize=(7.2, 2.5))
    paths = (
        (TRAIN, ["pipe.fit\n(훈련 데이터)", "전처리\nfit_transform", "모델\nfit"]),
        (TEST, ["pipe.predict\n(새 데이터)", "전처리\ntransform", "모델\npredict"]),
    )
    for y, (colour, steps) in enumerate(paths):
        box = {"boxstyle": "round,pad=0.5", "fc": to_rgba(colour, 0.22), "ec": colour}
        for x, step in enumerate(steps):
            ax.text(x, y, step, ha="center", va="center", bbox=box, linespacing=1.5)
        for x in (0, 1):
            arrow = {"arrowstyle": "-|>", "color": INK}
            ax.annotate("", (x + 0.74, y), (x + 0.26, y), arrowprops=arrow)
    for x in (1, 2):
        arrow = {"arrowstyle": "-|>", "color": GRAY, "linestyle": ":"}
        ax.annotate("", (x, 0.7), (x, 0.3), arrowprops=arrow)
        ax.text(x + 0.04, 0.5, "배운 값", va="center")
    ax.set(title="파이프라인은 fit에서만 배웁니다", xlim=(-0.4, 2.4), ylim=(1.35, -0.35))
    ax.axis("off")
    plt.show()


def plot_fold_fills(values: pd.Series, folds: Folds, fills: Sequence[float]) -> None:
    _, ax = plt.subplots(figsize=(7.2, 2.9))
    gaps = np.flatnonzero(values.isna()).tolist()
    for y, ((_, valid), fill) in enumerate(zip(folds, fills, strict=True)):
        sides = ["검증" if x in valid else "훈련" for x in range(len(values))]
        draw_cells(ax, [f"{value:g}" for value in values.fillna(fill)], sides, y, gaps)
    ax.set(xlim=(0, len(values)), ylim=(len(fills) - 0.5, -0.5), xticks=[])
    ax.set_title("같은 결측치도 폴드마다 다른 값으로 채워집니다 (굵은 칸이 결측치였던 자리)")
    ax.set_yticks(range(len(fills)), [f"폴드 {y + 1}" for y in range(len(fills))])
    ax.tick_params(left=False)
    ax.spines[:].set_visible(False)
    side_legend(ax, ["훈련", "검증"], alpha=0.3)
    plt.show()


def plot_leak_by_width(
    widths: Sequence[int], leaky: Sequence[float], honest: Sequence[float]
) -> None:
    _, ax = plt.subplots()
    ax.axhline(0, color=GRAY, lw=1)
    ax.plot(widths, leaky, "s--", color=LEAK, label="교차 검증 전에 고름")
    ax.plot(widths, honest, "o-", color=TRAIN, label="파이프라인 안에서 고름")
    ax.set(xscale="log", xlabel="후보 열의 수 (개, 로그 눈금)", ylabel="교차 검증 R²의 평균")
    ax.set_title("후보가 많을수록 새는 쪽의 점수만 올라갑니다")
    ax.set_xticks(widths, [f"{width:,}" for width in widths])
    ax.minorticks_off()
    ax.legend()
    plt.show()
