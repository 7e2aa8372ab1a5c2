"""Lesson 09: the figures that it must show, and answers as learners write them."""

import pytest
from answers import PASSES, expect, shown, submit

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
        "['bedrooms', 'bathrooms', 'sqft_living', 'floors', 'view', 'grade', 'sqft_above', 'lat', 'sqft_living15', 'rooms']",
        "262,143가지",
        "경계 안의 집만 채점한 MAE: 99,562달러",
        "테스트 데이터 전체: 138,988달러",
        "['grade' 'grade_copy']",
        "훈련 오차가 가장 작은 k: 18\n검증 오차가 가장 작은 k: 6",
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
        ("repair_trimmed_test", REPAIR.format("train, test = cut(train), cut(test)"), "test_rows_dropped"),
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
