"""Which drawn paper or project a command means. Each seed of one is an assignment of its own."""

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
from splitfirst.projects.catalog import PROJECTS

# Anyone can draw a paper from its seed, and so can try small seeds until the paper is theirs.
GUESSABLE_BELOW = 10**6
# A project's labels are all of its grade, and a day of one computer would try every 32-bit seed.
_PROJECT_SEEDS = range(10**17, 10**18)
_NAME = re.compile(r"(\w+)(-\d+)?")


def is_drawn(course: Path, name: str) -> bool:
    """An instructor's own homework keeps its name."""
    found = _NAME.fullmatch(name)
    is_listed = found is not None and (found[1] in LISTINGS or found[1] in PROJECTS)
    return is_listed and course.is_dir() and name not in homework_in(course)


def is_guessable(work: FolderWork) -> bool:
    return work.seed < (_PROJECT_SEEDS.start if work.name in PROJECTS else GUESSABLE_BELOW)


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
        seeds = _PROJECT_SEEDS if paper in PROJECTS else range(GUESSABLE_BELOW, 2**32)
        seed = seeds.start + secrets.randbelow(seeds.stop - seeds.start)
    chapter = next((chapter for chapter, each in known.items() if each == seed), free)
    if known and chapter == free and not is_release:  # most likely a slip of the finger
        raise InputError(
            f"시드 {seed}의 {paper}은(는) 내보낸 적이 없습니다. 새 시험지라면 release를 먼저 실행하세요. 내보낸 것: {listed}"
        )
    return Source(course.resolve(), chapter, Path(paper), _work(paper, seed))


def _work(name: str, seed: int) -> FolderWork:
    """Each is imported late, for a homework's kernels to start first."""
    if name in PROJECTS:
        from splitfirst.classroom.projects import ClassProject

        if not 0 <= seed < _PROJECT_SEEDS.stop:
            raise InputError(f"프로젝트의 시드는 18자리까지의 0 이상인 정수여야 합니다: {seed}")
        return ClassProject(name, seed)
    from splitfirst.classroom.papers import ClassPaper

    return ClassPaper(name, checked_seed(seed))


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
