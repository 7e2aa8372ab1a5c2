"""Score predictions on held-back labels, between what takes no skill and a reference model."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from sklearn.metrics import f1_score, mean_absolute_error, mean_squared_error, roc_auc_score

from splitfirst.checking import messages
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.exercise import Verdict
from splitfirst.checking.typed_value import read_value

# Of the way from the baseline to the reference model.
LUCK_UP_TO = 0.15
FULL_MARKS_AT = 0.9
# Of the points.
LABELS_AT_MOST = 0.5
LOW_BELOW = 0.8

_SCALE = (
    "{metric} {score:,.{digits}f} (기준선 {baseline:,.{digits}f}, 참조 모델 {reference:,.{digits}f}). "
    "기준선은 특성을 보지 않고 찍어서 얻는 점수입니다. "
    "거기서 참조 모델까지의 {luck:.0%}까지는 0점이고, {full:.0%}에 이르면 만점입니다."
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
    "score_too_low": (
        "예측이 참조 모델보다 많이 빗나갑니다. 글자로 된 열을 버리지 않았는지, "
        "같은 범주가 두 파일에서 같은 번호나 같은 열이 되었는지 확인해 보세요."
    ),
}
_UNREADABLE = "예측에 {wanted}이(가) 아닌 값이 있습니다: {value}"


@dataclass(frozen=True)
class Metric:
    name: str
    predicts: Literal["classes", "amounts", "probabilities"]
    score: Callable[[Any, Any], float]
    # The best score to expect without looking at a row, from the training labels and the truth.
    baseline: Callable[[pd.Series, Any], float]


def _macro_f1(truth: Any, guess: Any) -> float:
    return f1_score(truth, guess, average="macro")


def _rmse(truth: Any, guess: Any) -> float:
    return mean_squared_error(truth, guess) ** 0.5


# Classes drawn at random by their shares score 1/k, which is more than any one class scores.
MACRO_F1 = Metric("macro F1", "classes", _macro_f1, lambda known, _: 1 / known.nunique())
RMSE = Metric("RMSE", "amounts", _rmse, lambda known, t: _rmse(t, [known.mean()] * len(t)))
MAE = Metric(
    "MAE",
    "amounts",
    mean_absolute_error,
    lambda known, t: mean_absolute_error(t, [known.median()] * len(t)),
)
ROC_AUC = Metric("ROC-AUC", "probabilities", roc_auc_score, lambda known, _: 0.5)


def judge(
    typed: Sequence[str],
    metric: Metric,
    known: pd.Series,
    truth: Any,
    reference: Callable[[], Any],
    points: int,
) -> Verdict:
    """The share comes to whole `points`. `known` are the training labels, and `reference` makes
    the reference model's predictions. For ROC-AUC, `truth` says which rows are positive.
    """
    values = read_predictions(typed, metric, known)
    if isinstance(values, Verdict):
        return values
    score, best = (float(metric.score(truth, guess)) for guess in (values, reference()))
    baseline = metric.baseline(known, truth)
    progress = (score - baseline) / (best - baseline)
    share = min(max((progress - LUCK_UP_TO) / (FULL_MARKS_AT - LUCK_UP_TO), 0), 1)

    scale = _SCALE.format(
        metric=metric.name,
        score=score,
        baseline=baseline,
        reference=best,
        digits=3 if best < 100 else 0,
        luck=LUCK_UP_TO,
        full=FULL_MARKS_AT,
    )
    mistake = None
    if metric.predicts == "probabilities" and set(values) == {0, 1}:
        mistake, share = "labels_for_probabilities", min(share, LABELS_AT_MOST)
        scale += " 확률 대신 0과 1을 낸 답에는 절반까지만 줍니다."
    elif share == 0:
        mistake = _why_useless(values, metric, known, progress)
    elif share < LOW_BELOW:
        mistake = "score_too_low"
    message = f"{_named(mistake).message}\n{scale}" if mistake else scale
    return Verdict(message, mistake, math.floor(share * points) / points)


def _why_useless(values: list[Any], metric: Metric, known: pd.Series, progress: float) -> str:
    if metric.predicts == "probabilities" and progress < -0.5:
        return "wrong_class_probability"
    if metric.predicts == "amounts" and known.min() >= 0:
        logged = np.log1p(known).mean()
        if abs(np.mean(values) - logged) < min(0.5, (known.mean() - logged) / 2):
            return "log_not_inverted"
    return "no_better_than_baseline"


def read_predictions(typed: Sequence[str], metric: Metric, known: pd.Series) -> list[Any] | Verdict:
    values = [read_value(text) for text in typed]
    labels = [] if metric.predicts == "amounts" else known.unique()
    classes = {read_value(str(label)): label for label in labels}
    numbers = [value for value in values if isinstance(value, float) and math.isfinite(value)]
    if metric.predicts == "classes":
        if set(values) <= set(classes):
            return [classes[value] for value in values]
        if len(numbers) == len(values):
            are_codes = all(number.is_integer() for number in numbers)
            return _named("labels_not_decoded" if are_codes else "probability_for_label")
        odd = next(t for t, v in zip(typed, values, strict=True) if v not in classes)
        return Verdict(_UNREADABLE.format(wanted="타깃의 클래스", value=messages.show(odd)))
    if len(numbers) == len(values):
        return numbers
    if metric.predicts == "probabilities" and set(values) <= {*classes, "true", "false"}:
        return _named("labels_for_probabilities")
    readable = set(numbers)
    odd = next(t for t, v in zip(typed, values, strict=True) if v not in readable)
    return Verdict(_UNREADABLE.format(wanted="숫자", value=messages.show(odd)))


def _named(mistake: str) -> Verdict:
    return Verdict(_MESSAGES.get(mistake) or default_message(mistake), mistake)
