"""What a paper's folder holds on disk, which is all that is graded, whatever an editor shows."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from splitfirst.digests import content_digest, digest
from splitfirst.errors import InputError
from splitfirst.exams.catalog import AICE, load_paper
from splitfirst.exams.sitting import (
    ANSWER_SHEET,
    NOTEBOOK,
    RESULT_FILE,
    ClassCopy,
    Sitting,
    local_time,
)
from splitfirst.running.notebook_file import read_cells
from splitfirst.running.text_file import read_text

_CONTROLS = ("clock", "font", "submit")  # the ids of the paper's own code cells
_ELSEWHERE = "그 밖의 셀"


@dataclass(frozen=True)
class SavedAnswer:
    label: str
    text: str  # empty for a blank
    is_code: bool = False


@dataclass(frozen=True)
class SavedAnswers:
    answers: list[SavedAnswer]
    files: list[Path]  # the first is the one that the candidate types into
    digest: str  # the same for as long as the answers are

    @property
    def blanks(self) -> list[str]:
        return [answer.label for answer in self.answers if not answer.text]

    @property
    def saved_at(self) -> str:
        if not self.files:
            return ""
        moment = datetime.fromtimestamp(self.files[0].stat().st_mtime, UTC)
        return f"{self.files[0].name} 파일을 마지막으로 저장한 때: {local_time(moment)}:{moment:%S}"


def saved_answers(sitting: Sitting | ClassCopy) -> SavedAnswers:
    return _in_notebook(sitting.folder / NOTEBOOK) if sitting.exam is AICE else _in_files(sitting)


def _in_notebook(path: Path) -> SavedAnswers:
    """It needs no paper, whose libraries are better imported while the kernels warm up."""
    if not path.is_file():
        raise InputError(f"답안 노트북을 찾을 수 없습니다: {path}")
    code: dict[str, list[str]] = {}
    cells, label, untouched = read_cells(path), _ELSEWHERE, _untouched(path)
    for cell in cells:
        question, _, role = cell.id.partition("-")
        if role == "prompt":
            label = question.removeprefix("q")
            code.setdefault(label, [])
        elif untouched.get(cell.id) == digest(cell.source.strip()):
            continue
        elif cell.kind == "code" and role != "prepare" and cell.id not in _CONTROLS:
            lines = [line for line in cell.source.splitlines() if line.strip()]
            if own := [line for line in lines if not line.lstrip().startswith("#")]:
                code.setdefault(label, []).extend(own)
    answers = [SavedAnswer(label, "\n".join(lines), is_code=True) for label, lines in code.items()]
    return SavedAnswers(answers, [path], digest(code))


def _untouched(notebook: Path) -> dict[str, str]:
    """Release 0.1.0 wrote none, and an editor may drop them."""
    with suppress(ValueError, KeyError, TypeError):
        return dict(json.loads(notebook.read_bytes())["metadata"]["splitfirst"]["untouched"])
    return {}


def _in_files(sitting: Sitting | ClassCopy) -> SavedAnswers:
    from splitfirst.exams.answer_sheet import entries
    from splitfirst.exams.excerpt import excerpt
    from splitfirst.exams.grade_tasks import typed_answers

    sheet, result = sitting.folder / ANSWER_SHEET, sitting.folder / RESULT_FILE
    if isinstance(sitting, Sitting):
        paper = excerpt(load_paper(sitting.paper, sitting.seed), sitting.only)
        read = typed_answers(read_text(sheet), paper)
        typed = {q.label: read.get(q.label, "") for q in paper.questions if "answer" in q.names}
        wants_file = len(typed) < len(paper.questions)
    else:
        typed, wants_file = entries(read_text(sheet)), True
    answers = [SavedAnswer(label, value) for label, value in typed.items()]
    if wants_file:
        rows = len(read_text(result).strip().splitlines()[1:])
        answers.append(SavedAnswer(RESULT_FILE, f"{rows:,}행" if result.is_file() else ""))
    files = [p for p in [sheet, result, *sorted(sitting.folder.glob("task*.py"))] if p.is_file()]
    contents = [content_digest(path.read_bytes()) for path in files if path != sheet]
    return SavedAnswers(answers, files, digest(typed, contents))
