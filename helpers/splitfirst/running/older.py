"""The second, older set of libraries: what Colab and the exam halls have."""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

# By the newest Python that has wheels of them. They need nothing else that we do not have.
# scikit-learn is the hall's, which still takes `squared=False`; Colab's is one release later.
_SETS = {
    (3, 12): ["pandas==2.2.3", "numpy==2.0.2", "scipy==1.14.1", "scikit-learn==1.5.2"],
    (3, 13): ["pandas==2.2.3", "numpy==2.1.3", "scipy==1.14.1", "scikit-learn==1.5.2"],
    (3, 99): ["pandas==2.3.3", "numpy==2.3.4", "scipy==1.16.3", "scikit-learn==1.7.2"],
}
PACKAGES = next(names for newest, names in _SETS.items() if sys.version_info[:2] <= newest)
_INSTALLING = (
    "Colab과 시험장의 예전 라이브러리(pandas 2)를 설치합니다. 약 160 MB이고, 처음 한 번만 받습니다."
)
_RETRY_AFTER = 15 * 60  # seconds


def older_libraries(*, insist: bool = True) -> Path | None:
    """Their folder, installed now if need be. None when that cannot be done.

    Without a network pip takes long to give up, so what is run often does not `insist`, and
    believes a recent failure.
    """
    folder = _folder()
    failure = folder.with_name(f"{folder.name}.failed")
    has_just_failed = failure.exists() and 0 <= time.time() - failure.stat().st_mtime < _RETRY_AFTER
    if not folder.is_dir() and (insist or not has_just_failed):
        print(_INSTALLING, file=sys.stderr, flush=True)
        with suppress(OSError):
            _install(folder)
            if not folder.is_dir():
                failure.touch()
    return installed_older()


def installed_older() -> Path | None:
    return _folder() if _folder().is_dir() else None


def _folder() -> Path:
    versions = "-".join(name.partition("==")[2] for name in PACKAGES)
    system = f"{sys.implementation.cache_tag}-{sysconfig.get_platform()}"
    return user_cache_path("splitfirst", appauthor=False) / f"older-{versions}-{system}"


def _install(folder: Path) -> None:
    """Under another name until it is whole, so that an interrupted install is never used."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    partial = Path(tempfile.mkdtemp(dir=folder.parent))
    options = ["--no-deps", "--only-binary", ":all:", "--retries", "2", "--target", str(partial)]
    try:
        command = [sys.executable, "-m", "pip", "install", *options, *PACKAGES, "pytz", "tzdata"]
        if subprocess.run(command, capture_output=True).returncode == 0:
            partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
