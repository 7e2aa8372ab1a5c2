"""Name the mistake behind a failed answer. Nothing here runs unless an answer has failed."""

from collections.abc import Sequence
from itertools import chain

from splitfirst.checking import messages
from splitfirst.checking.attempt import case_for
from splitfirst.checking.exercise import Exercise, Mistake, Verdict
from splitfirst.checking.failure import failure_of
from splitfirst.checking.known_errors import known_error
from splitfirst.checking.trial import Trial


def diagnose(trials: Sequence[Trial], failed: Trial) -> Verdict:
    """The surest explanation first: same values, same kind, same wrong part, a leak, the fault."""
    fault, exercise = failed.fault, failed.case.exercise
    assert fault is not None
    if exercise.judge_body and not failed.outcome.malformed and fault.mistake:
        return fault
    # The failed case comes first: it rules most mistakes out with one run.
    ordered = [failed, *(trial for trial in trials if trial is not failed)]
    by_value = exercise.mistakes_by_value
    mistake = next((m for m in by_value if all(_agrees(trial, m) for trial in ordered)), None)
    if not mistake and _ignores_arguments(trials):
        return Verdict(messages.SAME_FOR_EVERY_INPUT, "ignores_arguments")
    # A function's results in the wrong order would fit all sorts of predicates.
    misordered = failed.function and failed.swap
    by_kind = (m for m in exercise.mistakes if m.when and not misordered and failed.holds(m.when))
    in_part = (
        m for m in by_value if all(_agrees(t, m, where_wrong=True) for t in ordered if t.fault)
    )
    if mistake := mistake or next(chain(by_kind, in_part), None):
        return Verdict(mistake.message, mistake.name, fault.share, fault.code)
    if failed.outcome.malformed or failed.swap:
        return fault
    # In an open exercise the probe has had its turn, after the requirements.
    leak = None if exercise.open else failed.leak
    return leak if leak and leak.mistake else fault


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


def explain_error(exercise: Exercise, error: BaseException, homes: Sequence[object]) -> Verdict:
    """`homes` are the globals of the learner's code, which tell their lines from a library's."""
    failure = failure_of(error, homes)
    lines = [messages.shorten(failure.name, 40)]
    if not exercise.secret:  # an exception's text may quote the hidden inputs
        lines[0] += f": {messages.shorten(failure.message, 240)}"
    if failure.number:
        line = messages.shorten(failure.line, 160)
        lines.insert(0, messages.OWN_LINE.format(number=failure.number, line=line))
    patterns = [(m.raises, m.name, m.message) for m in exercise.mistakes if m.raises]
    name, message = known_error(failure.text, patterns) or (None, messages.UNKNOWN_ERROR)
    return Verdict(message, name, code="\n".join(lines))
