"""Unit 6's review: what its figures show, and answers as learners write them."""

import numpy as np
import pandas as pd
import pytest
from answers import expect, submit, submit_declared
from scipy import stats

from splitfirst import load
from splitfirst.checking.cell_code import starter_code
from splitfirst.exercises import contents, find
from splitfirst.figures.lesson15r import odd_day_p_values

STATS = "from scipy import stats; import statsmodels.formula.api as smf\n"
GAPS = STATS + "d = homes.sqft_living - homes.sqft_living15; margin = "
CUT = "from sklearn.metrics import recall_score; r = lambda t, c: recall_score(t.luxury, t.chance >= c); chosen_cut = max(c for c in cuts if r({}, c) >= .85); expected_share = r({}, chosen_cut)"
RANK = """
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
def rank_new_listings(train, test):
    X, T = train.drop(columns=['date', 'luxury']), test.drop(columns='date')
    model = {}(n_estimators=20).fit(X.fillna({}.median()), train.luxury)
    return model.predict_proba(T.fillna({}.median())){}
"""

RIGHT = [
    ("busiest_month_of_sales", "c = pd.to_datetime(homes.date).dt.to_period('M').value_counts(); peak_month = c.idxmax().month; peak_sales = c.max()"),
    ("dearest_area_per_sqft", "h = homes.groupby('zipcode').filter(lambda g: len(g) >= least); m = (h.price / h.sqft_living).groupby(h.zipcode).quantile(.5); top_zipcode = m.idxmax(); top_level = m.max()"),
    ("renovation_claim", STATS + "r = homes.yr_renovated != 0; p_value = stats.ttest_ind(homes.price[~r], homes.price[r], equal_var=False, alternative='less')[1]"),
    ("new_home_margin", GAPS + "stats.t.interval(.9, len(d) - 1, d.mean(), d.sem())[0]"),
    ("bedroom_like_for_like", STATS + "per_bedroom = smf.ols('price ~ zipcode + sqft_living + bedrooms', homes.astype({'zipcode': str})).fit().params['bedrooms']"),
    ("luxury_odds_and_chance", "from sklearn.linear_model import LogisticRegression; m = LogisticRegression(C=1e9, solver='newton-cholesky', tol=1e-8).fit(homes[list(listing)], homes.luxury); odds_times = np.exp(500 * m.coef_[0][0]); chance = m.predict_proba(pd.DataFrame([listing]))[0, 1]"),
    ("cut_for_luxury_visits", CUT.format("valid", "test")),
    ("rank_new_listings", RANK.format("GradientBoostingClassifier", "X", "X", "[:, 1]").replace("=20", "=40, random_state=0")),
]  # fmt: skip

WRONG = [
    ("basement_by_quarter", STATS + "statistic, p_value = stats.chisquare((homes.sqft_basement > 0).groupby(pd.to_datetime(homes.date).dt.quarter).sum())", "counts_tested_for_shares"),
    ("new_home_margin", GAPS + "stats.ttest_1samp(d, 0).confidence_interval().low", "two_sided_interval"),
    ("cut_for_luxury_visits", CUT.format("test", "test"), "tuned_on_test"),
    ("cut_for_luxury_visits", CUT.format("valid", "valid"), "validation_as_final"),
    ("rank_new_listings", RANK.format("RandomForestClassifier", "X", "T", "[:, 1]").replace("=20", "=20, random_state=0"), "refit_on_test"),
    ("rank_new_listings", RANK.format("RandomForestClassifier", "X", "X", ""), None),
]  # fmt: skip


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code"), RIGHT)
def test_right_answers_pass(exercise, code, seed):
    expect(submit(exercise, code, seed))


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code", "mistake"), WRONG)
def test_wrong_answers_are_named(exercise, code, mistake, seed):
    expect(submit(exercise, code, seed), mistake)


@pytest.mark.parametrize("name", [e.id for e in contents().values() if e.module == "lesson15r"])
def test_other_tables_keep_answers_and_mistakes_apart(name):
    exercise = find(name)
    for seed in [1, 2]:
        for body in exercise.alternatives:
            expect(submit_declared(exercise, body, seed))
        for mistake in exercise.mistakes:
            assert not submit_declared(exercise, mistake.body, seed).passed, (mistake.name, seed)


def test_no_stub_names_the_method_by_its_imports():
    for entry in contents().values():
        if entry.module == "lesson15r":
            for library in ["scipy", "statsmodels", "sklearn"]:
                assert library not in starter_code(find(entry.id)), entry.id


def test_odd_days_give_the_hits_that_the_question_quotes_and_no_more_than_chance_does():
    p_values = odd_day_p_values()
    assert (len(p_values), (p_values < 0.05).sum()) == (70, 3)
    assert stats.kstest(p_values, "uniform").pvalue > 0.05


def test_the_funnel_outlasts_the_farthest_points():
    homes = load("king_county").sample(1500, random_state=0)
    area, price = homes["sqft_living"], homes["price"]
    residuals = price - np.polyval(np.polyfit(area, price, 1), area)
    kept = residuals.drop(residuals.abs().nlargest(15).index)
    small, middle, large = kept.groupby(pd.qcut(area, 3), observed=True).std()
    assert small < middle < large and large > 1.5 * small
