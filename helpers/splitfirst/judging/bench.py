"""Kernels and judges on one set of libraries, and the run of one notebook between them."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from splitfirst.running.channel import Kind
from splitfirst.running.client import CellRun, Client
from splitfirst.running.launcher import Files, Launcher, Setup, can_fork
from splitfirst.running.notebook_file import Cell
from splitfirst.running.worker import Limits, Stopped, Worker

COMMON_MODULES = (
    *("matplotlib.pyplot", "seaborn", "sklearn.compose", "sklearn.ensemble", "sklearn.impute"),
    *("sklearn.feature_selection", "sklearn.pipeline", "splitfirst.figures.style"),
    *("splitfirst.datasets", "splitfirst.checking.grading", "splitfirst.judging.readers"),
)
_PACKAGE = Path(__file__).resolve().parents[1]
DECLARATIONS = [
    _PACKAGE / name for name in ("exercises", "exams/papers", "exams/pool", "classroom/starter")
]
_MOST_RESTARTS = 20
_JUDGE_SECONDS, _JUDGE_MEMORY = 120, 4 * 2**30
_JUDGE_STOPPED = "채점기가 이 답을 살피다 멈췄습니다({incident})."


@dataclass(frozen=True)
class Step:
    """A cell that the kernel runs or, with a `task`, something that the judge does."""

    cell: Cell
    question: str = ""
    role: str = "own"  # "own", "answer", or "master" for a cell that was handed out
    task: str = ""  # a method of the examiner
    is_random: bool = False  # the question's values differ from run to run


@dataclass
class StepRun(CellRun):
    report: dict[str, Any] = field(default_factory=dict)  # the judge's, on a task


Watch = Callable[[Sequence[StepRun]], None]  # is shown the runs so far as each step ends


@dataclass(frozen=True)
class Terms:
    """How the notebooks of one assignment or paper are run."""

    examiners: str  # "module:function": see judge.prepare
    arguments: Sequence[object]
    limits: Limits
    files: Files = field(default_factory=dict)  # what lies beside the notebook
    hidden: Sequence[Path] = ()
    modules: Sequence[str] = ()  # that answers are likely to import
    datasets: Sequence[str] | None = None  # for a class: warm up further, and load these
    trusted: bool = False
    rich: bool = False  # keep figures and HTML among the outputs


class TooManyIncidents(Exception):
    """So many cells hang or crash that going on would hold up everyone else."""


class Bench:
    """A context manager, safe to share between threads. It starts to warm up when it is made."""

    def __init__(self, terms: Terms, libraries: str = "") -> None:
        self._terms, self._stack = terms, ExitStack()
        self._idle_judges: list[tuple[Worker, ExitStack]] = []
        common = Setup(libraries=libraries, trusted=terms.trusted)
        hidden = [str(path) for path in terms.hidden]
        # Only a parent that forks gains from doing what a notebook may never need.
        modules, datasets = (terms.modules, terms.datasets) if can_fork() else ((), None)
        judges = replace(
            common,
            service="splitfirst.judging.judge:prepare",
            arguments=[terms.examiners, *terms.arguments],
            hidden=hidden,
        )
        kernels = replace(
            common,
            service="splitfirst.judging.student_side:prepare",
            arguments=[terms.rich, datasets],
            modules=modules,
            hidden=[*hidden, *map(str, DECLARATIONS)] if not terms.trusted else [],
        )
        self._judges = self._stack.enter_context(Launcher(judges))
        self._kernels = self._stack.enter_context(Launcher(kernels))

    def __enter__(self) -> "Bench":
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()
        while self._idle_judges:
            self._idle_judges.pop()[1].close()

    def run(
        self, steps: Sequence[Step], files: Files | None = None, watch: Watch = lambda _: None
    ) -> list[StepRun]:
        """After a statement or a check that hangs or crashes, all is run again without it."""
        lost: dict[int, list[StepRun]] = {}
        for _ in range(_MOST_RESTARTS):
            with self._kernels.worker(files or self._terms.files) as kernel, self._judge() as judge:
                runs = _Run(steps, kernel, judge, self._terms.limits, lost).until_incident(watch)
            self._kernels.ensure_open()
            if runs is not None:
                return runs
        raise TooManyIncidents

    @contextmanager
    def _judge(self) -> Iterator[Worker]:
        """One judge serves many kernels, unless it has been stopped."""
        try:
            judge, resources = self._idle_judges.pop()
        except IndexError:
            resources = ExitStack()
            judge = resources.enter_context(self._judges.worker(self._terms.files))
        with resources:
            yield judge
            if judge.is_running:
                self._idle_judges.append((judge, resources.pop_all()))


class _Run:
    def __init__(
        self,
        steps: Sequence[Step],
        kernel: Worker,
        judge: Worker,
        limits: Limits,
        lost: dict[int, list[StepRun]],
    ) -> None:
        """`lost` holds, by step, the earlier runs that ended there. This one may add to it."""
        self._steps, self._judge, self._limits, self._lost = steps, judge, limits, lost
        self._client = Client(kernel, self._ask_judge)
        self._runs: list[StepRun] = []

    def until_incident(self, watch: Watch) -> list[StepRun] | None:
        self._allow_judge()
        code = "\n".join(step.cell.source for step in self._steps if step.cell.kind == "code")
        with suppress(Stopped):  # the first task will find that out
            self._judge.send(Kind.START, code.encode())
        for index, step in enumerate(self._steps):
            earlier = self._lost.get(index, [])
            if any(run.statement is None for run in earlier):
                self._runs.append(earlier[0])
                continue
            run = self._task(step) if step.task else self._cell(step, earlier)
            watch([*self._runs, run])
            if run.incident or not self._judge.is_running:
                self._lost.setdefault(index, []).append(run)
                return None
            self._runs.append(replace(run, incident=earlier[0].incident) if earlier else run)
        return self._runs

    def _cell(self, step: Step, earlier: Sequence[StepRun]) -> StepRun:
        if step.cell.kind != "code" or not step.cell.source.strip():
            return StepRun()
        lost = [run.statement for run in earlier if run.statement is not None]
        try:
            run = self._client.run(step.cell.source, self._limits, forgiving=True, lost=lost)
        except Stopped as judge_stopped:
            return StepRun(incident=judge_stopped.incident)
        return StepRun(**vars(run))

    def _task(self, step: Step) -> StepRun:
        run = StepRun()
        cells = [
            (earlier.cell.source, ran.failures)
            for earlier, ran in zip(self._steps, self._runs, strict=False)
            if earlier.question == step.question and earlier.role != "master"
            if earlier.cell.kind == "code"
        ]
        request = {"task": step.task, "question": step.question, "cells": cells}
        self._client.worker.allow(self._limits)
        self._allow_judge()
        try:
            self._judge.send(Kind.RUN, json.dumps(request).encode())
            while (message := self._judge.receive())[0] is not Kind.DONE:
                if message[0] is Kind.CALL:
                    self._judge.send(Kind.REPLY, self._client.exchange(*message, run))
            run.report = json.loads(message[1])
        except Stopped as stopped:
            if stopped.worker is self._judge:
                run.report = {"fault": _JUDGE_STOPPED.format(incident=stopped.incident)}
            else:
                run.incident = stopped.incident
                self._judge.stop("crash")  # it waits for a reply that will not come
        run.statement = None  # a task is lost whole, even one that ran cells again
        return run

    def _ask_judge(self, request: bytes) -> bytes:
        self._allow_judge()
        self._judge.send(Kind.ASK, request)
        while (message := self._judge.receive())[0] is not Kind.REPLY:
            pass
        return message[1]

    def _allow_judge(self) -> None:
        self._judge.allow(Limits(max(_JUDGE_SECONDS, 2 * self._limits.seconds), _JUDGE_MEMORY))
