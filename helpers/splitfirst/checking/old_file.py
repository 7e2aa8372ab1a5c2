"""An answer that names a file can outlive the code that was meant to write it."""

import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from splitfirst.checking.exercise import Exercise
from splitfirst.checking.watcher import AnswerCell


def names_an_old_file(exercise: Exercise, namespace: Mapping[str, Any], cell: AnswerCell) -> bool:
    """The answer cell raised before it wrote the file, so what was judged is an earlier run's."""
    if not cell.error or cell.first_run or not exercise.judge_body:  # only a judge reads a file
        return False
    answers = (namespace.get(name) for name in exercise.names)
    with suppress(OSError, ValueError):
        paths = [answer for answer in answers if isinstance(answer, str | os.PathLike)]
        return any(os.path.getmtime(path) < cell.started for path in paths)
    return False
