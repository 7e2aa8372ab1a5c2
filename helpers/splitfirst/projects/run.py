"""Run a notebook afresh under the audit, and check the form of what it hands in. No label is here."""

import io
import math
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from splitfirst.audit.program import Program
from splitfirst.audit.runner import Examined, Kernels, examine
from splitfirst.checking.exercise import Verdict
from splitfirst.checking.prediction_file import Layout, check_file
from splitfirst.checking.scale import read_predictions
from splitfirst.exams.start import write_files
from splitfirst.projects import messages as say
from splitfirst.projects.catalog import NOTEBOOK, SUBMISSION, TEST, TRAIN, Project
from splitfirst.projects.yardstick import metric_of
from splitfirst.running.notebook_file import Cell

_PROBE = "splitfirst.projects.inside:probe"


@dataclass(frozen=True)
class Handed:
    """What the kernel said. None is what it could not tell."""

    file: str | None = None  # its bytes, as Latin-1
    has_expected: bool | None = None
    expected: float | None = None
    validates: bool | None = None  # on rows of the training file
    predicts: bool | None = None  # the file's rows, with a model that the audit followed
    columns: list | None = None  # from which the last such model's input was made
    has_copies: bool | None = None  # among the rows of the last validation
    people_apart: bool | None = None  # in any validation

    @staticmethod
    def read(probed: Any) -> "Handed":
        told = probed if isinstance(probed, dict) else {}
        kinds = Handed.__annotations__
        return Handed(**{k: v for k, v in told.items() if k in kinds and isinstance(v, kinds[k])})


@dataclass(frozen=True, eq=False)
class Run:
    examined: Examined
    handed: Handed
    predicted: np.ndarray | None  # in the order of the file to predict
    expected: float | None
    file_problem: str
    expected_problem: str

    @property
    def problem(self) -> str:
        """Why this is no whole submission. An error explains whatever is missing after it."""
        problems = "\n".join(filter(None, [self.file_problem, self.expected_problem]))
        fault = self.examined.fault
        is_missing = self.handed.file is None or not self.handed.has_expected
        if fault and (fault.has_stopped or is_missing):
            return say.STOPPED.format(why=fault.message)
        return problems


def code_cells(cells: Sequence[Cell]) -> dict[int, str]:
    """Numbered as the audit's messages count them."""
    sources = enumerate((cell.source for cell in cells if cell.kind == "code"), start=1)
    return {number: source for number, source in sources if source.strip()}


def run_notebook(
    project: Project,
    files: Mapping[str, str],
    cells: Sequence[Cell],
    kernels: Kernels,
    seconds: float,
    modules: Iterable[Path] = (),
) -> Run:
    """Beside nothing but fresh data and the learner's `modules`, so no old result can count."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve() / project.name
        write_files(folder, files)
        for module in modules:
            shutil.copyfile(module, folder / module.name)
        program = Program(folder / NOTEBOOK, code_cells(cells))
        examined = examine(program, kernels, seconds, [_PROBE, project.name])
        handed = Handed.read(examined.probed)
        predicted, file_problem = _predictions(project, files, handed, folder / SUBMISSION)
    expected_problem = _expected_problem(project, handed)
    expected = None if expected_problem else handed.expected
    return Run(examined, handed, predicted, expected, file_problem, expected_problem)


def _predictions(
    project: Project, files: Mapping[str, str], handed: Handed, scratch: Path
) -> tuple[np.ndarray | None, str]:
    form = say.FORM.format(project=project)
    if handed.file is None:
        return None, f"{say.NO_FILE} {form}"
    scratch.write_bytes(handed.file.encode("latin-1", errors="replace"))
    ids = pd.read_csv(io.StringIO(files[TEST]))[project.id]
    wording = {name: text.format(project=project) for name, text in say.FILE_PROBLEMS.items()}
    layout = Layout(project.target, len(ids), ids, wording)
    checked = check_file(scratch, layout)
    if checked.problems:
        refusal = layout.refusal(*checked.problems)
        return None, "\n".join(filter(None, [refusal.message, refusal.code]))
    typed = checked.values.set_axis(checked.cells[project.id].map(int))[ids]
    labels = pd.read_csv(io.StringIO(files[TRAIN]))[project.target]
    values = read_predictions(list(typed), metric_of(project), labels)
    if isinstance(values, Verdict):
        return None, values.message
    if np.abs(values).max() > 1e100:  # whose squares no metric could sum
        return None, say.HUGE
    return np.array(values), ""


def _expected_problem(project: Project, handed: Handed) -> str:
    value = handed.expected
    if not handed.has_expected:
        return say.NO_EXPECTED.format(project=project)
    if value is None or not math.isfinite(value):
        return say.NOT_A_NUMBER
    if project.is_classification:
        return "" if 0 <= value <= 1 else say.NOT_AN_AUC
    return say.NEGATIVE.format(project=project) if value < 0 else ""
