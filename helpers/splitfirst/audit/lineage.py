"""What each column of each step was made from, read off the first run's values.

A column that equals one of an operand's came from there alone. Any other was computed, from its
namesake and from whatever else the expression was given.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd
from pandas.api.extensions import ExtensionArray

from splitfirst.audit.rows import as_frame
from splitfirst.audit.trace import Step, Trace

_PICKS = {"drop", "dropna", "filter", "query", "reindex", "take"}

_ACROSS_COLUMNS = {"all", "any", "sum", "mean", "max", "min"}


@dataclass(frozen=True)
class Feed:
    step: Step
    column: int = 0
    role: str = "value"  # or "copy"; or "rows" or "columns", for what chose among them


class Lineage:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self.operands = cache(self._operands)
        self.frame = cache(lambda step: as_frame(step.sample))
        self._shared_rows = cache(self._find_shared_rows)
        self._by_contents = cache(self._list_contents)

    def tables(self, step: Step) -> list[Step]:
        return [operand for operand in self.operands(step) if operand.ids is not None]

    def feeds(self, step: Step, column: int) -> list[Feed]:
        """Of one column of a table of rows."""
        tables = self.tables(step)
        others = [operand for operand in self.operands(step) if operand.ids is None]
        # A fit may choose columns or find nothing to fill, and has been used all the same.
        fits = [Feed(other) for other in others if other.name]
        for table in tables:
            if (twin := self._twin(step, column, table, may_search=not fits)) is not None:
                return [Feed(table, twin, "copy"), *fits, *self._choosers(step, table)]
        if step.site.name == "astype":  # choosing a smaller type by the range learns nothing
            others = [other for other in others if other.key not in step.decided_by]
        sources = [
            (t, place) for t in tables for place in self._sources(step, column, t, bool(fits))
        ]
        return [*(Feed(table, place) for table, place in sources), *map(Feed, others)]

    def _operands(self, step: Step) -> list[Step]:
        """A view, such as `df.loc` or a groupby, stands for what it is a view of."""
        found: list[Step] = []
        for parent in (self._trace.steps[key] for key in step.parents):
            if parent.is_view:
                found += [o for o in self.operands(parent) if o.key not in parent.decided_by]
            else:
                found.append(parent)
        return list(dict.fromkeys(found))

    def _choosers(self, step: Step, table: Step) -> list[Feed]:
        """What decided which of the table's rows or columns the step keeps."""
        keys = [o for o in self.operands(step) if o is not table and o.width <= 1 and not o.name]
        if step.site.kind == "Subscript":  # reading under an `if` chooses nothing
            keys = [key for key in keys if key.key not in step.decided_by]
        is_masked = any(key.ids is not None for key in keys)
        if step.size < table.size or (is_masked and step.site.kind == "Subscript"):
            return [Feed(key, role="rows") for key in keys]
        is_narrower = step.width < table.width or step.used_columns is not None
        if step.site.kind == "Subscript" or step.site.name in _PICKS or is_narrower:
            return [Feed(key, role="columns") for key in keys]
        return []

    def _twin(self, step: Step, column: int, table: Step, *, may_search: bool) -> int | None:
        mine, theirs = self._shared_rows(step, table)
        if not len(mine):
            return None
        values = self.frame(step).iloc[:, column].array[mine]
        for place in self._counterparts(step, column, table):
            if _are_equal(values, self.frame(table).iloc[:, place].array[theirs]):
                return place
        is_renamed = self.frame(step).columns[column] not in self.frame(table).columns
        if may_search and values.dtype.kind in "iufb" and (is_renamed or not table.has_names):
            return self._by_contents(step, table).get(_floats(values).tobytes())
        return None

    def _counterparts(self, step: Step, column: int, table: Step) -> list[int]:
        """The table's column of the same name or, failing that, in the same place."""
        own, other = self.frame(step).columns, self.frame(table).columns
        if len(other) == 1:
            return [0]
        if table.has_names and (namesakes := np.flatnonzero(other == own[column]).tolist()):
            return list(namesakes)
        return [column] if len(own) == len(other) else []

    def _sources(self, step: Step, column: int, table: Step, is_fitted: bool) -> list[int]:
        if counterparts := self._counterparts(step, column, table):
            return counterparts
        name, names = str(self.frame(step).columns[column]), self.frame(table).columns
        if encoded := [place for place, own in enumerate(names) if name.startswith(f"{own}_")]:
            return encoded
        return self.used(table) if is_fitted or step.site.name in _ACROSS_COLUMNS else []

    def used(self, table: Step) -> list[int]:
        """The columns that the estimator given this table does not drop."""
        names, kept = self.frame(table).columns, table.used_columns
        return [place for place, name in enumerate(names) if kept is None or name in kept]

    def _find_shared_rows(self, step: Step, table: Step) -> tuple[np.ndarray, np.ndarray]:
        assert step.sample_ids is not None and table.sample_ids is not None
        if np.array_equal(step.sample_ids, table.sample_ids):
            return (np.arange(len(step.sample_ids)),) * 2
        ids, mine, theirs = np.intersect1d(step.sample_ids, table.sample_ids, return_indices=True)
        return mine[ids >= 0], theirs[ids >= 0]

    def _list_contents(self, step: Step, table: Step) -> dict[bytes, int]:
        rows = self._shared_rows(step, table)[1]
        return {
            _floats(values.array[rows]).tobytes(): place
            for place, (_, values) in enumerate(self.frame(table).items())
            if values.dtype.kind in "iufb"
        }


def _floats(values: ExtensionArray) -> np.ndarray:
    return values.to_numpy(dtype=float, na_value=np.nan)


def _are_equal(one: ExtensionArray, other: ExtensionArray) -> bool:
    if one.dtype.kind in "iufb" and other.dtype.kind in "iufb":
        return np.array_equal(_floats(one), _floats(other), equal_nan=True)
    if one.dtype == other.dtype:
        return pd.Series(one).equals(pd.Series(other))
    return pd.Series(one, dtype=object).equals(pd.Series(other, dtype=object))
