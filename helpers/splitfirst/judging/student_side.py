"""Inside a student's kernel: hand the judge what it asks for. No declaration is ever loaded here."""

import io
import json
import os
import pickle
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

import splitfirst
from splitfirst.checking.attempt import unseen
from splitfirst.checking.editable import keeping_edits
from splitfirst.judging import wire
from splitfirst.running.bookmark import Bookmark
from splitfirst.running.channel import LARGEST_MESSAGE, Channel, Kind
from splitfirst.running.kernel import Kernel

CHAINED_ASSIGNMENT = "chained_assignment"  # a flag
# What a handle forwards, if the object has it. Nothing that compares or computes is among them.
PROTOCOLS = ("__call__", "__len__", "__iter__", "__next__", "__getitem__", "__array__", "__float__")
CHANGEABLE = (pd.DataFrame, pd.Series, np.ndarray, list, dict, set)
_LARGEST_FILE = 16 * 2**20
# These show a learner something, or start a run of their own. While grading they do nothing.
_IDLE = ["check", "expect", "check_form", "hint", "solution", "progress", "check_submission"]
_IDLE += ["check_leaks", "start_exam", "exam_time", "run_script", "submit_exam"]


def prepare(rich: bool, datasets: Sequence[str] | None) -> Callable[[Channel], None]:
    kernel = Kernel(rich=rich)
    StudentSide(kernel)
    if datasets is not None:
        import_module("splitfirst.judging.warm_up").warm_up(datasets)
    return kernel.serve


class StudentSide:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel
        self._objects: list[Any] = []  # those that the judge has a handle on, by their number
        self._numbers: dict[int, int] = {}
        self._random_state: Any = None  # the notebook's own, while the judge has the turn
        kernel.handlers.update({Kind.CALL: self._reply, Kind.RUN: self._run})
        vars(splitfirst).update(dict.fromkeys(_IDLE, _do_nothing), prepare=self._prepare)
        _stand_in_for_declarations()
        self._notice_chained_assignment()

    def _run(self, request: bytes) -> None:
        """Not after each call: a missing seed shows only while the stream runs on."""
        if self._random_state:
            np.random.set_state(self._random_state)
            self._random_state = None
        self._kernel.run(request)

    def _reply(self, request: bytes) -> None:
        self._random_state = self._random_state or np.random.get_state()
        unpickler = _Unpickler(request, self._objects)
        try:
            with unseen():
                operation, *arguments = unpickler.load()
                reply = self._encoded(getattr(self, operation)(*arguments))
        except BaseException as error:
            failure = self._kernel.describe(error, self._kernel.lacking.cause_of(error))
            reply = wire.encode((False, failure), self._keep)
        self._kernel.channel.send(Kind.REPLY, reply)

    def fetch(self, name: str) -> tuple[Any, ...]:
        namespace = self._kernel.namespace
        return (namespace[name], _files_named(namespace[name])) if name in namespace else ()

    def names(self) -> list[str]:
        return [name for name in self._kernel.namespace if isinstance(name, str)]

    def store(self, values: dict[str, Any]) -> None:
        self._kernel.namespace.update(values)
        for name in values:
            self._kernel.lacking.names.pop(name, None)

    def lacking(self, names: Sequence[str]) -> tuple[str, bool]:
        cause, is_sure = self._kernel.lacking.of(names)
        return cause, is_sure

    def take_figures(self) -> list[Any]:
        figures, self._kernel.shell.figures = self._kernel.shell.figures, []
        return figures

    def bookmark(self) -> Bookmark:
        return Bookmark(self._kernel.namespace)

    def run_again(self, sources: Sequence[str]) -> list[Any]:
        return [self._kernel.run_again(source) for source in sources]

    def read(self, reader: Callable[..., Any], arguments: Any, keywords: Any) -> Any:
        return reader(*arguments, **keywords)

    def call(self, function: Callable[..., Any], arguments: Any, keywords: Any, seed: int) -> Any:
        """Also returns the arguments that the call changed, by their place, and any files."""
        given = dict(enumerate([*arguments, *keywords.values()]))
        before = {k: _snapshot(value) for k, value in given.items() if type(value) in CHANGEABLE}
        np.random.seed(seed)
        result = function(*arguments, **keywords)
        changed = {k: given[k] for k, content in before.items() if _snapshot(given[k]) != content}
        return result, changed, _files_named(result)

    def _encoded(self, value: Any) -> bytes:
        with suppress(wire.Refused):
            if len(reply := wire.encode((True, value), self._keep)) <= LARGEST_MESSAGE:
                return reply
        raise MemoryError

    def _keep(self, value: Any) -> list[Any]:
        if id(value) not in self._numbers:
            self._numbers[id(value)] = len(self._objects)
            self._objects.append(value)
        classes = type(value).__mro__
        lineage = [(str(cls.__module__), cls.__name__) for cls in classes]
        protocols = [name for name in PROTOCOLS if any(vars(cls).get(name) for cls in classes)]
        return [self._numbers[id(value)], lineage, protocols]

    def _prepare(self, exercise_id: str, seed: int = 0) -> Any:
        self._kernel.channel.send(Kind.ASK, json.dumps([exercise_id, seed]).encode())
        values = pickle.loads(self._kernel.channel.receive()[1])
        if isinstance(values, Exception):
            raise values
        values = keeping_edits(values, self._kernel.namespace)
        return values[0] if len(values) == 1 else values or None

    def _notice_chained_assignment(self) -> None:
        """The warning is made before it is filtered, and many notebooks filter them all."""

        def notice(warning: Warning, *arguments: object) -> None:
            Warning.__init__(warning, *arguments)
            self._kernel.channel.send_json(Kind.FLAG, CHAINED_ASSIGNMENT)

        pd.errors.ChainedAssignmentError.__init__ = notice


class _Unpickler(pickle.Unpickler):
    def __init__(self, content: bytes, objects: list[Any]) -> None:
        super().__init__(io.BytesIO(content))
        self._objects = objects

    def persistent_load(self, number: int) -> Any:
        return self._objects[number]


def _snapshot(value: Any) -> bytes | None:
    with suppress(Exception):
        return pickle.dumps(value, protocol=5)
    return None


def _files_named(answer: Any) -> list[tuple[str, bytes]]:
    """An answer may be the name of a file that the notebook wrote."""
    files = []
    for part in answer if type(answer) in (tuple, list) and len(answer) < 10 else [answer]:
        with suppress(OSError, ValueError):
            is_file = isinstance(part, str | Path) and os.path.isfile(part)
            if is_file and os.path.getsize(part) <= _LARGEST_FILE:
                files.append((str(part), Path(part).read_bytes()))
    return files


def _do_nothing(*_: object, **__: object) -> None:
    pass


def _stand_in_for_declarations() -> None:
    """Lesson 01 takes its ready tables from the module of its exercises."""
    package = ModuleType("splitfirst.exercises")
    package.__path__ = []

    def tables(name: str) -> ModuleType:
        if name != "lesson01":
            raise AttributeError(name)
        return import_module("splitfirst.datasets.svm_tables")

    vars(package)["__getattr__"] = tables
    sys.modules[package.__name__] = package
