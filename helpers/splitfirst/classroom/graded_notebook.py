"""The autograded notebook that Formgrader and `nbgrader generate_feedback` show."""

import html
import json
import textwrap
from collections.abc import Sequence
from typing import Any

from splitfirst.checking.result import MARKER_ONLY
from splitfirst.classroom.assignment import Assignment, Question
from splitfirst.classroom.autograde import Autograded
from splitfirst.classroom.work import Answer
from splitfirst.judging.readings import Reading, without_hidden_inputs

_LONGEST_OUTPUT = 5000
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}

Outputs = Sequence[dict[str, Any]]


def graded_notebook(assignment: Assignment, graded: Autograded) -> bytes:
    """The instructor's browser shows this, so all that came from the student is plain text."""
    cells: list[dict[str, Any]] = []
    shown: list[dict[str, Any]] = []  # by the cells of the answer in hand
    outputs = without_hidden_inputs(graded.steps, graded.runs)
    for step, output in zip(graded.steps, outputs, strict=True):
        cell, (name, _, role) = step.cell, step.cell.id.partition("-")
        question = assignment.questions.get(name) if step.role == "master" else None
        if step.role == "answer":
            shown += output
        elif question and role == "check":
            cells += _answered_code(question, graded.work.answers[name], shown)
        elif question and role == "prompt":
            cells.append(_markdown(cell.source))
            cells += (
                _answered_in_words(question, graded.work.answers[name])
                if question.is_written
                else []
            )
            shown = []
        else:
            source = cell.source if cell.kind == "code" else textwrap.indent(cell.source, "# ")
            cells.append(_code(source, output))
    cells = [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells)]
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False).encode(errors="replace")


def _answered_code(question: Question, answer: Answer, shown: Outputs) -> list[dict[str, Any]]:
    """nbgrader hangs a marker's comment on the answer cell, so there must be exactly one."""
    reading = Reading(
        answer.status, answer.points or 0, answer.mistake, answer.message, answer.code
    )
    role = _role(f"{question.id}-check", grade=True, locked=True, points=question.points)
    check = _code("# 자동 채점", []) | role
    check["outputs"] = [reading.as_output(question.id, question.points)]
    return [
        _code(answer.text or "# 답을 쓰지 않았습니다.", shown) | _role(question.id, solution=True),
        check,
    ]


def _answered_in_words(question: Question, answer: Answer) -> list[dict[str, Any]]:
    rubric = "\n".join(f"- {item} ({points:g}점)" for item, points in question.rubric.items())
    guide = _markdown(f"**채점 기준**\n\n{rubric}\n\n**예시 답안**\n\n{question.solution}")
    # On one line, so that Markdown takes all of it as the one HTML block that it is.
    text = html.escape(answer.text).replace("\r", "").replace("\n", "&#10;").replace("$", "&#36;")
    own = _markdown(f'<pre style="white-space: pre-wrap; font: inherit">{text}</pre>')
    role = _role(question.id, solution=True, grade=True, points=question.points)
    return [guide | {"metadata": {"tags": [MARKER_ONLY]}}, own | role]


def _role(grade_id: str, **role: Any) -> dict[str, Any]:
    plain = {"grade": False, "locked": False, "solution": False, "task": False}
    return {"metadata": {"nbgrader": {"grade_id": grade_id, "schema_version": 3, **plain, **role}}}


def _markdown(source: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _code(source: str, shown: Outputs) -> dict[str, Any]:
    text = "".join(map(_as_text, shown))[:_LONGEST_OUTPUT]
    outputs = [{"output_type": "stream", "name": "stdout", "text": text}] if text else []
    cell: dict[str, Any] = {
        "cell_type": "code",
        "metadata": {},
        "source": source,
        "execution_count": None,
    }
    return cell | {"outputs": outputs}


def _as_text(output: dict[str, Any]) -> str:
    if output["output_type"] == "error":
        return f"{output['ename']}: {output['evalue']}\n"
    return f"{output['data'].get('text/plain', '')}\n" if "data" in output else output["text"]
