"""The scenarios whose rows are drawn from the course's real tables."""

import numpy as np
from pandas import DataFrame

from splitfirst.exams.drawing import Random, rows_of
from splitfirst.exams.pool.aice.scenario import Scenario

_SQUARE_FOOT = 0.092903  # in square metres


def _houses(random: Random, count: int) -> DataFrame:
    df = rows_of("king_county", count, random)
    zones = np.array(["south", "mid_south", "mid_north", "north"])
    areas = {
        f"{name}_m2": (df[f"sqft_{name}"] * _SQUARE_FOOT).round().astype(int)
        for name in ("living", "lot", "basement")
    }
    return df.assign(
        sold_on=df["date"],
        zone=zones[np.digitize(df["lat"], [47.42, 47.58, 47.7])],
        condition=np.array(["poor", "fair", "average", "good", "very_good"])[df["condition"] - 1],
        view=np.array(["no_view", "fair", "average", "good", "excellent"])[df["view"]],
        waterfront=np.where(df["waterfront"], "yes", "no"),
        built=df["yr_built"],
        price=(df["price"] // 1000).astype(int),
        **areas,
    )


HOUSE = Scenario(
    title="주택 거래 가격 예측",
    story="한 부동산 중개 회사는 집을 내놓으려는 고객에게 예상 가격을 바로 알려 주고 싶어 합니다. "
    "지난 거래 기록을 분석해, 집의 조건으로 거래 가격을 예측하는 모델을 만들려고 합니다. "
    "데이터는 미국 킹 카운티의 실제 거래 기록에서 뽑았고, 연습을 위해 일부 값을 지우거나 바꾸었습니다.",
    file="houses",
    columns={
        "sale_id": "거래 번호",
        "sold_on": "거래일",
        "zipcode": "우편번호",
        "zone": "위도로 나눈 권역",
        "condition": "집의 상태",
        "view": "전망",
        "waterfront": "물가에 있는지(yes, no)",
        "bedrooms": "침실 수",
        "living_m2": "주거 면적(㎡)",
        "lot_m2": "대지 면적(㎡)",
        "basement_m2": "지하실 면적(㎡)",
        "grade": "건축 등급. 클수록 좋음",
        "built": "지은 해",
        "price": "거래 가격(천 달러). 예측할 타깃",
    },
    rows=_houses,
    unused=["sold_on", "zipcode"],
    nominal=["zone", "condition", "view", "waterfront"],
    categories=["zone", "condition"],
    flag="waterfront",
    rare=("condition", ["poor", "fair"]),
    measures=["price", "living_m2", "lot_m2", "grade", "bedrooms"],
    skewed=["living_m2", "lot_m2"],
    compared=[("zone", "price"), ("condition", "living_m2")],
    zero="basement_m2",
    gappy_number="built",
    gappy_text="view",
)


def _bookings(random: Random, count: int) -> DataFrame:
    df = rows_of("hotel_rates", count, random)
    return df.assign(
        quarter=[f"Q{(int(day[5:7]) + 2) // 3}" for day in df["arrival_date"]],
        channel=df["distribution_channel"],
        segment=df["market_segment"].str.removesuffix("_travel_agent"),
        returning=np.where(df["is_repeated_guest"], "yes", "no"),
        lead_days=df["lead_time"],
        nights=df["stays_in_weekend_nights"] + df["stays_in_week_nights"],
        requests=df["total_of_special_requests"],
        rate=df["avg_price_per_room"],
        parking=np.where(df["required_car_parking_spaces"], "yes", "no"),
    )


PARKING = Scenario(
    title="호텔 주차 수요 예측",
    story="한 리조트 호텔은 성수기마다 주차장이 모자라 불만을 듣습니다. "
    "지난 예약 기록을 분석해, 예약한 손님에게 주차 공간이 필요할지 예측하는 모델을 만들려고 합니다. "
    "데이터는 포르투갈 호텔의 실제 예약 기록에서 뽑았고, 연습을 위해 일부 값을 지우거나 바꾸었습니다.",
    file="bookings",
    columns={
        "booking_id": "예약 번호",
        "quarter": "도착한 분기",
        "channel": "예약이 들어온 유통 경로",
        "segment": "고객이 속한 시장",
        "customer_type": "고객 유형",
        "meal": "식사 상품",
        "returning": "다시 찾은 손님인지(yes, no)",
        "lead_days": "예약한 날부터 도착일까지의 일수",
        "nights": "숙박 일수",
        "adults": "어른 수",
        "children": "어린이 수",
        "requests": "특별 요청의 수",
        "rate": "1박 요금(유로)",
        "parking": "주차 공간을 요청했는지(yes, no). 예측할 타깃",
    },
    rows=_bookings,
    unused=["quarter", "channel"],
    nominal=["segment", "customer_type", "meal", "returning"],
    categories=["segment", "customer_type"],
    flag="parking",
    rare=("customer_type", ["contract", "group"]),
    measures=["rate", "lead_days", "nights", "requests"],
    skewed=["lead_days"],
    compared=[("segment", "rate"), ("segment", "lead_days"), ("customer_type", "lead_days")],
    zero="children",
    gappy_number="adults",
    gappy_text="meal",
)
