"""What `release` says to an instructor who has changed the starter homework."""

import pytest
from answers import ROOT
from classes import Copy, grades, splitfirst

from splitfirst.authoring.review import review_homework
from splitfirst.classroom.handout import start_homework
from splitfirst.cli import main
from splitfirst.exercises.homework import SOLUTIONS_VARIABLE

SPLIT, FILL, ESSAY, EXTRA = "split_cafe", "fill_median", "why_split_first", "extra"
IMPORTS = """
import random
import numpy as np
from sklearn.dummy import DummyClassifier
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, choice
"""


def edit(course, old, new, file="exercises.py"):
    path = course / "solutions/quiz" / file
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def add(course, code, *, placed=True):
    with (course / "solutions/quiz/exercises.py").open("a", encoding="utf-8") as file:
        file.write(f"{IMPORTS}\n{code}\n")
    if placed:
        edit(course, "# %% exercise", f'# %% exercise="{EXTRA}"\n\n# %% exercise', "quiz.py")


def question(body, settings="points=5, givens=cafe_table", *, above="", below="", takes="df"):
    return f'''{above}
@variables("덤", {settings})
def extra({takes}):
    """`value`에 담으세요."""
    {body}
    return value
{below}'''


def with_givens(body, above=""):
    givens = f"{above}\ndef table(seed):\n    {body}"
    return question("value = len(df)", "points=5, givens=table", above=givens)


def pick(options):
    return f'@choice("덤", points=5, options=[{options}])\ndef extra():\n    """고르세요."""'


@pytest.fixture
def new_course(tmp_path):
    start_homework(tmp_path, "quiz")
    return tmp_path


@pytest.fixture
def release(capsys, monkeypatch):
    """In this process, to spare each case the imports."""
    monkeypatch.setenv(SOLUTIONS_VARIABLE, "")  # a build sets it

    def run(course):
        with pytest.raises(SystemExit) as stop:
            main(["release", "quiz", "--out", str(course / "x"), "--course", str(course)])
        return stop.value.code or 0, *capsys.readouterr()

    return run


def assert_refused(release, course, name, words):
    status, out, err = release(course)
    assert (status, out) == (2, ""), err
    [line] = err.splitlines()
    assert line.startswith(f"quiz/{name}: " if name else "quiz") and words in line, line
    assert not (course / "x").exists()


def test_it_lists_the_questions_and_the_total(course):
    lines = splitfirst("release", "quiz", "--out", "x", cwd=course).stdout.splitlines()
    assert lines[:4] == [
        "문제 1 · 비율을 지켜 나누기 (split_cafe): 30점",
        "문제 2 · 중앙값으로 채우기 (fill_median): 50점",
        "문제 3 · 먼저 나누는 이유 (why_split_first): 20점",
        "합계: 3문제, 100점",
    ]


EDITS = {
    "no points": ("points=30, ", "", SPLIT, "배점이 없습니다"),
    "a function with no points": ("points=50,", "", FILL, "배점이 없습니다"),
    **{
        f"points={value}": ("points=30", f"points={value}", SPLIT, "0보다 큰 수")
        for value in ("0", "-5", "'30'", "None", "True", "float('nan')")
    },
    "a misspelt setting": ("points=30", "point=30", SPLIT, "'point'"),
    "no cases": ("points=50,", "points=50, cases=0,", FILL, "`cases`"),
    "a rubric item of 0": ('밝힌다": 10', '밝힌다": 0', ESSAY, "0보다 큰 수"),
    "a rubric item of text": ('밝힌다": 10', '밝힌다": "10"', ESSAY, "0보다 큰 수"),
    "an empty rubric": ("rubric={", "rubric={} and {", ESSAY, "채점 기준이 없습니다"),
    "no model answer": ('return "테스트', 'pass  # "', ESSAY, "예시 답안"),
    "no docstring": ('"""`df`를', "# ", SPLIT, "문제의 글이 없습니다"),
    "an unseeded split": ("random_state=0, strat", "strat", SPLIT, "정답 `train`의 값이 실행할"),
    "unseeded givens": ("100, random_state=seed", "100", FILL, "`givens`가 만드는 `train`"),
    "a missing file": ("data/cafe.csv", "data/caffe.csv", SPLIT, "파일을 찾을 수 없습니다"),
    "a syntax error": ("def cafe_table(", "def cafe_table((", "", "문법이 틀렸습니다"),
    "a key that raises": ("train.median()", "train.medain()", FILL, "번째 줄: AttributeError"),
    "no return": ("return train.fillna(medians), test.fillna(medians)", "pass", FILL, "통과하지"),
    "a result too few": ("(medians), test.fillna(medians)", "(medians)", FILL, "값 2개"),
    "an expression returned": ("return train, test", "return train, test[:]", SPLIT, "변수 이름만"),
    "a name never made": ("train, test = train", "train, tset = train", SPLIT, "NameError"),
    "a name not asked": ("`train`과 `test`에", "`train`에", SPLIT, "나오지 않습니다: `test`"),
    "a name not given": ('{"df": df}', '{"table": df}', SPLIT, "없습니다: `df`"),
    "no givens": ("givens=cafe_table, ", "", SPLIT, "없습니다: `df`"),
    "givens called": ("givens=cafe_table", "givens=cafe_table(0)", SPLIT, "괄호 없이"),
    "givens without seed": ("cafe_table(seed: int)", "cafe_table()", SPLIT, "`seed` 하나"),
    "givens by dict()": ('{"df": df}', "dict(df=df)", SPLIT, "마지막 줄은"),
    "givens as a table": ('{"df": df}', "df", SPLIT, "마지막 줄은"),
    "givens as a lambda": ("=cafe_table", "=lambda seed: cafe_table(seed)", SPLIT, "`def`로"),
    "an unknown placeholder": ("7:3으로", "{{ratio}}으로", SPLIT, "없습니다: `ratio`"),
    "an unknown held_out": ('held_out="test"', 'held_out="tset"', FILL, "`tset`"),
    "a mistake of three values": (
        "return train_test_split(df,",
        "return 1, 2, 3  #",
        SPLIT,
        "값 2개",
    ),
}


@pytest.mark.parametrize("case", EDITS)
def test_an_edit_is_refused_in_one_line(new_course, release, case):
    old, new, name, words = EDITS[case]
    edit(new_course, old, new)
    assert_refused(release, new_course, name, words)


READ = 'pd.read_csv("data/cafe.csv")'
STARTER = "@extra.starter\ndef _(df):\n    value = LIMIT\n    return value"
ADDED = {
    "NaN": (question("value = df.visitors[:0].mean()"), "결측치(NaN)"),
    "infinity": (question("value = df.visitors.sum() / 0"), "무한대"),
    "a column of NaN": (question("value = df.sold_out.map({'Yes': 1})"), "결측치(NaN)"),
    "a dict of NaN": (question("value = {'a': np.nan}"), "결측치(NaN)"),
    "None": (question("value = df.dropna(inplace=True)"), "`None`"),
    "a model with no view": (question("value = DummyClassifier()"), "`view`"),
    "NumPy's stream": (question("value = np.random.rand()"), "실행할 때마다"),
    "a coin": (question("value = np.random.randint(2)"), "실행할 때마다"),
    "a new generator": (question("value = np.random.default_rng().random()"), "실행할 때마다"),
    "Python's stream": (question("value = random.random()"), "실행할 때마다"),
    "a seed left by the givens": (
        with_givens("np.random.seed(seed)\n    return {'df': [1]}").replace("len(df)", "np.random.rand()"),
        "정답 `value`의 값이 실행할",
    ),
    "shuffled givens": (with_givens(f"return {{'df': {READ}.sample(frac=1)}}"), "`givens`가 만드는"),
    "a constant": (question("value = len(df) * LIMIT", above="LIMIT = 3"), "옮기세요: `LIMIT`"),
    "a helper": (question("value = [twice(n) for n in (1, 2)]", above="def twice(n): return 2 * n"), "옮기세요: `twice`"),
    "a constant in givens": (with_givens("return {'df': pd.read_csv(PATH)}", "PATH = 'data/cafe.csv'"), "옮기세요: `PATH`"),
    "a helper in givens": (with_givens("return {'df': cafe_table(seed)['df']}"), "옮기세요: `cafe_table`"),
    "a constant in a starter": (question("value = 1", above="LIMIT = 3", below=STARTER), "옮기세요: `LIMIT`"),
    "one name twice": (question("value = 1") + question("value = 2"), "두 번"),
    "a function of the same name": (question("value = 1", below="def extra(): ..."), "두 번"),
    "an answer named as a given": (question("value = df").replace("value", "df"), "다른 이름"),
    "a match for no answer": (question("value = 1", "points=5, match={'valeu': Match()}", takes=""), "`valeu`"),
    "no right option": (pick("Option('가', 'a', '틀립니다.'), Option('나', 'b', '틀립니다.')"), "0개"),
    "two right options": (pick("Option('가'), Option('나')"), "2개"),
    "a file beside data/": (with_givens("return {'df': open('quiz.py', 'rb').read()}"), "FileNotFoundError"),
}  # fmt: skip


@pytest.mark.parametrize("case", ADDED)
def test_a_new_question_is_refused_in_one_line(new_course, release, case):
    code, words = ADDED[case]
    add(new_course, code)
    assert_refused(release, new_course, EXTRA, words)


def test_a_path_that_only_the_instructor_has_is_refused(new_course, release):
    edit(new_course, '"data/cafe.csv"', repr(str(new_course / "solutions/quiz/data/cafe.csv")))
    assert_refused(release, new_course, SPLIT, "학생의 컴퓨터에는 없는")


def test_a_source_that_cannot_be_read_or_run_is_one_line(new_course, release):
    edit(new_course, "# %% exercise", "# %%\nprint(nothing)\n\n# %% exercise", "quiz.py")
    assert_refused(release, new_course, "셀 `print(nothing)`", "NameError")
    source = new_course / "solutions/quiz/quiz.py"
    source.write_bytes(source.read_text(encoding="utf-8").encode("cp949"))
    assert_refused(release, new_course, "", "UTF-8")


@pytest.mark.parametrize(
    "code",
    [
        question("value = df.assign(memo=np.nan)"),
        question("value = [1.0, np.nan]"),
        question("value = []"),
        question("value = 1", "points=1", takes=""),
        question("value = df.sample(5, random_state=0)", "points=2.5, givens=cafe_table"),
        question("value = df.sample(5)", "points=5, givens=cafe_table, open=True"),
        question("LIMIT = 2\n    value = [n * LIMIT for n in (1, 2)]", above="LIMIT = 3"),
        question("value = SHARED", above="SHARED = 3"),
        with_givens("return {'df': [1], 'private': LIMIT}", "LIMIT = 3"),
        pick("Option('가'), Option('나', 'b', '틀립니다.')"),
    ],
)
def test_a_sound_question_passes_the_review(new_course, code):
    add(new_course, code)
    edit(
        new_course,
        "# %% exercise",
        "# %%\n%matplotlib inline\nSHARED = 3\n\n# %% exercise",
        "quiz.py",
    )
    review_homework(new_course / "solutions/quiz/quiz.py")


@pytest.mark.parametrize("name", ["hw1", "hw2", "hw3", "hw4"])
def test_the_shipped_homework_passes_the_review(name):
    review_homework(ROOT / "solutions" / name / f"{name}.py")


def test_what_release_now_refuses_is_still_graded(course, release):
    (course / "in").mkdir()
    (course / "in/가.ipynb").write_bytes(bytes(Copy(course, "quiz")))
    edit(course, "points=30, ", "")
    add(course, question("value = np.nan"), placed=False)
    splitfirst("grade", "quiz", "in", "--out", "out", cwd=course)
    assert grades(course / "out")["가"]["score"] == "51"
    # Grading has brought the build up to date.
    assert_refused(release, course, EXTRA, '`# %% exercise="extra"`')
