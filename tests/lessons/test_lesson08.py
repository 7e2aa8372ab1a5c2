"""Lesson 08: its figures, learners' answers, and that `house_steps` is what 07 to 08 type out."""

import numpy as np
import pytest
from answers import expect, shown, submit
from example_cells import cells, run_cells
from pandas.testing import assert_frame_equal, assert_series_equal
from sklearn.linear_model import Lasso
from sklearn.model_selection import KFold, cross_val_score

import splitfirst
from splitfirst import load
from splitfirst.checking.cell_code import solution_code, starter_code
from splitfirst.datasets import house_steps
from splitfirst.exercises import find


@pytest.mark.parametrize(
    "line",
    [
        "순서형 22열, 명목형 25열",
        "20개 가운데 18개가 뒤섞임",
        "(1456, 248) (1459, 236)",
        "훈련 데이터에만 13열, 테스트 데이터에만 1열",
        "(1456, 248) (1459, 248)",
        "자리가 다른 열: 122",
        "집 한 채: (1, 248)",
        "값이 같은 열: 229개, 다른 열: 19개",
    ],
)
def test_figures(line):
    assert line in shown("08")


def test_shifted_columns_multiply_the_error():
    lesson = cells("08")
    actual = lesson["paid_dollars"][lesson["checking"].index]
    right, wrong = (
        (np.expm1(lesson[n]) - actual).abs().mean() for n in ("in_order", "out_of_order")
    )
    assert wrong > 2 * right


def test_the_right_order_of_grades_hardly_moves_the_score():
    by_hand, piped = cells("08")["fold_scores"].values()
    assert np.abs(piped - by_hand).max() < 0.01
    assert set(np.sign(piped - by_hand)) == {-1, 1}


def unlike_the_test_file():
    """As many rows, with other values, and with gaps in every column."""
    houses = load("house_prices_train").drop(columns="SalePrice").tail(1459)
    return houses.mask(np.random.default_rng(0).random(houses.shape) < 0.05)


@pytest.mark.parametrize("lesson", ["07", "07b"])
def test_nothing_shown_depends_on_the_test_files_values(lesson, tmp_path, monkeypatch, capsys):
    other = tmp_path / "test.csv"
    unlike_the_test_file().to_csv(other, index=False)
    paths = {"house_prices_train": splitfirst.data_path("house_prices_train")}
    monkeypatch.setattr(splitfirst, "data_path", lambda name: paths.get(name, other))
    run_cells(lesson)
    printed = capsys.readouterr().out.splitlines()
    assert len(printed) > 15
    assert [line for line in printed if line not in shown(lesson)] == []


def test_the_lessons_pipeline_takes_a_gap_in_any_column():
    result = cells("08")["preprocessor"].transform(unlike_the_test_file())
    assert result.shape == (1459, 248) and np.isfinite(result).all()


@pytest.mark.parametrize(
    ("lesson", "names", "step"),
    [
        ("07b", ["houses_train", "houses_test"], house_steps.filled),
        ("08", ["graded_train", "graded_test"], house_steps.label_coded),
        ("08", ["wide_train", "wide_test"], house_steps.dummies),
        ("08", ["wide_train", "aligned_test"], house_steps.aligned),
        ("08", ["scaled_train", "scaled_test"], house_steps.scaled),
    ],
)
def test_the_cells_make_the_tables_of_house_steps(lesson, names, step):
    for name, table in zip(names, step(), strict=True):
        assert_frame_equal(cells(lesson)[name], table, check_dtype=False)


def test_the_cells_keep_the_same_houses_and_target():
    assert list(cells("07")["mansions"]["Id"]) == [524, 692, 1183, 1299]
    assert_frame_equal(cells("07")["kept_houses"], house_steps.without_outliers())
    assert_series_equal(cells("07")["log_price"], house_steps.log_price())


@pytest.mark.parametrize(
    ("lesson", "name", "columns"),
    [
        ("07b", "none_columns", house_steps.NONE_COLUMNS),
        ("07b", "zero_columns", house_steps.ZERO_COLUMNS),
        ("08", "ordinal", house_steps.ORDINAL_COLUMNS),
        ("08", "nominal_names", house_steps.ONE_HOT_COLUMNS),
        ("08", "numeric", house_steps.NUMBER_COLUMNS),
    ],
)
def test_the_cells_list_the_same_columns(lesson, name, columns):
    assert sorted(cells(lesson)[name]) == sorted(columns)


@pytest.mark.parametrize("output", [None, "pandas"])
def test_the_pipeline_is_the_lessons_in_any_column_order(output):
    lesson = cells("08")
    steps = house_steps.make_preprocessor().set_output(transform=output).fit(lesson["raw_x"])
    result = steps.transform(lesson["raw_test"].iloc[:, ::-1])
    assert list(steps.get_feature_names_out()) == list(lesson["out_names"])
    np.testing.assert_allclose(
        result, lesson["preprocessor"].transform(lesson["raw_test"]), atol=1e-9
    )


def test_the_pipeline_survives_training_rows_without_a_pool():
    train = house_steps.features()[0].query("PoolArea == 0").head(100)
    result = house_steps.make_preprocessor().fit(train).transform(load("house_prices_test"))
    assert len(result) == 1459 and np.isfinite(result).all()


def test_the_hand_made_table_gives_the_lasso_error_of_lesson_11():
    X, y = house_steps.scaled()[0], house_steps.log_price()
    folds = KFold(6, shuffle=True, random_state=1234)
    scores = cross_val_score(Lasso(0.001), X, y, cv=folds, scoring="neg_mean_squared_error")
    assert -scores.mean() == pytest.approx(0.01356, abs=5e-6)


def test_a_step_hands_out_copies():
    house_steps.filled()[0].pop("LotArea")
    assert "LotArea" in house_steps.filled()[0]


def changed(exercise, old, new, cell=solution_code):
    code = cell(find(exercise))
    assert old in code
    return exercise, code.replace(old, new)


REINDEX = "test.reindex(columns=train.columns, fill_value=0)"
BY_HAND = """mean, std = train.mean(), train.std(ddof=0)
    return (train - mean) / std, (test - mean) / std"""
BY_SCALER = """from sklearn.preprocessing import StandardScaler
    s = StandardScaler()
    return s.fit_transform(train), s.transform(test)"""
RIGHT = [
    changed("encode_align_scale", BY_HAND, BY_SCALER),
    changed("encode_align_scale", ".fillna(0)", ".fillna(-mean / std)", starter_code),
    changed("encode_align_scale", REINDEX, "train.align(test, join='left', axis=1, fill_value=0)[1]"),
    changed("encode_align_scale", ", dtype=int)", ").iloc[:, ::-1]"),
    changed("apply_grade_orders", ".map(codes)", ".apply(order.index)"),
    changed("apply_grade_orders", ".map(codes)", ".replace(codes).astype(int)"),
    changed("repair_column_order", "test[train.columns]", REINDEX),
    changed("same_columns", "list(train.columns) == list(test.columns)", "train.columns.equals(test.columns)"),
    changed("make_house_steps", '"ignore"', '"ignore", sparse_output=False, dtype=int'),
    changed("make_grade_encoder", 'remainder="passthrough")', 'remainder="passthrough").set_output(transform="pandas")'),
    changed("make_area_clipper", 'X["LotArea"].clip(upper=self.limit_)', 'np.minimum(X["LotArea"], self.limit_)'),
    changed("make_area_clipper", "(TransformerMixin, BaseEstimator)", ""),
    ("split_learn_apply", "learn_range = lambda v: v.describe()\napply_range = lambda v, m: (v - m['min']) / (m['max'] - m['min'])"),
    changed("make_mode_keeper", "most_common = ", "self.most_common = ", starter_code),
    changed("make_constant_dropper", "TransformerMixin, BaseEstimator)", "BaseEstimator, TransformerMixin)"),
    ("repair_grade_refit", "from sklearn.preprocessing import OrdinalEncoder\ndef repair_grade_refit(a, b):\n    e = OrdinalEncoder(handle_unknown='use_encoded_value', unknown_value=-1).set_output(transform='pandas')\n    return e.fit_transform(a), e.transform(b[a.columns])"),
]  # fmt: skip

WRONG = [
    (*changed("encode_align_scale", ", columns=one_hot_columns", ""), "code_as_number"),
    (*changed("encode_align_scale", f"{REINDEX}\n    {BY_HAND}", f"test\n    {BY_SCALER}"), "dummies_unaligned"),
    (*changed("encode_align_scale", f"{REINDEX}\n    {BY_HAND}", f"test.to_numpy()\n    {BY_SCALER}"), "dummies_unaligned"),
    (*changed("encode_align_scale", "test[train.columns].fillna(0)", REINDEX + ".fillna(0)", starter_code), "aligned_after_scaling"),
    (*changed("encode_align_scale", REINDEX, "pd.DataFrame(test, columns=train.columns)"), "added_columns_blank"),
    (*changed("encode_align_scale", BY_HAND, BY_SCALER.replace("s.transform", "s.fit_transform")), "refit_on_test"),
    (*changed("repair_grade_refit", "test.copy()", "test.set_axis(train.columns, axis=1)"), "columns_by_position"),
    (*changed("apply_grade_orders", "enumerate(order)", "enumerate(g for g in order if g in set(table[column]))"), "absent_level_skipped"),
    (*changed("repair_column_order", "test[train.columns]", "test.reindex(train.columns)"), "reindex_rows"),
    (*changed("same_columns", "list(train.columns) == list(test.columns)", "all(a == b for a, b in zip(train, test))"), "lengths_not_compared"),
    (*changed("make_house_steps", 'SimpleImputer(strategy="median"), StandardScaler()', 'StandardScaler(), SimpleImputer(strategy="median")'), "step_order"),
    (*changed("repair_grade_refit", "encoder.transform", "encoder.fit_transform", starter_code), "label_refit"),
    (*changed("repair_grade_refit", 'handle_unknown="use_encoded_value", unknown_value=-1', ""), "unseen_category"),
    (*changed("repair_grade_refit", "-1", "np.nan"), "unseen_not_marked"),
    (*changed("apply_grade_orders", ".map(codes)", ".map(codes).map(codes)"), "map_twice"),
    (*changed("apply_grade_orders", ".map(codes)", ".map(dict(enumerate(order)))"), "map_twice"),
    (*changed("apply_grade_orders", ".map(codes)", ".astype('category').cat.codes"), "ordinal_alphabetical"),
    (*changed("repair_column_order", "test[train.columns]", "test[[c for c in test if c in train]]"), "dummies_reordered"),
    (*changed("same_columns", "list(", "sorted("), "order_not_compared"),
    (*changed("same_columns", "return ", "return train.shape == test.shape or "), "only_count_compared"),
    (*changed("same_columns", ".columns)", ".columns[[0, -1]])"), "only_count_compared"),
    (*changed("same_columns", ".columns)", ".dtypes.items())"), None),
    (*changed("make_area_clipper", "upper=self.limit_", 'upper=X["LotArea"].quantile(0.95)'), "refit_on_test"),
    (*changed("make_area_clipper", "return self", "pass"), "fit_returns_nothing"),
    (*changed("make_area_clipper", "X = X.copy()", "pass"), "input_changed"),
    (*changed("split_learn_apply", 'memory["low"]) / (memory["high"] - memory["low"])', "values.min()) / (values.max() - values.min())"), "refit_on_test"),
    (*changed("split_learn_apply", '"low": values.min(), "high": values.max()', '"low": train.min(), "high": train.max()'), "argument_unused"),
    (*changed("make_mode_keeper", "self.most_common = ", "self.mode = "), "not_kept_on_self"),
    (*changed("make_mode_keeper", "self.most_common", "ModeKeeper.most_common"), "memory_shared_by_objects"),
    (*changed("make_constant_dropper", "(TransformerMixin, BaseEstimator)", "(BaseEstimator)"), "base_classes_missing"),
    (*changed("make_constant_dropper", "(TransformerMixin, BaseEstimator)", "(TransformerMixin)"), "base_classes_missing"),
    (*changed("make_constant_dropper", ", y=None", ""), "fit_target_parameter"),
    (*changed("make_constant_dropper", "y=None", "y"), "fit_target_parameter"),
    (*changed("make_grade_encoder", ', remainder="passthrough"', ""), "remainder_dropped"),
    (*changed("make_grade_encoder", " * len(grade_columns)", ""), "categories_per_column"),
    (*changed("make_grade_encoder", "categories=[order] * len(grade_columns)", ""), "ordinal_alphabetical"),
    (*changed("make_house_steps", 'handle_unknown="ignore"', ""), "unseen_category"),
    (*changed("make_house_steps", "one_hot_columns)]", "one_hot_columns)], remainder='passthrough'"), "id_in_x"),
]  # fmt: skip


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code"), RIGHT)
def test_right_answers(exercise, code, seed):
    expect(submit(exercise, code, seed))


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code", "mistake"), WRONG)
def test_wrong_answers(exercise, code, mistake, seed):
    expect(submit(exercise, code, seed), mistake)
