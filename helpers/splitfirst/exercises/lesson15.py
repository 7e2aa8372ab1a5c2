"""The exercises of lesson 15."""

# TensorFlow is an extra, so each body imports it: this module must load without it.

from collections.abc import Callable, Sequence
from math import ceil
from types import SimpleNamespace
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from pandas import DataFrame, Series
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

from splitfirst.checking import networks, plots
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.compare import Match, difference
from splitfirst.checking.exercise import (
    Body,
    Exercise,
    Option,
    Values,
    Verdict,
    choice,
    function,
    variables,
)
from splitfirst.checking.networks import Layer
from splitfirst.datasets import load

# Only where there is something more exact to say than the catalogue does.
FAULTS = {
    "scored_on_train": "학습에 쓴 행을 그대로 검증 데이터로 넣었습니다. 그러면 과적합이 되어도 `val_loss`가 계속 내려갑니다. `validation_data`에 무엇을 넣었는지 확인해 보세요.",
    "predict_unscaled": "스케일링하지 않은 검증 데이터를 `fit`에 넣었습니다. 학습할 때와 스케일이 다른 값이라 `val_loss`가 뜻을 잃습니다. `validation_data`에 어느 표를 넣었는지 확인해 보세요.",
    "scaling_missing": "훈련 손실이 터무니없이 커서, 표준화하지 않은 표로 학습한 것으로 보입니다. 신경망은 특성의 스케일에 민감합니다. `fit`의 첫 인자를 확인해 보세요.",
    "other_scaler": "`X_train_scaled`나 `X_valid_scaled`가 `StandardScaler`로 표준화한 값과 다릅니다. 스케일러의 종류와, 어느 표를 변환해 어느 이름에 담았는지 확인해 보세요.",
}
NOT_A_NETWORK = "함수가 Keras 모델을 돌려주어야 합니다. `compile`은 아무것도 돌려주지 않으니 마지막 줄에서 모델을 `return`하세요."
NOT_A_HISTORY = "`history`에는 `model.fit(...)`이 돌려준 값을 그대로 담아 주세요."


def _mistake(exercise: Exercise, name: str) -> Callable[[Body], Body]:
    return exercise.mistake(name, FAULTS.get(name))


def _verdict(exercise: Exercise, fault: str | None) -> Verdict:
    if fault is None:
        return Verdict(exercise.why, share=1)
    return Verdict(FAULTS.get(fault) or default_message(fault), fault)


def _first(faults: dict[str, Any]) -> str | None:
    return next((name for name, found in faults.items() if found), None)


def _dense(units: int, activation: str = "linear") -> Layer:
    return Layer("Dense", units, activation)


def _dropout(rate: float) -> Layer:
    return Layer("Dropout", rate=rate)


def _network(width: int, layers: Sequence[Layer], **settings: Any) -> Any:
    """Compiled, if there are settings."""
    from tensorflow import keras

    model = keras.Sequential([keras.Input((width,))])
    for layer in layers:
        if layer.kind == "Dense":
            model.add(keras.layers.Dense(layer.units, layer.activation))
        else:
            model.add(keras.layers.Dropout(layer.rate))
    if settings:
        model.compile(**settings)
    return model


def _layer_fault(model: Any, width: int, layers: Sequence[Layer]) -> str | None:
    got = networks.layers_of(model)
    if [layer.kind for layer in got] != [layer.kind for layer in layers]:
        return "layers_differ"
    hidden = list(zip(got[:-1], layers[:-1]))
    return _first(
        {
            "input_width": networks.input_width(model) != width,
            "layers_differ": any(a.units != b.units for a, b in hidden),
            "hidden_activation": any(a.activation != b.activation for a, b in hidden),
            "dropout_rate": any(a.rate != b.rate for a, b in hidden),
            "output_units": got[-1].units != layers[-1].units,
            "output_activation": got[-1].activation != layers[-1].activation,
        }
    )


def _compile_fault(model: Any, optimizer: str, loss: str, metrics: list[str]) -> str | None:
    return _first(
        {
            "not_compiled": not networks.is_compiled(model),
            "other_loss": networks.loss_of(model) != loss,
            "other_optimizer": networks.optimizer_of(model) != optimizer,
            "metric_missing": set(metrics) - set(networks.metrics_of(model)),
        }
    )


def _validated_on(history: Any, X: Any, y: Any) -> bool:
    """A history does not keep its rows, but the model gives the same loss on them again."""
    predicted = np.asarray(history.model(np.asarray(X, "float32")), float).ravel()
    y = np.asarray(y)
    if networks.loss_of(history.model) == "mse":
        loss = np.mean((y - predicted) ** 2)
    else:
        loss = -np.log(np.where(y == 1, predicted, 1 - predicted).clip(1e-7)).mean()
    curve = history.history["val_loss"]  # early stopping may have restored the best weights
    return bool(np.isclose(loss, [curve[-1], min(curve)], rtol=1e-4).any())


def _fit_fault(history: Any, train: tuple, valid: tuple, epochs: int, batch: int) -> str | None:
    if not networks.was_validated(history):
        return "no_validation"
    if not _validated_on(history, *valid):
        return "scored_on_train" if _validated_on(history, *train) else "other_validation_rows"
    return _first(
        {
            "other_epochs": networks.epochs_asked(history) != epochs,
            "other_batch_size": networks.steps_per_epoch(history) != ceil(len(train[0]) / batch),
        }
    )


def _is_network(result: Any) -> bool:
    return networks.is_network(result)


def _is_history(history: Any) -> bool:
    return networks.is_history(history) and networks.epochs_run(history) > 0


def small_weights(seed: int) -> Values:
    step = seed % 5
    return {
        "x": np.array([2, 1 + step]),
        "W": np.array([[1, -2, 3], [2, -1, 1]]),
        "b": np.array([1, 2, -3]),
        "w_out": np.array([-2, 1, 1]),  # a negative output, so that a ReLU on it shows
        "b_out": 4 + step,
    }


@variables(
    "신경망을 손으로 계산하기",
    givens=small_weights,
    hints=[
        "은닉층은 `x @ W + b`를 구한 다음 음수를 0으로 바꿉니다.",
        "출력층은 `hidden`에 `w_out`을 곱해 더하고 `b_out`을 더합니다. 활성화 함수는 없습니다.",
    ],
    why="곱해서 더하고, 편향을 더하고, 활성화 함수를 거칩니다. 층이 아무리 많아도 이 계산의 되풀이입니다.",
)
def forward_by_hand(x: Any, W: Any, b: Any, w_out: Any, b_out: int) -> Any:
    """입력 `x`가 노드 세 개짜리 은닉층(가중치 `W`, 편향 `b`, 활성화 함수 ReLU)과 노드 하나짜리 출력층(가중치 `w_out`, 편향 `b_out`, 활성화 함수 없음)을 지납니다.

    은닉층이 내놓는 값 세 개를 `hidden`에, 신경망의 예측을 `output`에 담으세요.
    """
    hidden = np.maximum(x @ W + b, 0)
    output = hidden @ w_out + b_out
    return hidden, output


@forward_by_hand.also
def _(x: Any, W: Any, b: Any, w_out: Any, b_out: int) -> Any:
    hidden = [max(0, sum(x * W[:, node]) + b[node]) for node in range(3)]
    return hidden, sum(hidden * w_out) + b_out


@forward_by_hand.mistake(
    "hidden_activation",
    "은닉층에서 활성화 함수를 거치지 않았습니다. ReLU를 지난 값에는 음수가 없어야 합니다. `hidden`을 출력해 보세요.",
)
def _(x: Any, W: Any, b: Any, w_out: Any, b_out: int) -> Any:
    return x @ W + b, (x @ W + b) @ w_out + b_out


@forward_by_hand.mistake("bias_dropped")
def _(x: Any, W: Any, w_out: Any, b_out: int) -> Any:
    return np.maximum(x @ W, 0), np.maximum(x @ W, 0) @ w_out + b_out


@forward_by_hand.mistake("bias_dropped")
def _(x: Any, W: Any, b: Any, w_out: Any) -> Any:
    return np.maximum(x @ W + b, 0), np.maximum(x @ W + b, 0) @ w_out


@forward_by_hand.mistake("hidden_not_passed_on")
def _(x: Any, W: Any, b: Any, w_out: Any, b_out: int) -> Any:
    return np.maximum(x @ W + b, 0), (x @ W + b) @ w_out + b_out


@forward_by_hand.mistake(
    "output_activation",
    "출력층에도 ReLU를 씌웠습니다. 이 출력층에는 활성화 함수가 없어서 음수도 그대로 나옵니다. `output`을 구하는 줄을 확인해 보세요.",
)
def _(x: Any, W: Any, b: Any) -> Any:
    return np.maximum(x @ W + b, 0), 0


def layer_sizes(seed: int) -> Values:
    return {"n_features": 10 + seed % 20}


@variables(
    "배워야 할 수는 몇 개일까",
    givens=layer_sizes,
    hints=[
        "한 층의 파라미터는 (들어오는 값의 수 + 1) × 노드 수입니다.",
        "첫 은닉층에는 특성이, 둘째 은닉층에는 16개가, 출력층에는 8개가 들어옵니다.",
    ],
    why="노드마다 들어오는 값의 수만큼 가중치가 있고 편향이 하나 더 있습니다. 입력에는 배울 것이 없습니다.",
)
def count_network_params(n_features: int) -> Any:
    """특성 `n_features`개를 받아 노드가 16개, 8개인 은닉층 둘을 차례로 지나 값 하나를 내는 신경망이 있습니다. 가중치와 편향을 합한 파라미터의 수를 계산해 `n_params`에 담으세요."""
    n_params = (n_features + 1) * 16 + (16 + 1) * 8 + (8 + 1) * 1
    return n_params


@count_network_params.also
def _(n_features: int) -> Any:
    return np.dot([n_features, 16, 8], [16, 8, 1]) + 16 + 8 + 1


@count_network_params.mistake("bias_dropped")
def _(n_features: int) -> Any:
    return n_features * 16 + 16 * 8 + 8


@count_network_params.mistake("output_layer_forgotten")
def _(n_features: int) -> Any:
    return (n_features + 1) * 16 + (16 + 1) * 8


REGRESSOR = [_dense(32, "relu"), _dense(16, "relu"), _dense(1)]
FOR_REGRESSION: dict[str, Any] = {"optimizer": "adam", "loss": "mse", "metrics": ["mae"]}


@function(
    "그림대로 쌓기",
    points=2,
    givens=layer_sizes,
    cases=2,
    open=True,
    hints=[
        "`shape`는 값이 하나인 튜플이라 `(n_features,)`처럼 쉼표가 필요합니다.",
        '가격은 범위가 정해진 값이 아니므로 출력층은 활성화 함수가 없는 `Dense(1)`입니다. 손실 함수는 `"mse"`입니다.',
    ],
    why="그림의 칸 하나가 층 하나입니다. 회귀이므로 출력층은 활성화 함수 없는 노드 하나입니다.",
)
def build_regressor(n_features: int) -> Any:
    """집값을 예측할 신경망을 만들고 `compile`까지 해서 돌려주는 함수 `build_regressor(n_features)`의 빈칸을 채우세요. 학습은 시키지 않습니다.

    > 입력 (`n_features`개) → Dense 32, relu → Dense 16, relu → 출력층

    옵티마이저는 adam, 손실 함수는 평균 제곱 오차, 평가 지표는 평균 절대 오차입니다.
    """
    from tensorflow.keras.layers import Dense, Input
    from tensorflow.keras.models import Sequential

    model = Sequential()
    model.add(Input(shape=(n_features,)))
    model.add(Dense(32, activation="relu"))
    model.add(Dense(16, activation="relu"))
    model.add(Dense(1))
    model.compile(optimizer="adam", loss="mse", metrics=["mae"])
    return model


@build_regressor.starter
def _(n_features: int) -> Any:
    from tensorflow.keras.layers import Dense, Input
    from tensorflow.keras.models import Sequential

    model = Sequential()
    model.add(Input(shape=...))
    model.add(Dense(..., activation=...))
    model.add(...)
    model.add(...)
    model.compile(optimizer=..., loss=..., metrics=[...])
    return model


build_regressor.requires(NOT_A_NETWORK)(_is_network)


@build_regressor.judge
def _(result: Any, n_features: int) -> Verdict:
    fault = _layer_fault(result, n_features, REGRESSOR) or _compile_fault(result, **FOR_REGRESSION)
    return _verdict(build_regressor, fault)


@build_regressor.also
def _(n_features: int) -> Any:
    from tensorflow import keras

    inputs = keras.Input((n_features,))
    hidden = keras.layers.Activation("relu")(keras.layers.Dense(32)(inputs))
    model = keras.Model(inputs, keras.layers.Dense(1)(keras.layers.Dense(16, "relu")(hidden)))
    loss = keras.losses.MeanSquaredError()
    model.compile(keras.optimizers.Adam(), loss=loss, metrics=["mean_absolute_error"])
    return model


@_mistake(build_regressor, "input_width")
def _() -> Any:
    return _network(10, REGRESSOR, **FOR_REGRESSION)


@_mistake(build_regressor, "hidden_activation")
def _(n_features: int) -> Any:
    return _network(n_features, [_dense(32, "relu"), _dense(16), _dense(1)], **FOR_REGRESSION)


@_mistake(build_regressor, "output_activation")
def _(n_features: int) -> Any:
    return _network(n_features, [*REGRESSOR[:2], _dense(1, "sigmoid")], **FOR_REGRESSION)


@_mistake(build_regressor, "other_loss")
def _(n_features: int) -> Any:
    return _network(n_features, REGRESSOR, optimizer="adam", loss="mae", metrics=["mse"])


CHURN_LAYERS = [_dense(128, "relu"), _dense(64, "relu"), _dense(1, "sigmoid")]
FOR_TWO_CLASSES: dict[str, Any] = {
    "optimizer": "adam",
    "loss": "binary_crossentropy",
    "metrics": ["accuracy"],
}


# A history keeps only the steps of an epoch, ceil(rows / batch size). So each exercise trains on a
# number of rows at which the batch sizes near its own take another number of steps.
def house_arrays(seed: int) -> Values:
    sides = house_tables(seed, n_train=420)
    return {
        "X_train": StandardScaler().fit_transform(sides["X_train"]),
        "y_train": sides["y_train"].to_numpy(),
        "make_model": lambda: _network(4, REGRESSOR, **FOR_REGRESSION),
    }


def house_tables(seed: int, n_train: int = 845) -> Values:
    houses = load("house_prices_train").sample(n_train + 200, random_state=seed)
    X = houses[["GrLivArea", "OverallQual", "YearBuilt", "GarageArea"]]
    sides = train_test_split(X, houses["SalePrice"] / 100_000, test_size=200, random_state=seed)
    return dict(zip(["X_train", "X_valid", "y_train", "y_valid"], sides))


@variables(
    "검증 데이터를 떼어 가며 학습하기",
    givens=house_arrays,
    open=True,
    hints=[
        "`model = make_model()`로 모델을 만들고, `model.fit(...)`이 돌려주는 값을 받습니다.",
        "`fit`에 `epochs`, `batch_size`, `validation_split`을 줍니다. 비율은 0과 1 사이의 수입니다.",
    ],
    why="420행 가운데 뒤쪽 105행은 검증에만 쓰이고, 나머지 315행으로 에포크마다 16번씩 가중치를 고칩니다.",
)
def fit_validation_split(X_train: Any, y_train: Any, make_model: Any) -> Any:
    """`X_train`과 `y_train`은 집 420채의 표준화한 특성과 가격(10만 달러 단위)이고, `make_model()`은 집값을 예측할 신경망을 `compile`까지 해서 새로 만들어 줍니다.

    `validation_split`으로 25%를 검증에 쓰면서 배치 크기 20으로 5 에포크 학습시키고, `fit`이 돌려준 학습 기록을 그대로 `history`에 담으세요.
    """
    model = make_model()
    history = model.fit(X_train, y_train, epochs=5, batch_size=20, validation_split=0.25, verbose=0)
    return history


NOT_THE_GIVEN_MODEL = "`make_model()`이 만들어 준 모델을 고치지 않고 그대로 학습시켜 주세요."
fit_validation_split.requires(NOT_A_HISTORY)(_is_history)


@fit_validation_split.requires(NOT_THE_GIVEN_MODEL)
def _(history: Any) -> bool:
    return (
        not _layer_fault(history.model, 4, REGRESSOR) and networks.loss_of(history.model) == "mse"
    )


@fit_validation_split.judge
def _(history: Any, X_train: Any, y_train: Any) -> Verdict:
    train, valid = (X_train[:315], y_train[:315]), (X_train[315:], y_train[315:])
    return _verdict(fit_validation_split, _fit_fault(history, train, valid, epochs=5, batch=20))


@fit_validation_split.also
def _(X_train: Any, y_train: Any, make_model: Any) -> Any:
    return make_model().fit(DataFrame(X_train), Series(y_train), 20, 5, validation_split=1 / 4)


@_mistake(fit_validation_split, "no_validation")
def _(X_train: Any, y_train: Any, make_model: Any) -> Any:
    return make_model().fit(X_train, y_train, epochs=5, batch_size=20)


@_mistake(fit_validation_split, "other_validation_rows")
def _(X_train: Any, y_train: Any, make_model: Any) -> Any:
    return make_model().fit(X_train, y_train, epochs=5, batch_size=20, validation_split=0.75)


@_mistake(fit_validation_split, "other_batch_size")
def _(X_train: Any, y_train: Any, make_model: Any) -> Any:
    return make_model().fit(X_train, y_train, epochs=5, validation_split=0.25)


@fit_validation_split.mistake(
    "maker_not_called",
    "`make_model`을 부르지 않고 모델처럼 썼습니다. 이것은 모델을 만들어 주는 함수입니다. 이름 뒤에 괄호가 있는지 확인해 보세요.",
    raises="'function' object has no attribute 'fit'",
)
def _(X_train: Any, y_train: Any, make_model: Any) -> Any:
    return make_model.fit(X_train, y_train)


def _many_classes(n_classes: int) -> list[Layer]:
    return [_dense(16, "relu"), _dense(n_classes, "softmax")]


FOR_MANY_CLASSES: dict[str, Any] = FOR_TWO_CLASSES | {"loss": "sparse_categorical_crossentropy"}


def class_counts(seed: int) -> Values:
    return layer_sizes(seed) | {"n_classes": 3 + seed % 4}


@function(
    "누구에게나 1이라고 답하는 신경망 고치기",
    points=2,
    givens=class_counts,
    cases=2,
    open=True,
    hints=[
        "softmax는 출력들의 합을 1로 만듭니다. 출력이 하나뿐이면 그 값은 얼마가 될까요?",
        "출력층의 노드는 클래스마다 하나입니다. 타깃이 정수일 때의 손실 함수는 위의 표에서 찾으세요.",
    ],
    why="클래스마다 노드가 하나씩 있어야 softmax가 확률을 나눠 줄 수 있고, 정수로 적힌 타깃에는 `sparse_`가 붙은 손실 함수를 씁니다.",
)
def repair_output_layer(n_features: int, n_classes: int) -> Any:
    """`repair_output_layer(n_features, n_classes)`는 클래스마다의 확률을 내는 다중 분류 신경망을 돌려주어야 합니다. 타깃은 0, 1, 2, … 같은 **정수**로 적혀 있습니다.

    아래 코드를 그대로 실행한 뒤, 새 셀에서 `repair_output_layer(2, 3).predict(np.array([[0, 0], [5, -9]]))`를 실행해 보세요. 무엇을 넣어도 1이 나옵니다. 틀린 곳 **두 군데**만 고치세요.
    """
    from tensorflow.keras.layers import Dense, Input
    from tensorflow.keras.models import Sequential

    model = Sequential([Input(shape=(n_features,)), Dense(16, activation="relu")])
    model.add(Dense(n_classes, activation="softmax"))
    model.compile(optimizer="adam", loss="sparse_categorical_crossentropy", metrics=["accuracy"])
    return model


repair_output_layer.requires(NOT_A_NETWORK)(_is_network)


@repair_output_layer.judge
def _(result: Any, n_features: int, n_classes: int) -> Verdict:
    fault = _layer_fault(result, n_features, _many_classes(n_classes))
    return _verdict(repair_output_layer, fault or _compile_fault(result, **FOR_MANY_CLASSES))


@repair_output_layer.also
def _(n_features: int, n_classes: int) -> Any:
    from tensorflow import keras

    model = _network(n_features, [_dense(16, "relu"), _dense(n_classes)])
    model.add(keras.layers.Softmax())
    model.compile("adam", loss=keras.losses.SparseCategoricalCrossentropy(), metrics=["acc"])
    return model


@repair_output_layer.starter
@_mistake(repair_output_layer, "output_units")
def _(n_features: int, n_classes: int) -> Any:
    from tensorflow.keras.layers import Dense, Input
    from tensorflow.keras.models import Sequential

    model = Sequential([Input(shape=(n_features,)), Dense(16, activation="relu")])
    model.add(Dense(1, activation="softmax"))
    model.compile(optimizer="adam", loss="categorical_crossentropy", metrics=["accuracy"])
    return model


@_mistake(repair_output_layer, "other_loss")
def _(n_features: int, n_classes: int) -> Any:
    settings = FOR_MANY_CLASSES | {"loss": "categorical_crossentropy"}
    return _network(n_features, _many_classes(n_classes), **settings)


@choice(
    "오래 학습시키면",
    options=[
        Option("둘 다 계속 내려간다.", "longer_is_better"),
        Option("훈련 손실은 계속 내려가고, 검증 손실은 내려가다가 다시 오른다."),
        Option(
            "둘 다 내려가다가 함께 다시 오른다.",
            "overfit_as_underfit",
            "과적합이 되면 훈련 손실도 나빠진다고 보았습니다. 과적합은 훈련 데이터에 지나치게 잘 맞는 것입니다. 옵티마이저가 어느 손실을 보고 가중치를 고치는지 떠올려 보세요.",
        ),
        Option("검증 데이터도 `fit`에 넣었으니 두 손실이 같아진다.", "validation_is_learned"),
    ],
    hints=[
        "가중치는 어느 데이터를 보고 고쳐지나요?",
        "13강에서 나무를 깊이 키울수록 두 점수가 어떻게 되었는지 떠올려 보세요.",
    ],
    why="신경망은 처음에 두루 통하는 규칙을 배우고, 그다음부터는 훈련 데이터의 우연까지 외웁니다.",
)
def predict_long_training() -> None:
    """실행하기 전에 예상해 보세요. 파라미터가 1만 개가 넘는 신경망을 고객 300명으로 오래 학습시키면, 훈련 손실과 검증 손실은 어떻게 움직일까요?"""


def recorded_run(seed: int) -> Values:
    """Invented curves. The validation loss has a false bottom, two epochs before the true one."""
    epochs, best = np.arange(1, 21), 7 + seed % 6
    loss = 0.15 + 0.9 * 0.8**epochs
    val_loss = 0.5 + 0.15 * np.log(epochs / best) ** 2 + 0.002 * (seed % 7)
    val_loss[best - 2] += 0.03
    curves = {"loss": loss, "mae": 0.8 * loss**0.5, "val_loss": val_loss}
    curves["val_mae"] = 0.8 * val_loss**0.5
    return {"history": SimpleNamespace(history={k: v.round(4).tolist() for k, v in curves.items()})}


@variables(
    "학습 곡선 그리기",
    points=2,
    givens=recorded_run,
    open=True,
    hints=[
        "`history.history.keys()`로 어떤 기록이 있는지 보세요. 검증 쪽에는 `val_`이 붙습니다.",
        "`fig = plt.figure()`로 시작해 `plt.plot`을 두 번 부르고, `title`, `xlabel`, `ylabel`, `legend`를 차례로 붙입니다.",
    ],
    why="훈련 쪽은 내려가는데 검증 쪽이 다시 오르는 구간이 과적합입니다. 범례가 있어야 어느 선이 검증 데이터인지 읽을 수 있습니다.",
)
def plot_learning_curve(history: Any) -> Any:
    """`history`는 회귀 신경망의 학습 기록을 본떠 지어낸 것으로, 진짜처럼 `history.history`에 값이 들어 있습니다. 에포크에 따른 훈련 데이터와 검증 데이터의 **MAE**를 한 그래프에 선 두 개로 그리고, 그 그림을 `fig`에 담으세요(`fig = plt.figure()`로 시작하면 됩니다).

    제목은 `Model MAE`, 가로축 이름은 `Epochs`, 세로축 이름은 `MAE`, 범례는 `train`과 `valid`로 합니다. 에포크는 0부터 세어도 1부터 세어도 됩니다.
    """
    fig = plt.figure()
    plt.plot(history.history["mae"], label="train")
    plt.plot(history.history["val_mae"], "--", label="valid")
    plt.title("Model MAE")
    plt.xlabel("Epochs")
    plt.ylabel("MAE")
    plt.legend()
    plt.show()
    return fig


@plot_learning_curve.requires(
    "`fig`에 선이 그려진 그림이 들어 있지 않습니다. 그리기 전에 `fig = plt.figure()`로 그림을 만들어 담고, 같은 셀에서 그리세요."
)
def _(fig: Any) -> bool:
    return bool(plots.lines(fig))


@plot_learning_curve.judge
def _(fig: Any, history: Any) -> Verdict:
    def key_of(line: DataFrame) -> str:
        by_epoch = any(np.array_equal(line["x"], np.arange(len(line)) + start) for start in (0, 1))
        same = (k for k, v in history.history.items() if not difference(v, line["y"], Match()))
        return next(same, "") if by_epoch else ""

    drawn = {label: key_of(line) for label, line in plots.lines(fig).items()}
    faults = {
        "other_curves": sorted(drawn.values()) != ["mae", "val_mae"],
        "legend_missing": sorted(plots.legend(fig)) != ["train", "valid"],
        "legend_swapped": drawn != {"train": "mae", "valid": "val_mae"},
        "title_missing": plots.title(fig) != "Model MAE",
        "axis_label_missing": plots.axis_labels(fig) != ("Epochs", "MAE"),
    }
    return _verdict(plot_learning_curve, _first(faults))


def _curve(history: Any, key: str = "mae", names: Sequence[str] = ("train", "valid")) -> Any:
    ax = Figure().add_subplot(title="Model MAE", xlabel="Epochs", ylabel="MAE")
    ax.plot(range(1, 21), DataFrame(history.history)[[key, f"val_{key}"]].to_numpy())
    if names:
        ax.legend(names)
    return ax


@plot_learning_curve.also
def _(history: Any) -> Any:
    return _curve(history)


@_mistake(plot_learning_curve, "other_curves")
def _(history: Any) -> Any:
    return _curve(history, key="loss")


@_mistake(plot_learning_curve, "legend_missing")
def _(history: Any) -> Any:
    return _curve(history, names=[])


@_mistake(plot_learning_curve, "legend_swapped")
def _(history: Any) -> Any:
    return _curve(history, names=["valid", "train"])


CLASSIFIER = [
    _dense(64, "selu"),
    _dropout(0.3),
    _dense(32, "selu"),
    _dropout(0.2),
    _dense(1, "sigmoid"),
]


@function(
    "드롭아웃이 있는 분류 신경망",
    points=2,
    givens=layer_sizes,
    cases=2,
    open=True,
    hints=[
        "`Dropout`도 층입니다. 그림에 있는 자리에 `Dropout(비율)`로 넣으세요.",
        '확률 하나를 내는 출력층은 `Dense(1, activation="sigmoid")`이고, 손실 함수는 `"binary_crossentropy"`입니다.',
    ],
    why="이진 분류이므로 sigmoid 노드 하나와 이진 교차 엔트로피가 짝입니다. 드롭아웃은 은닉층 뒤에만 두고 출력층 뒤에는 두지 않습니다.",
)
def build_dropout_classifier(n_features: int) -> Any:
    """타깃이 0 또는 1일 때 1일 확률 **하나**를 내는 신경망을 만들고, `compile`까지 해서 돌려주는 함수 `build_dropout_classifier(n_features)`를 쓰세요. 입력의 크기도 모델에 알려 줍니다.

    > 입력 (`n_features`개) → Dense 64, selu → Dropout 0.3 → Dense 32, selu → Dropout 0.2 → 출력층

    옵티마이저는 adam, 평가 지표는 정확도입니다. 출력층과 손실 함수는 타깃에 맞게 고르세요.
    """
    from tensorflow.keras.layers import Dense, Dropout, Input
    from tensorflow.keras.models import Sequential

    model = Sequential([Input(shape=(n_features,))])
    model.add(Dense(64, activation="selu"))
    model.add(Dropout(0.3))
    model.add(Dense(32, activation="selu"))
    model.add(Dropout(0.2))
    model.add(Dense(1, activation="sigmoid"))
    model.compile(optimizer="adam", loss="binary_crossentropy", metrics=["accuracy"])
    return model


build_dropout_classifier.requires(NOT_A_NETWORK)(_is_network)


@build_dropout_classifier.judge
def _(result: Any, n_features: int) -> Verdict:
    fault = _layer_fault(result, n_features, CLASSIFIER)
    return _verdict(build_dropout_classifier, fault or _compile_fault(result, **FOR_TWO_CLASSES))


@build_dropout_classifier.also
def _(n_features: int) -> Any:
    from tensorflow import keras

    loss, metrics = keras.losses.BinaryCrossentropy(), [keras.metrics.BinaryAccuracy()]
    return _network(n_features, CLASSIFIER, optimizer="Adam", loss=loss, metrics=metrics)


@_mistake(build_dropout_classifier, "dropout_rate")
def _(n_features: int) -> Any:
    kept = [_dropout(1 - layer.rate) if layer.rate else layer for layer in CLASSIFIER]
    return _network(n_features, kept, **FOR_TWO_CLASSES)


@_mistake(build_dropout_classifier, "output_activation")
def _(n_features: int) -> Any:
    return _network(n_features, [*CLASSIFIER[:-1], _dense(1, "softmax")], **FOR_TWO_CLASSES)


@_mistake(build_dropout_classifier, "not_compiled")
def _(n_features: int) -> Any:
    return _network(n_features, CLASSIFIER)


@variables(
    "어디서 멈출까",
    givens=recorded_run,
    hints=[
        '`np.argmin(history.history["val_loss"])`는 0부터 센 위치입니다.',
        "가장 좋았던 에포크 뒤로 기록을 깨지 못한 에포크가 `patience`번 이어지면 멈춥니다.",
    ],
    why="잠깐 나빠졌다가 다시 좋아지는 구간은 기다려 주고, 최저 기록 뒤로 세 번 연달아 나아지지 않으면 멈춥니다.",
)
def early_stop_by_hand(history: Any) -> Any:
    """`history`는 조기 종료 없이 20 에포크를 학습한 기록입니다(지어낸 값). 에포크를 **1부터** 셀 때, 검증 손실이 가장 낮았던 에포크를 `best_epoch`에 담으세요.

    `val_loss`를 지켜보는 `patience=3`의 조기 종료를 썼다면 몇 번째 에포크까지 돌고 멈추었을지를 `last_epoch`에 담으세요.
    """
    best_epoch = np.argmin(history.history["val_loss"]) + 1
    last_epoch = best_epoch + 3
    return best_epoch, last_epoch


def _lowest(history: Any, key: str = "val_loss") -> int:
    return history.history[key].index(min(history.history[key])) + 1


@early_stop_by_hand.also
def _(history: Any) -> Any:
    return _lowest(history), _lowest(history) + 3


@early_stop_by_hand.mistake("position_for_epoch")
def _(history: Any) -> Any:
    return _lowest(history) - 1, _lowest(history) + 2


@early_stop_by_hand.mistake(
    "monitors_other",
    "훈련 손실이 가장 낮은 에포크를 골랐습니다. 훈련 손실은 과적합 중에도 내려가므로 늘 마지막 쪽이 나옵니다. 어느 키를 꺼냈는지 확인해 보세요.",
    when=lambda best_epoch, history: _lowest(history, "loss") - best_epoch in (0, 1),
)
def _(history: Any) -> Any:
    return _lowest(history, "loss"), 20


@early_stop_by_hand.mistake(
    "patience_miscounted",
    when=lambda best_epoch, last_epoch, history: (
        best_epoch == _lowest(history) and last_epoch - best_epoch in (0, 1, 2, 4)
    ),
)
def _(history: Any) -> Any:
    return _lowest(history), _lowest(history)


def churn_arrays(seed: int) -> Values:
    telco = load("telco").dropna().sample(340, random_state=seed)
    X, y = pd.get_dummies(telco.drop(columns="Churn"), dtype=int), telco["Churn"].eq("Yes")
    X_train, X_valid, y_train, y_valid = train_test_split(
        X, y.to_numpy(int), test_size=0.25, random_state=seed, stratify=y
    )
    scaler = StandardScaler().fit(X_train)
    return {
        "X_train": scaler.transform(X_train),
        "X_valid": scaler.transform(X_valid),
        "y_train": y_train,
        "y_valid": y_valid,
        "make_model": lambda: _network(X.shape[1], CHURN_LAYERS, **FOR_TWO_CLASSES),
    }


@variables(
    "조기 종료 붙이기",
    points=2,
    givens=churn_arrays,
    open=True,
    hints=[
        "`EarlyStopping`에 `monitor`, `patience`, `restore_best_weights`를 줍니다.",
        "`fit`에 `validation_data=(X_valid, y_valid)`와 `callbacks=[early_stop]`을 함께 주어야 합니다.",
    ],
    why="에포크 수는 넉넉히 주고, 멈출 때는 검증 손실이 정하게 했습니다. `len(history.history['loss'])`로 몇 에포크 만에 멈췄는지 보세요.",
)
def fit_early_stopping(
    X_train: Any, X_valid: Any, y_train: Any, y_valid: Any, make_model: Any
) -> Any:
    """표준화를 마친 고객 데이터와, `compile`한 분류 신경망을 새로 만들어 주는 `make_model()`이 있습니다. 검증 손실이 **4 에포크** 동안 나아지지 않으면 멈추고 가장 좋았던 가중치로 되돌리는 콜백을 `early_stop`에 담으세요.

    이 콜백을 붙이고 `X_valid`, `y_valid`로 검증하면서 배치 크기 16으로 최대 50 에포크 학습시키고, `fit`이 돌려준 학습 기록을 `history`에 담습니다.
    """
    from tensorflow.keras.callbacks import EarlyStopping

    early_stop = EarlyStopping(monitor="val_loss", patience=4, restore_best_weights=True)
    history = make_model().fit(
        X_train,
        y_train,
        epochs=50,
        batch_size=16,
        validation_data=(X_valid, y_valid),
        callbacks=[early_stop],
        verbose=0,
    )
    return early_stop, history


fit_early_stopping.requires(NOT_A_HISTORY)(_is_history)


@fit_early_stopping.requires(
    "`early_stop`에는 `EarlyStopping(...)`으로 만든 콜백 하나를 담아 주세요."
)
def _(early_stop: Any) -> bool:
    return networks.is_early_stopping(early_stop)


@fit_early_stopping.requires(NOT_THE_GIVEN_MODEL)
def _(history: Any, X_train: Any) -> bool:
    fault = _layer_fault(history.model, X_train.shape[1], CHURN_LAYERS)
    return not fault and networks.loss_of(history.model) == "binary_crossentropy"


@fit_early_stopping.judge
def _(
    early_stop: Any, history: Any, X_train: Any, X_valid: Any, y_train: Any, y_valid: Any
) -> Verdict:
    stopping = networks.stopping_of(early_stop)
    faults = {
        "callback_not_passed": not networks.watched(early_stop, history),
        "monitors_other": (stopping.monitor, stopping.mode) != ("val_loss", "min"),
        "other_patience": (stopping.patience, stopping.min_delta) != (4, 0),
        "last_weights_kept": not stopping.restore_best_weights,
    }
    fault = _first(faults) or _fit_fault(history, (X_train, y_train), (X_valid, y_valid), 50, 16)
    return _verdict(fit_early_stopping, fault)


def _stopped(model: Any, train: tuple, valid: tuple, epochs: int, **settings: Any) -> Any:
    from tensorflow.keras.callbacks import EarlyStopping

    early_stop = EarlyStopping(**{"patience": 4, "restore_best_weights": True} | settings)
    return early_stop, model.fit(*train, 16, epochs, validation_data=valid, callbacks=[early_stop])


@fit_early_stopping.also
def _(X_train: Any, X_valid: Any, y_train: Any, y_valid: Any, make_model: Any) -> Any:
    return _stopped(make_model(), (X_train, y_train), (X_valid, y_valid), 50, mode="min", verbose=1)


@_mistake(fit_early_stopping, "monitors_other")
def _(X_train: Any, X_valid: Any, y_train: Any, y_valid: Any, make_model: Any) -> Any:
    return _stopped(make_model(), (X_train, y_train), (X_valid, y_valid), 2, monitor="loss")


@_mistake(fit_early_stopping, "last_weights_kept")
def _(X_train: Any, X_valid: Any, y_train: Any, y_valid: Any, make_model: Any) -> Any:
    train, valid = (X_train, y_train), (X_valid, y_valid)
    return _stopped(make_model(), train, valid, 2, restore_best_weights=False)


@_mistake(fit_early_stopping, "scored_on_train")
def _(X_train: Any, y_train: Any, make_model: Any) -> Any:
    return _stopped(make_model(), (X_train, y_train), (X_train, y_train), 2)


def predicted_chances(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    chances = rng.permutation([0.08, 0.21, 0.33, 0.46, 0.57, 0.92]) + rng.uniform(0, 0.03, 6)
    rows = [rng.permutation([0.1, 0.2, 0.7]), *rng.permutation(np.eye(3) * 0.1 + 0.3)]
    return {"churn_output": chances.round(2).reshape(-1, 1), "species_output": np.array(rows)}


@variables(
    "확률을 클래스로 바꾸기",
    givens=predicted_chances,
    hints=[
        "열이 하나인 sigmoid 출력은 0.5와 비교하고, 열이 여럿인 softmax 출력은 행마다 가장 큰 열을 찾습니다.",
        "`(확률 >= 0.5).astype(int)`와 `확률.argmax(axis=1)`을 각각 어느 쪽에 쓸지 정하세요.",
    ],
    why="sigmoid 출력은 1일 확률 하나라서 임곗값과 비교하고, softmax 출력은 클래스마다의 확률이라서 가장 큰 자리를 고릅니다.",
)
def network_output_to_labels(churn_output: Any, species_output: Any) -> Any:
    """두 신경망의 `predict` 결과를 본떠 지어낸 배열입니다. `churn_output`은 sigmoid 출력(6행 1열)이고, `species_output`은 softmax 출력(4행 3열)입니다.

    행마다 예측한 클래스의 번호를 각각 `churn_labels`(0 또는 1, 임곗값 0.5)와 `species_labels`(0, 1, 2)에 담으세요.
    """
    churn_labels = (churn_output >= 0.5).astype(int).ravel()
    species_labels = species_output.argmax(axis=1)
    return churn_labels, species_labels


@network_output_to_labels.also
def _(churn_output: Any, species_output: Any) -> Any:
    return churn_output.round(), [list(row).index(max(row)) for row in species_output]


@network_output_to_labels.mistake("sigmoid_not_cut")
def _(churn_output: Any, species_output: Any) -> Any:
    return churn_output.argmax(axis=1), species_output.argmax(axis=1)


@network_output_to_labels.mistake(
    "axis_swapped",
    "행마다가 아니라 열마다 가장 큰 자리를 찾았습니다. 예측은 행의 수만큼 나와야 합니다. `argmax`의 `axis`를 확인해 보세요.",
)
def _(churn_output: Any, species_output: Any) -> Any:
    return churn_output.round(), species_output.argmax(axis=0)


EXAM_LAYERS = [_dense(24, "selu"), _dropout(0.1), _dense(12, "selu"), _dense(1)]


@variables(
    "시험처럼 처음부터 끝까지",
    points=3,
    givens=house_tables,
    open=True,
    hints=[
        "스케일러는 `X_train`으로만 `fit`합니다. 그 뒤로는 학습에도 검증에도 표준화한 표만 씁니다.",
        "층 쌓기, `compile`, `fit`의 순서입니다. `validation_data=(X_valid_scaled, y_valid)`를 잊지 마세요.",
    ],
    why="신경망이라고 달라지는 것은 없습니다. 먼저 나누고, 스케일러도 가중치도 훈련 데이터에서만 배웁니다.",
)
def network_exam_task(
    X_train: DataFrame, X_valid: DataFrame, y_train: Series, y_valid: Series
) -> Any:
    """집의 특성 네 개로 가격(10만 달러 단위)을 예측하는 신경망을 학습시키세요.

    > 입력 → Dense 24, selu → Dropout 0.1 → Dense 12, selu → 출력층

    - `StandardScaler`로 누수 없이 표준화한 특성을 `X_train_scaled`와 `X_valid_scaled`에 담아 학습과 검증에 씁니다.
    - 옵티마이저는 adam, 손실 함수는 평균 제곱 오차, 평가 지표는 평균 절대 오차입니다.
    - 배치 크기 64로 6 에포크 학습시키고, `fit`이 돌려준 학습 기록을 `history`에 담습니다.
    """
    from tensorflow.keras.layers import Dense, Dropout, Input
    from tensorflow.keras.models import Sequential

    scaler = StandardScaler()
    X_train_scaled = scaler.fit_transform(X_train)
    X_valid_scaled = scaler.transform(X_valid)

    model = Sequential([Input(shape=(X_train.shape[1],))])
    model.add(Dense(24, activation="selu"))
    model.add(Dropout(0.1))
    model.add(Dense(12, activation="selu"))
    model.add(Dense(1))
    model.compile(optimizer="adam", loss="mse", metrics=["mae"])

    valid = (X_valid_scaled, y_valid)
    history = model.fit(
        X_train_scaled, y_train, epochs=6, batch_size=64, validation_data=valid, verbose=0
    )
    return X_train_scaled, X_valid_scaled, history


network_exam_task.requires(NOT_A_HISTORY)(_is_history)


def _scaled(for_train: DataFrame, for_valid: DataFrame, X_train: Any, X_valid: Any) -> Any:
    """Each side by a scaler that has learned from the given rows."""
    pairs = (for_train, X_train), (for_valid, X_valid)
    return [StandardScaler().fit(learned).transform(side) for learned, side in pairs]


def _scaling_fault(got: list[Any], X_train: DataFrame, X_valid: DataFrame) -> str | None:
    both = pd.concat([X_train, X_valid])
    for fault, learned in [
        (None, (X_train, X_train)),
        ("refit_on_test", (X_train, X_valid)),
        ("fit_before_split", (both, both)),
    ]:
        wanted = _scaled(*learned, X_train, X_valid)
        if not any(difference(want, side, Match()) for want, side in zip(wanted, got)):
            return fault
    return "other_scaler"


@network_exam_task.judge
def _(
    X_train_scaled: Any,
    X_valid_scaled: Any,
    history: Any,
    X_train: DataFrame,
    X_valid: DataFrame,
    y_train: Series,
    y_valid: Series,
) -> Verdict:
    fault = (
        _scaling_fault([X_train_scaled, X_valid_scaled], X_train, X_valid)
        or _layer_fault(history.model, X_train.shape[1], EXAM_LAYERS)
        or _compile_fault(history.model, **FOR_REGRESSION)
        or _fit_fault(history, (X_train_scaled, y_train), (X_valid_scaled, y_valid), 6, 64)
    )
    if fault == "other_validation_rows" and _validated_on(history, X_valid, y_valid):
        fault = "predict_unscaled"
    # An untrained network's loss is about the target's mean square, and thousands on raw areas.
    if not fault and history.history["loss"][0] > 50 * (y_train**2).mean():
        fault = "scaling_missing"
    return _verdict(network_exam_task, fault)


def _trained(scaled: list[Any], y_train: Series, valid: tuple) -> Any:
    model = _network(4, EXAM_LAYERS, **FOR_REGRESSION)
    return *scaled, model.fit(scaled[0], y_train, 64, 6, validation_data=valid)


@network_exam_task.also
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, y_valid: Series) -> Any:
    scaled = [(side - X_train.mean()) / X_train.std(ddof=0) for side in (X_train, X_valid)]
    return _trained(scaled, y_train, (scaled[1], y_valid))


@_mistake(network_exam_task, "refit_on_test")
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, y_valid: Series) -> Any:
    scaled = _scaled(X_train, X_valid, X_train, X_valid)
    return _trained(scaled, y_train, (scaled[1], y_valid))


@_mistake(network_exam_task, "predict_unscaled")
def _(X_train: DataFrame, X_valid: DataFrame, y_train: Series, y_valid: Series) -> Any:
    return _trained(_scaled(X_train, X_train, X_train, X_valid), y_train, (X_valid, y_valid))
