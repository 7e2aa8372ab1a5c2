import subprocess
import sys

import pytest

from splitfirst.checking.history import STATE_FOLDER, Event, History
from splitfirst.checking.progress import progress_card
from splitfirst.exercises import contents

# As release 0.1.0 writes it: every later release must read this.
VERSION_1 = (
    '{"version": 1, "time": "2027-01-02T09:00:00+00:00", "exercise": "fill_by_hand", '
    '"action": "passed", "mistake": null, "summary": ""}\n'
)


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / STATE_FOLDER).mkdir()
    return tmp_path


def log(workspace):
    return workspace / STATE_FOLDER / "progress.jsonl"


def report(history):
    return repr(progress_card(list(contents().values()), history))


def test_shows_solved_next_and_recurring(workspace):
    log(workspace).write_text(VERSION_1, encoding="ascii")
    history = History(workspace)
    history.record(Event("fill_by_hand", "wrong", "refit_on_test", "다시 배웠습니다."))
    history.record(Event("impute_mean", "wrong", "refit_on_test", "다시 배웠습니다."))
    history.record(Event("impute_mean", "wrong", "median_for_mean", "한 번뿐입니다."))
    text = report(History(workspace))
    assert "중 1문제" in text and "■□□▣□" in text
    assert "연습 4.2" in text.partition("다음 문제")[2].splitlines()[0]
    assert "2번: 테스트 행을 테스트 행의 기준으로 처리함. 04강" in text and "연습 4.1, 4.4" in text
    assert "median_for_mean" not in text
    text.encode("cp949")


def test_a_former_name_counts_under_the_current_one(workspace):
    history = History(workspace)
    history.record(Event("fill_by_hand", "wrong", "sign_lost", "부호가 사라졌습니다."))
    history.record(Event("impute_mean", "wrong", "sign_dropped", "부호를 떼었습니다."))
    text = report(history)
    assert "2번: 상관계수의 부호를 뗌" in text and "sign_dropped" in text
    assert "sign_lost" not in text


def test_a_name_outside_the_catalogue_shows_its_stored_summary(workspace):
    history = History(workspace)
    for _ in range(2):
        history.record(Event("fill_by_hand", "wrong", "our_own", "우리 반의 실수입니다."))
    assert "2번: 우리 반의 실수입니다." in report(history)


@pytest.mark.parametrize(
    "damage", [b'{"version": 1, "exe', b"\xff\x00", b"[]\n", b'{"version": 9}\n']
)
def test_a_damaged_line_loses_nothing_else(workspace, damage):
    log(workspace).write_bytes(VERSION_1.encode() + damage)
    History(workspace).record(Event("impute_mean", "passed"))
    assert [e.exercise for e in History(workspace).events()] == ["fill_by_hand", "impute_mean"]
    assert log(workspace).read_bytes().startswith(VERSION_1.encode() + damage)


def test_an_unwritable_file_is_reported_and_breaks_nothing(workspace):
    log(workspace).mkdir()
    history = History(workspace)
    history.record(Event("impute_mean", "passed"))
    assert "중 1문제" in report(history) and "저장하지 못해" in report(history)


def test_a_check_in_the_workspace_reaches_the_command(workspace):
    unit = workspace / "3_leakage"
    unit.mkdir()
    code = "from splitfirst import check\nfor n in 1, 1, 3: check('predict_refit', {'answer': n})"
    subprocess.run([sys.executable, "-c", code], cwd=unit, check=True)
    command = [sys.executable, "-X", "utf8", "-m", "splitfirst", "progress", "--dir", workspace]
    text = subprocess.check_output(command, encoding="utf-8")
    assert (
        "중 1문제" in text
        and "2번: 처음 배운 값이 남는다고 봄. 04강에서 다룹니다. (fit_is_kept" in text
    )
