"""The exercises of lesson 01."""

from collections.abc import Callable
from typing import Any

import numpy as np
from pandas import DataFrame, Series
from sklearn.datasets import make_moons
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets.svm_tables import (  # noqa: F401  (the lesson takes them from here)
    BILL,
    MEASUREMENTS,
    fitted_scaler,
    noisy_rings,
    raw_sides,
    scaled_sides,
    two_species,
)

SIDES = ("X_train", "X_valid", "y_train", "y_valid")
BOUNDARY = "model이 배운 경계"
# The solver stops within about 1e-3, so the same rows in another order give a slightly other fit.
MODEL_MATCH = {BOUNDARY: Match(atol=0.01)}

SCALER_REFITTED = "예측할 표에서 평균과 표준편차를 새로 구했습니다. 그러면 같은 몸무게가 학습할 때와 예측할 때 서로 다른 숫자가 됩니다. 주어진 `scaler`의 `transform`만 쓰고, 준비 셀부터 다시 실행하세요."


def last_step(model: Any) -> Any:
    """A learner who already knows Pipelines may hand one in."""
    return model[-1] if hasattr(model, "steps") else model


def boundary_scores(model: Any, X: DataFrame) -> Any:
    svc = last_step(model)
    if not hasattr(svc, "decision_function"):
        return None
    return svc.decision_function(X[list(getattr(svc, "feature_names_in_", X.columns))])


def model_view(model: Any, X: DataFrame) -> Values:
    svc = last_step(model)
    return {
        "model의 종류": type(svc).__name__,
        "model의 kernel": getattr(svc, "kernel", None),
        "model의 C": float(getattr(svc, "C", np.nan)),
        BOUNDARY: boundary_scores(model, X),
    }


def separate_clouds(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    y = Series(np.repeat([0, 1], 20), name="group")
    values = rng.normal(size=(40, 3)) + np.outer(y, [3, 2, -2])
    return {"X": DataFrame(values.round(2), columns=["x1", "x2", "x3"]), "y": y, "C": 50 + seed}


@variables(
    "서포트 벡터 세기",
    givens=separate_clouds,
    match=MODEL_MATCH,
    hints=[
        "`SVC`에 `kernel`과 `C`를 주고 `fit(X, y)`를 부릅니다.",
        "`model.support_vectors_`에는 서포트 벡터가 한 행에 하나씩 들어 있습니다. 행의 수는 `len`으로 셉니다.",
    ],
    why="점은 40개지만 경계를 정하는 것은 마진에 닿은 몇 개뿐입니다. 클래스별 개수는 `model.n_support_`에 있습니다.",
)
def count_support_vectors(X: DataFrame, y: Series, C: float) -> Any:
    """`X`는 특성이 세 개인 지어낸 점 40개이고 `y`는 그 클래스입니다. 선형 커널에 `C={{C}}`인 `SVC`를 학습시켜 `model`에 담고, 서포트 벡터가 두 클래스를 합쳐 모두 몇 개인지를 `n_vectors`에 담으세요."""
    model = SVC(kernel="linear", C=C).fit(X, y)
    n_vectors = len(model.support_vectors_)
    return model, n_vectors


@count_support_vectors.view
def _(model: Any, n_vectors: Any, X: DataFrame) -> Values:
    return model_view(model, X) | {"n_vectors": n_vectors}


@count_support_vectors.also
def _(X: DataFrame, y: Series, C: float) -> Any:
    model = SVC(C=float(C), kernel="linear", random_state=1).fit(X.to_numpy(), list(y))
    return model, model.n_support_.sum()


@count_support_vectors.mistake("kernel_not_linear", when=lambda model: model.kernel == "rbf")
def _(X: DataFrame, y: Series, C: float) -> Any:
    model = SVC(C=C).fit(X, y)
    return model, len(model.support_)


@count_support_vectors.mistake("c_ignored", when=lambda model: model.C == 1)
def _(X: DataFrame, y: Series) -> Any:
    model = SVC(kernel="linear").fit(X, y)
    return model, len(model.support_)


@count_support_vectors.mistake("cells_counted")
def _(X: DataFrame, y: Series, C: float) -> Any:
    model = SVC(kernel="linear", C=C).fit(X, y)
    return model, model.support_vectors_.size


@count_support_vectors.mistake("support_per_class")
def _(X: DataFrame, y: Series, C: float) -> Any:
    model = SVC(kernel="linear", C=C).fit(X, y)
    return model, model.n_support_


@choice(
    "먼 점을 더 멀리 옮기면",
    options=[
        Option("경계가 옮긴 점을 따라 오른쪽으로 밀린다.", "every_point_pulls"),
        Option("경계도 마진의 폭도 그대로다."),
        Option("경계는 그대로이고 마진만 넓어진다.", "margin_from_average"),
        Option("옮긴 점이 새 서포트 벡터가 된다.", "support_is_farthest"),
    ],
    hints=[
        "(6, 6)은 마진의 가장자리에 닿아 있나요?",
        "도로를 더 넓히지 못하게 막고 있는 세 점은 하나도 움직이지 않았습니다.",
    ],
    why="경계와 마진은 서포트 벡터만으로 정해집니다. 다른 점은 마진 바깥의 제 클래스 쪽에 있는 한 어디로 옮겨도 상관없습니다.",
)
def predict_far_point_moved() -> None:
    """실행하기 전에 예상해 보세요. 클래스 0인 (0, 2), (1, 1), (1, 3), (3, 1)과 클래스 1인 (4, 4), (4, 6), (6, 4), (6, 6)을 선형 SVM으로 갈랐습니다. 이 여덟 점 가운데 오른쪽 위의 (6, 6)을 (12, 6)으로 옮기고 SVM을 다시 학습시키면 어떻게 될까요?"""


@choice(
    "C를 키우면",
    options=[
        Option("마진이 넓어지고 서포트 벡터가 늘어난다.", "c_reversed"),
        Option(
            "마진이 넓어지고 서포트 벡터가 줄어든다.",
            "c_reversed",
            "C가 클수록 마진이 넓어진다고 보았습니다. 도로를 넓히면 안에 들어오는 점이 늘어 페널티를 더 내야 합니다. 페널티가 비쌀 때 모델이 어느 쪽을 택할지 생각해 보세요.",
        ),
        Option("마진이 좁아지고 서포트 벡터가 늘어난다.", "narrow_more_support"),
        Option("마진이 좁아지고 서포트 벡터가 줄어든다."),
    ],
    hints=[
        "C는 마진을 침범한 점에 매기는 페널티의 크기입니다.",
        "페널티를 덜 내려면 도로 안에 들어오는 점을 줄여야 합니다.",
    ],
    why="페널티가 비싸지면 모델은 폭을 포기하고 침범을 줄입니다. 마진에 걸리는 점이 줄어드니 서포트 벡터도 줄어듭니다.",
)
def predict_larger_c() -> None:
    """실행하기 전에 예상해 보세요. 두 종이 가운데에서 섞여 있는 펭귄 데이터를 선형 SVM으로 가릅니다. `C`를 0.1에서 100으로 키우면 어떻게 될까요?"""


def bill_and_mass(seed: int) -> Values:
    X, y = two_species(["bill_length_mm", "body_mass_g"])
    rows = X.sample(200, random_state=seed).index
    return {"X": X.loc[rows], "y": y.loc[rows]}


def width_of(model: Any) -> float:
    return float(2 / np.linalg.norm(last_step(model).coef_))


@variables(
    "마진을 넓혀 보기",
    open=True,
    givens=bill_and_mass,
    hints=[
        "침범에 매기는 페널티를 어느 쪽으로 바꿔야 도로가 넓어질까요? 슬라이더를 다시 움직여 보세요.",
        "`C`를 3분의 1쯤씩 줄여 가며 출력을 보세요. 폭이 2를 넘으면 너무 줄인 것입니다.",
    ],
    why="C를 줄이면 침범을 더 봐주므로 마진이 넓어집니다. 폭은 직접 정하는 값이 아니라 C와 데이터에서 나오는 결과입니다.",
)
def widen_margin(X: DataFrame, y: Series) -> Any:
    """`X`는 펭귄 200마리의 부리 길이와 몸무게를 표준화한 표이고 `y`는 종입니다. 아래 코드에서 `C`만 바꾸어, 마진의 폭이 **1.5 이상 2 이하**인 `model`을 만드세요. 조건에 맞는 `C`는 여러 가지입니다. `print`로 시작하는 줄은 폭을 재어 보여 주니 그대로 두세요."""
    model = SVC(kernel="linear", C=0.03).fit(X, y)
    print(f"폭 {2 / np.linalg.norm(model.coef_):.3f}")
    return model


@widen_margin.starter
def _(X: DataFrame, y: Series) -> Any:
    model = SVC(kernel="linear", C=1).fit(X, y)
    print(f"폭 {2 / np.linalg.norm(model.coef_):.3f}")
    return model


@widen_margin.requires('`model`에는 `kernel="linear"`로 학습을 마친 `SVC`를 담아 주세요.')
def _(model: Any) -> bool:
    return isinstance(last_step(model), SVC) and width_of(model) > 0


@widen_margin.requires(
    "`model`의 경계가 `C`만 바꾸어 `X`, `y`로 학습시킨 것과 다릅니다. 데이터와 다른 인자는 그대로 두고, `C`를 바꾼 뒤에는 `fit`을 다시 하세요."
)
def only_c_changed(model: Any, X: DataFrame, y: Series) -> bool:
    refitted = SVC(kernel="linear", C=last_step(model).C).fit(X, y)
    return np.allclose(boundary_scores(model, X), refitted.decision_function(X), atol=0.01)


@widen_margin.requires(
    "마진의 폭이 아직 1.5와 2 사이에 들지 않습니다. 출력되는 폭을 보면서 `C`를 더 바꿔 보세요."
)
def _(model: Any) -> bool:
    return 1.5 <= width_of(model) <= 2


@widen_margin.also
def _(X: DataFrame, y: Series) -> Any:
    return SVC(kernel="linear", C=0.027).fit(X.to_numpy(), y.to_numpy())


@widen_margin.mistake(
    "c_reversed",
    "마진을 넓히려고 C를 키웠습니다. C는 침범에 매기는 페널티여서, 클수록 모델은 침범을 피해 마진을 좁힙니다. 반대쪽으로 바꿔 보세요.",
    when=lambda model, X, y: last_step(model).C > 1 and only_c_changed(model, X, y),
)
def _(X: DataFrame, y: Series) -> Any:
    return SVC(kernel="linear", C=100).fit(X, y)


@widen_margin.mistake(
    "c_too_small", when=lambda model, X, y: width_of(model) > 2 and only_c_changed(model, X, y)
)
def _(X: DataFrame, y: Series) -> Any:
    return SVC(kernel="linear", C=0.001).fit(X, y)


def noisy_moons(seed: int) -> Values:
    X, y = make_moons(301, noise=0.3, random_state=seed)
    sides = train_test_split(X, y, train_size=100, random_state=seed)
    return dict(zip(SIDES, sides)) | {"kernel": ["rbf", "linear"][seed % 2]}


@function(
    "커널을 바꿔 가며 채점하기",
    givens=noisy_moons,
    returns=("train_accuracy", "valid_accuracy"),
    hints=[
        "인자로 받은 `kernel`을 `SVC`의 같은 이름의 인자에 건네세요. 따옴표는 붙이지 않습니다.",
        "`fit`은 훈련 데이터로 한 번만 합니다. `score`는 같은 모델로 훈련 데이터에 한 번, 검증 데이터에 한 번 부릅니다.",
    ],
    why="모델은 훈련 데이터로 한 번만 학습하고 채점만 두 번 합니다. 두 정확도의 차이가 다음 절의 주제입니다.",
)
def kernel_accuracies(kernel: str, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    """커널의 이름(`"linear"`나 `"rbf"`)과 데이터를 받는 함수 `kernel_accuracies`를 완성하세요. 그 커널의 `SVC`를 학습시키고, **훈련 정확도와 검증 정확도**를 이 순서로 돌려줍니다. `C`를 비롯한 다른 인자는 기본값으로 둡니다.

    예시 입력은 초승달 두 개가 맞물린 모양으로 지어낸 점입니다.
    """
    model = SVC(kernel=kernel)
    model.fit(X_train, y_train)
    return model.score(X_train, y_train), model.score(X_valid, y_valid)


@kernel_accuracies.starter
def _(kernel: str, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    model = SVC(kernel=...)
    model.fit(..., ...)
    return ..., ...


@kernel_accuracies.also
def _(kernel: str, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    model = SVC(kernel=kernel, C=1).fit(X_train, y_train)
    return [np.mean(model.predict(X) == y) for X, y in ((X_train, y_train), (X_valid, y_valid))]


def accuracies(model: SVC, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    return model.score(X_train, y_train), model.score(X_valid, y_valid)


KERNEL_IGNORED = "어떤 커널을 받아도 늘 같은 커널로 학습합니다. 커널의 이름을 함수 안에 적어 두거나 빼먹으면 인자 `kernel`이 쓰이지 않습니다. `SVC(...)`의 괄호 안을 확인해 보세요."


@kernel_accuracies.mistake("argument_unused", KERNEL_IGNORED)
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    return accuracies(SVC().fit(X_train, y_train), X_train, y_train, X_valid, y_valid)


@kernel_accuracies.mistake("argument_unused", KERNEL_IGNORED)
def _(X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    model = SVC(kernel="linear").fit(X_train, y_train)
    return accuracies(model, X_train, y_train, X_valid, y_valid)


@kernel_accuracies.mistake("fit_on_valid")
def _(kernel: str, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    model = SVC(kernel=kernel).fit(X_valid, y_valid)
    return accuracies(model, X_train, y_train, X_valid, y_valid)


@kernel_accuracies.mistake("fit_on_valid")
def _(kernel: str, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    sides = (X_train, y_train), (X_valid, y_valid)
    return [SVC(kernel=kernel).fit(X, y).score(X, y) for X, y in sides]


def scores_over(candidates: list[float], fit_on: tuple, score_on: tuple) -> list[float]:
    return [SVC(C=C).fit(*fit_on).score(*score_on) for C in candidates]


def candidates_for_c(seed: int) -> Values:
    """Redrawn until one C, and not an end of the list, wins alone."""
    rng, candidates = np.random.default_rng(seed), [0.03, 0.3, 3, 30, 300, 3000]
    while True:
        sides = scaled_sides("sex", ["bill_depth_mm", "body_mass_g"], int(rng.integers(2**31)))
        X_train, X_valid, y_train, y_valid = sides
        scores = scores_over(candidates, (X_train, y_train), (X_valid, y_valid))
        if scores.count(max(scores)) == 1 and max(scores) in scores[1:-1]:
            return dict(zip(SIDES, sides)) | {"candidates": candidates}


@variables(
    "검증 데이터로 C 고르기",
    points=2,
    givens=candidates_for_c,
    match=MODEL_MATCH,
    hints=[
        "빈 리스트를 만들고, `for C in candidates:` 안에서 학습과 채점을 한 뒤 `append`로 정확도를 모읍니다.",
        "`np.argmax`는 가장 큰 값의 위치를 줍니다. 그 위치의 후보가 `best_c`이고, 반복이 끝난 뒤 그 값으로 모델을 한 번 더 학습시킵니다.",
    ],
    why="학습은 훈련 데이터로, 비교는 검증 데이터로 했습니다. 반복문이 남긴 모델은 마지막 후보의 것이므로 고른 C로 다시 학습시켰습니다.",
)
def choose_c_on_valid(
    candidates: list[float],
    X_train: DataFrame,
    y_train: Series,
    X_valid: DataFrame,
    y_valid: Series,
) -> Any:
    """부리 두께와 몸무게만으로 암수를 가리려 합니다. 표는 나누고 표준화해 두었고, 모델은 RBF 커널의 `SVC`입니다.

    1. `candidates`에 든 `C`마다 검증 정확도를 구해, 같은 순서로 `valid_scores`에 담으세요.
    2. 검증 정확도가 가장 높은 `C`를 `best_c`에 담으세요.
    3. 그 `C`로 훈련 데이터를 학습한 모델을 `model`에 담으세요.
    """
    valid_scores = []
    for C in candidates:
        model = SVC(C=C).fit(X_train, y_train)
        valid_scores.append(model.score(X_valid, y_valid))

    best_c = candidates[np.argmax(valid_scores)]
    model = SVC(C=best_c).fit(X_train, y_train)
    return valid_scores, best_c, model


@choose_c_on_valid.view
def _(valid_scores: Any, best_c: Any, model: Any, X_valid: DataFrame) -> Values:
    scores = list(valid_scores.values()) if isinstance(valid_scores, dict) else valid_scores
    return {"valid_scores": scores, "best_c": best_c} | model_view(model, X_valid)


def chosen(candidates: list[float], fit_on: tuple, score_on: tuple) -> Any:
    scores = scores_over(candidates, fit_on, score_on)
    best_c = candidates[np.argmax(scores)]
    return scores, best_c, SVC(C=best_c).fit(*fit_on)


@choose_c_on_valid.also
def _(candidates: list[float], X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    scores, best_c, model = chosen(candidates, (X_train.values, y_train), (X_valid.values, y_valid))
    return Series(scores, index=candidates), np.float64(best_c), model


@choose_c_on_valid.mistake("scored_on_train")
def _(candidates: list[float], X_train: Any, y_train: Any) -> Any:
    return chosen(candidates, (X_train, y_train), (X_train, y_train))


@choose_c_on_valid.mistake("fit_on_valid")
def _(candidates: list[float], X_valid: Any, y_valid: Any) -> Any:
    return chosen(candidates, (X_valid, y_valid), (X_valid, y_valid))


@choose_c_on_valid.mistake("fit_on_valid")
def _(candidates: list[float], X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    scores, best_c, model = chosen(candidates, (X_train, y_train), (X_valid, y_valid))
    return scores, best_c, model.fit(X_valid, y_valid)


@choose_c_on_valid.mistake(
    "loop_variable_unused",
    when=lambda seen, candidates: (
        len(seen["valid_scores"]) == len(candidates) and np.ptp(seen["valid_scores"]) == 0
    ),
)
def _(candidates: list[float], X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    model = SVC().fit(X_train, y_train)
    return [model.score(X_valid, y_valid)] * len(candidates), candidates[0], model


@choose_c_on_valid.mistake(
    "position_for_value",
    "`best_c`에 C가 아니라 가장 높은 정확도나 그 위치가 들어 있습니다. `max`는 값을, `np.argmax`는 몇 번째인지를 돌려줍니다. 그 위치에 있는 후보를 `candidates`에서 꺼내세요.",
    when=lambda seen, best_c, candidates: (
        best_c in (np.max(seen["valid_scores"]), np.argmax(seen["valid_scores"]))
        and best_c != candidates[np.argmax(seen["valid_scores"])]
    ),
)
def _(candidates: list[float], X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    scores, _, model = chosen(candidates, (X_train, y_train), (X_valid, y_valid))
    return scores, np.argmax(scores), model


@choose_c_on_valid.mistake("last_model_kept")
def _(candidates: list[float], X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    scores, best_c, _ = chosen(candidates, (X_train, y_train), (X_valid, y_valid))
    return scores, best_c, SVC(C=candidates[-1]).fit(X_train, y_train)


@choice(
    "어느 쪽으로 돌릴까",
    options=[
        Option(
            "C도 k도 키운다.",
            "c_reversed",
            "C를 키우면 모델이 단순해진다고 보았습니다. C가 클수록 훈련 데이터의 점 하나하나를 맞히려 들어 경계가 더 구불구불해집니다. C의 그래프에서 두 선이 벌어지는 쪽을 보세요.",
        ),
        Option("C도 k도 줄인다.", "k_reversed"),
        Option("C는 줄이고 k는 키운다."),
        Option(
            "C는 키우고 k는 줄인다.",
            "overfit_as_underfit",
            "두 모델을 더 복잡하게 만드는 쪽을 골랐습니다. 그것은 훈련 정확도까지 낮은 과소적합일 때의 처방입니다. 훈련 정확도만 높은 상태를 무엇이라고 불렀는지 떠올려 보세요.",
        ),
    ],
    hints=[
        "훈련 정확도만 높은 것은 과적합인가요, 과소적합인가요?",
        "점 하나하나에 덜 휘둘리게 하려면 페널티는 어떻게, 물어보는 이웃의 수는 어떻게 해야 할까요?",
    ],
    why="둘 다 과적합이므로 더 단순하게 만들어야 합니다. SVM은 C를 줄일 때, KNN은 k를 키울 때 단순해집니다.",
)
def cure_overfit_c_and_k() -> None:
    """동료가 만든 SVM과 KNN이 둘 다 훈련 정확도는 1.0인데 검증 정확도는 0.7에 그칩니다. `C`와 k를 어느 쪽으로 바꿔 보라고 하면 좋을까요?"""


def sexes_to_scale(seed: int) -> Values:
    givens = dict(zip(SIDES, raw_sides("sex", seed=seed + 1)))
    return givens | {"scaler": fitted_scaler(givens["X_train"]), "C": 20 + seed % 10}


def learned_raw_values(model: Any) -> bool:
    """No standardised value is anywhere near a body mass in grams."""
    return np.abs(last_step(model).support_vectors_).max() > 1000


def predicted_raw_values(model: Any, predicted: Any, scaler: Any, X: DataFrame) -> bool:
    """Not claimed for a model that gives one class on the scaled rows as well."""
    raw, scaled = (last_step(model).predict(rows) for rows in (X, scaler.transform(X)))
    return np.array_equal(np.ravel(predicted), raw) and len(set(scaled)) > 1


@variables(
    "스케일을 맞춘 SVM",
    points=2,
    givens=sexes_to_scale,
    match=MODEL_MATCH,
    hints=[
        "`scaler.transform(표)`는 표준화한 표를 새로 돌려줍니다. 그 결과를 변수에 받아 두세요.",
        "`fit`에는 표준화한 `X_train`을, `predict`와 `score`에는 표준화한 `X_valid`를 넣습니다. 타깃은 그대로 씁니다.",
    ],
    why="학습할 표와 예측할 표가 같은 `scaler`를 거쳤으므로, 네 특성이 같은 스케일로 거리에 반영됩니다.",
)
def svm_on_scaled(
    scaler: StandardScaler,
    C: float,
    X_train: DataFrame,
    y_train: Series,
    X_valid: DataFrame,
    y_valid: Series,
) -> Any:
    """펭귄 표의 측정값은 mm와 g 단위 그대로이고 타깃은 암수입니다. `scaler`는 `X_train`에서 평균과 표준편차를 배워 둔 것입니다.

    `scaler`로 표준화한 특성으로 RBF 커널에 `C={{C}}`인 `SVC`를 학습시켜 `model`에 담으세요. 그리고 검증 데이터의 예측을 `predicted`에, 검증 정확도를 `accuracy`에 담으세요.
    """
    train_scaled = scaler.transform(X_train)
    valid_scaled = scaler.transform(X_valid)
    model = SVC(C=C).fit(train_scaled, y_train)
    predicted = model.predict(valid_scaled)
    accuracy = model.score(valid_scaled, y_valid)
    return model, predicted, accuracy


@svm_on_scaled.view
def _(model: Any, predicted: Any, accuracy: Any, scaler: Any, X_valid: DataFrame) -> Values:
    seen = model_view(model, scaler.transform(X_valid))
    return seen | {"predicted": predicted, "accuracy": accuracy}


def fit_and_predict(C: float, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    model = SVC(C=C).fit(X_train, y_train)
    return model, model.predict(X_valid), model.score(X_valid, y_valid)


@svm_on_scaled.also
def _(C: float, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    a, b = (((X - X_train.mean()) / X_train.std(ddof=0)).values for X in (X_train, X_valid))
    return fit_and_predict(C, a, y_train, b, y_valid)


@svm_on_scaled.mistake("svm_unscaled", when=learned_raw_values)
def _(C: float, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    return fit_and_predict(C, X_train, y_train, X_valid, y_valid)


@svm_on_scaled.mistake(
    "predict_unscaled",
    when=lambda model, predicted, accuracy, scaler, X_valid, y_valid: (
        predicted_raw_values(model, predicted, scaler, X_valid)
        or accuracy == last_step(model).score(X_valid, y_valid) != np.mean(predicted == y_valid)
    ),
)
def _(scaler: Any, C: float, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    return fit_and_predict(C, scaler.transform(X_train), y_train, X_valid, y_valid)


@svm_on_scaled.mistake("refit_on_test", SCALER_REFITTED)
def _(scaler: Any, C: float, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    a, b = scaler.fit_transform(X_train), scaler.fit_transform(X_valid)
    return fit_and_predict(C, a, y_train, b, y_valid)


@svm_on_scaled.mistake("c_ignored", when=lambda model: last_step(model).C == 1)
def _(scaler: Any, X_train: Any, y_train: Any, X_valid: Any, y_valid: Any) -> Any:
    a, b = scaler.transform(X_train), scaler.transform(X_valid)
    return fit_and_predict(1, a, y_train, b, y_valid)


@svm_on_scaled.mistake("scored_on_train")
def _(scaler: Any, C: float, X_train: Any, y_train: Any, X_valid: Any) -> Any:
    model, _, accuracy = fit_and_predict(C, *[scaler.transform(X_train), y_train] * 2)
    return model, model.predict(scaler.transform(X_valid)), accuracy


def new_arrivals(seed: int) -> Values:
    """Mostly Gentoo: a scaler fitted again on these rows makes them look average."""
    X_train, X_valid, y_train, y_valid = raw_sides("species", seed=seed)
    shares = {"Gentoo": 16, "Adelie": 2, "Chinstrap": 2}
    rows = [row for name, count in shares.items() for row in y_valid.index[y_valid == name][:count]]
    X_new = X_valid.loc[rows].sample(frac=1, random_state=seed).reset_index(drop=True)
    scaler = fitted_scaler(X_train)
    return {"scaler": scaler, "X_train": X_train, "y_train": y_train, "X_new": X_new}


@variables(
    "모두 같은 종이라는 모델 고치기",
    points=2,
    givens=new_arrivals,
    match=MODEL_MATCH,
    hints=[
        "`fit`에 들어간 표와 `predict`에 들어간 표를 각각 출력해 숫자의 크기를 견주어 보세요.",
        "모델은 표준화한 값만 압니다. `X_new`도 `scaler.transform`을 거쳐야 합니다.",
    ],
    why="모델은 학습할 때의 스케일로만 숫자를 읽습니다. 새 데이터도 언제나 같은 `scaler`를 거쳐야 합니다.",
)
def repair_svm_prediction(
    scaler: StandardScaler, X_train: DataFrame, y_train: Series, X_new: DataFrame
) -> Any:
    """`X_new`는 모델이 본 적 없는 펭귄 20마리이고 세 종이 모두 들어 있습니다. 아래 코드를 **먼저 그대로 실행해** 예측을 보세요. 오류는 없는데 결과가 이상합니다.

    까닭을 찾아 고치세요. `model`은 `scaler`로 표준화한 훈련 데이터를 학습한 기본 설정의 `SVC`여야 하고, `predicted`에는 20마리의 종이 행의 순서대로 들어 있어야 합니다.
    """
    model = SVC().fit(scaler.transform(X_train), y_train)
    predicted = model.predict(scaler.transform(X_new))
    print(predicted)
    return model, predicted


@repair_svm_prediction.view
def _(model: Any, predicted: Any, scaler: Any, X_new: DataFrame) -> Values:
    return model_view(model, scaler.transform(X_new)) | {"predicted": predicted}


@repair_svm_prediction.also
def _(scaler: Any, X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    model = SVC(kernel="rbf").fit(scaler.fit_transform(X_train).to_numpy(), y_train)
    return model, Series(model.predict(scaler.transform(X_new).to_numpy()))


@repair_svm_prediction.mistake("svm_unscaled", when=learned_raw_values)
def _(X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    model = SVC().fit(X_train, y_train)
    return model, model.predict(X_new)


@repair_svm_prediction.starter
@repair_svm_prediction.mistake(
    "predict_unscaled",
    when=lambda model, predicted, scaler, X_new: predicted_raw_values(
        model, predicted, scaler, X_new
    ),
)
def _(scaler: Any, X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    model = SVC().fit(scaler.transform(X_train), y_train)
    predicted = model.predict(X_new)
    print(predicted)
    return model, predicted


@repair_svm_prediction.mistake("refit_on_test", SCALER_REFITTED)
def _(scaler: Any, X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    model = SVC().fit(scaler.transform(X_train), y_train)
    return model, model.predict(scaler.fit_transform(X_new))


def plane_and_points(seed: int) -> Values:
    """No point lies on the plane, and the sides hold two and four: the wrong side's count shows."""
    rng = np.random.default_rng(seed)
    w = rng.permutation([2, -1, 3])
    while True:
        points = rng.integers(0, 6, (6, 3))
        below, above = np.sort(points @ w)[1 + 2 * (seed % 2) :][:2]
        if 0 < below < above:
            return {"points": points, "w": w, "b": -0.5 - int(below)}


@variables(
    "(선택) 평면의 어느 쪽인가",
    givens=plane_and_points,
    hints=[
        "특성이 셋이어도 식은 같습니다. 행마다 가중치를 곱해 더하고, 절편을 더합니다.",
        "`scores > 0`은 점마다 참과 거짓을 주고, `sum()`은 그 가운데 참의 개수를 셉니다.",
    ],
    why="특성이 몇 개든 결정값은 `points @ w + b` 하나로 구하고, 그 부호가 경계의 어느 쪽인지를 알려 줍니다.",
)
def hyperplane_side(points: np.ndarray, w: np.ndarray, b: float) -> Any:
    """`points`는 특성이 **세 개**인 지어낸 점 여섯 개이고, 가중치 `w`와 절편 `b`가 평면 하나를 정합니다.

    여섯 점의 결정값을 행의 순서대로 `scores`에 담고, 클래스 1로 분류되는 점의 개수를 `n_positive`에 담으세요.
    """
    scores = points @ w + b
    n_positive = (scores > 0).sum()
    return scores, n_positive


@hyperplane_side.also
def _(points: np.ndarray, w: np.ndarray, b: float) -> Any:
    scores = [sum(point * w) + b for point in points]
    return scores, len([score for score in scores if score >= 0])


@hyperplane_side.mistake("intercept_dropped")
def _(points: np.ndarray, w: np.ndarray) -> Any:
    return points @ w, (points @ w > 0).sum()


@hyperplane_side.mistake(
    "intercept_subtracted",
    "절편을 더하지 않고 뺐습니다. 예제에서 3을 뺀 것은 절편이 −3이었기 때문이고, `b`에는 부호가 이미 들어 있습니다. `b` 앞의 기호를 확인해 보세요.",
)
def _(points: np.ndarray, w: np.ndarray, b: float) -> Any:
    return points @ w - b, (points @ w - b > 0).sum()


@hyperplane_side.mistake("other_side_counted")
def _(points: np.ndarray, w: np.ndarray, b: float) -> Any:
    return points @ w + b, (points @ w + b < 0).sum()


@hyperplane_side.mistake(
    "products_not_summed",
    when=lambda scores, points, w, b: any(np.allclose(scores, points * w + c) for c in (0, b)),
)
def _(points: np.ndarray, w: np.ndarray, b: float) -> Any:
    return points * w + b, (points * w + b > 0).sum()


@hyperplane_side.mistake(
    "mask_not_counted",
    when=lambda scores, n_positive, points, w, b: (
        np.allclose(scores, points @ w + b)
        and (np.size(n_positive) == len(points) or n_positive == len(points))
    ),
)
def _(points: np.ndarray, w: np.ndarray, b: float) -> Any:
    return points @ w + b, len(points @ w + b > 0)


def linear_models(seed: int) -> Values:
    """Two to five features, with weights of both signs."""
    rng = np.random.default_rng(seed)
    y, n_features = np.repeat([0, 1], 15), 2 + seed % 4
    shift = rng.uniform(1.5, 3, n_features) * (-1) ** np.arange(n_features)
    X = rng.normal(2, 1, (len(y), n_features)) + np.outer(y, shift)
    return {"model": SVC(kernel="linear", C=[0.1, 10, 0.5, 2][seed % 4]).fit(X, y)}


@function(
    "(선택) 마진의 폭을 구하는 함수",
    points=2,
    givens=linear_models,
    returns=("width",),
    hints=[
        "가중치는 `model.coef_[0]`에 있습니다. 절편은 폭과 상관이 없습니다.",
        "가중치의 길이는 `np.linalg.norm`으로 구합니다. 경계에서 한쪽 가장자리까지가 길이의 역수이고, 폭은 그 두 배입니다.",
    ],
    why="결정값이 −1인 가장자리에서 +1인 가장자리까지 결정값은 2만큼 변하고, 거리 1마다 ‖w‖씩 변하므로 폭은 2/‖w‖입니다.",
)
def svm_margin(model: SVC) -> Any:
    """두 클래스로 학습을 마친 선형 커널 `SVC`를 받아 **마진의 전체 폭**(한쪽 가장자리에서 반대쪽 가장자리까지)을 돌려주는 함수 `svm_margin(model)`을 만드세요.

    특성의 개수는 모델마다 다릅니다. 결과는 반올림하지 않습니다.
    """
    w = model.coef_[0]
    return 2 / np.linalg.norm(w)


@svm_margin.also
def _(model: SVC) -> Any:
    return 2 / np.linalg.norm(model.coef_)


@svm_margin.also
def _(model: SVC) -> Any:
    return 2 / sum(weight**2 for weight in model.coef_[0]) ** 0.5


@svm_margin.mistake(
    "margin_half",
    "마진의 절반만 구했습니다. 1/‖w‖는 경계에서 한쪽 가장자리까지의 거리이고, 이것을 마진이라고 부르는 책도 있습니다. 문제는 양쪽 가장자리 사이의 전체 폭을 묻습니다.",
)
def _(model: SVC) -> Any:
    return 1 / np.linalg.norm(model.coef_)


@svm_margin.mistake(
    "margin_inverted",
    when=lambda width, model: np.isclose(width / np.linalg.norm(model.coef_), [0.5, 1, 2]).any(),
)
def _(model: SVC) -> Any:
    return np.linalg.norm(model.coef_) / 2


@svm_margin.mistake("norm_without_root")
def _(model: SVC) -> Any:
    return 2 / (model.coef_**2).sum()


@svm_margin.mistake("norm_as_sum")
def _(model: SVC) -> Any:
    return 2 / np.abs(model.coef_).sum()


@svm_margin.mistake("two_weights_only")
def _(model: SVC) -> Any:
    return 2 / np.linalg.norm(model.coef_[0, :2])


def unseen_points(seed: int) -> Values:
    """Other rows than the model's own: its support vectors lie on the edge, give or take 1e-3."""
    X_train, X_new, y_train, y_new = scaled_sides("sex", ["bill_depth_mm", "body_mass_g"], seed)
    model = SVC(kernel="linear", C=0.1).fit(X_train, y_train)
    return {"model": model, "X_new": X_new, "y_new": y_new}


@variables(
    "(선택) 도로 위의 펭귄",
    givens=unseen_points,
    hints=[
        "결정값은 `model.decision_function(X_new)`, 예측은 `model.predict(X_new)`로 얻습니다.",
        "마진 안은 결정값이 −1과 1 사이인 곳이니 `np.abs(결정값) < 1`입니다. 틀린 행은 `예측 != y_new`로 가려내고, 둘 다 `sum()`으로 셉니다.",
    ],
    why="마진 안에 있다는 것은 경계에 가깝다는 뜻일 뿐 틀렸다는 뜻이 아닙니다. 그래서 두 수가 다릅니다.",
)
def count_inside_margin(model: SVC, X_new: DataFrame, y_new: Series) -> Any:
    """`model`은 펭귄의 암수를 가리도록 학습을 마친 선형 SVM입니다. `X_new`는 모델이 본 적 없는 펭귄들의 표준화한 측정값이고 `y_new`는 그 정답입니다.

    이 가운데 **마진 안에 놓이는** 펭귄의 수를 `n_inside`에, 모델이 **틀리게 분류하는** 펭귄의 수를 `n_wrong`에 담으세요. 모델을 다시 학습시키지는 않습니다.
    """
    scores = model.decision_function(X_new)
    n_inside = (np.abs(scores) < 1).sum()
    n_wrong = (model.predict(X_new) != y_new).sum()
    return n_inside, n_wrong


@count_inside_margin.also
def _(model: SVC, X_new: DataFrame, y_new: Series) -> Any:
    scores = X_new @ model.coef_[0] + model.intercept_[0]
    return len(scores[scores.between(-1, 1)]), (1 - model.score(X_new, y_new)) * len(y_new)


def counts(model: SVC, X_new: DataFrame, y_new: Series, inside: Callable[[Any], Any]) -> Any:
    return inside(model.decision_function(X_new)).sum(), (model.predict(X_new) != y_new).sum()


@count_inside_margin.mistake(
    "margin_one_sided",
    when=lambda n_inside, model, X_new: (
        n_inside in [(sign * model.decision_function(X_new) < 1).sum() for sign in (1, -1)]
    ),
)
def _(model: SVC, X_new: DataFrame, y_new: Series) -> Any:
    return counts(model, X_new, y_new, lambda scores: scores < 1)


@count_inside_margin.mistake(
    "score_as_distance",
    when=lambda n_inside, model, X_new: (
        n_inside
        in {(abs(model.decision_function(X_new)) < width_of(model) / n).sum() for n in (1, 2)}
        - {(abs(model.decision_function(X_new)) < 1).sum()}
    ),
)
def _(model: SVC, X_new: DataFrame, y_new: Series) -> Any:
    return counts(model, X_new, y_new, lambda scores: abs(scores) < width_of(model))


@count_inside_margin.mistake(
    "right_for_wrong",
    when=lambda n_wrong, model, X_new, y_new: n_wrong == (model.predict(X_new) == y_new).sum(),
)
def _(model: SVC, X_new: DataFrame, y_new: Series) -> Any:
    n_inside, n_wrong = counts(model, X_new, y_new, lambda scores: abs(scores) < 1)
    return n_inside, len(y_new) - n_wrong


@count_inside_margin.mistake(
    "learned_from_test",
    "`X_new`로 모델을 다시 학습시켰습니다. 그러면 경계가 옮겨 가고, 이 펭귄들도 더는 처음 보는 펭귄이 아닙니다. `fit`을 지우고 준비 셀부터 다시 실행하세요.",
)
def _(model: SVC, X_new: DataFrame, y_new: Series) -> Any:
    return counts(model.fit(X_new, y_new), X_new, y_new, lambda scores: abs(scores) < 1)
