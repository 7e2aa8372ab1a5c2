"""Submit papers of the 빅데이터분석기사 pool: blank, then solved on each set of libraries.

Exits 1 unless every seed scores 0, 100 and 100. Each paper is drawn once, and each set of libraries
is imported once. Nothing here imports them at the top, where the hall's process would get the newer.

python scripts/sit_bigdata_pool.py 50
"""

import argparse
import sys
import tempfile
import warnings
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import chdir, redirect_stdout
from io import StringIO
from multiprocessing import get_context
from pathlib import Path

from splitfirst.exams.catalog import load_paper
from splitfirst.exams.sitting import ANSWER_SHEET, RESULT_FILE
from splitfirst.running.older import PACKAGES, older_libraries


def use_libraries(folder: Path) -> None:
    sys.path.insert(0, str(folder))


def libraries() -> list[str]:
    import numpy
    import pandas
    import scipy
    import sklearn

    modules = {"pandas": pandas, "numpy": numpy, "scipy": scipy, "scikit-learn": sklearn}
    return [f"{name}=={module.__version__}" for name, module in modules.items()]


def solve(folder: Path, solutions: dict[str, str]) -> None:
    """Run each on the folder's files, and copy the last line that it prints to a new sheet."""
    (folder / RESULT_FILE).unlink(missing_ok=True)
    lines = []
    for label, code in solutions.items():
        printed = StringIO()
        with chdir(folder), redirect_stdout(printed), warnings.catch_warnings(action="ignore"):
            exec(code, {})
        lines += [f"{label}: {last}" for last in printed.getvalue().splitlines()[-1:]]
    (folder / ANSWER_SHEET).write_text("\n".join(lines), encoding="utf-8")


def sit(seed: int, hall: Executor) -> bool:
    from splitfirst.exams.start import start
    from splitfirst.exams.submit import submit

    solutions = {q.label: q.solution for q in load_paper("bigdata", seed).questions}
    with tempfile.TemporaryDirectory() as workspace:
        sitting = start("bigdata", seed, None, Path(workspace))
        blank = submit(sitting)
        solve(sitting.folder, solutions)
        newer = submit(sitting)
        hall.submit(solve, sitting.folder, solutions).result()
        older = submit(sitting)
    load_paper.cache_clear()

    print(f"seed {seed}: blank {blank.score:g}, newer {newer.score:g}, older {older.score:g}")
    for name, card in {"newer": newer, "older": older}.items():
        for mark in card.marks:
            if mark.points < mark.max_points:
                print(f"  {name}: {mark.label} {mark.item}: {mark.message}")
    sys.stdout.flush()
    return (blank.score, newer.score, older.score) == (0, 100, 100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("seeds", type=int, help="how many, from seed 0")
    seeds = range(parser.parse_args().seeds)
    if not seeds:
        parser.error("give at least one seed")
    if (older := older_libraries()) is None:
        sys.exit("The older libraries could not be installed.")
    with ProcessPoolExecutor(1, get_context("spawn"), use_libraries, (older,)) as hall:
        in_hall = hall.submit(libraries).result()
        print("newer:", *libraries(), "\nolder:", *in_hall)
        if in_hall != PACKAGES:
            sys.exit("The hall's process did not get the older libraries.")
        failed = [seed for seed in seeds if not sit(seed, hall)]
    print(f"{len(seeds) - len(failed)} of {len(seeds)} seeds score 0, 100 and 100.")
    sys.exit(f"Failed: {failed}" if failed else 0)


if __name__ == "__main__":
    main()
