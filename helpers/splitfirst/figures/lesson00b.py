"""Lesson 00b's diagrams."""

from collections.abc import Sequence

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap, to_rgba
from matplotlib.patches import Rectangle
from sklearn.neighbors import KNeighborsClassifier

from splitfirst.figures.style import BLUE, GRAY, GREEN, INK, PURPLE, RED, SKY

_SPECIES = {"Adelie": (SKY, "o"), "Chinstrap": (RED, "^"), "Gentoo": (PURPLE, "s")}


def plot_axis_means(array: np.ndarray) -> None:
    """2차원 배열의 평균을 두 방향으로 구해 나란히 그립니다."""
    n_rows, n_columns = array.shape
    fig, (down, across) = plt.subplots(1, 2, figsize=(7.2, 2.9))
    for ax, title in ((down, "axis=0: 열마다 하나"), (across, "axis=1: 행마다 하나")):
        for (row, column), value in np.ndenumerate(array):
            _cell(ax, column, row, value, GRAY)
        ax.set(title=title, xlim=(-0.6, n_columns + 1.4), ylim=(n_rows + 1.4, -0.6))
        ax.axis("off")
    arrow = {"arrowstyle": "-|>", "color": INK}
    for column, mean in enumerate(array.mean(axis=0)):
        down.annotate("", (column, n_rows + 0.3), (column, n_rows - 0.5), arrowprops=arrow)
        _cell(down, column, n_rows + 0.8, mean, BLUE)
    for row, mean in enumerate(array.mean(axis=1)):
        across.annotate("", (n_columns + 0.3, row), (n_columns - 0.5, row), arrowprops=arrow)
        _cell(across, n_columns + 0.8, row, mean, GREEN)
    fig.suptitle("mean은 화살표 방향으로 값을 모읍니다")
    plt.show()


def _cell(ax: Axes, x: float, y: float, value: float, colour: str) -> None:
    ax.add_patch(Rectangle((x - 0.46, y - 0.46), 0.92, 0.92, fc=to_rgba(colour, 0.25), ec=colour))
    ax.text(x, y, f"{value:g}", ha="center", va="center", fontsize=12)


def plot_knn_regions(X: pd.DataFrame, y: pd.Series, ks: Sequence[int]) -> None:
    """부리 길이와 두께의 평면을, KNN이 그 자리에서 내놓는 종의 색으로 칠합니다."""
    xs, ys = np.meshgrid(*(np.linspace(X[c].min() - 1, X[c].max() + 1, 120) for c in X))
    grid = pd.DataFrame(np.column_stack([xs.ravel(), ys.ravel()]), columns=X.columns)
    codes = y.map({name: code for code, name in enumerate(_SPECIES)})
    tints = ListedColormap([to_rgba(colour, 0.22) for colour, _ in _SPECIES.values()])
    fig, axes = plt.subplots(1, len(ks), figsize=(8.4, 3.5), sharey=True)
    for ax, k in zip(axes, ks, strict=True):
        regions = KNeighborsClassifier(k).fit(X, codes).predict(grid).reshape(xs.shape)
        ax.pcolormesh(xs, ys, regions, cmap=tints, vmin=0, vmax=len(_SPECIES) - 1)
        for name, (colour, marker) in _SPECIES.items():
            dots = X[y == name].to_numpy().T
            ax.scatter(*dots, s=20, color=colour, marker=marker, ec=INK, lw=0.4, label=name)
        ax.set(title=f"k = {k}", xlabel="부리 길이 (mm)")
    axes[0].set_ylabel("부리 두께 (mm)")
    fig.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    fig.suptitle("점은 훈련 데이터, 바탕색은 그 자리에서 KNN이 내놓는 답입니다")
    plt.show()
