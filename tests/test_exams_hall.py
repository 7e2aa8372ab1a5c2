"""Papers run on the exam hall's libraries, with or without them, and a script's files last."""

import subprocess
import sys

import pandas as pd
import pytest
from answers import ROOT
from exam_answers import solutions, write_cells

from splitfirst.exams.hall import Hall
from splitfirst.exams.marks import NEWER_ONLY
from splitfirst.exams.report import headline
from splitfirst.exams.script import run_script
from splitfirst.exams.start import start
from splitfirst.exams.submit import submit
from splitfirst.running import older

pytestmark = pytest.mark.skipif(int(pd.__version__[0]) < 3, reason="the two sets are alike")
SAVE = "pd.DataFrame({'pred': [1]}).to_csv('result.csv', index=False)"


@pytest.fixture
def offline(tmp_path, monkeypatch):
    """Yields the installs that were tried."""
    tried = []
    monkeypatch.setattr(older, "_folder", lambda: tmp_path / "older")
    monkeypatch.setattr(older, "_install", tried.append)
    return tried


def hall_notebook(tmp_path):
    """Question 5 is right only on the older set, and 7 only on the newer."""
    sitting = start("aice1", 0, None, tmp_path)
    right = solutions(sitting)
    older_only = "df.drop(columns=[], axis=1)\nprint(df['meal'].value_counts()[0])\n"
    answers = {label: right[label] for label in "12"}
    answers |= {"5": older_only + right["5"], "6": "df_na = 1", "7": "pd.col('a')\n" + right["7"]}
    write_cells(sitting, answers)
    return sitting


def script(sitting, code, name="task1_1.py"):
    (sitting.folder / name).write_text(f"import pandas as pd\n{code}", encoding="utf-8")
    return run_script(sitting, name)


def test_an_answer_that_is_right_on_either_set_earns_its_points(tmp_path):
    marks = {mark.label: mark for mark in submit(hall_notebook(tmp_path)).marks}
    assert [marks[label].status for label in "567"] == ["passed", "wrong", "passed"]
    assert [NEWER_ONLY in marks[label].message for label in "567"] == [False, False, True]


def test_a_named_mistake_that_only_the_older_set_makes_earns_its_points(tmp_path):
    sitting = start("aice1", 0, None, tmp_path)
    right = solutions(sitting)
    kept = right["5"].replace("df_temp = df_temp.drop(", "if is_text: df_temp = df_temp.drop(")
    assert kept != right["5"]
    is_text = "\nis_text = df['meal'].dtype == 'str'"
    write_cells(sitting, {"1": right["1"], "2": right["2"] + is_text, "5": kept})
    mark = submit(sitting).marks[4]
    assert mark.status == "passed" and NEWER_ONLY in mark.message


def test_plain_slips_start_no_second_set(tmp_path, monkeypatch):
    monkeypatch.setattr(Hall, "_newer_bench", lambda _: pytest.fail("the newer set was started"))
    sitting = start("aice1", 0, None, tmp_path)
    right = solutions(sitting)
    kept = right["5"].replace("df_temp = df_temp.drop(", "df_temp.drop(")
    write_cells(sitting, {"1": right["1"], "2": right["2"], "5": kept, "6": "no_such_name"})
    marks = submit(sitting).marks[4:6]
    assert [(m.status, m.mistake) for m in marks] == [("wrong", "id_in_x"), ("error", None)]


def test_without_the_older_set_its_answers_wait_and_keep_their_time(tmp_path, offline, monkeypatch):
    sitting = hall_notebook(tmp_path)
    first = submit(sitting)
    assert [mark.status for mark in first.marks[4:7]] == ["not_graded", "wrong", "passed"]
    assert "인터넷" in first.marks[4].message and "설치하지 못해" in first.notes[0]
    monkeypatch.undo()
    second = submit(sitting)
    assert second.score == first.score + first.not_graded
    assert (second.attempt, second.submitted, second.number) == (1, first.submitted, 2)


def test_a_paper_whose_ungraded_questions_are_blank_has_failed(tmp_path, monkeypatch):
    monkeypatch.setattr("splitfirst.checking.networks.has_keras", lambda: False)
    card = submit(start("aice1", 0, None, tmp_path))
    assert card.not_graded == 0 and "불합격" in headline(card)


def test_a_script_has_the_halls_pandas_and_keeps_its_files(tmp_path):
    sitting = start("bigdata2", 0, None, tmp_path)
    data = (sitting.folder / "data/task1_1.csv").read_bytes()
    run = script(
        sitting,
        "df = pd.DataFrame({'a': [None, 2.0]}, index=['x', 'y'])\n"
        "df['a'].fillna(7, inplace=True)\n"
        "print(df['a'][0], float(df['a'][:1]), df.drop(columns='a', axis=1).shape)\n"
        f"df.to_csv('data/clean.csv'); df.to_csv('data/task1_1.csv'); df.to_csv('answers.txt')\n{SAVE}",
    )
    assert run.printed == "7.0 7.0 (2, 0)\n"
    assert [note.partition(": ")[2] for note in run.notes] == [
        "data/clean.csv, result.csv",
        "answers.txt, data/task1_1.csv",
    ]
    assert (sitting.folder / "data/task1_1.csv").read_bytes() == data

    run = script(
        sitting, "pd.read_csv('result.csv').to_csv('data/clean.csv')\nprint('x' * 200_000)"
    )
    assert "100,000자만" in run.notes[0] and run.notes[1].endswith(": data/clean.csv")
    assert "pred" in (sitting.folder / "data/clean.csv").read_text(encoding="utf-8")


def test_a_script_for_the_newer_set_earns_its_points_with_a_warning(tmp_path):
    sitting = start("bigdata2", 0, None, tmp_path)
    run = script(sitting, "pd.col('a')\n" + solutions(sitting)["2"], "task2.py")
    assert not run.error and "시험장의 예전 라이브러리에서는" in repr(run) and "'col'" in repr(run)
    mark = submit(sitting).marks[3]
    assert mark.points == 40 and NEWER_ONLY in mark.message


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("pd.Series([1], index=['a'])[0]", "예전 pandas"),
        ("raise ModuleNotFoundError(\"No module named 'lightgbm'\")", "python run.py deep"),
    ],
)
def test_a_script_that_only_this_computer_stops_is_not_graded(code, said, tmp_path, offline):
    sitting = start("bigdata2", 0, None, tmp_path)
    (sitting.folder / "task2.py").write_text(f"import pandas as pd\n{code}", encoding="utf-8")
    mark = submit(sitting).marks[3]
    assert mark.status == "not_graded" and said in mark.message
    assert len(offline) == 1  # a failed install is not waited for at every run


@pytest.mark.parametrize(
    ("first", "major"),
    [
        (
            f"exec(open({str(ROOT / 'helpers/splitfirst/lab/config/kernel_start.py')!r}).read())",
            "2",
        ),
        ("import splitfirst; assert 'pandas 2.' in splitfirst.exam_time().text", "2"),
        ("import numpy, splitfirst; assert '다시 시작' in splitfirst.exam_time().text", "3"),
    ],
)
def test_a_papers_own_kernel_gets_the_older_set_unless_it_is_too_late(first, major, tmp_path):
    folder = start("aice1", 0, None, tmp_path).folder
    code = f"{first}\nimport importlib.metadata as m; print(m.version('pandas')[0])"
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.stdout.strip() == major, done.stderr
