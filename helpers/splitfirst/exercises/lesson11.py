"""The exercises of lesson 11."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import mean_squared_error, root_mean_squared_error
from sklearn.model_selection import (
    KFold,
    ParameterSampler,
    RandomizedSearchCV,
    cross_val_predict,
    cross_val_score,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Body, Option, Values, choice, function, variables
from splitfirst.datasets import house_steps, load
from splitfirst.datasets.house_model import course_model  # noqa: F401 (released notebooks)

NEGATIVE = "오차가 음수이거나 `NaN`입니다. `neg_`로 시작하는 점수는 오차에 −를 붙인 값이고, 음수의 제곱근은 `NaN`이 됩니다. 제곱근을 구하기 전에 부호부터 뒤집었는지 확인해 보세요."
OR_NO_SCORING = " 이미 뒤집었다면 `scoring`을 주었는지 보세요."
MSE = "neg_mean_squared_error"
TWO_FEATURES = ["GrLivArea", "OverallQual"]


def five_sales(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    actual = np.sort(rng.choice(np.arange(80, 420, 10), 5, replace=False))
    misses = rng.permutation([-30, -10, 5, 20, 45])
    return {"actual": actual, "predicted": actual + misses}


@variables(
    "대회의 점수 계산하기",
    givens=five_sales,
    hints=[
        "먼저 두 배열에 각각 `np.log1p`를 취합니다.",
        "그 두 값을 `root_mean_squared_error`에 넣거나, 차이를 제곱해 평균한 뒤 제곱근을 구하세요.",
    ],
    why="로그를 취한 뒤의 차이는 비율의 차이입니다. 그래서 싼 집과 비싼 집이 같은 무게로 점수에 들어갑니다.",
)
def house_rmsle(actual: np.ndarray, predicted: np.ndarray) -> Any:
    """`actual`과 `predicted`는 지어낸 집 다섯 채의 실제 가격과 예측 가격(천 달러)입니다. 두 가격에 `log1p`를 취한 뒤의 RMSE를 `rmsle`에 담으세요. 단위는 바꾸지 않고, 반올림도 하지 않습니다."""
    rmsle = root_mean_squared_error(np.log1p(actual), np.log1p(predicted))
    return rmsle


@house_rmsle.also
def _(actual: np.ndarray, predicted: np.ndarray) -> Any:
    return np.mean(np.log((1 + predicted) / (1 + actual)) ** 2) ** 0.5


@house_rmsle.mistake(
    "target_not_logged",
    "로그를 취하지 않은 가격으로 RMSE를 구했습니다. 그러면 비싼 집의 오차가 점수를 좌우합니다. 빼기 전에 두 가격 모두에 로그를 취하세요.",
)
def _(actual: np.ndarray, predicted: np.ndarray) -> Any:
    return root_mean_squared_error(actual, predicted)


@house_rmsle.mistake("root_forgotten")
def _(actual: np.ndarray, predicted: np.ndarray) -> Any:
    return mean_squared_error(np.log1p(actual), np.log1p(predicted))


@house_rmsle.mistake("log_for_log1p")
def _(actual: np.ndarray, predicted: np.ndarray) -> Any:
    return root_mean_squared_error(np.log(actual), np.log(predicted))


@house_rmsle.mistake("log_of_error")
def _(actual: np.ndarray, predicted: np.ndarray) -> Any:
    return np.log1p(root_mean_squared_error(actual, predicted))


def some_houses(seed: int, columns: list[str], n_rows: int) -> Values:
    houses = house_steps.without_outliers().sample(n_rows, random_state=seed)
    return {"X": houses[columns], "y": np.log1p(houses["SalePrice"])}


def is_negated(error: Any) -> bool:
    """Below zero, or the NaN of its root."""
    return np.asarray(error).dtype.kind == "f" and np.size(error) > 0 and not np.any(error >= 0)


def declare_r2_forms(mistake: Any, answer_from: Body) -> None:
    """R² read as an error comes with or without its sign turned."""
    for sign in (1, -1):
        mistake("cv_default_r2")(answer_from(sign))


@variables(
    "폴드마다의 오차",
    givens=lambda seed: some_houses(seed, TWO_FEATURES, 300),
    hints=[
        '`scoring="neg_mean_squared_error"`로 받은 점수는 음수입니다.',
        "`cv=5`는 회귀에서 섞지 않은 `KFold(5)`와 같습니다. 받은 배열 앞에 `-`를 붙이세요.",
    ],
    why="scikit-learn의 점수는 클수록 좋게 맞춰져 있어서, 오차로 읽으려면 부호를 뒤집어야 합니다.",
)
def house_fold_mse(X: DataFrame, y: Series) -> Any:
    """`X`는 집 300채의 면적과 품질, `y`는 로그 가격입니다. `LinearRegression`을 **섞지 않은 폴드 5개**로 교차 검증해, 다섯 폴드의 MSE를 폴드 순서대로 `fold_mse`에 담으세요. MSE는 양수입니다."""
    scores = cross_val_score(LinearRegression(), X, y, cv=5, scoring="neg_mean_squared_error")
    fold_mse = -scores
    return fold_mse


@house_fold_mse.also
def _(X: DataFrame, y: Series) -> Any:
    return list(abs(cross_val_score(LinearRegression(), X, y, cv=KFold(5), scoring=MSE)))


@house_fold_mse.mistake(
    "neg_mse_sign", when=lambda fold_mse: np.all(np.asarray(fold_mse) < 0) and len(fold_mse) > 0
)
def _(X: DataFrame, y: Series) -> Any:
    return cross_val_score(LinearRegression(), X, y, cv=5, scoring=MSE)


declare_r2_forms(
    house_fold_mse.mistake,
    lambda sign: lambda X, y: sign * cross_val_score(LinearRegression(), X, y, cv=5),
)


@house_fold_mse.mistake("rmse_for_mse")
def _(X: DataFrame, y: Series) -> Any:
    return np.sqrt(-cross_val_score(LinearRegression(), X, y, cv=5, scoring=MSE))


@house_fold_mse.mistake(
    "other_folds",
    "폴드가 다섯 개가 아닙니다. 나누는 방법이 다르면 오차도 달라집니다. 문제에 적힌 폴드를 `cv`에 주세요.",
    when=lambda fold_mse: np.ndim(fold_mse) == 1 and len(fold_mse) in (3, 4, 6, 10),
)
def _(X: DataFrame, y: Series) -> Any:
    return -cross_val_score(LinearRegression(), X, y, cv=6, scoring=MSE)


def model_and_folds(seed: int) -> Values:
    models = [Ridge(alpha=10), Lasso(alpha=0.02), make_pipeline(StandardScaler(), Ridge(alpha=30))]
    return some_houses(seed, [*TWO_FEATURES, "YearBuilt"], 61 + 20 * (seed % 3)) | {
        "model": models[seed % 3],
        "cv": [*(KFold(n, shuffle=True, random_state=seed) for n in (4, 3)), KFold(2)][seed % 3],
    }


@function(
    "교차 검증 RMSE 함수",
    points=2,
    cases=3,
    givens=model_and_folds,
    hints=[
        "`cross_val_score`에 받은 `model`, `X`, `y`, `cv`를 그대로 넘기고 `scoring`을 정하세요.",
        "부호를 뒤집고, 폴드마다 제곱근을 구하고, 마지막에 평균을 냅니다.",
    ],
    why='폴드마다 RMSE를 구한 뒤 평균을 냈습니다. `scoring="neg_root_mean_squared_error"`의 평균에 −를 붙여도 같습니다.',
)
def cv_rmse(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    """함수 `cv_rmse(model, X, y, cv)`를 만드세요. `model`을 `cv`로 교차 검증해, **폴드마다 구한 RMSE의 평균**을 숫자 하나로 돌려줍니다.

    `model`은 학습하지 않은 회귀 모델, `cv`는 `KFold` 객체입니다. `X`와 `y`는 DataFrame과 Series이고 인덱스가 0, 1, 2, … 순서가 아닐 수 있습니다. `y`는 변환하지 말고 그대로 쓰세요.
    """
    scores = cross_val_score(model, X, y, cv=cv, scoring="neg_mean_squared_error")
    return np.sqrt(-scores).mean()


@cv_rmse.also
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return -cross_val_score(model, X, y, cv=cv, scoring="neg_root_mean_squared_error").mean()


@cv_rmse.also
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    errors = [
        root_mean_squared_error(model.fit(X.iloc[a], y.iloc[a]).predict(X.iloc[b]), y.iloc[b])
        for a, b in cv.split(X)
    ]
    return sum(errors) / len(errors)


@cv_rmse.mistake("root_of_mean")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return np.sqrt(-cross_val_score(model, X, y, cv=cv, scoring=MSE).mean())


@cv_rmse.mistake("root_forgotten")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return -cross_val_score(model, X, y, cv=cv, scoring=MSE).mean()


declare_r2_forms(
    cv_rmse.mistake,
    lambda sign: lambda model, X, y, cv: sign * cross_val_score(model, X, y, cv=cv).mean(),
)


@cv_rmse.mistake("cv_default_r2")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return np.sqrt(abs(cross_val_score(model, X, y, cv=cv))).mean()


@cv_rmse.mistake("other_folds")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return np.sqrt(-cross_val_score(model, X, y, scoring=MSE)).mean()


@cv_rmse.mistake(
    "other_folds",
    "받은 `cv`에서 폴드의 수만 가져다 새로 나누었습니다. `cv`에는 행을 섞을지와 어떻게 섞을지도 들어 있습니다. 받은 객체를 그대로 쓰세요.",
)
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return cv_rmse.reference(model, X, y, cv.get_n_splits())


@cv_rmse.mistake(
    "fit_before_split",
    "모든 행으로 학습한 모델을 폴드마다 채점했습니다. 검증 폴드를 이미 보았으므로 오차가 실제보다 작게 나옵니다. `fit`에 넣은 행을 확인해 보세요.",
)
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    squares = (model.fit(X, y).predict(X) - y) ** 2
    return np.mean([squares.iloc[rows].mean() ** 0.5 for _, rows in cv.split(X)])


@cv_rmse.mistake("folds_pooled")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return root_mean_squared_error(y, cross_val_predict(model, X, y, cv=cv))


@cv_rmse.mistake(
    "neg_mse_sign",
    NEGATIVE + OR_NO_SCORING,
    when=lambda result: is_negated(result),
)
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return np.sqrt(cross_val_score(model, X, y, cv=cv, scoring=MSE)).mean()


@cv_rmse.mistake(
    "folds_not_averaged", when=lambda result, cv: np.shape(result) == (cv.get_n_splits(),)
)
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return np.sqrt(-cross_val_score(model, X, y, cv=cv, scoring=MSE))


@choice(
    "alpha가 1일 때와 2일 때",
    options=[
        Option(
            "둘 다 릿지와 비슷하게 좋다. 1은 기본값이니 무난할 것이다.",
            "lasso_default_alpha",
            "기본값이면 무난하다고 보았습니다. 알맞은 `alpha`는 타깃의 스케일에 달려 있는데, 로그 가격은 표준편차가 0.4밖에 되지 않습니다. 계수 하나가 줄여 주는 오차와 그 계수에 붙는 페널티를 견주어 보세요.",
        ),
        Option("둘 다 나쁘고, 규제가 더 센 2가 눈에 띄게 더 나쁘다.", "lasso_shrinks_forever"),
        Option("열이 248개나 되니, 규제가 더 센 2가 더 좋다.", "more_penalty_is_better"),
        Option("둘의 오차가 똑같고, 평균만 답하는 기준 모델과도 같다."),
    ],
    hints=[
        "라쏘는 `alpha`가 어느 값을 넘으면 계수를 모두 0으로 만듭니다.",
        "특성을 표준화했다면 그 값은 타깃의 표준편차를 넘지 않습니다.",
    ],
    why="`alpha`가 1이면 이미 계수가 모두 0이어서 절편, 곧 평균만 남습니다. 2로 키워도 달라질 것이 없습니다.",
)
def predict_house_alpha() -> None:
    """실행하기 전에 예상해 보세요. 표준화한 248개 열로 로그 가격(표준편차 약 0.4)을 예측합니다. `Lasso(alpha=1)`과 `Lasso(alpha=2)`의 교차 검증 오차는 어떻게 나올까요?"""


def finished_search(seed: int) -> Values:
    """Invented results. Neither end of the table is the best row, nor an end of the range."""
    rng = np.random.default_rng(seed)
    alphas = np.logspace(-3, 0, 7) * 10 ** (seed % 2)
    best = [0, 3, 6, 1, 5, 0][seed % 6]
    errors = 0.012 + 0.002 * (np.arange(7) - best) ** 2 + rng.uniform(0, 0.0005, 7)
    first, last = rng.permutation([2, 4])
    order = [first, *rng.permutation([0, 1, 3, 5, 6]), last]
    results = DataFrame({"alpha": alphas.round(5), "mean_test_score": -errors.round(4)})
    return {"results": results.iloc[order].reset_index(drop=True)}


@function(
    "탐색을 어느 쪽으로 넓힐까",
    points=2,
    cases=6,
    givens=finished_search,
    hints=[
        "점수는 MSE의 음수이므로 가장 큰 것이 가장 좋습니다. 그 행의 `alpha`부터 찾으세요.",
        "표의 첫 행과 마지막 행은 범위의 끝이 아닙니다. 찾은 `alpha`를 `alpha` 열의 최솟값, 최댓값과 견주세요.",
    ],
    why="가장 좋은 후보의 양옆에 더 나쁜 후보가 있어야 골짜기를 찾았다고 할 수 있습니다. 끝에서 나온 1등은 그 너머에 더 좋은 값이 있을지 모른다는 신호입니다.",
)
def where_to_search(results: DataFrame) -> Any:
    """`results`는 무작위 탐색을 마친 결과입니다(지어낸 값). 후보가 **뽑힌 순서대로** 한 행씩 있습니다. `alpha` 열은 후보의 값이고, `mean_test_score` 열은 `neg_mean_squared_error`의 평균입니다. 다음 탐색을 어디서 할지 알려 주는 함수 `where_to_search(results)`를 만드세요.

    오차의 골짜기가 해 본 범위보다 작은 `alpha` 쪽에 있을 수 있으면 `"smaller"`를, 큰 쪽에 있을 수 있으면 `"larger"`를, 범위 안에서 이미 찾았으면 `"inside"`를 돌려줍니다. 골짜기는 하나뿐이라고 봅니다.
    """
    best = results.loc[results["mean_test_score"].idxmax(), "alpha"]
    if best == results["alpha"].min():
        return "smaller"
    if best == results["alpha"].max():
        return "larger"
    return "inside"


def side_of(position: Any, results: DataFrame) -> str:
    return {0: "smaller", len(results) - 1: "larger"}.get(position, "inside")


@where_to_search.also
def _(results: DataFrame) -> Any:
    return side_of(results.sort_values("alpha")["mean_test_score"].argmax(), results)


@where_to_search.mistake(
    "worse_model_named",
    "점수가 가장 작은 후보를 1등으로 보았습니다. `neg_`로 시작하는 점수는 오차에 −를 붙인 값이어서, 가장 작은 것이 가장 나쁩니다. 1등을 찾는 줄을 확인해 보세요.",
)
def _(results: DataFrame) -> Any:
    return side_of(results.sort_values("alpha")["mean_test_score"].argmin(), results)


@where_to_search.mistake("search_widened_backwards")
def _(results: DataFrame) -> Any:
    by_falling_alpha = results.sort_values("alpha", ascending=False)
    return side_of(by_falling_alpha["mean_test_score"].argmax(), results)


@where_to_search.mistake("search_edge_missed")
def _(results: DataFrame) -> Any:
    return side_of(results["mean_test_score"].argmax(), results)


def only_four_draws_agree(X: DataFrame, y: Series, cv: KFold, seed: int) -> np.ndarray:
    """The alphas in an order in which the fourth draw beats the first three, and the fifth beats it.

    A search of more draws begins with those of a shorter one, so no other `n_iter` has this winner.
    """
    alphas = np.logspace(-1, 4, 51)
    targets = np.tile(y.to_numpy()[:, None], len(alphas))  # Ridge takes an alpha for each target
    guesses = cross_val_predict(make_pipeline(StandardScaler(), Ridge(alphas)), X, targets, cv=cv)
    errors = np.mean((guesses - targets) ** 2, axis=0)
    draws = [d["at"] for d in ParameterSampler({"at": range(len(alphas))}, 5, random_state=1234)]
    rng = np.random.default_rng(seed)
    while True:
        order = rng.permutation(len(alphas))
        *first, fourth, fifth = errors[order[draws]]
        if 1.001 * fifth < fourth < min(first) / 1.001:
            return alphas[order]


def ridge_candidates(seed: int) -> Values:
    columns = [*TWO_FEATURES, "YearBuilt", "GarageArea", "TotalBsmtSF", "LotArea", "FullBath"]
    givens = some_houses(seed, columns, 120)
    X, cv = givens["X"].astype(float), KFold(3, shuffle=True, random_state=seed)
    return givens | {
        "X": X,
        "model": make_pipeline(StandardScaler(), Ridge()),
        "alphas": only_four_draws_agree(X, givens["y"], cv, seed),
        "cv": cv,
    }


@variables(
    "릿지의 alpha 찾기",
    points=2,
    givens=ridge_candidates,
    hints=[
        "파이프라인 안의 인자는 `단계 이름__인자 이름`으로 가리킵니다. 이 파이프라인에서 릿지 단계의 이름은 `ridge`입니다.",
        "`search.best_score_`는 가장 좋은 후보의 폴드 점수를 평균한 값이고 음수입니다. 부호를 뒤집은 뒤 제곱근을 구하세요.",
    ],
    why="`best_score_`는 `scoring`에 준 점수의 평균입니다. 음수인 MSE이므로 부호를 뒤집고 제곱근을 구해야 RMSE로 읽을 수 있습니다.",
)
def house_ridge_search(model: Any, X: DataFrame, y: Series, alphas: Any, cv: KFold) -> Any:
    """`model`은 표준화와 릿지를 이은 파이프라인이고, `alphas`는 로그 스케일에서 고른 후보 51개를 섞어 놓은 것입니다. `RandomizedSearchCV`로 그중 **4개**를 뽑아 `X`, `y`에서 견주세요. 폴드는 `cv`, 기준은 MSE, `random_state=1234`입니다.

    가장 좋은 후보의 `alpha`를 `best_alpha`에, 그 후보의 **평균 MSE의 제곱근**을 `best_rmse`에 담으세요.
    """
    search = RandomizedSearchCV(
        model,
        {"ridge__alpha": alphas},
        n_iter=4,
        cv=cv,
        scoring="neg_mean_squared_error",
        random_state=1234,
    )
    search.fit(X, y)
    best_alpha = search.best_params_["ridge__alpha"]
    best_rmse = np.sqrt(-search.best_score_)
    return best_alpha, best_rmse


def search_answer(to_error: Body = lambda score: np.sqrt(-score), **changes: Any) -> Body:
    def answer(model: Any, X: DataFrame, y: Series, alphas: Any, cv: KFold) -> Any:
        settings = {"n_iter": 4, "cv": cv, "scoring": MSE, "random_state": 1234} | changes
        search = RandomizedSearchCV(model, {"ridge__alpha": alphas}, **settings).fit(X, y)
        return search.best_estimator_[-1].alpha, to_error(search.best_score_)

    return answer


def is_another_candidate(best_alpha: Any, alphas: Any) -> bool:
    drawn = [d["alpha"] for d in ParameterSampler({"alpha": alphas}, 4, random_state=1234)]
    return best_alpha in list(alphas) and best_alpha not in drawn


house_ridge_search.also(search_answer(lambda score: abs(score) ** 0.5))
house_ridge_search.mistake("root_forgotten")(search_answer(np.negative))
house_ridge_search.mistake("cv_default_r2")(search_answer(np.sqrt, scoring=None))
house_ridge_search.mistake(
    "mean_of_roots",
    "폴드마다 구한 RMSE의 평균을 담았습니다. 이 문제가 묻는 평균 MSE의 제곱근보다 조금 작은 값입니다. `scoring`에 준 지표를 확인해 보세요.",
)(search_answer(np.negative, scoring="neg_root_mean_squared_error"))
house_ridge_search.mistake("other_folds")(search_answer(cv=None))
house_ridge_search.mistake(
    "neg_mse_sign", NEGATIVE + OR_NO_SCORING, when=lambda best_rmse: is_negated(best_rmse)
)(search_answer(np.sqrt))
house_ridge_search.mistake("other_candidates", when=is_another_candidate)(
    search_answer(random_state=0)
)


@house_ridge_search.mistake("grid_key", raises=r"Invalid parameter '\w+' for estimator")
def _(model: Any, X: DataFrame, y: Series, alphas: Any) -> Any:
    return RandomizedSearchCV(model, {"alpha": alphas}).fit(X, y)


def errors_by_fold(seed: int) -> Values:
    """Invented errors. Their standard error admits two more alphas, and their spread a third."""
    rng = np.random.default_rng(seed)
    hardness = rng.normal(size=6)
    hardness = 0.012 * (hardness - hardness.mean()) / hardness.std(ddof=1)
    means = 0.11 + 0.001 * (seed % 7) + np.array([0.007, 0.002, 0, 0.001, 0.0035, 0.009, 0.03])
    errors = means[:, None] + hardness + rng.normal(0, 0.0003, (7, 6))
    alphas = np.array([0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.032]) * (1 + seed % 2)
    columns = [f"fold{number}" for number in range(1, 7)]
    return {"fold_errors": DataFrame(errors.round(4), pd.Index(alphas, name="alpha"), columns)}


@variables(
    "비슷하다면 단순한 쪽",
    points=2,
    givens=errors_by_fold,
    match=Match(rtol=0, atol=1e-6),
    hints=[
        "후보마다의 평균은 `mean(axis=1)`입니다. 표준오차는 1등 후보의 여섯 값만으로 구합니다.",
        "표준오차는 표준편차를 폴드 수의 제곱근으로 나눈 값입니다. 평균이 `error_limit` 이하인 후보 가운데 어느 쪽 끝이 계수를 더 많이 0으로 만들까요?",
    ],
    why="1등과 크게 다르지 않은 후보 가운데 규제가 가장 센 것을 골랐습니다. 오차를 조금 내주는 대신, 대개 쓰는 열이 적어 설명하기 쉬운 모델을 얻습니다.",
)
def simplest_good_alpha(fold_errors: DataFrame) -> Any:
    """`fold_errors`는 라쏘의 `alpha` 후보(인덱스)마다 여섯 폴드의 RMSE를 적은 표입니다(지어낸 값). 1 표준오차 규칙으로 후보를 고르세요.

    - `error_limit`: RMSE의 평균이 가장 작은 후보의 평균에, 그 평균의 표준오차를 더한 값. 표준편차는 pandas의 기본값(`ddof=1`)으로 구하고 반올림하지 않습니다.
    - `simple_alpha`: RMSE의 평균이 `error_limit` 이하인 후보 가운데 **모델이 가장 단순해지는** `alpha`
    """
    means = fold_errors.mean(axis=1)
    best_errors = fold_errors.loc[means.idxmin()]
    error_limit = best_errors.mean() + best_errors.std() / np.sqrt(len(best_errors))
    simple_alpha = means.index[means <= error_limit].max()
    return error_limit, simple_alpha


def chosen_within(margin: Body, pick: Body = max) -> Body:
    def answer(fold_errors: DataFrame) -> Any:
        means = fold_errors.mean(axis=1)
        limit = means.min() + margin(fold_errors.loc[means.idxmin()])
        return limit, pick(means.index[means <= limit])

    return answer


simplest_good_alpha.also(chosen_within(Series.sem))
simplest_good_alpha.mistake("sd_for_standard_error")(chosen_within(Series.std))
simplest_good_alpha.mistake("ddof")(chosen_within(lambda errors: errors.sem(ddof=0)))
simplest_good_alpha.mistake(
    "alpha_reversed",
    "기준을 넘지 않는 후보 가운데 `alpha`가 가장 작은 것을 골랐습니다. 그것은 규제가 가장 약한, 가장 복잡한 모델입니다. `alpha`가 커질 때 계수가 어떻게 되는지 떠올려 보세요.",
)(chosen_within(Series.sem, min))


@simplest_good_alpha.mistake("one_se_best_kept")
def _(fold_errors: DataFrame) -> Any:
    return simplest_good_alpha.reference(fold_errors)[0], fold_errors.mean(axis=1).idxmin()


def few_wide_rows(seed: int) -> Values:
    columns = [c for c in house_steps.NUMBER_COLUMNS if c not in house_steps.ZERO_COLUMNS]
    givens = some_houses(seed, columns, 90)
    # A column that is constant in a fold has no F score, and f_regression warns of it.
    varied = givens["X"].apply(lambda column: (column != column.median()).sum() >= 20)
    X = givens["X"].loc[:, varied].astype(float)
    # Gaps in a column that is always selected, so that a leaking imputer changes the score.
    X.loc[X.index[::6], "GrLivArea"] = np.nan
    return givens | {
        "X": X,
        "cv": KFold(3, shuffle=True, random_state=seed),
    }


@variables(
    "교차 검증 밖에서 배운 단계 고치기",
    points=2,
    givens=few_wide_rows,
    hints=[
        "`fit_transform`이 세 번 나옵니다. 그 세 줄은 검증 폴드가 될 행까지 보고 있습니다.",
        "세 단계와 `Ridge`를 `make_pipeline`으로 잇고, `cross_val_score`에는 손대지 않은 `X`를 넣으세요.",
    ],
    why="배우는 단계가 모두 파이프라인 안에 있으면, 폴드마다 그 폴드의 훈련 행만으로 처음부터 다시 배웁니다.",
)
def repair_house_cv(X: DataFrame, y: Series, cv: KFold) -> Any:
    """아래 코드는 면적 일부를 일부러 비운 집 90채로 폴드마다의 RMSE를 구하는데, 검증 폴드의 정보가 학습에 샙니다. 누수가 없도록 고쳐 폴드 순서대로 `fold_rmse`에 담으세요. 단계의 종류와 순서, 설정은 그대로 둡니다."""
    pipeline = make_pipeline(
        SimpleImputer(strategy="median"),
        StandardScaler(),
        SelectKBest(f_regression, k=8),
        Ridge(alpha=10),
    )
    fold_rmse = -cross_val_score(pipeline, X, y, cv=cv, scoring="neg_root_mean_squared_error")
    return fold_rmse


@repair_house_cv.starter
@repair_house_cv.mistake(
    "select_before_cv",
    "교차 검증 전에 표 전체로 배운 단계가 있습니다. 그러면 대체와 표준화는 검증 폴드의 특성을 보고, 특성 선택은 가격까지 봅니다. `fit`하는 단계를 모두 파이프라인 안에 넣으세요.",
)
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    filled = SimpleImputer(strategy="median").fit_transform(X)
    scaled = StandardScaler().fit_transform(filled)
    selected = SelectKBest(f_regression, k=8).fit_transform(scaled, y)
    ridge = Ridge(alpha=10)
    fold_rmse = -cross_val_score(ridge, selected, y, cv=cv, scoring="neg_root_mean_squared_error")
    return fold_rmse


def rmse_with_steps_outside(X: DataFrame, y: Series, cv: KFold, outside: list[int]) -> Any:
    steps = [SimpleImputer(strategy="median"), StandardScaler(), SelectKBest(f_regression, k=8)]
    for position in outside:
        X = steps[position].fit_transform(X, y)
    inside = [step for position, step in enumerate(steps) if position not in outside]
    pipeline = make_pipeline(*inside, Ridge(alpha=10))
    return np.sqrt(-cross_val_score(pipeline, X, y, cv=cv, scoring=MSE))


@repair_house_cv.also
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return list(rmse_with_steps_outside(X, y, cv, []))


@repair_house_cv.mistake(
    "fit_before_split",
    "특성 선택은 파이프라인에 넣었지만 대체와 표준화는 여전히 표 전체에서 배웠습니다. 타깃을 쓰지 않는 단계도 다른 행에서 배웁니다. `cross_val_score`에 넣은 표가 손대지 않은 `X`인지 확인해 보세요.",
)
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return rmse_with_steps_outside(X, y, cv, [0, 1])


@repair_house_cv.mistake(
    "fit_before_split",
    "결측치를 채울 중앙값을 여전히 표 전체에서 배웠습니다. 그 중앙값에는 검증 폴드의 행도 들어 있습니다. imputer도 파이프라인에 넣고, 손대지 않은 `X`로 교차 검증하세요.",
)
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return rmse_with_steps_outside(X, y, cv, [0])


@repair_house_cv.mistake(
    "fit_before_split",
    "표준화의 기준을 여전히 표 전체에서 배웠습니다. 그 평균과 표준편차에는 검증 폴드의 행도 들어 있습니다. `cross_val_score`에 넣은 표가 손대지 않은 `X`인지 확인해 보세요.",
)
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return rmse_with_steps_outside(X, y, cv, [1])


@repair_house_cv.mistake(
    "neg_mse_sign", NEGATIVE, when=lambda fold_rmse: is_negated(np.asarray(fold_rmse))
)
def _(X: DataFrame, y: Series, cv: KFold) -> Any:
    return -rmse_with_steps_outside(X, y, cv, [])


def sides_with_mansions(seed: int) -> Values:
    """Each side gets one of the two mansions that sold cheaply, and one that did not.

    No house has exactly 4000 square feet, so the largest other one of each side is given that area.
    """
    houses = load("house_prices_train").set_index("Id")
    usual = houses[houses["GrLivArea"] <= 4000].sample(400, random_state=seed)
    areas = usual["GrLivArea"]
    usual.loc[[areas.iloc[:300].idxmax(), areas.iloc[300:].idxmax()], "GrLivArea"] = 4000
    train = pd.concat([usual.iloc[:300], houses.loc[[524, 692]]]).sort_index()
    valid = pd.concat([usual.iloc[300:], houses.loc[[1183, 1299]]]).sort_index()
    return {
        "X_train": train[TWO_FEATURES],
        "y_train": np.log1p(train["SalePrice"]),
        "X_valid": valid[TWO_FEATURES],
        "y_valid": np.log1p(valid["SalePrice"]),
    }


@variables(
    "채점할 집을 골라내면",
    points=2,
    givens=sides_with_mansions,
    hints=[
        '`keep = X_train["GrLivArea"] <= 4000`으로 고른 행을 `X_train[keep]`과 `y_train[keep]`에 똑같이 씁니다.',
        "모델은 한 번만 학습합니다. 검증 데이터에서도 같은 조건으로 행을 골라, 고른 행과 전체 행으로 한 번씩 채점하세요.",
    ],
    why="모델은 하나인데 어느 집으로 채점하느냐에 따라 오차가 달라집니다. 테스트 파일에서는 집을 뺄 수 없으므로 실제에 가까운 쪽은 `rmse_all`입니다.",
)
def house_outlier_scores(
    X_train: DataFrame, y_train: Series, X_valid: DataFrame, y_valid: Series
) -> Any:
    """훈련 데이터와 검증 데이터에 `GrLivArea`가 4000을 넘는 집이 두 채씩 들어 있습니다. **훈련 데이터에서 그 집들을 빼고** `LinearRegression`을 학습시킨 다음, 검증 RMSE를 두 가지로 구하세요. 타깃은 이미 로그 가격이고, 연습을 위해 양쪽에서 한 채씩 면적을 고쳤습니다.

    - `rmse_trimmed`: 검증 데이터에서도 4000을 넘는 집을 빼고 잰 값
    - `rmse_all`: 검증 데이터 전체로 잰 값
    """
    keep = X_train["GrLivArea"] <= 4000
    model = LinearRegression().fit(X_train[keep], y_train[keep])

    usual = X_valid["GrLivArea"] <= 4000
    rmse_trimmed = root_mean_squared_error(y_valid[usual], model.predict(X_valid[usual]))
    rmse_all = root_mean_squared_error(y_valid, model.predict(X_valid))
    return rmse_trimmed, rmse_all


def both_errors(limit: float, power: float = 0.5, valid_limit: float = 4000) -> Body:
    """The answer of someone who trains on the houses of up to `limit` square feet."""

    def answer(X_train: DataFrame, y_train: Series, X_valid: DataFrame, y_valid: Series) -> Any:
        kept = X_train[X_train["GrLivArea"] <= limit]
        squares = (
            LinearRegression().fit(kept, y_train[kept.index]).predict(X_valid) - y_valid
        ) ** 2
        return squares[X_valid["GrLivArea"] <= valid_limit].mean() ** power, squares.mean() ** power

    return answer


house_outlier_scores.also(both_errors(4000))
house_outlier_scores.mistake(
    "outliers_kept",
    "아주 큰 집이 든 훈련 데이터로 학습한 모델을 채점했습니다. 이 문제는 모델을 하나로 고정하고 채점할 집만 바꿔 봅니다. `fit`에 넣은 행을 확인해 보세요.",
)(both_errors(np.inf))
house_outlier_scores.mistake("root_forgotten")(both_errors(4000, power=1))
for limit, valid_limit in [(3999, 3999), (3999, 4000), (4000, 3999)]:
    house_outlier_scores.mistake(
        "bounds_excluded",
        "면적이 딱 4000인 집까지 뺐습니다. '넘는다'는 경곗값을 포함하지 않으므로 그 집은 남아야 합니다. 부등호에 등호가 필요한지 따져 보세요.",
    )(both_errors(limit, valid_limit=valid_limit))


@house_outlier_scores.mistake(
    "test_rows_dropped",
    "`rmse_all`도 큰 집을 뺀 검증 데이터로 쟀습니다. 맞히기 어려운 집을 빼고 채점하면 오차가 실제보다 작아 보입니다. `X_valid`와 `y_valid`를 걸러 낸 결과로 덮어쓰지 않았는지 확인해 보세요.",
)
def _(X_train: DataFrame, y_train: Series, X_valid: DataFrame, y_valid: Series) -> Any:
    trimmed, _ = both_errors(4000)(X_train, y_train, X_valid, y_valid)
    return trimmed, trimmed


def predicted_log_prices(seed: int) -> Values:
    """Invented predictions: most are near, and two miss widely."""
    rng = np.random.default_rng(seed)
    actual_log = house_steps.log_price().sample(41, random_state=seed)
    gaps = rng.permutation([*rng.normal(0, 0.09, 39), 0.9, -0.5])
    return {"actual_log": actual_log, "predicted_log": (actual_log + gaps).to_numpy()}


@variables(
    "보통의 집은 얼마나 빗나가나",
    points=2,
    givens=predicted_log_prices,
    hints=[
        "두 값을 모두 달러로 되돌린 다음, 집마다 빗나간 금액을 실제 가격으로 나눕니다.",
        "높게 부른 집과 낮게 부른 집이 서로 지워지지 않게 절댓값을 취하세요. 절반이 그 아래에 있는 값은 중앙값입니다.",
    ],
    why="중앙값은 크게 틀린 몇 채에 끌려가지 않아 보통의 집을 말해 줍니다. 그 몇 채가 얼마나 심한지는 RMSE가 말해 주므로 둘을 함께 알립니다.",
)
def house_typical_miss(actual_log: Series, predicted_log: np.ndarray) -> Any:
    """`actual_log`는 집 41채의 `log1p` 가격이고 `predicted_log`는 같은 순서로 지어낸 예측입니다. 중개인에게 "이 집들의 절반은 예측이 **실제 가격의** ○% 안쪽으로 빗나갔습니다"라고 알리려 합니다.

    ○에 들어갈 값을 달러 가격으로 계산해 `typical_miss`에 담으세요. 7%라면 0.07처럼 비율로 적고, 반올림하지 않습니다.
    """
    actual, predicted = np.expm1(actual_log), np.expm1(predicted_log)
    typical_miss = ((predicted - actual).abs() / actual).median()
    return typical_miss


def miss_from(summary: Body) -> Body:
    """`summary` takes the actual and the predicted dollars."""
    return lambda actual_log, predicted_log: summary(np.expm1(actual_log), np.expm1(predicted_log))


house_typical_miss.also(miss_from(lambda actual, guess: np.percentile(abs(guess / actual - 1), 50)))
house_typical_miss.mistake("misses_keep_sign")(
    miss_from(lambda actual, guess: np.median(guess / actual - 1))
)
house_typical_miss.mistake("wrong_denominator")(
    miss_from(lambda actual, guess: np.median(abs(actual / guess - 1)))
)
house_typical_miss.mistake("percent_for_share")(
    miss_from(lambda actual, guess: 100 * np.median(abs(guess / actual - 1)))
)
house_typical_miss.mistake(
    "mean_for_median",
    "빗나간 비율의 평균을 구했습니다. 평균은 크게 틀린 몇 채에 끌려가서 집들을 반으로 가르지 못합니다. 절반이 그 아래에 놓이는 값이 무엇인지 생각해 보세요.",
)(miss_from(lambda actual, guess: np.mean(abs(guess / actual - 1))))


@house_typical_miss.mistake(
    "log_not_inverted",
    "로그 가격끼리 나누어 비율을 구했습니다. 로그 가격은 모두 12 안팎이라 가격이 두 배 틀려도 비율은 조금밖에 달라지지 않습니다. 먼저 달러로 되돌리세요.",
)
def _(actual_log: Series, predicted_log: np.ndarray) -> Any:
    return np.median(abs(predicted_log / actual_log - 1))


@house_typical_miss.mistake(
    "log_not_inverted",
    "로그 가격의 차이를 그대로 비율로 삼았습니다. 차이가 작을 때는 비슷하지만 같은 값은 아니고, 크게 빗나갈수록 더 벌어집니다. 두 가격을 달러로 되돌린 뒤에 견주세요.",
)
def _(actual_log: Series, predicted_log: np.ndarray) -> Any:
    return np.median(abs(predicted_log - actual_log))


@choice(
    "보고서에 적을 문장",
    options=[
        Option(
            "새 집에서도 RMSE는 0.11이고, 보통의 집은 가격의 11%쯤 빗나갑니다.",
            "rmse_as_typical_miss",
        ),
        Option(
            "크게 틀린 집 스무 채를 더 빼면 0.10 아래이므로, 모델의 실제 실력은 그쪽에 가깝습니다.",
            "hard_rows_dropped",
        ),
        Option("아주 큰 집이 섞여 들어오면 RMSE는 0.11보다 눈에 띄게 나쁠 수 있습니다."),
        Option(
            "교차 검증은 일부 행만으로 학습하므로, 전체로 다시 학습하면 어떤 집이 와도 0.11보다 좋습니다.",
            "score_belongs_to_model",
            "점수가 모델만으로 정해진다고 보았습니다. 학습할 행이 조금 늘어 얻는 것보다, 어떤 집으로 채점하느냐가 오차를 훨씬 크게 바꿉니다. 검증 폴드에 없던 집을 떠올려 보세요.",
        ),
    ],
    hints=[
        "0.11은 어떤 집들로 잰 값인가요? 앞으로 들어올 집도 그런 집뿐일까요?",
        "RMSE는 오차를 제곱하므로 크게 틀린 몇 채에 좌우됩니다.",
    ],
    why="점수는 그것을 잰 집들과 비슷한 집에서만 믿을 수 있습니다. 어떤 집을 빼고 쟀는지를 점수와 함께 알려야 합니다.",
)
def house_score_report() -> None:
    """훈련 파일에서 아주 큰 집 네 채를 지운 뒤, 교차 검증으로 라쏘의 `alpha`를 골랐더니 로그 가격의 RMSE가 0.11이었습니다. 앞으로는 크기를 가리지 않고 모든 집을 예측해야 합니다. 보고서에 적어도 되는 문장은 어느 것일까요?"""
