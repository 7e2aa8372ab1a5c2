"""Install the committed course as a stranger would, and use it from another folder.

    python scripts/trial_installs.py wheel git conda hosted clone=PYTHON ...

Each trial makes a new environment, so each needs the network and takes minutes.
"""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BIN = "Scripts" if os.name == "nt" else "bin"
HOSTED = ["pandas==2.2.2", "scikit-learn==1.5.2", "matplotlib", "seaborn", "ipykernel", "nbclient"]

# Runs in the bare environment. Each notebook gets an empty folder, as an upload does.
RUN_ALONE = """
import sys, tempfile, nbclient, nbformat
address, *paths = sys.argv[1:]
for path in paths:
    notebook = nbformat.read(path, 4)
    for cell in notebook.cells:
        cell.source = cell.source.replace('address = ""', f"address = {address!r}")
    with tempfile.TemporaryDirectory() as folder:
        nbclient.execute(notebook, cwd=folder)
    outputs = [o for cell in notebook.cells for o in cell.get("outputs", [])]
    results = [o.metadata.splitfirst for o in outputs if "splitfirst" in o.get("metadata", {})]
    failed = [result.exercise_id for result in results if result.status != "passed"]
    assert not failed, (path, failed)
    print(path.split("solutions")[-1].split("notebooks")[-1], len(results), "checks passed")
"""


def run(*command: object, cwd: Path) -> str:
    environment = os.environ | {"PYTHONUTF8": "1"}
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=environment, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        sys.exit(f"FAILED {command}\n{done.stderr[-2000:]}\n{done.stdout[-8000:]}")
    return done.stdout


def expect(condition: object, what: str) -> None:
    if not condition:
        sys.exit(f"FAILED {what}")


def clone(folder: Path) -> Path:
    run("git", "clone", "-q", ROOT, "강좌 사본", cwd=folder)
    return folder / "강좌 사본"


def new_environment(folder: Path, *requirements: object) -> Path:
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    run(folder / "env" / BIN / "python", "-m", "pip", "install", "-q", *requirements, cwd=folder)
    return folder / "env" / BIN / "python"


def open_lab(command: list[object], cwd: Path) -> float:
    """Returns the seconds until it serves the first lesson."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port, token = free.getsockname()[1], secrets.token_hex(8)
    url = f"http://127.0.0.1:{port}/api/contents/0_start/00a_start.ipynb?token={token}"
    arguments = [*map(str, command), "--no-browser", f"--port={port}"]
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    environment = os.environ | {"JUPYTER_TOKEN": token}
    with subprocess.Popen(arguments, cwd=cwd, env=environment, stdout=quiet, stderr=quiet) as lab:
        while lab.poll() is None:
            with suppress(OSError), urllib.request.urlopen(url) as response:
                took = time.perf_counter() - start
                expect(json.load(response)["content"]["cells"], "the first lesson has cells")
                stop = f"http://127.0.0.1:{port}/api/shutdown?token={token}"
                urllib.request.urlopen(stop, data=b"").close()
                return took
            time.sleep(0.02)
    sys.exit(f"FAILED the lab stopped: {arguments}")


def use(python: Path, folder: Path) -> None:
    """As a learner, a candidate and an instructor."""
    home, splitfirst = folder / "다른 폴더", python.parent / "splitfirst"
    home.mkdir()
    open_lab([splitfirst, "lab"], home)
    answer = "from splitfirst import check; print(check('split_sizes', dict(n_train=1750, n_test=750)).passed)"
    expect("True" in run(python, "-c", answer, cwd=home), "an exercise checks")
    run(splitfirst, "exam", "start", "bigdata1", "--dir", "시험", cwd=home)
    report = json.loads(run(splitfirst, "exam", "submit", "시험", "--json", cwd=home))
    expect(report["score"] == 0, "a blank paper scores 0")
    run(splitfirst, "new", "quiz", cwd=home)
    run(splitfirst, "release", "quiz", "--out", "in", cwd=home)
    (home / "in/data/cafe.csv").unlink()
    (home / "in/홍길동.ipynb").write_bytes((home / "solutions/quiz/quiz.ipynb").read_bytes())
    run(splitfirst, "grade", "quiz", "in", "--out", "out", cwd=home)
    expect(
        "홍길동,graded,80,100" in (home / "out/grades.csv").read_text("utf-8"), "a class is graded"
    )


def wheel(folder: Path) -> None:
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", clone(folder), cwd=folder)
    use(new_environment(folder, next(folder.glob("*.whl"))), folder)


def git(folder: Path) -> None:
    use(new_environment(folder, f"git+{ROOT.as_uri()}"), folder)


def conda(folder: Path) -> None:
    create = ["micromamba", "create", "-q", "-y", "-f", "environment.yml", "-p", folder / "env"]
    run(*create, cwd=clone(folder))
    use(folder / "env" / BIN / "python", folder)


def hosted(folder: Path) -> None:
    """A bare kernel with Colab's library versions. The first notebook installs the course."""
    python, copy = new_environment(folder, *HOSTED), clone(folder)
    lessons = [p for p in sorted(copy.glob("solutions/[0-9]*/*.ipynb")) if p.name < "15"]
    paths = [*sorted(copy.glob("notebooks/hw*/*.ipynb")), *lessons]
    print(run(python, "-c", RUN_ALONE, f"git+{ROOT.as_uri()}", *paths, cwd=folder), end="")
    installed = run(python, "-m", "pip", "freeze", cwd=folder).split()
    expect(set(HOSTED[:2]) <= set(installed), "pandas and scikit-learn are as they were")
    expect(not any(name.startswith("jupyterlab==") for name in installed), "no JupyterLab")


def readme(folder: Path, python: str) -> None:
    """The README's two commands, and a second start beside a bare JupyterLab's."""
    copy = clone(folder)
    print(f"first start {open_lab([python, 'run.py'], copy):.0f} s")
    bare = [copy / ".venv" / BIN / "python", "-m", "jupyterlab", "--allow-root"]
    pairs = [
        (open_lab([python, "run.py"], copy), open_lab(bare, copy / "workspace")) for _ in range(5)
    ]
    print(
        "second start {:.2f} s, bare JupyterLab {:.2f} s".format(
            *map(min, zip(*pairs, strict=True))
        )
    )
    print(run(python, "run.py", "test", "-q", cwd=copy).splitlines()[-1])


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for trial in sys.argv[1:]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            if trial.startswith("clone="):
                readme(Path(name), trial.removeprefix("clone="))
            else:
                {"wheel": wheel, "git": git, "conda": conda, "hosted": hosted}[trial](Path(name))
        print(f"passed: {trial}", flush=True)
