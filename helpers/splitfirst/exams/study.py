"""Where the course teaches what a question asked: the very exercise, or else its lesson."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from splitfirst import syllabus
from splitfirst.exams.marks import Mark
from splitfirst.exercises import contents
from splitfirst.shipped import shipped_lessons


@dataclass(frozen=True)
class Link:
    text: str
    path: Path
    cell: str = ""

    def href(self, origin: Path) -> str:
        """From a page or a notebook in the folder `origin`. JupyterLab scrolls to the cell."""
        try:
            address = quote(Path(os.path.relpath(self.path, origin)).as_posix())
        except ValueError:  # on another drive
            address = self.path.as_uri()
        return f"{address}#cell-id={self.cell}" if self.cell else address


def study_link(mark: Mark, workspace: Path | None) -> Link | None:
    """None only for a stored mark whose lesson is no longer in the course."""
    entry = contents().get(mark.study)
    if entry is None:
        return lesson_link(mark.lesson, workspace)
    text = f"{entry.lesson_number}강의 연습 {entry.number} {entry.title}"
    return Link(text, _notebook(entry.lesson_number, workspace), f"{entry.id}-prompt")


def lesson_link(number: str, workspace: Path | None) -> Link | None:
    lesson = syllabus.lessons().get(number)
    return Link(lesson.heading, _notebook(number, workspace)) if lesson else None


def _notebook(number: str, workspace: Path | None) -> Path:
    """The learner's own copy, which the lab delivers when it opens their workspace."""
    return (workspace or shipped_lessons()) / syllabus.lessons()[number].path
