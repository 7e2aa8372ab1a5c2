"""Find rows that a file holds more than once, where chance does not explain it."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from splitfirst.audit.rows import Table, as_frame

_FEWEST = 3
_TIMES_CHANCE = 10
_COLUMNS_LEFT_OUT = 3
_EXACT_SHARE = 0.6


def repeated(loaded: Sequence[Table], train: np.ndarray, held: np.ndarray) -> np.ndarray:
    """The ids of held-out rows that have a copy among the training rows of their file."""
    parts: dict[int, list[Table]] = {}
    for table in loaded:  # `X, y` are parts of the same rows
        parts.setdefault(int(table.ids[0]), []).append(table)
    found = [np.zeros(0, dtype=int)]
    for tables in parts.values():
        ids = tables[0].ids
        if train[ids].any() and held[ids].any():
            columns = [column for table in tables for _, column in as_frame(table.value).items()]
            found.append(ids[_copies(columns, train[ids], held[ids])])
    return np.concatenate(found)


def _copies(columns: list[pd.Series], train: np.ndarray, held: np.ndarray) -> np.ndarray:
    nothing, codes = np.zeros(len(held), dtype=bool), []
    for column in columns:
        numbers, values = pd.factorize(column, use_na_sentinel=False)
        if len(values) < len(column):
            codes.append(numbers.astype(np.uint64))
        elif column.dtype.kind not in "iu" and not pd.api.types.is_string_dtype(column):
            return nothing  # only an id may tell the copies of a row apart
    if len(codes) < 2:
        return nothing

    def on_both_sides(columns: list[np.ndarray]) -> np.ndarray:
        rows = pd.util.hash_pandas_object(pd.DataFrame(dict(enumerate(columns))), index=False)
        return held & rows.isin(rows[train]).to_numpy()

    copies = on_both_sides(codes)
    if copies.sum() < _FEWEST:
        return nothing
    random = np.random.default_rng(0)
    by_chance = on_both_sides([random.permutation(column) for column in codes]).sum()
    # Related columns agree more often than shuffled ones. But then near misses are common too.
    finest = np.argsort([column.max() for column in codes])[-_COLUMNS_LEFT_OUT:]
    nearly = max(on_both_sides(codes[:place] + codes[place + 1 :]).sum() for place in finest)
    is_chance = copies.sum() < max(_TIMES_CHANCE * by_chance, _EXACT_SHARE * nearly)
    return nothing if is_chance else copies
