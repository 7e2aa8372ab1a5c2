"""A candidate's sittings: the notebook's controls, what is kept, the history and the drills."""

import json
import re
import shutil
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random
from urllib.parse import unquote

import nbformat
import pytest
from exam_answers import questions_of, solutions, write_cells

import splitfirst
from splitfirst import cli
from splitfirst.candidate import controls
from splitfirst.candidate.actions import begin_drill, hand_in
from splitfirst.candidate.choose import next_question, next_seed
from splitfirst.candidate.log import in_progress, log, results
from splitfirst.checking.history import STATE_FOLDER
from splitfirst.errors import InputError
from splitfirst.exams import sitting as clock
from splitfirst.exams import submit as submitting
from splitfirst.exams.catalog import POOLS, lineup
from splitfirst.exams.grade_tasks import mark_typed
from splitfirst.exams.marks import Mark, Scorecard
from splitfirst.exams.report import as_text, remarks
from splitfirst.exams.sitting import Sitting, now, open_sitting
from splitfirst.exams.start import start
from splitfirst.lab.summaries import summaries
from splitfirst.lab.workspace import deliver
from splitfirst.shipped import shipped_lessons


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    (tmp_path / STATE_FOLDER).mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def answer(sitting, *labels):
    asked = [question for question in questions_of(sitting) if question.label in labels]
    lines = [f"{q.label}: {mark_typed(q, None).expected}" for q in asked]
    (sitting.folder / "answers.txt").write_text("\n".join(lines), encoding="utf-8")


def at(monkeypatch, moment):
    for module in (clock, submitting):
        monkeypatch.setattr(module, "now", lambda: moment)


def sat(workspace, name, seed, missed=()):
    """Logs a sitting without building its paper."""
    marks = [
        Mark("1", "", "", "", 0 if item in missed else 5, 5, None, *[""] * 6, item=item)
        for item in lineup(name, seed)
    ]
    log(Scorecard(Sitting(workspace / str(seed), name, seed, now(), ""), now(), marks), workspace)


def test_the_start_cell_never_hides_the_paper_in_progress(workspace):
    assert "아직 시작하지" in splitfirst.start_exam("").title
    assert not (workspace / "exams").exists()
    link = 'href="exams/bigdata1-0/exam.ipynb"'
    assert link in splitfirst.start_exam("bigdata1", 0).html
    for again in (("",), ("bigdata1",), ("bigdata1", 0)):
        assert link in splitfirst.start_exam(*again).html
    assert len(list(workspace.glob("exams/*"))) == 1
    shown = splitfirst.start_exam("bigdata1", 0, new=True).html
    assert link in shown and "bigdata1-0-2" in shown


@pytest.mark.parametrize("name", ["aice1", "bigdata1"])
def test_what_was_read_is_shown_before_every_grading(name, workspace, monkeypatch):
    sitting = start(name, 0, None, workspace)
    monkeypatch.chdir(sitting.folder)
    assert "아직 제출하지" in splitfirst.submit_exam(saved=False).title
    unsaved = splitfirst.submit_exam(saved=True)
    blanks = re.search("비어 있는 답: (.*?)\\. ", unsaved.text)[1].split(", ")
    assert len(blanks) == len(questions_of(sitting)) and not list(sitting.folder.glob("report*"))
    blank = splitfirst.submit_exam(saved=True)
    assert blank.title.startswith("0 / 100점") and "먼저 저장" in blank.text
    assert ">풀이<" not in blank.html and ">문제<" in blank.html

    write_cells(sitting, {"1": "guess = 4321"})
    (sitting.folder / "answers.txt").write_text("1-1: 4321", encoding="utf-8")
    assert "4321" in splitfirst.submit_exam(saved=True).text
    assert [path.name for path in sitting.folder.glob("report*")] == ["report-blank.html"]


def test_a_blank_first_submission_scores_0_and_spoils_nothing(workspace, capsys):
    sitting = start("bigdata1", 0, None, workspace)

    def submitted(*options):
        with pytest.raises(SystemExit) as ended:
            cli.main(["exam", "submit", str(sitting.folder), *options])
        assert not ended.value.code
        return capsys.readouterr().out

    said, blank = submitted("--solutions"), json.loads(submitted("--json"))
    assert "0 / 100점" in said and "하나도 읽지 못했습니다" in said and "먼저 저장" in said
    assert (blank["score"], blank["max_score"], blank["attempt"]) == (0, 100, 0)
    assert {(q["solution"], q["expected"]) for q in blank["questions"]} == {("", "")}
    page = Path(blank["report"]).read_text(encoding="utf-8")
    assert not any(key in said + page for key in ("정답:", "풀이:", "<summary>풀이"))
    assert not (workspace / STATE_FOLDER / "exams.jsonl").exists()
    assert in_progress(workspace) == [sitting]

    answer(sitting, "1-1")
    first = json.loads(submitted("--json"))
    assert (first["score"], first["attempt"], first["notes"]) == (10, 1, [])
    assert first.keys() == blank.keys() and Path(first["report"]).name == "report.html"
    answer(sitting)
    assert json.loads(submitted("--json"))["attempt"] == 2
    assert [card.score for card in results(workspace)] == [10]


@pytest.mark.parametrize(
    ("file", "text", "attempt"),
    [
        ("answers.txt", "1-1: 모름", 1),
        ("result.csv", "pred\n", 1),
        ("task2.py", "print(1)", 1),
        ("task1_1.py", "print(1)", 0),
    ],
)
def test_any_answer_makes_an_attempt_though_it_earns_nothing(file, text, attempt, workspace):
    sitting = start("bigdata1", 0, None, workspace)
    (sitting.folder / file).write_text(text, encoding="utf-8")
    card = hand_in(sitting, workspace)
    assert (card.score, card.attempt, len(results(workspace))) == (0, attempt, attempt)


def test_the_first_result_stands_and_each_later_one_has_its_own_page(workspace, monkeypatch):
    sitting = start("bigdata1", 0, None, workspace)
    answer(sitting, "1-1")
    page = hand_in(sitting, workspace).page.read_bytes()

    at(monkeypatch, sitting.started + timedelta(days=1))
    monkeypatch.chdir(sitting.folder)
    monkeypatch.setattr(controls, "_shown", {})
    assert splitfirst.submit_exam(saved=True).title == "10 / 100점 · 불합격 (기준 60점)"

    answer(sitting, "1-1", "1-2")
    splitfirst.submit_exam(saved=True)
    second = splitfirst.submit_exam(saved=True)
    assert second.title.startswith("20 / 100점") and "시간 초과 · 2번째 제출" in second.title
    assert 'href="report-2.html"' in second.html and "10 / 100점" in second.text
    assert (sitting.folder / "report.html").read_bytes() == page
    assert [(card.score, card.late) for card in results(workspace)] == [(10, False)]
    kept = sorted(sitting.folder.glob("submissions/*/answers.txt"))
    assert [len(path.read_bytes().splitlines()) for path in kept] == [1, 2]


def test_a_page_of_the_last_release_is_a_first_submission(workspace):
    sitting = start("bigdata1", 0, None, workspace)
    (sitting.folder / "report.html").write_text("earlier", encoding="utf-8")
    card = hand_in(sitting, workspace)
    assert (card.attempt, card.page.name, results(workspace)) == (2, "report-2.html", [])
    assert (sitting.folder / "report.html").read_text(encoding="utf-8") == "earlier"


def test_a_clock_set_back_gives_no_negative_time(workspace, monkeypatch):
    sitting = start("bigdata1", 0, None, workspace)
    answer(sitting, "1-1")
    at(monkeypatch, sitting.started - timedelta(hours=9))
    card = hand_in(sitting, workspace)
    assert (card.minutes, card.late) == (None, False)
    assert remarks(card) == [sitting.time_left()] == [clock.CLOCK_SET_BACK]


def test_solutions_are_folded_and_each_loss_links_to_its_exercise(workspace):
    deliver(shipped_lessons(), workspace)
    sitting = start("bigdata1", 0, None, workspace)
    (sitting.folder / "answers.txt").write_text("1-1: 987654", encoding="utf-8")
    card = hand_in(sitting, workspace)
    page = card.page.read_text(encoding="utf-8")
    assert page.count("<details><summary>풀이") == len(card.marks)
    assert "정답:" not in re.sub(r"(?s)<details>.*?</details>", "", page) + as_text(card)
    links = set(re.findall(r'href="([^"#]+)#cell-id=([^"]+)"', page))
    assert {cell for _, cell in links} == {f"{q.study}-prompt" for q in questions_of(sitting)}
    for path, cell in links:
        assert f'"id": "{cell}"'.encode() in (sitting.folder / unquote(path)).read_bytes()


def test_the_history_outlasts_the_folder_and_a_torn_line(workspace):
    sitting = start("bigdata1", 0, None, workspace)
    answer(sitting, "1-1", "3-1-1")
    hand_in(sitting, workspace)
    shutil.rmtree(sitting.folder)
    with (workspace / STATE_FOLDER / "exams.jsonl").open("ab") as file:
        file.write(b'{"version": 2}\n[]\n{"version": 1, "pap')
    start("aice1", 0, None, workspace)

    shown, prediction = splitfirst.exam_history(), questions_of(sitting)[3]
    assert "15 / 100점" in shown.text and "33% 작업형 1 (3문제, 10/30점)" in shown.text
    assert f"0% {prediction.kind} (1문제, 0/40점)" in shown.text
    first_to_study = re.search(r"#cell-id=(\w+)-prompt", shown.html)[1]
    assert first_to_study == prediction.study and prediction.item in shown.text
    assert "exams/aice1-0/exam.ipynb" in shown.html


def test_a_line_of_version_1_is_read(workspace):
    mark = dict.fromkeys(["message", "code", "question", "answer", "solution", "expected"], "")
    mark |= {"label": "2", "section": "작업형 2", "title": "회귀", "status": "wrong", "points": 25}
    mark |= {
        "max_points": 40,
        "mistake": None,
        "lesson": "13",
        "item": "a",
        "kind": "b",
        "study": "",
    }
    line = {"version": 1, "paper": "bigdata2", "fingerprint": "f", "seed": 3, "folder": "exams/x"}
    line |= {"started": "2027-01-04T09:00:00+00:00", "submitted": "2027-01-04T10:00:00+00:00"}
    line |= {"number": 1, "attempt": 1, "answers": "d", "notes": [], "marks": [mark]}
    (workspace / STATE_FOLDER / "exams.jsonl").write_text(json.dumps(line), encoding="utf-8")
    [card] = results(workspace)
    assert (card.score, card.minutes, card.page) == (25, 60, workspace / "exams/x/report.html")


@pytest.mark.parametrize("name", POOLS)
def test_a_seedless_start_prefers_what_was_missed_or_never_met(name, workspace):
    met = lineup(name, 0)
    missed, passed = set(met[:2]), set(met[2:])
    sat(workspace, name, 0, missed)
    chosen = [set(lineup(name, next_seed(name, workspace, Random(n)))) for n in range(10)]
    blind = [set(lineup(name, seed)) for seed in range(1, 201)]

    def share(papers, items):
        return sum(len(paper & items) for paper in papers) / len(papers)

    assert share(chosen, missed) > share(blind, missed)
    assert share(chosen, passed) < share(blind, passed) / 2


def test_a_question_to_drill_is_a_missed_one_or_the_one_named(workspace):
    with pytest.raises(InputError, match="다시 풀"):
        next_question(None, workspace, Random(0))
    with pytest.raises(InputError, match="찾을 수 없습니다"):
        next_question("no_such_item", workspace, Random(0))
    met = lineup("bigdata", 0)
    unmet = next(item for item in lineup("bigdata", 1) if item not in met)
    sat(workspace, "bigdata", 0, [met[1]])
    for topic, item in {None: met[1], "bigdata": met[1], met[0]: met[0], unmet: unmet}.items():
        pick = next_question(topic, workspace, Random(0))
        assert pick.item == item and item in lineup(pick.paper, pick.seed) and pick.seed != 0


def test_a_drill_asks_one_question_and_a_pass_takes_it_off_the_list(workspace):
    sat(workspace, "bigdata", 0, [item := lineup("bigdata", 0)[1]])
    drill = open_sitting(begin_drill(None, workspace, Random(0)).folder)
    assert drill.folder.parent.name == "practice" and len(list(drill.folder.glob("*.py"))) == 1
    answer(drill, drill.only)
    card = hand_in(drill, workspace)
    assert ([mark.item for mark in card.marks], card.score, card.passed) == ([item], 10, True)
    with pytest.raises(InputError, match="다시 풀"):
        next_question(None, workspace, Random(0))


def test_a_drill_of_a_chains_question_gives_the_steps_before_it(workspace, monkeypatch):
    drill = start("aice1", 0, None, workspace, only="8")
    write_cells(drill, {"8": solutions(drill)["8"]})
    cells = {cell.id: cell.source for cell in nbformat.read(drill.folder / "exam.ipynb", 4).cells}
    assert [name for name in cells if name.endswith("-prompt")] == ["q8-prompt"]
    monkeypatch.chdir(drill.folder)
    exec(cells["q8-prepare"] + "\n" + cells["q8"], {})
    card = hand_in(replace(drill, started=drill.started - timedelta(days=1)), workspace)
    assert ([mark.status for mark in card.marks], card.late) == (["passed"], False)


def test_lesson_16_links_to_summaries_that_need_no_other_file():
    lesson = next(shipped_lessons().glob("*/16_*.ipynb"))
    pages = summaries()
    assert len(pages) == 2
    for path, content in pages.items():
        assert path.parent.name == lesson.parent.name
        assert f"({path.name})".encode() in lesson.read_bytes()
        assert b"<style>" in content and b"<link" not in content
