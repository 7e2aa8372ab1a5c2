"""What Moodle's grading worksheet says about time, in English or in Korean."""

import re
from datetime import datetime, timedelta

_SECONDS = {
    **dict.fromkeys(["year", "년"], 365 * 86400),
    **dict.fromkeys(["day", "일"], 86400),
    **dict.fromkeys(["hour", "시간"], 3600),
    **dict.fromkeys(["min", "분"], 60),
    **dict.fromkeys(["sec", "초"], 1),
}
_SPAN = re.compile(rf"(?<!\d)(\d{{1,4}})\s*({'|'.join(_SECONDS)})")
_LATE = re.compile(r"\blate\b|늦|지각|지연")
_SUBMITTED = re.compile("submitted|제출")
_NOT_SUBMITTED = re.compile(r"\bnot?\b|draft|미제출|없|않|안 ?[함됨했]|초안|임시|새 제출|제출 ?전")
_EXTENSION = re.compile("extension|연장", re.IGNORECASE)

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
# Only forms in which the day cannot be taken for the month.
_DATES = [
    re.compile(rf"(?P<year>\d{{4}})년 (?P<month>{'|'.join(_MONTHS)})[a-z]* (?P<day>\d\d?)일"),
    re.compile(r"(?P<year>\d{4})\s*[-./년]\s*(?P<month>\d\d?)\s*[-./월]\s*(?P<day>\d\d?)"),
    re.compile(r"(?P<day>\d\d?)일? (?P<month>\d\d?)월,? (?P<year>\d{4})"),
    re.compile(rf"(?P<day>\d\d?) (?P<month>{'|'.join(_MONTHS)})[a-z]*,? (?P<year>\d{{4}})"),
    re.compile(rf"(?P<month>{'|'.join(_MONTHS)})[a-z]* (?P<day>\d\d?), (?P<year>\d{{4}})"),
]
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?")


def lateness(status: str) -> timedelta | None:
    """Moodle counts it from the student's own due date, so an extension is already allowed for."""
    parts = [part for part in _parts(status.lower()) if not _EXTENSION.search(part)]
    if not parts:
        return None
    is_submitted = _SUBMITTED.search(parts[0]) and not _NOT_SUBMITTED.search(parts[0])
    for part in parts:
        # Beside a submission the only span of time is its lateness, however a site words it.
        if _LATE.search(part) or (is_submitted and re.search(r"\d", part)):
            seconds = sum(int(count) * _SECONDS[unit] for count, unit in _SPAN.findall(part))
            return timedelta(seconds=seconds) if seconds and not _CLOCK.search(part) else None
    return timedelta(0) if is_submitted else None


def extension(status: str) -> str:
    return next(filter(_EXTENSION.search, _parts(status)), "")


def moment(text: str) -> datetime | None:
    text = text.lower()
    date = next(filter(None, (form.search(text) for form in _DATES)), None)
    clock = _CLOCK.search(text)
    if not date or not clock:
        return None
    hour, minute, second = (int(part or 0) for part in clock.groups())
    if re.search(r"(?<![a-z])pm\b|오후", text):
        hour = hour % 12 + 12
    elif re.search(r"(?<![a-z])am\b|오전", text):
        hour %= 12
    month = int(date["month"]) if date["month"].isdecimal() else _MONTHS.index(date["month"]) + 1
    try:
        return datetime(int(date["year"]), month, int(date["day"]), hour, minute, second)
    except ValueError:
        return None


def _parts(status: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?:^|\s)-(?:\s|$)", status) if part.strip()]
