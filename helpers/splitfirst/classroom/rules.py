"""course.toml: due dates, the late rule, extensions and weights, as the instructor typed them."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from splitfirst.errors import InputError
from splitfirst.running.text_file import read_text
from splitfirst.syllabus import written_out

RULES_FILE = "course.toml"
_MOMENT = re.compile(r"(\d{4})\D{1,2}(\d\d?)\D{1,2}(\d\d?)[.일]?(?:[ T]+(\d\d?):(\d\d)(?::\d\d)?)?")
MOMENT_FORM = "2027-03-20 23:59"


@dataclass(frozen=True)
class LateRule:
    percent_per_day: float = 0  # of what the work earned, for each day begun
    max_days: float | None = None  # later than this earns nothing
    grace_minutes: float = 0

    @property
    def costs(self) -> bool:
        return bool(self.percent_per_day) or self.max_days is not None


@dataclass(frozen=True)
class Terms:
    """Of one assignment."""

    late: LateRule = LateRule()
    due: datetime | None = None
    weight: float | None = None
    extensions: Mapping[str, datetime] = field(default_factory=dict)  # by 학번, address or name


@dataclass(frozen=True)
class Rules:
    late: LateRule
    assignments: dict[str, Terms]

    def of(self, assignment: str) -> Terms:
        return self.assignments.get(assignment, Terms(self.late))


def read_rules(course: Path) -> Rules:
    try:
        stored = tomllib.loads(read_text(course / RULES_FILE))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        where = f"{line[1]}번째 줄" if line else "내용"
        raise InputError(
            f"{RULES_FILE}의 {where}을 읽을 수 없습니다. "
            f'날짜와 한글 이름은 due = "{MOMENT_FORM}"처럼 따옴표 안에 적고, 같은 항목은 한 번만 적으세요.'
        ) from None
    _only(stored, "맨 위", ["late", "assignments"])
    late = _late_rule(stored.get("late", {}), "late", LateRule())
    assignments = _table(stored.get("assignments", {}), "assignments")
    return Rules(late, {written_out(k) or k: _terms(v, k, late) for k, v in assignments.items()})


def moment(typed: object) -> datetime | None:
    """To the minute, in this computer's time. A day alone lasts until its end."""
    if isinstance(typed, str) and (
        found := _MOMENT.fullmatch(unicodedata.normalize("NFKC", typed).strip())
    ):
        try:
            day = date(*map(int, found.groups()[:3]))
            is_timed = found[4] and (found[4], found[5]) != ("24", "00")
            typed = datetime.combine(day, time(int(found[4]), int(found[5]))) if is_timed else day
        except ValueError:
            return None
    if isinstance(typed, datetime):
        local = typed.astimezone().replace(tzinfo=None) if typed.tzinfo else typed
        return local.replace(second=0, microsecond=0)
    return datetime.combine(typed, time(23, 59)) if isinstance(typed, date) else None


def _terms(stored: Any, name: str, late: LateRule) -> Terms:
    place = f"assignments.{name}"
    _only(stored, place, ["due", "weight", "late", "extensions"])
    extensions = _table(stored.get("extensions", {}), f"{place}.extensions")
    return Terms(
        _late_rule(stored.get("late", {}), f"{place}.late", late),
        _moment(stored["due"], f"{place}.due") if "due" in stored else None,
        _number(stored["weight"], f"{place}.weight") if "weight" in stored else None,
        {who: _moment(until, f"{place}.extensions.{who}") for who, until in extensions.items()},
    )


def _late_rule(stored: Any, place: str, general: LateRule) -> LateRule:
    _only(stored, place, list(vars(general)))
    return LateRule(**vars(general) | {k: _number(v, f"{place}.{k}") for k, v in stored.items()})


def _table(stored: Any, place: str) -> dict[str, Any]:
    if not isinstance(stored, dict):
        raise InputError(
            f"{RULES_FILE}의 {place}은(는) [{place}] 아래에 항목을 적는 표여야 합니다."
        )
    return stored


def _only(stored: Any, place: str, keys: list[str]) -> None:
    """A misspelt key would silently change grades."""
    for key in _table(stored, place):
        if key not in keys:
            raise InputError(
                f"{RULES_FILE}의 {place}에 쓸 수 없는 항목입니다: {key} (쓸 수 있는 것: {', '.join(keys)})"
            )


def _number(stored: Any, place: str) -> float:
    if type(stored) not in (int, float) or not 0 <= stored < 10**6:
        raise InputError(f"{RULES_FILE}의 {place}에는 0 이상의 숫자를 따옴표 없이 적어 주세요.")
    return stored


def _moment(stored: Any, place: str) -> datetime:
    if found := moment(stored):
        return found
    raise InputError(f'{RULES_FILE}의 {place}에는 "{MOMENT_FORM}" 꼴의 날짜를 적어 주세요.')
