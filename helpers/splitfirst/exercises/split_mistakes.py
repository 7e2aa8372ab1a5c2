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

# A key is a mistake's name. After a "+" comes a second slip, which only the message mentions.
MESSAGES = {
    "unpack_order": "나눈 조각들이 엉뚱한 이름에 담겼습니다. `train_test_split`은 변수의 이름을 보지 않고, 넣은 순서대로 하나마다 훈련 쪽과 테스트 쪽을 차례로 돌려줍니다. 네 변수의 `shape`을 출력해 보고 받는 순서를 확인해 보세요.",
    "target_in_x": "특성 표에 타깃 열이 그대로 남아 있습니다. 모델이 정답을 보고 정답을 맞히는 셈이라 점수는 높아도 새 데이터에는 쓸 수 없습니다. 특성 표를 만들 때 타깃 열을 뺐는지 확인해 보세요.",
    "split_separately": "특성과 타깃의 행이 서로 짝이 맞지 않습니다. 둘을 따로 나누거나 한쪽만 섞으면 어떤 행의 특성에 다른 행의 정답이 붙습니다. `train_test_split`을 한 번만 부르고 둘을 함께 넣으세요.",
    "test_size_count": "나누는 크기가 비율이 아니라 행의 개수로 정해졌습니다. `test_size`나 `train_size`에 정수를 주면 퍼센트가 아니라 그만큼의 행이라는 뜻입니다. 비율은 0과 1 사이의 소수로 적으세요.",
    "test_size_swapped": "훈련 데이터와 테스트 데이터의 크기가 서로 바뀌었습니다. 8:2 같은 비율은 훈련 쪽을 먼저 적지만 `test_size`는 테스트 쪽의 몫입니다. 어느 인자에 어느 몫을 주었는지 확인해 보세요.",
    "test_size_default": "테스트 데이터가 문제의 비율과 달리 전체의 25%입니다. 크기를 정해 주지 않으면 `train_test_split`은 25%를 떼어 냅니다. `test_size`를 주었는지 확인해 보세요.",
    "test_size_rounding": "테스트 데이터의 크기가 한 행 어긋났습니다. 행 수를 직접 계산하거나 훈련 쪽의 비율로 적으면 끝수를 처리하는 방식이 달라질 수 있습니다. 테스트 쪽의 비율을 `test_size`에 그대로 주세요.",
    "test_size_other": "문제에서 정한 것과 다른 비율로 나뉘었습니다. 비율이 다르면 양쪽에 들어가는 행도 달라집니다. 테스트 데이터의 행 수를 전체 행 수로 나누어 보고 `test_size`를 확인해 보세요.",
    "future_in_train": "훈련 데이터에 테스트 데이터보다 나중의 행이 들어 있습니다. 미래를 보고 과거를 맞히는 셈이라 점수를 믿을 수 없습니다. 행이 섞이지 않았는지(`shuffle` 인자), 표의 어느 쪽 끝을 떼어 냈는지 확인해 보세요.",
    "not_shuffled": "행을 섞지 않고 표의 뒷부분을 그대로 테스트 데이터로 삼았습니다. 표가 어떤 순서로 정렬되어 있으면 양쪽의 성격이 달라집니다. `shuffle=False`를 주었거나 표를 직접 자르지 않았는지 확인해 보세요.",
    "no_seed": "문제에서 정한 시드로 나눈 결과가 아닙니다. `random_state`를 빠뜨리면 실행할 때마다 다른 행이 뽑혀 같은 결과를 다시 얻을 수 없습니다. `random_state`를 주었는지, 그 값이 문제와 같은지 확인해 보세요.",
    "other_seed": "`random_state`에 문제와 다른 값을 주었습니다. 어느 시드든 올바른 분할이지만, 시드가 다르면 뽑히는 행이 달라 결과를 맞춰 볼 수 없습니다. 문제에 적힌 시드를 다시 확인해 보세요.",
    "stratify_unasked": "문제에서 요구하지 않은 층화 추출을 했습니다. 나쁜 방법은 아니지만, 시드가 같아도 `stratify`를 주면 다른 행이 뽑힙니다. 문제에 적힌 인자만 주세요.",
    "no_stratify": "문제에서 정한 기준으로 층화하지 않고 나누었습니다. 그러면 각 집단의 비율이 훈련 쪽과 테스트 쪽에서 달라질 수 있습니다. `stratify`를 주었는지, 거기에 무엇을 넣었는지 확인해 보세요.",
    "strata_recoded": "층화의 기준을 다른 값으로 바꾸어 넣었습니다. 비율은 지켜지지만, 층의 이름이 정렬되는 순서가 달라지면 시드가 같아도 다른 행이 뽑힙니다. `stratify`에는 주어진 값을 그대로 넣으세요.",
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
        exercise.mistake(name, MESSAGES[key], when=None if by_value else when)(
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
    """A key of MESSAGES, or None where the parts are rightly split or are no split of the table."""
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
