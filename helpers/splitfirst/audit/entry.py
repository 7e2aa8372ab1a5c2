"""The two ways in: a function for notebooks, and the command."""

import glob
import json
import os
import sys
from pathlib import Path

from splitfirst.audit.messages import INPUT
from splitfirst.audit.program import INSIDE_AN_AUDIT, SECONDS, from_text, read_program
from splitfirst.audit.report import Report, cannot_tell
from splitfirst.audit.results import Problem
from splitfirst.errors import InputError

_SEVERAL = "작업 폴더에 같은 이름의 파일이 여럿 있습니다. 이 가운데 하나를 적어 주세요: {}"


def check_leaks(
    file: str | os.PathLike[str] | None = None, *, code: str | None = None, seconds: float = SECONDS
) -> Report:
    """노트북이나 스크립트(`file`), 또는 문자열로 적은 코드(`code`)를 실행해 데이터 누수를 찾습니다.

    복사본에서 실행하므로 원래 파일은 바뀌지 않습니다. `seconds`는 한 번 실행할 때의 제한 시간입니다.
    """
    if os.environ.get(INSIDE_AN_AUDIT):  # a notebook may audit itself
        return cannot_tell(Problem("nested"))
    if not isinstance(seconds, int | float) or not seconds > 0:
        raise InputError(INPUT["seconds"])
    if isinstance(code, str) and file is None:
        program = from_text(code)
    elif isinstance(file, str | os.PathLike) and code is None and "\n" not in str(file):
        program = read_program(Path(file))
    else:
        raise InputError(INPUT["arguments"])
    # Imported here, so that listing the package's names loads no kernel client.
    from splitfirst.audit.runner import Kernels, audit

    with Kernels(program.libraries) as kernels:
        return audit(program, kernels, seconds)


def command(file: Path, workspace: Path, seconds: float, *, as_json: bool) -> int:
    try:
        report = check_leaks(_located(file, workspace), seconds=seconds)
    except (InputError, OSError) as error:
        if as_json:
            print(json.dumps(Report("unknown", "bad_input", str(error), [], [], []).as_dict()))
        raise
    if as_json:  # in ASCII, which every console's encoding can carry
        print(json.dumps(report.as_dict()))
    if report.verdict == "unknown":
        print(report, file=sys.stderr)
    elif not as_json:
        print(report)
    return report.exit_code


def _located(file: Path, workspace: Path) -> Path:
    """The terminal is in the course folder, and the learner's files are in the workspace."""
    if file.is_absolute() or os.path.exists(os.path.expanduser(file)):
        return file
    for folders in ("", "[!.]*/", "[!.]*/[!.]*/"):
        found = sorted(workspace.glob(folders + glob.escape(str(file))))
        if len(found) > 1:
            names = ", ".join(str(path.relative_to(workspace)) for path in found)
            raise InputError(_SEVERAL.format(names))
        if found:
            return found[0]
    return file
