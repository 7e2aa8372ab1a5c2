"""Lesson 15: answers as learners write them, and what they meet without TensorFlow."""

import subprocess
import sys

import pytest
from answers import PASSES, ROOT, expect, shown, submit

from splitfirst.checking.networks import has_keras

needs_keras = pytest.mark.skipif(not has_keras(), reason="needs `python run.py deep`")

IMPORTS = """
from sklearn.preprocessing import StandardScaler
from tensorflow import keras
from tensorflow.keras.callbacks import EarlyStopping
from tensorflow.keras.layers import Activation, Dense, Dropout
from tensorflow.keras.models import Sequential
"""
REGRESSOR = """
def build_regressor(n):
    model = Sequential([Dense(32, input_shape=(n,)), Activation('relu'), Dense(16, activation='relu'), {output}])
    model.compile({settings})
    return model
"""
SETTINGS = "optimizer='adam', loss='mean_squared_error', metrics=['mse', 'MAE']"
CLASSES = """
def repair_output_layer(n, k):
    model = Sequential([keras.Input((n,)), Dense(16), keras.layers.ReLU({relu}), Dense(k, 'softmax')])
    model.compile('adam', keras.losses.SparseCategoricalCrossentropy({loss}), metrics=[{metric}])
    return model
"""
SPLIT = "history = make_model().fit(X_train, y_train, {}, 5, validation_split=0.25)"
STOPPED = """
early_stop = EarlyStopping(patience=4, restore_best_weights=True)
history = make_model().fit(X_train, y_train, batch_size=16, {})
"""
EXAM = """
scaler = StandardScaler().fit({learned})
X_train_scaled, X_valid_scaled = scaler.transform(X_train), scaler.transform(X_valid)
model = Sequential([Dense(24, 'selu'), Dropout(0.1), Dense(12, 'selu'), Dense(1, 'linear')])
model.compile('adam', 'mse', metrics=['mae'])
history = model.fit({fitted}, y_train, 64, 6, validation_data=(X_valid_scaled, y_valid))
"""
CURVE = """
import matplotlib.pyplot as plt
fig, ax = plt.subplots()
ax.plot(history.history['val_mae'])
ax.plot(history.history['mae'])
ax.set(title='Model MAE', xlabel='Epochs', ylabel='MAE')
ax.legend(['valid', 'train'])
plt.close(fig)
"""


def test_figures():
    assert "층마다 배울 수의 개수: [32, 36, 5]" in shown("15")
    assert "훈련 데이터 300행, 파라미터 14,209개" in shown("15")


@needs_keras
@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("build_regressor", REGRESSOR.format(output="Dense(1)", settings=SETTINGS), None),
        ("build_regressor", REGRESSOR.format(output="Dense(1, 'relu')", settings=SETTINGS), "output_activation"),
        ("build_regressor", REGRESSOR.format(output="Dense(1), Dropout(0.2)", settings=SETTINGS), "layers_differ"),
        ("build_regressor", REGRESSOR.format(output="Dense(1)", settings="loss='mse', metrics=['mae']"), "other_optimizer"),
        ("build_regressor", REGRESSOR.format(output="Dense(1)", settings="'adam', 'mse'"), "metric_missing"),
        ("build_regressor", REGRESSOR.format(output="Dense(1, use_bias=False)", settings=SETTINGS), "layers_differ"),
        ("repair_output_layer", CLASSES.format(relu="", loss="", metric="'sparse_categorical_accuracy'"), None),
        ("repair_output_layer", CLASSES.format(relu="", loss="", metric="'categorical_accuracy'"), "metric_missing"),
        ("repair_output_layer", CLASSES.format(relu="", loss="", metric="keras.metrics.Accuracy()"), "metric_missing"),
        ("repair_output_layer", CLASSES.format(relu="", loss="from_logits=True", metric="'acc'"), "other_loss"),
        ("repair_output_layer", CLASSES.format(relu="negative_slope=0.5", loss="", metric="'acc'"), "hidden_activation"),
        ("fit_early_stopping", STOPPED.format("epochs=1, validation_data=(X_valid, y_valid)"), "callback_not_passed"),
        ("fit_early_stopping", STOPPED.format("validation_data=(X_valid, y_valid), callbacks=[early_stop]"), "other_epochs"),
        ("fit_early_stopping", STOPPED.format("validation_split=0.25, callbacks=[early_stop]"), "other_validation_rows"),
        ("network_exam_task", EXAM.format(learned="X_train", fitted="X_train_scaled"), None),
        *[("fit_validation_split", SPLIT.format(size), None if size == 20 else "other_batch_size") for size in (19, 20, 21)],
        ("fit_early_stopping", STOPPED.replace("=16", "=17").format("epochs=50, validation_data=(X_valid, y_valid), callbacks=[early_stop]"), "other_batch_size"),
        *[("network_exam_task", EXAM.replace("64", size).format(learned="X_train", fitted="X_train_scaled"), "other_batch_size") for size in ("60", "65")],
        ("network_exam_task", EXAM.format(learned="X_train", fitted="X_train"), "scaling_missing"),
        ("network_exam_task", EXAM.format(learned="pd.concat([X_train, X_valid])", fitted="X_train_scaled"), "fit_before_split"),
    ],
    ids=lambda value: "" if "\n" in str(value) else None,
)  # fmt: skip
def test_networks(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake or PASSES)


@pytest.mark.parametrize(
    ("output", "mistake"),
    [
        ("max(hidden @ w_out + b_out, 0)", "output_activation"),
        ("(x @ W + b) @ w_out + b_out", "hidden_not_passed_on"),
    ],
)
def test_output_by_hand(output, mistake):
    result = submit("forward_by_hand", f"hidden = (x @ W + b).clip(0)\noutput = {output}")
    expect(result, mistake, status="wrong")


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("", "", None),
        ("['valid', 'train']", "['train', 'valid']", "legend_swapped"),
        ("'val_mae'", "'val_loss'", "other_curves"),
        ("'Model MAE'", "'model mae'", "title_missing"),
        (", ylabel='MAE'", "", "axis_label_missing"),
    ],
)
def test_learning_curves(old, new, mistake):
    expect(submit("plot_learning_curve", CURVE.replace(old, new)), mistake or PASSES)


WITHOUT_THE_EXTRA = """
from importlib.machinery import PathFinder

find_spec = PathFinder.find_spec
PathFinder.find_spec = lambda name, *rest: None if name in ("tensorflow", "keras") else find_spec(name, *rest)

from answers import submit
from splitfirst import check, hint, prepare, progress, solution
from splitfirst.checking.networks import NO_KERAS, start_keras
from splitfirst.errors import InputError
from splitfirst.exercises import contents

try:
    start_keras()
except InputError as error:
    print(error._render_traceback_() == [NO_KERAS])
for name in (entry.id for entry in contents().values() if entry.module == "lesson15"):
    prepare(name), str(hint(name)), str(progress())
    assert check(name, {}).status == "unattempted"
    result = submit(name, solution(name).code)
    assert result.passed or result.message.startswith(NO_KERAS), result.message
    print(result.status)
"""


def test_without_tensorflow_the_learner_is_told_what_to_install(tmp_path):
    script = f"import sys; sys.path.insert(0, {str(ROOT / 'tests')!r})\n{WITHOUT_THE_EXTRA}"
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert run.returncode == 0, run.stderr
    told, *statuses = run.stdout.split()
    assert told == "True" and set(statuses) == {"passed", "error"}


def test_long_training_costs_loss_but_not_accuracy():
    assert "로지스틱 회귀의 검증 손실 0.47, 정확도 0.79" in shown("15")
    assert "0.03 넘게 올랐는가: True\n검증 정확도가 0.03 넘게 내렸는가: False" in shown("15")
