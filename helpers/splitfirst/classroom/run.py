"""`splitfirst grade`: from a download to grades, feedback and a report."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from splitfirst.authoring.compose import digest
from splitfirst.classroom.assignment import Assignment, open_assignment
from splitfirst.classroom.files import safe_name, write_table, write_whole
from splitfirst.classroom.gradebook import Mark, open_book
from splitfirst.classroom.grading import Grader
from splitfirst.classroom.lms.columns import Column
from splitfirst.classroom.lms.download import Download
from splitfirst.classroom.lms.intake import group_by_student, with_earlier_ids
from splitfirst.classroom.lms.people import Person
from splitfirst.classroom.lms.roster import Roster, read_roster
from splitfirst.classroom.lms.submission import Submission
from splitfirst.classroom.marking import MARKING_SHEET, take_marks
from splitfirst.classroom.outputs import write_outputs
from splitfirst.classroom.scores import Student
from splitfirst.classroom.work import Work
from splitfirst.errors import InputError
from splitfirst.judging.panel import Panel
from splitfirst.running.probe import PROTECTIONS, missing_protections
from splitfirst.running.worker import Limits

FORMAT_VERSION = 1
STATE_FOLDER = ".grading"
_NAMESAKE = "이름이 같은 학생이 또 있습니다. 따로 채점했습니다."
_NOT_ON_ROSTER = "명단의 누구인지 정하지 못해 명단 사본에 점수를 넣지 않았습니다."
_MARKED_EARLIER = (
    "{question}: 사람이 점수를 준 뒤에 답이 바뀌었습니다. 그 점수를 그대로 두었습니다."
)


def grade_class(
    source: Path,
    download: Path,
    out: Path,
    panel: Panel,
    scratch: Path,
    *,
    roster_path: Path | None,
    jobs: int,
    limits: Limits,
) -> None:
    name, state = source.stem, out / STATE_FOLDER
    memory = _read_memory(state, name)
    roster = read_roster(roster_path) if roster_path else None
    column = roster.column(name) if roster else None
    items = Download(scratch).items(download, skip=out)
    submissions = group_by_student(items, name, roster)
    if not submissions:
        raise InputError(f"제출물이 하나도 없습니다: {download}")
    owners = roster.identify(submissions) if roster else {}
    matched = {alias: owner.people for alias, owner in owners.items() if owner.people}
    submissions = with_earlier_ids(submissions, memory["ids"])
    memory["ids"] = {submission.key: submission.id for submission in submissions}

    assignment = open_assignment(source)
    if lacking := ", ".join(PROTECTIONS[key] for key in missing_protections()):
        print(
            f"이 시스템에는 다음 보호가 없습니다: {lacking}. 학생의 코드가 내 권한으로 실행됩니다.",
            flush=True,
        )
    with open_book(assignment) as book:
        if taken := take_marks(out, assignment, book):
            print(f"채점표에서 고친 {taken}칸을 성적부에 넣었습니다.")
        students, fresh = [], 0
        grader = Grader(assignment, panel, limits, state)
        bar = "{desc} {percentage:3.0f}% |{bar}| {n}/{total}명, 남은 시간 {remaining}"
        results = grader.grade_all(submissions, jobs)
        for graded in tqdm(results, "채점", len(submissions), bar_format=bar):
            submission, student = graded.submission, safe_name(graded.submission.id)
            book.enter(student, graded.work)
            marks = book.marks(student)
            remarks = [_NAMESAKE] * submission.has_namesake
            remarks += [_NOT_ON_ROSTER] * bool(roster and submission.alias not in matched)
            remarks += _marked_earlier(memory["marked"].setdefault(student, {}), marks, graded.work)
            students.append(Student(submission.id, graded.work, submission, marks, remarks))
            fresh += graded.is_new

    students.sort(key=lambda student: student.id)
    if roster and column:
        _write_roster(roster, column, assignment, students, matched, out)
        students += _absent(roster, matched, submissions)
    write_outputs(assignment, students, out, state)
    write_whole(state / "class.json", json.dumps(memory).encode())
    _summarise(students, fresh, out)


def _read_memory(state: Path, assignment: str) -> dict[str, Any]:
    """What an output folder remembers between runs: each student's id, and what was marked."""
    path = state / "class.json"
    memory = {"version": FORMAT_VERSION, "assignment": assignment, "ids": {}, "marked": {}}
    memory |= json.loads(path.read_bytes()) if path.exists() else {}
    if memory["assignment"] != assignment:
        raise InputError(
            f"{state.parent}에는 {memory['assignment']}의 결과가 있습니다. 과제마다 다른 --out을 주세요."
        )
    return memory


def _marked_earlier(seen: dict[str, list[Any]], marks: Mapping[str, Mark], work: Work) -> list[str]:
    """`seen` holds, by question, the answer that was on show when its mark last changed."""
    remarks = []
    for question, mark in marks.items():
        now = digest(work.answers[question].text if question in work.answers else "")
        score, marked, shown = seen.get(question, [None, now, now])
        marked = marked if score == mark.score else shown
        seen[question] = [mark.score, marked, now]
        if mark.score is not None and marked != now:
            remarks.append(_MARKED_EARLIER.format(question=question))
    return remarks


def _write_roster(
    roster: Roster,
    column: Column,
    assignment: Assignment,
    students: Sequence[Student],
    matched: Mapping[str, Sequence[Person]],
    out: Path,
) -> None:
    print(column.sentence)
    scale = (column.maximum or assignment.max_score) / assignment.max_score
    if scale != 1:
        print(
            f"명단의 만점이 {column.maximum:g}점이어서, 명단 사본에는 그에 맞춰 환산한 점수를 넣었습니다."
        )
    scores = {
        person.row: round(student.score * scale, 2)
        for student in students
        if student.submission and student.has_score
        for person in matched.get(student.submission.alias, ())
    }
    target = out / f"roster-filled{roster.suffix}"
    write_table(target, roster.filled(column, scores), out / STATE_FOLDER)


def _absent(
    roster: Roster, matched: Mapping[str, Sequence[Person]], submissions: Sequence[Submission]
) -> list[Student]:
    present = {person.row for people in matched.values() for person in people}
    people = [person for person in roster.people if person.row not in present]
    names = Counter([*(s.name for s in submissions), *(person.name for person in people)])
    students = [Student(p.name or p.label, Work("missing")) for p in people]
    return [
        replace(student, id=f"{student.id}_{person.label or person.row + 1}")
        if names[person.name] > 1 and person.name
        else student
        for student, person in zip(students, people, strict=True)
    ]


def _summarise(students: Sequence[Student], fresh: int, out: Path) -> None:
    handed_in = sum(student.submission is not None for student in students)
    print(
        f"제출물 {handed_in}개 중 {fresh}개를 새로 살폈습니다. 나머지는 바뀌지 않았습니다."
        if fresh < handed_in
        else f"제출물 {handed_in}개를 살폈습니다."
    )
    if absent := [student.id for student in students if student.submission is None]:
        print(f"미제출 {len(absent)}명: {', '.join(absent[:20])}{' 등' * (len(absent) > 20)}")
    if to_look_at := sum(bool(student.notes and student.submission) for student in students):
        print(f"확인이 필요한 제출물이 {to_look_at}개 있습니다. report.html에 이유가 있습니다.")
    if unmarked := sum(student.unmarked for student in students):
        print(
            f"서술형 답 {unmarked}개가 채점을 기다립니다. {MARKING_SHEET}에 점수를 적고 같은 명령을 다시 실행하세요."
        )
    print(f"결과: {out}")
