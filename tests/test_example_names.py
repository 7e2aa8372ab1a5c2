"""An answer may bind any name, so the examples carry past an exercise only unlikely ones."""

import ast
import re
import symtable
from functools import cache

import pytest
from answers import ROOT

from splitfirst.authoring.build import find_sources
from splitfirst.authoring.compose import read_source
from splitfirst.exercises import find

LESSONS = [source for source in find_sources(ROOT) if source.name[0].isdigit()]

# What learners call a step of their own, beside what the declared answers do.
EVERYDAY = """actual basic ceiling columns encode features fill floor folds four groups guess kept
knn largest linear model picked prices rate report result rows scores settings smaller species
splitters standardized stats together mae mse rmse MAE MSE RMSE"""
SIDES = re.compile(r"(train|valid|test)_(x|y|labels|rows|features|dummies|scaled|aligned)", re.I)


@cache
def names_in_answers():
    """Every name that a declared answer, right or wrong, binds in a lesson or a homework."""
    names = set(EVERYDAY.split())
    for path in [*ROOT.glob("helpers/*/exercises/lesson*.py"), *ROOT.glob("solutions/*/exer*.py")]:
        for body in ast.parse(path.read_bytes()).body:
            if isinstance(body, ast.FunctionDef) and body.decorator_list:
                found = (node for node in ast.walk(body) if isinstance(node, ast.Name))
                names |= {node.id for node in found if isinstance(node.ctx, ast.Store)}
    return names


def bound_and_read(statement):
    top = symtable.symtable(ast.unparse(statement), "cell", "exec")
    bound = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    read = {s.get_name() for s in top.get_symbols() if s.is_referenced()}
    scopes = top.get_children()
    while scopes:
        scope = scopes.pop()
        read |= {s.get_name() for s in scope.get_symbols() if s.is_global()}
        scopes += scope.get_children()
    # A loop or a block binds its own names before it reads them.
    return bound, read if isinstance(statement, ast.Assign) else read - bound


def carried_past_an_exercise(source):
    """The names that an example binds before an exercise and another needs after it."""
    needs, exposed, carried = {}, set(), set()
    for cell in read_source(source):
        if "exercise" in cell.metadata:
            if find(cell.metadata["exercise"]).kind != "choice":
                exposed |= set(needs)
        elif cell.cell_type == "code":
            for statement in ast.parse(cell.source).body:
                bound, read = bound_and_read(statement)
                # A function looks its globals up when it is called, which may be much later.
                carried |= exposed & read.union(*(needs.get(name, ()) for name in read))
                is_code = isinstance(statement, ast.FunctionDef | ast.ClassDef)
                needs |= dict.fromkeys(bound, read if is_code else set())
                exposed -= bound
    return carried


@pytest.mark.parametrize("source", LESSONS, ids=lambda path: path.stem)
def test_no_example_relies_on_a_name_that_an_answer_is_likely_to_bind(source):
    carried = carried_past_an_exercise(source)
    assert sorted(n for n in carried if n in names_in_answers() or SIDES.fullmatch(n)) == []
