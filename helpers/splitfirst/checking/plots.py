"""Read what a figure holds, so that one plot compares equal whichever library drew it.

For use in views. Each reader takes whatever a learner may leave (see `axes_of`) and reads its first
axes; where there is none, or nothing of that kind is drawn, it returns something empty. Nothing is
rendered, so a figure that the notebook has already closed reads the same.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pandas as pd

from splitfirst.checking.remote import beside_the_answer

if TYPE_CHECKING:
    from matplotlib.axes import Axes

HUE_SEPARATOR = " / "


class _Mark(NamedTuple):
    """A bar or a box, and where it stands on the axis of categories."""

    place: float
    horizontal: bool
    artist: Any
    value: Any


@beside_the_answer
def axes_of(plot: Any) -> list[Axes]:
    """The axes of a Figure, an Axes, a seaborn grid, or of what `plt.hist` and its like return.

    Colour bars are left out. A JointGrid's main axes come first, then its top and right margins.
    """
    found = dict.fromkeys(_find_axes(plot))
    return [ax for ax in found if ax.get_label() != "<colorbar>"]


@beside_the_answer
def position(plot: Any) -> tuple[int, ...]:
    """(rows, columns, row, column) of the axes in their figure's grid, counted from 0."""
    spec = _first(plot).get_subplotspec()
    if spec is None:
        return ()
    spec = spec.get_topmost_subplotspec()  # a colour bar splits the cell that it is drawn in
    return (*spec.get_gridspec().get_geometry(), spec.rowspan.start, spec.colspan.start)


@beside_the_answer
def title(plot: Any) -> str:
    """The title of the axes, or else of the figure."""
    ax = _first(plot)
    own = ax.get_title() or ax.get_title("left") or ax.get_title("right")
    return (own or ax.figure.get_suptitle()).strip()


@beside_the_answer
def axis_labels(plot: Any) -> tuple[str, str]:
    ax = _first(plot)
    return ax.get_xlabel().strip(), ax.get_ylabel().strip()


@beside_the_answer
def legend(plot: Any) -> list[str]:
    """The entries of the legend that is shown. Labels alone, with no legend, give none."""
    return [label for label, _ in _legend_entries(_first(plot))]


@beside_the_answer
def texts(plot: Any) -> list[str]:
    """What is written inside the axes, such as a heatmap's numbers."""
    return [text.get_text() for text in _first(plot).texts]


@beside_the_answer
def bars(plot: Any) -> dict[str, float]:
    """{label: length}, from left to right or from top to bottom.

    Where a label has several bars, the keys are "label / legend entry" and empty bars are left
    out, since pandas draws those and seaborn does not.
    """
    ax = _first(plot)
    marks = list(_bars(ax))
    if len({_category(ax, mark) for mark in marks}) < len(marks):
        return _keyed(ax, [mark for mark in marks if mark.value], hue=True)
    return _keyed(ax, marks, hue=False)


@beside_the_answer
def is_horizontal(plot: Any) -> bool:
    """Whether the bars or boxes lie on their side."""
    ax = _first(plot)
    return any(mark.horizontal for mark in (*_bars(ax), *_boxes(ax)))


@beside_the_answer
def histogram(plot: Any) -> pd.DataFrame:
    """`left`, `right` and `count` of each bin, all of one width. Groups in a bin are added up."""
    counts: dict[float, float] = {}
    width = 0.0
    for mark in _bars(_first(plot)):
        centre = round(mark.place, 8)
        counts[centre] = counts.get(centre, 0) + mark.value
        width = mark.artist.get_height() if mark.horizontal else mark.artist.get_width()
    steps = np.diff(sorted(counts))
    if len(steps) and np.allclose(steps, steps[0]):
        width = steps[0]  # bars may be drawn narrower than their bins
    rows = [(centre - width / 2, centre + width / 2, n) for centre, n in sorted(counts.items())]
    return pd.DataFrame(rows, columns=["left", "right", "count"], dtype=float)


@beside_the_answer
def points(plot: Any) -> pd.DataFrame:
    """A scatter plot's `x` and `y`, sorted, without the points that a missing value hides."""
    from matplotlib.collections import PathCollection

    ax = _first(plot)
    parts = [c.get_offsets() for c in ax.collections if isinstance(c, PathCollection)]
    parts += [line.get_xydata() for line in ax.lines if line.get_linestyle() == "None"]
    filled: list[Any] = [np.ma.filled(np.ma.asarray(part, dtype=float), np.nan) for part in parts]
    table = pd.DataFrame(np.vstack([np.empty((0, 2)), *filled]), columns=["x", "y"])
    return table.dropna().sort_values(["x", "y"], ignore_index=True)


@beside_the_answer
def lines(plot: Any) -> dict[str, pd.DataFrame]:
    """{legend entry: its `x` and `y`}, as drawn. A line with no entry is "#1", "#2" by its turn."""
    ax = _first(plot)
    drawn = [
        line for line in ax.lines if line.get_linestyle() != "None" and np.size(line.get_xdata())
    ]
    found: dict[str, pd.DataFrame] = {}
    for number, line in enumerate(drawn, start=1):
        unused = (name for name in _legend_names(ax, line) if name not in found)
        table = pd.DataFrame(np.asarray(line.get_xydata()), columns=["x", "y"])
        found[next(unused, f"#{number}")] = table
    return found


@beside_the_answer
def boxes(plot: Any) -> dict[str, list[float]]:
    """{label: [lower whisker, Q1, median, Q3, upper whisker]}, keyed as `bars` are.

    A lone box has the label "", because each library names it differently.
    """
    ax = _first(plot)
    marks = list(_boxes(ax))
    if len(marks) == 1:
        return {"": marks[0].value}
    return _keyed(ax, marks, hue=len({_category(ax, mark) for mark in marks}) < len(marks))


@beside_the_answer
def heatmap(plot: Any) -> pd.DataFrame:
    """The cells under their tick labels. Masked cells are NaN."""
    from matplotlib.collections import QuadMesh

    ax = _first(plot)
    meshes: list[Any] = [c for c in ax.collections if isinstance(c, QuadMesh)]
    images: list[Any] = [image for image in ax.images if len(image.get_shape()) == 2]
    if meshes:
        corners = meshes[0].get_coordinates()
        cells = meshes[0].get_array().reshape(len(corners) - 1, -1)
        xs, ys = ((edges[:-1] + edges[1:]) / 2 for edges in (corners[0, :, 0], corners[:, 0, 1]))
    elif images:
        cells = images[0].get_array()
        ys, xs = (np.arange(size) for size in cells.shape)
    else:
        return pd.DataFrame()
    return pd.DataFrame(
        np.ma.filled(cells.astype(float), np.nan),
        index=[_tick_label(ax.yaxis, y) for y in ys],
        columns=[_tick_label(ax.xaxis, x) for x in xs],
    )


def _find_axes(plot: Any) -> Iterator[Axes]:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure, SubFigure

    if isinstance(plot, Axes):
        yield plot
    elif isinstance(plot, Figure | SubFigure):
        yield from plot.get_axes()
    elif isinstance(plot, Artist):  # an axis label or a figure's title belongs to no axes
        every = list(_find_axes(plot.figure))
        labelled = [ax for ax in every if plot in (ax.xaxis.label, ax.yaxis.label)]
        yield from _find_axes(plot.axes or labelled or every)
    elif isinstance(plot, Mapping):
        yield from _find_axes(list(plot.values()))
    elif isinstance(plot, np.ndarray | pd.Series):
        if plot.dtype == object:
            yield from _find_axes(list(np.asarray(plot).flat))
    elif isinstance(plot, list | tuple):
        for item in plot:
            yield from _find_axes(item)
    else:  # seaborn's grids, and scikit-learn's displays
        for name in ("figure", "figure_"):
            if isinstance(figure := getattr(plot, name, None), Figure | SubFigure):
                yield from figure.get_axes()


def _first(plot: Any) -> Axes:
    from matplotlib.figure import Figure

    found = axes_of(plot)
    return found[0] if found else Figure().add_subplot()


def _bars(ax: Axes) -> Iterator[_Mark]:
    from matplotlib.container import BarContainer

    for container in ax.containers:
        if isinstance(container, BarContainer):
            horizontal = container.orientation == "horizontal"
            for bar in container:
                length = bar.get_width() if horizontal else bar.get_height()
                if not np.isnan(length):
                    place = bar.get_center()[int(horizontal)]
                    yield _Mark(float(place), horizontal, bar, float(length))


def _boxes(ax: Axes) -> Iterator[_Mark]:
    """All three libraries draw with `Axes.bxp`: a closed outline, and strokes of two points."""
    from matplotlib.patches import PathPatch

    outlines: list[Any] = [*(p for p in ax.patches if isinstance(p, PathPatch)), *ax.lines]
    drawn = [line for line in ax.lines if line.get_linestyle() != "None"]  # not a pair of outliers
    strokes = [xy for line in drawn if len(xy := np.asarray(line.get_xydata())) == 2]
    for outline in outlines:
        path = np.asarray(outline.get_path().vertices)
        notched = len(path) in (11, 12)
        corners = path[[0, 1, 5, 6, 10]] if notched else path[:5]
        if len(corners) < 5 or (corners[0] != corners[4]).any() or (corners[0] == corners[1]).all():
            continue
        horizontal = bool(corners[0, 0] == corners[1, 0])
        across, along = (1, 0) if horizontal else (0, 1)
        sides = np.sort(corners[:2, across])
        q1, q3 = np.sort(corners[1:3, along])
        medians = [s[0, along] for s in strokes if np.allclose(np.sort(s[:, across]), sides)]
        if notched:
            medians = [path[3, along]]  # the tip of the notch
        ends = [s[1, along] for s in strokes if np.allclose(s[:, across], sides.mean())]
        if medians and ends:
            summary = [float(value) for value in (min(ends), q1, medians[0], q3, max(ends))]
            yield _Mark(float(sides.mean()), horizontal, outline, summary)


def _keyed(ax: Axes, marks: list[_Mark], *, hue: bool) -> dict[str, Any]:
    def on_screen(mark: _Mark) -> float:
        backwards = not ax.yaxis_inverted() if mark.horizontal else ax.xaxis_inverted()
        return -mark.place if backwards else mark.place

    found, turns = {}, Counter[str]()
    for mark in sorted(marks, key=on_screen):
        key = _category(ax, mark)
        if hue:
            key = HUE_SEPARATOR.join([key, *map(_plain, _legend_names(ax, mark.artist)[:1])])
        turns[key] += 1  # a mark drawn twice must not hide the first
        found[key if turns[key] == 1 else f"{key} #{turns[key]}"] = mark.value
    return found


def _category(ax: Axes, mark: _Mark) -> str:
    return _tick_label(ax.yaxis if mark.horizontal else ax.xaxis, mark.place)


def _tick_label(axis: Any, place: float) -> str:
    """The nearest tick's text on an axis of categories, and the place itself on one of numbers."""
    from matplotlib.category import StrCategoryLocator
    from matplotlib.ticker import FixedLocator

    ticks = np.asarray(axis.get_majorticklocs())
    if not (len(ticks) and isinstance(axis.get_major_locator(), FixedLocator | StrCategoryLocator)):
        return _plain(str(round(place, 8)))
    labels = axis.get_major_formatter().format_ticks(ticks)
    return _plain(str(labels[np.abs(ticks - place).argmin()]))


def _plain(label: str) -> str:
    """One library writes 1.0 where another writes 1."""
    label = label.strip().replace("\N{MINUS SIGN}", "-")
    try:
        return f"{float(label) + 0:.12g}"
    except ValueError:
        return label


def _legend_entries(ax: Axes) -> list[tuple[str, Any]]:
    shown: Any = ax.get_legend() or next(iter(ax.figure.legends), None)
    if shown is None:
        return []
    labels = [text.get_text().strip() for text in shown.get_texts()]
    return list(zip(labels, shown.legend_handles, strict=False))


def _legend_names(ax: Axes, artist: Any) -> list[str]:
    """Paired by look, as a reader pairs them: `plt.legend(["a", "b"])` labels no artist."""
    return [label for label, handle in _legend_entries(ax) if _look(handle) == _look(artist)]


def _look(artist: Any) -> tuple[Any, ...]:
    from matplotlib.colors import to_hex
    from matplotlib.lines import Line2D
    from matplotlib.patches import Patch

    if isinstance(artist, Line2D):
        return to_hex(artist.get_color()), artist.get_linestyle()
    return (to_hex(artist.get_facecolor()),) if isinstance(artist, Patch) else ()
