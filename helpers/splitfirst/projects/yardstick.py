"""What the worked solution scores on a draw, and what it would with each trap missed."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.checking.scale import MAE, RMSE, ROC_AUC, Metric
from splitfirst.projects.catalog import TEST, TRAIN, Project, Trap
from splitfirst.projects.drawing import Draw
from splitfirst.projects.worked import Solution, forest, solution

# These spoil the predictions. The others, but for new categories, flatter the validation.
CELL_TRAPS = (Trap.TEXT_NUMBERS, Trap.GAP_CODES, Trap.SPELLINGS)
REMEMBERED = (Trap.DUPLICATES, Trap.SAME_PEOPLE)


@dataclass(frozen=True, eq=False)
class Attempt:
    predicted: np.ndarray
    real: float
    validated: float | None = None


@dataclass(frozen=True, eq=False)
class Yardstick:
    labels: pd.Series  # of the training rows, each once
    baseline: float
    worked: Attempt
    missed: dict[Trap, Attempt]  # none for new categories, on which the code stops


def metric_of(project: Project) -> Metric:
    return next(metric for metric in (MAE, RMSE, ROC_AUC) if metric.name == project.metric)


def measure(drawn: Draw) -> Yardstick:
    project, missed = drawn.project, dict[Trap, Attempt]()
    for trap in drawn.traps:
        if trap is not Trap.NEW_CATEGORIES:
            flawed = solution(drawn, [trap], forest(drawn) if trap in REMEMBERED else None)
            missed[trap] = _attempt(drawn, flawed, validates=trap not in CELL_TRAPS)
    labels = drawn.read(TRAIN).drop_duplicates()[project.target]
    baseline = float(metric_of(project).baseline(labels, drawn.truth))
    return Yardstick(labels, baseline, _attempt(drawn, solution(drawn), validates=False), missed)


def _attempt(drawn: Draw, code: Solution, *, validates: bool) -> Attempt:
    """One fit. If it `validates`, a fifth of the file, whose rows are shuffled, is held out."""
    names: dict[str, Any] = {"train": drawn.read(TRAIN), "test": drawn.read(TEST)}
    exec(f"{code.imports}\n{code.prepare}", names)
    features, labels, score = names["X"], names["y"], metric_of(drawn.project).score
    held = len(labels) // 5 if validates else 0
    model = names["model"].fit(features.iloc[held:], labels.iloc[held:])

    def predict(rows: pd.DataFrame) -> np.ndarray:
        is_chance = drawn.project.is_classification
        return model.predict_proba(rows)[:, 1] if is_chance else model.predict(rows)

    validated = float(score(labels.iloc[:held], predict(features.iloc[:held]))) if held else None
    predicted = predict(names["test"][features.columns])
    return Attempt(predicted, float(score(drawn.truth, predicted)), validated)
