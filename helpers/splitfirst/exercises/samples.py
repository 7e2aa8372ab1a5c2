"""Seeded tables, sampled or invented, for exercises that a tie or a coincidence would spoil."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from pandas import DataFrame


def sample_rows(
    table: DataFrame,
    columns: Sequence[str],
    size: int,
    seed: int,
    suits: Callable[[DataFrame], object] = lambda rows: True,
) -> DataFrame:
    """The first of this seed's samples that `suits` the exercise, with its rows numbered from 0."""
    stream = np.random.RandomState(seed)
    for _ in range(500):
        rows = table[list(columns)].sample(size, random_state=stream).reset_index(drop=True)
        if suits(rows):
            return rows
    raise ValueError(f"no sample of {list(columns)} suits seed {seed}")


def redrawn(
    seed: int, draw: Callable[[np.random.Generator], Any], usable: Callable[[Any], Any]
) -> Any:
    """Chance alone gives some seeds a table on which a mistake would not show."""
    rng = np.random.default_rng(seed)
    while not usable(table := draw(rng)):
        pass
    return table
