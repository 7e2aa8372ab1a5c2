"""A student's final scores: the automatic ones, with people's marks laid over them."""

from dataclasses import dataclass, field

from splitfirst.classroom.gradebook import Mark
from splitfirst.classroom.lms.intake import Submission
from splitfirst.classroom.work import GRADED, HELD, STATUSES, Work


@dataclass(frozen=True)
class Student:
    id: str
    work: Work
    submission: Submission | None = None  # None for someone who is only on the roster
    marks: dict[str, Mark] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)  # for the instructor, beyond the work's own

    def points(self, question: str) -> float | None:
        """None for a written answer that nobody has marked yet."""
        mark, answer = self.marks.get(question, Mark()), self.work.answers.get(question)
        automatic = answer.points if answer else 0
        points = automatic if mark.score is None else mark.score
        return points if not mark.extra else (points or 0) + mark.extra

    @property
    def score(self) -> float:
        return round(sum(self.points(name) or 0 for name in {*self.marks, *self.work.answers}), 2)

    @property
    def is_held(self) -> bool:
        answers = self.work.answers.items()
        return any(a.status == HELD and self.points(question) is None for question, a in answers)

    @property
    def status(self) -> str:
        return HELD if self.is_held else self.work.status

    @property
    def has_score(self) -> bool:
        """False where the 0 means only that nothing could be graded, or the total is in doubt."""
        if self.is_held:
            return False
        return self.work.status in GRADED or any(m.score is not None for m in self.marks.values())

    @property
    def unmarked(self) -> int:
        answers = self.work.answers.items()
        return sum(a.status == "written" and self.points(name) is None for name, a in answers)

    @property
    def notes(self) -> list[str]:
        problem = [] if self.work.status in GRADED else [STATUSES[self.work.status]]
        return problem + self.work.notes + self.remarks
