"""Review 01r: what its pictures must show, and answers as learners write them."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from answers import PASSES, expect, solution_notebook, submit

from splitfirst.checking.cell_code import starter_code
from splitfirst.exercises import find
from splitfirst.figures import lesson01r

IMPORTS = """
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
"""
BEST = "chosen_name = max(models, key=lambda n: models[n].score(X_{0}, y_{0}))\n"


def with_price(body):
    return f"def office_with_price(X, y, new):\n    {body}"


def drawn_by(monkeypatch, picture, helper):
    calls = []
    monkeypatch.setattr(lesson01r, helper, lambda *arguments: calls.append(arguments))
    picture()
    assert not plt.get_fignums()
    return calls[0]


def test_the_margins_can_be_ordered_by_eye(monkeypatch):
    fits = drawn_by(monkeypatch, lesson01r.plot_unnamed_margins, "plot_margins")[1]
    models = [fits[name][0] for name in "다가나"]
    widths = np.array([2 / np.linalg.norm(model.coef_) for model in models])
    assert models[0].C < models[1].C < models[2].C
    assert (widths[:-1] > 1.3 * widths[1:]).all()


def test_the_search_ends_while_both_scores_rise(monkeypatch):
    picture = lesson01r.plot_four_candidates
    *_, on_train, on_valid = drawn_by(monkeypatch, picture, "plot_accuracies")
    assert on_train[-1] > on_train[-2] + 0.05 and on_valid[-1] > on_valid[-2] + 0.05
    assert abs(on_train[-1] - on_valid[-1]) < 0.03


def test_no_solution_needs_the_optional_formulas():
    code = "\n".join(c.source for c in solution_notebook("01r").cells if c.cell_type == "code")
    assert [word for word in ("coef_", "decision_function", "linalg", " @ ") if word in code] == []


def test_the_stub_does_not_name_the_model():
    assert "Regression" not in starter_code(find("office_price_guess"))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("office_large_share", "big = train[train.sqft >= limit]\nbranch_share = len(big[big.office == '지점']) / len(big)", PASSES),
        ("office_order_of_c", "c_order = ['가', '다', '나']", None),
        ("office_spare_houses", "n_spare = 400 - model.support_vectors_.shape[0]", PASSES),
        ("office_better_boundary", "model = SVC(C=10).fit(X_train, y_train)", PASSES),
        ("office_better_boundary", "model = make_pipeline(StandardScaler(), SVC()).fit(X_train, y_train)", PASSES),
        ("office_better_boundary", "model = SVC(kernel='linear', C=100).fit(X_train, y_train)", "straight_boundary_kept"),
        ("office_better_boundary", "model = SVC().fit(X_valid, y_valid)", "learned_from_test"),
        ("office_better_boundary", "model = SVC(C=0.001).fit(X_train, y_train)", None),
        ("office_with_price", with_price("return make_pipeline(StandardScaler(), SVC(C=10)).fit(X, y).predict(new)"), PASSES),
        ("office_with_price", with_price("return SVC().fit(X / X.std() - (X / X.std()).mean(), y).predict(new / X.std() - (X / X.std()).mean())"), PASSES),
        ("office_with_price", with_price("return SVC().fit((X - X.mean()) / X.std(), y).predict((new - new.mean()) / new.std())"), "refit_on_test"),
        ("office_with_price", with_price("m, s = X.mean(axis=0), X.std(axis=0)\n    return SVC().fit((X - m) / s, y).predict((new - m) / s)"), PASSES),
        ("office_with_price", with_price("return SVC().fit((X - X.mean()) / X.std(), y).predict(new)"), "predict_unscaled"),
        ("office_with_price", with_price("return SVC(C=100).fit(X, y).predict(new)"), "svm_unscaled"),
        ("office_with_price", with_price("return KNeighborsClassifier().fit(X.iloc[:, :2], y).predict(new.iloc[:, :2])"), None),
        ("office_final_report", BEST.format("valid") + "reported = models[chosen_name].score(X_test, y_test)", PASSES),
        ("office_final_report", BEST.format("train") + "reported = models[chosen_name].score(X_test, y_test)", "scored_on_train"),
        ("office_final_report", BEST.format("test") + "reported = models[chosen_name].score(X_test, y_test)", "tuned_on_test"),
        ("office_misrouted", "sent = valid[model.predict(X_valid) == '지점']\nmisrouted = sent[sent.office == '본점'].reset_index(drop=True)", PASSES),
        ("office_price_guess", "own = train[train.office == '본점']\nestimates = list(LinearRegression().fit(own[['sqft']].values, own.price).predict(new_houses[['sqft']].values))", PASSES),
    ],
)  # fmt: skip
def test_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)
