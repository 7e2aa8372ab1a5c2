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
from splitfirst.checking.cell_code import code_digest, solution_code
from splitfirst.checking.editable import keeping_edits
from splitfirst.checking.form import Expectation, form_card, form_case
from splitfirst.checking.givens_card import givens_card
from splitfirst.checking.grading import cases_for, grade
from splitfirst.checking.history import Event, History, find_workspace
from splitfirst.checking.progress import progress_card
from splitfirst.checking.result import Result
from splitfirst.checking.watcher import AnswerCell, Watcher
from splitfirst.errors import InputError
from splitfirst.exercises import contents, find, homework

_history = History(find_workspace(Path.cwd()))
_hints_shown: Counter[str] = Counter()
_expected: dict[str, Expectation] = {}
_seeds: dict[str, int] = {}  # as last prepared: a help cell does not say which sitting it is in
_answers: dict[str, str] = {}  # as last checked: the watcher knows only the latest exercise's cell


def prepare(exercise_id: str, seed: int = 0) -> Any:
    """연습문제에 주어지는 값을 새로 만들어 돌려줍니다."""
    exercise = find(exercise_id)
    givens = {name: case_for(exercise, seed).givens[name] for name in exercise.parameters}
    _seeds[exercise.id] = seed
    if watcher := _watcher():
        from IPython.display import display

        watcher.begin(exercise.id, exercise.names)
        if givens:
            display(givens_card(givens, as_example=exercise.kind == "function"))
    values = keeping_edits(deepcopy(tuple(givens.values())), sys._getframe(1).f_globals)
    return values[0] if len(values) == 1 else values or None


def check(exercise_id: str, namespace: Mapping[str, Any] | None = None, *, seed: int = 0) -> Result:
    """답을 채점하고, 틀렸다면 어떤 실수인지 알려 줍니다."""
    is_homework = isinstance(exercise_id, str) and "/" in exercise_id
    exercise, cell = (homework.find if is_homework else find)(exercise_id), None
    if namespace is None:
        namespace = sys._getframe(1).f_globals
        cell = watcher.answer_cell(exercise.id) if (watcher := _watcher()) else None
    if not isinstance(namespace, Mapping):
        raise InputError(messages.NOT_A_NAMESPACE)
    result = grade(exercise, namespace, cases_for(exercise, seed), cell)
    if result.status != "unattempted" and not is_homework:
        summary = "".join(result.message.partition("다.")[:2]) if result.mistake else ""
        answer = _answer_digest(exercise.id, cell)
        _history.record(Event(exercise.id, result.status, result.mistake, summary, seed, answer))
    return result


def expect(
    exercise_id: str, forms: Mapping[str, str], starter: str = "", /, **arguments: Any
) -> None:
    """과제의 준비 셀이 부릅니다. 답의 형식과 시작 코드의 해시, 함수를 시험해 볼 인자를 적어 둡니다."""
    # Ours are positional only, so that a question's function may name its parameters freely.
    case = form_case(exercise_id, forms, deepcopy(arguments))
    _expected[exercise_id] = Expectation(case, starter)
    if watcher := _watcher():
        watcher.begin(exercise_id, case.exercise.names)


def check_form(exercise_id: str) -> Card:
    """과제의 답이 형식에 맞는지만 알려 줍니다. 값이 맞는지는 제출한 뒤에 채점합니다."""
    if exercise_id not in _expected:
        raise InputError(messages.NOT_PREPARED)
    cell = watcher.answer_cell(exercise_id) if (watcher := _watcher()) else None
    cells_run = shell.history_manager.input_hist_raw if (shell := _shell()) else []
    return form_card(_expected[exercise_id], sys._getframe(1).f_globals, cell, cells_run)


def hint(exercise_id: str) -> Card:
    """힌트를 보여 줍니다. 부를 때마다 하나씩 늘어납니다."""
    exercise = find(exercise_id)
    total = len(exercise.hints)
    count = _hints_shown[exercise.id] = min(_hints_shown[exercise.id] + 1, total)
    _history.record(Event(exercise.id, "hint", seed=_seeds.get(exercise.id, 0)))
    lines = [f"{number}. {text}" for number, text in enumerate(exercise.hints[:count], start=1)]
    lines.append(
        messages.MORE_HINTS if count < total else messages.LAST_HINT.format(id=exercise.id)
    )
    return Card("help", messages.HINT_TITLE.format(count=count, total=total), "\n".join(lines))


def solution(exercise_id: str) -> Card:
    """풀이와, 그 풀이가 맞는 이유를 보여 줍니다."""
    exercise = find(exercise_id)
    _history.record(Event(exercise.id, "solution", seed=_seeds.get(exercise.id, 0)))
    return Card("help", messages.SOLUTION_TITLE, exercise.why, solution_code(exercise))


def progress() -> Card:
    """푼 문제, 다음에 풀 문제, 되풀이한 실수를 보여 줍니다."""
    return progress_card(list(contents().values()), _history)


def _answer_digest(exercise_id: str, cell: AnswerCell | None) -> str:
    if cell is None:
        return ""
    if cell.source or exercise_id not in _answers:
        _answers[exercise_id] = code_digest(cell.source)
    return _answers[exercise_id]


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


@cache
def _watcher() -> Watcher | None:
    return Watcher(shell) if (shell := _shell()) else None
