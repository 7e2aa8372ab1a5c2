"""splitfirst: split first, learn from the training rows only."""

from importlib import import_module
from typing import Any

from splitfirst.temp_folder import give_joblib_an_ascii_folder

# Imported on first use, so that `import splitfirst` and the command line start without pandas.
_HOMES = {
    "load": "datasets",
    "data_path": "datasets",
    "lookup": "reference.search",
    "setup": "figures.style",
    "prepare": "notebook",
    "check": "notebook",
    "expect": "notebook",
    "check_form": "notebook",
    "hint": "notebook",
    "solution": "notebook",
    "progress": "notebook",
    "check_submission": "exercises.submission",
    "start_exam": "candidate.controls",
    "exam_time": "candidate.controls",
    "run_script": "candidate.controls",
    "submit_exam": "candidate.controls",
    "exam_history": "candidate.controls",
    "practice_exam": "candidate.controls",
    "start_project": "candidate.project_controls",
    "project_hint": "candidate.project_controls",
    "submit_project": "candidate.project_controls",
    "check_leaks": "audit.entry",
}
__all__ = list(_HOMES)

give_joblib_an_ascii_folder()


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'splitfirst' has no attribute {name!r}")
    return getattr(import_module(f"splitfirst.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
