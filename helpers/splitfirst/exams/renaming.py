"""Find where a candidate keeps a result that they did not store under the name asked for."""

from collections.abc import Collection, Mapping
from difflib import SequenceMatcher, get_close_matches
from typing import Any

from splitfirst.checking.compare import Match, difference, kind_of, shape_of
from splitfirst.exams.worked import is_history

_ALIKE = 0.7  # 답안3, 답03 and 답안04 are all this near to 답안03


def could_be(wanted: Any, value: Any) -> bool:
    """Whether later code could take the value for the wanted one, right or wrong."""
    return bool(_form(wanted)) and _form(wanted) == _form(value)


def likeliest(
    name: str, wanted: Any, candidates: Mapping[str, Any], made_here: Collection[str]
) -> str | None:
    """The candidate that is most like the worked solution's value."""

    def unlikeness(other: str) -> tuple[Any, ...]:
        value = candidates[other]
        is_data = bool(shape_of(wanted))
        gaps = [abs(a - b) for a, b in zip(shape_of(wanted), shape_of(value), strict=False)]
        return (
            is_data and bool(difference(wanted, value, Match())),
            not is_data and type(value).__name__ != type(wanted).__name__,
            other not in made_here,
            gaps,
            -SequenceMatcher(None, name, other).ratio(),
        )

    possible = [other for other, value in candidates.items() if could_be(wanted, value)]
    return min(possible, key=unlikeness, default=None)


def misspelling(name: str, typed: Collection[str]) -> str | None:
    """For a short answer, whose value says nothing of where it belongs."""
    return next(iter(get_close_matches(name, list(typed), n=1, cutoff=_ALIKE)), None)


def _form(value: Any) -> str:
    if is_history(value):
        return "history"
    kind = kind_of(value)
    if kind == "model":
        return kind if hasattr(value, "predict") else ""
    return kind if kind in ("table", "values") else ""
