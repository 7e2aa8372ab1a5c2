"""The exercises of lesson 08."""

from copy import deepcopy
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.base import BaseEstimator, TransformerMixin, clone
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import (
    FunctionTransformer,
    LabelEncoder,
    OneHotEncoder,
    OrdinalEncoder,
    StandardScaler,
)

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load
from splitfirst.datasets.house_steps import GRADE_ORDERS
from splitfirst.exercises import wordings

QUALITY = ["Po", "Fa", "TA", "Gd", "Ex"]


def shuffled_sides(train: DataFrame, test: DataFrame, seed: int) -> Values:
    """As real tables come: rows in any order, and on odd seeds the test columns reversed."""
    rng = np.random.default_rng(seed)
    labels = rng.permutation(len(train) + len(test))
    train = train.sample(frac=1, random_state=rng).set_axis(labels[: len(train)])
    test = test.sample(frac=1, random_state=rng).set_axis(labels[len(train) :])
    return {"train": train, "test": test.iloc[:, :: (-1) ** seed]}


def graded_sides(seed: int) -> Values:
    """The first grade by alphabet is in the training rows only, and one is in the test rows only."""
    first, unseen, *shared = sorted(np.delete([*QUALITY, "None"], seed % 6).tolist())
    train = DataFrame({"BsmtQual": [first, *shared] * 2, "PavedDrive": list("NPYYYPYY")})
    test = DataFrame({"BsmtQual": [unseen, *shared[1:] * 2], "PavedDrive": list("PYYYP")})
    return shuffled_sides(train, test, seed)


@function(
    "번호가 어긋나는 코드 고치기",
    points=2,
    givens=graded_sides,
    returns=("train_coded", "test_coded"),
    held_out="test",
    hints=[
        "첫 번째 반복문이 끝났을 때 `encoder`는 어느 열의 등급을 기억하고 있을까요?",
        "한 열을 `fit`한 바로 다음에 테스트 데이터의 같은 열을 `transform`하도록, 두 반복문을 하나로 합치세요.",
    ],
    why="인코더는 마지막 `fit`만 기억합니다. 다음 열을 배우기 전에 테스트 데이터까지 바꾸면 두 표가 열마다 같은 번호표를 씁니다.",
)
def repair_grade_refit(train: DataFrame, test: DataFrame) -> Any:
    """`repair_grade_refit(train, test)`는 모든 열의 등급을 번호로 바꾼 두 DataFrame을 훈련 데이터와 테스트 데이터의 순서로 돌려줍니다. 테스트 데이터에는 `transform`만 했는데도, 같은 등급이 두 표에서 다른 번호를 받습니다. 고치세요.

    번호는 지금처럼 **훈련 데이터의 값을 알파벳순으로** 0부터 매기고, 훈련 데이터에 없던 등급은 −1로 합니다. 예시 표는 지어낸 것이고, 두 표의 열 순서는 다를 수 있습니다.
    """
    train, test = train.copy(), test.copy()
    for column in train.columns:
        encoder = OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1)
        train[column] = encoder.fit_transform(train[[column]])
        test[column] = encoder.transform(test[[column]])
    return train, test


@repair_grade_refit.starter
@repair_grade_refit.mistake(
    "encoder_overwritten", when=lambda test_coded: (test_coded == -1).all().any()
)
def _(train: DataFrame, test: DataFrame) -> Any:
    train, test = train.copy(), test.copy()
    encoder = OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1)
    for column in train.columns:
        train[column] = encoder.fit_transform(train[[column]].to_numpy())
    for column in test.columns:
        test[column] = encoder.transform(test[[column]].to_numpy())
    return train, test


@repair_grade_refit.mistake("label_refit")
def _(train: DataFrame, test: DataFrame) -> Any:
    return numbered(train, train), numbered(test, test)


def numbered(table: DataFrame, teacher: DataFrame, unknown: float = -1) -> DataFrame:
    codes = {c: {label: n for n, label in enumerate(sorted(set(teacher[c])))} for c in teacher}
    return DataFrame({c: table[c].map(codes[c]).fillna(unknown) for c in table})


@repair_grade_refit.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return numbered(train, train), numbered(test, train)


@repair_grade_refit.mistake(
    "unseen_category",
    wordings.UNSEEN_IN_LABEL_ENCODER,
    raises="previously unseen labels|Found unknown categor",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train, LabelEncoder().fit(train["BsmtQual"]).transform(test["BsmtQual"])


@repair_grade_refit.mistake(
    "unseen_not_marked",
    when=lambda train, test, test_coded: (
        (test_coded[test.columns] == numbered(test, train)) == (numbered(test, train) >= 0)
    ).all(axis=None),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return numbered(train, train), numbered(test, train, np.nan)


@repair_grade_refit.mistake(
    "fit_before_split",
    wordings.CODES_FROM_BOTH_TABLES,
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [numbered(side, pd.concat([train, test])) for side in (train, test)]


@repair_grade_refit.mistake("columns_by_position")
def _(train: DataFrame, test: DataFrame) -> Any:
    return numbered(train, train), numbered(test.set_axis(train.columns, axis=1), train)


def houses_and_orders(seed: int) -> Values:
    """Real houses, among which the second grade of the first column never occurs."""
    columns = [
        ["BsmtQual", "BsmtExposure"],
        ["KitchenQual", "GarageFinish", "Fence"],
        ["Functional", "FireplaceQu"],
    ][seed % 3]
    orders = {column: list(GRADE_ORDERS[column]) for column in columns}
    table = load("house_prices_train")[["GrLivArea", *columns[::-1]]].fillna("None")
    table = table[table[columns[0]] != orders[columns[0]][1]].sample(frac=1, random_state=seed)
    return {"table": table.groupby(columns[0]).head(4), "orders": orders}


@function(
    "순서 목록대로 번호 매기기",
    points=2,
    cases=3,
    givens=houses_and_orders,
    match=Match(frame=True, dtype=True),
    hints=[
        "`for column, order in orders.items():`로 열 이름과 그 열의 순서 목록을 하나씩 꺼낼 수 있습니다.",
        "열마다 `{등급: 번호}` 딕셔너리를 새로 만들어 `map`에 넣고, 결과를 사본의 같은 열에 담으세요.",
    ],
    why="등급의 순서는 데이터가 아니라 설명서에서 온 것이라 누수가 없습니다. 어느 표에 적용해도 같은 등급은 같은 번호를 받습니다.",
)
def apply_grade_orders(table: DataFrame, orders: dict[str, list[str]]) -> Any:
    """함수 `apply_grade_orders(table, orders)`를 만드세요. `orders`는 `{열 이름: 나쁜 것부터 적은 등급의 리스트}` 꼴의 딕셔너리입니다.

    `orders`에 있는 열마다 등급을 **그 리스트에서의 위치**(0부터)로 바꾼 DataFrame을 돌려줍니다. 바꾼 열은 수치형이어야 하고, 다른 열은 그대로 둡니다. 리스트에는 표에 나오지 않는 등급도 있습니다.
    """
    table = table.copy()
    for column, order in orders.items():
        codes = {grade: number for number, grade in enumerate(order)}
        table[column] = table[column].map(codes)
    return table


def ranked(table: DataFrame, orders: Values, start: int = 0) -> DataFrame:
    codes = {c: pd.Categorical(table[c], order).codes + start for c, order in orders.items()}
    return table.assign(**codes)


@apply_grade_orders.also
def _(table: DataFrame, orders: Values) -> Any:
    encoder = OrdinalEncoder(categories=list(orders.values()))
    table[list(orders)] = encoder.fit_transform(table[list(orders)])
    return table


@apply_grade_orders.mistake("ordinal_alphabetical")
def _(table: DataFrame, orders: Values) -> Any:
    return ranked(table, {column: sorted(set(table[column])) for column in orders})


@apply_grade_orders.mistake("ordinal_alphabetical")
def _(table: DataFrame, orders: Values) -> Any:
    return ranked(table, {column: sorted(order) for column, order in orders.items()})


@apply_grade_orders.mistake("absent_level_skipped")
def _(table: DataFrame, orders: Values) -> Any:
    return ranked(table, {c: [g for g in orders[c] if g in set(table[c])] for c in orders})


@apply_grade_orders.mistake("codes_from_one")
def _(table: DataFrame, orders: Values) -> Any:
    return ranked(table, orders, start=1)


@apply_grade_orders.mistake(
    "map_twice", when=lambda result, orders: result[list(orders)].isna().all(axis=None)
)
def _(table: DataFrame, orders: Values) -> Any:
    return apply_grade_orders.reference(ranked(table, orders), orders)


@apply_grade_orders.mistake(
    "level_not_mapped", when=lambda result, orders: result[list(orders)].isna().any(axis=None)
)
def _(table: DataFrame, orders: Values) -> Any:
    return apply_grade_orders.reference(table, dict.fromkeys(orders, QUALITY))


@apply_grade_orders.mistake("return_in_loop")
def _(table: DataFrame, orders: Values) -> Any:
    return ranked(table, dict([*orders.items()][:1]))


@apply_grade_orders.mistake(
    "replace_stays_object",
    when=lambda result, table, orders: (
        result[table.columns].eq(ranked(table, orders)).all(axis=None) and set(result) == set(table)
    ),
)
def _(table: DataFrame, orders: Values) -> Any:
    return ranked(table, orders).astype(object)


def mixed_sides(seed: int) -> Values:
    """Invented houses. Each categorical column has a value on either side that the other lacks."""
    rng = np.random.default_rng(seed)
    a, b, c, d = rng.permutation(["Flat", "Gable", "Hip", "Shed"]).tolist()
    p, q, r, s = rng.permutation([20, 50, 60, 90]).tolist()

    def side(roofs: list[str], classes: list[int], scale: int) -> DataFrame:
        areas = (rng.lognormal(0, 0.5, (2, len(roofs))) * scale).round(1)
        return DataFrame(
            {
                "RoofStyle": roofs,
                "LotArea": 8 * areas[0],
                "MSSubClass": classes,
                "GrLivArea": areas[1],
            }
        )

    train = side([a] * 6 + [b] * 3 + [c] * 2, [q, p] * 4 + [p, r, p], 1000)
    test = side([b] * 4 + [a, d], [q, s, p, q, q, q], 1600)
    return shuffled_sides(train, test, seed) | {"one_hot_columns": ["RoofStyle", "MSSubClass"]}


def dummy_sides(seed: int) -> Values:
    sides = mixed_sides(seed)
    train, test = (
        pd.get_dummies(sides[name], columns=sides["one_hot_columns"], dtype=int)
        for name in ("train", "test")
    )
    return {"train": train, "test": test}


def real_dummies(seed: int) -> Values:
    columns = ["Foundation", "RoofStyle", "SaleType", "Heating"]
    houses = load("house_prices_train")[columns].sample(frac=1, random_state=seed)
    # One rare value for the test side alone, and two for the training side alone.
    rare = houses[houses["SaleType"] == "Con"].head(1)
    own = houses[houses["RoofStyle"].isin(["Shed", "Mansard"]) & (houses["SaleType"] != "Con")]
    rest = houses.drop([*houses.index[houses["SaleType"] == "Con"], *own.index])
    train, test = pd.concat([own, rest[:50]]), pd.concat([rare, rest[50:80]])
    return {"train": pd.get_dummies(train, dtype=int), "test": pd.get_dummies(test, dtype=int)}


@variables(
    "더할 열과 버릴 열",
    givens=real_dummies,
    hints=[
        "기준은 훈련 데이터입니다. 훈련 데이터에만 있는 열을 테스트 데이터에 더해야 할까요, 버려야 할까요?",
        "`set(a.columns) - set(b.columns)`는 `a`에만 있는 열입니다. 두 방향으로 한 번씩 빼세요.",
    ],
    why="모델은 훈련 데이터의 열로 배웁니다. 그 열은 테스트 데이터에도 모두 있어야 하고, 모델이 본 적 없는 열은 쓸 곳이 없습니다.",
)
def columns_to_fix(train: DataFrame, test: DataFrame) -> Any:
    """`train`과 `test`는 집 몇십 채씩을 따로 원-핫 인코딩한 표입니다. `test`를 모델에 넣으려면 **더해야 할** 열의 이름을 `to_add`에, **버려야 할** 열의 이름을 `to_drop`에 담으세요. 집합이어도 리스트여도 되고 순서는 상관없습니다."""
    to_add = set(train.columns) - set(test.columns)
    to_drop = set(test.columns) - set(train.columns)
    return to_add, to_drop


@columns_to_fix.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.columns.difference(test.columns), [name for name in test if name not in train]


@columns_to_fix.mistake(
    "aligned_to_test",
    "더할 열과 버릴 열이 서로 바뀌었습니다. 모델이 아는 것은 훈련 데이터의 열이므로 고칠 쪽은 테스트 데이터입니다. 빼기의 방향을 확인해 보세요.",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return columns_to_fix.reference(test, train)


@columns_to_fix.mistake("both_directions_mixed")
def _(train: DataFrame, test: DataFrame) -> Any:
    return set(train) ^ set(test), set(train) ^ set(test)


@choice(
    "자리가 어긋난 열은 몇 개일까",
    options=[
        Option(
            "0개. 이름이 같으면 pandas가 자리도 맞춰 준다.",
            "columns_by_name",
            "열이 이름에 따라 제자리를 찾아간다고 보았습니다. pandas는 새 열을 맨 뒤에 붙일 뿐, 훈련 데이터가 어떤 순서인지 모릅니다. 그 열이 원래 있어야 할 자리를 떠올려 보세요.",
        ),
        Option("13개. 뒤에 붙인 열만 어긋난다.", "only_added_columns_move"),
        Option("13개보다 훨씬 많다. 건드리지 않은 열도 어긋난다."),
    ],
    hints=[
        "열이 A, B, C, D, E인 표에서 B를 맨 뒤로 옮겨 보세요.",
        "A, C, D, E, B에서 제자리에 있는 열은 몇 개인가요?",
    ],
    why="중간의 열 하나가 빠지면 그 뒤의 열이 모두 한 칸씩 앞으로 밀립니다.",
)
def predict_moved_columns() -> None:
    """실행하기 전에 예상해 보세요. 훈련 데이터와 테스트 데이터를 따로 원-핫 인코딩했더니, 훈련 데이터 곳곳의 13열이 테스트 데이터에는 없었습니다. 테스트 데이터에만 있는 열은 버리고 그 13열을 맨 뒤에 붙여서 두 표가 모두 248열이 되었습니다. 훈련 데이터와 **다른 자리**에 놓인 열은 몇 개일까요?"""


@function(
    "열을 맞추다 만 코드 고치기",
    givens=dummy_sides,
    match=Match(frame=True, column_order=True),
    hints=[
        "결과의 `columns`를 `train.columns`와 나란히 출력해 보세요. 남는 열과 자리가 다른 열이 있습니다.",
        "`표[열_목록]`은 목록에 있는 열만, 목록의 순서대로 고릅니다. 돌려주는 줄 하나만 고치면 됩니다.",
    ],
    why="훈련 데이터의 열 목록으로 고르면 남는 열을 버리는 일과 순서를 맞추는 일이 한 번에 끝납니다.",
)
def repair_column_order(train: DataFrame, test: DataFrame) -> Any:
    """`repair_column_order(train, test)`는 원-핫 인코딩을 마친 두 표를 받아, 열의 이름과 순서를 `train`과 똑같이 맞춘 **테스트 데이터 하나**를 DataFrame으로 돌려주어야 합니다. 아래 코드는 모자란 열을 더하는 데서 그쳤습니다. 고치세요. 예시 표는 지어낸 것입니다."""
    test = test.copy()
    for column in train.columns:
        if column not in test.columns:
            test[column] = 0
    return test[train.columns]


@repair_column_order.starter
@repair_column_order.mistake(
    "test_only_column_kept",
    when=lambda result, train, test: (
        set(result.columns) > set(train.columns) and len(result) == len(test)
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    test = test.copy()
    for column in train.columns:
        if column not in test.columns:
            test[column] = 0
    return test


@repair_column_order.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.align(test, join="left", axis=1, fill_value=0)[1]


@repair_column_order.mistake(
    "dummies_reordered",
    when=lambda result, train: (
        sorted(result.columns) == sorted(train.columns) and list(result) != list(train)
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return test.reindex(columns=train.columns[::-1], fill_value=0)


@repair_column_order.mistake("added_columns_blank")
def _(train: DataFrame, test: DataFrame) -> Any:
    return DataFrame(test, columns=train.columns)


@repair_column_order.mistake("columns_renamed")
def _(train: DataFrame, test: DataFrame) -> Any:
    added = dict.fromkeys(train.columns.difference(test.columns, sort=False), 0)
    extra = test.columns.difference(train.columns)
    return test.assign(**added).drop(columns=extra).set_axis(train.columns, axis=1)


@repair_column_order.mistake(
    "reindex_rows", when=lambda result, train: list(result.index) == list(train.columns)
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return test.reindex(train.columns, fill_value=0)


@repair_column_order.mistake(
    "dummies_unaligned",
    when=lambda result, train: {"LotArea"} < set(train.columns) & set(result.columns) < set(train),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return test


def lookalike_tables(seed: int) -> Values:
    """Two of them have the same columns. Some of the others have the training table's shape."""
    train = dummy_sides(seed)["train"]
    test = train.head(4)
    first, second, third, *rest = train.columns
    variants = [
        test,
        test.iloc[:, ::-1],
        test.rename(columns={test.columns[-1]: "MSSubClass_150"}),
        test.iloc[:, :-1],
        test.assign(MSSubClass_150=0),
        train[[first, third, second, *rest]],
        test.rename(columns={second: "MSSubClass_150"}),
        train + 0.5,  # neither the values nor their dtypes count
    ]
    return {"train": train, "test": variants[seed % len(variants)]}


@function(
    "같은 모양인지 검사하는 함수",
    cases=8,
    givens=lookalike_tables,
    hints=[
        "`shape`는 이름을 모르고, `set`은 순서를 모릅니다. 이름과 순서를 모두 기억하는 자료형은 무엇인가요?",
        "리스트끼리 `==`로 비교하면 길이, 내용, 순서가 모두 같을 때만 `True`입니다.",
    ],
    why="열 이름을 순서까지 통째로 비교했습니다. 모델에 넣기 직전에 이 검사를 `assert`로 걸어 두면 조용한 실수가 오류로 바뀝니다.",
)
def same_columns(train: DataFrame, test: DataFrame) -> Any:
    """`train`으로 학습한 모델에 `test`를 배열로 바꿔 넣어도 될 만큼 **열이 같으면** `True`, 아니면 `False`를 돌려주는 함수 `same_columns(train, test)`를 만드세요. 열의 개수, 이름, 순서를 보고, 행의 수와 값은 따지지 않습니다."""
    return list(train.columns) == list(test.columns)


@same_columns.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.shape[1] == test.shape[1] and (train.columns == test.columns).all()


@same_columns.mistake("only_count_compared")
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.shape[1] == test.shape[1]


@same_columns.mistake(
    "only_count_compared",
    "행과 열의 수가 같으면 열의 이름이나 순서가 달라도 `True`를 돌려줍니다. `shape`가 같다고 열이 같은 것은 아닙니다. 표의 크기와 상관없이 언제나 열의 이름을 비교하세요.",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.shape == test.shape or list(train.columns) == list(test.columns)


@same_columns.mistake("order_not_compared")
def _(train: DataFrame, test: DataFrame) -> Any:
    return set(train.columns) == set(test.columns)


@same_columns.mistake("rows_compared")
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.shape == test.shape


@same_columns.mistake(
    "lengths_not_compared",
    "열의 개수가 다른 표를 받자 `False` 대신 오류가 났습니다. `columns`끼리의 `==`는 자리마다 하나씩 비교하기 때문에 길이가 같아야 합니다. 리스트로 바꾸어 통째로 비교하세요.",
    raises="Lengths must match|could not be broadcast",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return (train.columns == test.columns).all()


@same_columns.mistake(
    "lengths_not_compared",
    "열의 개수가 다른 표에도 `True`를 돌려줍니다. `zip`은 짧은 쪽이 끝나면 멈추므로 남는 열은 비교되지 않습니다. 끝에 열이 더 있거나 모자란 경우를 따져 보세요.",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return all(a == b for a, b in zip(train.columns, test.columns))


def by_content(train_ready: Any, test_ready: Any) -> Values:
    """Both results with their columns in one order that depends on the training values alone.

    Any order of columns is then right, so long as the two results share it.
    """
    a, b = (t.toarray() if hasattr(t, "toarray") else t for t in (train_ready, test_ready))
    shapes = np.shape(a), np.shape(b)
    if all(len(shape) == 2 for shape in shapes) and shapes[0][1] == shapes[1][1] and len(a) < 100:
        try:
            a, b = np.asarray(a, dtype=float), np.asarray(b, dtype=float)
        except (TypeError, ValueError):  # text is left, which the comparison will point out
            return {"훈련 데이터의 결과": np.asarray(a), "테스트 데이터의 결과": np.asarray(b)}
        order = np.argsort(np.random.default_rng(0).random(len(a)) @ np.nan_to_num(a))
        a, b = a[:, order], b[:, order]
    return {"훈련 데이터의 결과": a, "테스트 데이터의 결과": b}


def has_column(result: Any, column: Any) -> bool:
    """Whether some column of a result is this one, standardised or not."""
    correlations = np.corrcoef(np.asarray(result, dtype=float).T, column)[-1, :-1]
    return bool(np.isclose(correlations, 1, rtol=0, atol=1e-9).any())


@function(
    "표준화한 뒤에 채운 0 고치기",
    points=2,
    givens=mixed_sides,
    returns=("train_ready", "test_ready"),
    held_out="test",
    match=Match(atol=1e-5),
    hints=[
        "표준화한 표에서 0은 '그 범주가 아니다'가 아니라 '평균'입니다. 훈련 데이터에서 그 범주가 아닌 집은 어떤 값을 받았나요?",
        "`reindex(columns=..., fill_value=0)`으로 열부터 맞추고, 그렇게 더한 열도 다른 열과 함께 표준화하세요.",
    ],
    why="열을 먼저 맞추었으므로 새로 더한 0도 표준화를 거칩니다. 그 범주가 아닌 집은 이제 두 표에서 같은 값을 받습니다.",
)
def encode_align_scale(train: DataFrame, test: DataFrame, one_hot_columns: list[str]) -> Any:
    """`encode_align_scale(train, test, one_hot_columns)`는 `one_hot_columns`의 열을 원-핫 인코딩하고 **모든 열**을 `StandardScaler`와 같은 방식으로 표준화해, 훈련 데이터와 테스트 데이터의 순서로 돌려줍니다.

    아래 코드는 누수도 없고 `same_columns` 검사도 통과합니다. 그런데 테스트 데이터에 없던 범주의 열을 보면, 그 범주가 아닌 집의 값이 두 표에서 다릅니다. 지어낸 예시 표로 확인하고 고치세요.

    결과는 배열이어도 됩니다. 행의 순서는 그대로 두고, 두 결과에는 훈련 데이터에서 나온 열이 모두 같은 순서로 있어야 합니다.
    """
    train = pd.get_dummies(train, columns=one_hot_columns, dtype=int)
    test = pd.get_dummies(test, columns=one_hot_columns, dtype=int)
    test = test.reindex(columns=train.columns, fill_value=0)
    mean, std = train.mean(), train.std(ddof=0)
    return (train - mean) / std, (test - mean) / std


encode_align_scale.view(by_content)


@encode_align_scale.starter
@encode_align_scale.mistake("aligned_after_scaling")
def _(train: DataFrame, test: DataFrame, one_hot_columns: list[str]) -> Any:
    train = pd.get_dummies(train, columns=one_hot_columns, dtype=int)
    test = pd.get_dummies(test, columns=one_hot_columns, dtype=int)
    mean, std = train.mean(), train.std(ddof=0)
    train, test = (train - mean) / std, (test - mean) / std
    return train, test[train.columns].fillna(0)


def dummied(train: DataFrame, test: DataFrame, columns: Any, **options: Any) -> list[DataFrame]:
    return [pd.get_dummies(side, columns=columns, dtype=float, **options) for side in (train, test)]


def standardised(train: DataFrame, test: DataFrame, fill: float = 0) -> Any:
    scaler = StandardScaler().fit(train)
    return scaler.transform(train), scaler.transform(
        test.reindex(columns=train.columns, fill_value=fill)
    )


@encode_align_scale.also
def _(train: DataFrame, test: DataFrame, one_hot_columns: list[str]) -> Any:
    one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    encode = ColumnTransformer([("one_hot", one_hot, one_hot_columns)], remainder="passthrough")
    steps = make_pipeline(encode, StandardScaler()).set_output(transform="pandas")
    return steps.fit_transform(train), steps.transform(test)


@encode_align_scale.mistake(
    "dummies_unaligned", raises="feature names should match|features, but StandardScaler"
)
def _(train: DataFrame, test: DataFrame, one_hot_columns: list[str]) -> Any:
    train, test = dummied(train, test, one_hot_columns)
    return train, StandardScaler().fit(train).transform(test)


@encode_align_scale.mistake("dummies_unaligned")
def _(train: DataFrame, test: DataFrame, one_hot_columns: list[str]) -> Any:
    train, test = dummied(train, test, one_hot_columns)
    return standardised(train, test.set_axis(train.columns, axis=1))


@encode_align_scale.mistake(
    "added_columns_blank",
    "테스트 데이터에 없던 범주의 열이 결측치입니다. 열을 더하면서 넣을 값을 정하지 않았거나, 열을 맞추기 전에 표준화해서 빈 열이 먼저 생긴 것입니다. `fill_value`는 이미 있는 열의 결측치는 채우지 않으니 두 단계의 순서도 확인해 보세요.",
)
def _(train: DataFrame, test: DataFrame, one_hot_columns: list[str]) -> Any:
    train, test = dummied(train, test, one_hot_columns)
    return standardised(train, test, np.nan)


@encode_align_scale.mistake(
    "code_as_number", when=lambda train, train_ready: has_column(train_ready, train["MSSubClass"])
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return standardised(*dummied(train, test, None))


@encode_align_scale.mistake(
    "aligned_to_test",
    when=lambda train, test, one_hot_columns, train_ready: (
        np.shape(train_ready)[1]
        == len(set.intersection(*map(set, dummied(train, test, one_hot_columns))))
    ),
)
def _(train: DataFrame, test: DataFrame, one_hot_columns: list[str]) -> Any:
    train, test = dummied(train, test, one_hot_columns)
    return standardised(*train.align(test, join="inner", axis=1))


@encode_align_scale.mistake(
    "refit_on_test", when=lambda test_ready: np.allclose(np.mean(test_ready, axis=0), 0, atol=1e-6)
)
def _(train: DataFrame, test: DataFrame, one_hot_columns: list[str]) -> Any:
    return [StandardScaler().fit_transform(side) for side in dummied(train, test, one_hot_columns)]


@encode_align_scale.mistake(
    "fit_before_split",
    wordings.COLUMNS_FROM_BOTH_TABLES,
    when=lambda train, test, one_hot_columns, train_ready: (
        np.shape(train_ready)
        == (len(train), pd.get_dummies(pd.concat([train, test]), columns=one_hot_columns).shape[1])
    ),
)
def _(train: DataFrame, test: DataFrame, one_hot_columns: list[str]) -> Any:
    train, test = dummied(train, test, one_hot_columns)
    return standardised(*train.align(test, axis=1, fill_value=0))


@encode_align_scale.mistake("scaling_missing")
def _(train: DataFrame, test: DataFrame, one_hot_columns: list[str]) -> Any:
    train, test = dummied(train, test, one_hot_columns)
    return train.align(test, join="left", axis=1, fill_value=0)


def two_sets_of_areas(seed: int) -> Values:
    """The test areas reach beyond the training range on both sides."""
    rng = np.random.default_rng(seed)
    train = Series(rng.permutation([20.0, 30, 45, 60, 100]) + seed % 9)
    return {"train": train, "test": Series([10.0, 40, 140], index=[5, 6, 7]) + seed % 5}


@variables(
    "배우는 함수와 적용하는 함수",
    givens=two_sets_of_areas,
    hints=[
        "적용하는 함수는 훈련 데이터를 볼 수 없습니다. 식에 들어가는 값 가운데 무엇을 미리 적어 두어야 할까요?",
        "`learn_range`는 최솟값과 최댓값을 딕셔너리에 담아 돌려주고, `apply_range`는 그 둘을 `memory`에서 꺼내 씁니다.",
    ],
    why="훈련 데이터에서 기억할 것은 숫자 두 개뿐입니다. 그것만 있으면 값이 하나만 들어와도 같은 기준으로 바꿀 수 있습니다.",
)
def split_learn_apply(train: Series, test: Series) -> Any:
    """최소-최대 정규화 `(values - values.min()) / (values.max() - values.min())`은 한 줄 안에 배우는 일과 적용하는 일이 섞여 있습니다. 이것을 함수 두 개로 나누세요.

    `learn_range(values)`는 Series를 받아 기억할 것을 돌려줍니다(어떤 꼴이어도 됩니다). `apply_range(values, memory)`는 그 기억만으로 다른 Series를 바꿔 돌려줍니다. 지어낸 면적으로 `apply_range(test, learn_range(train))`을 해 보세요. 결과는 0과 1을 벗어날 수 있습니다.
    """

    def learn_range(values):  # type: ignore[no-untyped-def]
        return {"low": values.min(), "high": values.max()}

    def apply_range(values, memory):  # type: ignore[no-untyped-def]
        return (values - memory["low"]) / (memory["high"] - memory["low"])

    return learn_range, apply_range


@split_learn_apply.starter
def _() -> Any:
    def learn_range(values):  # type: ignore[no-untyped-def]
        return ...

    def apply_range(values, memory):  # type: ignore[no-untyped-def]
        return ...

    return learn_range, apply_range


@split_learn_apply.view
def _(learn_range: Any, apply_range: Any, train: Series, test: Series) -> Values:
    first, second = learn_range(train.copy()), learn_range(train * 3 - 7)
    return {
        "테스트 데이터의 결과": apply_range(test.copy(), first),
        "다른 훈련 데이터로 배운 결과": apply_range(test.copy(), second),
    }


@split_learn_apply.also
def _() -> Any:
    return lambda s: (min(s), np.ptp(s)), lambda s, memory: (s.to_numpy() - memory[0]) / memory[1]


@split_learn_apply.mistake(
    "refit_on_test",
    "`apply_range`가 받은 값에서 최솟값과 최댓값을 다시 구합니다. 그러면 어떤 값이 들어와도 0부터 1까지로 펴져서 훈련 데이터와 기준이 달라집니다. `memory`를 쓰고 있는지 확인해 보세요.",
)
def _() -> Any:
    return min, lambda s, memory: (s - s.min()) / np.ptp(s)


@split_learn_apply.mistake("minimum_not_subtracted")
def _() -> Any:
    return max, lambda s, highest: s / highest


@split_learn_apply.mistake("argument_unused")
def _(train: Series) -> Any:
    return min, lambda s, memory: (s - train.min()) / np.ptp(train)


def two_sets_of_roofs(seed: int) -> Values:
    a, b, c = np.roll(["Gable", "Hip", "Flat"], seed).tolist()
    return {"train": Series([b, a, a, None, c, a]), "test": Series([b, None, b, c])}


@function(
    "배운 것을 잊는 객체 고치기",
    cases=2,
    givens=two_sets_of_roofs,
    hints=[
        "함수 안에서 만든 보통 변수는 함수가 끝나면 사라집니다. `apply`는 그 값을 어디에서 찾고 있나요?",
        "`learn`에서 구한 값을 `self.`으로 시작하는 이름에 담으세요. 그 이름은 `apply`가 읽는 것과 같아야 합니다.",
    ],
    why="`self`에 적은 값은 메서드가 끝나도 그 객체에 남습니다. 객체마다 따로 남으므로 여럿을 만들어도 서로 섞이지 않습니다.",
)
def make_mode_keeper() -> Any:
    """함수 `make_mode_keeper()`가 돌려주는 객체는 `learn`에 넣은 Series의 최빈값을 기억했다가, `apply`에 넣은 Series의 결측치를 그 값으로 채워야 합니다. 그런데 `learn`을 한 뒤에도 `apply`에서 `AttributeError`가 납니다. 고치세요.

    `keeper = make_mode_keeper()`로 객체를 받아 `pd.Series(["Hip", "Hip", None])`으로 시험해 볼 수 있습니다.
    """

    class ModeKeeper:
        def learn(self, values):  # type: ignore[no-untyped-def]
            self.most_common = values.mode()[0]

        def apply(self, values):  # type: ignore[no-untyped-def]
            return values.fillna(self.most_common)

    return ModeKeeper()


@make_mode_keeper.starter
@make_mode_keeper.mistake("not_kept_on_self", raises="'ModeKeeper' object has no attribute")
def _() -> Any:
    class ModeKeeper:
        def learn(self, values):  # type: ignore[no-untyped-def]
            most_common = values.mode()[0]  # noqa: F841

        def apply(self, values):  # type: ignore[no-untyped-def]
            return values.fillna(self.most_common)  # type: ignore[attr-defined]

    return ModeKeeper()


@make_mode_keeper.view
def _(result: Any, train: Series, test: Series) -> Values:
    first, second = deepcopy(result), deepcopy(result)
    first.learn(train.copy())
    second.learn(test.copy())
    return {
        "훈련 데이터로 배운 객체의 결과": first.apply(test.copy()),
        "다른 값으로 배운 둘째 객체의 결과": second.apply(train.copy()),
    }


class Keeper:
    """The exercise's object with its memory in another place, right or wrong."""

    shared: Any = None

    def __init__(self, place: str) -> None:
        self.place = place

    def learn(self, values: Series) -> None:
        self.own = Keeper.shared = values.value_counts().idxmax()

    def apply(self, values: Series) -> Series:
        modes = {"object": self.own, "class": Keeper.shared, "nowhere": values.mode()[0]}
        return values.fillna(modes[self.place])


@make_mode_keeper.also
def _() -> Any:
    return Keeper("object")


@make_mode_keeper.mistake(
    "refit_on_test",
    "`apply`가 받은 값에서 최빈값을 새로 구합니다. 오류는 사라졌지만 `learn`에서 배운 것은 쓰이지 않습니다. 배운 값이 `apply`까지 전해지게 하세요.",
)
def _() -> Any:
    return Keeper("nowhere")


@make_mode_keeper.mistake("memory_shared_by_objects")
def _() -> Any:
    return Keeper("class")


def lots_to_clip(seed: int) -> Values:
    houses = load("house_prices_train")[["LotArea", "GrLivArea"]].astype(float)
    houses = houses.sample(50, random_state=seed)
    return {"train": houses[:40], "test": houses[40:] * np.linspace(0.5, 9, 10)[:, None]}


@function(
    "변환기 직접 만들기",
    points=2,
    cases=2,
    givens=lots_to_clip,
    hints=[
        '`fit`에서 `X["LotArea"].quantile(0.95)`를 `self.limit_`에 적어 두고, `transform`에서는 그 값을 읽기만 합니다.',
        '`fit`은 `self`를 돌려줍니다. `transform`에서는 `X["LotArea"].clip(upper=self.limit_)`을 사본의 열에 담으세요.',
    ],
    why="배우는 일은 `fit`에만, 적용하는 일은 `transform`에만 있습니다. 이 약속만 지키면 파이프라인이 누수를 막아 줍니다.",
)
def make_area_clipper() -> Any:
    """대지 면적 `LotArea`가 **훈련 데이터의 95% 분위수**(작은 것부터 줄 세웠을 때 95% 자리의 값)보다 크면 그 값으로 낮추는 변환기를 만듭니다. 함수 `make_area_clipper()` 안의 클래스를 완성하세요. 함수는 학습하지 않은 변환기를 돌려주고, 채점기가 그것을 `fit`하고 `transform`합니다.

    `transform`은 다른 열을 그대로 둔 DataFrame을 돌려주며, 받은 표를 바꾸면 안 됩니다.
    """

    # 괄호 안의 두 클래스와 y=None은 파이프라인에 넣을 때 필요합니다. 이 문제에서는 없어도 됩니다.
    class AreaClipper(TransformerMixin, BaseEstimator):
        def fit(self, X, y=None):  # type: ignore[no-untyped-def]
            self.limit_ = X["LotArea"].quantile(0.95)
            return self

        def transform(self, X):  # type: ignore[no-untyped-def]
            X = X.copy()
            X["LotArea"] = X["LotArea"].clip(upper=self.limit_)
            return X

    return AreaClipper()


@make_area_clipper.starter
def _() -> Any:
    class AreaClipper:
        def fit(self, X):  # type: ignore[no-untyped-def]
            return ...

        def transform(self, X):  # type: ignore[no-untyped-def]
            return ...

    return AreaClipper()


@make_area_clipper.view
def _(result: Any, train: DataFrame, test: DataFrame) -> Values:
    step = clone(result, safe=False).fit(train.copy())
    return {
        "훈련 데이터의 결과": step.transform(train),
        "테스트 데이터의 결과": step.transform(test),
        "transform에 넣었던 표": test,
    }


class Clipper(TransformerMixin, BaseEstimator):
    """The exercise's transformer with one thing done in another way, right or wrong."""

    def __init__(self, way: str) -> None:
        self.way = way

    def fit(self, X: DataFrame, y: Any = None) -> Any:
        self.limit_ = np.percentile(X["LotArea"], 0.95 if self.way == "fraction" else 95)
        return None if self.way == "no self" else self

    def transform(self, X: DataFrame) -> DataFrame:
        X = X if self.way == "in place" else X.copy()
        if self.way == "refit":
            self.fit(X)
        bound = "lower" if self.way == "lower" else "upper"
        X["LotArea"] = X["LotArea"].clip(**{bound: self.limit_})
        return X


@make_area_clipper.also
def _() -> Any:
    return Clipper("percentile")


@make_area_clipper.mistake(
    "refit_on_test",
    wordings.TRANSFORM_LEARNS,
)
def _() -> Any:
    return Clipper("refit")


@make_area_clipper.mistake(
    "fit_returns_nothing",
    raises=r"'(NoneType|ellipsis|float|numpy.float64)' object has no attribute 'transform'",
)
def _() -> Any:
    return Clipper("no self")


@make_area_clipper.mistake("clipped_from_below")
def _() -> Any:
    return Clipper("lower")


@make_area_clipper.mistake("percentile_fraction")
def _() -> Any:
    return Clipper("fraction")


@make_area_clipper.mistake("input_changed")
def _() -> Any:
    return Clipper("in place")


def sides_with_constants(seed: int) -> Values:
    """One column is constant in the training rows only, and another in the test rows only."""
    rng = np.random.default_rng(seed)
    first, second = rng.permutation(["PoolArea", "MiscVal"]).tolist()
    train = DataFrame({"LotArea": rng.integers(3000, 9000, 6), first: 0, second: [0, 0, 500] * 2})
    test = DataFrame({"LotArea": rng.integers(3000, 9000, 3), first: [0, 480, 0], second: 0})
    return {"train": train, "test": test, "target": Series(rng.normal(12, 0.3, 6))}


@function(
    "파이프라인에 들어가지 못하는 변환기",
    cases=2,
    givens=sides_with_constants,
    hints=[
        "배우고 적용하는 내용은 맞습니다. 파이프라인과 교차 검증이 변환기에 기대하는 것 가운데 무엇이 빠졌나요?",
        "고칠 곳은 `class`로 시작하는 줄과 `def fit`으로 시작하는 줄입니다. 물려받을 두 클래스는 `sklearn.base`에 있습니다.",
    ],
    why="복제와 `fit_transform`은 두 부모 클래스에서 물려받았고, 타깃은 쓰지 않더라도 받을 자리를 마련했습니다.",
)
def make_constant_dropper() -> Any:
    """함수 `make_constant_dropper()`는 훈련 데이터에서 값이 한 가지뿐인 열을 버리는 변환기를 돌려줍니다. 혼자서는 잘 돌아가지만 scikit-learn의 도구와는 아직 맞물리지 않습니다.

    하는 일은 그대로 두고, 교차 검증이 하듯 `sklearn.base.clone`으로 **복제**할 수 있고 `fit_transform(X, y)`로도 `fit_transform(X)`로도 부를 수 있게 고치세요.
    """

    class ConstantDropper(TransformerMixin, BaseEstimator):
        def fit(self, X, y=None):  # type: ignore[no-untyped-def]
            self.varying_ = X.columns[X.nunique() > 1]
            return self

        def transform(self, X):  # type: ignore[no-untyped-def]
            return X[self.varying_]

    return ConstantDropper()


@make_constant_dropper.starter
@make_constant_dropper.mistake(
    "base_classes_missing", raises="has no attribute '(get_params|fit_transform)'"
)
def _() -> Any:
    class ConstantDropper:
        def fit(self, X):  # type: ignore[no-untyped-def]
            self.varying_ = X.columns[X.nunique() > 1]
            return self

        def transform(self, X):  # type: ignore[no-untyped-def]
            return X[self.varying_]

    return ConstantDropper()


@make_constant_dropper.view
def _(result: Any, train: DataFrame, test: DataFrame, target: Series) -> Values:
    result.get_params()  # what `clone` needs: under the judge, it would copy any object
    step = clone(result)
    return {
        "훈련 데이터의 결과": step.fit_transform(train.copy(), target),
        "테스트 데이터의 결과": step.transform(test),
        "타깃 없이 학습한 결과": clone(result).fit_transform(train),
    }


class Dropper(TransformerMixin, BaseEstimator):
    """The exercise's transformer, naming the columns that go in place of those that stay."""

    def fit(self, X: DataFrame, y: Any = None) -> Any:
        self.constant_ = [name for name in X if X[name].nunique() == 1]
        return self

    def transform(self, X: DataFrame) -> DataFrame:
        return X.drop(columns=self.constant_)


@make_constant_dropper.also
def _() -> Any:
    return Dropper()


@make_constant_dropper.mistake(
    "fit_target_parameter",
    raises=r"fit\(\) (takes 2 positional arguments but 3|missing 1 required positional argument)",
)
def _() -> Any:
    class WithoutTarget(Dropper):
        def fit(self, X: DataFrame) -> Any:  # type: ignore[override]
            return super().fit(X)

    return WithoutTarget()


@make_constant_dropper.mistake("refit_on_test", wordings.TRANSFORM_LEARNS)
def _() -> Any:
    return FunctionTransformer(lambda X: X.loc[:, X.nunique() > 1])


def transformed(result: Any, train: DataFrame, test: DataFrame) -> Values:
    """What a fresh copy of the learner's steps makes of both tables."""
    steps = clone(result, safe=False)
    return by_content(steps.fit_transform(train), steps.transform(test))


def houses_with_grades(seed: int) -> Values:
    """The training rows lack one grade, which the test rows have."""
    rng = np.random.default_rng(seed)
    columns = [["ExterQual", "KitchenQual"], ["HeatingQC"], ["ExterCond", "HeatingQC"]][seed % 3]

    def side(grades: Any) -> DataFrame:
        table = DataFrame(
            rng.integers(900, 3000, (len(grades), 2)), columns=["LotArea", "GrLivArea"]
        )
        return table.assign(**{column: rng.permutation(grades) for column in columns})

    sides = shuffled_sides(side(np.delete(QUALITY, seed % 4).repeat(2)), side(QUALITY), seed)
    return sides | {"grade_columns": columns}


@function(
    "등급만 바꾸는 ColumnTransformer",
    points=2,
    cases=3,
    givens=houses_with_grades,
    hints=[
        "`categories`에는 열마다 순서 목록이 하나씩 필요합니다. `[order] * len(grade_columns)`로 만들 수 있습니다.",
        "`ColumnTransformer([(이름, 인코더, grade_columns)], remainder=...)`에서 적지 않은 열의 운명은 `remainder`가 정합니다.",
    ],
    why="순서를 직접 적었으므로 훈련 데이터에 없던 등급도 제 번호를 받고, `remainder` 덕분에 다른 열도 살아남습니다.",
)
def make_grade_encoder(grade_columns: list[str]) -> Any:
    """학습하지 않은 `ColumnTransformer`를 돌려주는 함수 `make_grade_encoder(grade_columns)`를 만드세요. `grade_columns`에 적힌 열은 `Po`, `Fa`, `TA`, `Gd`, `Ex`를 차례로 0부터 4까지의 번호로 바꾸고, 표의 **나머지 수치형 열은 그대로** 내보내야 합니다.

    열의 개수는 입력마다 다르고, 훈련 데이터에 다섯 등급이 모두 있지는 않습니다. 결과의 열 순서는 상관없습니다. 직접 시험해 보려면 주택 표에서 등급 열과 면적 열을 골라 넣어 보세요.
    """
    order = ["Po", "Fa", "TA", "Gd", "Ex"]
    encoder = OrdinalEncoder(categories=[order] * len(grade_columns))
    return ColumnTransformer([("grade", encoder, grade_columns)], remainder="passthrough")


make_grade_encoder.view(transformed)


def grade_step(columns: list[str], order: list[str], remainder: str = "passthrough") -> Any:
    steps = [(column, OrdinalEncoder(categories=[order]), [column]) for column in columns]
    return ColumnTransformer(steps, remainder=remainder)


@make_grade_encoder.also
def _(grade_columns: list[str]) -> Any:
    mapped = FunctionTransformer(lambda grades: grades.map(QUALITY.index))
    return ColumnTransformer([("map", mapped, grade_columns[::-1])], remainder="passthrough")


@make_grade_encoder.mistake(
    "remainder_dropped",
    when=lambda seen, grade_columns: seen["훈련 데이터의 결과"].shape[1] == len(grade_columns),
)
def _(grade_columns: list[str]) -> Any:
    return grade_step(grade_columns, QUALITY, "drop")


@make_grade_encoder.mistake(
    "ordinal_alphabetical",
    "인코더가 등급의 목록을 훈련 데이터에서 배우다가, 거기에 없던 등급을 만나 멈췄습니다. 멈추지 않았더라도 번호는 알파벳순이 됩니다. `categories`에 다섯 등급을 순서대로 모두 적었는지 확인해 보세요.",
    raises="Found unknown categor",
)
def _(grade_columns: list[str]) -> Any:
    return ColumnTransformer([("grade", OrdinalEncoder(), grade_columns)], remainder="passthrough")


@make_grade_encoder.mistake("ordinal_alphabetical")
def _(grade_columns: list[str]) -> Any:
    encoder = OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1)
    return ColumnTransformer([("grade", encoder, grade_columns)], remainder="passthrough")


@make_grade_encoder.mistake("ordinal_reversed")
def _(grade_columns: list[str]) -> Any:
    return grade_step(grade_columns, QUALITY[::-1])


@make_grade_encoder.mistake("categories_per_column", raises="Shape mismatch: if categories")
def _(grade_columns: list[str]) -> Any:
    encoder = OrdinalEncoder(categories=QUALITY)
    return ColumnTransformer([("grade", encoder, grade_columns)], remainder="passthrough")


def raw_sides(seed: int) -> Values:
    sides = mixed_sides(seed)
    for table in (sides["train"], sides["test"]):
        table.loc[table.index[[1, 3]], "LotArea"] = np.nan
        table.loc[table["RoofStyle"].duplicated().idxmax(), "RoofStyle"] = np.nan
        table["Id"] = table.index + 1
    sides["test"].loc[sides["test"].index[0], "GrLivArea"] = np.nan
    return sides | {"number_columns": ["LotArea", "GrLivArea"]}


@function(
    "채우기부터 인코딩까지 한 번에",
    points=3,
    cases=2,
    givens=raw_sides,
    match=Match(atol=1e-5),
    hints=[
        "갈래마다 두 단계입니다. `make_pipeline`으로 수치형용과 범주형용을 하나씩 만들어 `ColumnTransformer`에 넣으세요.",
        '수치형은 `SimpleImputer(strategy="median")` 다음 `StandardScaler()`, 범주형은 `SimpleImputer(strategy="most_frequent")` 다음 `OneHotEncoder(handle_unknown="ignore")`입니다.',
    ],
    why="중앙값, 최빈값, 스케일, 범주의 목록을 모두 `fit` 한 번에 배웁니다. 열은 이름으로 찾으므로 어떤 표가 와도 결과의 모양이 같습니다.",
)
def make_house_steps(number_columns: list[str], one_hot_columns: list[str]) -> Any:
    """학습하지 않은 전처리 객체를 돌려주는 함수 `make_house_steps(number_columns, one_hot_columns)`를 만드세요. 모델은 넣지 않습니다.

    1. `number_columns`는 결측치를 **중앙값**으로 채운 뒤 `StandardScaler`로 표준화합니다.
    2. `one_hot_columns`는 결측치를 **최빈값**으로 채운 뒤 원-핫 인코딩합니다. 범주는 하나도 빼지 않고 값은 0과 1 그대로 두며, 처음 보는 범주는 모두 0으로 합니다.
    3. 어느 목록에도 없는 열(`Id` 등)은 버립니다.

    채점기는 지어낸 훈련 데이터로 `fit`한 뒤, 새 범주가 있고 열 순서도 다른 표를 `transform`합니다. 결과의 열 순서는 상관없습니다.
    """
    numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    categories = make_pipeline(
        SimpleImputer(strategy="most_frequent"), OneHotEncoder(handle_unknown="ignore")
    )
    return ColumnTransformer(
        [("number", numbers, number_columns), ("one_hot", categories, one_hot_columns)]
    )


make_house_steps.view(transformed)


def house_steps_with(number_columns: list[str], one_hot_columns: list[str], **settings: Any) -> Any:
    return make_house_steps.reference(number_columns, one_hot_columns).set_params(**settings)


@make_house_steps.also
def _(number_columns: list[str], one_hot_columns: list[str]) -> Any:
    fill = ColumnTransformer(
        [
            ("mode", SimpleImputer(strategy="most_frequent"), one_hot_columns),
            ("median", SimpleImputer(strategy="median"), number_columns),
        ],
        verbose_feature_names_out=False,
    ).set_output(transform="pandas")
    one_hot = ("one_hot", OneHotEncoder(handle_unknown="ignore"), one_hot_columns)
    return make_pipeline(fill, ColumnTransformer([one_hot], remainder=StandardScaler()))


@make_house_steps.mistake("unseen_category", raises="Found unknown categor")
def _(number_columns: list[str], one_hot_columns: list[str]) -> Any:
    return house_steps_with(
        number_columns, one_hot_columns, one_hot__onehotencoder__handle_unknown="error"
    )


@make_house_steps.mistake("mean_for_median")
def _(number_columns: list[str], one_hot_columns: list[str]) -> Any:
    return house_steps_with(number_columns, one_hot_columns, number__simpleimputer__strategy="mean")


@make_house_steps.mistake(
    "id_in_x",
    "목록에 없는 `Id`까지 결과에 들어갔습니다. 집 번호가 특성이 되면 모델은 거기서 없는 규칙을 찾습니다. 이번에는 나머지 열을 버려야 하니 `remainder`를 확인해 보세요.",
    when=lambda seen, train: has_column(seen["훈련 데이터의 결과"], train["Id"]),
)
def _(number_columns: list[str], one_hot_columns: list[str]) -> Any:
    return house_steps_with(number_columns, one_hot_columns, remainder="passthrough")


@make_house_steps.mistake("gaps_left", when=lambda seen: pd.isna(seen["훈련 데이터의 결과"]).any())
def _(number_columns: list[str], one_hot_columns: list[str]) -> Any:
    return house_steps_with(number_columns, one_hot_columns, number=StandardScaler())


@make_house_steps.mistake("gap_as_category")
def _(number_columns: list[str], one_hot_columns: list[str]) -> Any:
    return house_steps_with(number_columns, one_hot_columns, one_hot__simpleimputer="passthrough")


@make_house_steps.mistake("scaling_missing")
def _(number_columns: list[str], one_hot_columns: list[str]) -> Any:
    return house_steps_with(number_columns, one_hot_columns, number__standardscaler="passthrough")


@make_house_steps.mistake("step_order")
def _(number_columns: list[str], one_hot_columns: list[str]) -> Any:
    backwards = make_pipeline(StandardScaler(), SimpleImputer(strategy="median"))
    return house_steps_with(number_columns, one_hot_columns, number=backwards)


@make_house_steps.mistake("dummies_scaled")
def _(number_columns: list[str], one_hot_columns: list[str]) -> Any:
    steps = house_steps_with(number_columns, one_hot_columns, sparse_threshold=0)
    return make_pipeline(steps, StandardScaler())
