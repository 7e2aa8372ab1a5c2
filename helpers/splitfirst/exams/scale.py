"""Score 작업형 2's predictions on the held-back labels, between a baseline and a reference."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import f1_score, mean_squared_error, roc_auc_score

from splitfirst.checking import messages
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.exercise import Verdict
from splitfirst.exams.answer_sheet import value_of

FULL_MARKS_AT = 0.9  # of the way from the baseline to the reference model
LABELS_AT_MOST = 0.5

_SCALE = (
    "{metric} {score:.4g} (기준선 {baseline:.4g}, 참조 모델 {reference:.4g}). "
    "모든 행에 같은 값을 낸 기준선이 0점이고, 참조 모델까지의 90%에 이르면 만점입니다. "
    "실제 시험의 기준은 공개되어 있지 않아 이 강좌가 정한 척도입니다."
)
# Only where there is something more exact to say than the catalogue does.
_MESSAGES = {
    "labels_for_probabilities": (
        "확률 대신 예측한 클래스를 냈습니다. "
        "ROC-AUC는 행들의 순위를 보므로 `predict`가 아니라 `predict_proba`의 값이 필요합니다."
    ),
    "probability_for_label": (
        "클래스 대신 확률이나 연속된 값을 냈습니다. "
        "F1은 클래스를 맞혔는지 보므로 분류 모델의 `predict` 결과를 내야 합니다."
    ),
}
_UNREADABLE = "`pred` 열에 {wanted}이(가) 아닌 값이 있습니다: {value}"


@dataclass(frozen=True)
class Metric:
    name: str
    score: Callable[[Any, Any], float]
    baseline: Callable[[pd.Series], Any]  # the one value to predict, from the training labels


MACRO_F1 = Metric("macro F1", lambda t, p: f1_score(t, p, average="macro"), lambda y: y.mode()[0])
RMSE = Metric("RMSE", lambda t, p: mean_squared_error(t, p) ** 0.5, lambda y: y.mean())
ROC_AUC = Metric("ROC-AUC", roc_auc_score, lambda y: 0.5)


def judge(
    typed: Sequence[str], metric: Metric, known: pd.Series, truth: Any, reference: Callable[[], Any]
) -> Verdict:
    """`known` are the training labels. For ROC-AUC, `truth` says which rows are positive."""
    values = _read(typed, metric, known)
    if isinstance(values, Verdict):
        return values
    guesses = (values, [metric.baseline(known)] * len(truth), reference())
    score, baseline, best = (float(metric.score(truth, guess)) for guess in guesses)
    progress = (score - baseline) / (best - baseline)
    share = min(max(progress / FULL_MARKS_AT, 0), 1)

    mistake = "no_better_than_baseline" if progress < 0.15 else None
    if metric is ROC_AUC and set(values) == {0, 1}:
        mistake, share = "labels_for_probabilities", min(share, LABELS_AT_MOST)
    elif metric is ROC_AUC and progress < -0.5:
        mistake = "wrong_class_probability"
    elif metric is RMSE and abs(np.mean(values) - np.log1p(known).mean()) < 0.5:
        mistake = "log_not_inverted"
    scale = _SCALE.format(metric=metric.name, score=score, baseline=baseline, reference=best)
    if mistake == "labels_for_probabilities":
        scale += " 확률 대신 0과 1을 낸 답에는 절반까지만 줍니다."
    message = f"{_named(mistake).message}\n{scale}" if mistake else scale
    return Verdict(message, mistake, math.floor(share * 40) / 40)  # whole points


def _read(typed: Sequence[str], metric: Metric, known: pd.Series) -> list[Any] | Verdict:
    values = [value_of(text) for text in typed]
    classes = {} if metric is RMSE else {value_of(str(label)): label for label in known.unique()}
    numbers = [value for value in values if isinstance(value, float) and math.isfinite(value)]
    if metric is MACRO_F1:
        if set(values) <= set(classes):
            return [classes[value] for value in values]
        if len(numbers) == len(values):
            are_codes = all(number.is_integer() for number in numbers)
            return _named("labels_not_decoded" if are_codes else "probability_for_label")
        odd = next(t for t, v in zip(typed, values, strict=True) if v not in classes)
        return Verdict(_UNREADABLE.format(wanted="타깃의 클래스", value=messages.show(odd)))
    if len(numbers) == len(values):
        return numbers
    if metric is ROC_AUC and set(values) <= {*classes, "true", "false"}:
        return _named("labels_for_probabilities")
    odd = next(t for t, v in zip(typed, values, strict=True) if v not in numbers)
    return Verdict(_UNREADABLE.format(wanted="숫자", value=messages.show(odd)))


def _named(mistake: str) -> Verdict:
    return Verdict(_MESSAGES.get(mistake) or default_message(mistake), mistake)
