"""What the notebooks of release 0.1.0 ask of the package is still there."""

import json
from pathlib import Path

from splitfirst.exercises import find

HERE = Path(__file__).parent


def test_each_exercise_keeps_its_givens_and_answers():
    released = json.loads((HERE / "released_exercises.json").read_bytes())
    assert {name: [[*find(name).parameters], [*find(name).names]] for name in released} == released


def test_each_import_still_works():
    for line in (HERE / "released_imports.txt").read_text(encoding="utf-8").splitlines():
        module, name = line.split()
        assert hasattr(__import__(module, fromlist=[name]), name), line
