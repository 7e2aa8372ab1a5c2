"""The exercises of lesson 14."""

from itertools import combinations, permutations
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from pandas import DataFrame, Series
from scipy import stats

from splitfirst.checking.compare import Match, kind_of
from splitfirst.checking.exercise import Option, Values, choice, variables
from splitfirst.exercises import wordings
from splitfirst.exercises.samples import redrawn

# The default atol would take any tiny p-value for any other.
RELATIVE = Match(atol=0)

DDOF = "분산이나 표준편차를 n − 1이 아니라 n으로 나누어 구했습니다. 표본으로 모집단을 짐작하는 검정에서는 n − 1로 나눕니다. NumPy의 `var`와 `std`에는 `ddof=1`을 주어야 합니다."
REVERSED = "두 집단을 문제와 반대 순서로 넣었습니다. 검정통계량은 첫째 인자의 평균에서 둘째 인자의 평균을 뺀 차이로 만들므로 부호가 뒤집힙니다. 어느 집단을 앞에 넣었는지 확인해 보세요."


def battery_hours(seed: int) -> Values:
    def draw(rng: np.random.Generator) -> np.ndarray:
        return rng.normal(9.4, 0.8, 8).round(1)

    hours = redrawn(seed, draw, lambda hours: 8.8 < hours.mean() < 9.8)
    return {"hours": hours}


@variables(
    "t를 식대로 구하기",
    givens=battery_hours,
    hints=[
        "표준오차는 표본 표준편차를 `np.sqrt(len(hours))`로 나눈 값입니다.",
        "`hours`는 NumPy 배열이므로 표본 표준편차는 `hours.std(ddof=1)`입니다.",
    ],
    why="평균이 기준에서 벗어난 거리를, 평균이 우연히 흔들리는 폭인 표준오차로 나눈 것이 t입니다.",
)
def t_statistic_by_hand(hours: np.ndarray) -> Any:
    """NumPy 배열 `hours`는 "10시간 간다"고 광고하는 배터리 여덟 개의 사용 시간입니다(지어낸 값).

    평균의 표준오차를 `standard_error`에, 귀무가설 "모평균은 10이다"에 대한 검정통계량을 `t_stat`에 담으세요.
    """
    standard_error = hours.std(ddof=1) / np.sqrt(len(hours))
    t_stat = (hours.mean() - 10) / standard_error
    return standard_error, t_stat


@t_statistic_by_hand.also
def _(hours: np.ndarray) -> Any:
    return Series(hours).sem(), stats.ttest_1samp(hours, 10).statistic


def _t_with(hours: np.ndarray, spread: float) -> Any:
    return spread, (hours.mean() - 10) / spread


@t_statistic_by_hand.mistake("ddof", DDOF)
def _(hours: np.ndarray) -> Any:
    return _t_with(hours, hours.std() / np.sqrt(len(hours)))


@t_statistic_by_hand.mistake("sd_for_standard_error")
def _(hours: np.ndarray) -> Any:
    return _t_with(hours, hours.std(ddof=1))


@t_statistic_by_hand.mistake("standard_error_without_root")
def _(hours: np.ndarray) -> Any:
    return _t_with(hours, hours.std(ddof=1) / len(hours))


@t_statistic_by_hand.mistake(
    "difference_reversed",
    "t의 크기는 맞지만 부호가 반대입니다. 표본 평균이 기준보다 작으면 t는 음수여야 합니다. 빼는 순서와, 절댓값을 씌우지 않았는지 확인해 보세요.",
)
def _(hours: np.ndarray) -> Any:
    return stats.sem(hours), (10 - hours.mean()) / stats.sem(hours)


def deliveries(seed: int) -> Values:
    def draw(rng: np.random.Generator) -> Series:
        return Series(rng.normal(32, 5, 25).round(1), name="minutes")

    def clear(minutes: Series) -> bool:
        p_value = stats.ttest_1samp(minutes, 30).pvalue
        return 0.002 < p_value < 0.04 or 0.06 < p_value < 0.5

    return {"minutes": redrawn(seed, draw, clear)}


@variables(
    "단일 표본 t-검정",
    givens=deliveries,
    match=RELATIVE,
    hints=[
        "`stats.ttest_1samp(표본, 기준값)`은 검정통계량과 유의확률을 차례로 돌려줍니다.",
        "`reject`에는 `p_value`를 0.05와 비교한 결과를 그대로 담으면 됩니다.",
    ],
    why="유의확률이 유의수준보다 작을 때만 귀무가설을 기각합니다.",
)
def ttest_one_sample(minutes: Series) -> Any:
    """`minutes`는 배달 25건에 걸린 시간(분)입니다(지어낸 값). 평균 배달 시간이 30분과 **다른지** 검정하세요.

    검정통계량을 `t_stat`에, 유의확률을 `p_value`에 담고, 유의수준 0.05에서 귀무가설을 기각하면 `True`를, 기각하지 못하면 `False`를 `reject`에 담습니다.
    """
    t_stat, p_value = stats.ttest_1samp(minutes, 30)
    reject = p_value < 0.05
    return t_stat, p_value, reject


@ttest_one_sample.also
def _(minutes: Series) -> Any:
    t_stat = (minutes.mean() - 30) / minutes.sem()
    p_value = 2 * (1 - stats.t.cdf(abs(t_stat), len(minutes) - 1))
    return t_stat, p_value, bool(p_value < 0.05)


@ttest_one_sample.mistake("decision_reversed")
def _(minutes: Series) -> Any:
    t_stat, p_value = stats.ttest_1samp(minutes, 30)
    return t_stat, p_value, p_value > 0.05


@ttest_one_sample.mistake("one_tail_for_two")
def _(minutes: Series) -> Any:
    t_stat, p_value = stats.ttest_1samp(minutes, 30)
    return t_stat, p_value / 2, p_value / 2 < 0.05


@ttest_one_sample.mistake(
    "tested_against_own_mean",
    when=lambda t_stat, p_value: abs(t_stat) < 1e-9 and np.isclose(p_value, 1),
)
def _(minutes: Series) -> Any:
    return *stats.ttest_1samp(minutes, minutes.mean()), False


@choice(
    "유의확률이 말하는 것",
    options=[
        Option("새 비료에 효과가 없을 확률이 30%이다.", "p_as_null_probability"),
        Option("새 비료에 효과가 없다는 것이 증명되었다.", "null_proved"),
        Option("새 비료가 수확량을 30% 늘린다.", "p_as_effect_size"),
        Option("효과가 전혀 없어도 이만큼 또는 더 큰 차이가 열 번에 세 번쯤은 나온다."),
    ],
    hints=[
        "유의확률은 귀무가설이 참이라고 가정하고 계산합니다.",
        "t 분포 그림에서 색칠한 넓이가 무엇의 확률이었는지 떠올려 보세요.",
    ],
    why="유의확률은 귀무가설이 참일 때 지금만큼 또는 더 극단적인 결과가 나올 확률입니다. 이 값이 크면 증거가 모자란다고만 말할 수 있습니다.",
)
def p_value_meaning() -> None:
    """귀무가설 "새 비료를 써도 평균 수확량은 그대로이다"를 검정했더니 유의확률이 0.3이었습니다. 바르게 읽은 것은 무엇일까요?"""


def rope_strengths(seed: int) -> Values:
    loads = np.random.default_rng(seed).normal(520, 25, 12).round()
    return {"loads": Series(loads, name="kg"), "level": [0.99, 0.98][seed % 2]}


@variables(
    "적어도 얼마라고 말할 수 있을까",
    givens=rope_strengths,
    hints=[
        '"적어도"는 구간의 어느 쪽 끝일까요? 그 끝만 있는 구간은 어느 대립가설과 짝일까요?',
        '`alternative="greater"`인 검정의 `confidence_interval(level).low`입니다. 기준값은 무엇을 넣어도 구간이 같습니다.',
    ],
    why="'크다'를 묻는 검정의 구간에는 하한만 있습니다. 틀릴 확률을 한쪽에 몰아 주므로 같은 신뢰수준의 양측 구간보다 하한이 평균에 가깝습니다.",
)
def one_sided_bound(loads: Series, level: float) -> Any:
    """`loads`는 밧줄 12개가 끊어질 때까지 버틴 무게(kg)입니다(지어낸 값). 제품 설명에 "평균적으로 **적어도** ○○kg을 버팁니다"라고 적으려 합니다. 신뢰수준이 `level`({{level}})인 모평균의 **단측** 신뢰구간을 t 분포로 구해, 거기에 적을 값을 반올림 없이 `bound`에 담으세요."""
    test = stats.ttest_1samp(loads, 0, alternative="greater")
    bound = test.confidence_interval(level).low
    return bound


def _below_the_mean(loads: Series, area: float) -> Any:
    return loads.mean() - stats.t.ppf(area, len(loads) - 1) * loads.sem()


@one_sided_bound.also
def _(loads: Series, level: float) -> Any:
    return _below_the_mean(loads, level)


@one_sided_bound.mistake("two_sided_interval")
def _(loads: Series, level: float) -> Any:
    return _below_the_mean(loads, (1 + level) / 2)


@one_sided_bound.mistake(
    "other_end_of_interval",
    when=lambda loads, level, bound: (
        np.isinf(bound) or np.isclose(bound, _below_the_mean(loads, 1 - level))
    ),
)
def _(loads: Series, level: float) -> Any:
    return _below_the_mean(loads, 1 - level)


@one_sided_bound.mistake("other_confidence_level")
def _(loads: Series) -> Any:
    return _below_the_mean(loads, 0.95)


@one_sided_bound.mistake("ddof", DDOF)
def _(loads: Series, level: float) -> Any:
    return loads.mean() - stats.t.ppf(level, len(loads) - 1) * loads.sem(ddof=0)


def typing_course(seed: int) -> Values:
    def draw(rng: np.random.Generator) -> DataFrame:
        before = rng.normal(300, 70, 12).round()
        return DataFrame({"before": before, "after": before + rng.normal(12, 10, 12).round()})

    def surprising(speed: DataFrame) -> bool:
        return 0.0005 < stats.ttest_rel(speed["after"], speed["before"]).pvalue < 0.01

    return {"speed": redrawn(seed, draw, surprising).astype(int)}


@variables(
    "효과를 놓친 검정 고치기",
    points=2,
    givens=typing_course,
    match=RELATIVE,
    hints=[
        "한 행의 두 값은 같은 사람의 기록입니다. 지금 코드는 두 값을 짝지어 비교하나요?",
        "대응 표본에는 `stats.ttest_rel`을 씁니다.",
    ],
    why="사람마다 전과 후의 차이를 구하면 원래 빠르고 느린 개인차가 지워지고 연습의 효과만 남습니다. 같은 데이터인데 결론이 뒤집혔습니다.",
)
def repair_paired_ttest(speed: DataFrame) -> Any:
    """`speed`는 수강생 12명의 타자 속도(분당 타수)를 연습 전(`before`)과 후(`after`)에 잰 지어낸 표이고, 한 행이 한 사람입니다. 대부분이 빨라졌는데도 아래 코드는 차이가 있다는 증거를 찾지 못합니다.

    먼저 그대로 실행해 유의확률을 본 다음, 알맞은 양측 검정으로 고쳐 `t_stat`과 `p_value`를 다시 구하세요. `t_stat`의 부호는 어느 쪽이어도 됩니다.
    """
    t_stat, p_value = stats.ttest_rel(speed["after"], speed["before"])
    print(f"유의확률: {p_value:.4f}")
    return t_stat, p_value


@repair_paired_ttest.view
def _(t_stat: Any, p_value: Any) -> Values:
    return {"t_stat": abs(t_stat) if kind_of(t_stat) == "number" else t_stat, "p_value": p_value}


@repair_paired_ttest.also
def _(speed: DataFrame) -> Any:
    return stats.ttest_1samp(speed["before"] - speed["after"], 0)


@repair_paired_ttest.starter
@repair_paired_ttest.mistake("ttest_unpaired")
def _(speed: DataFrame) -> Any:
    t_stat, p_value = stats.ttest_ind(speed["after"], speed["before"])
    print(f"유의확률: {p_value:.4f}")
    return t_stat, p_value


@repair_paired_ttest.mistake(
    "ttest_unpaired",
    # Groups of one size share this statistic, whatever `equal_var` and `alternative` were.
    when=lambda t_stat, speed: np.isclose(
        abs(t_stat), abs(stats.ttest_ind(speed["after"], speed["before"]).statistic)
    ),
)
def _(speed: DataFrame) -> Any:
    return stats.ttest_ind(speed["after"], speed["before"], equal_var=False)


@repair_paired_ttest.mistake("one_tail_for_two")
def _(speed: DataFrame) -> Any:
    return stats.ttest_rel(speed["after"], speed["before"], alternative="greater")


def _groups(table: DataFrame) -> list[Series]:
    """The second column's values for each label of the first, in the labels' order."""
    return [values for _, values in table.groupby(table.columns[0])[table.columns[1]]]


def two_lines(seed: int) -> Values:
    def draw(rng: np.random.Generator) -> DataFrame:
        grams = np.r_[rng.normal(50, 1.2, 10), rng.normal(51.3, 1.8, 16)].round(1)
        return DataFrame({"line": ["A"] * 10 + ["B"] * 16, "grams": grams})

    def usable(parts: DataFrame) -> bool:
        a, b = _groups(parts)
        return 1.4 < b.var() / a.var() < 3 and 0.5 < b.mean() - a.mean() < 2

    parts = redrawn(seed, draw, usable)
    return {"parts": parts.sample(frac=1, random_state=seed, ignore_index=True)}


@variables(
    "분산이 같은지 보는 F-검정",
    givens=two_lines,
    match=RELATIVE,
    hints=[
        '`parts.loc[parts["line"] == "A", "grams"]`처럼 두 집단을 꺼내고, 어느 쪽의 `var()`가 큰지부터 보세요.',
        "`stats.f.sf(f_stat, 분자 집단의 크기 - 1, 분모 집단의 크기 - 1)`은 한쪽 꼬리의 넓이입니다.",
    ],
    why="큰 분산을 분자에 두었으므로 자유도도 그 집단의 것을 먼저 적고, 양측 검정이므로 꼬리의 넓이를 두 배 합니다.",
)
def variance_f_test(parts: DataFrame) -> Any:
    """`parts`는 생산 라인(`line`) A와 B에서 뽑은 부품의 무게(`grams`)를 적은 지어낸 표입니다. 두 라인의 분산이 **다른지** F-검정으로 확인하세요.

    표본 분산이 **큰 쪽을 분자**로 한 검정통계량을 `f_stat`에, 양측 유의확률을 `p_value`에 담습니다.
    """
    a = parts.loc[parts["line"] == "A", "grams"]
    b = parts.loc[parts["line"] == "B", "grams"]
    f_stat = b.var() / a.var()  # B의 분산이 더 큽니다
    p_value = 2 * stats.f.sf(f_stat, len(b) - 1, len(a) - 1)
    return f_stat, p_value


def _f_test(top: Series, bottom: Series, ddof: int = 1, power: float = 1) -> Any:
    f_stat = (top.var(ddof=ddof) / bottom.var(ddof=ddof)) ** power
    shape = stats.f(len(top) - 1, len(bottom) - 1)
    return f_stat, 2 * min(shape.cdf(f_stat), 1 - shape.cdf(f_stat))


@variance_f_test.also
def _(parts: DataFrame) -> Any:
    return _f_test(*sorted(_groups(parts), key=lambda group: -group.var()))


@variance_f_test.mistake("ddof", DDOF)
def _(parts: DataFrame) -> Any:
    a, b = _groups(parts)
    return _f_test(b, a, ddof=0)


@variance_f_test.mistake(
    "ratio_inverted",
    wordings.SMALL_VARIANCE_ON_TOP,
    when=lambda f_stat, parts: np.isclose(f_stat, _f_test(*_groups(parts))[0]),
)
def _(parts: DataFrame) -> Any:
    return _f_test(*_groups(parts))


@variance_f_test.mistake("sd_for_variance")
def _(parts: DataFrame) -> Any:
    a, b = _groups(parts)
    return _f_test(b, a, power=0.5)


@variance_f_test.mistake("one_tail_for_two")
def _(parts: DataFrame) -> Any:
    f_stat, p_value = _f_test(*_groups(parts)[::-1])
    return f_stat, p_value / 2


@variance_f_test.mistake("mean_tested_for_spread")
def _(parts: DataFrame) -> Any:
    return stats.f_oneway(*_groups(parts))


@variance_f_test.mistake("degrees_of_freedom")
def _(parts: DataFrame) -> Any:
    a, b = _groups(parts)
    return b.var() / a.var(), 2 * stats.f.sf(b.var() / a.var(), len(a) - 1, len(b) - 1)


@variance_f_test.mistake("degrees_of_freedom")
def _(parts: DataFrame) -> Any:
    a, b = _groups(parts)
    return b.var() / a.var(), 2 * stats.f.sf(b.var() / a.var(), len(b), len(a))


@variables(
    "합동 분산과 독립 표본 t-검정",
    points=2,
    givens=two_lines,
    match=RELATIVE,
    hints=[
        "합동 분산은 두 표본 분산에 각각 (크기 − 1)을 곱해 더한 뒤, (두 크기의 합 − 2)로 나눕니다.",
        "`stats.ttest_ind`는 따로 정하지 않으면 등분산을 가정합니다. A를 첫째 인자로 넣으세요.",
    ],
    why="등분산을 가정한 t-검정은 두 집단의 분산을 자유도만큼의 비중으로 합친 합동 분산으로 표준오차를 구합니다.",
)
def ttest_pooled(parts: DataFrame) -> Any:
    """`parts`는 생산 라인(`line`) A와 B에서 뽑은 부품의 무게(`grams`)를 적은 지어낸 표입니다. 두 라인의 분산이 **같다고 가정**하고, 평균 무게가 다른지 양측 검정하세요.

    합동 분산을 `pooled_var`에, (A의 평균 − B의 평균)에 대한 검정통계량을 `t_stat`에, 유의확률을 `p_value`에 담습니다.
    """
    a = parts.loc[parts["line"] == "A", "grams"]
    b = parts.loc[parts["line"] == "B", "grams"]
    pooled_var = ((len(a) - 1) * a.var() + (len(b) - 1) * b.var()) / (len(a) + len(b) - 2)
    t_stat, p_value = stats.ttest_ind(a, b)
    return pooled_var, t_stat, p_value


def _pooled(parts: DataFrame, ddof: int = 1) -> Any:
    groups = _groups(parts)
    return np.average([g.var(ddof=ddof) for g in groups], weights=[len(g) - 1 for g in groups])


@ttest_pooled.also
def _(parts: DataFrame) -> Any:
    a, b = _groups(parts)
    t_stat = (a.mean() - b.mean()) / np.sqrt(_pooled(parts) * (1 / len(a) + 1 / len(b)))
    return _pooled(parts), t_stat, 2 * stats.t.sf(abs(t_stat), len(parts) - 2)


@ttest_pooled.mistake(
    "ddof", DDOF, when=lambda pooled_var, parts: np.isclose(pooled_var, _pooled(parts, 0))
)
def _(parts: DataFrame) -> Any:
    return _pooled(parts, 0), *stats.ttest_ind(*_groups(parts))


@ttest_pooled.mistake("variances_unweighted")
def _(parts: DataFrame) -> Any:
    a, b = _groups(parts)
    return (a.var() + b.var()) / 2, *stats.ttest_ind(a, b)


@ttest_pooled.mistake("variance_of_all_rows")
def _(parts: DataFrame) -> Any:
    return parts["grams"].var(), *stats.ttest_ind(*_groups(parts))


@ttest_pooled.mistake("welch_for_pooled")
def _(parts: DataFrame) -> Any:
    return _pooled(parts), *stats.ttest_ind(*_groups(parts), equal_var=False)


@ttest_pooled.mistake("difference_reversed", REVERSED)
def _(parts: DataFrame) -> Any:
    return _pooled(parts), *stats.ttest_ind(*_groups(parts)[::-1])


def checkout_times(seed: int) -> Values:
    def draw(rng: np.random.Generator) -> tuple[Series, ...]:
        sides = rng.normal(95, 24, 18), rng.normal(83, 9, 11)
        return tuple(Series(side.round(), name="seconds") for side in sides)

    def usable(sides: tuple[Series, ...]) -> bool:
        return 1.2 < stats.ttest_ind(*sides).statistic < 3 and sides[0].std() > 2 * sides[1].std()

    old, new = redrawn(seed, draw, usable)
    return {"old": old, "new": new}


@variables(
    "한쪽만 묻는 검정",
    givens=checkout_times,
    match=RELATIVE,
    hints=[
        "`alternative`는 첫째 인자의 평균이 둘째 인자의 평균보다 어떻다는 주장인지를 적습니다.",
        '`new`를 앞에 넣었다면 `alternative="less"`입니다. `equal_var`도 잊지 마세요.',
    ],
    why='`(new, old, alternative="less")`와 `(old, new, alternative="greater")`는 같은 주장이라 유의확률도 같습니다.',
)
def ttest_one_sided(old: Series, new: Series) -> Any:
    """`old`와 `new`는 예전 결제 화면과 새 결제 화면에서 서로 다른 고객들이 결제를 마치는 데 걸린 시간(초)입니다(지어낸 값).

    두 집단의 분산이 **같다고 가정하지 않고**, 대립가설 "새 화면의 평균 시간이 더 짧다"를 검정해 유의확률을 `p_value`에 담으세요.
    """
    p_value = stats.ttest_ind(new, old, equal_var=False, alternative="less").pvalue
    return p_value


@ttest_one_sided.also
def _(old: Series, new: Series) -> Any:
    return stats.ttest_ind(old, new, equal_var=False).pvalue / 2


def _is_among(value: Any, candidates: list[float]) -> bool:
    return bool(np.isclose(value, candidates, atol=0).any())


@ttest_one_sided.mistake("two_tails_for_one")
def _(old: Series, new: Series) -> Any:
    return stats.ttest_ind(new, old, equal_var=False).pvalue


@ttest_one_sided.mistake("tail_reversed")
def _(old: Series, new: Series) -> Any:
    return stats.ttest_ind(old, new, equal_var=False, alternative="less").pvalue


@ttest_one_sided.mistake(
    "pooled_for_welch",
    when=lambda p_value, old, new: _is_among(
        p_value,
        [stats.ttest_ind(new, old, alternative=a).pvalue for a in ("less", "greater", "two-sided")],
    ),
)
def _(old: Series, new: Series) -> Any:
    return stats.ttest_ind(new, old, alternative="less").pvalue


def fertilizer_plots(seed: int) -> Values:
    def draw(rng: np.random.Generator) -> DataFrame:
        crop = rng.normal(np.repeat([20, 21, 23, 21], 7), 2).round(1)
        return DataFrame({"fertilizer": np.repeat(list("ABCD"), 7), "crop": crop})

    def usable(plots: DataFrame) -> bool:
        return 0.001 < stats.f_oneway(*_groups(plots)).pvalue < 0.04

    plots = redrawn(seed, draw, usable)
    return {"plots": plots.sample(frac=1, random_state=seed, ignore_index=True)}


@variables(
    "일원 분산 분석",
    givens=fertilizer_plots,
    match=RELATIVE,
    hints=[
        "비료가 몇 종류인지부터 확인하세요. `stats.f_oneway`에는 집단마다 인자 하나씩을 넣습니다.",
        '`[crop for _, crop in plots.groupby("fertilizer")["crop"]]`로 목록을 만들고 `*`로 풀어 넣으세요.',
    ],
    why="모든 집단을 한 번에 검정했습니다. 기각하더라도 적어도 한 비료의 평균이 다르다는 것까지만 알 수 있습니다.",
)
def anova_one_way(plots: DataFrame) -> Any:
    """`plots`는 밭마다 쓴 비료(`fertilizer`)와 수확량(`crop`, kg)을 적은 지어낸 표입니다. 비료에 따라 평균 수확량이 다른지 일원 분산 분석으로 검정해, 검정통계량을 `f_stat`에, 유의확률을 `p_value`에 담으세요."""
    groups = [crop for _, crop in plots.groupby("fertilizer")["crop"]]
    f_stat, p_value = stats.f_oneway(*groups)
    return f_stat, p_value


@anova_one_way.also
def _(plots: DataFrame) -> Any:
    table = sm.stats.anova_lm(smf.ols("crop ~ C(fertilizer)", plots).fit())
    return table["F"].iloc[0], table["PR(>F)"].iloc[0]


def _some_groups_only(f_stat: Any, plots: DataFrame) -> bool:
    groups = [group.to_numpy() for group in _groups(plots)]
    subsets = [subset for size in (2, 3) for subset in combinations(groups, size)]
    return _is_among(f_stat, [stats.f_oneway(*subset).statistic for subset in subsets])


@anova_one_way.mistake("group_left_out", when=_some_groups_only)
def _(plots: DataFrame) -> Any:
    return stats.f_oneway(*_groups(plots)[:3])


@anova_one_way.mistake("spread_tested_for_mean")
def _(plots: DataFrame) -> Any:
    return stats.levene(*_groups(plots))


@anova_one_way.mistake("groups_not_unpacked")
def _(plots: DataFrame) -> Any:
    # What newer SciPy makes of one list; older versions raise.
    return stats.f_oneway(*np.transpose(_groups(plots)))


def drink_orders(seed: int) -> Values:
    shares = {"커피": 0.5, "차": 0.2, "주스": 0.3}

    def draw(rng: np.random.Generator) -> Series:
        return Series(rng.choice(list(shares), 200, p=[0.46, 0.28, 0.26]), name="drink")

    def usable(orders: Series) -> bool:
        counts = orders.value_counts()
        return counts["커피"] > counts["주스"] > counts["차"] > 44

    # Listed in neither the counts' order nor the alphabet's, so that pairing by place shows.
    return {"orders": redrawn(seed, draw, usable), "shares": shares}


@variables(
    "적합도 검정",
    givens=drink_orders,
    match=RELATIVE,
    hints=[
        "관측 빈도와 기대 빈도가 같은 음료끼리 같은 자리에 놓여야 합니다. `value_counts()`는 많은 순서로 정렬합니다.",
        "`pd.Series(shares) * len(orders)`가 기대 빈도입니다. 그 `index`로 관측 빈도의 순서를 맞추세요.",
    ],
    why="비율에 전체 건수를 곱해 기대 빈도로 바꾸고, 관측 빈도를 같은 순서로 놓았습니다.",
)
def chi2_goodness_of_fit(orders: Series, shares: dict[str, float]) -> Any:
    """`orders`는 올해 들어온 음료 주문 200건이고(지어낸 값), 딕셔너리 `shares`는 작년의 음료별 비율입니다. 올해의 주문이 작년의 비율을 따르는지 적합도 검정을 해, 검정통계량을 `chi2_stat`에, 유의확률을 `p_value`에 담으세요."""
    expected = pd.Series(shares) * len(orders)
    observed = orders.value_counts()[expected.index]
    chi2_stat, p_value = stats.chisquare(observed, expected)
    return chi2_stat, p_value


@chi2_goodness_of_fit.also
def _(orders: Series, shares: dict[str, float]) -> Any:
    expected = Series(shares) * len(orders)
    chi2_stat = ((orders.value_counts() - expected) ** 2 / expected).sum()
    return chi2_stat, 1 - stats.chi2.cdf(chi2_stat, 2)


def _paired_otherwise(chi2_stat: Any, orders: Series, shares: dict[str, float]) -> bool:
    observed = orders.value_counts()[list(shares)].to_numpy()
    _, *others = permutations(np.array(list(shares.values())) * len(orders))
    return _is_among(chi2_stat, [stats.chisquare(observed, other).statistic for other in others])


@chi2_goodness_of_fit.mistake("categories_unpaired", when=_paired_otherwise)
def _(orders: Series, shares: dict[str, float]) -> Any:
    return stats.chisquare(orders.value_counts(), [len(orders) * s for s in shares.values()])


@chi2_goodness_of_fit.mistake("expected_left_out")
def _(orders: Series) -> Any:
    return stats.chisquare(orders.value_counts())


SHARES = "빈도가 들어갈 자리에 비율을 넣었습니다. 같은 비율 차이라도 건수가 많을수록 강한 증거이므로 카이제곱 검정은 건수로 계산합니다. 관측 빈도와 기대 빈도의 합이 모두 전체 건수인지 확인해 보세요."


@chi2_goodness_of_fit.mistake("share_for_count", SHARES)
def _(orders: Series, shares: dict[str, float]) -> Any:
    return stats.chisquare(orders.value_counts(normalize=True)[list(shares)], list(shares.values()))


@chi2_goodness_of_fit.mistake("share_for_count", SHARES, raises="sum of the observed frequencies")
def _(orders: Series, shares: dict[str, float]) -> Any:
    return stats.chisquare(orders.value_counts()[list(shares)], list(shares.values()))


def coupon_visits(seed: int) -> Values:
    def draw(rng: np.random.Generator) -> DataFrame:
        coupon = rng.random(120) < 0.4
        came_back = rng.random(120) < 0.3 + 0.2 * coupon
        return DataFrame(
            {"coupon": np.where(coupon, "받음", "안 받음"), "came_back": came_back.astype(int)}
        )

    def usable(visits: DataFrame) -> bool:
        return 0.12 < -visits.groupby("coupon")["came_back"].mean().diff().iloc[1] < 0.3

    return {"visits": redrawn(seed, draw, usable)}


def _crossed(visits: DataFrame, **options: Any) -> DataFrame:
    return pd.crosstab(visits["coupon"], visits["came_back"], **options)


@variables(
    "독립성 검정",
    givens=coupon_visits,
    match=RELATIVE,
    hints=[
        "`pd.crosstab`으로 합계가 없는 교차표를 만들어 `stats.chi2_contingency`에 넣습니다.",
        "2 × 2 표이므로 `correction=False`를 주어야 보정이 꺼집니다. 돌려주는 값은 네 개입니다.",
    ],
    why="합계를 뺀 빈도표를 넣고, 2 × 2 표에 기본으로 붙는 연속성 보정을 문제의 지시대로 껐습니다.",
)
def chi2_independence(visits: DataFrame) -> Any:
    """`visits`는 고객 120명이 쿠폰을 받았는지(`coupon`)와 다시 찾아왔는지(`came_back`)를 적은 지어낸 표입니다. 두 변수가 독립인지 **연속성 보정 없이** 카이제곱 검정을 하세요.

    검정통계량을 `chi2_stat`에, 유의확률을 `p_value`에, 자유도를 `dof`에 담습니다.
    """
    table = pd.crosstab(visits["coupon"], visits["came_back"])
    chi2_stat, p_value, dof, expected = stats.chi2_contingency(table, correction=False)
    return chi2_stat, p_value, dof


@chi2_independence.also
def _(visits: DataFrame) -> Any:
    observed = _crossed(visits).to_numpy().T
    expected = np.outer(observed.sum(axis=1), observed.sum(axis=0)) / len(visits)
    return *stats.chisquare(observed.ravel(), expected.ravel(), ddof=2), 1


@chi2_independence.mistake("chi2_yates")
def _(visits: DataFrame) -> Any:
    return stats.chi2_contingency(_crossed(visits))[:3]


@chi2_independence.mistake("margins_in_table")
def _(visits: DataFrame) -> Any:
    return stats.chi2_contingency(_crossed(visits, margins=True), correction=False)[:3]


@chi2_independence.mistake("share_for_count", SHARES)
def _(visits: DataFrame) -> Any:
    return stats.chi2_contingency(_crossed(visits, normalize=True), correction=False)[:3]


def used_cars(seed: int) -> Values:
    def draw(rng: np.random.Generator) -> DataFrame:
        cars = DataFrame(
            {
                "power": rng.integers(90, 250, 30),
                "age": rng.integers(1, 13, 30),
                "distance": rng.integers(10, 180, 30),
            }
        )
        slopes = [5, *rng.permutation([1, 0.3]) * [-110, -7.5]]
        return cars.assign(price=(2400 + cars @ slopes + rng.normal(0, 300, 30)).round())

    def usable(cars: DataFrame) -> bool:
        r = cars.corr()["price"].drop("price").sort_values()
        return r.iloc[0] + 0.1 < min(r.iloc[1], -r["power"]) and r["power"] > 0.2

    return {"cars": redrawn(seed, draw, usable)}


@variables(
    "상관이 가장 강한 열",
    givens=used_cars,
    match=RELATIVE,
    hints=[
        '`cars.corr()["price"]`에서 `price` 자신을 빼고, 절댓값이 가장 큰 열을 찾으세요.',
        '`stats.pearsonr(cars[strongest], cars["price"])`가 상관계수와 유의확률을 돌려줍니다.',
    ],
    why="관계의 세기는 절댓값으로 비교하고, 상관계수를 답할 때는 방향을 알려 주는 부호를 그대로 둡니다.",
)
def pearson_strongest(cars: DataFrame) -> Any:
    """`cars`는 중고차 30대의 출력(`power`), 사용 햇수(`age`), 주행 거리(`distance`), 가격(`price`)을 적은 지어낸 표입니다.

    `price`와 선형 관계가 **가장 강한** 다른 열의 이름을 `strongest`에, 그 열과 `price`의 피어슨 상관계수를 부호까지 `r`에, 상관계수가 0인지에 대한 양측 유의확률을 `p_value`에 담으세요.
    """
    strongest = cars.corr()["price"].drop("price").abs().idxmax()
    r, p_value = stats.pearsonr(cars[strongest], cars["price"])
    return strongest, r, p_value


def _strongest(cars: DataFrame) -> Any:
    return cars.drop(columns="price").corrwith(cars["price"]).idxmin()


@pearson_strongest.also
def _(cars: DataFrame) -> Any:
    line = stats.linregress(cars[_strongest(cars)], cars["price"])
    return _strongest(cars), line.rvalue, line.pvalue


@pearson_strongest.mistake("signed_correlation")
def _(cars: DataFrame) -> Any:
    return "power", *stats.pearsonr(cars["power"], cars["price"])


@pearson_strongest.mistake("sign_dropped")
def _(cars: DataFrame) -> Any:
    r, p_value = stats.pearsonr(cars[_strongest(cars)], cars["price"])
    return _strongest(cars), abs(r), p_value


@pearson_strongest.mistake("target_ranked", when=lambda strongest: strongest == "price")
def _() -> Any:
    return "price", 1.0, 0.0


@pearson_strongest.mistake("one_tail_for_two")
def _(cars: DataFrame) -> Any:
    r, p_value = stats.pearsonr(cars[_strongest(cars)], cars["price"])
    return _strongest(cars), r, p_value / 2


def study_scores(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    hours = rng.uniform(1, 10, 20).round(1)
    return {"study": DataFrame({"hours": hours, "score": rng.normal(45 + 4 * hours, 6).round()})}


@variables(
    "원점에 묶인 직선 고치기",
    givens=study_scores,
    hints=[
        "`model.params`를 출력해 보세요. 값이 몇 개 들어 있나요?",
        '`sm.add_constant(study[["hours"]])`를 넣으면 절편이 `const`라는 이름으로 생깁니다.',
    ],
    why="절편은 공부 시간이 0일 때의 예측 점수입니다. 이것을 0으로 묶어 두면 그만큼 기울기가 부풀려집니다.",
)
def repair_ols_constant(study: DataFrame) -> Any:
    """`study`는 학생 20명의 공부 시간(`hours`)과 점수(`score`)를 적은 지어낸 표입니다. 아래 코드는 한 시간에 10점 안팎씩 오르고 공부를 안 하면 0점이라는 이상한 답을 냅니다.

    `score`를 `hours`로 설명하는 단순 선형 회귀로 고쳐, 기울기를 `slope`에, 절편을 `intercept`에 담으세요.
    """
    model = sm.OLS(study["score"], sm.add_constant(study[["hours"]])).fit()
    slope = model.params["hours"]
    intercept = model.params["const"]
    return slope, intercept


@repair_ols_constant.also
def _(study: DataFrame) -> Any:
    return tuple(smf.ols("score ~ hours", study).fit().params[["hours", "Intercept"]])


@repair_ols_constant.starter
@repair_ols_constant.mistake(
    "ols_no_constant",
    when=lambda slope, study: np.isclose(
        slope, study["score"] @ study["hours"] / (study["hours"] ** 2).sum()
    ),
)
def _(study: DataFrame) -> Any:
    model = sm.OLS(study["score"], study[["hours"]]).fit()
    slope = model.params["hours"]
    intercept = 0
    return slope, intercept


@repair_ols_constant.mistake(
    "xy_reversed",
    "점수로 공부 시간을 설명하는 직선을 구했습니다. `sm.OLS`는 scikit-learn과 반대로 타깃을 먼저 받고, 식에서는 타깃이 `~`의 왼쪽입니다. 두 열의 자리를 확인해 보세요.",
)
def _(study: DataFrame) -> Any:
    return tuple(np.polyfit(study["score"], study["hours"], 1))
