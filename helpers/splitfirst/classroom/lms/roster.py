"""The LMS's own sheet of the class: who is on it, and a copy with the scores filled in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from splitfirst.classroom.lms.columns import Column, choose_column, refuse_unwritable
from splitfirst.classroom.lms.layout import Layout, read_layout
from splitfirst.classroom.lms.owners import Directory, Owner, identify
from splitfirst.classroom.lms.people import Person, read_people
from splitfirst.classroom.lms.submission import Submission
from splitfirst.classroom.lms.table import Place
from splitfirst.errors import InputError


@dataclass(frozen=True)
class Roster:
    layout: Layout
    people: list[Person]
    directory: Directory

    @property
    def suffix(self) -> str:
        """Of the filled copy."""
        if self.layout.table.sheet:
            return ".xlsx"
        return ".xls" if self._is_blackboard_text else ".csv"

    @cached_property
    def has_timing(self) -> bool:
        """A Moodle worksheet says of each submission when it came."""
        return any(person.late is not None or person.submitted for person in self.people)

    @property
    def _is_blackboard_text(self) -> bool:
        """Blackboard's `.xls` is UTF-16 text with tabs, and goes back as it came."""
        return self.layout.lms == "blackboard" and self.layout.table.delimiter == "\t"

    def identify(self, submissions: Sequence[Submission]) -> dict[str, Owner]:
        """By Submission.alias. Give a whole download: each name is weighed against the others."""
        return identify(submissions, self.directory)

    def find(self, text: str) -> list[Person]:
        """Everyone whom an instructor may mean by a 학번, e-mail, login, name or group."""
        return self.directory.find(text)

    def column(self, assignment: str, wanted: str | None = None) -> Column:
        return choose_column(self.layout, [p.row for p in self.people], assignment, wanted)

    def filled(self, column: Column, scores: Mapping[int, float]) -> bytes:
        """`scores` are by Person.row, on the column's own scale. Every other cell stays."""
        refuse_unwritable(self.layout, scores, column.index)
        values: dict[Place, float | str] = {(row, column.index): s for row, s in scores.items()}
        if column.is_new:
            values[self.layout.header, column.index] = column.title
        # Without a BOM, Korean Excel reads UTF-8 as CP949.
        encoding = "utf-16" if self._is_blackboard_text else "utf-8-sig"
        return self.layout.table.changed(values, encoding)


def read_roster(path: Path) -> Roster:
    layout = read_layout(path)
    if not (people := read_people(layout)):
        raise InputError(f"{path.name}에 학생이 한 명도 없습니다.")
    return Roster(layout, people, Directory(people))
