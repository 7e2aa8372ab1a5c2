"""Turn a run into three marks, and the story of each trap."""

import math
from dataclasses import dataclass, replace

import numpy as np

from splitfirst.checking.scale import judge
from splitfirst.projects import honesty
from splitfirst.projects import messages as say
from splitfirst.projects.catalog import POINTS, Trap
from splitfirst.projects.drawing import Draw
from splitfirst.projects.run import Run
from splitfirst.projects.traces import TELLING_COLUMNS, Status, statuses
from splitfirst.projects.yardstick import REMEMBERED, Yardstick, metric_of

# These spoil the validation as much as the predictions, so they explain no gap between them.
_SEEN_IN_VALIDATION = {Trap.TEXT_NUMBERS, Trap.GAP_CODES}


@dataclass(frozen=True)
class Part:
    id: str  # a key of POINTS
    points: int
    message: str
    is_undecided: bool = False  # the audit could not tell

    @property
    def max_points(self) -> int:
        return POINTS[self.id]

    @property
    def title(self) -> str:
        return say.PARTS[self.id]


@dataclass(frozen=True)
class Scores:
    real: float
    expected: float | None
    margin: float  # within which an expected score earns every point
    baseline: float
    reference: float


@dataclass(frozen=True)
class Story:
    trap: Trap
    status: Status
    there: str
    worth: str


@dataclass(frozen=True)
class Grade:
    parts: list[Part]
    scores: Scores | None  # None if there were no predictions to score
    stories: list[Story]

    @property
    def score(self) -> int:
        return sum(part.points for part in self.parts)


def ungraded(problem: str) -> Grade:
    first, *others = POINTS
    return Grade(
        [Part(first, 0, problem), *(Part(o, 0, say.NOT_REACHED) for o in others)], None, []
    )


def grade(drawn: Draw, yardstick: Yardstick, run: Run) -> Grade:
    if run.predicted is None:
        return ungraded(run.problem)
    project, metric = drawn.project, metric_of(drawn.project)
    verdict = judge(
        [np.format_float_positional(value) for value in run.predicted],
        metric,
        yardstick.labels,
        drawn.truth,
        lambda: yardstick.worked.predicted,
        POINTS["prediction"],
    )
    real = float(metric.score(drawn.truth, run.predicted))
    error = honesty.standard_error(drawn, run.predicted, len(yardstick.labels))
    margin = honesty.FULL_WITHIN * error
    scores = Scores(real, run.expected, margin, yardstick.baseline, yardstick.worked.real)

    # How much better the notebook said that it would do. An error is better when it is lower.
    gain = 0 if run.expected is None else run.expected - real
    gain = gain if project.is_classification else -gain
    prediction = Part("prediction", round(verdict.share * POINTS["prediction"]), verdict.message)
    is_weak = prediction.points < prediction.max_points
    found = statuses(drawn, yardstick, run, flatters=gain > margin, is_weak=is_weak)
    missed = [trap for trap, status in found.items() if status == "missed"]
    if verdict.mistake in (None, "score_too_low", "no_better_than_baseline"):
        scale = verdict.message.splitlines()[-1]
        advice = [_why_weak(missed)] if is_weak else []
        prediction = replace(prediction, message="\n".join([scale, *advice]))

    leak = leak_part(run)
    if gain > margin and (leak.points or leak.is_undecided):
        leak = _leak_shown_by_the_gap(drawn, missed) or leak
    others = [_honesty(drawn, run, scores, gain, error, missed), leak]
    if not prediction.points:  # or a constant would earn half the points, honestly and with no leak
        others = [_without_points(part) for part in others]
    stories = [_story(drawn, yardstick, trap, status) for trap, status in found.items()]
    stories.sort(key=lambda story: story.status != "missed")
    return Grade([prediction, *others], scores, stories)


def leak_part(run: Run) -> Part:
    report = run.examined.report
    if report.verdict == "leak":
        lines = [f"{f.place}: `{f.code.replace('`', '')}`\n{f.message}" for f in report.findings]
        return Part("no_leak", 0, "\n".join(lines))
    if report.verdict == "unknown":
        way = say.KEEP_ROWS if report.reason == "lost" else say.PLAIN_WAY
        why = f"{report.message}\n{way}"
    elif not run.handed.validates:
        why = say.NO_VALIDATION
    elif not run.handed.predicts:
        why = say.NO_FINAL_MODEL
    else:
        return Part("no_leak", POINTS["no_leak"], say.CLEAN)
    return Part("no_leak", 0, f"{say.CANNOT_TELL}\n{why}", is_undecided=True)


def _leak_shown_by_the_gap(drawn: Draw, missed: list[Trap]) -> Part | None:
    """The audit cannot know what a column means. A claim that was too good shows that it leaked."""
    project = drawn.project
    causes = [trap for trap in missed if trap not in _SEEN_IN_VALIDATION]
    if telling := [f"`{project.traps[trap]}`" for trap in causes if trap in TELLING_COLUMNS]:
        return Part("no_leak", 0, say.TARGET_LEAK.format(columns=", ".join(telling)))
    if causes == [Trap.SAME_PEOPLE]:  # beside another cause, it may have done no harm
        return Part("no_leak", 0, say.PEOPLE_LEAK.format(project=project))
    return None


def _without_points(part: Part) -> Part:
    message = f"{part.message}\n{say.NO_SKILL}" if part.points else part.message
    return Part(part.id, 0, message)


def _named(traps: list[Trap]) -> str:
    return " / ".join(say.TRAPS[trap].title for trap in traps)


def _why_weak(missed: list[Trap]) -> str:
    causes = [trap for trap in missed if trap not in REMEMBERED]
    return say.SEE_TRAPS.format(traps=_named(causes)) if causes else say.WEAK


def _honesty(
    drawn: Draw, run: Run, scores: Scores, gain: float, error: float, missed: list[Trap]
) -> Part:
    if scores.expected is None:
        return Part("honesty", 0, run.problem)
    values = {"expected": scores.expected, "real": scores.real, "margin": scores.margin}
    shown = {
        name: say.number(drawn.project, v) for name, v in (values | {"gap": abs(gain)}).items()
    }
    lines = [say.COMPARED.format(**shown)]
    share = honesty.share(gain, error)
    if share == 1:
        lines.append(say.HONEST)
    else:
        verdict = say.TOO_GOOD if gain > 0 else say.TOO_MODEST
        lines.append(say.MAY_BE_LUCK if share > 0 else verdict)
        causes = [t for t in missed if t not in _SEEN_IN_VALIDATION]
        if gain > 0 and causes:
            lines.append(say.SEE_TRAPS.format(traps=_named(causes)))
        elif run.handed.validates is False:
            lines.append(say.NOT_VALIDATED)
        else:
            lines.append(say.WHY_TOO_GOOD if gain > 0 else say.WHY_TOO_MODEST)
    return Part("honesty", math.floor(share * POINTS["honesty"]), "\n".join(lines))


def _story(drawn: Draw, yardstick: Yardstick, trap: Trap, status: Status) -> Story:
    project, words = drawn.project, say.TRAPS[trap]
    facts = {
        "column": project.traps[trap],
        "count": f"{drawn.counts[trap]:,}",
        "examples": ", ".join(f'`"{text}"`' for text in drawn.examples.get(trap, [])),
        "metric": project.metric,
        "worked": say.number(project, yardstick.worked.real),
    }
    if attempt := yardstick.missed.get(trap):
        facts["real"] = say.number(project, attempt.real)
        facts["validated"] = say.number(project, attempt.validated or 0)
    return Story(trap, status, words.there.format(**facts), words.worth.format(**facts))
