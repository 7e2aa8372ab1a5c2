"""Find a feature that is the target, or was made from it. One that is merely close gets a note."""

from collections.abc import Iterator

import numpy as np

from splitfirst.audit.closeness import closest
from splitfirst.audit.lineage import Feed, Lineage
from splitfirst.audit.results import Evidence, Found
from splitfirst.audit.rows import label
from splitfirst.audit.trace import Step, Trace

# What computes each row from that row alone. A lag or a group's mean may rightly use the target.
_OPERATORS = {"BinOp", "UnaryOp", "Compare", "change", "ListComp"}
_BY_ROW = {"log", "log1p", "log2", "log10", "sqrt", "exp", "abs", "round", "clip", "astype", "cut"}
_BY_ROW |= {"add", "sub", "mul", "div", "where", "select", "map", "apply", "replace", "fillna"}
_BY_ROW |= {"get_dummies", "qcut", "to_numeric", "transform", "fit_transform", "assign", "eq"}
_BY_ROW |= {"isin"}
_GROUPINGS = {"groupby", "resample", "shift"}
# These look at other rows too, but count in their own unless they are shifted.
_WINDOWS = {"rolling", "expanding", "ewm", "diff", "pct_change"}


def target_in_features(
    trace: Trace, lineage: Lineage, features: Step, target: Step, *, is_invented: bool
) -> Iterator[Found]:
    answers, used = lineage.frame(target), lineage.used(features)
    if answers.shape[1] != 1:
        return
    table = lineage.frame(features)
    close = closest(table.iloc[:, used], answers.iloc[:, 0])
    made = _made_from_target(trace, lineage, features, target, is_invented)
    for column, step in made.items():
        evidence = Evidence(column=label(table.columns[column]), used_at=features.site.place)
        yield Found("target", step.site.place, evidence | {"made_at": step.site.place})
    if close and not made:
        column = used[close.column]
        step = _chosen_at(lineage, features, column)
        evidence = Evidence(
            column=label(table.columns[column]), closeness=round(close.closeness, 4)
        )
        evidence |= {"made_at": step.site.place, "used_at": features.site.place}
        if close.is_equal:
            yield Found("target", step.site.place, evidence)
        elif not is_invented:
            yield Found("strong_feature", step.site.place, evidence)


def _made_from_target(
    trace: Trace, lineage: Lineage, features: Step, target: Step, is_invented: bool
) -> dict[int, Step]:
    """For each feature computed from the target's own column, the step that did it."""
    behind = list(_walk(trace, lineage, target, 0))
    shared, ends = {feed.step for feed in behind}, [feed for feed in behind if feed.role == "end"]
    if is_invented:  # it is usually made from the features, as it should be
        ends = [feed for feed in behind if feed.role != "copy"][:1]
    elif (
        len(ends) != 1 or lineage.tables(ends[0].step) or any(_is_window(trace, s) for s in shared)
    ):
        return {}
    [origin] = ends
    names = {lineage.frame(feed.step).columns[feed.column] for feed in behind}
    table = lineage.frame(features)

    def leads_there(step: Step) -> bool:
        return origin in _walk(trace, lineage, step, 0)

    was_read = any(
        step.ids is not None and not step.width and getattr(step.sample, "name", None) in names
        for step in trace.ancestors([features.key])
    )
    made = {}
    for column in lineage.used(features):
        if not (was_read or table.columns[column] in names) or table.iloc[:, column].nunique() < 2:
            continue
        feeds = list(_walk(trace, lineage, features, column))
        computed = [feed.step for feed in feeds if feed.role == "value"]
        # Features may in turn be invented from the target, but not by a window over it.
        windows = (s for s in computed if _is_window(trace, s) and s not in shared and not s.width)
        if origin in feeds and (not is_invented or any(map(leads_there, windows))):
            own = (s for s in computed[::-1] if not s.width and s not in shared and leads_there(s))
            made[column] = next(own, None) or _chosen_at(lineage, features, column)
    return made


def _walk(trace: Trace, lineage: Lineage, step: Step, column: int) -> Iterator[Feed]:
    """Back along one row's own values. Each column met is a "copy", a computed "value" or an "end"."""
    pending, seen = [(step, column)], {(step, column)}
    while pending:
        step, column = pending.pop()
        feeds = [f for f in lineage.feeds(step, column) if f.step.ids is not None]
        earlier = [feed for feed in feeds if feed.role == "copy"]
        role = "copy"
        if not earlier:
            earlier = feeds if _works_by_row(trace, lineage, step, feeds) else []
            role = "value" if earlier else "end"
        yield Feed(step, column, role)
        new = [(feed.step, feed.column) for feed in earlier if (feed.step, feed.column) not in seen]
        seen.update(new)
        pending += new


def _works_by_row(trace: Trace, lineage: Lineage, step: Step, feeds: list[Feed]) -> bool:
    assert step.ids is not None
    is_grouped = bool(_GROUPINGS & _view_names(trace, step))
    is_mixed = any(operand.name for operand in lineage.operands(step)) and len(feeds) > 1
    is_plain = step.site.kind in _OPERATORS or step.site.name in _BY_ROW or _is_window(trace, step)
    same_rows = all(
        f.step.ids is not None and np.array_equal(f.step.ids, step.ids) for f in feeds[:1]
    )
    return is_plain and same_rows and not is_grouped and not is_mixed


def _is_window(trace: Trace, step: Step) -> bool:
    return bool(_WINDOWS & {step.site.name, *_view_names(trace, step)})


def _view_names(trace: Trace, step: Step) -> set[str]:
    views = [parent for key in step.parents if (parent := trace.steps[key]).is_view]
    return {name for view in views for name in (view.site.name, *_view_names(trace, view))}


def _chosen_at(lineage: Lineage, features: Step, column: int) -> Step:
    """The last step that took the column while leaving others behind, or else the fit."""
    step = features
    while earlier := [f for f in lineage.feeds(step, column) if f.step.ids is not None][:1]:
        if 0 < step.width < earlier[0].step.width or (step.site.name == "drop" and step.width):
            return step
        step, column = earlier[0].step, earlier[0].column
    return features
