"""An instructor's work on one homework, from starting it to the last regrade."""

import csv
import json
import os
import subprocess
import sys
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import nbformat
import psutil
import pytest
from classes import Copy, grades, splitfirst
from lab_browser import browser_page, server
from nbgrader.api import Gradebook
from openpyxl import load_workbook
from playwright.sync_api import expect

from splitfirst.authoring.execute import run

SPLIT, FILL, ESSAY = "split_cafe", "fill_median", "why_split_first"
REFIT = "def fill_median(a, b):\n    return a.fillna(a.median()), b.fillna(b.median())"
SCRIPT = "<script>document.title='x'</script><img src=x onerror=alert(1)>"


def hand_in(course, **copies):
    for student, copy in copies.items():
        (course / "in").mkdir(exist_ok=True)
        (course / "in" / f"{student}.ipynb").write_bytes(bytes(copy))


def grade(course, *options, source="in", status=0):
    return splitfirst("grade", "quiz", source, "--out", "out", *options, cwd=course, status=status)


def mark(path, student, question, score, comment=None, save_as=None):
    workbook = load_workbook(path)
    [row] = [
        r for r in workbook.active.iter_rows() if (r[0].value, r[1].value) == (student, question)
    ]
    row[2].value, row[3].value = score, comment
    workbook.save(save_as or path)


def nbgrader(course, *arguments):
    command = [sys.executable, "-X", "utf8", "-m", "nbgrader", *arguments]
    return subprocess.run(command, cwd=course, capture_output=True, encoding="utf-8")


def test_what_is_released_works_alone_and_holds_no_answer(starter_course, tmp_path, monkeypatch):
    folder = starter_course / "나눠 줄 것"
    files = sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*.*"))
    assert files == ["data/cafe.csv", "quiz.ipynb"]
    text = (folder / "quiz.ipynb").read_text(encoding="utf-8")
    for secret in ("median()", "stratify", "HIDDEN", "대역", "대신합니다"):
        assert secret not in text

    monkeypatch.delenv("SPLITFIRST_SOLUTIONS", raising=False)
    copy = Copy(starter_course, "quiz").write(FILL, REFIT).write(SPLIT, "train = test = 3")
    notebook = nbformat.reads(bytes(copy).decode(), 4)
    run(notebook, folder)
    cards = {
        c.id: c.outputs[0].data["text/plain"] for c in notebook.cells if c.id.endswith("-form")
    }
    assert (
        "형식을 확인하세요" in cards[f"{SPLIT}-form"] and "형식이 맞습니다" in cards[f"{FILL}-form"]
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("test.fillna(test.median())", "test.fillna(train.median())", "정답과 같습니다"),
        ("random_state=seed", "random_state=0", "외운 함수"),
        ("medians = train.median()", "medians = train.medain()", "번째 줄: AttributeError"),
        ("def cafe_table(", "def cafe_table((", "SyntaxError"),
        ("def fill_median(train: pd", "fill_mean = 1\ndef fill_median(train: pd", "exercises.py"),
    ],
)
def test_a_homework_that_would_grade_wrongly_is_not_released(course, old, new, words):
    path = course / "solutions/quiz/exercises.py"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert words in splitfirst("release", "quiz", "--out", "x", cwd=course, status=2).stderr
    assert not (course / "x").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        ["new", "quiz"],
        ["new", "../x"],
        ["release", "quizz", "--out", "x"],
        ["grade", "quiz", "nothing.zip", "--out", "x"],
        ["grade", "quiz", "nbgrader_config.py", "--out", "x"],
        ["grade", "quiz", "notebooks", "--out", "x", "--jobs", "0"],
    ],
)
def test_bad_input_is_one_line(starter_course, arguments):
    assert len(splitfirst(*arguments, cwd=starter_course, status=2).stderr.splitlines()) == 1


def test_marks_survive_regrades_and_reach_every_file(course):
    essay = Copy(course, "quiz").write(ESSAY, "=1+1 누수 때문입니다")
    hand_in(course, 가=essay, 나=Copy(course, "quiz").write(FILL, REFIT))
    grade(course)
    out, sheet = course / "out", course / "out/marks.xlsx"
    assert grades(out)["가"][ESSAY] == "" and grades(out)["나"][ESSAY] == "0"
    assert load_workbook(sheet).active["G2"].data_type == "s"

    mark(sheet, "가", ESSAY, 21)
    assert "marks.xlsx 2행" in grade(course, status=2).stderr
    mark(sheet, "가", ESSAY, None)
    mark(sheet, "나", FILL, "２５", save_as=out / "marks-조교.xlsx")
    mark(sheet, "가", ESSAY, 15, "좋습니다")
    assert "0개를 새로" in grade(course).stdout
    assert [row["score"] for row in grades(out).values()] == ["95", "55"]
    assert "좋습니다" in (out / "feedback/가.html").read_text(encoding="utf-8")
    assert load_workbook(out / "grades.xlsx").active["C2"].value == 95

    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as gradebook:
        gradebook.find_grade(f"{FILL}-check", "quiz", "quiz", "나").manual_score = 40
        gradebook.db.commit()
    hand_in(course, 가=essay.write(ESSAY, "고쳐 썼습니다").unanswer(SPLIT))
    (out / "grades.csv").write_bytes(b"edited by hand")
    assert "1개를 새로" in grade(course).stdout
    assert [row["score"] for row in grades(out).values()] == ["50", "70"]
    assert (
        "답이 바뀌었습니다" in grades(out)["가"]["note"] and grades(out)["가"]["status"] == "held"
    )
    mark(sheet, "가", ESSAY, 15)
    assert (out / "old/grades-1.csv").read_bytes() == b"edited by hand"

    source = course / "solutions/quiz/quiz.py"
    source.write_text(source.read_text("utf-8").replace(f'# %% exercise="{SPLIT}"', ""), "utf-8")
    grade(course)
    assert [(r["score"], r["max_score"]) for r in grades(out).values()] == [
        ("65", "70"),
        ("40", "70"),
    ]


def second_kernels_note(process):
    with suppress(psutil.Error):
        for child in psutil.Process(process.pid).children(recursive=True):
            yield Path(child.cwd(), "begun")


def test_an_interrupted_run_resumes(course):
    hand_in(
        course,
        a=Copy(course, "quiz"),
        b=Copy(course, "quiz").write(SPLIT, "import time\nopen('begun', 'w')\ntime.sleep(4)\n{}"),
    )
    command = [
        sys.executable,
        "-m",
        "splitfirst",
        "grade",
        "quiz",
        "in",
        "--out",
        "out",
        "--jobs",
        "1",
    ]
    process = subprocess.Popen(command, cwd=course)
    while not any(path.exists() for path in second_kernels_note(process)):
        assert process.poll() is None
        time.sleep(0.02)
    time.sleep(0.5)
    process.kill()
    process.wait()
    assert "1개를 새로" in grade(course).stdout
    assert [row["score"] for row in grades(course / "out").values()] == ["80", "80"]


def test_a_moodle_download_with_its_roster(course):
    folders = ["김민수_11_assignsubmission_file_", "김민수_12_assignsubmission_file_"]
    hostile = "=cmd|<b>x_13_assignsubmission_file_"
    with zipfile.ZipFile(course / "lms.zip", "w") as archive:
        archive.writestr(f"{folders[0]}/내 과제.ipynb", bytes(Copy(course, "quiz")))
        archive.writestr(f"{folders[0]}/quiz.ipynb", json.dumps(Copy(course, "quiz").blank))
        archive.writestr(f"{folders[1]}/quiz.pdf", "%PDF")
        archive.writestr(f"{hostile}/quiz.ipynb", bytes(Copy(course, "quiz").write(FILL, SCRIPT)))
    roster = "식별자,이름,학번,성적,최고 성적\n참가자 11,김민수,1001,,50\n참가자 12,김민수,1002,,50\n참가자 14,이서연,1003,,50\n"
    (course / "명단.csv").write_bytes(roster.encode("cp949"))
    assert "미제출 1명: 이서연" in grade(course, "--roster", "명단.csv", source="lms.zip").stdout

    out = course / "out"
    assert (
        (out / "grades.csv")
        .read_bytes()
        .startswith(b"\xef\xbb\xbfstudent_id,status,score,max_score,")
    )
    assert {student: (row["status"], row["score"]) for student, row in grades(out).items()} == {
        "'=cmd|<b>x": ("held", "30"),
        "김민수_1001": ("graded", "80"),
        "김민수_1002": ("not_notebook", "0"),
        "이서연": ("missing", "0"),
    }
    assert (out / "roster-filled.csv").read_text("utf-8-sig") == roster.replace(
        "1001,,", "1001,40,"
    )
    assert load_workbook(out / "grades.xlsx").active["A2"].data_type == "s"
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        assert {name.partition("/")[0] for name in archive.namelist()} == set(folders)
    for page in out.rglob("*.html"):
        assert not any(tag in page.read_text("utf-8") for tag in ("<script", "<img", "<b>"))


def test_stock_nbgrader_gives_the_same_scores_and_needs_the_declarations(course):
    copies = {"a": Copy(course, "quiz"), "b": Copy(course, "quiz").write(FILL, REFIT)}
    for student, copy in copies.items():
        (course / "submitted" / student / "quiz").mkdir(parents=True)
        (course / "submitted" / student / "quiz/quiz.ipynb").write_bytes(bytes(copy))
    grade(course, source="submitted")

    def exported():
        assert nbgrader(course, "export").returncode == 0
        with (course / "grades.csv").open(encoding="utf-8") as file:
            return {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}

    assert exported() == {"a": 80, "b": 30}
    assert nbgrader(course, "generate_feedback", "quiz").returncode == 0
    assert "대신합니다" not in (course / "feedback/a/quiz/quiz.html").read_text(encoding="utf-8")
    assert nbgrader(course, "generate_assignment", "quiz", "--force").returncode == 0
    assert sorted(os.listdir(course / "notebooks/quiz")) == ["data", "quiz.ipynb"]
    assert "Success" in nbgrader(course, "validate", "solutions/quiz/quiz.ipynb").stdout
    assert nbgrader(course, "autograde", "quiz", "--force").returncode == 0
    assert exported() == {"a": 80, "b": 30}

    (course / "solutions/quiz/exercises.py").unlink()
    done = nbgrader(course, "autograde", "quiz", "--force", "--student", "a")
    assert done.returncode and "MissingDeclarations" in done.stderr
    assert exported() == {"a": 80, "b": 30}


def test_marking_in_formgrader_in_a_real_browser(course):
    hand_in(
        course,
        홍길동=Copy(course, "quiz").write(ESSAY, f'누수 때문입니다.\n\n`df["Income"]` {SCRIPT}'),
    )
    grade(course)
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as gradebook:
        notebook = gradebook.find_submission_notebook("quiz", "quiz", "홍길동").id
    command = [sys.executable, "-m", "splitfirst", "formgrader", "--course", course]
    with browser_page() as page, server(*command) as (address, token):
        page.goto(f"{address}/?token={token}")
        page.get_by_role("link", name="quiz").wait_for()
        page.goto(f"{address}/formgrader/submissions/{notebook}/")
        expect(page.get_by_text("누수 때문입니다")).to_contain_text('`df["Income"]` <script>')
        for shown in (
            "중앙값도 학습임을 밝힌다 (10점)",
            "데이터를 대신합니다",
            "medians = train.median()",
        ):
            expect(page.locator("body")).to_contain_text(shown)
        score = page.locator(f"input#{ESSAY}")
        expect(page.locator(f"input#{FILL}-check")).to_have_attribute("placeholder", "50")
        with page.expect_response(lambda response: response.request.method == "PUT"):
            score.fill("12")
            score.blur()
        page.goto(f"{address}/formgrader/manage_submissions/quiz")
        page.locator("td.autograde a").click()
        expect(page.locator("#error-modal")).to_contain_text("splitfirst grade가 채점했습니다")
    grade(course)
    assert grades(course / "out")["홍길동"]["score"] == "92"
