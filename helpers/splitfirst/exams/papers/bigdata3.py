"""빅데이터분석기사 3: strings, tied ranks and melting; ROC-AUC; chi-square and classification."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame
from scipy import stats

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, pick, rows_of
from splitfirst.exams.paper import Paper
from splitfirst.exams.papers import prediction, regression
from splitfirst.exams.tasks import Task, assemble_paper, subtask
from splitfirst.exams.topics import Topic

_REVIEWS = {"product": "상품의 종류", "stars": "별점(1부터 5까지)", "review": "후기. 결측치가 있다"}
_WORDS = "배송이 포장이 가격이 품질이 색상이 크기가 생각보다 조금 아주 그냥 빨라요 좋아요 아쉬워요 괜찮아요 무난해요"


def _reviews(random: Random) -> Values:
    def review() -> str | None:
        words = random.choice(_WORDS.split(), random.randint(2, 14))
        return None if random.rand() < 0.06 else pick(random, [" ", " ", " ", "  "]).join(words)

    products = random.choice(["의류", "식품", "가전", "도서"], 500)
    df = pd.DataFrame(
        {
            "product": products,
            "stars": random.randint(1, 6, 500),
            "review": [review() for _ in products],
        }
    )
    return {"df": df, "STARS": pick(random, [2, 3, 4])}


@subtask("단어의 수", Topic.WORDS, Topic.GROUPS, Topic.FILTER)
def word_gap(df: DataFrame, STARS: int) -> Any:
    """1. 후기가 결측치인 행을 지우고, 별점이 {{STARS}} 이하인 행만 남긴다.
    2. 후기마다 단어의 수를 센다. 단어는 한 칸 이상의 공백으로 나뉜다.
    3. 상품의 종류별로 단어 수의 평균을 구한다.
    4. 가장 큰 평균에서 가장 작은 평균을 뺀 값을 구하시오."""
    df = df.dropna(subset=["review"])
    df = df[df["stars"] <= STARS]
    means = df["review"].str.split().str.len().groupby(df["product"]).mean()
    answer = means.max() - means.min()
    return answer


@word_gap.mistake("empty_words_counted")
def _(df: DataFrame, STARS: int) -> Any:
    return word_gap.reference(df.assign(review=df["review"].str.replace("  ", " _ ")), STARS)


@word_gap.mistake("bounds_excluded")
def _(df: DataFrame, STARS: int) -> Any:
    return word_gap.reference(df, STARS - 1)


_GUESTS = {
    "country": "고객의 국적. 결측치가 있다",
    "stays_in_week_nights": "주중 숙박 일수",
    "avg_price_per_room": "1박 요금(유로)",
}


def _guests(random: Random) -> Values:
    return {
        "df": rows_of("hotel_rates", 1000, random)[list(_GUESTS)],
        "RANK": pick(random, [4, 5, 6]),
    }


@subtask("공동 순위", Topic.TOP, Topic.GROUPS, Topic.DERIVED)
def long_stays(df: DataFrame, RANK: int) -> Any:
    """1. 국적이 결측치인 행을 지운다.
    2. 예약마다 편차(1박 요금 − 그 국적의 평균 1박 요금)를 구한다.
    3. 주중 숙박 일수의 서로 다른 값 가운데 {{RANK}}번째로 큰 값을 찾는다. 같은 값은 한 번만 센다.
    4. 주중 숙박 일수가 그 값 이상인 예약들의 편차의 평균을 구하시오."""
    df = df.dropna(subset=["country"])
    price, nights = df["avg_price_per_room"], df["stays_in_week_nights"]
    deviation = price - price.groupby(df["country"]).transform("mean")
    cut = nights.drop_duplicates().nlargest(RANK).iloc[-1]
    answer = deviation[nights >= cut].mean()
    return answer


@long_stays.mistake(
    "ties_counted",
    "같은 값을 여러 번 세어 순위를 매겼습니다. 서로 다른 값의 순위는 `drop_duplicates`나 `unique`를 거친 뒤에 셉니다.",
)
def _(df: DataFrame, RANK: int) -> Any:
    return long_stays.reference(df, df.dropna()["stays_in_week_nights"].nlargest(RANK).nunique())


@long_stays.mistake("group_ignored")
def _(df: DataFrame, RANK: int) -> Any:
    return long_stays.reference(df.dropna().assign(country="all"), RANK)


_QUARTERS = ["Q1", "Q2", "Q3", "Q4"]
_SHOPS = {
    "shop": "매장 번호",
    "region": "지역",
    **{name: f"{name[1]}분기 매출(만 원). 결측치가 있다" for name in _QUARTERS},
}


def _shops(random: Random) -> Values:
    regions = ["수도권", "충청", "호남", "영남", "강원"]
    sales = random.lognormal(8, 0.4, (80, 4)).round()
    df = pd.DataFrame(np.where(random.rand(80, 4) < 0.08, np.nan, sales), columns=_QUARTERS)
    df = df.assign(
        shop=[f"S{number}" for number in range(101, 181)], region=random.choice(regions, 80)
    )
    return {"df": df[list(_SHOPS)], "TOP": pick(random, [3, 4, 5])}


@subtask("넓은 표를 긴 표로", Topic.RESHAPING, Topic.GAPS, Topic.TOP, unit="만 원")
def best_quarters(df: DataFrame, TOP: int) -> Any:
    """1. 분기 매출의 결측치를 그 분기(열)의 중앙값으로 채운다.
    2. 지역과 분기의 조합마다 매출의 합계를 구한다.
    3. 그 합계 가운데 상위 {{TOP}}개를 더한 값을 구하시오. 소수점 아래는 버린다."""
    quarters = ["Q1", "Q2", "Q3", "Q4"]
    df[quarters] = df[quarters].fillna(df[quarters].median())
    long = df.melt(id_vars="region", value_vars=quarters, var_name="quarter", value_name="sales")
    answer = int(long.groupby(["region", "quarter"])["sales"].sum().nlargest(TOP).sum())
    return answer


@best_quarters.mistake("not_filled")
def _(df: DataFrame, TOP: int) -> Any:
    return best_quarters.reference(df.fillna(0), TOP)


@best_quarters.mistake("mean_for_median")
def _(df: DataFrame, TOP: int) -> Any:
    return best_quarters.reference(df.fillna(df[_QUARTERS].mean()), TOP)


_CUSTOMERS = {
    "id": "고객 번호",
    "state": "사는 주",
    "account_length": "가입 기간",
    "international_plan": "국제 전화 요금제 가입 여부",
    "voice_mail_plan": "음성 사서함 가입 여부",
    "total_day_minutes": "낮 통화 시간(분)",
    "total_eve_minutes": "저녁 통화 시간(분)",
    "total_night_minutes": "밤 통화 시간(분)",
    "total_intl_minutes": "국제 통화 시간(분)",
    "total_intl_calls": "국제 통화 횟수",
    "number_customer_service_calls": "고객 센터에 전화한 횟수",
    "churn": "해지 여부(타깃, yes 또는 no)",
}


def _customers(random: Random) -> Values:
    return prediction.held_back(rows_of("mobile_churn", 3200, random), _CUSTOMERS, "churn", 1400)


_STAFF = {
    "Attrition": "퇴사 여부(Yes, No)",
    "OverTime": "초과 근무 여부(Yes, No)",
    "MaritalStatus": "혼인 상태(Divorced, Married, Single)",
}


def _staff(random: Random) -> Values:
    df = rows_of("attrition", pick(random, range(310, 390, 10)), random)[list(_STAFF)]
    return {
        "df": df,
        "SHARES": pick(random, [[0.2, 0.5, 0.3], [0.25, 0.4, 0.35], [0.2, 0.45, 0.35]]),
    }


@subtask("기대 도수", Topic.INDEPENDENCE)
def expected_count(df: DataFrame) -> Any:
    """초과 근무 여부와 퇴사 여부가 독립일 때, 초과 근무를 하고 퇴사한 직원의 기대 도수를 구하시오."""
    table = pd.crosstab(df["OverTime"], df["Attrition"])
    answer = table.loc["Yes"].sum() * table["Yes"].sum() / len(df)
    return answer


@expected_count.mistake("observed_for_expected")
def _(df: DataFrame) -> Any:
    return pd.crosstab(df["OverTime"], df["Attrition"]).loc["Yes", "Yes"]


@expected_count.mistake(
    "other_cell",
    "초과 근무도 퇴사도 하지 않은 칸의 기대 도수입니다. 교차표는 No, Yes 순서라 첫 칸은 (No, No)입니다.",
)
def _(df: DataFrame) -> Any:
    return stats.chi2_contingency(pd.crosstab(df["OverTime"], df["Attrition"]))[3][0, 0]


@subtask("독립성 검정", Topic.INDEPENDENCE)
def independence(df: DataFrame) -> Any:
    """초과 근무 여부와 퇴사 여부의 독립성을 검정하는 카이제곱 통계량을 구하시오. 연속성 보정은 하지 않는다."""
    table = pd.crosstab(df["OverTime"], df["Attrition"])
    answer = stats.chi2_contingency(table, correction=False)[0]
    return answer


@independence.mistake("chi2_yates")
def _(df: DataFrame) -> Any:
    return stats.chi2_contingency(pd.crosstab(df["OverTime"], df["Attrition"]))[0]


@independence.mistake("p_for_statistic")
def _(df: DataFrame) -> Any:
    return stats.chi2_contingency(pd.crosstab(df["OverTime"], df["Attrition"]), correction=False)[1]


@subtask("적합도 검정", Topic.FIT_TEST)
def goodness_of_fit(df: DataFrame, SHARES: list[float]) -> Any:
    """혼인 상태 Divorced, Married, Single의 비율이 차례로 {{SHARES}}일 것이라는 귀무가설에 대한 카이제곱 적합도 검정의 유의확률(p-value)을 구하시오."""
    observed = df["MaritalStatus"].value_counts()[["Divorced", "Married", "Single"]]
    expected = np.array(SHARES) * len(df)  # 비율이 아니라 도수를 줍니다.
    answer = stats.chisquare(observed, expected).pvalue
    return answer


@goodness_of_fit.mistake(
    "categories_unpaired",
    "관측 도수와 기대 도수의 순서가 어긋났습니다. `value_counts`는 많은 범주부터 늘어놓으니 문제의 순서로 맞추세요.",
)
def _(df: DataFrame, SHARES: list[float]) -> Any:
    return stats.chisquare(df["MaritalStatus"].value_counts(), np.array(SHARES) * len(df)).pvalue


@goodness_of_fit.mistake("statistic_for_p")
def _(df: DataFrame, SHARES: list[float]) -> Any:
    return stats.chisquare(
        df["MaritalStatus"].value_counts().sort_index(), np.array(SHARES) * len(df)
    ).statistic


_LOANS = {
    "Bad": "부실이면 1",
    "Arrears": "연체 기록이 있으면 1",
    "Seniority": "근속 연수",
    "Time": "상환 기간(개월)",
    "Amount": "대출 신청액",
}


def _loans(random: Random) -> Values:
    df = rows_of("credit", 450, random)
    df = df.assign(
        Bad=(df["Status"] == "bad").astype(int), Arrears=(df["Records"] == "yes").astype(int)
    )
    target, *features = _LOANS
    focus, step = pick(random, [("Seniority", 3), ("Seniority", 5), ("Amount", 500)])
    return {
        "df": df[list(_LOANS)],
        "TARGET": target,
        "FEATURES": features,
        "FOCUS": focus,
        "STEP": step,
        "CUT": pick(random, [0.3, 0.4]),
    }


FIRST = [
    Task(_reviews, "상품 후기(지어낸 데이터)", _REVIEWS, [word_gap], [3]),
    Task(_guests, "호텔의 장기 숙박", _GUESTS, [long_stays], [2]),
    Task(_shops, "매장의 분기별 매출(지어낸 데이터)", _SHOPS, [best_quarters], [0]),
]
SECOND = Task(
    _customers,
    "통신 고객의 해지(가상의 고객)",
    _CUSTOMERS,
    [prediction.probabilities],
    name="churn",
)
OVERTIME = Task(
    _staff,
    "초과 근무와 퇴사(가상의 회사)",
    _STAFF,
    [expected_count, independence, goodness_of_fit],
    [2, 3, 4],
    name="overtime",
)
DEFAULTS = Task(
    _loans,
    "대출의 부실",
    _LOANS,
    [regression.odds_ratio, regression.error_rate, regression.count_over],
    [3, 3, 0],
    regression.probabilities_are_clear,
    regression.LOGISTIC,
    name="defaults",
)
THIRD = [OVERTIME, DEFAULTS]


def draw(seed: int) -> Paper:
    return assemble_paper(seed, FIRST, SECOND, THIRD)
