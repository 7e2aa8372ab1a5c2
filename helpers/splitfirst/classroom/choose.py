"""Pick the file that counts, from all that one student has handed in."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from splitfirst.classroom.facts import Delivery, File
from splitfirst.classroom.work import GRADED, Work

_MOST_ATTEMPTS = 5
_CLEARLY_LATER = 60  # seconds. An LMS may stamp all its files with the time of the download.
_FINAL = re.compile("최종|final", re.IGNORECASE)
_SEVERAL = "답이 서로 다른 노트북이 {count}개 있어 나중 것인 {name}을(를) 채점했습니다."
_UNREAD = "함께 낸 {name}은(는) 열 수 없었습니다."
_WHICH = "답이 서로 다른 노트북 가운데 어느 것이 나중 것인지 알 수 없습니다."
_NO_LONGER = "노트북을 냈다가 채점할 수 없는 파일로 다시 냈습니다."
_WENT_BACK = "나중에 낸 노트북이 있는데, 이번 제출물에는 그 전의 노트북이 들어 있습니다."
_DROPPED = (
    "다시 낸 제출물에 {name} 파일이 없습니다. 앞서 낸 것에서는 이 파일로 {points:g}점을 받았습니다. "
    "둘을 합치려면 나중 것을 고르고 그 문제의 점수를 marks.xlsx에서 주세요."
)


@dataclass(frozen=True, eq=False)
class Option:
    """One distinct file, with the delivery in which it first came."""

    file: File
    delivery: Delivery
    work: Work
    # By the LMS, where it says: of the last time that it was handed in, and of the first.
    order: float = 0
    first_order: float = 0

    @property
    def key(self) -> str:
        return self.file.content or f"{self.delivery.id}:{self.file.name}"

    def __str__(self) -> str:
        points = sum(answer.points or 0 for answer in self.work.answers.values())
        result = f"자동 채점 {points:g}점" if self.work.status in GRADED else "채점할 수 없음"
        return f"{self.file.name} ({self.delivery.time[:10]}에 처음 받음, {result})"

    @property
    def is_attempt(self) -> bool:
        return self.work.status in GRADED and bool(self.work.attempts)


@dataclass(frozen=True)
class Choice:
    chosen: Option
    options: list[Option]  # what the instructor may pick from, the oldest first
    doubt: str = ""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Evidence:
    """What the record knows beside the files themselves."""

    work_of: Callable[[File], Work]
    sources: Mapping[int, str]  # by download: the path that it was given as
    submitted: Mapping[int, float]  # by delivery: when it came, by the LMS's worksheet


def choose(deliveries: Sequence[Delivery], evidence: Evidence, picked: str = "") -> Choice:
    """`deliveries` are in the order in which we got them. `picked` is the instructor's choice."""
    by_key = _distinct_files(deliveries, evidence)
    attempts = [option for option in by_key.values() if option.is_attempt]
    last = [d for d in deliveries if d.download == deliveries[-1].download]
    current = [by_key[key] for key in _distinct_files(last, evidence)]
    if all(option.order for option in by_key.values()):  # the LMS's order holds across downloads
        newest = max(by_key.values(), key=lambda option: option.order)
        current = (
            current
            if newest in current
            else [o for o in by_key.values() if o.order == newest.order]
        )

    latest = [option for option in current if option.is_attempt]
    fallback = max(
        current, key=lambda o: (o.work.status in GRADED, o.work.status != "wrong_assignment")
    )
    options = attempts if latest else [*attempts, fallback]
    if picked in by_key:
        return Choice(by_key[picked], options)
    if not latest:
        return Choice(attempts[-1], options, _NO_LONGER) if attempts else Choice(fallback, options)

    distinct = list(
        {repr(o.work.attempts): o for o in sorted(latest, key=lambda o: o.order)}.values()
    )
    if len(distinct) > _MOST_ATTEMPTS and not distinct[0].file.order:
        return Choice(Option(File("", ""), deliveries[-1], Work("several_notebooks")), options)
    best = _latest(distinct)
    if best is None:
        return Choice(max(distinct, key=lambda o: len(o.work.attempts)), options, _WHICH)
    others = [o for o in attempts if o not in current and o.work.attempts != best.work.attempts]
    if newer := [o for o in others if _may_be_newer(o, best, deliveries[-1], evidence)]:
        return Choice(newer[-1], options, _WENT_BACK)
    if doubt := _dropped_file(best, attempts):
        return Choice(best, options, doubt)

    notes = [_SEVERAL.format(count=len(distinct), name=best.file.name)] if distinct[1:] else []
    unread = [o for o in current if o.work.status not in (*GRADED, "wrong_assignment")]
    notes += [_UNREAD.format(name=option.file.name) for option in unread[:3]]
    # The same answers saved and handed in again are not late.
    same = [
        o
        for o in attempts
        if o.work.attempts == best.work.attempts and o.work.answers == best.work.answers
    ]
    return Choice(min(same, key=lambda o: (o.first_order, o.delivery.id)), options, notes=notes)


def _distinct_files(deliveries: Sequence[Delivery], evidence: Evidence) -> dict[str, Option]:
    found: dict[str, Option] = {}
    for delivery in deliveries:
        for file in delivery.files:
            order = file.order or evidence.submitted.get(delivery.id, 0)
            new = Option(file, delivery, evidence.work_of(file), order, order)
            known = found.get(new.key, new)
            first = new if 0 < order < known.first_order else known
            found[new.key] = replace(first, order=max(order, known.order))
    return found


def _dropped_file(best: Option, attempts: Sequence[Option]) -> str:
    """Whoever sends one file again may mean the others to stand, or may have withdrawn them."""
    for earlier in reversed(attempts):
        for name in best.work.lacks:
            if points := earlier.work.earned_by.get(name):
                return _DROPPED.format(name=name, points=points)
    return ""


def _may_be_newer(other: Option, best: Option, last: Delivery, evidence: Evidence) -> bool:
    """The last download that we were given need not be the last that was made."""
    if other.order and best.order:
        return False
    is_from_elsewhere = evidence.sources[other.delivery.download] != evidence.sources[last.download]
    is_dated_later = other.file.modified - best.file.modified > _CLEARLY_LATER
    return is_from_elsewhere and (other.delivery.id > best.delivery.id or is_dated_later)


def _latest(options: Sequence[Option]) -> Option | None:
    """By the surest sign that tells one from all the others."""

    def alone(passes: Callable[[Option, Option], bool]) -> Option | None:
        winners = (a for a in options if all(passes(a, b) for b in options if b is not a))
        return next(winners, None)

    by_name = alone(
        lambda a, b: bool(_FINAL.search(a.file.name) and not _FINAL.search(b.file.name))
    )
    by_time = alone(lambda a, b: a.file.modified - b.file.modified > _CLEARLY_LATER)
    sure = alone(lambda a, b: a.order > b.order > 0)
    sure = sure or alone(
        lambda a, b: a.delivery.id > b.delivery.id and a.delivery.download > b.delivery.download
    )
    if sure or (by_name and by_time and by_name is not by_time):
        return sure
    return (
        by_name or by_time or alone(lambda a, b: a.work.attempts.items() > b.work.attempts.items())
    )
