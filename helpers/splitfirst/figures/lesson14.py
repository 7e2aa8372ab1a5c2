"""Lesson 14's diagrams."""

from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.figure import Figure
from scipy import stats

from splitfirst.figures.slider import Slider
from splitfirst.figures.style import BLUE, GRAY, INK, ORANGE, RED


def tail_slider(t_stat: float, dof: int) -> Slider:
    def draw(figure: Figure, t: float) -> None:
        ax, x = figure.add_subplot(), np.linspace(-6, 6, 601)
        density = stats.t.pdf(x, dof)
        ax.plot(x, density, color=BLUE, label=f"귀무가설이 참일 때의 t (자유도 {dof})")
        ax.fill_between(x, density, where=abs(x) >= abs(t), color=ORANGE, label="더 극단적인 경우")
        ax.axvline(t, ymax=0.7, color=INK, linestyle="--", label=f"관측한 t = {t:g}")
        title = f"양쪽 꼬리의 넓이가 유의확률입니다: {2 * stats.t.sf(abs(t), dof):.3f}"
        ax.set(title=title, xlabel="검정통계량 t", ylabel="확률 밀도", ylim=(0, 0.55))
        ax.legend(loc="upper right")

    start = round(t_stat, 1)
    return Slider(draw, "t", sorted({start, *np.arange(-5, 0.1, 0.5)}), start, size=(6.4, 3.6))


def plot_mean_intervals(
    intervals: Mapping[str, tuple[float, float]], mean: float, claimed: float
) -> None:
    """`intervals` is {alternative: (low, high)}. An open end is drawn as an arrow."""
    _, ax = plt.subplots(figsize=(6.4, 2.4))
    reach = 2 * abs(claimed - mean)
    for row, interval in enumerate(intervals.values()):
        ends = np.clip(interval, mean - reach, mean + reach)
        ax.plot(ends, [row, row], color=BLUE, lw=2.5)
        for end, drawn, arrow in zip(interval, ends, "<>", strict=True):
            ax.plot(drawn, row, "|" if np.isfinite(end) else arrow, color=BLUE, ms=11, mew=2)
    ax.plot([mean] * len(intervals), range(len(intervals)), "o", color=INK, label="표본 평균")
    ax.axvline(claimed, color=RED, linestyle="--", label="기준값")
    ax.set_yticks(range(len(intervals)), list(intervals))
    ax.set(title="단측 구간은 한쪽을 열어 두는 대신 다른 쪽 끝이 가깝습니다")
    ax.set(xlabel="모평균 (g)", ylabel="alternative", ylim=(len(intervals) - 0.5, -0.5))
    ax.legend(loc="upper left")
    plt.show()


def plot_pairs(before: Sequence[float], after: Sequence[float]) -> None:
    figure, axes = plt.subplots(1, 2, figsize=(8.0, 3.4), sharey=True)
    axes[1].plot([0, 1], [before, after], color=GRAY)
    for ax, title in zip(axes, ["짝을 모를 때", "같은 사람끼리 이었을 때"], strict=True):
        ax.plot(np.zeros(len(before)), before, "o", color=BLUE)
        ax.plot(np.ones(len(after)), after, "s", color=RED)
        ax.set(title=title, xlim=(-0.5, 1.5), xlabel="측정 시점")
        ax.set_xticks([0, 1], ["운동 전", "운동 후"])
    axes[0].set_ylabel("몸무게 (kg)")
    figure.suptitle("두 무리는 겹쳐 보이지만 선은 모두 내려갑니다")
    plt.show()
