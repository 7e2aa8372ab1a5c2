"""What a homework must meet to be handed out, over and above what the build asks.

`grade` builds too, and must go on grading whatever was once released. So a new reason to refuse
belongs here, where only `release` comes.
"""

import ast
import inspect
import math
import os
import runpy
import symtable
from collections.abc import Iterator, Mapping
from contextlib import chdir, suppress
from pathlib import Path

from IPython.core.inputtransformer2 import TransformerManager

from splitfirst.authoring.compose import read_source
from splitfirst.authoring.keys import key_problems
from splitfirst.authoring.refusal import DECLARATIONS, Refusal, blaming, functions_in
from splitfirst.checking import cell_code, messages, slicing
from splitfirst.checking.attempt import case_for, quietly
from splitfirst.checking.exercise import Exercise, Written, choice, function, variables, written
from splitfirst.errors import InputError

_DECLARERS = {declarer.__name__ for declarer in (variables, function, choice, written)}


def review_homework(source: Path) -> None:
    """Refuses at the first problem, so each check may take the earlier ones for granted."""
    cells, path = read_source(source), source.resolve().with_name(DECLARATIONS)
    if not path.is_file():
        raise InputError(messages.NO_DECLARATIONS.format(path=path))
    placed = [cell.metadata["exercise"] for cell in cells if "exercise" in cell.metadata]
    own_code = [c.source for c in cells if c.cell_type == "code" and "exercise" not in c.metadata]
    with chdir(path.parent), quietly():
        # Not `declarations`, which runs all givens at once and so cannot say whose have failed.
        with blaming(path.parent):
            values = runpy.run_path(str(path)).values()
        questions = [value for value in values if isinstance(value, Exercise | Written)]
        names = _declared_names(path)
        for name in [*names, *(question.id for question in questions)]:
            if names.count(name) > 1 or name not in (question.id for question in questions):
                raise Refusal(source.stem, name, messages.NAME_TAKEN)
            if name not in placed:
                cause = messages.NOT_PLACED.format(file=source.name, id=name)
                raise Refusal(source.stem, name, cause)
        for question in questions:
            with blaming(path.parent, question.id):
                for problem in _problems(question, own_code):
                    raise InputError(problem)


def _declared_names(path: Path) -> list[str]:
    """From the text: in the module, a later function of the same name has replaced the first."""
    return [
        node.name
        for node in functions_in(path)
        for decorator in node.decorator_list
        if isinstance(decorator, ast.Call)
        and ast.unparse(decorator.func).rpartition(".")[2] in _DECLARERS
    ]


def _problems(question: Exercise | Written, own_code: list[str]) -> Iterator[str]:
    if not question.prompt.strip():
        yield messages.NO_PROMPT
    if isinstance(question, Written):
        yield from _written_problems(question)
        return
    question.secret = True  # as it will be graded
    if not question.points_stated:
        yield messages.NO_POINTS
    if not _are_points(question.points):
        yield messages.BAD_POINTS.format(value=repr(question.points))
    yield from _givens_problems(question)
    yield from _name_problems(question)
    if names := _left_behind(question, own_code):
        yield messages.LEFT_BEHIND.format(names=messages.names(names))
    for path in _own_paths(question):
        yield messages.OWN_PATH.format(path=path)
    yield from key_problems(question)


def _written_problems(question: Written) -> Iterator[str]:
    if not (isinstance(question.rubric, Mapping) and question.rubric):
        yield messages.NO_RUBRIC
    for points in question.rubric.values():
        if not _are_points(points):
            yield messages.BAD_POINTS.format(value=repr(points))
    if not (isinstance(question.model_answer, str) and question.model_answer.strip()):
        yield messages.NO_MODEL_ANSWER


def _are_points(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 < value < math.inf


def _givens_problems(exercise: Exercise) -> Iterator[str]:
    if not callable(exercise.givens) or len(inspect.signature(exercise.givens).parameters) != 1:
        yield messages.GIVENS_SIGNATURE
    givens = case_for(exercise, 0).givens
    has_givens = exercise.givens is not Exercise.givens
    shown = slicing.returned_entries(exercise.givens) if exercise.parameters and has_givens else {}
    missing = [name for name in exercise.parameters if name not in shown]
    missing += [name for name in cell_code.placeholders(exercise.prompt) if name not in givens]
    if missing:
        yield messages.NOT_GIVEN.format(names=messages.names(missing))


def _name_problems(exercise: Exercise) -> Iterator[str]:
    if clashing := [name for name in exercise.names if name in exercise.parameters]:
        yield messages.ANSWER_IS_GIVEN.format(names=messages.names(clashing))
    if unasked := [name for name in exercise.names if name not in exercise.prompt]:
        yield messages.ANSWER_NOT_ASKED.format(names=messages.names(unasked))
    if exercise.held_out and exercise.held_out not in exercise.parameters:
        yield messages.UNKNOWN_IN_SETTING.format(setting="held_out", name=exercise.held_out)


def _own_paths(exercise: Exercise) -> Iterator[str]:
    """Files that the preparation cell finds on this machine only, so the build would not notice."""
    for node in ast.walk(ast.parse(cell_code.homework_prepare_code(exercise, {}))):
        text = node.value if isinstance(node, ast.Constant) else None
        if isinstance(text, str) and os.path.isabs(text) and os.path.isfile(text):
            yield text


def _left_behind(exercise: Exercise, own_code: list[str]) -> list[str]:
    """The names that the question's cells use and that no cell of the notebook makes."""
    code = [cell_code.homework_prepare_code(exercise, {}), cell_code.solution_code(exercise)]
    code.append(cell_code.starter_code(exercise))
    tables = [symtable.symtable(text, "cell", "exec") for text in code]
    used = {name for table in tables for name in _globals_used(table)}
    for text in own_code:
        with suppress(SyntaxError):  # the build reports it, with its cell
            python = TransformerManager().transform_cell(text)
            tables.append(symtable.symtable(python, "cell", "exec"))
    symbols = (symbol for table in tables for symbol in table.get_symbols())
    made = {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}
    # A starter may call what the student is to import or write.
    return sorted((used - made) & exercise.reference.__globals__.keys())


def _globals_used(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced())
    for child in table.get_children():
        yield from _globals_used(child)
