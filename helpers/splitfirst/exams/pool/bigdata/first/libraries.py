"""Public libraries: ratios and ranks, and a budget written with commas."""

from typing import Any

import pandas as pd
from pandas import DataFrame

from splitfirst.exams.drawing import Random
from splitfirst.exams.pool.bigdata.tables import (
    INVENTED,
    Table,
    among,
    no_tie_in_top,
    numbered,
    skewed,
)
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic

_REGIONS = {"서울": 7, "경기": 9, "부산": 3, "대구": 2, "인천": 3, "강원": 2, "충남": 2, "전북": 2, "경남": 3, "제주": 1}  # fmt: skip
_LOANS = ["어린이대출", "청소년대출", "성인대출"]


def _libraries(random: Random) -> DataFrame:
    count = 1200
    size = random.lognormal(0, 0.6, count)
    return pd.DataFrame(
        {
            "도서관번호": numbered("L", count),
            "시도": among(random, _REGIONS, count),
            "유형": among(random, {"일반": 5, "어린이": 2, "전문": 2}, count),
            "개관연도": random.randint(1975, 2024, count),
            "사서수": random.poisson(4 * size),
            "좌석수": skewed(random, 220 * size, 0.4, count),
            "장서수": skewed(random, 70_000 * size, 0.3, count),
            "어린이대출": skewed(random, 30_000 * size, 0.7, count),
            "청소년대출": skewed(random, 9_000 * size, 0.5, count),
            "성인대출": skewed(random, 50_000 * size, 0.5, count),
            "예산": [f"{budget:,}" for budget in skewed(random, 45_000 * size, 0.4, count)],
        }
    )


LIBRARIES = Table(
    f"공공 도서관의 현황{INVENTED}",
    {
        "도서관번호": "도서관마다 다른 번호",
        "시도": "도서관이 있는 곳",
        "유형": "일반, 어린이, 전문",
        "개관연도": "문을 연 해",
        "사서수": "사서의 수. 0인 곳도 있다",
        "좌석수": "열람석의 수",
        "장서수": "가지고 있는 책의 수",
        **{name: f"한 해 동안 {name.removesuffix('대출')}에게 빌려준 권수" for name in _LOANS},
        "예산": "한 해 예산(만 원). 세 자리마다 쉼표가 있다",
    },
    _libraries,
)


@subtask("n번째 행의 다른 열", Topic.NTH_ROW, Topic.DERIVED, Topic.TOP)
def busiest_librarians(df: DataFrame, RANK: int) -> Any:
    """1. `사서수`가 0인 도서관을 지운다.
    2. 도서관마다 어린이, 청소년, 성인의 대출 권수를 더한 뒤 `사서수`로 나눈다.
    3. 그 값이 {{RANK}}번째로 큰 도서관의 `좌석수`를 구하시오."""
    df = df[df["사서수"] > 0]
    load = df[["어린이대출", "청소년대출", "성인대출"]].sum(axis=1) / df["사서수"]
    answer = df.loc[load.nlargest(RANK).index[-1], "좌석수"]
    return answer


@busiest_librarians.clear_if
def _(df: DataFrame, RANK: int) -> bool:
    return no_tie_in_top((df[_LOANS].sum(axis=1) / df["사서수"])[df["사서수"] > 0], RANK)


@busiest_librarians.mistake("counted_from_one")
def _(df: DataFrame, RANK: int) -> Any:
    return busiest_librarians.reference(df, RANK + 1)


@busiest_librarians.mistake(
    "division_before_sum",
    "마지막 열만 `사서수`로 나눈 뒤에 더했습니다. 세 열의 합을 괄호로 묶고 나누세요.",
)
def _(df: DataFrame, RANK: int) -> Any:
    undivided = {name: df[name] * df["사서수"] for name in _LOANS[:2]}
    return busiest_librarians.reference(df.assign(**undivided), RANK)


@subtask("쉼표가 든 수의 순위", Topic.TOP, Topic.FILTER)
def richest_libraries(df: DataFrame, YEAR: int, TOP: int) -> Any:
    """1. `개관연도`가 {{YEAR}} 이상인 도서관만 남긴다.
    2. 그 가운데 `예산`이 가장 많은 {{TOP}}곳을 고른다.
    3. 고른 도서관의 `장서수` 평균을 구하시오."""
    df = df[df["개관연도"] >= YEAR]
    budget = df["예산"].str.replace(",", "").astype(int)
    answer = df.loc[budget.nlargest(TOP).index, "장서수"].mean()
    return answer


@richest_libraries.clear_if
def _(df: DataFrame, TOP: int, YEAR: int) -> bool:
    return no_tie_in_top(
        df.loc[df["개관연도"] >= YEAR, "예산"].str.replace(",", "").astype(int), TOP
    )


@richest_libraries.mistake("sorted_as_text")
def _(df: DataFrame, YEAR: int, TOP: int) -> Any:
    recent = df[df["개관연도"] >= YEAR]
    return recent.sort_values("예산", kind="stable")["장서수"].tail(TOP).mean()


@richest_libraries.mistake("filter_unused")
def _(df: DataFrame, TOP: int) -> Any:
    return richest_libraries.reference(df, 0, TOP)


@subtask("그룹의 합계로 구한 비율", Topic.GROUPS, Topic.DERIVED, Topic.TOP)
def children_share(df: DataFrame, KIND: str, RANK: int) -> Any:
    """1. `유형`이 `{{KIND}}`인 도서관을 지운다.
    2. `시도`별로 `어린이대출`, `청소년대출`, `성인대출`의 합계를 각각 구한다.
    3. 시도마다 `어린이대출`의 합계를 세 합계의 합으로 나눈다.
    4. 그 가운데 {{RANK}}번째로 큰 값을 구하시오."""
    df = df[df["유형"] != KIND]
    totals = df.groupby("시도")[["어린이대출", "청소년대출", "성인대출"]].sum()
    answer = (totals["어린이대출"] / totals.sum(axis=1)).nlargest(RANK).iloc[-1]
    return answer


@children_share.mistake("mean_of_ratios")
def _(df: DataFrame, KIND: str, RANK: int) -> Any:
    shares = df[_LOANS].div(df[_LOANS].sum(axis=1), axis=0)
    return children_share.reference(df.assign(**shares), KIND, RANK)


@children_share.mistake("filter_reversed")
def _(df: DataFrame, KIND: str, RANK: int) -> Any:
    return children_share.reference(df[df["유형"] == KIND], "", RANK)


@subtask("그룹마다 상위 몇 개", Topic.GROUPS, Topic.TOP)
def largest_by_region(df: DataFrame, TOP: int) -> Any:
    """1. `시도`마다 `장서수`가 가장 많은 도서관을 {{TOP}}곳씩 고른다.
    2. 고른 도서관의 `좌석수`를 시도별로 더한다.
    3. 가장 큰 합계에서 가장 작은 합계를 뺀 값을 구하시오."""
    largest = df.sort_values("장서수", ascending=False).groupby("시도").head(TOP)
    seats = largest.groupby("시도")["좌석수"].sum()
    answer = seats.max() - seats.min()
    return answer


@largest_by_region.clear_if
def _(df: DataFrame, TOP: int) -> bool:
    return all(no_tie_in_top(books, TOP) for _, books in df.groupby("시도")["장서수"])


@largest_by_region.mistake("sort_direction")
def _(df: DataFrame, TOP: int) -> Any:
    return largest_by_region.reference(df.assign(장서수=-df["장서수"]), TOP)


@largest_by_region.mistake(
    "other_column",
    "`장서수`가 아니라 `좌석수`가 많은 도서관을 골랐습니다. 고르는 열과 더하는 열이 다릅니다.",
)
def _(df: DataFrame, TOP: int) -> Any:
    return largest_by_region.reference(df.assign(장서수=df["좌석수"]), TOP)


@subtask("교차표의 비율", Topic.RESHAPING, Topic.TOP)
def region_of_kind(df: DataFrame, SEATS: int, KIND: str) -> Any:
    """1. `좌석수`가 {{SEATS}} 이상인 도서관만 남긴다.
    2. `시도`와 `유형`에 따라 도서관의 수를 센다.
    3. 시도마다 남은 도서관 가운데 `{{KIND}}` 유형이 차지하는 비율을 계산하고, 그 비율이 가장 높은 시도의 이름을 구하시오."""
    df = df[df["좌석수"] >= SEATS]
    shares = pd.crosstab(df["시도"], df["유형"], normalize="index")
    answer = shares[KIND].idxmax()
    return answer


def _of_kind(df: DataFrame, SEATS: int, KIND: str) -> Any:
    df = df[df["좌석수"] >= SEATS]
    return (df["유형"] == KIND).groupby(df["시도"])


@region_of_kind.clear_if
def _(df: DataFrame, SEATS: int, KIND: str) -> bool:
    return no_tie_in_top(_of_kind(df, SEATS, KIND).mean(), 1)


@region_of_kind.mistake("count_for_share")
def _(df: DataFrame, SEATS: int, KIND: str) -> Any:
    return _of_kind(df, SEATS, KIND).sum().idxmax()


@region_of_kind.mistake("sort_direction")
def _(df: DataFrame, SEATS: int, KIND: str) -> Any:
    return _of_kind(df, SEATS, KIND).mean().idxmin()


TASKS = [
    LIBRARIES.task({busiest_librarians: 0}, RANK=[2, 3, 4, 5, 7]),
    LIBRARIES.task({richest_libraries: 1}, YEAR=[2000, 2005, 2010], TOP=[5, 7, 10]),
    LIBRARIES.task({children_share: 3}, KIND=["어린이", "전문"], RANK=[2, 3, 4]),
    LIBRARIES.task({largest_by_region: 0}, TOP=[2, 3, 5]),
    LIBRARIES.task({region_of_kind: None}, SEATS=[100, 150, 200], KIND=["어린이", "전문"]),
]
