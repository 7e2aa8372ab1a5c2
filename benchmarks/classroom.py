"""Grade one class each way, end to end with feedback: python benchmarks/classroom.py [N ...]

`--ours` leaves nbgrader out, and `--serial` adds its untuned run. HOMEWORK names another homework,
and SPLITFIRST_NO_FORK=1 times the way of Windows and macOS. Every submission is different, with
right, wrong and blank answers.
"""

import csv
import os
import random
import shutil
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from unittest.mock import patch

import nbformat
import psutil
from timing import ROOT, SPLITFIRST, run, seconds, use_compiled_bytecode

HOMEWORK = os.environ.get("HOMEWORK", "hw2")
CORES = os.cpu_count() or 1
NBGRADER = [sys.executable, "-m", "nbgrader"]
# nbgrader as it is without us: its own Execute, with each check inside the student's kernel.
OWN_EXECUTE = """
from nbgrader.converters import Autograde
from splitfirst.authoring.preprocessors import RequireResult

execute, *rest = Autograde.autograde_preprocessors.default()
get_config().Autograde.autograde_preprocessors = [execute, RequireResult, *rest]
"""
SLIPS = [
    ("mean", "median"),
    ("median", "mean"),
    (".transform(", ".fit_transform("),
    ("=0.", "=0.1"),
]


def make_course(root: Path, size: int) -> Path:
    for tree in ("solutions", "notebooks"):
        shutil.copytree(ROOT / tree / HOMEWORK, root / tree / HOMEWORK)
    config = (ROOT / "nbgrader_config.py").read_text(encoding="utf-8") + OWN_EXECUTE
    (root / "nbgrader_config.py").write_text(config, encoding="utf-8")
    rng, name = random.Random(size), f"{HOMEWORK}/{HOMEWORK}.ipynb"
    solved = {cell.id: cell.source for cell in nbformat.read(root / "solutions" / name, 4).cells}
    for number in range(size):
        notebook = nbformat.read(root / "notebooks" / name, 4)
        for cell in notebook.cells:
            if cell.cell_type == "code" and cell.metadata.get("nbgrader", {}).get("solution"):
                right = f"{solved[cell.id]}\n# {number}"
                answers = [right, right.replace(*rng.choice(SLIPS)), cell.source]
                [cell.source] = rng.choices(answers, [6, 3, 1])
        path = root / "submitted" / f"s{number:04}" / name
        path.parent.mkdir(parents=True)
        nbformat.write(notebook, path)
    return root


def ours(course: Path) -> int:
    """Returns the peak memory of all its processes together, shared pages counted once."""
    command = [*SPLITFIRST, "grade", HOMEWORK, "submitted", "--out", "out"]
    with ThreadPoolExecutor(1) as pool:
        grading, peak = pool.submit(run, command, course), 0
        while not wait([grading], timeout=1).done:
            with suppress(psutil.Error):
                family = psutil.Process().children(recursive=True)
                peak = max(peak, sum(getattr(p.memory_full_info(), "pss", 0) for p in family))
        grading.result()
    return peak


def serial(course: Path) -> None:
    for step in ("autograde", "generate_feedback"):
        run([*NBGRADER, step, HOMEWORK], course)


def tuned(course: Path) -> None:
    """One process a core on its share of the class, one BLAS thread, kernels killed at once."""
    students = sorted(os.listdir(course / "submitted"))

    def share(core: int) -> None:
        others = ",".join(s for n, s in enumerate(students) if n % CORES != core)
        options = [
            f"--CourseDirectory.student_id_exclude={others}",
            "--Execute.shutdown_kernel=immediate",
        ]
        for step in ("autograde", "generate_feedback"):
            run([*NBGRADER, step, HOMEWORK, *options], course)

    with (
        patch.dict(os.environ, OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1"),
        ThreadPoolExecutor(CORES) as pool,
    ):
        list(pool.map(share, range(CORES)))


def scores(table: Path) -> dict[str, float]:
    with table.open(encoding="utf-8-sig") as file:
        return {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}


def main() -> None:
    use_compiled_bytecode()
    with tempfile.TemporaryDirectory() as folder:
        warm = make_course(Path(folder, "warm"), 1)
        run([*NBGRADER, "generate_assignment", HOMEWORK, "--force"], warm)
        serial(warm)
        ours(warm)
        for size in [int(n) for n in sys.argv[1:] if n.isdigit()] or [12, 120]:
            course = make_course(Path(folder, f"ours{size}"), size)
            start, peak = time.perf_counter(), ours(course)
            took, expected = time.perf_counter() - start, scores(course / "out/grades.csv")
            again = seconds(partial(ours, course))
            print(
                f"{size}: splitfirst {took:.1f} s, {peak / 2**20:.0f} MB; unchanged again {again:.1f} s"
            )
            others = [tuned, serial] if "--serial" in sys.argv else [tuned]
            for way in [] if "--ours" in sys.argv else others:
                course = make_course(Path(folder, f"{way.__name__}{size}"), size)
                run([*NBGRADER, "generate_assignment", HOMEWORK, "--force"], course)
                theirs = seconds(partial(way, course))
                run([*NBGRADER, "export"], course)
                same = scores(course / "grades.csv") == expected
                print(
                    f"{size}: nbgrader {way.__name__} {theirs:.1f} s, {theirs / took:.1f}x; same scores: {same}"
                )


if __name__ == "__main__":
    main()
