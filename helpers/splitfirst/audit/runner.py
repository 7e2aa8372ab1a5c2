"""Run a program once as it is, then once for each trial, and reach a verdict."""

import pickle
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import psutil

from splitfirst.audit.instrument import RUN
from splitfirst.audit.program import SECONDS, Program
from splitfirst.audit.report import Report, cannot_tell, make_report
from splitfirst.audit.results import (
    NOWHERE,
    Ending,
    FirstLook,
    Found,
    Outcome,
    Place,
    Problem,
    shortened,
)
from splitfirst.running.client import ERROR_INCIDENTS, CellRun, Client, open_kernel
from splitfirst.running.launcher import Launcher, Setup
from splitfirst.running.older import older_libraries
from splitfirst.running.worker import Limits

_LEVELS = 3  # of nudge.py, which is not imported here because it loads pandas
_MOST_TRIALS = 12
_SYNTAX_ERRORS = ("SyntaxError", "_IncompleteInputError", "IndentationError", "TabError")


class _Stopped(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class Kernels(ExitStack):
    """A launcher for each set of libraries, so that they are imported once however many runs follow."""

    def __init__(self, libraries: Sequence[str]) -> None:
        super().__init__()
        self._setup = Setup(modules=["splitfirst.audit.inside", *libraries], trusted=True)
        self._launchers: dict[bool, Launcher] = {}

    def launcher(self, *, older: bool) -> Launcher | None:
        """None if the older set cannot be installed."""
        if older not in self._launchers:
            folder = older_libraries() if older else ""
            if folder is None:
                return None
            setup = replace(self._setup, libraries=str(folder))
            self._launchers[older] = self.enter_context(Launcher(setup))
        return self._launchers[older]


@dataclass(frozen=True)
class _Runs:
    """Of one program on one set of libraries."""

    program: Program
    launcher: Launcher
    seconds: float

    @contextmanager
    def run(self, *trial: object) -> Iterator[tuple[Any, Path, Problem | None]]:
        """The result, the run's folder and what cut it short. `trial` is as for inside.Run."""
        arguments = str(self.program.path), self.program.mentioned_files, *trial
        memory = psutil.virtual_memory().total * 3 // 4
        with open_kernel(self.launcher, None) as (client, work):
            own_limits = Limits(max(self.seconds, SECONDS), memory)
            start = f"from splitfirst.audit.inside import Run as {RUN}"
            _steer(client, f"{start}\n{RUN}(get_ipython(), *{arguments!r})\ndel {RUN}", own_limits)
            deadline, problem = time.monotonic() + self.seconds, None
            for cell in self.program.cells:
                _steer(client, f"{RUN}.start_cell({cell})", own_limits)
                limits = Limits(deadline - time.monotonic(), memory)
                run = client.run(self.program.runnable(cell), limits)
                if run.incident:
                    place = Place(cell=cell or None, line=0)
                    raise _Stopped(Problem(run.incident, place, f"{self.seconds:g}"))
                if not run.error:
                    continue
                if run.error["ename"] not in _SYNTAX_ERRORS:
                    # A trial that ends early is judged on the steps that it reached.
                    problem = problem or _unrunnable(run, cell)
                    break
                # Nothing of such a cell ran for its author either. It may be only a memo.
                if not self.program.is_memo(cell):
                    problem = problem or _unrunnable(run, cell)
            _steer(client, f"{RUN}.finish()", own_limits)
            yield pickle.loads((work.parent / "result").read_bytes()), work.parent, problem

    def outcome(self, *trial: object) -> Outcome:
        with self.run(*trial) as (outcome, _, _):
            assert isinstance(outcome, Outcome)
            return outcome


@dataclass(frozen=True)
class _First:
    runs: _Runs
    is_older: bool
    folder: Path
    look: FirstLook
    ending: Ending
    problem: Problem | None  # a cell that could not be run at all

    @property
    def progress(self) -> tuple[bool, int]:
        return self.ending.stop is None, self.ending.statements_run


def audit(program: Program, kernels: Kernels, seconds: float = SECONDS) -> Report:
    try:
        with ExitStack() as stack:
            return _judged(_first_run(program, kernels, seconds, stack))
    except _Stopped as stopped:
        return cannot_tell(stopped.problem)


def _first_run(program: Program, kernels: Kernels, seconds: float, stack: ExitStack) -> _First:
    """On the libraries with which the program gets furthest."""
    tried: list[_First] = []
    needs_older = program.assigns_in_a_chain
    for older in (needs_older, not needs_older):
        if (launcher := kernels.launcher(older=older)) is None:
            if needs_older:  # its fills would silently do nothing, and so seem not to leak
                raise _Stopped(Problem("needs_older"))
            continue
        runs = _Runs(program, launcher, seconds)
        (look, ending), folder, problem = stack.enter_context(runs.run())
        tried.append(_First(runs, older, folder, look, ending, problem))
        if not (ending.stop and ending.stop.may_be_version):
            break
    return max(tried, key=lambda first: first.progress)


def _judged(first: _First) -> Report:
    look, ending = first.look, first.ending
    proven: list[Found] = []
    notes = [Found("older", NOWHERE)] if first.is_older else []
    problem = Problem(look.reason) if look.reason else None
    if len(look.trials) > _MOST_TRIALS:
        problem = Problem("too_many")
    for trial, is_known_to_leak in enumerate(look.trials[:_MOST_TRIALS]):
        outcome, level = _try(first, trial, 1 if is_known_to_leak else _LEVELS)
        proven += outcome.findings
        if not (outcome.findings or outcome.is_sound):
            problem = Problem("differs")
        elif level and not outcome.findings:
            notes.append(Found("gentle", NOWHERE))

    notes += [
        Found("skipped", failure.place, {"error": failure.text}) for failure in ending.skipped
    ]
    stop = first.problem
    if failure := ending.stop:
        reasons = {**ERROR_INCIDENTS, "PermissionError": "write"}
        stop = Problem(reasons.get(failure.name, "error"), failure.place, failure.text)
    if stop:
        notes.insert(0, Found("stopped", stop.place, {"error": stop.error}))
        if problem or first.problem or ending.missed_modelling:
            problem = stop
    # A finding with a trial's proof goes before the same one without.
    findings = proven + look.findings
    # What mends a line for cross-validation also mends it for a test, but not the other way round.
    findings.sort(key=lambda found: found.evidence.get("use") != "cv")
    look = replace(look, findings=findings, notes=notes + look.notes)
    return make_report(first.runs.program, look, problem, is_cut_short=bool(stop))


def _try(first: _First, trial: int, levels: int) -> tuple[Outcome, int]:
    """Ever more gently, until the run can be compared with the first."""
    for level in range(levels):
        outcome = first.runs.outcome(str(first.folder), trial, level)
        if (
            outcome.doubt
            and not first.runs.outcome(str(first.folder), trial, 0, outcome.doubt).is_sound
        ):
            break
        if outcome.findings or outcome.is_sound:
            return outcome, level
    return Outcome([], is_sound=False), 0


def _steer(client: Client, code: str, limits: Limits) -> None:
    run = client.run(code, limits)
    if run.incident or run.error:
        raise _Stopped(Problem("internal", error=run.incident or _error_line(run)))


def _unrunnable(run: CellRun, cell: int) -> Problem | None:
    """What ends a cell from outside its statements: its syntax, or an exit."""
    error = run.error or {}
    if error["ename"] == "SystemExit" and error["evalue"] in ("", "0", "None"):
        return None
    place = Place(cell=cell or None, line=run.failures[0]["number"] or 0)
    return Problem(
        "syntax" if error["ename"] in _SYNTAX_ERRORS else "error", place, _error_line(run)
    )


def _error_line(run: CellRun) -> str:
    error = run.error or {}
    return shortened(f"{error.get('ename')}: {error.get('evalue')}")
