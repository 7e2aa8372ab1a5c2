"""Write into an instructor's folder without losing anything that is there."""

import hashlib
import re
from itertools import count
from pathlib import Path

_UNSAFE = re.compile(
    r"""[\x00-\x1f<>:"/\\|?*%#'`&]|[. ]$|^[. ]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)""", re.I
)
KEPT_FOLDER = "old"


def safe_name(student_id: str) -> str:
    """A file name on every system, a part of a URL, and nbgrader's id for the student."""
    name = _UNSAFE.sub("_", student_id)[:60]
    return name if name == student_id else f"{name}~{_digest(student_id.encode())[:6]}"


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


def write_table(path: Path, content: bytes, state: Path) -> None:
    """Instructors edit tables in place, so one that is not as we left it is kept aside."""
    receipt = state / f"{path.name}.sha256"
    if path.exists() and not (receipt.exists() and receipt.read_text("ascii") == file_digest(path)):
        print(f"직접 고친 {path.name}은(는) 옮겨 두었습니다: {keep_aside(path)}")
    write_whole(path, content)
    write_whole(receipt, _digest(content).encode())


def file_digest(path: Path) -> str:
    return _digest(path.read_bytes())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
