"""Find a feature that is the target, or nearly."""

from collections.abc import Hashable

import numpy as np
import pandas as pd

from splitfirst.audit.rows import as_frame
from splitfirst.audit.trace import Step

_FEWEST_ROWS = 20
_MOST_CLASSES = 20
_AGREEMENT = 0.97
_CORRELATION = 0.985
_EXACT = 0.9995  # invented data is often a line with little noise, so only this counts there


def copied_target(features: Step, target: Step, *, invented: bool) -> tuple[Hashable, float] | None:
    """The column's name, and how closely it follows the target."""
    table, answers = as_frame(features.sample), as_frame(target.sample)
    if answers.shape[1] != 1 or len(table) < _FEWEST_ROWS:
        return None
    if features.used_columns is not None:
        table = table.loc[:, table.columns.isin(features.used_columns)]
    y = answers.iloc[:, 0].reset_index(drop=True)
    table = table.reset_index(drop=True)
    classes, names = pd.factorize(y)
    if len(names) < 2:
        return None
    if len(names) <= _MOST_CLASSES:
        for name, column in table.iloc[:, :500].items():
            if (share := _agreement(column, classes)) >= _AGREEMENT:
                return name, share
    if y.dtype.kind not in "iufb" and len(names) > 2:
        return None
    numbers = table.select_dtypes(["number", "bool"]).astype(float)
    y = pd.Series(classes, dtype=float) if len(names) == 2 else y.astype(float)
    if numbers.empty:
        return None
    # Ranks see through a logarithm on either side.
    closeness = np.fmax(_correlations(numbers, y), _correlations(numbers.rank(), y.rank()))
    best = int(np.nan_to_num(closeness).argmax())
    same_scale = (numbers.iloc[:, best] - y).abs().mean() < 0.2 * y.std()
    needed = _CORRELATION if same_scale or not invented else _EXACT
    if closeness[best] >= needed and (same_scale or table.shape[1] > 1):
        return numbers.columns[best], float(closeness[best])
    return None


def _agreement(column: pd.Series, classes: np.ndarray) -> float:
    """How well the column's values name the classes, in the class where they do it worst."""
    codes, values = pd.factorize(column, use_na_sentinel=False)
    known = classes >= 0
    if not 2 <= len(values) <= classes.max() + 2:
        return 0
    counts = np.zeros((len(values), classes.max() + 1))
    np.add.at(counts, (codes[known], classes[known]), 1)
    right = counts * (counts == counts.max(axis=1, keepdims=True))
    is_fair = (right.sum(axis=0) / counts.sum(axis=0)).min() >= 0.8  # a rare class is named too
    return float(right.sum() / counts.sum()) if is_fair else 0


def _correlations(table: pd.DataFrame, y: pd.Series) -> np.ndarray:
    x, centred = (table - table.mean()).fillna(0).to_numpy(), (y - y.mean()).fillna(0).to_numpy()
    with np.errstate(all="ignore"):
        return np.abs(centred @ x / np.sqrt((x**2).sum(axis=0) * (centred**2).sum()))
