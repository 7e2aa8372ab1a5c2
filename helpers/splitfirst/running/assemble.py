"""Put a handed-in notebook's own cells back into the order and the frame that was handed out.

The locked cells that run are always the master's.
"""

import ast
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from splitfirst.checking.watcher import assigns
from splitfirst.running.notebook_file import Cell
from splitfirst.running.recognise import Names, Seen, recognise
from splitfirst.running.statements import definitions_in


@dataclass
class Section:
    """What a student wrote around one question."""

    before: list[Cell] = field(default_factory=list)  # above the preparation cell
    answer: list[Cell] = field(default_factory=list)
    after: list[Cell] = field(default_factory=list)  # below the check
    in_answer_cell: list[Cell] = field(default_factory=list)  # a part of `answer`
    imports: str = ""  # of an untouched answer cell, on which later answers may rely


@dataclass(frozen=True)
class Assembly:
    opening: list[Cell]  # the student's own cells above the first question
    sections: dict[str, Section]  # every question, in the student's order
    recognised: set[str]  # the questions of which some cell was found


def assemble(handed_in: Sequence[Cell], released: Sequence[Cell], names: Names) -> Assembly:
    cells = recognise(handed_in, released, names)
    opening: list[Cell] = []
    sections: dict[str, Section] = defaultdict(Section)
    place, section = opening, Section()
    for seen in cells:
        own = _own_part(seen, names)
        if seen.question:
            section = sections[seen.question]
        if not seen.role:
            place += own
        elif seen.role == "answer":
            place = section.answer
            place += own
            section.in_answer_cell += own
        elif seen.role == "prompt":
            place = section.before if names[seen.question] else section.answer
            place += own
        else:
            # An edited locked cell may hold an import, or even the answer, so it is run too.
            edited = {"prepare": section.before, "form": section.answer, "check": section.after}
            edited[seen.role] += own
            place = section.after if seen.role == "check" else section.answer
        if seen.cell.kind == "code" and not seen.is_own and seen.role in ("", "answer"):
            section.imports += _imports(seen.cell) if place is section.answer else ""

    for question in names:
        _find_stray_answer(question, sections, opening, names)
    return Assembly(
        opening, dict(sections), {seen.question for seen in cells if seen.is_evidence} - {""}
    )


def answer_cells(section: Section, names: Sequence[str]) -> list[Cell]:
    """The answer itself, without the scratch cells around it. A written one may be in any cell."""
    if not names:
        return section.answer
    code = [cell for cell in section.answer if cell.kind == "code"]
    return [c for c in code if c in section.in_answer_cell or assigns(c.source, names)]


def _own_part(seen: Seen, names: Names) -> list[Cell]:
    cell = seen.cell
    if not seen.is_own:
        return []
    if seen.role == "answer" and names[seen.question]:
        return [replace(cell, kind="code")]  # a stray key may have turned it into Markdown
    if seen.original and seen.original.kind != "code":
        for line in filter(str.strip, seen.original.source.splitlines()):
            cell = replace(cell, source=cell.source.replace(line.strip(), "", 1))
    return [cell] if cell.source.strip() else []


def _imports(cell: Cell) -> str:
    found = [s for s in definitions_in(cell.source) if isinstance(s, ast.Import | ast.ImportFrom)]
    return "".join(f"{ast.unparse(statement)}\n" for statement in found)


def _find_stray_answer(
    question: str, sections: dict[str, Section], opening: list[Cell], names: Names
) -> None:
    """With nothing in its place, an answer just above or below counts, or a function anywhere."""
    section = sections[question]

    def answers(cells: Sequence[Cell]) -> bool:
        return any(assigns(c.source, names[question]) for c in cells if c.kind == "code")

    if not names[question] or answers(section.answer):
        return
    if answers(section.after):
        section.answer, section.after = section.answer + section.after, []
    elif answers(section.before):
        section.answer, section.before = section.before + section.answer, []
    elif list(names[question]) == [question]:  # a function, whose name is no other answer's
        places = [opening, *(p for s in sections.values() for p in (s.before, s.answer, s.after))]
        found = [cell for cells in places for cell in cells if answers([cell])][-1:]
        section.answer += found
        for written in (sections[other] for other in list(sections) if not names[other]):
            written.answer = [cell for cell in written.answer if cell not in found]
