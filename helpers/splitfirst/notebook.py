"""The functions that a learner calls in a notebook."""

import sys
from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from splitfirst.checking import messages
from splitfirst.checking.attempt import case_for
from splitfirst.checking.cards import Card
from splitfirst.checking.cell_code import solution_code
from splitfirst.checking.givens_card import givens_card
from splitfirst.checking.grading import grade
from splitfirst.checking.history import Event, History, find_workspace
from splitfirst.checking.progress import progress_card
from splitfirst.checking.result import Result
from splitfirst.checking.watcher import Watcher
from splitfirst.errors import InputError
from splitfirst.exercises import contents, find

_history = History(find_workspace(Path.cwd()))
_hints_shown: Counter[str] = Counter()


def prepare(exercise_id: str, seed: int = 0) -> Any:
    """연습문제에 주어지는 값을 새로 만들어 돌려줍니다."""
    exercise = find(exercise_id)
    givens = {name: case_for(exercise, seed).givens[name] for name in exercise.parameters}
    if watcher := _watcher():
        from IPython.display import display

        watcher.begin(exercise.id, exercise.names)
        if givens:
            display(givens_card(givens, as_example=exercise.kind == "function"))
    values = deepcopy(tuple(givens.values()))
    return values[0] if len(values) == 1 else values or None


def check(exercise_id: str, namespace: Mapping[str, Any] | None = None) -> Result:
    """답을 채점하고, 틀렸다면 어떤 실수인지 알려 줍니다."""
    exercise, cell = find(exercise_id), None
    if namespace is None:
        namespace = sys._getframe(1).f_globals
        cell = watcher.answer_cell(exercise.id) if (watcher := _watcher()) else None
    if not isinstance(namespace, Mapping):
        raise InputError(messages.NOT_A_NAMESPACE)
    result = grade(exercise, namespace, cell=cell)
    if result.status != "unattempted":
        summary = "".join(result.message.partition("다.")[:2]) if result.mistake else ""
        _history.record(Event(exercise.id, result.status, result.mistake, summary))
    return result


def hint(exercise_id: str) -> Card:
    """힌트를 보여 줍니다. 부를 때마다 하나씩 늘어납니다."""
    exercise = find(exercise_id)
    total = len(exercise.hints)
    count = _hints_shown[exercise.id] = min(_hints_shown[exercise.id] + 1, total)
    _history.record(Event(exercise.id, "hint"))
    lines = [f"{number}. {text}" for number, text in enumerate(exercise.hints[:count], start=1)]
    lines.append(
        messages.MORE_HINTS if count < total else messages.LAST_HINT.format(id=exercise.id)
    )
    return Card("help", messages.HINT_TITLE.format(count=count, total=total), "\n".join(lines))


def solution(exercise_id: str) -> Card:
    """풀이와, 그 풀이가 맞는 이유를 보여 줍니다."""
    exercise = find(exercise_id)
    _history.record(Event(exercise.id, "solution"))
    return Card("help", messages.SOLUTION_TITLE, exercise.why, solution_code(exercise))


def progress() -> Card:
    """푼 문제, 다음에 풀 문제, 되풀이한 실수를 보여 줍니다."""
    return progress_card(list(contents().values()), _history)


@cache
def _watcher() -> Watcher | None:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return Watcher(shell) if shell else None
