"""nbgrader's gradebook: automatic scores go in, and people's marks and comments come out."""

import shutil
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from nbgrader.api import Gradebook, MissingEntry, SubmittedNotebook

from splitfirst.authoring.build import built_paths, generate_assignment
from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.files import keep_aside
from splitfirst.classroom.work import Work


@dataclass(frozen=True)
class Mark:
    """What a person has decided about one answer."""

    score: float | None = None
    comment: str = ""
    extra: float = 0  # Formgrader's extra credit


class Book:
    def __init__(self, gradebook: Gradebook, name: str) -> None:
        self._gradebook, self._name = gradebook, name

    def enter(self, student: str, work: Work) -> None:
        """Only automatic scores are written, so marks survive a regrade."""
        for grade in self._notebook(student, create=True).grades:
            answer = work.answers.get(_question(grade.name))
            grade.auto_score = answer.points if answer else 0
            grade.needs_manual_grade = grade.auto_score is None and grade.manual_score is None
        self._gradebook.db.commit()

    def has(self, student: str) -> bool:
        with suppress(MissingEntry):
            return bool(self._notebook(student))
        return False

    def marks(self, student: str) -> dict[str, Mark]:
        notebook = self._notebook(student)
        comments = {comment.name: comment.manual_comment for comment in notebook.comments}
        return {
            (name := _question(grade.name)): Mark(
                grade.manual_score, comments.get(name) or "", grade.extra_credit or 0
            )
            for grade in notebook.grades
        }

    def set_marks(self, student: str, marks: Mapping[str, Mark]) -> None:
        notebook = self._notebook(student, create=True)
        for grade in notebook.grades:
            if mark := marks.get(_question(grade.name)):
                grade.manual_score, grade.extra_credit = mark.score, mark.extra or None
                grade.needs_manual_grade = grade.auto_score is None and mark.score is None
        for comment in notebook.comments:
            if mark := marks.get(comment.name):
                comment.manual_comment = mark.comment or None
        self._gradebook.db.commit()

    def _notebook(self, student: str, *, create: bool = False) -> SubmittedNotebook:
        if create and not self.has(student):
            self._gradebook.update_or_create_student(student)
            with warnings.catch_warnings(action="ignore"):  # SQLAlchemy's, about nbgrader's code
                self._gradebook.add_submission(self._name, student)
        return self._gradebook.find_submission_notebook(self._name, self._name, student)


@contextmanager
def open_book(assignment: Assignment) -> Iterator[Book]:
    name, path = assignment.name, assignment.course / "gradebook.db"
    url = f"sqlite:///{path}"
    carried = _clear_if_questions_changed(assignment, path, url) if path.exists() else {}
    generate_assignment(built_paths(assignment.source)[0].read_text(encoding="utf-8"), name, url)
    with Gradebook(url) as gradebook:
        book = Book(gradebook, name)
        for student, marks in carried.items():
            book.set_marks(student, marks)
        yield book


def _clear_if_questions_changed(
    assignment: Assignment, path: Path, url: str
) -> dict[str, dict[str, Mark]]:
    """nbgrader cannot add or remove a cell once there are submissions. Returns the marks to carry."""
    with Gradebook(url) as gradebook:
        try:
            entered = gradebook.find_assignment(assignment.name)
        except MissingEntry:
            return {}
        cells = {cell.name for notebook in entered.notebooks for cell in notebook.source_cells}
        if cells == {cell.grade_id for cell in assignment.master.values() if cell.grade_id}:
            return {}
        keep_aside(Path(shutil.copyfile(path, path.with_stem("gradebook-before"))))
        book = Book(gradebook, assignment.name)
        students = [submission.student.id for submission in entered.submissions]
        marks = {student: book.marks(student) for student in students if book.has(student)}
        gradebook.remove_assignment(assignment.name)
        return marks


def _question(cell_name: str) -> str:
    return cell_name.removesuffix("-check")
