"""작업형 3's questions on linear and logistic regression, for any table with numeric FEATURES."""

from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
from pandas import DataFrame

from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic

Names = list[str]
LINEAR = "종속변수가 `{{TARGET}}`, 독립변수가 {{FEATURES}}인 다중 선형 회귀 모형을 절편을 포함해 적합한다."
LOGISTIC = "종속변수가 `{{TARGET}}`, 독립변수가 {{FEATURES}}인 로지스틱 회귀 모형을 절편을 포함하고 규제 없이 적합한다."


def ols(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()


def logit(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit(disp=0)


def p_values_are_clear(df: DataFrame, TARGET: str, FEATURES: Names) -> bool:
    return bool((abs(ols(df, TARGET, FEATURES).pvalues - 0.05) > 0.005).all())


def probabilities_are_clear(df: DataFrame, TARGET: str, FEATURES: Names, CUT: float) -> bool:
    probabilities = logit(df, TARGET, FEATURES).predict()
    return all(np.abs(probabilities - cut).min() > 1e-4 for cut in (0.5, CUT))


@subtask("회귀 계수", Topic.COEFFICIENT, Topic.OLS)
def coefficient(df: DataFrame, TARGET: str, FEATURES: Names, FOCUS: str) -> Any:
    """이 모형에서 `{{FOCUS}}`의 회귀 계수를 구하시오."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = model.params[FOCUS]
    return answer


@coefficient.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FOCUS: str) -> Any:
    return sm.OLS(df[TARGET], df[FEATURES]).fit().params[FOCUS]


@coefficient.mistake("feature_left_out")
def _(df: DataFrame, TARGET: str, FOCUS: str) -> Any:
    return ols(df, TARGET, [FOCUS]).params[FOCUS]


@subtask("결정계수", Topic.R_SQUARED, Topic.OLS)
def r_squared(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형의 결정계수(R²)를 구하시오."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = model.rsquared
    return answer


@r_squared.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return sm.OLS(df[TARGET], df[FEATURES]).fit().rsquared


@r_squared.mistake("adjusted_for_r2")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return ols(df, TARGET, FEATURES).rsquared_adj


@subtask("새 관측치의 예측", Topic.NEW_ROW, Topic.OLS)
def new_row(df: DataFrame, TARGET: str, FEATURES: Names, VALUES: list[int]) -> Any:
    """{{FEATURES}}의 값이 차례로 {{VALUES}}일 때, 이 모형이 예측하는 `{{TARGET}}`의 값을 구하시오."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    new = pd.DataFrame([VALUES], columns=FEATURES)
    # 행이 하나뿐이면 모든 열이 상수로 보여서, has_constant="add"가 있어야 절편 열이 붙습니다.
    answer = model.predict(sm.add_constant(new, has_constant="add")).iloc[0]
    return answer


@new_row.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names, VALUES: list[int]) -> Any:
    return sm.OLS(df[TARGET], df[FEATURES]).fit().params @ VALUES


@new_row.mistake("intercept_dropped")
def _(df: DataFrame, TARGET: str, FEATURES: Names, VALUES: list[int]) -> Any:
    return ols(df, TARGET, FEATURES).params[FEATURES] @ VALUES


@subtask("가장 큰 유의확률", Topic.P_VALUE, Topic.OLS)
def largest_p_value(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형의 독립변수 가운데 유의확률(p-value)이 가장 큰 변수의 유의확률을 구하시오. 절편은 독립변수가 아니다."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = model.pvalues.drop("const").max()
    return answer


@largest_p_value.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return sm.OLS(df[TARGET], df[FEATURES]).fit().pvalues.max()


@largest_p_value.mistake(
    "sort_direction",
    "가장 작은 유의확률을 적었습니다. 문제는 가장 큰 값, 곧 가장 덜 유의한 변수를 묻습니다.",
)
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return ols(df, TARGET, FEATURES).pvalues[FEATURES].min()


@subtask("유의한 변수로 다시 적합", Topic.REFITTING, Topic.COEFFICIENT, Topic.OLS)
def refitted_sum(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형에서 유의확률이 0.05 미만인 독립변수만 남겨 절편을 포함한 모형을 다시 적합한다. 변수는 한 번만 고른다. 새 모형에서 절편을 제외한 회귀 계수의 합을 구하시오."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    p_values = model.pvalues.drop("const")
    kept = p_values[p_values < 0.05].index
    refitted = sm.OLS(df[TARGET], sm.add_constant(df[kept])).fit()
    answer = refitted.params.drop("const").sum()
    return answer


def significant(df: DataFrame, TARGET: str, FEATURES: Names) -> Names:
    p_values = ols(df, TARGET, FEATURES).pvalues
    return [name for name in FEATURES if p_values[name] < 0.05]


@refitted_sum.mistake("not_refitted")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return ols(df, TARGET, FEATURES).params[significant(df, TARGET, FEATURES)].sum()


@refitted_sum.mistake("intercept_as_feature")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return ols(df, TARGET, significant(df, TARGET, FEATURES)).params.sum()


@subtask("상관계수", Topic.PEARSON)
def pearson(df: DataFrame, TARGET: str, FOCUS: str) -> Any:
    """`{{FOCUS}}` 열과 `{{TARGET}}` 열의 피어슨 상관계수를 구하시오."""
    answer = df[FOCUS].corr(df[TARGET])
    return answer


@pearson.mistake("spearman_for_pearson")
def _(df: DataFrame, TARGET: str, FOCUS: str) -> Any:
    return df[FOCUS].corr(df[TARGET], method="spearman")


@pearson.mistake("r2_for_r")
def _(df: DataFrame, TARGET: str, FOCUS: str) -> Any:
    return df[FOCUS].corr(df[TARGET]) ** 2


@subtask("로지스틱 회귀 계수", Topic.LOGIT, Topic.COEFFICIENT)
def logit_coefficient(df: DataFrame, TARGET: str, FEATURES: Names, FLAG: str) -> Any:
    """이 모형에서 `{{FLAG}}`의 회귀 계수를 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = model.params[FLAG]
    return answer


@logit_coefficient.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FLAG: str) -> Any:
    return sm.Logit(df[TARGET], df[FEATURES]).fit().params[FLAG]


@logit_coefficient.mistake("linear_for_logistic")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FLAG: str) -> Any:
    return ols(df, TARGET, FEATURES).params[FLAG]


@subtask("오즈비", Topic.ODDS_RATIO)
def odds_ratio(df: DataFrame, TARGET: str, FEATURES: Names, FOCUS: str, STEP: int) -> Any:
    """이 모형에서 다른 변수는 그대로이고 `{{FOCUS}}`의 값만 {{STEP}}만큼 늘 때, `{{TARGET}}` = 1의 오즈(odds)가 몇 배가 되는지 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = np.exp(STEP * model.params[FOCUS])
    return answer


@odds_ratio.lesser_mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FOCUS: str, STEP: int) -> Any:
    return np.exp(STEP * sm.Logit(df[TARGET], df[FEATURES]).fit().params[FOCUS])


@odds_ratio.mistake(
    "odds_ratio_for_one_unit",
    "1만큼 늘 때의 오즈비를 적었습니다. k만큼 늘 때의 오즈비는 exp(k × 계수)입니다.",
)
def _(df: DataFrame, TARGET: str, FEATURES: Names, FOCUS: str) -> Any:
    return np.exp(logit(df, TARGET, FEATURES).params[FOCUS])


@odds_ratio.mistake("odds_ratio_times_k")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FOCUS: str, STEP: int) -> Any:
    return STEP * np.exp(logit(df, TARGET, FEATURES).params[FOCUS])


@odds_ratio.mistake("coefficient_for_odds_ratio")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FOCUS: str, STEP: int) -> Any:
    return STEP * logit(df, TARGET, FEATURES).params[FOCUS]


@subtask("잔차 이탈도", Topic.DEVIANCE)
def deviance(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형의 잔차 이탈도(residual deviance)를 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = -2 * model.llf
    return answer


@deviance.mistake("likelihood_for_deviance")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return logit(df, TARGET, FEATURES).llf


@deviance.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return -2 * sm.Logit(df[TARGET], df[FEATURES]).fit().llf


@subtask("오분류율", Topic.ERROR_RATE)
def error_rate(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """적합에 쓴 데이터에서 이 모형의 예측 확률이 0.5 이상이면 1, 아니면 0으로 분류할 때의 오분류율(0과 1 사이)을 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    predicted = (model.predict() >= 0.5).astype(int)  # statsmodels의 predict는 확률입니다.
    answer = (predicted != df[TARGET]).mean()
    return answer


@error_rate.mistake("accuracy_for_error_rate")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return 1 - error_rate.reference(df, TARGET, FEATURES)


@error_rate.mistake("probability_for_label")
def _() -> Any:
    return 1.0


@subtask("확률이 기준 이상인 행", Topic.OVER_CUT)
def count_over(df: DataFrame, TARGET: str, FEATURES: Names, CUT: float) -> Any:
    """적합에 쓴 데이터에서, 이 모형으로 구한 `{{TARGET}}` = 1의 예측 확률이 {{CUT}} 이상인 행의 수를 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = (model.predict() >= CUT).sum()
    return answer


@count_over.mistake("threshold_ignored")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return count_over.reference(df, TARGET, FEATURES, 0.5)


@count_over.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names, CUT: float) -> Any:
    return (sm.Logit(df[TARGET], df[FEATURES]).fit().predict() >= CUT).sum()
