"""The generic test: what must hold for every exercise. `-k lesson04` picks one lesson."""

import dataclasses
import pickle
from importlib import import_module

import joblib
import numpy as np
import pandas as pd
import pytest
from answers import given, submit, submit_declared
from sklearn.linear_model import Ridge

from splitfirst.checking import cell_code
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Exercise
from splitfirst.checking.grading import grade
from splitfirst.exercises import contents, find


@pytest.fixture(params=contents().values(), ids=lambda entry: f"{entry.module}-{entry.id}")
def exercise(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # some solutions write a file
    return find(request.param.id)


@pytest.mark.parametrize("module", sorted({entry.module for entry in contents().values()}))
def test_contents_lists_each_declaration_once(module):
    values = vars(import_module(f"splitfirst.exercises.{module}")).values()
    declared = [(value.id, value.title) for value in values if isinstance(value, Exercise)]
    assert declared == [(e.id, e.title) for e in contents().values() if e.module == module]


def test_declaration_is_complete(exercise):
    assert exercise.id.isascii() and exercise.prompt and exercise.why
    assert len(set(exercise.hints)) >= 2
    assert len({mistake.name for mistake in exercise.mistakes}) >= 2
    assert exercise.alternatives or exercise.kind == "choice"
    assert exercise.requirements or exercise.judge_body or not exercise.open
    assert not set(exercise.names) & set(exercise.parameters)
    assert all(name in exercise.prompt for name in exercise.names)


@pytest.mark.parametrize("seed", [0, 11])
def test_solution_cell_passes(exercise, seed):
    result = submit(exercise, cell_code.solution_code(exercise), seed)
    assert result.passed and result.points == exercise.points, result.message


def test_other_right_answers_pass(exercise):
    for number, body in enumerate(exercise.alternatives, start=1):
        result = submit_declared(exercise, body)
        assert result.passed, f"alternative {number}: {result.message}"


def test_starter_runs_and_earns_nothing(exercise):
    namespace = given(exercise)
    exec(cell_code.starter_code(exercise), namespace)
    assert grade(exercise, namespace).points == 0
    assert submit(exercise, cell_code.starter_code(exercise)).status == "unattempted"


def test_each_mistake_is_named_as_itself(exercise):
    for mistake in exercise.mistakes:
        result = submit_declared(exercise, mistake.body)
        assert not result.passed, mistake.name
        assert result.mistake == mistake.name, result.message
        assert result.message.startswith(mistake.message)


def test_each_mistake_is_well_outside_the_tolerance(exercise):
    def looser(match):
        return dataclasses.replace(match, rtol=match.rtol * 10, atol=match.atol * 10)

    match = exercise.match
    match = looser(match) if isinstance(match, Match) else {k: looser(m) for k, m in match.items()}
    lenient = dataclasses.replace(exercise, match=match)
    for mistake in exercise.mistakes if not exercise.open else []:
        assert not submit_declared(lenient, mistake.body).passed, mistake.name


def as_text(value):
    return value.to_csv() if hasattr(value, "to_csv") else repr(value)


def test_check_changes_none_of_the_learners_objects(exercise):
    namespace = given(exercise)
    exec(cell_code.solution_code(exercise), namespace)
    names = [*exercise.parameters, *(exercise.names if exercise.kind != "function" else [])]

    def snapshot():
        values = [namespace[name] for name in names]
        return [joblib.hash(v) if hasattr(v, "fit") else as_text(v) for v in values]

    before, stream = snapshot(), pickle.dumps(np.random.get_state())
    assert grade(exercise, namespace).passed
    assert snapshot() == before
    assert pickle.dumps(np.random.get_state()) == stream


class Hostile:
    def __eq__(self, other):
        raise RuntimeError("no")

    def __repr__(self):
        raise RuntimeError("no")


JUNK = [
    None,
    "<b>모르겠음</b>" * 500,
    -123456.789,
    float("nan"),
    [],
    [[1], [2, 3]],
    {"a": None},
    np.broadcast_to(0.5, (2_000_000, 3)),
    np.zeros((2, 2, 2)),
    pd.DataFrame(),
    pd.Series(["x", None]),
    (n for n in range(3)),
    Hostile(),
    Ridge,
    np,
]


def test_junk_gets_a_short_card(exercise, capfd):
    for junk in JUNK:
        namespaces = [dict.fromkeys(exercise.names, junk)]
        if exercise.kind == "function":
            value = junk if len(exercise.results) == 1 else [junk] * len(exercise.results)
            namespaces.append({exercise.id: lambda *_, value=value: value})
        for namespace in namespaces:
            result = grade(exercise, namespace)
            assert result.points == 0 and 0 < len(result.message) < 700, type(junk)
            assert "<b>" not in result._repr_mimebundle_()[0]["text/html"]
    assert capfd.readouterr() == ("", "")
