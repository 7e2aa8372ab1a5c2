"""Ways for tests to hand in an answer, and to read what a built lesson shows."""

import itertools
import linecache
import textwrap
import warnings
from pathlib import Path

import nbformat

from splitfirst.checking.declared import given, submit_declared
from splitfirst.checking.grading import cases_for, grade
from splitfirst.checking.watcher import AnswerCell
from splitfirst.exercises import find

__all__ = [
    "PASSES",
    "ROOT",
    "expect",
    "given",
    "shown",
    "solution_notebook",
    "submit",
    "submit_declared",
]

ROOT = Path(__file__).parents[1]
PASSES = object()  # in a table of both kinds of answer, where None is a wrong one with no name
_cell_numbers = itertools.count()


def submit(exercise, code, seed=0):
    """Run `code` as the answer cell, after the givens and pd and np, and check it."""
    exercise = find(exercise) if isinstance(exercise, str) else exercise
    code, namespace, error = textwrap.dedent(code), given(exercise, seed), None
    exec("import numpy as np, pandas as pd", namespace)
    filename = f"<cell {next(_cell_numbers)}>"
    linecache.cache[filename] = (len(code), None, code.splitlines(True), filename)
    try:
        with warnings.catch_warnings(action="ignore"):
            exec(compile(code, filename, "exec"), namespace)
    except Exception as raised:
        error = raised
    return grade(exercise, namespace, cases_for(exercise, seed), AnswerCell(code, error))


def expect(result, mistake=PASSES, *, points=0, status=None):
    """The one judgement of a table's row.

    A right answer passes with full points. A wrong one does not pass, earns `points` and is named
    `mistake`, or None. `status` tells a wrong value from an error, where a table cares. Whether
    repair reaches a `slip_*` line depends on the clock, so None allows one: see test_diagnosis.py.
    """
    wanted = (True, result.max_points, None) if mistake is PASSES else (False, points, mistake)
    is_slip = mistake is None and (result.mistake or "").startswith("slip_")
    found = (result.passed, result.points, None if is_slip else result.mistake)
    # pytest explains a failed assert only in test modules.
    assert found == wanted, f"(passed, points, mistake) {found} != {wanted}\n{result.message}"
    assert status in (None, result.status), f"{result.status} != {status}\n{result.message}"


def solution_notebook(lesson):
    [path] = (ROOT / "solutions").glob(f"*/{lesson}_*.ipynb")
    return nbformat.read(path, 4)


def shown(lesson):
    """The text that a lesson's cells print. nbval holds it to a fresh run."""
    outputs = [o for cell in solution_notebook(lesson).cells for o in cell.get("outputs", [])]
    return "\n".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in outputs)
