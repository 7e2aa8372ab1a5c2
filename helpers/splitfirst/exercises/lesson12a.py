"""The exercises of lesson 12a."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Index, Series

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, variables
from splitfirst.datasets import load
from splitfirst.exercises.lesson12 import in_order_of
from splitfirst.exercises.samples import redrawn, sample_rows

REGIONS = ["강원", "경북", "전남", "제주", "충북"]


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
        "결측치를 채우려면 행마다 값이 하나씩 필요하고, 직업을 고르려면 직업마다 값이 하나씩 필요합니다.",
        '앞의 것은 `transform("mean")`을 `fillna`에 넣고, 뒤의 것은 `mean()`에 `idxmax()`를 붙입니다.',
    ],
    why="`transform`은 원래 표와 같은 인덱스로, `mean`은 그룹의 이름을 인덱스로 돌려줍니다. 쓸 곳에 맞는 쪽을 고릅니다.",
)
def group_fill_and_top(df: DataFrame) -> Any:
    """`df`에서 소득 `Income`의 결측치를 직업 `Job`이 같은 신청자들의 **평균** 소득으로 채운 Series를 `filled`에 담으세요. 또 신청 금액 `Amount`의 평균이 가장 큰 직업의 **이름**을 `top_job`에 담으세요."""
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


def returns_by_shop(df: DataFrame) -> Series:
    totals = df.groupby("지점")[["반품", "주문"]].sum()
    return totals["반품"] / totals["주문"]


def daily_rates_by_shop(df: DataFrame) -> Series:
    return (df["반품"] / df["주문"]).groupby(df["지점"]).mean()


def daily_returns(seed: int) -> Values:
    def draw(rng: np.random.Generator) -> DataFrame:
        orders = rng.choice([4, 9, 60, 150], 32) + rng.integers(0, 6, 32)
        shops = np.tile(["동부", "서부", "남부", "북부"], 8)
        return DataFrame({"지점": shops, "주문": orders, "반품": rng.binomial(orders, 0.12)})

    def has_three_leaders(df: DataFrame) -> bool:
        counts = df.groupby("지점")["반품"].sum()
        rankings = [returns_by_shop(df), daily_rates_by_shop(df), counts]
        return len({r.idxmax() for r in rankings}) == 3 and all(r.is_unique for r in rankings)

    return {"df": redrawn(seed, draw, has_three_leaders)}


@variables(
    "반품률이 가장 높은 지점",
    points=2,
    givens=daily_returns,
    hints=[
        "주문이 4건인 날과 150건인 날을 같은 비중으로 쳐도 될까요?",
        "지점마다 `주문`과 `반품`을 각각 더한 다음에 나눕니다.",
    ],
    why="전체 주문 가운데 반품의 비율은 합계를 합계로 나눈 값입니다. 날마다의 비율을 평균하면 한산한 날이 지나치게 큰 몫을 차지합니다.",
)
def return_rate_leader(df: DataFrame) -> Any:
    """`df`는 한 행이 한 지점의 하루인 지어낸 표로, `주문`과 `반품`은 그날의 건수입니다. 기간 전체에 받은 주문 가운데 반품된 비율이 가장 높은 지점의 이름을 `worst_shop`에, 그 비율(0부터 1까지)을 반올림 없이 `worst_rate`에 담으세요."""
    totals = df.groupby("지점")[["주문", "반품"]].sum()
    rates = totals["반품"] / totals["주문"]
    worst_shop, worst_rate = rates.idxmax(), rates.max()
    return worst_shop, worst_rate


def leader_of(values: Series) -> Any:
    return values.idxmax(), values.max()


@return_rate_leader.also
def _(df: DataFrame) -> Any:
    means = df.pivot_table(index="지점", values=["주문", "반품"])
    return leader_of(means["반품"] / means["주문"])


@return_rate_leader.mistake("daily_rates_averaged")
def _(df: DataFrame) -> Any:
    return leader_of(daily_rates_by_shop(df))


@return_rate_leader.mistake(
    "count_for_share",
    when=lambda df, worst_shop, worst_rate: (
        (worst_shop, worst_rate) == leader_of(df.groupby("지점")["반품"].sum())
    ),
)
def _(df: DataFrame) -> Any:
    return leader_of(df.groupby("지점")["반품"].sum())


@return_rate_leader.mistake("wrong_denominator")
def _(df: DataFrame) -> Any:
    return leader_of(df.groupby("지점")["반품"].sum() / df["주문"].sum())


@return_rate_leader.mistake("percent_for_share")
def _(df: DataFrame) -> Any:
    return leader_of(100 * returns_by_shop(df))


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


def harvests(seed: int) -> Values:
    """The region that leads most often has neither the largest sum nor the latest lead."""
    years = [f"{year}년" for year in range(2018, 2025)]

    def draw(rng: np.random.Generator) -> DataFrame:
        return DataFrame(rng.integers(200, 900, (5, 7)), Index(REGIONS, name="지역"), years)

    def has_a_clear_winner(table: DataFrame) -> bool:
        wins = table.idxmax().value_counts()
        others = {table.sum(axis=1).idxmax(), table.idxmax().iloc[-1], table.idxmax().max()}
        has_ties = (table == table.max()).sum().max() > 1
        return wins.iloc[0] > wins.iloc[1:].max() and wins.index[0] not in others and not has_ties

    table = redrawn(seed, draw, has_a_clear_winner)
    table.loc["합계"] = table.sum()
    return {"df": table.reset_index()}


@variables(
    "해마다의 1위",
    points=2,
    givens=harvests,
    hints=[
        "표를 끝까지 출력해 보세요. 지역이 아닌 행이 있나요? 연도는 행에 있나요, 열에 있나요?",
        '`set_index("지역")`을 한 뒤 그 행을 `drop`합니다. 열마다의 1위를 구하고 `value_counts()`로 세세요.',
    ],
    why="연도가 열에 있으므로 열마다 `idxmax`를 구합니다. 이름을 인덱스로 올려 두어야 행 번호 대신 이름이 나오고, 합계는 견줄 상대가 아닙니다.",
)
def yearly_leaders(df: DataFrame) -> Any:
    """`df`는 지역별 감자 수확량(톤)을 해마다 적은 지어낸 표입니다. 해마다 수확량이 가장 많은 **지역의 이름**을 연도순의 리스트로 `leaders`에, 1위를 가장 여러 번 한 지역의 이름을 `most_often`에 담으세요."""
    firsts = df.set_index("지역").drop("합계").idxmax()
    leaders = firsts.tolist()
    most_often = firsts.value_counts().idxmax()
    return leaders, most_often


def regions_only(df: DataFrame) -> DataFrame:
    return df.iloc[:-1].set_index("지역")


def with_the_mode(firsts: Series) -> Any:
    return firsts.tolist(), firsts.mode()[0]


@yearly_leaders.also
def _(df: DataFrame) -> Any:
    long = df.iloc[:-1].melt(id_vars="지역")
    firsts = long.loc[long.groupby("variable")["value"].idxmax(), "지역"]
    return firsts, firsts.mode()[0]


@yearly_leaders.mistake("total_row_ranked", when=lambda leaders: "합계" in list(leaders))
def _(df: DataFrame) -> Any:
    return with_the_mode(df.set_index("지역").idxmax())


@yearly_leaders.mistake("axis_swapped", when=lambda df, leaders: set(leaders) & set(df.columns[1:]))
def _(df: DataFrame) -> Any:
    return with_the_mode(regions_only(df).idxmax(axis=1))


@yearly_leaders.mistake(
    "position_for_value",
    "지역의 이름이 아니라 행 번호가 들어 있습니다. `idxmax`는 인덱스에 적힌 것을 돌려줍니다. 지금 표의 인덱스가 무엇인지 확인해 보세요.",
    when=lambda df, leaders: len(leaders) > 0 and set(leaders) <= set(df.index),
)
def _(df: DataFrame) -> Any:
    return with_the_mode(df.iloc[:-1, 1:].idxmax())


@yearly_leaders.mistake(
    "other_statistic",
    "1위를 한 횟수가 아니라 여러 해의 수확량을 합쳐서 지역을 골랐습니다. 늘 2위만 해도 합계는 가장 클 수 있습니다. 해마다의 1위에 이름이 몇 번씩 나오는지 세어 보세요.",
)
def _(df: DataFrame) -> Any:
    return regions_only(df).idxmax().tolist(), regions_only(df).sum(axis=1).idxmax()


def visitors_newest_first(seed: int) -> Values:
    year = 2023 - seed % 2

    def draw(rng: np.random.Generator) -> DataFrame:
        sizes = rng.permutation([40, 90, 200, 450, 900])[:, None]
        counts = (sizes * rng.uniform(0.7, 1.3, (5, 4))).astype(int)
        return DataFrame(counts, Index(REGIONS, name="지역"), [2024, 2023, 2022, 2021])

    def has_three_leaders(table: DataFrame) -> bool:
        now, before, after = table[year], table[year - 1], table[year + 1]
        rankings = [now / before, now - before, now / after]
        is_growth = (now / before).max() > 1.1 and (now / before).is_unique
        return is_growth and len({ranking.idxmax() for ranking in rankings}) == 3

    return {"visitors": redrawn(seed, draw, has_three_leaders), "year": year}


@variables(
    "엉뚱한 증가율 고치기",
    points=2,
    givens=visitors_newest_first,
    hints=[
        "한 지역의 증가율을 손으로 구해 `rates`와 견주어 보세요. `pct_change`는 어느 열을 '앞'으로 볼까요?",
        "전년의 열은 `visitors[year - 1]`입니다. 증가율은 늘어난 양을 전년의 값으로 나누고 100을 곱한 것입니다.",
    ],
    why="`pct_change`는 연도를 읽지 않고 바로 앞에 놓인 값과 견줍니다. 최근 연도가 먼저 오는 표에서는 정렬부터 하거나 두 열을 이름으로 꺼냅니다.",
)
def repair_growth_rate(visitors: DataFrame, year: int) -> Any:
    """`visitors`는 지역별 관광객 수(천 명)를 적은 지어낸 표이고, 열 이름은 정수로 된 연도입니다. `year`({{year}})년의 **전년 대비 증가율**이 가장 높은 지역을 `fastest`에, 그 증가율(%)을 반올림 없이 `growth`에 담으려 합니다. 아래 코드는 오류 없이 틀린 답을 냅니다. 고치세요."""
    rates = visitors.sort_index(axis=1).pct_change(axis=1)[year] * 100
    fastest, growth = rates.idxmax(), rates.max()
    return fastest, growth


@repair_growth_rate.starter
@repair_growth_rate.mistake("compared_with_next_year")
def _(visitors: DataFrame, year: int) -> Any:
    rates = visitors.pct_change(axis=1)[year] * 100
    fastest, growth = rates.idxmax(), rates.max()
    return fastest, growth


def rise(visitors: DataFrame, year: int) -> Series:
    return visitors[year] - visitors[year - 1]


@repair_growth_rate.also
def _(visitors: DataFrame, year: int) -> Any:
    return leader_of(100 * rise(visitors, year) / visitors[year - 1])


@repair_growth_rate.mistake(
    "wrong_denominator",
    "늘어난 양을 그해의 값으로 나누었습니다. 증가율은 출발점에 견주어 얼마나 늘었는지를 잽니다. 분모가 어느 해의 열인지 확인해 보세요.",
)
def _(visitors: DataFrame, year: int) -> Any:
    return leader_of(100 * rise(visitors, year) / visitors[year])


@repair_growth_rate.mistake("axis_swapped")
def _(visitors: DataFrame, year: int) -> Any:
    return leader_of(100 * visitors[year].pct_change())


@repair_growth_rate.mistake("share_for_percent")
def _(visitors: DataFrame, year: int) -> Any:
    return leader_of(rise(visitors, year) / visitors[year - 1])


@repair_growth_rate.mistake("rise_for_growth_rate")
def _(visitors: DataFrame, year: int) -> Any:
    return leader_of(rise(visitors, year))


def busiest_and_weekend(dates: Series, weekend: tuple[int, int] = (5, 6)) -> Any:
    return dates.dt.month.value_counts().idxmax(), dates.dt.day_of_week.isin(weekend).sum()


def day_first_orders(seed: int) -> Values:
    """No day is past the twelfth, so that reading the month first raises nothing."""

    def draw(rng: np.random.Generator) -> Series:
        pairs = rng.integers(1, 13, (80, 2))
        return Series([f"{day:02}/{month:02}/2024" for day, month in pairs], name="주문일")

    def tells_readings_apart(texts: Series) -> bool:
        right = pd.to_datetime(texts, format="%d/%m/%Y")
        swapped = pd.to_datetime(texts, format="%m/%d/%Y")
        answers = [busiest_and_weekend(dates) for dates in (right, swapped)]
        differs = all(a != b for a, b in zip(*answers))
        return differs and all(len(dates.dt.month.mode()) == 1 for dates in (right, swapped))

    return {"order_dates": redrawn(seed, draw, tells_readings_apart)}


@variables(
    "날짜를 잘못 읽은 코드 고치기",
    points=2,
    givens=day_first_orders,
    hints=[
        "`order_dates.head()`와 `dates.head()`를 나란히 보세요. `dates.dt.day_name()`으로 요일의 번호도 확인할 수 있습니다.",
        "`format`에는 적힌 순서대로 `%d`, `%m`, `%Y`와 구분 기호를 씁니다. `day_of_week`는 월요일이 0입니다.",
    ],
    why="일과 월이 모두 12 이하이면 거꾸로 읽어도 오류가 나지 않습니다. 꼴을 알 때는 `format`으로 적어 줍니다.",
)
def repair_day_first_dates(order_dates: Series) -> Any:
    """`order_dates`는 매달 1일부터 12일까지 여는 할인 행사의 주문일을 **일/월/연도**로 적은 지어낸 값입니다. 주문이 가장 많은 달(1부터 12까지의 수)을 `busiest_month`에, 토요일이나 일요일의 주문 수를 `n_weekend`에 담으려 합니다. 틀린 곳 **두 군데**를 고치세요."""
    dates = pd.to_datetime(order_dates, format="%d/%m/%Y")
    busiest_month = dates.dt.month.value_counts().idxmax()
    n_weekend = dates.dt.day_of_week.isin([5, 6]).sum()
    return busiest_month, n_weekend


@repair_day_first_dates.starter
@repair_day_first_dates.mistake(
    "day_month_swapped",
    when=lambda order_dates, busiest_month: (
        busiest_month == busiest_and_weekend(pd.to_datetime(order_dates, format="%m/%d/%Y"))[0]
    ),
)
def _(order_dates: Series) -> Any:
    dates = pd.to_datetime(order_dates)
    busiest_month = dates.dt.month.value_counts().idxmax()
    n_weekend = dates.dt.day_of_week.isin([6, 7]).sum()
    return busiest_month, n_weekend


@repair_day_first_dates.also
def _(order_dates: Series) -> Any:
    days = pd.to_datetime(order_dates, dayfirst=True).dt.day_name()
    return int(order_dates.str[3:5].mode()[0]), days.str.startswith("S").sum()


@repair_day_first_dates.mistake("weekday_from_one")
def _(order_dates: Series) -> Any:
    return busiest_and_weekend(pd.to_datetime(order_dates, dayfirst=True), (6, 7))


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


def rated_reviews(seed: int) -> Values:
    """Text as `object`, as the exam halls' pandas reads it: there `contains` passes gaps on."""
    rng = np.random.default_rng(seed)
    about = [
        "wifi 느려요",
        "WiFi 끊겨요",
        "객실 WIFI 불편",
        "와이파이 약해요",
        "와이파이(WiFi) 불통",
    ]
    others = ["조식이 맛있어요", "바다가 보여요", "직원이 친절해요"]
    counts = rng.integers(2, 6, 9)
    texts = np.repeat(np.array([*about, *others, np.nan], dtype=object), counts)
    is_about = np.arange(len(texts)) < counts[:5].sum()
    stars = np.where(is_about, rng.uniform(1, 3, len(texts)), rng.uniform(4, 5, len(texts)))
    stars[-counts[-1] :] -= 1
    df = DataFrame({"후기": Series(texts, dtype=object), "평점": stars.round(1)})
    return {"df": df.sample(frac=1, random_state=seed, ignore_index=True)}


@variables(
    "그 말이 없는 예약의 평점",
    points=2,
    givens=rated_reviews,
    hints=[
        "낱말마다 조건을 만들어 `|`로 이으면 두 낱말이 다 든 후기도 한 번만 셉니다. 나머지는 `~`로 고릅니다.",
        "`str.contains`에 `case=False`와 `na=False`를 줍니다.",
    ],
    why="`na=False`는 후기가 없는 예약을 '들어 있지 않다'로 칩니다. 그래서 조건을 뒤집으면 그 예약들이 나머지 쪽에 들어갑니다.",
)
def rating_without_keyword(df: DataFrame) -> Any:
    """`df`는 예약마다 `후기`와 `평점`을 적은 지어낸 표입니다. 후기에 `wifi`(대소문자는 가리지 않습니다)나 `와이파이`가 들어 있는 예약의 수를 `n_wifi`에 담으세요.

    또 **그 밖의 모든 예약**의 평균 평점을 반올림 없이 `other_rating`에 담으세요. 후기를 쓰지 않은 예약도 여기에 들어갑니다.
    """
    in_english = df["후기"].str.contains("wifi", case=False, na=False)
    about_wifi = in_english | df["후기"].str.contains("와이파이", na=False)
    n_wifi = about_wifi.sum()
    other_rating = df.loc[~about_wifi, "평점"].mean()
    return n_wifi, other_rating


def found_and_rest(df: DataFrame, pattern: str = "wifi|와이파이", **options: Any) -> Any:
    found = df["후기"].str.contains(pattern, **{"case": False, "na": False} | options)
    return found.sum(), df.loc[~found, "평점"].mean()


@rating_without_keyword.also
def _(df: DataFrame) -> Any:
    return found_and_rest(df.assign(후기=df["후기"].fillna("").str.lower()), case=True)


@rating_without_keyword.mistake("search_minds_case")
def _(df: DataFrame) -> Any:
    return found_and_rest(df, case=True)


@rating_without_keyword.mistake("gap_rows_left_out")
def _(df: DataFrame) -> Any:
    return found_and_rest(df.dropna())


@rating_without_keyword.mistake(
    "mask_has_gaps", raises=r"bad operand type for unary ~|Cannot mask with non-boolean array"
)
def _(df: DataFrame) -> Any:
    return 0, df[df["후기"].str.contains("wifi|와이파이", case=False)]


@rating_without_keyword.mistake(
    "mentions_for_rows",
    "두 낱말이 모두 든 후기를 두 번 셌습니다. 낱말마다 센 수를 더하면 겹치는 예약이 되풀이됩니다. 두 조건을 먼저 하나로 이은 뒤에 세어 보세요.",
)
def _(df: DataFrame) -> Any:
    return sum(found_and_rest(df, word)[0] for word in ("wifi", "와이파이")), found_and_rest(df)[1]


def late_shares(df: DataFrame, minutes: int = 24 * 60) -> Series:
    """From the highest share down. Unfinished repairs count as on time, unless they are dropped."""
    taken = pd.to_datetime(df["완료"]) - pd.to_datetime(df["접수"])
    is_late = taken > pd.Timedelta(minutes=minutes)
    return is_late.groupby(df["접수번호"].str[:2]).mean().sort_values(ascending=False)


def second_of(shares: Series, position: int = 1) -> Any:
    return shares.index[position], round(shares.iloc[position], 3)


def repair_tickets(seed: int) -> Values:
    """Each region has repairs that took exactly a day, and some that are not finished."""

    def draw(rng: np.random.Generator) -> DataFrame:
        regions = np.r_[REGIONS * 4, rng.choice(REGIONS, 130)]
        minutes = np.r_[[1440] * 10, [np.nan] * 10, rng.integers(60, 3600, 130)]
        opened = Series(pd.Timestamp("2024-03-01") + pd.to_timedelta(rng.permutation(150), "h"))
        closed = opened + pd.to_timedelta(minutes, "min")
        table = DataFrame({"접수": opened, "완료": closed})
        table = table.apply(lambda column: column.dt.strftime("%Y-%m-%d %H:%M"))
        table.insert(0, "접수번호", [f"{name}-{n}" for name, n in zip(regions, range(850, 1000))])
        return table.sort_values("접수", ignore_index=True)

    def is_clear(df: DataFrame) -> bool:
        shares = late_shares(df.dropna())
        # The fourth decimal is neither nothing, which hides a missing round, nor a half.
        left_over = abs(shares.iloc[1] - round(shares.iloc[1], 3))
        return shares.is_unique and 0.0001 < left_over < 0.00045

    return {"df": redrawn(seed, draw, is_clear)}


@variables(
    "네 단계를 이어서",
    points=3,
    givens=repair_tickets,
    hints=[
        "한 단계를 한 줄로 옮기고 줄마다 `head()`를 보세요. 참과 거짓의 평균이 곧 비율입니다.",
        '지역은 `str.split("-").str[0]`, 시간은 `dt.total_seconds() / 3600`입니다. 지역별 비율을 큰 것부터 정렬해 `index[1]`과 `iloc[1]`을 꺼내세요.',
    ],
    why="문자열에서 그룹을, 날짜에서 조건을 만들고 나면 남는 것은 그룹별 평균과 정렬입니다. 반올림은 맨 마지막에 한 번만 했습니다.",
)
def second_slowest_region(df: DataFrame) -> Any:
    """`df`는 지어낸 수리 접수 기록입니다. `접수번호`에서 `-`의 앞부분이 지역입니다.

    1. `완료`가 결측치인 건은 뺍니다.
    2. `접수`부터 `완료`까지 24시간을 **초과**한 건을 지연으로 봅니다.
    3. 지역마다 지연된 건의 비율(0부터 1까지)을 구합니다.
    4. 비율이 **두 번째로 높은** 지역을 `region`에, 그 비율을 반올림하여 소수 셋째 자리까지 `late_share`에 담으세요.
    """
    done = df.dropna(subset=["완료"])
    taken = pd.to_datetime(done["완료"]) - pd.to_datetime(done["접수"])
    is_late = taken.dt.total_seconds() / 3600 > 24
    shares = is_late.groupby(done["접수번호"].str.split("-").str[0]).mean()
    ordered = shares.sort_values(ascending=False)
    region, late_share = ordered.index[1], round(ordered.iloc[1], 3)
    return region, late_share


@second_slowest_region.also
def _(df: DataFrame) -> Any:
    return second_of(late_shares(df.dropna()))


@second_slowest_region.mistake(
    "wrong_denominator",
    "아직 완료되지 않은 건이 비율의 분모에 들어갔습니다. 결측치는 비교하면 `False`가 되어 제때 끝난 건처럼 세어집니다. 첫 단계의 결과를 변수에 받아 썼는지 확인해 보세요.",
)
def _(df: DataFrame) -> Any:
    return second_of(late_shares(df))


@second_slowest_region.mistake("bounds_included")
def _(df: DataFrame) -> Any:
    return second_of(late_shares(df.dropna(), 24 * 60 - 1))


@second_slowest_region.mistake("days_drop_hours")
def _(df: DataFrame) -> Any:
    return second_of(late_shares(df.dropna(), 48 * 60 - 1))


@second_slowest_region.mistake("counted_from_one")
def _(df: DataFrame) -> Any:
    return second_of(late_shares(df.dropna()), 2)


@second_slowest_region.mistake("sort_direction")
def _(df: DataFrame) -> Any:
    return second_of(late_shares(df.dropna()), -2)


@second_slowest_region.mistake("seconds_drop_days", when=lambda late_share: late_share == 0)
def _(df: DataFrame) -> Any:
    taken = pd.to_datetime(df["완료"]) - pd.to_datetime(df["접수"])
    return second_of((taken.dt.seconds > 86400).groupby(df["접수번호"].str[:2]).mean())
