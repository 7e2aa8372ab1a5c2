"""The LMS's own sheet of the class: who is on it, and a copy with the scores filled in."""

import csv
import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

from openpyxl import Workbook, load_workbook

from splitfirst.classroom.intake import Submission
from splitfirst.classroom.sheets import csv_bytes, workbook_bytes
from splitfirst.errors import InputError
from splitfirst.running.text_file import read_text

_LARGEST, _MOST_ROWS, _MOST_COLUMNS = 5 * 2**20, 10_000, 500
# Headers as _plain leaves them: Moodle's and Canvas's, and those of Korean schools.
_HEADERS = {
    "participant": ("identifier", "식별자", "구분자"),
    "number": (
        "학번",
        "idnumber",
        "id번호",
        "studentid",
        "studentnumber",
        "sisuserid",
        "수강생번호",
    ),
    "login": (
        "sisloginid",
        "username",
        "아이디",
        "사용자id",
        "emailaddress",
        "email",
        "이메일주소",
        "이메일",
    ),
    "user": ("id",),
    "name": ("fullname", "student", "name", "이름", "성명", "전체이름", "학생", "학생명"),
    "first": ("firstname", "이름"),
    "last": ("lastname", "surname", "성"),
    "score": ("grade", "score", "성적", "점수"),
    "maximum": ("maximumgrade", "최고성적", "최대성적", "최고점수", "만점", "배점"),
}
_WHO = ("participant", "number", "login", "user", "name", "first")
_POINTS_ROW = {"pointspossible", "배점", "가능한점수"}
_SUMMARY_ROW = {"total", "average", "합계", "총계", "평균"}


@dataclass(frozen=True)
class Person:
    row: int
    facts: dict[str, str]  # by the keys of _HEADERS

    @property
    def name(self) -> str:
        last = self.facts["last"]
        return f"{last} {self.facts['first']}" if last else self.facts["name"]

    @property
    def label(self) -> str:
        """What tells namesakes apart, and stays the same all term."""
        return self.facts["number"] or self.facts["login"] or self.facts["user"]


@dataclass(frozen=True)
class Roster:
    rows: list[list[str]]
    header: int
    people: list[Person]
    score_column: int | None
    maximum: float | None  # the LMS's full marks, where the sheet says
    delimiter: str
    workbook: Workbook | None

    def match(self, submissions: Sequence[Submission]) -> dict[str, Person]:
        """By Submission.key. Only a match that is the one possible on both sides counts."""
        index: dict[tuple[str, str], set[int]] = defaultdict(set)
        for number, person in enumerate(self.people):
            for key in _keys(person):
                index[key].add(number)
        found = {}
        for submission in submissions:
            hits = [set().union(*(index[key] for key in keys)) for keys in _clues(submission)]
            if submission.lms == "moodle" and (named := index["name", _plain(submission.name)]):
                hits[0] &= named  # in another assignment's sheet the number is someone else's
            if len(candidates := next(filter(None, hits), set())) == 1:
                found[submission.key] = candidates.pop()
        claims = Counter(found.values())
        return {key: self.people[number] for key, number in found.items() if claims[number] == 1}

    def namesake_labels(self, matched: Mapping[str, Person]) -> dict[str, str]:
        names = Counter(_plain(person.name) for person in self.people)
        by_name = {key: person for key, person in matched.items() if key.startswith("moodle:")}
        return {k: p.label for k, p in by_name.items() if names[_plain(p.name)] > 1 and p.label}

    def filled(self, scores: Mapping[int, float], title: str) -> bytes:
        """`scores` are by row. Every other cell stays as it was."""
        column, cells = self.score_column, dict[int, object](scores)
        if column is None:
            column, cells[self.header] = max(map(len, self.rows)), title
        if self.workbook:
            for row, value in cells.items():
                self.workbook.worksheets[0].cell(row + 1, column + 1, value)
            return workbook_bytes(self.workbook)
        rows: list[list[object]] = [
            [*r, *[""] * (column + 1 - len(r))] if r else [] for r in self.rows
        ]
        for row, value in cells.items():
            rows[row][column] = value
        return csv_bytes(rows, self.delimiter)


def read_roster(path: Path, assignment: str) -> Roster:
    if not path.is_file():
        raise InputError(f"명단 파일을 찾을 수 없습니다: {path}")
    if path.stat().st_size > _LARGEST:
        raise InputError("명단 파일이 너무 큽니다. 한도는 5 MB입니다.")
    for rows, delimiter, workbook in _readings(path):
        for header, row in enumerate(rows[:30]):
            titles = [_plain(cell) for cell in row]
            columns = {
                k: next((titles.index(t) for t in v if t in titles), None)
                for k, v in _HEADERS.items()
            }
            if any(columns[key] is not None for key in _WHO):
                score = _score_column(row, assignment, columns["score"])
                people, maximum = _people(rows, header, columns, score)
                return Roster(rows, header, people, score, maximum, delimiter, workbook)
    raise InputError(
        f"{path.name}에서 학생을 알아볼 열(이름, 학번, ID, Identifier 등)을 찾지 못했습니다."
    )


def _readings(path: Path) -> Iterator[tuple[list[list[str]], str, Workbook | None]]:
    """The header is known by its words, so it also tells which separator is the right one."""
    try:
        if path.suffix.lower() == ".xlsx":
            workbook = load_workbook(path)
            sheet = workbook.worksheets[0]
            if sheet.max_row > _MOST_ROWS or sheet.max_column > _MOST_COLUMNS:
                raise InputError("명단이 너무 큽니다. 한도는 10,000행, 500열입니다.")
            yield (
                [["" if v is None else str(v) for v in row] for row in sheet.values],
                ",",
                workbook,
            )
            return
        text = read_text(path)
        for delimiter in ",\t;|":
            yield (
                list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)),
                delimiter,
                None,
            )
    except (BadZipFile, KeyError, csv.Error):
        raise InputError(
            f"{path.name}을(를) 읽을 수 없습니다. CSV나 xlsx로 저장해 주세요."
        ) from None


def _score_column(header: Sequence[str], assignment: str, fallback: int | None) -> int | None:
    """Canvas and Moodle's gradebook name the column after the assignment."""
    named = re.compile(rf"(?<![a-z0-9]){re.escape(assignment)}(?![a-z0-9])", re.IGNORECASE)
    found = [column for column, title in enumerate(header) if named.search(title)]
    found = [column for column in found if not re.search("(?i)feedback|피드백", header[column])]
    if len(found) > 1:
        raise InputError(
            f"명단에서 {assignment}의 점수 열을 하나로 정할 수 없습니다: "
            + ", ".join(header[c] for c in found)
        )
    return found[0] if found else fallback


def _people(
    rows: list[list[str]], header: int, columns: Mapping[str, int | None], score: int | None
) -> tuple[list[Person], float | None]:
    def cell(row: list[str], column: int | None) -> str:
        text = row[column] if column is not None and column < len(row) else ""
        return re.sub(r"^(\d+)\.0$", r"\1", unicodedata.normalize("NFC", text).strip())

    people, maxima = [], Counter[str]()
    for number, row in enumerate(rows[header + 1 :], start=header + 1):
        facts = {key: cell(row, column) for key, column in columns.items()}
        who = {_plain(facts[key]) for key in _WHO} - {""}
        if who & _POINTS_ROW:
            maxima[cell(row, score)] += 1
        elif who and not who & _SUMMARY_ROW and row != rows[header]:
            people.append(Person(number, facts))
            maxima[facts["maximum"]] += 1
    del maxima[""]
    try:
        return people, float(max(maxima, key=maxima.__getitem__).replace(",", "."))
    except ValueError:  # the sheet does not say
        return people, None


def _keys(person: Person) -> Iterator[tuple[str, str]]:
    facts = person.facts
    names = [
        person.name,
        f"{facts['first']} {facts['last']}",
        " ".join(person.name.split(",")[::-1]),
    ]
    labels = [facts["number"], facts["user"], facts["login"], facts["login"].partition("@")[0]]
    keys = [("moodle", re.sub(r"\D", "", facts["participant"])), ("canvas", facts["user"])]
    keys += [*(("name", name) for name in names), *(("label", label) for label in labels)]
    return ((kind, _plain(text)) for kind, text in keys if _plain(text))


def _clues(submission: Submission) -> list[list[tuple[str, str]]]:
    """The surest first: the LMS's number, a student number, the whole name, a word of the name."""
    words = [_plain(word) for word in re.findall(r"[^\W\d_]+|\d+", submission.name)]
    whole = _plain(submission.name)
    return [
        [(submission.lms, submission.number)],
        [("label", whole)],
        [
            ("label", word)
            for word in [*words, *re.split(r"[\W_]", submission.name.lower())]
            if word[3:]
        ],
        [("name", whole)],
        [("name", word) for word in words],
    ]


def _plain(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())
