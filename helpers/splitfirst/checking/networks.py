"""Read what a Keras model, its history and its callbacks hold, on Keras 3 and TensorFlow 2.13.

Only `start_keras` starts TensorFlow. Copying a model is slow or fails, so use the readers
in an open exercise's `requires` and `judge`, and not in a view.
"""

import logging
import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from splitfirst.checking.remote import beside_the_answer
from splitfirst.errors import InputError

NO_KERAS = "신경망에 필요한 TensorFlow가 설치되어 있지 않으니, 강좌 폴더에서 `python run.py deep`을 실행해 설치한 뒤 커널을 다시 시작하세요."  # noqa: E501

_SHORT_NAMES = {
    "mean_squared_error": "mse",
    "mean_absolute_error": "mae",
    "mean_absolute_percentage_error": "mape",
    "root_mean_squared_error": "rmse",
    "bce": "binary_crossentropy",
    "acc": "accuracy",
    "binary_accuracy": "accuracy",
    "categorical_accuracy": "accuracy",
    "sparse_categorical_accuracy": "accuracy",
}
# Each of these measures accuracy only on the targets of its own loss.
_ACCURACY_LOSSES = {
    "binary_accuracy": "binary_crossentropy",
    "categorical_accuracy": "categorical_crossentropy",
    "sparse_categorical_accuracy": "sparse_categorical_crossentropy",
}
_ACTIVATION_LAYERS = {
    "ReLU": "relu",
    "LeakyReLU": "leaky_relu",
    "ELU": "elu",
    "Softmax": "softmax",
}


@dataclass(frozen=True)
class Layer:
    """One box of a diagram: Layer("Dense", 64, "relu"), Layer("Dropout", rate=0.2)."""

    kind: str
    units: int | None = None
    activation: str = "linear"
    rate: float | None = None


@dataclass(frozen=True)
class Stopping:
    """An EarlyStopping's settings. `mode` is "min" or "max", also where it was left as "auto"."""

    monitor: str
    patience: int
    restore_best_weights: bool = False
    mode: str = "min"
    min_delta: float = 0.0


def has_keras() -> bool:
    return find_spec("tensorflow") is not None


def start_keras() -> None:
    """TensorFlow를 시작 메시지 없이 불러옵니다. 설치되어 있지 않으면 설치 방법을 알려 줍니다."""
    if not has_keras():
        raise InputError(NO_KERAS)
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")  # its sums differ from CPU to CPU
    # The first lines are written by C++ code, before any log level has been read.
    stderr = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        import_module("tensorflow.keras")
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
    logging.getLogger("tensorflow").setLevel(logging.ERROR)


@beside_the_answer
def is_network(value: Any) -> bool:
    """Sequential or functional."""
    return _is_a(value, "Model")


@beside_the_answer
def is_history(value: Any) -> bool:
    return _is_a(value, "History")


@beside_the_answer
def is_early_stopping(value: Any) -> bool:
    return _is_a(value, "EarlyStopping")


@beside_the_answer
def is_checkpoint(value: Any) -> bool:
    return _is_a(value, "ModelCheckpoint")


@beside_the_answer
def layers_of(model: Any) -> list[Layer]:
    """Without the input. An activation in a layer of its own counts as the Dense's before it."""
    found: list[Layer] = []
    for layer in model.layers:
        kind = type(layer).__name__
        if is_network(layer):
            found += layers_of(layer)
        elif kind == "Dense":
            kind += "" if layer.use_bias else "(use_bias=False)"
            found.append(Layer(kind, int(layer.units), _activation(layer.activation)))
        elif kind == "Dropout":
            found.append(Layer(kind, rate=round(float(layer.rate), 6)))
        elif kind == "Activation" or kind in _ACTIVATION_LAYERS:
            name = _activation(layer)
            if found and found[-1].kind == "Dense" and found[-1].activation == "linear":
                found[-1] = replace(found[-1], activation=name)
            elif name != "linear":
                found.append(Layer("Activation", activation=name))
        elif kind != "InputLayer":
            found.append(Layer(kind))
    return found


@beside_the_answer
def input_width(model: Any) -> int | None:
    """The number of features, or None while the model has been told of no input."""
    try:
        shape = model.input_shape
    except (AttributeError, ValueError):
        return None
    return shape[1] if isinstance(shape, tuple) and len(shape) == 2 else None


@beside_the_answer
def is_compiled(model: Any) -> bool:
    return getattr(model, "optimizer", None) is not None


@beside_the_answer
def optimizer_of(model: Any) -> str | None:
    """In lower case: "adam", "sgd", "rmsprop"."""
    return type(model.optimizer).__name__.lower() if is_compiled(model) else None


@beside_the_answer
def loss_of(model: Any) -> str | None:
    """One name however it was spelled: "mse", "mae", "binary_crossentropy", ..."""
    losses = _flat(getattr(model, "loss", None))
    if not losses:
        return None
    config = losses[0].get_config() if hasattr(losses[0], "get_config") else {}
    # Such a loss expects an output with no activation, so it is not the plain one.
    return short_name(losses[0]) + "_from_logits" * bool(config.get("from_logits"))


@beside_the_answer
def metrics_of(model: Any) -> list[str]:
    """Those given to `compile`, named as `loss_of` names a loss. "acc" is "accuracy".

    An accuracy that does not suit the targets keeps a longer name.
    """
    config = model.get_compile_config() if is_compiled(model) else None
    names = []
    for metric in _flat((config or {}).get("metrics")):
        name = _full_name(metric)
        if name == "accuracy" and not isinstance(metric, str):
            name = "exact_accuracy"  # Accuracy() compares the probabilities themselves
        suits = (loss_of(model) or "").startswith(_ACCURACY_LOSSES.get(name, ""))
        names.append(short_name(name) if suits else name)
    return names


def short_name(spelled: Any) -> str:
    """Of a loss or a metric: a string, a function, an object, or Keras's config of one."""
    name = _full_name(spelled)
    return _SHORT_NAMES.get(name, name)


def _full_name(spelled: Any) -> str:
    if isinstance(spelled, dict):
        is_function = spelled["class_name"] == "function"
        spelled = spelled["config"] if is_function else spelled["class_name"]
    name = spelled if isinstance(spelled, str) else _name(spelled)
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


@beside_the_answer
def curves_of(history: Any) -> dict[str, list[float]]:
    """`history.history`, with the short names: "mse", "val_mse", "accuracy", ..."""
    curves = {}
    for key, values in history.history.items():
        prefix = "val_" * key.startswith("val_")
        curves[prefix + short_name(key.removeprefix("val_"))] = [float(v) for v in values]
    return curves


@beside_the_answer
def epochs_asked(history: Any) -> int:
    return int(history.params["epochs"])


@beside_the_answer
def epochs_run(history: Any) -> int:
    return len(history.history.get("loss", ()))


@beside_the_answer
def steps_per_epoch(history: Any) -> int:
    """ceil(training rows / batch size): all that a history keeps of either."""
    return int(history.params["steps"])


@beside_the_answer
def was_validated(history: Any) -> bool:
    return "val_loss" in history.history


@beside_the_answer
def stopping_of(callback: Any) -> Stopping:
    prefix = "val_" * callback.monitor.startswith("val_")
    name = short_name(callback.monitor.removeprefix("val_"))
    if getattr(callback, "monitor_op", None) is not None:
        mode = "min" if callback.monitor_op(0.0, 1.0) else "max"
    elif callback.mode == "auto":  # Keras 3 decides at the end of the first epoch
        mode = "max" if name in ("accuracy", "auc", "precision", "recall") else "min"
    else:
        mode = callback.mode
    restores, min_delta = bool(callback.restore_best_weights), abs(float(callback.min_delta))
    return Stopping(prefix + name, int(callback.patience), restores, mode, min_delta)


@beside_the_answer
def watched(callback: Any, history: Any) -> bool:
    """Whether this callback was handed to a `fit` of the model that made this history."""
    return getattr(callback, "model", None) is history.model


@beside_the_answer
def keeps_the_best(checkpoint: Any, file: str) -> bool:
    """Whether it saves the whole model to this file, and only at a new lowest `val_loss`."""
    is_lower_better = checkpoint.monitor_op is None or checkpoint.monitor_op(0.0, 1.0)
    watches = checkpoint.monitor == "val_loss" and is_lower_better and checkpoint.save_best_only
    is_there = Path(checkpoint.filepath).resolve() == Path(file).resolve()
    return bool(watches and is_there and not checkpoint.save_weights_only)


@beside_the_answer
def was_loaded(model: Any) -> bool:
    """Whether it is the model in some file of the current folder, and not the one just trained."""
    if getattr(model, "history", None) is not None:
        return False
    load_model, weights = import_module("tensorflow.keras.models").load_model, model.get_weights()
    for path in [*Path().rglob("*.keras"), *Path().rglob("*.h5")]:
        with suppress(ValueError, OSError):  # another shape, or no whole model
            pairs = zip(weights, load_model(path, compile=False).get_weights(), strict=True)
            if all(own.tobytes() == saved.tobytes() for own, saved in pairs):
                return True
    return False


@beside_the_answer
def output_of(model: Any, X: Any) -> Any:
    return model.predict(X, verbose=0)


def _is_a(value: Any, name: str) -> bool:
    return any(cls.__name__ == name and "keras" in cls.__module__ for cls in type(value).__mro__)


def _name(thing: Any) -> str:
    return getattr(thing, "__name__", type(thing).__name__)


def _activation(thing: Any) -> str:
    name = _name(thing)
    if name == "Activation":
        return _activation(thing.activation)
    if name == "ReLU" and (thing.negative_slope or thing.threshold or thing.max_value is not None):
        return "altered_relu"
    return _ACTIVATION_LAYERS.get(name, name.removesuffix("_v2"))  # tf.nn.softmax is softmax_v2


def _flat(given: Any) -> list[Any]:
    if isinstance(given, list | tuple):
        return [item for part in given for item in _flat(part)]
    return [] if given is None else [given]
