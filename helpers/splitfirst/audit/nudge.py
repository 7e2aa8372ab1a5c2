"""Change the chosen rows of a loaded table, enough to move any statistic and not enough to break code.

New values come from the held-out rows themselves, so that a row still passes the same filters and
stays on its side of a split by date or by flag. Gaps stay gaps, and no category appears or vanishes.
"""

from typing import Any

import numpy as np
import pandas as pd

# Tried in this order, until a run can be compared with the first.
EVERYTHING, MEASUREMENTS, SLIGHTLY = range(3)
_MOST_CODES = 20  # a column of numbers with no more values than this may hold classes
_FEWEST_SPACES = 2


def nudge(table: Any, held: np.ndarray, chosen: np.ndarray, level: int, seed: int) -> None:
    """In place. `held` and `chosen` are masks of the table's rows."""
    random = np.random.default_rng(seed)
    if isinstance(table, pd.DataFrame):
        for place in range(table.shape[1]):
            table.isetitem(place, _nudged(table.iloc[:, place], held, chosen, level, random))
    elif isinstance(table, pd.Series):
        table.iloc[:] = _nudged(table, held, chosen, level, random).array
    elif isinstance(table, np.ndarray) and table.ndim <= 2 and table.flags.writeable:
        for column in np.atleast_2d(table.T):
            column[:] = _nudged(pd.Series(column), held, chosen, level, random)


def _nudged(
    column: pd.Series, held: np.ndarray, chosen: np.ndarray, level: int, random: np.random.Generator
) -> pd.Series:
    codes, values = pd.factorize(column)
    is_number = column.dtype.kind in "iuf"
    is_measure = is_number and len(values) > min(_MOST_CODES, len(column) // 2)
    is_float = is_measure and bool((np.asarray(values, dtype=float) % 1).any())
    is_key = len(values) == len(column) and not is_number
    if is_key and level == EVERYTHING and _is_prose(column):
        rows = np.flatnonzero(chosen)
        return _take_from(column, rows, random.choice(np.flatnonzero(held), len(rows)))
    if is_number and not is_float and len(values) == len(column):
        is_key = values.max() - values.min() < 2 * len(column)
    changed = chosen & (codes >= 0)
    if not is_float:
        # Where each value first appears decides the list of categories, and its order.
        first = np.diff(np.maximum.accumulate(codes), prepend=-1) > 0
        changed &= ~first | (is_measure and len(values) > len(column) // 10)
    rows, donors = np.flatnonzero(changed), np.flatnonzero(held & (codes >= 0))
    if is_key or not len(rows) or (level > EVERYTHING and not is_measure):
        return column
    if not is_measure:
        return _take_from(column, rows, _rare_donors(codes, donors, len(rows), random))

    numbers = column.to_numpy(dtype=float, na_value=np.nan)
    donors = donors[np.argsort(numbers[donors], kind="stable")]
    if level == SLIGHTLY:
        above = np.searchsorted(numbers[donors], numbers[rows], side="right")
        return _take_from(column, rows, donors[np.minimum(above, len(donors) - 1)])
    # Columns go different ways, so that their correlations change too.
    tail = max(len(donors) // 6, 1)
    donors = donors[-tail:] if random.random() < 0.5 else donors[:tail]
    result = _take_from(column, rows, random.choice(donors, len(rows)))
    if level == EVERYTHING and (is_float or len(values) > 2 * _MOST_CODES):
        # New extremes, for scaling by the range. A positive column stays so, for its logarithm.
        low, high = numbers[codes >= 0].min(), numbers[codes >= 0].max()
        step = (high - low) / 100 if is_float else 1
        if column.dtype.itemsize > 1:
            result.iloc[rows[0]] = column.dtype.type(high + step)
            if not 0 <= low <= step:
                result.iloc[rows[-1]] = column.dtype.type(low - step)
    return result


def _is_prose(column: pd.Series) -> bool:
    """Sentences are all different too, but nothing is looked up by them."""
    spaces = [text.count(" ") if isinstance(text, str) else 0 for text in column.iloc[:_MOST_CODES]]
    return bool(np.mean(spaces) >= _FEWEST_SPACES)


def _rare_donors(
    codes: np.ndarray, donors: np.ndarray, count: int, random: np.random.Generator
) -> np.ndarray:
    """Mostly values that are not the commonest, so that shares and the mode move."""
    commonest = np.bincount(codes[codes >= 0]).argmax()
    others = donors[codes[donors] != commonest]
    pool = others if len(others) else donors
    return np.where(
        random.random(count) < 0.9, random.choice(pool, count), random.choice(donors, count)
    )


def _take_from(column: pd.Series, rows: np.ndarray, donors: np.ndarray) -> pd.Series:
    positions = np.arange(len(column))
    positions[rows] = donors
    return column.take(positions).set_axis(column.index)
