"""`splitfirst practice`: a ten-minute drill of the lessons' exercises, with new numbers."""

import random
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import chain, count
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from splitfirst import syllabus
from splitfirst.authoring.exercise_cells import NOTEBOOK_METADATA, drill_cells
from splitfirst.authoring.verify import given, submit_declared
from splitfirst.checking.compare import Match, difference
from splitfirst.checking.exercise import Exercise
from splitfirst.checking.history import STATE_FOLDER, History
from splitfirst.checking.networks import has_keras
from splitfirst.checking.progress import Entry
from splitfirst.errors import InputError, unknown_name
from splitfirst.exercises import contents, find
from splitfirst.lab.lesson_imports import imports_for
from splitfirst.lab.schedule import Review, reviews
from splitfirst.shipped import shipped_lessons

_POINTS = 6  # a point is about a minute and a half
_OPENING = (
    "# 10분 복습\n\n강의의 문제를 새 숫자로 다시 풉니다. 틀렸거나 풀이를 보았던 문제가 먼저 나오고, "
    "맞힌 지 오래된 문제가 뒤를 잇습니다. 문제마다 준비 셀부터 차례로 실행하세요."
)
_NOT_REACHED = " (강의에서 아직 풀지 않은 문제)"
_NOTHING_REACHED = (
    "아직 복습할 문제가 없습니다. 강의의 문제를 먼저 풀거나, practice 04처럼 주제를 적어 주세요."
)
_NOTHING_TO_DRILL = "지금은 다시 낼 문제가 없습니다. 다른 주제를 고르거나 며칠 뒤에 해 보세요."
_IMPORTS = "import numpy as np\nimport pandas as pd\n\nfrom splitfirst import setup\n\nsetup()"


def write_drill(workspace: Path, topic: str | None, rng: random.Random) -> tuple[Path, list[Entry]]:
    schedule = reviews(History(workspace).events())
    entries = _candidates(topic, schedule)
    picked = list(_pick(entries, schedule, rng))
    if not picked:
        raise InputError(_NOTHING_TO_DRILL if entries else _NOTHING_REACHED)
    cells = [new_markdown_cell(_OPENING), new_code_cell(_IMPORTS)]
    for entry, seed in picked:
        exercise = find(entry.id)
        origin = f"{entry.lesson}의 연습 {entry.number}"
        if entry.id not in schedule:
            origin += _NOT_REACHED
        cells += drill_cells(exercise, origin, seed, imports_for(exercise, lesson_of(entry)))

    (workspace / STATE_FOLDER).mkdir(parents=True, exist_ok=True)
    (workspace / "practice").mkdir(exist_ok=True)
    paths = (workspace / "practice" / f"drill_{number:02}.ipynb" for number in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("x", encoding="utf-8") as file:
        nbformat.write(new_notebook(cells=cells, metadata=NOTEBOOK_METADATA), file)
    return path, [entry for entry, _ in picked]


def lesson_of(entry: Entry) -> Path:
    return shipped_lessons() / syllabus.lessons()[entry.lesson_number].path


def _candidates(topic: str | None, schedule: Mapping[str, Review]) -> list[Entry]:
    """What was reached. Who names one lesson, or a topic that is all new, asks for the rest too."""
    entries = _on_topic(topic)
    reached = [entry for entry in entries if entry.id in schedule]
    is_one_lesson = len({entry.lesson for entry in entries}) == 1
    return entries if topic is not None and (is_one_lesson or not reached) else reached


def _on_topic(topic: str | None) -> list[Entry]:
    """A lesson's number, a route, or a word of a lesson's title, file name or unit."""
    left_out = ["00a"] if has_keras() else ["00a", "15"]
    entries = [entry for entry in contents().values() if entry.lesson_number not in left_out]
    if topic is None:
        return entries
    lessons, routes = syllabus.lessons(), syllabus.route_titles()
    word = topic.lower().removesuffix("강")
    numbers = syllabus.route(word) or [syllabus.written_out(word)]

    def fits(entry: Entry) -> bool:
        lesson = lessons[entry.lesson_number]
        names = f"{lesson.title} {lesson.folder} {lesson.file}".lower()
        is_word = word not in routes and not syllabus.written_out(word)
        return lesson.number in numbers or (is_word and word in names)

    if not (found := list(filter(fits, entries))):
        raise unknown_name("주제", topic, [*routes, *(lesson.file for lesson in lessons.values())])
    return found


def _pick(
    entries: Sequence[Entry], schedule: Mapping[str, Review], rng: random.Random
) -> Iterator[tuple[Entry, int]]:
    """What is due, the weak and the longest due first; then the unreached; then what is due next."""
    today = date.today()
    reached = [entry for entry in entries if entry.id in schedule]
    reached.sort(key=lambda entry: (schedule[entry.id].due, rng.random()))
    due = [entry for entry in reached if schedule[entry.id].due <= today]
    unreached = [entry for entry in entries if entry.id not in schedule]
    points = 0
    for entry in [*due, *unreached, *reached[len(due) :]]:
        exercise = find(entry.id)
        if exercise.judge_body:  # these write a file or train for long
            continue
        # The very same question, such as a choice, is worth asking again only when it is due.
        if seed := _drill_seed(exercise, rng, needs_new_numbers=entry not in due):
            yield entry, seed
            if (points := points + exercise.points) >= _POINTS:
                return


def _drill_seed(exercise: Exercise, rng: random.Random, *, needs_new_numbers: bool) -> int | None:
    """One on which every declared mistake still fails. Never 0, which marks the lesson's checks."""
    seeds = rng.sample(range(1, 1000), 5)
    fresh = (seed for seed in seeds if _has_new_numbers(exercise, seed))
    stale = (seed for seed in seeds if not _has_new_numbers(exercise, seed))
    for seed in fresh if needs_new_numbers else chain(fresh, stale):
        wrong = (submit_declared(exercise, mistake.body, seed) for mistake in exercise.mistakes)
        if submit_declared(exercise, exercise.reference, seed) and not any(wrong):
            return seed
    return None


def _has_new_numbers(exercise: Exercise, seed: int) -> bool:
    lesson, drill = given(exercise), given(exercise, seed)
    return any(difference(lesson[name], drill[name], Match()) for name in lesson)
