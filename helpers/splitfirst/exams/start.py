"""Make a paper's folder, without ever writing over anything."""

import secrets
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path

from splitfirst.errors import InputError
from splitfirst.exams.catalog import listing, load_paper
from splitfirst.exams.handout import handout
from splitfirst.exams.sitting import MANIFEST, Sitting, checked_seed, now


def start(name: str, seed: int | None, folder: Path | None, workspace: Path) -> Sitting:
    listing(name)
    seed = secrets.randbelow(9000) + 1000 if seed is None else checked_seed(seed)
    folder = (folder.expanduser() if folder else _new_folder(workspace, name, seed)).resolve()
    if (folder / MANIFEST).exists():
        raise InputError(f"{folder}에는 이미 시작한 모의고사가 있습니다. 다른 폴더를 골라 주세요.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}은(는) 빈 폴더가 아닙니다. 새 폴더를 골라 주세요.")
    paper = load_paper(name, seed)
    sitting = Sitting(folder, name, seed, now(), paper.fingerprint)
    # The manifest comes last, so a folder that has one is whole.
    write_files(folder, {**paper.files, **handout(paper, sitting), MANIFEST: sitting.manifest()})
    return sitting


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)


def _new_folder(workspace: Path, name: str, seed: int) -> Path:
    endings = chain([""], (f"-{number}" for number in count(2)))
    folders = (workspace / "exams" / f"{name}-{seed}{ending}" for ending in endings)
    return next(folder for folder in folders if not folder.exists())
