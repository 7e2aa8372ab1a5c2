"""A table that tasks are set on, and the means to invent one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame

from splitfirst.checking.exercise import Body, Values
from splitfirst.exams.drawing import Random, distinct, pick
from splitfirst.exams.tasks import Subtask, Task

INVENTED = "(지어낸 데이터)"


@dataclass(frozen=True)
class Table:
    about: str
    columns: Mapping[str, str]
    rows: Callable[[Random], DataFrame]
    terms: Values = field(default_factory=dict)  # the same in every draw
    test_rows: int = 0  # so many of its last rows go into a second file, with all their columns

    def task(
        self,
        parts: Mapping[Subtask, int | None],
        premise: str = "",
        name: str = "",
        clear: Body = lambda: True,
        **options: Sequence[Any],
    ) -> Task:
        """`parts` gives each answer's digits, and `options` the values that a term is drawn from."""

        def draw(random: Random) -> Values:
            df = self.rows(random)
            cut = len(df) - self.test_rows
            tables = {"df": df[:cut], "test": df[cut:]} if self.test_rows else {"df": df}
            drawn = {term: pick(random, values) for term, values in options.items()}
            return tables | self.terms | drawn

        digits = list(parts.values())
        return Task(draw, self.about, self.columns, list(parts), digits, clear, premise, name)


def normal(random: Random, mean: Any, spread: Any, count: int, digits: int = 0) -> Any:
    return rounded(random.normal(mean, spread, count), digits)


def skewed(random: Random, median: Any, spread: float, count: int, digits: int = 0) -> Any:
    return rounded(median * random.lognormal(0, spread, count), digits)


def rounded(values: Any, digits: int = 0) -> Any:
    """Adding 0 turns -0.0, which nobody writes, into 0.0."""
    return np.round(values, digits) + 0 if digits else np.round(values).astype("int64")


def among(random: Random, weights: Mapping[Any, float], count: int) -> Any:
    shares = np.array(list(weights.values()), dtype=float)
    return random.choice(list(weights), count, p=shares / shares.sum())


def happens(random: Random, log_odds: Any) -> Any:
    """1 or 0 for each row."""
    return (random.logistic(size=len(log_odds)) < log_odds).astype(int)


def blanked(df: DataFrame, shares: Mapping[str, float], random: Random) -> DataFrame:
    gaps = {name: df[name].mask(random.rand(len(df)) < share) for name, share in shares.items()}
    return df.assign(**gaps)


def numbered(prefix: str, count: int) -> list[str]:
    return [f"{prefix}{number:0{len(str(count))}}" for number in range(1, count + 1)]


def no_tie_in_top(values: pd.Series, count: int) -> bool:
    """The first `count` places are settled, and so is the one after them."""
    return distinct(values.nlargest(count + 1))
