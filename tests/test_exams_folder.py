"""Starting and submitting, as commands and from a notebook, and what the folder must keep."""

import json
import subprocess
import sys
from datetime import timedelta

import nbformat
import pytest
from exam_answers import solve_tasks

from splitfirst.checking.history import STATE_FOLDER
from splitfirst.errors import InputError
from splitfirst.exams import submit as submitting
from splitfirst.exams.catalog import LISTINGS, PAPERS, load_paper
from splitfirst.exams.sitting import open_sitting
from splitfirst.exams.start import start
from splitfirst.exams.submit import submit

# What version 1 wrote into the manifests of seed 0. A paper in progress depends on these.
STORED = {
    "aice1": "3667422a0f77386b",
    "aice2": "1f634b6ba243eae4",
    "aice3": "7614c60cbd8ac22e",
    "bigdata1": "c9699452eed924a4",
    "bigdata2": "a1235765611d816d",
    "bigdata3": "6436b2e4c4c3bc12",
}


def command(*arguments, cwd=None):
    line = [sys.executable, "-m", "splitfirst", "exam", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, encoding="utf-8", cwd=cwd)


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_list_names_every_paper_without_loading_a_library():
    code = "import sys, splitfirst.cli as c\ntry: c.main(['exam', 'list'])\nfinally: print(sorted(sys.modules))"
    shown = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, encoding="utf-8"
    ).stdout
    assert all(name in shown for name in LISTINGS) and "공식 문제가 아닙니다" in shown
    assert "'pandas'" not in shown


def test_a_paper_is_started_and_submitted_from_the_terminal(tmp_path):
    (tmp_path / STATE_FOLDER).mkdir()
    started = command("start", "bigdata1", cwd=tmp_path)
    [folder] = (tmp_path / "exams").iterdir()
    sitting = open_sitting(folder)
    assert f"시드: {sitting.seed}" in started.stdout and "남은 시간 180분" in started.stdout
    solve_tasks(sitting)
    result = json.loads(command("submit", folder, "--json").stdout)
    assert [result[key] for key in ("score", "max_score", "passed", "late")] == [
        100,
        100,
        True,
        False,
    ]
    assert "100 / 100점" in (folder / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "arguments",
    [["start", "aice9"], ["start", "aice1", "--seed", "-1"], ["submit", "."], ["run", "a.py"], []],
)
def test_a_bad_command_gets_one_line(arguments, tmp_path):
    done = command(*arguments, cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert contents(tmp_path) == {}


def test_start_never_overwrites(tmp_path):
    first = start("aice1", 0, None, tmp_path)
    before = contents(tmp_path)
    for folder in (first.folder, tmp_path, first.folder / "exam.ipynb"):
        with pytest.raises(InputError):
            start("aice1", 1, folder, tmp_path)
    assert contents(tmp_path) == before
    assert start("aice1", 0, None, tmp_path).folder != first.folder


@pytest.mark.parametrize("name", PAPERS)
def test_a_seed_gives_the_paper_that_it_gave_before(name):
    assert load_paper(name, 0).fingerprint == STORED[name]


@pytest.mark.parametrize("name", ["aice1", "bigdata1"])
def test_the_folder_holds_a_valid_notebook_and_no_solution(name, tmp_path):
    folder = start(name, 0, None, tmp_path).folder
    nbformat.validate(nbformat.read(folder / "exam.ipynb", 4))
    text = b"".join(contents(folder).values()).decode()
    for question in load_paper(name, 0).questions:
        assert question.solution not in text
        assert json.dumps(question.solution, ensure_ascii=False)[1:-1] not in text


def stored(folder, **changes):
    record = {"version": 1, "paper": "bigdata1", "seed": 0, "started": "2026-03-01T09:00:00+00:00"}
    record |= {"fingerprint": STORED["bigdata1"], **changes}
    (folder / "exam.json").write_text(json.dumps(record), encoding="utf-8")
    return folder


@pytest.mark.parametrize(("minutes", "late"), [(180, False), (181, True)])
def test_a_version_1_folder_is_scored_in_time_or_late(minutes, late, tmp_path, monkeypatch):
    sitting = open_sitting(stored(tmp_path))
    monkeypatch.setattr(submitting, "now", lambda: sitting.started + timedelta(minutes=minutes))
    (tmp_path / "answers.txt").write_text("1-1: 987654", encoding="utf-8")
    right = submit(sitting).marks[0].expected
    (tmp_path / "answers.txt").write_text(f"1-1: {right}", encoding="utf-8")
    card = submit(sitting)
    assert (card.score, card.late) == (10, late)
    assert ("시간 초과" in card.page.read_text(encoding="utf-8")) == late
    assert "이미 한 번 제출" in card.notes[0]


def test_a_paper_that_a_release_has_changed_says_so(tmp_path):
    (tmp_path / "answers.txt").write_text("1-1: 987654", encoding="utf-8")
    [note] = submit(open_sitting(stored(tmp_path, fingerprint="older"))).notes
    assert "바뀌었습니다" in note


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"version": 2}, "업데이트"),
        ({"seed": "x"}, "손상"),
        ({"started": 3}, "손상"),
        ({"paper": "x"}, "찾을 수"),
    ],
)
def test_a_manifest_that_cannot_be_used_is_refused(changes, said, tmp_path):
    with pytest.raises(InputError, match=said):
        open_sitting(stored(tmp_path, **changes))
