"""An online shop's orders: 10,000 rows, with dates, untidy names and gaps."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame

from splitfirst.exams.drawing import Random, distinct
from splitfirst.exams.pool.bigdata.tables import INVENTED, Table, blanked, numbered, skewed
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic

_CATEGORIES = ["가전", "도서", "문구", "생활", "식품", "완구", "의류", "화장품"]
_LINES = ["Eco", "ECO", "eco", "Mini", "MINI", "mini", "Smart", "SMART", "smart", "Basic", "알뜰"]


def _orders(random: Random) -> DataFrame:
    count = 10_000
    minutes = np.sort(random.randint(0, 731 * 1440, count))
    ordered = pd.Timestamp("2023-01-01") + pd.to_timedelta(minutes, unit="min")
    category = random.randint(len(_CATEGORIES), size=count)
    usual_wait = random.uniform(1800, 4200, len(_CATEGORIES))[category]
    wait = pd.to_timedelta(skewed(random, usual_wait, 0.4, count), unit="min")
    names = zip(random.choice(_LINES, count), random.randint(100, 999, count), strict=True)
    df = pd.DataFrame(
        {
            "주문번호": numbered("A", count),
            "주문일시": ordered,
            "고객번호": random.choice(numbered("C", 1500), count),
            "분류": np.array(_CATEGORIES)[category],
            "상품명": [f"{line} {model}호" for line, model in names],
            "단가": 100 * skewed(random, 180, 0.6, count),
            "수량": 1 + random.poisson(1.2, count),
            "할인율": random.choice([0.05, 0.1, 0.15, 0.2, 0.3], count),
            "배송완료일시": ordered + wait,
        }
    )
    return blanked(df, {"상품명": 0.03, "할인율": 0.3, "배송완료일시": 0.04}, random)


ORDERS = Table(
    f"온라인 쇼핑몰의 주문{INVENTED}",
    {
        "주문번호": "주문마다 다른 번호",
        "주문일시": "주문한 날짜와 시각(2023년과 2024년)",
        "고객번호": "주문한 고객",
        "분류": "상품의 분류",
        "상품명": "상품의 이름. 결측치가 있다",
        "단가": "한 개의 가격(원)",
        "수량": "주문한 개수",
        "할인율": "0과 1 사이의 비율. 할인하지 않은 주문은 결측치이다",
        "배송완료일시": "배송을 마친 날짜와 시각. 취소된 주문은 결측치이다",
    },
    _orders,
)


@subtask("주말 주문의 비중", Topic.DATES, Topic.FILTER, Topic.DERIVED, unit="%")
def weekend_share(df: DataFrame, YEAR: int) -> Any:
    """1. {{YEAR}}년에 주문한 행만 남긴다. 취소된 주문도 지우지 않는다.
    2. 주문마다 금액을 `단가` × `수량`으로 계산한다.
    3. 토요일과 일요일에 주문한 금액의 합이 그해 금액의 합에서 차지하는 백분율(%)을 구하시오."""
    ordered = pd.to_datetime(df["주문일시"])
    amount = df["단가"] * df["수량"]
    in_year = ordered.dt.year == YEAR
    on_weekend = ordered.dt.dayofweek >= 5  # 월요일이 0, 일요일이 6입니다.
    answer = 100 * amount[in_year & on_weekend].sum() / amount[in_year].sum()
    return answer


@weekend_share.mistake("weekday_numbering")
def _(df: DataFrame, YEAR: int) -> Any:
    ordered, amount = pd.to_datetime(df["주문일시"]), df["단가"] * df["수량"]
    in_year = ordered.dt.year == YEAR
    return 100 * amount[in_year & ordered.dt.dayofweek.isin([0, 6])].sum() / amount[in_year].sum()


@weekend_share.mistake("share_for_percent")
def _(df: DataFrame, YEAR: int) -> Any:
    return weekend_share.reference(df, YEAR) / 100


@weekend_share.mistake(
    "other_statistic", "금액이 아니라 주문 건수의 비중입니다. 행을 세지 말고 금액을 더해 견주세요."
)
def _(df: DataFrame, YEAR: int) -> Any:
    return weekend_share.reference(df.assign(단가=1, 수량=1), YEAR)


@subtask("이름으로 찾기", Topic.CONTAINS, Topic.FILTER)
def keyword_customers(df: DataFrame, KEYWORD: str, LEAST: int) -> Any:
    """1. `상품명`에 `{{KEYWORD}}` 문자열이 들어 있는 주문만 남긴다. 대소문자는 가리지 않고, 상품명이 결측치인 주문은 남기지 않는다.
    2. 그 가운데 `수량`이 {{LEAST}} 이상인 주문만 남긴다.
    3. 남은 주문의 고객이 모두 몇 명인지 구하시오. 여러 번 주문한 고객도 한 명으로 센다."""
    matches = df["상품명"].str.contains(KEYWORD, case=False, na=False)
    answer = df.loc[matches & (df["수량"] >= LEAST), "고객번호"].nunique()
    return answer


@keyword_customers.mistake("case_not_ignored")
def _(df: DataFrame, KEYWORD: str, LEAST: int) -> Any:
    return keyword_customers.reference(
        df[df["상품명"].str.contains(KEYWORD, na=False)], KEYWORD, LEAST
    )


@keyword_customers.mistake("duplicates_counted")
def _(df: DataFrame, KEYWORD: str, LEAST: int) -> Any:
    return keyword_customers.reference(df.assign(고객번호=df["주문번호"]), KEYWORD, LEAST)


@keyword_customers.mistake("bounds_excluded")
def _(df: DataFrame, KEYWORD: str, LEAST: int) -> Any:
    return keyword_customers.reference(df, KEYWORD, LEAST + 1)


_WAITS = """1. `배송완료일시`가 결측치인 행을 지운다.
2. 주문마다 배송 시간(`배송완료일시` − `주문일시`)을 분 단위로 계산한다.
3. `분류`별로 배송 시간의 평균을 구한다."""


def _mean_waits(df: DataFrame, drop_days: bool = False) -> Any:
    wait = pd.to_datetime(df["배송완료일시"]) - pd.to_datetime(df["주문일시"])
    seconds = wait.dt.seconds if drop_days else wait.dt.total_seconds()
    return (seconds / 60).groupby(df["분류"]).mean().sort_values(ascending=False)


@subtask("배송이 느린 분류", Topic.DATES, Topic.GROUPS, Topic.TOP)
def slow_category(df: DataFrame, RANK: int) -> Any:
    """평균 배송 시간이 {{RANK}}번째로 긴 분류의 이름을 구하시오."""
    df = df.dropna(subset=["배송완료일시"])
    wait = pd.to_datetime(df["배송완료일시"]) - pd.to_datetime(df["주문일시"])
    means = (wait.dt.total_seconds() / 60).groupby(df["분류"]).mean()
    answer = means.nlargest(RANK).index[-1]
    return answer


@slow_category.clear_if
def _(df: DataFrame) -> bool:
    return distinct(_mean_waits(df))


@slow_category.mistake("sort_direction")
def _(df: DataFrame, RANK: int) -> Any:
    return _mean_waits(df).index[-RANK]


@slow_category.mistake("counted_from_one")
def _(df: DataFrame, RANK: int) -> Any:
    return _mean_waits(df).index[RANK]


@subtask("배송 시간의 차이", Topic.DATES, Topic.GROUPS)
def wait_spread(df: DataFrame) -> Any:
    """가장 긴 평균 배송 시간에서 가장 짧은 평균 배송 시간을 뺀 값(분)을 구하시오."""
    df = df.dropna(subset=["배송완료일시"])
    wait = pd.to_datetime(df["배송완료일시"]) - pd.to_datetime(df["주문일시"])
    means = (wait.dt.total_seconds() / 60).groupby(df["분류"]).mean()
    answer = means.max() - means.min()
    return answer


@wait_spread.mistake("seconds_drop_days")
def _(df: DataFrame) -> Any:
    return np.ptp(_mean_waits(df, drop_days=True).to_numpy())


@wait_spread.mistake("time_unit")
def _(df: DataFrame) -> Any:
    return wait_spread.reference(df) * 60


@subtask("단골 고객의 결제액", Topic.GROUPS, Topic.GAPS, Topic.DERIVED, Topic.TOP)
def regular_customer(df: DataFrame, LEAST: int, RANK: int) -> Any:
    """1. `할인율`의 결측치를 0으로 채운다. 취소된 주문도 지우지 않는다.
    2. 주문마다 결제액을 `단가` × `수량` × (1 − `할인율`)로 계산한다.
    3. 주문이 {{LEAST}}건 이상인 고객마다 결제액의 평균을 구한다.
    4. 그 가운데 {{RANK}}번째로 큰 평균을 구하시오."""
    paid = df["단가"] * df["수량"] * (1 - df["할인율"].fillna(0))
    customers = paid.groupby(df["고객번호"]).agg(["size", "mean"])
    answer = customers.loc[customers["size"] >= LEAST, "mean"].nlargest(RANK).iloc[-1]
    return answer


@regular_customer.mistake("not_filled")
def _(df: DataFrame, LEAST: int, RANK: int) -> Any:
    paid = (df["단가"] * df["수량"] * (1 - df["할인율"])).groupby(df["고객번호"])
    return paid.mean()[paid.size() >= LEAST].nlargest(RANK).iloc[-1]


@regular_customer.mistake(
    "filter_unused",
    "주문이 몇 건 안 되는 고객까지 순위에 넣었습니다. 고객마다 건수도 함께 구해 먼저 거르세요.",
)
def _(df: DataFrame, RANK: int) -> Any:
    return regular_customer.reference(df, 1, RANK)


@regular_customer.mistake("counted_from_one")
def _(df: DataFrame, LEAST: int, RANK: int) -> Any:
    return regular_customer.reference(df, LEAST, RANK + 1)


@subtask("전월 대비 증가율", Topic.DATES, Topic.GROUPS, Topic.DERIVED, Topic.TOP, unit="%")
def monthly_growth(df: DataFrame, CATEGORY: str) -> Any:
    """1. `분류`가 `{{CATEGORY}}`인 주문만 남긴다. 취소된 주문도 지우지 않는다.
    2. 주문한 연월별로 `수량`의 합계를 구한다. 연도가 다르면 다른 달이다.
    3. 첫 달을 뺀 달마다 증가율(%)을 (그달의 합계 − 전달의 합계) ÷ 전달의 합계 × 100으로 계산한다.
    4. 가장 큰 증가율을 구하시오."""
    df = df[df["분류"] == CATEGORY]
    totals = df["수량"].groupby(pd.to_datetime(df["주문일시"]).dt.to_period("M")).sum()
    answer = (100 * totals.diff() / totals.shift()).max()
    return answer


def _monthly(df: DataFrame, CATEGORY: str, month: slice) -> Any:
    df = df[df["분류"] == CATEGORY]
    return df["수량"].groupby(df["주문일시"].str[month]).sum()


@monthly_growth.mistake("year_ignored")
def _(df: DataFrame, CATEGORY: str) -> Any:
    return 100 * _monthly(df, CATEGORY, slice(5, 7)).pct_change().max()


@monthly_growth.mistake("wrong_denominator")
def _(df: DataFrame, CATEGORY: str) -> Any:
    totals = _monthly(df, CATEGORY, slice(7))
    return (100 * totals.diff() / totals).max()


@monthly_growth.mistake("share_for_percent")
def _(df: DataFrame, CATEGORY: str) -> Any:
    return monthly_growth.reference(df, CATEGORY) / 100


TASKS = [
    ORDERS.task({weekend_share: 2}, YEAR=[2023, 2024]),
    ORDERS.task({keyword_customers: 0}, KEYWORD=["eco", "mini", "smart"], LEAST=[2, 3, 4]),
    ORDERS.task({slow_category: None, wait_spread: 1}, _WAITS, RANK=[2, 3]),
    ORDERS.task({regular_customer: 1}, LEAST=[8, 9, 10], RANK=[2, 3, 4, 5]),
    ORDERS.task({monthly_growth: 2}, CATEGORY=_CATEGORIES),
]
