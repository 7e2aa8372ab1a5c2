"""The marking sheet: written answers to mark and scores to override, for those without Formgrader."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.edited_sheet import Row, read_rows, sheet_bytes
from splitfirst.classroom.facts import Delivery, Mark
from splitfirst.classroom.marks import Scored
from splitfirst.classroom.migration import key_for_old_row
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.standing import MARKING_SHEET, Standing
from splitfirst.classroom.standings import Standings

_WIDTHS = {
    **{"student_id": 16, "exercise": 22, "score": 8, "comment": 30, "max_score": 11},
    **{"auto_score": 11, "answer": 70, "guide": 50, "earlier_answer": 50},
    **{"was_score": 0, "was_comment": 0, "key": 0},
}
_PARTS = ("score", "comment")
_NEEDED = ("student_id", "exercise", *_PARTS, "was_score", "was_comment")


def marking_sheet(
    assignment: Assignment, standings: Standings, students: Sequence[Standing]
) -> bytes:
    """What is held comes first, then the written answers. A group is marked once."""
    marked: dict[int, Standing] = {}
    for student in students:
        if student.choice and not student.is_left_out:
            marked.setdefault(student.choice.chosen.delivery.id, student)
    cells = [
        (student, student.scores[name])
        for name in assignment.questions
        for student in marked.values()
    ]
    cells.sort(key=lambda cell: (not cell[1].doubt, not cell[1].question.is_written))
    return sheet_bytes(_WIDTHS, _PARTS, [_row(standings, *cell) for cell in cells])


def _row(standings: Standings, student: Standing, scored: Scored) -> dict[str, object]:
    assert student.choice is not None
    question, answer, delivery = scored.question, scored.answer, student.choice.chosen.delivery
    guide = [f"{points:g}점: {item}" for item, points in question.rubric.items()] or [
        answer.message
    ]
    guide = guide if student.work.answers else student.remarks
    earlier = standings.answer_text(student, question.id, scored.earlier) if scored.earlier else ""
    key = {
        "shown": [student.id, question.id],
        "section": delivery.section,
        **{
            "delivery": delivery.id,
            "answer": answer.digest,
            "most": question.points,
            "seen": student.seen,
        },
    }
    return {
        **{"student_id": student.id, "exercise": question.id, "key": json.dumps(key)},
        **dict.fromkeys(["score", "was_score"], scored.score),
        **dict.fromkeys(["comment", "was_comment"], scored.comment or None),
        **{"max_score": question.points, "auto_score": answer.points, "answer": answer.text},
        "guide": "\n".join(filter(None, [scored.doubt, *guide])),
        "earlier_answer": earlier or None,
    }


def marks_in(path: Path, chapter: Chapter, section: str) -> list[Mark]:
    sections = {delivery.id: delivery.section for delivery in chapter.all(Delivery)}
    latest = {_cell_of(mark): mark for mark in chapter.all(Mark)}
    has_sent_before = path.name != MARKING_SHEET and any(
        m.source == path.name for m in latest.values()
    )
    edits: list[Mark] = []
    again: list[tuple[Mark, Mark]] = []  # cells in which this copy said something before, and now
    for row in read_rows(path, _NEEDED):
        for part in _PARTS:
            is_edit = row.text(part) != row.text(f"was_{part}")
            if not (is_edit or (has_sent_before and row.text("key"))):
                continue
            is_old = "key" not in row.cells
            key = (
                key_for_old_row(row, part, chapter, section)
                if is_old
                else row.key("student_id", "exercise")
            )
            if sections.get(key["delivery"]) != key["section"]:
                raise row.error("다른 과제나 다른 수업 폴더의 채점표입니다.")
            value: Any = _score(row, key["most"]) if part == "score" else row.text(part)
            about = key["delivery"], row.text("exercise"), key["answer"]
            mark = Mark(*about, part, value, key["most"], key["seen"], path.name)
            before = latest.get(_cell_of(mark)) if has_sent_before else None
            if before and before.source == path.name and before.id > mark.seen:
                again.append((before, mark))
            elif is_edit:
                edits.append(mark)
    return edits + _corrections(again, chapter)


def _corrections(again: Sequence[tuple[Mark, Mark]], chapter: Chapter) -> list[Mark]:
    """A copy that repeats most of what it said is its author's correction, and replaces that.

    Otherwise it may be someone else's under the same name, and the differences are conflicts.
    """
    changed = [(before, now) for before, now in again if before.value != now.value]
    if 2 * len(changed) > len(again):
        return [now for _, now in changed]
    rivals = defaultdict(list)
    for mark in chapter.all(Mark):
        rivals[_cell_of(mark)].append(mark)
    return [
        replace(now, seen=before.id)
        if all(m.source == now.source or m.id <= now.seen for m in rivals[_cell_of(now)])
        else now
        for before, now in changed
    ]


def _cell_of(mark: Mark) -> tuple[object, ...]:
    return mark.delivery, mark.question, mark.answer, mark.part


def enter_marks(chapter: Chapter, marks: Iterable[Mark]) -> int:
    """Returns how many were new. A sheet that is read twice says nothing the second time."""
    known = {replace(mark, id=0, time="") for mark in chapter.all(Mark)}
    new = [mark for mark in dict.fromkeys(marks) if mark not in known]
    for mark in new:
        chapter.add(mark)
    return len(new)


def _score(row: Row, most: float) -> float | None:
    text = row.text("score")
    if not text:
        return None
    typed = (
        unicodedata.normalize("NFKC", text).removesuffix("점").strip().removesuffix(f"/{most:g}")
    )
    with suppress(ValueError):
        if 0 <= (score := float(typed)) <= most:
            return score
    raise row.error(f"score에는 0부터 {most:g}까지의 숫자를 적어 주세요. 지금 값: {text[:30]}")
