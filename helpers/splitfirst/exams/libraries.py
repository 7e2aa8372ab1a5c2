"""Put the exam hall's libraries into a candidate's own Jupyter kernel."""

import sys
from pathlib import Path

from splitfirst.exams.sitting import MANIFEST
from splitfirst.running.older import PACKAGES, installed_older, older_libraries

NO_OLDER = (
    "시험장의 예전 라이브러리(pandas 2)를 설치하지 못해 새 버전으로 실행합니다. "
    "시험장과 다르게 동작하는 코드가 있을 수 있습니다. 설치는 15분 뒤에 다시 해 봅니다."
)
_IN_USE = "시험장에 가까운 예전 라이브러리를 씁니다: {versions}"
_TOO_LATE = (
    "이 커널은 이미 새 버전의 라이브러리를 불러왔습니다. "
    "시험장의 버전으로 풀려면 커널을 다시 시작하고 이 셀부터 실행하세요."
)
_REPLACED = ("numpy", "pandas", "scipy", "sklearn")


def on_kernel_start() -> None:
    """The lab calls this in every new kernel, so that skipping the first cell changes nothing."""
    if Path(MANIFEST).is_file() and (folder := installed_older()):
        _put_first(folder)


def use_hall_libraries() -> str:
    """Returns what the candidate should know of the libraries that this kernel now has."""
    folder = older_libraries(insist=False)
    if folder is None:
        return NO_OLDER
    if not _put_first(folder):
        return _TOO_LATE
    return _IN_USE.format(versions=", ".join(name.replace("==", " ") for name in PACKAGES))


def _put_first(folder: Path) -> bool:
    """The two sets do not mix, so it is too late once one of the newer has been imported."""
    if str(folder) not in sys.path and not any(name in sys.modules for name in _REPLACED):
        sys.path.insert(0, str(folder))
    return str(folder) in sys.path
