"""What saw held-out rows and reaches a model is a leak, whether or not a nudge would move it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from splitfirst.audit.instrument import ANY_OR_ALL, SLICE
from splitfirst.audit.lineage import Lineage
from splitfirst.audit.plan import Plan
from splitfirst.audit.trace import Key, Step, Trial, Use, within

_LABELS = {"index", "columns", "keys"}
_CUTS = {SLICE, "iloc", "head", "tail", "nlargest", "nsmallest"}
_LARGEST_FILTER = 0.1  # a pick that drops more of the rows may be a split or a sample


@dataclass(frozen=True)
class _Need:
    """A part of a step on which the model depends."""

    step: Step
    column: int = 0
    part: str = "values"  # of a summary, also its "labels" alone, or their "order"
    picks_columns: bool = False


def learned_from_held(
    plan: Plan, trial: Trial, lineage: Lineage
) -> Iterator[tuple[Use, Step, Key]]:
    """Each such step, with the input that it reaches."""
    found: set[Step] = set()
    for use in trial.uses:
        inputs = use.train + (use.held if use.kind == "split" else use.held[:1])
        for key in inputs:
            steps = plan.trace.ancestors([key])
            suspects = _suspects(steps, trial) - found
            for step in _reached(plan, lineage, steps, suspects) if suspects else ():
                found.add(step)
                yield use, step, key


def _suspects(steps: list[Step], trial: Trial) -> set[Step]:
    suspects: set[Step] = set()
    predicted: set[Key] = set()  # a score is meant to see held-out rows
    for step in steps:
        if step.learns and step.saw is not None and not predicted.intersection(step.parents):
            held = within(trial.held, step.saw)
            # An encoder refitted on the held-out rows may number their categories differently.
            if held.any() and (step.learns != "categories" or (step.name and held.all())):
                suspects.add(step)
        if step.inputs or (predicted.intersection(step.parents) and step.width <= 1):
            predicted.add(step.key)
    return suspects


def _reached(plan: Plan, lineage: Lineage, steps: list[Step], suspects: set[Step]) -> list[Step]:
    """Walks back from the last of `steps`, only through what came after a suspect."""
    after = {step.key for step in suspects}
    for step in steps:
        if after.intersection(step.parents):
            after.add(step.key)
    pending = [_Need(steps[-1], column) for column in lineage.used(steps[-1])]
    seen, left = set(pending), set(suspects)
    while pending and left:
        need = pending.pop()
        # A count of gaps may also guard the code, or find where the training rows end.
        if need.part != "labels" and (need.step.learns != "gaps" or need.picks_columns):
            left.discard(need.step)
        is_table = need.step.ids is not None
        for earlier in _of_table(plan, lineage, need) if is_table else _of_summary(lineage, need):
            if earlier.step.key in after and earlier not in seen:
                seen.add(earlier)
                pending.append(earlier)
    return [step for step in steps if step in suspects - left]


def _of_table(plan: Plan, lineage: Lineage, need: _Need) -> Iterator[_Need]:
    feeds = lineage.feeds(need.step, need.column)
    for feed in feeds:
        # Predictions are judged by the trials alone: out-of-fold ones may be used freely.
        is_prediction = bool(feed.step.inputs) and need.step.site.name != "transform"
        if is_prediction or (
            feed.role == "rows" and not _is_filter(plan, feeds[0].step, need.step)
        ):
            continue
        yield _Need(feed.step, feed.column, picks_columns=feed.role == "columns")


def _is_filter(plan: Plan, whole: Step, kept: Step) -> bool:
    """The rows that a split leaves out are used elsewhere. Those that a filter drops are not."""
    dropped = plan.mask(whole.ids) & ~plan.mask(kept.ids)
    is_used = any((dropped & (sides.train | sides.held)).any() for sides in plan.checked)
    return not is_used and plan.count(dropped) <= _LARGEST_FILTER * whole.size


def _of_summary(lineage: Lineage, need: _Need) -> Iterator[_Need]:
    step, part = need.step, need.part
    if step.site.name == ANY_OR_ALL:
        return
    if step.site.name in _CUTS:
        part = "order"
    elif step.site.name in _LABELS and part == "values":
        part = "labels"
    for place, operand in enumerate(lineage.operands(step)):
        is_key = operand.key in step.decided_by or (step.site.kind == "Subscript" and place > 0)
        if operand.ids is None:
            yield replace(need, step=operand, column=0, part="values" if is_key else part)
        elif operand.width <= 1:
            yield _Need(operand)
