"""What of a cell still runs after one of its statements has failed."""

import ast
import re
from contextlib import suppress

_DEFINITIONS = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef
_BEFORE_A_TOP_LINE = re.compile(r"^(?=[^\s)\]}#])", re.MULTILINE)


def is_definition(statement: ast.stmt) -> bool:
    """An import, a function, a class or a constant: later cells may need it, and it needs none."""
    if isinstance(statement, ast.Assign) and all(
        isinstance(t, ast.Name) for t in statement.targets
    ):
        with suppress(ValueError, TypeError, RecursionError):
            return ast.literal_eval(statement.value) is not ...
    return isinstance(statement, _DEFINITIONS)


def definitions_in(source: str) -> list[ast.stmt]:
    """Of a cell that may not parse as a whole. They keep their line numbers."""
    found: list[ast.stmt] = []
    line = 0
    for piece in _BEFORE_A_TOP_LINE.split(source):
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            tree = ast.increment_lineno(ast.parse(piece), line)
            found += filter(is_definition, tree.body)
        line += piece.count("\n")
    return found


def imports_in(source: str) -> str:
    found = [s for s in definitions_in(source) if isinstance(s, ast.Import | ast.ImportFrom)]
    return "".join(f"{ast.unparse(statement)}\n" for statement in found)
