"""Hosted notebooks such as Colab: where the course is, and what its core needs there."""

import re
import subprocess
import sys
from importlib.metadata import distributions
from importlib.util import find_spec

# The course's owner sets this, then runs `python run.py build`. A GitHub repository's address
# (https://github.com/OWNER/REPO) also turns on the "Open in Colab" links. Anything else that pip
# can install, such as a wheel's URL, works without them.
ADDRESS = ""

_CORE = {
    **{name: name for name in ("pandas", "matplotlib", "seaborn", "statsmodels", "ipywidgets")},
    **{"sklearn": "scikit-learn", "category_encoders": "category_encoders"},
    "pylopdf_fonts_ko": "pylopdf-fonts-ko",
}
_KEPT = {"pandas", "numpy", "scipy", "scikit-learn", "matplotlib", "statsmodels", "ipython"}

_FIRST_CELL = """\
# @title Colab처럼 splitfirst가 없는 곳에서만 설치하는 셀입니다. 그대로 실행하세요.
import importlib.util
import subprocess
import sys

if importlib.util.find_spec("splitfirst") is None:
    address = "{requirement}"
    if not address:
        raise SystemExit("설치 주소가 정해져 있지 않습니다. 강좌 폴더에서 python run.py로 여세요.")
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", address], check=True)
    subprocess.run([sys.executable, "-m", "splitfirst.hosted"], check=True)
    importlib.invalidate_caches()"""


def first_cell(address: str) -> str:
    return _FIRST_CELL.format(requirement=f"git+{address}" if _repository(address) else address)


def colab_link(address: str, notebook: str) -> str:
    """Markdown for the top of a notebook, or nothing."""
    repository = _repository(address)
    url = f"https://colab.research.google.com/github/{repository}/blob/main/{notebook}"
    return f"[Colab에서 열기 (Open in Colab)]({url})" if repository else ""


def _repository(address: str) -> str:
    found = re.fullmatch(r"https://github\.com/([^/]+/[^/]+?)(\.git)?/?", address)
    return found[1] if found else ""


def install_what_is_missing() -> None:
    """What the host already has is pinned: its kernel may have imported it."""
    missing = [package for module, package in _CORE.items() if find_spec(module) is None]
    pins = [f"{d.name}=={d.version}" for d in distributions() if d.name.lower() in _KEPT]
    if missing:
        subprocess.run([sys.executable, "-m", "pip", "install", "-q", *missing, *pins], check=True)


if __name__ == "__main__":
    install_what_is_missing()
