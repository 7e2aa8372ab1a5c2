"""What `check`, `hint` and `solution` promise, whatever the exercise."""

import html
import subprocess
import sys
import warnings

import pandas as pd
import pytest
from answers import submit
from nbformat.v4 import new_code_cell, new_notebook

from splitfirst import check, hint, solution
from splitfirst.authoring.execute import run
from splitfirst.checking import cell_code
from splitfirst.checking.attempt import Case
from splitfirst.checking.grading import grade
from splitfirst.errors import InputError
from splitfirst.exercises import find


def right(train, test):
    return train.fillna(train.mean()), test.fillna(train.mean())


def check_function(function):
    return check("impute_mean", {"impute_mean": function})


def test_a_result_has_the_public_fields():
    result = check_function(right)
    assert (result.status, result.passed, result.mistake) == ("passed", True, None)
    assert result.points == result.max_points == 2
    assert check("impute_mean", {}).status == "unattempted"


def test_results_may_come_from_a_generator():
    assert check_function(lambda a, b: (side.fillna(a.mean()) for side in (a, b))).passed


def test_the_default_namespace_is_the_callers():
    assert eval("check('impute_mean')", {"check": check, "impute_mean": right}).passed


def test_an_unknown_id_gets_the_nearest():
    for function in (check, hint, solution):
        with pytest.raises(InputError, match="가까운 이름: impute_mean"):
            function("impute_men")


def test_an_exception_is_shown_with_the_learners_own_line():
    def broken(train, test):
        return train["<img>"], test

    result = check_function(broken)
    assert result.status == "error"
    assert 'return train["<img>"], test' in result.message and "KeyError" in result.message
    assert "<img>" not in result._repr_mimebundle_()[0]["text/html"]


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda train, test: None, "아무것도 돌려주지"),
        (lambda train, test: train.pop(train.columns[0]) is None or None, "직접 고치기만"),
        (lambda train, test: train, "값 2개"),
        (lambda train: train, "인자의 개수"),
        (lambda train, test: right(train, test)[::-1], "서로 바뀌었습니다"),
        (lambda train, test: sys.exit(), "SystemExit"),
        (42, "함수가 아닌"),
    ],
)
def test_a_malformed_function_is_told_what_is_wrong(function, words):
    result = check_function(function)
    assert result.points == 0 and words in result.message


def test_warnings_and_prints_cost_nothing_and_stay_out_of_the_cell(capfd):
    def noisy(train, test):
        warnings.warn("old", FutureWarning, stacklevel=1)
        print("debugging", file=sys.stderr)
        return right(train, test)

    with warnings.catch_warnings(action="error"):
        assert check_function(noisy).passed
    assert capfd.readouterr() == ("", "")


def test_a_right_function_that_changes_its_arguments_passes_with_a_note():
    def in_place(train, test):
        test.fillna(train.mean(), inplace=True)
        return right(train, test)

    assert "직접 바꿉니다" in check_function(in_place).message
    assert check_function(in_place).passed and check_function(right).passed


def test_an_unlisted_mistake_gets_the_place_but_not_the_answer():
    result = submit(
        "fill_by_hand", "fill_value = 24\ntrain_filled = train.fillna(3)\ntest_filled = 0"
    )
    assert result.mistake is None
    assert "`train_filled`(위치 `1`)" in result.message and "24" not in result.message


def test_a_huge_answer_is_refused_by_its_shape():
    assert "(3000000,)" in check("split_xy", {"X": range(3_000_000), "y": 0}).message


def test_a_near_miss_name_is_pointed_out():
    assert "`x_train`" in submit("repair_imputation", "x_train = 1").message


@pytest.mark.parametrize(("answer", "passed"), [("3", 1), ("③", 1), ("3번", 1), (3.0, 1), (9, 0)])
def test_an_option_may_be_typed_in_several_ways(answer, passed):
    assert check("predict_refit", {"answer": answer}).points == passed


def test_the_reference_can_run_on_the_learners_own_earlier_values():
    exercise = find("fill_by_hand")
    own = {"train": pd.Series([1.0, None, 3.0]), "test": pd.Series([None, 9.0])}
    answers = {"fill_value": 2, "train_filled": [1, 2, 3], "test_filled": [2, 9]}
    assert grade(exercise, answers, [Case(exercise, own)]).passed
    assert not grade(exercise, answers).passed


def test_hints_come_one_at_a_time_and_then_the_solution():
    exercise = find("clip_iqr")
    first, second = repr(hint("clip_iqr")), repr(hint("clip_iqr"))
    assert exercise.hints[0] in first and exercise.hints[1] not in first
    assert exercise.hints[1] in second and "solution" in second
    assert cell_code.solution_code(exercise) in repr(solution("clip_iqr"))
    assert exercise.why in repr(solution("clip_iqr"))


def test_importing_is_light_and_a_check_imports_one_lesson():
    code = (
        "import sys, splitfirst; assert 'pandas' not in sys.modules\n"
        "splitfirst.check('impute_mean', {})\n"
        "print([m for m in sys.modules if '.lesson' in m or m in ('nbgrader', 'matplotlib')])"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == "['splitfirst.exercises.lesson04']"


def test_in_a_real_kernel(tmp_path):
    exercise = find("fill_by_hand")
    prepare, checking = cell_code.prepare_code(exercise), cell_code.check_code(exercise.id)
    scenes = {
        "아직 풀지": [cell_code.solution_code(exercise), prepare],
        "2번째 줄: train_filled = train.fillna(method='ffill')": [
            "fill_value = 1\ntrain_filled = train.fillna(method='ffill')",
            "train.shape",
        ],
        "문법에 맞지 않는": ["fill_value = train.mean("],
        "처음과 달라져": ["train[:] = 1\nfill_value = train_filled = test_filled = 1"],
        "정답입니다": [prepare, cell_code.solution_code(exercise)],
        "준비 셀부터 차례로": [cell_code.prepare_code(find("impute_mean")), "fill_value = 0"],
    }
    sources = [code for steps in scenes.values() for code in [*steps, checking]]
    notebook = new_notebook(cells=[*map(new_code_cell, sources), new_code_cell("check('x')")])
    run(notebook, tmp_path, allow_errors=True)
    cards = [c.outputs[0].data["text/html"] for c in notebook.cells if c.source == checking]
    for words, card in zip(scenes, cards, strict=True):
        assert words in html.unescape(card)
    [line] = notebook.cells[-1].outputs[0].traceback
    assert "가까운 이름" in line
