"""과제 3: 호텔 예약표를 숫자로 (06–08강)"""

from collections import Counter
from copy import deepcopy
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn import preprocessing
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import (
    MinMaxScaler,
    OneHotEncoder,
    OrdinalEncoder,
    RobustScaler,
    StandardScaler,
)

from splitfirst import load
from splitfirst.checking.compare import Match, difference
from splitfirst.checking.exercise import Option, Values, choice, function, variables, written
from splitfirst.exercises import wordings

MEALS = [
    "no_meal_package",
    "bed_and_breakfast",
    "breakfast_and_one_other_meal",
    "breakfast_lunch_and_dinner",
]
PAIR = ("train_filled", "test_filled")


def same_tables(want: Any, got: Any) -> bool:
    pairs = zip(want, got, strict=True)
    return not any(difference(a, b, Match(frame=True)) for a, b in pairs)


def meal_plans(seed: int) -> Values:
    rows = load("hotel_rates")[["meal", "lead_time"]].sample(frac=1, random_state=seed)
    bookings = rows.groupby("meal").head(3)  # 식사마다 세 건씩
    return {"bookings": bookings}


@function(
    "식사에 순서대로 번호 붙이기",
    points=8,
    lesson="06",
    givens=meal_plans,
    cases=4,
    match=Match(frame=True, dtype=True),
)
def hotel_meal_codes(bookings: DataFrame) -> Any:
    """`meal` 열의 값은 다음 넷 가운데 하나입니다.

    | 값 | 뜻 |
    |:--|:--|
    | `bed_and_breakfast` | 아침만 |
    | `breakfast_and_one_other_meal` | 아침과 다른 한 끼 |
    | `breakfast_lunch_and_dinner` | 세 끼 모두 |
    | `no_meal_package` | 식사 없음 |

    `meal`을 **하루에 주는 끼니의 수**로 바꾼 DataFrame을 돌려주는 함수 `hotel_meal_codes(bookings)`를 만드세요. 바꾼 열은 이름이 그대로이고 자료형이 수치형이어야 하며, 다른 열은 건드리지 않습니다.
    """
    meals_a_day = {
        "no_meal_package": 0,
        "bed_and_breakfast": 1,
        "breakfast_and_one_other_meal": 2,
        "breakfast_lunch_and_dinner": 3,
    }
    return bookings.assign(meal=bookings["meal"].map(meals_a_day))


def coded(bookings: DataFrame, order: Any = tuple(MEALS), start: int = 0) -> DataFrame:
    codes = {meal: code for code, meal in enumerate(order, start)}
    return bookings.assign(meal=bookings["meal"].map(codes))


@hotel_meal_codes.also
def _(bookings: DataFrame) -> Any:
    bookings[["meal"]] = OrdinalEncoder(categories=[MEALS]).fit_transform(bookings[["meal"]])
    return bookings


@hotel_meal_codes.mistake("ordinal_alphabetical")
def _(bookings: DataFrame) -> Any:
    return coded(bookings, sorted(MEALS))


@hotel_meal_codes.mistake("codes_from_one")
def _(bookings: DataFrame) -> Any:
    return coded(bookings, start=1)


@hotel_meal_codes.mistake("level_not_mapped", when=lambda result: result["meal"].isna().any())
def _(bookings: DataFrame) -> Any:
    return coded(bookings, MEALS[:3])


@hotel_meal_codes.mistake(
    "replace_stays_object",
    when=lambda result, bookings: (
        result["meal"].dtype == object and list(result["meal"]) == list(coded(bookings)["meal"])
    ),
)
def _(bookings: DataFrame) -> Any:
    return coded(bookings).astype({"meal": object})


def two_seasons(seed: int) -> Values:
    rows = load("hotel_rates").sample(90, random_state=seed)
    rows["month"] = rows["arrival_date"].str[5:7].astype(int)  # 도착한 달, 1부터 12까지
    rows = rows[["lead_time", "market_segment", "month"]]
    rows.loc[rows.index[70], "month"] = 8  # 테스트 데이터에는 8월의 예약이 꼭 들어갑니다
    train = rows.iloc[:70].query("month != 8")  # 8월의 예약은 아직 받아 본 적이 없습니다
    test = rows.iloc[70:].query("month != 1")
    return {"train": train, "test": test}


@function(
    "두 표의 열 맞추기",
    points=12,
    lesson="06",
    givens=two_seasons,
    cases=3,
    returns=("train_wide", "test_wide"),
    match=Match(frame=True),
)
def hotel_same_dummies(train: DataFrame, test: DataFrame) -> Any:
    """두 표의 열은 `lead_time`, `market_segment`, 도착한 달 `month`입니다. 12월이 1월의 열두 배는 아니므로 달도 명목형으로 봅니다.

    명목형 열을 원-핫 인코딩한 두 DataFrame을 훈련 데이터, 테스트 데이터의 순서로 돌려주는 함수 `hotel_same_dummies(train, test)`를 만드세요.

    - `lead_time`은 그대로 둡니다. 더미 열은 **훈련 데이터에 있는 범주마다** 하나씩이고, 이름은 `month_7`처럼 `열이름_범주`입니다.
    - 두 표는 열의 이름과 순서가 같아야 하고, 결측치가 없어야 합니다.
    """
    nominal = ["market_segment", "month"]
    train_wide = pd.get_dummies(train, columns=nominal, dtype=int)
    test_wide = pd.get_dummies(test, columns=nominal, dtype=int)
    return train_wide, test_wide.reindex(columns=train_wide.columns, fill_value=0)


def widened(table: DataFrame, **settings: Any) -> DataFrame:
    return pd.get_dummies(table, columns=["market_segment", "month"], dtype=int, **settings)


@hotel_same_dummies.requires(
    "두 표에 든 열은 같지만 순서가 다릅니다. 모델은 열을 자리로 기억하므로 순서까지 같아야 합니다. 두 표의 `columns`를 나란히 출력해 보세요."
)
def _(train_wide: Any, test_wide: Any) -> bool:
    return list(train_wide.columns) == list(test_wide.columns)


@hotel_same_dummies.requires(
    "한쪽 표에만 있는 범주가 예시와 다를 때는 결과가 맞지 않습니다. 그런 범주는 어느 달이든, 어느 예약 경로든 될 수 있습니다. 특정한 열이나 범주의 이름에 기대는 줄이 없는지 확인해 보세요."
)
def _(run: Any) -> bool:
    # In both nominal columns, each side has a level that the other lacks.
    rows = DataFrame(
        {
            "lead_time": [12, 85, 3, 140, 47, 20],
            "market_segment": ["groups", "direct", "groups", "corporate", "direct", "direct"],
            "month": [8, 1, 11, 1, 5, 8],
        },
        index=[31, 7, 52, 18, 44, 26],
    )
    train, test = rows.iloc[:3], rows.iloc[3:]
    train_wide, test_wide = run(train=train, test=test)
    want = hotel_same_dummies.reference(train, test)
    in_one_order = list(train_wide.columns) == list(test_wide.columns)
    return in_one_order and same_tables(want, (train_wide, test_wide))


@hotel_same_dummies.also
def _(train: DataFrame, test: DataFrame) -> Any:
    one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    encoder = ColumnTransformer(
        [("nominal", one_hot, ["month", "market_segment"])],
        remainder="passthrough",
        verbose_feature_names_out=False,
    ).set_output(transform="pandas")
    return encoder.fit_transform(train), encoder.transform(test)


@hotel_same_dummies.mistake(
    "fit_before_split",
    wordings.COLUMNS_FROM_BOTH_TABLES,
)
def _(train: DataFrame, test: DataFrame) -> Any:
    wide = widened(pd.concat([train, test]))
    return wide.loc[train.index], wide.loc[test.index]


@hotel_same_dummies.mistake(
    "code_as_number",
    "`month`가 숫자 열로 남았습니다. `get_dummies`는 따로 말하지 않으면 수치형 자료형의 열을 건너뜁니다. 어느 열을 인코딩할지 알려 주었는지 확인해 보세요.",
    when=lambda train_wide: "month" in train_wide.columns,
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return pd.get_dummies(train).align(pd.get_dummies(test), "left", axis=1, fill_value=0)


@hotel_same_dummies.mistake(
    "dummies_unaligned",
    when=lambda train_wide, test_wide: set(train_wide.columns) != set(test_wide.columns),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return widened(train), widened(test)


@hotel_same_dummies.mistake(
    "added_columns_blank", when=lambda test_wide: test_wide.isna().all().any()
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return widened(train), widened(test).reindex(columns=widened(train).columns)


@hotel_same_dummies.mistake(
    "first_level_dropped",
    when=lambda train, train_wide: (
        set(train_wide.columns) == set(widened(train, drop_first=True).columns)
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return widened(train, drop_first=True).align(widened(test), "left", axis=1, fill_value=0)


def stay_numbers(seed: int) -> Values:
    columns = ["lead_time", "is_repeated_guest", "stays_in_week_nights"]
    rows = load("hotel_rates")[columns].sample(160, random_state=seed)
    X_train, X_test = rows.iloc[:110], rows.iloc[110:]
    return {"X_train": X_train, "X_test": X_test}


# The stub shows the solution's imports, so the scaler to be chosen is not imported by name.
@variables(
    "이상치에 덜 흔들리는 스케일링",
    points=10,
    lesson="06",
    givens=stay_numbers,
    match=Match(frame=True),
)
def hotel_steady_scale(X_train: DataFrame, X_test: DataFrame) -> Any:
    """1년도 더 전에 예약하거나 몇 주씩 묵는 손님이 드물게 있습니다. 06강의 세 스케일러 가운데 **이런 값이 더 커져도 나머지 값의 변환 결과가 달라지지 않는 것**을 골라, 기본 설정으로 `lead_time`과 `stays_in_week_nights`를 누수 없이 스케일링하세요.

    0과 1뿐인 `is_repeated_guest`는 그대로 둡니다. 세 열이 모두 든 DataFrame을 `train_scaled`와 `test_scaled`에 담으세요.
    """
    numeric = ["lead_time", "stays_in_week_nights"]
    scaler = preprocessing.RobustScaler().fit(X_train[numeric])
    train_scaled, test_scaled = X_train.copy(), X_test.copy()
    train_scaled[numeric] = scaler.transform(X_train[numeric])
    test_scaled[numeric] = scaler.transform(X_test[numeric])
    return train_scaled, test_scaled


def rescaled(table: DataFrame, teacher: DataFrame, kind: Any = RobustScaler) -> DataFrame:
    columns, table = ["lead_time", "stays_in_week_nights"], table.copy()
    table[columns] = kind().fit(teacher[columns]).transform(table[columns])
    return table


@hotel_steady_scale.also
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    iqr = X_train.quantile(0.75) - X_train.quantile(0.25)
    return [
        ((X - X_train.median()) / iqr).assign(is_repeated_guest=X["is_repeated_guest"])
        for X in (X_train, X_test)
    ]


@hotel_steady_scale.mistake("fit_before_split")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [rescaled(X, pd.concat([X_train, X_test])) for X in (X_train, X_test)]


@hotel_steady_scale.mistake("refit_on_test")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [rescaled(X, X) for X in (X_train, X_test)]


@hotel_steady_scale.mistake(
    "other_scaler",
    "평균과 표준편차로 스케일을 맞추었습니다. 두 값은 이상치를 따라 커지므로 나머지 값의 변환 결과도 함께 달라집니다. 세 스케일러가 각각 무엇을 빼고 무엇으로 나누는지 견주어 보세요.",
)
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [rescaled(X, X_train, StandardScaler) for X in (X_train, X_test)]


@hotel_steady_scale.mistake(
    "other_scaler",
    "최솟값과 최댓값으로 스케일을 맞추었습니다. 이상치 하나가 최댓값이 되면 나머지 값은 모두 0 가까이로 몰립니다. 세 스케일러가 각각 무엇을 빼고 무엇으로 나누는지 견주어 보세요.",
)
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [rescaled(X, X_train, MinMaxScaler) for X in (X_train, X_test)]


def priced_and_unpriced(seed: int) -> Values:
    columns = ["lead_time", "adults", "avg_price_per_room"]
    rows = load("hotel_rates")[columns].sample(300, random_state=seed)
    rows["booking_id"] = rows.index + 50000  # 지어낸 예약 번호
    rows.loc[rows.index[[5, 40, 90, 210, 260]], "adults"] = [20, 4, 5, 30, 20]  # 지어낸 값
    train = rows.iloc[:200]
    test = rows.iloc[200:][["lead_time", "adults", "booking_id"]]
    return {"train": train, "test": test}


@variables("타깃과 이상치", points=10, lesson="07", givens=priced_and_unpriced)
def hotel_log_target(train: DataFrame, test: DataFrame) -> Any:
    """`train`은 요금을 아는 예약이고, `test`는 요금을 매겨 주어야 하는 예약입니다. 한 객실에 어른이 4명을 **넘는** 기록은 잘못 적힌 것인데 두 표에 모두 있습니다. 07강의 원칙에 따라, 지워도 되는 표에서만 그 행을 지우세요.

    그런 다음 타깃과 예약 번호 `booking_id`를 뺀 특성을 `X_train`과 `X_test`에, 요금에 1을 더해 자연로그를 취한 타깃을 `y_train`에 담으세요.
    """
    kept = train[train["adults"] <= 4]
    X_train = kept.drop(columns=["booking_id", "avg_price_per_room"])
    y_train = np.log1p(kept["avg_price_per_room"])
    X_test = test.drop(columns="booking_id")
    return X_train, X_test, y_train


def parts_of(train: DataFrame, test: DataFrame, scale: Any = np.log1p) -> Any:
    features = ["adults", "lead_time"]
    return train[features], test[features], scale(train["avg_price_per_room"])


@hotel_log_target.also
def _(train: DataFrame, test: DataFrame) -> Any:
    kept = train.drop(train.index[train["adults"] > 4]).reset_index(drop=True)
    return parts_of(kept, test, lambda price: np.log(1 + price))


@hotel_log_target.mistake("log_for_log1p")
def _(train: DataFrame, test: DataFrame) -> Any:
    return parts_of(train.query("adults <= 4"), test, np.log)


@hotel_log_target.mistake("target_not_logged")
def _(train: DataFrame, test: DataFrame) -> Any:
    return parts_of(train.query("adults <= 4"), test, Series)


@hotel_log_target.mistake(
    "bounds_included",
    "어른이 꼭 4명인 예약까지 지웠습니다. 넘는다는 말은 그 수를 포함하지 않습니다. 행을 고르는 부등호를 확인해 보세요.",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return parts_of(train.query("adults < 4"), test)


@hotel_log_target.mistake(
    "test_rows_dropped", when=lambda test, X_test: 0 < len(X_test) < len(test)
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return parts_of(train.query("adults <= 4"), test.query("adults <= 4"))


@hotel_log_target.mistake(
    "outliers_kept",
    "훈련 데이터에 잘못 적힌 행이 그대로 있습니다. 그런 몇 행이 모델이 배우는 기울기를 크게 바꿉니다. 걸러 낸 표에서 특성과 타깃을 모두 꺼냈는지 확인해 보세요.",
    when=lambda train, X_train, y_train: len(train) in (len(X_train), len(y_train)),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return parts_of(train, test)


@hotel_log_target.mistake(
    "id_in_x", when=lambda X_train, X_test: "booking_id" in {*X_train.columns, *X_test.columns}
)
def _(train: DataFrame, test: DataFrame) -> Any:
    X_train, _, y_train = parts_of(train.query("adults <= 4"), test)
    return X_train, test, y_train


def front_desk_forms(seed: int) -> Values:
    rows = load("hotel_rates")[["company", "children", "country"]].sample(600, random_state=seed)
    # 프런트의 예약표처럼 결측치를 만듭니다
    rows["company"] = rows["company"].where(rows["company"] != "not_applicable")
    rows["children"] = rows["children"].where(rows["children"] > 0)
    rows.loc[rows.index[::6], "country"] = np.nan
    train = rows.iloc[:250]
    while train["country"].value_counts().nlargest(2).nunique() == 1:  # 공동 1위를 없앱니다
        train = train.iloc[1:]
    test = rows.iloc[250:].query("country != 'prt'")  # 해외 손님만 받은 행사 기간이라고 합시다
    return {"train": train, "test": test}


@function(
    "결측치의 뜻 읽기",
    points=10,
    lesson="07b",
    givens=front_desk_forms,
    cases=2,
    returns=PAIR,
    held_out="test",
    match=Match(frame=True),
)
def hotel_fill_by_meaning(train: DataFrame, test: DataFrame) -> Any:
    """프런트 직원에게 세 열의 결측치가 무슨 뜻인지 물었습니다.

    > `company`는 회사가 예약했을 때만 적어요. `children`도 아이와 함께 올 때만 적고요. `country`는 누구나 적어야 하는데 바쁘면 빠뜨려요.

    결측치를 뜻에 맞게 누수 없이 채우는 함수 `hotel_fill_by_meaning(train, test)`를 만드세요. **없어서** 빈 칸은 범주형이면 문자열 `"None"`으로, 수치형이면 없음에 맞는 수로 채우고, **몰라서** 빈 칸은 최빈값으로 채웁니다. 두 DataFrame을 훈련 데이터, 테스트 데이터의 순서로 돌려줍니다.
    """
    values = {"company": "None", "children": 0, "country": train["country"].mode()[0]}
    return train.fillna(values), test.fillna(values)


def by_meaning(table: DataFrame, teacher: DataFrame, **changes: Any) -> DataFrame:
    country = teacher["country"].value_counts().idxmax()
    return table.fillna({"company": "None", "children": 0, "country": country} | changes)


def countries_filled_in(run: Any) -> list[Any]:
    """What each side's blank becomes where the mode is jpn in train, nzl in test, kor in both."""
    train = ["can", "kor", "jpn", "jpn", "jpn", "jpn", "kor", None, "kor", "usa"]
    test = ["can", "kor", "nzl", "nzl", "nzl", "nzl", "kor", None, "kor", "usa"]
    rows = DataFrame(
        {
            "company": ["lindauer_llc", np.nan] * 10,
            "children": [np.nan, 2] * 10,
            "country": Series(train + test).fillna(np.nan),
        }
    ).set_axis(range(100, 120))
    filled = run(train=rows.iloc[:10], test=rows.iloc[10:])
    return [
        country
        for before, after in zip((train, test), filled, strict=True)
        for country in Counter(after["country"]) - Counter(before)
    ]


@hotel_fill_by_meaning.requires(
    "가장 흔한 나라가 예시와 다른 표에서는 `country`가 맞게 채워지지 않습니다. 채울 값은 함수가 받은 표에 따라 달라져야 합니다. 그 값을 어디에서 어떻게 구했는지 확인해 보세요."
)
def _(run: Any) -> bool:
    return countries_filled_in(run) == ["jpn", "jpn"]


@hotel_fill_by_meaning.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return [by_meaning(side, train).astype({"children": int}) for side in (train, test)]


@hotel_fill_by_meaning.mistake(
    "fit_before_split", when=lambda run: "kor" in countries_filled_in(run)
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [by_meaning(side, pd.concat([train, test])) for side in (train, test)]


@hotel_fill_by_meaning.mistake(
    "refit_on_test", when=lambda run: countries_filled_in(run)[1] == "nzl"
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return by_meaning(train, train), by_meaning(test, test)


@hotel_fill_by_meaning.mistake(
    "value_typed_in",
    "어떤 표를 받아도 `country`의 결측치를 같은 나라로 채웁니다. 가장 흔한 나라는 표마다 다르므로 받은 표에서 구해야 합니다. 나라의 이름을 직접 적었거나 함수 밖의 변수를 쓰지 않았는지 확인해 보세요.",
    when=lambda run: not {"prt", "gbr", "esp", "irl"}.isdisjoint(countries_filled_in(run)),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [by_meaning(side, train, country="prt") for side in (train, test)]


@hotel_fill_by_meaning.mistake(
    "unknown_as_absent", when=lambda train_filled: (train_filled["country"] == "None").any()
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [by_meaning(side, train, country="None") for side in (train, test)]


@hotel_fill_by_meaning.mistake(
    "text_in_numbers", when=lambda train_filled: (train_filled["children"] == "None").any()
)
def _(train: DataFrame, test: DataFrame) -> Any:
    sides = (side.astype({"children": object}) for side in (train, test))
    return [by_meaning(side, train, children="None") for side in sides]


@hotel_fill_by_meaning.mistake(
    "absent_as_unknown",
    "없어서 빈 칸을 다른 예약의 값으로 채웠습니다. 그러면 개인 손님에게 회사가 생기거나 어른끼리 온 손님에게 아이가 생깁니다. 열마다 직원의 말을 다시 읽어 보세요.",
    when=lambda train, train_filled: (
        (train_filled["children"] > 0).all()
        or train_filled["company"].isin(train["company"].dropna()).all()
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [side.fillna(train.mode().iloc[0]) for side in (train, test)]


@hotel_fill_by_meaning.mistake(
    "mode_series",
    "다른 열은 채워졌지만 `country`에 결측치가 남았습니다. `mode()`는 값 하나가 아니라 Series를 돌려주어서, 그대로 넣으면 인덱스가 맞는 행만 채워집니다. `country`에 채우려던 값을 출력해 보세요.",
    when=lambda train_filled: list(train_filled.columns[train_filled.isna().any()]) == ["country"],
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [by_meaning(side, train, country=train["country"].mode()) for side in (train, test)]


def lead_times_with_gaps(seed: int) -> Values:
    rows = load("hotel_rates")[["market_segment", "lead_time"]].sample(170, random_state=seed)
    rows["lead_time"] = rows["lead_time"].where(np.arange(170) % 3 > 0)  # 셋에 하나를 비웁니다
    rows.loc[rows.index[144], "market_segment"] = "groups"  # 결측치인 단체 예약이 꼭 들어갑니다
    train = rows.iloc[:90].query("market_segment != 'groups'")  # 단체 예약은 처음 받습니다
    test = rows.iloc[90:]
    return {"train": train, "test": test}


@function(
    "예약 경로마다 다른 중앙값",
    points=12,
    lesson="07b",
    givens=lead_times_with_gaps,
    cases=2,
    returns=PAIR,
    held_out="test",
    match=Match(frame=True, index=True),
)
def hotel_fill_lead_time(train: DataFrame, test: DataFrame) -> Any:
    """여행사를 거친 손님은 몇 달 전에, 출장 손님은 며칠 전에 예약합니다. `lead_time`의 결측치를 **같은 `market_segment`의 중앙값**으로 누수 없이 채우는 함수 `hotel_fill_lead_time(train, test)`를 만드세요.

    처음 보는 경로나 값이 모두 결측치인 경로처럼 그 중앙값을 구할 수 없을 때는, 경로를 가리지 않고 구한 중앙값(결측치를 채우기 전의 값으로 계산합니다)을 역시 누수 없이 씁니다. 행, 열, 인덱스가 그대로인 두 DataFrame을 훈련 데이터, 테스트 데이터의 순서로 돌려줍니다.
    """
    medians = train.groupby("market_segment")["lead_time"].median()
    overall = train["lead_time"].median()
    results = []
    for side in [train, test]:
        guess = side["market_segment"].map(medians).fillna(overall)
        results.append(side.assign(lead_time=side["lead_time"].fillna(guess)))
    return results


def by_segment(table: DataFrame, teacher: DataFrame, overall: float | None = None) -> DataFrame:
    medians = teacher.groupby("market_segment")["lead_time"].median().rename("guess")
    guess = table.join(medians, on="market_segment")["guess"]
    overall = teacher["lead_time"].median() if overall is None else overall
    return table.assign(lead_time=table["lead_time"].fillna(guess).fillna(overall))


def fills_like(run: Any, in_test: float, in_train: float) -> bool:
    """Whether these are the fallbacks for corporate (all blank in train) and direct (unseen).

    The median of train is 40 as written, and 120 once the other segments are filled.
    """
    online, groups = "online_travel_agent", "groups"
    train = [(online, days) for days in (5, 10, 26, 40, np.nan)] + [("corporate", np.nan)]
    train += [(groups, days) for days in (120, 200, 310, np.nan, np.nan, np.nan)]
    test = [(segment, np.nan) for segment in (online, "direct", "corporate", groups)]
    test += [("direct", 2), ("corporate", 7), (online, 1), (groups, 15)]
    rows = DataFrame(train + test, range(100, 120), ["market_segment", "lead_time"])
    sides = rows.iloc[: len(train)], rows.iloc[len(train) :]
    want = by_segment(sides[0], sides[0], in_train), by_segment(sides[1], sides[0], in_test)
    return same_tables(want, run(train=sides[0], test=sides[1]))


@hotel_fill_lead_time.requires(
    "중앙값을 구할 수 없는 경로가 예시와 다른 표에서는 결과가 맞지 않습니다. 어느 경로든 처음 보는 경로일 수 있고, 값이 모두 결측치인 경로도 있을 수 있습니다. 그런 경로의 결측치에 무엇이 들어가는지 두 표에서 모두 확인해 보세요."
)
def _(run: Any) -> bool:
    return fills_like(run, in_test=40, in_train=40)


@hotel_fill_lead_time.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return by_segment(train, train), by_segment(test, train)


@hotel_fill_lead_time.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return by_segment(train, train), by_segment(test, test)


@hotel_fill_lead_time.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [by_segment(side, pd.concat([train, test])) for side in (train, test)]


@hotel_fill_lead_time.mistake("group_ignored")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [side.fillna({"lead_time": train["lead_time"].median()}) for side in (train, test)]


@hotel_fill_lead_time.mistake("group_median_unaligned")
def _(train: DataFrame, test: DataFrame) -> Any:
    return train, test


@hotel_fill_lead_time.mistake("no_fallback")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [by_segment(side, train, np.nan) for side in (train, test)]


@hotel_fill_lead_time.mistake(
    "fallback_after_fill",
    when=lambda run: any(fills_like(run, 120, first) for first in (120, np.nan)),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    overall = by_segment(train, train, np.nan)["lead_time"].median()
    return [by_segment(side, train, overall) for side in (train, test)]


@hotel_fill_lead_time.mistake(
    "test_rows_dropped", when=lambda test, test_filled: len(test_filled) < len(test)
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return by_segment(train, train), by_segment(test, train, np.nan).dropna()


def winter_and_summer(seed: int) -> Values:
    rows = load("hotel_rates").sample(400, random_state=seed).sort_values("arrival_date")
    X_train = rows.loc[rows["arrival_date"].between("2016-11", "2017-04"), ["lead_time", "adults"]]
    X_test = rows.loc[rows["arrival_date"] >= "2017-06", ["lead_time", "adults"]]
    return {"X_train": X_train, "X_test": X_test}


@variables(
    "기억하지 않는 변환기 고치기",
    points=10,
    lesson="08",
    givens=winter_and_summer,
    match=Match(frame=True),
)
def hotel_repair_flagger(X_train: DataFrame) -> Any:
    """아래의 `EarlyFlagger`는 `lead_time`이 **`fit`에 받은 표**의 제3사분위수보다 크면 1, 아니면 0인 `early` 열을 더하려고 만든 변환기입니다. 그런데 예약을 한 건만 넣으면 아무리 일찍 한 예약이어도 0이 나오고, `transform`에 넣은 원래 표에도 열이 생깁니다.

    두 문제를 모두 고치고, `X_train`으로 학습시킨 변환기를 `flagger`에 담으세요. 다른 표로 다시 `fit`하면 새로 배워야 합니다. 배운 값의 이름은 scikit-learn의 관례대로 밑줄로 끝내기를 권합니다. 고친 변환기는 여름의 예약인 `X_test`로 시험해 볼 수 있습니다.
    """

    class EarlyFlagger(TransformerMixin, BaseEstimator):
        def fit(self, X, y=None):  # type: ignore[no-untyped-def]
            self.limit_ = X["lead_time"].quantile(0.75)
            return self

        def transform(self, X):  # type: ignore[no-untyped-def]
            return X.assign(early=(X["lead_time"] > self.limit_).astype(int))

    flagger = EarlyFlagger().fit(X_train)
    return flagger


@hotel_repair_flagger.view
def _(flagger: Any, X_train: DataFrame, X_test: DataFrame) -> Values:
    handed = X_test.copy()
    seen = {"flagger가 변환한 표": flagger.transform(handed).copy(), "넣은 표": handed}
    seen["다시 학습해 변환한 표"] = flagger.fit(X_test).transform(X_train).copy()
    # Three rows lie on the third quartile, however it is interpolated.
    tied = DataFrame({"lead_time": [0, 3, 7, 12, 18, 24, 29, 30, 30, 30, 31, 90], "adults": 2})
    seen["기준과 같은 값이 든 표"] = flagger.fit(tied.copy()).transform(tied)
    return seen


class Flagger:
    """Stands for a student's class: where its limit comes from, and whether it copies."""

    def __init__(self, limit: float | None = None, in_place: bool = False) -> None:
        self.fixed, self.in_place = limit, in_place

    def fit(self, X: DataFrame) -> "Flagger":
        self.limit_ = np.percentile(X["lead_time"], 75) if self.fixed is None else self.fixed
        return self

    def transform(self, X: DataFrame) -> DataFrame:
        X = X if self.in_place else X.copy()
        X["early"] = X["lead_time"] > self.limit_
        return X


class InclusiveFlagger(Flagger):
    def transform(self, X: DataFrame) -> DataFrame:
        return X.assign(early=X["lead_time"] >= self.limit_)


def has_own_limit(flagged: DataFrame, X: DataFrame) -> bool:
    return np.array_equal(flagged["early"], Flagger().fit(X).transform(X)["early"])


@hotel_repair_flagger.starter
@hotel_repair_flagger.mistake(
    "refit_on_test",
    wordings.TRANSFORM_LEARNS,
    when=lambda seen, X_train, X_test: (
        has_own_limit(seen["flagger가 변환한 표"], X_test)
        and has_own_limit(seen["다시 학습해 변환한 표"], X_train)
    ),
)
def _(X_train: DataFrame) -> Any:
    class EarlyFlagger(TransformerMixin, BaseEstimator):
        def fit(self, X, y=None):  # type: ignore[no-untyped-def]
            self.n_rows_ = len(X)
            return self

        def transform(self, X):  # type: ignore[no-untyped-def]
            limit = X["lead_time"].quantile(0.75)
            X["early"] = (X["lead_time"] > limit).astype(int)
            return X

    flagger = EarlyFlagger().fit(X_train)
    return flagger


@hotel_repair_flagger.also
def _(X_train: DataFrame) -> Any:
    return Flagger().fit(X_train)


@hotel_repair_flagger.mistake(
    "input_changed",
    "기준은 고쳤지만 `transform`이 여전히 받은 표를 직접 바꿉니다. 변환기를 한 번 거칠 때마다 부른 쪽의 원본이 달라집니다. 새 열을 어느 표에 쓰고 있는지 확인해 보세요.",
)
def _(X_train: DataFrame) -> Any:
    return Flagger(in_place=True).fit(X_train)


@hotel_repair_flagger.mistake("fit_ignores_rows")
def _(X_train: DataFrame) -> Any:
    return Flagger(X_train["lead_time"].quantile(0.75)).fit(X_train)


@hotel_repair_flagger.mistake("bounds_included")
def _(X_train: DataFrame) -> Any:
    return InclusiveFlagger().fit(X_train)


@hotel_repair_flagger.mistake(
    "learned_from_test",
    "`flagger`가 기억한 기준이 `X_test`의 것입니다. 시험해 보는 표에서 배우면 누수입니다. 마지막으로 `fit`에 넣은 표를 확인해 보세요.",
)
def _(X_test: DataFrame) -> Any:
    return Flagger().fit(X_test)


def raw_bookings(seed: int) -> Values:
    columns = ["lead_time", "stays_in_week_nights", "meal", "market_segment"]
    rows = load("hotel_rates")[columns].sample(240, random_state=seed)
    rows["lead_time"] = rows["lead_time"].where(np.arange(240) % 8 > 0)  # 여덟에 하나를 비웁니다
    rows["booking_id"] = rows.index + 50000  # 지어낸 예약 번호
    X_train = rows.iloc[:180].query("market_segment != 'corporate'")
    X_test = rows.iloc[180:]
    return {"X_train": X_train, "X_test": X_test}


@variables("예약표를 그대로 받는 전처리", points=12, lesson="08", givens=raw_bookings)
def hotel_preprocessor(X_train: DataFrame, X_test: DataFrame) -> Any:
    """예약표를 그대로 받아 다음을 한 번에 하는 변환기를 만들고, 누수 없이 학습시켜 `preprocessor`에 담으세요. 테스트 데이터를 변환한 결과는 `test_ready`에 담습니다. 결과의 열 순서는 자유입니다.

    | 열 | 할 일 |
    |:--|:--|
    | `lead_time`, `stays_in_week_nights` | 어느 열이든 결측치가 오면 그 열의 중앙값으로 채운 뒤, `StandardScaler`와 같은 방식으로 표준화합니다. |
    | `meal` | 문제 1과 같은 번호로 바꿉니다. 스케일링하지 않습니다. |
    | `market_segment` | 범주를 하나도 빼지 않고 원-핫 인코딩합니다. 처음 보는 범주는 모두 0이고, 스케일링하지 않습니다. |
    | `booking_id` | 버립니다. |
    """
    number_steps = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    meals = [
        "no_meal_package",
        "bed_and_breakfast",
        "breakfast_and_one_other_meal",
        "breakfast_lunch_and_dinner",
    ]
    one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    preprocessor = ColumnTransformer(
        [
            ("number", number_steps, ["lead_time", "stays_in_week_nights"]),
            ("meal", OrdinalEncoder(categories=[meals]), ["meal"]),
            ("segment", one_hot, ["market_segment"]),
        ]
    )
    test_ready = preprocessor.fit(X_train).transform(X_test)
    return preprocessor, test_ready


def in_any_column_order(table: Any) -> np.ndarray:
    """Sorted by a weighted sum of each column, which rounding errors cannot reorder."""
    values = np.asarray(table.toarray() if hasattr(table, "toarray") else table, dtype=float)
    weights = np.random.default_rng(0).uniform(1, 2, len(values))
    return values[:, np.argsort(weights @ values)]


@hotel_preprocessor.view
def _(preprocessor: Any, test_ready: Any, X_train: DataFrame) -> Values:
    return {
        "preprocessor가 변환한 훈련 데이터": in_any_column_order(preprocessor.transform(X_train)),
        "test_ready": in_any_column_order(test_ready),
    }


def assembled(
    teacher: DataFrame,
    X_test: DataFrame,
    strategy: str = "median",
    meals: Any = tuple(MEALS),
    unknown: str = "ignore",
    remainder: str = "drop",
) -> Any:
    numbers = make_pipeline(SimpleImputer(strategy=strategy), StandardScaler())
    steps = [
        ("segment", OneHotEncoder(handle_unknown=unknown), ["market_segment"]),
        ("number", numbers, ["stays_in_week_nights", "lead_time"]),
        ("meal", OrdinalEncoder(categories=[list(meals)]), ["meal"]),
    ]
    fitted = ColumnTransformer(steps, remainder=remainder, sparse_threshold=1).fit(teacher)
    return fitted, fitted.transform(X_test)


@hotel_preprocessor.requires(
    "`stays_in_week_nights`가 결측치인 예약을 넣으면 결과가 맞지 않습니다. 지금의 표에는 없어도 새 예약에는 어느 열에든 결측치가 올 수 있습니다. 두 수치형 열이 각자의 중앙값으로 채워지는지 확인해 보세요."
)
def _(preprocessor: Any, X_train: DataFrame, X_test: DataFrame) -> bool:
    nights = X_test["stays_in_week_nights"].where(np.arange(len(X_test)) % 5 > 0)
    gappy = X_test.assign(stays_in_week_nights=nights)
    want = in_any_column_order(assembled(X_train, gappy)[1])
    got = in_any_column_order(deepcopy(preprocessor).transform(gappy))
    return not difference(want, got, Match())


@hotel_preprocessor.also
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return assembled(X_train, X_test)


@hotel_preprocessor.mistake("refit_on_test")
def _(X_test: DataFrame) -> Any:
    return assembled(X_test, X_test)


@hotel_preprocessor.mistake("fit_before_split")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return assembled(pd.concat([X_train, X_test]), X_test)


@hotel_preprocessor.mistake("ordinal_alphabetical")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return assembled(X_train, X_test, meals=sorted(set(X_train["meal"])))


@hotel_preprocessor.mistake("mean_for_median")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return assembled(X_train, X_test, "mean")


@hotel_preprocessor.mistake(
    "id_in_x",
    "결과에 예약 번호가 그대로 들어 있습니다. 번호는 어느 예약인지만 가리킬 뿐 요금의 단서가 아닙니다. 어디에도 적지 않은 열을 어떻게 하도록 했는지 확인해 보세요.",
    when=lambda seen, X_test: any(
        np.array_equal(column, X_test["booking_id"]) for column in seen["test_ready"].T
    ),
)
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return assembled(X_train, X_test, remainder="passthrough")


@hotel_preprocessor.mistake("unseen_category", raises="Found unknown categor")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return assembled(X_train, X_test, unknown="error")


@choice(
    "범위 밖의 예약",
    points=4,
    lesson="06",
    options=[
        Option("1. 결과는 언제나 0과 1 사이다.", "minmax_seems_bounded"),
        Option(
            "1.25. 훈련 데이터의 최댓값으로 나눈다.",
            "minimum_not_subtracted",
            "최댓값으로 나누기만 한다고 보았습니다. 그러면 훈련 데이터의 최솟값이 0이 되지 않습니다. 이 스케일러가 무엇을 빼고 무엇으로 나누는지 식을 적어 보세요.",
        ),
        Option("1.3. 훈련 데이터의 스케일을 그대로 늘여 쓴다."),
        Option("0. 한 건뿐이니 그 값이 곧 최솟값이다.", "transform_seems_to_learn"),
    ],
)
def hotel_beyond_range() -> None:
    """`lead_time`이 40일부터 240일까지인 훈련 데이터로 기본 설정의 `MinMaxScaler`를 학습시켰습니다. 300일 전에 들어온 예약 한 건을 `transform`하면 어떤 값이 나올까요?"""


@written(
    "모든 열에 같은 처리를 하면",
    lesson="07b",
    rubric={
        "company의 결측치는 없다는 뜻이어서, 최빈값이 아니라 별도의 범주로 채워야 한다고 설명했다": 4,
        "알파벳순 번호가 없는 순서를 만들거나 있는 순서를 흩뜨림을 짚고, 열의 뜻에 맞는 인코딩을 제안했다": 4,
        "두 표에 따로 학습하면 같은 값이 다른 숫자가 되므로, 훈련 데이터에서만 배워야 한다고 설명했다": 4,
    },
)
def hotel_shortcut_review() -> str:
    """동료가 `company`, `meal`, `market_segment`를 이렇게 처리하자고 합니다. `company`는 회사가 예약했을 때만 적는 열이어서 열에 아홉은 비어 있습니다.

    > 열마다 따질 것 없이 결측치는 모두 최빈값으로 채우고, 글자는 모두 `LabelEncoder`로 바꿔서 선형 회귀에 넣읍시다. 훈련 데이터와 테스트 데이터에 각각 `fit_transform`을 하면 새 범주가 나와도 오류가 없어요.

    이 방법의 문제를 **채우기**, **번호 붙이기**, **두 표에 적용하기**에서 하나씩 찾아, 무슨 일이 생기는지와 어떻게 고칠지를 두 문장쯤씩 쓰세요.
    """
    return "company의 결측치는 회사가 없다는 뜻인데 최빈값으로 채우면 개인 손님이 모두 한 회사의 손님이 됩니다. 없음을 뜻하는 범주를 따로 만들어 채워야 합니다. LabelEncoder는 알파벳순으로 번호를 붙이므로 market_segment와 company에는 없는 순서가 생기고, meal에서는 끼니의 순서가 흐트러집니다. 명목형 열은 원-핫 인코딩하고 meal에는 순서를 직접 적은 번호를 붙입니다. 두 표에 따로 fit하면 들어 있는 범주가 다를 때 같은 범주가 서로 다른 번호를 받아, 오류 없이 예측이 틀립니다. 인코더는 훈련 데이터로만 학습시키고, 처음 보는 범주는 모두 0이 되도록 정해 둡니다."
