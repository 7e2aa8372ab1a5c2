"""Pictures of rows: which side each is on, and which of them a step has seen."""

from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Patch, Rectangle
from matplotlib.ticker import MaxNLocator

from splitfirst.figures.style import INK, TEST, TRAIN, VALID

SIDES = {"훈련": TRAIN, "검증": VALID, "테스트": TEST}
_UNUSED = "#E6E6E6"


def draw_cells(
    ax: Axes, values: Sequence[object], sides: Sequence[str], y: float, marked: Sequence[int] = ()
) -> None:
    """A few values as a line of unit boxes from x = 0, tinted by side. Marked ones are outlined."""
    for x, (value, side) in enumerate(zip(values, sides, strict=True)):
        colour = SIDES.get(side, _UNUSED)
        edge, width = (INK, 2.2) if x in marked else (colour, 1)
        box = Rectangle((x + 0.04, y - 0.3), 0.92, 0.6, fc=to_rgba(colour, 0.3), ec=edge, lw=width)
        ax.add_patch(box)
        ax.text(x + 0.5, y, str(value), ha="center", va="center", fontsize=12)


def side_legend(ax: Axes, sides: Sequence[str], alpha: float = 1.0) -> None:
    handles = [Patch(fc=to_rgba(SIDES.get(side, _UNUSED), alpha), label=side) for side in sides]
    ax.figure.legend(handles=handles, loc="outside lower center", ncols=len(sides), frameon=False)


def plot_stripes(
    splits: Mapping[str, Mapping[str, Sequence[int]]],
    n_rows: int,
    title: str,
    xlabel: str = "행 번호",
) -> None:
    """One stripe a split: {label: {"훈련" | "검증" | "테스트": row positions}}."""
    _, ax = plt.subplots(figsize=(7.2, 1.5 + 0.42 * len(splits)))
    used = dict.fromkeys(side for side in SIDES if any(side in s for s in splits.values()))
    for y, split in enumerate(splits.values()):
        colours = np.tile(to_rgba(_UNUSED), (1, n_rows, 1))
        for side, positions in split.items():
            colours[0, np.asarray(positions, dtype=int)] = to_rgba(SIDES[side])
        if sum(map(len, split.values())) < n_rows:
            used["쓰지 않음"] = None
        extent = (-0.5, n_rows - 0.5, y + 0.36, y - 0.36)
        ax.imshow(colours, extent=extent, aspect="auto", interpolation="nearest")
    if n_rows <= 60:
        ax.vlines(np.arange(n_rows) + 0.5, -0.5, len(splits), color="white", lw=1.2)
    ax.set(title=title, xlabel=xlabel, xlim=(-0.5, n_rows - 0.5), ylim=(len(splits) - 0.5, -0.5))
    ax.set_yticks(range(len(splits)), list(splits))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    ax.tick_params(left=False)
    ax.spines["left"].set_visible(False)
    side_legend(ax, list(used))
    plt.show()
