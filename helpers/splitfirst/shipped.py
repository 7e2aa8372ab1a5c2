"""Where the lessons' student copies and the exams' summaries are."""

from pathlib import Path


def shipped_lessons() -> Path:
    """Inside the package when it came from a wheel, and else the checkout's notebooks/."""
    packaged = Path(__file__).with_name("lab") / "lessons"
    return packaged if packaged.is_dir() else Path(__file__).parents[2] / "notebooks"


def shipped_summaries() -> Path:
    packaged = Path(__file__).with_name("lab") / "summary_pages"
    return packaged if packaged.is_dir() else Path(__file__).parents[2] / "docs" / "ko"
