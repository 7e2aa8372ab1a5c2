"""Compare a trial with the first run, on the rows that were not nudged."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.audit.rows import as_frame, label
from splitfirst.audit.trace import Key, Step, Trace, within

_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Change:
    rows: int = 0  # that appeared or vanished
    columns: tuple[str, ...] = ()  # that appeared, vanished or changed places
    values: int = 0  # rows in which a value moved
    example: dict[str, Any] | None = None

    def __bool__(self) -> bool:
        return bool(self.rows or self.columns or self.values)


class Comparison:
    def __init__(self, first: Trace, second: Trace, nudged: np.ndarray) -> None:
        self._first, self._second, self._nudged = first, second, nudged
        self.change = cache(self._change)

    def saw_nudged(self, step: Step) -> bool:
        return step.saw is not None and bool(within(self._nudged, step.saw).any())

    def share_nudged(self, key: Key) -> float:
        """The control: if the nudged rows did not arrive changed, silence proves nothing."""
        before, after = self._pair(self._first.steps[key], self._second.steps[key], nudged=True)
        if before.shape != after.shape:
            return 1
        return float(_differences(before, after).any(axis=1).mean()) if len(before) else 0

    def origins(self, key: Key) -> list[Step]:
        """Follows what moved backwards, to the steps at which it began."""
        moved: dict[Key, bool] = {}
        steps = self._first.ancestors([key])
        for step in steps:
            inherited = any(moved[parent] for parent in step.parents)
            if step.sample is None:  # an object: only what went into it can be compared
                moved[step.key] = inherited or (step.learns == "values" and self.saw_nudged(step))
            else:
                moved[step.key] = bool(self.change(step.key))
        wanted, found = {key}, []
        for step in reversed(steps):
            if step.key in wanted:
                causes = [parent for parent in step.parents if moved[parent]]
                wanted.update(causes)
                is_statistic = step.learns != "categories" and (
                    step.learns or step.sample is not None
                )
                if not causes or (is_statistic and self.saw_nudged(step)):
                    found.append(step)
        return found[::-1]

    def is_learning(self, step: Step) -> bool:
        """An origin may instead list categories, or only pick rows."""
        change, parents = self.change(step.key), [self._first.steps[key] for key in step.parents]
        kinds = [step.learns, *(parent.learns for parent in parents if parent.name)]
        is_pick = step.ids is not None and change.rows or (step.sample is not None and not change)
        return not ("categories" in kinds or is_pick)

    def learner_behind(self, origin: Step) -> Step:
        """A step with no rows of its own may only have applied what another learned."""
        pending = [origin] if origin.saw is None else []
        seen: set[Key] = set()
        while pending:
            keys = [key for key in pending.pop().parents if key not in seen]
            seen.update(keys)
            for parent in (self._first.steps[key] for key in keys):
                if parent.ids is None and parent.learns == "values" and self.saw_nudged(parent):
                    return parent
                if parent.ids is None and not parent.is_view and parent.saw is None:
                    pending.append(parent)
        return origin

    def first_effect(self, cause: Step, key: Key) -> tuple[Key, Change] | None:
        """The first table on the way to `key` in which the same rows have other values."""
        reached = {cause.key}
        for step in self._first.ancestors([key]):
            if step is cause or reached.intersection(step.parents):
                reached.add(step.key)
                change = self.change(step.key)
                if _holds_features(step) and change.values and not change.rows:
                    return step.key, self._own_change(step) or change
        return None

    def _own_change(self, step: Step) -> Change:
        """Without the columns that came in changed, which are the work of an earlier line."""
        before, after = self._pair(step, self._second.steps[step.key], nudged=False)
        for key in step.parents:
            if self._first.steps[key].has_names and step.has_names:
                moved = list(self._moved_columns(key))
                before, after = (t.drop(columns=moved, errors="ignore") for t in (before, after))
        return _compare(before, after)

    def _moved_columns(self, key: Key) -> pd.Index:
        one, other = self._first.steps[key], self._second.steps.get(key)
        if one.ids is None or other is None or other.ids is None or not self.change(key).values:
            return pd.Index([])
        before, after = self._pair(one, other, nudged=False)
        return before.columns[_differences(before, after).any(axis=0)]

    def _change(self, key: Key) -> Change:
        one, other = self._first.steps[key], self._second.steps.get(key)
        if other is None or other.sample is None or one.sample is None:
            return Change()
        if one.ids is None or other.ids is None:
            return _compare(as_frame(one.sample), as_frame(other.sample))
        sets = [ids[~within(self._nudged, ids)] for ids in (one.ids, other.ids)]
        rows = 0 if np.array_equal(*sets) else len(np.setxor1d(*sets))
        return _compare(*self._pair(one, other, nudged=False), rows)

    def _pair(self, one: Step, other: Step, *, nudged: bool) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The watched rows that both runs have, in one order."""
        assert one.sample_ids is not None and other.sample_ids is not None
        frames = _used(one, one.used_columns), _used(other, one.used_columns)
        if np.array_equal(one.sample_ids, other.sample_ids):
            ids, left = one.sample_ids, np.arange(len(one.sample_ids))
            right, kept = left, within(self._nudged, ids) == nudged
        else:
            ids, left, right = np.intersect1d(one.sample_ids, other.sample_ids, return_indices=True)
            kept = (within(self._nudged, ids) == nudged) & (ids >= 0)
        return frames[0].take(left[kept]), frames[1].take(right[kept])


def _used(step: Step, columns: list[str] | None) -> pd.DataFrame:
    frame = as_frame(step.sample)
    return frame if columns is None else frame.loc[:, frame.columns.isin(columns)]


def _holds_features(step: Step) -> bool:
    """A table, or a named column. A mask only picks rows."""
    is_named = step.ids is not None and getattr(step.sample, "name", None) is not None
    return bool(step.width) or (is_named and step.sample.dtype.kind != "b")


def _compare(before: pd.DataFrame, after: pd.DataFrame, rows: int = 0) -> Change:
    if not before.columns.equals(after.columns):
        names = before.columns.symmetric_difference(after.columns, sort=False)
        return Change(rows, tuple(map(str, names if len(names) else before.columns))[:5])
    if len(before) != len(after):
        return Change(values=abs(len(before) - len(after)))
    differences = _differences(before, after)
    if not differences.any():
        return Change(rows)
    row, column = np.argwhere(differences)[0]
    example = {
        "column": label(before.columns[column]),
        "before": _plain(before.iat[row, column]),
        "after": _plain(after.iat[row, column]),
    }
    return Change(rows, (), int(differences.any(axis=1).sum()), example)


def _differences(before: pd.DataFrame, after: pd.DataFrame) -> np.ndarray:
    differences = np.zeros(before.shape, dtype=bool)
    kinds = zip(before.dtypes, after.dtypes, strict=True)
    numeric = np.array(
        [one.kind in "iufb" and two.kind in "iufb" for one, two in kinds], dtype=bool
    )
    if numeric.any():
        left, right = (
            frame.iloc[:, numeric].to_numpy(dtype=float, na_value=np.nan)
            for frame in (before, after)
        )
        differences[:, numeric] = ~np.isclose(left, right, _TOLERANCE, 1e-12, equal_nan=True)
    if not numeric.all():
        left, right = (frame.iloc[:, ~numeric].to_numpy(dtype=object) for frame in (before, after))
        try:
            unequal = left != right
        except (TypeError, ValueError):  # pd.NA, or an array in a cell
            unequal = left.astype(str) != right.astype(str)
        unequal[unequal] = ~(pd.isna(left[unequal]) & pd.isna(right[unequal]))
        differences[:, ~numeric] = unequal
    return differences


def _plain(value: Any) -> str:
    return f"{value:.7g}" if isinstance(value, float | np.floating) else str(value)[:40]
