"""Lesson 00a: its map, the menus that it names, and first answers as beginners write them."""

import gettext
import re
from importlib.resources import files

import pytest
from answers import expect, shown, solution_notebook, submit

from splitfirst import syllabus
from splitfirst.exercises import find


def text():
    return "\n".join(c.source for c in solution_notebook("00a").cells if c.cell_type == "markdown")


def test_first_cell_shows_what_the_text_promises():
    assert shown("00a").startswith("6000\n")


def test_table_lists_the_lessons_on_the_map():
    assert re.findall(r"^\| \[(\w+) ", text(), re.M) == list(syllabus.lessons())[1:]


@pytest.mark.parametrize(("name", "title"), syllabus.route_titles().items())
def test_text_gives_the_route_on_the_map(name, title):
    assert f"**{title}**: {' → '.join(syllabus.route(name)[1:])}." in text()


@pytest.mark.parametrize(
    ("menu", "item"), [("Kernel", "Restart Kernel…"), ("Run", "Run All Above Selected Cell")]
)
def test_menus_are_named_as_jupyterlab_names_them(menu, item):
    locale = files("jupyterlab_language_pack_ko_KR") / "locale"
    korean = gettext.translation("jupyterlab", str(locale), ["ko_KR"])
    assert f"{korean.pgettext('menu', menu)} → {korean.gettext(item).rstrip('.…')}" in text()


def test_the_wrong_answer_in_the_prompt_is_diagnosed():
    [code] = re.findall(r"`(average = .+?)`", find("start_wrong_on_purpose").prompt)
    expect(submit("start_wrong_on_purpose", code), "division_before_sum")


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("start_count_cells", "n_cells = 60"),
        ("start_count_cells", "n_cells = 12 * 5"),
        ("start_wrong_on_purpose", "average = 77.5"),
        ("start_edit_without_run", "answer = '2번'"),
    ],
)
def test_right_answers(exercise, code):
    expect(submit(exercise, code))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("start_count_cells", "n_cells = '60'", "answer_in_quotes"),
        ("start_count_cells", "n_cells = 12 x 5", "times_sign"),
        ("start_count_cells", "n_cells = n_rows × n_columns", "times_sign"),
        ("start_count_cells", "n_cells = (n_rows * n_columns", None),
        ("start_wrong_on_purpose", "average = final + midterm / 2", "division_before_sum"),
        ("start_wrong_on_purpose", "average = int((midterm + final) / 2)", "floor_division"),
        ("start_wrong_on_purpose", "average = 80", None),
    ],
)
def test_wrong_answers(exercise, code, mistake):
    expect(submit(exercise, code), mistake)


@pytest.mark.parametrize("term", ["머신러닝", "지도학습", "분류", "회귀", "일반화"])
def test_says_what_machine_learning_is(term):
    assert f"**{term}**(" in text()
