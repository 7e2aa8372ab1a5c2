"""A failed answer's values beside the expected ones. Only the instructor is ever shown them."""

from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.checking import messages
from splitfirst.checking.trial import Trial

_LONGEST = 1500
_ROWS = 6


def compared_values(trial: Trial) -> list[list[str]]:
    """Each is a label, the student's value and the expected one. An input has only the first."""
    exercise, rows = trial.case.exercise, []
    with suppress(Exception):  # an aid to the instructor must never cost a grade
        if trial.function:
            rows += [
                [f"입력 `{name}`", _text(trial.case.givens[name]), ""]
                for name in exercise.parameters
            ]
        if exercise.open:
            return rows + [
                [f"`{label}`", _text(got), ""] for label, got in trial.outcome.seen.items()
            ]
        for label, want in trial.case.declared(exercise.reference).seen.items():
            found, got = trial.differences.get(label), trial.outcome.seen.get(label)
            if found and trial.outcome.seen:
                rows.append(
                    [
                        messages.describe(messages.spoken(exercise, label), found),
                        _text(got, found.facts),
                        _text(want, found.facts),
                    ]
                )
            elif found:
                rows.append([f"`{label}`", "", _text(want)])
    return rows


def _text(value: Any, place: dict[str, Any] | None = None) -> str:
    """Of a table, the rows from the first that differs."""
    place = place or {}
    if isinstance(value, np.ndarray) and value.ndim in (1, 2):
        value = pd.DataFrame(value)
    if not isinstance(value, pd.DataFrame | pd.Series):
        return repr(value)[:_LONGEST]
    table, start = pd.DataFrame(value), place.get("position", 0)
    if "row" in place and place["row"] in table.index:
        start = int(np.argmax(table.index.isin([place["row"]])))
    shown = table.iloc[start : start + _ROWS]
    if table.shape[1] > 8 and place.get("column") in table.columns:
        shown = shown[[place["column"]]]
    # Plain text in place of pandas' own layout, which costs as much as the check did.
    lines = shown.iloc[:, :8].to_csv(sep="\t", float_format="%.8g", na_rep="NaN")
    return f"{table.shape[0]:,}행 × {table.shape[1]:,}열\n{lines}"[:_LONGEST]
