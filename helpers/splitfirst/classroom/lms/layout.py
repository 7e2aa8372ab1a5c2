"""Where a roster's header is, what its columns mean, and which LMS wrote it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from splitfirst.classroom.lms.names import plain
from splitfirst.classroom.lms.table import Table, readings
from splitfirst.errors import InputError

# Headers as `plain` leaves them, the best first: the LMSs', and those of Korean schools.
_HEADERS = {
    "participant": "identifier 식별자 구분자",
    "number": "학번 idnumber id번호 studentid studentnumber sisuserid sis사용자id 학생id 수강생번호",
    "email": "emailaddress email 이메일주소 이메일",
    "login": "sisloginid sis로그인id username 아이디 사용자id 사용자아이디 사용자명",
    "user": "id",
    "name": "fullname student studentname name 성명 전체이름 이름 학생 학생명 학생이름",
    "first": "firstname 이름",
    "last": "lastname surname 성",
    "group": "group team 그룹 조 팀 모둠",
    "section": "section 섹션",
    "status": "status 상태",
    "submitted": "lastmodifiedsubmission 마지막수정됨제출 마지막수정제출 최종수정제출",
    "maximum": "maximumgrade 최고성적 최대성적 최고점수 만점 배점",
}
WHO = ("participant", "number", "email", "login", "user", "name", "first", "last")
CANVAS_COLUMN = re.compile(r"\s*\(\d+\)$")
BLACKBOARD_COLUMN = re.compile(r"\s*(\[[^\[\]]*\])?\s*\|\d+$")
_POINTS_ROW = {"pointspossible", "배점", "만점", "가능한점수"}
_DEEPEST_HEADER = 30


@dataclass(frozen=True)
class Layout:
    table: Table
    header: int
    columns: Mapping[str, int]  # by the keys of _HEADERS, for those that the sheet has
    lms: str = ""
    points_row: int | None = None

    @property
    def titles(self) -> list[str]:
        return [self.text(self.header, n) for n in range(len(self.table.rows[self.header]))]

    def text(self, row: int, column: int) -> str:
        return " ".join(unicodedata.normalize("NFC", self.table.cell(row, column)).split())

    def fact(self, row: int, key: str) -> str:
        return self.text(row, self.columns[key]) if key in self.columns else ""

    def who(self, row: int) -> set[str]:
        return {plain(self.fact(row, key)) for key in WHO} - {""}


def read_layout(path: Path) -> Layout:
    """The header is known by its words, so it also tells which separator or sheet is right."""
    found = [layout for table in readings(path) for layout in _possible_headers(table)]
    if not found:
        raise InputError(
            f"{path.name}에서 학생을 알아볼 열(이름, 학번, ID, Identifier 등)을 찾지 못했습니다."
        )
    first_sheet = [layout for layout in found if layout.table.sheet == found[0].table.sheet]
    layout = max(first_sheet, key=lambda layout: len(set(layout.columns.values())))
    layout.table.check_size()
    below = range(layout.header + 1, len(layout.table.rows))
    points_row = next((row for row in below if layout.who(row) & _POINTS_ROW), None)
    layout = replace(layout, points_row=points_row)
    return replace(layout, lms=_lms(layout))


def _possible_headers(table: Table) -> Iterator[Layout]:
    for header, row in enumerate(table.rows[:_DEEPEST_HEADER]):
        titles = [plain(cell) for cell in row]
        columns = {}
        for key, known in _HEADERS.items():
            if title := next((title for title in known.split() if title in titles), None):
                columns[key] = titles.index(title)
        if columns.keys() & WHO:
            yield Layout(table, header, columns)


def _lms(layout: Layout) -> str:
    titles, columns = layout.titles, layout.columns
    if "participant" in columns:
        return "moodle"
    if any(map(BLACKBOARD_COLUMN.search, titles)):
        return "blackboard"
    if "user" in columns and plain(titles[0]) in ("student", "lastname", "학생", "성"):
        has_own = "section" in columns or any(title.startswith("SIS ") for title in titles)
        if has_own or any(map(CANVAS_COLUMN.search, titles)):
            return "canvas"
    return ""
