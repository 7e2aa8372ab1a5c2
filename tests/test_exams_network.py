"""The papers' networks, really trained."""

import json
import subprocess
import sys
from itertools import count, product

import aice_networks
import pytest
from exam_answers import SEEDS, solutions, write_cells

from splitfirst.checking.networks import has_keras
from splitfirst.exams.catalog import lineup
from splitfirst.exams.start import start

pytestmark = pytest.mark.skipif(not has_keras(), reason="needs the deep extra")

# One small network, trained once, and judged against terms that differ from it in one way each.
_MISTAKES = """
import json
import numpy as np
from splitfirst.checking.attempt import Case
from splitfirst.checking.grading import grade
from splitfirst.exams.drawing import Random
from splitfirst.exams.paper import ask
from splitfirst.exams.papers.network import CLASSIFICATION, network, network_terms

X, y = np.random.rand(40, 3), np.arange(40) % 2
terms = network_terms(Random(0), CLASSIFICATION) | {"EPOCHS": 1, "BATCH": 20}
made = {"X_train": X, "y_train": y, "X_valid": X, "y_valid": y}
exec(ask(network, **terms).solution.replace('["accuracy"]', '["acc"]'), made)

def named(**changes):
    result = grade(network, made, [Case(network, made | terms | changes)])
    return result.mistake or result.status

changes = [{}, {"OUTPUT": "linear"}, {"RATE": 0.5}, {"LOSS": "mse"}, {"METRIC": "mae"}]
names = [named(**change) for change in [*changes, {"PATIENCE": 1}, {"EPOCHS": 2}, {"BATCH": 8}]]
made["estop"] = made["EarlyStopping"](patience=terms["PATIENCE"])
names.append(named())
del made["history"].history["val_loss"]
names.append(named())
made["model"].compile(loss="binary_crossentropy")
print(json.dumps([*names, named()]))
"""


def test_each_network_mistake_is_named():
    done = subprocess.run([sys.executable, "-c", _MISTAKES], capture_output=True, encoding="utf-8")
    assert json.loads(done.stdout.splitlines()[-1]) == [
        *(
            "passed",
            "output_layer",
            "layers_differ",
            "other_loss",
            "metric_missing",
            "other_stopping",
        ),
        *(
            "other_epochs",
            "other_batch_size",
            "callback_not_passed",
            "no_validation",
            "other_optimizer",
        ),
    ], done.stderr


def test_saving_and_loading_and_the_summarys_network():
    done = subprocess.run([sys.executable, aice_networks.__file__], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()[-1500:]
    assert json.loads(done.stdout.splitlines()[-1]) == {
        "summary": {},
        "never saved": {},
        "last epoch saved": {"13": "other_checkpoint"},
        "another file": {"13": "other_checkpoint"},
        "not loaded": {"14": None},
        "last model used": {"14": None},
        "probabilities": {"14": "probability_for_label"},
        "another metric": {"13": "metric_missing"},
        "renamed history": {"13": "result_renamed"},
    }


def papers_to_sit():
    """By default one: a softmax network that is saved and loaded again."""
    if len(SEEDS) > 1:
        return list(product(["aice", "aice1", "aice2", "aice3"], SEEDS))
    return [("aice", next(s for s in count() if "aice-load_and_choose" in lineup("aice", s)))]


@pytest.mark.parametrize(("name", "seed"), papers_to_sit())
def test_the_worked_solutions_score_100_from_the_terminal(name, seed, tmp_path):
    sitting = start(name, seed, None, tmp_path)
    write_cells(sitting, solutions(sitting))
    line = [sys.executable, "-m", "splitfirst", "exam", "submit", sitting.folder, "--json"]
    result = json.loads(subprocess.run(line, capture_output=True, check=True).stdout)
    assert [q["message"] for q in result["questions"] if q["status"] != "passed"] == []
    assert (result["score"], result["passed"]) == (100, True)
