"""The catalogue of mistakes: what each name in mistakes.toml means, and where it is taught."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from splitfirst.errors import InputError

_NO_MESSAGE = "실수 '{name}'은(는) 실수 목록에 없는 이름이니, 이름 뒤에 보여 줄 설명도 적어 주세요."


@dataclass(frozen=True)
class Entry:
    name: str
    title: str
    message: str
    lesson: str  # the number of the lesson that teaches it: "04"


def entry(name: str) -> Entry | None:
    """By its name or by a former one. None for a name of an instructor's own."""
    return _entries().get(name)


def names() -> list[str]:
    """The current names, in the catalogue's order."""
    return [name for name, found in _entries().items() if found.name == name]


def default_message(name: str) -> str:
    found = entry(name)
    if found is None:
        raise InputError(_NO_MESSAGE.format(name=name))
    return found.message


@cache
def _entries() -> dict[str, Entry]:
    text = Path(__file__).with_name("mistakes.toml").read_text(encoding="utf-8")
    entries: dict[str, Entry] = {}
    for name, fields in tomllib.loads(text).items():
        found = Entry(name, fields["title"], fields["message"], fields["lesson"])
        entries |= dict.fromkeys([name, *fields.get("formerly", [])], found)
    return entries
