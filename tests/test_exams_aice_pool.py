"""The AICE pool. SPLITFIRST_EXAM_SEEDS=50 sits fifty papers of full size on both sets of libraries."""

import io
import json
import os
import subprocess
import sys
from collections import Counter
from contextlib import chdir
from dataclasses import replace
from itertools import combinations

import aice_pool
import pandas as pd
import pytest
from aice_pool import COVERING, IS_FULL_RUN, question_of, sit, small_paper, worked_answers
from aice_summary import BLOCKS, STEPS, summary_paper
from answers import ROOT
from exam_answers import SEEDS, lost, mistakes_as_named
from markdown_it import MarkdownIt

from splitfirst.exams.catalog import lineup, load_paper
from splitfirst.exams.drawing import Random
from splitfirst.exams.forms import with_blanks, with_bugs, with_named_blanks
from splitfirst.exams.paper import placed
from splitfirst.exams.papers.aice_items import ITEMS, pose
from splitfirst.exams.pool.aice.assembly import ROWS, SCENARIOS, paper_of
from splitfirst.exams.pool.aice.plan import TARGETS, Plan, plan_of
from splitfirst.exams.pool.aice.tables import untidy_table
from splitfirst.exams.pool.aice.terms import is_clear, terms_of
from splitfirst.exams.start import start, write_files
from splitfirst.exams.submit import submit
from splitfirst.exams.worked import WorkedValues
from splitfirst.exercises import contents
from splitfirst.running.older import older_libraries

SAT = list(SEEDS) if IS_FULL_RUN else list(COVERING)
UNTRAINED = [name for name, item in ITEMS.items() if not item.fields.get("stand_in")]


def paper_for(seed):
    return load_paper("aice", seed) if IS_FULL_RUN else small_paper(seed)


def test_every_item_and_scenario_is_drawn():
    assert set().union(*COVERING.values()) == {*ITEMS, *SCENARIOS}
    assert SCENARIOS.keys() == TARGETS.keys() and len(SCENARIOS) >= 6
    assert {item.study for item in ITEMS.values()} <= contents().keys()


def test_the_docs_list_every_item_and_scenario():
    page = (ROOT / "docs/exams.md").read_text(encoding="utf-8")
    assert [name for name in (*ITEMS, *SCENARIOS) if f"`{name}`" not in page] == []


def test_a_lineup_needs_no_library():
    code = "import sys\nfrom splitfirst.exams.catalog import lineup\nlineup('aice', 1)\n"
    subprocess.run([sys.executable, "-c", code + "assert 'numpy' not in sys.modules"], check=True)


def test_two_papers_have_few_items_in_common():
    lineups = [set(lineup("aice", seed)) for seed in range(100)]
    shared = [len(first & second) / 14 for first, second in combinations(lineups, 2)]
    assert sum(shared) / len(shared) < 0.35


def test_a_seed_gives_the_paper_that_it_gave_before():
    assert load_paper("aice", 0).fingerprint == "ef5e6b14069ae585"


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_table_has_the_real_size_and_gaps(name):
    plans = ((seed, plan_of(seed)) for seed in range(400))
    seed = next(s for s, plan in plans if (plan.scenario, plan.reader) == (name, "read_table"))
    [text] = load_paper("aice", seed).files.values()
    df = pd.read_csv(io.StringIO(text))
    assert len(df) >= 10_000 and 12 <= len(df.columns) <= 15 and df.isna().any().sum() >= 2
    assert list(df) == list(SCENARIOS[name].columns) and df.iloc[:, 0].is_unique


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_soon_leaves_no_item_in_doubt(name):
    """Otherwise some seed would find no clear draw, and no paper."""
    scenario, plan = SCENARIOS[name], Plan(name, list(ITEMS), [], [])

    def is_clear_at(attempt):
        random, extreme = Random(attempt), scenario.skewed[0]
        df = untidy_table(scenario, ["drop_outside"], extreme, ROWS[0], random)
        return is_clear(plan, df, terms_of(plan, scenario, df, extreme, random))

    assert any(map(is_clear_at, range(10)))


@pytest.mark.parametrize("seed", SAT)
def test_a_paper_has_the_real_line_up_and_every_form(seed):
    questions = paper_for(seed).questions
    assert [q.item for q in questions] == lineup("aice", seed)
    assert list(Counter(q.section for q in questions).values()) in ([4, 5, 5], [5, 5, 4])
    assert sum(q.exercise.points for q in questions) == 100
    blanks = [q for q in questions if "<빈칸 1>" in q.starter]
    assert (len(blanks), sum(bool(q.blank_texts) for q in blanks)) == (3, 1)
    assert sum(bool(q.starter) for q in questions) == 5
    for q in questions:
        assert q.kind and "{{" not in q.text and "NN" not in q.text + q.solution + q.starter
        assert "np." not in q.text + q.solution  # as a NumPy scalar among the terms would print
        assert "**" not in MarkdownIt("commonmark").render(q.text)
        asked = [*q.names, *q.stepping_stones, *map(q.numbered, q.blank_texts)]
        assert all(f"`{name}`" in q.text for name in asked if name != "그래프")


@pytest.mark.parametrize("seed", SAT)
def test_the_worked_solutions_pass(seed):
    paper = paper_for(seed)
    assert lost(sit(paper, worked_answers(paper))) == {}


def test_the_same_papers_pass_on_the_older_libraries():
    if not (older := older_libraries()):
        pytest.skip("the older libraries cannot be installed")
    path = os.pathsep.join([str(older), *sys.path])
    line = [sys.executable, aice_pool.__file__, *map(str, SAT)]
    done = subprocess.run(line, env=os.environ | {"PYTHONPATH": path}, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()[-1500:]
    found = json.loads(done.stdout.splitlines()[-1])
    assert found["pandas"].startswith("2.")
    assert found["papers"] == {str(seed): [paper_for(seed).fingerprint, {}] for seed in SAT}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_blank_paper_scores_nothing(seed, tmp_path):
    card = submit(start("aice", seed, None, tmp_path))
    assert (card.score, card.max_score, card.is_blank) == (0, 100, True)
    assert {mark.status for mark in card.marks} == {"unattempted"}


@pytest.mark.parametrize("seed", SAT)
def test_each_mistake_is_named(seed, tmp_path):
    paper = paper_for(seed)
    write_files(tmp_path, paper.files)
    worked = WorkedValues(paper.questions)
    with chdir(tmp_path):
        for name, q in zip(plan_of(seed).items, paper.questions, strict=True):
            if IS_FULL_RUN or name in COVERING[seed]:
                names = [(0, mistake.name) for mistake in q.exercise.mistakes]
                assert mistakes_as_named(q, worked.before(q)) == names, name


def in_form(name, form, *arguments):
    """The item's paper, with that question in another form."""
    paper, drawn = question_of(name)
    plain = pose(name, drawn.givens)
    question = placed(form(plain, *arguments), drawn.label, drawn.section, drawn.exercise.points)
    questions = [question if q is drawn else q for q in paper.questions]
    return replace(paper, questions=questions), question


@pytest.mark.parametrize("name", [name for name in UNTRAINED if ITEMS[name].bugs])
def test_each_bug_alone_spoils_the_answer(name):
    in_form(name, with_bugs, ITEMS[name].bugs)  # raises if two of them overlap
    for right, shown in ITEMS[name].bugs.items():
        paper, question = in_form(name, with_bugs, {right: shown})
        assert lost(sit(paper, {question.label: question.starter})), shown


@pytest.mark.parametrize("name", ITEMS)
def test_filling_the_blanks_gives_the_solution(name):
    for blanks in (ITEMS[name].blanks, ITEMS[name].named_blanks):
        _, question = in_form(name, with_blanks, *blanks)
        code = question.starter
        for number, blank in enumerate(blanks, start=1):
            code = code.replace(f"<빈칸 {number}>", blank.partition("«")[2].partition("»")[0])
        assert code.splitlines() == [s for s in question.solution.splitlines() if s[:1] != "#"]


@pytest.mark.parametrize(
    ("right", "typed", "said"),
    [
        ('"transform"', '" transform"', None),
        ('"transform"', '"fit_transform"', "빈칸의 내용과 다릅니다"),
        ('"transform"', "scaler.transform", "빈칸의 내용과 다릅니다"),
        ('_2 = "transform"', '_1 += ""', "만들어지지 않습니다"),
        ("_2 =", "2 =", "이름이 비슷한"),
        ("scaler.transform", "scaler.fit_transform", "테스트"),
    ],
)
def test_a_blanks_text_is_an_answer_too(right, typed, said):
    paper, question = in_form("scale", with_named_blanks, *ITEMS["scale"].named_blanks)
    assert f'답안{question.label:0>2}_2 = ""' in question.starter and right in question.solution
    messages = lost(sit(paper, {question.label: question.solution.replace(right, typed)}))
    assert said in messages[question.label] if said else messages == {}


@pytest.mark.parametrize("name", ["count_plot_claims", "table_claims"])
def test_exactly_one_claim_is_false_and_it_may_be_any(name):
    places = set()
    for seed in [seed for seed in range(400) if name in plan_of(seed).items][:14]:
        paper = paper_of(plan_of(seed), seed, [600])
        question = paper.questions[plan_of(seed).items.index(name)]
        with aice_pool.folder_of(paper) as folder, chdir(folder):
            made = dict(WorkedValues(paper.questions).before(question))
        lines = question.solution.splitlines()
        exec("\n".join(line for line in lines if not line.startswith(("plt.", "sns."))), made)
        assert list(map(bool, made["claims"])).count(False) == 1
        places.add(made["claims"].index(False))
    assert places == {0, 1, 2, 3}


def test_the_code_for_one_seed_fails_a_retake():
    """Even on the likest of 400 papers, and were both of its Keras questions given away."""

    def likeness(pair):
        first, second = (lineup("aice", seed) for seed in pair)
        return sum(a == b for a, b in zip(first, second, strict=True))

    for seed in SEEDS:
        other = max((s for s in range(400) if s != seed), key=lambda s: likeness((seed, s)))
        old, new = paper_for(seed), paper_for(other)
        answers = {q.label: q.solution for q in old.questions if not q.needs_keras}
        assert sum(result.points for result in sit(new, answers).values()) + 20 < 80


def test_every_line_of_the_summary_earns_its_points():
    """Its network is trained in test_exams_network.py."""
    assert all(any(block in code for _, code in STEPS.values()) for block in BLOCKS[1:])
    paper = summary_paper()
    answers = {q.label: STEPS[q.label][1] for q in paper.questions if not q.stand_in}
    assert lost(sit(paper, answers)) == {}
