"""Detect a leak in any method: change some held-out rows, and see whether anything else moves."""

from typing import Any

import numpy as np
import pandas as pd

from splitfirst.checking import messages
from splitfirst.checking.attempt import Case
from splitfirst.checking.compare import Match, difference
from splitfirst.checking.exercise import Body, Values, Verdict

# One function on the same training rows repeats itself to the last digits, so any more is a leak.
_UNMOVED = Match(rtol=1e-9, atol=1e-9)


def find_leak(case: Case, function: Body) -> Verdict | None:
    """The function's last result is the held-out rows' output, the others the training rows'."""
    name = case.exercise.held_out
    if name is None:
        return None
    rows = case.givens[name]
    *trained, held_out = case.exercise.results

    def run(table: pd.DataFrame) -> Values:
        np.random.seed(0)  # an unseeded model is not a leak
        return Case(case.exercise, case.givens | {name: table}).call(function).answers

    before = run(rows)
    if not before:
        return None
    for parity, direction in ((0, 1), (1, -1)):
        moved = np.arange(len(rows)) % 2 == parity
        after = run(_nudged(rows, moved, direction, keep_levels=not case.exercise.open))
        if not after:  # the function refuses such values, which shows nothing
            continue
        if any(difference(before[result], after[result], _UNMOVED) for result in trained):
            leak = Verdict(messages.LEAK_INTO_TRAINING.format(name=name), "fit_before_split")
        elif difference(
            _pick(before[held_out], rows, ~moved), _pick(after[held_out], rows, ~moved), _UNMOVED
        ):
            leak = Verdict(messages.LEAK_BETWEEN_ROWS.format(name=name), "refit_on_test")
        else:
            continue
        again = run(rows)
        repeats = again and not any(difference(before[k], again[k], _UNMOVED) for k in before)
        return leak if repeats else Verdict(messages.UNREPEATABLE)
    return None


def _nudged(rows: Any, moved: np.ndarray, direction: int, *, keep_levels: bool) -> Any:
    """Push numbers far enough to move a mean, a median or a bound, and text to a rare value.

    With `keep_levels` no category vanishes. Dummy columns that come and go with the rows are a
    slip of another kind, which a probe that only names a mistake must not call a leak.
    """
    if isinstance(rows, pd.DataFrame):
        return pd.DataFrame(
            {name: _nudged(rows[name], moved, direction, keep_levels=keep_levels) for name in rows}
        )
    observed = rows.dropna()
    if observed.empty:
        return rows
    moved = moved & rows.notna()
    if rows.dtype.kind in "iuf":
        return rows.mask(moved, rows + direction * 10 * (observed.abs().max() + 1))
    if keep_levels:
        moved = moved & rows.duplicated()
    return rows.mask(moved, observed.value_counts().index[-1])


def _pick(output: Any, rows: pd.DataFrame, wanted: np.ndarray) -> Any:
    """The part of the output that belongs to the wanted rows."""
    if hasattr(output, "toarray"):
        output = output.toarray()
    if isinstance(output, pd.DataFrame | pd.Series) and output.index.isin(rows.index).all():
        was_reset = output.index.equals(pd.RangeIndex(len(rows)))
        if not was_reset:
            return output[output.index.isin(rows.index[wanted])]
    array = np.asarray(output, dtype=object)
    return array[wanted] if array.shape[:1] == wanted.shape else None
