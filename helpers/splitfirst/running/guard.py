"""What Python itself can forbid a worker: an audit hook, which also reports the attempt.

It shares the notebook's process, so a determined student can get round it. It is what every
system has; on Linux, confine.py stands behind it.
"""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

from splitfirst.running.confine import Confinement

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# Audit events that change a file, and how many of their first arguments are paths.
_CHANGES = {"os.remove": 1, "os.rmdir": 1, "os.rename": 2, "os.truncate": 1, "os.chmod": 1}
_CHANGES |= {"os.mkdir": 1, "os.utime": 1, "os.link": 2, "shutil.rmtree": 1}
_READS = ("open", "os.listdir", "os.scandir", "sqlite3.connect", "_winapi.CopyFile2")
_CONNECTIONS = ("socket.connect", "socket.sendto", "socket.getaddrinfo")
_CHILDREN = ["subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork"]
_CHILDREN += ["os.forkpty", "os.startfile", "_winapi.CreateProcess"]
_NATIVE_CALLS = ["ctypes.dlopen", "ctypes.dlsym", "ctypes.dlsym/handle", "ctypes.cdata"]
_NATIVE_CALLS += ["ctypes.call_function", "sqlite3.enable_load_extension"]
# These start processes or call native code, and raise no audit event when they do.
_UNAUDITED = ("_posixsubprocess", "_cffi_backend", "_tkinter")
_ROUNDABOUT = re.compile(r"~|[. ][\\/]|[\\/]{2}")  # other spellings of a folder
_WRAPPER = re.compile(r"ctypes|[\\/]socket\.py$")  # files that only pass a call on

_OUTSIDE = "작업 폴더 밖의 파일이나 네트워크는 쓸 수 없습니다."
_PYTHON_ONLY = "이 시스템에서 채점할 때는 다른 프로세스나 네이티브 코드를 실행할 수 없습니다."

Arguments = tuple[Any, ...]


class Forbidden(PermissionError):
    """What no honest notebook does, on any machine."""


def install_guard(
    folder: Path, confinement: Confinement, *, python_only: bool, report: Callable[[str], None]
) -> None:
    """`python_only` is for systems that would not confine a child process or native code."""
    guard = _Guard(folder, confinement, report)
    rules: dict[str, Callable[[str, Arguments], None]]
    rules = dict.fromkeys([*_READS, *_CHANGES], guard.check_files)
    if not confinement.trusted:
        rules |= dict.fromkeys(_CONNECTIONS, guard.check_connection)
        rules["socket.__new__"] = guard.check_socket
    if python_only:
        rules |= dict.fromkeys(_CHILDREN, _refuse_to_run)
        rules |= dict.fromkeys(_NATIVE_CALLS, guard.check_native_call)
        rules["import"] = guard.check_import
        with suppress(ImportError):  # multiprocessing starts its children through this
            import_module("subprocess")
            vars(import_module("_posixsubprocess"))["fork_exec"] = _refuse_to_run
            vars(import_module("subprocess"))["_fork_exec"] = _refuse_to_run

    def hook(event: str, arguments: Arguments) -> None:
        if event in rules:
            rules[event](event, arguments)

    sys.addaudithook(hook)


class _Guard:
    def __init__(
        self, folder: Path, confinement: Confinement, report: Callable[[str], None]
    ) -> None:
        self._report = report
        self._own = (_prefix(folder), _prefix(os.path.realpath(os.devnull)))
        self._libraries = tuple(map(_prefix, confinement.libraries))
        self._hidden = tuple(map(_prefix, confinement.hidden))

    def check_files(self, event: str, arguments: Arguments) -> None:
        writes = event in _CHANGES or (event == "open" and arguments[2] & _WRITING)
        if not (writes or self._hidden):
            return
        for argument in arguments[: _CHANGES.get(event, 1)]:
            if not isinstance(argument, str | bytes | os.PathLike):
                continue
            named = os.fsdecode(argument)
            # An import opens thousands of files, and no notebook can put a link among them.
            path = _prefix(named)
            if writes or not path.startswith(self._libraries) or _ROUNDABOUT.search(named):
                path = _prefix(os.path.realpath(named))
            if path.startswith(self._own) or (event == "os.mkdir" and os.path.isdir(path)):
                continue  # makedirs tries what exists
            if writes and not self._is_own_shared_memory(path):
                self._report("write")
                raise PermissionError(_OUTSIDE)
            # An environment may sit inside the course folder, as run.py's does.
            if _depth(path, self._hidden) > _depth(path, self._libraries):
                self._report("read")
                raise Forbidden(_OUTSIDE)

    def check_connection(self, event: str, arguments: Arguments) -> None:
        # On Windows, each event loop makes its socket pair by connecting to itself.
        if not sys._getframe(2).f_code.co_name.endswith("socketpair"):
            self._report("network")
            raise PermissionError(_OUTSIDE)

    def check_socket(self, event: str, arguments: Arguments) -> None:
        """A library may make one only to see whether it can, as urllib3 does on import."""
        if not self._is_a_librarys_call():
            self._report("network")
            raise PermissionError(_OUTSIDE)

    def check_native_call(self, event: str, arguments: Arguments) -> None:
        """Libraries call their own native code, as scikit-learn does to count its threads."""
        if not self._is_a_librarys_call():
            _refuse_to_run()

    def check_import(self, event: str, arguments: Arguments) -> None:
        """The event names a file only when a native module is about to be loaded."""
        name, file = arguments[:2]
        is_foreign = file and not _prefix(os.path.realpath(file)).startswith(self._libraries)
        if is_foreign or name in _UNAUDITED:
            raise ImportError(_PYTHON_ONLY, name=name)

    def _is_a_librarys_call(self) -> bool:
        frame: FrameType | None = sys._getframe(3)
        while frame and _WRAPPER.search(frame.f_code.co_filename):
            frame = frame.f_back
        caller = frame.f_code.co_filename if frame else ""
        return _prefix(os.path.realpath(caller)).startswith(self._libraries)

    def _is_own_shared_memory(self, path: str) -> bool:
        return path.startswith("/dev/shm/") and os.path.samefile(
            "/dev/shm", f"{self._own[0]}scratch"
        )


def _refuse_to_run(*_: object) -> NoReturn:
    raise PermissionError(_PYTHON_ONLY)


def _prefix(path: str | Path) -> str:
    return os.path.join(os.path.normcase(path), "")


def _depth(path: str, folders: tuple[str, ...]) -> int:
    return max((len(folder) for folder in folders if path.startswith(folder)), default=0)
