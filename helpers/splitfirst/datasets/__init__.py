"""The course's real data. Origins, terms and changes are in files/CREDITS.md."""

from functools import cache
from pathlib import Path

import pandas as pd

from splitfirst.errors import unknown_name

_PATHS = {
    path.name.removesuffix(".csv.gz"): path
    for path in sorted(Path(__file__).with_name("files").glob("*.csv.gz"))
}


def data_path(name: str) -> Path:
    """데이터 파일의 경로를 돌려줍니다. `pd.read_csv`에 그대로 넣을 수 있습니다."""
    if not isinstance(name, str) or name not in _PATHS:
        raise unknown_name("데이터", name, _PATHS)
    return _PATHS[name]


def load(name: str) -> pd.DataFrame:
    """데이터를 새 DataFrame으로 돌려줍니다. 마음껏 고쳐도 다음 `load`에는 영향이 없습니다."""
    return _read(data_path(name)).copy()


@cache
def _read(path: Path) -> pd.DataFrame:
    return pd.read_csv(path)
