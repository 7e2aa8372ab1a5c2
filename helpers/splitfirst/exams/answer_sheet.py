"""Read an answer sheet as people type it."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from splitfirst.checking.typed_value import plain, read_value

# A dash with a space on one side only is a minus sign: "1-1 -5".
_PART = r"(?:[-_]|\s+-\s+)\d|-?\s?\(\d\)(?=\s*[:=번])|-\(\d\)"
_ENTRY = re.compile(
    rf"""[\s\-*•>,;"'\[(]*(?:작업형|문제|문항|q)?\s*
    (?P<label>\d(?:{_PART}){{1,2}})(?!\d|\.\d)
    (?:\s*번(?:\s*문제)?|[*"'\]]+)?\s*(?:의?\s*정?답안?(?=[\s:=]))?\s*
    (?P<separator>->|=>|[:=;,)→]|\.(?!\d))?(?P<value>.*)""",
    re.VERBOSE | re.IGNORECASE,
)
_INTRODUCED = re.compile(r"^(?:정?답안?\s*[:=]|정?답은?\s|약(?=\s*[-\d]))\s*")
_REMARK = re.compile(r"(?<=\S)\s+(?:\(.*\)|(?:<-|←|//|※).*)$|(?<=\d)\([가-힣 ]{3,}\)$")
# None of these changes a number's size, as "%", "만" and "천" do.
_UNITS = (
    "개|건|명|원|분|일|월|시|회|대|배|곳|행|열|년|세|살|점|번|채|권|위|칸|줄|장|편|초"
    "|시간|개월|가구|단어|달러|유로|rows?|kg|cm|km|kwh"
    "|타|제곱피트|g|mm|ml|mpa|km/l|mmhg|mg/dl|g/dl|[μu]g/m3"
)


@dataclass(frozen=True)
class _Entry:
    value: str
    is_assigned: bool  # after a colon or the like, as the sheet asks

    def weight(self, wants_name: bool) -> int:
        """How surely it is meant as the answer, and not as a note to oneself."""
        if wants_name:
            return int(self.is_assigned)
        is_number = isinstance(value_of(self.value), float)
        # "12,5" is a correction that cannot be read, and must not bring back the value before it.
        has_words = re.search(r"[^\W\d]{3}|[^\W\d] +[^\W\d]", self.value)
        return int(is_number or (bool(re.search(r"\d", self.value)) and not has_words))


def entries(text: str, names: Collection[str] = ()) -> dict[str, str]:
    """By label. As in the exam, the last entry counts, but a memo never replaces an answer.

    A value may be on the line below its label. `names` are the labels whose answer is no number.
    """
    found: dict[str, list[_Entry]] = {}
    waiting = ""
    for line in plain(text).splitlines():
        line = line.partition("#")[0].strip()
        if entry := _ENTRY.fullmatch(line):
            label, value = "-".join(re.findall(r"\d", entry["label"])), _bare(entry["value"])
            written = found.setdefault(label, [])
            if value:
                written.append(_Entry(value, bool(entry["separator"])))
            waiting = "" if value else label
        elif waiting and (value := _bare(line)):
            found[waiting].append(_Entry(value, is_assigned=False))
            waiting = ""
    return {label: _meant(written, label in names) for label, written in found.items()}


def value_of(typed: str, unit: str = "") -> float | str:
    """`unit` is the question's own, such as "%". It may follow the number, as a counting word may."""
    units = "|".join([r"\s*".join(map(re.escape, unit.split())), _UNITS] if unit else [_UNITS])
    ending = rf"(?<=\d)\s*(?:{units})?\s*(?:입니다|이다)?\.?$"
    number = read_value(re.sub(ending, "", plain(typed).strip("\"' "), flags=re.IGNORECASE))
    return number if isinstance(number, float) else read_value(typed)


def _bare(value: str) -> str:
    """Without what stands around a value: a spreadsheet's empty cells, "답:", or a remark."""
    return _REMARK.sub("", _INTRODUCED.sub("", value.strip(":=,;* \t")))


def _meant(written: list[_Entry], wants_name: bool) -> str:
    if not written:
        return ""
    return max(reversed(written), key=lambda entry: entry.weight(wants_name)).value
