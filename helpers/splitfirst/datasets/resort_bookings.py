"""The table of review 03r: a resort hotel's real bookings, under short names and invented numbers."""

import numpy as np
from pandas import DataFrame

from splitfirst.datasets import load


def resort_bookings(size: int = 1000, seed: int = 0) -> DataFrame:
    """호텔의 예약 `size`건을 도착한 날짜의 순서로 돌려줍니다. 예약 번호는 지어낸 것입니다."""
    stays = load("hotel_rates").sample(size, random_state=seed).sort_index(ignore_index=True)
    return DataFrame(
        {
            "booking_no": 100_001 + np.random.RandomState(seed).permutation(size),
            "arrival_date": stays["arrival_date"],
            "lead_time": stays["lead_time"],
            "nights": stays["stays_in_week_nights"] + stays["stays_in_weekend_nights"],
            "price": stays["avg_price_per_room"],
            "channel": stays["market_segment"],
            "repeated": stays["is_repeated_guest"],
            "parking": (stays["required_car_parking_spaces"] > 0).astype(int),
        }
    )
