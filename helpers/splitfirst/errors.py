"""The one error that users are shown: a single line, with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Something that the user gave cannot be used. The message says what to do."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of the traceback."""
        return [str(self)]


def unknown_name(what: str, name: object, known: Iterable[str]) -> InputError:
    typed = str(getattr(name, "__name__", name))[:60]
    nearest = ", ".join(get_close_matches(typed.lower(), list(known), n=3, cutoff=0))
    if not isinstance(name, str):
        return InputError(f"{what} 이름은 따옴표 안에 적어 주세요. 가까운 이름: {nearest}")
    return InputError(f"{what} 이름 '{typed}'을(를) 찾을 수 없습니다. 가까운 이름: {nearest}")
