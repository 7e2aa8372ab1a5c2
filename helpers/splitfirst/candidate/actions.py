"""Begin and hand in, as both the terminal and the notebook do."""

import zipfile
from dataclasses import replace
from pathlib import Path
from random import Random

from splitfirst.candidate.choose import next_question, next_seed
from splitfirst.candidate.log import log
from splitfirst.exams.catalog import AICE, load_paper
from splitfirst.exams.marks import Scorecard
from splitfirst.exams.saved_answers import SavedAnswers
from splitfirst.exams.sitting import MANIFEST, NOTEBOOK, ClassCopy, Sitting
from splitfirst.exams.submit import submit

PACKED = "submission.zip"
_NOT_LOGGED = "이 결과를 작업 폴더의 기록에 적지 못했습니다. 시험지 폴더에는 남아 있습니다."


def begin(name: str, seed: int | None, folder: Path | None, workspace: Path) -> Sitting:
    from splitfirst.exams.start import start

    seed = next_seed(name, workspace, Random()) if seed is None else seed
    return start(name, seed, folder, workspace)


def begin_drill(topic: str | None, workspace: Path, rng: Random) -> Sitting:
    from splitfirst.exams.start import start

    pick = next_question(topic, workspace, rng)
    label = next(
        q.label for q in load_paper(pick.paper, pick.seed).questions if q.item == pick.item
    )
    return start(pick.paper, pick.seed, None, workspace, only=label)


def hand_in(sitting: Sitting, workspace: Path | None) -> Scorecard:
    card = submit(sitting, workspace)
    try:
        if workspace and not card.is_blank:
            log(card, workspace)
    except OSError:
        return replace(card, notes=[*card.notes, _NOT_LOGGED])
    return card


def pack(copy: ClassCopy, saved: SavedAnswers) -> Path:
    """The one file that a student uploads."""
    if copy.exam is AICE:
        return copy.folder / NOTEBOOK
    with zipfile.ZipFile(
        copy.folder / PACKED, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
    ) as packed:
        for path in [copy.folder / MANIFEST, *saved.files]:
            packed.write(path, path.name)
    return copy.folder / PACKED
