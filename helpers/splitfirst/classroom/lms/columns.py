"""Choose the column of a roster that takes an assignment's scores, or ask."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from splitfirst.classroom.lms.layout import BLACKBOARD_COLUMN, CANVAS_COLUMN, Layout
from splitfirst.classroom.lms.names import HOMEWORK_WORDS, QUIZ_WORDS, plain, words
from splitfirst.classroom.lms.table import cell_name
from splitfirst.errors import InputError

_GENERAL = {"grade", "score", "성적", "점수"}
_NOT_SCORES = re.compile("feedback|comment|피드백|비고|의견|제출일|제출 ?여부", re.IGNORECASE)
_COURSEWORK = re.compile(
    "|".join(
        [*HOMEWORK_WORDS, *QUIZ_WORDS, r"\d|exam|midterm|project|실습|중간|기말|시험|프로젝트"]
    ),
    re.IGNORECASE,
)
_SYNONYMS = {word: family[0] for family in (HOMEWORK_WORDS, QUIZ_WORDS) for word in family}
_STATED_POINTS = re.compile(r"\s*[(\[]\s*([\d.]+)\s*점(\s*만점)?\s*[)\]]$")
_MOODLE_GRADEBOOK = re.compile(r"^(Assignment|과제): | \((Real|실수|실제)\)$")
_MOST_LISTED = 12


@dataclass(frozen=True)
class Column:
    index: int  # from 0
    title: str
    maximum: float | None  # the LMS's full marks, where the sheet says
    is_new: bool
    sentence: str  # which column it is, for the instructor


def choose_column(
    layout: Layout, rows: Sequence[int], assignment: str, wanted: str | None
) -> Column:
    """`rows` are the people's."""
    options = _options(layout)
    index = _wanted(layout, options, wanted) if wanted else _own(layout, rows, options, assignment)
    table = layout.table
    where = f"{table.name}의 '{table.sheet}' 시트" if table.sheet else table.name
    if index is None:
        title = (wanted or assignment).strip()
        sentence = f"{where}에 '{title}' 열을 새로 만들어 점수를 넣습니다."
        return Column(table.width, title, _maximum(layout, rows, options, None), True, sentence)
    refuse_unwritable(layout, rows, index)
    title, maximum = options[index], _maximum(layout, rows, options, index)
    scale = f"{maximum:g}점 만점" if maximum else "만점은 적혀 있지 않음"
    sentence = f"{where}에서 '{title}' 열({scale})에 점수를 넣습니다."
    return Column(index, title, maximum, False, sentence)


def refuse_unwritable(layout: Layout, rows: Iterable[int], index: int) -> None:
    table = layout.table
    for row in rows:
        if (row, index) in table.formulas or (row, index) in table.merged:
            what = "수식" if (row, index) in table.formulas else "병합된 칸"
            raise InputError(
                f"{table.name}의 {cell_name(row, index)} 칸은 {what}이어서 점수를 넣을 수 없습니다. "
                "--column으로 다른 열을 정해 주세요."
            )


def _options(layout: Layout) -> dict[int, str]:
    """The columns that can hold scores. An LMS reads back only those that it marked as such."""
    known = set(layout.columns.values())
    titles = {n: title for n, title in enumerate(layout.titles) if title and n not in known}
    if layout.lms == "moodle":
        return {n: title for n, title in titles.items() if plain(title) in _GENERAL}
    if layout.lms:
        mark = CANVAS_COLUMN if layout.lms == "canvas" else BLACKBOARD_COLUMN
        return {n: title for n, title in titles.items() if mark.search(title)}
    return titles


def _wanted(layout: Layout, options: dict[int, str], wanted: str) -> int | None:
    exact = [n for n, title in options.items() if title == wanted.strip()]
    found = exact or [n for n, t in options.items() if _same(wanted, t) or _same(wanted, _bare(t))]
    if len(found) == 1:
        return found[0]
    if found:
        raise _question(f"'{wanted}' 열이 여럿 있습니다", [options[n] for n in found])
    if layout.lms or not plain(wanted) or any(_same(wanted, title) for title in layout.titles):
        raise _question(f"점수를 넣을 수 있는 '{wanted}' 열이 없습니다", list(options.values()))
    return None


def _own(
    layout: Layout, rows: Sequence[int], options: dict[int, str], assignment: str
) -> int | None:
    """None for a new column."""

    def is_empty(index: int) -> bool:
        return not any(plain(layout.text(row, index)).strip("0") for row in rows)

    titles = {n: _bare(title) for n, title in options.items() if not _NOT_SCORES.search(title)}
    own = _meaning(assignment)
    named = [n for n, title in titles.items() if _is_named(title, assignment)]
    alike = [n for n, title in titles.items() if _meaning(title) == own]
    near = [n for n, title in titles.items() if _is_near(_meaning(title), own)]
    general = [n for n, title in titles.items() if plain(title) in _GENERAL]
    if layout.lms != "moodle":  # there it is the assignment's, and elsewhere it may be the term's
        is_alone = not layout.lms and not any(map(_COURSEWORK.search, titles.values()))
        computed = {column for _, column in layout.table.formulas}
        general = [n for n in general if is_alone and n not in computed]

    found = named or alike or near or general
    # Under another name than the assignment's, a column that has scores may be other work's.
    if len(found) == 1 and (named or layout.lms == "moodle"):
        return found[0]
    if len(found) == 1 and (alike or not near) and is_empty(found[0]):
        return found[0]
    if found or layout.lms:
        listed = [options[n] for n in found] or list(options.values())
        raise _question(f"{assignment} 점수를 넣을 열을 정할 수 없습니다", listed)
    return None


def _question(problem: str, titles: Sequence[str]) -> InputError:
    listed = ", ".join(f"'{title}'" for title in titles[:_MOST_LISTED]) or "없음"
    more = " 등" if len(titles) > _MOST_LISTED else ""
    return InputError(f"명단에서 {problem}. --column으로 열을 정해 주세요. 후보: {listed}{more}")


def _same(one: str, other: str) -> bool:
    return plain(one) == plain(other) and re.findall(r"\d+", one) == re.findall(r"\d+", other)


def _bare(title: str) -> str:
    """As the instructor named it."""
    for added in (BLACKBOARD_COLUMN, CANVAS_COLUMN, _STATED_POINTS, _MOODLE_GRADEBOOK):
        title = added.sub("", title)
    return title


def _is_named(title: str, assignment: str) -> bool:
    """`hw1 결측치` is hw1's, but `중간 총점` is not 총점, nor `04/02 출석` lesson 04's."""
    is_distinct = not assignment.isalpha() and not assignment.isdecimal()
    within = rf"(?<![a-z\d]){re.escape(assignment)}(?![a-z]|[-._]?\d)"
    return _same(title, assignment) or (is_distinct and bool(re.search(within, title, re.I)))


def _meaning(title: str) -> list[str]:
    """The same for `hw2` and `과제 02`."""
    return [_SYNONYMS.get(word, word.lstrip("0")) for word in words(title)]


def _is_near(title: list[str], assignment: list[str]) -> bool:
    numbers = {word for word in assignment if word.isdecimal()}
    if numbers and any(word.isdecimal() for word in title):
        return bool(numbers & set(title))
    return bool(set(assignment) & set(title))


def _maximum(
    layout: Layout, rows: Sequence[int], options: dict[int, str], index: int | None
) -> float | None:
    said = []
    if index is not None:
        if layout.points_row is not None:
            said.append(layout.text(layout.points_row, index))
        form = BLACKBOARD_COLUMN if layout.lms == "blackboard" else _STATED_POINTS
        if stated := form.search(options[index]):
            said.append(stated[1] or "")
    # A column of full marks speaks of one column of scores, so not where there are more.
    others = [title for n, title in options.items() if n != index]
    if not any(_COURSEWORK.search(title) or plain(title) in _GENERAL for title in others):
        stated_in_rows = Counter(filter(None, (layout.fact(row, "maximum") for row in rows)))
        said += [text for text, _ in stated_in_rows.most_common(1)]
    return next(filter(None, map(_number, said)), None)


def _number(text: str) -> float | None:
    """`1,000.00` and `50,00` are both written by an LMS."""
    found = re.search(r"\d+([.,]\d+)?([eE]\+\d\d?)?", re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text))
    return float(found[0].replace(",", ".")) if found else None
