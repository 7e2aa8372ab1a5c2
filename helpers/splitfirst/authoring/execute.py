"""Run a notebook, and leave outputs that are the same on every machine."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbconvert.filters import strip_ansi
from nbformat import NotebookNode

from splitfirst.checking.result import OUTPUT_KEY
from splitfirst.errors import InputError

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def run(notebook: NotebookNode, folder: Path, *, allow_errors: bool = False) -> None:
    NotebookClient(
        notebook,
        timeout=300,
        allow_errors=allow_errors,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(folder)}},
    ).execute(stderr=subprocess.DEVNULL)  # the kernel's own log; a cell's stderr is an output


def execute_solution(notebook: NotebookNode, name: str) -> None:
    """Runs in a temporary folder, so that what a lesson writes is never released."""
    metadata = dict(notebook.metadata)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            run(notebook, Path(folder))
        except CellExecutionError as error:
            raise InputError(f"{name}: a cell raised\n{strip_ansi(str(error))[-3000:]}") from None
    notebook.metadata = metadata
    problems = []
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET_VIEW, None)  # the slider's still picture remains
            if problem := _problem(output, folder):
                problems.append(f"{name}: {problem}\n    in the cell: {cell.source[:120]!r}")
    if problems:
        raise InputError("\n".join(problems))


def _problem(output: NotebookNode, folder: str) -> str:
    if output.get("name") == "stderr":
        return f"a warning is shown: {output.text[:400]}"
    if output.get("metadata", {}).get(OUTPUT_KEY, {}).get("status", "passed") != "passed":
        return "a check does not pass: " + re.sub("<[^>]+>", " ", output.data["text/html"])
    text = output.get("text", "") + output.get("data", {}).get("text/plain", "")
    if " at 0x" in text or any(
        p in text for p in (folder, sys.prefix, str(Path(__file__).parents[1]))
    ):
        return f"an output holds an address or a path: {text[:200]}"
    return ""
