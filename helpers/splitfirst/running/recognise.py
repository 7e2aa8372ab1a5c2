"""Decide which handed-out cell each cell of a handed-in notebook is, if any.

A cell is known by its text, its cell id or its grade id, so any of the three is enough. A pasted
copy keeps its grade id, so where it stands and what it assigns count too.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from splitfirst.checking.watcher import assigns
from splitfirst.running.notebook_file import Cell

_FRAME = ("prompt", "prepare", "form", "check")

Names = Mapping[str, Sequence[str]]  # each question's answer names; a written question has none


@dataclass(frozen=True)
class Seen:
    cell: Cell
    original: Cell | None = None
    question: str = ""
    role: str = ""  # "answer", a part of the question's frame, or "" for any other cell
    is_own: bool = False  # it holds something that was not handed out
    is_evidence: bool = False  # no other assignment has such a cell


def recognise(handed_in: Sequence[Cell], released: Sequence[Cell], names: Names) -> list[Seen]:
    by_id = {cell.id: cell for cell in released}
    by_text: dict[str, list[Cell]] = defaultdict(list)
    for cell in released:
        by_text[cell.source.strip()].append(cell)
    by_heading = {_heading(cell): cell for cell in released if cell.id.endswith("-prompt")}

    claims = []
    for cell in handed_in:
        twins = by_text.get(cell.source.strip(), [])
        named = by_id.get(cell.id) or by_id.get(cell.grade_id)
        original = twins[0] if len(twins) == 1 else named or by_heading.get(_heading(cell))
        question, role = _role(original.id if original else "", names)
        is_own = bool(cell.source.strip()) and not twins
        is_distinct = original is named or role == "prompt" or question in cell.source
        claims.append(Seen(cell, original, question, role, is_own, bool(question) and is_distinct))
    return _without_copied_answers(_without_copied_frames(claims), names)


def _heading(cell: Cell) -> str:
    return cell.source.strip().partition("\n")[0]


def _role(cell_id: str, questions: Names) -> tuple[str, str]:
    question, _, role = cell_id.partition("-")
    if question in questions and role in ("", *_FRAME):
        return question, role or "answer"
    return "", ""


def _disowned(seen: Seen) -> Seen:
    return replace(seen, question="", role="")


def _without_copied_frames(claims: list[Seen]) -> list[Seen]:
    """Of several, the original is the one among its own question's cells."""
    claimed = [index for index, seen in enumerate(claims) if seen.question]
    best: dict[tuple[str, str], tuple[tuple[int, bool], int]] = {}
    for place, index in enumerate(claimed):
        seen, around = claims[index], claimed[max(place - 1, 0) : place + 2]
        neighbours = sum(claims[other].question == seen.question for other in around)
        rank = (neighbours, seen.original is not None and seen.cell.id == seen.original.id)
        key = (seen.question, seen.role)
        if key not in best or rank > best[key][0]:
            best[key] = (rank, index)
    originals = {index for _, index in best.values()}
    return [
        _disowned(seen) if seen.role in _FRAME and index not in originals else seen
        for index, seen in enumerate(claims)
    ]


def _without_copied_answers(claims: list[Seen], names: Names) -> list[Seen]:
    """An answer cell under another question was either moved there, or copied to be rewritten."""
    homes, home = [], ""
    for seen in claims:
        home = seen.question if seen.role in _FRAME else home
        homes.append(home)
    in_place = [
        s for s, h in zip(claims, homes, strict=True) if s.role == "answer" and s.question == h
    ]
    still_there = {seen.question for seen in in_place}
    answered = {seen.question for seen in in_place if seen.is_own}

    def answers(cell: Cell, question: str) -> bool:
        return assigns(cell.source, names[question]) if names[question] else cell.kind != "code"

    def is_copy(seen: Seen, home: str) -> bool:
        if seen.role != "answer" or home == seen.question:
            return False
        if home and answers(seen.cell, home):
            return seen.question in still_there or not answers(seen.cell, seen.question)
        return seen.question in answered

    return [_disowned(s) if is_copy(s, h) else s for s, h in zip(claims, homes, strict=True)]
