"""What people have changed that `grade` has not taken in yet. A total must not pass over it."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from splitfirst.classroom.edits import sheets_in
from splitfirst.classroom.facts import Handout, Section
from splitfirst.classroom.files import is_as_written
from splitfirst.classroom.gradebook import Gradebook
from splitfirst.classroom.marking import enter_marks
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.source import Source, find_source
from splitfirst.errors import InputError

_PENDING = "{what}을(를) 고친 뒤에 채점하지 않았습니다. grade {name}을(를) 다시 실행한 다음 term을 실행하세요."


def take_formgraders_marks(chapter: Chapter, course: Path) -> None:
    if source := _homework(course, chapter.name):
        enter_marks(chapter, Gradebook(source, chapter).marks())


def refuse_pending_edits(chapter: Chapter, course: Path, sections: Collection[str]) -> None:
    source, edition = _homework(course, chapter.name), chapter.all(Handout)[-1].edition
    if source and not edition.startswith(source.own_version()):
        raise InputError(_PENDING.format(what="과제", name=chapter.name))
    folders = {s.section: s.folder for s in chapter.all(Section) if s.section in sections}
    for folder in folders.values():
        for sheet in sheets_in(course / folder):
            if not is_as_written(sheet):
                raise InputError(_PENDING.format(what=Path(folder, sheet.name), name=chapter.name))


def _homework(course: Path, name: str) -> Source | None:
    with suppress(InputError):  # its folder may have been put away, and its grades still count
        source = find_source(course, name)
        return None if source.is_lesson else source
    return None
