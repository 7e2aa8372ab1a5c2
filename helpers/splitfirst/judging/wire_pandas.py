"""Tables as simpler values, and back, with their dtypes and labels: see wire.py."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.extensions import ExtensionArray, ExtensionDtype

from splitfirst.judging.wire_time import zoned

# The dtypes that are made again from their name. A name could also hold a time zone's path.
_NAMED = re.compile(r"U?Int\d+|Float\d+|boolean|str|string|category|period\[[\w-]+\]")


def parts(value: Any) -> tuple[Any, ...] | None:
    if value is pd.NA:
        return ("na",)
    if isinstance(value, pd.DataFrame):
        dtypes = set(value.dtypes)
        if len(dtypes) == 1 and isinstance(*dtypes, np.dtype):  # type: ignore[call-arg]
            return "block", value.to_numpy(), value.index, value.columns
        return "frame", [_values(column) for _, column in value.items()], value.index, value.columns
    if isinstance(value, pd.Series):
        return "series", _values(value), value.index, value.name
    if isinstance(value, pd.RangeIndex):
        return "range_index", range(value.start, value.stop, value.step), value.name
    if isinstance(value, pd.MultiIndex):
        return "multi_index", list(value.levels), list(value.codes), list(value.names)
    if isinstance(value, pd.Index):
        return "index", _values(value), value.name
    if isinstance(value, pd.Interval):
        return "interval", value.left, value.right, value.closed
    if isinstance(value, ExtensionArray):
        return _array_parts(value)
    if isinstance(value, np.dtype) and value.kind in "biufcmMOSU":
        return "numpy_dtype", np.empty(0, value)
    if isinstance(value, ExtensionDtype):
        return "pandas_dtype", pd.array([], dtype=value)
    return None


def _values(labelled: pd.Series | pd.Index) -> Any:
    return labelled.to_numpy() if isinstance(labelled.dtype, np.dtype) else labelled.array


def _array_parts(array: Any) -> tuple[Any, ...]:
    dtype = array.dtype
    if isinstance(dtype, pd.CategoricalDtype):
        return "categorical", array.codes, array.categories, bool(array.ordered)
    if isinstance(dtype, pd.DatetimeTZDtype):
        return "zoned_array", array.tz_convert(None).to_numpy(), array.tz
    if isinstance(dtype, pd.IntervalDtype):
        return "interval_array", array.left, array.right, array.closed
    if isinstance(dtype, pd.SparseDtype):
        return "sparse_array", array.to_dense(), array.fill_value
    if _NAMED.fullmatch(dtype.name):
        return "named_array", array.to_numpy(object, na_value=None), dtype.name
    return "other_array", array.to_numpy()


def _array(value: Any) -> Any:
    """A constructor would repeat a single value along any index, whatever the budget."""
    if not issubclass(type(value), np.ndarray | ExtensionArray):
        raise TypeError
    return value


def _labels(value: Any) -> pd.Index:
    if not issubclass(type(value), pd.Index):
        raise TypeError
    return value


def _series(values: Any, index: Any, name: Any) -> pd.Series:
    if _array(values).shape != (len(_labels(index)),):
        raise ValueError
    return pd.Series(values, index, dtype=values.dtype, name=name, copy=False)


def _block(values: Any, index: Any, columns: Any) -> pd.DataFrame:
    if _array(values).shape != (len(_labels(index)), len(_labels(columns))):
        raise ValueError
    return pd.DataFrame(values, index, columns, dtype=values.dtype, copy=False)


def _frame(arrays: list[Any], index: Any, columns: Any) -> pd.DataFrame:
    rows = pd.RangeIndex(len(_labels(index)))  # labels may repeat, so they are put on last
    by_place = {place: _series(array, rows, None) for place, array in enumerate(arrays)}
    table = pd.DataFrame(by_place, index=rows)
    table.index, table.columns = index, _labels(columns)
    return table


def _named_array(values: Any, name: str) -> Any:
    if not _NAMED.fullmatch(name):
        raise ValueError
    return pd.array(_array(values), dtype=name)


MAKERS: dict[str, Callable[..., Any]] = {
    "na": lambda: pd.NA,
    "block": _block,
    "frame": _frame,
    "series": _series,
    "range_index": lambda steps, name: pd.RangeIndex.from_range(steps, name),
    "multi_index": lambda levels, codes, names: pd.MultiIndex(
        list(map(_labels, levels)), list(map(_array, codes)), names=names
    ),
    "index": lambda values, name: pd.Index(
        _array(values), dtype=values.dtype, name=name, tupleize_cols=False
    ),
    "interval": lambda left, right, closed: pd.Interval(left, right, closed),
    "categorical": lambda codes, categories, ordered: pd.Categorical.from_codes(
        _array(codes), _labels(categories), ordered
    ),
    "zoned_array": lambda utc, zone: zoned(pd.DatetimeIndex(_array(utc)), zone).array,
    "interval_array": lambda left, right, closed: pd.arrays.IntervalArray.from_arrays(
        _labels(left), _labels(right), closed
    ),
    "sparse_array": lambda dense, fill: pd.arrays.SparseArray(_array(dense), fill_value=fill),
    "named_array": _named_array,
    "other_array": _array,
    "numpy_dtype": lambda empty: _array(empty).dtype,
    "pandas_dtype": lambda empty: _array(empty).dtype,
}
