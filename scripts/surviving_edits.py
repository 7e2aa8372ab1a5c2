"""List the small edits of each lesson's solutions that the checker still passes.

A survivor is equivalent code, a harmless change, or a wrong method that the givens cannot tell from
the right one. Mend the last kind by choosing other givens. Exercises that need Keras are left out.

python scripts/surviving_edits.py [lesson12 | fold_means ...] [--seconds 10]
"""

import argparse
import ast
import time
from collections import Counter
from dataclasses import dataclass, field

import matplotlib

from splitfirst.checking.attempt import quietly
from splitfirst.checking.cell_code import solution_code
from splitfirst.checking.edits import Edit, edits_of
from splitfirst.checking.exercise import Exercise
from splitfirst.checking.grading import cases_for
from splitfirst.checking.rehearsal import Rehearsal, Unrehearsable, sandbox
from splitfirst.checking.repair import keys_of, passes_on
from splitfirst.exercises import contents, find


@dataclass
class Search:
    edits: int = 0
    tried: int = 0
    survivors: list[str] = field(default_factory=list)


def search(exercise: Exercise, seconds: float) -> Search:
    """Raises Unrehearsable for a solution that cannot pass in a sandbox: one that saves a file."""
    source, cases = solution_code(exercise), cases_for(exercise)
    imports = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Import | ast.ImportFrom)]
    with quietly():  # a rehearsal may not load a library or read a table for the first time
        exec("\n".join(map(ast.unparse, imports)), {})
        for case in cases if not exercise.open else []:
            case.declared(exercise.reference)
    rehearsal = Rehearsal(source, {}, set(exercise.parameters))
    with sandbox():
        if not passes_on(rehearsal, cases, time.monotonic() + 60):
            raise Unrehearsable
        edits = distinct(edits_of(rehearsal.tree, keys_of(exercise), exercise.parameters))
        found, deadline = Search(len(edits)), time.monotonic() + seconds
        for edit in edits:
            if time.monotonic() > deadline:
                break
            with edit.applied():
                survives = passes_on(rehearsal, cases, time.monotonic() + 1)
            found.tried += 1
            if survives:
                found.survivors.append(describe(edit))
    return found


def distinct(edits: list[Edit]) -> list[Edit]:
    """Each change once. Operators and calls come first, since they most often change the method."""
    changes = {(id(edit.old), ast.unparse(edit.new)): edit for edit in edits}
    real = [edit for (_, new), edit in changes.items() if new != ast.unparse(edit.old)]
    return sorted(real, key=likelihood)


def likelihood(edit: Edit) -> int:
    if isinstance(edit.new, ast.Compare):
        return 0
    if edit.kind == "slip_keyword":  # most added keywords only raise
        return 1 if len(edit.new.keywords) < len(edit.old.keywords) else 3
    return 1 if edit.kind in ("slip_call", "slip_extra_step") else 2


def describe(edit: Edit) -> str:
    old, new = (" ".join(ast.unparse(node).split()) for node in (edit.old, edit.new))
    return f"line {edit.line}: {old}  ->  {new}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="modules or exercise ids; by default all")
    parser.add_argument("--seconds", type=float, default=10, help="the most for one exercise")
    args = parser.parse_args()
    matplotlib.use("Agg")

    totals = Counter[str]()
    for entry in contents().values():
        if args.names and not {entry.id, entry.module} & set(args.names):
            continue
        exercise = find(entry.id)
        if exercise.kind == "choice":
            continue
        if "tensorflow" in solution_code(exercise) or "make_model" in exercise.parameters:
            continue
        try:
            found = search(exercise, args.seconds)
        except Unrehearsable:
            print(f"{entry.number} {entry.id}: cannot be run in a sandbox")
            continue
        print(f"{entry.number} {entry.id}: tried {found.tried} of {found.edits}")
        print("".join(f"    {survivor}\n" for survivor in found.survivors), end="", flush=True)
        totals.update(
            exercises=1, edits=found.edits, tried=found.tried, survivors=len(found.survivors)
        )
    print(", ".join(f"{name}: {count}" for name, count in totals.items()))


if __name__ == "__main__":
    main()
