"""Whether a notebook seems to have dealt with each trap."""

from typing import Literal

import numpy as np

from splitfirst.projects.catalog import Trap
from splitfirst.projects.drawing import Draw
from splitfirst.projects.run import Run
from splitfirst.projects.yardstick import CELL_TRAPS, Yardstick

Status = Literal["handled", "missed", "unclear"]
TELLING_COLUMNS = (Trap.TRACKING_ID, Trap.AFTER_OUTCOME)

# Of the way from the worked solution's predictions to those that missed the trap.
_HANDLED_BELOW, _MISSED_ABOVE = 0.35, 0.6
_LEAST_LIKENESS = 0.5  # the R² below which predictions are too unlike any of ours to be read


def statuses(
    drawn: Draw, yardstick: Yardstick, run: Run, *, flatters: bool, is_weak: bool
) -> dict[Trap, Status]:
    """`flatters` says that the expected score was too good, and `is_weak` that points were lost."""
    handed = run.handed
    found: dict[Trap, Status] = dict.fromkeys(drawn.traps, "unclear")
    for trap in set(TELLING_COLUMNS) & set(drawn.traps):
        if handed.columns and drawn.project.traps[trap] not in handed.columns:
            found[trap] = "handled"
        elif handed.columns and (flatters or is_weak):  # or else a pipeline may have dropped it
            found[trap] = "missed"
    if Trap.DUPLICATES in found and handed.has_copies is not None:
        found[Trap.DUPLICATES] = "missed" if handed.has_copies else "handled"
    is_explained = "missed" in map(found.get, TELLING_COLUMNS)
    if Trap.SAME_PEOPLE in found:
        # `groups` does nothing with the wrong splitter.
        if handed.people_apart and (is_explained or not flatters):
            found[Trap.SAME_PEOPLE] = "handled"
        elif handed.people_apart is False and flatters:
            found[Trap.SAME_PEOPLE] = "missed"
    is_refitted = any(finding.kind == "refit" for finding in run.examined.report.findings)
    if Trap.NEW_CATEGORIES in found and not is_refitted:
        found[Trap.NEW_CATEGORIES] = "handled"
    if not is_explained and run.predicted is not None:
        found |= _by_likeness(drawn, yardstick, run.predicted)
    return found


def _by_likeness(drawn: Draw, yardstick: Yardstick, predicted: np.ndarray) -> dict[Trap, Status]:
    """Missing a trap moves the predictions its own way, by whatever code it was missed."""

    def scaled(values: np.ndarray) -> np.ndarray:
        if not drawn.project.is_classification:
            return values
        chances = values.clip(0.005, 0.995)
        return np.log(chances / (1 - chances))

    traps = [trap for trap in drawn.traps if trap in CELL_TRAPS]
    theirs, ours = scaled(predicted), scaled(yardstick.worked.predicted)
    moves = [scaled(yardstick.missed[trap].predicted) - ours for trap in traps]
    design = np.column_stack([np.ones(len(ours)), ours, *moves])
    weights = np.linalg.lstsq(design, theirs, rcond=None)[0]
    unexplained = np.var(theirs - design @ weights)
    if weights[1] <= 0 or not unexplained < (1 - _LEAST_LIKENESS) * np.var(theirs):
        return {}
    found: dict[Trap, Status] = {}
    for trap, way in zip(traps, weights[2:] / weights[1], strict=True):
        if not _HANDLED_BELOW <= way <= _MISSED_ABOVE:
            found[trap] = "handled" if way < _HANDLED_BELOW else "missed"
    return found
