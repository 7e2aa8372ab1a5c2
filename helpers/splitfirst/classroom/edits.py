"""Read back what people changed in the views: the sheets in --out, and Formgrader."""

from collections.abc import Callable
from pathlib import Path

from splitfirst.classroom.decisions import DecisionReader
from splitfirst.classroom.deliveries import Enrolment
from splitfirst.classroom.facts import Decision
from splitfirst.classroom.files import file_digest, is_as_written, keep_aside, write_with_receipt
from splitfirst.classroom.gradebook import Gradebook
from splitfirst.classroom.marking import enter_marks, marks_in
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.standings import Standings

SHEETS = ("*marks*.xlsx", "*decisions*.xlsx")


def sheets_in(out: Path) -> list[Path]:
    """Without the files that Excel and macOS keep beside them."""
    paths = {path for pattern in SHEETS for path in out.glob(pattern)}
    return sorted(path for path in paths if not path.name.startswith(("~$", ".")))


class Edits:
    def __init__(
        self,
        chapter: Chapter,
        out: Path,
        section: str,
        enrolment: Enrolment | None,
        gradebook: Gradebook | None,
        now: Callable[[], Standings],
    ) -> None:
        self._chapter, self._out, self._section = chapter, out, section
        self._enrolment, self._gradebook, self._now = enrolment, gradebook, now
        self._taken: dict[Path, str] = {}  # each sheet's digest, as it was read
        self.count = 0

    def take(self) -> None:
        """One bad cell stops it before any is entered."""
        sheets = self._sheets()
        new = [
            p
            for p, content in sheets.items()
            if self._taken.get(p) != content and not is_as_written(p)
        ]
        reader = DecisionReader(self._chapter, self._section, self._enrolment, self._now)
        marks = self._gradebook.marks() if self._gradebook else []
        decisions: list[Decision] = []
        for path in new:
            if path.match(SHEETS[0]):
                marks += marks_in(path, self._chapter, self._section)
            else:
                decisions += reader.decisions_in(path)
        self.count += enter_marks(self._chapter, marks) + reader.enter(decisions)
        self._chapter.record.commit()
        self._taken = sheets

    def replace_sheets(self, contents: dict[str, bytes]) -> bool:
        """False, with nothing written, if one was saved after it was read."""
        if self._sheets() != self._taken:
            return False
        for path in self._taken:
            if not is_as_written(path):
                keep_aside(path)
        for name, content in contents.items():
            write_with_receipt(self._out / name, content)
        return True

    def _sheets(self) -> dict[Path, str]:
        return {path: file_digest(path) for path in sheets_in(self._out)}
