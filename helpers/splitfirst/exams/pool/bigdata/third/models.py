"""The tables that linear and logistic models are fitted to, and three questions for each."""

from collections.abc import Callable, Mapping

import pandas as pd
from pandas import DataFrame

from splitfirst.exams.drawing import Random, rows_of
from splitfirst.exams.papers import regression
from splitfirst.exams.pool.bigdata.tables import INVENTED, Table, happens, normal, skewed
from splitfirst.exams.pool.bigdata.third import linear, logistic

_FIRST_FILE = " 적합에는 첫째 파일(`df`)만 쓰고, 둘째 파일(`test`)은 평가에만 쓴다."


def _table(
    about: str,
    columns: Mapping[str, str],
    rows: Callable[[Random], DataFrame],
    test_rows: int = 0,
    unit: str = "",
) -> Table:
    """The first column is the target, and the others are its features. `unit` is the target's."""
    target, *features = columns
    terms = {"TARGET": target, "FEATURES": features, "target_unit": unit}
    return Table(about, columns, lambda random: rows(random)[list(columns)], terms, test_rows)


def _cafes(random: Random) -> DataFrame:
    count = 160
    df = pd.DataFrame(
        {
            "좌석수": random.randint(12, 90, count),
            "유동인구": skewed(random, 40, 0.4, count),
            "경쟁점포수": random.poisson(5, count),
            "영업연수": random.randint(1, 15, count),
            "메뉴수": random.randint(15, 60, count),
            "역거리": skewed(random, 400, 0.5, count),
        }
    )
    effects = [9, 14, -35, random.choice([0, 22]), 0, random.choice([0, -0.4])]
    return df.assign(월매출=normal(random, 900 + df @ effects, 210, count))


CAFES = _table(
    f"카페의 월 매출{INVENTED}",
    {
        "월매출": "만 원",
        "좌석수": "좌석의 수",
        "유동인구": "하루 유동 인구(백 명)",
        "경쟁점포수": "가까운 경쟁 점포의 수",
        "영업연수": "문을 연 뒤의 햇수",
        "메뉴수": "메뉴의 수",
        "역거리": "지하철역까지의 거리(m)",
    },
    _cafes,
    unit="만 원",
)


def _greenhouses(random: Random) -> DataFrame:
    count = 300
    df = pd.DataFrame(
        {
            "평균온도": normal(random, 23, 2.5, count, 1),
            "일조시간": normal(random, 7, 1.4, count, 1),
            "관수량": normal(random, 30, 6, count, 1),
            "토양산도": normal(random, 6.4, 0.4, count, 1),
            "해충수": random.poisson(8, count),
        }
    )
    return df.assign(수확량=normal(random, 70 + df @ [1.6, 3.2, 0.05, 0, -1.1], 7, count, 1))


GREENHOUSES = _table(
    f"온실의 토마토 수확량{INVENTED}",
    {
        "수확량": "한 구역의 수확량(kg)",
        "평균온도": "°C",
        "일조시간": "하루 평균(시간)",
        "관수량": "하루 평균(L)",
        "토양산도": "pH",
        "해충수": "덫에 잡힌 해충의 수",
    },
    _greenhouses,
    test_rows=90,
)


def _trucks(random: Random) -> DataFrame:
    count = 220
    df = pd.DataFrame(
        {
            "적재량": normal(random, 4, 1.2, count, 1),
            "차령": random.randint(0, 13, count),
            "고속도로비율": random.randint(10, 91, count),
            "공기압": normal(random, 105, 5, count),
        }
    )
    return df.assign(연비=normal(random, 9 + df @ [-0.8, -0.09, 0.02, 0.01], 0.7, count, 2))


TRUCKS = _table(
    f"화물차의 연비{INVENTED}",
    {
        "연비": "km/L",
        "적재량": "평균 적재량(톤)",
        "차령": "차의 나이(년)",
        "고속도로비율": "고속도로로 달린 거리의 백분율",
        "공기압": "타이어 공기압(psi)",
    },
    _trucks,
)


def _pupils(random: Random) -> DataFrame:
    count = 180
    df = pd.DataFrame(
        {
            "공부시간": skewed(random, 9, 0.4, count, 1),
            "수면시간": normal(random, 6.8, 0.8, count, 1),
            "결석일수": random.poisson(2, count),
            "통학시간": random.randint(5, 61, count),
            "독서량": random.poisson(3, count),
        }
    )
    effects = [1.3, 2.5, -1.8, 0, random.choice([0, 0.9])]
    return df.assign(점수=normal(random, 38 + df @ effects, 6, count).clip(0, 100))


PUPILS = _table(
    f"학생의 생활과 시험 점수{INVENTED}",
    {
        "점수": "100점 만점",
        "공부시간": "한 주에 혼자 공부하는 시간",
        "수면시간": "하루 평균(시간)",
        "결석일수": "한 학기에 결석한 날의 수",
        "통학시간": "분",
        "독서량": "한 학기에 읽은 책의 수",
    },
    _pupils,
)


def _kitchens(random: Random) -> DataFrame:
    count = 240
    df = pd.DataFrame(
        {
            "diners": normal(random, 620, 110, count),
            "dishes": random.randint(4, 9, count),
            "rating": normal(random, 3.6, 0.5, count, 1).clip(1, 5),
            "temperature": normal(random, 15, 9, count, 1),
            "cooks": random.randint(5, 11, count),
        }
    )
    return df.assign(waste=normal(random, 45 + df @ [0.07, 2.4, -8, 0, 0], 7, count, 1))


KITCHENS = _table(
    f"구내식당의 잔반{INVENTED}",
    {
        "waste": "하루의 잔반(kg)",
        "diners": "식사한 사람의 수",
        "dishes": "반찬의 수",
        "rating": "그날 식단의 평점",
        "temperature": "평균 기온(°C)",
        "cooks": "조리원의 수",
    },
    _kitchens,
)

PENGUINS = _table(
    "펭귄의 몸무게",
    {
        "body_mass_g": "몸무게(g)",
        "flipper_length_mm": "날개 길이(mm)",
        "bill_length_mm": "부리 길이(mm)",
        "bill_depth_mm": "부리 두께(mm)",
    },
    lambda random: rows_of("penguins", 260, random).dropna(subset="body_mass_g"),
)

CONCRETE = _table(
    "콘크리트의 배합과 강도",
    {
        "compressive_strength": "압축 강도(MPa)",
        "cement": "시멘트(kg/m³)",
        "blast_furnace_slag": "고로 슬래그(kg/m³)",
        "water": "물(kg/m³)",
        "superplasticizer": "유동화제(kg/m³)",
        "age": "굳힌 일수",
    },
    lambda random: rows_of("concrete", 600, random),
    test_rows=180,
)

LINEAR = [
    CAFES.task(
        {linear.significant_count: 0, linear.refitted_adjusted: 4, linear.refitted_prediction: 2},
        regression.LINEAR,
        "cafes",
        regression.p_values_are_clear,
        VALUES=[[40, 55, 3, 5, 30, 250], [28, 35, 6, 9, 45, 600], [65, 48, 4, 2, 22, 380]],
    ),
    GREENHOUSES.task(
        {linear.significant_sum: 3, linear.adjusted_r_squared: 3, linear.held_out_rmse: 3},
        regression.LINEAR + _FIRST_FILE,
        "greenhouses",
        regression.p_values_are_clear,
    ),
    TRUCKS.task(
        {linear.strongest_pearson: 3, linear.surest_coefficient: 3, regression.new_row: 3},
        regression.LINEAR,
        "trucks",
        VALUES=[[3, 5, 60, 105], [5, 2, 40, 110], [6, 8, 75, 100]],
    ),
    PUPILS.task(
        {regression.pearson: 3, regression.refitted_sum: 3, linear.refitted_prediction: 3},
        regression.LINEAR,
        "pupils",
        regression.p_values_are_clear,
        FOCUS=["공부시간", "수면시간", "결석일수"],
        VALUES=[[12, 7, 1, 50, 4], [6, 6, 4, 10, 1], [15, 8, 0, 45, 6]],
    ),
    KITCHENS.task(
        {linear.significant_count: 0, regression.new_row: 2, regression.refitted_sum: 3},
        regression.LINEAR,
        "kitchens",
        regression.p_values_are_clear,
        VALUES=[[700, 6, 4, 22, 8], [540, 5, 3, 4, 6], [810, 8, 3, 28, 9]],
    ),
    PENGUINS.task(
        {linear.one_p_value: 4, linear.coefficient_limit: 3, regression.r_squared: 3},
        regression.LINEAR,
        "penguins",
        WEAK=["bill_length_mm", "bill_depth_mm"],
        FOCUS=["flipper_length_mm", "bill_length_mm"],
    ),
    CONCRETE.task(
        {regression.pearson: 3, regression.coefficient: 4, linear.held_out_rmse: 3},
        regression.LINEAR + _FIRST_FILE + " 상관계수도 첫째 파일에서 구한다.",
        "mixes",
        FOCUS=["cement", "water", "superplasticizer", "age"],
    ),
]


def _screenings(random: Random) -> DataFrame:
    count = 900
    df = pd.DataFrame(
        {
            "나이": random.randint(30, 80, count),
            "체질량지수": normal(random, 24, 3, count, 1),
            "가족력": random.binomial(1, 0.3, count),
            "운동일수": random.randint(0, 7, count),
        }
    )
    return df.assign(재검=happens(random, df @ [0.05, 0.2, 0.9, -0.25] - 8))


SCREENINGS = _table(
    f"검진 뒤의 재검 판정{INVENTED}",
    {
        "재검": "재검 판정을 받았으면 1",
        "나이": "만 나이",
        "체질량지수": "kg/m²",
        "가족력": "가족력이 있으면 1",
        "운동일수": "한 주에 운동하는 날의 수",
    },
    _screenings,
    test_rows=300,
)


def _pumps(random: Random) -> DataFrame:
    count = 750
    df = pd.DataFrame(
        {
            "진동": skewed(random, 3, 0.35, count, 2),
            "온도": normal(random, 62, 7, count, 1),
            "가동개월": random.randint(1, 97, count),
            "습도": normal(random, 55, 10, count),
        }
    )
    return df.assign(고장=happens(random, df @ [0.7, 0.07, 0.02, 0.008] - 8.8))


PUMPS = _table(
    f"펌프의 고장{INVENTED}",
    {
        "고장": "한 해 안에 고장 났으면 1",
        "진동": "mm/s",
        "온도": "°C",
        "가동개월": "설치한 뒤의 개월 수",
        "습도": "%",
    },
    _pumps,
    test_rows=240,
)


def _learners(random: Random) -> DataFrame:
    count = 520
    df = pd.DataFrame(
        {
            "접속일수": random.randint(0, 15, count),
            "과제수": random.randint(0, 6, count),
            "유료": random.binomial(1, 0.4, count),
            "질문수": random.poisson(1.5, count),
            "나이": random.randint(18, 60, count),
        }
    )
    return df.assign(수료=happens(random, df @ [0.2, 0.4, 1, random.choice([0, 0.4]), 0] - 3.2))


LEARNERS = _table(
    f"온라인 강좌의 수료{INVENTED}",
    {
        "수료": "수료했으면 1",
        "접속일수": "첫 두 주 동안 접속한 날의 수",
        "과제수": "첫 두 주 동안 낸 과제의 수",
        "유료": "유료 수강생이면 1",
        "질문수": "게시판에 올린 질문의 수",
        "나이": "만 나이",
    },
    _learners,
)


def _leavers(random: Random) -> DataFrame:
    df = rows_of("attrition", 1000, random)
    return df.assign(
        Left=(df["Attrition"] == "Yes").astype(int), OverTime=(df["OverTime"] == "Yes").astype(int)
    )


LEAVERS = _table(
    "직원의 퇴사(가상의 회사)",
    {
        "Left": "퇴사했으면 1",
        "OverTime": "초과 근무를 하면 1",
        "Age": "나이",
        "DistanceFromHome": "통근 거리",
        "JobLevel": "직급(1부터 5까지)",
        "PercentSalaryHike": "급여 인상률(%)",
        "HourlyRate": "시급",
        "NumCompaniesWorked": "다녀 본 회사의 수",
    },
    _leavers,
)


def _subscribers(random: Random) -> DataFrame:
    df = rows_of("telco", 1200, random)
    flags = {name: (df[name] == "Yes").astype(int) for name in ("Churn", "PaperlessBilling")}
    return df.assign(**flags)


SUBSCRIBERS = _table(
    "인터넷 가입자의 해지(가상의 고객)",
    {
        "Churn": "해지했으면 1",
        "tenure": "가입 기간(개월)",
        "MonthlyCharges": "월 요금(달러)",
        "SeniorCitizen": "고령자이면 1",
        "PaperlessBilling": "전자 청구서를 받으면 1",
    },
    _subscribers,
)

LOGISTIC = [
    SCREENINGS.task(
        {logistic.flag_odds_ratio: 3, logistic.new_chance: 3, logistic.sensitivity: 3},
        regression.LOGISTIC + _FIRST_FILE,
        "screenings",
        FLAG=["가족력"],
        VALUES=[[55, 27, 1, 2], [68, 23, 0, 1], [47, 29, 1, 4]],
        CUT=[0.3, 0.35, 0.4],
    ),
    PUMPS.task(
        {logistic.logit_p_value: 4, regression.odds_ratio: 3, logistic.held_out_error: 3},
        regression.LOGISTIC + _FIRST_FILE,
        "pumps",
        WEAK=["습도"],
        FOCUS=["온도", "가동개월"],
        STEP=[5, 6, 10, 12],
    ),
    LEARNERS.task(
        {logistic.largest_odds_ratio: 3, logistic.refitted_mean: 4, logistic.new_chance: 3},
        regression.LOGISTIC,
        "learners",
        logistic.p_values_are_clear,
        VALUES=[[9, 3, 1, 2, 27], [5, 4, 0, 1, 41], [12, 1, 0, 3, 33]],
    ),
    LEAVERS.task(
        {logistic.insignificant_count: 0, logistic.flag_odds_ratio: 3, logistic.new_chance: 3},
        regression.LOGISTIC + " 독립변수는 모두 수치형으로 넣는다.",
        "leavers",
        logistic.p_values_are_clear,
        FLAG=["OverTime"],
        VALUES=[[1, 29, 15, 1, 12, 60, 3], [0, 35, 22, 2, 15, 75, 5], [1, 44, 6, 3, 18, 50, 2]],
    ),
    SUBSCRIBERS.task(
        {regression.odds_ratio: 3, regression.deviance: 2, regression.count_over: 0},
        regression.LOGISTIC,
        "subscribers",
        regression.probabilities_are_clear,
        FOCUS=["tenure", "MonthlyCharges"],
        STEP=[6, 10, 12],
        CUT=[0.3, 0.4, 0.6],
    ),
]
