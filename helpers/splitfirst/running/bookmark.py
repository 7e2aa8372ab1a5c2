"""Remember how a notebook's variables were bound, to tell what a cell rebinds and to undo it."""

from collections.abc import MutableMapping
from typing import Any


class Bookmark:
    """It copies no value, so a change made in place is neither seen nor undone."""

    def __init__(self, namespace: MutableMapping[str, Any]) -> None:
        self._namespace = namespace
        self._then = dict(namespace)

    def names(self) -> list[str]:
        return list(self._then)

    def rebound(self) -> list[str]:
        """The names that are new, or that stand for another object now."""
        return [
            name
            for name, value in self._namespace.items()
            if name not in self._then or self._then[name] is not value
        ]

    def restore(self) -> None:
        """Names that were made since then stay."""
        self._namespace.update(self._then)
