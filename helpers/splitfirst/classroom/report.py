"""The instructor's pages: the class report, and each student's values beside the expected ones."""

import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.files import safe_name, write_pages, write_whole
from splitfirst.classroom.likeness import Pair
from splitfirst.classroom.standing import Standing
from splitfirst.classroom.standings import Standings
from splitfirst.reports import render

_MOST_PAIRS = 200


def write_report(
    assignment: Assignment,
    standings: Standings,
    students: Sequence[Standing],
    pairs: Sequence[Pair],
    before: Mapping[str, list[Any]] | None,
    out: Path,
) -> None:
    pages = {}
    for student in (student for student in students if student.deliveries):
        earlier = {
            q: standings.answer_text(student, q, s.earlier)
            for q, s in student.scores.items()
            if s.earlier
        }
        page = render("review.html", assignment=assignment, student=student, earlier=earlier)
        pages[f"{safe_name(student.id)}.html"] = page.encode(errors="replace")
    write_pages(out / "review", pages)

    own = {student.student for student in students}
    pairs = [p for p in pairs if p.first.student in own or (p.second and p.second.student in own)]
    graded = [student for student in students if student.has_score and not student.doubts]
    scores = [student.score for student in graded]
    bins = Counter(min(int(10 * score / (assignment.max_score or 1)), 9) for score in scores)
    page = render(
        "class.html",
        assignment=assignment,
        students=students,
        link=lambda student: f"{quote(safe_name(student.id))}.html",
        changes=None if before is None else list(_changes(before, students)),
        scores=scores,
        mean=statistics.fmean(scores or [0]),
        median=statistics.median(scores or [0]),
        bins=[bins[index] for index in range(10)],
        questions=list(_rates(assignment, graded)),
        mistakes=_mistakes(assignment, graded),
        pairs=sorted(pairs, key=lambda pair: pair.second is None)[:_MOST_PAIRS],
        pair_count=len(pairs),
    )
    write_whole(out / "report.html", page.encode(errors="replace"))


def _changes(
    before: Mapping[str, list[Any]], students: Sequence[Standing]
) -> Iterator[tuple[Any, ...]]:
    now = {student.id: student.summary for student in students}
    for student_id in {**before, **now}:
        if before.get(student_id) != now.get(student_id):
            yield student_id, before.get(student_id), now.get(student_id)


def _rates(assignment: Assignment, graded: Sequence[Standing]) -> Iterator[tuple[Any, ...]]:
    for name, question in assignment.questions.items():
        every = [student.scores[name].points for student in graded if student.scores]
        points = [each for each in every if each is not None]
        passed = sum(each >= question.points for each in points)
        yield (
            question,
            passed,
            len(points),
            statistics.fmean(points or [0]),
            len(every) - len(points),
        )


def _mistakes(assignment: Assignment, graded: Sequence[Standing]) -> list[tuple[Any, ...]]:
    """Several slips may share a name, so they are told apart by what the student was told."""
    counts = Counter(
        (name, scored.answer.message.partition("\n")[0], scored.lesson)
        for student in graded
        for name, scored in student.scores.items()
        if scored.is_named_mistake
    )
    return [
        (count, assignment.questions[name], said, lesson)
        for (name, said, lesson), count in counts.most_common(10)
    ]
