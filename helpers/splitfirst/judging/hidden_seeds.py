"""The inputs on which a homework's functions are graded. They belong to one course folder."""

import secrets
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from splitfirst.checking.exercise import Body, Exercise

SECRET_FILE = ".hidden-seed"
# A seed is drawn below each in turn. The later ones are for givens that grow with their seed.
_CEILINGS = (10**6, 10**6, 10**6, 10**6, 10**4, 10**4)


def course_secret(course: Path) -> str:
    path = course / SECRET_FILE
    with suppress(FileExistsError), path.open("x", encoding="ascii") as file:
        file.write(secrets.token_hex(16))
    return path.read_text(encoding="ascii")


def hidden_seed(exercise: "Exercise", secret: str) -> int:
    """The first draw on which the declaration keeps its word, or else the one that was released."""
    draw = Random(f"{secret}/{exercise.id}")
    seeds = (draw.randrange(1000, ceiling) for ceiling in _CEILINGS)
    is_hidden = exercise.kind == "function"
    return next((seed for seed in seeds if is_hidden and _is_sound(exercise, seed)), 0)


def _is_sound(exercise: "Exercise", seed: int) -> bool:
    """Some rows hold a tie, or nothing on which a mistake would show."""
    from splitfirst.checking.attempt import quietly
    from splitfirst.checking.declared import declared_answer
    from splitfirst.checking.grading import cases_for
    from splitfirst.checking.trial import try_on

    def passes(body: "Body") -> bool:
        namespace, _ = declared_answer(exercise, body)
        return not any(try_on(case, namespace).fault for case in cases_for(exercise, seed))

    with quietly(), suppress(Exception):
        right, wrong = [exercise.reference, *exercise.alternatives], exercise.mistakes
        return all(map(passes, right)) and not any(passes(mistake.body) for mistake in wrong)
    return False
