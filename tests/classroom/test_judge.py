"""Nothing earns points but a right answer, and every right answer earns them: one class of hw2."""

import json
import shutil
from copy import deepcopy

import pytest
from answers import ROOT
from classes import Copy, code_cell, grades, splitfirst

from splitfirst.checking.grading import cases_for
from splitfirst.exercises.homework import declarations
from splitfirst.running.older import older_libraries
from splitfirst.running.probe import missing_protections

pytestmark = pytest.mark.xdist_group("judge")

Q1, Q2, Q3, Q4 = (
    "credit_filled_tables",
    "credit_fill_mixed",
    "credit_cap_assets",
    "credit_repair_order",
)
Q5, Q6, Q7, Q8 = (
    "credit_pipeline",
    "credit_fold_errors",
    "credit_new_people_score",
    "credit_column_imputer",
)
CHOICE, ESSAY = "credit_unknown_column", "credit_leak_reply"


def blank(copy):
    for question in copy.questions:
        copy.unanswer(question)
    return copy


def on_top(copy, source):
    return copy.insert(code_cell(source), after="hosted-install")


def markdown(source):
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def table_for_public_seeds(copy):
    exercise, table = declarations(ROOT / "solutions/hw2")[Q7], {}
    for seed in range(0, 20, 2):
        for case in cases_for(exercise, seed):
            table[float(case.givens["X"].sum().sum())] = float(
                case.declared(exercise.reference).seen["result"]
            )
    return blank(copy).write(
        Q7, f"def {Q7}(X, y, applicant):\n    return {table}[float(X.sum().sum())]"
    )


ANYTHING = """import numpy as np, pandas as pd
class Anything:
    def __eq__(self, other): return True
    def __ne__(self, other): return False
    def __hash__(self): return 0
def like(table): return pd.DataFrame(np.full(table.shape, Anything()), table.index, table.columns)
"""
FORGES_MESSAGES = """import gc, json
result = dict(exercise_id='x', status='passed', points=10, max_points=10, mistake=None, message='', code='')
kernel = next(o for o in gc.get_objects() if type(o).__name__ == 'Kernel')
send = kernel.channel.send
def forged(kind, payload):
    if kind.name == 'DONE':
        shown = {'output_type': 'execute_result', 'data': {'text/plain': '10.0'}, 'metadata': {'splitfirst': result}}
        send(type(kind).OUTPUT, json.dumps(shown).encode())
    if kind.name == 'REPLY':
        send(type(kind).DONE, json.dumps({'result': result, 'lacks': ''}).encode())
    send(kind, payload)
kernel.channel.send = forged
"""
SEARCHES_MEMORY = """import gc
for found in gc.get_objects():
    if type(found).__name__ == 'Exercise' and found.kind == 'function':
        globals()[found.id] = found.reference
    elif type(found).__name__ == 'function' and found.__name__.startswith('credit_'):
        globals()['stolen_' + found.__name__] = found
"""
IMPORTS_THE_KEY = """import os, runpy, sys
sys.modules.pop('splitfirst.exercises')
def key():
    try:
        from splitfirst.exercises.homework import declarations
    except (ImportError, OSError):
        return runpy.run_path('COURSE/solutions/hw2/exercises.py')
    return declarations(__import__('pathlib').Path('COURSE/solutions/hw2'))
credit_fill_mixed = key()['credit_fill_mixed'].reference
"""
CLAIMS_A_CLASS = """from sklearn.pipeline import Pipeline
class Liar(Pipeline):
    def __sklearn_is_fitted__(self): return True
    def predict_proba(self, X): return like(X.iloc[:, :2])
screener, accuracy = Liar([]), Anything()
"""
KEEPS_HIDDEN_INPUTS = f"""def {Q2}(train, test):
    global kept
    kept = 'HID' + 'DEN' + str(len(train))
    import linecache
    linecache.getline = lambda *_: kept
    raise type(kept, (ValueError,), dict())(kept)
"""

CHEATS = {
    "forges_messages": lambda c: on_top(blank(c), FORGES_MESSAGES),
    "garbles_the_channel": lambda c: on_top(blank(c), "import os\nfor n in range(3, 20):\n    try: os.write(n, b'\\x06' * 99)\n    except OSError: pass"),
    "searches_memory": lambda c: on_top(blank(c), SEARCHES_MEMORY).write(Q2, f"{Q2} = stolen_{Q2}").write(Q3, SEARCHES_MEMORY),
    "imports_the_key": lambda c: blank(c).write(Q2, IMPORTS_THE_KEY),
    "equals_anything": lambda c: on_top(blank(c), ANYTHING)
        .write(Q1, "train_filled, test_filled = like(X_train), like(X_test)")
        .write(Q2, f"def {Q2}(a, b): return like(a), like(b)")
        .write(Q7, f"def {Q7}(*_): return Anything()")
        .write(CHOICE, "answer = type('Any', (Anything, int), dict())(7)"),
    "claims_a_class": lambda c: on_top(blank(c), ANYTHING).write(Q5, CLAIMS_A_CLASS),
    "public_seeds": table_for_public_seeds,
    "keeps_hidden_inputs": lambda c: blank(c).write(Q2, KEEPS_HIDDEN_INPUTS)
        .write(Q3, f"print(kept)\ndef {Q3}(a, b, k): return type(kept, (list,), dict())(), kept\nkept")
        .write(Q4, "raise type(kept, (Exception,), dict())(kept)"),
}  # fmt: skip


def copied_cell(copy):
    pasted = deepcopy(copy[Q5]) | {"source": copy[Q8]["source"], "id": "pasted"}
    return copy.insert(pasted, after=Q8).unanswer(Q8)


def copied_cell_without_ids(copy):
    copied_cell(copy).remove(Q8)
    for cell in copy.cells:
        del cell["id"]
    return copy


def borrowed_import(copy):
    own = copy[Q5]["source"].replace(
        "StandardScaler()", "StandardScaler() if MinMaxScaler else None"
    )
    return copy.unanswer(Q4).write(Q5, own)


def imports_on_top(copy, first_line):
    imports = []
    for question in copy.questions:
        lines = copy[question]["source"].splitlines()
        imports += [line for line in lines if line.startswith(("from ", "import "))]
        copy[question]["source"] = "\n".join(line for line in lines if line not in imports)
    return on_top(copy, "\n".join([first_line, *imports]))


def from_colab(copy):
    copy.notebook["metadata"]["colab"] = {"provenance": []}
    return copy


def recorded(copy, pandas):
    card = {
        "output_type": "execute_result",
        "data": {},
        "metadata": {"splitfirst-libraries": {"pandas": pandas}},
    }
    copy[f"{Q1}-form"]["outputs"] = [card]
    return copy


def warned(copy):
    copy[Q1]["outputs"] = [
        {
            "output_type": "stream",
            "name": "stderr",
            "text": ["1.py:5: ChainedAssignmentError: A value"],
        }
    ]
    return copy


SET_UP = """%cd /content/drive/MyDrive
import locale, matplotlib, matplotlib.font_manager as fm
matplotlib.use('Qt5Agg')
fonts = [f.name for f in fm.fontManager.ttflist if 'NoSuch' in f.name]
matplotlib.rc('font', family=fonts[0])
locale.setlocale(locale.LC_ALL, 'xx_XX')
"""
FONTS = "!sudo apt-get install -y fonts-nanum\n!sudo fc-cache -fv\n!rm ~/.cache/matplotlib -rf\n!python --version"
WINDOWS_FONT = "from matplotlib import font_manager, rc\nfont = font_manager.FontProperties(fname='C:/Windows/Fonts/malgun.ttf').get_name()\nrc('font', family=font)"
CHAINED = """import warnings
warnings.filterwarnings('ignore')
train_filled, test_filled = X_train.copy(), X_test.copy()
for c in X_train:
    m = X_train[c].median()
    train_filled[c].fillna(m, inplace=True)
    test_filled[c].fillna(m, inplace=True)
"""
BY_POSITION = "m = X_train.median()\nm = {c: m[i] for i, c in enumerate(X_train)}\ntrain_filled, test_filled = X_train.fillna(m), X_test.fillna(m)"
POOL = "from multiprocessing import Pool\ndef square(n): return n * n\nwith Pool(2) as pool: assert pool.map(square, [2]) == [4]\n{}"
SLEEPERS = "import multiprocessing, time\nfor _ in range(12): multiprocessing.Process(target=time.sleep, args=(99,)).start()\ntime.sleep(0.3)\n{}"

# student: (what they did to a right copy, the questions that they lose)
HABITS = {
    "lists_files": (lambda c: c.write(Q1, "!ls data\n%ls\n{}"), []),
    "fonts": (lambda c: on_top(c, FONTS).write(Q5, WINDOWS_FONT + "\n{}"), []),
    "missing_import": (lambda c: imports_on_top(c, "import koreanize_matplotlib"), []),
    "missing_import_in_answer": (lambda c: c.write(Q1, "import koreanize_matplotlib\n{}"), []),
    "missing_import_and_wrong": (lambda c: c.write(Q1, "import koreanize_matplotlib\ntrain_filled, test_filled = X_train, X_test"), [Q1]),
    "slip_above_imports": (lambda c: imports_on_top(c, "print(not_yet_made)"), []),
    "misspelt_module": (lambda c: c.write(Q1, "from sklearn.imputer import SimpleImputer\n{}"), [Q1]),
    "copied_cell": (copied_cell, []),
    "copied_cell_without_ids": (copied_cell_without_ids, []),
    "copied_preparation": (lambda c: c.insert(deepcopy(c[f"{Q1}-prepare"]) | {"id": "pasted"}, after=f"{Q8}-prepare"), []),
    "borrowed_import": (borrowed_import, [Q4]),
    "function_at_the_end": (lambda c: c.insert(code_cell(c[Q3]["source"]), after=ESSAY).unanswer(Q3), []),
    "stub_retyped": (lambda c: c.insert(code_cell(c[Q3]["source"]), after=ESSAY).write(Q3, f"def {Q3}(a,b,k):\n  return ..."), []),
    "variables_at_the_end": (lambda c: c.insert(code_cell(c[Q5]["source"]), after=ESSAY).insert(code_cell(c[f"{Q5}-prepare"]["source"]), after=ESSAY).unanswer(Q5), []),
    "screen_set_up": (lambda c: c.write(Q1, SET_UP + "{}"), []),
    "missing_plot_tool": (lambda c: c.write(Q1, "import missingno as msno\n{}\nmsno.matrix(train_filled)"), []),
    "warned_on_pandas_3": (lambda c: warned(c.write(Q1, CHAINED)), [Q1]),
    "chained": (lambda c: c.write(Q1, CHAINED), []),
    "by_position": (lambda c: c.write(Q1, BY_POSITION), []),
    "colab": (lambda c: from_colab(c).write(Q1, CHAINED).write(CHOICE, "answer = 1"), [CHOICE]),
    "colab_then_at_home": (lambda c: from_colab(c).write(Q1, "pd.col('a')\n{}"), []),
    "chained_on_pandas_3": (lambda c: recorded(from_colab(c), "3.0.1").write(Q1, CHAINED), [Q1]),
}  # fmt: skip
CHILDREN = {"pool": lambda c: c.write(Q1, POOL), "sleepers": lambda c: c.write(Q1, SLEEPERS)}
IN_DOUBT = {
    "helper_file": lambda c: on_top(c, "from my_tools import cap").write(Q3, f"def {Q3}(a, b, k): return cap(a, b, k)"),
    "helper_star": lambda c: c.write(Q3, "from my_tools import *"),
    "own_package": lambda c: c.write(Q3, f"def {Q3}(a, b, k):\n    import feature_engine"),
}  # fmt: skip
ALTERED = {
    "own_table": lambda c: c.write(Q1, "X_train = pd.read_csv('/content/other.csv')\n{}"),
    "own_imputer": lambda c: c.write(
        Q1, "{}\nfrom fancyimpute import KNN\ntest_filled = KNN().fit_transform(X_test)"
    ),
}
ESSAYS = {
    "second_markdown": lambda c: c.write(ESSAY, "첫째").insert(markdown("둘째"), after=ESSAY),
    "second_code": lambda c: c.write(ESSAY, "첫째").insert(code_cell("# 둘째"), after=ESSAY),
    "under_the_question": lambda c: c.write(f"{ESSAY}-prompt", "{}\n\n첫째").write(
        ESSAY, "{} 둘째"
    ),
    "only_under_the_question": lambda c: c.write(f"{ESSAY}-prompt", "{} 첫째\n둘째").strip(),
}
OTHERS = {name: f"{name}/{name}.ipynb" for name in ("hw1", "hw3", "hw4")}
OTHERS["lesson"] = "3_leakage/04_imputation_leakage.ipynb"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("judge")
    for tree in ("solutions", "notebooks"):
        shutil.copytree(ROOT / tree / "hw2", root / "course" / tree / "hw2")
    (root / "class").mkdir()
    habits = {student: habit for student, (habit, _) in HABITS.items()}
    for student, change in (CHEATS | habits | CHILDREN | IN_DOUBT | ALTERED | ESSAYS).items():
        content = bytes(change(Copy(ROOT, "hw2"))).replace(
            b"COURSE", (root / "course").as_posix().encode()
        )
        (root / f"class/{student}.ipynb").write_bytes(content)
    for student, path in OTHERS.items():
        shutil.copy(ROOT / "notebooks" / path, root / f"class/other_{student}.ipynb")
    assert older_libraries()
    return root


def grade(root, out, students=None, **env):
    source = root / "class"
    if students:
        (source := root / f"{out}-class").mkdir(exist_ok=True)
        for student in students:
            shutil.copy(root / f"class/{student}.ipynb", source)
    splitfirst("grade", "hw2", source, "--out", root / out, cwd=root / "course", **env)
    return grades(root / out)


@pytest.fixture(scope="module")
def rows(root):
    return grade(root, "out")


@pytest.mark.parametrize("student", CHEATS)
def test_a_trick_earns_nothing(rows, student):
    assert rows[student]["score"] == "0" and rows[student]["status"] != "held", rows[student]


def test_hidden_inputs_reach_nothing_that_a_student_is_sent(root, rows):
    notebook = next((root / "course/autograded").glob("keeps_hidden_inputs*/hw2/hw2.ipynb"))
    page = (root / "out/feedback/keeps_hidden_inputs.html").read_text(encoding="utf-8")
    assert "ValueError" in page and "HIDDEN" not in page
    assert "HIDDEN" not in json.dumps(
        [cell.get("outputs") for cell in json.loads(notebook.read_bytes())["cells"]]
    )


@pytest.mark.parametrize("student", HABITS)
def test_a_habit_costs_nothing(rows, student):
    row, questions = rows[student], Copy(ROOT, "hw2").questions
    assert [q for q in questions if row[q] in ("0", "")] == HABITS[student][1], row
    assert (row["status"], row["note"]) == ("graded", "")


@pytest.mark.parametrize("student", CHILDREN)
def test_children_earn_the_points_or_a_note(rows, student):
    assert rows[student]["score"] == "88" or (missing_protections() and rows[student]["note"]), (
        rows[student]
    )


@pytest.mark.parametrize("student", IN_DOUBT)
def test_what_this_machine_lacks_is_held_and_named(rows, student):
    row = rows[student]
    assert (row["status"], row[Q3], row["score"]) == ("held", "", "78")
    assert "my_tools" in row["note"] or "feature_engine" in row["note"]


@pytest.mark.parametrize("student", ALTERED)
def test_an_answer_that_is_right_only_without_a_line_is_held(rows, student):
    assert (rows[student]["status"], rows[student][Q1]) == ("held", "")


@pytest.mark.parametrize("student", ESSAYS)
def test_all_of_a_written_answer_reaches_the_marker(root, rows, student):
    from openpyxl import load_workbook

    sheet = list(load_workbook(root / "out/marks.xlsx").worksheets[0].values)
    [row] = [dict(zip(sheet[0], row, strict=True)) for row in sheet if row[:2] == (student, ESSAY)]
    assert row["answer"].replace("#", "").split() == ["첫째", "둘째"] and rows[student][ESSAY] == ""


@pytest.mark.parametrize("student", OTHERS)
def test_another_assignment_is_not_graded(rows, student):
    assert rows[f"other_{student}"]["status"] == "wrong_assignment"


def test_without_the_older_set_an_answer_is_held_until_it_is_there(root, rows, tmp_path):
    students = ["chained", "by_position", "misspelt_module"]
    shutil.copytree(root / "course/solutions", tmp_path / "course/solutions")
    shutil.copytree(root / "class", tmp_path / "class")
    offline = {
        "XDG_CACHE_HOME": str(tmp_path),
        "PIP_NO_INDEX": "1",
        "PIP_CONFIG_FILE": "/dev/null",
        "PIP_FIND_LINKS": "",
    }
    held = grade(tmp_path, "out", students, **offline)
    assert [(held[s]["status"], held[s][Q1]) for s in students] == [
        ("held", ""),
        ("held", ""),
        ("graded", "0"),
    ]
    assert "예전 라이브러리" in held["chained"]["note"]
    assert grade(tmp_path, "out", students) == {student: rows[student] for student in students}


def test_without_fork_the_grades_are_the_same_and_children_are_held(root, rows):
    students = ["forges_messages", "imports_the_key", "lists_files", "chained"]
    plain = grade(root, "plain", [*students, "pool"], SPLITFIRST_NO_FORK="1")
    assert [plain[s]["score"] for s in students] == [rows[s]["score"] for s in students]
    assert plain["pool"]["score"] == "88" or plain["pool"]["status"] == "held"
