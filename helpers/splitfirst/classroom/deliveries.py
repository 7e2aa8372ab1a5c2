"""Add a download to the record. What the record already has of it is not added again."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from splitfirst.classroom.facts import Delivery, Download, File, Ownership, Timing
from splitfirst.classroom.lms.download import Item
from splitfirst.classroom.lms.intake import upload_order
from splitfirst.classroom.lms.owners import Owner
from splitfirst.classroom.lms.people import Person
from splitfirst.classroom.lms.roster import Roster
from splitfirst.classroom.lms.submission import Submission
from splitfirst.classroom.record import Chapter, Record
from splitfirst.classroom.students import Students
from splitfirst.digests import digest
from splitfirst.errors import InputError

_MOST_NOTEBOOKS = 60  # of one sender, who may have zipped their whole workspace
_CHANGED_HANDS = "명단이 바뀌어, 이미 채점한 제출물이 다른 학생의 것으로 읽힙니다."
_OTHER_SECTION = "{name}은(는) 다른 반에서 채점한 제출물이고, 낸 학생의 대부분이 이 명단에 없습니다. 제출물과 --roster를 확인해 주세요."


@dataclass(frozen=True)
class Enrolment:
    """A section's roster, and who each of its rows is in the record."""

    roster: Roster
    students: Mapping[int, str]  # by Person.row
    known: Students

    @cached_property
    def people(self) -> dict[str, Person]:
        return {self.students[person.row]: person for person in self.roster.people}

    @cached_property
    def _kinds(self) -> set[str]:
        return {kind for student in self.people for kind in self.known.kinds(student)}

    def rules_out(self, student: str) -> bool:
        """It would know them if they were on it."""
        return student not in self.people and bool(self.known.kinds(student) & self._kinds)


def ownerships(chapter: Chapter) -> dict[int, Ownership]:
    """By delivery, the latest of each."""
    return {ownership.delivery: ownership for ownership in chapter.all(Ownership)}


def sender_of(submission: Submission) -> dict[str, Any]:
    time = submission.time.isoformat() if submission.time else None
    return {k: v for k, v in vars(submission).items() if k not in ("items", "top")} | {"time": time}


def take_download(
    chapter: Chapter,
    section: str,
    source: Path,
    submissions: Sequence[Submission],
    enrolment: Enrolment | None,
) -> list[Delivery]:
    """Returns each submission's delivery, old or new."""
    files = [_files(chapter.record, submission) for submission in submissions]
    listing = digest([(s.alias, _contents(own)) for s, own in zip(submissions, files, strict=True)])
    same_source = [
        d for d in chapter.all(Download) if (d.section, d.source) == (section, str(source))
    ]
    is_repeat = bool(same_source) and same_source[-1].listing == listing
    download = (
        same_source[-1] if is_repeat else chapter.add(Download(section, str(source), listing))
    )

    intake = _Intake(chapter, section, enrolment)
    owners = enrolment.roster.identify(submissions) if enrolment else {}
    if enrolment and _is_another_sections(chapter, files, owners, enrolment):
        raise InputError(_OTHER_SECTION.format(name=source.name))
    deliveries, twins = [], Counter[str]()
    for submission, own in zip(submissions, files, strict=True):
        alias = submission.alias
        if submission.is_anonymous:  # in the next download this name may be another student's
            contents = digest([file.content for file in own])
            twins[contents] += 1
            alias = f"{contents}:{twins[contents]}"
        delivery = Delivery(section, download.id, alias, sender_of(submission), own)
        deliveries.append(intake.take(delivery, owners.get(submission.alias), is_repeat=is_repeat))
    intake.identify_the_rest(submissions, deliveries)
    return deliveries


def _is_another_sections(
    chapter: Chapter,
    files: Sequence[Sequence[File]],
    owners: Mapping[str, Owner],
    enrolment: Enrolment,
) -> bool:
    """Then a name that this section has too would be taken for its own student's."""
    strangers = sum(not (owner.people or owner.candidates) for owner in owners.values())
    owned = ownerships(chapter)
    theirs = {
        file.content
        for delivery in chapter.all(Delivery)
        if (known := owned.get(delivery.id))
        and known.students
        and all(map(enrolment.rules_out, known.students))
        for file in delivery.files
    }
    is_known = [any(file.content and file.content in theirs for file in own) for own in files]
    return all(is_known) and 2 * strangers > len(owners)


class _Intake:
    def __init__(self, chapter: Chapter, section: str, enrolment: Enrolment | None) -> None:
        self._chapter, self._enrolment = chapter, enrolment
        self._people = enrolment.people if enrolment else {}
        self._ownerships = ownerships(chapter)
        self._timings = {timing.delivery: timing for timing in chapter.all(Timing)}
        self._known: dict[str, list[Delivery]] = defaultdict(list)
        for delivery in chapter.all(Delivery):
            if delivery.section == section:
                self._known[delivery.alias].append(delivery)

    def take(self, new: Delivery, owner: Owner | None, *, is_repeat: bool) -> Delivery:
        # With another section's roster, the same name in the same folder is someone else.
        known = [d for d in self._known[new.alias] if not self._is_a_strangers(d)]
        same = [d for d in known if _is_same(d, new)]
        if same and (is_repeat or same[-1] is known[-1]):
            delivery = same[-1]
        else:
            delivery = self._chapter.add(new)
            self._known[new.alias].append(delivery)
        if owner is not None:
            self._settle(delivery, owner, known)
            self._note_timing(delivery, known)
        return delivery

    def identify_the_rest(self, present: Sequence[Submission], taken: Sequence[Delivery]) -> None:
        """Senders of earlier downloads, which came before there was a roster."""
        aliases = {delivery.alias for delivery in taken} | {s.alias for s in present}
        absent = [
            (_submission(own[-1]), own)
            for alias, own in self._known.items()
            if own
            and alias not in aliases
            and self._is_unclaimed(own[-1])
            and not self._is_a_strangers(own[-1])
        ]
        if self._enrolment and absent:
            owners = self._enrolment.roster.identify([*present, *(pair[0] for pair in absent)])
            for submission, own in absent:
                self._settle(own[-1], owners[submission.alias], own)

    def _is_a_strangers(self, delivery: Delivery) -> bool:
        ownership, enrolment = self._ownerships.get(delivery.id), self._enrolment
        if not (enrolment and ownership and ownership.students):
            return False
        return all(map(enrolment.rules_out, ownership.students))

    def _is_unclaimed(self, delivery: Delivery) -> bool:
        """It came with no roster, or with one that called its student something else."""
        had = self._ownerships.get(delivery.id)
        return had is None or not (had.doubt or had.is_decided or self._is_enrolled(had.students))

    def _is_enrolled(self, students: Sequence[str]) -> bool:
        return any(student in self._people for student in students)

    def _settle(self, delivery: Delivery, owner: Owner, known: Sequence[Delivery]) -> None:
        assert self._enrolment is not None
        rows = self._enrolment.students
        students, candidates = (
            [rows[p.row] for p in ps] for ps in (owner.people, owner.candidates)
        )
        found = Ownership(delivery.id, students, owner.doubt, candidates)
        # An LMS's number is one account, so what was sure of it stays so. A name may be anyone's.
        is_account = bool(delivery.sender["number"])
        kin = [
            d
            for d in [*known, delivery]
            if is_account or _contents(d.files) == _contents(delivery.files)
        ]
        for earlier in filter(None, (self._ownerships.get(d.id) for d in kin)):
            if earlier.is_decided or (not found.students and self._is_enrolled(earlier.students)):
                found = replace(earlier, delivery=delivery.id, id=0, time="")
        had = self._ownerships.get(delivery.id)
        left = (
            [s for s in had.students if s in self._people and s not in found.students]
            if had
            else []
        )
        if had and left and not found.is_decided:  # groups are drawn anew, but slips are mended too
            found = Ownership(delivery.id, had.students, _CHANGED_HANDS, found.students)
        unclaimed = [d for d in known if found.students and self._is_unclaimed(d)]
        for each in [*unclaimed, *(kin if found.students else [delivery])]:
            wanted, had = replace(found, delivery=each.id), self._ownerships.get(each.id)
            if had is None or replace(had, id=0, time="") != wanted:
                self._ownerships[each.id] = self._chapter.add(wanted)

    def _note_timing(self, delivery: Delivery, known: Sequence[Delivery]) -> None:
        assert self._enrolment is not None
        people = [
            self._people[s] for s in self._ownerships[delivery.id].students if s in self._people
        ]
        if not (people and self._enrolment.roster.has_timing):
            return
        if delivery.id in self._timings and known and known[-1].id > delivery.id:
            return  # the worksheet now speaks of the later delivery
        person = people[0]
        late = person.late.total_seconds() if person.late is not None else None
        said = (late, person.submitted.isoformat() if person.submitted else "")
        replaced = [d for d in known if _contents(d.files) != _contents(delivery.files)]
        earlier = [self._timings[d.id] for d in replaced if d.id in self._timings]
        is_stale = said == (None, "") or any(
            person.submitted and said == (timing.late_seconds, timing.submitted)
            for timing in earlier
        )
        wanted = Timing(delivery.id, *said, bool(person.extension), is_stale)
        had = self._timings.get(delivery.id)
        if had is None or (replace(had, id=0, time="") != wanted and not is_stale):
            self._timings[delivery.id] = self._chapter.add(wanted)


def _files(record: Record, submission: Submission) -> list[File]:
    def file(item: Item, content: str, problem: str) -> File:
        modified = 0.0
        with suppress(TypeError, ValueError, OverflowError):  # a zip may hold any date, or none
            modified = (datetime(*item.modified) - datetime(1970, 1, 1)).total_seconds()  # type: ignore[arg-type]
        return File(item.parts[-1], content, problem, upload_order(item, submission.top), modified)

    items = [item for item in submission.items if item.path or item.problem]
    if len(items) > _MOST_NOTEBOOKS:
        return [File(submission.label, "", "several_notebooks")]
    if items:
        return [
            file(i, record.store(i.path.read_bytes()) if i.path else "", i.problem) for i in items
        ]
    others = [item for item in submission.items if not item.is_folder]
    return [
        file(others[0], "", "not_notebook") if others else File(submission.label, "", "no_notebook")
    ]


def _contents(files: Sequence[File]) -> list[tuple[str, str, int]]:
    return sorted((file.content, file.problem, file.order) for file in files)


def _is_same(one: Delivery, other: Delivery) -> bool:
    """A change of name alone is new too, since feedback goes back under the latest."""
    names = [(d.sender["name"], d.sender["feedback_name"]) for d in (one, other)]
    return _contents(one.files) == _contents(other.files) and names[0] == names[1]


def _submission(delivery: Delivery) -> Submission:
    return replace(Submission(**delivery.sender, items=(), top=0), time=None)
