"""Commands find the folder that the lab was opened with."""

import json
from pathlib import Path

import pytest
from classes import splitfirst

from splitfirst.audit.entry import _located
from splitfirst.checking.history import STATE_FOLDER, Event, History
from splitfirst.errors import InputError
from splitfirst.lab.location import locate, remember


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """A workspace outside the course folder, which is the current one."""
    (tmp_path / "course").mkdir()
    monkeypatch.chdir(tmp_path / "course")
    monkeypatch.setenv("SPLITFIRST_WORKSPACE", str(tmp_path / "course/workspace"))
    (tmp_path / "내 작업" / STATE_FOLDER).mkdir(parents=True)
    return (tmp_path / "내 작업").resolve()


def test_progress_and_practice_use_the_folder_that_the_lab_opened(elsewhere):
    splitfirst("lab", "--dir", elsewhere, "--version")
    History(elsewhere).record(Event("split_sizes", "passed"))
    assert "중 1문제" in splitfirst("progress").stdout
    splitfirst("practice")
    assert (elsewhere / "practice/drill_01.ipynb").exists()


def test_the_default_returns_when_it_is_opened_or_the_other_is_gone(elsewhere):
    default = locate(None)
    remember(elsewhere)
    assert locate(None) == elsewhere and locate(default) == default
    remember(default)
    assert locate(None) == default
    remember(elsewhere)
    (elsewhere / STATE_FOLDER).rmdir()
    assert locate(None) == default


def test_audit_looks_in_the_workspace(elsewhere):
    remember(elsewhere)
    (elsewhere / "내_코드.py").write_bytes(b"\n")
    done = splitfirst("audit", "내_코드.py", "--json", status=2)
    assert "코드가 없" in json.dumps(json.loads(done.stdout), ensure_ascii=False)


def test_audit_prefers_the_nearest_file_and_never_guesses(elsewhere):
    name = Path("내 [1].ipynb")

    def add(path):
        path.parent.mkdir(exist_ok=True)
        path.touch()
        return path

    assert _located(name, elsewhere) == name
    assert add(elsewhere / "a" / name) == _located(name, elsewhere)
    add(elsewhere / "b" / name)
    with pytest.raises(InputError, match="여럿"):
        _located(name, elsewhere)
    assert add(elsewhere / name) == _located(name, elsewhere)
    assert add(name) == _located(name, elsewhere)
