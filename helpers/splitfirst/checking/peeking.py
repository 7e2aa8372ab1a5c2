"""Name the course's central mistake in any exercise: learning from the test rows, or from all rows.

It is seen in the cell's own calls where the cell can be run again, and else in its values.
"""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.checking import messages
from splitfirst.checking.attempt import Case
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.cell_code import solution_code
from splitfirst.checking.compare import difference, kind_of
from splitfirst.checking.exercise import Values, Verdict
from splitfirst.checking.rehearsal import Rehearsal, Unrehearsable, called_name, sandbox
from splitfirst.checking.trial import Trial

POOLED, REFITTED, LEARNED = "fit_before_split", "refit_on_test", "learned_from_test"
CENTRAL = (POOLED, REFITTED, LEARNED)

_HOOK = "_splitfirst_call"
_FITS = {"fit", "fit_transform", "fit_predict", "ols", "logit", "OLS", "Logit"}
_STATISTICS = {"mean", "median", "mode", "std", "var", "min", "max", "quantile", "percentile"}
_STATISTICS |= {
    "nanmean",
    "nanmedian",
    "nanstd",
    "nanmin",
    "nanmax",
    "nanpercentile",
    "nanquantile",
}
_STATISTICS |= {"corr", "corrwith", "value_counts", "describe", "zscore", "scale", "minmax_scale"}
_BY_NAME = {"transform", "agg"}  # when given a statistic's name
_SPLIT, _FOLDS = {"train_test_split"}, {"cross_val_score", "cross_validate", "cross_val_predict"}
_PREDICTIONS = {"predict", "predict_proba", "decision_function", "score"}
_HELD_OUT = re.compile(r"(?<![a-z])(test|valid|new)(?![a-z])")
_TRAINING = re.compile(r"(?<![a-z])train(?![a-z])")


@dataclass(frozen=True)
class _Lesson:
    """A call that learned, and from which rows."""

    line: int
    is_fit: bool
    rows: str  # "train", "test" or "all"


def peek_in_code(rehearsal: Rehearsal, case: Case, deadline: float) -> Verdict | None:
    with sandbox():
        lessons = list(_lessons(rehearsal, case, deadline))
        peeks = [lesson for lesson in lessons if lesson.rows != "train"]
        allowed = _keys_peeks(case, deadline) if peeks else set()
    for peek in (peek for peek in peeks if (peek.is_fit, peek.rows) not in allowed):
        has_own = any(other.rows == "train" and other.is_fit == peek.is_fit for other in lessons)
        name = POOLED if peek.rows == "all" else REFITTED if has_own else LEARNED
        line = messages.shorten(rehearsal.lines[peek.line - 1].strip(), 160)
        return Verdict(
            default_message(name), name, code=messages.OWN_LINE.format(number=peek.line, line=line)
        )
    return None


def peek_in_values(trial: Trial) -> Verdict | None:
    """Some wrong part is just what the key gives when it is handed other rows to learn from."""
    exercise = trial.case.exercise
    # A count or a name could be the same by chance, and a part of the training side by a mix-up.
    telling = [
        label
        for label in ([] if exercise.open else trial.differences)
        if not _TRAINING.search(label)
        and (
            kind_of(got := trial.outcome.seen.get(label)) in ("table", "values")
            or isinstance(got, float)
        )
    ]
    for name, case in _mistaught(trial.case) if telling else ():
        theirs = case.declared(exercise.reference).seen
        if any(
            not difference(theirs[k], trial.outcome.seen[k], exercise.match_for(k)) for k in telling
        ):
            own = [label for label in theirs if _TRAINING.search(label)]
            if name == LEARNED and own and not any(label in trial.differences for label in own):
                name = REFITTED
            return Verdict(default_message(name), name)
    return None


@cache
def _mistaught(case: Case) -> list[tuple[str, Case]]:
    """The case with the held-out rows, and with all rows, in place of the training rows."""
    exercise, givens, found = case.exercise, case.givens, []
    code = solution_code(exercise)
    learns = any(
        called_name(node) in _FITS | _STATISTICS | _BY_NAME for node in ast.walk(ast.parse(code))
    )
    training = [name for name in exercise.parameters if _TRAINING.search(name)]
    for side in ("test", "valid") if learns and training else ():
        partners = {name: _TRAINING.sub(side, name) for name in training}
        if not (
            set(partners.values()) <= givens.keys()
            and set(partners.values()) & set(exercise.parameters)
        ):
            continue
        for name, mix in ((LEARNED, lambda _, held: held), (POOLED, _joined)):
            with suppress(Exception):  # the held-out rows may have no target
                other = Case(
                    exercise, givens | {k: mix(givens[k], givens[v]) for k, v in partners.items()}
                )
                other.declared(exercise.reference)
                found.append((name, other))
    return found


def _joined(train: Any, held: Any) -> Any:
    return (
        np.concatenate([train, held]) if isinstance(train, np.ndarray) else pd.concat([train, held])
    )


def _keys_peeks(case: Case, deadline: float) -> set[tuple[bool, str]]:
    """What the key itself does is no mistake here, such as the test rows' mean when that is asked."""
    exercise = case.exercise
    try:
        key = Rehearsal(solution_code(exercise), {}, set(exercise.parameters))
    except Unrehearsable:
        return {(is_fit, rows) for is_fit in (True, False) for rows in ("test", "all")}
    return {(lesson.is_fit, lesson.rows) for lesson in _lessons(key, case, deadline)}


def _lessons(rehearsal: Rehearsal, case: Case, deadline: float) -> Iterator[_Lesson]:
    """A call saw a side's rows if it is given fewer when half of that side is taken away."""
    tree = _instrumented(rehearsal.tree, case)
    has_sides = any(
        _HELD_OUT.search(name) and _rows(case.givens[name]) for name in case.exercise.parameters
    )
    calls = set(map(called_name, ast.walk(rehearsal.tree)))
    if not (calls & (_FITS | _STATISTICS | _BY_NAME) and (has_sides or calls & (_SPLIT | _FOLDS))):
        return
    whole, less_test = (
        _Recorder(side).run(rehearsal, tree, case, deadline) for side in (None, _HELD_OUT)
    )
    less_train: _Recorder | None = None
    for call, rows in whole.rows.items():
        line, is_fit, _ = call
        if call in whole.unsplit:
            yield _Lesson(line, is_fit, "all")
        elif less_test.rows.get(call, rows) == rows:
            yield _Lesson(line, is_fit, "train")
        else:
            less_train = less_train or _Recorder(_TRAINING).run(rehearsal, tree, case, deadline)
            # Inside `groupby.apply`, fewer rows mean fewer turns, which then pair with nothing.
            if len({run.turns[line, is_fit] for run in (whole, less_test, less_train)}) == 1:
                yield _Lesson(line, is_fit, "test" if less_train.rows[call] == rows else "all")


class _Recorder:
    """One run, with half of the rows of one side, or of none, left out."""

    def __init__(self, side: re.Pattern[str] | None) -> None:
        self._side, self.turns, self._has_predicted = side, Counter[tuple[int, bool]](), False
        self.rows: dict[tuple[int, bool, int], int] = {}  # by line, kind and turn
        self.unsplit: set[tuple[int, bool, int]] = set()
        self._preparing: set[tuple[int, bool, int]] = set()
        self._split_sizes: set[int] = set()

    def run(
        self, rehearsal: Rehearsal, tree: ast.Module, case: Case, deadline: float
    ) -> "_Recorder":
        exercise, side = case.exercise, self._side
        givens: Values = {
            k: _halved(v) if side and side.search(k) else v for k, v in case.givens.items()
        }
        with suppress(Exception, SystemExit):  # what it did until then still counts
            variables = rehearsal.run(tree, Case(exercise, givens), deadline, {_HOOK: self._call})
            if exercise.kind == "function":
                variables[exercise.id](*deepcopy([givens[name] for name in exercise.parameters]))
        self.unsplit |= {call for call, rows in self.rows.items() if rows in self._split_sizes}
        return self

    def _call(
        self,
        line: int,
        name: str,
        function: Callable[..., Any],
        /,
        *arguments: Any,
        **keywords: Any,
    ) -> Any:
        owner, values = getattr(function, "__self__", None), [*arguments, *keywords.values()]
        is_fit = name in _FITS
        rows = next(filter(None, map(_rows, values if is_fit else [owner, *values])), 0)
        is_named = name in _BY_NAME and any(isinstance(v, str) and v in _STATISTICS for v in values)
        is_rowwise = keywords.get("axis") in (1, "columns")
        # After a prediction, a mean over the test rows is how a score is worked out.
        is_statistic = (name in _STATISTICS or is_named) and not (self._has_predicted or is_rowwise)
        if rows and (is_fit or is_statistic):
            self.turns[line, is_fit] += 1
            call = (line, is_fit, self.turns[line, is_fit])
            self.rows[call] = rows
            if not hasattr(owner, "predict"):  # cross-validation fits a model anew
                self._preparing.add(call)
        self._has_predicted |= name in _PREDICTIONS
        if name in _FOLDS:
            self.unsplit |= {call for call in self._preparing if self.rows[call] == rows}
        result = function(*arguments, **keywords)
        if name not in _SPLIT:
            return result
        if not self._split_sizes:  # a second split is of the training side
            self._split_sizes.add(rows)
        halved = {None: None, _TRAINING: 0, _HELD_OUT: 1}[self._side]
        return [_halved(part) if n % 2 == halved else part for n, part in enumerate(result)]


def _rows(value: Any) -> int:
    value = getattr(value, "obj", None) if type(value).__name__.endswith("GroupBy") else value
    return (
        len(value) if isinstance(value, pd.DataFrame | pd.Series | np.ndarray) and value.ndim else 0
    )


def _halved(value: Any) -> Any:
    half = (_rows(value) + 1) // 2
    return getattr(value, "iloc", value)[:half] if half else value


def _instrumented(tree: ast.Module, case: Case) -> ast.Module:
    """Each telling call goes through the recorder, in the statements on which the answer rests."""
    watched = _FITS | _STATISTICS | _BY_NAME | _SPLIT | _FOLDS | _PREDICTIONS
    tree = deepcopy(tree)
    for statement in _needed(tree.body, set(case.exercise.names)):
        for node in list(ast.walk(statement)):
            if isinstance(node, ast.Call) and (name := called_name(node)) in watched:
                line = ast.Constant(node.func.end_lineno)
                node.args, node.func = (
                    [line, ast.Constant(name), node.func, *node.args],
                    ast.Name(_HOOK, ast.Load()),
                )
    return ast.fix_missing_locations(tree)


def _needed(body: list[ast.stmt], names: set[str]) -> Iterator[ast.stmt]:
    """A statistic that is only looked at teaches the answer nothing."""
    for statement in reversed(body):
        mentioned = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
        if isinstance(statement, ast.FunctionDef) and statement.name in names:
            yield from _needed(statement.body, set())
            names |= mentioned
        elif isinstance(statement, ast.Assign):
            targets = (node for target in statement.targets for node in ast.walk(target))
            made = {node.id for node in targets if isinstance(node, ast.Name)}
            if made & names or _fits(statement, names):
                names |= mentioned
                yield statement
        elif (
            not isinstance(statement, ast.Expr)
            or _fits(statement, names)
            or "inplace" in ast.dump(statement)
        ):
            names |= mentioned
            yield statement


def _fits(statement: ast.stmt, names: set[str]) -> bool:
    """`scaler.fit(X)` changes `scaler`, and `scores.append(x)` changes `scores`."""
    calls = (
        n.func
        for n in ast.walk(statement)
        if isinstance(n, ast.Call) and called_name(n) in (*_FITS, "append")
    )
    return any(getattr(getattr(func, "value", None), "id", None) in names for func in calls)
