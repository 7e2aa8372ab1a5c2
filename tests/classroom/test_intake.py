"""Whose file is whose, in downloads as LMSs and people make them."""

import io
import unicodedata
import zipfile
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from splitfirst.classroom.files import safe_name
from splitfirst.classroom.lms import download
from splitfirst.classroom.lms.download import Download, Item
from splitfirst.classroom.lms.intake import group_by_student, upload_order
from splitfirst.errors import InputError


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def items_of(content, tmp_path):
    (tmp_path / "scratch").mkdir()
    (tmp_path / "in.zip").write_bytes(content)
    return Download(tmp_path / "scratch").items(tmp_path / "in.zip", skip=tmp_path / "out")


def ids(items):
    return [s.id for s in group_by_student(items, "hw1")]


ATTEMPT = "_attempt_2027-03-02-10-11-12"
NFD = unicodedata.normalize("NFD", "홍길동")


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["a.ipynb", "b.v2.ipynb", "c.pdf", "index.html", "명단.csv"], ["a", "b.v2", "c"]),
        (["a/hw1.ipynb", "b/deep/내 과제.ipynb", "c/"], ["a", "b", "c"]),
        (["all/hw1_a.ipynb", "all/hw1_b.ipynb"], ["hw1_a", "hw1_b"]),
        (["x/all/a/hw1.ipynb", "x/all/b/hw1.ipynb"], ["a", "b"]),
        (["only/hw1.ipynb"], ["only"]),
        (["only/hw1.ipynb", "only/hw1 (1).ipynb", "only/data/a.csv"], ["only"]),
        (["only/hw1/hw1.ipynb"], ["only"]),
        ([f"{NFD}/hw1.ipynb", "홍길동/b.ipynb", "홍길동[1반].ipynb"], ["홍길동", "홍길동[1반]"]),
        (["a.ipynb", "__MACOSX/._a.ipynb", ".ipynb_checkpoints/a-checkpoint.ipynb"], ["a"]),
        (["Kim.ipynb", "kim.ipynb"], ["Kim", "kim+"]),
        (["../../a.ipynb", "/b.ipynb", "c\\hw1.ipynb"], ["a", "b", "c"]),
        (["홍 길동_71_assignsubmission_file_/hw1.ipynb"], ["홍 길동"]),
        (["A_1_assignsubmission_file/a.ipynb", "B_2_assignsubmission_file_b_c.ipynb"], ["A", "B"]),
        (["A_1_assignsubmission_file_/a.ipynb", "A_1_assignsubmission_onlinetext_/t.html"], ["A"]),
        (
            ["A_1_assignsubmission_file_/a.ipynb", "A_2_assignsubmission_file_/a.ipynb"],
            ["A_1", "A_2"],
        ),
        (
            ["kim_7_901_hw1.ipynb", "kim_LATE_7_955_hw1-1.ipynb", "kim_8_902_x.ipynb"],
            ["kim_7", "kim_8"],
        ),
        (["cs_27_101_가.ipynb", "cs_27_102_나.ipynb"], ["cs_27_101_가", "cs_27_102_나"]),
        (["kim_7_901_과제1.ipynb", "kim_7_902_과제1_수정.ipynb"], ["kim_7"]),
        (
            ["kim_7_901_a.ipynb", "kim_7_902_2027_3_b.ipynb", "lee_8_903_c.ipynb"],
            ["kim_7", "lee_8"],
        ),
        (["kim_7_901_a.ipynb", "kim_7_link.html", "lee_LATE_8_text.html"], ["kim_7", "lee_8"]),
        (["kim_7_901_a.ipynb", "kim_7_902_data.csv"], ["kim_7"]),
        (["anon_Ab3xZ_901_a.ipynb", "LATE_anon_9cD2e_902_a.ipynb"], ["anon_9cD2e", "anon_Ab3xZ"]),
        (["Participant_7_assignsubmission_file/a.ipynb"], ["Participant_7"]),
        (["Default group_assignsubmission_file/a.ipynb"], ["Default group"]),
        ([f"hw_1_kim{ATTEMPT}_a.ipynb", f"hw_1_kim{ATTEMPT}.txt"], ["kim"]),
        ([f"hw1_kim_ms{ATTEMPT}_a.ipynb", f"hw1_lee_ms{ATTEMPT}.txt"], ["kim_ms", "lee_ms"]),
        (
            ["all/hw1.ipynb", "all/hw1 (1).ipynb", "all/hw1 (2).ipynb"],
            ["hw1", "hw1 (1)", "hw1 (2)"],
        ),
        (["all/hw1.ipynb", "all/hw1(1).ipynb"], ["hw1", "hw1(1)"]),
        (["제출물/hw1.ipynb", "제출물/hw1 (1).ipynb"], ["hw1", "hw1 (1)"]),
        (["hw1/홍길동.ipynb"], ["홍길동"]),
        (["all/hw1/a.ipynb", "all/hw1/b.ipynb"], ["a", "b"]),
        (["a/" * 3000 + "hw1.ipynb"], ["a"]),
        (["1_" * 30_000 + ".ipynb"], ["1_" * 247]),
    ],
)
def test_ids(names, expected, tmp_path):
    assert ids(items_of(zipped(dict.fromkeys(names, "")), tmp_path)) == expected
    assert all(path.parent.name == "scratch" for path in tmp_path.glob("*/*"))


@pytest.mark.parametrize("encoding", ["cp949", "utf-8"])
def test_names_in_a_zip_without_the_utf8_flag(encoding, tmp_path):
    raw = "김똠방".encode(encoding)
    content = zipped({"x" * len(raw) + ".ipynb": ""}).replace(b"x" * len(raw), raw)
    assert ids(items_of(content, tmp_path)) == ["김똠방"]


def test_a_zip_in_the_zip_is_opened_and_a_bad_one_is_that_students_problem(tmp_path):
    inner = {"a.zip": zipped({"과제/hw1.ipynb": "mine"}), "b.zip": b"PK cut"}
    a, b = group_by_student(items_of(zipped(inner), tmp_path), "hw1")
    assert [item.path.read_bytes() for item in a.items if item.path] == [b"mine"]
    assert (a.id, b.id, b.items[0].problem) == ("a", "b", "broken")


def test_a_zip_past_the_limits_is_refused_before_anything_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(download, "LARGEST_DOWNLOAD", 1000)
    with pytest.raises(InputError, match="너무 큽니다"):
        items_of(zipped({"a.ipynb": "0" * 2000}), tmp_path)
    assert list((tmp_path / "scratch").iterdir()) == []


def test_zips_in_a_students_zip_share_its_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(download, "LARGEST_INNER_ZIP", 10_000)
    part = zipped({"hw1.ipynb": "0" * 6000})
    files = {
        "a.zip": zipped({f"{n}.zip": part for n in range(50)}),
        "b.zip": zipped({"1.zip": part}),
    }
    a, b = group_by_student(items_of(zipped(files), tmp_path), "hw1")
    assert [item.problem for item in a.items] == ["too_large"]
    assert [item.path.stat().st_size for item in b.items if item.path] == [6000]
    assert sum(path.stat().st_size for path in tmp_path.glob("scratch/*")) < 20_000


@pytest.mark.parametrize(
    ("limit", "value"), [("LARGEST_DOWNLOAD", 10_000), ("MOST_ENTRIES_IN_ZIPS", 2)]
)
def test_zips_in_the_download_count_toward_its_limits(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(download, limit, value)
    files = {f"{n}.zip": zipped({"hw1.ipynb": "0" * 6000}) for n in range(5)}
    with pytest.raises(InputError, match="너무 큽니다"):
        items_of(zipped(files), tmp_path)


def sorted_out(*names):
    items = [Item(tuple(n.split("/")), path=Path(n) if ".ipynb" in n else None) for n in names]
    return group_by_student(items, "hw1")


@pytest.mark.parametrize(
    "form", ["quiz1_01_{n}_{name}", "quiz1_1_{n}_{name}", "2027_1_{n}_{name}", "{name}_1_{n}_hw1"]
)
def test_typed_names_that_look_like_canvas_are_many_students(form):
    stems = [
        form.format(n=20270007 + n, name=name) for n, name in enumerate(["가람", "나래", "다솜"])
    ]
    assert [s.id for s in sorted_out(*(f"{stem}.ipynb" for stem in stems))] == stems


def test_a_name_that_says_nothing_is_anonymous_and_stands_alone():
    names = [
        "hw1(2).ipynb",
        "hw1(2).pdf",
        "Untitled3.ipynb",
        "과제1_최종.ipynb",
        "hw1.ipynb의 사본",
    ]
    names += ["결측치.ipynb", "결측치(1).ipynb", "결측치(2).ipynb"]
    submissions = sorted_out(*names, "최종훈.ipynb", "hw1_20270001.ipynb", "17.ipynb")
    assert {s.label for s in submissions if s.is_anonymous} == set(names)
    assert len({s.alias for s in submissions}) == len({s.feedback_name for s in submissions}) == 11


@pytest.mark.parametrize(
    ("before", "after", "alias"),
    [
        (
            "김민수_7_assignsubmission_file/a.ipynb",
            "김민서_7_assignsubmission_file/b.ipynb",
            "moodle:7",
        ),
        ("kim_7_901_a.ipynb", "lee_LATE_7_955_b.ipynb", "canvas:7"),
        (f"hw1_kim{ATTEMPT}_a.ipynb", f"과제 1_kim{ATTEMPT}_b.ipynb", "blackboard:kim"),
        ("홍길동.ipynb", "홍길동/hw1.ipynb", "홍길동"),
    ],
)
def test_an_alias_outlasts_a_change_of_name(before, after, alias):
    assert [s.alias for s in sorted_out(before) + sorted_out(after)] == [alias, alias]


def test_canvas_says_what_is_late_and_gets_a_notebook_back():
    kim, lee = sorted_out("kim_7_99_hw1.ipynb", "kim_LATE_7_100_hw1-1.ipynb", "lee_8_5_hw1.pdf")
    assert (kim.alias, kim.late, kim.time, lee.late) == ("canvas:7", True, None, False)
    assert (kim.feedback_name, kim.feedback_is_notebook) == ("kim_LATE_7_100_hw1-1.ipynb", True)
    assert (lee.feedback_name, lee.feedback_is_notebook) == ("lee_8_5_hw1.html", False)


def test_blackboard_dates_each_attempt():
    later = "_attempt_2027-03-04-09-00-00"
    [kim] = sorted_out(
        f"hw1_kim{later}_a.ipynb", f"hw1_kim{later}.txt", f"hw1_kim{ATTEMPT}_z.ipynb"
    )
    assert (kim.time, kim.label) == (datetime(2027, 3, 4, 9), f"hw1_kim{later}_a.ipynb")
    assert upload_order(kim.items[0], kim.top) > upload_order(kim.items[2], kim.top)


@given(
    st.lists(st.sampled_from(["김민수", "김민수_2", "Kim", "kim", "a/b", "a_b", "CON"]), min_size=2)
)
def test_no_two_moodle_students_are_ever_merged(names):
    items = [
        Item((f"{name}_{n}_assignsubmission_file_", "a.ipynb")) for n, name in enumerate(names)
    ]
    assert len({safe_name(student).casefold() for student in ids(items)}) == len(names)


@given(st.text(min_size=1))
def test_a_safe_name_is_one_harmless_part_of_a_path(name):
    safe = safe_name(name)
    assert safe.strip(". ") == safe and not set(safe) & set('/\\<>:"|?*\0') and len(safe) < 70
