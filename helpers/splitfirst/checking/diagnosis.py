"""Name the mistake behind a failed answer. Nothing here runs unless an answer has failed."""

import re
import time
import traceback
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

from splitfirst.checking import messages
from splitfirst.checking.attempt import Case, case_for
from splitfirst.checking.error_context import read_in_code, read_in_objects
from splitfirst.checking.exercise import Exercise, Mistake, Verdict
from splitfirst.checking.failure import failure_of
from splitfirst.checking.known_errors import known_error, silent_changes
from splitfirst.checking.peeking import CENTRAL, POOLED, REFITTED, peek_in_code, peek_in_values
from splitfirst.checking.rehearsal import Rehearsal
from splitfirst.checking.repair import find_slip
from splitfirst.checking.trial import Trial
from splitfirst.checking.watcher import AnswerCell
from splitfirst.checking.whole_difference import with_whole_difference

_SEARCH_SECONDS = 0.55  # so that a whole diagnosis stays within a second
_SLOW_CELL = 1.0  # seconds, with the imports of its first run
_NEVER_HARMLESS = {"chained_inplace", "dtype_eq_object"}  # of the silent changes
_OF_VALUES = ("value", "blank", "filled", "rounded", "text")  # the other differences are of shape


def diagnose(
    trials: Sequence[Trial], failed: Trial, namespace: Mapping[str, Any], cell: AnswerCell
) -> Verdict:
    """The surest explanation first: a declared mistake, a leak, a line to look at, the difference."""
    fault, exercise = failed.fault, failed.case.exercise
    assert fault is not None
    if exercise.judge_body and not failed.outcome.malformed and fault.mistake:
        return fault
    deadline = time.monotonic() + _SEARCH_SECONDS
    # The failed case comes first: it rules most mistakes out with one run.
    ordered = [failed, *(trial for trial in trials if trial is not failed)]
    by_value = exercise.mistakes_by_value
    if mistake := next((m for m in by_value if all(_agrees(trial, m) for trial in ordered)), None):
        return Verdict(mistake.message, mistake.name, fault.share, fault.code)

    named = _by_kind_or_part(trials, ordered)
    if named and named.mistake in CENTRAL:
        return named
    rehearsal = _rehearsal(exercise, namespace, cell)
    if peek := rehearsal and peek_in_code(rehearsal, failed.case, deadline):
        return _whole_peek(peek, ordered, named)
    if named:
        return named
    if failed.swap or fault.mistake or not (failed.outcome.seen or rehearsal):
        return fault
    if leak := _leak(ordered):
        return leak

    verdict = with_whole_difference(failed, fault)
    if slip := rehearsal and find_slip(rehearsal, [trial.case for trial in ordered], deadline):
        return _with_slip(verdict, slip)
    return verdict


def look_into_error(
    verdict: Verdict, namespace: Mapping[str, Any], cases: Sequence[Case], cell: AnswerCell
) -> Verdict:
    """The line that raised is often not the one that slipped."""
    deadline = time.monotonic() + _SEARCH_SECONDS
    rehearsal = None if verdict.mistake else _rehearsal(cases[0].exercise, namespace, cell)
    if peek := rehearsal and peek_in_code(rehearsal, cases[0], deadline):
        return _with_slip(verdict, peek)
    if slip := rehearsal and find_slip(rehearsal, list(dict.fromkeys(cases)), deadline):
        is_explained = verdict.message != messages.UNKNOWN_ERROR and slip.code in verdict.code
        return replace(verdict, mistake=slip.mistake) if is_explained else _with_slip(verdict, slip)
    return verdict


def with_silent_changes(verdict: Verdict, source: str) -> Verdict:
    """Code from an older book can end in the same values as a declared mistake, for its own reason."""
    sure = _NEVER_HARMLESS - {verdict.mistake}
    causes = [text for name, text in silent_changes(source) if name in sure]
    return replace(verdict, message="\n".join([*causes, verdict.message]))


def _with_slip(verdict: Verdict, slip: Verdict) -> Verdict:
    code = verdict.code if slip.code in verdict.code else f"{slip.code}\n{verdict.code}".strip()
    return replace(
        verdict, message=f"{verdict.message}\n{slip.message}", mistake=slip.mistake, code=code
    )


def _by_kind_or_part(trials: Sequence[Trial], ordered: Sequence[Trial]) -> Verdict | None:
    failed = ordered[0]
    fault, exercise = failed.fault, failed.case.exercise
    assert fault is not None
    if _ignores_arguments(trials):
        return Verdict(messages.SAME_FOR_EVERY_INPUT, "ignores_arguments")
    # A function's results in the wrong order would fit all sorts of predicates.
    misordered = failed.function and failed.swap
    by_kind = (m for m in exercise.mistakes if m.when and not misordered and failed.holds(m.when))
    in_part = (
        m
        for m in exercise.mistakes_by_value
        if all(_agrees(t, m, where_wrong=True) for t in ordered if t.fault)
    )
    mistake = next(chain(by_kind, in_part), None)
    return Verdict(mistake.message, mistake.name, fault.share, fault.code) if mistake else None


def _whole_peek(peek: Verdict, ordered: Sequence[Trial], named: Verdict | None) -> Verdict:
    """The calls show that both sides were learned from, and only the values that they were mixed."""
    failed = ordered[0]
    assert failed.fault is not None
    leak = _leak(ordered) if peek.mistake == REFITTED else None
    surest = leak if leak and leak.mistake == POOLED else peek
    second_slip = f"\n{named.message}" if named else ""
    return Verdict(surest.message + second_slip, surest.mistake, failed.fault.share, peek.code)


def _leak(ordered: Sequence[Trial]) -> Verdict | None:
    """A wrong shape comes first: the probe cannot tell it from a leak."""
    failed = ordered[0]
    # In an open exercise the probe has had its turn, after the requirements.
    if failed.case.exercise.open or failed.outcome.malformed:
        return None
    if not all(found.kind in _OF_VALUES for found in failed.differences.values()):
        return None
    probed = failed.leak
    if probed and probed.mistake:
        return probed
    # On one input, any wrong label may happen to be the test rows' own.
    peeks = [peek_in_values(trial) for trial in ordered if trial.fault]
    return peeks[0] if all(peeks) else None


def _rehearsal(
    exercise: Exercise, namespace: Mapping[str, Any], cell: AnswerCell
) -> Rehearsal | None:
    """Only in the learner's own kernel: a judge never runs a student's code."""
    is_own_kernel = isinstance(namespace, dict) and not (exercise.secret or cell.first_run)
    if not (is_own_kernel and cell.source) or exercise.kind == "choice" or exercise.judge_body:
        return None
    if cell.seconds > _SLOW_CELL:
        return None
    with suppress(Exception):  # Unrehearsable, or whatever asking a learner's object raises
        return Rehearsal(cell.source, namespace, set(exercise.parameters))
    return None


def _agrees(trial: Trial, mistake: Mistake, *, where_wrong: bool = False) -> bool:
    mine, theirs = trial.outcome, trial.case.declared(mistake.body)
    if mine.error or theirs.error:
        return type(mine.error) is type(theirs.error)
    if mine.malformed or theirs.malformed:
        return mine.malformed == theirs.malformed
    unlike = trial.differences_from(theirs)
    if not where_wrong or trial.case.exercise.open:
        return not unlike
    return bool(trial.differences) and not unlike.keys() & trial.differences.keys()


def _ignores_arguments(trials: Sequence[Trial]) -> bool:
    first, *others = trials
    return (
        (not first.fault or _repeats_the_example(first))
        and all(trial.outcome.seen for trial in others)
        and not any(trial.differences_from(first.outcome) for trial in others)
    )


def _repeats_the_example(trial: Trial) -> bool:
    """A homework's function is graded on other inputs than the example that the student saw."""
    exercise = trial.case.exercise
    if not (exercise.secret and trial.function):
        return False
    return not trial.differences_from(case_for(exercise, 0).declared(exercise.reference))


def explain_error(
    exercise: Exercise, error: BaseException, homes: Sequence[Any], source: str = ""
) -> Verdict:
    """`homes` are the globals of the learner's code, which tell their lines from a library's."""
    failure = failure_of(error, homes)
    lines = [messages.shorten(failure.name, 40)]
    if not exercise.secret:  # an exception's text may quote the hidden inputs
        lines[0] += f": {messages.abridge(failure.message, 400)}"
    if failure.number:
        line = messages.shorten(failure.line, 160)
        lines.insert(0, messages.OWN_LINE.format(number=failure.number, line=line))
    code = "\n".join(lines)

    for mistake in exercise.mistakes:
        if mistake.raises and re.search(mistake.raises, failure.text, re.DOTALL):
            return Verdict(mistake.message, mistake.name, code=code)
    in_context = (
        "" if exercise.secret else read_in_objects(error, failure, _variables_at(error, homes))
    )
    if in_context := in_context or read_in_code(failure, source):
        return Verdict(in_context, code=code)
    if known := known_error(failure.text):
        return Verdict(known.explanation, known.mistake, code=code)
    return Verdict(messages.UNKNOWN_ERROR, code=code)


def _variables_at(error: BaseException, homes: Sequence[Any]) -> dict[str, Any]:
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    own = [frame for frame in frames if any(frame.f_globals is home for home in homes)]
    return {**own[-1].f_globals, **own[-1].f_locals} if own else {}
