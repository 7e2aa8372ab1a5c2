"""The instructor's commands. Each imports what it needs as late as it can."""

import os
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from splitfirst.errors import InputError

if TYPE_CHECKING:
    from splitfirst.classroom.record import Chapter
    from splitfirst.classroom.source import Source

_GUESSABLE = (
    "시드를 알면 누구나 정답을 볼 수 있고, 작은 시드는 하나씩 넣어 보아 찾을 수 있습니다. "
    "성적에 넣을 시험에는 열 자리쯤, 프로젝트에는 열여덟 자리인 시드를 쓰세요."
)


def new(args: Namespace) -> None:
    from splitfirst.classroom.handout import start_homework

    name = args.assignment
    folder = start_homework(args.course, name)
    print(f"과제를 만들었습니다: {folder}")
    print(f"exercises.py(문제와 정답)와 {name}.py(노트북의 글)를 고친 뒤 release로 내보내세요.")


@contextmanager
def _opened(args: Namespace, *, is_release: bool) -> Iterator[tuple["Source", "Chapter"]]:
    """A name that is mistyped makes no record."""
    from splitfirst.classroom.drawn import drawn_source, is_drawn
    from splitfirst.classroom.record import open_record
    from splitfirst.classroom.source import find_source

    course, name = args.course.resolve(), args.assignment
    source = None if is_drawn(course, name) else find_source(course, name)
    if source and args.seed is not None and not is_release:
        raise InputError("grade의 --seed는 모의고사와 프로젝트에만 씁니다.")
    with open_record(course) as record:
        source = source or drawn_source(record, course, name, args.seed, is_release=is_release)
        yield source, record.chapter(source.name)


def release(args: Namespace) -> None:
    from splitfirst.classroom import handout
    from splitfirst.classroom.drawn import is_guessable

    with _opened(args, is_release=True) as (source, chapter):
        assignment, paths = handout.release(chapter, source, args.out, args.variants, args.seed)
    for number, question in enumerate(assignment.questions.values(), start=1):
        own = f", 데이터 {len(assignment.seeds)}벌" if question.id in assignment.varied else ""
        print(f"문제 {number} · {question.title} ({question.id}): {question.points:g}점{own}")
    print(f"합계: {len(assignment.questions)}문제, {assignment.max_score:g}점")
    if source.work:
        print(f"학생에게 나눠 줄 폴더: {args.out} (파일 {len(paths)}개, 시드와 정답은 없습니다)")
        print(
            f"수업 기록에 적은 이름: {source.name}, 시드: {source.work.seed} (학생에게 알리지 마세요)"
        )
        if is_guessable(source.work):
            print(_GUESSABLE)
        return
    for path in paths:
        print(f"학생에게 나눠 줄 파일: {path}")


def grade(args: Namespace) -> None:
    from splitfirst.classroom.assignment import known_edition
    from splitfirst.classroom.grading import Grader
    from splitfirst.running.worker import Limits

    download, out, roster = args.download.resolve(), args.out.resolve(), args.roster
    if args.jobs < 1 or not (args.timeout is None or args.timeout > 0):
        raise InputError("--jobs와 --timeout에는 0보다 큰 수를 주세요.")
    if download.is_relative_to(out / "feedback") or download == out:
        raise InputError("--out에는 제출물이 든 곳과 다른 폴더를 주세요.")
    if args.column and not roster:
        raise InputError("--column은 --roster와 함께 씁니다.")
    with tempfile.TemporaryDirectory() as name, _opened(args, is_release=False) as opened:
        scratch, (source, chapter) = Path(name).resolve(), opened
        limits = source.work.limits if source.work else Limits()
        limits = Limits(args.timeout or limits.seconds, limits.memory)
        hidden = [download, out, scratch, *([roster.resolve()] if roster else [])]
        with Grader(chapter, source, limits, hidden, args.jobs) as grader:
            if not source.work and not (out.exists() and known_edition(chapter, source)):
                grader.warm_up()  # while this process imports the rest
            from splitfirst.classroom.run import Request, grade_class

            grade_class(
                Request(source, download, out, roster, args.column), chapter, grader, scratch
            )


def term(args: Namespace) -> None:
    from splitfirst.classroom.record import RECORD_FILE, open_record
    from splitfirst.classroom.term import write_term

    course = args.course.resolve()
    if not (course / RECORD_FILE).exists():
        raise InputError(
            f"{course}에 수업 기록이 없습니다. grade를 먼저 실행하거나 --course로 수업 폴더를 알려 주세요."
        )
    with open_record(course) as record:
        write_term(record, course, args.roster, args.column, args.out.resolve())


def formgrader(args: Namespace) -> None:
    course = args.course
    if not (course / "gradebook.db").exists():
        raise InputError(f"{course.resolve()}에 성적부가 없습니다. grade를 먼저 실행하세요.")
    os.chdir(course)
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(
        [
            "--LabApp.default_url=/formgrader/gradebook",
            *dict.fromkeys(["--allow-root", *args.passed_on]),
        ]
    )
