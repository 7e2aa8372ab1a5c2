"""Put a 빅데이터분석기사 paper together, drawing again until no typed answer is in doubt."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, wraps
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.checking.attempt import call_by_name
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Body, Exercise, Mistake, Values
from splitfirst.exams.answer_sheet import value_of
from splitfirst.exams.drawing import first_clear, off_edge
from splitfirst.exams.paper import Paper, Question, ask, column_list, csv_text, placed, spoken
from splitfirst.exams.topics import Topic
from splitfirst.exercises import contents

POINTS = {"1": 10, "2": 40, "3": 15}  # of a task, whose questions share them equally
_INTRO = """\
작업형 1(10점씩 3문제), 작업형 2(40점), 작업형 3(5점씩 6문제)으로 이루어져 있다. \
작업형 1과 3은 답안지 `answers.txt`에 적은 값만 채점한다. \
문제마다 데이터를 새로 읽고, 계산 도중에는 반올림하지 않는다."""
_SAVING = 'pd.DataFrame({"pred": pred}).to_csv("result.csv", index=False)'
_ORDINALS = ("첫째", "둘째", "셋째", "넷째")
_AS_SHARE = "share_for_percent"
_DIGITS = (
    "값은 맞게 구했지만 자릿수가 문제와 다릅니다. "
    "'어느 자리까지'라고 하면 그 자리를 남기라는 뜻입니다. "
    "문제 끝의 형식을 다시 읽어 보세요."
)


@dataclass(eq=False)
class Subtask(Exercise):
    """One thing that a task asks. Its first topic gives its kind and the exercise to study."""

    topics: Sequence[Topic] = ()
    unit: str = ""  # of the answer, where it changes the number's size: "%", "만 원"
    conditions: list[Body] = field(default_factory=list)
    lesser_mistakes: list[Mistake] = field(default_factory=list)

    def lesser_mistake(self, name: str) -> Callable[[Body], Body]:
        """Declare a mistake that forces no new draw, and is named only where its value is its own."""

        def declare(body: Body) -> Body:
            self.lesser_mistakes.append(Mistake(name, default_message(name), body))
            return body

        return declare

    def clear_if(self, body: Body) -> Body:
        """Declare what a draw must satisfy for the answer to be beyond doubt, such as no tie."""
        self.conditions.append(body)
        return body


def subtask(title: str, *topics: Topic, unit: str = "") -> Callable[[Body], Subtask]:
    """The docstring is the question, and the body is the worked solution."""

    def declare(body: Body) -> Subtask:
        lesson = contents()[topics[0].value.study].lesson_number
        name, prompt = body.__name__, inspect.getdoc(body) or ""
        return Subtask(
            "variables", title, name, prompt, body, lesson=lesson, topics=topics, unit=unit
        )

    return declare


@dataclass(frozen=True)
class Task:
    """Questions on one draw of data, worked on in one script."""

    draw: Callable[[np.random.RandomState], Values]  # tables, and terms in CAPITALS
    about: str
    columns: Mapping[str, str]
    exercises: Sequence[Subtask]
    digits: Sequence[int | None] = field(default=(None,) * 3)  # None for a name or a file
    clear: Body = lambda: True  # false for a draw with a tie, or a value on a threshold
    premise: str = ""  # what all its questions take for granted, such as the model
    name: str = ""  # tells apart the tasks that share a declaration

    @cached_property
    def items(self) -> list[str]:
        prefix = f"{self.name}_" if self.name else ""
        return [prefix + exercise.id for exercise in self.exercises]


def assemble_paper(seed: int, first: Sequence[Task], second: Task, third: Sequence[Task]) -> Paper:
    tasks = {f"1-{n}": task for n, task in enumerate(first, start=1)} | {"2": second}
    tasks |= {f"3-{n}": task for n, task in enumerate(third, start=1)}
    files: dict[str, str] = {}
    questions: list[Question] = []
    for position, (label, task) in enumerate(tasks.items()):
        own_files, own_questions = posed(task, label, [seed, position])
        files |= own_files
        questions += own_questions
    return Paper(_INTRO, files, questions)


def posed(task: Task, label: str, key: Sequence[int]) -> tuple[dict[str, str], list[Question]]:
    """One task's files and questions, at this place in a paper."""
    stem = "task" + label.replace("-", "_")
    givens = _drawn(task, key)
    paths = {
        name: f"data/{stem}{'' if name == 'df' else '_' + name}.csv"
        for exercise in task.exercises
        for name in exercise.parameters
        if isinstance(givens[name], pd.DataFrame)
    }
    files = {path: csv_text(givens[name]) for name, path in paths.items()}
    reading = "\n".join(f'{name} = pd.read_csv("{path}")' for name, path in paths.items())
    where = ", ".join(f"`{path}`" for path in paths.values())
    lead = f"### {label}. {task.about}\n\n데이터: {where} · 스크립트: `{stem}.py`"
    premise = spoken(task.premise, givens)
    questions = []
    for number, (exercise, digits) in enumerate(_parts(task), start=1):
        question = ask(exercise, **givens)
        question = _saved(question) if exercise.open else _typed(question, exercise, digits)
        topic = exercise.topics[0].value
        question = replace(
            question,
            solution=_as_script(question.solution, reading),
            starter=f"import pandas as pd\n\n{reading}\n\n# 여기에 코드를 작성하시오.\n",
            script=f"{stem}.py",
            lead=f"{lead}\n\n{column_list(task.columns)}\n\n{premise}".strip(),
            item=task.items[number - 1],
            kind=topic.kind,
            study=topic.study,
        )
        full = f"{label}-{number}" if len(task.exercises) > 1 else label
        points = POINTS[label[0]] // len(task.exercises)
        questions.append(placed(question, full, f"작업형 {label[0]}", points))
    return files, questions


def files_of(paper: Paper, question: Question) -> list[str]:
    """The data files that the question's script reads."""
    stem = question.script.removesuffix(".py")
    return [path for path in paper.files if path.startswith((f"data/{stem}.", f"data/{stem}_"))]


def written(answer: Any, digits: int | None) -> str:
    """The answer as it belongs on the sheet."""
    return str(answer) if digits is None else f"{answer:.{digits}f}"


def _parts(task: Task) -> list[tuple[Subtask, int | None]]:
    return list(zip(task.exercises, task.digits, strict=False))


def _drawn(task: Task, key: Sequence[int]) -> Values:
    typed = [part for part in _parts(task) if not part[0].open]

    def is_clear(givens: Values) -> bool:
        return call_by_name(task.clear, givens) and all(_is_sure(*part, givens) for part in typed)

    return first_clear(task.draw, is_clear, *key)


def _is_sure(exercise: Subtask, digits: int | None, givens: Values) -> bool:
    """The answer is off a rounding edge, and each known mistake has an answer of its own."""
    if not all(call_by_name(body, givens, copy=True) for body in exercise.conditions):
        return False
    bodies = [exercise.reference, *(mistake.body for mistake in exercise.mistakes)]
    answers = [call_by_name(body, givens, copy=True) for body in bodies]
    if digits is not None and not off_edge(answers[0], digits):
        return False
    return len({value_of(written(answer, digits)) for answer in answers}) == len(answers)


def _saved(question: Question) -> Question:
    """The reference model is fitted at first need, and once for a whole class."""
    reference = cache(lambda: call_by_name(question.exercise.reference, question.givens))
    givens = question.givens | {"reference": reference}
    return replace(question, givens=givens, solution=f"{question.solution}\n{_SAVING}")


def _typed(question: Question, exercise: Subtask, digits: int | None) -> Question:
    """The bodies compute an exact `answer`; the sheet is compared with it as rounded."""
    exact, unit = exercise.reference, exercise.unit
    if Topic.NEW_ROW in exercise.topics:  # one declaration predicts the target of many tables
        unit = unit or question.givens.get("target_unit", "")
    slips = [*exercise.mistakes, *exercise.lesser_mistakes]
    if unit == "%" and all(slip.name != _AS_SHARE for slip in slips):
        share = wraps(exact)(lambda **values: exact(**values) / 100)
        slips.append(Mistake(_AS_SHARE, default_message(_AS_SHARE), share))

    def rounded(body: Body, write: Callable[[Any], str] = lambda x: written(x, digits)) -> Body:
        return wraps(body)(lambda **values: value_of(write(body(**values))))

    mistakes = [replace(mistake, body=rounded(mistake.body)) for mistake in exercise.mistakes]
    if digits is None:
        form, shown = "데이터에 적힌 그대로", "answer"
    else:
        form = f"반올림하여 소수 {_ORDINALS[digits - 1]} 자리까지" if digits else "정수로"
        shown = f"round(answer, {digits})" if digits else "round(answer)"

        def has_other_digits(answer: float) -> bool:
            value = call_by_name(exact, question.givens, copy=True)
            return any(abs(answer - round(value, n)) < 1e-9 for n in range(max(digits - 2, 1), 16))

        cut = rounded(exact, lambda x: written(int(x * 10**digits) / 10**digits, digits))
        mistakes.append(Mistake("truncated", default_message("truncated"), cut))
        mistakes.append(Mistake("decimal_places", _DIGITS, rounded(exact, str), has_other_digits))
    exercise = replace(
        exercise,
        reference=rounded(exact),
        returns=["answer"],
        mistakes=mistakes,
        match=Match(rtol=0, atol=1e-9),
    )
    return replace(
        question,
        exercise=exercise,
        givens=question.givens | {"digits": digits, "exact": exact, "unit": unit, "slips": slips},
        text=f"{question.text}\n\n답은 {form} 적으시오.",
        solution=f"{question.solution}\nprint({shown})",
    )


def _as_script(solution: str, reading: str) -> str:
    lines = solution.splitlines()
    imports = [line for line in lines if line.startswith(("import ", "from "))]
    code = "\n".join(line for line in lines if line not in imports).strip()
    return "\n".join([*dict.fromkeys(["import pandas as pd", *imports]), "", reading, code])
