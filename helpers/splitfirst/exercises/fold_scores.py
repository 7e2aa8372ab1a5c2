"""Cross-validation in one call, for the declared answers of the lessons on it."""

from typing import Any

import numpy as np
from sklearn.model_selection import KFold, cross_val_score


def fold_maes(model: Any, X: Any, y: Any, cv: Any, groups: Any = None) -> np.ndarray:
    return -cross_val_score(model, X, y, cv=cv, groups=groups, scoring="neg_mean_absolute_error")


def is_mean_of(value: Any, scores: np.ndarray) -> bool:
    """Whatever the learner did about the sign."""
    return any(np.isclose(abs(value), [abs(scores.mean()), np.abs(scores).mean()]))


def shuffled(n_splits: int, seed: int = 0) -> KFold:
    return KFold(n_splits, shuffle=True, random_state=seed)
