"""In the audited kernel, once the notebook has run: what it hands in, and how it went about it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.audit.inside import Scene
from splitfirst.audit.lineage import Lineage
from splitfirst.audit.plan import Sides
from splitfirst.audit.trace import Step
from splitfirst.checking.prediction_file import MAX_BYTES
from splitfirst.projects.catalog import EXPECTED, PROJECTS, SUBMISSION, Project


def probe(scene: Scene, name: str) -> dict[str, Any]:
    """The fields of run.Handed."""
    found: dict[str, Any] = {"expected": _number(scene.namespace.get(EXPECTED))}
    found["has_expected"] = scene.namespace.get(EXPECTED) is not None
    with suppress(OSError), (scene.folder / SUBMISSION).open("rb") as file:
        found["file"] = file.read(MAX_BYTES + 1).decode("latin-1")
    # What cannot be followed is told as unknown, and must not cost the predictions.
    with suppress(Exception):
        for key, value in _method(scene, PROJECTS[name]):
            found[key] = value
    return found


def _number(value: Any) -> float | None:
    with suppress(Exception):
        if not isinstance(value, str | bool) and np.size(value) == 1:
            return float(np.ravel(value)[0])
    return None


def _method(scene: Scene, project: Project) -> Iterator[tuple[str, Any]]:
    frames = [table for table in scene.loaded if isinstance(table.value, pd.DataFrame)]
    labelled = [table for table in frames if project.target in table.value]
    uses = [sides for sides in scene.plan.checked if sides.use.kind != "split"]
    validations = [s for s in uses if any(s.held[table.ids].any() for table in labelled)]
    finals = [sides for sides in uses if not any(sides is other for other in validations)]
    yield "validates", bool(validations)
    yield "predicts", bool(finals)
    if finals:
        lineage, steps = Lineage(scene.plan.trace), scene.plan.trace.steps
        origins = (_origins(lineage, steps[sides.use.train[0]]) for sides in finals[-1:])
        yield "columns", sorted(set().union(*origins))

    def values(column: str, rows: np.ndarray) -> pd.Series:
        table = next(t for t in labelled if column in t.value and rows[t.ids].any())
        return table.value[column][rows[table.ids]]

    def keeps_people_apart(sides: Sides) -> bool | None:
        if sides.use.kind == "cv":  # whose real folds the audit does not see
            people = values(project.person, sides.train | sides.held)
            if sides.use.folds == "groups" or people.is_unique:
                return True
            return None if sides.use.folds == "given" else False
        trained, held = values(project.person, sides.train), values(project.person, sides.held)
        return not held.isin(trained).any()

    if validations:
        last = validations[-1]
        has_copies = values(project.id, last.train | last.held).duplicated().any()
        yield "has_copies", bool(has_copies) and last.use.folds != "groups"
        if project.person:
            apart = set(map(keeps_people_apart, validations))
            yield "people_apart", True if True in apart else None if None in apart else False


def _origins(lineage: Lineage, features: Step) -> set[str]:
    """The file's columns from which a model's input was made."""
    pending = [(features, column) for column in lineage.used(features)]
    seen, names = set(pending), set()
    while pending:
        step, column = pending.pop()
        if not lineage.tables(step):
            names.add(str(lineage.frame(step).columns[column]))
        for feed in lineage.feeds(step, column):
            is_content = feed.step.ids is not None and feed.role in ("copy", "value")
            if is_content and (feed.step, feed.column) not in seen:
                seen.add((feed.step, feed.column))
                pending.append((feed.step, feed.column))
    return names
