"""Lesson 14b: the figures that it must show, and answers as learners write them."""

import re

import pytest
from answers import expect, shown, submit

IMPORTS = """
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression
from statsmodels.formula.api import glm, logit, ols
"""
HABITS = "X, y = members.drop(columns='renewed'), members.renewed\n"
CAFES = "X, y = cafes[['rivals', 'ads', 'area']], cafes.sales\n"


@pytest.mark.parametrize(
    "line",
    [
        "혼자: 부리 길이의 계수 86.8, 결정계수 0.347\n함께: 부리 길이의 계수 3.3, 결정계수 0.764",
        "오즈의 비: 0.587",
        "잔차 이탈도: 279.44",
        "Log-Likelihood:                -139.72",
    ],
)
def test_figures(line):
    assert line in shown("14b")


def test_summaries_show_no_clock():
    assert shown("14b").count("Regression Results") == 2
    assert not re.search(r"Date:|\d\d:\d\d:\d\d", shown("14b"))


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("ols_by_formula", CAFES + "m = sm.OLS(y, sm.add_constant(X)).fit()\nads_coef, r_squared = m.params.ads, m.rsquared"),
        ("ols_select_refit", CAFES + "selected = X.columns\ncoef_sum = sm.OLS(y, sm.add_constant(X)).fit().params[1:].sum()"),
        ("ols_predict_row", "forecast = ols('sales ~ rivals + area + ads', cafes).fit().predict(plan)"),
        ("repair_odds_ratio", HABITS + "odds_ratio = np.exp(sm.Logit(y, sm.add_constant(X)).fit().params.lesson)"),
        ("repair_odds_ratio", HABITS + "odds_ratio = np.exp(LogisticRegression(C=np.inf).fit(X, y).coef_[0][-1])"),
        ("logit_deviance", "deviance = round(glm('renewed ~ visits + C(lesson)', members, family=sm.families.Binomial()).fit().deviance, 2)"),
    ],
)  # fmt: skip
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("ols_by_formula", CAFES + "m = sm.OLS(y, X).fit()\nads_coef, r_squared = m.params.ads, m.rsquared", "ols_no_constant"),
        ("ols_predict_row", "forecast = ols('sales ~ rivals + area + ads - 1', cafes).fit().predict(plan)", "ols_no_constant"),
        ("repair_odds_ratio", HABITS + "odds_ratio = np.exp(sm.Logit(y, X).fit().params.lesson)", "ols_no_constant"),
        ("repair_odds_ratio", HABITS + "odds_ratio = np.exp(LogisticRegression(max_iter=999).fit(X, y).coef_[0][-1])", "logit_penalized"),
        ("repair_odds_ratio", HABITS + "odds_ratio = np.exp(LogisticRegression(solver='newton-cg').fit(X, y).coef_[0][-1])", "logit_penalized"),
        ("repair_ols_test_rmse", "rmse = (ols('sales ~ area + ads + rivals', pd.concat([train, test])).fit().resid[test.index] ** 2).mean() ** 0.5", "fit_before_split"),
        ("logit_deviance", "deviance = round(-2 * logit('renewed ~ visits + lesson', members).fit().llf, 1)", "decimal_places"),
        ("logit_deviance", "deviance = -2 * round(logit('renewed ~ visits + lesson', members).fit().llf, 2)", "rounded_early"),
        ("repair_odds_ratio", HABITS + "odds_ratio = np.exp(sm.OLS(y, sm.add_constant(X)).fit().params.lesson)", "linear_for_logistic"),
        ("logit_deviance", "deviance = round(-2 * logit('renewed ~ visits + lesson', members).fit().llf, 3)", "decimal_places"),
    ],
)  # fmt: skip
def test_wrong_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake, status="wrong")


def test_bill_length_matters_once_species_is_in_the_model():
    assert "종 없이: 부리 길이의 계수 3.3, 유의확률 0.54" in shown("14b")
    assert "종: 부리 길이의 계수 39.7, 유의확률 7.8e-08" in shown("14b")
    assert "종과 성별: 부리 길이의 계수 18.2, 유의확률 0.011" in shown("14b")


def test_the_residuals_point_to_the_missing_species():
    assert re.search(r"Chinstrap +-251\.0", shown("14b"))


def test_a_near_copy_inflates_the_standard_error_and_leaves_the_fit():
    assert "VIF: 1 ÷ (1 − 0.620) = 2.6" in shown("14b")
    assert "flipper_length: 계수 50.8, 표준오차 2.5, VIF 2.6" in shown("14b")
    assert "bill_length: 계수 3.3, 표준오차 5.4, VIF 1.9" in shown("14b")
    assert "flipper_length: 계수 35.6, 표준오차 21.7, VIF 199.2" in shown("14b")
    assert shown("14b").count("\n결정계수 0.764") == 2


def test_refitting_on_significant_variables_keeps_noise():
    assert "유의한 난수 열이 있는 비율: 70%" in shown("14b")


def test_the_odds_ratio_of_tenure_depends_on_the_contract():
    assert "계약 종류까지 넣었을 때 tenure의 오즈비: 0.976" in shown("14b")


def test_the_error_rate_is_near_that_of_always_answering_stay():
    assert "오분류율 0.235\n모두 남는다고 답할 때의 오분류율: 0.255" in shown("14b")
