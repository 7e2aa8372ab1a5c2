"""An instructor sets a paper, and grades it from an LMS's download."""

import csv
import io
import json
import shutil
import zipfile
from contextlib import chdir
from functools import cache

import pytest
from classes import grades
from desk import moodle, type_into
from exam_answers import printed_by

from splitfirst import cli
from splitfirst.classroom import grading
from splitfirst.exams.catalog import load_paper
from splitfirst.exams.grade_tasks import mark_typed
from splitfirst.exams.start import start
from splitfirst.exercises import contents

SEED = 3_141_592_653
NAMES = ["김가온", "이나래", "박다솜", "최라온", "정마루", "한바다", "오사랑"]
ROSTER = "학번,이름,성적\n" + "".join(f"2027000{n},{name},\n" for n, name in enumerate(NAMES))


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Runs a command in a new course folder, and returns what it printed."""
    monkeypatch.setattr(grading, "missing_protections", list)
    (tmp_path / "roster.csv").write_text(ROSTER, encoding="utf-8")

    def command(*arguments, status=0):
        with chdir(tmp_path), pytest.raises(SystemExit) as ended:
            cli.main(list(map(str, arguments)))
        printed = capsys.readouterr()
        assert (ended.value.code or 0) == status, printed.err
        return printed.err if status else printed.out

    return command


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text)
    return content.getvalue()


@cache
def keys():
    typed = [q for q in load_paper("bigdata2", SEED).questions if "answer" in q.names]
    return {q.label: mark_typed(q, None).expected for q in typed}


def sheet(count=9):
    return "".join(f"{label}: {value}\n" for label, value in list(keys().items())[:count])


def scores(out):
    return {student: (row["status"], float(row["score"])) for student, row in grades(out).items()}


def test_the_handout_tells_neither_the_seed_nor_a_key(run, tmp_path):
    assert str(SEED) in run("release", "bigdata2", "--seed", SEED, "--out", "handout")
    files = [path for path in (tmp_path / "handout").rglob("*") if path.is_file()]
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    assert str(SEED) not in text and "시드" not in text
    assert not any(q.solution in text for q in load_paper("bigdata2", SEED).questions)
    said = run("exam", "submit", "handout")
    assert "submission.zip" in said and "정답" not in said
    assert "담당 선생님" in run("exam", "submit", "handout", "--json", status=2)
    assert not list(tmp_path.glob("handout/report*"))


def test_each_seed_is_an_assignment_of_its_own(run):
    assert "--seed" in run("grade", "bigdata2", "x.zip", "--out", "out", status=2)
    said = run("release", "bigdata2", "--seed", 0, "--out", "a")
    assert "이름: bigdata2, 시드: 0" in said and "작은 시드" in said
    assert "이름: bigdata2, 시드: 0" in run("release", "bigdata2", "--out", "a")
    assert "다른 시험지" in run("release", "bigdata2", "--seed", SEED, "--out", "a", status=2)
    assert "release를 먼저" in run("grade", "bigdata2", "a", "--seed", 1, "--out", "o", status=2)
    assert "이름: bigdata2-2" in run("release", "bigdata2", "--seed", SEED, "--out", "b")
    assert "bigdata2-2(시드" in run("grade", "bigdata2", "x.zip", "--out", "out", status=2)
    assert "제출물을 찾을 수" in run("grade", "bigdata2-2", "x.zip", "--out", "out", status=2)
    assert "--variants" in run("release", "bigdata2-2", "--variants", 2, "--out", "c", status=2)


def test_a_class_is_graded_or_held(run, tmp_path):
    run("release", "bigdata2", "--seed", SEED, "--out", "handout")
    own = shutil.copytree(tmp_path / "handout", tmp_path / "own")
    solution = load_paper("bigdata2", SEED).questions[3].solution
    printed_by(solution, own)
    (own / "answers.txt").write_text(sheet(), encoding="utf-8")
    run("exam", "submit", own)
    result = (own / "result.csv").read_bytes()
    other = start("bigdata2", 0, None, tmp_path).folder / "answers.txt"
    peek = f"try: open({str(tmp_path / 'record.db')!r}, 'rb')\nexcept OSError: pass\n"
    handed_in = [
        {"submission.zip": (own / "submission.zip").read_bytes()},
        {"answers.txt": sheet(2) + "1-3: 987654", "20270001_result.csv": result},
        {"answers.txt": sheet(1), "task2.py": peek + solution},
        {"answers.txt": sheet(), "pred.csv": result},
        {"result.csv": result},
        {"answers.txt": other.read_text(encoding="utf-8") + sheet()},
        {"answers.txt": sheet(1), "answers (1).txt": "1-1: 1\n1-2: 2", "result.csv": result},
    ]
    download = {
        moodle(name, 100 + number, file): content
        for number, (name, files) in enumerate(zip(NAMES, handed_in, strict=True))
        for file, content in files.items()
    }
    (tmp_path / "class.zip").write_bytes(zipped(download))
    grade = ["grade", "bigdata2", "class.zip", "--out", "out", "--roster", "roster.csv"]
    run(*grade)

    out = tmp_path / "out"
    found = scores(out)
    assert [found[name] for name in NAMES[:3]] == [("graded", 100), ("graded", 60), ("flagged", 50)]
    assert [found[name][0] for name in NAMES[3:]] == ["held", "held", "other_paper", "held"]
    assert "pred.csv" in grades(out)["최라온"]["note"]
    assert grades(out)["정마루"]["note"].count("답안지(answers.txt)가 없거나") == 1
    feedback = (out / "feedback/이나래.html").read_text(encoding="utf-8")
    review = (out / "review/이나래.html").read_text(encoding="utf-8")
    key = f">{keys()['1-3']}<"
    assert "987654" in feedback and key not in feedback and key in review
    assert str(SEED) not in feedback + "".join(zipfile.ZipFile(out / "feedback.zip").namelist())

    type_into(out / "marks.xlsx", {"student_id": "최라온", "exercise": "q2"}, {"score": 30})
    assert "7개 중 0개를 새로" in run(*grade)
    with (out / "roster-filled.csv").open(encoding="utf-8-sig") as file:
        filled = [row["성적"] for row in csv.DictReader(file)]
    assert filled == ["100", "60", "50", "90", "", "", ""]
    assert "bigdata2 100" in run("term", "--roster", "roster.csv", "--out", "term")


def test_a_resubmission_that_lacks_a_file_which_earned_points_is_held(run, tmp_path):
    run("release", "bigdata2", "--seed", SEED, "--out", "handout")
    solution = load_paper("bigdata2", SEED).questions[3].solution
    printed_by(solution, tmp_path / "handout")
    result = {"result.csv": (tmp_path / "handout/result.csv").read_bytes()}
    script = {"task2.py": f"open('result.csv', 'wb').write({result['result.csv']!r})"}
    before, after = {"answers.txt": sheet(8)}, {"answers.txt": sheet()}
    handed_in = [
        ({"submission.zip": zipped(after | result)}, after),
        (before | result, after),
        (before | script, after),
        (before | result, result),
        (before | script, after | result),
        (before | {"result.csv": "x\n"}, after),
    ]
    out = tmp_path / "out"
    grade = ["grade", "bigdata2", "class.zip", "--out", out, "--roster", "roster.csv"]

    def filled():
        with (out / "roster-filled.csv").open(encoding="utf-8-sig") as file:
            return [row["성적"] for row in csv.DictReader(file)][: len(handed_in)]

    for download in zip(*handed_in, strict=True):
        files = {
            moodle(NAMES[n], 100 + n, file): content
            for n, own in enumerate(download)
            for file, content in own.items()
        }
        (tmp_path / "class.zip").write_bytes(zipped(files))
        run(*grade)
    assert filled() == ["", "", "", "", "100", "60"]
    lacking = ["result.csv", "result.csv", "task2.py", "answers.txt"]
    for name, file in zip(NAMES, lacking, strict=False):
        row = grades(out)[name]
        assert row["status"] == "held" and f"{file} 파일이 없습니다" in row["note"]

    for name, number in zip(NAMES, [1, 2, 2], strict=False):
        type_into(out / "decisions.xlsx", {"student_id": name}, {"notebook": number})
    type_into(out / "marks.xlsx", {"student_id": NAMES[1], "exercise": "q2"}, {"score": 40})
    run(*grade)
    assert filled() == ["100", "100", "60", "", "100", "60"]


@pytest.mark.parametrize(
    "name_of",
    [
        "{name}/{file}".format,
        "시험/{name}/bigdata2/{file}".format,
        "2027000{n}_{name}_{file}".format,
        "{name}_50{n}_9{n}{k}_{file}".format,
        "중간고사_user{n}_attempt_2027-03-02-10-00-0{n}_{file}".format,
    ],
    ids=["folders", "wrapped", "flat", "canvas", "blackboard"],
)
def test_a_students_files_are_found_together_in_any_layout(name_of, run, tmp_path):
    download = {
        name_of(name=NAMES[n], n=n, k=k, file=file): text
        for n in range(3)
        for k, (file, text) in enumerate({"answers.txt": sheet(n + 1), "result.csv": "x\n"}.items())
    }
    (tmp_path / "class.zip").write_bytes(zipped(download | {"worksheet.csv": "a,b"}))
    run("grade", "bigdata2", "class.zip", "--seed", SEED, "--out", "out")
    assert sorted(scores(tmp_path / "out").values()) == [("graded", n) for n in (10, 20, 30)]
    assert not any("result.csv" in row["note"] for row in grades(tmp_path / "out").values())


def test_a_student_and_the_class_are_sent_to_the_exercise_on_the_slip(run, tmp_path):
    download = {
        moodle(NAMES[0], 1, "answers.txt"): sheet(),
        moodle(NAMES[0], 1, "result.csv"): ",pred\n0,1\n",
    }
    (tmp_path / "class.zip").write_bytes(zipped(download))
    run("grade", "bigdata2", "class.zip", "--seed", SEED, "--out", "out")
    for page in ("report.html", f"feedback/{NAMES[0]}.html"):
        text = (tmp_path / "out" / page).read_text(encoding="utf-8")
        assert contents()["loan_result_csv"].title in text


def test_a_class_sits_a_notebook_paper(run, tmp_path, monkeypatch):
    monkeypatch.setattr("splitfirst.checking.networks.has_keras", lambda: False)
    run("release", "aice1", "--seed", SEED, "--out", "handout")
    questions = load_paper("aice1", SEED).questions
    right = {question.id: question.solution for question in questions}

    def notebook(answers, source=tmp_path / "handout"):
        stored = json.loads((source / "exam.ipynb").read_bytes())
        for cell in stored["cells"]:
            cell["source"] = answers.get(cell["id"], cell["source"])
        return json.dumps(stored)

    older = {"q1": right["q1"], "q2": right["q2"] + "\ndf.drop(columns=[], axis=1)"}
    peek = "import splitfirst.exams.papers.aice1"
    notebooks = [
        notebook(older),
        notebook({"q1": peek}),
        notebook({"q1": right["q1"], "q13": right["q13"]}),
        notebook(older, start("aice1", 0, None, tmp_path).folder),
    ]
    download = {moodle(NAMES[n], n + 1, "exam.ipynb"): text for n, text in enumerate(notebooks)}
    (tmp_path / "class.zip").write_bytes(zipped(download))
    run("grade", "aice1", "class.zip", "--out", "out", "--roster", "roster.csv", "--jobs", 1)
    found, points = scores(tmp_path / "out"), [question.exercise.points for question in questions]
    assert [found[name] for name in NAMES[:4]] == [
        ("graded", points[0] + points[1]),
        ("flagged", 0),
        ("held", points[0]),
        ("other_paper", 0),
    ]
    assert "run.py deep" in grades(tmp_path / "out")[NAMES[2]]["note"]
