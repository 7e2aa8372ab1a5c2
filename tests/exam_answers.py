"""Ways for tests to sit a mock exam."""

import json
import os
import re
import warnings
from contextlib import chdir, redirect_stdout
from io import StringIO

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
    namespace, results = {}, {}
    chain = Chain(questions_of(sitting), namespace)
    with chdir(sitting.folder), warnings.catch_warnings(action="ignore"):
        for question in questions_of(sitting):
            if question.label not in answers:
                chain.skip(question.id)
                continue
            chain.begin(question.id)
            cell = AnswerCell(older={name: id(value) for name, value in namespace.items()})
            try:
                exec(answers[question.label], namespace)
            except Exception as error:
                cell = AnswerCell(error=error)
            results[question.label] = chain.finish(question.id, cell)
    return results
