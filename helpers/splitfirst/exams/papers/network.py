"""AICE's Keras questions. A network is judged by what it holds, and is never trained here."""

import math
from collections.abc import Callable, Mapping, Sequence
from types import SimpleNamespace
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from splitfirst.checking import networks, plots
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.compare import Match, difference
from splitfirst.checking.exercise import Exercise, Values, Verdict, variables
from splitfirst.checking.networks import Layer
from splitfirst.exams.drawing import Random, pick
from splitfirst.exams.paper import FIGURE
from splitfirst.exams.provenance import sources_of

_Check = tuple[str, bool, str | None]  # a mistake, whether it was avoided, and a message of its own
_AXIS_NAMES = {"mse": "MSE", "mae": "MAE", "accuracy": "Accuracy", "loss": "Loss"}
_SPELLINGS = {"mse": "mean_squared_error", "mae": "mean_absolute_error", "accuracy": "acc"}
_OTHER_PREDICTIONS = "`y_pred`가 `best_model`로 검증 데이터를 예측한 결과와 다릅니다. 어느 모델에 어느 표를 넣었는지, 출력을 문제대로 바꾸었는지 확인해 보세요."
_LAST_MODEL = "불러온 `best_model`이 아니라 학습을 마친 `model`로 예측했습니다. `model`은 마지막 에포크의 모델이어서, 가장 좋았던 때의 모델과 다를 수 있습니다."
_STILL_PROBABILITIES = "`y_pred`에 클래스가 아니라 확률이 그대로 들어 있습니다. Keras의 `predict`는 확률을 돌려주므로 클래스로 바꾸는 단계가 필요합니다."


def curve_terms(metric: str) -> Values:
    name = _AXIS_NAMES.get(metric, metric.upper())
    return {"METRIC": metric, "TITLE": f"Model {name}", "Y_LABEL": name}


REGRESSION = {"OUTPUTS": 1, "OUTPUT": "linear", "LOSS": "mse", **curve_terms("mse")}
CLASSIFICATION = {"OUTPUTS": 1, "OUTPUT": "sigmoid", "LOSS": "binary_crossentropy"}
CLASSIFICATION |= curve_terms("accuracy")
MULTICLASS = CLASSIFICATION | {"OUTPUT": "softmax", "LOSS": "sparse_categorical_crossentropy"}

# Started papers hold this text. Were it changed, their cell would pass for the candidate's own code.
IMPORTS = """\
# 이 셀은 그대로 실행하세요. TensorFlow가 없다고 나오면 강좌 폴더에서 python run.py deep으로 설치합니다.
import tensorflow as tf
from tensorflow.keras.callbacks import EarlyStopping
from tensorflow.keras.layers import Activation, Dense, Dropout, Input
from tensorflow.keras.models import Sequential

tf.random.set_seed(1)"""
SAVING_IMPORTS = IMPORTS.replace("EarlyStopping", "EarlyStopping, ModelCheckpoint").replace(
    "Sequential", "Sequential, load_model"
)
# An untrained network of the right shape, for a candidate whose own was never saved.
SAVED_STAND_IN = (
    SAVING_IMPORTS
    + """
model = Sequential([Input(shape=(X_valid.shape[1],)), Dense({{OUTPUTS}}, activation="{{OUTPUT}}")])
model.save("{{SAVED}}")
checkpoint = ModelCheckpoint("{{SAVED}}")"""
)


def network_terms(random: Random, kind: Values) -> Values:
    widest = pick(random, [64, 128])
    return kind | {
        "UNITS_1": widest,
        "UNITS_2": widest // 2,
        "UNITS_3": pick(random, [8, 16]),
        "ACTIVATION": pick(random, ["relu", "selu"]),
        "RATE": pick(random, [0.1, 0.2, 0.3]),
        "PATIENCE": pick(random, range(9, 15)),
        "EPOCHS": pick(random, [30, 35, 40]),
        "BATCH": pick(random, [64, 128]),
    }


@variables("딥러닝 모델", lesson="15", open=True)
def network(
    X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, UNITS_1: int, UNITS_2: int, UNITS_3: int, ACTIVATION: str,
    RATE: float, OUTPUTS: int, OUTPUT: str, LOSS: str, METRIC: str, PATIENCE: int, EPOCHS: int, BATCH: int,
) -> Any:  # fmt: skip
    """같은 타깃을 예측하는 딥러닝 모델을 만들려고 합니다. 아래 구조와 가이드에 따라 Keras 모델을 만들고 학습시키세요.

    ```
    입력층 (특성의 수만큼)
      ↓
    Dense {{UNITS_1}}, {{ACTIVATION}}  →  Dropout {{RATE}}
      ↓
    Dense {{UNITS_2}}, {{ACTIVATION}}
      ↓
    Dense {{UNITS_3}}, {{ACTIVATION}}
      ↓
    출력층 Dense {{OUTPUTS}}, {{OUTPUT}}
    ```

    - 모델은 변수 `model`에 저장하세요. 옵티마이저는 `adam`, 손실 함수는 `{{LOSS}}`, 평가 지표(`metrics`)는 `{{METRIC}}`입니다.
    - `val_loss`가 {{PATIENCE}} 에포크 동안 나아지지 않으면 멈추는 `EarlyStopping` 콜백을 변수 `estop`에 저장하고 학습에 쓰세요.
    - 훈련 데이터로 배치 크기 {{BATCH}}, 최대 {{EPOCHS}} 에포크 동안 학습하고, 검증에는 `X_valid`, `y_valid`를 쓰세요.
    - `fit`이 돌려준 학습 기록을 변수 `history`에 저장하세요."""
    from tensorflow.keras.callbacks import EarlyStopping
    from tensorflow.keras.layers import Dense, Dropout, Input
    from tensorflow.keras.models import Sequential

    model = Sequential()
    model.add(Input(shape=(X_train.shape[1],)))
    model.add(Dense(UNITS_1, activation=ACTIVATION))
    model.add(Dropout(RATE))
    model.add(Dense(UNITS_2, activation=ACTIVATION))
    model.add(Dense(UNITS_3, activation=ACTIVATION))
    model.add(Dense(OUTPUTS, activation=OUTPUT))
    model.compile(optimizer="adam", loss=LOSS, metrics=[METRIC])
    estop = EarlyStopping(monitor="val_loss", patience=PATIENCE)
    history = model.fit(
        X_train,
        y_train,
        epochs=EPOCHS,
        batch_size=BATCH,
        validation_data=(X_valid, y_valid),
        callbacks=[estop],
    )
    return model, estop, history


@variables("가장 좋은 모델을 저장하는 딥러닝", lesson="15", open=True)
def saved_network(
    X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, UNITS_1: int, UNITS_2: int, ACTIVATION: str, RATE: float,
    OUTPUTS: int, OUTPUT: str, LOSS: str, METRIC: str, PATIENCE: int, EPOCHS: int, BATCH: int, SAVED: str,
) -> Any:  # fmt: skip
    """같은 타깃을 예측하는 딥러닝 모델을 만들고, 가장 좋았던 때의 모델을 파일로 남기려고 합니다. 아래 가이드에 따라 Keras 모델을 만들고 학습시키세요.

    - 은닉층은 노드가 {{UNITS_1}}개인 `Dense`와 {{UNITS_2}}개인 `Dense`이고, 활성화 함수는 모두 `{{ACTIVATION}}`입니다. 각 은닉층 바로 뒤에 비율이 {{RATE}}인 `Dropout`을 두세요.
    - 출력층은 노드가 {{OUTPUTS}}개인 `Dense`이고, 활성화 함수는 `{{OUTPUT}}`입니다.
    - 모델은 변수 `model`에 저장하세요. 옵티마이저는 `adam`, 손실 함수는 `{{LOSS}}`, 평가 지표(`metrics`)는 `{{METRIC}}`입니다.
    - `val_loss`가 {{PATIENCE}} 에포크 동안 나아지지 않으면 멈추는 `EarlyStopping` 콜백을 변수 `estop`에 저장하고 학습에 쓰세요.
    - `val_loss`가 가장 낮아졌을 때만 모델을 `{{SAVED}}` 파일에 저장하는 `ModelCheckpoint` 콜백을 변수 `checkpoint`에 저장하고 학습에 쓰세요.
    - 훈련 데이터로 배치 크기 {{BATCH}}, 최대 {{EPOCHS}} 에포크 동안 학습하고, 검증에는 `X_valid`, `y_valid`를 쓰세요.
    - `fit`이 돌려준 학습 기록을 변수 `history`에 저장하세요."""
    from tensorflow.keras.callbacks import EarlyStopping, ModelCheckpoint
    from tensorflow.keras.layers import Dense, Dropout, Input
    from tensorflow.keras.models import Sequential

    model = Sequential()
    model.add(Input(shape=(X_train.shape[1],)))
    model.add(Dense(UNITS_1, activation=ACTIVATION))
    model.add(Dropout(RATE))
    model.add(Dense(UNITS_2, activation=ACTIVATION))
    model.add(Dropout(RATE))
    model.add(Dense(OUTPUTS, activation=OUTPUT))
    model.compile(optimizer="adam", loss=LOSS, metrics=[METRIC])
    estop = EarlyStopping(monitor="val_loss", patience=PATIENCE)
    checkpoint = ModelCheckpoint(SAVED, monitor="val_loss", save_best_only=True)
    history = model.fit(
        X_train,
        y_train,
        epochs=EPOCHS,
        batch_size=BATCH,
        validation_data=(X_valid, y_valid),
        callbacks=[estop, checkpoint],
    )
    return model, estop, checkpoint, history


def _add_requirements(exercise: Exercise) -> None:
    @exercise.requires("`model`에 Keras 모델이 들어 있지 않습니다.")
    def _(model: Any) -> bool:
        return networks.is_network(model)

    @exercise.requires(
        "`estop`에 `EarlyStopping` 콜백이 들어 있지 않습니다. 리스트가 아니라 콜백 하나를 담으세요."
    )
    def _(estop: Any) -> bool:
        return networks.is_early_stopping(estop)

    @exercise.requires(
        "`history`에 `model`의 학습 기록이 들어 있지 않습니다. `history = model.fit(...)`처럼 `fit`의 결과를 그대로 담으세요."
    )
    def _(model: Any, history: Any) -> bool:
        return networks.is_history(history) and history.model is model


_add_requirements(network)
_add_requirements(saved_network)


@saved_network.requires("`checkpoint`에 `ModelCheckpoint` 콜백이 들어 있지 않습니다.")
def _(checkpoint: Any) -> bool:
    return networks.is_checkpoint(checkpoint)


@network.judge
def _(
    model: Any, estop: Any, history: Any, X_train: Any, UNITS_1: int, UNITS_2: int, UNITS_3: int, ACTIVATION: str,
    RATE: float, OUTPUTS: int, OUTPUT: str, LOSS: str, METRIC: str, PATIENCE: int, EPOCHS: int, BATCH: int,
) -> Verdict:  # fmt: skip
    first, *others = (Layer("Dense", units, ACTIVATION) for units in (UNITS_1, UNITS_2, UNITS_3))
    layers = [first, Layer("Dropout", rate=RATE), *others, Layer("Dense", OUTPUTS, OUTPUT)]
    return _first_fault(
        _built(model, layers, LOSS, METRIC)
        + _trained(estop, history, PATIENCE, EPOCHS, math.ceil(len(X_train) / BATCH))
    )


@saved_network.judge
def _(
    model: Any, estop: Any, checkpoint: Any, history: Any, X_train: Any, UNITS_1: int, UNITS_2: int, ACTIVATION: str,
    RATE: float, OUTPUTS: int, OUTPUT: str, LOSS: str, METRIC: str, PATIENCE: int, EPOCHS: int, BATCH: int, SAVED: str,
) -> Verdict:  # fmt: skip
    first, second = (Layer("Dense", units, ACTIVATION) for units in (UNITS_1, UNITS_2))
    dropout = Layer("Dropout", rate=RATE)
    layers = [first, dropout, second, dropout, Layer("Dense", OUTPUTS, OUTPUT)]
    saving: list[_Check] = [
        ("other_checkpoint", networks.keeps_the_best(checkpoint, SAVED), None),
        ("callback_not_passed", networks.watched(checkpoint, history), "`checkpoint`를 만들기만 하고 `fit`의 `callbacks`에는 넣지 않았습니다. 그러면 파일이 저장되지 않습니다."),
    ]  # fmt: skip
    return _first_fault(
        _built(model, layers, LOSS, METRIC)
        + _trained(estop, history, PATIENCE, EPOCHS, math.ceil(len(X_train) / BATCH))
        + saving
    )


def _built(model: Any, asked: list[Layer], loss: str, metric: str) -> list[_Check]:
    layers = networks.layers_of(model)
    drawn = " → ".join(
        f"{layer.kind} {layer.rate or f'{layer.units}, {layer.activation}'}" for layer in layers
    )
    return [
        ("output_layer", layers[-1:] == asked[-1:], f"출력층의 노드 수나 활성화 함수가 문제와 다릅니다. 지금 구조: {drawn}"),
        ("layers_differ", layers[:-1] == asked[:-1], f"은닉층이 문제와 다릅니다. 층의 순서, 노드 수, 활성화 함수, 드롭아웃 비율을 견주어 보세요. 지금 구조: {drawn}"),
        ("other_optimizer", networks.optimizer_of(model) == "adam", None),
        ("other_loss", networks.loss_of(model) == loss, None),
        ("metric_missing", metric in networks.metrics_of(model), None),
    ]  # fmt: skip


def _trained(estop: Any, history: Any, patience: int, epochs: int, steps: int) -> list[_Check]:
    stopping = networks.stopping_of(estop)
    return [
        ("no_validation", networks.was_validated(history), None),
        ("other_stopping", (stopping.monitor, stopping.patience, stopping.mode) == ("val_loss", patience, "min"), None),
        ("callback_not_passed", networks.watched(estop, history), None),
        ("other_epochs", networks.epochs_asked(history) == epochs, None),
        ("other_batch_size", networks.steps_per_epoch(history) == steps, None),
    ]  # fmt: skip


def _first_fault(checks: Sequence[_Check]) -> Verdict:
    faults = (
        Verdict(own or default_message(name), name) for name, holds, own in checks if not holds
    )
    return next(faults, Verdict("", share=1))


def untrained(METRIC: str, EPOCHS: int) -> Values:
    """An invented history, so that the curves can be drawn."""
    curves = {}
    for prefix, floor in (("", 0.3), ("val_", 0.4)):
        loss = floor + 1 / np.arange(2, EPOCHS + 2)
        metric = 1 - loss if METRIC == "accuracy" else loss / 2
        curves[f"{prefix}loss"] = list(loss)
        curves |= {prefix + name: list(metric) for name in (METRIC, _SPELLINGS[METRIC])}
    return {"history": SimpleNamespace(history=curves, epoch=list(range(EPOCHS)))}


@variables("학습 곡선", lesson="15", returns=[FIGURE])
def curves(history: Any, METRIC: str, TITLE: str, Y_LABEL: str) -> Any:
    """학습이 어떻게 진행되었는지 보려고 합니다. 아래 가이드에 따라 `history`의 학습 곡선을 그리세요.

    - 에포크에 따른 훈련 데이터와 검증 데이터의 `{{METRIC}}` 값을 한 그래프에 선 두 개로 그리세요.
    - 제목은 `{{TITLE}}`, x축 이름은 `Epochs`, y축 이름은 `{{Y_LABEL}}`입니다.
    - 범례를 표시하세요. 훈련 데이터의 선은 `train`, 검증 데이터의 선은 `valid`입니다."""
    plt.figure()
    plt.plot(history.history[METRIC], label="train")
    plt.plot(history.history["val_" + METRIC], label="valid")
    plt.title(TITLE)
    plt.xlabel("Epochs")
    plt.ylabel(Y_LABEL)
    plt.legend()
    return plt.gcf()


@curves.view
def _(그래프: Any) -> Any:
    lines = plots.lines(그래프)
    return {
        "제목": plots.title(그래프),
        **dict(zip(["x축 이름", "y축 이름"], plots.axis_labels(그래프))),
        "범례": set(lines),
        **{f"{name} 선": list(line["y"]) for name, line in lines.items()},
    }


@curves.mistake("legend_missing", when=lambda 그래프: not plots.legend(그래프))
def _(history: Any, METRIC: str) -> Any:
    return plt.subplots()[1].plot(history.history[METRIC])[0].figure


@curves.mistake(
    "legend_swapped",
    "훈련 데이터의 선과 검증 데이터의 선에 이름이 바뀌어 붙었습니다. `val_`로 시작하는 기록이 검증 데이터의 것입니다.",
)
def _(history: Any, METRIC: str, TITLE: str, Y_LABEL: str) -> Any:
    swapped = {METRIC: history.history[f"val_{METRIC}"], f"val_{METRIC}": history.history[METRIC]}
    return curves.reference(SimpleNamespace(history=swapped), METRIC, TITLE, Y_LABEL)


def recorded_instead(history: Any, METRIC: str) -> list[Values]:
    """A network compiled without the metric has other curves to draw, under either title."""
    if METRIC in history.history:
        return []
    recorded = [name for name in history.history if f"val_{name}" in history.history]
    return [terms for name in recorded for terms in ({"METRIC": name}, curve_terms(name))]


@variables("저장한 모델로 값 예측하기", lesson="15", open=True)
def load_and_predict(X_valid: Any, SAVED: str) -> Any:
    """학습 중에 저장해 둔 가장 좋은 모델로 예측하려고 합니다. 아래 가이드에 따라 예측하세요.

    - `load_model` 함수로 `{{SAVED}}` 파일의 모델을 불러와 변수 `best_model`에 저장하세요.
    - `best_model`로 검증 데이터의 타깃을 예측해 변수 `y_pred`에 저장하세요."""
    from tensorflow.keras.models import load_model

    best_model = load_model(SAVED)
    y_pred = best_model.predict(X_valid)
    return best_model, y_pred


@variables("저장한 모델로 두 클래스 예측하기", lesson="15", open=True)
def load_and_cut(X_valid: Any, SAVED: str) -> Any:
    """학습 중에 저장해 둔 가장 좋은 모델로 예측하려고 합니다. 아래 가이드에 따라 예측하세요.

    - `load_model` 함수로 `{{SAVED}}` 파일의 모델을 불러와 변수 `best_model`에 저장하세요.
    - `best_model`로 검증 데이터를 예측하세요. 확률이 0.5보다 크면 1, 아니면 0으로 바꾸어 변수 `y_pred`에 저장하세요."""
    from tensorflow.keras.models import load_model

    best_model = load_model(SAVED)
    y_pred = (best_model.predict(X_valid) > 0.5).astype(int)
    return best_model, y_pred


@variables("저장한 모델로 여러 클래스 예측하기", lesson="15", open=True)
def load_and_choose(X_valid: Any, SAVED: str) -> Any:
    """학습 중에 저장해 둔 가장 좋은 모델로 예측하려고 합니다. 아래 가이드에 따라 예측하세요.

    - `load_model` 함수로 `{{SAVED}}` 파일의 모델을 불러와 변수 `best_model`에 저장하세요.
    - `best_model`로 검증 데이터를 예측하세요. 행마다 확률이 가장 높은 클래스의 번호를 변수 `y_pred`에 저장하세요."""
    from tensorflow.keras.models import load_model

    best_model = load_model(SAVED)
    y_pred = best_model.predict(X_valid).argmax(axis=1)
    return best_model, y_pred


def predicted_by_the_last_model(variables: Mapping[str, Any], code: str) -> str:
    """Its values cannot tell: they are right whenever the last epoch happens to be the best."""
    sources = sources_of("y_pred", code)
    if "model" not in sources or sources & {"best_model", "load_model"}:
        return ""
    model = variables.get("model")
    return _LAST_MODEL if networks.is_network(model) and not networks.was_loaded(model) else ""


def _complete_loading(exercise: Exercise, finished: Callable[[Any], Any]) -> None:
    """`finished` turns the network's output into what the prompt asks for."""

    @exercise.requires(
        "`best_model`이 파일에서 불러온 Keras 모델이 아닙니다. 학습을 마친 `model`은 마지막 에포크의 모델이니 `load_model`로 불러오세요."
    )
    def _(best_model: Any) -> bool:
        return networks.is_network(best_model) and networks.was_loaded(best_model)

    @exercise.judge
    def _(best_model: Any, y_pred: Any, X_valid: Any) -> Verdict:
        try:
            output = networks.output_of(best_model, X_valid)
        except Exception:  # it was trained on other columns
            return Verdict(_OTHER_PREDICTIONS)
        if _are_alike(finished(output), y_pred):
            return Verdict("", share=1)
        if _are_alike(output, y_pred):
            return Verdict(_STILL_PROBABILITIES, "probability_for_label")
        return Verdict(_OTHER_PREDICTIONS)


def _are_alike(wanted: Any, y_pred: Any) -> bool:
    """By position, and True is 1."""
    try:
        numbers = np.asarray(y_pred, dtype=float)
    except (TypeError, ValueError):
        return False
    return not difference(wanted.astype(float), numbers, Match(rtol=1e-4, atol=1e-4))


_complete_loading(load_and_predict, lambda output: output)
_complete_loading(load_and_cut, lambda output: output > 0.5)
_complete_loading(load_and_choose, lambda output: output.argmax(axis=1))
