"""The scenarios whose rows are invented. A seed also moves which categories are common or costly."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from pandas import DataFrame

from splitfirst.exams.drawing import Random
from splitfirst.exams.pool.aice.scenario import Scenario

_INVENTED = " 데이터는 연습을 위해 지어낸 것입니다."


def _kinds(
    random: Random, count: int, shares: Mapping[str, float], effects: Any = None
) -> tuple[Any, Any]:
    """Each row's category and its effect, in shares that are only roughly the given ones."""
    weights = np.array(list(shares.values())) * random.uniform(0.7, 1.3, len(shares))
    chosen = random.choice(len(shares), count, p=weights / weights.sum())
    return np.array(list(shares))[chosen], None if effects is None else np.array(effects)[chosen]


def _any_of(random: Random, count: int, names: Sequence[str]) -> Any:
    return np.array(names)[random.randint(len(names), size=count)]


def _whole(values: Any) -> Any:
    return np.round(values).astype(int)


def _happens(random: Random, log_odds: Any) -> Any:
    return random.rand(len(log_odds)) < 1 / (1 + np.exp(-log_odds))


def _cars(random: Random, count: int) -> DataFrame:
    bodies = {"경차": 2, "소형": 2, "중형": 3, "대형": 2, "SUV": 3}
    body, size = _kinds(random, count, bodies, [1.0, 1.5, 2.0, *random.permutation([2.4, 3.0])])
    fuels = {"가솔린": 10, "디젤": 6, "하이브리드": 4, "LPG": 1, "CNG": 0.3}
    fuel, use = _kinds(random, count, fuels, random.permutation([0.8, 0.9, 1.0, 1.2, 1.5]))
    colour, liking = _kinds(
        random, count, {"흰색": 9, "검정": 3, "회색": 3, "파랑": 1}, [1, 1, 0.97, 0.9]
    )
    accident, damage = _kinds(random, count, {"없음": 3, "있음": 1}, [0, 1])
    age = random.randint(1, 15, count)
    distance = _whole(random.lognormal(9.2, 0.4, count) * age * use)
    engine = _whole(size * random.normal(100, 6, count)) * 10
    repairs = _whole(damage * random.lognormal(4.8, 0.7, count))
    owners = 1 + random.poisson(age / 8)
    worth = 1.6 * engine * liking * 0.91**age * np.exp(-distance / 500_000) * 0.97**owners
    price = worth * np.exp(-repairs / 1500) * random.lognormal(0, 0.1, count)
    return DataFrame(
        {
            "등록월": [f"{month}월" for month in random.randint(1, 13, count)],
            "판매점": [f"S{number}" for number in random.randint(100, 180, count)],
            "차종": body,
            "연료": fuel,
            "색상": colour,
            "사고이력": accident,
            "차령": age,
            "주행거리(km)": distance,
            "배기량": engine,
            "연비": (19 - 3 * size + random.gamma(2, 0.9, count)).round(1),
            "수리비": repairs,
            "소유자수": owners,
            "가격": _whole(price),
        }
    )


USED_CAR = Scenario(
    title="중고차 가격 예측",
    story="한 중고차 거래 서비스에서는 같은 조건의 차도 판매점마다 값이 크게 다릅니다. "
    "지난 거래를 분석해, 차의 상태로 적정 가격을 예측하는 모델을 만들려고 합니다." + _INVENTED,
    file="used_cars",
    columns={
        "매물번호": "매물의 번호",
        "등록월": "매물을 올린 달",
        "판매점": "판매점의 번호",
        "차종": "차의 종류",
        "연료": "연료의 종류",
        "색상": "차의 색",
        "사고이력": "사고가 난 적이 있는지(있음, 없음)",
        "차령": "출고된 뒤 지난 햇수",
        "주행거리(km)": "지금까지 달린 거리",
        "배기량": "엔진의 배기량(cc)",
        "연비": "1리터로 달리는 거리(km)",
        "수리비": "보험으로 처리한 수리비(만 원)",
        "소유자수": "지금까지의 소유자 수",
        "가격": "거래 가격(만 원). 예측할 타깃",
    },
    rows=_cars,
    unused=["등록월", "판매점"],
    nominal=["차종", "연료", "색상", "사고이력"],
    categories=["차종", "연료"],
    flag="사고이력",
    rare=("연료", ["LPG", "CNG"]),
    measures=["가격", "차령", "주행거리(km)", "배기량", "소유자수"],
    skewed=["주행거리(km)"],
    compared=[("차종", "가격"), ("연료", "주행거리(km)")],
    zero="수리비",
    gappy_number="연비",
    gappy_text="색상",
)


def _buildings(random: Random, count: int) -> DataFrame:
    uses = {"사무실": 4, "상가": 3, "학교": 2, "병원": 2, "호텔": 2}
    use, intensity = _kinds(random, count, uses, random.permutation([0.6, 0.8, 1.0, 1.25, 1.6]))
    regions = {"수도권": 8, "충청": 4, "영남": 5, "호남": 3, "강원": 0.8, "제주": 0.4}
    region, warmth = _kinds(random, count, regions, random.permutation([-3, -1.5, 0, 1, 2, 4]))
    cooling, waste = _kinds(random, count, {"중앙": 7, "개별": 2, "지역": 1}, [1.0, 1.15, 0.85])
    holiday, activity = _kinds(random, count, {"평일": 5, "휴일": 2}, [1.0, 0.6])
    area = _whole(random.lognormal(8.2, 0.5, count))
    heat = (random.normal(26, 3.5, count) + warmth).round(1)
    humidity = _whole(100 * random.beta(6, 2.5, count))
    people = _whole(area / 25 * activity * random.lognormal(0, 0.45, count))
    solar = np.where(random.rand(count) < 0.3, random.randint(10, 60, count), 0)
    age = random.randint(1, 40, count)
    load = 0.3 * area * intensity * waste * (1 + 0.04 * (heat - 26)) * (1 + age / 150)
    power = (load + 1.5 * people + 2 * humidity - 2 * solar) * random.lognormal(0, 0.08, count)
    days = zip(random.randint(6, 9, count), random.randint(1, 31, count), strict=True)
    return DataFrame(
        {
            "측정일": [f"{month}월 {day}일" for month, day in days],
            "계량기": [f"M{number}" for number in random.randint(1000, 4000, count)],
            "건물용도": use,
            "지역": region,
            "냉방방식": cooling,
            "요일구분": holiday,
            "연면적": area,
            "기온": heat,
            "습도(%)": humidity,
            "재실 인원": people,
            "태양광용량": solar,
            "건물연식": age,
            "전력사용량": power.round(1),
        }
    )


POWER = Scenario(
    title="건물 전력 사용량 예측",
    story="한 에너지 관리 회사는 여름철에 건물마다 전기가 얼마나 필요할지 미리 알고 싶어 합니다. "
    "계량기 기록을 분석해, 건물의 조건과 날씨로 하루 전력 사용량을 예측하는 모델을 만들려고 합니다."
    + _INVENTED,
    file="power",
    columns={
        "측정번호": "기록의 번호",
        "측정일": "측정한 날",
        "계량기": "계량기의 번호",
        "건물용도": "건물의 쓰임새",
        "지역": "건물이 있는 권역",
        "냉방방식": "냉방 설비의 종류",
        "요일구분": "평일인지 휴일인지",
        "연면적": "모든 층의 바닥 면적(㎡)",
        "기온": "그날의 평균 기온(℃)",
        "습도(%)": "그날의 평균 습도",
        "재실 인원": "그날 건물에 머문 사람 수",
        "태양광용량": "태양광 설비의 용량(kW)",
        "건물연식": "지은 뒤 지난 햇수",
        "전력사용량": "하루 전력 사용량(kWh). 예측할 타깃",
    },
    rows=_buildings,
    unused=["측정일", "계량기"],
    nominal=["건물용도", "지역", "냉방방식", "요일구분"],
    categories=["건물용도", "지역"],
    flag="요일구분",
    rare=("지역", ["강원", "제주"]),
    measures=["전력사용량", "연면적", "기온", "재실 인원", "건물연식"],
    skewed=["연면적", "재실 인원"],
    compared=[("건물용도", "전력사용량"), ("지역", "기온")],
    zero="태양광용량",
    gappy_number="습도(%)",
    gappy_text="냉방방식",
)


def _members(random: Random, count: int) -> DataFrame:
    plans = {"광고형": 3, "기본": 4, "고화질": 3, "가족": 2}
    plan, appetite = _kinds(random, count, plans, random.permutation([0.7, 0.9, 1.15, 1.5]))
    payments = {"카드": 9, "간편결제": 6, "휴대폰": 3, "상품권": 0.8, "계좌이체": 0.5}
    payment, loyalty = _kinds(random, count, payments, random.permutation([0.6, 0.8, 1, 1.2, 1.6]))
    device, _ = _kinds(random, count, {"스마트폰": 8, "TV": 3, "태블릿": 1, "PC": 1})
    renewal, manual = _kinds(random, count, {"자동": 3, "수동": 1}, [0, 1])
    months = 1 + _whole(random.gamma(2, 9, count) * loyalty)
    minutes = _whole(random.lognormal(6.4, 0.6, count) * appetite)
    visits = random.binomial(30, minutes / (minutes + 900))
    idle = random.geometric((visits + 1) / 40) - 1
    inquiries = random.poisson(0.5, count)
    risk = -0.2 - 0.035 * months - 0.08 * visits + 0.12 * idle + 0.55 * inquiries + 1.1 * manual
    return DataFrame(
        {
            "가입경로": _any_of(random, count, ["검색", "추천", "제휴", "광고"]),
            "알림수신": _any_of(random, count, ["동의", "거부"]),
            "요금제": plan,
            "결제수단": payment,
            "주기기": device,
            "갱신방식": renewal,
            "나이": 18 + _whole(random.gamma(3, 6, count)),
            "가입개월": months,
            "시청시간(분)": minutes,
            "접속일수": visits,
            "미접속일": idle,
            "문의횟수": inquiries,
            "해지여부": np.where(_happens(random, risk), "해지", "유지"),
        }
    )


SUBSCRIPTION = Scenario(
    title="동영상 구독 해지 예측",
    story="한 동영상 구독 서비스는 떠날 것 같은 회원에게 미리 혜택을 주려고 합니다. "
    "지난달의 이용 기록을 분석해, 회원이 다음 달에 구독을 해지할지 예측하는 모델을 만들려고 합니다."
    + _INVENTED,
    file="members",
    columns={
        "회원번호": "회원의 번호",
        "가입경로": "서비스를 알게 된 경로",
        "알림수신": "광고 알림을 받는지",
        "요금제": "쓰고 있는 요금제",
        "결제수단": "요금을 내는 방법",
        "주기기": "가장 많이 쓰는 기기",
        "갱신방식": "구독을 갱신하는 방식(자동, 수동)",
        "나이": "회원의 나이",
        "가입개월": "가입한 뒤 지난 개월 수",
        "시청시간(분)": "지난달에 시청한 시간",
        "접속일수": "지난달에 접속한 날의 수",
        "미접속일": "마지막으로 접속한 뒤 지난 일수",
        "문의횟수": "지난달에 고객 센터에 문의한 횟수",
        "해지여부": "다음 달에 해지했는지(유지, 해지). 예측할 타깃",
    },
    rows=_members,
    unused=["가입경로", "알림수신"],
    nominal=["요금제", "결제수단", "주기기", "갱신방식"],
    categories=["요금제", "결제수단"],
    flag="해지여부",
    rare=("결제수단", ["상품권", "계좌이체"]),
    measures=["시청시간(분)", "접속일수", "미접속일", "가입개월"],
    skewed=["시청시간(분)", "가입개월"],
    compared=[("요금제", "시청시간(분)"), ("요금제", "접속일수")],
    zero="문의횟수",
    gappy_number="나이",
    gappy_text="주기기",
)


def _shots(random: Random, count: int) -> DataFrame:
    lines = {"line_a": 3, "line_b": 3, "line_c": 2, "line_d": 2}
    line, offset = _kinds(random, count, lines, random.permutation([-6, -2, 1, 6]))
    resins = {"ABS": 7, "PP": 6, "PC": 4, "POM": 0.8, "PET": 0.5}
    resin, stiffness = _kinds(random, count, resins, random.permutation([-9, -4, 0, 4, 11]))
    supplier, impurity = _kinds(random, count, {"main": 8, "second": 2, "spot": 1}, [0, 0.3, 1.0])
    shift, fatigue = _kinds(random, count, {"day": 3, "night": 2}, [0, 0.4])
    heat = (random.normal(225, 6, count) + offset).round(1)
    pressure = (random.normal(90, 7, count) + stiffness - 0.6 * (heat - 225)).round(1)
    cycle = (random.normal(32, 2, count) + 0.15 * (heat - 225)).round(1)
    wear = _whole(random.lognormal(9.5, 0.6, count))
    moisture = random.gamma(2, 0.04, count).round(3)
    stops = random.poisson(0.4, count)
    strain = ((heat - 225) / 9) ** 2 + np.abs(pressure - 90) / 12 + wear / 25_000
    risk = -4.6 + strain + 7 * moisture + 0.4 * stops + impurity + fatigue
    return DataFrame(
        {
            "weekday": _any_of(random, count, ["mon", "tue", "wed", "thu", "fri"]),
            "inspector": _any_of(random, count, ["team_1", "team_2", "team_3"]),
            "line": line,
            "resin": resin,
            "supplier": supplier,
            "shift": shift,
            "melt_temp": heat,
            "pressure": pressure,
            "cycle_sec": cycle,
            "mould_shots": wear,
            "moisture": moisture,
            "stops": stops,
            "result": np.where(_happens(random, risk), "reject", "accept"),
        }
    )


MOULDING = Scenario(
    title="사출 공정 불량 예측",
    story="한 플라스틱 부품 공장은 불량을 마지막 검사에서야 알게 되어 손실이 큽니다. "
    "설비의 기록을 분석해, 생산 조건으로 불량 여부를 예측하는 모델을 만들려고 합니다." + _INVENTED,
    file="moulding",
    columns={
        "lot_id": "생산 묶음의 번호",
        "weekday": "생산한 요일",
        "inspector": "검사한 조",
        "line": "생산 라인",
        "resin": "수지의 종류",
        "supplier": "원료를 댄 곳",
        "shift": "근무 시간대(day, night)",
        "melt_temp": "녹인 수지의 온도(℃)",
        "pressure": "사출 압력(MPa)",
        "cycle_sec": "한 번 찍는 데 걸린 시간(초)",
        "mould_shots": "금형을 정비한 뒤 찍은 횟수",
        "moisture": "원료의 수분(%)",
        "stops": "생산 중에 설비가 멈춘 횟수",
        "result": "검사 결과(accept는 합격, reject는 불량). 예측할 타깃",
    },
    rows=_shots,
    unused=["weekday", "inspector"],
    nominal=["line", "resin", "supplier", "shift"],
    categories=["line", "resin"],
    flag="result",
    rare=("resin", ["POM", "PET"]),
    measures=["melt_temp", "pressure", "cycle_sec", "mould_shots"],
    skewed=["mould_shots"],
    compared=[("line", "melt_temp"), ("resin", "pressure")],
    zero="stops",
    gappy_number="moisture",
    gappy_text="supplier",
)


def _parcels(random: Random, count: int) -> DataFrame:
    hubs = {"동부": 3, "서부": 3, "남부": 2, "북부": 2, "중부": 3}
    hub, crowding = _kinds(random, count, hubs, random.permutation([0.6, 0.8, 1, 1.2, 1.6]))
    goods = {"의류": 6, "식품": 5, "생활용품": 6, "도서": 3, "가구": 0.8, "악기": 0.3}
    item, bulk = _kinds(random, count, goods, [0.5, 1.5, 1.2, 0.8, *random.permutation([3, 5])])
    weather, delay = _kinds(
        random, count, {"맑음": 8, "흐림": 2, "비": 2, "눈": 0.5}, [0, 0, 4, 10]
    )
    service, head_start = _kinds(random, count, {"일반": 3, "특급": 1}, [0, 9])
    hour = random.randint(6, 22, count)
    distance = 1 + _whole(random.gamma(2, 50, count) / bulk**0.4)
    backlog = _whole(random.lognormal(6.5, 0.4, count) * crowding * (0.4 + hour / 22))
    weight = (0.1 + random.lognormal(0.5, 0.5, count) * bulk).round(1)
    transfers = random.poisson(distance / 130)
    waiting = backlog / 90 + 0.7 * hour + 0.2 * weight + delay - head_start
    hours = waiting + distance / 18 + 3 * transfers + random.normal(0, 3.5, count)
    return DataFrame(
        {
            "접수창구": _any_of(random, count, ["방문", "편의점", "대리점"]),
            "운임구분": _any_of(random, count, ["선불", "착불"]),
            "터미널": hub,
            "품목": item,
            "날씨": weather,
            "서비스": service,
            "거리(km)": distance,
            "대기물량": backlog,
            "무게(kg)": weight,
            "상자크기": 40 + _whole(18 * weight**0.5 + random.gamma(2, 6, count)),
            "접수시각": hour,
            "환적횟수": transfers,
            "포장비": np.where(random.rand(count) < 0.25, 500 * random.randint(1, 7, count), 0),
            "도착구분": np.array(["당일", "익일", "지연"])[np.digitize(hours, [19, 34])],
        }
    )


PARCEL = Scenario(
    title="택배 도착 시점 예측",
    story="한 택배 회사는 접수하는 순간에 물건이 언제 도착할지 안내하고 싶어 합니다. "
    "지난 배송 기록을 분석해, 도착 시점을 세 가지 가운데 하나로 예측하는 모델을 만들려고 합니다."
    + _INVENTED,
    file="parcels",
    columns={
        "운송장번호": "운송장의 번호",
        "접수창구": "물건을 맡긴 곳",
        "운임구분": "운임을 내는 때(선불, 착불)",
        "터미널": "처음 거치는 터미널",
        "품목": "물건의 종류",
        "날씨": "접수한 날의 날씨",
        "서비스": "배송 상품(일반, 특급)",
        "거리(km)": "보내는 곳에서 받는 곳까지의 거리",
        "대기물량": "터미널에 쌓여 있던 상자의 수",
        "무게(kg)": "물건의 무게",
        "상자크기": "상자의 세 변을 더한 길이(cm)",
        "접수시각": "접수한 시(6부터 21까지)",
        "환적횟수": "계획된 경로에서 옮겨 싣는 횟수",
        "포장비": "따로 낸 포장비(원)",
        "도착구분": "도착한 때(당일, 익일, 지연). 예측할 타깃",
    },
    rows=_parcels,
    unused=["접수창구", "운임구분"],
    nominal=["터미널", "품목", "날씨", "서비스"],
    categories=["터미널", "품목"],
    flag="도착구분",
    rare=("품목", ["가구", "악기"]),
    measures=["거리(km)", "대기물량", "무게(kg)", "환적횟수", "접수시각"],
    skewed=["거리(km)", "대기물량"],
    compared=[("터미널", "대기물량"), ("품목", "무게(kg)")],
    zero="포장비",
    gappy_number="상자크기",
    gappy_text="날씨",
)
