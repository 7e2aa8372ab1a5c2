"""A homework's visible check. It knows the answers' forms and nothing of their values.

A form is a kind, and after a colon what the grader demands of the container:
`table: 2d, pandas, index`. Notebooks that students already have hold the kind alone.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from splitfirst.checking import messages
from splitfirst.checking.attempt import Case, case_for, form_complaint, quietly
from splitfirst.checking.cards import Card
from splitfirst.checking.cell_code import code_digest
from splitfirst.checking.compare import Difference, Match, difference, kind_of, shape_of, wrong_kind
from splitfirst.checking.exercise import Exercise, Values, Verdict, option_number
from splitfirst.checking.grading import grade
from splitfirst.checking.result import library_versions
from splitfirst.checking.watcher import AnswerCell, assigns

_OPTIONS = "1.."  # followed by the last option's number
_ANY_NUMBER = Match(atol=float("inf"))
_PANDAS = pd.DataFrame | pd.Series


@dataclass(frozen=True)
class Expectation:
    """What a preparation cell has said of its question."""

    case: Case
    starter: str  # the digest of the code to complete or repair, if there is any


class FormCard(Card):
    """Saved in the student's notebook, where it tells the grader which libraries they had."""

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        return {"text/html": self._repr_html_(), "text/plain": repr(self)}, library_versions()


def forms_of(exercise: Exercise) -> dict[str, str]:
    if exercise.kind == "choice":
        return {"answer": f"{_OPTIONS}{len(exercise.mistakes) + 1}"}
    with quietly():
        case = case_for(exercise, 0)
        # Only an answer that is itself compared with the key has to meet the Match.
        if exercise.open or exercise.view_body:
            return dict(case.forms)
        keys = case.declared(exercise.reference).answers
        return case.forms | {
            name: _container_form(key, exercise.match_for(name))
            for name, key in keys.items()
            if shape_of(key)
        }


def _container_form(key: Any, match: Match) -> str:
    if shape_of(key) == (1,) and not match.ndim:
        return "other"  # the grader takes the bare value too
    demands = ", ".join(_demands(key, match))
    return f"{kind_of(key)}: {demands}" if demands else kind_of(key)


def _demands(key: Any, match: Match) -> Iterator[str]:
    """Those without which `compare.difference` refuses an answer, whatever its values."""
    shape = shape_of(key)
    if match.ndim or shape[1:] not in ((), (1,)):
        yield f"{len(shape)}d"
    elif len(shape) == 1:
        yield "line"  # one-dimensional, or a table of one row or one column
    if not isinstance(key, _PANDAS):
        return
    if match.frame or match.index:
        yield "pandas"
    if match.frame and isinstance(key, pd.DataFrame) and not _are_positions(key.columns):
        yield "columns"
    if match.index and not _are_positions(key.index):
        yield "index"
    if match.dtype and _is_numeric(key):
        yield "numeric"


def _are_positions(labels: pd.Index) -> bool:
    """0, 1, 2, ... in any order: the labels that a table gets when it has lost its own."""
    return set(labels.to_flat_index()) in (
        set(range(len(labels))),
        {(number,) for number in range(len(labels))},
    )


def _is_numeric(table: pd.DataFrame | pd.Series) -> bool:
    return all(dtype.kind in "biuf" for dtype in pd.DataFrame(table).dtypes)


def form_case(exercise_id: str, forms: Mapping[str, str], arguments: Values) -> Case:
    """An open exercise that any answer of these forms passes."""

    def judge(seen: Values) -> Verdict:
        complaints = (
            _complaint(messages.spoken(exercise, name), form, seen[name])
            for name, form in forms.items()
        )
        complaint = next(filter(None, complaints), "")
        return Verdict(complaint or messages.FORM_PASSED, share=float(not complaint))

    exercise = Exercise(
        "function" if arguments else "variables", "", exercise_id, "", judge, open=True
    )
    exercise.parameters, exercise.returns = list(arguments), list(forms)
    exercise.judge(judge)
    return Case(exercise, arguments)


def form_card(
    expected: Expectation,
    namespace: Mapping[str, Any],
    cell: AnswerCell | None = None,
    cells_run: Sequence[str] = (),
) -> FormCard:
    if _is_untouched(expected, cells_run):
        return FormCard("plain", messages.HEADINGS["unattempted"], messages.STARTER_UNTOUCHED)
    # There is no declaration to make the starter from, so the cell's text is of no use to `grade`.
    case = expected.case
    result = grade(case.exercise, namespace, [case], cell and replace(cell, source=""))
    if result.status == "unattempted":
        return FormCard("plain", messages.HEADINGS[result.status], result.message)
    return FormCard(result.card.tone, messages.FORM_TITLE[result.passed], result.prose, result.code)


def _is_untouched(expected: Expectation, cells_run: Sequence[str]) -> bool:
    """Whether the starter was the last cell to make the answer.

    The watcher cannot say: it follows only the question that was prepared last, and skips an
    answer cell that also calls `check_form`.
    """
    for source in reversed(cells_run):
        if code_digest(source) == expected.starter:
            return True
        if assigns(source, expected.case.exercise.names):
            break
    return False


def _complaint(name: str, form: str, answer: Any) -> str:
    if form.startswith(_OPTIONS):
        count = int(form.removeprefix(_OPTIONS))
        valid = any(not difference(n + 1, option_number(answer), Match()) for n in range(count))
        return "" if valid else messages.NOT_AN_OPTION.format(count=count)
    kind, _, demands = form.partition(": ")
    if kind == "text" and kind_of(answer) == "table" and set(shape_of(answer)) != {1}:
        return messages.describe(name, wrong_kind(kind, answer))
    if kind == "number" and (found := difference(0.0, answer, _ANY_NUMBER)):
        return messages.describe(name, found)
    if demands and (found := _unmet(kind, demands.split(", "), answer)):
        return messages.describe(name, found)
    return form_complaint(name, kind, answer)


def _unmet(kind: str, demands: Sequence[str], answer: Any) -> Difference | None:
    if kind == "values" and isinstance(answer, Mapping):
        answer = pd.Series(answer)  # as the grader reads it
    shape = shape_of(answer)
    if not shape:
        return wrong_kind(kind, answer)
    if "pandas" in demands and not isinstance(answer, _PANDAS):
        return Difference("not_pandas", {"type": type(answer)})
    ndim = next((int(demand[:-1]) for demand in demands if demand[:-1].isdigit()), len(shape))
    if "line" in demands and not (len(shape) == 2 and 1 in shape):
        ndim = 1
    if len(shape) != ndim:
        return Difference("dimensions", {"shape": shape, "ndim": ndim})
    if not isinstance(answer, _PANDAS) or answer.empty:
        return None
    if "columns" in demands and isinstance(answer, pd.DataFrame) and _are_positions(answer.columns):
        return Difference("unnamed_columns")
    # A table of one row may stand for a list of values, and then its columns are their labels.
    is_sideways = "line" in demands and len(shape) == 2 and shape[0] == 1
    if "index" in demands and not is_sideways and _are_positions(answer.index):
        return Difference("index")
    if "numeric" in demands and not _is_numeric(answer):
        return Difference("not_numeric")
    return None
