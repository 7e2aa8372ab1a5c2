"""Grade an AICE paper: run the saved notebook's answers between the chain's own steps."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from splitfirst.errors import InputError
from splitfirst.exams.catalog import load_paper
from splitfirst.exams.marks import NO_ANSWER, Mark, marked, unearned, with_version_notes
from splitfirst.exams.sitting import NOTEBOOK, Sitting
from splitfirst.running.assemble import Assembly, assemble
from splitfirst.running.cells import INCIDENTS, NO_RESULT, TooManyIncidents, run_cells
from splitfirst.running.client import CellRun, Limits
from splitfirst.running.launcher import Launcher, Setup
from splitfirst.running.notebook_file import Cell, read_cells

if TYPE_CHECKING:
    from splitfirst.exams.paper import Question

LIMITS = Limits(seconds=120, memory=4 * 2**30)  # room for TensorFlow on a slow laptop
NO_KERAS = (
    "TensorFlow가 설치되어 있지 않아 채점하지 않았습니다. 강좌 폴더에서 `python run.py deep` "
    '또는 `pip install ".[deep]"`으로 설치한 뒤 다시 제출하세요.'
)


@dataclass(frozen=True)
class _Step:
    source: str
    question: str = ""  # set on the candidate's cells, and on the step that grades them


def grade_notebook(sitting: Sitting) -> list[Mark]:
    path = sitting.folder / NOTEBOOK
    if not path.is_file():
        raise InputError(f"답안 노트북을 찾을 수 없습니다: {path}")
    handed_in = read_cells(path)
    setup = Setup(
        modules=["splitfirst.exams.chain"],
        preload="splitfirst.exams.catalog:load_paper",
        arguments=[sitting.paper, sitting.seed],
        trusted=True,
    )
    # The kernels' parent warms up while this process imports the paper.
    with Launcher(setup) as launcher, tempfile.TemporaryDirectory() as files:
        from splitfirst.checking.networks import has_keras
        from splitfirst.exams.handout import aice_cells
        from splitfirst.exams.start import write_files

        paper = load_paper(sitting.paper, sitting.seed)
        names = {question.id: question.names for question in paper.questions}
        assembly = assemble(handed_in, aice_cells(paper, sitting), names)
        if not assembly.recognised:
            raise InputError(f"{path}에 이 시험지의 문제가 하나도 없습니다.")
        graded = [q for q in paper.questions if not q.needs_keras or has_keras()]
        steps = _lay_out(sitting, graded, assembly)
        write_files(Path(files), paper.files)  # the candidate may have saved over their copies
        sources = [step.source for step in steps]
        try:
            runs = run_cells(launcher, sources, LIMITS, Path(files)) if steps else []
        except TooManyIncidents:
            raise InputError("끝나지 않거나 커널을 멈추는 셀이 너무 많습니다.") from None

    marks = []
    for q in paper.questions:
        code = "\n\n".join(_own_code(q, assembly))
        own = [run for step, run in zip(steps, runs, strict=True) if step.question == q.id]
        is_graded = any(q is other for other in graded)
        mark = _mark(q, own, code) if is_graded else unearned(q, "not_graded", NO_KERAS, code)
        marks.append(with_version_notes(mark, code))
    return marks


def _lay_out(sitting: Sitting, questions: Sequence["Question"], assembly: Assembly) -> list[_Step]:
    """Nothing runs after the last answer, so a blank paper needs no kernel."""
    chain = "__import__('importlib').import_module('splitfirst.exams.chain')"
    chain += f".in_kernel({sitting.paper!r}, {sitting.seed})"
    steps = [_Step(f"{chain};"), *map(_Step, _code(assembly.opening))]
    needed = 0
    for question in questions:
        if code := _own_code(question, assembly):
            steps += [_Step(question.provided), _Step(f"{chain}.begin({question.id!r})")]
            steps += [_Step(source, question.id) for source in code]
            steps.append(_Step(f"{chain}.end({question.id!r})", question.id))
            needed = len(steps)
        else:
            steps.append(_Step(f"{chain}.skip({question.id!r})"))
    return steps[:needed]


def _own_code(question: "Question", assembly: Assembly) -> list[str]:
    section = assembly.sections[question.id]
    return _code([*section.before, *section.answer, *section.after])


def _code(cells: Sequence[Cell]) -> list[str]:
    """Without the cells that hold only comments, or the paper's own controls."""

    def is_own(line: str) -> bool:
        controls = ("#", "submit_exam(", "exam_time(", "from splitfirst import ")
        return bool(line.strip()) and not line.lstrip().startswith(controls)

    code = [cell.source for cell in cells if cell.kind == "code"]
    return [source for source in code if any(map(is_own, source.splitlines()))]


def _mark(question: "Question", runs: Sequence[CellRun], code: str) -> Mark:
    if not runs:
        return unearned(question, "unattempted", NO_ANSWER)
    result = runs[-1].result
    incident = next((run.incident for run in runs if run.incident), "")
    # A scratch cell that hangs costs nothing, unless the answer fails without it.
    if incident and not result:
        return unearned(question, incident, INCIDENTS[incident], code)
    if result is None:
        return unearned(question, "error", NO_RESULT, code)
    return marked(question, result, code)
