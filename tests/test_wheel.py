import subprocess
import sys
import zipfile

from answers import ROOT


def test_the_wheel_has_the_lessons_and_no_homework(tmp_path):
    command = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(command, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = wheel.namelist()
    lessons = [
        path.relative_to(ROOT / "notebooks") for path in ROOT.glob("notebooks/[0-9]*/*.ipynb")
    ]
    assert {f"splitfirst/lab/lessons/{path.as_posix()}" for path in lessons} <= set(names)
    assert [name for name in names if "/hw" in name or "solutions" in name] == []
    assert {
        "splitfirst/reports/templates/page.html",
        "splitfirst/datasets/files/CREDITS.md",
        "splitfirst/lab/config/kernel_start.py",
        *(f"splitfirst/lab/summary_pages/{path.name}" for path in ROOT.glob("docs/ko/summary*")),
    } <= set(names)
