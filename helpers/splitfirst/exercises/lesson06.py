"""The exercises of lesson 06."""

import re
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.compose import make_column_transformer
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import (
    LabelEncoder,
    MinMaxScaler,
    OneHotEncoder,
    OrdinalEncoder,
    RobustScaler,
    StandardScaler,
)

from splitfirst.checking.compare import Match, difference
from splitfirst.checking.exercise import Exercise, Option, Values, choice, function, variables
from splitfirst.datasets import load
from splitfirst.exercises import wordings

CODE_AS_NUMBER = "`MSSubClass`가 숫자 열 하나로 남았습니다. `get_dummies`는 따로 말하지 않으면 수치형 열을 건너뛰고, 모델은 유형 코드를 크기로 읽습니다. 이 열도 범주라고 알려 주세요."
DROP_FIRST_ON_TEST = "테스트 데이터에도 `drop_first=True`를 써서 훈련 데이터와 다른 범주의 열이 빠졌습니다. 그 열을 `reindex`가 0으로 다시 만들어 주므로 모양은 멀쩡해도 값이 틀립니다. 어느 열을 남길지는 훈련 데이터의 열 목록에 맡기세요."
REORDERED = "두 표의 열은 같지만 순서가 다릅니다. 모델은 열을 자리로 읽으므로 순서까지 같아야 합니다. 테스트 데이터의 열을 훈련 데이터의 열 순서대로 다시 고르세요."
GRADES = ["Po", "Fa", "TA", "Gd", "Ex"]
CODES = {grade: code for code, grade in enumerate(GRADES)}
PAIR = ("train_encoded", "test_encoded")


def some_columns(seed: int) -> Values:
    houses, rng = load("house_prices_train").head(50), np.random.default_rng(seed)
    full = houses.drop(columns="MSSubClass").dropna(axis=1)
    kinds = full.select_dtypes(exclude="number"), full.select_dtypes("number")
    chosen = [name for kind in kinds for name in rng.choice(kind.columns, 5, replace=False)]
    return {"df": houses.loc[:, houses.columns.isin([*chosen, "MSSubClass"])]}


@variables(
    "문자열 열 찾기",
    givens=some_columns,
    hints=[
        "`select_dtypes`에는 고를 자료형을 적는 `include`와 뺄 자료형을 적는 `exclude`가 있습니다.",
        "수치형을 뺀 표를 만든 다음 `.columns`로 이름만 꺼내세요.",
    ],
    why="문자열의 자료형 이름은 pandas 버전마다 다르지만, 수치형을 빼는 방법은 어느 버전에서나 통합니다.",
)
def find_text_columns(df: DataFrame) -> Any:
    """`df`는 주택 표의 일부입니다. 값이 **문자열**인 열의 이름을 모두 찾아 `text_columns`에 담으세요. 리스트여도 되고 `.columns`의 결과 그대로여도 되며, 순서는 상관없습니다."""
    text_columns = df.select_dtypes(exclude="number").columns
    return text_columns


@find_text_columns.view
def _(text_columns: Any) -> Values:
    is_table = getattr(text_columns, "ndim", 1) > 1
    return {"text_columns": text_columns if is_table else set(text_columns)}


@find_text_columns.also
def _(df: DataFrame) -> Any:
    return sorted(name for name in df if isinstance(df[name].iloc[0], str))


@find_text_columns.mistake("dtype_eq_object")
def _() -> Any:
    return []


@find_text_columns.mistake("numeric_for_text")
def _(df: DataFrame) -> Any:
    return df.select_dtypes("number").columns


@find_text_columns.mistake(
    "table_for_names", when=lambda text_columns: isinstance(text_columns, DataFrame)
)
def _(df: DataFrame) -> Any:
    return df.select_dtypes(exclude="number")


@choice(
    "가장 좋은 등급의 번호는",
    options=[
        Option("가장 좋은 등급이니 가장 큰 4가 된다.", "encoder_knows_order"),
        Option(
            "다섯째로 적었으니 5가 된다.",
            "codes_from_one",
            "번호가 1부터 시작한다고 보았습니다. 04강에서 No와 Yes는 0과 1이 되었으니, 범주가 다섯이면 5는 나오지 않습니다. 그때 No가 앞선 까닭도 생각해 보세요.",
        ),
        Option("알파벳 순서로 맨 앞이니 0이 된다."),
    ],
    hints=[
        "인코더는 Ex가 Excellent의 준말이라는 것을 모릅니다.",
        "`LabelEncoder`는 범주를 `sorted`처럼 정렬한 뒤 앞에서부터 번호를 붙입니다.",
    ],
    why="`LabelEncoder`는 범주를 사전 순서로 정렬해 0부터 번호를 붙입니다. 낱말의 뜻도, 나온 순서도 보지 않습니다.",
)
def predict_label_order() -> None:
    """실행하기 전에 예상해 보세요. 나쁜 등급부터 차례로 적은 `["Po", "Fa", "TA", "Gd", "Ex"]`를 `LabelEncoder`의 `fit_transform`에 넣었습니다. 가장 좋은 등급 `Ex`는 어떤 수로 바뀔까요?"""


GRADED = ["ExterQual", "HeatingQC"]


def graded_houses(seed: int) -> Values:
    """Every grade occurs in HeatingQC, and ExterQual has no Po."""
    houses = load("house_prices_train")[["GrLivArea", *GRADED]].sample(frac=1, random_state=seed)
    return {"df": houses[houses.groupby(GRADED).cumcount() < 2]}


def with_codes(df: DataFrame, codes: dict[str, int]) -> DataFrame:
    return df.assign(**{name: df[name].map(codes) for name in GRADED})


@variables(
    "등급을 순서대로 숫자로",
    givens=graded_houses,
    match=Match(frame=True, dtype=True),
    hints=[
        "다섯 등급을 모두 적은 딕셔너리 하나를 두 열에 쓸 수 있습니다.",
        '`graded = df.copy()`로 시작해서 `graded["열"] = df["열"].map(딕셔너리)`를 열마다 하세요.',
    ],
    why="순서는 데이터가 아니라 등급의 뜻에서 나오므로 사람이 적어 줍니다. 원본 `df`에서 읽어 사본에 쓰면 셀을 여러 번 실행해도 결과가 같습니다.",
)
def grade_codes(df: DataFrame) -> Any:
    """`df`의 `ExterQual`(외장재 품질)과 `HeatingQC`(난방 품질)는 Po, Fa, TA, Gd, Ex 순으로 좋아지는 등급입니다. 두 열을 **Po가 0, Ex가 4**인 숫자로 바꾼 DataFrame을 `graded`에 담으세요.

    열 이름과 `GrLivArea` 열은 그대로 두고, 바꾼 두 열의 자료형은 수치형이어야 합니다.
    """
    codes = {"Po": 0, "Fa": 1, "TA": 2, "Gd": 3, "Ex": 4}
    graded = df.copy()
    graded["ExterQual"] = df["ExterQual"].map(codes)
    graded["HeatingQC"] = df["HeatingQC"].map(codes)
    return graded


@grade_codes.also
def _(df: DataFrame) -> Any:
    df[GRADED] = OrdinalEncoder(categories=[GRADES, GRADES]).fit_transform(df[GRADED])
    return df


@grade_codes.mistake("ordinal_alphabetical")
def _(df: DataFrame) -> Any:
    return df.assign(**{name: LabelEncoder().fit_transform(df[name]) for name in GRADED})


@grade_codes.mistake("ordinal_alphabetical")
def _(df: DataFrame) -> Any:
    return with_codes(df, {grade: code for code, grade in enumerate(sorted(GRADES))})


@grade_codes.mistake("codes_from_one")
def _(df: DataFrame) -> Any:
    return with_codes(df, {grade: code + 1 for grade, code in CODES.items()})


@grade_codes.mistake(
    "map_twice",
    "등급 열이 통째로 결측치가 되었습니다. `map`은 딕셔너리에 없는 값을 `NaN`으로 바꾸므로, 이미 숫자가 된 열에 한 번 더 쓰면 이렇게 됩니다. 준비 셀을 다시 실행해 `df`를 되살린 뒤 한 번만 바꾸세요.",
    when=lambda graded: graded[GRADED].isna().all().any(),
)
def _(df: DataFrame) -> Any:
    return with_codes(with_codes(df, CODES), CODES)


@grade_codes.mistake(
    "level_not_mapped",
    when=lambda graded, df: len(graded) == len(df) and has_blank_level(graded, df),
)
def _(df: DataFrame) -> Any:
    return with_codes(df, {grade: code for grade, code in CODES.items() if grade != "Po"})


def has_blank_level(graded: DataFrame, df: DataFrame) -> bool:
    """Blanks that follow the grade, unlike those from a lost index."""
    by_grade = [graded[name].isna().groupby(df[name]).mean() for name in GRADED]
    return set(pd.concat(by_grade)) == {0, 1}


@grade_codes.mistake(
    "replace_stays_object",
    when=lambda graded, df: (
        (graded.dtypes == "object").any() and not difference(with_codes(df, CODES), graded, Match())
    ),
)
def _(df: DataFrame) -> Any:
    return with_codes(df, CODES).astype(dict.fromkeys(GRADED, object))


def coded_houses(seed: int) -> Values:
    houses = load("house_prices_train")[["MSSubClass", "MSZoning", "LotArea"]]
    return {"df": houses.sample(40, random_state=seed)}


@variables(
    "숫자로 적힌 범주까지",
    givens=coded_houses,
    match=Match(frame=True),
    hints=[
        '세 열 가운데 크기에 뜻이 있는 것은 하나뿐입니다. `lookup("MSSubClass", "MSZoning", "LotArea")`로 확인해 보세요.',
        "`get_dummies`의 `columns=`에 적은 열은 자료형과 상관없이 인코딩됩니다.",
    ],
    why="인코딩할 열은 자료형이 아니라 뜻으로 고릅니다. `MSSubClass`는 숫자로 적힌 명목형이고 `LotArea`는 수치형입니다.",
)
def dummies_of_codes(df: DataFrame) -> Any:
    """`df`에는 `MSSubClass`(주택 유형), `MSZoning`(용도 지역), `LotArea`(대지 면적)가 있습니다. 이 가운데 **명목형인 열을 모두** 원-핫 인코딩하고 나머지 열은 그대로 둔 DataFrame을 `encoded`에 담으세요.

    더미 열은 하나도 빼지 않고, 이름은 `get_dummies`가 붙이는 `열이름_범주`를 그대로 씁니다.
    """
    encoded = pd.get_dummies(df, columns=["MSSubClass", "MSZoning"], dtype=int)
    return encoded


@dummies_of_codes.also
def _(df: DataFrame) -> Any:
    return pd.get_dummies(df.astype({"MSSubClass": str}), sparse=True)


@dummies_of_codes.mistake(
    "code_as_number", CODE_AS_NUMBER, when=lambda encoded: is_left_as_number(encoded)
)
def _(df: DataFrame) -> Any:
    return pd.get_dummies(df)


def is_left_as_number(table: DataFrame) -> bool:
    return "MSSubClass" in table and table.filter(like="MSSubClass_").empty


@dummies_of_codes.mistake("numbers_encoded")
def _(df: DataFrame) -> Any:
    return pd.get_dummies(df.astype(str))


@dummies_of_codes.mistake(
    "text_not_encoded",
    "`MSZoning`이 문자열 그대로 남았습니다. `columns=`를 주면 `get_dummies`는 거기에 적은 열만 인코딩합니다. 명목형 열을 빠짐없이 적었는지 확인해 보세요.",
)
def _(df: DataFrame) -> Any:
    return pd.get_dummies(df, columns=["MSSubClass"])


def lot_layouts(seed: int) -> Values:
    houses = load("house_prices_train")[["LotConfig", "LotArea"]].sample(frac=1, random_state=seed)
    return {"df": houses.groupby("LotConfig").head(3)}


@variables(
    "짧은 이름으로, 한 열은 빼고",
    givens=lot_layouts,
    match=Match(frame=True),
    hints=[
        "이름의 앞부분은 `prefix`로, 첫 범주를 빼는 것은 `drop_first`로 정합니다. 밑줄은 저절로 붙습니다.",
        "열 하나가 아니라 표 `df`를 통째로 넘기면 `LotArea`도 결과에 남습니다.",
    ],
    why="빠진 `Corner`는 나머지 더미가 모두 0인 행으로 알아볼 수 있으므로 잃은 정보가 없습니다.",
)
def dummies_drop_first(df: DataFrame) -> Any:
    """`df`의 `LotConfig`(대지와 도로의 배치)를 원-핫 인코딩한 DataFrame을 `encoded`에 담으세요. 더미 열의 이름은 `lot_Inside`처럼 짓고, 알파벳 순서로 첫 범주의 열은 뺍니다. `LotArea` 열은 그대로 남겨 둡니다."""
    encoded = pd.get_dummies(df, columns=["LotConfig"], prefix="lot", drop_first=True, dtype=int)
    return encoded


@dummies_drop_first.also
def _(df: DataFrame) -> Any:
    return pd.get_dummies(df.pop("LotConfig")).add_prefix("lot_").iloc[:, 1:].join(df)


@dummies_drop_first.mistake("first_level_kept")
def _(df: DataFrame) -> Any:
    return pd.get_dummies(df, prefix="lot")


@dummies_drop_first.mistake(
    "other_prefix",
    when=lambda encoded: "lot_Inside" not in encoded and not encoded.filter(like="Inside").empty,
)
def _(df: DataFrame) -> Any:
    return pd.get_dummies(df, prefix="lot_", drop_first=True)


@dummies_drop_first.mistake(
    "numeric_columns_lost",
    "더미 열만 남고 `LotArea`가 사라졌습니다. `get_dummies`에 열 하나만 넘기면 그 열의 더미만 돌아옵니다. 표를 통째로 넘기세요.",
)
def _(df: DataFrame) -> Any:
    return pd.get_dummies(df["LotConfig"], prefix="lot", drop_first=True)


@choice(
    "열의 개수는 맞는데",
    options=[
        Option("훈련 데이터의 Gable 집처럼 200이 된다.", "columns_by_name"),
        Option("훈련 데이터의 Flat 집처럼 100이 된다."),
        Option("처음 보는 범주 Shed 때문에 오류가 난다.", "mismatch_raises"),
    ],
    hints=[
        "`get_dummies`는 받은 표에 있는 범주만 알파벳 순서로 늘어놓습니다.",
        "테스트 데이터에서는 Gable이 첫째 열입니다. 모델은 첫째 열을 무엇으로 배웠을까요?",
    ],
    why="모델은 첫째 열이 1이면 100이라고 배웠고, 테스트 데이터에서는 그 자리에 Gable이 들어왔습니다.",
)
def predict_shifted_dummies() -> None:
    """실행하기 전에 예상해 보세요. 훈련 데이터는 Flat 집이 100, Gable 집이 200, Hip 집이 300이고, 테스트 데이터는 Gable, Hip, Shed 집입니다. 두 표에 **따로** `get_dummies`를 하고 배열로 바꿔 선형 회귀를 학습시켰습니다. 테스트 데이터의 **Gable** 집은 얼마로 예측될까요?"""


LEVELS: dict[str, list[Any]] = {
    "roof": ["Flat", "Gable", "Gambrel", "Hip", "Shed"],
    "zone": ["FV", "RH", "RL", "RM", "RP"],
    "garage": ["Attchd", "Basment", "BuiltIn", "CarPort", "Detchd"],
}


def uneven_sides(seed: int, levels: dict[str, list[Any]], n_train: int = 14) -> Values:
    """Two invented tables whose categories differ, and whose test columns come in reverse.

    The first column's first level is in the training rows only, and its last in the test rows
    only. The other columns vary: the same width on both sides, or a new level that sorts first.
    """
    rng, n_test = np.random.default_rng(seed), 8
    columns = {}
    for place, (name, names) in enumerate(levels.items()):
        others = [(names, names), (names[1:], names), (names, names[::2])]
        sides = others[(seed + place - 1) % 3] if place else (names[:-1], names[1:])
        columns[name] = np.concatenate(
            [each_at_least_once(side, n, rng) for side, n in zip(sides, (n_train, n_test))]
        )
    size = n_train + n_test
    table = DataFrame(columns, index=rng.permutation(size) + 3)
    table.insert(1, "area", (rng.permutation(size) * 3.7 + rng.uniform(40, 80)).round(1))
    table["age"] = rng.permutation(size) + 2
    train, test = table.iloc[:n_train].copy(), table.iloc[n_train:, ::-1].copy()
    if seed % 4 == 3:  # as two files are read: both indexes start at 0
        train, test = train.reset_index(drop=True), test.reset_index(drop=True)
    return {"train": train, "test": test}


def each_at_least_once(levels: list[Any], size: int, rng: np.random.Generator) -> np.ndarray:
    """The last level comes first, so that the order of appearance is not the sorted one."""
    return np.array([levels[-1], *rng.permutation(np.resize(levels, size - 1))])


def text_tables(seed: int) -> Values:
    names = np.roll(list(LEVELS), seed)[: 2 + seed % 2].tolist()
    levels = {name: LEVELS[name] for name in names}
    return distinct_sides(seed, levels) | {"columns": names}


def distinct_sides(seed: int, levels: dict[str, list[Any]]) -> Values:
    """Redrawn until no two dummy columns are alike, so that values alone tell which is which."""
    sides = uneven_sides(seed, levels)
    dummies = pd.get_dummies(sides["train"][list(levels)].astype(str))
    # A multiple of twelve keeps the seed's remainders, which choose the kind of case.
    return distinct_sides(seed + 1200, levels) if dummies.T.duplicated().any() else sides


def as_table(values: Any) -> DataFrame:
    return DataFrame(values.toarray() if hasattr(values, "toarray") else values)


def standard_names(table: DataFrame, expected: DataFrame) -> list[Any]:
    """What each column is: the category that its name ends in, or else the one that it holds."""

    def ending(name: Any) -> str:
        return re.split(r"[_=]", str(name))[-1]

    if set(table.index) == set(expected.index) and not isinstance(table.index, pd.RangeIndex):
        table = table.loc[expected.index]
    by_ending = {ending(name): name for name in expected}
    wanted = expected.to_numpy(float)

    def identify(name: Any, column: Series) -> Any:
        if isinstance(name, str) and ending(name) in by_ending:
            return by_ending[ending(name)]
        values = pd.to_numeric(column.to_numpy(object), errors="coerce").astype(float)
        alike = np.isclose(wanted, values[:, None], atol=1e-4).all(axis=0)
        return expected.columns[alike][0] if alike.any() else None

    names = [identify(name, column) for name, column in table.items()]
    # Columns with wrong values are then reported as such, and not as missing.
    unclaimed = [name for name in expected if name not in names]
    stand_ins = iter(unclaimed if len(unclaimed) == names.count(None) else [])
    return [name or next(stand_ins, own) for name, own in zip(names, table.columns)]


def in_standard_names(expected: DataFrame, train_encoded: Any, test_encoded: Any) -> Values:
    """Each encoder names and orders columns its own way. Both tables get the same renaming."""
    if np.shape(train_encoded)[:1] != (len(expected),):
        return dict(zip(PAIR, (train_encoded, test_encoded)))
    first = as_table(train_encoded)
    names = standard_names(first, expected)
    renaming = dict(enumerate(names)) | dict(zip(first.columns, names))
    second = as_table(test_encoded).rename(columns=renaming)
    return dict(zip(PAIR, (first.set_axis(names, axis=1), second)))


def column_lists(seen: Values) -> list[list[Any]]:
    return [list(seen[name].columns) for name in PAIR]


def declare_alignment(exercise: Exercise) -> None:
    """What holds, and what goes wrong, wherever two tables must come out with the same columns."""
    right = exercise.reference

    @exercise.view
    def _(train: DataFrame, test: DataFrame, train_encoded: Any, test_encoded: Any) -> Values:
        return in_standard_names(right(train, test)[0], train_encoded, test_encoded)

    @exercise.requires(REORDERED)
    def _(seen: Values) -> bool:
        first, second = column_lists(seen)
        return first == second

    @exercise.mistake(
        "reindex_rows",
        when=lambda train_encoded, test_encoded: test_encoded.index.equals(train_encoded.columns),
    )
    def _(train: DataFrame, test: DataFrame) -> Any:
        first, second = right(train, test)
        return first, second.reindex(first.columns, fill_value=0)

    @exercise.mistake(
        "index_lost",
        when=lambda train, train_encoded: (
            0 in train_encoded.index.difference(train.index) and train_encoded.isna().any(axis=None)
        ),
    )
    def _(train: DataFrame, test: DataFrame) -> Any:
        return [
            pd.concat([side.iloc[:, :1], side.iloc[:, 1:].reset_index(drop=True)], axis=1)
            for side in right(train, test)
        ]

    @exercise.mistake(
        "numbers_encoded",
        when=lambda train, test, seen: (
            seen["train_encoded"].shape[1] > right(train, test)[0].shape[1]
            and set(seen["train_encoded"].to_numpy(float).ravel()) == {0, 1}
        ),
    )
    def _(train: DataFrame, test: DataFrame) -> Any:
        encoder = OneHotEncoder(handle_unknown="ignore").fit(train)
        return encoder.transform(train), encoder.transform(test[train.columns])

    @exercise.mistake(
        "fit_before_split",
        wordings.COLUMNS_FROM_BOTH_TABLES,
        when=lambda train, seen: (
            len(seen["train_encoded"]) == len(train)
            and not seen["train_encoded"].astype(float).fillna(0).any().all()
        ),
    )
    def _(train: DataFrame, test: DataFrame) -> Any:
        pooled = right(pd.concat([train, test], ignore_index=True), test)[0]
        return pooled.iloc[: len(train)].set_axis(train.index), pooled.iloc[len(train) :]

    @exercise.mistake(
        "dummies_unaligned",
        when=lambda seen: len({frozenset(names) for names in column_lists(seen)}) > 1,
    )
    def _(train: DataFrame, test: DataFrame) -> Any:
        return right(train, test)[0], right(test, test)[0]

    @exercise.mistake(
        "added_columns_blank",
        when=lambda seen: (
            seen["test_encoded"].isna().all().any()
            and seen["train_encoded"].notna().all(axis=None)
            and seen["test_encoded"].filter(regex="^[^_]+$").notna().all(axis=None)  # not dummies
        ),
    )
    def _(train: DataFrame, test: DataFrame) -> Any:
        first, second = right(train, test)
        return first, second.assign(**{first.columns[-1]: np.nan})

    @exercise.mistake(
        "dummies_reordered", when=lambda seen: column_lists(seen)[0] != column_lists(seen)[1]
    )
    def _(train: DataFrame, test: DataFrame) -> Any:
        first, second = right(train, test)
        return first, second.iloc[:, ::-1]


def aligned(train: DataFrame, test: DataFrame, drop_first: tuple[bool, bool]) -> Any:
    first, second = (pd.get_dummies(t, drop_first=d) for t, d in zip((train, test), drop_first))
    return first, second.reindex(columns=first.columns, fill_value=0)


def names_by_appearance(text: DataFrame) -> list[str]:
    return [f"{name}_{level}" for name in text for level in text[name].unique()]


def by_encoder(train: DataFrame, test: DataFrame, **settings: Any) -> Any:
    text = train.select_dtypes(exclude="number").columns
    encoder = OneHotEncoder(handle_unknown="ignore", **settings)
    step = make_column_transformer((encoder, text), remainder="passthrough").fit(train)
    return step.transform(train), step.transform(test)


@function(
    "두 표의 열 맞추기",
    points=2,
    givens=text_tables,
    returns=PAIR,
    hints=[
        "두 표에 각각 `get_dummies`를 한 다음, 훈련 쪽의 `columns`를 기준으로 삼습니다.",
        "`reindex(columns=...)`가 더하기, 버리기, 순서 맞추기를 한 번에 합니다. 새로 생기는 열에 넣을 값은 `fill_value`로 정합니다.",
    ],
    why="열 목록을 훈련 데이터에서만 정했으므로, 어떤 테스트 데이터가 와도 모델이 배운 것과 같은 열이 같은 자리에 놓입니다.",
)
def align_dummies(train: DataFrame, test: DataFrame) -> Any:
    """두 DataFrame의 문자열 열을 원-핫 인코딩해 훈련 데이터와 테스트 데이터의 순서로 돌려주는 함수 `align_dummies(train, test)`를 만드세요. 수치형 열과 행은 그대로 두고, `drop_first`는 쓰지 않습니다.

    두 결과는 **훈련 데이터에서 나온 열**을 같은 순서로 가져야 합니다. 테스트 데이터에만 있는 범주는 그 더미가 모두 0이 됩니다. 지어낸 표 여러 쌍으로 채점하며, 열의 이름과 순서는 표마다 다릅니다.
    """
    train_encoded = pd.get_dummies(train, dtype=int)
    test_encoded = pd.get_dummies(test, dtype=int)
    test_encoded = test_encoded.reindex(columns=train_encoded.columns, fill_value=0)
    return train_encoded, test_encoded


declare_alignment(align_dummies)


@align_dummies.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return pd.get_dummies(train).align(pd.get_dummies(test), join="left", axis=1, fill_value=0)


@align_dummies.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return by_encoder(train, test)


@align_dummies.mistake("drop_first_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return aligned(train, test, (False, True))


@align_dummies.mistake(
    "drop_first_on_test", DROP_FIRST_ON_TEST + " 이 문제에서는 양쪽 모두 빼지 않습니다."
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return aligned(train, test, (True, True))


@align_dummies.mistake(
    "first_level_dropped",
    when=lambda train, seen: (
        set(seen["train_encoded"]) == set(pd.get_dummies(train, drop_first=True))
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return aligned(train, test, (True, False))


@align_dummies.mistake("aligned_to_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return aligned(test, train, (False, False))[::-1]


@align_dummies.mistake("aligned_to_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return pd.get_dummies(train).align(pd.get_dummies(test), join="inner", axis=1)


@align_dummies.mistake("dummies_unaligned")
def _(train: DataFrame, test: DataFrame) -> Any:
    return pd.get_dummies(train).to_numpy(float), pd.get_dummies(test).to_numpy(float)


@align_dummies.mistake("dummies_unaligned", raises="Length mismatch: Expected axis")
@align_dummies.mistake("dummies_unaligned")
def _(train: DataFrame, test: DataFrame) -> Any:
    first, second = pd.get_dummies(train), pd.get_dummies(test)
    return first, second.set_axis(first.columns, axis=1)


@align_dummies.mistake(
    "text_not_encoded",
    "테스트 데이터의 더미 열이 모두 0입니다. `reindex`는 없는 열을 만들어 줄 뿐, 문자열을 더미로 바꾸지는 않습니다. 열을 맞추기 전에 테스트 데이터도 인코딩했는지 확인해 보세요.",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return aligned(train, test.select_dtypes("number"), (False, False))


@align_dummies.mistake("onehot_wrong_names")
def _(train: DataFrame, test: DataFrame) -> Any:
    text = train.select_dtypes(exclude="number")
    names = dict(zip(pd.get_dummies(text), names_by_appearance(text)))
    return [side.rename(columns=names) for side in aligned(train, test, (False, False))]


@align_dummies.mistake("numeric_columns_lost")
def _(train: DataFrame, test: DataFrame) -> Any:
    return aligned(train.select_dtypes(exclude="number"), test, (False, False))


@function(
    "모양만 맞는 코드 고치기",
    points=2,
    givens=text_tables,
    returns=PAIR,
    hints=[
        "`pd.get_dummies(train, drop_first=True)`와 `pd.get_dummies(test, drop_first=True)`의 열 이름을 견주어 보세요. 각각 어느 범주가 빠졌나요?",
        "훈련 쪽에 없는 열은 `reindex`가 어차피 버립니다. 테스트 쪽에서 미리 뺄 필요가 있을까요?",
    ],
    why="어느 범주가 첫째인지도 데이터에서 배우는 것입니다. 훈련 쪽에서만 빼면 테스트 쪽의 같은 열은 `reindex`가 버려 줍니다.",
)
def repair_drop_first(train: DataFrame, test: DataFrame) -> Any:
    """아래의 `repair_drop_first(train, test)`는 열의 이름과 순서가 똑같은 두 표를 돌려줍니다. 그런데 테스트 데이터의 몇몇 집은 자기 범주의 열에 1이 아니라 0이 들어 있습니다. 원인을 찾아 고치세요.

    고친 뒤에도 문자열 열마다 **훈련 데이터의 첫 범주**(알파벳 순서)는 빠져 있어야 하고, 두 표는 훈련 데이터에서 나온 열을 같은 순서로 가져야 합니다.
    """
    train_encoded = pd.get_dummies(train, drop_first=True, dtype=int)
    test_encoded = pd.get_dummies(test, dtype=int)
    test_encoded = test_encoded.reindex(columns=train_encoded.columns, fill_value=0)
    return train_encoded, test_encoded


declare_alignment(repair_drop_first)


@repair_drop_first.starter
@repair_drop_first.mistake("drop_first_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    train_encoded = pd.get_dummies(train, drop_first=True, dtype=int)
    test_encoded = pd.get_dummies(test, drop_first=True, dtype=int)
    test_encoded = test_encoded.reindex(columns=train_encoded.columns, fill_value=0)
    return train_encoded, test_encoded


@repair_drop_first.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return by_encoder(train, test, drop="first")


@repair_drop_first.mistake(
    "first_level_kept",
    when=lambda train, train_encoded: set(train_encoded) == set(pd.get_dummies(train)),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return aligned(train, test, (False, False))


@function(
    "인코더의 결과를 표로",
    points=2,
    givens=text_tables,
    match=Match(frame=True, index=True),
    hints=[
        "인코더에는 처음 보는 범주를 넘기라는 인자와 보통 배열을 달라는 인자가 필요합니다. 두 표 모두 `[columns]`로 골라서 넣으면 열 순서도 같아집니다.",
        "열 이름은 `encoder.get_feature_names_out()`에서, 인덱스는 `test`에서 가져옵니다.",
    ],
    why="인코더가 훈련 데이터의 범주와 그 순서를 기억하므로 열을 따로 맞출 필요가 없습니다. 이름도 인코더에게 물어야 값과 어긋나지 않습니다.",
)
def onehot_table(train: DataFrame, test: DataFrame, columns: list[str]) -> Any:
    """`...`을 채워 함수 `onehot_table(train, test, columns)`를 완성하세요. 리스트 `columns`에 적힌 열의 범주를 `train`에서 배우고, **`test`를** 원-핫 인코딩한 DataFrame 하나를 돌려줍니다.

    결과에는 `열이름_범주`라는 이름의 더미 열만 있고, 인덱스는 `test`와 같아야 합니다. 처음 보는 범주는 더미가 모두 0입니다.
    """
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    encoder.fit(train[columns])
    values = encoder.transform(test[columns])
    return pd.DataFrame(values, columns=encoder.get_feature_names_out(), index=test.index)


@onehot_table.starter
def _(train: DataFrame, test: DataFrame, columns: list[str]) -> Any:
    encoder = OneHotEncoder(...)
    encoder.fit(...)
    values = ...
    return pd.DataFrame(values, columns=..., index=...)


@onehot_table.also
def _(train: DataFrame, test: DataFrame, columns: list[str]) -> Any:
    return aligned(train[columns], test, (False, False))[1]


def dummies_of_test(train: DataFrame, test: DataFrame, columns: list[str]) -> DataFrame:
    return onehot_table.reference(train, test, columns)


@onehot_table.mistake("unseen_category", raises="unknown categor")
def _(train: DataFrame, test: DataFrame, columns: list[str]) -> Any:
    return OneHotEncoder().fit(train[columns]).transform(test[columns])


@onehot_table.mistake("sparse_into_frame", raises=r"Shape of passed values is \(\d+, 1\)")
def _(train: DataFrame, test: DataFrame, columns: list[str]) -> Any:
    encoder = OneHotEncoder(handle_unknown="ignore").fit(train[columns])
    return DataFrame(encoder.transform(test[columns]), columns=encoder.get_feature_names_out())


@onehot_table.mistake(
    "refit_on_test",
    "더미 열이 테스트 데이터의 범주로 만들어졌습니다. 테스트 데이터에서 범주를 새로 배우면 모델이 학습한 열과 어긋납니다. `fit`에는 `train`만 넣고 `test`에는 `transform`만 쓰세요.",
)
def _(test: DataFrame, columns: list[str]) -> Any:
    return dummies_of_test(test, test, columns)


@onehot_table.mistake("numbers_encoded", when=lambda result: not result.filter(like="area_").empty)
def _(train: DataFrame, test: DataFrame) -> Any:
    return dummies_of_test(train, test, list(train))


def names_are_shuffled(result: DataFrame, expected: DataFrame) -> bool:
    got, want = ([str(name).split("_")[-1] for name in t.columns] for t in (result, expected))
    return got != want and sorted(got) == sorted(want) and np.array_equal(result, expected)


@onehot_table.mistake(
    "onehot_wrong_names",
    when=lambda result, train, test, columns: names_are_shuffled(
        result, dummies_of_test(train, test, columns)
    ),
)
def _(train: DataFrame, test: DataFrame, columns: list[str]) -> Any:
    names = names_by_appearance(train[columns])
    return dummies_of_test(train, test, columns).set_axis(names, axis=1)


@onehot_table.mistake(
    "index_lost",
    when=lambda result, test: (
        list(result.index) == list(range(len(test))) and not result.index.equals(test.index)
    ),
)
def _(train: DataFrame, test: DataFrame, columns: list[str]) -> Any:
    return dummies_of_test(train, test, columns).reset_index(drop=True)


def text_series(seed: int) -> Values:
    """One seed in three has a new level that sorts first, and so would shift every pooled code."""
    tables = text_tables(seed)
    name = tables["columns"][seed % 3 == 1]
    return {side: tables[side][name] for side in ("train", "test")}


@function(
    "번호가 밀리는 코드 고치기",
    points=2,
    givens=text_series,
    returns=("train_codes", "test_codes"),
    hints=[
        "`fit`이 들어간 메서드가 몇 번 불리나요? 그것만 고치면 이번에는 처음 보는 범주에서 멈출 것입니다.",
        "`OrdinalEncoder`의 `handle_unknown`과 `unknown_value`를 쓰세요. 이 인코더는 표를 받으므로 Series는 `train.to_frame()`으로 바꿔 넣습니다.",
    ],
    why="번호표를 훈련 데이터에서 한 번만 만들었으므로 같은 범주는 어느 쪽에서나 같은 번호입니다.",
)
def repair_label_codes(train: Series, test: Series) -> Any:
    """아래의 `repair_label_codes(train, test)`는 문자열 Series 두 개를 번호로 바꾸는데, 같은 범주가 두 쪽에서 다른 번호를 받습니다. 다음과 같이 되도록 고치세요. 다른 인코더로 바꿔도 됩니다.

    훈련 데이터의 범주에 알파벳 순서로 0부터 번호를 붙이고, 훈련 데이터에 없던 범주는 모두 `-1`로 바꿉니다. 결과는 훈련 데이터와 테스트 데이터의 순서로 돌려주며, 1차원이어도 열 하나짜리 표여도 됩니다.
    """
    encoder = OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1)
    train_codes = encoder.fit_transform(train.to_frame())
    test_codes = encoder.transform(test.to_frame())
    return train_codes, test_codes


def numbered(levels: Any, train: Series, test: Series) -> list[Series]:
    codes = {level: code for code, level in enumerate(levels)}
    return [side.map(codes).fillna(-1) for side in (train, test)]


@repair_label_codes.view
def _(train: Series, test: Series, train_codes: Any, test_codes: Any) -> Values:
    # An array has no labels: it borrows them, so that a Series in another order pairs up too.
    def labelled(codes: Any, side: Series) -> Any:
        is_column = isinstance(codes, np.ndarray) and codes.size == len(side)
        return Series(codes.ravel(), side.index) if is_column else codes

    return {"train_codes": labelled(train_codes, train), "test_codes": labelled(test_codes, test)}


@repair_label_codes.starter
@repair_label_codes.mistake("label_refit")
def _(train: Series, test: Series) -> Any:
    encoder = LabelEncoder()
    train_codes = encoder.fit_transform(train)
    test_codes = encoder.fit_transform(test)
    return train_codes, test_codes


@repair_label_codes.also
def _(train: Series, test: Series) -> Any:
    codes, levels = pd.factorize(train, sort=True)
    return codes, levels.get_indexer(test)


@repair_label_codes.mistake(
    "unseen_category",
    wordings.UNSEEN_IN_LABEL_ENCODER,
    raises="unseen labels|unknown categor",
)
def _(train: Series, test: Series) -> Any:
    encoder = LabelEncoder()
    return encoder.fit_transform(train), encoder.transform(test)


@repair_label_codes.mistake(
    "fit_before_split",
    wordings.CODES_FROM_BOTH_TABLES,
)
def _(train: Series, test: Series) -> Any:
    return numbered(sorted({*train, *test}), train, test)


@repair_label_codes.mistake(
    "unseen_not_marked",
    "처음 보는 범주가 `-1`이 아니라 맨 끝의 새 번호를 받았습니다. 그 번호는 어떤 범주가 함께 들어오느냐에 따라 달라집니다. 처음 보는 범주는 모두 한 값으로 보내세요.",
)
def _(train: Series, test: Series) -> Any:
    return numbered([*sorted(set(train)), *sorted(set(test) - set(train))], train, test)


@repair_label_codes.mistake("codes_by_appearance")
def _(train: Series, test: Series) -> Any:
    return numbered(train.unique(), train, test)


@repair_label_codes.mistake(
    "unseen_not_marked",
    "처음 보는 범주가 `-1`이 아니라 결측치가 되었습니다. 결측치가 남으면 모델에 넣을 수 없습니다. 번호표에 없는 값을 무엇으로 채울지 정해 주세요.",
)
def _(train: Series, test: Series) -> Any:
    return [codes.where(codes >= 0) for codes in numbered(sorted(set(train)), train, test)]


def skewed_sides(seed: int) -> Values:
    X = load("house_prices_train")[["LotArea", "GrLivArea", "TotalBsmtSF"]].head(320)
    X_train, X_valid = train_test_split(X, test_size=0.25, random_state=seed)
    return {"X_train": X_train, "X_valid": X_valid}


@variables(
    "이상치에 끌려가지 않는 스케일",
    givens=skewed_sides,
    match=Match(atol=1e-5),
    hints=[
        "세 스케일러 가운데 중앙값과 사분위수를 배우는 것은 하나입니다.",
        "검증 데이터도 테스트 데이터처럼 다룹니다. `X_train`에는 `fit_transform`, `X_valid`에는 `transform`입니다.",
    ],
    why="`RobustScaler`는 훈련 데이터의 중앙값을 빼고 IQR로 나눕니다. 검증 데이터도 같은 값으로 바꾸므로 그 중앙값은 정확히 0이 아닙니다.",
)
def scale_by_quartiles(X_train: DataFrame, X_valid: DataFrame) -> Any:
    """훈련 데이터 `X_train`과 검증 데이터 `X_valid`는 이상치가 섞인 면적 열 세 개입니다. 훈련 데이터의 각 열이 **중앙값 0, IQR 1**이 되게 하는 스케일러를 골라, 누수 없이 변환한 결과를 `train_scaled`와 `valid_scaled`에 담으세요."""
    scaler = RobustScaler()
    train_scaled = scaler.fit_transform(X_train)
    valid_scaled = scaler.transform(X_valid)
    return train_scaled, valid_scaled


@scale_by_quartiles.starter
def _() -> Any:
    # 세 스케일러 가운데 하나를 골라 쓰세요.
    from sklearn.preprocessing import MinMaxScaler, RobustScaler, StandardScaler  # noqa

    train_scaled = ...
    valid_scaled = ...
    return train_scaled, valid_scaled


@scale_by_quartiles.also
def _(X_train: DataFrame, X_valid: DataFrame) -> Any:
    iqr = X_train.quantile(0.75) - X_train.quantile(0.25)
    return [(X - X_train.median()) / iqr for X in (X_train, X_valid)]


@scale_by_quartiles.mistake("refit_on_test")
def _(X_train: DataFrame, X_valid: DataFrame) -> Any:
    return RobustScaler().fit_transform(X_train), RobustScaler().fit_transform(X_valid)


@scale_by_quartiles.mistake("fit_before_split")
def _(X_train: DataFrame, X_valid: DataFrame) -> Any:
    scaler = RobustScaler().fit(pd.concat([X_train, X_valid]))
    return scaler.transform(X_train), scaler.transform(X_valid)


@scale_by_quartiles.mistake(
    "other_scaler",
    "중앙값과 IQR이 아니라 평균이나 최솟값·최댓값으로 스케일을 정했습니다. 이 값들은 이상치 하나에도 크게 움직입니다. 스케일러마다 무엇을 배우는지 위의 표에서 확인해 보세요.",
    when=lambda train_scaled, X_train: any(
        np.allclose(train_scaled, scaler.fit_transform(X_train), atol=1e-5)
        for scaler in (StandardScaler(), MinMaxScaler())
    ),
)
def _(X_train: DataFrame, X_valid: DataFrame) -> Any:
    scaler = StandardScaler().fit(X_train)
    return scaler.transform(X_train), scaler.transform(X_valid)


@scale_by_quartiles.mistake("predict_unscaled")
def _(X_train: DataFrame, X_valid: DataFrame) -> Any:
    return RobustScaler().fit_transform(X_train), X_valid


NOMINAL = ["MSSubClass", "RoofStyle"]


def mixed_tables(seed: int) -> Values:
    levels = {"MSSubClass": [20, 50, 60, 120, 150], "RoofStyle": LEVELS["roof"][:4]}
    rng = np.random.default_rng(seed)

    def finished(side: DataFrame, grades: list[str]) -> DataFrame:
        side = side.rename(columns={"area": "GrLivArea", "age": "KitchenQual"})
        kitchens = each_at_least_once(grades, len(side), rng)
        return side.assign(GrLivArea=(side["GrLivArea"] * 14).round(), KitchenQual=kitchens)

    sides = distinct_sides(seed, levels)
    # Every other seed has its only Po in the test rows: the grades' order is not learned from data.
    return {
        "train": finished(sides["train"], GRADES[seed % 2 :]),
        "test": finished(sides["test"], GRADES[:-1]),
    }


@function(
    "네 가지 열을 한 번에",
    points=3,
    givens=mixed_tables,
    returns=PAIR,
    held_out="test",
    match=Match(atol=1e-5),
    hints=[
        "한 열씩 차례로 바꾸세요. 등급은 두 표에 같은 딕셔너리를 쓰고, 스케일러는 `train`에서만 배웁니다.",
        '스케일러에는 `train[["GrLivArea"]]`처럼 표를 넣습니다. 마지막에 `get_dummies(..., columns=[...])`를 하고 훈련 쪽의 열에 맞추세요.',
    ],
    why="등급의 순서는 사람이 정했고, 평균과 표준편차와 열 목록은 훈련 데이터에서만 배웠습니다. 08강에서는 같은 일을 주택 표 전체에 합니다.",
)
def encode_and_scale(train: DataFrame, test: DataFrame) -> Any:
    """지어낸 주택 표 두 개를 모델에 넣을 수 있게 바꾸어, 훈련 데이터와 테스트 데이터의 순서로 돌려주는 함수 `encode_and_scale(train, test)`를 만드세요. 누수가 없어야 합니다.

    1. `KitchenQual`은 Po, Fa, TA, Gd, Ex를 차례로 0, 1, 2, 3, 4로 바꿉니다.
    2. `GrLivArea`만 `StandardScaler`와 같은 방식으로 표준화합니다.
    3. `MSSubClass`와 `RoofStyle`은 `drop_first` 없이 원-핫 인코딩합니다. 두 표는 훈련 데이터에서 나온 열을 같은 순서로 가져야 하고, 처음 보는 범주는 더미가 모두 0입니다.
    """
    train, test = train.copy(), test.copy()
    codes = {"Po": 0, "Fa": 1, "TA": 2, "Gd": 3, "Ex": 4}
    train["KitchenQual"] = train["KitchenQual"].map(codes)
    test["KitchenQual"] = test["KitchenQual"].map(codes)

    scaler = StandardScaler()
    train[["GrLivArea"]] = scaler.fit_transform(train[["GrLivArea"]])
    test[["GrLivArea"]] = scaler.transform(test[["GrLivArea"]])

    train = pd.get_dummies(train, columns=["MSSubClass", "RoofStyle"], dtype=int)
    test = pd.get_dummies(test, columns=["MSSubClass", "RoofStyle"], dtype=int)
    return train, test.reindex(columns=train.columns, fill_value=0)


def but_with(train: DataFrame, test: DataFrame, name: str, change: Any) -> list[DataFrame]:
    """The right answer, except that one column is `change` of each side's raw column."""
    ready = encode_and_scale.reference(train, test)
    return [t.assign(**{name: change(raw[name])}) for t, raw in zip(ready, (train, test))]


def z_scores(values: Series, teacher: Series, ddof: int = 0) -> Series:
    return (values - teacher.mean()) / teacher.std(ddof=ddof)


@encode_and_scale.also
def _(train: DataFrame, test: DataFrame) -> Any:
    step = make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore"), NOMINAL),
        (OrdinalEncoder(categories=[GRADES]), ["KitchenQual"]),
        (StandardScaler(), ["GrLivArea"]),
    )
    return step.fit_transform(train), step.transform(test)


@encode_and_scale.mistake(
    "code_as_number", CODE_AS_NUMBER, when=lambda train_encoded: is_left_as_number(train_encoded)
)
def _(train: DataFrame, test: DataFrame) -> Any:
    ready = but_with(train, test, "MSSubClass", lambda codes: codes)
    return [side.drop(columns=side.filter(like="MSSubClass_").columns) for side in ready]


@encode_and_scale.mistake(
    "ordinal_alphabetical",
    when=lambda train, seen: np.array_equal(
        seen["train_encoded"]["KitchenQual"], LabelEncoder().fit_transform(train["KitchenQual"])
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return but_with(train, test, "KitchenQual", LabelEncoder().fit_transform)


@encode_and_scale.mistake(
    "replace_stays_object",
    "`KitchenQual`이 번호 열 하나가 아니라 더미 열 여럿이 되었습니다. `replace`로 바꾼 열은 자료형이 `object`로 남아서 `get_dummies`가 또 인코딩합니다. `map`으로 먼저 수치형 열을 만들었는지 확인해 보세요.",
    when=lambda train_encoded: "KitchenQual_2" in train_encoded,
)
def _(train: DataFrame, test: DataFrame) -> Any:
    ready = encode_and_scale.reference(train, test)
    first, second = (side.astype({"KitchenQual": object}) for side in ready)
    return aligned(first, second, (False, False))


declare_alignment(encode_and_scale)


@encode_and_scale.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return but_with(train, test, "GrLivArea", lambda area: z_scores(area, area))


@encode_and_scale.mistake(
    "ddof",
    wordings.DDOF_UNLIKE_SCALER,
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return but_with(train, test, "GrLivArea", lambda area: z_scores(area, train["GrLivArea"], 1))
