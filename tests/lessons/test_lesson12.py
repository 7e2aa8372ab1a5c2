"""Lesson 12: the numbers that its text rests on, and answers as learners type them."""

import pytest
from answers import expect, shown, submit

from splitfirst.checking.cell_code import solution_code
from splitfirst.exercises import contents, find

READ = "from io import StringIO; a = pd.read_csv(StringIO(csv_text)); b = pd.read_json(StringIO(json_text))\n"
COUNT = "def count_by_bounds(df, low, high, jobs):\n    c = df[{} & df.Job.isin(jobs)]\n    return c.shape[0], c.Amount.mean()"
CLEAN = "n_missing = {}; clean = df[df.Amount {} limit].drop('id', axis=1){}; clean['Home'] = clean.Home.replace(['priv', 'ignore'], 'other')"
CELLS = "df.isnull().values.sum()"
SPREAD = "s = df{}.Income; sd_before = {sd}(s); sd_after = {sd}(s.fillna(s.median()))"
FIRST = "[:len(df) * percent // 100]"
FENCES = "p = df.Price; a, b = {}; inliers = df[(p >= a - 1.5 * (b - a)) & (p <= b + 1.5 * (b - a))]; n_far = len(df[{}])"
QUARTILES = "p.quantile([.25, .75])"
DASHES = "d = {}; n_left = len(d); mean_sales = d.iloc[:, 1].astype(float).mean()"
SHIFT = "m = df['매장'].str.isdigit(); n_shifted = m.sum(); {}; revenue = (df['수량'] * df['단가']).sum()"
COUNTS, PRICES = "df.loc[m, '수량'] = df['매장'][m].astype(int)", "df.loc[m, '단가'] = df['수량']"
BOTH_TAILS = "(p > p.mean() + 1.5 * p.std()) | (p < p.mean() - 1.5 * p.std())"
SCALED = "from sklearn.preprocessing import minmax_scale, scale; n_high = sum(minmax_scale(price) > .5); top_z = "
NTH = "df['r'] = (df.day + df.eve + df.night) / df.calls; nth_state = df.{}.state; n_top = (df.inquiries.rank(ascending=False{}) <= 3).sum()"
ROUND = "up_to_third = round(gap, {}); at_third = round(gap, {}); whole = {}; typed = {}"

RIGHT = [
    ("mean_without_dash_rows", DASHES.format("df[(df != '-').all(axis=1)]")),
    ("mean_without_dash_rows", DASHES.format("df[~df.isin(['-']).any(axis=1)]")),
    ("repair_shifted_rows", SHIFT.format(f"{PRICES}; {COUNTS}")),
    ("import_with_alias", "import sklearn as sk, seaborn as sns"),
    ("read_and_merge", READ + "merged = a.join(b.set_index('shop'), on='shop')"),
    ("read_and_merge", READ + "merged = b.merge(a, how='right')"),
    ("count_by_bounds", COUNT.format("df.Age.between(low, high, inclusive='left')")),
    ("repair_cleaning", CLEAN.format(CELLS, "<", ".dropna().reset_index(drop=True)")),
    ("first_rows_spread", SPREAD.format(FIRST, sd="pd.Series.std")),
    ("outliers_two_ways", FENCES.format("np.percentile(p, [25, 75])", BOTH_TAILS)),
    ("scale_then_count", SCALED + "scale(price).max()"),
    ("scale_then_count", "from sklearn.preprocessing import MinMaxScaler; n_high = (MinMaxScaler().fit_transform(price.to_frame()) > .5).sum(); top_z = (price.max() - price.mean()) / np.std(price)"),
    ("nth_and_ties", NTH.format("nlargest(nth, 'r').iloc[-1]", ", method='dense'")),
    ("round_as_asked", ROUND.format(3, 2, "np.trunc(gap)", "'%.3f' % share")),
]  # fmt: skip

WRONG = [
    ("mean_without_dash_rows", DASHES.format("df[(df.iloc[:, 1:3] != '-').all(axis=1)]"), "dash_columns_missed"),
    ("mean_without_dash_rows", DASHES.format("df.replace('-', np.nan).dropna()"), "gap_rows_left_out"),
    ("repair_shifted_rows", SHIFT.format(f"{COUNTS}; {PRICES}"), "overwritten_before_moved"),
    ("repair_shifted_rows", SHIFT.format(COUNTS), "shifted_rows_lost"),
    ("outliers_two_ways", FENCES.replace("(b - a)", "p.std()").format(QUARTILES, BOTH_TAILS), "sd_for_iqr"),
    ("read_and_merge", "merged = pd.read_csv(csv_text)", "text_for_path"),
    ("first_rows_spread", SPREAD.format("[:percent]", sd="pd.Series.std"), "other_row_count"),
    ("outliers_two_ways", FENCES.format("p.quantile([.25, .75])", "abs(p - p.mean()) > 1.5 * np.std(p)"), "ddof"),
    ("outliers_two_ways", FENCES.replace(" & ", " | ").format("p.quantile([.25, .75])", BOTH_TAILS), "outliers_kept"),
    ("import_with_alias", "import scikit-learn as sk", "install_name_imported"),
    ("import_with_alias", "import scikitlearn as sk", "install_name_imported"),
    ("import_with_alias", "from sklearn import tree as sk; import seaborn as sns", "submodule_imported"),
    ("import_with_alias", "import sklearn as sns, seaborn as sk", None),
    ("read_and_merge", READ + "merged = a.merge(b)", "merge_drops_rows"),
    ("read_and_merge", READ + "merged = b.merge(a, how='left')", "merge_keeps_other_side"),
    ("read_and_merge", READ + "merged = pd.concat([a, b])", "concat_for_merge"),
    ("count_by_bounds", COUNT.format("(df.Age > low) & (df.Age < high)"), "bounds_excluded"),
    ("count_by_bounds", COUNT.format("df.Age.between(low, high)"), "bounds_included"),
    ("count_by_bounds", COUNT.format("(df.Age >= low) & df.Age < high"), "filter_parens"),
    ("count_by_bounds", COUNT.format("df.Age >= low & df.Age < high"), "filter_parens"),
    ("count_by_bounds", COUNT.format("((df.Age >= low) | (df.Age < high))"), "filter_parens"),
    ("repair_cleaning", CLEAN.format(CELLS, "<=", ".dropna()"), "bounds_excluded"),
    ("repair_cleaning", CLEAN.format(CELLS, "<", ""), "dropna_discarded"),
    ("repair_cleaning", CLEAN.format("len(df) - len(df.dropna())", "<", ".dropna()"), "rows_for_cells"),
    ("first_rows_spread", SPREAD.format(FIRST, sd="np.std"), "ddof"),
    ("first_rows_spread", SPREAD.format(".loc" + FIRST, sd="pd.Series.std"), "slice_end"),
    ("first_rows_spread", SPREAD.format("", sd="pd.Series.std"), "other_row_count"),
    ("outliers_two_ways", FENCES.format("np.percentile(p, [.25, .75])", BOTH_TAILS), "percentile_fraction"),
    ("outliers_two_ways", FENCES.format("p.quantile([.25, .75])", "p > p.mean() + 1.5 * p.std()"), "one_side_clipped"),
    ("outliers_two_ways", FENCES.replace(">=", ">").format("p.quantile([.25, .75])", BOTH_TAILS), "bounds_excluded"),
    ("outliers_two_ways", FENCES.replace("<=", "<").format("p.quantile([.25, .75])", BOTH_TAILS), "bounds_excluded"),
    ("scale_then_count", SCALED.replace("> .5", ">= .5") + "scale(price).max()", "bounds_included"),
    ("scale_then_count", SCALED + "((price - price.mean()) / price.std()).max()", "ddof"),
    ("nth_and_ties", NTH.format("nlargest(20, 'r').iloc[nth]", ", method='dense'"), "counted_from_one"),
    ("nth_and_ties", NTH.format("nlargest(nth, 'r').iloc[-1]", ""), "ranks_skipped"),
    ("round_as_asked", ROUND.format(2, 3, "int(gap)", "f'{share:.3f}'"), "decimal_places"),
    ("round_as_asked", ROUND.format(3, 2, "round(gap)", "f'{share:.3f}'"), "rounded_for_truncated"),
    ("round_as_asked", ROUND.format(3, 2, "int(gap)", "round(share, 3)"), "trailing_zero_lost"),
]  # fmt: skip


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code"), RIGHT)
def test_right_answers_pass(exercise, code, seed):
    expect(submit(exercise, code, seed))


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code", "mistake"), WRONG)
def test_wrong_answers_are_named(exercise, code, mistake, seed):
    expect(submit(exercise, code, seed), mistake)


def test_a_name_read_off_the_released_table_still_passes():
    expect(submit("nth_and_ties", f"{solution_code(find('nth_and_ties'))}\nnth_state = 'ME'"))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("fence", ["a - 1.5 * (b - a)", "b + 1.5 * (b - a)"])
def test_neither_fence_can_be_set_by_the_standard_deviation(fence, seed):
    code = FENCES.replace(fence, fence.replace("(b - a)", "p.std()"))
    assert not submit("outliers_two_ways", code.format(QUARTILES, BOTH_TAILS), seed).passed


@pytest.mark.parametrize("seed", range(6))
def test_the_iqr_cannot_stand_in_for_the_standard_deviation(seed):
    code = FENCES.format(QUARTILES, "abs(p - p.mean()) > 1.5 * (b - a)")
    assert not submit("outliers_two_ways", code, seed).passed


@pytest.mark.parametrize(("old", "new"), [("df.day", "df.eve"), ("df.calls", "df.night")])
def test_another_column_gives_another_customer(old, new):
    code = NTH.replace(old, new).format("nlargest(nth, 'r').iloc[-1]", ", method='dense'")
    expect(submit("nth_and_ties", code), None)


@pytest.mark.parametrize("name", [e.id for e in contents().values() if e.module == "lesson12"])
def test_other_seeds_give_valid_exercises(name):
    for seed in range(1, 8):
        expect(submit(name, solution_code(find(name)), seed))


@pytest.mark.parametrize(
    "line",
    [
        "pandas: 1.291\nNumPy: 1.118",
        "남기면: [60.0, 90.0, 90.0, 120.0]\n300 이상을 지우면: [60.0, 90.0, 90.0, 120.0, nan]",
        "그대로 구한 평균 기온: 16.6\n바로잡은 평균 기온: 3.4",
        "306건\n평균 + 2 × 표준편차 = 236.0, 초과하는 예약 777건",
        "7월과 8월: 273\n아래쪽 경계: -76, -26",
        "round(2.5): 2  round(3.5): 4",
    ],
)
def test_the_lesson_shows(line):
    assert line in shown("12")
