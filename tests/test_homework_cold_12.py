"""Answers to hw1 and hw2 that a grader easily gets wrong. The verdicts are model-labelled."""

import textwrap

import pytest
from answers import ROOT, submit

from splitfirst.exercises.homework import declarations

IMPORTS = """
from zlib import crc32
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, KFold, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, LinearSVC
"""
PASSES, UNNAMED = "passes", None

# An answer as a student would type it, and what becomes of it with each filling of its <gap>.
TYPED = {
    "hw1/churn_four_parts": (
        """
        X = df[["total_eve_minutes", "account_length", "total_day_minutes"]].to_numpy()
        def split(X):
            return train_test_split(X, df.churn, test_size=0.2, random_state=7)
        X_train, X_test, y_train, y_test = split(X)
        <gap>
        """,
        {
            "": PASSES,
            "X_test = X_test[:, ::-1]": UNNAMED,
            "X_train, X_test, _, _ = split(df.drop(columns='churn').values)": "id_in_x",
        },
    ),
    "hw1/churn_three_way": (
        """
        def churn_three_way(df, v, t):
            n, mixed = len(df), df.sample(frac=1)
            <gap>
            a, b = round(n * t), round(n * (t + v))
            return mixed[b:], mixed[a:b], mixed[:a]
        """,
        {
            "": PASSES,
            "mixed = df.sort_values('customer_id').sample(frac=1, random_state=0)": PASSES,
            "mixed = df.sort_values('customer_id')": "not_shuffled",
            "mixed = mixed.sort_values('churn')": "not_shuffled",
            "k = round(n * t); mixed = pd.concat([mixed[:k], mixed[k:].sort_index()])": "not_shuffled",
            "mixed = pd.concat([df[i::20] for i in range(20)])": "not_shuffled",
            "n = 200": UNNAMED,
        },
    ),
    "hw1/churn_keep_shares": (
        """
        def churn_keep_shares(X, y):
            return train_test_split(X, y, random_state=21, <gap>)
        """,
        {
            "train_size=0.7, stratify=y == 'no'": PASSES,
            "test_size=72, stratify=y": "test_size_count",
        },
    ),
    "hw1/churn_tenure_strata": (
        """
        tenure_band = [<gap> for v in df.account_length]
        train, test = train_test_split(df, test_size=0.2, random_state=3, stratify=tenure_band)
        """,
        {
            "str(1 + (v > 60) + (v > 100) + (v > 140))": PASSES,
            "1 + (v > 60) + (v > 100) + (v >= 140)": "bin_edge_side",
            "0 + (v > 60) + (v > 100) + (v > 140)": UNNAMED,
        },
    ),
    "hw1/churn_stable_split": (
        """
        def churn_stable_split(df, share):
            spots = np.array([crc32(np.int64(i)) / 2**32 for i in df.customer_id])
            <gap>
            return df[spots >= share], df[spots < share]
        """,
        {
            "df = df.set_index('customer_id', drop=False)": PASSES,
            "df = df.set_index('customer_id')": PASSES,
            "df['spot'] = spots": PASSES,
            "df = df.drop(columns='customer_id')": UNNAMED,
            "share = np.quantile(spots, share)": UNNAMED,
        },
    ),
    "hw1/churn_margin_widths": (
        """
        def churn_margin_widths(X, y, penalties):
            def width(model, y=y):
                return 2 / np.linalg.norm(model.fit(X, y).coef_)
            return [<gap>]
        """,
        {
            "width(SVC(kernel='linear', C=c, tol=1e-6), y == 'no') for c in penalties": PASSES,
            "width(LinearSVC(C=c)) for c in penalties": PASSES,
            "width(LinearSVC(C=c, loss='hinge', random_state=42)) for c in penalties": PASSES,
            "width(LinearSVC(C=c)) / 2 for c in penalties": "margin_half",
            "width(SVC(kernel='linear', C=c)) for c in sorted(penalties)": "candidates_sorted",
            "round(width(SVC(kernel='linear', C=c)), 2) for c in penalties": UNNAMED,
        },
    ),
    "hw1/churn_best_c": (
        """
        def churn_best_c(Xt, yt, Xv, yv, penalties):
            def score(c):
                return SVC(C=c).fit(Xt, yt).score(Xv, yv)
            best = max(<gap>, key=score)
            return best, score(best)
        """,
        {
            "penalties": PASSES,
            "penalties[::-1]": "tie_not_first",
            "sorted(penalties)": "tie_not_first",
            "sorted(penalties, reverse=True)": "tie_not_first",
            "[0.05, 0.5, 5, 50, 500]": UNNAMED,
        },
    ),
    "hw2/credit_filled_tables": (
        "train_filled, test_filled = (X.fillna(<gap>) for X in (X_train, X_test))",
        {
            "X_train.median().to_dict()": PASSES,
            "{'Income': X_train.Income.median()}": PASSES,  # no other column has a blank
        },
    ),
    "hw2/credit_fill_mixed": (
        """
        def credit_fill_mixed(train, test):
            return [t.fillna({"Income": train.Income.mean(), <gap>}) for t in (train, test)]
        """,
        {
            "'Home': train.Home.mode()[0]": PASSES,
            "'Home': 'owner'": UNNAMED,
            "'Home': pd.concat([train, test]).Home.mode()[0]": "fit_before_split",
            "'Home': train.Home.mode()": "mode_series",
            "": UNNAMED,
        },
    ),
    "hw2/credit_cap_assets": (
        """
        def credit_cap_assets(train, test, k):
            q1, q3 = train.quantile([0.25, 0.75])
            cap = q3 + k * (q3 - q1)
            return [side.clip(<gap>) for side in (train, test)]
        """,
        {
            "None, cap": PASSES,
            "q1 - k * (q3 - q1), cap": "both_sides_clipped",
            "None, q3 + k * q3": UNNAMED,
            "None, train.clip(upper=cap).max()": UNNAMED,
        },
    ),
    "hw2/credit_pipeline": (
        """
        knn = KNeighborsClassifier(9)
        <gap>
        screener = make_pipeline(SimpleImputer(strategy="median"), StandardScaler(), knn)
        accuracy = screener.fit(X_train, y_train).score(X_test, y_test)
        """,
        {
            "y_train, y_test = (y_train == 'bad') * 1, (y_test == 'bad') * 1": PASSES,
            "y_train, y_test = y_train == 'good', y_test == 'good'": PASSES,
            "knn = KNeighborsClassifier()": "default_neighbors",
            "knn = KNeighborsClassifier(10)": UNNAMED,
        },
    ),
    "hw2/credit_fold_errors": (
        """
        def credit_fold_errors(X, y, n):
            return cross_val_score(make_pipeline(SimpleImputer(), Ridge()), X, y, <gap>)
        """,
        {"cv=n": "cv_default_r2"},
    ),
    "hw2/credit_new_people_score": (
        """
        def credit_new_people_score(X, y, applicant):
            knn = KNeighborsClassifier(3)
            pipe = make_pipeline(StandardScaler(), knn)
            def scores(model, X, cv):
                return cross_val_score(model, X, y, groups=applicant, cv=cv)
            return <gap>
        """,
        {
            "scores(pipe, X, GroupKFold(3)).max()": UNNAMED,
            "scores(pipe, X, KFold(3, shuffle=True)).mean()": "group_on_both_sides",
            "scores(knn, (X - X.mean()) / X.std(), GroupKFold(3)).mean()": "fit_before_split",
        },
    ),
    "hw2/credit_column_imputer": (
        """
        filler = make_column_transformer(
            (SimpleImputer(strategy="median"), [2, 3]),
            (SimpleImputer(<gap>), ["Job"]),
            remainder="passthrough",
        ).fit(X_train)
        test_ready = filler.transform(X_test)
        """,
        {"strategy='most_frequent'": PASSES, "strategy='constant', fill_value='fixed'": UNNAMED},
    ),
}


# The second seed stands for a secret run: the hidden data must not tell answers apart by luck.
@pytest.mark.parametrize("seed", [0, 482_915])
@pytest.mark.parametrize("qualified_id", TYPED)
def test_telling_answers(qualified_id, seed):
    name, _, exercise_id = qualified_id.partition("/")
    exercise = declarations(ROOT / "solutions" / name)[exercise_id]
    template, expected = TYPED[qualified_id]
    outcomes = {}
    for filling in expected:
        code = IMPORTS + textwrap.dedent(template).replace("<gap>", filling)
        result = submit(exercise, code, seed if exercise.kind == "function" else 0)
        assert result.status in ("passed", "wrong"), result.message
        assert "반올림" not in result.message or "round(" in filling, filling
        outcomes[filling] = PASSES if result.passed else result.mistake
    assert outcomes == expected
