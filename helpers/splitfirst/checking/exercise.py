"""The declaration of an exercise: the one place that its cells, check and tests come from."""

import inspect
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, Literal, TypeVar

from splitfirst.checking import catalogue, messages, slicing
from splitfirst.checking.compare import Match
from splitfirst.errors import InputError

Values = dict[str, Any]
Body = Callable[..., Any]
B = TypeVar("B", bound=Body)


@dataclass(frozen=True)
class Mistake:
    """A runnable wrong answer. It is recognised by its values, unless `when` or `raises` is set."""

    name: str
    message: str
    body: Body
    when: Body | None = None
    raises: str | None = None


@dataclass(frozen=True)
class Verdict:
    """What is said about an answer, and the share of the points that it earns."""

    message: str
    mistake: str | None = None
    share: float = 0.0
    code: str = ""
    rows: str = ""  # HTML: some of the learner's rows, with the wrong cells marked


@dataclass(eq=False)
class Exercise:
    """Made by `variables`, `function` or `choice`, and completed by its decorator methods."""

    kind: Literal["variables", "function", "choice"]
    title: str
    id: str
    prompt: str
    reference: Body
    hints: Sequence[str] = ()
    why: str = ""
    points: int = 1
    givens: Callable[[int], Values] = lambda seed: {}
    match: Match | Mapping[str, Match] = field(default_factory=Match)
    open: bool = False
    cases: int = 1
    returns: Sequence[str] = ()
    held_out: str | None = None
    lesson: str = ""  # for homework and exams: the number of the lesson that teaches it
    secret: bool = False  # its inputs are hidden, and no message may quote them
    mistakes: list[Mistake] = field(default_factory=list)
    alternatives: list[Body] = field(default_factory=list)
    requirements: list[tuple[str, Body]] = field(default_factory=list)
    starter_body: Body | None = None
    view_body: Body | None = None
    judge_body: Body | None = None
    points_stated: bool = False  # a lesson may rely on the default, and a homework may not

    @cached_property
    def parameters(self) -> Sequence[str]:
        """The givens that the learner sees."""
        return list(inspect.signature(self.reference).parameters)

    @cached_property
    def results(self) -> Sequence[str]:
        """The names of the values that are judged."""
        return self.returns or slicing.returned_names(self.reference)

    @property
    def names(self) -> Sequence[str]:
        """The names that the learner's cell must leave behind."""
        return [self.id] if self.kind == "function" else self.results

    @property
    def mistakes_by_value(self) -> list[Mistake]:
        """Those that the checker runs. A judge names its exercise's mistakes itself."""
        return [m for m in self.mistakes if not (m.when or m.raises or self.judge_body)]

    def match_for(self, label: str) -> Match:
        return self.match if isinstance(self.match, Match) else self.match.get(label, Match())

    def mistake(
        self,
        name: str,
        message: str | None = None,
        *,
        when: Body | None = None,
        raises: str | None = None,
    ) -> Callable[[B], B]:
        """Declare a wrong answer: `when` is a predicate for its kind, `raises` an error pattern.

        The message is the catalogue's, unless this one can say something more exact.
        """
        wording = message or catalogue.default_message(name)

        def declare(body: B) -> B:
            self.mistakes.append(Mistake(name, wording, body, when, raises))
            return body

        return declare

    def also(self, body: B) -> B:
        """Declare another right answer. Only the tests run it."""
        self.alternatives.append(body)
        return body

    def starter(self, body: B) -> B:
        """Declare code to complete or repair, in place of the empty stub."""
        self.starter_body = body
        return body

    def view(self, body: B) -> B:
        """Declare what is compared in place of the answers themselves: {label: value}."""
        self.view_body = body
        return body

    def requires(self, message: str) -> Callable[[B], B]:
        """Declare a property of every right answer, and what to say when it does not hold."""

        def declare(body: B) -> B:
            self.requirements.append((message, body))
            return body

        return declare

    def judge(self, body: B) -> B:
        """Declare the last word on an otherwise right answer: a Verdict, with partial credit."""
        self.judge_body = body
        return body


def variables(title: str, **settings: Any) -> Callable[[Body], Exercise]:
    """The body is the solution cell, and its last line, `return a, b`, names the answers."""
    return lambda body: _exercise("variables", title, *_heading(body), body, **settings)


def function(
    title: str, *, cases: int = 4, returns: Sequence[str] = ("result",), **settings: Any
) -> Callable[[Body], Exercise]:
    """The learner writes this function, and it is called on the givens of `cases` seeds."""
    return lambda body: _exercise(
        "function", title, *_heading(body), body, cases=cases, returns=returns, **settings
    )


def graded_on(
    hidden: Callable[[int], Values], example: Callable[[int], Values]
) -> Callable[[int], Values]:
    """Givens whose preparation cell and seed 0 are `example`, and whose other seeds are `hidden`.

    The code that builds ties and edge cases would give answers away in a preparation cell.
    """

    @wraps(example)  # the cell is cut from the source of the wrapped function
    def givens(seed: int) -> Values:
        return hidden(seed) if seed else example(seed)

    return givens


@dataclass(frozen=True)
class Option:
    """One option of a choice. The right one has no mistake. The message is as in `mistake`."""

    text: str
    mistake: str = ""
    message: str | None = None


def choice(title: str, *, options: Sequence[Option], **settings: Any) -> Callable[[Body], Exercise]:
    """The docstring is the question, and the learner leaves an option's number in `answer`."""
    numbered = dict(enumerate(options, start=1))
    right = [number for number, option in numbered.items() if not option.mistake]
    if len(right) != 1:
        raise InputError(messages.RIGHT_OPTIONS.format(count=len(right)))

    def picks(number: int) -> Body:
        return lambda: number

    def declare(body: Body) -> Exercise:
        exercise_id, question = _heading(body)
        # Markdown would read an option that starts with "20." as a list of its own.
        texts = [re.sub(r"^(\d+)([.)] )", r"\1\\\2", option.text) for option in options]
        listing = "\n".join(f"{number}. {text}" for number, text in enumerate(texts, start=1))
        prompt = f"{question}\n\n{listing}\n\n{messages.CHOICE_INSTRUCTION}"
        exercise = _exercise(
            "choice", title, exercise_id, prompt, picks(right[0]), returns=["answer"], **settings
        )
        exercise.view(lambda answer: {"answer": option_number(answer)})
        for number, option in numbered.items():
            if option.mistake:
                exercise.mistake(option.mistake, option.message)(picks(number))
        return exercise

    return declare


@dataclass(frozen=True)
class Written:
    """A homework question that a person marks."""

    title: str
    id: str
    prompt: str
    model_answer: str
    rubric: Mapping[str, int]  # {what the answer says: its points}
    lesson: str = ""

    @property
    def points(self) -> int:
        return sum(self.rubric.values())


def written(title: str, **settings: Any) -> Callable[[Body], Written]:
    """The docstring is the question, and the body returns a model answer."""
    return lambda body: Written(title, *_heading(body), body(), **settings)


def option_number(answer: Any) -> Any:
    """People also type an option as "2", "2번" or "②"."""
    digit = answer.strip().rstrip("번.") if isinstance(answer, str) else ""
    return unicodedata.digit(digit, answer) if len(digit) == 1 else answer


def _exercise(*heading: Any, **settings: Any) -> Exercise:
    exercise = Exercise(*heading, **settings)
    exercise.points_stated = "points" in settings
    return exercise


def _heading(body: Body) -> tuple[str, str]:
    return body.__name__, inspect.getdoc(body) or ""
