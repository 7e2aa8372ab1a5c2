"""Grade a paper's folder, and leave the result page in it."""

from splitfirst.exams.catalog import AICE, load_paper
from splitfirst.exams.marks import Scorecard
from splitfirst.exams.sitting import REPORT, Sitting, now

_AGAIN = "이미 한 번 제출해 풀이가 공개된 시험지입니다. 실력은 새 시드로 다시 재 보세요."
_REVISED = (
    "시험을 시작한 뒤 splitfirst가 업데이트되면서 이 회차의 데이터나 조건이 바뀌었습니다. "
    "바뀐 문제로 채점했으므로 맞는 답이 틀렸다고 나올 수 있습니다."
)


def submit(sitting: Sitting) -> Scorecard:
    from splitfirst.exams.report import as_page

    submitted, page = now(), sitting.folder / REPORT
    if sitting.exam is AICE:
        from splitfirst.exams.grade_notebook import grade_notebook

        marks = grade_notebook(sitting)
    else:
        from splitfirst.exams.grade_tasks import grade_tasks

        marks = grade_tasks(sitting)
    notes = [_AGAIN] * page.exists()
    if load_paper(sitting.paper, sitting.seed).fingerprint != sitting.fingerprint:
        notes.append(_REVISED)
    card = Scorecard(sitting, submitted, marks, notes)
    page.write_text(as_page(card), encoding="utf-8")
    return card
