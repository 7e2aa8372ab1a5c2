"""Stand in for the few calls whose meaning matters: those that split, fit, predict or draw."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.audit import estimators, rows
from splitfirst.audit.instrument import SEE, Site
from splitfirst.audit.nudge import SLIGHTLY
from splitfirst.audit.results import Found
from splitfirst.audit.rows import Table
from splitfirst.audit.sources import is_random
from splitfirst.audit.trace import Step, Use
from splitfirst.audit.tracer import Enough, Seen, Tracer

_FITS = {"fit", "fit_transform", "fit_predict", "partial_fit"}
_PREDICTIONS = {"predict", "predict_proba", "decision_function", "score", "evaluate"}
_CROSS_VALIDATIONS = {"cross_val_score", "cross_validate", "cross_val_predict"}
_CROSS_VALIDATIONS |= {"learning_curve", "validation_curve", "permutation_test_score"}
_TABLE_FILES = ("_csv", "_excel", "_pickle", "_parquet", "_json", "_table", "_feather")
_ARRAY_READERS = {"load", "loadtxt", "genfromtxt"}


class Calls:
    def __init__(self, tracer: Tracer, beside: Callable[[str], Path | None]) -> None:
        """`beside` finds a file near the program, for a path of another machine."""
        self._tracer, self._trace, self._beside = tracer, tracer.trace, beside
        self.notes: list[Found] = []
        self._saved: dict[str, Seen] = {}
        self._of_a_frame: dict[str, Callable[..., Any]] = {
            "dropna": self._drop_gaps,
            "drop_duplicates": self._drop_copies,
            "pipe": self._pipe,
        }

    def intercept(self, site: Site, callee: Seen) -> Any:
        stand_in = self._stand_in(callee.value, site.name)
        if stand_in is None:
            return callee.value

        def call(*args: Any, **kwargs: Any) -> Any:
            # What an estimator does inside, on its own copies, is not followed.
            with self._tracer.paused():
                return stand_in(site, callee, list(args), kwargs)

        return call

    def _stand_in(self, function: Any, name: str) -> Callable[..., Any] | None:
        owner = getattr(function, "__self__", None)
        real_name = getattr(function, "__name__", name)
        library = str(getattr(function, "__module__", "")).partition(".")[0]
        if library == "sklearn" and real_name == "train_test_split":
            return self._split
        if library == "sklearn" and real_name in _CROSS_VALIDATIONS:
            return self._cross_validate
        if hasattr(owner, "get_n_splits") and name == "split":
            return self._folds
        if is_random(function):
            return self._shuffle if name == "shuffle" else None if name == "seed" else self._draw
        if isinstance(owner, pd.DataFrame) and name in self._of_a_frame:
            return self._of_a_frame[name]
        if library == "pandas" and name.endswith(_TABLE_FILES) and name != "pivot_table":
            return self._save if name.startswith("to_") else self._read
        if library == "numpy" and name in _ARRAY_READERS:
            return self._read
        if isinstance(owner, rows.PANDAS) or library == "pandas":
            return None
        if owner is not None and name in _FITS:
            return self._fit
        if owner is not None and name in _PREDICTIONS | {"transform"}:
            # A learner's `evaluate` may be a whole experiment, and no fitted model's method.
            is_fitted = any(step.name for step in self._tracer.look_up(owner).steps)
            return self._apply if is_fitted or not _is_own(function) else None
        return None

    def _split(self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]) -> Any:
        """Rows go to the side on which they were in the first run, whatever their class is now."""
        tracer, key = self._tracer, self._tracer.next_key(site)
        inputs = [tracer.look_up(argument) for argument in args]
        known = [seen.tables[0] for seen in inputs if seen.tables]
        if not known:
            return callee.value(*args, **kwargs)
        ids = known[0].ids
        tracer.sources.link(known[0], known[1:])
        *parts, train, test = callee.value(*args, np.arange(len(ids)), **kwargs)
        if tracer.first and key in tracer.first.draws:
            train, test = _same_sides(ids, *tracer.first.draws[key]) or (train, test)
            parts = [_take(table, side) for table in args for side in (train, test)]
        self._trace.draws[key] = ids, train, test
        steps: list[Step] = []
        for place, part in enumerate(parts):
            seen = inputs[place // 2]
            own = seen.tables[0].ids if seen.tables else ids
            steps += tracer.record(site, part, [seen], own[(train, test)[place % 2]]).steps
        self._use("split", site, steps[::2], steps[1::2])
        return parts

    def _folds(self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]) -> Any:
        key, first = self._tracer.next_key(site), self._tracer.first
        size, folds = np.shape(_features_and_target(args, kwargs)[0])[0], None
        if first and first.draws.get(key, [None])[0] == size:
            folds = first.draws[key][1]
        folds = folds or list(callee.value(*args, **kwargs))
        self._trace.draws[key] = size, folds
        return iter(folds)

    def _draw(self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]) -> Any:
        """`binomial(1, p)` uses up more or fewer numbers with another `p`, which is no leak."""
        key, first = self._tracer.next_key(site), self._tracer.first
        result = callee.value(*args, **kwargs)
        picks_rows = bool(args) and site.name in ("choice", "permutation")
        if not isinstance(result, np.ndarray) or (picks_rows and np.size(args[0]) > 20):
            return result
        if first is None:
            self._trace.draws[key] = result.copy(), _sizes(args)
        elif (drawn := first.draws.get(key)) and drawn[1] == _sizes(args):
            return drawn[0].copy() if drawn[0].shape == result.shape else result
        return result

    def _shuffle(self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]) -> None:
        seen = self._tracer.look_up(args[0] if args else None)
        if not (seen.tables and isinstance(seen.value, np.ndarray)) or args[1:] or kwargs:
            return callee.value(*args, **kwargs)
        order = np.arange(len(seen.value))
        callee.value(order)
        seen.value[:] = seen.value[order]
        self._tracer.record(site, seen.value, [seen], seen.tables[0].ids[order])

    def _drop_copies(
        self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]
    ) -> Any:
        """A nudge makes equal rows differ, so the rows that the first run dropped go again."""
        table, first, key = callee.value.__self__, self._tracer.first, self._tracer.next_key(site)
        is_copy = first.draws.get(key) if first else None
        if is_copy is None or len(is_copy) != len(table):
            options = {name: kwargs[name] for name in ("subset", "keep") if name in kwargs}
            is_copy = self._trace.draws[key] = table.duplicated(*args[:1], **options).to_numpy()
        kept = table if kwargs.get("inplace") else table.copy()
        labels, kept.index = kept.index, pd.RangeIndex(len(kept))
        kept.drop(index=np.flatnonzero(is_copy), inplace=True)
        kept.index = pd.RangeIndex(len(kept)) if kwargs.get("ignore_index") else labels[~is_copy]
        if callee.tables:
            self._tracer.record(site, kept, [callee], callee.tables[0].ids[~is_copy])
        return None if kept is table else kept

    def _pipe(self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]) -> Any:
        """pandas would hand the function a copy of which the tracer knows nothing."""
        if not (args and callable(args[0]) and callee.tables):
            return callee.value(*args, **kwargs)
        table = callee.value.__self__.copy(deep=False)
        self._tracer.record(site, table, [callee], callee.tables[0].ids)
        with self._tracer.paused(False):
            return args[0](table, *args[1:], **kwargs)

    def _drop_gaps(self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]) -> Any:
        """`thresh` holds a count of gaps against a threshold, out of the tracer's sight."""
        result, tracer = callee.value(*args, **kwargs), self._tracer
        if kwargs.get("thresh", 0) > 1 and kwargs.get("axis") in (1, "columns") and callee.tables:
            table, ids = callee.value.__self__ if result is None else result, callee.tables[0].ids
            step = tracer.step(site, [callee], saw=ids, learns="gaps")
            tracer.record(site, table, [callee, Seen(None, [step])], ids)
        return result

    def _save(self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]) -> Any:
        if _path(args) and callee.tables:
            self._saved[_path(args)] = callee
        return callee.value(*args, **kwargs)

    def _read(self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]) -> Any:
        """A table that the program saved and reads again is not new data."""
        if _path(args) and (found := self._beside(os.fspath(args[0]))):
            self.notes.append(
                Found("beside", site.place, {"asked": str(args[0]), "found": str(found)})
            )
            args[0] = found
        result = callee.value(*args, **kwargs)
        if (saved := self._saved.get(_path(args))) and rows.is_table(result):
            self._tracer.record(site, result, [saved])
        return result

    def _cross_validate(
        self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]
    ) -> Any:
        inputs = self._inputs(site, *_features_and_target(args[1:], kwargs))
        self._use_folds(site, args[0] if args else kwargs.get("estimator"), inputs, kwargs)
        return callee.value(*args, **kwargs)

    def _fit(self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]) -> Any:
        tracer, owner = self._tracer, callee.value.__self__
        features, target = _features_and_target(args, kwargs)
        if features is None and callee.tables:  # statsmodels is given its data before `fit`
            features = max((table.value for table in callee.tables), key=lambda table: table.size)
            target = self._endog(site, callee, features)
        inputs = self._inputs(site, features, target)
        if inputs and hasattr(owner, "formula"):  # what wrote the formula chose the columns
            made = (self._trace.steps[key] for step in callee.steps for key in step.parents)
            inputs[0].parents += [step.key for step in made if step.ids is None]
        is_model = hasattr(owner, "predict") and (target is not None or hasattr(owner, "endog"))
        if type(owner).__name__.endswith("SearchCV"):
            self._use_folds(site, owner, inputs, {"cv": owner.cv, **kwargs})
        elif is_model and inputs:
            self._stop_if_rows_differ(inputs[0])
        # An unseeded model must not depend on how many numbers an earlier one drew.
        np.random.seed(tracer.next_key(site))
        # The learner's own `fit` may split its rows again.
        with tracer.paused(not _is_own(callee.value)):
            result = callee.value(*args, **kwargs)

        given = inputs or tracer.look_up(features).steps
        step = tracer.step(site, [Seen(None, given)], name=type(owner).__name__)
        step.saw = inputs[0].ids if inputs else None
        step.learns, step.settings = estimators.what_it_learns(owner), estimators.settings(owner)
        if is_model:
            step.inputs = [part.key for part in inputs] or [step.key]
        if inputs:
            inputs[0].used_columns = estimators.used_columns(owner)
        fitted = [owner, getattr(owner, "best_estimator_", owner)]
        if hasattr(result, "predict"):  # statsmodels returns its model, inside a wrapper
            fitted += [result, getattr(result.predict, "__self__", result)]
        for model in fitted:
            tracer.remember(model, step)
        if inputs and rows.is_table(result):
            tracer.record(site, result, [Seen(None, [inputs[0], step])], inputs[0].ids)
        return result

    def _endog(self, site: Site, callee: Seen, features: Any) -> Any:
        """A statsmodels model's target: its first table, or the column that its formula names."""
        name = getattr(callee.value.__self__, "endog_names", None)
        if (first := callee.tables[0]).value is not features:
            return first.value
        if not (isinstance(name, str) and name in getattr(features, "columns", ())):
            return None
        column = features[name].copy()
        self._tracer.record(site, column, [self._tracer.look_up(features)], first.ids)
        return column

    def _apply(self, site: Site, callee: Seen, args: list[Any], kwargs: dict[str, Any]) -> Any:
        tracer, fits = self._tracer, self._tracer.look_up(callee.value.__self__).steps
        features = _features_and_target(args, kwargs)[0]
        inputs = self._inputs(site, features, None)
        result = callee.value(*args, **kwargs)
        if inputs:
            inputs[0].used_columns = estimators.used_columns(callee.value.__self__)
        held, made_of = (
            list(inputs or tracer.look_up(features).steps[:1]),
            [Seen(None, [*inputs, *fits])],
        )
        if inputs and rows.is_table(result):
            output = tracer.record(site, result, made_of, inputs[0].ids).steps
            held += output if fits and fits[0].settings else []
        elif inputs and isinstance(result, float):
            tracer.record(site, result, made_of)
        if site.name != "transform" and fits and fits[0].inputs:
            train = [self._trace.steps[key] for key in fits[0].inputs]
            self._use("predict", site, train, held, model=fits[0].key)
        return result

    def _inputs(self, site: Site, features: Any, target: Any) -> list[Step]:
        """Looked at afresh, so that a change made out of the tracer's sight still counts."""
        tracer, seen = self._tracer, self._tracer.look_up(features)
        if not seen.tables or len(seen.tables[0].ids) != np.shape(features)[0]:
            return []
        table = seen.tables[0]
        steps = [tracer.snapshot(site, table.value, [seen], table.ids)]
        if np.shape(target)[:1] == table.ids.shape:
            seen = tracer.look_up(target)
            tracer.sources.link(Table(None, table.ids), seen.tables)
            target = target if rows.is_table(target) else np.asarray(target)
            steps.append(tracer.snapshot(site, target, [seen], table.ids))
        return steps

    def _stop_if_rows_differ(self, step: Step) -> None:
        """The trial has its answer then, and the fit may be the slow part."""
        first, trial = self._tracer.first, self._tracer.trial
        if not first or not trial or self._tracer.level == SLIGHTLY:
            return
        if any(step.key in use.train for use in trial.uses):
            before, now = first.steps[step.key].ids, step.ids
            if before is not None and now is not None and set(before.tolist()) != set(now.tolist()):
                raise Enough

    def _use_folds(
        self, site: Site, model: Any, inputs: list[Step], options: dict[str, Any]
    ) -> None:
        cv = options.get("cv")
        is_given = isinstance(cv, Iterable) or type(cv).__name__ == "PredefinedSplit"
        folds = "groups" if options.get("groups") is not None else "given" if is_given else ""
        folds = "time" if type(cv).__name__ == "TimeSeriesSplit" else folds
        if inputs:
            inputs[0].used_columns = estimators.used_columns(model)
        self._use("cv", site, inputs, [], folds=folds)

    def _use(self, kind: str, site: Site, train: list[Step], held: list[Step], **more: Any) -> None:
        repeated = self._tracer.turns[site.number] > 1
        keys = [step.key for step in train], [step.key for step in held]
        self._trace.uses.append(Use(kind, site, *keys, repeated=repeated, **more))


def _is_own(function: Any) -> bool:
    return SEE in getattr(getattr(function, "__code__", None), "co_names", ())


def _features_and_target(args: list[Any], kwargs: dict[str, Any]) -> tuple[Any, Any]:
    features = args[0] if args else kwargs.get("X", kwargs.get("x"))
    return features, args[1] if len(args) > 1 else kwargs.get("y")


def _path(args: list[Any]) -> str:
    return os.path.abspath(args[0]) if args and isinstance(args[0], str | os.PathLike) else ""


def _sizes(args: list[Any]) -> list[int]:
    return [int(argument) for argument in args if isinstance(argument, int | np.integer)]


def _take(table: Any, positions: np.ndarray) -> Any:
    return rows.take(table, positions) if rows.is_table(table) else [table[i] for i in positions]


def _same_sides(
    ids: np.ndarray, before: np.ndarray, train: np.ndarray, test: np.ndarray
) -> tuple[np.ndarray, np.ndarray] | None:
    if np.array_equal(ids, before):
        return train, test
    if not (index := pd.Index(ids)).is_unique:
        return None
    # A filter has let other rows through. The new ones are held out.
    train = index.get_indexer(before[train])
    train = train[train >= 0]
    return train, np.setdiff1d(np.arange(len(ids)), train)
