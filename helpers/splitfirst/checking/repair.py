"""Find the line of a wrong answer at which one small edit would make it right."""

import ast
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

from splitfirst.checking import messages, slicing
from splitfirst.checking.attempt import Case, case_for
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.cell_code import solution_code
from splitfirst.checking.compare import kind_of
from splitfirst.checking.edits import Edit, edits_of
from splitfirst.checking.exercise import Exercise, Verdict
from splitfirst.checking.rehearsal import Rehearsal, sandbox
from splitfirst.checking.trial import try_on

_SLOW_RUN = 0.15  # seconds. Too few edits would get their turn.


def find_slip(rehearsal: Rehearsal, cases: Sequence[Case], deadline: float) -> Verdict | None:
    """`cases` start with one on which the answer failed."""
    exercise, tree = cases[0].exercise, rehearsal.tree

    def passes(own_cases: Sequence[Case] = cases) -> bool:
        return passes_on(rehearsal, own_cases, deadline)

    with sandbox():
        started = time.monotonic()
        # If it passes as it stands, the fault is in what an earlier run left behind.
        if passes() or time.monotonic() - started > _SLOW_RUN:
            return None
        for edit in edits_of(tree, keys_of(exercise), exercise.parameters):
            if time.monotonic() > deadline:
                break
            with edit.applied():
                if (
                    not _is_the_answer_itself(edit)
                    and passes()
                    and _is_no_accident(cases[0], passes)
                ):
                    line = messages.shorten(rehearsal.lines[edit.line - 1].strip(), 160)
                    message = messages.SLIP.format(
                        number=edit.line, kind=default_message(edit.kind)
                    )
                    return Verdict(
                        message,
                        edit.kind,
                        code=messages.OWN_LINE.format(number=edit.line, line=line),
                    )
    return None


def passes_on(rehearsal: Rehearsal, cases: Sequence[Case], deadline: float) -> bool:
    with suppress(Exception, SystemExit):
        variables = rehearsal.run(rehearsal.tree, cases[0], deadline)
        return not any(try_on(case, variables).fault for case in cases)
    return False


@cache
def keys_of(exercise: Exercise) -> list[ast.Module]:
    keys = [ast.parse(solution_code(exercise))]
    for body in exercise.alternatives:
        with suppress(OSError, SyntaxError, ValueError, AssertionError):  # one that a helper made
            keys.append(ast.parse(slicing.statements(body, keep_return=True)))
    return keys


def _is_the_answer_itself(edit: Edit) -> bool:
    """`n = 7` passes as `n = 8`, and to point at it would only say that they are close."""
    return isinstance(edit.parent, ast.Assign | ast.Return) and isinstance(edit.old, ast.Constant)


def _is_no_accident(case: Case, passes: Callable[[Sequence[Case]], bool]) -> bool:
    """Many wrong ways lead to one count or one name, so those must also hold on other givens."""
    exercise = case.exercise
    if exercise.kind == "function" or exercise.open:
        return True
    seen = case.declared(exercise.reference).seen.values()
    if any(kind_of(value) in ("table", "values") or isinstance(value, float) for value in seen):
        return True
    return passes([case_for(exercise, case.seed + 1)])
