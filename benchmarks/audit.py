"""Time `splitfirst audit` beside a plain `python script.py`, and fail if it takes over 3 times as long.

    python benchmarks/audit.py [--repeats N] [CASE ...]

Both are new processes with compiled bytecode, taken in turns. CPU time is that of the whole process
tree, sampled every 10 ms because nobody waits for a forked kernel; use it on a busy machine.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
from timing import use_compiled_bytecode

TARGET = 3

OPENING = """
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

df = pd.read_csv("table.csv")
print(df.describe())
df["ratio"] = df["x1"] / (df["x2"].abs() + 1)
"""
SPLIT = """
X, y = pd.get_dummies(df.drop(columns="left")), df["left"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y)
medians = X_train.median()
X_train, X_test = X_train.fillna(medians), X_test.fillna(medians)
"""
LINEAR = "model = make_pipeline(StandardScaler(), LogisticRegression())\n"
FOREST = "model = RandomForestClassifier(10, max_depth=10)\n"
FOLDS = "print(cross_val_score(model, X_train.drop(columns='x0'), y_train, cv=3))\n"
SCORE = "print(model.fit(X_train, y_train).score(X_test, y_test))\n"
FILL = 'df["x0"] = df["x0"].fillna(df["x0"].mean())\n'
TRIM = 'df = df[df["x1"] < df["x1"].quantile(0.99)]\n'

# Each program, and the exit code that its audit must have.
PROGRAMS = {
    "clean": (OPENING + SPLIT + LINEAR + SCORE, 0),
    "leak": (OPENING + FILL + SPLIT + LINEAR + SCORE, 1),
    "trimmed": (OPENING + TRIM + SPLIT + LINEAR + SCORE, 1),
    "folds": (OPENING + SPLIT + LINEAR + FOLDS + SCORE, 0),
    "forest": (OPENING + SPLIT + FOREST + SCORE, 0),
}


def make_table(rows: int) -> pd.DataFrame:
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(rows, 10)).round(4)).add_prefix("x")
    table["city"] = random.choice(["Seoul", "Busan", "Daegu", "Incheon"], rows)
    table["plan"] = random.choice(["basic", "plus"], rows)
    table["left"] = (table["x0"] + table["x1"] + random.normal(size=rows) > 0).astype(int)
    table.loc[random.random(rows) < 0.05, "x0"] = np.nan
    return table


def measure(arguments: list[str], folder: Path, exit_code: int) -> tuple[float, float]:
    """Wall and CPU seconds."""
    environment = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    used: dict[int, float] = {}
    start = time.perf_counter()
    process = psutil.Popen(
        [sys.executable, *arguments], cwd=folder, env=environment, stdout=subprocess.DEVNULL
    )
    while process.poll() is None:
        with suppress(psutil.Error):
            for member in [process, *process.children(recursive=True)]:
                used[member.pid] = sum(member.cpu_times()[:2])
        time.sleep(0.01)
    if process.returncode != exit_code:
        sys.exit(f"{arguments} ended with {process.returncode}, not {exit_code}")
    return time.perf_counter() - start, sum(used.values())


def compare(folder: Path, name: str, repeats: int) -> list[float]:
    """The median wall and CPU seconds of the plain run, then those of the audit."""
    code, exit_code = PROGRAMS[name]
    (folder / "script.py").write_text(code, encoding="utf-8")
    audit = ["-m", "splitfirst", "audit", "script.py"]
    turns = [
        (*measure(["script.py"], folder, 0), *measure(audit, folder, exit_code))
        for _ in range(repeats)
    ]
    return [statistics.median(column) for column in zip(*turns, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(PROGRAMS))
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    use_compiled_bytecode()
    worst = 0.0
    print("| Rows | Program | Plain, wall / CPU s | Audit, wall / CPU s | Ratio, wall / CPU |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for rows in (1_000, 200_000):
            make_table(rows).to_csv(folder / "table.csv", index=False)
            if not worst:
                compare(folder, "clean", 1)  # compiles the bytecode
            for case in options.cases or PROGRAMS:
                wall, cpu, audit_wall, audit_cpu = compare(folder, case, options.repeats)
                worst = max(worst, audit_cpu / cpu)
                print(
                    f"| {rows:,} | {case} | {wall:.2f} / {cpu:.2f} | {audit_wall:.2f} / "
                    f"{audit_cpu:.2f} | {audit_wall / wall:.1f} / {audit_cpu / cpu:.1f} |",
                    flush=True,
                )
    sys.exit(worst > TARGET)


if __name__ == "__main__":
    main()
