"""The types of question that 빅데이터분석기사 has asked, and the exercise that teaches each.

The counts are of rounds 2 to 12, from candidates' reconstructions, and are model-labelled. One
question can be of several types. A count of 0 is a type seen only in samples and study material.
"""

from dataclasses import dataclass
from enum import Enum


@dataclass(frozen=True)
class Facts:
    section: int
    meaning: str
    asked: int
    kind: str  # what a candidate's history groups it under
    study: str


class Topic(Enum):
    TOP = Facts(1, "top or n-th", 15, "정렬과 순위", "nth_and_ties")
    FILTER = Facts(1, "filter, then count, sum or mean", 12, "조건으로 거르기", "count_by_bounds")
    DERIVED = Facts(1, "derived column", 10, "파생변수", "nth_and_ties")
    GROUPS = Facts(1, "groupby, transform", 9, "그룹별 집계", "group_fill_and_top")
    GAPS = Facts(1, "missing values", 5, "결측치", "group_fill_and_top")
    DATES = Facts(1, "dates", 4, "날짜와 시간", "delivery_minutes")
    OUTLIERS = Facts(1, "quartiles, outliers", 4, "사분위수와 이상치", "outliers_two_ways")
    SCALING = Facts(1, "scaling", 2, "정규화와 표준화", "scale_then_count")
    RESHAPING = Facts(1, "unstack, pivot, melt", 2, "넓은 표와 피벗", "pivot_and_melt")
    FIRST_ROWS = Facts(1, "first k% of rows", 2, "조건으로 거르기", "first_rows_spread")
    CORRELATED = Facts(1, "strongest correlation", 1, "상관이 강한 열", "pearson_strongest")
    WORDS = Facts(1, "word count", 1, "문자열", "count_review_words")
    NTH_ROW = Facts(1, "another column of the n-th row", 3, "정렬과 순위", "nth_and_ties")
    MOST_GAPS = Facts(1, "column with most gaps", 2, "결측치", "repair_cleaning")
    OVERWRITING = Facts(1, "overwriting chosen rows", 2, "값 고치기", "repair_cleaning")
    ROW_MEAN = Facts(1, "row mean of a wide table", 1, "넓은 표와 피벗", "pivot_and_melt")
    LEADERS = Facts(1, "leader of each year, growth rate", 2, "넓은 표와 피벗", "yearly_leaders")
    CONTAINS = Facts(1, "contains, with case and gaps", 1, "문자열", "rating_without_keyword")
    SHIFTED = Facts(1, "shifted rows, to_numeric", 1, "값 고치기", "repair_shifted_rows")
    MERGING = Facts(1, "merge", 0, "표 합치기", "read_and_merge")

    MACRO_F1 = Facts(2, "macro F1", 3, "다중 분류", "repair_result_table")
    RMSE = Facts(2, "RMSE", 3, "회귀 예측", "boost_room_prices")
    MAE = Facts(2, "MAE", 1, "회귀 예측", "boost_room_prices")
    ROC_AUC = Facts(2, "ROC-AUC", 2, "이진 분류의 확률", "loan_result_csv")

    OLS = Facts(3, "multiple OLS", 5, "회귀 계수", "ols_by_formula")
    ODDS_RATIO = Facts(3, "odds ratio", 4, "오즈비", "odds_ratio_for_steps")
    COEFFICIENT = Facts(3, "a coefficient, or their sum", 3, "회귀 계수", "ols_by_formula")
    REFITTING = Facts(3, "select by p and refit", 3, "변수 선택", "ols_select_refit")
    NEW_ROW = Facts(3, "predict a new row", 3, "새 관측치의 예측", "ols_predict_row")
    R_SQUARED = Facts(3, "R²", 2, "모형의 적합도", "ols_by_formula")
    P_VALUE = Facts(3, "one p-value", 2, "계수의 유의성", "ols_read_pvalues")
    PEARSON = Facts(3, "Pearson r", 2, "상관계수", "pearson_strongest")
    DEVIANCE = Facts(3, "residual deviance", 1, "모형의 적합도", "logit_deviance")
    ERROR_RATE = Facts(3, "error rate", 1, "분류의 성능", "logit_error_rate")
    TEST_RMSE = Facts(3, "test RMSE", 1, "모형의 적합도", "repair_ols_test_rmse")
    OVER_CUT = Facts(3, "probabilities over a cut", 1, "분류의 성능", "logit_error_rate")
    FIT_TEST = Facts(3, "chi-square goodness of fit", 1, "카이제곱 검정", "chi2_goodness_of_fit")
    PROPORTION = Facts(3, "a proportion", 1, "카이제곱 검정", "island_species_shares")
    NEW_CHANCE = Facts(3, "probability for a new row", 3, "새 관측치의 예측", "logit_error_rate")
    SIGNIFICANT = Facts(3, "count significant variables", 2, "계수의 유의성", "ols_read_pvalues")
    LEVEL_ODDS = Facts(3, "a category's odds ratio", 1, "오즈비", "repair_odds_ratio")
    SENSITIVITY = Facts(3, "sensitivity (민감도)", 1, "분류의 성능", "sensitivity_at_cut")
    ONE_SAMPLE = Facts(3, "one-sample t-test", 1, "t-검정", "ttest_one_sample")
    WELCH = Facts(3, "Welch's t-test", 1, "t-검정", "ttest_one_sided")
    ONE_SIDED = Facts(3, "one-sided t-test", 1, "t-검정", "ttest_one_sided")
    BOUND = Facts(3, "one-sided confidence interval", 1, "t-검정", "one_sided_bound")
    PAIRED = Facts(3, "paired t-test", 0, "t-검정", "repair_paired_ttest")
    POOLED = Facts(3, "pooled variance and its t-test", 0, "t-검정", "ttest_pooled")
    VARIANCES = Facts(3, "F-test of variances", 0, "F-검정과 분산 분석", "variance_f_test")
    ANOVA = Facts(3, "ANOVA", 0, "F-검정과 분산 분석", "anova_one_way")
    INDEPENDENCE = Facts(3, "chi-square independence", 0, "카이제곱 검정", "chi2_independence")
    CODED = Facts(3, "a coded category in OLS", 0, "회귀 계수", "ols_coded_category")
    LOGIT = Facts(3, "a logistic coefficient", 0, "회귀 계수", "repair_odds_ratio")


# Slips that are no matter of a question's type, and the exercise that is about each.
STUDY_FOR_SLIP = {
    **dict.fromkeys(["decimal_places", "truncated"], "round_as_asked"),
    **dict.fromkeys(["bounds_excluded", "bounds_included"], "count_by_bounds"),
    "ddof": "first_rows_spread",
    "counted_from_one": "nth_and_ties",
    "ols_no_constant": "repair_ols_constant",
    **dict.fromkeys(["csv_index", "csv_header", "extra_columns", "file_empty"], "loan_result_csv"),
    **dict.fromkeys(["wrong_row_count", "prediction_blank"], "repair_result_table"),
}
