"""The ways in which a call of train_test_split goes wrong, declared once for every exercise.

    add_split_mistakes(exercise, lambda X, y: Split(X, y, 0.2, 42), "stratified")

Call it after the exercise's own mistakes, which then come first. Of several slips in one answer
the coarsest is named: the order of the parts, the target, the pairing, the size, and last the
strata and the seed together. The rows are told from the target, so the features may have been
imputed or scaled since.
"""

import inspect
import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import itemgetter
from typing import Any, Literal

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedShuffleSplit, train_test_split

from splitfirst.checking.attempt import call_by_name
from splitfirst.checking.exercise import Body, Exercise

Method = Literal["random", "stratified", "ordered"]
_Example = Callable[["Split"], Sequence[Any]]

# A key starts with a mistake's name. After a "+" comes a second slip, which only the message mentions.
_TWO_SLIPS = {
    "no_stratify+other_seed": "층화하지 않고 나누었고, 시드도 문제와 다릅니다. 층화하지 않으면 각 집단의 비율이 훈련 쪽과 테스트 쪽에서 달라질 수 있습니다. `stratify`와 `random_state`를 둘 다 확인해 보세요.",
    "no_seed+no_stratify": "문제에서 정한 시드로 나눈 결과가 아니고, 층화도 되어 있지 않습니다. 시드가 없으면 실행할 때마다 다른 행이 뽑히고, 층화하지 않으면 각 집단의 비율이 그때마다 흔들립니다. `random_state`와 `stratify`를 둘 다 확인해 보세요.",
}

# Values cannot tell a missing seed from an unusual one, so no_seed's message allows for both.
_USUAL_SEEDS = (*range(101), 111, 123, 156, 777, 999, 1004, 1234, *range(2018, 2031), 12345)
_UNUSUAL_SEED = 918_273_645
_MAX_CLASSES = 20


@dataclass(frozen=True)
class Split:
    """The split that a prompt asks for. `strata` is needed only where they are not `y`."""

    X: Any
    y: Any
    test_size: float
    random_state: int | None = None
    strata: Any = None
    shuffle: bool = True

    def parts(self, **changes: Any) -> list[Any]:
        arguments = {
            "test_size": self.test_size,
            "random_state": self.random_state,
            "stratify": self.strata,
            "shuffle": self.shuffle,
        }
        return train_test_split(self.X, self.y, **arguments | changes)


def add_split_mistakes(
    exercise: Exercise,
    asked: Callable[..., Split],
    method: Method = "random",
    *,
    finish: Callable[[Any, Any], Sequence[Any]] = lambda X_train, X_test: (X_train, X_test),
    without: Collection[str] = (),
) -> None:
    """For an exercise whose four answers are train_test_split's, in that order, by any names.

    `asked` takes givens by name. `finish` does to the examples' two feature tables what the
    exercise does after splitting. `without` names the mistakes that cannot occur, such as
    test_size_default where 25% is asked, or stratify_unasked with a continuous target.
    """
    givens = list(inspect.signature(asked).parameters)
    latest: list[Any] = [None, None]

    def split_for(values: dict[str, Any]) -> Split:
        split = call_by_name(asked, values)
        if method == "stratified" and split.strata is None:
            return replace(split, strata=split.y)
        return replace(split, shuffle=method != "ordered")

    def slip(values: dict[str, Any]) -> str | None:
        # Each check has its own `seen`, so all its predicates can share one look at the answer.
        if latest[0] is not values["seen"]:
            latest[:] = values["seen"], None
            latest[1] = recognise(split_for(values), [values[name] for name in exercise.results])
        return latest[1]

    def declare(key: str, example: _Example, by_value: bool = False) -> None:
        def body(**values: Any) -> list[Any]:
            parts = example(split_for(values))
            if key == "unpack_order":
                return list(parts)
            return [*finish(*parts[:2]), *parts[2:]]

        when = _taking([*givens, *exercise.results, "seen"], lambda **values: slip(values) == key)
        name = key.partition("+")[0]
        exercise.mistake(name, _TWO_SLIPS.get(key), when=None if by_value else when)(
            _taking(givens, body)
        )

    if exercise.kind == "function":
        # The checker tries no predicate on a function with two results exactly exchanged.
        for order in ((0, 2, 1, 3), (1, 0, 3, 2), (2, 3, 0, 1)):
            declare("unpack_order", _in_order(order), by_value=True)

    for key, example in (_EXAMPLES | _EXAMPLES_BY_METHOD[method]).items():
        if key.partition("+")[0] not in without:
            declare(key, example)


def recognise(split: Split, parts: Sequence[Any]) -> str | None:
    """A mistake's name or a key of _TWO_SLIPS, or None where the parts are rightly split or are no split of the table."""
    shapes = [np.shape(part) for part in parts]
    one_feature = np.shape(split.X)[1] == 1
    is_table = [len(shape) == 2 and (shape[1] > 1 or one_feature) for shape in shapes]
    sizes = [shape[0] if shape else 0 for shape in shapes]
    table_rows = sum(size for size, table in zip(sizes, is_table) if table)
    if sum(is_table) != 2 or not table_rows == sum(sizes) - table_rows == len(split.y):
        return None
    if not all(is_table[:2]) or sizes[2] != sizes[0] == sizes[3]:
        return "unpack_order"
    if sizes[0] != sizes[2]:
        return "split_separately"
    answer = _Answer(split, *parts)
    if not answer.divides_the_target():
        return None
    if answer.keeps_the_target():
        return "target_in_x"
    if answer.is_unpaired():
        return "split_separately"
    return answer.row_slip() if sizes[1] == answer.n_test else answer.size_slip()


@dataclass
class _Answer:
    split: Split
    X_train: Any
    X_test: Any
    y_train: Any
    y_test: Any

    @cached_property
    def n_test(self) -> int:
        return math.ceil(len(self.split.y) * self.split.test_size)

    @cached_property
    def target(self) -> np.ndarray:
        return self._coded(self.split.y)

    @cached_property
    def stacked_target(self) -> np.ndarray:
        return np.concatenate([self._coded(self.y_train), self._coded(self.y_test)])

    def divides_the_target(self) -> bool:
        return np.array_equal(np.sort(self.stacked_target), np.sort(self.target))

    def keeps_the_target(self) -> bool:
        if np.shape(self.X_train)[1] <= np.shape(self.split.X)[1]:
            return False
        # By rank, since the column may have been encoded or scaled along with the features.
        return any(np.array_equal(_ranks(c), self.stacked_target) for c in self._columns())

    def is_unpaired(self) -> bool:
        """Told by the row labels, or else by a feature whose values single out rows."""
        if _is_labelled(self.X_test) and _is_labelled(self.y_test):
            return not self.X_test.index.equals(self.y_test.index)
        numbers = pd.DataFrame(self.split.X).select_dtypes("number")
        if numbers.empty:
            return False
        key = numbers.iloc[:, int(np.argmax(numbers.nunique()))]
        want = _by_unique_key(key, self.target)
        for column in self._columns():
            if pd.api.types.is_numeric_dtype(column):
                got = _by_unique_key(column, self.stacked_target)
                shared = want.index.intersection(got.index)
                if len(shared) > 0.8 * len(want):
                    return not want.loc[shared].equals(got.loc[shared])
        return False

    def size_slip(self) -> str:
        n, share = len(self.target), self.split.test_size
        n_train, n_test = len(self.y_train), len(self.y_test)
        if abs(n_test - self.n_test) == 1:
            return "test_size_rounding"
        if abs(n_train - self.n_test) <= 1:
            # Giving the training share as test_size looks much like exchanging the names.
            possible = n_test in (math.ceil(n * round(1 - share, 9)), n - math.floor(n * share))
            exchanged = not possible or (n_train == self.n_test and self._origin(self.y_train))
            return "unpack_order" if exchanged else "test_size_swapped"
        if n_test == math.ceil(n * 0.25):
            return "test_size_default"
        smaller = min(n_train, n_test)
        percents = [*range(5, 100, 5), 33, 100 / 3] if smaller <= 100 else [*range(100), 100 / 3]
        is_share = any(0 <= round(n_test - n * percent / 100, 6) < 1 for percent in percents)
        is_count = round(100 * share) == n_test or not is_share
        return "test_size_count" if is_count else "test_size_other"

    def row_slip(self) -> str | None:
        n, split = len(self.target), self.split
        is_tail = self._matcher(self.y_test)(np.arange(n - self.n_test, n))
        if not split.shuffle:
            return None if is_tail else "future_in_train"
        if is_tail:
            return "not_shuffled"
        origin = self._origin(self.y_test)
        if origin is None and self._has_recoded_strata():
            return "strata_recoded"
        if origin is None:
            lopsided = split.strata is not None and not self._keeps_shares(self.y_test)
            return "no_seed+no_stratify" if lopsided else "no_seed"
        seed, strata_as_asked = origin
        if strata_as_asked:
            return None if seed == split.random_state else "other_seed"
        if split.strata is None:
            return "stratify_unasked" if seed == split.random_state else "other_seed"
        return "no_stratify" if seed == split.random_state else "no_stratify+other_seed"

    def _has_recoded_strata(self) -> bool:
        """The strata are drawn in sorted order: reversed, or numbered as they first appear."""
        if self._strata is None:
            return False
        matches, n, seed = self._matcher(self.y_test), len(self.target), self.split.random_state
        return any(
            matches(_test_rows(n, self.n_test, strata, np.random.RandomState(seed)))
            for strata in (-self._strata, pd.factorize(self._strata)[0])
        )

    def _origin(self, part: Any) -> tuple[int, bool] | None:
        """The seed that draws this part as the test rows, and whether the strata were as asked."""
        if not self.split.shuffle:
            is_tail = self._matcher(part)(np.arange(len(self.target))[-self.n_test :])
            return (0, True) if is_tail else None
        matches, generator = self._matcher(part), np.random.RandomState()
        for seed, strata in self._candidates(part):
            generator.seed(seed)  # much faster than making a generator for each seed
            if matches(_test_rows(len(self.target), self.n_test, strata, generator)):
                return seed, strata is self._strata
        return None

    def _candidates(self, part: Any) -> Iterator[tuple[int, np.ndarray | None]]:
        seed = self.split.random_state
        assert seed is not None, "a shuffled split needs a seed"
        yield from ((seed, self._strata), (seed, None))
        yield from ((other, None) for other in (seed + 1, *_USUAL_SEEDS))
        if self._strata is not None and self._keeps_shares(part):
            yield from ((other, self._strata) for other in (seed + 1, *_USUAL_SEEDS))
        for column in (self.target, *(c for _, c in pd.DataFrame(self.split.X).items())):
            strata = _ranks(column)
            sizes = np.bincount(strata + 1)[1:]
            if (
                strata.min() == 0
                and len(sizes) <= min(_MAX_CLASSES, self.n_test)
                and sizes.min() > 1
            ):
                yield seed, strata

    @cached_property
    def _strata(self) -> np.ndarray | None:
        return None if self.split.strata is None else _ranks(self.split.strata)

    def _keeps_shares(self, part: Any) -> bool:
        """True too where the strata of the part's rows cannot be known."""
        strata, rows = self._strata, self._positions(part)
        assert strata is not None
        if rows is None and not np.array_equal(strata, self.target):
            return True
        drawn = self._coded(part) if rows is None else strata[rows]
        due = np.bincount(strata) * len(drawn) / len(strata)
        return bool((np.abs(np.bincount(drawn, minlength=len(due)) - due) < 1).all())

    def _matcher(self, part: Any) -> Callable[[np.ndarray], bool]:
        """Whether a part of the target is these rows: by its labels, or else by its sequence."""
        positions, values = self._positions(part), self._coded(part)
        if positions is None:
            return lambda rows: np.array_equal(self.target[rows], values)
        chosen = np.isin(np.arange(len(self.target)), positions)
        return lambda rows: bool(chosen[rows].all())

    def _positions(self, part: Any) -> np.ndarray | None:
        index = getattr(self.split.X, "index", pd.RangeIndex(len(self.target)))
        if not (_is_labelled(part) and index.is_unique):
            return None
        rows = index.get_indexer(part.index)
        is_true = (rows >= 0).all() and np.array_equal(self.target[rows], self._coded(part))
        return rows if is_true else None

    def _coded(self, part: Any) -> np.ndarray:
        """The rank of each value among the target's, and -1 for one that it does not have."""
        return self._levels.get_indexer(_flat(part))

    @cached_property
    def _levels(self) -> pd.Index:
        return pd.Index(pd.unique(_flat(self.split.y))).sort_values()

    def _columns(self) -> Iterator[pd.Series]:
        sides = [pd.DataFrame(side) for side in (self.X_train, self.X_test)]
        for (_, train), (_, test) in zip(sides[0].items(), sides[1].items()):
            yield pd.concat([train, test]).infer_objects()


def _test_rows(
    n_rows: int, n_test: int, strata: np.ndarray | None, generator: np.random.RandomState
) -> np.ndarray:
    """What train_test_split draws, without the checks that would slow a search over seeds."""
    if strata is None:
        return generator.permutation(n_rows)[:n_test]
    splitter = StratifiedShuffleSplit(1, test_size=n_test, random_state=generator)
    return next(splitter.split(strata, strata))[1]


def _flat(values: Any) -> np.ndarray:
    flat = np.ravel(np.asarray(values))
    return flat.astype(int) if flat.dtype == bool else flat


def _ranks(values: Any) -> np.ndarray:
    return pd.factorize(pd.Series(values), sort=True)[0]


def _is_labelled(part: Any) -> bool:
    is_pandas = isinstance(part, pd.DataFrame | pd.Series)
    return is_pandas and not part.index.equals(pd.RangeIndex(len(part)))


def _by_unique_key(key: pd.Series, values: np.ndarray) -> pd.Series:
    keyed = pd.Series(values, index=key.to_numpy(float, na_value=np.nan))
    return keyed[~keyed.index.duplicated(keep=False) & keyed.index.notna()]


def _taking(names: Sequence[str], body: Body) -> Body:
    """The checker reads from a function's signature which values to hand it."""
    parameters = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in names]
    body.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return body


def _in_order(order: Sequence[int]) -> _Example:
    return lambda split: itemgetter(*order)(split.parts())


def _with_target(split: Split) -> list[Any]:
    X = pd.DataFrame(split.X).rename(columns=str).assign(target=np.asarray(split.y))
    return replace(split, X=X).parts()


def _separately(split: Split) -> list[Any]:
    return [*split.parts()[:2], *split.parts(shuffle=True, random_state=_UNUSUAL_SEED)[2:]]


def _next_seed(split: Split, **changes: Any) -> list[Any]:
    return split.parts(random_state=(split.random_state or 0) + 1, **changes)


def _lopsided(split: Split) -> list[Any]:
    """Now and then a plain split keeps the shares by luck, and would be no example."""
    draws = (split.parts(random_state=_UNUSUAL_SEED + i, stratify=None) for i in range(20))
    lopsided = (parts for parts in draws if recognise(split, parts) == "no_seed+no_stratify")
    return next(lopsided)


_Examples = dict[str, _Example]
_EXAMPLES: _Examples = {
    "unpack_order": _in_order((1, 2, 3, 0)),
    "target_in_x": _with_target,
    "split_separately": _separately,
    "test_size_count": lambda s: s.parts(test_size=round(100 * s.test_size)),
    "test_size_swapped": lambda s: s.parts(test_size=round(1 - s.test_size, 9)),
    "test_size_default": lambda s: s.parts(test_size=None),
    "test_size_rounding": lambda s: s.parts(test_size=math.ceil(len(s.y) * s.test_size) - 1),
    "test_size_other": lambda s: s.parts(test_size=0.35 if s.test_size == 0.4 else 0.4),
}
_SHUFFLED: _Examples = {
    "not_shuffled": lambda s: s.parts(shuffle=False, stratify=None),
    "no_seed": lambda s: s.parts(random_state=_UNUSUAL_SEED),
    "other_seed": _next_seed,
}
_EXAMPLES_BY_METHOD: dict[Method, _Examples] = {
    "ordered": {"future_in_train": lambda s: s.parts(shuffle=True, random_state=0)},
    "random": _SHUFFLED | {"stratify_unasked": lambda s: s.parts(stratify=s.y)},
    "stratified": _SHUFFLED
    | {
        "no_stratify": lambda s: s.parts(stratify=None),
        "strata_recoded": lambda s: s.parts(stratify=-_ranks(s.strata)),
        "no_stratify+other_seed": lambda s: _next_seed(s, stratify=None),
        "no_seed+no_stratify": _lopsided,
    },
}
