"""Lesson 11b's picture of two models' errors."""

import matplotlib.pyplot as plt
from pandas import Series

from splitfirst.figures.style import BLUE, GRAY, ORANGE


def plot_shared_errors(lasso_gaps: Series, svr_gaps: Series) -> None:
    _, ax = plt.subplots(figsize=(5.6, 4.6))
    cancels = lasso_gaps * svr_gaps < 0
    for rows, label, colour, marker in (
        (~cancels, "같은 쪽으로 틀린 집", BLUE, "o"),
        (cancels, "반대쪽으로 틀린 집", ORANGE, "x"),
    ):
        label += f" ({rows.mean():.0%})"
        ax.scatter(
            lasso_gaps[rows], svr_gaps[rows], 12, colour, marker=marker, alpha=0.5, label=label
        )
    ax.axhline(0, color=GRAY, lw=0.8)
    ax.axvline(0, color=GRAY, lw=0.8)
    ax.set(title="두 모델은 대개 같은 쪽으로 틀립니다", aspect="equal")
    ax.set(xlabel="라쏘의 오차 (로그 가격)", ylabel="SVR의 오차 (로그 가격)")
    ax.legend(loc="upper left")
    plt.show()
