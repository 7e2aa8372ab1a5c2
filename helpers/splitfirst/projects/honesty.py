"""How far an honest expected score can lie from the real one, as lesson 05c reckons it."""

import math

import numpy as np

from splitfirst.projects.catalog import TEST
from splitfirst.projects.drawing import Draw
from splitfirst.projects.yardstick import metric_of

# In standard errors of the difference. The lesson's two would fail one honest learner in twenty,
# and three fails one in 370.
FULL_WITHIN, NONE_BEYOND = 3.0, 4.5
# The least careful honest estimate: one split, with this share of the training rows held out.
_VALIDATED_SHARE = 0.2
_RESAMPLES = 200


def standard_error(drawn: Draw, predicted: np.ndarray, training_rows: int) -> float:
    """Of the difference: the luck of the rows to predict, and that of the learner's validation."""
    validated_rows = _VALIDATED_SHARE * training_rows
    return _bootstrap(drawn, predicted) * math.sqrt(1 + len(predicted) / validated_rows)


def share(gap: float, error: float) -> float:
    if abs(gap) <= FULL_WITHIN * error:
        return 1
    return max(NONE_BEYOND - abs(gap) / error, 0) / (NONE_BEYOND - FULL_WITHIN) if error else 0


def _bootstrap(drawn: Draw, predicted: np.ndarray) -> float:
    """One person's rows are alike, so they are drawn together."""
    project, truth = drawn.project, drawn.truth.to_numpy()
    units = drawn.read(TEST)[project.person or project.id].to_numpy()
    rows_by_unit = np.argsort(units, kind="stable").reshape(len(set(units)), -1)
    random, score = np.random.default_rng(0), metric_of(project).score
    resamples = (random.choice(rows_by_unit, len(rows_by_unit)).ravel() for _ in range(_RESAMPLES))
    return float(np.std([score(truth[rows], predicted[rows]) for rows in resamples], ddof=1))
