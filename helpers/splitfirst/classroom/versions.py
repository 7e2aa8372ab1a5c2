"""Which version of the handout a notebook answers, and which of its questions have changed since."""

import re
from collections.abc import Sequence

from splitfirst.classroom.assignment import Assignment
from splitfirst.running.notebook_file import Cell, Notebook
from splitfirst.running.recognise import recognise

_SEED_LINE = re.compile(r"^seed = \w+$", re.MULTILINE)
_NOT_THE_GIVENS = re.compile(r"^(seed = \w+|expect\(.*|#.*|from .*|import .*)$", re.MULTILINE)
_TYPED_NUMBER = re.compile(r"""^학번\s*=\s*["']?([^"'#\n]*)""", re.MULTILINE)


def version_of(notebook: Notebook, versions: Sequence[Assignment]) -> Assignment:
    """By its cells, since an editor may drop the stamp. Of equals, the stamped or the latest."""
    texts, number = {cell.source.strip() for cell in notebook.cells}, _TYPED_NUMBER
    code = "\n".join(cell.source for cell in notebook.cells if number.search(cell.source))

    def likeness(version: Assignment) -> tuple[int, bool, bool]:
        frame = [cell for cell in version.released if cell.id.endswith(("-prompt", "-prepare"))]
        shared = sum(cell.source.strip() in texts for cell in frame)
        return (
            shared,
            bool(version.seeds and str(version.seeds) in code),
            version.stamp == notebook.stamp,
        )

    return max(reversed(versions), key=likeness)


def changed_questions(notebook: Notebook, version: Assignment, current: Assignment) -> list[str]:
    """Those that this student was asked in other words, or on other data, than are graded now."""
    asked = version.cells
    if notebook.stamp != version.stamp:
        # It may have been handed out with no record kept. Then its own cells tell.
        for seen in recognise(notebook.cells, version.released, version.names):
            # Students do edit a preparation cell, so that counts only under another stamp.
            is_telling = seen.role == "prompt" or (seen.role == "prepare" and notebook.stamp)
            if is_telling and seen.original:
                asked[seen.original.id] = seen.cell

    def is_same(cell_id: str) -> bool:
        now = current.cells.get(cell_id)
        return now is None or (cell_id in asked and _task(now) in _task(asked[cell_id]))

    return [
        name
        for name, question in current.questions.items()
        if not (is_same(f"{name}-prompt") and is_same(f"{name}-prepare"))
        or (version.data != current.data and question.kind == "variables")
    ]


def typed_number(notebook: Notebook) -> str:
    """The 학번 that the student typed into a handout with several data sets."""
    code = "\n".join(cell.source for cell in notebook.cells if cell.kind == "code")
    numbers = [re.sub(r"\D", "", typed) for typed in _TYPED_NUMBER.findall(code)]
    return next(filter(None, reversed(numbers)), "")[:30]


def seed_for(number: str, seeds: Sequence[int]) -> int:
    """As the handout's own first cell works it out."""
    return seeds[int(re.sub(r"\D", "", number) or 0) % len(seeds)]


def with_seed(preparation: Cell, seed: object) -> Cell:
    source = _SEED_LINE.sub(f"seed = {seed}", preparation.source, count=1)
    return Cell(preparation.kind, source, preparation.grade_id, preparation.id)


def _task(cell: Cell) -> str:
    """Without what does not change the answer: the number, the points, comments and spacing."""
    is_prompt = cell.kind != "code"
    text = cell.source.partition("\n")[2] if is_prompt else _NOT_THE_GIVENS.sub("", cell.source)
    return "".join(text.split())
