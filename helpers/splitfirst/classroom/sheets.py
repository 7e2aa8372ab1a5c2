"""Spreadsheets in which people's text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.worksheet.worksheet import Worksheet

Row = Sequence[object]
_FORMULA = re.compile(r"\s*[=+\-@](?![\d.]*$)")


def csv_bytes(rows: Iterable[Row], delimiter: str = ",") -> bytes:
    """With a BOM, without which Korean Excel reads the file as CP949."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_csv_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def new_workbook(rows: Iterable[Row], widths: Sequence[int]) -> tuple[Workbook, Worksheet]:
    workbook = Workbook()
    sheet = workbook.active
    for number, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            if isinstance(value, str):
                sheet.cell(number, column, sheet_text(value)).data_type = "s"
            else:
                sheet.cell(number, column, value)
    for cell, width in zip(sheet[1], widths, strict=False):
        cell.font = Font(bold=True)
        sheet.column_dimensions[cell.column_letter].width = width
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions
    return workbook, sheet


def sheet_text(text: str) -> str:
    return ILLEGAL_CHARACTERS_RE.sub("", text).replace("\r\n", "\n")[:30_000]


def workbook_bytes(workbook: Workbook) -> bytes:
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def _csv_cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:g}"
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
