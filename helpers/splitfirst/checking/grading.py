"""Decide whether an answer is right and, when it is not, what to tell the learner."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import permutations
from typing import Any

from splitfirst.checking import messages
from splitfirst.checking.attempt import Case, altered, case_for, quietly
from splitfirst.checking.cell_code import starter_code
from splitfirst.checking.diagnosis import (
    diagnose,
    explain_error,
    look_into_error,
    with_silent_changes,
)
from splitfirst.checking.exercise import Exercise, Verdict
from splitfirst.checking.old_file import names_an_old_file
from splitfirst.checking.remote import beside_the_answer
from splitfirst.checking.result import Result, Status
from splitfirst.checking.trial import Trial, try_on
from splitfirst.checking.watcher import AnswerCell


def cases_for(exercise: Exercise, seed: int = 0) -> list[Case]:
    if exercise.secret and exercise.kind == "function":
        seed += 1000  # fresh data: not the example that the student was given
    return [case_for(exercise, seed + offset) for offset in range(exercise.cases)]


def work_ahead(exercise: Exercise, seed: int = 0) -> None:
    """Do now all that reads a file or runs a declared answer, for judges that are confined later."""
    starter_code(exercise)
    by_value = [mistake.body for mistake in exercise.mistakes_by_value]
    with quietly():
        for case in {case_for(exercise, 0), *cases_for(exercise, seed)}:
            for body in [exercise.reference, *by_value]:
                case.declared(body)


def grade(
    exercise: Exercise,
    namespace: Mapping[str, Any],
    cases: Sequence[Case] = (),
    cell: AnswerCell | None = None,
    *,
    witness: Callable[[Trial], None] = lambda failed: None,
) -> Result:
    """Judge the answer in `namespace`. `cell` is what a notebook knows of how it got there.

    `witness` is shown the first case on which the answer fails.
    """
    cases = cases or cases_for(exercise)
    with quietly():
        status, verdict, note = _decide(exercise, namespace, cases, cell or AnswerCell(), witness)
    return Result(
        exercise_id=exercise.id,
        status=status,
        points=round(float(exercise.points * verdict.share), 2),
        max_points=exercise.points,
        mistake=verdict.mistake,
        message="\n".join(filter(None, [verdict.message, note, verdict.code])),
        code=verdict.code,
        rows=verdict.rows,
        hints=() if status == "passed" or exercise.secret else exercise.hints,
    )


def _decide(
    exercise: Exercise,
    namespace: Mapping[str, Any],
    cases: Sequence[Case],
    cell: AnswerCell,
    witness: Callable[[Trial], None],
) -> tuple[Status, Verdict, str]:
    missing = [name for name in exercise.names if namespace.get(name, ...) is ...]
    complaint = "" if missing else _call_complaint(exercise, namespace)
    trials = [] if missing or complaint else [try_on(case, namespace) for case in cases]
    failed = next((trial for trial in trials if trial.fault), None)

    if trials and not failed and not names_an_old_file(exercise, namespace, cell):
        changed = next((trial.outcome.changed for trial in trials if trial.outcome.changed), ())
        note = messages.CHANGED_ARGUMENTS.format(names=messages.names(changed)) if changed else ""
        return (
            "passed",
            trials[0].credit or Verdict("" if exercise.secret else exercise.why, share=1),
            note,
        )

    is_stub = failed and any(answer is ... for answer in failed.outcome.answers.values())
    if is_stub or (cell.source and cell.source.strip() == starter_code(exercise)):
        text = messages.STARTER_UNTOUCHED if exercise.starter_body else messages.UNATTEMPTED
        return "unattempted", Verdict(text.format(names=messages.names(exercise.names))), ""

    if failed:
        witness(failed)
    note = _rerun_note(exercise, namespace, cases[0], cell)
    if cell.error:
        verdict = explain_error(exercise, cell.error, [namespace], cell.source)
        return "error", look_into_error(verdict, namespace, cases, cell), note
    if complaint:
        return "wrong", Verdict(complaint), note
    if failed is None:
        return *_explain_missing(exercise, namespace, missing, cell), note
    if failed.outcome.error:
        homes = [namespace, getattr(failed.function, "__globals__", None)]
        verdict = explain_error(exercise, failed.outcome.error, homes, cell.source)
        return (
            "error",
            look_into_error(verdict, namespace, [failed.case, *cases], cell),
            failed.input_note,
        )
    verdict = diagnose(trials, failed, namespace, cell)
    if not cell.first_run:  # homework and exams have their own ways with older libraries
        verdict = with_silent_changes(verdict, cell.source)
    is_declared = verdict.mistake and not verdict.mistake.startswith("slip_")
    return "wrong", verdict, note if is_declared else note or failed.input_note


def _call_complaint(exercise: Exercise, namespace: Mapping[str, Any]) -> str:
    if exercise.kind != "function":
        return ""
    signature = f"{exercise.id}({', '.join(exercise.parameters)})"
    function = namespace[exercise.id]
    if not callable(function):
        return messages.NOT_A_FUNCTION.format(name=exercise.id, signature=signature)
    if not _takes(function, len(exercise.parameters)):
        return messages.WRONG_SIGNATURE.format(signature=signature)
    return ""


@beside_the_answer
def _takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def _explain_missing(
    exercise: Exercise, namespace: Mapping[str, Any], missing: list[str], cell: AnswerCell
) -> tuple[Status, Verdict]:
    taken = {*exercise.names, *exercise.parameters}
    typed = [
        name
        for name in namespace
        if isinstance(name, str) and name not in taken
        if name not in cell.older or cell.older[name] != id(namespace[name])
    ]
    for want in missing:
        for name in typed if not cell.superseded else []:
            if _is_near(name, want):
                return "wrong", Verdict(messages.NEAR_MISS.format(typed=name, name=want))
    if len(missing) == len(exercise.names):
        return "unattempted", Verdict(messages.UNATTEMPTED.format(names=messages.names(missing)))
    return "wrong", Verdict(messages.PARTLY_ANSWERED.format(names=messages.names(missing)))


def _is_near(typed: str, name: str) -> bool:
    typed, name = typed.lower(), name.lower()
    reordered = typed in ("_".join(words) for words in permutations(name.split("_")))
    return reordered or SequenceMatcher(None, typed, name).ratio() >= 0.82


def _rerun_note(
    exercise: Exercise, namespace: Mapping[str, Any], case: Case, cell: AnswerCell
) -> str:
    """Notebooks keep state, so right code can fail on what an earlier run left behind."""
    if exercise.kind == "function" or cell.first_run:
        return ""
    if cell.superseded:
        return messages.SUPERSEDED
    changed = altered(case.givens, {n: namespace[n] for n in exercise.parameters if n in namespace})
    return messages.GIVENS_CHANGED.format(names=messages.names(changed)) if changed else ""
