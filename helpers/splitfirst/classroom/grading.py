"""Grade each submission that has changed since the last run, several at a time."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path

from splitfirst.authoring.build import built_paths
from splitfirst.authoring.compose import digest
from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.autograde import lay_out, run_steps
from splitfirst.classroom.choose import choose
from splitfirst.classroom.files import file_digest, safe_name, write_whole
from splitfirst.classroom.graded_notebook import graded_notebook
from splitfirst.classroom.lms.intake import Submission
from splitfirst.classroom.work import Work
from splitfirst.judging.panel import Panel
from splitfirst.running.worker import Limits


@dataclass(frozen=True)
class Graded:
    submission: Submission
    work: Work
    is_new: bool


class Grader:
    def __init__(self, assignment: Assignment, panel: Panel, limits: Limits, state: Path) -> None:
        self._assignment, self._panel, self._limits, self._state = (
            assignment,
            panel,
            limits,
            state,
        )
        self._solution = json.loads(built_paths(assignment.source)[0].read_bytes())
        libraries = [version(name) for name in ("splitfirst", "pandas", "scikit-learn")]
        self._conditions = digest(self._solution["metadata"], libraries, repr(limits))

    def grade_all(self, submissions: Sequence[Submission], jobs: int) -> Iterator[Graded]:
        pool = ThreadPoolExecutor(jobs)
        try:
            futures = [pool.submit(self._grade, each) for each in submissions]
            yield from (future.result() for future in as_completed(futures))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _grade(self, submission: Submission) -> Graded:
        assignment, name = self._assignment, safe_name(submission.id)
        notebook = (
            assignment.course / "autograded" / name / assignment.name / f"{assignment.name}.ipynb"
        )
        chosen = choose(submission, assignment)
        if isinstance(chosen, Work):
            notebook.unlink(missing_ok=True)  # Formgrader must not show an earlier file's answers
            return Graded(submission, chosen, is_new=True)

        steps = lay_out(chosen.assembly, assignment)
        cells = [(s.cell.kind, s.cell.source, s.question, s.role) for s in steps]
        key = digest(self._conditions, repr(chosen.origin), cells)
        record, work = self._state / "graded" / f"{name}.json", None
        with suppress(OSError, ValueError, KeyError, TypeError):
            stored = json.loads(record.read_bytes())
            if stored["key"] == key and stored["notebook"] == file_digest(notebook):
                work = Work.from_json(stored["work"])
        if is_new := work is None:
            work, judged = run_steps(steps, chosen.origin, assignment, self._panel)
            if judged:
                write_whole(
                    notebook, graded_notebook(self._solution, assignment, steps, judged.runs, work)
                )
            if judged and judged.is_final:
                stored = {"key": key, "notebook": file_digest(notebook), "work": work.to_json()}
                write_whole(record, json.dumps(stored).encode())
        assert work is not None
        return Graded(submission, replace(work, notes=chosen.notes + work.notes), is_new)
