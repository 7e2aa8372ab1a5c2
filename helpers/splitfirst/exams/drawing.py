"""Draw a paper's rows and terms from its seed, again and again until no answer is in doubt."""

import io
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np
import pandas as pd

from splitfirst.checking.attempt import quietly
from splitfirst.checking.exercise import Values
from splitfirst.datasets import load
from splitfirst.exams.paper import csv_text

# NumPy promises that RandomState's stream never changes, which Generator's may.
Random = np.random.RandomState
T = TypeVar("T")

_MOST_DRAWS = 200
_EDGE = 0.02  # of the last digit: how near to a half is too near


def first_clear(
    draw: Callable[[Random], Values], is_clear: Callable[[Values], bool], *key: int
) -> Values:
    """Tables come back as the candidate will read them from their files."""
    for attempt in range(_MOST_DRAWS):
        givens = draw(Random([*key, attempt]))
        for name, value in givens.items():
            if isinstance(value, pd.DataFrame):
                givens[name] = pd.read_csv(io.StringIO(csv_text(value)))
        with quietly():
            if is_clear(givens):
                return givens
    raise RuntimeError(f"{draw.__name__} gave no clear draw for {key}")


def off_edge(value: float, digits: int) -> bool:
    return abs(abs(value) * 10**digits % 1 - 0.5) > _EDGE


def distinct(values: Iterable[float], gap: float = 1e-6) -> bool:
    return all(b - a > gap for a, b in pairwise(sorted(values)))


def pick(random: Random, options: Sequence[T]) -> T:
    return options[random.randint(len(options))]


def rows_of(name: str, count: int, random: Random) -> pd.DataFrame:
    table = load(name)
    return table.iloc[random.permutation(len(table))[:count]].reset_index(drop=True)


def with_gaps(table: pd.DataFrame, columns: Sequence[str], random: Random) -> pd.DataFrame:
    """Blanks about 3% of each column, and two rows of them all, so cells outnumber rows."""
    table = table.copy()
    shared = table.index.isin(random.permutation(len(table))[:2])
    for column in columns:
        table[column] = table[column].mask(shared | (random.rand(len(table)) < 0.03))
    return table


def identifiers(prefix: str, count: int, random: Random) -> list[str]:
    return [f"{prefix}{number}" for number in 10_000 + random.permutation(count)]
