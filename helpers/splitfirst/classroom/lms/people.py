"""The people in a roster's rows."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from splitfirst.classroom.lms import worksheet
from splitfirst.classroom.lms.layout import Layout
from splitfirst.classroom.lms.names import plain
from splitfirst.classroom.lms.table import cell_name
from splitfirst.errors import InputError

STUDENT_NUMBER = "학번"
_KINDS = (STUDENT_NUMBER, "email", "canvas", "login")
_SUMMARY_ROW = {"total", "average", "합계", "총계", "평균"}
_TEST_STUDENT = {"teststudent", "studenttest", "테스트학생", "학생테스트"}
_AS_NUMBER = re.compile(r"(\d{1,3}([,. ]\d{3})+|\d+)([.,]00?)?")
_ROUNDED = re.compile(r"\d([.,]\d+)?e\+\d+", re.IGNORECASE)
# An error or a remark (`청강`) may stand in another section's roster too.
_NO_ID = re.compile(r"[^a-z\d]*|#.*|nan|n/a|none|null", re.IGNORECASE)


@dataclass(frozen=True)
class Person:
    row: int  # from 0
    name: str
    keys: tuple[str, ...] = ()  # `kind:value`, the best first: the same all term, and theirs alone
    participant: str = ""  # Moodle's, for one assignment only
    label: str = ""  # what tells namesakes apart
    group: str = ""
    late: timedelta | None = None  # None where the roster does not say
    extension: str = ""  # in the worksheet's own words
    submitted: datetime | None = None  # in the time zone of whoever downloaded the worksheet
    ids: tuple[tuple[str, str], ...] = ()  # each kind and value, even if another row has it too


def read_people(layout: Layout) -> list[Person]:
    rows = range(layout.header + 1, len(layout.table.rows))
    people = [_person(layout, row) for row in rows if _is_person(layout, row)]
    if layout.lms == "canvas":
        people = [person for person in people if plain(person.name) not in _TEST_STUDENT]
    # A value that two rows share, by a slip or as a placeholder, would make them one student.
    counts = Counter(key for person in people for key in person.keys)
    return [replace(p, keys=tuple(key for key in p.keys if counts[key] == 1)) for p in people]


def _is_person(layout: Layout, row: int) -> bool:
    who = layout.who(row)
    is_header = who == layout.who(layout.header)
    return bool(who) and not (who & _SUMMARY_ROW or is_header or row == layout.points_row)


def _person(layout: Layout, row: int) -> Person:
    def fact(key: str) -> str:
        return layout.fact(row, key)

    name = fact("name")
    if fact("last") and fact("first"):
        name = f"{fact('last')} {fact('first')}"
    number, login, email, user = (
        _id(layout, row, key) for key in ("number", "login", "email", "user")
    )
    ids = [(STUDENT_NUMBER, number), ("email", email if "@" in email else "")]
    ids.append(("email" if "@" in login else "login", login))
    if layout.lms == "canvas":
        ids.append(("canvas", user))
    elif not re.fullmatch(r"\d{1,3}", user):  # that counts rows, and does so in every section
        ids.append(("email" if "@" in user else "login", user))
    ids = sorted((pair for pair in ids if pair[1]), key=lambda pair: _KINDS.index(pair[0]))
    status = fact("status") if layout.lms == "moodle" else ""
    return Person(
        row,
        name or fact("last") or fact("first") or fact("participant"),
        keys=tuple(dict.fromkeys(f"{kind}:{value.casefold()}" for kind, value in ids)),
        participant=re.sub(r"\D", "", fact("participant")),
        label=number or login or email or user,
        group=fact("group"),
        late=worksheet.lateness(status),
        extension=worksheet.extension(status),
        submitted=worksheet.moment(fact("submitted")),
        ids=tuple(ids),
    )


def _id(layout: Layout, row: int, key: str) -> str:
    """Without what a spreadsheet adds to keep a number as text, or after making it a number."""
    text = unicodedata.normalize("NFKC", layout.fact(row, key)).strip("='\"")
    if _ROUNDED.fullmatch(text):
        raise InputError(
            f"{layout.table.name}의 {cell_name(row, layout.columns[key])} 칸이 지수 표기({text})로 "
            "저장되었습니다. 명단을 다시 내려받거나, 그 열을 텍스트 서식으로 바꿔 저장해 주세요."
        )
    if number := _AS_NUMBER.fullmatch(text):
        return re.sub(r"\D", "", number[1])
    return "" if _NO_ID.fullmatch(text) else text
