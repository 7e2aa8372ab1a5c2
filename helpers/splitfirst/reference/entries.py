"""How a notebook shows what `lookup` found."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape

from splitfirst.reference.columns import TITLES, Column
from splitfirst.reference.glossary import Term
from splitfirst.syllabus import lessons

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
class _Line:
    text: str
    codes: dict[str, str] = field(default_factory=dict)

    def as_text(self) -> str:
        return self.text + " / ".join(f"{code} = {text}" for code, text in self.codes.items())

    def as_html(self) -> str:
        codes = (_CODE.format(escape(code), escape(text)) for code, text in self.codes.items())
        return escape(self.text, quote=False) + "".join(codes)


@dataclass(frozen=True, repr=False)
class Entries:
    """Shows itself whole. A DataFrame would cut long text and hide the middle rows."""

    terms: tuple[Term, ...]
    columns: tuple[Column, ...]

    def __repr__(self) -> str:
        sections = []
        for heading, entries in self._sections():
            rows = ("\n    ".join([name, *map(_Line.as_text, lines)]) for name, lines in entries)
            sections.append("\n".join([heading, *rows]))
        return "\n\n".join(sections)

    def _repr_html_(self) -> str:
        tables = []
        for heading, entries in self._sections():
            rows = (
                _ROW.format(name, "<br>".join(map(_Line.as_html, lines))) for name, lines in entries
            )
            tables.append(_TABLE.format(heading=heading, rows="".join(rows)))
        return "".join(tables)

    def _sections(self) -> Iterator[tuple[str, list[tuple[str, list[_Line]]]]]:
        if self.terms:
            yield f"용어 {len(self.terms)}개", [(t.name, _term_lines(t)) for t in self.terms]
        for table, title in TITLES.items():
            if found := [(c.name, _column_lines(c)) for c in self.columns if c.table == table]:
                yield f"{title}의 열 {len(found)}개", found


def _term_lines(term: Term) -> list[_Line]:
    return [
        _Line(term.meaning),
        _Line(f"다른 이름: {', '.join([*term.also, term.english])}"),
        _Line(f"강의: {lessons()[term.lesson].heading}"),
    ]


def _column_lines(column: Column) -> list[_Line]:
    lines = [_Line(f"{column.meaning} 단위: {column.unit}" if column.unit else column.meaning)]
    if column.codes:
        lines.append(_Line("값(낮은 것부터): " if column.ordered else "값: ", column.codes))
    if column.missing:
        lines.append(_Line(f"결측치: {column.missing}"))
    return lines
