"""What one answer earns: its automatic score, and what people have said of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from splitfirst.classroom.assignment import Question
from splitfirst.classroom.facts import Mark
from splitfirst.classroom.work import Answer

_CONFLICT = "점수가 서로 다르게 들어왔습니다: {scores}."
_OTHER_MAXIMUM = "{most:g}점 만점일 때 {score:g}점을 주었는데, 지금은 {now:g}점 만점입니다."
_CHANGED = "{score:g}점을 준 뒤에 답이 바뀌었습니다."


@dataclass(frozen=True)
class Scored:
    question: Question
    answer: Answer
    score: float | None = None  # a person's
    comment: str = ""
    extra: float = 0  # Formgrader's extra credit
    doubt: str = ""  # until a person gives a score
    earlier: str = ""  # the digest of the answer that was marked before this one came

    @property
    def lesson(self) -> str:
        return self.answer.lesson or self.question.lesson

    @property
    def points(self) -> float | None:
        """None while it waits for a person."""
        points = self.answer.points if self.score is None else self.score
        return None if points is None or self.doubt else points + self.extra

    @property
    def is_named_mistake(self) -> bool:
        return bool(self.answer.mistake) and (self.points or 0) < self.question.points


def scored(question: Question, answer: Answer, marks: Sequence[Mark]) -> Scored:
    """`marks` are all that this student has for this question, the oldest first."""
    shown = answer.digest
    own = [mark for mark in marks if mark.answer == shown]
    scores, comments, extras = (_standing(own, part) for part in ("score", "comment", "extra"))
    comment = "\n\n".join(filter(None, _values(comments)))
    extra = (extras[-1].value or 0) if extras else 0

    def held(doubt: str, earlier: str = "") -> Scored:
        return Scored(question, answer, None, comment, extra, doubt, earlier)

    if len(_values(scores)) > 1:
        said = (
            f"{mark.source}에서 " + ("지움" if mark.value is None else f"{mark.value:g}점")
            for mark in scores
        )
        return held(_CONFLICT.format(scores=", ".join(said)))
    if scores and (mark := scores[-1]).value is not None:
        if mark.value and (mark.most != question.points or not 0 <= mark.value <= mark.most):
            return held(
                _OTHER_MAXIMUM.format(most=mark.most, score=mark.value, now=question.points)
            )
        return Scored(question, answer, mark.value, comment, extra)

    last = next((mark for mark in reversed(marks) if mark.part == "score"), None)
    if last and not scores and last.value is not None and answer.points != question.points:
        said_then = _values(
            _standing([mark for mark in marks if mark.answer == last.answer], "comment")
        )
        quoted = "".join(f" 그때의 의견: {text}" for text in said_then if text)
        return held(_CHANGED.format(score=last.value) + quoted, last.answer)
    return held(answer.doubt)


def _standing(marks: Sequence[Mark], part: str) -> list[Mark]:
    """A mark replaces those that its author could see. Two that did not see each other both stand."""
    own = [mark for mark in marks if mark.part == part]
    seen = max((mark.seen for mark in own), default=0)
    return [mark for mark in own if mark.id > seen]


def _values(marks: Sequence[Mark]) -> list[Any]:
    return list(dict.fromkeys(mark.value for mark in marks))
