"""The exercises of lesson 05b."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import (
    GroupKFold,
    KFold,
    TimeSeriesSplit,
    cross_val_score,
)
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.exercises.fold_scores import fold_maes, is_mean_of, shuffled


@choice(
    "난수로 난수를 예측하면",
    options=[
        Option(
            "0 근처이거나 그 아래다. 교차 검증은 학습에 쓰지 않은 행으로 채점하기 때문이다.",
            "cv_seems_safe",
        ),
        Option("0보다 뚜렷이 높다. 열을 고를 때 검증 행의 타깃까지 보았기 때문이다."),
        Option(
            "정확히 1이다. 타깃을 보고 고른 열에는 정답이 그대로 들어 있기 때문이다.",
            "selection_copies_target",
        ),
    ],
    hints=[
        "04강의 질문을 떠올려 보세요. 열을 고르는 단계는 다른 행에서 무언가를 배우나요?",
        "100행 전체에서 타깃과 닮은 열은, 그 가운데 20행만 떼어 보아도 타깃과 닮았을 가능성이 큽니다.",
    ],
    why="고른 열은 검증 행에서도 타깃과 닮도록 뽑힌 것입니다. 폴드를 나누기 전에 이미 정답이 새었습니다.",
)
def predict_noise_score() -> None:
    """실행하기 전에 예상해 보세요. 특성도 타깃도 난수인 100행 전체에서 타깃과 가장 닮은 열 10개를 고른 **다음**, 그 열로 `Ridge`를 교차 검증합니다. R²의 평균은 어떻게 나올까요?"""


def noise_with_gaps(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(48, 200)).round(3)
    values[rng.random(values.shape) < 0.1] = np.nan
    return {"X": values, "y": rng.normal(size=48).round(3), "cv": shuffled(3 + seed % 2, seed)}


def best_five() -> SelectKBest:
    return SelectKBest(f_regression, k=5)


@function(
    "부풀려진 점수 고치기",
    points=3,
    cases=2,
    givens=noise_with_gaps,
    hints=[
        "`cross_val_score`보다 위에서 `fit`을 하는 줄을 모두 찾으세요. 하나가 아닙니다.",
        "`SimpleImputer`, `SelectKBest`, `Ridge`를 파이프라인으로 묶고, `cross_val_score`에는 손대지 않은 `X`를 넣으세요.",
    ],
    why="채울 값도 남길 열도 폴드마다 훈련 행에서만 정합니다. 점수는 낮아졌지만 이것이 이 모델의 실력입니다.",
)
def selection_cv_score(X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    """함수 `selection_cv_score(X, y, cv)`는 결측치를 평균으로 채우고, 열 5개를 고르고, `Ridge`를 교차 검증해 R²의 평균을 돌려줍니다. 그런데 난수뿐인 예시 입력에 실제보다 훨씬 후한 점수를 줍니다.

    세 단계의 설정과 순서는 그대로 두고, 누수가 **하나도** 없도록 고치세요.
    """
    pipe = make_pipeline(SimpleImputer(), SelectKBest(f_regression, k=5), Ridge())
    return cross_val_score(pipe, X, y, cv=cv).mean()


@selection_cv_score.starter
@selection_cv_score.mistake("select_before_cv")
def _(X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    X_filled = SimpleImputer().fit_transform(X)
    X_selected = SelectKBest(f_regression, k=5).fit_transform(X_filled, y)
    return cross_val_score(Ridge(), X_selected, y, cv=cv).mean()


def score_by_hand(X: np.ndarray, y: np.ndarray, cv: KFold, *, refit_imputer: bool) -> float:
    scores = []
    for train, valid in cv.split(X):
        imputer = SimpleImputer()
        rest = make_pipeline(best_five(), Ridge()).fit(imputer.fit_transform(X[train]), y[train])
        fill = imputer.fit_transform if refit_imputer else imputer.transform
        scores.append(rest.score(fill(X[valid]), y[valid]))
    return sum(scores) / len(scores)


@selection_cv_score.also
def _(X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    return score_by_hand(X, y, cv, refit_imputer=False)


@selection_cv_score.mistake("select_before_cv")
def _(X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    kept = best_five().fit(SimpleImputer().fit_transform(X), y).get_support()
    return cross_val_score(make_pipeline(SimpleImputer(), Ridge()), X[:, kept], y, cv=cv).mean()


@selection_cv_score.mistake(
    "fit_before_split",
    "열 고르기는 고쳤지만 결측치는 여전히 폴드를 나누기 전에 채웁니다. 그 평균에는 검증 행의 값이 섞여 있습니다. `fit`을 하는 단계는 빠짐없이 파이프라인에 넣으세요.",
)
def _(X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    filled = SimpleImputer().fit_transform(X)
    return cross_val_score(make_pipeline(best_five(), Ridge()), filled, y, cv=cv).mean()


@selection_cv_score.mistake("refit_on_test")
def _(X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    return score_by_hand(X, y, cv, refit_imputer=True)


@selection_cv_score.mistake("kbest_default_score")
def _(X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    pipe = make_pipeline(SimpleImputer(), SelectKBest(k=5), Ridge())
    return cross_val_score(pipe, X, y, cv=cv).mean()


@selection_cv_score.mistake("other_folds")
def _(X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    return cross_val_score(make_pipeline(SimpleImputer(), best_five(), Ridge()), X, y).mean()


def rare_faults(seed: int) -> Values:
    """The measurements say nothing of the faults, so any skill is a leak.

    With equal votes, two, three and four copies of a row can give one score.
    """
    rng = np.random.default_rng(seed)
    X = DataFrame(rng.normal(size=(121, 2)).round(3), columns=["heat", "shake"])
    y = Series(rng.permutation([1] * 24 + [0] * 97), name="fault")
    return {
        "model": KNeighborsClassifier(9, weights="distance"),
        "X": X,
        "y": y,
        "cv": shuffled(3, seed),
    }


@function(
    "복사는 폴드 안에서",
    points=2,
    cases=2,
    givens=rare_faults,
    hints=[
        "복사한 뒤에 나누면 원본과 복사본이 양쪽으로 갈립니다. `cv.split(X)`의 반복문을 직접 쓰고, 복사를 그 안으로 옮기세요.",
        "폴드의 훈련 위치 가운데 불량품의 것은 `train_rows[y.iloc[train_rows] == 1]`입니다. 검증 행은 복사하지 않고 `model.score`로 채점합니다.",
    ],
    why="복사본은 훈련 쪽에만 있고, 검증 폴드의 불량품 비율도 실제와 같습니다. 난수뿐인 표라서 모두 정상이라고 답하는 것보다도 점수가 낮습니다.",
)
def oversample_in_folds(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    """`X`는 부품의 측정값, `y`는 불량이면 1인 지어낸 표입니다. 함수 `oversample_in_folds(model, X, y, cv)`는 불량품의 행을 **두 번 더** 복사해(원본까지 세 벌) `model`을 학습시키는 방법을 교차 검증하고, 폴드별 정확도의 평균을 돌려줍니다.

    그런데 지금의 점수는 새 부품에서의 정확도를 어림하지 못합니다. 폴드는 받은 표를 `cv`가 나누는 대로 쓰고, 검증 데이터가 실제로 들어올 부품을 닮도록 고치세요.
    """
    scores = []
    for train_rows, valid_rows in cv.split(X):
        rare_rows = train_rows[y.iloc[train_rows] == 1]
        rows = np.concatenate([train_rows, rare_rows, rare_rows])
        model.fit(X.iloc[rows], y.iloc[rows])
        scores.append(model.score(X.iloc[valid_rows], y.iloc[valid_rows]))
    return np.mean(scores)


@oversample_in_folds.starter
@oversample_in_folds.mistake("copied_before_split")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    rows = np.arange(len(X))
    rare_rows = rows[y.iloc[rows] == 1]
    rows = np.concatenate([rows, rare_rows, rare_rows])
    return cross_val_score(model, X.iloc[rows], y.iloc[rows], cv=cv).mean()


def copied_score(
    model: Any, X: DataFrame, y: Series, cv: KFold, in_train: int, in_valid: int = 1
) -> float:
    """The mean accuracy with each faulty row so many times on each side of every fold."""

    def repeated(rows: np.ndarray, times: int) -> np.ndarray:
        return np.repeat(rows, np.where(y.iloc[rows] == 1, times, 1))

    folds = [(repeated(a, in_train), repeated(b, in_valid)) for a, b in cv.split(X)]
    return cross_val_score(model, X, y, cv=folds).mean()


@oversample_in_folds.also
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return copied_score(model, X, y, cv, 3)


@oversample_in_folds.mistake("validation_rows_copied")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return copied_score(model, X, y, cv, 3, 3)


@oversample_in_folds.mistake("other_copy_count")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return copied_score(model, X, y, cv, 2)


@oversample_in_folds.mistake("other_copy_count")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return copied_score(model, X, y, cv, 4)


@oversample_in_folds.mistake("copying_left_out")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return copied_score(model, X, y, cv, 1)


def shop_orders(seed: int) -> Values:
    """One copy of the target is straight, and one is bent so far that a correlation misses it."""
    rng = np.random.default_rng(seed)
    y = Series(rng.uniform(1, 9, 90).round(3), name="spent")
    kinds = [
        y / 20 + rng.normal(0, 0.003, 90),
        np.exp(y),
        y + rng.normal(0, 0.95, 90),
        rng.normal(size=90),
    ]
    X = DataFrame({name: kinds[kind] for name, kind in zip("abcd", rng.permutation(4))})
    return {"model": KNeighborsRegressor(2), "X": X.round(4), "y": y, "cv": shuffled(3, seed)}


@function(
    "혼자서 너무 잘 맞히는 열",
    points=2,
    cases=2,
    givens=shop_orders,
    hints=[
        "`for name in X.columns:`로 열을 하나씩 꺼내, 그 열만 든 표로 교차 검증합니다.",
        "열이 하나여도 특성은 2차원이어야 하므로 `X[[name]]`으로 꺼냅니다. 회귀 모델의 기본 점수가 R²입니다.",
    ],
    why="상관계수로는 놓치는 굽은 관계까지 걸러 냈습니다. 걸린 열은 용의자일 뿐이고, 누수인지는 그 값이 언제 생기는지를 알아보아야 정해집니다.",
)
def too_good_columns(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    """열의 뜻을 모르는 표를 받아, 담당자에게 언제 생기는 값인지 물어볼 열을 추리려 합니다. 함수 `too_good_columns(model, X, y, cv)`를 만드세요.

    **그 열 하나만** 특성으로 주어도 `model`이 처음 보는 행의 `y`를 거의 다 맞히는 열, 곧 `cv`의 폴드에서 R²의 평균이 0.9를 넘는 열의 이름을 모두 돌려줍니다. 순서는 상관없습니다. 예시 입력은 지어낸 표입니다.
    """
    names = set()
    for name in X.columns:
        if cross_val_score(model, X[[name]], y, cv=cv).mean() > 0.9:
            names.add(name)
    return names


@too_good_columns.also
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    scores = X.apply(lambda column: cross_val_score(model, column.to_frame(), y, cv=cv).mean())
    return list(scores[scores > 0.9].index[::-1])


@too_good_columns.mistake("scored_on_train")
def _(model: Any, X: DataFrame, y: Series) -> Any:
    return {name for name in X if model.fit(X[[name]], y).score(X[[name]], y) > 0.9}


@too_good_columns.mistake("straight_lines_only")
def _(X: DataFrame, y: Series) -> Any:
    return {name for name in X if X[name].corr(y) ** 2 > 0.9}


@too_good_columns.mistake("x_1d", raises="Expected a 2-dimensional container|Expected 2D array")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return {name for name in X if cross_val_score(model, X[name], y, cv=cv).mean() > 0.9}


@choice(
    "예측하는 순간에 알 수 있는가",
    options=[
        Option("지난달까지의 평균 요금", "past_average_seems_leaky"),
        Option("약정이 끝나는 날까지 남은 개월 수", "schedule_seems_leaky"),
        Option("이번 달 말에 청구된 위약금"),
        Option("지난달에 해지 방법을 문의한 횟수", "strong_feature_seems_leaky"),
    ],
    hints=[
        "이번 달 1일 아침에 고객 표를 열었다고 생각해 보세요. 아직 비어 있는 열은 무엇인가요?",
        "해지에 앞서 나타나는 조짐과 해지 때문에 생기는 결과를 구별하세요.",
    ],
    why="위약금은 해지의 결과라서 타깃을 그대로 알려 주지만, 예측하는 월초에는 존재하지 않는 값입니다.",
)
def known_at_prediction() -> None:
    """통신사가 **매달 1일**에, 그달 안에 해지할 고객을 예측하려고 합니다. 전처리는 모두 파이프라인에 넣었습니다. 그래도 특성으로 쓰면 누수가 되는 열은 무엇인가요?"""


def daily_visitors(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    day = np.arange(1, 101)
    df = DataFrame({"day": day, "visitors": (500 + 20 * day + rng.normal(0, 25, 100)).round()})
    df = df.sample(frac=1, random_state=seed).reset_index(drop=True)
    return {"model": KNeighborsRegressor(3), "df": df}


def day_and_visitors(df: DataFrame, *, in_order: bool = True) -> tuple[DataFrame, Series]:
    df = df.sort_values("day") if in_order else df
    return df[["day"]], df["visitors"]


def is_near(error: Any, errors: np.ndarray) -> bool:
    """A shuffled split has no fixed value, but its error stays close to that of any other."""
    return 0.7 < abs(error) / errors.mean() < 1.4


FUTURE_SEEN = "검증하는 날보다 나중의 날짜가 학습에 들어갔습니다. 앞뒤 날짜를 다 보고 그 사이를 맞히는 일은 앞날을 맞히는 일보다 훨씬 쉽습니다. 어떤 분할기를 썼는지, 행이 날짜순인지 확인해 보세요."


@variables(
    "과거로 배워 미래를 맞히기",
    points=2,
    givens=daily_visitors,
    hints=[
        "`TimeSeriesSplit`은 날짜 열을 읽지 않고 행의 위치만 봅니다. 준비 셀에서 `df`를 펼쳐 행의 순서를 보세요.",
        '`df.sort_values("day")`로 표를 정렬한 다음, 그 표에서 특성과 타깃을 꺼내세요.',
    ],
    why="날짜순으로 정렬한 뒤에 나누었으므로, 어느 폴드에서나 훈련 데이터가 검증 데이터보다 과거입니다.",
)
def cv_in_time_order(model: Any, df: DataFrame) -> Any:
    """`df`는 가게를 연 지 며칠째인지(`day`)와 그날의 방문자 수(`visitors`)를 적은 지어낸 표입니다. `day` 하나로 앞날의 `visitors`를 예측하는 `model`을 평가하려 합니다.

    **언제나 과거의 행으로만 학습하도록** `TimeSeriesSplit(n_splits=4)`로 교차 검증하고, 폴드별 MAE의 평균을 `future_error`에 양수로 담으세요. 표를 먼저 살펴보세요.
    """
    ordered = df.sort_values("day")
    X, y = ordered[["day"]], ordered["visitors"]
    cv = TimeSeriesSplit(n_splits=4)
    future_error = -cross_val_score(model, X, y, cv=cv, scoring="neg_mean_absolute_error").mean()
    return future_error


@cv_in_time_order.also
def _(model: Any, df: DataFrame) -> Any:
    X, y = day_and_visitors(df)
    return np.mean(fold_maes(model, X.to_numpy(), y.to_numpy(), list(TimeSeriesSplit(4).split(X))))


@cv_in_time_order.mistake("time_not_sorted")
def _(model: Any, df: DataFrame) -> Any:
    return fold_maes(model, *day_and_visitors(df, in_order=False), TimeSeriesSplit(4)).mean()


@cv_in_time_order.mistake("rows_unpaired")
def _(model: Any, df: DataFrame) -> Any:
    return fold_maes(model, day_and_visitors(df)[0], df["visitors"], TimeSeriesSplit(4)).mean()


@cv_in_time_order.mistake("neg_mse_sign")
def _(model: Any, df: DataFrame) -> Any:
    return -fold_maes(model, *day_and_visitors(df), TimeSeriesSplit(4)).mean()


@cv_in_time_order.mistake(
    "cv_default_r2",
    when=lambda future_error, model, df: any(
        is_mean_of(future_error, cross_val_score(model, *table, cv=TimeSeriesSplit(4)))
        for table in (day_and_visitors(df), day_and_visitors(df, in_order=False))
    ),
)
def _(model: Any, df: DataFrame) -> Any:
    return cross_val_score(model, *day_and_visitors(df), cv=TimeSeriesSplit(4)).mean()


@cv_in_time_order.mistake("future_in_train", FUTURE_SEEN)
def _(model: Any, df: DataFrame) -> Any:
    return fold_maes(model, *day_and_visitors(df), 4).mean()


@cv_in_time_order.mistake(
    "future_in_train",
    FUTURE_SEEN,
    when=lambda future_error, model, df: is_near(
        future_error, fold_maes(model, *day_and_visitors(df), shuffled(4))
    ),
)
def _(model: Any, df: DataFrame) -> Any:
    return fold_maes(model, *day_and_visitors(df), shuffled(4, 1)).mean()


def bread_sales(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    days = pd.date_range("2025-03-01", periods=10 + seed % 4)
    return {"sold": Series(rng.integers(60, 140, len(days)), index=days, name="sold")}


@function(
    "주문하는 날 아는 것만으로",
    points=2,
    cases=2,
    givens=bread_sales,
    match=Match(row_order=True),
    hints=[
        "10일에 팔 빵은 9일 아침에 주문합니다. 그때 판매량이 확정된 마지막 날은 며칠인가요?",
        "`rolling(3).mean()`은 그 행까지의 세 행을 평균합니다. 그 결과를 `shift`로 몇 행 내려야 할지 날짜를 짚어 세어 보세요.",
    ],
    why="10일의 행에는 6, 7, 8일의 평균이 놓입니다. 어느 값이 과거인지는 타깃의 날짜가 아니라 예측하는 순간이 정합니다.",
)
def known_sales_mean(sold: Series) -> Any:
    """`sold`는 빵집의 하루 판매량을 날짜순으로 빠짐없이 적은 지어낸 Series입니다. 판매량은 그날 밤에 확정되고, 어느 날 팔 빵의 재료는 **그 전날 아침**에 주문합니다. 주문할 때 판매량을 예측하려 합니다.

    함수 `known_sales_mean(sold)`가 날짜마다 **그날의 재료를 주문할 때 알 수 있는 가장 최근 사흘**의 평균 판매량을 돌려주도록 고치세요. 결과의 길이는 `sold`와 같고, 사흘 치가 모이지 않은 앞쪽의 날은 `NaN`으로 둡니다.
    """
    return sold.rolling(3).mean().shift(2)


@known_sales_mean.starter
@known_sales_mean.mistake("window_holds_target")
def _(sold: Series) -> Any:
    return sold.rolling(3).mean()


@known_sales_mean.also
def _(sold: Series) -> Any:
    return [sold.iloc[n - 4 : n - 1].mean() if n >= 4 else np.nan for n in range(len(sold))]


@known_sales_mean.mistake("window_not_yet_known")
def _(sold: Series) -> Any:
    return sold.shift(1).rolling(3).mean()


@known_sales_mean.mistake(
    "future_in_train",
    "값을 위로 당겨서, 날짜마다 그보다 나중의 판매량이 들어갔습니다. 앞날의 값은 주문할 때 알 수 없습니다. `shift`에 준 수의 부호를 확인해 보세요.",
)
def _(sold: Series) -> Any:
    return sold.rolling(3).mean().shift(-2)


def clinic_visits(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    patient = rng.permutation(np.repeat(np.arange(24), 8))
    traits = rng.normal([168, 66, 110], [9, 11, 25], (24, 3))
    values = traits[patient] + rng.normal(0, [0.1, 0.1, 4], (len(patient), 3))
    df = DataFrame(values.round(3), columns=["height", "weight", "glucose"])
    df.insert(0, "patient", patient + 101)
    return {"model": KNeighborsRegressor(3), "df": df}


def body_and_glucose(df: DataFrame) -> tuple[DataFrame, Series]:
    return df[["height", "weight"]], df["glucose"]


@variables(
    "처음 온 환자에게도 통할까",
    points=2,
    givens=clinic_visits,
    hints=[
        "한 사람의 행을 한 폴드에 몰아 주는 분할기가 필요합니다. 어느 행이 누구의 것인지도 알려 주어야 합니다.",
        "`cross_val_score`의 `cv`에는 `GroupKFold`를, `groups`에는 환자 번호가 든 열을 주세요.",
    ],
    why="검증 폴드의 환자는 모두 모델이 처음 보는 사람입니다. 실제로 모델을 쓸 때와 같은 조건에서 잰 오차입니다.",
)
def cv_by_patient(model: Any, df: DataFrame) -> Any:
    """`df`는 환자들이 여러 번 받은 검사를 적은 지어낸 표이고, `patient`는 환자 번호입니다. `height`와 `weight`로 혈당 `glucose`를 예측하는 `model`을 **처음 온 환자**에게 쓰려고 합니다.

    이 목적에 맞는 분할기를 골라 폴드 4개로 교차 검증하고, 폴드별 MAE의 평균을 `new_patient_error`에 양수로 담으세요. 분할기에는 폴드 수만 줍니다.
    """
    X, y = df[["height", "weight"]], df["glucose"]
    scores = cross_val_score(
        model, X, y, cv=GroupKFold(4), groups=df["patient"], scoring="neg_mean_absolute_error"
    )
    new_patient_error = -scores.mean()
    return new_patient_error


@cv_by_patient.starter
def _() -> Any:
    # 세 분할기 가운데 하나를 골라 쓰세요.
    from sklearn.model_selection import GroupKFold, KFold, TimeSeriesSplit, cross_val_score  # noqa

    new_patient_error = ...
    return new_patient_error


@cv_by_patient.also
def _(model: Any, df: DataFrame) -> Any:
    folds = GroupKFold(4).split(df, groups=df["patient"].to_numpy())
    return fold_maes(model, *body_and_glucose(df), folds).mean()


@cv_by_patient.mistake(
    "cv_default_r2",
    when=lambda new_patient_error, model, df: is_mean_of(
        new_patient_error,
        cross_val_score(model, *body_and_glucose(df), cv=GroupKFold(4), groups=df["patient"]),
    ),
)
def _(model: Any, df: DataFrame) -> Any:
    X, y = body_and_glucose(df)
    return cross_val_score(model, X, y, cv=GroupKFold(4), groups=df["patient"]).mean()


@cv_by_patient.mistake(
    "group_on_both_sides",
    when=lambda new_patient_error, model, df: is_near(
        new_patient_error, fold_maes(model, *body_and_glucose(df), 4)
    ),
)
def _(model: Any, df: DataFrame) -> Any:
    return fold_maes(model, *body_and_glucose(df), shuffled(4)).mean()


@cv_by_patient.mistake("groups_missing", raises="'groups' parameter should not be None")
def _(model: Any, df: DataFrame) -> Any:
    return fold_maes(model, *body_and_glucose(df), GroupKFold(4)).mean()


@cv_by_patient.mistake("id_in_x")
def _(model: Any, df: DataFrame) -> Any:
    X = df.drop(columns="glucose")
    return fold_maes(model, X, df["glucose"], GroupKFold(4), df["patient"]).mean()


@cv_by_patient.mistake("neg_mse_sign")
def _(model: Any, df: DataFrame) -> Any:
    return -fold_maes(model, *body_and_glucose(df), GroupKFold(4), df["patient"]).mean()


def gym_checkups(seed: int) -> Values:
    """Members come a different number of times, and some stop early. The rows are in no order."""
    rng = np.random.default_rng(seed)
    member = np.repeat(np.arange(1, 9), rng.permutation([2, 2, 3, 3, 4, 4, 5, 6]))
    df = DataFrame({"member": member, "day": rng.choice(300, len(member), replace=False) + 1})
    df["fat"] = (rng.normal(25, 5, 9)[member] + rng.normal(0, 1, len(df))).round(1)
    return {"df": df.sample(frac=1, random_state=seed).reset_index(drop=True)}


@function(
    "다니던 회원의 다음 측정",
    points=2,
    cases=2,
    givens=gym_checkups,
    returns=("train", "valid"),
    hints=[
        "모델을 쓸 때 그 회원의 지난 기록은 있고 다음 기록은 없습니다. 회원마다 어느 행이 '다음 측정'의 대역이 될 수 있을까요?",
        '`day`로 정렬한 표에서 `duplicated("member", keep="last")`는 회원마다 맨 아래 행에서만 거짓입니다.',
    ],
    why="같은 회원이 양쪽에 있어도 누수가 아닙니다. 실제로 쓸 때도 그 회원의 지난 기록은 알고 있기 때문입니다. 회원들이 함께 타는 유행이나 계절이 있다면 날짜 하나를 정해 자르는 편이 더 안전합니다.",
)
def split_for_returning(df: DataFrame) -> Any:
    """`df`는 체육관 회원(`member`)이 개업 며칠째(`day`)에 잰 체지방률(`fat`)을 적은 지어낸 표입니다. 모델은 새 회원이 아니라, **지난 기록이 있는 회원의 다음 측정값**을 예측하는 데 씁니다.

    함수 `split_for_returning(df)`가 이 쓰임새를 닮은 훈련 데이터와 검증 데이터를 차례로 돌려주게 하세요. 검증 데이터에는 회원마다 꼭 한 행이 들어가고, 나머지 행은 모두 훈련 데이터입니다. 열은 그대로 둡니다.
    """
    ordered = df.sort_values("day")
    has_later = ordered.duplicated("member", keep="last")
    return ordered[has_later], ordered[~has_later]


@split_for_returning.view
def _(train: Any, valid: Any, df: DataFrame) -> Values:
    # No two rows share a day, so the days identify them however they were renumbered.
    def by_day(rows: Any) -> DataFrame:
        return DataFrame(rows, columns=df.columns).sort_values("day").reset_index(drop=True)

    return {"훈련 데이터": by_day(train), "검증 데이터": by_day(valid)}


def held_back(df: DataFrame, labels: Any) -> tuple[DataFrame, DataFrame]:
    return df.drop(index=labels), df.loc[labels]


@split_for_returning.also
def _(df: DataFrame) -> Any:
    sides = held_back(df, df.groupby("member")["day"].idxmax())
    return [side.reset_index(drop=True) for side in sides]


@split_for_returning.mistake(
    "time_not_sorted",
    "회원마다 표에서 맨 아래에 있는 행을 떼었습니다. 이 표는 날짜순이 아니어서 그보다 나중의 측정이 훈련 데이터에 남았습니다. 행을 고르기 전에 순서를 맞추세요.",
)
def _(df: DataFrame) -> Any:
    return held_back(df, df.drop_duplicates("member", keep="last").index)


@split_for_returning.mistake(
    "future_in_train",
    "회원마다 첫 측정을 검증 데이터로 떼었습니다. 그러면 나중의 기록을 보고 예전의 값을 맞히게 됩니다. 회원마다 어느 쪽 끝을 남겼는지 확인해 보세요.",
)
def _(df: DataFrame) -> Any:
    return held_back(df, df.groupby("member")["day"].idxmin())


@split_for_returning.mistake(
    "groups_kept_apart", when=lambda train, valid: set(train["member"]).isdisjoint(valid["member"])
)
def _(df: DataFrame) -> Any:
    return held_back(df, df.index[df["member"] <= 2])


@variables(
    "검사기가 놓치는 줄까지",
    points=2,
    hints=[
        "줄마다 세 가지를 물어보세요. 다른 행에서 배우는가? 예측할 때 아는 값인가? 검증 데이터가 실제로 만날 데이터를 닮았는가?",
        "한 행만 보고 하는 계산과 파이프라인 안의 단계는 새지 않습니다. 열의 값이 생기는 때와 `patient`의 쓰임을 살펴보세요.",
    ],
    why="3번은 검증 행까지 보고 상한을 배웠고, 5번은 퇴원할 때에야 아는 청구액을 넣었고, 7번은 같은 환자를 양쪽에 두었습니다. 실행해서 확실히 찾을 수 있는 것은 3번뿐입니다.",
)
def find_leaking_lines() -> Any:
    """**처음 온 환자가 입원하는 날**에 입원 일수 `stay`를 예측하려 합니다. `df`는 한 행이 입원 한 번이고, 같은 환자(`patient`)가 여러 번 나옵니다. 나이 `age`, 몸무게 `weight`, 키 `height`, 혈당 `glucose`는 입원하는 날 재고, `bill`은 그 입원의 총 청구액입니다.

    ```python
    df["bmi"] = df["weight"] / (df["height"] / 100) ** 2                      # 1
    df["age"] = df["age"].clip(0, 100)                                        # 2
    df["glucose"] = df["glucose"].clip(0, df["glucose"].quantile(0.99))       # 3
    y = df["stay"]                                                            # 4
    X = df[["age", "bmi", "glucose", "bill"]]                                 # 5
    pipe = make_pipeline(SimpleImputer(), StandardScaler(), Ridge())          # 6
    cv = KFold(5, shuffle=True, random_state=0)                               # 7
    ```

    이 `pipe`, `X`, `y`, `cv`로 교차 검증하면 누수가 생깁니다. 그 원인이 되는 줄의 번호를 **모두** `line_numbers`에 담으세요. 예: `{1, 2}`
    """
    line_numbers = {3, 5, 7}
    return line_numbers


@find_leaking_lines.also
def _() -> Any:
    return [7, 3, 5]


@find_leaking_lines.mistake(
    "safe_step_seems_leaky", when=lambda line_numbers: {1, 2, 4, 6} & set(line_numbers)
)
def _() -> Any:
    return {2, 3, 5, 7}


@find_leaking_lines.mistake(
    "leak_overlooked", when=lambda line_numbers: set() < set(line_numbers) < {3, 5, 7}
)
def _() -> Any:
    return {3, 5}
