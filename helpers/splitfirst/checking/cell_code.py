"""The code of an exercise's cells, generated from its declaration."""

import hashlib
import inspect
import json
import re
import textwrap
from collections.abc import Mapping, Sequence

from splitfirst.checking import messages, slicing
from splitfirst.checking.exercise import Body, Exercise

_PLACEHOLDER = re.compile(r"\{\{(\w+)(?::([^}]*))?\}\}")


def placeholders(prompt: str) -> list[str]:
    return [name for name, _ in _PLACEHOLDER.findall(prompt)]


def filled_in(prompt: str, values: Mapping[str, object]) -> str:
    """`{{name}}` or `{{name:,}}` stands for a value, so that a prompt follows the seed."""
    return _PLACEHOLDER.sub(lambda m: format(values[m[1]], m[2] or ""), prompt)


def prepare_code(exercise: Exercise, seed: int = 0, imports: Sequence[str] = ()) -> str:
    """Rebuild the givens and reset the answers, so that an example cannot pass for an answer."""
    return "\n".join(
        [
            messages.PREPARE_COMMENT,
            *imports,
            "from splitfirst import hint, prepare, solution",
            "",
            prepare_call(exercise, seed),
            " = ".join([*exercise.names, "..."]),
        ]
    )


def prepare_call(exercise: Exercise, seed: int = 0) -> str:
    call = _call("prepare", exercise.id, seed)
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
    stub = _as_cell(exercise, exercise.reference, "\n".join([messages.STUB_COMMENT, *gaps]))
    # In homework, which class to import is often the question.
    return (
        stub.removeprefix(slicing.imports(exercise.reference)).strip() if exercise.secret else stub
    )


def check_code(exercise_id: str, seed: int = 0) -> str:
    """Imports `check` itself: nbgrader gives full marks to a cell where the name was reused."""
    return f"from splitfirst import check\n\n{_call('check', exercise_id, seed)}"


def homework_prepare_code(exercise: Exercise, forms: Mapping[str, str]) -> str:
    """The givens' own code, and nothing else of the declarations, which students never get."""
    code = []
    if exercise.parameters:
        entries = slicing.returned_entries(exercise.givens)
        code = [slicing.statements(exercise.givens, keep_return=False)]
        code += [
            f"{name} = {entries[name]}" for name in exercise.parameters if entries[name] != name
        ]
        [seed] = inspect.signature(exercise.givens).parameters
        code = [f"{seed} = 0"] * bool(re.search(rf"\b{seed}\b", "\n".join(code))) + code
        code = [slicing.imports(exercise.givens), "", *filter(None, code)]
    arguments = exercise.parameters if exercise.kind == "function" else []
    call = [f'"{exercise.id}"', json.dumps(forms, ensure_ascii=False)]
    if exercise.starter_body:
        call.append(f'"{code_digest(starter_code(exercise))}"')
    call += [f"{a}={a}" for a in arguments]
    lines = [messages.PREPARE_COMMENT, "from splitfirst import expect", *code, ""]
    text = "\n".join([*lines, f"expect({', '.join(call)})", " = ".join([*exercise.names, "..."])])
    return re.sub(r"\n{3,}", "\n\n", text)


def code_digest(code: str) -> str:
    """Blank lines and line ends do not count. Indentation does: it may be the repair."""
    lines = "\n".join(line.rstrip() for line in code.splitlines() if line.strip())
    return hashlib.sha256(lines.encode(errors="replace")).hexdigest()[:12]


def form_code(exercise: Exercise) -> str:
    return f'from splitfirst import check_form\n\ncheck_form("{exercise.id}")'


def hidden_test_code(assignment: str, exercise: Exercise) -> str:
    """Only a call: nbgrader prints hidden tests, and their names overwrite the student's."""
    call = check_code(f"{assignment}/{exercise.id}")
    return f"{messages.HIDDEN_TEST_COMMENT}\n### BEGIN HIDDEN TESTS\n{call}\n### END HIDDEN TESTS"


def help_code(exercise: Exercise) -> str:
    return messages.HELP_CELL.format(id=exercise.id)


def _call(function: str, exercise_id: str, seed: int) -> str:
    return f'{function}("{exercise_id}"{f", seed={seed}" if seed else ""})'


def _as_cell(exercise: Exercise, body: Body, code: str = "") -> str:
    is_function = exercise.kind == "function"
    code = code or slicing.statements(body, keep_return=is_function)
    if is_function:
        signature = f"def {exercise.id}({', '.join(exercise.parameters)}):"
        code = f"{signature}\n{textwrap.indent(code, '    ')}"
    return f"{slicing.imports(body)}\n\n{code}".strip()
