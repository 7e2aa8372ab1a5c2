"""Lesson 04's diagrams."""

import math
from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from splitfirst.figures.rows import draw_cells, side_legend
from splitfirst.figures.style import GRAY, INK, TEST, TRAIN


def plot_fills(train: Sequence[float], test: Sequence[float], fills: Mapping[str, tuple]) -> None:
    """`fills` is {label: (the training gap's value, the test gap's value)}."""
    _, ax = plt.subplots(figsize=(7.2, 3.1))
    values = [*train, *test]
    sides = ["훈련"] * len(train) + ["테스트"] * len(test)
    gaps = [x for x, value in enumerate(values) if math.isnan(value)]
    draw_cells(ax, ["?" if x in gaps else f"{v:g}" for x, v in enumerate(values)], sides, 0, gaps)
    for y, pair in enumerate(fills.values(), start=1):
        filled = [pair[sides[x] == "테스트"] if x in gaps else v for x, v in enumerate(values)]
        draw_cells(ax, [f"{value:g}" for value in filled], sides, y, gaps)
    ax.set(xlim=(0, len(values)), ylim=(len(fills) + 0.5, -0.5), xticks=[])
    ax.set_title("같은 결측치를 채우는 세 가지 방법 (굵은 칸이 결측치였던 자리)")
    ax.set_yticks(range(len(fills) + 1), ["채우기 전", *fills])
    ax.tick_params(left=False)
    ax.spines[:].set_visible(False)
    side_legend(ax, ["훈련", "테스트"], alpha=0.3)
    plt.show()


def plot_fit_and_transform() -> None:
    _, ax = plt.subplots(figsize=(7.2, 3.0))
    for y, side, colour in ((0.86, "훈련", TRAIN), (0.1, "테스트", TEST)):
        _box(ax, 0.13, y, f"{side} 데이터\n(결측치 있음)", colour)
        _box(ax, 0.87, y, f"{side} 데이터\n(결측치 없음)", colour)
        _arrow(ax, (0.24, y), (0.76, y))
        ax.text(0.58, y + (0.04 if y > 0.5 else -0.1), "transform", ha="center")
        _arrow(ax, (0.58, 0.48 + (0.12 if y > 0.5 else -0.12)), (0.58, y), dashed=True)
    _box(ax, 0.58, 0.48, "배운 값\nstatistics_", GRAY)
    _arrow(ax, (0.2, 0.73), (0.49, 0.5), colour=TRAIN)
    ax.text(0.31, 0.54, "fit", color=TRAIN, fontsize=13)
    ax.set(
        title="배운 값으로 들어가는 화살표는 훈련 데이터에서 오는 하나뿐입니다", ylim=(-0.05, 1.02)
    )
    ax.axis("off")
    plt.show()


def plot_work_order() -> None:
    steps = [
        ("① 열 정리\n(ID 삭제 등)", GRAY),
        ("② 인코딩\n(원-핫, 레이블)", GRAY),
        ("③ X와 y\n분리", GRAY),
        ("④ 훈련·테스트\n나누기", TEST),
        ("⑤ 대체와\n스케일링", TRAIN),
        ("⑥ 모델\n학습", TRAIN),
    ]
    _, ax = plt.subplots(figsize=(8.4, 1.9))
    for x, (text, colour) in enumerate(steps):
        _box(ax, x, 0.62, text, colour)
    for start, end, text, colour in (
        (-0.4, 2.4, "표 전체에 합니다", INK),
        (3.6, 5.4, "fit은 훈련 데이터에만 합니다", TRAIN),
    ):
        ax.plot([start, start, end, end], [0.33, 0.25, 0.25, 0.33], color=colour, lw=1.2)
        ax.text((start + end) / 2, 0.06, text, ha="center", color=colour)
    ax.set(title="시험에서 쓰는 작업 순서", xlim=(-0.55, 5.55), ylim=(0, 1))
    ax.axis("off")
    plt.show()


def _box(ax: Axes, x: float, y: float, text: str, colour: str) -> None:
    box = {"boxstyle": "round,pad=0.5", "fc": to_rgba(colour, 0.22), "ec": colour}
    ax.text(x, y, text, ha="center", va="center", bbox=box, linespacing=1.5)


def _arrow(ax: Axes, start: tuple, end: tuple, colour: str = INK, dashed: bool = False) -> None:
    style = {"arrowstyle": "-|>", "color": colour, "lw": 1.4, "ls": ":" if dashed else "-"}
    ax.annotate("", end, start, arrowprops=style)
