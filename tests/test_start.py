"""`python run.py` on a Korean PC: Hangul and spaces in every folder, and CP949."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
import urllib.request

import pytest
from answers import ROOT
from lab_browser import server

# Every run needs a real install; what is tested is run.py, so most packages come from this one.
SHARED_PACKAGES = os.pathsep.join(p for p in sys.path if p.endswith("site-packages"))


@pytest.fixture
def course(tmp_path):
    root = tmp_path / "내 문서/머신러닝 강좌"
    for folder in ("helpers", "notebooks", "scripts"):
        shutil.copytree(ROOT / folder, root / folder)
    for name in ("run.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, root)
    return root


@pytest.fixture
def korean_pc(tmp_path):
    home, temp = tmp_path / "홍 길동", tmp_path / "임시 폴더"
    home.mkdir()
    temp.mkdir()
    env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "SPLITFIRST", "LC_"))}
    env |= {"HOME": str(home), "USERPROFILE": str(home), "TMPDIR": str(temp), "TEMP": str(temp)}
    env["PYTHONPATH"] = SHARED_PACKAGES
    if shutil.which("localedef"):
        locale = ["localedef", "-c", "-i", "ko_KR", "-f", "CP949", tmp_path / "ko_KR.CP949"]
        subprocess.run(locale, capture_output=True)
        env |= {"LOCPATH": str(tmp_path), "LC_ALL": "ko_KR.CP949"}
    return env | {"PYTHONIOENCODING": "cp949"}


def test_install_interrupt_repair_and_start(course, korean_pc):
    command = [sys.executable, "run.py"]
    venv_python = course / (".venv/Scripts/python.exe" if os.name == "nt" else ".venv/bin/python")

    def start(*arguments):
        done = subprocess.run(
            [*command, *arguments], cwd=course, env=korean_pc, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode("cp949", "replace")
        return done.stdout.decode("cp949", "replace")

    first = subprocess.Popen(
        [*command, "progress"], cwd=course, env=korean_pc, start_new_session=True
    )
    while not venv_python.exists():
        assert first.poll() is None
        time.sleep(0.05)
    os.killpg(first.pid, signal.SIGKILL) if os.name == "posix" else first.kill()
    first.wait()
    (course / ".venv/half-written").touch()

    repaired, again = start("progress"), start("progress")
    assert "설치합니다" in repaired and "진도" in repaired
    assert not (course / ".venv/half-written").exists()
    assert again.startswith("진도")

    with server(*command, env=korean_pc, cwd=course) as (address, token):
        lesson = f"{address}/api/contents/0_start/00a_start.ipynb?token={token}"
        with urllib.request.urlopen(lesson) as response:
            assert "시작하기" in json.load(response)["content"]["cells"][0]["source"]
    assert (course / "workspace/0_start/00a_start.ipynb").exists()

    # Also without run.py's UTF-8 mode, the package is found, and it is this folder's.
    where = "import os, splitfirst; os.write(1, os.fsencode(splitfirst.__file__))"
    found = subprocess.check_output([venv_python, "-c", where], env=korean_pc)
    assert os.fsdecode(found).startswith(str(course))


def test_n_jobs_works_with_a_hangul_temporary_folder(korean_pc):
    code = (
        "import splitfirst, joblib, numpy\n"
        "print(joblib.Parallel(2)(joblib.delayed(len)(numpy.ones(10**6)) for _ in range(2)))"
    )
    # Linux would use /dev/shm. Naming the folder makes it do as Windows and macOS do.
    env = korean_pc | {"JOBLIB_TEMP_FOLDER": korean_pc["TMPDIR"], "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True)
    assert (done.stdout.strip(), done.stderr) == (b"[1000000, 1000000]", b"")


def test_an_unsupported_python_gets_one_line(course):
    code = "import sys, runpy; sys.version_info = (3, 9, 1); runpy.run_path('run.py')"
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", code],
        cwd=course,
        capture_output=True,
        encoding="utf-8",
    )
    [line] = done.stderr.splitlines()
    assert done.returncode == 2 and "3.11 이상" in line and "3.9" in line
    assert not (course / ".venv").exists()
