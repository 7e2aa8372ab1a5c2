"""`splitfirst practice`: a ten-minute drill of the lessons' exercises, with new numbers."""

import random
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from splitfirst.authoring.exercise_cells import NOTEBOOK_METADATA, drill_cells
from splitfirst.authoring.verify import given, submit_declared
from splitfirst.checking.compare import Match, difference
from splitfirst.checking.exercise import Exercise
from splitfirst.checking.history import STATE_FOLDER, Event, History
from splitfirst.checking.networks import has_keras
from splitfirst.checking.progress import Entry
from splitfirst.errors import InputError, unknown_name
from splitfirst.exercises import contents, find
from splitfirst.shipped import shipped_lessons

_POINTS = 6  # a point is about a minute and a half
_EXAM_LESSONS = {
    "aice": ("02", "03", "04", "06", "12", "12b", "13", "15"),
    "bigdata": ("04", "06", "12", "13", "14", "14b"),
}
_OPENING = (
    "# 10분 복습\n\n강의에서 푼 문제를 새 숫자로 다시 풉니다. 틀렸거나 풀이를 보았던 문제가 먼저 나옵니다. "
    "문제마다 준비 셀부터 차례로 실행하세요."
)
_IMPORTS = "import numpy as np\nimport pandas as pd\n\nfrom splitfirst import setup\n\nsetup()"


def write_drill(workspace: Path, topic: str | None, rng: random.Random) -> tuple[Path, list[Entry]]:
    entries = _on_topic(topic)
    picked = list(_pick(entries, History(workspace).events(), rng))
    if not picked:
        raise InputError(
            "이 주제에는 새 숫자로 낼 수 있는 문제가 없습니다. 다른 주제를 골라 주세요."
        )
    cells = [new_markdown_cell(_OPENING), new_code_cell(_IMPORTS)]
    for entry, seed in picked:
        cells += drill_cells(find(entry.id), f"{entry.lesson}의 연습 {entry.number}", seed)

    (workspace / STATE_FOLDER).mkdir(parents=True, exist_ok=True)
    (workspace / "practice").mkdir(exist_ok=True)
    paths = (workspace / "practice" / f"drill_{number:02}.ipynb" for number in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("x", encoding="utf-8") as file:
        nbformat.write(new_notebook(cells=cells, metadata=NOTEBOOK_METADATA), file)
    return path, [entry for entry, _ in picked]


def _on_topic(topic: str | None) -> list[Entry]:
    """A lesson's number, an exam, or a word of a lesson's title, file name or unit."""
    left_out = ["lesson00a", *["lesson15"] * (not has_keras())]
    entries = [entry for entry in contents().values() if entry.module not in left_out]
    if topic is None:
        return entries
    paths = {p.name.partition("_")[0]: p for p in shipped_lessons().glob("[0-9]*/*.ipynb")}
    word = topic.lower().removesuffix("강")
    numbers = _EXAM_LESSONS.get(word, (word.zfill(2),))

    def fits(entry: Entry) -> bool:
        number = entry.module.removeprefix("lesson")
        names = f"{entry.lesson} {paths[number].parent.name} {paths[number].stem}".lower()
        return number in numbers or (not word.isdigit() and word in names)

    if not (found := list(filter(fits, entries))):
        raise unknown_name("주제", topic, [*_EXAM_LESSONS, *(p.stem for p in paths.values())])
    return found


def _pick(
    entries: Sequence[Entry], events: Sequence[Event], rng: random.Random
) -> Iterator[tuple[Entry, int]]:
    """Weak exercises first, then others of the lessons that the learner has been in."""
    weak = _weak(events)
    begun = {contents()[e.exercise].lesson for e in events if e.exercise in contents()}
    ranked = sorted(entries, key=lambda e: (e.id not in weak, e.lesson not in begun, rng.random()))
    points = 0
    for entry in ranked:
        exercise = find(entry.id)
        if exercise.judge_body:  # these write a file or train for long
            continue
        seed = _fresh_seed(exercise, rng)
        if seed or entry.id in weak:
            yield entry, seed
            if (points := points + exercise.points) >= _POINTS:
                return


def _weak(events: Sequence[Event]) -> set[str]:
    """Failed or looked up, and not passed at the first try since."""
    weak: set[str] = set()
    previous: dict[str, str] = {}
    for event in events:
        if event.action in ("wrong", "error", "solution"):
            weak.add(event.exercise)
        elif event.action == "passed" and previous.get(event.exercise) == "passed" and event.seed:
            weak.discard(event.exercise)
        if event.action != "hint":
            previous[event.exercise] = event.action
    return weak


def _fresh_seed(exercise: Exercise, rng: random.Random) -> int:
    """A seed with other givens on which every declared mistake still fails, or 0."""
    for seed in rng.sample(range(1, 1000), 3):
        lesson, drill = given(exercise), given(exercise, seed)
        if not any(difference(lesson[name], drill[name], Match()) for name in lesson):
            continue
        wrong = (submit_declared(exercise, mistake.body, seed) for mistake in exercise.mistakes)
        if submit_declared(exercise, exercise.reference, seed) and not any(wrong):
            return seed
    return 0
