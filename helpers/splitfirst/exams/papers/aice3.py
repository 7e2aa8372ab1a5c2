"""AICE Associate 3: delivery times, a regression on invented data. Points are 20, 30 and 50."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame
from sklearn.preprocessing import MinMaxScaler

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, distinct, first_clear, identifiers, pick, with_gaps
from splitfirst.exams.forms import in_sections, with_blanks, with_bugs
from splitfirst.exams.paper import Paper, column_list, csv_text
from splitfirst.exams.papers.aice_items import pose
from splitfirst.exams.papers.aice_terms import common_terms, is_clear
from splitfirst.exams.papers.analysis import box_options
from splitfirst.exams.papers.network import REGRESSION, network_terms

_COLUMNS = {
    "order_id": "주문 번호",
    "rider": "배달원의 번호",
    "district": "배달 구역",
    "menu": "음식의 종류",
    "weather": "날씨",
    "vehicle": "이동 수단",
    "hour": "주문한 시(0부터 23까지)",
    "distance_km": "가게에서 배달지까지의 거리(km)",
    "items": "주문한 음식의 수",
    "waiting_orders": "가게에 밀려 있던 주문의 수",
    "rider_months": "배달원의 경력(개월)",
    "coupon": "쓴 쿠폰의 이름",
    "minutes": "주문에서 도착까지 걸린 시간(분). 예측할 타깃",
}
_INTRO = f"""\
## 배달 소요 시간 예측

한 음식 배달 서비스에는 안내한 시간보다 늦게 도착한다는 불만이 자주 들어옵니다. \
지난 주문 기록을 분석해, 주문을 받는 순간에 도착까지 걸릴 시간을 예측하는 모델을 만들려고 합니다. \
데이터는 연습을 위해 지어낸 것입니다.

{column_list(_COLUMNS)}"""
_DISTRICTS = ["동부", "서부", "남부", "북부"]


def _orders(random: Random, count: int = 2400) -> DataFrame:
    def kinds(names: list[str], delays: Any) -> tuple[Any, Any]:
        chosen = random.randint(len(names), size=count)
        return np.array(names)[chosen], np.array(delays)[chosen]

    district, traffic = kinds(_DISTRICTS, random.permutation([0, 3, 5, 8]))
    menu, cooking = kinds(["한식", "중식", "치킨", "피자", "분식"], [9, 5, 14, 12, 4])
    weather, delay = kinds(["맑음", "맑음", "맑음", "흐림", "비", "눈"], [0, 0, 0, 0, 5, 9])
    vehicle, pace = kinds(["오토바이", "오토바이", "자전거", "자동차"], [2.6, 2.6, 4.2, 3.3])
    df = pd.DataFrame(
        {"district": district, "menu": menu, "weather": weather, "vehicle": vehicle}
    ).assign(
        order_id=identifiers("D", count, random),
        rider=[f"R{number}" for number in random.randint(100, 220, count)],
        hour=random.randint(10, 24, count),
        distance_km=random.lognormal(0.7, random.uniform(0.4, 0.55), count).round(2),
        items=random.randint(1, 6, count),
        waiting_orders=random.poisson(pick(random, [3, 5, 8]), count),
        rider_months=random.randint(1, 60, count),
        coupon=random.choice(["없음", "첫 주문", "주말 할인"], count),
    )
    kitchen = cooking + df["items"] + pick(random, [1.2, 2.4]) * df["waiting_orders"]
    road = traffic + delay + pace * df["distance_km"] - 0.04 * df["rider_months"]
    df["minutes"] = (8 + kitchen + road + random.normal(0, 3, count)).round(1)
    return with_gaps(df[list(_COLUMNS)], ["weather", "rider_months"], random)


def _terms(random: Random) -> Values:
    return {
        "df": _orders(random),
        "FILE": "delivery.csv",
        "ID": "order_id",
        "TARGET": "minutes",
        "DISTRICTS": _DISTRICTS,  # no question reads it, but the paper's fingerprint covers it
        "GROUP": "district",
        **box_options(_DISTRICTS),
        "FOCUS": "minutes",
        "EXTREME": "distance_km",
        "WIDTH": pick(random, [1.5, 2, 3]),
        "UNUSED": ["rider", "coupon"],
        "NOMINAL": ["district", "menu", "weather", "vehicle"],
        "SHARE": pick(random, [0.2, 0.3]),
        "SCALER": MinMaxScaler,
        **common_terms(random),
        **network_terms(random, REGRESSION),
    }


def _is_clear(terms: Values) -> bool:
    """The highest box must be the highest to the eye."""
    return is_clear(terms) and distinct(
        terms["df"].groupby("district")["minutes"].median().nlargest(2), 2
    )


def draw(seed: int) -> Paper:
    terms = first_clear(_terms, _is_clear, seed)
    files = {terms["FILE"]: csv_text(terms.pop("df"))}
    exploring = [
        "import_libraries",
        "read_table",
        "box_plot",
        "strongest_correlation",
    ]
    encoding = {
        "df_na.drop(columns=": "df_na.drop(index=",
        "pd.get_dummies(df_del": "pd.get_dummy(df_del",
    }
    preparing = [
        pose("drop_by_iqr", terms),
        with_blanks(pose("drop_missing", terms), "df_temp.«isna»", "df_temp.«dropna»"),
        with_bugs(pose("encode", terms), encoding),
        pose("split", terms),
        pose("scale", terms),
    ]
    ranking = {
        "feature_importances_": "feature_importance",
        "ascending=False": "ascending=True",
        "x=top.values, y=top.index": "x=top.index, y=top.values",
    }
    learning = [
        with_blanks(
            pose("trees", terms),
            "sklearn.«ensemble»",
            "dt = «DecisionTreeRegressor»",
            "«n_estimators»=",
            "rf.«fit»",
        ),
        with_bugs(pose("importances", terms), ranking),
        pose("compare_errors", terms),
        pose("network", terms),
        pose("curves", terms),
    ]
    questions = in_sections(
        (5, [pose(name, terms) for name in exploring]), (6, preparing), (10, learning)
    )
    return Paper(_INTRO, files, questions, added_terms=["OUTPUTS", "GROUP", "GROUPS", "OPTIONS"])
