"""Inside the kernel: go on past a statement whose failure cannot matter, and stop at one that can.

A missing font or a picture's folder says nothing about a leak. A step that would have changed the
data, or used a model, does: from there on nothing runs.
"""

import ast
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from types import TracebackType
from typing import Any

from splitfirst.audit.instrument import changed_variable, name_of
from splitfirst.audit.results import Ending, Failure, Place, shortened

# How the names of the calls begin that load, and of those that split, fit or predict.
_LOADING = ("read_", "load", "fetch_")
_MODELLING = (
    *("train", "split", "cross_val"),
    *("fit", "transform", "predict", "decision_function", "score", "evaluate"),
)
_VERSION_ERRORS = (AttributeError, TypeError, ValueError, KeyError, ImportError)


@dataclass(frozen=True)
class Statement:
    place: Place
    writes: set[str]
    calls: set[str]


class Statements:
    """Each top-level statement becomes `if statements.begin(n): with statements: ...`."""

    def __init__(
        self,
        namespace: dict[str, Any],
        is_data: Callable[[Any], bool],
        on_begin: Callable[[int], None],
    ) -> None:
        self._namespace, self._is_data, self._on_begin = namespace, is_data, on_begin
        self._listed: list[Statement] = []
        self._modelling = set[str]()  # the learner's functions that split, fit or predict
        self._skipped: list[Failure] = []
        self._unbound: dict[str, Failure] = {}  # names that a skipped statement should have made
        self._stop: Failure | None = None
        self._current = 0

    def add(self, node: ast.stmt, cell: int) -> int:
        """Returns its number, counted from 1."""
        parts = list(ast.walk(node))
        names = [part for part in parts if isinstance(part, ast.Name)]
        writes = {name.id for name in names if not isinstance(name.ctx, ast.Load)}
        writes |= {changed_variable(part) for part in parts if isinstance(part, ast.stmt)}
        writes |= {part.asname or part.name for part in parts if isinstance(part, ast.alias)}
        calls = {name_of(part.func) for part in parts if isinstance(part, ast.Call)}
        place = Place(cell=cell or None, line=node.lineno)
        statement = Statement(place, writes, calls)
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and self._models(statement):
            self._modelling.add(node.name)
        self._listed.append(statement)
        return len(self._listed)

    def begin(self, number: int) -> bool:
        if self._stop is None:
            self._current = number
            self._on_begin(number)
        return self._stop is None

    def __enter__(self) -> None:
        return None

    def __exit__(self, _: object, error: BaseException | None, trace: TracebackType | None) -> bool:
        if not isinstance(error, Exception):
            return False
        statement = self._listed[self._current - 1]
        failure = self._failure(statement, error, trace)
        changes_data = any(self._is_data(self._namespace.get(name)) for name in statement.writes)
        loads = any(call.startswith(_LOADING) for call in statement.calls)
        if changes_data or loads or self._models(statement) or isinstance(error, MemoryError):
            self._stop = failure
        else:
            self._unbound |= dict.fromkeys(statement.writes, failure)
            if failure not in self._skipped:
                self._skipped.append(failure)
        return True

    def ending(self) -> Ending:
        missed = self._listed[self._current - 1 :] if self._stop else []
        return Ending(self._skipped, self._stop, self._current, any(map(self._models, missed)))

    def _models(self, statement: Statement) -> bool:
        own = statement.calls & self._modelling
        return bool(own) or any(call.startswith(_MODELLING) for call in statement.calls)

    def _failure(
        self, statement: Statement, error: Exception, trace: TracebackType | None
    ) -> Failure:
        if isinstance(error, NameError) and error.name in self._unbound:
            return self._unbound[error.name]
        lines = [n for frame, n in traceback.walk_tb(trace) if frame.f_globals is self._namespace]
        place = Place(cell=statement.place["cell"], line=lines[0]) if lines else statement.place
        # A missing package or a misspelt column fails on any version.
        is_missing = isinstance(error, ModuleNotFoundError) or (
            isinstance(error, KeyError) and isinstance(next(iter(error.args), ""), str)
        )
        may_be_version = isinstance(error, _VERSION_ERRORS) and not is_missing
        name = type(error).__name__
        return Failure(place, name, shortened(f"{name}: {error}"), may_be_version)
