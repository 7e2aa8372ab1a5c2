"""Turn runs into findings. What leaves here is plain data, ready for JSON."""

from dataclasses import asdict
from typing import Any

import pandas as pd

from splitfirst.audit.compare import Change, Comparison
from splitfirst.audit.instrument import THRESHOLD, Site
from splitfirst.audit.nudge import EVERYTHING
from splitfirst.audit.plan import Plan, Sides
from splitfirst.audit.rows import label
from splitfirst.audit.target import copied_target
from splitfirst.audit.trace import Key, Step, Trace, Trial, Use, within

Finding = dict[str, Any]
_ARRIVED = 0.3  # of the nudged rows must reach the model changed
_MOST_PICTURED = 8
_STATISTICS = {"mean", "median", "mode", "std", "min", "max", "quantile", "corr", "value_counts"}


def first_look(plan: Plan) -> dict[str, Any]:
    """What one run shows: shared rows, a copied target, and which rows each step saw."""
    findings = [_same_rows(plan, sides) for sides in plan.overlaps]
    findings += _copied_targets(plan)
    reason = ""
    if plan.lost or not (plan.checked or findings):
        reason = "lost" if plan.lost else "unused_split" if plan.splits else "no_split"
    shown = [sides for sides in plan.checked if not sides.use.repeated] or plan.checked
    checked = [
        _finding(s.use.kind, s.use.site, train=plan.count(s.train), held=plan.count(s.held))
        for s in shown
    ]
    splits = [use.site for use in plan.trace.uses if use.kind == "split"]
    splits = splits or [site for sides in shown for site in _split_by_hand(plan, sides)]
    return {
        "findings": findings,
        "notes": [note for sides in shown for note in _category_notes(plan, sides)],
        "reason": reason,
        "checked": checked,
        "splits": [_place(site) for site in splits],
        "steps": _picture(plan, shown[0]) if shown else [],
    }


def judge(plan: Plan, trial: Trial, second: Trace, level: int) -> list[Finding] | None:
    """None if this trial proves nothing either way."""
    first = plan.trace
    comparison = Comparison(first, second, trial.nudged)
    findings: list[Finding] = []
    is_sound = True
    for use in trial.uses:
        keys = _comparable(use, first, second)
        arrived = [key for key in (use.held or use.train)[:1] if key in second.steps]
        is_sound &= all(key in second.steps for key in keys)
        is_sound &= any(comparison.share_nudged(key) >= _ARRIVED for key in arrived)
        for key in keys:
            if not (change := comparison.change(key)):
                continue
            causes = [step for step in comparison.origins(key) if comparison.is_learning(step)]
            if proofs := _proofs(causes, key, comparison, level):
                findings += [
                    _learned(plan, trial, use, cause, place, comparison.change(place))
                    for cause, place in proofs
                ]
                break
            is_sound &= not (causes or change.values or change.columns)
        unmoved = _unmoved_fits(first, keys, comparison)
        if not any(map(comparison.change, keys)):
            unmoved += _unmoved_picks(first, keys, comparison)
        findings += [_learned(plan, trial, use, step, keys[0], Change()) for step in unmoved]
        findings += [
            _learned(plan, trial, use, step, use.held[0], Change())
            for step in first.ancestors(use.held[:1])
            if step.name and step.learns and _saw_only(step, trial)
        ]
    return findings if findings or is_sound else None


def _proofs(
    causes: list[Step], key: Key, comparison: Comparison, level: int
) -> list[tuple[Step, Key]]:
    """Each cause, with the step at which its own effect shows."""
    effects = [(cause, comparison.first_effect(cause, key)) for cause in causes]
    if comparison.change(key).rows and level == EVERYTHING:
        # Sampling by class picks other rows when classes change, and has learned nothing.
        return [(cause, effect.key) for cause, effect in effects if effect]
    return [(cause, effect.key if effect and causes[1:] else key) for cause, effect in effects]


def is_steady(first: Trace, control: Trial, second: Trace) -> bool:
    """Whether a step is the same again when nothing is nudged."""
    comparison = Comparison(first, second, control.nudged)
    return control.last in second.steps and not comparison.change(control.last)


def _saw_only(step: Step, trial: Trial) -> bool:
    """An encoder refitted on the held-out rows may number their categories differently."""
    return step.saw is not None and bool(within(trial.held, step.saw).all())


def _comparable(use: Use, first: Trace, second: Trace) -> list[Key]:
    """Predictions count too, unless a score on the nudged rows led to other settings."""
    if (
        use.model in second.steps
        and first.steps[use.model].settings != second.steps[use.model].settings
    ):
        return use.train + use.held[:1]
    return use.train + use.held


def _unmoved_fits(first: Trace, keys: list[Key], comparison: Comparison) -> list[Step]:
    """A fit on held-out rows whose choice happened to stay, as SelectKBest's may.

    If its output did move and the model's input did not, that output was only looked at.
    """
    steps = first.ancestors(keys)
    found = []
    for fit in steps:
        is_fit = fit.learns == "values" and comparison.saw_nudged(fit)
        if is_fit and (fit.name or _drops_columns(first, fit, steps)):
            outputs = [step for step in steps if fit.key in step.parents and step.ids is not None]
            if not (outputs and fit.inputs) and not any(comparison.change(s.key) for s in outputs):
                found.append(fit)
    return found


def _drops_columns(first: Trace, decision: Step, steps: list[Step]) -> bool:
    """A threshold on gaps may instead guard the code, or find where the training rows end."""
    reached = {decision.key}
    for step in steps:
        if not reached.intersection(step.parents):
            continue
        parents = [first.steps[key] for key in step.parents]
        # `df.loc` stands between a table and its result.
        parents += [first.steps[key] for p in parents if p.sample is None for key in p.parents]
        if not step.width:
            reached.add(step.key)
        elif any(parent.width > step.width for parent in parents):
            return True
    return False


def _unmoved_picks(first: Trace, keys: list[Key], comparison: Comparison) -> list[Step]:
    """Statistics that moved, but not across the threshold by which rows or columns are picked."""
    behind: dict[Key, list[Key]] = {}  # for each mask, what moved on its way into the threshold
    moved: list[Key] = []
    for step in first.ancestors(keys):
        inherited = [key for parent in step.parents for key in behind.get(parent, [])]
        if step.site.name == THRESHOLD and not comparison.change(step.key):
            behind[step.key] = [key for key in step.parents if comparison.change(key).values]
        elif step.site.kind in ("BinOp", "UnaryOp") or step.site.name in ("all", "any", "where"):
            behind[step.key] = inherited
        elif step.site.kind == "Subscript":
            moved += inherited
    causes = [step for key in moved for step in comparison.origins(key)]
    # Telling categories from measurements by `nunique` is no leak.
    return [s for s in causes if comparison.is_learning(s) and s.site.name != "nunique"]


def _learned(plan: Plan, trial: Trial, use: Use, step: Step, key: Key, change: Change) -> Finding:
    saw = plan.trace.rows_behind(step)
    seen = plan.mask(saw)
    only_held = seen.any() and not (seen & ~trial.held).any()
    is_joined = (
        saw is not None
        and len({plan.trace.source_of(i) for i in (saw.max(), saw[saw >= 0].min())}) > 1
    )
    return _finding(
        "refit" if only_held else "learned",
        step.site,
        step=step.name or step.site.name,
        use="joined" if is_joined and use.kind != "cv" else use.kind,
        held_rows_seen=plan.count(seen & trial.held),
        nudged_rows=plan.count(trial.nudged),
        side="train" if key in use.train else "other",
        # Only a statistic is sure to have moved because of the nudge, and not by the clock.
        doubt=key if step.saw is None else None,
        reached=_place(plan.trace.steps[key].site),
        change=asdict(change),
    )


def _split_by_hand(plan: Plan, sides: Sides) -> list[Site]:
    """Where the held-out rows last parted from the others."""
    tables = [s for s in plan.trace.ancestors(sides.use.held[:1]) if s.ids is not None]
    mixed = {s.key for s in tables if (plan.mask(s.ids) & sides.train).any()}
    parted = [s for s in tables if s.key not in mixed and mixed.intersection(s.parents)]
    return [step.site for step in parted if (plan.mask(step.ids) & sides.held).any()][:1]


def _same_rows(plan: Plan, sides: Sides) -> Finding:
    """Names the line to mend too: the one that copied rows, or else the fit."""
    use, trace = sides.use, plan.trace
    steps = trace.ancestors(use.held[:1] or use.train[:1])
    copies = [s for s in steps if s.ids is not None and pd.Index(s.ids[s.ids >= 0]).has_duplicates]
    finding = _finding("same_rows", use.site, rows=plan.count(sides.held), use=use.kind)
    if copies and (not use.model or (plan.mask(steps[-1].ids) & ~sides.train).any()):
        finding["evidence"]["copied_at"] = _place(copies[0].site)
    elif use.model:
        finding["evidence"]["fitted_at"] = _place(trace.steps[use.model].site)
    return finding


def _copied_targets(plan: Plan) -> list[Finding]:
    trace = plan.trace
    tried: set[tuple[Key, ...]] = set()
    for sides in plan.checked:
        use = sides.use
        if use.kind == "split" or len(use.train) != 2:
            continue
        features, target = (trace.steps[key] for key in use.train)
        if (mark := (*features.parents, *target.parents)) in tried or (
            use.repeated and len(tried) > 5
        ):
            continue
        tried.add(mark)
        invented = trace.source_of(int(sides.train.argmax())).kind != "file"
        if found := copied_target(features, target, invented=invented):
            name, steps = found[0], trace.ancestors([features.key])
            made = next((s for s in steps if name in getattr(s.sample, "columns", ())), features)
            evidence = {"column": label(name), "closeness": round(found[1], 4)}
            return [_finding("target", features.site, **evidence, made_at=_place(made.site))]
    return []


def _category_notes(plan: Plan, sides: Sides) -> list[Finding]:
    return [
        _finding("categories", step.site, step=step.name or step.site.name)
        for step in plan.trace.ancestors(sides.use.train[:1])
        if step.learns == "categories"
        and step.saw is not None
        and within(sides.held, step.saw).any()
    ]


def _picture(plan: Plan, sides: Sides) -> list[Finding]:
    """Each step that learns on the way to the model, then the model itself."""
    use, trace = sides.use, plan.trace
    steps = trace.ancestors([*use.train[:1], *use.held[:1], *([use.model] if use.model else [])])
    learners = [
        s
        for s in steps
        if s.learns == "values" or (s.site.name in _STATISTICS and s.saw is not None)
    ]
    bars = list(
        {s.site: ("learns", s.site, s.name or s.site.name, s.saw) for s in learners}.values()
    )
    bars = bars[-_MOST_PICTURED:]
    if use.kind == "predict":
        bars.append(("applies", use.site, use.site.name, trace.steps[use.held[0]].ids))
    totals = {"train": plan.count(sides.train), "held": plan.count(sides.held)}
    return [
        {
            "role": role,
            **_place(site),
            "step": name,
            "train_seen": plan.count(plan.mask(ids) & sides.train),
            "held_seen": plan.count(plan.mask(ids) & sides.held),
            **totals,
        }
        for role, site, name, ids in bars
    ]


def _place(site: Site) -> dict[str, Any]:
    return {"cell": site.cell or None, "line": site.line}


def _finding(kind: str, site: Site, **evidence: Any) -> Finding:
    return {"kind": kind, **_place(site), "evidence": evidence}
