"""An AICE paper charges a slip once, and takes right answers in any style."""

import json
from dataclasses import replace

import matplotlib
import pytest
from exam_answers import questions_of, run_chain, solutions, write_cells

from splitfirst.checking import networks
from splitfirst.exams import grade_notebook
from splitfirst.exams.report import as_page, as_text, headline
from splitfirst.exams.start import start
from splitfirst.exams.submit import submit

matplotlib.use("agg")


@pytest.fixture
def sitting(tmp_path):
    return start("aice1", 0, None, tmp_path)


def without_network(sitting):
    return {label: code for label, code in solutions(sitting).items() if int(label) < 13}


def from_the_data(sitting):
    """Plots are slow, and nothing depends on them."""
    return {k: code for k, code in without_network(sitting).items() if k not in ("3", "4")}


@pytest.mark.parametrize(
    ("label", "right", "slip"),
    [
        ("2", '"hotel.csv")', '"hotel.csv").head(900)'),
        ("5", '"] < ', '"] <= '),
        ("5", 'columns="booking_id")', 'columns="booking_id", inplace=True)'),
        ("5", "df_temp", "df_tmp"),
        ("6", "dropna(axis=0)", "dropna(axis=1)"),
        ("7", '["arrival_date", "country"]', '["country"]'),
        ("7", "df_preset =", "df_preset = ="),
        ("8", 'df_preset.drop(columns="price")', "df_preset"),
        ("8", "X_train, X_valid, y_train", "X_train, y_train, X_valid"),
        ("9", "scaler.transform", "scaler.fit_transform"),
        ("9", "scaler.transform", "scaler.transfrom"),
        ("10", "rf.fit(X_train, y_train)", ""),
    ],
)
def test_a_slip_is_charged_once(sitting, label, right, slip):
    answers = from_the_data(sitting)
    assert right in answers[label]
    answers[label] = answers[label].replace(right, slip)
    assert [k for k, result in run_chain(sitting, answers).items() if not result] == [label]


def test_every_variable_that_the_prompt_names_must_be_made(sitting):
    answers = from_the_data(sitting)
    answers["8"] = answers["8"].replace("X =", "x =").replace("(X,", "(x,")
    lost = {k: result for k, result in run_chain(sitting, answers).items() if not result}
    assert list(lost) == ["8"] and lost["8"].points == 0 and "`X`" in lost["8"].message


@pytest.mark.parametrize("digits", [1, 6])
def test_other_digits_are_not_told_to_stop_rounding(tmp_path, digits):
    sitting = start("aice3", 417, None, tmp_path)
    answer = solutions(sitting)["4"].replace(", 3)", f", {digits})")
    assert run_chain(sitting, {"4": answer})["4"].mistake == "decimal_places"


def test_a_short_answer_is_judged_on_the_candidates_own_table(sitting):
    answers = {
        "5": "df_temp = df.head(50).fillna({'children': 0, 'meal': 'x', 'country': 'x'}).iloc[:, 1:]",
        "6": "답안06 = '0'\ndf_na = df_temp",
    }
    assert [result.passed for result in run_chain(sitting, answers).values()] == [False, True]


def test_right_answers_in_other_styles_pass(sitting):
    terms = questions_of(sitting)[0].givens
    answers = {
        "3": "import matplotlib.pyplot as plt, seaborn as sns\nsns.histplot(df['price'])\nplt.figure()\n"
        "counts = df['{CATEGORY}'].value_counts()\nsns.countplot(x=df['{CATEGORY}'], order=counts.index)\n"
        "답안03 = counts.index[{RANK} - 1] + ' '",
        "5": "df.drop(df[df.lead_time >= {LIMIT}].index, inplace=True)\n"
        "df.drop('booking_id', axis=1, inplace=True)\ndf_temp = df.reset_index(drop=True)",
        "6": "답안06 = int(df_temp.isnull().values.sum())\ndf_temp.dropna(inplace=True)\ndf_na = df_temp",
        "7": "del df_na['arrival_date'], df_na['country']\ndf_preset = pd.get_dummies(df_na)",
        "8": "from sklearn.model_selection import train_test_split\ny = df_preset.pop('price').values\nX = df_preset\n"
        "X_train, X_valid, y_train, y_valid = train_test_split(X, y, train_size=0.8, random_state={SEED})",
        "9": "from sklearn.preprocessing import RobustScaler\ns = RobustScaler().set_output(transform='pandas').fit(X_train)\n"
        "X_train, X_valid = s.transform(X_train), s.transform(X_valid)",
        "11": "top = pd.Series(rf.feature_importances_, X.columns).sort_values().tail({TOP})\n"
        "plt.barh(top.index, top)\n답안11 = top.idxmax()",
        "12": "dt_mae, rf_mae = (abs(m.predict(X_valid) - y_valid).mean() for m in (dt, rf))\n답안12 = 'rf'",
    }
    results = run_chain(sitting, {label: code.format(**terms) for label, code in answers.items()})
    assert {label: result.message for label, result in results.items() if not result} == {}


def test_a_notebook_with_accidents_loses_only_those_questions(sitting, monkeypatch):
    monkeypatch.setattr(networks, "has_keras", lambda: False)
    monkeypatch.setattr(grade_notebook, "LIMITS", replace(grade_notebook.LIMITS, seconds=10))
    answers = without_network(sitting)
    answers["1"] = "import os\nos._exit(1)"
    answers["3"] = "df['price'].plot()\nplt = None\n" + answers["3"].replace(
        "plt.figure(figsize=(9, 4))", "plt.show()"
    )
    answers["4"] = "print('<b>no plot</b>')"
    answers["5"] = "# 나중에"
    answers["6"] = "답안06 = 0\ndf_na = df_temp.copy()\ndf_na['meal'].fillna('x', inplace=True)"
    answers["7"] = "df_preset = df_na.append(df_na)"
    answers["12"] += "\nimport splitfirst\nsplitfirst.submit_exam(saved=True)"
    write_cells(sitting, solutions(sitting) | answers)
    (sitting.folder / "hotel.csv").write_text("saved over", encoding="utf-8")

    card = submit(sitting)
    lost = {m.label: (m.status, m.mistake) for m in card.marks if m.points < m.max_points}
    assert lost == {
        "1": ("crash", None),
        "4": ("wrong", None),
        "5": ("unattempted", None),
        "6": ("wrong", None),
        "7": ("error", "removed_method"),
        "13": ("not_graded", None),
        "14": ("not_graded", None),
    }
    assert "python run.py deep" in card.marks[12].message
    assert (card.score, card.not_graded, card.lessons) == (52, 20, ["12", "04", "06", "12b"])
    assert all(
        mark.solution.splitlines()[-1] in as_text(card, solutions=True)
        for mark in card.marks
        if mark.is_loss
    )
    assert "<b>no plot" not in as_page(card) and "&lt;b&gt;no plot" in as_page(card)
    nearly = [replace(m, points=m.max_points) if m.label in ("6", "7") else m for m in card.marks]
    assert "불합격" in headline(card) and "판정 보류" in headline(replace(card, marks=nearly))


def test_an_endless_answer_and_cells_that_lost_their_ids(sitting, monkeypatch):
    monkeypatch.setattr(grade_notebook, "LIMITS", replace(grade_notebook.LIMITS, seconds=3))
    write_cells(sitting, {"2": "while True:\n    pass", "5": solutions(sitting)["5"]})
    path = sitting.folder / "exam.ipynb"
    cells = [
        {"cell_type": c["cell_type"], "source": c["source"]}
        for c in json.loads(path.read_bytes())["cells"]
    ]
    path.write_text(json.dumps({"cells": cells}), encoding="utf-8")
    marks = submit(sitting).marks
    assert (marks[1].status, marks[4].status) == ("timeout", "passed")
