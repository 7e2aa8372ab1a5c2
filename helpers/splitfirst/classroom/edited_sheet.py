"""A view that people edit. Each row carries, hidden, what it showed, so only their changes count."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.styles import Alignment, PatternFill

from splitfirst.classroom.sheets import new_workbook, sheet_text, workbook_bytes
from splitfirst.errors import InputError

_LARGEST = 100 * 2**20


@dataclass(frozen=True)
class Row:
    where: str
    cells: Mapping[str, Any]

    def text(self, column: str) -> str:
        return cell_text(self.cells.get(column))

    def key(self, *visible: str) -> dict[str, Any]:
        """The hidden cell that says what the row is about. `visible` columns must agree with it."""
        try:
            key = json.loads(self.text("key"))
            if [cell_text(value) for value in key["shown"]] == list(map(self.text, visible)):
                return key
        except (ValueError, KeyError, TypeError):
            pass
        raise self.error(
            "학생이나 문제가 숨은 열(key)과 맞지 않습니다. 행을 더하거나 일부 열만 정렬하지 말고, 노란 칸만 고쳐 주세요."
        )

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.where}: {problem}")


def cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else sheet_text(str(value)).strip()


def sheet_bytes(
    widths: Mapping[str, int], to_fill: Sequence[str], rows: Sequence[Mapping[str, object]]
) -> bytes:
    """A column of width 0 is hidden."""
    table: list[Sequence[object]] = [list(widths)]
    table += ([row.get(column) for column in widths] for row in rows)
    workbook, sheet = new_workbook(table, list(widths.values()))
    for dimension in sheet.column_dimensions.values():
        dimension.hidden = not dimension.width
    wrapped, yellow = Alignment(wrap_text=True, vertical="top"), PatternFill("solid", "FFF6D5")
    for cells in sheet.iter_rows(min_row=2, max_col=sum(map(bool, widths.values()))):
        for cell, column in zip(cells, widths, strict=False):
            cell.alignment = wrapped
            if column in to_fill:
                cell.fill = yellow
    return workbook_bytes(workbook)


def read_rows(path: Path, needed: Sequence[str]) -> Iterator[Row]:
    if path.stat().st_size > _LARGEST:
        raise InputError(f"{path.name}이(가) 너무 큽니다. 한도는 100 MB입니다.")
    try:
        with path.open("rb") as file:
            sheets = load_workbook(file, read_only=True, data_only=True).worksheets
            for sheet in sheets:
                sheet.reset_dimensions()  # the size that a file states may be wrong
            tables = [list(sheet.values) for sheet in sheets]
    except OSError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise InputError(
            f"{path.name}을(를) 열 수 없습니다. xlsx 형식으로 다시 저장하거나 다른 곳으로 옮겨 주세요."
        ) from None
    for table in tables:
        for start, titles in enumerate(table[:30]):
            header = [cell_text(title).lower() for title in titles]
            if set(needed) <= set(header):
                for number, values in enumerate(table[start + 1 :], start=start + 2):
                    yield Row(f"{path.name} {number}행", dict(zip(header, values, strict=False)))
                return
    raise InputError(
        f"{path.name}에 필요한 열이 없습니다: {', '.join(needed)} (숨은 열도 지우지 마세요)"
    )


def refuse_open_files(paths: Sequence[Path]) -> None:
    """Windows would not let us replace one, and better that is said before all the work."""
    for path in filter(Path.is_file, paths):
        owner = path.with_name(f"~${path.name}")
        try:
            os.close(os.open(path, os.O_RDWR))
        except PermissionError:
            raise InputError(
                f"{path.name}이(가) 열려 있거나 읽기 전용입니다. 저장하고 닫은 뒤 다시 실행하세요."
            ) from None
        if owner.exists():
            raise InputError(
                f"{path.name}이(가) 엑셀에서 열려 있습니다. 저장하고 닫은 뒤 다시 실행하세요. "
                f"이미 닫았다면 숨은 파일 {owner.name}을(를) 지우세요."
            )
