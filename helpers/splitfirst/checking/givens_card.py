"""Show the learner what a preparation cell has just made."""

from typing import Any

import pandas as pd

from splitfirst.checking import messages
from splitfirst.checking.cards import Card, fold, paragraphs
from splitfirst.checking.compare import kind_of
from splitfirst.checking.exercise import Values


def givens_card(givens: Values, *, as_example: bool) -> Card:
    lines = {name: f"`{name}`: {_summary(value)}" for name, value in givens.items()}
    html = "".join(
        fold(lines[name], pd.DataFrame(value)) if _has_rows(value) else paragraphs(lines[name])
        for name, value in givens.items()
    )
    title = messages.EXAMPLE_TITLE if as_example else messages.GIVEN_TITLE
    return Card("plain", title, "\n".join(lines.values()), html=html)


def _has_rows(value: Any) -> bool:
    return getattr(value, "ndim", 0) in (1, 2) and not hasattr(value, "toarray")


def _summary(value: Any) -> str:
    if _has_rows(value):
        size = ("값 {:,}개", "{:,}행 × {:,}열")[value.ndim - 1].format(*value.shape)
        return f"{type(value).__name__}, {size}"
    text = repr(value)
    if " at 0x" in text:  # an address would change with every run
        return messages.KINDS[kind_of(value)]
    return f"`{messages.shorten(text, 160)}`"
