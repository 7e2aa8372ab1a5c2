"""Whose file is whose, in downloads as LMSs and people make them."""

import io
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from splitfirst.classroom import download
from splitfirst.classroom.download import Download, Item
from splitfirst.classroom.files import safe_name
from splitfirst.classroom.intake import group_by_student, with_distinct_ids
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


def ids(items, earlier=None):
    return [s.id for s in with_distinct_ids(group_by_student(items, "hw1"), {}, earlier or {})]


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


def test_a_namesake_who_comes_later_does_not_take_the_first_ones_id():
    items = [Item((f"A_{n}_assignsubmission_file_", "a.ipynb")) for n in (1, 2)]
    assert ids(items, earlier={"moodle:2:A": "A"}) == ["A", "A_1"]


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
