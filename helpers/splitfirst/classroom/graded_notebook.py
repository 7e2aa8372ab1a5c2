"""The autograded notebook that Formgrader and `nbgrader generate_feedback` show."""

import html
import json
import textwrap
from collections.abc import Sequence
from typing import Any

from splitfirst.checking.exercise import Written
from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.work import Answer, Work
from splitfirst.judging.bench import Step, StepRun
from splitfirst.judging.readings import Reading, without_hidden_inputs

_LONGEST_OUTPUT = 5000


def graded_notebook(
    solution: dict[str, Any],
    assignment: Assignment,
    steps: Sequence[Step],
    runs: Sequence[StepRun],
    work: Work,
) -> bytes:
    """The instructor's browser shows this, so all that came from the student is plain text."""
    master = {cell["id"]: cell for cell in solution["cells"]}
    cells: list[dict[str, Any]] = []
    for step, run in zip(steps, without_hidden_inputs(steps, runs), strict=True):
        question = assignment.questions.get(step.question.rpartition("/")[2])
        if step.role != "master":
            if not (step.role == "answer" and isinstance(question, Written)):
                cells.append(_cell(step.cell.kind, step.cell.source, run))
            continue
        cell = _cell(step.cell.kind, step.cell.source, run, master[step.cell.id])
        if question and step.cell.id.endswith("-check"):
            cell["outputs"] = [_result(question.id, work.answers[question.id], question.points)]
        cells.append(cell)
        if isinstance(question, Written):
            text = html.escape(work.answers[question.id].text).replace("[", "&#91;")
            cells.append(_cell("markdown", text, run, master[question.id]))
        elif question and step.cell.id.endswith("-prepare"):
            # nbgrader hangs a marker's comment on the answer cell, so there must be exactly one.
            cells.append(_cell("code", "# 학생의 답", [], master[question.id]))
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"
    return json.dumps({**solution, "cells": cells}, ensure_ascii=False).encode(errors="replace")


def _cell(
    kind: str, source: str, run: Sequence[dict[str, Any]], master: Any = None
) -> dict[str, Any]:
    metadata = {
        key: value for key, value in (master or {}).get("metadata", {}).items() if key == "nbgrader"
    }
    if master and kind != "code":
        return {"cell_type": "markdown", "metadata": metadata, "source": source}
    if kind != "code":
        source = textwrap.indent(source, "# ")
    text = "".join(map(_as_text, run))[:_LONGEST_OUTPUT]
    outputs = [{"output_type": "stream", "name": "stdout", "text": text}] * bool(text)
    cell = {"cell_type": "code", "metadata": metadata, "source": source, "execution_count": None}
    return cell | {"outputs": outputs}


def _as_text(output: dict[str, Any]) -> str:
    if output["output_type"] == "error":
        return f"{output.get('ename')}: {output.get('evalue')}\n"
    data = output.get("data")
    return f"{data.get('text/plain', '')}\n" if isinstance(data, dict) else str(output.get("text"))


def _result(question: str, answer: Answer, max_points: float) -> dict[str, Any]:
    reading = Reading(
        answer.status, answer.points or 0, answer.mistake, answer.message, answer.code
    )
    return reading.as_output(question, max_points)
