"""What a handle runs in the student's kernel, where no built-in function does it."""

from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

import numpy as np


def address(value: Any) -> str | None:
    if isinstance(value, ModuleType):
        return value.__name__
    if isinstance(value, type | FunctionType | BuiltinFunctionType):
        return f"{value.__module__}:{value.__qualname__}"
    return None


def item(container: Any, key: Any) -> Any:
    return container[key]


def as_array(value: Any) -> np.ndarray:
    return np.asarray(value)


def clone(model: Any) -> Any:
    from sklearn import base

    return base.clone(model, safe=False)


def scoring_of(model: Any) -> str | None:
    """The name of the scorer that its `score` uses, if it needs labels."""
    from sklearn.base import is_classifier, is_regressor

    if hasattr(model, "best_estimator_") and isinstance(model.scoring, str):
        return model.scoring
    return "accuracy" if is_classifier(model) else "r2" if is_regressor(model) else None
