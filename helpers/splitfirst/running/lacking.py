"""Follow what a notebook loses because this machine lacks something that its author's had."""

import ast
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from types import ModuleType

from IPython.core.error import UsageError

from splitfirst.running.guard import Forbidden

_ANY_NAME = "*"


class Lacking:
    def __init__(self, namespace: Mapping[str, object]) -> None:
        self._namespace = namespace
        self.causes: dict[str, str] = {}  # by the name that is missing, or may be wrong

    def cause_of(self, error: BaseException) -> str:
        """A package, a file or a process that may have been there. Empty for the code's own slip."""
        if isinstance(error, NameError):
            return self.causes.get(error.name or "") or self.causes.get(_ANY_NAME, "")
        is_absent = isinstance(error, OSError | UsageError) or _is_missing_package(error)
        if is_absent and not isinstance(error, Forbidden):
            return f"{type(error).__name__}: {error}"[:200]
        return ""

    def follow(self, statement: ast.stmt, error: BaseException | None) -> str:
        """Note how a statement ended. Returns the cause, if it failed for lack of something."""
        if not (self.causes or error):
            return ""
        read = _names_read(statement)
        inherited = next((self.causes[name] for name in read if name in self.causes), "")
        cause = inherited or (self.cause_of(error) if error else "")
        touched = _names_bound(statement)
        if not cause:
            for name in touched if not error else ():
                self.causes.pop(name, None)
            return ""
        touched += _names_changed(statement)
        if isinstance(error, NameError) and isinstance(statement, ast.Expr):
            touched += read  # a missing function would have changed its arguments
        for name in touched:
            if not isinstance(self._namespace.get(name), ModuleType):
                self.causes[name] = cause
        return cause if error else ""


def _is_missing_package(error: BaseException) -> bool:
    """A wrong name inside a package that is here, as in `sklearn.imputer`, is a slip."""
    if not isinstance(error, ImportError):
        return False
    package = (error.name or "").partition(".")[0]
    if package == "google":  # only some of Colab's tools have a stand-in
        return True
    return package.isidentifier() and package not in sys.modules and find_spec(package) is None


def _names_read(statement: ast.stmt) -> list[str]:
    nodes = ast.walk(statement)
    return [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]


def _names_bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    names = []
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            names.append(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.append(node.id)
    return names


def _names_changed(statement: ast.stmt) -> list[str]:
    """`table` in `table["a"] = ...` and in `table.loc[rows, "a"] = ...`."""
    names = []
    for node in ast.walk(statement):
        if isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store):
            while isinstance(node, ast.Subscript | ast.Attribute):
                node = node.value
            if isinstance(node, ast.Name):
                names.append(node.id)
    return names
