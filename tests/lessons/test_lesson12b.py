"""Lesson 12b: its surprise, and plots drawn as learners draw them."""

import matplotlib.pyplot as plt
import pytest
from answers import expect, shown, submit

from splitfirst import load

TITLE = "; plt.title('고객 유형별 예약 수')"
LABELS = "; plt.xlabel('1박 요금'); plt.ylabel('예약 수')"
RATES = "df['left'] = df.churn == 'yes'; r = df.groupby('inquiries').left.mean(); "
PANELS = "fig = plt.figure(); plt.subplot({}); df.lead_time.hist(bins=n_bins); plt.subplot({}); sns.boxplot(df, x='guest', y='price')"
LINKS = "c = df.corr(numeric_only=True)[target]; "

RIGHT = [
    ("draw_rate_bars", RATES + "ax = r.round(2).plot.bar(); riskiest = r.idxmax()"),
    ("draw_rate_bars", RATES + "ax = plt.bar(['0회', '1회', '2회', '3회', '4회 이상'], r); riskiest = r.idxmax()"),
    ("draw_rate_bars", RATES + "ax = r.rename({4: '4+'}).plot.bar(); riskiest = r.idxmax()"),
    ("draw_price_histogram", "ax = sns.histplot(df.price, bins=n_bins).set(xlabel='1박 요금', ylabel='예약 수')"),
    ("draw_group_boxes", "ax = sns.boxplot(df, x='segment', y='lead_time', showfliers=False)"),
    ("draw_group_boxes", "ax = df.boxplot('lead_time', by='segment', notch=True)"),
    ("draw_corr_heatmap", "ax = sns.heatmap(df.corr(numeric_only=True), annot=True, fmt='.1f')"),
    ("draw_corr_heatmap", "ax = sns.heatmap(df.corr(numeric_only=True), annot=True, fmt='.0%')"),
    ("draw_count_bars", "ax = sns.countplot(df, y='customer_type', hue='customer_type')" + TITLE),
    ("draw_count_bars", "ax = sns.histplot(df.customer_type)" + TITLE),
    ("draw_count_bars", "c = df.customer_type.value_counts(); ax = plt.bar(c.index, c)" + TITLE),
    ("draw_count_bars", "ax = sns.countplot(df, x='customer_type').set_title('고객 유형별 예약 수')"),
    ("draw_hue_bars", "ax = sns.catplot(df, x='segment', hue='guest', kind='count')"),
    ("draw_hue_bars", "ax = df.groupby(['segment', 'guest']).size().unstack().plot.bar(stacked=True)"),
    ("draw_hue_bars", "ax = sns.histplot(df, x='segment', hue='guest', multiple='dodge')"),
    ("draw_rate_bars", RATES + "ax = sns.barplot(df, x='inquiries', y='left'); riskiest = r.idxmax()"),
    ("draw_rate_bars", RATES + "ax = plt.bar(r.index, r); riskiest = r.argmax()"),
    ("draw_price_histogram", "ax = df.price.hist(bins=n_bins)" + LABELS),
    ("draw_price_histogram", "ax = sns.displot(df, x='price', bins=n_bins, kde=True)" + LABELS),
    ("draw_price_histogram", "ax = plt.hist(df.price, n_bins, rwidth=0.8)" + LABELS),
    ("draw_group_boxes", "ax = sns.boxplot(df, y='segment', x='lead_time', hue='segment')"),
    ("repair_two_panels", PANELS.format(121, 122)),
    ("draw_joint_plot", "grid = sns.jointplot(df, x='lead_time', y='price', kind='reg')"),
    ("draw_corr_heatmap", "ax = sns.heatmap(df.drop(columns='species').corr(), annot=True, cbar=False)"),
    ("strongest_correlation", LINKS + "답안01 = c.abs().nlargest(2).index[1]; 답안02 = c[답안01].round(2)"),
]  # fmt: skip

WRONG = [
    ("draw_rate_bars", "ax = sns.barplot(df, x='inquiries', y='churn'); riskiest = 4", "grouped_by_target"),
    ("draw_price_histogram", "ax = sns.histplot(df.price)" + LABELS, "other_bins"),
    ("draw_price_histogram", "ax = sns.histplot(y=df.price, bins=n_bins)" + LABELS, "axes_swapped"),
    ("draw_group_boxes", "ax = sns.boxplot(df, hue='segment', x='lead_time')", "hue_for_axis"),
    ("draw_corr_heatmap", "ax = sns.heatmap(df.corr(numeric_only=True), annot=np.ones((4, 4)))", "annot_differs"),
    ("draw_count_bars", "sns.countplot(df, x='customer_type'); ax = df.customer_type.value_counts()", "nothing_drawn"),
    ("draw_count_bars", "fig, ax = plt.subplots(); plt.figure(); sns.countplot(df, x='customer_type')", "nothing_drawn"),
    ("draw_count_bars", "ax = sns.countplot(df, x='customer_type')", "title_missing"),
    ("draw_count_bars", "ax = sns.countplot(df, x='customer_type', stat='percent')" + TITLE, "share_for_count"),
    ("draw_count_bars", "ax = sns.countplot(df, x='segment')" + TITLE, None),
    ("draw_count_bars", "ax = plt.bar(sorted(set(df.customer_type)), df.customer_type.value_counts())" + TITLE, None),
    ("draw_hue_bars", "ax = sns.countplot(df, x='segment', hue='segment')", "hue_missing"),
    ("draw_hue_bars", "ax = pd.crosstab(df.guest, df.segment).plot.bar()", "hue_swapped"),
    ("draw_hue_bars", "ax = sns.countplot(df, x='segment', hue='guest', legend=False)", "legend_missing"),
    ("draw_rate_bars", RATES + "ax = sns.countplot(df, x='inquiries', hue='churn'); riskiest = r.idxmax()", "count_for_share"),
    ("draw_rate_bars", RATES + "ax = (1 - r).plot.bar(); riskiest = r.idxmax()", None),
    ("draw_price_histogram", "ax = sns.histplot(df.price, bins=n_bins + 1)" + LABELS, "other_bins"),
    ("draw_price_histogram", "ax = df.price.plot.hist(bins=n_bins)", "axis_label_missing"),
    ("draw_price_histogram", "ax = sns.histplot(df.price, bins=n_bins, stat='density')" + LABELS, None),
    ("draw_price_histogram", "ax = sns.histplot(df.lead_time, bins=n_bins)" + LABELS, None),
    ("draw_group_boxes", "ax = plt.boxplot(df.lead_time)", "group_ignored"),
    ("draw_group_boxes", "ax = sns.boxplot(df, x='segment', y='price')", None),
    ("repair_two_panels", PANELS.format(211, 212), "panels_stacked"),
    ("repair_two_panels", PANELS.format(122, 121), "panels_swapped"),
    ("draw_joint_plot", "grid = sns.jointplot(df, y='lead_time', x='price')", "axes_swapped"),
    ("draw_joint_plot", "grid = df.plot.scatter('lead_time', 'price')", "margins_missing"),
    ("draw_corr_heatmap", "fig, ax = plt.subplots(); sns.heatmap(df.corr(), annot=True)", "text_in_statistic"),
    ("draw_corr_heatmap", "ax = sns.heatmap(df.corr(numeric_only=True).abs(), annot=True)", None),
    ("strongest_correlation", LINKS + "답안01 = c.abs().idxmax(); 답안02 = 1", "target_ranked"),
    ("strongest_correlation", LINKS + "답안01 = c.idxmin(); 답안02 = round(c.min(), 3)", "decimal_places"),
]  # fmt: skip


def draw(exercise, code):
    plt.close("all")
    result = submit(exercise, f"import matplotlib.pyplot as plt, seaborn as sns\n{code}")
    plt.close("all")
    return result


@pytest.mark.parametrize(("exercise", "code"), RIGHT)
def test_right_answers_pass(exercise, code):
    expect(draw(exercise, code))


@pytest.mark.parametrize(("exercise", "code", "mistake"), WRONG)
def test_wrong_answers_are_named(exercise, code, mistake):
    expect(draw(exercise, code), mistake)


def test_a_check_leaves_the_learners_figure_alone():
    plt.close("all")
    submit("draw_group_boxes", "import matplotlib.pyplot as plt; ax = plt.plot([1, 2])")
    assert (len(plt.get_fignums()), len(plt.gca().lines)) == (1, 1)
    plt.close("all")


def test_the_department_with_most_leavers_has_the_lowest_rate():
    assert "Research_Development  828  133" in shown("12b")
    assert "{'Human_Resources': 0.19, 'Research_Development': 0.138, 'Sales': 0.206}" in shown(
        "12b"
    )


def test_only_sales_and_research_are_told_apart_by_their_intervals():
    staff = load("attrition")
    rates = (staff["Attrition"] == "Yes").groupby(staff["Department"]).agg(["mean", "sem"])
    low, high = (rates["mean"] + sign * 1.96 * rates["sem"] for sign in (-1, 1))
    assert high["Research_Development"] < low["Sales"]
    assert low["Human_Resources"] < rates["mean"].min() < rates["mean"].max() < high.max()


def test_a_department_hides_its_roles():
    assert "Sales_Representative   0.398" in shown("12b")
    assert "Research_Development Laboratory_Technician  0.239" in shown("12b")


def test_high_incomes_and_their_link_to_experience_belong_to_the_levels():
    assert "{5: 69, 4: 45}" in shown("12b")
    for level, staff in load("attrition").groupby("JobLevel"):
        income = staff["MonthlyIncome"]
        q1, q3 = income.quantile([0.25, 0.75])
        assert level < 4 or income.max() <= q3 + 1.5 * (q3 - q1)
        assert abs(income.corr(staff["TotalWorkingYears"])) < 0.3
