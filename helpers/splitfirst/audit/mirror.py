"""A scratch copy of the learner's folders, filled in only as the program asks for files.

So `../data/x.csv` is found, `submission.csv` is written to the copy, and a huge folder costs nothing.
"""

import glob
import os
import shutil
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

_LEVELS = 4  # of folders above the program can be reached by `..`
_LISTINGS = {"os.listdir", "os.scandir"}
_EVENTS = {"open", "os.chdir", "os.mkdir", "os.remove", "os.rename", "sqlite3.connect", *_LISTINGS}


class Mirror:
    def __init__(self, home: Path, scratch: Path) -> None:
        self._real = home.parents[:_LEVELS][-1] if home.parents else home
        self._copy = scratch
        self.home = scratch / home.relative_to(self._real)
        self._fetched: set[str] = set()
        self._busy = False

    def enter(self, mentioned: Iterable[str]) -> None:
        """`mentioned` files are copied at once, for shell commands and readers written in C."""
        self.home.mkdir(parents=True, exist_ok=True)
        os.chdir(self.home)
        for name in mentioned:
            self._fetch(name)
        sys.addaudithook(self._on_event)
        # These raise no audit event. On Windows, from Python 3.12, os.path's do not call `stat`.
        os.stat = self._fetching(os.stat)
        for name in ("exists", "lexists", "isfile", "isdir"):
            setattr(os.path, name, self._fetching(getattr(os.path, name)))

    def beside(self, asked: str) -> Path | None:
        """For a path that is not here, the one file of its name beside the program or a folder down."""
        if "://" in asked or os.path.exists(asked):
            return None
        home, name = self.original(self.home), glob.escape(PureWindowsPath(asked).name)
        folder = glob.escape(PureWindowsPath(asked).parent.name)
        own = [f"{folder}/{name}"] if folder not in ("", "..") else []
        for pattern in (*own, name, f"[!.]*/{name}") if name else ():
            if found := [path for path in home.glob(pattern) if path.is_file()]:
                return found[0].relative_to(home) if len(found) == 1 else None
        return None

    def _fetching(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def fetching(path: Any, **options: Any) -> Any:
            self._fetch(path)
            return function(path, **options)

        return fetching

    def original(self, path: Path) -> Path:
        return (
            self._real / path.relative_to(self._copy) if path.is_relative_to(self._copy) else path
        )

    def _on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in _EVENTS:
            self._fetch(arguments[0] or ".", listing=event in _LISTINGS)
        elif event == "import":  # after `sys.path.append("../src")`
            for folder in sys.path:
                self._fetch(folder)

    def _fetch(self, name: Any, *, listing: bool = False) -> None:
        if self._busy or not isinstance(name, str | bytes | os.PathLike):
            return
        self._busy = True
        try:
            with suppress(OSError, ValueError):
                path = os.path.abspath(os.fsdecode(name))
                if path.startswith(str(self._copy)):
                    self._copy_in(Path(path), listing)
        finally:
            self._busy = False

    def _copy_in(self, path: Path, listing: bool) -> None:
        real = self.original(path)
        if str(path) not in self._fetched:
            self._fetched.add(str(path))
            folder = next(folder for folder in (real, *real.parents) if folder.is_dir())
            (self._copy / folder.relative_to(self._real)).mkdir(parents=True, exist_ok=True)
            if real.is_file():
                shutil.copyfile(real, path)
        if listing:
            for child in real.iterdir():
                stand_in = path / child.name  # empty until it is opened
                if str(stand_in) not in self._fetched:
                    stand_in.mkdir(exist_ok=True) if child.is_dir() else stand_in.touch()
