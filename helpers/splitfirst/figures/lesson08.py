"""Lesson 08's figures."""

from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import to_rgba
from matplotlib.ticker import LogLocator
from pandas import DataFrame, Series

from splitfirst.figures.style import GRAY, INK, RED, TEST, TRAIN


def plot_grade_orders(grades: Series, prices: Series, order: Sequence[str]) -> None:
    """The median price of each grade, numbered by alphabet and by meaning."""
    medians = prices.groupby(grades).median() / 10_000
    _, axes = plt.subplots(1, 2, figsize=(8.4, 3.2), sharey=True)
    for ax, labels, title, colour, style in (
        (axes[0], sorted(order), "알파벳순 번호", RED, "s--"),
        (axes[1], order, "등급순 번호", TRAIN, "o-"),
    ):
        ticks = [f"{code}\n{label}" for code, label in enumerate(labels)]
        ax.plot(ticks, medians[list(labels)], style, color=colour)
        ax.set(title=title, xlabel=f"{grades.name}의 번호와 등급")
    axes[0].set_ylabel("가격의 중앙값 (만 달러)")
    plt.suptitle("번호를 등급순으로 매겨야 가격이 한 방향으로 움직입니다")
    plt.show()


def plot_column_places(train: Sequence[str], test: Sequence[str]) -> None:
    """How far each training column has moved in the test table. Added columns go off the scale."""
    shifts = np.array([list(test).index(name) - place for place, name in enumerate(train)])
    places, far = np.arange(len(shifts)), shifts > 0
    _, ax = plt.subplots(figsize=(7.2, 3.4))
    ax.plot(places[shifts == 0], shifts[shifts == 0], "o", ms=3, color=TRAIN, label="제자리인 열")
    ax.plot(places[shifts < 0], shifts[shifts < 0], "x", ms=4, color=RED, label="앞으로 밀린 열")
    ax.plot(places[far], np.full(far.sum(), 2), "^", color=TEST, label="맨 뒤에 새로 붙인 열")
    ax.set(title="열 하나가 빠질 때마다 그 뒤의 열이 모두 한 칸씩 밀립니다")
    ax.set(xlabel="훈련 데이터에서의 자리 (번째 열)", ylabel="테스트 데이터에서 밀린 거리 (칸)")
    ax.set_yticks([-12, -8, -4, 0, 2], ["−12", "−8", "−4", "0", "맨 뒤"])
    ax.legend(loc="lower left")
    plt.show()


def plot_two_predictions(right: np.ndarray, wrong: np.ndarray) -> None:
    """Log predictions for the same houses, drawn in dollars."""
    _, ax = plt.subplots(figsize=(6.4, 3.9))
    right, wrong = np.expm1(right), np.expm1(wrong)
    ax.scatter(right, wrong, s=8, color=RED, alpha=0.4, label="집 한 채")
    ends = [right.min(), right.max()]
    ax.plot(ends, ends, "--", color=INK, label="두 예측이 같다면")
    ax.set(title="같은 집, 같은 모델인데 열의 순서가 가격을 바꿉니다", xscale="log", yscale="log")
    ax.set(
        xlabel="순서를 맞춘 예측 (달러, 로그 눈금)", ylabel="순서가 어긋난 예측 (달러, 로그 눈금)"
    )
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axis.set_major_formatter("{x:,.0f}")
        axis.set_minor_formatter("")
    ax.legend()
    plt.show()


def plot_spreads(before: DataFrame, after: DataFrame) -> None:
    _, ax = plt.subplots(figsize=(7.2, 3.3))
    ax.plot(before.std().to_numpy(), "x", ms=4, color=GRAY, label="표준화 전")
    ax.plot(after.std().to_numpy(), "o", ms=2.5, color=TRAIN, label="표준화 후")
    ax.set(title="제각각이던 열의 스케일이 하나로 맞춰집니다", yscale="log")
    ax.set(xlabel="훈련 데이터에서의 자리 (번째 열)", ylabel="표준편차 (로그 눈금)")
    ax.yaxis.set_major_formatter("{x:,g}")
    ax.legend()
    plt.show()


def plot_objects(memories: Mapping[str, str]) -> None:
    """One class above the objects made from it: {an object's name: what it holds}."""
    _, ax = plt.subplots(figsize=(7.2, 2.9))

    def box(x: float, y: float, text: str, colour: str) -> None:
        style = {"boxstyle": "round,pad=0.6", "fc": to_rgba(colour, 0.2), "ec": colour}
        ax.text(x, y, text, ha="center", va="center", bbox=style)

    middle = (len(memories) - 1) / 2
    box(middle, 1, "클래스 (설계도)\nlearn과 apply의 코드", GRAY)
    for x, (name, memory) in enumerate(memories.items()):
        box(x, 0, f"객체 {name}\n{memory}", TRAIN)
        ax.annotate("", (x, 0.3), (middle, 0.7), arrowprops={"arrowstyle": "-|>"})
    ax.set(title="코드는 클래스에 하나, 기억은 객체마다 따로 있습니다")
    ax.set(xlim=(-0.6, len(memories) - 0.4), ylim=(-0.4, 1.4))
    ax.axis("off")
    plt.show()


def plot_steps(fill_all: bool = False) -> None:
    """The pipeline from left to right, with each ColumnTransformer's branches stacked.

    Without `fill_all` it is that of `make_preprocessor`, which the first release's lesson built.
    """
    if fill_all:
        other_fills, left_over = ["다른 범주형: 최빈값", "다른 수치형: 중앙값"], []
    else:
        other_fills, left_over = ["7열: 최빈값", "나머지: 그대로"], ["나머지: 버림"]
    steps = {
        "frontage": ["LotFrontage\n동네별 중앙값"],
        "fill": ['15열: "None"', "10열: 0", *other_fills],
        "encode": ["33열: 숫자 그대로", "20열: 등급 번호", "25열: 원-핫", *left_over],
        "scale": ["248열 모두\n표준화"],
    }
    _, ax = plt.subplots(figsize=(8.4, 3.0))
    for x, (name, branches) in enumerate(steps.items()):
        ax.text(x, 2.25, name, ha="center", fontsize=12)
        for row, text in enumerate(branches):
            colour = GRAY if text.startswith("나머지") else TRAIN
            box = {"boxstyle": "round,pad=0.45", "fc": to_rgba(colour, 0.2), "ec": colour}
            ax.text(x, (len(branches) - 1) / 2 - row, text, ha="center", va="center", bbox=box)
        if x:
            ax.annotate("", (x - 0.38, 0), (x - 0.62, 0), arrowprops={"arrowstyle": "-|>"})
    ax.set(title="단계는 옆으로 이어지고, 한 단계 안의 갈래는 열을 나누어 맡습니다")
    ax.set(xlim=(-0.5, 3.5), ylim=(-2.1, 3))
    ax.axis("off")
    plt.show()
