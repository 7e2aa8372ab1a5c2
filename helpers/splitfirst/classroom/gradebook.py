"""nbgrader's gradebook as a view of the record, which people edit in Formgrader.

Its rows are written in SQL: nbgrader's own classes take longer over a student than grading does.
Beside them is a table of ours with what was written, so that only people's changes are read back.
"""

import json
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.facts import Delivery, Mark, StrayMark
from splitfirst.classroom.files import keep_aside, safe_name, write_whole
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.source import Source
from splitfirst.classroom.standing import Standing
from splitfirst.classroom.standings import Standings, unclaimed_strays
from splitfirst.errors import InputError

GRADEBOOK = "gradebook.db"
_PARTS = ("score", "extra", "comment")
_ENTERED = ""  # in place of a student's id: the version of the assignment that nbgrader has
_LOCKED = "성적부({path})를 다른 프로그램이 쓰고 있습니다. Formgrader나 nbgrader가 끝난 뒤 다시 실행하세요."
_DAMAGED = (
    "성적부({path})를 읽을 수 없습니다({error}). 이 파일을 다른 곳으로 옮기고 다시 실행하면 "
    "수업 기록에서 새로 만듭니다."
)
_OWN_TABLE = """CREATE TABLE IF NOT EXISTS splitfirst_written (
    assignment TEXT, student_id TEXT, body TEXT, PRIMARY KEY (assignment, student_id))"""
_NOTEBOOKS = """SELECT s.student_id, n.id FROM submitted_notebook n
    JOIN submitted_assignment s ON s.id = n.assignment_id
    JOIN assignment a ON a.id = s.assignment_id WHERE a.name = ?"""
_SCORES = """SELECT c.name, g.manual_score, g.extra_credit, k.max_score FROM grade g
    JOIN base_cell c ON c.id = g.cell_id JOIN grade_cells k ON k.id = c.id WHERE g.notebook_id = ?"""
_COMMENTS = """SELECT c.name, m.manual_comment FROM comment m
    JOIN base_cell c ON c.id = m.cell_id WHERE m.notebook_id = ?"""
_CELLS = """SELECT a.id, n.id, c.id, c.name, c.type FROM assignment a
    JOIN notebook n ON n.assignment_id = a.id JOIN base_cell c ON c.notebook_id = n.id
    WHERE a.name = ?"""

Cells = dict[str, dict[str, Any]]  # by question: its score, extra, comment and most


class Gradebook:
    def __init__(self, source: Source, chapter: Chapter) -> None:
        self._source, self._chapter, self._name = source, chapter, source.name
        self._path = source.course / GRADEBOOK
        self._read: dict[str, Cells] = {}  # as it was when its marks were last taken

    def marks(self) -> list[Mark]:
        """What people have changed. What lies under an id that is not ours is kept as stray."""
        if not self._path.exists():
            return []
        with self._open() as database:
            written, notebooks = self._written(database), self._notebooks(database)
            self._read = {student: _cells(database, n) for student, n in notebooks.items()}
        sections = {delivery.id: delivery.section for delivery in self._chapter.all(Delivery)}
        strays = {(s.student_id, s.question, s.part): s.value for s in self._chapter.all(StrayMark)}
        marks = []
        for student_id, cells in self._read.items():
            was = written.get(student_id)
            is_ours = was and sections.get(was["delivery"]) == was["section"]
            for question, now, part in ((q, now, p) for q, now in cells.items() for p in _PARTS):
                if not (was and is_ours):
                    if now[part] != strays.get((student_id, question, part)):
                        self._chapter.add(
                            StrayMark(student_id, question, part, now[part], now["most"])
                        )
                elif (shown := was["cells"].get(question)) and now[part] != shown[part]:
                    about = was["delivery"], question, shown["answer"], part
                    marks.append(Mark(*about, now[part], shown["most"], was["seen"], "Formgrader"))
        return marks

    def enter_assignment(self, assignment: Assignment) -> None:
        """Take its marks first: nbgrader cannot add or remove a cell once there are submissions."""
        cells: set[str] = set()
        if self._path.exists():
            with self._open() as database:
                written = self._written(database)
                cells = {row[3] for row in database.execute(_CELLS, [self._name])}
                has_others = bool(self._notebooks(database).keys() - written.keys())
            if cells and written.get(_ENTERED, {}).get("stamp") == assignment.stamp:
                return
        from nbgrader.api import Gradebook as Api

        from splitfirst.authoring.build import built_paths, generate_assignment

        url = f"sqlite:///{self._path}"
        if cells and cells != {
            c.grade_id for c in assignment.released if c.id.partition("-")[2] in ("", "check")
        } - {""}:
            if has_others:  # rows that stock nbgrader made
                keep_aside(
                    Path(shutil.copyfile(self._path, self._path.with_stem("gradebook-before")))
                )
            with Api(url) as api:
                api.remove_assignment(self._name)
            self._read = {}
        generate_assignment(
            built_paths(self._source.path)[0].read_text(encoding="utf-8"), self._name, url
        )
        with self._open() as database:
            self._note(database, _ENTERED, {"stamp": assignment.stamp})

    def write(self, standings: Standings) -> None:
        rows = [row for row in standings.by_student.values() if row.choice and not row.is_left_out]
        with self._open() as database:
            written, notebooks = self._written(database), self._notebooks(database)
            written.pop(_ENTERED, None)
            ids = _student_ids(rows, written, set(unclaimed_strays(self._chapter)))
            wanted = {ids[row.student]: _to_write(row, standings) for row in rows}
            cells = database.execute(_CELLS, [self._name]).fetchall()
            for student_id in [*wanted, *(written.keys() - wanted.keys())]:
                new, notebook = wanted.get(student_id), notebooks.get(student_id)
                now = _cells(database, notebook) if notebook else None
                if now and now != self._read.get(student_id):
                    continue  # someone has marked it just now, which the next run will take
                self._show(student_id, new, written.get(student_id))
                if new is None:
                    _remove(database, notebook)
                    self._note(database, student_id, None)
                elif new != written.get(student_id) or not now or _differs(now, new["cells"]):
                    _fill(database, notebook or _create(database, student_id, cells), new, cells)
                    self._note(database, student_id, new)

    def _show(
        self, student_id: str, new: dict[str, Any] | None, old: dict[str, Any] | None
    ) -> None:
        path = self._source.course / "autograded" / student_id / self._name / f"{self._name}.ipynb"
        notebook = new["notebook"] if new else ""
        if notebook and not (path.exists() and old and old["notebook"] == notebook):
            write_whole(path, self._chapter.record.load(notebook))
        elif old and old["notebook"] and not notebook:
            path.unlink(missing_ok=True)  # Formgrader must not show an earlier file's answers

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """One transaction, during which Formgrader waits."""
        try:
            with closing(sqlite3.connect(self._path, timeout=5, isolation_level=None)) as database:
                database.execute("BEGIN IMMEDIATE")
                database.execute(_OWN_TABLE)
                for table in ("grade", "comment"):
                    database.execute(
                        f"CREATE INDEX IF NOT EXISTS {table}_of ON {table} (notebook_id)"
                    )
                yield database
                database.execute("COMMIT")
        except sqlite3.Error as error:
            is_locked = error.sqlite_errorname == "SQLITE_BUSY"
            raise InputError(
                (_LOCKED if is_locked else _DAMAGED).format(path=self._path, error=error)
            ) from None

    def _notebooks(self, database: sqlite3.Connection) -> dict[str, str]:
        return dict(database.execute(_NOTEBOOKS, [self._name]))

    def _written(self, database: sqlite3.Connection) -> dict[str, Any]:
        query = "SELECT student_id, body FROM splitfirst_written WHERE assignment = ?"
        return {
            student: json.loads(body) for student, body in database.execute(query, [self._name])
        }

    def _note(self, database: sqlite3.Connection, student_id: str, body: object) -> None:
        database.execute(
            "DELETE FROM splitfirst_written WHERE assignment = ? AND student_id = ?",
            [self._name, student_id],
        )
        if body is not None:
            database.execute(
                "INSERT INTO splitfirst_written VALUES (?, ?, ?)",
                [self._name, student_id, json.dumps(body)],
            )


def _student_ids(
    rows: Sequence[Standing], written: dict[str, Any], reserved: set[str]
) -> dict[str, str]:
    """A student keeps their row, even once a roster has given them another name in the record."""
    by_student = {body["student"]: student_id for student_id, body in written.items()}
    ids = {row.student: by_student[row.student] for row in rows if row.student in by_student}
    free = {body["delivery"]: each for each, body in written.items() if body["student"] not in ids}
    taken = {each.casefold() for each in [*written, *reserved]}
    for row in (row for row in rows if row.student not in ids):
        own = next((free.pop(d.id) for d in row.deliveries if d.id in free), None)
        new = safe_name(row.id)
        while own is None and new.casefold() in taken:
            new += "+"
        ids[row.student] = own or new
        taken.add(ids[row.student].casefold())
    return ids


def _to_write(row: Standing, standings: Standings) -> dict[str, Any]:
    assert row.choice is not None
    chosen, result = row.choice.chosen, standings.results.get(row.choice.chosen.file.content)
    cells = {
        name: {
            **{
                "score": scored.score,
                "extra": scored.extra or None,
                "comment": scored.comment or None,
            },
            **{"answer": scored.answer.digest, "most": scored.question.points},
            "automatic": None if scored.doubt else scored.answer.points,
        }
        for name, scored in row.scores.items()
    }
    return {
        **{
            "student": row.student,
            "section": chosen.delivery.section,
            "delivery": chosen.delivery.id,
        },
        **{"seen": row.seen, "cells": cells, "notebook": result.notebook if result else ""},
        "penalty": round(row.earned - row.score, 2),
    }


def _cells(database: sqlite3.Connection, notebook: str) -> Cells:
    comments = dict(database.execute(_COMMENTS, [notebook]))
    cells = {}
    for name, score, extra, most in database.execute(_SCORES, [notebook]):
        question = name.removesuffix("-check")
        comment = comments.get(question) or None
        cells[question] = {"score": score, "extra": extra or None, "comment": comment, "most": most}
    return cells


def _differs(now: Cells, wanted: Cells) -> bool:
    return any(
        now[q][part] != cell[part] for q, cell in wanted.items() if q in now for part in _PARTS
    )


def _create(database: sqlite3.Connection, student_id: str, cells: Sequence[Any]) -> str:
    assignment, master, *_ = cells[0]
    submission, notebook = uuid4().hex, uuid4().hex
    database.execute("INSERT OR IGNORE INTO student (id) VALUES (?)", [student_id])
    database.execute(
        "INSERT INTO submitted_assignment (id, assignment_id, student_id) VALUES (?, ?, ?)",
        [submission, assignment, student_id],
    )
    database.execute(
        "INSERT INTO submitted_notebook (id, assignment_id, notebook_id, flagged) VALUES (?, ?, ?, 0)",
        [notebook, submission, master],
    )
    inserts = {
        "GradeCell": "INSERT INTO grade (id, notebook_id, cell_id, needs_manual_grade) VALUES (?, ?, ?, 1)",
        "SolutionCell": "INSERT INTO comment (id, notebook_id, cell_id) VALUES (?, ?, ?)",
    }
    for _, _, cell, _, kind in cells:
        if kind in inserts:
            database.execute(inserts[kind], [uuid4().hex, notebook, cell])
    return notebook


def _fill(
    database: sqlite3.Connection, notebook: str, body: dict[str, Any], cells: Sequence[Any]
) -> None:
    for _, _, cell, name, kind in cells:
        if not (shown := body["cells"].get(name.removesuffix("-check"))):
            continue
        if kind == "GradeCell":
            is_waiting = shown["automatic"] is None and shown["score"] is None
            database.execute(
                "UPDATE grade SET auto_score = ?, manual_score = ?, extra_credit = ?, "
                "needs_manual_grade = ? WHERE notebook_id = ? AND cell_id = ?",
                [shown["automatic"], shown["score"], shown["extra"], is_waiting, notebook, cell],
            )
        else:
            update = "UPDATE comment SET manual_comment = ? WHERE notebook_id = ? AND cell_id = ?"
            database.execute(update, [shown["comment"], notebook, cell])
    update = "UPDATE submitted_notebook SET late_submission_penalty = ? WHERE id = ?"
    database.execute(update, [body["penalty"] or None, notebook])


def _remove(database: sqlite3.Connection, notebook: str | None) -> None:
    for table in ("grade", "comment"):
        database.execute(f"DELETE FROM {table} WHERE notebook_id = ?", [notebook])
    of_notebook = "SELECT assignment_id FROM submitted_notebook WHERE id = ?"
    database.execute(f"DELETE FROM submitted_assignment WHERE id IN ({of_notebook})", [notebook])
    database.execute("DELETE FROM submitted_notebook WHERE id = ?", [notebook])
