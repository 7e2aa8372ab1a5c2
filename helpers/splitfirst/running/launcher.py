"""Start kernels and judges: forked from a warm process on Linux, and anew elsewhere."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO

from splitfirst.errors import InputError
from splitfirst.running.channel import Channel, Closed, Kind
from splitfirst.running.worker import Worker

# Untrusted code gets none of the grader's other variables, which may hold tokens.
_PASSED_ON = (
    *("PATH", "HOME", "LANG", "LC_", "LOCPATH", "PYTHON", "LD_", "DYLD_", "OPENBLAS", "MPL"),
    *("SYSTEM", "WINDIR", "COMSPEC", "USERPROFILE", "PROGRAMDATA", "CONDA", "XDG_CACHE"),
    "NBGRADER_EXECUTION",
)
_ENVIRONMENT = {
    **dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1"),
    "JOBLIB_MULTIPROCESSING": "0",  # n_jobs then runs in the kernel, with the same results
    "MPLBACKEND": "module://splitfirst.running.figure_backend",
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "PIP_DRY_RUN": "1",
    "PIP_NO_INDEX": "1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
}

Files = Mapping[str, Path]  # files and folders, by their name in the working folder


def can_fork() -> bool:
    return sys.platform == "linux" and not os.environ.get("SPLITFIRST_NO_FORK")


@dataclass(frozen=True)
class Setup:
    """What every process of one launcher starts with."""

    # "module:function". It is called with `arguments` before any confinement or fork, and returns
    # the function that serves the grader, given the channel.
    service: str = "splitfirst.running.kernel:prepare"
    arguments: Sequence[object] = ()
    modules: Sequence[str] = ()  # imported ahead, if they exist
    libraries: str = ""  # a folder of libraries that go before the installed ones
    hidden: Sequence[str] = ()  # resolved paths that the code must not read
    trusted: bool = False  # the user's own code: only its writing is confined
    fork: bool = field(default_factory=can_fork)


class Launcher:
    """A context manager, safe to share between threads. Leaving it ends all that it started."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._closed = setup, False
        self._running: set[Worker] = set()
        self._resources = ExitStack()
        self._parent: subprocess.Popen[bytes] | None = None
        if setup.fork:
            self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            with theirs:
                self._parent, _, self._log = self._resources.enter_context(self._started(theirs))
            self._resources.enter_context(self._requests)

    def __enter__(self) -> "Launcher":
        return self

    def __exit__(self, *_: object) -> None:
        self._closed = True
        for worker in list(self._running):
            worker.stop("crash")
        self._resources.close()

    def ensure_open(self) -> None:
        """A kernel that died because the launcher closed says nothing of its code."""
        if self._closed or (self._parent and self._parent.poll() is not None):
            raise InputError("코드를 실행하던 프로세스가 끝났습니다. 같은 명령을 다시 실행하세요.")

    @contextmanager
    def worker(self, files: Files) -> Iterator[Worker]:
        """It works in its folder's work/, which has scratch copies of `files`."""
        if self._closed:
            self.ensure_open()
        with ExitStack() as stack:
            temporary = tempfile.TemporaryDirectory(prefix="sf", ignore_cleanup_errors=True)
            folder = Path(stack.enter_context(temporary)).resolve()
            (folder / "scratch").mkdir()
            (folder / "work").mkdir()
            for name, source in files.items():
                target = folder / "work" / name
                if source.is_dir():
                    shutil.copytree(source, target, dirs_exist_ok=True)
                else:
                    shutil.copyfile(source, target)
            if self._parent:
                channel, log = stack.enter_context(closing(self._forked())), self._log
            else:
                _, channel, log = stack.enter_context(self._started(None))
            try:
                channel.send_json(Kind.START, str(folder))
                pid, may_stray = json.loads(channel.receive()[1])
            except Closed:
                log.seek(0)
                reason = "".join(log.read().decode(errors="replace").strip().splitlines()[-1:])
                raise InputError(f"코드를 실행할 커널을 시작하지 못했습니다. {reason}") from None
            worker = Worker(pid, channel, folder, may_stray=may_stray)
            self._running.add(worker)
            try:
                yield worker
            finally:
                self._running.discard(worker)
                worker.stop("crash")

    def _forked(self) -> Channel:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            with suppress(OSError):  # the parent has died, which the missing reply will show
                socket.send_fds(self._requests, [b"."], [theirs.fileno()])
            return Channel(ours.makefile("rb"), ours.makefile("wb"))

    @contextmanager
    def _started(
        self, requests: socket.socket | None
    ) -> Iterator[tuple[subprocess.Popen[bytes], Channel, IO[bytes]]]:
        """With `requests` it is the parent that forks, and without it the one worker itself."""
        descriptors = [requests.fileno()] if requests else []
        with tempfile.TemporaryFile() as log:
            process = subprocess.Popen(
                [sys.executable, "-P", "-W", "ignore", "-m", "splitfirst.running.worker_main"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env=self._environment(),
                pass_fds=descriptors,
                # Ctrl+C is the grader's to handle.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            assert process.stdin and process.stdout
            channel = Channel(process.stdout, process.stdin)
            try:
                with suppress(Closed):
                    channel.send_json(Kind.START, [asdict(self._setup), descriptors])
                yield process, channel, log
            finally:
                process.kill()
                process.wait()
                channel.close()

    def _environment(self) -> dict[str, str]:
        passed_on = ("",) if self._setup.trusted else _PASSED_ON
        variables = {k: v for k, v in os.environ.items() if k.upper().startswith(passed_on)}
        if self._setup.libraries:
            paths = [self._setup.libraries, variables.get("PYTHONPATH")]
            variables["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        return variables | _ENVIRONMENT
