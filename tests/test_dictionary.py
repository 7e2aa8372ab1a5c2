"""The data dictionary agrees with the data, and finds what a learner types."""

from html import unescape

import pandas as pd
import pytest

from splitfirst import load, lookup
from splitfirst.errors import InputError

HOUSES = pd.concat([load("house_prices_train"), load("house_prices_test")])
KING = load("king_county")
TABLES = {"house_prices": HOUSES, "king_county": KING}
COLUMNS = lookup(*TABLES).columns


def names(*words):
    return [column.name for column in lookup(*words).columns]


@pytest.mark.parametrize("table", ["house_prices_train", "house_prices_test", "king_county"])
def test_a_table_lists_its_columns_in_order(table):
    assert names(table) == list(load(table).columns)


def test_codes_are_exactly_the_values_in_the_data():
    for column in COLUMNS:
        values = TABLES[column.table][column.name].dropna()
        is_text = not pd.api.types.is_numeric_dtype(values) and column.name != "date"
        if column.codes or is_text:
            assert set(column.codes) == set(values.astype(str)), column.name


def test_every_quantity_has_a_unit():
    bare = {column.name for column in COLUMNS if not column.unit and not column.codes}
    assert bare == {"Id", "date", "zipcode"}


def test_blanks_are_explained_where_they_occur():
    for column in COLUMNS:
        has_gaps = TABLES[column.table][column.name].isna().any() and column.name != "SalePrice"
        assert bool(column.missing) == has_gaps, column.name


def test_the_stated_sums_hold():
    sums = [column for column in COLUMNS if " + " in column.meaning]
    assert len(sums) == 3
    for column in sums:
        table = TABLES[column.table]
        parts = column.meaning.split(". ")[1].removesuffix("와 같습니다.").split(" + ")
        assert table[parts].sum(axis=1).eq(table[column.name].fillna(0)).all(), column.name


def test_no_entry_tells_what_the_test_file_holds():
    """Learners decide from these entries, and no decision may come from the test rows."""
    assert [c.name for c in COLUMNS if "house_prices_test" in repr(c)] == ["SalePrice"]


def test_the_stated_oddities_hold():
    assert HOUSES["YearRemodAdd"].min() == 1950
    assert (HOUSES["Utilities"] == "NoSeWa").sum() == 1
    assert (KING["bedrooms"] == 33).sum() == 1
    assert KING["zipcode"].nunique() == 70


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["LotFrontage"], ["LotFrontage"]),
        ([" lotFRONTAGE "], ["LotFrontage"]),
        (["MSZoning", "Alley", "alley"], ["MSZoning", "Alley"]),
        ([["MSZoning", "Alley"]], ["MSZoning", "Alley"]),
        ([KING.columns[:2]], ["date", "price"]),
        ([KING[["lat", "long"]]], ["lat", "long"]),
        (["condition"], ["condition"]),
        (["pool"], ["PoolArea", "PoolQC"]),
        (["culdsac"], ["LotConfig"]),
        (["대지면적"], ["LotArea", "sqft_lot", "sqft_lot15"]),
    ],
)
def test_finds(words, expected):
    assert names(*words) == expected


def test_a_korean_word_finds_the_columns_that_mention_it():
    assert set(names("차고")) == {*HOUSES.filter(like="Garage"), "MiscFeature"}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["LotFrontge"], "가까운 이름: LotFrontage"),
        (["mszonning"], "가까운 이름: MSZoning"),
        (["Alley", "king_conty"], "가까운 이름: king_county"),
        (["telco"], "사전이 없습니다"),
        ([3], "따옴표"),
        ([""], "적어 주세요"),
        ([], "적어 주세요"),
    ],
)
def test_what_cannot_be_found_is_explained(words, said):
    with pytest.raises(InputError, match=said):
        lookup(*words)


def test_nothing_is_cut_short():
    entries = lookup(*TABLES)
    for shown in repr(entries), unescape(entries._repr_html_()):
        for column in COLUMNS:
            parts = [column.name, column.meaning, column.unit, column.missing]
            assert all(part in shown for part in [*parts, *column.codes, *column.codes.values()])
