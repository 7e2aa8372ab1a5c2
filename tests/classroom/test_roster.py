import csv
import io
import zipfile
from datetime import datetime, timedelta

import pytest
from openpyxl import Workbook, load_workbook

from splitfirst.classroom.lms import worksheet
from splitfirst.classroom.lms.download import Item
from splitfirst.classroom.lms.intake import group_by_student
from splitfirst.classroom.lms.roster import read_roster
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
ATTEMPT = "_attempt_2027-03-02-10-11-12"
SCHOOL = "학번,이름\n02027001,김민수\n02027002,김민수\n02027003,이서연\n"


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
    return read_roster(tmp_path / "roster.csv")


def labels(roster, *names):
    submissions = group_by_student([Item((name,)) for name in names], "hw1", roster)
    owners = roster.identify(submissions)
    found = {item.parts[0]: owners[s.alias] for s in submissions for item in s.items}
    assert all(bool(owner.people) != bool(owner.doubt) for owner in owners.values())
    return ["+".join(person.label for person in found[name].people) or None for name in names]


def filled(roster, scores):
    return roster.filled(roster.column("hw1"), scores)


def table(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_moodle_namesakes_are_told_apart_by_number(tmp_path):
    roster = read(tmp_path, MOODLE)
    assert labels(roster, "김민수_12_assignsubmission_file_a.ipynb") == ["b@example.org"]
    assert roster.column("hw1").maximum == 50
    assert [row[4] for row in table(filled(roster, {2: 12.5}))] == ["Grade", "", "12.5", ""]


def test_a_number_from_another_assignments_sheet_does_not_outweigh_the_name(tmp_path):
    roster = read(tmp_path, MOODLE)
    assert labels(roster, "이서연_11_assignsubmission_file_a.ipynb") == ["c@example.org"]


def test_canvas_gets_its_own_column_and_keeps_the_rest(tmp_path):
    roster = read(tmp_path, CANVAS)
    assert labels(roster, "leeseoyeon_LATE_12_900_hw1.ipynb") == ["2027002"]
    assert (roster.column("hw1").maximum, len(roster.people)) == (100, 2)
    expected = CANVAS.replace("8,,80", "8,70,80")
    assert table(filled(roster, {3: 70.0})) == table(expected.encode())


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
    roster = read_roster(tmp_path / "r.xlsx")
    assert labels(roster, "2027001.ipynb") == ["2027001"]
    rows = list(load_workbook(io.BytesIO(filled(roster, {2: 80.0}))).active.values)
    assert rows == [("1반", None, None), ("학번", "이름", "hw1"), (2027001, "김민수", 80)]


@pytest.mark.parametrize("text", ["", "a,b\n1,2\n", "이름,hw1 (1),hw1 재제출 (2)\n가,,\n"])
def test_an_unusable_sheet_is_refused(tmp_path, text):
    with pytest.raises(InputError):
        read(tmp_path, text).column("hw1")


CLASS = """학번,이름,이메일,조
20270001,김민수,minsu@a.kr,1
20270002,이서연,sy27@a.kr,1
20270003,최종훈,park@a.kr,2
20270004,김민준,mj1@a.kr,2
20270005,김민준,mj2@a.kr,3
"""


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("quiz1_01_20270001_김민수.ipynb", "20270001"),
        ("ml_1_20270001_김민수.ipynb", "20270001"),
        ("김민수_20270001_1_과제.ipynb", "20270001"),
        ("과제1(20270004김민준)최종.ipynb", "20270004"),
        ("2027-0002.ipynb", "20270002"),
        ("김민수과제.ipynb", "20270001"),
        ("최종훈_최종.ipynb", "20270003"),
        ("hw1_minsu.ipynb", "20270001"),
        ("sy27_결측치.ipynb", "20270002"),
        ("1조_김민수.ipynb", "20270001"),
        ("hw1_1조.ipynb", "20270001+20270002"),
        ("민수 김_7_assignsubmission_file_a.ipynb", "20270001"),
        ("김민준_7_assignsubmission_file_20270005.ipynb", "20270005"),
        ("김민수_7_assignsubmission_file_20270002.ipynb", "20270001"),
        ("김민준20270004_77_9001_hw1.ipynb", "20270004"),
        (f"hw1_mj2{ATTEMPT}_a.ipynb", "20270005"),
        ("20279999_김민수.ipynb", None),
        ("2027001_김민수.ipynb", None),
        ("20270002_김민수.ipynb", None),
        ("20270002_박지호.ipynb", None),
        ("20270001_20270002.ipynb", None),
        ("김민수_이서연.ipynb", None),
        ("김민준.ipynb", None),
        ("김민수정이.ipynb", None),
        ("Jiho Park.ipynb", None),
        ("11조.ipynb", None),
        ("hw1(1).ipynb", None),
        ("박지호_7_assignsubmission_file_20270001.ipynb", None),
        ("참가자_1_assignsubmission_file_a.ipynb", None),
        (f"hw1_mj3{ATTEMPT}_a.ipynb", None),
    ],
)
def test_a_file_goes_to_a_student_only_when_that_is_sure(tmp_path, name, label):
    assert labels(read(tmp_path, CLASS), name) == [label]


def test_a_topic_beside_many_numbers_is_not_a_name(tmp_path):
    names = ["20270001_정규화.ipynb", "20270002_정규화.ipynb"]
    assert labels(read(tmp_path, CLASS), *names) == ["20270001", "20270002"]


def test_files_with_one_number_are_one_submission_and_a_bare_name_is_held(tmp_path):
    roster = read(tmp_path, CLASS)
    names = ["20270001_김민수_최종.ipynb", "20270001_김민수.ipynb", "김민수.ipynb"]
    both, bare = group_by_student([Item((name,)) for name in names], "hw1", roster)
    assert (both.id, len(both.items)) == ("20270001_김민수", 2)
    assert roster.identify([both, bare])[bare.alias].candidates == (roster.people[0],)
    assert labels(roster, *names) == ["20270001", "20270001", None]


def test_two_accounts_are_never_one_person(tmp_path):
    for name in ("김민수", "김민수 20270001"):
        names = [f"{name}_{n}_assignsubmission_file_a.ipynb" for n in (1, 2)]
        assert labels(read(tmp_path, CLASS), *names) == [None, None]


@pytest.mark.parametrize(
    ("paths", "ids"),
    [
        (["늦은 것/김민수.ipynb"], ["김민수"]),
        (["김민수/a.ipynb", "김민수/b.ipynb"], ["김민수"]),
        (["1조/a.ipynb", "1조/b.ipynb"], ["1조"]),
    ],
)
def test_the_roster_tells_a_students_folder_from_the_classs(tmp_path, paths, ids):
    items = [Item(tuple(path.split("/"))) for path in paths]
    assert [s.id for s in group_by_student(items, "hw1", read(tmp_path, CLASS))] == ids


def moodle(*names):
    return [f"{name}_assignsubmission_file_a.ipynb" for name in names]


def test_a_moodle_groups_number_is_not_a_participants(tmp_path):
    text = "식별자,이름,학번,그룹,성적\n참가자 11,가,1001,1조,\n참가자 12,나,1002,알파,\n참가자 13,다,1003,1조,\n"
    names = moodle("1조_12", "알파_11")
    assert labels(read(tmp_path, text), *names) == ["1001+1003", "1002"]
    assert labels(read(tmp_path, MOODLE), *names) == [None, None]


def test_in_its_own_worksheet_the_number_decides(tmp_path):
    roster = read(tmp_path, MOODLE)
    assert labels(roster, *moodle("김민수_11", "이새롬_13")) == ["a@example.org", "c@example.org"]
    assert labels(roster, *moodle("김민수_11", "이서연_99")) == ["a@example.org", None]
    assert labels(roster, *moodle("김민수_11", "이서연_12")) == ["a@example.org", None]


def test_blind_marking_goes_by_the_number_alone(tmp_path):
    roster = read(tmp_path, "Identifier,Status,Grade\nParticipant 11,,\nParticipant 12,,\n")
    items = [Item((name,)) for name in moodle("Participant_12", "Participant_13")]
    owners = roster.identify(group_by_student(items, "hw1", roster))
    assert [[p.row for p in owner.people] for owner in owners.values()] == [[2], []]
    assert [(p.keys, p.participant) for p in roster.people] == [((), "11"), ((), "12")]


def test_canvas_goes_by_its_user_id_and_a_group_needs_its_members(tmp_path):
    roster = read(tmp_path, CANVAS)
    assert labels(roster, "민수_11_900_a.ipynb", "leeseoyeon_99_901_a.ipynb") == ["2027001", None]
    assert labels(roster, "team_2_11_900_a.ipynb") == [None]
    roster = read(tmp_path, CANVAS.replace("Section", "Group").replace(",A,", ",Team 2,"))
    assert labels(roster, "team_2_11_900_a.ipynb") == ["2027001+2027002"]


def test_keys_are_stable_and_never_shared(tmp_path):
    assert read(tmp_path, CANVAS).people[0].keys == ("학번:2027001", "canvas:11")
    text = "ID,학번,이름,이메일\n1,1001,가,A@b.kr\n2,1002,나,-\n3,1002,다,없음\n"
    keys = [person.keys for person in read(tmp_path, text).people]
    assert keys == [("학번:1001", "email:a@b.kr"), (), ()]


@pytest.mark.parametrize(
    ("cell", "keys"),
    [(cell, ("학번:20270001",)) for cell in ("20 270 001", "20.270.001", "'20270001", "20270001.0")]
    + [(cell, ()) for cell in ("#DIV/0!", "NaN", "청강")],
)
def test_a_number_as_a_spreadsheet_leaves_it(tmp_path, cell, keys):
    assert read(tmp_path, f"학번,이름\n{cell},가\n").people[0].keys == keys


def test_an_exponent_is_read_in_full_marks_and_refused_in_a_students_number(tmp_path):
    assert read(tmp_path, MOODLE.replace("50.00", "5.0E+01")).column("hw1").maximum == 50
    with pytest.raises(InputError, match="A2 칸이 지수 표기"):
        read(tmp_path, "학번,이름\n2.02701E+11,가\n")


def test_find_takes_what_an_instructor_would_type(tmp_path):
    roster = read(tmp_path, CLASS)
    for text in (" 20270004", "MJ1@a.kr", "mj1", "학번:20270004", "김민준_20270004"):
        assert [person.label for person in roster.find(text)] == ["20270004"]
    assert [len(roster.find(t)) for t in ("김민준", "", "박지호", "김민수_20270004")] == [
        2,
        0,
        0,
        0,
    ]


@pytest.mark.parametrize(
    ("status", "late"),
    [
        ("Submitted for grading", timedelta(0)),
        ("Submitted for grading - 2 days 9 hours late - Graded", timedelta(days=2, hours=9)),
        ("Submitted for grading - 1 min 5 secs late", timedelta(seconds=65)),
        (
            "Submitted for grading - Extension granted until: Friday, 5 March 2027, 9:00 AM",
            timedelta(0),
        ),
        ("채점을 위해 제출되었습니다. - 채점됨", timedelta(0)),
        ("초안(제출 되지 않았음)", None),
        ("새 제출", None),
        ("채점을 위해 제출되었습니다. - 1 일 3 시간 늦음", timedelta(days=1, hours=3)),
        ("제출 완료 - 2027년 3월 5일 까지 연장됨", timedelta(0)),
        ("제출 완료 - 늦게", None),
        ("No submission - Assignment is overdue by: 2 days 1 hour", None),
        ("Draft (not submitted)", None),
        ("제출이 없습니다. - 과제 제출 기한이 2 일 지났습니다", None),
        ("Abgegeben - 2 Tage später", None),
        ("", None),
    ],
)
def test_lateness_is_read_and_never_guessed(tmp_path, status, late):
    [person] = read(tmp_path, f'Identifier,Status\nParticipant 1,"{status}"\n').people
    assert person.late == late
    assert bool(person.extension) == ("Extension" in status or "연장" in status)


def test_a_time_is_read_only_where_it_is_sure():
    for text in (
        "Tuesday, 2 March 2027, 1:05 PM",
        "Tuesday, March 2, 2027, 1:05 PM",
        "2027년 3월 2일, 화요일, 오후 1:05",
        "2027년 March 02일, Tuesday, PM 01:05",
        "화요일, 2 3월 2027, 1:05 PM",
        "2027-03-02 13:05",
    ):
        assert worksheet.moment(text) == datetime(2027, 3, 2, 13, 5)
    for text in ("-", "02/03/2027 13:05", "2027-03-02", "2027-13-02 13:05"):
        assert worksheet.moment(text) is None


def test_a_korean_worksheet_says_when_it_was_handed_in(tmp_path):
    text = "식별자,이름,마지막 수정됨(제출)\n참가자 1,가,2027년 3월 2일 오전 12:05\n"
    assert read(tmp_path, text).people[0].submitted == datetime(2027, 3, 2, 0, 5)


ASK = InputError


@pytest.mark.parametrize(
    ("titles", "cells", "name", "wanted", "expected"),
    [
        ("과제1,과제2,성적", "9,,=C2+D2", "hw2", None, ("과제2", False)),
        ("과제1,과제2", "9,8", "hw2", None, ASK),
        ("과제1,과제2", "9,8", "hw2", "과제 2", ("과제2", False)),
        ("2주차 과제", "", "hw2", None, ASK),
        ("과제", "", "hw2", None, ASK),
        ("hw1,성적", "9,", "hw2", None, ("hw2", True)),
        ("hw2-1,hw2 피드백", ",", "hw2", None, ASK),
        ("성적", "=1+1", "hw2", None, ("hw2", True)),
        ("성적", "", "hw2", None, ("성적", False)),
        ("성적", "A+", "hw2", None, ASK),
        ("성적", "", "hw2", "숙제", ("숙제", True)),
        ("성적", "", "hw2", "학번", ASK),
        ("04/02 출석", "", "04", None, ASK),
        ("hw1,총점", "9,", "총점", None, ("총점", False)),
        ("hw1,성적", "9,", "총점", None, ("총점", True)),
        ("중간 총점", "", "총점", None, ASK),
    ],
)
def test_a_plain_rosters_column(tmp_path, titles, cells, name, wanted, expected):
    roster = read(tmp_path, f"학번,이름,{titles}\n1001,가,{cells}\n")
    if expected is ASK:
        with pytest.raises(InputError, match="^[^\n]*--column[^\n]*$"):
            roster.column(name, wanted)
    else:
        column = roster.column(name, wanted)
        assert (column.title, column.is_new) == expected and column.title in column.sentence


def test_canvas_never_gets_a_new_column(tmp_path):
    text = "LastName,FirstName,ID,Section,과제 1 (3301),Final Score\n    Points Possible,,,,10.00,(read only)\n"
    roster = read(tmp_path, text + "Kim,Minsu,11,A,,\nStudent,Test,99,A,,\n")
    column = roster.column("hw1")
    assert (column.title, column.maximum, len(roster.people)) == ("과제 1 (3301)", 10, 1)
    assert roster.column("quiz", "과제 1") == column
    for name, wanted in [("hw2", None), ("총점", None), ("hw2", "hw2"), ("총점", "Final Score")]:
        with pytest.raises(InputError, match="--column.*과제 1"):
            roster.column(name, wanted)


def test_blackboards_file_goes_back_as_it_came(tmp_path):
    text = "Last Name\tFirst Name\tUsername\thw1 [Total Pts: 10 Score] |555\r\nKim\tMinsu\tkim_ms\t\r\n"
    roster = read(tmp_path, text, "utf-16")
    assert labels(roster, f"hw1_kim_ms{ATTEMPT}_a.ipynb") == ["kim_ms"]
    assert (roster.column("hw1").maximum, roster.suffix) == (10, ".xls")
    assert filled(roster, {1: 9.5}).decode("utf-16") == text.replace("ms\t", "ms\t9.5")


def test_the_rosters_own_cells_stay(tmp_path):
    text = '학번,이름,비고,전화,hw1\r\n01,가,- 늦게,+82-10-1,\r\n02,나,"a,\nb",=A1,7\r\n'
    assert filled(read(tmp_path, text), {1: 3}).decode("utf-8-sig") == text.replace("-1,", "-1,3")


def saved(tmp_path, *rows, change=lambda sheet: None):
    workbook = Workbook()
    for row in rows:
        workbook.active.append(row)
    change(workbook.active)
    workbook.save(tmp_path / "r.xlsx")
    return tmp_path / "r.xlsx"


def test_xlsx_is_read_as_excel_shows_it(tmp_path):
    def change(sheet):
        sheet["A2"].number_format = "00000000"
        sheet["ZZ20000"].number_format = "0.0"

    rows = ["학번", "이름", "과제1", "성적"], [123456, "가", None, "=C2*2"]
    roster = read_roster(saved(tmp_path, *rows, change=change))
    assert labels(roster, "00123456.ipynb") == ["00123456"]
    filled(roster, {1: 1.0})
    sheet = load_workbook(io.BytesIO(roster.filled(roster.column("hw2"), {1: 8.0}))).active
    assert [cell.value for cell in sheet[2][:5]] == [123456, "가", None, "=C2*2", 8]
    with pytest.raises(InputError, match="D2 칸은 수식"):
        roster.column("hw1", "성적")


def test_a_merged_cell_is_refused_before_grading(tmp_path):
    rows = ["이름", "hw1"], ["가"], ["나"]
    roster = read_roster(saved(tmp_path, *rows, change=lambda sheet: sheet.merge_cells("B2:B3")))
    with pytest.raises(InputError, match="B2"):
        roster.column("hw1")


@pytest.mark.parametrize("part", ["xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/styles.xml"])
def test_a_damaged_workbook_is_one_line(tmp_path, part):
    path = saved(tmp_path, ["이름"], ["가"])
    with zipfile.ZipFile(path) as whole, zipfile.ZipFile(tmp_path / "cut.xlsx", "w") as cut:
        for name in whole.namelist():
            cut.writestr(name, whole.read(name)[: -40 if name == part else None])
    with pytest.raises(InputError, match="읽을 수 없습니다"):
        read_roster(tmp_path / "cut.xlsx")


def test_a_roster_past_the_limits_or_with_an_open_quote_is_refused(tmp_path):
    with pytest.raises(InputError, match="너무 큽니다"):
        read_roster(saved(tmp_path, ["이름"], change=lambda sheet: sheet.cell(10_001, 1, "가")))
    with pytest.raises(InputError, match="너무 큽니다"):
        read(tmp_path, "이름\n" + "가\n" * 10_000)
    with pytest.raises(InputError, match="읽을 수 없습니다"):
        read(tmp_path, '학번,이름\n1001,"가\n1002,나\n')
