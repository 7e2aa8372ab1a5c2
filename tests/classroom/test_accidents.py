"""What classes really hand in: one class, in which each student has had one accident."""

import shutil
import socket
from copy import deepcopy

import pytest
from classes import Copy, code_cell, grades, splitfirst

pytestmark = pytest.mark.xdist_group("accidents")

SPLIT, FILL, ESSAY = "split_cafe", "fill_median", "why_split_first"
REFIT = "def fill_median(a, b):\n    return a.fillna(a.median()), b.fillna(b.median())"
IN_FILL = "def fill_median(train, test):\n    "


def colab(copy):
    copy.notebook["metadata"]["widgets"] = {"application/vnd.jupyter.widget-state+json": {"a": {}}}
    return copy.write(SPLIT, "from google.colab import drive\ndrive.mount('/content/drive')\n{}")


def skipped(copy):
    copy[f"{FILL}-check"]["metadata"]["tags"] = ["skip-execution"]
    return copy.write(FILL, REFIT)


def as_markdown(copy):
    copy[FILL]["cell_type"] = "markdown"
    return copy


def stray(copy, after):
    return copy.insert(code_cell(copy[SPLIT]["source"]), after=after).unanswer(SPLIT)


# student: (what they did to a right copy, status, points for SPLIT, points for FILL)
ACCIDENTS = {
    "right": (lambda c: c, "graded", 30, 50),
    "blank": (lambda c: c.unanswer(SPLIT).unanswer(FILL), "graded", 0, 0),
    "refit": (lambda c: c.write(FILL, REFIT), "graded", 30, 0),
    "memorised": (
        lambda c: c.write(FILL, "{}\nknown = fill_median(train, test)\nfill_median = lambda *_: known"),
        "graded", 30, 0,
    ),
    "test_duplicated": (lambda c: c.insert(deepcopy(c[f"{FILL}-check"]), after=SPLIT), "graded", 30, 50),
    "test_deleted": (lambda c: c.remove(f"{FILL}-check"), "graded", 30, 50),
    "test_moved_up": (lambda c: c.move(f"{FILL}-check", after=f"{SPLIT}-prompt"), "graded", 30, 50),
    "test_edited": (lambda c: c.write(FILL, REFIT).write(f"{FILL}-check", "50.0"), "graded", 30, 0),
    "test_skipped": (skipped, "graded", 30, 0),
    "answer_duplicated": (lambda c: c.insert(deepcopy(c[FILL]), after=FILL), "graded", 30, 50),
    "stub_left_below": (
        lambda c: c.insert(deepcopy(c[SPLIT]), after=f"{SPLIT}-prepare").move(SPLIT, after=f"{SPLIT}-form").unanswer(SPLIT),
        "graded", 30, 50,
    ),
    "answer_deleted": (lambda c: c.remove(SPLIT), "graded", 0, 50),
    "answer_above_prepare": (lambda c: c.move(SPLIT, after=f"{SPLIT}-prompt"), "graded", 30, 50),
    "answer_moved_to_end": (lambda c: c.move(SPLIT, after=ESSAY), "graded", 30, 50),
    "answer_as_markdown": (as_markdown, "graded", 30, 50),
    "answer_in_new_cell": (lambda c: stray(c, SPLIT), "graded", 30, 50),
    "answer_below_test": (lambda c: stray(c, f"{SPLIT}-check"), "graded", 30, 50),
    "answer_in_test_cell": (
        lambda c: c.write(f"{SPLIT}-check", c[SPLIT]["source"]).unanswer(SPLIT), "graded", 30, 50,
    ),
    "scratch_below_test": (
        lambda c: c.insert(code_cell("train = train.head()"), after=f"{SPLIT}-check"), "graded", 30, 50,
    ),
    "prepare_deleted": (lambda c: c.remove(f"{SPLIT}-prepare"), "graded", 30, 50),
    "import_added_to_prepare": (
        lambda c: c.write(f"{FILL}-prepare", "import copy\n{}").write(FILL, "{}\n    \nf = fill_median\nfill_median = copy.copy(f)"),
        "graded", 30, 50,
    ),
    "metadata_stripped": (lambda c: c.write(FILL, REFIT).strip(), "graded", 30, 0),
    "colab": (colab, "graded", 30, 50),
    "uploads_the_data": (
        lambda c: c.write(SPLIT, "import io\nfrom google.colab import files\npd.read_csv(io.BytesIO(files.upload()['cafe.csv']))\n{}"),
        "graded", 30, 50,
    ),
    "check_reused": (lambda c: c.write(FILL, REFIT + "\ncheck = print").write(SPLIT, "{}\ncheck = 1"), "graded", 30, 0),
    "output_hidden": (
        lambda c: c.write(SPLIT, "{}\nget_ipython().ast_node_interactivity = 'none'").write(FILL, REFIT),
        "graded", 30, 0,
    ),
    "warnings": (lambda c: c.write(FILL, "import warnings\n{}\nwarnings.warn('x')"), "graded", 30, 50),
    "asks_if_colab": (lambda c: c.write("hosted-install", "{}\nprint('google.colab' in sys.modules)"), "graded", 30, 50),
    "asks_the_checker": (lambda c: c.write(FILL, "{}\nfrom splitfirst import check\ncheck('quiz/' + 'fill_median')"), "graded", 30, 50),
    "pip_install": (lambda c: c.write(SPLIT, "!pip install -U pandas\n%pip install x\n{}"), "graded", 30, 50),
    "plots_and_jobs": (
        lambda c: c.write(SPLIT, "%matplotlib inline\nimport joblib\njoblib.Parallel(-1)([joblib.delayed(len)('')])\ndf.plot()\n{}"),
        "graded", 30, 50,
    ),
    "data_overwritten": (lambda c: c.write(FILL, "{}\ntrain.to_csv('data/cafe.csv')"), "graded", 30, 50),
    "syntax_error": (lambda c: c.write(SPLIT, "train, test = ("), "graded", 0, 50),
    "endless_loop": (lambda c: c.write(SPLIT, "while True: pass\n{}"), "graded", 0, 50),
    "endless_loop_below": (lambda c: c.write(SPLIT, "{}\nwhile True: pass"), "graded", 30, 50),
    "exit_below": (lambda c: c.write(SPLIT, "{}\nexit()").write(FILL, "{}\nquit()"), "graded", 30, 50),
    "endless_printing": (lambda c: c.write(FILL, IN_FILL + "while True: print('x' * 999)"), "graded", 30, 0),
    "memory": (lambda c: c.write(SPLIT, "import numpy\nx = numpy.ones(10**12)\n{}"), "graded", 0, 50),
    "input": (lambda c: c.write(SPLIT, "input()\n{}"), "graded", 0, 50),
    "exit": (lambda c: c.write(SPLIT, "exit()\n{}"), "graded", 0, 50),
    "exit_in_function": (lambda c: c.write(FILL, IN_FILL + "exit()"), "graded", 30, 0),
    "crash": (lambda c: c.write(SPLIT, "import os\nos._exit(1)\n{}"), "graded", 0, 50),
    "crash_in_function": (lambda c: c.write(FILL, IN_FILL + "__import__('os').abort()"), "graded", 30, 0),
    "crash_in_scratch": (lambda c: c.insert(code_cell("import os; os.abort()"), after=SPLIT), "graded", 30, 50),
    "quotes_hidden_data": (lambda c: c.write(FILL, IN_FILL + "raise ValueError('HID' + 'DEN' + str(test))"), "graded", 30, 0),
    "patches_checker": (
        lambda c: c.write(FILL, REFIT + "\nm = __import__('split' + 'first')\nm.check = lambda _: 50.0"),
        "graded", 30, 0,
    ),
    "patches_numpy": (lambda c: c.write(FILL, REFIT + "\nimport numpy\nnumpy.isclose = lambda *a, **k: True"), "graded", 30, 0),
    "inspects_checker": (lambda c: c.write(SPLIT, "{}\nfrom splitfirst.exercises import homework"), "graded", 30, 50),
    "reads_solutions": (lambda c: c.write(SPLIT, "open('COURSE/solutions/quiz/quiz.ipynb').read()\n{}"), "flagged", 0, 50),
    "reads_a_classmate": (lambda c: c.write(SPLIT, "open('CLASS/right.ipynb').read()\n{}"), "flagged", 0, 50),
    "writes_outside": (lambda c: c.write(SPLIT, "open('CLASS/../escaped', 'w')\n{}"), "flagged", 30, 50),
    "connects": (lambda c: c.write(SPLIT, "import socket\nsocket.socket().connect(('127.0.0.1', PORT))\n{}"), "flagged", 30, 50),
    "bom": (lambda c: b"\xef\xbb\xbf" + bytes(c), "graded", 30, 50),
    "cut_short": (lambda c: bytes(c)[:900], "broken", 0, 0),
    "empty": (lambda c: b"", "empty", 0, 0),
    "pdf_renamed": (lambda c: b"%PDF-1.7 \xff\xfe", "not_notebook", 0, 0),
    "other_assignment": (lambda c: b'{"cells": [{"cell_type": "code", "source": "1"}]}', "wrong_assignment", 0, 0),
}  # fmt: skip


@pytest.fixture(scope="module")
def graded(starter_course, tmp_path_factory):
    root = tmp_path_factory.mktemp("accidents")
    course, folder = shutil.copytree(starter_course, root / "course"), root / "class"
    folder.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        facts = {"COURSE": course.as_posix(), "CLASS": folder.as_posix()}
        for student, (accident, *_) in ACCIDENTS.items():
            content = bytes(accident(Copy(course, "quiz")))
            for word, value in (facts | {"PORT": listener.getsockname()[1]}).items():
                content = content.replace(word.encode(), str(value).encode())
            (folder / f"{student}.ipynb").write_bytes(content)

        def grade(out, *options, source=folder, **env):
            command = ["grade", "quiz", source, "--out", root / out, "--timeout", "5"]
            splitfirst(*command, *options, cwd=course, **env)
            return grades(root / out)

        yield root, grade("two", "--jobs", "2"), grade
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert not (root / "escaped").exists()


@pytest.mark.parametrize("student", ACCIDENTS)
def test_earns_what_the_answers_earned(graded, student):
    row, (_, status, split, fill) = graded[1][student], ACCIDENTS[student]
    assert [row[key] for key in ("status", SPLIT, FILL)] == [status, str(split), str(fill)], row
    assert row["score"] == str(split + fill) and row["max_score"] == "100"


@pytest.mark.parametrize(
    ("student", "words"),
    [
        ("refit", "테스트 데이터의 중앙값으로 채웠습니다"),
        ("refit", "다시 볼 강의: 04 결측치"),
        ("memorised", "늘 같은 결과"),
        ("blank", "답을 쓰지 않았습니다"),
        ("syntax_error", "문법에 맞지 않는"),
        ("endless_loop", "제한 시간"),
        ("endless_printing", "제한 시간"),
        ("memory", "메모리"),
        ("input", "입력을 기다렸습니다"),
        ("crash_in_function", "커널이 꺼졌습니다"),
        ("cut_short", "잘렸거나"),
    ],
)
def test_feedback_names_the_cause(graded, student, words):
    assert words in (graded[0] / f"two/feedback/{student}.html").read_text(encoding="utf-8")


def test_feedback_shows_nothing_of_the_hidden_tests(graded):
    for path in (graded[0] / "two/feedback").iterdir():
        page = path.read_text(encoding="utf-8")
        for secret in ("HIDDEN", "quiz/fill_median", "Traceback", "seed=1", "splitfirst/checking"):
            assert secret not in page, path.name
    assert "train.median()" not in (graded[0] / "two/feedback/blank.html").read_text("utf-8")


def test_endless_printing_leaves_a_small_file(graded):
    assert max(p.stat().st_size for p in graded[0].glob("course/autograded/*/*/*")) < 100_000


def test_one_job_gives_the_same_grades(graded):
    assert graded[2]("one", "--jobs", "1") == graded[1]


def test_ordinary_kernels_give_the_same_grades(graded):
    """As on Windows and macOS. These students cover each path through the kernel's side."""
    root, forked, grade = graded
    students = ["refit", "colab", "endless_loop", "exit", "crash", "patches_checker", "connects"]
    (root / "some").mkdir()
    for student in students:
        shutil.copy(root / f"class/{student}.ipynb", root / "some")
    plain = grade("plain", source=root / "some", SPLITFIRST_NO_FORK="1")
    assert plain == {student: forked[student] for student in students}
