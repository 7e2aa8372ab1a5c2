"""What grading one file comes to. The record keeps it, so a field needs a default and its name."""

import json
from dataclasses import asdict, dataclass, field, replace

from splitfirst.digests import digest
from splitfirst.running.notebook_file import PROBLEMS

GRADED = ("graded", "flagged")
HELD, OTHER_PAPER = "held", "other_paper"
STATUSES = {
    "graded": "채점했습니다.",
    "flagged": "채점했지만 확인할 코드가 있습니다.",
    HELD: "담당자의 확인을 기다립니다.",
    "missing": "제출하지 않았습니다.",
    "no_notebook": "제출한 폴더에 파일이 없습니다.",
    **PROBLEMS,
    "wrong_assignment": "이 과제의 문제가 하나도 없는 노트북입니다. 다른 과제를 냈는지 확인하세요.",
    OTHER_PAPER: "이번에 낸 시험지가 아닌, 다른 시드나 다른 버전의 시험지에 쓴 답안입니다.",
    "several_notebooks": "한 폴더에 서로 다른 노트북이 너무 많아 누구의 답인지 정할 수 없습니다.",
    "unrunnable": "멈추거나 커널을 끄는 셀이 너무 많아 끝까지 실행하지 못했습니다.",
    "not_graded": "이 파일의 자동 채점 결과가 없습니다. 제출물을 주고 다시 채점하세요.",
}


@dataclass(frozen=True)
class Answer:
    status: str  # a Result's status, an incident, or "written"
    points: float | None  # None for what only a person can mark
    text: str = ""  # the student's own code or prose
    mistake: str | None = None
    message: str = ""
    code: str = ""
    # For the instructor alone:
    doubt: str = ""  # why the points may not be what it deserves
    is_outdated: bool = False  # it answers an earlier wording of the question
    values: list[list[str]] = field(default_factory=list)  # a label, theirs, and the expected one
    lesson: str = ""  # what to study for this answer, where that is not said by its question

    @property
    def digest(self) -> str:
        return digest(self.text)


NO_ANSWER = Answer("unattempted", 0, message="답을 쓰지 않았습니다.")


@dataclass(frozen=True)
class Work:
    status: str
    answers: dict[str, Answer] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # for the instructor
    number: str = ""  # the 학번 typed into a handout with several data sets
    seeds: list[int] = field(default_factory=list)  # that handout's
    debrief: list[str] = field(default_factory=list)  # a project's, shown whatever it earned
    # Of work that comes as several files: the points that each earned, and those that did not come.
    earned_by: dict[str, float] = field(default_factory=dict)
    lacks: list[str] = field(default_factory=list)

    @property
    def attempts(self) -> dict[str, str]:
        return {k: a.text for k, a in self.answers.items() if a.status != "unattempted"}

    def __bytes__(self) -> bytes:
        return json.dumps(asdict(self)).encode()

    @staticmethod
    def from_json(stored: dict) -> "Work":
        answers = {name: Answer(**answer) for name, answer in stored["answers"].items()}
        return replace(Work(**stored), answers=answers)
