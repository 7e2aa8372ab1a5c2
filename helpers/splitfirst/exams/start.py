"""Make a paper's folder, without ever writing over anything."""

import secrets
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path

from splitfirst.checking.history import STATE_FOLDER
from splitfirst.errors import InputError
from splitfirst.exams.catalog import listing, load_paper
from splitfirst.exams.excerpt import excerpt
from splitfirst.exams.handout import handout
from splitfirst.exams.sitting import MANIFEST, Sitting, checked_seed, now
from splitfirst.running.older import older_libraries


def start(
    name: str, seed: int | None, folder: Path | None, workspace: Path, only: str = ""
) -> Sitting:
    """With `only`, it is a drill of the question that has that label."""
    listing(name)
    seed = secrets.randbelow(9000) + 1000 if seed is None else checked_seed(seed)
    parent = workspace / ("practice" if only else "exams")
    folder = empty_folder(folder or new_folder(parent, name, seed), MANIFEST, "모의고사")
    paper = load_paper(name, seed)
    older_libraries(insist=False)  # before the clock starts, since installing them takes a minute
    sitting = Sitting(folder, name, seed, now(), paper.fingerprint, only)
    write_files(folder, folder_files(sitting))
    if folder.parent == parent.resolve():  # so that the paper finds the history that it adds to
        (workspace / STATE_FOLDER).mkdir(exist_ok=True)
    return sitting


def folder_files(sitting: Sitting) -> dict[str, str]:
    """The manifest comes last, so a folder that has one is whole."""
    paper = load_paper(sitting.paper, sitting.seed)
    data = excerpt(paper, sitting.only).files
    return {**data, **handout(paper, sitting), MANIFEST: sitting.manifest()}


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)


def empty_folder(folder: Path, manifest: str, what: str) -> Path:
    folder = folder.expanduser().resolve()
    if (folder / manifest).exists():
        raise InputError(f"{folder}에는 이미 시작한 {what}가 있습니다. 다른 폴더를 골라 주세요.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}은(는) 빈 폴더가 아닙니다. 새 폴더를 골라 주세요.")
    return folder


def new_folder(parent: Path, name: str, seed: int) -> Path:
    endings = chain([""], (f"-{number}" for number in count(2)))
    folders = (parent / f"{name}-{seed}{ending}" for ending in endings)
    return next(folder for folder in folders if not folder.exists())
