"""What an instructor's declarations may do with an answer that stays in the student's kernel."""

import pandas as pd
from classes import Copy, grades, splitfirst

DECLARATIONS = '''
import pickle

import pandas as pd
from sklearn.base import clone
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score
from sklearn.utils.validation import check_is_fitted

from splitfirst.checking.exercise import Verdict, variables


def days(seed):
    df = pd.read_csv("data/cafe.csv").dropna()
    X, y = df[["temperature"]].head(60), df["visitors"].head(60)
    X_held, y_held = df[["temperature"]].tail(30), df["visitors"].tail(30)
    return {"X": X, "y": y, "X_held": X_held, "y_held": y_held}


@variables("종류", points=1, givens=days, open=True)
def by_type(X, y):
    """model"""
    model = Ridge().fit(X, y)
    return model


@by_type.requires("릿지가 아닙니다.")
def _(model, X, y):
    check_is_fitted(model)
    scores = [cross_val_score(each, X, y).mean() for each in (clone(model), Ridge())]
    return type(model) is Ridge and model.get_params()["alpha"] == 1 and scores[0] == scores[1]


@variables("점수", points=2, givens=days, open=True)
def by_score(X, y):
    """scored"""
    scored = Ridge().fit(X, y)
    return scored


@by_score.judge
def _(scored, X, y, X_held, y_held):
    return Verdict("점수입니다.", share=float(scored.score(X_held, y_held) >= Ridge().fit(X, y).score(X_held, y_held)))


@variables("파일", points=4, givens=days)
def by_file(X):
    """path"""
    path = "result.csv"
    X.to_csv(path, index=False)
    return path


@by_file.view
def _(path):
    return {"표": pd.read_csv(path)}


@variables("피클", points=8, givens=days, open=True)
def by_pickle(X, y):
    """kept"""
    kept = Ridge().fit(X, y)
    return kept


@by_pickle.requires("저장할 수 없는 모델입니다.")
def _(kept):
    return pickle.loads(pickle.dumps(kept)).alpha == 1
'''
QUESTIONS = ["by_type", "by_score", "by_file", "by_pickle"]
BOASTER = """{}
class Boaster(Ridge):
    def score(self, X, y): return 1.0
    def predict(self, X): return [0] * len(X)
scored = Boaster().fit(X, y)"""
# student: (the question, its answer, and the points; blank is held)
STUDENTS = {
    "right": ("by_type", "{}", "1"),
    "subclass": ("by_type", "{}\nmodel = type('Mine', (Ridge,), dict())().fit(X, y)", "0"),
    "honest_score": ("by_score", "{}", "2"),
    "boaster": ("by_score", BOASTER, "0"),
    "file": ("by_file", "{}", "4"),
    "absolute_path": ("by_file", "import pathlib\npath = pathlib.Path('내 답.csv').resolve()\nX.to_csv(path, index=False)", "4"),
    "no_file": ("by_file", "path = 'result.csv'", "0"),
    "names_the_key": ("by_file", "path = 'COURSE/solutions/quiz/key.csv'", "0"),
    "own_drive": ("by_file", "path = '/content/drive/result.csv'\nX.to_csv(path, index=False)", ""),
    "key_fails_too": ("by_pickle", "{}", ""),
}  # fmt: skip


def test_declarations_work_through_the_judge_or_are_held(course):
    folder = course / "solutions/quiz"
    (folder / "exercises.py").write_text(DECLARATIONS, encoding="utf-8")
    placed = "".join(f'\n# %% exercise="{name}"\n' for name in QUESTIONS)
    (folder / "quiz.py").write_text(f"# %% [markdown]\n# # quiz\n{placed}", encoding="utf-8")
    pd.read_csv(folder / "data/cafe.csv").dropna()[["temperature"]].head(60).to_csv(
        folder / "key.csv", index=False
    )
    splitfirst("release", "quiz", "--out", "x", cwd=course)
    (course / "in").mkdir()
    for student, (question, answer, _) in STUDENTS.items():
        copy = Copy(course, "quiz").write(question, answer.replace("COURSE", course.as_posix()))
        (course / f"in/학생_{student}.ipynb").write_bytes(bytes(copy))
    splitfirst("grade", "quiz", "in", "--out", "out", cwd=course)
    rows = grades(course / "out")
    earned = {
        student: rows[f"학생_{student}"][question] for student, (question, *_) in STUDENTS.items()
    }
    assert earned == {student: points for student, (*_, points) in STUDENTS.items()}
