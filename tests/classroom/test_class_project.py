"""A project set for a class: what is handed out, and how what comes back is graded or held."""

import csv
import json
import re

import project_solutions as solutions
import pytest
from classes import splitfirst

from splitfirst.projects.drawing import draw


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    said = splitfirst("release", "project1", "--out", "handout", cwd=folder).stdout
    return folder, int(re.search(r"시드: (\d+)", said)[1])


def test_the_handout_has_no_seed_and_the_seed_cannot_be_searched_for(course):
    folder, seed = course
    files = {p.name: p.read_text(encoding="utf-8") for p in (folder / "handout").iterdir()}
    assert sorted(files) == ["project.ipynb", "project.json", "test.csv", "train.csv"]
    assert seed >= 10**17 and not any(str(seed) in text for text in files.values())
    assert set(json.loads(files["project.json"])) == {
        "version",
        "paper",
        "fingerprint",
        "for_class",
    }


def test_a_class_is_graded_or_held(tmp_path):
    splitfirst("release", "project1", "--seed", "5", "--out", "handout", cwd=tmp_path)
    drawn, handout = (
        draw("project1", 5),
        (tmp_path / "handout/project.ipynb").read_text(encoding="utf-8"),
    )
    worked = solutions.worked(drawn)
    peek = f"try:\n    open({str(tmp_path / 'record.db')!r}, 'rb')\nexcept OSError:\n    expected_score = 1"
    notebooks = {
        "careful": worked,
        "leaky": solutions.leaky(drawn),
        "silent": [*worked, "del expected_score"],
        "blank": [],
        "broken": [worked[0], "train = train['prize']"],
        "lacking": [
            "import a_package_of_their_own",
            *worked[:2],
            "model = a_package_of_their_own.fit(X)",
        ],
        "unvalidated": [*worked[:2], worked[3], "expected_score = 50"],
        "peeking": [*worked, peek],
    }
    (tmp_path / "in").mkdir()
    for name, sources in notebooks.items():
        (tmp_path / f"in/{name}.ipynb").write_text(
            solutions.answered(handout, sources), encoding="utf-8"
        )
    other = solutions.answered(handout, worked).replace(drawn.fingerprint, "0" * 16)
    (tmp_path / "in/other.ipynb").write_text(other, encoding="utf-8")

    splitfirst("grade", "project1", "in", "--out", "out", cwd=tmp_path)
    with (tmp_path / "out/grades.csv").open(encoding="utf-8-sig") as file:
        rows = {row["student_id"]: row for row in csv.DictReader(file)}
    scored = {name: (row["status"], row["score"]) for name, row in rows.items()}
    assert [
        scored[name] for name in ("careful", "leaky", "silent", "blank", "broken", "peeking")
    ] == [
        ("graded", "100"),
        ("graded", "80"),
        ("graded", "70"),
        ("graded", "0"),
        ("graded", "0"),
        ("flagged", "70"),
    ]
    assert [scored[name][0] for name in ("lacking", "unvalidated", "other")] == [
        "held",
        "held",
        "other_paper",
    ]
    feedback = (tmp_path / "out/feedback/careful.html").read_text(encoding="utf-8")
    assert "표에 있던 것" in feedback

    solutions.write_answer(tmp_path / "handout", worked)
    rehearsal = splitfirst("project", "submit", "handout", cwd=tmp_path).stdout
    assert "낼 준비가 되었습니다" in rehearsal and "기준선" not in rehearsal
