"""Run a program once as it is, then once for each trial, and reach a verdict."""

import json
import os
import shutil
import stat
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import psutil

from splitfirst.audit.instrument import RUN
from splitfirst.audit.program import SECONDS, Program
from splitfirst.audit.report import Report, cannot_tell, make_report
from splitfirst.audit.results import (
    NOWHERE,
    Ending,
    Failure,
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
_LARGEST_LEFT = 256 * 2**20
_MALFORMED = (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError)
_SYNTAX_ERRORS = ("SyntaxError", "_IncompleteInputError", "IndentationError", "TabError")


class _Stopped(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class Kernels(ExitStack):
    """A launcher for each set of libraries, so that they are imported once however many runs follow."""

    def __init__(
        self, libraries: Sequence[str], hidden: Sequence[Path] | None = None, memory: int = 0
    ) -> None:
        """With `hidden` the programs are other people's, which are confined and cannot read those."""
        super().__init__()
        self.is_confined = hidden is not None
        self.memory = memory or psutil.virtual_memory().total * 3 // 4
        self._setup = Setup(
            modules=["splitfirst.audit.inside", *libraries],
            hidden=[str(path) for path in hidden or ()],
            trusted=not self.is_confined,
        )
        self._lock = threading.Lock()
        self._launchers: dict[bool, Launcher] = {}

    def launcher(self, *, older: bool) -> Launcher | None:
        """None if the older set cannot be installed."""
        with self._lock:
            if older not in self._launchers:
                folder = older_libraries() if older else ""
                if folder is None:
                    return None
                setup = replace(self._setup, libraries=str(folder))
                self._launchers[older] = self.enter_context(Launcher(setup))
            return self._launchers[older]


@dataclass(frozen=True)
class Fault:
    """What stopped the first run or, failing that, the first statement that it passed over."""

    problem: Problem
    message: str
    has_stopped: bool


@dataclass(frozen=True)
class Examined:
    """An audit, with what else its first run showed. So no caller needs a run of its own."""

    report: Report
    probed: Any = None  # what the probe returned: any JSON at all, as the program shared its kernel
    fault: Fault | None = None
    flags: set[str] = field(default_factory=set)  # what the guard refused


@dataclass(frozen=True)
class _Runs:
    """Of one program on one set of libraries."""

    program: Program
    kernels: Kernels
    launcher: Launcher
    seconds: float
    flags: set[str]

    @contextmanager
    def run(
        self, earlier: Path | None = None, *trial: object, probe: Sequence[object] = ()
    ) -> Iterator[tuple[Path, Problem | None]]:
        """The run's folder and what cut it short. The arguments are as for inside.Run."""
        memory = self.kernels.memory
        with open_kernel(self.launcher, None) as (client, work):
            path = self.program.path
            if self.kernels.is_confined:  # it can read nothing outside its own folder
                path = shutil.copytree(path.parent, work.parent / "given") / path.name
                if earlier:
                    with _reading():
                        (work.parent / "trace").write_bytes(_left(earlier / "trace"))
                    earlier = work.parent
            arguments = str(path), self.program.mentioned_files, str(earlier or ""), *trial
            own_limits = Limits(max(self.seconds, SECONDS), memory)
            start = f"from splitfirst.audit.inside import Run as {RUN}"
            _steer(client, f"{start}\n{RUN}(get_ipython(), *{arguments!r})\ndel {RUN}", own_limits)
            deadline, problem = time.monotonic() + self.seconds, None
            for cell in self.program.cells:
                _steer(client, f"{RUN}.start_cell({cell})", own_limits)
                limits = Limits(deadline - time.monotonic(), memory)
                run = client.run(self.program.runnable(cell), limits)
                self.flags.update(run.flags)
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
            _steer(client, f"{RUN}.finish(*{list(probe)!r})", own_limits)
            yield work.parent, problem

    def outcome(self, earlier: Path, *trial: object) -> Outcome:
        with self.run(earlier, *trial) as (folder, _), _reading():
            return Outcome.read(json.loads(_left(folder / "result")))


@dataclass(frozen=True)
class _First:
    runs: _Runs
    is_older: bool
    folder: Path
    look: FirstLook
    ending: Ending
    problem: Problem | None  # a cell that could not be run at all
    probed: Any

    @property
    def stop(self) -> Problem | None:
        return _as_problem(self.ending.stop) if self.ending.stop else self.problem

    @property
    def progress(self) -> tuple[bool, int]:
        return self.ending.stop is None, self.ending.statements_run


def audit(program: Program, kernels: Kernels, seconds: float = SECONDS) -> Report:
    return examine(program, kernels, seconds).report


def examine(
    program: Program, kernels: Kernels, seconds: float, probe: Sequence[object] = ()
) -> Examined:
    """`probe` is the arguments of inside.Run.finish."""
    program, flags = replace(program, is_foreign=kernels.is_confined), set[str]()
    # What someone else's kernel says may be anything, and must not end a class's grading.
    checked = _reading if kernels.is_confined else nullcontext
    with ExitStack() as stack:
        try:
            first = _first_run(program, kernels, seconds, stack, probe, flags)
            with checked():
                failure = first.stop or next(map(_as_problem, first.ending.skipped), None)
                told = cannot_tell(failure) if failure else None
        except _Stopped as stopped:
            report = cannot_tell(stopped.problem)
            return Examined(report, None, Fault(stopped.problem, report.message, True), flags)
        try:
            with checked():
                report = _judged(first)
        except _Stopped as stopped:
            report = cannot_tell(stopped.problem)
    fault = Fault(failure, told.message, bool(first.stop)) if failure and told else None
    return Examined(report, first.probed, fault, flags)


def _first_run(
    program: Program,
    kernels: Kernels,
    seconds: float,
    stack: ExitStack,
    probe: Sequence[object],
    flags: set[str],
) -> _First:
    """On the libraries with which the program gets furthest."""
    tried: list[_First] = []
    needs_older = program.assigns_in_a_chain
    for older in (needs_older, not needs_older):
        if (launcher := kernels.launcher(older=older)) is None:
            if needs_older:  # its fills would silently do nothing, and so seem not to leak
                raise _Stopped(Problem("needs_older"))
            continue
        runs = _Runs(program, kernels, launcher, seconds, flags)
        folder, problem = stack.enter_context(runs.run(probe=probe))
        with _reading():
            result = json.loads(_left(folder / "result"))
            look, ending = FirstLook.read(result["look"]), Ending.read(result["ending"])
            tried.append(_First(runs, older, folder, look, ending, problem, result["probed"]))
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
    if stop := first.stop:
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
        outcome = first.runs.outcome(first.folder, trial, level)
        if outcome.doubt and not first.runs.outcome(first.folder, trial, 0, outcome.doubt).is_sound:
            break
        if outcome.findings or outcome.is_sound:
            return outcome, level
    return Outcome([], is_sound=False), 0


def _as_problem(failure: Failure) -> Problem:
    reasons = {**ERROR_INCIDENTS, "PermissionError": "write"}
    return Problem(reasons.get(failure.name, "error"), failure.place, str(failure.text))


def _left(path: Path) -> bytes:
    """A file that a kernel wrote. A link might lead to what that kernel may not read."""
    flags = sum(getattr(os, name, 0) for name in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))
    with open(os.open(path, os.O_RDONLY | flags), "rb") as file:
        if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            raise OSError
        return file.read(_LARGEST_LEFT)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except _MALFORMED as error:
        raise _Stopped(Problem("internal", error=type(error).__name__)) from None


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
