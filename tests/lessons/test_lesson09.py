"""Lesson 09: the figures that it must show, and answers as learners write them."""

import ast
import re

import numpy as np
import pytest
from answers import PASSES, expect, shown, solution_notebook, submit
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

from splitfirst import load
from splitfirst.exercises import find

IMPORTS = """
from math import comb
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error, r2_score
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score, cross_validate, train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
MAE = 'neg_mean_absolute_error'
"""
GRADE = """
line = LinearRegression().fit(X_train[['grade']].values, y_train)
p = line.predict(X_test[['grade']].values)
baseline_mae = (y_test - y_train.mean()).abs().mean()
model_mae = mean_absolute_error(p, y_test)
"""
TRIM = """
def trim_by_percentile(df, share):
    low, high = df.price.quantile([share, 1 - share])
    return """
REPAIR = """
train, test = train_test_split(df, test_size=0.2, random_state=42)
cut = lambda t: t[t.price.between(t.price.quantile(0.05), t.price.quantile(0.95))]
{}
line = LinearRegression().fit(train.iloc[:, :3], train.price)
n_train, n_test, test_mae = len(train), len(test), mean_absolute_error(test.price, line.predict(test.iloc[:, :3]))
"""
FEATURES = """
def add_home_features(df):
    df['living_ratio'] = df.sqft_living / df.sqft_living15
    df['renovated'] = {}
    df['age'] = {} - df.yr_built
    return df
"""
SEARCH = """
pipe = Pipeline([('s', StandardScaler()), ('pick', SelectKBest(f_regression)), ('m', LinearRegression())])
g = GridSearchCV(pipe, {{'pick__k': candidates}}, {}).fit(X_train, y_train)
best_k, cv_mae, test_mae = g.best_estimator_['pick'].k, -g.best_score_, {}g.score(X_test, y_test)
"""
PIPE = "make_pipeline(SelectKBest(f_regression, k=15), LinearRegression())"


@pytest.mark.parametrize(
    "line",
    [
        "21,613채 → 19,511채",
        "['bedrooms', 'bathrooms', 'sqft_living', 'view', 'grade', 'sqft_above', 'sqft_basement', 'lat', 'sqft_living15', 'rooms']",
        "262,143가지",
        "경계 안의 집만 채점한 MAE: 100,500달러",
        "검증 데이터 전체: 134,749달러",
        "['grade' 'grade_copy']",
        "검증 오차가 가장 작은 k: 5",
        "{'selectkbest__k': 18}",
    ],
)
def test_figures(line):
    assert line in shown("09")


@pytest.mark.parametrize("seed", [0, 3])
@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("grade_against_mean", GRADE + "model_r2 = line.score(X_test[['grade']].values, y_test)"),
        ("trim_by_percentile", TRIM + "df.query('@low <= price <= @high').sort_values('price')"),
        ("trim_by_percentile", TRIM + "df.drop(df[(df.price < low) | (df.price > high)].index)"),
        ("repair_trimmed_test", REPAIR.format("train = cut(train)")),
        ("add_home_features", FEATURES.format("df.yr_renovated != 0", "pd.to_datetime(df.date).dt.year")),
        ("kbest_columns", "chosen = list(X_train.columns[np.argsort(f_regression(X_train, y_train)[0])[-k:]])"),
        (
            "kbest_both_sides",
            "top = X_train.corrwith(y_train).abs().sort_values().index[-k:]\n"
            "train_selected, test_selected = X_train[top], X_test[top]",
        ),
        ("repair_selection_cv", f"cv_mae = abs(cross_validate({PIPE}, X, y, cv=KFold(5), scoring=MAE)['test_score']).mean()"),
        ("search_best_k", SEARCH.format("cv=KFold(3), scoring=MAE", "-")),
    ],
)  # fmt: skip
def test_right_answers(exercise, code, seed):
    expect(submit(exercise, IMPORTS + code, seed))


@pytest.mark.parametrize("seed", [0, 3])
@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("grade_against_mean", GRADE + "model_r2 = r2_score(p, y_test)", "metric_args_swapped"),
        ("grade_against_mean", "LinearRegression().fit(X_train.grade.values, y_train)", "x_1d"),
        ("grade_against_mean", GRADE + "line.predict(X_test['grade'])", "x_1d"),
        ("trim_by_percentile", TRIM + "df[(df.price >= low) & df.price <= high]", "filter_parens"),
        ("trim_by_percentile", TRIM + "df[(df.price <= high) & df.price >= low]", "filter_parens"),
        ("trim_by_percentile", TRIM + "df[df.price >= low & (df.price <= high)]", "filter_parens"),
        ("trim_by_percentile", TRIM + "df[df.price >= low & df.price <= high]", "filter_parens"),
        ("trim_by_percentile", TRIM + "df[(df.price >= low) & (df.price < high)]", "bounds_excluded"),
        ("trim_by_percentile", TRIM + "df[df.price.between(*np.percentile(df.price, [share, 1 - share]))]", "percentile_fraction"),
        ("trim_by_percentile", TRIM + "df[df.price.between(*np.percentile(df.price, [share, 100 - share]))]", "percentile_fraction"),
        ("trim_by_percentile", TRIM + "df[df.price <= high]", None),
        ("repair_trimmed_test", REPAIR.format("train, test = cut(train), cut(test)"), "refit_on_test"),
        ("repair_trimmed_test", REPAIR.format("cut(train)"), "not_trimmed"),
        ("add_home_features", FEATURES.format("df.yr_renovated > 0", "2026"), "fixed_year"),
        ("add_home_features", FEATURES.format("df.yr_renovated >= 0", "df.date.str[:4].astype(int)"), "zero_read_as_value"),
        ("count_subsets", "def count_subsets(n, m):\n    return sum(comb(n, k) for k in range(m))", "range_end"),
        ("kbest_columns", "chosen = SelectKBest(k=k).fit(X_train, y_train).get_feature_names_out()", "kbest_default_score"),
        ("kbest_columns", "chosen = SelectKBest(f_regression, k=k).fit(X_train, y_train).get_support(indices=True)", "mask_for_names"),
        (
            "kbest_both_sides",
            "s = SelectKBest(f_regression, k=k)\n"
            "train_selected, test_selected = s.fit_transform(X_train, y_train), s.fit_transform(X_test, y_test)",
            "refit_on_test",
        ),
        (
            "repair_selection_cv",
            "picked = SelectKBest(f_regression, k=15).fit_transform(X, y)\n"
            f"cv_mae = -cross_val_score({PIPE}, picked, y, scoring=MAE).mean()",
            "select_before_cv",
        ),
        ("repair_selection_cv", f"cv_mae = cross_val_score({PIPE}, X, y).mean()", "cv_default_r2"),
        ("repair_selection_cv", f"cv_mae = cross_val_score({PIPE}, X, y, scoring=MAE).mean()", "neg_mse_sign"),
        ("search_best_k", SEARCH.format("cv=3, scoring=MAE", ""), "neg_mse_sign"),
        ("search_best_k", SEARCH.format("cv=3", ""), "cv_default_r2"),
        ("search_best_k", SEARCH.format("scoring=MAE", "-"), "other_folds"),
        ("search_best_k", f"GridSearchCV({PIPE}, {{'selectkbest_k': candidates}}).fit(X_train, y_train)", "grid_key"),
    ],
)  # fmt: skip
def test_wrong_answers(exercise, code, mistake, seed):
    expect(submit(exercise, IMPORTS + code, seed), mistake)


@pytest.mark.parametrize("seed", range(9))
def test_choosing_k_on_the_test_rows_never_passes(seed):
    code = """
model = lambda k: make_pipeline(SelectKBest(f_regression, k=k), LinearRegression())
error = lambda k: mean_absolute_error(y_test, model(k).fit(X_train, y_train).predict(X_test))
best_k = min(candidates, key=error)
cv_mae = -cross_val_score(model(best_k), X_train, y_train, cv=3, scoring=MAE).mean()
test_mae = error(best_k)
"""
    expect(submit("search_best_k", IMPORTS + code, seed), "tuned_on_test")


@pytest.mark.parametrize(
    ("train", "test", "passes"),
    [
        ("X_train[top[::-1]]", "X_test[top[::-1]]", True),
        ("X_train[top].to_numpy()", "X_test[top]", True),
        ("X_train[top]", "X_test[top[::-1]]", False),
        ("X_train[top].to_numpy()", "X_test[top[::-1]]", False),
    ],
)
def test_the_two_selected_tables_share_one_column_order(train, test, passes):
    top = "top = SelectKBest(f_regression, k=k).fit(X_train, y_train).get_feature_names_out()\n"
    code = f"{IMPORTS}{top}train_selected, test_selected = {train}, {test}"
    expect(submit("kbest_both_sides", code), PASSES if passes else None)


def test_the_test_rows_stay_shut_until_the_last_example():
    examples = [
        cell.source
        for cell in solution_notebook("09").cells
        if cell.cell_type == "code" and "nbgrader" not in cell.metadata
    ]
    split, score = (code for code in examples if "test_homes" in code)
    assert "train_test_split(homes" in split
    assert not any(".fit(" in code for code in examples[examples.index(score) + 1 :])
    assert score.index(".fit(") < score.index("test_homes")


def test_shows_the_bias_of_trimming_on_the_target():
    assert "잘라서: MAE 134,749, 오차의 평균 -37,707, R² 0.519" in shown("09")
    assert "로그로: MAE 126,861, 오차의 평균 -25,333, R² 0.632" in shown("09")


@pytest.mark.parametrize("seed", range(5))
def test_trimming_is_biased_and_loses_to_the_logarithm_on_other_splits(seed):
    train, valid = train_test_split(load("king_county"), random_state=seed)
    columns = ["sqft_living", "grade", "lat"]
    kept = train[train["price"].between(*train["price"].quantile([0.05, 0.95]))]
    trimmed = LinearRegression().fit(kept[columns], kept["price"]).predict(valid[columns])
    logged = LinearRegression().fit(train[columns], np.log1p(train["price"]))
    trimmed_errors = trimmed - valid["price"]
    logged_errors = np.expm1(logged.predict(valid[columns])) - valid["price"]
    assert trimmed_errors.mean() < -30_000
    assert logged_errors.abs().mean() < trimmed_errors.abs().mean()


def test_zipcode_is_useless_as_a_quantity_and_beats_grade_as_a_category():
    assert "zipcode: 수량으로 R² 0.00, 원-핫으로 R² 0.53" in shown("09")
    assert "grade: 수량으로 R² 0.49, 원-핫으로 R² 0.49" in shown("09")


def test_the_best_k_of_sixty_houses_varies_and_helps_a_little():
    [chosen] = re.findall(r"고른 k: (.+)", shown("09"))
    assert len(set(ast.literal_eval(chosen))) >= 4
    assert "{'고른 열': 0.25, '모든 열': 0.27}" in shown("09")


def final_sides():
    homes = load("king_county")
    X = homes.drop(columns=["price", "date", "zipcode"])
    X["rooms"] = X["bedrooms"] + X["bathrooms"]
    return train_test_split(X, homes["price"], test_size=0.2, random_state=42)


def test_grade_ranks_first_and_the_year_built_sixteenth():
    X, _, y, _ = final_sides()
    scores = SelectKBest(f_regression).fit(X, np.log1p(y)).scores_
    ranking = X.columns[np.argsort(-scores)]
    assert (ranking[0], ranking[15]) == ("grade", "yr_built")


def test_one_house_explains_the_low_final_r2():
    X_train, X_test, y_train, y_test = final_sides()
    predicted = np.expm1(LinearRegression().fit(X_train, np.log1p(y_train)).predict(X_test))
    seen_size = X_test["sqft_living"] <= X_train["sqft_living"].max()
    assert (~seen_size).sum() == 1
    assert r2_score(y_test[seen_size], predicted[seen_size]) > r2_score(y_test, predicted) + 0.15


def test_a_test_set_cut_by_its_own_bounds_is_told_of_both_slips():
    code = IMPORTS + REPAIR.format("train, test = cut(train), cut(test)")
    [dropped, *_] = (
        m for m in find("repair_trimmed_test").mistakes if m.name == "test_rows_dropped"
    )
    assert dropped.message in submit("repair_trimmed_test", code).message
