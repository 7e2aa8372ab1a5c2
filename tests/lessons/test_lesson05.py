"""Lesson 05: the figures that it must show, and answers as learners write them."""

import re

import pytest
from answers import PASSES, expect, given, shown, solution_notebook, submit

from splitfirst import check
from splitfirst.checking.cell_code import starter_code
from splitfirst.exercises import find

IMPORTS = """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import KFold, ShuffleSplit, StratifiedKFold, cross_val_score, cross_validate
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler
MAE = 'neg_mean_absolute_error'
median, mode = SimpleImputer(strategy='median'), SimpleImputer(strategy='most_frequent')
"""


def penguin_errors(arguments, sign="-"):
    return f"fold_errors = {sign}cross_val_score(model, X, y, {arguments})\nmean_error = fold_errors.mean()"


def apple_scores(cv):
    return f"cv = {cv}\nscores = cross_val_score(model, X, y, cv=cv)"


def fitted_pipe(pipe, rows="X_train, y_train"):
    return (
        f"pipe = {pipe}.fit({rows})\ntest_error = mean_absolute_error(y_test, pipe.predict(X_test))"
    )


def learned_means(cv, table="X"):
    return (
        f"r = cross_validate(make_pipeline(SimpleImputer(), Ridge()), {table}, y, cv={cv}, return_estimator=True)\n"
        "fold_means = [p[0].statistics_ for p in r['estimator']]"
    )


def frontage_means(strategy="mean", table="X", cv="cv", column=1):
    return (
        f"r = cross_validate(make_pipeline(SimpleImputer(strategy='{strategy}'), Ridge()), {table}, y, cv={cv}, return_estimator=True)\n"
        f"frontage_means = [p[0].statistics_[{column}] for p in r['estimator']]"
    )


def rooms(options="", suffix="", test="transform"):
    return (
        f"c = ColumnTransformer([('c', mode, ['heating']), ('n', median, ['area'])]{options}){suffix}\n"
        f"train_filled, test_filled = c.fit_transform(X_train), c.{test}(X_test)"
    )


def rents(filler, table="X"):
    return f"rent_error = -cross_val_score(make_pipeline({filler}, Ridge()), {table}, y, cv=cv, scoring=MAE).mean()"


def marking(body):
    return f"def mark_then_fill(a, b):\n    {body}"


PASSTHROUGH = ", remainder='passthrough'"
AS_FRAME = ".set_output(transform='pandas')"


@pytest.mark.parametrize(
    "line",
    [
        "여섯 행 전체의 평균: 25.0",
        "폴드마다 배운 평균: [30.0, 25.0, 20.0]",
        "파이프라인의 예측: [1.51 3.5 ]",
        "손으로 이은 예측: [1.51 3.5 ]",
        "섞지 않은 KFold: [0.95 0.99 0.4 ]",
        "기본값: [nan nan]\nraise: Input X contains NaN.",
        "NotFittedError",
        "'GrLivArea'] 표시로 줄어든 MAE: [1403. 1863. 1068.  933.  496.]",
        "채운 표의 모양: (4, 1)\n채운 표의 모양: (4, 2)",
    ],
)
def test_figures(line):
    assert line in shown("05")


@pytest.mark.parametrize(
    ("means", "mistake"),
    [
        ([30, 25, 20], None),
        ([25, 25, 25], "fit_before_split"),
        ([10, 25, 40], "learned_from_test"),
        ([20, 25, 30], "other_folds"),
    ],
)
def test_fold_means_needs_only_the_answer(means, mistake):
    result = check("fold_means", {"fold_means": means})
    expect(result, mistake or PASSES)


def test_the_code_to_repair_fails_as_its_prompt_says():
    apples = find("repair_sorted_folds")
    namespace = given(apples)
    exec(starter_code(apples), namespace)
    assert list(namespace["scores"]) == [0, 0, 0]


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("cv_mae_scores", penguin_errors("cv=KFold(4, shuffle=True, random_state=3), scoring=MAE", "-1 * ")),
        ("repair_sorted_folds", apple_scores("3")),
        ("repair_sorted_folds", apple_scores("StratifiedKFold(3)")),
        ("repair_sorted_folds", apple_scores("KFold(3, shuffle=True, random_state=7)")),
        ("three_step_pipeline", fitted_pipe("Pipeline([('ridge', median), ('b', StandardScaler()), ('c', Ridge(10))])")),
        ("three_step_pipeline", fitted_pipe("make_pipeline(make_column_transformer((median, list(X_train)[::-1])), StandardScaler(), Ridge(10))")),
        ("three_step_pipeline", fitted_pipe("make_pipeline(median, StandardScaler(), Ridge(10))", "X_train, y_train.to_frame()")),
        ("fold_means", learned_means("3")),
        ("fold_means", "fold_means = [30, 25, 20]"),
        ("fold_frontage_means", frontage_means()),
        ("fold_frontage_means", frontage_means(table="X[['LotFrontage']]", column=0)),
        ("fold_means", learned_means("KFold(n_splits=3, shuffle=False)")),
        ("cv_then_refit", "cv_error = abs(cross_validate(pipe, X_train, y_train, cv=KFold(4), scoring=MAE)['test_score']).mean()\npredictions = list(pipe.fit(X_train, y_train).predict(X_test))"),
        ("cv_filled_by_meaning", rents("median", "X.assign(parking=X.parking.fillna(0))")),
        ("mark_then_fill", marking("return [np.c_[median.fit(a).transform(t), t.km.isna()] for t in (a, b)]")),
        ("impute_by_kind", rooms(PASSTHROUGH)),
        ("impute_by_kind", rooms(PASSTHROUGH, AS_FRAME)),
        ("impute_by_kind", rooms(PASSTHROUGH) + "\ntest_filled = pd.DataFrame(test_filled)\ntrain_filled = train_filled.tolist()"),
    ],
)  # fmt: skip
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("cv_mae_scores", penguin_errors("cv=KFold(4, shuffle=True, random_state=3), scoring=MAE", ""), "neg_mse_sign"),
        ("cv_mae_scores", penguin_errors("cv=KFold(4, shuffle=True, random_state=3)"), "cv_default_r2"),
        ("cv_mae_scores", penguin_errors("cv=KFold(5, shuffle=True, random_state=0)", ""), "cv_default_r2"),
        ("cv_mae_scores", penguin_errors("cv=KFold(4), scoring=MAE"), "kfold_sorted"),
        ("cv_mae_scores", penguin_errors("scoring=MAE"), "kfold_sorted"),
        ("cv_mae_scores", penguin_errors("cv=KFold(5, shuffle=True, random_state=3), scoring=MAE"), "other_folds"),
        ("cv_mae_scores", penguin_errors("cv=KFold(4, random_state=3), scoring=MAE"), "seed_without_shuffle"),
        ("cv_mae_scores", penguin_errors("cv=KFold(4, shuffle=True, random_state=3), scoring='neg_root_mean_squared_error'"), None),
        ("repair_sorted_folds", apple_scores("KFold(5)"), "kfold_sorted"),
        ("repair_sorted_folds", apple_scores("StratifiedKFold(3, shuffle=True)"), "no_seed"),
        ("repair_sorted_folds", apple_scores("ShuffleSplit(3, random_state=0)"), None),
        ("repair_sorted_folds", "cv = StratifiedKFold(3)\nscores = [1, 1, 1]", None),
        ("three_step_pipeline", fitted_pipe("make_pipeline(median, StandardScaler(), Ridge(10))", "X_test, y_test"), "learned_from_test"),
        ("three_step_pipeline", fitted_pipe("make_pipeline(median, StandardScaler(), LinearRegression())"), None),
        ("three_step_pipeline", "pipe = Ridge(10).fit(median.fit_transform(X_train), y_train)\ntest_error = 1.0", "step_outside_pipeline"),
        ("fold_means", learned_means("3", "SimpleImputer().fit_transform(X)"), "fit_before_split"),
        ("fold_means", learned_means("KFold(3, shuffle=True, random_state=0)"), "other_folds"),
        ("fold_frontage_means", frontage_means("median"), "median_for_mean"),
        ("fold_frontage_means", frontage_means(table="X.fillna(X.mean())"), "fit_before_split"),
        ("fold_frontage_means", frontage_means(column=0), "other_column"),
        ("fold_frontage_means", frontage_means(cv=None), "other_folds"),
        ("cv_then_refit", "r = cross_validate(pipe, X_train, y_train, cv=4, scoring=MAE, return_estimator=True)\ncv_error = -r['test_score'].mean()\npredictions = r['estimator'][-1].predict(X_test)", "fold_model_as_final"),
        ("cv_then_refit", "cv_error = 1.0\npredictions = pipe.predict(X_test)", "not_fitted"),
        ("cv_then_refit", "cv_error = -cross_val_score(pipe, X_train, y_train, cv=4).mean()\npredictions = pipe.fit(X_train, y_train).predict(X_test)", "cv_default_r2"),
        ("cv_by_hand", "def cv_by_hand(m, X, y, cv):\n    return [mean_absolute_error(y[b], m.fit(X.iloc[a], y[a]).predict(X.iloc[b])) for a, b in cv.split(X)]", "label_for_position"),
        ("fold_means", "cross_validate(make_pipeline(SimpleImputer(), Ridge()), X, y, cv=3)['estimator']", "estimators_not_returned"),
        ("impute_by_kind", rooms(PASSTHROUGH) + "\ntest_filled = test_filled[:, ::-1]", None),
        ("cv_filled_by_meaning", rents("median"), "absent_as_unknown"),
        ("cv_filled_by_meaning", rents("median", "X.fillna(0)"), None),
        ("mark_then_fill", marking("s = SimpleImputer(strategy='median', add_indicator=True).fit(a); return s.transform(a), s.transform(b)"), None),
        ("mark_then_fill", marking("return [t.fillna(a.median()).assign(km_missing=t.km.fillna(0) == 0) for t in (a, b)]"), None),
        ("impute_by_kind", rooms(), "remainder_dropped"),
        ("impute_by_kind", rooms("", AS_FRAME), "remainder_dropped"),
        ("impute_by_kind", rooms(PASSTHROUGH, test="fit_transform"), "refit_on_test"),
        ("impute_by_kind", "train_filled = median.fit_transform(X_train)", "text_in_model"),
        ("impute_by_kind", "train_filled, test_filled = X_train, X_test", None),
    ],
)  # fmt: skip
def test_wrong_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)


def test_the_standard_error_is_over_ten_times_the_movement_with_the_seed():
    movement, error = (
        int(re.search(rf"{label}: ([\d,]+)달러", shown("05"))[1].replace(",", ""))
        for label in ["시드에 따른 표준편차", "표준오차"]
    )
    assert error == 1025
    assert error > 10 * movement
    assert any(f"평균은 {movement}달러쯤" in cell.source for cell in solution_notebook("05").cells)


def test_an_indicator_helps_only_with_what_no_other_column_says():
    lines = re.findall(r"표시로 줄어든 MAE: \[(.*)\]", shown("05"))
    alone, beside_the_cars, frontage = (sum(map(float, line.split())) / 5 for line in lines)
    assert alone > 1000
    assert beside_the_cars < 0
    assert frontage < 0


def test_the_means_worked_by_hand_are_those_that_the_imputers_learn():
    exercise = find("fold_means")
    learned = [float(mean) for mean in exercise.reference(**given(exercise))]
    assert f"폴드마다 배운 평균: {learned}" in shown("05")
