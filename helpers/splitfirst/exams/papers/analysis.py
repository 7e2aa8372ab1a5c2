"""AICE's 데이터 분석 questions. They read `df`, and leave it as it is."""

from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from pandas import DataFrame

from splitfirst.checking import plots
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Exercise, option_number, variables
from splitfirst.exams.paper import FIGURE, SHORT_ANSWER
from splitfirst.exercises.plot_mistakes import AS_DRAWN

TABLE = Match(frame=True)


@variables("라이브러리 불러오기", lesson="12")
def import_libraries() -> Any:
    """데이터를 다루는 데 필요한 라이브러리를 불러오려고 합니다. 아래 가이드에 따라 임포트하세요.

    - pandas는 별칭 `pd`로, NumPy는 별칭 `np`로 임포트하세요."""
    import numpy as np
    import pandas as pd

    return np, pd


@variables("시각화 라이브러리 불러오기", lesson="12")
def import_plotting() -> Any:
    """데이터를 표로 다루고 그래프로 살펴보려고 합니다. 아래 가이드에 따라 임포트하세요.

    - pandas는 별칭 `pd`로, seaborn은 별칭 `sns`로 임포트하세요.
    - matplotlib의 `pyplot` 모듈은 별칭 `plt`로 임포트하세요."""
    import matplotlib.pyplot as plt
    import pandas as pd
    import seaborn as sns

    return pd, sns, plt


@import_plotting.mistake("pyplot_left_out")
def _() -> Any:
    import matplotlib

    return pd, sns, matplotlib


@variables("머신러닝 라이브러리 불러오기", lesson="12")
def import_sklearn() -> Any:
    """데이터를 다루고 모델을 만드는 데 필요한 라이브러리를 불러오려고 합니다. 아래 가이드에 따라 임포트하세요.

    - scikit-learn은 별칭 `sk`로, pandas는 별칭 `pd`로 임포트하세요."""
    import pandas as pd
    import sklearn as sk

    return sk, pd


@variables("데이터 읽기", lesson="12", match=TABLE)
def read_table(FILE: str) -> Any:
    """분석할 데이터를 읽으려고 합니다. 아래 가이드에 따라 데이터프레임을 만드세요.

    - pandas의 `read_csv` 함수로 `{{FILE}}` 파일을 읽어 변수 `df`에 저장하세요.
    - 파일은 이 노트북과 같은 폴더에 있습니다."""
    df = pd.read_csv(FILE)
    return df


@read_table.mistake("head_kept")
def _(FILE: str) -> Any:
    return pd.read_csv(FILE).head()


@read_table.mistake("column_read_as_index")
def _(FILE: str) -> Any:
    return pd.read_csv(FILE, index_col=0)


@variables("두 파일 읽고 합치기", lesson="12", match=TABLE)
def read_and_merge(JSON_FILE: str, FILE: str, ID: str) -> Any:
    """두 파일에 나뉜 데이터를 하나로 합치려고 합니다. 아래 가이드에 따라 데이터프레임을 만드세요.

    - `{{JSON_FILE}}` 파일은 `read_json` 함수로, `{{FILE}}` 파일은 `read_csv` 함수로 읽으세요. 두 파일은 이 노트북과 같은 폴더에 있습니다.
    - `{{JSON_FILE}}`의 표를 왼쪽에 두고, `{{ID}}` 열을 기준으로 양쪽에 모두 있는 행만 남도록 `merge`하세요.
    - 합친 결과를 변수 `df`에 저장하세요."""
    left = pd.read_json(JSON_FILE)
    right = pd.read_csv(FILE)
    df = pd.merge(left, right, on=ID, how="inner")
    return df


@read_and_merge.mistake(
    "merge_keeps_other_side",
    when=lambda df, JSON_FILE, FILE, ID: (
        ID in df
        and df[ID].is_unique
        and len(df) > pd.read_json(JSON_FILE)[ID].isin(pd.read_csv(FILE)[ID]).sum()
    ),
)
def _(JSON_FILE: str, FILE: str, ID: str) -> Any:
    return pd.read_json(JSON_FILE).merge(pd.read_csv(FILE), on=ID, how="left")


@read_and_merge.mistake("concat_for_merge")
def _(JSON_FILE: str, FILE: str) -> Any:
    return pd.concat([pd.read_json(JSON_FILE), pd.read_csv(FILE)], ignore_index=True)


@variables("두 파일 읽고 이어 붙이기", lesson="12", match=Match(frame=True, index=True))
def read_and_stack(FILE: str, SECOND_FILE: str) -> Any:
    """열이 같은 두 파일에 나뉜 데이터를 하나로 모으려고 합니다. 아래 가이드에 따라 데이터프레임을 만드세요.

    - `{{FILE}}` 파일과 `{{SECOND_FILE}}` 파일을 `read_csv` 함수로 읽으세요. 두 파일은 이 노트북과 같은 폴더에 있습니다.
    - `concat` 함수로 `{{FILE}}`의 표 아래에 `{{SECOND_FILE}}`의 표를 이어 붙이고, 인덱스는 0부터 새로 매기세요.
    - 결과를 변수 `df`에 저장하세요."""
    first = pd.read_csv(FILE)
    second = pd.read_csv(SECOND_FILE)
    df = pd.concat([first, second], axis=0, ignore_index=True)
    return df


@read_and_stack.mistake(
    "index_lost",
    "두 표의 인덱스가 그대로 남아 같은 번호가 두 번씩 나옵니다. `concat`에서 인덱스를 새로 매기는 인자를 찾아보세요.",
    when=lambda df: not df.index.is_unique,
)
def _(FILE: str, SECOND_FILE: str) -> Any:
    return pd.concat([pd.read_csv(FILE), pd.read_csv(SECOND_FILE)])


@read_and_stack.mistake(
    "axis_swapped",
    "두 표를 아래가 아니라 옆으로 붙여 같은 열이 두 번씩 나옵니다. `axis=1`은 열을 늘립니다.",
    when=lambda df: not df.columns.is_unique,
)
def _(FILE: str, SECOND_FILE: str) -> Any:
    return pd.concat([pd.read_csv(FILE), pd.read_csv(SECOND_FILE)], axis=1)


@variables("범주별 개수 그리기", lesson="12b", returns=[FIGURE, SHORT_ANSWER])
def count_plot(df: DataFrame, CATEGORY: str, RANK: int) -> Any:
    """`{{CATEGORY}}` 열의 분포를 알아보려고 합니다. 아래 가이드에 따라 그래프를 그리고 물음에 답하세요.

    - seaborn의 `countplot`으로 `df`의 `{{CATEGORY}}` 열을 x축에 놓고 그리세요.
    - 빈도가 {{RANK}}번째로 높은 범주의 이름을 데이터에 적힌 그대로 변수 `답안NN`에 문자열로 저장하세요."""
    plt.figure(figsize=(9, 4))
    sns.countplot(data=df, x=CATEGORY)
    답안NN = df[CATEGORY].value_counts().index[RANK - 1]
    return plt.gcf(), 답안NN


@count_plot.view
def _(그래프: Any, 답안NN: Any) -> Any:
    return {
        "범주별 막대": plots.bars(그래프),
        "막대의 방향": _direction(그래프),
        SHORT_ANSWER: 답안NN,
    }


@count_plot.mistake("axes_swapped", when=lambda 그래프: plots.is_horizontal(그래프))
def _(df: DataFrame, CATEGORY: str, RANK: int) -> Any:
    return sns.countplot(df, y=CATEGORY, ax=plt.subplots()[1]), df[CATEGORY].value_counts().index[
        RANK - 1
    ]


@count_plot.mistake(
    "counted_from_one",
    when=lambda df, CATEGORY, RANK, 답안NN: df[CATEGORY].value_counts().index[RANK] == 답안NN,
)
def _(df: DataFrame, CATEGORY: str, RANK: int) -> Any:
    return sns.countplot(df, x=CATEGORY, ax=plt.subplots()[1]), df[CATEGORY].value_counts().index[
        RANK
    ]


@variables("분포를 보고 틀린 설명 고르기", lesson="12b", returns=[FIGURE, SHORT_ANSWER])
def count_plot_claims(
    df: DataFrame, CATEGORY: str, MOST: str, LEAST: str, KINDS: int, MORE: str, FEWER: str
) -> Any:
    """`{{CATEGORY}}` 열의 분포를 알아보려고 합니다. 아래 가이드에 따라 그래프를 그리고 물음에 답하세요.

    - seaborn의 `countplot`으로 `df`의 `{{CATEGORY}}` 열을 x축에 놓고 그리세요.
    - 보기에서 옳지 않은 설명 하나를 골라, 그 번호를 변수 `답안NN`에 저장하세요.

    1. 행이 가장 많은 범주는 `{{MOST}}`입니다.
    2. 행이 가장 적은 범주는 `{{LEAST}}`입니다.
    3. 범주는 모두 {{KINDS}}가지입니다.
    4. `{{MORE}}` 범주의 행이 `{{FEWER}}` 범주의 행보다 많습니다."""
    plt.figure(figsize=(9, 4))
    sns.countplot(data=df, x=CATEGORY)
    counts = df[CATEGORY].value_counts()
    claims = [
        counts.idxmax() == MOST,
        counts.idxmin() == LEAST,
        len(counts) == KINDS,
        counts[MORE] > counts[FEWER],
    ]
    답안NN = claims.index(False) + 1
    return plt.gcf(), 답안NN


@count_plot_claims.view
def _(그래프: Any, 답안NN: Any) -> Any:
    return {
        "범주별 막대": plots.bars(그래프),
        "막대의 방향": _direction(그래프),
        SHORT_ANSWER: option_number(답안NN),
    }


@variables("표를 보고 틀린 설명 고르기", lesson="12")
def table_claims(
    df: DataFrame, N_ROWS: int, N_GAPPY: int, SPREAD: str, MIDDLE: float, GROUP: str, N_GROUPS: int
) -> Any:
    """데이터의 크기와 상태를 파악하려고 합니다. `df`를 살펴보고 물음에 답하세요.

    - 보기에서 옳지 않은 설명 하나를 골라, 그 번호를 변수 `답안NN`에 저장하세요.

    1. 행은 모두 {{N_ROWS:,}}개입니다.
    2. 결측치(NaN)가 있는 열은 {{N_GAPPY}}개입니다.
    3. `{{SPREAD}}` 열의 중앙값은 {{MIDDLE}}보다 큽니다.
    4. `{{GROUP}}` 열의 서로 다른 값은 {{N_GROUPS}}가지입니다."""
    claims = [
        len(df) == N_ROWS,
        df.isna().any().sum() == N_GAPPY,
        df[SPREAD].median() > MIDDLE,
        df[GROUP].nunique() == N_GROUPS,
    ]
    답안NN = claims.index(False) + 1
    return 답안NN


@table_claims.view
def _(답안NN: Any) -> Any:
    return {SHORT_ANSWER: option_number(답안NN)}


@variables("두 범주로 나누어 세기", lesson="12b", returns=[FIGURE, SHORT_ANSWER])
def hue_count_plot(df: DataFrame, CATEGORY: str, HUE: str, LEVEL: str, HUE_LEVEL: str) -> Any:
    """`{{CATEGORY}}` 열의 분포가 `{{HUE}}` 열에 따라 다른지 보려고 합니다. 아래 가이드에 따라 그래프를 그리고 물음에 답하세요.

    - seaborn의 `countplot`으로 `df`의 `{{CATEGORY}}` 열을 x축에 놓고, `{{HUE}}` 열의 값마다 막대의 색을 달리하여 그리세요.
    - `{{CATEGORY}}` 열의 값이 `{{LEVEL}}`이고 `{{HUE}}` 열의 값이 `{{HUE_LEVEL}}`인 행의 수를 변수 `답안NN`에 저장하세요."""
    plt.figure(figsize=(9, 4))
    sns.countplot(data=df, x=CATEGORY, hue=HUE)
    답안NN = ((df[CATEGORY] == LEVEL) & (df[HUE] == HUE_LEVEL)).sum()
    return plt.gcf(), 답안NN


@hue_count_plot.view
def _(그래프: Any, 답안NN: Any) -> Any:
    return {"막대": plots.bars(그래프), "막대의 방향": _direction(그래프), SHORT_ANSWER: 답안NN}


@hue_count_plot.mistake(
    "hue_missing",
    "범주마다 막대가 하나뿐입니다. `countplot`에서 색으로 나눌 열을 받는 인자를 찾아보세요.",
    when=lambda 그래프, df, CATEGORY: set(plots.bars(그래프)) == set(df[CATEGORY]),
)
def _(df: DataFrame, CATEGORY: str) -> Any:
    return sns.countplot(df, x=CATEGORY, ax=plt.subplots()[1]), 0


@variables("두 변수의 관계 그리기", lesson="12b", returns=[FIGURE])
def joint_plot(df: DataFrame, ALONG: str, TARGET: str) -> Any:
    """두 변수의 관계와 각각의 분포를 한눈에 보려고 합니다. 아래 가이드에 따라 그래프를 그리세요.

    - seaborn의 `jointplot`으로 `df`의 산점도를 그리세요.
    - x축에는 `{{ALONG}}` 열을, y축에는 `{{TARGET}}` 열을 놓으세요."""
    sns.jointplot(data=df, x=ALONG, y=TARGET)
    return plt.gcf()


@joint_plot.view
def _(그래프: Any) -> Any:
    return {"산점도의 점": plots.points(그래프)}


@joint_plot.requires(
    "산점도만 있고 가장자리의 분포 그래프가 없습니다. `scatterplot`이 아니라 `jointplot`으로 그리세요."
)
def _(그래프: Any) -> bool:
    return len(plots.axes_of(그래프)) == 3


@joint_plot.mistake("axes_swapped")
def _(df: DataFrame, ALONG: str, TARGET: str) -> Any:
    return df.plot.scatter(x=TARGET, y=ALONG)


@variables("히스토그램과 상자 그림", lesson="12b", returns=[FIGURE])
def two_panels(df: DataFrame, SPREAD: str, BINS: int, GROUP: str) -> Any:
    """`{{SPREAD}}` 열의 분포를 전체로도 보고 집단별로도 보려고 합니다. 아래 가이드에 따라 `df`의 그래프를 그리세요.

    - matplotlib의 `subplots`로 1행 2열의 그래프 영역을 만드세요.
    - 왼쪽에는 seaborn의 `histplot`으로 `{{SPREAD}}` 열을 x축에 놓고, 구간을 {{BINS}}개로 하여 그리세요.
    - 오른쪽에는 seaborn의 `boxplot`으로 x축에 `{{GROUP}}` 열을, y축에 `{{SPREAD}}` 열을 놓고 그리세요."""
    fig, axes = plt.subplots(1, 2, figsize=(10, 4))
    sns.histplot(data=df, x=SPREAD, bins=BINS, ax=axes[0])
    sns.boxplot(data=df, x=GROUP, y=SPREAD, ax=axes[1])
    return fig


@two_panels.view
def _(그래프: Any) -> Any:
    axes = plots.axes_of(그래프)
    return {
        "그래프 영역의 배치": " ".join(str(plots.position(ax)[:2]) for ax in axes),
        "히스토그램의 구간": plots.histogram(axes[:1]),
        "집단별 상자": plots.boxes(axes[1:]),
        "상자의 방향": _direction(axes[1:]),
    }


@two_panels.mistake("ax_not_passed", when=lambda 그래프: not plots.axes_of(그래프)[0].has_data())
def _(df: DataFrame, SPREAD: str) -> Any:
    return sns.histplot(df, x=SPREAD, ax=plt.subplots(1, 2)[1][1]).figure


@two_panels.mistake(
    "other_bins", when=lambda 그래프, BINS: len(plots.histogram(그래프)) not in (0, BINS)
)
def _(df: DataFrame, SPREAD: str) -> Any:
    return sns.histplot(df, x=SPREAD, bins=7, ax=plt.subplots(1, 2)[1][0]).figure


@variables("집단별 상자 그림", lesson="12b", returns=[FIGURE, SHORT_ANSWER])
def box_plot(df: DataFrame, GROUP: str, FOCUS: str, GROUPS: list[str], OPTIONS: str) -> Any:
    """`{{GROUP}}` 열에 따라 `{{FOCUS}}` 열의 값이 다른지 보려고 합니다. 아래 가이드에 따라 그래프를 그리고 물음에 답하세요.

    - seaborn의 `boxplot`으로 `df`의 `{{GROUP}}` 열을 x축에, `{{FOCUS}}` 열을 y축에 놓고 그리세요.
    - `{{FOCUS}}` 열의 중앙값이 가장 큰 집단을 보기에서 골라, 그 번호를 변수 `답안NN`에 저장하세요.
    - 보기: {{OPTIONS}}"""
    plt.figure()
    sns.boxplot(data=df, x=GROUP, y=FOCUS)
    highest = df.groupby(GROUP)[FOCUS].median().idxmax()
    답안NN = GROUPS.index(highest) + 1
    return plt.gcf(), 답안NN


@box_plot.view
def _(그래프: Any, 답안NN: Any) -> Any:
    return {"집단별 상자": plots.boxes(그래프), SHORT_ANSWER: option_number(답안NN)}


@box_plot.mistake("name_for_number", when=lambda 답안NN, GROUPS: 답안NN in GROUPS)
def _(df: DataFrame, GROUP: str, FOCUS: str, GROUPS: list[str]) -> Any:
    return sns.boxplot(df, x=GROUP, y=FOCUS, ax=plt.subplots()[1]), GROUPS[0]


def box_options(groups: list[str]) -> dict[str, Any]:
    numbered = (f"{chr(ord('①') + place)} {name}" for place, name in enumerate(groups))
    return {"GROUPS": groups, "OPTIONS": " ".join(numbered)}


@variables(
    "집단별 평균 그리기",
    lesson="12b",
    returns=[FIGURE, SHORT_ANSWER],
    match={"집단별 막대": AS_DRAWN},
)
def group_mean_bars(df: DataFrame, GROUP: str, FOCUS: str) -> Any:
    """`{{GROUP}}` 열의 값마다 `{{FOCUS}}` 열의 평균을 견주어 보려고 합니다. 아래 가이드에 따라 그래프를 그리고 물음에 답하세요.

    - `df`에서 `{{GROUP}}` 열의 값을 x축에, 그 집단의 `{{FOCUS}}` 평균을 y축에 놓은 막대그래프를 그리세요.
    - 평균이 가장 작은 집단의 이름을 데이터에 적힌 그대로 변수 `답안NN`에 문자열로 저장하세요."""
    means = df.groupby(GROUP)[FOCUS].mean()
    plt.figure(figsize=(9, 4))
    plt.bar(means.index, means.values)
    답안NN = means.idxmin()
    return plt.gcf(), 답안NN


@group_mean_bars.view
def _(그래프: Any, 답안NN: Any) -> Any:
    return {"집단별 막대": plots.bars(그래프), SHORT_ANSWER: 답안NN}


@group_mean_bars.mistake("value_for_label", when=lambda 답안NN: isinstance(답안NN, float))
def _(df: DataFrame, GROUP: str, FOCUS: str) -> Any:
    means = df.groupby(GROUP)[FOCUS].mean()
    return means.plot.bar(ax=plt.subplots()[1]), float(means.min())


def _add_upright(exercise: Exercise) -> None:
    @exercise.requires(default_message("axes_swapped"))
    def _(그래프: Any) -> bool:
        return not plots.is_horizontal(그래프)


_add_upright(box_plot)
_add_upright(group_mean_bars)


@variables("집단별 평균의 차이", lesson="12", match=Match(rtol=0, atol=1e-9))
def group_mean_gap(df: DataFrame, GROUP: str, FOCUS: str) -> Any:
    """`{{GROUP}}` 열에 따라 `{{FOCUS}}` 열의 값이 얼마나 다른지 알아보려고 합니다. 아래 가이드에 따라 물음에 답하세요.

    - `df`를 `{{GROUP}}` 열의 값으로 묶어, 집단마다 `{{FOCUS}}` 열의 평균을 구하세요.
    - 가장 큰 평균에서 가장 작은 평균을 빼세요.
    - 그 차이를 반올림하여 소수 둘째 자리까지 변수 `답안NN`에 저장하세요. 반올림은 마지막에 한 번만 합니다."""
    means = df.groupby(GROUP)[FOCUS].mean()
    답안NN = round(means.max() - means.min(), 2)
    return 답안NN


@group_mean_gap.mistake("other_statistic")
def _(df: DataFrame, GROUP: str, FOCUS: str) -> Any:
    medians = df.groupby(GROUP)[FOCUS].median()
    return round(medians.max() - medians.min(), 2)


@group_mean_gap.mistake("decimal_places")
def _(df: DataFrame, GROUP: str, FOCUS: str) -> Any:
    means = df.groupby(GROUP)[FOCUS].mean()
    return means.max() - means.min()


@variables(
    "상관계수 히트맵",
    lesson="12b",
    returns=[FIGURE, SHORT_ANSWER],
    match={"히트맵의 칸": AS_DRAWN},
)
def heat_map(df: DataFrame, MEASURES: list[str], FOCUS: str) -> Any:
    """수치형 열 사이의 관계를 한눈에 보려고 합니다. 아래 가이드에 따라 그래프를 그리고 물음에 답하세요.

    - `df`의 {{MEASURES}} 열 사이의 피어슨 상관계수를 seaborn의 `heatmap`으로 그리세요. 칸마다 상관계수를 적으세요.
    - 그 가운데 `{{FOCUS}}` 열과의 상관계수의 절댓값이 가장 큰 다른 열의 이름을 변수 `답안NN`에 문자열로 저장하세요."""
    corr = df[MEASURES].corr()
    plt.figure(figsize=(7, 5))
    sns.heatmap(corr, annot=True, fmt=".2f")
    답안NN = corr[FOCUS].drop(FOCUS).abs().idxmax()
    return plt.gcf(), 답안NN


@heat_map.view
def _(그래프: Any, 답안NN: Any) -> Any:
    return {"히트맵의 칸": plots.heatmap(그래프), SHORT_ANSWER: 답안NN}


def is_annotated(그래프: Any) -> bool:
    return len(plots.texts(그래프)) >= plots.heatmap(그래프).size


heat_map.requires(default_message("annot_missing"))(is_annotated)


@heat_map.mistake("annot_missing", when=lambda 그래프: not is_annotated(그래프))
def _(df: DataFrame, MEASURES: list[str], FOCUS: str) -> Any:
    corr = df[MEASURES].corr()
    return sns.heatmap(corr, ax=plt.subplots()[1]), corr[FOCUS].drop(FOCUS).abs().idxmax()


@heat_map.mistake("target_ranked", when=lambda 답안NN, FOCUS: 답안NN == FOCUS)
def _(df: DataFrame, MEASURES: list[str], FOCUS: str) -> Any:
    return sns.heatmap(df[MEASURES].corr(), annot=True, ax=plt.subplots()[1]), FOCUS


@variables("상관계수 구하기", lesson="12b")
def strongest_correlation(df: DataFrame, FOCUS: str) -> Any:
    """`{{FOCUS}}` 열과 가장 관련이 깊은 변수를 찾으려고 합니다. 아래 가이드에 따라 물음에 답하세요.

    - `df`의 수치형 열 사이의 피어슨 상관계수를 구하세요. 결측치는 그대로 둡니다.
    - `{{FOCUS}}` 열과의 상관계수 가운데 절댓값이 가장 큰 것을 찾으세요. 자기 자신과의 상관계수는 뺍니다.
    - 그 상관계수를 반올림하여 소수 셋째 자리까지 변수 `답안NN`에 저장하세요. 부호는 그대로 둡니다."""
    corr = df.corr(numeric_only=True)[FOCUS].drop(FOCUS)
    답안NN = round(corr[corr.abs().idxmax()], 3)
    return 답안NN


@strongest_correlation.mistake("target_ranked")
def _() -> Any:
    return 1.0


def _unrounded(df: DataFrame, FOCUS: str) -> float:
    return float(max(df.corr(numeric_only=True)[FOCUS].drop(FOCUS).dropna(), key=abs))


def _has_other_digits(df: DataFrame, FOCUS: str, 답안NN: Any) -> bool:
    exact = _unrounded(df, FOCUS)
    return isinstance(답안NN, float) and any(
        abs(답안NN - round(exact, digits)) < 1e-9 for digits in range(1, 10)
    )


@strongest_correlation.mistake("decimal_places", when=_has_other_digits)
def _(df: DataFrame, FOCUS: str) -> Any:
    return _unrounded(df, FOCUS)


@strongest_correlation.mistake(
    "text_in_statistic",
    "예전 버전에서는 되던 코드지만 지금 버전에서는 오류가 납니다. `corr`는 이제 문자열 열을 건너뛰지 않으니 `numeric_only=True`를 주세요.",
    raises="could not convert string to float",
)
def _(df: DataFrame) -> Any:
    return df.corr(numeric_only=False)


def _direction(plot: Any) -> str:
    return "가로" if plots.is_horizontal(plot) else "세로"
