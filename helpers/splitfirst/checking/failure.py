"""What the checker needs to know of an exception, wherever it was raised."""

import linecache
import traceback
from collections.abc import Sequence
from dataclasses import dataclass

_LONGEST_TEXT = 20_000
# An exception that stands for one of another process carries its Failure under this name.
CARRIED = "splitfirst_failure"


@dataclass(frozen=True)
class Failure:
    name: str
    message: str
    text: str  # as a traceback ends, which is what patterns search
    line: str = ""  # the learner's own, at which it was raised
    number: int = 0


def failure_of(error: BaseException, homes: Sequence[object]) -> Failure:
    """`homes` are the globals of the learner's code, which tell their lines from a library's."""
    if isinstance(carried := vars(error).get(CARRIED), Failure):
        return carried
    text = "".join(traceback.format_exception_only(error)).strip()[:_LONGEST_TEXT]
    name, message = type(error).__name__, text.partition(":")[2].strip()
    if isinstance(error, SyntaxError):
        message = str(error.msg)
        if error.text:
            return Failure(name, message, text, error.text.strip(), error.lineno or 1)
    own = [
        (frame.f_code.co_filename, number)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if any(frame.f_globals is home for home in homes)
    ]
    if not own:
        return Failure(name, message, text)
    return Failure(name, message, text, linecache.getline(*own[-1]).strip(), own[-1][1])
