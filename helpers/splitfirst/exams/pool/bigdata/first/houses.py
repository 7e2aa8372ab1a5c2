"""House sales in King County: 10,000 real rows."""

from typing import Any

from pandas import DataFrame

from splitfirst.exams.drawing import distinct, rows_of
from splitfirst.exams.pool.bigdata.tables import Table
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic

_COLUMNS = {
    "price": "거래 가격(달러)",
    "bedrooms": "침실 수",
    "bathrooms": "욕실 수",
    "sqft_living": "실내 면적(제곱피트)",
    "sqft_lot": "대지 면적(제곱피트)",
    "floors": "층수",
    "view": "전망 점수(0부터 4까지)",
    "grade": "건축 등급",
    "yr_built": "지은 해",
    "yr_renovated": "고쳐 지은 해. 고친 적이 없으면 0",
}
HOUSES = Table(
    "킹 카운티의 주택 거래",
    _COLUMNS,
    lambda random: rows_of("king_county", 10_000, random)[list(_COLUMNS)],
)

_RELATED = """1. `bedrooms`가 {{BEDROOMS}}인 집만 남긴다.
2. `bedrooms` 열을 지운다.
3. `price`와 나머지 열 각각의 피어슨 상관계수를 구한다. `price` 자신은 순위에 넣지 않는다."""


def _strengths(df: DataFrame, BEDROOMS: int) -> Any:
    df = df[df["bedrooms"] == BEDROOMS].drop(columns="bedrooms")
    return df.corr()["price"].abs().sort_values(ascending=False)


@subtask("상관이 강한 열", Topic.CORRELATED, Topic.FILTER)
def related_column(df: DataFrame, BEDROOMS: int, RANK: int) -> Any:
    """상관계수의 절댓값이 {{RANK}}번째로 큰 열의 이름을 구하시오."""
    df = df[df["bedrooms"] == BEDROOMS].drop(columns="bedrooms")
    strengths = df.corr()["price"].drop("price").abs()
    answer = strengths.nlargest(RANK).index[-1]
    return answer


@related_column.clear_if
def _(df: DataFrame, BEDROOMS: int) -> bool:
    return distinct(_strengths(df, BEDROOMS))


@related_column.mistake(
    "target_ranked",
    "`price` 자신을 1위로 세어 순위가 하나씩 밀렸습니다. 그 열을 뺀 뒤에 순위를 매기세요.",
)
def _(df: DataFrame, BEDROOMS: int, RANK: int) -> Any:
    return _strengths(df, BEDROOMS).index[RANK - 1]


@related_column.mistake("counted_from_one")
def _(df: DataFrame, BEDROOMS: int, RANK: int) -> Any:
    return related_column.reference(df, BEDROOMS, RANK + 1)


@subtask("가장 강한 상관계수", Topic.CORRELATED, Topic.FILTER)
def related_strength(df: DataFrame, BEDROOMS: int) -> Any:
    """절댓값이 가장 큰 상관계수를 구하시오."""
    df = df[df["bedrooms"] == BEDROOMS].drop(columns="bedrooms")
    correlations = df.corr()["price"].drop("price")
    answer = correlations[correlations.abs().idxmax()]
    return answer


@related_strength.mistake("target_ranked")
def _() -> Any:
    return 1.0


@related_strength.mistake("filter_unused")
def _(df: DataFrame) -> Any:
    return df.corr()["price"].drop("price").max()


@subtask("이상치인 집의 가격", Topic.OUTLIERS, Topic.FILTER)
def wide_lots(df: DataFrame, GRADE: int, WIDTH: float) -> Any:
    """1. `grade`가 {{GRADE}}인 집만 남긴다.
    2. 남은 집에서 `sqft_lot`의 1사분위수 Q1과 3사분위수 Q3을 구한다(pandas `quantile`의 기본 방법). IQR은 Q3 − Q1이다.
    3. 남은 집 가운데 `sqft_lot`이 Q3 + {{WIDTH}} × IQR을 초과하는 집의 `price` 평균을 구하시오."""
    df = df[df["grade"] == GRADE]
    q1, q3 = df["sqft_lot"].quantile([0.25, 0.75])
    answer = df.loc[df["sqft_lot"] > q3 + WIDTH * (q3 - q1), "price"].mean()
    return answer


@wide_lots.mistake("other_iqr_multiple")
def _(df: DataFrame, GRADE: int) -> Any:
    return wide_lots.reference(df, GRADE, 1.5)


@wide_lots.mistake(
    "clipped_at_quartiles",
    "Q3을 넘는 집을 모두 골랐습니다. 경계는 Q3에서 IQR의 몇 배만큼 더 간 곳입니다.",
)
def _(df: DataFrame, GRADE: int) -> Any:
    return wide_lots.reference(df, GRADE, 0)


@wide_lots.mistake("filter_unused")
def _(df: DataFrame, GRADE: int, WIDTH: float) -> Any:
    return wide_lots.reference(df.assign(grade=GRADE), GRADE, WIDTH)


@subtask("0을 다른 열의 값으로", Topic.OVERWRITING, Topic.DERIVED, Topic.FILTER)
def recently_built(df: DataFrame, YEARS: int, BEDROOMS: int) -> Any:
    """1. `yr_renovated`가 0인 행은 그 값을 같은 행의 `yr_built`로 바꾼다.
    2. 집마다 경과 연수를 2015 − `yr_renovated`로 계산한다.
    3. 경과 연수가 {{YEARS}} 이하이고 `bedrooms`가 {{BEDROOMS}} 이상인 집의 `sqft_living` 평균을 구하시오."""
    df.loc[df["yr_renovated"] == 0, "yr_renovated"] = df["yr_built"]
    age = 2015 - df["yr_renovated"]
    answer = df.loc[(age <= YEARS) & (df["bedrooms"] >= BEDROOMS), "sqft_living"].mean()
    return answer


@recently_built.mistake(
    "zero_read_as_value",
    "0이 그대로 남아, 고친 적이 없는 집의 경과 연수가 2015년이 되었습니다. 바꾼 값이 표에 담겼는지 `loc`으로 쓴 줄을 확인해 보세요.",
)
def _(df: DataFrame, YEARS: int, BEDROOMS: int) -> Any:
    return recently_built.reference(df.assign(yr_built=0), YEARS, BEDROOMS)


@recently_built.mistake(
    "observed_overwritten", "고쳐 지은 집의 값까지 지은 해로 바꿨습니다. 0인 행만 골라서 바꾸세요."
)
def _(df: DataFrame, YEARS: int, BEDROOMS: int) -> Any:
    return recently_built.reference(df.assign(yr_renovated=0), YEARS, BEDROOMS)


@recently_built.mistake("bounds_excluded")
def _(df: DataFrame, YEARS: int, BEDROOMS: int) -> Any:
    return recently_built.reference(df, YEARS - 1, BEDROOMS)


@subtask("두 기준으로 정렬", Topic.NTH_ROW, Topic.TOP)
def best_for_less(df: DataFrame, LIMIT: int, RANK: int) -> Any:
    """1. `price`가 {{LIMIT:,}} 미만인 집만 남긴다.
    2. `grade`가 높은 집부터 늘어놓는다. `grade`가 같으면 `price`가 낮은 집이 앞이다.
    3. 앞에서 {{RANK}}번째 집의 `sqft_lot`을 구하시오."""
    ranked = df[df["price"] < LIMIT].sort_values(["grade", "price"], ascending=[False, True])
    answer = ranked["sqft_lot"].iloc[RANK - 1]
    return answer


@best_for_less.clear_if
def _(df: DataFrame, LIMIT: int, RANK: int) -> bool:
    ranked = df[df["price"] < LIMIT].sort_values(["grade", "price"], ascending=[False, True])
    return not ranked.duplicated(["grade", "price"], keep=False).iloc[RANK - 1]


@best_for_less.mistake(
    "sort_direction",
    "등급이 같을 때 비싼 집을 앞에 두었습니다. `ascending`에는 열마다의 방향을 목록으로 줄 수 있습니다.",
)
def _(df: DataFrame, LIMIT: int, RANK: int) -> Any:
    cheap = df[df["price"] < LIMIT]
    return best_for_less.reference(cheap.assign(price=-cheap["price"]), LIMIT, RANK)


@best_for_less.mistake("counted_from_one")
def _(df: DataFrame, LIMIT: int, RANK: int) -> Any:
    return best_for_less.reference(df, LIMIT, RANK + 1)


@subtask("정규화한 두 열의 차이", Topic.SCALING, Topic.DERIVED, Topic.TOP)
def room_for_money(df: DataFrame, FLOORS: int, TOP: int) -> Any:
    """1. `floors`가 {{FLOORS}}인 집만 남긴다.
    2. 남은 집의 최솟값과 최댓값으로 `sqft_living`과 `price`를 각각 최소-최대 정규화한다.
    3. 집마다 점수를 (정규화한 `sqft_living`) − (정규화한 `price`)로 계산한다.
    4. 가장 높은 점수 {{TOP}}개의 합을 구하시오."""
    both = df.loc[df["floors"] == FLOORS, ["sqft_living", "price"]]
    scaled = (both - both.min()) / (both.max() - both.min())
    answer = (scaled["sqft_living"] - scaled["price"]).nlargest(TOP).sum()
    return answer


@room_for_money.mistake("minimum_not_subtracted")
def _(df: DataFrame, FLOORS: int, TOP: int) -> Any:
    both = df.loc[df["floors"] == FLOORS, ["sqft_living", "price"]]
    scaled = both / both.max()
    return (scaled["sqft_living"] - scaled["price"]).nlargest(TOP).sum()


@room_for_money.mistake("difference_reversed")
def _(df: DataFrame, FLOORS: int, TOP: int) -> Any:
    swapped = df.rename(columns={"sqft_living": "price", "price": "sqft_living"})
    return room_for_money.reference(swapped, FLOORS, TOP)


TASKS = [
    HOUSES.task(
        {related_column: None, related_strength: 3}, _RELATED, BEDROOMS=[2, 3, 4], RANK=[2, 3, 4]
    ),
    HOUSES.task({wide_lots: 1}, GRADE=[7, 8, 9], WIDTH=[2, 2.5, 3]),
    HOUSES.task({recently_built: 2}, YEARS=[10, 15, 20], BEDROOMS=[3, 4]),
    HOUSES.task({best_for_less: 0}, LIMIT=[400_000, 500_000, 600_000], RANK=[3, 5, 7, 10]),
    HOUSES.task({room_for_money: 3}, FLOORS=[1, 2], TOP=[5, 10, 20]),
]
