"""What more can surely be said of a wrong answer that has no name: what is right, and how it differs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.checking import messages
from splitfirst.checking.cards import marked_rows
from splitfirst.checking.compare import Match, difference, kind_of, paired_tables, wrong_cells
from splitfirst.checking.exercise import Verdict
from splitfirst.checking.trial import Trial

_ROWS_SHOWN, _COLUMNS_SHOWN = 4, 8


def with_whole_difference(trial: Trial, verdict: Verdict) -> Verdict:
    """Nothing is said of how two single numbers are related: half the time that is chance."""
    exercise, seen = trial.case.exercise, trial.outcome.seen
    if exercise.open or exercise.secret or exercise.kind == "choice" or not seen or trial.swap:
        return verdict
    if not trial.differences:
        return verdict
    label, key = next(iter(trial.differences)), trial.case.declared(exercise.reference).seen
    lines: list[str] = []
    rows = ""
    with suppress(Exception):  # the answer may be anything at all
        want, got, match = key[label], seen.get(label), exercise.match_for(label)
        lines += _relations(trial, want, got, match)
        if tables := paired_tables(want, got):
            wrong = wrong_cells(*tables, match)
            lines += _cell_relations(trial, *tables, wrong)
            rows = _own_rows(tables[1], wrong)
    right = [
        messages.spoken(exercise, name)
        for name in exercise.results
        if name in key and name not in trial.differences
    ]
    if right:
        lines.append(messages.ALREADY_RIGHT.format(names=", ".join(right)))
    if others := [messages.spoken(exercise, name) for name in trial.differences if name != label]:
        lines.append(messages.ALSO_WRONG.format(names=", ".join(others[:4])))
    return replace(verdict, message="\n".join([verdict.message, *lines]), rows=rows)


def _inputs(trial: Trial) -> dict[str, Any]:
    givens = {name: trial.case.givens[name] for name in trial.case.exercise.parameters}
    return {name: value for name, value in givens.items() if kind_of(value) in ("table", "values")}


def _relations(trial: Trial, want: Any, got: Any, match: Match) -> Iterator[str]:
    if kind_of(got) not in ("table", "values") or len(got) < 2:
        return
    for name, given in _inputs(trial).items():
        if not difference(given, got, Match(row_order=True)):
            yield messages.UNTOUCHED.format(name=name)
            return
    labelled = pd.DataFrame | pd.Series
    if isinstance(want, labelled) and isinstance(got, labelled) and len(want) != len(got):
        fewer, more = sorted((want, got), key=len)
        is_part = more.index.is_unique and fewer.index.isin(more.index).all()
        if is_part and not difference(more.loc[fewer.index], fewer, match):
            yield messages.ROWS_MISSING if fewer is got else messages.ROWS_EXTRA


def _cell_relations(
    trial: Trial, want: pd.DataFrame, got: pd.DataFrame, wrong: np.ndarray
) -> Iterator[str]:
    if not wrong.any() or wrong.size < 3:
        return
    columns = wrong.any(axis=0)
    if not columns.all() and not got.columns.equals(pd.RangeIndex(got.shape[1])):
        yield messages.ONLY_COLUMNS.format(names=messages.names(got.columns[columns]))
    if any(
        _blanks(given, want) is not None and not (wrong & ~_blanks(given, want)).any()
        for given in _inputs(trial).values()
    ):
        yield messages.ONLY_WHERE_BLANK
    elif not wrong.any(axis=1).all():
        yield messages.SOME_ROWS.format(count=wrong.any(axis=1).sum(), total=len(wrong))
    with suppress(TypeError, ValueError):  # they are not numbers
        theirs, right = (table.iloc[:, columns].to_numpy(float) for table in (got, want))
        known = np.isfinite(theirs) & np.isfinite(right) & (right != 0)
        if len(np.unique(right[known])) >= 3:
            ratios, gaps = theirs[known] / right[known], theirs[known] - right[known]
            if np.allclose(ratios, -1):
                yield messages.SIGN_REVERSED
            elif (
                np.allclose(ratios, ratios[0], rtol=1e-6, atol=0)
                and not np.isclose(ratios[0], (0, 1)).any()
            ):
                yield messages.CONSTANT_RATIO
            elif np.allclose(gaps, gaps[0], rtol=1e-6, atol=0) and not np.isclose(gaps[0], 0):
                yield messages.CONSTANT_GAP


def _blanks(given: Any, want: pd.DataFrame) -> Any:
    """Where an input that has the answer's rows and columns was blank."""
    if not isinstance(given, pd.DataFrame | pd.Series) or pd.DataFrame(given).shape != want.shape:
        return None
    table = pd.DataFrame(given)
    is_alike = table.index.equals(want.index) or want.index.equals(pd.RangeIndex(len(want)))
    return table.isna().to_numpy() if is_alike else None


def _own_rows(got: pd.DataFrame, wrong: np.ndarray) -> str:
    """A mark on a yes-or-no value would give the right one away."""
    if not wrong.any() or len(got) < 2 or any(dtype.kind == "b" for dtype in got.dtypes):
        return ""
    rows = np.flatnonzero(wrong.any(axis=1))[:_ROWS_SHOWN]
    wrong_first = np.argsort(~wrong[rows].any(axis=0), kind="stable")
    columns = np.sort(wrong_first[:_COLUMNS_SHOWN])
    is_unnamed = got.columns.equals(pd.RangeIndex(got.shape[1]))
    titles = ["" if is_unnamed else str(got.columns[column]) for column in columns]
    cells = [
        [
            (messages.show(got.iat[row, column]).strip("`"), bool(wrong[row, column]))
            for column in columns
        ]
        for row in rows
    ]
    return marked_rows(messages.OWN_ROWS, titles, [str(label) for label in got.index[rows]], cells)
