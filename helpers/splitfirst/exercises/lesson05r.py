"""The exercises of unit 3's review."""

from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn import model_selection  # a stub shows the imports, and must not name the splitter
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.neighbors import KNeighborsRegressor
from sklearn.preprocessing import StandardScaler

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Exercise, Option, Values, choice, function, variables
from splitfirst.datasets.hotel_bookings import FEATURES, bookings, price_model
from splitfirst.exercises.fold_scores import fold_maes, shuffled


def busy_weeks(seed: int) -> Values:
    """Several bookings a day in no order, so that a cut by position falls inside a day."""
    table = bookings(4000, seed)
    first = 30 * (seed % 10)
    # No day holds a twentieth of the rows, or no cut between days might give the size asked for.
    rows = table[table["day"].between(first, first + 36)].groupby("day").head(9)
    return {
        "df": rows.drop(columns="agent").sample(frac=1, random_state=seed).reset_index(drop=True)
    }


@function(
    "마지막 채점에 쓸 예약",
    points=2,
    open=True,
    cases=3,
    givens=busy_weeks,
    returns=("train", "test"),
    hints=[
        "모델을 쓰는 날, 예측할 손님의 도착일은 배운 예약들의 도착일과 어떤 관계일까요?",
        "행의 위치가 아니라 `day`의 값 하나를 경계로 삼으면 같은 날이 갈리지 않습니다. 경계는 분위수로 찾을 수 있습니다.",
    ],
    why="테스트 데이터가 모두 훈련 데이터보다 나중이고, 같은 날 함께 온 일행이 양쪽으로 갈리지도 않았습니다.",
)
def hotel_final_rows(df: DataFrame) -> Any:
    """호텔의 요금 모델은 **표의 마지막 날보다 뒤에 도착할 손님**에게 쓰입니다. `df`의 `day`는 도착일을 날수로 적은 것이고 `booking`은 예약 번호입니다. 같은 날 도착한 예약에는 요금이 똑같은 일행이 많습니다.

    마지막 채점이 이 쓰임새를 닮도록 `df`를 나누어, 훈련 데이터와 테스트 데이터를 DataFrame으로 차례로 돌려주는 함수 `hotel_final_rows(df)`를 만드세요. 테스트 데이터는 전체의 15%에서 25% 사이이고, 버리는 행이나 열은 없습니다.
    """
    is_early = df["day"] <= df["day"].quantile(0.8)
    return df[is_early], df[~is_early]


@hotel_final_rows.requires(
    "두 표를 합쳐도 받은 표가 되지 않습니다. 모든 예약이 열을 그대로 가진 채 어느 한쪽에 꼭 한 번씩 들어가야 합니다."
)
def _(df: DataFrame, train: Any, test: Any) -> bool:
    together = pd.concat([train, test])[df.columns].sort_values("booking")
    return np.array_equal(together, df.sort_values("booking"))


@hotel_final_rows.requires(
    "둘째로 돌려준 표가 전체의 15%에서 25% 사이가 아닙니다. 두 표의 행 수와 돌려주는 순서를 확인해 보세요."
)
def _(df: DataFrame, test: Any) -> bool:
    return 0.15 <= len(test) / len(df) <= 0.25


@hotel_final_rows.requires("테스트 데이터에 훈련 데이터보다 나중이 아닌 예약이 있습니다.")
def _(train: Any, test: Any) -> bool:
    return train["day"].max() < test["day"].min()


@hotel_final_rows.also
def _(df: DataFrame) -> Any:
    ordered = df.sort_values("day").reset_index(drop=True)
    is_early = ordered["day"] < ordered["day"].iloc[int(0.82 * len(df))]
    return ordered[is_early], ordered[~is_early]


@hotel_final_rows.mistake(
    "future_in_train",
    "테스트 데이터의 예약보다 나중에 도착한 예약이 훈련 데이터에 있습니다. 실제로 쓸 때는 그런 예약을 배울 수 없습니다. 표가 어떤 순서인지, 어느 쪽 끝을 떼었는지 확인해 보세요.",
    when=lambda train, test: len(test) < len(train) and train["day"].max() > test["day"].min(),
)
def _(df: DataFrame) -> Any:
    return model_selection.train_test_split(df, test_size=0.2, random_state=0)


@hotel_final_rows.mistake(
    "group_on_both_sides",
    "경계에 걸린 하루의 예약이 양쪽으로 갈렸습니다. 그러면 일행의 요금을 보고 답을 맞힐 수 있습니다. 훈련 쪽의 마지막 날과 테스트 쪽의 첫날을 출력해 보세요.",
    when=lambda train, test: train["day"].max() == test["day"].min(),
)
def _(df: DataFrame) -> Any:
    return model_selection.train_test_split(df.sort_values("day"), test_size=0.2, shuffle=False)


KNOWN = {"lead_time", "reserved_room_type", "previous_cancellations", "stays_in_week_nights"}
LATER = {"assigned_room_type", "booking_changes", "days_in_waiting_list"}


@variables(
    "동료가 더하자는 열",
    hints=[
        "예약이 막 들어온 순간의 화면을 떠올려 보세요. 어느 칸이 아직 비어 있거나 나중에 바뀔까요?",
        "앞날을 가리키더라도 예약할 때 적는 값이 있고, 예약에 관한 값이라도 나중에야 정해지는 것이 있습니다.",
    ],
    why="배정된 객실, 변경 횟수, 대기한 날수는 예약 뒤에 생깁니다. 실제 표라면 남은 열도 나중의 변경으로 덮어쓰이지 않았는지 담당자에게 확인해야 합니다.",
)
def hotel_usable_columns() -> Any:
    """호텔은 **예약 신청이 들어오는 순간**에 요금을 예측합니다. 동료는 아래 열을 모두 특성으로 넣자고 합니다. 써도 되는 열의 이름을 빠짐없이 `usable`에 담으세요. 순서는 상관없습니다.

    | 열 | 뜻 |
    |:--|:--|
    | `lead_time` | 신청한 날부터 도착 예정일까지의 날수 |
    | `assigned_room_type` | 도착한 손님에게 내준 객실의 종류 |
    | `reserved_room_type` | 손님이 신청한 객실의 종류 |
    | `booking_changes` | 도착할 때까지 예약을 고친 횟수 |
    | `previous_cancellations` | 그 손님이 이 신청 전에 취소한 예약의 수 |
    | `days_in_waiting_list` | 예약이 확정되기까지 대기 명단에 있던 날수 |
    | `stays_in_week_nights` | 묵겠다고 신청한 평일 밤의 수 |
    """
    usable = {"lead_time", "reserved_room_type", "previous_cancellations", "stays_in_week_nights"}
    return usable


@hotel_usable_columns.also
def _() -> Any:
    return sorted(KNOWN)


@hotel_usable_columns.mistake("later_column_kept", when=lambda usable: LATER & set(usable))
def _() -> Any:
    return KNOWN | {"booking_changes"}


@hotel_usable_columns.mistake(
    "known_column_dropped", when=lambda usable: set() < set(usable) < KNOWN
)
def _() -> Any:
    return KNOWN - {"lead_time"}


def early_and_late(seed: int) -> Values:
    """The late bookings were made further ahead, so that every statistic of theirs differs."""
    rng = np.random.default_rng(seed)
    table = bookings(60, seed)[["lead_time", "adults", "children"]].astype(float)
    table.loc[40:, "lead_time"] += 60
    table.loc[[*rng.choice(40, 5, replace=False), 43, 51], "lead_time"] = np.nan
    return {"train": table[:40].copy(), "test": table[40:].copy()}


@function(
    "동료의 전처리",
    points=2,
    cases=2,
    givens=early_and_late,
    returns=("train_ready", "test_ready"),
    held_out="test",
    match=Match(atol=1e-5),
    hints=[
        "내일 예약이 한 건만 들어왔다고 생각하고 줄마다 따라가 보세요. 어느 줄을 실행할 수 없거나 결과가 달라지나요?",
        "두 표를 합친 `both`에서 해도 되는 일과 안 되는 일이 있습니다. 스케일러가 몇 번 배우는지도 세어 보세요.",
    ],
    why="인원을 더하는 일은 한 행 안의 계산이라 합친 표에서 해도 됩니다. 중앙값과 표준화의 기준은 훈련 데이터에서만 배웁니다.",
)
def hotel_prepare(train: DataFrame, test: DataFrame) -> Any:
    """동료의 함수 `hotel_prepare(train, test)`는 `lead_time`의 결측치를 중앙값으로 채우고, 인원을 `guests`로 합친 다음, 이 두 열을 차례대로 표준화해 돌려줍니다. 결측치는 연습을 위해 지운 것이고, 테스트 쪽의 `lead_time`은 일부러 늘려 두었습니다.

    하는 일은 그대로 두고, 이 결과로 잰 테스트 점수를 믿을 수 있도록 잘못된 곳을 **모두** 고치세요.
    """
    both = pd.concat([train, test])
    both["guests"] = both["adults"] + both["children"]
    both["lead_time"] = both["lead_time"].fillna(train["lead_time"].median())
    both = both[["lead_time", "guests"]]
    scaler = StandardScaler()
    train_ready = scaler.fit_transform(both.iloc[: len(train)])
    test_ready = scaler.transform(both.iloc[len(train) :])
    return train_ready, test_ready


@hotel_prepare.starter
@hotel_prepare.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    both = pd.concat([train, test])
    both["guests"] = both["adults"] + both["children"]
    both["lead_time"] = both["lead_time"].fillna(both["lead_time"].median())
    both = both[["lead_time", "guests"]]
    scaler = StandardScaler()
    train_ready = scaler.fit_transform(both.iloc[: len(train)])
    test_ready = scaler.fit_transform(both.iloc[len(train) :])
    return train_ready, test_ready


def two_columns(table: DataFrame, teacher: DataFrame) -> DataFrame:
    lead_time = table["lead_time"].fillna(teacher["lead_time"].median())
    return DataFrame({"lead_time": lead_time, "guests": table["adults"] + table["children"]})


def scaled_by_first(first: DataFrame, second: DataFrame) -> list[DataFrame]:
    return [(table - first.mean()) / first.std(ddof=0) for table in (first, second)]


@hotel_prepare.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return scaled_by_first(two_columns(train, train), two_columns(test, train))


@hotel_prepare.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame) -> Any:
    both = pd.concat([train, test])
    return scaled_by_first(two_columns(train, both), two_columns(test, both))


@hotel_prepare.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [StandardScaler().fit_transform(two_columns(table, train)) for table in (train, test)]


def are_folds(folds: Any, y: Series) -> bool:
    if not isinstance(folds, list | tuple) or len(folds) < 3:
        return False
    positions = set(range(len(y)))
    for train, valid in folds:
        if not (len(train) and len(valid) and {*train, *valid} <= positions):
            return False
        if not set(train).isdisjoint(valid):
            return False
    validated = [frozenset(valid) for _, valid in folds]
    return len(set(validated)) == len(folds) and len(frozenset.union(*validated)) >= len(y) / 3


def is_their_error(folds: Any, error: Any, model: Any, X: DataFrame, y: Series) -> bool:
    as_arrays = [(np.asarray(train), np.asarray(valid)) for train, valid in folds]
    return np.size(error) == 1 and np.allclose(error, fold_maes(model, X, y, as_arrays).mean())


def require_folds_and_error(exercise: Exercise) -> None:
    exercise.requires(
        "`folds`가 문제의 꼴이 아닙니다. (훈련 위치, 검증 위치)의 짝을 셋 이상 담은 리스트여야 하고, 한 짝의 두 쪽은 겹치지 않으며, 서로 다른 검증 폴드를 모으면 표의 3분의 1 이상이어야 합니다."
    )(are_folds)
    exercise.requires(
        "`error`가 지금의 `folds`로 잰 폴드별 MAE의 평균과 다릅니다. 그 폴드로 채점했는지, 지표와 부호가 맞는지 확인하고 반올림 없이 담으세요."
    )(is_their_error)


def with_error(folds: Any, model: Any, X: DataFrame, y: Series) -> tuple[list[Any], float]:
    folds = list(folds)
    return folds, fold_maes(model, X, y, folds).mean()


def dated_bookings(seed: int) -> Values:
    table = bookings(600, seed)
    return {"model": price_model(), "X": table[FEATURES], "y": table["price"]}


def sees_later_days(folds: Any, X: DataFrame) -> bool:
    day = X["day"].to_numpy()
    return any(day[train].max() > day[valid].min() for train, valid in folds)


@variables(
    "다음 달 손님에게는 얼마나 틀릴까",
    points=2,
    open=True,
    givens=dated_bookings,
    hints=[
        "동료의 폴드에서는 검증할 예약의 다음 날 요금을 모델이 알고 있습니다. 실제로도 그럴까요?",
        "훈련 행이 언제나 검증 행보다 위에 오는 분할기의 `split(X)`를 `list`로 감싸고, 그것을 `cv`에 넣으세요.",
    ],
    why="어느 폴드에서나 지난 예약만 배우고 그 뒤의 예약으로 채점했습니다. 동료의 숫자보다 나쁘지만 호텔이 실제로 겪을 오차에 가깝습니다.",
)
def hotel_coming_error(model: Any, X: DataFrame, y: Series) -> Any:
    """`X`와 `y`는 도착일 `day`의 순서로 놓인 호텔 예약과 그 요금입니다. `model`을 **아직 오지 않은 날의 손님**에게 쓸 때의 오차를 여러 번 나누어 어림하세요. 경계의 하루가 양쪽에 걸치는 것은 여기서는 괜찮습니다.

    나눈 방법은 (훈련 행의 위치, 검증 행의 위치)의 짝을 **셋 이상** 담은 리스트 `folds`로, 폴드별 MAE의 평균은 `error`로 남깁니다. 검증에 쓰이는 행은 모두 합쳐 표의 3분의 1 이상이어야 합니다.
    """
    folds = list(model_selection.TimeSeriesSplit(n_splits=5).split(X))
    scores = model_selection.cross_val_score(
        model, X, y, cv=folds, scoring="neg_mean_absolute_error"
    )
    error = -scores.mean()
    return folds, error


require_folds_and_error(hotel_coming_error)
hotel_coming_error.requires("검증하는 예약보다 나중에 도착한 예약을 배운 폴드가 있습니다.")(
    lambda folds, X: not sees_later_days(folds, X)
)


@hotel_coming_error.also
def _(model: Any, X: DataFrame, y: Series) -> Any:
    folds = [(list(range(n - 200, n)), list(range(n, n + 100))) for n in (300, 400, 500)]
    return with_error(folds, model, X, y)


@hotel_coming_error.mistake(
    "future_in_train",
    "검증하는 예약보다 나중에 도착한 예약이 훈련 쪽에 있습니다. 앞뒤의 요금을 다 보고 그 사이를 맞히는 일은 앞날을 맞히는 일보다 쉽습니다. 폴드마다 두 쪽의 `day`의 범위를 출력해 보세요.",
    when=lambda folds, X, y: are_folds(folds, y) and sees_later_days(folds, X),
)
def _(model: Any, X: DataFrame, y: Series) -> Any:
    return with_error(model_selection.KFold(5).split(X), model, X, y)


@hotel_coming_error.mistake("neg_mse_sign", when=lambda error: error < -10)
def _(model: Any, X: DataFrame, y: Series) -> Any:
    folds, error = with_error(model_selection.TimeSeriesSplit(3).split(X), model, X, y)
    return folds, -error


@choice(
    "지배인에게 할 말",
    options=[
        Option("어느 철에나 평균인 41유로쯤 틀린다고 보면 됩니다.", "unlike_folds_averaged"),
        Option(
            "튀는 두 기간은 이상치이니 빼고, 22유로쯤 틀린다고 보면 됩니다.", "easy_folds_reported"
        ),
        Option("겨울과 봄에는 30유로 안쪽이었지만, 요금이 크게 오르내린 때는 70유로쯤 틀렸습니다."),
        Option(
            "기간마다 너무 다르니, 행을 섞어 고르게 나온 25유로를 믿으면 됩니다.",
            "future_in_train",
            "고르게 나오는 점수가 더 믿을 만하다고 보았습니다. 그 점수는 앞뒤 날짜의 요금을 다 본 덕에 고른 것입니다. 호텔이 실제로 예측할 때 무엇을 아는지 생각해 보세요.",
        ),
    ],
    hints=[
        "오차가 큰 두 기간에 요금은 그 전과 견주어 어떻게 움직였나요?",
        "다음 가을에도 같은 일이 생길까요? 그렇다면 그 기간을 빼거나 평균에 묻어도 될까요?",
    ],
    why="폴드의 차이가 운이 아니라 계절에서 왔습니다. 이럴 때는 평균 ± 표준오차 하나보다, 어떤 때에 얼마나 틀렸는지를 말하는 것이 정직합니다.",
)
def hotel_read_periods() -> None:
    """호텔 요금 모델의 기간별 오차를 그린 그림을 보세요. `splitfirst.figures.lesson05r`의 `plot_errors_by_period()`와 `plot_prices()`로 다시 그릴 수 있습니다. 앞으로의 오차를 묻는 지배인에게 할 말로 가장 정직한 것은 무엇인가요?"""


def agents_bookings(seed: int) -> Values:
    """Only the smaller agents, so that none is a fold by itself."""
    table = bookings(1500, seed)
    table = table[table["agent"].map(table["agent"].value_counts()) < 45].reset_index(drop=True)
    return {
        "model": price_model(),
        "X": table[FEATURES],
        "y": table["price"],
        "agent": table["agent"],
    }


def shares_an_agent(folds: Any, agent: Series) -> bool:
    names = agent.to_numpy()
    return any(set(names[train]) & set(names[valid]) for train, valid in folds)


@variables(
    "처음 거래하는 여행사",
    points=2,
    open=True,
    givens=agents_bookings,
    hints=[
        "이 모델이 예측할 예약에 관해, 훈련 데이터에 들어 있을 수 없는 것은 무엇인가요?",
        "한 여행사의 예약을 한쪽에 몰아 주는 분할기가 있습니다. `split`에 `groups`를 주세요.",
    ],
    why="검증 폴드의 여행사는 모두 모델이 처음 보는 곳입니다. 여행사가 특성에 없어도, 같은 여행사가 보낸 일행은 날짜와 요금이 닮아서 샐 수 있습니다.",
)
def hotel_new_agent_error(model: Any, X: DataFrame, y: Series, agent: Series) -> Any:
    """호텔은 **거래한 적 없는 여행사**가 같은 기간에 손님을 보냈다면 요금이 얼마였을지도 `model`로 가늠하려 합니다. 그러니 날짜의 앞뒤를 따지지 않습니다. `agent`는 `X`의 행마다 그 예약을 보낸 여행사입니다.

    이 쓰임새의 오차를 어림하세요. 나눈 방법은 (훈련 행의 위치, 검증 행의 위치)의 짝을 **셋 이상** 담은 리스트 `folds`로, 폴드별 MAE의 평균은 `error`로 남깁니다. 검증에 쓰이는 행은 모두 합쳐 표의 3분의 1 이상이어야 합니다.
    """
    folds = list(model_selection.GroupKFold(n_splits=4).split(X, groups=agent))
    scores = model_selection.cross_val_score(
        model, X, y, cv=folds, scoring="neg_mean_absolute_error"
    )
    error = -scores.mean()
    return folds, error


require_folds_and_error(hotel_new_agent_error)
hotel_new_agent_error.requires("한 여행사의 예약이 양쪽에 들어간 폴드가 있습니다.")(
    lambda folds, agent: not shares_an_agent(folds, agent)
)


@hotel_new_agent_error.also
def _(model: Any, X: DataFrame, y: Series, agent: Series) -> Any:
    cv = model_selection.GroupShuffleSplit(6, test_size=0.3, random_state=0)
    return with_error(cv.split(X, groups=agent), model, X, y)


@hotel_new_agent_error.mistake(
    "group_on_both_sides",
    "같은 여행사의 예약이 훈련 쪽과 검증 쪽에 함께 있습니다. 그것은 이미 거래하는 여행사에서의 오차입니다. 폴드를 나눌 때 `agent`가 쓰였는지 확인해 보세요.",
    when=lambda folds, agent: are_folds(folds, agent) and shares_an_agent(folds, agent),
)
def _(model: Any, X: DataFrame, y: Series) -> Any:
    return with_error(shuffled(4).split(X), model, X, y)


@hotel_new_agent_error.mistake("groups_missing", raises="'groups' parameter should not be None")
def _(X: DataFrame) -> Any:
    return list(model_selection.GroupKFold(4).split(X))


@choice(
    "장부를 더 입력할까",
    options=[
        Option(
            "모델 가. 훈련 오차가 이미 0에 가까워 더 배울 것이 없다.",
            "scored_on_train",
            "훈련 오차를 보고 판단했습니다. 훈련 오차가 0에 가까운 것은 배운 행을 외웠다는 뜻일 뿐입니다. 처음 보는 행에서의 오차가 어떻게 움직이는지 보세요.",
        ),
        Option("모델 나. 훈련 오차와 검증 오차가 높은 곳에서 만나 평평하다."),
        Option("모델 다. 훈련 오차와 검증 오차가 서로 가깝다.", "falling_curve_read_as_flat"),
    ],
    hints=[
        "행을 더 모은다는 것은 그림의 오른쪽으로 더 간다는 뜻입니다.",
        "두 선의 간격만 보지 말고, 검증 오차가 오른쪽 끝에서도 내려가고 있는지 보세요.",
    ],
    why="모델 나는 직선이라 여름마다 솟는 요금을 행이 아무리 많아도 그리지 못합니다. 모델 다는 두 선이 가깝지만 함께 내려가는 중입니다.",
)
def hotel_read_curves() -> None:
    """호텔 요금 모델 셋의 오차를 훈련 행의 수에 따라 그린 그림을 보세요. `splitfirst.figures.lesson05r`의 `plot_three_curves()`로 다시 그릴 수 있습니다. 같은 기간의 예약을 더 입력해도 **나아질 가망이 가장 적은** 모델과 그 까닭은 무엇인가요?"""


def lost_prices(seed: int) -> Values:
    table = bookings(450, seed)
    sides = model_selection.train_test_split(
        table[["day"]], table["price"], test_size=90, random_state=seed
    )
    names = ["X_train", "y_train", "X_test", "y_test"]
    return {"ks": [1, 4, 12, 40]} | dict(zip(names, [sides[n] for n in (0, 2, 1, 3)]))


@function(
    "동료가 고른 k",
    points=3,
    open=True,
    cases=1,
    givens=lost_prices,
    returns=("k", "error"),
    hints=[
        "`y_test`는 몇 번 쓰였고, 그 가운데 몇 번이 무언가를 정하는 데 쓰였나요?",
        "k는 `X_train`과 `y_train` 안에서만, 배우지 않은 행으로 채점해 고릅니다. 테스트 데이터는 그 뒤에 한 번 씁니다.",
    ],
    why="k를 고르는 동안 테스트 데이터를 보지 않았으므로, 마지막의 오차에는 1등의 운이 섞이지 않았습니다.",
)
def hotel_choose_k(
    ks: list[int], X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series
) -> Any:
    """요금이 지워진 지난 예약을 도착일 하나로 복원하는 KNN입니다. 행은 이미 섞여 있고 날짜의 앞뒤는 따지지 않습니다. 동료의 함수 `hotel_choose_k(ks, X_train, y_train, X_test, y_test)`는 후보 `ks`에서 고른 이웃의 수와, 보고서에 적을 MAE를 차례로 돌려줍니다.

    처음 보는 예약을 잘 맞힐 k를 고르되, 보고하는 오차가 후해지지 않도록 고치세요. 방법은 자유입니다. 보고할 오차는 고른 k로 **훈련 데이터 전체**를 배운 모델의 테스트 MAE입니다.
    """
    search = model_selection.GridSearchCV(
        KNeighborsRegressor(), {"n_neighbors": ks}, scoring="neg_mean_absolute_error"
    )
    search.fit(X_train, y_train)
    return search.best_params_["n_neighbors"], mean_absolute_error(y_test, search.predict(X_test))


def neighbours_guess(k: int, X_train: DataFrame, y_train: Series, X: DataFrame) -> np.ndarray:
    return KNeighborsRegressor(k).fit(X_train, y_train).predict(X)


# Candidates so far apart that every sound way of choosing agrees, with the best at neither end.
NEAR, FAR = 4, 150
PROBE = [FAR, NEAR, FAR + 10]


def picks_the_better(run: Any) -> bool:
    return run(ks=PROBE)[0] == NEAR


def follows_the_test_rows(run: Any, X_train: DataFrame, y_train: Series, X_test: DataFrame) -> bool:
    suits_far = Series(neighbours_guess(FAR, X_train, y_train, X_test), index=X_test.index)
    return picks_the_better(run) and run(ks=PROBE, y_test=suits_far)[0] != NEAR


def rewards_memory(run: Any, X_train: DataFrame, y_train: Series) -> bool:
    """On noise with no two rows alike, only the training error prefers one neighbour."""
    rng = np.random.default_rng(0)
    distinct = X_train + rng.uniform(0, 0.5, X_train.shape)
    noise = y_train * 0 + rng.normal(100, 30, len(y_train))
    return run(ks=[1, 40], X_train=distinct, y_train=noise)[0] == 1


@hotel_choose_k.requires(
    "첫째로 돌려준 값이 후보 `ks` 가운데 하나가 아닙니다. 이웃의 수와 오차를 차례로 돌려주세요."
)
def _(k: Any, ks: list[int]) -> bool:
    return k in ks


@hotel_choose_k.requires(
    "돌려준 오차가, 고른 k로 훈련 데이터 전체를 배운 모델의 테스트 MAE와 다릅니다. 마지막 모델의 k와 학습에 쓴 행, 채점에 쓴 행을 확인해 보세요."
)
def _(
    k: Any, error: Any, X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series
) -> bool:
    predicted = neighbours_guess(int(k), X_train, y_train, X_test)
    return np.size(error) == 1 and np.allclose(error, mean_absolute_error(y_test, predicted))


hotel_choose_k.requires(
    "후보를 바꿔 불러 보니 뚜렷이 나쁜 쪽을 고르거나 후보에 없는 값을 돌려줍니다. 받은 `ks`를 모두 견주는지, 오차가 작은 쪽을 고르는지 확인해 보세요."
)(picks_the_better)


@hotel_choose_k.requires(
    "후보의 순서만 바꿔 불렀더니 고르는 k가 달라집니다. 목록의 정해진 자리에서 꺼내지 말고, 후보마다 오차를 재어 견주세요."
)
def _(run: Any) -> bool:
    return run(ks=sorted(PROBE))[0] == NEAR


@hotel_choose_k.requires("테스트 데이터의 타깃을 바꾸자 고르는 k가 달라졌습니다.")
def _(run: Any, X_train: DataFrame, y_train: Series, X_test: DataFrame) -> bool:
    return not follows_the_test_rows(run, X_train, y_train, X_test)


@hotel_choose_k.requires("배울 규칙이 없는 표에서도 훈련 행을 외우는 k를 고릅니다.")
def _(run: Any, X_train: DataFrame, y_train: Series) -> bool:
    return not rewards_memory(run, X_train, y_train)


@hotel_choose_k.starter
@hotel_choose_k.mistake("tuned_on_test", when=follows_the_test_rows)
def _(ks: list[int], X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    errors = []
    for k in ks:
        model = KNeighborsRegressor(n_neighbors=k).fit(X_train, y_train)
        errors.append(mean_absolute_error(y_test, model.predict(X_test)))
    return ks[np.argmin(errors)], min(errors)


@hotel_choose_k.also
def _(ks: list[int], X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    one_fold = [(np.arange(270), np.arange(270, len(X_train)))]
    k = min(ks, key=lambda k: fold_maes(KNeighborsRegressor(k), X_train, y_train, one_fold)[0])
    return k, np.abs(y_test - neighbours_guess(k, X_train, y_train, X_test)).mean()


@hotel_choose_k.mistake(
    "scored_on_train",
    "배운 행을 다시 채점한 오차로 k를 골랐습니다. 그 기준으로는 훈련 행을 외우는 작은 k가 뽑힙니다. 후보를 어느 행으로 채점했는지 확인해 보세요.",
    when=lambda run, X_train, y_train: (
        picks_the_better(run) and rewards_memory(run, X_train, y_train)
    ),
)
def _(ks: list[int], X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    k = min(
        ks, key=lambda k: np.abs(y_train - neighbours_guess(k, X_train, y_train, X_train)).sum()
    )
    return k, mean_absolute_error(y_test, neighbours_guess(k, X_train, y_train, X_test))


@cache
def misses_of_four_models() -> DataFrame:
    """Absolute errors on bookings that none of the models learned."""
    table = bookings(6000).sample(frac=1, random_state=0)
    months = pd.get_dummies(table["arrival_date"].str[:7], drop_first=True, dtype=float)
    models = {
        "current": (LinearRegression(), months),
        "A": (KNeighborsRegressor(10), table[["day"]]),
        "B": (LinearRegression(), months.join(table[["adults", "children"]])),
        "C": (LinearRegression(), table[FEATURES]),
    }
    price = table["price"]
    predicted = {
        name: model.fit(X.iloc[:2000], price.iloc[:2000]).predict(X.iloc[2000:])
        for name, (model, X) in models.items()
    }
    return DataFrame(predicted).sub(price.iloc[2000:].to_numpy(), axis=0).abs().round(2)


def gains_in_standard_errors(misses: DataFrame) -> Series:
    gains = misses.drop(columns="current").rsub(misses["current"], axis=0)
    return gains.mean() / gains.sem()


def unpaired_gains(misses: DataFrame) -> Series:
    rivals = misses.drop(columns="current")
    spread = np.hypot(rivals.sem(), misses["current"].sem())
    return (misses["current"].mean() - rivals.mean()) / spread


def rival_misses(seed: int) -> Values:
    """The first sample on which every sound test agrees, and the two unsound ones go wrong."""
    stream = np.random.RandomState(seed)
    while True:
        misses = misses_of_four_models().sample(200, random_state=stream).reset_index(drop=True)
        paired = gains_in_standard_errors(misses)
        if 0.2 < paired["A"] < 1 and paired["B"] > 2.9 and unpaired_gains(misses)["B"] < 1.9:
            return {"misses": misses}


@variables(
    "바꿀 만한 모델",
    points=2,
    givens=rival_misses,
    hints=[
        "네 모델은 같은 예약으로 채점받았습니다. 어느 모델에게나 어려운 예약의 몫을 지울 방법이 있을까요?",
        "예약마다 `current`의 오차에서 후보의 오차를 빼고, 그 평균이 흔들리는 폭을 재어 보세요.",
    ],
    why="예약마다의 차이를 보면 꾸준히 나은 후보는 하나입니다. 평균이 조금 작았던 다른 후보는 나쁘다는 것이 아니라, 이 200건으로는 가릴 수 없습니다.",
)
def hotel_real_gains(misses: DataFrame) -> Any:
    """`misses`는 무작위로 뽑은 예약 200건에서 네 모델이 낸 절대 오차(유로)입니다. 한 행이 예약 하나이고, `current`가 지금 쓰는 모델입니다. 동료는 평균이 작아진 후보는 모두 개선이라고 합니다.

    `current`보다 MAE가 작다고 **95%쯤의 확신으로** 말할 수 있는 후보의 열 이름을 모두 골라 집합이나 리스트 `improved`에 담으세요. 방법은 자유입니다.
    """
    improved = set()
    for name in ["A", "B", "C"]:
        gain = misses["current"] - misses[name]
        if gain.mean() > 2 * gain.std() / np.sqrt(len(gain)):
            improved.add(name)
    return improved


@hotel_real_gains.also
def _(misses: DataFrame) -> Any:
    draws = np.random.default_rng(0).integers(0, len(misses), (1000, len(misses)))
    means = {name: misses[name].to_numpy()[draws].mean(axis=1) for name in misses}
    return [name for name in "ABC" if np.quantile(means["current"] - means[name], 0.025) > 0]


@hotel_real_gains.mistake("means_alone_compared")
def _(misses: DataFrame) -> Any:
    return {name for name in "ABC" if misses[name].mean() < misses["current"].mean()}


@hotel_real_gains.mistake(
    "scores_not_paired",
    "낫다고 할 수 있는 후보를 놓쳤습니다. 모델마다 범위를 따로 구해 견주면, 어느 모델에게나 어려운 예약 때문에 차이가 묻힙니다. 네 열이 같은 예약의 오차라는 점을 썼는지 확인해 보세요.",
)
def _(misses: DataFrame) -> Any:
    return {name for name in "ABC" if unpaired_gains(misses)[name] > 2}


def last_scores(seed: int) -> Values:
    misses = misses_of_four_models()["B"].sample(300, random_state=seed + 100)
    return {"misses": misses.to_numpy()}


def reach_in_standard_errors(low: Any, high: Any, misses: np.ndarray) -> float:
    """Half the range's width."""
    return float(high - low) / 2 / Series(misses).sem()


@variables(
    "보고서의 마지막 줄",
    points=2,
    open=True,
    givens=last_scores,
    hints=[
        "묻는 것은 예약 하나의 오차가 아니라, 오차의 평균이 놓일 범위입니다.",
        "평균의 표준오차를 식으로 구해도 되고, 300건을 복원 추출해 평균을 여러 번 구해도 됩니다.",
    ],
    why="300건으로 잰 MAE는 이만큼 어긋날 수 있습니다. 이 범위는 같은 기간의 예약에만 통하고, 앞날의 예약에는 기간별 오차를 따로 말해야 합니다.",
)
def hotel_report_range(misses: np.ndarray) -> Any:
    """`misses`는 최종 모델이 무작위로 뽑은 새 예약 300건에서 낸 절대 오차(유로)입니다. 같은 기간의 **예약 전체에서 이 모델의 MAE**가 얼마일지, 95%쯤 믿을 수 있는 범위의 양 끝을 `low`와 `high`에 담으세요.

    방법은 자유입니다. 난수를 쓴다면 2,000번 이상 되풀이하세요.
    """
    margin = 2 * misses.std(ddof=1) / np.sqrt(len(misses))
    low, high = misses.mean() - margin, misses.mean() + margin
    return low, high


@hotel_report_range.requires(
    "범위의 가운데가 300건의 MAE에서 벗어나 있습니다. `low`와 `high`에 아래 끝과 위 끝을 숫자 하나씩 담았는지 확인해 보세요."
)
def _(low: Any, high: Any, misses: np.ndarray) -> bool:
    return low < high and abs(float(low + high) / 2 - misses.mean()) < 0.4 * Series(misses).sem()


@hotel_report_range.requires(
    "범위의 폭이 95%에 맞지 않습니다. 무엇이 흔들리는 폭을 재었는지, 양쪽에 몇 퍼센트씩 남겼는지 확인해 보세요."
)
def _(low: Any, high: Any, misses: np.ndarray) -> bool:
    # 90% reaches 1.64 and 99% 2.58. A bootstrap of 2,000 gives 1.96, give or take 0.04.
    return 1.78 < reach_in_standard_errors(low, high, misses) < 2.2


@hotel_report_range.also
def _(misses: np.ndarray) -> Any:
    means = np.random.default_rng(0).choice(misses, (2000, len(misses))).mean(axis=1)
    return np.quantile(means, [0.025, 0.975])


@hotel_report_range.mistake(
    "rows_spread_for_mean",
    when=lambda low, high, misses: 15 < reach_in_standard_errors(low, high, misses) < 40,
)
def _(misses: np.ndarray) -> Any:
    return np.quantile(misses, [0.025, 0.975])


@hotel_report_range.mistake(
    "other_interval_level",
    "범위가 95%에 맞는 것보다 좁습니다. 흔들림을 잴 때 쓴 행의 수와, 표준오차에 곱한 수나 양쪽에서 잘라 낸 몫을 확인해 보세요.",
    when=lambda low, high, misses: 1.2 < reach_in_standard_errors(low, high, misses) < 1.78,
)
def _(misses: np.ndarray) -> Any:
    return misses.mean() + np.array([-1.64, 1.64]) * Series(misses).sem()


@hotel_report_range.mistake(
    "other_interval_level",
    "범위가 95%에 맞는 것보다 넓습니다. 흔들림을 잴 때 쓴 행의 수와, 표준오차에 곱한 수나 양쪽에서 잘라 낸 몫을 확인해 보세요.",
    when=lambda low, high, misses: 2.2 < reach_in_standard_errors(low, high, misses) < 4,
)
def _(misses: np.ndarray) -> Any:
    return misses.mean() + np.array([-2.58, 2.58]) * Series(misses).sem()


@hotel_report_range.mistake(
    "one_standard_error_wide",
    when=lambda low, high, misses: 0.9 < reach_in_standard_errors(low, high, misses) < 1.1,
)
def _(misses: np.ndarray) -> Any:
    return misses.mean() - Series(misses).sem(), misses.mean() + Series(misses).sem()
