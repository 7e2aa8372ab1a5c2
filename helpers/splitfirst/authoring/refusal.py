"""Say in one line what is wrong with a homework: an instructor needs their line, not our stack."""

import ast
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from splitfirst.checking import messages
from splitfirst.errors import InputError

DECLARATIONS = "exercises.py"


class Refusal(InputError):
    """Names the homework, the question if it is one question's fault, and the cause."""

    def __init__(self, homework: str, question: str, cause: str) -> None:
        where = f"{homework}/{question}" if question else homework
        super().__init__(f"{where}: {messages.shorten(cause, 400)}")


@contextmanager
def blaming(folder: Path, question: str = "") -> Iterator[None]:
    """For whatever runs the instructor's code. With no `question`, the failing line names one."""
    path = folder / DECLARATIONS
    try:
        yield
    except Refusal:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if Path(frame.filename) == path and frame.lineno]
        if lines and not question:
            question = _function_at(path, lines[0])
        if isinstance(error, SyntaxError) and error.filename == str(path) and error.lineno:
            lines.append(error.lineno)
        place = f"{DECLARATIONS} {lines[-1]}번째 줄: " if lines else ""
        raise Refusal(folder.name, question, _cause(error, place)) from None


def functions_in(path: Path) -> list[ast.FunctionDef]:
    return [node for node in ast.parse(path.read_bytes()).body if isinstance(node, ast.FunctionDef)]


def _function_at(path: Path, line: int) -> str:
    for node in functions_in(path):
        first = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        if first <= line <= (node.end_lineno or first):
            return node.name
    return ""


def _cause(error: BaseException, place: str) -> str:
    kind = type(error).__name__
    if isinstance(error, InputError):
        return f"{place}{error}"
    if isinstance(error, FileNotFoundError):
        return messages.NO_DATA_FILE.format(detail=f"{place}{error.filename or error}")
    if isinstance(error, SyntaxError):
        return messages.BAD_SYNTAX.format(detail=f"{place}{kind}: {error.msg}")
    return messages.CODE_RAISED.format(detail=f"{place}{kind}: {error}")
