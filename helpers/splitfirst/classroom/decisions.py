"""The decision sheet: one row a student, where the instructor settles what the grader would not guess."""

import json
import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, time
from pathlib import Path
from typing import Any

from splitfirst.classroom.deliveries import Enrolment
from splitfirst.classroom.edited_sheet import Row, cell_text, read_rows, sheet_bytes
from splitfirst.classroom.facts import Decision, Delivery, Fact, Ownership
from splitfirst.classroom.migration import claim_strays
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.rules import MOMENT_FORM, moment
from splitfirst.classroom.standing import Standing
from splitfirst.classroom.standings import OF_A_STUDENT, Standings

_PARTS = ("owner", "notebook", "accept", "submitted", "extension", "adjustment", "reason")
_WIDTHS = {
    **{"student_id": 18, "status": 12, "issue": 60, "notebooks": 34},
    **{"owner": 13, "notebook": 11, "accept": 9, "submitted": 17, "extension": 17},
    **{"adjustment": 12, "reason": 30, "key": 0},
}
_LEAVE_OUT = "제외"
_YES, _NO = ("예", "네", "y", "yes", "o"), ("아니오", "아니요", "n", "no", "x")


def decision_sheet(students: Sequence[Standing], seen: int) -> bytes:
    held_first = sorted(students, key=lambda student: not student.doubts)
    return sheet_bytes(_WIDTHS, _PARTS, [_row(student, seen) for student in held_first])


def _row(student: Standing, seen: int) -> dict[str, object]:
    options = student.choice.options if student.choice else []
    keys = [option.key for option in options]
    shown: dict[str, Any] = {part: student.decided.get(part) for part in _PARTS}
    shown["owner"] = _LEAVE_OUT if student.is_left_out else shown["owner"] or None
    shown["notebook"] = keys.index(shown["notebook"]) + 1 if shown["notebook"] in keys else None
    asked = [doubt.key for doubt in student.doubts if doubt.key]
    shown["accept"] = _YES[0] if shown["accept"] and not asked else None
    latest = student.deliveries[-1] if student.deliveries else None
    key = {
        **{"shown": [student.id], "student": student.student, "seen": seen, "was": shown},
        **{"delivery": latest and latest.id, "section": latest and latest.section},
        **{"options": keys, "asked": [*student.decided.get("accept", []), *asked]},
    }
    listed = [f"{number}. {option}" for number, option in enumerate(options, start=1)]
    return {
        **{"student_id": student.id, "status": student.status, "key": json.dumps(key), **shown},
        "issue": "\n".join([*map(str, student.doubts), *student.remarks]),
        "notebooks": "\n".join(listed) if options[1:] else None,
    }


class DecisionReader:
    def __init__(
        self,
        chapter: Chapter,
        section: str,
        enrolment: Enrolment | None,
        now: Callable[[], Standings],
    ) -> None:
        self._chapter, self._section, self._enrolment, self._now = chapter, section, enrolment, now
        self._deliveries = {delivery.id: delivery for delivery in chapter.all(Delivery)}

    def decisions_in(self, path: Path) -> Iterator[Decision]:
        for row in read_rows(path, ("student_id", *_PARTS, "key")):
            if not any(map(row.text, (*_PARTS, "key"))):
                continue
            key = row.key("student_id")
            changed = [part for part in _PARTS if row.text(part) != cell_text(key["was"][part])]
            delivery = self._deliveries.get(key["delivery"])
            if (
                changed
                and key["delivery"]
                and not (delivery and delivery.section == key["section"])
            ):
                raise row.error("다른 과제나 다른 수업 폴더의 표입니다.")
            if changed and row.text("adjustment") and not row.text("reason"):
                raise row.error(
                    "adjustment를 적으면 reason에 이유도 적어 주세요. 학생에게 보입니다."
                )
            for part in changed:
                if part not in OF_A_STUDENT and delivery is None:
                    raise row.error(f"제출물이 없는 학생이어서 {part}은(는) 정할 수 없습니다.")
                subject = key["student"] if part in OF_A_STUDENT else str(key["delivery"])
                value = self._value(row, part, key) if row.text(part) else None
                yield Decision(subject, part, value, key["seen"])

    def enter(self, decisions: Sequence[Decision]) -> int:
        """Returns how many were new. Some have a consequence that is a fact of its own."""
        known = [_unplaced(decision) for decision in self._chapter.all(Decision)]
        new = [decision for decision in decisions if decision not in known]
        standings = self._now() if any(decision.part == "accept" for decision in new) else None
        for decision in new:
            self._chapter.add(decision)
            if decision.part == "owner":
                self._give(self._deliveries[int(decision.subject)], decision.value)
            elif standings and decision.part == "accept" and decision.value is not None:
                claim_strays(
                    self._chapter, standings, int(decision.subject), "stray" in decision.value
                )
        return len(new)

    def _give(self, delivery: Delivery, students: list[str] | None) -> None:
        """With None the roster is asked again. An LMS's account takes its other deliveries along."""
        for other in self._deliveries.values():
            is_same_account = (
                delivery.sender["number"] and other.local_student == delivery.local_student
            )
            if other is delivery or is_same_account:
                self._chapter.add(
                    Ownership(other.id, students or [], is_decided=students is not None)
                )

    def _value(self, row: Row, part: str, key: dict[str, Any]) -> Any:
        text = unicodedata.normalize("NFKC", row.text(part))
        if part == "owner":
            names = [] if text == _LEAVE_OUT else re.split(r"\s*[;,\n]\s*", text)
            return list(dict.fromkeys(s for name in names for s in self._students(row, name)))
        if part == "notebook":
            numbered = {str(n): option for n, option in enumerate(key["options"], start=1)}
            return _or_refuse(
                row, part, numbered.get(text.rstrip("번.")), "notebooks 열에 있는 번호를"
            )
        if part == "accept":
            answers = {**dict.fromkeys(_YES, key["asked"]), **dict.fromkeys(_NO, [])}
            return _or_refuse(row, part, answers.get(text.lower()), "예나 아니오라고")
        if part == "adjustment":
            return _or_refuse(
                row, part, _number(text.removesuffix("점")), "더할 점수를(뺄 때는 -5처럼)"
            )
        if (
            part == "submitted"
            and (days := _number(text.removesuffix("일"))) is not None
            and 0 <= days < 1000
        ):
            return days
        if part in ("submitted", "extension"):
            return _or_refuse(row, part, _moment(row.cells[part]), f"{MOMENT_FORM} 꼴의 날짜를")
        return row.text(part)

    def _students(self, row: Row, name: str) -> list[str]:
        if self._enrolment is None:  # it can still be said to be another row's
            found = [s.student for s in self._now().of_section(self._section) if s.id == name]
            return _or_refuse(
                row, "owner", found or None, "명단이 없을 때는 다른 행의 student_id나 제외라고"
            )
        people = self._enrolment.roster.find(name)
        if people[1:] and len({person.name for person in people}) == 1:
            raise row.error(f"명단에 {name}이(가) 여럿 있습니다. owner에 학번을 적어 주세요.")
        found = [self._enrolment.students[person.row] for person in people]
        return _or_refuse(row, "owner", found or None, "명단에 있는 학번이나 이름을")


def _unplaced(fact: Fact) -> Fact:
    return replace(fact, id=0, time="")


def _or_refuse(row: Row, part: str, value: Any, wanted: str) -> Any:
    if value is None:
        raise row.error(f"{part}에는 {wanted} 적어 주세요. 지금 값: {row.text(part)[:30]}")
    return value


def _number(text: str) -> float | None:
    with suppress(ValueError):
        return number if math.isfinite(number := float(text.replace("−", "-"))) else None
    return None


def _moment(typed: object) -> str | None:
    """Excel makes midnight of a day that is typed alone."""
    is_day = isinstance(typed, datetime) and typed.time() == time()
    found = moment(typed.date() if isinstance(typed, datetime) and is_day else typed)
    return found.isoformat(" ", "minutes") if found else None
