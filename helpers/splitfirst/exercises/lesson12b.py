"""The exercises of lesson 12b."""

import re
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from pandas import DataFrame, Series

from splitfirst.checking import plots
from splitfirst.checking.exercise import Option, Values, choice, variables
from splitfirst.datasets import load
from splitfirst.exercises.plot_mistakes import AS_DRAWN, add_nothing_drawn, bar_view, drawn_on
from splitfirst.exercises.samples import sample_rows


def new_axes() -> Any:
    return plt.subplots()[1]


def bookings(seed: int) -> Values:
    hotel = load("hotel_rates").rename(
        columns={"avg_price_per_room": "price", "market_segment": "segment"}
    )
    hotel["segment"] = hotel["segment"].str.removesuffix("_travel_agent")
    hotel["guest"] = hotel["is_repeated_guest"].map({0: "new", 1: "repeated"})
    columns = ["customer_type", "segment", "guest", "lead_time", "price"]
    # More bins than seaborn would choose, so that leaving out `bins` shows.
    return {"df": sample_rows(hotel, columns, 300, seed), "n_bins": 24 + seed % 6}


@variables(
    "범주의 개수 그리기",
    givens=bookings,
    hints=[
        "`sns.countplot`에 `data`, `x`, `ax`를 줍니다. 개수는 seaborn이 세므로 미리 세지 않습니다.",
        "제목은 `ax.set_title(...)`로 붙입니다.",
    ],
    why="`countplot`은 열 하나만 받아 범주마다 행을 셉니다. `value_counts()`를 그림으로 옮긴 것과 같습니다.",
)
def draw_count_bars(df: DataFrame) -> Any:
    """`df`는 12강에서 본 호텔 예약 가운데 300건입니다. 고객 유형 `customer_type`마다 예약이 몇 건인지 보여 주는 막대그래프를 `ax`에 그리고, 제목을 `고객 유형별 예약 수`로 붙이세요. 막대의 순서와 방향은 자유입니다."""
    fig, ax = plt.subplots()
    sns.countplot(data=df, x="customer_type", ax=ax)
    ax.set_title("고객 유형별 예약 수")
    return ax


@draw_count_bars.starter
def _(df: DataFrame) -> Any:
    fig, ax = plt.subplots()
    # 여기에 막대를 그리는 줄과 제목을 붙이는 줄을 쓰세요.
    return ax


@draw_count_bars.view
def _(ax: Any) -> Values:
    return bar_view(ax) | {"제목": plots.title(ax)}


@draw_count_bars.also
def _(df: DataFrame) -> Any:
    return df["customer_type"].value_counts().plot.barh(title="고객 유형별 예약 수", ax=new_axes())


add_nothing_drawn(draw_count_bars)


@draw_count_bars.mistake(
    "share_for_count",
    "막대의 길이가 개수가 아니라 비율입니다. 모두 더하면 예약의 수가 나와야 합니다. `normalize`나 `stat` 인자를 빼 보세요.",
    when=lambda ax: np.isclose(sum(plots.bars(ax).values()), [1, 100]).any(),
)
def _(df: DataFrame) -> Any:
    return df["customer_type"].value_counts(normalize=True).plot.bar(ax=new_axes())


@draw_count_bars.mistake("title_missing", when=lambda ax: plots.bars(ax) and not plots.title(ax))
def _(df: DataFrame) -> Any:
    return sns.countplot(data=df, x="customer_type", ax=new_axes())


@variables(
    "색으로 한 번 더 나누기",
    givens=bookings,
    hints=[
        "축에 놓을 열은 `x`에, 색으로 나눌 열은 `hue`에 줍니다.",
        "`fig, ax = plt.subplots()`로 시작하고, `countplot`에 `ax=ax`를 주세요.",
    ],
    why="`hue`를 주면 두 열의 조합마다 행을 셉니다. `pd.crosstab`의 칸 하나가 막대 하나입니다.",
)
def draw_hue_bars(df: DataFrame) -> Any:
    """예약 경로 `segment`마다 예약 수를 막대로 그리되, 처음 온 손님인지 다시 온 손님인지(`guest`)를 색으로 나누세요. 범례가 있어야 합니다. `fig, ax = plt.subplots()`로 빈 그림을 먼저 만들고 그 `ax`에 그립니다."""
    fig, ax = plt.subplots()
    sns.countplot(data=df, x="segment", hue="guest", ax=ax)
    ax.set(title="예약 경로별 손님", xlabel="예약 경로", ylabel="예약 수 (건)")
    return ax


@draw_hue_bars.view
def _(ax: Any) -> Values:
    return bar_view(ax)


@draw_hue_bars.also
def _(df: DataFrame) -> Any:
    return pd.crosstab(df["segment"], df["guest"]).plot.bar(ax=new_axes()).figure


add_nothing_drawn(draw_hue_bars)


@draw_hue_bars.mistake("hue_missing", when=lambda df, ax: set(plots.bars(ax)) == set(df["segment"]))
def _(df: DataFrame) -> Any:
    return sns.countplot(data=df, x="segment", ax=new_axes())


@draw_hue_bars.mistake(
    "hue_swapped",
    when=lambda df, ax: set(plots.legend(ax)) == set(df["segment"]) and len(plots.bars(ax)) > 5,
)
def _(df: DataFrame) -> Any:
    return sns.countplot(data=df, x="guest", hue="segment", ax=new_axes())


@draw_hue_bars.mistake(
    "legend_missing",
    "막대는 나뉘었지만 범례가 없습니다. 어느 색이 어떤 손님인지 읽을 길이 없습니다. 범례를 끈 곳이 없는지 확인해 보세요.",
    when=lambda df, ax: len(plots.bars(ax)) > df["segment"].nunique() and not plots.legend(ax),
)
def _(df: DataFrame) -> Any:
    return pd.crosstab(df["segment"], df["guest"]).plot.bar(legend=False, ax=new_axes())


@choice(
    "barplot의 막대 높이",
    options=[
        Option("부서의 직원 수", "barplot_as_count"),
        Option("부서의 퇴사자 수", "barplot_as_sum"),
        Option("부서의 직원 가운데 퇴사자의 비율"),
    ],
    hints=[
        "`barplot`은 그룹마다 `y`의 값을 숫자 하나로 요약합니다. 가장 흔한 요약은 무엇일까요?",
        "`[1, 0, 0, 0]`의 평균은 무엇을 뜻하나요?",
    ],
    why="`barplot`은 그룹마다 평균을 그립니다. 0과 1로 된 열의 평균은 1의 비율입니다.",
)
def predict_barplot_height() -> None:
    """실행하기 전에 예상해 보세요. `left`는 퇴사했으면 1, 아니면 0인 열입니다. `sns.barplot(data=staff, x="Department", y="left")`가 그리는 막대의 높이는 무엇일까요?"""


def leavers(df: DataFrame, statistic: str) -> Series:
    return (df["churn"] == "yes").groupby(df["inquiries"]).agg(statistic)


def phone_customers(seed: int) -> Values:
    phones = load("mobile_churn")
    phones["inquiries"] = phones["number_customer_service_calls"].clip(upper=4)

    def count_misleads(rows: DataFrame) -> bool:
        rates, counts = leavers(rows, "mean"), leavers(rows, "sum")
        return rates.is_unique and counts.is_unique and rates.idxmax() != counts.idxmax()

    return {"df": sample_rows(phones, ["inquiries", "churn"], 500, seed, count_misleads)}


def has_lengths(ax: Any, lengths: Series) -> bool:
    return bool(np.allclose(sorted(plots.bars(ax).values()), sorted(lengths)))


@variables(
    "비율을 그리고 읽기",
    points=2,
    givens=phone_customers,
    match=AS_DRAWN,
    hints=[
        '`churn`은 글자라서 평균을 낼 수 없습니다. `df["churn"] == "yes"`로 0과 1의 열부터 만드세요.',
        "그 열을 `barplot`의 `y`에 주면 비율이 그려집니다. 가장 높은 막대의 이름을 읽거나 `groupby`로 구하세요.",
    ],
    why="해지한 사람의 수는 고객이 많은 그룹에서 크게 나옵니다. 어느 그룹이 위험한지는 비율로 견주어야 합니다.",
)
def draw_rate_bars(df: DataFrame) -> Any:
    """`df`는 가상의 휴대전화 고객 500명의 고객센터 문의 횟수 `inquiries`(4는 4회 이상)와 해지 여부 `churn`입니다. 문의 횟수마다 해지(`"yes"`)한 고객의 **비율**(0부터 1까지)을 막대로 그리세요. `fig, ax = plt.subplots()`로 빈 그림을 먼저 만들고 그 `ax`에 그립니다. 그리고 그 비율이 가장 높은 문의 횟수를 정수로 `riskiest`에 담으세요."""
    marked = df.assign(left=(df["churn"] == "yes").astype(int))
    fig, ax = plt.subplots()
    sns.barplot(data=marked, x="inquiries", y="left", errorbar=None, ax=ax)
    ax.set(title="문의 횟수별 해지율", xlabel="문의 횟수 (회)", ylabel="해지한 비율")
    riskiest = marked.groupby("inquiries")["left"].mean().idxmax()
    return ax, riskiest


@draw_rate_bars.view
def _(ax: Any, riskiest: Any) -> Values:
    drawn = plots.bars(ax)
    bars = {re.sub(r"(?<=\d)\s*[+회번이][^/#]*$", "", name): drawn[name] for name in drawn}  # "4+"
    if len(bars) < len(drawn):
        bars = drawn
    return drawn_on(ax) | {"막대의 이름": set(bars), "막대의 길이": bars, "riskiest": riskiest}


def rate_answer(rates: Series) -> Any:
    return rates.plot.bar(ax=new_axes()), rates.idxmax()


@draw_rate_bars.also
def _(df: DataFrame) -> Any:
    return rate_answer(leavers(df, "mean").sort_values())


add_nothing_drawn(draw_rate_bars)


@draw_rate_bars.mistake(
    "grouped_by_target", when=lambda df, ax: set(plots.bars(ax)) == set(df["churn"])
)
def _(df: DataFrame) -> Any:
    return sns.barplot(data=df, x="inquiries", y="churn", errorbar=None, ax=new_axes()), 0


@draw_rate_bars.mistake(
    "count_for_share",
    "막대의 길이가 비율이 아니라 사람 수입니다. 고객이 많은 그룹은 해지율이 낮아도 막대가 길어집니다. 그룹마다 평균을 그리는 함수를 쓰세요.",
    when=lambda ax: (
        sum(plots.bars(ax).values()) > 5 and all(v.is_integer() for v in plots.bars(ax).values())
    ),
)
def _(df: DataFrame) -> Any:
    return rate_answer(leavers(df, "sum"))


@draw_rate_bars.mistake(
    "percent_for_share", when=lambda df, ax: has_lengths(ax, 100 * leavers(df, "mean"))
)
def _(df: DataFrame) -> Any:
    return rate_answer(100 * leavers(df, "mean"))


@draw_rate_bars.mistake(
    "wrong_denominator",
    "해지한 고객 수를 그 그룹의 고객 수가 아니라 모든 그룹을 합친 수로 나누었습니다. 그러면 막대의 모양은 사람 수를 그린 것과 똑같습니다. 그룹마다 자기 인원으로 나누세요.",
    when=lambda df, ax: any(
        has_lengths(ax, leavers(df, "sum") / total) for total in (len(df), sum(leavers(df, "sum")))
    ),
)
def _(df: DataFrame) -> Any:
    return rate_answer(leavers(df, "sum") / len(df))


@draw_rate_bars.mistake(
    "value_for_label",
    when=lambda df, riskiest: np.isclose(riskiest, leavers(df, "mean").max(), atol=0.005),
)
def _(df: DataFrame) -> Any:
    return rate_answer(leavers(df, "mean"))[0], leavers(df, "mean").max()


PRICE_LABELS = {"xlabel": "1박 요금", "ylabel": "예약 수"}


@variables(
    "히스토그램과 축 이름",
    givens=bookings,
    hints=[
        "`sns.histplot`의 `bins`에 구간의 수를 줍니다.",
        "축 이름은 `ax.set_xlabel`, `ax.set_ylabel`이나 `ax.set(xlabel=..., ylabel=...)`으로 붙입니다.",
    ],
    why="연속된 값은 구간으로 묶어야 분포가 보입니다. 구간의 수가 문제에 적혀 있으면 그것도 답의 일부입니다.",
)
def draw_price_histogram(df: DataFrame, n_bins: int) -> Any:
    """1박 요금 `price`의 분포를 구간이 `n_bins`({{n_bins}})개인 막대 모양의 히스토그램으로 그리세요. `fig, ax = plt.subplots()`로 빈 그림을 먼저 만들고 그 `ax`에 그립니다. 가로축은 요금이고 이름은 `1박 요금`, 세로축은 개수이고 이름은 `예약 수`입니다."""
    fig, ax = plt.subplots()
    sns.histplot(data=df, x="price", bins=n_bins, ax=ax)
    ax.set(title="1박 요금(유로)의 분포", xlabel="1박 요금", ylabel="예약 수")
    return ax


@draw_price_histogram.view
def _(ax: Any) -> Values:
    x_name, y_name = plots.axis_labels(ax)
    return drawn_on(ax) | {
        "히스토그램의 구간": plots.histogram(ax),
        "막대가 누워 있는가": plots.is_horizontal(ax),
        "가로축 이름": x_name,
        "세로축 이름": y_name,
    }


def price_histogram(df: DataFrame, bins: int, **settings: Any) -> Any:
    ax = new_axes()
    ax.hist(df["price"], bins, **settings)
    ax.set(**PRICE_LABELS)
    return ax


@draw_price_histogram.also
def _(df: DataFrame, n_bins: int) -> Any:
    return price_histogram(df, n_bins)


add_nothing_drawn(draw_price_histogram)


@draw_price_histogram.mistake(
    "bar_per_value", when=lambda df, ax: len(plots.histogram(ax)) == df["price"].nunique()
)
def _(df: DataFrame) -> Any:
    return df["price"].value_counts().plot.bar(ax=new_axes())


@draw_price_histogram.mistake(
    "other_bins", when=lambda ax, n_bins: len(plots.histogram(ax)) not in (0, n_bins)
)
def _(df: DataFrame) -> Any:
    return price_histogram(df, 10)


@draw_price_histogram.mistake(
    "axes_swapped", when=lambda ax: plots.is_horizontal(ax) and plots.bars(ax)
)
def _(df: DataFrame, n_bins: int) -> Any:
    return price_histogram(df, n_bins, orientation="horizontal")


@draw_price_histogram.mistake(
    "axis_label_missing",
    "축 이름이 비어 있거나 저절로 붙은 것 그대로입니다. seaborn은 열 이름과 `Count`를 적어 둘 뿐입니다. 문제에 적힌 이름을 두 축에 모두 붙이세요.",
    when=lambda ax: (
        plots.bars(ax) and {"", "price", "Count", "Frequency"} & {*plots.axis_labels(ax)}
    ),
)
def _(df: DataFrame, n_bins: int) -> Any:
    return sns.histplot(data=df, x="price", bins=n_bins, ax=new_axes())


@choice(
    "수염의 끝",
    options=[
        Option("45. 경계 안에 있는 값 가운데 가장 크다."),
        Option("200. 가장 큰 값이다.", "whisker_as_maximum"),
        Option("70. Q3 + 1.5 × IQR이다.", "whisker_as_fence"),
    ],
    hints=[
        "먼저 위쪽 경계 Q3 + 1.5 × IQR을 구해 보세요.",
        "수염의 끝은 데이터에 실제로 있는 값입니다.",
    ],
    why="경계는 70이고, 그 안에서 가장 큰 값이 45입니다. 경계 밖의 200은 점으로 따로 찍힙니다.",
)
def predict_whisker_end() -> None:
    """그리기 전에 예상해 보세요. 아홉 개의 값 `5, 15, 20, 25, 30, 35, 40, 45, 200`은 Q1이 20, Q3가 40입니다. 상자그림에서 큰 쪽 수염은 어디에서 끝날까요?"""


@variables(
    "그룹마다 상자 하나",
    givens=bookings,
    hints=[
        "`sns.boxplot`의 한 축에는 범주형 열을, 다른 축에는 수치형 열을 줍니다.",
        '`x="segment"`, `y="lead_time"`으로 주면 상자가 세로로 섭니다.',
    ],
    why="상자를 나란히 놓으면 중앙값뿐 아니라 흩어진 정도와 이상치까지 한눈에 견줄 수 있습니다.",
)
def draw_group_boxes(df: DataFrame) -> Any:
    """며칠 앞서 예약했는지(`lead_time`)의 분포를 예약 경로 `segment`마다 상자그림으로 그리세요. `fig, ax = plt.subplots()`로 빈 그림을 먼저 만들고 그 `ax`에 그립니다. 축에 경로의 이름이 보여야 하고, 상자의 순서와 방향은 자유입니다."""
    fig, ax = plt.subplots()
    sns.boxplot(data=df, x="segment", y="lead_time", color="lightblue", ax=ax)
    ax.set(title="경로별 예약 시점", xlabel="예약 경로", ylabel="도착까지 남은 날 (일)")
    return ax


def box_view(plot: Any) -> Values:
    boxes = plots.boxes(plot)
    return {"상자의 이름": set(boxes), "상자와 수염": boxes}


@draw_group_boxes.view
def _(ax: Any) -> Values:
    return drawn_on(ax) | box_view(ax)


@draw_group_boxes.also
def _(df: DataFrame) -> Any:
    return df.boxplot("lead_time", by="segment", ax=new_axes())


add_nothing_drawn(draw_group_boxes)


@draw_group_boxes.mistake(
    "group_ignored",
    "모든 예약을 상자 하나에 그렸습니다. 그러면 경로끼리 견줄 수 없습니다. 남은 축에 묶을 열을 주세요.",
    when=lambda ax: len(plots.boxes(ax)) == 1,
)
def _(df: DataFrame) -> Any:
    return sns.boxplot(data=df, y="lead_time", ax=new_axes())


@draw_group_boxes.mistake(
    "hue_for_axis",
    when=lambda df, ax: (
        {name.removeprefix("/ ") for name in map(str.strip, plots.boxes(ax)) if "/" in name}
        == set(df["segment"])
    ),
)
def _(df: DataFrame) -> Any:
    return sns.boxplot(data=df, hue="segment", y="lead_time", ax=new_axes())


@draw_group_boxes.mistake("bars_for_boxes", when=lambda ax: plots.bars(ax) and not plots.boxes(ax))
def _(df: DataFrame) -> Any:
    return sns.barplot(data=df, x="segment", y="lead_time", errorbar=None, ax=new_axes())


@variables(
    "겹쳐 그려진 두 그래프 고치기",
    points=2,
    givens=bookings,
    hints=[
        "`plt.subplots`는 행의 수, 열의 수를 차례로 받습니다. 좌우로 놓으려면 행은 하나입니다.",
        "`ax=`를 주지 않은 seaborn 함수는 마지막에 만든 칸에 그립니다. 왼쪽 칸은 `axes[0]`입니다.",
    ],
    why="`subplots(1, 2)`가 칸을 좌우로 만들고, `ax=`가 그래프마다 들어갈 칸을 정합니다.",
)
def repair_two_panels(df: DataFrame, n_bins: int) -> Any:
    """그림 `fig`를 **좌우** 두 칸으로 나누어, 왼쪽에는 `lead_time`의 히스토그램(구간 `n_bins`개)을, 오른쪽에는 `guest`별 `price`의 상자그림을 그리려 했습니다. 먼저 그대로 실행해 무엇이 잘못되었는지 보고 고치세요."""
    fig, axes = plt.subplots(1, 2, figsize=(8, 3.4))
    sns.histplot(data=df, x="lead_time", bins=n_bins, ax=axes[0])
    sns.boxplot(data=df, x="guest", y="price", ax=axes[1])
    fig.suptitle("예약 시점(일)과 요금(유로)")
    return fig


def panels(fig: Any) -> list[Any]:
    return sorted(plots.axes_of(fig), key=plots.position)


@repair_two_panels.view
def _(fig: Any) -> Values:
    found = panels(fig)
    return drawn_on(fig) | {
        "칸의 수": len(found),
        "칸이 좌우로 놓였는가": [plots.position(ax)[:2] for ax in found] == [(1, 2)] * 2,
        "왼쪽 히스토그램의 구간": plots.histogram(found[:1]),
        **box_view(found[1:]),
    }


def two_panels(df: DataFrame, bins: int, shape: tuple[int, int] = (1, 2), step: int = 1) -> Any:
    fig, axes = plt.subplots(*shape)
    first, second = axes[::step]
    first.hist(df["lead_time"], bins)
    sns.boxplot(data=df, y="guest", x="price", ax=second)
    return fig


@repair_two_panels.also
def _(df: DataFrame, n_bins: int) -> Any:
    return two_panels(df, n_bins).axes


add_nothing_drawn(repair_two_panels)


@repair_two_panels.starter
@repair_two_panels.mistake(
    "ax_not_passed", when=lambda fig: not all(ax.has_data() for ax in panels(fig))
)
def _(df: DataFrame, n_bins: int) -> Any:
    fig, axes = plt.subplots(2, 1, figsize=(8, 3.4))
    sns.histplot(data=df, x="lead_time", bins=n_bins)
    sns.boxplot(data=df, x="guest", y="price")
    fig.suptitle("예약 시점(일)과 요금(유로)")
    return fig


@repair_two_panels.mistake("panels_stacked", when=lambda fig: plots.position(fig)[:2] == (2, 1))
def _(df: DataFrame, n_bins: int) -> Any:
    return two_panels(df, n_bins, shape=(2, 1))


@repair_two_panels.mistake(
    "panels_swapped", when=lambda fig: plots.boxes(panels(fig)[0]) and plots.bars(panels(fig)[1])
)
def _(df: DataFrame, n_bins: int) -> Any:
    return two_panels(df, n_bins, step=-1)


@variables(
    "산점도와 분포를 한 번에",
    givens=bookings,
    hints=[
        "`sns.jointplot`은 그림을 스스로 만듭니다. `plt.subplots`도 `ax=`도 쓰지 않습니다.",
        "`grid = sns.jointplot(data=df, x=..., y=...)`처럼 돌려받은 것을 담으세요.",
    ],
    why="`jointplot`은 칸 세 개짜리 그림을 통째로 만들어 돌려줍니다. 그래서 미리 만든 `ax`에 넣을 수 없습니다.",
)
def draw_joint_plot(df: DataFrame) -> Any:
    """가로축이 `lead_time`, 세로축이 `price`인 산점도와 두 열 각각의 분포를 함께 보여 주는 seaborn 그래프를 그리고, 그 함수가 돌려준 것을 `grid`에 담으세요."""
    grid = sns.jointplot(data=df, x="lead_time", y="price", height=4)
    grid.set_axis_labels("도착까지 남은 날 (일)", "1박 요금 (유로)")
    grid.figure.suptitle("예약 시점과 요금", y=1.03)
    return grid


@draw_joint_plot.view
def _(grid: Any) -> Values:
    filled = sum(ax.has_data() for ax in plots.axes_of(grid))
    return drawn_on(grid) | {"산점도의 점": plots.points(grid), "그래프가 있는 칸의 수": filled}


@draw_joint_plot.also
def _(df: DataFrame) -> Any:
    return sns.jointplot(x=df["lead_time"][::-1], y=df["price"][::-1], alpha=0.4).figure


add_nothing_drawn(draw_joint_plot)


@draw_joint_plot.mistake(
    "axes_swapped", when=lambda df, grid: np.allclose(plots.points(grid)["x"], sorted(df["price"]))
)
def _(df: DataFrame) -> Any:
    return sns.jointplot(data=df, x="price", y="lead_time")


@draw_joint_plot.mistake(
    "margins_missing", when=lambda grid: len(plots.axes_of(grid)) == 1 and len(plots.points(grid))
)
def _(df: DataFrame) -> Any:
    return sns.scatterplot(data=df, x="lead_time", y="price", ax=new_axes())


def with_target(df: DataFrame, target: str) -> Series:
    return df.corr(numeric_only=True)[target].drop(target)


def penguin_measures(seed: int) -> Values:
    """Bill depth falls as every other measure grows, so its strongest link is a negative one."""

    def rounds_clearly(rows: DataFrame) -> bool:
        first, second = with_target(rows, "bill_depth").abs().nlargest(2)
        return first - second > 0.02 and 0.001 < abs(first - round(first, 2)) < 0.004

    birds = load("penguins").dropna().rename(columns=lambda name: name.removesuffix("_mm"))
    columns = ["species", "bill_length", "bill_depth", "flipper_length", "body_mass_g"]
    return {"df": sample_rows(birds, columns, 120, seed, rounds_clearly), "target": "bill_depth"}


@variables(
    "상관계수 히트맵",
    givens=penguin_measures,
    match=AS_DRAWN,
    hints=[
        "`heatmap`은 받은 표를 그대로 칠합니다. 상관계수의 표를 먼저 만들어야 하고, `df`에는 문자열 열도 있습니다.",
        "`df.corr(numeric_only=True)`를 넘깁니다. 숫자를 적는 인자는 `annot`입니다.",
    ],
    why="계산은 `corr`가 하고 `heatmap`은 칠하기만 합니다. 문자열 열은 `numeric_only=True`로 뺍니다.",
)
def draw_corr_heatmap(df: DataFrame) -> Any:
    """`df`는 펭귄 120마리의 종과 측정값입니다. 수치형 열 네 개 사이의 상관계수를 히트맵으로 그리세요. `fig, ax = plt.subplots()`로 빈 그림을 먼저 만들고 그 `ax`에 그립니다. 4 × 4 표를 빠짐없이 칠하고, 그 위에 상관계수를 소수로 적습니다."""
    fig, ax = plt.subplots()
    sns.heatmap(df.corr(numeric_only=True), annot=True, cmap="RdBu_r", vmin=-1, vmax=1, ax=ax)
    ax.set_title("펭귄 측정값의 상관계수")
    return ax


def is_annotated(ax: Any) -> bool:
    """Whether the numbers written are the cells' own, to one decimal place or more."""
    written = re.findall(
        r"(?m)^\s*([-+]?\d*\.?\d+)(%?)$", "\n".join(plots.texts(ax)).replace("−", "-")
    )
    numbers = sorted(float(number) / (100 if percent else 1) for number, percent in written)
    cells = np.sort(plots.heatmap(ax).to_numpy(), axis=None)
    return len(numbers) == len(cells) and np.allclose(numbers, cells, atol=0.051)


@draw_corr_heatmap.view
def _(ax: Any) -> Values:
    return drawn_on(ax) | {"히트맵": plots.heatmap(ax), "상관계수를 적었는가": is_annotated(ax)}


@draw_corr_heatmap.also
def _(df: DataFrame) -> Any:
    reordered = df.select_dtypes("number").iloc[:, ::-1]
    return sns.heatmap(reordered.corr().round(2), annot=True, ax=new_axes()).figure


add_nothing_drawn(draw_corr_heatmap)


@draw_corr_heatmap.mistake("text_in_statistic", raises="could not convert string to float")
def _(df: DataFrame) -> Any:
    return sns.heatmap(df.corr(numeric_only=False), annot=True, ax=new_axes())


@draw_corr_heatmap.mistake("corr_forgotten", when=lambda df, ax: len(plots.heatmap(ax)) == len(df))
def _(df: DataFrame) -> Any:
    return sns.heatmap(df.select_dtypes("number"), ax=new_axes())


@draw_corr_heatmap.mistake(
    "annot_missing", when=lambda ax: plots.heatmap(ax).size and not plots.texts(ax)
)
def _(df: DataFrame) -> Any:
    return sns.heatmap(df.corr(numeric_only=True), ax=new_axes())


@draw_corr_heatmap.mistake(
    "annot_differs",
    when=lambda ax: (
        plots.heatmap(ax).notna().all(axis=None)
        and len(plots.texts(ax)) == 16
        and not is_annotated(ax)
    ),
)
def _(df: DataFrame) -> Any:
    return sns.heatmap(df.corr(numeric_only=True), annot=True, fmt=".0f", ax=new_axes())


@variables(
    "가장 강한 상관관계",
    givens=penguin_measures,
    hints=[
        "상관계수의 표에서 `target` 열만 꺼내고, 자기 자신과의 1은 `drop`으로 뺍니다.",
        "세기는 절댓값으로 견주고(`abs().idxmax()`), 답에 적을 값은 부호가 있는 원래 표에서 꺼냅니다.",
    ],
    why="상관관계의 세기는 절댓값이고 부호는 방향입니다. 고를 때는 절댓값을 쓰고, 적을 때는 부호를 살립니다.",
)
def strongest_correlation(df: DataFrame, target: str) -> Any:
    """부리 두께 `target`(`{{target}}`)과 상관관계가 가장 **강한** 다른 수치형 열의 이름을 `답안01`에 담으세요. 그 상관계수는 부호를 살려, 반올림하여 소수 둘째 자리까지 `답안02`에 담습니다. 변수 이름에는 한글도 쓸 수 있습니다."""
    links = df.corr(numeric_only=True)[target].drop(target)
    답안01 = links.abs().idxmax()
    답안02 = round(links[답안01], 2)
    return 답안01, 답안02


@strongest_correlation.also
def _(df: DataFrame, target: str) -> Any:
    links = with_target(df, target).sort_values(key=abs)
    return links.index[-1], float(f"{links.iloc[-1]:.2f}")


@strongest_correlation.mistake(
    "signed_correlation", when=lambda df, target, 답안01: 답안01 == with_target(df, target).idxmax()
)
def _(df: DataFrame, target: str) -> Any:
    links = with_target(df, target)
    return links.idxmax(), round(links.max(), 2)


@strongest_correlation.mistake("target_ranked", when=lambda target, 답안01: 답안01 == target)
def _(target: str) -> Any:
    return target, 1.0


@strongest_correlation.mistake("sign_dropped")
def _(df: DataFrame, target: str) -> Any:
    strengths = with_target(df, target).abs()
    return strengths.idxmax(), round(strengths.max(), 2)


@strongest_correlation.mistake(
    "decimal_places",
    when=lambda df, target, 답안01, 답안02: (
        답안02 != round(link := with_target(df, target)[답안01], 2)
        and any(np.isclose(답안02, round(link, places)) for places in (1, 3, 4, 9))
    ),
)
def _(df: DataFrame, target: str) -> Any:
    links = with_target(df, target)
    return links.idxmin(), links.min()
