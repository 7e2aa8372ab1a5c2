"""Someone else's CSV or xlsx file: its cells as text, and a copy with a few of them changed."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from splitfirst.classroom.sheets import workbook_bytes
from splitfirst.errors import InputError
from splitfirst.running.text_file import read_text

_LARGEST, _LARGEST_UNPACKED, _MOST_ROWS, _MOST_COLUMNS = 5 * 2**20, 50 * 2**20, 10_000, 500
_TOO_LARGE = "명단이 너무 큽니다. 한도는 5 MB(xlsx는 풀어서 50 MB), 10,000행, 500열입니다."
_UNREADABLE = "{name}을(를) 읽을 수 없습니다. 엑셀에서 열어 CSV나 xlsx로 다시 저장해 주세요."

Place = tuple[int, int]  # the row and the column, from 0


@dataclass(frozen=True)
class Table:
    name: str  # the file's
    rows: list[list[str]]
    formulas: frozenset[Place]
    delimiter: str = ""  # for a text file
    sheet: str = ""  # for a workbook, as are the rest
    content: bytes = b""
    merged: frozenset[Place] = frozenset()

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    def cell(self, row: int, column: int) -> str:
        return self.rows[row][column] if column < len(self.rows[row]) else ""

    def check_size(self) -> None:
        if len(self.rows) > _MOST_ROWS or any(any(r[_MOST_COLUMNS:]) for r in self.rows):
            raise InputError(_TOO_LARGE)

    def changed(self, values: Mapping[Place, float | str], encoding: str) -> bytes:
        if self.sheet:
            with _reading(self.name):
                workbook = load_workbook(io.BytesIO(self.content), rich_text=True)
                for (row, column), value in values.items():
                    workbook[self.sheet].cell(row + 1, column + 1, value)
                return workbook_bytes(workbook)
        width = max((column + 1 for _, column in values), default=0)
        rows = [[*row, *[""] * (width - len(row))] if row else [] for row in self.rows]
        for (row, column), value in values.items():
            rows[row][column] = value if isinstance(value, str) else f"{value:.10g}"
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerows(rows)
        return text.getvalue().encode(encoding)


def cell_name(row: int, column: int) -> str:
    return f"{get_column_letter(column + 1)}{row + 1}"


def readings(path: Path) -> list[Table]:
    """Each sheet of a workbook, or a text file under each separator that it can be read with."""
    if not path.is_file():
        raise InputError(f"명단 파일을 찾을 수 없습니다: {path}")
    if path.stat().st_size > _LARGEST:
        raise InputError(_TOO_LARGE)
    with _reading(path.name):
        tables = list(_sheets(path) if path.suffix.lower() == ".xlsx" else _texts(path))
    if not tables:
        raise InputError(_UNREADABLE.format(name=path.name))
    return tables


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own: a damaged file raises nearly anything
        raise InputError(_UNREADABLE.format(name=name)) from None


def _texts(path: Path) -> Iterator[Table]:
    text = read_text(path)
    for delimiter in (mark for mark in ",\t;|" if text and (mark == "," or mark in text)):
        # Strictly, or one quote that is not closed would swallow the students below it.
        with suppress(csv.Error):
            reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
            # One row past the limit is enough for check_size, should this be the right reading.
            rows = [*islice(reader, _MOST_ROWS), *islice(filter(any, reader), 1)]
            formulas = frozenset(
                (row, column)
                for row, cells in enumerate(rows)
                for column, cell in enumerate(cells)
                if cell.startswith("=")
            )
            yield Table(path.name, rows, formulas, delimiter)


def _sheets(path: Path) -> Iterator[Table]:
    content = path.read_bytes()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(info.file_size for info in archive.infolist()) > _LARGEST_UNPACKED:
            raise InputError(_TOO_LARGE)
    # Streamed first, so that a sheet past the limits is refused before it is all in memory.
    streamed = load_workbook(io.BytesIO(content), read_only=True).worksheets
    used = {s.title: _used_cells(s) for s in streamed if s.sheet_state == "visible"}
    shown = load_workbook(io.BytesIO(content), data_only=True)
    for title, cells in used.items():
        sheet = shown[title]
        rows: list[list[str]] = [[] for _ in range(max((r + 1 for r, _ in cells), default=0))]
        formulas = set()
        for (row, column), cell in cells.items():
            rows[row] += [""] * (column - len(rows[row])) + [_text(sheet.cell(row + 1, column + 1))]
            if cell.data_type == "f":  # an array formula fills a range from its first cell
                formulas |= _places(getattr(cell.value, "ref", cell.coordinate))
        merged = frozenset().union(*(_places(area.coord) for area in sheet.merged_cells.ranges))
        yield Table(path.name, rows, frozenset(formulas), "", title, content, merged)


def _used_cells(sheet: Any) -> dict[Place, Any]:
    """A sheet's own idea of its size counts cells that have only a format."""
    sheet.reset_dimensions()
    cells = {}
    for cell in (cell for row in sheet.iter_rows() for cell in row if cell.value is not None):
        if cell.row > _MOST_ROWS or cell.column > _MOST_COLUMNS:
            raise InputError(_TOO_LARGE)
        cells[cell.row - 1, cell.column - 1] = cell
    return cells


def _places(area: str) -> set[Place]:
    return {(row - 1, column - 1) for row, column in CellRange(area).cells}


def _text(cell: Any) -> str:
    """As Excel shows it: a 학번 may be a number whose format puts zeros in front."""
    value = cell.value
    if isinstance(value, int | float) and value % 1 == 0:
        is_padded = re.fullmatch(r'[0\-\\" ]+', cell.number_format)
        return str(int(value)).zfill(cell.number_format.count("0") if is_padded else 0)
    return "" if value is None else str(value)
