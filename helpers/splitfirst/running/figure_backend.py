"""A matplotlib backend on which, as in a notebook, a figure that has been shown is finished."""

from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg

from splitfirst.running.shell import Shell

FigureCanvas = FigureCanvasAgg


def show(*_: Any, **__: Any) -> None:
    if Shell.initialized():
        Shell.instance().finish_figures()
