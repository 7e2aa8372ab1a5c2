"""Where one student stands in one assignment: the row that every output shows."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from splitfirst.classroom.choose import Choice
from splitfirst.classroom.facts import Delivery
from splitfirst.classroom.lateness import Lateness
from splitfirst.classroom.marks import Scored
from splitfirst.classroom.work import GRADED, HELD, STATUSES, Work

MARKING_SHEET, DECISION_SHEET = "marks.xlsx", "decisions.xlsx"
_UNMARKED = "서술형을 아직 채점하지 않았습니다."


@dataclass(frozen=True)
class Doubt:
    text: str
    column: str  # where to settle it: of the decision sheet, or "score" of the marking sheet
    advice: str  # what to type there
    key: str = ""  # what a 예 under `accept` agrees to

    def __str__(self) -> str:
        sheet = MARKING_SHEET if self.column == "score" else DECISION_SHEET
        return f"{self.text} {sheet}의 {self.column} 칸에 {self.advice} 적어 주세요."


@dataclass
class Standing:
    student: str  # as the record knows them
    name: str
    id: str = ""  # as the outputs call them
    deliveries: list[Delivery] = field(default_factory=list)
    choice: Choice | None = None  # None for someone who is only on the roster
    scores: dict[str, Scored] = field(default_factory=dict)
    seen: int = 0  # the last of the marks that the scores include
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    decided: dict[str, Any] = field(default_factory=dict)  # by the decision sheet's columns
    deadline: datetime | None = None
    lateness: Lateness = field(default_factory=Lateness)
    adjustment: float = 0
    is_left_out: bool = False  # the instructor says that it is no student's submission
    candidates: list[str] = field(default_factory=list)  # whose it may be, while that is in doubt
    similar_to: list[str] = field(default_factory=list)

    @property
    def work(self) -> Work:
        return self.choice.chosen.work if self.choice else Work("missing")

    @property
    def status(self) -> str:
        return HELD if self.doubts else self.work.status

    @cached_property
    def earned(self) -> float:
        return round(sum(scored.points or 0 for scored in self.scores.values()), 2)

    @property
    def penalty(self) -> float:
        return round(self.earned * self.lateness.percent / 100, 2)

    @property
    def score(self) -> float:
        """So far: what waits for a person counts as nothing."""
        return round(max(0, self.earned - self.penalty + self.adjustment), 2)

    @property
    def unmarked(self) -> int:
        return sum(s.points is None and not s.doubt for s in self.scores.values())

    @property
    def has_score(self) -> bool:
        """False where the 0 means only that nothing could be graded."""
        is_marked = any(scored.score is not None for scored in self.scores.values())
        return self.work.status in GRADED or is_marked or "adjustment" in self.decided

    @property
    def is_final(self) -> bool:
        """Only such a score goes into a roster."""
        return self.has_score and not (self.doubts or self.unmarked or self.is_left_out)

    @property
    def summary(self) -> list[Any]:
        """What the next run compares with, to say what has changed."""
        return [self.status, self.score, self.choice.chosen.key if self.choice else ""]

    @property
    def late_note(self) -> str:
        late = self.lateness
        if not late.days:
            return "LMS가 지각으로 표시했습니다." if late.is_late else ""
        cost = (
            f" 받은 점수의 {late.percent:g}%인 {self.penalty:g}점을 뺐습니다."
            if late.percent
            else ""
        )
        return f"{late.days}일 늦게 냈습니다.{cost}"

    @property
    def adjustment_note(self) -> str:
        if "adjustment" not in self.decided:
            return ""
        return f"담당자가 점수를 조정했습니다({self.adjustment:+g}점): {self.decided.get('reason', '')}"

    @property
    def remarks(self) -> list[str]:
        """For the instructor, beside the doubts."""
        problem = [] if self.work.status in GRADED else [STATUSES[self.work.status]]
        said = [*problem, *self.work.notes, *self.notes, self.late_note, self.adjustment_note]
        return [text for text in said if text]

    @property
    def note(self) -> str:
        unmarked = [_UNMARKED] if self.unmarked else []
        return " ".join([*map(str, self.doubts), *self.remarks, *unmarked])
