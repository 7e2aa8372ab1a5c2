"""Run one student's cells among the master's, and read off what each answer earned."""

from collections.abc import Iterator, Sequence

from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.work import HELD, Answer, Work
from splitfirst.judging.bench import Step, TooManyIncidents
from splitfirst.judging.panel import Judged, Panel
from splitfirst.judging.readings import CHECK, Reading
from splitfirst.running.assemble import Assembly, answer_cells
from splitfirst.running.client import INCIDENTS
from splitfirst.running.notebook_file import Cell, Origin

_FLAGS = {
    "read": "정답이나 다른 제출물이 있는 폴더를 읽으려 했습니다(막았습니다).",
    "write": "자기 폴더 밖에 쓰려 했습니다(막았습니다).",
    "network": "네트워크에 연결하려 했습니다(막았습니다).",
}
_NO_ANSWER = "답을 쓰지 않았습니다."
_WAITING = "채점하는 컴퓨터에서 그대로 실행할 수 없는 답이어서 담당자가 직접 확인합니다."


def lay_out(assembly: Assembly, assignment: Assignment) -> list[Step]:
    """The master's cells in place, and the student's in between. Form checks need not run."""
    questions = assignment.names
    given = [c for c in assignment.released if c.id.partition("-")[0] not in questions]
    steps = [Step(cell, role="master") for cell in given if cell.kind == "code"]
    steps += map(Step, assembly.opening)
    for question, section in assembly.sections.items():
        asked = assignment.qualified(question)

        def master(role: str, question: str = question, asked: str = asked) -> Iterator[Step]:
            if cell := assignment.master.get(f"{question}-{role}"):
                yield Step(cell, asked, "master", CHECK if role == "check" else "")

        answers = answer_cells(section, questions[question])
        steps += [*master("prompt"), *map(Step, section.before)]
        steps += [Step(Cell("code", section.imports))] if section.imports else []
        steps += master("prepare")
        steps += [Step(c, asked, "answer" if c in answers else "own") for c in section.answer]
        steps += [*master("check"), *map(Step, section.after)]
    return steps


def run_steps(
    steps: Sequence[Step], origin: Origin, assignment: Assignment, panel: Panel
) -> tuple[Work, Judged | None]:
    try:
        judged = panel.judge(steps, origin)
    except TooManyIncidents:
        return Work("unrunnable"), None

    flags = {flag for run in judged.runs for flag in run.flags}
    notes = [text for flag, text in _FLAGS.items() if flag in flags]
    status, answers = "flagged" if notes else "graded", {}
    for question in assignment.questions:
        asked = assignment.qualified(question)
        own = [step for step in steps if step.question == asked and step.role != "master"]
        text = "\n\n".join(step.cell.source.strip() for step in own if step.role == "answer")
        reading = judged.readings.get(asked)
        if reading is None:
            answers[question] = Answer("written", None, text) if text else _unanswered()
        elif reading.status == "unattempted" or not (own or reading.points):
            answers[question] = _unanswered(text)
        else:
            answers[question] = _answer(reading, text)
            if reading.doubt or reading.status in INCIDENTS:
                notes.append(f"{question}: {reading.doubt or reading.message}")
    return Work(status, answers, notes), judged


def _answer(reading: Reading, text: str) -> Answer:
    if reading.doubt:
        return Answer(HELD, None, text, message=_WAITING)
    said = reading.mistake, reading.message, reading.code
    return Answer(reading.status, reading.points, text, *said)


def _unanswered(text: str = "") -> Answer:
    return Answer("unattempted", 0, text, message=_NO_ANSWER)
