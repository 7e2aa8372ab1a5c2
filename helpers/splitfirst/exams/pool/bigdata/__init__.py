"""빅데이터분석기사 papers, drawn from the pool in the real line-up."""

import hashlib
from collections.abc import Sequence

from splitfirst.exams.paper import Paper
from splitfirst.exams.pool.bigdata import first, second, third
from splitfirst.exams.tasks import Task, assemble_paper

TASKS = [*first.TASKS, *second.TASKS, *third.TASKS]

# Recent papers nearly always have a linear model and mostly a logistic one. A third have a test.
_PAIRS = [
    *[(third.LINEAR, third.LOGISTIC)] * 5,
    *[(third.TESTS, third.LINEAR)] * 2,
    (third.TESTS, third.LOGISTIC),
]


def draw(seed: int) -> Paper:
    tasks = chosen(seed)
    return assemble_paper(seed, tasks[:3], tasks[3], tasks[4:])


def lineup(seed: int) -> list[str]:
    return [item for task in chosen(seed) for item in task.items]


def chosen(seed: int) -> list[Task]:
    """Three tasks of 작업형 1, each on its own table and of its own kind, then one and two more."""
    tasks: list[Task] = []
    for task in _shuffled(first.TASKS, seed):
        if not any(task.about == other.about or _kind(task) == _kind(other) for other in tasks):
            tasks.append(task)
        if len(tasks) == 3:
            break
    families = [second.TASKS, *_PAIRS[_lot(seed, "pair") % len(_PAIRS)]]
    return tasks + [_shuffled(family, seed)[0] for family in families]


def _shuffled(tasks: Sequence[Task], seed: int) -> list[Task]:
    """Each task draws its own lot, so a new one changes only the papers that it wins a place in."""
    return sorted(tasks, key=lambda task: _lot(seed, task.items[0]))


def _lot(seed: int, name: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{seed} {name}".encode()).digest()[:8])


def _kind(task: Task) -> str:
    return task.exercises[0].topics[0].value.kind
