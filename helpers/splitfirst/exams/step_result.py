"""Judge the answer to one AICE question on one set of earlier values."""

from collections import ChainMap
from collections.abc import Iterator, MutableMapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from splitfirst.checking import messages
from splitfirst.checking.attempt import Case
from splitfirst.checking.grading import grade
from splitfirst.checking.result import Result
from splitfirst.checking.watcher import AnswerCell
from splitfirst.exams.answer_sheet import value_of
from splitfirst.exams.paper import FIGURE, SHORT_ANSWER, Question
from splitfirst.exams.renaming import misspelling

_NOT_DRAWN = "이 문제의 코드를 실행해도 그래프가 그려지지 않습니다."
_NOT_MADE = "코드를 실행해도 문제에서 정한 변수가 만들어지지 않습니다: {names}"
_OTHER_TEXT = "코드는 맞지만 `{name}`에 담긴 것이 빈칸의 내용과 다릅니다. 빈칸 자리에 들어가는 글자만 문자열로 담으세요."  # noqa: E501


@dataclass(frozen=True)
class Answer:
    """What one run of a question's code left."""

    variables: MutableMapping[str, Any]
    made: Sequence[str]  # the names that it bound
    figures: Sequence[Any]
    cell: AnswerCell


def judged(question: Question, case: Case, answer: Answer) -> Result:
    result = _of_the_declaration(question, case, answer)
    if answer.cell.error and not result.passed:
        return result
    if complaint := _misspelt(question, answer):
        return _refused(result, complaint, "result_renamed")
    if question.other_source and (
        complaint := question.other_source(answer.variables, answer.cell.source)
    ):
        return _refused(result, complaint)
    if result.status == "unattempted":
        return _refused(result, _NOT_MADE.format(names=messages.names(question.names)))
    if result.passed and (omission := next(_omissions(question, answer), None)):
        return _refused(result, *omission)
    return result


def _of_the_declaration(question: Question, case: Case, answer: Answer) -> Result:
    short_answer = _as_meant(answer.variables.get(question.numbered(SHORT_ANSWER), ...))
    namespace = ChainMap({SHORT_ANSWER: short_answer}, answer.variables)
    wants_figure = FIGURE in question.names
    results = []
    # The candidate may have drawn other figures to look at the data: any one of them counts.
    drawn = answer.figures[::-1] if wants_figure else []
    for figure in drawn or [...]:
        namespace[FIGURE] = figure
        results.append(grade(question.exercise, namespace, [case], answer.cell))
        if results[-1].passed:
            break
    result = max(results, key=lambda r: (r.points, bool(r.mistake)))
    if wants_figure and not drawn and not answer.cell.error:
        return _refused(result, _NOT_DRAWN)
    return result


def _misspelt(question: Question, answer: Answer) -> str:
    """The checker knows a short answer only as 답안NN, so it cannot see that 답안3 is near."""
    asked = [*question.blank_texts]
    if SHORT_ANSWER in question.exercise.names:
        asked.append(SHORT_ANSWER)
    names = [question.numbered(name) for name in asked]
    typed = [name for name in answer.made if name not in names]
    for name in names:
        if name not in answer.variables and (near := misspelling(name, typed)):
            return messages.NEAR_MISS.format(typed=near, name=name)
    return ""


def _omissions(question: Question, answer: Answer) -> Iterator[tuple[str, str | None]]:
    """What the prompt asks for beside the declaration's results: a message and a mistake."""
    texts = {question.numbered(name): text for name, text in question.blank_texts.items()}
    if absent := [n for n in (*question.stepping_stones, *texts) if n not in answer.variables]:
        yield _NOT_MADE.format(names=messages.names(absent)), None
    for name, text in texts.items():
        typed = answer.variables[name]
        if not (isinstance(typed, str) and typed.strip() == text):
            yield _OTHER_TEXT.format(name=name), "other_blank_text"


def _refused(result: Result, message: str, mistake: str | None = None) -> Result:
    return replace(result, status="wrong", points=0, mistake=mistake, message=message, code="")


def _as_meant(answer: Any) -> Any:
    """A number typed in quotes is still that number."""
    if not isinstance(answer, str):
        return answer
    return number if isinstance(number := value_of(answer), float) else answer.strip()
