"""Health checkups: gaps in several columns, and a code that stands for a gap."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame

from splitfirst.exams.drawing import Random
from splitfirst.exams.pool.bigdata.tables import (
    INVENTED,
    Table,
    blanked,
    no_tie_in_top,
    normal,
    numbered,
    skewed,
)
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic


def _checkups(random: Random) -> DataFrame:
    count = 2400
    is_male, age = random.rand(count) < 0.5, random.randint(20, 80, count)
    height = normal(random, 160 + 13 * is_male, 5.5, count, 1)
    pressure = normal(random, 105 + 0.3 * age + 7 * is_male, 12, count)
    df = pd.DataFrame(
        {
            "수검번호": numbered("H", count),
            "성별": np.where(is_male, "남", "여"),
            "나이": age,
            "키": height,
            "몸무게": skewed(random, (22.5 + 2 * is_male) * (height / 100) ** 2, 0.13, count, 1),
            "흡연": np.where(random.rand(count) < 0.08 + 0.27 * is_male, "예", "아니요"),
            "수축기혈압": np.where(random.rand(count) < 0.05, 999, pressure),
            "공복혈당": skewed(random, 85 + 0.25 * age, 0.16, count),
            "총콜레스테롤": skewed(random, 190, 0.19, count, 1),
            "중성지방": skewed(random, 110, 0.5, count),
            "혈색소": normal(random, 13 + 2 * is_male, 1.1, count, 1),
        }
    )
    return blanked(df, dict.fromkeys(df.columns[-4:], 0.08), random)


CHECKUPS = Table(
    f"건강 검진 결과{INVENTED}",
    {
        "수검번호": "사람마다 다른 번호",
        "성별": "남, 여",
        "나이": "만 나이",
        "키": "cm",
        "몸무게": "kg",
        "흡연": "예, 아니요",
        "수축기혈압": "mmHg. 재지 못한 사람은 999로 적혀 있다",
        "공복혈당": "mg/dL. 결측치가 있다",
        "총콜레스테롤": "mg/dL. 결측치가 있다",
        "중성지방": "mg/dL. 결측치가 있다",
        "혈색소": "g/dL. 결측치가 있다",
    },
    _checkups,
)

_OLDER = """1. `나이`가 {{AGE}} 이상인 행만 남긴다.
2. 남은 행에서 열마다 결측치(빈칸)의 수를 센다."""


@subtask("결측치가 가장 많은 열", Topic.MOST_GAPS, Topic.GAPS, Topic.FILTER)
def emptiest_column(df: DataFrame, AGE: int) -> Any:
    """결측치가 가장 많은 열의 이름을 구하시오."""
    answer = df[df["나이"] >= AGE].isna().sum().idxmax()
    return answer


@emptiest_column.clear_if
def _(df: DataFrame, AGE: int) -> bool:
    return no_tie_in_top(df[df["나이"] >= AGE].isna().sum(), 1)


@emptiest_column.mistake("filter_unused")
def _(df: DataFrame) -> Any:
    return emptiest_column.reference(df, 0)


@emptiest_column.mistake("value_for_label")
def _(df: DataFrame, AGE: int) -> Any:
    return df[df["나이"] >= AGE].isna().sum().max()


@subtask("채운 뒤의 평균", Topic.GAPS, Topic.MOST_GAPS)
def emptiest_mean(df: DataFrame, AGE: int) -> Any:
    """결측치가 가장 많은 열의 결측치를, 남은 행에서 구한 그 열의 최솟값으로 채운다. 남은 행에서 채운 열의 평균을 구하시오."""
    df = df[df["나이"] >= AGE]
    column = df[df.isna().sum().idxmax()]
    answer = column.fillna(column.min()).mean()
    return answer


def _emptiest(df: DataFrame, AGE: int) -> Any:
    return df.loc[df["나이"] >= AGE, emptiest_column.reference(df, AGE)]


@emptiest_mean.mistake("not_filled")
def _(df: DataFrame, AGE: int) -> Any:
    return _emptiest(df, AGE).mean()


@emptiest_mean.mistake("blank_counted")
def _(df: DataFrame, AGE: int) -> Any:
    return _emptiest(df, AGE).fillna(0).mean()


@subtask("체질량지수와 비율", Topic.DERIVED, Topic.FILTER)
def heavy_smokers(df: DataFrame, LOW: int, HIGH: int) -> Any:
    """1. 사람마다 체질량지수를 몸무게(kg) ÷ 키(m)²으로 계산한다.
    2. `나이`가 {{LOW}} 이상 {{HIGH}} 이하이고 체질량지수가 25 이상인 사람만 남긴다.
    3. 남은 사람 가운데 `흡연`이 `예`인 사람의 비율(0과 1 사이)을 구하시오."""
    bmi = df["몸무게"] / (df["키"] / 100) ** 2
    chosen = df[df["나이"].between(LOW, HIGH) & (bmi >= 25)]
    answer = (chosen["흡연"] == "예").mean()
    return answer


def _bmi(df: DataFrame) -> Any:
    return df["몸무게"] / (df["키"] / 100) ** 2


@heavy_smokers.clear_if
def _(df: DataFrame) -> bool:
    return (_bmi(df) - 25).abs().min() > 1e-9


@heavy_smokers.mistake("bounds_excluded")
def _(df: DataFrame, LOW: int, HIGH: int) -> Any:
    return heavy_smokers.reference(df, LOW + 1, HIGH - 1)


@heavy_smokers.mistake("wrong_denominator")
def _(df: DataFrame, LOW: int, HIGH: int) -> Any:
    return (df["나이"].between(LOW, HIGH) & (_bmi(df) >= 25) & (df["흡연"] == "예")).mean()


@heavy_smokers.mistake("percent_for_share")
def _(df: DataFrame, LOW: int, HIGH: int) -> Any:
    return 100 * heavy_smokers.reference(df, LOW, HIGH)


@subtask("잘못 적힌 값 바꾸기", Topic.OVERWRITING, Topic.GROUPS, Topic.FILTER)
def mended_pressure(df: DataFrame, AGE: int) -> Any:
    """1. `수축기혈압`이 999가 아닌 행으로 `성별`마다 `수축기혈압`의 평균을 구한다.
    2. `수축기혈압`이 999인 행의 값을 그 사람과 같은 성별의 평균으로 바꾼다.
    3. `나이`가 {{AGE}} 미만인 사람의 `수축기혈압`의 표준편차를 구하시오. 표준편차는 n − 1로 나누는 표본 표준편차이다."""
    measured = df["수축기혈압"].mask(df["수축기혈압"] == 999)
    pressure = measured.fillna(measured.groupby(df["성별"]).transform("mean"))
    answer = pressure[df["나이"] < AGE].std()
    return answer


@mended_pressure.mistake("code_for_gap")
def _(df: DataFrame, AGE: int) -> Any:
    means = df.groupby("성별")["수축기혈압"].transform("mean")
    return means.where(df["수축기혈압"] == 999, df["수축기혈압"])[df["나이"] < AGE].std()


@mended_pressure.mistake("group_ignored")
def _(df: DataFrame, AGE: int) -> Any:
    return mended_pressure.reference(df.assign(성별="모두"), AGE)


@mended_pressure.mistake("bounds_included")
def _(df: DataFrame, AGE: int) -> Any:
    return mended_pressure.reference(df, AGE + 1)


@subtask("표준화한 값의 합", Topic.SCALING, Topic.FILTER)
def high_glucose(df: DataFrame, SEX: str, CUT: float) -> Any:
    """1. `성별`이 `{{SEX}}`이고 `공복혈당`이 결측치가 아닌 행만 남긴다.
    2. 남은 행의 평균과 표준편차로 `공복혈당`을 표준화한다. 표준편차는 `StandardScaler`처럼 n으로 나누어 구한다.
    3. 표준화한 값 가운데 {{CUT}}보다 큰 것의 합을 구하시오."""
    glucose = df.loc[df["성별"] == SEX, "공복혈당"].dropna()
    z = (glucose - glucose.mean()) / glucose.std(ddof=0)
    answer = z[z > CUT].sum()
    return answer


@high_glucose.mistake("ddof")
def _(df: DataFrame, SEX: str, CUT: float) -> Any:
    glucose = df.loc[df["성별"] == SEX, "공복혈당"]
    z = (glucose - glucose.mean()) / glucose.std()
    return z[z > CUT].sum()


@high_glucose.mistake(
    "too_many_dropped",
)
def _(df: DataFrame, SEX: str, CUT: float) -> Any:
    return high_glucose.reference(df.dropna(), SEX, CUT)


@high_glucose.mistake("filter_unused")
def _(df: DataFrame, SEX: str, CUT: float) -> Any:
    return high_glucose.reference(df.assign(성별=SEX), SEX, CUT)


@subtask("앞쪽 행의 가운데 절반", Topic.FIRST_ROWS, Topic.GAPS, Topic.OUTLIERS)
def middle_half(df: DataFrame, PERCENT: int) -> Any:
    """1. 파일에 적힌 순서대로 앞에서 {{PERCENT}}%의 행만 남긴다.
    2. `총콜레스테롤`의 결측치를 남은 행의 중앙값으로 채운다.
    3. 채운 `총콜레스테롤`의 1사분위수와 3사분위수를 구한다(pandas `quantile`의 기본 방법).
    4. 1사분위수 이상 3사분위수 이하인 값의 평균을 구하시오."""
    values = df["총콜레스테롤"].head(len(df) * PERCENT // 100)
    values = values.fillna(values.median())
    q1, q3 = values.quantile([0.25, 0.75])
    answer = values[values.between(q1, q3)].mean()
    return answer


@middle_half.mistake("steps_out_of_order")
def _(df: DataFrame, PERCENT: int) -> Any:
    return middle_half.reference(df.fillna({"총콜레스테롤": df["총콜레스테롤"].median()}), PERCENT)


@middle_half.mistake("not_filled")
def _(df: DataFrame, PERCENT: int) -> Any:
    return middle_half.reference(
        df.head(len(df) * PERCENT // 100).dropna(subset="총콜레스테롤"), 100
    )


@middle_half.mistake("other_row_count")
def _(df: DataFrame) -> Any:
    return middle_half.reference(df, 100)


TASKS = [
    CHECKUPS.task({emptiest_column: None, emptiest_mean: 2}, _OLDER, AGE=[55, 60, 65]),
    CHECKUPS.task({heavy_smokers: 3}, LOW=[30, 35, 40], HIGH=[49, 54, 59]),
    CHECKUPS.task({mended_pressure: 3}, AGE=[40, 50, 60]),
    CHECKUPS.task({high_glucose: 2}, SEX=["남", "여"], CUT=[1.2, 1.5, 1.8]),
    CHECKUPS.task({middle_half: 3}, PERCENT=[50, 60, 75]),
]
