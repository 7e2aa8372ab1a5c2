"""Plain data on its way from a student's kernel to the judge: tagged JSON, then raw arrays.

Reading runs nothing that the bytes name, and makes no more values than the budget allows.
"""

import json
import math
import re
import struct
import sys
from collections.abc import Callable, Mapping, MappingView, Sequence, Set, ValuesView
from dataclasses import astuple
from decimal import Decimal
from fractions import Fraction
from pathlib import Path, PurePath
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.checking.attempt import MOST_VALUES
from splitfirst.checking.networks import Layer, Stopping
from splitfirst.judging import wire_pandas, wire_time

BUDGET = 3 * MOST_VALUES  # values in one message
_DEEPEST = 40
_LENGTH = struct.Struct("!I")
_RAW_DTYPE = re.compile(r"[<|][biufcSU]\d{1,7}|<[mM]8(\[\d{0,4}[a-zA-Z]{1,2}\])?")
_RECORDS = {record.__name__: record for record in (Layer, Stopping)}  # what the readers return
_SPARSE_FORMATS = ("csr", "csc", "coo")

Node = Any  # JSON: a plain scalar, or [tag, *parts]


class Refused(ValueError):
    """The value is past the budget, or the bytes are no value."""


class Budget:
    def __init__(self) -> None:
        self._left = BUDGET

    def spend(self, count: int) -> None:
        self._left -= count
        if count < 0 or self._left < 0:
            raise Refused("too many values")


def encode(value: Any, keep: Callable[[Any], Any]) -> bytes:
    """`keep` is given each object that is no plain data, and returns plain data that names it."""
    writer = _Writer(keep)
    tree = json.dumps(writer.node(value)).encode()
    return b"".join([_LENGTH.pack(len(tree)), tree, *writer.buffers])


def decode(content: bytes, kept: Callable[[Any, Any], Any]) -> Any:
    """`kept` makes a stand-in from what `keep` returned and, for a container, its contents."""
    try:
        end = _LENGTH.size + _LENGTH.unpack_from(content)[0]
        return _Reader(memoryview(content)[end:], kept).value(
            json.loads(content[_LENGTH.size : end])
        )
    except Exception as error:  # whatever a library makes of nonsense
        raise Refused(type(error).__name__) from None


class _Writer:
    def __init__(self, keep: Callable[[Any], Any]) -> None:
        self.buffers: list[bytes] = []
        self._keep, self._budget = keep, Budget()
        self._above: set[int] = set()

    def node(self, value: Any) -> Node:
        self._budget.spend(1)
        kind = type(value)
        if value is None or kind in (bool, float, str) or (kind is int and abs(value) < 2**64):
            return value
        if id(value) in self._above or len(self._above) >= _DEEPEST or _is_huge(value):
            return ["kept", self._keep(value)]
        self._above.add(id(value))
        try:
            return self._tagged(value)
        finally:
            self._above.discard(id(value))

    def _tagged(self, value: Any) -> Node:
        if isinstance(value, np.ndarray | np.generic):
            return self._array(value)
        if parts := _parts(value):
            return [parts[0], *map(self.node, parts[1:])]
        if isinstance(value, bytes | bytearray):
            self.buffers.append(bytes(value))
            return ["bytes", len(value)]
        if isinstance(value, Mapping):
            plain = ["dict", *(self.node(part) for item in value.items() for part in item)]
        elif isinstance(value, Set) and not isinstance(value, MappingView):
            plain = ["frozenset" if isinstance(value, frozenset) else "set", *map(self.node, value)]
        elif isinstance(value, Sequence | ValuesView | Set):
            plain = ["tuple" if isinstance(value, tuple) else "list", *map(self.node, value)]
        else:
            return ["kept", self._keep(value)]
        # A named tuple, a Counter or a Bunch has more than its contents.
        is_plain = type(value).__module__ == "builtins" or isinstance(value, Set)
        return plain if is_plain else ["kept", self._keep(value), plain]

    def _array(self, value: np.ndarray | np.generic) -> Node:
        array = np.asarray(value)
        if not _RAW_DTYPE.fullmatch(array.dtype.str) or not array.dtype.itemsize:
            if isinstance(value, np.generic):
                return self.node(value.item())
            return ["objects", array.shape, *map(self.node, array.astype(object).flat)]
        self._budget.spend(array.size)
        self.buffers.append(array.tobytes())
        return [
            "scalar" if isinstance(value, np.generic) else "array",
            array.shape,
            array.dtype.str,
        ]


def _is_huge(value: Any) -> bool:
    """It stays in the kernel, where its shape can still be asked for."""
    if isinstance(value, np.ndarray | pd.DataFrame | pd.Series | pd.Index) or _is_sparse(value):
        return math.prod(value.shape) > MOST_VALUES
    return isinstance(value, list | tuple | set | dict) and len(value) > MOST_VALUES


def _is_sparse(value: Any) -> bool:
    sparse = sys.modules.get("scipy.sparse")
    return bool(sparse and sparse.issparse(value))


def _parts(value: Any) -> tuple[Any, ...] | None:
    """A key of _MAKERS, and the simpler values from which it makes this one again."""
    if parts := wire_pandas.parts(value) or wire_time.parts(value):
        return parts
    if value is ...:
        return ("ellipsis",)
    if isinstance(value, int):
        return "int", hex(value)
    if isinstance(value, float):
        return "float", float.hex(value)
    if isinstance(value, str):
        return "str", str.__str__(value)
    if isinstance(value, complex):
        return "complex", value.real, value.imag
    if isinstance(value, Decimal):
        return "decimal", str(value)
    if isinstance(value, Fraction):
        return "fraction", value.numerator, value.denominator
    if isinstance(value, range | slice):
        return type(value).__name__, value.start, value.stop, value.step
    if isinstance(value, PurePath):
        return "path", str(value)
    if type(value) in _RECORDS.values():
        return "record", type(value).__name__, astuple(value)
    if _is_sparse(value) and value.ndim == 2:
        table, is_matrix = value.tocoo(), type(value).__name__.endswith("matrix")
        return "sparse", value.format, is_matrix, table.shape, table.data, table.row, table.col
    return None


def _sparse(form: str, is_matrix: bool, shape: Any, data: Any, rows: Any, columns: Any) -> Any:
    from scipy import sparse

    table = (sparse.coo_matrix if is_matrix else sparse.coo_array)((data, (rows, columns)), shape)
    return table.asformat(form if form in _SPARSE_FORMATS else "csr")


def _decimal(text: str) -> Decimal:
    number = Decimal(text)
    if abs(number.adjusted()) > 5000:  # it would become an integer of that many digits
        raise Refused
    return number


_MAKERS: dict[str, Callable[..., Any]] = {
    "ellipsis": lambda: ...,
    "int": lambda text: int(text, 16),
    "float": float.fromhex,
    "str": str.__str__,
    "complex": complex,
    "decimal": _decimal,
    "fraction": lambda numerator, denominator: Fraction(numerator, denominator),
    "range": range,
    "slice": slice,
    "path": lambda text: Path(text),
    "record": lambda name, fields: _RECORDS[name](*fields),
    "sparse": _sparse,
    "list": lambda *items: list(items),
    "tuple": lambda *items: items,
    "set": lambda *items: set(items),
    "frozenset": lambda *items: frozenset(items),
    "dict": lambda *parts: dict(zip(parts[::2], parts[1::2], strict=True)),
    **wire_pandas.MAKERS,
    **wire_time.MAKERS,
}
# These are made of a few numbers, and stand for as many values as the numbers say.
_SIZES: dict[str, Callable[..., int]] = {
    "range": lambda *bounds: len(range(*bounds)),
    "sparse": lambda *parts: _size(parts[2]),
}


def _size(shape: Any) -> int:
    """An empty array with a long side is no cheaper to label than a full one."""
    if not all(type(side) is int and side >= 0 for side in shape):
        raise Refused
    return math.prod(max(side, 1) for side in shape)


class _Reader:
    def __init__(self, buffers: memoryview, kept: Callable[[Any, Any], Any]) -> None:
        self._buffers, self._kept, self._budget = buffers, kept, Budget()

    def value(self, node: Node, depth: int = 0) -> Any:
        self._budget.spend(1)
        if not isinstance(node, list | dict):
            return node
        if isinstance(node, dict) or depth > 2 * _DEEPEST:
            raise Refused
        tag, *parts = node
        if tag == "kept":
            return self._kept(parts[0], self.value(parts[1], depth + 1) if parts[1:] else None)
        if tag == "bytes":
            return bytes(self._take(*parts))
        if tag in ("array", "scalar"):
            array = self._array(*parts)
            return array[()] if tag == "scalar" else array
        if tag == "objects":
            shape, *items = parts
            self._budget.spend(_size(shape) - len(items))
            objects = (self.value(item, depth + 1) for item in items)
            return np.fromiter(objects, dtype=object, count=len(items)).reshape(shape)
        values = [self.value(part, depth + 1) for part in parts]
        if tag in _SIZES:
            self._budget.spend(_SIZES[tag](*values))
        return _MAKERS[tag](*values)

    def _array(self, shape: list[int], dtype: str) -> np.ndarray:
        if not _RAW_DTYPE.fullmatch(dtype):
            raise Refused
        self._budget.spend(_size(shape))
        content = self._take(math.prod(shape) * np.dtype(dtype).itemsize)
        return np.frombuffer(content, dtype).reshape(shape).copy()

    def _take(self, length: int) -> memoryview:
        """Each byte is read once, so a short message cannot stand for a long one."""
        if not 0 <= length <= len(self._buffers):
            raise Refused
        taken, self._buffers = self._buffers[:length], self._buffers[length:]
        return taken
