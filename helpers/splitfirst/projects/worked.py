"""The worked solution of a draw, as a learner would type it.

It is also the reference model and, with a step left out, the measure of what that trap is worth.
"""

from collections.abc import Collection
from dataclasses import dataclass

from splitfirst.projects.catalog import EXPECTED, SUBMISSION, TEST, TRAIN, Trap
from splitfirst.projects.drawing import GAP_CODE, Draw


@dataclass(frozen=True)
class Model:
    module: str
    call: str

    @property
    def name(self) -> str:
        return self.call.partition("(")[0]


_MODELS = {
    "project1": Model("linear_model", "Ridge()"),
    "project2": Model("linear_model", "LogisticRegression(max_iter=1000)"),
    "project3": Model(
        "ensemble",
        "RandomForestRegressor(n_estimators=40, min_samples_leaf=3, max_features=0.5, random_state=0)",
    ),
}
_SCORING = {
    "MAE": "neg_mean_absolute_error",
    "RMSE": "neg_root_mean_squared_error",
    "ROC-AUC": "roc_auc",
}

_IMPORTS = """\
import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.{model.module} import {model.name}
from sklearn.impute import SimpleImputer
from sklearn.model_selection import {splitter}, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler"""
_READ = f'train = pd.read_csv("{TRAIN}")\ntest = pd.read_csv("{TEST}")'
_PREPARE = """\
# 칸 하나만 보고 할 수 있는 손질은 함수로 묶어 두 파일에 똑같이 합니다.
def tidy(table):
    table = table.copy()
{repairs}    return table


train, test = tidy(train), tidy(test)
{deduplicate}
# {left_out} 특성에 넣지 않습니다.
numbers = {numbers}
categories = {categories}
X, y = train[numbers + categories], train["{target}"]

# 여러 행에서 배우는 단계는 파이프라인에 넣어, 폴드마다 훈련 쪽 행에서만 배우게 합니다.
preprocess = make_column_transformer(
    (make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), numbers),
    (OneHotEncoder({unknown}sparse_output=False), categories),
)
model = make_pipeline(
    preprocess,
    {model.call},
)"""
_VALIDATE = """\
# {why}
folds = {folds}
scores = cross_val_score(model, X, y, cv=folds{groups}, scoring="{scoring}")
{expected} = {sign}scores.mean()"""
_PREDICT = """\
model.fit(X, y)
predicted = model.{predict}
submission = pd.DataFrame({{"{id}": test["{id}"], "{target}": predicted}})
submission.to_csv("{file}", index=False)"""


@dataclass(frozen=True)
class Solution:
    imports: str
    prepare: str  # from `train` and `test`, it leaves `model`, `X` and `y`
    validate: str
    predict: str

    @property
    def cells(self) -> list[str]:
        return [f"{self.imports}\n\n{_READ}", self.prepare, self.validate, self.predict]

    @property
    def code(self) -> str:
        return "\n\n".join(self.cells)


def solution(drawn: Draw, missed: Collection[Trap] = (), model: Model | None = None) -> Solution:
    project = drawn.project
    met = [trap for trap in drawn.traps if trap not in missed]
    later = project.traps[Trap.AFTER_OUTCOME]
    no_features = {project.id, project.person, project.target, later, *project.categories}
    numbers = [column for column in project.columns if column not in no_features]
    numbers += [project.traps[t] for t in (Trap.TRACKING_ID, Trap.AFTER_OUTCOME) if t in missed]

    if Trap.SAME_PEOPLE in met:
        splitter, groups = "GroupKFold", f', groups=train["{project.person}"]'
        folds, why = "GroupKFold(5)", "처음 보는 사람으로 채점받으므로, 검증도 사람별로 나눕니다."
    else:
        splitter, groups = "StratifiedKFold" if project.is_classification else "KFold", ""
        folds = f"{splitter}(5, shuffle=True, random_state=0)"
        why = "예상 점수는 학습에 쓰지 않은 행에서 잽니다."
    deduplicate = "train = train.drop_duplicates()  # 나누기 전에, 훈련 파일에서만 지웁니다\n"
    model = model or _MODELS[project.name]
    prepare = _PREPARE.format(
        model=model,
        repairs="".join(f"    {line}\n" for line in _repairs(drawn, met)),
        deduplicate=deduplicate if Trap.DUPLICATES in met else "",
        left_out=f"번호와, 결과가 난 뒤에 적히는 {later} 열은"
        if Trap.AFTER_OUTCOME in met
        else "번호는",
        numbers=_listed(numbers),
        categories=_listed(project.categories),
        target=project.target,
        unknown="" if Trap.NEW_CATEGORIES in missed else 'handle_unknown="ignore", ',
    )
    validate = _VALIDATE.format(
        why=why,
        folds=folds,
        groups=groups,
        scoring=_SCORING[project.metric],
        expected=EXPECTED,
        sign="" if project.is_classification else "-",
    )
    call = "predict_proba({})[:, 1]" if project.is_classification else "predict({})"
    predict = _PREDICT.format(
        predict=call.format("test[numbers + categories]"),
        id=project.id,
        target=project.target,
        file=SUBMISSION,
    )
    return Solution(_IMPORTS.format(model=model, splitter=splitter), prepare, validate, predict)


def forest(drawn: Draw) -> Model:
    """A model that remembers its rows, as the lessons' forests do."""
    kind = "Classifier" if drawn.project.is_classification else "Regressor"
    return Model("ensemble", f"RandomForest{kind}(20, max_features=0.5, random_state=0)")


def _repairs(drawn: Draw, met: Collection[Trap]) -> list[str]:
    cells = {trap: f'table["{column}"]' for trap, column in drawn.project.traps.items()}
    lines = []
    if Trap.TEXT_NUMBERS in drawn.traps:
        cell, mark = cells[Trap.TEXT_NUMBERS], drawn.project.unit or ","
        if Trap.TEXT_NUMBERS in met:
            lines.append(f'{cell} = {cell}.str.replace("{mark}", "")')
        lines.append(f'{cell} = pd.to_numeric({cell}, errors="coerce")')
    if Trap.GAP_CODES in met:
        lines.append("{0} = {0}.replace({1}, np.nan)".format(cells[Trap.GAP_CODES], GAP_CODE))
    if Trap.SPELLINGS in met:
        lines.append("{0} = {0}.str.strip().str.lower()".format(cells[Trap.SPELLINGS]))
    return lines or ["# 이번 표에는 고칠 칸이 없었습니다."]


def _listed(names: Collection[str]) -> str:
    return "[" + ", ".join(f'"{name}"' for name in names) + "]"
