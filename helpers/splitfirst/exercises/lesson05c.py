"""The exercises of lesson 05c."""

from typing import Any

import numpy as np
from pandas import DataFrame, Series
from sklearn.base import clone
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import (
    GridSearchCV,
    KFold,
    cross_val_predict,
    cross_val_score,
    learning_curve,
)
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load
from splitfirst.exercises.fold_scores import fold_maes, shuffled

RANGE = ("low", "high")


def standard_error(values: Any) -> Any:
    """Of the mean down each column."""
    return np.std(values, axis=0, ddof=1) / np.sqrt(len(values))


def around(centre: float, reach: float) -> tuple[float, float]:
    return centre - reach, centre + reach


def marked_mail(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    n_rows = 40 + 15 * (seed % 4)
    y_true = rng.choice(["스팸", "정상"], n_rows)
    wrong = rng.permutation(n_rows) < 7 + seed % 5
    return {
        "y_true": y_true,
        "predicted": np.where(wrong == (y_true == "스팸"), "정상", "스팸"),
    }


@function(
    "정확도의 범위",
    cases=3,
    givens=marked_mail,
    returns=RANGE,
    hints=[
        "정확도도 평균입니다. 행마다 어떤 값을 평균한 것인가요?",
        "`y_true == predicted`는 맞힌 행에서 1, 틀린 행에서 0인 셈입니다. 이 배열의 평균과 표준오차를 구하세요.",
    ],
    why="맞히면 1, 틀리면 0인 값의 평균이 정확도이므로 같은 식이 통합니다. 틀린 행이 몇 개뿐이면 범위가 1을 넘기도 하는데, 이 어림이 맞지 않는다는 신호입니다.",
)
def accuracy_range(y_true: np.ndarray, predicted: np.ndarray) -> Any:
    """`y_true`는 메일이 스팸인지를 적은 지어낸 정답이고 `predicted`는 모델의 예측입니다. 폴드는 없습니다. 함수 `accuracy_range(y_true, predicted)`가 **정확도 ± 표준오차의 두 배**의 아래 끝과 위 끝을 차례로 돌려주게 하세요.

    표준편차는 n − 1로 나누는 쪽(`ddof=1`)을 씁니다.
    """
    hits = y_true == predicted
    margin = 2 * hits.std(ddof=1) / np.sqrt(len(hits))
    return hits.mean() - margin, hits.mean() + margin


@accuracy_range.also
def _(y_true: np.ndarray, predicted: np.ndarray) -> Any:
    share = np.mean(y_true == predicted)
    return around(share, 2 * np.sqrt(share * (1 - share) / (len(y_true) - 1)))


@accuracy_range.mistake("sd_for_standard_error")
def _(y_true: np.ndarray, predicted: np.ndarray) -> Any:
    return around(np.mean(y_true == predicted), 2 * np.std(y_true == predicted, ddof=1))


@accuracy_range.mistake("one_standard_error_wide")
def _(y_true: np.ndarray, predicted: np.ndarray) -> Any:
    return around(np.mean(y_true == predicted), standard_error(y_true == predicted))


@accuracy_range.mistake("ddof")
def _(y_true: np.ndarray, predicted: np.ndarray) -> Any:
    hits = y_true == predicted
    return around(hits.mean(), 2 * hits.std() / np.sqrt(len(hits)))


def pilot_misses(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    return {"misses": rng.exponential(12, 30).round(1), "margin": [1.5, 0.8, 2.0][seed % 3]}


@function(
    "몇 행이 있어야 할까",
    cases=3,
    givens=pilot_misses,
    hints=[
        "`2 × 표준편차 / √n`이 `margin`과 같아지는 n을 종이에 풀어 보세요.",
        "양변을 제곱하면 제곱근이 사라집니다. 올림은 `np.ceil`입니다.",
    ],
    why="폭을 절반으로 줄이려면 행이 네 배 필요합니다. 테스트 데이터의 크기는 비율보다 이렇게 필요한 폭에서 정하는 편이 낫습니다.",
)
def rows_for_margin(misses: np.ndarray, margin: float) -> Any:
    """배달 시간을 예측하는 모델을 몇 건에 써 보고, 건마다 몇 분 빗나갔는지를 `misses`에 적었습니다(지어낸 값). 이제 테스트 데이터를 새로 모아 MAE를 **± `margin`분** 안으로 재려 합니다.

    오차의 표준편차가 `misses`의 것(`ddof=1`)과 같다고 할 때, 표준오차의 두 배가 `margin` 이하가 되는 **가장 작은 행 수**를 돌려주는 함수 `rows_for_margin(misses, margin)`을 만드세요.
    """
    return int(np.ceil((2 * misses.std(ddof=1) / margin) ** 2))


@rows_for_margin.also
def _(misses: np.ndarray, margin: float) -> Any:
    sd = misses.std(ddof=1)
    return next(n for n in range(1, 10_000) if 2 * sd / n**0.5 <= margin)


@rows_for_margin.mistake("rows_rounded_down")
def _(misses: np.ndarray, margin: float) -> Any:
    return int((2 * misses.std(ddof=1) / margin) ** 2)


@rows_for_margin.mistake("rows_not_squared")
def _(misses: np.ndarray, margin: float) -> Any:
    return int(np.ceil(2 * misses.std(ddof=1) / margin))


@rows_for_margin.mistake(
    "one_standard_error_wide",
    "표준오차 하나가 `margin`이 되는 행 수를 구했습니다. 그 행 수로는 범위가 목표의 두 배로 넓습니다. 식에 2가 들어 있는지 확인해 보세요.",
)
def _(misses: np.ndarray, margin: float) -> Any:
    return int(np.ceil((misses.std(ddof=1) / margin) ** 2))


@rows_for_margin.mistake("ddof")
def _(misses: np.ndarray, margin: float) -> Any:
    return int(np.ceil((2 * misses.std() / margin) ** 2))


def with_moments(rng: np.random.Generator, size: int, mean: float, sd: float) -> np.ndarray:
    """Random values with exactly this mean and sample standard deviation."""
    values = rng.normal(size=size)
    return mean + sd * (values - values.mean()) / values.std(ddof=1)


def rival_errors(seed: int) -> Values:
    """Gains that are large, small but steady, large but erratic, and negative."""
    rng = np.random.default_rng(seed)
    baseline = with_moments(rng, 8, 50, 7)
    moments = rng.permutation([(12, 2), (1.0, 0.8), (2.5, 4.5), (-3, 1)])
    rivals = {name: baseline - with_moments(rng, 8, *pair) for name, pair in zip("ABCD", moments)}
    return {"errors": DataFrame({"baseline": baseline} | rivals).round(2)}


@function(
    "정말 나은 후보만",
    points=2,
    cases=3,
    givens=rival_errors,
    hints=[
        "후보마다 `baseline` 열에서 그 열을 빼면, 폴드마다 줄어든 오차가 나옵니다.",
        "그 차이의 평균을 그 차이의 표준오차와 견줍니다. 두 열의 표준오차를 따로 구하는 것이 아닙니다.",
    ],
    why="조금이지만 폴드마다 꾸준히 나은 후보는 남고, 평균은 더 좋아도 들쭉날쭉한 후보는 빠졌습니다. 두 배는 느슨한 기준이어서, 폴드가 적거나 후보가 많으면 우연히 넘는 것도 나옵니다.",
)
def clearly_better(errors: DataFrame) -> Any:
    """`errors`는 여러 모델을 **같은 폴드**로 교차 검증한 MAE를 적은 지어낸 표입니다. 행이 폴드, 열이 모델이고, `baseline`이 지금 쓰는 모델입니다.

    `baseline`보다 오차가 평균적으로 줄었고, 줄어든 양이 **그 표준오차의 두 배를 넘는** 모델의 이름을 모두 돌려주는 함수 `clearly_better(errors)`를 만드세요. 이름의 순서는 상관없습니다.
    """
    names = set()
    for name in errors.columns.drop("baseline"):
        gain = errors["baseline"] - errors[name]
        if gain.mean() > 2 * gain.std() / np.sqrt(len(gain)):
            names.add(name)
    return names


def gains_of(errors: DataFrame) -> DataFrame:
    return errors.drop(columns="baseline").rsub(errors["baseline"], axis=0)


def names_where(holds: Series) -> set[str]:
    return set(holds[holds].index)


@clearly_better.also
def _(errors: DataFrame) -> Any:
    return sorted(names_where(gains_of(errors).mean() > 2 * gains_of(errors).sem()))


@clearly_better.mistake("means_alone_compared")
def _(errors: DataFrame) -> Any:
    return names_where(gains_of(errors).mean() > 0)


@clearly_better.mistake(
    "scores_not_paired",
    "조금씩이지만 꾸준히 나은 후보를 놓쳤습니다. 모델마다의 표준오차나 차이의 표준편차를 기준으로 삼으면 문턱이 너무 높아집니다. 같은 폴드끼리 뺀 값의 표준오차를 구했는지 확인해 보세요.",
)
def _(errors: DataFrame) -> Any:
    return names_where(gains_of(errors).mean() > 2 * errors["baseline"].sem())


@clearly_better.mistake(
    "difference_reversed",
    "꾸준히 더 나쁜 후보까지 골랐습니다. 차이에 절댓값을 취하면 나아진 것과 나빠진 것을 가릴 수 없습니다. 고른 후보마다 차이의 부호를 확인해 보세요.",
)
def _(errors: DataFrame) -> Any:
    return names_where(gains_of(errors).mean().abs() > 2 * gains_of(errors).sem())


@clearly_better.mistake("difference_reversed")
def _(errors: DataFrame) -> Any:
    return names_where(-gains_of(errors).mean() > 2 * gains_of(errors).sem())


def curve_errors(model: Any, X: Any, y: Any, cv: KFold, sizes: Any) -> tuple[Any, Any]:
    """The mean training and validation MAE at each size."""
    _, on_train, on_valid = learning_curve(
        model, X, y, cv=cv, train_sizes=sizes, scoring="neg_mean_absolute_error"
    )
    return -on_train.mean(axis=1), -on_valid.mean(axis=1)


def bent_demand(seed: int) -> Values:
    """A line is right but for a ripple, which the neighbours see only once the rows are dense."""
    rng = np.random.default_rng(seed)
    X = DataFrame({"hour": rng.uniform(0, 24, 400).round(3)})
    y = (5 * X["hour"] + 8 * np.sin(2 * X["hour"]) + rng.normal(0, 2, 400)).round(1).rename("calls")
    return {
        "line": LinearRegression(),
        "knn": KNeighborsRegressor(5),
        "X": X,
        "y": y,
        "cv": shuffled(3, seed),
        "sizes": [10, 25, 120, 260],
    }


@variables(
    "몇 행부터 뒤집힐까",
    points=2,
    givens=bent_demand,
    hints=[
        "두 모델의 학습 곡선을 같은 `cv`와 `sizes`로 구합니다. 결과의 행은 크기, 열은 폴드입니다.",
        "검증 점수를 `axis=1`로 평균하고 부호를 되돌린 다음, `knn`의 오차가 더 작은 첫 크기를 찾으세요.",
    ],
    why="어느 모델이 나은지는 가진 행의 수에 달려 있습니다. 행이 적을 때는 단순한 모델이, 많을 때는 유연한 모델이 앞서는 일이 흔합니다.",
)
def size_that_turns(
    line: Any, knn: Any, X: DataFrame, y: Series, cv: KFold, sizes: list[int]
) -> Any:
    """`X`는 시각, `y`는 그때의 호출 수인 지어낸 표입니다. 훈련 행의 수를 `sizes`의 값으로 바꿔 가며 두 모델 `line`과 `knn`을 분할기 `cv`로 교차 검증합니다. `learning_curve`의 나머지 인자는 지표 말고는 기본값으로 둡니다.

    크기마다 **`knn`의 검증 MAE에서 `line`의 검증 MAE를 뺀 값**(폴드의 평균)을 `knn_minus_line`에, `knn`이 앞서는 가장 작은 크기를 `turning_size`에 담으세요.
    """
    errors = []
    for model in (knn, line):
        scores = learning_curve(
            model, X, y, cv=cv, train_sizes=sizes, scoring="neg_mean_absolute_error"
        )[2]
        errors.append(-scores.mean(axis=1))
    knn_minus_line = errors[0] - errors[1]
    turning_size = np.array(sizes)[knn_minus_line < 0].min()
    return knn_minus_line, turning_size


def with_turn(differences: np.ndarray, sizes: list[int]) -> tuple[np.ndarray, int]:
    return differences, sizes[np.argmax(differences < 0)]


@size_that_turns.also
def _(line: Any, knn: Any, X: DataFrame, y: Series, cv: KFold, sizes: list[int]) -> Any:
    def error(model: Any, size: int) -> float:
        return fold_maes(model, X, y, [(a[:size], b) for a, b in cv.split(X)]).mean()

    return with_turn(np.array([error(knn, size) - error(line, size) for size in sizes]), sizes)


@size_that_turns.mistake(
    "scored_on_train",
    "검증 오차가 아니라 훈련 오차를 견주었습니다. 이미 본 행에서는 유연한 모델이 실제보다 좋아 보입니다. `learning_curve`가 돌려주는 세 값의 순서를 확인해 보세요.",
)
def _(line: Any, knn: Any, X: DataFrame, y: Series, cv: KFold, sizes: list[int]) -> Any:
    first, second = (curve_errors(model, X, y, cv, sizes)[0] for model in (knn, line))
    return with_turn(first - second, sizes)


@size_that_turns.mistake(
    "difference_reversed",
    "차이의 부호가 반대입니다. `neg_` 점수끼리 그대로 빼거나 두 모델의 자리를 바꾸면 이렇게 됩니다. 오차로 되돌린 뒤에 무엇에서 무엇을 뺐는지 확인해 보세요.",
)
def _(line: Any, knn: Any, X: DataFrame, y: Series, cv: KFold, sizes: list[int]) -> Any:
    first, second = (curve_errors(model, X, y, cv, sizes)[1] for model in (knn, line))
    return with_turn(second - first, sizes)


def errors_by_k(seed: int) -> Values:
    """Past the best k, one or two candidates lie within its standard error, and the next within its sd.

    That next one is erratic enough to get in by a standard error of its own.
    """
    rng = np.random.default_rng(seed)
    moments = [(36, 3), (30.6, 2), (30, 2.4), (30.4, 2), (30.8, 1), (31.8, 6), (38, 3)]
    if seed % 2:
        moments = [(30.6, 2), (30, 2.4), (30.8, 1), (31.8, 6), (35, 2), (38, 3), (44, 3)]
    errors = [with_moments(rng, 5, *pair) for pair in moments]
    index = np.array([1, 3, 5, 10, 20, 40, 80]) + seed % 3
    return {"errors": DataFrame(errors, index=index).rename_axis("k").round(2)}


@function(
    "구별되지 않으면 단순한 쪽",
    points=2,
    cases=3,
    givens=errors_by_k,
    hints=[
        "행마다 평균을 내고(`axis=1`), `idxmin()`으로 가장 좋은 k를 찾습니다. 표준오차는 그 행 하나에서만 구합니다.",
        "평균이 기준선 이하인 k들을 고른 다음, 이웃이 많은 쪽과 적은 쪽 가운데 어느 쪽이 단순한지 떠올려 보세요.",
    ],
    why="곡선의 바닥은 평평하고 그 안의 순위는 운을 많이 탑니다. 그 가운데 가장 매끄러운 모델을 고르는 이 방법을 1 표준오차 규칙이라고 합니다.",
)
def simplest_good_k(errors: DataFrame) -> Any:
    """`errors`는 KNN의 검증 MAE를 적은 지어낸 표입니다. 인덱스가 이웃의 수 k이고, 열은 폴드입니다.

    평균 오차가 가장 작은 k의 **평균 + 표준오차 하나**를 기준선으로 삼습니다. 평균 오차가 기준선 이하인 후보 가운데 **모델이 가장 단순한** k를 돌려주는 함수 `simplest_good_k(errors)`를 만드세요.
    """
    means = errors.mean(axis=1)
    best = errors.loc[means.idxmin()]
    limit = best.mean() + best.std() / np.sqrt(len(best))
    return means[means <= limit].index.max()


def within(errors: DataFrame, reach: Series) -> Any:
    means = errors.mean(axis=1)
    return means.index[means <= means.min() + reach[means.idxmin()]]


@simplest_good_k.also
def _(errors: DataFrame) -> Any:
    return int(within(errors, errors.sem(axis=1))[-1])


@simplest_good_k.mistake("best_taken_for_simplest")
def _(errors: DataFrame) -> Any:
    return errors.mean(axis=1).idxmin()


@simplest_good_k.mistake(
    "k_reversed",
    "기준선 안에서 가장 작은 k를 골랐습니다. k가 작을수록 가까운 행 한두 개가 답을 좌우하므로 모델은 더 복잡합니다. 검증 곡선에서 과적합이 어느 쪽이었는지 떠올려 보세요.",
)
def _(errors: DataFrame) -> Any:
    return within(errors, errors.sem(axis=1)).min()


@simplest_good_k.mistake(
    "sd_for_standard_error",
    "기준선을 넘는 후보까지 들어왔습니다. 표준오차 대신 표준편차를 더하거나, 두 배를 더하거나, 다른 행의 표준오차를 쓰면 기준선이 높아집니다. 가장 좋은 k의 평균에 무엇을 더했는지 확인해 보세요.",
)
def _(errors: DataFrame) -> Any:
    return within(errors, errors.std(axis=1)).max()


def penguin_search(seed: int) -> Values:
    penguins = load("penguins").dropna(subset="body_mass_g").sample(120, random_state=seed)
    return {
        "pipe": Pipeline([("scale", StandardScaler()), ("knn", KNeighborsRegressor())]),
        "X": penguins[["bill_length_mm", "bill_depth_mm", "flipper_length_mm"]],
        "y": penguins["body_mass_g"],
        "cv": shuffled(3, seed),
    }


@variables(
    "두 설정을 함께 고르기",
    givens=penguin_search,
    hints=[
        "딕셔너리에 키를 둘 적으면 모든 조합을 시험합니다. 키의 앞부분은 `pipe.named_steps`에서 확인하세요.",
        '`cv_results_["mean_test_score"]`에 후보마다의 평균 점수가 있습니다. `neg_` 점수라서 가장 큰 값이 가장 작은 오차입니다.',
    ],
    why="후보의 수는 설정마다의 가짓수를 곱한 만큼 늘어납니다. 1등과 2등의 차이는 폴드의 흔들림보다 훨씬 작을 때가 많습니다.",
)
def search_two_settings(pipe: Pipeline, X: DataFrame, y: Series, cv: KFold) -> Any:
    """`pipe`는 펭귄의 몸무게를 예측하는 KNN 파이프라인입니다. 이웃의 수 `n_neighbors`는 2, 8, 30 가운데에서, 가까운 이웃에게 비중을 더 줄지를 정하는 `weights`는 `"uniform"`과 `"distance"` 가운데에서 고릅니다.

    여섯 조합을 모두 분할기 `cv`로 교차 검증해, 평균 MAE가 가장 작은 조합의 오차를 `first_error`에, **둘째로 작은** 조합의 오차를 `second_error`에 양수로 담으세요.
    """
    grid = {"knn__n_neighbors": [2, 8, 30], "knn__weights": ["uniform", "distance"]}
    search = GridSearchCV(pipe, grid, cv=cv, scoring="neg_mean_absolute_error").fit(X, y)
    errors = sorted(-search.cv_results_["mean_test_score"])
    first_error, second_error = errors[0], errors[1]
    return first_error, second_error


def sorted_errors(pipe: Pipeline, X: DataFrame, y: Series, cv: Any) -> list[float]:
    settings = [(k, weights) for k in (2, 8, 30) for weights in ("uniform", "distance")]
    return sorted(
        fold_maes(pipe.set_params(knn__n_neighbors=k, knn__weights=weights), X, y, cv).mean()
        for k, weights in settings
    )


@search_two_settings.also
def _(pipe: Pipeline, X: DataFrame, y: Series, cv: KFold) -> Any:
    return sorted_errors(pipe, X, y, cv)[:2]


@search_two_settings.mistake("neg_mse_sign", when=lambda first_error: first_error < -1)
def _(pipe: Pipeline, X: DataFrame, y: Series, cv: KFold) -> Any:
    return [-error for error in sorted_errors(pipe, X, y, cv)[:2]]


# No weight in grams is predicted to within one gram.
@search_two_settings.mistake("cv_default_r2", when=lambda first_error: 0 < abs(first_error) < 1)
def _(pipe: Pipeline, X: DataFrame, y: Series, cv: KFold) -> Any:
    return cross_val_score(pipe, X, y, cv=cv)[:2]


@search_two_settings.mistake(
    "sort_direction",
    "오차가 가장 큰 두 조합을 골랐습니다. `neg_` 점수는 가장 작은 값이 가장 큰 오차입니다. 부호를 되돌리는 일과 줄 세우는 일의 순서, 어느 쪽 끝을 꺼냈는지를 확인해 보세요.",
)
def _(pipe: Pipeline, X: DataFrame, y: Series, cv: KFold) -> Any:
    return sorted_errors(pipe, X, y, cv)[::-1][:2]


@search_two_settings.mistake("grid_key", raises="Invalid parameter")
def _(pipe: Pipeline, X: DataFrame, y: Series) -> Any:
    return GridSearchCV(pipe, {"n_neighbors": [2, 8, 30]}).fit(X, y)


@choice(
    "1등의 점수",
    options=[
        Option(
            "둘 다 0.5 근처다. 교차 검증은 학습에 쓰지 않은 행으로 채점한다.",
            "best_score_seems_fair",
        ),
        Option(
            "둘 다 0.5보다 뚜렷이 높다. 여럿 가운데 가장 좋은 후보를 골랐다.",
            "luck_taken_for_skill",
        ),
        Option("1등의 점수는 0.5보다 높은 편이고, 새 데이터에서는 0.5 근처다."),
    ],
    hints=[
        "후보마다의 점수는 0.5의 위아래로 흩어집니다. 그 가운데 가장 큰 값은 어느 쪽에 있을까요?",
        "그 후보가 새로 던진 동전까지 맞힐 방법이 있을까요?",
    ],
    why="후보 하나하나의 점수는 치우치지 않았어도, 그 가운데 최댓값은 위로 치우칩니다. 새 데이터에는 그 운이 따라오지 않습니다.",
)
def predict_best_score() -> None:
    """실행하기 전에 예상해 보세요. 타깃을 동전 던지기로 정한 40행의 표에서, 누수 없는 교차 검증으로 KNN의 설정 여러 개를 견주어 1등을 고릅니다. 1등의 교차 검증 정확도와, 그 모델의 새 데이터에서의 정확도는 어떻게 나올까요?"""


def coin_search(seed: int) -> Values:
    """The first draw on which the winner, scored again, flatters, and its own score differs too."""
    rng = np.random.default_rng(seed)
    cv = shuffled(3, seed)
    search = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": [1, 3, 9]}, cv=KFold(2))
    while True:
        X, y = rng.normal(size=(45, 3)).round(3), rng.integers(0, 2, 45)
        fitted = clone(search).fit(X, y)
        again = cross_val_score(fitted.best_estimator_, X, y, cv=cv).mean()
        nested = cross_val_score(search, X, y, cv=cv).mean()
        if again > nested + 0.01 and not np.isclose(fitted.best_score_, [again, nested]).any():
            return {"search": search, "X": X, "y": y, "cv": cv}


@function(
    "고른 뒤에 다시 재면 될까",
    points=2,
    cases=2,
    givens=coin_search,
    hints=[
        "`search.fit(X, y)`는 어느 행을 보고 설정을 골랐나요? 그 가운데에 `cv`의 검증 행도 있나요?",
        "`search`도 `fit`과 `predict`가 있는 모델입니다. 고르는 과정 전체를 폴드마다 되풀이하게 하세요.",
    ],
    why="설정을 고르는 일도 학습입니다. 열 고르기를 파이프라인에 넣었듯이, 탐색도 통째로 교차 검증 안에 넣었습니다.",
)
def score_of_search(search: GridSearchCV, X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    """`search`는 아직 학습하지 않은 `GridSearchCV`입니다. 동료는 `best_score_`가 후하다는 말을 듣고, 1등 모델을 다른 폴드 `cv`로 한 번 더 교차 검증하는 함수를 썼습니다. 하지만 이 점수도 후합니다.

    함수 `score_of_search(search, X, y, cv)`가 **`search`로 설정을 고르는 방법**의 정확도를 `cv`의 폴드에서 정직하게 재어 그 평균을 돌려주도록 고치세요. 예시 입력은 난수입니다.
    """
    return cross_val_score(search, X, y, cv=cv).mean()


@score_of_search.starter
@score_of_search.mistake("tuned_before_cv")
def _(search: GridSearchCV, X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    search.fit(X, y)
    return cross_val_score(search.best_estimator_, X, y, cv=cv).mean()


@score_of_search.also
def _(search: GridSearchCV, X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    return np.mean([search.fit(X[a], y[a]).score(X[b], y[b]) for a, b in cv.split(X)])


@score_of_search.mistake("search_left_out")
def _(search: GridSearchCV, X: np.ndarray, y: np.ndarray, cv: KFold) -> Any:
    return cross_val_score(search.estimator, X, y, cv=cv).mean()


@score_of_search.mistake("validation_as_final")
def _(search: GridSearchCV, X: np.ndarray, y: np.ndarray) -> Any:
    return search.fit(X, y).best_score_


def penguin_promise(seed: int) -> Values:
    penguins = load("penguins").dropna(subset="body_mass_g").sample(90, random_state=seed)
    return {
        "model": LinearRegression(),
        "X": penguins[["bill_length_mm", "flipper_length_mm"]],
        "y": penguins["body_mass_g"],
        "cv": shuffled(3, seed),
        "n_new": [25, 400][seed % 2],
    }


@function(
    "점수를 미리 말하기",
    points=2,
    cases=2,
    givens=penguin_promise,
    returns=RANGE,
    hints=[
        "`cross_val_predict`로 행마다의 오차를 구하면 그 평균이 중심입니다. 표준오차는 두 개가 필요합니다.",
        "같은 표준편차를 가진 행 수의 제곱근으로 한 번, `n_new`의 제곱근으로 한 번 나눕니다. 둘을 제곱해 더한 뒤 제곱근을 구하세요.",
    ],
    why="새 행이 적으면 그쪽의 운이, 많으면 내 어림값의 운이 폭을 정합니다. 새 행이 아무리 많아도 폭은 0이 되지 않습니다.",
)
def expected_mae_range(model: Any, X: DataFrame, y: Series, cv: KFold, n_new: int) -> Any:
    """펭귄의 몸무게를 예측하는 `model`을 `X`와 `y`로 학습시켜 넘기면, 상대가 같은 무리에서 뽑은 새 펭귄 `n_new`마리로 MAE를 잽니다.

    그 MAE가 들어갈 범위의 아래 끝과 위 끝을 돌려주는 함수 `expected_mae_range(model, X, y, cv, n_new)`를 만드세요. 중심과 표준편차(`ddof=1`)는 `cv`로 교차 검증할 때 **행마다** 낸 절대 오차에서 구합니다. 범위는 중심의 위아래로, **내 어림값과 상대의 점수가 어긋나는 폭**(표준오차)의 두 배입니다.
    """
    misses = (y - cross_val_predict(model, X, y, cv=cv)).abs()
    mine = misses.std() / np.sqrt(len(misses))
    theirs = misses.std() / np.sqrt(n_new)
    margin = 2 * np.sqrt(mine**2 + theirs**2)
    return misses.mean() - margin, misses.mean() + margin


def range_by(factor: float, y: Series, predicted: np.ndarray) -> tuple[float, float]:
    """`factor` turns the misses' standard deviation into a standard error."""
    misses = (y - predicted).abs()
    return around(misses.mean(), 2 * misses.std() * factor)


@expected_mae_range.also
def _(model: Any, X: DataFrame, y: Series, cv: KFold, n_new: int) -> Any:
    return range_by((1 / len(y) + 1 / n_new) ** 0.5, y, cross_val_predict(model, X, y, cv=cv))


@expected_mae_range.mistake("new_rows_luck_ignored")
def _(model: Any, X: DataFrame, y: Series, cv: KFold) -> Any:
    return range_by(len(y) ** -0.5, y, cross_val_predict(model, X, y, cv=cv))


@expected_mae_range.mistake("own_estimate_taken_as_exact")
def _(model: Any, X: DataFrame, y: Series, cv: KFold, n_new: int) -> Any:
    return range_by(n_new**-0.5, y, cross_val_predict(model, X, y, cv=cv))


@expected_mae_range.mistake("standard_errors_added")
def _(model: Any, X: DataFrame, y: Series, cv: KFold, n_new: int) -> Any:
    return range_by(len(y) ** -0.5 + n_new**-0.5, y, cross_val_predict(model, X, y, cv=cv))


@expected_mae_range.mistake("scored_on_train")
def _(model: Any, X: DataFrame, y: Series, n_new: int) -> Any:
    return range_by((1 / len(y) + 1 / n_new) ** 0.5, y, model.fit(X, y).predict(X))


def forecasts_and_draws(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    y_test = rng.normal(100, 20, 40).round(1)
    return {
        "y_test": y_test,
        "predicted": (y_test + rng.normal(0, 10, 40)).round(1),
        "draws": rng.integers(0, 40, (200, 40)),
    }


@variables(
    "음수가 나온 구간 고치기",
    points=2,
    givens=forecasts_and_draws,
    hints=[
        "`y_test[rows]`의 첫 값과 `predicted`의 첫 값은 같은 행의 것인가요? 잘라 낸 양쪽 꼬리는 합쳐서 몇 퍼센트인가요?",
        "예측도 `rows`로 꺼내고, 아래에서 2.5%와 97.5%인 자리를 읽으세요.",
    ],
    why="R²은 행마다의 값을 평균한 것이 아니어서 표준오차의 식을 그대로 쓸 수 없지만, 부트스트랩은 지표를 가리지 않습니다. 구간이 좌우로 대칭일 필요도 없습니다.",
)
def repair_bootstrap(y_test: np.ndarray, predicted: np.ndarray, draws: np.ndarray) -> Any:
    """`y_test`와 `predicted`는 테스트 데이터 40행의 정답과 예측입니다(지어낸 값). `draws`의 한 행은 그 40행에서 복원 추출한 위치 40개입니다. 아래 코드는 R²의 **95%** 부트스트랩 구간을 구하려 한 것인데, 꽤 잘 맞히는 모델인데도 구간이 통째로 음수입니다.

    틀린 **두 군데**를 고쳐 구간의 양 끝을 `r2_low`와 `r2_high`에 담으세요. 난수는 새로 뽑지 않고 `draws`만 씁니다.
    """
    scores = []
    for rows in draws:
        scores.append(r2_score(y_test[rows], predicted[rows]))
    r2_low, r2_high = np.quantile(scores, [0.025, 0.975])
    return r2_low, r2_high


@repair_bootstrap.starter
@repair_bootstrap.mistake("resample_unpaired", when=lambda r2_low, r2_high: r2_low < r2_high < 0)
def _(y_test: np.ndarray, predicted: np.ndarray, draws: np.ndarray) -> Any:
    scores = []
    for rows in draws:
        scores.append(r2_score(y_test[rows], predicted))
    r2_low, r2_high = np.quantile(scores, [0.05, 0.95])
    return r2_low, r2_high


def redrawn_r2(truth: np.ndarray, predicted: np.ndarray, draws: np.ndarray) -> np.ndarray:
    return r2_score(truth[draws].T, predicted[draws].T, multioutput="raw_values")


@repair_bootstrap.also
def _(y_test: np.ndarray, predicted: np.ndarray, draws: np.ndarray) -> Any:
    return np.percentile(redrawn_r2(y_test, predicted, draws), [2.5, 97.5])


@repair_bootstrap.mistake("other_interval_level")
def _(y_test: np.ndarray, predicted: np.ndarray, draws: np.ndarray) -> Any:
    return np.quantile(redrawn_r2(y_test, predicted, draws), [0.05, 0.95])


@repair_bootstrap.mistake("metric_args_swapped")
def _(y_test: np.ndarray, predicted: np.ndarray, draws: np.ndarray) -> Any:
    return np.quantile(redrawn_r2(predicted, y_test, draws), [0.025, 0.975])


def two_forecasts(seed: int) -> Values:
    """Both models miss the same rows by much the same amount, the new one a little less."""
    rng = np.random.default_rng(seed)
    y_test, miss = rng.normal(100, 20, 60).round(1), rng.normal(0, 10, 60)
    return {
        "y_test": y_test,
        "old": (y_test + miss).round(1),
        "new": (y_test + 0.85 * miss + rng.normal(0, 1, 60)).round(1),
        "draws": rng.integers(0, 60, (1000, 60)),
    }


@variables(
    "겹치는 두 구간",
    points=2,
    givens=two_forecasts,
    hints=[
        "2절에서 같은 폴드끼리 뺐듯이, 같은 재표본에서 잰 두 MAE끼리 뺍니다.",
        "`draws`의 행마다 `old`의 MAE에서 `new`의 MAE를 뺀 값을 모은 다음, 그 값들의 분위수를 읽으세요.",
    ],
    why="두 모델의 구간은 겹치지만 차이의 구간에는 0이 없습니다. 구간이 겹친다고 차이가 없는 것은 아니므로, 견줄 때는 차이의 구간을 구합니다.",
)
def bootstrap_gain(y_test: np.ndarray, old: np.ndarray, new: np.ndarray, draws: np.ndarray) -> Any:
    """`old`와 `new`는 두 모델이 같은 테스트 데이터 `y_test`를 예측한 값입니다(지어낸 값). 동료는 두 MAE의 부트스트랩 구간이 많이 겹치니 새 모델이 낫다고 할 수 없다고 합니다.

    `old`를 `new`로 바꿀 때 **MAE가 줄어드는 양**의 95% 부트스트랩 구간을 구해 양 끝을 `gain_low`와 `gain_high`에 담으세요. 재표본으로는 `draws`의 각 행(복원 추출한 위치)을 씁니다.
    """
    gain = np.abs(y_test - old) - np.abs(y_test - new)
    means = [gain[rows].mean() for rows in draws]
    gain_low, gain_high = np.quantile(means, [0.025, 0.975])
    return gain_low, gain_high


def redrawn_mae(truth: np.ndarray, predicted: np.ndarray, draws: np.ndarray) -> np.ndarray:
    return np.abs(truth - predicted)[draws].mean(axis=1)


def middle_95(values: np.ndarray) -> np.ndarray:
    return np.quantile(values, [0.025, 0.975])


@bootstrap_gain.also
def _(y_test: np.ndarray, old: np.ndarray, new: np.ndarray, draws: np.ndarray) -> Any:
    return middle_95(redrawn_mae(y_test, old, draws) - redrawn_mae(y_test, new, draws))


@bootstrap_gain.mistake("difference_reversed")
def _(y_test: np.ndarray, old: np.ndarray, new: np.ndarray, draws: np.ndarray) -> Any:
    return middle_95(redrawn_mae(y_test, new, draws) - redrawn_mae(y_test, old, draws))


@bootstrap_gain.mistake(
    "scores_not_paired",
    "모델마다 구간을 따로 구한 뒤에 끝끼리 뺐습니다. 분위수의 차이는 차이의 분위수가 아닙니다. 재표본마다 먼저 빼고, 분위수는 마지막에 구하세요.",
)
def _(y_test: np.ndarray, old: np.ndarray, new: np.ndarray, draws: np.ndarray) -> Any:
    return middle_95(redrawn_mae(y_test, old, draws)) - middle_95(redrawn_mae(y_test, new, draws))


@bootstrap_gain.mistake("rows_spread_for_mean")
def _(y_test: np.ndarray, old: np.ndarray, new: np.ndarray) -> Any:
    return middle_95(np.abs(y_test - old) - np.abs(y_test - new))
