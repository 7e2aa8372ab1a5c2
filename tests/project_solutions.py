"""Notebooks for a project's draw: the worked one, and others that are right or flawed in one way."""

import json

from splitfirst.projects.catalog import Trap
from splitfirst.projects.worked import Model, forest, solution
from splitfirst.running.notebook_file import Cell

METRICS = {
    "MAE": "mean_absolute_error",
    "RMSE": "root_mean_squared_error",
    "ROC-AUC": "roc_auc_score",
}


def as_cells(sources):
    return [Cell("code", source) for source in sources]


def answered(handout, sources):
    """The handout's text, with these cells where a learner would add them."""
    notebook = json.loads(handout)
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook["cells"][2:3] = [
        blank | {"id": f"own{number}", "source": source} for number, source in enumerate(sources)
    ]
    return json.dumps(notebook, ensure_ascii=False)


def write_answer(folder, sources):
    path = folder / "project.ipynb"
    path.write_text(answered(path.read_text(encoding="utf-8"), sources), encoding="utf-8")


def _scored(drawn, rows, labels):
    metric = METRICS[drawn.project.metric]
    call = "predict_proba({})[:, 1]" if drawn.project.is_classification else "predict({})"
    score = f"{metric}({labels}, model.{call.format(rows)})"
    return f"from sklearn.metrics import {metric}\nexpected_score = {score}"


def worked(drawn):
    return solution(drawn).cells


def missing(drawn, trap):
    return solution(drawn, [trap]).cells


def linear(drawn):
    return solution(drawn, model=Model("linear_model", "Ridge()")).cells


def one_split(drawn):
    """Honest, by one split and with boosting."""
    kind = "Classifier" if drawn.project.is_classification else "Regressor"
    model = Model("ensemble", f"HistGradientBoosting{kind}(max_depth=3, random_state=0)")
    read, prepare, _, predict = solution(drawn, model=model).cells
    if person := drawn.project.person:
        split = f'held = train["{person}"] % 5 == 0\n'
        split += "X_fit, X_held, y_fit, y_held = X[~held], X[held], y[~held], y[held]"
    else:
        split = "from sklearn.model_selection import train_test_split\n"
        split += (
            "X_fit, X_held, y_fit, y_held = train_test_split(X, y, test_size=0.2, random_state=1)"
        )
    score = _scored(drawn, "X_held", "y_held")
    return [read, prepare, f"{split}\nmodel.fit(X_fit, y_fit)\n{score}", predict]


def leaky(drawn):
    read, prepare, validate, predict = worked(drawn)
    return [read, prepare, "X = X.fillna(X[numbers].median())", validate, predict]


def training_score(drawn):
    read, prepare, _, predict = solution(drawn, model=forest(drawn)).cells
    return [read, prepare, predict, _scored(drawn, "X", "y")]


def too_modest(drawn):
    worse = "- 0.15" if drawn.project.is_classification else "* 1.4"
    return [*worked(drawn), f"expected_score = expected_score {worse}"]


def random_split(drawn):
    return missing(drawn, Trap.SAME_PEOPLE)


def by_hand(drawn):
    """Honest, with no pipeline: a look, dummies, fills from the training side, and a choice of model."""
    project, (read, prepare, _, _) = drawn.project, worked(drawn)
    kind = "Classifier" if project.is_classification else "Regressor"
    metric, best = METRICS[project.metric], "max" if project.is_classification else "min"
    call = "predict_proba({})[:, 1]" if project.is_classification else "predict({})"
    splitter = f'GroupShuffleSplit(1, test_size=0.25, random_state=0).split(X, y, train["{project.person or project.id}"])'
    look = "print(train.describe(), test.isna().sum(), train.duplicated().sum(), train.corr(numeric_only=True))"
    fit = f"""
from sklearn.ensemble import RandomForest{kind}
from sklearn.metrics import {metric}
from sklearn.model_selection import GroupShuffleSplit

def encode(known, other):
    medians = known[numbers].median()
    known = pd.get_dummies(known.fillna(medians))
    return known, pd.get_dummies(other.fillna(medians)).reindex(columns=known.columns, fill_value=0)

first, second = next({splitter})
X_fit, X_held = encode(X.iloc[first], X.iloc[second])
tried = {{}}
for leaf in (5, 60):
    forest = RandomForest{kind}(20, min_samples_leaf=leaf, max_features=0.5, random_state=0)
    forest.fit(X_fit, y.iloc[first])
    tried[leaf] = {metric}(y.iloc[second], forest.{call.format("X_held")})
leaf = {best}(tried, key=tried.get)
expected_score = round(tried[leaf], 3)
"""
    finish = f"""
X_all, X_new = encode(X, test[X.columns])
final = RandomForest{kind}(20, min_samples_leaf=leaf, max_features=0.5, random_state=0).fit(X_all, y)
test["{project.target}"] = final.{call.format("X_new")}
test[["{project.id}", "{project.target}"]].to_csv("submission.csv", index=False)
"""
    return [read, look, prepare, fit, finish]
