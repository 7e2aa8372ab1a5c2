"""What a run tells the command. It travels as JSON, since the program may be a student's."""

from dataclasses import dataclass, field
from typing import Any, TypedDict

# Statement, site and count: the same step has the same key in every run.
Key = tuple[int, int, int]


class Place(TypedDict):
    cell: int | str | None  # a code cell, counted from 1, or an imported file; None in a script
    line: int


class Evidence(TypedDict, total=False):
    """As the JSON shows it. Each kind of finding fills its own part."""

    step: str
    is_estimator: bool
    use: str
    held_rows_seen: int
    nudged_rows: int
    side: str
    reached: Place
    change: dict[str, Any]
    rows: int
    train: int
    held: int
    column: int | str
    closeness: float
    copied_at: Place
    fitted_at: Place
    made_at: Place
    used_at: Place
    asked: str
    found: str
    error: str


NOWHERE = Place(cell=None, line=0)
_LONGEST_ERROR = 200


def shortened(error: str) -> str:
    line = " ".join(error.split())
    return line if len(line) <= _LONGEST_ERROR else f"{line[:_LONGEST_ERROR]}…"


@dataclass(frozen=True)
class Found:
    kind: str
    place: Place
    evidence: Evidence = field(default_factory=lambda: Evidence())


@dataclass(frozen=True)
class Bar:
    """How many rows of each side a step saw."""

    role: str  # "learns" or "applies"
    cell: int | str | None
    line: int
    step: str
    train_seen: int
    held_seen: int
    train: int
    held: int


@dataclass(frozen=True)
class Problem:
    """Why there may be no verdict."""

    reason: str  # a key of messages.REASONS
    place: Place = field(default_factory=lambda: NOWHERE)
    error: str = ""


@dataclass(frozen=True)
class Failure:
    """A statement that raised."""

    place: Place
    name: str
    text: str
    may_be_version: bool  # older libraries might run it


@dataclass(frozen=True)
class Ending:
    """How far the program ran."""

    skipped: list[Failure]  # they touched neither the data nor a model, so the run went on
    stop: Failure | None
    statements_run: int
    missed_modelling: bool  # among the statements that did not run

    @staticmethod
    def read(stored: dict[str, Any]) -> "Ending":
        skipped = [Failure(**failure) for failure in stored["skipped"]]
        stop = Failure(**stored["stop"]) if stored["stop"] else None
        return Ending(skipped, stop, int(stored["statements_run"]), stored["missed_modelling"])


@dataclass(frozen=True)
class FirstLook:
    findings: list[Found]
    notes: list[Found]
    reason: str  # why nothing could be checked
    checked: list[Found]
    splits: list[Place]
    bars: list[Bar]
    trials: list[bool]  # for each, whether its rows are already known to leak

    @staticmethod
    def read(stored: dict[str, Any]) -> "FirstLook":
        values: dict[str, Any] = stored | {"bars": [Bar(**bar) for bar in stored["bars"]]}
        for key in ("findings", "notes", "checked"):
            values[key] = [Found(**found) for found in stored[key]]
        return FirstLook(**values)


@dataclass(frozen=True)
class Outcome:
    """Of a trial."""

    findings: list[Found]
    is_sound: bool  # whether silence means anything
    doubt: Key | None = None  # a step that may have moved by itself, when nothing surer did

    @staticmethod
    def read(stored: dict[str, Any]) -> "Outcome":
        findings = [Found(**found) for found in stored["findings"]]
        return Outcome(findings, stored["is_sound"], stored["doubt"] and tuple(stored["doubt"]))
