"""An --out folder: which section of the record it shows, and that section's roster."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from uuid import uuid4

from splitfirst.classroom.deliveries import Enrolment
from splitfirst.classroom.facts import Delivery, RosterGiven, Section
from splitfirst.classroom.files import STATE_FOLDER, write_whole
from splitfirst.classroom.lms.roster import Roster, read_roster
from splitfirst.classroom.lms.submission import Submission
from splitfirst.classroom.migration import migrate_section
from splitfirst.classroom.record import RECORD_FILE, Chapter
from splitfirst.classroom.students import Students
from splitfirst.digests import content_digest, digest
from splitfirst.errors import InputError

FORMAT_VERSION = 2
_OTHER_ASSIGNMENT = "{out}에는 {name}의 결과가 있습니다. 과제마다 다른 --out을 주세요."
_OTHER_RECORD = (
    "{out}은(는) 다른 수업 폴더에서 채점한 결과입니다. "
    f"그 폴더를 --course로 주거나, {RECORD_FILE}를 되돌려 놓거나, 새 --out을 주세요."
)
_UNREADABLE = "{path}을(를) 읽을 수 없습니다. 이 파일을 지우고 같은 제출물로 다시 실행하세요."


class OutFolder:
    def __init__(self, out: Path, course: Path, chapter: Chapter) -> None:
        self._chapter, self._path = chapter, out / STATE_FOLDER / "class.json"
        self._memory = self._read()
        self._folder = os.path.relpath(out, course) if out.anchor == course.anchor else str(out)
        if self._memory.get("assignment", chapter.name) != chapter.name:
            raise InputError(_OTHER_ASSIGNMENT.format(out=out, name=self._memory["assignment"]))
        self.section: str = self._memory.get("section", "")
        if self.section and not self._is_recorded():
            raise InputError(_OTHER_RECORD.format(out=out))

    def open_section(self, submissions: Sequence[Submission]) -> str:
        """Its name is committed to the record before it is written into the folder."""
        if self._memory.get("version") == 1:
            self.section = digest(self._folder, self._memory)
            if not self._is_recorded():
                migrate_section(self._chapter, self.section, self._memory, self._path.parent)
        self.section = self.section or self._earlier_section(submissions) or uuid4().hex[:16]
        folders = [s.folder for s in self._chapter.all(Section) if s.section == self.section]
        if folders[-1:] != [self._folder]:
            self._chapter.add(Section(self.section, self._folder))
        self._chapter.record.commit()
        if self._memory.get("version") == 1:
            write_whole(self._path.with_stem("class-1"), self._path.read_bytes())
        memory = {
            "version": FORMAT_VERSION,
            "assignment": self._chapter.name,
            "section": self.section,
        }
        write_whole(self._path, json.dumps(memory).encode())
        return self.section

    def last_roster(self, scratch: Path) -> Roster | None:
        """Who is who does not change because --roster was left out."""
        given = [r for r in self._chapter.all(RosterGiven) if r.section == self.section]
        if not given:
            return None
        (path := scratch / given[-1].name).write_bytes(self._chapter.record.load(given[-1].content))
        return read_roster(path)

    def enrol(self, roster: Roster, path: Path | None) -> Enrolment:
        """With a `path`, the roster is new, and is kept."""
        students = Students(self._chapter.record)
        enrolment = Enrolment(roster, students.of(roster.people, self.section), students)
        given = [r.content for r in self._chapter.all(RosterGiven) if r.section == self.section]
        if path and given[-1:] != [content := self._chapter.record.store(path.read_bytes())]:
            names = {student: person.name for student, person in enrolment.people.items()}
            self._chapter.add(RosterGiven(self.section, content, path.name, names))
        return enrolment

    def _read(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._path.read_bytes()))
        except FileNotFoundError:
            return {}
        except (ValueError, TypeError):
            raise InputError(_UNREADABLE.format(path=self._path)) from None

    def _is_recorded(self) -> bool:
        return any(section.section == self.section for section in self._chapter.all(Section))

    def _earlier_section(self, submissions: Sequence[Submission]) -> str:
        """A folder that was deleted is the same section if most of the same files come again."""
        here = [s.section for s in self._chapter.all(Section) if s.folder == self._folder]
        if not here:
            return ""
        own = (d for d in self._chapter.all(Delivery) if d.section == here[-1])
        known = {(d.sender["name"], file.content) for d in own for file in d.files}
        again = [
            any((s.name, content_digest(i.path.read_bytes())) in known for i in s.items if i.path)
            for s in submissions
        ]
        return here[-1] if 2 * sum(again) > len(again) else ""
