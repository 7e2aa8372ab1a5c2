"""The `project` commands. Each imports what it needs as late as it can."""

import json
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from splitfirst.errors import InputError
from splitfirst.projects.catalog import NOTEBOOK, PROJECTS, SECONDS


def add_commands(project: Any, workspace: Callable[[Path | None], Path]) -> None:
    """`workspace` finds it, given the folder that the user named, if any."""
    actions = project.add_subparsers(title="명령", metavar="ACTION", required=True)

    def action(name: str, run: Callable[[Namespace], None], text: str) -> Any:
        sub = actions.add_parser(name, help=text, description=text)
        sub.set_defaults(run=run, workspace=workspace)
        return sub

    action("list", _list, "프로젝트의 목록과 내 점수를 보여 줍니다")
    start = action("start", _start, "표와 노트북을 새 폴더에 만듭니다")
    start.add_argument("name", metavar="NAME", help=", ".join(PROJECTS))
    start.add_argument("--seed", metavar="N", type=int, help="같은 시드는 같은 표가 됩니다")
    start.add_argument("--dir", type=Path, help="둘 폴더 (기본값: 작업 폴더의 projects 아래)")
    submit = action("submit", _submit, "저장된 노트북을 새로 실행해 채점하고 해설을 만듭니다")
    submit.add_argument("folder", metavar="DIR", type=Path, help="프로젝트 폴더")
    submit.add_argument("--json", action="store_true", help="결과를 JSON으로 출력합니다")
    submit.add_argument(
        "--seconds", type=float, default=SECONDS, help=f"실행의 제한 시간 (기본값: {SECONDS}초)"
    )


def _list(args: Namespace) -> None:
    from splitfirst.checking.project_log import standing

    scores = standing(args.workspace(None))
    for name, project in PROJECTS.items():
        facts = [project.title, project.topic, project.metric, scores.get(name, "")]
        print(f"{name}  {' · '.join(filter(None, facts))}")
    print("\n시작하려면: splitfirst project start project1")


def _start(args: Namespace) -> None:
    from splitfirst.projects.folder import start

    sitting = start(args.name, args.seed, args.dir, args.workspace(None))
    print(f"프로젝트 '{PROJECTS[sitting.paper].title}'를 시작했습니다. 시드: {sitting.seed}")
    print(f"JupyterLab에서 열 파일: {sitting.folder / NOTEBOOK}")
    print(f'저장한 뒤 제출하려면: splitfirst project submit "{sitting.folder}"')


def _submit(args: Namespace) -> None:
    from splitfirst.candidate.project_controls import rehearsal_card, result_card
    from splitfirst.checking.history import find_workspace
    from splitfirst.exams.sitting import ClassCopy
    from splitfirst.projects.folder import open_project
    from splitfirst.projects.submit import submit

    sitting = open_project(args.folder)
    if isinstance(sitting, ClassCopy):
        if args.json:
            raise InputError("수업에서 받은 프로젝트는 담당 선생님이 채점합니다.")
        print(repr(rehearsal_card(sitting, args.seconds)).replace("`", ""))
        return
    found = find_workspace(sitting.folder) or args.workspace(None)
    # The default is relative, so from inside the project's folder it would be made there.
    workspace = None if found.parent == sitting.folder else found
    result = submit(sitting, workspace, args.seconds)
    if args.json:  # escaped to ASCII, so that it is the same in a console of any encoding
        print(json.dumps(result.as_json(), indent=2))
    else:
        print(repr(result_card(result, workspace)).replace("`", ""))
