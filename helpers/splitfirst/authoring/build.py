"""`splitfirst build`: bring both notebook trees up to date with the lessons' sources."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import nbformat
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from splitfirst.authoring.compose import compose
from splitfirst.authoring.execute import execute_solution
from splitfirst.authoring.nbgrader_setup import RELEASE, SOURCE, configure
from splitfirst.errors import InputError


def lesson_sources(course: Path, prefixes: Sequence[str] = ()) -> list[Path]:
    sources = sorted((course / SOURCE).glob("*/[0-9]*.py"))
    if not sources:
        raise InputError(f"{course}에 강의 원본(solutions/단원/NN_이름.py)이 없습니다.")
    for prefix in prefixes:
        if not any(source.name.startswith(prefix) for source in sources):
            raise InputError(f"이름이 '{prefix}'(으)로 시작하는 강의가 없습니다.")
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
        if force or is_stale(source):
            notebook = compose(source)
            execute_solution(notebook, source.name)
            solution = nbformat.writes(notebook) + "\n"
            texts = (solution, _student_copy(solution))
            for path, text in zip(built_paths(source), texts, strict=True):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8", newline="\n")
            yield source


def _student_copy(solution: str) -> str:
    """Made by nbgrader itself, so that `generate_assignment` gives an instructor the same file."""
    with tempfile.TemporaryDirectory() as root:
        config = Config()
        configure(config, Path(root))
        config.CourseDirectory.assignment_id = "unit"
        config.GenerateAssignment.no_database = True
        config.SaveCells.enabled = False
        source, release = (Path(root, tree, "unit", "lesson.ipynb") for tree in (SOURCE, RELEASE))
        source.parent.mkdir(parents=True)
        source.write_text(solution, encoding="utf-8")
        course = CourseDirectory(config=config)
        GenerateAssignment(course, config=config, log=logging.getLogger(__name__)).start()
        return release.read_text(encoding="utf-8")
