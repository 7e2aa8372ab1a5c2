"""Ways for tests to hand in an answer, and to read what a built lesson shows."""

import inspect
import itertools
import linecache
import textwrap
import warnings
from copy import deepcopy
from pathlib import Path

import nbformat

from splitfirst.checking.attempt import call_by_name, case_for, quietly
from splitfirst.checking.grading import cases_for, grade
from splitfirst.checking.watcher import AnswerCell
from splitfirst.exercises import find

ROOT = Path(__file__).parents[1]
_cell_numbers = itertools.count()


def given(exercise, seed=0):
    return deepcopy({name: case_for(exercise, seed).givens[name] for name in exercise.parameters})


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


def submit_declared(exercise, body, seed=0):
    """Check one of the declaration's own answers, as if a learner had written it."""
    namespace, error = given(exercise, seed), None
    if exercise.kind == "function":

        def answer(*arguments):
            return call_by_name(body, dict(zip(exercise.parameters, arguments, strict=True)))

        namespace[exercise.id] = answer
    else:
        assert set(inspect.signature(body).parameters) <= set(case_for(exercise, seed).givens)
        try:
            with quietly():
                values = call_by_name(body, case_for(exercise, seed).givens, copy=True)
        except Exception as raised:
            error = raised
        else:
            values = [values] if len(exercise.names) == 1 else values
            namespace |= dict(zip(exercise.names, values, strict=True))
    return grade(exercise, namespace, cases_for(exercise, seed), AnswerCell(error=error))


def solution_notebook(lesson):
    [path] = (ROOT / "solutions").glob(f"*/{lesson}_*.ipynb")
    return nbformat.read(path, 4)


def shown(lesson):
    """The text that a lesson's cells print. nbval holds it to a fresh run."""
    outputs = [o for cell in solution_notebook(lesson).cells for o in cell.get("outputs", [])]
    return "\n".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in outputs)
