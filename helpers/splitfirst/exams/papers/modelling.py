"""AICE's AI 모델링 questions on scikit-learn. They leave `dt` and `rf`, or `lr` and `gb`."""

from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from sklearn.ensemble import (
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import (
    accuracy_score,
    confusion_matrix,
    f1_score,
    mean_absolute_error,
    mean_squared_error,
    r2_score,
    roc_auc_score,
)
from sklearn.model_selection import GridSearchCV
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from splitfirst.checking import plots
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Exercise, variables
from splitfirst.exams.paper import FIGURE, SHORT_ANSWER
from splitfirst.exams.papers.analysis import is_annotated

_OF_TREES = ("max_depth", "min_samples_split", "n_estimators", "learning_rate", "random_state")


def _settings(name: str, model: Any, asked: tuple[str, ...]) -> dict[str, Any]:
    settings = model.get_params()
    return {
        f"{name}의 종류": type(model).__name__,
        **{f"{name}의 {key}": _as_text(settings[key]) for key in asked if key in settings},
    }


def _as_text(setting: Any) -> str:
    """C=1 and C=1.0 are one setting."""
    return str(setting).removesuffix(".0")


def _learned(name: str, model: Any, X_train: Any) -> dict[str, Any]:
    return _settings(name, model, _OF_TREES) | {f"{name}의 예측": model.predict(X_train)}


def _no_seed(dt: Any, rf: Any) -> bool:
    return None in (dt.random_state, rf.random_state)


def _other_rows(dt: Any, rf: Any, X_train: Any) -> bool:
    return any(tree.tree_.weighted_n_node_samples[0] != len(X_train) for tree in (dt, rf[0]))


@variables("의사결정나무와 랜덤 포레스트", lesson="13")
def trees(X_train: Any, y_train: Any, DEPTH: int, MIN_SPLIT: int, N_TREES: int, SEED: int) -> Any:
    """타깃을 예측하는 머신러닝 회귀 모델 두 개를 만들려고 합니다. 아래 가이드에 따라 훈련 데이터로 학습시키세요.

    - 의사결정나무는 변수 `dt`에, 랜덤 포레스트는 변수 `rf`에 저장하세요.
    - 두 모델 모두 나무의 최대 깊이는 {{DEPTH}}, 노드를 나누는 데 필요한 최소 샘플 수(`min_samples_split`)는 {{MIN_SPLIT}}, `random_state`는 {{SEED}}입니다.
    - 랜덤 포레스트의 나무는 {{N_TREES}}그루입니다."""
    dt = DecisionTreeRegressor(max_depth=DEPTH, min_samples_split=MIN_SPLIT, random_state=SEED)
    dt.fit(X_train, y_train)
    rf = RandomForestRegressor(
        n_estimators=N_TREES, max_depth=DEPTH, min_samples_split=MIN_SPLIT, random_state=SEED
    )
    rf.fit(X_train, y_train)
    return dt, rf


@variables("분류 나무와 랜덤 포레스트", lesson="13")
def class_trees(
    X_train: Any, y_train: Any, DEPTH: int, MIN_SPLIT: int, N_TREES: int, SEED: int
) -> Any:
    """타깃을 예측하는 머신러닝 분류 모델 두 개를 만들려고 합니다. 아래 가이드에 따라 훈련 데이터로 학습시키세요.

    - 의사결정나무는 변수 `dt`에, 랜덤 포레스트는 변수 `rf`에 저장하세요.
    - 두 모델 모두 나무의 최대 깊이는 {{DEPTH}}, 노드를 나누는 데 필요한 최소 샘플 수(`min_samples_split`)는 {{MIN_SPLIT}}, `random_state`는 {{SEED}}입니다.
    - 랜덤 포레스트의 나무는 {{N_TREES}}그루입니다."""
    dt = DecisionTreeClassifier(max_depth=DEPTH, min_samples_split=MIN_SPLIT, random_state=SEED)
    dt.fit(X_train, y_train)
    rf = RandomForestClassifier(
        n_estimators=N_TREES, max_depth=DEPTH, min_samples_split=MIN_SPLIT, random_state=SEED
    )
    rf.fit(X_train, y_train)
    return dt, rf


def _complete_trees(exercise: Exercise, tree: type, forest: type) -> None:
    @exercise.view
    def _(dt: Any, rf: Any, X_train: Any) -> Any:
        return _learned("dt", dt, X_train) | _learned("rf", rf, X_train)

    @exercise.mistake("model_no_seed", when=_no_seed)
    def _(X_train: Any, y_train: Any) -> Any:
        return [model.fit(X_train, y_train) for model in (tree(), forest(2))]

    @exercise.mistake("fit_on_valid", when=_other_rows)
    def _(X_valid: Any, y_valid: Any) -> Any:
        models = tree(random_state=0), forest(2, random_state=0)
        return [model.fit(X_valid, y_valid) for model in models]


_complete_trees(trees, DecisionTreeRegressor, RandomForestRegressor)
_complete_trees(class_trees, DecisionTreeClassifier, RandomForestClassifier)


@variables("그리드 탐색과 랜덤 포레스트", lesson="13")
def tuned_trees(
    X_train: Any, y_train: Any, DEPTHS: list[int], DEPTH: int, N_TREES: int, SEED: int
) -> Any:
    """타깃을 예측하는 머신러닝 분류 모델 두 개를 만들려고 합니다. 아래 가이드에 따라 훈련 데이터로 학습시키세요.

    - `random_state`가 {{SEED}}인 의사결정나무의 `max_depth`를 {{DEPTHS}} 가운데에서 `GridSearchCV`로 고르세요. 후보는 이 순서로 주고, `cv=5`, 평가 지표는 정확도입니다.
    - 탐색 객체는 변수 `gs`에, 탐색이 고른 가장 좋은 모델은 변수 `dt`에 저장하세요.
    - 나무 {{N_TREES}}그루, 최대 깊이 {{DEPTH}}, `random_state` {{SEED}}의 랜덤 포레스트를 학습시켜 변수 `rf`에 저장하세요."""
    gs = GridSearchCV(
        DecisionTreeClassifier(random_state=SEED), {"max_depth": DEPTHS}, cv=5, scoring="accuracy"
    )
    gs.fit(X_train, y_train)
    dt = gs.best_estimator_
    rf = RandomForestClassifier(n_estimators=N_TREES, max_depth=DEPTH, random_state=SEED)
    rf.fit(X_train, y_train)
    return gs, dt, rf


@tuned_trees.view
def _(gs: Any, dt: Any, rf: Any, X_train: Any) -> Any:
    scores = getattr(gs, "cv_results_", {}).get("mean_test_score", [])
    return {"gs의 후보별 점수": scores} | _learned("dt", dt, X_train) | _learned("rf", rf, X_train)


@tuned_trees.mistake("model_no_seed", when=_no_seed)
def _(X_train: Any, y_train: Any) -> Any:
    gs = GridSearchCV(DecisionTreeClassifier(), {"max_depth": [2]}).fit(X_train, y_train)
    return gs, gs.best_estimator_, RandomForestClassifier(2).fit(X_train, y_train)


@tuned_trees.mistake("fit_on_valid", when=_other_rows)
def _(X_valid: Any, y_valid: Any) -> Any:
    gs = GridSearchCV(DecisionTreeClassifier(random_state=0), {"max_depth": [2]})
    rf = RandomForestClassifier(2, random_state=0).fit(X_valid, y_valid)
    return gs.fit(X_valid, y_valid), gs.best_estimator_, rf


@variables("선형 회귀와 부스팅", lesson="13", match={"lr의 예측": Match(rtol=1e-4, atol=1e-3)})
def linear_and_boosted(
    X_train: Any, y_train: Any, N_TREES: int, STEP: float, SHALLOW: int, SEED: int
) -> Any:
    """단순한 회귀 모델과 복잡한 회귀 모델을 하나씩 만들려고 합니다. 아래 가이드에 따라 훈련 데이터로 학습시키세요.

    - scikit-learn의 `LinearRegression`을 기본 설정으로 학습시켜 변수 `lr`에 저장하세요.
    - scikit-learn의 `GradientBoostingRegressor`를 학습시켜 변수 `gb`에 저장하세요. 나무는 {{N_TREES}}그루, 학습률은 {{STEP}}, 나무의 최대 깊이는 {{SHALLOW}}, `random_state`는 {{SEED}}입니다."""
    lr = LinearRegression()
    lr.fit(X_train, y_train)
    gb = GradientBoostingRegressor(
        n_estimators=N_TREES, learning_rate=STEP, max_depth=SHALLOW, random_state=SEED
    )
    gb.fit(X_train, y_train)
    return lr, gb


@linear_and_boosted.view
def _(lr: Any, gb: Any, X_train: Any) -> Any:
    return _learned("lr", lr, X_train) | _learned("gb", gb, X_train)


# The solver stops at a tolerance, so the same rows in another layout end a little apart.
@variables("로지스틱 회귀와 부스팅", lesson="13", match={"lr의 예측": Match(atol=0.01)})
def logistic_and_boosted(
    X_train: Any, y_train: Any, INVERSE: float, N_TREES: int, STEP: float, SHALLOW: int, SEED: int
) -> Any:
    """단순한 분류 모델과 복잡한 분류 모델을 하나씩 만들려고 합니다. 아래 가이드에 따라 훈련 데이터로 학습시키세요.

    - scikit-learn의 `LogisticRegression`을 학습시켜 변수 `lr`에 저장하세요. `C`는 {{INVERSE}}, 최대 반복 횟수는 1000입니다.
    - scikit-learn의 `GradientBoostingClassifier`를 학습시켜 변수 `gb`에 저장하세요. 나무는 {{N_TREES}}그루, 학습률은 {{STEP}}, 나무의 최대 깊이는 {{SHALLOW}}, `random_state`는 {{SEED}}입니다."""
    lr = LogisticRegression(C=INVERSE, max_iter=1000)
    lr.fit(X_train, y_train)
    gb = GradientBoostingClassifier(
        n_estimators=N_TREES, learning_rate=STEP, max_depth=SHALLOW, random_state=SEED
    )
    gb.fit(X_train, y_train)
    return lr, gb


@logistic_and_boosted.view
def _(lr: Any, gb: Any, X_train: Any) -> Any:
    chances = {"lr의 예측": lr.predict_proba(X_train)[:, 1]}
    return _settings("lr", lr, ("C", "max_iter")) | chances | _learned("gb", gb, X_train)


def _add_boosting_mistakes(exercise: Exercise, linear: type, boosted: type) -> None:
    @exercise.mistake("model_no_seed", when=lambda gb: gb.random_state is None)
    def _(X_train: Any, y_train: Any) -> Any:
        return [model.fit(X_train, y_train) for model in (linear(), boosted(n_estimators=2))]

    def has_other_rows(gb: Any, X_train: Any) -> bool:
        return gb.subsample == 1 and gb.estimators_[0, 0].tree_.n_node_samples[0] != len(X_train)

    @exercise.mistake("fit_on_valid", when=has_other_rows)
    def _(X_valid: Any, y_valid: Any) -> Any:
        models = linear(), boosted(n_estimators=2, random_state=0)
        return [model.fit(X_valid, y_valid) for model in models]


_add_boosting_mistakes(linear_and_boosted, LinearRegression, GradientBoostingRegressor)
_add_boosting_mistakes(logistic_and_boosted, LogisticRegression, GradientBoostingClassifier)


@variables("특성 중요도", lesson="13", returns=[FIGURE, SHORT_ANSWER])
def importances(rf: Any, X: Any, TOP: int) -> Any:
    """어느 특성이 예측에 많이 쓰였는지 보려고 합니다. 아래 가이드에 따라 그래프를 그리고 물음에 답하세요.

    - `rf`에서 중요도가 높은 상위 {{TOP}}개 특성을 가로 막대그래프로 그리세요. 특성의 이름은 `X`의 열 이름을 쓰세요.
    - 막대는 중요도의 순서대로 놓으세요. 가장 긴 막대는 맨 위에 와도 맨 아래에 와도 됩니다.
    - 중요도가 가장 높은 특성의 이름을 변수 `답안NN`에 문자열로 저장하세요."""
    importance = pd.Series(rf.feature_importances_, index=X.columns)
    top = importance.sort_values(ascending=False).head(TOP)
    plt.figure(figsize=(8, 4))
    sns.barplot(x=top.values, y=top.index)
    답안NN = top.index[0]
    return plt.gcf(), 답안NN


@importances.mistake("sort_direction")
def _(rf: Any, X: Any, TOP: int) -> Any:
    return _least_important(rf, X, TOP)


@variables("부스팅 모델의 특성 중요도", lesson="13", returns=[FIGURE, SHORT_ANSWER])
def boosted_importances(gb: Any, X: Any, FEW: int) -> Any:
    """부스팅 모델이 어느 특성에 많이 기대는지 보려고 합니다. 아래 가이드에 따라 그래프를 그리고 물음에 답하세요.

    - `gb`에서 중요도가 높은 상위 {{FEW}}개 특성을 가로 막대그래프로 그리세요. 특성의 이름은 `X`의 열 이름을 쓰세요.
    - 막대는 중요도의 순서대로 놓으세요. 가장 긴 막대는 맨 위에 와도 맨 아래에 와도 됩니다.
    - 중요도가 두 번째로 높은 특성의 이름을 변수 `답안NN`에 문자열로 저장하세요."""
    importance = pd.Series(gb.feature_importances_, index=X.columns)
    top = importance.nlargest(FEW)
    plt.figure(figsize=(8, 4))
    top.sort_values().plot.barh()
    답안NN = top.index[1]
    return plt.gcf(), 답안NN


@boosted_importances.mistake("sort_direction")
def _(gb: Any, X: Any, FEW: int) -> Any:
    return _least_important(gb, X, FEW)


def _least_important(model: Any, X: Any, count: int) -> Any:
    low = pd.Series(model.feature_importances_, index=X.columns).sort_values().head(count)
    return low.plot.barh(ax=plt.subplots()[1]), low.index[0]


def _complete_importances(exercise: Exercise) -> None:
    @exercise.view
    def _(그래프: Any, 답안NN: Any) -> Any:
        bars = list(plots.bars(그래프).items())
        if bars and bars[0][1] < bars[-1][1]:
            bars.reverse()
        return {
            # Features that a model never used tie at 0, and any of them may be drawn.
            "막대의 이름(긴 쪽부터)": [name if length else "" for name, length in bars],
            "막대의 길이": [length for _, length in bars],
            SHORT_ANSWER: 답안NN,
        }

    @exercise.requires("막대가 세로로 서 있습니다. 중요도를 x축에, 특성의 이름을 y축에 놓으세요.")
    def _(그래프: Any) -> bool:
        return plots.is_horizontal(그래프)


_complete_importances(importances)
_complete_importances(boosted_importances)


@variables("혼동 행렬", lesson="13", returns=[FIGURE, SHORT_ANSWER])
def confusion_heat_map(rf: Any, X_valid: Any, y_valid: Any) -> Any:
    """랜덤 포레스트가 어느 클래스를 헷갈리는지 보려고 합니다. 아래 가이드에 따라 그래프를 그리고 물음에 답하세요.

    - 검증 데이터에 대한 `rf`의 혼동 행렬을 seaborn의 `heatmap`으로 그리세요. 행이 실제 클래스, 열이 예측한 클래스이고, 칸마다 해당하는 데이터의 개수를 적습니다.
    - `rf`가 잘못 분류한 검증 데이터의 행 수를 변수 `답안NN`에 저장하세요."""
    y_pred = rf.predict(X_valid)
    matrix = confusion_matrix(y_valid, y_pred)
    plt.figure()
    sns.heatmap(matrix, annot=True, fmt="d")
    답안NN = matrix.sum() - matrix.trace()
    return plt.gcf(), 답안NN


@confusion_heat_map.view
def _(그래프: Any, 답안NN: Any) -> Any:
    return {"혼동 행렬의 칸": plots.heatmap(그래프).to_numpy(), SHORT_ANSWER: 답안NN}


confusion_heat_map.requires(default_message("annot_missing"))(is_annotated)


@confusion_heat_map.mistake("scored_on_train")
def _(rf: Any, X_train: Any, y_train: Any) -> Any:
    return confusion_heat_map.reference(rf, X_train, y_train)


@variables("MAE로 모델 비교", lesson="13")
def compare_errors(dt: Any, rf: Any, X_valid: Any, y_valid: Any) -> Any:
    """두 모델의 성능을 비교하려고 합니다. 아래 가이드에 따라 평가하고 물음에 답하세요.

    - 검증 데이터에 대한 `dt`와 `rf`의 평균 절대 오차(MAE)를 반올림하지 말고 변수 `dt_mae`, `rf_mae`에 저장하세요.
    - 성능이 더 좋은 모델의 이름(`"dt"` 또는 `"rf"`)을 변수 `답안NN`에 저장하세요. 성능이 같으면 `"rf"`입니다."""
    dt_mae = mean_absolute_error(y_valid, dt.predict(X_valid))
    rf_mae = mean_absolute_error(y_valid, rf.predict(X_valid))
    답안NN = "dt" if dt_mae < rf_mae else "rf"
    return dt_mae, rf_mae, 답안NN


@compare_errors.mistake("mse_for_mae")
def _(dt: Any, rf: Any, X_valid: Any, y_valid: Any) -> Any:
    errors = [mean_squared_error(y_valid, model.predict(X_valid)) for model in (dt, rf)]
    return *errors, "dt" if errors[0] < errors[1] else "rf"


@variables("정확도로 모델 비교", lesson="13")
def compare_accuracies(dt: Any, rf: Any, X_valid: Any, y_valid: Any) -> Any:
    """두 모델의 성능을 비교하려고 합니다. 아래 가이드에 따라 평가하고 물음에 답하세요.

    - 검증 데이터에 대한 `dt`와 `rf`의 정확도(0과 1 사이)를 반올림하지 말고 변수 `dt_acc`, `rf_acc`에 저장하세요.
    - 성능이 더 좋은 모델의 이름(`"dt"` 또는 `"rf"`)을 변수 `답안NN`에 저장하세요. 성능이 같으면 `"rf"`입니다."""
    dt_acc = accuracy_score(y_valid, dt.predict(X_valid))
    rf_acc = accuracy_score(y_valid, rf.predict(X_valid))
    답안NN = "dt" if dt_acc > rf_acc else "rf"
    return dt_acc, rf_acc, 답안NN


@variables("결정계수로 모델 비교", lesson="13")
def compare_r2(dt: Any, rf: Any, X_valid: Any, y_valid: Any) -> Any:
    """두 모델의 성능을 비교하려고 합니다. 아래 가이드에 따라 평가하고 물음에 답하세요.

    - 검증 데이터에 대한 `dt`와 `rf`의 결정계수(R²)를 반올림하지 말고 변수 `dt_r2`, `rf_r2`에 저장하세요.
    - 성능이 더 좋은 모델의 이름(`"dt"` 또는 `"rf"`)을 변수 `답안NN`에 저장하세요. 성능이 같으면 `"rf"`입니다."""
    dt_r2 = r2_score(y_valid, dt.predict(X_valid))
    rf_r2 = r2_score(y_valid, rf.predict(X_valid))
    답안NN = "dt" if dt_r2 > rf_r2 else "rf"
    return dt_r2, rf_r2, 답안NN


@compare_r2.mistake("metric_args_swapped")
def _(dt: Any, rf: Any, X_valid: Any, y_valid: Any) -> Any:
    scores = [r2_score(model.predict(X_valid), y_valid) for model in (dt, rf)]
    return *scores, "dt" if scores[0] > scores[1] else "rf"


@variables("macro F1로 모델 비교", lesson="13")
def compare_macro_f1(dt: Any, rf: Any, X_valid: Any, y_valid: Any) -> Any:
    """드문 클래스까지 고려해 두 모델의 성능을 비교하려고 합니다. 아래 가이드에 따라 평가하고 물음에 답하세요.

    - 검증 데이터에 대한 `dt`와 `rf`의 macro F1 점수를 반올림하지 말고 변수 `dt_f1`, `rf_f1`에 저장하세요.
    - 성능이 더 좋은 모델의 이름(`"dt"` 또는 `"rf"`)을 변수 `답안NN`에 저장하세요. 성능이 같으면 `"rf"`입니다."""
    dt_f1 = f1_score(y_valid, dt.predict(X_valid), average="macro")
    rf_f1 = f1_score(y_valid, rf.predict(X_valid), average="macro")
    답안NN = "dt" if dt_f1 > rf_f1 else "rf"
    return dt_f1, rf_f1, 답안NN


@compare_macro_f1.mistake("other_f1_average")
def _(dt: Any, rf: Any, X_valid: Any, y_valid: Any) -> Any:
    scores = [f1_score(y_valid, model.predict(X_valid), average="weighted") for model in (dt, rf)]
    return *scores, "dt" if scores[0] > scores[1] else "rf"


@variables("RMSE로 모델 비교", lesson="13")
def compare_rmse(lr: Any, gb: Any, X_valid: Any, y_valid: Any) -> Any:
    """두 모델의 성능을 비교하려고 합니다. 아래 가이드에 따라 평가하고 물음에 답하세요.

    - 검증 데이터에 대한 `lr`과 `gb`의 평균 제곱근 오차(RMSE)를 반올림하지 말고 변수 `lr_rmse`, `gb_rmse`에 저장하세요.
    - 성능이 더 좋은 모델의 이름(`"lr"` 또는 `"gb"`)을 변수 `답안NN`에 저장하세요. 성능이 같으면 `"gb"`입니다."""
    lr_rmse = mean_squared_error(y_valid, lr.predict(X_valid)) ** 0.5
    gb_rmse = mean_squared_error(y_valid, gb.predict(X_valid)) ** 0.5
    답안NN = "lr" if lr_rmse < gb_rmse else "gb"
    return lr_rmse, gb_rmse, 답안NN


@compare_rmse.mistake("root_forgotten")
def _(lr: Any, gb: Any, X_valid: Any, y_valid: Any) -> Any:
    lr_rmse, gb_rmse, better = compare_rmse.reference(lr, gb, X_valid, y_valid)
    return lr_rmse**2, gb_rmse**2, better


@variables("ROC-AUC로 모델 비교", lesson="13")
def compare_auc(lr: Any, gb: Any, X_valid: Any, y_valid: Any) -> Any:
    """임곗값과 상관없이 두 모델의 성능을 비교하려고 합니다. 아래 가이드에 따라 평가하고 물음에 답하세요.

    - `lr`과 `gb`가 예측한 클래스 1의 확률로 검증 데이터의 ROC-AUC를 구해, 반올림하지 말고 변수 `lr_auc`, `gb_auc`에 저장하세요.
    - 성능이 더 좋은 모델의 이름(`"lr"` 또는 `"gb"`)을 변수 `답안NN`에 저장하세요. 성능이 같으면 `"gb"`입니다."""
    lr_auc = roc_auc_score(y_valid, lr.predict_proba(X_valid)[:, 1])
    gb_auc = roc_auc_score(y_valid, gb.predict_proba(X_valid)[:, 1])
    답안NN = "lr" if lr_auc > gb_auc else "gb"
    return lr_auc, gb_auc, 답안NN


@compare_auc.mistake("auc_from_labels")
def _(lr: Any, gb: Any, X_valid: Any, y_valid: Any) -> Any:
    scores = [roc_auc_score(y_valid, model.predict(X_valid)) for model in (lr, gb)]
    return *scores, "lr" if scores[0] > scores[1] else "gb"


def _worse_named(direction: str) -> str:
    return f"점수는 맞게 구했지만 성능이 나쁜 쪽을 골랐습니다. {direction}"


def _add_tree_comparison(exercise: Exercise, direction: str) -> None:
    @exercise.mistake("scored_on_train")
    def _(dt: Any, rf: Any, X_train: Any, y_train: Any) -> Any:
        return exercise.reference(dt, rf, X_train, y_train)

    @exercise.mistake("worse_model_named", _worse_named(direction))
    def _(dt: Any, rf: Any, X_valid: Any, y_valid: Any) -> Any:
        *scores, better = exercise.reference(dt, rf, X_valid, y_valid)
        return *scores, "dt" if better == "rf" else "rf"


def _add_boosting_comparison(exercise: Exercise, direction: str) -> None:
    @exercise.mistake("scored_on_train")
    def _(lr: Any, gb: Any, X_train: Any, y_train: Any) -> Any:
        return exercise.reference(lr, gb, X_train, y_train)

    @exercise.mistake("worse_model_named", _worse_named(direction))
    def _(lr: Any, gb: Any, X_valid: Any, y_valid: Any) -> Any:
        *scores, better = exercise.reference(lr, gb, X_valid, y_valid)
        return *scores, "lr" if better == "gb" else "gb"


_add_tree_comparison(compare_errors, "MAE는 오차이므로 작을수록 좋습니다.")
_add_tree_comparison(compare_accuracies, "정확도는 클수록 좋습니다.")
_add_tree_comparison(compare_r2, "결정계수는 클수록 좋습니다.")
_add_tree_comparison(compare_macro_f1, "F1 점수는 클수록 좋습니다.")
_add_boosting_comparison(compare_rmse, "RMSE는 오차이므로 작을수록 좋습니다.")
_add_boosting_comparison(compare_auc, "ROC-AUC는 클수록 좋습니다.")
