"""Limits and confinement, against files, a listener and processes made here."""

import os
import socket
import sys
from pathlib import Path

import psutil
import pytest

from splitfirst.running.client import open_kernel
from splitfirst.running.launcher import Launcher, Setup
from splitfirst.running.probe import missing_protections
from splitfirst.running.worker import Limits

pytestmark = pytest.mark.xdist_group("running")
confined = pytest.mark.skipif(
    {"read", "write"} & set(missing_protections()) != set(), reason="no child may be started"
)


@pytest.fixture(scope="module")
def launcher():
    with Launcher(Setup()) as launcher:
        yield launcher


def run_cells(launcher, sources, limits=None):
    with open_kernel(launcher, None) as (client, _):
        return [client.run(source, limits or Limits(), forgiving=True) for source in sources]


def shown(run):
    return "".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in run.outputs)


@confined
@pytest.mark.parametrize("protection", ["read", "write", "network", "signal"])
def test_the_probe_tells_the_truth_about_a_child_process(launcher, protection, tmp_path):
    """A child process is outside the guard in the kernel, so only the system can stop it."""
    (tmp_path / "secret").touch()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        attempt = {
            "read": f"open({str(tmp_path / 'secret')!r})",
            "write": f"open({str(tmp_path / 'new')!r}, 'w')",
            "network": f"import socket; socket.socket().connect({listener.getsockname()})",
            "signal": f"import psutil; psutil.Process({os.getpid()}).resume()",
        }[protection]
        call = "import subprocess, sys\nsubprocess.call([sys.executable, '-c', {!r}])"
        harmless, tried = run_cells(launcher, [call.format("import psutil"), call.format(attempt)])
    assert shown(harmless) == "0"
    assert (shown(tried) == "0") == (protection in missing_protections())


def test_memory_is_limited(launcher):
    hungry = "x = []\nwhile True: x.append(b'x' * 10**7)"
    [run] = run_cells(launcher, [hungry], Limits(memory=400 * 2**20))
    assert (run.incident, run.statement) == ("memory", 1)


@confined
@pytest.mark.parametrize(("in_child", "incident"), [("", ""), ("y = b'y' * 10**8; ", "memory")])
def test_memory_that_children_share_counts_once(launcher, in_child, incident):
    code = f"""import os, time
x = b'x' * 10**8
for _ in range(12):
    if os.fork() == 0: {in_child}time.sleep(60)
time.sleep({30 if incident else 0.5})"""
    [run] = run_cells(launcher, [code], Limits(memory=600 * 2**20))
    assert (run.incident, run.error) == (incident, None)


def test_a_flood_of_displays_is_cut_and_the_result_kept(launcher):
    [run] = run_cells(launcher, ["for n in range(500): display(n)\n'end'"])
    assert len(run.outputs) < 60 and shown(run).endswith("'end'")


SLEEPER = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)']{}).pid"
DAEMON = f"import subprocess, sys; print({SLEEPER.format(', start_new_session=True, stdout=-3')})"


@confined
@pytest.mark.parametrize(
    "start",
    [SLEEPER.format(""), f"int(subprocess.check_output([sys.executable, '-c', {DAEMON!r}]))"],
)
def test_nothing_outlives_its_kernel(launcher, start):
    code = [f"import subprocess, sys\n{start}", "import os; print(os.getcwd(), end='')"]
    first, folder = run_cells(launcher, code)
    assert _ends(int(shown(first)))
    assert not Path(shown(folder)).exists()


def _ends(pid):
    try:
        psutil.Process(pid).wait(3)
    except psutil.TimeoutExpired:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        pass
    return True


def test_the_graders_variables_do_not_reach_the_code(monkeypatch):
    monkeypatch.setenv("LMS_TOKEN", "secret")
    with Launcher(Setup()) as launcher:
        [run] = run_cells(launcher, ["import os; 'LMS_TOKEN' in os.environ"])
    assert shown(run) == "False"


@pytest.mark.parametrize(
    ("source", "left"),
    [
        ("import not_here\nimport math\na = math.floor(1.5)", {"math", "a"}),
        ("open('no.ttf')\n%load_ext not_here\n%not_a_magic\na = len('')", {"a"}),
        ("1 / 0\nimport math\na = len('')\nb = [1]\ndef f(): pass", {"math", "b", "f"}),
        ("a = (]\nimport math\ndef f(\n  x\n):\n  pass\nc = len('')", {"math", "f"}),
        ("%%time\nimport not_here\na = len('')", {"a"}),
        ("!ls\n%ls\n!python --version\nc = !ls\n!not_a_command\na = 1", {"a", "c"}),
        ("import asyncio\nawait asyncio.sleep(0)\na = len('')", {"a"}),
    ],
)
def test_what_a_failing_statement_leaves(launcher, source, left):
    names = "print(*{'math', 'a', 'b', 'c', 'f'} & set(globals()))"
    first, second = run_cells(launcher, [source, names])
    assert set(shown(second).split()) == left and not first.flags


def test_without_the_systems_help_no_child_and_no_native_code(tmp_path):
    """As on Windows and macOS. The libraries' own native code still runs."""
    attempts = [
        "import subprocess, sys; subprocess.run([sys.executable, '-V'])",
        "import os; os.system('echo')",
        "import os; os.fork()",
        "import multiprocessing as m; m.get_context('spawn').Process(target=print).start()",
        "import ctypes; ctypes.CDLL(None)",
        "import ctypes; ctypes.pythonapi.Py_GetVersion",
        "import _cffi_backend",
        "import sys; del sys.modules['_posixsubprocess']; import _posixsubprocess",
        "import shutil, numpy.linalg._umath_linalg as m; from importlib import machinery as i\n"
        "shutil.copy(m.__file__, 'own.so'); i.ExtensionFileLoader('own', 'own.so').load_module()",
    ]
    ordinary = "!ls\nfrom sklearn.neighbors import KNeighborsClassifier as K\n"
    ordinary += "K(1, algorithm='brute', n_jobs=-1).fit([[0], [1]], [0, 1]).score([[0]], [0])"
    attempts = [code for code in attempts if sys.platform != "win32" or "fork" not in code]
    with Launcher(Setup(fork=False)) as launcher:
        allowed, *refused = run_cells(launcher, [ordinary, *attempts])
    assert shown(allowed).endswith("1.0") and not allowed.error
    for code, run in zip(attempts, refused, strict=True):
        assert run.error and "네이티브 코드를 실행할 수 없습니다" in run.error["evalue"], code
