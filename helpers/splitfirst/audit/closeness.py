"""How closely a column follows the target."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

_FEWEST_ROWS = 20
_MOST_CLASSES = 20
_MOST_COLUMNS = 500
_AGREEMENT = 0.97
_CORRELATION = 0.985
_EXACT = 0.99995


@dataclass(frozen=True)
class Closest:
    column: int
    closeness: float
    is_equal: bool  # but for its coding, its unit or a logarithm


def closest(table: pd.DataFrame, y: pd.Series) -> Closest | None:
    """None unless a column is remarkably close."""
    table = table.reset_index(drop=True).set_axis(range(table.shape[1]), axis=1)
    y = y.reset_index(drop=True)
    classes, names = pd.factorize(y)
    if len(table) < _FEWEST_ROWS or len(names) < 2:
        return None
    if len(names) <= _MOST_CLASSES:
        for place in table.columns[:_MOST_COLUMNS]:
            if (share := _agreement(table[place], classes)) >= _AGREEMENT:
                return Closest(int(place), share, share == 1)
    numbers = table.select_dtypes(["number", "bool"]).astype(float)
    if numbers.empty or (y.dtype.kind not in "iufb" and len(names) > 2):
        return None
    y = pd.Series(classes, dtype=float) if len(names) == 2 else y.astype(float)
    # Ranks see through a logarithm on either side.
    closeness = np.fmax(_correlations(numbers, y), _correlations(numbers.rank(), y.rank()))
    best = int(np.nan_to_num(closeness).argmax())
    if not closeness[best] >= _CORRELATION:
        return None
    # A lone feature on an exact curve is an invented example.
    is_copy = np.allclose(numbers.iloc[:, best], y)
    is_equal = is_copy or (closeness[best] >= _EXACT and table.shape[1] > 1)
    return Closest(int(numbers.columns[best]), float(closeness[best]), bool(is_equal))


def _agreement(column: pd.Series, classes: np.ndarray) -> float:
    """How well the column's values name the classes, in the class where they do it worst."""
    codes, values = pd.factorize(column, use_na_sentinel=False)
    known = classes >= 0
    if not 2 <= len(values) <= classes.max() + 2:
        return 0
    counts = np.zeros((len(values), classes.max() + 1))
    np.add.at(counts, (codes[known], classes[known]), 1)
    right = counts * (np.arange(counts.shape[1]) == counts.argmax(axis=1)[:, None])
    is_fair = (right.sum(axis=0) / counts.sum(axis=0)).min() >= 0.8  # a rare class is named too
    return float(right.sum() / counts.sum()) if is_fair else 0


def _correlations(table: pd.DataFrame, y: pd.Series) -> np.ndarray:
    x, centred = (table - table.mean()).fillna(0).to_numpy(), (y - y.mean()).fillna(0).to_numpy()
    with np.errstate(all="ignore"):
        return np.abs(centred @ x / np.sqrt((x**2).sum(axis=0) * (centred**2).sum()))
