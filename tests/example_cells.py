"""Run a lesson's example cells in this process, to test the claims that its text makes of them."""

import runpy
from functools import cache

import matplotlib.pyplot as plt
import pytest
import sklearn
from answers import ROOT


def run_cells(lesson):
    """The names that a lesson's example cells leave behind."""
    [source] = (ROOT / "solutions").glob(f"*/{lesson}_*.py")
    with pytest.MonkeyPatch.context() as patch, plt.rc_context(), sklearn.config_context():
        plt.switch_backend("agg")
        patch.setattr(plt, "show", lambda: plt.close("all"))
        return runpy.run_path(str(source))


cells = cache(run_cells)
