"""A homework's visible check. It knows the answers' forms and nothing of their values."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from splitfirst.checking import messages
from splitfirst.checking.attempt import Case, case_for, form_complaint, quietly
from splitfirst.checking.cards import Card
from splitfirst.checking.compare import Match, difference, kind_of, wrong_kind
from splitfirst.checking.exercise import Exercise, Values, Verdict, option_number
from splitfirst.checking.grading import grade
from splitfirst.checking.watcher import AnswerCell

_OPTIONS = "1.."  # followed by the last option's number
_ANY_NUMBER = Match(atol=float("inf"))


def forms_of(exercise: Exercise) -> dict[str, str]:
    if exercise.kind == "choice":
        return {"answer": f"{_OPTIONS}{len(exercise.mistakes) + 1}"}
    with quietly():
        return dict(case_for(exercise, 0).forms)


def form_case(exercise_id: str, forms: Mapping[str, str], arguments: Values) -> Case:
    """An open exercise that any answer of these forms passes."""

    def judge(seen: Values) -> Verdict:
        complaints = (_complaint(name, form, seen[name]) for name, form in forms.items())
        complaint = next(filter(None, complaints), "")
        return Verdict(complaint or messages.FORM_PASSED, share=float(not complaint))

    exercise = Exercise(
        "function" if arguments else "variables", "", exercise_id, "", judge, open=True
    )
    exercise.parameters, exercise.returns = list(arguments), list(forms)
    exercise.judge(judge)
    return Case(exercise, arguments)


def form_card(case: Case, namespace: Mapping[str, Any], cell: AnswerCell | None) -> Card:
    # There is no declaration to make the starter from, so the cell's text is of no use here.
    result = grade(case.exercise, namespace, [case], cell and replace(cell, source=""))
    if result.status == "unattempted":
        return Card("plain", messages.HEADINGS[result.status], result.message)
    return replace(result.card, title=messages.FORM_TITLE[result.passed])


def _complaint(name: str, form: str, answer: Any) -> str:
    if form.startswith(_OPTIONS):
        count = int(form.removeprefix(_OPTIONS))
        valid = any(not difference(n + 1, option_number(answer), Match()) for n in range(count))
        return "" if valid else messages.NOT_AN_OPTION.format(count=count)
    if form == "text" and kind_of(answer) == "table":
        return messages.describe(name, wrong_kind(form, answer))
    if form == "number" and (found := difference(0.0, answer, _ANY_NUMBER)):
        return messages.describe(name, found)
    return form_complaint(name, form, answer)
