"""The sample of hotel bookings that the review of unit 3 works on."""

from functools import cache

import pandas as pd
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from splitfirst.datasets import load

FEATURES = ["day", "lead_time", "adults", "children"]


def bookings(size: int = 1500, seed: int = 0) -> pd.DataFrame:
    """예약을 `size`건 뽑아 도착일순으로 돌려줍니다. `day`는 표의 첫날부터 센 날수입니다."""
    rows = _all_bookings().sample(size, random_state=seed)
    return rows.sort_values("day", kind="stable").reset_index(drop=True)


def price_model(n_neighbors: int = 5) -> Pipeline:
    """표준화한 뒤 KNN으로 요금을 예측하는 파이프라인을 새로 만듭니다."""
    return make_pipeline(StandardScaler(), KNeighborsRegressor(n_neighbors))


@cache
def _all_bookings() -> pd.DataFrame:
    hotel = load("hotel_rates").rename(columns={"avg_price_per_room": "price"})
    arrival = pd.to_datetime(hotel["arrival_date"])
    hotel = hotel.assign(booking=hotel.index + 1, day=(arrival - arrival.min()).dt.days)
    return hotel[["booking", "arrival_date", *FEATURES, "agent", "price"]]
