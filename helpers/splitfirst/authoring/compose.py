"""Turn a lesson's source into an unexecuted notebook, with each exercise's cells in place."""

import hashlib
import json
import re
from collections import Counter
from importlib.resources import files
from pathlib import Path
from typing import Any

import jupytext
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from splitfirst.checking import cell_code, messages
from splitfirst.checking.attempt import case_for
from splitfirst.checking.exercise import Exercise
from splitfirst.exercises import contents, find

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def compose(source: Path) -> NotebookNode:
    """A cell `# %% exercise="id"` stands for that exercise."""
    cells = []
    repeats: Counter[str] = Counter()
    for cell in jupytext.reads(source.read_text(encoding="utf-8"), fmt="py:percent").cells:
        if "exercise" in cell.metadata:
            exercise = find(cell.metadata["exercise"])
            cells += exercise_cells(exercise, contents()[exercise.id].number)
            continue
        # An id made from the text stays the same when other cells come and go.
        repeats[cell.source] += 1
        cell.id = _digest(cell.source, repeats[cell.source])[:10]
        cell.metadata = {key: value for key, value in cell.metadata.items() if key == "tags"}
        cells.append(cell)
    notebook = new_notebook(cells=cells, metadata=_METADATA)
    notebook.metadata["splitfirst"] = {"source_hash": _source_hash(cells)}
    return notebook


def exercise_cells(exercise: Exercise, number: str) -> list[NotebookNode]:
    name = exercise.id
    heading = messages.EXERCISE_HEADING.format(
        number=number, title=exercise.title, points=exercise.points
    )
    answer = _graded(name, cell_code.solution_code(exercise), solution=True)
    answer.metadata["splitfirst"] = {"starter": cell_code.starter_code(exercise)}
    return [
        new_markdown_cell(f"{heading}\n\n{_prompt(exercise)}", id=f"{name}-prompt"),
        _graded(f"{name}-prepare", cell_code.prepare_code(exercise), locked=True),
        answer,
        _graded(
            f"{name}-check",
            cell_code.check_code(exercise),
            locked=True,
            grade=True,
            points=exercise.points,
        ),
        new_code_cell(cell_code.help_code(exercise), id=f"{name}-help"),
    ]


def _prompt(exercise: Exercise) -> str:
    """`{{name}}` stands for a given, so that the prompt follows the seed."""

    def given(found: re.Match[str]) -> str:
        value = case_for(exercise, 0).givens[found[1]]
        return format(value, found[2] or "")

    return re.sub(r"\{\{(\w+)(?::([^}]*))?\}\}", given, exercise.prompt)


def _graded(grade_id: str, source: str, **role: Any) -> NotebookNode:
    plain = {"grade": False, "locked": False, "solution": False, "task": False}
    nbgrader = {"grade_id": grade_id, "schema_version": 3, **plain, **role}
    return new_code_cell(source, id=grade_id, metadata={"nbgrader": nbgrader})


def _source_hash(cells: list[NotebookNode]) -> str:
    """Covers the cells, and the figure modules that they import."""
    code = "\n".join(cell.source for cell in cells)
    drawing = sorted({"style", *re.findall(r"from splitfirst\.figures\.(\w+)", code)})
    figures = files("splitfirst.figures")
    return _digest(cells, [(figures / f"{m}.py").read_text(encoding="utf-8") for m in drawing])


def _digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
