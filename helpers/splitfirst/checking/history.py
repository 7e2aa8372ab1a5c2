"""The learner's history: an append-only file of JSON lines in their workspace."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path

FORMAT_VERSION = 1
STATE_FOLDER = ".splitfirst"


@dataclass(frozen=True)
class Event:
    exercise: str
    action: str  # a Result's status, "hint" or "solution"
    mistake: str | None = None
    summary: str = ""  # the diagnosis's first sentence, so that progress imports no lesson
    seed: int = 0  # not 0 in a drill
    answer: str = ""  # a digest of the answer cell, where a notebook knows it
    time: datetime = field(default_factory=lambda: datetime.now(UTC), compare=False)


@dataclass
class History:
    """Without a workspace, as in a hosted notebook, it lasts as long as the kernel."""

    workspace: Path | None
    unsaved: list[Event] = field(default_factory=list)

    @property
    def _path(self) -> Path:
        if self.workspace is None:
            raise FileNotFoundError
        return self.workspace / STATE_FOLDER / "progress.jsonl"

    def record(self, event: Event) -> None:
        time = event.time.isoformat(timespec="seconds")
        try:
            append_line(self._path, {"version": FORMAT_VERSION, **asdict(event), "time": time})
        except OSError:
            self.unsaved.append(event)

    def events(self) -> list[Event]:
        saved = []
        with suppress(OSError):
            saved = [
                event for line in self._path.read_bytes().splitlines() if (event := _read(line))
            ]
        return saved + self.unsaved


def append_line(path: Path, record: Mapping[str, object]) -> None:
    with path.open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        after_torn_line = file.read(1) not in (b"", b"\n")
        file.seek(0, os.SEEK_END)
        file.write(b"\n" * after_torn_line + json.dumps(record).encode() + b"\n")


def without_repeats(events: Iterable[Event]) -> Iterator[Event]:
    """Running a notebook again replays its checks and its help cells, and none of that is news.

    A check whose answer cell is unknown, as in the lines of release 0.1.0, is always kept.
    """
    seen = set()
    for event in events:
        key = (event.exercise, event.seed, event.action, event.mistake, event.answer)
        if key not in seen:
            yield event
        if event.answer or event.action in ("hint", "solution"):
            seen.add(key)


def find_workspace(folder: Path) -> Path | None:
    return next((f for f in (folder, *folder.parents) if os.path.isdir(f / STATE_FOLDER)), None)


def _read(line: bytes) -> Event | None:
    """A torn line, or one from a later format, is passed over and stays in the file."""
    try:
        record = json.loads(line)
        if record["version"] != FORMAT_VERSION:
            return None
        mistake = record["mistake"] and str(record["mistake"])
        summary, seed = str(record["summary"]), int(record.get("seed", 0))
        exercise, action = str(record["exercise"]), str(record["action"])
        answer = str(record.get("answer", ""))
        return Event(exercise, action, mistake, summary, seed, answer, _time(record.get("time")))
    except (ValueError, KeyError, TypeError):
        return None


def _time(text: object) -> datetime:
    """A line without a readable time still counts, as one from long ago."""
    try:
        return datetime.fromisoformat(str(text))
    except ValueError:
        return datetime(2000, 1, 1, tzinfo=UTC)
