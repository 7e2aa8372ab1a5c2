"""In the judge: grade each AICE question on the values that the candidate had before it.

A wrong value that later questions can still work on stays, so its slip is charged once. One that
is missing or of no use is replaced by running the worked solution.
"""

import inspect
import re
from collections import ChainMap
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from splitfirst.checking import messages, slicing
from splitfirst.checking.attempt import Case, call_by_name, quietly
from splitfirst.checking.exercise import Values
from splitfirst.checking.grading import grade
from splitfirst.checking.networks import curves_of
from splitfirst.checking.result import Result
from splitfirst.checking.watcher import AnswerCell
from splitfirst.exams.answer_sheet import value_of
from splitfirst.exams.catalog import load_paper
from splitfirst.exams.paper import FIGURE, SHORT_ANSWER, Question
from splitfirst.judging.student import Student

_NOT_DRAWN = "이 문제의 코드를 실행해도 그래프가 그려지지 않습니다."
_NOT_MADE = "코드를 실행해도 문제에서 정한 변수가 만들어지지 않습니다: {names}"
_ASKED_FOR = re.compile(r"변수 `(\w+)`")


def _take_own_figures() -> list[Figure]:
    figures = [plt.figure(number) for number in plt.get_fignums()]
    plt.close("all")
    return [figure for figure in figures if figure.axes]


class Chain:
    """For each question in order, either `skip`, or `begin`, the candidate's code and `finish`."""

    def __init__(
        self,
        questions: Sequence[Question],
        namespace: MutableMapping[str, Any],
        take_figures: Callable[[], list[Figure]] = _take_own_figures,
    ) -> None:
        self._questions = {question.id: question for question in questions}
        self._namespace, self._take_figures = namespace, take_figures
        self._case: Case | None = None

    def skip(self, question_id: str) -> None:
        question = self._questions[question_id]
        try:
            self._namespace.update(_solved(question, self._namespace))
        except Exception:
            self._start_over(question)
            self._namespace.update(_solved(question, self._namespace))

    def begin(self, question_id: str) -> None:
        question = self._questions[question_id]
        self._case = None  # if this fails, the answer must not be judged on another question's
        try:
            self._case = self._usable_case(question)
        except Exception:
            self._start_over(question)
            self._case = self._usable_case(question)
        self._take_figures()

    def finish(self, question_id: str, cell: AnswerCell) -> Result:
        question, case = self._questions[question_id], self._case
        assert case is not None
        result = self._judged(question, case, replace(cell, first_run=True))
        is_whole = all(name in self._namespace for name in _carried(question))
        if absent := [name for name in _stepping_stones(question) if name not in self._namespace]:
            is_whole = False
            if result.passed:
                message = _NOT_MADE.format(names=messages.names(absent))
                result = replace(result, status="wrong", points=0, message=message)
        if not result.passed and (cell.error or not is_whole):
            # A cell that stopped halfway may have left its givens half edited.
            self._namespace.update(_solved(question, case.givens))
        return result

    def _judged(self, question: Question, case: Case, cell: AnswerCell) -> Result:
        figures, wants_figure = self._take_figures(), FIGURE in question.names
        short_answer = _as_meant(self._namespace.get(question.numbered(SHORT_ANSWER), ...))
        namespace = ChainMap({SHORT_ANSWER: short_answer}, self._namespace)
        results = []
        # The candidate may have drawn other figures to look at the data: any one of them counts.
        drawn: list[Any] = figures[::-1] if wants_figure else []
        for figure in drawn or [...]:
            namespace[FIGURE] = figure
            results.append(grade(question.exercise, namespace, [case], cell))
            if results[-1].passed:
                break
        result = max(results, key=lambda r: (r.points, bool(r.mistake)))
        if wants_figure and not figures and not cell.error:
            return replace(result, status="wrong", message=_NOT_DRAWN)
        if result.status == "unattempted":
            names = messages.names(question.names)
            return replace(result, status="wrong", message=_NOT_MADE.format(names=names))
        return result

    def _usable_case(self, question: Question) -> Case:
        """Raises if even the reference cannot work on the candidate's values."""
        case = Case(question.exercise, question.givens | _inputs(question, self._namespace))
        with quietly():
            if question.stand_in:
                call_by_name(question.stand_in, case.givens)
            else:
                case.declared(question.exercise.reference)
        return case

    def _start_over(self, question: Question) -> None:
        """Replace all earlier values, since some of each would not belong together."""
        values: Values = {}
        for earlier in self._questions.values():
            if earlier is question:
                break
            values |= _solved(earlier, values)
        self._namespace.update(values)


def _as_meant(answer: Any) -> Any:
    """A number typed in quotes is still that number."""
    if not isinstance(answer, str):
        return answer
    return number if isinstance(number := value_of(answer), float) else answer.strip()


def _carried(question: Question) -> list[str]:
    return [name for name in question.exercise.names if name not in (FIGURE, SHORT_ANSWER)]


def _stepping_stones(question: Question) -> list[str]:
    """Variables that the prompt asks for by name, though only what is made of them is compared."""
    return [name for name in _ASKED_FOR.findall(question.text) if name not in question.names]


def _inputs(question: Question, values: Mapping[str, Any]) -> Values:
    def copied(value: Any) -> Any:
        if isinstance(getattr(value, "history", None), dict):  # Keras's holds the whole network
            return SimpleNamespace(history=deepcopy(value.history) | curves_of(value))
        return deepcopy(value)

    bodies = [question.exercise.reference, *(m.body for m in question.exercise.mistakes)]
    names = {name for body in bodies for name in inspect.signature(body).parameters}
    return {name: copied(values[name]) for name in names - question.givens.keys()}


def _solved(question: Question, values: Mapping[str, Any]) -> Values:
    """All that the worked solution leaves behind, with its imports and its helper variables."""
    if not _carried(question):
        made: Values = {}
        exec(slicing.imports(question.exercise.reference), made)
    elif question.stand_in:
        made = call_by_name(question.stand_in, question.givens | _inputs(question, values))
    else:
        made = _inputs(question, values)
        with quietly():
            exec(question.solution, made)
    return {name: value for name, value in made.items() if name != "__builtins__"}


class _Examiner(Chain):
    def __init__(self, questions: Sequence[Question], student: Student) -> None:
        super().__init__(questions, student, student.take_figures)
        self._student = student

    def check(self, question_id: str) -> Result:
        cell = self._student.answer_cell(self._questions[question_id].names)
        return self.finish(question_id, cell)


def examiners(name: str, seed: int) -> Callable[[Student], Chain]:
    return partial(_Examiner, load_paper(name, seed).questions)
