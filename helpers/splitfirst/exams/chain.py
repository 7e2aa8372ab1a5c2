"""In the judge: grade an AICE paper's questions in turn, so that a slip is charged once.

The notebook runs as its author ran it: nothing that they made is replaced, and only a missing
result is supplied. After a lost question, an answer earns its points if it is right on any of:

- the candidate's own values, under the paper's names or under theirs;
- the worked solutions' values, for code that makes up for the slip;
- a second run of its code on the worked values, for right code that the slip broke.
"""

from collections import ChainMap
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd

from splitfirst.checking import messages
from splitfirst.checking.attempt import Case, call_by_name, quietly
from splitfirst.checking.exercise import Values
from splitfirst.checking.result import Result
from splitfirst.checking.watcher import AnswerCell
from splitfirst.exams import renaming
from splitfirst.exams.catalog import load_paper
from splitfirst.exams.paper import Question
from splitfirst.exams.step_result import Answer, judged
from splitfirst.exams.worked import WorkedValues, carried, copied, input_names
from splitfirst.judging.student import Student
from splitfirst.running.bookmark import Bookmark

_RENAMED = "값은 맞게 구했지만 {pairs}에 담았습니다. 변수 이름은 문제에 적힌 그대로 써야 합니다."


@dataclass(frozen=True)
class _Inputs:
    """Copies of the earlier variables that a question starts from."""

    values: Values
    own_names: Sequence[str] = ()  # those of the candidate's under which some were found


class Chain:
    """For each question that was answered, in order: `begin`, the candidate's code, `finish`.

    This class serves a namespace in the same process, and `_Examiner` one in a kernel.
    """

    _start: Bookmark

    def __init__(self, questions: Sequence[Question], namespace: MutableMapping[str, Any]) -> None:
        self._questions = {question.id: question for question in questions}
        self._namespace = namespace
        self._worked = WorkedValues(questions)
        self._passed: set[str] = set()
        self._aliases: dict[str, str] = {}  # the paper's name: the candidate's
        self._supplied: set[str] = set()
        self._inputs: list[_Inputs] = []

    def begin(self, question_id: str) -> None:
        question = self._questions[question_id]
        self._inputs = []  # if this fails, the answer must not be judged on another question's
        self._start = self._bookmark()
        self._supply_missing(question)
        self._inputs = list(self._own_inputs(question))
        self._take_figures()

    def finish(self, question_id: str, cell: AnswerCell) -> Result:
        question = self._questions[question_id]
        answer = self._answer(question, cell, self._start)
        result = self._best(question, answer)
        if result.passed:
            self._passed.add(question_id)
        renamed = self._follow_names(question)
        if renamed and not cell.error:
            return self._with_names_noted(question, answer, renamed, result)
        return result

    # The ways of reading an answer

    def _best(self, question: Question, answer: Answer) -> Result:
        """Only the first reading is fit to say what is wrong: the others know other values."""
        own = None
        for case in self._own_cases(question, answer.cell):
            if (result := judged(question, case, answer)).passed:
                return result
            own = own if own is not None else result
        follows_a_loss = bool(self._lost_before(question))
        needs_other_values = own is None or (follows_a_loss and answer.cell.error is not None)
        if own is not None and not (needs_other_values or self._may_inherit_a_slip(question)):
            return own

        worked = self._worked.before(question)
        inputs = {name: worked[name] for name in input_names(question)}
        case = Case(question.exercise, question.givens | inputs)
        if (result := judged(question, case, answer)).passed:
            return result
        # Earlier values have no say in how a network is built, and training one is slow.
        if own is not None and question.stand_in and not needs_other_values:
            return own
        again, has_raised = self._second_run(question, case, answer.cell)
        lacks_a_column = has_raised and isinstance(answer.cell.error, KeyError)
        if lacks_a_column and (forgotten := self._forgotten_columns(question)):
            with_columns, _ = self._second_run(question, case, answer.cell, forgotten)
            if with_columns.passed:
                return with_columns
        if again.passed or own is None or (answer.cell.error and not has_raised):
            return again
        return own

    def _own_cases(self, question: Question, cell: AnswerCell) -> Iterator[Case]:
        """Those on which the reference can work. Names that the code uses come first."""

        def is_unused(inputs: _Inputs) -> bool:
            return bool(inputs.own_names) and not any(n in cell.source for n in inputs.own_names)

        for inputs in sorted(self._inputs, key=is_unused):
            for givens in self._variants(question, question.givens | inputs.values):
                case = Case(question.exercise, givens)
                if question.stand_in or _has_a_key(case):
                    yield case

    def _variants(self, question: Question, givens: Values) -> Iterator[Values]:
        yield givens
        if not self._may_inherit_a_slip(question):
            return
        if question.own_terms:
            with suppress(Exception):  # the candidate's values may be anything at all
                yield from (givens | terms for terms in call_by_name(question.own_terms, givens))
        if trimmed := self._without_leftover_columns(question, givens):
            yield givens | trimmed

    def _without_leftover_columns(self, question: Question, givens: Values) -> Values:
        """For code that drops a forgotten column, where another slip rules the worked values out."""
        trimmed = {}
        for name in input_names(question):
            if isinstance(table := givens[name], pd.DataFrame):
                wanted = getattr(self._worked.before(question)[name], "columns", table.columns)
                if not (is_wanted := table.columns.isin(wanted)).all():
                    trimmed[name] = table.loc[:, is_wanted]
        return trimmed

    def _forgotten_columns(self, question: Question) -> list[str]:
        """Those left in the candidate's last table, where this question's was supplied without."""
        if self._supplied.isdisjoint(input_names(question)):
            return []
        for name, wanted in reversed(self._worked.before(question).items()):
            if isinstance(wanted, pd.DataFrame) and name not in self._supplied:
                own = self._namespace.get(self._aliases.get(name, name))
                if isinstance(own, pd.DataFrame):
                    return [c for c in own if isinstance(c, str) and c not in wanted]
        return []

    def _second_run(
        self, question: Question, case: Case, cell: AnswerCell, forgotten: Sequence[str] = ()
    ) -> tuple[Result, bool]:
        """Also returns whether the code raised. The candidate's own values are put back."""
        worked = self._worked.before(question)
        worked = worked | {
            name: table.assign(**{column: 0 for column in forgotten if column not in table})
            for name in input_names(question)
            if forgotten and isinstance(table := worked[name], pd.DataFrame)
        }
        values = worked | {
            alias: worked[name]
            for name, alias in self._aliases.items()
            if alias not in input_names(question)
        }
        own = self._bookmark()
        try:
            self._namespace.update(copied(values))
            start = self._bookmark()
            cell = self._run_again(question, cell)
            return judged(question, case, self._answer(question, cell, start)), bool(cell.error)
        finally:
            self._go_back(own)

    # What the candidate has

    def _lost_before(self, question: Question) -> list[Question]:
        earlier = list(self._questions)[: list(self._questions).index(question.id)]
        return [self._questions[name] for name in earlier if name not in self._passed]

    def _may_inherit_a_slip(self, question: Question) -> bool:
        return any(map(carried, self._lost_before(question)))

    def _supply_missing(self, question: Question) -> None:
        present = set(self._start.names())
        if any(not present.issuperset(carried(lost)) for lost in self._lost_before(question)):
            worked = self._worked.before(question)
            self._namespace.update(copied({n: v for n, v in worked.items() if n not in present}))
            self._supplied |= worked.keys() - present
            self._start = self._bookmark()

    def _own_inputs(self, question: Question) -> Iterator[_Inputs]:
        names = input_names(question)
        aliases = {name: alias for name, alias in self._aliases.items() if name in names}
        for places in [aliases, {}] if aliases else [{}]:
            with suppress(Exception):  # a value was deleted, or cannot be copied
                values = {name: self._namespace[places.get(name, name)] for name in names}
                yield _Inputs(copied(values), list(places.values()))

    def _answer(self, question: Question, cell: AnswerCell, start: Bookmark) -> Answer:
        """A result that goes back into a renamed variable is not a second slip."""
        rebound = start.rebound()
        elsewhere = {
            name: self._namespace.get(alias, ...)
            for name, alias in self._aliases.items()
            if name in question.names and name not in rebound
        }
        variables = ChainMap(elsewhere, self._namespace)
        return Answer(variables, rebound, self._take_figures(), replace(cell, first_run=True))

    def _follow_names(self, question: Question) -> dict[str, str]:
        """Note where its results are now. Returns those that it put under a new name."""
        rebound = [name for name in self._start.rebound() if not name.startswith("_")]
        for name in set(carried(question)) & set(rebound):
            self._aliases.pop(name, None)
        if question.id in self._passed or not carried(question):
            return {}

        def place(name: str) -> str:
            return self._aliases.get(name, name)

        held = {
            name
            for name in carried(question)
            if place(name) in rebound and self._namespace.get(place(name)) is not None
        }
        # A table may also have been changed in place, under the name that it came by.
        others = {*rebound, *map(place, input_names(question))} - set(map(place, held))
        renamed = {}
        for name in carried(question):
            if name in held or name not in (worked := self._worked.after(question)):
                continue
            candidates = {other: self._namespace.get(other) for other in sorted(others)}
            found = renaming.likeliest(name, worked[name], candidates, rebound)
            others.discard(found or name)
            if found and found != place(name):
                self._aliases[name] = renamed[name] = found
        return renamed

    def _with_names_noted(
        self, question: Question, answer: Answer, renamed: dict[str, str], result: Result
    ) -> Result:
        """Where the names are all that is wrong, no other mistake may be named."""
        moved = {name: self._namespace[alias] for name, alias in renamed.items()}
        meant = replace(answer, variables=ChainMap(moved, answer.variables))
        if not any(judged(question, case, meant) for case in self._own_cases(question, meant.cell)):
            return result
        pairs = ", ".join(
            f"{messages.names([name])} 대신 {messages.names([alias])}"
            for name, alias in renamed.items()
        )
        message = _RENAMED.format(pairs=pairs)
        return replace(result, status="wrong", mistake="result_renamed", message=message, code="")

    # What depends on where the notebook runs

    def _bookmark(self) -> Bookmark:
        return Bookmark(self._namespace)

    def _go_back(self, bookmark: Bookmark) -> None:
        bookmark.restore()

    def _take_figures(self) -> list[Any]:
        figures = [plt.figure(number) for number in plt.get_fignums()]
        plt.close("all")
        return [figure for figure in figures if figure.axes]

    def _run_again(self, question: Question, cell: AnswerCell) -> AnswerCell:
        assert isinstance(self._namespace, dict)
        try:
            exec(f"{question.stand_in_code}\n{cell.source}", self._namespace)
        except Exception as error:
            return replace(cell, error=error)
        return replace(cell, error=None)


def _has_a_key(case: Case) -> bool:
    """False where even the reference cannot work on the candidate's values."""
    try:
        with quietly():
            return not case.declared(case.exercise.reference).malformed
    except Exception:
        return False


class _Examiner(Chain):
    def __init__(self, questions: Sequence[Question], student: Student) -> None:
        super().__init__(questions, student)
        self._student = student

    def check(self, question_id: str) -> Result:
        cell = self._student.answer_cell(self._questions[question_id].names)
        return self.finish(question_id, cell)

    def _bookmark(self) -> Bookmark:
        return self._student.bookmark()

    def _go_back(self, bookmark: Bookmark) -> None:
        self._student.go_back(bookmark)

    def _take_figures(self) -> list[Any]:
        return self._student.take_figures()

    def _run_again(self, question: Question, cell: AnswerCell) -> AnswerCell:
        self._student.run_again(question.stand_in_code)
        return self._student.answer_cell(question.names)


def examiners(name: str, seed: int) -> Callable[[Student], Chain]:
    return partial(_Examiner, load_paper(name, seed).questions)
