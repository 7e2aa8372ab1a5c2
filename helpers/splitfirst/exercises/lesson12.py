"""The exercises of lesson 12."""

import math
from importlib import import_module
from io import StringIO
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

    1. `df` 전체에서 비어 있는 칸의 수를 `n_missing`에 담습니다.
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
    "`n_missing`에 빈칸이 아니라 표의 모든 칸을 센 값이 들어 있습니다. `isna()`의 결과에는 빈칸이 없어서 `count`는 `False`까지 셉니다. `True`만 세는 방법을 떠올려 보세요.",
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
        "pandas의 `std()`는 표본 표준편차이고, 빈칸은 빼고 계산합니다.",
    ],
    why="빈칸을 한가운데 값으로 채우면 흩어진 정도가 줄어듭니다. 그래서 `sd_after`가 더 작습니다.",
)
def first_rows_spread(df: DataFrame, percent: int) -> Any:
    """`df`의 앞에서부터 `percent`({{percent}})%의 행만 사용합니다. 행 수의 소수점 아래는 버립니다.

    그 행들에서 소득 `Income`의 **표본** 표준편차를 `sd_before`에, 빈칸을 그 행들의 중앙값으로 채운 뒤의 표본 표준편차를 `sd_after`에 담으세요. 반올림은 하지 않습니다.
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
    "채운 뒤의 표준편차가 채우기 전과 같습니다. 빈칸이 그대로 남아 있다는 뜻입니다. `fillna`가 돌려준 결과를 변수에 받아 그것으로 계산하세요.",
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
    """The lowest and the highest inlier move out to the fences, which leaves the quartiles alone."""
    low, high = fences(price)
    inliers, moved = price[price.between(low, high)], price.copy()
    moved[inliers.idxmin()], moved[inliers.idxmax()] = int(low), int(high)
    return moved


def purchase_prices(seed: int) -> Values:
    """No price is just 1.5 deviations out: rounding would then decide between right answers."""

    def shows_each_slip(rows: DataFrame) -> bool:
        low, _ = fences(rows["Price"])
        if low % 1 or rows["Price"].min() >= low:
            return False
        price = onto_the_fences(rows["Price"])
        return z_scores(price).min() < -1.5 and count_far(price) != count_far(price, ddof=0)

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
    "눈금을 바꾼 뒤에 세기",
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


def incomes_by_job(seed: int) -> Values:
    top = ["others", "freelance"][seed % 2]  # fixed, since a learner may read it off and type it

    def has_a_clear_top(rows: DataFrame) -> bool:
        jobs = rows.groupby("Job")
        means = jobs["Amount"].mean()
        if means.idxmax() != top or jobs["Income"].mean().idxmax() == top:
            return False
        is_clear = means.is_unique and top not in set(
            jobs["Amount"].agg(["sum", "median"]).idxmax()
        )
        return is_clear and jobs["Income"].count().min() > 0 and rows["Income"].isna().any()

    known = load("credit").dropna(subset="Job")
    return {"df": sample_rows(known, ["Job", "Income", "Amount"], 150, seed, has_a_clear_top)}


@variables(
    "묶어서 채우고, 묶어서 고르기",
    givens=incomes_by_job,
    hints=[
        "빈칸을 채우려면 행마다 값이 하나씩 필요하고, 직업을 고르려면 직업마다 값이 하나씩 필요합니다.",
        '앞의 것은 `transform("mean")`을 `fillna`에 넣고, 뒤의 것은 `mean()`에 `idxmax()`를 붙입니다.',
    ],
    why="`transform`은 원래 표와 같은 인덱스로, `mean`은 묶음의 이름을 인덱스로 돌려줍니다. 쓸 곳에 맞는 쪽을 고릅니다.",
)
def group_fill_and_top(df: DataFrame) -> Any:
    """`df`에서 소득 `Income`의 빈칸을 직업 `Job`이 같은 신청자들의 **평균** 소득으로 채운 Series를 `filled`에 담으세요. 또 신청 금액 `Amount`의 평균이 가장 큰 직업의 **이름**을 `top_job`에 담으세요."""
    filled = df["Income"].fillna(df.groupby("Job")["Income"].transform("mean"))
    top_job = df.groupby("Job")["Amount"].mean().idxmax()
    return filled, top_job


def by_job(df: DataFrame, column: str, statistic: str = "mean") -> Series:
    return df.groupby("Job")[column].agg(statistic)


def filled_by_job(df: DataFrame, statistic: str = "mean") -> Series:
    return df["Income"].fillna(df["Job"].map(by_job(df, "Income", statistic)))


@group_fill_and_top.also
def _(df: DataFrame) -> Any:
    return filled_by_job(df), by_job(df, "Amount").sort_values().index[-1]


@group_fill_and_top.mistake("group_median_unaligned")
def _(df: DataFrame) -> Any:
    return df["Income"].fillna(by_job(df, "Income")), by_job(df, "Amount").idxmax()


@group_fill_and_top.mistake("group_ignored")
def _(df: DataFrame) -> Any:
    return df["Income"].fillna(df["Income"].mean()), by_job(df, "Amount").idxmax()


@group_fill_and_top.mistake("observed_overwritten")
def _(df: DataFrame) -> Any:
    return df["Job"].map(by_job(df, "Income")), by_job(df, "Amount").idxmax()


@group_fill_and_top.mistake(
    "other_statistic",
    "신청 금액의 평균이 가장 큰 직업이 아닙니다. 중앙값이나 합계로 견주거나 다른 열을 요약하면 1위가 달라집니다. `groupby` 뒤에서 고른 열과 함수를 확인해 보세요.",
    when=lambda df, top_job: top_job in set(df["Job"]) - {by_job(df, "Amount").idxmax()},
)
def _(df: DataFrame) -> Any:
    return filled_by_job(df), df.groupby("Job")["Amount"].median().idxmax()


@group_fill_and_top.mistake("value_for_label")
def _(df: DataFrame) -> Any:
    return filled_by_job(df), by_job(df, "Amount").max()


def half_year_sales(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    shops = ["Busan", "Daegu", "Jeju", "Seoul"]
    first = rng.integers(20, 60, (4, 3))
    # The shop that falls changes by more than the shop that grows most.
    changes = rng.permutation([-15, 2, 5, 9])
    first[changes == 2] += 50  # and the largest shop is neither of them
    second = first + changes[:, None]
    rows = [
        (shop, half, int(amount))
        for half, amounts in (("H1", first), ("H2", second))
        for shop, three in zip(shops, amounts)
        for amount in three
    ]
    sales = DataFrame(rows, columns=["shop", "half", "amount"])
    return {"sales": sales.sample(frac=1, random_state=seed).reset_index(drop=True)}


@variables(
    "넓은 표와 긴 표",
    points=2,
    givens=half_year_sales,
    match=Match(frame=True),
    hints=[
        "`pivot_table`은 `aggfunc`를 주지 않으면 평균을 냅니다. 증가량은 넓은 표의 두 열을 빼서 구합니다.",
        '`wide.reset_index().melt(id_vars="shop", var_name=..., value_name=...)`로 긴 표를 만듭니다.',
    ],
    why="견줄 두 값이 한 행에 나란히 놓이면 차이는 열끼리의 뺄셈입니다. `melt`는 그 열 이름을 다시 값으로 내립니다.",
)
def pivot_and_melt(sales: DataFrame) -> Any:
    """`sales`는 매장 `shop`, 반기 `half`(`H1`, `H2`), 매출 `amount`를 적은 지어낸 표입니다.

    1. 인덱스가 매장, 열이 반기, 값이 매출의 **합계**인 표를 `wide`에 담으세요.
    2. `H1`보다 `H2`의 합계가 가장 많이 **늘어난** 매장의 이름을 `grown`에 담으세요.
    3. `wide`를 `shop`, `half`, `amount` 세 열의 긴 표로 바꿔 `long`에 담으세요. 행의 순서는 상관없습니다.
    """
    wide = sales.pivot_table(index="shop", columns="half", values="amount", aggfunc="sum")
    grown = (wide["H2"] - wide["H1"]).idxmax()
    long = wide.reset_index().melt(id_vars="shop", var_name="half", value_name="amount")
    return wide, grown, long


@pivot_and_melt.view
def _(wide: Any, grown: Any, long: Any) -> Values:
    if isinstance(wide, DataFrame) and wide.columns.nlevels == 2:  # from values=["amount"]
        wide = wide.droplevel(0, axis=1)
    return {"wide": wide, "grown": grown, "long": in_order_of(long, ["shop", "half"])}


def reshaped(sales: DataFrame, statistic: str = "sum") -> Any:
    totals = sales.groupby(["shop", "half"])["amount"].agg(statistic)
    wide = totals.unstack()
    return wide, (wide["H2"] - wide["H1"]).idxmax(), totals.reset_index()


@pivot_and_melt.also
def _(sales: DataFrame) -> Any:
    return reshaped(sales)


@pivot_and_melt.mistake(
    "mean_for_sum",
    "표에 합계가 아니라 평균이 들어 있습니다. `pivot_table`은 따로 정해 주지 않으면 같은 칸에 모인 값의 평균을 냅니다. `aggfunc` 인자를 확인해 보세요.",
)
def _(sales: DataFrame) -> Any:
    return reshaped(sales, "mean")


@pivot_and_melt.mistake(
    "difference_reversed",
    "매출이 가장 많이 줄어든 매장을 골랐습니다. 뺄셈의 순서가 바뀌었거나 절댓값을 취하면 줄어든 것도 큰 값이 됩니다. 늘어난 양은 나중 값에서 처음 값을 뺀 것입니다.",
)
def _(sales: DataFrame) -> Any:
    wide, _, long = reshaped(sales)
    return wide, (wide["H1"] - wide["H2"]).idxmax(), long


@pivot_and_melt.mistake(
    "melt_names_default", when=lambda long: {"variable", "value"} & set(long.columns)
)
def _(sales: DataFrame) -> Any:
    wide, grown, _ = reshaped(sales)
    return wide, grown, wide.reset_index().melt(id_vars="shop")


@pivot_and_melt.mistake("level_for_change")
def _(sales: DataFrame) -> Any:
    wide, _, long = reshaped(sales)
    return wide, wide["H2"].idxmax(), long


@pivot_and_melt.mistake("pivot_swapped", when=lambda wide: set(wide.index) == {"H1", "H2"})
def _(sales: DataFrame) -> Any:
    wide, grown, long = reshaped(sales)
    return wide.T, grown, long


@choice(
    "44시간은 몇 분일까",
    options=[
        Option(
            "2640. 44시간을 분으로 바꾼 값이다.",
            "seconds_drop_days",
            "`seconds`가 전체 시간을 초로 바꾼 값이라고 보았습니다. 이름만 보면 그렇지만, 전체를 돌려주는 메서드는 따로 있습니다. 시간 차이가 `1 days 20:00:00`처럼 두 부분으로 적힌다는 점을 보세요.",
        ),
        Option("1200. 하루를 떼고 남은 20시간만 분으로 바꾼 값이다."),
        Option("0. 두 시각 모두 초가 0이다.", "seconds_as_clock_field"),
    ],
    hints=[
        "시간 차이는 `days`와 `seconds`에 나뉘어 저장됩니다.",
        "`days`가 1이라면 `seconds`에는 무엇이 남을까요?",
    ],
    why="`seconds`는 `days`를 떼고 남은 부분입니다. 하루가 넘는 차이에서는 며칠인지가 오류도 없이 빠집니다.",
)
def predict_dt_seconds() -> None:
    """실행하기 전에 예상해 보세요. `stayed`는 호텔 손님들이 머문 시간(timedelta)의 Series입니다. 첫 손님이 머문 시간은 `1 days 20:00:00`, 곧 44시간입니다. `stayed.dt.seconds / 60`은 이 손님에게 어떤 값을 돌려줄까요?"""


def deliveries(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    first = 3 + seed % 6
    months = [f"{year}-{month:02}-01" for year in (2023, 2024) for month in (first, first + 1)]
    ordered = pd.to_datetime(Series(months * 10))
    ordered += pd.to_timedelta(rng.integers(0, 27 * 1440, 40), unit="min")
    # Each month has quick deliveries, and ones that take more than a day.
    minutes = rng.integers(60, 1400, 40) + 1440 * (np.arange(40) // 4 % 3)
    arrived = ordered + pd.to_timedelta(minutes, unit="min")
    df = DataFrame({"ordered": ordered, "arrived": arrived})
    return {
        "df": df.apply(lambda column: column.dt.strftime("%Y-%m-%d %H:%M")),
        "year": 2024 - seed % 2,
        "month": first,
    }


@variables(
    "배송에 걸린 시간",
    points=2,
    givens=deliveries,
    hints=[
        "두 열 모두 아직 문자열입니다. `pd.to_datetime`으로 바꾼 뒤에 빼세요.",
        "`dt.year`와 `dt.month`로 거르고, `dt.total_seconds()`를 60으로 나눕니다.",
    ],
    why="`total_seconds()`는 날짜까지 초로 바꿔 줍니다. 여러 해가 섞인 표에서는 월과 함께 연도도 걸러야 합니다.",
)
def delivery_minutes(df: DataFrame, year: int, month: int) -> Any:
    """`df`는 주문 시각 `ordered`와 도착 시각 `arrived`를 적은 지어낸 표입니다. `year`({{year}})년 `month`({{month}})월에 **주문한** 건이 도착하기까지 평균 몇 **분** 걸렸는지 반올림 없이 `mean_minutes`에 담으세요."""
    ordered = pd.to_datetime(df["ordered"])
    minutes = (pd.to_datetime(df["arrived"]) - ordered).dt.total_seconds() / 60
    mean_minutes = minutes[(ordered.dt.year == year) & (ordered.dt.month == month)].mean()
    return mean_minutes


def waits(df: DataFrame, year: object, month: int) -> Series:
    rows = df[df["ordered"].str.contains(f"{year}-{month:02}-")]
    return pd.to_datetime(rows["arrived"]) - pd.to_datetime(rows["ordered"])


@delivery_minutes.also
def _(df: DataFrame, year: int, month: int) -> Any:
    return waits(df, year, month).mean() / pd.Timedelta(minutes=1)


@delivery_minutes.mistake(
    "seconds_drop_days",
    when=lambda df, year, month, mean_minutes: any(
        np.isclose(mean_minutes, seconds / 60)
        for wait in (waits(df, year, month), waits(df, "", month))
        for seconds in (wait.dt.seconds.mean(), wait.mean().seconds)
    ),
)
def _(df: DataFrame, year: int, month: int) -> Any:
    return waits(df, year, month).dt.seconds.mean() / 60


@delivery_minutes.mistake("year_ignored")
def _(df: DataFrame, month: int) -> Any:
    return waits(df, "", month).dt.total_seconds().mean() / 60


@delivery_minutes.mistake(
    "time_unit",
    when=lambda df, year, month, mean_minutes: np.isclose(
        waits(df, year, month).dt.total_seconds().mean() / mean_minutes, [1, 3600, 86400]
    ).any(),
)
def _(df: DataFrame, year: int, month: int) -> Any:
    return waits(df, year, month).dt.total_seconds().mean()


@delivery_minutes.mistake(
    "time_unit",
    "걸린 시간이 분으로 센 숫자가 아니라 시간 차이 그대로입니다. 답안에는 `1 days ...` 같은 값을 적을 수 없습니다. 초로 바꾼 다음 분으로 고치세요.",
    when=lambda mean_minutes: isinstance(mean_minutes, pd.Timedelta),
)
def _(df: DataFrame, year: int, month: int) -> Any:
    return waits(df, year, month).mean()


def short_reviews(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    words = ["객실", "깨끗해요", "친절해요", "바다", "전망", "좋아요", "조용해요", "주차", "편해요"]
    texts = [" ".join(rng.choice(words, rng.integers(2, 7), replace=False)) for _ in range(12)]
    for row in range(3 + seed % 3):
        texts[row] = texts[row].replace(" ", "  조식 " if row else " 조식 조식 ", 1)
    return {"reviews": Series(rng.permutation(texts), name="review")}


@variables(
    "단어 세기",
    givens=short_reviews,
    hints=[
        "`str.split()`은 후기마다 단어의 리스트를 만들고, 거기에 `str.len()`을 붙이면 리스트의 길이가 나옵니다.",
        "`str.contains`는 후기마다 `True`나 `False`를 돌려주므로 더하면 후기의 수가 됩니다.",
    ],
    why="인자 없는 `split()`은 공백이 몇 칸이든 한 번만 자릅니다. `contains`는 몇 번 나오든 한 후기를 한 번만 셉니다.",
)
def count_review_words(reviews: Series) -> Any:
    """`reviews`는 지어낸 호텔 후기입니다. 후기 하나의 평균 단어 수를 반올림 없이 `mean_words`에 담으세요. 단어 사이의 공백은 한 칸일 수도 여러 칸일 수도 있습니다. 또 `"조식"`이 들어 있는 **후기의 수**를 `n_breakfast`에 담으세요."""
    mean_words = reviews.str.split().str.len().mean()
    n_breakfast = reviews.str.contains("조식").sum()
    return mean_words, n_breakfast


def word_counts(reviews: Series, separator: str | None = None) -> Any:
    lengths = [len(text.split(separator)) for text in reviews]
    return np.mean(lengths), sum("조식" in text for text in reviews)


@count_review_words.also
def _(reviews: Series) -> Any:
    return word_counts(reviews)


@count_review_words.mistake("empty_words_counted")
def _(reviews: Series) -> Any:
    return word_counts(reviews, " ")


@count_review_words.mistake("letters_for_words")
def _(reviews: Series) -> Any:
    return reviews.str.len().mean(), word_counts(reviews)[1]


@count_review_words.mistake("mentions_for_rows")
def _(reviews: Series) -> Any:
    return word_counts(reviews)[0], reviews.str.count("조식").sum()


@count_review_words.mistake("mask_not_counted")
def _(reviews: Series) -> Any:
    return word_counts(reviews)[0], reviews.str.contains("조식").count()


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
