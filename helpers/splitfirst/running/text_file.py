"""Read a text file that a user saved."""

from pathlib import Path

from charset_normalizer import from_path


def read_text(path: Path) -> str:
    """Korean Excel and Notepad also save CP949 and UTF-16. A missing or binary file is empty."""
    if not path.is_file():
        return ""
    return str(from_path(path, cp_isolation=["utf_8", "cp949", "utf_16"], threshold=9).best() or "")
