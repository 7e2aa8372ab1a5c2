"""Stock `nbgrader autograde`, with the judge in place of the checks inside the student's kernel."""

import atexit
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbgrader.api import Gradebook
from nbgrader.preprocessors import Execute, NbGraderPreprocessor
from nbgrader.utils import is_grade, is_locked, is_solution
from traitlets import Unicode

from splitfirst.checking import messages
from splitfirst.exercises.homework import MissingDeclarations
from splitfirst.judging.bench import Step
from splitfirst.judging.course_terms import course_terms
from splitfirst.judging.panel import Panel
from splitfirst.judging.readings import CHECK, without_hidden_inputs
from splitfirst.running.client import INCIDENTS
from splitfirst.running.launcher import Files
from splitfirst.running.notebook_file import Cell, read_notebook
from splitfirst.running.worker import Limits

_CHECK_CALL = re.compile(r"""from splitfirst import check\b.*?\bcheck\(["']([\w/]+)["']""", re.S)
_HELD = "splitfirst_held"  # in the resources: why, by grade id


class Judge(Execute):
    """Runs the cells in their order, confined, and writes each check cell's output itself."""

    source_directory = Unicode().tag(config=True)

    def preprocess(self, nb: NotebookNode, resources: Any, km: Any = None) -> tuple[Any, Any]:
        if nb.metadata.get("kernelspec", {}).get("language", "python") != "python":
            return super().preprocess(nb, resources, km)
        solutions, steps = Path(self.source_directory), _steps(nb.cells)
        homework = {step.question.rpartition("/")[0] for step in steps} - {""}
        panel = _panel(solutions, tuple(sorted(homework)), self.timeout or 3600)

        place, facts = Path(resources["metadata"]["path"]), resources["nbgrader"]
        # nbgrader has cleared the outputs by now, and they record the student's libraries.
        submitted = Path(self.config.CourseDirectory.get("submitted_directory", "submitted"))
        original = submitted / facts["student"] / facts["assignment"] / f"{facts['notebook']}.ipynb"
        candidates = (solutions.parent / original, place / original.name)
        origin = read_notebook(next(path for path in candidates if path.is_file())).origin
        judged = panel.judge(steps, origin, _files(place, solutions / facts["assignment"]))

        resources[_HELD] = {}
        outputs = without_hidden_inputs(steps, judged.runs)
        for cell, step, run, shown in zip(nb.cells, steps, judged.runs, outputs, strict=True):
            if step.task:
                reading = judged.readings[step.question]
                shown = [reading.as_output(step.question, cell.metadata.nbgrader.points)]
                if reading.doubt:
                    resources[_HELD][cell.metadata.nbgrader.grade_id] = reading.doubt
            elif run.incident:
                said = {"ename": run.incident, "evalue": "", "traceback": [INCIDENTS[run.incident]]}
                shown = [*shown, {"output_type": "error", **said}]
            if cell.cell_type == "code":
                cell.outputs = [nbformat.from_dict(output) for output in shown]
        return nb, resources


class Hold(NbGraderPreprocessor):
    """An answer that the judge could not be sure of waits in Formgrader for a person's mark."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[Any, Any]:
        facts = resources["nbgrader"]
        for cell, doubt in resources.get(_HELD, {}).items():
            self.log.warning("%s, %s: %s", facts["student"], cell, doubt)
            with Gradebook(facts["db_url"]) as book:
                place = facts["notebook"], facts["assignment"], facts["student"]
                grade = book.find_grade(cell, *place)
                grade.auto_score, grade.needs_manual_grade = None, True
                book.db.commit()
        return nb, resources


def _steps(cells: list[NotebookNode]) -> list[Step]:
    """A question's own cells are those from the last locked cell down to its check."""
    steps: list[Step] = []
    question = ""
    for cell in reversed(cells):
        plain = Cell(cell.cell_type, cell.source.encode(errors="replace").decode())
        # nbgrader has put the master's text back into each test cell, and disowned any other.
        call = is_grade(cell) and not is_solution(cell) and _CHECK_CALL.search(cell.source)
        if call:
            question = call[1]
            steps.append(Step(plain, question, "master", CHECK))
        elif is_locked(cell):
            steps.append(Step(plain, question, "master"))
            is_form_check = cell.metadata.nbgrader.grade_id.endswith("-form")
            question = question if is_form_check else ""
        else:
            steps.append(Step(plain, question))
    return steps[::-1]


def _files(place: Path, source: Path) -> Files:
    """What the student handed in, and data/. nbgrader has copied the solution's other files too."""
    return {
        path.name: path
        for path in place.iterdir()
        if path.name == "data" or not (source / path.name).exists()
    }


@cache
def _panel(solutions: Path, homework: tuple[str, ...], seconds: float) -> Panel:
    """One for all of a class, although nbgrader makes its preprocessors anew for each notebook."""
    folders = [solutions / name for name in homework]
    for path in (folder / "exercises.py" for folder in folders):
        if not path.is_file():
            raise MissingDeclarations(messages.NO_DECLARATIONS.format(path=path))
    terms = course_terms(solutions.parent, folders, Limits(seconds, 4 * 2**30))
    panel = Panel(replace(terms, rich=True))
    atexit.register(panel.__exit__)
    return panel
