"""What one question earned, and what the whole paper comes to."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from splitfirst.exams.sitting import FORMAT_VERSION, REPORT, Sitting
from splitfirst.exercises import contents
from splitfirst.running.older import installed_older

if TYPE_CHECKING:
    from splitfirst.checking.result import Result
    from splitfirst.exams.paper import Question

NO_ANSWER = "답을 쓰지 않았습니다."
NOT_GRADED = "not_graded"
BLANK = 0  # as the number and the attempt of a first submission in which nothing was answered
NEWER_ONLY = (
    "새 버전의 라이브러리에서만 맞는 코드입니다. 여기서는 점수를 주었지만, "
    "시험장의 예전 라이브러리(pandas 2)에서는 오류가 나거나 다른 결과가 나옵니다."
)


@dataclass(frozen=True)
class Mark:
    label: str
    section: str
    title: str
    status: str  # a Result's, an incident of running/client.py, or "not_graded"
    points: float
    max_points: float
    mistake: str | None
    message: str
    code: str
    lesson: str
    question: str
    answer: str  # the candidate's own
    solution: str
    expected: str = ""
    item: str = ""  # these three are the Question's
    kind: str = ""
    study: str = ""

    @property
    def is_loss(self) -> bool:
        return self.points < self.max_points and self.status != NOT_GRADED


def unearned(question: "Question", status: str, message: str, answer: str = "") -> Mark:
    exercise, taught = question.exercise, contents().get(question.study)
    return Mark(
        label=question.label,
        section=question.section,
        title=exercise.title,
        status=status,
        points=0,
        max_points=exercise.points,
        mistake=None,
        message=message,
        code="",
        lesson=taught.lesson_number if taught else exercise.lesson,
        question=question.text,
        answer=answer,
        solution=question.solution,
        item=question.item,
        kind=question.kind,
        study=question.study,
    )


def marked(question: "Question", result: "Result", answer: str) -> Mark:
    message = question.numbered(result.prose)
    mark = unearned(question, result.status, message, answer)
    return replace(mark, points=result.points, mistake=result.mistake, code=result.code)


def with_version_notes(mark: Mark, source: str) -> Mark:
    """Without the hall's libraries, a loss may be the work of code that does otherwise there."""
    if not mark.is_loss or installed_older():
        return mark
    from splitfirst.checking.known_errors import silent_changes  # it imports NumPy

    changes = silent_changes(source)
    if not changes:
        return mark
    message = "\n".join([*(text for _, text in changes), mark.message])
    return replace(mark, message=message, mistake=mark.mistake or changes[0][0])


def page_name(number: int) -> str:
    """A new name each time: an editor that has the last page open would go on showing that."""
    if number == BLANK:
        return REPORT.replace(".", "-blank.")
    return REPORT if number == 1 else REPORT.replace(".", f"-{number}.")


@dataclass(frozen=True)
class Scorecard:
    sitting: Sitting
    submitted: datetime
    marks: Sequence[Mark]
    notes: Sequence[str] = ()
    number: int = 1  # among the sitting's kept results, each of which has its own page
    attempt: int = 1  # answers that are graded again keep theirs
    answers: str = ""  # a digest of them
    first: "Scorecard | None" = None  # for a later attempt, the one whose result stands

    @property
    def is_blank(self) -> bool:
        """Then it is not kept, and its marks have no key or solution."""
        return self.attempt == BLANK

    @property
    def page(self) -> Path:
        return self.sitting.folder / page_name(self.number)

    @property
    def score(self) -> float:
        return round(sum(mark.points for mark in self.marks), 2)

    @property
    def max_score(self) -> float:
        return sum(mark.max_points for mark in self.marks)

    @property
    def not_graded(self) -> float:
        return sum(mark.max_points for mark in self.marks if mark.status == NOT_GRADED)

    @property
    def passed(self) -> bool:
        return self.score >= (self.max_score if self.sitting.only else self.sitting.exam.pass_mark)

    @property
    def minutes(self) -> int | None:
        """None if the clock has been set back."""
        if self.submitted < self.sitting.started:
            return None
        return math.ceil((self.submitted - self.sitting.started).total_seconds() / 60)

    @property
    def late(self) -> bool:
        return self.submitted > self.sitting.deadline and not self.sitting.only

    @property
    def sections(self) -> list[dict[str, Any]]:
        return [
            {
                "name": name,
                "score": round(sum(m.points for m in self.marks if m.section == name), 2),
                "max_score": sum(m.max_points for m in self.marks if m.section == name),
            }
            for name in dict.fromkeys(mark.section for mark in self.marks)
        ]

    @property
    def lessons(self) -> list[str]:
        """Those to revisit, the one that cost most first."""
        losses = [mark for mark in self.marks if mark.is_loss]
        return sorted(
            {mark.lesson for mark in losses},
            key=lambda n: (sum(m.points - m.max_points for m in losses if m.lesson == n), n),
        )

    def as_json(self) -> dict[str, Any]:
        facts = ("score", "max_score", "passed", "not_graded", "late", "minutes", "sections")
        return {
            "version": FORMAT_VERSION,
            "paper": self.sitting.paper,
            "seed": self.sitting.seed,
            "pass_mark": self.sitting.exam.pass_mark,
            **{name: getattr(self, name) for name in (*facts, "lessons", "notes")},
            "questions": [asdict(mark) for mark in self.marks],
            "report": str(self.page),
            "attempt": self.attempt,
            "first": self.first
            and {n: getattr(self.first, n) for n in ("score", "passed", "late")},
        }
