"""`lookup`: find a term or a column by whatever name the learner has met."""

from collections.abc import Iterable, Sequence

import pandas as pd

from splitfirst.datasets import _PATHS
from splitfirst.errors import InputError, unknown_name
from splitfirst.reference.columns import Column, columns, tables
from splitfirst.reference.entries import Entries
from splitfirst.reference.glossary import Term, terms

_USAGE = '찾을 용어나 열 이름을 적어 주세요. 예: lookup("민감도"), lookup("LotFrontage")'
_NOT_COVERED = "{}에는 데이터 사전이 없습니다. 사전이 있는 데이터: {}"
_WHOLE_GLOSSARY = "용어집"


def lookup(*names: str | Iterable[str]) -> Entries:
    """용어의 뜻과, 주택 가격과 킹 카운티 데이터의 열이 무슨 뜻인지 보여 줍니다.

    용어(`"민감도"`), 열 이름(`"LotFrontage"`), 데이터 이름(`"king_county"`), 낱말(`"차고"`)을 하나
    이상 적습니다. `"용어집"`은 모든 용어입니다. 대소문자와 띄어쓰기는 가리지 않습니다.
    """
    words = [word for name in names for word in _unpacked(name)]
    if not words:
        raise InputError(_USAGE)
    found = [entry for word in words for entry in _find(word)]
    unique = [entry for place, entry in enumerate(found) if entry not in found[:place]]
    return Entries(
        tuple(entry for entry in unique if isinstance(entry, Term)),
        tuple(entry for entry in unique if isinstance(entry, Column)),
    )


def _unpacked(name: object) -> list[object]:
    """A list of names, or a table's own columns, stands for each of them."""
    return list(name) if isinstance(name, list | tuple | pd.Index | pd.DataFrame) else [name]


def _find(name: object) -> Sequence[Term | Column]:
    if isinstance(name, str):
        word = _folded(name)
        if not word:
            raise InputError(_USAGE)
        if found := _named(word) or _mentioning(word):
            return found
        if word in map(_folded, _PATHS):
            raise InputError(_NOT_COVERED.format(name, ", ".join(tables())))
    known = [*(c.name for c in columns()), *tables(), *(n for t in terms() for n in t.names)]
    raise unknown_name("용어나 열", name, known)


def _named(word: str) -> Sequence[Term | Column]:
    if word == _WHOLE_GLOSSARY:
        return terms()
    return (
        [
            column
            for table, listed in tables().items()
            if _folded(table) == word
            for column in listed
        ]
        or [column for column in columns() if _folded(column.name) == word]
        or [term for term in terms() if word in map(_folded, term.names)]
    )


def _mentioning(word: str) -> Sequence[Term | Column]:
    def mentions(texts: list[str]) -> bool:
        return any(word in _folded(text) for text in texts)

    return [
        *(term for term in terms() if mentions([*term.names, term.meaning])),
        *(column for column in columns() if mentions(column.texts)),
    ]


def _folded(text: str) -> str:
    """Spacing and hyphens vary from writer to writer, so they count no more than case."""
    return "".join(text.lower().replace("-", " ").split())
