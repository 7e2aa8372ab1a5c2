"""What a course's record holds. A fact is never changed: a later one may take its place in a view.

These classes are the stored format. A new field needs a default, and none may be renamed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple


@dataclass(frozen=True, kw_only=True)
class Fact:
    id: int = 0  # given by the record, in the order of arrival
    time: str = ""


@dataclass(frozen=True)
class StudentKey(Fact):
    """One of a student's lasting keys, such as `학번:20270001`. The first is their name here."""

    student: str
    key: str


@dataclass(frozen=True)
class Handout(Fact):
    """A version of an assignment, as it was released or graded."""

    edition: str  # covers its sources and this package
    content: str  # the blob of its Assignment
    is_varied: bool = False  # one release's own, with several data sets


@dataclass(frozen=True)
class Section(Fact):
    """An --out folder. A name that has no lasting key means one person only within it."""

    section: str
    folder: str


@dataclass(frozen=True)
class RosterGiven(Fact):
    section: str
    content: str  # a blob
    name: str
    people: dict[str, str]  # their names, by student


@dataclass(frozen=True)
class Download(Fact):
    section: str
    source: str
    listing: str  # a digest of its names and contents


class File(NamedTuple):
    name: str
    content: str  # a blob, or empty when it is no notebook
    problem: str = ""
    order: int = 0  # the LMS's: greater for a later upload
    modified: float = 0


@dataclass(frozen=True)
class Delivery(Fact):
    """What one sender had in one download, if that was new."""

    section: str
    download: int
    alias: str  # the same for the sender's later deliveries in this section
    sender: dict[str, Any]  # the fields of a Submission, without its items
    files: Sequence[File]

    def __post_init__(self) -> None:
        object.__setattr__(self, "files", [File(*file) for file in self.files])

    @property
    def local_student(self) -> str:
        """Whose it is while no roster says so."""
        return f"{self.section}/{self.alias}"


@dataclass(frozen=True)
class Ownership(Fact):
    """What a roster, or the instructor, says of whose a delivery is."""

    delivery: int
    students: list[str]  # one, a group's members, or none
    doubt: str = ""
    candidates: list[str] = field(default_factory=list)
    is_decided: bool = False  # by the instructor. With no students, the file is to be left out.


@dataclass(frozen=True)
class Timing(Fact):
    """What the LMS's worksheet says of when a delivery came."""

    delivery: int
    late_seconds: float | None
    submitted: str
    is_extended: bool
    is_stale: bool  # the worksheet is older than the delivery


@dataclass(frozen=True)
class Result(Fact):
    file: str
    conditions: str  # all else that decides it; empty if it should be tried again
    stamp: str  # of the version of the assignment
    work: str  # a blob
    notebook: str = ""  # a blob: what Formgrader shows


@dataclass(frozen=True)
class Mark(Fact):
    """What a person changed in a view, about the answer that the view showed."""

    delivery: int
    question: str
    answer: str  # a digest of its text
    part: str  # "score", "comment" or "extra"
    value: Any
    most: float  # the question's points at the time
    seen: int  # the last of this student's marks that the view included
    source: str = field(compare=False)


@dataclass(frozen=True)
class Decision(Fact):
    subject: str  # a student, or a delivery's id
    part: str  # a column of the decision sheet
    value: Any
    seen: int  # the last fact that the sheet included


@dataclass(frozen=True)
class StrayMark(Fact):
    """Found in the gradebook under an id that we did not write: by release 0.1.0, or by nbgrader."""

    student_id: str
    question: str
    part: str
    value: Any
    most: float


@dataclass(frozen=True)
class StrayClaim(Fact):
    """A stray mark has been given to a delivery, or declined for it."""

    stray: int
    delivery: int
    is_taken: bool


@dataclass(frozen=True)
class Summary(Fact):
    """How a section stood after a run: by each student's id, their Standing.summary."""

    section: str
    students: dict[str, list[Any]]
