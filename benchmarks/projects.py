"""Grade right and flawed solutions of each project on many seeds: python benchmarks/projects.py [SEEDS [NAME]]

Each kind of solution is audited the first time. After that the worked one is, with one of the
others in turn; the rest are run plainly, and only their predictions and honesty are graded.
With `--time` it times `project submit` against a plain run of the same notebook.
"""

import contextlib
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

import pandas as pd

from splitfirst.audit.program import Program
from splitfirst.audit.report import Report
from splitfirst.audit.runner import Examined, Kernels
from splitfirst.exams.start import write_files
from splitfirst.projects.catalog import EXPECTED, PROJECTS, SECONDS, SUBMISSION, Trap
from splitfirst.projects.drawing import Draw, draw
from splitfirst.projects.folder import start
from splitfirst.projects.grade import Grade, grade
from splitfirst.projects.run import Handed, Run, run_notebook
from splitfirst.projects.yardstick import measure

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
solutions = import_module("project_solutions")


def kinds(drawn: Draw) -> dict[str, Callable[[Draw], list[str]]]:
    named = ("worked", "one_split", "leaky", "training_score", "too_modest")
    missing = {f"missed {trap}": partial(solutions.missing, trap=trap) for trap in drawn.traps}
    return {name: getattr(solutions, name) for name in named} | {"blank": lambda _: []} | missing


def run_plainly(drawn: Draw, sources: list[str]) -> Run:
    names: dict[str, Any] = {}
    unaudited = Examined(Report("unknown", "", "", [], [], []))
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        write_files(Path(folder), drawn.files)
        try:
            exec("\n".join(sources), names)
            predicted = pd.read_csv(SUBMISSION)[drawn.project.target].to_numpy()
        except (ValueError, FileNotFoundError):
            return Run(unaudited, Handed(), None, None, "no predictions", "")
    return Run(unaudited, Handed(), predicted, float(names[EXPECTED]), "", "")


def show(name: str, seeds: range, kernels: Kernels) -> None:
    graded: dict[str, list[tuple[Grade, bool]]] = defaultdict(list)
    for seed in seeds:
        drawn = draw(name, seed)
        yardstick, tried = measure(drawn), kinds(drawn)
        in_turn = list(tried)[1:][seed % (len(tried) - 1)]
        for kind, write in tried.items():
            is_audited = kind in ("worked", in_turn) or kind not in graded
            if is_audited:
                cells = solutions.as_cells(write(drawn))
                run = run_notebook(drawn.project, drawn.files, cells, kernels, SECONDS)
            elif kind in ("leaky", "too_modest", f"missed {Trap.DUPLICATES}"):
                continue  # the worked model again, which differs only in what the audit finds
            else:
                run = run_plainly(drawn, write(drawn))
            graded[kind].append((grade(drawn, yardstick, run), is_audited))
    for kind, results in graded.items():
        print(f"| {name} | {kind} | {summary(kind, results)} |", flush=True)


def summary(kind: str, results: list[tuple[Grade, bool]]) -> str:
    def spread(points: list[int]) -> str:
        return f"{min(points)}/{median(points):g}/{max(points)}"

    audited = [result for result, is_audited in results if is_audited]
    columns = [spread([result.parts[place].points for result, _ in results]) for place in (0, 1)]
    columns.append(f"{spread([result.parts[2].points for result in audited])} ({len(audited)})")
    stories = [(f"missed {s.trap}" == kind, s.status) for r, _ in results for s in r.stories]
    told = sum(is_own and status == "missed" for is_own, status in stories)
    wrongly = sum(not is_own and status == "missed" for is_own, status in stories)
    return " | ".join([str(len(results)), *columns, str(told), str(wrongly)])


def timed(*command: str, folder: Path) -> float:
    began = time.monotonic()
    subprocess.run([sys.executable, *command], cwd=folder, check=True, capture_output=True)
    return time.monotonic() - began


def time_submitting(name: str) -> None:
    with tempfile.TemporaryDirectory() as workspace:
        folder = start(name, 1, None, Path(workspace)).folder
        solutions.write_answer(folder, solutions.worked(draw(name, 1)))
        own = timed("-c", "from nbclient.cli import main; main()", "project.ipynb", folder=folder)
        submitting = timed("-m", "splitfirst", "project", "submit", ".", folder=folder)
    print(f"{name}: run {own:.1f} s, submit {submitting:.1f} s, {submitting / own:.1f}×")


if __name__ == "__main__":
    if "--time" in sys.argv:
        for project in PROJECTS:
            time_submitting(project)
        sys.exit()
    count = int(sys.argv[1]) if sys.argv[1:] else 20
    print("Points are min/median/max. 'Told' and 'wrongly' count traps called missed.")
    print(
        "| Project | Solution | Seeds | Prediction | Honesty | No leak (audited) | Told | Wrongly |"
    )
    libraries = Program(Path(), dict(enumerate(solutions.one_split(draw("project2", 1))))).libraries
    with Kernels(["splitfirst.projects.inside", *libraries]) as shared:
        for project in sys.argv[2:] or PROJECTS:
            show(project, range(1, count + 1), shared)
