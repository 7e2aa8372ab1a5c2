"""What the checker says of a mistake that nobody declared."""

import pytest
from answers import expect, submit

from splitfirst.checking import diagnosis, messages, repair
from splitfirst.checking.cell_code import solution_code
from splitfirst.exercises import find

SCALER = "from sklearn.preprocessing import StandardScaler\n"


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(diagnosis, "_SEARCH_SECONDS", 30)
    monkeypatch.setattr(repair, "_SLOW_RUN", 30)


def slipped(exercise, *swaps):
    code = solution_code(find(exercise))
    for old, new in swaps:
        assert old in code
        code = code.replace(old, new)
    return submit(exercise, code)


@pytest.mark.parametrize(
    "exercise, swaps, mistake",
    [
        ("fill_by_hand", [("train.mean()", "test.mean()")], "learned_from_test"),
        ("fill_by_hand", [("train.mean()", "test.median() + 1")], "learned_from_test"),
        ("fill_by_hand", [("train.mean()", "pd.concat([train, test]).max()")], "fit_before_split"),
        (
            "imputer_median",
            [("fit_transform(X_train)", "fit(X_test).transform(X_train)")],
            "learned_from_test",
        ),
        (
            "imputer_median",
            [("imputer.transform", "imputer.fit_transform"), ("median", "mean")],
            "refit_on_test",
        ),
        ("impute_mean", [("test.fillna(means)", "test.fillna(test.max())")], "refit_on_test"),
        ("clip_iqr", [("train.quantile", "test.quantile"), ("0.75", "0.8")], "learned_from_test"),
        (
            "impute_by_kind",
            [("fit_transform(X_train)", "fit(X_test).transform(X_train)"), ("median", "mean")],
            "learned_from_test",
        ),
    ],
)
def test_learning_from_the_wrong_rows_is_named_with_any_second_slip(exercise, swaps, mistake):
    expect(slipped(exercise, *swaps), mistake)


def test_a_look_at_the_test_rows_that_teaches_the_answer_nothing_is_no_leak():
    result = slipped("fill_by_hand", ("fill_value = train.mean()", "test.mean()\nfill_value = 1.5"))
    assert not result.passed and result.mistake not in diagnosis.CENTRAL


@pytest.mark.parametrize(
    "exercise, swap, kind, cure",
    [
        ("impute_mean", ("train.mean()", "train.max()"), "slip_call", "mean()"),
        ("clip_iqr", ("0.75", "0.8"), "slip_constant", "0.75"),
        ("fill_by_hand", ("= test.fillna", "= train.fillna"), "slip_name", "test.fillna"),
    ],
)
def test_one_edit_away_points_at_the_line_and_not_at_the_edit(exercise, swap, kind, cure):
    result = slipped(exercise, swap)
    expect(result, kind)
    assert swap[1].lstrip("= ") in result.code and cure not in result.message


def test_a_slow_cell_is_not_searched(monkeypatch):
    monkeypatch.setattr(repair, "_SLOW_RUN", 0)
    assert slipped("clip_iqr", ("0.75", "0.8")).mistake is None


def test_a_search_touches_nothing_of_the_learners(tmp_path, capsys):
    import matplotlib.pyplot as plt

    from splitfirst.checking.declared import given
    from splitfirst.checking.grading import cases_for, grade
    from splitfirst.checking.watcher import AnswerCell

    exercise, path = find("fill_by_hand"), tmp_path / "mine.csv"
    namespace = given(exercise) | {"tries": [], "path": str(path), "plt": plt}
    exec("def note(value):\n    tries.append(value)", namespace)
    code = """
fill_value = train.mean()
train_filled, test_filled = train.fillna(fill_value), train.fillna(fill_value)
tries.append(1)
note(2)
print(fill_value)
plt.plot([1, 2])
train_filled.to_csv(path, mode="a")
"""
    figure = plt.figure()
    exec(code, namespace)
    written, figures, _ = path.read_bytes(), plt.get_fignums(), capsys.readouterr()

    result = grade(exercise, namespace, cases_for(exercise, 0), AnswerCell(code))
    assert result.mistake == "slip_name"  # so the search did run
    assert (namespace["tries"], path.read_bytes()) == ([1, 2], written)
    assert (plt.get_fignums(), len(figure.axes[0].lines)) == (figures, 1)
    assert capsys.readouterr().out == ""
    plt.close(figure)


def test_a_file_that_a_cell_opens_itself_is_not_written_again(tmp_path):
    path = tmp_path / "log.txt"
    log = f"with open({str(path)!r}, 'a') as log:\n    log.write('once')\nfill_value"
    result = slipped("fill_by_hand", ("fill_value = train.mean()", f"{log} = train.max()"))
    assert (result.passed, path.read_text()) == (False, "once")


@pytest.mark.parametrize(
    "test_side, said",
    [
        ("test", messages.UNTOUCHED.format(name="test")),
        ("test.fillna(-7)", messages.ONLY_WHERE_BLANK),
        ("test.fillna(train.mean()).iloc[3:]", messages.ROWS_MISSING),
        ("test.fillna(train.mean()) * 3.7", messages.CONSTANT_RATIO),
    ],
)
def test_sure_relations_are_named_with_what_is_already_right(test_side, said, monkeypatch):
    monkeypatch.setattr(diagnosis, "_by_kind_or_part", lambda *_: None)
    monkeypatch.setattr(diagnosis, "_agrees", lambda *_: False)
    body = f"return train.fillna(train.mean()), {test_side}"
    result = submit("impute_mean", f"def impute_mean(train, test):\n    {body}")
    assert said in result.message and "행만" not in result.message
    assert "이미 맞은 것: 함수가 돌려준 1번째 결과" in result.message


def test_code_for_older_pandas_is_told_so_first():
    code = """
def impute_mean(train, test):
    means = train.mean()
    test["area"].fillna(means["area"], inplace=True)
    return train.fillna(means), test
"""
    assert submit("impute_mean", code).message.startswith("예전 버전에서는")


def test_a_card_marks_the_learners_own_wrong_cells_and_folds_the_hints():
    body = "return train.fillna(train.mean()), test.fillna(-777)"
    result = submit("impute_mean", f"def impute_mean(train, test):\n    {body}")
    card = result.card._repr_html_()
    assert "-777" in result.rows and result.rows in card
    assert card.count("<details") == len(find("impute_mean").hints)
    assert "test_filled" not in card and "함수가 돌려준 2번째 결과" in card


def test_a_wrong_shape_comes_ahead_of_the_leak_probe():
    body = "return train.fillna(train.mean()), test.dropna().iloc[1:]"
    result = submit("impute_mean", f"def impute_mean(train, test):\n    {body}")
    assert not result.passed and result.mistake not in diagnosis.CENTRAL


@pytest.mark.parametrize(
    "code, said, unsaid",
    [
        ("(X_train - 1.5) ^ 2", "`**`", ""),
        ("pd.Series(['2024-01-01']).dt.month", "pd.to_datetime", ""),
        ("X_train.assign(a=1, b=2).groupby('a', 'b').sum()", "리스트 하나로", ""),
        ("X_test.drop(columns='SalePrice')", "이 표에 없습니다", "drop(columns=...)"),
        (
            "from sklearn.linear_model import RidgeCV\nRidgeCV().fit([[1], [2], [4]], [1, 2, 3]).alpha",
            "밑줄로 끝납니다",
            "학습하지 않은",
        ),
        (
            "from sklearn.compose import ColumnTransformer\n"
            "ColumnTransformer([(StandardScaler(), [0])]).fit(X_train)",
            "(이름, 변환기, 열 목록)",
            "왼쪽에 적은",
        ),
        (
            "from sklearn.pipeline import make_pipeline\n"
            "make_pipeline(np.log1p, StandardScaler()).fit(X_train)",
            "FunctionTransformer",
            "",
        ),
        ("StandardScaler().fit(np.arange(900.0))", "array.reshape(1, -1)", ""),
    ],
)
def test_an_error_is_read_with_the_learners_line(code, said, unsaid):
    result = submit("scale_after_split", SCALER + code)
    assert result.status == "error" and said in result.message
    assert not (unsaid and unsaid in result.message)


@pytest.mark.parametrize(
    "last_lines, mistake",
    [
        (
            "train, test = (train - train.mean()) / train.std(ddof=0), (test - train.mean()) / train.std(ddof=0)\n"
            "    return train, test.dropna(axis=1).reindex(columns=train.columns, fill_value=0)",
            "aligned_after_scaling",
        ),
        (
            "train, test = (train - train.mean()) / train.std(ddof=0), (test - train.mean()) / train.std(ddof=0)\n"
            "    return train, test.reindex(columns=train.columns, fill_value=0)",
            "added_columns_blank",
        ),
        (
            "train, test = train.align(test, join='inner', axis=1)\n"
            "    return [(side - train.mean()) / train.std(ddof=0) for side in (train, test)]",
            "aligned_to_test",
        ),
    ],
)
def test_aligning_wrongly_is_not_taken_for_something_else(last_lines, mistake):
    code = f"""
def encode_align_scale(train, test, one_hot_columns):
    train, test = (pd.get_dummies(side, columns=one_hot_columns, dtype=int) for side in (train, test))
    {last_lines}
"""
    result = submit("encode_align_scale", code)
    expect(result, mistake)
    assert "reindex" not in code or "표준화" in result.message


@pytest.mark.parametrize(
    "label", ["train.value_counts().index[1]", "train.dropna().max()", "'버스'"]
)
def test_a_label_that_never_saw_the_test_rows_is_no_leak(label):
    result = slipped("impute_mode", ("train.mode()[0]", label))
    assert not result.passed and result.mistake not in diagnosis.CENTRAL


def test_the_clipped_training_rows_range_is_not_the_bounds():
    code = """
def clip_iqr(train, test):
    q1, q3 = train.quantile([0.25, 0.75])
    train = train.clip(q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1))
    return train, test.clip(train.min(), train.max())
"""
    assert submit("clip_iqr", code).status == "wrong"


def test_a_line_that_may_be_harmless_on_newer_pandas_is_not_blamed():
    code = """
wide = sales.pivot_table(index="shop", columns="half", values="amount", aggfunc="sum")
grown = (wide.H2 - wide.H1).max()
long = wide.stack().reset_index(name="amount")
"""
    result = submit("pivot_and_melt", code)
    assert result.status == "wrong" and "stack" not in result.prose


def test_a_mistyped_column_is_not_taken_for_gaps_left():
    code = """
n_missing = df.isna().sum().sum()
clean = df[df.Amount < limit].drop(columns="id").dropna()
clean.loc[clean.Home.isin(["priv", "ignore"]), "home"] = "other"
"""
    assert "`home`" in submit("repair_cleaning", code).message
