"""Lesson 01's pictures: two classes in a plane, and the boundaries that models draw there."""

from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike
from pandas import DataFrame
from sklearn.svm import SVC

from splitfirst.figures.slider import Slider
from splitfirst.figures.style import GRAY, INK, PURPLE, SKY, TRAIN, VALID

# Not blue and orange: in this course those mean the training and the test rows.
_CLASS_STYLES = (("o", SKY), ("^", PURPLE))
_PLAIN_AXES = ("특성 $x_1$", "특성 $x_2$")
_BILL_AXES = ("부리 길이 (표준화한 값)", "부리 두께 (표준화한 값)")


def plot_three_lines(X: ArrayLike, y: ArrayLike) -> None:
    figure, axes = plt.subplots(1, 3, figsize=(8.4, 3.5), sharey=True)
    lines = {"(가)": ([1, 0], -3.5), "(나)": ([1, 1], -6), "(다)": ([1, 3], -11)}
    for ax, (name, (w, b)) in zip(axes, lines.items(), strict=True):
        _draw_points(ax, X, y)
        _draw_line(ax, w, b)
        gap = np.abs(np.asarray(X) @ w + b).min() / np.linalg.norm(w)
        ax.set(title=f"{name} 가장 가까운 점까지 {gap:.1f}", aspect="equal")
        ax.label_outer()
    figure.suptitle("세 직선 모두 여덟 점을 하나도 틀리지 않고 가릅니다")
    _legend(figure)
    plt.show()


def plot_margins(
    title: str,
    fits: Mapping[str, tuple[SVC, ArrayLike]],
    y: ArrayLike,
    labels: tuple[str, str] = _PLAIN_AXES,
) -> None:
    """`fits` is {panel title: (a fitted linear model, the points that it was fitted on)}."""
    size = (6.4, 4.0) if len(fits) == 1 else (8.4, 3.4)
    figure, axes = plt.subplots(1, len(fits), figsize=size, squeeze=False)
    frame = np.vstack([X for _, X in fits.values()])
    for ax, (name, (model, X)) in zip(axes[0], fits.items(), strict=True):
        _draw_points(ax, X, y, labels, frame)
        _draw_margin(ax, model)
        ax.set(title=name, aspect="equal")
    figure.suptitle(title)
    _legend(figure)
    plt.show()


def plot_least_squares(
    before: Any, after: Any, X: np.ndarray, moved: np.ndarray, y: ArrayLike
) -> None:
    """Two regressions on a 0/1 target. Each one's boundary is where it predicts 0.5."""
    figure, ax = plt.subplots(figsize=(7.2, 3.9))
    _draw_points(ax, moved, y)
    for row in np.flatnonzero((moved != X).any(axis=1)):
        arrow = {"arrowstyle": "->", "shrinkB": 6}
        ax.annotate("", tuple(moved[row]), tuple(X[row]), arrowprops=arrow)
        ax.annotate("옮긴 점", tuple((X[row] + moved[row]) / 2 + (0, 0.2)), ha="center")
    for model, label, style in ((before, "옮기기 전", ":"), (after, "옮긴 뒤", "-")):
        _draw_line(ax, model.coef_, model.intercept_ - 0.5, ls=style, label=label)
    ax.set(title="최소제곱법의 경계는 멀리 있는 점에도 흔들립니다", aspect="equal")
    _legend(figure)
    plt.show()


def plot_bills(X: DataFrame, y: ArrayLike) -> None:
    figure, ax = plt.subplots(figsize=(6.4, 4.0))
    _draw_points(ax, X, y, _BILL_AXES)
    ax.set_title("두 종이 맞닿은 곳에서는 점들이 섞여 있습니다")
    _legend(figure)
    plt.show()


def c_slider(X: DataFrame, y: ArrayLike) -> Slider:
    """The linear SVM on two standardised bill measurements, refitted for each C."""

    def draw(figure: Figure, C: float) -> None:
        model = SVC(kernel="linear", C=C).fit(X, y)
        ax = figure.subplots()
        _draw_points(ax, X, y, _BILL_AXES)
        _draw_margin(ax, model)
        width, count = 2 / np.linalg.norm(model.coef_), len(model.support_)
        ax.set_title(f"C = {C:g}: 마진의 폭 {width:.3f}, 서포트 벡터 {count}개")
        ax.set_aspect("equal")  # or the width on the screen would depend on the slope
        ax.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)

    return Slider(draw, "C", [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100], start=0.1, size=(6.8, 4.2))


def plot_regions(
    title: str,
    models: Mapping[str, SVC],
    X: ArrayLike,
    y: ArrayLike,
    labels: tuple[str, str] = _PLAIN_AXES,
) -> None:
    """Each panel is shaded by the class that its model predicts."""
    size = (0.6 + 2.6 * len(models), 3.9)
    figure, axes = plt.subplots(1, len(models), figsize=size, sharey=True)
    for ax, (name, model) in zip(axes, models.items(), strict=True):
        _draw_points(ax, X, y, labels)
        low, high = ax.viewLim.get_points()
        grid = np.meshgrid(*np.linspace(low, high, 120).T)
        scores = model.decision_function(np.reshape(grid, (2, -1)).T).reshape(grid[0].shape)
        colours = [colour for _, colour in _CLASS_STYLES]
        ax.contourf(*grid, scores, [-1e9, 0, 1e9], colors=colours, alpha=0.18)
        if scores.min() < 0 < scores.max():
            ax.contour(*grid, scores, [0], colors=INK, linewidths=1.4)
        ax.set_title(name)
        ax.label_outer()
    figure.suptitle(title)
    _legend(figure)
    plt.show()


def plot_accuracies(
    title: str, knob: str, values: Sequence[float], train: Sequence[float], valid: Sequence[float]
) -> None:
    _, ax = plt.subplots(figsize=(6.4, 3.3))
    ax.plot(values, train, "o-", color=TRAIN, label="훈련 데이터")
    ax.plot(values, valid, "s--", color=VALID, label="검증 데이터")
    ax.set(title=title, xlabel=f"{knob} (로그 눈금)", ylabel="정확도", xscale="log")
    ax.set_ylim(0.45, 1.03)
    ax.set_xticks(values, [f"{value:g}" for value in values])
    ax.minorticks_off()
    ax.legend(loc="best")
    plt.show()


def plot_spreads(raw: DataFrame, scaled: DataFrame) -> None:
    """How far each of the four penguin measurements ranges, before and after scaling."""
    names = ["부리 길이 (mm)", "부리 두께 (mm)", "날개 길이 (mm)", "몸무게 (g)"]
    figure, axes = plt.subplots(1, 2, figsize=(8.4, 2.8), sharey=True)
    panels = (("원래 값", raw, "각 열의 단위"), ("표준화한 값", scaled, "단위 없음"))
    for ax, (title, table, unit) in zip(axes, panels, strict=True):
        ax.bar_label(ax.barh(names, table.max() - table.min(), color=TRAIN), fmt="%.1f", padding=3)
        ax.set(title=title, xlabel=f"최댓값 − 최솟값 ({unit})")
        ax.margins(x=0.18)
    axes[0].invert_yaxis()
    axes[0].set_ylabel("특성")
    figure.suptitle("원래 값으로 거리를 재면 몸무게만 보입니다")
    plt.show()


def _draw_points(
    ax: Axes,
    X: ArrayLike,
    y: ArrayLike,
    labels: tuple[str, str] = _PLAIN_AXES,
    frame: np.ndarray | None = None,
) -> None:
    """Fixes the limits around `frame`, so that lines added later cannot stretch them."""
    points, classes = np.asarray(X), np.asarray(y)
    size = 55 if len(points) < 20 else 22
    for value, (marker, colour) in zip(np.unique(classes), _CLASS_STYLES, strict=True):
        name = value if isinstance(value, str) else f"클래스 {value}"
        x1, x2 = points[classes == value].T
        ax.scatter(x1, x2, size, colour, marker=marker, ec=INK, lw=0.4, label=name, zorder=3)
    frame = points if frame is None else frame
    pad = 0.1 * np.ptp(frame, axis=0).max()
    low, high = frame.min(axis=0) - pad, frame.max(axis=0) + pad
    ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), xlabel=labels[0], ylabel=labels[1])


def _ends(w: ArrayLike, b: float) -> np.ndarray:
    """Two points of the line w·x + b = 0, far outside any of the pictures."""
    normal = np.asarray(w, dtype=float)
    along = np.array([-normal[1], normal[0]]) / np.linalg.norm(normal)
    return -b * normal / (normal @ normal) + np.outer([-40, 40], along)


def _draw_line(ax: Axes, w: ArrayLike, b: float, **style: Any) -> None:
    ax.plot(*_ends(w, b).T, **{"color": INK, "lw": 1.6, **style})


def _draw_margin(ax: Axes, model: SVC) -> None:
    w, b = model.coef_[0], model.intercept_[0]
    _draw_line(ax, w, b, label="결정 경계")
    corners = np.vstack([_ends(w, b - 1), _ends(w, b + 1)[::-1]])
    ax.fill(*corners.T, fc=(GRAY, 0.18), ec=INK, ls="--", lw=0.9, label="마진")
    size = 190 if model.shape_fit_[0] < 20 else 75
    x1, x2 = model.support_vectors_.T
    ax.scatter(x1, x2, size, fc="none", ec=INK, lw=0.8, label="서포트 벡터", zorder=4)


def _legend(figure: Figure) -> None:
    handles, labels = figure.axes[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=len(labels), frameon=False)
