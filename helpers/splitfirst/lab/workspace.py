"""Deliver the lessons to a learner's folder, without ever overwriting their work."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from splitfirst.checking.history import STATE_FOLDER


def deliver(lessons: Path, workspace: Path) -> list[Path]:
    """Returns the newer lessons that arrived beside a notebook that the learner has changed."""
    paths = sorted(lessons.glob("[0-9]*/*.ipynb"))
    return deliver_files(
        {path.relative_to(lessons): path.read_bytes() for path in paths}, workspace
    )


def deliver_files(files: Mapping[Path, bytes], workspace: Path) -> list[Path]:
    ledger = workspace / STATE_FOLDER / "delivered"
    ledger.mkdir(parents=True, exist_ok=True)
    beside = []
    for name, content in files.items():
        target = workspace / name
        target.parent.mkdir(exist_ok=True)
        # One empty file a delivered version: there is no record that could be half written.
        receipt = _receipt(ledger, content)
        if not os.path.lexists(target):
            _write(target, content)
        elif not receipt.exists() and target.read_bytes() != content:
            if not _receipt(ledger, target.read_bytes()).exists():
                target = next(path for path in _names_beside(target) if not os.path.lexists(path))
                beside.append(target)
            _write(target, content)
        receipt.touch()
    return beside


def last_worked_on(workspace: Path) -> Path | None:
    """The notebook saved last, of those that are not just as they were delivered."""
    ledger = workspace / STATE_FOLDER / "delivered"
    for path in sorted(_notebooks_in(workspace), key=os.path.getmtime, reverse=True):
        with suppress(OSError):
            if not _receipt(ledger, path.read_bytes()).exists():
                return path
    return None


def _notebooks_in(workspace: Path) -> Iterator[Path]:
    """As deep as an exam's folder, and no deeper: the workspace may be a whole home folder."""
    for pattern in ("[!.]*.ipynb", "[!.]*/[!.]*.ipynb", "[!.]*/[!.]*/[!.]*.ipynb"):
        yield from filter(os.path.isfile, workspace.glob(pattern))


def _receipt(ledger: Path, content: bytes) -> Path:
    return ledger / hashlib.sha256(content).hexdigest()[:32]


def _names_beside(target: Path) -> Iterator[Path]:
    return (target.with_stem(f"{target.stem}_v{version}") for version in count(2))


def _write(target: Path, content: bytes) -> None:
    """Whole or not at all: half a notebook would count as the learner's own, and stay."""
    partial = target.with_name(f".{target.name}.splitfirst-partial")
    partial.write_bytes(content)
    partial.replace(target)
