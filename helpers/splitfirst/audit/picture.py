"""Which rows each step saw, as bars. Plain boxes, because JupyterLab strips SVG from saved output."""

from html import escape
from typing import Any

from splitfirst.audit import messages as say

_TRAIN, _HELD, _LEAK = "#0072B2", "#E69F00", "#D55E00"  # as in figures/style.py
_CELL = '<td style="text-align:left;padding:2px 10px 2px 0;white-space:nowrap">{}</td>'
_BAR = (
    '<div style="display:inline-block;vertical-align:middle;width:{width}px;height:12px;'
    'border:1px solid {colour}"><div style="width:{share:.0%};height:12px;'
    'background-color:{colour}"></div></div> {text}'
)


def picture(steps: list[dict[str, Any]], places: list[str]) -> str:
    if not steps:
        return ""
    lines = [list(say.PICTURE_HEAD)]
    for step, place in zip(steps, places, strict=True):
        leaks = step["role"] == "learns" and step["held_seen"] > 0
        label = f"{place} <code>{escape(step['step'])}</code> {say.ROLES[step['role']]}"
        train = _bar(step["train_seen"], step["train"], 120, _TRAIN)
        held = _bar(step["held_seen"], step["held"], 50, _LEAK if leaks else _HELD)
        lines.append([label, train, held + " ×" * leaks])
    body = "".join(
        f'<tr style="background:none">{"".join(map(_CELL.format, line))}</tr>' for line in lines
    )
    return (
        f'<div style="margin-top:10px"><strong>{say.PICTURE}</strong></div>'
        f'<div style="overflow-x:auto"><table style="margin:4px 0;font-size:inherit">{body}</table></div>'
    )


def _bar(seen: int, total: int, width: int, colour: str) -> str:
    share = seen / max(total, 1)
    return _BAR.format(width=width, colour=colour, share=share, text=say.ROWS.format(seen))
