"""How late a delivery is, by the LMS's word or the instructor's. A file's own date is never used."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from splitfirst.classroom.facts import Delivery, Timing
from splitfirst.classroom.rules import LateRule, Terms, moment

_HOW_LATE = "LMS가 지각으로 표시했지만 얼마나 늦었는지는 알려 주지 않았습니다."
_STALE = "채점 워크시트에 이 제출물을 낸 시각이 없습니다. 워크시트를 다시 내려받아도 됩니다."
_NO_DUE = "마감을 알 수 없어 지각인지 정할 수 없습니다. course.toml에 due를 적어도 됩니다."


@dataclass(frozen=True)
class Lateness:
    days: int = 0  # those begun
    percent: float = 0
    doubt: str = ""
    is_late: bool = False


def lateness(
    delivery: Delivery,
    timing: Timing | None,
    terms: Terms,
    extension: datetime | None,
    typed: str | float | None,
) -> Lateness:
    """`typed` is the instructor's word: when it came, or how many days late it is."""
    delay = _delay(delivery, timing, terms.due, extension, typed)
    if isinstance(delay, str):
        return Lateness(doubt=delay if terms.late.costs else "", is_late=delivery.sender["late"])
    grace = timedelta(minutes=0 if isinstance(typed, int | float) else terms.late.grace_minutes)
    if delay <= grace:
        return Lateness(is_late=delivery.sender["late"] and typed is None and not extension)
    days = math.ceil(delay / timedelta(days=1))
    return Lateness(days, _percent(terms.late, days), is_late=True)


def _percent(rule: LateRule, days: int) -> float:
    is_too_late = rule.max_days is not None and days > rule.max_days
    return 100 if is_too_late else min(100, days * rule.percent_per_day)


def _delay(
    delivery: Delivery,
    timing: Timing | None,
    due: datetime | None,
    extension: datetime | None,
    typed: str | float | None,
) -> timedelta | str:
    """Or why it cannot be known."""
    deadline, on_time = extension or due, timedelta()
    if isinstance(typed, int | float):
        return timedelta(days=typed)
    if typed:
        return datetime.fromisoformat(typed) - deadline if deadline else _NO_DUE

    said = timing if timing and not timing.is_stale else None
    submitted = moment(delivery.sender["time"] or (said.submitted if said else ""))
    if submitted and deadline and (extension or not (said and said.is_extended)):
        return submitted - deadline
    if said and said.late_seconds is not None:
        if extension and not due:
            return _NO_DUE if said.late_seconds else on_time
        return timedelta(seconds=said.late_seconds) - (
            extension - due if extension and due else on_time
        )
    if deadline and datetime.fromisoformat(delivery.time) <= deadline:
        return on_time  # we had it in hand by then
    if delivery.sender["late"]:
        return _HOW_LATE
    return _STALE if timing and timing.is_stale else on_time
