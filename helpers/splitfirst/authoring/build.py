"""`splitfirst build`: bring both notebook trees up to date with the lessons' sources."""

import logging
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import nbformat
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from splitfirst.authoring.compose import compose, is_homework
from splitfirst.authoring.execute import copy_data, execute_solution
from splitfirst.authoring.from_syllabus import lesson_of
from splitfirst.authoring.index import update_index
from splitfirst.authoring.nbgrader_setup import DATA, RELEASE, SOURCE, configure
from splitfirst.authoring.verify import verify_homework
from splitfirst.errors import InputError


def find_sources(course: Path, prefixes: Sequence[str] = ()) -> list[Path]:
    """A lesson is solutions/UNIT/NN_name.py, and a homework solutions/NAME/NAME.py."""
    files = sorted((course / SOURCE).glob("*/*.py"))
    sources = [path for path in files if path.name[0].isdigit() or is_homework(path)]
    if not sources:
        raise InputError(f"{course}에 강의나 과제의 원본(solutions 폴더)이 없습니다.")
    for prefix in prefixes:
        if not any(source.name.startswith(prefix) for source in sources):
            raise InputError(f"이름이 '{prefix}'(으)로 시작하는 강의나 과제가 없습니다.")
    return [source for source in sources if source.name.startswith(tuple(prefixes) or "")]


def built_paths(source: Path) -> tuple[Path, Path]:
    """The solution notebook and the student copy."""
    solution = source.with_suffix(".ipynb")
    return solution, source.parents[2] / RELEASE / source.parent.name / solution.name


def is_stale(source: Path) -> bool:
    wanted = compose(source).metadata.splitfirst
    return not all(
        path.exists() and nbformat.read(path, 4).metadata.get("splitfirst") == wanted
        for path in built_paths(source)
    )


def build(sources: Sequence[Path], *, force: bool = False) -> Iterator[Path]:
    """Yields each source as it has been built."""
    for source in sources:
        if not is_homework(source):
            update_index(lesson_of(source))
    for source in sources:
        if force or is_stale(source):
            notebook = compose(source)
            if is_homework(source):
                verify_homework(source)
            execute_solution(notebook, source)
            solution = nbformat.writes(notebook) + "\n"
            texts = (solution, generate_assignment(solution))
            for path, text in zip(built_paths(source), texts, strict=True):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8", newline="\n")
            shutil.rmtree(path.parent / DATA, ignore_errors=True)
            copy_data(source.parent, path.parent)
            yield source


def generate_assignment(solution: str, name: str = "unit", db_url: str = "") -> str:
    """The student copy, made by nbgrader itself, so that its own command gives the same file.

    With a `db_url`, the assignment is also entered in that gradebook.
    """
    with tempfile.TemporaryDirectory() as root:
        config = Config()
        configure(config, Path(root))
        config.CourseDirectory.update(assignment_id=name, db_url=db_url)
        config.GenerateAssignment.no_database = not db_url
        config.SaveCells.enabled = bool(db_url)
        source, release = (Path(root, tree, name, f"{name}.ipynb") for tree in (SOURCE, RELEASE))
        source.parent.mkdir(parents=True)
        source.write_text(solution, encoding="utf-8")
        course = CourseDirectory(config=config)
        GenerateAssignment(course, config=config, log=logging.getLogger(__name__)).start()
        return release.read_text(encoding="utf-8")
