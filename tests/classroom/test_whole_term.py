"""One term of two sections, from `release` to `term`, through the command line."""

import csv
import json
import zipfile

import nbformat
from answers import ROOT
from classes import Copy, grades, splitfirst
from desk import ESSAY, FILL, REFIT, SPLIT, moodle, type_into
from lab_browser import browser_page

from splitfirst.authoring.execute import run
from splitfirst.checking.cell_code import solution_code
from splitfirst.exercises import contents, find

LESSON = ROOT / "notebooks/3_leakage/04_imputation_leakage.ipynb"
SECTIONS = {
    "A": {"1001": "김민준", "1002": "이서연", "1003": "박지호"},
    "B": {"2001": "김민준", "2002": "최하늘"},
}
RULES = """[late]
percent_per_day = 10
[assignments.04]
weight = 20
[assignments.quiz]
due = "2020-04-10 23:59"
weight = 80
[assignments.final]
weight = 100
"""
OWN_MEANS = (
    "def impute_mean(train, test):\n    return train.fillna(train.mean()), test.fillna(test.mean())"
)


def lesson(**answers):
    notebook = json.loads(LESSON.read_bytes())
    for cell in (cell for cell in notebook["cells"] if cell["id"] in contents()):
        cell["source"] = answers.get(cell["id"], solution_code(find(cell["id"])))
    return json.dumps(notebook).encode()


def own_copy(course, number, **answers):
    """The handout with several data sets, as the student with this 학번 fills it in."""
    right, notebook = Copy(course, "quiz"), nbformat.read(course / "배포/quiz.ipynb", 4)
    for cell in notebook.cells:
        cell.source = cell.source.replace('학번 = ""', f'학번 = "{number}"')
        if cell.id in (SPLIT, FILL, ESSAY):
            cell.source = answers.get(cell.id, right[cell.id]["source"])
    return notebook


def table(path, key):
    with path.open(encoding="utf-8-sig") as file:
        return {row[key]: row for row in csv.DictReader(file)}


def test_a_term(course):
    def grade(name, section, files):
        with zipfile.ZipFile(course / "in.zip", "w") as archive:
            for number, content in files.items():
                text = content if isinstance(content, bytes) else nbformat.writes(content)
                archive.writestr(moodle(SECTIONS[section][number], int(number) % 10), text)
        splitfirst(
            "grade",
            name,
            "in.zip",
            "--out",
            f"{section}/{name}",
            "--roster",
            f"{section}.csv",
            cwd=course,
        )
        return {
            student: (row["status"], row["score"])
            for student, row in grades(course / section / name).items()
        }

    def term(section):
        printed = splitfirst(
            "term", "--roster", f"{section}.csv", "--out", f"{section}/학기", cwd=course
        ).stdout
        assert "final" in printed
        return {
            k: row["총점"]
            for k, row in table(course / section / "학기/roster-filled.csv", "학번").items()
        }

    (course / "course.toml").write_text(RULES, encoding="utf-8")
    for section, people in SECTIONS.items():
        rows = "".join(f"{number},{name}\n" for number, name in people.items())
        (course / f"{section}.csv").write_text(f"학번,이름\n{rows}", encoding="utf-8")

    # A lesson as weekly work.
    splitfirst("release", "4", "--out", "배포", cwd=course)
    assert (course / "배포" / LESSON.name).read_bytes() == LESSON.read_bytes()
    found = grade(
        "04",
        "A",
        {"1001": lesson(), "1002": lesson(impute_mean=OWN_MEANS), "1003": LESSON.read_bytes()},
    )
    assert found == {
        "김민준": ("graded", "18"),
        "이서연": ("graded", "16"),
        "박지호": ("graded", "0"),
    }
    assert grade("04", "B", {"2001": lesson(impute_mean=OWN_MEANS)})["최하늘"] == ("missing", "0")

    # Each student's own numbers: 1002 pastes 1001's rows, and 2002 types 2001's 학번.
    assert (
        "데이터 3벌"
        in splitfirst("release", "quiz", "--out", "배포", "--variants", "3", cwd=course).stdout
    )
    first = own_copy(course, "1001", **{ESSAY: "누수 때문입니다."})
    first.cells.append(
        nbformat.v4.new_code_cell(
            "seed = 내_시드\ndf = pd.read_csv('data/cafe.csv').sample(frac=1, random_state=seed)\n"
            + Copy(course, "quiz")[SPLIT]["source"]
            + "\nprint(list(train.index), list(test.index), sep='\\n')"
        )
    )
    run(first, course / "배포")
    kept, held_out = first.cells.pop().outputs[0].text.splitlines()
    pasted = f"train, test = df.loc[{kept}], df.loc[{held_out}]"
    files = {
        "1001": own_copy(course, "1001", **{SPLIT: pasted, ESSAY: "누수"}),
        "1002": own_copy(course, "1002", **{SPLIT: pasted, FILL: REFIT}),
    }
    assert grade("quiz", "A", files) == {
        "김민준": ("graded", "80"),
        "이서연": ("graded", "0"),
        "박지호": ("missing", "0"),
    }
    others = {"2001": own_copy(course, "2001"), "2002": own_copy(course, "2001")}
    assert grade("quiz", "B", others) == {"김민준": ("graded", "80"), "최하늘": ("held", "80")}
    assert term("A")["1001"] == "" and term("B") == {"2001": "81.78", "2002": ""}

    type_into(
        course / "A/quiz/marks.xlsx", {"student_id": "김민준", "exercise": ESSAY}, {"score": 15}
    )
    assert grade("quiz", "A", {"1003": own_copy(course, "1003")})["김민준"] == ("graded", "95")
    type_into(
        course / "A/quiz/decisions.xlsx",
        {"student_id": "박지호"},
        {"submitted": "2020-04-12 09:00"},
    )
    grade("quiz", "A", {"1003": own_copy(course, "1003")})
    type_into(course / "B/quiz/decisions.xlsx", {"student_id": "최하늘"}, {"accept": "예"})
    grade("quiz", "B", others)
    assert term("A") == {"1001": "96", "1002": "17.78", "1003": "51.2"}
    assert term("B") == {"2001": "81.78", "2002": "64"}
    assert table(course / "B/학기/term.csv", "student_id")["최하늘"]["note"] == "04: 미제출."

    with browser_page(viewport={"width": 360, "height": 700}) as page:
        for path in (
            "quiz/report.html",
            "quiz/review/이서연.html",
            "04/feedback/이서연.html",
            "학기/term.html",
        ):
            page.goto((course / "A" / path).as_uri())
            page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        behind, persistent = (
            page.inner_text("body").partition("뒤처지는 학생")[2].split("되풀이되는 실수")
        )
        assert "이서연" in behind and "박지호" in behind and "김민준" not in behind
        assert "1명: 이서연" in persistent
        page.goto((course / "A/quiz/report.html").as_uri())
        page.get_by_role("link", name="보기").first.click()
        assert "95 / 100점" in page.inner_text("body")


def test_an_answer_may_lean_on_a_lessons_example(tmp_path):
    answer = "len(tiny_all)\nimpute_mean = lambda a, b: (a.fillna(a.mean()), b.fillna(a.mean()))"
    (tmp_path / "가.ipynb").write_bytes(lesson(impute_mean=answer))
    splitfirst("grade", "04", "가.ipynb", "--out", "out", cwd=tmp_path)
    assert grades(tmp_path / "out")["가"]["score"] == "18"


def test_an_earlier_edition_of_a_lesson_is_held_for_the_exercise_that_it_lacked(tmp_path):
    notebook = json.loads(lesson())
    notebook["cells"] = [c for c in notebook["cells"] if not c["id"].startswith("impute_mode")]
    (tmp_path / "in").mkdir()
    (tmp_path / "in/deleted.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    notebook["metadata"]["splitfirst"]["source_hash"] = "earlier"
    (tmp_path / "in/earlier.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    splitfirst("grade", "04", "in", "--out", "out", cwd=tmp_path)
    statuses = {name: row["status"] for name, row in grades(tmp_path / "out").items()}
    assert statuses == {"deleted": "graded", "earlier": "held"}
