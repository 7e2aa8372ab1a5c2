"""작업형 2: nine tables, by the metrics of the nine past papers.

In each, one text column carries a good part of the signal, and its categories differ between the two
files. So codes or dummy columns that are made for each file apart no longer mean the same.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, rows_of
from splitfirst.exams.papers import prediction
from splitfirst.exams.pool.bigdata.tables import (
    INVENTED,
    among,
    blanked,
    happens,
    normal,
    skewed,
)
from splitfirst.exams.tasks import Subtask, Task

_GAPS = ". 결측치가 있다"


def _task(
    name: str,
    about: str,
    rows: Callable[[Random, int], DataFrame],
    columns: Mapping[str, str],
    question: Subtask,
    *,
    sizes: tuple[int, int],
    differing: str,
    gaps: Mapping[str, float],
) -> Task:
    """The target is the last column. In sorted order, the first category of `differing` is only in
    the training file and the last only in the test file, so every code between them moves.
    """
    described = {"id": "행의 번호"} | {c: text + _GAPS * (c in gaps) for c, text in columns.items()}

    def draw(random: Random) -> Values:
        n_train, n_test = sizes
        table = rows(random, 2 * (n_train + n_test))
        retired, *_, new = sorted(set(table[differing]))
        earlier, later = table[: 2 * n_train], table[2 * n_train :]
        train = earlier[earlier[differing] != new][:n_train]
        test = later[later[differing] != retired][:n_test]
        both = blanked(pd.concat([train, test]), gaps, random)
        return prediction.held_back(both, described, list(columns)[-1], n_test)

    return Task(draw, about, described, [question], name=name)


def _levels(random: Random, effects: Mapping[str, Any], count: int) -> tuple[Any, Any]:
    """Each row's category and its effect. The first and the last in sorted order are rare."""
    names = sorted(effects)
    weights = {name: 0.3 if name in (names[0], names[-1]) else 1 for name in names}
    drawn = among(random, weights, count)
    return drawn, np.array([effects[name] for name in drawn])


def _graded(score: Any, shares: Mapping[str, float]) -> Any:
    """The lowest scores get the first class."""
    cuts = np.quantile(score, np.cumsum(list(shares.values()))[:-1])
    return np.array(list(shares))[np.searchsorted(cuts, score)]


def _yes_or_no(random: Random, log_odds: Any) -> Any:
    return np.where(happens(random, log_odds), "yes", "no")


def _cars(random: Random, count: int) -> DataFrame:
    worth = {"가온": 1, "나래": 1.21, "다온": 0.87, "라온": 1.11, "마루": 0.82, "바람": 1.27, "새빛": 0.96, "하늘": 1}  # fmt: skip
    model, factor = _levels(random, worth, count)
    age, accidents = random.randint(1, 13, count), random.poisson(0.5, count)
    distance = skewed(random, 13_000 * age, 0.35, count)
    fuel = among(random, {"휘발유": 5, "경유": 3, "하이브리드": 2}, count)
    price = 3000 * factor * 0.92**age * 0.93**accidents * np.exp(-distance / 600_000)
    return pd.DataFrame(
        {
            "차종": model,
            "연료": fuel,
            "색상": random.choice(["흰색", "검정", "은색", "파랑"], count),
            "차령": age,
            "주행거리": distance,
            "사고횟수": accidents,
            "소유자수": 1 + random.poisson(age / 8),
            "가격": skewed(random, price * np.where(fuel == "하이브리드", 1.15, 1), 0.12, count),
        }
    )


def _stations(random: Random, count: int) -> DataFrame:
    demand = {"campus": 1, "downtown": 1.29, "harbor": 0.76, "market": 1.11, "office": 0.87, "park": 1.24, "suburb": 0.69, "terminal": 1}  # fmt: skip
    zone, factor = _levels(random, demand, count)
    weather = among(random, {"clear": 6, "cloudy": 3, "rain": 1.5}, count)
    day = among(random, {"weekday": 5, "weekend": 2}, count)
    temperature, docks = normal(random, 15, 9, count, 1), random.randint(10, 31, count)
    comfort = np.exp(-(((temperature - 21) / 22) ** 2)) * np.where(weather == "rain", 0.55, 1)
    busy = np.where((day == "weekend") & (zone == "park"), 1.4, 1)
    return pd.DataFrame(
        {
            "zone": zone,
            "day_type": day,
            "weather": weather,
            "temperature": temperature,
            "humidity": random.randint(25, 96, count),
            "wind": skewed(random, 2.2, 0.4, count, 1),
            "docks": docks,
            "rentals": skewed(random, (60 + 3 * docks) * factor * comfort * busy, 0.18, count),
        }
    )


def _king_county(random: Random, count: int) -> DataFrame:
    df = rows_of("king_county", 21_613, random)
    # Neighbouring zip codes have like prices, which would hide a code that is off by one.
    df = df[df["zipcode"].isin(sorted(set(df["zipcode"]))[::2])][:count]
    return df.assign(
        zipcode="Z" + df["zipcode"].astype(str),
        waterfront=df["waterfront"].map({0: "no", 1: "yes"}),
    )


def _repairs(random: Random, count: int) -> DataFrame:
    usual = {"가습기": 65, "냉장고": 85, "노트북": 65, "세탁기": 80, "선풍기": 50, "에어컨": 90, "전자레인지": 60, "청소기": 70}  # fmt: skip
    product, minutes = _levels(random, usual, count)
    fault, factor = _levels(
        random, {"누수": 1.2, "소음": 0.9, "전원": 0.8, "파손": 1.3, "화면": 1}, count
    )
    years, parts = random.randint(0, 21, count), random.poisson(1.2, count)
    return pd.DataFrame(
        {
            "제품": product,
            "증상": fault,
            "접수경로": random.choice(["전화", "앱", "방문"], count),
            "사용연수": random.randint(0, 13, count),
            "기사경력": years,
            "교체부품수": parts,
            "수리시간": skewed(random, (minutes * factor + 12 * parts) * 0.98**years, 0.22, count),
        }
    )


def _orchards(random: Random, count: int) -> DataFrame:
    quality = {"가을빛": 0, "금향": 0.8, "단비": -0.7, "미소": 0.5, "산들": -0.8, "아침": 0.6, "초롱": -0.3, "햇살": 0}  # fmt: skip
    variety, effect = _levels(random, quality, count)
    sugar, weight = normal(random, 13, 1.3, count, 1), normal(random, 280, 40, count)
    marks, farming = random.poisson(1, count), random.choice(["노지", "시설"], count)
    score = effect + 0.6 * sugar + 0.012 * weight - 0.5 * marks + random.normal(0, 0.6, count)
    return pd.DataFrame(
        {
            "품종": variety,
            "재배방식": farming,
            "산지": random.choice(["충주", "청송", "예산", "장수"], count),
            "당도": sugar,
            "무게": weight,
            "흠집수": marks,
            "저장일수": random.randint(0, 60, count),
            "등급": _graded(score, {"보통": 0.45, "상": 0.35, "특": 0.2}),
        }
    )


def _buildings(random: Random, count: int) -> DataFrame:
    load = {"arena": 0, "clinic": 0.7, "depot": -0.8, "hotel": 0.5, "library": -0.5, "mall": 0.9, "school": -0.6, "theater": 0}  # fmt: skip
    use, effect = _levels(random, load, count)
    built, glass = random.randint(1975, 2024, count), random.randint(10, 81, count)
    heating = among(random, {"gas": 5, "district": 3, "electric": 2}, count)
    score = effect - 0.045 * built + 0.02 * glass + 0.6 * (heating == "electric")
    shares = {"A": 0.15, "B": 0.3, "C": 0.35, "D": 0.2}
    return pd.DataFrame(
        {
            "use": use,
            "heating": heating,
            "built": built,
            "floor_area": skewed(random, 4000, 0.7, count),
            "floors": 1 + random.poisson(5, count),
            "window_share": glass,
            "rating": _graded(score + random.normal(0, 0.5, count), shares),
        }
    )


def _members(random: Random, count: int) -> DataFrame:
    # By job, the pull towards each of the four plans.
    pulls = {
        "공무원": [0, 0, 0, 0],
        "교사": [1.5, 0, 0, 0],
        "대학생": [0, 1.5, 0, 0],
        "자영업": [0, 0, 1.5, 0],
        "전문직": [0, 0, 0, 1.5],
        "주부": [1.5, 0, 0, 0],
        "프리랜서": [0, 1, 0, 0.5],
        "회사원": [0, 0, 0, 0],
    }
    job, pull = _levels(random, pulls, count)
    family, hours = random.randint(1, 6, count), skewed(random, 9, 0.5, count, 1)
    age, devices = random.randint(20, 70, count), 1 + random.poisson(1.3, count)
    own = np.column_stack([0.8 * (family - 3), (45 - age) / 15, (9 - hours) / 4, devices - 2.5])
    choice = (pull + own + 0.8 * random.gumbel(size=own.shape)).argmax(axis=1)
    return pd.DataFrame(
        {
            "직업": job,
            "가입경로": random.choice(["검색", "광고", "제휴", "추천"], count),
            "나이": age,
            "가구원수": family,
            "주간시청": hours,
            "기기수": devices,
            "요금제": np.array(["가족", "모바일", "실속", "프리미엄"])[choice],
        }
    )


def _appointments(random: Random, count: int) -> DataFrame:
    risk = {"가정의학과": 0, "내과": -0.7, "안과": 0.6, "외과": -0.8, "이비인후과": 0.4, "정형외과": -0.5, "치과": 0.8, "피부과": 0}  # fmt: skip
    clinic, effect = _levels(random, risk, count)
    wait, missed = skewed(random, 9, 0.7, count), random.poisson(0.4, count)
    age, reminder = random.randint(18, 85, count), random.choice(["문자", "전화", "없음"], count)
    log_odds = effect + 0.04 * wait + 0.6 * missed - 0.015 * age + 0.6 * (reminder == "없음") - 1.3
    return pd.DataFrame(
        {
            "진료과": clinic,
            "알림": reminder,
            "요일": random.choice(list("월화수목금"), count),
            "나이": age,
            "대기일수": wait,
            "지난부도": missed,
            "거리": skewed(random, 5, 0.7, count, 1),
            "부도": _yes_or_no(random, 1.4 * log_odds),
        }
    )


def _returns(random: Random, count: int) -> DataFrame:
    risk = {"bags": 0, "books": -0.9, "coats": 0.7, "food": -1, "jeans": 0.8, "kitchen": -0.5, "shoes": 0.6, "toys": 0}  # fmt: skip
    category, effect = _levels(random, risk, count)
    price, days = skewed(random, 45, 0.6, count, 1), 1 + random.poisson(2, count)
    earlier, device = random.poisson(0.8, count), random.choice(["app", "web"], count)
    log_odds = effect + 0.012 * price + 0.25 * days + 0.7 * earlier - 3
    return pd.DataFrame(
        {
            "category": category,
            "device": device,
            "payment": random.choice(["card", "transfer", "points"], count),
            "price": price,
            "discount": random.choice([0, 10, 20, 30], count),
            "delivery_days": days,
            "earlier_returns": earlier,
            "returned": _yes_or_no(random, 1.2 * log_odds),
        }
    )


TASKS = [
    _task(
        "cars",
        f"중고차의 가격{INVENTED}",
        _cars,
        {
            "차종": "차의 모델",
            "연료": "연료의 종류",
            "색상": "차의 색",
            "차령": "출고한 뒤의 햇수",
            "주행거리": "km",
            "사고횟수": "보험으로 처리한 사고의 수",
            "소유자수": "지금까지의 소유자 수",
            "가격": "거래 가격(만 원, 타깃)",
        },
        prediction.amounts_by_rmse,
        sizes=(3700, 1600),
        differing="차종",
        gaps={"주행거리": 0.05, "색상": 0.04},
    ),
    _task(
        "stations",
        f"공공 자전거 대여소의 하루 대여 건수{INVENTED}",
        _stations,
        {
            "zone": "대여소가 있는 구역",
            "day_type": "평일과 주말",
            "weather": "날씨",
            "temperature": "평균 기온(°C)",
            "humidity": "습도(%)",
            "wind": "풍속(m/s)",
            "docks": "거치대의 수",
            "rentals": "대여 건수(타깃)",
        },
        prediction.amounts_by_rmse,
        sizes=(7300, 2400),
        differing="zone",
        gaps={"humidity": 0.06, "wind": 0.04, "weather": 0.02},
    ),
    _task(
        "repairs",
        f"가전제품의 수리 시간{INVENTED}",
        _repairs,
        {
            "제품": "제품의 종류",
            "증상": "접수한 증상",
            "접수경로": "접수한 방법",
            "사용연수": "제품을 쓴 햇수",
            "기사경력": "수리 기사의 경력(년)",
            "교체부품수": "바꾼 부품의 수",
            "수리시간": "수리에 걸린 시간(분, 타깃)",
        },
        prediction.amounts_by_rmse,
        sizes=(1400, 600),
        differing="제품",
        gaps={"사용연수": 0.08, "증상": 0.03},
    ),
    _task(
        "sales",
        "킹 카운티의 주택 가격",
        _king_county,
        {
            "zipcode": "우편번호",
            "waterfront": "물가에 있는지",
            "bedrooms": "침실 수",
            "bathrooms": "욕실 수",
            "sqft_living": "실내 면적(제곱피트)",
            "sqft_lot": "대지 면적(제곱피트)",
            "condition": "관리 상태(1부터 5까지)",
            "yr_built": "지은 해",
            "price": "거래 가격(달러, 타깃)",
        },
        prediction.amounts_by_mae,
        sizes=(3200, 1400),
        differing="zipcode",
        gaps={"bathrooms": 0.04, "yr_built": 0.05},
    ),
    _task(
        "orchards",
        f"사과의 등급{INVENTED}",
        _orchards,
        {
            "품종": "사과의 품종",
            "재배방식": "노지, 시설",
            "산지": "기른 곳",
            "당도": "브릭스",
            "무게": "g",
            "흠집수": "흠집의 수",
            "저장일수": "딴 뒤에 저장한 날의 수",
            "등급": "판정 등급(타깃, 3개 클래스)",
        },
        prediction.classes,
        sizes=(3000, 1300),
        differing="품종",
        gaps={"당도": 0.05, "산지": 0.04},
    ),
    _task(
        "buildings",
        f"건물의 에너지 등급{INVENTED}",
        _buildings,
        {
            "use": "건물의 용도",
            "heating": "난방 방식",
            "built": "지은 해",
            "floor_area": "연면적(m²)",
            "floors": "층수",
            "window_share": "외벽에서 창이 차지하는 백분율",
            "rating": "에너지 등급(타깃, 4개 클래스)",
        },
        prediction.classes,
        sizes=(2200, 1100),
        differing="use",
        gaps={"window_share": 0.07, "heating": 0.03},
    ),
    _task(
        "members",
        f"영상 서비스 회원의 요금제{INVENTED}",
        _members,
        {
            "직업": "회원의 직업",
            "가입경로": "가입한 경로",
            "나이": "만 나이",
            "가구원수": "함께 사는 사람의 수",
            "주간시청": "한 주의 시청 시간",
            "기기수": "등록한 기기의 수",
            "요금제": "고른 요금제(타깃, 4개 클래스)",
        },
        prediction.classes,
        sizes=(3600, 1500),
        differing="직업",
        gaps={"나이": 0.04, "가입경로": 0.06},
    ),
    _task(
        "appointments",
        f"병원 예약의 부도{INVENTED}",
        _appointments,
        {
            "진료과": "예약한 진료과",
            "알림": "예약을 알린 방법",
            "요일": "예약한 요일",
            "나이": "만 나이",
            "대기일수": "예약한 날부터 진료일까지의 일수",
            "지난부도": "전에 오지 않은 횟수",
            "거리": "집에서 병원까지의 거리(km)",
            "부도": "오지 않았는지(타깃, yes 또는 no)",
        },
        prediction.probabilities,
        sizes=(3500, 1800),
        differing="진료과",
        gaps={"거리": 0.08, "알림": 0.03},
    ),
    _task(
        "returns",
        f"온라인 주문의 반품{INVENTED}",
        _returns,
        {
            "category": "상품의 분류",
            "device": "주문한 곳",
            "payment": "결제 방법",
            "price": "가격(천 원)",
            "discount": "할인율(%)",
            "delivery_days": "배송에 걸린 날의 수",
            "earlier_returns": "그 고객이 전에 반품한 횟수",
            "returned": "반품했는지(타깃, yes 또는 no)",
        },
        prediction.probabilities,
        sizes=(4000, 2000),
        differing="category",
        gaps={"delivery_days": 0.05, "payment": 0.04},
    ),
]
