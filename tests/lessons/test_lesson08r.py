"""The review of unit 4: what its prompts say of the data, and the many ways to answer them."""

import pytest
from answers import expect, given, submit
from example_cells import cells

from splitfirst.checking.cell_code import solution_code, starter_code
from splitfirst.exercises import find
from splitfirst.exercises.lesson08r import staff_sides
from splitfirst.figures.lesson08r import errors_by_features


def test_the_fence_cuts_off_the_top_level_and_part_of_the_next():
    lesson = cells("08r")
    staff = lesson["staff_train"]
    above = (staff["MonthlyIncome"] > lesson["pay_fence"]).groupby(staff["JobLevel"]).mean()
    assert above[[1, 2, 3, 5]].tolist() == [0, 0, 0, 1] and 0 < above[4] < 1


def test_the_role_helps_in_every_fold_and_the_degree_goes_both_ways():
    steps = errors_by_features().diff(axis=1)
    assert (steps["+ 직무"] < -500).all()
    assert -20 < steps["+ 학력"].min() < 0 < steps["+ 학력"].max() < 20


def test_the_exercises_use_the_lessons_split():
    assert staff_sides()[1].index.equals(cells("08r")["staff_test"].index)


def test_the_last_test_rows_hold_what_the_prompt_warns_of():
    train, test = given(find("staff_offers")).values()
    assert set(test["JobRole"]) - set(train["JobRole"]) == {"Data_Analyst"}
    assert test["Age"].isna().any() and train["Age"].notna().all()
    actual = staff_sides()[1]["MonthlyIncome"]
    assert (actual - train["MonthlyIncome"].median()).abs().mean() > 3000


@pytest.mark.parametrize("exercise", ["staff_fair_distances", "make_role_merger", "staff_offers"])
def test_the_stub_of_a_free_choice_names_no_tool(exercise):
    assert "import" not in starter_code(find(exercise))


def changed(exercise, old, new, cell=solution_code):
    code = cell(find(exercise))
    assert old in code
    return exercise, code.replace(old, new)


def body(exercise, *lines):
    """A function of two tables, a and b."""
    return exercise, "\n    ".join([f"def {exercise}(a, b):", *lines])


NO_OPTIONS = "a, b = (t.fillna({'StockOptionLevel': 0}) for t in (a, b))"
BY_LEVEL = "Y = 'TotalWorkingYears'; a, b = (t.fillna({Y: t.JobLevel.map(%s.groupby('JobLevel')[Y].median())}) for t in (a, b))"
AGES = "return a, b.fillna({'Age': a.Age.mean()})"
DUMMIES = "c = ['TotalWorkingYears', 'JobRole']; X = pd.get_dummies(a[c]); N = pd.get_dummies(b[c]).reindex(columns=X.columns, fill_value=0)"
LINEAR = "from sklearn.linear_model import LinearRegression; m = LinearRegression()"

RIGHT = [
    body("staff_drop_errors", "return a.query('MonthlyIncome != 0 and not YearsAtCompany > TotalWorkingYears'), b"),
    body("staff_fill_gaps", NO_OPTIONS, BY_LEVEL % "a", AGES),
    body("staff_fill_gaps", NO_OPTIONS, "from sklearn.impute import KNNImputer", "k = KNNImputer().set_output(transform='pandas').fit(a * [20, 1, 1, 1])", "return [k.transform(t * [20, 1, 1, 1]) / [20, 1, 1, 1] for t in (a, b)]"),
    body("staff_one_by_one", DUMMIES, LINEAR, "return m.fit(X, a.MonthlyIncome).predict(N).round(2)"),
    changed("staff_pay_scale", "np.log1p", "np.log"),
    body("staff_fair_distances", "return (a - a.mean()) / a.std(), (b - a.mean()) / a.std()"),
    body("staff_fair_distances", "return a / a.max(), b / a.max()"),
    changed("make_role_merger", "(TransformerMixin, BaseEstimator)", ""),
    body("staff_offers", DUMMIES, LINEAR, "return pd.Series(m.fit(X.fillna(X.median()), a.MonthlyIncome).predict(N.fillna(X.median())), b.index)"),
]  # fmt: skip

WRONG = [
    (*changed("staff_column_roles", '"DeptCode", ', ""), "code_as_number"),
    (*changed("staff_drop_errors", " & ", " | "), "outliers_kept"),
    (*changed("staff_drop_errors", " <= ", " < "), "bounds_included"),
    (*body("staff_fill_gaps", NO_OPTIONS, BY_LEVEL % "t", AGES), "refit_on_test"),
    (*body("staff_fill_gaps", NO_OPTIONS, BY_LEVEL % "a", "return a, b.fillna({'Age': b.Age.median()})"), "refit_on_test"),
    (*body("staff_fill_gaps", NO_OPTIONS, BY_LEVEL % "pd.concat([a, b])", AGES), "fit_before_split"),
    (*body("staff_fill_gaps", NO_OPTIONS, BY_LEVEL % "a", "return a, b"), "test_not_filled"),
    (*body("staff_fill_gaps", NO_OPTIONS, "return [t.fillna({'TotalWorkingYears': t.JobLevel * 5, 'Age': 35}) for t in (a, b)]"), None),
    (*changed("staff_one_by_one", "scaler.fit_transform(X_new)", "scaler.transform(X_new)", starter_code), "drop_first_on_test"),
    (*changed("staff_one_by_one", "(newcomers, drop_first=True)", "(newcomers)", starter_code), "refit_on_test"),
    (*changed("staff_pay_scale", "np.expm1", ""), "log_not_inverted"),
    (*body("staff_fair_distances", "return a / [1, 1, 1000], b / [1, 1, 1000]"), None),
    (*body("staff_fair_distances", "return np.log1p(a), np.log1p(b)"), None),
    (*body("staff_fair_distances", "return a / a.std(), b / b.std()"), "refit_on_test"),
    (*changed("make_role_merger", ">= 5", "> 5"), "bounds_included"),
    (*changed("make_role_merger", "X = X.copy()", "pass"), "input_changed"),
    (*changed("staff_offers", '["Age", ', '["IncomeTax", "Age", '), "target_in_x"),
    (*changed("staff_offers", 'handle_unknown="ignore"', ""), "unseen_category"),
    (*changed("staff_offers", ', "JobRole"]', "]"), "score_too_low"),
]  # fmt: skip


@pytest.mark.parametrize(("exercise", "code"), RIGHT)
def test_right_answers(exercise, code):
    expect(submit(exercise, code))


@pytest.mark.parametrize(("exercise", "code", "mistake"), WRONG)
def test_wrong_answers(exercise, code, mistake):
    expect(submit(exercise, code), mistake)
