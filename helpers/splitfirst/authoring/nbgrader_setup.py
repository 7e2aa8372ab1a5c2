"""Every nbgrader setting of a course, in one place. A course's nbgrader_config.py calls this."""

import os
import shutil
from pathlib import Path
from typing import Any

from nbgrader import api
from nbgrader import preprocessors as stock
from nbgrader.apps.api import NbGraderAPI
from nbgrader.converters import Autograde, GenerateAssignment, GenerateFeedback
from nbgrader.coursedir import CourseDirectory
from nbgrader.dbutil import ALEMBIC_DIR
from nbgrader.validator import Validator
from traitlets.config import Config

from splitfirst.authoring.judged import Hold, Judge
from splitfirst.authoring.preprocessors import DropMarkersNotes, InsertStarters, RequireResult
from splitfirst.exercises.homework import SOLUTIONS_VARIABLE

SOURCE, RELEASE, DATA = "solutions", "notebooks", "data"
_GRADED_ELSEWHERE = (
    "이 제출물은 splitfirst grade가 채점했습니다. 다시 채점하려면 그 명령을 다시 실행하세요."
)


def configure(c: Config, root: Path) -> None:
    root = root.resolve()
    c.CourseDirectory.root = str(root)
    c.CourseDirectory.source_directory = SOURCE
    c.CourseDirectory.release_directory = RELEASE

    c.GenerateAssignment.preprocessors = _inserted(
        GenerateAssignment.preprocessors, InsertStarters, after=stock.ClearSolutions
    )
    autograde = _inserted(Autograde.autograde_preprocessors, Hold, after=stock.SaveAutoGrades)
    autograde[autograde.index(stock.Execute)] = Judge
    c.Autograde.autograde_preprocessors = autograde
    c.Judge.source_directory = str(root / SOURCE)
    c.GenerateFeedback.preprocessors = [DropMarkersNotes, *GenerateFeedback.preprocessors.default()]
    Validator.preprocessors.tag(config=True)  # nbgrader leaves this one chain unconfigurable
    c.Validator.preprocessors = _inserted(
        Validator.preprocessors, RequireResult, after=stock.Execute
    )

    # A hidden test that is validated finds its declarations here.
    # nbgrader must not copy them beside a submission.
    os.environ[SOLUTIONS_VARIABLE] = str(root / SOURCE)
    c.CourseDirectory.ignore = [*CourseDirectory.ignore.default(), "exercises.py"]

    # A check cell that a student has tagged must still be validated.
    c.Execute.skip_cells_with_tag = os.urandom(8).hex()
    c.Execute.timeout = 120

    # nbgrader copies every file beside a solution to the students, the lesson's source included.
    def release_notebooks_and_data_only(
        assignment: str, student: str, notebooks: list[str]
    ) -> None:
        unit = root / RELEASE / Path(notebooks[0]).parent.name
        for path in unit.iterdir():
            if path.suffix != ".ipynb" and path.name != DATA:
                shutil.rmtree(path) if path.is_dir() else path.unlink()

    c.GenerateAssignment.post_convert_hook = release_notebooks_and_data_only

    api.get_alembic_version = _schema_version
    NbGraderAPI.autograde = _autograde_button


def _schema_version() -> str:
    """nbgrader asks an `alembic` on PATH, which an environment that is not activated lacks.

    It also passes its own path in a file that alembic reads as CP949 on a Korean PC.
    """
    from alembic.script import ScriptDirectory

    return str(ScriptDirectory(ALEMBIC_DIR).get_current_head())


_stock_autograde = NbGraderAPI.autograde


def _autograde_button(self: NbGraderAPI, assignment: str, student: str, **options: Any) -> Any:
    """Formgrader offers it for every student, but what `grade` took in is not in submitted/."""
    course = self.coursedir
    if os.path.isdir(course.format_path(course.submitted_directory, student, assignment)):
        return _stock_autograde(self, assignment, student, **options)
    return {"success": False, "log": "", "error": _GRADED_ELSEWHERE}


def _inserted(chain: Any, step: type, *, after: type) -> list[type]:
    steps = list(chain.default())
    steps.insert(steps.index(after) + 1, step)
    return steps
