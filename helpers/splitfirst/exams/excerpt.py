"""The part of a paper that a drill asks: one question, made to stand alone."""

from dataclasses import replace

from splitfirst.exams.paper import FIGURE, SHORT_ANSWER, Paper, Question

_GIVEN = "# 앞 단계까지의 코드입니다. 그대로 실행하세요."


def excerpt(paper: Paper, label: str) -> Paper:
    """With no label, the whole paper. Questions that share a script build on each other, and stay."""
    labels = [question.label for question in paper.questions]
    if label not in labels:
        return paper
    asked = paper.questions[labels.index(label)]
    if asked.script:
        files = {path: text for path, text in paper.files.items() if path in asked.starter}
        return Paper("", files, [q for q in paper.questions if q.script == asked.script])
    earlier = filter(_leaves_something, paper.questions[: labels.index(label)])
    code = [part for q in earlier for part in (q.provided, q.solution) if part]
    provided = "\n\n".join([_GIVEN, *code, asked.provided]).strip() if code else asked.provided
    return replace(paper, questions=[replace(asked, provided=provided)])


def _leaves_something(question: Question) -> bool:
    return not set(question.exercise.names) <= {FIGURE, SHORT_ANSWER}
