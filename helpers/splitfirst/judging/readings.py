"""What each question of a notebook came to, read off its run in one way for every use."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, get_args

from splitfirst.checking.known_errors import known_error, silent_changes
from splitfirst.checking.result import OUTPUT_KEY, Result, Status
from splitfirst.judging.bench import Step, StepRun
from splitfirst.running.client import ERROR_INCIDENTS, INCIDENTS

CHECK = "check"  # the task whose result is a question's
NO_RESULT = "이 답은 자동으로 채점할 수 없었습니다."
_CHAINED_ASSIGNMENT = "chained_assignment"  # the flag of student_side.py, which imports pandas
_LACKS = "채점하는 컴퓨터에 없는 패키지나 파일, 기능이 필요한 답입니다({cause})."
_NOT_PREPARED = "이 문제의 준비 셀이 실행되지 않았습니다({error})."
_FAULT = "채점 기준이 이 답을 판정하지 못했습니다({fault})."


@dataclass(frozen=True)
class Reading:
    status: str  # a Result's, or an incident
    points: float = 0
    mistake: str | None = None
    message: str = ""
    code: str = ""
    doubt: str = ""  # for the instructor: why the points may not be what the answer deserves
    may_be_older: bool = False  # there is a sign that it was written for older libraries
    values: list[list[str]] = field(default_factory=list)  # see dispute.py

    @property
    def is_loss(self) -> bool:
        """An attempt that did not earn all its points."""
        return self.status not in ("passed", "unattempted")

    def as_output(self, question: str, max_points: float) -> dict[str, Any]:
        """What its check cell shows, which is where nbgrader reads the score."""
        status = self.status if self.status in get_args(Status) else "error"
        message = f"{self.message}\n{self.code}".strip()
        facts: Any = (status, self.points, max_points, self.mistake, message, self.code)
        data, metadata = Result(question, *facts)._repr_mimebundle_()
        shown = {"data": data, "metadata": {OUTPUT_KEY: metadata[OUTPUT_KEY]}}
        return {"output_type": "execute_result", "execution_count": None, **shown}


def readings(steps: Sequence[Step], runs: Sequence[StepRun]) -> dict[str, Reading]:
    pairs = list(zip(steps, runs, strict=True))
    shared = [(step, run) for step, run in pairs if not step.question]
    found = {}
    for index, (step, run) in enumerate(pairs):
        if step.task == CHECK:
            own = [pair for pair in pairs[: index + 1] if pair[0].question == step.question]
            reading = _reading([ran for _, ran in own])
            if reading.is_loss and (failed := _failed_preparation(own)):
                reading = replace(reading, doubt=_NOT_PREPARED.format(error=failed))
            is_older = run.report.get("may_be_older") or any(_seems_older(*p) for p in shared + own)
            found[step.question] = replace(reading, may_be_older=reading.is_loss and bool(is_older))
    return found


def without_hidden_inputs(
    steps: Sequence[Step], runs: Sequence[StepRun]
) -> list[list[dict[str, Any]]]:
    """Each step's outputs. A function may keep its hidden inputs, for a later cell to print."""
    outputs, has_seen = [], False
    for step, run in zip(steps, runs, strict=True):
        has_seen |= "/" in step.question and bool(run.report.get("was_called"))
        outputs.append(list(filter(None, map(_bare, run.outputs))) if has_seen else run.outputs)
    return outputs


def _reading(runs: Sequence[StepRun]) -> Reading:
    """An incident in a question's cells costs nothing, unless the answer fails with it."""
    report = runs[-1].report
    result = Result(**report["result"]) if report.get("result") else None
    incident = next(filter(None, map(_incident, runs)), "")
    if incident and not (result and result.points):
        return Reading(incident, message=INCIDENTS[incident])
    if result is None:
        return Reading("error", message=NO_RESULT, doubt=_FAULT.format(fault=report.get("fault")))
    reading = Reading(result.status, result.points, result.mistake, result.prose, result.code)
    reading = replace(reading, values=report["values"])
    is_declared_error = result.status == "error" and result.mistake
    is_in_doubt = reading.is_loss or (result.passed and report["is_altered"])
    if report["lacks"] and is_in_doubt and not is_declared_error:
        return replace(reading, doubt=_LACKS.format(cause=report["lacks"]))
    return reading


def _failed_preparation(own: Sequence[tuple[Step, StepRun]]) -> str:
    """Without its givens even a right answer fails, and the fault may well be ours."""
    failures = (
        run.incident or (run.error or {}).get("ename")
        for step, run in own[:-1]
        if step.role == "master"
    )
    return str(next(filter(None, failures), ""))[:40]


def _incident(run: StepRun) -> str:
    names = (output["ename"] for output in run.outputs if output["output_type"] == "error")
    return run.incident or next((ERROR_INCIDENTS[n] for n in names if n in ERROR_INCIDENTS), "")


def _seems_older(step: Step, run: StepRun) -> bool:
    errors = [output for output in run.outputs if output["output_type"] == "error"]
    known = (known_error(f"{error['ename']}: {error['evalue']}") for error in errors)
    is_own_code = step.role != "master" and step.cell.kind == "code"
    return (
        _CHAINED_ASSIGNMENT in run.flags
        or any(each.is_about_versions for each in known if each)
        or (is_own_code and bool(silent_changes(step.cell.source)))
    )


def _bare(output: dict[str, Any]) -> dict[str, Any] | None:
    """An instructor's own test cell is scored by its error, or by the number that it shows."""
    if output["output_type"] == "error":
        return {"output_type": "error", "ename": "Error", "evalue": "", "traceback": ["Error"]}
    if output["output_type"] == "execute_result":
        text = output["data"].get("text/plain", "")
        if len(text) < 8 and text.replace(".", "", 1).isdigit():
            return output | {"data": {"text/plain": text}}
    return None
