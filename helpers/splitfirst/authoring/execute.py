"""Run a notebook, and leave outputs that are the same on every machine."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from splitfirst.authoring.nbgrader_setup import DATA
from splitfirst.authoring.refusal import Refusal
from splitfirst.checking import messages
from splitfirst.checking.result import LIBRARIES_KEY, OUTPUT_KEY
from splitfirst.exercises.homework import SOLUTIONS_VARIABLE

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def run(notebook: NotebookNode, folder: Path, *, allow_errors: bool = False) -> None:
    # With another backend the notebook would silently lose its figures.
    environment = {name: value for name, value in os.environ.items() if name != "MPLBACKEND"}
    NotebookClient(
        notebook,
        timeout=300,
        allow_errors=allow_errors,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(folder)}},
    ).execute(
        env=environment, stderr=subprocess.DEVNULL
    )  # the kernel's own log; a cell's stderr is an output


def copy_data(unit: Path, target: Path) -> None:
    """A unit's data/ is all that travels with its notebooks."""
    if (unit / DATA).is_dir():
        shutil.copytree(unit / DATA, target / DATA, dirs_exist_ok=True)


def execute_solution(notebook: NotebookNode, source: Path) -> None:
    """Runs in a temporary folder, so that what a lesson writes is never released."""
    metadata = dict(notebook.metadata)
    os.environ[SOLUTIONS_VARIABLE] = str(source.resolve().parents[1])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy_data(source.parent, Path(folder))
        try:
            run(notebook, Path(folder))
        except CellExecutionError as error:
            *_, last_run = (cell for cell in notebook.cells if cell.get("execution_count"))
            cause = f"셀에서 오류가 났습니다. {error.ename}: {error.evalue}"
            raise Refusal(source.stem, _name_of(last_run), cause) from None
    notebook.metadata = metadata
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET_VIEW, None)  # the slider's still picture remains
            output.get("metadata", {}).pop(LIBRARIES_KEY, None)
            if problem := _problem(output, folder):
                raise Refusal(source.stem, _name_of(cell), problem)


def _name_of(cell: NotebookNode) -> str:
    """The question that the cell belongs to, or else how it starts."""
    if grade_id := cell.metadata.get("nbgrader", {}).get("grade_id"):
        return str(grade_id).partition("-")[0]
    return f"셀 {messages.show(cell.source)}"


def _problem(output: NotebookNode, folder: str) -> str:
    if output.get("name") == "stderr" and "missing from font" in output.text:
        return "그림의 한글 글꼴이 없습니다. 노트북의 첫 셀에서 `from splitfirst import setup`과 `setup()`을 부르세요."
    if output.get("name") == "stderr":
        return f"경고가 나옵니다: {output.text[:400]}"
    if output.get("metadata", {}).get(OUTPUT_KEY, {}).get("status", "passed") != "passed":
        return "풀이가 채점을 통과하지 못합니다: " + re.sub(
            "<[^>]+>", " ", output.data["text/html"]
        )
    text = output.get("text", "") + output.get("data", {}).get("text/plain", "")
    if " at 0x" in text or any(
        p in text for p in (folder, sys.prefix, str(Path(__file__).parents[1]))
    ):
        return f"출력에 메모리 주소나 경로가 들어 있습니다: {text[:200]}"
    return ""
