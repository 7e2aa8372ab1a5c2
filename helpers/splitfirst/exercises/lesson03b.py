"""The exercises of lesson 03b: real house sales, with other dirt planted for each one."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load

SPELLINGS = {
    "Residential": ["Residential", "RESIDENTIAL", " Residential", "residential"],
    "Condo": ["Condo", "condo ", "Condominium"],
    "Multi_Family": ["Multi_Family", "multi-family", "Multi Family"],
}
TYPES = {"residential", "condo", "multi_family"}


def listings(seed: int) -> DataFrame:
    """120 different houses of all three types, in no order, under invented numbers."""
    stream = np.random.RandomState(seed)
    sales = load("sacramento").drop_duplicates(["zip", "sqft", "price"])
    sizes = {"Residential": 96, "Condo": 15, "Multi_Family": 9}
    parts = [sales[sales["type"] == t].sample(n, random_state=stream) for t, n in sizes.items()]
    df = pd.concat(parts).sample(frac=1, random_state=stream, ignore_index=True)
    df.insert(0, "listing_no", 5001 + stream.permutation(len(df)))
    return df


def planted(column: Series, value: Any, count: int, seed: int) -> Series:
    """Never in the first ten rows, so that `head` does not show it."""
    rows = np.random.RandomState(seed).choice(np.arange(10, len(column)), count, replace=False)
    return column.mask(column.index.isin(rows), value)


def with_commas(column: Series) -> Series:
    return column.map("{:,}".format)


def misspelt(types: Series) -> Series:
    """The spellings come in turns, so that every table shows all of them."""
    turns = types.groupby(types).cumcount()
    spelt = [SPELLINGS[name][turn % len(SPELLINGS[name])] for name, turn in zip(types, turns)]
    return Series(spelt, index=types.index, name=types.name)


def with_copies(df: DataFrame, seed: int) -> DataFrame:
    """Thirty rows come twice and ten three times."""
    again = df.sample(40, random_state=seed)
    return pd.concat([df, again, again.head(10)]).sample(
        frac=1, random_state=seed, ignore_index=True
    )


def count_gaps(values: Any) -> int:
    return int(pd.isna(np.asarray(values)).sum())


def two_text_columns(seed: int) -> Values:
    df = listings(seed)[["city", "zip", "type", "beds", "baths", "sqft", "price"]]
    beds = planted(df["beds"].astype(str), "-", 2, seed)
    return {"df": df.assign(beds=beds, price=with_commas(df["price"]))}


@variables(
    "글자로 읽힌 숫자 열 찾기",
    givens=two_text_columns,
    hints=[
        "`head`에서 숫자처럼 보여도 글자일 수 있습니다. 열마다 자료형을 확인하세요.",
        "`df.info()`에서 자료형이 글자인 열을 추린 뒤, 그 가운데 크고 작음에 뜻이 있는 열만 남기세요.",
    ],
    why="`beds`는 맨 위의 행들만 보면 숫자 같지만, 아래쪽의 `-` 두 칸 때문에 열 전체가 글자입니다. 우편번호는 숫자가 들어 있어도 이름일 뿐입니다.",
)
def find_text_numbers(df: DataFrame) -> Any:
    """`df`는 흠을 심은 주택 표입니다. 열은 도시(`city`), 우편번호(`zip`), 주택 유형(`type`), 침실 수(`beds`), 욕실 수(`baths`), 면적(`sqft`), 가격(`price`)입니다.

    **수량인데도 글자로 읽힌** 열을 모두 찾아, 그 이름의 리스트를 `suspects`에 담으세요. 표를 살펴본 뒤 이름을 직접 적어도 됩니다.
    """
    df.info(memory_usage=False)
    # 글자인 다섯 열 가운데 city, zip, type은 원래 이름을 적는 열입니다
    suspects = ["beds", "price"]
    return suspects


@find_text_numbers.view
def _(suspects: Any) -> Values:
    return {"suspects": set(suspects)}


@find_text_numbers.also
def _(df: DataFrame) -> Any:
    return df[["price", "sqft", "baths", "beds"]].select_dtypes(exclude="number").columns


@find_text_numbers.mistake(
    "label_taken_for_quantity", when=lambda suspects: {"city", "zip", "type"} & set(suspects)
)
def _(df: DataFrame) -> Any:
    return list(df.select_dtypes(exclude="number"))


@find_text_numbers.mistake("text_column_overlooked")
def _() -> Any:
    return ["price"]


def written_areas(seed: int) -> Values:
    raw = listings(seed)["sqft"].astype(str)
    raw = planted(raw, "-", 4 + seed % 5, seed)
    raw = planted(raw, "미상", 3, seed + 1)
    return {"raw": planted(raw, np.nan, 14 + seed % 3, seed + 2)}


@function(
    "coerce가 삼킨 칸 세기",
    givens=written_areas,
    returns=("numbers", "n_lost"),
    hints=[
        "바꾼 뒤의 결측치에는 원래부터 비어 있던 칸도 섞여 있습니다.",
        "바꾼 뒤에는 `isna()`이고 바꾸기 전에는 `notna()`인 칸을 세거나, 앞뒤의 결측치 수를 빼세요.",
    ],
    why="바꾸기 전과 뒤를 견주어야 `coerce`가 새로 만든 결측치만 남습니다. 이 수가 0이 아니면 거기에 무엇이 적혀 있었는지 봅니다.",
)
def count_swallowed_cells(raw: Series) -> Any:
    """글자로 읽힌 Series `raw`를 받는 함수 `count_swallowed_cells(raw)`를 만드세요. 다음 둘을 이 순서로 돌려줍니다.

    1. 숫자로 바꾼 Series. 바꿀 수 없는 칸은 `NaN`으로 둡니다.
    2. 무엇인가 **적혀 있었는데** 바꾸면서 `NaN`이 된 칸의 수
    """
    numbers = pd.to_numeric(raw, errors="coerce")
    n_lost = (numbers.isna() & raw.notna()).sum()
    return numbers, n_lost


@count_swallowed_cells.also
def _(raw: Series) -> Any:
    numbers = pd.to_numeric(raw, errors="coerce").astype("Float64")
    return numbers, raw.count() - numbers.count()


@count_swallowed_cells.mistake("old_gaps_counted")
def _(raw: Series) -> Any:
    numbers = pd.to_numeric(raw, errors="coerce")
    return numbers, numbers.isna().sum()


@count_swallowed_cells.mistake("one_marker_counted")
def _(raw: Series) -> Any:
    return pd.to_numeric(raw, errors="coerce"), (raw == "-").sum()


@count_swallowed_cells.mistake(
    "text_not_coerced", raises="Unable to parse string|could not convert string to float"
)
def _(raw: Series) -> Any:
    return pd.to_numeric(raw), 0


@count_swallowed_cells.mistake("unknown_written_as_zero", when=lambda numbers: (numbers == 0).any())
def _(raw: Series) -> Any:
    numbers, n_lost = count_swallowed_cells.reference(raw)
    return numbers.fillna(0), n_lost


def written_changes(seed: int) -> Values:
    stream = np.random.RandomState(seed)
    changes = Series(stream.choice([-1, 1], 40) * stream.randint(1, 30, 40) * 100)
    raw = with_commas(changes)
    raw = raw.mask(raw.index % 4 == 3, raw + " 달러")
    unknown = planted(raw, "-", 4, seed)
    return {"raw": unknown, "changes": changes.mask(unknown == "-")}


@function(
    "값을 잃는 변환 고치기",
    points=2,
    givens=written_changes,
    match=Match(dtype=True),
    hints=[
        "`raw`와 함수의 결과를 나란히 출력해 보세요. `NaN`이 된 칸과 값이 달라진 칸에는 무엇이 적혀 있었나요?",
        "지워야 할 글자는 두 가지이고, 지우면 안 되는 글자가 하나 있습니다. `-`뿐인 칸은 그대로 두어도 `coerce`가 `NaN`으로 만듭니다.",
    ],
    why="쉼표와 단위만 지웠으므로 음수의 부호는 남고, `coerce`가 삼킨 것은 모른다는 표시뿐입니다.",
)
def repair_price_change(raw: Series) -> Any:
    """`raw`는 매물의 호가가 지난달보다 몇 달러 올랐는지를 적은 지어낸 Series입니다. 내렸으면 음수이고, 모르면 `-` 한 글자만 적었습니다.

    아래 함수 `repair_price_change(raw)`는 오류 없이 숫자를 돌려주지만 결과가 틀립니다. `raw`를 살펴보고, **모르는 칸만** `NaN`이 되고 나머지는 적힌 대로의 숫자가 되게 고치세요.
    """
    text = raw.str.replace(",", "").str.replace(" 달러", "")
    return pd.to_numeric(text, errors="coerce")


@repair_price_change.also
def _(raw: Series) -> Any:
    return raw.replace("-", np.nan).str.replace(r"[^\d-]", "", regex=True).astype(float)


@repair_price_change.starter
@repair_price_change.mistake(
    "readable_values_swallowed",
    when=lambda result, changes: (
        np.shape(result) == changes.shape and count_gaps(result) > count_gaps(changes)
    ),
)
def _(raw: Series) -> Any:
    text = raw.str.replace("-", "")
    return pd.to_numeric(text, errors="coerce")


@repair_price_change.mistake("minus_sign_stripped")
def _(raw: Series) -> Any:
    return repair_price_change.reference(raw).abs()


@repair_price_change.mistake("unknown_written_as_zero")
def _(raw: Series) -> Any:
    return repair_price_change.reference(raw).fillna(0)


def coded_unknowns(seed: int) -> Values:
    """An area of 999 and the longitudes are real, so that a rule for the whole table shows."""
    df = listings(seed)[["beds", "baths", "sqft", "price", "longitude"]]
    df["beds"] = planted(df["beds"], 999, 5, seed)
    df["baths"] = planted(df["baths"], -1, 4, seed + 1)
    df["sqft"] = planted(df["sqft"], 999, 1, seed + 2)
    return {"df": df}


@variables(
    "있을 수 없는 값만 비우기",
    givens=coded_unknowns,
    match=Match(frame=True),
    hints=[
        "`df.describe()`의 `min`과 `max`를 열의 뜻과 견주어 보세요. 미국의 경도는 원래 음수입니다.",
        "두 열은 서로 다른 숫자를 표시로 썼습니다. 복사본을 만들고, 열마다 따로 `replace`한 결과를 그 열에 다시 담으세요.",
    ],
    why="침실 999개와 욕실 −1개는 있을 수 없지만, 면적 999와 음수인 경도는 진짜 값입니다. 그래서 열을 골라 바꿉니다.",
)
def blank_impossible_values(df: DataFrame) -> Any:
    """`df`는 흠을 심은 미국의 주택 표이고, 열은 침실 수(`beds`), 욕실 수(`baths`), 면적(`sqft`, 제곱피트), 가격(`price`, 달러), 경도(`longitude`)입니다. 몇몇 열에는 모르는 값이 숫자로 적혀 있습니다.

    그런 칸을 모두 찾아 `NaN`으로 바꾼 표를 `checked`에 담으세요. 행과 다른 칸은 그대로 둡니다.
    """
    checked = df.copy()
    checked["beds"] = checked["beds"].replace(999, np.nan)
    checked["baths"] = checked["baths"].replace(-1, np.nan)
    return checked


@blank_impossible_values.also
def _(df: DataFrame) -> Any:
    return df.assign(
        beds=df["beds"].where(df["beds"] < 20), baths=df["baths"].mask(df["baths"] < 0)
    )


@blank_impossible_values.mistake(
    "real_value_blanked",
    when=lambda checked: count_gaps(checked[["sqft", "price", "longitude"]]),
)
def _(df: DataFrame) -> Any:
    return df.replace([999, -1], np.nan)


@blank_impossible_values.mistake(
    "unknown_code_left",
    when=lambda checked: (checked["beds"] == 999).any() or (checked["baths"] == -1).any(),
)
def _(df: DataFrame) -> Any:
    return df.assign(beds=df["beds"].replace(999, np.nan))


@blank_impossible_values.mistake("row_dropped_for_one_cell")
def _(df: DataFrame) -> Any:
    return df[(df["beds"] != 999) & (df["baths"] != -1)]


def spelt_types(seed: int) -> Values:
    return {"types": planted(misspelt(listings(seed)["type"]), np.nan, 2, seed)}


@variables(
    "열 가지 철자를 세 범주로",
    givens=spelt_types,
    hints=[
        "공백과 대소문자를 먼저 맞추고 `value_counts()`를 다시 보세요. 아직 몇 가지가 남았나요?",
        "남은 철자는 `replace({틀린 철자: 맞는 철자, ...})`로 바꿉니다. 메서드는 점을 찍어 이어 쓸 수 있습니다.",
    ],
    why="규칙으로 맞출 수 있는 것을 먼저 맞추었으므로, 직접 적을 철자는 셋뿐이었습니다.",
)
def unify_type_spellings(types: Series) -> Any:
    """`types`는 철자를 일부러 흐트러뜨린 주택 유형의 Series입니다. 실제 유형은 단독 주택(`residential`), 콘도(`condo`), 다세대 주택(`multi_family`) 셋뿐입니다.

    모든 값을 괄호 안의 철자로 맞추어 `unified`에 담으세요. 결측치는 결측치로 둡니다.
    """
    aliases = {
        "condominium": "condo",
        "multi-family": "multi_family",
        "multi family": "multi_family",
    }
    unified = types.str.strip().str.lower().replace(aliases)
    return unified


@unify_type_spellings.also
def _(types: Series) -> Any:
    initials = types.str.strip().str[0].str.upper()
    return initials.map({"R": "residential", "C": "condo", "M": "multi_family"}).astype("category")


@unify_type_spellings.mistake(
    "spelling_left",
    when=lambda unified, types: (
        np.shape(unified) == types.shape and set(Series(unified).dropna()) - TYPES
    ),
)
def _(types: Series) -> Any:
    return types.str.strip().str.lower()


@unify_type_spellings.mistake(
    "level_not_mapped",
    "값이 있던 칸이 결측치가 되었습니다. `map`을 썼다면 딕셔너리에 적지 않은 철자는 모두 `NaN`이 됩니다. 적어 준 값만 바꾸고 나머지는 그대로 두는 메서드를 쓰세요.",
    when=lambda unified, types: count_gaps(unified) > count_gaps(types),
)
def _(types: Series) -> Any:
    return types.str.strip().str.lower().map({name: name for name in TYPES})


HOUSE = ["zip", "beds", "sqft", "price"]


def relisted_houses(seed: int) -> Values:
    df = with_copies(listings(seed)[HOUSE], seed)
    df.insert(0, "listing_no", 7001 + df.index)
    return {"df": df}


def by_listing(table: Any) -> Any:
    """A house is known by its number, however the rows were ordered or labelled."""
    if not (isinstance(table, DataFrame) and "listing_no" in table):
        return table
    return table.sort_values("listing_no", ignore_index=True)


@variables(
    "번호를 바꿔 다시 올린 매물",
    givens=relisted_houses,
    match=Match(frame=True),
    hints=[
        "`df.duplicated().sum()`은 0입니다. 같은 집인데도 행마다 다른 열이 무엇인가요?",
        "`drop_duplicates`의 `subset`에 집을 묘사하는 열을 모두 적으세요. 따로 정하지 않으면 맨 위의 행이 남습니다.",
    ],
    why="새로 받은 번호가 중복을 가리고 있었습니다. 식별자를 빼고도 견주어 보아야 하는 까닭입니다.",
)
def drop_relisted_houses(df: DataFrame) -> Any:
    """`df`는 흠을 심은 매물 표이고 올라온 순서대로 놓여 있습니다. 같은 집을 다시 올리면 매물 번호(`listing_no`)만 새로 받고 나머지는 똑같이 적힙니다. 나머지 열이 모두 같은 서로 다른 집은 없습니다.

    집마다 **처음 올라온 행** 하나만 남긴 표를 `unique_houses`에 담으세요. 열은 모두 그대로 둡니다.
    """
    unique_houses = df.drop_duplicates(subset=["zip", "beds", "sqft", "price"])
    return unique_houses


@drop_relisted_houses.view
def _(unique_houses: Any) -> Values:
    return {"unique_houses": by_listing(unique_houses)}


@drop_relisted_houses.also
def _(df: DataFrame) -> Any:
    return df.groupby(HOUSE, as_index=False)["listing_no"].min()


@drop_relisted_houses.mistake("id_hides_duplicates")
def _(df: DataFrame) -> Any:
    return df.drop_duplicates()


@drop_relisted_houses.mistake("every_copy_dropped")
def _(df: DataFrame) -> Any:
    return df.drop_duplicates(HOUSE, keep=False)


@drop_relisted_houses.mistake(
    "different_rows_merged",
    when=lambda unique_houses, df: any(
        set(unique_houses["listing_no"]) == set(df.drop_duplicates(subset)["listing_no"])
        and len(unique_houses) < len(df.drop_duplicates(HOUSE))
        for subset in ("zip", "sqft", "price", ["zip", "beds"], ["zip", "price"], ["beds", "sqft"])
    ),
)
def _(df: DataFrame) -> Any:
    return df.drop_duplicates("zip")


@choice(
    "중복을 두고 나누면",
    options=[
        Option("거의 같다. 같은 내용이 한 번 더 있을 뿐이다.", "duplicates_seem_harmless"),
        Option(
            "더 높고, 새 신청서도 그만큼 잘 맞힌다. 배울 행이 많기 때문이다.",
            "copies_seem_new_data",
        ),
        Option("더 높지만, 새 신청서를 더 잘 맞히는 것은 아니다."),
        Option("더 낮다. 과적합이 테스트 점수에 드러나기 때문이다.", "test_seems_to_catch_copies"),
    ],
    hints=[
        "섞어서 나눌 때 똑같은 두 행이 꼭 같은 쪽으로 갈까요?",
        "테스트 데이터의 한 행이 정답과 함께 훈련 데이터에도 들어 있다면, 잘 외우는 모델은 그 행을 어떻게 맞힐까요?",
    ],
    why="갈라진 쌍의 한쪽으로 배우고 다른 쪽으로 채점하게 됩니다. 그만큼은 훈련 데이터로 채점한 것과 같습니다.",
)
def predict_score_with_twins() -> None:
    """실행하기 전에 예상해 보세요. 대출 신청 1,200건 가운데 400건이 두 번씩 들어 있는 표를 그대로 섞어 나누고, 훈련 데이터를 거의 외울 수 있는 모델을 학습시킵니다. 중복을 없애고 나누었을 때와 견주면 테스트 정확도는 어떨까요?"""


def rightly_predicted(rows: DataFrame) -> float:
    return float((rows["predicted"] == rows["expensive"]).mean())


def straddling_sides(seed: int) -> Values:
    """Drawn again until the two sides hold different numbers of the shared houses' rows."""
    df = listings(seed).assign(expensive=lambda t: (t["price"] >= 220_000).astype(int))
    df = with_copies(df[["listing_no", "sqft", "expensive"]], seed)
    stream = np.random.RandomState(seed)
    while True:
        train, test = train_test_split(df, test_size=0.3, random_state=stream)
        model = KNeighborsClassifier(1).fit(train[["sqft"]], train["expensive"])
        test = test.assign(predicted=model.predict(test[["sqft"]]))
        seen = test["listing_no"].isin(train["listing_no"])
        is_uneven = seen.sum() != train["listing_no"].isin(test["listing_no"]).sum()
        if is_uneven and rightly_predicted(test[seen]) > rightly_predicted(test[~seen]):
            return {"train": train, "test": test, "in_train": seen}


@variables(
    "이미 본 행을 빼고 채점하기",
    points=2,
    givens=straddling_sides,
    hints=[
        "`test`의 매물 번호마다 그것이 `train`에도 있는지를 `True`와 `False`로 구하세요. 그 앞에 `~`를 붙이면 반대가 됩니다.",
        "처음 보는 행만 거른 표에서 `predicted`와 `expensive`가 같은지 비교하고, 그 평균을 구합니다.",
    ],
    why="모델이 본 적 없는 매물만으로 잰 정확도가 새 매물에서 기대할 수 있는 점수입니다.",
)
def score_without_twins(train: DataFrame, test: DataFrame) -> Any:
    """중복을 심은 매물 표를 그대로 `train`과 `test`로 나누어 모델을 학습시켰습니다. 매물 번호(`listing_no`)가 같으면 같은 집입니다. `test`에는 비싼 집인지의 정답(`expensive`)과 모델의 예측(`predicted`)이 들어 있습니다.

    `test`의 행 가운데 모델이 학습할 때 본 집인 행의 수를 `n_seen`에, 그런 행을 뺀 나머지 행에서의 정확도를 `fresh_accuracy`에 담으세요. 다른 행은 더 지우지 않습니다.
    """
    was_seen = test["listing_no"].isin(train["listing_no"])
    n_seen = was_seen.sum()
    fresh = test[~was_seen]
    fresh_accuracy = (fresh["predicted"] == fresh["expensive"]).mean()
    return n_seen, fresh_accuracy


@score_without_twins.also
def _(train: DataFrame, test: DataFrame) -> Any:
    fresh = test[[number not in set(train["listing_no"]) for number in test["listing_no"]]]
    return len(test) - len(fresh), 1 - (fresh["predicted"] - fresh["expensive"]).abs().mean()


@score_without_twins.mistake(
    "filter_reversed",
    "처음 보는 집이 아니라 이미 본 집만 남겨 채점했습니다. `isin`은 훈련 데이터에도 있는 행에서 `True`입니다. 조건을 뒤집었는지 확인해 보세요.",
)
def _(test: DataFrame, in_train: Series) -> Any:
    return in_train.sum(), rightly_predicted(test[in_train])


@score_without_twins.mistake("filter_unused")
def _(test: DataFrame, in_train: Series) -> Any:
    return in_train.sum(), rightly_predicted(test)


@score_without_twins.mistake("isin_sides_swapped")
def _(train: DataFrame, test: DataFrame, in_train: Series) -> Any:
    return train["listing_no"].isin(test["listing_no"]).sum(), rightly_predicted(test[~in_train])


def three_numberings(seed: int) -> Values:
    """The expensive houses take the middle of `photo_no`, where a correlation cannot see them."""
    stream = np.random.RandomState(seed)
    df = listings(seed)
    expensive = (df["price"] >= 250_000).astype(int)
    cheap, dear = (df.index[expensive == value] for value in (0, 1))
    photographed = [*cheap[: len(cheap) // 2], *dear, *cheap[len(cheap) // 2 :]]
    while True:
        train = DataFrame(
            {
                "listing_no": 5001 + stream.permutation(len(df)),
                "photo_no": 301 + np.argsort(photographed),
                "key_no": 901 + stream.permutation(len(df)),
                "sqft": df["sqft"],
                "expensive": expensive,
            }
        ).sample(frac=1, random_state=stream, ignore_index=True)
        links = train.corr()["expensive"].abs()
        if links["key_no"] > max(0.1, links["listing_no"], links["photo_no"]):
            return {"train": train}


@variables(
    "정답을 알고 있는 번호",
    givens=three_numberings,
    hints=[
        "상관계수는 직선 관계만 잽니다. 번호를 가로축에, 타깃을 세로축에 놓고 하나씩 그려 보세요.",
        "비싼 집만 거른 표의 `describe()`를 전체의 것과 견주어도 됩니다. 비싼 집이 좁은 범위에 몰린 번호가 있습니다.",
    ],
    why="비싼 집은 사진 번호의 가운데 구간에 몰려 있습니다. 상관계수는 0에 가깝지만 모델은 이런 규칙도 찾아냅니다. 특성에서는 세 번호를 모두 뺍니다.",
)
def find_tracking_number(train: DataFrame) -> Any:
    """`train`은 주택의 훈련 데이터이고 타깃은 비싼 집인지(`expensive`)입니다. 면적(`sqft`)과 함께 지어낸 번호 셋, 곧 매물 번호(`listing_no`), 사진 번호(`photo_no`), 열쇠 번호(`key_no`)를 모두 넣었더니 모델이 거의 만점을 받았습니다.

    그 값만 알면 타깃을 알 수 있는 열 하나를 찾아, 이름을 문자열로 `tracker`에 담으세요.
    """
    dear = train[train["expensive"] == 1]
    for name in ["listing_no", "photo_no", "key_no"]:
        print(name, "전체:", train[name].min(), "~", train[name].max())
        print("  비싼 집:", dear[name].min(), "~", dear[name].max())
    tracker = "photo_no"
    return tracker


@find_tracking_number.also
def _(train: DataFrame) -> Any:
    names = ["listing_no", "photo_no", "key_no", "sqft"]
    return min(names, key=lambda name: train.sort_values(name)["expensive"].diff().abs().sum())


@find_tracking_number.mistake("number_without_pattern")
def _() -> Any:
    return "key_no"


@find_tracking_number.mistake("number_without_pattern")
def _() -> Any:
    return "listing_no"


@find_tracking_number.mistake(
    "strong_feature_seems_leaky",
    "면적은 가격과 관계가 깊지만, 면적이 비슷한 집에도 비싼 집과 싼 집이 섞여 있습니다. 또 새 매물에서도 같은 뜻을 가지는 정상적인 특성입니다. 타깃이 구간에 따라 완전히 갈리는 열을 찾으세요.",
)
def _() -> Any:
    return "sqft"


@variables(
    "나누기 전에 할 수 있는 손질",
    hints=[
        "손질마다 매물 한 건만 놓고도 할 수 있는 일인지 물어보세요.",
        "'상위 1%'나 '다섯 번 미만'은 어느 행들을 보고 정하는 기준인가요? 중복 제거는 따로 생각하세요.",
    ],
    why="1, 3, 6은 그 칸만 보고 하는 일이고, 5는 갈라진 쌍을 막으려면 나누기 전에 해야 합니다. 나머지는 여러 행에서 값이나 기준을 배웁니다.",
)
def repairs_before_split() -> Any:
    """주택 표에 다음 손질을 하려 합니다. 훈련 데이터와 테스트 데이터로 **나누기 전에 표 전체에 해도 되는 것**의 번호를 모두 골라, 정수의 리스트로 `before_split`에 담으세요.

    1. 면적을 제곱피트에서 제곱미터로 바꾼다.
    2. 욕실 수의 결측치를 가장 흔한 값으로 채운다.
    3. 우편번호 앞에 붙은 `z`를 지운다.
    4. 면적이 상위 1%에 드는 값을 그 경계의 값으로 낮춘다.
    5. 두 번 입력된 매물을 하나만 남긴다.
    6. 침실 수가 음수인 칸을 `NaN`으로 바꾼다.
    7. 다섯 번 미만 나온 도시를 "기타"로 묶는다.
    """
    before_split = [1, 3, 5, 6]
    return before_split


@repairs_before_split.view
def _(before_split: Any) -> Values:
    return {"before_split": set(before_split)}


@repairs_before_split.also
def _() -> Any:
    return (6, 5, 3, 1)


@repairs_before_split.mistake(
    "learning_step_before_split", when=lambda before_split: set(before_split) & {2, 4, 7}
)
def _() -> Any:
    return [1, 3, 5, 6, 7]


@repairs_before_split.mistake("duplicates_dropped_late")
def _() -> Any:
    return [1, 3, 6]


@repairs_before_split.mistake(
    "cell_repair_seems_leaky",
    when=lambda before_split: {5} <= set(before_split) < {1, 3, 5, 6},
)
def _() -> Any:
    return [1, 3, 5]


def copies_and_gaps(seed: int) -> Values:
    houses = listings(seed)[["listing_no", "sqft", "price"]]
    houses["sqft"] = planted(houses["sqft"], np.nan, 25, seed)
    return {"df": with_copies(houses, seed), "areas": houses.set_index("listing_no")["sqft"]}


def recorded(side: DataFrame, areas: Series) -> Series:
    """The areas of this side's houses before anything was filled."""
    return areas.loc[side["listing_no"]]


def is_filled_with(side: DataFrame, areas: Series, value: float) -> bool:
    return np.allclose(side["sqft"], recorded(side, areas).fillna(value))


def shares_a_house(train: DataFrame, test: DataFrame) -> bool:
    return bool(test["listing_no"].isin(train["listing_no"]).any())


@function(
    "순서가 틀린 손질 고치기",
    points=2,
    open=True,
    cases=3,
    givens=copies_and_gaps,
    returns=("train", "test"),
    hints=[
        "세 가지 일 가운데 나누기 전에 해야 하는 것과, 나눈 뒤에야 할 수 있는 것이 하나씩 있습니다.",
        "중복을 없애고, 나누고, `train`에서 구한 중앙값 하나로 양쪽을 채우세요.",
    ],
    why="중복은 갈라지기 전에 없앴고, 채울 값은 테스트 데이터를 떼어 낸 뒤에 배웠습니다.",
)
def repair_cleaning_order(df: DataFrame) -> Any:
    """`df`는 중복과 면적(`sqft`)의 결측치를 심은 매물 표입니다. 아래 함수 `repair_cleaning_order(df)`는 중복을 없애고, 결측치를 중앙값으로 채우고, 8:2로 나누는 일을 모두 하지만 순서가 틀렸습니다.

    테스트 데이터가 학습에 전혀 섞이지 않도록 고치세요. 모든 매물이 꼭 한 번씩 들어간 훈련 데이터와 테스트 데이터를 이 순서로 돌려줍니다. 열은 그대로 두고, 시드는 자유입니다.
    """
    single = df.drop_duplicates()
    train, test = train_test_split(single, test_size=0.2, random_state=0)
    middle = train["sqft"].median()
    return train.fillna({"sqft": middle}), test.fillna({"sqft": middle})


@repair_cleaning_order.requires(
    "`df`와 열이 같은 표 두 개를 돌려주세요. 매물 번호와 가격은 바꾸지 않습니다."
)
def _(train: Any, test: Any, df: DataFrame) -> bool:
    known = set(zip(df["listing_no"], df["price"]))
    return all(
        set(side.columns) == set(df.columns)
        and set(zip(side["listing_no"], side["price"])) <= known
        for side in (train, test)
    )


@repair_cleaning_order.requires(
    "두 번 들어간 매물이나 빠진 매물이 있습니다. 두 표의 행 수를 더해 서로 다른 매물 번호의 수와 견주어 보세요."
)
def _(train: Any, test: Any, areas: Series) -> bool:
    return sorted([*train["listing_no"], *test["listing_no"]]) == sorted(areas.index)


@repair_cleaning_order.requires("훈련 데이터와 테스트 데이터의 크기가 차례로 8:2가 아닙니다.")
def _(test: Any, areas: Series) -> bool:
    return abs(len(test) - 0.2 * len(areas)) <= 1


@repair_cleaning_order.requires(
    "`sqft`의 값이 맞지 않습니다. 적혀 있던 값은 그대로 두고, 양쪽의 결측치를 같은 중앙값으로 채워야 합니다. 그 중앙값을 어느 표에서 구했는지 확인해 보세요."
)
def _(train: Any, test: Any, areas: Series) -> bool:
    middle = recorded(train, areas).median()
    return is_filled_with(train, areas, middle) and is_filled_with(test, areas, middle)


@repair_cleaning_order.also
def _(df: DataFrame) -> Any:
    test, train = train_test_split(df.drop_duplicates("listing_no"), test_size=0.8, random_state=5)
    return [side.fillna(train.median()).reset_index(drop=True) for side in (train, test)]


@repair_cleaning_order.starter
@repair_cleaning_order.mistake("duplicates_dropped_late", when=shares_a_house)
def _(df: DataFrame) -> Any:
    middle = df["sqft"].median()
    filled = df.fillna({"sqft": middle})  # sqft 열의 결측치만 채웁니다
    train, test = train_test_split(filled, test_size=0.2, random_state=0)
    return train.drop_duplicates(), test.drop_duplicates()


@repair_cleaning_order.mistake(
    "fit_before_split",
    "나누기 전의 표에서 구한 중앙값으로 채웠습니다. 그 값에는 테스트 데이터의 면적도 들어 있습니다. 중앙값을 구하는 줄이 나누는 줄보다 뒤에 있는지, 어느 표에서 구하는지 확인해 보세요.",
    when=lambda train, df, areas: any(
        recorded(train, areas).hasnans
        and is_filled_with(train, areas, middle)
        and middle != recorded(train, areas).median()
        for middle in (areas.median(), df["sqft"].median())
    ),
)
def _(df: DataFrame) -> Any:
    single = df.drop_duplicates()
    return train_test_split(single.fillna(single.median()), test_size=0.2, random_state=0)


@repair_cleaning_order.mistake(
    "refit_on_test",
    when=lambda train, test, areas: (
        recorded(test, areas).hasnans
        and recorded(test, areas).median() != recorded(train, areas).median()
        and is_filled_with(test, areas, recorded(test, areas).median())
    ),
)
def _(df: DataFrame) -> Any:
    sides = train_test_split(df.drop_duplicates(), test_size=0.2, random_state=0)
    return [side.fillna(side.median()) for side in sides]


def all_the_dirt(seed: int) -> Values:
    houses = listings(seed)[["listing_no", "type", "beds", "sqft", "price"]]
    houses["beds"] = planted(houses["beds"], 99, 4, seed)
    houses["sqft"] = planted(with_commas(houses["sqft"]), "?", 5, seed + 1)
    houses["price"] = houses["price"].astype(str) + " USD"
    df = with_copies(houses, seed)
    return {"df": df.assign(type=misspelt(df["type"]))}


@function(
    "점검표대로 처음부터 끝까지",
    points=3,
    cases=2,
    givens=all_the_dirt,
    match=Match(frame=True, dtype=True),
    hints=[
        "`info`, 삼킨 칸, `describe`, `value_counts`, `duplicated`의 순서로 살펴보세요. 매물 번호를 뺀 네 열에 모두 흠이 있습니다.",
        "`df.copy()`에서 열을 하나씩 고치고, 중복은 맨 나중에 없애세요. 다 고친 표를 같은 순서로 한 번 더 살펴봅니다.",
    ],
    why="칸을 먼저 고쳤기 때문에 철자만 달랐던 중복까지 찾았습니다. 다른 행에서 배운 값이 없으니 이 표는 이제 나누어도 됩니다.",
)
def clean_listing_table(df: DataFrame) -> Any:
    """`df`는 여러 흠을 심은 매물 표입니다. 직접 살펴본 뒤, **나누기 전에 할 손질**을 모두 마친 표를 돌려주는 함수 `clean_listing_table(df)`를 만드세요. 채점에 쓰는 표에도 같은 흠이 있습니다.

    - 열은 그대로 두고, 매물(`listing_no`)마다 한 행만 남깁니다.
    - `type`은 `residential`, `condo`, `multi_family` 가운데 하나입니다.
    - 침실 수(`beds`), 면적(`sqft`), 가격(`price`)은 숫자이고, 모르는 칸만 `NaN`입니다.
    """
    aliases = {
        "condominium": "condo",
        "multi-family": "multi_family",
        "multi family": "multi_family",
    }
    clean = df.copy()
    clean["sqft"] = pd.to_numeric(clean["sqft"].str.replace(",", ""), errors="coerce")
    clean["price"] = pd.to_numeric(clean["price"].str.replace(" USD", ""))
    clean["beds"] = clean["beds"].replace(99, np.nan)
    clean["type"] = clean["type"].str.strip().str.lower().replace(aliases)
    return clean.drop_duplicates()


@clean_listing_table.view
def _(result: Any) -> Values:
    return {"result": by_listing(result)}


def cleaned(df: DataFrame) -> DataFrame:
    return clean_listing_table.reference(df)


@clean_listing_table.also
def _(df: DataFrame) -> Any:
    return cleaned(df.drop_duplicates("listing_no", keep="last")).iloc[::-1, ::-1].convert_dtypes()


@clean_listing_table.mistake(
    "duplicates_left", when=lambda result: result["listing_no"].duplicated().any()
)
def _(df: DataFrame) -> Any:
    return df.drop_duplicates()[["listing_no"]].merge(cleaned(df))


@clean_listing_table.mistake(
    "readable_values_swallowed",
    when=lambda result, df: count_gaps(result[["sqft", "price"]]) > count_gaps(cleaned(df)["sqft"]),
)
def _(df: DataFrame) -> Any:
    return cleaned(df).assign(sqft=pd.to_numeric(df["sqft"], errors="coerce"))


@clean_listing_table.mistake("unknown_code_left", when=lambda result: (result["beds"] == 99).any())
def _(df: DataFrame) -> Any:
    return cleaned(df).fillna({"beds": 99})


@clean_listing_table.mistake(
    "spelling_left", when=lambda result: set(result["type"].dropna()) - TYPES
)
def _(df: DataFrame) -> Any:
    return cleaned(df).assign(type=df["type"].str.lower())


@clean_listing_table.mistake("row_dropped_for_one_cell")
def _(df: DataFrame) -> Any:
    return cleaned(df).dropna()


@clean_listing_table.mistake(
    "learning_step_before_split",
    "결측치를 중앙값으로 채웠습니다. 중앙값은 여러 행에서 배우는 값이어서 나눈 뒤에 구해야 합니다. 이 함수에서는 `NaN`으로 남겨 두세요.",
)
def _(df: DataFrame) -> Any:
    return cleaned(df).fillna(cleaned(df).median(numeric_only=True))
