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
BOTH_TAILS = "(p > p.mean() + 1.5 * p.std()) | (p < p.mean() - 1.5 * p.std())"
SCALED = "from sklearn.preprocessing import minmax_scale, scale; n_high = sum(minmax_scale(price) > .5); top_z = "
NTH = "df['r'] = (df.day + df.eve + df.night) / df.calls; nth_state = df.{}.state; n_top = (df.inquiries.rank(ascending=False{}) <= 3).sum()"
GROUP = "g = df.groupby('Job'); filled = {}; top_job = g.Amount.mean().{}()"
PIVOT = "wide = pd.pivot_table(sales, {}, 'shop', 'half'{}); grown = wide.diff(axis=1).iloc[:, 1].idxmax(); long = {}"
STACKED = "wide.stack().reset_index(name='amount')"
WAIT = "o = pd.to_datetime(df.ordered); d = (pd.to_datetime(df.arrived) - o)[{}]; mean_minutes = {}"
THAT_MONTH = "(o.dt.year == year) & (o.dt.month == month)"
ROUND = "up_to_third = round(gap, {}); at_third = round(gap, {}); whole = {}; typed = {}"

RIGHT = [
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
    ("group_fill_and_top", GROUP.format("g.Income.transform(lambda s: s.fillna(s.mean()))", "idxmax")),
    ("pivot_and_melt", PIVOT.format("'amount'", ", 'sum'", STACKED)),
    ("pivot_and_melt", PIVOT.format("['amount']", ", 'sum'", "wide.stack().reset_index()")),
    ("delivery_minutes", WAIT.format(THAT_MONTH, "(d.dt.days * 1440 + d.dt.seconds / 60).mean()")),
    ("count_review_words", "mean_words = reviews.map(lambda t: len(t.split())).mean(); n_breakfast = sum('조식' in t for t in reviews)"),
    ("round_as_asked", ROUND.format(3, 2, "np.trunc(gap)", "'%.3f' % share")),
]  # fmt: skip

WRONG = [
    ("read_and_merge", "merged = pd.read_csv(csv_text)", "text_for_path"),
    ("first_rows_spread", SPREAD.format("[:percent]", sd="pd.Series.std"), "other_row_count"),
    ("outliers_two_ways", FENCES.format("p.quantile([.25, .75])", "abs(p - p.mean()) > 1.5 * np.std(p)"), "ddof"),
    ("outliers_two_ways", FENCES.replace(" & ", " | ").format("p.quantile([.25, .75])", BOTH_TAILS), "outliers_kept"),
    ("count_review_words", "mean_words = reviews.str.split().str.len().mean(); n_breakfast = len(reviews.str.contains('조식'))", "mask_not_counted"),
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
    ("group_fill_and_top", GROUP.format("df.Income.fillna(g.Income.mean())", "idxmax"), "group_median_unaligned"),
    ("group_fill_and_top", GROUP.replace("Amount.mean", "Amount.median").format("df.Income.fillna(g.Income.transform('mean'))", "idxmax"), "other_statistic"),
    ("group_fill_and_top", GROUP.replace("Amount", "Income").format("df.Income.fillna(g.Income.transform('mean'))", "idxmax"), "other_statistic"),
    *[("pivot_and_melt", PIVOT.replace("wide.diff(axis=1).iloc[:, 1]", size).format("'amount'", ", 'sum'", STACKED), "level_for_change") for size in ("wide.H1", "wide.H2", "wide.sum(axis=1)")],
    ("pivot_and_melt", PIVOT.format("'amount'", "", STACKED), "mean_for_sum"),
    ("pivot_and_melt", PIVOT.format("'amount'", ", 'sum'", "wide.melt()"), "melt_names_default"),
    ("delivery_minutes", WAIT.format(THAT_MONTH, "d.dt.seconds.mean() / 60"), "seconds_drop_days"),
    ("delivery_minutes", WAIT.format(THAT_MONTH, "d.mean().seconds / 60"), "seconds_drop_days"),
    ("delivery_minutes", WAIT.format(THAT_MONTH, "d.mean().total_seconds() / 3600"), "time_unit"),
    ("delivery_minutes", WAIT.format("o.dt.month == month", "d.mean().total_seconds() / 60"), "year_ignored"),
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


@pytest.mark.parametrize(
    ("exercise", "typed"),
    [
        ("nth_and_ties", "nth_state = 'ME'"),
        ("group_fill_and_top", "top_job = 'others'"),
        ("pivot_and_melt", "grown = 'Seoul'"),
    ],
)
def test_a_name_read_off_the_released_table_still_passes(exercise, typed):
    expect(submit(exercise, f"{solution_code(find(exercise))}\n{typed}"))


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
        "seconds: [1200.0, 570.0]\ntotal_seconds(): [2640.0, 570.0]",
        "round(2.5): 2  round(3.5): 4",
    ],
)
def test_the_lesson_shows(line):
    assert line in shown("12")
