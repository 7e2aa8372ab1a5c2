"""Run a script as the exam room does: whole, within 60 seconds, and with no plots."""

import runpy
import shutil
import sys
import traceback
from dataclasses import dataclass

from splitfirst.checking.known_errors import is_about_versions, known_error, silent_changes
from splitfirst.checking.messages import UNKNOWN_ERROR
from splitfirst.errors import InputError
from splitfirst.exams.sitting import RESULT_FILE, Sitting
from splitfirst.running.client import INCIDENTS, open_kernel
from splitfirst.running.launcher import Launcher, Setup
from splitfirst.running.text_file import read_text
from splitfirst.running.worker import Limits

LIMITS = Limits(seconds=60, memory=4 * 2**30)
_NO_PLOTS = "시험장에서는 그래프를 볼 수 없습니다. 필요한 값은 `print`로 확인하세요."


@dataclass(frozen=True)
class ScriptRun:
    printed: str
    error: str = ""  # the traceback, from the script's own lines
    incident: str = ""
    notes: tuple[str, ...] = ()  # only what differs from the exam room: a paper gives no hints

    def __repr__(self) -> str:
        notes = [f"※ {note.replace('`', '')}" for note in self.notes]
        return "\n".join(filter(None, [self.printed.rstrip(), self.error, *notes]))

    @property
    def exception_first(self) -> str:
        return "\n".join(sorted(self.error.splitlines(), key=lambda line: line.startswith(" ")))

    @property
    def diagnosis(self) -> tuple[str | None, str]:
        return known_error(self.exception_first) or (None, UNKNOWN_ERROR)


def run_script(sitting: Sitting, name: str) -> ScriptRun:
    """It runs in a copy of the folder, from which only result.csv comes back."""
    path = sitting.folder / name
    if not path.is_file() or path.suffix != ".py":
        raise InputError(f"스크립트를 찾을 수 없습니다: {path}")
    setup = Setup(modules=[__name__], trusted=True)
    with Launcher(setup) as launcher, open_kernel(launcher, sitting.folder) as (client, work):
        (work / RESULT_FILE).unlink(missing_ok=True)
        run = client.run(f"import {__name__} as s; s.in_kernel({name!r})", LIMITS)
        notes = [f"{LIMITS.seconds:g}초가 지나 실행을 멈췄습니다."] * (run.incident == "timeout")
        notes += [INCIDENTS[run.incident]] if run.incident else []
        if (work / RESULT_FILE).is_file() and not run.incident:
            shutil.copyfile(work / RESULT_FILE, sitting.folder / RESULT_FILE)
            notes.append(f"{RESULT_FILE}를 저장했습니다.")
    printed = "".join(output.get("text", "") for output in run.outputs)
    error = run.error["evalue"] if run.error else ""
    ran = ScriptRun(printed, error)
    if is_about_versions(ran.exception_first):
        notes.append(ran.diagnosis[1])
    source = read_text(path)
    notes += [text for _, text in silent_changes(source)]
    notes += [_NO_PLOTS] * any(word in source for word in ("matplotlib", "seaborn", ".plot("))
    if not (printed or error or notes):
        notes.append("출력이 없습니다. 스크립트를 저장했는지, 값을 `print`했는지 확인하세요.")
    return ScriptRun(printed, error, run.incident, tuple(notes))


def in_kernel(name: str) -> None:
    sys.path.insert(0, "")
    try:
        runpy.run_path(name, run_name="__main__")
    except SystemExit:
        pass
    except Exception as error:
        own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == name]
        lines = [*traceback.format_list(own), *traceback.format_exception_only(error)]
        raise RuntimeError("".join(lines).rstrip()) from None
