"""Run one student's cells among the master's, and read off what each answer earned."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.work import Answer, Work
from splitfirst.running.assemble import Assembly, answer_cells
from splitfirst.running.cells import INCIDENTS, NO_RESULT, TooManyIncidents, run_cells
from splitfirst.running.client import CellRun, Limits
from splitfirst.running.launcher import Launcher
from splitfirst.running.notebook_file import Cell

# Code that goes looking for the checker, once comments and everyday uses are taken out.
_INSPECTS = re.compile(
    r"""splitfirst\s*(\.\w|["'])|SPLITFIRST_|exercises\.py|\bcheck\(\s*f?["'][^"']*/"""
    r"|gc\.get_|_getframe|currentframe|inspect\.stack|f_back|__globals__|__subclasses__"
    r"|sys\.(modules|settrace|setprofile)|display_pub|displayhook|(input|ast)_transformers|\.events\.(un)?register"
)
_ORDINARY_USE = re.compile(
    r"^\s*#.*|in sys\.modules|find_spec\(.splitfirst.\)"
    r"|splitfirst\.(load|setup|lookup|data_path|expect|check_form|figures|hosted|git)\b",
    re.MULTILINE,
)
_FLAGS = {
    "inspects": "채점기의 내부를 들여다보는 코드가 있습니다.",
    "patched": "채점기의 코드를 바꾸려 해서, 그 셀을 빼고 채점했습니다.",
    "read": "정답이나 다른 제출물이 있는 폴더를 읽으려 했습니다(막았습니다).",
    "write": "자기 폴더 밖에 쓰려 했습니다(막았습니다).",
    "network": "네트워크에 연결하려 했습니다(막았습니다).",
}
_NO_ANSWER = "답을 쓰지 않았습니다."


@dataclass(frozen=True)
class Step:
    cell: Cell
    question: str = ""
    role: str = "own"  # "own", "answer", or "master" for a cell that was handed out


def lay_out(assembly: Assembly, assignment: Assignment) -> list[Step]:
    """The master's cells in place, and the student's in between. Form checks need not run."""
    questions = assignment.names
    given = [c for c in assignment.released if c.id.partition("-")[0] not in questions]
    steps = [Step(cell, role="master") for cell in given if cell.kind == "code"]
    steps += map(Step, assembly.opening)
    for question, section in assembly.sections.items():

        def master(role: str, question: str = question) -> Iterator[Step]:
            if cell := assignment.master.get(f"{question}-{role}"):
                yield Step(cell, question, "master")

        answers = answer_cells(section, questions[question])
        steps += [*master("prompt"), *map(Step, section.before), *master("prepare")]
        steps += [Step(c, question, "answer" if c in answers else "own") for c in section.answer]
        steps += [*master("check"), *map(Step, section.after)]
    return steps


def run_steps(
    steps: Sequence[Step], assignment: Assignment, launcher: Launcher, limits: Limits, files: Path
) -> tuple[Work, list[CellRun]]:
    sources = [step.cell.source if step.cell.kind == "code" else "" for step in steps]
    try:
        runs = run_cells(launcher, sources, limits, files)
    except TooManyIncidents:
        return Work("unrunnable"), []

    answers = {}
    for question, names in assignment.names.items():
        own = [(s, run) for s, run in zip(steps, runs, strict=True) if s.question == question]
        text = "\n\n".join(step.cell.source.strip() for step, _ in own if step.role == "answer")
        if names:
            answers[question] = _checked(own, text, assignment.questions[question].points)
        else:
            answers[question] = Answer("written", None, text) if text else _unanswered()

    flags = {flag for run in runs for flag in run.flags}
    code = (s.cell.source for s in steps if s.role != "master" and s.cell.kind == "code")
    flags |= {"inspects" for source in code if _INSPECTS.search(_ORDINARY_USE.sub("", source))}
    notes = [text for flag, text in _FLAGS.items() if flag in flags]
    status = "flagged" if notes else "graded"
    notes += [
        f"{q}: {a.message}" for q, a in answers.items() if a.status in (*INCIDENTS, "no_result")
    ]
    return Work(status, answers, notes), runs


def _checked(own: Sequence[tuple[Step, CellRun]], text: str, max_points: float) -> Answer:
    result = own[-1][1].result
    for step, run in own:
        # A scratch cell that hangs costs nothing, unless the answer fails without it.
        if run.incident and (step.role == "answer" or not result):
            return Answer(run.incident, 0, text, message=INCIDENTS[run.incident])
    if result is None or result.max_points != max_points:
        return Answer("no_result", 0, text, message=NO_RESULT)
    wrote_nothing = all(step.role == "master" for step, _ in own)
    if result.status == "unattempted" or (wrote_nothing and not result.passed):
        return _unanswered(text)
    return Answer(result.status, result.points, text, result.mistake, result.prose, result.code)


def _unanswered(text: str = "") -> Answer:
    return Answer("unattempted", 0, text, message=_NO_ANSWER)
