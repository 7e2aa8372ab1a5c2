"""The audit's result, as text, as JSON and as a card."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from html import escape
from pathlib import Path
from typing import Any

from splitfirst.audit import messages as say
from splitfirst.audit.picture import picture
from splitfirst.audit.program import Program
from splitfirst.audit.results import FirstLook, Found, Problem
from splitfirst.checking.cards import Card, paragraphs
from splitfirst.checking.known_errors import known_error
from splitfirst.syllabus import lessons

_EXIT_CODES = {"clean": 0, "leak": 1, "unknown": 2}
_TONES = {"clean": "good", "leak": "bad", "unknown": "plain"}
_MOST_LISTED = 5
_MOST_NOTES = 10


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
        return [*blocks, self.message, *(["\n".join(notes[:_MOST_NOTES])] if notes else [])]


def make_report(
    program: Program, look: FirstLook, problem: Problem | None, *, is_cut_short: bool
) -> Report:
    """A leak that was shown stands, even if another part could not be judged."""
    findings = [_finding(program, found) for found in _one_a_line(look.findings)]
    notes = [_note(program, found) for found in _one_of_each(look.notes)]
    bars = list(map(asdict, look.bars))
    saved = [_saved(program.saved)] if program.saved else []
    if findings:
        return Report("leak", "", "\n".join([say.AGAIN, *saved]), findings, notes, bars)
    if problem:
        report = cannot_tell(problem)
        so_far = [say.SO_FAR] if is_cut_short and look.checked and not look.reason else []
        return replace(report, message=" ".join([report.message, *so_far, *saved]))
    splits = list(dict.fromkeys(_place(**split) for split in look.splits))
    lines = [say.SPLIT_AT.format(", ".join(splits[:_MOST_LISTED]))] if splits else []
    lines += dict.fromkeys(
        say.CHECKED[use.kind].format(place=_place(**use.place), **use.evidence)
        for use in look.checked
    )
    return Report("clean", "", "\n".join([*saved, *lines, say.CLEAN, say.UNSEEN]), [], notes, bars)


def cannot_tell(problem: Problem) -> Report:
    place = f"{where}: " if (where := _place(**problem.place)) else ""
    hint = known.explanation if (known := known_error(problem.error)) else ""
    error = " ".join([problem.error, *hint.split()])
    message = say.REASONS[problem.reason].format(place=place, error=error)
    return Report("unknown", problem.reason, message, [], [], [])


def _saved(when: datetime) -> str:
    return say.SAVED.format(month=when.month, day=when.day, time=f"{when:%H:%M:%S}")


def _one_a_line(found: list[Found]) -> list[Found]:
    """In the program's order."""
    places: dict[tuple[str, int], Found] = {}
    for item in found:
        places.setdefault((f"{item.place['cell']!s:>5}", item.place["line"]), item)
    return [places[place] for place in sorted(places)]


def _one_of_each(notes: list[Found]) -> list[Found]:
    return list({(note.kind, *note.place.values()): note for note in notes}.values())


def _note(program: Program, found: Found) -> Finding:
    message = say.NOTES[found.kind].format(**_worded(dict(found.evidence)))
    return _shown(program, found, message, "")


def _finding(program: Program, found: Found) -> Finding:
    evidence: dict[str, Any] = dict(found.evidence)
    use, text = evidence.get("use", ""), found.kind
    if evidence.get("held_rows_seen") == 0:
        text = "applied"
    elif found.kind == "target" and "closeness" not in evidence:
        text = "made_from_target"
    lines = [
        say.FINDINGS[text].format(
            held_side=say.HELD.get(use, say.HELD["other"]), **_worded(evidence)
        )
    ]
    lines += [
        words.format(_place(**evidence[at]))
        for at, words in say.ELSEWHERE.items()
        if evidence.get(at, found.place) != found.place
    ]
    if "change" in evidence:
        lines.append(_proof(evidence))
    topic = "copied" if "copied_at" in evidence else found.kind
    advice = say.ADVICE.get(topic) or say.ADVICE.get(use, say.ADVICE["other"])
    lesson = lessons()[advice.lesson].heading
    repair = advice.for_estimator if evidence.get("is_estimator") else advice.plain
    lines.append(say.REPAIR.format(repair or advice.plain, lesson))
    return _shown(program, found, "\n".join(lines), lesson)


def _shown(program: Program, found: Found, message: str, lesson: str) -> Finding:
    cell, line = found.place["cell"], found.place["line"]
    code = program.line(cell or 0, line)
    return Finding(found.kind, cell, line, code, message, lesson, dict(found.evidence))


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
    return say.PROOF.format(place=place) + what


def _worded(evidence: dict[str, Any]) -> dict[str, Any]:
    column = evidence.get("column")
    name = say.NTH.format(column + 1) if isinstance(column, int) else f"`{column}`"
    return evidence | {"column": name}


def _place(cell: int | str | None, line: int) -> str:
    if isinstance(cell, str):
        return f"{Path(cell).name} {say.LINE.format(line)}"
    parts = ((say.CELL, cell), (say.LINE, line))
    return " ".join(words.format(number) for words, number in parts if number)
