"""The exams' one-page summaries, as pages that stand alone beside the lesson that links to them."""

from pathlib import Path

from splitfirst import syllabus
from splitfirst.shipped import shipped_summaries

_LESSON, _STYLE = "16", "summary.css"
_STYLE_LINK = f'<link rel="stylesheet" href="{_STYLE}">'


def summaries() -> dict[Path, bytes]:
    """By their path in a workspace. JupyterLab's viewer loads no file beside a page."""
    folder, place = shipped_summaries(), Path(syllabus.lessons()[_LESSON].folder)
    pages = {}
    for page in sorted(folder.glob("summary-*.html")):
        style = f"<style>\n{(folder / _STYLE).read_text(encoding='utf-8')}</style>"
        text = page.read_text(encoding="utf-8").replace(_STYLE_LINK, style)
        pages[place / page.name] = text.encode()
    return pages
