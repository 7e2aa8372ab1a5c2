"""Name the slip behind a typed value that no declared mistake gives as the sheet asks for it."""

from collections.abc import Sequence

from splitfirst.checking.attempt import call_by_name, quietly
from splitfirst.checking.exercise import Mistake, Values

_MOST_DECIMALS = 15
_SURE_FIGURES = 3  # a value with fewer agrees with a slip's too often by chance
_ALSO_DIGITS = "적은 자릿수도 문제가 정한 것과 다릅니다."


def slip_behind(typed: float, slips: Sequence[Mistake], givens: Values) -> tuple[str, str] | None:
    """Its name and message, where the value is that of just one slip, to any number of decimals.

    The bodies of `slips` give unrounded answers.
    """
    if typed == 0:  # any p-value that is far too small
        return None
    decimals = next((n for n in range(_MOST_DECIMALS) if round(typed, n) == typed), _MOST_DECIMALS)
    figures = len(f"{abs(typed):.{decimals}f}".replace(".", "").lstrip("0"))
    found = []
    for slip in slips:
        with quietly():
            value = float(call_by_name(slip.body, givens, copy=True))
        if _agree(typed, value, givens["digits"]):
            found.append((slip.name, slip.message))
        elif figures >= _SURE_FIGURES and _agree(typed, value, decimals):
            found.append((slip.name, f"{slip.message}\n{_ALSO_DIGITS}"))
    return found[0] if len(found) == 1 else None


def _agree(typed: float, value: float, decimals: int) -> bool:
    return abs(typed - round(value, decimals)) < 1e-9
