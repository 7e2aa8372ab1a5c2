"""Tables that need mending first: shifted rows, words among numbers, Korean dates, two files."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, pick
from splitfirst.exams.pool.bigdata.tables import (
    INVENTED,
    Table,
    among,
    no_tie_in_top,
    numbered,
    rounded,
    skewed,
)
from splitfirst.exams.tasks import Task, subtask
from splitfirst.exams.topics import Topic


def _parcels(random: Random) -> DataFrame:
    count = 3000
    weight, distance = skewed(random, 4, 0.6, count, 1), skewed(random, 110, 0.6, count)
    fare = 100 * rounded(30 + 3 * weight + distance / 20)
    branches = random.choice(["강릉", "광주", "대전", "목포", "수원", "울산"], count)
    rows = [
        [*row[1:], None] if random.rand() < 0.07 else list(row)
        for row in zip(branches, weight, distance, fare, strict=True)
    ]
    index = pd.Index(numbered("P", count), name="송장번호")
    return pd.DataFrame(rows, index, ["지점", "무게", "거리", "운임"]).reset_index()


PARCELS = Table(
    f"택배 접수 기록{INVENTED}",
    {
        "송장번호": "택배마다 다른 번호",
        "지점": "접수한 지점의 이름",
        "무게": "kg",
        "거리": "배송 거리(km)",
        "운임": "원",
    },
    _parcels,
)


@subtask("밀린 행 바로잡기", Topic.SHIFTED, Topic.FILTER)
def shifted_parcels(df: DataFrame, WEIGHT: int) -> Any:
    """1. 일부 행은 지점의 이름이 빠지면서 그 뒤의 값이 한 칸씩 왼쪽으로 밀렸다. 그런 행은 `지점`에 무게가, `무게`에 거리가, `거리`에 운임이 적혀 있다.
    2. 밀린 행의 값을 제자리로 옮긴다. 행은 지우지 않는다.
    3. 무게가 {{WEIGHT}}kg 이상인 택배의 평균 거리를 구하시오."""
    number = pd.to_numeric(df["지점"], errors="coerce")  # 지점의 이름은 결측치가 됩니다.
    is_shifted = number.notna()
    weight = df["무게"].mask(is_shifted, number)
    distance = df["거리"].mask(is_shifted, df["무게"])
    answer = distance[weight >= WEIGHT].mean()
    return answer


@shifted_parcels.mistake("shifted_rows_left")
def _(df: DataFrame, WEIGHT: int) -> Any:
    return df.loc[df["무게"] >= WEIGHT, "거리"].mean()


@shifted_parcels.mistake(
    "too_many_dropped",
    "밀린 행을 고치지 않고 지웠습니다. 그 행에도 무게와 거리가 한 칸 왼쪽에 남아 있습니다.",
)
def _(df: DataFrame, WEIGHT: int) -> Any:
    return shifted_parcels.reference(df.dropna(), WEIGHT)


@shifted_parcels.mistake("bounds_excluded")
def _(df: DataFrame, WEIGHT: int) -> Any:
    return shifted_parcels.reference(df, WEIGHT + 0.05)


def _meters(random: Random) -> DataFrame:
    buildings, homes = [f"{number}동" for number in range(101, 113)], range(101, 251)
    df = pd.MultiIndex.from_product([buildings, homes], names=["동", "호"]).to_frame(index=False)
    usual = np.repeat(random.uniform(550, 850, len(buildings)), len(homes))
    readings = [f"{value:,}" for value in skewed(random, usual, 0.4, len(df))]
    unread = among(random, {"": 93, "-": 4, "검침불가": 3}, len(df))
    df["사용량"] = np.where(unread == "", readings, unread)
    return df.iloc[np.sort(np.append(df.index, random.permutation(len(df))[:90]))]


METERS = Table(
    f"아파트의 분기 전기 사용량{INVENTED}",
    {
        "동": "아파트의 동",
        "호": "집의 번호",
        "사용량": "kWh. 세 자리마다 쉼표가 있고, 검침하지 못한 집에는 숫자 대신 글자나 기호가 적혀 있다",
    },
    _meters,
)


@subtask("글자가 섞인 수", Topic.SHIFTED, Topic.GAPS, Topic.GROUPS, Topic.TOP)
def building_usage(df: DataFrame, RANK: int) -> Any:
    """1. 세 열의 값이 모두 같은 행이 여럿이면 하나만 남긴다.
    2. `사용량`을 수로 바꾼다. 검침하지 못한 집은 결측치로 한다.
    3. 결측치를 같은 `동`의 중앙값으로 채운다.
    4. 동별 `사용량`의 평균 가운데 {{RANK}}번째로 큰 값을 구하시오."""
    df = df.drop_duplicates()
    usage = pd.to_numeric(df["사용량"].str.replace(",", ""), errors="coerce")
    usage = usage.fillna(usage.groupby(df["동"]).transform("median"))
    answer = usage.groupby(df["동"]).mean().nlargest(RANK).iloc[-1]
    return answer


@building_usage.mistake("numbers_coerced")
def _(df: DataFrame, RANK: int) -> Any:
    return building_usage.reference(df.assign(사용량=df["사용량"].str.replace(",", "?")), RANK)


@building_usage.mistake("duplicates_counted")
def _(df: DataFrame, RANK: int) -> Any:
    return building_usage.reference(df.reset_index(), RANK)


@building_usage.mistake("not_filled")
def _(df: DataFrame, RANK: int) -> Any:
    return building_usage.reference(df[df["사용량"].str[0].str.isdigit()], RANK)


_TITLE_WORDS = "오늘 주말 동네 처음 혼자 함께 다녀온 만든 찾은 좋은 조용한 작은 산책길 식당 모임 후기 질문 추천 사진"
_TAGS = {"맛집": 9, "육아": 8, "운동": 7, "여행": 6, "반려동물": 5, "중고": 4, "공부": 3, "취미": 3}


def _posts(random: Random) -> DataFrame:
    count, words = 2000, _TITLE_WORDS.split()
    days = pd.Timestamp("2023-01-01") + pd.to_timedelta(random.randint(0, 731, count), unit="D")
    tags = among(random, _TAGS, 3 * count).reshape(count, 3)
    return pd.DataFrame(
        {
            "글번호": range(1, count + 1),
            "작성일": [f"{day.year}년 {day.month}월 {day.day}일" for day in days],
            "제목": [" ".join(random.choice(words, n)) for n in random.randint(2, 10, count)],
            "태그": [pick(random, [",", ", "]).join(dict.fromkeys(row)) for row in tags],
            "조회수": skewed(random, 150, 0.8, count),
        }
    )


POSTS = Table(
    f"동네 게시판의 글{INVENTED}",
    {
        "글번호": "글마다 다른 번호",
        "작성일": "`2024년 3월 5일` 꼴",
        "제목": "글의 제목",
        "태그": "쉼표로 나뉜 태그. 쉼표 뒤에 공백이 있기도 하다",
        "조회수": "읽은 횟수",
    },
    _posts,
)


@subtask("한글 날짜와 단어의 수", Topic.WORDS, Topic.DATES, Topic.FILTER)
def long_titles(df: DataFrame, YEAR: int, QUARTER: int, LEAST: int) -> Any:
    """1. {{YEAR}}년 {{QUARTER}}분기에 쓴 글만 남긴다. 1분기는 1월부터 3월까지이다.
    2. 글마다 `제목`의 단어 수를 센다. 단어는 공백으로 나뉜다.
    3. 단어가 {{LEAST}}개 이상인 글의 `조회수` 평균을 구하시오."""
    day = pd.to_datetime(df["작성일"], format="%Y년 %m월 %d일")
    df = df[(day.dt.year == YEAR) & (day.dt.quarter == QUARTER)]
    answer = df.loc[df["제목"].str.split().str.len() >= LEAST, "조회수"].mean()
    return answer


@long_titles.mistake("letters_for_words")
def _(df: DataFrame, YEAR: int, QUARTER: int, LEAST: int) -> Any:
    letters = df["제목"].str.replace(" ", "_").map(" ".join)
    return long_titles.reference(df.assign(제목=letters), YEAR, QUARTER, LEAST)


@long_titles.mistake("year_ignored")
def _(df: DataFrame, QUARTER: int, LEAST: int) -> Any:
    return long_titles.reference(
        df.assign(작성일="2024" + df["작성일"].str[4:]), 2024, QUARTER, LEAST
    )


@long_titles.mistake("bounds_excluded")
def _(df: DataFrame, YEAR: int, QUARTER: int, LEAST: int) -> Any:
    return long_titles.reference(df, YEAR, QUARTER, LEAST + 1)


@subtask("한 칸에 든 여러 값", Topic.WORDS, Topic.GROUPS, Topic.TOP)
def popular_tag(df: DataFrame, RANK: int) -> Any:
    """1. `태그`를 쉼표에서 나누고, 태그 앞뒤의 공백을 지운다.
    2. 태그마다 그 태그가 달린 글의 수를 센다.
    3. 글이 {{RANK}}번째로 많은 태그가 달린 글의 `조회수` 평균을 구하시오."""
    tags = df["태그"].str.split(",").explode().str.strip()  # 인덱스는 원래 글의 것입니다.
    tag = tags.value_counts().index[RANK - 1]
    answer = df.loc[tags[tags == tag].index, "조회수"].mean()
    return answer


@popular_tag.clear_if
def _(df: DataFrame, RANK: int) -> bool:
    return no_tie_in_top(df["태그"].str.split(",").explode().str.strip().value_counts(), RANK + 1)


@popular_tag.mistake("spaces_kept")
def _(df: DataFrame, RANK: int) -> Any:
    return popular_tag.reference(df.assign(태그=df["태그"].str.replace(" ", "_")), RANK)


@popular_tag.mistake("counted_from_one")
def _(df: DataFrame, RANK: int) -> Any:
    return popular_tag.reference(df, RANK + 1)


_TRAINING = {
    "사번": "직원의 번호. 두 파일에 모두 있다",
    "부서": "직원의 부서(`df`)",
    "근속연수": "일한 햇수(`df`)",
    "과정": "들은 교육(`records`). 한 직원의 기록이 여럿일 수도, 없을 수도 있다",
    "시간": "그 교육을 들은 시간(`records`)",
}


def _training(random: Random) -> Values:
    staff = numbered("E", 800)
    df = pd.DataFrame(
        {
            "사번": staff,
            "부서": random.choice(["개발", "구매", "기획", "생산", "영업", "인사", "재무"], 800),
            "근속연수": random.randint(0, 25, 800),
        }
    )
    records = pd.DataFrame(
        {
            "사번": random.choice(staff, 1300),
            "과정": random.choice(["안전", "보안", "직무", "어학"], 1300),
            "시간": random.randint(2, 17, 1300),
        }
    )
    return {"df": df, "records": records, "YEARS": pick(random, [3, 5, 10])}


@subtask("두 표를 합쳐 묶기", Topic.MERGING, Topic.GAPS, Topic.GROUPS, Topic.TOP)
def training_hours(df: DataFrame, records: DataFrame, YEARS: int) -> Any:
    """1. 교육 기록(`records`)에서 직원마다 `시간`의 합계를 구한다.
    2. 직원 명단(`df`)에 그 합계를 붙인다. 기록이 없는 직원의 합계는 0이다.
    3. `근속연수`가 {{YEARS}} 이상인 직원만 남기고, `부서`별로 그 합계의 평균을 구한다.
    4. 가장 큰 평균을 구하시오."""
    totals = records.groupby("사번", as_index=False)["시간"].sum()
    df = df.merge(totals, on="사번", how="left").fillna({"시간": 0})
    answer = df[df["근속연수"] >= YEARS].groupby("부서")["시간"].mean().max()
    return answer


@training_hours.mistake(
    "merge_drops_rows",
    "기록이 없는 직원이 평균에서 빠졌습니다. `merge`의 `how`와, 합친 뒤의 결측치를 0으로 채웠는지 확인해 보세요.",
)
def _(df: DataFrame, records: DataFrame, YEARS: int) -> Any:
    return training_hours.reference(df[df["사번"].isin(records["사번"])], records, YEARS)


@training_hours.mistake("bounds_excluded")
def _(df: DataFrame, records: DataFrame, YEARS: int) -> Any:
    return training_hours.reference(df, records, YEARS + 1)


TASKS = [
    PARCELS.task({shifted_parcels: 2}, WEIGHT=[3, 4, 5, 6]),
    METERS.task({building_usage: 2}, RANK=[2, 3, 4]),
    POSTS.task({long_titles: 2}, YEAR=[2023, 2024], QUARTER=[1, 2, 3, 4], LEAST=[5, 6, 7]),
    POSTS.task({popular_tag: 2}, RANK=[2, 3, 4]),
    Task(_training, f"직원 명단과 교육 기록{INVENTED}", _TRAINING, [training_hours], [3]),
]
