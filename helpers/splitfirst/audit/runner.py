"""Run a program once as it is, then once for each trial, and reach a verdict."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from splitfirst.audit.instrument import RUN
from splitfirst.audit.program import SECONDS, Program
from splitfirst.audit.report import Report, make_report
from splitfirst.checking.known_errors import known_error
from splitfirst.running.client import ERROR_INCIDENTS, CellRun, Client, open_kernel
from splitfirst.running.launcher import Launcher, Setup
from splitfirst.running.worker import Limits

_LEVELS = 3  # of nudge.py, which is not imported here because it loads pandas
_MOST_TRIALS = 12


class _Stopped(Exception):
    def __init__(self, reason: str, **details: Any) -> None:
        self.problem = {"reason": reason, **details}


def start_launcher(libraries: Sequence[str]) -> Launcher:
    """Libraries are imported once, however many runs follow."""
    return Launcher(Setup(modules=["splitfirst.audit.inside", *libraries], trusted=True))


def audit(program: Program, launcher: Launcher, seconds: float = SECONDS) -> Report:
    run = partial(_run, program, launcher, seconds)
    try:
        with run() as (result, folder):
            problem = {"reason": result["reason"]} if result["reason"] else {}
            if result["trials"] > _MOST_TRIALS:
                problem = {"reason": "too_many"}
            for trial in range(min(result["trials"], _MOST_TRIALS)):
                findings, level = _try(partial(run, str(folder), trial))
                if findings is None:
                    problem = {"reason": "differs"}
                elif findings:
                    result["findings"] += findings
                    break  # what else moves after a leak says little: mend it, then ask again
                elif level:
                    result["notes"].append(
                        {"kind": "gentle", "cell": None, "line": 0, "evidence": {}}
                    )
    except _Stopped as stopped:
        return make_report(program, {}, stopped.problem)
    return make_report(program, result, problem)


def _try(again: Callable[..., Any]) -> tuple[list[dict[str, Any]] | None, int]:
    for level in range(_LEVELS):
        with again(level) as (result, _):
            findings = result["findings"]
        if findings is None:
            continue
        doubts = [finding["evidence"].pop("doubt") for finding in findings]
        if doubts and all(doubts):
            with again(0, doubts[0]) as (control, _):
                if not control["steady"]:
                    break
        return findings, level
    return None, 0


@contextmanager
def _run(
    program: Program, launcher: Launcher, seconds: float, *trial: object
) -> Iterator[tuple[dict[str, Any], Path]]:
    """`trial` is the last arguments of inside.Run."""
    arguments = str(program.path), program.mentioned_files, *trial
    memory = psutil.virtual_memory().total * 3 // 4
    with open_kernel(launcher, None) as (client, work):
        own_limits = Limits(max(seconds, SECONDS), memory)
        start = f"from splitfirst.audit.inside import Run as {RUN}"
        _steer(client, f"{start}\n{RUN}(get_ipython(), *{arguments!r})\ndel {RUN}", own_limits)
        deadline = time.monotonic() + seconds
        for cell in program.cells:
            _steer(client, f"{RUN}.start_cell({cell})", own_limits)
            limits = Limits(deadline - time.monotonic(), memory)
            run = client.run(program.runnable(cell), limits)
            # A trial that ends early is judged on the steps that it reached.
            if run.incident:
                raise _Stopped(run.incident, cell=cell, seconds=seconds)
            if run.error and not trial and not _is_normal_exit(run.error):
                _steer(client, f"{RUN}.locate_error()", own_limits)
                raise _failure(run, cell, _result(work)["line"])
            if run.error:
                break
        _steer(client, f"{RUN}.finish()", own_limits)
        yield _result(work), work.parent


def _result(work: Path) -> dict[str, Any]:
    return json.loads((work.parent / "result.json").read_bytes())


def _steer(client: Client, code: str, limits: Limits) -> None:
    run = client.run(code, limits)
    if run.incident or run.error:
        raise _Stopped("internal", error=run.incident or _error_line(run.error or {}))


def _is_normal_exit(error: dict[str, Any]) -> bool:
    return error["ename"] == "SystemExit" and error["evalue"] in ("", "0", "None")


def _failure(run: CellRun, cell: int, line: int) -> _Stopped:
    error = run.error or {}
    reason = ERROR_INCIDENTS.get(error["ename"], "error").replace("exit", "error")
    if reason == "error" and "write" in run.flags:
        reason = "write"
    if error.get("ename") in (
        "SyntaxError",
        "_IncompleteInputError",
        "IndentationError",
        "TabError",
    ):
        reason, line = "syntax", run.failures[0]["number"]
    text = _error_line(error)
    hint = known.explanation if (known := known_error(text)) else ""
    return _Stopped(reason, cell=cell, line=line, error=" ".join([text, *hint.split()]))


def _error_line(error: dict[str, Any]) -> str:
    return " ".join(f"{error.get('ename')}: {error.get('evalue')}".split())[:200]
