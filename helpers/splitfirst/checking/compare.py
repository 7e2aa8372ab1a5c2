"""Find the first real difference between two values, whatever containers they come in."""

from collections.abc import Mapping, MappingView, Sequence, Set
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.checking.remote import Remote

_NUMBER = Real | Decimal
_BOOLEAN = bool | np.bool_
_PANDAS = pd.DataFrame | pd.Series
_MOST_CELLS_SINGLY = 2000
_PLAIN_PACKAGES = ("builtins", "numpy", "pandas", "datetime", "decimal", "fractions", "pathlib")


@dataclass(frozen=True)
class Match:
    """How closely an answer must match. Switch a flag on only where the prompt asks for it."""

    rtol: float = 1e-6
    atol: float = 1e-6
    frame: bool = False  # a pandas object with its column names, not a bare array
    index: bool = False  # the row labels are kept
    row_order: bool = False
    column_order: bool = False
    ndim: bool = False  # a one-column table is not a one-dimensional one
    dtype: bool = False  # numbers have a numeric dtype, not object


@dataclass(frozen=True)
class Difference:
    """A key of messages.DIFFERENCES, and the facts for it. It never holds an expected value."""

    kind: str
    facts: dict[str, Any] = field(default_factory=dict)


def difference(want: Any, got: Any, match: Match) -> Difference | None:
    try:
        return _difference(want, got, match)
    except Exception:  # ragged lists, objects whose == raises, and the like
        return wrong_kind(kind_of(want), got)


def kind_of(value: Any) -> str:
    """A key of messages.KINDS."""
    for kind, types in (
        ("none", type(None)),
        ("boolean", _BOOLEAN),
        ("number", _NUMBER),
        ("text", str | bytes),
        ("class", type),
        ("set", set | frozenset),
        ("mapping", Mapping),
        ("values", Sequence | MappingView | pd.Series | pd.Index),
    ):
        if isinstance(value, types):
            return kind
    if isinstance(getattr(value, "shape", None), tuple):
        return "table" if len(value.shape) > 1 else "values"
    if hasattr(value, "fit"):
        return "model"
    return "function" if callable(value) else "other"


def wrong_kind(wanted_kind: str, got: Any) -> Difference:
    return Difference("kind", {"want": wanted_kind, "got": kind_of(got), "type": type(got)})


def _difference(want: Any, got: Any, match: Match) -> Difference | None:
    if isinstance(want, np.ndarray) and want.ndim == 0:
        want = want.item()
    if isinstance(want, Set):
        return _set_difference(want, got)
    if isinstance(want, Mapping):
        return _mapping_difference(want, got, match)
    if kind_of(want) in ("values", "table"):
        return _table_difference(want, got, match)
    if kind_of(got) in ("values", "table") and set(shape_of(got)) <= {1}:
        got = np.asarray(got, dtype=object).item()  # such as the prediction for one row
    if kind_of(want) != kind_of(got):
        return wrong_kind(kind_of(want), got)
    return _cell_difference(want, got, match)


def _cell_difference(want: Any, got: Any, match: Match) -> Difference | None:
    if pd.isna(want) or pd.isna(got) is True:
        if pd.isna(want):
            return None if pd.isna(got) is True else Difference("filled", {"value": got})
        return Difference("blank")
    if not (isinstance(want, _NUMBER) and isinstance(got, _NUMBER)):
        if isinstance(want, _NUMBER) and isinstance(got, str):
            return Difference("text", {"value": got})
        is_same = _has_plain_equality(type(got), type(want)) and (want == got) in (True, np.True_)
        return None if is_same else Difference("value", {"value": got})
    rtol = 0 if isinstance(want, Integral) else match.rtol
    if np.isclose(float(got), float(want), rtol, match.atol):
        return None
    # With one significant digit, as 0.2 beside 2/9, it is as likely another number altogether.
    is_precise = float(f"{float(got):.1g}") != got
    rounded = is_precise and any(got == round(want, digits) for digits in range(1, 6))
    return Difference("rounded" if rounded else "value", {"value": got})


def _has_plain_equality(kind: type, wanted: type | None = None) -> bool:
    """An object of the learner's own class could say that it equals anything."""
    home = next(cls for cls in kind.__mro__ if "__eq__" in vars(cls))
    is_plain = home.__module__.partition(".")[0] in _PLAIN_PACKAGES
    return is_plain or kind is wanted or issubclass(kind, Remote)


def _set_difference(want: Set[Any], got: Any) -> Difference | None:
    if kind_of(got) not in ("set", "values"):
        return wrong_kind(kind_of(want), got)
    if len(got) != len(want):
        return Difference("many" if len(got) > len(want) else "few", {"count": len(got)})
    extra = [item for item in got if not _has_plain_equality(type(item)) or item not in want]
    if extra:
        return Difference("extra_item", {"value": extra[0]})
    return None if len(set(got)) == len(want) else Difference("repeated")


def _mapping_difference(want: Mapping[Any, Any], got: Any, match: Match) -> Difference | None:
    if not isinstance(got, Mapping | pd.Series):
        return wrong_kind(kind_of(want), got)
    if _set_difference(set(want), got.keys()):
        return Difference("keys")
    for key in want:
        if found := _difference(want[key], got[key], match):
            return Difference(found.kind, {**found.facts, "key": key})
    return None


def shape_of(value: Any) -> tuple[int, ...]:
    """Found without copying, so that a huge answer is refused at once."""
    if kind_of(value) not in ("values", "table"):
        return ()
    if hasattr(value, "shape"):
        return value.shape
    return (len(value), *shape_of(next(iter(value), None)))


def _as_frame(value: Any, shape: tuple[int, ...]) -> pd.DataFrame:
    if isinstance(value, _PANDAS) and isinstance(value.index, pd.MultiIndex):
        # `df[["a"]].value_counts()` labels its rows with tuples of one.
        one_level = value.index.nlevels == 1
        value = value.set_axis(
            value.index.get_level_values(0) if one_level else value.index.to_flat_index()
        )
    if isinstance(value, _PANDAS) and len(value) == shape[0]:
        return pd.DataFrame(value)
    if isinstance(value, pd.DataFrame):  # one row, standing for a list of values
        return value.T
    if hasattr(value, "toarray"):
        value = value.toarray()
    if not hasattr(value, "shape"):
        value = np.array(list(value), dtype=object)
    return pd.DataFrame(np.asarray(value).reshape(shape)).infer_objects()


def _is_identical(want: Any, got: Any) -> bool:
    """Most right answers are, and pandas can tell that ten times as fast as a full comparison."""
    if type(want) is not type(got) or not isinstance(want, _PANDAS):
        return False
    dtypes = got.dtypes.tolist() if isinstance(got, pd.DataFrame) else [got.dtype]
    return np.dtype(object) not in dtypes and want.equals(got)


def _table_difference(want: Any, got: Any, match: Match) -> Difference | None:
    if _is_identical(want, got):
        return None
    if isinstance(got, Mapping) and isinstance(want, pd.Series):
        got = pd.Series(got)
    shape, got_shape = shape_of(want), shape_of(got)
    if not got_shape and shape == (1,) and not match.ndim:
        got, got_shape = [got], shape
    if not got_shape:
        return wrong_kind(kind_of(want), got)
    if (match.frame or match.index) and isinstance(want, _PANDAS) and not isinstance(got, _PANDAS):
        return Difference("not_pandas", {"type": type(got)})

    if len(got_shape) != len(shape):
        if match.ndim or max(len(shape), len(got_shape)) > 2:
            return Difference("dimensions", {"shape": got_shape, "ndim": len(shape)})
        if len(shape) == 1 and 1 not in got_shape:
            return Difference("dimensions", {"shape": got_shape, "ndim": 1})
        got_shape = (int(np.prod(got_shape)), 1)[: len(shape)]

    by_name = (
        isinstance(want, pd.DataFrame)
        and isinstance(got, pd.DataFrame)
        and _has_labels(want.columns)
        and (match.frame or _has_labels(got.columns))
    )
    if by_name and not want.columns.equals(got.columns):
        if found := _column_difference(want.columns, got.columns, match):
            return found
        got = got[want.columns]
    for axis, size, got_size in zip(("rows", "columns"), shape, got_shape, strict=False):
        if size != got_size:
            kind = "many" if got_size > size else "few"
            return Difference(f"{kind}_{axis}" if len(shape) > 1 else kind, {"count": got_size})
    return _row_difference(_as_frame(want, shape), _as_frame(got, shape), len(shape), match)


def _has_labels(labels: pd.Index) -> bool:
    return not labels.equals(pd.RangeIndex(len(labels)))


def _column_difference(want: pd.Index, got: pd.Index, match: Match) -> Difference | None:
    for kind, names in (
        ("missing_columns", want[~want.isin(got)]),
        ("extra_columns", got[~got.isin(want)]),
        ("repeated_columns", got[got.duplicated()]),
    ):
        if len(names):
            return Difference(kind, {"names": names})
    return Difference("column_order") if match.column_order else None


def _row_difference(
    want: pd.DataFrame, got: pd.DataFrame, ndim: int, match: Match
) -> Difference | None:
    """Rows are paired by label where both sides have labels, and else by position."""
    if want.index.equals(got.index):
        return _content_difference(want, got, ndim, match)
    unlabelled = not (match.index or (_has_labels(want.index) and _has_labels(got.index)))
    by_position = _content_difference(want, got, ndim, match) if unlabelled else None
    if unlabelled and not by_position:
        return None
    if not (got.index.is_unique and want.index.is_unique and got.index.isin(want.index).all()):
        # Rows renumbered before they were picked: the same values under other numbers.
        are_row_numbers = all(table.index.dtype.kind == "i" for table in (want, got))
        may_be_renumbered = are_row_numbers and not match.index and (ndim > 1 or len(want) > 12)
        if may_be_renumbered and not _content_difference(want, got, ndim, match):
            return None
        return by_position or Difference("rows" if _has_labels(got.index) else "index")
    by_label = _content_difference(want, got.reindex(want.index), ndim, match)
    if by_label:
        return by_position or (by_label if _has_labels(got.index) else Difference("index"))
    return Difference("row_order") if match.row_order else None


def _content_difference(
    want: pd.DataFrame, got: pd.DataFrame, ndim: int, match: Match
) -> Difference | None:
    for column, row in zip(*np.nonzero(_suspects(want, got, match).T), strict=True):
        if found := _cell_difference(want.iat[row, column], got.iat[row, column], match):
            place = {"row": want.index[row]} if _has_labels(want.index) else {"position": row}
            if ndim > 1:
                place["column" if _has_labels(want.columns) else "column_position"] = want.columns[
                    column
                ]
            return Difference(found.kind, {**found.facts, **place})
    if match.dtype and (lost := _is_numeric(want) & ~_is_numeric(got)).any():
        return Difference("dtype", {"column": want.columns[lost][0]} if ndim > 1 else {})
    return None


def _is_numeric(table: pd.DataFrame) -> np.ndarray:
    return np.array([dtype.kind in "biuf" for dtype in table.dtypes], dtype=bool)


def _suspects(want: pd.DataFrame, got: pd.DataFrame, match: Match) -> np.ndarray:
    """A bulk comparison. It can only suspect: numbers kept as objects need the tolerance too."""
    numeric = _is_numeric(want) & _is_numeric(got)
    same = np.empty(want.shape, dtype=bool)
    if numeric.any():
        parts = (t if numeric.all() else t.iloc[:, numeric] for t in (want, got))
        a, b = (part.to_numpy(float, na_value=np.nan) for part in parts)
        rtol = np.where(
            np.array([dtype.kind == "f" for dtype in want.dtypes])[numeric], match.rtol, 0
        )
        same[:, numeric] = np.isclose(b, a, rtol, match.atol, equal_nan=True)
    if not numeric.all():
        a, b = (t.iloc[:, ~numeric].to_numpy(object, na_value=None) for t in (want, got))
        is_plain = all(map(_has_plain_equality, set(map(type, b.flat))))
        same[:, ~numeric] = a == b if is_plain else False
    return ~same


def paired_tables(want: Any, got: Any) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """Both as tables whose cells stand for each other, if the shapes and the labels leave no doubt."""
    shape = shape_of(want)
    if not (1 <= len(shape) <= 2 and shape == shape_of(got)):
        return None
    right, theirs = _as_frame(want, shape), _as_frame(got, shape)
    for axis in range(len(shape)):
        own, wanted = theirs.axes[axis], right.axes[axis]
        if _has_labels(own) and _has_labels(wanted) and not own.equals(wanted):
            if not (own.is_unique and wanted.is_unique and own.isin(wanted).all()):
                return None
            theirs = theirs.reindex(wanted, axis=axis)
    return right, theirs


def wrong_cells(want: pd.DataFrame, got: pd.DataFrame, match: Match) -> np.ndarray:
    wrong = _suspects(want, got, match)
    unsure = wrong & ~(_is_numeric(want) & _is_numeric(got))
    for row, column in np.argwhere(unsure)[:_MOST_CELLS_SINGLY]:
        wrong[row, column] = bool(
            _cell_difference(want.iat[row, column], got.iat[row, column], match)
        )
    return wrong


def rows_stay_paired(want: Sequence[Any], got: Sequence[Any]) -> bool:
    """Row order is free, but a table and its target must have been reordered alike."""

    def order(expected: Any, value: Any) -> pd.Index:
        labelled = isinstance(value, _PANDAS) and value.index.isin(expected.index).all()
        reset = labelled and not _has_labels(value.index)
        if not labelled or (reset and not difference(expected, value.to_numpy(), Match())):
            return expected.index
        return value.index

    (table, target), (got_table, got_target) = want, got
    if not (isinstance(table, pd.DataFrame) and isinstance(target, _PANDAS)):
        return True
    if not table.index.equals(target.index):
        return True
    return order(table, got_table).equals(order(target, got_target))
