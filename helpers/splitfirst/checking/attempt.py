"""Run an answer, the learner's or a declared one, on one set of givens."""

import inspect
import io
import math
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.checking import messages
from splitfirst.checking.compare import Match, difference, kind_of, shape_of, wrong_kind
from splitfirst.checking.exercise import Body, Exercise, Values
from splitfirst.checking.remote import beside_the_answer

MOST_VALUES = 2_000_000  # the largest table of the course has under 500,000
COLLECTIONS = ("values", "table", "set", "mapping")


@dataclass(frozen=True)
class Outcome:
    """What an answer came to: its values, or an error, or a complaint about its form."""

    answers: Values = field(default_factory=dict)
    seen: Values = field(default_factory=dict)  # the answers through the exercise's view
    error: BaseException | None = None
    malformed: str = ""
    changed: tuple[str, ...] = ()  # the arguments that a function altered


@dataclass(eq=False)
class Case:
    """One set of givens: a seed's, or in a chain of steps the learner's own earlier values."""

    exercise: Exercise
    givens: Values
    seed: int = 0
    _declared: dict[Body, Outcome] = field(default_factory=dict)

    def declared(self, body: Body) -> Outcome:
        """The outcome of the reference or of a mistake, computed once."""
        if body not in self._declared:
            is_reference = body is self.exercise.reference
            outcome = self.observe(self._reference if is_reference else self._run_declared(body))
            if is_reference and outcome.error:
                raise outcome.error  # a fault of the course must not become the learner's zero
            self._declared[body] = outcome
        return self._declared[body]

    def call(self, function: Body) -> Outcome:
        """Call the learner's function on a copy of the givens."""
        arguments = {name: deepcopy(self.givens[name]) for name in self.exercise.parameters}
        try:
            returned = function(*arguments.values())
            if isinstance(returned, Iterator) and (count := len(self.exercise.results)) > 1:
                returned = tuple(islice(returned, count + 1))  # it unpacks as a tuple does
        except (Exception, SystemExit) as error:
            return Outcome(error=error)
        changed = altered(self.givens, arguments)
        if returned is None:
            complaint = messages.CHANGED_NOT_RETURNED if changed else messages.NOTHING_RETURNED
            return Outcome(dict.fromkeys(self.exercise.results), malformed=complaint)
        return replace(self._named(returned), changed=changed)

    def observe(self, outcome: Outcome) -> Outcome:
        """Look at the answers through the exercise's view, which gets copies of them."""
        if outcome.error or outcome.malformed:
            return outcome
        for name, answer in outcome.answers.items():
            if size_of(answer) > MOST_VALUES:  # kept from views and predicates, which would crawl
                return Outcome(malformed=messages.too_large(self.exercise, name, shape_of(answer)))
        if not self.exercise.view_body:
            return replace(outcome, seen=outcome.answers)
        for name, answer in outcome.answers.items():
            if complaint := form_complaint(
                messages.spoken(self.exercise, name), self.forms[name], answer
            ):
                return replace(outcome, malformed=complaint)
        try:
            seen = call_by_name(self.exercise.view_body, self.givens | outcome.answers, copy=True)
        except (Exception, SystemExit) as error:
            return replace(outcome, error=error)
        return replace(outcome, seen=seen)

    @cached_property
    def forms(self) -> dict[str, str]:
        return {name: form_of(answer) for name, answer in self._reference.answers.items()}

    @cached_property
    def _reference(self) -> Outcome:
        return self._named(call_by_name(self.exercise.reference, self.givens, copy=True))

    def _run_declared(self, body: Body) -> Outcome:
        try:
            return self._named(call_by_name(body, self.givens, copy=True))
        except Exception as error:
            return Outcome(error=error)

    def _named(self, returned: Any) -> Outcome:
        names = self.exercise.results
        if len(names) == 1 or returned is ...:
            return Outcome(dict.fromkeys(names, returned))
        is_sequence = isinstance(returned, tuple | list | np.ndarray | pd.Series)
        is_sequence &= getattr(returned, "shape", None) != ()
        if is_sequence and len(returned) == len(names):
            return Outcome(dict(zip(names, returned, strict=True)))
        return Outcome(
            malformed=messages.RETURN_COUNT.format(count=len(names), names=", ".join(names))
        )


@cache
def case_for(exercise: Exercise, seed: int) -> Case:
    with quietly():
        return Case(exercise, exercise.givens(seed), seed)


def call_by_name(body: Body, values: Values, *, copy: bool = False) -> Any:
    """Declared functions take, by name, just the values that they need."""
    arguments = {name: values[name] for name in inspect.signature(body).parameters}
    if copy:
        # A figure is only ever read, and copying one takes longer than the rest of a check.
        arguments |= deepcopy({k: v for k, v in arguments.items() if not _is_drawing(v)})
    return body(**arguments)


def size_of(value: Any) -> int:
    try:
        return math.prod(shape_of(value))
    except Exception:  # such as a list that holds itself; the comparison will say what it is
        return 0


def _is_drawing(value: Any) -> bool:
    if isinstance(value, np.ndarray) and value.dtype == object and value.size:
        value = value.flat[0]  # the axes of plt.subplots
    return type(value).__module__.startswith(("matplotlib.", "seaborn."))


def altered(givens: Values, copies: Values) -> tuple[str, ...]:
    """The given tables and lists whose copies no longer hold the same values."""
    return tuple(
        name
        for name, value in givens.items()
        if name in copies
        and kind_of(value) in COLLECTIONS
        and difference(value, copies[name], Match(row_order=True))
        and not difference(value, deepcopy(value), Match())  # a list of models has no values
    )


class _Discard(io.StringIO):
    """Keeps nothing, so that a function that prints without end does not fill the memory."""

    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def quietly() -> Iterator[None]:
    """Show nothing, and leave the learner's random stream where it was."""
    random_state = np.random.get_state()
    try:
        with unseen():
            yield
    finally:
        np.random.set_state(random_state)


@contextmanager
def unseen() -> Iterator[None]:
    """No output, warning or figure. nbgrader scores a cell 0 for anything on stderr."""
    figures = _open_figures()
    with (
        redirect_stdout(_Discard()),
        redirect_stderr(_Discard()),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        try:
            yield
        finally:
            for number in _open_figures() - figures:
                sys.modules["matplotlib.pyplot"].close(number)


def _open_figures() -> set[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return set(pyplot.get_fignums()) if pyplot else set()


def form_of(value: Any) -> str:
    """All that a form check may know of an answer."""
    kind = kind_of(value)
    return "fitted model" if kind == "model" and _is_fitted(value) else kind


def form_complaint(name: str, form: str, got: Any) -> str:
    """What a view may take for granted: a model is a model, and a table is some collection.

    `name` is as `messages.spoken` gives it.
    """
    kind = form.removeprefix("fitted ")
    allowed = {"model": ("model",), **dict.fromkeys(COLLECTIONS, COLLECTIONS)}.get(kind)
    if got is None or (allowed and kind_of(got) not in allowed):
        return messages.describe(name, wrong_kind(kind, got))
    if form == "fitted model" and not _is_fitted(got) and not _has_own_fit(got):
        return messages.NOT_FITTED.format(name=name)
    return ""


@beside_the_answer
def _is_fitted(model: Any) -> bool:
    from sklearn.exceptions import NotFittedError
    from sklearn.utils.validation import check_is_fitted

    try:
        check_is_fitted(model)
    except Exception as error:  # a model from another library cannot be asked
        return not isinstance(error, NotFittedError)
    return True


@beside_the_answer
def _has_own_fit(model: Any) -> bool:
    """A learner's class may keep what it learns under any name, so only using it can tell."""
    steps = getattr(model, "steps", None)
    if isinstance(steps, list) and steps:
        return _has_own_fit(steps[-1][1])
    home = sys.modules.get(getattr(getattr(model, "fit", None), "__module__", ""))
    return hasattr(model, "fit") and not getattr(home, "__package__", "")
