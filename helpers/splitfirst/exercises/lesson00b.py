"""The exercises of lesson 00b."""

import re
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsClassifier

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load

PARENS = "조건마다 괄호를 치지 않으면 `&`가 `==`나 `>=`보다 먼저 계산되어 전혀 다른 조건이 됩니다. 두 조건을 각각 소괄호로 감쌌는지 확인해 보세요."


def shuffled_penguins(seed: int) -> DataFrame:
    return load("penguins").drop(columns="sex").dropna().sample(frac=1, random_state=seed)


def some_masses(seed: int) -> Values:
    """Never a whole number of kilograms, so that rounding down shows."""
    rng = np.random.default_rng(seed)
    grams = rng.choice([g for g in range(2900, 6000, 50) if g % 1000], 5 + seed % 3, replace=False)
    return {"grams": grams.tolist()}


@variables(
    "하나씩 바꿔서 모으기",
    givens=some_masses,
    match=Match(row_order=True),
    hints=[
        "빈 리스트 `kilograms = []`를 먼저 만들고, `for`로 `grams`의 값을 하나씩 꺼내세요.",
        "`for` 아래에 네 칸 들여 써서, 꺼낸 값을 1000으로 나눈 결과를 `kilograms.append(...)`로 붙입니다.",
    ],
    why="빈 리스트는 반복하기 전에 한 번만 만들고, `append`는 반복 안에서 값마다 실행합니다.",
)
def loop_to_kilograms(grams: list[int]) -> Any:
    """리스트 `grams`에는 지어낸 펭귄 몸무게가 그램 단위로 들어 있습니다. 모두 킬로그램으로 바꾸어 같은 순서로 `kilograms`에 담으세요. 1킬로그램은 1000그램이고, 반올림은 하지 않습니다."""
    kilograms = []
    for gram in grams:
        kilograms.append(gram / 1000)
    return kilograms


@loop_to_kilograms.also
def _(grams: list[int]) -> Any:
    return np.array(grams) * 0.001


@loop_to_kilograms.mistake("only_last_kept")
def _(grams: list[int]) -> Any:
    return [grams[-1] / 1000]


@loop_to_kilograms.mistake("floor_division")
def _(grams: list[int]) -> Any:
    return [gram // 1000 for gram in grams]


@loop_to_kilograms.mistake("list_arithmetic", raises=r"for //?: 'list' and")
def _(grams: Any) -> Any:
    return grams / 1000


@loop_to_kilograms.mistake("append_assigned", raises=r"'NoneType' object has no attribute 'append'")
def _(grams: list[int]) -> Any:
    kilograms: Any = []
    for gram in grams:
        kilograms = kilograms.append(gram / 1000)
    return kilograms


def right_of_total(seed: int) -> Values:
    return {"n_right": 75 - seed % 30, "n_total": 83}


@variables(
    "숫자를 문장에 넣기",
    givens=right_of_total,
    hints=[
        "여는 따옴표 바로 앞에 `f`를 붙이고, 값이 들어갈 자리를 중괄호로 표시합니다. 중괄호 안에는 계산식도 쓸 수 있습니다.",
        "소수 셋째 자리까지 보이려면 중괄호 안의 식 뒤에 `:.3f`를 붙입니다.",
    ],
    why="`f`를 붙인 문자열은 중괄호 안을 계산해 넣고, `:.3f`는 그 값을 소수 셋째 자리까지 반올림해 적습니다.",
)
def accuracy_sentence(n_right: int, n_total: int) -> Any:
    """어떤 모델이 `n_total`문제 가운데 `n_right`문제를 맞혔습니다. 맞힌 비율을 소수 셋째 자리까지 적은 문자열을 `report`에 담으세요.

    비율이 2/3라면 `정확도 0.667`이 되는 꼴입니다. "정확도"와 숫자 사이는 한 칸 띄웁니다.
    """
    report = f"정확도 {n_right / n_total:.3f}"
    return report


@accuracy_sentence.also
def _(n_right: int, n_total: int) -> Any:
    return "정확도 " + format(n_right / n_total, ".3f")


@accuracy_sentence.mistake(
    "f_prefix_missing", when=lambda report: isinstance(report, str) and "{" in report
)
def _() -> Any:
    return "정확도 {n_right / n_total:.3f}"


@accuracy_sentence.mistake(
    "decimal_places",
    "비율은 맞지만 소수점 아래 자릿수가 문제와 다릅니다. 자릿수를 정해 주지 않으면 파이썬은 아는 데까지 모두 적습니다. 중괄호 안에서 콜론(`:`) 뒤를 확인해 보세요.",
    when=lambda report, n_right, n_total: any(
        report == f"정확도 {n_right / n_total:{spec}}" for spec in ("", ".1f", ".2f", ".4f", "f")
    ),
)
def _(n_right: int, n_total: int) -> Any:
    return f"정확도 {n_right / n_total}"


@accuracy_sentence.mistake(
    "text_format",
    when=lambda report, n_right, n_total: (
        re.findall(r"[\d.]*\d", report) == [f"{n_right / n_total:.3f}"]
    ),
)
def _(n_right: int, n_total: int) -> Any:
    return f"정확도{n_right / n_total:.3f}"


def some_scores(seed: int) -> Values:
    """In no order, so that the ends of the list are not its extremes."""
    rng = np.random.default_rng(seed)
    low, *middle, high = sorted(rng.choice(range(55, 100), 4 + seed % 4, replace=False).tolist())
    return {"values": [middle[0], high, low, *middle[1:]]}


@function(
    "값 두 개를 돌려주는 함수",
    givens=some_scores,
    returns=("mean", "spread"),
    hints=[
        "합계는 `sum(values)`, 개수는 `len(values)`이고, 최댓값과 최솟값은 `max`와 `min`으로 구합니다.",
        "마지막 줄은 `return` 뒤에 두 값을 쉼표로 이어 씁니다. 평균이 먼저입니다.",
    ],
    why="인자로 받은 `values`만 써서 계산하고 `return`으로 돌려주므로, 어떤 리스트를 넣어도 맞는 답이 나옵니다.",
)
def mean_and_spread(values: list[int]) -> Any:
    """숫자의 리스트를 받아 **평균**과 **범위**(최댓값 − 최솟값)를 이 순서로 돌려주는 함수 `mean_and_spread(values)`를 완성하세요.

    함수 문제의 채점 셀은 여러 가지 리스트를 넣어 봅니다. 직접 시험하려면 답 셀 맨 아래에 들여 쓰지 않고 `mean_and_spread(values)`를 적으세요.
    """
    mean = sum(values) / len(values)
    spread = max(values) - min(values)
    return mean, spread


@mean_and_spread.starter
def _(values: list[int]) -> Any:
    mean = ...  # 합계를 개수로 나눕니다
    spread = ...
    return mean, spread


@mean_and_spread.also
def _(values: list[int]) -> Any:
    return [np.mean(values), np.ptp(values)]


@mean_and_spread.mistake(
    "print_for_return", when=lambda mean, spread: mean is None and spread is None
)
def _(values: list[int]) -> Any:
    print(np.mean(values), np.ptp(values))


@mean_and_spread.mistake("return_order")
def _(values: list[int]) -> Any:
    return np.ptp(values), np.mean(values)


@mean_and_spread.mistake("ends_for_extremes")
def _(values: list[int]) -> Any:
    return np.mean(values), values[-1] - values[0]


def masses_and_limit(seed: int) -> Values:
    """One mass is exactly the limit, and the first is below it."""
    grams = sorted(some_masses(seed)["grams"])
    return {"masses": [grams[0], *grams[:0:-1]], "limit": grams[2]}


@function(
    "오류를 읽고 고치기",
    points=2,
    givens=masses_and_limit,
    hints=[
        "`NameError`는 따옴표 안의 이름을 만든 적이 없다는 뜻입니다. 그 이름을 윗줄의 이름과 한 글자씩 견주어 보세요.",
        "`not subscriptable`은 대괄호를 붙일 수 없는 것에 대괄호를 붙였다는 뜻입니다. 함수는 소괄호로 부릅니다.",
    ],
    why="파이썬은 첫 오류에서 멈추므로 하나를 고쳐야 다음 오류가 보입니다. 대문자와 소문자는 다른 글자이고, 함수는 소괄호로 부릅니다.",
)
def repair_heavy_share(masses: list[int], limit: int) -> Any:
    """함수 `repair_heavy_share(masses, limit)`는 몸무게가 `limit` **이상**인 펭귄의 비율(0부터 1까지)을 돌려주어야 하는데, 틀린 곳이 두 군데 있습니다.

    함수 안의 오류는 함수를 불러야 드러납니다. 답 셀 맨 아래에 들여 쓰지 않고 `repair_heavy_share(masses, limit)`를 적어 실행하고, 오류 메시지를 읽으며 하나씩 고치세요.
    """
    count = 0
    for mass in masses:
        if mass >= limit:
            count = count + 1
    return count / len(masses)


@repair_heavy_share.starter
@repair_heavy_share.mistake(
    "name_case", raises=r"name 'Count' is not defined|local variable 'Count'"
)
def _(masses: list[int], limit: int) -> Any:
    count = 0
    for mass in masses:
        if mass >= limit:
            count = count + 1
    return Count / len[masses]  # type: ignore[name-defined, misc, valid-type]  # noqa: F821


@repair_heavy_share.also
def _(masses: list[int], limit: int) -> Any:
    return (np.array(masses) >= limit).mean()


@repair_heavy_share.mistake(
    "brackets_for_call", raises=r"'builtin_function_or_method' object is not subscriptable"
)
def _(masses: list[int], limit: int) -> Any:
    return sum(mass >= limit for mass in masses) / len[masses]  # type: ignore[misc, valid-type]


@repair_heavy_share.mistake("bounds_excluded")
def _(masses: list[int], limit: int) -> Any:
    return (np.array(masses) > limit).mean()


@repair_heavy_share.mistake(
    "count_for_share",
    "비율이 아니라 마릿수를 돌려주었습니다. 오류가 나던 부분을 지우면 오류는 사라지지만 계산도 달라집니다. 전체 마릿수로 나누는 부분을 되살려 고치세요.",
)
def _(masses: list[int], limit: int) -> Any:
    return sum(mass >= limit for mass in masses)


@repair_heavy_share.mistake("count_stays_zero")
def _() -> Any:
    return 0


def measurement_array(seed: int) -> Values:
    columns = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm"]
    return {"measures": shuffled_penguins(seed)[columns].head(6).to_numpy()}


@variables(
    "열마다 평균과 표준편차",
    givens=measurement_array,
    hints=[
        "결과는 열마다 하나씩, 값 세 개여야 합니다. `shape`이 `(3,)`이 되는 `axis`를 찾으세요.",
        "`std`에도 `mean`과 같은 `axis`를 주고, 쉼표 뒤에 `ddof`를 함께 줍니다.",
    ],
    why="`axis=0`은 행을 따라 내려가며 계산해 열마다 값을 하나씩 남기고, `ddof=1`은 n − 1로 나누게 합니다.",
)
def array_column_summary(measures: np.ndarray) -> Any:
    """`measures`는 펭귄 여섯 마리(행)의 측정값 세 가지(열)를 담은 배열입니다. 열마다 구한 평균을 `means`에, 열마다 구한 **표본 표준편차**를 `sds`에 담으세요."""
    means = measures.mean(axis=0)
    sds = measures.std(axis=0, ddof=1)
    return means, sds


@array_column_summary.also
def _(measures: np.ndarray) -> Any:
    return [np.mean(column) for column in measures.T], pd.DataFrame(measures).std()


@array_column_summary.mistake("ddof")
def _(measures: np.ndarray) -> Any:
    return measures.mean(axis=0), measures.std(axis=0)


@array_column_summary.mistake(
    "axis_swapped",
    when=lambda means, sds, measures: (len(measures),) in (np.shape(means), np.shape(sds)),
)
def _(measures: np.ndarray) -> Any:
    return measures.mean(axis=1), measures.std(axis=1, ddof=1)


@array_column_summary.mistake(
    "axis_missing",
    when=lambda means, sds, measures: (
        np.allclose(means, measures.mean())
        or any(np.allclose(sds, measures.std(ddof=ddof)) for ddof in (0, 1))
    ),
)
def _(measures: np.ndarray) -> Any:
    return measures.mean(), measures.std(ddof=1)


def mixed_index(seed: int) -> Values:
    """Every label is also a position, and never its own, so a mix-up raises no error."""
    df = shuffled_penguins(seed).drop_duplicates("body_mass_g").head(8)
    df.index = pd.Index([5, 7, 0, 6, 3, 1, 2, 4])
    return {"df": df[["species", "flipper_length_mm", "body_mass_g"]]}


@variables(
    "이름표로 고르기, 위치로 고르기",
    givens=mixed_index,
    hints=[
        "인덱스는 이름표이므로 `loc`으로, '위에서 몇 번째'는 위치이므로 `iloc`으로 고릅니다.",
        "값 하나는 `df.loc[행 이름표, 열 이름]`입니다. 여러 행은 리스트를 자를 때처럼 `df.iloc[시작:끝]`이고, 끝 위치는 들어가지 않습니다.",
    ],
    why="`loc`은 행이 어디에 있든 이름표를 찾아가고, `iloc`은 이름표가 무엇이든 위에서부터 셉니다.",
)
def pick_by_label_and_position(df: DataFrame) -> Any:
    """`df`는 행이 섞인 펭귄 표입니다. 준비 셀의 결과에서 `df` 줄을 클릭하면 내용이 보입니다.

    **인덱스가 4인** 펭귄의 몸무게(`body_mass_g`)를 `mass`에 담고, **위에서부터 세 행**을 모든 열과 함께 `top_rows`에 담으세요.
    """
    mass = df.loc[4, "body_mass_g"]
    top_rows = df.iloc[:3]
    return mass, top_rows


@pick_by_label_and_position.also
def _(df: DataFrame) -> Any:
    return df[df.index == 4]["body_mass_g"], df.head(3)


@pick_by_label_and_position.mistake(
    "position_for_label",
    "인덱스가 4인 행이 아니라 위치가 4인 행의 몸무게를 골랐습니다. 행이 섞인 표에서는 둘이 서로 다른 펭귄입니다. `mass`를 `loc`과 `iloc` 중 무엇으로 골랐는지 확인해 보세요.",
)
def _(df: DataFrame) -> Any:
    return df["body_mass_g"].iloc[4], df.iloc[:3]


@pick_by_label_and_position.mistake(
    "label_for_position",
    when=lambda top_rows, df: any(
        top_rows.equals(df.loc[rows])
        for rows in (slice(2), slice(3), slice(0, 2), slice(0, 3), [0, 1, 2], [1, 2, 3])
    ),
)
def _(df: DataFrame) -> Any:
    return df.loc[4, "body_mass_g"], df.loc[:3]


@pick_by_label_and_position.mistake(
    "counted_from_one",
    "`top_rows`에서 맨 위의 행이 빠졌습니다. 파이썬은 위치를 1이 아니라 0부터 셉니다. 자르기 시작하는 위치를 확인해 보세요.",
    when=lambda top_rows, df: any(top_rows.equals(df.iloc[1:end]) for end in (3, 4)),
)
def _(df: DataFrame) -> Any:
    return df.loc[4, "body_mass_g"], df.iloc[1:4]


@pick_by_label_and_position.mistake("slice_end")
def _(df: DataFrame) -> Any:
    return df.loc[4, "body_mass_g"], df.iloc[:2]


@pick_by_label_and_position.mistake(
    "one_row_for_slice",
    when=lambda top_rows, df: isinstance(top_rows, Series) and top_rows.index.equals(df.columns),
)
def _(df: DataFrame) -> Any:
    return df.loc[4, "body_mass_g"], df.iloc[3]


def penguins_to_filter(seed: int) -> Values:
    """The limit is a length that occurs in that year, so that > and >= differ."""
    df, year = shuffled_penguins(0).sort_index(), 2007 + (seed + 2) % 3
    lengths = np.unique(df.loc[df["year"] == year, "flipper_length_mm"])
    return {"df": df, "year": year, "limit": int(lengths[lengths >= 210][seed % 5])}


@variables(
    "두 조건으로 거르기",
    givens=penguins_to_filter,
    hints=[
        '조건 하나는 `df["열 이름"] >= 값` 꼴입니다. 같은지를 물을 때는 등호를 두 개 씁니다.',
        "`df[(조건1) & (조건2)]`처럼 조건마다 소괄호를 칩니다.",
    ],
    why="괄호 덕분에 두 비교가 먼저 계산되고, 두 결과를 `&`로 이어 둘 다 `True`인 행만 남깁니다.",
)
def filter_two_conditions(df: DataFrame, year: int, limit: int) -> Any:
    """펭귄 표 `df`에서 날개 길이(`flipper_length_mm`)가 {{limit}} **이상**이면서 조사한 해(`year` 열)가 {{year}}년인 행만 골라 `selected`에 담으세요. 열은 모두 그대로 둡니다. 두 수는 변수 `limit`과 `year`에도 들어 있습니다."""
    selected = df[(df["flipper_length_mm"] >= limit) & (df["year"] == year)]
    return selected


@filter_two_conditions.also
def _(df: DataFrame, year: int, limit: int) -> Any:
    return df.query(f"year == {year} and flipper_length_mm >= {limit}").reset_index(drop=True)


@filter_two_conditions.mistake(
    "filter_parens",
    f"조건에 맞는 행이 하나도 남지 않았습니다. {PARENS} 괄호가 맞다면 숫자에 따옴표를 붙이지 않았는지도 보세요.",
)
def _(df: DataFrame, year: int, limit: int) -> Any:
    return df[(df["flipper_length_mm"] >= limit) & df["year"] == year]


@filter_two_conditions.mistake("filter_parens", f"행이 하나도 걸러지지 않았습니다. {PARENS}")
def _(df: DataFrame, year: int, limit: int) -> Any:
    return df[df["flipper_length_mm"] >= limit & (df["year"] == year)]


@filter_two_conditions.mistake(
    "filter_parens",
    f"`&`가 조건이 아니라 숫자에 걸려 오류가 났습니다. {PARENS}",
    raises=r"Cannot perform 'r?and_'|unsupported operand type\(s\) for &|'bitwise_and' not supported",
)
def _(df: DataFrame, year: int, limit: int) -> Any:
    return df[df["year"] == year & df["flipper_length_mm"] >= limit]


@filter_two_conditions.mistake(
    "filter_parens",
    "열 전체를 참·거짓 하나로 판단하려다 오류가 났습니다. 두 조건을 `and`로 이었거나, `&`로 이으면서 소괄호를 빠뜨리면 이렇게 됩니다. 조건마다 소괄호를 치고 `&`로 이었는지 확인해 보세요.",
    raises=r"truth value of a Series",
)
def _(df: DataFrame, year: int, limit: int) -> Any:
    return df[df["flipper_length_mm"] >= limit & df["year"] == year]


@filter_two_conditions.mistake("or_for_and")
def _(df: DataFrame, year: int, limit: int) -> Any:
    return df[(df["flipper_length_mm"] >= limit) | (df["year"] == year)]


@filter_two_conditions.mistake("bounds_excluded")
def _(df: DataFrame, year: int, limit: int) -> Any:
    return df[(df["flipper_length_mm"] > limit) & (df["year"] == year)]


@filter_two_conditions.mistake(
    "mask_for_rows",
    when=lambda selected, df: selected.dtype == bool and selected.shape == (len(df),),
)
def _(df: DataFrame, year: int, limit: int) -> Any:
    return (df["flipper_length_mm"] >= limit) & (df["year"] == year)


def penguins_to_count(seed: int) -> Values:
    return {"df": shuffled_penguins(seed).head(300), "island": ["Dream", "Biscoe"][seed % 2]}


def species_counts(df: DataFrame, island: str) -> Series:
    return df.loc[df["island"] == island, "species"].value_counts()


@variables(
    "한 섬에 사는 종의 비율",
    givens=penguins_to_count,
    match=Match(index=True),
    hints=[
        "두 단계입니다. 먼저 그 섬의 행만 거르고, 남은 표의 `species` 열에서 값을 세세요.",
        "`value_counts`에 `normalize=True`를 주면 개수 대신 비율이 나옵니다.",
    ],
    why="먼저 걸렀으므로 비율의 분모가 그 섬의 펭귄 수가 되고, 비율을 모두 더하면 1이 됩니다.",
)
def island_species_shares(df: DataFrame, island: str) -> Any:
    """펭귄 표 `df`에서 `island` 열이 `"{{island}}"`인 펭귄들만 보면, 종(`species`)마다 비율이 얼마일까요? 그 섬에 있는 종의 이름이 인덱스이고 비율(0부터 1까지)이 값인 Series를 `shares`에 담으세요."""
    on_island = df[df["island"] == island]
    shares = on_island["species"].value_counts(normalize=True)
    return shares


@island_species_shares.view
def _(shares: Any) -> Values:
    # A one-column DataFrame's value_counts wraps each name in a tuple.
    if isinstance(shares, Series) and shares.index.nlevels == 1:
        shares.index = shares.index.get_level_values(0)
    return {"shares": shares}


@island_species_shares.also
def _(df: DataFrame, island: str) -> Any:
    sizes = df[df["island"] == island].groupby("species").size()
    return (sizes / sizes.sum()).sort_values()


@island_species_shares.mistake(
    "count_for_share",
    "비율이 아니라 마릿수를 담았습니다. `value_counts`는 따로 정해 주지 않으면 개수를 셉니다. `normalize` 인자를 확인해 보세요.",
)
def _(df: DataFrame, island: str) -> Any:
    return species_counts(df, island)


@island_species_shares.mistake("filter_unused")
def _(df: DataFrame) -> Any:
    return df["species"].value_counts(normalize=True)


@island_species_shares.mistake(
    "wrong_denominator",
    "그 섬의 마릿수를 표 전체의 행 수로 나누었습니다. 그래서 비율을 모두 더해도 1이 되지 않습니다. 무엇으로 나누었는지 확인해 보세요.",
)
def _(df: DataFrame, island: str) -> Any:
    return species_counts(df, island) / len(df)


@island_species_shares.mistake("percent_for_share")
def _(df: DataFrame, island: str) -> Any:
    counts = species_counts(df, island)
    return 100 * counts / counts.sum()


def penguins_to_draw(seed: int) -> Values:
    return {"df": shuffled_penguins(seed).head(120)}


def _axes_of(fig: Any) -> Any:
    """The first Axes, from a Figure or from what seaborn and pandas return."""
    return fig.axes[0] if isinstance(fig.axes, list) else fig.axes


def draws_dots(fig: Any, x: Series, y: Series) -> bool:
    """Whether these are the figure's dots, in any order and however many calls drew them."""
    ax = _axes_of(fig)
    dots = [np.asarray(dots.get_offsets()) for dots in ax.collections]
    dots += [line.get_xydata() for line in ax.lines if line.get_linestyle() == "None"]
    return sorted(map(tuple, np.vstack(dots).round(3))) == sorted(zip(x, y))


def sketch(x: Series, y: Series, style: str = "o", labels: tuple[str, str] = ("x", "y")) -> Any:
    from matplotlib.figure import Figure

    fig = Figure()
    ax = fig.subplots()
    ax.plot(x, y, style)
    ax.set(xlabel=labels[0], ylabel=labels[1])
    return fig


# Open, with predicates only: if a check ran the reference, pyplot would show its figure too.
@variables(
    "산점도 그리기",
    open=True,
    givens=penguins_to_draw,
    hints=[
        "첫 줄을 `fig = plt.figure()`로 쓰고, 같은 셀에서 그 아래에 그리는 코드를 이어 쓰세요.",
        "`plt.scatter(가로축의 열, 세로축의 열)`로 점을 찍고, `plt.xlabel`과 `plt.ylabel`로 이름을 붙입니다.",
    ],
    why="`scatter`는 첫 인자를 가로축에, 둘째 인자를 세로축에 놓습니다. 축의 이름과 단위가 있어야 다른 사람도 그림을 읽을 수 있습니다.",
)
def draw_bill_scatter(df: DataFrame) -> Any:
    """펭귄 표 `df`로 가로축이 부리 길이(`bill_length_mm`), 세로축이 부리 두께(`bill_depth_mm`)인 산점도를 그리고, 두 축에 이름을 붙이세요. 이름은 자유입니다.

    채점 셀이 그림을 볼 수 있도록 `fig = plt.figure()`로 빈 그림을 먼저 만들어 `fig`에 담고, 그 아래에서 그립니다.
    """
    import matplotlib.pyplot as plt

    fig = plt.figure()
    plt.scatter(df["bill_length_mm"], df["bill_depth_mm"])
    plt.xlabel("부리 길이 (mm)")
    plt.ylabel("부리 두께 (mm)")
    return fig


@draw_bill_scatter.requires(
    "`fig`에 그린 것이 없습니다. `fig = plt.figure()`를 맨 위에 쓰고, 같은 셀에서 그 아래에 `plt.scatter`를 쓰세요. `plt.show()`를 쓴다면 맨 끝에 둡니다."
)
def _(fig: Any) -> bool:
    return _axes_of(fig).has_data()


@draw_bill_scatter.requires(
    "그림의 점이 `df`의 부리 길이, 부리 두께와 맞지 않습니다. 어느 표의 어느 열을 `plt.scatter`에 넣었는지 확인해 보세요."
)
def _(fig: Any, df: DataFrame) -> bool:
    return draws_dots(fig, df["bill_length_mm"], df["bill_depth_mm"])


@draw_bill_scatter.requires("가로축과 세로축 모두에 이름을 붙여 주세요.")
def _(fig: Any) -> bool:
    return bool(_axes_of(fig).get_xlabel().strip() and _axes_of(fig).get_ylabel().strip())


@draw_bill_scatter.also
def _(df: DataFrame) -> Any:
    return sketch(df["bill_length_mm"][::-1], df["bill_depth_mm"][::-1], ".")


@draw_bill_scatter.mistake(
    "axes_swapped", when=lambda fig, df: draws_dots(fig, df["bill_depth_mm"], df["bill_length_mm"])
)
def _(df: DataFrame) -> Any:
    return sketch(df["bill_depth_mm"], df["bill_length_mm"])


@draw_bill_scatter.mistake(
    "line_for_scatter",
    when=lambda fig, df: any(
        line.get_linestyle() != "None" and len(line.get_xdata()) == len(df)
        for line in _axes_of(fig).lines
    ),
)
def _(df: DataFrame) -> Any:
    return sketch(df["bill_length_mm"], df["bill_depth_mm"], "-")


@draw_bill_scatter.mistake(
    "axis_label_missing",
    "점은 맞게 찍었지만 이름이 없는 축이 있습니다. 이름이 없으면 숫자가 무엇을 잰 것인지 알 수 없습니다. `plt.xlabel`과 `plt.ylabel`을 `plt.show()`보다 앞에서 소괄호로 불렀는지 확인해 보세요.",
    when=lambda fig, df: draws_dots(fig, df["bill_length_mm"], df["bill_depth_mm"]),
)
def _(df: DataFrame) -> Any:
    return sketch(df["bill_length_mm"], df["bill_depth_mm"], labels=("x", ""))


def penguin_tables(seed: int) -> Values:
    df = shuffled_penguins(seed)[["bill_length_mm", "flipper_length_mm", "body_mass_g"]]
    return {"train": df.iloc[:120], "test": df.iloc[120:160]}


def flipper_line(rows: DataFrame, test: DataFrame, scored: DataFrame) -> Any:
    """Learns from `rows`, predicts `test`, and takes its score on `scored`."""
    X, y = ["bill_length_mm"], "flipper_length_mm"
    model = LinearRegression().fit(rows[X], rows[y])
    return model.predict(test[X]), model.score(scored[X], scored[y])


@variables(
    "fit, predict, score",
    points=2,
    givens=penguin_tables,
    hints=[
        "`LinearRegression()`을 만들어 `train`의 특성과 타깃으로 `fit`합니다. 특성은 열이 하나여도 대괄호가 두 겹입니다.",
        "`predict`에는 `test`의 특성만, `score`에는 `test`의 특성과 타깃을 함께 넣습니다.",
    ],
    why="모델은 `train`에서만 배웠고, 예측과 채점은 모델이 본 적 없는 `test`로 했습니다.",
)
def first_regression(train: DataFrame, test: DataFrame) -> Any:
    """`train`과 `test`는 미리 나누어 둔 펭귄 표입니다. 부리 길이(`bill_length_mm`) 하나로 **날개 길이**(`flipper_length_mm`)를 예측하는 선형 회귀를 훈련 데이터로 학습시키세요.

    테스트 데이터에 대한 예측을 `predictions`에, 테스트 데이터에서의 결정계수를 `test_r2`에 담습니다.
    """
    model = LinearRegression()
    model.fit(train[["bill_length_mm"]], train["flipper_length_mm"])
    predictions = model.predict(test[["bill_length_mm"]])
    test_r2 = model.score(test[["bill_length_mm"]], test["flipper_length_mm"])
    return predictions, test_r2


@first_regression.also
def _(train: DataFrame, test: DataFrame) -> Any:
    line = np.polyfit(train["bill_length_mm"], train["flipper_length_mm"], 1)
    guesses, y = np.polyval(line, test["bill_length_mm"]), test["flipper_length_mm"]
    return guesses.reshape(-1, 1), 1 - ((y - guesses) ** 2).mean() / y.var(ddof=0)


@first_regression.mistake(
    "x_1d",
    "특성 자리에 1차원 값을 넣었습니다. `fit`, `predict`, `score`의 첫 인자는 열이 하나여도 2차원인 특성의 표여야 합니다. 오류가 난 줄에서 첫 인자가 특성인지, 대괄호가 몇 겹인지 확인해 보세요.",
    raises=r"Expected (a 2-dimensional container|2D array)",
)
def _(train: DataFrame) -> Any:
    return LinearRegression().fit(train["bill_length_mm"], train["flipper_length_mm"])


@first_regression.mistake("scored_on_train")
def _(train: DataFrame, test: DataFrame) -> Any:
    return flipper_line(train, test, train)


@first_regression.mistake("learned_from_test")
def _(test: DataFrame) -> Any:
    return flipper_line(test, test, test)


@first_regression.mistake(
    "other_rows_predicted", when=lambda predictions, train: len(predictions) == len(train)
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return flipper_line(train, train, test)


@first_regression.mistake("scored_against_predictions")
def _(train: DataFrame, test: DataFrame) -> Any:
    return flipper_line(train, test, test)[0], 1.0


@first_regression.mistake("xy_reversed")
def _(train: DataFrame, test: DataFrame) -> Any:
    X, y = ["flipper_length_mm"], "bill_length_mm"
    model = LinearRegression().fit(train[X], train[y])
    return model.predict(test[X]), model.score(test[X], test[y])


@choice(
    "이웃이 하나뿐이라면",
    options=[
        Option("절반쯤 맞힌다. 한 마리에게만 물으니 찍는 것과 비슷하다.", "one_neighbor_is_random"),
        Option("대부분 맞히지만, 다른 종 사이에 끼어 있는 몇 마리는 틀린다.", "self_not_neighbor"),
        Option("한 마리도 틀리지 않는다."),
    ],
    hints=[
        "KNN은 훈련 데이터를 모두 기억해 두고, 그 안에서 가장 가까운 펭귄을 찾습니다.",
        "지금 묻는 펭귄도 훈련 데이터 안에 있습니다. 자기 자신까지의 거리는 얼마일까요?",
    ],
    why="훈련 데이터의 펭귄에게 가장 가까운 이웃은 자기 자신입니다. 자기 답을 그대로 읽으니 틀릴 수가 없습니다.",
)
def predict_one_neighbor() -> None:
    """실행하기 전에 예상해 보세요. k = 1인 KNN을 학습시킨 뒤, **학습에 쓴 바로 그 펭귄들**의 종을 맞히게 하면 어떻게 될까요? 측정값이 똑같으면서 종이 다른 펭귄은 없습니다."""


def knn_scores(X: DataFrame, y: Series, X_new: DataFrame, y_new: Series, ks: list[int]) -> Any:
    return [KNeighborsClassifier(k).fit(X, y).score(X_new, y_new) for k in ks]


def with_best(scores: list[float], ks: list[int]) -> Any:
    return scores, ks[np.argmax(scores)]


def sides_with_one_best_k(seed: int) -> Values:
    """Draws again until a single k wins, and it is not 1, which the training score would pick."""
    rng, ks = np.random.default_rng(seed), [1, 5, 25, 75]
    while True:
        df = shuffled_penguins(int(rng.integers(2**31)))
        X, y = df[["bill_length_mm", "flipper_length_mm"]], df["species"]
        sides = {"X_train": X[:120], "y_train": y[:120], "X_valid": X[120:], "y_valid": y[120:]}
        scores = knn_scores(X[:120], y[:120], X[120:], y[120:], ks)
        if scores.count(max(scores)) == 1 and scores[0] < max(scores):
            return {**sides, "ks": ks}


@variables(
    "검증 데이터로 k 고르기",
    points=2,
    givens=sides_with_one_best_k,
    hints=[
        "`for k in ks:` 안에서 모델을 새로 만들어 훈련 데이터로 `fit`하고, 검증 데이터의 `score`를 리스트에 붙이세요.",
        "`np.argmax(valid_scores)`는 가장 높은 점수의 위치입니다. `ks`에서 그 위치의 값을 꺼내면 됩니다.",
    ],
    why="모델은 훈련 데이터에서만 배우고, k는 모델이 보지 않은 검증 데이터의 점수로 골랐습니다.",
)
def choose_k_on_validation(
    X_train: DataFrame, y_train: Series, X_valid: DataFrame, y_valid: Series, ks: list[int]
) -> Any:
    """부리 길이와 날개 길이로 펭귄의 종을 맞힙니다. 훈련 데이터(`X_train`, `y_train`)와 검증 데이터(`X_valid`, `y_valid`)는 나누어 두었습니다.

    리스트 `ks`의 k마다 KNN을 학습시켜, 검증 데이터에서의 정확도를 같은 순서로 `valid_scores`에 모으세요. 그 정확도가 가장 높은 k는 `best_k`에 담습니다.
    """
    valid_scores = []
    for k in ks:
        model = KNeighborsClassifier(n_neighbors=k)
        model.fit(X_train, y_train)
        valid_scores.append(model.score(X_valid, y_valid))
    best_k = ks[np.argmax(valid_scores)]
    return valid_scores, best_k


@choose_k_on_validation.also
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, ks: list[int]) -> Any:
    models = {k: KNeighborsClassifier(k).fit(X_train.values, y_train) for k in ks}
    scores = Series({k: (m.predict(X_valid.values) == y_valid).mean() for k, m in models.items()})
    return scores, scores.idxmax()


@choose_k_on_validation.mistake("scored_on_train")
def _(X_train: Any, y_train: Any, ks: list[int]) -> Any:
    return with_best(knn_scores(X_train, y_train, X_train, y_train, ks), ks)


@choose_k_on_validation.mistake("fit_on_valid")
def _(X_valid: Any, y_valid: Any, ks: list[int]) -> Any:
    return with_best(knn_scores(X_valid, y_valid, X_valid, y_valid, ks), ks)


@choose_k_on_validation.mistake(
    "loop_variable_unused",
    when=lambda valid_scores, ks: len(valid_scores) == len(ks) and np.ptp(valid_scores) == 0,
)
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, ks: list[int]) -> Any:
    return with_best(knn_scores(X_train, y_train, X_valid, y_valid, [5]) * len(ks), ks)


@choose_k_on_validation.mistake(
    "position_for_value",
    when=lambda valid_scores, best_k, ks: (
        len(valid_scores) == len(ks) and best_k == np.argmax(valid_scores)
    ),
)
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, ks: list[int]) -> Any:
    scores = knn_scores(X_train, y_train, X_valid, y_valid, ks)
    return scores, np.argmax(scores)


@choose_k_on_validation.mistake(
    "value_for_label", when=lambda valid_scores, best_k: best_k == max(valid_scores) < 1
)
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, ks: list[int]) -> Any:
    scores = knn_scores(X_train, y_train, X_valid, y_valid, ks)
    return scores, max(scores)
