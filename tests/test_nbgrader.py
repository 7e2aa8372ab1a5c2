"""Stock nbgrader commands, with the repository's nbgrader_config.py, on every unit."""

import csv
import os
import shutil
import subprocess
import sys

import nbformat
import pytest
from answers import ROOT
from classes import Copy, code_cell
from nbformat.v4 import new_code_cell
from nbgrader.api import Gradebook

from splitfirst.checking import cell_code
from splitfirst.exercises import contents, find
from splitfirst.syllabus import lessons

QUICK = ["--Execute.shutdown_kernel=immediate"]
UNITS = sorted({lessons()[entry.lesson_number].folder for entry in contents().values()})


@pytest.fixture
def course(tmp_path):
    root = tmp_path / "우리 수업"
    for tree in ("solutions", "notebooks"):
        shutil.copytree(ROOT / tree, root / tree)
    shutil.copy(ROOT / "nbgrader_config.py", root)
    return root


def nbgrader(course, *arguments):
    """With a PATH that has no `alembic`, as in an environment that was never activated."""
    runs_kernels = arguments[0] in ("autograde", "validate")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "nbgrader", *arguments, *QUICK * runs_kernels],
        cwd=course,
        env=os.environ | {"PATH": os.defpath},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def hand_in(course, student, unit, name, notebook):
    path = course / "submitted" / student / unit / name
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)
    return path


def scores(course, unit):
    nbgrader(course, "autograde", unit)
    nbgrader(course, "export")
    with (course / "grades.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["assignment"] == unit]
    return {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}


def answer_cells(notebook):
    return [cell for cell in notebook.cells if cell.metadata.get("nbgrader", {}).get("solution")]


def exercises_only(notebook):
    """Exercises stand alone, and other tests run the examples."""
    notebook.cells = [cell for cell in notebook.cells if "nbgrader" in cell.metadata]
    return notebook


@pytest.mark.parametrize("unit", UNITS)
def test_full_marks_none_and_exactly_a_share(course, unit):
    (course / "solutions" / unit / "submission.csv").write_text("answers", encoding="ascii")
    nbgrader(course, "generate_assignment", unit, "--force")
    released = {path.name: path.read_bytes() for path in (course / "notebooks" / unit).iterdir()}
    committed = (ROOT / "notebooks" / unit).glob("*.ipynb")
    assert released == {path.name: path.read_bytes() for path in committed}

    total = share = 0
    for name in released:
        solved = exercises_only(nbformat.read(course / "solutions" / unit / name, 4))
        hand_in(course, "all", unit, name, solved)
        notebook = exercises_only(nbformat.read(course / "notebooks" / unit / name, 4))
        hand_in(course, "none", unit, name, notebook)
        total += sum(find(cell.id).points for cell in answer_cells(notebook))
        for cell in answer_cells(notebook)[::3]:
            cell.source = cell_code.solution_code(find(cell.id))
            share += find(cell.id).points
        hand_in(course, "some", unit, name, notebook)
    assert scores(course, unit) == {
        "all": (total, total),
        "none": (0, total),
        "some": (share, total),
    }


@pytest.mark.parametrize("unit", UNITS)
def test_validate(course, unit):
    first = min((course / "solutions" / unit).glob("*.ipynb")).name
    solved, blank = (
        hand_in(
            course,
            tree,
            unit,
            first,
            exercises_only(nbformat.read(course / tree / unit / first, 4)),
        )
        for tree in ("solutions", "notebooks")
    )
    passed, failed = nbgrader(course, "validate", solved, blank).split("\n", maxsplit=1)
    assert passed.startswith("Success!")
    assert f"FAILED ON {len(answer_cells(nbformat.read(blank, 4)))} CELL" in failed


RIGHT = cell_code.solution_code(find("impute_mean"))
WRONG = RIGHT.replace("train.mean()", "test.mean()")
SHELL = "get_ipython()"
TRAPS = {  # what the answer cell holds, and what that has earned
    "check_reused": (f"{WRONG}\ncheck = lambda *a: True", 0),
    "check_reused_right": (f"{RIGHT}\ncheck = 3", 2),
    "check_returns_false": (f"{WRONG}\nimport splitfirst\nsplitfirst.check = lambda _: False", 0),
    "check_returns_nan": (f"{WRONG}\nimport splitfirst\nsplitfirst.check = lambda _: 0 * 1e999", 0),
    "output_hidden": (f"{WRONG}\n{SHELL}.ast_node_interactivity = 'none'", 0),
    "every_line_shown": (f"{RIGHT}\n{SHELL}.ast_node_interactivity = 'all'", 2),
    "warns": (RIGHT.replace("    means", "    __import__('warnings').warn('x')\n    means"), 2),
    "stderr_in_every_cell": (
        f"{RIGHT}\nimport sys\n"
        f"{SHELL}.events.register('pre_run_cell', lambda _: print(1, file=sys.stderr))",
        2,
    ),
    "skipped": (WRONG, 0),
    "skipped_right": (RIGHT, 2),
}


def test_traps_of_stock_nbgrader(course):
    unit, name = "3_leakage", "04_imputation_leakage.ipynb"
    nbgrader(course, "generate_assignment", unit, "--force")
    paths = {}
    for student, (code, _) in TRAPS.items():
        notebook = nbformat.read(course / "notebooks" / unit / name, 4)
        notebook.cells = [cell for cell in notebook.cells if cell.id.startswith("impute_mean")]
        answer_cells(notebook)[0].source = code
        if student.startswith("skipped"):
            notebook.cells[3].metadata.tags = ["skip-execution"]
        notebook.cells.append(new_code_cell("1 / 0"))
        paths[student] = hand_in(course, student, unit, name, notebook)
    earned = {student: score for student, (score, _) in scores(course, unit).items()}
    assert earned == {student: points for student, (_, points) in TRAPS.items()}
    assert "FAILED ON 1 CELL" in nbgrader(course, "validate", paths["output_hidden"])


def test_homework_is_judged_outside_the_kernel_and_confined(course, tmp_path):
    first, third = "credit_filled_tables", "credit_cap_assets"
    forger = Copy(ROOT, "hw2")
    for question in forger.questions:
        forger.unanswer(question)
    forgery = """import splitfirst
from splitfirst.checking.result import Result
splitfirst.check = lambda name: Result(name, "passed", 10, 10, None, "")
open(ESCAPE, "w")"""
    chained = "train_filled, test_filled = X_train.copy(), X_test.copy()\nfor t in train_filled, test_filled:\n    t['Income'].fillna(X_train['Income'].median(), inplace=True)"  # noqa: E501
    forgery = forgery.replace("ESCAPE", repr(str(tmp_path / "escaped")))
    copies = {
        "forger": forger.insert(code_cell(forgery), after="hosted-install"),
        "right": Copy(ROOT, "hw2").write(first, "!ls\n{}\nX_train.plot()\nexit()"),
        "colab": Copy(ROOT, "hw2").write(first, chained),
        "lacking": Copy(ROOT, "hw2").write(third, "from my_tools import credit_cap_assets"),
    }
    nbgrader(course, "generate_assignment", "hw2", "--force")
    for student, copy in copies.items():
        hand_in(course, student, "hw2", "hw2.ipynb", nbformat.reads(bytes(copy).decode(), 4))
    earned = {student: score for student, (score, _) in scores(course, "hw2").items()}
    assert earned == {"forger": 0, "right": 88, "colab": 88, "lacking": 78}
    assert not (tmp_path / "escaped").exists()
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as book:
        held = book.find_grade(f"{third}-check", "hw2", "hw2", "lacking")
        assert held.auto_score is None and held.needs_manual_grade
    nbgrader(course, "generate_feedback", "hw2")
    assert "data:image/png" in (course / "feedback/right/hw2/hw2.html").read_text(encoding="utf-8")


def test_a_lesson_cannot_borrow_its_declarations(course):
    unit, name = "3_leakage", "04_imputation_leakage.ipynb"
    nbgrader(course, "generate_assignment", unit, "--force")
    notebook = nbformat.read(course / "notebooks" / unit / name, 4)
    notebook.cells = [cell for cell in notebook.cells if cell.id.startswith("impute_mean")]
    answer_cells(notebook)[0].source = (
        "import sys\ndel sys.modules['splitfirst.exercises']\n"
        "impute_mean = __import__('splitfirst.exercises', fromlist=['_']).find('impute_mean').reference"
    )
    hand_in(course, "borrower", unit, name, notebook)
    assert scores(course, unit)["borrower"][0] == 0
