"""Lesson 07's figures."""

from collections.abc import Mapping

import matplotlib.pyplot as plt
import numpy as np
from pandas import DataFrame, Series

from splitfirst.figures.style import GRAY, INK, RED, TEST, TRAIN


def plot_price_fence(train: DataFrame, fence: float) -> None:
    """The houses that a fence on the price alone calls outliers."""
    beyond = train["SalePrice"] > fence
    _, ax = plt.subplots(figsize=(7.2, 3.9))
    for rows, colour, marker, label in (
        (train[~beyond], TRAIN, "o", "경계 안의 집"),
        (train[beyond], RED, "x", "IQR 규칙이 고른 집"),
    ):
        ax.plot(rows["GrLivArea"], rows["SalePrice"], marker, ms=3, color=colour, label=label)
    ax.axhline(fence, color=INK, ls="--", label="가격의 위쪽 경계")
    ax.set(title="가격만 보는 규칙은 오른쪽 아래의 두 채를 놓칩니다")
    ax.set(xlabel="지상 생활 면적 GrLivArea (제곱피트)", ylabel="가격 SalePrice (달러)")
    ax.yaxis.set_major_formatter("{x:,.0f}")
    ax.legend(loc="upper left")
    plt.show()


def plot_pulls(usual: DataFrame, odd: Mapping[str, DataFrame]) -> None:
    """The line through `usual`, and through each {title: the same rows with one price changed}."""
    figure, axes = plt.subplots(1, len(odd), figsize=(8.4, 3.2), sharey=True)
    for ax, (title, rows) in zip(axes, odd.items(), strict=True):
        moved = rows["price"] != usual["price"]
        ax.plot("area", "price", "--", data=usual, color=GRAY, label="원래 직선")
        line = np.polyfit(rows["area"], rows["price"], 1)
        ax.plot(rows["area"], np.polyval(line, rows["area"]), color=INK, label="새 직선")
        ax.plot("area", "price", "o", data=rows[~moved], color=TRAIN, label="")
        ax.plot("area", "price", "X", data=rows[moved], color=RED, ms=10, label="싸게 팔린 집")
        ax.set(title=title, xlabel="면적")
    axes[0].set_ylabel("가격")
    axes[0].legend()
    figure.suptitle("똑같이 벗어나도 끝에 있는 집이 직선을 돌립니다")
    plt.show()


def plot_residuals(prices: Series, in_dollars: np.ndarray, in_logs: np.ndarray) -> None:
    """Each model's held-out residuals, in the unit that it was trained in."""
    figure, (left, right) = plt.subplots(1, 2, figsize=(8.4, 3.4))
    left.scatter(in_dollars / 10_000, (prices - in_dollars) / 10_000, s=6, alpha=0.35)
    left.set(title="가격을 배운 모델", xlabel="예측 (만 달러)", ylabel="잔차 (만 달러)")
    right.scatter(in_logs, np.log1p(prices) - in_logs, s=6, alpha=0.35)
    right.set(title="로그 가격을 배운 모델", xlabel="예측 (로그 가격)", ylabel="잔차 (로그 가격)")
    for ax in (left, right):
        ax.axhline(0, color=INK, lw=1)
    figure.suptitle("로그로 배우면 잔차의 폭이 훨씬 고르게 됩니다")
    plt.show()


def plot_outliers(train: DataFrame, test: DataFrame | None = None, limit: int = 4000) -> None:
    """The houses above `limit` by Id, and the fitted line with and without them.

    Only notebooks of the first release pass `test`, and their text speaks of its dotted line.
    """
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
    if test is not None:
        widest = test["GrLivArea"].max()
        ax.axvline(widest, color=TEST, ls=":", lw=2, label="테스트 데이터의 가장 넓은 집")
    ax.set(title="위의 두 채와 아래의 두 채가 직선을 서로 반대로 당깁니다", xlim=(0, 6400))
    ax.set(xlabel="지상 생활 면적 GrLivArea (제곱피트)", ylabel="가격 SalePrice (달러)")
    ax.yaxis.set_major_formatter("{x:,.0f}")
    ax.legend(loc="upper left")
    plt.show()


def plot_missing(train: DataFrame, test: DataFrame) -> None:
    """Each column's gaps on a log axis, where a single gap still shows.

    Notebooks of the first release call this. Lesson 07b draws the training rows alone.
    """
    counts = DataFrame({"train": train.isna().sum(), "test": test.isna().sum()})
    counts = counts[counts.sum(axis=1) > 0].sort_values(["train", "test"], ascending=False)
    counts = counts.where(counts > 0)
    _, ax = plt.subplots(figsize=(8.4, 4.2))
    ax.plot(counts["train"], "o", color=TRAIN, label="훈련 데이터")
    ax.plot(counts["test"], "x", color=TEST, mew=2, label="테스트 데이터")
    first = counts["train"].count() - 0.5
    ax.axvspan(first, len(counts) - 0.5, color=TEST, alpha=0.12, lw=0)
    ax.text((first + len(counts)) / 2, 15, "테스트 데이터에서만 비어 있는 열", ha="center")
    ax.set(
        title="결측치가 천 개를 넘는 열도, 한 개뿐인 열도 있습니다", xlim=(-1, len(counts) - 0.5)
    )
    ax.set(xlabel="열", ylabel="결측치의 수 (개, 로그 눈금)", yscale="log")
    ax.yaxis.set_major_formatter("{x:,.0f}")
    ax.tick_params(axis="x", rotation=90, labelsize=9)
    ax.grid(axis="x", alpha=0.25)
    ax.legend(loc="upper right")
    plt.show()
