"""과제 4: 콘크리트의 강도 예측 (09–11b강)"""

from io import StringIO
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from scipy.linalg import hadamard
from sklearn.dummy import DummyRegressor
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import mean_absolute_error, mean_squared_error, root_mean_squared_error
from sklearn.model_selection import (
    GridSearchCV,
    KFold,
    RandomizedSearchCV,
    cross_val_predict,
    cross_val_score,
)
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from splitfirst import load
from splitfirst.checking.compare import Match, kind_of
from splitfirst.checking.exercise import Body, Option, Values, choice, function, variables, written


def names_like(run: Any, body: Body, tables: list[Values]) -> bool:
    """Two methods often pick the same few names, so they are told apart on fixed tables."""
    return all(set(run(**givens)) == body(**givens) for givens in tables)


def mixtures(seed: int) -> Values:
    columns = ["cement", "blast_furnace_slag", "fly_ash", "water", "age"]
    mixes = load("concrete")[columns].sample(30, random_state=seed)
    return {"mixes": mixes}


@function(
    "배합에서 특성 만들기",
    points=8,
    lesson="09",
    givens=mixtures,
    cases=2,
    match=Match(frame=True),
)
def concrete_features(mixes: DataFrame) -> Any:
    """기술자들은 강도가 재료의 양보다 비율에 달려 있다고 말합니다. 받은 표에 다음 두 열을 더한 DataFrame을 돌려주는 함수 `concrete_features(mixes)`를 만드세요. 원래의 열은 그대로 둡니다.

    - `water_ratio`: 결합재 1kg마다 넣은 물의 무게. 결합재는 `cement`, `blast_furnace_slag`, `fly_ash`를 합친 것입니다.
    - `blended`: 슬래그와 플라이 애시 가운데 **하나라도** 넣었으면 1, 둘 다 넣지 않았으면 0
    """
    extras = mixes["blast_furnace_slag"] + mixes["fly_ash"]
    water_ratio = mixes["water"] / (mixes["cement"] + extras)
    return mixes.assign(water_ratio=water_ratio, blended=(extras > 0).astype(int))


def binder(mixes: DataFrame) -> Series:
    return mixes[["cement", "blast_furnace_slag", "fly_ash"]].sum(axis=1)


def with_features(mixes: DataFrame, **changes: Any) -> DataFrame:
    made = {
        "blended": binder(mixes) > mixes["cement"],
        "water_ratio": mixes["water"] / binder(mixes),
    }
    return mixes.assign(**made | changes)


@concrete_features.also
def _(mixes: DataFrame) -> Any:
    return with_features(mixes)


@concrete_features.mistake("ratio_inverted")
def _(mixes: DataFrame) -> Any:
    return with_features(mixes, water_ratio=binder(mixes) / mixes["water"])


@concrete_features.mistake(
    "division_before_sum",
    "물을 시멘트로만 나눈 뒤에 나머지 결합재를 더했습니다. 나눗셈은 덧셈보다 먼저 계산됩니다. `water_ratio`가 수십, 수백인 행이 있는지 보고 식을 다시 읽어 보세요.",
)
def _(mixes: DataFrame) -> Any:
    ratio = mixes["water"] / mixes["cement"] + mixes["blast_furnace_slag"] + mixes["fly_ash"]
    return with_features(mixes, water_ratio=ratio)


@concrete_features.mistake(
    "and_for_or",
    "`blended`가 두 재료를 모두 넣은 배합에서만 1입니다. 문제는 하나만 넣은 배합도 1로 칩니다. 두 조건을 무엇으로 이었는지 확인해 보세요.",
)
def _(mixes: DataFrame) -> Any:
    return with_features(mixes, blended=(mixes["blast_furnace_slag"] > 0) & (mixes["fly_ash"] > 0))


def lab_sides(seed: int) -> Values:
    X = load("concrete").sample(120, random_state=seed)
    y = X.pop("compressive_strength")  # 타깃을 표에서 꺼냅니다
    X_train, y_train = X.iloc[:80], y.iloc[:80]
    X_test, y_test = X.iloc[80:], y.iloc[80:]
    return {"X_train": X_train, "y_train": y_train, "X_test": X_test, "y_test": y_test}


@variables("평균보다 얼마나 나은가", points=8, lesson="09", givens=lab_sides)
def concrete_baseline(
    X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series
) -> Any:
    """배합을 보지 않고 언제나 평균 강도만 답하는 기준 모델과, 모든 특성을 쓰는 선형 회귀를 견주려 합니다. 두 모델을 누수 없이 만들어, 테스트 데이터에서의 MAE를 각각 `baseline_mae`와 `linear_mae`에 담으세요."""
    baseline_mae = mean_absolute_error(y_test, np.full(len(y_test), y_train.mean()))
    line = LinearRegression().fit(X_train, y_train)
    linear_mae = mean_absolute_error(y_test, line.predict(X_test))
    return baseline_mae, linear_mae


def both_errors(*tables: Any, metric: Any = mean_absolute_error) -> list[float]:
    """Fitted on the first two tables, and scored on the last two."""
    models = (model.fit(*tables[:2]) for model in (DummyRegressor(), LinearRegression()))
    return [metric(tables[-1], model.predict(tables[-2])) for model in models]


@concrete_baseline.also
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    return both_errors(X_train, y_train, X_test, y_test)


@concrete_baseline.mistake("learned_from_test")
def _(X_test: DataFrame, y_test: Series) -> Any:
    return both_errors(X_test, y_test)


# MAE is flat between the two middle test values, where the training median happens to lie too.
@concrete_baseline.mistake(
    "learned_from_test",
    "기준 모델이 답한 값이 문제에서 정한 것과 다릅니다. 테스트 데이터의 강도에서 구했다면 누수이고, 평균이 아닌 통계량을 썼다면 다른 모델입니다. 어느 표에서 무엇을 구했는지 확인해 보세요.",
)
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    return both_errors(X_test, y_test)[0], both_errors(X_train, y_train, X_test, y_test)[1]


@concrete_baseline.mistake("scored_on_train")
def _(X_train: DataFrame, y_train: Series) -> Any:
    return both_errors(X_train, y_train)


@concrete_baseline.mistake("mse_for_mae")
def _(X_train: DataFrame, y_train: Series, X_test: DataFrame, y_test: Series) -> Any:
    return both_errors(X_train, y_train, X_test, y_test, metric=mean_squared_error)


def selection_rows(seed: int) -> Values:
    X = load("concrete").sample(150, random_state=seed)
    y = X.pop("compressive_strength")
    k = 3 + seed % 3
    return {"X": X, "y": y, "k": k}


@function("강도와 관계 깊은 열", points=10, lesson="09", givens=selection_rows, cases=3)
def concrete_top_columns(X: DataFrame, y: Series, k: int) -> Any:
    """`X`와 `y`는 훈련 데이터입니다. 열을 하나씩 따로 타깃과 견주었을 때 **직선 관계가 가장 강한** `k`개 열의 이름을 돌려주는 함수 `concrete_top_columns(X, y, k)`를 만드세요.

    강도를 높이는 열이든 낮추는 열이든 관계가 강하면 뽑습니다. 이름은 리스트, 배열, 집합 가운데 어디에 담아도 되고 순서는 상관없습니다.
    """
    picker = SelectKBest(f_regression, k=k).fit(X, y)
    return set(picker.get_feature_names_out())


def picks_like(run: Any, body: Body) -> bool:
    # On these, ranks, signed correlations, class scores and coefficients each pick other columns.
    return names_like(run, body, [selection_rows(seed) for seed in (1, 14)])


@concrete_top_columns.requires(
    "어떤 표에서는 직선 관계가 더 약한 열을 뽑습니다. 관계의 세기를 재는 방법이 다르면 열의 순위도 달라집니다. 열마다 매긴 점수가 무엇을 재는 값인지 확인해 보세요."
)
def _(run: Any) -> bool:
    return picks_like(run, concrete_top_columns.reference)


@concrete_top_columns.also
def _(X: DataFrame, y: Series, k: int) -> Any:
    return X.corrwith(y).abs().nlargest(k).index


def is_mask(result: Any, X: DataFrame) -> bool:
    return np.shape(result) == X.shape[1:] and np.asarray(result).dtype == bool


@concrete_top_columns.mistake(
    "kbest_default_score", when=lambda run: picks_like(run, by_class_score)
)
def by_class_score(X: DataFrame, y: Series, k: int) -> Any:
    return set(SelectKBest(k=k).fit(X, y).get_feature_names_out())


@concrete_top_columns.mistake(
    "signed_correlation",
    "강도를 낮추는 열을 놓쳤습니다. 상관계수는 −1에 가까워도 관계가 강한 것인데, 그대로 줄 세우면 그런 열이 맨 뒤로 갑니다. 무엇을 기준으로 정렬했는지 확인해 보세요.",
    when=lambda run: picks_like(run, by_signed_correlation),
)
def by_signed_correlation(X: DataFrame, y: Series, k: int) -> Any:
    return set(X.corrwith(y).nlargest(k).index)


@concrete_top_columns.mistake(
    "spearman_for_pearson", when=lambda run: picks_like(run, by_rank_correlation)
)
def by_rank_correlation(X: DataFrame, y: Series, k: int) -> Any:
    return set(X.rank().corrwith(y.rank()).abs().nlargest(k).index)


@concrete_top_columns.mistake(
    "argument_unused",
    "받은 `k`와 상관없이 언제나 세 열을 돌려줍니다. 예시의 `k`는 한 가지 경우일 뿐입니다. 함수 안에서 `k`를 쓰고 있는지 확인해 보세요.",
)
def _(X: DataFrame, y: Series) -> Any:
    return set(X.corrwith(y).abs().nlargest(3).index)


@concrete_top_columns.mistake("mask_for_names", when=is_mask)
def _(X: DataFrame, y: Series, k: int) -> Any:
    return SelectKBest(f_regression, k=k).fit(X, y).get_support()


def curve_sides(seed: int) -> Values:
    X = load("concrete").sample(140, random_state=seed)
    y = X.pop("compressive_strength")
    X_train, y_train = X.iloc[:70], y.iloc[:70]
    X_valid, y_valid = X.iloc[70:], y.iloc[70:]
    alpha = [0.1, 3.0, 30.0][seed % 3]
    return {
        "X_train": X_train,
        "y_train": y_train,
        "X_valid": X_valid,
        "y_valid": y_valid,
        "alpha": alpha,
    }


@function(
    "곡선을 릿지로 다스리기",
    points=12,
    lesson="10",
    givens=curve_sides,
    cases=2,
    returns=("train_rmse", "valid_rmse"),
)
def concrete_ridge_errors(
    X_train: DataFrame, y_train: Series, X_valid: DataFrame, y_valid: Series, alpha: float
) -> Any:
    """`alpha`에 따라 과적합이 어떻게 달라지는지 볼 함수 `concrete_ridge_errors(X_train, y_train, X_valid, y_valid, alpha)`를 만드세요.

    모델은 세 단계입니다. 원래의 특성으로 2차까지의 다항 특성(제곱과 두 열의 곱)을 만들고, `StandardScaler`로 표준화하고, 받은 `alpha`의 릿지로 예측합니다. 누수 없이 학습시켜 훈련 RMSE와 검증 RMSE를 이 순서로 돌려줍니다.
    """
    powers = PolynomialFeatures(2, include_bias=False)
    model = make_pipeline(powers, StandardScaler(), Ridge(alpha=alpha)).fit(X_train, y_train)
    train_rmse = root_mean_squared_error(y_train, model.predict(X_train))
    valid_rmse = root_mean_squared_error(y_valid, model.predict(X_valid))
    return train_rmse, valid_rmse


def curve_errors(steps: list[Any], *tables: Any) -> np.ndarray:
    X_train, y_train, X_valid, y_valid = (np.asarray(table) for table in tables)
    model = make_pipeline(*steps).fit(X_train, y_train)
    misses = (model.predict(X_train) - y_train, model.predict(X_valid) - y_valid)
    return np.sqrt([np.mean(miss**2) for miss in misses])


@concrete_ridge_errors.also
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, alpha: float) -> Any:
    steps = [PolynomialFeatures(), StandardScaler(), Ridge(alpha)]
    return curve_errors(steps, X_train, y_train, X_valid, y_valid)


@concrete_ridge_errors.mistake(
    "step_order",
    "표준화를 먼저 하고 다항 특성을 나중에 만들었습니다. 곱해서 생긴 열은 스케일이 다시 제각각이어서 페널티를 고르게 받지 못합니다. 단계의 순서를 문제와 견주어 보세요.",
)
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, alpha: float) -> Any:
    steps = [StandardScaler(), PolynomialFeatures(), Ridge(alpha)]
    return curve_errors(steps, X_train, y_train, X_valid, y_valid)


@concrete_ridge_errors.mistake("default_alpha")
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    steps = [PolynomialFeatures(), StandardScaler(), Ridge()]
    return curve_errors(steps, X_train, y_train, X_valid, y_valid)


@concrete_ridge_errors.mistake("root_forgotten")
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, alpha: float) -> Any:
    steps = [PolynomialFeatures(), StandardScaler(), Ridge(alpha)]
    return curve_errors(steps, X_train, y_train, X_valid, y_valid) ** 2


@concrete_ridge_errors.mistake("refit_on_test")
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, alpha: float) -> Any:
    steps = make_pipeline(PolynomialFeatures(), StandardScaler())
    a, b = (steps.fit_transform(X.to_numpy()) for X in (X_train, X_valid))
    return curve_errors([Ridge(alpha)], a, y_train, b, y_valid)


def lasso_rows(seed: int) -> Values:
    X = load("concrete").sample(150, random_state=seed)
    y = X.pop("compressive_strength")
    alpha = [2.0, 3.0, 0.5][seed % 3]
    return {"X": X, "y": y, "alpha": alpha}


@function("라쏘가 버린 재료", points=10, lesson="10", givens=lasso_rows, cases=6)
def concrete_unused_columns(X: DataFrame, y: Series, alpha: float) -> Any:
    """시험실은 예측에 쓰이지 않는 값은 기록하지 않으려 합니다. 훈련 데이터 `X`를 표준화해 받은 `alpha`의 라쏘를 학습시키고, 모델이 **전혀 쓰지 않는** 열의 이름을 돌려주는 함수 `concrete_unused_columns(X, y, alpha)`를 만드세요.

    이름은 리스트, 배열, 집합 가운데 어디에 담아도 되고 순서는 상관없습니다.
    """
    lasso = make_pipeline(StandardScaler(), Lasso(alpha=alpha)).fit(X, y)
    return set(X.columns[lasso[-1].coef_ == 0])


def lasso_weights(X: DataFrame, y: Series, alpha: float) -> Series:
    return Series(Lasso(alpha).fit((X - X.mean()) / X.std(ddof=0), y).coef_, X.columns)


@concrete_unused_columns.view
def _(result: Any, X: DataFrame, y: Series, alpha: float) -> Values:
    """A column about to enter the model is not judged: `ddof` or `tol` would decide it."""
    if kind_of(result) not in ("set", "values"):
        return {"result": result}
    scaled = StandardScaler().fit_transform(X)
    fits = [Lasso(alpha * by, tol=tol) for by in (0.99, 1.01) for tol in (1e-4, 1e-8)]
    unused = np.array([lasso.fit(scaled, y).coef_ == 0 for lasso in fits])
    close_calls = list(X.columns[unused.any(axis=0) & ~unused.all(axis=0)])
    names = [name for name in result if name not in close_calls]
    return {"result": set(names) if kind_of(result) == "set" else names}


def drops_like(run: Any, body: Body) -> bool:
    # Each has negative weights and no close call, and their alphas lie on both sides of 1.
    return names_like(run, body, [lasso_rows(seed) for seed in (2, 9)])


@concrete_unused_columns.requires(
    "어떤 표에서는 모델이 쓰지 않는 열을 맞게 고르지 못합니다. 어느 계수가 0이 되는지는 열의 스케일과 `alpha`에 따라 달라집니다. 학습하는 과정과 계수를 고르는 조건을 문제와 견주어 보세요."
)
def _(run: Any) -> bool:
    return drops_like(run, concrete_unused_columns.reference)


def unused_beside_small_weight(run: Any, X: DataFrame) -> set[int]:
    """Positions. On orthogonal columns lasso takes alpha off each slope: the third keeps 0.0005."""
    signs = hadamard(64)[:, 1:9]
    y = Series(35 + signs @ [6, -3, 0.0105, 2, 4, 0.002, 0, 5])
    names = run(X=DataFrame(100.0 + 10 * signs, columns=X.columns), y=y, alpha=0.01)
    return {X.columns.get_loc(name) for name in names}


@concrete_unused_columns.requires(
    "계수가 아주 작은 열이 있는 표에서는 결과가 맞지 않습니다. 계수가 조금이라도 있으면 그 열은 예측에 쓰입니다. 계수를 고르는 조건을 확인해 보세요."
)
def _(run: Any, X: DataFrame) -> bool:
    return unused_beside_small_weight(run, X) == {5, 6}


@concrete_unused_columns.also
def _(X: DataFrame, y: Series, alpha: float) -> Any:
    return [name for name, weight in lasso_weights(X, y, alpha).items() if abs(weight) < 1e-10]


@concrete_unused_columns.mistake(
    "ridge_unscaled", when=lambda run: drops_like(run, unused_unscaled)
)
def unused_unscaled(X: DataFrame, y: Series, alpha: float) -> Any:
    return set(X.columns[Lasso(alpha).fit(X, y).coef_ == 0])


@concrete_unused_columns.mistake(
    "lasso_default_alpha",
    when=lambda run: drops_like(run, lambda X, y, alpha: unused_at_default(X, y)),
)
def unused_at_default(X: DataFrame, y: Series) -> Any:
    return set(X.columns[lasso_weights(X, y, 1) == 0])


@concrete_unused_columns.mistake("dropped_for_kept", when=lambda run: drops_like(run, used))
def used(X: DataFrame, y: Series, alpha: float) -> Any:
    return set(X.columns[lasso_weights(X, y, alpha) != 0])


@concrete_unused_columns.mistake(
    "negative_weights_dropped", when=lambda run: drops_like(run, not_positive)
)
def not_positive(X: DataFrame, y: Series, alpha: float) -> Any:
    return set(X.columns[lasso_weights(X, y, alpha) <= 0])


@concrete_unused_columns.mistake(
    "small_weights_dropped",
    when=lambda run, X: (
        drops_like(run, concrete_unused_columns.reference)
        and unused_beside_small_weight(run, X) == {2, 5, 6}
    ),
)
def _(X: DataFrame, y: Series, alpha: float) -> Any:
    return set(X.columns[lasso_weights(X, y, alpha).abs() < 0.01])


def contender(seed: int) -> Values:
    X = load("concrete").sample(120 + seed % 4, random_state=seed)
    y = X.pop("compressive_strength")
    model = [Ridge(), KNeighborsRegressor()][seed % 2]
    return {"model": model, "X": X, "y": y}


@function("모든 모델을 같은 자로", points=10, lesson="11", givens=contender, cases=2)
def concrete_cv_error(model: Any, X: DataFrame, y: Series) -> Any:
    """아직 학습하지 않은 회귀 모델 `model`을 받아, 교차 검증 오차를 숫자 하나로 돌려주는 함수 `concrete_cv_error(model, X, y)`를 만드세요.

    폴드는 4개이고, `KFold`로 행을 섞어 나누며 `random_state=11`입니다. 오차는 폴드마다의 MSE를 **평균한 다음** 제곱근을 취한 값입니다.
    """
    folds = KFold(4, shuffle=True, random_state=11)
    scores = cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")
    return np.sqrt(-scores.mean())


def fold_mse(model: Any, X: DataFrame, y: Series, shuffle: bool = True) -> np.ndarray:
    folds = KFold(4, shuffle=True, random_state=11) if shuffle else KFold(4)
    table, target = X.to_numpy(), y.to_numpy()
    return np.array(
        [
            np.mean((model.fit(table[a], target[a]).predict(table[b]) - target[b]) ** 2)
            for a, b in folds.split(table)
        ]
    )


@concrete_cv_error.also
def _(model: Any, X: DataFrame, y: Series) -> Any:
    return fold_mse(model, X, y).mean() ** 0.5


@concrete_cv_error.mistake("mean_of_roots")
def _(model: Any, X: DataFrame, y: Series) -> Any:
    return np.sqrt(fold_mse(model, X, y)).mean()


@concrete_cv_error.mistake("folds_pooled")
def _(model: Any, X: DataFrame, y: Series) -> Any:
    folds = KFold(4, shuffle=True, random_state=11)
    return root_mean_squared_error(y, cross_val_predict(model, X, y, cv=folds))


@concrete_cv_error.mistake("root_forgotten")
def _(model: Any, X: DataFrame, y: Series) -> Any:
    return fold_mse(model, X, y).mean()


@concrete_cv_error.mistake("other_folds")
def _(model: Any, X: DataFrame, y: Series) -> Any:
    return np.sqrt(fold_mse(model, X, y, shuffle=False).mean())


@concrete_cv_error.mistake(
    "neg_mse_sign",
    "음수의 제곱근을 구해서 결과가 `NaN`입니다. scikit-learn의 오차 점수는 음수로 나오고, 지표를 정해 주지 않으면 오차가 아닌 R²가 나옵니다. 제곱근을 취하기 직전의 값을 출력해 보세요.",
    when=lambda result: isinstance(result, float) and np.isnan(result),
)
def _(model: Any, X: DataFrame, y: Series) -> Any:
    return np.sqrt(-fold_mse(model, X, y).mean())


def search_rows(seed: int) -> Values:
    X = load("concrete").sample(60, random_state=seed + 1)
    y = X.pop("compressive_strength")
    alphas = np.logspace(-1, 3, 17)
    return {"X": X, "y": y, "alphas": alphas}


@variables("후보를 뽑아서 alpha 찾기", points=12, lesson="11", givens=search_rows)
def concrete_alpha_search(X: DataFrame, y: Series, alphas: np.ndarray) -> Any:
    """표준화한 뒤 릿지로 예측하는 모델의 `alpha`를 `RandomizedSearchCV`로 찾으세요. 후보 `alphas` 가운데 **4개**만 `random_state=2`로 뽑아, 폴드 3개의 평균 MSE가 가장 작은 것을 고릅니다. 행은 이미 섞여 있으니 폴드를 나눌 때 다시 섞지 않습니다. 검증 폴드의 값이 스케일링에 섞이면 안 됩니다.

    고른 값은 `best_alpha`에, 그 후보의 평균 MSE의 제곱근은 `best_rmse`에 담으세요.
    """
    search = RandomizedSearchCV(
        make_pipeline(StandardScaler(), Ridge()),
        {"ridge__alpha": alphas},
        n_iter=4,
        cv=3,
        scoring="neg_mean_squared_error",
        random_state=2,
    ).fit(X, y)
    best_alpha = search.best_params_["ridge__alpha"]
    best_rmse = np.sqrt(-search.best_score_)
    return best_alpha, best_rmse


def searched(
    X: Any, y: Series, alphas: Any, cv: Any = 3, scale: bool = True, power: float = 0.5
) -> Any:
    model = make_pipeline(StandardScaler() if scale else None, Ridge())
    settings = {"cv": cv, "scoring": "neg_mean_squared_error", "refit": False}
    search = RandomizedSearchCV(
        model, {"ridge__alpha": alphas}, n_iter=4, random_state=2, **settings
    )
    search.fit(np.asarray(X), y.to_numpy())
    return search.best_params_["ridge__alpha"], (-search.best_score_) ** power


@concrete_alpha_search.also
def _(X: DataFrame, y: Series, alphas: np.ndarray) -> Any:
    return searched(X, y, list(alphas), KFold(3))


@concrete_alpha_search.mistake(
    "fit_before_split",
    "표 전체를 표준화한 다음에 탐색했습니다. 그 평균과 표준편차에는 폴드마다 검증에 쓸 행도 들어 있습니다. 스케일러도 폴드마다 새로 학습하는지 확인해 보세요.",
)
def _(X: DataFrame, y: Series, alphas: np.ndarray) -> Any:
    return searched(StandardScaler().fit_transform(X), y, alphas, scale=False)


@concrete_alpha_search.mistake("ridge_unscaled")
def _(X: DataFrame, y: Series, alphas: np.ndarray) -> Any:
    return searched(X, y, alphas, scale=False)


@concrete_alpha_search.mistake("root_forgotten")
def _(X: DataFrame, y: Series, alphas: np.ndarray) -> Any:
    return searched(X, y, alphas, power=1)


@concrete_alpha_search.mistake(
    "neg_mse_sign",
    "`best_rmse`가 음수이거나 `NaN`입니다. `best_score_`는 클수록 좋도록 맞춘 점수여서 그대로는 오차가 아닙니다. `scoring`에 준 이름과 제곱근을 취하기 직전의 값을 확인해 보세요.",
    when=lambda best_rmse: isinstance(best_rmse, float) and not best_rmse >= 0,
)
def _(X: DataFrame, y: Series, alphas: np.ndarray) -> Any:
    best_alpha, mse = searched(X, y, alphas, power=1)
    return best_alpha, np.sqrt(-mse)


@concrete_alpha_search.mistake("grid_key", raises="Invalid parameter .* for estimator Pipeline")
def _(X: DataFrame, y: Series) -> Any:
    return GridSearchCV(make_pipeline(Ridge()), {"alpha": [1]}).fit(X, y)


def model_and_orders(seed: int) -> Values:
    X = load("concrete").sample(200, random_state=seed)
    log_strength = np.log1p(X.pop("compressive_strength"))
    model = KNeighborsRegressor().fit(X.iloc[:120], log_strength.iloc[:120])
    orders = X.iloc[120:].reset_index(drop=True)
    orders["sample_id"] = X.index[120:] + 7000  # 지어낸 시료 번호
    orders.loc[20, "age"] = 180  # 오래 굳힌 시료가 꼭 들어갑니다
    return {"model": model, "orders": orders}


@function(
    "되돌아온 예측 파일 고치기",
    points=14,
    lesson="11b",
    givens=model_and_orders,
    cases=2,
    match=Match(frame=True, column_order=True),
)
def concrete_repair_file(model: Any, orders: DataFrame) -> Any:
    """`model`은 강도에 `log1p`를 취한 타깃으로 학습을 마친 모델이고, `orders`는 예측을 의뢰받은 시료입니다. 시험실이 정한 파일은 첫 줄이 `sample_id,strength`이고, 그 아래에 **의뢰받은 시료마다** 번호와 예측한 강도(MPa)가 한 줄씩 있는 CSV입니다.

    아래 함수 `concrete_repair_file(model, orders)`가 만든 파일은 시험실에서 되돌아왔습니다. 잘못된 곳을 **모두** 고치세요. 지금처럼 파일을 저장하지 않고 그 내용을 문자열로 돌려줍니다.
    """
    log_guess = model.predict(orders.drop(columns="sample_id"))
    table = pd.DataFrame({"sample_id": orders["sample_id"], "strength": np.expm1(log_guess)})
    return table.to_csv(index=False)


@concrete_repair_file.view
def _(result: Any) -> Values:
    table = pd.read_csv(StringIO(result))
    by = table.columns.intersection(["sample_id"]).tolist()
    return {"파일": table.sort_values(by, ignore_index=True)}


def order_table(model: Any, orders: DataFrame, undo: Any = np.expm1) -> DataFrame:
    features = orders.set_index("sample_id")
    return DataFrame({"strength": undo(model.predict(features))}, features.index)


@concrete_repair_file.requires(
    "배합이 같은 시료가 여럿일 때 파일이 맞지 않습니다. 배합이 같아도 번호가 다르면 서로 다른 시료입니다. 파일의 줄 수를 `orders`의 행 수와 견주어 보세요."
)
def _(run: Any, orders: DataFrame) -> bool:
    twins = orders.copy()
    mix = twins.columns.drop("sample_id")
    twins.loc[1, mix] = twins.loc[0, mix]
    written_ids = pd.read_csv(StringIO(run(orders=twins)))["sample_id"]
    return sorted(written_ids) == sorted(twins["sample_id"])


@concrete_repair_file.also
def _(model: Any, orders: DataFrame) -> Any:
    return order_table(model, orders, lambda log: np.exp(log) - 1).sort_index().to_csv()


@concrete_repair_file.starter
@concrete_repair_file.mistake(
    "test_rows_dropped",
    "의뢰받은 시료 가운데 파일에 없는 것이 있습니다. 훈련 데이터의 이상치는 지울 수 있어도 예측할 행은 낯설다고 뺄 수 없습니다. 파일의 줄 수를 `orders`의 행 수와 견주어 보세요.",
    when=lambda seen, orders: 0 < len(seen["파일"]["sample_id"]) < len(orders),
)
def _(model: Any, orders: DataFrame) -> Any:
    usual = orders[orders["age"] <= 100]  # 오래 굳힌 시료는 이상치입니다
    guess = model.predict(usual.drop(columns="sample_id"))
    table = pd.DataFrame({"sample_id": usual["sample_id"], "strength": guess})
    return table.to_csv()


@concrete_repair_file.mistake(
    "log_not_inverted",
    when=lambda seen, model, orders: np.allclose(
        seen["파일"]["strength"], order_table(model, orders, np.asarray).sort_index()["strength"]
    ),
)
def _(model: Any, orders: DataFrame) -> Any:
    return order_table(model, orders, np.asarray).to_csv()


@concrete_repair_file.mistake("exp_for_expm1")
def _(model: Any, orders: DataFrame) -> Any:
    return order_table(model, orders, np.exp).to_csv()


@concrete_repair_file.mistake("csv_index", when=lambda seen: "Unnamed: 0" in seen["파일"].columns)
def _(model: Any, orders: DataFrame) -> Any:
    return order_table(model, orders).reset_index().to_csv()


@concrete_repair_file.mistake(
    "table_for_text", raises="initial_value must be str or None, not DataFrame"
)
def _(model: Any, orders: DataFrame) -> Any:
    return order_table(model, orders)


@choice(
    "두 오차가 모두 클 때",
    points=4,
    lesson="10",
    options=[
        Option("`alpha`를 10배씩 줄여 가며 교차 검증한다."),
        Option(
            "`alpha`를 10배씩 키워 가며 교차 검증한다.",
            "alpha_reversed",
            "규제의 방향을 거꾸로 보았습니다. `alpha`는 SVM의 `C`와 반대로 움직이고, 이 모델은 훈련 데이터조차 맞히지 못합니다. 과적합인지 과소적합인지부터 가려 보세요.",
        ),
        Option("`SelectKBest`로 열을 절반으로 줄인다.", "underfit_as_overfit"),
        Option(
            "검증 오차가 작게 나오는 폴드의 시드를 찾는다.",
            "seed_shopping",
            "모델이 아니라 채점하는 방법을 바꾸려 했습니다. 시드를 골라 얻은 점수는 운일 뿐이고 모델은 그대로입니다. 훈련 오차까지 큰 까닭을 생각해 보세요.",
        ),
    ],
)
def concrete_next_step() -> None:
    """2차 다항 특성을 표준화해 라쏘에 넣었더니 훈련 RMSE가 16.6, 검증 RMSE가 16.8이었습니다. 평균만 답하는 기준 모델의 검증 RMSE도 16.8입니다. 다음에 할 일로 가장 알맞은 것은 무엇일까요?"""


@written(
    "시험실에 보고할 오차",
    lesson="09",
    rubric={
        "강도로 테스트 데이터까지 잘라 어려운 시료가 채점에서 빠졌고, 새 시료는 그렇게 거를 수 없음을 설명했다": 4,
        "테스트 오차로 k와 alpha를 고르면 그 오차가 실제보다 작게 나옴을 설명했다": 4,
        "먼저 나누고, 훈련 데이터의 교차 검증으로 고른 뒤, 자르지 않은 테스트 데이터로 한 번 채점하자고 했다": 4,
    },
)
def concrete_report_review() -> str:
    """동료가 시험실에 보낼 보고서에 이렇게 적었습니다.

    > 강도가 상위 5%와 하위 5%인 시료를 지우고 8:2로 나누었습니다. 남길 열의 수 `k`와 릿지의 `alpha`를 60가지로 조합해, 테스트 RMSE가 가장 작은 것을 골랐습니다. 앞으로 의뢰하실 시료에서도 이 RMSE만큼만 빗나갈 것입니다.

    실제 오차가 보고한 것보다 클 것으로 보는 까닭 두 가지를 설명하고, 믿을 만한 오차를 얻는 절차를 순서대로 쓰세요. 대여섯 문장이면 충분합니다.
    """
    return "나누기 전에 강도로 잘랐으므로 가장 크게 빗나가는 양 끝의 시료가 테스트 데이터에서도 빠졌습니다. 새 시료는 강도를 모르니 그렇게 걸러 낼 수 없습니다. 또 60가지 가운데 테스트 오차가 가장 작은 것을 고르면 그 행들에 우연히 잘 맞은 조합이 뽑히므로, 그 오차는 처음 보는 시료의 오차가 아닙니다. 먼저 나누고, 자르려면 훈련 데이터에서 구한 경계로 훈련 데이터만 잘라야 합니다. 특성 선택, 표준화, 릿지를 파이프라인으로 묶어 훈련 데이터의 교차 검증으로 k와 alpha를 고릅니다. 마지막에 자르지 않은 테스트 데이터로 한 번만 채점해 그 값을 보고합니다."
