"""What goes back to the LMS and to the students: the grades, the filled roster and the feedback."""

import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.deliveries import Enrolment
from splitfirst.classroom.files import keep_aside, safe_name, write_pages, write_table, write_whole
from splitfirst.classroom.lms.columns import Column
from splitfirst.classroom.lms.roster import Roster
from splitfirst.classroom.sheets import csv_bytes, new_workbook, workbook_bytes
from splitfirst.classroom.standing import Standing
from splitfirst.classroom.work import STATUSES
from splitfirst.reports import render

TABLES = ("grades.csv", "grades.xlsx", "roster-filled.*")
_NOT_REFILLED = "이번에는 명단 사본을 만들지 않았습니다. 예전 사본은 옮겨 두었습니다: {path}"


def write_grades(assignment: Assignment, students: Sequence[Standing], out: Path) -> None:
    header = [
        "student_id",
        "status",
        "score",
        "max_score",
        *assignment.questions,
        "note",
        "similar_to",
    ]
    rows: list[Sequence[object]] = [header]
    for student in students:
        points = [scored.points for scored in student.scores.values()] or [0] * len(
            assignment.questions
        )
        totals = student.id, student.status, student.score, assignment.max_score
        rows.append([*totals, *points, student.note, "; ".join(student.similar_to)])
    widths = [20, 18, 9, 12, *(len(question) + 4 for question in assignment.questions), 70, 20]
    write_sheets(out / "grades", rows, widths)


def write_sheets(stem: Path, rows: Sequence[Sequence[object]], widths: Sequence[int]) -> None:
    write_table(stem.with_suffix(".csv"), csv_bytes(rows))
    write_table(stem.with_suffix(".xlsx"), workbook_bytes(new_workbook(rows, widths)[0]))


def write_roster(
    assignment: Assignment,
    students: Sequence[Standing],
    enrolment: Enrolment | None,
    column: Column | None,
    out: Path,
) -> None:
    if enrolment and column:
        people = enrolment.people
        scores = {
            people[s.student].row: s.score for s in students if s.is_final and s.student in people
        }
        fill_roster(enrolment.roster, column, scores, assignment.max_score, out)
    else:
        withdraw_roster(out)


def withdraw_roster(out: Path) -> None:
    for path in out.glob(TABLES[-1]):
        print(_NOT_REFILLED.format(path=keep_aside(path)))


def fill_roster(
    roster: Roster, column: Column, scores: Mapping[int, float], max_score: float, out: Path
) -> None:
    """`scores` are by row. The command always says which column and which scale it used."""
    maximum = column.maximum or max_score
    scaled = {row: round(score * maximum / max_score, 2) for row, score in scores.items()}
    target = out / f"roster-filled{roster.suffix}"
    for path in out.glob(TABLES[-1]):
        if path != target:
            keep_aside(path)
    write_table(target, roster.filled(column, scaled))
    scale = "그대로" if maximum == max_score else f"{maximum:g}점 만점으로 환산해"
    print(
        f"{column.sentence} {max_score:g}점 만점의 점수를 {scale} {len(scaled)}명의 칸에 넣었습니다."
    )


def write_feedback(
    assignment: Assignment, students: Sequence[Standing], section: str, out: Path
) -> None:
    """A page that may be someone else's, or may yet change, is not sent back."""
    pages: dict[str, bytes] = {}
    uploads: dict[str, list[Standing]] = {}
    for student in students:
        if student.deliveries or student.has_score:
            pages[f"{safe_name(student.id)}.html"] = _page(assignment, student)
        own = [delivery for delivery in student.deliveries if delivery.section == section]
        if own and not student.doubts:
            uploads.setdefault(own[-1].sender["feedback_name"], []).append(student)
    write_pages(out / "feedback", pages)

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, (first, *others) in uploads.items():
            latest = [d for d in first.deliveries if d.section == section][-1]
            if any(latest not in other.deliveries for other in others):
                continue  # two students have used this name, so the LMS could not tell whose it is
            page = (
                _page(assignment, first, shared_as=latest.sender["name"])
                if others
                else pages[f"{safe_name(first.id)}.html"]
            )
            archive.writestr(
                name, _as_notebook(page) if latest.sender["feedback_is_notebook"] else page
            )
    write_whole(out / "feedback.zip", content.getvalue())


def _page(assignment: Assignment, student: Standing, shared_as: str = "") -> bytes:
    """A group's page leaves out what is one member's own."""
    values = {
        "assignment": assignment,
        "student": student,
        "statuses": STATUSES,
        "group": shared_as,
    }
    return render("feedback.html", **values).encode(errors="replace")


def _as_notebook(page: bytes) -> bytes:
    output = {"output_type": "display_data", "metadata": {}, "data": {"text/html": page.decode()}}
    cell: dict[str, object] = {
        "cell_type": "code",
        "metadata": {},
        "source": "",
        "execution_count": None,
        "outputs": [output],
    }
    return json.dumps(
        {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    ).encode()
