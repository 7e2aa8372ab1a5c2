"""빅데이터분석기사 2: scaling, pivots and deviations; RMSE; F and t tests, and refitting."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame
from scipy import stats

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, distinct, pick, rows_of
from splitfirst.exams.paper import Paper
from splitfirst.exams.papers import prediction, regression
from splitfirst.exams.tasks import Task, assemble_paper, subtask
from splitfirst.exams.topics import Topic
from splitfirst.exercises import wordings

_HOUSES = {"city": "도시", "beds": "침실 수", "sqft": "면적(제곱피트)", "price": "거래 가격(달러)"}


def _houses(random: Random) -> Values:
    df = rows_of("sacramento", 600, random)[list(_HOUSES)]
    return {"df": df, "PERCENT": pick(random, [60, 70, 80]), "CUT": pick(random, [0.3, 0.4, 0.5])}


@subtask("정규화와 파생변수", Topic.SCALING, Topic.FIRST_ROWS, Topic.DERIVED, Topic.FILTER)
def unit_price(df: DataFrame, PERCENT: int, CUT: float) -> Any:
    """1. 파일에 적힌 순서대로 앞에서 {{PERCENT}}%의 행만 남긴다.
    2. 남은 행의 최솟값과 최댓값으로 `sqft`를 최소-최대 정규화한다.
    3. 정규화한 값이 {{CUT}}보다 큰 집마다 `price` ÷ `sqft`(정규화하기 전의 면적)를 계산한다.
    4. 그 값의 평균을 구하시오."""
    df = df.head(len(df) * PERCENT // 100)
    scaled = (df["sqft"] - df["sqft"].min()) / (df["sqft"].max() - df["sqft"].min())
    large = df[scaled > CUT]
    answer = (large["price"] / large["sqft"]).mean()
    return answer


@unit_price.mistake("filter_unused")
def _(df: DataFrame, CUT: float) -> Any:
    return unit_price.reference(df, 100, CUT)


@unit_price.mistake("ratio_of_means")
def _(df: DataFrame, PERCENT: int, CUT: float) -> Any:
    large = df.head(len(df) * PERCENT // 100)[_scaled(df, PERCENT) > CUT]
    return large["price"].sum() / large["sqft"].sum()


def _scaled(df: DataFrame, PERCENT: int) -> Any:
    area = df["sqft"].head(len(df) * PERCENT // 100)
    return (area - area.min()) / (area.max() - area.min())


_STAFF = {
    "JobRole": "직무",
    "Gender": "성별(Female, Male)",
    "Age": "나이",
    "MonthlyIncome": "월 급여",
}


def _staff(random: Random) -> Values:
    return {
        "df": rows_of("attrition", 700, random)[list(_STAFF)],
        "AGE": pick(random, [45, 50, 55]),
    }


@subtask("피벗과 차이", Topic.RESHAPING, Topic.DERIVED, Topic.TOP)
def widest_gap(df: DataFrame, AGE: int) -> Any:
    """1. 나이가 {{AGE}} 이하인 직원만 남긴다.
    2. 직무와 성별에 따라 `MonthlyIncome`의 평균을 구한다.
    3. 남녀 평균의 차이(절댓값)가 가장 큰 직무의 이름을 구하시오."""
    df = df[df["Age"] <= AGE]
    means = df.pivot_table(
        index="JobRole", columns="Gender", values="MonthlyIncome", aggfunc="mean"
    )
    answer = (means["Female"] - means["Male"]).abs().idxmax()
    return answer


def _gaps(df: DataFrame, AGE: int, how: str = "mean") -> Any:
    table = df[df["Age"] <= AGE].groupby(["JobRole", "Gender"])["MonthlyIncome"].agg(how).unstack()
    return table["Female"] - table["Male"]


@widest_gap.mistake(
    "signed_correlation",
    "절댓값을 취하지 않아 한쪽이 더 많이 받는 직무에서만 찾았습니다. 차이에 `abs()`를 거친 뒤 가장 큰 것을 고르세요.",
)
def _(df: DataFrame, AGE: int) -> Any:
    gaps = _gaps(df, AGE)
    return gaps.idxmin() if gaps.max() > -gaps.min() else gaps.idxmax()


@widest_gap.mistake(
    "sum_for_mean",
    "평균이 아니라 합계의 차이가 가장 큰 직무입니다. 합계는 사람 수에 따라 달라집니다. `aggfunc`를 확인해 보세요.",
)
def _(df: DataFrame, AGE: int) -> Any:
    return _gaps(df, AGE, "sum").abs().idxmax()


def _one_widest(df: DataFrame, AGE: int) -> bool:
    return _gaps(df, AGE).notna().all() and distinct(_gaps(df, AGE).abs().nlargest(2))


_CALLS = {
    "state": "사는 주",
    "total_day_minutes": "낮 통화 시간(분)",
    "total_eve_minutes": "저녁 통화 시간(분)",
    "total_night_minutes": "밤 통화 시간(분)",
}


def _calls(random: Random) -> Values:
    return {
        "df": rows_of("mobile_churn", 400, random)[list(_CALLS)],
        "WIDTH": pick(random, [1.5, 2, 2.5]),
    }


@subtask("표준편차와 이상치", Topic.OUTLIERS, Topic.DERIVED)
def trimmed_deviation(df: DataFrame, WIDTH: float) -> Any:
    """1. 고객마다 낮, 저녁, 밤의 통화 시간을 더해 총 통화 시간을 구한다.
    2. 총 통화 시간이 평균에서 표준편차의 {{WIDTH}}배보다 더 멀리 떨어진 고객을 지운다. 지운 뒤에 이 과정을 반복하지는 않는다.
    3. 남은 고객의 총 통화 시간의 표준편차를 구하시오. 표준편차는 모두 n − 1로 나누는 표본 표준편차이다."""
    total = df["total_day_minutes"] + df["total_eve_minutes"] + df["total_night_minutes"]
    kept = total[(total - total.mean()).abs() <= WIDTH * total.std()]
    answer = kept.std()
    return answer


@trimmed_deviation.mistake("ddof")
def _(df: DataFrame, WIDTH: float) -> Any:
    total = df.sum(axis=1, numeric_only=True)
    return total[(total - total.mean()).abs() <= WIDTH * total.std()].std(ddof=0)


@trimmed_deviation.mistake("one_side_clipped")
def _(df: DataFrame, WIDTH: float) -> Any:
    total = df.sum(axis=1, numeric_only=True)
    return total[total - total.mean() <= WIDTH * total.std()].std()


_MIXES = {
    "id": "시료 번호",
    "cement": "시멘트(kg/m³)",
    "blast_furnace_slag": "고로 슬래그(kg/m³)",
    "fly_ash": "플라이 애시(kg/m³)",
    "water": "물(kg/m³)",
    "superplasticizer": "유동화제(kg/m³)",
    "coarse_aggregate": "굵은 골재(kg/m³)",
    "fine_aggregate": "잔골재(kg/m³)",
    "age": "굳힌 일수",
    "compressive_strength": "압축 강도(MPa, 타깃)",
}


def _mixes(random: Random) -> Values:
    return prediction.held_back(
        rows_of("concrete", 1030, random), _MIXES, "compressive_strength", 330
    )


_BATTERIES = {"line": "생산 라인(A, B)", "hours": "배터리가 버틴 시간"}


def _batteries(random: Random) -> Values:
    sizes = {"A": pick(random, range(14, 20)), "B": pick(random, range(24, 32))}
    hours = np.concatenate([random.normal(50, 4, sizes["A"]), random.normal(52, 5, sizes["B"])])
    df = pd.DataFrame(
        {"line": np.repeat(list(sizes), list(sizes.values())), "hours": hours.round(1)}
    )
    return {"df": df.iloc[random.permutation(len(df))]}


def _lines(df: DataFrame) -> list[Any]:
    return [df.loc[df["line"] == line, "hours"] for line in "AB"]


@subtask("분산의 비", Topic.VARIANCES)
def variance_ratio(df: DataFrame) -> Any:
    """두 라인의 분산이 같은지 검정하는 F 통계량을 구하시오. 표본 분산이 큰 쪽을 분자로 한다."""
    variances = df.groupby("line")["hours"].var()
    answer = variances.max() / variances.min()
    return answer


@variance_ratio.mistake("ddof")
def _(df: DataFrame) -> Any:
    variances = df.groupby("line")["hours"].var(ddof=0)
    return variances.max() / variances.min()


@variance_ratio.mistake(
    "ratio_inverted",
    wordings.SMALL_VARIANCE_ON_TOP,
)
def _(df: DataFrame) -> Any:
    return 1 / variance_ratio.reference(df)


@subtask("합동 분산", Topic.POOLED)
def pooled_variance(df: DataFrame) -> Any:
    """두 라인의 합동 분산 추정량을 구하시오."""
    groups = df.groupby("line")["hours"]
    freedom = groups.size() - 1
    answer = (freedom * groups.var()).sum() / freedom.sum()
    return answer


@pooled_variance.mistake("variances_unweighted")
def _(df: DataFrame) -> Any:
    return df.groupby("line")["hours"].var().mean()


@pooled_variance.mistake("variance_of_all_rows")
def _(df: DataFrame) -> Any:
    return df["hours"].var()


@subtask("독립 표본 t-검정", Topic.POOLED)
def t_test(df: DataFrame) -> Any:
    """두 라인의 분산이 같다고 가정하고, 두 라인의 평균이 같다는 귀무가설에 대한 양측 t-검정의 유의확률(p-value)을 구하시오."""
    a = df.loc[df["line"] == "A", "hours"]
    b = df.loc[df["line"] == "B", "hours"]
    answer = stats.ttest_ind(a, b, equal_var=True).pvalue
    return answer


@t_test.mistake("welch_for_pooled")
def _(df: DataFrame) -> Any:
    return stats.ttest_ind(*_lines(df), equal_var=False).pvalue


@t_test.mistake("one_tail_for_two")
def _(df: DataFrame) -> Any:
    return t_test.reference(df) / 2


@t_test.mistake("statistic_for_p")
def _(df: DataFrame) -> Any:
    return stats.ttest_ind(*_lines(df)).statistic


_LOANS = {
    "Amount": "대출 신청액",
    "Price": "사려는 물건의 가격",
    "Time": "상환 기간(개월)",
    "Age": "나이",
    "Expenses": "지출",
    "Seniority": "근속 연수",
}


def _loans(random: Random) -> Values:
    target, *features = _LOANS
    df = rows_of("credit", 250, random)[list(_LOANS)]
    return {"df": df, "TARGET": target, "FEATURES": features, "FOCUS": pick(random, features[:2])}


FIRST = [
    Task(_houses, "새크라멘토의 주택 거래", _HOUSES, [unit_price], [2]),
    Task(_staff, "직무별 급여(가상의 회사)", _STAFF, [widest_gap], [None], _one_widest),
    Task(_calls, "통신 고객의 통화 시간(가상의 고객)", _CALLS, [trimmed_deviation], [3]),
]
SECOND = Task(_mixes, "콘크리트의 압축 강도", _MIXES, [prediction.amounts], name="concrete")
BATTERIES = Task(
    _batteries,
    "두 생산 라인의 배터리(지어낸 데이터)",
    _BATTERIES,
    [variance_ratio, pooled_variance, t_test],
    [3, 3, 4],
    name="batteries",
)
LOANS = Task(
    _loans,
    "대출 신청액",
    _LOANS,
    [regression.pearson, regression.largest_p_value, regression.refitted_sum],
    [3, 3, 3],
    regression.p_values_are_clear,
    regression.LINEAR,
    name="loans",
)
THIRD = [BATTERIES, LOANS]


def draw(seed: int) -> Paper:
    return assemble_paper(seed, FIRST, SECOND, THIRD)
