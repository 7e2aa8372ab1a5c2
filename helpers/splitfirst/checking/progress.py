"""Progress at a glance: what is solved, what comes next, and which mistakes recur."""

from collections.abc import Sequence
from dataclasses import dataclass

from splitfirst.checking import catalogue
from splitfirst.checking.cards import Card, grid, paragraphs
from splitfirst.checking.history import Event, History, without_repeats
from splitfirst.checking.project_log import standing

_TITLE = "진도: {total}문제 중 {solved}문제를 풀었습니다"
_SOLVED, _TRIED, _UNTRIED = "■", "▣", "□"
_LEGEND = f"{_SOLVED} 해결   {_TRIED} 푸는 중   {_UNTRIED} 아직"
_NEXT = "다음 문제: {lesson}의 연습 {number} {title} (`{id}`)"
_FINISHED = "모든 문제를 풀었습니다."
_PROJECTS = "프로젝트: {}"
_RECURRING = "되풀이한 실수"
_MISTAKE = "{count}번: {summary} (`{mistake}`, 연습 {numbers})"
_TAUGHT = "{title}. {lesson}강에서 다룹니다."
_UNSAVED = "지금은 기록을 파일에 저장하지 못해, 커널을 다시 시작하면 사라집니다. `python run.py`로 연 작업 폴더에서는 저장됩니다."  # noqa: E501


@dataclass(frozen=True)
class Entry:
    """An exercise as the table of contents lists it."""

    id: str
    title: str
    number: str
    lesson: str
    lesson_number: str
    module: str


def progress_card(entries: Sequence[Entry], history: History) -> Card:
    by_id = {entry.id: entry for entry in entries}
    events = [event for event in history.events() if event.exercise in by_id]
    marks = dict.fromkeys(by_id, _UNTRIED)
    marks |= {event.exercise: _TRIED for event in events}
    marks |= {event.exercise: _SOLVED for event in events if event.action == "passed"}

    lessons: dict[str, str] = {}
    for entry in entries:
        lessons[entry.lesson] = lessons.get(entry.lesson, "") + marks[entry.id]
    rows = [[lesson, f"{bar.count(_SOLVED)}/{len(bar)}", bar] for lesson, bar in lessons.items()]

    recurring = _recurring(list(without_repeats(events)), by_id)
    notes = [_LEGEND, _next_step(entries, events, marks), *_projects(history), *recurring]
    if history.workspace is None or history.unsaved:
        notes.append(_UNSAVED)
    title = _TITLE.format(total=len(marks), solved=list(marks.values()).count(_SOLVED))
    lines = [f"{count:>5}  {lesson}  {bar}" for lesson, count, bar in rows]
    html = grid(rows) + paragraphs("\n".join(notes))
    return Card("help", title, "\n".join(lines + notes), html=html)


def _next_step(entries: Sequence[Entry], events: Sequence[Event], marks: dict[str, str]) -> str:
    """Go on from the lesson last worked on: earlier ones may have been skipped on purpose."""
    latest = next((e.lesson for e in entries if events and e.id == events[-1].exercise), None)
    start = next((i for i, entry in enumerate(entries) if entry.lesson == latest), 0)
    for entry in [*entries[start:], *entries[:start]]:
        if marks[entry.id] != _SOLVED:
            return _NEXT.format(**vars(entry))
    return _FINISHED


def _projects(history: History) -> list[str]:
    scores = [f"`{name}` {told}" for name, told in standing(history.workspace).items()]
    return [_PROJECTS.format(", ".join(scores))] if scores else []


def _recurring(events: Sequence[Event], by_id: dict[str, Entry]) -> list[str]:
    by_name: dict[str, list[Event]] = {}
    for event in events:
        if event.mistake:
            known = catalogue.entry(event.mistake)
            by_name.setdefault(known.name if known else event.mistake, []).append(event)
    lines = []
    for mistake, made in sorted(by_name.items(), key=lambda item: -len(item[1]))[:3]:
        if len(made) > 1:
            known = catalogue.entry(mistake)
            # A name of an instructor's own has only what the check said at the time.
            summary = _TAUGHT.format(**vars(known)) if known else made[-1].summary
            numbers = ", ".join(dict.fromkeys(by_id[event.exercise].number for event in made))
            lines.append(
                _MISTAKE.format(count=len(made), summary=summary, mistake=mistake, numbers=numbers)
            )
    return [_RECURRING, *lines] if lines else []
