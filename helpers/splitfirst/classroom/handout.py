"""Start a homework of one's own, and write what students are given."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from splitfirst.authoring.build import built_paths
from splitfirst.authoring.nbgrader_setup import DATA, SOURCE
from splitfirst.authoring.review import review_homework
from splitfirst.classroom.assignment import Assignment, add_handout, open_assignment
from splitfirst.classroom.files import keep_aside, write_whole
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.source import Source
from splitfirst.classroom.variants import varied_notebook, with_variants
from splitfirst.errors import InputError
from splitfirst.exams.sitting import MANIFEST
from splitfirst.projects.catalog import MANIFEST as PROJECT_MANIFEST

_STARTER = Path(__file__).with_name("starter")


def start_homework(course: Path, name: str) -> Path:
    """A working example to edit, in a course folder that is made if need be."""
    if not re.fullmatch(r"[^\W\d]\w{0,39}", name) or name.lower() == "exercises":
        raise InputError("과제 이름은 글자로 시작하고 글자, 숫자, 밑줄만 씁니다. 예: hw5")
    folder = course / SOURCE / name
    if folder.exists():
        raise InputError(f"이미 있는 과제입니다: {folder}")
    shutil.copytree(_STARTER / DATA, folder / DATA)
    shutil.copyfile(_STARTER / "exercises.py", folder / "exercises.py")
    text = (_STARTER / "notebook.py").read_text(encoding="utf-8")
    (folder / f"{name}.py").write_text(text.replace("NAME", name), encoding="utf-8")
    if not (course / "nbgrader_config.py").exists():
        shutil.copyfile(_STARTER / "nbgrader_config.txt", course / "nbgrader_config.py")
    return folder


def release(
    chapter: Chapter, source: Source, out: Path, variants: int | None, seed: int | None
) -> tuple[Assignment, list[Path]]:
    """Only the student copy and data/: whatever else lies beside a solution stays there."""
    if out.resolve().is_relative_to(source.course / SOURCE):
        raise InputError("solutions 폴더 안에는 내보낼 수 없습니다. --out에 다른 폴더를 주세요.")
    if not source.is_homework and variants is not None:
        raise InputError("--variants는 과제에만 쓸 수 있습니다.")
    if source.work:
        return _release_folder(chapter, source, source.work.handout(), out)
    if source.is_homework:
        review_homework(source.path)
    assignment = open_assignment(chapter, source)
    notebook = source.path if source.is_lesson else built_paths(source.path)[1]
    copies = {out / notebook.name: notebook.read_bytes()}
    if variants is not None:
        assignment = with_variants(source, assignment, variants, 1 if seed is None else seed)
        copies[out / notebook.name] = varied_notebook(notebook.read_bytes(), assignment)
        add_handout(chapter, source, assignment)
    chapter.record.commit()  # no student may have a version that the record lacks

    for folder in source.homework_folders:
        data = [path for path in sorted((folder / DATA).rglob("*")) if path.is_file()]
        copies |= {out / path.relative_to(folder): path.read_bytes() for path in data}
    return assignment, _write(copies)


def _release_folder(
    chapter: Chapter, source: Source, files: Mapping[str, str], out: Path
) -> tuple[Assignment, list[Path]]:
    """The whole of `out` is handed out, so it must not hold another paper."""
    copies = {out / name: text.encode() for name, text in files.items()}
    manifests = (out / MANIFEST, out / PROJECT_MANIFEST)
    if any(path.exists() and path.read_bytes() != copies.get(path) for path in manifests):
        raise InputError(f"{out}에는 다른 시험지가 있습니다. --out에 새 폴더를 주세요.")
    assignment = open_assignment(chapter, source)
    chapter.record.commit()
    return assignment, _write(copies)


def _write(copies: Mapping[Path, bytes]) -> list[Path]:
    for target, content in copies.items():
        if target.exists() and target.read_bytes() != content:
            keep_aside(target)
        write_whole(target, content)
    return list(copies)
