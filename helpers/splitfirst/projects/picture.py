"""The debrief's picture: the expected score beside the real one, on the way from baseline to reference."""

from html import escape

from splitfirst.projects import messages as say
from splitfirst.projects.catalog import Project
from splitfirst.projects.grade import Scores

_WIDTH, _HEIGHT, _LEFT, _RIGHT = 720, 172, 150, 660
_TOP, _EXPECTED_ROW, _REAL_ROW, _AXIS = 10, 42, 86, 108
_BLUE, _GREEN, _RED = "rgb(0,114,178)", "rgb(0,158,115)", "rgb(213,94,0)"


def picture(project: Project, scores: Scores) -> str:
    """SVG in the text's own colour, so that it suits either theme."""
    band = scores.real - scores.margin, scores.real + scores.margin
    expected = scores.real if scores.expected is None else scores.expected
    shown = [*band, expected, scores.baseline, scores.reference]
    low, high = min(shown), max(shown)

    def x(value: float) -> float:
        way = (value - low) / (high - low)
        return round(_LEFT + (_RIGHT - _LEFT) * (way if project.is_classification else 1 - way), 1)

    left, right = sorted(map(x, band))
    parts = [
        f'<rect x="{left}" y="{_TOP}" width="{max(right - left, 1):.1f}" height="{_AXIS - _TOP}" '
        f'fill="{_BLUE}" opacity="0.16"/>',
        _line(_LEFT - 40, _AXIS, _RIGHT + 40, _AXIS, 0.6),
        _text(0, _AXIS + 58, say.PICTURE["axis"].format(metric=project.metric), "start"),
    ]
    is_crowded = abs(x(scores.baseline) - x(scores.reference)) < 80
    for name, side in (("baseline", "end"), ("reference", "start")):
        value, anchor = getattr(scores, name), side if is_crowded else "middle"
        parts.append(_line(x(value), _AXIS - 6, x(value), _AXIS + 6, 0.9))
        parts.append(_text(x(value), _AXIS + 22, say.PICTURE[name], anchor))
        parts.append(_text(x(value), _AXIS + 39, say.number(project, value), anchor))
    is_honest = abs(expected - scores.real) <= scores.margin
    rows = [("real", scores.real, _REAL_ROW, _BLUE)]
    if scores.expected is not None:
        rows.append(("expected", expected, _EXPECTED_ROW, _GREEN if is_honest else _RED))
    for name, value, y, colour in rows:
        parts += [
            _text(0, y + 5, say.PICTURE[name], "start", is_bold=True),
            _line(_LEFT - 40, y, _RIGHT + 40, y, 0.15),
            f'<circle cx="{x(value)}" cy="{y}" r="7" fill="{colour}"/>',
            _text(x(value), y - 13, say.number(project, value), "middle", is_bold=True),
        ]
    label = ", ".join(f"{say.PICTURE[name]} {say.number(project, v)}" for name, v, *_ in rows)
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{escape(label)}" '
        f'style="display:block;width:100%;max-width:{_WIDTH}px;margin:8px 0" font-size="14" '
        f'fill="currentColor">{"".join(parts)}</svg>'
    )


def _line(x1: float, y1: float, x2: float, y2: float, opacity: float) -> str:
    ends = f'x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"'
    return f'<line {ends} stroke="currentColor" opacity="{opacity}"/>'


def _text(x: float, y: float, text: str, anchor: str, *, is_bold: bool = False) -> str:
    weight = 700 if is_bold else 400
    place = f'x="{x}" y="{y}" text-anchor="{anchor}"'
    return f'<text {place} font-weight="{weight}">{escape(text)}</text>'
