"""Wide tables: 200 stations by day, goods by year, and a furnace's sensors."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame

from splitfirst.exams.drawing import Random
from splitfirst.exams.pool.bigdata.tables import (
    INVENTED,
    Table,
    no_tie_in_top,
    normal,
    numbered,
    rounded,
)
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic


def _dust(random: Random) -> DataFrame:
    days, stations = pd.date_range("2024-01-01", "2024-12-31"), numbered("측정소", 200)
    shape = (len(days), len(stations))
    level = random.lognormal(3.5, 0.4, (shape[0], 1)) * random.lognormal(0, 0.25, shape[1])
    values = rounded(level * random.lognormal(0, 0.25, shape))
    is_gap = random.rand(*shape) < 0.03 * random.lognormal(0, 0.6, shape[1])
    df = pd.DataFrame(np.where(is_gap, np.nan, values), index=days, columns=stations)
    return df.reset_index(names="날짜")


DUST = Table(
    f"측정소별 미세 먼지 농도{INVENTED}",
    {
        "날짜": "2024년의 하루",
        "측정소001 ~ 측정소200": "그날의 농도(μg/m³). 측정소마다 열이 하나이고, 결측치가 있다",
    },
    _dust,
)


@subtask("행의 평균", Topic.ROW_MEAN, Topic.TOP)
def dusty_day(df: DataFrame, RANK: int) -> Any:
    """1. 날짜마다 200개 측정소의 농도의 평균을 구한다. 결측치는 빼고 계산한다.
    2. 그 평균이 {{RANK}}번째로 큰 날을 찾는다.
    3. 그날의 가장 높은 농도에서 그날의 평균을 뺀 값을 구하시오."""
    values = df.set_index("날짜")
    means = values.mean(axis=1)
    day = means.nlargest(RANK).index[-1]
    answer = values.loc[day].max() - means[day]
    return answer


@dusty_day.clear_if
def _(df: DataFrame, RANK: int) -> bool:
    return no_tie_in_top(df.mean(axis=1, numeric_only=True), RANK)


@dusty_day.mistake("blank_counted")
def _(df: DataFrame, RANK: int) -> Any:
    return dusty_day.reference(df.fillna(0), RANK)


@dusty_day.mistake("axis_swapped")
def _(df: DataFrame, RANK: int) -> Any:
    return dusty_day.reference(df.set_index("날짜").T.reset_index(names="날짜"), RANK)


@dusty_day.mistake("counted_from_one")
def _(df: DataFrame, RANK: int) -> Any:
    return dusty_day.reference(df, RANK + 1)


@subtask("행의 값으로 채우기", Topic.MOST_GAPS, Topic.GAPS)
def patchy_station(df: DataFrame, RANK: int) -> Any:
    """1. 결측치가 {{RANK}}번째로 많은 측정소를 찾는다.
    2. 그 측정소의 결측치를, 같은 날 값이 있는 측정소들의 중앙값으로 채운다.
    3. 채운 뒤 그 측정소의 한 해 평균을 구하시오."""
    values = df.set_index("날짜")
    station = values.isna().sum().nlargest(RANK).index[-1]
    answer = values[station].fillna(values.median(axis=1)).mean()
    return answer


def _patchy(df: DataFrame, RANK: int) -> Any:
    return df[df.isna().sum().nlargest(RANK).index[-1]]


@patchy_station.clear_if
def _(df: DataFrame, RANK: int) -> bool:
    return no_tie_in_top(df.isna().sum(), RANK)


@patchy_station.mistake("not_filled")
def _(df: DataFrame, RANK: int) -> Any:
    return _patchy(df, RANK).mean()


@patchy_station.mistake("axis_swapped")
def _(df: DataFrame, RANK: int) -> Any:
    station = _patchy(df, RANK)
    return station.fillna(station.median()).mean()


@patchy_station.mistake("mean_for_median")
def _(df: DataFrame, RANK: int) -> Any:
    return _patchy(df, RANK).fillna(df.mean(axis=1, numeric_only=True)).mean()


@subtask("긴 표로 바꿔 세기", Topic.RESHAPING, Topic.DATES, Topic.TOP, unit="%")
def worst_month(df: DataFrame, LIMIT: int) -> Any:
    """1. 한 측정소의 하루치 농도를 측정값 하나로 본다. 결측치는 측정값이 아니다.
    2. 월마다 그달의 모든 측정값 가운데 {{LIMIT}} 초과인 것의 백분율(%)을 구한다.
    3. 가장 큰 백분율을 구하시오."""
    long = df.melt(id_vars="날짜", value_name="농도").dropna()
    month = pd.to_datetime(long["날짜"]).dt.month
    answer = 100 * (long["농도"] > LIMIT).groupby(month).mean().max()
    return answer


@worst_month.mistake(
    "wrong_denominator",
    "결측치까지 분모에 넣었습니다. 결측치를 수와 견주면 `False`가 되므로, 견주기 전에 지우세요.",
)
def _(df: DataFrame, LIMIT: int) -> Any:
    return worst_month.reference(df.fillna(0), LIMIT)


@worst_month.mistake("bounds_included")
def _(df: DataFrame, LIMIT: int) -> Any:
    return worst_month.reference(df, LIMIT - 1)


_YEARS = [f"{year}년" for year in range(2011, 2025)]


def _exports(random: Random) -> DataFrame:
    goods = numbered("품목", 60)
    level = random.lognormal(8, 0.35, (len(goods), 1)) * np.linspace(1, 1.6, len(_YEARS))
    values = rounded(level * random.lognormal(0, 0.2, level.shape))
    return pd.DataFrame(values, index=goods, columns=_YEARS).reset_index(names="품목")


EXPORTS = Table(
    f"품목별 수출액{INVENTED}",
    {"품목": "품목의 이름", "2011년 ~ 2024년": "그해의 수출액(만 달러). 해마다 열이 하나이다"},
    _exports,
)


@subtask("해마다의 증가율 1위", Topic.LEADERS, Topic.DERIVED, Topic.TOP, unit="만 달러")
def fastest_growers(df: DataFrame, SINCE: str) -> Any:
    """1. 2012년부터 해마다 품목별 증가율을 (그해의 수출액 − 전해의 수출액) ÷ 전해의 수출액으로 계산한다.
    2. {{SINCE}}부터 2024년까지 해마다 증가율이 가장 높은 품목을 찾는다.
    3. 찾은 품목의 그해 수출액을 모두 더한 값을 구하시오."""
    by_year = df.set_index("품목").T  # 한 해가 한 행이 됩니다.
    growth = by_year.diff() / by_year.shift()
    leaders = growth.loc[SINCE:].idxmax(axis=1)
    answer = sum(by_year.loc[year, goods] for year, goods in leaders.items())
    return answer


@fastest_growers.clear_if
def _(df: DataFrame) -> bool:
    growth = df.set_index("품목").T.pct_change().iloc[1:]
    return all(no_tie_in_top(year, 1) for _, year in growth.iterrows())


@fastest_growers.mistake("change_for_growth")
def _(df: DataFrame, SINCE: str) -> Any:
    by_year = df.set_index("품목").T
    return sum(by_year.loc[pair] for pair in by_year.diff().loc[SINCE:].idxmax(axis=1).items())


@fastest_growers.mistake("level_for_change")
def _(df: DataFrame, SINCE: str) -> Any:
    return df.loc[:, SINCE:].max().sum()


_LEADING = """1. 2011년부터 2024년까지 해마다 수출액이 가장 큰 품목을 찾는다.
2. 그렇게 1위를 한 해가 가장 많은 품목을 주력 품목이라고 한다."""


@subtask("가장 자주 1위인 품목", Topic.LEADERS, Topic.TOP)
def usual_leader(df: DataFrame) -> Any:
    """주력 품목의 이름을 구하시오."""
    answer = df.set_index("품목").idxmax().value_counts().idxmax()
    return answer


@usual_leader.clear_if
def _(df: DataFrame) -> bool:
    wins = df.set_index("품목").idxmax().value_counts()
    return no_tie_in_top(wins, 1) and all(no_tie_in_top(df[year], 1) for year in _YEARS)


@usual_leader.mistake("axis_swapped")
def _(df: DataFrame) -> Any:
    return df.set_index("품목").idxmax(axis=1).mode()[0]


@usual_leader.mistake("value_for_label")
def _(df: DataFrame) -> Any:
    return df.set_index("품목").idxmax().value_counts().max()


@subtask("기간의 증가율", Topic.LEADERS, Topic.DERIVED, unit="%")
def leader_growth(df: DataFrame, SINCE: str) -> Any:
    """주력 품목의 2024년 수출액이 {{SINCE}}보다 몇 % 늘었는지 구하시오. 줄었으면 음수로 적는다."""
    values = df.set_index("품목")
    leader = values.loc[values.idxmax().value_counts().idxmax()]
    answer = 100 * (leader["2024년"] - leader[SINCE]) / leader[SINCE]
    return answer


@leader_growth.mistake("wrong_denominator")
def _(df: DataFrame, SINCE: str) -> Any:
    growth = leader_growth.reference(df, SINCE)
    return 100 * growth / (100 + growth)


@leader_growth.mistake("change_for_growth")
def _(df: DataFrame, SINCE: str) -> Any:
    leader = df.set_index("품목").loc[usual_leader.reference(df)]
    return leader["2024년"] - leader[SINCE]


def _furnace(random: Random) -> DataFrame:
    count, sensors = 1500, numbered("센서", 40)
    readings = random.normal(size=(count, len(sensors)))
    weights = random.normal(0, 0.15, len(sensors))
    weights[random.permutation(len(sensors))[:2]] = [-random.uniform(0.9, 1.3), 0.6]
    values = rounded(random.uniform(50, 400, len(sensors)) + 6 * readings, 1)
    hardness = normal(random, 60 + 2 * readings @ weights, 2, count, 1)
    return pd.DataFrame(values, columns=sensors).assign(경도=hardness)


FURNACE = Table(
    f"열처리 공정의 센서 기록{INVENTED}",
    {"센서01 ~ 센서40": "센서가 잰 값. 센서마다 열이 하나이다", "경도": "만든 부품의 경도"},
    _furnace,
)


@subtask("가장 강한 상관", Topic.CORRELATED, Topic.FIRST_ROWS)
def telling_sensor(df: DataFrame, PERCENT: int) -> Any:
    """1. 파일에 적힌 순서대로 앞에서 {{PERCENT}}%의 행만 남긴다.
    2. 센서마다 `경도`와의 피어슨 상관계수를 구한다.
    3. 절댓값이 가장 큰 상관계수를 부호와 함께 구하시오."""
    df = df.head(len(df) * PERCENT // 100)
    correlations = df.corr()["경도"].drop("경도")
    answer = correlations[correlations.abs().idxmax()]
    return answer


@telling_sensor.mistake("sign_dropped")
def _(df: DataFrame, PERCENT: int) -> Any:
    return abs(telling_sensor.reference(df, PERCENT))


@telling_sensor.mistake("signed_correlation")
def _(df: DataFrame, PERCENT: int) -> Any:
    return df.head(len(df) * PERCENT // 100).corr()["경도"].drop("경도").max()


@telling_sensor.mistake("other_row_count")
def _(df: DataFrame) -> Any:
    return telling_sensor.reference(df, 100)


TASKS = [
    DUST.task({dusty_day: 2}, RANK=[2, 3, 5, 10]),
    DUST.task({patchy_station: 3}, RANK=[2, 3]),
    DUST.task({worst_month: 2}, LIMIT=[50, 60, 80]),
    EXPORTS.task({fastest_growers: 0}, SINCE=_YEARS[2:7]),
    EXPORTS.task({usual_leader: None, leader_growth: 2}, _LEADING, SINCE=_YEARS[:6]),
    FURNACE.task({telling_sensor: 3}, PERCENT=[60, 70, 80]),
]
