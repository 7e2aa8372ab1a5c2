"""빅데이터분석기사 1: dates, groups and outliers; macro F1; linear and logistic regression."""

from typing import Any

import pandas as pd
from pandas import DataFrame

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, distinct, pick, rows_of, with_gaps
from splitfirst.exams.paper import Paper
from splitfirst.exams.papers import prediction, regression
from splitfirst.exams.tasks import Task, assemble_paper, subtask
from splitfirst.exams.topics import Topic

_STAYS = {
    "arrival_date": "도착일",
    "weekend_nights": "주말 숙박 일수",
    "week_nights": "주중 숙박 일수",
    "adults": "어른 수",
    "price": "1박 요금(유로)",
}


def _stays(random: Random) -> Values:
    df = rows_of("hotel_rates", 1200, random)
    df = df.rename(columns=lambda name: name.removeprefix("stays_in_")).assign(
        price=df["avg_price_per_room"]
    )
    return {"df": df[list(_STAYS)], "RANK": pick(random, [2, 3, 4])}


@subtask("월별 매출의 순위", Topic.DATES, Topic.FILTER, Topic.DERIVED, Topic.GROUPS, Topic.TOP)
def monthly_sales(df: DataFrame, RANK: int) -> Any:
    """1. 어른이 2명 이상인 예약만 남긴다.
    2. 예약마다 매출을 `price` × (`weekend_nights` + `week_nights`)로 계산한다.
    3. 도착일의 연월별로 매출의 평균을 구한다. 연도가 다르면 다른 달이다.
    4. 그 가운데 {{RANK}}번째로 큰 평균을 구하시오."""
    df = df[df["adults"] >= 2]
    sales = df["price"] * (df["weekend_nights"] + df["week_nights"])
    month = pd.to_datetime(df["arrival_date"]).dt.to_period("M")
    answer = sales.groupby(month).mean().nlargest(RANK).iloc[-1]
    return answer


@monthly_sales.mistake("counted_from_one")
def _(df: DataFrame, RANK: int) -> Any:
    return monthly_sales.reference(df, RANK + 1)


@monthly_sales.mistake("year_ignored")
def _(df: DataFrame, RANK: int) -> Any:
    return monthly_sales.reference(
        df.assign(arrival_date="2016" + df["arrival_date"].str[4:]), RANK
    )


@monthly_sales.mistake("bounds_excluded")
def _(df: DataFrame, RANK: int) -> Any:
    return monthly_sales.reference(df[df["adults"] > 2], RANK)


_INCOMES = {"Job": "고용 형태", "Age": "나이", "Income": "소득. 결측치가 있다"}


def _incomes(random: Random) -> Values:
    df = rows_of("credit", 900, random).dropna(subset="Job")
    return {"df": df[list(_INCOMES)], "WIDTH": pick(random, [1.5, 2])}


@subtask("그룹별 대체와 이상치", Topic.OUTLIERS, Topic.GAPS, Topic.GROUPS)
def usual_income(df: DataFrame, WIDTH: float) -> Any:
    """1. `Income`의 결측치를 `Job`이 같은 행들의 `Income` 중앙값으로 채운다.
    2. 채운 `Income`의 1사분위수 Q1과 3사분위수 Q3을 구한다(pandas `quantile`의 기본 방법). IQR은 Q3 − Q1이다.
    3. `Income`이 Q1 − {{WIDTH}} × IQR 미만이거나 Q3 + {{WIDTH}} × IQR 초과인 행을 지운다.
    4. 남은 행의 `Income` 평균을 구하시오."""
    income = df["Income"].fillna(df.groupby("Job")["Income"].transform("median"))
    q1, q3 = income.quantile([0.25, 0.75])
    iqr = q3 - q1
    answer = income[income.between(q1 - WIDTH * iqr, q3 + WIDTH * iqr)].mean()
    return answer


@usual_income.mistake("group_ignored")
def _(df: DataFrame, WIDTH: float) -> Any:
    return usual_income.reference(df.assign(Job="all"), WIDTH)


@usual_income.mistake("mean_for_median")
def _(df: DataFrame, WIDTH: float) -> Any:
    means = df.groupby("Job")["Income"].transform("mean")
    return usual_income.reference(df.fillna({"Income": means}), WIDTH)


@usual_income.mistake("not_filled")
def _(df: DataFrame, WIDTH: float) -> Any:
    return usual_income.reference(df.dropna(), WIDTH)


@usual_income.mistake("outliers_kept")
def _(df: DataFrame) -> Any:
    return usual_income.reference(df, 1000)


_RENTALS = {"station": "대여소", "rented_at": "빌린 시각", "returned_at": "반납한 시각"}


def _rentals(random: Random) -> Values:
    count = 600
    rented = pd.Timestamp("2024-05-01") + pd.to_timedelta(
        random.randint(0, 30 * 1440, count), unit="min"
    )
    minutes = random.randint(5, 180, count) + 1440 * (random.rand(count) < 0.06)
    stations = random.choice(["시청", "도서관", "호수공원", "중앙역", "대학교", "시장"], count)
    df = pd.DataFrame(
        {
            "station": stations,
            "rented_at": rented,
            "returned_at": rented + pd.to_timedelta(minutes, unit="min"),
        }
    )
    return {"df": df, "HOUR": pick(random, [9, 12, 15])}


@subtask("이용 시간", Topic.DATES, Topic.FILTER, Topic.TOP)
def rental_minutes(df: DataFrame, HOUR: int) -> Any:
    """1. 날짜와 관계없이 {{HOUR}}시 00분부터 23시 59분까지 빌린 기록만 남긴다.
    2. 남은 기록에서 대여 건수가 가장 많은 대여소를 찾는다.
    3. 남은 기록에서 그 대여소의 평균 이용 시간(반납한 시각 − 빌린 시각)을 분 단위로 구하시오."""
    rented = pd.to_datetime(df["rented_at"])
    df["minutes"] = (pd.to_datetime(df["returned_at"]) - rented).dt.total_seconds() / 60
    df = df[rented.dt.hour >= HOUR]
    busiest = df["station"].value_counts().idxmax()
    answer = df.loc[df["station"] == busiest, "minutes"].mean()
    return answer


@rental_minutes.mistake(
    "seconds_drop_days",
    "하루를 넘긴 대여에서 날짜만큼의 시간이 빠졌습니다. `dt.seconds`는 일 단위를 버리니 `dt.total_seconds()`를 쓰세요.",
)
def _(df: DataFrame, HOUR: int) -> Any:
    rented = pd.to_datetime(df["rented_at"])
    within_a_day = pd.to_timedelta(
        (pd.to_datetime(df["returned_at"]) - rented).dt.seconds, unit="s"
    )
    return rental_minutes.reference(df.assign(returned_at=rented + within_a_day), HOUR)


@rental_minutes.mistake(
    "bounds_excluded",
    "첫 한 시간 동안 빌린 기록이 빠졌습니다. 그 시간대도 포함하므로 `dt.hour`는 `>=`로 비교합니다.",
)
def _(df: DataFrame, HOUR: int) -> Any:
    return rental_minutes.reference(df, HOUR + 1)


def _one_busiest(df: DataFrame, HOUR: int) -> bool:
    return distinct(
        df.loc[pd.to_datetime(df["rented_at"]).dt.hour >= HOUR, "station"].value_counts().head(2)
    )


_BOOKINGS = {
    "id": "예약 번호",
    "lead_time": "예약한 날부터 도착일까지의 일수",
    "stays_in_week_nights": "주중 숙박 일수",
    "adults": "어른 수. 결측치가 있다",
    "meal": "식사 상품",
    "reserved_room_type": "객실 유형",
    "customer_type": "고객 유형",
    "distribution_channel": "판매 창구",
    "is_repeated_guest": "재방문이면 1",
    "total_of_special_requests": "특별 요청의 수",
    "avg_price_per_room": "1박 요금(유로)",
    "market_segment": "예약 경로(타깃, 5개 클래스)",
}


def _bookings(random: Random) -> Values:
    table = with_gaps(rows_of("hotel_rates", 2600, random), ["adults"], random)
    return prediction.held_back(table, _BOOKINGS, "market_segment", 1000)


_STAFF = {
    "MonthlyIncome": "월 급여",
    "Age": "나이",
    "TotalWorkingYears": "총 경력(년)",
    "YearsAtCompany": "근속 연수",
    "DistanceFromHome": "통근 거리",
}


def _staff(random: Random) -> Values:
    target, *features = _STAFF
    values = [pick(random, range(low, low + 8)) for low in (35, 10, 2, 3)]
    df = rows_of("attrition", 300, random)[list(_STAFF)]
    return {
        "df": df,
        "TARGET": target,
        "FEATURES": features,
        "FOCUS": pick(random, features[:3]),
        "VALUES": values,
    }


_CALLERS = {
    "churn": "해지했으면 1",
    "intl_plan": "국제 전화 요금제에 가입했으면 1",
    "day_minutes": "낮 통화 시간(분)",
    "service_calls": "고객 센터에 전화한 횟수",
}


def _callers(random: Random) -> Values:
    df = rows_of("mobile_churn", 800, random)
    df = df.assign(
        churn=(df["churn"] == "yes").astype(int),
        intl_plan=(df["international_plan"] == "yes").astype(int),
        day_minutes=df["total_day_minutes"],
        service_calls=df["number_customer_service_calls"],
    )
    target, *features = _CALLERS
    focus, step = pick(
        random,
        [("day_minutes", 30), ("day_minutes", 60), ("service_calls", 2), ("service_calls", 3)],
    )
    return {
        "df": df[list(_CALLERS)],
        "TARGET": target,
        "FEATURES": features,
        "FLAG": "intl_plan",
        "FOCUS": focus,
        "STEP": step,
    }


FIRST = [
    Task(_stays, "호텔의 숙박 기록", _STAYS, [monthly_sales], [2]),
    Task(_incomes, "대출 신청자의 소득", _INCOMES, [usual_income], [3]),
    Task(
        _rentals,
        "공공 자전거 대여 기록(지어낸 데이터)",
        _RENTALS,
        [rental_minutes],
        [1],
        _one_busiest,
    ),
]
SECOND = Task(_bookings, "호텔 예약의 경로", _BOOKINGS, [prediction.classes], name="bookings")
SALARIES = Task(
    _staff,
    "직원의 급여(가상의 회사)",
    _STAFF,
    [regression.coefficient, regression.r_squared, regression.new_row],
    [3, 3, 2],
    premise=regression.LINEAR,
    name="salaries",
)
CALLERS = Task(
    _callers,
    "통신 고객의 해지(가상의 고객)",
    _CALLERS,
    [regression.logit_coefficient, regression.odds_ratio, regression.deviance],
    [3, 3, 2],
    premise=regression.LOGISTIC,
    name="callers",
)
THIRD = [SALARIES, CALLERS]


def draw(seed: int) -> Paper:
    return assemble_paper(seed, FIRST, SECOND, THIRD)
