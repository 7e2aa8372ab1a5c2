"""Coming back to a lesson: a rerun is no news, and what the learner made stays theirs."""

import json
import os
import re
from types import SimpleNamespace

import pytest
from answers import ROOT, submit
from nbformat.v4 import new_code_cell, new_notebook

from splitfirst.authoring.build import find_sources
from splitfirst.authoring.compose import compose, read_source
from splitfirst.authoring.execute import run
from splitfirst.checking import cell_code
from splitfirst.checking.editable import keeping_edits
from splitfirst.checking.grading import grade
from splitfirst.checking.history import STATE_FOLDER, Event, History, without_repeats
from splitfirst.checking.progress import progress_card
from splitfirst.checking.watcher import AnswerCell
from splitfirst.exercises import contents, find
from splitfirst.judging.judge import _givens
from splitfirst.judging.student_side import StudentSide
from splitfirst.lab.schedule import reviews
from splitfirst.lab.workspace import deliver, last_worked_on
from splitfirst.shipped import shipped_lessons


def in_a_kernel(folder, *sources):
    notebook = new_notebook(cells=list(map(new_code_cell, sources)))
    run(notebook, folder, allow_errors=True)
    return notebook.cells


def test_a_rerun_counts_nothing_again(tmp_path):
    (tmp_path / STATE_FOLDER).mkdir()
    history, exercise = History(tmp_path), find("start_wrong_on_purpose")
    prepare, check = cell_code.prepare_code(exercise), cell_code.check_code(exercise.id)
    another = cell_code.prepare_code(find("start_count_cells"))
    lesson = [prepare, "average = midterm + final / 2", check, f"solution('{exercise.id}')"]

    in_a_kernel(tmp_path, *lesson, check, another, check)
    history.record(Event(exercise.id, "passed", seed=5))
    cleared = reviews(history.events())
    in_a_kernel(tmp_path, *lesson, prepare, "average = final / 2 + midterm", check)

    *replayed, _ = history.events()
    assert [e.action for e in without_repeats(replayed)] == ["wrong", "solution", "passed"]
    assert reviews(replayed) == cleared and cleared[exercise.id].clean_passes == 1
    assert "2번: " in repr(progress_card(list(contents().values()), history)), "typed anew"


def test_a_line_keeps_every_field_that_the_first_release_reads(tmp_path):
    (tmp_path / STATE_FOLDER).mkdir()
    History(tmp_path).record(Event("a", "wrong", "m", "s", 3, "digest"))
    record = json.loads((tmp_path / STATE_FOLDER / "progress.jsonl").read_bytes())
    first = {"version": 1, "exercise": "a", "action": "wrong", "mistake": "m", "summary": "s"}
    assert record.items() >= (first | {"seed": 3}).items()
    assert re.fullmatch(r"[\d-]{10}T[\d:]{8}\+00:00", record["time"])


@pytest.mark.parametrize("line", [0, 1])
def test_deleting_the_hash_of_a_help_line_calls_it(line):
    lines, called = cell_code.help_code(find("impute_mean")).splitlines(), []
    lines[line] = lines[line].removeprefix("#")
    exec("\n".join(lines), {["hint", "solution"][line]: called.append})
    assert called == ["impute_mean"]


def test_the_first_instruction_points_at_the_first_example():
    cells = compose(*find_sources(ROOT, ["00a"])).cells
    [place] = [i for i, cell in enumerate(cells) if "바로 아래의 상자" in cell.source]
    assert cells[place + 1].source.startswith("price = ")


@pytest.mark.parametrize("source", find_sources(ROOT), ids=lambda path: path.stem)
def test_no_opening_points_down_at_the_installers_cell(source):
    assert not re.search("아래(의)? (셀|상자|`)", read_source(source)[0].source.splitlines()[-1])


def test_preparing_the_capstone_keeps_an_edited_function(tmp_path):
    prepare = cell_code.prepare_code(find("house_capstone"))
    edit = "def add_features(table): return 'mine'"
    cells = in_a_kernel(
        tmp_path, prepare, "add_features(X_train).shape[1]", edit, prepare, "add_features(0)"
    )
    assert [cells[i].outputs[0].data["text/plain"] for i in (1, 4)] == ["82", "'mine'"]


def test_so_does_preparing_it_when_a_class_is_graded():
    reply = _givens(b'["house_capstone", 0]')
    channel = SimpleNamespace(send=lambda *_: None, receive=lambda: (None, reply))
    side = SimpleNamespace(
        _kernel=SimpleNamespace(channel=channel, namespace={"add_features": len})
    )
    assert StudentSide._prepare(side, "house_capstone")[2] is len


def test_any_other_given_function_is_replaced():
    assert keeping_edits([in_a_kernel], {"in_a_kernel": len}) == (in_a_kernel,)


@pytest.mark.parametrize("name", ["house_submission", "loan_result_csv"])
def test_an_old_file_does_not_pass_for_a_cell_that_crashed(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exercise = find(name)
    assert submit(exercise, cell_code.solution_code(exercise)).passed
    [file] = tmp_path.iterdir()
    written = file.stat().st_mtime

    def status(**known):
        cell = AnswerCell("...", NameError("name 'modle' is not defined"), **known)
        return grade(exercise, {exercise.names[0]: file.name}, cell=cell).status

    assert status(started=written + 1) == "error"
    assert status(started=written - 1) == "passed", "it crashed after it wrote the file"
    assert status(first_run=True) == "passed"


def test_the_watcher_times_the_cell_that_made_the_answer(tmp_path):
    prepare = cell_code.prepare_code(find("start_count_cells"))
    ask = """from splitfirst.notebook import _watcher
cell = _watcher().answer_cell("start_count_cells")
cell.source[:11], cell.seconds >= 0.3, cell.started <= began"""
    answer = "import time\nbegan = time.time()\ntime.sleep(0.31)\nn_cells = 1"
    cells = in_a_kernel(tmp_path, prepare, answer, "n_cells", ask)
    assert cells[-1].outputs[0].data["text/plain"] == "('import time', True, True)"


def test_the_last_notebook_is_the_learners_and_not_a_newer_delivery(tmp_path):
    deliver(shipped_lessons(), tmp_path)
    assert last_worked_on(tmp_path) is None
    *_, earlier, later = sorted(tmp_path.glob("2_split/*.ipynb"))
    (hidden := tmp_path / "2_split/.ipynb_checkpoints").mkdir()
    for time, path in enumerate([later, earlier, hidden / "copy.ipynb"], start=1):
        path.write_bytes(b"edited")
        os.utime(path, (time * 1e8, time * 1e8))
    assert last_worked_on(tmp_path) == earlier
