"""The 빅데이터분석기사 pool. SPLITFIRST_EXAM_SEEDS=50 draws fifty papers in place of one."""

import json
import math
import os
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations
from statistics import mean

import numpy as np
import pandas as pd
import pytest
from answers import ROOT
from bigdata_pool import BY_NAME, DRAWN, named, paper_of, section_of, solved
from exam_answers import SEEDS, solve_tasks
from markdown_it import MarkdownIt
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.preprocessing import LabelEncoder

from splitfirst.checking import catalogue
from splitfirst.checking.attempt import call_by_name, quietly
from splitfirst.exams.catalog import lineup, load_paper
from splitfirst.exams.grade_tasks import mark_result, mark_typed
from splitfirst.exams.pool.bigdata import TASKS, chosen
from splitfirst.exams.start import start
from splitfirst.exams.submit import submit
from splitfirst.exams.topics import STUDY_FOR_SLIP, Topic
from splitfirst.exercises import contents
from splitfirst.running.older import older_libraries

# Every typed answer has these two, which now and then are the right value or another mistake's.
OF_ROUNDING = ("truncated", "decimal_places")


@cache
def drawn():
    return [chosen(seed) for seed in range(2000)]


def topics_of(task):
    return {topic for exercise in task.exercises for topic in exercise.topics}


def marked(question, answer):
    return (mark_result if question.exercise.open else mark_typed)(question, answer)


# What the pool holds


def test_the_pool_is_as_large_as_promised():
    declared = {e for name in named(3) for e in BY_NAME[name].exercises}
    assert len(named(1)) >= 40 and len(named(2)) >= 8 and len(declared) >= 40
    assert sum(len(BY_NAME[name].exercises) == 2 for name in named(1)) >= 3


def test_every_item_has_its_own_name_and_is_drawn():
    items = [item for task in TASKS for item in task.items]
    assert len(set(items)) == len(items)
    assert {item for tasks in drawn() for task in tasks for item in task.items} == set(items)


def test_every_type_is_asked_in_its_own_section_and_taught():
    asked = {(topic, section_of(task)) for task in TASKS for topic in topics_of(task)}
    assert asked == {(topic, topic.value.section) for topic in Topic}
    assert {topic.value.study for topic in Topic} <= contents().keys()


def shares():
    """(type, past share, drawn share): of tasks in 작업형 1 and 2, and of papers in 작업형 3."""
    past_totals, per_paper = {1: 27, 2: 9, 3: 5}, {1: 3, 2: 1, 3: 1}
    counts = Counter()
    for tasks in drawn():
        counts.update(topic for task in tasks[:4] for topic in topics_of(task))
        counts.update(topics_of(tasks[4]) | topics_of(tasks[5]))
    for topic in Topic:
        section = topic.value.section
        now = counts[topic] / len(drawn()) / per_paper[section]
        yield topic, topic.value.asked / past_totals[section], now


def test_types_come_about_as_often_as_they_did():
    """One past paper more or less moves a share in 작업형 3 by 0.2."""
    margins = {1: 0.1, 2: 0.03, 3: 0.3}
    far = [t.name for t, past, now in shares() if abs(past - now) > margins[t.value.section]]
    assert far == []


def test_the_docs_give_the_coverage_as_it_is():
    rows = []
    for section in (1, 2, 3):
        tasks = [BY_NAME[name] for name in named(section)]
        exercises = [exercise for task in tasks for exercise in task.exercises]
        past = [row for row in shares() if row[0].value.section == section and row[1]]
        covered = sum(now > 0 for _, _, now in past)
        commonest = "; ".join(
            f"{topic.value.meaning} {then:.0%} → {now:.0%}"
            for topic, then, now in sorted(past, key=lambda row: -row[1])[:4]
        )
        counts = f"{len(tasks)} | {len(exercises)} | {len(set(exercises))}"
        rows.append(f"| {section} | {counts} | {covered} of {len(past)} | {commonest} |")
    table = "\n".join(rows)
    assert table in (ROOT / "docs/exams.md").read_text(encoding="utf-8"), table


def test_two_papers_share_little():
    """Also when a declaration on another table counts as the same question."""
    items = [{item for task in tasks for item in task.items} for tasks in drawn()[:200]]
    declared = [{e for task in tasks for e in task.exercises} for tasks in drawn()[:200]]
    for papers in (items, declared):
        assert mean(len(a & b) / len(a) for a, b in combinations(papers, 2)) < 0.3


def test_one_papers_code_cannot_pass_a_retake():
    """At best it earns the points of the tasks that come again in the same script."""
    points = [10, 10, 10, 40, 15, 15]
    first = chosen(1)
    at_best = [
        sum(p for p, a, b in zip(points, first, tasks, strict=True) if a is b)
        for tasks in drawn()[2:]
    ]
    assert mean(score >= 60 for score in at_best) < 0.01
    assert max(at_best[:50]) < 60


# Each task


@pytest.mark.parametrize("name", [*BY_NAME, *DRAWN])
def test_the_text_is_finished_and_the_solutions_earn_all(name):
    paper = paper_of(name)
    answers = solved(paper)
    for question in paper.questions:
        text = f"{question.lead}\n\n{question.text}"
        assert "{{" not in text and "**" not in MarkdownIt("commonmark").render(text)
        assert question.kind and question.item and question.study in contents()
        assert not marked(question, answers[question.label]).is_loss, question.item


@pytest.mark.parametrize("name", BY_NAME)
def test_the_columns_are_those_that_are_described(name):
    files = paper_of(name).files.values()
    headers = {column for text in files for column in text.partition("\n")[0].split(",")}
    described = {end for column in BY_NAME[name].columns for end in column.split(" ~ ")}
    is_wide = len(described) > len(BY_NAME[name].columns)
    assert described <= headers and (is_wide or described == headers)


@pytest.mark.parametrize("name", [*named(1, 3), *DRAWN])
def test_each_mistake_is_named_and_no_answer_is_in_doubt(name):
    for question in (q for q in paper_of(name).questions if not q.exercise.open):
        givens = question.givens
        mistakes = [m for m in question.exercise.mistakes if m.name not in OF_ROUNDING]
        assert mistakes
        with quietly():
            exact = call_by_name(givens["exact"], givens, copy=True)
            for mistake in mistakes:
                mark = mark_typed(question, str(call_by_name(mistake.body, givens, copy=True)))
                assert (mark.points, mark.mistake) == (0, mistake.name), question.item
            # A tie would be broken by the order of the rows.
            backwards = givens | {"df": givens["df"][::-1].reset_index(drop=True)}
            again = call_by_name(givens["exact"], backwards, copy=True)
        if Topic.FIRST_ROWS not in question.exercise.topics:
            assert again == (exact if givens["digits"] is None else pytest.approx(exact))
        if (digits := givens["digits"]) is not None:
            assert not math.isclose(abs(exact) * 10**digits % 1, 0.5, abs_tol=0.01)
            assert digits or exact == int(exact), "'정수로' does not say how to round"


def question_of(item):
    task = next(task for task in TASKS if item in task.items)
    return paper_of(task.items[0]).questions[task.items.index(item)]


def exact_of(question, body=None):
    with quietly():
        return float(call_by_name(body or question.givens["exact"], question.givens, copy=True))


@pytest.mark.parametrize("name", named(1, 3))
def test_a_slip_is_named_though_it_was_not_rounded(name):
    for question in (q for q in paper_of(name).questions if q.givens["digits"]):
        for slip in question.givens["slips"]:
            if abs(value := exact_of(question, slip.body)) > 1e-6:
                mark = mark_typed(question, f"{value:.10f}")
                assert (mark.points, mark.mistake) == (0, slip.name), question.item


def test_a_slip_is_not_guessed_from_few_figures():
    share = question_of("way_share")
    percent = 100 * exact_of(share)
    mark = mark_typed(share, f"{percent:.4f}")
    assert mark.mistake == "percent_for_share" and "자릿수도" in mark.message
    assert mark_typed(share, f"{percent:.2g}").mistake is None
    assert mark_typed(question_of("fit_p_value"), "0.0000").mistake is None


def test_a_prediction_may_carry_the_unit_of_its_target_and_no_other_answer_may():
    for item, points in {"cafes_refitted_prediction": 5, "cafes_refitted_adjusted": 0}.items():
        question = question_of(item)
        assert mark_typed(question, f"{mark_typed(question, None).expected}만 원").points == points


def test_a_slip_of_any_question_is_sent_to_its_own_exercise():
    assert set(STUDY_FOR_SLIP) <= set(catalogue.names())
    assert set(STUDY_FOR_SLIP.values()) <= contents().keys()
    question = question_of("dusty_day")
    unrounded = mark_typed(question, f"{exact_of(question):.6f}")
    assert (unrounded.study, unrounded.lesson) == ("round_as_asked", "12")
    assert mark_typed(question, "1").study == question.study


def test_the_halls_libraries_draw_the_same_and_earn_all():
    path = os.pathsep.join([str(older_libraries()), *sys.path])
    command = [sys.executable, str(ROOT / "tests/bigdata_pool.py")]
    run = subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True)
    assert run.returncode == 0, run.stderr.decode(errors="replace")
    there = json.loads(run.stdout)
    assert there["pandas"].startswith("2.") and list(there["tasks"]) == [*BY_NAME, *DRAWN]
    for name, (fingerprint, answers) in there["tasks"].items():
        paper = paper_of(name)
        assert fingerprint == paper.fingerprint, name
        assert [q.item for q in paper.questions if marked(q, answers[q.label]).is_loss] == []


# 작업형 2


def prediction_of(name):
    return next(question for question in paper_of(name).questions if question.exercise.open)


def text_columns(table):
    return list(table.select_dtypes(exclude="number"))


def codes_from_train(train, test):
    codes = {c: {v: n for n, v in enumerate(sorted(set(train[c])))} for c in text_columns(train)}
    return [
        table.assign(**{c: table[c].map(codes[c]).fillna(-1) for c in codes})
        for table in (train, test)
    ]


def codes_refitted(train, test):
    return [
        table.assign(**{c: LabelEncoder().fit_transform(table[c]) for c in text_columns(table)})
        for table in (train, test)
    ]


def dummies_unaligned(train, test):
    return [pd.get_dummies(table).to_numpy(float) for table in (train, test)]


def points_of(question, encode):
    """A forest as study notes have it, smaller only to save time."""
    train, test, target = (question.givens[name] for name in ("train", "test", "TARGET"))
    X, y = train.drop(columns=["id", target]), train[target]
    fills = {c: X[c].mode()[0] if c in text_columns(X) else X[c].median() for c in X}
    X, X_test = encode(X.fillna(fills), test[X.columns].fillna(fills))
    forest = RandomForestRegressor if y.dtype.kind in "if" else RandomForestClassifier
    model = forest(n_estimators=25, min_samples_leaf=2, random_state=1).fit(X, y)
    is_auc = Topic.ROC_AUC in question.exercise.topics
    pred = model.predict_proba(X_test)[:, 1] if is_auc else model.predict(X_test)
    return mark_result(question, pd.DataFrame({"pred": pred}).to_csv(index=False)).points


@pytest.mark.parametrize("name", [*named(2), *DRAWN])
def test_the_mistakes_that_the_lessons_reject_cost_points(name):
    question = prediction_of(name)
    train, test = question.givens["train"], question.givens["test"]
    categories = [(set(train[c].dropna()), set(test[c].dropna())) for c in text_columns(test)]
    assert any(a - b and b - a for a, b in categories)
    assert train.isna().any(axis=None) and test.isna().any(axis=None)

    right = points_of(question, codes_from_train)
    wrong = {f.__name__: points_of(question, f) for f in (codes_refitted, dummies_unaligned)}
    assert right >= 28 and max(wrong.values()) <= right - 10, (right, wrong)
    kept = pd.DataFrame({"pred": question.givens["reference"]()}).loc[test.dropna().index]
    mark = mark_result(question, kept.to_csv(index=False))
    assert (mark.points, mark.mistake) == (0, "wrong_row_count")


@pytest.mark.parametrize("name", [*named(2), *DRAWN])
def test_a_prediction_that_ignores_the_rows_earns_nothing(name):
    question = prediction_of(name)
    good = pd.Series(question.givens["reference"](), name="pred")
    constant = good.mode()[0] if good.dtype.kind != "f" else good.median()

    def mark_of(pred):
        return mark_result(question, pred.to_frame("pred").to_csv(index=False))

    same = mark_of(pd.Series(constant, good.index))
    assert (same.points, same.mistake) == (0, "no_better_than_baseline")
    # One shuffle in a hundred is lucky enough for a point, so most of three must earn none.
    shuffled = [mark_of(good.sample(frac=1, random_state=n)) for n in range(3)]
    assert sum((m.points, m.mistake) == (0, same.mistake) for m in shuffled) >= 2


# Whole papers


@pytest.mark.parametrize("seed", SEEDS)
def test_a_drawn_paper_scores_0_blank_and_100_solved(seed, tmp_path):
    sitting = start("bigdata", seed, None, tmp_path)
    questions = load_paper("bigdata", seed).questions
    assert [question.item for question in questions] == lineup("bigdata", seed)
    card = submit(sitting)
    assert card.score == 0 and [s["max_score"] for s in card.sections] == [30, 40, 30]
    solve_tasks(sitting)
    assert submit(sitting).score == 100


def test_a_question_with_two_answers_has_two_lines_of_five_points(tmp_path):
    seed = next(seed for seed, tasks in enumerate(drawn()) if tasks[0] is BY_NAME["usual_leader"])
    sitting = start("bigdata", seed, None, tmp_path)
    assert "\n1-1-1: \n1-1-2: \n" in (sitting.folder / "answers.txt").read_text(encoding="utf-8")
    name, growth = (mark_typed(q, None).expected for q in load_paper("bigdata", seed).questions[:2])
    sheet = f"1-1-1: 3\n1-1-1: {name}\n1-1-1 다시 볼 것\n1-1-2: {growth}%"
    (sitting.folder / "answers.txt").write_text(sheet, encoding="utf-8")
    assert [mark.points for mark in submit(sitting).marks[:3]] == [5, 5, 0]


def test_the_tables_are_as_large_and_as_wide_as_real_ones():
    shapes = np.array([paper_of(name).questions[0].givens["df"].shape for name in named(1)])
    assert list(shapes.max(axis=0)) == [10_000, 201]


def test_each_task_and_a_seed_draw_what_they_drew_before():
    """A folder in progress is graded by drawing its paper again."""
    pinned = json.loads((ROOT / "tests/bigdata_fingerprints.json").read_bytes())
    assert {name: paper_of(name).fingerprint for name in [*BY_NAME, DRAWN[0]]} == pinned
