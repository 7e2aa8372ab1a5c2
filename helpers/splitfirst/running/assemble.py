"""Put a handed-in notebook's own cells back into the order and the frame that was handed out.

Cells are recognised by grade id, by cell id or by their text, so any of the three is enough. The
locked cells that run are always the master's.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from splitfirst.checking.watcher import assigns
from splitfirst.running.notebook_file import Cell

_ROLES = ("prompt", "prepare", "form", "check")


@dataclass
class Section:
    """What a student wrote around one question."""

    before: list[Cell] = field(default_factory=list)  # above the preparation cell
    answer: list[Cell] = field(default_factory=list)
    after: list[Cell] = field(default_factory=list)  # below the check
    in_answer_cell: list[Cell] = field(default_factory=list)  # a part of `answer`


@dataclass(frozen=True)
class Assembly:
    opening: list[Cell]  # the student's own cells above the first question
    sections: dict[str, Section]  # every question, in the student's order
    recognised: set[str]  # the questions of which some cell was found


def assemble(
    handed_in: Sequence[Cell], released: Sequence[Cell], names: Mapping[str, Sequence[str]]
) -> Assembly:
    """`names` are each question's answer names; a written question has none."""
    by_id = {cell.id: cell for cell in released}
    by_text: dict[str, list[Cell]] = defaultdict(list)
    for cell in released:
        by_text[cell.source.strip()].append(cell)

    opening: list[Cell] = []
    sections: dict[str, Section] = defaultdict(Section)
    place = opening
    for cell in handed_in:
        twins = by_text.get(cell.source.strip(), [])
        original = by_id.get(cell.grade_id) or by_id.get(cell.id)
        original = original or (twins[0] if len(twins) == 1 else None)
        is_own = bool(cell.source.strip()) and not twins
        question, role = _role(original.id if original else "", names)
        if not question:
            place += [cell] * is_own
            continue
        section = sections[question]
        if role == "answer":
            place = section.answer
            # A cell turned into Markdown by a stray key still holds the answer.
            own = [replace(cell, kind="code") if names[question] else cell] * is_own
            place += own
            section.in_answer_cell += own
        elif role == "prompt":
            place = section.before if names[question] else section.answer
        else:
            # An edited locked cell may hold an import, or even the answer, so it is run too.
            edited = {"prepare": section.before, "form": section.answer, "check": section.after}
            edited[role] += [cell] * is_own
            place = section.after if role == "check" else section.answer

    recognised = set(sections)
    for question in names:
        _find_stray_answer(sections[question], names[question])
    return Assembly(opening, dict(sections), recognised)


def answer_cells(section: Section, names: Sequence[str]) -> list[Cell]:
    """The answer itself, without the scratch cells around it."""
    if not names:
        return (
            section.in_answer_cell
            or [c for c in section.answer if c.kind != "code"]
            or section.answer
        )
    code = [cell for cell in section.answer if cell.kind == "code"]
    return [c for c in code if c in section.in_answer_cell or assigns(c.source, names)]


def _role(cell_id: str, questions: Mapping[str, object]) -> tuple[str, str]:
    question, _, role = cell_id.partition("-")
    return (
        (question, role or "answer")
        if question in questions and role in ("", *_ROLES)
        else ("", "")
    )


def _find_stray_answer(section: Section, names: Sequence[str]) -> None:
    """With nothing in its place, an answer written just above or below counts."""
    if any(assigns(cell.source, names) for cell in answer_cells(section, names)):
        return
    if any(assigns(cell.source, names) for cell in section.after if cell.kind == "code"):
        section.answer, section.after = section.answer + section.after, []
    elif any(assigns(cell.source, names) for cell in section.before if cell.kind == "code"):
        section.answer, section.before = section.before + section.answer, []
