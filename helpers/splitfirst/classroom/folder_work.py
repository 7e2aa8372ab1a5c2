"""Work that is drawn by a seed and handed out as a folder, as `release` and `grade` see it.

A mock exam is one (papers.py), and a project another (projects.py). drawn.py has their names.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from splitfirst.classroom.work import Work
from splitfirst.running.worker import Limits

if TYPE_CHECKING:
    from splitfirst.classroom.assignment import Assignment

# Given what one student handed in: its Work, and False if that may come out otherwise next time.
Examiner = Callable[[bytes], tuple[Work, bool]]


class FolderWork(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def seed(self) -> int: ...

    @property
    def limits(self) -> Limits: ...

    def handout(self) -> Mapping[str, str]:
        """Texts by their path. None of them may tell the seed, from which the keys follow."""

    def answer_files(self) -> Sequence[str]:
        """The files that a student hands in, which come as one Bundle. None for a lone notebook."""

    def describe(self, name: str) -> "Assignment": ...

    def examiner(self, limits: Limits, hidden: Sequence[Path]) -> AbstractContextManager[Examiner]:
        """Safe to share between threads. No student's code may read `hidden`."""

    def key(self) -> bytes | None:
        """A submission that must earn every point here, where grading depends on the machine."""
