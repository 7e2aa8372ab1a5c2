"""Lesson 13: the numbers that its text rests on, learners' answers, and the optional libraries."""

import re
import sys

import matplotlib.pyplot as plt
import pytest
from answers import expect, shown, solution_notebook, submit

IMPORTS = """
import seaborn as sns
from sklearn.ensemble import *
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import *
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.tree import *
"""
PAIR = "s = StandardScaler().fit({}); a, b = s.transform(X_train), s.transform(X_valid); bad_proba = LogisticRegression().fit(a, y_train).{}; knn_pred = KNeighborsClassifier(k).fit(a, y_train).predict(b)"
CELLS = "matrix = confusion_matrix(y_valid, pred); accuracy = (y_valid == pred).mean(); precision = precision_score({0}); recall = recall_score({0})"
F1 = "macro_f1 = f1_score(y_valid, pred{}); weakest = y_valid.value_counts().idxmin()"
BY_PLACE = "f = f1_score(y_valid, pred, average=None); macro_f1 = f.mean(); weakest = y_valid.{}[f.argmin()]"
AUC = "p = model.predict_proba(X_valid); auc = roc_auc_score({}); n_flagged = sum(p[:, {}] >= cut)"
TREES = "o = dict(max_depth=depth, min_samples_split=min_split{}); tree = DecisionTreeClassifier(**o).fit(X_train, y_train); forest = RandomForestClassifier({}**o).fit({})"
SEED, TRAIN = ", random_state=random_state", "X_train, y_train"
BARS = "s = pd.Series(forest.feature_importances_, X_train.columns); top = s.nlargest(10); ax = "
GRID = "g = GridSearchCV(DecisionTreeClassifier(random_state=random_state), dict(max_depth=depths, min_samples_split=splits){}).fit(X_train, y_train); best_params = g.best_params_; best_f1 = g.best_score_"
BETTER = "mae_a, mae_b = (abs(y_valid - p).mean() for p in (pred_a, pred_b)); better = 'b'; rmse = {}; r2 = r2_score({})"
RMSE = "root_mean_squared_error(pred_b, y_valid)"
BOOST = "booster = GradientBoostingRegressor(n_estimators=n_trees{}, random_state=random_state).fit(X_train, y_train); valid_rmse = root_mean_squared_error(y_valid, booster.predict(X_valid))"
SPECIES = "c = ['bill_length_mm', 'flipper_length_mm']; p = DecisionTreeClassifier(random_state=0).fit(train[c], train.species).predict(test[c]); result = "
FILLED = "X = pd.get_dummies(train.drop(columns='species').fillna(train.median(numeric_only=True))); T = pd.get_dummies({}).reindex(columns=X.columns, fill_value=0); result = pd.DataFrame(dict(pred={}.fit(X, train.species).predict(T)))"
OWN_FOREST = "RandomForestClassifier(n_estimators=30, random_state=0)"
LOANS = """
X = pd.get_dummies(train.drop(columns='Status')).fillna(0)
T = pd.get_dummies(test).fillna(0).reindex(columns=X.columns, fill_value=0)
m = GradientBoostingClassifier(n_estimators=40, random_state=0).fit(X, train.Status)
p = m.predict_proba(T)
result_file = 'result.csv'
"""
SAVE = LOANS + "pd.DataFrame(dict(pred={})).to_csv(result_file, index=False)"

RIGHT = [
    ("draw_top_importances", BARS + "top.round(3)[::-1].plot.barh()"),
    ("logistic_and_knn", PAIR.format("X_train", "predict_proba(b)[:, 1]")),
    ("confusion_and_scores", CELLS.format("y_valid, pred")),
    ("macro_f1_of_grades", F1.format(", average='macro'")),
    ("repair_auc", AUC.format("y_valid, p[:, 1]", 1)),
    ("tree_and_forest", TREES.format(SEED, "30, ", TRAIN)),
    ("draw_top_importances", BARS + "sns.barplot(x=top.values, y=top.index)"),
    ("draw_top_importances", BARS + "s.sort_values().tail(10).plot(kind='barh')"),
    ("search_tree_settings", GRID.format(", scoring='f1_macro'")),
    ("name_better_model", BETTER.format(RMSE, "y_valid, pred_b")),
    ("boost_room_prices", BOOST.format(", learning_rate=rate")),
    ("repair_result_table", SPECIES + "pd.DataFrame(p, columns=['pred'])"),
    ("loan_result_csv", SAVE.format("p[:, 0]")),
    ("loan_result_csv", LOANS + "pd.Series(p[:, 0], name='pred').to_csv(result_file, index=False, encoding='utf-8-sig', lineterminator='\\r\\n')"),
]  # fmt: skip

WRONG = [
    ("macro_f1_of_grades", BY_PLACE.format("unique()"), "other_class_named"),
    ("macro_f1_of_grades", BY_PLACE.format("value_counts().index"), "other_class_named"),
    ("logistic_and_knn", PAIR.replace("s.transform(X_valid)", "X_valid").format("X_train", "predict_proba(b)[:, 1]"), "predict_unscaled"),
    ("logistic_and_knn", PAIR.format("X_train", "predict(b)"), "labels_for_probabilities"),
    ("logistic_and_knn", PAIR.format("pd.concat([X_train, X_valid])", "predict_proba(b)[:, 1]"), "fit_before_split"),
    ("confusion_and_scores", CELLS.format("pred, y_valid"), "metric_args_swapped"),
    ("macro_f1_of_grades", F1.format(", average='micro'"), "other_f1_average"),
    ("macro_f1_of_grades", F1.format(""), "f1_average_missing"),
    ("repair_auc", AUC.format("y_valid, model.predict(X_valid)", 1), "auc_from_labels"),
    ("repair_auc", AUC.format("y_valid, p[:, 1] >= cut", 1), "auc_from_labels"),
    ("repair_auc", AUC.format("y_valid, p[:, 0]", 1), "wrong_class_probability"),
    ("repair_auc", AUC.format("y_valid, p[:, 1]", 0), "wrong_class_probability"),
    ("repair_auc", AUC.format("p[:, 1], y_valid", 1), "metric_args_swapped"),
    ("tree_and_forest", TREES.format("", "30, ", TRAIN), "model_no_seed"),
    ("tree_and_forest", TREES.format(SEED, "", TRAIN), None),
    ("tree_and_forest", TREES.format(SEED, "30, ", "X_train[1:], y_train[1:]"), None),
    ("draw_top_importances", BARS + "top.plot.barh()", "bars_upside_down"),
    ("draw_top_importances", BARS + "sns.barplot(x=top.values, y=s.index[:10])", "names_unpaired"),
    ("draw_top_importances", BARS + "top.plot.bar()", None),
    ("draw_top_importances", BARS + "s.sort_values().plot.barh()", None),
    ("search_tree_settings", GRID.format(""), "other_scoring"),
    ("search_tree_settings", GRID.format(", scoring='f1_macro', cv=3"), None),
    ("name_better_model", BETTER.format(RMSE, "pred_b, y_valid"), "metric_args_swapped"),
    ("name_better_model", BETTER.format(RMSE + " ** 2", "y_valid, pred_b"), "root_forgotten"),
    ("boost_room_prices", BOOST.format(""), None),
    ("repair_result_table", SPECIES + "pd.DataFrame(p)", "csv_header"),
    ("loan_result_csv", LOANS + "pd.DataFrame(dict(pred=p[:, 0])).to_csv(result_file)", "csv_index"),
    ("loan_result_csv", LOANS + "pd.DataFrame(dict(pred=p[:, 0])).reset_index().to_csv(result_file, index=False)", "csv_index"),
    ("loan_result_csv", LOANS, "file_missing"),
    ("loan_result_csv", LOANS + "result_file = pd.DataFrame(dict(pred=p[:, 0]))", "not_a_path"),
    ("loan_result_csv", SAVE.format("p[:, 1]"), "wrong_class_probability"),
    ("loan_result_csv", SAVE.format("m.predict(T)"), "labels_for_probabilities"),
    ("loan_result_csv", SAVE.format("100 * p[:, 0]"), "not_probabilities"),
    ("loan_result_csv", SAVE.format("np.sort(p[:, 0])"), "score_too_low"),
    ("loan_result_csv", SAVE.format("m.predict_proba(X)[:, 0]"), "other_rows_predicted"),
    ("loan_result_csv", SAVE.format("pd.Series(p[:, 0]).shift()"), "prediction_blank"),
]  # fmt: skip


@pytest.fixture(autouse=True)
def clean_desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plt.close("all")


@pytest.mark.parametrize(("exercise", "code"), RIGHT)
def test_right_answers_pass(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(("exercise", "code", "mistake"), WRONG)
def test_wrong_answers_are_named(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)


@pytest.mark.parametrize("library", ["lightgbm", "xgboost"])
def test_a_missing_library_is_named_and_skipped(library, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, library, None)
    [cell] = [c for c in solution_notebook("13").cells if f"from {library} import" in c.source]
    exec(cell.source, {})
    assert "python run.py deep" in capsys.readouterr().out


@pytest.mark.parametrize(
    "line",
    [
        "모두 유지라고 답할 때의 정확도: 0.859",
        "[[1268   20]\n [ 174   38]]",
        "클래스 1의 확률: 0.826\n0과 1로 자른 예측: 0.582\n클래스 0의 확률: 0.174",
    ],
)
def test_the_lesson_shows(line):
    assert line in shown("13")


def test_noise_outranks_real_columns_by_impurity_but_not_by_permutation():
    rows = re.findall(r"^(\w+) +(0\.\d{3}) +(-?0\.\d{3})$", shown("13"), re.MULTILINE)
    impurity = {name: float(value) for name, value, _ in rows}
    permuted = {name: float(value) for name, _, value in rows}
    assert sum(value < impurity["noise"] for value in impurity.values()) >= 5
    assert min(impurity, key=impurity.get) == "voice_mail_plan_yes"
    assert abs(permuted["noise"]) < 0.01 < permuted["voice_mail_plan_yes"]


def test_class_weights_trade_precision_for_recall_as_a_lower_threshold_does():
    lines = "임곗값 0.3: 재현율 0.44, 정밀도 0.50\n임곗값 0.1: 재현율 0.84, 정밀도 0.28\n"
    assert lines + "balanced: 재현율 0.74, 정밀도 0.37" in shown("13")


def test_boosting_gains_precision_and_auc_as_well_as_recall():
    assert "회귀: 정확도 0.871, 재현율 0.179, 정밀도 0.655, AUC 0.83" in shown("13")
    assert "부스팅: 정확도 0.956, 재현율 0.774, 정밀도 0.901, AUC 0.93" in shown("13")


def test_the_forest_and_the_best_tree_are_close():
    assert "깊이 8에서 0.884" in shown("13")
    assert "숲의 macro F1: 0.887" in shown("13")


def test_specificity_and_gini_impurity_agree_with_their_formulas():
    assert f"특이도 {1268 / (1268 + 20):.3f}" in shown("13")
    assert "지니 불순도: 식으로 0.243, 나무에서 0.243" in shown("13")


def test_the_roc_curve_is_computed_in_the_lesson():
    code = [cell.source for cell in solution_notebook("13").cells if cell.cell_type == "code"]
    assert any("roc_curve(churn_valid" in source for source in code)


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("tree_seed", [0, 1, 42, 1234])
def test_search_tree_settings_needs_the_trees_seed(tree_seed, seed):
    """Other seeds stand for a missing one, which draws any of them."""
    code = GRID.format(", scoring='f1_macro'").replace("=random_state", f"={tree_seed}")
    result = submit("search_tree_settings", IMPORTS + code, seed)
    assert (result.passed, result.status) == (False, "wrong")


@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize("average", ["median", "mean"])
def test_gaps_filled_from_the_test_file_are_refused(average, seed):
    code = FILLED.format(f"test.fillna(test.{average}(numeric_only=True))", OWN_FOREST)
    expect(submit("repair_result_table", IMPORTS + code, seed), "refit_on_test")


@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize(
    ("rows", "model"),
    [
        ("test.fillna(train.mean(numeric_only=True))", OWN_FOREST),
        ("test.fillna(train.median(numeric_only=True))", "RandomForestClassifier(20, random_state=1)"),
        ("test.fillna(train.median(numeric_only=True))", "DecisionTreeClassifier(random_state=0)"),
    ],
)  # fmt: skip
def test_gaps_filled_from_the_training_file_pass(rows, model, seed):
    expect(submit("repair_result_table", IMPORTS + FILLED.format(rows, model), seed))
