"""Put a handed-in notebook's own cells back into the order and the frame that was handed out.

The locked cells that run are always the master's.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from splitfirst.checking.watcher import assigns
from splitfirst.running.notebook_file import Cell
from splitfirst.running.recognise import Names, Seen, recognise
from splitfirst.running.statements import imports_in

# What a stub leaves to be filled in. It answers nothing, even when it is typed out again.
_GAP = re.compile(
    r"^.*= *\.\.\. *(#.*)?$|^def .*\n(\s*#.*\n)*\s+(return )?(\.\.\.|pass) *$", re.MULTILINE
)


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
            section.imports += imports_in(seen.cell.source) if place is section.answer else ""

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


def _find_stray_answer(
    question: str, sections: dict[str, Section], opening: list[Cell], names: Names
) -> None:
    """With nothing in its place, an answer just above or below counts, or else one further off."""
    section = sections[question]

    def answers(cells: Sequence[Cell]) -> bool:
        code = (cell.source for cell in cells if cell.kind == "code")
        return any(assigns(_GAP.sub("", source), names[question]) for source in code)

    if not names[question] or answers(section.answer):
        return
    if answers(section.after):
        section.answer, section.after = section.answer + section.after, []
    elif answers(section.before):
        section.answer, section.before = section.before + section.answer, []
    else:
        _fetch_answer(question, sections, opening, names, answers)


def _fetch_answer(
    question: str,
    sections: dict[str, Section],
    opening: list[Cell],
    names: Names,
    answers: Callable[[Sequence[Cell]], bool],
) -> None:
    """A function's name is no other answer's, so it may be anywhere. Variables may be at the end."""
    last_name, last = list(sections.items())[-1]
    if list(names[question]) == [question]:
        places = [opening, *(p for s in sections.values() for p in (s.before, s.answer, s.after))]
        found = [cell for cells in places for cell in cells if answers([cell])][-1:]
    elif not set(names[question]) & set(names[last_name]):
        tail = [
            cell
            for cell in (last.after if names[last_name] else last.answer)
            if cell.kind == "code"
        ]
        found = tail[: max((n + 1 for n, cell in enumerate(tail) if answers([cell])), default=0)]
    else:
        found = []
    sections[question].answer += found
    for written in (section for other, section in sections.items() if not names[other]):
        written.answer = [cell for cell in written.answer if cell not in found]
