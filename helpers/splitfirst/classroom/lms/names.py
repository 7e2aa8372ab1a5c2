"""The words of a name, and those of them that say nothing about a person."""

import re
import unicodedata

HOMEWORK_WORDS = ("hw", "homework", "assignment", "과제", "숙제")
QUIZ_WORDS = ("quiz", "퀴즈")

_WORD = re.compile(r"[가-힣]+|[^\W\d_가-힣]+|\d+")
_COPY_NUMBER = re.compile(r"\s*\(\d{1,3}\)")
_FILLER_WORDS = [
    *HOMEWORK_WORDS,
    *QUIZ_WORDS,
    *["untitled", "notebook", "copy", "of", "final", "late", "v", "ver", "my", "ipynb", "lab"],
    *["exam", "project", "submission", "submissions", "answer", "solution", "main", "archive"],
    *["의 사본", "사본", "복사본", "최종본", "최종", "수정본", "수정", "완성본", "완성", "진짜"],
    *["제출물", "제출용", "제출본", "재제출", "제출", "제목 없음", "제목없음", "새 폴더", "노트북"],
    *["실습", "답안", "풀이", "보고서", "레포트", "프로젝트", "학번", "이름"],
]
# Korean is written without spaces (`김민수과제`), but an English word must stand alone.
_FILLER = re.compile(
    r"(?:(?<![a-z])[a-z]|(?<!\d)\d{1,2}) ?(?:분반|반|주차|차시)|(?:"
    + "|".join(
        f"(?<![a-z]){word}(?![a-z])" if word.isascii() else word
        for word in sorted(_FILLER_WORDS, key=len, reverse=True)
    )
    + r")(?: ?\d{1,2}(?!\d))?"
)


def words(text: str) -> list[str]:
    return _WORD.findall(_folded(text))


def plain(text: str) -> str:
    """Equal for two spellings that differ only in case, width, spaces and punctuation."""
    return "".join(words(text))


def without_copy_number(name: str) -> str:
    return _COPY_NUMBER.sub("", name)


def without_filler(name: str) -> str:
    return _FILLER.sub(" ", without_copy_number(_folded(name)))


def telling_words(name: str, assignment: str) -> set[str]:
    """The words of a file's name that might say whose it is."""
    rest = set(words(without_filler(name))) - set(words(assignment))
    if name.isdecimal():  # a class may name its files by seat number
        return rest
    return {word for word in rest if not (word.isdecimal() and len(word) < 4)}


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
