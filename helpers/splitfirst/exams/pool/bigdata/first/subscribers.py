"""A telephone company's subscribers: rates by group, and conditions joined by "or"."""

from typing import Any

from pandas import DataFrame

from splitfirst.exams.drawing import rows_of
from splitfirst.exams.pool.bigdata.tables import Table
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic

_COLUMNS = {
    "SeniorCitizen": "고령자이면 1",
    "tenure": "가입 기간(개월)",
    "InternetService": "인터넷 회선(DSL, Fiber optic, No)",
    "Contract": "약정",
    "PaymentMethod": "결제 방법",
    "MonthlyCharges": "월 요금(달러)",
    "Churn": "해지 여부(Yes, No)",
}
SUBSCRIBERS = Table(
    "통신 서비스의 가입자(가상의 고객)",
    _COLUMNS,
    lambda random: rows_of("telco", 5000, random)[list(_COLUMNS)],
)


@subtask("두 열로 묶은 비율", Topic.GROUPS, Topic.FILTER, Topic.TOP)
def churn_by_plan(df: DataFrame, MONTHS: int, RANK: int) -> Any:
    """1. `tenure`가 {{MONTHS}} 이상인 가입자만 남긴다.
    2. `Contract`와 `PaymentMethod`의 조합마다 해지율(`Churn`이 `Yes`인 가입자의 비율, 0과 1 사이)을 구한다.
    3. 그 가운데 {{RANK}}번째로 높은 해지율을 구하시오."""
    df = df[df["tenure"] >= MONTHS]
    rates = (df["Churn"] == "Yes").groupby([df["Contract"], df["PaymentMethod"]]).mean()
    answer = rates.nlargest(RANK).iloc[-1]
    return answer


@churn_by_plan.mistake("bounds_excluded")
def _(df: DataFrame, MONTHS: int, RANK: int) -> Any:
    return churn_by_plan.reference(df, MONTHS + 1, RANK)


@churn_by_plan.mistake("wrong_denominator")
def _(df: DataFrame, MONTHS: int, RANK: int) -> Any:
    left = df[(df["tenure"] >= MONTHS) & (df["Churn"] == "Yes")]
    return left.value_counts(["Contract", "PaymentMethod"], normalize=True).iloc[RANK - 1]


@churn_by_plan.mistake("percent_for_share")
def _(df: DataFrame, MONTHS: int, RANK: int) -> Any:
    return 100 * churn_by_plan.reference(df, MONTHS, RANK)


@subtask("사분위수와 두 조건", Topic.FILTER, Topic.OUTLIERS)
def costly_newcomers(df: DataFrame, MONTHS: int) -> Any:
    """1. `InternetService`가 `No`인 가입자를 지운다.
    2. 남은 가입자의 `MonthlyCharges`의 3사분위수(pandas `quantile`의 기본 방법)를 구하고, 월 요금이 그 값을 초과하는 가입자만 남긴다.
    3. 그 가운데 `tenure`가 {{MONTHS}} 미만이거나 `SeniorCitizen`이 1인 가입자의 수를 구하시오."""
    df = df[df["InternetService"] != "No"]
    df = df[df["MonthlyCharges"] > df["MonthlyCharges"].quantile(0.75)]
    answer = ((df["tenure"] < MONTHS) | (df["SeniorCitizen"] == 1)).sum()
    return answer


@costly_newcomers.mistake("and_for_or")
def _(df: DataFrame, MONTHS: int) -> Any:
    both = df["SeniorCitizen"] * (df["tenure"] < MONTHS)
    return costly_newcomers.reference(df.assign(SeniorCitizen=both), 0)


@costly_newcomers.mistake("bounds_included")
def _(df: DataFrame, MONTHS: int) -> Any:
    return costly_newcomers.reference(df, MONTHS + 1)


@costly_newcomers.mistake("filter_unused")
def _(df: DataFrame, MONTHS: int) -> Any:
    return costly_newcomers.reference(df.assign(InternetService="DSL"), MONTHS)


TASKS = [
    SUBSCRIBERS.task({churn_by_plan: 3}, MONTHS=[3, 6, 12], RANK=[2, 3, 4]),
    SUBSCRIBERS.task({costly_newcomers: 0}, MONTHS=[18, 24, 36, 48]),
]
