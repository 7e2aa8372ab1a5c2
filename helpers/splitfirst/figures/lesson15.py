"""Lesson 15's diagrams."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.ticker import MaxNLocator

from splitfirst.figures.style import BLUE, GRAY, INK, ORANGE, PURPLE, TRAIN, VALID


def plot_network(layers: Mapping[str, int]) -> None:
    """`layers` is {label: nodes}, from the input to the output."""
    _, ax = plt.subplots(figsize=(7.2, 3.4))
    columns = [[(x, y - (n - 1) / 2) for y in range(n)] for x, n in enumerate(layers.values())]
    edges = [(a, b) for left, right in pairwise(columns) for a in left for b in right]
    ax.add_collection(LineCollection(edges, colors=GRAY, linewidths=0.6, zorder=0))
    looks = [("s", GRAY), *[("o", BLUE)] * (len(columns) - 2), ("D", ORANGE)]
    for nodes, (marker, colour) in zip(columns, looks, strict=True):
        ax.plot(*np.transpose(nodes), marker, color=colour, markersize=14)
    ax.set(title="선 하나가 가중치 하나입니다", yticks=[])
    ax.set_xticks(range(len(layers)), list(layers))
    ax.tick_params(bottom=False)
    ax.margins(0.1)
    ax.spines[:].set_visible(False)
    plt.show()


def plot_activations() -> None:
    figure, axes = plt.subplots(1, 3, figsize=(8.4, 2.7))
    x = np.linspace(-4, 4, 81)
    curves = {
        "relu: 음수는 0으로": (np.maximum(x, 0), BLUE),
        "selu: 음수도 조금 남김": (1.0507 * np.where(x > 0, x, 1.6733 * np.expm1(x)), PURPLE),
        "sigmoid: 0과 1 사이로": (1 / (1 + np.exp(-x)), ORANGE),
    }
    for ax, (title, (y, colour)) in zip(axes, curves.items(), strict=True):
        ax.axhline(0, color=GRAY, linewidth=0.6)
        ax.plot(x, y, color=colour, linewidth=2)
        ax.set(title=title, xlabel="들어온 값")
    axes[0].set_ylabel("내보내는 값")
    figure.suptitle("활성화 함수는 직선을 꺾거나 휩니다")
    plt.show()


def plot_runs(title: str, runs: Mapping[str, Mapping[str, Sequence[float]]]) -> None:
    """`runs` is {label: history.history}. Each gets a panel, with its best epoch marked."""
    figure, axes = plt.subplots(1, len(runs), figsize=(8.0, 3.3), sharex=True, sharey=True)
    for ax, (label, curves) in zip(axes, runs.items(), strict=True):
        epochs, best = np.arange(len(curves["loss"])) + 1, int(np.argmin(curves["val_loss"]))
        ax.plot(epochs, curves["loss"], color=TRAIN, label="훈련 손실")
        ax.plot(epochs, curves["val_loss"], "--", color=VALID, label="검증 손실")
        ax.plot(
            best + 1, curves["val_loss"][best], "*", color=INK, ms=11, label="가장 낮은 검증 손실"
        )
        ax.set(title=label, xlabel="에포크")
        ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes[0].set_ylabel("손실 (이진 교차 엔트로피)")
    axes[-1].legend(loc="lower right")
    figure.suptitle(title)
    plt.show()
