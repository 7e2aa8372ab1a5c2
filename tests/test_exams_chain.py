"""An AICE paper charges a slip once, and takes right answers in any style."""

import json
from dataclasses import replace

import matplotlib
import pytest
from exam_answers import lost, questions_of, run_chain, solutions, write_cells

from splitfirst.checking import networks
from splitfirst.exams import grade_notebook
from splitfirst.exams.provenance import sources_of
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


def edited(answers, label, right, slip):
    assert right in answers[label]
    answers[label] = answers[label].replace(right, slip)


def test_slips_that_later_code_builds_on_in_a_kernel(tmp_path, monkeypatch):
    """The kinds are in test_exams_slips.py. Here several meet, with the judge in its own process."""
    monkeypatch.setattr(networks, "has_keras", lambda: False)
    sitting = start("aice3", 7, None, tmp_path)
    answers = from_the_data(sitting)
    edited(answers, "5", 'df_temp = df_temp.drop(columns="order_id")', "")
    edited(answers, "7", '["rider", "coupon"]', '["order_id", "rider", "coupon"]')
    edited(answers, "6", "답안06", "답안6")
    edited(answers, "9", "X_train = ", "X_train_scaled = ")
    edited(answers, "9", "X_valid = ", "X_valid_scaled = ")
    edited(answers, "10", "X_train", "X_train_scaled")
    edited(answers, "12", "X_valid", "X_valid_scaled")
    edited(answers, "11", "import seaborn as sns", "")  # question 3, which imports it, is blank
    write_cells(sitting, answers)
    marks = {m.label: m for m in submit(sitting).marks if m.status in ("wrong", "error")}
    assert {label: m.mistake for label, m in marks.items()} == {
        "5": "id_in_x",
        "6": "result_renamed",
        "9": "result_renamed",
    }
    assert "`답안06` 대신 이름이 비슷한 `답안6`" in marks["6"].message
    assert "`X_train` 대신 `X_train_scaled`" in marks["9"].message


@pytest.mark.parametrize(("dropped_in", "charged"), [("7", ["5", "6"]), ("78", ["5", "6", "8"])])
def test_a_forgotten_column_may_be_dropped_once_after_a_question_that_raised(
    dropped_in, charged, tmp_path
):
    sitting = start("aice3", 7, None, tmp_path)
    answers = {label: code for label, code in from_the_data(sitting).items() if int(label) < 9}
    edited(answers, "5", 'df_temp = df_temp.drop(columns="order_id")', "")
    answers["6"] = "no_such_name"
    edited(answers, "7", '["rider", "coupon"]', '["order_id", "rider", "coupon"]')
    if "8" in dropped_in:
        answers["8"] = 'df_preset = df_preset.drop(columns="order_id")\n' + answers["8"]
    assert list(lost(run_chain(sitting, answers))) == charged


@pytest.mark.parametrize(
    ("code", "sources"),
    [
        ("best_model = load_model(F)\np = model.predict(X)\ny_pred = p > 0.5", {"model", "X"}),
        ("model = load_model(F)\ny_pred = model.predict(X)", {"load_model", "F", "X"}),
        ("y_pred = model.predict(X)\ny_pred = best_model.predict(X)", {"best_model", "X"}),
        ("y_pred = model.predict(X)\nif True:\n    y_pred = best_model.predict(X)", set()),
        ("%time y_pred = model.predict(X)", set()),
    ],
)
def test_what_a_result_was_computed_from(code, sources):
    assert sources_of("y_pred", code) == sources


def test_a_slip_does_not_excuse_a_second_one(sitting):
    answers = from_the_data(sitting)
    edited(answers, "5", "df_temp", "df_tmp")
    edited(answers, "6", "df_temp", "df_tmp")
    edited(answers, "6", "axis=0", "axis=1")
    edited(answers, "9", "scaler.transform", "scaler.fit_transform")
    edited(answers, "12", "dt.predict(X_valid)", "rf.predict(X_valid)")
    results = run_chain(sitting, answers)
    assert list(lost(results)) == ["5", "6", "9", "12"]
    assert [results[k].mistake for k in "569"] == [
        "result_renamed",
        "axis_swapped",
        "refit_on_test",
    ]


@pytest.mark.parametrize(
    ("recorded", "drawn", "title", "is_right"),
    [
        ("mae", "mae", "MSE", True),
        ("mae", "mae", "MAE", True),
        ("mae", "mse", "MSE", True),
        ("loss", "loss", "MSE", True),
        ("mae", "mae", "Other", False),
        ("mse", "loss", "MSE", False),
    ],
)
def test_the_curves_of_a_network_with_another_metric(sitting, recorded, drawn, title, is_right):
    curves = {"loss": [9, 8], "val_loss": [7, 6], recorded: [4, 3], f"val_{recorded}": [2, 1]}
    plotting = solutions(sitting)["14"].replace('mse"]', f'{drawn}"]').replace("MSE", title)
    history = f"import types\nhistory = types.SimpleNamespace(history={curves})"
    assert run_chain(sitting, {"13": history, "14": plotting})["14"].passed == is_right


@pytest.mark.parametrize("typed", ["답안6", "답안_06", "답06", "답안05"])
def test_a_misspelt_short_answer_is_pointed_out(sitting, typed):
    result = run_chain(sitting, {"6": solutions(sitting)["6"].replace("답안06", typed)})["6"]
    assert result.points == 0 and f"`답안06` 대신 이름이 비슷한 `{typed}`" in result.message


def test_every_variable_that_the_prompt_names_must_be_made(sitting):
    answers = from_the_data(sitting)
    answers["8"] = answers["8"].replace("X =", "x =").replace("(X,", "(x,")
    results = run_chain(sitting, answers)
    assert list(lost(results)) == ["8"]
    assert results["8"].points == 0 and "`X`" in results["8"].message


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
    losses = {m.label: (m.status, m.mistake) for m in card.marks if m.points < m.max_points}
    assert losses == {
        "1": ("crash", None),
        "4": ("wrong", None),
        "5": ("unattempted", None),
        "6": ("wrong", None),
        "7": ("error", "removed_method"),
        "13": ("not_graded", None),
        "14": ("not_graded", None),
    }
    assert "python run.py deep" in card.marks[12].message
    assert (card.score, card.not_graded, card.lessons) == (52, 20, ["12", "06", "12b"])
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
