"""More questions on a logistic model, for any table with numeric FEATURES."""

from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
from pandas import DataFrame

from splitfirst.exams.papers.regression import Names, logit, ols
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic


def p_values_are_clear(df: DataFrame, TARGET: str, FEATURES: Names) -> bool:
    return bool((abs(logit(df, TARGET, FEATURES).pvalues - 0.05) > 0.005).all())


def _significant(df: DataFrame, TARGET: str, FEATURES: Names) -> Names:
    p_values = logit(df, TARGET, FEATURES).pvalues
    return [name for name in FEATURES if p_values[name] < 0.05]


def _chances(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return logit(df, TARGET, FEATURES).predict(sm.add_constant(test[FEATURES]))


@subtask("새 관측치의 확률", Topic.NEW_CHANCE)
def new_chance(df: DataFrame, TARGET: str, FEATURES: Names, VALUES: list[int]) -> Any:
    """{{FEATURES}}의 값이 차례로 {{VALUES}}일 때, 이 독립변수를 모두 넣은 모형이 예측하는 `{{TARGET}}` = 1의 확률을 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    new = pd.DataFrame([VALUES], columns=FEATURES)
    # 행이 하나뿐이면 모든 열이 상수로 보여서, has_constant="add"가 있어야 절편 열이 붙습니다.
    answer = model.predict(sm.add_constant(new, has_constant="add")).iloc[0]
    return answer


@new_chance.mistake("log_odds_for_probability")
def _(df: DataFrame, TARGET: str, FEATURES: Names, VALUES: list[int]) -> Any:
    return logit(df, TARGET, FEATURES).params @ [1, *VALUES]


@new_chance.mistake(
    "wrong_class_probability",
    "0일 확률을 적었습니다. statsmodels의 `predict`가 돌려주는 값이 곧 1일 확률입니다.",
)
def _(df: DataFrame, TARGET: str, FEATURES: Names, VALUES: list[int]) -> Any:
    return 1 - new_chance.reference(df, TARGET, FEATURES, VALUES)


@new_chance.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names, VALUES: list[int]) -> Any:
    return sm.Logit(df[TARGET], df[FEATURES]).fit().predict([VALUES])[0]


@subtask("두 집단의 오즈비", Topic.LEVEL_ODDS, Topic.ODDS_RATIO)
def flag_odds_ratio(df: DataFrame, TARGET: str, FEATURES: Names, FLAG: str) -> Any:
    """이 모형에서 다른 변수가 같을 때, `{{FLAG}}` = 1인 쪽의 `{{TARGET}}` = 1의 오즈(odds)가 `{{FLAG}}` = 0인 쪽의 몇 배인지 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = np.exp(model.params[FLAG])
    return answer


@flag_odds_ratio.lesser_mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FLAG: str) -> Any:
    return np.exp(sm.Logit(df[TARGET], df[FEATURES]).fit().params[FLAG])


@flag_odds_ratio.mistake("coefficient_for_odds_ratio")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FLAG: str) -> Any:
    return logit(df, TARGET, FEATURES).params[FLAG]


@flag_odds_ratio.mistake("feature_left_out")
def _(df: DataFrame, TARGET: str, FLAG: str) -> Any:
    return flag_odds_ratio.reference(df, TARGET, [FLAG], FLAG)


@flag_odds_ratio.mistake("linear_for_logistic")
def _(df: DataFrame, TARGET: str, FEATURES: Names, FLAG: str) -> Any:
    return np.exp(ols(df, TARGET, FEATURES).params[FLAG])


@subtask("유의하지 않은 변수의 수", Topic.SIGNIFICANT)
def insignificant_count(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형에서 유의수준 0.05로 유의하지 않은 독립변수의 수를 구하시오. 절편은 독립변수가 아니다."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = (model.pvalues.drop("const") >= 0.05).sum()
    return answer


@insignificant_count.clear_if
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> bool:
    return 0 < len(_significant(df, TARGET, FEATURES)) < len(FEATURES)


@insignificant_count.mistake("decision_reversed")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return len(_significant(df, TARGET, FEATURES))


@subtask("다시 적합한 계수의 평균", Topic.REFITTING, Topic.COEFFICIENT)
def refitted_mean(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """처음 모형에서 유의확률이 0.05 미만인 독립변수만 남겨 같은 방법으로 다시 적합한다. 변수는 한 번만 고른다. 새 모형에서 절편을 제외한 회귀 계수의 평균을 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    p_values = model.pvalues.drop("const")
    kept = p_values[p_values < 0.05].index
    refitted = sm.Logit(df[TARGET], sm.add_constant(df[kept])).fit()
    answer = refitted.params.drop("const").mean()
    return answer


@refitted_mean.mistake(
    "not_refitted",
    "처음 모형의 계수로 평균을 냈습니다. 변수를 빼고 새로 적합하면 남은 계수도 달라집니다.",
)
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return logit(df, TARGET, FEATURES).params[_significant(df, TARGET, FEATURES)].mean()


@refitted_mean.mistake("intercept_as_feature")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return logit(df, TARGET, _significant(df, TARGET, FEATURES)).params.mean()


@subtask("가장 큰 오즈비", Topic.ODDS_RATIO)
def largest_odds_ratio(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형에서 독립변수마다 그 값이 1만큼 늘 때의 오즈비를 구한다. 그 가운데 가장 큰 오즈비를 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = np.exp(model.params.drop("const")).max()
    return answer


@largest_odds_ratio.mistake("coefficient_for_odds_ratio")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return logit(df, TARGET, FEATURES).params[FEATURES].max()


@largest_odds_ratio.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return np.exp(sm.Logit(df[TARGET], df[FEATURES]).fit().params).max()


@subtask("로지스틱 계수의 유의확률", Topic.P_VALUE)
def logit_p_value(df: DataFrame, TARGET: str, FEATURES: Names, WEAK: str) -> Any:
    """이 모형에서 `{{WEAK}}`의 회귀 계수에 대한 양측 왈드(z) 검정의 유의확률(p-value)을 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    answer = model.pvalues[WEAK]
    return answer


@logit_p_value.clear_if
def _(df: DataFrame, TARGET: str, FEATURES: Names, WEAK: str) -> bool:
    return logit_p_value.reference(df, TARGET, FEATURES, WEAK) > 0.002


@logit_p_value.mistake("ols_no_constant")
def _(df: DataFrame, TARGET: str, FEATURES: Names, WEAK: str) -> Any:
    return sm.Logit(df[TARGET], df[FEATURES]).fit().pvalues[WEAK]


@logit_p_value.mistake("statistic_for_p")
def _(df: DataFrame, TARGET: str, FEATURES: Names, WEAK: str) -> Any:
    return logit(df, TARGET, FEATURES).tvalues[WEAK]


@subtask("민감도", Topic.SENSITIVITY)
def sensitivity(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names, CUT: float) -> Any:
    """이 모형으로 `test` 파일의 행마다 확률을 예측해 {{CUT}} 이상이면 1, 아니면 0으로 분류한다. `{{TARGET}}` = 1을 양성으로 할 때의 민감도(0과 1 사이)를 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    predicted = model.predict(sm.add_constant(test[FEATURES])) >= CUT
    # 민감도는 재현율입니다. 실제 양성 가운데 양성으로 분류한 비율입니다.
    answer = predicted[test[TARGET] == 1].mean()
    return answer


@sensitivity.clear_if
def _(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names, CUT: float) -> bool:
    return (_chances(df, test, TARGET, FEATURES) - CUT).abs().min() > 1e-4


@sensitivity.mistake("precision_for_recall")
def _(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names, CUT: float) -> Any:
    return test.loc[_chances(df, test, TARGET, FEATURES) >= CUT, TARGET].mean()


@sensitivity.mistake(
    "negative_class_scored",
    "민감도가 아니라 특이도입니다. 실제 값이 0인 행이 아니라 1인 행에서 맞힌 비율을 구하세요.",
)
def _(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names, CUT: float) -> Any:
    return (_chances(df, test, TARGET, FEATURES) < CUT)[test[TARGET] == 0].mean()


@sensitivity.mistake("threshold_ignored")
def _(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return sensitivity.reference(df, test, TARGET, FEATURES, 0.5)


@subtask("평가용 데이터의 오분류율", Topic.ERROR_RATE)
def held_out_error(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    """이 모형으로 `test` 파일의 행마다 확률을 예측해 0.5 이상이면 1, 아니면 0으로 분류할 때의 오분류율(0과 1 사이)을 구하시오."""
    model = sm.Logit(df[TARGET], sm.add_constant(df[FEATURES])).fit()
    predicted = (model.predict(sm.add_constant(test[FEATURES])) >= 0.5).astype(int)
    answer = (predicted != test[TARGET]).mean()
    return answer


@held_out_error.clear_if
def _(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names) -> bool:
    return (_chances(df, test, TARGET, FEATURES) - 0.5).abs().min() > 1e-4


@held_out_error.mistake("accuracy_for_error_rate")
def _(df: DataFrame, test: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return 1 - held_out_error.reference(df, test, TARGET, FEATURES)


@held_out_error.mistake("scored_on_train")
def _(df: DataFrame, TARGET: str, FEATURES: Names) -> Any:
    return held_out_error.reference(df, df, TARGET, FEATURES)
