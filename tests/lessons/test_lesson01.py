"""Lesson 01: the figures that it must show, and answers as learners write them."""

import matplotlib
import numpy as np
import pytest
import sklearn
from answers import expect, shown, solution_notebook, submit, submit_declared
from sklearn.svm import SVC

from splitfirst import setup
from splitfirst.exercises import find
from splitfirst.exercises.lesson01 import two_species
from splitfirst.figures.lesson01 import c_slider

IMPORTS = """
import math
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, LinearSVC
"""
MARGIN = "def svm_margin(m):\n    return "
SCALED = "a, b = scaler.transform(X_train), scaler.transform(X_valid)\n"
SEARCH = (
    "valid_scores = []\n"
    "for c in candidates:\n"
    "    model = SVC(C=c).fit(X_train, y_train)\n"
    "    valid_scores.append(model.score(X_valid, y_valid))\n"
)


def svm_answer(model, fit_on, predict_on, score_on=None):
    return (
        f"{SCALED}model = {model}.fit({fit_on}, y_train)\n"
        f"predicted = model.predict({predict_on})\n"
        f"accuracy = model.score({score_on or predict_on}, y_valid)"
    )


@pytest.mark.parametrize(
    "line",
    [
        "펭귄 수: 219",
        "C=0.01: 폭 2.362, 서포트 벡터 129개\nC=0.1: 폭 1.146, 서포트 벡터 53개\n"
        "C=1: 폭 0.665, 서포트 벡터 23개\nC=100: 폭 0.321, 서포트 벡터 12개",
        "원래 값의 평균 정확도: 0.728\n표준화한 값의 평균 정확도: 0.982",
        "w: [0.5 0.5]  b: -3.0",
        "스무 번의 평균: [0.503 0.877 0.897 0.892 0.87  0.856 0.843]",
        "원래 값에 C=10000의 평균 정확도: 0.959",
        "선형 커널이 틀린 점: 130\nRBF 커널이 틀린 점: 31",
        "검증 정확도가 가장 높은 위치: 3",
        "평균: {'bill_mm': 45.0, 'mass_g': 4000.0}  표준편차: {'bill_mm': 10.0, 'mass_g': 1000.0}",
    ],
)
def test_figures(line):
    assert line in shown("01")


def test_only_support_vectors_move_the_boundary():
    dots = np.array([[0, 2], [1, 1], [1, 3], [3, 1], [4, 4], [4, 6], [6, 4], [6, 6]])
    classes = np.repeat([0, 1], 4)
    whole = SVC(kernel="linear", C=1000).fit(dots, classes)
    moved = np.vstack([dots[:-1], [12, 6]])
    for X, y in ((moved, classes), (dots[whole.support_], classes[whole.support_])):
        other = SVC(kernel="linear", C=1000).fit(X, y)
        assert np.allclose(other.decision_function(dots), whole.decision_function(dots), atol=0.01)


def test_the_formulas_stay_in_the_optional_section():
    sources = [cell.source for cell in solution_notebook("01").cells]
    [start] = [n for n, text in enumerate(sources) if text.startswith("## 7. 수식으로 보기 (선택)")]
    main, optional = "\n".join(sources[:start]), "\n".join(sources[start:])
    for needs_formula in ("$$", "lVert", "결정값", "decision_function", " @ "):
        assert needs_formula not in main and needs_formula in optional
    assert "· (선택)" not in main
    assert optional.count("### 연습") == optional.count("· (선택)") == 3


def test_the_lesson_has_one_slider_and_it_redraws():
    assert shown("01").count("슬라이더>") == shown("01").count("<C 슬라이더>") == 1
    with matplotlib.rc_context(), sklearn.config_context():
        setup()
        slider = c_slider(*two_species())
        before = bytes(slider.picture.value)
        slider.knob.value = 100
    assert bytes(slider.picture.value) != before


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("svm_margin", MARGIN + "2 / np.linalg.norm(m.coef_)"),
        ("svm_margin", MARGIN + "2 / np.linalg.norm(m.coef_[0])"),
        ("svm_margin", MARGIN + "2 / np.linalg.norm(m.coef_, axis=1)"),
        ("svm_margin", MARGIN + "2 / np.sqrt(m.coef_ @ m.coef_.T)"),
        ("svm_margin", MARGIN + "np.float32(2 / np.sqrt((m.coef_ ** 2).sum()))"),
        ("svm_margin", MARGIN + "2 / math.hypot(*(m.dual_coef_ @ m.support_vectors_)[0])"),
        ("hyperplane_side", "scores = np.dot(points, w) + b\nn_positive = len(points[scores > 0])"),
        (
            "count_support_vectors",
            "model = SVC(kernel='linear', C=50).fit(X.iloc[::-1, ::-1], y[::-1])\n"
            "n_vectors = model.support_.shape[0]",
        ),
        ("widen_margin", "model = SVC(kernel='linear', C=0.025).fit(X, y)"),
        ("widen_margin", "model = SVC(kernel='linear', C=1 / 30).fit(X, y)"),
        (
            "choose_c_on_valid",
            "models = {c: SVC(C=c).fit(X_train, y_train) for c in candidates}\n"
            "valid_scores = {c: m.score(X_valid, y_valid) for c, m in models.items()}\n"
            "best_c = max(valid_scores, key=valid_scores.get)\n"
            "model = models[best_c]",
        ),
        ("svm_on_scaled", svm_answer("SVC(C=20)", "a.values", "b.values")),
        (
            "svm_on_scaled",
            svm_answer("make_pipeline(StandardScaler(), SVC(C=C))", "X_train", "X_valid"),
        ),
        (
            "repair_svm_prediction",
            "model = make_pipeline(scaler, SVC()).fit(X_train, y_train)\n"
            "predicted = list(model.predict(X_new))",
        ),
    ],
)
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("svm_margin", MARGIN + "1 / np.linalg.norm(m.coef_[0])", "margin_half"),
        ("svm_margin", MARGIN + "(m.coef_ ** 2).sum(axis=1) ** -0.5", "margin_half"),
        ("svm_margin", MARGIN + "np.linalg.norm(m.coef_)", "margin_inverted"),
        ("svm_margin", MARGIN + "2 / np.hypot(m.coef_[0][0], m.coef_[0][1])", "two_weights_only"),
        ("svm_margin", MARGIN + "2 / np.linalg.norm(model.coef_)", "ignores_arguments"),
        ("svm_margin", MARGIN + "2 / np.linalg.norm(m.support_vectors_)", None),
        ("widen_margin", "model = SVC(kernel='linear', C=2).fit(X, y)", "c_reversed"),
        ("widen_margin", "model = SVC(kernel='linear', C=100).fit(X, y)", "c_reversed"),
        ("widen_margin", "model = SVC(kernel='linear', C=1e-5).fit(X, y)", "c_too_small"),
        ("widen_margin", "model = SVC(kernel='linear', C=0.01).fit(X, y)", "c_too_small"),
        ("widen_margin", "model = SVC(kernel='linear', C=0.5).fit(X, y)", None),
        ("widen_margin", "model = SVC(kernel='linear').fit(X * 5, y)", None),
        ("widen_margin", "model = SVC(kernel='linear', C=0.02)", None),
        (
            "count_support_vectors",
            "model = LinearSVC(C=C).fit(X, y)\nn_vectors = 3",
            None,
        ),
        (
            "choose_c_on_valid",
            SEARCH + "best_c = candidates[np.argmax(valid_scores)]",
            "last_model_kept",
        ),
        ("choose_c_on_valid", SEARCH + "best_c = max(valid_scores)", "position_for_value"),
        ("svm_on_scaled", svm_answer("SVC()", "X_train", "X_valid"), "svm_unscaled"),
        ("svm_on_scaled", svm_answer("SVC(C=C)", "X_train.values", "b"), "svm_unscaled"),
        ("svm_on_scaled", svm_answer("SVC(C=C)", "a", "X_valid"), "predict_unscaled"),
        ("svm_on_scaled", svm_answer("SVC()", "a.values", "X_valid.values"), "predict_unscaled"),
        ("svm_on_scaled", svm_answer("SVC(C=C)", "a", "b", "X_valid"), "predict_unscaled"),
        ("svm_on_scaled", svm_answer("SVC(C=0.001)", "a", "b"), None),
        ("svm_on_scaled", svm_answer("SVC(C=C, kernel='linear')", "a", "b"), None),
        (
            "repair_svm_prediction",
            "model = SVC(C=100).fit(scaler.transform(X_train), y_train)\n"
            "scaler.transform(X_new)\n"
            "predicted = model.predict(X_new)",
            "predict_unscaled",
        ),
        (
            "repair_svm_prediction",
            "model = SVC(kernel='linear').fit(X_train, y_train)\npredicted = model.predict(X_new)",
            "svm_unscaled",
        ),
        (
            "repair_svm_prediction",
            "model = SVC().fit(scaler.transform(X_train), y_train)\n"
            "predicted = model.predict(StandardScaler().fit_transform(X_new))",
            "refit_on_test",
        ),
        (
            "hyperplane_side",
            "scores = points @ w + b\nn_positive = (scores < 0).sum()",
            "other_side_counted",
        ),
        (
            "hyperplane_side",
            "scores = points @ w - b\nn_positive = (scores > 0).sum()",
            "intercept_subtracted",
        ),
        (
            "count_inside_margin",
            "model.fit(X_new, y_new)\nn_inside = sum(abs(model.decision_function(X_new)) < 1)\nn_wrong = sum(model.predict(X_new) != y_new)",
            "learned_from_test",
        ),
        (
            "choose_c_on_valid",
            "valid_scores = [SVC(C=c).fit(X_train, y_train).score(X_valid, y_valid) for c in candidates]\nbest_c = candidates[np.argmax(valid_scores)]\nmodel = SVC(C=best_c).fit(X_valid, y_valid)",
            "fit_on_valid",
        ),
    ],
)
def test_wrong_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)


@pytest.mark.parametrize("seed", range(1, 6))
@pytest.mark.parametrize("name", ["widen_margin", "svm_on_scaled", "repair_svm_prediction"])
def test_other_penguins_show_the_same_mistakes(name, seed):
    exercise = find(name)
    expect(submit_declared(exercise, exercise.reference, seed))
    for mistake in exercise.mistakes:
        expect(submit_declared(exercise, mistake.body, seed), mistake.name)
