"""What grading one submission comes to. It is stored, so that a second run can skip the student."""

from dataclasses import asdict, dataclass, field
from typing import Any

from splitfirst.running.notebook_file import PROBLEMS

GRADED = ("graded", "flagged")
HELD = "held"
STATUSES = {
    "graded": "채점했습니다.",
    "flagged": "채점했지만 확인할 코드가 있습니다.",
    "missing": "제출하지 않았습니다.",
    "no_notebook": "제출한 폴더에 파일이 없습니다.",
    **PROBLEMS,
    "wrong_assignment": "이 과제의 문제가 하나도 없는 노트북입니다. 다른 과제를 냈는지 확인하세요.",
    "several_notebooks": "한 폴더에 서로 다른 노트북이 너무 많아 누구의 답인지 정할 수 없습니다.",
    "unrunnable": "멈추거나 커널을 끄는 셀이 너무 많아 끝까지 실행하지 못했습니다.",
}


@dataclass(frozen=True)
class Answer:
    status: str  # a Result's status, an incident, "written" or HELD
    points: float | None  # None until a person has marked it
    text: str = ""  # the student's own code or prose
    mistake: str | None = None
    message: str = ""
    code: str = ""


@dataclass(frozen=True)
class Work:
    status: str
    answers: dict[str, Answer] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # for the instructor

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Work":
        answers = {name: Answer(**answer) for name, answer in stored["answers"].items()}
        return Work(stored["status"], answers, stored["notes"])
