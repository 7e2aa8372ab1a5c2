"""Grade one notebook: find its version, run it, and read off what each answer earned."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.lay_out import asked_as, lay_out
from splitfirst.classroom.versions import changed_questions, seed_for, typed_number, version_of
from splitfirst.classroom.work import NO_ANSWER, Answer, Work
from splitfirst.judging.bench import Step, StepRun, TooManyIncidents
from splitfirst.judging.panel import Panel
from splitfirst.judging.readings import Reading
from splitfirst.running.assemble import assemble
from splitfirst.running.client import INCIDENTS
from splitfirst.running.notebook_file import Unreadable, parse_notebook

_FLAGS = {
    "read": "정답이나 다른 제출물이 있는 폴더를 읽으려 했습니다(막았습니다).",
    "write": "자기 폴더 밖에 쓰려 했습니다(막았습니다).",
    "network": "네트워크에 연결하려 했습니다(막았습니다).",
}
_KEY_FAILS = "과제의 정답도 이 문제의 채점을 통과하지 못해, 자동 채점을 믿을 수 없습니다."


@dataclass(frozen=True)
class Autograded:
    work: Work
    steps: Sequence[Step] = field(default_factory=list)
    runs: Sequence[StepRun] = field(default_factory=list)
    is_final: bool = True


def autograde(
    content: bytes, assignment: Assignment, versions: Sequence[Assignment], panel: Panel
) -> Autograded:
    """`versions` are all that were ever handed out, the latest last."""
    try:
        notebook = parse_notebook(content)
    except Unreadable as error:
        return Autograded(Work(error.problem))
    version = version_of(notebook, versions)
    assembly = assemble(notebook.cells, version.released, version.names)
    if not any(version.names[question] for question in assembly.recognised):
        return Autograded(Work("wrong_assignment"))

    number = typed_number(notebook) if version.seeds else ""
    seeds = {name: seed_for(number, version.seeds) for name in version.varied}
    steps = lay_out(assembly, assignment, seeds)
    try:
        judged = panel.judge(steps, notebook.origin)
    except TooManyIncidents:
        return Autograded(Work("unrunnable"))

    notes = flag_notes({flag for run in judged.runs for flag in run.flags})
    status, answers = "flagged" if notes else "graded", {}
    changed = changed_questions(notebook, version, assignment)
    is_unrecorded = notebook.stamp not in ("", version.stamp)
    had = assembly.recognised if is_unrecorded else version.questions
    for name, question in assignment.questions.items():
        asked = asked_as(assignment, name, seeds.get(name, 0))
        own = [step for step in steps if step.question == asked and step.role != "master"]
        answer = _answer(own, judged.readings.get(asked))
        # A question that their handout lacked could not have been attempted.
        is_affected = name not in had or (name in changed and answer.status != "unattempted")
        is_loss = answer.points is not None and answer.points < question.points
        answers[name] = replace(answer, is_outdated=is_affected and is_loss)
        if answer.status in INCIDENTS:
            notes.append(f"{question.title}: {answer.message}")
    work = Work(status, answers, notes, number, version.seeds)
    return Autograded(work, steps, judged.runs, judged.is_final)


def flag_notes(flags: Collection[str]) -> list[str]:
    return [text for flag, text in _FLAGS.items() if flag in flags]


def unjudgeable(assignment: Assignment, panel: Panel) -> set[str]:
    """The questions whose own key fails here, as when a declaration pickles a student's model."""
    if assignment.is_lesson:
        return set()
    keys = {name: q.solution for name, q in assignment.questions.items() if not q.is_written}
    cells = [
        {"cell_type": c.kind, "id": c.id, "source": keys.get(c.id, c.source)}
        for c in assignment.released
    ]
    work = autograde(json.dumps({"cells": cells}).encode(), assignment, [assignment], panel).work
    return {name for name in keys if work.answers.get(name, NO_ANSWER).status != "passed"}


def with_doubts(work: Work, questions: set[str]) -> Work:
    doubted = {
        name: replace(answer, doubt=_KEY_FAILS)
        for name, answer in work.answers.items()
        if name in questions and answer.status not in ("passed", "unattempted")
    }
    return replace(work, answers=work.answers | doubted)


def _answer(own: Sequence[Step], reading: Reading | None) -> Answer:
    text = "\n\n".join(step.cell.source.strip() for step in own if step.role == "answer")
    if reading is None:
        return Answer("written", None, text) if text else NO_ANSWER
    if reading.status == "unattempted" or not (own or reading.points):
        return replace(NO_ANSWER, text=text)
    said = reading.mistake, reading.message, reading.code
    return Answer(reading.status, reading.points, text, *said, reading.doubt, values=reading.values)
