"""Run a list of cells so that one bad cell costs only itself."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from splitfirst.running.client import CellRun, Client, Limits
from splitfirst.running.launcher import Launcher

INCIDENTS = {
    "timeout": "제한 시간 안에 끝나지 않았습니다. 끝나지 않는 반복문이 있는지 확인해 보세요.",
    "memory": "메모리를 너무 많이 써서 멈췄습니다. 지나치게 큰 배열을 만들었는지 확인해 보세요.",
    "crash": "실행하는 도중에 커널이 꺼졌습니다.",
    "exit": "`exit()`로 실행을 끝내려 했습니다. 답에는 `exit()`를 쓰지 마세요.",
    "input": "`input()`으로 입력을 기다렸습니다. 채점할 때는 입력해 줄 사람이 없습니다.",
    "patched": "채점기의 코드를 바꾸려 했습니다.",
}
NO_RESULT = "답의 코드가 실행 환경을 바꿔 놓아 이 문제를 채점할 수 없었습니다."
_ERROR_INCIDENTS = {
    "SystemExit": "exit",
    "StdinNotImplementedError": "input",
    "MemoryError": "memory",
}
_MOST_RESTARTS = 20

# Installing changes the grader's environment, and `%matplotlib inline` would draw every figure.
_SKIPPED_LINE = re.compile(
    r"^([ \t]*)(?:[!%].*\b(?:pip3?|conda|mamba|apt|apt-get) .*|%matplotlib\b.*)$", re.MULTILINE
)


class TooManyIncidents(Exception):
    """So many cells hang or crash that going on would hold up everyone else."""


@contextmanager
def open_kernel(launcher: Launcher, files: Path | None) -> Iterator[tuple[Client, Path]]:
    """Yields a client and the kernel's working folder, which is a scratch copy of `files`."""
    with launcher.kernel(files) as (process, folder), closing(Client(process, folder)) as client:
        yield client, folder / "work"


def run_cell(client: Client, source: str, limits: Limits) -> CellRun:
    return client.run(_SKIPPED_LINE.sub(r"\1pass", source), limits)


def run_cells(
    launcher: Launcher, sources: Sequence[str], limits: Limits, files: Path | None = None
) -> list[CellRun]:
    """After a cell that hangs, crashes or patches the checker, all is run again without it."""
    sources = list(sources)
    lost: dict[int, CellRun] = {}
    for _ in range(_MOST_RESTARTS):
        runs: list[CellRun] = []
        with open_kernel(launcher, files) as (client, _folder):
            for index, source in enumerate(sources):
                run = run_cell(client, source, limits) if source.strip() else CellRun()
                if run.incident or "patched" in run.flags:
                    launcher.ensure_open()
                    run.incident = run.incident or "patched"
                    sources[index] = "" if index in lost else _definitions(source)
                    lost.setdefault(index, run)
                    break
                run.incident = _ERROR_INCIDENTS.get((run.error or {}).get("ename", ""), "")
                runs.append(lost.get(index, run))
            else:
                return runs
    raise TooManyIncidents


def _definitions(source: str) -> str:
    """What later cells may rely on from a lost one: its imports and its functions."""
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):
        return ""
    kept = (ast.Import, ast.ImportFrom, ast.FunctionDef)
    return "\n".join(ast.unparse(node) for node in statements if isinstance(node, kept))
