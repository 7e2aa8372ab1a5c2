"""Bring in what release 0.1.0 stored: class.json 1, its gradebook's marks, and filled sheets."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from splitfirst.classroom.deliveries import sender_of
from splitfirst.classroom.edited_sheet import Row, cell_text
from splitfirst.classroom.facts import Delivery, Download, File, Mark, Result, StrayClaim, StrayMark
from splitfirst.classroom.files import safe_name
from splitfirst.classroom.lms.submission import Submission
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.work import NO_ANSWER, Work
from splitfirst.digests import digest

if TYPE_CHECKING:
    from splitfirst.classroom.standings import Standings

_SOURCE = "0.1.0"
_KEPT = "not_graded"  # a file's problem: only its old result is here, so it cannot be run again
_OLD_RESULT = "예전 버전이 채점한 결과입니다. 제출물을 다시 주면 새로 채점합니다."


def migrate_section(chapter: Chapter, section: str, memory: dict[str, Any], state: Path) -> None:
    """Each student of the old folder becomes a delivery, which a download of theirs then follows."""
    download = chapter.add(Download(section, _SOURCE, ""))
    latest = {(s.student_id, s.question, s.part): s for s in chapter.all(StrayMark)}
    strays: dict[str, list[StrayMark]] = {}
    for stray in latest.values():
        strays.setdefault(stray.student_id, []).append(stray)
    for key, student_id in memory["ids"].items():
        lms, number, name = key.split(":", 2)
        old_id = safe_name(student_id)
        sender = Submission(
            student_id, name, (), 0, lms, number, student_id, feedback_name=f"{old_id}.html"
        )
        file = File(
            _SOURCE, _keep_result(chapter, section, state / "graded" / f"{old_id}.json"), _KEPT
        )
        delivery = chapter.add(
            Delivery(section, download.id, sender.alias, sender_of(sender), [file])
        )
        for stray in strays.get(old_id, []):
            # The score that the folder last saw, the answer that it was for, and the one on show.
            score, marked, shown = (
                memory["marked"].get(old_id, {}).get(stray.question, [None, "", digest("")])
            )
            is_for_marked = stray.part == "score" and stray.value == score
            _claim(chapter, stray, delivery.id, marked if is_for_marked else shown)


def claim_strays(chapter: Chapter, standings: "Standings", delivery: int, is_taken: bool) -> None:
    """The instructor has said whether the marks under this student's id are theirs."""
    rows = (row for row in standings.by_student.values() if row.deliveries)
    row = next((row for row in rows if row.deliveries[-1].id == delivery), None)
    for stray in standings.strays_for(row) if row else []:
        if row and is_taken:
            _claim(chapter, stray, delivery, row.work.answers.get(stray.question, NO_ANSWER).digest)
        else:
            chapter.add(StrayClaim(stray.id, delivery, is_taken=False))


def key_for_old_row(row: Row, part: str, chapter: Chapter, section: str) -> dict[str, Any]:
    """What an old marking sheet's row was about, from what it shows."""
    old = (d for d in chapter.all(Delivery) if d.section == section and d.files[0].name == _SOURCE)
    delivery = next((d for d in old if cell_text(d.sender["id"]) == row.text("student_id")), None)
    if delivery is None:
        raise row.error("숨은 열(key)이 없고, 이 폴더의 예전 결과에도 없는 학생입니다.")
    question, text = row.text("exercise"), row.text("answer")
    for result in (r for r in chapter.all(Result) if r.file == delivery.files[0].content):
        whole = (
            Work.from_json(json.loads(chapter.record.load(result.work)))
            .answers.get(question, NO_ANSWER)
            .text
        )
        text = whole if cell_text(whole) == text or "answer" not in row.cells else text
    own = (
        m
        for m in chapter.all(Mark)
        if (m.delivery, m.question, m.part) == (delivery.id, question, part)
    )
    seen = max(
        (mark.id for mark in own if cell_text(mark.value) == row.text(f"was_{part}")), default=0
    )
    most = row.cells.get("max_score")
    if not isinstance(most, int | float):
        raise row.error("max_score가 숫자가 아닙니다.")
    return {
        "section": section,
        "delivery": delivery.id,
        "answer": digest(text),
        "most": most,
        "seen": seen,
    }


def _keep_result(chapter: Chapter, section: str, path: Path) -> str:
    """The folder's cache of automatic scores, if it is still there. Returns the file's name for it."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads(path.read_bytes())["work"]
        work = Work.from_json(stored | {"notes": [*stored["notes"], _OLD_RESULT]})
        name = digest(section, path.name)
        chapter.add(Result(name, _SOURCE, "", chapter.record.store(bytes(work))))
        return name
    return ""


def _claim(chapter: Chapter, stray: StrayMark, delivery: int, answer: str) -> None:
    chapter.add(StrayClaim(stray.id, delivery, is_taken=True))
    if stray.value is not None:
        chapter.add(
            Mark(
                delivery,
                stray.question,
                answer,
                stray.part,
                stray.value,
                stray.most,
                0,
                "gradebook.db",
            )
        )
