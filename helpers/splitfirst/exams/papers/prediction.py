"""작업형 2, by each of three metrics. The worked solution is also the scale's reference model."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd
from pandas import DataFrame
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

from splitfirst.checking.attempt import call_by_name
from splitfirst.checking.exercise import Exercise, Values, Verdict, variables
from splitfirst.exams import scale
from splitfirst.exams.result_file import predictions

_FORMAT = """

- `train` 파일로 모델을 만들고, 타깃 열이 없는 `test` 파일의 모든 행을 예측한다. 방법은 자유이다.
- 예측은 `result.csv`로 저장한다. 파일 이름에 폴더를 붙이지 않는다.
- 열은 `pred` 하나만 두고(인덱스 없음), 행의 수와 순서는 `test` 파일과 같게 한다."""


def held_back(table: DataFrame, columns: Mapping[str, str], target: str, n_test: int) -> Values:
    """The rows are already in random order. `truth` is no parameter, so it gets no file."""
    table = table.assign(id=range(1, len(table) + 1))[list(columns)]
    train, test = table.iloc[:-n_test], table.iloc[-n_test:]
    return {
        "train": train,
        "test": test.drop(columns=target),
        "truth": test[target],
        "TARGET": target,
    }


def _scored(exercise: Exercise, metric: scale.Metric) -> Exercise:
    def judge(
        rows: Sequence[list[str]], train: DataFrame, test: DataFrame, truth: Any, TARGET: str
    ) -> Verdict:
        typed = predictions(list(rows), len(test))
        if isinstance(typed, Verdict):
            return typed
        givens = {"train": train, "test": test, "TARGET": TARGET}
        truth = truth == "yes" if metric is scale.ROC_AUC else truth
        return scale.judge(
            typed, metric, train[TARGET], truth, lambda: call_by_name(exercise.reference, givens)
        )

    return replace(
        exercise,
        prompt=exercise.prompt + _FORMAT,
        open=True,
        returns=["rows"],
        judge_body=judge,
        lesson="13",
    )


@variables("다중 분류 모델")
def _classes(train: DataFrame, test: DataFrame, TARGET: str) -> Any:
    """`{{TARGET}}` 열의 클래스를 예측하시오. 평가 지표는 macro F1이며, 클래스는 `train` 파일에 적힌 그대로 쓴다."""
    X = pd.get_dummies(train.drop(columns=["id", TARGET]), dtype=int)
    X_test = pd.get_dummies(test, dtype=int).reindex(columns=X.columns, fill_value=0)
    medians = X.median()  # 결측치는 양쪽 모두 훈련 데이터의 중앙값으로 채웁니다.
    model = RandomForestClassifier(random_state=0).fit(X.fillna(medians), train[TARGET])
    pred = model.predict(X_test.fillna(medians))
    return pred


@variables("회귀 모델")
def _amounts(train: DataFrame, test: DataFrame, TARGET: str) -> Any:
    """`{{TARGET}}` 열의 값을 예측하시오. 평가 지표는 RMSE이다."""
    X = train.drop(columns=["id", TARGET])
    medians = X.median()  # 결측치는 양쪽 모두 훈련 데이터의 중앙값으로 채웁니다.
    model = RandomForestRegressor(random_state=0).fit(X.fillna(medians), train[TARGET])
    pred = model.predict(test[X.columns].fillna(medians))
    return pred


@variables("이진 분류 모델")
def _probabilities(train: DataFrame, test: DataFrame, TARGET: str) -> Any:
    """`{{TARGET}}` 열이 `yes`일 확률을 예측하시오. 평가 지표는 ROC-AUC이다."""
    X = pd.get_dummies(train.drop(columns=["id", TARGET]), dtype=int)
    X_test = pd.get_dummies(test, dtype=int).reindex(columns=X.columns, fill_value=0)
    model = RandomForestClassifier(random_state=0).fit(X, train[TARGET])
    # predict_proba의 열은 model.classes_의 순서를 따릅니다.
    pred = model.predict_proba(X_test)[:, list(model.classes_).index("yes")]
    return pred


by_macro_f1 = _scored(_classes, scale.MACRO_F1)
by_rmse = _scored(_amounts, scale.RMSE)
by_roc_auc = _scored(_probabilities, scale.ROC_AUC)
