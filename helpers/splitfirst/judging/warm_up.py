"""Do once, in the kernels' parent, what each kernel would do on first use: imports and caches.

Nothing here comes from a declaration.
"""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import GridSearchCV, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC

from splitfirst.checking.attempt import quietly
from splitfirst.datasets import load
from splitfirst.judging import wire


def warm_up(datasets: Sequence[str]) -> None:
    for name in datasets:
        with suppress(ValueError):
            load(name)
    with quietly():
        for _ in range(3):  # Python specialises code that has run a few times, by writing to it
            _everyday_work()


def _everyday_work() -> None:
    table = pd.DataFrame({"a": np.arange(30.0), "b": list("xyz") * 10}).sample(frac=1)
    repr(table.fillna({"a": table["a"].median(), "b": table["b"].mode()[0]}).describe())
    wire.encode([pd.concat([table, table]), table.groupby("b").mean(), pd.get_dummies(table)], id)
    X, _, y, _ = train_test_split(table, table["a"] > 12, stratify=table["b"])
    numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    columns = make_column_transformer((numbers, ["a"]), (OneHotEncoder(), ["b"]))
    for model in (KNeighborsClassifier(), SVC()):
        cross_val_score(make_pipeline(columns, model), X, y, cv=2)
    GridSearchCV(Lasso(), {"alpha": [1]}, cv=2).fit(X[["a"]], X["a"])
    Ridge().fit(X[["a"]], X["a"])
