"""AICE Associate 1: hotel room rates, a regression. Points are 20, 30 and 50."""

from sklearn.preprocessing import RobustScaler

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, first_clear, identifiers, pick, rows_of, with_gaps
from splitfirst.exams.forms import in_sections, with_blanks, with_bugs
from splitfirst.exams.paper import Paper, column_list, csv_text
from splitfirst.exams.papers.aice_items import pose
from splitfirst.exams.papers.aice_terms import common_terms, is_clear
from splitfirst.exams.papers.network import REGRESSION, network_terms

_COLUMNS = {
    "booking_id": "예약 번호",
    "arrival_date": "도착일",
    "lead_time": "예약한 날부터 도착일까지의 일수",
    "nights": "숙박 일수",
    "adults": "어른 수",
    "children": "어린이 수",
    "meal": "식사 상품",
    "country": "고객의 국적",
    "market_segment": "예약 경로",
    "customer_type": "고객 유형",
    "requests": "특별 요청의 수",
    "past_rate": "예전 같은 시기의 평균 요금(유로)",
    "price": "1박 요금(유로). 예측할 타깃",
}
_INTRO = f"""\
## 호텔 객실 요금 예측

한 리조트 호텔은 예약 문의가 올 때마다 담당자가 경험에 기대어 요금을 정해 왔습니다. \
지난 예약 기록을 분석해, 예약 조건에 맞는 1박 요금을 예측하는 모델을 만들려고 합니다. \
데이터는 포르투갈 호텔의 실제 예약 기록에서 뽑았고, 연습을 위해 일부 값을 지웠습니다.

{column_list(_COLUMNS)}"""


def _terms(random: Random) -> Values:
    df = rows_of("hotel_rates", 2500, random)
    df = df.assign(
        booking_id=identifiers("B", len(df), random),
        nights=df["stays_in_weekend_nights"] + df["stays_in_week_nights"],
        requests=df["total_of_special_requests"],
        past_rate=df["historical_adr"].round(1),
        price=df["avg_price_per_room"],
    )
    return {
        "df": with_gaps(df[list(_COLUMNS)], ["children", "meal"], random),
        "FILE": "hotel.csv",
        "ID": "booking_id",
        "TARGET": "price",
        "CATEGORY": pick(random, ["market_segment", "customer_type"]),
        "ALONG": pick(random, ["lead_time", "past_rate"]),
        "EXTREME": "lead_time",
        # A value that occurs, so that 이상 and 초과 differ.
        "LIMIT": int(df["lead_time"].nlargest(pick(random, range(30, 90))).iloc[-1]),
        "UNUSED": ["arrival_date", "country"],
        "NOMINAL": ["meal", "market_segment", "customer_type"],
        "SHARE": 0.2,
        "SCALER": RobustScaler,
        **common_terms(random),
        **network_terms(random, REGRESSION),
    }


def draw(seed: int) -> Paper:
    terms = first_clear(_terms, is_clear, seed)
    files = {terms["FILE"]: csv_text(terms.pop("df"))}
    exploring = [
        "import_libraries",
        "read_table",
        "count_plot",
        "joint_plot",
    ]
    preparing = [
        pose("drop_above", terms),
        with_bugs(
            pose("drop_missing", terms),
            {".sum().sum()": ".count().sum()", "dropna(axis=0)": "drop_na(axis=0)"},
        ),
        pose("encode", terms),
        pose("split", terms),
        with_blanks(
            pose("scale", terms),
            "sklearn.«preprocessing»",
            "scaler.«fit_transform»",
            "X_valid = scaler.«transform»",
        ),
    ]
    comparison = {
        "dt.predict(X_valid)": "dt.predict(X_train)",
        "rf.predict": "dt.predict",
        "dt_mae < rf_mae": "dt_mae > rf_mae",
    }
    learning = [
        pose("trees", terms),
        pose("importances", terms),
        with_bugs(pose("compare_errors", terms), comparison),
        pose("network", terms),
        pose("curves", terms),
    ]
    questions = in_sections(
        (5, [pose(name, terms) for name in exploring]), (6, preparing), (10, learning)
    )
    return Paper(_INTRO, files, questions, added_terms=["OUTPUTS"])
