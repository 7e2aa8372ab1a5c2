"""Every submission of a sitting, kept in its folder with the answers that it had."""

import json
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, fields
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from splitfirst.exams.catalog import listing
from splitfirst.exams.marks import Mark, Scorecard, page_name
from splitfirst.exams.sitting import FORMAT_VERSION, SUBMISSIONS, Sitting, sitting_of

_RECORD = "result.json"


def kept_cards(sitting: Sitting) -> list[Scorecard]:
    """The first one first. One that cannot be read is passed over, and stays where it is."""
    cards = []
    for path in (sitting.folder / SUBMISSIONS).glob(f"*/{_RECORD}"):
        with suppress(OSError, ValueError):
            cards.append(card_of(json.loads(path.read_bytes()), sitting.folder))
    return sorted(filter(None, cards), key=lambda card: card.number)


def was_submitted(sitting: Sitting) -> bool:
    return next_number(sitting) > 1


def next_number(sitting: Sitting) -> int:
    """Release 0.1.0 left a page and no record."""

    def is_free(number: int) -> bool:
        taken = (page_name(number), f"{SUBMISSIONS}/{number}")
        return not any((sitting.folder / name).exists() for name in taken)

    return next(filter(is_free, count(1)))


def keep(card: Scorecard, files: Sequence[Path]) -> None:
    folder = card.sitting.folder / SUBMISSIONS / str(card.number)
    folder.mkdir(parents=True)
    for path in files:
        shutil.copyfile(path, folder / path.name)
    text = json.dumps(as_record(card), ensure_ascii=False, indent=1)
    (folder / _RECORD).write_text(text, encoding="utf-8", errors="replace")


def as_record(card: Scorecard) -> dict[str, Any]:
    return card.sitting.as_record() | {
        "submitted": card.submitted.isoformat(),
        "number": card.number,
        "attempt": card.attempt,
        "answers": card.answers,
        "notes": list(card.notes),
        "marks": [asdict(mark) for mark in card.marks],
    }


def card_of(record: Any, folder: Path) -> Scorecard | None:
    """None for a record that is damaged, or of a later format."""
    try:
        if record["version"] != FORMAT_VERSION:
            return None
        listing(record["paper"])
        return Scorecard(
            sitting_of(record, folder),
            datetime.fromisoformat(record["submitted"]).astimezone(UTC),
            [_mark(stored) for stored in record["marks"]],
            list(map(str, record["notes"])),
            int(record["number"]),
            int(record["attempt"]),
            str(record["answers"]),
        )
    except (ValueError, KeyError, TypeError, AttributeError):
        return None


def _mark(stored: dict[str, Any]) -> Mark:
    known = {field.name: stored[field.name] for field in fields(Mark) if field.name in stored}
    if not all(isinstance(known[name], int | float) for name in ("points", "max_points")):
        raise TypeError
    return Mark(**known)
