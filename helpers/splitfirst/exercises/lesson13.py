"""The exercises of lesson 13."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.base import is_regressor
from sklearn.ensemble import (
    GradientBoostingRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import (
    accuracy_score,
    confusion_matrix,
    f1_score,
    mean_absolute_error,
    mean_squared_error,
    precision_score,
    r2_score,
    recall_score,
    roc_auc_score,
)
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import LabelEncoder, StandardScaler
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from splitfirst.checking import plots
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, Verdict, choice, variables
from splitfirst.checking.prediction_file import Layout, check_file, check_table
from splitfirst.datasets import load
from splitfirst.exercises import wordings
from splitfirst.exercises.plot_mistakes import AS_DRAWN, add_nothing_drawn, bar_view
from splitfirst.exercises.samples import sample_rows

SIDES = ("X_train", "X_valid", "y_train", "y_valid")


def loan_sides(seed: int) -> Values:
    loans = load("credit").dropna().sample(700, random_state=seed)
    X = pd.get_dummies(
        loans.drop(columns=["Status", "Home", "Marital"]), drop_first=True, dtype=int
    )
    y = (loans["Status"] == "bad").astype(int)
    sides = train_test_split(X, y, test_size=0.3, stratify=y, random_state=seed)
    return dict(zip(SIDES, sides)) | {
        "k": 9 + 2 * (seed % 4),
        "depth": 4 + seed % 3,
        "min_split": 20 + 5 * (seed % 3),
        "random_state": 7 + seed,
    }


@variables(
    "확률로 답하는 모델, 다수결로 답하는 모델",
    givens=loan_sides,
    match=Match(atol=1e-4),
    hints=[
        "두 모델 모두 `make_pipeline(StandardScaler(), 모델)`로 묶어 `X_train`, `y_train`으로 학습시킵니다.",
        "`predict_proba`는 클래스마다 한 열을 돌려줍니다. 클래스 1의 열은 `[:, 1]`입니다.",
    ],
    why="파이프라인 안의 스케일러는 훈련 데이터에서만 배웁니다. `predict`는 클래스를, `predict_proba`는 클래스마다의 확률을 돌려줍니다.",
)
def logistic_and_knn(X_train: DataFrame, X_valid: DataFrame, y_train: Series, k: int) -> Any:
    """대출 신청자의 표를 나누어 두었습니다. 타깃은 신용이 불량이면 1, 아니면 0입니다. 두 모델 모두 `StandardScaler`로 누수 없이 표준화한 특성을 씁니다.

    기본 설정의 로지스틱 회귀로 `X_valid`의 각 행이 **클래스 1에 속할 확률**을 구해 `bad_proba`에, 이웃이 `k`({{k}})개인 KNN으로 예측한 **클래스**를 `knn_pred`에 담으세요.
    """
    logistic = make_pipeline(StandardScaler(), LogisticRegression()).fit(X_train, y_train)
    bad_proba = logistic.predict_proba(X_valid)[:, 1]

    knn = make_pipeline(StandardScaler(), KNeighborsClassifier(n_neighbors=k))
    knn_pred = knn.fit(X_train, y_train).predict(X_valid)
    return bad_proba, knn_pred


def two_models(
    X_train: DataFrame, X_valid: DataFrame, y_train: Series, k: int, *, refit: bool = False
) -> Any:
    scaler = StandardScaler()
    train = scaler.fit_transform(X_train)
    valid = scaler.fit_transform(X_valid) if refit else scaler.transform(X_valid)
    return on_scaled(train, valid, y_train, k)


def on_scaled(train: Any, valid: Any, y_train: Series, k: int) -> Any:
    proba = LogisticRegression(max_iter=1000).fit(train, y_train).predict_proba(valid)
    return proba[:, 1], KNeighborsClassifier(k).fit(train, y_train).predict(valid)


@logistic_and_knn.also
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, k: int) -> Any:
    return two_models(X_train, X_valid, y_train, k)


@logistic_and_knn.mistake("wrong_class_probability")
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, k: int) -> Any:
    proba, pred = two_models(X_train, X_valid, y_train, k)
    return 1 - proba, pred


@logistic_and_knn.mistake(
    "labels_for_probabilities", when=lambda bad_proba: set(bad_proba) == {0, 1}
)
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, k: int) -> Any:
    proba, pred = two_models(X_train, X_valid, y_train, k)
    return proba.round(), pred


@logistic_and_knn.mistake("refit_on_test")
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, k: int) -> Any:
    return two_models(X_train, X_valid, y_train, k, refit=True)


@logistic_and_knn.mistake("fit_before_split")
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, k: int) -> Any:
    scaler = StandardScaler().fit(pd.concat([X_train, X_valid]))
    return on_scaled(scaler.transform(X_train), scaler.transform(X_valid), y_train, k)


@logistic_and_knn.mistake("predict_unscaled")
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, k: int) -> Any:
    return on_scaled(StandardScaler().fit_transform(X_train), X_valid.to_numpy(), y_train, k)


@logistic_and_knn.mistake("default_neighbors")
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series) -> Any:
    return two_models(X_train, X_valid, y_train, 5)


@logistic_and_knn.mistake(
    "scaling_missing",
    "표준화하지 않은 특성으로 KNN을 학습시켰습니다. 그러면 자산처럼 숫자가 큰 열이 거리를 혼자 정합니다. 두 모델 앞에 모두 스케일러를 두세요.",
    when=lambda X_train, X_valid, y_train, k, knn_pred: np.array_equal(
        knn_pred, KNeighborsClassifier(k).fit(X_train, y_train).predict(X_valid)
    ),
)
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, k: int) -> Any:
    pred = KNeighborsClassifier(k).fit(X_train, y_train).predict(X_valid)
    return two_models(X_train, X_valid, y_train, k)[0], pred


@choice(
    "아무도 떠나지 않는다는 모델",
    options=[
        Option("0%. 해지한 고객을 한 명도 찾지 못한다.", "accuracy_as_recall"),
        Option("약 50%. 둘 중 하나를 찍은 셈이다.", "chance_is_half"),
        Option("약 86%. 로지스틱 회귀와 비슷하다."),
    ],
    hints=[
        "이 모델이 맞히는 고객과 틀리는 고객이 각각 누구인지 생각해 보세요.",
        "100명 가운데 14명이 해지한다면, 이 모델은 몇 명을 맞힐까요?",
    ],
    why="늘 많은 쪽으로 답하면 그 클래스의 비율만큼은 맞힙니다. 정확도는 이 기준과 견주어야 뜻이 있습니다.",
)
def predict_always_stay() -> None:
    """실행하기 전에 예상해 보세요. 고객의 약 14%가 해지합니다. 특성은 보지도 않고 모든 고객에게 "해지하지 않는다"고 답하는 모델의 정확도는 얼마일까요?"""


def screening_results(seed: int) -> Values:
    """The four cells always differ, so that no two metrics agree by chance."""
    cells = np.random.default_rng(seed).integers([60, 3, 9, 17], [80, 8, 15, 25])
    pairs = np.random.default_rng(seed).permutation(
        np.repeat([[0, 0], [0, 1], [1, 0], [1, 1]], cells, axis=0)
    )
    return {"y_valid": Series(pairs[:, 0], name="defect"), "pred": pairs[:, 1]}


@variables(
    "혼동 행렬과 세 가지 지표",
    givens=screening_results,
    hints=[
        "`confusion_matrix`, `accuracy_score`, `precision_score`, `recall_score`는 모두 `sklearn.metrics`에 있습니다.",
        "넷 모두 실제 값을 먼저, 예측을 나중에 받습니다. 행렬의 칸으로 직접 계산해 검산해 보세요.",
    ],
    why="정밀도의 분모는 양성이라고 예측한 수(열의 합)이고, 재현율의 분모는 실제 양성의 수(행의 합)입니다.",
)
def confusion_and_scores(y_valid: Series, pred: Any) -> Any:
    """불량품 검사의 실제 값 `y_valid`와 예측 `pred`를 지어냈습니다. 양성은 불량품(1)입니다. 행이 실제, 열이 예측인 2 × 2 혼동 행렬을 `matrix`에 담고, 정확도, 정밀도, 재현율을 반올림 없이 `accuracy`, `precision`, `recall`에 담으세요."""
    matrix = confusion_matrix(y_valid, pred)
    accuracy = accuracy_score(y_valid, pred)
    precision = precision_score(y_valid, pred)
    recall = recall_score(y_valid, pred)
    return matrix, accuracy, precision, recall


def from_cells(truth: Any, pred: Any, positive: int = 1) -> Any:
    table = pd.crosstab(np.asarray(truth), np.asarray(pred))
    hits = table.loc[positive, positive]
    precision, recall = hits / table[positive].sum(), hits / table.loc[positive].sum()
    return table, np.mean(truth == pred), precision, recall


@confusion_and_scores.also
def _(y_valid: Series, pred: Any) -> Any:
    return from_cells(y_valid, pred)


@confusion_and_scores.mistake(
    "metric_args_swapped",
    "실제 값과 예측의 자리가 서로 바뀌었습니다. 그러면 혼동 행렬은 행과 열이 뒤집히고, 정밀도와 재현율은 서로의 값이 됩니다. 지표 함수에는 실제 값을 먼저 넣으세요.",
)
def _(y_valid: Series, pred: Any) -> Any:
    return from_cells(pred, y_valid)


@confusion_and_scores.mistake("negative_class_scored")
def _(y_valid: Series, pred: Any) -> Any:
    return from_cells(y_valid, pred, positive=0)


def graded_members(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    rarest, other = ("gold", "basic") if seed % 2 == 0 else ("basic", "gold")
    grades = [*rng.permutation([other, "silver"]), rarest]
    # The rarest grade is mostly missed.
    cells = np.array([[70, 4, 1], [8, 25, 2], [6, 3, 2]]) + rng.integers(0, 3, (3, 3))
    pairs = [(truth, guess) for truth in grades for guess in grades]
    rows = rng.permutation(np.repeat(pairs, cells.ravel(), axis=0)).astype(object)
    # Neither the order of size nor that of first appearance may stand in for the alphabet's.
    while pd.unique(rows[:, 0])[sorted(grades).index(rarest)] == rarest:
        rows = rng.permutation(rows)
    return {"y_valid": Series(rows[:, 0], name="grade"), "pred": rows[:, 1]}


@variables(
    "클래스가 셋일 때의 F1",
    givens=graded_members,
    hints=[
        "클래스가 셋 이상이면 `f1_score`에 `average`를 꼭 주어야 합니다.",
        "`average=None`은 클래스별 F1을 이름의 알파벳순으로 돌려줍니다. `classification_report`를 출력해 읽어도 됩니다.",
    ],
    why="macro F1은 클래스의 크기와 상관없이 똑같이 평균하므로, 드문 클래스 하나를 놓치면 크게 떨어집니다.",
)
def macro_f1_of_grades(y_valid: Series, pred: Any) -> Any:
    """회원 등급 세 가지의 실제 값 `y_valid`와 예측 `pred`를 지어냈습니다. macro F1을 반올림 없이 `macro_f1`에, F1이 가장 낮은 등급의 **이름**을 `weakest`에 담으세요."""
    macro_f1 = f1_score(y_valid, pred, average="macro")
    by_grade = pd.Series(f1_score(y_valid, pred, average=None), index=sorted(y_valid.unique()))
    weakest = by_grade.idxmin()
    return macro_f1, weakest


def f1_by_grade(y_valid: Series, pred: Any) -> Series:
    table = pd.crosstab(y_valid, pred)
    return 2 * np.diag(table) / (table.sum() + table.sum(axis=1))


@macro_f1_of_grades.also
def _(y_valid: Series, pred: Any) -> Any:
    return f1_by_grade(y_valid, pred).mean(), f1_by_grade(y_valid, pred).idxmin()


@macro_f1_of_grades.mistake(
    "other_f1_average",
    when=lambda y_valid, pred, macro_f1: any(
        np.isclose(macro_f1, f1_score(y_valid, pred, average=how)) for how in ("weighted", "micro")
    ),
)
def _(y_valid: Series, pred: Any) -> Any:
    return f1_score(y_valid, pred, average="weighted"), f1_by_grade(y_valid, pred).idxmin()


@macro_f1_of_grades.mistake(
    "f1_average_missing", raises="Target is multiclass but average='binary'"
)
def _(y_valid: Series, pred: Any) -> Any:
    return f1_score(y_valid, pred), ""


@macro_f1_of_grades.mistake(
    "position_for_value",
    "`weakest`에 등급의 이름이 아니라 위치가 들어 있습니다. `argmin`은 몇 번째인지만 알려 줍니다. 클래스별 점수는 이름의 알파벳순이니 그 위치의 이름을 찾으세요.",
)
def _(y_valid: Series, pred: Any) -> Any:
    return f1_by_grade(y_valid, pred).mean(), f1_by_grade(y_valid, pred).argmin()


@macro_f1_of_grades.mistake(
    "other_class_named",
    when=lambda y_valid, pred, weakest: (
        weakest in set(y_valid) - {f1_by_grade(y_valid, pred).idxmin()}
    ),
)
def _(y_valid: Series, pred: Any) -> Any:
    scores = f1_by_grade(y_valid, pred)
    return scores.mean(), y_valid.unique()[scores.argmin()]


def loan_model(seed: int) -> Values:
    sides = loan_sides(seed)
    model = make_pipeline(StandardScaler(), LogisticRegression())
    cut = [0.3, 0.25, 0.35][seed % 3]
    return sides | {"model": model.fit(sides["X_train"], sides["y_train"]), "cut": cut}


@variables(
    "낮게 나온 AUC 고치기",
    points=2,
    givens=loan_model,
    hints=[
        "AUC는 행을 줄 세우는 솜씨를 잽니다. 0과 1만으로 줄을 세울 수 있을까요?",
        "두 줄 모두 클래스 1의 확률이 필요합니다. `model.classes_`에서 1이 몇 번째인지 보세요.",
    ],
    why="AUC에도 임곗값에도 양성 클래스의 확률을 씁니다. `predict`의 0과 1에는 순서의 정보가 거의 남아 있지 않습니다.",
)
def repair_auc(model: Any, X_valid: DataFrame, y_valid: Series, cut: float) -> Any:
    """`model`은 신용 불량(1)을 예측하도록 학습을 마친 모델입니다. 검증 데이터의 ROC AUC를 `auc`에, 불량일 확률이 `cut`({{cut}}) 이상인 신청자의 수를 `n_flagged`에 담으려 했는데 두 값이 모두 틀렸습니다. 고치세요."""
    proba = model.predict_proba(X_valid)[:, 1]
    auc = roc_auc_score(y_valid, proba)
    n_flagged = (proba >= cut).sum()
    return auc, n_flagged


def auc_and_count(y_valid: Series, scores: Any, cut: float) -> Any:
    return roc_auc_score(y_valid, scores), sum(scores >= cut)


@repair_auc.also
def _(model: Any, X_valid: DataFrame, y_valid: Series, cut: float) -> Any:
    return auc_and_count(y_valid, model.decision_function(X_valid), np.log(cut / (1 - cut)))


@repair_auc.starter
@repair_auc.mistake(
    "auc_from_labels",
    when=lambda model, X_valid, y_valid, cut, auc: any(
        np.isclose(auc, roc_auc_score(y_valid, model.predict_proba(X_valid)[:, 1] >= line))
        for line in (0.5, cut)
    ),
)
def _(model: Any, X_valid: DataFrame, y_valid: Series, cut: float) -> Any:
    auc = roc_auc_score(y_valid, model.predict(X_valid))
    n_flagged = (model.predict_proba(X_valid)[:, 0] >= cut).sum()
    return auc, n_flagged


@repair_auc.mistake("wrong_class_probability")
def _(model: Any, X_valid: DataFrame, y_valid: Series, cut: float) -> Any:
    return auc_and_count(y_valid, model.predict_proba(X_valid)[:, 0], cut)


@repair_auc.mistake("threshold_ignored")
def _(model: Any, X_valid: DataFrame, y_valid: Series) -> Any:
    return auc_and_count(y_valid, model.predict_proba(X_valid)[:, 1], 0.5)


@repair_auc.mistake(
    "metric_args_swapped",
    "실제 값의 자리에 확률을 넣었습니다. 지표 함수는 첫 인자를 정답으로 읽습니다. `roc_auc_score`에 넣은 순서를 확인해 보세요.",
    raises="continuous format is not supported",
)
def _(model: Any, X_valid: DataFrame, y_valid: Series) -> Any:
    return roc_auc_score(model.predict_proba(X_valid)[:, 1], y_valid), 0


@repair_auc.mistake(
    "both_probability_columns", raises=r"y should be a 1d array, got an array of shape \(\d+, 2\)"
)
def _(model: Any, X_valid: DataFrame, y_valid: Series) -> Any:
    return roc_auc_score(y_valid, model.predict_proba(X_valid)), 0


@variables(
    "정해 준 설정으로 나무와 숲 만들기",
    points=2,
    givens=loan_sides,
    hints=[
        "`DecisionTreeClassifier`는 `sklearn.tree`에, `RandomForestClassifier`는 `sklearn.ensemble`에 있습니다.",
        "인자의 이름은 `max_depth`, `min_samples_split`, `random_state`, `n_estimators`입니다. 만든 뒤 `fit`까지 하세요.",
    ],
    why="데이터와 설정과 시드가 같으면 누가 만들어도 같은 나무가 자랍니다. 시험이 설정을 하나하나 정해 주는 까닭입니다.",
)
def tree_and_forest(
    X_train: DataFrame, y_train: Series, depth: int, min_split: int, random_state: int
) -> Any:
    """신용 불량 여부를 분류하는 의사결정나무 `tree`와 랜덤 포레스트 `forest`를 만들어, 주어진 훈련 데이터 그대로 학습시키세요.

    두 모델 모두 최대 깊이는 `depth`({{depth}}), 노드를 나누는 데 필요한 최소 행 수는 `min_split`({{min_split}}), 시드는 `random_state`({{random_state}})입니다. 숲의 나무는 30그루이고, 그 밖의 설정은 바꾸지 않습니다.
    """
    tree = DecisionTreeClassifier(
        max_depth=depth, min_samples_split=min_split, random_state=random_state
    ).fit(X_train, y_train)
    forest = RandomForestClassifier(
        n_estimators=30, max_depth=depth, min_samples_split=min_split, random_state=random_state
    ).fit(X_train, y_train)
    return tree, forest


def settings_of(name: str, model: Any, *settings: str) -> Values:
    kind = {f"{name}의 종류": type(model).__name__}
    return kind | {f"{name}의 {key}": getattr(model, key, None) for key in settings}


@tree_and_forest.view
def _(tree: Any, forest: Any, X_valid: DataFrame) -> Values:
    shared = ("max_depth", "min_samples_split", "random_state")
    seen = settings_of("tree", tree, *shared) | settings_of(
        "forest", forest, "n_estimators", *shared
    )
    for name, model in (("tree", tree), ("forest", forest)):
        seen[f"{name}의 예측"] = getattr(model, "predict_proba", model.predict)(X_valid)
    return seen


def grown(X: Any, y: Any, kinds: Any = None, **settings: Any) -> Any:
    tree, forest = kinds or (DecisionTreeClassifier, RandomForestClassifier)
    return tree(**settings).fit(X, y), forest(30, **settings).fit(X, y)


@tree_and_forest.also
def _(X_train: DataFrame, y_train: Series, depth: int, min_split: int, random_state: int) -> Any:
    settings = {"max_depth": depth, "min_samples_split": min_split, "random_state": random_state}
    return grown(X_train.to_numpy(), list(y_train), **settings)


@tree_and_forest.mistake(
    "regressor_for_classes", when=lambda tree, forest: is_regressor(tree) or is_regressor(forest)
)
def _(X_train: DataFrame, y_train: Series) -> Any:
    return grown(X_train, y_train, (DecisionTreeRegressor, RandomForestRegressor), max_depth=3)


@tree_and_forest.mistake(
    "leaf_for_split",
    when=lambda tree, forest, min_split: (
        min_split in (tree.min_samples_leaf, forest.min_samples_leaf)
    ),
)
def _(X_train: DataFrame, y_train: Series, depth: int, min_split: int, random_state: int) -> Any:
    return grown(
        X_train, y_train, max_depth=depth, min_samples_leaf=min_split, random_state=random_state
    )


@tree_and_forest.mistake(
    "model_no_seed", when=lambda tree, forest: None in (tree.random_state, forest.random_state)
)
def _(X_train: DataFrame, y_train: Series, depth: int, min_split: int) -> Any:
    return grown(X_train, y_train, max_depth=depth, min_samples_split=min_split)


def loan_forest(seed: int) -> Values:
    sides = loan_sides(seed)
    forest = RandomForestClassifier(20, max_depth=6, random_state=seed)
    return sides | {"forest": forest.fit(sides["X_train"], sides["y_train"])}


@variables(
    "중요한 특성 10개",
    points=2,
    givens=loan_forest,
    match=AS_DRAWN,
    hints=[
        "중요도에 열 이름을 인덱스로 붙여 Series를 만든 **뒤에** 정렬해야 이름과 값이 함께 움직입니다.",
        "`nlargest(10)`으로 고릅니다. `sns.barplot`은 첫 행을 맨 위에, `barh`는 첫 행을 맨 아래에 그립니다.",
    ],
    why="`feature_importances_`는 이름 없는 배열이고 학습한 열의 순서를 따릅니다. 이름부터 붙이고 정렬하면 짝이 어긋나지 않습니다.",
)
def draw_top_importances(forest: Any, X_train: DataFrame) -> Any:
    """`forest`는 `X_train`으로 학습한 랜덤 포레스트입니다. 특성 중요도가 가장 큰 특성 **10개**를 가로 막대그래프로 그리세요. `fig, ax = plt.subplots()`로 빈 그림을 먼저 만들고 그 `ax`에 그립니다. 세로축에 특성의 이름이 보이고, 중요한 특성일수록 **위에** 와야 합니다."""
    top = pd.Series(forest.feature_importances_, index=X_train.columns).nlargest(10)
    fig, ax = plt.subplots()
    top.sort_values().plot.barh(ax=ax)
    ax.set(title="중요한 특성 10개", xlabel="특성 중요도", ylabel="특성")
    return ax


@draw_top_importances.view
def _(ax: Any) -> Values:
    direction = {"막대가 가로인가": plots.is_horizontal(ax), "막대의 순서": list(plots.bars(ax))}
    return bar_view(ax) | direction


def ranked(forest: Any) -> Series:
    importances = Series(forest.feature_importances_, forest.feature_names_in_)
    return importances.sort_values(ascending=False)


def from_the_top(lengths: Series) -> Any:
    ax = plt.subplots()[1]
    ax.barh(lengths.index, lengths)
    ax.invert_yaxis()
    return ax


@draw_top_importances.also
def _(forest: Any) -> Any:
    return from_the_top(ranked(forest).head(10))


add_nothing_drawn(draw_top_importances)


@draw_top_importances.mistake(
    "names_unpaired",
    when=lambda forest, ax: (
        np.allclose(sorted(plots.bars(ax).values()), sorted(ranked(forest).head(10)))
        and any(
            abs(ranked(forest)[name] - length) > 1e-6 for name, length in plots.bars(ax).items()
        )
    ),
)
def _(forest: Any) -> Any:
    return from_the_top(ranked(forest).set_axis(forest.feature_names_in_).head(10))


@draw_top_importances.mistake(
    "sort_direction", when=lambda forest, ax: set(plots.bars(ax)) == set(ranked(forest).index[-10:])
)
def _(forest: Any) -> Any:
    return from_the_top(ranked(forest).tail(10))


@draw_top_importances.mistake(
    "bars_upside_down",
    when=lambda forest, ax: (
        plots.is_horizontal(ax) and list(plots.bars(ax)) == list(ranked(forest).index[9::-1])
    ),
)
def _(forest: Any) -> Any:
    return from_the_top(ranked(forest).iloc[9::-1])


def searched(
    X: DataFrame, y: Series, depths: Any, splits: Any, seed: int, scoring: str = "f1_macro"
) -> Any:
    grid = {"min_samples_split": splits, "max_depth": depths}
    return GridSearchCV(DecisionTreeClassifier(random_state=seed), grid, scoring=scoring).fit(X, y)


def loan_grid(seed: int) -> Values:
    """Rows on which one candidate wins alone, so that the order of the candidates cannot matter.

    The winner is deep and splits small nodes, where features tie and the seed decides its score.
    """
    depths, splits = [3, 5 + seed % 2, 8], [2, 40 + 10 * (seed % 3)]
    for attempt in range(50):
        sides = loan_sides(seed + 1000 * attempt) | {"random_state": 7 + seed}
        search = searched(sides["X_train"], sides["y_train"], depths, splits, 7 + seed)
        depth, split = (search.best_params_[key] for key in ("max_depth", "min_samples_split"))
        wins_alone = sum(search.cv_results_["rank_test_score"] == 1) == 1
        if wins_alone and depth > min(depths) and split == min(splits):
            return sides | {"depths": depths, "splits": splits, "fitted_search": search}
    raise ValueError(f"no sample suits seed {seed}")


@variables(
    "지표를 정해 주고 탐색하기",
    points=2,
    givens=loan_grid,
    hints=[
        '후보는 `{"max_depth": depths, "min_samples_split": splits}`입니다. 파이프라인이 아니므로 키에 단계 이름은 붙지 않습니다.',
        '`cv=5`, `scoring="f1_macro"`를 주고 `fit`한 뒤, `best_params_`와 `best_score_`를 꺼냅니다.',
    ],
    why="후보는 훈련 데이터 안의 교차 검증으로, 문제가 정한 지표에 따라 고릅니다. 검증 데이터는 고르는 데 쓰지 않았습니다.",
)
def search_tree_settings(
    X_train: DataFrame, y_train: Series, depths: list[int], splits: list[int], random_state: int
) -> Any:
    """시드가 `random_state`인 의사결정나무 분류 모델에서, `max_depth`는 `depths` 가운데, `min_samples_split`은 `splits` 가운데 고릅니다. `cv=5`인 그리드 탐색으로 **macro F1**이 가장 높은 조합을 찾으세요.

    그 조합은 두 인자의 이름이 키인 딕셔너리로 `best_params`에, 그 조합의 교차 검증 점수는 반올림 없이 `best_f1`에 담습니다.
    """
    candidates = {"max_depth": depths, "min_samples_split": splits}
    base = DecisionTreeClassifier(random_state=random_state)
    search = GridSearchCV(base, candidates, cv=5, scoring="f1_macro").fit(X_train, y_train)
    best_params, best_f1 = search.best_params_, search.best_score_
    return best_params, best_f1


@search_tree_settings.also
def _(X_train: DataFrame, y_train: Series, depths: Any, splits: Any, random_state: int) -> Any:
    search = searched(X_train, y_train, depths[::-1], splits[::-1], random_state)
    return search.best_params_, search.cv_results_["mean_test_score"].max()


@search_tree_settings.mistake(
    "scored_on_train",
    wordings.TRAINING_SCORE_FOR_SEARCH,
)
def _(X_train: DataFrame, y_train: Series, fitted_search: Any) -> Any:
    return fitted_search.best_params_, fitted_search.score(X_train, y_train)


@search_tree_settings.mistake("other_scoring")
def _(X_train: DataFrame, y_train: Series, depths: Any, splits: Any, random_state: int) -> Any:
    search = searched(X_train, y_train, depths, splits, random_state, "accuracy")
    return search.best_params_, search.best_score_


@search_tree_settings.mistake(
    "other_f1_average",
    "양성 클래스 하나의 F1로 후보를 골랐습니다. macro F1은 두 클래스의 F1을 평균한 값입니다. `scoring`에 준 이름을 확인해 보세요.",
)
def _(X_train: DataFrame, y_train: Series, depths: Any, splits: Any, random_state: int) -> Any:
    search = searched(X_train, y_train, depths, splits, random_state, "f1")
    return search.best_params_, search.best_score_


def room_sides(seed: int) -> Values:
    hotel = load("hotel_rates").sample(600, random_state=seed)
    X = hotel[["lead_time", "adults", "children", "stays_in_week_nights"]].assign(
        month=pd.to_datetime(hotel["arrival_date"]).dt.month
    )
    sides = train_test_split(X, hotel["avg_price_per_room"], test_size=0.3, random_state=seed)
    settings = {"n_trees": 40 + 10 * (seed % 3), "rate": 0.2, "random_state": 7 + seed}
    return dict(zip(SIDES, sides)) | settings


def room_predictions(seed: int) -> Values:
    sides = room_sides(seed)
    models = [DecisionTreeRegressor(max_depth=1), RandomForestRegressor(15, max_depth=5)]
    guesses = [
        model.set_params(random_state=seed)
        .fit(sides["X_train"], sides["y_train"])
        .predict(sides["X_valid"])
        for model in models[:: 1 if seed % 2 == 0 else -1]
    ]
    return {"y_valid": sides["y_valid"], "pred_a": guesses[0], "pred_b": guesses[1]}


@variables(
    "더 나은 모델 고르기",
    points=2,
    givens=room_predictions,
    hints=[
        "MAE는 오차이므로 작은 쪽이 낫습니다. 지표 함수에는 언제나 `y_valid`를 먼저 넣으세요.",
        "RMSE는 `mean_squared_error(...) ** 0.5`이고, 결정계수는 `r2_score`입니다.",
    ],
    why="오차(MAE, RMSE)는 작을수록, 점수(R², 정확도, F1, AUC)는 클수록 좋습니다.",
)
def name_better_model(y_valid: Series, pred_a: Any, pred_b: Any) -> Any:
    """두 회귀 모델 a와 b가 객실 요금 `y_valid`를 예측한 결과가 `pred_a`, `pred_b`입니다. 각각의 MAE를 `mae_a`, `mae_b`에 담고, MAE로 보아 더 나은 모델의 이름(`"a"` 또는 `"b"`)을 `better`에 담으세요.

    **더 나은 모델**의 RMSE와 결정계수도 `rmse`, `r2`에 담습니다. 모두 반올림하지 않습니다.
    """
    mae_a = mean_absolute_error(y_valid, pred_a)
    mae_b = mean_absolute_error(y_valid, pred_b)
    better = "a" if mae_a < mae_b else "b"

    best_pred = pred_a if better == "a" else pred_b
    rmse = mean_squared_error(y_valid, best_pred) ** 0.5
    r2 = r2_score(y_valid, best_pred)
    return mae_a, mae_b, better, rmse, r2


def comparison(y_valid: Series, pred_a: Any, pred_b: Any, pick: Any = min) -> list[Any]:
    errors = {"a": y_valid - pred_a, "b": y_valid - pred_b}
    mae = {name: error.abs().mean() for name, error in errors.items()}
    better = pick(mae, key=mae.get)
    mse = (errors[better] ** 2).mean()
    return [*mae.values(), better, np.sqrt(mse), 1 - mse / y_valid.var(ddof=0)]


@name_better_model.also
def _(y_valid: Series, pred_a: Any, pred_b: Any) -> Any:
    return comparison(y_valid, pred_a, pred_b)


@name_better_model.mistake("worse_model_named")
def _(y_valid: Series, pred_a: Any, pred_b: Any) -> Any:
    return comparison(y_valid, pred_a, pred_b, pick=max)


@name_better_model.mistake("root_forgotten")
def _(y_valid: Series, pred_a: Any, pred_b: Any) -> Any:
    *first, rmse, r2 = comparison(y_valid, pred_a, pred_b)
    return *first, rmse**2, r2


@name_better_model.mistake("metric_args_swapped")
def _(y_valid: Series, pred_a: Any, pred_b: Any) -> Any:
    *first, _ = comparison(y_valid, pred_a, pred_b)
    return *first, r2_score(pred_a if first[2] == "a" else pred_b, y_valid)


@variables(
    "부스팅으로 요금 예측하기",
    points=2,
    givens=room_sides,
    hints=[
        "요금은 연속된 값이므로 `sklearn.ensemble`에서 이름이 `Regressor`로 끝나는 쪽을 씁니다.",
        "인자는 `n_estimators`, `learning_rate`, `random_state`입니다. 훈련 데이터로 `fit`하고 검증 데이터로 채점하세요.",
    ],
    why="모델이 바뀌어도 만들고, `fit`하고, `predict`하고, 채점하는 순서는 같습니다. LightGBM과 XGBoost도 첫 줄만 다릅니다.",
)
def boost_room_prices(
    X_train: DataFrame,
    X_valid: DataFrame,
    y_train: Series,
    y_valid: Series,
    n_trees: int,
    rate: float,
    random_state: int,
) -> Any:
    """객실 요금을 예측하는 scikit-learn의 그레이디언트 부스팅 모델(이름이 `GradientBoosting`으로 시작합니다)을 `booster`로 만들어 학습시키세요. 나무는 `n_trees`({{n_trees}})그루, 학습률은 `rate`({{rate}}), 시드는 `random_state`({{random_state}})이고 나머지는 기본값입니다. 검증 데이터의 RMSE를 반올림 없이 `valid_rmse`에 담으세요."""
    booster = GradientBoostingRegressor(
        n_estimators=n_trees, learning_rate=rate, random_state=random_state
    ).fit(X_train, y_train)
    valid_rmse = mean_squared_error(y_valid, booster.predict(X_valid)) ** 0.5
    return booster, valid_rmse


@boost_room_prices.view
def _(booster: Any, valid_rmse: Any, X_valid: DataFrame) -> Values:
    settings = settings_of("booster", booster, "n_estimators", "learning_rate", "random_state")
    return settings | {"booster의 예측": booster.predict(X_valid), "valid_rmse": valid_rmse}


def rmse_of(model: Any, X: DataFrame, y: Series) -> float:
    return float(np.sqrt(np.mean((model.predict(X) - y) ** 2)))


def boosted(X: DataFrame, y: Series, n_trees: int, rate: float, seed: int | None) -> Any:
    model = GradientBoostingRegressor(n_estimators=n_trees, learning_rate=rate, random_state=seed)
    return model.fit(X, y)


@boost_room_prices.also
def _(
    X_train: Any,
    X_valid: Any,
    y_train: Any,
    y_valid: Any,
    n_trees: int,
    rate: float,
    random_state: int,
) -> Any:
    booster = boosted(X_train.to_numpy(), y_train, n_trees, rate, random_state)
    return booster, rmse_of(booster, X_valid, y_valid)


@boost_room_prices.mistake(
    "scored_on_train",
    when=lambda booster, valid_rmse, X_train, y_train: np.isclose(
        valid_rmse, rmse_of(booster, X_train, y_train)
    ),
)
def _(X_train: DataFrame, y_train: Series, n_trees: int, rate: float, random_state: int) -> Any:
    booster = boosted(X_train, y_train, n_trees, rate, random_state)
    return booster, rmse_of(booster, X_train, y_train)


@boost_room_prices.mistake(
    "root_forgotten",
    when=lambda booster, valid_rmse, X_valid, y_valid: np.isclose(
        valid_rmse, rmse_of(booster, X_valid, y_valid) ** 2
    ),
)
def _(
    X_train: Any,
    X_valid: Any,
    y_train: Any,
    y_valid: Any,
    n_trees: int,
    rate: float,
    random_state: int,
) -> Any:
    booster = boosted(X_train, y_train, n_trees, rate, random_state)
    return booster, rmse_of(booster, X_valid, y_valid) ** 2


@boost_room_prices.mistake("model_no_seed", when=lambda booster: booster.random_state is None)
def _(X_train: DataFrame, y_train: Series, n_trees: int, rate: float) -> Any:
    return boosted(X_train, y_train, n_trees, rate, None), 0


# Only where there is something more exact to say than the catalogue does.
RESULT_PROBLEMS = {
    "not_a_path": '`result_file`에 파일 이름이 아닌 값이 들어 있습니다. 표를 `to_csv`로 저장한 다음 `"result.csv"`처럼 그 이름을 담으세요.',
    "file_missing": "그런 이름의 파일을 CSV로 읽을 수 없습니다. `to_csv`로 저장했는지, 저장한 이름과 `result_file`이 같은지 확인해 보세요.",
    "csv_header": '`pred` 열 하나만 있는 표가 아닙니다. 채점은 이 이름의 열만 찾습니다. `pd.DataFrame({"pred": ...})`의 꼴로 만드세요.',
    "test_rows_dropped": "예측이 `test`의 행보다 적습니다. 채점은 줄의 순서로 정답과 짝을 지으므로 한 행만 빠져도 그 뒤가 모두 어긋납니다. 결측치가 있는 행을 지웠거나 검증 데이터를 예측하지 않았는지 확인해 보세요.",
    "labels_for_probabilities": "확률을 내야 하는데 예측이 두 가지 값뿐입니다. `predict`의 결과이거나, 끝까지 자란 나무 한 그루의 확률입니다. 행마다 다른 확률을 주는 모델의 `predict_proba`를 쓰세요.",
}


def refusal(name: str) -> Verdict:
    return Verdict(RESULT_PROBLEMS.get(name) or default_message(name), name)


def result_layout(n_rows: int) -> Layout:
    return Layout(
        "pred",
        n_rows,
        wording=RESULT_PROBLEMS,
        too_few="test_rows_dropped",
        too_many="other_rows_predicted",
    )


def scored(metric: str, score: float, needed: float, why: str) -> Verdict:
    shown = f"{metric}: {score:.3f}"
    if score < needed:
        return Verdict(default_message("score_too_low"), "score_too_low", code=shown)
    return Verdict(why, share=1, code=shown)


def two_files(rows: DataFrame, target: str, n_test: int) -> Values:
    train, test = rows.iloc[n_test:].reset_index(drop=True), rows.iloc[:n_test]
    return {"train": train, "test": test.drop(columns=target), "truth": test[target]}


FILLED_FROM_TEST = "`test`의 행까지 보고 구한 값으로 결측치를 채웠을 때의 예측입니다. 이 파일에는 무거운 종이 유난히 많아서, 가벼운 펭귄에게 엉뚱한 몸무게가 들어갑니다. 채울 값을 어느 표에서 구했는지 확인해 보세요."


def species_by_forest(train: DataFrame) -> Callable[[DataFrame], Any]:
    """The exercise's own model."""
    X = pd.get_dummies(train.drop(columns="species").fillna(train.median(numeric_only=True)))
    model = RandomForestClassifier(n_estimators=30, random_state=0).fit(X, train["species"])
    return lambda rows: model.predict(pd.get_dummies(rows).reindex(columns=X.columns, fill_value=0))


def penguin_files(seed: int) -> Values:
    """Files on which the test rows' own median shows in the predictions.

    The test file is mostly heavy Gentoos, and its gaps are in light birds that the model gets right
    with the training median and wrong with a Gentoo's mass.
    """
    columns = ["species", "island", "bill_length_mm", "flipper_length_mm", "body_mass_g"]
    birds, stream = load("penguins").dropna()[columns], np.random.RandomState(seed)
    for _ in range(300):
        shuffled = birds.sample(frac=1, random_state=stream)
        train, rest = shuffled.iloc[:80].reset_index(drop=True), shuffled.iloc[80:]
        train.loc[train.index % 17 == 3, "body_mass_g"] = np.nan
        quota = rest["species"].map({"Gentoo": 76, "Chinstrap": 26, "Adelie": 18})
        test = rest[rest.groupby("species").cumcount() < quota].reset_index(drop=True)
        truth = test.pop("species")
        # So few training rows must still do for the plainest sound model.
        lengths = ["bill_length_mm", "flipper_length_mm"]
        tree = DecisionTreeClassifier(random_state=0).fit(train[lengths], train["species"])
        if f1_score(truth, tree.predict(test[lengths]), average="macro") < 0.92:
            continue

        predict = species_by_forest(train)
        usual = train["body_mass_g"].median()
        is_right = [predict(test.assign(body_mass_g=mass)) == truth for mass in (usual, 4750)]
        # The shortest bill keeps its mass: a model that is merely weak would miss that bird too.
        fragile = test["bill_length_mm"][is_right[0] & ~is_right[1]].sort_values().index[1:]
        test.loc[[*fragile, 3, 20, 37], "body_mass_g"] = np.nan
        honest = predict(test.fillna({"body_mass_g": usual}))
        refilled = [
            predict(test.fillna(test[["body_mass_g"]].agg(how))) for how in ("median", "mean")
        ]
        shows = all((other != honest).sum() >= 3 for other in refilled)
        if shows and f1_score(truth, honest, average="macro") > 0.92:
            files = {"train": train, "test": test, "truth": truth}
            return files | {"refilled": refilled, "needed": 0.85}
    raise ValueError(f"no sample suits seed {seed}")


@variables(
    "0점짜리 제출 표 고치기",
    points=2,
    open=True,
    givens=penguin_files,
    hints=[
        "`len(result)`를 `len(test)`와, `result.head()`를 `train['species'].head()`와 견주어 보세요.",
        "`test`의 결측치도 `medians`로 채우고, 예측은 `encoder.inverse_transform`으로 되돌립니다.",
    ],
    why="평가용 파일의 행은 하나도 지우지 않고, 예측은 훈련 파일에 적힌 것과 같은 이름으로 냅니다.",
)
def repair_result_table(train: DataFrame, test: DataFrame) -> Any:
    """`test`의 펭귄마다 종 `species`를 예측해, `pred` 열 하나인 표 `result`를 만드는 코드입니다. 오류 없이 실행되고 모델도 멀쩡하지만 이대로 제출하면 0점입니다. 두 군데를 고치세요. 몸무게의 결측치는 연습을 위해 일부러 낸 것입니다. `test`에서는 아무것도 배우지 않아야 하고, macro F1이 {{needed}} 이상이면 통과합니다."""
    medians = train.median(numeric_only=True)
    X = pd.get_dummies(train.drop(columns="species").fillna(medians))
    X_test = pd.get_dummies(test.fillna(medians)).reindex(columns=X.columns, fill_value=0)

    encoder = LabelEncoder()
    y = encoder.fit_transform(train["species"])
    model = RandomForestClassifier(n_estimators=30, random_state=0).fit(X, y)
    result = pd.DataFrame({"pred": encoder.inverse_transform(model.predict(X_test))})
    return result


@repair_result_table.judge
def _(result: Any, truth: Series, refilled: list[Any], needed: float) -> Verdict:
    layout = result_layout(len(truth))
    found = check_table(result, layout)
    if found.problems:
        return layout.refusal(*found.problems)
    names = found.values
    if pd.to_numeric(names, errors="coerce").notna().all():
        return refusal("labels_not_decoded")
    if any(np.array_equal(names, predictions) for predictions in refilled):
        return Verdict(FILLED_FROM_TEST, "refit_on_test")
    score = f1_score(truth, names, average="macro")
    return scored("macro F1", score, needed, repair_result_table.why)


@repair_result_table.starter
@repair_result_table.mistake("test_rows_dropped", RESULT_PROBLEMS["test_rows_dropped"])
def _(train: DataFrame, test: DataFrame) -> Any:
    medians = train.median(numeric_only=True)
    X = pd.get_dummies(train.drop(columns="species").fillna(medians))
    X_test = pd.get_dummies(test.dropna()).reindex(columns=X.columns, fill_value=0)

    encoder = LabelEncoder()
    y = encoder.fit_transform(train["species"])
    model = RandomForestClassifier(n_estimators=30, random_state=0).fit(X, y)
    result = pd.DataFrame({"pred": model.predict(X_test)})
    return result


def species_table(train: DataFrame, test: DataFrame, target: Any) -> DataFrame:
    columns = ["bill_length_mm", "flipper_length_mm"]
    model = make_pipeline(StandardScaler(), LogisticRegression()).fit(train[columns], target)
    return DataFrame(model.predict(test[columns]), columns=["pred"])


@repair_result_table.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return species_table(train, test, train["species"])


@repair_result_table.mistake("refit_on_test", FILLED_FROM_TEST)
def _(train: DataFrame, test: DataFrame) -> Any:
    filled = test.fillna(test.median(numeric_only=True))
    return DataFrame({"pred": species_by_forest(train)(filled)})


@repair_result_table.mistake("labels_not_decoded")
def _(train: DataFrame, test: DataFrame) -> Any:
    return species_table(train, test, train["species"].factorize()[0])


@repair_result_table.mistake("score_too_low")
def _(train: DataFrame, test: DataFrame) -> Any:
    return species_table(train, test.sort_values("body_mass_g"), train["species"])


def loan_files(seed: int) -> Values:
    loans = load("credit")
    return two_files(sample_rows(loans, loans.columns, 2200, seed), "Status", 700) | {
        "needed": 0.75
    }


# Open, and without a view, so that checking runs none of these bodies and writes no file.
@variables(
    "두 파일에서 result.csv까지",
    points=3,
    open=True,
    givens=loan_files,
    hints=[
        "결측치는 `train`의 중앙값으로 채우고, `get_dummies`를 한 뒤 `test`의 열을 `train`에 맞춥니다.",
        '`model.classes_`를 출력해 보세요. 알파벳순이라 `"bad"`가 `[:, 1]`에 있지 않습니다. 저장할 때는 `index=False`입니다.',
    ],
    why="채울 값과 열의 목록은 훈련 파일에서만 배우고, 문제가 묻는 클래스의 확률을 평가용 파일의 순서 그대로 저장합니다.",
)
def loan_result_csv(train: DataFrame, test: DataFrame) -> Any:
    """`train`은 신용 상태 `Status`가 있는 대출 신청자의 표이고 `test`에는 그 열이 없습니다. 두 표에는 결측치와 문자열 열이 있습니다. `test`의 신청자마다 `Status`가 **`"bad"`일 확률**을 예측해, `pred` 열 하나인 `result.csv`로 저장하세요.

    방법은 자유이고, 숨겨 둔 정답으로 잰 ROC AUC가 {{needed}} 이상이면 통과합니다. 저장한 파일의 이름을 `result_file`에 문자열로 담으면 채점기가 그 파일을 읽습니다.
    """
    medians = train.median(numeric_only=True)
    X = pd.get_dummies(train.drop(columns="Status").fillna(medians))
    X_test = pd.get_dummies(test.fillna(medians)).reindex(columns=X.columns, fill_value=0)

    model = RandomForestClassifier(max_depth=8, random_state=0).fit(X, train["Status"])
    bad_column = list(model.classes_).index("bad")
    result = pd.DataFrame({"pred": model.predict_proba(X_test)[:, bad_column]})

    result_file = "result.csv"
    result.to_csv(result_file, index=False)
    return result_file


@loan_result_csv.judge
def _(result_file: Any, truth: Series, needed: float) -> Verdict:
    layout = result_layout(len(truth))
    found = check_file(result_file, layout)
    if found.problems:
        return layout.refusal(*found.problems)
    if found.values.nunique() == 2:
        return refusal("labels_for_probabilities")
    proba = pd.to_numeric(found.values, errors="coerce")
    if not proba.between(0, 1).all():
        return refusal("not_probabilities")
    auc = roc_auc_score(truth == "bad", proba)
    if auc < 0.4:  # shuffled rows give 0.5 ± 0.025
        return refusal("wrong_class_probability")
    return scored("ROC AUC", auc, needed, loan_result_csv.why)


def saved(
    train: DataFrame, test: DataFrame, change: Callable[[Series], Series], *, index: bool = False
) -> str:
    def features(rows: DataFrame) -> DataFrame:
        numbers = rows.select_dtypes("number").fillna(train.median(numeric_only=True))
        return numbers.assign(records=rows["Records"] == "yes", fixed=rows["Job"] == "fixed")

    model = make_pipeline(StandardScaler(), LogisticRegression())
    model.fit(features(train), train["Status"] == "bad")
    proba = Series(model.predict_proba(features(test))[:, 1], name="pred")
    change(proba).to_csv("result.csv", index=index)
    return "result.csv"


@loan_result_csv.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return saved(train, test, lambda proba: proba.round(3))


@loan_result_csv.mistake("csv_index")
def _(train: DataFrame, test: DataFrame) -> Any:
    return saved(train, test, lambda proba: proba, index=True)


@loan_result_csv.mistake("csv_header", RESULT_PROBLEMS["csv_header"])
def _(train: DataFrame, test: DataFrame) -> Any:
    return saved(train, test, lambda proba: proba.rename("Status"))


@loan_result_csv.mistake("wrong_class_probability")
def _(train: DataFrame, test: DataFrame) -> Any:
    return saved(train, test, lambda proba: 1 - proba)


@loan_result_csv.mistake("labels_for_probabilities", RESULT_PROBLEMS["labels_for_probabilities"])
def _(train: DataFrame, test: DataFrame) -> Any:
    return saved(train, test, lambda proba: proba.round())


@loan_result_csv.mistake("test_rows_dropped", RESULT_PROBLEMS["test_rows_dropped"])
def _(train: DataFrame, test: DataFrame) -> Any:
    return saved(train, test.dropna(), lambda proba: proba)
