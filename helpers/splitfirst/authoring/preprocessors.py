"""The steps that the course adds to nbgrader's release, validation and feedback."""

from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_output
from nbgrader.preprocessors import NbGraderPreprocessor
from nbgrader.utils import is_grade, is_solution

from splitfirst.checking.result import MARKER_ONLY, OUTPUT_KEY
from splitfirst.exercises.homework import MissingDeclarations

_NO_RESULT = "채점 결과가 나타나지 않아 0점입니다. 셀의 출력을 숨기는 설정을 했는지 확인하세요."


class InsertStarters(NbGraderPreprocessor):
    """Give each answer cell its own starter code, where stock nbgrader has one stub for all."""

    def preprocess_cell(self, cell: NotebookNode, resources: Any, index: int) -> tuple[Any, Any]:
        if "splitfirst" in cell.metadata:
            cell.source = cell.metadata.pop("splitfirst")["starter"]
        return cell, resources


class DropMarkersNotes(NbGraderPreprocessor):
    """The rubric and the model answer are in an autograded notebook for Formgrader alone."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[Any, Any]:
        nb.cells = [cell for cell in nb.cells if MARKER_ONLY not in cell.metadata.get("tags", ())]
        return nb, resources


class RequireResult(NbGraderPreprocessor):
    """Let the Result alone decide a check cell's score.

    Stock nbgrader gives full marks to a cell that shows nothing or no number, and none to a cell
    with anything on stderr. An instructor's own test cells, which call no check, are left alone.
    """

    def preprocess_cell(self, cell: NotebookNode, resources: Any, index: int) -> tuple[Any, Any]:
        if (
            is_grade(cell)
            and not is_solution(cell)
            and "from splitfirst import check" in cell.source
        ):
            results = [
                output
                for output in cell.outputs
                if output.output_type == "execute_result" and OUTPUT_KEY in output.metadata
            ]
            errors = [output for output in cell.outputs if output.output_type == "error"]
            for error in errors:
                if error.ename == MissingDeclarations.__name__:
                    raise MissingDeclarations(error.evalue)
            missing = new_output("error", ename="NoResult", evalue="", traceback=[_NO_RESULT])
            cell.outputs = errors or results or [missing]
        return cell, resources
