"""One plot reads the same whichever library drew it, after it is closed and copied."""

import subprocess
import sys
from copy import deepcopy

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns

from splitfirst.checking import plots

pytestmark = pytest.mark.filterwarnings("ignore")

TABLE = pd.DataFrame(
    {
        "kind": list("aaaaabbbc"),
        "flag": [0, 0, 0, 1, 1, 0, 1, 1, 0],
        "x": [1.0, 2, 3, 4, 20, 5, 6, 7, 8],
        "y": [3.0, 1, 4, 1, 5, 9, 2, 6, np.nan],
    }
)


def drawn(code):
    plt.switch_backend("agg")
    plt.close("all")  # or it would draw on a figure that another test left open
    *steps, last = code.split("; ")
    namespace = {"df": TABLE, "pd": pd, "plt": plt, "sns": sns}
    exec("\n".join(steps), namespace)
    plot = eval(last, namespace)
    plt.close("all")
    return deepcopy(plot)


@pytest.mark.parametrize(
    ("code", "horizontal"),
    [
        ("sns.countplot(df, x='kind')", False),
        ("sns.countplot(df, y='kind')", True),
        ("sns.countplot(df, x='kind', hue='kind', legend=True)", False),
        ("sns.catplot(df, x='kind', kind='count')", False),
        ("df.kind.value_counts().plot.bar().figure", False),
        ("df.kind.value_counts().sort_values().to_frame().plot.barh()", True),
        ("plt.bar(['a', 'b', 'c'], [5, 3, 1])", False),
        ("plt.barh(range(3), [1, 3, 5]); plt.yticks(range(3), list('cba')); plt.gca()", True),
    ],
)
def test_bars_come_in_reading_order(code, horizontal):
    plot = drawn(code)
    assert list(plots.bars(plot).items()) == [("a", 5), ("b", 3), ("c", 1)]
    assert plots.is_horizontal(plot) == horizontal


@pytest.mark.parametrize("code", ["sns.countplot(df, x='flag')", "plt.bar([0, 1], [5, 4])"])
def test_bars_at_numbers(code):
    assert plots.bars(drawn(code)) == {"0": 5, "1": 4}


@pytest.mark.parametrize(
    "code",
    [
        "sns.countplot(df, x='kind', hue='flag')",
        "sns.catplot(df, y='kind', hue='flag', kind='count')",
        "pd.crosstab(df.kind, df.flag).plot.bar()",
        "pd.crosstab(df.kind, df.flag).plot.barh(stacked=True)",
    ],
)
def test_bars_with_hue(code):
    assert plots.bars(drawn(code)) == {"a / 0": 3, "a / 1": 2, "b / 0": 1, "b / 1": 2, "c / 0": 1}


@pytest.mark.parametrize(
    "code",
    [
        "sns.histplot(df, x='x', bins=4, kde=True)",
        "sns.histplot(df, y='x', bins=4, hue='flag')",
        "df.x.plot.hist(bins=4)",
        "df.hist('x', bins=4)",
        "plt.hist(df.x, bins=4)",
    ],
)
def test_histogram(code):
    counts, edges = np.histogram(TABLE.x, bins=4)
    assert np.allclose(plots.histogram(drawn(code)), np.c_[edges[:-1], edges[1:], counts])


@pytest.mark.parametrize(
    "code",
    [
        "sns.scatterplot(df, x='x', y='y', hue='kind')",
        "sns.jointplot(df, x='x', y='y')",
        "df[::-1].plot.scatter('x', 'y', c='flag')",
        "plt.scatter(df.x, df.y)",
        "plt.plot(df.x, df.y, 'o')",
    ],
)
def test_points(code):
    assert np.array_equal(plots.points(drawn(code)), TABLE[["x", "y"]].dropna().sort_values("x"))


@pytest.mark.parametrize(
    "code",
    [
        "df[['x', 'flag']].plot()",
        "sns.lineplot(df[['x', 'flag']])",
        "plt.plot(df.x); plt.plot(df.flag); plt.legend(['x', 'flag']); plt.gcf()",
        "plt.plot(df.flag, 'k', label='flag'); plt.plot(df.x, 'k', label='x'); plt.legend()",
    ],
)
def test_lines_take_their_names_from_the_legend(code):
    found = {name: list(line.y) for name, line in plots.lines(drawn(code)).items()}
    assert found == {"x": list(TABLE.x), "flag": list(TABLE.flag)}


def test_a_label_without_a_legend_names_nothing():
    plot = drawn("plt.plot(df.x, label='x')")
    assert (list(plots.lines(plot)), plots.legend(plot)) == (["#1"], [])


@pytest.mark.parametrize(
    "code",
    [
        "sns.boxplot(df, x='kind', y='x')",
        "sns.boxplot(df, y='kind', x='x', hue='kind', fill=False)",
        "sns.boxplot(df, y='kind', x='x', notch=True)",
        "df.boxplot('x', by='kind', notch=True, showmeans=True)",
        "df.boxplot('x', by='kind')",
        "plt.boxplot(df.groupby('kind').x.agg(list)); plt.xticks([1, 2, 3], list('abc')); plt.gca()",
    ],
)
def test_boxes(code):
    expected = {"a": [1, 2, 3, 4, 4], "b": [5, 5.5, 6, 6.5, 7], "c": [8] * 5}
    assert plots.boxes(drawn(code)) == expected


@pytest.mark.parametrize("draw", ["sns.boxplot(x=v)", "pd.Series(v).plot.box()", "plt.boxplot(v)"])
def test_two_outliers_are_not_a_whisker(draw):
    plot = drawn(f"v = [1, 2, 3, 4, 5, 6, 7, 50, 60]; {draw}")
    assert plots.boxes(plot) == {"": [1, 3, 5, 7, 7]}


def test_a_label_leads_to_its_own_axes():
    plot = drawn("f, a = plt.subplots(1, 2); a[1].set(xlabel='x', ylabel='y')")
    assert [plots.position(ax) for ax in plots.axes_of(plot)] == [(1, 2, 0, 1)]
    assert plots.title(drawn("plt.plot([1, 2]); plt.suptitle('all')")) == "all"


@pytest.mark.parametrize("code", ["sns.boxplot(x=df.x)", "df.x.plot.box()", "plt.boxplot(df.x)"])
def test_a_lone_box(code):
    assert plots.boxes(drawn(code)) == {"": [1, 3, 5, 7, 8]}


@pytest.mark.parametrize(
    "code",
    [
        "sns.heatmap(df[['x', 'y']].corr()).figure",
        "plt.imshow(df[['x', 'y']].corr()); plt.colorbar(); plt.xticks([0, 1], ['x', 'y']); "
        "plt.yticks([0, 1], ['x', 'y']); plt.gcf()",
    ],
)
def test_heatmap(code):
    plot = drawn(code)
    pd.testing.assert_frame_equal(plots.heatmap(plot), TABLE[["x", "y"]].corr())
    assert len(plots.axes_of(plot)) == 1
    assert plots.position(plot) == (1, 1, 0, 0)


def test_panels_and_their_words():
    plot = drawn("f, a = plt.subplots(1, 2); f.suptitle('all'); a[1].set(title='b', xlabel='x'); a")
    left, right = plots.axes_of(plot)
    assert (plots.title(left), plots.title(right)) == ("all", "b")
    assert (plots.axis_labels(right), plots.position(right)) == (("x", ""), (1, 2, 0, 1))


@pytest.mark.parametrize("junk", [None, 3, "text", TABLE, TABLE.kind, [1, 2], plt.show])
def test_what_is_no_plot_reads_as_empty(junk):
    readers = [plots.axes_of, plots.bars, plots.histogram, plots.points, plots.lines, plots.boxes]
    assert not any(len(read(junk)) for read in [*readers, plots.heatmap, plots.title])


def test_importing_it_does_not_import_matplotlib():
    code = "import sys, splitfirst.checking.plots; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
