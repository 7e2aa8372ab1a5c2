"""What goes wrong in any exercise whose answer is a plot.

A declared plot starts with `plt.subplots()`, or it would draw on the learner's current figure, and
never calls `plt.show()`, or the notebook would show it. Its mistakes are recognised by `when`,
because drawing each one to compare it would take a tenth of a second.
"""

from typing import Any

import matplotlib.pyplot as plt

from splitfirst.checking import plots
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Exercise, Values

AS_DRAWN = Match(atol=0.0051)  # shares rounded to two places draw the same picture


def drawn_on(plot: Any) -> Values:
    """The start of every view, for the mistakes below."""
    return {"그림이 있는가": any(ax.has_data() for ax in plots.axes_of(plot))}


def bar_view(plot: Any) -> Values:
    bars = plots.bars(plot)
    return drawn_on(plot) | {"막대의 이름": set(bars), "막대의 길이": bars}


def add_nothing_drawn(exercise: Exercise) -> None:
    """For an exercise whose first answer is the plot. Declare it before the other mistakes."""
    others = exercise.names[1:]

    @exercise.mistake("nothing_drawn", when=lambda seen: not seen["그림이 있는가"])
    def _() -> Any:
        empty = plt.subplots()[1]
        return (empty, *(0 for _ in others)) if others else empty
