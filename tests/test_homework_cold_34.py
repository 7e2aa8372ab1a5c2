"""Answers to hw3 and hw4 that only well-chosen data tells from the right ones. Model-labelled."""

import textwrap

import pytest
from answers import ROOT, submit

from splitfirst.checking.attempt import case_for
from splitfirst.checking.grading import grade
from splitfirst.exercises.homework import declarations

IMPORTS = """
from sklearn.base import *
from sklearn.compose import *
from sklearn.feature_selection import *
from sklearn.impute import *
from sklearn.linear_model import *
from sklearn.metrics import *
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score
from sklearn.pipeline import *
from sklearn.preprocessing import *
"""
PASSES, UNNAMED = "passes", None
FAR_SEED = 481_516  # a function's verdict must not depend on which seeds it is graded on

# An answer as a student would type it, and what becomes of it with each filling of its <gap>.
TYPED = {
    "hw3/hotel_same_dummies": (
        """
        def hotel_same_dummies(train, test):
            wide = pd.get_dummies(pd.concat([train, test]), columns=["market_segment", "month"])
            a, b = wide.iloc[: len(train)], wide.iloc[len(train) :]
            kept = [c for c in wide if <gap>]
            return a[kept], b[kept]
        """,
        {
            "a[c].any()": PASSES,
            "c != 'month_8'": UNNAMED,
            "a[c].any() or c.startswith('market')": UNNAMED,
            "True": "fit_before_split",
        },
    ),
    "hw3/hotel_fill_by_meaning": (
        """
        def hotel_fill_by_meaning(train, test):
            return [
                side.fillna({"company": "None", "children": 0, "country": <gap>})
                for side in (train, test)
            ]
        """,
        {
            "train.country.value_counts().idxmax()": PASSES,
            "SimpleImputer(strategy='most_frequent').fit(train[['country']]).statistics_[0]": PASSES,
            "'prt'": "value_typed_in",
            "'gbr'": "value_typed_in",
            "'Unknown'": UNNAMED,
            "test.country.mode()[0]": "refit_on_test",
            "pd.concat([train, test]).country.mode()[0]": "fit_before_split",
        },
    ),
    "hw3/hotel_fill_lead_time": (
        """
        def hotel_fill_lead_time(train, test):
            overall, groups = train.lead_time.median(), train.groupby("market_segment").lead_time
            medians = groups.median()
            later = train.lead_time.fillna(groups.transform("median")).median()
            return [
                side.assign(lead_time=side.lead_time.fillna(side.market_segment.map(<gap>)))
                for side in (train, test)
            ]
        """,
        {
            "lambda s: medians.dropna().get(s, overall)": PASSES,
            "lambda s: medians.get(s, overall)": UNNAMED,
            "{**medians.fillna(overall), 'groups': overall}": UNNAMED,
            "lambda s: medians.dropna().get(s, medians.median())": UNNAMED,
            "lambda s: medians.dropna().get(s, later)": "fallback_after_fill",
        },
    ),
    "hw3/hotel_repair_flagger": (
        """
        class EarlyFlagger(TransformerMixin, BaseEstimator):
            def fit(self, X, y=None):
                self.n_rows_, self.days = len(X), X.lead_time.copy()
                return self

            def transform(self, X):
                return X.assign(early=X.lead_time <gap>)

        flagger = EarlyFlagger().fit(X_train)
        """,
        {
            "> self.days.quantile(0.75)": PASSES,
            "> self.days.quantile(0.75, interpolation='higher')": PASSES,
            ">= self.days.quantile(0.75)": "bounds_included",
            "> X_train.lead_time.quantile(0.75)": "fit_ignores_rows",
            "> X.lead_time.quantile(0.75)": "refit_on_test",
        },
    ),
    "hw3/hotel_preprocessor": (
        """
        meals = sorted(set(X_train.meal))
        preprocessor = make_column_transformer(
            (make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), ["lead_time"]),
            (make_pipeline(<gap>, StandardScaler()), ["stays_in_week_nights"]),
            (OrdinalEncoder(categories=[meals[-1:] + meals[:-1]]), ["meal"]),
            (OneHotEncoder(handle_unknown="ignore"), ["market_segment"]),
        ).fit(X_train)
        test_ready = preprocessor.transform(X_test)
        """,
        {"SimpleImputer(strategy='median')": PASSES, "SimpleImputer()": UNNAMED, "None": UNNAMED},
    ),
    "hw4/concrete_top_columns": (
        """
        def concrete_top_columns(X, y, k):
            return X.corrwith(<gap>).index
        """,
        {
            "y).pow(2).nlargest(k": PASSES,
            "y).nlargest(k": "signed_correlation",
            "y, method='spearman').abs().nlargest(k": "spearman_for_pearson",
            "y).abs().nlargest(3": "argument_unused",
            "y).abs().nsmallest(k": UNNAMED,
        },
    ),
    "hw4/concrete_unused_columns": (
        """
        def concrete_unused_columns(X, y, alpha):
            Z = StandardScaler().fit_transform(X)
            return X.columns[<gap>]
        """,
        {
            "Lasso(alpha).fit((X - X.mean()) / X.std(), y).coef_ == 0": PASSES,
            "abs(Lasso(alpha, tol=1e-8, max_iter=100_000).fit(Z, y).coef_) < 1e-5": PASSES,
            "Lasso(alpha).fit(Z, y).coef_.round(2) == 0": "small_weights_dropped",
            "Lasso(alpha).fit(X, y).coef_ == 0": "ridge_unscaled",
            "Lasso().fit(Z, y).coef_ == 0": "lasso_default_alpha",
            "Lasso(alpha).fit(MinMaxScaler().fit_transform(X), y).coef_ == 0": UNNAMED,
            "Ridge(alpha).fit(Z, y).coef_ == 0": UNNAMED,
        },
    ),
    "hw4/concrete_cv_error": (
        """
        def concrete_cv_error(model, X, y):
            cv = KFold(4, shuffle=True, random_state=11)
            squares = (y - cross_val_predict(model, X, y, cv=cv)).to_numpy() ** 2
            return np.mean(<gap>) ** 0.5
        """,
        {"[squares[rows].mean() for _, rows in cv.split(X)]": PASSES, "squares": "folds_pooled"},
    ),
    "hw4/concrete_repair_file": (
        """
        def concrete_repair_file(model, orders):
            mixes = orders.drop(columns="sample_id")
            table = orders[["sample_id"]].assign(strength=np.expm1(model.predict(mixes)))
            return table<gap>
        """,
        {
            "[::-1].to_csv(index=False)": PASSES,
            ".to_csv(index=False, header=False)": UNNAMED,
            "[orders.age <= 100].to_csv(index=False)": "test_rows_dropped",
        },
    ),
}


def find(qualified_id):
    name, _, exercise_id = qualified_id.partition("/")
    return declarations(ROOT / "solutions" / name)[exercise_id]


def typed(qualified_id, filling):
    return IMPORTS + textwrap.dedent(TYPED[qualified_id][0]).replace("<gap>", filling)


@pytest.mark.parametrize("qualified_id", TYPED)
def test_answers_as_students_type_them(qualified_id):
    exercise, expected = find(qualified_id), TYPED[qualified_id][1]
    for seed in (0, FAR_SEED) if exercise.kind == "function" else (0,):
        outcomes = {}
        for filling in expected:
            result = submit(exercise, typed(qualified_id, filling), seed)
            assert result.status != "error", result.message
            outcomes[filling] = PASSES if result.passed else result.mistake
        assert outcomes == expected, seed


def test_samples_of_one_mix_each_get_a_line():
    code = typed("hw4/concrete_repair_file", "[~mixes.duplicated()].to_csv(index=False)")
    assert submit(find("hw4/concrete_repair_file"), code).status == "wrong"


def test_a_median_baseline_is_not_told_that_it_leaked():
    code = """
baseline_mae = (y_test - y_train.median()).abs().mean()
linear_mae = mean_absolute_error(y_test, LinearRegression().fit(X_train, y_train).predict(X_test))
"""
    result = submit(find("hw4/concrete_baseline"), IMPORTS + code)
    assert not result.passed and "평균이 아닌 통계량" in result.message


@pytest.mark.parametrize(
    "qualified_id, seed",
    [
        ("hw3/hotel_fill_by_meaning", 5126),  # two countries tie in the first 250 rows
        ("hw4/concrete_unused_columns", 6096),  # ddof decides whether one weight is 0
    ],
)
def test_right_answers_pass_on_a_close_call(qualified_id, seed):
    exercise = find(qualified_id)
    for filling, outcome in TYPED[qualified_id][1].items():
        if outcome == PASSES:
            namespace = {}
            exec(typed(qualified_id, filling), namespace)
            assert grade(exercise, namespace, [case_for(exercise, seed)]).passed, filling


def test_a_learned_limit_needs_no_underscore():
    code = typed("hw3/hotel_repair_flagger", "> self.limit")
    code = code.replace("self.n_rows_, self.days", "self.rows, self.limit")
    code = code.replace("X.lead_time.copy()", "X.lead_time.quantile(0.75)")
    assert submit(find("hw3/hotel_repair_flagger"), code).passed
