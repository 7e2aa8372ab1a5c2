"""The exercises of lesson 12."""

import math
from collections.abc import Callable
from importlib import import_module
from io import StringIO
from itertools import combinations
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load
from splitfirst.exercises.samples import sample_rows

EXCLUDED = '"이상"의 경곗값을 조건에 넣지 않았습니다. "이상"과 "이하"는 그 값을 포함하므로 경곗값과 같은 행의 처리가 달라집니다. 부등호에 `=`가 필요한지 따져 보세요.'
INCLUDED = '"미만"의 경곗값까지 넣어 셌습니다. "초과"와 "미만"은 그 값을 포함하지 않습니다. `between`은 따로 정해 주지 않으면 양 끝을 모두 넣는다는 점도 확인해 보세요.'


def module_name(value: Any) -> str:
    return value.__name__ if isinstance(value, ModuleType) else ""


# Open, because a view would need copies, and a module cannot be copied.
@variables(
    "별칭으로 불러오기",
    open=True,
    hints=[
        "`import 라이브러리 as 별칭`의 꼴로, 한 줄에 하나씩 씁니다.",
        "scikit-learn은 설치할 때의 이름과 불러올 때의 이름이 다릅니다. 앞 강의들의 `from ... import` 줄에서 맨 앞에 오던 이름입니다.",
    ],
    why="`as` 뒤의 이름은 불러온 라이브러리를 담는 변수입니다. 시험에서는 이 이름도 문제에 적힌 그대로여야 합니다.",
)
def import_with_alias() -> Any:
    """scikit-learn을 별칭 `sk`로, 그래프 라이브러리 seaborn을 별칭 `sns`로 불러오세요. 답 셀에 미리 적힌 줄은 모두 지우고 씁니다."""
    import seaborn as sns
    import sklearn as sk

    return sk, sns


@import_with_alias.requires("`sk`에 든 것이 scikit-learn 라이브러리가 아닙니다.")
def _(sk: Any) -> bool:
    return module_name(sk) == "sklearn"


@import_with_alias.requires("`sns`에 든 것이 seaborn 라이브러리가 아닙니다.")
def _(sns: Any) -> bool:
    return module_name(sns) == "seaborn"


@import_with_alias.also
def _() -> Any:
    return import_module("sklearn"), import_module("seaborn")


@import_with_alias.mistake(
    "alias_assigned", when=lambda sk, sns: sk in ("sklearn", "scikit-learn") or sns == "seaborn"
)
def _() -> Any:
    return "sklearn", "seaborn"


@import_with_alias.mistake(
    "submodule_imported",
    when=lambda sk, sns: (
        module_name(sk).startswith("sklearn.") or module_name(sns).startswith("seaborn.")
    ),
)
def _() -> Any:
    return import_module("sklearn.metrics"), import_module("seaborn")


@import_with_alias.mistake(
    "install_name_imported", raises=r"(?i)import scikit-learn|No module named '(scikit|sk'|sns')"
)
def _() -> Any:
    return import_module("scikit_learn"), import_module("seaborn")


def orders_and_shops(seed: int) -> Values:
    """One order's shop is not listed, and one listed shop has no order."""
    rng = np.random.default_rng(seed)
    shops = rng.permutation([f"S{number}" for number in range(1, 6)])
    orders = DataFrame(
        {
            "order": range(101, 109),
            "shop": rng.permutation(np.tile(shops[:4], 2)),
            "amount": rng.integers(10, 90, 8) * 100,
        }
    )
    listed = DataFrame({"shop": shops[1:], "city": ["Seoul", "Busan", "Daegu", "Jeju"]})
    return {
        "csv_text": orders.to_csv(index=False, lineterminator="\n"),
        "json_text": listed.to_json(orient="records"),
    }


@variables(
    "두 파일을 읽어 합치기",
    givens=orders_and_shops,
    hints=[
        "`pd.read_csv(StringIO(csv_text))`처럼 읽습니다. JSON을 읽는 함수도 같은 꼴입니다.",
        "`merge`의 `how`를 정해 주지 않으면 양쪽에 모두 있는 매장의 주문만 남습니다.",
    ],
    why='주문 표를 왼쪽에 두고 `how="left"`로 합치면 짝이 없는 주문도 사라지지 않습니다.',
)
def read_and_merge(csv_text: str, json_text: str) -> Any:
    """지어낸 주문 기록 `csv_text`(CSV)와 매장 목록 `json_text`(JSON)를 읽고, 두 표에 모두 있는 `shop` 열로 합쳐 `merged`에 담으세요.

    주문 하나가 한 행이어야 합니다. 목록에 없는 매장의 주문도 남기고, 주문이 없는 매장은 넣지 않습니다.
    """
    orders = pd.read_csv(StringIO(csv_text))
    shops = pd.read_json(StringIO(json_text))
    merged = pd.merge(orders, shops, on="shop", how="left")
    return merged


def in_order_of(table: Any, keys: list[str]) -> Any:
    """For a table whose rows may come in any order, under any index."""
    if not isinstance(table, DataFrame):
        return table
    if not set(keys) <= set(table.columns) and set(keys) & set(table.index.names):
        table = table.reset_index()
    if not set(keys) <= set(table.columns) or not table.columns.is_unique:
        return table
    return table.reset_index(drop=True).sort_values(keys, ignore_index=True)


@read_and_merge.view
def _(merged: Any) -> Values:
    return {"merged": in_order_of(merged, ["order"])}


def both_files(csv_text: str, json_text: str) -> tuple[DataFrame, DataFrame]:
    return pd.read_csv(StringIO(csv_text)), pd.read_json(StringIO(json_text))


@read_and_merge.also
def _(csv_text: str, json_text: str) -> Any:
    orders, shops = both_files(csv_text, json_text)
    return shops.merge(orders, how="right").sort_values("amount")


@read_and_merge.mistake(
    "text_for_path", raises=r"(FileNotFoundError|OSError).*(order,shop,amount|\[\{\"shop)"
)
def _(csv_text: str) -> Any:
    return pd.read_csv(csv_text)


@read_and_merge.mistake("merge_drops_rows")
def _(csv_text: str, json_text: str) -> Any:
    return pd.merge(*both_files(csv_text, json_text), on="shop")


@read_and_merge.mistake(
    "merge_keeps_other_side",
    when=lambda merged: (
        merged["order"].isna().any() and merged["city"][merged["order"].notna()].notna().any()
    ),
)
def _(csv_text: str, json_text: str) -> Any:
    return pd.merge(*both_files(csv_text, json_text), on="shop", how="outer")


@read_and_merge.mistake(
    "concat_for_merge",
    when=lambda merged: (
        list(merged.columns).count("shop") == 2
        or (merged["order"].notna() != merged["city"].notna()).all()
    ),
)
def _(csv_text: str, json_text: str) -> Any:
    return pd.concat(both_files(csv_text, json_text), axis=1)


def applicants(seed: int) -> Values:
    low, high = 26 + seed % 7, 37 + seed % 9
    jobs = [["freelance", "partime"], ["fixed", "others"], ["fixed", "partime"]][seed % 3]

    def has_both_bounds(rows: DataFrame) -> bool:
        return {low, high} <= set(rows.loc[rows["Job"].isin(jobs), "Age"])

    df = sample_rows(load("credit"), ["Age", "Job", "Amount"], 500, seed, has_both_bounds)
    return {"df": df, "low": low, "high": high, "jobs": jobs}


@function(
    "이상과 미만으로 거르기",
    givens=applicants,
    returns=("n_rows", "mean_amount"),
    hints=[
        '"이상"은 `>=`, "미만"은 `<`입니다. 두 조건을 각각 괄호로 감싸 `&`로 이으세요.',
        '`df["Job"].isin(jobs)`는 직업이 목록에 든 행에서 `True`입니다.',
    ],
    why='"이상"은 경곗값을 넣고 "미만"은 뺍니다. 조건에 이름을 붙여 두면 괄호를 빠뜨릴 일도 줄어듭니다.',
)
def count_by_bounds(df: DataFrame, low: int, high: int, jobs: list[str]) -> Any:
    """`df`는 대출 신청자의 표입니다. 나이 `Age`가 `low` **이상** `high` **미만**이고 직업 `Job`이 리스트 `jobs`에 든 신청자를 골라, 그 수와 신청 금액 `Amount`의 평균을 차례로 돌려주도록 `count_by_bounds`의 빈칸을 채우세요."""
    in_range = (df["Age"] >= low) & (df["Age"] < high)
    has_job = df["Job"].isin(jobs)
    chosen = df[in_range & has_job]
    return len(chosen), chosen["Amount"].mean()


@count_by_bounds.starter
def _(df: DataFrame, low: int, high: int, jobs: list[str]) -> Any:
    in_range = ...
    has_job = ...
    chosen = df[in_range & has_job]  # type: ignore[operator]
    return len(chosen), chosen["Amount"].mean()


def count_and_mean(df: DataFrame, mask: Series) -> Any:
    return mask.sum(), df.loc[mask, "Amount"].mean()


@count_by_bounds.also
def _(df: DataFrame, low: int, high: int, jobs: list[str]) -> Any:
    return count_and_mean(df, df["Age"].between(low, high - 1) & df["Job"].isin(jobs))


@count_by_bounds.mistake("bounds_excluded", EXCLUDED)
def _(df: DataFrame, low: int, high: int, jobs: list[str]) -> Any:
    return count_and_mean(df, df["Age"].between(low, high, "neither") & df["Job"].isin(jobs))


@count_by_bounds.mistake("bounds_included", INCLUDED)
def _(df: DataFrame, low: int, high: int, jobs: list[str]) -> Any:
    return count_and_mean(df, df["Age"].between(low, high) & df["Job"].isin(jobs))


@count_by_bounds.mistake("bounds_excluded", EXCLUDED)
def _(df: DataFrame, low: int, high: int, jobs: list[str]) -> Any:
    return count_and_mean(df, df["Age"].between(low, high, "right") & df["Job"].isin(jobs))


@count_by_bounds.mistake(
    "filter_parens",
    "나이 조건이 아무 행도 걸러 내지 못했습니다. 괄호가 빠지면 `&`가 부등호보다 먼저 계산되고, `|`로 이으면 어떤 나이든 둘 중 하나는 만족합니다. 두 조건을 각각 괄호로 감싸 `&`로 이었는지 확인해 보세요.",
    when=lambda df, jobs, n_rows, mean_amount: any(
        np.allclose((n_rows, mean_amount), count_and_mean(df, mask))
        for mask in (df["Job"].isin(jobs), df["Age"].notna())
    ),
)
def _(df: DataFrame, low: int, high: int, jobs: list[str]) -> Any:
    return count_and_mean(df, ((df["Age"] >= low) & df["Age"] < high) & df["Job"].isin(jobs))


@count_by_bounds.mistake("filter_parens")
def _(df: DataFrame, low: int, high: int, jobs: list[str]) -> Any:
    return count_and_mean(df, (df["Age"] >= low) & df["Age"] < high & df["Job"].isin(jobs))


@choice(
    "결측치는 어느 쪽으로 갈까",
    options=[
        Option("5행. 요금이 300인 행만 빠진다.", "gap_passes_filter"),
        Option("4행. 요금이 결측치인 행도 함께 빠진다."),
        Option("결측치는 300과 비교할 수 없어 오류가 난다.", "gap_comparison_raises"),
    ],
    hints=[
        "대괄호는 조건이 `True`인 행만 남깁니다.",
        "모르는 값을 두고 300보다 작다고 말할 수 있을까요?",
    ],
    why="결측치는 어느 부등호로 비교해도 `False`입니다. 그래서 '미만'으로 걸러도, '이상'으로 걸러도 남지 않습니다.",
)
def predict_filter_with_gap() -> None:
    """실행하기 전에 예상해 보세요. 여섯 행짜리 표 `stays`의 요금 `price`는 `60, 90, 90, 120, NaN, 300`입니다. 요금이 300 이상인 행을 지우려고 `stays[stays["price"] < 300]`이라고 쓰면 몇 행이 남을까요?"""


RARE_HOMES = ["priv", "ignore"]


def untidy_applicants(seed: int) -> Values:
    limit = [1500, 1400, 1300][seed % 3]

    def shows_each_slip(rows: DataFrame) -> bool:
        whole, gaps = rows.dropna(), rows.isna()
        has_rare = whole.loc[whole["Amount"] < limit, "Home"].isin(RARE_HOMES).any()
        return has_rare and limit in set(whole["Amount"]) and gaps.sum(axis=1).max() > 1

    columns = ["Home", "Income", "Assets", "Amount"]
    df = sample_rows(load("credit"), columns, 200, seed, shows_each_slip)
    df.insert(0, "id", range(1001, 1201))
    return {"df": df, "limit": limit}


@variables(
    "틀린 전처리 고치기",
    points=2,
    givens=untidy_applicants,
    match=Match(frame=True),
    hints=[
        "한 줄씩 실행하며 `n_missing`, `clean['Amount'].max()`, `clean.isna().sum()`을 출력해 보세요.",
        "`count`는 `True`와 `False`를 모두 셉니다. 지울 조건이 '이상'이면 남길 조건은 '미만'입니다. `dropna`는 새 표를 돌려줍니다.",
    ],
    why="셋 모두 오류를 내지 않는 실수입니다. 단계마다 행 수와 결측치 수를 출력해 보면 바로 드러납니다.",
)
def repair_cleaning(df: DataFrame, limit: int) -> Any:
    """아래 코드는 오류 없이 실행되지만 세 군데가 틀렸습니다. 지시대로 동작하도록 고치세요.

    1. `df` 전체의 결측치 수를 `n_missing`에 담습니다.
    2. `Amount`가 `limit`({{limit}}) **이상**인 행과 `id` 열을 지웁니다.
    3. 결측치가 있는 행을 지웁니다.
    4. 주거 형태 `Home`의 `"priv"`와 `"ignore"`를 `"other"`로 합치고, 결과를 `clean`에 담습니다.
    """
    n_missing = df.isna().sum().sum()
    clean = df[df["Amount"] < limit].drop(columns="id")
    clean = clean.dropna()
    clean.loc[clean["Home"].isin(["priv", "ignore"]), "Home"] = "other"
    return n_missing, clean


@repair_cleaning.starter
@repair_cleaning.mistake(
    "mask_not_counted",
    "`n_missing`에 결측치가 아니라 표의 모든 칸을 센 값이 들어 있습니다. `isna()`의 결과에는 결측치가 없어서 `count`는 `False`까지 셉니다. `True`만 세는 방법을 떠올려 보세요.",
    when=lambda df, n_missing: n_missing == df.size,
)
def _(df: DataFrame, limit: int) -> Any:
    n_missing = df.isna().count().sum()
    clean = df[df["Amount"] <= limit].drop(columns="id")
    clean.dropna()
    clean.loc[clean["Home"].isin(["priv", "ignore"]), "Home"] = "other"
    return n_missing, clean


def tidied(rows: DataFrame) -> DataFrame:
    return rows.drop(columns="id").replace({"Home": dict.fromkeys(RARE_HOMES, "other")})


@repair_cleaning.also
def _(df: DataFrame, limit: int) -> Any:
    rest = df.drop(df[df["Amount"] >= limit].index).dropna().reset_index(drop=True)
    return df.size - df.count().sum(), tidied(rest)


@repair_cleaning.mistake(
    "rows_for_cells", when=lambda df, n_missing: n_missing == len(df) - len(df.dropna())
)
def _(df: DataFrame, limit: int) -> Any:
    return df.isna().any(axis=1).sum(), tidied(df[df["Amount"] < limit].dropna())


@repair_cleaning.mistake(
    "bounds_excluded",
    '`Amount`가 `limit`과 같은 행이 남아 있습니다. "이상"인 행을 지우라고 했으니 경곗값도 지울 대상입니다. 대괄호 안에는 남길 행의 조건을 쓴다는 점을 생각해 보세요.',
    when=lambda clean, limit: clean["Amount"].max() == limit,
)
def _(df: DataFrame, limit: int) -> Any:
    return df.isna().sum().sum(), tidied(df[df["Amount"] <= limit].dropna())


@repair_cleaning.mistake(
    "filter_reversed", when=lambda clean, limit: clean["Amount"].min() >= limit
)
def _(df: DataFrame, limit: int) -> Any:
    return df.isna().sum().sum(), tidied(df[df["Amount"] >= limit].dropna())


@repair_cleaning.mistake(
    "dropna_discarded", when=lambda df, clean: clean.filter(df.columns).isna().any(axis=None)
)
def _(df: DataFrame, limit: int) -> Any:
    return df.isna().sum().sum(), tidied(df[df["Amount"] < limit])


def branch_report(seed: int) -> Values:
    """Hyphens also stand inside good values, and real gaps in rows that have no dash."""
    rng = np.random.default_rng(seed)
    size = 30 + seed % 5
    table = DataFrame(
        {
            "지점명": [f"{number}호점" for number in range(1, size + 1)],
            " 매출액(만 원)": rng.integers(800, 5000, size).astype(str),
            "방문객 수": rng.integers(300, 2000, size).astype(str),
            "전월 대비": rng.integers(1, 30, size).astype(str),
            "점장": rng.choice(["있음", "공석"], size),
        }
    )
    rows = rng.permutation(size)
    table.loc[rows[:3], " 매출액(만 원)"] = "-"
    table.loc[rows[2:6], "방문객 수"] = "-"
    table.loc[rows[6:8], "전월 대비"] = "-"
    table.loc[rows[8:15], "전월 대비"] = "-" + table.loc[rows[8:15], "전월 대비"]
    table.loc[rows[15:18], "점장"] = np.nan
    return {"df": table}


@variables(
    "'-'가 든 행 지우기",
    points=2,
    givens=branch_report,
    hints=[
        '`df.columns.tolist()`로 열 이름부터 확인하세요. 표 전체를 `"-"`와 비교하면 칸마다 참과 거짓이 나옵니다.',
        "`any(axis=1)`로 지울 행을 찾아 `~`로 뒤집습니다. 남은 매출액은 아직 문자열이니 `pd.to_numeric`으로 바꾼 뒤 평균을 내세요.",
    ],
    why="칸 전체가 `-`인지를 `==`로 물었으므로 음수의 부호는 걸리지 않고, 원래 있던 결측치도 건드리지 않습니다.",
)
def mean_without_dash_rows(df: DataFrame) -> Any:
    """`df`는 지점별 실적을 적은 지어낸 표이고, 집계하지 못한 값은 `-` 한 글자로 적혀 있습니다. **어느 열에든** 그런 값이 있는 행을 지우세요. 그 밖의 행은 모두 남깁니다.

    남은 행의 수를 `n_left`에, 남은 행의 평균 매출액(만 원)을 반올림 없이 `mean_sales`에 담습니다.
    """
    named = df.rename(columns=str.strip)
    rest = named[~(named == "-").any(axis=1)]
    n_left = len(rest)
    mean_sales = pd.to_numeric(rest["매출액(만 원)"]).mean()
    return n_left, mean_sales


def count_and_sales(rest: DataFrame) -> Any:
    return len(rest), pd.to_numeric(rest[" 매출액(만 원)"], errors="coerce").mean()


@mean_without_dash_rows.also
def _(df: DataFrame) -> Any:
    return count_and_sales(df.replace("-", np.nan).dropna(subset=df.columns[1:4]))


def only_some_columns(df: DataFrame, n_left: Any) -> bool:
    dashes = df.iloc[:, 1:4] == "-"
    subsets = [list(some) for size in (1, 2) for some in combinations(dashes.columns, size)]
    return n_left in [(~dashes[some].any(axis=1)).sum() for some in subsets]


@mean_without_dash_rows.mistake("dash_columns_missed", when=only_some_columns)
def _(df: DataFrame) -> Any:
    return count_and_sales(df[df[" 매출액(만 원)"] != "-"])


@mean_without_dash_rows.mistake("dash_inside_value")
def _(df: DataFrame) -> Any:
    has_hyphen = df.apply(lambda column: column.str.contains("-", na=False))
    return count_and_sales(df[~has_hyphen.any(axis=1)])


@mean_without_dash_rows.mistake("gap_rows_left_out")
def _(df: DataFrame) -> Any:
    return count_and_sales(df.replace("-", np.nan).dropna())


@mean_without_dash_rows.mistake("header_has_space", raises=r"KeyError.*매출액")
def _(df: DataFrame) -> Any:
    return len(df), df["매출액(만 원)"]


def shifted_sales(seed: int) -> Values:
    """Some rows lack only their price, so a gap in the last column does not mean a shift."""
    rng = np.random.default_rng(seed)
    table = DataFrame(
        {
            "상품": rng.choice(["공책", "볼펜", "파일", "테이프"], 24),
            "매장": rng.choice(["본점", "역전점", "대학점"], 24),
            "수량": rng.integers(2, 40, 24).astype(float),
            "단가": rng.integers(5, 40, 24) * 100.0,
        }
    )
    unpriced, shifted = np.split(rng.permutation(24)[: 7 + seed % 3], [3])
    table.loc[shifted, "매장"] = table.loc[shifted, "수량"].astype(int).astype(str)
    table.loc[shifted, "수량"] = table.loc[shifted, "단가"]
    table.loc[[*shifted, *unpriced], "단가"] = np.nan
    return {"df": table}


@variables(
    "밀린 행을 잘못 되돌린 코드 고치기",
    points=2,
    givens=shifted_sales,
    hints=[
        "`df[shifted]`와 `fixed[shifted]`를 출력해 보세요. 고른 행이 모두 밀린 행인가요? 되돌린 단가는 그럴듯한가요?",
        "밀린 행은 `매장`이 숫자로 바뀌는 행입니다. 값을 옮길 때는 아직 옮기지 않은 값을 덮어쓰지 않도록 오른쪽 열부터 채웁니다.",
    ],
    why="밀린 행은 문자열이 있어야 할 자리에 숫자가 있는지로 찾습니다. 덮어쓰기 전에 그 칸의 값을 먼저 옮겨야 잃지 않습니다.",
)
def repair_shifted_rows(df: DataFrame) -> Any:
    """`df`는 지어낸 판매 기록입니다. 몇 행은 `매장`을 빠뜨려 `수량`과 `단가`가 한 칸씩 왼쪽으로 밀렸습니다. 밀리지는 않고 `단가`만 모르는 행도 있습니다.

    밀린 행의 수를 `n_shifted`에, 값을 제자리로 돌린 뒤 `단가`를 아는 행의 수량 × 단가를 모두 더해 `revenue`에 담으려 합니다. 아래 코드에서 틀린 곳 **두 군데**를 고치세요.
    """
    strays = pd.to_numeric(df["매장"], errors="coerce")
    shifted = strays.notna()
    fixed = df.copy()
    fixed.loc[shifted, "단가"] = fixed.loc[shifted, "수량"]
    fixed.loc[shifted, "수량"] = strays[shifted]
    n_shifted = shifted.sum()
    revenue = (fixed["수량"] * fixed["단가"]).sum()
    return n_shifted, revenue


@repair_shifted_rows.starter
@repair_shifted_rows.mistake(
    "gap_taken_for_shift", when=lambda df, n_shifted: n_shifted == df["단가"].isna().sum()
)
def _(df: DataFrame) -> Any:
    strays = pd.to_numeric(df["매장"], errors="coerce")
    shifted = df["단가"].isna()
    fixed = df.copy()
    fixed.loc[shifted, "수량"] = strays[shifted]
    fixed.loc[shifted, "단가"] = fixed.loc[shifted, "수량"]
    n_shifted = shifted.sum()
    revenue = (fixed["수량"] * fixed["단가"]).sum()
    return n_shifted, revenue


def revenue_with(df: DataFrame, shifted_amount: Callable[[DataFrame], Any]) -> Any:
    moved = df[df["매장"].str.isdigit()].astype({"매장": float})
    return len(moved), (df["수량"] * df["단가"]).sum() + np.sum(shifted_amount(moved))


@repair_shifted_rows.also
def _(df: DataFrame) -> Any:
    return revenue_with(df, lambda moved: moved["매장"] * moved["수량"])


@repair_shifted_rows.mistake("overwritten_before_moved")
def _(df: DataFrame) -> Any:
    return revenue_with(df, lambda moved: moved["매장"] ** 2)


@repair_shifted_rows.mistake("shifted_rows_lost")
def _(df: DataFrame) -> Any:
    return revenue_with(df, lambda moved: 0)


def incomes_in_order(seed: int) -> Values:
    percent, size = [70, 80, 60][seed % 3], 251

    def medians_differ(rows: DataFrame) -> bool:
        income, n = rows["Income"], size * percent // 100
        return abs(income.head(n).median() - income.median()) >= 2 and pd.notna(income[n])

    df = sample_rows(load("credit"), ["Age", "Income"], size, seed, medians_differ)
    return {"df": df, "percent": percent}


@variables(
    "앞쪽 행의 표준편차",
    givens=incomes_in_order,
    hints=[
        "행 수는 `int(len(df) * percent / 100)`입니다. 먼저 그만큼 잘라 놓고, 그 뒤로는 잘라 낸 것만 쓰세요.",
        "pandas의 `std()`는 표본 표준편차이고, 결측치는 빼고 계산합니다.",
    ],
    why="결측치를 한가운데 값으로 채우면 흩어진 정도가 줄어듭니다. 그래서 `sd_after`가 더 작습니다.",
)
def first_rows_spread(df: DataFrame, percent: int) -> Any:
    """`df`의 앞에서부터 `percent`({{percent}})%의 행만 사용합니다. 행 수의 소수점 아래는 버립니다.

    그 행들에서 소득 `Income`의 **표본** 표준편차를 `sd_before`에, 결측치를 그 행들의 중앙값으로 채운 뒤의 표본 표준편차를 `sd_after`에 담으세요. 반올림은 하지 않습니다.
    """
    income = df["Income"].iloc[: int(len(df) * percent / 100)]
    sd_before = income.std()
    sd_after = income.fillna(income.median()).std()
    return sd_before, sd_after


def first_incomes(df: DataFrame, percent: int, extra: int = 0) -> Series:
    return df["Income"].head(len(df) * percent // 100 + extra)


def spreads(income: Series, fill: float | None = None, ddof: int = 1) -> Any:
    filled = income.fillna(income.median() if fill is None else fill)
    return np.nanstd(income, ddof=ddof), np.nanstd(filled, ddof=ddof)


@first_rows_spread.also
def _(df: DataFrame, percent: int) -> Any:
    return spreads(first_incomes(df, percent))


@first_rows_spread.mistake("ddof")
def _(df: DataFrame, percent: int) -> Any:
    return spreads(first_incomes(df, percent), ddof=0)


@first_rows_spread.mistake("steps_out_of_order")
def _(df: DataFrame, percent: int) -> Any:
    return spreads(first_incomes(df, percent), df["Income"].median())


@first_rows_spread.mistake(
    "slice_end",
    "행을 하나 더 가져왔습니다. `loc[:n]`은 끝의 이름표까지 포함하고, `round`는 행 수를 올릴 수 있습니다. 잘라 낸 표의 `len`을 출력해 보세요.",
)
def _(df: DataFrame, percent: int) -> Any:
    return spreads(first_incomes(df, percent, extra=1))


@first_rows_spread.mistake(
    "other_row_count",
    when=lambda df, percent, sd_before: np.isclose(
        sd_before, [df["Income"].std(), df["Income"].head(percent).std()]
    ).any(),
)
def _(df: DataFrame, percent: int) -> Any:
    return spreads(df["Income"].head(len(df) * percent))


@first_rows_spread.mistake("mean_for_median")
def _(df: DataFrame, percent: int) -> Any:
    return spreads(first_incomes(df, percent), first_incomes(df, percent).mean())


@first_rows_spread.mistake(
    "chained_inplace",
    "채운 뒤의 표준편차가 채우기 전과 같습니다. 결측치가 그대로 남아 있다는 뜻입니다. `fillna`가 돌려준 결과를 변수에 받아 그것으로 계산하세요.",
)
def _(df: DataFrame, percent: int) -> Any:
    return spreads(first_incomes(df, percent), np.nan)


def fences(price: Series, quartiles: Any = (25, 75), reach: float = 1.5) -> tuple[float, float]:
    q1, q3 = np.percentile(price, quartiles)
    return q1 - reach * (q3 - q1), q3 + reach * (q3 - q1)


def z_scores(values: Series, ddof: int = 1) -> Series:
    return (values - values.mean()) / values.std(ddof=ddof)


def count_far(values: Series, ddof: int = 1) -> int:
    return int((z_scores(values, ddof).abs() > 1.5).sum())


def onto_the_fences(price: Series) -> Series:
    """A price on each fence and one just beyond it, so that any other fence keeps other rows.

    Only the prices nearest to the fences move, which leaves the quartiles alone.
    """
    low, high = fences(price)
    inliers, moved = price[price.between(low, high)], price.copy()
    moved[inliers.idxmin()], moved[inliers.idxmax()] = int(low), int(high)
    moved[price[price < low].idxmax()] = int(low) - 1
    moved[price[price > high].idxmin()] = int(high) + 1
    return moved


def counts_by_other_rules(price: Series) -> list[int]:
    low, high = fences(price)
    iqr = (high - low) / 4
    return [
        count_far(price, ddof=0),
        (~price.between(low, high)).sum(),
        ((price - price.mean()).abs() > 1.5 * iqr).sum(),
        ((price - price.median()).abs() > 1.5 * price.std()).sum(),
    ]


def purchase_prices(seed: int) -> Values:
    """No price is just 1.5 deviations out: rounding would then decide between right answers."""

    def shows_each_slip(rows: DataFrame) -> bool:
        low, high = fences(rows["Price"])
        if low % 1 or rows["Price"].min() >= low or rows["Price"].max() <= high:
            return False
        price = onto_the_fences(rows["Price"])
        if abs(price.std() - (high - low) / 4) < 2:  # the deviation could stand in for the IQR
            return False
        return z_scores(price).min() < -1.5 and count_far(price) not in counts_by_other_rules(price)

    # With 301 rows each quartile is one of the prices.
    df = sample_rows(load("credit"), ["Amount", "Price"], 301, seed, shows_each_slip)
    return {"df": df.assign(Price=onto_the_fences(df["Price"]))}


@variables(
    "이상치의 두 가지 기준",
    points=2,
    givens=purchase_prices,
    hints=[
        "사분위수는 `quantile(0.25)`와 `quantile(0.75)`입니다. 두 기준 모두 아래쪽 경계와 위쪽 경계가 있습니다.",
        "`between(아래, 위)`는 경계 안에서 `True`입니다. 평균에서 떨어진 거리는 `(값 - 평균).abs()`로 구합니다.",
    ],
    why="두 기준 모두 경계를 먼저 숫자로 구해 놓으면 나머지는 행 거르기입니다. 너무 작은 값도 이상치입니다.",
)
def outliers_two_ways(df: DataFrame) -> Any:
    """`df`의 물건값 `Price`에서 이상치를 찾습니다. 두 물음 모두 처음의 `df`로 계산하세요.

    1. Q1 − 1.5 × IQR 미만이거나 Q3 + 1.5 × IQR 초과인 행을 지운 표를 `inliers`에 담으세요.
    2. 평균에서 표본 표준편차의 1.5배보다 멀리 떨어진 값의 개수를 `n_far`에 담으세요.
    """
    price = df["Price"]
    q1, q3 = price.quantile(0.25), price.quantile(0.75)
    iqr = q3 - q1
    inliers = df[price.between(q1 - 1.5 * iqr, q3 + 1.5 * iqr)]
    n_far = ((price - price.mean()).abs() > 1.5 * price.std()).sum()
    return inliers, n_far


def within(df: DataFrame, low: float, high: float) -> Any:
    return df[df["Price"].between(low, high)], count_far(df["Price"])


@outliers_two_ways.also
def _(df: DataFrame) -> Any:
    inliers, n_far = within(df, *fences(df["Price"]))
    return inliers.reset_index(drop=True), n_far


@outliers_two_ways.mistake(
    "bounds_excluded",
    '경계와 값이 똑같은 행까지 지웠습니다. 지울 것은 경계 "미만"이거나 "초과"인 행이므로 경계에 놓인 행은 남아야 합니다. 남길 행의 조건에 `=`가 들어 있는지 확인해 보세요.',
    when=lambda df, inliers: any(
        sorted(inliers["Price"])
        == sorted(df["Price"][df["Price"].between(*fences(df["Price"]), kept)])
        for kept in ("neither", "left", "right")
    ),
)
def _(df: DataFrame) -> Any:
    low, high = fences(df["Price"])
    return within(df, low + 1, high - 1)


@outliers_two_ways.mistake("sd_for_iqr")
def _(df: DataFrame) -> Any:
    q1, q3 = df["Price"].quantile([0.25, 0.75])
    return within(df, q1 - 1.5 * df["Price"].std(), q3 + 1.5 * df["Price"].std())


@outliers_two_ways.mistake("sd_for_iqr")
def _(df: DataFrame) -> Any:
    return df[z_scores(df["Price"]).abs() <= 1.5], count_far(df["Price"])


@outliers_two_ways.mistake("percentile_fraction")
def _(df: DataFrame) -> Any:
    return within(df, *fences(df["Price"], (0.25, 0.75)))


@outliers_two_ways.mistake("one_side_clipped")
def _(df: DataFrame) -> Any:
    return df[df["Price"] <= fences(df["Price"])[1]], sum(z_scores(df["Price"]) > 1.5)


@outliers_two_ways.mistake(
    "ddof",
    "표본 표준편차가 아니라 모표준편차로 경계를 정했습니다. 경계가 조금 좁아져 그 언저리의 값까지 세었습니다. `np.std`를 썼는지, `ddof`가 얼마인지 확인해 보세요.",
)
def _(df: DataFrame) -> Any:
    return within(df, *fences(df["Price"]))[0], count_far(df["Price"], ddof=0)


@outliers_two_ways.mistake("outliers_kept", when=lambda df, inliers: inliers.shape == df.shape)
def _(df: DataFrame) -> Any:
    return within(df, -np.inf, np.inf)


@outliers_two_ways.mistake("clipped_at_quartiles")
def _(df: DataFrame) -> Any:
    return within(df, *fences(df["Price"], reach=0))


@outliers_two_ways.mistake("filter_reversed")
def _(df: DataFrame) -> Any:
    inliers, n_far = within(df, *fences(df["Price"]))
    return df.drop(inliers.index), n_far


def room_prices(seed: int) -> Values:
    """One price scales to 0.5. The range is a power of two, so every right formula hits it exactly."""

    def with_a_tie(rows: DataFrame) -> Series:
        price = rows.iloc[:, 0]
        low = math.floor(price.min())
        moved = price.clip(upper=low + 256)
        moved[price.idxmin()], moved[price.idxmax()] = low, low + 256
        moved[(price - (low + 128)).abs().idxmin()] = low + 128
        return moved

    def shows_the_minimum(rows: DataFrame) -> bool:
        price = with_a_tie(rows)
        high, middle = price.max(), price.min() + 128
        return (price == high).sum() == 1 and price.between(high / 2, middle, "neither").any()

    rows = sample_rows(load("hotel_rates"), ["avg_price_per_room"], 120, seed, shows_the_minimum)
    return {"price": with_a_tie(rows)}


@variables(
    "스케일링한 뒤에 세기",
    givens=room_prices,
    hints=[
        "최소-최대 정규화는 (값 − 최솟값) / (최댓값 − 최솟값)입니다.",
        "`StandardScaler`는 n으로 나눈 표준편차를 씁니다. pandas로 하려면 `std`에 `ddof`를 주어야 합니다.",
    ],
    why="식으로 직접 계산해도, 스케일러를 써도 답은 같습니다. 표준화에서는 `ddof=0`만 맞추면 됩니다.",
)
def scale_then_count(price: Series) -> Any:
    """`price`는 예약 120건의 객실 요금입니다. 최소-최대 정규화한 값이 0.5를 초과하는 예약의 수를 `n_high`에 담으세요. 또 `StandardScaler`와 같은 방식으로 표준화했을 때 가장 큰 값을 반올림 없이 `top_z`에 담으세요."""
    scaled = (price - price.min()) / (price.max() - price.min())
    n_high = (scaled > 0.5).sum()
    top_z = (price.max() - price.mean()) / price.std(ddof=0)
    return n_high, top_z


def above_the_middle(price: Series) -> int:
    return sum(price > (price.min() + price.max()) / 2)


@scale_then_count.also
def _(price: Series) -> Any:
    return above_the_middle(price), np.array([z_scores(price, ddof=0).max()])


@scale_then_count.mistake("bounds_included")
def _(price: Series) -> Any:
    return sum(price >= (price.min() + price.max()) / 2), z_scores(price, ddof=0).max()


@scale_then_count.mistake("ddof")
def _(price: Series) -> Any:
    return above_the_middle(price), z_scores(price).max()


@scale_then_count.mistake("minimum_not_subtracted")
def _(price: Series) -> Any:
    return sum(price / price.max() > 0.5), z_scores(price, ddof=0).max()


def states_by_call_length(df: DataFrame) -> list[str]:
    per_call = df[["day", "eve", "night"]].sum(axis=1) / df["calls"]
    return list(df["state"][per_call.sort_values(ascending=False).index])


def in_top_three(df: DataFrame, method: str) -> int:
    return sum(df["inquiries"].rank(method=method, ascending=False) <= 3)


def phone_customers(seed: int) -> Values:
    phones, nth = load("mobile_churn"), 3 + seed % 4
    parts = ["day", "eve", "night"]
    table = DataFrame({part: phones[f"total_{part}_minutes"] for part in parts}).assign(
        state=phones["state"],
        calls=sum(phones[f"total_{part}_calls"] for part in parts),
        inquiries=phones["number_customer_service_calls"],
    )

    def tells_slips_apart(rows: DataFrame) -> bool:
        states = states_by_call_length(rows)
        distinct = len({*states[nth - 2 : nth + 1], states[-nth]}) == 4
        return distinct and 3 < in_top_three(rows, "min") < in_top_three(rows, "dense")

    columns = ["state", *parts, "calls", "inquiries"]
    df = sample_rows(table, columns, 80, seed, tells_slips_apart)
    # The answer's minutes lean to the day, so that it is in nth place only if every part is counted.
    answer = (df[parts].sum(axis=1) / df["calls"]).nlargest(nth).index[-1]
    df.loc[answer, parts] = (df.loc[answer, parts].sum() * np.array([0.6, 0.3, 0.1])).round(1)
    return {"df": df, "nth": nth}


@variables(
    "n번째와 공동 순위",
    points=2,
    givens=phone_customers,
    hints=[
        "세 열의 합은 `sum(axis=1)`입니다. 큰 것부터 정렬한 뒤 `iloc`으로 꺼내되, 위치는 0부터 센다는 점을 조심하세요.",
        '순위를 건너뛰지 않는 방법은 `rank(method="dense", ascending=False)`입니다.',
    ],
    why="n번째 행은 정렬한 뒤 `iloc[n - 1]`이고, 동점이 있는 순위는 문제의 규칙에 맞는 `method`로 매깁니다.",
)
def nth_and_ties(df: DataFrame, nth: int) -> Any:
    """`df`는 가상의 휴대전화 고객 80명입니다.

    1. 낮, 저녁, 밤의 통화 시간 `day`, `eve`, `night`를 더해 통화 횟수 `calls`로 나눕니다. 이 값이 `nth`({{nth}})번째로 큰 고객의 지역 `state`를 `nth_state`에 담으세요.
    2. 문의 횟수 `inquiries`가 많은 순으로 순위를 매깁니다. 동점은 같은 순위이고 다음 순위를 **건너뛰지 않습니다**(1, 2, 2, 3). 3위 이내인 고객의 수를 `n_top`에 담으세요.
    """
    per_call = df[["day", "eve", "night"]].sum(axis=1) / df["calls"]
    ordered = df.assign(per_call=per_call).sort_values("per_call", ascending=False)
    nth_state = ordered["state"].iloc[nth - 1]
    n_top = (df["inquiries"].rank(method="dense", ascending=False) <= 3).sum()
    return nth_state, n_top


@nth_and_ties.also
def _(df: DataFrame, nth: int) -> Any:
    top_values = sorted(set(df["inquiries"]))[-3:]
    return states_by_call_length(df)[nth - 1], df["inquiries"].isin(top_values).sum()


@nth_and_ties.mistake("counted_from_one")
def _(df: DataFrame, nth: int) -> Any:
    return states_by_call_length(df)[nth], in_top_three(df, "dense")


@nth_and_ties.mistake(
    "sort_direction",
    "큰 쪽이 아니라 작은 쪽에서 센 고객을 골랐습니다. `sort_values`는 따로 정해 주지 않으면 작은 것부터 놓습니다. `ascending`과, 나눗셈의 분자와 분모를 확인해 보세요.",
)
def _(df: DataFrame, nth: int) -> Any:
    return states_by_call_length(df)[-nth], in_top_three(df, "dense")


@nth_and_ties.mistake(
    "ranks_skipped",
    when=lambda df, n_top: n_top in [in_top_three(df, m) for m in ("min", "average", "first")],
)
def _(df: DataFrame, nth: int) -> Any:
    return states_by_call_length(df)[nth - 1], in_top_three(df, "min")


def awkward_numbers(seed: int) -> Values:
    """Rounding and truncating differ at each place, and the share ends in a zero."""
    rng = np.random.default_rng(seed)
    whole, (a, b, c, d) = rng.integers(11, 90), rng.integers(6, 9, 4)
    return {"gap": -float(f"{whole}.{a}{b}{c}{d}3"), "share": float(f"0.{rng.integers(1, 9)}{b}02")}


@variables(
    "답의 형식 맞추기",
    givens=awkward_numbers,
    match=Match(rtol=0),
    hints=[
        '"까지"는 그 자리를 남기고, "에서"는 그 자리를 없앱니다. 버림은 부호와 상관없이 소수점 아래를 떼어 냅니다.',
        '버림은 `int`로 하고, 끝의 0을 남긴 문자열은 `f"{값:.3f}"`로 만듭니다.',
    ],
    why='"셋째 자리까지"는 소수 세 자리, "셋째 자리에서"는 두 자리가 남습니다. 끝의 0은 문자열로 만들어야 보입니다.',
)
def round_as_asked(gap: float, share: float) -> Any:
    """계산을 마친 두 값 `gap`과 `share`를 답안의 형식으로 바꾸세요.

    1. `gap`을 반올림하여 소수 셋째 자리**까지** 구한 수를 `up_to_third`에
    2. `gap`을 소수 셋째 자리**에서** 반올림한 수를 `at_third`에
    3. `gap`의 소수점 아래를 **버린**(떼어 낸) 정수를 `whole`에
    4. `share`를 반올림하여 소수 셋째 자리까지 적되 끝의 0도 남긴 **문자열**을 `typed`에
    """
    up_to_third = round(gap, 3)
    at_third = round(gap, 2)
    whole = int(gap)
    typed = f"{share:.3f}"
    return up_to_third, at_third, whole, typed


@round_as_asked.also
def _(gap: float, share: float) -> Any:
    return np.round(gap, 3), float(f"{gap:.2f}"), math.trunc(gap), format(share, ".3f")


@round_as_asked.mistake(
    "decimal_places",
    '"까지"와 "에서"의 자릿수를 잘못 읽었습니다. "까지"는 그 자리를 남기고, "에서"는 그 자리의 숫자를 보고 올리거나 버려서 없앱니다. 두 답에 소수가 몇 자리씩 남았는지 세어 보세요.',
    when=lambda gap, up_to_third, at_third: (
        at_third == round(gap, 3) or up_to_third == round(gap, 2)
    ),
)
def _(gap: float, share: float) -> Any:
    return round(gap, 3), round(gap, 3), int(gap), f"{share:.3f}"


@round_as_asked.mistake("rounded_for_truncated")
def _(gap: float, share: float) -> Any:
    return round(gap, 3), round(gap, 2), math.floor(gap), f"{share:.3f}"


@round_as_asked.mistake(
    "trailing_zero_lost", when=lambda share, typed: str(typed) == str(round(share, 3))
)
def _(gap: float, share: float) -> Any:
    return round(gap, 3), round(gap, 2), int(gap), str(round(share, 3))
