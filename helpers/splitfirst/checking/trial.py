"""One answer on one case: whether it holds, and if not, the first thing that is wrong."""

import inspect
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any

from splitfirst.checking import messages
from splitfirst.checking.attempt import COLLECTIONS, Case, Outcome, call_by_name
from splitfirst.checking.cell_code import prepare_call
from splitfirst.checking.compare import Difference, difference, kind_of, rows_stay_paired
from splitfirst.checking.exercise import Body, Verdict
from splitfirst.checking.leak_probe import find_leak


@dataclass(frozen=True)
class Trial:
    case: Case
    outcome: Outcome
    function: Body | None = None  # the learner's, in a function exercise

    @cached_property
    def fault(self) -> Verdict | None:
        exercise = self.case.exercise
        if self.outcome.error or self.outcome.malformed:
            return Verdict(self.outcome.malformed)
        if not exercise.open and (message := self._mismatch()):
            return Verdict(message)
        for message, requirement in exercise.requirements:
            if not self.holds(requirement):
                return Verdict(message)
        if exercise.open and self.leak:
            return self.leak
        return self.credit if self.credit and self.credit.share < 1 else None

    @cached_property
    def leak(self) -> Verdict | None:
        return find_leak(self.case, self.function) if self.function else None

    @cached_property
    def credit(self) -> Verdict | None:
        judge = self.case.exercise.judge_body
        return self._ask(judge) if judge else None

    @cached_property
    def differences(self) -> dict[str, Difference]:
        """From the reference, by label."""
        return self.differences_from(self.case.declared(self.case.exercise.reference))

    @cached_property
    def swap(self) -> str:
        """Names two answers that hold each other's values."""
        exercise, got = self.case.exercise, self.outcome.seen
        for a, b in permutations(self.differences if got and not exercise.open else (), 2):
            want, match = self.case.declared(exercise.reference).seen, exercise.match_for(a)
            if not any(difference(want[x], got.get(y), match) for x, y in ((a, b), (b, a))):
                return messages.SWAPPED.format(**self._both(a, b))
        return ""

    @property
    def input_note(self) -> str:
        """How to get the input on which a function failed, when it is not the example."""
        if self.case.exercise.secret or not (self.function and self.case.seed):
            return ""
        return messages.OTHER_INPUT.format(call=prepare_call(self.case.exercise, self.case.seed))

    def differences_from(self, other: Outcome) -> dict[str, Difference]:
        match_for = self.case.exercise.match_for
        return {
            label: found
            for label, want in other.seen.items()
            if (found := difference(want, self.outcome.seen.get(label), match_for(label)))
        }

    def holds(self, predicate: Body) -> bool:
        """A predicate that cannot even be evaluated on this answer does not hold."""
        try:
            return bool(self._ask(predicate))
        except Exception:
            return False

    def _ask(self, body: Body) -> Any:
        """It may hand a given to the learner's code, which must not change it for the next check."""
        givens = self.case.givens
        copies = {
            name: deepcopy(givens[name])
            for name in inspect.signature(body).parameters
            if name in givens and kind_of(givens[name]) in COLLECTIONS
        }
        extras = {"seen": self.outcome.seen, "run": self._run}
        return call_by_name(body, givens | copies | self.outcome.answers | extras)

    def _run(self, **changes: Any) -> Any:
        """Call the learner's function again, with some givens replaced."""
        assert self.function is not None
        givens = deepcopy(self.case.givens | changes)
        return self.function(*(givens[name] for name in self.case.exercise.parameters))

    def _both(self, first: str, second: str) -> dict[str, str]:
        labels = {"first": first, "second": second}
        return {key: messages.spoken(self.case.exercise, label) for key, label in labels.items()}

    def _mismatch(self) -> str:
        exercise, got = self.case.exercise, self.outcome.seen
        if exercise.kind == "choice":
            count = len(exercise.mistakes) + 1
            return messages.NOT_AN_OPTION.format(count=count) if self.differences else ""
        for label, found in self.differences.items():
            name = messages.spoken(exercise, label)
            return self.swap or messages.describe(name, found, secret=exercise.secret)
        want = self.case.declared(exercise.reference).seen
        for a, b in permutations(want, 2):
            if not rows_stay_paired((want[a], want[b]), (got[a], got[b])):
                return messages.UNPAIRED.format(**self._both(a, b))
        return ""


def try_on(case: Case, namespace: Mapping[str, Any]) -> Trial:
    exercise = case.exercise
    if exercise.kind == "function":
        function = namespace[exercise.id]
        return Trial(case, case.observe(case.call(function)), function)
    return Trial(case, case.observe(Outcome({name: namespace[name] for name in exercise.names})))
