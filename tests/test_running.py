"""Limits and confinement, against files, a listener and processes made here."""

import os
import socket
from pathlib import Path

import psutil
import pytest

from splitfirst.running.cells import run_cells
from splitfirst.running.client import Limits
from splitfirst.running.launcher import Launcher, Setup
from splitfirst.running.probe import missing_protections

pytestmark = pytest.mark.xdist_group("running")


@pytest.fixture(scope="module")
def launcher():
    with Launcher(Setup(modules=())) as launcher:
        yield launcher


def shown(run):
    return "".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in run.outputs)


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
        harmless, tried = run_cells(
            launcher, [call.format("import psutil"), call.format(attempt)], Limits()
        )
    assert shown(harmless) == "0"
    assert (shown(tried) == "0") == (protection in missing_protections())


def test_memory_is_limited_and_definitions_survive(launcher):
    hungry = "import math\ndef kept(): return 1\nx = []\nwhile True: x.append(b'x' * 10**7)"
    lost, after = run_cells(launcher, [hungry, "math.floor(kept())"], Limits(memory=400 * 2**20))
    assert (lost.incident, shown(after)) == ("memory", "1")


def test_a_flood_of_displays_is_cut_and_the_result_kept(launcher):
    [run] = run_cells(launcher, ["for n in range(500): display(n)\n'end'"], Limits())
    assert len(run.outputs) < 60 and shown(run).endswith("'end'")


def test_nothing_outlives_its_kernel(launcher):
    code = "import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)']).pid"
    first, folder = run_cells(launcher, [code, "import os; print(os.getcwd(), end='')"], Limits())
    if psutil.pid_exists(pid := int(shown(first))):
        assert _ends(pid)
    assert not Path(shown(folder)).exists()


def _ends(pid):
    try:
        psutil.Process(pid).wait(10)
    except psutil.TimeoutExpired:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        pass
    return True


def test_the_graders_variables_do_not_reach_the_code(monkeypatch):
    monkeypatch.setenv("LMS_TOKEN", "secret")
    with Launcher(Setup(modules=())) as launcher:
        [run] = run_cells(launcher, ["import os; 'LMS_TOKEN' in os.environ"], Limits())
    assert shown(run) == "False"
