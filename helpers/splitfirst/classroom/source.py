"""Where an assignment comes from: a homework of the course folder, a lesson, or a drawn paper."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from splitfirst import syllabus
from splitfirst.classroom.folder_work import FolderWork
from splitfirst.digests import content_digest, digest
from splitfirst.errors import InputError, unknown_name
from splitfirst.shipped import shipped_lessons

_PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class Source:
    course: Path
    name: str  # `hw1`, or a lesson's number
    path: Path  # a homework's .py, or a lesson's student copy; of drawn work, only its name
    work: FolderWork | None = None

    @property
    def is_lesson(self) -> bool:
        return self.path.suffix == ".ipynb"

    @property
    def is_homework(self) -> bool:
        return not (self.is_lesson or self.work)

    @property
    def homework_folders(self) -> list[Path]:
        return [self.path.parent] if self.is_homework else []

    def edition(self) -> str:
        """Changes with anything that could change a score, without a library being imported."""
        return f"{self.own_version()}:{_own_code()}"

    def own_version(self) -> str:
        """The part of the edition that the instructor's edits change."""
        if self.work:
            return digest(self.work.name, self.work.seed)
        files = [self.path]
        for folder in self.homework_folders:
            files += sorted(p for p in folder.rglob("*") if "__pycache__" not in p.parts)
            files.append(self.course / "notebooks" / self.name / f"{self.name}.ipynb")
        return digest(_contents(files))


@cache
def _own_code() -> str:
    return digest(_contents(sorted(_PACKAGE.rglob("*.py"))))


def _contents(paths: list[Path]) -> list[str]:
    return [content_digest(path.read_bytes()) for path in paths if path.is_file()]


def homework_in(course: Path) -> dict[str, Path]:
    return {p.stem: p for p in (course / "solutions").glob("*/*.py") if p.stem == p.parent.name}


def find_source(course: Path, name: str) -> Source:
    course = course.resolve()
    if not course.is_dir():
        raise InputError(f"수업 폴더를 찾을 수 없습니다: {course}")
    homework = homework_in(course)
    if name in homework:
        return Source(course, name, homework[name])
    lessons = syllabus.lessons()
    if number := syllabus.written_out(name):
        if number not in lessons:
            raise unknown_name("강의", name, lessons)
        return Source(course, number, shipped_lessons() / lessons[number].path)
    if name in {lesson.folder for lesson in lessons.values()}:
        raise InputError(f"{name}은(는) 단원입니다. 강의는 04처럼 번호로 하나씩 채점합니다.")
    if not homework:
        raise InputError(f"{course}에는 과제가 없습니다. --course로 수업 폴더를 알려 주세요.")
    raise unknown_name("과제", name, homework)
