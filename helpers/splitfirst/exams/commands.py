"""The candidate's commands. Each imports what it needs as late as it can."""

import json
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from splitfirst.exams.catalog import PAPERS, UNOFFICIAL


def add_commands(exam: Any, workspace: Callable[[Namespace], Path]) -> None:
    actions = exam.add_subparsers(title="명령", metavar="ACTION", required=True)

    def action(name: str, run: Callable[[Namespace], None], text: str) -> Any:
        sub = actions.add_parser(name, help=text, description=text)
        sub.set_defaults(run=run)
        return sub

    action("list", _list, "모의고사의 목록을 보여 줍니다")
    start = action("start", _start, "시험지를 새 폴더에 만들고 시간을 재기 시작합니다")
    start.set_defaults(workspace=lambda: workspace(Namespace(dir=None)))
    start.add_argument("name", metavar="NAME", help="모의고사 이름. 예: aice1")
    start.add_argument("--seed", metavar="N", type=int, help="같은 시드는 같은 시험지가 됩니다")
    start.add_argument("--dir", type=Path, help="시험지를 둘 폴더 (기본값: 작업 폴더의 exams 아래)")
    run = action("run", _run, "스크립트를 시험장처럼 실행하고 남은 시간을 보여 줍니다")
    run.add_argument("script", metavar="SCRIPT", type=Path, help="시험지 폴더의 .py 파일")
    submit = action("submit", _submit, "저장된 답안을 채점하고 결과 페이지를 만듭니다")
    submit.add_argument("folder", metavar="DIR", type=Path, help="시험지 폴더")
    submit.add_argument("--json", action="store_true", help="결과를 JSON으로 출력합니다")


def _list(_: Namespace) -> None:
    for name, paper in PAPERS.items():
        exam = paper.exam
        print(
            f"{name:<9} {exam.title} · {exam.minutes}분 · {exam.pass_mark}점 합격 · {paper.topic}"
        )
    print(f"\n시작하려면: splitfirst exam start aice1\n{UNOFFICIAL}")


def _start(args: Namespace) -> None:
    from splitfirst.exams.sitting import NOTEBOOK
    from splitfirst.exams.start import start

    sitting = start(args.name, args.seed, args.dir, args.workspace())
    print(f"{sitting.title}를 시작했습니다. 시드: {sitting.seed}\n{sitting.time_left()}")
    print(f"JupyterLab에서 열 파일: {sitting.folder / NOTEBOOK}")
    print(f'저장한 뒤 제출하려면: splitfirst exam submit "{sitting.folder}"\n{UNOFFICIAL}')


def _run(args: Namespace) -> None:
    from splitfirst.exams.script import run_script
    from splitfirst.exams.sitting import open_sitting

    sitting = open_sitting(args.script.parent)
    print(f"{run_script(sitting, args.script.name)!r}\n\n{sitting.time_left()}")


def _submit(args: Namespace) -> None:
    from splitfirst.exams.report import as_text
    from splitfirst.exams.sitting import open_sitting
    from splitfirst.exams.submit import submit

    card = submit(open_sitting(args.folder))
    # Escaped to ASCII, so that it is the same JSON in a console of any encoding.
    print(json.dumps(card.as_json(), indent=2) if args.json else as_text(card))
