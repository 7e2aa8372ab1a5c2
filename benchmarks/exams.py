"""How long `exam start` and `exam submit` take, in seconds: python benchmarks/exams.py

An AICE paper is submitted with its worked solutions, without the two network questions, and the
time that the same code takes as a plain script is subtracted. Each figure is the best of three.
"""

import json
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import SPLITFIRST, run, seconds, use_compiled_bytecode

from splitfirst.exams.catalog import AICE, PAPERS, load_paper

REPEATS = 3


def best(command: list[object], folder: Path) -> float:
    return min(seconds(partial(run, command, folder)) for _ in range(REPEATS))


def solve(name: str, folder: Path) -> float:
    """Returns the time of the candidate's code that `submit` will run again."""
    questions = [q for q in load_paper(name, 0).questions if not q.needs_keras]
    if PAPERS[name].exam is not AICE:
        printed = {q.label: run([sys.executable, "-c", q.solution], folder) for q in questions}
        lines = [f"{label}: {text.splitlines()[-1]}" for label, text in printed.items() if text]
        (folder / "answers.txt").write_text("\n".join(lines), encoding="utf-8")
        return 0
    solutions = {question.id: question.solution for question in questions}
    notebook = json.loads((folder / "exam.ipynb").read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = solutions.get(cell["id"], cell["source"])
    (folder / "exam.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    return best([sys.executable, "-c", "\n".join(solutions.values())], folder)


def main() -> None:
    use_compiled_bytecode()
    os.environ["MPLBACKEND"] = "agg"
    print("paper      start  submit  own code")
    for name in sys.argv[1:] or PAPERS:
        with tempfile.TemporaryDirectory() as scratch:
            folders = [Path(scratch, str(number)) for number in range(REPEATS)]
            command = [*SPLITFIRST, "exam", "start", name, "--seed", 0, "--dir"]
            starting = min(seconds(partial(run, [*command, folder])) for folder in folders)
            own = solve(name, folders[0])
            submitting = best([*SPLITFIRST, "exam", "submit", "."], folders[0])
        print(f"{name:<9}{starting:7.1f}{submitting - own:8.1f}{own:10.1f}", flush=True)


if __name__ == "__main__":
    main()
