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

__all__ = ["ROOT", "given", "shown", "solution_notebook", "submit", "submit_declared"]

ROOT = Path(__file__).parents[1]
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


def solution_notebook(lesson):
    [path] = (ROOT / "solutions").glob(f"*/{lesson}_*.ipynb")
    return nbformat.read(path, 4)


def shown(lesson):
    """The text that a lesson's cells print. nbval holds it to a fresh run."""
    outputs = [o for cell in solution_notebook(lesson).cells for o in cell.get("outputs", [])]
    return "\n".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in outputs)
