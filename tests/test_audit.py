"""The leak audit. A corpus program's name is its model-labelled verdict, and `# leak` marks the lines."""

import json
import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from splitfirst import check_leaks, load
from splitfirst.audit.program import from_text, read_program
from splitfirst.audit.runner import audit, start_launcher
from splitfirst.errors import InputError

pytestmark = pytest.mark.xdist_group("audit")  # one warm launcher serves them all

CORPUS = sorted(Path(__file__).with_name("audit_programs").glob("*/*_*.*"))
# The kind and the lesson of a program's one finding, and a part of what it says.
EXPLAINED = {
    "leak_mean_fill": ("learned", "04", "훈련 행의 값이 달라졌습니다"),
    "leak_select_k_best": ("learned", "05", "검증 폴드"),
    "leak_two_files_joined": ("learned", "08", "두 표를"),
    "leak_refit_scaler": ("refit", "04", "따로 배웠습니다"),
    "leak_pca_grid": ("learned", "05", "1번째 열"),
    "leak_resample_concat": ("same_rows", "05b", "9번째 줄에서 복제한 행"),
    "leak_fit_all_score_test": ("same_rows", "02", "9번째 줄의 `fit`"),
    "leak_tax_from_price": ("target", "02", "처음 나오는 곳: 8번째 줄"),
}

IMPORTS = """import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from splitfirst import load
"""
LOAD = 'df = load("concrete")\n'
CENTRE = 'df["water"] = df["water"] - df["water"].mean()\n'
SPLIT = "X_train, X_test, y_train, y_test = train_test_split(df.iloc[:, :-1], df.iloc[:, -1])\n"
FIT = "model = Ridge().fit(X_train, y_train)\n"
SCORE = SPLIT + FIT + "print(model.score(X_test, y_test))\n"


@pytest.fixture(scope="module")
def launcher():
    libraries = {name for path in CORPUS for name in read_program(path).libraries}
    with start_launcher(sorted(libraries)) as warm:
        yield warm


@pytest.fixture
def run(launcher):
    def audit_it(program, **options):
        is_file = isinstance(program, Path)
        return audit(read_program(program) if is_file else from_text(program), launcher, **options)

    return audit_it


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def notebook(path, *sources):
    cells = [nbformat.v4.new_markdown_cell("# 제목"), *map(nbformat.v4.new_code_cell, sources)]
    return write(path, nbformat.writes(nbformat.v4.new_notebook(cells=cells)))


def command(*arguments, cwd):
    return subprocess.run(
        [sys.executable, "-m", "splitfirst", "audit", *arguments],
        cwd=cwd,
        env=os.environ | {"PYTHONIOENCODING": "cp949"},
        capture_output=True,
        encoding="cp949",
    )


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_corpus(run, path):
    report = run(path)
    cells = read_program(path).cells.items()
    lines = [(cell, *line) for cell, code in cells for line in enumerate(code.split("\n"), 1)]
    marked = {(cell or None, n) for cell, n, text in lines if text.endswith("# leak")}
    assert report.verdict == path.stem.partition("_")[0], report
    assert {(f.cell, f.line) for f in report.findings} == marked, report
    if path.stem in EXPLAINED:
        [finding], (kind, lesson, words) = report.findings, EXPLAINED[path.stem]
        assert (finding.kind, finding.lesson.split()[0]) == (kind, lesson)
        assert words in finding.message


@pytest.mark.parametrize(
    ("code", "leaks"),
    [
        ("for c in df:\n    if df[c].isna().mean() > 0.5:\n        df = df.drop(columns=c)", True),
        ("few = []\nfor c in df:\n    if df[c].count() < 99:\n        few.append(c)\ndf = df.drop(columns=few)", True),
        ("df = df.loc[:, df.notna().mean() >= 0.5]", True),
        ("df.dropna(axis=1, thresh=99, inplace=True)", True),
        ("df = df.loc[:, df.std() > 0.001]", True),
        ("df = df[((df.water - df.water.mean()) / df.water.std()).abs() < 9]", True),
        ("gaps = df.isna().sum()\nprint(gaps[gaps > 9])\ndf = df.drop(columns=gaps[gaps > 0].index)", False),
        ("df['odd'] = df.water > df.water.mean() + 999\ndf = df.drop(columns='odd')", False),
        ("df = df.loc[:, df.nunique() > 5]", False),
        ("if df.water.count() > 10:\n    df = df.fillna(0)", False),
    ],
)  # fmt: skip
def test_a_threshold_leaks_even_if_nothing_crosses_it(run, code, leaks):
    gappy = "df.insert(0, 'gappy', df.water.where(df.age > 300))\n"
    report = run(IMPORTS + LOAD + gappy + code + "\ndf = df.fillna(0)\n" + SCORE)
    assert report.verdict == ("leak" if leaks else "clean"), report


def test_a_split_by_hand_is_named(run):
    code = "train, test = df[:800], df[800:]\nmodel = Ridge().fit(train[['age']], train.water)\n"
    assert (
        "나눈 곳: 7번째 줄\n" in run(IMPORTS + LOAD + code + "model.predict(test[['age']])").message
    )


def test_old_code_from_a_blog_is_explained(run):
    assert "concat" in run(IMPORTS + LOAD + "df = df.append(df)\n" + SCORE).message


def test_a_notebook_with_magics_gets_the_cell_the_line_and_the_values(run, tmp_path):
    path = notebook(
        tmp_path / "내 노트북.ipynb",
        "%matplotlib inline\n%load_ext autoreload\n!pip install pandas\n" + IMPORTS,
        "",
        "%time " + LOAD + "!echo hello\ndf.head()",
        "\n%%time\n\nn = len(df)\n" + CENTRE,
        SCORE,
    )
    report = run(path)
    assert report.verdict == "leak", report
    [finding] = report.findings
    assert (finding.cell, finding.line, finding.code) == (4, 5, CENTRE.strip())
    example, water = finding.evidence["change"]["example"], load("concrete")["water"]
    assert example["column"] == "water" and example["before"] != example["after"]
    assert (water - water.mean() - float(example["before"])).abs().min() < 1e-4


def test_relative_paths_are_read_and_nothing_is_overwritten(run, tmp_path):
    write(tmp_path / "data/x.csv", load("concrete").to_csv(index=False))
    write(tmp_path / "code/out/result.csv", "mine")
    write(tmp_path / "code/unused.bin", "never copied")
    code = """import glob, os
assert os.path.exists("../data/" + "x.c" + "sv") and not os.path.exists("nothing.csv")
assert open("out/result.csv").read() == "mine"
df = pd.read_csv(glob.glob("../da" + "ta/*.csv")[0])
df.to_csv("out/result.csv")
df.to_csv("../data/x.csv")
"""
    path = write(tmp_path / "code/a.py", IMPORTS + code + SCORE)
    before = {p: p.read_bytes() for p in tmp_path.rglob("*") if p.is_file()}
    assert run(path).verdict == "clean"
    assert {p: p.read_bytes() for p in tmp_path.rglob("*") if p.is_file()} == before


def test_writing_to_an_absolute_path_is_refused(run, tmp_path):
    mine = write(tmp_path / "mine.csv", "mine")
    assert run(IMPORTS + LOAD + f"df.to_csv({str(mine)!r})\n" + SCORE).reason == "write"
    assert mine.read_bytes() == b"mine"


def test_a_leak_in_an_imported_module_is_found_there(run, tmp_path):
    write(tmp_path / "src/prep.py", f"{IMPORTS}def get():\n    {LOAD}    {CENTRE}    return df\n")
    code = 'import sys\nsys.path.append("../src")\nfrom prep import get\ndf = get()\n'
    [finding] = run(write(tmp_path / "code/a.py", IMPORTS + code + SCORE)).findings
    assert (Path(finding.cell).name, finding.code) == ("prep.py", CENTRE.strip())


def test_a_notebook_may_audit_itself(run, tmp_path):
    call = 'from splitfirst import check_leaks\nassert check_leaks("a.ipynb").reason == "nested"'
    assert run(notebook(tmp_path / "a.ipynb", IMPORTS + LOAD + SCORE, call)).verdict == "clean"


def test_a_bom_and_a_normal_exit_do_no_harm(run, tmp_path):
    path = write(tmp_path / "a.py", "\ufeff" + IMPORTS + LOAD + SCORE + "raise SystemExit(0)")
    assert run(path).verdict == "clean"


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (SCORE + "1 / 0", "error"),
        ("def broken(:\n" + SCORE, "syntax"),
        ("input()\n" + SCORE, "input"),
        ("import os; os._exit(1)", "crash"),
        ("print(df.mean())", "no_split"),
        ("X = df[['age']]\nprint(Ridge().fit(X, df.water).score(X, df.water))", "no_split"),
        (SPLIT + FIT + "print(model.score(X_train, y_train))", "unused_split"),
        (CENTRE + "df = pd.DataFrame([row for row in df.itertuples()])\n" + SCORE, "lost"),
        ("import time\ndf['age'] += time.time() % 1\n" + SCORE, "differs"),
    ],
)
def test_cannot_tell_is_never_clean(run, code, reason):
    report = run(IMPORTS + LOAD + code)
    assert (report.exit_code, report.reason) == (2, reason), report
    assert len(repr(report).splitlines()) == 1


def test_a_failure_names_its_line(run):
    assert "7번째 줄" in run(IMPORTS + LOAD + "df['nothing']\n" + SCORE).message


def test_an_endless_loop_ends_at_the_limit(run):
    assert run("while True:\n    x = abs(1)", seconds=0.5).reason == "timeout"


def test_a_training_score_that_is_called_a_test_score_leaks(run):
    code = "score = model.score(X_train, y_train)\nprint('테스트 점수', score)"
    assert [f.kind for f in run(IMPORTS + LOAD + SPLIT + FIT + code).findings] == ["same_rows"]


def test_listing_categories_is_a_note(run):
    report = run(
        IMPORTS + LOAD + "df = pd.get_dummies(df, columns=['age']).iloc[:, ::-1]\n" + SCORE
    )
    assert report.verdict == "clean" and [(n.kind, n.line) for n in report.notes] == [
        ("categories", 7)
    ]


def test_a_few_gaps_in_a_large_table_are_enough(run):
    code = """df = pd.DataFrame(np.random.rand(60_000, 3))
df.iloc[::6000, 0] = np.nan
df.to_numpy().dump("rows")
df = pd.DataFrame(np.load("rows", allow_pickle=True)).dropna(how="all")
df = df.fillna(df.mean())
"""
    assert [f.code for f in run(IMPORTS + code + SCORE).findings] == ["df = df.fillna(df.mean())"]


def test_the_card_shows_what_each_step_saw_and_escapes_code(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = check_leaks(code=IMPORTS + LOAD + CENTRE.strip() + "  # <script>\n" + SCORE)
    seen = [(step["step"], step["train_seen"], step["held_seen"]) for step in report.steps]
    assert seen == [("mean", 772, 258), ("Ridge", 772, 0), ("score", 0, 258)]
    html = report._repr_html_()
    assert "258행" in html and "&lt;script&gt;" in html and "<script>" not in html
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "arguments", [{}, {"file": 3}, {"file": "a.py", "code": "1"}, {"code": " "}]
)
def test_a_wrong_call_is_explained(arguments):
    with pytest.raises(InputError):
        check_leaks(**arguments)


def test_the_command_exits_with_the_verdict(tmp_path):
    write(tmp_path / "clean.py", IMPORTS + LOAD + SCORE)
    write(tmp_path / "leak.py", IMPORTS + LOAD + CENTRE + SCORE)
    clean, leak = command("clean.py", cwd=tmp_path), command("leak.py", "--json", cwd=tmp_path)
    assert clean.returncode == 0 and "시간 순서" in clean.stdout and "?" not in clean.stdout
    assert leak.returncode == 1 and json.loads(leak.stdout)["findings"][0]["line"] == 7


@pytest.mark.parametrize("name", ["missing.py", ".", "table.csv", "text.ipynb", "old.py"])
def test_bad_input_is_one_korean_line(tmp_path, name):
    write(tmp_path / "table.csv", "a,b")
    write(tmp_path / "text.ipynb", "print(1)")
    (tmp_path / "old.py").write_bytes("x = 1\n\n# 한글".encode("cp949"))
    done = command(name, "--json", cwd=tmp_path)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2 and ("니다" in line or "세요" in line)
    assert json.loads(done.stdout)["verdict"] == "unknown"


def test_a_leak_is_found_although_the_nudge_changes_which_rows_are_sampled(run):
    code = """df = load("credit")
df["owner"] = df["Home"].fillna(df["Home"].mode()[0]) == "owner"
df = df.groupby("Status").sample(df["Status"].value_counts().min())
df = df[["owner", "Age"]]
"""
    assert 7 in [finding.line for finding in run(IMPORTS + code + SCORE).findings]


def test_the_commonest_value_is_a_mode_however_it_is_found(run):
    code = """df = load("credit")
top = df["Home"].value_counts().idxmax()
df = pd.DataFrame({"owner": df["Home"].fillna(top) == "owner", "Age": df["Age"]})
"""
    assert [finding.line for finding in run(IMPORTS + code + SCORE).findings] == [7]
