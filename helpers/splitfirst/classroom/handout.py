"""Start a homework of one's own, and write what students are given."""

import re
import shutil
from pathlib import Path

from splitfirst.authoring.build import built_paths
from splitfirst.authoring.nbgrader_setup import DATA, SOURCE
from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.files import keep_aside
from splitfirst.errors import InputError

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


def release(assignment: Assignment, out: Path) -> list[Path]:
    """Only the student copy and data/: whatever else lies beside a solution stays there."""
    notebook, unit = built_paths(assignment.source)[1], assignment.source.parent
    if out.resolve().is_relative_to(unit.parent):
        raise InputError("solutions 폴더 안에는 내보낼 수 없습니다. --out에 다른 폴더를 주세요.")
    data = [path for path in sorted((unit / DATA).rglob("*")) if path.is_file()]
    copies = {out / notebook.name: notebook} | {out / p.relative_to(unit): p for p in data}
    for target, original in copies.items():
        content = original.read_bytes()
        if target.exists() and target.read_bytes() != content:
            keep_aside(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    return list(copies)
