"""The audit's result, as text, as JSON and as a card."""

from dataclasses import asdict, dataclass
from html import escape
from pathlib import Path
from typing import Any

from splitfirst.audit import messages as say
from splitfirst.audit.picture import picture
from splitfirst.audit.program import Program
from splitfirst.checking.cards import Card, paragraphs

_EXIT_CODES = {"clean": 0, "leak": 1, "unknown": 2}
_TONES = {"clean": "good", "leak": "bad", "unknown": "plain"}
_MOST_LISTED = 5


@dataclass(frozen=True)
class Finding:
    kind: str
    cell: int | str | None  # a code cell, counted from 1, or an imported file; None in a script
    line: int
    code: str
    message: str
    lesson: str
    evidence: dict[str, Any]

    @property
    def place(self) -> str:
        return _place(self.cell, self.line)


@dataclass(frozen=True, repr=False)
class Report:
    verdict: str  # "clean", "leak" or "unknown"
    reason: str  # why it is unknown
    message: str
    findings: list[Finding]
    notes: list[Finding]
    steps: list[dict[str, Any]]  # how many rows of each side each step saw

    @property
    def exit_code(self) -> int:
        return _EXIT_CODES[self.verdict]

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __repr__(self) -> str:
        if self.verdict == "unknown":
            return f"{self._title}. {self.message}".replace("`", "")
        return "\n\n".join([self._title, *self._blocks()]).replace("`", "")

    def _repr_html_(self) -> str:
        blocks = (f'<div style="margin-top:10px">{paragraphs(b)}</div>' for b in self._blocks())
        labels = [escape(_place(step["cell"], step["line"])) for step in self.steps]
        body = "".join(blocks) + picture(self.steps, labels)
        return Card(_TONES[self.verdict], self._title, html=body)._repr_html_()

    @property
    def _title(self) -> str:
        return say.TITLES[self.verdict].format(count=len(self.findings))

    def _blocks(self) -> list[str]:
        blocks = [f"{f.place}: `{f.code.replace('`', '')}`\n{f.message}" for f in self.findings]
        notes = [say.NOTE + (f"{n.place}, " if n.line else "") + n.message for n in self.notes]
        return [*blocks, self.message, *(["\n".join(notes[:_MOST_LISTED])] if notes else [])]


def make_report(program: Program, result: dict[str, Any], problem: dict[str, Any]) -> Report:
    """A leak that was shown stands, even if another part could not be judged."""
    findings, notes = (_findings(program, result.get(part, [])) for part in ("findings", "notes"))
    steps = result.get("steps", [])
    if findings:
        return Report("leak", "", say.AGAIN, findings, notes, steps)
    if problem:
        return cannot_tell(**problem)
    splits = list(dict.fromkeys(_place(**split) for split in result["splits"]))
    lines = [say.SPLIT_AT.format(", ".join(splits[:_MOST_LISTED]))] if splits else []
    checked = (
        say.CHECKED[use["kind"]].format(place=_place(use["cell"], use["line"]), **use["evidence"])
        for use in result["checked"]
    )
    lines += dict.fromkeys(checked)
    return Report("clean", "", "\n".join([*lines, say.CLEAN, say.UNSEEN]), [], notes, steps)


def cannot_tell(reason: str, cell: int = 0, line: int = 0, **details: Any) -> Report:
    place = f"{_place(cell, line)}: " if cell or line else ""
    return Report("unknown", reason, say.REASONS[reason].format(place=place, **details), [], [], [])


def _findings(program: Program, found: list[dict[str, Any]]) -> list[Finding]:
    """One for each line, in the program's order."""
    places: dict[tuple[str, int, bool], dict[str, Any]] = {}
    for item in found:
        places.setdefault((f"{item['cell']!s:>5}", item["line"], item["kind"] == "target"), item)
    return [_finding(program, **item) for _, item in sorted(places.items())]


def _finding(
    program: Program, kind: str, cell: int | str | None, line: int, evidence: dict[str, Any]
) -> Finding:
    use = evidence.get("use", "")
    text = "applied" if evidence.get("held_rows_seen") == 0 else kind
    held = say.HELD.get(use, say.HELD["other"])
    lines = [say.FINDINGS[text].format(held=held, **_worded(evidence))]
    lines += [
        text.format(_place(**evidence[at])) for at, text in say.ORIGINS.items() if at in evidence
    ]
    if "change" in evidence:
        lines.append(_proof(evidence))
    lesson = ""
    if kind not in ("categories", "gentle"):
        topic = "copied" if "copied_at" in evidence else kind
        repair, lesson = say.LESSONS.get(topic) or say.LESSONS.get(use, say.LESSONS["other"])
        lines.append(say.REPAIR.format(repair, lesson))
    code = program.line(cell or 0, line)
    return Finding(kind, cell, line, code, "\n".join(lines), lesson, evidence)


def _proof(evidence: dict[str, Any]) -> str:
    change, place = evidence["change"], _place(**evidence["reached"])
    side = say.SIDES[evidence["side"]]
    if change["rows"]:
        what = say.PROOFS["rows"].format(side=side, rows=change["rows"])
    elif change["columns"]:
        what = say.PROOFS["columns"].format(columns=", ".join(change["columns"]))
    elif change["example"]:
        what = say.PROOFS["values"].format(side=side, **_worded(change["example"]))
    else:
        return say.UNMOVED.format(step=evidence["step"], place=place)
    return say.PROOF.format(nudged_rows=evidence["nudged_rows"], place=place) + what


def _worded(evidence: dict[str, Any]) -> dict[str, Any]:
    column = evidence.get("column")
    name = say.NTH.format(column + 1) if isinstance(column, int) else f"`{column}`"
    return evidence | {"column": name}


def _place(cell: int | str | None, line: int) -> str:
    if isinstance(cell, str):
        return f"{Path(cell).name} {say.LINE.format(line)}"
    return " ".join([say.CELL.format(cell)] * bool(cell) + [say.LINE.format(line)] * bool(line))
