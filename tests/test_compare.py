"""Properties of the value comparison: form never matters unasked, and content always does."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from splitfirst.checking import messages
from splitfirst.checking.compare import Match, difference, rows_stay_paired

seeds = st.integers(0, 2**32 - 1)


def random_table(seed, text=False):
    rng = np.random.default_rng(seed)
    rows, columns = rng.integers(2, 9), rng.integers(2, 5)
    values = rng.uniform(1, 2, (rows, columns)) * 10.0 ** rng.integers(-2, 6, columns)
    values[rng.random(values.shape) < 0.1] = np.nan
    labels = rng.permutation(rows) + rng.choice([0, 50])
    table = pd.DataFrame(values, labels, [f"c{n}" for n in range(columns)])
    return table.assign(kind=rng.choice(["가", "나", None], rows)) if text else table


ANY_TABLE = [
    lambda t: t,
    lambda t: t.to_numpy(),
    lambda t: t.to_numpy().tolist(),
    lambda t: pd.DataFrame(t.to_numpy()),
    lambda t: t.reset_index(drop=True),
    lambda t: t.sort_index(),
    lambda t: t.iloc[::-1, ::-1],
    lambda t: t.astype(object),
    lambda t: t.astype("category"),
    lambda t: t.convert_dtypes(),
]
NUMERIC_TABLE = [lambda t: t.astype("float32"), lambda t: sparse.csr_matrix(t.to_numpy())]
COLUMN = [list, tuple, np.array, pd.Index, pd.DataFrame, lambda s: s.to_numpy()[:, None], dict]


@given(seeds, st.sampled_from(ANY_TABLE), st.booleans())
def test_a_table_matches_itself_in_any_form(seed, form, text):
    table = random_table(seed, text)
    assert difference(table, form(table), Match()) is None


@given(seeds, st.sampled_from(NUMERIC_TABLE))
def test_a_numeric_table_matches_as_float32_or_sparse(seed, form):
    table = random_table(seed)
    assert difference(table, form(table), Match()) is None


@given(seeds, st.sampled_from(COLUMN))
def test_a_column_matches_itself_in_any_form(seed, form):
    column = random_table(seed)["c0"]
    assert difference(column, form(column), Match()) is None


@given(seeds, st.sampled_from(ANY_TABLE + NUMERIC_TABLE), st.data())
def test_one_changed_cell_is_always_found(seed, form, data):
    table = random_table(seed)
    row, column = (data.draw(st.integers(0, size - 1)) for size in table.shape)
    old, wrong = table.iat[row, column], table.copy()
    wrong.iat[row, column] = (
        7.0 if np.isnan(old) else data.draw(st.sampled_from([old * 1.01, np.nan]))
    )
    found = difference(table, form(wrong), Match())
    assert found is not None
    assert messages.describe("`table`", found).startswith("`table`")
    assert difference(table, wrong, Match()).facts["column"] == table.columns[column]


@given(seeds, st.sampled_from(ANY_TABLE))
def test_a_lost_row_or_column_is_always_found(seed, form):
    table = random_table(seed)
    assert difference(table, form(table.iloc[1:]), Match())
    assert difference(table, form(table.iloc[:, 1:]), Match())


@given(seeds, st.sampled_from(ANY_TABLE))
def test_comparing_changes_neither_side(seed, form):
    want, got = random_table(seed, text=True), form(random_table(seed + 1, text=True))
    before = repr(want), repr(got)
    difference(want, got, Match())
    assert (repr(want), repr(got)) == before


TABLE = pd.DataFrame({"a": [1.5, 2.5], "b": [3, 4]}, index=[7, 3])


@pytest.mark.parametrize(
    ("flag", "got", "kind"),
    [
        ("frame", TABLE.to_numpy(), "not_pandas"),
        ("index", TABLE.reset_index(drop=True), "index"),
        ("row_order", TABLE.sort_index(), "row_order"),
        ("column_order", TABLE[["b", "a"]], "column_order"),
        ("dtype", TABLE.astype(object), "dtype"),
    ],
)
def test_form_counts_only_when_asked(flag, got, kind):
    assert difference(TABLE, got, Match()) is None
    assert difference(TABLE, got, Match(**{flag: True})).kind == kind


@pytest.mark.parametrize(
    ("want", "got", "kind"),
    [
        (750, np.int64(750), None),
        (750, 750.0, None),
        (0.1, np.float32(0.1), None),
        (0.1, np.array([0.1]), None),
        (True, np.True_, None),
        ({"a", "b"}, pd.Index(["b", "a"]), None),
        ({"a": 1.0}, pd.Series({"a": 1}), None),
        ([30.0, 25.0], [np.array([30.0]), np.array([25.0])], None),
        (1, True, "kind"),
        (750, "750", "kind"),
        (750, [750, 750], "kind"),
        (750, 10**400, "kind"),
        (4_000_000_000, 4_000_000_001, "value"),
        (0.66512, 0.665, "rounded"),
        (0.5, float("nan"), "blank"),
        ([1.0, 2.0], [2.0, 1.0], "value"),
        ([1.0, 2.0], {1.0, 2.0}, "kind"),
        ([1.0, 2.0], ["1.0", "2.0"], "text"),
        ([1.0, 2.0], range(10**12), "many"),
        ({"a", "b"}, ["a", "a"], "repeated"),
        (TABLE, TABLE.set_axis([8, 9]), None),
        (TABLE, TABLE.set_axis([8, 9]) + 1, "rows"),
        (TABLE["a"], TABLE["a"].set_axis([8, 9]), "rows"),
        (TABLE, TABLE.set_axis([3, 7]), "value"),
        (TABLE, TABLE.set_axis(["b", "a"], axis=1), "value"),
        (TABLE, TABLE[["a", "b", "b"]], "repeated_columns"),
    ],
)
def test_examples(want, got, kind):
    assert getattr(difference(want, got, Match()), "kind", None) == kind


def test_a_one_column_table_is_not_flat_when_asked():
    assert difference(TABLE["a"], TABLE[["a"]], Match(ndim=True)).kind == "dimensions"


def test_tolerance_can_tell_exp_from_expm1_on_a_price():
    assert difference(2e6, 2e6 + 1, Match()) is None
    assert difference(2e6, 2e6 + 1, Match(rtol=1e-9))


def test_a_table_and_its_target_must_be_reordered_alike():
    want = TABLE, TABLE["b"]
    assert rows_stay_paired(want, (TABLE.sort_index(), TABLE["b"].sort_index()))
    assert rows_stay_paired(want, (TABLE.reset_index(drop=True), TABLE["b"]))
    assert not rows_stay_paired(want, (TABLE.sort_index(), TABLE["b"]))
    assert not rows_stay_paired(want, (TABLE.to_numpy(), TABLE["b"].sort_index()))
