"""Lesson 03b: the figures that it must show, and answers as learners write them."""

import pandas as pd
import pytest
from answers import PASSES, expect, shown, submit

from splitfirst import load
from splitfirst.datasets.dirty_loans import dirty_loans

IMPORTS = "from sklearn.model_selection import train_test_split as split\n"
CHANGE = "def repair_price_change(raw):\n    return "
ORDER = "def repair_cleaning_order(df):\n    "
CLEAN = """
def clean_listing_table(df):
    {first}
    df["type"] = df["type"].str.strip().str[0].str.lower().map(dict(r="residential", c="condo", m="multi_family"))
    df["beds"] = df["beds"].where(df["beds"] < 50)
    for name in ["sqft", "price"]:
        df[name] = pd.to_numeric(df[name].str.replace("{junk}", "", regex=True), errors="coerce")
    return {last}
"""


@pytest.mark.parametrize(
    "line",
    [
        "삼킨 칸: 898",
        "이번에 삼킨 것: {'-': 39}\n평균: 그냥 바꾸면 634, 쉼표를 지우고 바꾸면 1033",
        "고치기 전: 평균 57.3, 중앙값 36\n999인 행: 34\n고친 뒤: 평균 36.9, 중앙값 35",
        "받은 표에서 모든 열이 같은 행: 192\n고친 표에서 모든 열이 같은 행: 400\n신청 번호가 같은 행: 400",
        "중복을 둔 표: 1600행, 평균 정확도 0.840",
        "중복을 없앤 표: 1200행, 평균 정확도 0.719",
        "기준 모델: 0.704",
        "열 번의 평균 정확도: 짝이 있는 행 0.999, 처음 보는 행 0.731",
        "번호 없이: 검증 정확도 0.721\n번호를 넣고: 검증 정확도 1.000",
    ],
)
def test_figures(line):
    assert line in shown("03b")


def test_under_the_dirt_are_real_applications():
    loans = dirty_loans()
    loans["Amount"] = pd.to_numeric(loans["Amount"].str.replace(",", ""), errors="coerce")
    loans["Job"] = loans["Job"].str.strip().str.lower().replace({"part-time": "partime"})
    known = loans[loans["Age"] != 999].dropna().drop(columns="ApplyNo")
    real = load("credit")[known.columns].dropna()
    assert len(known) > 1300
    assert set(known.itertuples(index=False)) <= set(real.itertuples(index=False))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("find_text_numbers", "suspects = ('price', 'beds')", PASSES),
        ("find_text_numbers", "suspects = ['price', 'beds', 'zip']", "label_taken_for_quantity"),
        ("find_text_numbers", "suspects = ['price', 'beds', 'sqft']", None),
        ("count_swallowed_cells", "def count_swallowed_cells(s):\n    n = pd.to_numeric(s, errors='coerce')\n    return n, len(s[n.isna()].dropna())", PASSES),
        ("count_swallowed_cells", "def count_swallowed_cells(s):\n    return s.astype(float), 0", "text_not_coerced"),
        ("count_swallowed_cells", "def count_swallowed_cells(s):\n    return pd.to_numeric(s, errors='coerce'), (s == '-').sum()", "one_marker_counted"),
        ("repair_price_change", CHANGE + "pd.to_numeric(raw.str.replace('달러', '').str.replace(',', '').str.strip(), errors='coerce')", PASSES),
        ("repair_price_change", CHANGE + "pd.to_numeric(raw.str.replace(',', ''), errors='coerce')", "readable_values_swallowed"),
        ("repair_price_change", CHANGE + "pd.to_numeric(raw.str.replace('[^0-9]', '', regex=True), errors='coerce')", "minus_sign_stripped"),
        ("blank_impossible_values", "checked = df.replace({'beds': 999, 'baths': -1}, np.nan)", PASSES),
        ("blank_impossible_values", "checked = df.mask(df < 0)", "real_value_blanked"),
        ("blank_impossible_values", "checked = df", "unknown_code_left"),
        ("unify_type_spellings", "unified = types.str.lower().str.strip().str.replace('-', '_').str.replace(' ', '_').replace('condominium', 'condo')", PASSES),
        ("unify_type_spellings", "unified = types.str.lower().str.replace('-', '_').str.replace(' ', '_')", "spelling_left"),
        ("drop_relisted_houses", "unique_houses = df[~df.drop(columns='listing_no').duplicated()]", PASSES),
        ("drop_relisted_houses", "unique_houses = df.drop_duplicates('listing_no')", "id_hides_duplicates"),
        ("drop_relisted_houses", "unique_houses = df.drop_duplicates(list(df.columns[1:]), keep='last')", None),
        ("drop_relisted_houses", "unique_houses = df.drop_duplicates('price')", "different_rows_merged"),
        ("find_tracking_number", "tracker = train.corr()['expensive'].drop(['expensive', 'sqft']).abs().idxmax()", "number_without_pattern"),
        ("repairs_before_split", "before_split = [5]", "cell_repair_seems_leaky"),
        ("repair_cleaning_order", ORDER + "a, b = split(df.drop_duplicates(), test_size=0.2)\n    m = a['sqft'].median()\n    a['sqft'] = a['sqft'].fillna(m)\n    b['sqft'] = b['sqft'].fillna(m)\n    return a, b", PASSES),
        ("repair_cleaning_order", ORDER + "return split(df.fillna(df.median()).drop_duplicates(), test_size=0.2, random_state=0)", "fit_before_split"),
        ("repair_cleaning_order", ORDER + "return split(df.drop_duplicates().dropna(), test_size=0.2, random_state=0)", None),
        ("repair_cleaning_order", ORDER + "return split(df.drop_duplicates(), test_size=0.2, random_state=0)", None),
        ("clean_listing_table", CLEAN.format(first="", junk="[, USD]", last="df.drop_duplicates().reset_index(drop=True)"), PASSES),
        ("clean_listing_table", CLEAN.format(first="df = df.drop_duplicates()", junk="[, USD]", last="df"), "duplicates_left"),
        ("clean_listing_table", CLEAN.format(first="", junk=",", last="df.drop_duplicates()"), "readable_values_swallowed"),
    ],
)  # fmt: skip
def test_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)
