"""What one run shows: shared rows, a copied target, and what learned from held-out rows."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from splitfirst.audit.compare import Change
from splitfirst.audit.judge import learned
from splitfirst.audit.lineage import Lineage
from splitfirst.audit.plan import Plan, Sides
from splitfirst.audit.reach import learned_from_held
from splitfirst.audit.repeats import repeated
from splitfirst.audit.results import Bar, Evidence, FirstLook, Found, Place
from splitfirst.audit.rows import Table
from splitfirst.audit.target import target_in_features
from splitfirst.audit.trace import Key, within

_MOST_PICTURED = 8
_MOST_FOLDS = 5
# Shares of the held-out rows. A few hardly move a score, and get only a note.
_FEW_REPEATS, _MANY_REPEATS = 0.01, 0.1


def first_look(plan: Plan, loaded: Sequence[Table]) -> FirstLook:
    lineage = Lineage(plan.trace)
    shown = [sides for sides in plan.checked if not sides.use.repeated] or plan.checked
    by_trial = [
        [
            learned(plan, trial, use, step, key, Change())
            for use, step, key in learned_from_held(plan, trial, lineage)
        ]
        for trial in plan.trials
    ]
    either = [*_targets(plan, lineage), *_repeats(plan, loaded)]
    findings = [found for found in either if found.kind in ("target", "repeated_rows")]
    notes = [found for found in either if found not in findings]
    findings += [_same_rows(plan, sides) for sides in plan.overlaps]
    findings += [found for listed in by_trial for found in listed]
    notes += [note for sides in shown for note in _category_notes(plan, sides)]
    reason = ""
    if plan.lost or not (plan.checked or findings):
        reason = "lost" if plan.lost else "unused_split" if plan.splits else "no_split"
    checked = [
        Found(
            s.use.kind, s.use.site.place, {"train": plan.count(s.train), "held": plan.count(s.held)}
        )
        for s in shown
    ]
    splits = [use.site.place for use in plan.trace.uses if use.kind == "split"]
    splits = splits or [place for sides in shown if (place := _parting(plan, sides))]
    bars = _bars(plan, shown[0]) if shown else []
    return FirstLook(findings, notes, reason, checked, splits, bars, list(map(bool, by_trial)))


def _parting(plan: Plan, sides: Sides) -> Place | None:
    """Where the held-out rows last parted from the others."""
    tables = [s for s in plan.trace.ancestors(sides.use.held[:1]) if s.ids is not None]
    mixed = {s.key for s in tables if (plan.mask(s.ids) & sides.train).any()}
    views = (s for s in plan.trace.steps.values() if s.is_view and mixed.intersection(s.parents))
    mixed |= {view.key for view in views}
    parted = [s for s in tables if s.key not in mixed and mixed.intersection(s.parents)]
    return next((s.site.place for s in parted if (plan.mask(s.ids) & sides.held).any()), None)


def _same_rows(plan: Plan, sides: Sides) -> Found:
    """Placed on the line to mend: the one that copied rows, fitted on all, or drew the sides."""
    use, trace = sides.use, plan.trace
    steps = trace.ancestors(use.held[:1] or use.train[:1])
    copies = [s for s in steps if s.ids is not None and pd.Index(s.ids[s.ids >= 0]).has_duplicates]
    place = use.site.place
    evidence = Evidence(rows=plan.count(sides.held), use=use.kind, used_at=place)
    if copies and (not use.model or (plan.mask(steps[-1].ids) & ~sides.train).any()):
        place = evidence["copied_at"] = copies[0].site.place
    elif use.model:
        evidence["fitted_at"] = trace.steps[use.model].site.place
        scored = plan.mask(steps[-1].ids)
        is_side = any(np.array_equal(scored, split.held) for split in plan.splits)
        if (scored & ~sides.train).any() and not is_side:
            place = next(step.site.place for step in steps if step.size == steps[-1].size)
        elif not any(np.array_equal(sides.train, split.train) for split in plan.splits):
            place = evidence["fitted_at"]
    return Found("same_rows", place, evidence)


def _repeats(plan: Plan, loaded: Sequence[Table]) -> Iterator[Found]:
    distinct = {s.held.tobytes(): s for s in plan.checked[::-1] if not s.use.repeated}
    for sides in distinct.values():
        if sides.use.folds == "groups":
            continue
        rows, held = len(repeated(loaded, sides.train, sides.held)), plan.count(sides.held)
        if rows and rows >= _FEW_REPEATS * held:
            kind = "repeated_rows" if rows >= _MANY_REPEATS * held else "few_repeats"
            place = _parting(plan, sides) or sides.use.site.place
            yield Found(kind, place, {"rows": rows, "held": held, "use": sides.use.kind})


def _targets(plan: Plan, lineage: Lineage) -> Iterator[Found]:
    trace = plan.trace
    tried: set[tuple[Key, ...]] = set()
    for sides in plan.checked:
        use = sides.use
        if use.kind == "split" or len(use.train) != 2:
            continue
        features, target = (trace.steps[key] for key in use.train)
        mark = (*features.parents, *target.parents)
        if mark not in tried and not (use.repeated and len(tried) > _MOST_FOLDS):
            tried.add(mark)
            is_invented = trace.source_of(int(sides.train.argmax())).kind != "file"
            yield from target_in_features(trace, lineage, features, target, is_invented=is_invented)


def _category_notes(plan: Plan, sides: Sides) -> list[Found]:
    return [
        Found("categories", step.site.place, {"step": step.name or step.site.name})
        for step in plan.trace.ancestors(sides.use.train[:1])
        if step.learns == "categories"
        and step.saw is not None
        and within(sides.held, step.saw).any()
    ]


def _bars(plan: Plan, sides: Sides) -> list[Bar]:
    """Each step that learns on the way to the model, then the model itself."""
    use, trace = sides.use, plan.trace
    steps = trace.ancestors([*use.train[:1], *use.held[:1], *([use.model] if use.model else [])])
    learners = {s.site: s for s in steps if s.learns == "values"}
    shown = [("learns", s.site, s.name or s.site.name, s.saw) for s in learners.values()]
    shown = shown[-_MOST_PICTURED:]
    if use.kind == "predict":
        shown.append(("applies", use.site, use.site.name, trace.steps[use.held[0]].ids))
    return [
        Bar(
            role,
            **site.place,
            step=name,
            train_seen=plan.count(plan.mask(ids) & sides.train),
            held_seen=plan.count(plan.mask(ids) & sides.held),
            train=plan.count(sides.train),
            held=plan.count(sides.held),
        )
        for role, site, name, ids in shown
    ]
