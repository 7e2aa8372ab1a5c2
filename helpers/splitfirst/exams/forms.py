"""An AICE paper's layout, and the answer forms that any of its questions can take."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from splitfirst.exams.paper import SHORT_ANSWER, Question, placed

SECTIONS = ("데이터 분석", "데이터 전처리", "AI 모델링")
_BLANKS = "아래 셀에서 `<빈칸 1>`처럼 표시한 {count}곳을 알맞은 코드로 바꾼 뒤 실행하세요."
_NAMED_BLANKS = "빈칸에 넣은 글자도 문자열로 저장하세요. {places}에 담습니다."
_BUGS = "아래 셀의 코드에는 잘못된 곳이 {count}군데 있습니다. 모두 고친 뒤 실행하세요."


def in_sections(*sections: tuple[int, Sequence[Question]]) -> list[Question]:
    """Each section is the points of one of its questions, and its questions."""
    questions: list[Question] = []
    for name, (points, members) in zip(SECTIONS, sections, strict=True):
        for question in members:
            questions.append(placed(question, str(len(questions) + 1), name, points))
    return questions


def with_blanks(question: Question, *blanks: str) -> Question:
    """A blank is a piece of the worked solution, with «» around the part to hide."""
    edits = {}
    for number, blank in enumerate(blanks, start=1):
        before, hidden, after = blank.replace("»", "«").split("«")
        edits[before + hidden + after] = f"{before}<빈칸 {number}>{after}"
    return _started(question, edits, _BLANKS)


def with_named_blanks(question: Question, *blanks: str) -> Question:
    """Each blank's text is also an answer, in 답안NN_1 and so on. It must have no synonym."""
    texts = {
        f"{SHORT_ANSWER}_{number}": blank.replace("»", "«").split("«")[1]
        for number, blank in enumerate(blanks, start=1)
    }
    blanked = with_blanks(question, *blanks)
    places = ", ".join(f"빈칸 {n}번은 `{name}`" for n, name in enumerate(texts, start=1))
    return replace(
        blanked,
        text=f"{blanked.text} {_NAMED_BLANKS.format(places=places)}",
        starter="\n".join([blanked.starter, "", *(f'{name} = ""' for name in texts)]),
        solution="\n".join([question.solution, "", *(f'{n} = "{t}"' for n, t in texts.items())]),
        blank_texts=texts,
    )


def with_bugs(question: Question, bugs: Mapping[str, str]) -> Question:
    """`bugs` maps a piece of the worked solution to what stands in its place."""
    return _started(question, bugs, _BUGS)


def _started(question: Question, edits: Mapping[str, str], instruction: str) -> Question:
    # The solution's comments would give the answer away.
    lines = question.solution.splitlines()
    code = "\n".join(line for line in lines if not line.lstrip().startswith("#"))
    for right, shown in edits.items():
        if code.count(right) != 1:
            raise ValueError(f"{right!r} must occur once in the solution of {question.id}")
        code = code.replace(right, shown)
    text = f"{question.text}\n\n{instruction.format(count=len(edits))}"
    return replace(question, text=text, starter=code)
