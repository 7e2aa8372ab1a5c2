"""Grade an AICE paper: run the saved notebook's answers between the chain's own steps."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from splitfirst.errors import InputError
from splitfirst.exams.catalog import load_paper
from splitfirst.exams.hall import Hall
from splitfirst.exams.marks import NO_ANSWER, Mark, unearned, with_version_notes
from splitfirst.exams.sitting import NOTEBOOK, Sitting
from splitfirst.judging.bench import COMMON_MODULES, Step, Terms, TooManyIncidents
from splitfirst.judging.panel import Judged
from splitfirst.judging.readings import CHECK, Reading
from splitfirst.running.assemble import Assembly, assemble
from splitfirst.running.notebook_file import Cell, read_cells
from splitfirst.running.worker import Limits

if TYPE_CHECKING:
    from splitfirst.exams.paper import Question

LIMITS = Limits(seconds=120, memory=4 * 2**30)  # room for TensorFlow on a slow laptop
NO_KERAS = (
    "TensorFlow가 설치되어 있지 않아 채점하지 않았습니다. 강좌 폴더에서 `python run.py deep` "
    '또는 `pip install ".[deep]"`으로 설치한 뒤 다시 제출하세요.'
)


class NotThisPaper(Exception):
    """The notebook has none of its questions."""


def grade_notebook(sitting: Sitting) -> list[Mark]:
    path = sitting.folder / NOTEBOOK
    if not path.is_file():
        raise InputError(f"답안 노트북을 찾을 수 없습니다: {path}")
    handed_in = read_cells(path)
    # The kernel and the judge warm up while this process imports the paper.
    with tempfile.TemporaryDirectory() as files, Hall(paper_terms(sitting, Path(files))) as hall:
        from splitfirst.exams.start import write_files

        # The candidate may have saved over their copies.
        write_files(Path(files), load_paper(sitting.paper, sitting.seed).files)
        try:
            return mark_cells(handed_in, sitting, hall.judge)
        except NotThisPaper:
            raise InputError(f"{path}에 이 시험지의 문제가 하나도 없습니다.") from None
        except TooManyIncidents:
            raise InputError("끝나지 않거나 커널을 멈추는 셀이 너무 많습니다.") from None


def mark_cells(
    handed_in: Sequence[Cell], sitting: Sitting, judge: Callable[[Sequence[Step]], Judged]
) -> list[Mark]:
    from splitfirst.checking.networks import has_keras
    from splitfirst.exams.handout import aice_cells

    paper = load_paper(sitting.paper, sitting.seed)
    names = {question.id: question.names for question in paper.questions}
    assembly = assemble(handed_in, aice_cells(paper, sitting), names)
    if not assembly.recognised:
        raise NotThisPaper
    graded = [q for q in paper.questions if not q.needs_keras or has_keras()]
    steps = lay_out(graded, assembly)
    found = judge(steps).readings if steps else {}

    marks = []
    for q in paper.questions:
        code = "\n\n".join(cell.source for cell in _own_code(q, assembly))
        if code and not any(q is other for other in graded):
            mark = unearned(q, "not_graded", NO_KERAS, code)
        elif q.id in found:
            mark = _mark(q, found[q.id], code)
        else:
            mark = unearned(q, "unattempted", NO_ANSWER)
        marks.append(with_version_notes(mark, code))
    return marks


def paper_terms(sitting: Sitting, files: Path) -> Terms:
    examiners, arguments = "splitfirst.exams.chain:examiners", [sitting.paper, sitting.seed]
    return Terms(examiners, arguments, LIMITS, {".": files}, modules=COMMON_MODULES, trusted=True)


def lay_out(questions: Sequence["Question"], assembly: Assembly) -> list[Step]:
    """A blank answer has no steps, so a blank paper needs no kernel."""

    def task(name: str, question: "Question") -> Step:
        return Step(Cell("code", ""), question.id, "master", name, question.needs_keras)

    steps = list(map(Step, _code(assembly.opening)))
    opening = len(steps)
    for question in questions:
        if code := _own_code(question, assembly):
            steps.append(Step(Cell("code", question.provided), question.id, "master"))
            steps += [task("begin", question), *(Step(cell, question.id) for cell in code)]
            steps.append(task(CHECK, question))
    return steps if len(steps) > opening else []


def _own_code(question: "Question", assembly: Assembly) -> list[Cell]:
    section = assembly.sections[question.id]
    return _code([*section.before, *section.answer, *section.after])


def _code(cells: Sequence[Cell]) -> list[Cell]:
    """Without the cells that hold only comments, or the paper's own controls."""

    def is_own(line: str) -> bool:
        controls = ("#", "submit_exam(", "exam_time(", "from splitfirst import ")
        return bool(line.strip()) and not line.lstrip().startswith(controls)

    return [c for c in cells if c.kind == "code" and any(map(is_own, c.source.splitlines()))]


def _mark(question: "Question", reading: Reading, code: str) -> Mark:
    mark = unearned(question, reading.status, question.numbered(reading.message), code)
    return replace(mark, points=reading.points, mistake=reading.mistake, code=reading.code)
