"""Makes stock nbgrader work on this course: see docs/nbgrader.md."""

from pathlib import Path

from splitfirst.authoring.nbgrader_setup import configure

configure(get_config(), Path(__file__).parent)  # noqa: F821
