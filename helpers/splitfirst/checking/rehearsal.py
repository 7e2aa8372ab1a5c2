"""Run a learner's cell again, or a changed copy of it, so that nothing of theirs is touched."""

import ast
import builtins
import os
import random
import sys
import sysconfig
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, NoReturn

from splitfirst.checking.attempt import Case, quietly, size_of
from splitfirst.checking.exercise import Values

_TICK = "_splitfirst_tick"
_LONGEST_CELL = 6000
_LARGEST_VALUE = 500_000
# Statements that only show, save or set something up. A rehearsal leaves them out.
_IDLE_CALLS = {"print", "display", "show", "help", "info", "to_csv", "to_excel", "savefig", "setup"}
_IDLE_CALLS |= {"set_option", "set_config", "set_printoptions", "filterwarnings", "use", "rc"}
_IDLE_CALLS |= {"check", "hint", "solution", "progress"}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = ("os.", "shutil.", "subprocess.", "socket.", "sqlite3.", "webbrowser.", "builtins.input")
_HARMLESS = ("os.listdir", "os.scandir", "os.walk")
_WAYS_OUT = {"exec", "eval", "globals", "get_ipython", "input", "setattr", "__import__", "prepare"}

_state = threading.local()


class Unrehearsable(Exception):
    """The cell reaches something of the learner's that cannot be copied."""


class Rehearsal:
    def __init__(self, source: str, namespace: Mapping[str, Any], givens: set[str]) -> None:
        """Raises Unrehearsable. `givens` are the names that each run is given afresh."""
        self.lines = source.splitlines()
        self.tree = _working_part(source)
        self._namespace, self._givens = namespace, givens
        self._borrowed: Values = {}
        self._borrow(_names_read(self.tree) - _bound_first(self.tree))

    def run(
        self, tree: ast.Module, case: Case, deadline: float, hooks: Values | None = None
    ) -> Values:
        """The variables that the cell leaves. Call it, and use what it returns, inside `sandbox`."""

        def tick() -> None:
            if time.monotonic() > deadline:
                raise TimeoutError

        variables: Values = {"__name__": "__main__", _TICK: tick, **(hooks or {})}
        data = {
            k: v for k, v in self._borrowed.items() if not isinstance(v, ModuleType | FunctionType)
        }
        variables |= self._borrowed | deepcopy(data | {k: case.givens[k] for k in self._givens})
        for name, function in self._borrowed.items():
            if self._is_own(function):  # or it would change the notebook's own variables
                defaults = deepcopy(function.__defaults__)
                variables[name] = FunctionType(function.__code__, variables, name, defaults)
        exec(compile(tree, "<rehearsal>", "exec"), variables)
        return variables

    def _is_own(self, value: Any) -> bool:
        return isinstance(value, FunctionType) and value.__globals__ is self._namespace

    def _borrow(self, names: set[str]) -> None:
        """What the cell takes from the notebook: imports, helpers, and data that a run copies."""
        for name in names - self._givens - self._borrowed.keys():
            if name in _WAYS_OUT:
                raise Unrehearsable
            if name not in self._namespace:
                continue
            value = self._borrowed[name] = self._namespace[name]
            if self._is_own(value) and not (value.__closure__ or value.__kwdefaults__):
                self._borrow(_globals_of(value.__code__))
            elif not _is_copyable(value):
                raise Unrehearsable


@contextmanager
def sandbox() -> Iterator[None]:
    """No output, no figure, no file and no process; random streams and settings are put back."""
    _install_guard()
    random_state = random.getstate()
    with quietly(), ExitStack() as stack:
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            stack.enter_context(pyplot.rc_context())
            stack.enter_context(_own_figures_aside())
        _state.is_rehearsing = True
        try:
            yield
        finally:
            _state.is_rehearsing = False
            random.setstate(random_state)


@contextmanager
def _own_figures_aside() -> Iterator[None]:
    """`plt.plot` would draw on a figure that the learner has open."""
    from matplotlib._pylab_helpers import Gcf

    theirs = Gcf.figs.copy()
    Gcf.figs.clear()
    try:
        yield
    finally:
        Gcf.destroy_all()
        Gcf.figs.update(theirs)


@cache
def _install_guard() -> None:
    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        is_change = event.startswith(_CHANGES) and event not in _HARMLESS
        if (
            (is_change or event == "open")
            and getattr(_state, "is_rehearsing", False)
            and (is_change or arguments[2] & _WRITING)
        ):
            raise PermissionError

    sys.addaudithook(hook)


def _working_part(source: str) -> ast.Module:
    """Without magics and idle statements, and with a check of the time in each loop."""
    lines = ["" if line.lstrip().startswith(("%", "!")) else line for line in source.splitlines()]
    try:
        tree = ast.parse("\n".join(lines)) if len(source) <= _LONGEST_CELL else _refuse()
    except (SyntaxError, ValueError, RecursionError):
        _refuse()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            modules = (
                [node.module or ""]
                if isinstance(node, ast.ImportFrom)
                else [a.name for a in node.names]
            )
            if not all(_is_library(sys.modules.get(module)) for module in modules):
                _refuse()
        for part in ("body", "orelse"):
            if isinstance(body := getattr(node, part, None), list) and body:
                body[:] = [ast.copy_location(ast.Pass(), s) if _is_idle(s) else s for s in body]
        if isinstance(node, ast.While | ast.For):
            node.body.insert(0, ast.copy_location(ast.parse(f"{_TICK}()").body[0], node))
    return ast.fix_missing_locations(tree)


def is_the_learners(statement: ast.AST) -> bool:
    """False for the check of the time that a rehearsal puts into a loop."""
    return not (isinstance(statement, ast.Expr) and called_name(statement.value) == _TICK)


def called_name(node: ast.AST) -> str:
    """`fit` of `model.fit(X)`, and `Ridge` of `Ridge()`."""
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "attr", None) or getattr(node.func, "id", "")


def _refuse() -> NoReturn:
    raise Unrehearsable


def _is_idle(statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.Expr):
        return False
    return called_name(statement.value) in _IDLE_CALLS or not any(
        map(called_name, ast.walk(statement))
    )


def _names_read(tree: ast.AST) -> set[str]:
    nodes = list(ast.walk(tree))
    grown = (node.target for node in nodes if isinstance(node, ast.AugAssign))
    read = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Load)]
    return {node.id for node in [*read, *grown] if isinstance(node, ast.Name)}


def _bound_first(tree: ast.Module) -> set[str]:
    """The names that the cell makes before it reads them, so that it needs no earlier value."""
    read: set[str] = set()
    bound: set[str] = set()
    for statement in tree.body:
        own = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
        for node in ast.walk(statement):
            if isinstance(node, ast.For | ast.comprehension):
                own |= {n.id for n in ast.walk(node.target) if isinstance(n, ast.Name)}
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            own |= {statement.name, *_names_stored(statement)}
        read |= _names_read(statement) - own - bound
        aliases = (node for node in ast.walk(statement) if isinstance(node, ast.alias))
        bound |= (
            own | _names_stored(statement) | {a.asname or a.name.partition(".")[0] for a in aliases}
        )
    return bound - read


def _names_stored(tree: ast.AST) -> set[str]:
    return {
        n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
    }


def _globals_of(code: CodeType) -> set[str]:
    inner = (_globals_of(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


def _is_copyable(value: Any, depth: int = 3) -> bool:
    """Only a library's objects are: the learner's own code would still reach their variables."""
    if isinstance(value, ModuleType):
        return _is_library(value)
    if isinstance(value, list | tuple | set | dict):
        items = list(value.values() if isinstance(value, dict) else value)[:1000]
        return (
            len(value) <= _LARGEST_VALUE
            and depth > 0
            and all(_is_copyable(v, depth - 1) for v in items)
        )
    if (owner := getattr(value, "__self__", None)) is not None and not isinstance(
        owner, ModuleType | type
    ):
        return False  # `add = scores.append`
    home = value if isinstance(value, type | FunctionType) else type(value)
    if not _is_library(sys.modules.get(home.__module__)) or size_of(value) > _LARGEST_VALUE:
        return False
    # A pipeline may hold a function or a class of theirs.
    parts = value.get_params().values() if hasattr(home, "get_params") and home is not value else ()
    return all(_is_copyable(part) for part in parts if not isinstance(part, list))


def _is_library(module: ModuleType | None) -> bool:
    if module is None or module.__name__ == "__main__":
        return False
    file = getattr(module, "__file__", None)
    if file is None or module is builtins:
        return module.__name__ in sys.builtin_module_names or hasattr(module, "__path__")
    folders = (sysconfig.get_path("stdlib"), str(Path(__file__).parents[1]))
    return file.startswith(folders) or "site-packages" in file or "dist-packages" in file
