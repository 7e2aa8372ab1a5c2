"""Decide from the first run which rows were held out, and which trials will test them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from splitfirst.audit.trace import Key, Trace, Trial, Use

_MOST_TYPED_ROWS = 50
_WITNESSES_WITH_GAPS = 3


@dataclass(frozen=True)
class Sides:
    """Masks over the ids, with one more place for -1."""

    use: Use
    train: np.ndarray
    held: np.ndarray


class Plan:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self._labels = _same_rows(trace)
        self.checked: list[Sides] = []
        self.overlaps: list[Sides] = []  # here `held` is the rows on both sides
        self.lost = False  # some model's rows could not be followed
        self._own_rows: list[Sides] = []  # predictions for rows of which some were fitted
        self._called_tests = {step.key for step in trace.ancestors(list(trace.called_tests))}
        self.splits = [self._sides(use) for use in trace.uses if use.kind == "split" and use.held]
        for use in trace.uses:
            if use.kind != "split":
                self._sort(use)
        for sides in list(filter(self._passes_for_a_test, self._own_rows)):
            self.overlaps.append(replace(sides, held=sides.train & sides.held))
            # The rows that really were held out may show further leaks.
            if (rest := sides.held & ~sides.train).any():
                self.checked.append(replace(sides, held=rest))
        if not (self.checked or self.overlaps or self.lost or self._own_rows):
            self.checked = list(self._without_a_prediction())
        self.trials = self._trials()

    def mask(self, ids: np.ndarray | None) -> np.ndarray:
        marked = np.zeros(len(self._labels), dtype=bool)
        if ids is not None:
            marked[self._labels[ids[ids >= 0]]] = True
        return marked[self._labels]

    def count(self, mask: np.ndarray) -> int:
        return int(np.count_nonzero(np.bincount(self._labels[mask])))

    def _trials(self) -> list[Trial]:
        """One for each set of training rows. A loop over folds is judged by its first fold."""
        groups: dict[tuple[bool, bytes], list[Sides]] = {}
        for sides in sorted(self.checked, key=lambda sides: sides.use.kind == "cv"):
            groups.setdefault((sides.use.kind == "cv", sides.train.tobytes()), []).append(sides)
        needed = [group for group in groups.values() if not all(s.use.repeated for s in group)]
        return [self._trial(group) for group in needed or list(groups.values())[:1]]

    def _rows(self, keys: list[Key]) -> np.ndarray:
        return self.mask(self.trace.steps[keys[0]].ids if keys else None)

    def _sides(self, use: Use) -> Sides:
        return Sides(use, self._rows(use.train), self._rows(use.held))

    def _sort(self, use: Use) -> None:
        sides = self._sides(use)
        if not sides.train.any() or self._is_rebuilt(sides.train):
            self.lost |= not use.repeated
            self.checked += self._before_rebuilding(use)
        elif use.kind == "cv":
            self._sort_folds(sides)
        elif not sides.held.any():
            # Predicting for a typed-in example or a grid of points is not an evaluation.
            self.lost |= use.site.name == "score" and not use.repeated
        elif not (sides.train & sides.held).any():
            source = self.trace.source_of(int(sides.held.argmax()))
            if source.kind != "typed" or sides.train[source.ids].any():
                self.checked.append(sides)
        else:
            self._own_rows.append(sides)

    def _before_rebuilding(self, use: Use) -> list[Sides]:
        """Windows cut from each side of a series are new rows, but the sides can still be checked."""
        train, held = (
            [step for step in self.trace.ancestors(keys[:1]) if step.ids is not None]
            for keys in (use.train, use.held)
        )
        own = [
            [step for step in one if step not in other]
            for one, other in ((train, held), (held, train))
        ]
        if use.repeated or not all(own):
            return []
        before, after = (max(steps, key=lambda step: step.size).key for steps in own)
        sides = self._sides(Use("split", use.site, [before], [after]))
        is_split = sides.train.any() and sides.held.any() and not (sides.train & sides.held).any()
        return [sides] if is_split else []

    def _is_rebuilt(self, rows: np.ndarray) -> bool:
        """A large table that came from nowhere was copied out of a file's rows, out of sight."""
        sources = self.trace.sources.values()
        own = [s for s in sources if rows[s.ids].any()]
        is_typed = all(s.kind == "typed" and s.size > _MOST_TYPED_ROWS for s in own)
        return is_typed and any(source.kind == "file" for source in sources)

    def _passes_for_a_test(self, sides: Sides) -> bool:
        """Predicting for fitted rows is fine as a training score, for a plot or as an example."""
        is_tested = any(other.use.model == sides.use.model for other in self.checked)
        if any(np.array_equal(sides.held, split.held) for split in self.splits):
            # A blender may be fitted on the validation rows, if others test it.
            return not (is_tested and np.array_equal(sides.train, sides.held))
        is_called_so = sides.use.held[0] in self._called_tests
        is_whole = not (sides.train & ~sides.held).any()
        if is_whole or any(np.array_equal(sides.held, split.train) for split in self.splits):
            return is_called_so and not (self.checked or self.lost)
        if self.count(sides.held) <= max(10, self.count(sides.train) // 20):
            return False
        return not is_tested and (is_called_so or bool((sides.held & ~sides.train).any()))

    def _sort_folds(self, sides: Sides) -> None:
        ids = self.trace.steps[sides.use.train[0]].ids
        assert ids is not None
        ids = ids[ids >= 0]
        copies = np.flatnonzero(np.bincount(ids) > 1)
        if len(copies) and sides.use.folds != "groups":
            self.overlaps.append(replace(sides, held=self.mask(copies)))
            return
        # Every row is held out in some fold, so any fifth of them will do.
        if sides.use.folds != "time":
            ids = np.random.default_rng(0).permutation(np.sort(ids))
        held = self.mask(ids[-max(len(ids) // 5, 1) :])
        self.checked.append(Sides(sides.use, sides.train & ~held, held))

    def _without_a_prediction(self) -> Iterator[Sides]:
        """With no model to look at, the tables that each side ends up as are what is checked."""
        ends = [(key, self._rows([key])) for key in self.trace.variables]
        fitted = [key for step in self.trace.steps.values() for key in step.inputs]
        ends += [(key, self._rows([key])) for key in fitted]
        for split in self.splits:
            if (both := split.train & split.held).any():
                self.overlaps.append(replace(split, held=both))
                continue
            train, held = (
                [key for key, rows in ends if rows.any() and not (rows & ~side).any()]
                for side in (split.train, split.held)
            )
            if fitted and not set(fitted) & set(train):
                continue
            use = replace(split.use, train=split.use.train + train, held=split.use.held + held)
            yield replace(split, use=use)

    def _trial(self, group: list[Sides]) -> Trial:
        held = np.logical_or.reduce([sides.held for sides in group])
        nudged = held.copy()
        for side in {s.held.tobytes(): s.held for s in group if s.use.kind != "cv"}.values():
            nudged &= ~self._witnesses(side)
        uses = [self._without_generated_target(sides.use) for sides in group]
        compared = {key for use in uses for key in use.train + use.held}
        return Trial(uses, held, nudged, [key for key in self.trace.steps if key in compared][-1])

    def _witnesses(self, held: np.ndarray) -> np.ndarray:
        """Held-out rows left alone, which move if a step is fitted on the held-out side.

        They are the earliest, since a lag feature rightly looks back at other held-out rows.
        """
        ids = np.flatnonzero(held)
        source = self.trace.source_of(int(ids[0]))
        own = ids[ids < source.ids.stop]
        chosen = [own[: len(own) // 5]]
        chosen += [gaps[held[gaps]][:_WITNESSES_WITH_GAPS] for gaps in self.trace.gaps]
        return self.mask(pd.unique(np.concatenate(chosen))[: len(own) // 2])

    def _without_generated_target(self, use: Use) -> Use:
        """`y = score > score.mean()` on invented data is how the data is made, not a leak."""
        source = self.trace.source_of(int(self._rows(use.train).argmax()))
        is_made = source.kind != "file" and use.kind != "split"
        return replace(use, train=use.train[:1]) if is_made else use


def _same_rows(trace: Trace) -> np.ndarray:
    """A label for each id, equal for ids that are columns of one row."""
    size = trace.size + 1
    if not trace.links:
        return np.arange(size)
    left, right = (np.concatenate(ends) for ends in zip(*trace.links, strict=True))
    graph = coo_matrix((np.ones(len(left), dtype=bool), (left, right)), shape=(size, size))
    return connected_components(graph, directed=False)[1]
