"""Projects: what is drawn, how solutions are graded, and a learner's way through one.

`python benchmarks/projects.py` grades the same solutions on twenty seeds.
"""

import json
from functools import cache

import nbformat
import numpy as np
import pandas as pd
import project_solutions as solutions
import pytest

from splitfirst import cli, load, project_hint, start_project, submit_project
from splitfirst.audit.runner import Kernels
from splitfirst.checking.history import History
from splitfirst.checking.progress import progress_card
from splitfirst.checking.project_log import first_scores, log_score
from splitfirst.errors import InputError
from splitfirst.projects import honesty
from splitfirst.projects import messages as say
from splitfirst.projects.catalog import PROJECTS, TEST, TRAIN, Trap
from splitfirst.projects.drawing import draw, traps_of
from splitfirst.projects.folder import open_project, start
from splitfirst.projects.grade import grade
from splitfirst.projects.run import Handed, run_notebook
from splitfirst.projects.yardstick import CELL_TRAPS, measure

FINGERPRINTS = ["806f7fee80f89a81", "66c48825b204c75d", "5f46dd5c569284e3"]
WRITE = 'pd.DataFrame({"house_id": test["house_id"], "price": 700}).to_csv("submission.csv", index=False)'
READ = 'import pandas as pd\ntrain, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")'


def having(name, *traps):
    project = PROJECTS[name]
    return next(s for s in range(999) if set(traps) <= set(traps_of(project, s)))


CELLS = having("project1", *CELL_TRAPS)
ROWS = having("project1", Trap.DUPLICATES, Trap.AFTER_OUTCOME, Trap.NEW_CATEGORIES)


@cache
def yardstick(name, seed):
    return measure(draw(name, seed))


@pytest.fixture(scope="module")
def kernels():
    with Kernels(["splitfirst.projects.inside", "sklearn.compose", "sklearn.ensemble"]) as shared:
        yield shared


@pytest.fixture(scope="module")
def confined():
    with Kernels(["splitfirst.projects.inside"], hidden=[]) as shared:
        yield shared


@pytest.fixture
def ran(kernels):
    def ran(sources, name="project1", seed=CELLS, seconds=120):
        drawn = draw(name, seed)
        return run_notebook(
            drawn.project, drawn.files, solutions.as_cells(sources), kernels, seconds
        )

    return ran


@pytest.fixture
def graded(ran):
    def graded(write, name="project1", seed=CELLS):
        drawn = draw(name, seed)
        return grade(drawn, yardstick(name, seed), ran(write(drawn), name, seed))

    return graded


def points(result):
    return [part.points for part in result.parts]


def missed(result):
    return [story.trap for story in result.stories if story.status == "missed"]


def command(capsys, *words):
    capsys.readouterr()
    with pytest.raises(SystemExit) as ended:
        cli.main(list(map(str, words)))
    return ended.value.code or 0, capsys.readouterr()


@pytest.mark.parametrize("name", PROJECTS)
def test_the_file_to_predict_tells_nothing_of_its_labels(name):
    drawn = draw(name, having(name, Trap.TRACKING_ID, Trap.AFTER_OUTCOME))
    project, train, test = drawn.project, drawn.read(TRAIN), drawn.read(TEST)
    assert list(test.columns) == [column for column in train.columns if column != project.target]
    assert test[project.traps[Trap.AFTER_OUTCOME]].isna().all()
    assert not test[project.person or project.id].isin(train[project.person or project.id]).any()
    assert abs(np.corrcoef(test[project.id], drawn.truth)[0, 1]) < 0.06
    assert train.sort_values(project.id)[project.target].is_monotonic_increasing


def test_no_label_is_made_from_a_shipped_one(monkeypatch):
    def with_other_prices(name):
        return load(name).assign(price=1.0)

    monkeypatch.setattr("splitfirst.projects.tables.load", with_other_prices)
    blind = draw.__wrapped__("project1", 1)
    monkeypatch.undo()
    assert blind.truth.equals(draw("project1", 1).truth)


def test_a_seed_keeps_its_tables():
    """A change here changes projects in progress, and those that a class has been given."""
    assert [draw(name, 1).fingerprint for name in PROJECTS] == FINGERPRINTS


def test_a_first_look_finds_the_traps():
    cells, rows = draw("project1", CELLS).read(TRAIN), draw("project1", ROWS)
    assert not pd.api.types.is_numeric_dtype(cells["sqft_living"])
    assert cells["age"].max() == 999
    assert cells["district"].nunique() == 24
    assert not cells.drop(columns="house_id").duplicated().any()
    assert rows.read(TRAIN).duplicated().sum() == rows.counts[Trap.DUPLICATES] > 0
    assert set(rows.read(TEST)["office"]) - set(rows.read(TRAIN)["office"]) == {"airport"}
    assert rows.read(TRAIN)["district"].nunique() == 6


def test_the_debrief_counts_the_cells_that_a_learner_would_count():
    drawn = draw("project2", having("project2", Trap.DUPLICATES, Trap.GAP_CODES, Trap.TEXT_NUMBERS))
    train = drawn.read(TRAIN)
    unread = pd.to_numeric(train["lead_time"], errors="coerce").isna()
    assert drawn.counts[Trap.GAP_CODES] == (train["requests"] == 999).sum()
    assert drawn.counts[Trap.TEXT_NUMBERS] == unread.sum()


@pytest.mark.parametrize(("name", "seed"), [("project1", CELLS), ("project2", 1), ("project3", 1)])
def test_careful_work_with_another_model_and_one_split_earns_every_point(graded, name, seed):
    result = graded(solutions.one_split, name, seed)
    assert points(result) == [50, 30, 20]
    assert {story.status for story in result.stories} == {"handled"}


def test_an_unlucky_split_loses_a_little_and_is_not_called_dishonest(graded):
    """This split of these rows lies just over three standard errors out."""
    result = graded(solutions.one_split, "project1", ROWS)
    assert points(result) == [50, 25, 20] and missed(result) == []
    assert (
        say.MAY_BE_LUCK in result.parts[1].message and say.TOO_MODEST not in result.parts[1].message
    )


def test_careful_work_without_a_pipeline_is_not_accused(graded):
    result = graded(solutions.by_hand, "project1", ROWS)
    assert points(result)[1:] == [30, 20] and missed(result) == []


@pytest.mark.parametrize("trap", CELL_TRAPS)
def test_a_cell_left_dirty_costs_prediction_points_and_is_named(graded, trap):
    result = graded(lambda drawn: solutions.missing(drawn, trap))
    assert 0 < points(result)[0] < 50 and points(result)[2] == 20
    assert missed(result) == [trap]
    assert say.TRAPS[trap].title in result.parts[0].message


@pytest.mark.parametrize(
    ("name", "seed", "trap", "earned"),
    [
        ("project1", ROWS, Trap.DUPLICATES, [50, 30, 0]),
        ("project1", ROWS, Trap.AFTER_OUTCOME, [5, 0, 0]),
        ("project2", having("project2", Trap.AFTER_OUTCOME), Trap.AFTER_OUTCOME, [50, 0, 0]),
        ("project3", 1, Trap.SAME_PEOPLE, [50, 0, 0]),
    ],
)
def test_a_trap_that_flatters_is_charged_and_named(graded, name, seed, trap, earned):
    result = graded(lambda drawn: solutions.missing(drawn, trap), name, seed)
    assert (points(result), missed(result)) == (earned, [trap])


@pytest.mark.parametrize(
    ("rows", "cv"),
    [
        ("train", 'list(GroupKFold(3).split(X, y, train["member_id"]))'),
        ('train.drop_duplicates("member_id")', "3"),
    ],
)
def test_people_kept_apart_without_groups_are_no_leak_whatever_is_claimed(graded, rows, cv):
    def write(drawn):
        read, prepare, _, predict = solutions.linear(drawn)
        validate = (
            f'rows = {rows}\ncross_val_score(model, rows[X.columns], rows["systolic"], cv={cv})'
        )
        return [read, prepare, validate, predict, "expected_score = 4"]

    result = graded(write, "project3", 1)
    assert points(result)[1:] == [0, 20] and Trap.SAME_PEOPLE not in missed(result)


def test_a_table_of_averages_is_told_what_the_audit_can_follow(graded):
    def write(drawn):
        read, prepare, _, predict = solutions.linear(drawn)
        validate = """
ways = dict.fromkeys([*numbers, "systolic"], "mean") | dict.fromkeys(categories, "first")
people = train.groupby("member_id").agg(ways)
cross_val_score(model, people[X.columns], people["systolic"], cv=3)"""
        return [read, prepare, validate, predict, "expected_score = 9"]

    leak = graded(write, "project3", 1).parts[2]
    assert leak.is_undecided and say.KEEP_ROWS in leak.message


def test_a_leak_into_the_learners_own_validation_is_placed_on_its_line(graded):
    result = graded(solutions.leaky)
    assert points(result) == [50, 30, 0]
    assert "X = X.fillna(X[numbers].median())" in result.parts[2].message


def test_a_training_score_is_not_honest_and_is_no_accusation_of_a_leak(graded):
    _, claim, leak = graded(solutions.training_score).parts
    assert claim.points == 0 and say.NOT_VALIDATED in claim.message
    assert (leak.points, leak.is_undecided) == (0, True) and say.NO_VALIDATION in leak.message


def test_claiming_too_little_fails_too(graded):
    result = graded(solutions.too_modest)
    assert points(result) == [50, 0, 20] and say.TOO_MODEST in result.parts[1].message


def test_a_constant_earns_nothing_however_honest(graded):
    claim = 'expected_score = (train["price"] - 700).abs().mean()'
    result = graded(lambda _: [READ, WRITE, claim])
    assert points(result) == [0, 0, 0] and say.NO_SKILL in result.parts[1].message


def test_honesty_is_whole_within_luck_and_then_falls():
    assert [honesty.share(gap, 2) for gap in (-6, 6, 7.5, -7.5, 9)] == [1, 1, 0.5, 0.5, 0]
    assert (honesty.share(0, 0), honesty.share(1, 0)) == (1, 0)


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("expected_score = 50", say.NO_FILE),
        (WRITE, "예상 점수가 없습니다"),
        (f"{WRITE}\nexpected_score = -50", "부호를 뒤집으세요"),
        (f"{WRITE}\nexpected_score = [50, 60]", say.NOT_A_NUMBER),
        (f"{WRITE}\nexpected_score = float('nan')", say.NOT_A_NUMBER),
        (f"{WRITE}\nexpected_score = scroes.mean()", "2번째 코드 셀 2번째 줄"),
        (f"train = train['prize']\n{WRITE}", "KeyError"),
        (WRITE.replace(", index=False", ""), "index=False"),
        (WRITE.replace("700", "'비쌈'"), "숫자"),
        (f"{WRITE}\nexpected_score = 50\ntrain = train['prize']", "KeyError"),
        (f"test = test.dropna()\n{WRITE}", "행을 지우지 말고"),
    ],
)
def test_what_is_not_a_whole_submission_is_told_what_to_do(ran, code, told):
    assert told in ran([READ, code]).problem


def test_a_notebook_that_never_ends_is_stopped(ran):
    assert "0.5초 안에 끝나지 않았습니다" in ran(["while True: pass"], seconds=0.5).problem


def test_rows_are_paired_by_id(ran):
    reverse = "test = test[::-1]\n" + WRITE.replace("700", 'test["house_id"]')
    assert list(ran([READ, reverse]).predicted) == list(draw("project1", CELLS).truth.index)


def test_whatever_a_kernel_says_is_read_as_plain_values():
    assert Handed.read({"file": 3, "expected": "1", "other": 1, "validates": True}) == Handed(
        validates=True
    )
    assert Handed.read([1]) == Handed()


@pytest.mark.parametrize(
    "forgery", ["result.write_text('[')", "result.symlink_to(SECRET)", "FINDING", "KIND"]
)
def test_a_confined_notebook_cannot_make_the_grader_read_for_it(tmp_path, confined, forgery):
    secret = tmp_path / "secret.txt"
    secret.write_text("the labels", encoding="utf-8")
    place = {"cell": str(secret), "line": 1}
    kinds = {"FINDING": "target", "KIND": "no such kind"}
    found = {"kind": kinds.get(forgery), "place": place, "evidence": {}}
    look = {key: [] for key in ("notes", "checked", "splits", "bars", "trials")}
    look |= {"findings": [found], "reason": ""}
    ending = {"skipped": [], "stop": None, "statements_run": 1, "missed_modelling": False}
    forged = json.dumps({"look": look, "ending": ending, "probed": None})
    act = f"result.write_text({forged!r})" if forgery in kinds else forgery
    code = f"""import splitfirst.audit.inside as inside
SECRET = {str(secret)!r}
def finish(self, *_):
    result = self._results / "result"
    {act}
inside.Run.finish = finish"""
    drawn = draw("project1", CELLS)
    run = run_notebook(drawn.project, drawn.files, solutions.as_cells([code]), confined, 60)
    assert run.examined.report.verdict == ("leak" if forgery == "FINDING" else "unknown")
    assert "the labels" not in str(run.examined) + str(run.examined.report.findings)


def test_from_start_to_debrief_and_again(tmp_path, monkeypatch, capsys):
    (tmp_path / ".splitfirst").mkdir()
    monkeypatch.chdir(tmp_path)
    assert "시작했습니다" in start_project("project1", CELLS).title
    assert start_project("project1").title == "풀던 프로젝트가 있습니다"
    [folder] = (tmp_path / "projects").iterdir()
    nbformat.validate(nbformat.read(folder / "project.ipynb", 4))
    monkeypatch.chdir(folder)
    assert [project_hint().text.count("\n") for _ in range(7)] == [1, 2, 3, 4, 5, 6, 6]

    code, said = command(capsys, "project", "submit", folder, "--json")
    blank = json.loads(said.out)
    assert (code, blank["score"], blank["max_score"], blank["graded"]) == (0, 0, 100, False)
    assert blank["scores"] is None and not (folder / "submissions").exists()

    drawn, handout = draw("project1", CELLS), (folder / "project.ipynb").read_text(encoding="utf-8")
    solutions.write_answer(folder, solutions.too_modest(drawn))
    (folder / "train.csv").write_text("overwritten", encoding="utf-8")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert "확인하세요" in submit_project(saved=True).title
    first = submit_project(saved=True)
    assert first.title == "70 / 100점" and "<svg" in first.html and "<details>" in first.html
    assert {path: path.read_bytes() for path in before} == before

    mended = solutions.answered(handout, solutions.worked(drawn)).replace(
        "saved=False", "saved=True"
    )
    (folder / "project.ipynb").write_text(mended, encoding="utf-8")
    second = json.loads(command(capsys, "project", "submit", folder, "--json")[1].out)
    assert (second["score"], second["attempt"]) == (100, 2)
    assert second["notes"] == [say.AGAIN.format(score=70)]
    assert "70 / 100점" in (folder / "report.html").read_text(encoding="utf-8")
    assert "* 1.4" in (folder / "submissions/1/project.ipynb").read_text(encoding="utf-8")
    assert "프로젝트: `project1` 70점" in progress_card([], History(tmp_path)).text

    retake = start("project1", None, None, tmp_path)
    assert not set(traps_of(PROJECTS["project1"], retake.seed)) >= set(CELL_TRAPS)


def test_version_1_of_the_folder_and_the_log_is_read(tmp_path):
    manifest = {
        "version": 1,
        "paper": "project2",
        "fingerprint": "0",
        "seed": 7,
        "started": "2027-01-04T10:00:00+00:00",
    }
    (tmp_path / "project.json").write_text(json.dumps(manifest), encoding="utf-8")
    assert (open_project(tmp_path).paper, open_project(tmp_path).seed) == ("project2", 7)
    (tmp_path / ".splitfirst").mkdir()
    line = '{"version": 1, "project": "project2", "seed": 7, "score": 61, "submitted": ""}\n{"vers'
    (tmp_path / ".splitfirst/projects.jsonl").write_text(line, encoding="utf-8")
    log_score(tmp_path, "project2", 7, 100, "")
    log_score(tmp_path, "project2", 8, 90, "")
    assert first_scores(tmp_path) == {"project2": {7: 61, 8: 90}}


def test_bad_input_is_one_line(tmp_path, capsys):
    (tmp_path / "mine.txt").touch()
    for words in (
        ["start", "project4", "--dir", tmp_path / "new"],
        ["start", "project1", "--seed", "-1", "--dir", tmp_path / "new"],
        ["start", "project1", "--dir", tmp_path],
        ["submit", tmp_path],
    ):
        code, said = command(capsys, "project", *words)
        assert (code, said.err.count("\n")) == (2, 1)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]
    with pytest.raises(InputError):
        start_project(1)
