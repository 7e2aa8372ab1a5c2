import csv
import io

import pytest
from openpyxl import Workbook, load_workbook

from splitfirst.classroom.download import Item
from splitfirst.classroom.intake import group_by_student
from splitfirst.classroom.roster import read_roster
from splitfirst.errors import InputError

MOODLE = """Identifier,Full name,Email address,Status,Grade,Maximum Grade
Participant 11,김민수,a@example.org,Submitted,,50.00
Participant 12,김민수,b@example.org,Submitted,,50.00
Participant 13,이서연,c@example.org,No submission,,50.00
"""
CANVAS = """Student,ID,SIS User ID,Section,hw10 (7),hw1 (8),Current Score
    Points Possible,,,,10.00,100.00,(read only)
"Kim, Minsu",11,2027001,A,9,,90
"Lee, Seoyeon",12,2027002,A,8,,80
"""
SCHOOL = "학번,이름\n02027001,김민수\n02027002,김민수\n02027003,이서연\n"


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
    return read_roster(tmp_path / "roster.csv", "hw1")


def labels(roster, *names):
    submissions = group_by_student([Item((name,)) for name in names], "hw1")
    matched = roster.match(submissions)
    return [matched[s.key].label if s.key in matched else None for s in submissions]


def table(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_moodle_namesakes_are_told_apart_by_number(tmp_path):
    roster = read(tmp_path, MOODLE)
    assert labels(roster, "김민수_12_assignsubmission_file_a.ipynb") == ["b@example.org"]
    assert roster.maximum == 50
    assert [row[4] for row in table(roster.filled({2: 12.5}, "hw1"))] == ["Grade", "", "12.5", ""]


def test_a_number_from_another_assignments_sheet_does_not_outweigh_the_name(tmp_path):
    roster = read(tmp_path, MOODLE)
    assert labels(roster, "이서연_11_assignsubmission_file_a.ipynb") == ["c@example.org"]


def test_canvas_gets_its_own_column_and_keeps_the_rest(tmp_path):
    roster = read(tmp_path, CANVAS)
    assert labels(roster, "leeseoyeon_LATE_12_900_hw1.ipynb") == ["2027002"]
    assert (roster.maximum, len(roster.people)) == (100, 2)
    expected = CANVAS.replace("8,,80", "8,70,80")
    assert table(roster.filled({3: 70.0}, "hw1")) == table(expected.encode())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SCHOOL, "utf-8-sig"),
        (SCHOOL.replace("\n", "\r\n"), "cp949"),
        (SCHOOL.replace(",", "\t"), "utf-16"),
        (SCHOOL.replace(",", ";"), "utf-8"),
        (SCHOOL.replace("02,", "02.0,") + "합계,3\n-,-\n", "utf-8"),
        ("1반 명단\n\n" + SCHOOL.replace("\n", "\n\n").replace(",", " , "), "utf-8"),
    ],
)
def test_a_school_sheet_as_people_save_it(tmp_path, text, encoding):
    roster = read(tmp_path, text, encoding)
    names = ["02027002_김민수.ipynb", "김민수.ipynb", "hw1 이서연.ipynb", "박지호.ipynb"]
    assert labels(roster, *names) == ["02027002", None, "02027003", None]
    assert len(roster.people) == 3


def test_xlsx_keeps_its_other_cells(tmp_path):
    workbook = Workbook()
    for row in (["1반"], ["학번", "이름"], [2027001, "김민수"]):
        workbook.active.append(row)
    workbook.save(tmp_path / "r.xlsx")
    roster = read_roster(tmp_path / "r.xlsx", "hw1")
    assert labels(roster, "2027001.ipynb") == ["2027001"]
    rows = list(load_workbook(io.BytesIO(roster.filled({2: 80.0}, "hw1"))).active.values)
    assert rows == [("1반", None, None), ("학번", "이름", "hw1"), (2027001, "김민수", 80)]


@pytest.mark.parametrize("text", ["", "a,b\n1,2\n", "이름,hw1 (1),hw1 재제출 (2)\n가,,\n"])
def test_an_unusable_sheet_is_refused(tmp_path, text):
    with pytest.raises(InputError):
        read(tmp_path, text)
