"""Lesson 07's figures."""

import matplotlib.pyplot as plt
import numpy as np
from pandas import DataFrame

from splitfirst.figures.style import GRAY, INK, RED, TEST, TRAIN


def plot_outliers(train: DataFrame, test: DataFrame, limit: int) -> None:
    """The houses above `limit` by Id, and the fitted line with and without them."""
    large = train["GrLivArea"] > limit
    _, ax = plt.subplots(figsize=(7.2, 4.2))
    ax.scatter("GrLivArea", "SalePrice", data=train[~large], s=8, color=TRAIN, alpha=0.3, label="")
    ax.scatter(
        "GrLivArea", "SalePrice", data=train[large], s=60, marker="X", color=RED, label="뺀 집"
    )
    for house in train[large].itertuples():
        side = -1 if house.Id % 2 == 0 else 1  # two of them stand almost on the same spot
        ax.annotate(
            f"Id {house.Id}",
            (house.GrLivArea, house.SalePrice),
            (7 * side, -3),
            textcoords="offset points",
            ha="right" if side < 0 else "left",
        )
    ends = np.array([300, 5800])
    for rows, style, colour, label in (
        (train, "--", GRAY, "모든 집으로 그은 직선"),
        (train[~large], "-", INK, "네 채를 빼고 그은 직선"),
    ):
        line = np.polyfit(rows["GrLivArea"], rows["SalePrice"], 1)
        ax.plot(ends, np.polyval(line, ends), style, color=colour, label=label)
    widest = test["GrLivArea"].max()
    ax.axvline(widest, color=TEST, ls=":", lw=2, label="테스트 데이터의 가장 넓은 집")
    ax.set(title="훈련 데이터에서는 뺄 수 있어도 테스트 데이터에는 남습니다", xlim=(0, 6400))
    ax.set(xlabel="지상 생활 면적 GrLivArea (제곱피트)", ylabel="가격 SalePrice (달러)")
    ax.yaxis.set_major_formatter("{x:,.0f}")
    ax.legend(loc="upper left")
    plt.show()


def plot_missing(train: DataFrame, test: DataFrame) -> None:
    """Each column's gaps on a log axis, where a single gap still shows."""
    counts = DataFrame({"train": train.isna().sum(), "test": test.isna().sum()})
    counts = counts[counts.sum(axis=1) > 0].sort_values(["train", "test"], ascending=False)
    counts = counts.where(counts > 0)
    _, ax = plt.subplots(figsize=(8.4, 4.2))
    ax.plot(counts["train"], "o", color=TRAIN, label="훈련 데이터")
    ax.plot(counts["test"], "x", color=TEST, mew=2, label="테스트 데이터")
    first = counts["train"].count() - 0.5
    ax.axvspan(first, len(counts) - 0.5, color=TEST, alpha=0.12, lw=0)
    ax.text((first + len(counts)) / 2, 15, "테스트 데이터에서만 비어 있는 열", ha="center")
    ax.set(title="빈칸이 천 개를 넘는 열도, 한 개뿐인 열도 있습니다", xlim=(-1, len(counts) - 0.5))
    ax.set(xlabel="열", ylabel="빈칸의 수 (개, 로그 눈금)", yscale="log")
    ax.yaxis.set_major_formatter("{x:,.0f}")
    ax.tick_params(axis="x", rotation=90, labelsize=9)
    ax.grid(axis="x", alpha=0.25)
    ax.legend(loc="upper right")
    plt.show()
