"""Grade a paper's folder, and keep the submission and its result page in it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from splitfirst.exams.catalog import AICE, load_paper
from splitfirst.exams.kept import keep, kept_cards, next_number
from splitfirst.exams.marks import BLANK, NEWER_ONLY, Mark, Scorecard
from splitfirst.exams.saved_answers import SavedAnswers, saved_answers
from splitfirst.exams.script_files import is_newer_only
from splitfirst.exams.sitting import RESULT_FILE, Sitting, now
from splitfirst.running.older import installed_older

_AGAIN = "이미 한 번 제출해 풀이가 공개된 시험지입니다. 실력은 새 시드로 다시 재 보세요."
_NOTHING_READ = (
    "저장된 답을 하나도 읽지 못했습니다. 답을 적었다면 먼저 저장(Ctrl+S)하고 다시 제출하세요. "
    "이번 것은 첫 제출로 치지 않고 기록에도 남기지 않습니다. "
    "정답과 풀이는 답을 하나라도 적어 제출하면 나옵니다."
)
_UNCHANGED = "답안이 앞서 제출한 것과 같아서 그때의 결과를 그대로 보여 줍니다."
_REGRADED = "앞서 제출한 것과 같은 답안을 다시 채점했습니다. 제출한 시각은 그때의 것입니다."
_REVISED = (
    "시험을 시작한 뒤 splitfirst가 업데이트되면서 이 회차의 데이터나 조건이 바뀌었습니다. "
    "바뀐 문제로 채점했으므로 맞는 답이 틀렸다고 나올 수 있습니다."
)
_ON_NEWER = (
    "시험장의 예전 라이브러리(pandas 2)를 설치하지 못해 새 버전으로 실행했습니다. "
    "시험장에서는 다르게 동작하는 코드가 있을 수 있습니다."
)


def submit(sitting: Sitting, workspace: Path | None = None) -> Scorecard:
    """The page links to the lessons in `workspace`. No attempt's page or record is written over."""
    submitted = now()
    marks = _marks(sitting)
    saved, earlier, number = saved_answers(sitting), kept_cards(sitting), next_number(sitting)
    attempt = max((card.attempt for card in earlier), default=number - 1) + 1
    card = Scorecard(sitting, submitted, marks, _notes(sitting), number, attempt, saved.digest)
    if attempt == 1 and _is_blank(card, saved):
        card = _as_blank(card)
        _write_page(card, workspace)
        return card

    # The same answers are no new attempt, though a library installed since may change their marks.
    same = next((c for c in reversed(earlier) if c.answers == saved.digest), None)
    if same and _outcome(same.marks) == _outcome(marks):
        card = same
    else:
        if same:
            notes = [_REGRADED, *card.notes]
            card = replace(card, submitted=same.submitted, attempt=same.attempt, notes=notes)
        if card.attempt > 1:
            card = replace(card, notes=[_AGAIN, *card.notes])
        keep(card, saved.files)
    is_repeat = card is same

    if card.attempt > 1:
        card = replace(card, first=next((c for c in reversed(earlier) if c.attempt == 1), None))
    if not card.page.exists():
        _write_page(card, workspace)
    return replace(card, notes=[_UNCHANGED, *card.notes]) if is_repeat else card


def _is_blank(card: Scorecard, saved: SavedAnswers) -> bool:
    """A script behind a typed answer is no answer: only the sheet is graded."""
    sitting = card.sitting
    starters = {q.label: q.starter for q in load_paper(sitting.paper, sitting.seed).questions}
    is_written = any(m.answer.split() not in ([], starters[m.label].split()) for m in card.marks)
    return not is_written and sitting.folder / RESULT_FILE not in saved.files


def _as_blank(card: Scorecard) -> Scorecard:
    """Most likely the answers are still in an editor, so the sitting must stay unspoilt."""
    marks = [replace(mark, solution="", expected="") for mark in card.marks]
    notes = [_NOTHING_READ, *card.notes]
    return replace(card, marks=marks, notes=notes, number=BLANK, attempt=BLANK)


def _write_page(card: Scorecard, workspace: Path | None) -> None:
    from splitfirst.exams.report import as_page

    card.page.write_text(as_page(card, workspace), encoding="utf-8", errors="replace")


def _marks(sitting: Sitting) -> list[Mark]:
    if sitting.exam is AICE:
        from splitfirst.exams.grade_notebook import grade_notebook

        marks = grade_notebook(sitting)
    else:
        from splitfirst.exams.grade_tasks import grade_tasks

        marks = grade_tasks(sitting)
    from splitfirst.exams.excerpt import excerpt

    asked = excerpt(load_paper(sitting.paper, sitting.seed), sitting.only).questions
    scripts = {question.label: question.script for question in asked}
    return [
        _with_warning(mark, sitting.folder / scripts[mark.label])
        for mark in marks
        if mark.label in scripts
    ]


def _with_warning(mark: Mark, script: Path) -> Mark:
    if mark.points and is_newer_only(script):
        return replace(mark, message=f"{mark.message}\n{NEWER_ONLY}".strip())
    return mark


def _notes(sitting: Sitting) -> list[str]:
    notes = []
    if load_paper(sitting.paper, sitting.seed).fingerprint != sitting.fingerprint:
        notes.append(_REVISED)
    if sitting.exam is AICE and not installed_older():
        notes.append(_ON_NEWER)
    return notes


def _outcome(marks: Sequence[Mark]) -> list[tuple[float, bool]]:
    return [(mark.points, mark.is_loss) for mark in marks]
