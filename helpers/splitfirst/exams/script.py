"""Run a script as the exam hall does: on its libraries, whole, in 60 seconds, with no plots."""

import runpy
import sys
import traceback
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from splitfirst.checking.known_errors import known_error, silent_changes
from splitfirst.checking.messages import UNKNOWN_ERROR
from splitfirst.errors import InputError
from splitfirst.exams.libraries import NO_OLDER
from splitfirst.exams.script_files import bring_back, note_libraries, snapshot
from splitfirst.running.channel import PRINTED_PER_CELL
from splitfirst.running.client import INCIDENTS, open_kernel
from splitfirst.running.launcher import Launcher, Setup
from splitfirst.running.older import older_libraries
from splitfirst.running.text_file import read_text
from splitfirst.running.worker import Limits

LIMITS = Limits(seconds=60, memory=4 * 2**30)
_NO_PLOTS = "시험장에서는 그래프를 볼 수 없습니다. 필요한 값은 `print`로 확인하세요."
_NO_OUTPUT = "출력이 없습니다. 스크립트를 저장했는지, 값을 `print`했는지 확인하세요."
_CUT = f"출력이 너무 길어 앞의 {PRINTED_PER_CELL:,}자만 보여 줍니다. 그 뒤에 `print`한 것을 보려면 앞의 출력을 줄이세요."
_SAVED = "저장한 파일: {names}"
_KEPT = "스크립트가 만든 파일이 아니어서 덮어쓰지 않았습니다: {names}"
_RAN_ON_NEWER = (
    "시험장의 예전 라이브러리에서는 아래 오류로 멈추는 스크립트입니다. "
    "위의 출력은 새 버전으로 다시 실행한 것이니, 시험장에서도 되는 코드로 고쳐 두세요.\n{error}"
)
_REMOVED = ("removed_keyword", "removed_method")
_MOST_NAMES = 8


class _Slip(Exception):
    """The script fails in a way that no version of a library would change."""


class _MayDependOnVersions(Exception):
    pass


class _HasFolder(Protocol):
    @property
    def folder(self) -> Path: ...


@dataclass(frozen=True)
class ScriptRun:
    printed: str
    error: str = ""  # the exception, and below it the script's own lines that led there
    incident: str = ""
    notes: tuple[str, ...] = ()  # only what differs from the exam hall: a paper gives no hints
    may_depend_on_versions: bool = False
    flags: frozenset[str] = frozenset()  # what it tried that was forbidden
    is_unfair: bool = False  # it may have stopped only because this is not the hall's computer

    def __repr__(self) -> str:
        notes = [f"※ {note.replace('`', '')}" for note in self.notes]
        return "\n".join(filter(None, [self.printed.rstrip(), self.error, *notes]))

    @property
    def diagnosis(self) -> tuple[str | None, str]:
        known = known_error(self.error)
        return (known.mistake, known.explanation) if known else (None, UNKNOWN_ERROR)


def run_script(
    sitting: _HasFolder,
    name: str,
    hidden: Sequence[Path] | None = None,
    limits: Limits | None = None,
) -> ScriptRun:
    """With `hidden` it is someone else's script, which is confined and cannot read those."""
    path = sitting.folder / name
    if not path.is_file() or path.suffix != ".py":
        raise InputError(f"스크립트를 찾을 수 없습니다: {path}")
    limits, older = limits or LIMITS, older_libraries(insist=False)
    newer = Setup(modules=[__name__], trusted=hidden is None, hidden=[str(p) for p in hidden or ()])
    run = _run(path, replace(newer, libraries=str(older or "")), limits)

    is_newer_only = False
    if older and run.may_depend_on_versions:
        again = _run(path, newer, limits, only_if_whole=True)
        if is_newer_only := not (again.error or again.incident):
            run = replace(again, notes=(*again.notes, _RAN_ON_NEWER.format(error=run.error)))
    note_libraries(path, is_newer_only=is_newer_only)

    known = known_error(run.error)
    is_unfair = bool(known and known.is_missing_extra) or (not older and run.may_depend_on_versions)
    notes = (*run.notes, *_differences(run, read_text(path), has_older=bool(older)))
    if not (run.printed or run.error or notes):
        notes = (_NO_OUTPUT,)
    return replace(run, notes=notes, is_unfair=is_unfair)


def _run(path: Path, setup: Setup, limits: Limits, *, only_if_whole: bool = False) -> ScriptRun:
    """In a copy of the folder, so that no script can spoil the paper or the answers."""
    notes = []
    with Launcher(setup) as launcher, open_kernel(launcher, path.parent) as (client, work):
        before = snapshot(work)
        run = client.run(f"import {__name__} as s; s.in_kernel({path.name!r})", limits)
        if run.incident == "timeout":
            notes.append(f"{limits.seconds:g}초가 지나 실행을 멈췄습니다.")
        if run.incident:
            notes.append(INCIDENTS[run.incident])
        elif not (run.error and only_if_whole):
            for text, names in zip(
                (_SAVED, _KEPT), bring_back(work, before, path.parent), strict=True
            ):
                if names:
                    notes.append(text.format(names=_listed(names)))
    printed = "".join(output.get("text", "") for output in run.outputs)
    if len(printed) >= PRINTED_PER_CELL:
        notes.insert(0, _CUT)
    error = run.error or {"ename": "", "evalue": ""}
    may_depend = error["ename"] == _MayDependOnVersions.__name__
    return ScriptRun(
        printed, error["evalue"], run.incident, tuple(notes), may_depend, frozenset(run.flags)
    )


def _listed(names: Sequence[str]) -> str:
    more = f" 외 {len(names) - _MOST_NAMES:,}개" if names[_MOST_NAMES:] else ""
    return ", ".join(names[:_MOST_NAMES]) + more


def _differences(run: ScriptRun, source: str, *, has_older: bool) -> Iterator[str]:
    if known := known_error(run.error):
        # On the older set, only what a still older one had is a matter of versions.
        is_version = known.is_about_versions and (not has_older or known.mistake in _REMOVED)
        if is_version or known.is_missing_extra:
            yield known.explanation
    if not has_older:
        yield NO_OLDER
        yield from (text for _, text in silent_changes(source))
    if any(word in source for word in ("matplotlib", "seaborn", ".plot(")):
        yield _NO_PLOTS


def in_kernel(name: str) -> None:
    sys.path.insert(0, "")
    try:
        runpy.run_path(name, run_name="__main__")
    except SystemExit:
        pass
    except Exception as error:
        own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == name]
        said = traceback.format_exception_only(error)  # a SyntaxError's has its place first
        lines = [*sorted(said, key=lambda line: line.startswith(" ")), *traceback.format_list(own)]
        is_slip = isinstance(error, SyntaxError | NameError | OSError | ModuleNotFoundError)
        raise (_Slip if is_slip else _MayDependOnVersions)("".join(lines).rstrip()) from None
