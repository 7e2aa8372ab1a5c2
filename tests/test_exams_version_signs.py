"""Which of an AICE paper's losses are worth a run on the newer libraries."""

import pytest

from splitfirst.exams.version_signs import may_differ
from splitfirst.judging.bench import Step, StepRun
from splitfirst.judging.readings import CHECK, Reading
from splitfirst.running.notebook_file import Cell

NAMED, UNNAMED, RAISED = Reading("wrong", mistake="id_in_x"), Reading("wrong"), Reading("error")


def is_rerun(reading, error="", *, earlier="", earlier_error="", is_random=False):
    cells = [("q1", earlier, earlier_error), ("q2", "", error)]
    steps = [Step(Cell("code", source), question) for question, source, _ in cells]
    runs = [StepRun(failures=[{"name": name}] if name else []) for _, _, name in cells]
    check = Step(Cell("code", ""), "q2", "master", CHECK, is_random)
    return may_differ([*steps, check], [*runs, StepRun()], reading)


@pytest.mark.parametrize("error", ["NameError", "SyntaxError", "KeyError", "FileNotFoundError"])
def test_a_plain_error_stands_unless_a_librarys_came_before(error):
    assert not is_rerun(RAISED, error, earlier_error="NameError")
    assert is_rerun(RAISED, error, earlier_error="ImportError")


@pytest.mark.parametrize("error", ["AttributeError", "TypeError", "InvalidParameterError"])
def test_a_librarys_error_is_always_tried_again(error):
    assert is_rerun(RAISED, error) and is_rerun(RAISED, error, is_random=True)


def test_a_wrong_value_stands_only_with_a_name():
    assert not is_rerun(NAMED)
    assert is_rerun(UNNAMED) and is_rerun(Reading("wrong", mistake="slip_call"))


def test_a_network_is_not_trained_again_for_luck():
    before = {"earlier": "df.dtypes", "earlier_error": "ImportError", "is_random": True}
    assert not is_rerun(UNNAMED, **before) and not is_rerun(RAISED, "KeyError", **before)
    assert is_rerun(RAISED, "NameError", **before)


@pytest.mark.parametrize("status", ["passed", "unattempted", "timeout", "crash"])
def test_only_a_wrong_or_raising_answer_is_tried_again(status):
    assert not is_rerun(Reading(status), "TypeError")


@pytest.mark.parametrize(
    "code",
    [
        "texts = [c for c in df if df[c].dtype == 'str']",
        "%matplotlib inline\ndf['a'] = df['a'].astype(str)",
        "%%time\ndf.dtypes",
        "df = pd.read_csv('a.csv', dtype={'a': str})",
        "from pandas.api.types import is_string_dtype",
        "from numpy import *",
        "column = df['a']\ncolumn.fillna(0, inplace=True)",
        "df.loc[df['a'] < 0, 'a'] = 0",
        "df['a'] += 1",
    ],
)
def test_code_that_differs_silently_reopens_a_plain_loss(code):
    assert is_rerun(NAMED, earlier=code) and is_rerun(RAISED, "KeyError", earlier=code)


@pytest.mark.parametrize(
    "code",
    [
        "pd.get_dummies(df, dtype=int)  # not astype",
        "df.drop('a', axis=1, inplace=True)\ndf['b'] = df['b'].fillna(0)",
        "sns.<빈칸 1>(df.dtypes)",
    ],
)
def test_everyday_code_does_not(code):
    assert not is_rerun(NAMED, earlier=code)
