"""Hold a declaration to its word, by handing in its own answers as a learner would."""

from collections.abc import Iterator
from contextlib import chdir, suppress
from pathlib import Path

from splitfirst.authoring.refusal import blaming
from splitfirst.checking import messages
from splitfirst.checking.attempt import case_for, quietly
from splitfirst.checking.cell_code import starter_code
from splitfirst.checking.declared import declared_answer, given, submit_declared
from splitfirst.checking.exercise import Body, Exercise
from splitfirst.checking.grading import cases_for, grade
from splitfirst.checking.result import Result
from splitfirst.checking.trial import Trial
from splitfirst.errors import InputError
from splitfirst.exercises.homework import declarations


def verify_homework(source: Path) -> None:
    """An instructor has no test suite, so the build refuses a homework that would grade wrongly."""
    folder = source.resolve().parent
    with chdir(folder):
        for exercise in declarations(folder).values():
            if isinstance(exercise, Exercise):
                with blaming(folder, exercise.id):
                    for problem in _problems(exercise):
                        raise InputError(problem)


def _problems(exercise: Exercise) -> Iterator[str]:
    for body in exercise.alternatives:
        if not (result := _submit(exercise, body)):
            yield f"also로 적은 정답이 통과하지 못합니다. {result.message}"
    for mistake in exercise.mistakes:
        result = _submit(exercise, mistake.body)
        if result.passed:
            yield f"실수 {mistake.name}의 결과가 정답과 같습니다. 차이가 드러나는 데이터를 주세요."
        elif result.mistake != mistake.name:
            yield f"실수 {mistake.name}에 다른 진단이 나옵니다. {result.message}"
    if exercise.kind == "function" and not exercise.open:
        example = case_for(exercise, 0).declared(exercise.reference)
        if not any(Trial(case, example).differences for case in cases_for(exercise)):
            yield "seed가 달라도 정답이 같아서, 예시의 답을 외운 함수가 통과합니다. givens에 seed를 쓰세요."
    namespace = given(exercise)
    with quietly(), suppress(Exception):
        exec(starter_code(exercise), namespace)
    if grade(exercise, namespace).points:
        yield "시작 코드를 그대로 내도 점수를 받습니다."


def _submit(exercise: Exercise, body: Body) -> Result:
    try:
        declared_answer(exercise, body)
    except (TypeError, ValueError):  # from unpacking: the body's own error is handed back
        line, count = body.__code__.co_firstlineno, len(exercise.names)
        raise InputError(messages.ANSWER_COUNT.format(line=line, count=count)) from None
    return submit_declared(exercise, body)
