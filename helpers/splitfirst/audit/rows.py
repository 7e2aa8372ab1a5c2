"""Tell which loaded row each row of a new table is.

One expression either picks rows or computes on them, hardly ever both. Picked rows are found by
the key, the index or their contents; computed rows keep their places.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

PANDAS = (pd.DataFrame, pd.Series)
# These may return as many rows as they were given, in another order and with a new index.
_REORDERING = {"sample", "sort_values", "sort_index", "shuffle", "resample", "permutation", "take"}
_REORDERING |= {"merge", "concat", "concatenate", "vstack", "flip", "choice"}
_SUMMARIES = {"mean", "median", "mode", "min", "max", "std", "var", "sum", "count", "size", "agg"}
_SUMMARIES |= {"quantile", "percentile", "describe", "unique", "value_counts", "corr", "nunique"}
_SUMMARIES |= {"nanmedian", "nanmax", "nanmin", "columns", "dtypes"}
RELABELLINGS = {"index", "set_index", "set_axis"}
_STACKINGS = {"array", "asarray", "stack", "vstack", "T", "transpose"}
_PROBED_ROWS = 60


class Table(NamedTuple):
    value: Any
    ids: np.ndarray


def is_table(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim > 0
    return isinstance(value, (*PANDAS, pd.Index, pd.Categorical)) or sparse.issparse(value)


def take(value: Any, positions: np.ndarray) -> Any:
    if isinstance(value, PANDAS):
        return value.take(positions)
    return value.tocsr()[positions] if sparse.issparse(value) else value[positions]


def as_frame(value: Any) -> pd.DataFrame:
    if isinstance(value, pd.DataFrame):
        return value
    if sparse.issparse(value):
        # Text features can have a million columns: sums of columns stand for them.
        width = value.shape[1]
        fold = sparse.csr_matrix((np.ones(width), (np.arange(width), np.arange(width) % 500)))
        value = (value @ fold).toarray()
    if isinstance(value, np.ndarray) and value.ndim > 2:
        value = value.reshape(len(value), -1)
    return pd.DataFrame(value)


def as_array(listed: list[Any]) -> np.ndarray:
    table = pd.DataFrame(listed).to_numpy()
    return table[:, 0] if table.shape[1] == 1 and np.isscalar(listed[0]) else table


def is_as_listed(array: np.ndarray, listed: list[Any]) -> bool:
    """By its first rows: whether the list is still as it was when the array was made from it."""
    head = _PROBED_ROWS // 10
    return len(array) == len(listed) and str(array[:head].tolist()) == str(
        as_array(listed[:head]).astype(array.dtype).tolist()
    )


def lies_on_its_side(value: Any, tables: Sequence[Table], operation: str) -> bool:
    """As `np.array([first, second])` does, until it is transposed."""
    is_grid = operation in _STACKINGS and is_table(value) and value.ndim == 2
    return is_grid and bool(tables) and all(len(table.ids) == value.shape[1] for table in tables)


def label(column: Any) -> int | str:
    """A column's name for JSON. An array's columns have only numbers."""
    return int(column) if isinstance(column, int | np.integer) else str(column)


def picked(table: Table, key: Any, accessor: str) -> np.ndarray | None:
    """The ids of `table[key]`, where the key picks rows by position."""
    key = key[0] if isinstance(key, tuple) and key else key
    by_position = accessor == "iloc" or not isinstance(table.value, PANDAS)
    if isinstance(key, slice):
        whole = key == slice(None)
        numeric = not any(isinstance(end, str) for end in (key.start, key.stop))
        return table.ids[key] if whole or (numeric and accessor != "loc") else None
    if not isinstance(key, list | range | np.ndarray | pd.Series | pd.Index):
        return None
    if isinstance(key, pd.Series) and not by_position and not key.index.equals(table.value.index):
        return None
    key = np.asarray(key)
    is_mask = key.dtype == bool and len(key) == len(table.ids)
    is_list = by_position and key.dtype.kind in "iu"
    return table.ids[key] if key.ndim == 1 and (is_mask or is_list) else None


def identify(value: Any, tables: Sequence[Table], operation: str) -> np.ndarray | None:
    """The ids of a value computed from `tables`, or None if it is no table of rows."""
    size = value.shape[0]
    alike = [table for table in tables if len(table.ids) == size]
    if alike and operation in RELABELLINGS:
        return alike[0].ids
    if not alike and lies_on_its_side(value, tables, operation):
        return None
    aligned = [table for table in alike if same_index(value, table.value)]
    if aligned and operation not in _REORDERING and operation != "columns":
        return aligned[0].ids
    if operation in _SUMMARIES or not tables:
        return None
    if not size:
        return tables[0].ids[:0]
    if (ids := recognise(value, tables)) is not None:
        return ids
    if alike and operation not in _REORDERING - {"concat", "concatenate", "merge"}:
        return (aligned or alike)[0].ids
    return None


def recognise(value: Any, tables: Sequence[Table]) -> np.ndarray | None:
    """Only on the evidence of the contents."""
    probe = np.unique(np.linspace(0, value.shape[0] - 1, _PROBED_ROWS).astype(int))
    probed = as_frame(take(value, probe))
    for table, positions in _guesses(value, tables):
        if _agree(probed, as_frame(take(table.value, positions[probe]))):
            return table.ids[positions]
    if len(tables) > 1 and sum(len(table.ids) for table in tables) == value.shape[0]:
        ends = np.cumsum([len(table.ids) for table in tables])
        heads = [np.arange(min(len(table.ids), _PROBED_ROWS)) for table in tables]
        if all(
            _agree(as_frame(take(value, end - len(t.ids) + head)), as_frame(take(t.value, head)))
            for t, end, head in zip(tables, ends, heads, strict=True)
        ):
            return np.concatenate([table.ids for table in tables])
    return _by_contents(value, tables)


def same_index(one: Any, other: Any) -> bool:
    both = isinstance(one, PANDAS) and isinstance(other, PANDAS)
    return not both or one.index.equals(other.index)


def _guesses(value: Any, tables: Sequence[Table]) -> Iterator[tuple[Table, np.ndarray]]:
    for table in tables:
        labelled = isinstance(value, PANDAS) and isinstance(table.value, PANDAS)
        if labelled and table.value.index.is_unique:
            labels = value.index
            if labels.nlevels > table.value.index.nlevels:  # groupby puts its keys in front
                labels = labels.get_level_values(-1)
            positions = table.value.index.get_indexer(labels)
            if (positions >= 0).all():
                yield table, positions
        if len(table.ids) == value.shape[0]:
            yield table, np.arange(len(table.ids))


def _shared(one: pd.DataFrame, other: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    names = one.columns.intersection(other.columns)
    if len(names) and one.columns.is_unique and other.columns.is_unique:
        return one[names], other[names]
    width = one.shape[1] if one.shape[1] == other.shape[1] else 0
    return one.iloc[:, :width], other.iloc[:, :width]


def _agree(one: pd.DataFrame, other: pd.DataFrame) -> bool:
    """At least half of the shared columns that vary are equal throughout."""
    left, right = (frame.to_numpy(dtype=object, na_value=None) for frame in _shared(one, other))
    if not left.size:
        return False
    equal = left == right
    varying = (left != left[0]).any(axis=0)
    return bool(equal[:, varying].all(axis=0).mean() >= 0.5 if varying.any() else equal.all())


def _by_contents(value: Any, tables: Sequence[Table]) -> np.ndarray | None:
    frame, ids = as_frame(value), np.full(value.shape[0], -1)
    for table in tables:
        ours, theirs = _shared(frame, as_frame(table.value))
        if ours.shape[1] and (ids < 0).any():
            ids = np.where(ids < 0, _matches(_hashes(ours), _hashes(theirs), table.ids), ids)
    return ids if (ids >= 0).mean() >= 0.5 else None


def _matches(ours: np.ndarray, theirs: np.ndarray, ids: np.ndarray) -> np.ndarray:
    """Equal rows are paired off in order if all of them are here, and otherwise stay unknown."""
    codes, contents = pd.factorize(np.concatenate([ours, theirs]))
    ours, theirs = codes[: len(ours)], codes[len(ours) :]
    lowest, highest = np.full(len(contents), ids.max()), np.full(len(contents), -1)
    np.minimum.at(lowest, theirs, ids)
    np.maximum.at(highest, theirs, ids)
    found = np.where(lowest == highest, highest, -1)[ours]
    counts = [np.bincount(side, minlength=len(contents)) for side in (ours, theirs)]
    twins = (counts[0] == counts[1]) & (lowest != highest)
    left, right = (np.flatnonzero(twins[side]) for side in (ours, theirs))
    left, right = (
        left[ours[left].argsort(kind="stable")],
        right[theirs[right].argsort(kind="stable")],
    )
    found[left] = ids[right]
    return found


def _hashes(frame: pd.DataFrame) -> np.ndarray:
    # Stacking turns whole numbers into floats.
    columns = (c.astype(float) if c.dtype.kind in "iub" else c for _, c in frame.items())
    table = pd.DataFrame(dict(enumerate(column.array for column in columns)))
    return pd.util.hash_pandas_object(table, index=False).to_numpy()
