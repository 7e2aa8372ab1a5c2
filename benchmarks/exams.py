"""How long `exam start` and `exam submit` take, in seconds: python benchmarks/exams.py

An AICE paper is submitted with its worked solutions, without the two network questions, and the
time that the same code takes as a plain script is subtracted. Each figure is the best of three.
`slip` is the same with a NameError in one answer, and `rerun` with an AttributeError, which an AICE
paper also tries on the newer libraries.
"""

import json
import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import SPLITFIRST, run, seconds, use_compiled_bytecode

from splitfirst.exams.catalog import AICE, LISTINGS, load_paper
from splitfirst.running.older import older_libraries

REPEATS = 3


def best(command: list[object], folder: Path) -> float:
    return min(seconds(partial(run, command, folder)) for _ in range(REPEATS))


def solve(name: str, folder: Path) -> float:
    """Returns the time of the candidate's code that `submit` will run again."""
    questions = [q for q in load_paper(name, 0).questions if not q.needs_keras]
    if LISTINGS[name].exam is not AICE:
        printed = {q.label: run([sys.executable, "-c", q.solution], folder) for q in questions}
        lines = [f"{label}: {text.splitlines()[-1]}" for label, text in printed.items() if text]
        (folder / "answers.txt").write_text("\n".join(lines), encoding="utf-8")
        return 0
    solutions = {question.id: question.solution for question in questions}
    notebook = json.loads((folder / "exam.ipynb").read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = solutions.get(cell["id"], cell["source"])
    (folder / "exam.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    code = f"import sys; sys.path.insert(0, {str(older_libraries())!r})\n"
    return best([sys.executable, "-c", code + "\n".join(solutions.values())], folder)


def submitting(folder: Path) -> float:
    """Of first submissions, each in a copy of the folder."""
    times = []
    for _ in range(REPEATS):
        with tempfile.TemporaryDirectory() as copy:
            shutil.copytree(folder, copy, dirs_exist_ok=True)
            times.append(seconds(partial(run, [*SPLITFIRST, "exam", "submit", "."], Path(copy))))
    return min(times)


def slip(folder: Path, code: str) -> None:
    notebook = json.loads((folder / "exam.ipynb").read_bytes())
    for cell in notebook["cells"]:
        if cell["id"] == "q7":
            cell["source"] = code
    (folder / "exam.ipynb").write_text(json.dumps(notebook), encoding="utf-8")


def main() -> None:
    use_compiled_bytecode()
    os.environ["MPLBACKEND"] = "agg"
    print("paper      start  submit    slip   rerun  own code")
    for name in sys.argv[1:] or LISTINGS:
        with tempfile.TemporaryDirectory() as scratch:
            folders = [Path(scratch, str(number)) for number in range(REPEATS)]
            command = [*SPLITFIRST, "exam", "start", name, "--seed", 0, "--dir"]
            starting = min(seconds(partial(run, [*command, folder])) for folder in folders)
            own = solve(name, folders[0])
            solved = submitting(folders[0]) - own
            times = [solved]
            for code in ("no_such_name", "df.no_such_method()"):
                slip(folders[0], code)
                times.append(submitting(folders[0]) - own if own else solved)
        columns = "".join(f"{each:8.1f}" for each in times)
        print(f"{name:<9}{starting:7.1f}{columns}{own:10.1f}", flush=True)


if __name__ == "__main__":
    main()
