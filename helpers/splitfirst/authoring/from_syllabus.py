"""What a lesson's text takes from the syllabus: its heading, its links and the course's map."""

import posixpath
from pathlib import Path

from splitfirst import syllabus
from splitfirst.errors import unknown_name
from splitfirst.syllabus import Lesson


def lesson_of(source: Path) -> Lesson:
    by_file = {lesson.file: lesson for lesson in syllabus.lessons().values()}
    if source.stem not in by_file:
        raise unknown_name("syllabus.toml의 강의", source.stem, by_file)
    return by_file[source.stem]


def filled_in(text: str, here: Lesson) -> str:
    """`[[06]]` is a link to that lesson, `[[route:aice]]` a route and `[[lessons]]` their table."""
    listed = syllabus.lessons()
    rows = [f"| [[{n}]] | {lesson.question} |" for n, lesson in listed.items() if lesson != here]
    text = text.replace("[[lessons]]", "\n".join(["| 강의 | 답을 찾는 질문 |", "|:--|:--|", *rows]))
    for name, title in syllabus.route_titles().items():
        stops = [number for number in syllabus.route(name) if number != here.number]
        text = text.replace(f"[[route:{name}]]", f"**{title}**: {' → '.join(stops)}")
    for number, lesson in listed.items():
        link = f"[{lesson.heading}]({posixpath.relpath(lesson.path, here.folder)})"
        text = text.replace(f"[[{number}]]", link)
    return text
