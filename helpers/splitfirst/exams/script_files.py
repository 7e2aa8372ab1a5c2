"""What a paper's scripts leave in its folder: their files, and which of them need newer libraries."""

import json
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from splitfirst.digests import content_digest
from splitfirst.exams.sitting import RESULT_FILE

_LEDGER = ".scripts.json"

Snapshot = Mapping[str, tuple[int, int]]  # by a file's name in its folder: its time and its size


@dataclass(frozen=True)
class _Ledger:
    made: list[str] = field(default_factory=list)  # the files that scripts may write over
    newer_only: dict[str, str] = field(default_factory=dict)  # by script, a digest of its text


def snapshot(folder: Path) -> Snapshot:
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return {
        path.relative_to(folder).as_posix(): (path.stat().st_mtime_ns, path.stat().st_size)
        for path in files
    }


def bring_back(work: Path, before: Snapshot, folder: Path) -> tuple[list[str], list[str]]:
    """Returns the files that were saved, and those that were not since they are no script's."""
    ledger, after = _read(folder), snapshot(work)
    own = {RESULT_FILE, *ledger.made}
    changed = sorted(name for name in after if after[name] != before.get(name))
    saved = [name for name in changed if name in own or not (folder / name).exists()]
    for name in saved:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(work / name, folder / name)
    removed = own & (before.keys() - after.keys())
    for name in removed:
        (folder / name).unlink(missing_ok=True)
    _write(folder, _Ledger(sorted({*ledger.made, *saved} - removed), ledger.newer_only))
    return saved, [name for name in changed if name not in saved]


def note_libraries(script: Path, *, is_newer_only: bool) -> None:
    ledger = _read(script.parent)
    scripts = {name: text for name, text in ledger.newer_only.items() if name != script.name}
    if is_newer_only:
        scripts[script.name] = content_digest(script.read_bytes())
    _write(script.parent, _Ledger(ledger.made, scripts))


def is_newer_only(script: Path) -> bool:
    """As it stands, it has failed on the hall's libraries and run on the newer ones."""
    noted = _read(script.parent).newer_only.get(script.name)
    return script.is_file() and noted == content_digest(script.read_bytes())


def _read(folder: Path) -> _Ledger:
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads((folder / _LEDGER).read_bytes())
        return _Ledger(list(map(str, stored["made"])), dict(stored["newer_only"]))
    return _Ledger()


def _write(folder: Path, ledger: _Ledger) -> None:
    if ledger != _read(folder):
        (folder / _LEDGER).write_text(json.dumps(asdict(ledger)), encoding="utf-8")
