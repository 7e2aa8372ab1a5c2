"""AICE's two Keras questions. The network is judged by what it holds, and is never trained here."""

import math
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from splitfirst.checking import networks, plots
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.exercise import Values, Verdict, variables
from splitfirst.checking.networks import Layer
from splitfirst.exams.drawing import Random, pick
from splitfirst.exams.paper import FIGURE, Question, ask

REGRESSION = {
    "OUTPUT": "linear",
    "LOSS": "mse",
    "METRIC": "mse",
    "TITLE": "Model MSE",
    "Y_LABEL": "MSE",
}
CLASSIFICATION = {"OUTPUT": "sigmoid", "LOSS": "binary_crossentropy", "METRIC": "accuracy"}
CLASSIFICATION |= {"TITLE": "Model Accuracy", "Y_LABEL": "Accuracy"}

_IMPORTS = """\
# 이 셀은 그대로 실행하세요. TensorFlow가 없다고 나오면 강좌 폴더에서 python run.py deep으로 설치합니다.
import tensorflow as tf
from tensorflow.keras.callbacks import EarlyStopping
from tensorflow.keras.layers import Activation, Dense, Dropout, Input
from tensorflow.keras.models import Sequential

tf.random.set_seed(1)"""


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


def network_questions(terms: Values) -> list[Question]:
    training = replace(ask(network, **terms), provided=_IMPORTS, stand_in=_untrained)
    return [replace(question, needs_keras=True) for question in (training, ask(curves, **terms))]


@variables("딥러닝 모델", lesson="15", open=True)
def network(
    X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, UNITS_1: int, UNITS_2: int, UNITS_3: int, ACTIVATION: str,
    RATE: float, OUTPUT: str, LOSS: str, METRIC: str, PATIENCE: int, EPOCHS: int, BATCH: int,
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
    출력층 Dense 1, {{OUTPUT}}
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
    model.add(Dense(1, activation=OUTPUT))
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


@network.requires("`model`에 Keras 모델이 들어 있지 않습니다.")
def _(model: Any) -> bool:
    return networks.is_network(model)


@network.requires(
    "`estop`에 `EarlyStopping` 콜백이 들어 있지 않습니다. 리스트가 아니라 콜백 하나를 담으세요."
)
def _(estop: Any) -> bool:
    return networks.is_early_stopping(estop)


@network.requires(
    "`history`에 `model`의 학습 기록이 들어 있지 않습니다. `history = model.fit(...)`처럼 `fit`의 결과를 그대로 담으세요."
)
def _(model: Any, history: Any) -> bool:
    return networks.is_history(history) and history.model is model


@network.judge
def _(
    model: Any, estop: Any, history: Any, X_train: Any, UNITS_1: int, UNITS_2: int, UNITS_3: int, ACTIVATION: str,
    RATE: float, OUTPUT: str, LOSS: str, METRIC: str, PATIENCE: int, EPOCHS: int, BATCH: int,
) -> Verdict:  # fmt: skip
    first, *others = (Layer("Dense", units, ACTIVATION) for units in (UNITS_1, UNITS_2, UNITS_3))
    layers, stopping = networks.layers_of(model), networks.stopping_of(estop)
    drawn = " → ".join(
        f"{layer.kind} {layer.rate or f'{layer.units}, {layer.activation}'}" for layer in layers
    )
    checks = [
        ("output_layer", layers[-1:] == [Layer("Dense", 1, OUTPUT)], f"출력층의 노드 수나 활성화 함수가 문제와 다릅니다. 지금 구조: {drawn}"),
        ("layers_differ", layers[:-1] == [first, Layer("Dropout", rate=RATE), *others], f"은닉층이 그림과 다릅니다. 층의 순서, 노드 수, 활성화 함수, 드롭아웃 비율을 견주어 보세요. 지금 구조: {drawn}"),
        ("other_optimizer", networks.optimizer_of(model) == "adam", None),
        ("other_loss", networks.loss_of(model) == LOSS, None),
        ("metric_missing", METRIC in networks.metrics_of(model), None),
        ("no_validation", networks.was_validated(history), None),
        ("other_stopping", (stopping.monitor, stopping.patience, stopping.mode) == ("val_loss", PATIENCE, "min"), None),
        ("callback_not_passed", networks.watched(estop, history), None),
        ("other_epochs", networks.epochs_asked(history) == EPOCHS, None),
        ("other_batch_size", networks.steps_per_epoch(history) == math.ceil(len(X_train) / BATCH), None),
    ]  # fmt: skip
    faults = (
        Verdict(own or default_message(name), name) for name, holds, own in checks if not holds
    )
    return next(faults, Verdict("", share=1))


def _untrained(
    X_train: Any, y_train: Any, X_valid: Any, y_valid: Any, LOSS: str, EPOCHS: int
) -> Values:
    """An invented history, so that the curves can be drawn. Raises where `fit` would."""
    for X, y in ((X_train, y_train), (X_valid, y_valid)):
        np.asarray_chkfinite(np.column_stack([X, y]).astype(float))
    curves = {}
    for prefix, floor in (("", 0.3), ("val_", 0.4)):
        loss = floor + 1 / np.arange(2, EPOCHS + 2)
        spellings = ("mse", "mean_squared_error") if LOSS == "mse" else ("accuracy", "acc")
        curves[f"{prefix}loss"] = list(loss)
        curves |= {prefix + name: list(loss if LOSS == "mse" else 1 - loss) for name in spellings}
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
