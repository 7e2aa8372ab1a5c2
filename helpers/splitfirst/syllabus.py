"""The course's units, lessons and routes, as syllabus.toml lists them."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Lesson:
    folder: str
    unit: str
    file: str
    title: str
    question: str
    routes: list[str]

    @property
    def number(self) -> str:
        return self.file.partition("_")[0]

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}"

    @property
    def path(self) -> str:
        """Of its notebook, within a workspace or either notebook tree."""
        return f"{self.folder}/{self.file}.ipynb"

    @property
    def module(self) -> str:
        """Its name in exercises/ and in figures/."""
        return f"lesson{self.number}"

    @property
    def is_review(self) -> bool:
        return self.file.endswith("_review")


@cache
def lessons() -> dict[str, Lesson]:
    """By number, in the course's order."""
    listed = [
        Lesson(unit["folder"], unit["title"], **fields)
        for unit in _syllabus()["units"]
        for fields in unit["lessons"]
    ]
    return {lesson.number: lesson for lesson in listed}


def written_out(typed: str) -> str:
    """`04` for 4 and for 04, `05b` for 5b. Empty for what is no lesson's kind of number."""
    found = re.fullmatch(r"(\d\d?)([a-z]?)", typed)
    return found[1].zfill(2) + found[2] if found else ""


def route_titles() -> dict[str, str]:
    return dict(_syllabus()["routes"])


def route(name: str) -> list[str]:
    """The numbers of its lessons."""
    return [number for number, lesson in lessons().items() if name in lesson.routes]


@cache
def _syllabus() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
