"""The encoding between a student's kernel and the judge."""

import datetime as dt
import json
import struct
import tracemalloc
from collections import Counter, namedtuple
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as st_np
from scipy import sparse

from splitfirst.checking.networks import Layer
from splitfirst.judging import wire


def encoded(value):
    return wire.encode(value, lambda kept: type(kept).__name__)


def decoded(content):
    return wire.decode(content, lambda name, contents: ("kept", name, contents))


def assert_same(sent, got):
    assert type(got) is type(sent)
    if isinstance(sent, pd.DataFrame):
        pd.testing.assert_frame_equal(got, sent, check_exact=True, check_freq=False)
    elif isinstance(sent, pd.Series):
        pd.testing.assert_series_equal(got, sent, check_exact=True, check_freq=False)
    elif isinstance(sent, np.ndarray | np.generic):
        assert (got.dtype, got.shape, got.tobytes()) == (sent.dtype, sent.shape, sent.tobytes())
    elif isinstance(sent, list | tuple | dict):
        for pair in zip(
            *(x.items() if isinstance(x, dict) else x for x in (sent, got)), strict=True
        ):
            assert_same(*pair)
    else:
        assert got is sent or got == sent or repr(got) == repr(sent)


KEYS = st.one_of(st.none(), st.booleans(), st.integers(), st.text(), st.binary(), st.dates())
SCALARS = st.one_of(
    KEYS,
    st.floats(),
    st.complex_numbers(),
    st.decimals(allow_nan=False, min_value=-(10**9), max_value=10**9, places=3),
    st.fractions(),
    st.datetimes(),
    st.timedeltas(),
)
DTYPES = st.sampled_from(["?", "i1", "u8", "f2", "f8", "c16", "M8[s]", "m8[ns]", "U3", "S2"])
ARRAYS = st_np.arrays(DTYPES, st_np.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=3))
DAYS = pd.date_range("2027-03-02", periods=6)
COLUMNS = [
    pd.Series(np.arange(6), dtype="int8"),
    pd.Series([0.5, np.nan, 2, 3, 4, np.inf]),
    pd.Series(["a", None, "가", 1, (1, 2), np.nan], dtype=object),
    pd.Series(list("abcdef"), dtype=object),
    pd.Series(["a", None, "가", "", "b", "b"]),
    pd.Series(["a", None, "가", "", "b", "b"], dtype="string"),
    pd.Series([1, None, 3, 2**60 + 1, 5, 6], dtype="Int64"),
    pd.Series([True, None, False, True, True, True], dtype="boolean"),
    pd.Series([1.5, None, 3, 4, 5, 6], dtype="Float32"),
    pd.Series(pd.Categorical(list("abcab") + [None], list("cbad"), ordered=True)),
    pd.cut(pd.Series(range(6)), 3),
    pd.Series(DAYS),
    pd.Series(DAYS.tz_localize("Asia/Seoul")),
    pd.Series(DAYS.tz_localize("UTC")),
    pd.Series(DAYS - DAYS[0]),
    pd.Series(DAYS.to_period("M")),
    pd.Series(pd.interval_range(0, 6)),
]
SPARSE = pd.Series([0, 0, 1, 0, 2, 0], dtype="Sparse[int64]")


@st.composite
def tables(draw):
    rows = draw(st.lists(st.integers(0, 5), max_size=6))
    columns = draw(st.lists(st.sampled_from([*COLUMNS, SPARSE]), min_size=1, max_size=4))
    table = pd.concat(columns, axis=1).iloc[rows]
    levels = [c.iloc[rows] for c in draw(st.lists(st.sampled_from(COLUMNS[3:]), max_size=2))]
    if levels:
        table.index = pd.MultiIndex.from_arrays(levels) if levels[1:] else pd.Index(levels[0])
    names = st.sampled_from(["a", "a", "나이", 3, ("a", 1)])
    table.columns = pd.Index([draw(names) for _ in columns], tupleize_cols=False)
    return draw(st.sampled_from([table, table.iloc[:, 0], table.iloc[:, :0]]))


VALUES = st.recursive(
    st.one_of(SCALARS, ARRAYS, tables(), st.frozensets(KEYS), st.sets(KEYS)),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(KEYS, inner),
    max_leaves=6,
)


@settings(max_examples=300)
@given(VALUES)
def test_a_value_comes_back_as_it_was(value):
    assert_same(value, decoded(encoded(value)))


@pytest.mark.parametrize(
    "value",
    [
        *(..., pd.NA, pd.NaT, 10**5000, "\ud800", range(1, 9, 2), slice(1, None), Path("a/b.csv")),
        *(np.float32(0.1), np.str_("a"), np.dtype("f4"), np.dtype(object), pd.Int64Dtype()),
        *(pd.Timestamp("2027-01-02 03:04:05.123456789", tz="Asia/Seoul"), pd.Timedelta(3)),
        *(pd.Period("2027Q1"), pd.Interval(0, 1.5), Fraction(1, 3), Decimal("1.10")),
        *(dt.datetime(2027, 1, 2, tzinfo=ZoneInfo("Asia/Seoul")), Layer("Dense", 3, "relu")),
    ],
    ids=lambda value: type(value).__name__,
)
def test_rarer_values_come_back_too(value):
    assert_same(value, decoded(encoded(value)))


def test_a_sparse_matrix_stays_sparse():
    matrix = sparse.csr_matrix(np.eye(3))
    assert type(got := decoded(encoded(matrix))) is type(matrix) and (got != matrix).nnz == 0


def test_what_is_not_plain_data_stays_behind():
    class Anything(str):
        def __eq__(self, other):
            return True

    ring = []
    ring.append(ring)
    assert decoded(encoded(ring)) == [("kept", "list", None)]
    assert decoded(encoded(np.array([len], dtype=object)))[0][0] == "kept"
    assert decoded(encoded(np.zeros((2_000_001, 1)))) == ("kept", "ndarray", None)
    assert decoded(encoded(Counter("aa"))) == ("kept", "Counter", {"a": 2})
    assert decoded(encoded(namedtuple("Pair", "a b")(1, 2))) == ("kept", "Pair", (1, 2))
    assert type(decoded(encoded(Anything("a")))) is str


def test_a_value_that_doubles_itself_is_refused(monkeypatch):
    monkeypatch.setattr(wire, "BUDGET", 10_000)
    value = [0]
    for _ in range(35):
        value = [value, value]
    with pytest.raises(wire.Refused):
        encoded(value)


def message(tree, raw=b""):
    text = json.dumps(tree).encode()
    return struct.pack("!I", len(text)) + text + raw


def peak_of_reading(content):
    tracemalloc.start()
    try:
        with suppress(wire.Refused):
            decoded(content)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


MANY = ["range_index", ["range", 0, 10**12, 1], None]
LARGE = ["range_index", ["range", 0, 10**6, 1], None]


@pytest.mark.parametrize(
    "tree",
    [
        MANY,
        ["array", [10**12], "<f8"],
        ["array", [0, 10**12], "<f8"],
        ["array", [1], "|O8"],
        ["array", [-1], "<f8"],
        ["objects", [10**12]],
        ["bytes", 10**12],
        ["block", 1.0, LARGE, LARGE],
        ["series", ["array", [1], "<f8"], LARGE, None],
        ["sparse", "csr", True, ["tuple", 10**12, 1], *[["array", [0], "<i8"]] * 3],
        ["zone", "../../etc/passwd"],
        ["timestamp", ["scalar", [], "<M8[s]"], "dateutil//etc/passwd"],
        ["named_array", ["objects", [0]], "datetime64[ns, dateutil//etc/passwd]"],
        ["decimal", "1e999999999"],
        ["record", "Path", ["tuple"]],
        ["pickle", "cos\nsystem"],
        {"a": 1},
    ],
    ids=lambda tree: str(tree)[:30],
)
def test_a_short_message_cannot_stand_for_something_large_or_elsewhere(tree):
    with pytest.raises(wire.Refused):
        decoded(message(tree, bytes(8)))
    assert peak_of_reading(message(tree, bytes(8))) < 2**20


NUMBERS = st.sampled_from([-1, 0, 1, 3, 10**6, 10**12, 0.5, None, True, "<f8", "str", "M", "right"])
TAGS = st.sampled_from([*wire._MAKERS, "array", "scalar", "objects", "bytes", "kept"])
TREES = st.recursive(
    NUMBERS | st.lists(NUMBERS, max_size=2) | st.just(LARGE) | st.just(["array", [3], "<i8"]),
    lambda inner: st.builds(lambda tag, parts: [tag, *parts], TAGS, st.lists(inner, max_size=4)),
    max_leaves=8,
)


@st.composite
def damaged(draw):
    content = bytearray(encoded(draw(VALUES)))
    for _ in range(draw(st.integers(1, 3))):
        content[draw(st.integers(0, len(content) - 1))] = draw(st.sampled_from(b'019-[]",\x00\xff'))
    return bytes(content)


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=400)
@given(st.binary() | damaged() | TREES.map(lambda tree: message(tree, bytes(99))))
def test_any_bytes_give_a_value_or_a_refusal_within_the_budget(content):
    assert peak_of_reading(content) < 64 * wire.BUDGET
