"""What run.py does: make .venv once, then hand over to it. Standard library only."""

import hashlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
# Says "installing" while pip runs, and afterwards what was installed, and where.
STAMP = VENV / "splitfirst.json"

# UTF-8 mode keeps pip and the kernels from reading files as CP949. The console keeps its encoding.
ENVIRONMENT = {
    "PYTHONIOENCODING": f"{sys.stdout.encoding}:replace",
    "SPLITFIRST_WORKSPACE": str(ROOT / "workspace"),
    **os.environ,
    "PYTHONUTF8": "1",
    "PATH": os.pathsep.join([str(BIN), os.environ.get("PATH", "")]),
}


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)


def read_stamp() -> dict[str, Any]:
    try:
        return json.loads(STAMP.read_bytes())
    except FileNotFoundError:
        return {}  # no environment yet, or one that the user made
    except ValueError:
        return {"installing": True}


def write_stamp(stamp: dict[str, Any]) -> None:
    STAMP.write_text(json.dumps(stamp), encoding="ascii")


def is_sound(stamp: dict[str, Any]) -> bool:
    """False after an interrupted install, a moved folder, or the removal of its Python."""
    return (
        PYTHON.exists()
        and not stamp.get("installing")
        and stamp.get("root", str(ROOT)) == str(ROOT)
        and os.path.exists(stamp.get("python", PYTHON))
    )


def is_ready(extras: set[str]) -> bool:
    stamp = read_stamp()
    is_current = stamp.get("project") == project_hash() and extras <= set(stamp["extras"])
    return is_current and is_sound(stamp)


def project_hash() -> str:
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()


@contextmanager
def only_installer() -> Iterator[None]:
    """SQLite's file lock works on every system, and dies with its process."""
    with closing(sqlite3.connect(ROOT / ".venv.lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def create_environment() -> None:
    """pip takes a half-unpacked package for an installed one, so nothing is kept."""
    for path in VENV.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path != STAMP:
            path.unlink()
    if subprocess.call([sys.executable, "-m", "venv", VENV], env=ENVIRONMENT):
        fail("가상 환경을 만들지 못했습니다. Ubuntu나 Debian이라면 python3-venv를 설치해 주세요.")


def install(extras: set[str]) -> None:
    before = read_stamp()
    was_sound = is_sound(before)
    extras = extras | set(before.get("extras", []))
    print("필요한 패키지를 설치합니다. 몇 분 걸리며, 다음부터는 건너뜁니다.", flush=True)
    VENV.mkdir(exist_ok=True)
    write_stamp({"installing": True, "extras": before.get("extras", [])})
    if not was_sound:
        create_environment()
    project = f".[{','.join(sorted(extras))}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-e", project]
    status = subprocess.call(pip, cwd=ROOT, env=ENVIRONMENT)
    link_sources_relatively()
    if status:
        if was_sound and status > 0:  # pip gave up by itself: what worked before still does
            write_stamp(before)
        if "deep" in extras and sys.version_info >= (3, 14):
            fail(
                "TensorFlow에는 Python 3.11~3.13이 필요합니다. .venv를 지우고 그 버전으로 실행하세요."
            )
        fail("설치하지 못했습니다. 인터넷 연결을 확인하고 같은 명령을 다시 실행해 주세요.")
    python = before.get("python", str(PYTHON)) if was_sound else os.path.realpath(sys.executable)
    write_stamp(
        {"root": str(ROOT), "python": python, "project": project_hash(), "extras": sorted(extras)}
    )


def link_sources_relatively() -> None:
    """pip writes the folder's path as UTF-8, and Python before 3.13 reads it back as CP949."""
    for link in VENV.glob("[Ll]ib/**/site-packages/*splitfirst*.pth"):
        link.write_text(os.path.relpath(ROOT / "helpers", link.parent) + "\n", encoding="ascii")


def hand_over(arguments: list[str]) -> NoReturn:
    command = [str(PYTHON), "-m", *arguments]
    if os.name != "nt":
        os.execve(PYTHON, command, ENVIRONMENT)
    # Windows has no exec. Ctrl+C reaches the child, and this process waits for it to finish.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, env=ENVIRONMENT))


def main(arguments: list[str]) -> None:
    first = arguments[0] if arguments else "-"
    extras = {"test": {"test", "deep"}, "deep": {"deep"}}.get(first, set())
    if not is_ready(extras):
        with only_installer():
            if not is_ready(extras):  # another start may have finished while this one waited
                install(extras)
    if first == "deep":
        print(
            "TensorFlow, LightGBM, XGBoost가 설치되어 있습니다. 열려 있던 커널은 다시 시작하세요."
        )
        return
    if first == "test":
        os.chdir(ROOT)
        hand_over(["pytest", "--nbval", "-n", "auto", "--dist", "loadgroup", *arguments[1:]])
    is_lab_option = first.startswith("-") and first not in ("-h", "--help")
    hand_over(["splitfirst", *["lab"] * is_lab_option, *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        fail("설치를 멈췄습니다. 같은 명령을 다시 실행하면 처음부터 다시 설치합니다.")
    except (OSError, sqlite3.Error) as error:
        fail(f"{ROOT} 폴더에 설치할 수 없습니다. 쓸 수 있는 폴더로 옮겨 주세요. ({error})")
