"""The exercises of unit 6's review.

Most have an empty starter, since the usual stub would name the method by its imports.
"""

from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from pandas import DataFrame, Series
from scipy import stats
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from splitfirst.checking import messages
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, Verdict, choice, function, variables
from splitfirst.datasets import load
from splitfirst.exercises.samples import sample_rows

# The default atol would take any tiny p-value for any other.
RELATIVE = Match(atol=0)


def sales() -> DataFrame:
    homes = load("king_county")
    return homes.assign(luxury=(homes["price"] >= 1_000_000).astype(int))


def sales_by_month(homes: DataFrame) -> Series:
    return homes["date"].str[:7].value_counts()


def dated_sales(seed: int) -> Values:
    def may_leads_only_when_pooled(homes: DataFrame) -> bool:
        counts, pooled = sales_by_month(homes), homes["date"].str[5:7].value_counts()
        is_clear = counts.iloc[0] > counts.iloc[1] and pooled.iloc[0] > pooled.iloc[1]
        return is_clear and pooled.index[0] == "05" and not counts.index[0].endswith("05")

    return {
        "homes": sample_rows(sales(), ["date", "price"], 2000, seed, may_leads_only_when_pooled)
    }


@variables(
    "가장 바빴던 달",
    givens=dated_sales,
    hints=[
        "기록이 언제 시작해서 언제 끝나는지 출력해 보세요.",
        "5월만 두 번 들어 있습니다. 연도와 월을 함께 적은 이름으로 세어야 합니다.",
    ],
    why="기록이 열세 달에 걸쳐 있어서, 월만으로 묶으면 5월에만 두 해의 거래가 쌓입니다.",
)
def busiest_month_of_sales(homes: DataFrame) -> Any:
    """`homes`는 주택 거래의 계약일 `date`와 가격입니다. 동료는 **한 달 동안** 거래가 가장 많았던 때를 찾아 그 월(1부터 12까지의 수)을 `peak_month`에, 그 한 달의 거래 수를 `peak_sales`에 담았고, "5월이 가장 바쁘다"고 보고했습니다. 이 보고는 틀렸습니다. 까닭을 찾아 고치세요."""
    dates = pd.to_datetime(homes["date"])
    counts = homes.groupby([dates.dt.year, dates.dt.month]).size()
    peak_month, peak_sales = counts.idxmax()[1], counts.max()
    return peak_month, peak_sales


@busiest_month_of_sales.starter
@busiest_month_of_sales.mistake("year_ignored")
def _(homes: DataFrame) -> Any:
    dates = pd.to_datetime(homes["date"])
    counts = homes.groupby(dates.dt.month).size()
    peak_month, peak_sales = counts.idxmax(), counts.max()
    return peak_month, peak_sales


@busiest_month_of_sales.also
def _(homes: DataFrame) -> Any:
    counts = sales_by_month(homes)
    return int(counts.index[0][5:]), counts.iloc[0]


@busiest_month_of_sales.mistake(
    "sort_direction",
    "거래가 가장 적은 달을 골랐습니다. 정렬한 결과의 어느 쪽 끝을 꺼냈는지 확인해 보세요.",
)
def _(homes: DataFrame) -> Any:
    counts = sales_by_month(homes)
    return int(counts.index[-1][5:]), counts.iloc[-1]


def unit_prices(homes: DataFrame, least: int, statistic: str = "median") -> Series:
    """By zipcode, from the dearest down."""
    groups = (homes["price"] / homes["sqft_living"]).groupby(homes["zipcode"])
    return groups.agg(statistic)[groups.size() >= least].sort_values(ascending=False)


def first_of(values: Series) -> Any:
    return values.idxmax(), values.max()


def sales_by_area(seed: int) -> Values:
    """The dearest area with enough sales has just enough, and a dearer one has too few."""

    def dearest_is_small(homes: DataFrame) -> bool:
        first, second = homes["zipcode"].value_counts()[unit_prices(homes, 1).index[:2]]
        return first < 10 and second >= 20

    homes = sample_rows(sales(), ["zipcode", "price", "sqft_living"], 2000, seed, dearest_is_small)
    return {
        "homes": homes,
        "least": int((homes["zipcode"] == unit_prices(homes, 1).index[1]).sum()),
    }


@variables(
    "면적에 비해 가장 비싼 동네",
    points=2,
    givens=sales_by_area,
    hints=[
        "집마다의 값을 먼저 만들고, 동네마다 그 값의 요약과 거래 수를 함께 구하세요.",
        "큰 쪽과 작은 쪽의 수가 같아지는 값은 중앙값입니다. 거래 수로 동네를 거른 뒤에 1위를 고릅니다.",
    ],
    why="중앙값은 유난히 비싼 한두 채에 끌려가지 않습니다. 거래가 몇 건뿐인 동네는 값이 크게 흔들리므로 순위에서 뺐습니다.",
)
def dearest_area_per_sqft(homes: DataFrame, least: int) -> Any:
    """`homes`에는 동네 `zipcode`, 가격 `price`, 면적 `sqft_living`이 있습니다. 동네의 시세를 "그 동네에서 팔린 집의 절반은 1제곱피트당 이보다 비싸고 절반은 이보다 싸다"고 할 수 있는 값으로 정합니다.

    거래가 `least`({{least}})건 이상인 동네 가운데 시세가 가장 높은 곳의 우편번호를 정수로 `top_zipcode`에, 그 시세를 반올림 없이 `top_level`에 담으세요.
    """
    per_sqft = homes["price"] / homes["sqft_living"]
    by_area = per_sqft.groupby(homes["zipcode"]).agg(["median", "size"])
    levels = by_area.loc[by_area["size"] >= least, "median"]
    top_zipcode, top_level = levels.idxmax(), levels.max()
    return top_zipcode, top_level


@dearest_area_per_sqft.also
def _(homes: DataFrame, least: int) -> Any:
    return first_of(unit_prices(homes, least))


@dearest_area_per_sqft.mistake(
    "filter_unused",
    "거래가 적은 동네까지 순위에 넣었습니다. 몇 건뿐인 동네의 시세는 우연에 크게 흔들립니다. 동네마다 거래 수를 세어 걸렀는지 확인해 보세요.",
)
def _(homes: DataFrame) -> Any:
    return first_of(unit_prices(homes, 1))


@dearest_area_per_sqft.mistake("bounds_excluded")
def _(homes: DataFrame, least: int) -> Any:
    return first_of(unit_prices(homes, least + 1))


@dearest_area_per_sqft.mistake("other_statistic")
def _(homes: DataFrame, least: int) -> Any:
    return first_of(unit_prices(homes, least, "mean"))


def renovated_and_not(homes: DataFrame) -> tuple[Series, Series]:
    is_renovated = homes["yr_renovated"] > 0
    return homes["price"][is_renovated], homes["price"][~is_renovated]


def some_renovated(seed: int) -> Values:
    def shows_a_gap(homes: DataFrame) -> bool:
        renovated, others = renovated_and_not(homes)
        p_value = stats.ttest_ind(renovated, others, equal_var=False).pvalue
        is_dearer = renovated.mean() > others.mean() and 0.001 < p_value < 0.05
        return is_dearer and renovated.std() > 1.3 * others.std()

    return {"homes": sample_rows(sales(), ["price", "yr_renovated"], 1500, seed, shows_a_gap)}


@variables(
    "고친 집이 더 비싸다는 주장",
    points=2,
    givens=some_renovated,
    match=RELATIVE,
    hints=[
        "두 집단은 같은 집인가요, 다른 집인가요? 주장에 방향이 있나요? 두 집단의 크기와 표준편차도 출력해 보세요.",
        "작은 집단의 분산이 더 큽니다. 분산이 같다고 보지 않는 독립 표본 검정을 단측으로 하세요.",
    ],
    why="서로 다른 집이므로 독립 표본이고, 작은 집단의 분산이 더 크므로 웰치의 검정이며, 주장에 방향이 있으므로 단측입니다.",
)
def renovation_claim(homes: DataFrame) -> Any:
    """`homes`의 `yr_renovated`는 집을 고친 해이고, 고친 적이 없으면 0입니다. 중개소는 데이터를 보기 전부터 "고친 집의 **평균** 가격 `price`가 고치지 않은 집보다 높다"고 주장해 왔습니다. 두 집단의 가격이 흩어진 정도가 같다고 볼 근거는 없습니다.

    14강의 검정 가운데 이 주장에 알맞은 것을 골라, 가격을 그대로 넣은 유의확률을 반올림 없이 `p_value`에 담으세요.
    """
    is_renovated = homes["yr_renovated"] > 0
    renovated, others = homes.loc[is_renovated, "price"], homes.loc[~is_renovated, "price"]
    p_value = stats.ttest_ind(renovated, others, equal_var=False, alternative="greater").pvalue
    return p_value


@renovation_claim.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    p_value = ...
    return p_value


def renovation_p(homes: DataFrame, side: str, *, pooled: bool = False) -> float:
    return stats.ttest_ind(*renovated_and_not(homes), equal_var=pooled, alternative=side).pvalue


@renovation_claim.also
def _(homes: DataFrame) -> Any:
    return renovation_p(homes, "two-sided") / 2


@renovation_claim.mistake(
    "pooled_for_welch",
    when=lambda homes, p_value: np.isclose(
        p_value, [renovation_p(homes, s, pooled=True) for s in ("greater", "two-sided")], atol=0
    ).any(),
)
def _(homes: DataFrame) -> Any:
    return renovation_p(homes, "greater", pooled=True)


@renovation_claim.mistake(
    "two_tails_for_one",
    "평균이 서로 다른지를 검정했습니다. 중개소의 주장은 어느 쪽이 높은지까지 말합니다. 대립가설을 문장으로 적어 보세요.",
)
def _(homes: DataFrame) -> Any:
    return renovation_p(homes, "two-sided")


@renovation_claim.mistake(
    "tail_reversed",
    "고친 집이 더 싸다는 가설을 검정했습니다. 방향은 첫째 인자를 주어로 읽습니다. 어느 집단을 앞에 넣었는지 보세요.",
)
def _(homes: DataFrame) -> Any:
    return renovation_p(homes, "less")


@choice(
    "홀수 날에 팔면 값이 다른 동네",
    options=[
        Option("그 3곳에서는 계약일에 따라 값이 실제로 다르다.", "chance_hits_believed"),
        Option("차이가 전혀 없어도 그만큼은 나온다. 3곳 모두 제1종 오류일 수 있다."),
        Option(
            "차이가 전혀 없어도 그만큼은 나온다. 3곳 모두 제2종 오류일 수 있다.",
            "error_types_swapped",
        ),
        Option(
            "나머지 67곳에서는 차이가 없다는 것이 증명되었다.",
            "null_proved",
            "기각하지 못한 동네를 차이가 없는 동네로 단정했습니다. 거래가 적은 동네에서는 차이가 있어도 놓치기 쉽습니다. 검정이 말해 주는 것은 증거가 모자란다는 데까지입니다.",
        ),
    ],
    hints=[
        "어느 동네에도 차이가 없다면, 검정 하나가 기각할 확률은 얼마일까요?",
        "70 × 0.05를 계산해 보세요. 참인 귀무가설을 기각하는 것은 어느 오류일까요?",
    ],
    why="귀무가설이 모두 참이어도 70번 가운데 평균 3.5번은 기각됩니다. 유의확률이 0부터 1까지 고루 퍼진 것도 차이가 없을 때의 모습입니다.",
)
def odd_day_findings() -> None:
    """동료가 동네 70곳마다 홀수 날과 짝수 날에 팔린 집의 평균 가격이 다른지 따로 검정했더니, 3곳에서 유의확률이 0.05보다 작았습니다. 바르게 읽은 것은 무엇일까요?"""


def new_homes(seed: int) -> Values:
    recent = sales().query("yr_built >= 2005")
    return {"homes": sample_rows(recent, ["sqft_living", "sqft_living15"], 150, seed)}


@variables(
    "새 집은 이웃보다 적어도 얼마나 넓은가",
    points=2,
    givens=new_homes,
    hints=[
        "한 행의 두 값은 서로 무관한가요? 구간의 끝은 몇 개가 필요한가요?",
        "집마다 차이를 구하면 표본이 하나가 됩니다. 그 평균의 95% 단측 신뢰구간에서 하한을 꺼내세요.",
    ],
    why="넓은 집은 이웃도 넓으므로 짝을 지어 차이를 보아야 구간이 쓸데없이 넓어지지 않습니다. '적어도'에는 하한만 있으면 됩니다.",
)
def new_home_margin(homes: DataFrame) -> Any:
    """`homes`는 2005년 이후에 지은 집의 표본입니다. `sqft_living`은 그 집의 면적이고 `sqft_living15`는 **그 집의** 가까운 이웃집들의 면적입니다.

    광고에 "새 집은 자기 이웃보다 평균적으로 **적어도** ○○제곱피트 넓습니다"라고 쓰려 합니다. 부풀렸을 위험만 5%로 묶을 때 적을 수 있는 가장 큰 값을 t 분포로 구해, 반올림 없이 `margin`에 담으세요.
    """
    test = stats.ttest_rel(homes["sqft_living"], homes["sqft_living15"], alternative="greater")
    margin = test.confidence_interval(0.95).low
    return margin


@new_home_margin.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    margin = ...
    return margin


def margin_at(homes: DataFrame, area: float) -> float:
    gaps = homes["sqft_living"] - homes["sqft_living15"]
    return gaps.mean() - stats.t.ppf(area, len(gaps) - 1) * gaps.sem()


def unpaired_margins(homes: DataFrame) -> list[float]:
    own, nearby = homes["sqft_living"], homes["sqft_living15"]
    return [
        stats.ttest_ind(own, nearby, equal_var=pooled, alternative=side).confidence_interval().low
        for side in ("greater", "two-sided")
        for pooled in (True, False)
    ]


@new_home_margin.also
def _(homes: DataFrame) -> Any:
    return margin_at(homes, 0.95)


@new_home_margin.mistake(
    "ttest_unpaired",
    "집과 그 이웃을 서로 무관한 두 집단으로 보았습니다. 그러면 동네 사이의 큰 차이가 표준오차에 섞입니다. 한 행의 두 값이 어떤 사이인지 생각해 보세요.",
    when=lambda homes, margin: np.isclose(margin, unpaired_margins(homes)).any(),
)
def _(homes: DataFrame) -> Any:
    return unpaired_margins(homes)[0]


@new_home_margin.mistake("two_sided_interval")
def _(homes: DataFrame) -> Any:
    return margin_at(homes, 0.975)


@new_home_margin.mistake("other_end_of_interval")
def _(homes: DataFrame) -> Any:
    return margin_at(homes, 0.05)


def basements_and_seasons(seed: int) -> Values:
    return {"homes": sample_rows(sales(), ["date", "sqft_basement"], 1200, seed)}


@variables(
    "지하실 있는 집이 팔리는 철",
    points=2,
    givens=basements_and_seasons,
    match=RELATIVE,
    hints=[
        "비교할 두 가지는 수치형인가요, 범주형인가요? 둘 다 표에 아직 없는 열입니다.",
        "지하실의 유무와 분기(`dt.quarter`)의 교차표를 만들어 두 열이 독립인지 검정하세요.",
    ],
    why="유무도 분기도 범주이므로 교차표의 독립성 검정입니다. 분기의 번호를 크기로 읽으면 한 방향으로 늘거나 주는 관계만 보게 됩니다.",
)
def basement_by_quarter(homes: DataFrame) -> Any:
    """`homes`의 `sqft_basement`는 지하실의 면적이고, 지하실이 없으면 0입니다. 팔린 집 가운데 **지하실이 있는 집의 비율**이 계약일 `date`의 분기(1월부터 석 달씩 넷, 연도는 가리지 않습니다)에 따라 다른지 알고 싶습니다.

    14강의 검정 가운데 알맞은 것 하나로 네 분기를 한꺼번에 검정해, 검정통계량을 `statistic`에, 유의확률을 `p_value`에 반올림 없이 담으세요.
    """
    quarter = pd.to_datetime(homes["date"]).dt.quarter
    table = pd.crosstab(homes["sqft_basement"] > 0, quarter)
    statistic, p_value, dof, expected = stats.chi2_contingency(table)
    return statistic, p_value


@basement_by_quarter.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    statistic = ...
    p_value = ...
    return statistic, p_value


def quarters(homes: DataFrame) -> Series:
    return (homes["date"].str[5:7].astype(int) + 2) // 3


def basement_table(homes: DataFrame, **options: Any) -> DataFrame:
    return pd.crosstab(quarters(homes), homes["sqft_basement"] > 0, **options)


def anova_of(values: Series, homes: DataFrame) -> Any:
    return stats.f_oneway(*(group for _, group in values.groupby(quarters(homes))))


@basement_by_quarter.also
def _(homes: DataFrame) -> Any:
    return stats.chi2_contingency(basement_table(homes), correction=False)[:2]


@basement_by_quarter.mistake(
    "means_tested_for_counts",
    when=lambda homes, statistic: any(
        np.isclose(statistic, anova_of(values, homes).statistic)
        for values in (homes["sqft_basement"], homes["sqft_basement"].clip(upper=1))
    ),
)
def _(homes: DataFrame) -> Any:
    return anova_of(homes["sqft_basement"], homes)


@basement_by_quarter.mistake("counts_tested_for_shares")
def _(homes: DataFrame) -> Any:
    return stats.chisquare(basement_table(homes)[True])


@basement_by_quarter.mistake("margins_in_table")
def _(homes: DataFrame) -> Any:
    return stats.chi2_contingency(basement_table(homes, margins=True))[:2]


@basement_by_quarter.mistake(
    "share_for_count",
    "비율의 표로 검정했습니다. 같은 비율이라도 몇 채에서 나왔는지에 따라 증거의 세기가 다릅니다. 표의 칸을 모두 더하면 거래 수가 되는지 보세요.",
)
def _(homes: DataFrame) -> Any:
    return stats.chi2_contingency(basement_table(homes, normalize="index"))[:2]


def six_areas(seed: int) -> Values:
    homes = sales().query("zipcode in [98004, 98023, 98038, 98052, 98103, 98118]")
    columns = ["price", "bedrooms", "sqft_living", "zipcode", "yr_built"]
    return {"homes": sample_rows(homes.query("bedrooms < 10"), columns, 600, seed)}


@variables(
    "침실 하나의 값",
    points=2,
    givens=six_areas,
    hints=[
        '"같은 집끼리 견준다"는 것은 그 열을 식에 함께 넣는다는 뜻입니다. 우편번호는 크기가 있는 수일까요?',
        "가격을 침실 수, 면적, 범주형으로 다룬 우편번호로 설명하는 회귀에서 침실 수의 계수를 읽으세요.",
    ],
    why="면적과 동네를 함께 넣어야 그 둘이 같은 집끼리의 차이가 됩니다. 우편번호는 이름일 뿐이므로 범주형으로 넣습니다.",
)
def bedroom_like_for_like(homes: DataFrame) -> Any:
    """`homes`는 여섯 동네의 거래입니다. 침실 `bedrooms`가 많은 집은 대체로 비싸지만, 그런 집은 넓기도 합니다. **면적 `sqft_living`과 동네 `zipcode`가 같은** 집끼리 견줄 때 침실이 하나 많으면 가격 `price`가 평균 몇 달러 다른지, 부호를 살려 반올림 없이 `per_bedroom`에 담으세요.

    침실 하나와 1제곱피트의 값은 어느 집에서나 일정하고, 동네마다 기본 가격만 다르다고 봅니다. 그 밖의 열은 따지지 않습니다.
    """
    model = smf.ols("price ~ bedrooms + sqft_living + C(zipcode)", data=homes).fit()
    per_bedroom = model.params["bedrooms"]
    return per_bedroom


@bedroom_like_for_like.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    per_bedroom = ...
    return per_bedroom


def bedroom_coefficient(homes: DataFrame, others: str) -> float:
    return smf.ols(f"price ~ bedrooms + {others}", homes).fit().params["bedrooms"]


@bedroom_like_for_like.also
def _(homes: DataFrame) -> Any:
    X = pd.get_dummies(homes[["bedrooms", "sqft_living", "zipcode"]], columns=["zipcode"])
    return LinearRegression().fit(X, homes["price"]).coef_[0]


@bedroom_like_for_like.mistake("code_as_number")
def _(homes: DataFrame) -> Any:
    return bedroom_coefficient(homes, "sqft_living + zipcode")


@bedroom_like_for_like.mistake(
    "feature_left_out",
    when=lambda homes, per_bedroom: any(
        np.isclose(per_bedroom, bedroom_coefficient(homes, others))
        for others in ("1", "sqft_living", "C(zipcode)")
    ),
)
def _(homes: DataFrame) -> Any:
    return bedroom_coefficient(homes, "sqft_living")


@bedroom_like_for_like.mistake("all_columns_used")
def _(homes: DataFrame) -> Any:
    return bedroom_coefficient(homes, "sqft_living + C(zipcode) + yr_built")


@choice(
    "이 그림이 말하는 것",
    options=[
        Option(
            "잔차가 0의 위아래에 모두 있으니 요약표를 그대로 믿어도 된다.", "residual_mean_trusted"
        ),
        Option("독립변수끼리 강하게 얽혀 있으니 하나를 빼야 한다.", "residuals_show_collinearity"),
        Option(
            "비싸게 예측한 집일수록 크게 빗나가니, 오차의 분산이 일정하다고 보고 구한 표준오차를 믿기 어렵다."
        ),
        Option(
            "가장 멀리 떨어진 몇 채만 지우면 점들의 폭이 어디서나 같아진다.", "funnel_as_outliers"
        ),
    ],
    hints=[
        "가로축을 왼쪽에서 오른쪽으로 따라가며 점들의 세로 폭을 보세요.",
        "14b강에서 잔차 그림의 무늬 세 가지가 각각 무엇을 뜻했는지 떠올려 보세요.",
    ],
    why="깔때기 모양은 오차의 분산이 일정하지 않다는 뜻입니다. 요약표의 표준오차와 유의확률은 분산이 일정하다고 보고 구한 값입니다.",
)
def read_price_residuals() -> None:
    """동료가 집값을 면적으로 설명하는 회귀를 적합하고 그린 그림을 보세요. 바르게 읽은 것은 무엇일까요?

    그림이 보이지 않으면 새 셀에서 `from splitfirst.figures.lesson15r import plot_residuals`와 `plot_residuals()`를 실행합니다.
    """


def homes_and_a_listing(seed: int) -> Values:
    homes = sample_rows(sales(), ["luxury", "sqft_living", "grade"], 800, seed)
    return {"homes": homes, "listing": {"sqft_living": 3400 + 100 * (seed % 4), "grade": 10}}


@variables(
    "100만 달러를 넘길 가능성",
    points=2,
    givens=homes_and_a_listing,
    match=Match(rtol=1e-3),  # scikit-learn without a penalty stops a little short
    hints=[
        "종속변수가 0과 1이고, 묻는 것이 오즈의 배수입니다. 계수를 누르지 않는 쪽의 라이브러리를 쓰세요.",
        "`smf.logit`으로 적합합니다. 500만큼의 오즈비는 `np.exp(500 * 계수)`이고, 새 집의 확률은 한 행짜리 표를 `predict`에 넣어 구합니다.",
    ],
    why="로지스틱 회귀의 계수는 로그 오즈에 더해지므로 500만큼의 차이는 지수 안에서 곱합니다. statsmodels의 `predict`는 확률을 돌려줍니다.",
)
def luxury_odds_and_chance(homes: DataFrame, listing: dict[str, int]) -> Any:
    """`homes`의 `luxury`는 100만 달러 이상에 팔렸으면 1입니다. 면적 `sqft_living`이 1 늘 때와 등급 `grade`가 1 오를 때마다 그 **오즈**에 저마다 일정한 수가 곱해진다고 보고, 규제 없이 모든 행으로 적합하세요.

    등급이 같고 면적이 500제곱피트 넓은 집의 오즈가 몇 배인지를 `odds_times`에, 새 매물 `listing`이 100만 달러 이상에 팔릴 확률을 `chance`에 반올림 없이 담습니다.
    """
    model = smf.logit("luxury ~ sqft_living + grade", data=homes).fit(disp=0)
    odds_times = np.exp(500 * model.params["sqft_living"])
    chance = model.predict(pd.DataFrame([listing])).iloc[0]
    return odds_times, chance


@luxury_odds_and_chance.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    odds_times = ...
    chance = ...
    return odds_times, chance


def slope_and_chance(homes: DataFrame, listing: dict[str, int]) -> tuple[float, float]:
    model = sm.Logit(homes["luxury"], sm.add_constant(homes[list(listing)])).fit(disp=0)
    return model.params["sqft_living"], model.predict([[1, *listing.values()]])[0]


@luxury_odds_and_chance.also
def _(homes: DataFrame, listing: dict[str, int]) -> Any:
    slope, chance = slope_and_chance(homes, listing)
    return np.exp(slope) ** 500, chance


@luxury_odds_and_chance.mistake("odds_ratio_for_one_unit")
def _(homes: DataFrame, listing: dict[str, int]) -> Any:
    slope, chance = slope_and_chance(homes, listing)
    return np.exp(slope), chance


@luxury_odds_and_chance.mistake("odds_ratio_times_k")
def _(homes: DataFrame, listing: dict[str, int]) -> Any:
    slope, chance = slope_and_chance(homes, listing)
    return 500 * np.exp(slope), chance


@luxury_odds_and_chance.mistake("logit_penalized")
def _(homes: DataFrame, listing: dict[str, int]) -> Any:
    model = LogisticRegression(max_iter=1000).fit(homes[list(listing)], homes["luxury"])
    return np.exp(500 * model.coef_[0, 0]), model.predict_proba(DataFrame([listing]))[0, 1]


CUTS = [0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.5]


def found_share(rows: DataFrame, cut: float) -> float:
    return (rows["chance"][rows["luxury"] == 1] >= cut).mean()


def cuts_that_find_enough(rows: DataFrame) -> list[float]:
    return [cut for cut in CUTS if found_share(rows, cut) >= 0.85]


def scored_listings(seed: int) -> Values:
    homes = sales()
    train, rest = homes.iloc[:1000], homes.iloc[1000:]
    model = smf.logit("luxury ~ sqft_living + grade", train).fit(disp=0)
    scored = DataFrame({"chance": model.predict(rest), "luxury": rest["luxury"]})

    def sides_disagree(rows: DataFrame) -> bool:
        valid, test = rows.iloc[:800], rows.iloc[800:]
        on_valid, on_test = cuts_that_find_enough(valid), cuts_that_find_enough(test)
        if len(on_valid) < 2 or not on_test or on_valid[-1] == on_test[-1]:
            return False
        return found_share(valid, on_valid[-1]) != found_share(test, on_valid[-1])

    rows = sample_rows(scored, ["chance", "luxury"], 1600, seed, sides_disagree)
    return {"valid": rows.iloc[:800], "test": rows.iloc[800:], "cuts": CUTS}


@variables(
    "놓치지 않을 만큼만 낮추기",
    points=2,
    givens=scored_listings,
    hints=[
        "고급 주택 가운데 찾아낸 비율을 무엇이라고 불렀나요? 고르는 데 쓸 표와 보고하는 데 쓸 표는 같아도 될까요?",
        "`valid`에서 후보마다 민감도를 구해 0.85 이상인 것 가운데 가장 큰 임곗값을 고르고, 그 값으로 `test`의 민감도를 구합니다.",
    ],
    why="임곗값도 데이터에서 고르는 값이므로 검증 데이터로 정하고, 테스트 데이터는 정한 뒤에 한 번만 봅니다. 그래서 보고하는 민감도가 목표에 못 미칠 수도 있습니다.",
)
def cut_for_luxury_visits(valid: DataFrame, test: DataFrame, cuts: list[float]) -> Any:
    """검증 데이터 `valid`와 테스트 데이터 `test`에는 모델이 예측한 확률 `chance`와, 실제로 고급 주택이었는지(`luxury`가 1)가 있습니다. 중개소는 확률이 기준 이상인 집에 감정사를 보냅니다. 고급 주택의 **85% 이상**에 감정사가 가야 하고, 그러면서 헛걸음은 가장 적어야 합니다.

    후보 `cuts`에서 기준을 골라 `chosen_cut`에 담으세요. 그리고 이 기준이 앞으로 고급 주택을 얼마나 찾아낼지, 고르는 과정 때문에 부풀지 않은 추정값(0부터 1까지)을 반올림 없이 `expected_share`에 담으세요.
    """
    on_valid = valid.loc[valid["luxury"] == 1, "chance"]
    chosen_cut = max(cut for cut in cuts if (on_valid >= cut).mean() >= 0.85)
    expected_share = (test.loc[test["luxury"] == 1, "chance"] >= chosen_cut).mean()
    return chosen_cut, expected_share


def chosen_and_reported(choose_on: DataFrame, report_on: DataFrame, place: int = -1) -> Any:
    cut = cuts_that_find_enough(choose_on)[place]
    return cut, found_share(report_on, cut)


@cut_for_luxury_visits.also
def _(valid: DataFrame, test: DataFrame) -> Any:
    return chosen_and_reported(valid, test)


@cut_for_luxury_visits.mistake(
    "tuned_on_test",
    "기준을 `test`에서 골랐습니다. 그러면 그 표에서 85%를 넘기는 것은 당연해서, 앞으로의 성적을 가늠할 표가 남지 않습니다. 후보를 어느 표로 견주었는지 확인해 보세요.",
)
def _(test: DataFrame) -> Any:
    return chosen_and_reported(test, test)


@cut_for_luxury_visits.mistake(
    "validation_as_final",
    "기준을 고른 `valid`에서 찾아낸 비율까지 쟀습니다. 그 표에서 85%를 넘기도록 골랐으니 이 값은 목표 아래로 나올 수가 없습니다. 고르는 데 쓰지 않은 행이 어디에 있는지 생각해 보세요.",
)
def _(valid: DataFrame) -> Any:
    return chosen_and_reported(valid, valid)


@cut_for_luxury_visits.mistake("lowest_cut_chosen")
def _(valid: DataFrame, test: DataFrame) -> Any:
    return chosen_and_reported(valid, test, 0)


def listings_with_gaps(seed: int) -> Values:
    columns = ["date", "sqft_living", "bedrooms", "grade", "view", "zipcode", "lat", "long"]
    homes = sample_rows(sales(), [*columns, "luxury"], 2000, seed)
    homes.loc[homes.index % 11 == 4, "sqft_living"] = np.nan
    homes.loc[homes.index % 13 == 5, "grade"] = np.nan
    train, test = homes.iloc[:1200], homes.iloc[1200:].reset_index(drop=True)
    return {"train": train, "test": test[columns], "truth": test["luxury"], "needed": 0.9}


@function(
    "새 매물을 줄 세우기",
    points=3,
    cases=1,
    open=True,
    givens=listings_with_gaps,
    held_out="test",
    hints=[
        "줄 세우는 솜씨로 채점한다면 클래스와 확률 가운데 무엇을 내야 할까요? 모델이 받지 못하는 열과 값은 없나요?",
        "문자열인 `date`를 빼고, 결측치를 `train`의 중앙값으로 채운 뒤, 분류 모델의 `predict_proba`에서 클래스 1의 열을 돌려주세요.",
    ],
    why="채울 값도 모델도 `train`에서만 배웠으므로, 어느 매물의 예측도 함께 들어온 다른 매물에 따라 달라지지 않습니다.",
)
def rank_new_listings(train: DataFrame, test: DataFrame) -> Any:
    """`train`은 `luxury`(고급 주택이면 1)를 아는 지난 거래이고 `test`는 그 열이 없는 새 매물입니다. 두 표의 결측치는 연습을 위해 일부러 낸 것입니다. `test`의 행 순서대로 매물마다 수 하나를 돌려주는 함수 `rank_new_listings(train, test)`를 만드세요. 고급 주택일 가능성이 클수록 큰 수여야 합니다.

    방법은 자유이고, 숨겨 둔 정답으로 잰 ROC AUC가 {{needed}} 이상이면 통과합니다. 한 매물의 예측이 함께 들어온 다른 매물에 따라 달라지면 안 됩니다.
    """
    columns = test.columns.drop("date")
    medians = train[columns].median()
    model = RandomForestClassifier(n_estimators=30, min_samples_leaf=3, random_state=0)
    model.fit(train[columns].fillna(medians), train["luxury"])
    return model.predict_proba(test[columns].fillna(medians))[:, 1]


@rank_new_listings.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    return ...


def as_scores(result: Any) -> np.ndarray:
    return np.asarray(result, dtype=float).squeeze()


@rank_new_listings.requires(
    "`test`의 매물마다 수가 하나씩 있어야 합니다. 돌려준 값의 모양과, 결측치가 섞이지 않았는지 확인해 보세요."
)
def _(result: Any, truth: Series) -> bool:
    return as_scores(result).shape == truth.shape and bool(np.isfinite(as_scores(result)).all())


@rank_new_listings.judge
def _(result: Any, truth: Series, needed: float) -> Verdict:
    auc = roc_auc_score(truth, as_scores(result))
    shown = f"ROC AUC: {auc:.3f}"
    if auc >= needed:
        return Verdict(rank_new_listings.why, share=1, code=shown)
    if set(as_scores(result)) == {0, 1}:
        name = "labels_for_probabilities"
    elif auc < 0.3:
        name = "wrong_class_probability"
    else:
        name = "score_too_low"
    return Verdict(default_message(name), name, code=shown)


def by_logistic(train: DataFrame, test: DataFrame, *columns: str) -> Any:
    used = list(columns or ("sqft_living", "grade", "view", "lat"))
    model = make_pipeline(SimpleImputer(), StandardScaler(), LogisticRegression())
    return model.fit(train[used], train["luxury"]).predict_proba(test[used])[:, 1]


@rank_new_listings.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return DataFrame({"pred": by_logistic(train, test)})


@rank_new_listings.mistake("refit_on_test", messages.LEAK_BETWEEN_ROWS.format(name="test"))
def _(train: DataFrame, test: DataFrame) -> Any:
    return by_logistic(train, test.fillna(test.median(numeric_only=True)))


@rank_new_listings.mistake(
    "test_rows_dropped", when=lambda result, test: len(result) == len(test.dropna())
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return by_logistic(train, test.dropna())


@rank_new_listings.mistake("labels_for_probabilities")
def _(train: DataFrame, test: DataFrame) -> Any:
    return by_logistic(train, test).round()


@rank_new_listings.mistake("wrong_class_probability")
def _(train: DataFrame, test: DataFrame) -> Any:
    return 1 - by_logistic(train, test)


@rank_new_listings.mistake("score_too_low")
def _(train: DataFrame, test: DataFrame) -> Any:
    return by_logistic(train, test, "bedrooms")
