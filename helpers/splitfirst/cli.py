"""The `splitfirst` command. Each command imports what it needs, so that --help is instant."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from splitfirst.candidate import commands as candidate
from splitfirst.candidate import project_commands
from splitfirst.classroom import commands as classroom
from splitfirst.errors import InputError
from splitfirst.lab.location import locate

# argparse has no Korean of its own.
_USAGE_ERRORS = {
    r"argument \S+: invalid choice: (.*) \(choose from (.*)\)": r"\1 명령은 없습니다. 명령: \2",
    r"the following arguments are required: (.*)": r"빠진 인자가 있습니다: \1",
    r"unrecognized arguments: (.*)": r"알 수 없는 인자입니다: \1",
    r"argument (\S+): expected one argument": r"\1 뒤에 값을 적어 주세요.",
    r"argument (\S+): invalid \w+ value: (.*)": r"\1에 쓸 수 없는 값입니다: \2",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **settings)
        self._optionals.title, self._positionals.title = "옵션", "인자"
        self.add_argument("-h", "--help", action="help", help="이 도움말을 보여 줍니다")

    def format_help(self) -> str:
        return super().format_help().replace("usage:", "사용법:", 1)

    def error(self, message: str) -> NoReturn:
        for english, korean in _USAGE_ERRORS.items():
            message = re.sub(english, korean, message)
        raise InputError(f"{message} (도움말: {self.prog} --help)")


def _lab(args: argparse.Namespace) -> int:
    from splitfirst.lab.launch import launch

    return launch(_workspace(args), args.passed_on)


def _progress(args: argparse.Namespace) -> int:
    from splitfirst.checking.history import History
    from splitfirst.checking.progress import progress_card
    from splitfirst.exercises import contents

    history = History(_used_workspace(args))
    print(repr(progress_card(list(contents().values()), history)).replace("`", ""))
    return 0


def _practice(args: argparse.Namespace) -> int:
    workspace = _workspace(args) if args.topic else _used_workspace(args)
    if args.exam:
        candidate.drill(args.topic, workspace, args.seed)
        return 0
    from random import Random

    from splitfirst.lab.practice import write_drill

    path, entries = write_drill(workspace, args.topic, Random(args.seed))
    for entry in entries:
        print(f"연습 {entry.number} {entry.title}")
    print(f"복습 노트북을 만들었습니다. JupyterLab의 파일 목록에서 여세요: {path}")
    return 0


def _build(args: argparse.Namespace) -> int:
    from splitfirst.authoring.build import build, find_sources

    built = 0
    for source in build(find_sources(Path.cwd(), args.lessons), force=args.force):
        built += 1
        print(f"만들었습니다: {source.stem}")
    if not built:
        print("모든 노트북이 최신입니다.")
    return 0


def _audit(args: argparse.Namespace) -> int:
    from splitfirst.audit.entry import command

    return command(args.file, _workspace(args), args.seconds, as_json=args.json)


def _workspace(args: argparse.Namespace) -> Path:
    return locate(args.dir)


def _used_workspace(args: argparse.Namespace) -> Path:
    """A mistyped folder must not pass for one in which nothing has been solved."""
    if args.dir and not args.dir.is_dir():
        raise InputError(f"작업 폴더를 찾을 수 없습니다: {args.dir}")
    return _workspace(args)


def _parser() -> _Parser:
    parser = _Parser(prog="splitfirst", description="먼저 나누고, 훈련 데이터에서만 배웁니다.")
    commands = parser.add_subparsers(title="명령", metavar="COMMAND", required=True)

    def command(name: str, run: Any, text: str) -> _Parser:
        sub = commands.add_parser(name, help=text, description=text)
        sub.set_defaults(run=run)
        return sub

    lab = command("lab", _lab, "강의를 JupyterLab으로 엽니다. 그 밖의 옵션은 JupyterLab에 넘깁니다")
    lab.set_defaults(passes_on=True)
    progress = command("progress", _progress, "푼 문제, 다음 문제, 되풀이한 실수를 보여 줍니다")
    practice = command(
        "practice", _practice, "틀렸던 문제부터 새 숫자로 다시 푸는 10분 복습을 만듭니다"
    )
    practice.add_argument(
        "topic", nargs="?", metavar="TOPIC", help="강의 번호, 제목의 낱말, aice, bigdata"
    )
    practice.add_argument(
        "--exam",
        action="store_true",
        help="모의고사의 문제 하나를 다시 냅니다. TOPIC은 aice, bigdata, 기록에 나온 문제나 유형",
    )
    practice.add_argument("--seed", metavar="N", type=int, help="같은 복습을 다시 만들 때 쓰는 수")

    build = command("build", _build, "강의 원본에서 풀이 노트북과 학생용 노트북을 만듭니다")
    build.add_argument("lessons", nargs="*", metavar="LESSON", help="강의 번호 (기본값: 모두)")
    build.add_argument("--force", action="store_true", help="바뀌지 않은 강의도 다시 만듭니다")
    _add_classroom_commands(command)
    candidate.add_commands(command("exam", None, "모의고사를 시작하고 제출합니다"), locate)
    project_commands.add_commands(
        command("project", None, "프로젝트를 시작하고 제출합니다"), locate
    )

    audit = command("audit", _audit, "내 노트북이나 스크립트를 실행해 데이터 누수를 찾습니다")
    audit.add_argument("file", type=Path, metavar="FILE", help="노트북(.ipynb)이나 스크립트(.py)")
    audit.add_argument("--json", action="store_true", help="결과를 JSON으로 출력합니다")
    audit.add_argument("--seconds", type=float, default=120, help="제한 시간 (기본값: 120초)")
    for sub in (lab, progress, practice, audit):
        sub.add_argument(
            "--dir", type=Path, help="작업 폴더 (기본값: 마지막으로 연 폴더, 처음에는 workspace)"
        )
    return parser


def _add_classroom_commands(command: Callable[[str, Any, str], _Parser]) -> None:
    new = command("new", classroom.new, "고쳐 쓸 수 있는 예시 과제를 수업 폴더에 만듭니다")
    release = command("release", classroom.release, "학생에게 나눠 줄 과제 파일을 만듭니다")
    grade = command(
        "grade", classroom.grade, "한 반의 제출물을 채점하고 피드백과 보고서를 만듭니다"
    )
    term = command("term", classroom.term, "한 반의 학기 총점과 학기 보고서를 만듭니다")
    formgrader = command("formgrader", classroom.formgrader, "서술형을 채점할 Formgrader를 엽니다")
    formgrader.set_defaults(passes_on=True)
    for sub in (new, release, grade):
        sub.add_argument(
            "assignment",
            metavar="ASSIGNMENT",
            help="과제 이름, 강의 번호, 모의고사나 프로젝트 이름. 예: hw1, 04, bigdata, project1",
        )
    grade.add_argument("download", metavar="SUBMISSIONS", type=Path, help="제출물 zip 또는 폴더")
    for sub in (release, grade, term):
        sub.add_argument("--out", metavar="DIR", type=Path, required=True, help="결과를 담을 폴더")
    for sub in (new, release, grade, term, formgrader):
        sub.add_argument(
            "--course",
            metavar="DIR",
            type=Path,
            default=Path(),
            help="수업 폴더 (기본값: 현재 폴더)",
        )
    release.add_argument(
        "--variants", metavar="N", type=int, help="학번에 따라 N벌 가운데 한 데이터를 줍니다"
    )
    release.add_argument(
        "--seed",
        metavar="N",
        type=int,
        help="모의고사나 프로젝트의 시드 (기본값: 새로 뽑음), 또는 --variants의 데이터를 찾기 시작할 시드",
    )
    grade.add_argument(
        "--seed", metavar="N", type=int, help="모의고사나 프로젝트의 시드 (기본값: 내보낸 것)"
    )
    for sub in (grade, term):
        sub.add_argument(
            "--roster",
            metavar="FILE",
            type=Path,
            required=sub is term,
            help="LMS에서 내려받은 명단 (CSV, xlsx)",
        )
        sub.add_argument("--column", metavar="NAME", help="명단에서 점수를 넣을 열")
    grade.add_argument(
        "--jobs",
        metavar="N",
        type=int,
        default=min(os.cpu_count() or 1, 8),
        help="동시에 채점할 수",
    )
    grade.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=float,
        help="셀 하나의 제한 시간 (기본값: 30초, 모의고사는 그 시험의 제한, 프로젝트는 노트북 전체에 300초)",
    )


def main(argv: Sequence[str] | None = None) -> NoReturn:
    # A file name may hold a character that the console's encoding, such as CP949, lacks.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        parser = _parser()
        args, passed_on = parser.parse_known_args(argv)
        args.passed_on = passed_on
        if args.passed_on and not getattr(args, "passes_on", False):
            parser.error(f"unrecognized arguments: {' '.join(args.passed_on)}")
        sys.exit(args.run(args))
    except InputError as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        sys.exit(141)
    except OSError as error:
        print(f"파일을 읽거나 쓸 수 없습니다: {error.filename} ({error.strerror})", file=sys.stderr)
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(2)
