"""`splitfirst term`: each student's weighted total, and who is falling behind."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from splitfirst.classroom.assignment import Assignment, latest_assignment
from splitfirst.classroom.edited_sheet import refuse_open_files
from splitfirst.classroom.facts import Section
from splitfirst.classroom.files import STATE_FOLDER, write_whole
from splitfirst.classroom.lms.names import plain
from splitfirst.classroom.lms.people import Person
from splitfirst.classroom.lms.roster import Roster, read_roster
from splitfirst.classroom.outputs import TABLES, fill_roster, withdraw_roster, write_sheets
from splitfirst.classroom.pending import refuse_pending_edits, take_formgraders_marks
from splitfirst.classroom.record import Record
from splitfirst.classroom.rules import RULES_FILE, Rules, read_rules
from splitfirst.classroom.standing import Standing
from splitfirst.classroom.standings import Standings
from splitfirst.classroom.students import Students
from splitfirst.errors import InputError
from splitfirst.reports import render

_TOTAL = "총점"
_BEHIND_BELOW = 0.6  # of the marks so far
_NO_WEIGHT = (
    "{name}의 weight가 "
    + RULES_FILE
    + "에 없습니다. 총점에 넣지 않으려면 weight = 0이라고 적어 주세요."
)
_UNKNOWN = "--roster 없이, 또는 다른 종류의 명단으로 채점해서 이 학생의 제출물을 알 수 없습니다"


@dataclass(frozen=True)
class Part:
    """One student's share of one assignment's points."""

    share: float | None  # None while it is in doubt
    note: str = ""
    standing: Standing | None = None


@dataclass(frozen=True)
class Total:
    id: str
    person: Person
    parts: dict[str, Part]
    score: float | None

    @property
    def missing(self) -> list[str]:
        return [
            name
            for name, part in self.parts.items()
            if part.share == 0 and not (part.standing and part.standing.deliveries)
        ]

    @property
    def note(self) -> str:
        return " ".join(f"{name}: {part.note}." for name, part in self.parts.items() if part.note)


def write_term(
    record: Record, course: Path, roster_path: Path, wanted: str | None, out: Path
) -> None:
    if (out / STATE_FOLDER / "class.json").exists():
        raise InputError(f"{out}에는 과제 하나의 결과가 있습니다. --out에 다른 폴더를 주세요.")
    rules, roster = read_rules(course), read_roster(roster_path)
    # An LMS's sheet has only assignments' columns, so which one takes the total must be said.
    column = roster.column(_TOTAL, wanted) if wanted or not roster.layout.lms else None
    refuse_open_files([*out.glob("term.*"), *out.glob(TABLES[-1])])
    students = Students(record)
    keys = students.of(roster.people, "term")

    assignments: dict[str, Assignment] = {}
    parts: dict[int, dict[str, Part]] = defaultdict(dict)
    for name in record.assignments():
        chapter = record.chapter(name)
        assignment = latest_assignment(chapter)
        take_formgraders_marks(chapter, course)
        standings = Standings(chapter, assignment, rules.of(name))
        sections = [section.section for section in chapter.all(Section)]
        found = _standings_of(roster, keys, standings, sections, students)
        if any(standing.deliveries for standing in found.values()):  # or it is another section's
            own = {delivery.section for row in found.values() for delivery in row.deliveries}
            refuse_pending_edits(chapter, course, own)
            assignments[name] = assignment
            claimed = {s for row in standings.by_student.values() for s in row.candidates}
            for person in roster.people:
                parts[person.row][name] = _part(found.get(person.row), assignment, claimed)
    if not assignments:
        raise InputError(
            f"{roster_path.name}의 학생을 채점한 기록이 없습니다. grade를 --roster와 함께 먼저 실행하세요."
        )

    weights = _weights(list(assignments), rules)
    totals, max_score = (
        list(_totals(roster.people, parts, weights)),
        round(sum(weights.values()), 2),
    )
    _write_table(totals, assignments, max_score, out)
    scores = {total.person.row: total.score for total in totals if total.score is not None}
    if column:
        fill_roster(roster, column, scores, max_score, out)
    else:
        withdraw_roster(out)
        print("LMS의 명단에 총점을 넣으려면 --column으로 열을 정해 주세요.")
    page = render(
        "term.html",
        totals=totals,
        assignments=assignments,
        weights=weights,
        max_score=max_score,
        behind=sorted((t for t in totals if _is_behind(t, weights)), key=lambda t: t.score or 0),
        mistakes=_persistent_mistakes(totals),
    )
    write_whole(out / "term.html", page.encode(errors="replace"))
    print(
        "반영한 과제와 비중: "
        + ", ".join(f"{name} {weight:.4g}" for name, weight in weights.items())
    )
    if waiting := [
        name
        for name, terms in rules.assignments.items()
        if terms.weight and name not in assignments
    ]:
        print(f"이 반을 아직 채점하지 않아 총점과 만점에서 뺀 과제: {', '.join(waiting)}")
    if held := len(totals) - len(scores):
        print(f"{held}명의 총점을 보류했습니다. 이유는 term.html의 맨 위에 있습니다.")
    print(f"결과: {out}")


def _standings_of(
    roster: Roster,
    keys: Mapping[int, str],
    standings: Standings,
    sections: Sequence[str],
    students: Students,
) -> dict[int, Standing]:
    """By row. A name counts only in the latest folder where most of the names are this roster's."""
    found = {
        row: standings.by_student[key] for row, key in keys.items() if key in standings.by_student
    }
    unknown = [person for person in roster.people if person.row not in found]
    names = Counter(plain(person.name) for person in roster.people)
    for section in dict.fromkeys(reversed(sections)) if unknown else ():
        rows: dict[str, list[Standing]] = defaultdict(list)
        for standing in standings.of_section(section):
            rows[plain(standing.name)].append(standing)
        if 2 * sum(name in names for name in rows) > len(rows):
            for person in unknown:
                name, kinds = plain(person.name), students.kinds(keys[person.row])
                if names[name] == len(rows[name]) == 1 and not kinds & students.kinds(
                    rows[name][0].student
                ):
                    found[person.row] = rows[name][0]
            break
    return found


def _part(standing: Standing | None, assignment: Assignment, claimed: set[str]) -> Part:
    if standing is None:
        return Part(None, _UNKNOWN)
    if standing.is_final:
        return Part(standing.score / assignment.max_score, standing=standing)
    if standing.deliveries:
        waits_for = "보류한 점수를 정해야 합니다" if standing.doubts else "서술형을 채점해야 합니다"
        return Part(
            None,
            waits_for
            if standing.has_score or standing.doubts
            else "채점할 수 없는 파일에 점수를 주어야 합니다",
            standing,
        )
    if standing.student in claimed:
        return Part(None, "누구의 것인지 정하지 않은 제출물이 이 학생의 것일 수 있습니다", standing)
    if standing.deadline and standing.deadline > datetime.now():
        return Part(None, "아직 마감 전입니다", standing)
    return Part(0, "미제출", standing)


def _weights(names: Sequence[str], rules: Rules) -> dict[str, float]:
    """With none given, all count the same, out of 100."""
    if all(terms.weight is None for terms in rules.assignments.values()):
        return dict.fromkeys(names, 100 / len(names))
    weights = {}
    for name in names:
        if (weight := rules.of(name).weight) is None:
            raise InputError(_NO_WEIGHT.format(name=name))
        weights[name] = weight
    if not any(weights.values()):
        raise InputError(f"채점한 과제의 weight가 모두 0입니다. {RULES_FILE}을 확인해 주세요.")
    return weights


def _totals(
    people: Sequence[Person], parts: Mapping[int, dict[str, Part]], weights: Mapping[str, float]
) -> Iterator[Total]:
    names = Counter(person.name for person in people)
    for person in people:
        own = parts[person.row]
        shares = {name: part.share for name, part in own.items() if weights[name]}
        score = round(sum(weights[name] * (share or 0) for name, share in shares.items()), 2)
        suffix = f"_{person.label or person.row + 1}" if names[person.name] > 1 else ""
        student_id = person.name + suffix if person.name else person.label
        yield Total(student_id, person, own, None if None in shares.values() else score)


def _write_table(
    totals: Sequence[Total], assignments: Mapping[str, Assignment], max_score: float, out: Path
) -> None:
    rows: list[Sequence[object]] = [
        ["student_id", "number", "status", "score", "max_score", *assignments, "note"]
    ]
    for total in totals:
        points = [
            None if part.share is None else round(part.share * assignments[name].max_score, 2)
            for name, part in total.parts.items()
        ]
        status = "held" if total.score is None else "graded"
        rows.append(
            [total.id, total.person.label, status, total.score, max_score, *points, total.note]
        )
    write_sheets(out / "term", rows, [20, 14, 9, 9, 12, *[9] * len(assignments), 60])


def _is_behind(total: Total, weights: Mapping[str, float]) -> bool:
    """Low so far, or missing the latest assignment or any two."""
    known = {name: part.share for name, part in total.parts.items() if part.share is not None}
    is_low = sum(weights[n] * (share - _BEHIND_BELOW) for n, share in known.items()) < 0
    return is_low or len(total.missing) > 1 or list(total.parts)[-1] in total.missing


def _persistent_mistakes(totals: Sequence[Total]) -> list[dict[str, object]]:
    """Those that one student made in more than one assignment."""
    students: dict[str, list[str]] = defaultdict(list)
    told: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for total in totals:
        made: dict[str, set[str]] = defaultdict(set)
        for name, part in total.parts.items():
            for scored in part.standing.scores.values() if part.standing else ():
                if scored.is_named_mistake and (mistake := scored.answer.mistake):
                    made[mistake].add(name)
                    told[mistake][
                        "".join(scored.answer.message.partition("다.")[:2]), scored.lesson
                    ] += 1
        for mistake in (mistake for mistake, names in made.items() if len(names) > 1):
            students[mistake].append(total.id)
    commonest = sorted(students, key=lambda mistake: -len(students[mistake]))[:10]
    return [
        {"students": students[m], "examples": [said for said, _ in told[m].most_common(2)]}
        for m in commonest
    ]
