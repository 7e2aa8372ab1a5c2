"""The HTML of everything shown under a cell. Colours are tints, so they suit either theme."""

import re
from dataclasses import dataclass
from html import escape
from typing import Any

_TONES = {"good": "0,158,115", "bad": "213,94,0", "plain": "128,128,128", "help": "0,114,178"}

# The classes keep MathJax away from dollar signs in a learner's text.
_CARD = (
    '<div class="splitfirst-card tex2jax_ignore mathjax_ignore" style="max-width:52em;'
    "margin:2px 0;padding:8px 14px;line-height:1.65;border-radius:4px;"
    'border-left:5px solid rgb({tone});background-color:rgba({tone},0.11)">'
    "<div><strong>{title}</strong></div>{body}</div>"
)
_PARAGRAPH = '<div style="margin-top:4px;word-break:keep-all;overflow-wrap:anywhere">{}</div>'
_TINT = "background-color:rgba(128,128,128,0.16);border-radius:3px"
_INLINE_CODE = rf'<code style="{_TINT};padding:1px 4px">\1</code>'
_BLOCK = (
    f'<pre style="{_TINT};margin:6px 0 2px;padding:6px 10px;white-space:pre-wrap;'
    'font-family:monospace">{}</pre>'
)
_FOLD = (
    '<details><summary style="cursor:pointer">{}</summary>'
    '<div style="overflow-x:auto">{}</div></details>'
)
_MARK = '<mark style="background-color:rgba(213,94,0,0.35);color:inherit;padding:1px 4px">{}</mark>'
_ROW_CELL = '<td style="text-align:left;padding:2px 14px 2px 0">{}</td>'


@dataclass(frozen=True, repr=False)
class Card:
    """`text` may hold `code spans`. Everything but `html` and `below` is escaped."""

    tone: str
    title: str
    text: str = ""
    code: str = ""
    html: str = ""  # shown in place of `text`, when that needs more than paragraphs
    below: str = ""  # HTML under all the rest, which plain text leaves out

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.title, self.text, self.code]))

    def _repr_html_(self) -> str:
        body = self.html or paragraphs(self.text)
        if self.code:
            body += _BLOCK.format(escape(self.code))
        return _CARD.format(
            tone=_TONES[self.tone], title=escape(self.title), body=body + self.below
        )


def paragraphs(text: str) -> str:
    return "".join(_PARAGRAPH.format(_inline(line)) for line in text.splitlines())


def fold(summary: str, table: Any) -> str:
    """A line that opens to show the first rows of a DataFrame."""
    return _FOLD.format(_inline(summary), table.head(8).to_html(max_cols=24, border=0))


def folded_text(summary: str, text: str) -> str:
    return _FOLD.format(_inline(summary), paragraphs(text))


def folded_code(summary: str, code: str) -> str:
    return _FOLD.format(_inline(summary), _BLOCK.format(escape(code)))


def marked_rows(
    caption: str, titles: list[str], labels: list[str], rows: list[list[tuple[str, bool]]]
) -> str:
    """A table of texts, in which those paired with True stand out."""

    def line(label: str, cells: list[tuple[str, bool]]) -> str:
        texts = (
            _MARK.format(escape(text)) if is_marked else escape(text) for text, is_marked in cells
        )
        return (
            '<tr style="background:none">'
            + "".join(map(_ROW_CELL.format, [escape(label), *texts]))
            + "</tr>"
        )

    head = line("", [(title, False) for title in titles]) if any(titles) else ""
    table = f'<table style="margin:2px 0;font-size:inherit">{head}{"".join(map(line, labels, rows))}</table>'
    return f'{paragraphs(caption)}<div style="overflow-x:auto">{table}</div>'


def grid(rows: list[list[str]]) -> str:
    lines = ("".join(_ROW_CELL.format(_inline(cell)) for cell in row) for row in rows)
    body = "".join(f'<tr style="background:none">{line}</tr>' for line in lines)
    return f'<table style="margin:6px 0;font-size:inherit">{body}</table>'


def _inline(text: str) -> str:
    return re.sub(r"`([^`]+)`", _INLINE_CODE, escape(text))
