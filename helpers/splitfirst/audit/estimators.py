"""What can be read from an estimator, by scikit-learn's conventions."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd


def what_it_learns(estimator: Any) -> str:
    """ "values", "categories", or "" for a step that works row by row."""
    kinds = {_learned_by(part) for part in _parts(estimator)}
    return next((kind for kind in ("values", "categories") if kind in kinds), "")


def settings(estimator: Any) -> str:
    """The hyperparameters of a pipeline, which is the only model that may hide a learner's step."""
    if not hasattr(estimator, "steps"):
        return ""
    return str(
        {name: value for name, value in estimator.get_params().items() if np.isscalar(value)}
    )


def used_columns(estimator: Any) -> list[str] | None:
    """The columns that a formula names, or that a pipeline's first step keeps if it drops others."""
    model = getattr(estimator, "model", estimator)
    if isinstance(getattr(model, "formula", None), str):
        terms = model.formula.partition("~")[2]
        return [
            c for c in model.data.frame if re.search(rf"(?<!\w){re.escape(str(c))}(?!\w)", terms)
        ]
    estimator = getattr(estimator, "estimator", estimator)
    while hasattr(estimator, "steps"):
        estimator = estimator.steps[0][1]
    if getattr(estimator, "remainder", None) != "drop":
        return None
    lists = [columns for _, step, columns in estimator.transformers if step != "drop"]
    if any(callable(columns) or isinstance(columns, slice) for columns in lists):
        return None
    names = [name for columns in lists for name in np.atleast_1d(columns).tolist()]
    return names if all(isinstance(name, str) for name in names) else None


def _parts(estimator: Any) -> Iterator[Any]:
    for name in ("steps", "transformers_", "transformer_list"):
        if hasattr(estimator, name):
            for _, part, *_ in getattr(estimator, name):
                yield from _parts(part)
            return
    yield estimator


def _learned_by(part: Any) -> str:
    state = {k: v for k, v in getattr(part, "__dict__", {}).items() if k.endswith(("_", "_X"))}
    if getattr(part, "strategy", "") == "constant":
        return ""
    if hasattr(part, "predict") or {"statistics_", "encodings_", "support_"} & set(state):
        return "values"
    if {"categories_", "classes_", "vocabulary_"} & set(state):
        return "values" if hasattr(part, "idf_") else "categories"
    arrays = (value for value in state.values() if isinstance(value, np.ndarray | pd.Series))
    return "values" if any(array.dtype.kind == "f" for array in arrays) else ""
