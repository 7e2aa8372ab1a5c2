"""What one run leaves behind. Every row that is loaded gets an id, and -1 is a row of no known origin."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from splitfirst.audit.instrument import Site
from splitfirst.audit.results import Key


@dataclass(eq=False)
class Step:
    """A table of rows (`ids`), a summary (only `sample`) or an object that cannot be compared."""

    key: Key
    site: Site
    parents: list[Key]
    ids: np.ndarray | None = None
    sample: Any = None  # the watched rows of a table, or all of a summary
    sample_ids: np.ndarray | None = None
    saw: np.ndarray | None = None  # the rows that a summary or a fit was computed from
    learns: str = ""  # "values", "categories" or, for a count of them, "gaps"
    decided_by: list[Key] = field(default_factory=list)  # parents: the `if` or `for` around it
    is_view: bool = False  # of its parents' rows, as `df.loc` or a groupby is
    name: str = ""  # of a fitted estimator's class
    inputs: list[Key] = field(default_factory=list)  # a model's features and target
    settings: str = ""  # a model's hyperparameters
    used_columns: list[str] | None = None  # when a pipeline drops the others

    @property
    def width(self) -> int:
        """The number of columns, if this is a table of rows that has any."""
        return self.sample.shape[1] if self.ids is not None and self.sample.ndim > 1 else 0

    @property
    def size(self) -> int:
        return 0 if self.ids is None else len(self.ids)

    @property
    def has_names(self) -> bool:
        return hasattr(self.sample, "columns")


@dataclass(frozen=True)
class Use:
    """A moment at which rows are treated as held out."""

    kind: str  # "predict", "cv" or "split"
    site: Site
    train: list[Key]
    held: list[Key]
    model: Key | None = None
    repeated: bool = False  # a later turn of a loop
    folds: str = ""  # "time", "groups", or "given" row by row


@dataclass(frozen=True)
class Source:
    start: int
    size: int
    kind: str  # "file", "generated" or "typed"

    @property
    def ids(self) -> slice:
        return slice(self.start, self.start + self.size)


@dataclass
class Trace:
    steps: dict[Key, Step] = field(default_factory=dict)
    uses: list[Use] = field(default_factory=list)
    sources: dict[Key, Source] = field(default_factory=dict)
    links: list[tuple[np.ndarray, np.ndarray]] = field(default_factory=list)  # two ids, one row
    draws: dict[Key, Any] = field(default_factory=dict)  # splits and random numbers, to repeat
    gaps: list[np.ndarray] = field(default_factory=list)  # for each column, the rows that lack it
    called_tests: set[Key] = field(default_factory=set)  # used in a statement that says "test"
    variables: list[Key] = field(default_factory=list)  # the tables left at the end

    @property
    def size(self) -> int:
        return max((source.ids.stop for source in self.sources.values()), default=0)

    def rows_behind(self, step: Step) -> np.ndarray | None:
        """For a number computed from other numbers, the rows of the last table before it."""
        earlier = (s.ids for s in self.ancestors([step.key])[::-1])
        return next((ids for ids in (step.saw, *earlier) if ids is not None), None)

    def source_of(self, row: int) -> Source:
        return next(s for s in self.sources.values() if s.start <= row < s.ids.stop)

    def ancestors(self, keys: list[Key]) -> list[Step]:
        """With the steps themselves, in the order in which they ran."""
        found, pending = set(keys), list(keys)
        while pending:
            new = set(self.steps[pending.pop()].parents) - found
            found |= new
            pending += new
        return [step for key, step in self.steps.items() if key in found]


@dataclass(frozen=True)
class Trial:
    """One more run, in which some held-out rows are nudged. Masks are indexed by id."""

    uses: list[Use]
    held: np.ndarray
    nudged: np.ndarray  # one place longer than there are ids, so that -1 reads False
    last: Key  # nothing after this step matters


def within(mask: np.ndarray, ids: np.ndarray) -> np.ndarray:
    """`mask[ids]`, False for -1 and for rows that only a later run loaded."""
    return mask[np.minimum(ids, len(mask) - 1)]
