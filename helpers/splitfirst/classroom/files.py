"""Write into an instructor's folder without losing anything that is there."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from splitfirst.digests import content_digest

_UNSAFE = re.compile(
    r"""[\x00-\x1f<>:"/\\|?*%#'`&]|[. ]$|^[. ]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)""", re.I
)
KEPT_FOLDER, STATE_FOLDER = "old", ".grading"


def safe_name(student_id: str) -> str:
    """A file name on every system, a part of a URL, and nbgrader's id for the student."""
    name = _UNSAFE.sub("_", student_id)[:60]
    return name if name == student_id else f"{name}~{content_digest(student_id.encode())[:6]}"


def keep_aside(path: Path) -> Path:
    """Move a file into old/ beside it, under a name that is free."""
    folder = path.with_name(KEPT_FOLDER)
    folder.mkdir(exist_ok=True)
    names = (folder / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def write_whole(path: Path, content: bytes) -> None:
    """An interrupted run leaves the old file or the new one, never half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(content)
    partial.replace(path)


def write_table(path: Path, content: bytes) -> None:
    """Instructors edit tables in place, so one that is not as we left it is kept aside."""
    if path.exists() and not is_as_written(path):
        print(f"직접 고친 {path.name}은(는) 옮겨 두었습니다: {keep_aside(path)}")
    write_with_receipt(path, content)


def write_with_receipt(path: Path, content: bytes) -> None:
    write_whole(path, content)
    write_whole(_receipt(path), content_digest(content).encode())


def is_as_written(path: Path) -> bool:
    receipt = _receipt(path)
    return receipt.exists() and receipt.read_bytes() == file_digest(path).encode()


def write_pages(folder: Path, pages: Mapping[str, bytes]) -> None:
    """A page of someone who is no longer in the class must not be taken for a current one."""
    for path in folder.glob("*.html"):
        if unicodedata.normalize("NFC", path.name) not in pages:
            path.unlink()
    for name, content in pages.items():
        write_whole(folder / name, content)


def file_digest(path: Path) -> str:
    return content_digest(path.read_bytes())


def _receipt(path: Path) -> Path:
    return path.parent / STATE_FOLDER / f"{path.name}.sha256"
