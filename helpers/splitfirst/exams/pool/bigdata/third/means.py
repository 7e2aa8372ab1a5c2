"""Tests of means: one sample, two samples, pairs and several groups."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame
from scipy import stats

from splitfirst.exams.drawing import Random
from splitfirst.exams.pool.bigdata.tables import INVENTED, Table, normal, numbered
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic

_SMALLEST_P = 0.002  # so that no answer is 0.0000, which can be guessed
_TWO_TAILS = (
    "양쪽 꼬리를 모두 더한 유의확률입니다. 대립가설에 방향이 있으니 `alternative`를 정해 주세요."
)
_OTHER_TAIL = "대립가설과 반대 방향을 검정했습니다. `alternative`의 `less`와 `greater`는 첫째 인자가 작은지 큰지를 말합니다."


def _bottles(random: Random) -> DataFrame:
    count = random.randint(18, 36)
    return pd.DataFrame(
        {"병번호": numbered("B", count), "용량": normal(random, 498.6, 4, count, 1)}
    )


BOTTLES = Table(f"음료의 실제 용량{INVENTED}", {"병번호": "뽑은 병의 번호", "용량": "mL"}, _bottles)
_UNDERFILLED = (
    "용량의 모평균이 {{CLAIM}}mL라는 귀무가설과 그보다 작다는 대립가설을 단일 표본 t-검정으로 검정한다. "
    "용량은 정규 분포를 따른다고 가정한다."
)


@subtask("단일 표본 t 통계량", Topic.ONE_SAMPLE)
def bottle_statistic(df: DataFrame, CLAIM: int) -> Any:
    """검정통계량을 구하시오. 분자는 표본 평균 − {{CLAIM}}이다."""
    answer = stats.ttest_1samp(df["용량"], CLAIM).statistic
    return answer


@bottle_statistic.mistake("ddof")
def _(df: DataFrame, CLAIM: int) -> Any:
    return (df["용량"].mean() - CLAIM) / df["용량"].sem(ddof=0)


@bottle_statistic.mistake("sd_for_standard_error")
def _(df: DataFrame, CLAIM: int) -> Any:
    return (df["용량"].mean() - CLAIM) / df["용량"].std()


@subtask("단측 검정의 유의확률", Topic.ONE_SIDED, Topic.ONE_SAMPLE)
def bottle_p_value(df: DataFrame, CLAIM: int) -> Any:
    """이 검정의 유의확률(p-value)을 구하시오."""
    answer = stats.ttest_1samp(df["용량"], CLAIM, alternative="less").pvalue
    return answer


@bottle_p_value.clear_if
def _(df: DataFrame, CLAIM: int) -> bool:
    return _SMALLEST_P < bottle_p_value.reference(df, CLAIM) < 0.4


@bottle_p_value.mistake("two_tails_for_one", _TWO_TAILS)
def _(df: DataFrame, CLAIM: int) -> Any:
    return stats.ttest_1samp(df["용량"], CLAIM).pvalue


@bottle_p_value.mistake("tail_reversed", _OTHER_TAIL)
def _(df: DataFrame, CLAIM: int) -> Any:
    return 1 - bottle_p_value.reference(df, CLAIM)


@subtask("단측 신뢰 구간", Topic.BOUND)
def bottle_bound(df: DataFrame, LEVEL: int) -> Any:
    """용량의 모평균에 대한 {{LEVEL}}% 단측 신뢰 구간 (−∞, U]의 상한 U를 t 분포로 구하시오."""
    volume = df["용량"]
    # 단측 구간은 남는 확률을 반으로 나누지 않고 한쪽에 모두 둡니다.
    critical = stats.t.ppf(LEVEL / 100, len(volume) - 1)
    answer = volume.mean() + critical * volume.std() / len(volume) ** 0.5
    return answer


@bottle_bound.mistake("two_sided_interval")
def _(df: DataFrame, LEVEL: int) -> Any:
    return bottle_bound.reference(df, (100 + LEVEL) / 2)


@bottle_bound.mistake("normal_for_t")
def _(df: DataFrame, LEVEL: int) -> Any:
    return df["용량"].mean() + stats.norm.ppf(LEVEL / 100) * df["용량"].sem()


@bottle_bound.mistake("other_confidence_limit")
def _(df: DataFrame, LEVEL: int) -> Any:
    return bottle_bound.reference(df, 100 - LEVEL)


def _calls(random: Random) -> DataFrame:
    sizes = [random.randint(35, 50), random.randint(18, 28)]
    seconds = [*normal(random, 262, 55, sizes[0]), *normal(random, 243, 28, sizes[1])]
    df = pd.DataFrame({"방식": np.repeat(["기존", "신규"], sizes), "처리시간": seconds})
    return df.iloc[random.permutation(len(df))]


CALLS = Table(
    f"상담 방식과 처리 시간{INVENTED}",
    {"방식": "상담 방식(기존, 신규)", "처리시간": "상담 한 건에 걸린 시간(초)"},
    _calls,
)
_FASTER = (
    "두 방식의 처리 시간의 모평균이 같다는 귀무가설과 신규 방식의 모평균이 더 작다는 대립가설을 검정한다. "
    "두 집단은 독립이고 정규 분포를 따르며, 분산이 같다고 가정하지 않는다(웰치의 t-검정)."
)


def _ways(df: DataFrame) -> list[Any]:
    return [df.loc[df["방식"] == way, "처리시간"] for way in ("신규", "기존")]


@subtask("웰치의 t 통계량", Topic.WELCH)
def welch_statistic(df: DataFrame) -> Any:
    """검정통계량을 구하시오. 분자는 신규 방식의 평균 − 기존 방식의 평균이다."""
    new = df.loc[df["방식"] == "신규", "처리시간"]
    old = df.loc[df["방식"] == "기존", "처리시간"]
    answer = stats.ttest_ind(new, old, equal_var=False).statistic
    return answer


@welch_statistic.mistake("pooled_for_welch")
def _(df: DataFrame) -> Any:
    return stats.ttest_ind(*_ways(df)).statistic


@welch_statistic.mistake("difference_reversed")
def _(df: DataFrame) -> Any:
    return -welch_statistic.reference(df)


@subtask("웰치 검정의 단측 유의확률", Topic.ONE_SIDED, Topic.WELCH)
def welch_p_value(df: DataFrame) -> Any:
    """이 검정의 유의확률(p-value)을 구하시오."""
    new = df.loc[df["방식"] == "신규", "처리시간"]
    old = df.loc[df["방식"] == "기존", "처리시간"]
    answer = stats.ttest_ind(new, old, equal_var=False, alternative="less").pvalue
    return answer


@welch_p_value.clear_if
def _(df: DataFrame) -> bool:
    return _SMALLEST_P < welch_p_value.reference(df) < 0.4


@welch_p_value.mistake("two_tails_for_one", _TWO_TAILS)
def _(df: DataFrame) -> Any:
    return stats.ttest_ind(*_ways(df), equal_var=False).pvalue


@welch_p_value.mistake("tail_reversed", _OTHER_TAIL)
def _(df: DataFrame) -> Any:
    return 1 - welch_p_value.reference(df)


@welch_p_value.mistake("pooled_for_welch")
def _(df: DataFrame) -> Any:
    return stats.ttest_ind(*_ways(df), alternative="less").pvalue


@subtask("평균의 단측 신뢰 하한", Topic.BOUND)
def way_bound(df: DataFrame, WAY: str) -> Any:
    """`{{WAY}}` 방식의 행만 써서, 그 처리 시간의 모평균에 대한 95% 단측 신뢰 구간 [L, ∞)의 하한 L을 t 분포로 구하시오."""
    seconds = df.loc[df["방식"] == WAY, "처리시간"]
    critical = stats.t.ppf(0.95, len(seconds) - 1)
    answer = seconds.mean() - critical * seconds.std() / len(seconds) ** 0.5
    return answer


@way_bound.mistake("two_sided_interval")
def _(df: DataFrame, WAY: str) -> Any:
    seconds = df.loc[df["방식"] == WAY, "처리시간"]
    return seconds.mean() - stats.t.ppf(0.975, len(seconds) - 1) * seconds.sem()


@way_bound.mistake("normal_for_t")
def _(df: DataFrame, WAY: str) -> Any:
    seconds = df.loc[df["방식"] == WAY, "처리시간"]
    return seconds.mean() - stats.norm.ppf(0.95) * seconds.sem()


def _typists(random: Random) -> DataFrame:
    count = random.randint(21, 40)
    before = normal(random, 310, 50, count)
    after = before + normal(random, 7, 20, count)
    return pd.DataFrame({"수강생": numbered("S", count), "연습전": before, "연습후": after})


TYPISTS = Table(
    f"타자 연습의 효과{INVENTED}",
    {
        "수강생": "수강생의 번호",
        "연습전": "연습하기 전의 분당 타수",
        "연습후": "연습한 뒤의 분당 타수",
    },
    _typists,
)
_IMPROVED = (
    "차이를 `연습후` − `연습전`으로 한다. 차이의 모평균이 0이라는 귀무가설과 0보다 크다는 대립가설을 "
    "t-검정으로 검정한다. 차이는 정규 분포를 따른다고 가정한다."
)


@subtask("차이의 표준오차", Topic.PAIRED)
def paired_error(df: DataFrame) -> Any:
    """차이의 표본 평균의 표준오차를 구하시오. 표준편차는 n − 1로 나누어 구한다."""
    difference = df["연습후"] - df["연습전"]
    answer = difference.std() / len(difference) ** 0.5
    return answer


@paired_error.mistake("sd_for_standard_error")
def _(df: DataFrame) -> Any:
    return (df["연습후"] - df["연습전"]).std()


@paired_error.mistake("ddof")
def _(df: DataFrame) -> Any:
    return (df["연습후"] - df["연습전"]).sem(ddof=0)


@subtask("대응 표본 t 통계량", Topic.PAIRED)
def paired_statistic(df: DataFrame) -> Any:
    """검정통계량을 구하시오."""
    answer = stats.ttest_rel(df["연습후"], df["연습전"]).statistic
    return answer


@paired_statistic.mistake("ttest_unpaired")
def _(df: DataFrame) -> Any:
    return stats.ttest_ind(df["연습후"], df["연습전"]).statistic


@paired_statistic.mistake("difference_reversed")
def _(df: DataFrame) -> Any:
    return -paired_statistic.reference(df)


@subtask("대응 표본의 단측 유의확률", Topic.PAIRED, Topic.ONE_SIDED)
def paired_p_value(df: DataFrame) -> Any:
    """이 검정의 유의확률(p-value)을 구하시오."""
    answer = stats.ttest_rel(df["연습후"], df["연습전"], alternative="greater").pvalue
    return answer


@paired_p_value.clear_if
def _(df: DataFrame) -> bool:
    return _SMALLEST_P < paired_p_value.reference(df) < 0.4


@paired_p_value.mistake("two_tails_for_one", _TWO_TAILS)
def _(df: DataFrame) -> Any:
    return stats.ttest_rel(df["연습후"], df["연습전"]).pvalue


@paired_p_value.mistake("tail_reversed", _OTHER_TAIL)
def _(df: DataFrame) -> Any:
    return 1 - paired_p_value.reference(df)


@paired_p_value.mistake("ttest_unpaired")
def _(df: DataFrame) -> Any:
    return stats.ttest_ind(df["연습후"], df["연습전"], alternative="greater").pvalue


def _loaves(random: Random) -> DataFrame:
    sizes = random.randint(10, 17, 4)
    heights = normal(random, np.repeat([11, 11.5, 10.8, 11.3], sizes), 0.7, sizes.sum(), 1)
    df = pd.DataFrame({"효모": np.repeat(list("ABCD"), sizes), "높이": heights})
    return df.iloc[random.permutation(len(df))]


LOAVES = Table(
    f"효모와 식빵의 높이{INVENTED}",
    {"효모": "효모의 종류", "높이": "구운 식빵의 높이(cm)"},
    _loaves,
)
_YEASTS = "효모의 종류에 따라 식빵 높이의 모평균이 다른지 일원 분산 분석으로 검정한다. 정규성과 등분산성을 가정한다."
_THREE_OF_FOUR = "효모 셋만 넣고 검정했습니다. `unique()`로 종류가 몇인지 보고 모두 넣으세요."


def _yeasts(df: DataFrame) -> list[Any]:
    return [heights for _, heights in df.groupby("효모")["높이"]]


@subtask("집단 간 제곱합", Topic.ANOVA)
def between_squares(df: DataFrame) -> Any:
    """집단 간 제곱합(처리 제곱합)을 구하시오."""
    group_means = df.groupby("효모")["높이"].transform("mean")  # 행마다 그 집단의 평균
    answer = ((group_means - df["높이"].mean()) ** 2).sum()
    return answer


@between_squares.mistake(
    "other_statistic",
    "집단 안의 제곱합, 곧 잔차 제곱합입니다. 분산 분석표에서 `Residual`이 아닌 줄을 읽으세요.",
)
def _(df: DataFrame) -> Any:
    return ((df["높이"] - df.groupby("효모")["높이"].transform("mean")) ** 2).sum()


@between_squares.mistake(
    "mean_for_sum", "제곱합을 자유도로 나눈 평균 제곱입니다. 분산 분석표의 `sum_sq` 열을 읽으세요."
)
def _(df: DataFrame) -> Any:
    return between_squares.reference(df) / 3


@subtask("분산 분석의 F 통계량", Topic.ANOVA)
def anova_statistic(df: DataFrame) -> Any:
    """F 통계량을 구하시오."""
    groups = [heights for _, heights in df.groupby("효모")["높이"]]
    answer = stats.f_oneway(*groups).statistic
    return answer


@anova_statistic.mistake("group_left_out", _THREE_OF_FOUR)
def _(df: DataFrame) -> Any:
    return stats.f_oneway(*_yeasts(df)[:3]).statistic


@anova_statistic.mistake("spread_tested_for_mean")
def _(df: DataFrame) -> Any:
    return stats.levene(*_yeasts(df)).statistic


@subtask("분산 분석의 유의확률", Topic.ANOVA)
def anova_p_value(df: DataFrame) -> Any:
    """이 검정의 유의확률(p-value)을 구하시오."""
    groups = [heights for _, heights in df.groupby("효모")["높이"]]
    answer = stats.f_oneway(*groups).pvalue
    return answer


@anova_p_value.clear_if
def _(df: DataFrame) -> bool:
    return anova_p_value.reference(df) > _SMALLEST_P


@anova_p_value.mistake("group_left_out", _THREE_OF_FOUR)
def _(df: DataFrame) -> Any:
    return stats.f_oneway(*_yeasts(df)[:3]).pvalue


@anova_p_value.mistake("statistic_for_p")
def _(df: DataFrame) -> Any:
    return anova_statistic.reference(df)


TASKS = [
    BOTTLES.task(
        {bottle_statistic: 3, bottle_p_value: 4, bottle_bound: 3},
        _UNDERFILLED,
        CLAIM=[500],
        LEVEL=[90, 95, 99],
    ),
    CALLS.task({welch_statistic: 3, welch_p_value: 4, way_bound: 2}, _FASTER, WAY=["기존", "신규"]),
    TYPISTS.task({paired_error: 3, paired_statistic: 3, paired_p_value: 4}, _IMPROVED),
    LOAVES.task({between_squares: 3, anova_statistic: 3, anova_p_value: 4}, _YEASTS),
]
