"""Judge a trial: what moved although its own rows were not nudged, and where that began."""

from dataclasses import asdict

from splitfirst.audit.compare import Change, Comparison
from splitfirst.audit.nudge import EVERYTHING
from splitfirst.audit.plan import Plan
from splitfirst.audit.results import Evidence, Found, Outcome
from splitfirst.audit.trace import Key, Step, Trace, Trial, Use

_ARRIVED = 0.3  # of the nudged rows must reach the model changed


def judge(plan: Plan, trial: Trial, second: Trace, level: int) -> Outcome:
    first = plan.trace
    comparison = Comparison(first, second, trial.nudged)
    proven: dict[Step, Found] = {}
    doubts: list[Key | None] = []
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
            is_sound &= not (causes or change.values or change.columns)
            for cause in (comparison.learner_behind(step) for step in causes):
                effect = comparison.first_effect(cause, key)
                # Sampling by class picks other rows when classes change, and has learned nothing.
                if cause in proven or (not effect and change.rows and level == EVERYTHING):
                    continue
                shown_at, shown = effect or (key, change)
                proven[cause] = learned(plan, trial, use, cause, key, shown, shown_at)
                # Only a statistic is sure to have moved because of the nudge, and not by the clock.
                doubts.append(key if cause.saw is None else None)
    doubt = doubts[0] if doubts and all(doubts) else None
    return Outcome(list(proven.values()), is_sound, doubt)


def control(first: Trace, trial: Trial, second: Trace) -> Outcome:
    """Sound if a step is the same again when nothing is nudged."""
    comparison = Comparison(first, second, trial.nudged)
    return Outcome([], trial.last in second.steps and not comparison.change(trial.last))


def _comparable(use: Use, first: Trace, second: Trace) -> list[Key]:
    """Predictions count too, unless a score on the nudged rows led to other settings."""
    if (
        use.model in second.steps
        and first.steps[use.model].settings != second.steps[use.model].settings
    ):
        return use.train + use.held[:1]
    return use.train + use.held


def learned(
    plan: Plan, trial: Trial, use: Use, step: Step, key: Key, change: Change, at: Key | None = None
) -> Found:
    """The step's result arrives at `key`. `change` is what a nudge did there, or earlier `at`."""
    saw, reached = plan.trace.rows_behind(step), plan.trace.steps[at or key]
    seen = plan.mask(saw)
    only_held = seen.any() and not (seen & ~trial.held).any()
    ends = (saw[saw >= 0].min(), saw.max()) if saw is not None and seen.any() else ()
    is_joined = len(set(map(plan.trace.source_of, ends))) > 1
    evidence = Evidence(
        step=step.name or step.site.name,
        is_estimator=bool(step.name),
        use="joined" if is_joined and use.kind != "cv" else use.kind,
        held_rows_seen=plan.count(seen & trial.held),
        nudged_rows=plan.count(trial.nudged),
        side="train" if key in use.train else "other",
        reached=reached.site.place,
        change=asdict(change),
    )
    return Found("refit" if only_held else "learned", step.site.place, evidence)
