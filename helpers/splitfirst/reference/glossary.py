"""The course's terms, with what exams and other books call them."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from splitfirst.syllabus import lessons

_OPENING = """# 용어집

강의에 나오는 순서대로 실었습니다. 노트북에서는 `lookup("민감도")`처럼 어느 이름으로든 찾을 수 있습니다.
"""
_HEADER = "| 용어 | 시험과 다른 책의 말 | 뜻 |\n|:--|:--|:--|"


@dataclass(frozen=True)
class Term:
    name: str
    english: str
    lesson: str
    meaning: str
    also: list[str] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [self.name, self.english, *self.also]


@cache
def terms() -> list[Term]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return [Term(name, **entry) for name, entry in tomllib.loads(text).items()]


def as_page() -> str:
    """Markdown, for docs/ko/glossary.md."""
    parts = [_OPENING]
    for number, lesson in lessons().items():
        rows = [
            f"| {term.name} ({term.english}) | {', '.join(term.also)} | {term.meaning} |"
            for term in terms()
            if term.lesson == number
        ]
        if rows:
            heading = f"## [{lesson.heading}](../../notebooks/{lesson.path})\n"
            parts.append("\n".join([heading, _HEADER, *rows, ""]))
    return "\n".join(parts)
