"""Build a homework, or read a lesson, and describe it as an Assignment."""

from collections.abc import Iterator
from contextlib import suppress

from splitfirst.authoring.build import build, built_paths
from splitfirst.authoring.nbgrader_setup import DATA
from splitfirst.checking import slicing
from splitfirst.checking.cell_code import solution_code
from splitfirst.checking.exercise import Exercise, Written
from splitfirst.classroom.assignment import Assignment, Question
from splitfirst.classroom.source import Source
from splitfirst.digests import content_digest, digest
from splitfirst.errors import InputError
from splitfirst.exercises import contents, find, lesson_titles
from splitfirst.exercises.homework import declarations
from splitfirst.running.notebook_file import read_notebook

_PUBLISHED = ("hw1", "hw2", "hw3", "hw4")


def describe(source: Source) -> Assignment:
    declared: dict[str, Exercise | Written]
    if source.is_lesson:
        notebook = read_notebook(source.path)
        declared = {cell.id: find(cell.id) for cell in notebook.cells if cell.id in contents()}
    else:
        list(build([source.path]))
        notebook = read_notebook(built_paths(source.path)[1])
        declared = declarations(source.path.parent)
    placed = [declared[cell.id] for cell in notebook.cells if cell.id in declared]
    if not placed:
        how = "" if source.is_lesson else ' # %% exercise="이름"으로 놓으세요.'
        raise InputError(f"{source.path.name}에 놓인 문제가 없습니다.{how}")

    files = sorted(p for folder in source.homework_folders for p in (folder / DATA).rglob("*"))
    heading = notebook.cells[0].source.strip().partition("\n")[0]
    return Assignment(
        source.name,
        heading.lstrip("# ") if heading.startswith("# ") else source.name,
        notebook.stamp,
        {question.id: _question(question) for question in placed},
        notebook.cells,
        digest([content_digest(path.read_bytes()) for path in files if path.is_file()]),
        is_lesson=source.is_lesson,
        is_published=source.is_lesson or source.name in _PUBLISHED,
    )


def _question(declared: Exercise | Written) -> Question:
    heading = declared.id, declared.title, declared.points
    lesson = lesson_titles().get(declared.lesson, "")
    if isinstance(declared, Written):
        return Question(*heading, "written", [], lesson, declared.model_answer, {**declared.rubric})
    names, solution = list(declared.names), solution_code(declared)
    return Question(*heading, declared.kind, names, lesson, solution, declared=[*_others(declared)])


def _others(exercise: Exercise) -> Iterator[str]:
    for body in [*exercise.alternatives, *(mistake.body for mistake in exercise.mistakes)]:
        with suppress(
            OSError, TypeError, ValueError, SyntaxError, AssertionError
        ):  # made by a helper
            yield slicing.statements(body, keep_return=True)
