"""Read an answer sheet as people type it."""

import re
import unicodedata

_LABEL = r"(?:작업형|문제)?\s*(\d(?:\s*-\s*\d){1,2})"
_ENTRY = re.compile(rf"[\"']?{_LABEL}[\"']?(?:\s*[:=;,)]|\.?\s|$)\s*(.*)")
_NUMBER = re.compile(r"[+-]?(?:(?:\d{1,3}(?:,\d{3})+|\d+)\.?\d*|\.\d+)(?:e[+-]?\d+)?")
_WRAPPED = re.compile(r"np\.\w+\((.*)\)|\[(.*)\]")
_UNIT = re.compile(r"(?<=\d)(개|건|명|원|분|일|월|시|회|대|배|곳|달러|%)$")
_DASHES = dict.fromkeys(map(ord, "−‐‑‒–—"), "-")


def entries(text: str) -> dict[str, str]:
    """By label. As in the exam, the last entry counts. A value may be on the line below."""
    found: dict[str, str] = {}
    waiting = ""
    for line in _plain(text).splitlines():
        line = line.partition("#")[0].strip()
        if entry := _ENTRY.fullmatch(line):
            label, value = "".join(entry[1].split()), entry[2].lstrip(":= ")
            found[label] = value or found.get(label, "")
            waiting = "" if value else label
        elif line and waiting:
            found[waiting], waiting = line, ""
    return found


def value_of(typed: str) -> float | str:
    """A number where the text is one, and else the text in the form that names are compared in."""
    text = "".join(_plain(typed).split())
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1] or wrapped[2] or ""
    text = text.strip("\"'“”‘’").casefold()
    number = _UNIT.sub("", text)
    # "0,125" is no thousands separator, and must not be read as 125.
    if _NUMBER.fullmatch(number) and not re.match(r"[+-]?0+,", number):
        return float(number.replace(",", ""))
    return text


def _plain(text: str) -> str:
    """Full-width forms and dashes as ASCII, and nothing invisible."""
    text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    return "".join(c for c in text if unicodedata.category(c) != "Cf")
