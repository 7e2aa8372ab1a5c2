"""The exercises of lesson 07b."""

from io import StringIO
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.impute import SimpleImputer

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load
from splitfirst.exercises import wordings

PAIR = ("train_filled", "test_filled")
# Older pandas, and any version on a repeated index, raises where today's leaves NaN.
APPLY_RAISES = "non-unique multi-index|incompatible index of inserted"
TEST_ROWS_LOST = "테스트 데이터의 행이 줄었습니다. 사라진 집은 예측할 수 없습니다. `merge`는 `how`를 정해 주지 않으면 짝이 없는 행을 버리고, `dropna`도 행을 지웁니다."


def table_with_uneven_gaps(seed: int) -> Values:
    """No two columns have the same number of gaps, so there is one right order."""
    rng = np.random.default_rng(seed)
    columns = rng.permutation(["LotArea", "Street", "YearBuilt", "Heating", "MoSold", "RoofStyle"])
    table = load("house_prices_train")[columns].sample(40 + 7 * (seed % 5), random_state=seed)
    for column, count in zip(columns, [3, 0, 20 + seed % 9, 1, 0, 8 + seed % 7]):
        table[column] = table[column].mask(rng.permutation(len(table)) < count)
    return {"table": table}


@function(
    "결측치 표 만들기",
    givens=table_with_uneven_gaps,
    match=Match(frame=True, index=True, row_order=True),
    hints=[
        "`isna()`의 `sum()`은 결측치의 개수이고 `mean()`은 0과 1 사이의 비율입니다.",
        '`report[report["count"] > 0]`으로 거르고 `sort_values("count", ascending=False)`로 정렬합니다.',
    ],
    why="`True`는 1로 계산되므로 합은 개수, 평균은 비율입니다. 행 수가 다른 표끼리는 비율로 견주어야 합니다.",
)
def missing_report(table: DataFrame) -> Any:
    """표를 받아 결측치를 요약한 DataFrame을 돌려주는 함수 `missing_report(table)`을 완성하세요.

    인덱스는 **결측치가 있는 열**의 이름이고, 결측치가 많은 것부터 놓습니다. 열은 결측치의 개수 `count`와, 전체 행에 대한 백분율 `percent`(0부터 100까지, 반올림하지 않음)입니다.
    """
    count = table.isna().sum()
    percent = table.isna().mean() * 100
    report = pd.DataFrame({"count": count, "percent": percent})
    return report[report["count"] > 0].sort_values("count", ascending=False)


@missing_report.starter
def _(table: DataFrame) -> Any:
    count = ...  # 열마다 결측치의 개수
    percent = ...  # 열마다 결측치의 백분율
    report = pd.DataFrame({"count": count, "percent": percent})
    return report[...]  # 결측치가 있는 열만 남기고 정렬합니다


@missing_report.also
def _(table: DataFrame) -> Any:
    count = (len(table) - table.count()).sort_values()[::-1].loc[lambda n: n > 0]
    return pd.concat([100 * count / len(table), count], axis=1, keys=["percent", "count"])


@missing_report.mistake(
    "share_for_percent",
    when=lambda result, table: np.allclose(result["percent"], result["count"] / len(table)),
)
def _(table: DataFrame) -> Any:
    return missing_report.reference(table).eval("percent = percent / 100")


@missing_report.mistake(
    "wrong_denominator",
    "결측치의 개수를 전체 행 수가 아니라 값이 있는 행의 수로 나누었습니다. `count()`는 결측치를 빼고 세기 때문에 백분율이 100을 넘을 수도 있습니다. 분모를 확인해 보세요.",
)
def _(table: DataFrame) -> Any:
    return missing_report.reference(table).assign(percent=table.isna().sum() / table.count() * 100)


@missing_report.mistake("complete_columns_kept", when=lambda result: (result["count"] == 0).any())
def _(table: DataFrame) -> Any:
    return missing_report.reference(table).reindex(table.columns, fill_value=0)


@missing_report.mistake(
    "method_for_column", raises="not supported between instances of 'method' and"
)
def _(table: DataFrame) -> Any:
    report = missing_report.reference(table)
    return report[report.count > 0]


@missing_report.mistake("sort_direction")
def _(table: DataFrame) -> Any:
    return missing_report.reference(table)[::-1]


ABSENT: Values = {"Alley": "None", "GarageType": "None", "GarageYrBlt": 0}


def houses_with_both_gaps(seed: int) -> Values:
    houses = load("house_prices_train")[["LotFrontage", "Electrical", *ABSENT]]
    shuffled = houses.sample(frac=1, random_state=seed)
    # Up to four houses of each pattern of gaps: every column then has gaps and values.
    patterns = shuffled.isna().to_numpy() @ 2 ** np.arange(houses.shape[1])
    return {"houses": shuffled.groupby(patterns).head(4).sort_index(axis=1)}


@variables(
    "없는 것과 모르는 것",
    points=2,
    givens=houses_with_both_gaps,
    hints=[
        "열마다 '이것이 아예 없는 집이 있을까?' 하고 물어보세요. 전기 설비나 도로에 접한 길이는 어느 집에나 있습니다.",
        '채울 열은 셋입니다. `houses.fillna({"열 이름": 값, ...})`으로 열마다 다른 값을 넣을 수 있습니다.',
    ],
    why="골목길과 차고는 없는 집이 있으므로 그 결측치는 '없음'입니다. `Electrical`과 `LotFrontage`는 값이 있는데 적히지 않은 것이라 다른 집을 보고 짐작해야 합니다.",
)
def fill_by_meaning(houses: DataFrame) -> Any:
    """`houses`의 다섯 열 `Alley`, `Electrical`, `GarageType`, `GarageYrBlt`, `LotFrontage`에는 모두 결측치가 있습니다. `lookup`으로 뜻을 찾아보고, 결측치가 **그 시설이 없다**는 뜻인 열만 채운 표를 `houses_filled`에 담으세요.

    글자로 된 열에는 문자열 `"None"`을, 수치형 열에는 0을 넣습니다. 값을 **모른다**는 뜻인 열은 결측치를 그대로 둡니다.
    """
    houses_filled = houses.fillna({"Alley": "None", "GarageType": "None", "GarageYrBlt": 0})
    return houses_filled


@fill_by_meaning.also
def _(houses: DataFrame) -> Any:
    for column, value in ABSENT.items():
        houses.loc[houses[column].isna(), column] = value
    return houses


@fill_by_meaning.mistake(
    "chained_inplace",
    wordings.FILL_DISCARDED,
)
def _(houses: DataFrame) -> Any:
    return houses


@fill_by_meaning.mistake(
    "fillna_none",
    when=lambda houses_filled: (
        houses_filled[["Alley", "GarageType"]].isna().any().all()
        and houses_filled["GarageYrBlt"].notna().all()
    ),
)
def _(houses: DataFrame) -> Any:
    return houses.fillna({"GarageYrBlt": 0})


@fill_by_meaning.mistake(
    "text_in_numbers",
    when=lambda houses_filled: (
        houses_filled[["GarageYrBlt", "LotFrontage"]].isin(["None"]).any(axis=None)
    ),
)
def _(houses: DataFrame) -> Any:
    return houses.astype(object).fillna("None")


@fill_by_meaning.mistake(
    "unknown_as_absent",
    "값을 모를 뿐인 열까지 채웠습니다. 그 결측치를 '없음'으로 읽으면 전기가 들어오지 않는 집이나 도로에 닿지 않는 집이 생깁니다. 열마다 `lookup`의 설명을 다시 읽어 보세요.",
    when=lambda houses_filled: houses_filled[["Electrical", "LotFrontage"]].notna().all().any(),
)
def _(houses: DataFrame) -> Any:
    return houses.fillna(ABSENT | {"LotFrontage": 0})


@fill_by_meaning.mistake(
    "absent_as_unknown",
    "'없음'을 뜻하는 결측치가 일부 남았습니다. 차고가 없는 집은 차고에 관한 열이 모두 함께 빕니다. 남은 결측치가 어느 열, 어떤 집에 있는지 살펴보세요.",
    when=lambda houses_filled: houses_filled[list(ABSENT)].isna().any(axis=None),
)
def _(houses: DataFrame) -> Any:
    return houses.fillna({"Alley": "None", "GarageType": "None"})


def basements(seed: int) -> Values:
    """Houses without a basement outnumber every grade, and the commonest grade follows the seed."""
    rng = np.random.default_rng(seed)
    common, second, third = np.roll(["No", "Av", "Gd", "Mn"], seed)[:3].tolist()
    grades = [*[common] * 5, *[second] * 3, third, np.nan, np.nan, *[np.nan] * 7]
    areas = [*rng.integers(400, 1500, 11), *[0] * 7]
    houses = DataFrame({"TotalBsmtSF": areas, "BsmtExposure": grades})
    return {"train": houses.sample(frac=1, random_state=rng).set_axis(rng.permutation(18) + 1)}


@function(
    "한 열에 섞인 두 가지 결측치",
    points=2,
    cases=2,
    givens=basements,
    hints=[
        "`BsmtExposure`만 보아서는 두 가지를 가를 수 없습니다. 지하실이 있는지는 어느 열이 알려 주나요?",
        '최빈값은 아무것도 채우기 전에 구해 두세요. 그다음 `표.loc[조건, "BsmtExposure"] = "None"`으로 지하실이 없는 집부터 채웁니다.',
    ],
    why="결측치의 뜻을 열이 아니라 행마다 가렸습니다. 같은 시설을 적은 다른 열이 그 단서였습니다.",
)
def fill_two_kinds(train: DataFrame) -> Any:
    """`train`은 지어낸 훈련 데이터입니다. `TotalBsmtSF`는 지하실의 면적이고, `BsmtExposure`는 지하실이 바깥으로 드러난 정도입니다. 이 열의 결측치에는 **지하실이 없는 집**과 **있는데 적지 않은 집**이 섞여 있습니다.

    앞의 집은 `"None"`으로, 뒤의 집은 그 열에 원래 적혀 있던 값의 최빈값으로 채운 표를 돌려주는 함수 `fill_two_kinds(train)`을 만드세요. 다른 값과 열은 그대로 둡니다.
    """
    most_common = train["BsmtExposure"].mode()[0]  # "None"을 넣기 전에 구합니다
    train = train.copy()
    train.loc[train["TotalBsmtSF"] == 0, "BsmtExposure"] = "None"
    return train.fillna({"BsmtExposure": most_common})


@fill_two_kinds.also
def _(train: DataFrame) -> Any:
    usual = train.query("TotalBsmtSF > 0")["BsmtExposure"].value_counts().idxmax()
    guesses = Series(np.where(train["TotalBsmtSF"] > 0, usual, "None"), train.index)
    return train.fillna({"BsmtExposure": guesses})


@fill_two_kinds.mistake(
    "unknown_as_absent",
    '지하실이 있는 집에도 `"None"`이 들어갔습니다. 두 가지 결측치를 가르지 않았거나, `"None"`을 넣은 뒤에 최빈값을 구해서 그것이 1등이 된 것입니다. 조건과 줄의 순서를 확인해 보세요.',
)
def _(train: DataFrame) -> Any:
    return train.fillna({"BsmtExposure": "None"})


@fill_two_kinds.mistake("absent_as_unknown")
def _(train: DataFrame) -> Any:
    return train.fillna({"BsmtExposure": train["BsmtExposure"].mode()[0]})


@fill_two_kinds.mistake("chained_inplace", wordings.FILL_DISCARDED)
def _(train: DataFrame) -> Any:
    return train


def labelled_sides(seed: int) -> Values:
    """Each column's mode is another in the test rows and overall. The last has test gaps only."""
    rng = np.random.default_rng(seed)
    labels = {
        "MSZoning": ["RL", "RM", "FV"],
        "KitchenQual": ["TA", "Gd", "Ex"],
        "SaleType": ["WD", "New", "COD"],
    }
    train, test = DataFrame(), DataFrame()
    for column, choices in labels.items():
        a, b, c = np.roll(choices, seed).tolist()
        gap = c if column == "SaleType" else np.nan
        train[column] = [gap, *rng.permutation(np.array([a] * 5 + [b, b, c, gap], dtype=object))]
        test[column] = list(rng.permutation(np.array([b] * 6 + [c, np.nan], dtype=object)))
    # Row 0 has gaps, so that fillna(mode()) leaves its mark.
    return {
        "train": train.sample(frac=1, random_state=seed),
        "test": test.set_axis(10 + rng.permutation(len(test))),
    }


@function(
    "최빈값으로 채우는 코드 고치기",
    points=2,
    cases=2,
    givens=labelled_sides,
    returns=PAIR,
    held_out="test",
    hints=[
        "돌려받은 두 표의 `shape`와 `isna().sum()`을 출력해 보세요. 행 수와 결측치가 각각 어떤가요?",
        "`mode()`에서는 `[0]`으로 값을 꺼내야 합니다. 그 값으로 `test[column]`도 채우면 행을 지울 일이 없습니다.",
    ],
    why="열마다 훈련 데이터의 최빈값을 하나 꺼내 양쪽에 넣었습니다. 모든 열을 돌기 때문에 테스트 데이터에서만 비어 있는 열도 채워집니다.",
)
def repair_mode_fill(train: DataFrame, test: DataFrame) -> Any:
    """`repair_mode_fill(train, test)`는 범주형 열만 있는 두 표의 결측치를 열마다 **훈련 데이터의 최빈값**으로 채워, 훈련 데이터와 테스트 데이터의 순서로 돌려주어야 합니다. 아래 코드는 오류 없이 돌아가지만 두 군데가 틀렸습니다. 찾아서 고치세요. 예시 표는 지어낸 것입니다."""
    train, test = train.copy(), test.copy()
    for column in train.columns:
        most_common = train[column].mode()[0]
        train[column] = train[column].fillna(most_common)
        test[column] = test[column].fillna(most_common)
    return train, test


@repair_mode_fill.starter
@repair_mode_fill.mistake(
    "test_rows_dropped",
    when=lambda test, test_filled: test_filled.ndim == 2 and len(test_filled) < len(test),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    train, test = train.copy(), test.copy()
    for column in train.columns:
        most_common = train[column].mode()
        train[column] = train[column].fillna(most_common)
    return train, test.dropna()


@repair_mode_fill.also
def _(train: DataFrame, test: DataFrame) -> Any:
    imputer = SimpleImputer(strategy="most_frequent").set_output(transform="pandas")
    return imputer.fit_transform(train), imputer.transform(test[train.columns])


@repair_mode_fill.mistake(
    "chained_inplace",
    wordings.FILL_DISCARDED,
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train, test


@repair_mode_fill.mistake(
    "mode_series",
    when=lambda train_filled: (
        train_filled.loc[0].notna().all() and train_filled.isna().any(axis=None)
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.fillna(train.mode()), test.fillna(train.mode())


@repair_mode_fill.mistake(
    "test_not_filled",
    when=lambda train_filled, test_filled: (
        train_filled.notna().all(axis=None) and test_filled.isna().any(axis=None)
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.fillna(train.mode().iloc[0]), test


@repair_mode_fill.mistake(
    "refit_on_test",
    "테스트 데이터의 결측치에 훈련 데이터가 아닌 곳에서 구한 최빈값이 들어갔습니다. 그러면 같은 결측치가 학습할 때와 예측할 때 다르게 읽힙니다. `mode`를 어느 표에서 불렀는지 확인해 보세요.",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [side.fillna(side.mode().iloc[0]) for side in (train, test)]


@repair_mode_fill.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame) -> Any:
    modes = pd.concat([train, test]).mode().iloc[0]
    return train.fillna(modes), test.fillna(modes)


@choice(
    "저장했다가 다시 읽으면",
    options=[
        Option("0개. 채운 그대로 돌아온다.", "csv_keeps_meaning"),
        Option('`"None"`으로 채웠던 칸이 모두 다시 결측치가 된다.'),
        Option("글자와 결측치를 구별할 수 없어서 `read_csv`가 오류를 낸다.", "csv_raises"),
    ],
    hints=[
        "Kaggle의 파일에서 결측치는 `NA`라는 글자로 적혀 있었고, `read_csv`가 이를 `NaN`으로 바꿨습니다.",
        "`read_csv`가 결측치로 치는 글자는 `NA` 하나가 아닙니다.",
    ],
    why="`read_csv`는 `NA`, `null`, `None` 같은 글자를 모두 결측치로 읽습니다. 파일에는 제대로 적혀 있어도 읽는 순간 결측치가 됩니다.",
)
def predict_none_roundtrip() -> None:
    """실행하기 전에 예상해 보세요. 결측치를 문자열 `"None"`으로 모두 채운 `PoolQC` 열을 `to_csv`로 저장했다가 `pd.read_csv`로 다시 읽었습니다. 결측치는 몇 개일까요?"""


def veneer_file(seed: int) -> Values:
    a, b, c = np.random.default_rng(seed).integers(50, 400, 3)
    rows = ["None,0", f"Stone,{a}", "NA,NA", "None,0", f"?,{b}", "Stone,?", f"BrkFace,{c}"]
    return {"csv_text": "\n".join(["MasVnrType,MasVnrArea", *rows])}


@variables(
    "None은 살리고 결측치는 결측치로",
    givens=veneer_file,
    match=Match(dtype=True),
    hints=[
        "먼저 `print(csv_text)`로 내용을 보세요. 기본 목록을 끄는 인자와 내 목록을 주는 인자가 둘 다 필요합니다.",
        "`keep_default_na=False`를 주고, `na_values`에는 결측치를 뜻하는 글자 두 가지를 리스트로 줍니다.",
    ],
    why="기본 목록을 끄면 `None`이 살아남고, 그 대신 결측치를 뜻하는 글자는 빠짐없이 직접 알려 주어야 합니다.",
)
def read_none_text(csv_text: str) -> Any:
    """`csv_text`는 지어낸 CSV 파일의 내용입니다. 이 파일에서 `None`은 "외장 석재 없음"이라는 값이고, 모르는 값은 `NA` 또는 `?`로 적혀 있습니다.

    `None`은 문자열로 남고 모르는 값만 결측치가 되도록 읽어 `veneer`에 담으세요. `MasVnrArea`는 수치형이어야 합니다. 파일 경로 자리에는 `StringIO(csv_text)`를 넣습니다.
    """
    veneer = pd.read_csv(StringIO(csv_text), keep_default_na=False, na_values=["NA", "?"])
    return veneer


@read_none_text.also
def _(csv_text: str) -> Any:
    table = pd.read_csv(StringIO(csv_text), na_filter=False).replace(["NA", "?"], np.nan)
    return table.astype({"MasVnrArea": float})


@read_none_text.mistake(
    "none_read_as_nan", when=lambda veneer: pd.isna(veneer["MasVnrType"].iloc[0])
)
def _(csv_text: str) -> Any:
    return pd.read_csv(StringIO(csv_text), na_values=["NA", "?"])


@read_none_text.mistake(
    "na_values_incomplete", when=lambda veneer: veneer.isin(["NA", "?"]).any(axis=None)
)
def _(csv_text: str) -> Any:
    return pd.read_csv(StringIO(csv_text), keep_default_na=False)


@read_none_text.mistake(
    "unknown_as_absent",
    '모르는 값까지 `"None"`이 되었습니다. 읽으면서 둘이 한 번 `NaN`으로 섞이면 나중에 채워서는 가를 수 없습니다. `read_csv`의 인자로 처음부터 구별하세요.',
    when=lambda veneer: (veneer["MasVnrType"] == "None").sum() > 2,
)
def _(csv_text: str) -> Any:
    return pd.read_csv(StringIO(csv_text), na_values="?").fillna({"MasVnrType": "None"})


def penguins_with_gaps(seed: int) -> Values:
    penguins = load("penguins")[["species", "island", "body_mass_g"]].dropna()
    penguins = penguins.sample(90, random_state=seed)
    erased = penguins.groupby("species").cumcount() < 2
    return {"penguins": penguins.assign(body_mass_g=penguins["body_mass_g"].mask(erased))}


@variables(
    "같은 종의 중앙값으로",
    givens=penguins_with_gaps,
    hints=[
        "무엇으로 묶고 어느 열의 중앙값을 구할지 먼저 정하세요. 결과는 행마다 하나씩이어야 합니다.",
        '`penguins.groupby("species")["body_mass_g"].transform("median")`을 `fillna`에 넣고, 그 결과를 복사한 표의 열에 담습니다.',
    ],
    why="`transform`의 결과는 원래 표와 인덱스가 같아서, `fillna`가 결측치마다 그 행의 그룹 중앙값을 찾아 넣을 수 있습니다.",
)
def group_median_fill(penguins: DataFrame) -> Any:
    """`penguins`는 펭귄 90마리의 훈련 데이터로, 몸무게 `body_mass_g`를 몇 개 일부러 지웠습니다. 결측치를 **같은 종**(`species`)의 중앙값으로 채운 표를 `penguins_filled`에 담으세요. 다른 값과 열은 그대로 둡니다."""
    typical = penguins.groupby("species")["body_mass_g"].transform("median")
    penguins_filled = penguins.copy()
    penguins_filled["body_mass_g"] = penguins["body_mass_g"].fillna(typical)
    return penguins_filled


def masses(penguins: DataFrame, **options: Any) -> Any:
    return penguins.groupby("species", **options)["body_mass_g"]


@group_median_fill.also
def _(penguins: DataFrame) -> Any:
    by_species = masses(penguins, group_keys=False)
    return penguins.assign(body_mass_g=by_species.apply(lambda s: s.fillna(s.median())))


@group_median_fill.mistake("group_median_unaligned")
def _(penguins: DataFrame) -> Any:
    return penguins.fillna({"body_mass_g": masses(penguins).median()})


@group_median_fill.mistake("group_apply_wipes")
def _(penguins: DataFrame) -> Any:
    return penguins.assign(body_mass_g=np.nan)


@group_median_fill.mistake("group_apply_wipes", raises=APPLY_RAISES)
def _(penguins: DataFrame) -> Any:
    repeated = penguins.set_index("island")
    return repeated.assign(body_mass_g=masses(repeated).apply(lambda s: s.fillna(s.median())))


@group_median_fill.mistake("observed_overwritten")
def _(penguins: DataFrame) -> Any:
    return penguins.assign(body_mass_g=masses(penguins).transform("median"))


@group_median_fill.mistake("mean_for_median")
def _(penguins: DataFrame) -> Any:
    return penguins.fillna({"body_mass_g": masses(penguins).transform("mean")})


@group_median_fill.mistake("group_ignored")
def _(penguins: DataFrame) -> Any:
    return penguins.fillna({"body_mass_g": penguins["body_mass_g"].median()})


def lots(seed: int) -> Values:
    """Invented lots, with every awkward neighbourhood in each case.

    One is in the training rows only, one in the test rows only, and one has no observed training
    value. The widest has many gaps, so filling them moves the overall median.
    """
    rng = np.random.default_rng(seed)
    names = rng.permutation(["NAmes", "OldTown", "Gilbert", "Sawyer", "Timber", "Veenker"])

    def side(observed: list[int], gaps: list[int], shift: int) -> DataFrame:
        rows = [
            (name, width)
            for name, centre, n_observed, n_gaps in zip(
                names, [25, 55, 95, 40, 70, 80], observed, gaps
            )
            for width in [
                *(centre + shift + seed % 7 + 3.0 ** np.arange(n_observed) + rng.random()).round(1),
                *[np.nan] * n_gaps,
            ]
        ]
        table = DataFrame(rows, columns=["Neighborhood", "LotFrontage"])
        table["MasVnrArea"] = np.where(table.index % 5, rng.integers(0, 300, len(table)), np.nan)
        return table.sample(frac=1, random_state=rng).set_axis(rng.permutation(len(table)))

    train = side([3, 4, 3, 1, 0, 0], [1, 1, 5, 1, 2, 0], shift=0)
    test = side([2, 2, 2, 0, 1, 1], [1, 1, 1, 0, 1, 1], shift=12)
    if seed % 2:  # otherwise both count from 0, as two files do
        test = test.iloc[:, ::-1].set_axis(test.index + 100)
    return {"train": train, "test": test, "medians": medians_of(train).dropna().reset_index()}


def medians_of(table: DataFrame, how: str = "median") -> Series:
    return table.groupby("Neighborhood")["LotFrontage"].agg(how)


def filled_from(table: DataFrame, medians: Series, fallback: float = np.nan) -> DataFrame:
    nearby = table["Neighborhood"].map(medians).fillna(fallback)
    return table.fillna({"LotFrontage": nearby})


def holds_medians(table: DataFrame, filled: DataFrame, medians: Series, rows: Series) -> bool:
    """Whether those of `rows` whose neighbourhood has a median now hold it."""
    nearby = table["Neighborhood"].map(medians)
    chosen = (rows & nearby.notna()).to_numpy()
    return np.allclose(filled["LotFrontage"].to_numpy()[chosen], nearby[chosen])


def gaps_hold(table: DataFrame, filled: DataFrame, medians: Series) -> bool:
    return holds_medians(table, filled, medians, table["LotFrontage"].isna())


def overwritten(table: DataFrame, filled: DataFrame, medians: Series) -> bool:
    return holds_medians(table, filled, medians, table["LotFrontage"].notna())


def has_suffixes(*tables: DataFrame) -> bool:
    return any({"LotFrontage_x", "LotFrontage_y"} & set(table.columns) for table in tables)


@variables(
    "merge로 채우는 코드 고치기",
    points=2,
    givens=lots,
    hints=[
        "`len(test)`와 `len(merged)`를 견주어 보고, `merged`에서 `_x`와 `_y` 가운데 어느 쪽이 원래 값인지 살펴보세요.",
        '`how="left"`는 왼쪽 표의 행을 모두 남깁니다. 원래 값인 `_x`의 결측치만 `_y`로 채우세요.',
    ],
    why='`how="left"`로 테스트 데이터의 행을 모두 지키고, 잰 값(`_x`)이 없는 자리에만 중앙값(`_y`)을 넣었습니다.',
)
def repair_median_merge(test: DataFrame, medians: DataFrame) -> Any:
    """`test`는 지어낸 테스트 데이터이고, `medians`는 훈련 데이터에서 구한 동네별 `LotFrontage` 중앙값입니다. 아래 코드는 `test`의 **결측치만** 그 중앙값으로 채워 `test_filled`에 담으려 했지만 두 군데가 틀렸습니다. 고치세요.

    `test_filled`의 행과 열은 `test`와 같아야 합니다(인덱스는 새로 매겨져도 됩니다). `medians`에 없는 동네의 결측치는 이 문제에서는 그대로 둡니다.
    """
    merged = test.merge(medians, on="Neighborhood", how="left")
    merged["LotFrontage"] = merged["LotFrontage_x"].fillna(merged["LotFrontage_y"])
    test_filled = merged.drop(columns=["LotFrontage_x", "LotFrontage_y"])
    return test_filled


@repair_median_merge.starter
@repair_median_merge.mistake(
    "test_rows_dropped",
    TEST_ROWS_LOST,
    when=lambda test, test_filled: test_filled.ndim == 2 and len(test_filled) < len(test),
)
def _(test: DataFrame, medians: DataFrame) -> Any:
    merged = test.merge(medians, on="Neighborhood")
    merged["LotFrontage"] = merged["LotFrontage_y"]
    test_filled = merged.drop(columns=["LotFrontage_x", "LotFrontage_y"])
    return test_filled


@repair_median_merge.also
def _(test: DataFrame, medians: DataFrame) -> Any:
    return filled_from(test, medians_of(medians))


@repair_median_merge.mistake(
    "merge_keeps_other_side",
    when=lambda test, test_filled: set(test_filled["Neighborhood"]) > set(test["Neighborhood"]),
)
def _(test: DataFrame, medians: DataFrame) -> Any:
    return test.merge(medians, on="Neighborhood", how="outer")


@repair_median_merge.mistake("merge_suffixes", when=lambda test_filled: has_suffixes(test_filled))
def _(test: DataFrame, medians: DataFrame) -> Any:
    return test.merge(medians, on="Neighborhood", how="left")


@repair_median_merge.mistake(
    "observed_overwritten",
    when=lambda test, test_filled, medians: overwritten(test, test_filled, medians_of(medians)),
)
def _(test: DataFrame, medians: DataFrame) -> Any:
    return test.assign(LotFrontage=test["Neighborhood"].map(medians_of(medians)))


@function(
    "동네의 중앙값으로 채우는 함수",
    points=3,
    cases=2,
    givens=lots,
    returns=PAIR,
    held_out="test",
    hints=[
        "배울 것은 동네별 중앙값과 전체 중앙값 두 가지입니다. 아무것도 채우기 전에 `train`에서 둘 다 구해 두세요.",
        '`표["Neighborhood"].map(동네별_중앙값)`은 중앙값을 행마다 펼칩니다. 모르는 동네는 `NaN`이 됩니다.',
        "두 표 각각에 `fillna`를 두 번 잇달아 씁니다. 먼저 펼친 동네 중앙값으로, 그다음 전체 중앙값으로 채웁니다.",
    ],
    why="두 가지 중앙값을 모두 훈련 데이터의 관측값에서만 배웠습니다. `map`은 행의 수와 인덱스를 건드리지 않고, 모르는 동네는 `NaN`으로 남겨 두 번째 `fillna`에 넘깁니다.",
)
def fill_frontage(train: DataFrame, test: DataFrame) -> Any:
    """함수 `fill_frontage(train, test)`를 만드세요. 두 표의 `LotFrontage` 결측치를 다음 규칙으로 채워, 두 DataFrame을 훈련 데이터와 테스트 데이터의 순서로 돌려줍니다.

    1. 그 집이 있는 동네(`Neighborhood`)의 **훈련 데이터 중앙값**으로 채웁니다.
    2. 훈련 데이터에 그 동네가 없거나 그 동네의 값이 모두 비어 있으면, 훈련 데이터에 **원래 적혀 있던** 모든 값의 중앙값으로 채웁니다.

    행과 다른 열은 그대로 둡니다. 예시 표는 지어낸 것이고, 인덱스와 열의 순서는 입력마다 다릅니다.
    """
    medians = train.groupby("Neighborhood")["LotFrontage"].median()
    overall = train["LotFrontage"].median()  # 채우기 전에 구합니다

    train, test = train.copy(), test.copy()
    for table in [train, test]:
        nearby = table["Neighborhood"].map(medians)
        table["LotFrontage"] = table["LotFrontage"].fillna(nearby).fillna(overall)
    return train, test


@fill_frontage.also
def _(train: DataFrame, test: DataFrame) -> Any:
    medians, overall = medians_of(train).reset_index(), train["LotFrontage"].median()
    return [
        repair_median_merge.reference(side, medians).fillna({"LotFrontage": overall})
        for side in (train, test)
    ]


def taught_by(teacher: DataFrame, *tables: DataFrame, how: str = "median") -> list[DataFrame]:
    medians, overall = medians_of(teacher, how), teacher["LotFrontage"].agg(how)
    return [filled_from(table, medians, overall) for table in tables]


@fill_frontage.mistake("group_median_unaligned")
def _(train: DataFrame, test: DataFrame) -> Any:
    return train, test


@fill_frontage.mistake(
    "group_ignored",
    "동네와 상관없이 모든 결측치에 전체 중앙값이 들어갔습니다. 동네별 중앙값은 동네 이름이 인덱스라서 그대로 `fillna`에 넣으면 아무것도 채우지 못합니다. 그 중앙값을 행마다 펼쳐서, 전체 중앙값보다 먼저 넣었는지 확인해 보세요.",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [side.fillna({"LotFrontage": train["LotFrontage"].median()}) for side in (train, test)]


@fill_frontage.mistake("fallback_after_fill")
def _(train: DataFrame, test: DataFrame) -> Any:
    return taught_by(filled_from(train, medians_of(train)), train, test)


@fill_frontage.mistake("median_of_medians")
def _(train: DataFrame, test: DataFrame) -> Any:
    medians = medians_of(train)
    return [filled_from(side, medians, medians.median()) for side in (train, test)]


@fill_frontage.mistake(
    "test_rows_dropped",
    TEST_ROWS_LOST,
    when=lambda test, test_filled: test_filled.ndim == 2 and len(test_filled) < len(test),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return taught_by(train, train, test[test["Neighborhood"].isin(train["Neighborhood"])])


@fill_frontage.mistake(
    "merge_suffixes", when=lambda train_filled, test_filled: has_suffixes(train_filled, test_filled)
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train, test.merge(medians_of(train).reset_index(), on="Neighborhood", how="left")


@fill_frontage.mistake(
    "group_apply_wipes", when=lambda train_filled: train_filled["LotFrontage"].nunique() <= 1
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.assign(LotFrontage=np.nan), test


@fill_frontage.mistake("group_apply_wipes", raises=APPLY_RAISES)
def _(train: DataFrame, test: DataFrame) -> Any:
    repeated = train.set_axis([0] * len(train))
    by_town = repeated.groupby("Neighborhood")["LotFrontage"]
    return repeated.assign(LotFrontage=by_town.apply(lambda s: s.fillna(s.median()))), test


@fill_frontage.mistake(
    "observed_overwritten",
    when=lambda train, test, train_filled, test_filled: (
        overwritten(train, train_filled, medians_of(train))
        or overwritten(test, test_filled, medians_of(train))
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return taught_by(train, train, test.assign(LotFrontage=np.nan))


@fill_frontage.mistake(
    "refit_on_test",
    "테스트 데이터의 결측치를 테스트 데이터의 동네별 중앙값으로 채웠습니다. `test.groupby`는 테스트 데이터에서 새로 배우는 일이라, 함께 들어온 집에 따라 값이 달라집니다. 훈련 데이터에서 구한 중앙값을 동네 이름으로 찾아 넣으세요.",
    when=lambda test, test_filled: gaps_hold(test, test_filled, medians_of(test)),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return *taught_by(train, train), *taught_by(test, test)


@fill_frontage.mistake(
    "fit_before_split",
    when=lambda train, test, test_filled: gaps_hold(
        test, test_filled, medians_of(pd.concat([train, test]))
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return taught_by(pd.concat([train, test]), train, test)


@fill_frontage.mistake(
    "mean_for_median",
    when=lambda train, train_filled: gaps_hold(train, train_filled, medians_of(train, "mean")),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return taught_by(train, train, test, how="mean")


@fill_frontage.mistake(
    "no_fallback",
    when=lambda train, test, train_filled, test_filled: (
        gaps_hold(train, train_filled, medians_of(train))
        and gaps_hold(test, test_filled, medians_of(train))
        and pd.concat([train_filled, test_filled])["LotFrontage"].isna().any()
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [filled_from(side, medians_of(train)) for side in (train, test)]


@fill_frontage.mistake(
    "other_columns_filled", when=lambda test_filled: test_filled["MasVnrArea"].notna().all()
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [side.fillna(train["LotFrontage"].median()) for side in taught_by(train, train, test)]


def only_reordered(train: DataFrame, test: DataFrame, train_filled: Any, test_filled: Any) -> bool:
    pairs = list(zip((train_filled, test_filled), (train, test)))
    if all(list(got["Neighborhood"]) == list(raw["Neighborhood"]) for got, raw in pairs):
        return False
    names = list(train)
    return all(
        got[names]
        .sort_values(names, ignore_index=True)
        .equals(want[names].sort_values(names, ignore_index=True))
        for (got, _), want in zip(pairs, taught_by(train, train, test))
    )


@fill_frontage.mistake("rows_reordered", when=only_reordered)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [t.sort_values("Neighborhood", ignore_index=True) for t in taught_by(train, train, test)]


def right_on_plain_index(train: DataFrame, test: DataFrame, run: Any) -> bool:
    train, test = train.reset_index(drop=True), test.reset_index(drop=True)
    pairs = zip(run(train=train, test=test), taught_by(train, train, test), strict=True)
    return all(got[want.columns].equals(want) and got.shape == want.shape for got, want in pairs)


@fill_frontage.mistake(
    "index_lost",
    "인덱스가 0, 1, 2, … 순서일 때만 맞는 코드입니다. `merge`나 배열을 거치면 인덱스가 새로 매겨져서, 그 결과를 원래 표에 넣을 때 엉뚱한 집과 짝이 됩니다. 인덱스를 지키는 `map`을 쓰거나 값만 꺼내 넣으세요.",
    when=right_on_plain_index,
)
def _(train: DataFrame, test: DataFrame) -> Any:
    train_filled, renumbered = taught_by(train, train, test.reset_index(drop=True))
    return train_filled, test.assign(LotFrontage=renumbered["LotFrontage"])


def measured_lots(seed: int) -> Values:
    """YearBuilt has so many groups that some validation houses find none."""
    candidates = [["Neighborhood", "LotConfig", "YearBuilt"], ["YearBuilt", "MSZoning"]][seed % 2]
    houses = load("house_prices_train")[[*candidates, "LotFrontage"]].dropna()
    houses = houses.sample(200, random_state=seed)
    return {"train": houses[:140], "valid": houses[140:], "candidates": candidates}


@function(
    "무엇으로 묶어야 잘 채울까",
    points=3,
    cases=2,
    givens=measured_lots,
    hints=[
        "후보마다 `train`에서 그룹별 중앙값을 배우고, `valid`의 모든 행이 결측치인 것처럼 값을 짐작해 봅니다.",
        "`map`이 찾지 못한 그룹은 `NaN`이 되고 `mean()`은 그 행을 말없이 건너뜁니다. 오차를 재기 전에 전체 중앙값으로 채우세요.",
    ],
    why="답을 아는 행을 가려 놓고 맞혀 보면 채우는 규칙도 모델처럼 채점할 수 있습니다. 그룹을 잘게 나눌수록 훈련 데이터에는 잘 맞으므로 검증 데이터로 재야 합니다.",
)
def grouping_errors(train: DataFrame, valid: DataFrame, candidates: list[str]) -> Any:
    """`LotFrontage`를 그룹별 중앙값으로 채울 때 어느 열로 묶는 것이 좋을지 재어 보려 합니다. 훈련 데이터 `train`과 검증 데이터 `valid`는 모두 `LotFrontage`가 적혀 있는 집입니다.

    함수 `grouping_errors(train, valid, candidates)`를 만드세요. 리스트 `candidates`의 열마다, `valid`의 `LotFrontage`가 **모두 비어 있다고 치고** 그 열로 묶은 중앙값으로 누수 없이 채웠을 때의 평균 절대 오차(MAE)를 구해, `{열 이름: 오차}` 딕셔너리로 돌려줍니다. 처음 보는 그룹에는 훈련 데이터 전체의 중앙값을 씁니다.
    """
    overall = train["LotFrontage"].median()
    errors_by_column = {}
    for column in candidates:
        medians = train.groupby(column)["LotFrontage"].median()
        guess = valid[column].map(medians).fillna(overall)
        errors_by_column[column] = (valid["LotFrontage"] - guess).abs().mean()
    return errors_by_column


def guess_errors(
    teacher: DataFrame, scored: DataFrame, names: list[str], fallback: float, how: str = "median"
) -> Values:
    widths = teacher["LotFrontage"]
    guesses = {n: scored[n].map(widths.groupby(teacher[n]).agg(how)) for n in names}
    return {n: (scored["LotFrontage"] - guesses[n].fillna(fallback)).abs().mean() for n in names}


@grouping_errors.also
def _(train: DataFrame, valid: DataFrame, candidates: list[str]) -> Any:
    return Series(guess_errors(train, valid, candidates[::-1], train["LotFrontage"].median()))


@grouping_errors.mistake(
    "no_fallback",
    "처음 보는 그룹의 집이 채점에서 빠졌습니다. `mean()`은 `NaN`을 건너뛰므로, 짐작하지 못한 집이 많은 후보도 그만큼 손해를 보지 않습니다. 오차를 재기 전에 결측치가 남았는지 확인해 보세요.",
)
def _(train: DataFrame, valid: DataFrame, candidates: list[str]) -> Any:
    return guess_errors(train, valid, candidates, np.nan)


@grouping_errors.mistake("scored_on_train")
def _(train: DataFrame, candidates: list[str]) -> Any:
    return guess_errors(train, train, candidates, np.nan)


@grouping_errors.mistake("refit_on_test")
def _(valid: DataFrame, candidates: list[str]) -> Any:
    return guess_errors(valid, valid, candidates, np.nan)


@grouping_errors.mistake("mean_for_median")
def _(train: DataFrame, valid: DataFrame, candidates: list[str]) -> Any:
    return guess_errors(train, valid, candidates, train["LotFrontage"].median(), "mean")
