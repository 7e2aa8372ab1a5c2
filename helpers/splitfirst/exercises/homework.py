"""A homework's declarations, which live in the course folder and never reach a student's kernel."""

import os
import runpy
from contextlib import chdir
from functools import cache
from pathlib import Path

from splitfirst.checking import messages
from splitfirst.checking.attempt import case_for
from splitfirst.checking.exercise import Exercise, Written
from splitfirst.checking.grading import cases_for
from splitfirst.errors import InputError, unknown_name

# nbgrader_config.py sets it to the folder of the assignments' sources.
SOLUTIONS_VARIABLE = "SPLITFIRST_SOLUTIONS"


class MissingDeclarations(InputError):
    """The grader is set up wrongly. It stops the grading, and is never a student's zero."""


@cache
def declarations(folder: Path) -> dict[str, Exercise | Written]:
    path = folder / "exercises.py"
    if not path.is_file():
        raise MissingDeclarations(messages.NO_DECLARATIONS.format(path=path))
    # The instructor's givens read `data/...` as the students' notebooks do.
    with chdir(folder):
        values = runpy.run_path(str(path)).values()
        found = {value.id: value for value in values if isinstance(value, Exercise | Written)}
        for exercise in found.values():
            if isinstance(exercise, Exercise):
                exercise.secret = True
                case_for(exercise, 0)
                cases_for(exercise)
    return found


def find(qualified_id: str) -> Exercise:
    """`hw1/name`, as a hidden test calls it."""
    assignment, _, name = qualified_id.partition("/")
    if SOLUTIONS_VARIABLE not in os.environ:
        raise MissingDeclarations(messages.NO_DECLARATIONS.format(path=assignment))
    found = declarations(Path(os.environ[SOLUTIONS_VARIABLE], assignment))
    exercise = found.get(name)
    if not isinstance(exercise, Exercise):
        raise MissingDeclarations(str(unknown_name("과제 문제", name, found)))
    return exercise
