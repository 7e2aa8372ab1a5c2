"""The order in which one student's cells run among the master's."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress

from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.versions import with_seed
from splitfirst.judging.bench import Step
from splitfirst.judging.readings import CHECK
from splitfirst.running.assemble import Assembly, Section, answer_cells
from splitfirst.running.notebook_file import Cell
from splitfirst.running.statements import imports_in


def asked_as(assignment: Assignment, question: str, seed: int = 0) -> str:
    """As the judge knows the question: `impute_mean`, `hw1/name`, or `hw1/name@3` on that seed."""
    name = question if assignment.is_lesson else f"{assignment.name}/{question}"
    return f"{name}@{seed}" if seed else name


def lay_out(assembly: Assembly, assignment: Assignment, seeds: dict[str, int]) -> list[Step]:
    """The master's cells in place, and the student's in between. Form checks need not run."""
    cells, examples = assignment.cells, _examples(assignment)
    every_example = [cell for group in examples.values() for cell in group]
    if not assignment.is_lesson:
        first, examples = every_example, {}
    elif not _leans_on(every_example, assembly, assignment):
        # A lesson's examples take seconds, and its exercises need only their imports.
        first, examples = [Cell("code", "".join(imports_in(c.source) for c in every_example))], {}
    else:
        first = []

    steps = [Step(cell, role="master") for cell in first] + list(map(Step, assembly.opening))
    for name in dict.fromkeys([*assembly.sections, *assignment.questions]):
        if name not in assignment.questions:  # of an earlier handout
            continue
        section, seed = assembly.sections.get(name, Section()), seeds.get(name, 0)
        asked = asked_as(assignment, name, seed)
        answers = answer_cells(section, assignment.questions[name].names)
        steps += [Step(cell, role="master") for cell in examples.get(name, [])]
        steps += [Step(cells[f"{name}-prompt"], asked, "master"), *map(Step, section.before)]
        steps += [Step(Cell("code", section.imports))] if section.imports else []
        if preparation := cells.get(f"{name}-prepare"):
            steps.append(Step(with_seed(preparation, seed), asked, "master"))
        steps += [Step(c, asked, "answer" if c in answers else "own") for c in section.answer]
        if check := cells.get(f"{name}-check"):
            steps.append(Step(check, asked, "master", CHECK))
        steps += map(Step, section.after)
    return steps


def _examples(assignment: Assignment) -> dict[str, list[Cell]]:
    """The handout's code that belongs to no question, by the question below it."""
    found: dict[str, list[Cell]] = {}
    above: list[Cell] = []
    for cell in assignment.released:
        question = cell.id.partition("-")[0]
        if question in assignment.questions:
            found.setdefault(question, []).extend(above)
            above = []
        elif cell.kind == "code":
            above.append(cell)
    return found | {"": above}


def _leans_on(examples: list[Cell], assembly: Assembly, assignment: Assignment) -> bool:
    """Whether an answer uses a variable or a function that only an example makes."""
    made, cells = _names(examples, ast.Store), assignment.cells
    for name, section in assembly.sections.items():
        own = [*section.before, *section.answer]
        given = [cells[f"{name}-prepare"]] if f"{name}-prepare" in cells else []
        if made & (_names(own, ast.Load) - _names([*given, *own], ast.Store)):
            return True
    return False


def _names(cells: Iterable[Cell], use: type[ast.expr_context]) -> set[str]:
    names = set()
    for node in _nodes(cells):
        if isinstance(node, ast.Name) and isinstance(node.ctx, use):
            names.add(node.id)
        elif use is ast.Store and isinstance(node, ast.FunctionDef | ast.ClassDef | ast.arg):
            names.add(node.arg if isinstance(node, ast.arg) else node.name)
    return names


def _nodes(cells: Iterable[Cell]) -> Iterator[ast.AST]:
    for cell in cells:
        lines = [line for line in cell.source.splitlines() if not line.startswith(("%", "!"))]
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            yield from ast.walk(ast.parse("\n".join(lines) if cell.kind == "code" else ""))
