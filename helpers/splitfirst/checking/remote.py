"""When a class is graded, a model or a figure stays in the student's kernel, behind a stand-in."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Remote:
    __slots__ = ()

    def _run_beside(self, function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
        """Call a function in the process where the real object is."""
        raise NotImplementedError


def beside_the_answer(reader: Callable[P, R]) -> Callable[P, R]:
    """For a function that only reads an answer. Its arguments must hold nothing secret."""

    @wraps(reader)
    def read(*arguments: P.args, **keywords: P.kwargs) -> R:
        if (remote := _first_remote(arguments, depth=4)) is not None:
            return remote._run_beside(read, *arguments, **keywords)
        return reader(*arguments, **keywords)

    return read


def _first_remote(values: Iterable[Any], depth: int) -> Remote | None:
    for value in values:
        kind = type(value)
        if issubclass(kind, Remote):
            return value
        inner: Iterable[Any]
        if kind.__name__ in ("ndarray", "Series") and value.dtype == object:
            inner = value.__array__().flat
        else:
            inner = value.values() if kind is dict else value if kind in (list, tuple) else ()
        if depth and (found := _first_remote(inner, depth - 1)) is not None:
            return found
    return None
