"""The right mark for the right student: each way in which a term used to go wrong."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime

import nbformat
import pytest
from classes import Copy
from desk import ESSAY, FILL, REFIT, SPLIT, moodle, sheet_rows

from splitfirst.classroom import grading
from splitfirst.classroom.record import open_record

pytestmark = pytest.mark.xdist_group("desk")

ROSTER = "학번,이름,성적\n20270001,김민수,\n20270002,이서연,\n20270003,박지호,\n"
KIM, LEE = "20270001_김민수", "20270002_이서연"


@pytest.fixture
def roster(desk):
    return "--roster", desk.text("명단.csv", ROSTER)


def marked_class(desk, roster):
    """김민수 has 80 and an essay marked 18; 이서연 has 30."""
    files = {f"{KIM}.ipynb": desk.copy("첫 답"), f"{LEE}.ipynb": desk.copy(**{FILL: REFIT})}
    desk.grade(desk.zip("all.zip", files), *roster)
    assert desk.roster() == {"20270001": "", "20270002": "30", "20270003": ""}
    desk.mark(KIM, ESSAY, score=18, comment="**좋습니다** <b>")
    desk.grade("all.zip", *roster)
    assert desk.roster()["20270001"] == "98"


def test_a_late_download_adds_to_the_class_and_the_report_says_so(desk, roster):
    marked_class(desk, roster)
    desk.grade(
        desk.zip("late.zip", {"박지호.ipynb": desk.copy(), f"{LEE}.ipynb": desk.copy()}), *roster
    )
    assert desk.roster() == {"20270001": "98", "20270002": "80", "20270003": "80"}
    changes = desk.page("out/report.html").partition("달라진 점")[2].partition("<h2>")[0]
    assert "<td>30점</td>" in changes and "새 파일" in changes and "김민수" not in changes
    assert "0개를 새로" in desk.grade("all.zip", *roster)
    assert desk.roster()["20270002"] == "80"
    assert "<strong>좋습니다</strong> &lt;b&gt;" in desk.page(f"out/feedback/{KIM}.html")

    shutil.copy(desk.course / "all.zip", desk.course / "all (1).zip")
    desk.grade("all (1).zip", *roster)
    assert desk.roster()["20270002"] == "" and "그 전의 노트북" in desk.rows()[LEE]["note"]


def test_the_outputs_are_only_views(desk, roster):
    marked_class(desk, roster)
    before = desk.rows()
    shutil.rmtree(desk.course / "out")
    (desk.course / "gradebook.db").unlink()
    desk.grade("all.zip")
    assert desk.rows() == before
    desk.grade("all.zip", *roster, out="again")
    assert desk.rows("again") == before
    with (
        closing(sqlite3.connect(desk.course / "record.db")) as database,
        pytest.raises(sqlite3.IntegrityError),
    ):
        database.execute("DELETE FROM facts")


@pytest.mark.parametrize("way", ["rosters", "no roster", "one folder"])
def test_nothing_crosses_to_another_sections_namesake(desk, way):
    download = desk.zip("in.zip", {moodle("김민준", 5): desk.copy("같은 답")})

    def grade(out, number):
        roster = desk.text("명단.csv", f"학번,이름,성적\n{number},김민준,\n")
        out = "A" if way == "one folder" else out
        desk.grade(download, *([] if way == "no roster" else ["--roster", roster]), out=out)
        return out

    grade("A", 1001)
    desk.mark("김민준", ESSAY, sheet="A/marks.xlsx", score=15, comment="A반에게만")
    grade("A", 1001)
    out = grade("B", 2001)
    other = "김민준_2001" if way == "one folder" else "김민준"
    assert desk.rows(out)[other][ESSAY] == "" and "A반" not in desk.page(
        f"{out}/feedback/{other}.html"
    )
    assert desk.rows(grade("A", 1001))["김민준"]["score"] == "95"


def test_marks_stay_through_a_new_name_a_late_namesake_and_a_first_roster(desk):
    desk.grade(desk.zip("in.zip", {moodle("김민수", 12): desk.copy("답")}))
    desk.mark("김민수", ESSAY, score=7)
    desk.grade(
        desk.zip(
            "in.zip", {moodle("김민수", 12): desk.copy("답"), moodle("김민수", 11): desk.copy("답")}
        )
    )
    assert sorted(row["score"] for row in desk.rows().values()) == ["80", "87"]
    assert desk.rows()["김민수"]["score"] == "87"
    roster = desk.text(
        "명단.csv", "식별자,이름,학번,성적\n참가자 11,김민수,1001,\n참가자 12,김민서,1002,\n"
    )
    desk.grade(desk.zip("in.zip", {moodle("김민서", 12): desk.copy("답")}), "--roster", roster)
    assert desk.roster() == {"1001": "", "1002": "87"} and desk.rows()["김민서"]["score"] == "87"
    assert len(desk.rows()) == 2


def test_marks_stay_under_another_kind_of_roster(desk):
    download = desk.zip("in.zip", {moodle("김민수", 12): desk.copy("답")})
    desk.grade(
        download, "--roster", desk.text("a.csv", "이름,이메일,성적\n김민수,kim@example.org,\n")
    )
    desk.mark("김민수", ESSAY, score=7)
    desk.grade(download, "--roster", desk.text("b.csv", "이름,학번,성적\n김민수,1001,\n"))
    assert desk.roster() == {"1001": "87"} and list(desk.rows()) == ["김민수"]


def test_whose_file_is_held_until_the_instructor_says(desk, roster):
    files = {
        "20279999_김민수.ipynb": desk.copy(),
        "quiz(1).ipynb": desk.copy(**{FILL: REFIT}),
        "예시.ipynb": desk.copy("예"),
    }
    desk.grade(desk.zip("in.zip", files), *roster)
    assert set(desk.roster().values()) == {""} and desk.scores()["20279999_김민수"] == (
        "held",
        "80",
    )
    assert "김민수 20270001" in desk.page("out/report.html").partition("점수 분포")[0]
    assert zipfile.ZipFile(desk.course / "out/feedback.zip").namelist() == []

    desk.decide("20279999_김민수", owner="20279999")
    assert "decisions.xlsx 2행" in desk.grade("in.zip", *roster, status=2)
    desk.decide("20279999_김민수", owner=20270001)
    desk.decide("quiz(1)", owner="이서연")
    desk.decide("예시", owner="제외")
    files["quiz(2).ipynb"] = files.pop("quiz(1).ipynb")  # numbered anew in the next download
    desk.grade(desk.zip("in.zip", files), *roster)
    assert desk.roster() == {"20270001": "80", "20270002": "30", "20270003": ""}
    assert list(desk.rows()) == ["김민수", "이서연", "박지호"]
    desk.decide("김민수", owner=None)
    desk.grade("in.zip", *roster)
    assert desk.roster()["20270001"] == ""


def test_a_group_is_marked_once_and_each_member_is_adjusted_alone(desk):
    rows = "참가자 11,김민수,1001,1조,\n참가자 13,이서연,1002,1조,\n참가자 12,박지호,1003,2조,\n"
    roster = "--roster", desk.text("명단.csv", f"식별자,이름,학번,그룹,성적\n{rows}")
    desk.grade(desk.zip("in.zip", {moodle("1조", 12): desk.copy("답")}), *roster)
    [row] = [row for row in sheet_rows(desk.course / "out/marks.xlsx") if row["exercise"] == ESSAY]
    desk.mark(row["student_id"], ESSAY, score=10)
    desk.decide("김민수", adjustment=-20)
    assert "reason" in desk.grade("in.zip", *roster, status=2)
    desk.decide("김민수", reason="발표 불참")
    desk.decide("박지호", adjustment="50", reason="종이로 제출")
    desk.grade("in.zip", *roster)
    assert desk.roster() == {"1001": "70", "1002": "90", "1003": "50"}
    assert "발표 불참" in desk.page("out/feedback/김민수.html")
    with zipfile.ZipFile(desk.course / "out/feedback.zip") as archive:
        [page] = [archive.read(name).decode() for name in archive.namelist()]
    assert "90 / 100" in page and "발표 불참" not in page


def test_which_of_two_notebooks(desk):
    draft, final = desk.copy("아무 말", **{FILL: REFIT}), desk.copy()
    files = {
        "가/초안.ipynb": draft,
        "가/quiz_최종.ipynb": final,
        "나/a.ipynb": draft,
        "나/b.ipynb": final,
    }
    desk.grade(desk.zip("in.zip", files))
    assert desk.scores()["가"] == ("graded", "80") and desk.scores()["나"][0] == "held"
    desk.decide("가", notebook=1)
    desk.decide("나", notebook="2번")
    desk.grade("in.zip")
    assert desk.scores() == {"가": ("graded", "30"), "나": ("graded", "80")}


def test_a_sheet_that_is_saved_during_the_run_is_kept(desk, roster, monkeypatch):
    marked_class(desk, roster)
    grade = grading.Grader.grade

    def save_meanwhile(*arguments):
        desk.mark(LEE, FILL, score=25)
        return grade(*arguments)

    monkeypatch.setattr(grading.Grader, "grade", save_meanwhile)
    desk.grade("all.zip", *roster)
    assert desk.roster()["20270002"] == "55"


@pytest.mark.parametrize("second", ["Formgrader", "a later run"])
def test_two_changes_of_one_mark_are_a_conflict(desk, roster, second):
    marked_class(desk, roster)
    desk.mark(KIM, ESSAY, score=11, save_as="조교.xlsx")
    desk.mark(KIM, ESSAY, score=3)
    if second == "Formgrader":
        desk.in_formgrader(KIM, ESSAY, 11)
    else:
        desk.grade("all.zip", *roster)
        (desk.course / "조교.xlsx").rename(desk.course / "out/marks.xlsx")
    desk.grade("all.zip", *roster)
    assert desk.roster()["20270001"] == "" and desk.rows()[KIM]["status"] == "held"
    assert "11점" in desk.rows()[KIM]["note"] and "3점" in desk.rows()[KIM]["note"]
    desk.mark(KIM, ESSAY, score=11)
    desk.grade("all.zip", *roster)
    assert desk.roster()["20270001"] == "91"
    for used in (desk.course / "out/old").glob("marks*"):  # an old sheet says nothing new
        shutil.copy(used, desk.course / "out")
    desk.grade("all.zip", *roster)
    assert desk.roster()["20270001"] == "91"


def test_marks_outlast_edits_to_the_homework(desk, roster):
    marked_class(desk, roster)
    for edition, score in [("lower_rubric", ""), ("no_essay", "80"), ("first", "98")]:
        desk.edit(edition)
        desk.grade("all.zip", *roster)
        assert desk.roster()["20270001"] == score


def test_a_resubmission_after_marking(desk, roster):
    marked_class(desk, roster)
    desk.grade(desk.zip("pdf.zip", {f"{KIM}.pdf": b"%PDF"}), *roster)
    assert desk.roster()["20270001"] == "" and desk.rows()[KIM]["status"] == "held"
    desk.decide(KIM, notebook=1)
    desk.grade("pdf.zip", *roster)
    assert desk.roster()["20270001"] == "98"

    desk.grade(desk.zip("new.zip", {f"{KIM}.ipynb": desk.copy("고친 답")}), *roster)
    first = sheet_rows(desk.course / "out/marks.xlsx")[0]
    assert (first["answer"], first["earlier_answer"], first["score"]) == ("고친 답", "첫 답", None)
    assert desk.roster()["20270001"] == "" and "첫 답" in desk.page(f"out/review/{KIM}.html")


@pytest.mark.parametrize("is_recorded", [True, False])
def test_a_right_answer_to_an_earlier_handout_is_held(desk, editions, roster, is_recorded):
    if not is_recorded:  # as when release 0.1.0 handed it out
        (desk.course / "record.db").unlink()
    desk.edit("eight_to_two")
    current = Copy(editions.folder("eight_to_two"), "quiz")
    wrong = Copy(editions.folder("eight_to_two"), "quiz").write(SPLIT, desk.copy()[SPLIT]["source"])
    files = {f"{KIM}.ipynb": desk.copy(), f"{LEE}.ipynb": current, "박지호.ipynb": wrong}
    desk.grade(desk.zip("in.zip", files), *roster)
    assert desk.roster() == {"20270001": "", "20270002": "80", "20270003": "50"}
    desk.decide(KIM, accept="예")
    desk.grade("in.zip", *roster)
    assert desk.roster()["20270001"] == "50"
    desk.mark(KIM, SPLIT, score=30)
    desk.grade("in.zip", *roster)
    assert desk.roster()["20270001"] == "80"


def test_trouble_with_files_is_one_line_before_any_work(desk, roster, monkeypatch):
    marked_class(desk, roster)
    monkeypatch.setattr(grading.Grader, "grade", None)

    def refusal():
        [line] = desk.grade("all.zip", *roster, status=2).splitlines()
        return line

    with open_record(desk.course):
        assert "다른 명령이 실행 중" in refusal()
    with closing(sqlite3.connect(desk.course / "gradebook.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "다른 프로그램이" in refusal()
    for name, words in [
        ("out/~$marks.xlsx", "marks.xlsx이(가) 엑셀에서"),
        ("out/marks-조교.xlsx", "marks-조교.xlsx을(를) 열 수"),
        ("gradebook.db", "성적부"),
        ("record.db", "수업 기록"),
        ("course.toml", "course.toml"),
    ]:
        path = desk.course / name
        before = path.read_bytes() if path.exists() else None
        path.write_bytes(before[:5000] if before else b"torn")
        assert words in refusal()
        path.write_bytes(before) if before else path.unlink()


def test_no_stale_roster_stays_beside_new_grades(desk, roster):
    marked_class(desk, roster)
    desk.grade("all.zip")
    assert not (desk.course / "out/roster-filled.csv").exists()
    assert desk.scores()["박지호"] == ("missing", "0")


def test_the_instructor_sees_both_values_and_the_student_neither(desk):
    desk.grade(desk.zip("in.zip", {"kim_7_90_quiz.ipynb": desk.copy(**{FILL: REFIT})}))
    review = desk.page("out/review/kim_7.html")
    theirs, expected = (
        review.partition(f"{side} 값<pre>")[2].partition("</pre>")[0]
        for side in ("학생의", "기대한")
    )
    assert theirs != expected and "temperature" in expected
    with zipfile.ZipFile(desk.course / "out/feedback.zip") as archive:
        sent = nbformat.reads(archive.read("kim_7_90_quiz.ipynb").decode(), 4)
    nbformat.validate(sent)
    graded = desk.page("autograded/kim_7/quiz/quiz.ipynb")
    assert "중앙값으로 채웠습니다" in json.dumps(sent, ensure_ascii=False)
    first_row = expected.splitlines()[2]
    assert (
        first_row.count("\t") == 2
        and json.dumps(first_row).strip('"') not in json.dumps(sent) + graded
    )
    assert "기대한 값" not in json.dumps(sent, ensure_ascii=False) + graded


def test_copies_are_pointed_out_and_cost_nothing(desk):
    essay = "시험지를 미리 본 학생의 성적으로는 실력을 알 수 없듯이, 전체에서 구한 중앙값에는 아직 오지 않은 손님의 기록이 스며들어 평가가 후해집니다."
    files = {
        "가.ipynb": desk.copy(essay),
        "나.ipynb": desk.copy(essay.replace("후해", "너그러워")),
        "다.ipynb": desk.copy("누수"),
    }
    desk.grade(desk.zip("in.zip", files | {"라.ipynb": desk.copy()}))
    assert {s: (r["similar_to"], r["score"]) for s, r in desk.rows().items()} == {
        "가": ("나", "80"), "나": ("가", "80"), "다": ("", "80"), "라": ("", "80"),
    }  # fmt: skip
    assert "너그러워" in desk.page("out/report.html").partition("닮은 답안")[2]


RULES = """[late]
percent_per_day = 10
max_days = 3
[assignments.quiz]
due = "2020-03-20 23:59"
[assignments.quiz.extensions]
"1004" = 2020-03-23
"""


def test_lateness_from_moodles_worksheet(desk):
    desk.text("course.toml", RULES)
    statuses = ["", " - 1 hour late", " - 4 days 1 hour late", " - 2 days 9 hours late"]
    rows = "".join(
        f"Participant {n},학생{n},{1000 + n},Submitted for grading{s},\n"
        for n, s in enumerate(statuses, 1)
    )
    roster = (
        "--roster",
        desk.text(
            "w.csv",
            f"Identifier,Full name,ID number,Status,Grade\n{rows}Participant 5,학생5,1005,No submission,\n",
        ),
    )
    desk.grade(
        desk.zip("in.zip", {moodle(f"학생{n}", n): desk.copy() for n in range(1, 6)}), *roster
    )
    assert list(desk.roster(column="Grade", key="ID number").values()) == [
        "80",
        "72",
        "0",
        "80",
        "",
    ]
    assert "1일 늦게 냈습니다. 받은 점수의 10%인 8점" in desk.page("out/feedback/학생2.html")
    desk.decide("학생3", extension=datetime(2020, 3, 23))
    desk.decide("학생5", submitted="2020.3.22 10:00")
    desk.grade("in.zip", *roster)
    assert list(desk.roster(column="Grade", key="ID number").values()) == [
        "80",
        "72",
        "64",
        "80",
        "64",
    ]


def test_lateness_is_never_guessed(desk):
    files = {"kim_LATE_7_90_quiz.ipynb": desk.copy(), "lee_8_91_quiz.ipynb": desk.copy()}
    desk.grade(desk.zip("in.zip", files))
    assert desk.scores() == {"kim_7": ("graded", "80"), "lee_8": ("graded", "80")}
    desk.text("course.toml", RULES)
    assert "1004" in desk.grade("in.zip")
    assert desk.scores() == {"kim_7": ("held", "80"), "lee_8": ("graded", "80")}
    desk.decide("kim_7", submitted=2)
    desk.grade("in.zip")
    assert desk.scores()["kim_7"] == ("graded", "64")
    files = {
        f"quiz_{name}_attempt_2020-03-{at}_quiz.ipynb": desk.copy()
        for name, at in [("a1", "20-23-59-40"), ("b2", "21-00-00-01")]
    }
    desk.grade(desk.zip("bb.zip", files), out="bb")
    assert desk.scores("bb") == {"a1": ("graded", "80"), "b2": ("graded", "72")}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[late]\npercent = 10", "percent"),
        ("[assignments.quiz]\ndue = 2027-03-20 23:59", "따옴표"),
        ('[assignments.quiz]\ndue = "3/4"', "assignments.quiz.due"),
        ('[assignments.quiz]\nweight = "20%"', "weight"),
        ("[quiz]\nweight = 1", "assignments"),
    ],
)
def test_a_slip_in_the_rules_is_named(desk, text, words):
    desk.text("course.toml", text)
    [line] = desk.grade("nothing.zip", status=2).splitlines()
    assert words in line and "course.toml" in line


def test_an_older_download_that_is_given_later_replaces_nothing(desk):
    def grade(name, day, copy):
        row = f'Participant 1,김민수,1001,Submitted for grading,"{day} March 2020, 9:00 AM",\n'
        sheet = desk.text(
            "w.csv",
            f"Identifier,Full name,ID number,Status,Last modified (submission),Grade\n{row}",
        )
        desk.grade(desk.zip(name, {moodle("김민수", 1): copy}), "--roster", sheet)
        return desk.scores()["김민수"]

    assert grade("new.zip", 20, desk.copy()) == ("graded", "80")
    assert grade("old.zip", 18, desk.copy(**{FILL: REFIT})) == ("graded", "80")
    assert grade("newest.zip", 21, desk.copy(**{FILL: REFIT})) == ("graded", "30")

    for name, day, copy in [("b.zip", 20, desk.copy()), ("a.zip", 18, desk.copy(**{FILL: REFIT}))]:
        with zipfile.ZipFile(desk.course / name, "w") as archive:
            archive.writestr(zipfile.ZipInfo("이서연.ipynb", (2020, 3, day, 9, 0, 0)), bytes(copy))
        desk.grade(name, out="plain")
    assert desk.scores("plain")["이서연"] == ("held", "80")


def test_the_same_answers_handed_in_again_are_not_late(desk):
    desk.text("course.toml", RULES)
    for day in (26, 19):
        desk.grade(
            desk.zip(
                f"{day}.zip", {f"quiz_u3_attempt_2020-03-{day}-10-00-00_quiz.ipynb": desk.copy()}
            )
        )
    assert desk.scores() == {"u3": ("graded", "80")}


def test_an_assistant_sends_their_copy_again(desk):
    desk.grade(desk.zip("in.zip", {f"{name}.ipynb": desk.copy("답") for name in "가나다라"}))
    shutil.copy(desk.course / "out/marks.xlsx", desk.course / "own.xlsx")

    def send(**scores):
        for student, score in scores.items():
            desk.mark(student, ESSAY, sheet="own.xlsx", score=score)
        shutil.copy(desk.course / "own.xlsx", desk.course / "out/조교2_marks.xlsx")
        desk.grade("in.zip")
        return [row[ESSAY] if row["status"] == "graded" else "held" for row in desk.rows().values()]

    assert send(가=5) == ["5", "", "", ""]
    assert send(가=None, 나=5, 다=6, 라=7) == ["held", "5", "6", "7"]  # it may be someone else's
    assert send(다=15)[1:] == ["5", "15", "7"]
    assert send(라=None)[1:] == ["5", "15", ""]


def test_another_sections_download_is_refused(desk):
    rosters = {"A": "1001,김민수\n1002,이서연\n", "B": "2001,김민수\n2002,박지호\n2003,최하늘\n"}
    for section, rows in rosters.items():
        names = [row.partition(",")[2] for row in rows.split()]
        files = {
            f"{name}.ipynb": desk.copy(**({FILL: REFIT} if section == "B" else {}))
            for name in names
        }
        desk.grade(
            desk.zip(f"{section}.zip", files),
            "--roster",
            desk.text(f"{section}.csv", f"학번,이름\n{rows}"),
            out=section,
        )
    assert "다른 반" in desk.grade("B.zip", "--roster", "A.csv", out="A", status=2)
    desk.grade("A.zip", out="A")
    assert desk.scores("A") == {"김민수": ("graded", "80"), "이서연": ("graded", "80")}


def test_new_groups_do_not_rewrite_a_finished_assignment(desk):
    download = desk.zip(
        "in.zip", {moodle("1조", 1): desk.copy(), moodle("2조", 2): desk.copy(**{FILL: REFIT})}
    )
    for groups, scores in [("12", ["80", "30"]), ("21", ["", ""]), ("12", ["80", "30"])]:
        roster = desk.text(
            "명단.csv",
            "학번,이름,그룹,성적\n1001,김민수,{}조,\n1002,이서연,{}조,\n".format(*groups),
        )
        desk.grade(download, "--roster", roster)
        assert list(desk.roster().values()) == scores


def test_a_total_passes_over_no_edit(desk, roster):
    marked_class(desk, roster)
    term = "term", *roster, "--out", "학기", "--column", "성적"
    desk.in_formgrader(KIM, ESSAY, 10)
    desk.run(*term)
    assert desk.roster("학기") == {"20270001": "90", "20270002": "30", "20270003": "0"}
    desk.decide(LEE, adjustment=5, reason="발표")
    assert "decisions.xlsx" in desk.run(*term, status=2)
    desk.grade("all.zip")
    desk.edit("lower_rubric")
    assert "grade quiz" in desk.run(*term, status=2)
