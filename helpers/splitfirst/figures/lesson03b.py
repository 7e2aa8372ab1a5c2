"""Lesson 03b's diagrams."""

from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

from splitfirst.figures.rows import draw_cells, side_legend
from splitfirst.figures.style import GRAY, INK, LEAK, SKY, TEST, TRAIN


def plot_marked_cells(table: pd.DataFrame, notes: Mapping[tuple[int, str], str]) -> None:
    """`notes` is {(row position, column): what is wrong there}, one to a row."""
    _, ax = plt.subplots(figsize=(8.0, 2.9))
    for x, (name, column) in enumerate(table.items()):
        ax.text(x + 0.5, -0.25, str(name), ha="center")
        for y, value in enumerate(column):
            note = notes.get((y, str(name)))
            colour = to_rgba(LEAK, 0.35) if note else to_rgba(GRAY, 0.15)
            ax.add_patch(Rectangle((x, y), 1, 1, fc=colour, ec="white"))
            ax.text(x + 0.5, y + 0.5, str(value), ha="center", va="center")
            if note:
                ax.text(table.shape[1] + 0.1, y + 0.5, f"← {note}", va="center")
    ax.set(xlim=(0, table.shape[1] + 2.4), ylim=(len(table), -1))
    ax.set_title("여섯 행에 든 다섯 가지 흠")
    ax.axis("off")
    plt.show()


def plot_spellings(before: pd.Series, after: pd.Series) -> None:
    figure, axes = plt.subplots(1, 2, figsize=(8.4, 3.8), sharex=True)
    for ax, (title, values) in zip(
        axes, (("받은 그대로", before), ("맞춘 뒤", after)), strict=True
    ):
        counts = values.value_counts().sort_index(
            key=lambda names: names.str.lower(), kind="stable"
        )
        # The quotes make a trailing space visible.
        bars = ax.barh([f"'{name}'" for name in counts.index], counts, color=SKY)
        ax.bar_label(bars, padding=3)
        ax.set(title=f"{title}: {len(counts)}가지", xlabel="행 수")
        ax.margins(x=0.15)
        ax.invert_yaxis()
    figure.suptitle("철자가 한 글자만 달라도 다른 범주로 셉니다")
    plt.show()


def plot_twins(train: Sequence[int], test: Sequence[int]) -> None:
    """Row numbers on two sides, with a line between the copies of one row."""
    _, ax = plt.subplots(figsize=(7.2, 2.5))
    for y, (numbers, side) in enumerate(((train, "훈련"), (test, "테스트"))):
        twins = [x for x, number in enumerate(numbers) if number in train and number in test]
        draw_cells(ax, numbers, [side] * len(numbers), 1.4 * y, twins)
    for x, number in enumerate(test):
        if number in train:
            ax.plot([list(train).index(number) + 0.5, x + 0.5], [0.3, 1.1], color=LEAK, lw=2)
    ax.set(xlim=(-0.1, len(train) + 0.1), ylim=(1.9, -0.5))
    ax.set_title("선으로 이은 테스트 행은 모델이 정답까지 본 행입니다")
    ax.axis("off")
    side_legend(ax, ["훈련", "테스트"], alpha=0.3)
    plt.show()


def plot_scores(scores: Mapping[str, Sequence[float]], baseline: float) -> None:
    """One dot a split."""
    _, ax = plt.subplots(figsize=(7.2, 2.6))
    for label, values in scores.items():
        ax.scatter(values, [label] * len(values), 60, TEST, ec=INK, lw=0.4, alpha=0.7)
    ax.axvline(baseline, color=INK, ls="--", lw=1, label="기준 모델")
    ax.set(title="중복이 만든 점수 (점 하나가 분할 한 번)", xlabel="테스트 정확도")
    ax.margins(y=0.5)
    ax.invert_yaxis()
    ax.legend(loc="lower right")
    plt.show()


def plot_cleaning_order() -> None:
    steps = (
        ("한 칸씩 고치기\n숫자, 결측 표시, 철자", SKY),
        ("중복 없애기\n한 대상에 한 행", SKY),
        ("나누기", GRAY),
        ("훈련 데이터에서 배우기\n채울 값, 경계, 타깃과의 관계", TRAIN),
    )
    _, ax = plt.subplots(figsize=(8.4, 1.7))
    for x, (text, colour) in zip((0.95, 3.0, 4.55, 6.6), steps, strict=True):
        box = {"boxstyle": "round,pad=0.6", "fc": to_rgba(colour, 0.25), "ec": colour}
        ax.text(x, 0, text, ha="center", va="center", bbox=box, linespacing=1.6)
    for x in (2.03, 3.94, 5.17):
        ax.text(x, 0, "→", ha="center", va="center", fontsize=14)
    ax.set(title="손질의 순서", xlim=(0, 7.9), ylim=(-1, 1))
    ax.axis("off")
    plt.show()
