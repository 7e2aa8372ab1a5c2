"""More questions on a linear model, for any table with numeric FEATURES."""

from typing import Any

import pandas as pd
import statsmodels.api as sm
from pandas import DataFrame

from splitfirst.exams.drawing import distinct
from splitfirst.exams.papers.regression import Names, ols, significant
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic


@subtask("유의한 변수의 수", Topic.SIGNIFICANT, Topic.OLS)
def significant_count(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형에서 유의확률(p-value)이 0.05 미만인 독립변수의 수를 구하시오. 절편은 독립변수가 아니다."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = (model.pvalues.drop("const") < 0.05).sum()
    return answer


@significant_count.mistake("intercept_as_feature")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return (ols(df, TARGET, FEATURES).pvalues < 0.05).sum()


@significant_count.mistake("decision_reversed")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return len(FEATURES) - len(significant(df, TARGET, FEATURES))


@subtask("다시 적합한 모형의 수정 결정계수", Topic.REFITTING, Topic.R_SQUARED, Topic.OLS)
def refitted_adjusted(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """처음 모형에서 유의확률이 0.05 미만인 독립변수만 남겨 절편을 포함한 모형을 다시 적합한다. 변수는 한 번만 고른다. 새 모형의 수정 결정계수(adjusted R²)를 구하시오."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    p_values = model.pvalues.drop("const")
    kept = p_values[p_values < 0.05].index
    answer = sm.OLS(df[TARGET], sm.add_constant(df[kept])).fit().rsquared_adj
    return answer


@refitted_adjusted.mistake(
    "not_refitted",
    "모든 변수를 넣은 처음 모형의 값입니다. 고른 변수만으로 새로 적합한 결과에서 읽으세요.",
)
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return ols(df, TARGET, FEATURES).rsquared_adj


@refitted_adjusted.mistake("r2_for_adjusted")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return ols(df, TARGET, significant(df, TARGET, FEATURES)).rsquared


@subtask("다시 적합한 모형의 예측", Topic.NEW_ROW, Topic.REFITTING, Topic.OLS)
def refitted_prediction(df: DataFrame, TARGET: str, FEATURES: Names, VALUES: list[int]) -> Any:
    """처음 모형에서 유의확률이 0.05 미만인 독립변수만 남겨 절편을 포함해 한 번 다시 적합한 모형을 쓴다. {{FEATURES}}의 값이 차례로 {{VALUES}}일 때 `{{TARGET}}`의 예측값을 구하시오. 모형에 없는 변수의 값은 쓰지 않는다."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    p_values = model.pvalues.drop("const")
    kept = p_values[p_values < 0.05].index
    refitted = sm.OLS(df[TARGET], sm.add_constant(df[kept])).fit()
    new = pd.DataFrame([VALUES], columns=FEATURES)
    answer = refitted.predict(sm.add_constant(new[kept], has_constant="add")).iloc[0]
    return answer


@refitted_prediction.mistake(
    "not_refitted",
    "모든 변수를 넣은 처음 모형으로 예측했습니다. 고른 변수만으로 새로 적합한 모형을 쓰세요.",
)
def _(df: DataFrame, TARGET: str, FEATURES: Names, VALUES: list[int]) -> Any:
    return ols(df, TARGET, FEATURES).params @ [1, *VALUES]


@refitted_prediction.mistake("intercept_dropped")
def _(df: DataFrame, TARGET: str, FEATURES: Names, VALUES: list[int]) -> Any:
    intercept = ols(df, TARGET, significant(df, TARGET, FEATURES)).params["const"]
    return refitted_prediction.reference(df, TARGET, FEATURES, VALUES) - intercept


@subtask("유의한 계수의 합", Topic.COEFFICIENT, Topic.SIGNIFICANT, Topic.OLS)
def significant_sum(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형에서 유의확률이 0.05 미만인 독립변수의 회귀 계수를 모두 더한 값을 구하시오. 절편은 더하지 않고, 모형을 다시 적합하지도 않는다."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    coefficients, p_values = model.params.drop("const"), model.pvalues.drop("const")
    answer = coefficients[p_values < 0.05].sum()
    return answer


@significant_sum.lesser_mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    model = sm.OLS(df[TARGET], df[FEATURES]).fit()
    return model.params[model.pvalues < 0.05].sum()


@significant_sum.mistake("intercept_as_feature")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    model = ols(df, TARGET, FEATURES)
    return model.params[model.pvalues < 0.05].sum()


@significant_sum.mistake("decision_reversed")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    model = ols(df, TARGET, FEATURES)
    return model.params[model.pvalues >= 0.05].sum()


@subtask("수정 결정계수", Topic.R_SQUARED, Topic.OLS)
def adjusted_r_squared(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형의 수정 결정계수(adjusted R²)를 구하시오."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = model.rsquared_adj
    return answer


@adjusted_r_squared.mistake("r2_for_adjusted")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return ols(df, TARGET, FEATURES).rsquared


@adjusted_r_squared.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return sm.OLS(df[TARGET], df[FEATURES]).fit().rsquared_adj


@subtask("평가용 데이터의 RMSE", Topic.TEST_RMSE, Topic.OLS)
def held_out_rmse(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형으로 `test` 파일의 `{{TARGET}}` 값을 예측할 때의 RMSE를 구하시오."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    errors = test[TARGET] - model.predict(sm.add_constant(test[FEATURES]))
    answer = (errors**2).mean() ** 0.5
    return answer


@held_out_rmse.lesser_mistake("ols_no_constant")
def _(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    errors = test[TARGET] - sm.OLS(df[TARGET], df[FEATURES]).fit().predict(test[FEATURES])
    return (errors**2).mean() ** 0.5


@held_out_rmse.mistake("scored_on_train")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return held_out_rmse.reference(df, df, TARGET, FEATURES)


@held_out_rmse.mistake(
    "refit_on_test",
    "`test` 파일로 모형을 새로 적합했습니다. 적합은 첫 파일로만 하고, `test`에는 `predict`만 쓰세요.",
)
def _(test: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return held_out_rmse.reference(test, test, TARGET, FEATURES)


@held_out_rmse.mistake("root_forgotten")
def _(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return held_out_rmse.reference(df, test, TARGET, FEATURES) ** 2


@subtask("가장 강한 상관계수", Topic.PEARSON)
def strongest_pearson(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """독립변수 각각과 `{{TARGET}}` 사이의 피어슨 상관계수 가운데 절댓값이 가장 큰 것을 부호와 함께 구하시오."""
    correlations = df[FEATURES].corrwith(df[TARGET])
    answer = correlations[correlations.abs().idxmax()]
    return answer


@strongest_pearson.mistake("sign_dropped")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return abs(strongest_pearson.reference(df, TARGET, FEATURES))


@strongest_pearson.mistake("signed_correlation")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return df[FEATURES].corrwith(df[TARGET]).max()


@subtask("가장 유의한 변수의 계수", Topic.COEFFICIENT, Topic.P_VALUE, Topic.OLS)
def surest_coefficient(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형에서 유의확률이 가장 작은 독립변수의 회귀 계수를 구하시오. 절편은 독립변수가 아니다."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    # 요약표에는 0.000이 여럿일 수 있으니 pvalues에서 찾습니다.
    answer = model.params[model.pvalues.drop("const").idxmin()]
    return answer


@surest_coefficient.clear_if
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> bool:
    model = ols(df, TARGET, FEATURES)
    return model.pvalues[FEATURES].min() > 0 and distinct(model.tvalues[FEATURES].abs(), 0.01)


@surest_coefficient.mistake("sort_direction")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    model = ols(df, TARGET, FEATURES)
    return model.params[model.pvalues[FEATURES].idxmax()]


@surest_coefficient.mistake("intercept_as_feature")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return ols(df, TARGET, FEATURES).params["const"]


@subtask("계수의 유의확률", Topic.P_VALUE, Topic.OLS)
def one_p_value(df: DataFrame, TARGET: str, FEATURES: Names, WEAK: str) -> Any:
    """이 모형에서 `{{WEAK}}`의 회귀 계수가 0이라는 귀무가설에 대한 양측 검정의 유의확률(p-value)을 구하시오."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = model.pvalues[WEAK]
    return answer


@one_p_value.clear_if
def _(df: DataFrame, TARGET: str, FEATURES: Names, WEAK: str) -> bool:
    return one_p_value.reference(df, TARGET, FEATURES, WEAK) > 0.002


@one_p_value.lesser_mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names, WEAK: str) -> Any:
    return sm.OLS(df[TARGET], df[FEATURES]).fit().pvalues[WEAK]


@one_p_value.mistake("feature_left_out")
def _(df: DataFrame, TARGET: str, WEAK: str) -> Any:
    return ols(df, TARGET, [WEAK]).pvalues[WEAK]


@one_p_value.mistake("statistic_for_p")
def _(df: DataFrame, TARGET: str, FEATURES: Names, WEAK: str) -> Any:
    return ols(df, TARGET, FEATURES).tvalues[WEAK]


@subtask("계수의 신뢰 구간", Topic.COEFFICIENT, Topic.OLS)
def coefficient_limit(df: DataFrame, TARGET: str, FEATURES: Names, FOCUS: str) -> Any:
    """이 모형에서 `{{FOCUS}}`의 회귀 계수에 대한 95% 양측 신뢰 구간의 상한을 구하시오. t 분포를 쓴다."""
    model = sm.OLS(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = model.conf_int(alpha=0.05).loc[FOCUS].max()
    return answer


@coefficient_limit.mistake("other_confidence_limit")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FOCUS: str) -> Any:
    return ols(df, TARGET, FEATURES).conf_int().loc[FOCUS].min()


@coefficient_limit.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FOCUS: str) -> Any:
    return sm.OLS(df[TARGET], df[FEATURES]).fit().conf_int().loc[FOCUS].max()
