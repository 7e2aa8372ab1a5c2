from random import Random

import nbformat
import pytest
from classes import splitfirst

from splitfirst.authoring.execute import run
from splitfirst.checking.cell_code import solution_code
from splitfirst.checking.history import STATE_FOLDER, Event, History
from splitfirst.errors import InputError
from splitfirst.exercises import contents, find
from splitfirst.lab.practice import write_drill


def drilled(workspace, *events, topic="04"):
    (workspace / STATE_FOLDER).mkdir(exist_ok=True)
    for event in events:
        History(workspace).record(event)
    return [entry.id for entry in write_drill(workspace, topic, Random(1))[1]]


def test_starts_with_what_was_failed_or_looked_up_until_a_drill_goes_well(tmp_path):
    failed = [Event("impute_mode", "wrong"), Event("impute_mode", "passed")]
    looked_up = [Event("predict_refit", "solution"), Event("predict_refit", "passed")]
    assert set(drilled(tmp_path, *failed, *looked_up)[:2]) == {"impute_mode", "predict_refit"}
    later = drilled(tmp_path, Event("impute_mode", "passed", seed=5))
    assert later[0] == "predict_refit" and later[1] != "impute_mode"
    assert len(list(tmp_path.glob("practice/*.ipynb"))) == 2


@pytest.mark.parametrize("topic", ["4", "04강", "누수", "imputation"])
def test_a_topic_is_a_number_or_a_word(tmp_path, topic):
    assert {contents()[name].module for name in drilled(tmp_path, topic=topic)} == {"lesson04"}


def test_an_unknown_topic_gets_the_nearest(tmp_path):
    with pytest.raises(InputError, match="가까운 이름: aice"):
        drilled(tmp_path, topic="aicee")


def test_a_drill_has_new_numbers_and_counts_as_progress(tmp_path):
    drilled(tmp_path, Event("split_sizes", "wrong"), topic="02")
    splitfirst("practice", "02", "--dir", tmp_path, "--seed", "3")
    path = tmp_path / "practice/drill_02.ipynb"
    notebook = nbformat.read(path, 4)
    answers = [cell for cell in notebook.cells if cell.id in contents()]
    for cell in answers:
        cell.source = solution_code(find(cell.id))
    assert answers[0].id == "split_sizes" and len(answers) >= 3
    answers[0].source = "n_train, n_test = 1750, 750"  # the lesson's answer
    run(notebook, path.parent)
    actions = [event.action for event in History(tmp_path).events()[1:]]
    assert actions == ["wrong"] + ["passed"] * (len(answers) - 1)
