"""A proportion, and a test of goodness of fit."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame
from scipy import stats

from splitfirst.exams.drawing import Random
from splitfirst.exams.pool.bigdata.tables import INVENTED, Table, among, numbered
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic

_WAYS = {"버스": 27, "지하철": 40, "승용차": 21, "자전거": 12}


def _commuters(random: Random) -> DataFrame:
    count = random.randint(230, 420)
    return pd.DataFrame({"응답자": numbered("R", count), "교통수단": among(random, _WAYS, count)})


COMMUTERS = Table(
    f"출근 교통수단 설문{INVENTED}",
    {"응답자": "응답자의 번호", "교통수단": "버스, 지하철, 승용차, 자전거"},
    _commuters,
)
_AS_BEFORE = (
    "지난해의 버스, 지하철, 승용차, 자전거의 비율은 차례로 {{SHARES}}이다. "
    "올해의 비율도 이와 같다는 귀무가설을 카이제곱 적합도 검정으로 검정한다."
)


@subtask("표본 비율", Topic.PROPORTION)
def way_share(df: DataFrame, WAY: str) -> Any:
    """올해의 응답자 가운데 `교통수단`이 `{{WAY}}`인 사람의 비율(0과 1 사이)을 구하시오."""
    answer = (df["교통수단"] == WAY).mean()
    return answer


@way_share.mistake("percent_for_share")
def _(df: DataFrame, WAY: str) -> Any:
    return 100 * way_share.reference(df, WAY)


@way_share.mistake("count_for_share")
def _(df: DataFrame, WAY: str) -> Any:
    return (df["교통수단"] == WAY).sum()


def _by_frequency(df: DataFrame, SHARES: list[float]) -> Any:
    return stats.chisquare(df["교통수단"].value_counts(), np.array(SHARES) * len(df))


def _by_name(df: DataFrame, SHARES: list[float]) -> Any:
    return stats.chisquare(df.groupby("교통수단").size(), np.array(SHARES) * len(df))


@subtask("적합도 검정의 통계량", Topic.FIT_TEST)
def fit_statistic(df: DataFrame, SHARES: list[float]) -> Any:
    """검정통계량을 구하시오."""
    observed = df["교통수단"].value_counts()[["버스", "지하철", "승용차", "자전거"]]
    expected = np.array(SHARES) * len(df)  # 비율이 아니라 도수를 줍니다.
    answer = stats.chisquare(observed, expected).statistic
    return answer


@fit_statistic.mistake("categories_unpaired")
def _(df: DataFrame, SHARES: list[float]) -> Any:
    return _by_frequency(df, SHARES).statistic


@fit_statistic.lesser_mistake("categories_unpaired")
def _(df: DataFrame, SHARES: list[float]) -> Any:
    return _by_name(df, SHARES).statistic


@fit_statistic.mistake("expected_left_out")
def _(df: DataFrame) -> Any:
    return stats.chisquare(df["교통수단"].value_counts()).statistic


@subtask("적합도 검정의 유의확률", Topic.FIT_TEST)
def fit_p_value(df: DataFrame, SHARES: list[float]) -> Any:
    """이 검정의 유의확률(p-value)을 구하시오."""
    observed = df["교통수단"].value_counts()[["버스", "지하철", "승용차", "자전거"]]
    expected = np.array(SHARES) * len(df)
    answer = stats.chisquare(observed, expected).pvalue
    return answer


@fit_p_value.clear_if
def _(df: DataFrame, SHARES: list[float]) -> bool:
    return fit_p_value.reference(df, SHARES) > 0.002


@fit_p_value.lesser_mistake("categories_unpaired")
def _(df: DataFrame, SHARES: list[float]) -> Any:
    return _by_frequency(df, SHARES).pvalue


@fit_p_value.mistake("statistic_for_p")
def _(df: DataFrame, SHARES: list[float]) -> Any:
    return fit_statistic.reference(df, SHARES)


@fit_p_value.mistake(
    "degrees_of_freedom",
    "자유도를 범주의 수로 넣었습니다. 적합도 검정의 자유도는 범주의 수보다 하나 적습니다.",
)
def _(df: DataFrame, SHARES: list[float]) -> Any:
    return stats.chi2.sf(fit_statistic.reference(df, SHARES), len(SHARES))


TASK = COMMUTERS.task(
    {way_share: 3, fit_statistic: 3, fit_p_value: 4},
    _AS_BEFORE,
    WAY=list(_WAYS),
    SHARES=[[0.3, 0.35, 0.25, 0.1], [0.25, 0.4, 0.25, 0.1], [0.3, 0.4, 0.2, 0.1]],
)
