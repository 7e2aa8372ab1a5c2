"""Where rows enter a program: give them ids, and in a trial nudge them."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.audit.nudge import nudge
from splitfirst.audit.rows import Table, as_array, as_frame, same_index, take
from splitfirst.audit.trace import Key, Source, Trace, Trial, within

_FEWEST_ROWS = 5
_FEWEST_LISTED = 10  # a shorter list holds settings
_WATCHED_ROWS = 2000  # of a larger table, only about this many rows' values are kept at each step
_WATCHED_GAPS = 100
_READERS = ("read_", "load", "fetch_", "genfromtxt")


def is_random(function: Any) -> bool:
    return isinstance(
        getattr(function, "__self__", None), np.random.Generator | np.random.RandomState
    )


def kind_of_source(function: Any, name: str, given: Sequence[Any]) -> str:
    """Any call that makes a table out of no other is a source. `given` is what came from data."""
    if name.startswith((*_READERS, "choice")):  # a list or a count is only an option of theirs
        given = [value for value in given if not isinstance(value, list | int)]
    has_data = bool(given)
    if name.startswith(_READERS) and not has_data:
        return "file"
    if is_random(function) and not (has_data and name in ("choice", "permutation")):
        return "generated"
    if has_data:
        return ""
    return "generated" if name.startswith("make_") else "typed"


def typed_rows(value: Any) -> list[np.ndarray]:
    """A list of numbers, or of rows of numbers, as one table. Anything else gives none."""
    if not isinstance(value, list) or len(value) < _FEWEST_LISTED:
        return []
    table = as_array(value)
    return [table.copy()] if table.dtype.kind in "iuf" else []


class Sources:
    def __init__(self, trace: Trace, first: Trace | None, trial: Trial | None, level: int) -> None:
        self._trace, self._first, self._trial, self._level = trace, first, trial, level
        self._by_contents: dict[tuple[int, str], Source] = {}
        self._watched = np.zeros(1, dtype=bool)
        self._linked: set[tuple[int, ...]] = set()
        self.loaded: list[Table] = []

    def load(self, key: Key, parts: Sequence[Any], kind: str) -> Iterator[Table]:
        """Parts of one length, such as `X, y`, are the same rows."""
        size = parts[0].shape[0] if parts else 0
        if size < _FEWEST_ROWS or isinstance(parts[0], pd.Index):
            return
        parts = [part for part in parts if part.shape[0] == size]
        source = self._trace.sources[key] = self._source(key, parts[0], kind)
        ids = np.arange(source.start, source.start + size)
        self._watch(ids, parts[0])
        for place, part in enumerate(parts):
            if self._trial and (chosen := within(self._trial.nudged, ids)).any():
                held = within(self._trial.held, ids)
                nudge(part, held, chosen, self._level, source.start + place)
            if kind == "file":
                self.loaded.append(Table(part.copy(), ids))
            yield Table(part, ids)

    def watched(self, ids: np.ndarray) -> np.ndarray:
        """The positions of the rows whose values are kept."""
        unknown = np.flatnonzero(ids < 0)[:_WATCHED_ROWS]
        return np.concatenate([np.flatnonzero(within(self._watched, ids)), unknown])

    def link(self, table: Table, others: Sequence[Table]) -> None:
        """Arrays made apart and then put side by side are columns of the same rows."""
        for other in others:
            one, two = table.ids, other.ids
            if one is two or len(one) != len(two) or len(one) < _FEWEST_ROWS:
                continue
            mark = (len(one), *one[:3], *two[:3])
            if mark in self._linked or one[0] == two[0] or min(one.min(), two.min()) < 0:
                continue
            sources = {self._trace.source_of(ids[0]) for ids in (one, two)}
            # Typed lists are often joined end to end before they are put side by side.
            are_whole = any(s.size == len(one) for s in sources) or {s.kind for s in sources} == {
                "typed"
            }
            if len(sources) == 2 and are_whole and same_index(table.value, other.value):
                self._linked.add(mark)
                if not np.isin(one, two).any():
                    self._trace.links.append((one, two))

    def _source(self, key: Key, table: Any, kind: str) -> Source:
        size = table.shape[0]
        if self._first and (known := self._first.sources.get(key)) and known.size == size:
            return known
        source = Source(max(self._trace.size, self._first.size if self._first else 0), size, kind)
        if kind == "typed" or table.ndim == 1:
            return source
        # A file that is read again holds the same rows.
        ends = as_frame(take(table, np.r_[:_FEWEST_ROWS, size - _FEWEST_ROWS : size]))
        return self._by_contents.setdefault((size, str(ends.to_numpy().tolist())), source)

    def _watch(self, ids: np.ndarray, table: Any) -> None:
        self._watched = np.pad(self._watched, (0, max(ids[-1] + 2 - len(self._watched), 0)))
        share = _WATCHED_ROWS / len(ids)
        self._watched[ids[np.random.default_rng(0).random(len(ids)) < share]] = True
        self.watch_gaps(table, ids)

    def watch_gaps(self, table: Any, ids: np.ndarray) -> None:
        """A fill moves only the rows that had a gap, however few they are."""
        if isinstance(table, pd.DataFrame | pd.Series | np.ndarray) and table.ndim <= 2:
            missing = np.asarray(pd.isna(table)).reshape(len(ids), -1)
            for column in missing.T[missing.any(axis=0)]:
                gaps = ids[column & (ids >= 0)]
                gaps = gaps[:: len(gaps) // _WATCHED_GAPS + 1]
                self._watched[gaps] = True
                self._trace.gaps.append(gaps)
