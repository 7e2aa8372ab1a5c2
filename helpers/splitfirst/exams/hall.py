"""Judge a paper's notebook on the exam hall's libraries, and what it loses there on the newer."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from splitfirst.exams.marks import NEWER_ONLY, NOT_GRADED
from splitfirst.exams.version_signs import may_differ
from splitfirst.judging.bench import Bench, Step, StepRun, Terms
from splitfirst.judging.panel import Judged, judged_on
from splitfirst.judging.readings import CHECK, Reading, readings
from splitfirst.running.older import older_libraries

_NEEDS_OLDER = (
    "시험장의 예전 라이브러리(pandas 2)에서는 맞는 답일 수 있는데, 그 라이브러리를 설치하지 못해 "
    "채점하지 않았습니다. 인터넷에 연결하고 그대로 다시 제출하세요. 새 버전에서의 결과는 이렇습니다."
)
_NOT_TRIED_ON_OLDER = (
    "시험장의 예전 라이브러리(pandas 2)로 실행하지 못했습니다. "
    "인터넷에 연결하고 다시 채점하거나 직접 점수를 주세요."
)


class Hall:
    """A context manager, safe to share between threads. It starts to warm up when it is made."""

    def __init__(self, terms: Terms) -> None:
        self._terms, self._stack, self._lock = terms, ExitStack(), threading.Lock()
        self._older = older_libraries()
        self._first = self._stack.enter_context(Bench(terms, str(self._older or "")))
        self._newer: Bench | None = None

    def __enter__(self) -> "Hall":
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def judge(self, steps: Sequence[Step]) -> Judged:
        runs = self._first.run(steps, watch=partial(self._warm_up_at_a_loss, steps))
        found = readings(steps, runs)
        if self._older is None:
            held = {q: _held(reading) for q, reading in found.items() if reading.may_be_older}
            return Judged(found | held, runs, is_final=not held)

        lost = {
            step.question: end
            for end, step in enumerate(steps, 1)
            if step.task == CHECK and may_differ(steps[:end], runs[:end], found[step.question])
        }
        if not lost:
            return Judged(found, runs)
        newer = judged_on(self._newer_bench(), steps[: max(lost.values())]).readings
        saved = {q: _with_warning(newer[q]) for q in lost if newer[q].points > found[q].points}
        return Judged(found | saved, runs)

    def _warm_up_at_a_loss(self, steps: Sequence[Step], runs: Sequence[StepRun]) -> None:
        """The newer set is then ready by the time that the rest of the notebook has run."""
        result, steps = runs[-1].report.get("result"), steps[: len(runs)]
        if not (self._older and result) or self._newer:
            return
        if may_differ(steps, runs, Reading(result["status"], mistake=result["mistake"])):
            self._newer_bench()

    def _newer_bench(self) -> Bench:
        with self._lock:
            self._newer = self._newer or self._stack.enter_context(Bench(self._terms))
            return self._newer


def _held(reading: Reading) -> Reading:
    message = f"{_NEEDS_OLDER}\n{reading.message}"
    return replace(reading, status=NOT_GRADED, message=message, doubt=_NOT_TRIED_ON_OLDER)


def _with_warning(reading: Reading) -> Reading:
    return replace(reading, message=f"{reading.message}\n{NEWER_ONLY}".strip())
