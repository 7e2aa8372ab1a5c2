"""The ready tables of review 01r, which comes before splitting."""

import numpy as np
from pandas import DataFrame

from splitfirst.datasets import load

PLACE = ["longitude", "latitude"]


def office_sides(seed: int = 0) -> tuple[DataFrame, DataFrame, DataFrame]:
    """새크라멘토의 주택 거래를 훈련, 검증, 테스트 데이터의 순서로 돌려줍니다."""
    sales = load("sacramento").drop_duplicates(PLACE)
    houses = sales[[*PLACE, "sqft", "price"]].assign(
        office=np.where(sales["city"] == "SACRAMENTO", "본점", "지점")
    )
    houses = houses.sample(frac=1, random_state=seed, ignore_index=True)
    return houses.iloc[:400], houses.iloc[400:650], houses.iloc[650:]


def standard_places(table: DataFrame, train: DataFrame) -> DataFrame:
    """`table`의 경도와 위도를 `train`의 평균과 표준편차로 표준화해서 돌려줍니다."""
    return (table[PLACE] - train[PLACE].mean()) / train[PLACE].std()
