"""Read a file of predictions, and name what is wrong with its form.

Cells stay text, since pandas would quietly mend what a competition's grader does not. What the
values are worth is for scale.py, or for the exercise, to say.
"""

import csv
import io
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pandas import DataFrame, Series

from splitfirst.checking.catalogue import default_message
from splitfirst.checking.exercise import Verdict
from splitfirst.checking.messages import shorten

MAX_BYTES = 1_000_000  # ten thousand probabilities take 200,000

_BLANKS = ["", "nan", "na", "<na>", "n/a", "#n/a", "none", "null"]
_INDEX_NAME = re.compile(r"|index|Unnamed: \d+")

Rows = Sequence[list[str]]  # one for each line of the file


@dataclass(frozen=True)
class Problem:
    mistake: str
    shown: str = ""  # what in the file shows it


@dataclass(frozen=True, eq=False)
class Layout:
    """The file that was asked for. Rows are paired by `ids` if there are any, and else in order."""

    column: str
    count: int
    ids: Series | None = None  # integers, named as their column
    wording: Mapping[str, str] = field(default_factory=dict)  # more exact than the catalogue's
    # A count alone does not tell why rows are missing, but an exercise may know its own trap.
    too_few: str = "wrong_row_count"
    too_many: str = "wrong_row_count"

    @property
    def header(self) -> list[str]:
        return [self.column] if self.ids is None else [str(self.ids.name), self.column]

    def message_for(self, mistake: str) -> str:
        return self.wording.get(mistake) or default_message(mistake)

    def refusal(self, *problems: Problem) -> Verdict:
        """Every problem is told, and the verdict is named after the first."""
        message = "\n".join(self.message_for(problem.mistake) for problem in problems)
        shown = "\n".join(problem.shown for problem in problems if problem.shown)
        return Verdict(message, problems[0].mistake, code=shown)


@dataclass(frozen=True, eq=False)
class Predictions:
    cells: DataFrame  # by line number; without rows if the file is no table of predictions
    values: Series  # the predictions that are not blank, by line number
    problems: Sequence[Problem]

    def first_of(self, marked: Series) -> str:
        return _first_of(self.cells, marked)


def check_file(path: object, layout: Layout) -> Predictions:
    """As a competition reads it: UTF-8, with commas."""
    if not isinstance(path, str | os.PathLike):
        return _unreadable(Problem("not_a_path"))
    file = Path(path)
    name = f"파일: {shorten(file.name, 80)}"
    try:
        if not file.is_file():
            return _unreadable(Problem("file_missing", name))
        if (size := file.stat().st_size) > MAX_BYTES:
            return _unreadable(Problem("file_too_large", f"{name} ({size:,}바이트)"))
        rows = list(csv.reader(io.StringIO(file.read_text(encoding="utf-8-sig"))))
    except OSError:
        return _unreadable(Problem("file_missing", name))
    except (UnicodeDecodeError, csv.Error):
        return _unreadable(Problem("file_not_csv", name))
    return check_rows(rows, layout)


def check_table(table: object, layout: Layout) -> Predictions:
    """The file that this table would be, saved without its index."""
    if not isinstance(table, DataFrame):
        return _unreadable(Problem("csv_header"))
    return check_rows(list(csv.reader(io.StringIO(table.to_csv(index=False)))), layout)


def check_rows(rows: Rows, layout: Layout) -> Predictions:
    lines = dict(enumerate(rows, start=1))
    filled = {number: row for number, row in lines.items() if ",".join(row).strip()}
    if not filled:
        return _unreadable(Problem("file_empty"))
    first, header = next(iter(filled.items()))
    body = {number: row for number, row in filled.items() if number > first}
    if layout.ids is None and len(body) < layout.count:
        body = _with_blank_predictions(lines, first, body, layout.count)
    if not body:
        return _unreadable(Problem("file_empty"))
    if mistake := _header_mistake(header, layout):
        return _unreadable(Problem(mistake, _line(first, header)))
    for number, row in body.items():
        if len(row) != len(header):
            return _unreadable(Problem("csv_ragged", _line(number, row)))

    stripped = [[cell.strip() for cell in row] for row in body.values()]
    cells = DataFrame(stripped, index=list(body), columns=header, dtype=object)
    blank = cells[layout.column].str.lower().isin(_BLANKS)
    problems = []
    if len(header) > len(layout.header):
        problems.append(Problem("csv_index", f"열 이름: {shorten(','.join(header), 80)}"))
    if layout.ids is not None:
        problems += _id_problems(cells, layout.ids)
    elif len(cells) != layout.count:
        mistake = layout.too_few if len(cells) < layout.count else layout.too_many
        problems.append(Problem(mistake, f"예측 {len(cells):,}행, 예측할 행 {layout.count:,}행"))
    if blank.any():
        problems.append(Problem("prediction_blank", _first_of(cells, blank)))
    return Predictions(cells, cells.loc[~blank, layout.column], problems)


def spreadsheet_rows(text: str) -> list[list[str]]:
    """For a file that may have been opened and saved: any delimiter, and empty columns around."""
    lines = re.sub(r"\A\s*sep=.", "", text.lstrip("\ufeff")).splitlines()
    header = next((line for line in lines if line.strip(" ,;\t")), "")
    # With one column the header shows no delimiter, and a comma is then part of a value.
    delimiter = next((mark for mark in ",;\t" if mark in header), "\t")
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [[cell.strip() for cell in row] for row in reader]
    except csv.Error:
        return []
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    return [
        [row[column] if column < len(row) else "" for column in used] if any(row) else []
        for row in rows
    ]


def _unreadable(problem: Problem) -> Predictions:
    return Predictions(DataFrame(), Series(dtype=object), [problem])


def _with_blank_predictions(
    lines: Mapping[int, list[str]], first: int, body: dict[int, list[str]], count: int
) -> dict[int, list[str]]:
    """In a file of one column a missing prediction is an empty line, so only the count can tell."""
    if first + count not in (max(body, default=first), len(lines)):
        return body
    blank = [""] * len(lines[first])
    return {number: body.get(number, blank) for number in range(first + 1, first + count + 1)}


def _header_mistake(header: list[str], layout: Layout) -> str | None:
    """None too where only an index stands in front, since the rest can still be checked."""
    wanted = layout.header
    named = [name for name in header if not _INDEX_NAME.fullmatch(name)]
    # An index is saved in front. A nameless column at the end is a stray comma.
    if sorted(named) == sorted(wanted) and header[-len(wanted) :] == named:
        return None
    if layout.ids is None:
        if len(header) == 1:
            return "csv_header"
        return "csv_index" if _INDEX_NAME.fullmatch(header[0]) else "extra_columns"
    if len(header) == 1 and (re.search(r"[;\t|]", header[0]) or header[0].split() == wanted):
        return "csv_separator"
    return "csv_index" if header == [wanted[0], *wanted] else "csv_header"


def _id_problems(cells: DataFrame, wanted: Series) -> Iterator[Problem]:
    if (odd := ~cells[wanted.name].str.fullmatch("[0-9]{1,9}")).any():
        yield Problem("id_not_integer", _first_of(cells, odd))
        return
    ids = cells[wanted.name].map(int)
    if (repeated := ids.duplicated()).any():
        yield Problem("id_repeated", _first_of(cells, repeated))
    if (unknown := ~ids.isin(wanted)).any():
        yield Problem("id_unknown", _first_of(cells, unknown))
    elif len(missing := wanted[~wanted.isin(ids)]):
        shown = f"빠진 {wanted.name}: {missing.iloc[0]} (모두 {len(missing):,}개)"
        yield Problem("test_rows_dropped", shown)


def _line(number: int, cells: list[str]) -> str:
    return f"{number}번째 줄: {shorten(','.join(cells), 80)}"


def _first_of(cells: DataFrame, marked: Series) -> str:
    number = int(marked.idxmax())
    return f"{_line(number, list(cells.loc[number]))} (이런 줄이 모두 {marked.sum():,}개)"
