"""Tell whether a data file in the candidate's folder is still the one that was handed out."""

import io
from pathlib import Path

import pandas as pd

from splitfirst.checking.attempt import quietly
from splitfirst.running.text_file import read_text


def is_changed(path: Path, handed_out: str) -> bool:
    """Saving it again from a spreadsheet changes no value. A file that is gone is not changed."""
    if not path.is_file() or path.read_bytes() == handed_out.encode():
        return False
    now, before = _table(read_text(path)), _table(handed_out)
    try:
        pd.testing.assert_frame_equal(now, before, check_dtype=False, rtol=1e-9, atol=0)
    except AssertionError:
        return True
    return False


def new_order(path: Path, handed_out: str) -> list[int] | None:
    """Where each row of the file stood when it was handed out, if their ids are all still there."""
    now, before = _table(read_text(path)), _table(handed_out)
    if "id" not in now or len(now) != len(before) or set(now["id"]) != set(before["id"]):
        return None
    return list(pd.Index(before["id"]).get_indexer(now["id"]))


def _table(text: str) -> pd.DataFrame:
    try:
        with quietly():
            return pd.read_csv(io.StringIO(text))
    except ValueError:
        return pd.DataFrame()
