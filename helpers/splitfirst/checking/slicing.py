"""Cut a declared function out of its module as the code that a learner would type."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from splitfirst.checking import messages
from splitfirst.errors import InputError

_TOOL_COMMENT = re.compile(r"\s+# (noqa|type:).*")


def returned_entries(body: Callable[..., Any]) -> dict[str, str]:
    """The code of each value in a last line `return {"name": value, ...}`."""
    last = _parse(body)[0].body[-1]
    if not (isinstance(last, ast.Return) and isinstance(last.value, ast.Dict)):
        raise InputError(messages.NO_ENTRIES.format(name=body.__name__))
    pairs = zip(last.value.keys, last.value.values, strict=True)
    return {ast.literal_eval(key): ast.unparse(value) for key, value in pairs if key}


def returned_names(body: Callable[..., Any]) -> list[str]:
    last = _parse(body)[0].body[-1]
    value = last.value if isinstance(last, ast.Return) else None
    parts = value.elts if isinstance(value, ast.Tuple) else [value]
    names = [part.id for part in parts if isinstance(part, ast.Name)]
    if len(names) != len(parts):
        raise InputError(messages.NO_NAMES.format(name=body.__name__))
    return names


def statements(body: Callable[..., Any], *, keep_return: bool) -> str:
    """The function's lines with their comments, without its signature and docstring."""
    node, lines = _parse(body)
    if ast.get_docstring(node):
        start = node.body[0].end_lineno
    else:
        start = node.body[0].lineno - 1
        while lines[start - 1].lstrip().startswith("#"):
            start -= 1
    end = node.end_lineno if keep_return else node.body[-1].lineno - 1
    return textwrap.dedent(_TOOL_COMMENT.sub("", "\n".join(lines[start:end]))).strip("\n")


def imports(body: Callable[..., Any]) -> str:
    """The import lines of the function's module, narrowed to the names that its body uses."""
    used = {
        node.id
        for statement in _parse(body)[0].body
        for node in ast.walk(statement)
        if isinstance(node, ast.Name)
    }
    found = []
    for line in _module_imports(inspect.getfile(inspect.unwrap(body))):
        names = [name for name in line.names if (name.asname or name.name.split(".")[0]) in used]
        if names:
            found.append(ast.unparse(type(line)(**{**vars(line), "names": names})))
    return "\n".join(found)


@cache
def _module_imports(path: str) -> list[ast.Import | ast.ImportFrom]:
    module = ast.parse(Path(path).read_bytes())
    return [node for node in module.body if isinstance(node, ast.Import | ast.ImportFrom)]


@cache
def _parse(body: Callable[..., Any]) -> tuple[ast.FunctionDef, list[str]]:
    try:
        source = inspect.getsource(body)
        node = ast.parse(source).body[0]
    except (TypeError, SyntaxError):  # a partial, or the lines around a lambda or an inner function
        node = None
    if not isinstance(node, ast.FunctionDef) or body.__name__ == "<lambda>":
        raise InputError(messages.NOT_A_DEF)
    return node, source.splitlines()
