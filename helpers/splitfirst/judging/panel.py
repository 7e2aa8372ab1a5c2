"""Judge a class's notebooks, each on the set of libraries for which it was written."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace

from splitfirst.errors import InputError
from splitfirst.judging.bench import Bench, Step, StepRun, Terms
from splitfirst.judging.readings import Reading, readings
from splitfirst.running.launcher import Files
from splitfirst.running.notebook_file import Origin
from splitfirst.running.older import older_libraries

_NO_OLDER = (
    "Colab 같은 예전 라이브러리(pandas 2)에서 쓴 답으로 보이는데, 그 라이브러리로 실행하지 못했습니다. "
    "인터넷에 연결하고 다시 채점하거나 직접 점수를 주세요."
)


@dataclass(frozen=True)
class Judged:
    readings: dict[str, Reading]
    runs: list[StepRun]
    is_final: bool = True  # False if it may come out otherwise once the older set is installed


class Panel:
    """A context manager, safe to share between threads."""

    def __init__(self, terms: Terms) -> None:
        self._terms, self._stack, self._lock = terms, ExitStack(), threading.Lock()
        self._newer = self._stack.enter_context(Bench(terms))
        self._older: Bench | None = None
        self._has_tried_older = False

    def __enter__(self) -> "Panel":
        return self

    def __exit__(self, *_: object) -> None:
        self._has_tried_older = True
        self._stack.close()

    def judge(self, steps: Sequence[Step], origin: Origin, files: Files | None = None) -> Judged:
        """A second run needs a sign that the first set was the wrong one."""
        if origin.is_older and (older := self._on_older(steps, files)):
            # Colab's mark stays on a notebook that was finished elsewhere.
            has_errors = any(reading.status == "error" for reading in older.readings.values())
            if origin.is_recorded or not has_errors:
                return older
            return _best(older, judged_on(self._newer, steps, files))

        newer = judged_on(self._newer, steps, files)
        suspects = [
            question
            for question, reading in newer.readings.items()
            if (reading.is_loss and origin.is_older)
            or (reading.may_be_older and not origin.is_recorded)
        ]
        if not suspects:
            return newer
        if not origin.is_older and (older := self._on_older(steps, files)):
            return _best(newer, older)
        held = {q: replace(newer.readings[q], doubt=_NO_OLDER) for q in suspects}
        return Judged(newer.readings | held, newer.runs, is_final=False)

    def _on_older(self, steps: Sequence[Step], files: Files | None) -> Judged | None:
        with self._lock:
            if not self._has_tried_older and (libraries := older_libraries()):
                self._older = self._stack.enter_context(Bench(self._terms, str(libraries)))
            self._has_tried_older = True
        try:
            return judged_on(self._older, steps, files) if self._older else None
        except InputError:  # the declarations themselves need the newer set
            return None


def judged_on(bench: Bench, steps: Sequence[Step], files: Files | None = None) -> Judged:
    runs = bench.run(steps, files)
    return Judged(readings(steps, runs), runs)


def _best(first: Judged, second: Judged) -> Judged:
    """An answer that is right on either set is right. One that runs tells more than an error."""

    def worth(reading: Reading) -> tuple[float, bool]:
        return reading.points, reading.status != "error"

    best = {q: max(reading, second.readings[q], key=worth) for q, reading in first.readings.items()}
    return Judged(best, first.runs)
