"""What a scenario tells the pool about its table, so that any item can be asked of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pandas import DataFrame

from splitfirst.exams.drawing import Random


@dataclass(frozen=True)
class Scenario:
    title: str
    story: str
    file: str  # without its suffix
    columns: Mapping[str, str]  # their meanings; the identifier is first and the target last
    rows: Callable[[Random, int], DataFrame]  # clean, and without the identifier
    unused: Sequence[str]  # the first is text; beside classes, all are text of few values
    nominal: Sequence[str]  # all other text features
    categories: Sequence[str]  # nominal, of four to six values, never blank
    flag: str  # text of two or three values, never blank
    rare: tuple[str, Sequence[str]]  # a nominal column, and its rarest values
    measures: Sequence[str]  # four or more numbers, never blank
    skewed: Sequence[str]  # measures in whole numbers with a long tail, so that fences are exact
    compared: Sequence[tuple[str, str]]  # a category, and a measure that differs by it
    zero: str  # a number that is often 0
    gappy_number: str
    gappy_text: str  # nominal, with one value far commoner than the rest

    @property
    def identifier(self) -> str:
        return next(iter(self.columns))

    @property
    def target(self) -> str:
        return list(self.columns)[-1]
