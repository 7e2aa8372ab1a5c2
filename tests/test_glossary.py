"""The glossary agrees with the lessons, and `lookup` finds a term by any of its names."""

import pytest
from answers import ROOT, solution_notebook

from splitfirst import lookup, syllabus
from splitfirst.errors import InputError
from splitfirst.reference.glossary import as_page, terms


def test_the_page_is_up_to_date():
    page = (ROOT / "docs/ko/glossary.md").read_text(encoding="utf-8")
    assert page == as_page(), "run scripts/write_glossary.py"


@pytest.mark.parametrize("number", syllabus.lessons())
def test_a_term_is_used_in_the_lesson_that_it_points_to(number):
    text = "".join(cell.source for cell in solution_notebook(number).cells)
    assert [term.name for term in terms() if term.lesson == number and term.name not in text] == []


def test_each_name_finds_its_term_alone():
    for term in terms():
        for name in term.names:
            assert lookup(name).terms == (term,), name


@pytest.mark.parametrize(
    ("typed", "term"),
    [
        ("민감도", "재현율"),
        ("평가데이터", "테스트 데이터"),
        ("원핫 인코딩", "원-핫 인코딩"),
        ("P Value", "유의확률"),
        ("vif", "분산 팽창 계수"),
        ("수염", "상자그림"),
    ],
)
def test_finds_a_term_as_other_books_write_it(typed, term):
    found = lookup(typed)
    assert [entry.name for entry in found.terms] == [term]
    assert found.terms[0].meaning in repr(found) and term in found._repr_html_()


def test_the_whole_glossary_and_a_misspelling():
    assert list(lookup("용어집").terms) == terms()
    with pytest.raises(InputError, match="가까운 이름: 다중공선성"):
        lookup("다중공산성")
