"""What the house tables' columns mean, looked up from a notebook."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from html import escape
from pathlib import Path

import pandas as pd

from splitfirst.datasets import _PATHS
from splitfirst.errors import InputError, unknown_name

_USAGE = '찾을 열 이름이나 낱말을 적어 주세요. 예: lookup("LotFrontage"), lookup("차고")'
_NOT_COVERED = "{}에는 데이터 사전이 없습니다. 사전이 있는 데이터: {}"
_TITLES = {"house_prices": "주택 가격(house_prices)", "king_county": "킹 카운티(king_county)"}
_HEADING = "{}의 열 {}개"

_TABLE = (
    '<table class="tex2jax_ignore mathjax_ignore" style="width:100%;max-width:60em;margin:4px 0;'
    'table-layout:fixed;font-size:inherit;line-height:1.6">'
    '<caption style="caption-side:top;text-align:left;font-weight:bold">{heading}</caption>'
    '<colgroup><col style="width:10.5em"><col></colgroup>{rows}</table>'
)
# Notebooks style tables for numbers: right-aligned, and in some hosts on one line.
_CELL = "text-align:left;vertical-align:top;white-space:normal;word-break:keep-all;max-width:none"
_ROW = f'<tr><th scope="row" style="{_CELL}">{{}}</th><td style="{_CELL}">{{}}</td></tr>'
_CODE = '<span style="display:inline-block;margin-right:1.2em"><code>{}</code> {}</span>'


@dataclass(frozen=True)
class Column:
    table: str
    name: str
    meaning: str
    unit: str = ""
    missing: str = ""
    ordered: bool = False
    codes: dict[str, str] = field(default_factory=dict)

    def mentions(self, word: str) -> bool:
        texts = [self.name, self.meaning, self.unit, *self.codes, *self.codes.values()]
        return any(word in _folded(text) for text in texts)


@dataclass(frozen=True, repr=False)
class Entries:
    """Shows itself whole. A DataFrame would cut long text and hide the middle rows."""

    columns: tuple[Column, ...]

    def __repr__(self) -> str:
        return "\n\n".join(
            "\n".join([heading, *map(_as_text, columns)]) for heading, columns in self._sections()
        )

    def _repr_html_(self) -> str:
        return "".join(
            _TABLE.format(heading=heading, rows="".join(map(_as_row, columns)))
            for heading, columns in self._sections()
        )

    def _sections(self) -> Iterable[tuple[str, list[Column]]]:
        for table, title in _TITLES.items():
            if columns := [column for column in self.columns if column.table == table]:
                yield _HEADING.format(title, len(columns)), columns


def lookup(*names: str | Iterable[str]) -> Entries:
    """주택 가격과 킹 카운티 데이터의 열이 무슨 뜻인지 보여 줍니다.

    열 이름(`"LotFrontage"`), 데이터 이름(`"king_county"`), 낱말(`"차고"`)을 하나 이상 적습니다.
    대소문자는 가리지 않습니다.
    """
    words = [word for name in names for word in _unpacked(name)]
    if not words:
        raise InputError(_USAGE)
    found = {(column.table, column.name): column for word in words for column in _find(word)}
    return Entries(tuple(found.values()))


def _unpacked(name: object) -> list[object]:
    """A list of names, or a table's own columns, stands for each of them."""
    return list(name) if isinstance(name, list | tuple | pd.Index | pd.DataFrame) else [name]


def _find(name: object) -> list[Column]:
    columns, tables = _columns(), _tables()
    if isinstance(name, str):
        word = _folded(name)
        if not word:
            raise InputError(_USAGE)
        found = (
            tables.get(word)
            or [column for column in columns if _folded(column.name) == word]
            or [column for column in columns if column.mentions(word)]
        )
        if found:
            return found
        if word in _PATHS:
            raise InputError(_NOT_COVERED.format(word, ", ".join(tables)))
    raise unknown_name("열", name, [*(column.name for column in columns), *tables])


def _folded(text: str) -> str:
    """Korean spacing varies from writer to writer, so spaces count no more than case."""
    return "".join(text.lower().split())


@cache
def _columns() -> list[Column]:
    text = (Path(__file__).with_name("files") / "dictionary.toml").read_text(encoding="utf-8")
    return [
        Column(table, name, **entry)
        for table, entries in tomllib.loads(text).items()
        for name, entry in entries.items()
    ]


def _tables() -> dict[str, list[Column]]:
    tables = {name: [column for column in _columns() if column.table == name] for name in _TITLES}
    houses = tables["house_prices"]
    return tables | {
        "house_prices_train": houses,
        "house_prices_test": [column for column in houses if column.name != "SalePrice"],
    }


def _lines(column: Column, codes: str) -> list[str]:
    """The lines of an entry, around its codes as the caller has written them."""
    lines = [f"{column.meaning} 단위: {column.unit}" if column.unit else column.meaning]
    if codes:
        lines.append(f"{'값(낮은 것부터)' if column.ordered else '값'}: {codes}")
    if column.missing:
        lines.append(f"결측치: {column.missing}")
    return lines


def _as_text(column: Column) -> str:
    codes = " / ".join(f"{code} = {meaning}" for code, meaning in column.codes.items())
    return "\n    ".join([column.name, *_lines(column, codes)])


def _as_row(column: Column) -> str:
    codes = "".join(_CODE.format(escape(code), text) for code, text in column.codes.items())
    return _ROW.format(column.name, "<br>".join(_lines(column, codes)))
