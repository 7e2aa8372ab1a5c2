"""Work out every student's standing in an assignment, from the record and the rules alone."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache
from typing import Any

from splitfirst.classroom import facts
from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.choose import Evidence, choose
from splitfirst.classroom.deliveries import ownerships
from splitfirst.classroom.facts import Decision, Delivery, File, Mark, StrayClaim, StrayMark
from splitfirst.classroom.files import safe_name
from splitfirst.classroom.lateness import lateness
from splitfirst.classroom.marks import scored
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.rules import MOMENT_FORM, RULES_FILE, Terms
from splitfirst.classroom.standing import Doubt, Standing
from splitfirst.classroom.students import Students, label_of
from splitfirst.classroom.versions import seed_for
from splitfirst.classroom.work import NO_ANSWER, Work
from splitfirst.digests import digest
from splitfirst.errors import InputError

OF_A_DELIVERY = ("notebook", "submitted", "accept")  # a later delivery is a new question
OF_A_STUDENT = ("extension", "adjustment", "reason")
_NAMESAKE = "이름이 같은 학생이 또 있습니다. 따로 채점했습니다."
_OUTDATED = "{titles}: 지금과 다른 배포본의 문제에 답했습니다. 그 문제의 점수는 marks.xlsx에서 직접 줄 수 있습니다. 지금의 기준대로 두려면"
_OTHER_NUMBER = "노트북에 적은 학번({typed})이 명단의 학번과 달라, 다른 데이터로 풀었습니다."
_SHARED_NUMBER = "노트북에 적은 학번({typed})을 다른 제출물도 썼습니다."
_ONCE_LOOKED_AT = " 인정하지 않을 문제는 marks.xlsx에서 점수를 고치고, 다 살폈으면"
_STRAY = "성적부의 '{student_id}'에 누구에게 준 것인지 알 수 없는 점수나 의견이 있습니다({marks})."
_NOT_REGRADED = "과제를 고친 뒤에 이 학생을 다시 채점하지 않았습니다. grade를 다시 실행하세요."


class Standings:
    """Of all the sections together. It reads the record as it is when this is made."""

    def __init__(self, chapter: Chapter, assignment: Assignment, terms: Terms) -> None:
        self._chapter, self._assignment, self._terms = chapter, assignment, terms
        self._students = Students(chapter.record)
        self._ownerships = ownerships(chapter)
        self.results = {result.file: result for result in chapter.all(facts.Result)}
        self._timings = {timing.delivery: timing for timing in chapter.all(facts.Timing)}
        self.rosters = {roster.section: roster.people for roster in chapter.all(facts.RosterGiven)}
        self._names = {
            s: n for roster in chapter.all(facts.RosterGiven) for s, n in roster.people.items()
        }
        self._marks: dict[int, list[Mark]] = defaultdict(list)
        for mark in chapter.all(Mark):
            self._marks[mark.delivery].append(mark)
        self._decisions: dict[str, list[Decision]] = defaultdict(list)
        for decision in chapter.all(Decision):
            self._decisions[decision.subject].append(decision)
        self._strays = unclaimed_strays(chapter)
        self._declined = {(claim.stray, claim.delivery) for claim in chapter.all(StrayClaim)}
        self.work_of = cache(self._work_of)
        said = [t for t in self._timings.values() if t.submitted and not t.is_stale]
        self._evidence = Evidence(
            self.work_of,
            {download.id: download.source for download in chapter.all(facts.Download)},
            {t.delivery: datetime.fromisoformat(t.submitted).timestamp() for t in said},
        )

        self.by_student = {
            s: self._standing(s, own) for s, own in deliveries_by_student(chapter).items()
        }
        for people in self.rosters.values():
            for student in people.keys() - self.by_student.keys():
                self.by_student[student] = self._standing(student, [])
        self._apply_terms()
        self._doubt_numbers()
        self._doubt_strays()
        self._give_ids(list(self.by_student.values()))

    def of_section(self, section: str) -> list[Standing]:
        """Those who handed something in, by their id, and then those who did not."""
        roster = self.rosters.get(section, {})
        rows = [
            replace(row)
            for row in self.by_student.values()
            if row.student in roster or any(d.section == section for d in row.deliveries)
        ]
        self._give_ids(rows)
        return sorted(rows, key=lambda row: (not row.deliveries, row.id))

    def answer_text(self, row: Standing, question: str, wanted: str) -> str:
        """Of an answer that this student once handed in, by its digest."""
        works = (self.work_of(file) for delivery in row.deliveries for file in delivery.files)
        answers = (work.answers.get(question, NO_ANSWER) for work in works)
        return next((answer.text for answer in answers if answer.digest == wanted), "")

    def _work_of(self, file: File) -> Work:
        if file.content not in self.results:
            return Work(file.problem or "not_graded")
        return Work.from_json(
            json.loads(self._chapter.record.load(self.results[file.content].work))
        )

    def _standing(self, student: str, deliveries: list[Delivery]) -> Standing:
        name = self._names.get(student) or (deliveries[-1].sender["name"] if deliveries else "")
        row = Standing(student, name, deliveries=deliveries)
        # What was decided before it was known whose a file is still holds.
        subjects = {
            student,
            *(name for d in deliveries for name in (d.local_student, _in_doubt(d))),
        }
        row.decided = self._decided(subjects, OF_A_STUDENT)
        row.adjustment = float(row.decided.get("adjustment", 0))
        if not deliveries:
            return row
        latest = deliveries[-1]
        row.decided |= self._decided({str(latest.id)}, OF_A_DELIVERY)
        row.choice = choose(deliveries, self._evidence, str(row.decided.get("notebook", "")))
        row.notes += row.choice.notes + ([_NAMESAKE] if latest.sender["has_namesake"] else [])

        marks = sorted((m for d in deliveries for m in self._marks[d.id]), key=lambda mark: mark.id)
        row.seen = marks[-1].id if marks else 0
        for name, question in self._assignment.questions.items():
            answer = row.work.answers.get(name, NO_ANSWER)
            row.scores[name] = scored(question, answer, [m for m in marks if m.question == name])

        ownership = self._ownerships.get(latest.id)
        row.is_left_out = bool(ownership and ownership.is_decided and not ownership.students)
        if ownership and ownership.is_decided:
            row.decided["owner"] = "; ".join(map(self._label, ownership.students))
        if not row.is_left_out:
            row.candidates = ownership.candidates if ownership and not ownership.students else []
            row.doubts += self._doubts(row)
        return row

    def _decided(self, subjects: set[str], parts: Sequence[str]) -> dict[str, Any]:
        decisions = (d for subject in subjects for d in self._decisions[subject] if d.part in parts)
        latest = {d.part: d.value for d in sorted(decisions, key=lambda d: d.id)}
        return {part: value for part, value in latest.items() if value is not None}

    def _doubts(self, row: Standing) -> Iterator[Doubt]:
        assert row.choice is not None
        ownership = self._ownerships.get(row.deliveries[-1].id)
        if ownership and ownership.doubt:
            people = ", ".join(self._label(student) for student in ownership.candidates[:6])
            text = f"{ownership.doubt} 파일: {row.deliveries[-1].sender['label']}."
            yield Doubt(
                f"{text} 후보: {people}." if people else text,
                "owner",
                "학번을(제출물이 아니면 제외라고)",
            )
        if row.choice.doubt:
            yield Doubt(row.choice.doubt, "notebook", "채점할 제출물의 번호를")
            return  # the rest depends on which
        result = self.results.get(row.choice.chosen.file.content)
        if result and result.stamp not in ("", self._assignment.stamp):
            yield Doubt(_NOT_REGRADED, "score", "바로 점수를 줄 문제가 있으면 그 점수를")
        titles_by_doubt: dict[str, list[str]] = defaultdict(list)
        for each in row.scores.values():
            if each.doubt:
                titles_by_doubt[each.doubt].append(each.question.title)
        for doubt, titles in titles_by_doubt.items():
            yield Doubt(f"{', '.join(titles)}: {doubt}", "score", "점수를")

        outdated = [s for s in row.scores.values() if s.answer.is_outdated and s.score is None]
        if outdated and not self._accepts(row, key := f"handout:{self._assignment.stamp}"):
            text = _OUTDATED.format(titles=", ".join(each.question.title for each in outdated))
            yield Doubt(text, "accept", "예라고", key)

    def _accepts(self, row: Standing, key: str) -> bool:
        return key in row.decided.get("accept", ())

    def _label(self, student: str) -> str:
        label = self._students.number(student) or min(self._students.labels(student), default="")
        return f"{self._names.get(student, '')} {label}".strip()

    def _apply_terms(self) -> None:
        extensions = self._extensions()
        for student, row in self.by_student.items():
            typed = row.decided.get("extension")
            extension = datetime.fromisoformat(str(typed)) if typed else extensions.get(student)
            row.deadline = extension or self._terms.due
            if row.choice and not row.is_left_out:
                first, said = row.choice.chosen.delivery, row.decided.get("submitted")
                row.lateness = lateness(
                    first, self._timings.get(first.id), self._terms, extension, said
                )
                if row.lateness.doubt:
                    advice = f"낸 시각({MOMENT_FORM})이나 늦은 날 수(0, 1, 2)를"
                    row.doubts.append(Doubt(row.lateness.doubt, "submitted", advice))

    def _extensions(self) -> dict[str, datetime]:
        """Those of course.toml. One that fits nobody may be for a section not yet graded."""
        called: dict[str, set[str]] = defaultdict(set)
        for student, row in self.by_student.items():
            senders = [delivery.sender["id"] for delivery in row.deliveries]
            for text in [row.name, *senders, *self._students.labels(student)]:
                called[label_of(text)].add(student)
        self.unknown_extensions = [
            who for who in self._terms.extensions if not called[label_of(who)]
        ]
        found: dict[str, datetime] = {}
        for who, until in self._terms.extensions.items():
            students = called[label_of(who)]
            if len({self.by_student[s].name for s in students}) == 1 < len(students):
                raise InputError(
                    f"{RULES_FILE}의 연장에 적은 {who}은(는) 여러 학생의 이름입니다. 학번으로 적어 주세요."
                )
            found |= dict.fromkeys(students, until)
        return found

    def _doubt_numbers(self) -> None:
        """Another's 학번 brings another's data set, and with it their numbers."""
        rows = [row for row in self.by_student.values() if row.work.number and not row.is_left_out]
        senders: dict[tuple[str, str], set[int]] = defaultdict(set)
        for row in rows:
            senders[row.deliveries[-1].section, row.work.number].add(row.deliveries[-1].id)
        for row in rows:
            work, ownership = row.work, self._ownerships.get(row.deliveries[-1].id)
            members = ownership.students if ownership else []
            numbers = list(filter(None, map(self._students.number, members)))
            if numbers:
                is_own = seed_for(work.number, work.seeds) in [
                    seed_for(n, work.seeds) for n in numbers
                ]
                text = "" if is_own else _OTHER_NUMBER
            else:
                text = (
                    _SHARED_NUMBER
                    if len(senders[row.deliveries[-1].section, work.number]) > 1
                    else ""
                )
            if text and not self._accepts(row, "number"):
                row.doubts.append(
                    Doubt(
                        text.format(typed=work.number) + _ONCE_LOOKED_AT,
                        "accept",
                        "예라고",
                        "number",
                    )
                )

    def _doubt_strays(self) -> None:
        for row in self.by_student.values():
            if strays := self.strays_for(row):
                listed = ", ".join(f"{mark.question} {mark.value}"[:60] for mark in strays[:4])
                text = _STRAY.format(student_id=strays[0].student_id, marks=listed)
                row.doubts.append(
                    Doubt(text, "accept", "이 학생의 것이면 예, 아니면 아니오라고", "stray")
                )

    def strays_for(self, row: Standing) -> list[StrayMark]:
        """Marks under the id that this student would have had, of which nobody has said whose."""
        ids = dict.fromkeys(safe_name(delivery.sender["id"]) for delivery in row.deliveries)
        strays = (stray for each in ids for stray in self._strays.get(each, []))
        return [
            s for s in strays if not any((s.id, d.id) in self._declined for d in row.deliveries)
        ]

    def _give_ids(self, rows: Sequence[Standing]) -> None:
        """Whoever came first keeps the plain one. Case does not part two ids, as on Windows."""
        wanted = {row.student: self._wanted_id(row) for row in rows}
        counts, taken = Counter(each.casefold() for each in wanted.values()), set()
        for row in sorted(
            rows,
            key=lambda row: (
                not row.deliveries,
                row.deliveries[:1] and row.deliveries[0].id,
                row.student,
            ),
        ):
            row.id = wanted[row.student]
            is_shared = row.id.casefold() in taken or (
                counts[row.id.casefold()] > 1 and not row.deliveries
            )
            label = self._label(row.student).removeprefix(row.name).strip()
            label = label or (row.deliveries[-1].sender["number"] if row.deliveries else "")
            if is_shared and label:
                row.id += f"_{label}"
            while row.id.casefold() in taken:
                row.id += "+"
            taken.add(row.id.casefold())

    def _wanted_id(self, row: Standing) -> str:
        ownership = self._ownerships.get(row.deliveries[-1].id) if row.deliveries else None
        if not row.deliveries or (
            ownership and (ownership.students[1:] or (ownership.is_decided and ownership.students))
        ):
            return row.name or self._label(row.student) or digest(row.student)
        name = row.deliveries[-1].sender["name"]
        return next(d.sender["id"] for d in row.deliveries if d.sender["name"] == name)


def deliveries_by_student(chapter: Chapter) -> dict[str, list[Delivery]]:
    owned, found = ownerships(chapter), defaultdict(list)
    for delivery in chapter.all(Delivery):
        ownership = owned.get(delivery.id)
        if ownership and ownership.students:
            students = ownership.students
        elif ownership and not delivery.sender["number"]:
            students = [_in_doubt(delivery)]
        else:
            students = [delivery.local_student]
        for student in students:
            found[student].append(delivery)
    return found


def _in_doubt(delivery: Delivery) -> str:
    """Two files under one doubtful name may be two people's."""
    return f"{delivery.local_student}#{delivery.id}"


def unclaimed_strays(chapter: Chapter) -> Mapping[str, list[StrayMark]]:
    """By the gradebook's id. Of one cell's values, only the latest counts."""
    latest = {(s.student_id, s.question, s.part): s for s in chapter.all(StrayMark)}
    taken = {claim.stray for claim in chapter.all(StrayClaim) if claim.is_taken}
    found = defaultdict(list)
    for stray in latest.values():
        if stray.id not in taken and stray.value is not None:
            found[stray.student_id].append(stray)
    return found
