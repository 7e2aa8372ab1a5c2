"""Inside the kernel: turn the values of a program's expressions into a graph of steps."""

import inspect
import weakref
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from splitfirst.audit import rows
from splitfirst.audit.instrument import STATISTICS, Site
from splitfirst.audit.rows import Table, is_table
from splitfirst.audit.sources import Sources, kind_of_source, typed_rows
from splitfirst.audit.trace import Key, Step, Trace, Trial

TURNS = 30  # of one loop are traced; the rest run at nearly full speed
_LARGEST_SUMMARY = 300_000
_MOST_PARTS = 200
_NO_DATA = (type(None), type, ModuleType, FunctionType, slice, range)
_SIZES = {"len", "shape", "print", "display"}  # knowing how many rows there are is no leak
_BY_LABEL = {"merge", "join", "map", "isin", "replace"}  # these do not pair rows by position
_LISTS = {"list", "tolist", "to_list", "to_dict"}
_PAIRINGS = {"zip", "enumerate"}
_CATEGORY_LISTS = {"get_dummies", "factorize", "codes"}
_GAP_MASKS = {"isna", "isnull", "notna", "notnull", "isnan"}


class Enough(BaseException):
    """The run has reached the last step that will be compared."""


class Seen(NamedTuple):
    """A value, the steps that made it, and the tables that it is or holds."""

    value: Any
    steps: Sequence[Step] = ()
    tables: Sequence[Table] = ()


class Tracer:
    def __init__(self, first: Trace | None = None, trial: Trial | None = None, level: int = 0):
        self.trace, self.first, self.trial, self.level = Trace(), first, trial, level
        self.sites: list[Site] = []
        self.sources = Sources(self.trace, first, trial, level)
        self.intercept: Any = None  # calls.py stands in for the functions that fit or split
        self.turns: dict[int, int] = defaultdict(int)
        self._statement, self._paused = 0, False
        self._keys: Counter[int] = Counter()
        self._latest: dict[int, Seen] = {}
        self._decisions: dict[int, Sequence[Step]] = {}
        self._small: dict[str, Seen] = {}  # by variable, the values that have no identity
        self._known: dict[int, tuple[Any, Step, Sequence[Table]]] = {}
        self._labels: dict[Key, pd.Index | None] = {}
        self._stale: dict[int, tuple[Site, Any]] = {}

    def begin(self, statement: int) -> None:
        for site, value in self._stale.values():
            with suppress(Exception):
                self._record_change(site, value, [])
        self._statement = statement
        for state in (self.turns, self._keys, self._latest, self._decisions, self._stale):
            state.clear()

    def see(self, number: int, value: Any) -> Any:
        if self._paused:
            return value
        turn = self.turns[number] = self.turns[number] + 1
        if turn > TURNS and type(value) is not MethodType:
            return value
        site = self.sites[number]
        if turn > TURNS and site.name != "fit":  # a model's last fit is the one that counts
            return value
        operands = self._operands(site)
        # Whatever cannot be followed has no rows, which ends in "cannot tell", not in a crash.
        with suppress(Exception), self.paused():
            seen = self._latest[number] = self._observe(site, value, operands)
            self._decisions[number] = () if seen.tables else seen.steps
            if site.says_test:
                self.trace.called_tests.update(step.key for step in seen.steps)
            # A method may also be handed on, as in `map(scaler.transform, sides)`.
            is_called = site.kind == "callee" or type(value) is MethodType
            return self.intercept(site, seen) if is_called else seen.value
        return value

    def changed(self, number: int, *values: Any) -> None:
        if self._paused:
            return
        self.turns[number] += 1
        site = self.sites[number]
        if self.turns[number] > TURNS:
            if site.kind == "change" and isinstance(values[0], pd.DataFrame | np.ndarray):
                self._stale[id(values[0])] = site, values[0]
            return
        with suppress(Exception), self.paused():
            operands = self._operands(site)
            for value in values:
                if site.kind in ("bind", "type"):
                    self._bind(site, value, operands)
                elif isinstance(value, _NO_DATA) or _is_shared(value):
                    continue
                elif site.kind == "change":
                    self._record_change(site, value, operands)
                elif id(value) not in self._known:
                    self.record(site, value, operands)

    @contextmanager
    def paused(self, is_paused: bool = True) -> Iterator[None]:
        before, self._paused = self._paused, is_paused
        try:
            yield
        finally:
            self._paused = before

    def next_key(self, site: Site) -> Key:
        self._keys[site.number] += 1
        return self._statement, site.number, self._keys[site.number]

    def look_up(self, value: Any) -> Seen:
        seen = Seen(value)
        if entry := self._known.get(id(value)):
            _, step, held = entry
            if isinstance(value, list) and held and not rows.is_as_listed(held[0].value, value):
                return seen  # reordered out of sight
            seen = Seen(
                value, [step], held if held or step.ids is None else [Table(value, step.ids)]
            )
        if parts := [self.look_up(part) for part in _parts(value) if self._has_rows(part)]:
            return _merge(value, [seen, *parts])
        return seen

    def step(self, site: Site, operands: Sequence[Seen], **fields: Any) -> Step:
        given = list(dict.fromkeys(step.key for seen in operands for step in seen.steps))
        decided_by = [step.key for step in self._deciders(site) if step.key not in given]
        step = Step(self.next_key(site), site, given + decided_by, decided_by=decided_by, **fields)
        self.trace.steps[step.key] = step
        if self.trial and step.key == self.trial.last:
            raise Enough
        return step

    def snapshot(self, site: Site, value: Any, operands: Sequence[Seen], ids: np.ndarray) -> Step:
        watched = self.sources.watched(ids)
        sample = rows.take(value, watched)
        return self.step(site, operands, ids=ids, sample=sample, sample_ids=ids[watched])

    def record(
        self, site: Site, value: Any, operands: Sequence[Seen], ids: np.ndarray | None = None
    ) -> Seen:
        """Adds the step that made `value` out of `operands`."""
        tables = [table for seen in operands for table in seen.tables]
        if ids is None and is_table(value):
            ids = rows.identify(value, tables, site.name)
        held: Sequence[Table] = ()
        is_listing = site.kind == "ListComp" or site.name in _LISTS
        if ids is None and is_listing and not isinstance(value, dict):
            ids = next((table.ids for table in tables if len(table.ids) == len(value)), None)
        if ids is None and isinstance(value, list) and site.kind in ("BinOp", "Subscript"):
            ids = rows.recognise(rows.as_array(value), tables) if tables and value else None
        if isinstance(value, list) and ids is not None:
            held = [Table(rows.as_array(value), ids)]
            self.sources.link(held[0], tables)
            step = self.snapshot(site, held[0].value, operands, ids)
        elif ids is not None and len(ids) == value.shape[0]:
            if site.kind != "Subscript" and site.name not in _BY_LABEL:
                self.sources.link(Table(value, ids), tables)
            step = self.snapshot(site, value, operands, ids)
            if site.name in _CATEGORY_LISTS:
                step.learns, step.saw = "categories", ids
            elif site.pools_rows and not _goes_by_value(site, operands):
                step.learns, step.saw = "values", ids
        elif not any(seen.steps for seen in operands) and not self._deciders(site):
            return Seen(value)
        elif site.name in _PAIRINGS or rows.lies_on_its_side(value, tables, site.name):
            step, held = self.step(site, operands, is_view=bool(tables)), tables
        elif (summary := _summary(value)) is not None:
            saw = tables[0].ids if tables and site.kind == "Call" else None
            step = self.step(site, operands, sample=summary, saw=saw)
            step.learns = _learned_by_summary(step, value, operands)
        else:
            is_view = type(value).__module__.startswith(("pandas", "statsmodels"))
            held = tables if is_view and not is_table(value) else ()  # such as a groupby
            step = self.step(site, operands, is_view=bool(held))
        if _is_shared(value):
            return Seen(value, [step])
        self.remember(value, step, held)
        return self.look_up(value)

    def remember(self, value: Any, step: Step, held: Sequence[Table] = ()) -> None:
        number, known = id(value), self._known
        try:
            anchor: Any = weakref.ref(value, lambda _: known.pop(number, None))
        except TypeError:
            anchor = value  # kept alive, or another object would get its id
        known[number] = anchor, step, held
        self._labels[step.key] = value.index if isinstance(value, rows.PANDAS) else None

    def _deciders(self, site: Site) -> list[Step]:
        return [step for number in site.conditions for step in self._decisions.get(number, ())]

    def _has_rows(self, value: Any) -> bool:
        entry = self._known.get(id(value)) if isinstance(value, list) else None
        return is_table(value) or bool(entry and entry[2])

    def _bind(self, site: Site, value: Any, operands: list[Seen]) -> None:
        if _is_shared(value):
            self._small[site.name] = Seen(value, _merge(value, operands).steps)
        elif site.kind == "type" and not any(seen.steps for seen in operands):
            for table, ids in self.sources.load(self.next_key(site), typed_rows(value), "typed"):
                if self.trial:
                    value[:] = table.tolist()
                self.record(site, value, [], ids)

    def _record_change(self, site: Site, value: Any, operands: list[Seen]) -> None:
        before, ids = self.look_up(value), None
        if before.steps and before.steps[0].name:
            return  # an estimator stays what it was fitted on
        if before.tables and is_table(value):
            is_relabelled = site.name in rows.RELABELLINGS
            step = before.steps[0]
            ids = step.ids if is_relabelled else self._ids_after_change(value, step)
        self.record(site, value, [before, *operands], ids)

    def _ids_after_change(self, value: Any, before: Step) -> np.ndarray | None:
        """The old contents are gone, so rows are known by their labels."""
        labels, ids = self._labels[before.key], before.ids
        if ids is None or labels is None or labels.equals(value.index):
            return ids
        is_renumbered = value.index.equals(pd.RangeIndex(len(value)))
        # With `ignore_index=True`, the labels say nothing of which rows went.
        is_shorter = is_renumbered and len(value) < len(ids)
        if is_shorter and (found := rows.recognise(value, self.sources.loaded)) is not None:
            return found
        if labels.is_unique and not (is_renumbered and len(ids) == len(value)):
            positions = labels.get_indexer(value.index)
            if (positions >= 0).all():
                return ids[positions]
        if len(ids) == len(value):
            return ids
        found = rows.recognise(value, self.sources.loaded)
        return np.full(len(value), -1) if found is None else found

    def _operands(self, site: Site) -> list[Seen]:
        return [seen for number in site.operands if (seen := self._latest.pop(number, None))]

    def _observe(self, site: Site, value: Any, operands: list[Seen]) -> Seen:
        if site.kind == "key" or isinstance(value, MethodType | BuiltinFunctionType):
            return _merge(value, operands)
        if site.kind in ("Lambda", "Name") and isinstance(value, FunctionType):
            outer = inspect.getclosurevars(value)
            used = [self.look_up(part) for part in {**outer.globals, **outer.nonlocals}.values()]
            return Seen(value, _merge(value, used).steps)
        if isinstance(value, _NO_DATA) or site.name in _SIZES:
            # A call that returns nothing has changed something in place.
            return (
                _merge(value, operands) if site.kind == "callee" or value is None else Seen(value)
            )
        if _is_shared(value):
            if site.kind != "Name":
                return self.record(site, value, operands)
            bound = self._small.get(site.name)
            return bound if bound and bound.value is value else Seen(value)
        known = self.look_up(value)
        if site.kind in ("List", "Tuple") and known.tables:
            return _merge(value, operands)
        if site.kind == "Call" and operands and any(t.value is value for t in operands[0].tables):
            return Seen(value, _merge(value, operands).steps, known.tables)  # `inplace=True`
        # pandas 2 hands out the same Series for a column each time, though its values change.
        is_column = site.kind in ("Subscript", "Attribute") and _is_of_a_frame(operands)
        if not is_column and (id(value) in self._known or (known.tables and site.kind != "Dict")):
            return known
        if site.kind == "Name":
            return self._recover(site, value) if is_table(value) else known
        if site.kind == "Subscript":
            return self._pick(site, value, operands)
        if site.kind == "Call" and operands:
            return self._call(site, value, operands)
        return self.record(site, value, operands)

    def _recover(self, site: Site, value: Any) -> Seen:
        """A table made out of sight, as in a late turn of a loop, may still hold loaded rows."""
        ids = rows.recognise(value, self.sources.loaded) if value.ndim > 1 and value.size else None
        return Seen(value) if ids is None else self.record(site, value, [], ids)

    def _pick(self, site: Site, value: Any, operands: list[Seen]) -> Seen:
        whole, key = operands[0], operands[-1].value
        if not is_table(value) or not whole.tables:
            return self.record(site, value, operands)
        table, row_key = whole.tables[0], key[0] if isinstance(key, tuple) else key
        by_row = site.name in ("loc", "iloc") or isinstance(whole.value, np.ndarray)
        if by_row and np.isscalar(row_key):  # one row, lying on its side
            return Seen(value)
        ids = rows.picked(table, key, site.name) if by_row or is_table(whole.value) else None
        return self.record(site, value, [whole, Seen(key, operands[-1].steps)], ids)

    def _call(self, site: Site, value: Any, operands: list[Seen]) -> Seen:
        parts = [value] if is_table(value) else list(filter(is_table, _parts(value)))
        given = [seen.value for seen in operands if seen.steps]
        kind = kind_of_source(operands[0].value, site.name, given)
        if site.name == "fillna" and operands[0].tables:
            self.sources.watch_gaps(*operands[0].tables[0])
        if parts and kind:
            key = self.next_key(site)
            for part, ids in self.sources.load(key, parts, kind):
                self.sources.link(Table(part, ids), [t for seen in operands for t in seen.tables])
                self.remember(part, self.snapshot(site, part, [], ids))
            return self.look_up(value)
        if is_table(value) or not parts:
            return self.record(site, value, operands)
        # Several results, as of `shuffle(X, y)`: each is of its own operand, or like the first.
        inputs = [seen for seen in operands if seen.tables]
        first = None
        for place, part in enumerate(parts):
            own = [inputs[place]] if len(inputs) == len(parts) else inputs
            found = rows.identify(part, [t for seen in own for t in seen.tables], site.name)
            if found is None or (found < 0).any():
                found = first if first is not None and len(first) == part.shape[0] else found
            first = found if first is None else first
            self.record(site, part, [*own, *(Seen(None, s.steps) for s in operands)], found)
        return self.look_up(value)


def _merge(value: Any, operands: Sequence[Seen]) -> Seen:
    steps = [step for seen in operands for step in seen.steps]
    return Seen(value, steps, [table for seen in operands for table in seen.tables])


def _learned_by_summary(step: Step, value: Any, operands: Sequence[Seen]) -> str:
    name = step.site.name
    # The first date is only where time is counted from.
    if (
        step.saw is None
        or not (name in STATISTICS or step.site.pools_rows)
        or (name == "min" and isinstance(value, pd.Timestamp))
    ):
        return ""
    of_gaps = any(s.site.name in _GAP_MASKS for seen in operands for s in seen.steps)
    return "gaps" if of_gaps or name == "count" else "values"


def _is_of_a_frame(operands: Sequence[Seen]) -> bool:
    return bool(operands) and isinstance(operands[0].value, pd.DataFrame)


def _goes_by_value(site: Site, operands: Sequence[Seen]) -> bool:
    """A Series hands its function one value at a time."""
    return site.name == "apply" and isinstance(operands[0].value.__self__, pd.Series)


def _is_shared(value: Any) -> bool:
    """Python has one object for each small integer, so its identity says nothing."""
    return isinstance(value, np.bool_) or (isinstance(value, int) and value <= 256)


def _parts(value: Any) -> list[Any]:
    if not isinstance(value, list | tuple | dict) or len(value) > _MOST_PARTS:
        return []
    return list(value.values() if isinstance(value, dict) else value)


def _summary(value: Any) -> Any:
    """A copy that can be compared with another run's, or None."""
    if is_table(value):
        return value.copy() if np.prod(value.shape) <= _LARGEST_SUMMARY else None
    if isinstance(value, list | tuple | dict):
        items = [*value, *value.values()] if isinstance(value, dict) else list(value)
        return np.array(items, dtype=object) if all(map(np.isscalar, items)) else None
    return np.array([value]) if np.isscalar(value) else None
