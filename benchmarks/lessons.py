"""Time checks, capstone, sliders, solution notebooks and start-up: python benchmarks/lessons.py [PART ...]"""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from functools import partial, wraps
from pathlib import Path
from typing import Any

import nbformat
import numpy as np
import pandas as pd
from timing import ROOT, SPLITFIRST, run, seconds, use_compiled_bytecode

from splitfirst import check, setup
from splitfirst.authoring import execute
from splitfirst.checking import attempt
from splitfirst.checking.declared import declared_answer, given
from splitfirst.checking.history import STATE_FOLDER, Event, History
from splitfirst.exercises import contents, find


class Fitting:
    """Adds up the time spent inside the fit methods of scikit-learn."""

    def __init__(self) -> None:
        self.total, self._depth = 0.0, 0

    @contextmanager
    def measured(self) -> Iterator[None]:
        from sklearn.base import BaseEstimator

        classes, pending = set(), [BaseEstimator]
        while pending:
            classes.add(owner := pending.pop())
            pending += owner.__subclasses__()
        originals = [(c, n, vars(c)[n]) for c in classes for n in ("fit",) if n in vars(c)]
        for owner, name, method in originals:
            setattr(owner, name, self._timed(method))
        yield
        for owner, name, method in originals:
            setattr(owner, name, method)

    def _timed(self, method: Any) -> Any:
        @wraps(method)
        def fit(*arguments: Any, **options: Any) -> Any:
            self._depth, start = self._depth + 1, time.perf_counter()
            try:
                return method(*arguments, **options)
            finally:
                self._depth -= 1
                self.total += (time.perf_counter() - start) * (self._depth == 0)

        return fit


def checks() -> None:
    """Each answer is the exercise's first check after its preparation cell: nothing is cached."""
    exercises = [find(name) for name in contents()]
    rows, fitting = [], Fitting()
    with tempfile.TemporaryDirectory() as folder, chdir(folder), fitting.measured():
        for exercise in exercises:
            for body in [exercise.reference, *(mistake.body for mistake in exercise.mistakes)]:
                namespace, error = declared_answer(exercise, body)
                attempt.case_for.cache_clear()
                given(exercise)
                fitting.total = 0
                whole = seconds(partial(check, exercise.id, namespace))
                kind = "pass" if body is exercise.reference else "diagnosis"
                rows += [(kind, exercise.id, whole, whole - fitting.total)] * (error is None)
    for kind in ("pass", "diagnosis", ""):
        picked = [row for row in rows if row[0].startswith(kind)]
        median, p95 = 1000 * np.percentile([row[3] for row in picked], [50, 95])
        slowest = {row[1]: f"{row[2]:.2f} s" for row in sorted(picked, key=lambda row: row[2])[-4:]}
        print(
            f"check, {kind or 'all'} ({len(picked)} answers, {len(exercises)} exercises): ", end=""
        )
        print(f"median {median:.0f} ms, p95 {p95:.0f} ms without fitting; slowest in all {slowest}")
    cold = [
        sys.executable,
        "-c",
        "from splitfirst import check; check('split_sizes', {'n_train': 1, 'n_test': 2})",
    ]
    print(
        f"a diagnosis from a new process: {min(seconds(partial(run, cold)) for _ in range(4)):.2f} s"
    )


def capstone() -> None:
    """Its check has to fit the model and to predict the held-out houses, so both are given."""
    from sklearn.base import clone
    from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor
    from sklearn.pipeline import make_pipeline

    from splitfirst.datasets.house_model import course_model
    from splitfirst.datasets.house_steps import make_preprocessor

    sides = attempt.case_for(find("house_capstone"), 0).givens
    learners = [HistGradientBoostingRegressor(), RandomForestRegressor()]
    for model in [course_model(), *(make_pipeline(make_preprocessor(), m) for m in learners)]:
        fitted = clone(model)
        actions = [
            partial(fitted.fit, sides["X_train"], sides["y_train"]),
            partial(fitted.predict, sides["X_held"]),
            partial(check, "house_capstone", {"capstone_model": model}),
        ]
        fit, predict, checked = np.median([list(map(seconds, actions)) for _ in range(5)], axis=0)
        print(
            f"capstone, {type(model[-1]).__name__}: fit {fit:.2f} s, check {checked:.2f} s; "
            f"{checked / fit:.2f}x the fit, {checked / (fit + predict):.2f}x the fit and predict"
        )


def sliders() -> None:
    """Each slider is made by its lesson's own cells, then moved to every value once."""
    import matplotlib

    from splitfirst.figures import slider

    matplotlib.use("agg")
    setup()
    made: list[slider.Slider] = []
    slider.Slider.on_widget_constructed(
        lambda w: made.append(w) if isinstance(w, slider.Slider) else None
    )
    for source in sorted(ROOT.glob("solutions/[0-9]*/*.py")):
        if "slider(" in (code := source.read_text(encoding="utf-8")).lower():
            with attempt.quietly():
                exec(code, {})
            for knob in (made.pop(0).knob for _ in range(len(made))):
                moves = [seconds(partial(setattr, knob, "value", v)) for _, v in knob.options]
                print(
                    f"slider {knob.description}, {source.stem}: slowest redraw {1000 * max(moves):.0f} ms"
                )


def notebooks() -> None:
    for path in sorted(ROOT.glob("solutions/[0-9]*/*.ipynb")):
        with tempfile.TemporaryDirectory() as folder:
            took = seconds(partial(execute.run, nbformat.read(path, 4), Path(folder)))
        print(f"{path.stem}: {took:.1f} s")


def commands() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for arguments in (["--help"], ["progress"], ["practice", "04"], ["exam", "list"]):
            times = [
                seconds(partial(run, [*SPLITFIRST, *arguments], Path(folder))) for _ in range(5)
            ]
            print(f"splitfirst {' '.join(arguments)}: {statistics.median(times):.2f} s")


def large() -> None:
    """Inputs far past the usual ones."""
    huge = pd.DataFrame(np.zeros((5_000_000, 19)))
    check("split_xy", {})
    took = seconds(partial(check, "split_xy", {"X": huge, "y": list(range(5_000_000))}))
    print(f"check of an answer with 5,000,000 rows: {took:.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, STATE_FOLDER).mkdir()
        history = History(Path(folder))
        for name in list(contents()) * 100:
            history.record(Event(name, "wrong", "no_seed", "summary"))
        for command in ("progress", "practice"):
            took = seconds(partial(run, [*SPLITFIRST, command], Path(folder)))
            print(f"splitfirst {command} after {100 * len(contents()):,} checks: {took:.2f} s")


if __name__ == "__main__":
    use_compiled_bytecode()
    for part in (commands, checks, capstone, sliders, notebooks, large):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
