"""Lesson 14b's diagrams, and a summary that reads the same on every day."""

import re
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from splitfirst.figures.slider import Slider
from splitfirst.figures.style import BLUE, GRAY, INK, ORANGE, RED

_CLOCK = re.compile(r"^(?:Date: +\w+, \d+ \S+ \d{4}|Time: +[\d:]{8})", re.MULTILINE)


def show_summary(model: Any) -> None:
    """`model.summary()`의 위쪽 두 표를 날짜와 시각만 빼고 출력합니다."""
    text = "\n".join(str(table) for table in model.summary().tables[:2])
    print(_CLOCK.sub(lambda found: " " * len(found[0]), text))


def plot_intervals(model: Any, unit: str) -> None:
    coefs, bounds = model.params.drop("Intercept"), model.conf_int()
    _, ax = plt.subplots(figsize=(6.4, 2.8))
    for name, coef in coefs.items():
        low, high = bounds.loc[name]
        colour, marker = (GRAY, "s") if low < 0 < high else (BLUE, "o")
        ax.errorbar(coef, name, xerr=high - coef, fmt=marker, color=colour, capsize=4)
    ax.axvline(0, color=INK, linestyle="--")
    ax.set(xlabel=f"계수와 95% 신뢰구간 ({unit})", ylabel="특성", ylim=(len(coefs) - 0.5, -0.5))
    ax.set_title("구간이 0에 걸친 계수는 유의하지 않습니다")
    plt.show()


def plot_codes(codes: pd.Series, mass: pd.Series, as_number: Any, as_category: Any) -> None:
    _, ax = plt.subplots()
    jitter = np.random.default_rng(0).uniform(-0.08, 0.08, len(codes))
    ax.scatter(codes + jitter, mass, s=8, color=GRAY, alpha=0.6)
    grid = pd.DataFrame({codes.name: sorted(codes.unique())})
    ax.plot(grid, as_number.predict(grid), "s--", color=RED, label="code")
    ax.plot(grid, as_category.predict(grid), "o", color=BLUE, markersize=10, label="C(code)")
    ax.set(xticks=grid[codes.name], xlabel="종 번호", ylabel="몸무게 (g)")
    ax.set_title("번호를 숫자로 읽으면 직선 하나로 세 종을 맞춰야 합니다")
    ax.legend(title="예측")
    plt.show()


def odds_slider() -> Slider:
    def draw(figure: Figure, coef: float) -> None:
        left, right = figure.subplots(1, 2)
        x = np.linspace(-3, 3, 61)
        odds = np.exp(coef * x)
        left.plot(x, odds / (1 + odds), "o-", color=BLUE, markevery=10)
        left.set(title="확률은 0과 1 사이에서 휩니다", xlabel="특성", ylabel="확률", ylim=(0, 1))
        bars = right.bar(x[::10], odds[::10], color=ORANGE)
        right.bar_label(bars, fmt="%.2f")
        title = f"오즈는 한 칸마다 {np.exp(coef):.2f}배가 됩니다"
        right.set(title=title, xlabel="특성", ylabel="오즈", ylim=(0, 22))

    return Slider(draw, "계수", [-1, -0.693, -0.3, 0, 0.3, 0.693, 1], 0.693, size=(8.0, 3.3))
