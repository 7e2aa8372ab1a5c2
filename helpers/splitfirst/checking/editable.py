"""A given function that the lesson also types out, and that the learner is invited to edit."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

# On the function itself, so that it also reaches a kernel that holds no declaration.
_MARK = "is_editable_given"


def editable(function: F) -> F:
    """Preparing hands this out only where the notebook has no function of its name."""
    setattr(function, _MARK, True)
    return function


def keeping_edits(givens: Iterable[Any], namespace: Mapping[str, Any]) -> tuple[Any, ...]:
    def chosen(given: Any) -> Any:
        if callable(given) and hasattr(given, _MARK):
            own = namespace.get(given.__name__)
            return own if callable(own) else given
        return given

    return tuple(map(chosen, givens))
