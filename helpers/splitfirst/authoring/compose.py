"""Turn a lesson's or a homework's source into an unexecuted notebook."""

import re
from collections import Counter
from pathlib import Path

import jupytext
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from splitfirst import exercises, hosted
from splitfirst.authoring.exercise_cells import NOTEBOOK_METADATA, homework_cells, lesson_cells
from splitfirst.authoring.from_syllabus import filled_in, lesson_of
from splitfirst.authoring.nbgrader_setup import DATA, RELEASE
from splitfirst.authoring.refusal import blaming
from splitfirst.authoring.source_hash import source_hash
from splitfirst.checking import messages
from splitfirst.digests import digest
from splitfirst.errors import InputError, unknown_name
from splitfirst.exercises import contents, find
from splitfirst.exercises.homework import declarations


def is_homework(source: Path) -> bool:
    return source.stem == source.parent.name


def read_source(source: Path) -> list[NotebookNode]:
    try:
        text = source.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(messages.NOT_UTF8.format(file=source.name)) from None
    cells = list(jupytext.reads(text, fmt="py:percent").cells)
    if not is_homework(source):
        lesson = lesson_of(source)
        cells[0].source = f"# {lesson.heading}\n\n{cells[0].source}"
        for cell in cells:
            if cell.cell_type == "markdown":
                cell.source = filled_in(cell.source, lesson)
    return cells


def compose(source: Path) -> NotebookNode:
    """A cell `# %% exercise="id"` stands for that exercise."""
    cells, placed = [], []
    repeats: Counter[str] = Counter()
    for cell in read_source(source):
        if "exercise" in cell.metadata:
            placed.append(cell.metadata["exercise"])
            cells += _exercise_cells(source, placed)
            continue
        # An id made from the text stays the same when other cells come and go.
        repeats[cell.source] += 1
        cell.id = digest(cell.source, repeats[cell.source])[:10]
        cell.metadata = {key: value for key, value in cell.metadata.items() if key == "tags"}
        cells.append(cell)
    cells[1:1] = _hosted_cells(source)  # right under the title
    notebook = new_notebook(cells=cells, metadata=NOTEBOOK_METADATA)
    notebook.metadata["splitfirst"] = {"source_hash": source_hash(cells, _own_files(source))}
    return notebook


def _hosted_cells(source: Path) -> list[NotebookNode]:
    folded = {"jupyter": {"source_hidden": True}, "cellView": "form"}
    install = new_code_cell(hosted.first_cell(hosted.ADDRESS), id="hosted-install", metadata=folded)
    # An instructor's own homework is not in the course's repository.
    is_shipped = Path(__file__).resolve().is_relative_to(source.resolve().parents[2] / "helpers")
    link = hosted.colab_link(hosted.ADDRESS, f"{RELEASE}/{source.parent.name}/{source.stem}.ipynb")
    if link and is_shipped:
        return [new_markdown_cell(link, id="hosted-link"), install]
    return [install]


def _exercise_cells(source: Path, placed: list[str]) -> list[NotebookNode]:
    name = placed[-1]
    if name in placed[:-1] or not re.fullmatch(r"\w{1,50}", str(name), re.ASCII):
        raise InputError(
            f"{source.name}: 문제 이름은 영문자, 숫자, 밑줄로 짓고 한 번씩만 놓습니다: {name}"
        )
    if not is_homework(source):
        return lesson_cells(find(name), contents()[name].number)
    folder = source.resolve().parent
    with blaming(folder):
        declared = declarations(folder)
        if name not in declared:
            raise unknown_name("과제 문제", name, declared)
    with blaming(folder, name):
        return homework_cells(declared[name], len(placed), source.stem)


def _own_files(source: Path) -> list[Path]:
    """The declarations, and a homework's data."""
    if is_homework(source):
        return [source.with_name("exercises.py"), *sorted(source.with_name(DATA).rglob("*"))]
    return [Path(exercises.__file__).with_name(f"{lesson_of(source).module}.py")]
