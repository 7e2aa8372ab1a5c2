"""Read one value as a person, a spreadsheet or `print` wrote it."""

import re
import unicodedata

_NUMBER = re.compile(r"[+-]?(?:(?:[1-9]\d{0,2}(?:[, ]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?")
_WRAPPED = re.compile(r"np\.\w+\((.*)\)|\[(.*)\]")
_DASHES = dict.fromkeys(map(ord, "−‐‑‒–—"), "-")


def read_value(typed: str) -> float | str:
    """A number where the text is one, and else the text in the form that names are compared in.

    Only groups of three digits are joined, so "0,125" and "3 4" are no numbers.
    """
    text = " ".join(plain(typed).split())
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1] or wrapped[2] or ""
    text = re.sub(r"^([+-]) ", r"\1", text.strip("\"'“”‘’` ").casefold())
    if _NUMBER.fullmatch(text):
        return float(text.replace(",", "").replace(" ", ""))
    return text.replace(" ", "")


def plain(text: str) -> str:
    """Full-width forms and dashes as ASCII, and nothing invisible."""
    text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    return "".join(c for c in text if unicodedata.category(c) != "Cf")
