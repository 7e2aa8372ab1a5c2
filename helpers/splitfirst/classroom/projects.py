"""A project as a class's assignment. It is graded by the code that grades a learner's own."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from splitfirst import syllabus
from splitfirst.audit.runner import Kernels
from splitfirst.classroom.assignment import Assignment, Question
from splitfirst.classroom.autograde import flag_notes
from splitfirst.classroom.folder_work import Examiner
from splitfirst.classroom.work import NO_ANSWER, OTHER_PAPER, Answer, Work
from splitfirst.digests import digest
from splitfirst.exams.sitting import Sitting, now
from splitfirst.judging.bench import DECLARATIONS
from splitfirst.projects import messages as say
from splitfirst.projects.catalog import EXPECTED, POINTS, SECONDS, TEST
from splitfirst.projects.debrief import story_card
from splitfirst.projects.drawing import Draw, draw
from splitfirst.projects.grade import Part, grade
from splitfirst.projects.handout import folder_files, notebook_cells
from splitfirst.projects.run import Run, run_notebook
from splitfirst.projects.worked import solution
from splitfirst.projects.yardstick import Yardstick, measure
from splitfirst.running.notebook_file import Cell, Unreadable, parse_notebook
from splitfirst.running.worker import Limits

_LESSONS = {"prediction": "03b", "honesty": "05c", "no_leak": "05"}
_LIBRARIES = ["splitfirst.projects.inside", "sklearn.compose", "sklearn.ensemble", "sklearn.impute"]
# The notebook may well have run on its author's machine.
_MACHINES_FAULTS = {"timeout", "memory", "crash", "write", "internal", "needs_older"}
_LACKS = {"ModuleNotFoundError", "FileNotFoundError"}
_NOT_RUN_HERE = "학생의 컴퓨터에서는 실행되었을 수 있습니다. {}"


@dataclass(frozen=True)
class ClassProject:
    name: str
    seed: int

    @property
    def limits(self) -> Limits:
        """For one run of the whole notebook."""
        return Limits(SECONDS)

    def handout(self) -> Mapping[str, str]:
        return folder_files(self._drawn, self._sitting)

    def answer_files(self) -> Sequence[str]:
        return []

    def describe(self, name: str) -> Assignment:
        drawn, questions = self._drawn, dict[str, Question]()
        for part, points in POINTS.items():
            # The notebook is the first part's answer. The others hold no code to compare for copies.
            kind, key = ("choice", "") if questions else ("variables", solution(drawn).code)
            lesson = syllabus.lessons()[_LESSONS[part]].heading
            questions[part] = Question(part, say.PARTS[part], points, kind, [], lesson, key)
        released, stamp = notebook_cells(drawn, self._sitting), drawn.fingerprint
        title = f"프로젝트: {drawn.project.title}"
        return Assignment(name, title, stamp, questions, released, stamp, drawn_with=self.seed)

    @contextmanager
    def examiner(self, limits: Limits, hidden: Sequence[Path]) -> Iterator[Examiner]:
        with Kernels(_LIBRARIES, [*hidden, *DECLARATIONS], limits.memory) as kernels:
            kernels.launcher(older=False)
            yield partial(self._mark, kernels, limits.seconds, measure(self._drawn))

    def key(self) -> bytes | None:
        cells = [{"cell_type": "code", "source": code} for code in solution(self._drawn).cells]
        return json.dumps({"cells": cells}).encode()

    @property
    def _drawn(self) -> Draw:
        return draw(self.name, self.seed)

    @property
    def _sitting(self) -> Sitting:
        return Sitting(Path(), self.name, self.seed, now(), self._drawn.fingerprint, for_class=True)

    def _mark(
        self, kernels: Kernels, seconds: float, yardstick: Yardstick, content: bytes
    ) -> tuple[Work, bool]:
        drawn = self._drawn
        try:
            notebook = parse_notebook(content)
        except Unreadable as error:
            return Work(error.problem), True
        if not any(TEST in cell.source for cell in notebook.cells):
            return Work("wrong_assignment"), True
        if notebook.stamp not in ("", drawn.fingerprint):
            return Work(OTHER_PAPER), True
        if not (code := self._own_code(notebook.cells)):
            return Work("graded", dict.fromkeys(POINTS, NO_ANSWER)), True

        run = run_notebook(drawn.project, drawn.files, notebook.cells, kernels, seconds)
        graded, doubt = grade(drawn, yardstick, run), _doubt(run)
        stories = [repr(story_card(story)) for story in graded.stories]
        # A person's mark is of an answer's text, so each part's must change with the notebook.
        receipt = f"# 노트북 {digest(code)}"
        texts = {"prediction": code, "honesty": f"{EXPECTED} = {run.expected}\n{receipt}"}
        answers = {}
        for part in graded.parts:
            answers[part.id] = Answer(
                _status(part),
                part.points,
                texts.get(part.id, receipt),
                message=part.message,
                doubt=part.message if part.is_undecided else "" if part.points else doubt,
            )
        notes = flag_notes(run.examined.flags)
        return Work("flagged" if notes else "graded", answers, notes, debrief=stories), not doubt

    def _own_code(self, cells: Sequence[Cell]) -> str:
        given = {cell.source.strip() for cell in notebook_cells(self._drawn, self._sitting)}
        code = (
            c.source.strip() for c in cells if c.kind == "code" and c.id not in ("hint", "submit")
        )
        return "\n\n".join(source for source in code if source and source not in given)


def _status(part: Part) -> str:
    return "passed" if part.points == part.max_points else "wrong"


def _doubt(run: Run) -> str:
    if not (run.problem and run.examined.fault):
        return ""
    failure = run.examined.fault.problem
    is_doubtful = failure.reason in _MACHINES_FAULTS or failure.error.partition(":")[0] in _LACKS
    return _NOT_RUN_HERE.format(run.problem) if is_doubtful else ""
