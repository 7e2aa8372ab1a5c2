"""Which folder is the workspace, when a command does not say."""

import os
from contextlib import suppress
from pathlib import Path

from splitfirst.checking.history import STATE_FOLDER, find_workspace


def locate(named: Path | None) -> Path:
    """The named folder, the workspace that we are in, the one last opened, or the default."""
    found = named or find_workspace(Path.cwd()) or _remembered() or _default()
    return found.expanduser().resolve()


def remember(workspace: Path) -> None:
    with suppress(OSError):  # in a folder that cannot be written to, --dir must be given again
        if workspace == _default().resolve():  # no note, so that the course folder can be moved
            _note().unlink(missing_ok=True)
        else:
            _note().write_bytes(os.fsencode(workspace))


def _remembered() -> Path | None:
    with suppress(OSError, ValueError):
        folder = Path(os.fsdecode(_note().read_bytes()))
        if (folder / STATE_FOLDER).is_dir():
            return folder
    return None


def _default() -> Path:
    """run.py names the course folder's workspace, from wherever it was started."""
    return Path(os.environ.get("SPLITFIRST_WORKSPACE", "workspace"))


def _note() -> Path:
    """Beside the default that it replaces, so that two copies of the course keep apart."""
    return _default().parent / ".splitfirst-workspace"
