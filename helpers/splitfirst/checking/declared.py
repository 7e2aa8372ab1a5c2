"""Hand in a declaration's own answers, as a learner who wrote them would."""

from copy import deepcopy
from typing import Any

from splitfirst.checking.attempt import call_by_name, case_for, quietly
from splitfirst.checking.exercise import Body, Exercise, Values
from splitfirst.checking.grading import cases_for, grade
from splitfirst.checking.result import Result
from splitfirst.checking.watcher import AnswerCell


def given(exercise: Exercise, seed: int = 0) -> Values:
    return deepcopy({name: case_for(exercise, seed).givens[name] for name in exercise.parameters})


def submit_declared(exercise: Exercise, body: Body, seed: int = 0) -> Result:
    namespace, error = declared_answer(exercise, body, seed)
    return grade(exercise, namespace, cases_for(exercise, seed), AnswerCell(error=error))


def declared_answer(
    exercise: Exercise, body: Body, seed: int = 0
) -> tuple[Values, Exception | None]:
    """What a learner who wrote this answer would leave behind, and what their cell would raise."""
    namespace, error = given(exercise, seed), None
    if exercise.kind == "function":

        def answer(*arguments: Any) -> Any:
            return call_by_name(body, dict(zip(exercise.parameters, arguments, strict=True)))

        namespace[exercise.id] = answer
    else:
        try:
            with quietly():
                values = call_by_name(body, case_for(exercise, seed).givens, copy=True)
        except Exception as raised:
            error = raised
        else:
            values = [values] if len(exercise.names) == 1 else values
            namespace |= dict(zip(exercise.names, values, strict=True))
    return namespace, error
