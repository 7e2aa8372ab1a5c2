"""A candidate's submissions, in their workspace, where they outlast the papers' folders."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from splitfirst.checking.history import STATE_FOLDER, append_line
from splitfirst.errors import InputError
from splitfirst.exams.kept import as_record, card_of, was_submitted
from splitfirst.exams.marks import Scorecard
from splitfirst.exams.sitting import MANIFEST, Sitting, open_sitting

_LOG = Path(STATE_FOLDER, "exams.jsonl")


def log(card: Scorecard, workspace: Path) -> None:
    """Without the texts, which the folder keeps."""
    if any(_key(known) == _key(card) and known.number == card.number for known in _all(workspace)):
        return
    texts = dict.fromkeys(["message", "code", "question", "answer", "solution", "expected"], "")
    brief = replace(card, notes=[], marks=[replace(mark, **texts) for mark in card.marks])  # type: ignore[arg-type]
    folder = card.sitting.folder
    place = folder.relative_to(workspace) if folder.is_relative_to(workspace) else folder
    (workspace / STATE_FOLDER).mkdir(parents=True, exist_ok=True)
    append_line(workspace / _LOG, as_record(brief) | {"folder": place.as_posix()})


def results(workspace: Path) -> list[Scorecard]:
    """What stands of each sitting, the oldest first: its first attempt, as last graded.

    A later attempt was made with the solutions at hand, so it says nothing of the candidate.
    """
    standing = {_key(card): card for card in _all(workspace) if card.attempt == 1}
    return list(standing.values())


def in_progress(workspace: Path) -> list[Sitting]:
    """The papers that were started there and never submitted, the latest first."""
    sittings = []
    for manifest in workspace.glob(f"exams/*/{MANIFEST}"):
        with suppress(InputError):
            sittings.append(open_sitting(manifest))
    unsubmitted = [sitting for sitting in sittings if not was_submitted(sitting)]
    return sorted(unsubmitted, key=lambda s: (s.started, s.folder), reverse=True)


def _all(workspace: Path) -> Iterator[Scorecard]:
    """A torn line, or one from a later format, is passed over and stays in the file."""
    lines = (workspace / _LOG).read_bytes().splitlines() if os.path.isfile(workspace / _LOG) else []
    for line in lines:
        with suppress(ValueError, KeyError, TypeError):
            record = json.loads(line)
            if card := card_of(record, workspace / record["folder"]):
                yield card


def _key(card: Scorecard) -> tuple[object, ...]:
    """Without the folder, which may be moved."""
    return card.sitting.paper, card.sitting.seed, card.sitting.started, card.sitting.only
