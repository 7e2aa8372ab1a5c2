"""List the files of an LMS's download: a zip or a folder, with zips inside it opened."""

import io
import os
import shutil
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from splitfirst.errors import InputError
from splitfirst.running.notebook_file import LARGEST_NOTEBOOK

MOST_ENTRIES = 20_000
LARGEST_DOWNLOAD = 4 * 2**30
LARGEST_INNER_ZIP = 200 * 2**20
_MOST_INNER_ENTRIES = 2000
_DEEPEST_ZIP = 2

_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError)
_UTF8_FLAG = 0x800


@dataclass(frozen=True)
class Item:
    """A file or a folder of the download. Its name is never used as a path on this machine."""

    parts: tuple[str, ...]  # in NFC; a zip inside the download is one part, like a folder
    modified: tuple[int, ...] = ()
    path: Path | None = None  # where its content is, if it may be a notebook
    is_folder: bool = False
    problem: str = ""


class Download:
    def __init__(self, scratch: Path) -> None:
        self._scratch, self._entries, self._bytes = scratch, 0, 0

    def items(self, source: Path, skip: Path) -> list[Item]:
        if source.is_dir():
            return list(self._in_folder(source, skip))
        if not source.exists():
            raise InputError(f"제출물을 찾을 수 없습니다: {source}")
        if source.suffix.lower() == ".ipynb":
            return [Item(_parts(source.name), path=source)]
        try:
            with zipfile.ZipFile(source) as archive:
                self._count(len(archive.infolist()), sum(i.file_size for i in archive.infolist()))
                return list(self._in_zip(archive, (), depth=0))
        except zipfile.BadZipFile:
            raise InputError(f"zip 파일이 아니거나 내려받다 잘린 파일입니다: {source}") from None

    def _count(self, entries: int, size: int) -> None:
        self._entries, self._bytes = self._entries + entries, self._bytes + size
        if self._entries > MOST_ENTRIES or self._bytes > LARGEST_DOWNLOAD:
            raise InputError("제출물이 너무 큽니다. 한도는 파일 20,000개, 압축을 풀어 4 GB입니다.")

    def _in_folder(self, root: Path, skip: Path) -> Iterator[Item]:
        for folder, folders, files in os.walk(root):
            folders[:] = [n for n in folders if not _is_clutter(n) and Path(folder, n) != skip]
            self._count(len(folders) + len(files), 0)
            for path in (Path(folder, n) for n in sorted(folders + files) if not _is_clutter(n)):
                parts = _parts(path.relative_to(root).as_posix())
                if path.is_symlink() or not path.is_file():  # a link could point at the solutions
                    yield Item(parts, is_folder=path.is_dir())
                    continue
                modified = datetime.fromtimestamp(path.stat().st_mtime).timetuple()[:6]
                opener = partial(io.FileIO, path)
                yield from self._file(Item(parts, modified), path.stat().st_size, opener, depth=0)

    def _in_zip(
        self, archive: zipfile.ZipFile, above: tuple[str, ...], depth: int
    ) -> Iterator[Item]:
        for info in archive.infolist():
            parts = _parts(_entry_name(info))
            if not parts or any(map(_is_clutter, parts)):
                continue
            item = Item(above + parts, info.date_time, is_folder=info.is_dir())
            if item.is_folder:
                yield item
            else:
                yield from self._file(item, info.file_size, partial(archive.open, info), depth)

    def _file(
        self, item: Item, size: int, opener: Callable[[], IO[bytes]], depth: int
    ) -> list[Item]:
        name = item.parts[-1].lower()
        is_zip = name.endswith(".zip") and depth < _DEEPEST_ZIP
        if not (is_zip or is_notebook_name(name)):
            return [item]
        if size > (LARGEST_INNER_ZIP if is_zip else LARGEST_NOTEBOOK):
            return [replace(item, problem="too_large")]
        try:
            with opener() as content, NamedTemporaryFile(dir=self._scratch, delete=False) as copy:
                shutil.copyfileobj(content, copy)
            if not is_zip:
                return [replace(item, path=Path(copy.name))]
            with zipfile.ZipFile(copy.name) as inner:
                entries = inner.infolist()
                # One student's huge zip is their problem, and must not refuse the whole class.
                if (
                    len(entries) > _MOST_INNER_ENTRIES
                    or sum(e.file_size for e in entries) > LARGEST_INNER_ZIP
                ):
                    return [replace(item, problem="too_large")]
                return [item, *self._in_zip(inner, item.parts, depth + 1)]
        except _ZIP_ERRORS:  # damaged, or locked with a password
            return [replace(item, problem="broken")]


def is_notebook_name(name: str) -> bool:
    """Browsers and editors add .txt or .json to a notebook's name."""
    return name.lower().endswith((".ipynb", ".ipynb.txt", ".ipynb.json"))


def _entry_name(info: zipfile.ZipInfo) -> str:
    """Without the UTF-8 flag, macOS writes UTF-8 all the same and Korean Windows writes CP949."""
    if info.flag_bits & _UTF8_FLAG or info.filename != info.orig_filename.replace(os.sep, "/"):
        return info.filename
    raw = info.filename.encode("cp437")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp949", "replace")


def _parts(name: str) -> tuple[str, ...]:
    text = unicodedata.normalize("NFC", name.encode(errors="replace").decode())
    return tuple(part for part in text.replace("\\", "/").split("/") if part not in ("", ".", ".."))


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _CLUTTER
