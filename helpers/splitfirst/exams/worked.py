"""What an AICE paper's worked solutions leave behind, question by question."""

import inspect
from collections.abc import Mapping, Sequence
from copy import deepcopy
from types import ModuleType, SimpleNamespace
from typing import Any

from splitfirst.checking import slicing
from splitfirst.checking.attempt import call_by_name, quietly
from splitfirst.checking.exercise import Values
from splitfirst.checking.networks import curves_of
from splitfirst.exams.paper import FIGURE, SHORT_ANSWER, Question


class WorkedValues:
    """A solution is run once, at first need, in the current folder. Copy what you will change."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self._questions = questions
        self._places = {question.id: place for place, question in enumerate(questions)}
        self._states: list[Values] = [{}]

    def before(self, question: Question) -> Values:
        return self._state(self._places[question.id])

    def after(self, question: Question) -> Values:
        return self._state(self._places[question.id] + 1)

    def _state(self, solved: int) -> Values:
        while len(self._states) <= solved:
            values, question = self._states[-1], self._questions[len(self._states) - 1]
            self._states.append(values | _left_by(question, values))
        return self._states[solved]


def carried(question: Question) -> list[str]:
    """The variables that it leaves for later questions."""
    results = [name for name in question.exercise.names if name not in (FIGURE, SHORT_ANSWER)]
    return [*results, *question.stepping_stones]


def input_names(question: Question) -> set[str]:
    """The earlier variables that its reference and its mistakes read."""
    bodies = [question.exercise.reference, *(m.body for m in question.exercise.mistakes)]
    names = {name for body in bodies for name in inspect.signature(body).parameters}
    return names - question.givens.keys()


def copied(values: Mapping[str, Any]) -> Values:
    return {name: _copy(value) for name, value in values.items()}


def is_history(value: Any) -> bool:
    """Keras's, or a stand-in for it."""
    return isinstance(getattr(value, "history", None), dict)


def _copy(value: Any) -> Any:
    if is_history(value):  # Keras's holds the whole network
        curves = deepcopy(value.history) | curves_of(value)
        return SimpleNamespace(history=curves, epoch=list(getattr(value, "epoch", [])))
    return value if isinstance(value, ModuleType) else deepcopy(value)


def _left_by(question: Question, values: Values) -> Values:
    """With its imports and its helper variables. A figure leaves nothing, so it is not drawn."""
    made = copied({name: values[name] for name in input_names(question)})
    if question.stand_in:
        return call_by_name(question.stand_in, question.givens | made)
    code = question.solution if carried(question) else slicing.imports(question.exercise.reference)
    with quietly():
        exec(code, made)
    return {name: value for name, value in made.items() if name != "__builtins__"}
