"""작업형 2, by each of four metrics. The worked solution is also the scale's reference model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

from splitfirst.checking import scale
from splitfirst.checking.exercise import Body, Values, Verdict
from splitfirst.checking.prediction_file import Layout, check_rows
from splitfirst.exams.tasks import POINTS, Subtask, subtask
from splitfirst.exams.topics import Topic

# Only where there is something more exact to say than the catalogue does.
_PROBLEMS = {
    "file_empty": "`result.csv`가 비어 있거나 CSV 파일이 아닙니다.",
    "csv_index": "`result.csv`에 행 번호 열이 함께 저장되었습니다. `pred` 열 하나만 남도록 `to_csv`에 `index=False`를 주세요.",
    "csv_header": '`result.csv`의 첫 줄이 `pred`가 아닙니다. `pd.DataFrame({"pred": pred})`처럼 열 이름을 붙여 저장하세요.',
    "extra_columns": "`result.csv`에 열이 둘 이상 있습니다. `id`도 넣지 말고 `pred` 열 하나만 저장하세요.",
}
_OUR_SCALE = "실제 시험의 기준은 공개되어 있지 않아, 점수는 이 강좌가 정한 척도로 매깁니다."
_WITHOUT_INDEX = "그 열만 없었다면 이 예측은 이 강좌의 척도로 {points}점입니다."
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


def _scored(title: str, topic: Topic, metric: scale.Metric) -> Callable[[Body], Subtask]:
    """The body leaves the predictions, and a candidate's are read from the rows of result.csv."""

    def judge(
        rows: Sequence[list[str]],
        order: Sequence[int] | None,
        reference: Callable[[], Any],
        train: DataFrame,
        truth: Any,
        TARGET: str,
    ) -> Verdict:
        layout = Layout("pred", len(truth), wording=_PROBLEMS)
        found = check_rows(rows, layout)
        only_index = [problem.mistake for problem in found.problems] == ["csv_index"]
        if found.problems and not (only_index and len(found.values)):
            return layout.refusal(*found.problems)
        typed = found.values if order is None else found.values.iloc[np.argsort(order)]
        truth = truth == "yes" if metric is scale.ROC_AUC else truth
        verdict = scale.judge(list(typed), metric, train[TARGET], truth, reference, POINTS["2"])
        if only_index:
            refusal = layout.refusal(*found.problems)
            worth = _WITHOUT_INDEX.format(points=round(verdict.share * POINTS["2"]))
            return replace(refusal, message=f"{refusal.message}\n{worth}")
        return replace(verdict, message=f"{verdict.message}\n{_OUR_SCALE}")

    def declare(body: Body) -> Subtask:
        declared = subtask(title, topic)(body)
        prompt = declared.prompt + _FORMAT
        return replace(declared, prompt=prompt, open=True, returns=["rows"], judge_body=judge)

    return declare


@_scored("다중 분류 모델", Topic.MACRO_F1, scale.MACRO_F1)
def classes(train: DataFrame, test: DataFrame, TARGET: str) -> Any:
    """`{{TARGET}}` 열의 클래스를 예측하시오. 평가 지표는 macro F1이며, 클래스는 `train` 파일에 적힌 그대로 쓴다."""
    X = pd.get_dummies(train.drop(columns=["id", TARGET]), dtype=int)
    X_test = pd.get_dummies(test, dtype=int).reindex(columns=X.columns, fill_value=0)
    medians = X.median()  # 결측치는 양쪽 모두 훈련 데이터의 중앙값으로 채웁니다.
    model = RandomForestClassifier(random_state=0).fit(X.fillna(medians), train[TARGET])
    pred = model.predict(X_test.fillna(medians))
    return pred


@_scored("회귀 모델", Topic.RMSE, scale.RMSE)
def amounts(train: DataFrame, test: DataFrame, TARGET: str) -> Any:
    """`{{TARGET}}` 열의 값을 예측하시오. 평가 지표는 RMSE이다."""
    X = train.drop(columns=["id", TARGET])
    medians = X.median()  # 결측치는 양쪽 모두 훈련 데이터의 중앙값으로 채웁니다.
    model = RandomForestRegressor(random_state=0).fit(X.fillna(medians), train[TARGET])
    pred = model.predict(test[X.columns].fillna(medians))
    return pred


@_scored("회귀 모델", Topic.RMSE, scale.RMSE)
def amounts_by_rmse(train: DataFrame, test: DataFrame, TARGET: str) -> Any:
    """`{{TARGET}}` 열의 값을 예측하시오. 평가 지표는 RMSE이다."""
    X = pd.get_dummies(train.drop(columns=["id", TARGET]), dtype=int)
    # 두 파일의 범주가 다르므로 열을 훈련 데이터에 맞춥니다.
    X_test = pd.get_dummies(test, dtype=int).reindex(columns=X.columns, fill_value=0)
    medians = X.median()  # 결측치는 양쪽 모두 훈련 데이터의 중앙값으로 채웁니다.
    model = RandomForestRegressor(n_estimators=40, max_features=0.3, random_state=0)
    pred = model.fit(X.fillna(medians), train[TARGET]).predict(X_test.fillna(medians))
    return pred


amounts_by_mae = replace(
    _scored("회귀 모델", Topic.MAE, scale.MAE)(amounts_by_rmse.reference),
    id="amounts_by_mae",
    prompt="`{{TARGET}}` 열의 값을 예측하시오. 평가 지표는 MAE이다." + _FORMAT,
)


@_scored("이진 분류 모델", Topic.ROC_AUC, scale.ROC_AUC)
def probabilities(train: DataFrame, test: DataFrame, TARGET: str) -> Any:
    """`{{TARGET}}` 열이 `yes`일 확률을 예측하시오. 평가 지표는 ROC-AUC이다."""
    X = pd.get_dummies(train.drop(columns=["id", TARGET]), dtype=int)
    X_test = pd.get_dummies(test, dtype=int).reindex(columns=X.columns, fill_value=0)
    medians = X.median()  # 결측치는 양쪽 모두 훈련 데이터의 중앙값으로 채웁니다.
    model = RandomForestClassifier(random_state=0).fit(X.fillna(medians), train[TARGET])
    # predict_proba의 열은 model.classes_의 순서를 따릅니다.
    pred = model.predict_proba(X_test.fillna(medians))[:, list(model.classes_).index("yes")]
    return pred
