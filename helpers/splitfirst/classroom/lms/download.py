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

BUNDLE_SUFFIX = ".files"  # see bundles.py
MOST_ENTRIES = 20_000
MOST_ENTRIES_IN_ZIPS = 200_000
LARGEST_DOWNLOAD = 4 * 2**30
LARGEST_INNER_ZIP = 200 * 2**20
_MOST_INNER_ENTRIES = 2000
_DEEPEST_ZIP = 2
_NAME_END = 250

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


class _Allowance:
    """What may still be unpacked."""

    def __init__(self, entries: int, size: int, refusal: Exception) -> None:
        self._entries, self._size, self._refusal = entries, size, refusal

    def spend(self, entries: int = 0, size: int = 0) -> None:
        self._entries, self._size = self._entries - entries, self._size - size
        if self._entries < 0 or self._size < 0:
            raise self._refusal

    def spend_on(self, archive: zipfile.ZipFile) -> None:
        self.spend(len(archive.infolist()), sum(info.file_size for info in archive.infolist()))


class _ZipTooLarge(Exception):
    """One student's huge zip is their problem, and must not refuse the whole class."""


class Download:
    def __init__(self, scratch: Path, is_wanted: Callable[[str], bool] | None = None) -> None:
        """It keeps the content of the files whose name `is_wanted`: by default, the notebooks."""
        self._is_wanted = is_wanted or is_notebook_name
        refusal = InputError(
            "제출물이 너무 큽니다. 한도는 파일 20,000개(안에 든 zip의 파일은 200,000개), 압축을 풀어 4 GB입니다."
        )
        self._scratch = scratch
        self._listed = _Allowance(MOST_ENTRIES, LARGEST_DOWNLOAD, refusal)
        # What the download's own listing does not show: the contents of the zips in it.
        self._unpacked = _Allowance(MOST_ENTRIES_IN_ZIPS, LARGEST_DOWNLOAD, refusal)

    def items(self, source: Path, skip: Path) -> list[Item]:
        if source.is_dir():
            return list(self._in_folder(source, skip))
        if not source.exists():
            raise InputError(f"제출물을 찾을 수 없습니다: {source}")
        if self._is_wanted(source.name):
            return [Item(_parts(source.name), path=source)]
        try:
            with zipfile.ZipFile(source) as archive:
                self._listed.spend_on(archive)
                return list(self._in_zip(archive, (), ()))
        except zipfile.BadZipFile:
            raise InputError(f"zip 파일이 아니거나 내려받다 잘린 파일입니다: {source}") from None

    def _in_folder(self, root: Path, skip: Path) -> Iterator[Item]:
        for folder, folders, files in os.walk(root):
            folders[:] = [n for n in folders if not _is_clutter(n) and Path(folder, n) != skip]
            self._listed.spend(entries=len(folders) + len(files))
            for path in (Path(folder, n) for n in sorted(folders + files) if not _is_clutter(n)):
                parts = _parts(path.relative_to(root).as_posix())
                if path.is_symlink() or not path.is_file():  # a link could point at the solutions
                    yield Item(parts, is_folder=path.is_dir())
                    continue
                modified = datetime.fromtimestamp(path.stat().st_mtime).timetuple()[:6]
                opener = partial(io.FileIO, path)
                yield from self._file(Item(parts, modified), path.stat().st_size, opener, ())

    def _in_zip(
        self, archive: zipfile.ZipFile, above: tuple[str, ...], around: tuple[_Allowance, ...]
    ) -> Iterator[Item]:
        for info in archive.infolist():
            parts = _parts(_entry_name(info))
            if not parts or any(map(_is_clutter, parts)):
                continue
            item = Item(above + parts, info.date_time, is_folder=info.is_dir())
            if item.is_folder:
                yield item
            else:
                yield from self._file(item, info.file_size, partial(archive.open, info), around)

    def _file(
        self, item: Item, size: int, opener: Callable[[], IO[bytes]], around: tuple[_Allowance, ...]
    ) -> list[Item]:
        """`around` has the allowance of each inner zip that the file is in, the outermost first."""
        name = item.parts[-1].lower()
        is_zip = name.endswith(".zip") and len(around) < _DEEPEST_ZIP
        if not (is_zip or self._is_wanted(name)):
            return [item]
        if size > (LARGEST_INNER_ZIP if is_zip else LARGEST_NOTEBOOK):
            return [replace(item, problem="too_large")]
        self._unpacked.spend(size=size)
        try:
            with opener() as content, NamedTemporaryFile(dir=self._scratch, delete=False) as copy:
                shutil.copyfileobj(content, copy)
            if not is_zip:
                return [replace(item, path=Path(copy.name))]
            with zipfile.ZipFile(copy.name) as inner:
                around += (_Allowance(_MOST_INNER_ENTRIES, LARGEST_INNER_ZIP, _ZipTooLarge()),)
                for allowance in around:
                    allowance.spend_on(inner)
                self._unpacked.spend(entries=len(inner.infolist()))
                return [item, *self._in_zip(inner, item.parts, around)]
        except _ZipTooLarge:
            if len(around) > 1:  # the outermost zip is refused whole: half of it may be a draft
                raise
            return [replace(item, problem="too_large")]
        except InputError:  # a ValueError, which the next clause would hide
            raise
        except _ZIP_ERRORS:  # damaged, or locked with a password
            return [replace(item, problem="broken")]


def is_notebook_name(name: str) -> bool:
    """Browsers and editors add .txt or .json to a notebook's name."""
    return name.lower().endswith((".ipynb", ".ipynb.txt", ".ipynb.json"))


def is_work_name(name: str) -> bool:
    return is_notebook_name(name) or name.endswith(BUNDLE_SUFFIX)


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
    parts = (part for part in text.replace("\\", "/").split("/") if part not in ("", ".", ".."))
    # A zip may hold a name of 65,535 characters. Its two ends say whose and what it is.
    return tuple(part[:_NAME_END] + part[_NAME_END:][-_NAME_END:] for part in parts)


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _CLUTTER
