"""Lesson 06: the figures that it must show, and answers as learners write them."""

import pandas as pd
import pytest
from answers import expect, given, shown, submit
from example_cells import cells

from splitfirst.checking.cell_code import solution_code, starter_code
from splitfirst.exercises import contents, find

IMPORTS = """
from sklearn.compose import ColumnTransformer
from sklearn.preprocessing import *
GRADES = ['Po', 'Fa', 'TA', 'Gd', 'Ex']
CODES = dict(zip(GRADES, range(5)))
TWO = ['ExterQual', 'HeatingQC']
"""
DUMMIES = "a, b = pd.get_dummies(a), pd.get_dummies(b)"
REINDEXED = "return a, b.reindex(columns=a.columns, fill_value=0)"
ENCODER = "c = a.select_dtypes(exclude='number').columns; e = OneHotEncoder(handle_unknown='ignore', sparse_output=False).fit(a[c])"
MAPPED = "for t in a, b: t['KitchenQual'] = t['KitchenQual'].map(CODES)"
SCALED = "m, s = a.GrLivArea.mean(), a.GrLivArea.std(ddof=0); a.GrLivArea, b.GrLivArea = (a.GrLivArea - m) / s, (b.GrLivArea - m) / s"
AS_TEXT = "a, b = a.astype({'MSSubClass': str}), b.astype({'MSSubClass': str})"


def hand_in(exercise, lines):
    """A function's lines are its body, with the parameters a, b and c."""
    declared = find(exercise)
    if declared.kind != "function":
        return submit(exercise, IMPORTS + "\n".join(lines))
    head = f"def {exercise}({', '.join('abc'[: len(declared.parameters)])}):"
    return submit(exercise, IMPORTS + "\n    ".join([head, *lines]))


@pytest.mark.parametrize(
    "line",
    [
        "{'Po': 3, 'Fa': 1, 'TA': 4, 'Gd': 2, 'Ex': 0}",
        "4  Gable  100.0\n5    Hip  200.0",
        "Gable과 Hip의 예측: [200. 300.]",
        "4        NaN           1         0",
        "훈련 데이터의 Hip: [2]\n다시 fit한 뒤의 Hip: [1]",
        "Robust: [-1.  -0.5  0.   0.5  8.5]",
        "절편 500, 계수 [-400, -300, -200] → 예측 [300, 100, 200, 300]",
    ],
)
def test_figures(line):
    assert line in shown("06")


def test_scaling_helps_in_every_fold_and_no_scaler_wins_them_all():
    errors = pd.DataFrame(cells("06")["errors"])
    unscaled = errors.pop("스케일링 없음")
    assert (unscaled - errors.max(axis=1) > 5 * (errors.max(axis=1) - errors.min(axis=1))).all()
    assert errors.idxmin(axis=1).nunique() > 1


@pytest.mark.parametrize("seed", range(12))
def test_the_tables_hold_what_breaks_real_code(seed):
    train, test = given(find("align_dummies"), seed).values()
    text = train.select_dtypes(exclude="number").columns
    assert any(min(train[c]) not in set(test[c]) for c in text)
    assert any(set(test[c]) - set(train[c]) for c in text)
    assert list(train) != list(test) and len(text) < train.shape[1]
    assert train.index.is_monotonic_increasing == (seed % 4 == 3)


@pytest.mark.parametrize("seed", [5, 18, 103])
def test_solutions_pass_on_other_seeds(seed):
    for entry in contents().values():
        if entry.module == "lesson06":
            expect(submit(entry.id, solution_code(find(entry.id)), seed))


def test_the_starter_leaves_the_scaler_to_choose():
    assert "MinMaxScaler, RobustScaler, StandardScaler" in starter_code(find("scale_by_quartiles"))


RIGHT = [
    ("align_dummies", "t = pd.get_dummies(pd.concat([a, b], ignore_index=True))[pd.get_dummies(a).columns]", "return t[:len(a)], t[len(a):]"),
    ("find_text_columns", "text_columns = list(df.select_dtypes('object'))"),
    ("find_text_columns", "text_columns = df.select_dtypes(['object', 'string']).columns.values[::-1]"),
    ("grade_codes", "graded = df.replace(CODES).astype('Int64')"),
    ("grade_codes", "for c in TWO: df[c] = pd.Categorical(df[c], GRADES).codes", "graded = df"),
    ("dummies_of_codes", "encoded = pd.get_dummies(df.astype({'MSSubClass': 'category'}), dtype=float)"),
    ("dummies_drop_first", "encoded = pd.get_dummies(df, prefix='lot').drop(columns='lot_Corner')"),
    ("align_dummies", DUMMIES, REINDEXED),
    ("align_dummies", "a, b = pd.get_dummies(a, sparse=True), pd.get_dummies(b, sparse=True)", REINDEXED),
    ("align_dummies", "a, b = pd.get_dummies(a, prefix_sep='.'), pd.get_dummies(b, prefix_sep='.')", REINDEXED),
    ("align_dummies", DUMMIES, "for n in set(a) - set(b): b[n] = 0", "return a, b[a.columns]"),
    ("align_dummies", DUMMIES, "return a.sort_index(), pd.DataFrame(b, columns=a.columns).fillna(0).sort_index()"),
    ("align_dummies", "a, b = a.reset_index(drop=True), b.reset_index(drop=True)", DUMMIES, REINDEXED),
    ("align_dummies", ENCODER, "return [np.hstack([e.transform(t[c]), t[a.columns.drop(c)]]) for t in (a, b)]"),
    ("align_dummies", ENCODER, "e.set_output(transform='pandas')", "return [e.transform(t[c]).join(t[a.columns.drop(c)]) for t in (a, b)]"),
    ("align_dummies", ENCODER, "s = ColumnTransformer([('cat', e, c)], remainder='passthrough').set_output(transform='pandas')", "return s.fit_transform(a), s.transform(b)"),
    ("align_dummies", "import category_encoders as ce", "e = ce.OneHotEncoder(use_cat_names=True).fit(a)", "return e.transform(a), e.transform(b[a.columns])"),
    ("align_dummies", "import category_encoders as ce", "e = ce.OneHotEncoder().fit(a)", "return e.transform(a), e.transform(b[a.columns])"),
    ("repair_drop_first", "a, b = pd.get_dummies(a, drop_first=True), pd.get_dummies(b)", "return a.align(b, join='left', axis=1, fill_value=False)"),
    ("onehot_table", "e = OneHotEncoder(handle_unknown='ignore').fit(a[c])", "return pd.DataFrame(e.transform(b[c]).toarray(), b.index, e.get_feature_names_out())"),
    ("repair_label_codes", "a = a.astype('category')", "return a.cat.codes, b.astype('category').cat.set_categories(a.cat.categories).cat.codes"),
    ("repair_label_codes", "e = LabelEncoder().fit(a)", "return e.transform(a), [e.transform([v])[0] if v in e.classes_ else -1 for v in b]"),
    ("repair_label_codes", "m = {v: i for i, v in enumerate(sorted(set(a)))}", "return a.map(m).sort_index(), b.map(m).fillna(-1).astype('Int64').to_frame()"),
    ("scale_by_quartiles", "s = RobustScaler().set_output(transform='pandas').fit(X_train)", "train_scaled, valid_scaled = robust_scale(X_train), s.transform(X_valid).astype('float32')"),
    ("encode_and_scale", MAPPED, SCALED, AS_TEXT, DUMMIES, REINDEXED),
]  # fmt: skip


@pytest.mark.parametrize("row", RIGHT, ids=lambda row: row[0])
def test_right_answers(row):
    expect(hand_in(row[0], row[1:]))


WRONG = [
    ("align_dummies", "reindex_rows", DUMMIES, "return a, b.reindex(a.columns, fill_value=0)"),
    ("align_dummies", "text_not_encoded", "a = pd.get_dummies(a)", REINDEXED),
    ("find_text_columns", "table_for_names", "text_columns = df.select_dtypes(exclude='number')"),
    ("find_text_columns", None, "text_columns = df.columns"),
    ("grade_codes", "ordinal_alphabetical", "df[TWO] = OrdinalEncoder().fit_transform(df[TWO])", "graded = df"),
    ("grade_codes", "ordinal_alphabetical", "for c in TWO: df[c] = df[c].astype('category').cat.codes", "graded = df"),
    ("grade_codes", "map_twice", "for c in TWO * 2: df[c] = df[c].map(CODES)", "graded = df"),
    ("grade_codes", "level_not_mapped", "CODES['Ta'] = CODES.pop('TA')", "for c in TWO: df[c] = df[c].map(CODES)", "graded = df"),
    ("dummies_of_codes", "code_as_number", "encoded = pd.get_dummies(df, columns=['MSZoning'], drop_first=True)"),
    ("dummies_of_codes", "numbers_encoded", "encoded = pd.get_dummies(df, columns=df.columns)"),
    ("dummies_drop_first", "other_prefix", "encoded = pd.get_dummies(df, drop_first=True)"),
    ("align_dummies", "dummies_unaligned", DUMMIES, "return a, b"),
    ("align_dummies", "dummies_unaligned", DUMMIES, "return a.values, b.values"),
    ("align_dummies", "dummies_unaligned", DUMMIES, "for n in set(a) - set(b): b[n] = 0", "return a, b"),
    ("align_dummies", "dummies_reordered", DUMMIES, "for n in set(a) - set(b): b[n] = 0", "return a, b.drop(columns=set(b) - set(a))"),
    ("align_dummies", "added_columns_blank", DUMMIES, "return a, pd.DataFrame(b, columns=a.columns)"),
    ("align_dummies", "added_columns_blank", DUMMIES, "return a.align(b, join='left', axis=1)"),
    ("align_dummies", "fit_before_split", "t = pd.get_dummies(pd.concat([a, b]))", "return t[:len(a)], t[len(a):]"),
    ("align_dummies", "fit_before_split", DUMMIES, "return a.align(b, axis=1, fill_value=0)"),
    ("align_dummies", "aligned_to_test", DUMMIES, "n = a.columns.intersection(b.columns)", "return a[n], b[n]"),
    ("align_dummies", "aligned_to_test", DUMMIES, "return a.reindex(columns=b.columns, fill_value=0), b"),
    ("align_dummies", "drop_first_on_test", "a, b = pd.get_dummies(a), pd.get_dummies(b, drop_first=True)", REINDEXED),
    ("align_dummies", "drop_first_on_test", "a, b = pd.get_dummies(a, drop_first=True), pd.get_dummies(b, drop_first=True)", REINDEXED),
    ("align_dummies", "first_level_dropped", "a, b = pd.get_dummies(a, drop_first=True), pd.get_dummies(b)", REINDEXED),
    ("align_dummies", "unseen_category", ENCODER, "return OneHotEncoder().fit(a[c]).transform(b[c]), b"),
    ("align_dummies", "index_lost", ENCODER, "return [pd.concat([t[a.columns.drop(c)], pd.DataFrame(e.transform(t[c]), columns=e.get_feature_names_out())], axis=1) for t in (a, b)]"),
    ("align_dummies", "onehot_wrong_names", ENCODER, "n = [v for k in c for v in a[k].unique()]", "return [t[a.columns.drop(c)].join(pd.DataFrame(e.transform(t[c]), t.index, n)) for t in (a, b)]"),
    ("align_dummies", None, DUMMIES, "return b.reindex(columns=a.columns, fill_value=0), a"),
    ("align_dummies", None, DUMMIES, "return a, b.reindex(columns=a.columns, fill_value=1)"),
    ("align_dummies", "dummies_unaligned", DUMMIES, "return a, b.set_axis(a.columns, axis=1)"),
    ("repair_drop_first", "first_level_kept", DUMMIES, REINDEXED),
    ("onehot_table", "removed_keyword", "return OneHotEncoder(sparse=False).fit(a[c])"),
    ("onehot_table", "onehot_wrong_names", ENCODER, "return pd.DataFrame(e.transform(b[c]), b.index, [v for k in c for v in a[k].unique()])"),
    ("onehot_table", "refit_on_test", ENCODER, "v = e.fit_transform(b[c])", "return pd.DataFrame(v, b.index, e.get_feature_names_out())"),
    ("repair_label_codes", "label_refit", "return a.astype('category').cat.codes, b.astype('category').cat.codes"),
    ("repair_label_codes", "unseen_not_marked", "e = LabelEncoder().fit(a)", "e.classes_ = np.append(e.classes_, [v for v in b.unique() if v not in e.classes_])", "return e.transform(a), e.transform(b)"),
    ("repair_label_codes", "fit_before_split", "e = LabelEncoder().fit(pd.concat([a, b]))", "return e.transform(a), e.transform(b)"),
    ("repair_label_codes", "codes_by_appearance", "codes, levels = pd.factorize(a)", "return codes, levels.get_indexer(b)"),
    ("scale_by_quartiles", "refit_on_test", "train_scaled, valid_scaled = robust_scale(X_train), robust_scale(X_valid)"),
    ("scale_by_quartiles", "refit_on_test", "train_scaled, valid_scaled = minmax_scale(X_train), minmax_scale(X_valid)"),
    ("encode_and_scale", "code_as_number", MAPPED, SCALED, DUMMIES, REINDEXED),
    ("encode_and_scale", "dummies_unaligned", MAPPED, SCALED, AS_TEXT, DUMMIES, "return a, b"),
    ("encode_and_scale", "refit_on_test", MAPPED, "for t in a, b: t['GrLivArea'] = scale(t['GrLivArea'])", AS_TEXT, DUMMIES, REINDEXED),
    ("encode_and_scale", "ddof", MAPPED, SCALED.replace("ddof=0", ""), AS_TEXT, DUMMIES, REINDEXED),
    ("encode_and_scale", "fit_before_split", MAPPED, SCALED.replace("a.GrLivArea.mean", "pd.concat([a, b]).GrLivArea.mean"), AS_TEXT, DUMMIES, REINDEXED),
]  # fmt: skip
WRONG_SINCE_PANDAS_3 = [
    ("find_text_columns", "dtype_eq_object", "text_columns = df.columns[df.dtypes == 'object']"),
    ("find_text_columns", "dtype_eq_object", "text_columns = [c for c in df if df[c].dtype == object]"),
    ("grade_codes", "replace_stays_object", "graded = df.replace(CODES)"),
    ("grade_codes", "loc_wrong_dtype", "for c in TWO: df.loc[:, c] = df[c].map(CODES)", "graded = df"),
    ("encode_and_scale", "replace_stays_object", "a, b = a.replace(CODES), b.replace(CODES)", SCALED, AS_TEXT, DUMMIES, REINDEXED),
]  # fmt: skip
if int(pd.__version__.partition(".")[0]) >= 3:
    WRONG += WRONG_SINCE_PANDAS_3


@pytest.mark.parametrize("row", WRONG, ids=lambda row: f"{row[0]}-{row[1]}")
def test_wrong_answers(row):
    exercise, mistake, *lines = row
    expect(hand_in(exercise, lines), mistake)
