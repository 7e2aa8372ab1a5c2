import tempfile
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from splitfirst.lab.workspace import deliver

NAME = "1_svm/01_a.ipynb"


def ship(root, text):
    path = root / "lessons" / NAME
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text)
    return deliver(root / "lessons", root / "작업 폴더")


def texts(root):
    return {path.name: path.read_bytes() for path in (root / "작업 폴더").glob("1_svm/*")}


def test_an_untouched_lesson_is_updated_in_place(tmp_path):
    assert ship(tmp_path, b"one") == ship(tmp_path, b"two") == []
    assert texts(tmp_path) == {"01_a.ipynb": b"two"}


def test_a_newer_lesson_arrives_once_beside_a_changed_one(tmp_path):
    ship(tmp_path, b"one")
    (tmp_path / "작업 폴더" / NAME).write_bytes(b"mine")
    assert ship(tmp_path, b"one") == []
    assert [path.name for path in ship(tmp_path, b"two")] == ["01_a_v2.ipynb"]
    assert ship(tmp_path, b"two") == []
    assert texts(tmp_path) == {"01_a.ipynb": b"mine", "01_a_v2.ipynb": b"two"}


@given(st.lists(st.sampled_from(["edit", "edit newest", "update", "start", "forget"]), max_size=9))
def test_no_history_of_edits_and_updates_loses_work(steps):
    with tempfile.TemporaryDirectory() as folder:
        root, version, mine = Path(folder), b"v", {}
        ship(root, version)
        for number, step in enumerate(steps):
            if step.startswith("edit"):
                name = (max if step == "edit newest" else min)(texts(root))
                mine[name] = b"mine %d" % number
                (root / "작업 폴더/1_svm" / name).write_bytes(mine[name])
            elif step == "forget":
                for receipt in root.glob("작업 폴더/.splitfirst/delivered/*"):
                    receipt.unlink()
            else:
                version += b"+" * (step == "update")
                ship(root, version)
            assert mine.items() <= texts(root).items()
