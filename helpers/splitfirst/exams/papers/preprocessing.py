"""AICE's 데이터 전처리 questions: `df`, `df_temp`, `df_na`, `df_preset`, then the four parts."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import LabelEncoder, MinMaxScaler, StandardScaler

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Exercise, variables
from splitfirst.exams.papers.analysis import TABLE
from splitfirst.exercises.split_mistakes import Split, add_split_mistakes


def _add_id_kept(exercise: Exercise) -> None:
    @exercise.mistake(
        "id_in_x",
        "식별자 열이 그대로 남아 있습니다. `drop`은 새 표를 돌려줄 뿐이니 그 결과를 변수에 다시 담았는지 확인해 보세요.",
        when=lambda df_temp, ID: ID in df_temp.columns,
    )
    def _(df: DataFrame) -> Any:
        return df


@variables("이상치 제거", lesson="12", match=TABLE)
def drop_above(df: DataFrame, EXTREME: str, LIMIT: int, ID: str) -> Any:
    """드물게 큰 값과 예측에 쓸모없는 열을 없애려고 합니다. 아래 가이드에 따라 처리하세요.

    - 대상 데이터프레임: `df`
    - `{{EXTREME}}` 열의 값이 {{LIMIT}} 이상인 행을 삭제하세요.
    - 식별자인 `{{ID}}` 열을 삭제하세요.
    - 결과를 변수 `df_temp`에 저장하세요."""
    df_temp = df[df[EXTREME] < LIMIT]
    df_temp = df_temp.drop(columns=ID)
    return df_temp


@drop_above.mistake(
    "bounds_included",
    "기준과 같은 값을 가진 행이 남았습니다. '이상'은 그 값을 포함하므로, 남길 행은 기준 미만인 행입니다.",
)
def _(df: DataFrame, EXTREME: str, LIMIT: int, ID: str) -> Any:
    return df[df[EXTREME] <= LIMIT].drop(columns=ID)


@drop_above.mistake("filter_reversed")
def _(df: DataFrame, EXTREME: str, LIMIT: int, ID: str) -> Any:
    return df[df[EXTREME] >= LIMIT].drop(columns=ID)


_add_id_kept(drop_above)


@variables("IQR로 이상치 제거", lesson="12", match=TABLE)
def drop_by_iqr(df: DataFrame, EXTREME: str, WIDTH: float, ID: str) -> Any:
    """사분위 범위(IQR)로 이상치를 찾아 없애려고 합니다. 아래 가이드에 따라 처리하세요.

    - 대상 데이터프레임: `df`
    - `{{EXTREME}}` 열의 1사분위수 Q1과 3사분위수 Q3을 `quantile`로 구하세요. IQR은 Q3 − Q1입니다.
    - `{{EXTREME}}` 열의 값이 Q1 − {{WIDTH}} × IQR 미만이거나 Q3 + {{WIDTH}} × IQR 초과인 행을 삭제하세요.
    - 식별자인 `{{ID}}` 열을 삭제하고, 결과를 변수 `df_temp`에 저장하세요."""
    # 시험은 나누기 전에 구하라고 하지만, 실제 분석에서는 이 기준도 훈련 데이터에서만 구합니다.
    q1 = df[EXTREME].quantile(0.25)
    q3 = df[EXTREME].quantile(0.75)
    iqr = q3 - q1
    df_temp = df[df[EXTREME].between(q1 - WIDTH * iqr, q3 + WIDTH * iqr)]
    df_temp = df_temp.drop(columns=ID)
    return df_temp


@drop_by_iqr.mistake("clipped_at_quartiles")
def _(df: DataFrame, EXTREME: str, ID: str) -> Any:
    return df[df[EXTREME].between(*df[EXTREME].quantile([0.25, 0.75]))].drop(columns=ID)


@drop_by_iqr.mistake("outliers_kept")
def _(df: DataFrame, ID: str) -> Any:
    return df.drop(columns=ID)


@drop_by_iqr.mistake("other_iqr_multiple")
def _(df: DataFrame, EXTREME: str, WIDTH: float, ID: str) -> Any:
    return drop_by_iqr.reference(df, EXTREME, 2 if WIDTH == 1.5 else 1.5, ID)


_add_id_kept(drop_by_iqr)


@variables("범위를 벗어난 값 제거", lesson="12", match=TABLE)
def drop_outside(df: DataFrame, EXTREME: str, LOW: int, HIGH: int, ID: str) -> Any:
    """잘못 기록된 값과 드물게 큰 값을 없애려고 합니다. 아래 가이드에 따라 처리하세요.

    - 대상 데이터프레임: `df`
    - `{{EXTREME}}` 열의 값이 {{LOW}} 미만이거나 {{HIGH}} 초과인 행을 삭제하세요.
    - 식별자인 `{{ID}}` 열을 삭제하세요.
    - 결과를 변수 `df_temp`에 저장하세요."""
    outside = (df[EXTREME] < LOW) | (df[EXTREME] > HIGH)
    df_temp = df[~outside]
    df_temp = df_temp.drop(columns=ID)
    return df_temp


@drop_outside.mistake(
    "bounds_excluded",
    "기준과 같은 값을 가진 행까지 지웠습니다. '미만'과 '초과'는 그 값을 포함하지 않으므로, 기준과 같은 행은 남아야 합니다.",
)
def _(df: DataFrame, EXTREME: str, LOW: int, HIGH: int, ID: str) -> Any:
    return df[df[EXTREME].between(LOW, HIGH, inclusive="neither")].drop(columns=ID)


@drop_outside.mistake("one_side_clipped", "큰 값만 지웠고, 아래 기준보다 작은 값은 남았습니다.")
def _(df: DataFrame, EXTREME: str, HIGH: int, ID: str) -> Any:
    return df[df[EXTREME] <= HIGH].drop(columns=ID)


@drop_outside.mistake("outliers_kept")
def _(df: DataFrame, ID: str) -> Any:
    return df.drop(columns=ID)


_add_id_kept(drop_outside)


@variables("결측치 처리", lesson="04", match=TABLE)
def drop_missing(df_temp: DataFrame) -> Any:
    """모델에 넣기 전에 결측치를 없애려고 합니다. 아래 가이드에 따라 처리하고 물음에 답하세요.

    - 대상 데이터프레임: `df_temp`
    - 행을 삭제하기 전에, 표 전체의 결측치가 모두 몇 개인지 세어 변수 `답안NN`에 저장하세요.
    - 결측치가 하나라도 있는 행을 삭제하고, 결과를 변수 `df_na`에 저장하세요."""
    답안NN = df_temp.isna().sum().sum()
    df_na = df_temp.dropna(axis=0)
    return 답안NN, df_na


@drop_missing.mistake("rows_for_cells")
def _(df_temp: DataFrame) -> Any:
    return df_temp.isna().any(axis=1).sum(), df_temp.dropna()


@drop_missing.mistake(
    "axis_swapped", "결측치가 있는 행이 아니라 열을 지웠습니다. `axis=1`은 열을 가리킵니다."
)
def _(df_temp: DataFrame) -> Any:
    return df_temp.isna().sum().sum(), df_temp.dropna(axis=1)


@variables("결측치 채우기와 지우기", lesson="04", match=TABLE)
def fill_then_drop(df_temp: DataFrame, ZEROS: list[str]) -> Any:
    """결측치를 그 뜻에 맞게 처리하려고 합니다. 아래 가이드에 따라 처리하고 물음에 답하세요.

    - 대상 데이터프레임: `df_temp`
    - {{ZEROS}} 열의 결측치는 0으로 채우세요.
    - 채운 뒤에도 결측치가 남아 있는 행은 삭제하고, 결과를 변수 `df_na`에 저장하세요.
    - 이때 삭제한 행의 수를 변수 `답안NN`에 저장하세요."""
    df_na = df_temp.copy()
    for column in ZEROS:
        df_na[column] = df_na[column].fillna(0)
    df_na = df_na.dropna()
    답안NN = len(df_temp) - len(df_na)
    return df_na, 답안NN


@fill_then_drop.mistake("dropped_before_fill")
def _(df_temp: DataFrame) -> Any:
    return df_temp.dropna(), len(df_temp) - len(df_temp.dropna())


@fill_then_drop.mistake(
    "other_columns_filled",
    when=lambda df_temp, df_na: len(df_na) == len(df_temp) and df_na.notna().all(axis=None),
)
def _(df_temp: DataFrame) -> Any:
    return df_temp.astype(object).fillna(0), 0


@variables("대푯값으로 결측치 채우기", lesson="04", match=TABLE)
def fill_by_statistics(df_temp: DataFrame, GAPPY_NUMBER: str, GAPPY_TEXT: str) -> Any:
    """행을 되도록 남기면서 결측치를 없애려고 합니다. 아래 가이드에 따라 처리하고 물음에 답하세요.

    - 대상 데이터프레임: `df_temp`
    - 채우기 전에, `{{GAPPY_NUMBER}}` 열의 결측치가 몇 개인지 세어 변수 `답안NN`에 저장하세요.
    - `{{GAPPY_NUMBER}}` 열의 결측치는 그 열의 중앙값으로, `{{GAPPY_TEXT}}` 열의 결측치는 그 열의 최빈값으로 채우세요.
    - 채운 뒤에도 결측치가 남아 있는 행은 삭제하고, 결과를 변수 `df_na`에 저장하세요."""
    # 시험은 나누기 전에 채우라고 하지만, 실제 분석에서는 채울 값도 훈련 데이터에서만 구합니다.
    답안NN = df_temp[GAPPY_NUMBER].isna().sum()
    middle = df_temp[GAPPY_NUMBER].median()
    commonest = df_temp[GAPPY_TEXT].mode()[0]
    df_na = df_temp.fillna({GAPPY_NUMBER: middle, GAPPY_TEXT: commonest})
    df_na = df_na.dropna()
    return 답안NN, df_na


@fill_by_statistics.mistake("mean_for_median")
def _(df_temp: DataFrame, GAPPY_NUMBER: str, GAPPY_TEXT: str) -> Any:
    fills = {GAPPY_NUMBER: df_temp[GAPPY_NUMBER].mean(), GAPPY_TEXT: df_temp[GAPPY_TEXT].mode()[0]}
    return df_temp[GAPPY_NUMBER].isna().sum(), df_temp.fillna(fills).dropna()


@fill_by_statistics.mistake("dropped_before_fill")
def _(df_temp: DataFrame, GAPPY_NUMBER: str) -> Any:
    return df_temp[GAPPY_NUMBER].isna().sum(), df_temp.dropna()


@variables("'-'가 적힌 행 지우기", lesson="12", match=TABLE)
def drop_dashes(df_temp: DataFrame, DASHED: str, GAPPY_TEXT: str) -> Any:
    """값을 모르는 칸 가운데 일부에는 빈칸 대신 `-`가 적혀 있습니다. 아래 가이드에 따라 처리하고 물음에 답하세요.

    - 대상 데이터프레임: `df_temp`
    - `{{DASHED}}` 열과 `{{GAPPY_TEXT}}` 열 가운데 하나라도 값이 `-`인 행이 몇 개인지 세어 변수 `답안NN`에 저장하세요.
    - 그 행을 삭제하고, 결측치가 하나라도 있는 행도 삭제하세요.
    - 결과를 변수 `df_na`에 저장하세요."""
    has_dash = (df_temp[DASHED] == "-") | (df_temp[GAPPY_TEXT] == "-")
    답안NN = has_dash.sum()
    df_na = df_temp[~has_dash].dropna()
    return 답안NN, df_na


@drop_dashes.mistake("and_for_or")
def _(df_temp: DataFrame, DASHED: str, GAPPY_TEXT: str) -> Any:
    both = (df_temp[[DASHED, GAPPY_TEXT]] == "-").all(axis=1)
    return both.sum(), df_temp[~both].dropna()


@drop_dashes.mistake("dropna_discarded")
def _(df_temp: DataFrame, DASHED: str, GAPPY_TEXT: str) -> Any:
    has_dash = (df_temp[[DASHED, GAPPY_TEXT]] == "-").any(axis=1)
    return has_dash.sum(), df_temp[~has_dash]


@variables("글자가 섞인 열을 숫자로", lesson="12", match=TABLE)
def dashes_to_numbers(df_temp: DataFrame, GAPPY_NUMBER: str) -> Any:
    """`{{GAPPY_NUMBER}}` 열은 모르는 값이 `-`로 적혀 있어 문자열로 읽혔습니다. 아래 가이드에 따라 처리하고 물음에 답하세요.

    - 대상 데이터프레임: `df_temp`
    - `{{GAPPY_NUMBER}}` 열의 `-`를 결측치로 바꾸고, 그 열을 수치형으로 바꾸세요.
    - 그런 다음 결측치가 하나라도 있는 행을 삭제하고, 결과를 변수 `df_na`에 저장하세요.
    - 이때 삭제한 행의 수를 변수 `답안NN`에 저장하세요."""
    df_na = df_temp.copy()
    df_na[GAPPY_NUMBER] = pd.to_numeric(df_na[GAPPY_NUMBER], errors="coerce")
    df_na = df_na.dropna()
    답안NN = len(df_temp) - len(df_na)
    return df_na, 답안NN


@dashes_to_numbers.mistake(
    "text_in_numbers",
    "숫자여야 할 열이 아직 문자열입니다. `-`를 없애는 것만으로는 열의 자료형이 바뀌지 않습니다. 수치형으로 바꾼 결과를 그 열에 다시 담았는지 확인해 보세요.",
    when=lambda df_na, GAPPY_NUMBER: isinstance(df_na[GAPPY_NUMBER].iloc[0], str),
)
def _(df_temp: DataFrame, GAPPY_NUMBER: str) -> Any:
    df_na = df_temp[df_temp[GAPPY_NUMBER] != "-"].dropna()
    return df_na, len(df_temp) - len(df_na)


def _has_text(df_preset: DataFrame) -> bool:
    return any(isinstance(value, str) for value in df_preset.iloc[0])


@variables("열 삭제와 원-핫 인코딩", lesson="06", match=TABLE)
def encode(df_na: DataFrame, UNUSED: list[str], NOMINAL: list[str]) -> Any:
    """범주형 열을 모델이 읽을 수 있는 숫자로 바꾸려고 합니다. 아래 가이드에 따라 처리하세요.

    - 대상 데이터프레임: `df_na`
    - 예측에 쓰지 않을 {{UNUSED}} 열을 삭제하세요.
    - {{NOMINAL}} 열을 pandas의 `get_dummies` 함수로 원-핫 인코딩하세요. 첫 번째 범주도 빼지 말고 범주마다 열을 하나씩 만드세요.
    - 결과를 변수 `df_preset`에 저장하세요."""
    df_del = df_na.drop(columns=UNUSED)
    df_preset = pd.get_dummies(df_del, columns=NOMINAL, dtype=int)
    return df_preset


@encode.mistake("first_level_dropped")
def _(df_na: DataFrame, UNUSED: list[str], NOMINAL: list[str]) -> Any:
    return pd.get_dummies(df_na.drop(columns=UNUSED), columns=NOMINAL, drop_first=True)


@encode.mistake("numeric_columns_lost")
def _(df_na: DataFrame, NOMINAL: list[str]) -> Any:
    return pd.get_dummies(df_na[NOMINAL])


@variables("범주 합치기와 인코딩", lesson="06", match=TABLE)
def merge_and_encode(
    df_na: DataFrame, MERGED: str, RARE: list[str], TARGET: str, NOMINAL: list[str]
) -> Any:
    """드문 범주를 하나로 모으고 문자열을 숫자로 바꾸려고 합니다. 아래 가이드에 따라 처리하세요.

    - 대상 데이터프레임: `df_na`
    - `{{MERGED}}` 열에서 {{RARE}} 값을 모두 `other`로 바꾸세요.
    - 타깃인 `{{TARGET}}` 열을 scikit-learn의 `LabelEncoder`로 인코딩해 같은 열에 저장하세요.
    - {{NOMINAL}} 열을 pandas의 `get_dummies` 함수로 원-핫 인코딩하세요. 첫 번째 범주도 빼지 말고 범주마다 열을 하나씩 만드세요.
    - 결과를 변수 `df_preset`에 저장하세요."""
    df_preset = df_na.copy()
    df_preset.loc[df_preset[MERGED].isin(RARE), MERGED] = "other"
    df_preset[TARGET] = LabelEncoder().fit_transform(df_preset[TARGET])
    df_preset = pd.get_dummies(df_preset, columns=NOMINAL, dtype=int)
    return df_preset


@variables("타깃과 특성의 인코딩", lesson="06", match=TABLE)
def encode_with_target(df_na: DataFrame, UNUSED: list[str], TARGET: str, NOMINAL: list[str]) -> Any:
    """문자열 열을 모델이 읽을 수 있는 숫자로 바꾸려고 합니다. 아래 가이드에 따라 처리하세요.

    - 대상 데이터프레임: `df_na`
    - 예측에 쓰지 않을 {{UNUSED}} 열을 삭제하세요.
    - 타깃인 `{{TARGET}}` 열을 scikit-learn의 `LabelEncoder`로 인코딩해 같은 열에 저장하세요.
    - {{NOMINAL}} 열을 pandas의 `get_dummies` 함수로 원-핫 인코딩하세요. 열마다 첫 번째 범주의 더미 열은 빼세요.
    - 결과를 변수 `df_preset`에 저장하세요."""
    df_del = df_na.drop(columns=UNUSED)
    df_del[TARGET] = LabelEncoder().fit_transform(df_del[TARGET])
    df_preset = pd.get_dummies(df_del, columns=NOMINAL, drop_first=True, dtype=int)
    return df_preset


@encode_with_target.mistake("first_level_kept")
def _(df_na: DataFrame, UNUSED: list[str], TARGET: str, NOMINAL: list[str]) -> Any:
    coded = df_na.assign(**{TARGET: LabelEncoder().fit_transform(df_na[TARGET])})
    return pd.get_dummies(coded.drop(columns=UNUSED), columns=NOMINAL)


@variables("드문 범주 합치기와 원-핫 인코딩", lesson="06", match=TABLE)
def merge_rare(
    df_na: DataFrame, UNUSED: list[str], MERGED: str, RARE: list[str], NOMINAL: list[str]
) -> Any:
    """드문 범주를 하나로 모은 뒤 범주형 열을 숫자로 바꾸려고 합니다. 아래 가이드에 따라 처리하세요.

    - 대상 데이터프레임: `df_na`
    - 예측에 쓰지 않을 {{UNUSED}} 열을 삭제하세요.
    - `{{MERGED}}` 열에서 {{RARE}} 값을 모두 `other`로 바꾸세요.
    - {{NOMINAL}} 열을 pandas의 `get_dummies` 함수로 원-핫 인코딩하세요. 첫 번째 범주도 빼지 말고 범주마다 열을 하나씩 만드세요.
    - 결과를 변수 `df_preset`에 저장하세요."""
    df_del = df_na.drop(columns=UNUSED)
    df_del.loc[df_del[MERGED].isin(RARE), MERGED] = "other"
    df_preset = pd.get_dummies(df_del, columns=NOMINAL, dtype=int)
    return df_preset


@variables("레이블 인코딩", lesson="06", match=TABLE)
def label_encode(df_na: DataFrame, UNUSED: list[str], TEXTS: list[str]) -> Any:
    """열의 수를 늘리지 않고 문자열을 숫자로 바꾸려고 합니다. 아래 가이드에 따라 처리하세요.

    - 대상 데이터프레임: `df_na`
    - 예측에 쓰지 않을 {{UNUSED}} 열을 삭제하세요.
    - {{TEXTS}} 열을 scikit-learn의 `LabelEncoder`로 각각 인코딩해 같은 열에 저장하세요.
    - 결과를 변수 `df_preset`에 저장하세요."""
    df_preset = df_na.drop(columns=UNUSED)
    for column in TEXTS:
        df_preset[column] = LabelEncoder().fit_transform(df_preset[column])
    return df_preset


@label_encode.mistake("codes_by_appearance")
def _(df_na: DataFrame, UNUSED: list[str], TEXTS: list[str]) -> Any:
    return df_na.drop(columns=UNUSED).assign(**{c: pd.factorize(df_na[c])[0] for c in TEXTS})


def _add_text_left(exercise: Exercise) -> None:
    @exercise.mistake("text_not_encoded", when=_has_text)
    def _(df_na: DataFrame) -> Any:
        return df_na


def _add_target_split(exercise: Exercise) -> None:
    @exercise.mistake(
        "target_encoded",
        "타깃까지 원-핫 인코딩되어 타깃의 열이 사라졌습니다. 타깃은 먼저 `LabelEncoder`로 바꾸고, `get_dummies`에는 `columns`를 주세요.",
        when=lambda df_preset, TARGET: any(name.startswith(f"{TARGET}_") for name in df_preset),
    )
    def _(df_na: DataFrame) -> Any:
        return pd.get_dummies(df_na)


def _add_rare_kept(exercise: Exercise) -> None:
    @exercise.mistake(
        "categories_not_merged",
        when=lambda df_preset, MERGED, RARE: any(f"{MERGED}_{name}" in df_preset for name in RARE),
    )
    def _(df_na: DataFrame, MERGED: str) -> Any:
        return df_na.select_dtypes("number").join(pd.get_dummies(df_na[[MERGED]]))


for _exercise in (encode, merge_and_encode, encode_with_target, merge_rare, label_encode):
    _add_text_left(_exercise)
_add_target_split(merge_and_encode)
_add_target_split(encode_with_target)
_add_rare_kept(merge_and_encode)
_add_rare_kept(merge_rare)


@variables("훈련 데이터와 검증 데이터 나누기", lesson="02")
def split(df_preset: DataFrame, TARGET: str, SHARE: float, SEED: int) -> Any:
    """모델을 평가할 데이터를 따로 떼어 두려고 합니다. 아래 가이드에 따라 나누세요.

    - 대상 데이터프레임: `df_preset`
    - `{{TARGET}}` 열을 변수 `y`에, 나머지 열을 순서 그대로 변수 `X`에 저장하세요.
    - scikit-learn의 `train_test_split` 함수로 전체의 {{SHARE:.0%}}를 검증 데이터로 떼어 내세요. `random_state`는 {{SEED}}입니다.
    - 결과를 변수 `X_train`, `X_valid`, `y_train`, `y_valid`에 저장하세요."""
    X = df_preset.drop(columns=TARGET)
    y = df_preset[TARGET]
    X_train, X_valid, y_train, y_valid = train_test_split(X, y, test_size=SHARE, random_state=SEED)
    return X_train, X_valid, y_train, y_valid


@variables("클래스 비율을 지켜 나누기", lesson="03")
def stratified_split(df_preset: DataFrame, TARGET: str, SHARE: float, SEED: int) -> Any:
    """모델을 평가할 데이터를 따로 떼어 두려고 합니다. 아래 가이드에 따라 나누세요.

    - 대상 데이터프레임: `df_preset`
    - `{{TARGET}}` 열을 변수 `y`에, 나머지 열을 순서 그대로 변수 `X`에 저장하세요.
    - scikit-learn의 `train_test_split` 함수로 전체의 {{SHARE:.0%}}를 검증 데이터로 떼어 내세요. `random_state`는 {{SEED}}입니다.
    - `y`의 클래스 비율이 양쪽에서 같도록 층화 추출하세요.
    - 결과를 변수 `X_train`, `X_valid`, `y_train`, `y_valid`에 저장하세요."""
    X = df_preset.drop(columns=TARGET)
    y = df_preset[TARGET]
    X_train, X_valid, y_train, y_valid = train_test_split(
        X, y, test_size=SHARE, random_state=SEED, stratify=y
    )
    return X_train, X_valid, y_train, y_valid


def _asked(df_preset: DataFrame, TARGET: str, SHARE: float, SEED: int) -> Split:
    return Split(df_preset.drop(columns=TARGET), df_preset[TARGET], SHARE, SEED)


add_split_mistakes(split, _asked, without=["stratify_unasked"])
add_split_mistakes(stratified_split, _asked, "stratified")


@variables("스케일링", lesson="06", match=Match(rtol=1e-5, atol=1e-5))
def scale(X_train: Any, X_valid: Any, SCALER: Any) -> Any:
    """열마다 다른 값의 크기를 맞추려고 합니다. 아래 가이드에 따라 스케일링하세요.

    - scikit-learn의 `{{SCALER}}`를 기본 설정으로 쓰세요.
    - 스케일링의 기준은 훈련 데이터에서만 구하고, 그 기준으로 두 데이터의 모든 열을 변환하세요.
    - 결과를 변수 `X_train`, `X_valid`에 다시 저장하세요."""
    scaler = SCALER()
    X_train = scaler.fit_transform(X_train)
    X_valid = scaler.transform(X_valid)
    return X_train, X_valid


@variables("스케일링하고 범위 확인하기", lesson="06", match=Match(rtol=1e-5, atol=1e-5))
def scale_and_measure(X_train: Any, X_valid: Any, SCALER: Any) -> Any:
    """열마다 다른 값의 크기를 맞추고 그 결과를 확인하려고 합니다. 아래 가이드에 따라 스케일링하고 물음에 답하세요.

    - scikit-learn의 `{{SCALER}}`를 기본 설정으로 쓰세요.
    - 스케일링의 기준은 훈련 데이터에서만 구하고, 그 기준으로 두 데이터의 모든 열을 변환하세요.
    - 결과를 변수 `X_train`, `X_valid`에 다시 저장하세요.
    - 변환한 검증 데이터 전체에서 가장 큰 값을 반올림하지 말고 변수 `답안NN`에 저장하세요."""
    scaler = SCALER()
    X_train = scaler.fit_transform(X_train)
    X_valid = scaler.transform(X_valid)
    답안NN = X_valid.max()
    return X_train, X_valid, 답안NN


def _add_scaling_mistakes(exercise: Exercise) -> None:
    def answers(X_train: Any, X_valid: Any) -> Any:
        largest = np.asarray(X_valid, dtype=float).max()
        return (X_train, X_valid, largest)[: len(exercise.names)]

    @exercise.mistake("refit_on_test")
    def _(X_train: Any, X_valid: Any, SCALER: Any) -> Any:
        return answers(SCALER().fit_transform(X_train), SCALER().fit_transform(X_valid))

    @exercise.mistake("transform_discarded")
    def _(X_train: Any, X_valid: Any) -> Any:
        return answers(X_train, X_valid)

    @exercise.mistake("predict_unscaled")
    def _(X_train: Any, X_valid: Any, SCALER: Any) -> Any:
        return answers(SCALER().fit_transform(X_train), X_valid)

    @exercise.mistake("other_scaler")
    def _(X_train: Any, X_valid: Any, SCALER: Any) -> Any:
        scaler = (MinMaxScaler if SCALER is StandardScaler else StandardScaler)().fit(X_train)
        return answers(scaler.transform(X_train), scaler.transform(X_valid))


_add_scaling_mistakes(scale)
_add_scaling_mistakes(scale_and_measure)
