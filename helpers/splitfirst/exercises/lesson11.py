"""The exercises of lesson 11."""

from copy import deepcopy
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.base import clone
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor, make_column_selector
from sklearn.ensemble import VotingRegressor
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
    train_test_split,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, OneHotEncoder, StandardScaler
from sklearn.svm import SVR

from splitfirst.checking.catalogue import default_message
from splitfirst.checking.compare import Match
from splitfirst.checking.editable import editable
from splitfirst.checking.exercise import Body, Option, Values, Verdict, choice, function, variables
from splitfirst.datasets import house_steps, load
from splitfirst.exercises.submission import PROBLEMS, judge_submission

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
    "폴드가 다섯 개가 아닙니다. 나누는 방법이 다르면 오차도 달라집니다. 위 예제의 `ladder_folds`가 아니라 문제에 적힌 폴드를 `cv`에 주세요.",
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
            "기본값이면 무난하다고 보았습니다. 알맞은 `alpha`는 타깃의 눈금에 달려 있는데, 로그 가격은 표준편차가 0.4밖에 되지 않습니다. 계수 하나가 줄여 주는 오차와 그 계수에 붙는 벌점을 견주어 보세요.",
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
    """`model`은 표준화와 릿지를 이은 파이프라인이고, `alphas`는 로그 눈금에서 고른 후보 51개를 섞어 놓은 것입니다. `RandomizedSearchCV`로 그중 **4개**를 뽑아 `X`, `y`에서 견주세요. 폴드는 `cv`, 기준은 MSE, `random_state=1234`입니다.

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
    "빈칸을 채울 중앙값을 여전히 표 전체에서 배웠습니다. 그 중앙값에는 검증 폴드의 행도 들어 있습니다. imputer도 파이프라인에 넣고, 손대지 않은 `X`로 교차 검증하세요.",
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


def odd_test_houses(seed: int) -> Values:
    """Always with the house that was sold before it was built, and those with blank baths."""
    columns = ["YrSold", "YearBuilt", "FullBath", "HalfBath", "BsmtFullBath"]
    houses = load("house_prices_test").set_index("Id")[columns]
    odd = (houses["YrSold"] < houses["YearBuilt"]) | houses["BsmtFullBath"].isna()
    table = pd.concat([houses[odd], houses[~odd].sample(5 + 10 * (seed % 3), random_state=seed)])
    return {"table": table.sample(frac=1, random_state=seed).iloc[:, :: -1 if seed % 2 else 1]}


@function(
    "테스트 파일에서도 버티는 특성",
    points=2,
    cases=3,
    givens=odd_test_houses,
    match=Match(frame=True),
    hints=[
        "빈칸이 하나라도 낀 덧셈의 결과는 빈칸입니다. 더하기 전에 `fillna(0)`을 하세요.",
        "`clip(lower=0)`은 음수를 0으로 바꿉니다. 반 욕실에는 0.5를 곱합니다.",
    ],
    why="두 특성 모두 그 집의 값만으로 계산하므로 누수가 없고, 훈련 파일에 없던 빈칸과 음수도 견딥니다.",
)
def house_age_baths(table: DataFrame) -> Any:
    """함수 `house_age_baths(table)`을 완성하세요. 받은 표의 행과 열은 그대로 두고, 다음 두 열을 더한 DataFrame을 돌려줍니다. 예시 입력은 테스트 파일의 실제 집들입니다.

    - `Age`: 팔린 해 `YrSold`에서 지은 해 `YearBuilt`를 뺀 값. 다 짓기 전에 팔려 음수가 되면 0으로 합니다.
    - `Baths`: `FullBath`와 `BsmtFullBath`는 1개로, `HalfBath`는 0.5개로 센 욕실 수. `BsmtFullBath`의 빈칸은 0개로 셉니다.
    """
    table = table.copy()
    table["Age"] = (table["YrSold"] - table["YearBuilt"]).clip(lower=0)
    table["Baths"] = table["FullBath"] + table["BsmtFullBath"].fillna(0) + 0.5 * table["HalfBath"]
    return table


@house_age_baths.starter
def _(table: DataFrame) -> Any:
    table = table.copy()
    table["Age"] = ...
    table["Baths"] = ...
    return table


@house_age_baths.view
def _(result: Any) -> Values:
    # Filling the basement's blanks in the column itself is as good as filling them in the sum.
    is_table = isinstance(result, DataFrame)
    return {"result": result.fillna({"BsmtFullBath": 0}) if is_table else result}


@house_age_baths.also
def _(table: DataFrame) -> Any:
    table = table.fillna(0)
    baths = table[["FullBath", "BsmtFullBath"]].sum(axis=1) + table["HalfBath"] / 2
    return table.assign(Baths=baths, Age=np.maximum(table["YrSold"] - table["YearBuilt"], 0))


@house_age_baths.mistake(
    "test_rows_dropped",
    when=lambda result, table: "Age" in result.columns and len(result) < len(table),
)
def _(table: DataFrame) -> Any:
    return house_age_baths.reference(table.dropna())


@house_age_baths.mistake(
    "blank_spreads",
    "`Baths`에 빈칸이 생겼습니다. 더하는 값 가운데 하나만 비어도 합이 `NaN`이 됩니다. 더하기 전에 `BsmtFullBath`의 빈칸을 처리하세요.",
    when=lambda result, table: result["Baths"].isna().equals(table["BsmtFullBath"].isna()),
)
def _(table: DataFrame) -> Any:
    made = house_age_baths.reference(table)
    return made.assign(Baths=made["Baths"].mask(table["BsmtFullBath"].isna()))


@house_age_baths.mistake(
    "blank_spreads",
    "`BsmtFullBath`가 빈칸인 집의 `Baths`가 0이 되었습니다. 더한 뒤에 채우면 그 집의 다른 욕실까지 사라집니다. 빈칸을 채우는 때를 살펴보세요.",
)
def _(table: DataFrame) -> Any:
    made = house_age_baths.reference(table)
    return made.assign(Baths=made["Baths"].mask(table["BsmtFullBath"].isna(), 0))


@house_age_baths.mistake(
    "negative_age", when=lambda result: result["Age"].min() == -1 and result["Age"].max() > 0
)
def _(table: DataFrame) -> Any:
    return house_age_baths.reference(table).assign(Age=table["YrSold"] - table["YearBuilt"])


@house_age_baths.mistake("half_bath_as_whole")
def _(table: DataFrame) -> Any:
    made = house_age_baths.reference(table)
    return made.assign(Baths=made["Baths"] + table["HalfBath"] / 2)


def houses_out_of_range(seed: int) -> Values:
    columns = ["GrLivArea", "GarageYrBlt", "LotArea"]
    train = house_steps.features()[0][columns].sample(30, random_state=seed)
    houses = load("house_prices_test").set_index("Id")[columns]
    odd = {*houses.idxmax(), *houses.idxmin(), houses["GarageYrBlt"].isna().idxmax()}
    rows = [*sorted(odd), *houses.drop(index=list(odd)).sample(4, random_state=seed).index]
    return {"train": train, "test": houses.loc[rows, columns[:: -1 if seed % 2 else 1]]}


@function(
    "배운 범위 안으로",
    points=2,
    cases=3,
    givens=houses_out_of_range,
    match=Match(frame=True),
    hints=[
        "열 하나라면 `test[열].clip(train[열].min(), train[열].max())`입니다.",
        "`for`로 열 이름을 하나씩 돌거나, `clip`에 열별 최솟값과 최댓값을 주고 `axis=1`을 붙이세요.",
    ],
    why="범위는 훈련 데이터에서 배우고 테스트 데이터에는 적용만 했습니다. 행을 지우지 않으므로 모든 집을 예측할 수 있습니다.",
)
def clip_to_training(train: DataFrame, test: DataFrame) -> Any:
    """범위 자르기를 pandas로 해 봅시다. 함수 `clip_to_training(train, test)`는 `test`의 값 가운데 **그 열의 훈련 범위**(최솟값부터 최댓값까지)를 벗어난 것을 가까운 끝 값으로 바꾼 DataFrame 하나를 돌려줍니다.

    눈금은 바꾸지 않고, 빈칸은 빈칸으로 둡니다. 두 표는 열 이름이 같지만 열의 순서는 다를 수 있습니다.
    """
    return test.clip(train.min(), train.max(), axis=1)


@clip_to_training.also
def _(train: DataFrame, test: DataFrame) -> Any:
    scaler = MinMaxScaler(clip=True).fit(train)
    values = scaler.inverse_transform(scaler.transform(test[train.columns]))
    return DataFrame(values.round(6), columns=train.columns, index=test.index)


@clip_to_training.mistake("range_not_applied")
def _(test: DataFrame) -> Any:
    return test


@clip_to_training.mistake("one_side_clipped")
def _(train: DataFrame, test: DataFrame) -> Any:
    return test.clip(upper=train.max(), axis=1)


@clip_to_training.mistake("columns_by_position")
def _(train: DataFrame, test: DataFrame) -> Any:
    return test.clip(train.min().to_numpy(), train.max().to_numpy(), axis=1)


@clip_to_training.mistake(
    "test_rows_dropped",
    when=lambda result, test: set(result.columns) == set(test.columns) and len(result) < len(test),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return test[test["GrLivArea"] <= train["GrLivArea"].max()]


def two_predictions(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    lasso_log = rng.uniform(11.3, 12.6, 5).round(2)
    gaps = rng.permutation([-0.2, -0.1, 0.05, 0.1, 0.15])
    return {"lasso_log": lasso_log, "svr_log": (lasso_log + gaps).round(2)}


@variables(
    "섞은 다음 달러로",
    givens=two_predictions,
    # exp for expm1 is one dollar in about 200,000.
    match=Match(rtol=2e-7),
    hints=[
        "가중 평균은 `0.7 * 첫째 + 0.3 * 둘째`입니다.",
        "`log1p`를 되돌리는 함수는 `np.expm1`입니다. 섞은 결과에 한 번만 씁니다.",
    ],
    why="채점이 로그 눈금에서 이루어지므로 로그 눈금에서 섞고, 맨 마지막에 `expm1`로 달러로 되돌립니다.",
)
def house_blend_prices(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    """`lasso_log`와 `svr_log`는 `log1p` 가격으로 학습한 두 모델이 집 다섯 채에 내놓은 예측입니다(지어낸 값). **로그 눈금에서** 라쏘 0.7, SVR 0.3의 비중으로 섞은 다음, 달러로 되돌려 `prices`에 담으세요. 반올림은 하지 않습니다."""
    blended_log = 0.7 * lasso_log + 0.3 * svr_log
    prices = np.expm1(blended_log)
    return prices


@house_blend_prices.also
def _(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    return Series(np.exp(np.average([lasso_log, svr_log], axis=0, weights=[7, 3])) - 1)


@house_blend_prices.mistake(
    "log_not_inverted",
    when=lambda prices: len(prices) == 5 and all(10 < price < 14 for price in np.ravel(prices)),
)
def _(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    return 0.7 * lasso_log + 0.3 * svr_log


@house_blend_prices.mistake("exp_for_expm1")
def _(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    return np.exp(0.7 * lasso_log + 0.3 * svr_log)


@house_blend_prices.mistake("blended_in_dollars")
def _(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    return 0.7 * np.expm1(lasso_log) + 0.3 * np.expm1(svr_log)


@house_blend_prices.mistake("weights_swapped")
def _(lasso_log: np.ndarray, svr_log: np.ndarray) -> Any:
    return np.expm1(0.3 * lasso_log + 0.7 * svr_log)


# The lesson types this function out, and a test holds the two equal.
@editable
def add_features(table: DataFrame) -> DataFrame:
    table = table.copy()
    table["TotalSF"] = table["GrLivArea"] + table["TotalBsmtSF"].fillna(0)
    table["FinishedSF"] = table["GrLivArea"] + table["BsmtFinSF1"].fillna(0)
    table["QualitySF"] = table["OverallQual"] * table["TotalSF"]
    table["MSSubClass"] = table["MSSubClass"].astype(str)
    for column in ["ExterQual", "KitchenQual", "HeatingQC", "Functional"]:
        table[column] = table[column].map(_ranks(column))
    for column in ["BsmtQual", "GarageQual", "FireplaceQu"]:
        table[column] = table[column].map(_ranks(column)).fillna(0)
    skewed = ["LotFrontage", "LotArea", "GrLivArea", "1stFlrSF", "TotalSF", "MasVnrArea"]
    skewed += ["BsmtFinSF2", "WoodDeckSF", "OpenPorchSF", "EnclosedPorch", "ScreenPorch"]
    table[skewed] = np.log1p(table[skewed])
    return table


def _ranks(column: str) -> dict[str, int]:
    return {grade: rank for rank, grade in enumerate(house_steps.GRADE_ORDERS[column])}


# The RMSE to reach, and the kind of model that reaches it. The prompt states the same.
RUNGS = [
    (0.25, "특성 두 개의 선형 회귀"),
    (0.14, "모든 열과 기본 릿지"),
    (0.115, "alpha를 고른 라쏘"),
    (0.108, "만든 특성과 모델 섞기"),
]
# The checker does not know what the model is made of, so these say what reaches the next rung.
NEXT_STEPS = [
    "면적과 품질, 두 열만 쓰는 선형 회귀로도 첫 칸에 닿습니다.",
    "다음 칸에는 범주형 열까지 모두 쓰는 릿지로 닿을 수 있습니다.",
    "다음 칸에는 로그 눈금의 후보에서 교차 검증으로 `alpha`를 고른 라쏘로 닿을 수 있습니다.",
    "다음 칸에는 `add_features`로 특성을 더하고 성격이 다른 모델을 섞으면 닿을 수 있습니다.",
]
# A fifth below the best honest model. Only one that has seen the held-out prices gets here.
TOO_GOOD = 0.085
# Better than the course's own model: possible, and worth a second fit to see how it was done.
REMARKABLE = 0.104
# Only where there is something more exact to say than the catalogue does.
CAPSTONE_FAULTS = {
    "not_an_estimator": "`capstone_model`에 `fit`과 `predict`를 모두 가진 객체가 들어 있지 않습니다. 전처리만 담았다면 맨 끝에 회귀 모델을 이으세요.",
    "prediction_blank": "예측에 `NaN`이나 무한대가 있어 채점할 수 없습니다. 빈칸이 낀 덧셈, 0이나 음수의 로그, 훈련 데이터에 없던 범주의 `map`을 살펴보세요.",
    "lasso_default_alpha": "모든 집에 같은 가격을 예측했습니다. 라쏘의 기본값 `alpha=1`은 로그 가격에는 너무 세서 계수가 모두 0이 됩니다. 훨씬 작은 값들을 로그 눈금으로 견주어 보세요.",
    "fit_ignores_rows": "`fit`에 넣는 가격을 뒤섞어도 채점용 집의 가격을 맞힙니다. 미리 학습해 둔 모델이나 따로 읽은 표로 답하면 채점용 집의 가격이 샐 수 있어 점수를 줄 수 없습니다. 모델이 `fit`으로 받은 `X`와 `y`에서만 배우는지 확인해 보세요.",
}


def capstone_sides(seed: int) -> Values:
    """One split for every seed: the rungs' thresholds belong to these held-out houses."""
    X_train, X_held, y_train, y_held = train_test_split(
        house_steps.features()[0], house_steps.log_price(), test_size=0.3, random_state=10
    )
    return {
        "X_train": X_train,
        "y_train": y_train,
        "add_features": add_features,
        "X_held": X_held,
        "y_held": y_held,
    }


@variables(
    "종합 과제: 사다리 오르기",
    points=4,
    open=True,
    givens=capstone_sides,
    hints=[
        "`make_pipeline(house_steps.make_preprocessor(), Ridge())`에서 출발해 한 번에 하나씩 바꿔 보세요.",
        "`make_preprocessor`는 정해 둔 열만 쓰므로 새로 만든 열을 버립니다. `FunctionTransformer(add_features)` 뒤에는 7절처럼 자료형으로 열을 고르는 전처리를 이으세요.",
        "`FunctionTransformer(add_features)`, 7절의 전처리, 라쏘와 SVR의 `VotingRegressor`를 차례로 잇습니다. 수치형 열의 표준화 앞에는 `MinMaxScaler(clip=True)`를 넣으세요.",
    ],
    why="배우는 단계가 모두 한 파이프라인 안에 있어 누수가 없습니다. 만든 특성과 로그는 직선이 맞기 쉽게 해 주고, 범위 자르기는 낯선 집에서 예측이 튀는 것을 막고, 섞기는 두 모델의 실수를 서로 덜어 줍니다.",
)
def house_capstone(X_train: DataFrame, y_train: Series, add_features: Body) -> Any:
    """전처리까지 모두 담은, **학습하지 않은** 모델을 `capstone_model`에 담으세요. `fit(X, y)`와 `predict(X)`가 있으면 파이프라인이든 탐색 객체든 직접 만든 클래스든 됩니다. 이미 학습한 모델을 내도 복제해서 처음부터 다시 학습시킵니다.

    채점기는 모델을 `X_train`, `y_train`으로 학습시키고, 훈련 파일에서 따로 떼어 둔 437채로 RMSE를 잽니다. `GrLivArea`가 4000을 넘는 네 채는 어느 쪽에도 없습니다.

    - 모델이 받는 `X`는 `Id`와 `SalePrice`만 뺀 **원본 그대로의 79열** DataFrame입니다. 문자열과 빈칸이 있고, 채점용 집에는 처음 보는 범주도 있습니다.
    - `y`는 이미 **`log1p`를 취한 가격**입니다. `predict`도 그 눈금으로 돌려줍니다.
    - 5절의 `add_features`는 써도, 고쳐 써도, 쓰지 않아도 됩니다. 고쳐서 실행해 두었다면 준비 셀도 그 함수를 그대로 둡니다.

    | RMSE | 점수 | 이 칸에 닿는 모델의 예 |
    |:--|:--|:--|
    | 0.25 이하 | 1점 | 특성 두 개의 선형 회귀 |
    | 0.14 이하 | 2점 | 모든 열과 기본 릿지 |
    | 0.115 이하 | 3점 | alpha를 고른 라쏘 |
    | 0.108 이하 | 4점 | 만든 특성과 모델 섞기 |

    설정은 `X_train`, `y_train`의 교차 검증으로 고르세요. 채점 결과를 보며 고치기를 되풀이하면 떼어 둔 집에 모델을 맞추게 됩니다.
    """
    numbers = make_pipeline(
        SimpleImputer(strategy="median"),
        MinMaxScaler(clip=True),  # 훈련 범위를 벗어난 값은 끝 값으로
        StandardScaler(),
    )
    categories = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    encode = ColumnTransformer(
        [
            ("numbers", numbers, make_column_selector(dtype_include="number")),
            ("categories", categories, make_column_selector(dtype_exclude="number")),
        ]
    )
    blend = VotingRegressor(
        [("lasso", Lasso(alpha=0.0005)), ("svr", SVR(C=1, gamma=0.004, epsilon=0.04))]
    )
    capstone_model = make_pipeline(FunctionTransformer(add_features), encode, blend)
    return capstone_model


def course_model() -> Any:
    """종합 과제의 풀이를 학습하지 않은 상태로 돌려줍니다."""
    return house_capstone.reference(None, None, add_features)


def unfitted(model: Any) -> Any:
    try:
        return clone(model)
    except (TypeError, AttributeError, RuntimeError):
        return model  # not written to scikit-learn's rules; the caller has its own copy


@house_capstone.view
def _(capstone_model: Any, X_train: DataFrame, y_train: Series, X_held: DataFrame) -> Values:
    model = unfitted(capstone_model)
    if not hasattr(model, "predict"):
        return {}
    model.fit(X_train, y_train)  # a plain class may not return itself
    return {"predictions": model.predict(X_held)}


def knows_prices_from_elsewhere(model: Any) -> bool:
    """Shuffle the training prices. They then teach nothing, and no honest model beats the mean."""
    sides = capstone_sides(0)
    y_train, y_held = sides["y_train"], sides["y_held"]
    shuffled = y_train.sample(frac=1, random_state=0).set_axis(y_train.index)
    try:
        model = unfitted(deepcopy(model))
        model.fit(sides["X_train"], shuffled)
        predictions = np.ravel(model.predict(sides["X_held"]))
        return bool(root_mean_squared_error(y_held, predictions) < 0.8 * y_held.std())
    except Exception:  # it worked on the real prices, and this proves nothing against it
        return False


def parts_of(model: Any) -> list[Any]:
    return [model, *(model.get_params().values() if hasattr(model, "_get_param_names") else [])]


def may_remember(model: Any) -> bool:
    """`clone` wipes scikit-learn's steps and the course's, unless frozen. Others may keep prices."""
    homes = [type(part).__module__ for part in parts_of(model) if hasattr(part, "fit")]
    return any(
        not home.startswith(("sklearn.", house_steps.__name__)) or ".frozen" in home
        for home in homes
    )


def has_default_lasso(model: Any) -> bool:
    return any(isinstance(part, Lasso) and part.alpha == 1 for part in parts_of(model))


def ladder(rmse: float) -> str:
    lines = [f"{n}점  {limit:<5} 이하  {name}" for n, (limit, name) in enumerate(RUNGS, start=1)]
    lines.insert(sum(rmse <= limit for limit, _ in RUNGS), f"▶    {rmse:.4f}      내 모델")
    return "\n".join(reversed(lines))


@house_capstone.judge
def _(capstone_model: Any, seen: Values, y_held: Series) -> Verdict:
    def fault(name: str, code: str = "") -> Verdict:
        return Verdict(CAPSTONE_FAULTS.get(name) or default_message(name), name, code=code)

    if not seen:
        return fault("not_an_estimator")
    try:
        predictions = np.squeeze(np.asarray(seen["predictions"], dtype=float))
    except (TypeError, ValueError):
        return fault("prediction_shape")
    if predictions.shape != y_held.shape:
        return fault("prediction_shape", f"집은 {len(y_held)}채, 예측의 모양은 {predictions.shape}")
    if blanks := np.count_nonzero(~np.isfinite(predictions)):
        return fault("prediction_blank", f"{len(y_held)}채 가운데 {blanks}채")
    if not 9 < (middle := np.median(predictions)) < 15:
        return fault("prediction_scale", f"예측의 중앙값: {middle:.6g}")
    # Rounded as it is shown, so that the card never contradicts its own ladder.
    rmse = round(root_mean_squared_error(y_held, predictions), 4)
    if rmse < TOO_GOOD:
        return fault("held_out_seen", f"RMSE {rmse:.4f}")
    # A rule of thumb that learns nothing can reach the first rung, but not the second.
    is_doubtful = rmse < REMARKABLE or (rmse <= RUNGS[1][0] and may_remember(capstone_model))
    if is_doubtful and knows_prices_from_elsewhere(capstone_model):
        return fault("fit_ignores_rows", f"RMSE {rmse:.4f}")
    if np.ptp(predictions) < 1e-9 and has_default_lasso(capstone_model):
        return fault("lasso_default_alpha", ladder(rmse))
    rung = sum(rmse <= limit for limit, _ in RUNGS)
    place = (
        f"사다리 {len(RUNGS)}칸 가운데 {rung}칸을 올랐습니다" if rung else "첫 칸에 닿지 못했습니다"
    )
    advice = [*NEXT_STEPS, "맨 위 칸입니다."][rung]
    message = f"떼어 둔 집에서 잰 RMSE는 {rmse:.4f}입니다. {place}. {advice}"
    return Verdict(message, share=rung / len(RUNGS), code=ladder(rmse))


@house_capstone.also
def _() -> Any:
    return TransformedTargetRegressor(course_model(), func=np.negative, inverse_func=np.negative)


@house_capstone.mistake("lasso_default_alpha", CAPSTONE_FAULTS["lasso_default_alpha"])
def _() -> Any:
    return make_pipeline(house_steps.make_preprocessor(), Lasso())


@house_capstone.mistake("not_an_estimator", CAPSTONE_FAULTS["not_an_estimator"])
def _() -> Any:
    return house_steps.make_preprocessor()


@house_capstone.mistake(
    "text_in_model",
    "문자열이 든 열이 숫자만 받는 단계에 들어갔습니다. 채점기는 원본 그대로의 79열을 넘기므로, 모델 밖에서 해 둔 전처리는 쓰이지 않습니다. 인코딩과 대체를 파이프라인 안에 넣으세요.",
    raises="could not convert string to float|strategy with non-numeric data",
)
def _() -> Any:
    return Ridge()


def model_and_test_file(seed: int) -> Values:
    return {
        "best_model": course_model(),
        "X_train": house_steps.features()[0],
        "y_train": house_steps.log_price(),
        "test": load("house_prices_test"),
    }


# Open, and without a view, so that checking runs none of these bodies and writes no file.
@variables(
    "제출 파일 만들기",
    points=2,
    open=True,
    givens=model_and_test_file,
    hints=[
        "`best_model`을 `X_train`, `y_train`으로 학습시킨 뒤, `Id`를 뺀 `test`를 예측합니다. 예측은 로그 가격입니다.",
        '`pd.DataFrame({"Id": ..., "SalePrice": ...})`로 표를 만들고, 인덱스가 저장되지 않게 `to_csv`를 부르세요.',
    ],
    why="모델을 고른 뒤에는 훈련 데이터 전체로 다시 학습하고, 예측을 달러로 되돌려 테스트 파일의 `Id`와 나란히 저장합니다.",
)
def house_submission(best_model: Any, X_train: DataFrame, y_train: Series, test: DataFrame) -> Any:
    """`best_model`은 교차 검증으로 고른, 아직 학습하지 않은 모델입니다. `X_train`과 `y_train`(로그 가격)은 훈련 데이터 1,456채이고, `test`는 Kaggle의 테스트 파일 그대로입니다. 모델은 종합 과제에서 직접 만든 것을 써도 됩니다.

    `test`의 모든 집의 가격을 **달러로** 예측해, `Id`와 `SalePrice` 두 열만 있는 `submission.csv`로 저장하세요. 저장한 파일의 이름을 `submission_file`에 문자열로 담으면 채점기가 그 파일을 읽습니다.
    """
    best_model.fit(X_train, y_train)
    predicted_log = best_model.predict(test.drop(columns="Id"))

    submission = pd.DataFrame({"Id": test["Id"], "SalePrice": np.expm1(predicted_log)})
    submission_file = "submission.csv"
    submission.to_csv(submission_file, index=False)
    return submission_file


@house_submission.judge
def _(submission_file: Any) -> Verdict:
    return judge_submission(submission_file)


def saved(test: DataFrame, to_price: Body = np.expm1, *, index: bool = False) -> str:
    """Write the predictions of a rough rule: the file is judged, not the model."""
    prices = to_price(np.log1p(120 * test["GrLivArea"]))
    DataFrame({"Id": test["Id"], "SalePrice": prices}).to_csv("submission.csv", index=index)
    return "submission.csv"


@house_submission.also
def _(test: DataFrame) -> Any:
    return saved(test.iloc[::-1], lambda log_price: np.exp(log_price) - 1)


@house_submission.mistake("csv_index", PROBLEMS["csv_index"])
def _(test: DataFrame) -> Any:
    return saved(test, index=True)


@house_submission.mistake("log_not_inverted", PROBLEMS["log_not_inverted"])
def _(test: DataFrame) -> Any:
    return saved(test, np.asarray)


@house_submission.mistake("test_rows_dropped", PROBLEMS["test_rows_dropped"])
def _(test: DataFrame) -> Any:
    return saved(test.dropna(subset="LotFrontage"))
