"""A course folder as release 0.1.0 left it, in the middle of marking, opens with every mark.

released/course-0.1.0.zip was made by that release's own commands. In it, 김민수_1001, 김민수_1002
and 최하늘 were marked in a sheet and 이서연 in Formgrader; 박지호 changed a marked answer; and two
filled sheets have not been read yet.
"""

import zipfile
from pathlib import Path

import pytest
from classes import grades, splitfirst
from desk import ESSAY, sheet_rows, type_into

SCORES = {"김민수_1001": "98", "김민수_1002": "62", "이서연": "93", "박지호": "80", "최하늘": "86"}
COMMENTS = {
    "김민수_1001": ["근거가 분명합니다"],
    "김민수_1002": ["절반은 맞습니다", "표에만 있음"],
    "이서연": ["브라우저에서"],
}


@pytest.fixture
def old(tmp_path):
    with zipfile.ZipFile(Path(__file__).with_name("released") / "course-0.1.0.zip") as archive:
        archive.extractall(tmp_path)
    return tmp_path


def grade(course, download, out="out"):
    splitfirst("grade", "quiz", download, "--out", out, "--roster", "roster.csv", cwd=course)
    return grades(course / out)


def test_every_mark_and_comment_comes_along_even_with_one_students_download(old):
    with zipfile.ZipFile(old / "lms.zip") as whole, zipfile.ZipFile(old / "one.zip", "w") as one:
        one.writestr(name := whole.namelist()[0], whole.read(name))
    for download in ("one.zip", "lms.zip"):
        rows = grade(old, download)
        assert {student: row["score"] for student, row in rows.items()} == SCORES
        assert [student for student, row in rows.items() if row["status"] != "graded"] == ["박지호"]
        assert "9점을 준 뒤에 답이 바뀌었습니다" in rows["박지호"]["note"]
        for student, comments in COMMENTS.items():
            page = (old / f"out/feedback/{student}.html").read_text(encoding="utf-8")
            assert all(comment in page for comment in comments)
        assert "1001,98\n" in (old / "out/roster-filled.csv").read_text(encoding="utf-8-sig")
    essays = [row for row in sheet_rows(old / "out/marks.xlsx") if row["exercise"] == ESSAY]
    assert sorted(row["score"] or 0 for row in essays) == [0, 6, 7, 12, 18]


def test_with_a_new_folder_the_instructor_is_asked_whose_the_old_marks_are(old):
    assert {row["status"] for row in grade(old, "lms.zip", "new").values()} == {"held"}
    type_into(old / "new/decisions.xlsx", {"student_id": "이서연"}, {"accept": "예"})
    type_into(old / "new/decisions.xlsx", {"student_id": "최하늘"}, {"accept": "아니오"})
    rows = grade(old, "lms.zip", "new")
    assert [(rows[s]["status"], rows[s]["score"]) for s in ("이서연", "최하늘")] == [
        ("graded", "93"),
        ("graded", "80"),
    ]
