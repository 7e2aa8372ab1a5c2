"""Which drawn paper a command means. Each seed of a paper is an assignment of its own."""

import re
import secrets
from itertools import count
from pathlib import Path

from splitfirst.classroom.assignment import latest_assignment
from splitfirst.classroom.facts import Handout
from splitfirst.classroom.folder_work import FolderWork
from splitfirst.classroom.record import Record
from splitfirst.classroom.source import Source, homework_in
from splitfirst.errors import InputError
from splitfirst.exams.catalog import LISTINGS
from splitfirst.exams.sitting import checked_seed

# Anyone can draw a paper from its seed, and so can try small seeds until the paper is theirs.
GUESSABLE_BELOW = 10**6
_NAME = re.compile(r"(\w+)(-\d+)?")


def is_drawn(course: Path, name: str) -> bool:
    """An instructor's own homework keeps its name."""
    found = _NAME.fullmatch(name)
    return bool(found and found[1] in LISTINGS and course.is_dir()) and name not in homework_in(
        course
    )


def drawn_source(
    record: Record, course: Path, name: str, seed: int | None, *, is_release: bool
) -> Source:
    """A paper's first seed in a course goes by its name, and later ones by `bigdata-2` and so on."""
    paper = name.partition("-")[0]
    known, free = _recorded(record, paper)
    listed = ", ".join(f"{chapter}(시드 {each})" for chapter, each in known.items()) or "없음"
    if name != paper:
        if name not in known or seed not in (None, known[name]):
            raise InputError(f"{name}은(는) 그런 시드로 내보낸 적이 없습니다. 내보낸 것: {listed}")
        seed = known[name]
    elif seed is None and len(known) == 1:
        [seed] = known.values()
    elif seed is None and (known or not is_release):
        raise InputError(
            f"어느 시험지인지 --seed로 알려 주세요. 이 수업 폴더에서 내보낸 것: {listed}"
        )
    elif seed is None:
        seed = GUESSABLE_BELOW + secrets.randbelow(2**32 - GUESSABLE_BELOW)
    chapter = next((chapter for chapter, each in known.items() if each == seed), free)
    if known and chapter == free and not is_release:  # most likely a slip of the finger
        raise InputError(
            f"시드 {seed}의 {paper}은(는) 내보낸 적이 없습니다. 새 시험지라면 release를 먼저 실행하세요. 내보낸 것: {listed}"
        )
    return Source(course.resolve(), chapter, Path(paper), _work(paper, checked_seed(seed)))


def _work(name: str, seed: int) -> FolderWork:
    from splitfirst.classroom.papers import (
        ClassPaper,
    )  # late, for a homework's kernels to start first

    return ClassPaper(name, seed)


def _recorded(record: Record, paper: str) -> tuple[dict[str, int], str]:
    """The seeds by their assignment's name, and the next name that is free."""
    known = {}
    for number in count(1):
        chapter = record.chapter(paper if number == 1 else f"{paper}-{number}")
        if not chapter.all(Handout):
            break
        if (seed := latest_assignment(chapter).drawn_with) is not None:
            known[chapter.name] = seed
    return known, chapter.name
