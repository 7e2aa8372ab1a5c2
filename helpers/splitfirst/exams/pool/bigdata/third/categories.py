"""Models with a category among their features, written as formulas."""

from typing import Any

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from pandas import DataFrame

from splitfirst.exams.drawing import Random
from splitfirst.exams.pool.bigdata.tables import INVENTED, Table, happens, normal, skewed
from splitfirst.exams.tasks import subtask
from splitfirst.exams.topics import Topic


def _rooms(random: Random) -> DataFrame:
    count = 280
    area, age = skewed(random, 26, 0.3, count, 1), random.randint(0, 30, count)
    zone = random.randint(1, 5, count)
    rent = 24 + 1.1 * area - 0.45 * age + np.array([0, 13, -7, 5])[zone - 1]
    return pd.DataFrame(
        {"월세": normal(random, rent, 6, count), "면적": area, "연식": age, "권역": zone}
    )


ROOMS = Table(
    f"원룸의 월세{INVENTED}",
    {"월세": "만 원", "면적": "m²", "연식": "지은 뒤의 햇수", "권역": "권역의 번호(1, 2, 3, 4)"},
    _rooms,
)
_RENT = (
    "종속변수가 `월세`, 독립변수가 `면적`, `연식`, `권역`인 다중 선형 회귀 모형을 절편을 포함해 적합한다. "
    "`권역`은 범주형 변수이고 기준 범주는 1이다."
)


def _zone_as_number(df: DataFrame) -> Any:
    return smf.ols("월세 ~ 면적 + 연식 + 권역", df).fit()


@subtask("범주의 회귀 계수", Topic.CODED, Topic.COEFFICIENT, Topic.OLS)
def zone_coefficient(df: DataFrame, ZONE: str) -> Any:
    """이 모형에서 {{ZONE}}번 권역의 회귀 계수를 구하시오."""
    model = smf.ols("월세 ~ 면적 + 연식 + C(권역)", df).fit()
    answer = model.params["C(권역)[T." + ZONE + "]"]
    return answer


@zone_coefficient.mistake("code_as_number")
def _(df: DataFrame) -> Any:
    return _zone_as_number(df).params["권역"]


@zone_coefficient.mistake("feature_left_out")
def _(df: DataFrame, ZONE: str) -> Any:
    return smf.ols("월세 ~ C(권역)", df).fit().params[f"C(권역)[T.{ZONE}]"]


@subtask("범주가 든 모형의 결정계수", Topic.R_SQUARED, Topic.CODED, Topic.OLS)
def zone_r_squared(df: DataFrame) -> Any:
    """이 모형의 결정계수(R²)를 구하시오."""
    answer = smf.ols("월세 ~ 면적 + 연식 + C(권역)", df).fit().rsquared
    return answer


@zone_r_squared.mistake("code_as_number")
def _(df: DataFrame) -> Any:
    return _zone_as_number(df).rsquared


@zone_r_squared.mistake("adjusted_for_r2")
def _(df: DataFrame) -> Any:
    return smf.ols("월세 ~ 면적 + 연식 + C(권역)", df).fit().rsquared_adj


@subtask("범주가 든 모형의 예측", Topic.NEW_ROW, Topic.CODED, Topic.OLS, unit="만 원")
def zone_prediction(df: DataFrame, AREA: int, AGE: int, WHERE: int) -> Any:
    """`면적`이 {{AREA}}, `연식`이 {{AGE}}, `권역`이 {{WHERE}}인 원룸에 대해 이 모형이 예측하는 `월세`를 구하시오."""
    model = smf.ols("월세 ~ 면적 + 연식 + C(권역)", df).fit()
    new = pd.DataFrame({"면적": [AREA], "연식": [AGE], "권역": [WHERE]})
    answer = model.predict(new).iloc[0]
    return answer


@zone_prediction.mistake("code_as_number")
def _(df: DataFrame, AREA: int, AGE: int, WHERE: int) -> Any:
    return _zone_as_number(df).params @ [1, AREA, AGE, WHERE]


@zone_prediction.mistake(
    "feature_left_out",
    "권역의 계수를 더하지 않아 기준인 1번 권역의 월세가 되었습니다. `predict`에 새 행을 통째로 넣으세요.",
)
def _(df: DataFrame, AREA: int, AGE: int) -> Any:
    return zone_prediction.reference(df, AREA, AGE, 1)


def _visits(random: Random) -> DataFrame:
    count = 700
    minutes, pages = skewed(random, 6, 0.5, count, 1), 1 + random.poisson(4, count)
    route = random.randint(3, size=count)
    log_odds = 0.15 * minutes + 0.2 * pages + np.array([0, -0.7, 0.8])[route] - 2.8
    return pd.DataFrame(
        {
            "구매": happens(random, log_odds),
            "체류시간": minutes,
            "페이지수": pages,
            "경로": np.array(["검색", "광고", "추천"])[route],
        }
    )


VISITS = Table(
    f"쇼핑몰 방문과 구매{INVENTED}",
    {
        "구매": "구매했으면 1",
        "체류시간": "머문 시간(분)",
        "페이지수": "본 페이지의 수",
        "경로": "들어온 경로(검색, 광고, 추천)",
    },
    _visits,
)
_PURCHASE = (
    "종속변수가 `구매`, 독립변수가 `체류시간`, `페이지수`, `경로`인 로지스틱 회귀 모형을 "
    "절편을 포함하고 규제 없이 적합한다. `경로`는 범주형 변수이고 기준 범주는 `검색`이다."
)


@subtask("범주의 오즈비", Topic.LEVEL_ODDS, Topic.ODDS_RATIO)
def route_odds_ratio(df: DataFrame, ROUTE: str) -> Any:
    """이 모형에서 다른 변수가 같을 때, `{{ROUTE}}` 경로의 구매 오즈(odds)가 `검색` 경로의 몇 배인지 구하시오."""
    model = smf.logit("구매 ~ 체류시간 + 페이지수 + C(경로)", df).fit()
    answer = np.exp(model.params["C(경로)[T." + ROUTE + "]"])
    return answer


@route_odds_ratio.mistake("coefficient_for_odds_ratio")
def _(df: DataFrame, ROUTE: str) -> Any:
    return np.log(route_odds_ratio.reference(df, ROUTE))


@route_odds_ratio.mistake("ratio_inverted")
def _(df: DataFrame, ROUTE: str) -> Any:
    return 1 / route_odds_ratio.reference(df, ROUTE)


@subtask("줄어들 때의 오즈비", Topic.ODDS_RATIO)
def shorter_visit(df: DataFrame, STEP: int) -> Any:
    """이 모형에서 다른 변수는 그대로이고 `체류시간`만 {{STEP}}분 줄 때, 구매 오즈가 몇 배가 되는지 구하시오."""
    model = smf.logit("구매 ~ 체류시간 + 페이지수 + C(경로)", df).fit()
    answer = np.exp(-STEP * model.params["체류시간"])
    return answer


@shorter_visit.mistake(
    "difference_reversed", "늘 때의 오즈비를 구했습니다. 줄어든 양은 음수로 계수에 곱합니다."
)
def _(df: DataFrame, STEP: int) -> Any:
    return shorter_visit.reference(df, -STEP)


@shorter_visit.mistake(
    "odds_ratio_for_one_unit",
    "1분 줄 때의 오즈비입니다. 줄어든 시간을 `np.exp` 안에서 계수에 곱하세요.",
)
def _(df: DataFrame) -> Any:
    return shorter_visit.reference(df, 1)


@subtask("범주가 든 모형의 확률", Topic.NEW_CHANCE)
def route_chance(df: DataFrame, MINUTES: int, PAGES: int, ROUTE: str) -> Any:
    """`{{ROUTE}}` 경로로 들어와 {{MINUTES}}분 동안 페이지 {{PAGES}}개를 본 방문자에 대해 이 모형이 예측하는 구매 확률을 구하시오."""
    model = smf.logit("구매 ~ 체류시간 + 페이지수 + C(경로)", df).fit()
    new = pd.DataFrame({"체류시간": [MINUTES], "페이지수": [PAGES], "경로": [ROUTE]})
    answer = model.predict(new).iloc[0]
    return answer


@route_chance.mistake("log_odds_for_probability")
def _(df: DataFrame, MINUTES: int, PAGES: int, ROUTE: str) -> Any:
    chance = route_chance.reference(df, MINUTES, PAGES, ROUTE)
    return np.log(chance / (1 - chance))


@route_chance.mistake(
    "feature_left_out",
    "경로의 계수를 더하지 않아 기준인 `검색` 경로의 확률이 되었습니다. 새 행에 경로도 적어 `predict`에 넣으세요.",
)
def _(df: DataFrame, MINUTES: int, PAGES: int) -> Any:
    return route_chance.reference(df, MINUTES, PAGES, "검색")


LINEAR = ROOMS.task(
    {zone_coefficient: 3, zone_r_squared: 3, zone_prediction: 2},
    _RENT,
    ZONE=["2", "3", "4"],
    AREA=[20, 24, 33],
    AGE=[3, 8, 15],
    WHERE=[2, 3, 4],
)
LOGISTIC = VISITS.task(
    {route_odds_ratio: 3, shorter_visit: 3, route_chance: 3},
    _PURCHASE,
    ROUTE=["광고", "추천"],
    STEP=[2, 3, 5],
    MINUTES=[4, 8, 12],
    PAGES=[3, 6, 7],
)
