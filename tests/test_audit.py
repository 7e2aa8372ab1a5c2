"""The leak audit. A corpus program's name is its model-labelled verdict, and `# leak` marks the lines."""

import json
import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import nbformat
import pytest

from splitfirst import check_leaks, load
from splitfirst.audit.program import from_text, read_program
from splitfirst.audit.runner import Kernels, audit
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
    "leak_resample_concat": ("same_rows", "05b", "쓰이는 곳: 13번째 줄"),
    "leak_fit_all_score_test": ("same_rows", "02", "쓰이는 곳: 10번째 줄"),
    "leak_tax_from_price": ("target", "02", "타깃과 같은 열에서"),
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
    with Kernels(sorted(libraries)) as warm:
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


def notes(report, kind):
    return [note.line for note in report.notes if note.kind == kind]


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
    saving = f"df.to_csv({str(mine)!r})\n"
    assert notes(run(IMPORTS + LOAD + saving + SCORE), "skipped") == [7]
    assert run(IMPORTS + LOAD + "df = " + saving + SCORE).reason == "write"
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
        ("df = df / 'a'\n" + SCORE, "error"),
        (SCORE + "model.predict(nothing)", "error"),
        (SCORE + "df['a'] = df['b']\n" + CENTRE + SCORE, "error"),
        ("def broken(:\n" + SCORE, "syntax"),
        ("df = df.head(int(input()))\n" + SCORE, "input"),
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
    assert "7번째 줄" in run(IMPORTS + LOAD + "df = df['nothing']\n" + SCORE).message


def test_an_endless_loop_ends_at_the_limit(run):
    assert run("while True:\n    x = abs(1)", seconds=0.5).reason == "timeout"


def test_a_training_score_that_is_called_a_test_score_leaks(run):
    code = "score = model.score(X_train, y_train)\nprint('테스트 점수', score)"
    assert [f.kind for f in run(IMPORTS + LOAD + SPLIT + FIT + code).findings] == ["same_rows"]


def test_listing_categories_is_a_note(run):
    report = run(
        IMPORTS + LOAD + "df = pd.get_dummies(df, columns=['age']).iloc[:, ::-1]\n" + SCORE
    )
    assert report.verdict == "clean" and notes(report, "categories") == [7]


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


def marked(code):
    return [n for n, line in enumerate(code.split("\n"), 1) if line.endswith("# leak")]


GAPPY = "df['water'] = df.water.where(df.index % 9 > 0)\n"


@pytest.mark.parametrize(
    "code",
    [
        # Each of these reaches the model, and no nudge would move it.
        "if df.age.skew() > 0.5:  # leak\n    df['age'] = np.log1p(df.age)",
        "skews = df.skew()  # leak\nfor c in skews[skews > 1].index:\n    df[c] = np.log1p(df[c])",
        "df['age'] = (df.age - df.age.min()) / (df.age.max() - df.age.min())  # leak",
        "df[['age']] = df[['age']].apply(lambda c: c / c.max())  # leak",
        GAPPY + "usual = round(df.water.median())  # leak\ndf['water'] = df.water.fillna(usual)",
        GAPPY + "m = df.age.mode()[0]  # leak\ndef fill(v):\n    return m if v != v else v\ndf['water'] = df.water.map(fill)",
        "df['band'] = pd.cut(df.age, 3, labels=False)  # leak\ndf = df.iloc[:, ::-1].drop(columns='age')\ndf['y'] = df.pop('water')",
        # All of several leaks, also one that an earlier one hides.
        "df = df[df.water < df.water.quantile(0.95)]  # leak\n"
        "df['water'] = df.water / df.water.std()  # leak\n"
        "df['cement'] = df.cement.rank()  # leak",
        # What reaches no column of the model is only looked at.
        "df['band'] = pd.qcut(df.water, 3, labels=False)\ndf = df.fillna(0).drop(columns='band')",
        "df.insert(0, 'z', df.water / df.water.max())\ndf = pd.DataFrame(df.to_numpy()[:, 1:])",
        "df = df[df.describe().columns]",
        GAPPY + "gaps = df.isna().sum()\ndf = df.drop(columns=gaps[gaps > 0].sort_values().index)",
        "for c in df:\n    if df[c].max() < 9999:\n        df[c] = df[c].astype('float32')",
    ],
)  # fmt: skip
def test_what_saw_held_out_rows_leaks_if_it_reaches_the_model(run, code):
    program = IMPORTS + LOAD + code + "\n" + SCORE
    report = run(program)
    assert report.verdict == ("leak" if marked(program) else "clean"), report
    assert [finding.line for finding in report.findings] == marked(program), report


def test_a_cut_off_date_may_come_from_all_the_rows(run):
    code = """df = load("king_county").head(900)
df["date"] = pd.to_datetime(df["date"])
df["day"] = (df["date"] - df["date"].min()).dt.days
cut = df["date"].quantile(0.93)
train, test = df[df["date"] < cut], df[df["date"] >= cut]
Ridge().fit(train[["day", "grade"]], train["price"]).predict(test[["day", "grade"]])
"""
    assert run(IMPORTS + code).verdict == "clean"


@pytest.mark.parametrize(
    "code",
    [
        "df['unit'] = df.price / df.sqft  # leak\ny = np.log(df.pop('price'))",
        "y = (df.price > 200_000).astype(int)\ndf = df[['price', 'sqft']]  # leak",
        "y = df.pop('price')\ndf['last'] = y.shift(1).fillna(0)",
        "df['last'] = df.price.shift(1).rolling(3).mean().fillna(0)\ny = df.pop('price')",
        "y = df.price.shift(-1).fillna(0)",
        "df['usual'] = df.price.rolling(3).mean().fillna(0)  # leak\ny = df.pop('price')",
        "df['usual'] = df.price.rolling(3, closed='left').mean().fillna(0)\ny = df.pop('price')",
        "y = df.price.diff(-1).fillna(0)",
    ],
)
def test_a_column_made_from_its_own_rows_target_leaks(run, code):
    start = 'df = load("sacramento")[["price", "sqft", "beds"]]\n'
    end = "\nRidge().fit(df[:700], y[:700]).predict(df[700:])"
    program = IMPORTS + start + code + end
    report = run(program)
    assert report.verdict == ("leak" if marked(program) else "clean"), report
    assert [(f.kind, f.line) for f in report.findings] == [("target", n) for n in marked(program)]


def test_a_strong_feature_of_the_file_is_a_note_and_an_equal_one_a_leak(run, tmp_path):
    table = load("concrete").iloc[:, -3:].drop_duplicates()
    wobble = 1 + (table.index % 7 - 3) / 50
    for name, factor in {"close": wobble, "equal": 145}.items():
        copy = table.assign(gauge=table.iloc[:, -1] * factor).iloc[:, [0, 1, 3, 2]]
        write(tmp_path / f"{name}.csv", copy.to_csv(index=False))
    close, equal = (
        run(write(tmp_path / "a.py", f"{IMPORTS}df = pd.read_csv('{name}.csv')\n{SCORE}"))
        for name in ("close", "equal")
    )
    assert close.verdict == "clean" and notes(close, "strong_feature")
    assert [finding.kind for finding in equal.findings] == ["target"]


@pytest.mark.parametrize(
    ("rows", "mend", "verdict"),
    [
        (lambda t: t.iloc[[*range(600), *range(200)]], "", "leak"),
        (lambda t: t.iloc[[*range(600), *range(200)]], "df = df.drop_duplicates()\n", "clean"),
        # Few and related columns repeat by chance.
        (lambda t: t.assign(a=t.Time // 12, b=t.Time * 2)[["a", "b", "Time", "Age"]], "", "clean"),
    ],
)
def test_rows_that_the_file_repeats(run, tmp_path, rows, mend, verdict):
    table = rows(load("credit")[["Seniority", "Time", "Age", "Amount", "Price"]])
    write(tmp_path / "x.csv", table.to_csv(index=False))
    report = run(write(tmp_path / "a.py", f"{IMPORTS}df = pd.read_csv('x.csv')\n{mend}{SCORE}"))
    assert report.verdict == verdict, report


@pytest.mark.parametrize("centre", ["0", "sum(heights) / len(heights)  # leak"])
def test_plain_lists_are_followed(run, centre):
    program = f"""from sklearn.neighbors import KNeighborsClassifier
tall = [181, 177, 190, 185, 179, 188, 183, 176, 192, 180]
short = [158, 163, 155, 167, 160, 152, 165, 161, 157, 169]
heights = tall + short
shoes = [270, 265, 290, 280, 268, 285, 275, 262, 295, 272] + [230, 240, 225, 250, 235] * 2
centre = {centre}
rows = [[h - centre, s] for h, s in zip(heights, shoes)]
answers = [1] * 10 + [0] * 10
KNeighborsClassifier(3).fit(rows[:13], answers[:13]).score(rows[13:], answers[13:])
"""
    report = run(program)
    assert report.verdict == ("leak" if marked(program) else "clean"), report
    assert [finding.line for finding in report.findings] == marked(program)


@pytest.mark.parametrize("relabel", ["df = df.set_index(labels)", "df.index = labels"])
def test_rows_keep_their_identity_under_new_labels(run, relabel):
    code = f"labels = np.random.permutation(len(df))\n{relabel}\n"
    assert run(IMPORTS + LOAD + code + SCORE).verdict == "clean"


def test_a_split_inside_the_learners_own_fit_counts(run):
    code = """class Tuner:
    def fit(self, X, y):
        a, b, y_a, y_b = train_test_split(X, y)
        self.score = Ridge().fit(a, y_a).score(b, y_b)
Tuner().fit(X_train / X_train.std(), y_train)  # leak
"""
    program = IMPORTS + LOAD + SCORE + code
    assert [finding.line for finding in run(program).findings] == marked(program)


def test_a_blender_fitted_on_the_test_rows_leaks(run):
    code = """votes = np.array([model.predict(X_test), X_test.age]).T
blender = Ridge().fit(votes, y_test)  # leak
blender.predict(votes)
"""
    program = IMPORTS + LOAD + SCORE + code
    assert [finding.line for finding in run(program).findings] == marked(program)


def test_an_error_that_cannot_matter_is_passed_and_told(run):
    start = "import no_such_fonts\nno_such_fonts.use('malgun')\n"
    report = run(IMPORTS + start + LOAD + "open('no/such/figure.png', 'w')\n" + CENTRE + SCORE)
    assert [finding.line for finding in report.findings] == [10]
    assert notes(report, "skipped") == [6, 9]


@pytest.mark.parametrize(("middle", "verdict"), [("", "clean"), (CENTRE, "leak")])
def test_a_program_is_judged_up_to_a_late_error(run, middle, verdict):
    report = run(IMPORTS + LOAD + middle + SCORE + "df['guess'] = [1, 2]\nprint(df)")
    assert report.verdict == verdict and notes(report, "stopped"), report


def test_an_error_is_its_own_although_a_write_was_refused_before(run, tmp_path):
    settings = f"try:\n    open({str(tmp_path / 'settings')!r}, 'w')\nexcept OSError:\n    pass\n"
    report = run(IMPORTS + LOAD + SCORE + settings + "model.predict(new_customer)")
    assert report.reason == "error" and "new_customer" in report.message


@pytest.mark.parametrize(
    "code",
    [
        GAPPY + "df['water'].fillna(df['water'].mean(), inplace=True)  # leak\ndf = df.fillna(0)\n",
        "df = df.applymap(float)\n" + CENTRE.strip() + "  # leak\n",
    ],
)
def test_code_for_pandas_2_runs_on_pandas_2(run, code):
    program = IMPORTS + LOAD + code + SCORE
    report = run(program)
    assert [finding.line for finding in report.findings] == marked(program), report
    assert notes(report, "older")


@pytest.mark.parametrize("path", ["/kaggle/input/mix/x.csv", r"C:\Users\나\x.csv", r"data\x.csv"])
def test_data_of_another_machine_is_found_beside_the_program(run, tmp_path, path):
    write(tmp_path / "data/x.csv", load("concrete").to_csv(index=False))
    program = write(tmp_path / "a.py", f"{IMPORTS}df = pd.read_csv({path!r})\n{SCORE}")
    report = run(program)
    assert report.verdict == "clean" and notes(report, "beside") == [6]
    write(tmp_path / "other/x.csv", "a,b")
    # Of two files, only the one in the folder that the path names will do.
    assert run(program).verdict == ("clean" if path.startswith("data") else "unknown")


def test_the_proof_quotes_the_blamed_lines_column_and_the_advice_fits(run):
    code = "for side in (X_train, X_test):\n    side['cement'] -= side.cement.mean()\n"
    code += "    side['water'] -= side.water.mean()\n"
    findings = run(IMPORTS + LOAD + SPLIT + code + FIT + "model.predict(X_test)").findings
    assert [f.evidence["change"]["example"]["column"] for f in findings] == ["cement", "water"]
    assert not any("transform" in finding.message for finding in findings)


def test_a_notebooks_card_says_when_it_was_saved(run, tmp_path):
    path = notebook(tmp_path / "a.ipynb", IMPORTS + LOAD + SCORE)
    os.utime(path, (datetime(2026, 3, 9, 14, 5).timestamp(),) * 2)
    assert "3월 9일 14:05:00에 저장된 파일" in run(path)._repr_html_()


def test_a_file_exists_where_asking_does_not_call_stat(tmp_path):
    """As on Windows from Python 3.12."""
    write(tmp_path / "home/data/x.csv", "a")
    code = """import os, sys
from pathlib import Path
from splitfirst.audit.mirror import Mirror
os.path.exists = lambda path: os.access(path, os.F_OK)
Mirror(Path(sys.argv[1], "home"), Path(sys.argv[1], "scratch")).enter([])
assert os.path.exists("data/x.csv") and not os.path.exists("data/y.csv")
"""
    subprocess.run([sys.executable, "-c", code, tmp_path], check=True)


@pytest.mark.parametrize("rows", ["train", "df"])
def test_a_formula_chooses_the_columns(run, rows):
    code = f"""import statsmodels.formula.api as smf
df["band"] = pd.qcut(df.water, 3, labels=False)
train, test = df[:800], df[800:]
best = {rows}[["cement", "water", "age"]].corrwith({rows}.fly_ash).nlargest(2).index
smf.ols("fly_ash ~ " + " + ".join(best), train).fit().predict(test)
"""
    lines = [finding.line for finding in run(IMPORTS + LOAD + code).findings]
    assert lines == ([10] if rows == "df" else [])


def test_a_formulas_target_is_no_feature_but_what_is_made_from_it_leaks(run):
    start = "import statsmodels.formula.api as smf\ndf = load('sacramento')\n"
    start += "df['unit_price'] = df.price / df.sqft\n"
    for terms, lines in {"sqft": [], "sqft + unit_price": [8]}.items():
        code = f"smf.ols('price ~ {terms}', df[:700]).fit().predict(df[700:])"
        report = run(IMPORTS + start + code)
        assert report.verdict != "unknown" and [f.line for f in report.findings] == lines, report
