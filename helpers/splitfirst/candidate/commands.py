"""The candidate's commands. Each imports what it needs as late as it can."""

import atexit
import gc
import json
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from splitfirst.errors import InputError
from splitfirst.exams.catalog import LISTINGS, UNOFFICIAL

_DRILL_CALL = "splitfirst practice --exam {}"


def add_commands(exam: Any, workspace: Callable[[Path | None], Path]) -> None:
    """`workspace` finds it, given the folder that the user named, if any."""
    actions = exam.add_subparsers(title="명령", metavar="ACTION", required=True)

    def action(name: str, run: Callable[[Namespace], None], text: str) -> Any:
        sub = actions.add_parser(name, help=text, description=text)
        sub.set_defaults(run=run, workspace=workspace)
        return sub

    action("list", _list, "모의고사의 목록을 보여 줍니다")
    start = action("start", _start, "시험지를 새 폴더에 만들고 시간을 재기 시작합니다")
    start.add_argument("name", metavar="NAME", help="모의고사 이름. 예: aice, bigdata, aice1")
    start.add_argument("--seed", metavar="N", type=int, help="같은 시드는 같은 시험지가 됩니다")
    start.add_argument("--dir", type=Path, help="시험지를 둘 폴더 (기본값: 작업 폴더의 exams 아래)")
    run = action("run", _run, "스크립트를 시험장처럼 실행하고 남은 시간을 보여 줍니다")
    run.add_argument("script", metavar="SCRIPT", type=Path, help="시험지 폴더의 .py 파일")
    submit = action("submit", _submit, "저장된 답안을 채점하고 결과 페이지를 만듭니다")
    submit.add_argument("folder", metavar="DIR", type=Path, help="시험지 폴더")
    submit.add_argument("--json", action="store_true", help="결과를 JSON으로 출력합니다")
    submit.add_argument("--solutions", action="store_true", help="틀린 문제의 풀이도 출력합니다")
    history = action(
        "history", _history, "지난 점수, 유형별 득점률, 다음에 공부할 것을 보여 줍니다"
    )
    history.add_argument("--dir", type=Path, help="작업 폴더 (기본값: 마지막으로 연 폴더)")


def drill(topic: str | None, workspace: Path, seed: int | None) -> None:
    from splitfirst.candidate.actions import begin_drill

    sitting = begin_drill(topic, workspace, Random(seed))
    print(f"{sitting.title}을 만들었습니다. 시드: {sitting.seed}")
    _say_how_to_go_on(sitting.folder)


def _list(_: Namespace) -> None:
    for name, paper in LISTINGS.items():
        exam = paper.exam
        print(
            f"{name:<9} {exam.title} · {exam.minutes}분 · {exam.pass_mark}점 합격 · {paper.topic}"
        )
    print(f"\n시작하려면: splitfirst exam start aice\n{UNOFFICIAL}")


def _start(args: Namespace) -> None:
    from splitfirst.candidate.actions import begin

    sitting = begin(args.name, args.seed, args.dir, args.workspace(None))
    print(f"{sitting.title}를 시작했습니다. 시드: {sitting.seed}\n{sitting.time_left()}")
    _say_how_to_go_on(sitting.folder)


def _say_how_to_go_on(folder: Path) -> None:
    from splitfirst.exams.sitting import NOTEBOOK

    print(f"JupyterLab에서 열 파일: {folder / NOTEBOOK}")
    print(f'저장한 뒤 제출하려면: splitfirst exam submit "{folder}"\n{UNOFFICIAL}')


def _run(args: Namespace) -> None:
    from splitfirst.exams.script import run_script
    from splitfirst.exams.sitting import open_folder

    sitting = open_folder(args.script.parent)
    print(f"{run_script(sitting, args.script.name)!r}\n\n{sitting.time_left()}")


def _submit(args: Namespace) -> None:
    # Most of this process's time goes to imports. They leave no garbage to search for, then or at exit.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from splitfirst.candidate.actions import hand_in, pack
    from splitfirst.candidate.cards import saved_card
    from splitfirst.checking.history import find_workspace
    from splitfirst.exams.report import as_text
    from splitfirst.exams.saved_answers import saved_answers
    from splitfirst.exams.sitting import ClassCopy, open_folder, open_sitting

    sitting = open_sitting(args.folder) if args.json else open_folder(args.folder)
    if not args.json:
        saved = saved_answers(sitting)
        print(repr(saved_card(saved, "저장된 답안")).replace("`", ""), end="\n\n", flush=True)
    if isinstance(sitting, ClassCopy):
        print(
            f"수업에서 받은 시험지는 담당 선생님이 채점합니다. LMS에 낼 파일: {pack(sitting, saved)}"
        )
        return
    if not (args.json or _is_confirmed()):
        print("제출하지 않았습니다.")
        return
    workspace = find_workspace(sitting.folder) or args.workspace(None)
    # The default is relative, so from inside the paper's folder it would be made there.
    card = hand_in(sitting, None if workspace.parent == sitting.folder else workspace)
    if args.json:  # escaped to ASCII, so that it is the same in a console of any encoding
        print(json.dumps(card.as_json(), indent=2))
    else:
        print(as_text(card, solutions=args.solutions))


def _is_confirmed() -> bool:
    """Only a person at a terminal is asked."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return True
    try:
        reply = input("이대로 제출하려면 Enter, 그만두려면 n을 입력하세요: ")
    except EOFError:
        return False
    return reply.strip().lower() in ("", "y", "yes", "ㅛ", "예", "네")


def _history(args: Namespace) -> None:
    from splitfirst.candidate.history import history_card

    if args.dir and not args.dir.is_dir():
        raise InputError(f"작업 폴더를 찾을 수 없습니다: {args.dir}")
    print(repr(history_card(args.workspace(args.dir), _DRILL_CALL)))
