"""Lesson 05c's diagrams."""

from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

from splitfirst.figures.style import GRAY, INK, LEAK, PURPLE, TEST, TRAIN, VALID

MAE = "MAE (천 달러)"


def plot_ranges(
    centres: Sequence[float],
    margins: Sequence[float],
    actual: Sequence[float],
    title: str,
    actual_label: str,
) -> None:
    """One stated range a sample, beside what the score turned out to be."""
    _, ax = plt.subplots(figsize=(8.0, 3.6))
    centre, margin = np.asarray(centres), np.asarray(margins)
    number = np.arange(1, len(centre) + 1)
    holds = np.abs(centre - actual) <= margin
    for rows, colour, shape, label in (
        (holds, TRAIN, "o", "맞은 범위"),
        (~holds, LEAK, "s", "빗나간 범위"),
    ):
        ax.errorbar(
            number[rows], centre[rows], margin[rows], fmt=shape, ms=3.5, color=colour, label=label
        )
    ax.plot(number, actual, "x", ms=5, color=INK, label=actual_label, zorder=3)
    ax.set(title=title, xlabel="표본의 번호", ylabel=MAE)
    ax.figure.legend(loc="outside lower center", ncols=3, frameon=False)
    plt.show()


def plot_paired_folds(errors: Mapping[str, np.ndarray]) -> None:
    """The first model is the one that the others are subtracted from."""
    figure, (left, right) = plt.subplots(1, 2, figsize=(8.4, 3.5))
    first_name, first = next(iter(errors.items()))
    folds = np.arange(1, len(first) + 1)
    for (name, values), colour, shape in zip(
        errors.items(), (TRAIN, PURPLE, VALID), "os^", strict=True
    ):
        left.plot(folds, values, shape + "-", color=colour, label=name)
        if name != first_name:
            right.plot(folds, values - first, shape, color=colour)
    right.axhline(0, color=TRAIN)
    left.set(title="폴드마다의 오차", xlabel="폴드", ylabel=MAE, xticks=folds)
    right.set(title="같은 폴드끼리 뺀 값", xlabel="폴드", xticks=folds)
    right.set_ylabel(f"{first_name}보다 큰 정도 (천 달러)")
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    plt.show()


def draw_curve(ax: Axes, x: Sequence[float], train: np.ndarray, valid: np.ndarray) -> None:
    """Errors with a row for each x and a column for each fold. The band is one standard error."""
    mean, reach = valid.mean(axis=1), valid.std(axis=1, ddof=1) / np.sqrt(valid.shape[1])
    ax.plot(x, train.mean(axis=1), "s--", color=TRAIN, ms=4, label="훈련 오차")
    ax.plot(x, mean, "o-", color=VALID, ms=4, label="검증 오차 (띠는 ± 표준오차)")
    ax.fill_between(x, mean - reach, mean + reach, color=VALID, alpha=0.2, lw=0)


def plot_learning_curves(
    sizes: Sequence[int], curves: Mapping[str, tuple[np.ndarray, np.ndarray]], ylabel: str = MAE
) -> None:
    """`curves` is {model: (training errors, validation errors)}."""
    figure, axes = plt.subplots(1, len(curves), figsize=(8.4, 3.5), sharey=True)
    for ax, (name, errors) in zip(axes, curves.items(), strict=True):
        draw_curve(ax, sizes, *errors)
        ax.set(title=name, xlabel="훈련 행의 수")
    axes[0].set_ylabel(ylabel)
    handles = axes[0].get_legend_handles_labels()
    figure.legend(*handles, loc="outside lower center", ncols=2, frameon=False)
    plt.show()


def plot_validation_curve(ks: Sequence[int], train: np.ndarray, valid: np.ndarray) -> None:
    _, ax = plt.subplots()
    draw_curve(ax, ks, train, valid)
    ax.set(xscale="log", xlabel="이웃의 수 k (로그 눈금)", ylabel=MAE)
    ax.set_title("검증 오차의 바닥은 한 점이 아니라 넓은 골짜기입니다")
    ax.set_xticks(ks, [str(k) for k in ks])
    ax.minorticks_off()
    ax.legend(loc="lower right")
    plt.show()


def plot_tuning_luck(scores: Mapping[str, Sequence[float]]) -> None:
    """One column of dots a way of scoring, and one dot a table."""
    _, ax = plt.subplots()
    ax.axhline(0.5, color=GRAY, lw=1)
    for x, (values, colour) in enumerate(zip(scores.values(), (LEAK, VALID, TEST), strict=True)):
        ax.plot(x + np.linspace(-0.15, 0.15, len(values)), values, "o", color=colour)
        ax.hlines(np.mean(values), x - 0.25, x + 0.25, color=INK)
    ax.set(ylabel="정확도", title="동전을 맞히는 모델의 점수 (점은 표 하나, 검은 선은 평균)")
    ax.set_xticks(range(len(scores)), list(scores))
    plt.show()
