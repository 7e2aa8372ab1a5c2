"""Lesson 05c: the figures that it must show, and answers as learners write them."""

import pytest
from answers import PASSES, expect, given, shown, submit

from splitfirst.exercises import find
from splitfirst.exercises.lesson05c import middle_95, redrawn_mae

IMPORTS = """
from sklearn.metrics import r2_score
from sklearn.model_selection import GridSearchCV, cross_val_predict, cross_validate
MAE = 'neg_mean_absolute_error'
"""
BOTH_SETTINGS = "{'knn__weights': ['distance', 'uniform'], 'knn__n_neighbors': [30, 8, 2]}"


def defined(exercise, body):
    return exercise, f"def {exercise}({', '.join(find(exercise).parameters)}):\n    {body}"


def searched(grid, options="cv=cv, scoring=MAE"):
    return (
        "search_two_settings",
        f"s = GridSearchCV(pipe, {grid}, {options}).fit(X, y)\n"
        "first_error, second_error = pd.Series(-s.cv_results_['mean_test_score']).nsmallest(2)",
    )


@pytest.mark.parametrize(
    "line",
    [
        "평균 55.9, 표준오차 1.6",
        "폴드마다 오차가 가장 작은 k: [ 5  5  3  8 12]",
        "범위가 맞은 횟수: 45\n세 배로 잡았다면: 50",
        "폴드로 구한 표준오차: 0.9부터 4.5까지\n평균이 실제로 흔들린 폭(표준편차): 2.8",
        "위치를 빼면: +4.7, 표준오차 1.4\nKNN으로 바꾸면: +1.8, 표준오차 1.4\nKNN의 평균 MAE: 57.7",
        "선형 회귀, 400행: MAE 54.1\n선형 회귀, 6,400행: MAE 54.2",
        "KNN, 400행: MAE 54.8\nKNN, 6,400행: MAE 46.1",
        "1등의 점수: 평균 0.62, 표준오차 0.017\n중첩 교차 검증: 평균 0.52, 표준오차 0.034\n새 데이터: 평균 0.50",
        "1등의 MAE: 57.7, 중첩 교차 검증의 MAE: 57.7",
        "행마다 낸 오차의 평균 55.9, 표준편차 50.0",
        "예상이 맞은 횟수: 31",
        "테스트 MAE: 55.7, 95% 구간: [48.6 63.3]\n답안지 전체의 MAE: 54.3",
    ],
)
def test_figures(line):
    assert line in shown("05c")


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (defined("accuracy_range", "h = pd.Series(y_true == predicted); return h.mean() + 2 * h.sem() * np.array([-1, 1])"), PASSES),
        (defined("accuracy_range", "h = pd.Series(y_true != predicted); return h.mean() - 2 * h.sem(), h.mean() + 2 * h.sem()"), None),
        (defined("rows_for_margin", "return np.ceil(4 * misses.var(ddof=1) / margin**2)"), PASSES),
        (defined("rows_for_margin", "return round(4 * misses.var(ddof=1) / margin**2)"), "rows_rounded_down"),
        (defined("clearly_better", "g = {c: errors.baseline - errors[c] for c in errors}; return [c for c in g if g[c].mean() > 2 * np.std(g[c].values) / 8**0.5]"), PASSES),
        (defined("clearly_better", "g = {c: errors.baseline - errors[c] for c in errors}; return [c for c in g if g[c].mean() > 2 * g[c].std()]"), "scores_not_paired"),
        (defined("clearly_better", "g = {c: errors.baseline - errors[c] for c in errors}; return [c for c in g if abs(g[c].mean()) > 2 * g[c].sem()]"), "difference_reversed"),
        (defined("simplest_good_k", "m = errors.mean(axis=1); return max(m.index[m <= m.min() + errors.sem(axis=1)])"), "sd_for_standard_error"),
        (("search_two_settings", searched(BOTH_SETTINGS)[1].replace("nsmallest", "nlargest")), "sort_direction"),
        (searched(BOTH_SETTINGS), PASSES),
        (searched(BOTH_SETTINGS, "cv=cv"), "cv_default_r2"),
        (searched(BOTH_SETTINGS, "scoring=MAE"), None),
        (searched("{'knn__n_neighbors': [2, 8, 30]}"), None),
        (defined("score_of_search", "return cross_validate(search, X, y, cv=cv)['test_score'].mean()"), PASSES),
        (defined("score_of_search", "return cross_validate(search.estimator, X, y, cv=cv)['test_score'].mean()"), "search_left_out"),
        (defined("expected_mae_range", "m = abs(cross_val_predict(model, X, y, cv=cv) - y); r = 2 * np.hypot(m.sem(), m.std() / n_new**0.5); return [m.mean() - r, m.mean() + r]"), PASSES),
        (("repair_bootstrap", "r2_low, r2_high = pd.Series([r2_score(y_test[r], predicted[r]) for r in draws]).quantile([0.025, 0.975])"), PASSES),
        (("repair_bootstrap", "r2_low, r2_high = np.quantile([r2_score(y_test, predicted[r]) for r in draws], [0.025, 0.975])"), "resample_unpaired"),
        (("bootstrap_gain", "gain_low, gain_high = np.percentile((abs(old - y_test) - abs(new - y_test))[draws].mean(1), [2.5, 97.5])"), PASSES),
    ],
)  # fmt: skip
def test_answers(answer, mistake):
    exercise, code = answer
    expect(submit(exercise, IMPORTS + code), mistake)


@pytest.mark.parametrize("seed", range(6))
def test_the_two_intervals_overlap_and_the_gain_is_still_clear(seed):
    exercise = find("bootstrap_gain")
    values = given(exercise, seed)
    old, new = (
        middle_95(redrawn_mae(values["y_test"], values[name], values["draws"]))
        for name in ("old", "new")
    )
    assert old[0] < new[1]
    assert exercise.reference(**values)[0] > 0


@pytest.mark.parametrize("seed", range(3))
def test_the_line_leads_on_few_rows_and_the_neighbours_on_many(seed):
    exercise = find("size_that_turns")
    differences, _ = exercise.reference(**given(exercise, seed))
    assert differences[0] > 0 > differences[-1]
