"""Follow what a notebook loses because this machine lacks something that its author's had."""

import ast
import os
import re
import sys
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import PurePath
from types import ModuleType
from typing import NamedTuple

from IPython.core.error import UsageError

from splitfirst.running.guard import Forbidden

_ANY_NAME = "*"
# A line that sets up the screen may fail here in any way at all.
_SET_UP = re.compile(r"(?i)font|locale|(matplotlib|mpl|style)\.use\(|switch_backend")
_FILE_NAME = re.compile(r"[^\n]{1,300}\.\w{1,8}")


class Lack(NamedTuple):
    cause: str = ""
    is_sure: bool = False  # the value is not what its author saw; otherwise it only may not be


class Lacking:
    def __init__(self, namespace: Mapping[str, object]) -> None:
        self._namespace = namespace
        self.names: dict[str, Lack] = {}
        self._last_file_error = ""

    def of(self, answers: Sequence[str]) -> Lack:
        lacks = [self.names[name] for name in answers if name in self.names]
        for value in map(self._namespace.get, answers):
            is_path = isinstance(value, str | PurePath) and _FILE_NAME.fullmatch(str(value))
            if is_path and self._last_file_error and not os.path.exists(str(value)):
                lacks.append(Lack(self._last_file_error))
        return max(lacks, key=lambda lack: lack.is_sure, default=Lack())

    def cause_of(self, error: BaseException) -> str:
        """A package, a file or a process that may have been there. Empty for the code's own slip."""
        if isinstance(error, NameError):
            return (self.names.get(error.name or "") or self.names.get(_ANY_NAME, Lack())).cause
        is_absent = isinstance(error, OSError | UsageError) or _is_missing_package(error)
        return _described(error) if is_absent and not isinstance(error, Forbidden) else ""

    def follow(self, statement: ast.stmt, error: BaseException | None) -> str:
        """Note how a statement ended. Returns the cause, if it failed for lack of something."""
        if not (self.names or error):
            return ""
        read, bound = _names_read(statement), _names_bound(statement)
        lacks = [self.names[name] for name in read if name in self.names]
        if error and (cause := self.cause_of(error) or _set_up_cause(statement, error)):
            lacks.append(Lack(cause, is_sure=True))
            self._last_file_error = cause if isinstance(error, OSError) else self._last_file_error
        lack = max(lacks, key=lambda lack: lack.is_sure, default=None)
        if lack is None:
            for name in bound if not error else ():
                self.names.pop(name, None)
            return ""
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            lack = Lack(lack.cause)  # calling it will tell
        touched = dict.fromkeys([*bound, *_names_changed(statement)], lack)
        if isinstance(error, NameError) and isinstance(statement, ast.Expr):
            # A missing function might have changed its arguments.
            touched |= {name: Lack(lack.cause) for name in read if name not in self.names}
        for name, found in touched.items():
            if not isinstance(self._namespace.get(name), ModuleType):
                self.names[name] = found
        return lack.cause if error and lack.is_sure else ""


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:200]


def _set_up_cause(statement: ast.stmt, error: BaseException) -> str:
    is_simple = isinstance(statement, ast.Expr | ast.Assign) and not isinstance(error, NameError)
    # A plot's own `fontsize=` is no set-up.
    code = re.sub(r"font(size|weight|dict)", "", ast.unparse(statement)) if is_simple else ""
    return _described(error) if _SET_UP.search(code) else ""


def _is_missing_package(error: BaseException) -> bool:
    """A wrong name inside a package that is here, as in `sklearn.imputer`, is a slip."""
    if not isinstance(error, ImportError):
        return False
    package = (error.name or "").partition(".")[0]
    if package == "google":  # only some of Colab's tools have a stand-in
        return True
    return package.isidentifier() and package not in sys.modules and find_spec(package) is None


def _names_read(statement: ast.stmt) -> list[str]:
    """Of the notebook's variables: a function's own and a comprehension's are left out."""
    own = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
    for node in ast.walk(statement):
        if isinstance(node, ast.FunctionDef | ast.comprehension):
            own |= set(_names(node, ast.Store))
    return [name for name in _names(statement, ast.Load) if name not in own]


def _names(tree: ast.AST, use: type[ast.expr_context]) -> list[str]:
    return [n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use)]


def _names_bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    aliases = (node for node in ast.walk(statement) if isinstance(node, ast.alias))
    return [*(a.asname or a.name.partition(".")[0] for a in aliases), *_names(statement, ast.Store)]


def _names_changed(statement: ast.stmt) -> list[str]:
    """`table` in `table["a"] = ...` and in `table.loc[rows, "a"] = ...`."""
    names = []
    for node in ast.walk(statement) if not isinstance(statement, ast.FunctionDef) else ():
        if isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store):
            while isinstance(node, ast.Subscript | ast.Attribute):
                node = node.value
            if isinstance(node, ast.Name):
                names.append(node.id)
    return names
