"""The lessons' exercises, one module a lesson, and the table of contents that finds them."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from splitfirst.checking.progress import Entry
from splitfirst.errors import unknown_name

if TYPE_CHECKING:
    from splitfirst.checking.exercise import Exercise

_DECLARATION = re.compile(r'^@(?:variables|function|choice)\(\s*"(.+)",(?s:.*?)^def (\w+)\(', re.M)


@cache
def contents() -> dict[str, Entry]:
    """Read from the modules' text, so that a check imports only its own lesson."""
    entries = {}
    for path in sorted(Path(__file__).parent.glob("lesson*.py")):
        text = path.read_text(encoding="utf-8")
        lesson = text.partition("\n")[0].strip('"')
        prefix = re.sub(r"^0", "", path.stem.removeprefix("lesson"))
        for number, (title, name) in enumerate(_DECLARATION.findall(text), start=1):
            entries[name] = Entry(name, title, f"{prefix}.{number}", lesson, path.stem)
    return entries


def lesson_titles() -> dict[str, str]:
    """By number: {"04": "04 결측치 대체와 데이터 누수", ...}."""
    return {entry.lesson.partition(" ")[0]: entry.lesson for entry in contents().values()}


def find(exercise_id: str) -> "Exercise":
    if not isinstance(exercise_id, str) or exercise_id not in contents():
        raise unknown_name("연습문제", exercise_id, contents())
    return getattr(import_module(f"{__name__}.{contents()[exercise_id].module}"), exercise_id)
