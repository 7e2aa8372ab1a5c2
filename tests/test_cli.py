import os
import shutil
import subprocess
import sys

import pytest
from answers import ROOT


def splitfirst(*arguments, cwd, encoding="utf-8"):
    return subprocess.run(
        [sys.executable, "-m", "splitfirst", *arguments],
        cwd=cwd,
        env=os.environ | {"PYTHONIOENCODING": encoding},
        capture_output=True,
        encoding=encoding,
    )


@pytest.mark.parametrize(
    "arguments",
    [[], ["progres"], ["progress", "-x"], ["lab", "--dir"], ["build"], ["progress", "--dir", "no"]],
)
def test_a_usage_error_is_one_korean_line(arguments, tmp_path):
    done = splitfirst(*arguments, cwd=tmp_path, encoding="cp949")
    [line] = done.stderr.splitlines()
    assert done.returncode == 2 and ("니다" in line or "세요" in line)


def test_a_file_where_the_workspace_should_be_is_kept(tmp_path):
    (tmp_path / "notes").write_bytes(b"mine")
    done = splitfirst("lab", "--dir", "notes", cwd=tmp_path)
    assert done.returncode == 2 and len(done.stderr.splitlines()) == 1
    assert (tmp_path / "notes").read_bytes() == b"mine"


def test_build_is_deterministic_and_skips_what_is_current(tmp_path):
    unit = tmp_path / "강의 폴더/solutions/3_leakage"
    unit.mkdir(parents=True)
    shutil.copy(ROOT / "solutions/3_leakage/04_imputation_leakage.py", unit)
    course = unit.parents[1]

    def build(*options):
        done = splitfirst("build", *options, cwd=course)
        assert done.returncode == 0, done.stderr
        return done.stdout, {p.relative_to(course): p.read_bytes() for p in course.rglob("*.ipynb")}

    first = build()
    assert len(first[1]) == 2 and build("--force") == first
    assert "최신" in build()[0]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import warnings; warnings.warn('old')", "경고"),
        ("object()", "메모리 주소"),
        ("1 / 0", "ZeroDivisionError"),
    ],
)
def test_build_refuses_a_lesson_that_is_not_clean(code, words, tmp_path):
    source = tmp_path / "solutions/6_exam_skills/16_mock_exams.py"
    source.parent.mkdir(parents=True)
    source.write_text(f"# %% [markdown]\n# 머리말\n\n# %%\n{code}\n", encoding="utf-8")
    done = splitfirst("build", cwd=tmp_path)
    assert done.returncode == 2 and words in done.stderr
    assert list(tmp_path.rglob("*.ipynb")) == []
