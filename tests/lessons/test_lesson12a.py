"""Lesson 12a: the numbers that its text rests on, and answers as learners type them."""

import pytest
from answers import expect, shown, submit, submit_declared

from splitfirst.checking.cell_code import solution_code
from splitfirst.exercises import contents, find

GROUP = "g = df.groupby('Job'); filled = {}; top_job = g.Amount.mean().{}()"
PIVOT = "wide = pd.pivot_table(sales, {}, 'shop', 'half'{}); grown = wide.diff(axis=1).iloc[:, 1].idxmax(); long = {}"
STACKED = "wide.stack().reset_index(name='amount')"
WAIT = "o = pd.to_datetime(df.ordered); d = (pd.to_datetime(df.arrived) - o)[{}]; mean_minutes = {}"
THAT_MONTH = "(o.dt.year == year) & (o.dt.month == month)"
LEADERS = "t = df.set_index('지역'){}; leaders = {}; most_often = t.idxmax().mode()[0]"
GROWTH = "r = {}; fastest = r.idxmax(); growth = r.max()"
DATES = "d = pd.to_datetime(order_dates{}); busiest_month = d.dt.month.mode()[0]; n_weekend = (d.dt.day_of_week {}).sum()"
WIFI = "m = df['후기'].str.contains('wifi|와이파이'{}); n_wifi = m.sum(); other_rating = df[{}]['평점'].mean()"
LATE = "d = df{}; h = (pd.to_datetime(d['완료']) - pd.to_datetime(d['접수'])) / pd.Timedelta(hours=1); s = (h {} 24).groupby(d['접수번호'].str[:2]).mean().nlargest(2); region = s.index[1]; late_share = {}"

RIGHT = [
    ("group_fill_and_top", GROUP.format("g.Income.transform(lambda s: s.fillna(s.mean()))", "idxmax")),
    ("pivot_and_melt", PIVOT.format("'amount'", ", 'sum'", STACKED)),
    ("pivot_and_melt", PIVOT.format("['amount']", ", 'sum'", "wide.stack().reset_index()")),
    ("delivery_minutes", WAIT.format(THAT_MONTH, "(d.dt.days * 1440 + d.dt.seconds / 60).mean()")),
    ("count_review_words", "mean_words = reviews.map(lambda t: len(t.split())).mean(); n_breakfast = sum('조식' in t for t in reviews)"),
    ("return_rate_leader", "g = df.groupby('지점'); r = g['반품'].sum() / g['주문'].sum(); worst_shop = r.idxmax(); worst_rate = r.max()"),
    ("yearly_leaders", LEADERS.format("[:-1]", "t.T.idxmax(axis=1)")),
    ("yearly_leaders", LEADERS.format("[:-1]", "[t[c].idxmax() for c in t]")),
    ("repair_growth_rate", GROWTH.format("(visitors[year] / visitors[year - 1] - 1) * 100")),
    ("repair_growth_rate", GROWTH.format("visitors.T.pct_change(-1).loc[year] * 100")),
    ("repair_day_first_dates", DATES.format(", dayfirst=True", ">= 5")),
    ("rating_without_keyword", WIFI.format(", case=False, na=False", "~m")),
    ("rating_without_keyword", WIFI.format(", case=False", "m != True")),
    ("second_slowest_region", LATE.format(".dropna()", ">", "round(s.iloc[1], 3)")),
]  # fmt: skip

WRONG = [
    ("repair_growth_rate", GROWTH.format("visitors.pct_change()[year] * 100"), "axis_swapped"),
    ("second_slowest_region", LATE.format(".dropna()", "// 24 * 24 >", "round(s.iloc[1], 3)"), "days_drop_hours"),
    ("count_review_words", "mean_words = reviews.str.split().str.len().mean(); n_breakfast = len(reviews.str.contains('조식'))", "mask_not_counted"),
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
    ("yearly_leaders", LEADERS.format("", "list(t.idxmax())"), "total_row_ranked"),
    ("yearly_leaders", LEADERS.format("[:-1]", "list(t.idxmax(axis=1))"), "axis_swapped"),
    ("yearly_leaders", LEADERS.format("[:-1]", "sorted(t.idxmax())"), None),
    ("repair_growth_rate", GROWTH.format("visitors[year] / visitors[year - 1] - 1"), "share_for_percent"),
    ("repair_day_first_dates", DATES.format("", ">= 5"), "day_month_swapped"),
    ("repair_day_first_dates", DATES.format(", dayfirst=True", "> 5"), "weekday_from_one"),
    ("rating_without_keyword", WIFI.format(", na=False", "~m"), "search_minds_case"),
    ("rating_without_keyword", WIFI.format(", case=False", "~m"), "mask_has_gaps"),
    ("rating_without_keyword", WIFI.format(", case=False", "m == False"), "gap_rows_left_out"),
    ("second_slowest_region", LATE.format("", ">", "round(s.iloc[1], 3)"), "wrong_denominator"),
    ("second_slowest_region", LATE.format(".dropna()", ">=", "round(s.iloc[1], 3)"), "bounds_included"),
    ("second_slowest_region", LATE.format(".dropna()", ">", "s.iloc[1]"), None),
]  # fmt: skip


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code"), RIGHT)
def test_right_answers_pass(exercise, code, seed):
    expect(submit(exercise, code, seed))


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code", "mistake"), WRONG)
def test_wrong_answers_are_named(exercise, code, mistake, seed):
    expect(submit(exercise, code, seed), mistake)


@pytest.mark.parametrize("name", [e.id for e in contents().values() if e.module == "lesson12a"])
def test_other_tables_keep_answers_and_mistakes_apart(name):
    exercise = find(name)
    for seed in range(1, 5):
        for body in exercise.alternatives:
            expect(submit_declared(exercise, body, seed))
        for mistake in exercise.mistakes:
            assert not submit_declared(exercise, mistake.body, seed).passed, (mistake.name, seed)


@pytest.mark.parametrize(
    ("exercise", "typed"),
    [("group_fill_and_top", "top_job = 'others'"), ("pivot_and_melt", "grown = 'Seoul'")],
)
def test_a_name_read_off_the_released_table_still_passes(exercise, typed):
    expect(submit(exercise, f"{solution_code(find(exercise))}\n{typed}"))


@pytest.mark.parametrize(
    "line",
    [
        "비율의 평균: 0.67, 합계의 비율: 0.40",
        "68.6  120.3  1771   18",
        "2017-08, 203.7유로\n2017-01: 52.6유로",
        "seconds: [1200.0, 570.0]\ntotal_seconds(): [2640.0, 570.0]",
        "ValueError: Cannot mask",
    ],
)
def test_the_lesson_shows(line):
    assert line in shown("12a")
