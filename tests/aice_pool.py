"""Papers of the AICE pool for tests.

As a script it sits the given seeds' worked solutions on the libraries that are on its path.
"""

import json
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import matplotlib
import pandas as pd
from exam_answers import SEEDS, lost, run_questions

from splitfirst.exams.pool.aice.assembly import ROWS, paper_of
from splitfirst.exams.pool.aice.plan import plan_of
from splitfirst.exams.start import write_files

matplotlib.use("agg")
IS_FULL_RUN = len(SEEDS) > 1
FEW_ROWS = [1500]


def _covering():
    """A few seeds that between them draw every scenario and item, each with those that it adds."""
    drawn = {seed: {plan_of(seed).scenario, *plan_of(seed).items} for seed in range(400)}
    missing, seeds = set().union(*drawn.values()), {}
    while missing:
        seed = max(drawn, key=lambda seed: len(drawn[seed] & missing))
        seeds[seed] = drawn[seed] & missing
        missing -= drawn[seed]
    return seeds


COVERING = _covering()
ITEM_SEEDS = {
    name: seed for seed, new in COVERING.items() for name in plan_of(seed).items if name in new
}


@cache
def small_paper(seed):
    return paper_of(plan_of(seed), seed, FEW_ROWS)


def question_of(name):
    """Its paper, and the question."""
    paper = small_paper(ITEM_SEEDS[name])
    return paper, next(q for q in paper.questions if q.exercise.reference.__name__ == name)


def worked_answers(paper):
    """Networks are trained in test_exams_network.py. Curves are drawn from an invented history."""
    return {q.label: q.solution for q in paper.questions if not q.stand_in}


@contextmanager
def folder_of(paper):
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), paper.files)
        yield scratch


def sit(paper, answers):
    with folder_of(paper) as folder:
        return run_questions(paper.questions, folder, answers)


def outcome(seed, rows):
    paper = paper_of(plan_of(seed), seed, rows)
    return [paper.fingerprint, lost(sit(paper, worked_answers(paper)))]


if __name__ == "__main__":
    rows = ROWS if IS_FULL_RUN else FEW_ROWS
    papers = {seed: outcome(int(seed), rows) for seed in sys.argv[1:]}
    print(json.dumps({"pandas": pd.__version__, "papers": papers}))
