"""AICE's AI 모델링 questions on trees. They leave `dt` and `rf`."""

from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.metrics import accuracy_score, mean_absolute_error, mean_squared_error
from sklearn.model_selection import GridSearchCV
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from splitfirst.checking import plots
from splitfirst.checking.exercise import Exercise, variables
from splitfirst.exams.paper import FIGURE, SHORT_ANSWER


def _learned(name: str, model: Any, X_train: Any) -> dict[str, Any]:
    settings = model.get_params()
    asked = ("max_depth", "min_samples_split", "n_estimators", "random_state")
    return {
        f"{name}의 종류": type(model).__name__,
        **{f"{name}의 {key}": str(settings[key]) for key in asked if key in settings},
        f"{name}의 예측": model.predict(X_train),
    }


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


@trees.view
def _(dt: Any, rf: Any, X_train: Any) -> Any:
    return _learned("dt", dt, X_train) | _learned("rf", rf, X_train)


@trees.mistake("model_no_seed", when=_no_seed)
def _(X_train: Any, y_train: Any) -> Any:
    return [m.fit(X_train, y_train) for m in (DecisionTreeRegressor(), RandomForestRegressor(2))]


@trees.mistake("fit_on_valid", when=_other_rows)
def _(X_valid: Any, y_valid: Any) -> Any:
    models = DecisionTreeRegressor(random_state=0), RandomForestRegressor(2, random_state=0)
    return [model.fit(X_valid, y_valid) for model in models]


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


@variables("특성 중요도", lesson="13", returns=[FIGURE, SHORT_ANSWER])
def importances(rf: Any, X: Any, TOP: int) -> Any:
    """어느 특성이 예측에 많이 쓰였는지 보려고 합니다. 아래 가이드에 따라 그래프를 그리고 물음에 답하세요.

    - `rf`에서 중요도가 높은 상위 {{TOP}}개 특성을 가로 막대그래프로 그리세요. 특성의 이름은 `X`의 열 이름을 쓰세요.
    - 중요도가 가장 높은 특성이 맨 위에 오도록 차례로 놓으세요.
    - 중요도가 가장 높은 특성의 이름을 변수 `답안NN`에 문자열로 저장하세요."""
    importance = pd.Series(rf.feature_importances_, index=X.columns)
    top = importance.sort_values(ascending=False).head(TOP)
    plt.figure(figsize=(8, 4))
    sns.barplot(x=top.values, y=top.index)
    답안NN = top.index[0]
    return plt.gcf(), 답안NN


@importances.view
def _(그래프: Any, 답안NN: Any) -> Any:
    bars = plots.bars(그래프)
    return {
        "막대의 이름(위에서부터)": list(bars),
        "막대의 길이": list(bars.values()),
        SHORT_ANSWER: 답안NN,
    }


@importances.requires("막대가 세로로 서 있습니다. 중요도를 x축에, 특성의 이름을 y축에 놓으세요.")
def _(그래프: Any) -> bool:
    return plots.is_horizontal(그래프)


@importances.mistake("sort_direction")
def _(rf: Any, X: Any, TOP: int) -> Any:
    low = pd.Series(rf.feature_importances_, index=X.columns).sort_values().head(TOP)
    return low[::-1].plot.barh(ax=plt.subplots()[1]), low.index[0]


@importances.mistake("bars_upside_down")
def _(rf: Any, X: Any, TOP: int) -> Any:
    top = pd.Series(rf.feature_importances_, index=X.columns).nlargest(TOP)
    return top.plot.barh(ax=plt.subplots()[1]), top.index[0]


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


def _add_comparison_mistakes(exercise: Exercise, direction: str) -> None:
    @exercise.mistake("scored_on_train")
    def _(dt: Any, rf: Any, X_train: Any, y_train: Any) -> Any:
        return exercise.reference(dt, rf, X_train, y_train)

    @exercise.mistake(
        "worse_model_named", f"점수는 맞게 구했지만 성능이 나쁜 쪽을 골랐습니다. {direction}"
    )
    def _(dt: Any, rf: Any, X_valid: Any, y_valid: Any) -> Any:
        *scores, better = exercise.reference(dt, rf, X_valid, y_valid)
        return *scores, "dt" if better == "rf" else "rf"


_add_comparison_mistakes(compare_errors, "MAE는 오차이므로 작을수록 좋습니다.")
_add_comparison_mistakes(compare_accuracies, "정확도는 클수록 좋습니다.")
