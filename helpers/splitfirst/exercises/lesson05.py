"""The exercises of lesson 05."""

from copy import deepcopy
from itertools import permutations
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import (
    KFold,
    StratifiedKFold,
    check_cv,
    cross_val_score,
    cross_validate,
    train_test_split,
)
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Values, function, variables
from splitfirst.datasets import load
from splitfirst.exercises.fold_scores import fold_maes, is_mean_of, shuffled
from splitfirst.exercises.samples import sample_rows


def small_regression(seed: int) -> Values:
    """The labels are a permutation of the positions, so that `.loc` silently picks other rows."""
    rng = np.random.default_rng(seed)
    n_rows = 24 + 7 * (seed % 3)
    X = DataFrame(
        {"area": rng.integers(30, 140, n_rows), "age": rng.integers(0, 40, n_rows)},
        index=rng.permutation(n_rows),
    )
    y = (5 * X["area"] - 3 * X["age"] + rng.normal(200, 40, n_rows)).round().rename("price")
    return {"model": LinearRegression(), "X": X, "y": y, "cv": shuffled(3 + seed % 3, seed)}


@function(
    "교차 검증을 손으로",
    cases=3,
    givens=small_regression,
    hints=[
        "`train_rows`와 `valid_rows`는 행의 위치입니다. `X.iloc[train_rows]`처럼 꺼냅니다.",
        "`fit`에는 `train_rows`의 특성과 타깃을 넣고, 예측과 채점에는 `valid_rows`의 것을 씁니다.",
    ],
    why="폴드마다 모델을 처음부터 다시 학습시키고, 그 학습에 쓰지 않은 행으로만 채점했습니다.",
)
def cv_by_hand(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    """함수 `cv_by_hand(model, X, y, cv)`의 빈 곳을 채우세요. 분할기 `cv`가 나누어 주는 대로 `model`을 학습시키고, **검증 데이터의 MAE**를 폴드 순서대로 리스트에 담아 돌려줍니다.

    `X`는 DataFrame, `y`는 Series입니다. 예시 입력은 지어낸 집값입니다.
    """
    errors = []
    for train_rows, valid_rows in cv.split(X):
        model.fit(X.iloc[train_rows], y.iloc[train_rows])
        predicted = model.predict(X.iloc[valid_rows])
        errors.append(mean_absolute_error(y.iloc[valid_rows], predicted))
    return errors


@cv_by_hand.starter
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    errors = []
    for train_rows, valid_rows in cv.split(X):  # noqa: B007
        model.fit(..., ...)
        predicted = model.predict(...)
        errors.append(mean_absolute_error(..., predicted))
    return errors


@cv_by_hand.also
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return fold_maes(model, X, y, cv)


@cv_by_hand.mistake("scored_on_train")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return fold_maes(model, X, y, [(train, train) for train, _ in cv.split(X)])


@cv_by_hand.mistake(
    "fit_before_split",
    "검증할 행까지 넣어 `X` 전체로 학습했습니다. 모델이 채점받을 행의 정답을 미리 본 셈입니다. `fit`에 그 폴드의 훈련 행만 들어가는지 확인해 보세요.",
)
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return fold_maes(model, X, y, [(np.arange(len(X)), valid) for _, valid in cv.split(X)])


@cv_by_hand.mistake("fit_on_valid")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return fold_maes(model, X, y, [(valid, valid) for _, valid in cv.split(X)])


@cv_by_hand.mistake("fold_sides_swapped")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return fold_maes(model, X, y, [(valid, train) for train, valid in cv.split(X)])


@cv_by_hand.mistake("label_for_position")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return fold_maes(model, X.sort_index(), y.sort_index(), cv)


@cv_by_hand.mistake(
    "label_for_position",
    "특성은 위치로, 타깃은 인덱스로 꺼내 짝이 어긋났습니다. Series의 `y[숫자들]`은 그 숫자를 인덱스로 읽는데, 이 표의 인덱스는 행의 순서와 다릅니다. `y`도 위치로 고르세요.",
)
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return fold_maes(model, X, y.sort_index(), cv)


@cv_by_hand.mistake("neg_mse_sign")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return -fold_maes(model, X, y, cv)


def penguin_weights(seed: int) -> Values:
    penguins = load("penguins").dropna(subset="body_mass_g")
    return {
        "model": LinearRegression(),
        "X": penguins[["bill_length_mm", "flipper_length_mm"]],
        "y": penguins["body_mass_g"],
        "random_state": 3 + seed,
    }


@variables(
    "오차로 읽는 교차 검증",
    givens=penguin_weights,
    hints=[
        "`KFold`에 폴드 수, `shuffle`, `random_state`를 주어 만든 분할기를 `cross_val_score`의 `cv`에 넣습니다.",
        '`scoring="neg_mean_absolute_error"`의 결과는 음수입니다. 앞에 `-`를 붙인 다음 평균을 내세요.',
    ],
    why="지표를 `scoring`으로 정하고 부호를 되돌렸으므로, 이 값은 예측이 평균 몇 그램 빗나가는지를 뜻합니다.",
)
def cv_mae_scores(model: Any, X: DataFrame, y: Series, random_state: int) -> Any:
    """펭귄의 부리와 날개 길이 `X`로 몸무게 `y`(그램)를 예측하는 `model`을 교차 검증하세요. 폴드는 **4개**이고, 행을 섞어서(`random_state={{random_state}}`) 나눕니다.

    폴드별 MAE를 순서대로 `fold_errors`에, 그 평균을 `mean_error`에 담습니다. 둘 다 양수이고, 반올림하지 않습니다.
    """
    cv = KFold(n_splits=4, shuffle=True, random_state=random_state)
    fold_errors = -cross_val_score(model, X, y, cv=cv, scoring="neg_mean_absolute_error")
    mean_error = fold_errors.mean()
    return fold_errors, mean_error


@cv_mae_scores.also
def _(model: Any, X: DataFrame, y: Series, random_state: int) -> Any:
    errors = cv_by_hand.reference(model, X, y, shuffled(4, random_state))
    return errors, sum(errors) / 4


@cv_mae_scores.mistake(
    "cv_default_r2",
    # No weight in grams is predicted to within one gram, on any folds.
    when=lambda fold_errors: (
        np.size(fold_errors) > 1 and 0 < np.abs(fold_errors).min() <= np.abs(fold_errors).max() < 1
    ),
)
def _(model: Any, X: DataFrame, y: Series, random_state: int) -> Any:
    scores = cross_val_score(model, X, y, cv=shuffled(4, random_state))
    return scores, scores.mean()


@cv_mae_scores.mistake(
    "neg_mse_sign", when=lambda fold_errors, mean_error: np.max(fold_errors) < 0 or mean_error < 0
)
def _(model: Any, X: DataFrame, y: Series, random_state: int) -> Any:
    errors = -fold_maes(model, X, y, shuffled(4, random_state))
    return errors, errors.mean()


@cv_mae_scores.mistake("mse_for_mae")
def _(model: Any, X: DataFrame, y: Series, random_state: int) -> Any:
    cv = shuffled(4, random_state)
    errors = -cross_val_score(model, X, y, cv=cv, scoring="neg_mean_squared_error")
    return errors, errors.mean()


@cv_mae_scores.mistake(
    "kfold_sorted",
    when=lambda fold_errors, model, X, y: (
        len(fold_errors) <= 10
        and np.allclose(fold_errors, fold_maes(model, X, y, len(fold_errors)))
    ),
)
def _(model: Any, X: DataFrame, y: Series, random_state: int) -> Any:
    errors = fold_maes(model, X, y, 4)
    return errors, errors.mean()


def is_from_other_folds(errors: Any, expected: np.ndarray) -> bool:
    """Other folds move each fold's error by more than rounding does, but hardly move the mean."""
    if len(errors) == len(expected) and np.allclose(np.sort(errors), np.sort(expected), atol=1):
        return False
    return np.ptp(errors) > 0 and np.isclose(np.mean(errors), expected.mean(), rtol=0.03)


@cv_mae_scores.mistake(
    "other_folds",
    "문제에서 정한 것과 다른 폴드로 나뉘었습니다. 폴드가 달라지면 폴드별 오차도 달라집니다. `KFold`의 폴드 수와 `random_state`를 확인해 보세요.",
    when=lambda fold_errors, model, X, y, random_state: is_from_other_folds(
        fold_errors, fold_maes(model, X, y, shuffled(4, random_state))
    ),
)
def _(model: Any, X: DataFrame, y: Series, random_state: int) -> Any:
    errors = fold_maes(model, X, y, shuffled(4, random_state + 1))
    return errors, errors.mean()


def sorted_grades(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    level = np.repeat([0, 1, 2], 30)
    X = DataFrame(
        {"sugar": rng.normal(10 + 2 * level, 0.8), "size": rng.normal(7 + level, 0.6)}
    ).round(2)
    y = Series(np.array(["보통", "상", "특"])[level], name="grade")
    return {"model": KNeighborsClassifier(), "X": X, "y": y}


def folds_of(cv: Any, X: DataFrame, y: Series) -> list[Any]:
    """The folds that cross_val_score would make for a classifier."""
    if not (isinstance(cv, Integral) or hasattr(cv, "get_n_splits")):
        raise TypeError("neither a splitter nor a number of folds")
    return list(check_cv(deepcopy(cv), y, classifier=True).split(X, y))


def has_every_class(cv: Any, X: DataFrame, y: Series) -> bool:
    return all(y.iloc[valid].nunique() == y.nunique() for _, valid in folds_of(cv, X, y))


def is_repeatable(cv: Any, X: DataFrame, y: Series) -> bool:
    first, second = folds_of(cv, X, y), folds_of(cv, X, y)
    return all(np.array_equal(a[1], b[1]) for a, b in zip(first, second))


SORTED_FOLDS = "검증 폴드에 빠진 등급이 있습니다. 등급순으로 정렬된 표를 위에서부터 자르면 모델이 거의 배우지 못한 등급으로 시험을 치르게 됩니다. 세 등급이 고루 들어가게 나누는 방법을 찾아보세요."
UNSEEDED_FOLDS = "실행할 때마다 폴드가 달라집니다. 그러면 점수의 차이가 모델 때문인지 폴드 때문인지 알 수 없습니다. 행을 섞을 때는 `random_state`도 정해 주세요."


@variables(
    "정확도가 0인 교차 검증 고치기",
    open=True,
    givens=sorted_grades,
    hints=[
        "준비 셀에서 `y`를 펼쳐 보세요. 위에서부터 셋으로 자르면 각 폴드에 어떤 등급이 들어갈까요?",
        "`KFold`가 행을 섞게 하거나, 클래스의 비율을 맞춰 주는 분할기로 바꾸세요. 섞는다면 시드도 정합니다.",
    ],
    why="모델은 그대로이고 폴드만 바꿨습니다. 이제 어느 폴드에서나 세 등급을 모두 배우고 세 등급으로 채점받습니다.",
)
def repair_sorted_folds(model: Any, X: DataFrame, y: Series) -> Any:
    """당도와 크기로 사과의 등급을 맞히는 지어낸 표입니다. 아래 코드를 실행하면 정확도가 세 번 모두 0입니다. `model`, `X`, `y`는 그대로 두고 분할기 `cv`를 고쳐, 폴드별 정확도를 `scores`에 다시 구하세요.

    방법은 자유입니다. 폴드는 3개이고, 검증 폴드마다 세 등급이 모두 들어 있어야 하며, 다시 실행해도 같은 폴드가 나와야 합니다.
    """
    cv = StratifiedKFold(n_splits=3, shuffle=True, random_state=0)
    scores = cross_val_score(model, X, y, cv=cv)
    return cv, scores


@repair_sorted_folds.requires(
    "`cv`가 표를 폴드 3개로 나누지 않습니다. 모든 행이 꼭 한 번씩 검증에 쓰이도록 나누는 분할기를 `cv`에 담으세요."
)
def _(cv: Any, X: DataFrame, y: Series) -> bool:
    valid = [rows for _, rows in folds_of(cv, X, y)]
    return len(valid) == 3 and sorted(np.concatenate(valid)) == list(range(len(X)))


repair_sorted_folds.requires(SORTED_FOLDS)(has_every_class)
repair_sorted_folds.requires(UNSEEDED_FOLDS)(is_repeatable)


@repair_sorted_folds.requires(
    "`scores`가 지금의 `cv`로 구한 폴드별 정확도와 다릅니다. 고친 `cv`를 `cross_val_score`에 넣고, 그 결과를 평균 내거나 반올림하지 말고 그대로 담으세요."
)
def _(cv: Any, scores: Any, model: Any, X: DataFrame, y: Series) -> bool:
    expected = cross_val_score(model, X, y, cv=folds_of(cv, X, y))
    return np.size(scores) == 3 and np.allclose(np.ravel(scores), expected)


@repair_sorted_folds.also
def _(model: Any, X: DataFrame, y: Series) -> Any:
    return shuffled(3, 42), list(cross_val_score(model, X, y, cv=shuffled(3, 42)))


@repair_sorted_folds.also
def _(model: Any, X: DataFrame, y: Series) -> Any:
    return 3, cross_val_score(model, X, y, cv=3)


@repair_sorted_folds.starter
@repair_sorted_folds.mistake(
    "kfold_sorted",
    SORTED_FOLDS,
    when=lambda cv, X, y: (
        isinstance(cv, KFold) and not cv.shuffle and not has_every_class(cv, X, y)
    ),
)
def _(model: Any, X: DataFrame, y: Series) -> Any:
    cv = KFold(n_splits=3)
    scores = cross_val_score(model, X, y, cv=cv)
    return cv, scores


@repair_sorted_folds.mistake(
    "no_seed", UNSEEDED_FOLDS, when=lambda cv, X, y: not is_repeatable(cv, X, y)
)
def _(model: Any, X: DataFrame, y: Series) -> Any:
    cv = KFold(3, shuffle=True)
    return cv, cross_val_score(model, X, y, cv=cv)


def house_sides(seed: int) -> Values:
    houses = load("house_prices_train").head(200)
    X = houses[["LotFrontage", "GarageYrBlt", "GrLivArea", "OverallQual"]]
    sides = train_test_split(X, houses["SalePrice"], test_size=0.25, random_state=seed)
    return dict(zip(["X_train", "X_test", "y_train", "y_test"], sides))


def house_pipeline(strategy: str = "median") -> Pipeline:
    return make_pipeline(SimpleImputer(strategy=strategy), StandardScaler(), Ridge(alpha=10))


def with_error(pipe: Any, X_test: DataFrame, y_test: Series) -> Any:
    return pipe, mean_absolute_error(y_test, pipe.predict(X_test))


def holds_steps(pipe: Any, *kinds: type) -> bool:
    """By type and at any depth, so that neither names nor nesting count."""
    parts = pipe.get_params().values()
    return all(any(isinstance(part, kind) for part in parts) for kind in kinds)


@variables(
    "세 단계를 하나로",
    points=2,
    givens=house_sides,
    hints=[
        "`make_pipeline`에 세 객체를 데이터가 지나갈 순서대로 넣습니다. 모델이 맨 뒤입니다.",
        "`pipe.fit(X_train, y_train)` 한 번이면 세 단계가 모두 학습합니다. `X_test`는 결측치가 있는 그대로 `pipe.predict`에 넣으세요.",
    ],
    why="`fit`에서는 세 단계가 차례로 훈련 데이터를 배웠고, `predict`에서는 테스트 데이터가 `transform`만 거쳐 모델에 들어갔습니다.",
)
def three_step_pipeline(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series
) -> Any:
    """주택 가격을 예측하는 파이프라인 `pipe`를 만들어 누수 없이 학습시키세요. `SimpleImputer`로 결측치를 **중앙값**으로 채우고, `StandardScaler`로 표준화한 다음, `Ridge(alpha=10)`으로 예측합니다. 단계의 이름은 자유입니다.

    테스트 데이터의 MAE는 `test_error`에 담습니다.
    """
    pipe = make_pipeline(SimpleImputer(strategy="median"), StandardScaler(), Ridge(alpha=10))
    pipe.fit(X_train, y_train)
    test_error = mean_absolute_error(y_test, pipe.predict(X_test))
    return pipe, test_error


@three_step_pipeline.view
def _(pipe: Any, test_error: Any, X_test: DataFrame) -> Values:
    # A bare model cannot take the gaps, and its error would hide the real complaint.
    predicted = pipe.predict(X_test) if holds_steps(pipe, SimpleImputer) else None
    return {"pipe의 예측": predicted, "test_error": test_error}


@three_step_pipeline.requires(
    "`pipe`에 문제에서 정한 단계가 다 들어 있지 않습니다. `SimpleImputer`, `StandardScaler`, `Ridge`를 모두 넣으세요."
)
def _(pipe: Any) -> bool:
    return holds_steps(pipe, SimpleImputer, StandardScaler, Ridge)


@three_step_pipeline.also
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    steps = house_pipeline()
    pipe = Pipeline([("전처리", steps[:2]), ("모델", steps[2])]).fit(X_train.to_numpy(), y_train)
    return pipe, np.abs(pipe.predict(X_test.to_numpy()) - y_test).mean()


@three_step_pipeline.mistake(
    "step_outside_pipeline", when=lambda pipe: not holds_steps(pipe, SimpleImputer, StandardScaler)
)
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    pipe = make_pipeline(SimpleImputer(strategy="median"), Ridge(alpha=10))
    return with_error(pipe.fit(X_train, y_train), X_test, y_test)


@three_step_pipeline.mistake("mean_for_median")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    return with_error(house_pipeline("mean").fit(X_train, y_train), X_test, y_test)


@three_step_pipeline.mistake("step_order")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    imputer, scaler, ridge = house_pipeline().named_steps.values()
    return with_error(make_pipeline(scaler, imputer, ridge).fit(X_train, y_train), X_test, y_test)


@three_step_pipeline.mistake("default_alpha")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    pipe = house_pipeline().set_params(ridge__alpha=1)
    return with_error(pipe.fit(X_train, y_train), X_test, y_test)


@three_step_pipeline.mistake("fit_before_split")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    pipe = house_pipeline().fit(pd.concat([X_train, X_test]), pd.concat([y_train, y_test]))
    return with_error(pipe, X_test, y_test)


@three_step_pipeline.mistake("learned_from_test")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    return with_error(house_pipeline().fit(X_test, y_test), X_test, y_test)


@three_step_pipeline.mistake(
    "cv_default_r2",
    "`test_error`에 MAE가 아니라 결정계수 R²이 들어 있습니다. 회귀 모델의 `score`는 오차가 아니라 R²을 돌려줍니다. 예측값을 구해 `mean_absolute_error`로 채점하세요.",
)
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    pipe = house_pipeline().fit(X_train, y_train)
    return pipe, pipe.score(X_test, y_test)


def six_houses(seed: int) -> Values:
    X = DataFrame({"area": [10, np.nan, 20, 30, 40, np.nan]}) + 3 * (seed % 50)
    return {"X": X, "y": Series([1, 2, 2, 3, 4, 5], name="price")}


@variables(
    "폴드마다 배운 평균",
    points=2,
    givens=six_houses,
    hints=[
        "폴드마다 두 행이 검증 데이터로 빠집니다. imputer는 남은 네 행에서 결측치를 뺀 값만 봅니다.",
        '`return_estimator=True`를 주면 결과의 `"estimator"`에 폴드별 파이프라인이 들어 있습니다. 각각에서 imputer의 `statistics_[0]`을 꺼내세요.',
    ],
    why="imputer가 폴드마다 그 폴드의 훈련 행에서 평균을 새로 배웠습니다. 검증 행의 값은 한 번도 섞이지 않았습니다.",
)
def fold_means(X: DataFrame, y: Series) -> Any:
    """`X`와 `y`는 지어낸 집 여섯 채의 면적과 가격입니다. 결측치를 **평균**으로 채운 뒤 `Ridge`로 예측하는 파이프라인을, 섞지 않은 `KFold(3)`으로 교차 검증합니다.

    세 폴드의 imputer가 배우는 평균을 폴드 순서대로 `fold_means`에 담으세요. 먼저 암산으로 예상한 다음 코드로 꺼내 보세요.
    """
    pipe = Pipeline([("imputer", SimpleImputer(strategy="mean")), ("model", Ridge())])
    result = cross_validate(
        pipe, X, y, cv=KFold(3), scoring="neg_mean_absolute_error", return_estimator=True
    )
    fold_means = []
    for fitted in result["estimator"]:
        fold_means.append(fitted.named_steps["imputer"].statistics_[0])
    return fold_means


@fold_means.also
def _(X: DataFrame, y: Series) -> Any:
    return [SimpleImputer().fit(X.iloc[train]).statistics_ for train, _ in KFold(3).split(X)]


@fold_means.mistake(
    "fit_before_split",
    "세 폴드 모두 여섯 행 전체의 평균을 배웠습니다. 검증 행의 값이 평균에 섞였다는 뜻입니다. 결측치를 미리 채우지 않았는지, 폴드별 복제본이 아니라 전체로 학습한 imputer를 읽지 않았는지 확인해 보세요.",
)
def _(X: DataFrame, y: Series) -> Any:
    return [X["area"].mean()] * 3


@fold_means.mistake(
    "fit_before_split",
    "결측치를 전체 평균으로 미리 채운 표를 교차 검증했습니다. 그 값에 검증 행의 면적이 이미 섞여 있어 폴드의 평균도 달라졌습니다. 결측치가 있는 `X`를 그대로 파이프라인에 넣으세요.",
)
def _(X: DataFrame, y: Series) -> Any:
    filled = X["area"].fillna(X["area"].mean())
    return [filled.iloc[train].mean() for train, _ in KFold(3).split(X)]


@fold_means.mistake(
    "learned_from_test",
    "훈련 행이 아니라 검증 행의 평균을 구했습니다. 검증 데이터는 `transform`만 거치므로 imputer에게 아무것도 가르치지 않습니다. 폴드마다 빠지는 두 행이 아니라 남는 네 행을 보세요.",
)
def _(X: DataFrame, y: Series) -> Any:
    return [X["area"].iloc[valid].mean() for _, valid in KFold(3).split(X)]


@fold_means.mistake("blank_counted")
def _(X: DataFrame, y: Series) -> Any:
    return [X["area"].iloc[train].sum() / len(train) for train, _ in KFold(3).split(X)]


@fold_means.mistake("estimators_not_returned", raises="KeyError: 'estimator'")
def _(X: DataFrame, y: Series) -> Any:
    return cross_validate(make_pipeline(SimpleImputer(), Ridge()), X, y, cv=3)["estimator"]


def fits_other_folds(means: Any, X: DataFrame) -> bool:
    """Are these the training means of some way to cut the six rows into three pairs?"""
    if np.size(means) != 3:
        return False
    pairs = np.array(list(permutations(X["area"]))).reshape(-1, 3, 2)
    sums, counts = np.nansum(pairs, axis=2), np.isfinite(pairs).sum(axis=2)
    possible = (X["area"].sum() - sums) / (X["area"].count() - counts)
    return np.isclose(possible, np.ravel(means)).all(axis=1).any()


@fold_means.mistake(
    "other_folds",
    "폴드의 구성이나 순서가 문제와 다릅니다. 섞지 않은 `KFold(3)`은 맨 위의 두 행부터 차례로 검증 데이터로 뺍니다. `shuffle`을 켜거나 결과를 정렬하지 않았는지 확인해 보세요.",
    when=lambda fold_means, X: fits_other_folds(fold_means, X),
)
def _(X: DataFrame, y: Series) -> Any:
    return sorted(X["area"].iloc[train].mean() for train, _ in KFold(3).split(X))


def pipeline_and_houses(seed: int) -> Values:
    return house_sides(seed + 1) | {"pipe": house_pipeline()}


def fold_predictions(pipe: Any, X_train: DataFrame, y_train: Series, X_test: DataFrame) -> Any:
    models = cross_validate(pipe, X_train, y_train, cv=4, return_estimator=True)["estimator"]
    each = [model.predict(X_test) for model in models]
    return [*each, np.mean(each, axis=0)]


@variables(
    "검증하고, 다시 학습하고, 예측하기",
    points=2,
    givens=pipeline_and_houses,
    hints=[
        "교차 검증은 `pipe`의 복제본만 학습시킵니다. 끝난 뒤에도 `pipe`는 학습하지 않은 그대로입니다.",
        "`cross_val_score`로 오차를 구한 다음, `pipe`를 `X_train`과 `y_train` 전체로 `fit`하고 `predict`하세요.",
    ],
    why="교차 검증으로는 오차를 어림하기만 하고, 예측은 훈련 데이터를 모두 배운 모델로 했습니다.",
)
def cv_then_refit(pipe: Pipeline, X_train: DataFrame, y_train: Series, X_test: DataFrame) -> Any:
    """`pipe`는 아직 학습하지 않은 파이프라인이고, `X_test`는 가격을 모르는 집들입니다. 훈련 데이터는 이미 섞여 있으니 **섞지 않은 폴드 4개**로 교차 검증해, 폴드별 MAE의 평균을 `cv_error`에 양수로 담으세요.

    그런 다음 **최종 모델**로 `X_test`의 가격을 예측해 `predictions`에 담으세요.
    """
    scores = cross_val_score(pipe, X_train, y_train, cv=4, scoring="neg_mean_absolute_error")
    cv_error = -scores.mean()

    pipe.fit(X_train, y_train)
    predictions = pipe.predict(X_test)
    return cv_error, predictions


@cv_then_refit.also
def _(pipe: Pipeline, X_train: DataFrame, y_train: Series, X_test: DataFrame) -> Any:
    predicted = Series(pipe.fit(X_train, y_train).predict(X_test), index=X_test.index)
    return fold_maes(pipe, X_train, y_train, KFold(4)).mean(), predicted


@cv_then_refit.mistake(
    "fold_model_as_final",
    when=lambda predictions, pipe, X_train, y_train, X_test: any(
        np.allclose(np.ravel(predictions), predicted)
        for predicted in fold_predictions(pipe, X_train, y_train, X_test)
    ),
)
def _(pipe: Pipeline, X_train: DataFrame, y_train: Series, X_test: DataFrame) -> Any:
    errors = fold_maes(pipe, X_train, y_train, 4)
    return errors.mean(), fold_predictions(pipe, X_train, y_train, X_test)[errors.argmin()]


@cv_then_refit.mistake(
    "cv_default_r2",
    when=lambda cv_error, pipe, X_train, y_train: is_mean_of(
        cv_error, cross_val_score(pipe, X_train, y_train, cv=4)
    ),
)
def _(pipe: Pipeline, X_train: DataFrame, y_train: Series, X_test: DataFrame) -> Any:
    score = cross_val_score(pipe, X_train, y_train, cv=4).mean()
    return score, pipe.fit(X_train, y_train).predict(X_test)


@cv_then_refit.mistake("neg_mse_sign")
def _(pipe: Pipeline, X_train: DataFrame, y_train: Series, X_test: DataFrame) -> Any:
    return -fold_maes(pipe, X_train, y_train, 4).mean(), pipe.fit(X_train, y_train).predict(X_test)


@cv_then_refit.mistake("other_folds")
def _(pipe: Pipeline, X_train: DataFrame, y_train: Series, X_test: DataFrame) -> Any:
    return fold_maes(pipe, X_train, y_train, 5).mean(), pipe.fit(X_train, y_train).predict(X_test)


def mixed_rooms(seed: int) -> Values:
    """The test rows are larger and mostly heated another way, so that every leak shows."""
    rng = np.random.default_rng(seed)
    rooms = DataFrame(
        {
            "floor": rng.integers(1, 16, 16),
            "area": np.r_[rng.permutation([18, 20, 23, 25, 28, 31, 36, 44, 95.0]), 50:85:5],
            "heating": [*["가스"] * 6, *["전기"] * 3, *["전기"] * 6, "가스"],
        }
    )
    rooms["area"] += rng.integers(0, 10)
    rooms.loc[[rooms["area"][:9].idxmin(), 11], "area"] = np.nan
    rooms.loc[[2, 13], "heating"] = np.nan
    return {"X_train": rooms[:9].copy(), "X_test": rooms[9:].copy()}


def named_by_content(filled: Any, raw: DataFrame) -> Any:
    """A ColumnTransformer reorders columns and drops or changes their names: find them by value."""
    if np.ndim(filled) != 2 or len(filled) != len(raw):
        return filled
    if isinstance(filled, DataFrame) and set(filled.index) == set(raw.index):
        filled = filled.loc[raw.index]
    table = DataFrame(filled).set_axis(raw.index)

    def name_of(label: Any, values: Series) -> Any:
        return next((n for n in raw if (raw[n].isna() | (raw[n] == values)).all()), label)

    return table.set_axis([name_of(*column) for column in table.items()], axis=1)


def room_fills(table: DataFrame) -> Values:
    return {"area": table["area"].median(), "heating": table["heating"].mode()[0]}


@variables(
    "열마다 다른 방법으로 채우기",
    points=2,
    givens=mixed_rooms,
    hints=[
        "`ColumnTransformer`에 `(이름, imputer, 열 목록)`을 두 개 넣습니다. 적지 않은 열이 어떻게 되는지도 생각해 보세요.",
        '`remainder="passthrough"`를 주고, `X_train`에는 `fit_transform`을, `X_test`에는 `transform`을 쓰세요.',
    ],
    why="열의 종류에 맞는 값을 훈련 데이터에서만 배웠고, 손댈 필요가 없는 열은 그대로 통과시켰습니다.",
)
def impute_by_kind(X_train: DataFrame, X_test: DataFrame) -> Any:
    """`X_train`과 `X_test`는 원룸의 층(`floor`), 면적(`area`), 난방 방식(`heating`)을 적은 지어낸 표입니다. `ColumnTransformer`로 `area`의 결측치는 **중앙값**으로, `heating`의 결측치는 **최빈값**으로 누수 없이 채워 `train_filled`와 `test_filled`에 담으세요.

    결과에는 **세 열이 모두** 있어야 합니다. 배열이어도 되고, 열의 순서는 두 결과에서 같기만 하면 됩니다.
    """
    filler = ColumnTransformer(
        [
            ("number", SimpleImputer(strategy="median"), ["area"]),
            ("category", SimpleImputer(strategy="most_frequent"), ["heating"]),
        ],
        remainder="passthrough",
    )
    train_filled = filler.fit_transform(X_train)
    test_filled = filler.transform(X_test)
    return train_filled, test_filled


@impute_by_kind.view
def _(train_filled: Any, test_filled: Any, X_train: DataFrame, X_test: DataFrame) -> Values:
    return {
        "train_filled": named_by_content(train_filled, X_train),
        "test_filled": named_by_content(test_filled, X_test),
    }


@impute_by_kind.requires(
    "두 결과의 열 순서가 서로 다릅니다. 모델은 열을 자리로 읽으므로 순서까지 같아야 합니다. 학습한 `ColumnTransformer` 하나로 두 표를 모두 변환하세요."
)
def _(seen: Values) -> bool:
    return list(seen["train_filled"].columns) == list(seen["test_filled"].columns)


@impute_by_kind.also
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return X_train.fillna(room_fills(X_train)), X_test.fillna(room_fills(X_train)).iloc[::-1]


@impute_by_kind.mistake(
    "remainder_dropped", when=lambda seen: set(seen["train_filled"].columns) == {"area", "heating"}
)
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [X.fillna(room_fills(X_train)).drop(columns="floor") for X in (X_train, X_test)]


@impute_by_kind.mistake("refit_on_test")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [X.fillna(room_fills(X)) for X in (X_train, X_test)]


@impute_by_kind.mistake("fit_before_split")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [X.fillna(room_fills(pd.concat([X_train, X_test]))) for X in (X_train, X_test)]


@impute_by_kind.mistake("mean_for_median")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    fills = room_fills(X_train) | {"area": X_train["area"].mean()}
    return [X.fillna(fills) for X in (X_train, X_test)]


def frontage_houses(seed: int) -> Values:
    """Unlike the six houses, these have a median of their own in every fold."""
    cv = shuffled(4, seed)

    def medians_differ(rows: DataFrame) -> bool:
        sides = (rows["LotFrontage"].iloc[train] for train, _ in cv.split(rows))
        return all(abs(side.mean() - side.median()) > 0.5 for side in sides)

    columns = ["GrLivArea", "LotFrontage", "SalePrice"]
    houses = sample_rows(load("house_prices_train"), columns, 120, seed, medians_differ)
    return {"X": houses.drop(columns="SalePrice"), "y": houses["SalePrice"], "cv": cv}


@variables(
    "실제 표에서 폴드마다 배운 평균",
    givens=frontage_houses,
    hints=[
        "`cross_validate`에 `return_estimator=True`를 주면 폴드마다 학습을 마친 파이프라인을 받을 수 있습니다.",
        "imputer의 `statistics_`에는 열마다 배운 값이 `X`의 열 순서대로 들어 있습니다. `LotFrontage`가 몇 번째 열인지 확인하세요.",
    ],
    why="폴드마다 훈련 행이 다르므로 결측치를 채우는 값도 조금씩 다릅니다. imputer는 결측치가 없는 열의 평균도 배워 두므로, `statistics_`에서는 열의 위치를 보고 꺼냅니다.",
)
def fold_frontage_means(X: DataFrame, y: Series, cv: KFold) -> Any:
    """`X`와 `y`는 주택 표에서 뽑은 집 120채의 특성과 가격입니다. 결측치를 **평균**으로 채운 뒤 `Ridge`로 예측하는 파이프라인을, 분할기 `cv`로 교차 검증합니다.

    각 폴드의 imputer가 `LotFrontage` 열에서 배운 값을 폴드 순서대로 `frontage_means`에 담으세요. 반올림은 하지 않습니다.
    """
    pipe = Pipeline([("imputer", SimpleImputer(strategy="mean")), ("model", Ridge())])
    result = cross_validate(pipe, X, y, cv=cv, return_estimator=True)
    frontage_means = []
    for fitted in result["estimator"]:
        frontage_means.append(fitted.named_steps["imputer"].statistics_[1])  # 둘째 열
    return frontage_means


def training_sides(column: Series, cv: KFold) -> list[Series]:
    return [column.iloc[train] for train, _ in cv.split(column)]


@fold_frontage_means.also
def _(X: DataFrame, cv: KFold) -> Any:
    return [side.mean() for side in training_sides(X["LotFrontage"], cv)]


@fold_frontage_means.mistake(
    "median_for_mean",
    "폴드마다 평균이 아니라 중앙값을 배웠습니다. 값이 한쪽으로 치우친 열에서는 두 값이 다릅니다. `SimpleImputer`의 `strategy`를 확인해 보세요.",
)
def _(X: DataFrame, cv: KFold) -> Any:
    return [side.median() for side in training_sides(X["LotFrontage"], cv)]


@fold_frontage_means.mistake("fit_before_split")
def _(X: DataFrame, cv: KFold) -> Any:
    filled = X["LotFrontage"].fillna(X["LotFrontage"].mean())
    return [side.mean() for side in training_sides(filled, cv)]


@fold_frontage_means.mistake("fit_before_split")
def _(X: DataFrame, cv: KFold) -> Any:
    return [X["LotFrontage"].mean()] * cv.get_n_splits()


@fold_frontage_means.mistake("learned_from_test")
def _(X: DataFrame, cv: KFold) -> Any:
    return [X["LotFrontage"].iloc[valid].mean() for _, valid in cv.split(X)]


@fold_frontage_means.mistake(
    "other_column",
    "`LotFrontage`가 아니라 `GrLivArea`의 평균을 꺼냈습니다. `statistics_`에는 결측치가 없는 열의 평균도 들어 있습니다. `X.columns`에서 열의 순서를 확인해 보세요.",
)
def _(X: DataFrame, cv: KFold) -> Any:
    return [side.mean() for side in training_sides(X["GrLivArea"], cv)]


@fold_frontage_means.mistake("other_folds")
def _(X: DataFrame) -> Any:
    return [side.mean() for side in training_sides(X["LotFrontage"], KFold(5))]


@fold_frontage_means.mistake("estimators_not_returned", raises="KeyError: 'estimator'")
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return cross_validate(make_pipeline(SimpleImputer(), Ridge()), X, y, cv=cv)["estimator"]


def rooms_to_let(seed: int) -> Values:
    """Few rows and a skewed area, so that the rows and the statistic of a fill both show."""
    rng = np.random.default_rng(seed)
    X = DataFrame(
        {
            "floor": rng.integers(1, 16, 40),
            "area": rng.lognormal(3.3, 0.5, 40).round(1),
            "parking": rng.integers(1, 4, 40) * (rng.random(40) < 0.6),
        }
    )
    y = (20 + X @ [1.5, 1.2, 6] + rng.normal(0, 3, 40)).round(1).rename("rent")
    X["parking"] = X["parking"].where(X["parking"] > 0)
    X.loc[rng.choice(40, 10, replace=False), "area"] = np.nan
    return {"X": X, "y": y, "cv": shuffled(4, seed)}


@variables(
    "뜻에 맞게 채우고 교차 검증하기",
    points=2,
    givens=rooms_to_let,
    hints=[
        "두 결측치 가운데 다른 행에서 배워야 채울 수 있는 것은 어느 쪽인가요? 그 단계는 파이프라인 안에 있어야 합니다.",
        '`parking`은 `SimpleImputer(strategy="constant", fill_value=0)`으로 채울 수 있습니다. `ColumnTransformer`를 `Ridge` 앞에 두고 `floor`도 통과시키세요.',
    ],
    why="중앙값은 폴드마다 훈련 행에서 새로 배웠습니다. 0은 미리 정한 값이라 파이프라인 밖에서 채워도 결과가 같습니다.",
)
def cv_filled_by_meaning(X: DataFrame, y: Series, cv: KFold) -> Any:
    """`X`는 원룸의 층(`floor`), 면적(`area`), 주차할 수 있는 차의 수(`parking`)이고 `y`는 월세(만 원)인 지어낸 표입니다. `area`의 결측치는 면적을 모른다는 뜻이니 **중앙값**으로 채웁니다. `parking`은 **주차장이 없는 집**에서만 비어 있으니 그 뜻에 맞는 수로 채웁니다.

    세 열을 모두 쓰는 `Ridge()`를 분할기 `cv`로 누수 없이 교차 검증하고, 폴드별 MAE의 평균을 `rent_error`에 양수로 담으세요. 스케일링은 하지 않습니다.
    """
    filler = ColumnTransformer(
        [
            ("unknown", SimpleImputer(strategy="median"), ["area"]),
            ("absent", SimpleImputer(strategy="constant", fill_value=0), ["parking"]),
        ],
        remainder="passthrough",
    )
    pipe = make_pipeline(filler, Ridge())
    rent_error = -cross_val_score(pipe, X, y, cv=cv, scoring="neg_mean_absolute_error").mean()
    return rent_error


def rent_mae(X: DataFrame, y: Series, cv: Any, strategy: str = "median") -> float:
    return fold_maes(make_pipeline(SimpleImputer(strategy=strategy), Ridge()), X, y, cv).mean()


@cv_filled_by_meaning.also
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return rent_mae(X.fillna({"parking": 0}), y, cv)


@cv_filled_by_meaning.mistake("fit_before_split")
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return rent_mae(X.fillna({"parking": 0, "area": X["area"].median()}), y, cv)


@cv_filled_by_meaning.mistake(
    "absent_as_unknown",
    "`parking`의 결측치까지 중앙값으로 채웠습니다. 그러면 주차장이 없는 집에 주차 자리가 생깁니다. 이 열이 비어 있는 집에는 차를 몇 대 댈 수 있을지 생각해 보세요.",
)
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return rent_mae(X, y, cv)


@cv_filled_by_meaning.mistake("remainder_dropped")
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return rent_mae(X.fillna({"parking": 0}).drop(columns="floor"), y, cv)


@cv_filled_by_meaning.mistake("mean_for_median")
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return rent_mae(X.fillna({"parking": 0}), y, cv, "mean")


@cv_filled_by_meaning.mistake("neg_mse_sign")
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return -rent_mae(X.fillna({"parking": 0}), y, cv)


def used_cars(seed: int) -> Values:
    """The test cars have run further. On odd seeds only they have gaps, and on some a true 0."""
    rng = np.random.default_rng(seed)
    cars = DataFrame(
        {"year": rng.integers(2012, 2024, 17), "km": rng.lognormal(10.5, 0.7, 17).round()}
    )
    cars.loc[11:, "km"] += 150_000
    cars.loc[[12, 15] if seed % 2 else [2, 7, 13], "km"] = np.nan
    if seed % 4 == 2:
        cars.loc[4, "km"] = 0
    return {"train": cars[:11].copy(), "test": cars[11:].copy()}


@function(
    "비어 있었다는 사실 남기기",
    points=2,
    givens=used_cars,
    returns=("train_marked", "test_marked"),
    match=Match(column_order=True),
    held_out="test",
    hints=[
        "함수가 돌려준 표를 출력해 보세요. `km_missing`에 1이 있나요? 두 표에서 채운 값은 같은가요?",
        "`isna()`는 채우기 전에 불러야 합니다. 중앙값은 반복문에 들어가기 전에 `train`에서 한 번만 구하세요.",
    ],
    why="표시는 그 행만 보고 만들 수 있어 두 표에서 따로 만들고, 중앙값은 여러 행에서 배우는 값이라 훈련 데이터의 것을 함께 씁니다.",
)
def mark_then_fill(train: DataFrame, test: DataFrame) -> Any:
    """`train`과 `test`는 중고차의 연식(`year`)과 주행 거리(`km`)를 적은 지어낸 표입니다. 함수 `mark_then_fill(train, test)`는 `km`의 결측치를 **중앙값**으로 누수 없이 채우고, 원래 비어 있던 행이면 1, 아니면 0인 열 `km_missing`을 맨 뒤에 더해 두 표를 차례로 돌려주어야 합니다.

    아래 코드는 오류 없이 실행되지만 **두 군데**가 틀렸습니다. 고치세요. 한쪽 표에만 결측치가 있어도 두 표의 열은 같아야 합니다.
    """
    median = train["km"].median()
    results = []
    for table in (train, test):
        table = table.copy()
        table["km_missing"] = table["km"].isna().astype(int)
        table["km"] = table["km"].fillna(median)
        results.append(table)
    return results[0], results[1]


@mark_then_fill.starter
@mark_then_fill.mistake("marked_after_filling")
def _(train: DataFrame, test: DataFrame) -> Any:
    results = []
    for table in (train, test):
        table = table.copy()
        table["km"] = table["km"].fillna(table["km"].median())
        table["km_missing"] = table["km"].isna().astype(int)
        results.append(table)
    return results[0], results[1]


def marked(table: DataFrame, fill: float) -> DataFrame:
    return table.fillna({"km": fill}).assign(km_missing=table["km"].isna())


@mark_then_fill.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return [marked(table, train["km"].median()) for table in (train, test)]


@mark_then_fill.mistake("marked_after_filling")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [marked(table, train["km"].median()).assign(km_missing=0) for table in (train, test)]


@mark_then_fill.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [marked(table, table["km"].median()) for table in (train, test)]


@mark_then_fill.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [marked(table, pd.concat([train, test])["km"].median()) for table in (train, test)]
