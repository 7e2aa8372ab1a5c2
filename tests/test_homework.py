"""What must hold for the four homeworks. `-k hw2` picks one."""

import ast
import textwrap

import nbformat
import numpy as np
import pandas as pd
import pytest
from answers import ROOT, submit
from markdown_it import MarkdownIt
from nbformat.v4 import new_code_cell

from splitfirst import check_form, expect
from splitfirst.authoring.build import built_paths, is_stale
from splitfirst.authoring.execute import run
from splitfirst.authoring.verify import verify_homework
from splitfirst.checking import cell_code, messages
from splitfirst.checking.compare import Match, difference
from splitfirst.checking.declared import declared_answer, given
from splitfirst.checking.exercise import Exercise, Written
from splitfirst.checking.form import forms_of
from splitfirst.checking.grading import cases_for, grade
from splitfirst.exercises import contents
from splitfirst.exercises.homework import SOLUTIONS_VARIABLE, declarations

LESSONS = {
    "hw1": {"01", "02", "03"},
    "hw2": {"04", "05", "05b"},
    "hw3": {"06", "07", "07b", "08"},
    "hw4": {"09", "10", "11", "11b"},
}
each_homework = pytest.mark.parametrize("name", LESSONS)


def source(name):
    return ROOT / "solutions" / name / f"{name}.py"


def questions(name, kind=object):
    return [q for q in declarations(source(name).parent).values() if isinstance(q, kind)]


def student_copy(name):
    return nbformat.read(built_paths(source(name))[1], 4)


def find(qualified_id):
    name, _, exercise_id = qualified_id.partition("/")
    return declarations(source(name).parent)[exercise_id]


@each_homework
def test_build_is_up_to_date_and_worth_100(name):
    assert not is_stale(source(name)), "run `python run.py build`"
    roles = [cell.metadata.get("nbgrader", {}) for cell in student_copy(name).cells]
    assert sum(role.get("points", 0) for role in roles) == 100
    placed = [role["grade_id"] for role in roles if role.get("solution")]
    assert placed == [question.id for question in questions(name)]


@each_homework
def test_meets_the_homework_standard(name):
    exercises = questions(name, Exercise)
    kinds = [exercise.kind for exercise in exercises]
    assert len(kinds) in (8, 9) and kinds.count("choice") <= 1 and kinds.count("function") >= 4
    assert sum(any(e.starter_body is m.body for m in e.mistakes) for e in exercises) == 1
    [essay] = questions(name, Written)
    assert len(essay.rubric) >= 2 and essay.model_answer and essay.lesson in LESSONS[name]
    assert {exercise.lesson for exercise in exercises} == LESSONS[name]
    for exercise in exercises:
        assert len({mistake.name for mistake in exercise.mistakes}) >= 2, exercise.id
        assert exercise.alternatives or exercise.kind == "choice", exercise.id
        assert all(answer in exercise.prompt for answer in exercise.names), exercise.id
        assert not set(exercise.names) & set(exercise.parameters), exercise.id


def test_ids_are_unique_in_the_course():
    ids = [*contents(), *(question.id for name in LESSONS for question in questions(name))]
    assert len(ids) == len(set(ids))


@each_homework
@pytest.mark.parametrize("seed", [0, 5, 11])
def test_solution_cells_pass(name, seed):
    for exercise in questions(name, Exercise):
        result = submit(exercise, cell_code.solution_code(exercise), seed)
        assert result.points == exercise.points, (exercise.id, result.message)


@each_homework
def test_other_answers_pass_and_mistakes_are_named(name):
    verify_homework(source(name))


@each_homework
def test_functions_are_graded_on_other_data_than_the_example(name):
    for exercise in questions(name, Exercise):
        if exercise.kind == "function":
            example = given(exercise)
            tables = [key for key, value in example.items() if hasattr(value, "shape")]
            for case in cases_for(exercise):
                assert all(
                    difference(example[k], case.givens[k], Match(index=True)) for k in tables
                )


def statements(code):
    """Each simple statement, however it is wrapped or quoted. Imports give nothing away."""
    simple = ast.Assign | ast.AugAssign | ast.Expr | ast.Return
    return {ast.unparse(node) for node in ast.walk(ast.parse(code)) if isinstance(node, simple)}


@each_homework
def test_student_copies_hold_no_answer(name):
    cells = [cell for other in LESSONS for cell in student_copy(other).cells]
    assert not any(cell.get("outputs") for cell in cells)
    for exercise in questions(name, Exercise):
        # A repair's own starter shares with its solution the lines that were never broken.
        [own] = [cell for cell in cells if cell.id == exercise.id]
        assert own.source == cell_code.starter_code(exercise)
        others = [c.source for c in cells if c.cell_type == "code" and c is not own]
        solution = statements(cell_code.solution_code(exercise))
        assert solution - statements(own.source)
        assert not solution & statements("\n".join(others)), exercise.id

    text = "\n".join(cell.source for cell in cells)
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    for exercise in questions(name, Exercise):
        lines = cell_code.solution_code(exercise).splitlines()
        assert [line for line in lines if " = " in line and line.strip() in prose] == []
        assert [m.name for m in exercise.mistakes if m.message in text] == []
    [essay] = questions(name, Written)
    secrets = [*essay.model_answer.split(". "), *essay.rubric]
    assert [sentence for sentence in secrets if sentence in text] == []


@pytest.mark.parametrize("name, tool", [("hw2", "GroupKFold"), ("hw3", "RobustScaler")])
def test_no_import_names_the_tool_that_a_question_asks_for(name, tool):
    assert any(tool in cell_code.solution_code(e) for e in questions(name, Exercise))
    assert not any(tool in cell.source for cell in student_copy(name).cells)


@each_homework
def test_markdown_renders_as_it_was_meant(name):
    for cell in student_copy(name).cells:
        if cell.cell_type == "markdown":
            prose = MarkdownIt("commonmark").render(cell.source)
            assert "**" not in prose and "~" not in prose, cell.source


def form_cards(notebook, folder, monkeypatch):
    """Run All as a student would, and return the first line of what each form check shows."""
    monkeypatch.delenv(SOLUTIONS_VARIABLE, raising=False)
    run(notebook, folder)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert list(folder.iterdir()) == []
    checks = [cell for cell in notebook.cells if "check_form(" in cell.source]
    return [cell.outputs[-1].data["text/plain"].partition("\n")[0] for cell in checks]


@each_homework
def test_run_all_works_on_the_untouched_student_copy(name, tmp_path, monkeypatch):
    cards = form_cards(student_copy(name), tmp_path, monkeypatch)
    exercises = questions(name, Exercise)
    assert len(cards) == len(exercises)
    for exercise, card in zip(exercises, cards, strict=True):
        assert card == messages.HEADINGS["unattempted"], exercise.id


def with_wrong_values(exercise):
    """The solution, with answers of the same forms that earn nothing."""
    if exercise.kind == "choice":
        return f"answer = {exercise.mistakes[0].body()}"
    if exercise.starter_body:
        return cell_code.starter_code(exercise) + "\nedited = True"
    spoil = """
def spoil(v):
    if isinstance(v, (tuple, list)):
        return [spoil(part) for part in v]
    if isinstance(v, set):
        return set()
    return v if hasattr(v, "fit") else v + 1 if np.isscalar(v) else v[:-1]
"""
    if exercise.kind == "function":
        change = f"right = {exercise.id}\n{exercise.id} = lambda *a: spoil(right(*a))"
    else:
        change = "\n".join(f"{answer} = spoil({answer})" for answer in exercise.names)
    return "\n".join([cell_code.solution_code(exercise), spoil, change])


def with_wrong_form(exercise):
    if exercise.kind == "function":
        value = ", ".join(['"모름"'] * len(exercise.results))
        value = "None" if exercise.id == "concrete_repair_file" else value  # its answer is text
        return f"def {exercise.id}({', '.join(exercise.parameters)}):\n    return {value}"
    return " = ".join([*exercise.names, '"모름"'])


@each_homework
def test_form_check_sees_the_form_and_not_the_values(name, tmp_path, monkeypatch):
    notebook, exercises = student_copy(name), questions(name, Exercise)
    cells = {cell.id: cell.source for cell in notebook.cells}
    code = ["import numpy as np"]
    for exercise in exercises:
        assert submit(exercise, with_wrong_values(exercise)).points == 0, exercise.id
        for write in (cell_code.solution_code, with_wrong_values, with_wrong_form):
            code += [cells[f"{exercise.id}-prepare"], write(exercise), cells[f"{exercise.id}-form"]]
    notebook.cells = [new_code_cell(text) for text in code]
    cards = form_cards(notebook, tmp_path, monkeypatch)
    expected = [messages.FORM_TITLE[passed] for passed in (True, True, False)]
    assert {e.id: cards[3 * i : 3 * i + 3] for i, e in enumerate(exercises)} == {
        exercise.id: expected for exercise in exercises
    }


def form_of_answer(preparation, exercise_id, answers):
    """The card that a student sees, outside a kernel."""
    namespace = {"check_form": check_form}
    exec(preparation, namespace)
    return eval(f"check_form({exercise_id!r})", namespace | answers)


def preparation(qualified_id):
    name, _, exercise_id = qualified_id.partition("/")
    return next(c.source for c in student_copy(name).cells if c.id == f"{exercise_id}-prepare")


@each_homework
def test_form_check_approves_every_declared_right_answer(name):
    for exercise in questions(name, Exercise):
        for body in [exercise.reference, *exercise.alternatives]:
            answers, _ = declared_answer(exercise, body)
            card = form_of_answer(preparation(f"{name}/{exercise.id}"), exercise.id, answers)
            assert card.title == messages.FORM_TITLE[True], (exercise.id, card.text)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda table: table.to_numpy(), "`ndarray`"),
        (lambda table: table.reset_index(drop=True), "인덱스"),
        (lambda table: pd.DataFrame(table.to_numpy(), table.index), "열 이름"),
        (lambda table: table["Income"], "차원"),
    ],
)
def test_form_check_asks_for_the_container_that_the_grader_does(change, words):
    exercise = find("hw2/credit_filled_tables")
    right, _ = declared_answer(exercise, exercise.reference)
    answers = {name: change(right[name]) for name in exercise.names}
    card = form_of_answer(preparation("hw2/credit_filled_tables"), exercise.id, answers)
    assert card.title == messages.FORM_TITLE[False] and words in card.text
    assert not grade(exercise, answers)


TABLE = pd.DataFrame({"age": [31.5, 47.5, 28.5], "debt": [71.5, 82.5, 93.5]}, [907, 905, 906])
KEYS = {
    "table": TABLE,
    "one column": TABLE[["age"]],
    "one row": TABLE[:1],
    "shuffled rows": TABLE.set_axis([2, 0, 1]),
    "numbered columns": TABLE.set_axis([1, 0], axis=1),
    "series": TABLE["age"],
    "one value": TABLE["age"][:1],
    "matrix": TABLE.to_numpy(),
    "list": TABLE["age"].tolist(),
}
CONTAINERS = {
    "itself": lambda key: key,
    "array": np.asarray,
    "list": lambda key: np.asarray(key).tolist(),
    "flat": np.ravel,
    "bare": lambda key: np.ravel(key)[0],
    "frame": pd.DataFrame,
    "sideways": lambda key: pd.DataFrame(key).T,
    "sorted": lambda key: pd.DataFrame(key).sort_index().sort_index(axis=1),
    "renumbered": lambda key: pd.DataFrame(key).reset_index(drop=True),
    "unlabelled": lambda key: pd.DataFrame(np.asarray(key)),
    "objects": lambda key: pd.DataFrame(key).astype(object),
    "first column": lambda key: pd.DataFrame(key).iloc[:, 0],
    "dict": lambda key: pd.DataFrame(key).iloc[:, 0].to_dict(),
}


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("flag", ["row_order", "frame", "index", "ndim", "dtype"])
def test_form_check_objects_only_where_the_grader_would(key, flag):
    key, match = KEYS[key], Match(**{flag: True})
    exercise = Exercise("variables", "", "q", "", lambda: key, match=match, returns=["x"])
    forms = forms_of(exercise)
    assert not any(secret in str(forms) for secret in ("age", "debt", "90", ".5", "3"))
    for container, convert in CONTAINERS.items():
        expect("q", forms)
        answers = {"x": convert(key)}
        card = form_of_answer("", "q", answers)
        assert card.title == messages.FORM_TITLE[True] or not grade(exercise, answers), container


@pytest.mark.parametrize(
    ("key", "match", "answer", "approved"),
    [
        (TABLE, Match(), TABLE["age"], False),
        (TABLE, Match(), TABLE.to_numpy(), True),
        (TABLE["age"], Match(), TABLE, False),
        (TABLE["age"], Match(), TABLE[["debt"]], True),
        (TABLE["age"], Match(ndim=True), TABLE[["age"]], False),
        (TABLE[["age"]], Match(), TABLE["debt"], True),
        (TABLE[["age"]], Match(ndim=True), TABLE["age"], False),
        (TABLE, Match(dtype=True), TABLE.astype(object), False),
        (TABLE, Match(frame=True, index=True), TABLE[:2].add_prefix("other "), True),
    ],
)
def test_form_check_tells_containers_apart(key, match, answer, approved):
    exercise = Exercise("variables", "", "q", "", lambda: key, match=match, returns=["x"])
    expect("q", forms_of(exercise))
    assert form_of_answer("", "q", {"x": answer}).title == messages.FORM_TITLE[approved]


def test_form_check_takes_an_earlier_handouts_call_and_any_parameter_name():
    expect("q", {"x": "table"})
    assert form_of_answer("", "q", {"x": [1, 2]}).title == messages.FORM_TITLE[True]
    assert form_of_answer("", "q", {"x": "모름"}).title == messages.FORM_TITLE[False]
    expect("q", {"result": "number"}, starter=1, forms=2, exercise_id=3)
    assert form_of_answer("", "q", {"q": lambda a, b, c: a + b + c}).tone == "good"


def test_form_check_knows_an_untouched_repair_and_records_pandas(tmp_path, monkeypatch):
    notebook, repair = student_copy("hw2"), find("hw2/credit_repair_order")
    cells = {cell.id: cell.source for cell in notebook.cells}
    prepare, starter, form = (cells[repair.id + role] for role in ("-prepare", "", "-form"))
    code = [prepare, f"{starter}  \n\n", "X_train.shape", form]
    code += [cells["credit_unknown_column-prepare"], form]
    code += [prepare, starter, f"{cell_code.solution_code(repair)}\n{form}", form]
    notebook.cells = [new_code_cell(text) for text in code]
    cards = form_cards(notebook, tmp_path, monkeypatch)
    assert cards == 2 * [messages.HEADINGS["unattempted"]] + 2 * [messages.FORM_TITLE[True]]
    untouched, approved = notebook.cells[3].outputs[0], notebook.cells[-1].outputs[0]
    assert messages.STARTER_UNTOUCHED in untouched.data["text/html"]
    for metadata in (
        untouched.metadata,
        approved.metadata,
        grade(repair, {})._repr_mimebundle_()[1],
    ):
        assert metadata["splitfirst-libraries"] == {"pandas": pd.__version__}


@each_homework
def test_built_notebooks_record_no_library(name):
    assert not any(b"splitfirst-libraries" in p.read_bytes() for p in built_paths(source(name)))


@each_homework
def test_preparation_cells_make_the_data_that_is_graded(name):
    cells = {cell.id: cell.source for cell in student_copy(name).cells}
    for exercise in questions(name, Exercise):
        namespace = {}
        exec(cells[f"{exercise.id}-prepare"], namespace)
        for key, value in given(exercise).items():
            if hasattr(value, "fit"):
                assert repr(namespace[key]) == repr(value)
            else:
                assert not difference(value, namespace[key], Match(row_order=True)), exercise.id


IMPORTS = """
from zlib import crc32
from sklearn.base import *
from sklearn.compose import *
from sklearn.feature_selection import *
from sklearn.impute import *
from sklearn.linear_model import *
from sklearn.metrics import *
from sklearn.model_selection import KFold, GroupKFold, RandomizedSearchCV, StratifiedKFold
from sklearn.model_selection import cross_val_score, cross_validate, train_test_split
from sklearn.neighbors import *
from sklearn.pipeline import *
from sklearn.preprocessing import *
from sklearn.svm import SVC
"""
PASSES, UNNAMED = "passes", None

# An answer as a student would type it, and what becomes of it with each filling of its <gap>.
TYPED = {
    "hw1/churn_four_parts": (
        """
        y = df.pop("churn")
        X = df.drop("customer_id", axis=1)
        X_train, X_test, y_train, y_test = train_test_split(<gap>)
        """,
        {
            "X.values, y.values, train_size=0.8, random_state=7": PASSES,
            "df, y, test_size=0.2, random_state=7": "id_in_x",
            "X, y.to_frame(), test_size=0.2, random_state=7": "y_column",
            "X, y, test_size=20, random_state=7": "test_size_count",
            "X, y, test_size=0.2, random_state=42": "other_seed",
            "X, y, test_size=0.2, random_state=7, stratify=y": "stratify_unasked",
        },
    ),
    "hw1/churn_three_way": (
        """
        def churn_three_way(table, v, t):
            train, rest = train_test_split(table, test_size=v + t, random_state=1)
            valid, test = train_test_split(<gap>, random_state=1)
            return train, valid, test
        """,
        {
            "rest, test_size=t / (v + t)": PASSES,
            "rest, test_size=0.5": UNNAMED,
            "rest.sort_values('account_length'), test_size=t / (v + t), shuffle=False": "not_shuffled",
            "table, test_size=t": "valid_left_in_train",
        },
    ),
    "hw1/churn_keep_shares": (
        """
        def churn_keep_shares(X, y):
            a, b, c, d = train_test_split(X, y, test_size=0.3, <gap>)
            return a, b, c, d
        """,
        {
            "random_state=21, stratify=(y == 'yes')": PASSES,
            "random_state=21": "no_stratify",
            "random_state=42, stratify=y": "other_seed",
            "random_state=21, stratify=True": "stratify_true",
        },
    ),
    "hw1/churn_tenure_strata": (
        """
        edges = [-np.inf, 60, 100, 140, 999]
        tenure_band = pd.cut(df.account_length, edges, labels=False) + 1
        train, test = train_test_split(df, <gap>)
        """,
        {
            "train_size=0.8, random_state=3, stratify=tenure_band": PASSES,
            "test_size=0.2, random_state=3": "no_stratify",
            "test_size=0.2, random_state=4, stratify=tenure_band": "no_seed",
        },
    ),
    "hw1/churn_stable_split": (
        """
        def churn_stable_split(df, share):
            mask = <gap>.apply(lambda i: crc32(np.int64(i)) < share * 2**32)
            return df.loc[~mask], df.loc[mask]
        """,
        {"df.customer_id": PASSES, "pd.Series(range(len(df)))": "hash_unstable_id"},
    ),
    "hw1/churn_margin_widths": (
        """
        def churn_margin_widths(X, y, penalties):
            ws = [SVC(C=c, kernel="linear").fit(X, y).coef_[0] for c in penalties]
            return [<gap> for w in ws]
        """,
        {"2 / (w @ w) ** 0.5": PASSES, "1 / (w @ w) ** 0.5": "margin_half"},
    ),
    "hw1/churn_best_c": (
        """
        def churn_best_c(Xt, yt, Xv, yv, penalties):
            best, top = None, 0
            for c in penalties:
                score = accuracy_score(<gap>)
                if score > top:
                    best, top = c, score
            return best, top
        """,
        {
            "yv, SVC(C=c).fit(Xt, yt).predict(Xv)": PASSES,
            "yt, SVC(C=c).fit(Xt, yt).predict(Xt)": "scored_on_train",
            "yv, SVC(C=c, kernel='poly').fit(Xt, yt).predict(Xv)": UNNAMED,
        },
    ),
    "hw1/churn_predict_new": (
        "predictions = list(<gap>.fit(X_train, y_train).predict(X_new))",
        {"make_pipeline(StandardScaler(), SVC(C=20))": PASSES, "SVC(C=20)": "svm_unscaled"},
    ),
    "hw2/credit_filled_tables": (
        """
        imputer = SimpleImputer(strategy="median")<gap>
        train_filled, test_filled = imputer.fit_transform(X_train), imputer.transform(X_test)
        """,
        {".set_output(transform='pandas')": PASSES, "": "index_lost"},
    ),
    "hw2/credit_fill_mixed": (
        """
        def credit_fill_mixed(train, test):
            mean, old = train.Income.mean(), train.copy()
            for side in (train, test):
                side["Income"] = side["Income"].fillna(mean)
                side["Home"] = side["Home"].fillna(<gap>)
            return train, test
        """,
        {
            "old.Home.value_counts().idxmax()": PASSES,
            "old.Home.mode()": "mode_series",
            "side.Home.mode()[0]": "refit_on_test",
        },
    ),
    "hw2/credit_cap_assets": (
        """
        def credit_cap_assets(train, test, k):
            q1, q3 = train.quantile([0.25, 0.75])
            cap = q3 + <gap> * (q3 - q1)
            return train.where(train <= cap, cap), test.clip(0, cap)
        """,
        {"k": PASSES, "1.5": "argument_unused"},
    ),
    "hw2/credit_repair_order": (
        """
        a, b, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=5, stratify=y)
        imputer, scaler = SimpleImputer().fit(<gap>), MinMaxScaler()
        X_train = scaler.fit_transform(imputer.transform(a))
        X_test = scaler.transform(imputer.transform(b))
        """,
        {"a": PASSES, "X": "fit_before_split"},
    ),
    "hw2/credit_pipeline": (
        """
        steps = [("fill", SimpleImputer(strategy="median")), ("scale", StandardScaler())]
        screener = Pipeline([*steps, ("knn", KNeighborsClassifier(9))]).fit(X_train, y_train)
        accuracy = accuracy_score(<gap>)
        """,
        {
            "y_test, screener.predict(X_test)": PASSES,
            "y_train, screener.predict(X_train)": "scored_on_train",
        },
    ),
    "hw2/credit_fold_errors": (
        """
        def credit_fold_errors(X, y, n):
            pipe = Pipeline([("fill", SimpleImputer(strategy="mean")), ("ridge", Ridge())])
            cv, mae = KFold(n, shuffle=True, random_state=1), "neg_mean_absolute_error"
            return list(-cross_validate(pipe, <gap>)["test_score"])
        """,
        {
            "X, y, cv=cv, scoring=mae": PASSES,
            "X.fillna(X.mean()), y, cv=cv, scoring=mae": "fit_before_split",
            "X, y, cv=KFold(n), scoring=mae": "kfold_sorted",
            "X, y, cv=cv": "cv_default_r2",
        },
    ),
    "hw2/credit_new_people_score": (
        """
        def credit_new_people_score(X, y, applicant):
            pipe = make_pipeline(StandardScaler(), KNeighborsClassifier(3))
            return float(np.mean(cross_val_score(pipe, X, y, groups=applicant, cv=<gap>)))
        """,
        {
            "GroupKFold(3)": PASSES,
            "3": "group_on_both_sides",
            "KFold(3, shuffle=True, random_state=42)": "group_on_both_sides",
        },
    ),
    "hw2/credit_column_imputer": (
        """
        filler = make_column_transformer(
            (SimpleImputer(strategy="median"), ["Income", "Assets"]),
            (SimpleImputer(strategy="most_frequent"), ["Job"]),
            <gap>
        ).set_output(transform="pandas").fit(X_train)
        test_ready = filler.transform(X_test)
        """,
        {"('passthrough', ['Age'])": PASSES, "": "remainder_dropped"},
    ),
    "hw3/hotel_meal_codes": (
        """
        def hotel_meal_codes(bookings):
            order = sorted(set(bookings.meal))
            bookings["meal"] = pd.Categorical(bookings.meal, <gap>).codes
            return bookings
        """,
        {"order[-1:] + order[:-1]": PASSES, "order": "ordinal_alphabetical"},
    ),
    "hw3/hotel_same_dummies": (
        """
        def hotel_same_dummies(train, test):
            a, b = (pd.get_dummies(t.astype({"month": str})) for t in (train, test))
            return <gap>
        """,
        {
            "a.align(b, join='left', axis=1, fill_value=False)": PASSES,
            "a.align(b, join='outer', axis=1, fill_value=False)": "fit_before_split",
            "a, b": "dummies_unaligned",
            "a, pd.DataFrame(b, columns=a.columns)": "added_columns_blank",
            "a, b.reindex(columns=a.columns[::-1], fill_value=0)": UNNAMED,
        },
    ),
    "hw3/hotel_steady_scale": (
        """
        train_scaled, test_scaled = X_train, X_test
        for c in ["lead_time", "stays_in_week_nights"]:
            scaler = RobustScaler()
            train_scaled[c] = scaler.fit_transform(X_train[[c]])
            test_scaled[c] = scaler.<gap>(X_test[[c]])
        """,
        {"transform": PASSES, "fit_transform": "refit_on_test"},
    ),
    "hw3/hotel_log_target": (
        """
        train = train[~(train.adults > 4)]
        X_train, X_test = train[["lead_time", "adults"]], <gap>[["lead_time", "adults"]]
        y_train = np.log(train.avg_price_per_room.values + 1)
        """,
        {"test": PASSES, "test[test.adults <= 4]": "test_rows_dropped"},
    ),
    "hw3/hotel_fill_by_meaning": (
        """
        def hotel_fill_by_meaning(train, test):
            top, firm = train.country.mode()[0], train.company.mode()[0]
            for side in (train, test):
                side.loc[side.country.isna(), "country"] = top
                side.loc[side.children.isna(), "children"] = 0
                side.loc[side.company.isna(), "company"] = <gap>
            return train, test
        """,
        {"'None'": PASSES, "firm": "absent_as_unknown"},
    ),
    "hw3/hotel_fill_lead_time": (
        """
        def hotel_fill_lead_time(train, test):
            overall, groups = train.lead_time.median(), train.groupby("market_segment").lead_time
            guess = test.market_segment.map(groups.median().to_dict())
            test["lead_time"] = test.lead_time.fillna(guess)<gap>
            train["lead_time"] = train.lead_time.fillna(groups.transform("median")).fillna(overall)
            return train, test
        """,
        {
            ".fillna(overall)": PASSES,
            "": "no_fallback",
            ".fillna(test.lead_time.median())": "refit_on_test",
        },
    ),
    "hw3/hotel_repair_flagger": (
        """
        class EarlyFlagger(BaseEstimator, TransformerMixin):
            def fit(self, X, y=None):
                self.q3_ = np.percentile(X.lead_time, 75)
                return self

            def transform(self, X):
                X = <gap>
                X["early"] = np.where(X.lead_time > self.q3_, 1, 0)
                return X

        flagger = EarlyFlagger().fit(X_train)
        """,
        {"X.copy()": PASSES, "X": "input_changed"},
    ),
    "hw3/hotel_preprocessor": (
        """
        meals = sorted(set(X_train.meal) | {"breakfast_lunch_and_dinner"})
        numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
        preprocessor = make_column_transformer(
            (OrdinalEncoder(categories=[meals[-1:] + meals[:-1]]), ["meal"]),
            (OneHotEncoder(<gap>), ["market_segment"]),
            (numbers, ["lead_time", "stays_in_week_nights"]),
        )
        preprocessor.fit_transform(X_train)
        test_ready = pd.DataFrame(preprocessor.transform(X_test), X_test.index)
        """,
        {
            "handle_unknown='ignore'": PASSES,
            "": "unseen_category",
            "handle_unknown='ignore', drop='first'": UNNAMED,
        },
    ),
    "hw4/concrete_features": (
        """
        def concrete_features(m):
            m["blended"] = np.where((m.blast_furnace_slag > 0) <gap> (m.fly_ash > 0), 1, 0)
            m["water_ratio"] = m.water / (m.cement + m.blast_furnace_slag + m.fly_ash)
            return m
        """,
        {"|": PASSES, "&": "and_for_or"},
    ),
    "hw4/concrete_baseline": (
        """
        baseline_mae = (y_test - <gap>.mean()).abs().mean()
        linear_mae = abs(LinearRegression().fit(X_train, y_train).predict(X_test) - y_test).mean()
        """,
        {"y_train": PASSES, "y_test": "learned_from_test"},
    ),
    "hw4/concrete_top_columns": (
        """
        def concrete_top_columns(X, y, k):
            return list(X.columns[SelectKBest(<gap>k=k).fit(X, y).get_support()])
        """,
        {"score_func=f_regression, ": PASSES, "": "kbest_default_score"},
    ),
    "hw4/concrete_ridge_errors": (
        """
        def concrete_ridge_errors(Xt, yt, Xv, yv, alpha):
            model = make_pipeline(PolynomialFeatures(degree=2), StandardScaler(), Ridge(alpha))
            model.fit(Xt, yt)
            pairs = [(Xt, yt), (Xv, yv)]
            return [mean_squared_error(y, model.predict(X))<gap> for X, y in pairs]
        """,
        {" ** 0.5": PASSES, "": "root_forgotten"},
    ),
    "hw4/concrete_unused_columns": (
        """
        def concrete_unused_columns(X, y, alpha):
            w = Lasso(alpha=alpha, max_iter=10000).fit(StandardScaler().fit_transform(X), y).coef_
            return X.columns[<gap>].tolist()
        """,
        {"np.isclose(w, 0)": PASSES, "w <= 0": "negative_weights_dropped"},
    ),
    "hw4/concrete_cv_error": (
        """
        def concrete_cv_error(model, X, y):
            cv = KFold(n_splits=4, shuffle=True, random_state=11)
            mse = -cross_val_score(model, X, y, cv=cv, scoring="neg_mean_squared_error")
            return <gap>
        """,
        {
            "(sum(mse) / 4) ** 0.5": PASSES,
            "np.sqrt(mse).mean()": "mean_of_roots",
            "np.sqrt(-mse.mean())": "neg_mse_sign",
        },
    ),
    "hw4/concrete_alpha_search": (
        """
        pipe = Pipeline([("s", StandardScaler()), ("m", Ridge())])
        search = RandomizedSearchCV(
            pipe, {<gap>}, n_iter=4, cv=KFold(3), random_state=2, scoring="neg_mean_squared_error"
        ).fit(X, y)
        best_alpha, best_rmse = search.best_estimator_[-1].alpha, abs(search.best_score_) ** 0.5
        """,
        {"'m__alpha': alphas": PASSES, "'alpha': alphas": "grid_key"},
    ),
    "hw4/concrete_repair_file": (
        """
        def concrete_repair_file(model, orders):
            log = model.predict(orders.iloc[:, :-1])
            return orders[["sample_id"]].assign(strength=<gap>)
        """,
        {
            "np.expm1(log)).to_csv(index=False": PASSES,
            "np.expm1(log)).to_csv(": "csv_index",
            "np.exp(log)).to_csv(index=False": "exp_for_expm1",
            "log).to_csv(": "log_not_inverted",
        },
    ),
}


@pytest.mark.parametrize("qualified_id", TYPED)
def test_answers_as_students_type_them(qualified_id):
    template, expected = TYPED[qualified_id]
    outcomes = {}
    for filling in expected:
        code = IMPORTS + textwrap.dedent(template).replace("<gap>", filling)
        result = submit(find(qualified_id), code)
        assert result.status != "error" or result.mistake, result.message
        outcomes[filling] = PASSES if result.passed else result.mistake
    assert outcomes == expected
