"""What a drill holds and when, and that each exercise in it stands without its lesson."""

import re
from datetime import UTC, datetime, timedelta
from random import Random

import nbformat
import pytest

from splitfirst.checking.cell_code import starter_code
from splitfirst.checking.history import STATE_FOLDER, Event, History
from splitfirst.errors import InputError
from splitfirst.exercises import contents, find
from splitfirst.lab.practice import write_drill
from splitfirst.lab.schedule import reviews

NOW = datetime.now(UTC)


def event(action, seed=0, days_ago=0, exercise="impute_mode"):
    return Event(exercise, action, seed=seed, time=NOW - timedelta(days=days_ago))


def days_until_due(*events):
    return max((reviews(events)["impute_mode"].due - NOW.astimezone().date()).days, 0)


def drill(workspace, *events, topic=None):
    (workspace / STATE_FOLDER).mkdir(exist_ok=True)
    for each in events:
        History(workspace).record(each)
    path, entries = write_drill(workspace, topic, Random(1))
    return [entry.id for entry in entries], {c.id: c for c in nbformat.read(path, 4).cells}


@pytest.mark.parametrize(
    ("steps", "days"),
    [
        ([("wrong", 0), ("passed", 5)], 1),
        ([("wrong", 0), ("passed", 0), ("passed", 0)], 0),
        ([("wrong", 5), ("passed", 5), ("passed", 5)], 0),
        ([("solution", 5), ("passed", 5)], 0),
        ([("hint", 5), ("passed", 5), ("solution", 5)], 1),
        ([("passed", 0), ("passed", 5), ("passed", 6)], 1),
    ],
)
def test_one_pass_at_the_first_try_clears_an_exercise(steps, days):
    assert days_until_due(*(event(*step) for step in steps)) == days


def test_gaps_grow_until_a_miss():
    earlier = [event("passed", seed, days_ago=100 * (9 - seed)) for seed in range(7)]
    gaps = [days_until_due(*earlier[:count], event("passed", 9)) for count in range(7)]
    assert gaps == [1, 3, 7, 14, 30, 60, 60]
    assert days_until_due(*earlier, event("error", 8), event("passed", 9)) == 1


def test_a_choice_passed_in_a_drill_drops_out(tmp_path):
    ids, cells = drill(tmp_path, event("passed"), event("wrong", exercise="predict_refit"))
    assert ids == ["predict_refit", "impute_mode"]
    code = "\n".join(cell.source for cell in cells.values())
    [seed] = re.findall(r'check\("predict_refit", seed=(\d+)\)', code)
    assert drill(tmp_path, event("passed", int(seed), 0, "predict_refit"))[0] == ["impute_mode"]


@pytest.mark.parametrize("topic", [None, "aice"])
def test_holds_only_what_was_reached_with_the_longest_due_first(tmp_path, topic):
    passes = [event("passed", 0, 2), event("passed", 0, 9, "predict_refit")]
    ids, cells = drill(tmp_path, *passes, event("wrong", exercise="split_sizes"), topic=topic)
    assert ids == ["split_sizes", "predict_refit", "impute_mode"]
    assert all(cells[name].metadata.tags == ["raises-exception"] for name in ids)


def test_with_nothing_reached_a_topic_is_needed(tmp_path):
    with pytest.raises(InputError, match="아직 복습할 문제가 없습니다"):
        drill(tmp_path)
    ids, cells = drill(tmp_path, topic="04")
    assert ids[0] == "fill_by_hand" and "아직 풀지 않은" in cells["fill_by_hand-prompt"].source


def test_a_drill_imports_what_the_lesson_had(tmp_path):
    missed = [event("wrong", exercise=name) for name in ("draw_bill_scatter", "fill_by_meaning")]
    code = "\n".join(cell.source for cell in drill(tmp_path, *missed)[1].values())
    assert "import matplotlib.pyplot as plt" in code and "from splitfirst import lookup" in code


def test_no_prompt_points_outside_itself():
    pointing = re.compile(
        r"(?<!\w)(?<!오른쪽 )(위의|앞 문제|앞에서 (구한|만든|본)|방금|그림의|같은 일을|이번(?! 달)|이 강의|슬라이더|\d절"
        r"|이 (펭귄|신경망|[\d,]+명))|^같은 `"
    )
    drilled = [exercise for exercise in map(find, contents()) if not exercise.judge_body]
    assert [(e.id, found[0]) for e in drilled if (found := pointing.search(e.prompt))] == []


def test_a_prompt_that_draws_on_ax_says_where_it_comes_from():
    drawing = [exercise for exercise in map(find, contents()) if "ax" in exercise.names]
    assert drawing
    assert [e.id for e in drawing if "plt.subplots" not in e.prompt + starter_code(e)] == []
