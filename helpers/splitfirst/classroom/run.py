"""`splitfirst grade`: add a download to the record, grade what is new, and write the views."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from splitfirst.classroom.assignment import open_assignment
from splitfirst.classroom.decisions import decision_sheet
from splitfirst.classroom.deliveries import Enrolment, take_download
from splitfirst.classroom.edited_sheet import refuse_open_files
from splitfirst.classroom.edits import Edits, sheets_in
from splitfirst.classroom.facts import Summary
from splitfirst.classroom.gradebook import Gradebook
from splitfirst.classroom.grading import Grader
from splitfirst.classroom.likeness import find_likenesses
from splitfirst.classroom.lms.bundles import Bundler
from splitfirst.classroom.lms.download import Download
from splitfirst.classroom.lms.intake import group_by_student
from splitfirst.classroom.lms.roster import read_roster
from splitfirst.classroom.marking import marking_sheet
from splitfirst.classroom.outputs import TABLES, write_feedback, write_grades, write_roster
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.report import write_report
from splitfirst.classroom.rules import RULES_FILE, read_rules
from splitfirst.classroom.section import OutFolder
from splitfirst.classroom.source import Source
from splitfirst.classroom.standing import DECISION_SHEET, MARKING_SHEET, Standing
from splitfirst.classroom.standings import Standings, deliveries_by_student
from splitfirst.classroom.work import OTHER_PAPER
from splitfirst.errors import InputError


@dataclass(frozen=True)
class Request:
    source: Source
    download: Path
    out: Path
    roster: Path | None = None
    column: str | None = None


def grade_class(request: Request, chapter: Chapter, grader: Grader, scratch: Path) -> None:
    source, out = request.source, request.out
    # All that can be wrong with what the instructor gave is said before any work is done.
    terms = read_rules(source.course).of(source.name)
    refuse_open_files(
        [*sheets_in(out), *(path for pattern in TABLES for path in out.glob(pattern))]
    )
    folder = OutFolder(out, source.course, chapter)
    roster = read_roster(request.roster) if request.roster else folder.last_roster(scratch)
    column = roster.column(source.name, request.column) if roster and request.roster else None
    if source.work and (asked_for := source.work.answer_files()):
        bundler = Bundler(source.work.name, asked_for, scratch)
        submissions = bundler.submissions(request.download, out, roster)
    else:
        items = Download(scratch).items(request.download, skip=out)
        submissions = group_by_student(items, source.path.stem, roster)
    if not submissions:
        raise InputError(f"제출물이 하나도 없습니다: {request.download}")
    assignment = open_assignment(chapter, source)
    gradebook = Gradebook(source, chapter) if source.is_homework else None
    if gradebook:
        gradebook.marks()  # an old folder's marks must be at hand when it is migrated

    def now() -> Standings:
        return Standings(chapter, assignment, terms)

    section = folder.open_section(submissions)
    enrolment = folder.enrol(roster, request.roster) if roster else None
    edits = Edits(chapter, out, section, enrolment, gradebook, now)
    edits.take()
    deliveries = take_download(chapter, section, request.download, submissions, enrolment)
    chapter.record.commit()
    graded = grader.grade(assignment, _files_of(chapter, section, enrolment))

    while True:  # a sheet may be saved at any moment
        edits.take()
        standings = now()
        likenesses = find_likenesses(assignment, standings)
        students = standings.of_section(section)
        sheets = {
            MARKING_SHEET: marking_sheet(assignment, standings, students),
            DECISION_SHEET: decision_sheet(students, chapter.last_id),
        }
        if edits.replace_sheets(sheets):
            break
    if gradebook:
        gradebook.enter_assignment(assignment)
        gradebook.write(standings)

    students = [student for student in students if not student.is_left_out]
    write_grades(assignment, students, out)
    write_feedback(assignment, students, section, out)
    write_roster(assignment, students, enrolment, column, out)
    write_report(
        assignment, standings, students, likenesses, _last_summary(chapter, section, students), out
    )
    if edits.count:
        print(f"표와 Formgrader에서 고친 {edits.count}칸을 수업 기록에 넣었습니다.")
    if standings.unknown_extensions:
        print(
            f"{RULES_FILE}의 연장 가운데 아직 어느 학생인지 모르는 것: {', '.join(standings.unknown_extensions)}"
        )
    fresh = sum(any(file.content in graded for file in delivery.files) for delivery in deliveries)
    _summarise(students, len(deliveries), fresh)
    print(f"결과: {out}")


def _files_of(chapter: Chapter, section: str, enrolment: Enrolment | None) -> list[str]:
    """Every notebook of the section's students: the instructor may yet pick an earlier one."""
    enrolled = enrolment.people if enrolment else {}
    return [
        file.content
        for student, deliveries in deliveries_by_student(chapter).items()
        if student in enrolled or any(delivery.section == section for delivery in deliveries)
        for delivery in deliveries
        for file in delivery.files
        if not file.problem
    ]


def _last_summary(chapter: Chapter, section: str, students: Sequence[Standing]) -> dict | None:
    """How the section stood after the run before this one, which this one now follows."""
    earlier = [summary.students for summary in chapter.all(Summary) if summary.section == section]
    summary = {student.id: student.summary for student in students}
    if earlier[-1:] != [summary]:
        chapter.add(Summary(section, summary))
    return earlier[-1] if earlier else None


def _summarise(students: Sequence[Standing], handed_in: int, fresh: int) -> None:
    print(
        f"제출물 {handed_in}개 중 {fresh}개를 새로 채점했습니다. 이 반은 모두 {len(students)}명입니다."
    )
    if strangers := sum(student.work.status == OTHER_PAPER for student in students):
        print(
            f"다른 시험지에 쓴 답안이 {strangers}개 있어 채점하지 않았습니다. "
            f"그 시험지의 --seed로 다른 --out에 채점하거나, {MARKING_SHEET}에 점수를 적어 주세요."
        )
    if absent := [student.id for student in students if not student.deliveries]:
        print(f"미제출 {len(absent)}명: {', '.join(absent[:20])}{' 등' * (len(absent) > 20)}")
    if held := sum(bool(student.doubts) for student in students):
        print(
            f"{held}명의 점수를 보류했습니다. 이유와 정하는 방법은 report.html의 맨 위에 있습니다."
        )
    if unread := sum(bool(s.deliveries) and not (s.has_score or s.doubts) for s in students):
        print(f"채점할 수 없는 제출물이 {unread}개 있습니다. report.html에 이유가 있습니다.")
    if unmarked := sum(student.unmarked for student in students):
        print(
            f"서술형 답 {unmarked}개가 채점을 기다립니다. {MARKING_SHEET}에 점수를 적고 같은 명령을 다시 실행하세요. "
            "그때까지 그 학생의 점수는 명단에 넣지 않습니다."
        )
