"""The first cell's text. scripts/trial_installs.py really installs with it, on a bare kernel."""

import importlib.util

import nbformat
import pytest
from answers import ROOT

from splitfirst import hosted

REPOSITORY = "https://github.com/owner/course"


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*/*.ipynb")), ids=lambda p: p.stem)
def test_every_student_copy_starts_with_the_install_cell(path):
    code = [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert code[0] == hosted.first_cell(hosted.ADDRESS)


def test_a_github_address_turns_on_the_links():
    assert f'"git+{REPOSITORY}"' in hosted.first_cell(REPOSITORY)
    assert "/github/owner/course/blob/main/a.ipynb)" in hosted.colab_link(
        REPOSITORY + "/", "a.ipynb"
    )
    assert hosted.colab_link("", "a.ipynb") == hosted.colab_link(REPOSITORY + "/x/a.whl", "a") == ""


def test_with_no_address_it_never_installs_by_name(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="설치 주소"):
        exec(hosted.first_cell(""), {})
