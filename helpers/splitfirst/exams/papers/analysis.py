"""AICE's 데이터 분석 questions. They read `df`, and leave it as it is."""

from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from pandas import DataFrame

from splitfirst.checking import plots
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import variables
from splitfirst.exams.paper import FIGURE, SHORT_ANSWER

TABLE = Match(frame=True)


@variables("라이브러리 불러오기", lesson="12")
def import_libraries() -> Any:
    """데이터를 다루는 데 필요한 라이브러리를 불러오려고 합니다. 아래 가이드에 따라 임포트하세요.

    - pandas는 별칭 `pd`로, NumPy는 별칭 `np`로 임포트하세요."""
    import numpy as np
    import pandas as pd

    return np, pd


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
