"""Lesson 11's pictures of searches, errors and the ladder of models."""

from collections.abc import Mapping
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.ticker import FuncFormatter
from pandas import DataFrame, Series

from splitfirst.figures.style import BLUE, GRAY, GREEN, INK, ORANGE, RED

_PLAIN = FuncFormatter(lambda value, _: f"{value:g}")


def plot_searches(searches: Mapping[str, Any], baseline: float) -> None:
    """Each fitted search's candidates: alpha against the root of the mean MSE."""
    _, axes = plt.subplots(1, len(searches), figsize=(8.4, 3.4))
    for ax, (title, search) in zip(axes, searches.items(), strict=True):
        results = search.cv_results_
        [name] = [name for name in search.best_params_ if name.endswith("alpha")]
        alphas = Series([candidate[name] for candidate in results["params"]])
        errors = Series(np.sqrt(-results["mean_test_score"]))
        if errors.max() > 0.9 * baseline:  # otherwise the line would flatten the valley
            ax.axhline(baseline, color=GRAY, ls="--", label="평균만 답할 때")
        ax.plot(alphas, errors, "o", color=BLUE, label="후보")
        for (alpha, error), count in errors.groupby([alphas, errors.round(4)]).size().items():
            if count > 1:
                ax.text(alpha, error - 0.035, f"{count}개", ha="center")
        ax.set(title=title, xscale="log", xlabel="alpha (로그 스케일)")
        ax.xaxis.set_major_formatter(_PLAIN)
    axes[0].set_ylabel("교차 검증 RMSE (로그 가격)")
    axes[0].legend(loc="center left")
    plt.suptitle("시도 10번을 어디에 쓰는가 (두 그림의 축이 다릅니다)")
    plt.show()


def plot_one_standard_error(search: Any) -> None:
    """The candidates near the best one, each with the standard error of its folds' RMSE."""
    results = DataFrame(search.cv_results_)
    [name] = search.best_params_
    scores = results.filter(like="split").set_axis(results[f"param_{name}"].astype(float))
    errors = (-scores.sort_index()) ** 0.5
    means, standard_errors = errors.mean(axis=1), errors.sem(axis=1)
    limit = means.min() + standard_errors[means.idxmin()]
    near = means < 1.3 * means.min()  # the others would flatten the valley
    _, ax = plt.subplots()
    ax.errorbar(
        means.index[near], means[near], standard_errors[near], fmt="o", capsize=3, color=BLUE
    )
    ax.axhline(limit, color=INK, ls=":", label="1등의 평균 + 표준오차")
    ax.set(title="골짜기의 바닥은 넓습니다", xscale="log", xlabel="alpha (로그 스케일)")
    ax.set_ylabel("폴드별 RMSE의 평균 ± 표준오차")
    ax.set_xticks([0.001, 0.003, 0.01, 0.03])
    ax.xaxis.set_major_formatter(_PLAIN)
    ax.minorticks_off()
    ax.legend(loc="upper left")
    plt.show()


def plot_fold_gains(gains: Mapping[str, Series], title: str) -> None:
    """A row for each change of model: how far each fold's RMSE fell, and the mean of that."""
    figure, ax = plt.subplots(figsize=(7.2, 1.7 + 0.6 * len(gains)))
    for row, folds in enumerate(gains.values()):
        [dots] = ax.plot(folds, np.full(len(folds), row - 0.13), "o", color=BLUE, alpha=0.6)
        mean = ax.errorbar(
            folds.mean(), row + 0.13, xerr=2 * folds.sem(), fmt="D", capsize=4, color=INK
        )
    ax.axvline(0, color=GRAY, ls="--")
    ax.set_yticks(range(len(gains)), list(gains))
    ax.set(title=title, xlabel="줄어든 RMSE (0보다 크면 나아짐)", ylim=(len(gains) - 0.5, -0.5))
    labels = ["폴드 하나", "평균 ± 표준오차의 두 배"]
    handles: list[Any] = [dots, mean]
    figure.legend(handles, labels, loc="outside lower center", ncols=2, frameon=False)
    plt.show()


def plot_predictions(actual: Series, predicted: np.ndarray, is_large: Series) -> None:
    """Log prices, drawn in thousands of dollars on log axes."""
    _, ax = plt.subplots(figsize=(6.4, 4.2))
    x, y = np.expm1(actual) / 1000, np.expm1(predicted) / 1000
    ax.plot([30, 800], [30, 800], color=GRAY, ls="--", label="정확히 맞힌 자리")
    ax.scatter(x[~is_large], y[~is_large], s=8, color=BLUE, alpha=0.4, label="나머지 집")
    ax.scatter(x[is_large], y[is_large], s=60, color=RED, marker="^", label="4000제곱피트 초과")
    ax.set(xscale="log", yscale="log", title="몇 채의 큰 실수가 점수를 끌어내립니다")
    ax.set(xlabel="실제 가격 (천 달러, 로그 스케일)", ylabel="검증 폴드에서의 예측 (천 달러)")
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_ticks([50, 100, 200, 400, 800, 1600][: 5 if axis is ax.xaxis else 6])
        axis.set_major_formatter(_PLAIN)
    ax.minorticks_off()
    ax.legend(loc="lower right")
    plt.show()


def plot_growth(areas: Series, prices: Mapping[str, Any], largest: float, title: str) -> None:
    """Two models' dollar predictions as a house grows past the largest that they were fitted on."""
    _, ax = plt.subplots()
    ax.axvspan(largest, areas.max(), color=GRAY, alpha=0.18, label="훈련 데이터에 없는 면적")
    styles = [(ORANGE, "--"), (BLUE, "-")]
    for (label, dollars), (colour, dashes) in zip(prices.items(), styles, strict=True):
        ax.plot(areas, dollars / 10_000, color=colour, ls=dashes, lw=2, label=label)
    ax.set(title=title, xlabel="지상층 면적 GrLivArea (제곱피트)", ylabel="예측 가격 (만 달러)")
    ax.set_ylim(bottom=0)
    ax.legend(loc="upper left")
    plt.show()


def plot_ladder(errors: Mapping[str, float]) -> None:
    _, ax = plt.subplots(figsize=(7.2, 1.4 + 0.4 * len(errors)))
    colours = [GREEN if error == min(errors.values()) else BLUE for error in errors.values()]
    ax.bar_label(ax.barh(list(errors), list(errors.values()), color=colours), fmt="%.4f", padding=3)
    ax.set(title="모델의 사다리: 같은 폴드로 잰 오차", ylabel="모델")
    ax.set(
        xlabel="교차 검증 RMSE (로그 가격, 작을수록 좋음)", xlim=(0, 1.12 * max(errors.values()))
    )
    plt.show()
