"""Lesson 10's sliders and figures."""

from collections.abc import Callable

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Polygon
from pandas import DataFrame
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from splitfirst.figures.slider import Slider
from splitfirst.figures.style import GRAY, INK, PURPLE, RED, SKY, TRAIN, VALID

Points = tuple[np.ndarray, np.ndarray]  # a one-column X, and y
_GRID = np.linspace(-3, 3, 200).reshape(-1, 1)
_HIGH_DEGREE = 12
_CURVES_DRAWN = 30  # more would merge into a band


def degree_slider(train: Points, valid: Points) -> Slider:
    def draw(figure: Figure, degree: float) -> None:
        model = _polynomial(int(degree), alpha=0).fit(*train)
        _draw_fit(figure.subplots(), model, train, valid, f"{degree:g}차식")

    return Slider(draw, "차수", range(1, _HIGH_DEGREE + 1), start=_HIGH_DEGREE)


def alpha_slider(train: Points, valid: Points) -> Slider:
    def draw(figure: Figure, alpha: float) -> None:
        ax = figure.subplots()
        ax.axhline(train[1].mean(), color=GRAY, ls=":", label="y의 평균")
        model = _polynomial(_HIGH_DEGREE, alpha).fit(*train)
        _draw_fit(ax, model, train, valid, f"{_HIGH_DEGREE}차식, alpha = {alpha:g}")

    return Slider(draw, "alpha", [0, *(10.0**power for power in range(-6, 6))], start=0.1)


def plot_refits(
    X: np.ndarray, truth: Callable[[np.ndarray], np.ndarray], noise: float, alphas: list[float]
) -> None:
    """The same model on thirty draws of the noise. Released notebooks import this."""
    targets = truth(X) + np.random.default_rng(0).normal(0, noise, (len(X), 30))
    refits = {a: _polynomial(_HIGH_DEGREE, a).fit(X, targets).predict(_GRID).T for a in alphas}
    plot_refitted_curves(_GRID, truth(_GRID), refits)


def plot_refitted_curves(
    grid: np.ndarray, truth: np.ndarray, refits: dict[float, np.ndarray]
) -> None:
    """For each alpha, `refits` has a row of predictions on `grid` for each fit."""
    figure, axes = plt.subplots(1, len(refits), figsize=(8.4, 3.4), sharey=True)
    for ax, (alpha, curves) in zip(axes, refits.items(), strict=True):
        one, *_ = ax.plot(grid, curves[:_CURVES_DRAWN].T, color=SKY, lw=0.7, alpha=0.6)
        [mean] = ax.plot(grid, curves.mean(axis=0), color=TRAIN, lw=2)
        [true] = ax.plot(grid, truth, "--", color=INK)
        ax.set(title=f"alpha = {alpha:g}", xlabel="x", ylim=(-2.5, 2.5))
    axes[0].set_ylabel("y")
    labels = [f"학습한 곡선 {_CURVES_DRAWN}개", f"{len(curves)}번의 평균", "참 곡선"]
    figure.legend([one, mean, true], labels, loc="outside lower center", ncols=3, frameon=False)
    figure.suptitle(f"잡음만 새로 뽑아 {len(curves)}번 학습한 곡선")
    plt.show()


def plot_penalty_shapes() -> None:
    """An invented squared error in two coefficients, and its lowest point within each budget."""
    best, curvature = np.array([0.55, 1.9]), np.array([[1.0, 0.3], [0.3, 1.2]])

    def error(points: np.ndarray) -> np.ndarray:
        return np.einsum("...i,ij,...j", points - best, curvature, points - best)

    angles = np.radians(np.arange(0, 360, 0.25))
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    diamond = circle / np.abs(circle).sum(axis=1, keepdims=True)
    plane = np.stack(np.meshgrid(np.linspace(-1.6, 2.2, 120), np.linspace(-1.3, 3.2, 120)), axis=-1)
    figure, axes = plt.subplots(1, 2, figsize=(7.2, 4.4), sharey=True)
    for ax, title, edge in (
        (axes[0], "릿지(L2): 둥근 가장자리", circle),
        (axes[1], "라쏘(L1): 축 위의 꼭짓점", diamond),
    ):
        touch = edge[error(edge).argmin()]
        levels = error(touch) * np.array([0.1, 0.45, 1])
        ax.add_patch(Polygon(edge, fc=SKY, alpha=0.4, label="허용되는 계수"))
        ax.contour(plane[..., 0], plane[..., 1], error(plane), levels, colors=GRAY, linewidths=1)
        ax.axhline(0, color=INK, lw=0.6)
        ax.axvline(0, color=INK, lw=0.6)
        ax.plot(*best, "x", color=INK, label="규제가 없을 때의 답")
        ax.plot(*touch, "o", color=RED, label="규제한 답")
        ax.set(title=title, xlabel="첫째 계수", aspect="equal")
    axes[0].set_ylabel("둘째 계수")
    handles = axes[0].get_legend_handles_labels()
    figure.legend(*handles, loc="outside lower center", ncols=3, frameon=False)
    figure.suptitle("오차의 등고선이 허용 범위에 처음 닿는 곳")
    plt.show()


def plot_paths(paths: dict[str, DataFrame]) -> None:
    """Each table has a row for each alpha and a column for each feature."""
    figure, axes = plt.subplots(1, len(paths), figsize=(8.4, 4.0), sharey=True)
    for ax, (title, path) in zip(axes, paths.items(), strict=True):
        for number, name in enumerate(path):
            style = ("-", "--", "-.", ":")[number % 4]
            ax.plot(path[name], style, color=f"C{number}" if number < 7 else INK, label=name)
        ax.axhline(0, color=GRAY, lw=0.6)
        _log_alpha_axis(ax)
        ax.set_title(title)
    axes[0].set_ylabel("계수 (표준화한 특성, 로그 가격)")
    handles = axes[0].get_legend_handles_labels()
    figure.legend(*handles, loc="outside lower center", ncols=4, frameon=False)
    figure.suptitle("alpha를 키울 때 계수가 지나가는 길")
    plt.show()


def plot_errors_over_alpha(errors: DataFrame) -> None:
    """`errors` has a row for each alpha, and the columns 훈련 and 검증."""
    _, ax = plt.subplots()
    ax.plot(errors["훈련"], "o-", color=TRAIN, label="훈련 폴드")
    ax.plot(errors["검증"], "s--", color=VALID, label="검증 폴드")
    _log_alpha_axis(ax)
    ax.set(title="왼쪽은 과적합, 오른쪽은 과소적합입니다", ylabel="RMSE (로그 가격)")
    ax.legend()
    plt.show()


def plot_outlier_pull(X: DataFrame, y: np.ndarray, is_outlier: np.ndarray, alpha: float) -> None:
    figure, axes = plt.subplots(1, 2, figsize=(8.4, 3.4), sharey=True)
    x = X.to_numpy()
    ends = np.array([x.min(axis=0), x.max(axis=0)])
    models = {"선형 회귀": LinearRegression(), f"릿지 (alpha = {alpha:g})": Ridge(alpha=alpha)}
    for ax, (title, model) in zip(axes, models.items(), strict=True):
        ax.plot(x[~is_outlier], y[~is_outlier], "o", color=TRAIN)
        ax.plot(x[is_outlier], y[is_outlier], "X", color=RED, ms=9, label="이상치")
        ax.plot(ends, model.fit(x, y).predict(ends), color=RED, label="이상치를 넣고 학습")
        without = model.fit(x[~is_outlier], y[~is_outlier]).predict(ends)
        ax.plot(ends, without, "--", color=TRAIN, label="이상치를 빼고 학습")
        ax.set(title=title, xlabel="x")
    axes[0].set_ylabel("y")
    axes[0].legend()
    figure.suptitle("릿지도 이상치 하나에 끌려갑니다")
    plt.show()


def _polynomial(degree: int, alpha: float) -> Pipeline:
    powers = PolynomialFeatures(degree, include_bias=False)
    return make_pipeline(powers, StandardScaler(), Ridge(alpha=alpha, solver="svd"))


def _draw_fit(ax: Axes, model: Pipeline, train: Points, valid: Points, name: str) -> None:
    errors = [np.sqrt(np.mean((y - model.predict(X)) ** 2)) for X, y in (train, valid)]
    ax.plot(*valid, "+", color=VALID, alpha=0.5, label="검증 데이터")
    ax.plot(*train, "o", color=TRAIN, label="훈련 데이터")
    ax.plot(_GRID, model.predict(_GRID), color=PURPLE, lw=2, label="모델의 예측")
    ax.set_title(f"{name}: 훈련 RMSE {errors[0]:.2f}, 검증 RMSE {errors[1]:.2f}")
    ax.set(xlabel="x", ylabel="y", ylim=(-3, 3))
    ax.legend(loc="upper center", ncols=2, frameon=False)


def _log_alpha_axis(ax: Axes) -> None:
    ax.set(xscale="log", xlabel="alpha (로그 스케일)")
    ax.xaxis.set_major_formatter("{x:g}")
