"""In the judge: the examiner of homework and lessons."""

import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path
from typing import Any

from splitfirst.checking.attempt import Case
from splitfirst.checking.exercise import Exercise
from splitfirst.checking.grading import cases_for, grade, work_ahead
from splitfirst.checking.result import Result
from splitfirst.checking.trial import Trial
from splitfirst.exercises import find
from splitfirst.exercises.homework import declarations
from splitfirst.judging.dispute import compared_values
from splitfirst.judging.handles import real_type
from splitfirst.judging.hidden_seeds import hidden_seed
from splitfirst.judging.student import Student


class Coursework:
    def __init__(self, homework: Mapping[str, list[Case]], student: Student) -> None:
        self._homework, self._student = homework, student

    def check(self, question: str) -> Result:
        """`question` is as `check` takes it: a lesson's exercise, or `hw1/name`, or that `@seed`."""
        cases = self._homework[question] if "/" in question else cases_for(find(question))
        exercise = cases[0].exercise
        cell = self._student.answer_cell(exercise.names)
        return grade(exercise, self._student, cases, cell, witness=self._note_values)

    def _note_values(self, failed: Trial) -> None:
        self._student.compared = compared_values(failed)


def examiners(
    folders: Sequence[str], secret: str, seeds: Sequence[int]
) -> Callable[[Student], Coursework]:
    """All that reads a homework's folder is done now, since the judge is confined afterwards."""
    homework = {}
    for folder in map(Path, folders):
        exercises = [e for e in declarations(folder).values() if isinstance(e, Exercise)]
        # A declared answer reads `data/...` as the students' do, and may write a file.
        with tempfile.TemporaryDirectory() as copy, chdir(copy):
            shutil.copytree(folder, copy, dirs_exist_ok=True)
            for exercise in exercises:
                seed = hidden_seed(exercise, secret)
                work_ahead(exercise, seed)
                name = f"{folder.name}/{exercise.id}"
                homework[name] = cases_for(exercise, seed)
                for own in seeds if exercise.kind == "variables" else ():
                    with suppress(Exception):  # then it is not among the questions that vary
                        work_ahead(exercise, own)
                        homework[f"{name}@{own}"] = cases_for(exercise, own)
                if exercise.kind != "choice":
                    exercise.reference.__globals__.setdefault("type", _Type)
    return partial(Coursework, homework)


class _TypeOfHandles(type):
    def __call__(cls, *arguments: Any) -> Any:
        return real_type(*arguments) if len(arguments) == 1 else type(*arguments)

    def __instancecheck__(cls, value: Any) -> bool:
        return isinstance(value, type)


class _Type(metaclass=_TypeOfHandles):
    """An instructor's declaration may ask `type(model) is Ridge`, of what is now a handle."""
