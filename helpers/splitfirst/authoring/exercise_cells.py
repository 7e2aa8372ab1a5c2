"""The notebook cells that stand for one declaration."""

from collections.abc import Sequence
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from splitfirst.checking import cell_code, messages
from splitfirst.checking.attempt import case_for
from splitfirst.checking.exercise import Exercise, Written
from splitfirst.checking.form import forms_of

NOTEBOOK_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def lesson_cells(exercise: Exercise, number: str) -> list[NotebookNode]:
    return [
        _prompt(exercise, f"연습 {number}", prompt_text(exercise)),
        _code(f"{exercise.id}-prepare", cell_code.prepare_code(exercise), locked=True),
        _may_raise(_answer(exercise)),
        _check(exercise, cell_code.check_code(exercise.id)),
        new_code_cell(cell_code.help_code(exercise), id=f"{exercise.id}-help"),
    ]


def drill_cells(
    exercise: Exercise, origin: str, seed: int, imports: Sequence[str]
) -> list[NotebookNode]:
    """Ready for the learner: a drill has no solution notebook, and nbgrader never sees it."""
    return [
        _prompt(exercise, "복습", f"*{origin}*\n\n{prompt_text(exercise, seed)}"),
        new_code_cell(cell_code.prepare_code(exercise, seed, imports)),
        _may_raise(new_code_cell(cell_code.starter_code(exercise), id=exercise.id)),
        new_code_cell(cell_code.check_code(exercise.id, seed)),
        new_code_cell(cell_code.help_code(exercise)),
    ]


def homework_cells(exercise: Exercise | Written, number: int, homework: str) -> list[NotebookNode]:
    if isinstance(exercise, Written):
        return [_prompt(exercise, f"문제 {number}", exercise.prompt), _written_answer(exercise)]
    prepare = cell_code.homework_prepare_code(exercise, forms_of(exercise))
    return [
        _prompt(exercise, f"문제 {number}", prompt_text(exercise)),
        _code(f"{exercise.id}-prepare", prepare, locked=True),
        _answer(exercise),
        _code(f"{exercise.id}-form", cell_code.form_code(exercise), locked=True),
        _check(exercise, cell_code.hidden_test_code(homework, exercise)),
    ]


def prompt_text(exercise: Exercise, seed: int = 0) -> str:
    givens = case_for(exercise, seed).givens if "{{" in exercise.prompt else {}
    return cell_code.filled_in(exercise.prompt, givens)


def _prompt(exercise: Exercise | Written, label: str, text: str) -> NotebookNode:
    heading = f"### {label} · {exercise.title} ({exercise.points}점)"
    return new_markdown_cell(f"{heading}\n\n{text}", id=f"{exercise.id}-prompt")


def _answer(exercise: Exercise) -> NotebookNode:
    cell = _code(exercise.id, cell_code.solution_code(exercise), solution=True)
    cell.metadata["splitfirst"] = {"starter": cell_code.starter_code(exercise)}
    return cell


def _may_raise(cell: NotebookNode) -> NotebookNode:
    """A run of many cells goes on past an abandoned answer. Its check still shows the error."""
    cell.metadata["tags"] = ["raises-exception"]
    return cell


def _written_answer(question: Written) -> NotebookNode:
    rubric = "\n".join(f"- {item} ({points}점)" for item, points in question.rubric.items())
    metadata = _role(question.id, solution=True, grade=True, points=question.points)
    metadata["splitfirst"] = {"starter": messages.WRITTEN_STUB}
    text = f"{question.model_answer}\n\n**{messages.RUBRIC}**\n\n{rubric}"
    return new_markdown_cell(text, id=question.id, metadata=metadata)


def _check(exercise: Exercise, source: str) -> NotebookNode:
    return _code(f"{exercise.id}-check", source, locked=True, grade=True, points=exercise.points)


def _code(grade_id: str, source: str, **role: Any) -> NotebookNode:
    return new_code_cell(source, id=grade_id, metadata=_role(grade_id, **role))


def _role(grade_id: str, **role: Any) -> dict[str, Any]:
    plain = {"grade": False, "locked": False, "solution": False, "task": False}
    return {"nbgrader": {"grade_id": grade_id, "schema_version": 3, **plain, **role}}
