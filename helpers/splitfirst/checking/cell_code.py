"""The code of an exercise's cells, generated from its declaration."""

import textwrap

from splitfirst.checking import messages, slicing
from splitfirst.checking.exercise import Body, Exercise


def prepare_code(exercise: Exercise) -> str:
    """Rebuild the givens and reset the answers, so that an example cannot pass for an answer."""
    return "\n".join(
        [
            messages.PREPARE_COMMENT,
            "from splitfirst import hint, prepare, solution",
            "",
            prepare_call(exercise),
            " = ".join([*exercise.names, "..."]),
        ]
    )


def prepare_call(exercise: Exercise, seed: int = 0) -> str:
    call = f'prepare("{exercise.id}"{f", seed={seed}" if seed else ""})'
    return f"{', '.join(exercise.parameters)} = {call}" if exercise.parameters else call


def solution_code(exercise: Exercise) -> str:
    if exercise.kind == "choice":
        return f"answer = {exercise.reference()}"
    return _as_cell(exercise, exercise.reference)


def starter_code(exercise: Exercise) -> str:
    if exercise.kind == "choice":
        return f"answer = ...  {messages.CHOICE_COMMENT}"
    if exercise.starter_body:
        return _as_cell(exercise, exercise.starter_body)
    gaps = ["return ..."] if exercise.kind == "function" else [f"{n} = ..." for n in exercise.names]
    return _as_cell(exercise, exercise.reference, "\n".join([messages.STUB_COMMENT, *gaps]))


def check_code(exercise: Exercise) -> str:
    """Imports `check` itself: nbgrader gives full marks to a cell where the name was reused."""
    return f'from splitfirst import check\n\ncheck("{exercise.id}")'


def help_code(exercise: Exercise) -> str:
    return messages.HELP_CELL.format(id=exercise.id)


def _as_cell(exercise: Exercise, body: Body, code: str = "") -> str:
    is_function = exercise.kind == "function"
    code = code or slicing.statements(body, keep_return=is_function)
    if is_function:
        signature = f"def {exercise.id}({', '.join(exercise.parameters)}):"
        code = f"{signature}\n{textwrap.indent(code, '    ')}"
    return f"{slicing.imports(body)}\n\n{code}".strip()
