"""Lesson 14: the figures that it must show, and answers as learners write them."""

import pytest
from answers import expect, shown, submit, submit_declared

from splitfirst.exercises import contents, find

IMPORTS = "import statsmodels.api as sm\nfrom scipy import stats\n"
LINES = "a, b = (parts[parts.line == name].grams.values for name in 'AB')\n"
CROSSED = "chi2_stat, p_value, dof, _ = stats.chi2_contingency(pd.crosstab(visits.came_back, visits.coupon)"


@pytest.mark.parametrize(
    "line",
    [
        "표준편차: pandas 2.92, NumPy 2.61",
        "t = -2.30, 유의확률 = 0.083",
        "식으로 구한 t = -0.420\nttest_ind의 t = -0.420",
        "함수로: 카이제곱 11.75",
        "식으로: 카이제곱 12.71",
        "F: 식으로 21.0, 함수로 21.0",
        "몸무게: F = 341.9",
        "마리 수: 아델리 146, 턱끈 68\n분산: 아델리 210,332, 턱끈 147,713",
        "식으로: 카이제곱 = 2.77, 유의확률 = 0.250\nchisquare: 카이제곱 = 74.37",
    ],
)
def test_figures(line):
    assert line in shown("14")


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("repair_paired_ttest", "t_stat, p_value = stats.ttest_rel(speed.before, speed.after)"),
        ("repair_paired_ttest", "t_stat, p_value = stats.ttest_1samp(speed.after - speed.before, 0)"),
        ("ttest_one_sided", "_, p_value = stats.ttest_ind(old, new, equal_var=False, alternative='greater')"),
        ("variance_f_test", LINES + "f_stat = np.var(b, ddof=1) / np.var(a, ddof=1)\np_value = 2 * (1 - stats.f.cdf(f_stat, 15, 9))"),
        ("chi2_goodness_of_fit", "chi2_stat, p_value = stats.chisquare(orders.value_counts().sort_index(), pd.Series(shares).sort_index() * 200)"),
        ("chi2_independence", CROSSED + ", correction=False)"),
        ("one_sided_bound", "bound = stats.t.ppf(1 - level, 11, loads.mean(), stats.sem(loads))"),
        ("one_sided_bound", "bound = stats.ttest_1samp(loads, 500).confidence_interval(2 * level - 1).low"),
        ("repair_ols_constant", "slope, intercept = np.polyfit(study.hours, study.score, 1)"),
    ],
)  # fmt: skip
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("t_statistic_by_hand", "standard_error = np.std(hours) / 8 ** 0.5\nt_stat = (hours.mean() - 10) / standard_error", "ddof"),
        ("variance_f_test", LINES + "f_stat = np.var(b) / np.var(a)\np_value = 2 * stats.f.sf(f_stat, 15, 9)", "ddof"),
        ("ttest_pooled", LINES + "pooled_var = (9 * a.var() + 15 * b.var()) / 24\nt_stat, p_value = stats.ttest_ind(a, b)", "ddof"),
        ("repair_paired_ttest", "t_stat, p_value = stats.ttest_ind(speed.before, speed.after)", "ttest_unpaired"),
        ("repair_paired_ttest", "t_stat, p_value = stats.ttest_ind(speed.after, speed.before, alternative='greater')", "ttest_unpaired"),
        ("one_sided_bound", "bound = stats.ttest_1samp(loads, 500).confidence_interval(level).low", "two_sided_interval"),
        ("one_sided_bound", "bound = stats.ttest_1samp(loads, 500, alternative='less').confidence_interval(level).low", "other_end_of_interval"),
        ("ttest_one_sided", "p_value = stats.ttest_ind(old, new).pvalue", "pooled_for_welch"),
        ("variance_f_test", LINES + "f_stat, p_value = stats.f_oneway(a, b)", "mean_tested_for_spread"),
        ("pearson_strongest", "strongest = cars.corr().price.idxmin()\nr, p_value = stats.pearsonr(cars[strongest], cars.price, alternative='less')", "one_tail_for_two"),
        ("chi2_independence", CROSSED + ")", "chi2_yates"),
        ("chi2_goodness_of_fit", "chi2_stat, p_value = stats.chisquare(orders.value_counts().sort_index(), [100, 40, 60])", "categories_unpaired"),
        ("repair_ols_constant", "slope = intercept = sm.OLS(study.score.values, study.hours.values).fit().params[0]", "ols_no_constant"),
        ("pearson_strongest", "strongest = cars.corr().price.drop('price').abs().idxmax()\nr, p_value = cars.price.corr(cars[strongest]), 0", None),
    ],
)  # fmt: skip
def test_wrong_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake, status="wrong")


@pytest.mark.parametrize("seed", range(1, 6))
@pytest.mark.parametrize(
    "name", [e.id for e in contents().values() if e.module in ("lesson14", "lesson14b")]
)
def test_random_tables_keep_answers_and_mistakes_apart(name, seed):
    exercise = find(name)
    for body in exercise.alternatives:
        expect(submit_declared(exercise, body, seed))
    for mistake in exercise.mistakes:
        expect(submit_declared(exercise, mistake.body, seed), mistake.name)


def test_the_one_sided_question_gets_a_one_sided_answer():
    assert "작은가 (단측): t = -2.30, 유의확률 = 0.041" in shown("14")


def test_each_interval_agrees_with_its_test():
    assert "단측 상한: 199.78\ntwo-sided: 193.38부터 200.62까지" in shown("14")
    assert "less: -inf부터 199.78까지" in shown("14")


def test_the_level_fixes_one_error_and_more_bags_reduce_the_other():
    assert "200g, 5봉지: 기각 5%" in shown("14")
    assert "197g, 5봉지: 기각 58%\n모평균 197g, 10봉지: 기각 90%" in shown("14")


def test_no_evidence_of_a_difference_leaves_room_for_one():
    assert "-153g부터 99g까지" in shown("14")


def test_pooling_after_an_f_test_exceeds_the_level_and_welch_keeps_it():
    assert "F-검정이 분산의 차이를 놓친 비율: 42%" in shown("14")
    assert "늘 합동 분산: 제1종 오류 20%" in shown("14")
    assert "F-검정으로 골라서: 제1종 오류 11%\n늘 웰치: 제1종 오류 5%" in shown("14")


def test_the_anova_survives_unequal_variances():
    assert "웰치의 분산 분석의 유의확률 = 7.4e-61" in shown("14")


def test_sex_accounts_for_most_of_the_correlation_among_adelies():
    for line in ["Adelie: r = 0.39", "female: r = 0.16", " male: r = -0.04"]:
        assert line in shown("14")
