"""The lessons' exercises, one module a lesson, and the table of contents that finds them.

`build` writes each module's ids and titles into index/, so that a check imports only its own
lesson, and `progress` none.
"""

import json
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from splitfirst.checking.progress import Entry
from splitfirst.errors import unknown_name
from splitfirst.syllabus import lessons

if TYPE_CHECKING:
    from splitfirst.checking.exercise import Exercise


@cache
def contents() -> dict[str, Entry]:
    entries = {}
    for lesson in lessons().values():
        prefix = lesson.number.removeprefix("0")
        for place, (name, title) in enumerate(indexed(lesson.number).items(), start=1):
            number = f"{prefix}.{place}"
            entries[name] = Entry(name, title, number, lesson.heading, lesson.number, lesson.module)
    return entries


def lesson_titles() -> dict[str, str]:
    """By number: {"04": "04 결측치 대체와 데이터 누수", ...}."""
    return {number: lesson.heading for number, lesson in lessons().items()}


def find(exercise_id: str) -> "Exercise":
    if not isinstance(exercise_id, str) or exercise_id not in contents():
        raise unknown_name("연습문제", exercise_id, contents())
    return getattr(import_module(f"{__name__}.{contents()[exercise_id].module}"), exercise_id)


def index_path(number: str) -> Path:
    return Path(__file__).with_name("index") / f"{number}.json"


def indexed(number: str) -> dict[str, str]:
    """A lesson's titles by id, in order. Empty for one without exercises."""
    path = index_path(number)
    return json.loads(path.read_bytes()) if path.exists() else {}
