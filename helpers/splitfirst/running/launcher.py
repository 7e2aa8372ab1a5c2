"""Start kernels: forked from a warm process on Linux, and as ordinary processes elsewhere."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO

import psutil

from splitfirst.errors import InputError

# Untrusted code gets none of the grader's other variables, which may hold tokens.
_PASSED_ON = (
    *("PATH", "HOME", "LANG", "LC_", "LOCPATH", "PYTHON", "LD_", "DYLD_", "OPENBLAS", "MPL"),
    *("SYSTEM", "WINDIR", "COMSPEC", "USERPROFILE", "PROGRAMDATA", "CONDA", "XDG_CACHE"),
)
_ENVIRONMENT = {
    **dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1"),
    "JOBLIB_MULTIPROCESSING": "0",  # n_jobs then runs in the kernel, with the same results
    "MPLBACKEND": "agg",
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "PIP_DRY_RUN": "1",
    "PIP_NO_INDEX": "1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
}

COMMON_MODULES = (
    *("pandas", "matplotlib.pyplot", "seaborn", "sklearn.compose", "sklearn.ensemble"),
    *("sklearn.feature_selection", "sklearn.impute", "sklearn.pipeline", "splitfirst.notebook"),
    "splitfirst.figures.style",
)


def _can_fork() -> bool:
    return sys.platform == "linux" and not os.environ.get("SPLITFIRST_NO_FORK")


@dataclass(frozen=True)
class Setup:
    """What every kernel of one launcher starts with."""

    modules: Sequence[str] = COMMON_MODULES
    preload: str = ""  # "module:function", called with `arguments` before any confinement
    arguments: Sequence[object] = ()
    hidden: Sequence[str] = ()  # resolved paths that the code must not read
    trusted: bool = False  # the user's own code: only its writing is confined
    fork: bool = field(default_factory=_can_fork)


class Launcher:
    """A context manager, safe to share between threads. Leaving it ends all of its kernels."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._lock, self._closed = setup, threading.Lock(), False
        self._running: set[psutil.Process] = set()
        self._parent = self._start() if setup.fork else None

    def __enter__(self) -> "Launcher":
        return self

    def __exit__(self, *_: object) -> None:
        self._closed = True
        if self._parent:
            self._parent.kill()
            self._parent.wait()
        for process in list(self._running):
            _end(process)

    def ensure_open(self) -> None:
        """A kernel that died because the launcher closed says nothing of its code."""
        if self._closed or (self._parent and self._parent.poll() is not None):
            raise InputError("코드를 실행하던 프로세스가 끝났습니다. 같은 명령을 다시 실행하세요.")

    @contextmanager
    def kernel(self, files: Path | None) -> Iterator[tuple[psutil.Process, Path]]:
        """Yields the process and its folder. It works in folder/work, a copy of `files`."""
        self.ensure_open()
        short = "/tmp" if sys.platform == "linux" else None  # a socket's path has 107 bytes
        with tempfile.TemporaryDirectory(
            prefix="sf", dir=short, ignore_cleanup_errors=True
        ) as name:
            folder = Path(name).resolve()
            (folder / "scratch").mkdir()
            shutil.copytree(files, folder / "work") if files else (folder / "work").mkdir()
            parent = self._parent or self._start()
            with self._lock if self._parent else nullcontext():
                reply = _ask(parent, str(folder)).readline()
            if not reply:
                reason = parent.communicate()[1].decode(errors="replace").strip().splitlines()
                raise InputError(
                    f"코드를 실행할 커널을 시작하지 못했습니다. {''.join(reason[-1:])}"
                )
            process = psutil.Process(int(reply))
            self._running.add(process)
            try:
                yield process, folder
            finally:
                self._running.discard(process)
                _end(process)
                if parent is not self._parent:
                    parent.communicate()

    def _start(self) -> subprocess.Popen[bytes]:
        passed_on = ("",) if self._setup.trusted else _PASSED_ON
        inherited = {k: v for k, v in os.environ.items() if k.upper().startswith(passed_on)}
        parent = subprocess.Popen(
            [sys.executable, "-P", "-W", "ignore", "-m", "splitfirst.running.kernel_main"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=inherited | _ENVIRONMENT,
            start_new_session=True,  # Ctrl+C is the grader's to handle
        )
        _ask(parent, asdict(self._setup))
        return parent


def _ask(parent: subprocess.Popen[bytes], request: object) -> IO[bytes]:
    assert parent.stdin and parent.stdout
    with suppress(OSError):  # it has died, which the missing reply will show
        parent.stdin.write(json.dumps(request).encode() + b"\n")
        parent.stdin.flush()
    return parent.stdout


def _end(process: psutil.Process) -> None:
    """With whatever it has started."""
    with suppress(psutil.Error, OSError):
        for child in process.children(recursive=True):
            child.kill()
    with suppress(psutil.Error):
        process.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
