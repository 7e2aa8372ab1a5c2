"""Remember how the answer cell ran, so that the check after it can explain an exception."""

import math
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

_OUR_CALL = re.compile(r"\b(prepare|expect|check|check_form|hint|solution|progress)\(")


@dataclass(frozen=True)
class AnswerCell:
    """Used to word a failure, and to tell a file that the cell wrote from an older one."""

    source: str = ""
    error: BaseException | None = None
    older: Mapping[str, int] = field(default_factory=dict)  # id() of what was there before
    superseded: bool = False  # another exercise has been prepared since
    first_run: bool = False  # run once, on fresh givens, so no earlier run can be to blame
    started: float = math.inf  # by the clock that dates files; unknown is later than any file
    seconds: float = 0.0  # how long it ran


def assigns(source: str, names: Sequence[str]) -> bool:
    """By a pattern, not by parsing: the cell may have a syntax error or a magic."""
    targets = re.findall(r"^[ \t]*(?:def +(\w+)|([\w ,()]{1,300})=(?!=))", source, re.MULTILINE)
    return any(word in names for target in targets for word in re.findall(r"\w+", "".join(target)))


def displaces(source: str, earlier: str, names: Sequence[str]) -> bool:
    """A scratch cell, such as `X.shape`, does not displace the cell that made the answer."""
    return assigns(source, names) or not assigns(earlier, names)


class Watcher:
    """Follows the cells that an IPython shell runs after an exercise is prepared."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._exercise_id = ""
        self._names: Sequence[str] = ()
        self._cell = AnswerCell()
        self._started = time.time()
        shell.events.register("pre_run_cell", self._before_cell)
        shell.events.register("post_run_cell", self._after_cell)

    def begin(self, exercise_id: str, names: Sequence[str]) -> None:
        self._exercise_id = exercise_id
        self._names = names
        self._cell = AnswerCell(older={k: id(v) for k, v in self._shell.user_ns.items()})

    def answer_cell(self, exercise_id: str) -> AnswerCell:
        if exercise_id == self._exercise_id:
            return self._cell
        return AnswerCell(superseded=bool(self._exercise_id))

    def _before_cell(self, info: Any) -> None:
        self._started = time.time()

    def _after_cell(self, result: Any) -> None:
        source = result.info.raw_cell if result and result.info else ""
        if not source or _OUR_CALL.search(source):
            return
        if displaces(source, self._cell.source, self._names):
            error = result.error_before_exec or result.error_in_exec
            seconds = max(time.time() - self._started, 0.0)
            self._cell = replace(
                self._cell, source=source, error=error, started=self._started, seconds=seconds
            )
