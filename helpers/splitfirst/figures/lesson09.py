"""Lesson 09's figures."""

import matplotlib.pyplot as plt
import numpy as np
from pandas import DataFrame, Index, Series

from splitfirst.figures.style import GRAY, INK, RED, TRAIN, VALID


def plot_price_map(
    longitude: Series, latitude: Series, prices: Series, centre: tuple[float, float]
) -> None:
    figure, ax = plt.subplots(figsize=(6.8, 4.2))
    cells = ax.hexbin(longitude, latitude, prices / 10_000, gridsize=(70, 36), linewidths=0.2)
    cells.set_clim(vmax=120)  # a few mansions would otherwise take up the whole colour scale
    ax.plot(*centre, "*", ms=17, mfc=RED, mec="white", label="시애틀 도심")
    ax.set(title="비싼 집은 도심 둘레에 모여 있습니다", xlabel="경도 (도)", ylabel="위도 (도)")
    # A degree of longitude is shorter than one of latitude, so equal distances need this aspect.
    ax.set_aspect(1 / np.cos(np.radians(centre[1])))
    ax.legend(loc="lower right")
    figure.colorbar(cells, label="평균 가격 (만 달러)", shrink=0.8, extend="max")
    plt.show()


def plot_scores(names: Index, scores: np.ndarray, is_chosen: np.ndarray) -> None:
    _, ax = plt.subplots(figsize=(6.4, 4.6))
    order = np.argsort(scores)
    for rows, style in (
        (order[~is_chosen[order]], {"label": "빠진 열", "fc": "white", "ec": GRAY, "hatch": "///"}),
        (order[is_chosen[order]], {"label": "뽑힌 열", "fc": TRAIN}),
    ):
        ax.barh(names[rows], scores[rows], **style)  # type: ignore[arg-type]
    ax.set(title="열마다 따로 매긴 점수", xlabel="f_regression의 점수 (F값)", ylabel="열")
    ax.margins(y=0.01)
    ax.legend(loc="lower right", reverse=True)
    plt.show()


def plot_errors_over_k(errors: DataFrame, title: str, log_price: bool = False) -> None:
    """`errors` has a row for each k, and the columns 훈련 and 검증 in dollars or log price."""
    _, ax = plt.subplots()
    divisor, unit = (1, "로그 가격") if log_price else (1000, "천 달러")
    train, valid = errors["훈련"] / divisor, errors["검증"] / divisor
    ax.plot(train, "o-", color=TRAIN, label="훈련 폴드")
    ax.plot(valid, "s--", color=VALID, mfc="none", ms=8, label="검증 폴드")
    ax.axvline(float(valid.idxmin()), color=INK, ls=":", lw=1, label="검증 오차가 가장 작은 k")
    ax.set(title=title, xlabel="남긴 열의 수 k (개)", ylabel=f"MAE ({unit})", xticks=errors.index)
    ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.18), ncols=3, frameon=False)
    plt.show()
