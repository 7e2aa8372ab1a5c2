"""Lesson 03's diagrams."""

from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import to_rgba

from splitfirst.figures.rows import plot_stripes
from splitfirst.figures.style import GRAY, INK, SKY, TEST, TRAIN


def plot_draws(labels: Sequence[int], draws: Mapping[str, Sequence[int]]) -> None:
    """A square of people for each draw: `labels` marks the positives, a draw lists its test rows."""
    figure, axes = plt.subplots(1, len(draws), figsize=(8.4, 3.5))
    rows, positive = np.arange(len(labels)), np.asarray(labels) == 1
    for ax, (title, test_rows) in zip(axes, draws.items(), strict=True):
        drawn = np.isin(rows, test_rows)
        for chosen, marker, kind in ((positive, "^", "양성"), (~positive, "o", "음성")):
            for side, on_side, colour in (
                ("테스트", drawn, TEST),
                ("훈련", ~drawn, to_rgba(TRAIN, 0.3)),
            ):
                y, x = np.divmod(rows[chosen & on_side], 10)
                edge = INK if side == "테스트" else "none"
                ax.scatter(x, -y, 95, [colour], marker=marker, ec=edge, label=f"{kind}, {side}")
        ax.set_title(f"{title}: 양성 {(drawn & positive).sum()}명", fontsize=11)
        ax.set(xlim=(-1.3, 10.3), ylim=(-9.6, 0.6))
        ax.axis("off")
    figure.suptitle(f"{len(labels)}명 가운데 {drawn.sum()}명을 테스트 데이터로 뽑기")
    legend = axes[0].get_legend_handles_labels()
    figure.legend(*legend, loc="outside lower center", ncols=4, frameon=False)
    plt.show()


def plot_test_rows(draws: Mapping[str, Sequence[int]], rows: range, title: str) -> None:
    """Where each draw puts a stretch of rows. A draw lists its test rows."""
    stripes = {}
    for label, test_rows in draws.items():
        drawn = np.isin(rows, test_rows)
        stripes[label] = {
            "훈련": np.flatnonzero(~drawn).tolist(),
            "테스트": np.flatnonzero(drawn).tolist(),
        }
    plot_stripes(stripes, len(rows), title, f"같은 구역 {len(rows)}곳")


def plot_data_pipeline() -> None:
    names = ["구역 자료\n수집", "구역 자료\n저장소", "가격\n예측", "예측\n저장소", "투자\n분석"]
    _, ax = plt.subplots(figsize=(8.0, 1.9))
    for x, name in enumerate(names):
        shape, colour = ("square", GRAY) if x % 2 else ("round", SKY)
        box = {"boxstyle": f"{shape},pad=0.6", "fc": to_rgba(colour, 0.25), "ec": colour}
        ax.text(x, 0, name, ha="center", va="center", bbox=box, linespacing=1.5)
        if x:
            ax.annotate(
                "", (x - 0.28, 0), (x - 0.72, 0), arrowprops={"arrowstyle": "-|>", "color": INK}
            )
            ax.text(x - 0.5, 0.15, "쓰기" if x % 2 else "읽기", ha="center")
    ax.set(title="단계들은 저장소를 거쳐서만 주고받습니다", xlim=(-0.5, 4.5), ylim=(-1, 1))
    ax.axis("off")
    plt.show()
