"""Inside the kernel: make a notebook's habits harmless, and report what it should not have tried.

This shares the notebook's process, so a determined student can get round it. It is what every
system has; on Linux, confine.py stands behind it.
"""

import builtins
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from splitfirst.running.confine import library_folders

FLAGS_KEY = "splitfirst-flags"
_PRINTED_PER_CELL = 100_000
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# Audit events that change a file, and how many of their first arguments are paths.
_CHANGES = {"os.remove": 1, "os.rmdir": 1, "os.rename": 2, "os.truncate": 1, "os.chmod": 1}
_CHANGES |= {"os.mkdir": 1, "os.utime": 1, "shutil.rmtree": 1}
_LISTINGS = {"os.listdir", "os.scandir"}
_CONNECTIONS = {"socket.connect", "socket.sendto", "socket.getaddrinfo"}
_WATCHED = {"open", *_CHANGES, *_LISTINGS, *_CONNECTIONS}


class Guard:
    def __init__(self, shell: Any, folder: Path, hidden: Sequence[Path], *, trusted: bool) -> None:
        self._shell, self._folder, self._hidden, self._trusted = shell, folder, hidden, trusted
        self._libraries = library_folders()
        self._flags: set[str] = set()
        self._printed = 0
        self._code = [] if trusted else _our_code()

        # IPython's exit() would stop the kernel some cells later.
        shell.user_ns.update(exit=sys.exit, quit=sys.exit)
        builtins.exit = builtins.quit = sys.exit  # type: ignore[assignment]
        _stand_in_for_colab()
        for stream in (sys.stdout, sys.stderr):
            self._cap(stream)
        shell.events.register("pre_run_cell", self._before_cell)
        shell.events.register("post_run_cell", self._after_cell)
        sys.addaudithook(self._audit)

    def _cap(self, stream: Any) -> None:
        write = stream.write

        def capped(text: str) -> int:
            if self._printed < _PRINTED_PER_CELL:
                write(text[: _PRINTED_PER_CELL - self._printed])
                self._printed += len(text)
            return len(text)

        stream.write = capped

    def _before_cell(self, _: Any) -> None:
        self._printed = 0
        self._shell.ast_node_interactivity = "last_expr"  # or a check would show no result

    def _after_cell(self, _: Any) -> None:
        if any(getattr(owner, name, None) is not value for owner, name, value in self._code):
            self._flags.add("patched")
        if self._flags:
            self._shell.display_pub.publish({"text/plain": ""}, {FLAGS_KEY: sorted(self._flags)})
            self._flags.clear()

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _WATCHED:
            return
        if event in _CONNECTIONS:
            # On Windows, each event loop makes its socket pair by connecting to itself.
            if not (self._trusted or sys._getframe(1).f_code.co_name.endswith("socketpair")):
                self._refuse("network")
            return
        writes = event in _CHANGES or (event == "open" and arguments[2] & _WRITING)
        for argument in arguments[: _CHANGES.get(event, 1)]:
            if isinstance(argument, str | bytes | os.PathLike) and (writes or self._hidden):
                self._check_path(Path(os.path.realpath(os.fsdecode(argument))), event, writes)

    def _check_path(self, path: Path, event: str, writes: bool) -> None:
        if path.is_relative_to(self._folder) or path == Path(os.path.realpath(os.devnull)):
            return
        if writes:
            if not (event == "os.mkdir" and path.is_dir()):  # makedirs tries what exists
                self._refuse("write")
        elif secret := next((s for s in self._hidden if path.is_relative_to(s)), None):
            # An environment may sit inside the course folder, as run.py's does.
            inner = (lib for lib in self._libraries if lib != secret and lib.is_relative_to(secret))
            if not any(path.is_relative_to(library) for library in inner):
                self._refuse("read")

    def _refuse(self, flag: str) -> None:
        self._flags.add(flag)
        raise PermissionError("작업 폴더 밖의 파일이나 네트워크는 쓸 수 없습니다.")


def _our_code() -> list[tuple[Any, str, Any]]:
    """Every function of the package, by where it hangs, to notice when one is replaced."""
    import numpy as np

    relied_on = ("isclose", "allclose", "array_equal", "nonzero")  # by every comparison
    found: list[tuple[Any, str, Any]] = [(np, name, getattr(np, name)) for name in relied_on]
    owners: list[Any] = [m for name, m in sys.modules.items() if name.startswith("splitfirst")]
    for owner in owners:
        # The package's public names are looked up on demand, so they are not in vars().
        for name in {*vars(owner), *vars(owner).get("__all__", ())}:
            value = getattr(owner, name, None)
            is_ours = str(getattr(value, "__module__", "")).startswith("splitfirst")
            if isinstance(value, FunctionType):
                found += [(owner, name, value), (value, "__code__", value.__code__)]
            elif is_ours and (callable(value) or isinstance(value, property)):
                if value is getattr(owner, name):  # a bound method is a new object each time
                    found.append((owner, name, value))
                if isinstance(value, type) and value not in owners:
                    owners.append(value)
    return found


def _stand_in_for_colab() -> None:
    """`drive.mount(...)` would raise, and take the imports or the answer in its cell with it."""
    drive, colab = ModuleType("google.colab.drive"), ModuleType("google.colab")
    vars(drive).update(mount=lambda *_, **__: None, flush_and_unmount=lambda *_, **__: None)
    files = ModuleType("google.colab.files")
    vars(files).update(upload=lambda *_, **__: {}, download=lambda *_, **__: None)
    vars(colab).update(drive=drive, files=files)
    sys.modules.update({module.__name__: module for module in (colab, drive, files)})
    if find_spec("google") is None:
        sys.modules["google"] = ModuleType("google")
    vars(import_module("google"))["colab"] = colab
