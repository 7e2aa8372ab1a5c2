"""The exercises of review 03r: one table of bookings, and another split for each question."""

from typing import Any
from zlib import crc32

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets.resort_bookings import resort_bookings
from splitfirst.exercises.samples import sample_rows

NOT_A_PARTITION = "모든 예약이 두 표 가운데 꼭 한 곳에 들어가야 합니다. 열은 그대로 두고 행만 나누었는지, 두 표의 행 수를 더하면 전체가 되는지 확인해 보세요."


def is_partition(df: DataFrame, train: Any, test: Any) -> bool:
    has_columns = all(set(df.columns) <= set(side.columns) for side in (train, test))
    numbers = sorted([*train["booking_no"], *test["booking_no"]])
    return has_columns and numbers == sorted(df["booking_no"])


def on_side(df: DataFrame, side: Any) -> Series:
    """Bookings are known by their numbers, so an answer may sort or renumber the rows."""
    return df["booking_no"].isin(side["booking_no"])


@choice(
    "손볼 막대",
    options=[
        Option(
            "맨 왼쪽의 막대가 유난히 높으니 그 칸들을 `NaN`으로 바꾼다.",
            "ordinary_values_seem_dirty",
        ),
        Option(
            "300일이 넘는 예약은 드무니 그 칸들을 모두 `NaN`으로 바꾼다.",
            "ordinary_values_seem_dirty",
        ),
        Option("맨 오른쪽 막대의 값을 확인하고, 한 값뿐이면 그 칸들을 `NaN`으로 바꾼다."),
        Option("모두 숫자이고 결측치도 없으니 그대로 쓴다.", "unknown_code_left"),
    ],
    hints=[
        "막대마다 현실에서 어떤 예약일지 떠올려 보세요. 당일이나 며칠 전에 예약하는 손님은 흔할까요?",
        "진짜 값은 대개 이웃한 값으로 이어지며 줄어듭니다. 홀로 떨어져 쌓인 곳이 있나요?",
    ],
    why="임박한 예약과 한 해 전의 예약은 있을 수 있고 이웃한 값과도 이어져 있습니다. 수백 일을 건너뛴 곳에 홀로 쌓인 값은 모른다는 표시일 가능성이 큽니다.",
)
def booking_odd_bars() -> None:
    """그림은 호텔 예약이 도착하기 며칠 전에 들어왔는지의 히스토그램입니다. `info`로 보면 이 열은 정수이고 결측치가 없습니다. 어떻게 하는 것이 좋을까요?

    그림이 위에 없으면 `splitfirst.figures.lesson03r`의 `plot_lead_times()`로 그립니다.
    """


def exported_totals(seed: int) -> Values:
    """A second export wrote the same totals without commas, so whole rows do not always match."""
    bookings = resort_bookings(300, seed).query("nights > 0").reset_index(drop=True)
    totals = (bookings["price"] * bookings["nights"]).round().astype(int)
    totals = totals.mask(totals.index % 40 == 17, -1)
    first = bookings[["booking_no", "nights"]].assign(total=totals.map("{:,}".format))
    second = first.assign(total=totals.astype(str)).sample(90, random_state=seed)
    df = pd.concat([first, second])
    df.loc[df.index % 30 == 11, "total"] = "미정"
    return {"df": df.sample(frac=1, random_state=seed, ignore_index=True)}


def as_numbers(text: Series) -> Series:
    return pd.to_numeric(text.str.replace(",", ""), errors="coerce")


def known_mean(totals: Series) -> float:
    return float(totals[totals > 0].mean())


@variables(
    "예약 한 건에 얼마",
    points=2,
    givens=exported_totals,
    hints=[
        "계산하기 전에 자료형, 숫자로 바꿀 때 사라지는 칸, 최솟값과 최댓값, 되풀이되는 예약을 차례로 확인하세요.",
        "모른다는 표시는 글자로 된 것과 숫자로 된 것, 두 가지입니다. `mean`은 `NaN`을 빼고 계산합니다.",
    ],
    why="쉼표가 든 값은 살리고, 두 가지 '모름'은 빼고, 예약마다 한 번씩만 셌습니다. 어느 하나를 놓쳐도 오류 없이 다른 수가 나옵니다.",
)
def booking_mean_total(df: DataFrame) -> Any:
    """`df`는 회계 팀이 내려받아 이어 붙인 파일에 흠을 심은 것입니다. 열은 예약 번호(`booking_no`), 묵는 밤의 수(`nights`), 숙박비 총액(`total`, 유로)입니다.

    이 파일에 든 예약이 몇 건인지를 `n_bookings`에, **총액을 아는 예약**의 한 건당 평균 총액을 `mean_total`에 담으세요. 반올림은 하지 않습니다.
    """
    bookings = df.drop_duplicates(subset=["booking_no"])
    totals = pd.to_numeric(bookings["total"].str.replace(",", ""), errors="coerce")
    n_bookings = len(bookings)
    mean_total = totals.replace(-1, np.nan).mean()
    return n_bookings, mean_total


@booking_mean_total.also
def _(df: DataFrame) -> Any:
    totals = as_numbers(df["total"]).groupby(df["booking_no"]).first()
    return df["booking_no"].nunique(), known_mean(totals)


@booking_mean_total.mistake(
    "duplicates_left",
    when=lambda n_bookings, df: n_bookings in (len(df), len(df.drop_duplicates())),
)
def _(df: DataFrame) -> Any:
    return len(df.drop_duplicates()), known_mean(as_numbers(df.drop_duplicates()["total"]))


@booking_mean_total.mistake("duplicates_left")
def _(df: DataFrame) -> Any:
    return df["booking_no"].nunique(), known_mean(as_numbers(df["total"]))


@booking_mean_total.mistake("readable_values_swallowed")
def _(df: DataFrame) -> Any:
    totals = pd.to_numeric(df.drop_duplicates("booking_no")["total"], errors="coerce")
    return len(totals), known_mean(totals)


@booking_mean_total.mistake("unknown_code_left")
def _(df: DataFrame) -> Any:
    totals = as_numbers(df.drop_duplicates("booking_no")["total"])
    return len(totals), totals.mean()


@booking_mean_total.mistake("unknown_written_as_zero")
def _(df: DataFrame) -> Any:
    totals = as_numbers(df.drop_duplicates("booking_no")["total"])
    return len(totals), totals.clip(lower=0).fillna(0).mean()


def parking_records(seed: int) -> Values:
    df = resort_bookings(200, seed)[["booking_no", "lead_time", "parking", "nights", "price"]]
    return {"df": df.assign(parking_fee=8 * df["parking"] * df["nights"])}


@variables(
    "예약을 받는 순간에",
    givens=parking_records,
    match={"X": Match(frame=True), "y": Match(ndim=True)},
    hints=[
        "열마다 예약을 받는 순간에 알 수 있는 값인지, 손님에 대해 무엇을 말해 주는지 물어보세요.",
        "타깃 말고도 뺄 열이 둘 있고, 빼는 까닭은 서로 다릅니다.",
    ],
    why="예약 번호는 이름일 뿐이고, 주차 요금은 주차한 뒤에야 적힙니다. 지난 기록에 들어 있다고 예측할 때도 쓸 수 있는 것은 아닙니다.",
)
def booking_usable_columns(df: DataFrame) -> Any:
    """프런트는 **예약을 받는 순간에** 그 손님에게 주차 공간이 필요할지(`parking`)를 예측하고 싶습니다. `df`의 나머지 열은 예약 번호(`booking_no`), 며칠 전의 예약인지(`lead_time`), 예약한 밤의 수(`nights`), 예약할 때 정한 하룻밤 요금(`price`), 떠날 때 낸 주차 요금(`parking_fee`)입니다.

    특성으로 써도 되는 열을 모두 담은 DataFrame을 `X`에, 타깃을 모델에 넣을 모양으로 `y`에 담으세요.
    """
    X = df[["lead_time", "nights", "price"]]
    y = df["parking"]
    return X, y


@booking_usable_columns.also
def _(df: DataFrame) -> Any:
    return df.drop(columns=["booking_no", "parking", "parking_fee"]), df["parking"].to_numpy()


@booking_usable_columns.mistake("target_in_x", when=lambda X: "parking" in X.columns)
def _(df: DataFrame) -> Any:
    return df, df["parking"]


@booking_usable_columns.mistake("outcome_column_in_x", when=lambda X: "parking_fee" in X.columns)
def _(df: DataFrame) -> Any:
    return df.drop(columns=["booking_no", "parking"]), df["parking"]


@booking_usable_columns.mistake("id_in_x", when=lambda X: "booking_no" in X.columns)
def _(df: DataFrame) -> Any:
    return df.drop(columns=["parking_fee", "parking"]), df["parking"]


@booking_usable_columns.mistake("y_column", when=lambda y: np.shape(y)[1:] == (1,))
def _(df: DataFrame) -> Any:
    return df[["lead_time", "nights", "price"]], df[["parking"]]


def rare_repeaters(seed: int) -> Values:
    df = resort_bookings(1200 + 40 * (seed % 6), seed)
    return {"df": df[["booking_no", "arrival_date", "lead_time", "repeated"]]}


def covers_the_period(df: DataFrame, test: Any) -> bool:
    halves = np.array_split(on_side(df, test).to_numpy(), 2)
    return all(0.15 < half.mean() < 0.35 for half in halves)


def keeps_the_repeaters(df: DataFrame, test: Any) -> bool:
    return abs(df.loc[on_side(df, test), "repeated"].sum() - df["repeated"].sum() / 4) <= 1


def repeats_itself(test: Any, run: Any) -> bool:
    return set(test["booking_no"]) == set(run()[1]["booking_no"])


# Six cases: a plain random split keeps the share of one table in about four.
@function(
    "드문 손님을 위한 분할",
    points=2,
    open=True,
    cases=6,
    givens=rare_repeaters,
    returns=("train", "test"),
    hints=[
        "그냥 섞어서 나누면 드문 클래스의 수는 평균적으로만 맞습니다. 또 조건마다 챙길 인자가 하나씩 있습니다.",
        "`train_test_split`에 크기, 시드, 그리고 비율을 지킬 열을 주세요.",
    ],
    why="층마다 같은 비율로 무작위로 뽑고 시드를 고정했습니다. 드문 클래스가 한쪽에 몰리지 않습니다.",
)
def booking_rare_guests(df: DataFrame) -> Any:
    """영업 팀은 지난 예약 가운데 다시 찾아온 손님(`repeated`가 1)의 것을 가려내는 모델을 만듭니다. 그런 예약은 열에 하나도 되지 않고, `df`는 날짜순입니다.

    열은 그대로 두고 훈련 데이터와 테스트 데이터를 이 순서로 돌려주는 함수 `booking_rare_guests(df)`를 만드세요.

    - 테스트 데이터는 전체의 4분의 1이고, 기간 전체에서 고르게 뽑습니다.
    - 다시 찾아온 손님의 예약도 4분의 1이 테스트 쪽에 갑니다. 한 건까지는 어긋나도 됩니다.
    - 같은 표를 넣으면 언제나 같은 결과가 나옵니다.
    """
    return train_test_split(df, test_size=0.25, random_state=0, stratify=df["repeated"])


booking_rare_guests.requires(NOT_A_PARTITION)(is_partition)


@booking_rare_guests.requires("두 번째로 돌려준 표가 전체의 4분의 1이 아닙니다.")
def is_a_quarter(df: DataFrame, test: Any) -> bool:
    return abs(len(test) - len(df) / 4) <= 2


booking_rare_guests.requires("테스트 데이터가 기간의 한쪽에 몰려 있습니다.")(covers_the_period)
booking_rare_guests.requires("같은 표를 다시 넣었더니 다른 예약이 뽑혔습니다.")(repeats_itself)
booking_rare_guests.requires("다시 찾아온 손님이 3:1로 나뉘지 않았습니다.")(keeps_the_repeaters)


@booking_rare_guests.also
def _(df: DataFrame) -> Any:
    test = df.groupby("repeated").sample(frac=0.25, random_state=3)
    return df.drop(test.index).reset_index(drop=True), test.reset_index(drop=True)


@booking_rare_guests.mistake(
    "not_shuffled",
    when=lambda df, test: (
        set(test["booking_no"]) == set(df["booking_no"][-len(test) :]) and is_a_quarter(df, test)
    ),
)
def _(df: DataFrame) -> Any:
    return train_test_split(df, shuffle=False)


@booking_rare_guests.mistake(
    "no_seed",
    "같은 표를 다시 넣었더니 다른 예약이 뽑혔습니다. 그러면 어제의 점수와 오늘의 점수를 견줄 수 없습니다. 난수를 쓰는 곳에 시드를 주세요.",
    when=lambda test, run: not repeats_itself(test, run),
)
def _(df: DataFrame) -> Any:
    return train_test_split(df, stratify=df["repeated"])


@booking_rare_guests.mistake(
    "no_stratify",
    "크기는 맞지만 다시 찾아온 손님이 제 몫만큼 테스트 쪽에 가지 않았습니다. 운에 맡기면 드문 클래스의 수는 표마다 흔들립니다. 클래스마다 같은 비율로 뽑는 방법을 떠올려 보세요.",
    when=lambda df, test: is_a_quarter(df, test) and not keeps_the_repeaters(df, test),
)
def _(df: DataFrame) -> Any:
    return train_test_split(df, random_state=42)


def shuffled_stays(seed: int) -> Values:
    """Cutting the sorted rows at 80% falls inside a day."""

    def cuts_a_day(rows: DataFrame) -> bool:
        return rows["arrival_date"].sort_values().iloc[[479, 480]].nunique() == 1

    columns = ["booking_no", "arrival_date", "lead_time", "price"]
    return {"df": sample_rows(resort_bookings(2000, seed), columns, 600, seed, cuts_a_day)}


def border_days(df: DataFrame, train: Any, test: Any) -> tuple[str, str]:
    """The last day of the training rows and the first of the test rows."""
    days = df["arrival_date"]
    return days[on_side(df, train)].max(), days[on_side(df, test)].min()


@variables(
    "앞으로 몇 달의 요금",
    points=2,
    open=True,
    givens=shuffled_stays,
    hints=[
        "모델을 실제로 쓸 때는 어느 날까지의 기록만 있고, 그 뒤의 날을 맞힙니다. 표가 날짜순인지도 확인하세요.",
        "`sort_values`로 날짜를 정렬해 80% 자리의 날짜를 찾고, 그 날짜보다 앞인지 아닌지로 행을 거르세요.",
    ],
    why="날짜 하나를 경계로 삼았으므로, 훈련 데이터의 모든 예약이 테스트 데이터보다 앞선 날에 도착했습니다.",
)
def booking_coming_months(df: DataFrame) -> Any:
    """경영진은 지금까지 도착한 예약으로 배워 **앞으로 도착할 예약**의 요금(`price`)을 예측하려 합니다. 그 모델을 정직하게 채점할 수 있도록 `df`를 `train`과 `test`로 나누세요. 열은 그대로 둡니다.

    테스트 데이터는 전체의 15%에서 25% 사이이고, 같은 날 도착한 예약은 같은 쪽에 있어야 합니다. 도착한 날 `arrival_date`는 `"2017-03-01"` 꼴의 글자여서, 그대로 정렬하거나 `<`로 비교해도 날짜의 순서와 같습니다.
    """
    days = df["arrival_date"].sort_values()
    first_test_day = days.iloc[int(len(days) * 0.8)]
    train = df[df["arrival_date"] < first_test_day]
    test = df[df["arrival_date"] >= first_test_day]
    return train, test


booking_coming_months.requires(NOT_A_PARTITION)(is_partition)


@booking_coming_months.requires("`test`가 전체의 15%에서 25% 사이가 아닙니다.")
def _(df: DataFrame, test: Any) -> bool:
    return 0.15 <= len(test) / len(df) <= 0.25


@booking_coming_months.requires("`train`의 모든 날짜가 `test`의 날짜보다 앞서야 합니다.")
def _(df: DataFrame, train: Any, test: Any) -> bool:
    last, first = border_days(df, train, test)
    return last < first


@booking_coming_months.also
def _(df: DataFrame) -> Any:
    df["arrival_date"] = pd.to_datetime(df["arrival_date"])
    is_late = df["arrival_date"] > df["arrival_date"].quantile(0.78)
    return df[~is_late], df[is_late].reset_index(drop=True)


@booking_coming_months.mistake(
    "time_not_sorted",
    "표의 아래쪽을 그대로 테스트 데이터로 삼았습니다. 이 표는 날짜순이 아니어서 아래쪽이 나중이 아닙니다. 양쪽에서 `arrival_date`의 최솟값과 최댓값을 출력해 보세요.",
    when=lambda df, test: len(test) < len(df) and on_side(df, test).iloc[-len(test) :].all(),
)
def _(df: DataFrame) -> Any:
    return train_test_split(df, test_size=0.2, shuffle=False)


@booking_coming_months.mistake(
    "one_day_on_both_sides",
    when=lambda df, train, test: len(set(border_days(df, train, test))) == 1,
)
def _(df: DataFrame) -> Any:
    return train_test_split(df.sort_values("arrival_date"), test_size=0.2, shuffle=False)


@booking_coming_months.mistake(
    "future_in_train",
    when=lambda df, train, test: border_days(df, train, test)[0] > border_days(df, train, test)[1],
)
def _(df: DataFrame) -> Any:
    return train_test_split(df, test_size=0.2, random_state=0)


def two_downloads(seed: int) -> Values:
    """By the later download some bookings are gone, new guests have come and the order is another."""
    stream = np.random.RandomState(seed)
    bookings = resort_bookings(1500, seed)[["booking_no", "nights", "price"]]
    bookings.insert(1, "guest_no", 20_000 + np.sort(stream.randint(0, 800, len(bookings))))
    later = bookings.sample(frac=0.8, random_state=stream, ignore_index=True)
    return {"df": bookings.head(1200), "later": later}


def splits_a_guest(train: Any, test: Any) -> bool:
    return bool(test["guest_no"].isin(train["guest_no"]).any())


def keeps_its_sides(df: DataFrame, later: DataFrame, test: Any, run: Any) -> bool:
    kept = df[on_side(df, later)]
    return on_side(kept, test).equals(on_side(kept, run(df=later)[1]))


def mixes_old_and_new(df: DataFrame, test: Any) -> bool:
    is_old = df["guest_no"] < df["guest_no"].median()
    return all(0.08 < on_side(df, test)[half].mean() < 0.35 for half in (is_old, ~is_old))


@function(
    "날마다 새로 받는 표",
    points=3,
    open=True,
    cases=2,
    givens=two_downloads,
    returns=("train", "test"),
    hints=[
        "시드는 표가 똑같을 때만 분할을 고정합니다. 다른 행을 보지 않고 그 행의 값 하나로 쪽을 정해야 합니다. 어느 값일까요?",
        "`from zlib import crc32`로 불러오는 `crc32(np.int64(번호))`는 번호를 0 이상 `2**32` 미만의 수로 흩어 줍니다. 같은 번호는 언제나 같은 수가 됩니다.",
    ],
    why="어느 쪽인지가 손님 번호만으로 정해집니다. 그래서 표가 바뀌어도 그대로이고, 한 손님의 예약은 모두 같은 쪽에 갑니다.",
)
def booking_growing_table(df: DataFrame) -> Any:
    """프런트의 모델은 **처음 오는 손님**에게 쓸 것이고, 날마다 새로 받은 표로 다시 학습합니다. 그때마다 예약이 더해지거나 빠지고 행의 순서도 바뀝니다. 예약 번호(`booking_no`)와 가입한 순서대로 매긴 손님 번호(`guest_no`)는 바뀌지 않습니다.

    열은 그대로 두고 훈련 데이터와 테스트 데이터를 이 순서로 돌려주는 함수 `booking_growing_table(df)`를 만드세요.

    - 테스트 데이터는 20%쯤(12%에서 28% 사이)이고, 오래된 손님과 새 손님이 고르게 들어갑니다.
    - 테스트 데이터의 손님은 훈련 데이터에 없어야 합니다.
    - 표를 새로 받아도 한 예약은 언제나 같은 쪽에 있습니다.
    """
    in_test = np.array([crc32(np.int64(n)) < 0.2 * 2**32 for n in df["guest_no"]])  # type: ignore[arg-type]
    return df[~in_test], df[in_test]


# The usual stub would import crc32, and thinking of a hash is the question.
@booking_growing_table.starter
def _(df: DataFrame) -> Any:
    # 필요한 것을 불러오고, ...을 지우고 코드를 쓰세요.
    return ...


booking_growing_table.requires(NOT_A_PARTITION)(is_partition)


@booking_growing_table.requires("두 번째로 돌려준 표가 전체의 12%에서 28% 사이가 아닙니다.")
def is_about_a_fifth(df: DataFrame, test: Any) -> bool:
    return 0.12 <= len(test) / len(df) <= 0.28


@booking_growing_table.requires("양쪽에 모두 들어간 손님이 있습니다.")
def _(train: Any, test: Any) -> bool:
    return not splits_a_guest(train, test)


booking_growing_table.requires("오래된 손님이나 새 손님에게 치우쳤습니다.")(mixes_old_and_new)
booking_growing_table.requires("표를 새로 받자 쪽이 바뀐 예약이 있습니다.")(keeps_its_sides)


@booking_growing_table.also
def _(df: DataFrame) -> Any:
    return df[df["guest_no"] % 5 != 0], df[df["guest_no"] % 5 == 0]


@booking_growing_table.mistake(
    "group_on_both_sides",
    "한 손님의 예약이 훈련 쪽과 테스트 쪽으로 갈라졌습니다. 그러면 처음 오는 손님이 아니라 이미 본 손님으로 채점하게 됩니다. 무엇을 단위로 쪽을 정했는지 확인해 보세요.",
    when=splits_a_guest,
)
def _(df: DataFrame) -> Any:
    in_test = df["booking_no"].map(lambda n: crc32(np.int64(n).tobytes())) < 0.2 * 2**32
    return df[~in_test], df[in_test]


@booking_growing_table.mistake(
    "not_shuffled",
    "테스트 데이터가 오래된 손님이나 새 손님 한쪽에 몰렸습니다. 손님 번호는 가입한 순서여서 크기로 자르면 양쪽의 성격이 달라집니다. 이웃한 번호가 여기저기로 흩어지게 하세요.",
    when=lambda df, test: is_about_a_fifth(df, test) and not mixes_old_and_new(df, test),
)
def _(df: DataFrame) -> Any:
    is_new = df["guest_no"] > df["guest_no"].quantile(0.8)
    return df[~is_new], df[is_new]


@booking_growing_table.mistake(
    "seed_seems_stable", when=lambda df, later, test, run: not keeps_its_sides(df, later, test, run)
)
def _(df: DataFrame) -> Any:
    _, guests = train_test_split(df["guest_no"].unique(), test_size=0.2, random_state=0)
    return df[~df["guest_no"].isin(guests)], df[df["guest_no"].isin(guests)]


def two_majorities(seed: int) -> Values:
    """The sides have different commonest channels, with no tie, and the four answers all differ."""

    def suits(rows: DataFrame) -> bool:
        train, test = (s["channel"].value_counts(normalize=True) for s in (rows[:150], rows[150:]))
        shares = {train.iloc[0], test.iloc[0], test[train.index[0]], 1 / 4}
        return len(shares) == 4 and train.iloc[0] > train.iloc[1] and len(train) == 4

    bookings = resort_bookings(2000, seed).query("channel != 'online_travel_agent'")
    rows = sample_rows(bookings, ["lead_time", "nights", "channel"], 200, seed, suits)
    return {"train": rows[:150], "test": rows[150:]}


@variables(
    "넘어야 할 점수",
    givens=two_majorities,
    hints=[
        "특성을 보지 않는다면 어느 답을 되풀이하는 것이 가장 유리할까요? 그 답도 배우는 것입니다.",
        "`value_counts()`는 많은 것부터 나오고, 그 이름은 `.index[0]`으로 꺼냅니다. 채점은 동료의 모델과 같은 행으로 합니다.",
    ],
    why="기준 모델도 모델이므로 훈련 데이터에서 배우고 테스트 데이터로 채점합니다. 동료의 모델은 이 점수를 넘어야 쓸모가 있습니다.",
)
def booking_score_to_beat(train: DataFrame, test: DataFrame) -> Any:
    """동료가 예약 경로(`channel`) 네 가지를 맞히는 모델을 `train`으로 학습시키고 `test`로 채점한 뒤, "찍는 것보다 훨씬 낫다"고 합니다.

    **특성을 전혀 보지 않고 언제나 같은 답을 하는** 모델과 견주려 합니다. 그런 모델 가운데 동료와 같은 조건에서 고를 수 있는 최선의 것이 받는 테스트 정확도를 `to_beat`에 담으세요.
    """
    commonest = train["channel"].value_counts().index[0]
    to_beat = (test["channel"] == commonest).mean()
    return to_beat


@booking_score_to_beat.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return test["channel"].value_counts(normalize=True)[train["channel"].mode()[0]]


@booking_score_to_beat.mistake(
    "learned_from_test",
    "테스트 데이터에서 가장 많은 경로를 답으로 삼았습니다. 정답을 보고 답을 고른 셈이어서 동료의 모델과 조건이 다릅니다. 되풀이할 답을 어느 표에서 골랐는지 확인해 보세요.",
)
def _(test: DataFrame) -> Any:
    return test["channel"].value_counts(normalize=True).max()


@booking_score_to_beat.mistake("scored_on_train")
def _(train: DataFrame) -> Any:
    return train["channel"].value_counts(normalize=True).max()


@booking_score_to_beat.mistake("baseline_as_even_guess")
def _() -> Any:
    return 1 / 4


@choice(
    "동그라미 친 두 점수",
    options=[
        Option("보고서대로 A가 B보다 뚜렷이 낫다.", "gap_within_luck"),
        Option("보고서의 차이는 분할이 달라서 생겼고, A가 낫다는 근거는 없다."),
        Option(
            "B도 가장 잘 나온 시드의 점수로 고쳐 적으면 두 점수 모두 믿을 수 있다.", "seed_shopping"
        ),
        Option(
            "층화했으므로 시드가 달라도 두 점수를 그대로 견줄 수 있다.",
            "wobble_underrated",
            "층화하면 점수도 고정된다고 보았습니다. 층화는 클래스마다 몇 행인지만 정하고, 누가 뽑히는지는 여전히 운입니다. 한 모델의 선이 얼마나 오르내리는지 보세요.",
        ),
    ],
    hints=[
        "같은 시드에서 두 모델 사이의 간격과, 한 모델이 시드에 따라 오르내리는 폭을 견주어 보세요.",
        "동그라미 둘은 같은 테스트 데이터에서 잰 점수인가요?",
    ],
    why="두 선은 함께 오르내리고, 같은 분할에서는 오히려 B가 조금 높을 때가 많습니다. 모델은 같은 분할에서 견주고, 시드는 점수를 보기 전에 정합니다.",
)
def booking_two_reports() -> None:
    """동료의 보고서에는 그림에서 동그라미를 친 두 점수만 적혀 있고, 결론은 "모델 A가 낫다"입니다. 확인하려고 층화 분할의 시드 스무 개에서 두 모델을 모두 채점해 그렸습니다. 옳은 해석은 어느 것일까요?

    그림이 위에 없으면 `splitfirst.figures.lesson03r`의 `plot_scores_by_seed()`로 그립니다.
    """


def channel_sides(seed: int) -> Values:
    bookings = resort_bookings(600, seed)
    X, y = bookings[["lead_time", "price"]], bookings["channel"] == "online_travel_agent"
    X_train, X_test, y_train, y_test = train_test_split(
        X, y.astype(int), test_size=200, random_state=seed
    )
    center, spread = X_train.mean(), X_train.std()
    return {
        "X_train": (X_train - center) / spread,
        "y_train": y_train,
        "X_test": (X_test - center) / spread,
        "y_test": y_test,
        "ks": [1, 5, 15, 45],
    }


# Labels along a line. Any validation split prefers many neighbours on one, and one on the other.
NEIGHBOURS_DISAGREE = [0, 1, 0, 0, 1]
NEIGHBOURS_AGREE = [1] * 15 + [0] * 25


def k_chosen_on(pattern: list[int], run: Any, *, test_favours_one: bool) -> Any:
    """Which of k = 1 and k = 101 the learner's function picks when the labels repeat `pattern`."""
    places = np.random.RandomState(0).permutation(400)
    X = DataFrame({"lead_time": places / 100, "price": 0.0})
    y = Series(np.array(pattern)[places % len(pattern)])
    y_test = y if test_favours_one else y * 0
    return run(X_train=X, y_train=y, X_test=X.copy(), y_test=y_test.copy(), ks=[1, 101])[0]


def follows_the_test_rows(run: Any) -> bool:
    chosen = [k_chosen_on(NEIGHBOURS_DISAGREE, run, test_favours_one=one) for one in (True, False)]
    return chosen == [1, 101]


@function(
    "믿을 수 없는 최고 점수",
    points=3,
    open=True,
    cases=1,
    givens=channel_sides,
    returns=("best_k", "test_score"),
    hints=[
        "이 함수에서 테스트 데이터는 몇 번 쓰이나요? 고르는 데 쓸 행은 어디에서 마련할 수 있을까요?",
        "훈련 데이터를 한 번 더 나누어 한쪽으로 학습하고 다른 쪽으로 k를 견주세요. 테스트 데이터는 반복이 끝난 뒤에 한 번만 씁니다.",
    ],
    why="k는 훈련 데이터 안에서 떼어 낸 검증 데이터로 골랐고, 테스트 데이터는 고른 모델을 재는 데 한 번만 썼습니다.",
)
def booking_choose_k(
    X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series, ks: list[int]
) -> Any:
    """동료의 함수 `booking_choose_k`는 온라인 여행사의 예약인지를 맞히는 KNN의 k를 `ks`에서 고르고, 고른 k와 보고할 정확도를 돌려줍니다. 특성은 표준화해 두었습니다. 오류는 없지만 이 정확도는 실제보다 좋게 나오기 쉽습니다.

    처음 보는 행을 잘 맞힐 k를 고르되 보고할 점수가 부풀지 않도록 고치세요. 돌려줄 정확도는 고른 k로 **훈련 데이터 전체**를 학습한 모델의 테스트 정확도입니다.
    """
    X_fit, X_valid, y_fit, y_valid = train_test_split(X_train, y_train, random_state=0)
    valid_scores = []
    for k in ks:
        model = KNeighborsClassifier(n_neighbors=k).fit(X_fit, y_fit)
        valid_scores.append(model.score(X_valid, y_valid))
    best_k = ks[np.argmax(valid_scores)]
    model = KNeighborsClassifier(n_neighbors=best_k).fit(X_train, y_train)
    return best_k, model.score(X_test, y_test)


@booking_choose_k.requires("첫 번째로 돌려주는 값은 `ks`에 든 k 가운데 하나여야 합니다.")
def _(best_k: Any, ks: list[int]) -> bool:
    return np.ndim(best_k) == 0 and best_k in ks


@booking_choose_k.requires(
    "다른 데이터를 넣어 보니 처음 보는 행을 더 못 맞히는 k를 골랐습니다. 후보마다 학습에 쓰지 않은 행으로 채점해서 가장 나은 것을 고르는지 확인해 보세요."
)
def _(run: Any) -> bool:
    return (
        k_chosen_on(NEIGHBOURS_DISAGREE, run, test_favours_one=True) == 101
        and k_chosen_on(NEIGHBOURS_AGREE, run, test_favours_one=False) == 1
    )


@booking_choose_k.requires(
    "두 번째 값이 고른 k의 테스트 정확도와 다릅니다. k를 고른 뒤 훈련 데이터 전체로 다시 학습시켜, 테스트 데이터로 채점했는지 확인해 보세요."
)
def _(best_k: Any, test_score: Any, X_train: Any, y_train: Any, X_test: Any, y_test: Any) -> bool:
    model = KNeighborsClassifier(int(best_k)).fit(X_train, y_train)
    return abs(test_score - model.score(X_test, y_test)) < 1e-6


@booking_choose_k.also
def _(X_train: Any, y_train: Any, X_test: Any, y_test: Any, ks: list[int]) -> Any:
    from sklearn.model_selection import GridSearchCV

    search = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": ks}, cv=3).fit(X_train, y_train)
    return search.best_params_["n_neighbors"], search.score(X_test, y_test)


@booking_choose_k.starter
@booking_choose_k.mistake("tuned_on_test", when=follows_the_test_rows)
def _(X_train: Any, y_train: Any, X_test: Any, y_test: Any, ks: list[int]) -> Any:
    scores = []
    for k in ks:
        model = KNeighborsClassifier(n_neighbors=k).fit(X_train, y_train)
        scores.append(model.score(X_test, y_test))
    return ks[np.argmax(scores)], max(scores)


@booking_choose_k.mistake(
    "scored_on_train",
    "어떤 데이터를 넣어도 k = 1을 고릅니다. 학습에 쓴 행으로 후보를 견주면 외운 모델이 늘 이깁니다. 후보를 학습시킨 행과 채점한 행이 겹치지 않는지 확인해 보세요.",
    when=lambda best_k, run: (
        best_k == 1 and k_chosen_on(NEIGHBOURS_DISAGREE, run, test_favours_one=False) == 1
    ),
)
def _(X_train: Any, y_train: Any, X_test: Any, y_test: Any, ks: list[int]) -> Any:
    models = [KNeighborsClassifier(k).fit(X_train, y_train) for k in ks]
    best = max(models, key=lambda model: model.score(X_train, y_train))
    return best.n_neighbors, best.score(X_test, y_test)
