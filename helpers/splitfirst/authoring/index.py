"""Write a lesson's part of the table of contents, from its declarations."""

import json
from importlib import import_module
from importlib.util import find_spec

from splitfirst import exercises
from splitfirst.checking.exercise import Exercise
from splitfirst.syllabus import Lesson


def declared(lesson: Lesson) -> dict[str, str]:
    """Titles by id, in declared order."""
    name = f"{exercises.__name__}.{lesson.module}"
    if find_spec(name) is None:
        return {}
    values = vars(import_module(name)).values()
    return {value.id: value.title for value in values if isinstance(value, Exercise)}


def update_index(lesson: Lesson) -> None:
    titles = declared(lesson)
    if list(titles.items()) != list(exercises.indexed(lesson.number).items()):
        text = json.dumps(titles, ensure_ascii=False, indent=2) + "\n"
        exercises.index_path(lesson.number).write_text(text, encoding="utf-8", newline="\n")
        exercises.contents.cache_clear()
