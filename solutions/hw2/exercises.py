"""과제 2: 대출 심사표의 결측치 (04–05b강)"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn import model_selection
from sklearn.base import clone
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import (
    GroupKFold,
    KFold,
    cross_val_score,
    cross_validate,
    train_test_split,
)
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from splitfirst import load
from splitfirst.checking.compare import Match, difference
from splitfirst.checking.exercise import (
    Option,
    Values,
    choice,
    function,
    graded_on,
    variables,
    written,
)
from splitfirst.exercises.split_mistakes import Split, add_split_mistakes


def money_columns(seed: int) -> Values:
    rows = load("credit")[["Income", "Assets", "Debt"]].sample(300, random_state=seed + 3)
    X_train, X_test = rows.iloc[:220], rows.iloc[220:]
    return {"X_train": X_train, "X_test": X_test}


@variables(
    "채운 뒤에도 표는 표로",
    points=10,
    lesson="04",
    givens=money_columns,
    match=Match(frame=True, index=True),
)
def credit_filled_tables(X_train: DataFrame, X_test: DataFrame) -> Any:
    """`X_train`과 `X_test`는 신청자의 소득, 자산, 부채입니다. 두 표의 결측치를 누수 없이 **열마다 중앙값**으로 채워 `train_filled`와 `test_filled`에 담으세요.

    심사 담당자가 누구의 행인지 알아볼 수 있어야 하므로, 결과는 열 이름과 인덱스가 원래 표와 같은 DataFrame이어야 합니다.
    """
    medians = X_train.median()
    train_filled = X_train.fillna(medians)
    test_filled = X_test.fillna(medians)
    return train_filled, test_filled


@credit_filled_tables.also
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    imputer = SimpleImputer(strategy="median").fit(X_train)
    return [DataFrame(imputer.transform(X), X.index, X.columns) for X in (X_train, X_test)]


@credit_filled_tables.mistake("fit_before_split")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [X.fillna(pd.concat([X_train, X_test]).median()) for X in (X_train, X_test)]


@credit_filled_tables.mistake("refit_on_test")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [X.fillna(X.median()) for X in (X_train, X_test)]


@credit_filled_tables.mistake("mean_for_median")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [X.fillna(X_train.mean()) for X in (X_train, X_test)]


@credit_filled_tables.mistake(
    "index_lost",
    when=lambda X_test, test_filled: (
        np.shape(test_filled) == X_test.shape
        and DataFrame(test_filled).index.equals(pd.RangeIndex(len(X_test)))
    ),
)
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return [X.fillna(X_train.median()).reset_index(drop=True) for X in (X_train, X_test)]


def older_and_younger(seed: int) -> Values:
    rows = load("credit")[["Age", "Income", "Home"]].sample(160, random_state=seed)
    rows.loc[rows.index[::7], "Home"] = np.nan  # 연습을 위해 결측치를 더 만듭니다
    train, test = rows[rows["Age"] > 27].copy(), rows[rows["Age"] <= 27].copy()
    return {"train": train, "test": test}


def shifting_homes(seed: int) -> Values:
    """The mode changes with the seed, and the test rows outvote it when the sides are pooled."""
    rows = load("credit")[["Age", "Income", "Home"]].drop(index=0)
    train = rows[rows["Age"] > 27].sample(108, random_state=seed)
    test = rows[rows["Age"] <= 27].sample(40, random_state=seed)
    a, b, c, d = np.roll(["owner", "rent", "parents", "other"], seed % 4).tolist()
    train["Home"] = [np.nan, c, a, b, a, d, b, a, np.nan, a, c, b] * 9
    test["Home"] = ([b, b, np.nan, b, c, b, b] * 6)[:40]
    for side in (train, test):
        side.loc[side.index[3::9], "Income"] = np.nan
    # Filling with the Series that mode() returns fills this row alone, which gives it away.
    return {"train": train.rename(index={train.index[0]: 0}), "test": test}


@function(
    "숫자의 결측치, 글자의 결측치",
    points=10,
    lesson="04",
    givens=graded_on(shifting_homes, older_and_younger),
    cases=3,
    returns=("train_filled", "test_filled"),
    held_out="test",
)
def credit_fill_mixed(train: DataFrame, test: DataFrame) -> Any:
    """청년 대출 상품이 나오면서 지금까지(`train`)보다 젊은 신청자(`test`)가 몰려왔습니다. 두 표의 열은 `Age`, `Income`, `Home`입니다.

    `Income`의 결측치는 **평균**으로, `Home`의 결측치는 **최빈값**으로 누수 없이 채우는 함수 `credit_fill_mixed(train, test)`를 만드세요. 행과 열은 그대로 둔 두 DataFrame을 훈련 데이터, 테스트 데이터의 순서로 돌려줍니다.
    """
    learned = {"Income": train["Income"].mean(), "Home": train["Home"].mode()[0]}
    return train.fillna(learned), test.fillna(learned)


def filled_from(teacher: DataFrame, table: DataFrame) -> DataFrame:
    return table.fillna({"Income": teacher["Income"].mean(), "Home": teacher["Home"].mode()[0]})


@credit_fill_mixed.also
def _(train: DataFrame, test: DataFrame) -> Any:
    for column, strategy in [("Income", "mean"), ("Home", "most_frequent")]:
        imputer = SimpleImputer(strategy=strategy)
        train[[column]] = imputer.fit_transform(train[[column]])
        test[[column]] = imputer.transform(test[[column]])
    return train, test


@credit_fill_mixed.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [filled_from(pd.concat([train, test]), side) for side in (train, test)]


@credit_fill_mixed.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame) -> Any:
    mode = pd.concat([train, test])["Home"].mode()[0]
    return [filled_from(train, side.fillna({"Home": mode})) for side in (train, test)]


@credit_fill_mixed.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    own = test.fillna({"Home": test["Home"].mode()[0]})
    return filled_from(train, train), filled_from(train, own)


@credit_fill_mixed.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return filled_from(train, train), filled_from(test, test)


@credit_fill_mixed.mistake("chained_inplace")
def _(train: DataFrame, test: DataFrame) -> Any:
    return train, test


@credit_fill_mixed.mistake(
    "mode_series",
    "`Income`은 채워졌지만 `Home`에 결측치가 남았습니다. `mode()`는 값 하나가 아니라 Series를 돌려주어서, 그대로 넣으면 인덱스가 맞는 행만 채워집니다. `Home`에 채우려던 값을 출력해 보세요.",
    when=lambda train, train_filled: (
        train_filled["Income"].notna().all()
        and train_filled["Home"].isna().sum() == train["Home"].isna().sum() - 1
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    learned = {"Income": train["Income"].mean(), "Home": train["Home"].mode()}
    return train.fillna(learned), test.fillna(learned)


@credit_fill_mixed.mistake(
    "test_rows_dropped", when=lambda test, test_filled: len(test_filled) < len(test)
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.dropna(), test.dropna()


def asset_values(seed: int) -> Values:
    assets = load("credit")["Assets"].dropna().sample(130, random_state=seed)
    train, test = assets.iloc[:70], assets.iloc[70:]
    k = [1.0, 0.5, 2.0][seed % 3]
    return {"train": train, "test": test, "k": k}


def assets_with_two_tails(seed: int) -> Values:
    """Q1 is far from 0, each side has a low outlier, and the test side is the richer."""
    givens, generator = asset_values(seed), np.random.default_rng(seed)
    train, test = (givens[name] for name in ("train", "test"))
    train, test = (side + generator.uniform(0, 100, len(side)).round(2) for side in (train, test))
    q1, q3 = train.quantile([0.25, 0.75])
    test = test + q3
    for side in (train, test):
        side.loc[side.idxmax()] += 4 * q3
    if seed % 3 == 2:  # no training value reaches the cap, which must hold all the same
        train = train.clip(upper=q3 + (q3 - q1))
    train, test = ((side + 4 * q3).mask(side == side.min(), 0) for side in (train, test))
    return givens | {"train": train, "test": test}


@function(
    "너무 큰 자산에 상한 두기",
    points=10,
    lesson="04",
    givens=graded_on(assets_with_two_tails, asset_values),
    cases=3,
    returns=("train_capped", "test_capped"),
    held_out="test",
)
def credit_cap_assets(train: Series, test: Series, k: float) -> Any:
    """자산이 아주 많은 몇 명이 모델을 좌우하지 않도록 상한을 두려 합니다. `train`과 `test`는 결측치가 없는 Series이고 `k`는 양수입니다.

    Q3 + `k` × IQR보다 큰 값을 그 상한으로 바꾸는 함수 `credit_cap_assets(train, test, k)`를 만드세요. 작은 쪽의 값은 건드리지 않고 행도 지우지 않으며, 누수가 없어야 합니다. 결과는 훈련 데이터, 테스트 데이터의 순서로 돌려줍니다.
    """
    q1, q3 = train.quantile(0.25), train.quantile(0.75)
    cap = q3 + k * (q3 - q1)
    return train.clip(upper=cap), test.clip(upper=cap)


def cap_of(values: Series, k: float, percents: tuple[float, float] = (25, 75)) -> float:
    q1, q3 = np.percentile(values, percents)
    return q3 + k * (q3 - q1)


@credit_cap_assets.also
def _(train: Series, test: Series, k: float) -> Any:
    return [np.minimum(side.to_numpy(), cap_of(train, k)) for side in (train, test)]


@credit_cap_assets.mistake("fit_before_split")
def _(train: Series, test: Series, k: float) -> Any:
    return [side.clip(upper=cap_of(pd.concat([train, test]), k)) for side in (train, test)]


@credit_cap_assets.mistake("refit_on_test")
def _(train: Series, test: Series, k: float) -> Any:
    return [side.clip(upper=cap_of(side, k)) for side in (train, test)]


@credit_cap_assets.mistake(
    "argument_unused",
    "받은 `k` 대신 강의에서 쓰던 1.5를 곱했습니다. 그러면 `k`를 바꿔 불러도 상한이 달라지지 않습니다. 함수 안에서 `k`를 쓰고 있는지 확인해 보세요.",
)
def _(train: Series, test: Series) -> Any:
    return [side.clip(upper=cap_of(train, 1.5)) for side in (train, test)]


@credit_cap_assets.mistake("percentile_fraction")
def _(train: Series, test: Series, k: float) -> Any:
    return [side.clip(upper=cap_of(train, k, (0.25, 0.75))) for side in (train, test)]


@credit_cap_assets.mistake(
    "both_sides_clipped",
    when=lambda train, train_capped: (
        len(train_capped) == len(train)
        and np.min(train_capped) > train.min()
        and np.isclose(np.median(train_capped), train.median())
    ),
)
def _(train: Series, test: Series, k: float) -> Any:
    return [side.clip(-cap_of(-train, k), cap_of(train, k)) for side in (train, test)]


def loan_features(seed: int) -> Values:
    rows = load("credit").sample(200, random_state=seed)
    X = rows[["Income", "Assets", "Amount", "Price"]]
    y = (rows["Status"] == "bad").astype(int)  # 불량이면 1
    return {"X": X, "y": y}


@variables(
    "전임자의 전처리 고치기", points=12, lesson="04", givens=loan_features, match=Match(atol=1e-5)
)
def credit_repair_order(X: DataFrame, y: Series) -> Any:
    """전임자가 남긴 아래 코드는 오류 없이 실행되지만 누수가 있습니다. 새는 곳을 **모두** 찾아 고치세요.

    평균으로 채운 다음 최소-최대 정규화를 한다는 점, 나누는 비율과 시드와 층화, 열의 순서는 그대로 둡니다. 고친 뒤에도 `X_train`과 `X_test`에는 전처리를 마친 특성이, `y_train`과 `y_test`에는 타깃이 들어 있어야 합니다.
    """
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.3, random_state=5, stratify=y
    )
    means = X_train.mean()
    scaler = MinMaxScaler()
    X_train = scaler.fit_transform(X_train.fillna(means))
    X_test = scaler.transform(X_test.fillna(means))
    return X_train, X_test, y_train, y_test


def loan_split(X: DataFrame, y: Series) -> Split:
    return Split(X, y, 0.3, 5, y)


def ranged(table: DataFrame, means_from: DataFrame, range_from: DataFrame) -> DataFrame:
    low, high = range_from.min(), range_from.max()
    return (table.fillna(means_from.mean()) - low) / (high - low)


@credit_repair_order.starter
@credit_repair_order.mistake("fit_before_split")
def _(X: DataFrame, y: Series) -> Any:
    X_filled = X.fillna(X.mean())
    X_scaled = MinMaxScaler().fit_transform(X_filled)
    X_train, X_test, y_train, y_test = train_test_split(
        X_scaled, y, test_size=0.3, random_state=5, stratify=y
    )
    return X_train, X_test, y_train, y_test


@credit_repair_order.also
def _(X: DataFrame, y: Series) -> Any:
    a, b, *targets = loan_split(X, y).parts()
    steps = make_pipeline(SimpleImputer(), MinMaxScaler()).fit(a)
    return steps.transform(a), steps.transform(b), *targets


@credit_repair_order.mistake(
    "fit_before_split",
    "스케일링은 고쳤지만 결측치는 여전히 표 전체의 평균으로 채웠습니다. `fit`이라는 낱말이 없는 줄도 여러 행에서 값을 배우면 샙니다. 평균을 구하는 줄이 어느 행을 보는지 확인해 보세요.",
)
def _(X: DataFrame, y: Series) -> Any:
    a, b, *targets = loan_split(X, y).parts()
    return ranged(a, X, a), ranged(b, X, a), *targets


@credit_repair_order.mistake(
    "fit_before_split",
    "결측치는 고쳤지만 스케일러는 여전히 표 전체에서 배웠습니다. 최솟값과 최댓값에도 테스트 데이터가 섞이면 안 됩니다. 스케일러가 어느 행으로 학습하는지 확인해 보세요.",
)
def _(X: DataFrame, y: Series) -> Any:
    a, b, *targets = loan_split(X, y).parts()
    return ranged(a, a, X), ranged(b, a, X), *targets


@credit_repair_order.mistake(
    "refit_on_test",
    when=lambda X_test: (
        np.ndim(X_test) == 2
        and np.allclose([np.min(X_test, axis=0), np.max(X_test, axis=0) - 1], 0)
    ),
)
def _(X: DataFrame, y: Series) -> Any:
    a, b, *targets = loan_split(X, y).parts()
    return ranged(a, a, a), ranged(b, b, b), *targets


@credit_repair_order.mistake("refit_on_test")
def _(X: DataFrame, y: Series) -> Any:
    a, b, *targets = loan_split(X, y).parts()
    return ranged(a, a, a), ranged(b, b, a), *targets


add_split_mistakes(
    credit_repair_order,
    loan_split,
    "stratified",
    finish=lambda a, b: (ranged(a, a, a), ranged(b, a, a)),
)


def screening_sides(seed: int) -> Values:
    rows = load("credit").sample(400, random_state=seed)
    columns = ["Seniority", "Age", "Income", "Assets", "Amount", "Price"]
    X_train, y_train = rows[columns].iloc[:280], rows["Status"].iloc[:280]
    X_test, y_test = rows[columns].iloc[280:], rows["Status"].iloc[280:]
    return {"X_train": X_train, "y_train": y_train, "X_test": X_test, "y_test": y_test}


@variables("심사 모델을 한 덩어리로", points=10, lesson="05", givens=screening_sides)
def credit_pipeline(X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    """결측치가 있는 신청서를 그대로 넣어도 `Status`를 예측하는 파이프라인을 만들어 학습시키고 `screener`에 담으세요. 단계는 차례로 **중앙값**으로 채우기, 표준화, 이웃이 9명인 `KNeighborsClassifier`입니다.

    이 파이프라인의 테스트 정확도는 `accuracy`에 담습니다.
    """
    screener = make_pipeline(
        SimpleImputer(strategy="median"), StandardScaler(), KNeighborsClassifier(n_neighbors=9)
    )
    screener.fit(X_train, y_train)
    accuracy = screener.score(X_test, y_test)
    return screener, accuracy


@credit_pipeline.view
def _(screener: Any, accuracy: Any, X_test: DataFrame) -> Values:
    # Votes tell apart pipelines whose predicted classes happen to agree. They are counted, since
    # a share of 1/5 would be called 2/9 rounded, and the rarer class is first under any coding.
    votes = 9 * np.asarray(screener.predict_proba(X_test))
    return {"screener의 예측": votes[:, np.argsort(votes.sum(axis=0))], "accuracy": accuracy}


def knn_steps(strategy: str = "median", k: int = 9) -> list[Any]:
    return [SimpleImputer(strategy=strategy), StandardScaler(), KNeighborsClassifier(k)]


def scored(steps: list[Any], *tables: Any) -> tuple[Pipeline, float]:
    """Fitted on the first two tables, and scored on the last two."""
    model = make_pipeline(*steps).fit(*tables[:2])
    return model, model.score(*tables[-2:])


@credit_pipeline.also
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    model = Pipeline(list(zip("abc", knn_steps()))).fit(X_train.to_numpy(), y_train)
    return model, (model.predict(X_test.to_numpy()) == y_test).mean()


@credit_pipeline.mistake("mean_for_median")
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    return scored(knn_steps("mean"), X_train, y_train, X_test, y_test)


@credit_pipeline.mistake("default_neighbors")
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    return scored(knn_steps(k=5), X_train, y_train, X_test, y_test)


@credit_pipeline.mistake("step_order")
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    imputer, scaler, knn = knn_steps()
    return scored([scaler, imputer, knn], X_train, y_train, X_test, y_test)


@credit_pipeline.mistake("scored_on_train")
def _(X_train: DataFrame, y_train: Series) -> Any:
    return scored(knn_steps(), X_train, y_train)


@credit_pipeline.mistake("step_outside_pipeline", raises="Input X contains NaN")
def _(X_train: DataFrame, y_train: Series) -> Any:
    return scored(knn_steps()[1:], X_train.fillna(X_train.median()), y_train)


def amounts_in_order(seed: int) -> Values:
    rows = load("credit").sample(120, random_state=seed).sort_values("Amount", kind="stable")
    X, y = rows[["Time", "Income", "Price"]], rows["Amount"]
    n_folds = 3 + seed % 2
    return {"X": X, "y": y, "n_folds": n_folds}


@function("폴드마다의 오차", points=12, lesson="05", givens=amounts_in_order, cases=2)
def credit_fold_errors(X: DataFrame, y: Series, n_folds: int) -> Any:
    """신청 금액 `y`를 예측하는 모델의 오차를 교차 검증으로 어림하는 함수 `credit_fold_errors(X, y, n_folds)`를 만드세요. `X`에는 결측치가 있고, 표는 금액순으로 정렬되어 있습니다.

    - 모델은 결측치를 **평균**으로 채운 뒤 기본 설정의 `Ridge`로 예측합니다. 검증 폴드의 값이 학습에 섞이면 안 됩니다.
    - 폴드는 `n_folds`개이고, `KFold`로 행을 섞어 나누며 `random_state=1`입니다.
    - 폴드마다의 평균 절대 오차(MAE)를 폴드의 순서대로 담은 배열이나 리스트를 돌려줍니다.
    """
    model = make_pipeline(SimpleImputer(), Ridge())
    folds = KFold(n_splits=n_folds, shuffle=True, random_state=1)
    return -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_absolute_error")


def ridge_scores(X: DataFrame, y: Series, n_folds: int, **changes: Any) -> np.ndarray:
    folds = KFold(n_folds, shuffle=True, random_state=1)
    settings = {"cv": folds, "scoring": "neg_mean_absolute_error"} | changes
    model = make_pipeline(SimpleImputer(), Ridge())
    return cross_validate(model, X.to_numpy(), y.to_numpy(), **settings)["test_score"]


@credit_fold_errors.also
def _(X: DataFrame, y: Series, n_folds: int) -> Any:
    errors = []
    for fit, valid in KFold(n_folds, shuffle=True, random_state=1).split(X):
        filled = X.fillna(X.iloc[fit].mean())
        model = Ridge().fit(filled.iloc[fit], y.iloc[fit])
        errors.append((y.iloc[valid] - model.predict(filled.iloc[valid])).abs().mean())
    return errors


@credit_fold_errors.mistake(
    "fit_before_split",
    "결측치를 표 전체의 평균으로 채운 다음에 교차 검증했습니다. 그 평균에는 폴드마다 검증에 쓸 행도 들어 있습니다. 채우는 단계도 폴드마다 새로 학습하는지 확인해 보세요.",
)
def _(X: DataFrame, y: Series, n_folds: int) -> Any:
    return -ridge_scores(X.fillna(X.mean()), y, n_folds)


@credit_fold_errors.mistake("kfold_sorted")
def _(X: DataFrame, y: Series, n_folds: int) -> Any:
    return -ridge_scores(X, y, n_folds, cv=n_folds)


@credit_fold_errors.mistake(
    "cv_default_r2",
    when=lambda result, X, y, n_folds: any(
        np.allclose(np.abs(result), np.abs(ridge_scores(table, y, n_folds, scoring=None, **folds)))
        for table in (X, X.fillna(X.mean()))
        for folds in ({}, {"cv": n_folds})
    ),
)
def _(X: DataFrame, y: Series, n_folds: int) -> Any:
    return ridge_scores(X, y, n_folds, scoring=None)


@credit_fold_errors.mistake("neg_mse_sign", when=lambda result: np.max(result) < -1)
def _(X: DataFrame, y: Series, n_folds: int) -> Any:
    return ridge_scores(X, y, n_folds)


@credit_fold_errors.mistake(
    "folds_averaged", when=lambda result: isinstance(result, float) and result > 1
)
def _(X: DataFrame, y: Series, n_folds: int) -> Any:
    return -ridge_scores(X, y, n_folds).mean()


def repeat_applicants(seed: int) -> Values:
    people = load("credit").sample(45, random_state=seed)
    # 한 사람이 금액만 조금씩 바꿔 세 번 신청했다고 지어냅니다
    rows = pd.concat([people] * 3).sample(frac=1, random_state=seed)
    applicant = rows.index.to_numpy()
    rows = rows.reset_index(drop=True)
    rows["Amount"] = rows["Amount"] + np.random.default_rng(seed).normal(0, 20, len(rows))
    X, y = rows[["Seniority", "Age", "Amount", "Price"]], rows["Status"]
    return {"X": X, "y": y, "applicant": applicant}


def slipped_accuracies(X: DataFrame, y: Series, applicant: np.ndarray) -> Iterator[float]:
    """The people are kept apart, but one other thing is wrong. The leak comes first."""
    folds = GroupKFold(3)
    yield knn_accuracy(StandardScaler().fit_transform(X), y, folds, applicant, scale=False)
    yield knn_accuracy(X, y, folds, applicant, scale=False)
    yield knn_accuracy(X, y, GroupKFold(), applicant)
    for scaler, k in [(MinMaxScaler(), 3), (StandardScaler(), 5)]:
        model = make_pipeline(scaler, KNeighborsClassifier(k))
        yield cross_val_score(model, X.to_numpy(), y, cv=folds, groups=applicant).mean()


def telling_applicants(seed: int) -> Values:
    """A slip often leaves an accuracy as it is, so draw until each has a value of its own."""
    generator = np.random.default_rng(seed)
    while True:
        givens = repeat_applicants(int(generator.integers(2**31)))
        # On folds of 44, 43 and 43 rows, a wrong mean does not look like the right one rounded.
        givens = {name: value[:130] for name, value in givens.items()}
        X, y, applicant = givens.values()
        found = [knn_accuracy(X, y, GroupKFold(3), applicant)]
        if found[0] > 0.65:  # too near what recognising the people earns
            continue
        for accuracy in slipped_accuracies(X, y, applicant):
            if np.isclose(accuracy, found[:2]).any():
                break
            found.append(accuracy)
        else:
            return givens


# The stub shows the solution's imports, so the splitter to be chosen is not imported by name.
@function(
    "여러 번 신청한 사람",
    points=10,
    lesson="05b",
    givens=graded_on(telling_applicants, repeat_applicants),
    cases=2,
)
def credit_new_people_score(X: DataFrame, y: Series, applicant: np.ndarray) -> Any:
    """이번 표에는 한 사람의 신청서가 여러 장 있고, `applicant`는 행마다의 신청자 번호입니다. 결측치는 없습니다. 알고 싶은 것은 **처음 보는 사람**을 얼마나 맞히는가입니다.

    표준화한 뒤 이웃이 3명인 `KNeighborsClassifier`로 예측하는 모델을, 이 목적에 맞는 분할기로 누수 없이 교차 검증하는 함수 `credit_new_people_score(X, y, applicant)`를 만드세요. 분할기는 05b강에 나온 것 가운데 고르고, 폴드의 수(3개) 말고는 기본값으로 둡니다. 세 폴드의 정확도의 평균을 돌려줍니다.
    """
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(n_neighbors=3))
    folds = model_selection.GroupKFold(n_splits=3)
    return cross_val_score(model, X, y, cv=folds, groups=applicant).mean()


def knn_accuracy(X: Any, y: Series, cv: Any, groups: Any = None, scale: bool = True) -> float:
    model = make_pipeline(StandardScaler() if scale else None, KNeighborsClassifier(3))
    return cross_val_score(model, np.asarray(X), y == "bad", cv=cv, groups=groups).mean()


@credit_new_people_score.also
def _(X: DataFrame, y: Series, applicant: np.ndarray) -> Any:
    return knn_accuracy(X, y, list(GroupKFold(3).split(X, groups=applicant)))


@credit_new_people_score.mistake(
    "fit_before_split",
    "표 전체를 표준화한 다음에 교차 검증했습니다. 사람은 제대로 나누었지만 검증 폴드의 값이 스케일링에 섞였습니다. 스케일러도 폴드마다 새로 학습하는지 확인해 보세요.",
)
def _(X: DataFrame, y: Series, applicant: np.ndarray) -> Any:
    return knn_accuracy(StandardScaler().fit_transform(X), y, GroupKFold(3), applicant, scale=False)


@credit_new_people_score.mistake(
    "group_on_both_sides",
    # A splitter that uses the people raises when there is only one, and any other scores high.
    when=lambda result, X, y, applicant, run: (
        knn_accuracy(X, y, GroupKFold(3), applicant) + 0.05 < float(result) <= 1
        and np.isfinite(run(applicant=np.zeros_like(applicant)))
    ),
)
def _(X: DataFrame, y: Series) -> Any:
    return knn_accuracy(X, y, KFold(3, shuffle=True, random_state=0))


@credit_new_people_score.mistake("groups_missing", raises="'groups' parameter should not be None")
def _(X: DataFrame, y: Series) -> Any:
    return knn_accuracy(X, y, GroupKFold(3))


def mixed_sides(seed: int) -> Values:
    rows = load("credit")[["Age", "Job", "Income", "Assets"]].sample(200, random_state=seed)
    rows.loc[rows.index[::9], "Job"] = np.nan  # 연습을 위해 결측치를 더 만듭니다
    X_train, X_test = rows.iloc[:140], rows.iloc[140:]
    return {"X_train": X_train, "X_test": X_test}


@variables("열마다 다른 imputer", points=10, lesson="05", givens=mixed_sides)
def credit_column_imputer(X_train: DataFrame, X_test: DataFrame) -> Any:
    """`Income`과 `Assets`의 결측치는 **중앙값**으로, `Job`의 결측치는 **최빈값**으로 채우고 `Age`는 그대로 내보내는 `ColumnTransformer`를 만들어, 누수 없이 학습시킨 뒤 `filler`에 담으세요. 채울 값은 미리 정해 넣지 않고 `filler`가 학습할 때 배우게 합니다.

    `filler`로 테스트 데이터를 변환한 결과는 `test_ready`에 담습니다. 결과의 열은 `Income`, `Assets`, `Job`, `Age`의 순서입니다.
    """
    filler = ColumnTransformer(
        [
            ("money", SimpleImputer(strategy="median"), ["Income", "Assets"]),
            ("job", SimpleImputer(strategy="most_frequent"), ["Job"]),
        ],
        remainder="passthrough",
    )
    test_ready = filler.fit(X_train).transform(X_test)
    return filler, test_ready


@credit_column_imputer.view
def _(filler: Any, test_ready: Any, X_train: DataFrame) -> Values:
    return {"test_ready": test_ready, "filler가 변환한 훈련 데이터": filler.transform(X_train)}


def by_column(
    teacher: DataFrame, X_test: DataFrame, strategy: str = "median", remainder: str = "passthrough"
) -> Any:
    steps = [(name, SimpleImputer(strategy=strategy), [name]) for name in ("Income", "Assets")]
    steps.append(("Job", SimpleImputer(strategy="most_frequent"), ["Job"]))
    filler = ColumnTransformer(steps, remainder=remainder).fit(teacher)
    return filler, filler.transform(X_test)


@credit_column_imputer.requires(
    "`filler`를 다른 표로 다시 학습시키면 결측치가 그 표의 중앙값과 최빈값으로 채워지지 않습니다. 지금의 표에서만 맞는 전처리는 데이터가 바뀌면 틀립니다. `Income`, `Assets`, `Job`마다 채울 값을 어떻게 정하는지 확인해 보세요."
)
def _(filler: Any, X_train: DataFrame) -> bool:
    other = X_train.assign(Income=X_train["Income"] + 7, Assets=X_train["Assets"] + 7)
    other.loc[other.index[:90], "Job"] = "freelance"
    other.loc[other.index[::10], ["Income", "Assets", "Job"]] = np.nan
    got = clone(filler).fit(other.copy()).transform(other.copy())
    return not difference(by_column(other, other)[1], got, Match())


@credit_column_imputer.also
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    filler, ready = by_column(X_train, X_test)
    return filler, DataFrame(ready, X_test.index, ["Income", "Assets", "Job", "Age"])


@credit_column_imputer.mistake("refit_on_test")
def _(X_test: DataFrame) -> Any:
    return by_column(X_test, X_test)


@credit_column_imputer.mistake("fit_before_split")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return by_column(pd.concat([X_train, X_test]), X_test)


@credit_column_imputer.mistake("mean_for_median")
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return by_column(X_train, X_test, "mean")


@credit_column_imputer.mistake(
    "remainder_dropped",
    when=lambda filler, test_ready: (
        np.shape(test_ready)[1] == 3
        and not any(name.endswith("Age") for name in filler.get_feature_names_out())
    ),
)
def _(X_train: DataFrame, X_test: DataFrame) -> Any:
    return by_column(X_train, X_test, remainder="drop")


@choice(
    "파이프라인도 막지 못하는 열",
    points=4,
    lesson="05b",
    options=[
        Option("신청자가 예전에 받은 다른 대출을 연체한 횟수", "strong_feature_seems_leaky"),
        Option("신청서에 적은, 앞으로 달마다 갚기로 한 금액", "schedule_seems_leaky"),
        Option("이 대출을 두고 상담원이 신청자에게 전화로 납부를 안내한 횟수"),
        Option("신청 직전 여섯 달 동안의 평균 통장 잔액", "past_average_seems_leaky"),
    ],
)
def credit_unknown_column() -> None:
    """대출을 내줄지 정하는 날에 쓸 모델입니다. 지난 대출의 기록에 열을 하나 더하려 합니다. 모든 전처리를 파이프라인에 넣어도 교차 검증 점수를 믿을 수 없게 만드는 열은 어느 것일까요?"""


@written(
    "점수가 같으면 괜찮을까",
    lesson="05",
    rubric={
        "타깃을 쓰지 않아도 검증 행의 특성이 중앙값을 거쳐 학습에 섞인다고 설명했다": 4,
        "점수의 차이가 작다는 것이 누수가 없다는 근거가 되지 못하는 까닭을 들었다": 4,
        "채우는 단계를 파이프라인에 넣어 폴드마다 훈련 행으로만 학습시키자고 했다": 4,
    },
)
def credit_leak_reply() -> str:
    """동료가 이렇게 말합니다.

    > 소득의 결측치를 표 전체의 중앙값으로 채워 놓고 교차 검증했어요. 중앙값을 구할 때 `Status`는 보지도 않았고, 폴드마다 따로 채워 봐도 정확도가 거의 같던데요. 그러니 누수는 없고, 앞으로도 전처리는 이렇게 미리 해 두면 되겠죠?

    동료가 든 두 근거가 각각 왜 충분하지 않은지 설명하고, 코드를 어떻게 바꾸면 되는지 네댓 문장으로 답하세요.
    """
    return "표 전체의 중앙값에는 검증 폴드의 소득도 들어 있고 그 값이 훈련 행의 결측치를 채우므로, 타깃을 보지 않았어도 검증 행의 정보가 학습에 섞입니다. 누수가 늘 점수를 올리는 것은 아니어서, 점수가 비슷하다는 것은 이번에 영향이 작았다는 뜻일 뿐입니다. 행이 적거나 특성 선택처럼 많이 배우는 단계를 같은 식으로 미리 해 두면 점수가 크게 부풀 수 있습니다. imputer와 모델을 파이프라인으로 묶고 결측치가 있는 원래 표로 교차 검증하면, 폴드마다 훈련 행에서만 중앙값을 배웁니다."
