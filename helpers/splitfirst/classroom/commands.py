"""The instructor's commands. Each imports what it needs as late as it can."""

import os
import tempfile
from argparse import Namespace
from pathlib import Path

from splitfirst.errors import InputError, unknown_name


def new(args: Namespace) -> None:
    from splitfirst.classroom.handout import start_homework

    name = args.assignment
    folder = start_homework(args.course, name)
    print(f"과제를 만들었습니다: {folder}")
    print(f"exercises.py(문제와 정답)와 {name}.py(노트북의 글)를 고친 뒤 release로 내보내세요.")


def release(args: Namespace) -> None:
    from splitfirst.authoring.review import review_homework
    from splitfirst.classroom import handout
    from splitfirst.classroom.assignment import open_assignment

    source = find_source(args.course, args.assignment)
    review_homework(source)
    assignment = open_assignment(source)
    paths = handout.release(assignment, args.out)
    for number, question in enumerate(assignment.questions.values(), start=1):
        print(f"문제 {number} · {question.title} ({question.id}): {question.points:g}점")
    print(f"합계: {len(assignment.questions)}문제, {assignment.max_score:g}점")
    for path in paths:
        print(f"학생에게 나눠 줄 파일: {path}")


def grade(args: Namespace) -> None:
    from splitfirst.judging.course_terms import course_terms
    from splitfirst.judging.panel import Panel
    from splitfirst.running.worker import Limits

    source, roster = find_source(args.course, args.assignment), args.roster
    download, out = args.download.resolve(), args.out.resolve()
    if args.jobs < 1 or not args.timeout > 0:
        raise InputError("--jobs와 --timeout에는 0보다 큰 수를 주세요.")
    if download.is_relative_to(out / "feedback") or download == out:
        raise InputError("--out에는 제출물이 든 곳과 다른 폴더를 주세요.")
    limits = Limits(args.timeout)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        hidden = [download, out, scratch, *([roster.resolve()] if roster else [])]
        # Kernels and judges warm up while this process imports the rest.
        with Panel(course_terms(source.parents[2], [source.parent], limits, hidden)) as panel:
            from splitfirst.classroom.run import grade_class

            grade_class(
                source,
                download,
                out,
                panel,
                scratch,
                roster_path=roster,
                jobs=args.jobs,
                limits=limits,
            )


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


def find_source(course: Path, name: str) -> Path:
    solutions = course.resolve() / "solutions"
    sources = {
        path.stem: path for path in solutions.glob("*/*.py") if path.stem == path.parent.name
    }
    if name in sources:
        return sources[name]
    if name in {path.parent.name for path in solutions.glob("*/[0-9]*.ipynb")}:
        raise InputError(f"{name}은(는) 강의 단원입니다. 단원은 nbgrader autograde로 채점합니다.")
    if not sources:
        raise InputError(
            f"{solutions.parent}에는 과제가 없습니다. --course로 수업 폴더를 알려 주세요."
        )
    raise unknown_name("과제", name, sources)
