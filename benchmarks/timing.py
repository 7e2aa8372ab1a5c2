"""What the benchmarks share: compiled bytecode, and a stopwatch."""

import compileall
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SPLITFIRST = [sys.executable, "-m", "splitfirst"]


def use_compiled_bytecode() -> None:
    """As users have it, whatever this shell says. Call it before starting any process."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    compileall.compile_dir(ROOT / "helpers", quiet=1)


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def run(command: Sequence[object], cwd: Path = ROOT) -> str:
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{command}\n{done.stderr[-2000:]}")
    return done.stdout
