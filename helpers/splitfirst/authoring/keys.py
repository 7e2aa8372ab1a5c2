"""Whether a question's key is one to grade by: a real value, and the same on every run."""

import math
import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.checking import messages
from splitfirst.checking.attempt import Case, Outcome, quietly
from splitfirst.checking.compare import Match, difference, kind_of
from splitfirst.checking.declared import submit_declared
from splitfirst.checking.exercise import Exercise
from splitfirst.checking.grading import cases_for

# An unseeded score often comes out the same twice, so a question is run about this many times.
_RUNS = 10
_EXACTLY = Match(index=True, row_order=True, column_order=True)


def key_problems(exercise: Exercise) -> Iterator[str]:
    if not (isinstance(exercise.cases, int) and exercise.cases > 0):
        yield messages.BAD_CASES
    seeds = sorted({0, *(case.seed for case in cases_for(exercise))})
    for seed in seeds:
        case, key = _run(exercise, seed, stream=0)
        yield from _value_problems(exercise, key)
        for stream in range(1, max(2, _RUNS // len(seeds))):
            yield from _changes(case, key, *_run(exercise, seed, stream))
    if not (result := submit_declared(exercise, exercise.reference)):
        yield messages.KEY_FAILS.format(message=result.message)


def _run(exercise: Exercise, seed: int, stream: int) -> tuple[Case, Outcome]:
    """Afresh. The key gets a stream of its own: the grader does not run it right after the givens."""
    with _random_stream(2 * stream):
        case = Case(exercise, exercise.givens(seed), seed)
    with _random_stream(2 * stream + 1):
        return case, case.declared(exercise.reference)


@contextmanager
def _random_stream(number: int) -> Iterator[None]:
    """`quietly` alone would start every run from one state, and unseeded code would repeat."""
    state = random.getstate()
    with quietly():
        np.random.seed(number)
        random.seed(number)
        try:
            yield
        finally:
            random.setstate(state)


def _value_problems(exercise: Exercise, key: Outcome) -> Iterator[str]:
    for name, value in key.answers.items():
        if value is None:
            yield messages.KEY_IS_NONE.format(name=name)
        if _is_blank(value):
            yield messages.KEY_IS_BLANK.format(name=name)
    if key.malformed:
        yield messages.KEY_FAILS.format(message=key.malformed)
    for label in exercise.match if isinstance(exercise.match, Mapping) else ():
        if label not in key.seen:
            yield messages.UNKNOWN_IN_SETTING.format(setting="match", name=label)
    for label, value in key.seen.items():
        if not exercise.open and not _is_comparable(value):
            yield messages.KEY_NOT_COMPARABLE.format(name=label)


def _is_blank(value: Any) -> bool:
    """Nothing but NaN. A table may rightly keep some."""
    if kind_of(value) == "number":
        return not math.isfinite(value)
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return bool(value) and all(map(_is_blank, value))
    missing = np.asarray(pd.isna(value))
    return bool(missing.size and missing.all())


def _is_comparable(value: Any) -> bool:
    """A model or a figure differs even from its own copy."""
    try:
        return not difference(value, deepcopy(value), Match())
    except Exception:  # it cannot be copied either
        return False


def _changes(case: Case, key: Outcome, again: Case, key_again: Outcome) -> Iterator[str]:
    exercise = case.exercise
    for name, value in case.givens.items():
        if difference(value, again.givens.get(name), _EXACTLY) and _is_comparable(value):
            yield messages.GIVENS_UNSEEDED.format(name=name)
    # An open question is not graded by its key's values.
    for label, value in () if exercise.open else key.seen.items():
        if difference(value, key_again.seen.get(label), exercise.match_for(label)):
            yield messages.KEY_UNSEEDED.format(name=label)
