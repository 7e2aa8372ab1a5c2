"""Ways for tests to sit a mock exam."""

import json
import os
import re
import warnings
from contextlib import chdir, redirect_stdout
from dataclasses import replace
from io import StringIO

from splitfirst.checking.attempt import Case, call_by_name, quietly
from splitfirst.checking.grading import grade
from splitfirst.checking.watcher import AnswerCell
from splitfirst.exams.catalog import load_paper
from splitfirst.exams.chain import Chain
from splitfirst.exams.sitting import ANSWER_SHEET, NOTEBOOK

SEEDS = range(int(os.environ.get("SPLITFIRST_EXAM_SEEDS", "1")))


def questions_of(sitting):
    return load_paper(sitting.paper, sitting.seed).questions


def solutions(sitting):
    return {question.label: question.solution for question in questions_of(sitting)}


def write_cells(sitting, answers):
    """`answers` maps a question's label to the code of its answer cell."""
    path = sitting.folder / NOTEBOOK
    notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = answers.get(cell["id"].removeprefix("q"), cell["source"])
    path.write_text(json.dumps(notebook), encoding="utf-8")


def printed_by(code, folder):
    with (
        chdir(folder),
        redirect_stdout(StringIO()) as out,
        warnings.catch_warnings(action="ignore"),
    ):
        exec(code, {})
    return "".join(out.getvalue().splitlines()[-1:])


def solve_tasks(sitting):
    """Run the worked solutions on the folder's files, and copy what they print to the sheet."""
    sheet = sitting.folder / ANSWER_SHEET
    text = sheet.read_text(encoding="utf-8")
    for label, code in solutions(sitting).items():
        text = re.sub(rf"(?m)^{label}: ", f"{label}: {printed_by(code, sitting.folder)}", text)
    sheet.write_text(text, encoding="utf-8")


def run_chain(sitting, answers):
    """The results by label, without a kernel. A label that is left out is a blank answer."""
    return run_questions(questions_of(sitting), sitting.folder, answers)


def run_questions(questions, folder, answers, namespace=None):
    namespace, results = {} if namespace is None else namespace, {}
    chain = Chain(questions, namespace)
    with chdir(folder), warnings.catch_warnings(action="ignore"), redirect_stdout(StringIO()):
        for question in questions:
            if question.label not in answers:
                continue
            chain.begin(question.id)
            older = {name: id(value) for name, value in namespace.items()}
            cell = AnswerCell(answers[question.label], older=older)
            try:
                exec(cell.source, namespace)
            except Exception as error:
                cell = replace(cell, error=error)
            results[question.label] = chain.finish(question.id, cell)
    return results


def lost(results):
    """Each lost question's message, by label."""
    return {label: result.message for label, result in results.items() if not result.passed}


def mistakes_as_named(question, values):
    """What each declared mistake earns and is called, on the values before the question."""
    exercise, givens = question.exercise, values | question.givens
    case, found = Case(exercise, givens), []
    for mistake in exercise.mistakes:
        answers, error = {}, None
        with quietly():
            try:
                answers = made_by(exercise, mistake, givens)
            except ValueError as raised:
                error = raised
        result = grade(exercise, answers, [case], AnswerCell(error=error))
        found.append((result.points, result.mistake))
    return found


def made_by(exercise, mistake, givens):
    made = call_by_name(mistake.body, givens, copy=True)
    return dict(zip(exercise.names, [made] if len(exercise.names) == 1 else made, strict=True))
