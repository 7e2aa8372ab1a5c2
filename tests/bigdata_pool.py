"""Every task of the 빅데이터분석기사 pool, posed alone, and the papers that the tests' seeds draw.

As a script it prints what each worked solution gives on the libraries that are on its path.
"""

import json
import tempfile
from functools import cache
from pathlib import Path

import pandas as pd
from exam_answers import SEEDS, printed_by

from splitfirst.exams.catalog import load_paper
from splitfirst.exams.paper import Paper
from splitfirst.exams.pool.bigdata import TASKS
from splitfirst.exams.start import write_files
from splitfirst.exams.tasks import posed

BY_NAME = {task.items[0]: task for task in TASKS}
DRAWN = [f"seed-{seed}" for seed in SEEDS]


def section_of(task):
    return task.exercises[0].topics[0].value.section


def named(*sections):
    return [name for name, task in BY_NAME.items() if section_of(task) in sections]


@cache
def paper_of(name):
    """`name` is a task's, or one of DRAWN."""
    if name in DRAWN:
        return load_paper("bigdata", DRAWN.index(name))
    label = {1: "1-1", 2: "2", 3: "3-1"}[section_of(BY_NAME[name])]
    return Paper("", *posed(BY_NAME[name], label, [0, 0]))


def solved(paper):
    """By label, what the worked solution prints or saves, from the files alone."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(folder, paper.files)
        answers = {q.label: printed_by(q.solution, folder) for q in paper.questions}
        if "2" in answers:
            answers["2"] = (folder / "result.csv").read_text(encoding="utf-8")
    return answers


if __name__ == "__main__":
    papers = {name: paper_of(name) for name in [*BY_NAME, *DRAWN]}
    results = {name: [paper.fingerprint, solved(paper)] for name, paper in papers.items()}
    print(json.dumps({"pandas": pd.__version__, "tasks": results}))
