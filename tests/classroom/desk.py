"""An instructor's desk, quick enough to run `grade` many times in one test.

The command runs in this process. Each notebook is graded by real kernels the first time that a
version of the homework meets it, and that result is reused.
"""

import csv
import io
import shutil
import sqlite3
import zipfile
from contextlib import ExitStack, chdir, closing, redirect_stderr, redirect_stdout

import pytest
from classes import Copy, grades, splitfirst
from openpyxl import load_workbook

from splitfirst import cli
from splitfirst.classroom import describe, grading
from splitfirst.classroom.assignment import latest_assignment
from splitfirst.classroom.record import open_record
from splitfirst.classroom.source import find_source
from splitfirst.judging.course_terms import course_terms
from splitfirst.judging.panel import Panel
from splitfirst.running.worker import Limits

SPLIT, FILL, ESSAY = "split_cafe", "fill_median", "why_split_first"
REFIT = "def fill_median(a, b):\n    return a.fillna(a.median()), b.fillna(b.median())"
# By edition: the file that the instructor edits, and what they replace in it.
EDITS = {
    "first": ("quiz.py", "", ""),
    "lower_rubric": ("exercises.py", '밝힌다": 10', '밝힌다": 5'),
    "no_essay": ("quiz.py", f'# %% exercise="{ESSAY}"', ""),
    "eight_to_two": ("exercises.py", ("7:3", "test_size=0.3"), ("8:2", "test_size=0.2")),
}


class Editions:
    """The starter homework in each of its edited forms, each built once."""

    def __init__(self, starter, root):
        self._starter, self._root, self.stack = starter, root, ExitStack()
        self.assignments, self._folders, self._panels, self._graded = {}, {}, {}, {}

    def folder(self, name):
        course = self._root / name
        if not course.exists():
            shutil.copytree(self._starter, course)
            file, old, new = EDITS[name]
            path = course / "solutions/quiz" / file
            text = path.read_text(encoding="utf-8")
            for pair in zip(old, new, strict=True) if isinstance(old, tuple) else [(old, new)]:
                text = text.replace(*pair)
            path.write_text(text, encoding="utf-8")
            if name != "first":
                splitfirst("build", "quiz", cwd=course)
            source = find_source(course, "quiz")
            with open_record(course) as record:
                built = (
                    latest_assignment(record.chapter("quiz"))
                    if name == "first"
                    else REAL_DESCRIBE(source)
                )
            self.assignments[source.edition()], self._folders[built.stamp] = built, course
        return course

    def autograde(self, content, assignment, versions, _):
        stamp, key = assignment.stamp, (content, assignment.stamp, *(v.stamp for v in versions))
        if stamp not in self._panels:
            course = self._folders[stamp]
            terms = course_terms(course, [course / "solutions/quiz"], Limits())
            self._panels[stamp] = self.stack.enter_context(Panel(terms))
        if key not in self._graded:
            self._graded[key] = REAL_AUTOGRADE(content, assignment, versions, self._panels[stamp])
        return self._graded[key]


REAL_DESCRIBE, REAL_AUTOGRADE = describe.describe, grading.autograde


class Desk:
    def __init__(self, editions, root):
        self._editions, self.course = editions, root / "course"
        shutil.copytree(editions.folder("first"), self.course)

    def edit(self, name):
        for tree in ("solutions", "notebooks"):
            shutil.copytree(
                self._editions.folder(name) / tree, self.course / tree, dirs_exist_ok=True
            )

    def copy(self, essay=None, **answers):
        """Of the first handout, with right answers but for these."""
        copy = Copy(self._editions.folder("first"), "quiz")
        for question, source in (answers | ({ESSAY: essay} if essay else {})).items():
            copy.write(question, source)
        return copy

    def zip(self, name, files):
        with zipfile.ZipFile(self.course / name, "w") as archive:
            for entry, content in files.items():
                archive.writestr(zipfile.ZipInfo(entry), bytes(content))
        return name

    def text(self, name, content):
        (self.course / name).write_text(content, encoding="utf-8")
        return name

    def run(self, *arguments, status=0):
        """Returns what it printed: to stderr, if it should fail."""
        with (
            pytest.MonkeyPatch.context() as patch,
            chdir(self.course),
            redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as printed,
            redirect_stderr(io.StringIO()) as errors,
            pytest.raises(SystemExit) as ended,
        ):
            patch.setattr(
                describe, "describe", lambda source: self._editions.assignments[source.edition()]
            )
            patch.setattr(grading, "autograde", self._editions.autograde)
            patch.setattr(grading, "unjudgeable", lambda *_: set())
            patch.setattr(grading, "missing_protections", list)
            patch.setattr(grading.Grader, "warm_up", lambda self: None)
            cli.main(list(map(str, arguments)))
        assert (ended.value.code or 0) in (status if isinstance(status, tuple) else [status]), (
            errors.getvalue()
        )
        printed.seek(0)
        return errors.getvalue() if status else printed.read()

    def grade(self, source, *options, out="out", status=0):
        return self.run(
            "grade", "quiz", source, "--out", out, "--jobs", "1", *options, status=status
        )

    def rows(self, out="out"):
        return grades(self.course / out)

    def scores(self, out="out"):
        return {student: (row["status"], row["score"]) for student, row in self.rows(out).items()}

    def roster(self, out="out", column="성적", key="학번"):
        with (self.course / out / "roster-filled.csv").open(encoding="utf-8-sig") as file:
            return {row[key]: row[column] for row in csv.DictReader(file)}

    def page(self, path):
        return (self.course / path).read_text(encoding="utf-8")

    def mark(self, student, question, *, sheet="out/marks.xlsx", save_as=None, **values):
        type_into(
            self.course / sheet,
            {"student_id": student, "exercise": question},
            values,
            save_as and self.course / save_as,
        )

    def decide(self, student, *, out="out", **values):
        type_into(self.course / out / "decisions.xlsx", {"student_id": student}, values)

    def in_formgrader(self, student_id, question, score):
        """The one statement to which nbgrader's PUT comes down. test_term.py uses a browser."""
        with closing(sqlite3.connect(self.course / "gradebook.db")) as database, database:
            changed = database.execute(
                """UPDATE grade SET manual_score = ? WHERE cell_id IN (SELECT id FROM base_cell WHERE name = ?)
                AND notebook_id IN (SELECT n.id FROM submitted_notebook n JOIN submitted_assignment s
                ON s.id = n.assignment_id WHERE s.student_id = ?)""",
                [score, question, student_id],
            )
            assert changed.rowcount == 1


def sheet_rows(path):
    header, *rows = load_workbook(path).worksheets[0].values
    return [dict(zip(header, row, strict=True)) for row in rows]


def type_into(path, where, values, save_as=None):
    workbook = load_workbook(path)
    header, *rows = workbook.worksheets[0].iter_rows()
    cells = [{title.value: cell for title, cell in zip(header, row, strict=True)} for row in rows]
    [row] = [
        row for row in cells if all(row[column].value == value for column, value in where.items())
    ]
    for column, value in values.items():
        row[column].value = value
    workbook.save(save_as or path)


def moodle(name, number, file="quiz.ipynb"):
    return f"{name}_{number}_assignsubmission_file_/{file}"
