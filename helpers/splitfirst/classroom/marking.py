"""The marking sheet: written answers to mark and scores to override, for those without Formgrader.

Each row also carries, hidden, what it said when it was written. Only cells that differ from that
are taken, so several assistants' copies and Formgrader do not undo one another.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from openpyxl import load_workbook
from openpyxl.styles import Alignment, PatternFill

from splitfirst.checking.exercise import Written
from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.files import keep_aside, safe_name
from splitfirst.classroom.gradebook import Book, Mark
from splitfirst.classroom.scores import Student
from splitfirst.classroom.sheets import new_workbook, sheet_text, workbook_bytes
from splitfirst.errors import InputError

MARKING_SHEET = "marks.xlsx"
_COLUMNS = {
    **{"student_id": 16, "exercise": 22, "score": 8, "comment": 30, "max_score": 11},
    **{"auto_score": 11, "answer": 70, "guide": 50, "was_score": 0, "was_comment": 0},
}
_NEEDED = ("student_id", "exercise", "score", "comment", "was_score", "was_comment")


@dataclass(frozen=True)
class Edit:
    student: str
    question: str
    column: str  # "score" or "comment"
    value: Any
    where: str


def marking_sheet(assignment: Assignment, students: Sequence[Student]) -> bytes:
    rows: list[Sequence[object]] = [list(_COLUMNS)]
    written_first = sorted(assignment.questions.values(), key=lambda q: not isinstance(q, Written))
    for question in written_first:
        for student in students:
            mark, answer = (
                student.marks.get(question.id, Mark()),
                student.work.answers.get(question.id),
            )
            guide = answer.message if answer else " ".join(student.notes)
            if isinstance(question, Written):
                guide = "\n".join(f"{points}점: {item}" for item, points in question.rubric.items())
            said = [mark.score, mark.comment or None]
            facts = [question.points, answer.points if answer else 0, answer and answer.text, guide]
            rows.append([student.id, question.id, *said, *facts, *said])
    workbook, sheet = new_workbook(rows, list(_COLUMNS.values()))
    for dimension in sheet.column_dimensions.values():
        dimension.hidden = not dimension.width
    wrapped, to_fill = Alignment(wrap_text=True, vertical="top"), PatternFill("solid", "FFF6D5")
    for row in sheet.iter_rows(min_row=2, max_col=8):
        row[2].fill = row[3].fill = to_fill
        for cell in row:
            cell.alignment = wrapped
    return workbook_bytes(workbook)


def take_marks(out: Path, assignment: Assignment, book: Book) -> int:
    """Enter the edits of every marks*.xlsx in `out`. One bad cell stops it before any is entered."""
    sheets = {path: list(_edits(path, assignment)) for path in sorted(out.glob("marks*.xlsx"))}
    edits: dict[tuple[str, str, str], Edit] = {}
    for edit in (edit for found in sheets.values() for edit in found):
        other = edits.setdefault((edit.student, edit.question, edit.column), edit)
        if other.value != edit.value:
            raise InputError(
                f"{other.where}과 {edit.where}에 적은 값이 서로 다릅니다. 하나로 맞춰 주세요."
            )
        if not book.has(edit.student):
            raise InputError(f"{edit.where}: 성적부에 없는 학생입니다. student_id는 고치지 마세요.")
    for edit in edits.values():
        mark = book.marks(edit.student)[edit.question]
        book.set_marks(edit.student, {edit.question: replace(mark, **{edit.column: edit.value})})
    for path, found in sheets.items():
        if found:
            keep_aside(path)  # or the next run would enter it again, over later marks
    return len(edits)


def _edits(path: Path, assignment: Assignment) -> Iterator[Edit]:
    try:
        rows = list(load_workbook(path, data_only=True).worksheets[0].iter_rows(values_only=True))
    except (BadZipFile, KeyError, ValueError):
        raise InputError(
            f"{path.name}을(를) 열 수 없습니다. xlsx 형식으로 저장해 주세요."
        ) from None
    start = next((n for n, row in enumerate(rows) if set(_NEEDED) <= set(row)), None)
    if start is None:
        raise InputError(
            f"{path.name}에 필요한 열이 없습니다: {', '.join(_NEEDED)} (뒤의 둘은 숨은 열)"
        )
    for number, values in enumerate(rows[start + 1 :], start=start + 2):
        row = {
            k: sheet_text(str(v)).strip() if v is not None else ""
            for k, v in zip(rows[start], values, strict=True)
        }
        where = f"{path.name} {number}행"
        for column in ("score", "comment"):
            if row[column] == row[f"was_{column}"]:
                continue
            question = assignment.questions.get(row["exercise"])
            if question is None:
                raise InputError(f"{where}: {assignment.name}에 없는 문제입니다: {row['exercise']}")
            value = (
                _score(row[column], question.points, where) if column == "score" else row[column]
            )
            yield Edit(safe_name(row["student_id"]), question.id, column, value, where)


def _score(text: str, most: float, where: str) -> float | None:
    if not text:
        return None
    with suppress(ValueError):
        if 0 <= (score := float(unicodedata.normalize("NFKC", text).removesuffix("점"))) <= most:
            return score
    raise InputError(
        f"{where}: score에는 0부터 {most}까지의 숫자를 적어 주세요. 지금 값: {text[:30]}"
    )
