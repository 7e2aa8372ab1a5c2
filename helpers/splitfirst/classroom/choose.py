"""Pick the file that counts, from all that one student has handed in."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from splitfirst.classroom.facts import Delivery, Download, File
from splitfirst.classroom.work import GRADED, Work

_MOST_ATTEMPTS = 5
_CLEARLY_LATER = 60  # seconds. An LMS may stamp all its files with the time of the download.
_FINAL = re.compile("최종|final", re.IGNORECASE)
_SEVERAL = "답이 서로 다른 노트북이 {count}개 있어 나중 것인 {name}을(를) 채점했습니다."
_UNREAD = "함께 낸 {name}은(는) 열 수 없었습니다."
_WHICH = "답이 서로 다른 노트북 가운데 어느 것이 나중 것인지 알 수 없습니다."
_NO_LONGER = "노트북을 냈다가 채점할 수 없는 파일로 다시 냈습니다."
_WENT_BACK = "나중에 낸 노트북이 있는데, 이번 제출물에는 그 전의 노트북이 들어 있습니다."


@dataclass(frozen=True)
class Option:
    """One distinct file, with the delivery in which it first came."""

    file: File
    delivery: Delivery
    work: Work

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


def choose(
    deliveries: Sequence[Delivery],
    work_of: Callable[[File], Work],
    downloads: Mapping[int, Download],
    picked: str = "",
) -> Choice:
    """`deliveries` are the oldest first. `picked` is the key of the instructor's choice."""
    by_key: dict[str, Option] = {}
    current: dict[str, Option] = {}
    for delivery in deliveries:
        for file in delivery.files:
            option = Option(file, delivery, work_of(file))
            option = by_key.setdefault(option.key, option)
            if delivery.download == deliveries[-1].download:
                current[option.key] = option
    attempts = [option for option in by_key.values() if option.is_attempt]
    latest = [option for option in current.values() if option.is_attempt]
    fallback = max(
        current.values(),
        key=lambda o: (o.work.status in GRADED, o.work.status != "wrong_assignment"),
    )
    options = attempts if latest else [*attempts, fallback]
    if picked in by_key:
        return Choice(by_key[picked], options)
    if not latest:
        return Choice(attempts[-1], options, _NO_LONGER) if attempts else Choice(fallback, options)
    if all(option.file.order for option in attempts):
        latest = attempts  # the LMS's own order holds across downloads

    distinct = list(
        {repr(option.work.attempts): option for option in sorted(latest, key=_age)}.values()
    )
    if len(distinct) > _MOST_ATTEMPTS and not distinct[0].file.order:
        too_many = Option(File("", ""), deliveries[-1], Work("several_notebooks"))
        return Choice(too_many, options)
    best = _latest(distinct)
    if best is None:
        return Choice(max(distinct, key=lambda o: len(o.work.attempts)), options, _WHICH)
    # From another source it may be an old download, and not the student's change of mind.
    source = downloads[deliveries[-1].download].source
    newer = [o for o in attempts if o.delivery.id > best.delivery.id and o.key not in current]
    if not best.file.order and any(downloads[o.delivery.download].source != source for o in newer):
        return Choice(newer[-1], options, _WENT_BACK)

    notes = [_SEVERAL.format(count=len(distinct), name=best.file.name)] if distinct[1:] else []
    unread = [o for o in current.values() if o.work.status not in (*GRADED, "wrong_assignment")]
    return Choice(
        best, options, notes=notes + [_UNREAD.format(name=o.file.name) for o in unread[:3]]
    )


def _age(option: Option) -> tuple[int, int]:
    """Of files with the same answers the first counts, so that handing it in again is never late."""
    return -option.file.order, -option.delivery.id


def _latest(options: Sequence[Option]) -> Option | None:
    """By the surest sign that tells one from all the others."""

    def alone(passes: Callable[[Option, Option], bool]) -> Option | None:
        winners = (a for a in options if all(passes(a, b) for b in options if b is not a))
        return next(winners, None)

    by_name = alone(
        lambda a, b: bool(_FINAL.search(a.file.name) and not _FINAL.search(b.file.name))
    )
    by_time = alone(lambda a, b: a.file.modified - b.file.modified > _CLEARLY_LATER)
    sure = alone(lambda a, b: a.file.order > b.file.order > 0)
    sure = sure or alone(
        lambda a, b: a.delivery.id > b.delivery.id and a.delivery.download > b.delivery.download
    )
    if sure or (by_name and by_time and by_name is not by_time):
        return sure
    return (
        by_name or by_time or alone(lambda a, b: a.work.attempts.items() > b.work.attempts.items())
    )
