"""The files that a grading run leaves for the instructor."""

import io
import statistics
import zipfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from nbformat import v4, writes

from splitfirst.checking.exercise import Written
from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.files import safe_name, write_table, write_whole
from splitfirst.classroom.marking import MARKING_SHEET, marking_sheet
from splitfirst.classroom.scores import Student
from splitfirst.classroom.sheets import csv_bytes, new_workbook, workbook_bytes
from splitfirst.classroom.work import STATUSES
from splitfirst.exercises import lesson_titles
from splitfirst.reports import render

_UNMARKED = "서술형을 아직 채점하지 않았습니다."


def write_outputs(
    assignment: Assignment, students: Sequence[Student], out: Path, state: Path
) -> None:
    rows: list[list[object]] = [
        ["student_id", "status", "score", "max_score", *assignment.questions, "note"]
    ]
    for student in students:
        points = [student.points(question) for question in assignment.questions]
        note = " ".join(student.notes + [_UNMARKED] * bool(student.unmarked))
        rows.append(
            [student.id, student.status, student.score, assignment.max_score, *points, note]
        )
    write_table(out / "grades.csv", csv_bytes(rows), state)
    widths = [20, 18, 9, 12, *(len(question) + 4 for question in assignment.questions), 70]
    write_table(out / "grades.xlsx", workbook_bytes(new_workbook(rows, widths)[0]), state)

    handed_in = [student for student in students if student.submission]
    write_whole(out / MARKING_SHEET, marking_sheet(assignment, handed_in))
    _write_feedback(assignment, handed_in, out)
    write_whole(
        out / "report.html", render("class.html", **_class_facts(assignment, students)).encode()
    )


def _write_feedback(assignment: Assignment, students: Sequence[Student], out: Path) -> None:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for student in students:
            values = {"assignment": assignment, "lessons": lesson_titles(), "statuses": STATUSES}
            page = render("feedback.html", student=student, **values).encode(errors="replace")
            write_whole(out / "feedback" / f"{safe_name(student.id)}.html", page)
            assert student.submission is not None
            as_notebook = student.submission.feedback_is_notebook
            archive.writestr(
                student.submission.feedback_name, _as_notebook(page) if as_notebook else page
            )
    write_whole(out / "feedback.zip", content.getvalue())


def _as_notebook(page: bytes) -> str:
    output = v4.new_output("display_data", {"text/html": page.decode()})
    return writes(v4.new_notebook(cells=[v4.new_code_cell(outputs=[output])]))


def _class_facts(assignment: Assignment, students: Sequence[Student]) -> dict[str, Any]:
    scored = [student for student in students if student.has_score]
    scores = [student.score for student in scored]
    bins = Counter(min(int(10 * score / (assignment.max_score or 1)), 9) for score in scores)
    questions, mistakes = [], []
    for name, question in assignment.questions.items():
        points = [p for student in scored if (p := student.points(name)) is not None]
        passed = sum(p >= question.points for p in points)
        questions.append((question, passed, len(points), statistics.fmean(points or [0])))
        if not isinstance(question, Written):
            answers = [a for s in scored if (a := s.work.answers.get(name)) and a.mistake]
            messages = {answer.mistake: answer.message.partition("\n")[0] for answer in answers}
            counts = Counter(answer.mistake for answer in answers)
            mistakes += [(count, question, m, messages[m]) for m, count in counts.items()]
    return {
        "assignment": assignment,
        "students": students,
        "scores": scores,
        "mean": statistics.fmean(scores or [0]),
        "median": statistics.median(scores or [0]),
        "bins": [bins[index] for index in range(10)],
        "questions": questions,
        "mistakes": sorted(mistakes, key=lambda mistake: -mistake[0])[:10],
        "lessons": lesson_titles(),
        "unmarked": sum(student.unmarked for student in students),
    }
