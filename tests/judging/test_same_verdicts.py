"""Every declared answer of the course gets the same verdict through the judge as in one process."""

import json
from pathlib import Path

import pytest
from declared_answers import answers_of

from splitfirst.checking.networks import has_keras
from splitfirst.exercises import contents
from splitfirst.judging.bench import Bench, Step, Terms
from splitfirst.running.notebook_file import Cell
from splitfirst.running.worker import Limits

TESTS = Path(__file__).parents[1]
GROUPS = sorted({entry.module for entry in contents().values()})
GROUPS += ["hw1", "hw2", "hw3", "hw4", "aice1", "aice2", "aice3"]
# Only this test's kernel is let at the declarations, to play the student who wrote each.
OPENING = """import json, sys
del sys.modules["splitfirst.exercises"]
import declared_answers
"""


def comparable(result):
    """A declared answer's own line is in the course's files, which no student handed in."""
    lines = result["message"].splitlines()
    said = [line for line in lines if "번째 줄: " not in line or result["status"] != "error"]
    return result["exercise_id"], result["status"], result["points"], result["mistake"], said


@pytest.mark.parametrize("group", GROUPS)
def test_the_judge_agrees(group, tmp_path, monkeypatch):
    if group == "lesson15" and not has_keras():
        pytest.skip("needs the deep extra")
    terms = Terms("declared_answers:examiners", [group], Limits(120, 4 * 2**30), trusted=True)
    # A student's code names the classes that it uses.
    names = Step(Cell("code", "# XGBRegressor LGBMRegressor"))
    steps = [Step(Cell("code", OPENING)), names]
    monkeypatch.chdir(tmp_path)
    for number in range(len(answers_of(group))):
        answer = f"declared_answers.in_kernel({group!r}, {number}, globals())"
        steps += [Step(Cell("code", answer), str(number))]
        steps += [Step(Cell("code", ""), str(number), "master", "check")]
        steps += [Step(Cell("code", "print(json.dumps(in_process))"))]
    with Bench(terms, libraries=str(TESTS)) as bench:
        _, _, *runs = bench.run(steps)

    assert len(runs) > 10
    for judged, printed in zip(runs[1::3], runs[2::3], strict=True):
        in_process = json.loads(printed.outputs[0]["text"])
        assert judged.report.get("result"), (in_process, judged.report)
        assert comparable(judged.report["result"]) == comparable(in_process)
