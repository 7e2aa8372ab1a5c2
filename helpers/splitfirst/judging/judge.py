"""The judge's process. It has the declarations, and serves one student's kernel after another."""

import json
import pkgutil
import sys
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import cloudpickle
import numpy as np

from splitfirst.checking.attempt import case_for
from splitfirst.checking.known_errors import known_error
from splitfirst.checking.result import Result
from splitfirst.errors import InputError
from splitfirst.exercises import contents, find
from splitfirst.judging.student import Student
from splitfirst.running.channel import Channel, Kind


class Examiner(Protocol):
    """Made anew for each kernel. A step's task names one of its methods, which takes a question."""

    def check(self, question: str) -> Result: ...


def prepare(examiners: str, *arguments: object) -> Callable[[Channel], None]:
    """`examiners` is "module:function". Given the arguments, it returns what makes an Examiner."""
    return partial(_serve, pkgutil.resolve_name(examiners)(*arguments))


def _serve(new_examiner: Callable[[Student], Examiner], channel: Channel) -> None:
    while True:
        kind, payload = channel.receive()
        if kind is Kind.START:
            student = Student(channel, payload.decode())
            examiner = new_examiner(student)
        elif kind is Kind.ASK:
            channel.send(Kind.REPLY, _givens(payload))
        else:
            channel.send_json(Kind.DONE, _carry_out(examiner, student, **json.loads(payload)))


def _carry_out(
    examiner: Examiner, student: Student, task: str, question: str, cells: list[Any]
) -> dict[str, Any]:
    student.begin(cells)
    np.random.seed(0)  # no grade depends on who was judged before
    try:
        result = getattr(examiner, task)(question)
    except Exception as error:
        fault = "".join(traceback.format_exception_only(error)).strip()[:300]
        return {"fault": fault, "was_called": student.was_called}
    texts = [failure.text for failure in student.errors]
    return {
        "result": None if result is None else result.facts,
        "values": student.compared,
        "is_altered": student.is_altered,
        "lacks": student.lacks[:200],
        "may_be_older": any(map(_may_be_older, texts)),
        "was_called": student.was_called,
    }


def _may_be_older(text: str) -> bool:
    """Of a kind that a library's change could cause, and not known to have another cause."""
    kinds = ("TypeError", "ValueError", "AttributeError", "ImportError", "IndexError", "pandas.")
    if "unexpected keyword" in text:
        return True
    known = known_error(text)
    return known.is_about_versions if known else text.startswith(kinds)


def _givens(request: bytes) -> bytes:
    """What `prepare` returns in a lesson. The entries that only the check sees stay here."""
    try:
        exercise_id, seed = json.loads(request)
        exercise = find(exercise_id)
        givens = case_for(exercise, int(seed)).givens
        # A given may be a function of the lesson's module, which the kernel cannot import.
        module = sys.modules[f"splitfirst.exercises.{contents()[exercise_id].module}"]
        cloudpickle.register_pickle_by_value(module)
        return cloudpickle.dumps(tuple(givens[name] for name in exercise.parameters))
    except Exception as error:
        return cloudpickle.dumps(InputError(str(error)))
