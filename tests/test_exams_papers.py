"""Every paper, held to its word. SPLITFIRST_EXAM_SEEDS=20 tries twenty seeds in place of one."""

import math
from contextlib import chdir

import matplotlib
import pandas as pd
import pytest
from exam_answers import SEEDS, mistakes_as_named, questions_of, run_chain, solutions, solve_tasks
from markdown_it import MarkdownIt

from splitfirst.checking.attempt import call_by_name, quietly
from splitfirst.exams.catalog import PAPERS, load_paper
from splitfirst.exams.grade_tasks import mark_typed
from splitfirst.exams.start import start
from splitfirst.exams.submit import submit
from splitfirst.exams.worked import WorkedValues
from splitfirst.exercises import lesson_titles

matplotlib.use("agg")
AICE = [name for name in PAPERS if name.startswith("aice")]
BIGDATA = [name for name in PAPERS if name not in AICE]


@pytest.fixture(params=SEEDS)
def sitting(request, name, tmp_path):
    return start(name, request.param, None, tmp_path)


@pytest.mark.parametrize("name", PAPERS)
def test_a_blank_paper_scores_nothing_of_100(sitting):
    card = submit(sitting)
    assert (card.score, card.max_score, card.passed) == (0, 100, False)
    assert card.is_blank
    assert len(card.marks) == (14 if sitting.paper in AICE else 10)
    assert {mark.status for mark in card.marks} <= {"unattempted", "not_graded"}


@pytest.mark.parametrize("name", PAPERS)
def test_the_questions_are_finished_text(sitting):
    for question in questions_of(sitting):
        assert question.exercise.lesson in lesson_titles()
        assert "{{" not in question.text and "NN" not in question.text + question.solution
        assert "**" not in MarkdownIt("commonmark").render(question.text)
        if sitting.paper in AICE:
            assert all(name in question.text or name == "그래프" for name in question.names)


@pytest.mark.parametrize("name", BIGDATA)
def test_the_worked_solutions_score_100_from_the_folder_alone(sitting):
    solve_tasks(sitting)
    card = submit(sitting)
    assert [mark.label for mark in card.marks if mark.is_loss] == []
    assert (card.score, card.passed) == (100, True)
    train, test = (pd.read_csv(sitting.folder / f"data/task2_{n}.csv") for n in ("train", "test"))
    assert list(test) == list(train)[:-1] and not test["id"].isin(train["id"]).any()


@pytest.mark.parametrize("name", BIGDATA)
def test_each_typed_mistake_is_named(sitting):
    for question in questions_of(sitting):
        if question.exercise.open:
            continue
        with quietly():
            exact = call_by_name(question.givens["exact"], question.givens, copy=True)
            bodies = [question.exercise.reference, *(m.body for m in question.exercise.mistakes)]
            right, *wrong = (call_by_name(body, question.givens, copy=True) for body in bodies)
        if (digits := question.givens["digits"]) is not None:
            assert not math.isclose(abs(exact) * 10**digits % 1, 0.5, abs_tol=0.01)
        for mistake, value in zip(question.exercise.mistakes, wrong, strict=True):
            # Cutting off digits, or keeping them all, now and then gives the right answer.
            if mistake.name not in ("truncated", "decimal_places") or value != right:
                mark = mark_typed(question, str(value))
                assert (mark.points, mark.mistake) == (0, mistake.name), question.label


@pytest.mark.parametrize("name", AICE)
def test_the_worked_solutions_pass(sitting):
    """The network is trained in test_exams_network.py; here its curves are the stand-in's."""
    answers = {label: code for label, code in solutions(sitting).items() if label != "13"}
    results = run_chain(sitting, answers)
    assert {label: r.message for label, r in results.items() if not r.passed} == {}


@pytest.mark.parametrize("name", AICE)
def test_code_with_blanks_or_bugs_earns_nothing(sitting):
    starters = {q.label: q.starter for q in questions_of(sitting) if q.starter}
    assert len(starters) >= 2
    assert not any(run_chain(sitting, starters).values())


@pytest.mark.parametrize("name", AICE)
def test_each_mistake_in_the_chain_is_named(sitting):
    worked = WorkedValues(questions_of(sitting))
    with chdir(sitting.folder):
        for question in questions_of(sitting):
            names = [(0, mistake.name) for mistake in question.exercise.mistakes]
            assert mistakes_as_named(question, worked.before(question)) == names, question.label


@pytest.mark.parametrize("name", PAPERS)
def test_another_seed_has_other_rows_and_terms(name):
    first, second = load_paper(name, 0), load_paper(name, 1)
    assert all(first.files[path] != second.files[path] for path in first.files)
    assert [q.text for q in first.questions] != [q.text for q in second.questions]
