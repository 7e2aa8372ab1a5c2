"""The exercises of lesson 10."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from numpy import ndarray
from pandas import DataFrame, Series
from sklearn.linear_model import Lasso, LinearRegression, Ridge, RidgeCV
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score, train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import MinMaxScaler, Normalizer, PolynomialFeatures, StandardScaler

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load
from splitfirst.exercises import wordings

COLUMNS = ["sqft_living", "grade", "lat", "long", "yr_built", "bathrooms"]
SIDES = ("X_train", "X_test", "y_train", "y_test")
RMSE = "neg_root_mean_squared_error"


def invented_curve(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    hours = np.sort(rng.uniform(0, 4, 20)).round(2)
    y = (np.cos(1.5 * hours) + rng.normal(0, 0.2, 20)).round(2)
    return {"X": DataFrame({"x": hours}), "y": Series(y, name="y"), "degree": 4 + seed % 2}


def curve_of(model: Any) -> ndarray:
    return np.ravel(model.predict(DataFrame({"x": np.linspace(0.5, 3.5, 9)})))


def polynomial_fit(X: DataFrame, y: Series, degree: int) -> Pipeline:
    return make_pipeline(PolynomialFeatures(degree), LinearRegression()).fit(X, y)


@variables(
    "곡선을 그리는 파이프라인",
    givens=invented_curve,
    match=Match(atol=1e-5),
    hints=[
        "거듭제곱 열을 만드는 단계와 회귀를 `make_pipeline`으로 잇습니다.",
        "`PolynomialFeatures`의 첫 인자가 차수입니다. 다 이은 파이프라인에 `fit(X, y)`를 하세요.",
    ],
    why="거듭제곱을 만드는 단계가 파이프라인 안에 있으므로, 새 `x`를 그대로 넣어도 같은 열을 만들어 예측합니다.",
)
def polynomial_pipeline(X: DataFrame, y: Series, degree: int) -> Any:
    """`X`와 `y`는 지어낸 점 20개입니다. 규제 없는 {{degree}}차 다항 회귀를 학습해 `model`에 담으세요. 차수는 `degree`에 들어 있습니다.

    `model.predict`는 `X`처럼 열이 하나뿐인 표를 그대로 받을 수 있어야 합니다.
    """
    model = make_pipeline(
        PolynomialFeatures(degree, include_bias=False), StandardScaler(), LinearRegression()
    )
    model.fit(X, y)
    return model


@polynomial_pipeline.view
def _(model: Any) -> Values:
    return {"model의 예측": curve_of(model)}


@polynomial_pipeline.also
def _(X: DataFrame, y: Series, degree: int) -> Any:
    steps = [("powers", PolynomialFeatures(degree)), ("line", Ridge(alpha=0))]
    return Pipeline(steps).fit(X.to_numpy(), y.to_frame())


@polynomial_pipeline.mistake("no_polynomial")
def _(X: DataFrame, y: Series) -> Any:
    return LinearRegression().fit(X, y)


@polynomial_pipeline.mistake(
    "other_degree",
    when=lambda model, X, y, degree: any(
        np.allclose(curve_of(model), curve_of(polynomial_fit(X, y, other)), atol=1e-4)
        for other in {2, 3, 4, 5, 6, 12} - {degree}
    ),
)
def _(X: DataFrame, y: Series) -> Any:
    return polynomial_fit(X, y, 2)


@polynomial_pipeline.mistake(
    "step_outside_pipeline",
    "거듭제곱 열을 모델 밖에서 만들어 넣었습니다. 그래서 `model`은 열이 하나인 표를 받지 못합니다. `PolynomialFeatures`와 회귀를 한 파이프라인으로 묶고 원래의 `X`로 학습하세요.",
    raises=r"X has 1 features, but|Feature names seen at fit time, yet now missing:\s+- (1|x\^2)",
)
def _(X: DataFrame, y: Series, degree: int) -> Any:
    return LinearRegression().fit(PolynomialFeatures(degree).fit_transform(X), y)


def small_fit(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    errors = rng.choice([-3, -2, 2, 3], 4 + seed % 3)
    y = rng.integers(5, 20, len(errors)).astype(float)
    coef = rng.integers(2, 6, 3) * np.array([1.0, -1.0, 1.0])
    return {"y": y, "predicted": y + errors, "coef": coef, "alpha": [0.5, 2, 10][seed % 3]}


@function(
    "릿지가 줄이려는 값",
    givens=small_fit,
    hints=[
        "배열에 `** 2`를 하면 원소마다 제곱하고, `.sum()`은 그것을 모두 더합니다.",
        "오차는 `y - predicted`입니다. `alpha`는 페널티에만 곱합니다.",
    ],
    why="앞의 항은 데이터에 맞추라고, 뒤의 항은 계수를 작게 하라고 요구합니다. `alpha`는 뒤의 요구에 얼마나 무게를 둘지 정합니다.",
)
def ridge_objective(y: ndarray, predicted: ndarray, coef: ndarray, alpha: float) -> Any:
    """릿지의 목적 함수는 오차의 제곱합에, 계수의 제곱합의 `alpha`배를 더한 것입니다. 이 값을 돌려주는 `ridge_objective(y, predicted, coef, alpha)`를 완성하세요. `y`는 실제 값, `predicted`는 예측, `coef`는 절편을 뺀 계수이고 모두 1차원 배열입니다."""
    error = ((y - predicted) ** 2).sum()
    penalty = (coef**2).sum()
    return error + alpha * penalty


@ridge_objective.starter
def _(y: ndarray, predicted: ndarray, coef: ndarray, alpha: float) -> Any:
    error = ...  # 오차의 제곱합  # noqa: F841
    penalty = ...  # 계수의 제곱합  # noqa: F841
    return ...


@ridge_objective.also
def _(y: ndarray, predicted: ndarray, coef: ndarray, alpha: float) -> Any:
    return len(y) * root_mean_squared_error(y, predicted) ** 2 + alpha * coef @ coef


@ridge_objective.mistake(
    "mean_for_sum",
    "오차의 제곱을 더하지 않고 평균했습니다. 그러면 페널티의 비중이 행의 수만큼 커져 `Ridge`의 `alpha`와 뜻이 달라집니다. 오차 항을 합으로 구하세요.",
    when=lambda result, y, predicted, coef, alpha: np.isclose(
        result - np.mean((y - predicted) ** 2), alpha * (coef @ coef) / np.array([1, len(coef)])
    ).any(),
)
def _(y: ndarray, predicted: ndarray, coef: ndarray, alpha: float) -> Any:
    return np.mean((y - predicted) ** 2) + alpha * coef @ coef


@ridge_objective.mistake("l1_for_l2")
def _(y: ndarray, predicted: ndarray, coef: ndarray, alpha: float) -> Any:
    return np.sum((y - predicted) ** 2) + alpha * np.abs(coef).sum()


@ridge_objective.mistake("squared_after_sum")
def _(y: ndarray, predicted: ndarray, coef: ndarray, alpha: float) -> Any:
    return np.sum((y - predicted) ** 2) + alpha * coef.sum() ** 2


@ridge_objective.mistake(
    "argument_unused",
    "페널티에 `alpha`를 곱하지 않았습니다. 그러면 규제의 세기를 조절할 수 없습니다. 두 항을 더하는 줄을 확인해 보세요.",
)
def _(y: ndarray, predicted: ndarray, coef: ndarray) -> Any:
    return np.sum((y - predicted) ** 2) + coef @ coef


@choice(
    "alpha를 한없이 키우면",
    options=[
        Option("훈련 데이터의 점을 모두 지나는 곡선", "alpha_reversed"),
        Option("점들 사이를 비스듬히 지나는 직선", "only_high_powers_shrink"),
        Option("높이가 훈련 데이터의 `y` 평균인 수평선"),
        Option("높이가 0인 수평선", "intercept_penalised"),
    ],
    hints=[
        "`alpha`가 아주 크면 계수가 0에서 조금만 벗어나도 페널티가 엄청납니다.",
        "계수가 모두 0이면 예측은 절편뿐입니다. 절편에도 페널티가 붙던가요?",
    ],
    why="계수는 모두 0에 가까워지고, 페널티를 받지 않는 절편만 남아 평균을 답합니다. 09강의 기준 모델과 같아집니다.",
)
def predict_huge_alpha() -> None:
    """실행하기 전에 예상해 보세요. 12차 다항 회귀에 릿지를 쓰면서 `alpha`를 한없이 키우면 예측 곡선은 무엇에 가까워질까요?"""


def related_columns(seed: int) -> Values:
    """Invented columns on one scale, so that no scaler is needed."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(40, 12)) + 0.7 * rng.normal(size=(40, 1))
    y = 10 + X @ rng.normal(0, 0.8, 12) + rng.normal(0, 2.5, 40)
    return {
        "X": DataFrame(X.round(2)).add_prefix("x"),
        "y": Series(y.round(2), name="y"),
        "alphas": [0.1, 1, 10 + seed % 3, 100, 1000][:: (-1) ** seed],
    }


@function(
    "계수는 얼마나 줄어들까",
    givens=related_columns,
    cases=2,
    match=Match(rtol=1e-5),
    hints=[
        "`alphas`를 도는 반복문 안에서 `Ridge(alpha=alpha)`를 새로 만들어 `fit`합니다.",
        "계수는 `coef_`에 있습니다. 제곱해서 더한 값을 리스트에 `append`하세요.",
    ],
    why="`alpha`가 커질수록 계수의 제곱합은 반드시 작아집니다. `ridge_shrinkage(X, y, alphas)`를 실행해, 작아지기만 할 뿐 0이 되지는 않는 것을 확인해 보세요.",
)
def ridge_shrinkage(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    """`alphas`의 값마다 `Ridge`를 학습해 **계수의 제곱합**을 구하고, 같은 순서의 리스트로 돌려주는 함수 `ridge_shrinkage(X, y, alphas)`를 만드세요. 절편은 계수에 넣지 않습니다.

    `X`는 열의 스케일이 서로 같도록 지어낸 표이니 스케일링하지 말고 그대로 쓰세요.
    """
    sizes = []
    for alpha in alphas:
        model = Ridge(alpha=alpha).fit(X, y)
        sizes.append((model.coef_**2).sum())
    return sizes


@ridge_shrinkage.also
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    centred = (X - X.mean()).to_numpy()
    gram, identity = centred.T @ centred, np.eye(X.shape[1])
    return Series(
        {a: sum(np.linalg.solve(gram + a * identity, centred.T @ y) ** 2) for a in alphas}
    )


@ridge_shrinkage.mistake("default_alpha")
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return [sum(Ridge().fit(X, y).coef_ ** 2)] * len(alphas)


@ridge_shrinkage.mistake("squared_after_sum")
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return [Ridge(alpha=alpha).fit(X, y).coef_.sum() ** 2 for alpha in alphas]


@ridge_shrinkage.mistake("return_in_loop")
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return [sum(Ridge(alpha=alphas[0]).fit(X, y).coef_ ** 2)]


@choice(
    "단위만 바꾸면",
    options=[
        Option("둘 다 그대로다. 담긴 정보가 같기 때문이다.", "ridge_ignores_units"),
        Option("릿지만 달라진다."),
        Option("둘 다 달라진다.", "ols_needs_scaling"),
    ],
    hints=[
        "값이 111배가 된 열로 같은 예측을 하려면 계수는 얼마가 되어야 할까요?",
        "선형 회귀의 목적 함수에는 오차만 있고, 릿지의 목적 함수에는 계수의 크기도 있습니다.",
    ],
    why="선형 회귀는 계수를 바꿔 단위를 상쇄하면 그만입니다. 릿지는 계수의 크기에 페널티를 매기므로 단위가 곧 규제의 세기가 됩니다.",
)
def predict_unit_change() -> None:
    """실행하기 전에 예상해 보세요. 면적, 등급, 위도 등으로 집값을 예측합니다. 위도 `lat`에 111을 곱해 단위를 도에서 km로 바꾸고, 스케일링 없이 `LinearRegression()`과 `Ridge(alpha=10)`을 다시 학습합니다. 두 모델의 예측은 어떻게 될까요?"""


def home_samples(seed: int, n_rows: int) -> Iterator[tuple[DataFrame, Series]]:
    """Endless, so that an exercise can take the first sample on which its mistakes show."""
    rng, homes = np.random.default_rng(seed), load("king_county")
    while True:
        sample = homes.sample(n_rows, random_state=rng)
        yield sample[COLUMNS], np.log1p(sample["price"])


def home_sides(seed: int) -> Values:
    sides = train_test_split(*next(home_samples(seed, 160)), test_size=0.25, shuffle=False)
    return dict(zip(SIDES, sides)) | {"alpha": 20 + 5 * (seed % 4)}


def scaled(model: Any) -> Pipeline:
    return make_pipeline(StandardScaler(), model)


@variables(
    "단위에 휘둘리는 릿지 고치기",
    points=2,
    givens=home_sides,
    match=Match(rtol=0, atol=1e-5),
    hints=[
        "스케일러를 만들기만 하고 끝난 것은 아닌지, `Ridge`가 실제로 받은 표가 무엇인지 따라가 보세요.",
        "`make_pipeline(StandardScaler(), Ridge(alpha=alpha))`로 묶으면 학습할 때도 예측할 때도 같은 스케일을 거칩니다.",
    ],
    why="모든 열이 표준편차 1이 되어 페널티를 똑같이 받고, 테스트 데이터도 훈련 데이터의 스케일로 바뀐 뒤에 예측됩니다.",
)
def repair_ridge_scaling(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, alpha: float
) -> Any:
    """아래 코드는 표준화한 특성으로 릿지를 학습하려 했지만, 위도의 단위를 바꾸면 예측이 달라집니다. 누수 없이 `StandardScaler`를 거치도록 고쳐, `X_test`의 예측을 `predicted`에 담으세요.

    `alpha`는 주어진 값을 그대로 씁니다. `y_train`은 로그 가격이고, 예측도 로그 가격인 채로 둡니다.
    """
    model = make_pipeline(StandardScaler(), Ridge(alpha=alpha))
    model.fit(X_train, y_train)
    predicted = model.predict(X_test)
    return predicted


@repair_ridge_scaling.starter
@repair_ridge_scaling.mistake(
    "ridge_unscaled",
    "릿지가 표준화하지 않은 표로 학습했습니다. `fit_transform`은 넣은 표를 바꾸지 않고 결과를 새로 돌려줍니다. 그 결과가 `Ridge`에 전달되는지 확인해 보세요.",
)
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, alpha: float) -> Any:
    scaler = StandardScaler()
    scaler.fit_transform(X_train)
    model = Ridge(alpha=alpha).fit(X_train, y_train)
    predicted = model.predict(X_test)
    return predicted


@repair_ridge_scaling.also
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, alpha: float) -> Any:
    train, test = ((X - X_train.mean()) / X_train.std(ddof=0) for X in (X_train, X_test))
    return Series(Ridge(alpha).fit(train, y_train).predict(test), X_test.index, "float32")


@repair_ridge_scaling.mistake("predict_unscaled")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, alpha: float) -> Any:
    return scaled(Ridge(alpha)).fit(X_train, y_train)[-1].predict(X_test.to_numpy())


@repair_ridge_scaling.mistake("refit_on_test")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, alpha: float) -> Any:
    train, test = (StandardScaler().fit_transform(X) for X in (X_train, X_test))
    return Ridge(alpha).fit(train, y_train).predict(test)


@repair_ridge_scaling.mistake("fit_before_split")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, alpha: float) -> Any:
    scaler = StandardScaler().fit(pd.concat([X_train, X_test]))
    return Ridge(alpha).fit(scaler.transform(X_train), y_train).predict(scaler.transform(X_test))


@repair_ridge_scaling.mistake("default_alpha")
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series) -> Any:
    return scaled(Ridge()).fit(X_train, y_train).predict(X_test)


@repair_ridge_scaling.mistake(
    "other_scaler",
    "표준화가 아니라 최소-최대 정규화를 했습니다. 스케일이 달라지면 같은 `alpha`라도 규제의 세기가 달라집니다. 문제에서 정한 스케일러를 쓰세요.",
)
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, alpha: float) -> Any:
    return make_pipeline(MinMaxScaler(), Ridge(alpha)).fit(X_train, y_train).predict(X_test)


def lasso_weights(X: DataFrame, y: Series, alpha: float) -> Series:
    return Series(Lasso(alpha).fit(StandardScaler().fit_transform(X), y).coef_, X.columns)


def kept(X: DataFrame, y: Series, alpha: float) -> set[str]:
    return set(X.columns[lasso_weights(X, y, alpha) != 0])


def clear_lasso_case(seed: int) -> Values:
    """No column is about to enter or leave, so every machine keeps the same ones."""
    alpha = 0.03
    for X, y in home_samples(seed, 150):
        names = kept(X, y, alpha)
        if (
            lasso_weights(X, y, alpha).min() < 0
            and len(names) < len(COLUMNS)
            and kept(X, y, alpha * 0.9) == names == kept(X, y, alpha * 1.1)
            and not Lasso(alpha).fit(X, y).coef_[COLUMNS.index("lat")]
            and "lat" in names
        ):
            break
    return {"X_train": X, "y_train": y, "alpha": alpha}


@variables(
    "라쏘가 남긴 열",
    points=2,
    givens=clear_lasso_case,
    hints=[
        "`StandardScaler`와 `Lasso(alpha=alpha)`를 이어 학습한 뒤, 마지막 단계의 `coef_`를 봅니다.",
        "`model[-1].coef_ != 0`은 열마다 참과 거짓입니다. 09강의 `get_support()`처럼 이것으로 `X_train.columns`에서 이름을 고르세요.",
    ],
    why="계수가 0인 열은 값이 무엇이든 예측에 영향을 주지 않으므로 버린 것과 같습니다. 음수인 계수는 가격을 낮추는 쪽으로 쓰이고 있습니다.",
)
def lasso_kept_columns(X_train: DataFrame, y_train: Series, alpha: float) -> Any:
    """집 150채의 특성을 `StandardScaler`로 표준화하고, 주어진 `alpha`({{alpha}})로 라쏘를 학습하세요. `y_train`은 로그 가격입니다.

    라쏘가 **버리지 않은** 열의 이름을 `kept_columns`에 담습니다. 리스트, 배열, Index 어느 것이어도 되고 순서도 상관없습니다.
    """
    model = make_pipeline(StandardScaler(), Lasso(alpha=alpha)).fit(X_train, y_train)
    kept_columns = set(X_train.columns[model[-1].coef_ != 0])
    return kept_columns


@lasso_kept_columns.also
def _(X_train: DataFrame, y_train: Series, alpha: float) -> Any:
    lasso = Lasso(alpha, tol=1e-8).fit((X_train - X_train.mean()) / X_train.std(ddof=0), y_train)
    return [name for name, weight in zip(X_train, lasso.coef_) if abs(weight) > 1e-9][::-1]


@lasso_kept_columns.mistake(
    "lasso_default_alpha",
    "남은 열이 하나도 없습니다. `Lasso()`의 기본값 `alpha=1`은 로그 가격에는 너무 세서 계수를 모두 0으로 만듭니다. 주어진 `alpha`를 모델에 넣었는지 확인해 보세요.",
)
def _(X_train: DataFrame, y_train: Series) -> Any:
    return kept(X_train, y_train, 1)


@lasso_kept_columns.mistake("negative_weights_dropped")
def _(X_train: DataFrame, y_train: Series, alpha: float) -> Any:
    return set(X_train.columns[lasso_weights(X_train, y_train, alpha) > 0])


@lasso_kept_columns.mistake("ridge_unscaled")
def _(X_train: DataFrame, y_train: Series, alpha: float) -> Any:
    return set(X_train.columns[Lasso(alpha).fit(X_train, y_train).coef_ != 0])


@lasso_kept_columns.mistake("ridge_selects")
def _(X_train: DataFrame, y_train: Series, alpha: float) -> Any:
    return set(X_train.columns[scaled(Ridge(alpha)).fit(X_train, y_train)[-1].coef_ != 0])


@lasso_kept_columns.mistake("dropped_for_kept")
def _(X_train: DataFrame, y_train: Series, alpha: float) -> Any:
    return set(X_train) - kept(X_train, y_train, alpha)


def rmse_question(seed: int) -> Values:
    X, y = next(home_samples(seed, 60))
    return {"X": X, "y": y, "alphas": [1, 10, 100]}


def fold_scores(
    X: Any,
    y: Series,
    alphas: list[float],
    scoring: str | None = RMSE,
    wrap: Any = scaled,
    cv: Any = 3,
) -> ndarray:
    """A row for each alpha, a column for each fold."""
    X, target = np.asarray(X), y.to_numpy()
    return np.array(
        [cross_val_score(wrap(Ridge(a)), X, target, cv=cv, scoring=scoring) for a in alphas]
    )


@variables(
    "alpha마다 RMSE 재기",
    points=2,
    givens=rmse_question,
    hints=[
        "`alpha`마다 스케일러와 `Ridge`를 이은 파이프라인을 만들어 `cross_val_score`에 넣습니다.",
        '`scoring="neg_mean_squared_error"`라면 `np.sqrt(-scores).mean()`이고, `"neg_root_mean_squared_error"`라면 `-scores.mean()`입니다.',
    ],
    why="표준화까지 폴드 안에서 배웠고, 폴드마다 부호를 되돌려 RMSE를 구한 다음 평균했습니다.",
)
def ridge_rmse_by_alpha(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    """`X`와 `y`는 집 60채의 특성과 로그 가격입니다. `alphas`의 값마다, `StandardScaler`로 표준화한 뒤 `Ridge`를 학습하는 모델을 섞지 않은 폴드 **3개**로 누수 없이 교차 검증하세요.

    **폴드마다 구한 RMSE의 평균**을 `alphas`와 같은 순서로 리스트 `rmses`에 담습니다.
    """
    rmses = []
    for alpha in alphas:
        model = make_pipeline(StandardScaler(), Ridge(alpha=alpha))
        scores = cross_val_score(model, X, y, cv=3, scoring="neg_mean_squared_error")
        rmses.append(np.sqrt(-scores).mean())
    return rmses


@ridge_rmse_by_alpha.also
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    search = GridSearchCV(scaled(Ridge()), {"ridge__alpha": alphas}, cv=KFold(3), scoring=RMSE)
    return -search.fit(X, y).cv_results_["mean_test_score"]


@ridge_rmse_by_alpha.mistake(
    "neg_mse_sign",
    "음수에 제곱근을 취해 값이 모두 `nan`이 되었습니다. `neg_mean_squared_error`는 MSE에 마이너스를 붙인 값입니다. 제곱근보다 먼저 부호를 되돌리세요.",
)
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return np.sqrt(fold_scores(X, y, alphas, "neg_mean_squared_error")).mean(axis=1)


@ridge_rmse_by_alpha.mistake(
    "neg_mse_sign",
    when=lambda rmses, X, y, alphas: any(
        np.allclose(rmses, -np.mean(np.abs(scores) ** power, axis=1))
        for scores in [fold_scores(X, y, alphas)]
        for power in (1, 2)
    ),
)
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return fold_scores(X, y, alphas).mean(axis=1)


@ridge_rmse_by_alpha.mistake("root_forgotten")
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return (fold_scores(X, y, alphas) ** 2).mean(axis=1)


@ridge_rmse_by_alpha.mistake("root_of_mean")
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return np.sqrt((fold_scores(X, y, alphas) ** 2).mean(axis=1))


@ridge_rmse_by_alpha.mistake(
    "fit_before_split",
    "교차 검증을 하기 전에 표 전체를 표준화했습니다. 검증 폴드의 값이 평균과 표준편차에 섞였습니다. 스케일러를 파이프라인에 넣고 원래의 `X`를 건네세요.",
)
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return -fold_scores(StandardScaler().fit_transform(X), y, alphas, wrap=make_pipeline).mean(
        axis=1
    )


@ridge_rmse_by_alpha.mistake("ridge_unscaled")
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return -fold_scores(X, y, alphas, wrap=make_pipeline).mean(axis=1)


@ridge_rmse_by_alpha.mistake("other_folds")
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return -fold_scores(X, y, alphas, cv=5).mean(axis=1)


def is_made_of_r2(rmses: Any, X: DataFrame, y: Series, alphas: list[float]) -> bool:
    r2 = fold_scores(X, y, alphas, None)
    forms = r2, -r2, np.sqrt(r2), np.sqrt(np.abs(r2))
    return any(np.allclose(list(rmses), form.mean(axis=1), equal_nan=True) for form in forms)


@ridge_rmse_by_alpha.mistake("cv_default_r2", when=is_made_of_r2)
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return fold_scores(X, y, alphas, None).mean(axis=1)


def found(search: RidgeCV) -> tuple[float, float]:
    return search.alpha_, search.best_score_


@variables(
    "RidgeCV로 고르기",
    givens=related_columns,
    hints=[
        "`RidgeCV`에 후보와 폴드의 수, 지표를 주고 `fit`합니다. `GridSearchCV`로 해도 같은 답이 나옵니다.",
        '`scoring="r2"`와 `cv=4`를 주고 `alpha_`와 `best_score_`를 읽으세요. `score(X, y)`는 교차 검증 점수가 아닙니다.',
    ],
    why="폴드와 지표를 직접 적었으므로 `best_score_`가 무슨 값인지 헷갈릴 일이 없습니다. 같은 `cv`와 `scoring`이면 `GridSearchCV`도 같은 `alpha`를 고릅니다.",
)
def choose_ridge_alpha(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    """`X`는 열의 스케일이 서로 같도록 지어낸 훈련 데이터이니 스케일링하지 말고 그대로 쓰세요. 섞지 않은 폴드 **4개**로 교차 검증한 **R²** 평균이 가장 높은 릿지의 `alpha`를 `alphas`에서 고릅니다.

    그 값을 `best_alpha`에, 그때의 교차 검증 R²를 `best_r2`에 담으세요. `RidgeCV`와 `GridSearchCV` 어느 쪽을 써도 됩니다.
    """
    search = RidgeCV(alphas=alphas, cv=4, scoring="r2").fit(X, y)
    best_alpha, best_r2 = search.alpha_, search.best_score_
    return best_alpha, best_r2


@choose_ridge_alpha.also
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    search = GridSearchCV(Ridge(), {"alpha": alphas}, cv=KFold(4)).fit(X, y)
    return search.best_params_["alpha"], search.best_score_


@choose_ridge_alpha.mistake(
    "ridgecv_score",
    when=lambda best_r2, X, y, alphas: np.isclose(
        abs(best_r2), -RidgeCV(alphas).fit(X, y).best_score_
    ),
)
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return found(RidgeCV(alphas).fit(X, y))


@choose_ridge_alpha.mistake(
    "scored_on_train",
    wordings.TRAINING_SCORE_FOR_SEARCH,
    when=lambda best_alpha, best_r2, X, y: np.isclose(
        best_r2, Ridge(best_alpha).fit(X, y).score(X, y)
    ),
)
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    search = RidgeCV(alphas, cv=4).fit(X, y)
    return search.alpha_, search.score(X, y)


@choose_ridge_alpha.mistake(
    "other_folds",
    "폴드 4개로 교차 검증한 값이 아닙니다. 폴드가 달라지면 점수도 달라지고, `RidgeCV`는 `cv`가 없으면 한 행씩 빼 보는 방법을 씁니다. `cv` 인자를 확인해 보세요.",
    when=lambda best_r2, X, y, alphas: any(
        np.isclose(best_r2, RidgeCV(alphas, cv=cv, scoring="r2").fit(X.to_numpy(), y).best_score_)
        for cv in (None, 5, 3)
    ),
)
def _(X: DataFrame, y: Series, alphas: list[float]) -> Any:
    return found(RidgeCV(alphas, cv=5).fit(X, y))


# About one sample in 700 suits `search_sides`, too few to look for while a learner waits.
SEARCH_SAMPLES = (6796, 1262, 1281, 1955, 3032, 3380, 5354, 6032, 6506, 6845, 7600, 8247, 8965)


def search_sides(seed: int) -> Values:
    """R², MAE, the test rows and 2, 4, 5 or 10 folds favour another alpha, and none by a hair.

    Five folds and the test rows also disagree. In the lesson's sample even the MSE favours another.
    """
    homes = load("king_county").sample(160, random_state=SEARCH_SAMPLES[seed % len(SEARCH_SAMPLES)])
    sides = train_test_split(homes[COLUMNS], np.log1p(homes["price"]), test_size=40, shuffle=False)
    return dict(zip(SIDES, sides)) | {"alphas": [0.003, 0.01, 0.03, 0.1]}


def lasso_steps(degree: int = 2, model: Any = Lasso) -> Pipeline:
    powers = PolynomialFeatures(degree, include_bias=False)
    return Pipeline(
        [("a", StandardScaler()), ("b", powers), ("c", StandardScaler()), ("model", model())]
    )


def tuned(steps: Pipeline, X: DataFrame, y: Series, alphas: list[float], cv: int = 3) -> Pipeline:
    search = GridSearchCV(steps, {"model__alpha": alphas}, cv=cv, scoring=RMSE)
    return search.fit(X.to_numpy(), y.to_numpy()).best_estimator_


def alpha_and_error(model: Pipeline, X: DataFrame, y: Series) -> tuple[float, float]:
    return model[-1].alpha, root_mean_squared_error(y, model.predict(X.to_numpy()))


@variables(
    "라쏘를 고르고 채점하기",
    points=3,
    givens=search_sides,
    # Coordinate descent stops near the optimum, at a point that depends on its settings.
    match={"best_alpha": Match(), "test_rmse": Match(rtol=2e-4)},
    hints=[
        '네 단계를 `make_pipeline`으로 잇고, `{"lasso__alpha": alphas}`와 함께 `GridSearchCV`에 넣습니다.',
        '`cv=3`, `scoring="neg_root_mean_squared_error"`로 훈련 데이터만 `fit`한 뒤, `root_mean_squared_error(y_test, search.predict(X_test))`로 채점하세요.',
    ],
    why="표준화와 다항 특성까지 폴드 안에서 배우며 `alpha`를 골랐고, 테스트 데이터는 마지막 채점에만 썼습니다.",
)
def search_lasso_alpha(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, alphas: list[float]
) -> Any:
    """로그 가격을 예측하는 모델을 처음부터 끝까지 만듭니다. 모델은 `StandardScaler`, 2차 `PolynomialFeatures`, `StandardScaler`, `Lasso`를 이 순서로 이은 것입니다.

    섞지 않은 폴드 **3개**로 누수 없이 교차 검증한 RMSE의 평균이 가장 작은 `alpha`를 `alphas`에서 골라 `best_alpha`에 담으세요. 그 `alpha`로 훈련 데이터 전체를 학습한 모델의 테스트 RMSE는 로그 가격인 채로 구해 `test_rmse`에 담습니다.
    """
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(2, include_bias=False), StandardScaler(), Lasso()
    )
    grid = {"lasso__alpha": alphas}
    search = GridSearchCV(model, grid, cv=3, scoring="neg_root_mean_squared_error")
    search.fit(X_train, y_train)

    best_alpha = search.best_params_["lasso__alpha"]
    test_rmse = root_mean_squared_error(y_test, search.predict(X_test))
    return best_alpha, test_rmse


@search_lasso_alpha.also
def _(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, alphas: list[float]
) -> Any:
    steps = lasso_steps().set_params(b__include_bias=True, model__tol=1e-8, model__max_iter=50_000)
    model = tuned(steps, X_train, y_train, alphas)
    return model[-1].alpha, np.mean((model.predict(X_test.to_numpy()) - y_test) ** 2) ** 0.5


def refitted(alpha: float, X: DataFrame, y: Series, **steps: Any) -> Pipeline:
    return lasso_steps(**steps).set_params(model__alpha=alpha).fit(X.to_numpy(), y)


def is_near(value: float, other: float) -> bool:
    return bool(np.isclose(value, other, rtol=5e-4))


# These are predicates on the learner's own alpha: one fit each, where a search would take twelve.
@search_lasso_alpha.mistake(
    "lasso_default_alpha",
    "테스트 RMSE가 평균만 답하는 모델의 오차와 같습니다. 기본값 `alpha=1`로 학습하면 계수가 모두 0이 됩니다. 탐색에 넣기 전의 파이프라인이 아니라 탐색이 고른 모델로 예측하세요.",
    when=lambda test_rmse, y_train, y_test: is_near(
        test_rmse**2, ((y_test - y_train.mean()) ** 2).mean()
    ),
)
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    return alpha_and_error(refitted(1, X_train, y_train), X_test, y_test)


@search_lasso_alpha.mistake(
    "root_forgotten",
    when=lambda best_alpha, test_rmse, X_train, X_test, y_train, y_test: is_near(
        test_rmse**0.5, alpha_and_error(refitted(best_alpha, X_train, y_train), X_test, y_test)[1]
    ),
)
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    alpha, error = alpha_and_error(refitted(0.01, X_train, y_train), X_test, y_test)
    return alpha, error**2


@search_lasso_alpha.mistake("neg_mse_sign", when=lambda test_rmse: -1 < test_rmse < 0)
def _(X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series) -> Any:
    alpha, error = alpha_and_error(refitted(0.01, X_train, y_train), X_test, y_test)
    return alpha, -error


@search_lasso_alpha.mistake(
    "validation_as_final",
    "`test_rmse`에 테스트 오차가 아니라 교차 검증 오차가 담겼습니다. `best_score_`는 훈련 데이터 안에서 후보를 고르는 데 쓴 점수입니다. 고른 모델로 `X_test`를 예측해 따로 채점하세요.",
    when=lambda best_alpha, test_rmse, X_train, y_train: is_near(
        -test_rmse,
        cross_val_score(
            refitted(best_alpha, X_train, y_train), X_train, y_train, cv=3, scoring=RMSE
        ).mean(),
    ),
)
def _(X_train: DataFrame, y_train: Series, alphas: list[float]) -> Any:
    search = GridSearchCV(lasso_steps(), {"model__alpha": alphas}, cv=3, scoring=RMSE)
    return search.fit(X_train, y_train).best_params_["model__alpha"], -search.best_score_


@search_lasso_alpha.mistake(
    "no_polynomial",
    when=lambda best_alpha, test_rmse, X_train, X_test, y_train, y_test: is_near(
        test_rmse,
        alpha_and_error(refitted(best_alpha, X_train, y_train, degree=1), X_test, y_test)[1],
    ),
)
def _(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, alphas: list[float]
) -> Any:
    return alpha_and_error(tuned(lasso_steps(1), X_train, y_train, alphas), X_test, y_test)


@search_lasso_alpha.mistake(
    "other_folds",
    "문제와 다른 폴드나 지표로 고른 `alpha`가 담겼습니다. `cv`를 주지 않으면 폴드가 5개가 되고, `scoring`을 주지 않으면 R²로 고릅니다. 두 인자가 문제와 같은지 확인해 보세요.",
)
def _(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, alphas: list[float]
) -> Any:
    return alpha_and_error(tuned(lasso_steps(), X_train, y_train, alphas, cv=5), X_test, y_test)


def best_on_test(
    X_train: DataFrame, X_test: DataFrame, y_train: Series, y_test: Series, alphas: list[float]
) -> tuple[float, float]:
    results = [alpha_and_error(refitted(a, X_train, y_train), X_test, y_test) for a in alphas]
    return min(results, key=lambda result: result[1])


search_lasso_alpha.mistake(
    "tuned_on_test",
    "교차 검증이 고르는 값이 아니라 테스트 오차가 가장 작은 `alpha`가 담겼습니다. 테스트 데이터를 보고 골랐다면 그 오차는 실제보다 좋아 보입니다. 훈련 데이터만으로 골랐는지, `cv`와 `scoring`이 문제와 같은지 확인해 보세요.",
)(best_on_test)


def columns_in_any_unit(seed: int) -> Values:
    X, y = next(home_samples(seed, 30 + 10 * (seed % 4)))
    return {"X": X, "y": y, "alpha": [0.2, 0.05, 0.5][seed % 3]}


@function(
    "normalize=True 없이",
    points=2,
    givens=columns_in_any_unit,
    cases=3,
    match=Match(rtol=0, atol=1e-5),
    hints=[
        "`normalize=True`가 하던 일은 두 가지로 옮겨야 합니다. 하나는 스케일링이고 다른 하나는 `alpha`의 크기입니다.",
        "`StandardScaler`와 `Ridge`를 파이프라인으로 묶고, `alpha`에 학습할 행의 수를 곱하세요.",
    ],
    why="표준화한 열은 예전 방식으로 나눈 열보다 √n배 크므로 계수의 제곱은 n분의 1이 됩니다. `alpha`를 n배 하면 페널티가 예전과 같아집니다.",
)
def replace_normalize(X: DataFrame, y: Series, alpha: float) -> Any:
    """아래 함수 `replace_normalize(X, y, alpha)`는 예전 책의 코드라서 지금은 부르면 오류가 납니다. 예전과 **같은 예측**을 하는, 학습을 마친 모델을 돌려주도록 고치세요.

    돌려준 모델의 `predict`에는 원래 단위의 표를 그대로 넣을 수 있어야 합니다.
    """
    model = make_pipeline(StandardScaler(), Ridge(alpha=alpha * len(X)))
    return model.fit(X, y)


@replace_normalize.view
def _(result: Any, X: DataFrame) -> Values:
    return {"모델의 예측": np.ravel(result.predict(X))}


@replace_normalize.starter
@replace_normalize.mistake(
    "removed_keyword",
    "`normalize` 인자가 아직 남아 있습니다. 예전 버전에서는 되던 코드지만 scikit-learn 1.2에서 없어졌습니다. 이 인자가 하던 스케일링을 파이프라인의 단계로 옮기세요.",
    raises="unexpected keyword argument 'normalize'",
)
def _(X: DataFrame, y: Series, alpha: float) -> Any:
    model = Ridge(alpha=alpha, normalize=True)
    return model.fit(X, y)


@replace_normalize.also
def _(X: DataFrame, y: Series, alpha: float) -> Any:
    # What the old argument did, with the coefficients put back into the columns' own units.
    lengths = np.linalg.norm(X - X.mean(), axis=0)
    model = Ridge(alpha).fit(X / lengths, y)
    model.coef_ /= lengths
    return model


@replace_normalize.mistake(
    "ridge_unscaled",
    "`normalize=True`를 지우기만 했습니다. 오류는 사라지지만 스케일링도 함께 사라져 예전과 다른 모델이 됩니다. 모델 앞에 스케일러를 두세요.",
)
def _(X: DataFrame, y: Series, alpha: float) -> Any:
    return Ridge(alpha).fit(X, y)


@replace_normalize.mistake("alpha_not_rescaled")
def _(X: DataFrame, y: Series, alpha: float) -> Any:
    return scaled(Ridge(alpha)).fit(X, y)


@replace_normalize.mistake(
    "normalizer_for_scaler", when=lambda result: isinstance(result[0], Normalizer)
)
def _(X: DataFrame, y: Series, alpha: float) -> Any:
    return make_pipeline(Normalizer(), Ridge(alpha)).fit(X, y)


@replace_normalize.mistake(
    "step_outside_pipeline",
    "표준화를 모델 밖에서 하고 릿지만 돌려주었습니다. 이 모델에 원래 단위의 표를 넣으면 예측이 터무니없어집니다. 스케일러와 릿지를 한 파이프라인으로 묶어 돌려주세요.",
    when=lambda result, X, y: (
        np.abs(np.mean(result.predict(StandardScaler().fit_transform(X))) - y.mean()) < 1e-6
    ),
)
def _(X: DataFrame, y: Series, alpha: float) -> Any:
    return Ridge(alpha * len(X)).fit(StandardScaler().fit_transform(X), y)


@choice(
    "릿지에 관해 맞는 말 찾기",
    options=[
        Option(
            "릿지는 중요하지 않은 특성의 계수를 0으로 만들어 특성을 골라 준다.",
            "ridge_selects",
            "릿지가 특성을 고른다고 보았습니다. 제곱 페널티는 계수가 0에 가까울수록 약해져서 끝까지 밀어붙이지 못합니다. 계수 경로에서 0인 계수를 센 결과를 다시 보세요.",
        ),
        Option("릿지는 페널티가 있어서 이상치의 영향을 거의 받지 않는다.", "ridge_is_robust"),
        Option(
            "릿지는 그 자체가 정규화이므로 특성을 따로 스케일링하지 않아도 된다.",
            "regularization_for_scaling",
        ),
        Option("릿지는 훈련 오차가 커지는 것을 감수하고 예측이 덜 흔들리게 한다."),
    ],
    hints=[
        "이 강의에서 실행해 본 결과와 어긋나는 문장을 하나씩 지워 보세요.",
        "계수 경로, 앤스컴의 이상치, 위도의 단위가 각각 한 문장씩을 반박합니다.",
    ],
    why="규제는 편향을 조금 받아들이고 분산을 줄이는 일입니다. 특성 선택도, 이상치 처리도, 스케일링도 릿지가 대신해 주지 않습니다.",
)
def ridge_claims() -> None:
    """릿지를 설명한 문장들입니다. **옳은** 것은 어느 것일까요?"""
