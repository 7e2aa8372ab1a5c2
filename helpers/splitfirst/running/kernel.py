"""A kernel's side of the channel: run each cell, one statement at a time."""

import ast
import asyncio
import inspect
import json
import linecache
import re
import sys
from collections.abc import Callable, Collection
from dataclasses import asdict
from itertools import count
from typing import Any

import numpy as np

from splitfirst.checking.failure import failure_of
from splitfirst.running.channel import Channel, Kind
from splitfirst.running.lacking import Lacking
from splitfirst.running.shell import connect, new_shell
from splitfirst.running.statements import definitions_in, is_definition

# These only watch their cell, and would turn it into one statement.
_WATCHING_MAGIC = re.compile(r"\A\s*?^%%(time|capture)\b.*", re.MULTILINE)


def prepare() -> Callable[[Channel], None]:
    return Kernel().serve


class Kernel:
    channel: Channel

    def __init__(self, *, rich: bool = False) -> None:
        self.shell = new_shell(rich=rich)
        self.namespace = self.shell.user_ns
        self.lacking = Lacking(self.namespace)
        self.handlers: dict[Kind, Callable[[bytes], None]] = {Kind.RUN: self.run}
        self._numbers = count(1)
        self._lost: dict[str, Collection[int]] = {}  # by a cell's source

    def serve(self, channel: Channel) -> None:
        self.channel = channel
        connect(self.shell, lambda output: channel.send(Kind.OUTPUT, _as_json(output)))
        np.random.seed(731_902_654)  # an unseeded answer gets the same grade on every run
        while True:
            kind, payload = channel.receive()
            self.handlers[kind](payload)

    def describe(self, error: BaseException, cause: str) -> dict[str, Any]:
        lineage = [(cls.__module__, cls.__name__) for cls in type(error).__mro__]
        return asdict(failure_of(error, [self.namespace])) | {"lineage": lineage, "cause": cause}

    def run(self, request: bytes) -> None:
        self.channel.send_json(Kind.DONE, self._run_whole(**json.loads(request)))

    def run_again(self, source: str) -> list[Any]:
        """For the judge. What hung or crashed before is left out again."""
        return self._run_whole(source, True, self._lost.get(source, ()))

    def _run_whole(self, source: str, forgiving: bool, lost: Collection[int]) -> list[Any]:
        self.shell.printed = 0
        if lost:
            self._lost[source] = lost
        failures = self._run_cell(source, forgiving, lost)
        try:
            self.shell.finish_figures()
        except Exception as error:
            self._report(error, "")
        return failures

    def _run_cell(self, source: str, forgiving: bool, lost: Collection[int]) -> list[Any]:
        """A `forgiving` run goes on after a failure. `lost` statements hung or crashed before."""
        source, name = _WATCHING_MAGIC.sub("", source), f"<cell-{next(self._numbers)}>"
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        failures, has_stopped = [], False
        try:
            statements = self._parse(source, name)
        except Exception as error:
            failures.append(self._report(error, ""))
            statements = definitions_in(source) if forgiving else []

        for number, statement in enumerate(statements):
            has_stopped |= number in lost
            if number in lost or (has_stopped and not is_definition(statement)):
                continue
            self.channel.send_json(Kind.STATEMENT, number)
            is_shown = statement is statements[-1] and not source.rstrip().endswith(";")
            raised = self._execute(statement, name, is_shown=is_shown)
            cause = self.lacking.follow(statement, raised)
            if raised:
                failures.append(self._report(raised, cause))
                if not forgiving:
                    break
                # Where only this machine lacks something, the author saw the whole cell run.
                has_stopped |= not cause
        return failures

    def _parse(self, source: str, name: str) -> list[ast.stmt]:
        try:
            tree = ast.parse(source, name)
        except SyntaxError:  # most cells have no magic, and looking for one is slow
            tree = ast.parse(self.shell.transform_cell(source), name)
        return self.shell.transform_ast(tree).body

    def _execute(self, statement: ast.stmt, name: str, *, is_shown: bool) -> BaseException | None:
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        try:
            if isinstance(statement, ast.Expr):
                code = compile(ast.Expression(statement.value), name, "eval", flags)
            else:
                code = compile(ast.Module([statement], []), name, "exec", flags)
            value = eval(code, self.namespace)
            if code.co_flags & inspect.CO_COROUTINE:
                value = asyncio.run(value)
            if is_shown and value is not None:
                self.namespace["_"] = value
                self.shell.show(value, "execute_result")
        except BaseException as error:
            return error
        return None

    def _report(self, error: BaseException, cause: str) -> dict[str, Any]:
        sys.last_traceback = error.__traceback__
        failure = self.describe(error, cause)
        lines = [failure["line"], f"{failure['name']}: {failure['message']}"]
        output = {"ename": failure["name"], "evalue": failure["message"], "traceback": lines}
        self.shell.emit({"output_type": "error", **output})
        return failure


def _as_json(output: dict[str, Any]) -> bytes:
    return json.dumps(output, default=repr, skipkeys=True).encode()
