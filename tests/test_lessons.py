"""What must hold for every lesson's source and built notebooks. `-k 04_` picks one."""

import ast
import re
import symtable

import nbformat
import pytest
from answers import ROOT
from markdown_it import MarkdownIt

from splitfirst import syllabus
from splitfirst.authoring.build import built_paths, find_sources, is_stale
from splitfirst.authoring.execute import run
from splitfirst.authoring.from_syllabus import lesson_of
from splitfirst.checking import cell_code
from splitfirst.exercises import contents, find
from splitfirst.lab.summaries import summaries

SOURCES = [source for source in find_sources(ROOT) if source.name[0].isdigit()]
WITHOUT_EXERCISES = ("16_mock_exams", "17_projects")
LESSONS = [source for source in SOURCES if source.stem not in WITHOUT_EXERCISES]
REVIEWS = [source for source in LESSONS if lesson_of(source).is_review]
TAUGHT = [source for source in LESSONS if source.name[:2] != "00" and source not in REVIEWS]
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


@pytest.fixture(params=SOURCES, ids=lambda path: path.stem)
def source(request):
    return request.param


def solution(source):
    return nbformat.read(built_paths(source)[0], 4)


def exercises(source):
    cells = solution(source).cells
    return [find(c.id) for c in cells if c.metadata.get("nbgrader", {}).get("solution")]


def test_built_notebooks_are_up_to_date(source):
    assert not is_stale(source), "run `python run.py build`"


@pytest.mark.parametrize("source", LESSONS, ids=lambda path: path.stem)
def test_places_its_declarations_in_order(source):
    module = "lesson" + source.stem.partition("_")[0]
    declared = [entry.id for entry in contents().values() if entry.module == module]
    assert [exercise.id for exercise in exercises(source)] == declared
    assert solution(source).cells[0].source.startswith(f"# {contents()[declared[0]].lesson}\n")


def test_the_syllabus_lists_the_sources_in_their_order():
    paths = [f"{source.parent.name}/{source.stem}.ipynb" for source in SOURCES]
    assert paths == [lesson.path for lesson in syllabus.lessons().values()]


def test_is_one_sitting(source):
    """At 500 characters of prose a minute, half a minute an example and a minute and a half a point."""
    cells = solution(source).cells
    prose = sum(len(c.source) for c in cells if c.cell_type == "markdown" and "-prompt" not in c.id)
    examples = sum(
        c.cell_type == "code" and "nbgrader" not in c.metadata and "-help" not in c.id
        for c in cells
    )
    minutes = prose / 500 + examples / 2 + 1.5 * sum(e.points for e in exercises(source))
    assert len(cells) <= 120
    assert minutes <= 60


@pytest.mark.parametrize("source", REVIEWS, ids=lambda path: path.stem)
def test_a_review_meets_its_standard(source):
    placed = exercises(source)
    assert len(placed) >= 8
    assert sum(exercise.kind == "choice" for exercise in placed) <= len(placed) / 2
    assert any(e.starter_body is m.body for e in placed for m in e.mistakes), "nothing to repair"


@pytest.mark.parametrize("source", TAUGHT, ids=lambda path: path.stem)
def test_meets_the_course_standard(source):
    placed = exercises(source)
    outputs = [output for cell in solution(source).cells for output in cell.get("outputs", [])]
    assert len(placed) >= 10
    assert sum(exercise.kind == "choice" for exercise in placed) <= len(placed) / 4
    assert sum("image/png" in output.get("data", {}) for output in outputs) >= 6
    assert any(e.starter_body is m.body for e in placed for m in e.mistakes), "nothing to repair"


def test_links_lead_somewhere(source):
    text = "\n".join(c.source for c in solution(source).cells if c.cell_type == "markdown")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    delivered = {path.name for path in summaries() if path.parent.name == source.parent.name}
    assert {link for link in links if not (source.parent / link).exists()} <= delivered


def test_markdown_renders_as_it_was_meant(source):
    """Bold that ends in punctuation before a Korean particle stays as asterisks. ~ strikes out."""
    for cell in solution(source).cells:
        if cell.cell_type == "markdown":
            html = MarkdownIt("commonmark").render(cell.source)
            prose = re.sub(r"<code.*?</code>", "", html, flags=re.DOTALL)
            assert "**" not in prose and "~" not in prose, cell.source


def test_quoted_figures_are_ones_that_the_notebook_shows(source):
    """A number with two decimals or a thousands comma must be a rounding of a shown one."""
    prose, evidence = [], []
    for cell in solution(source).cells:
        is_prose = cell.cell_type == "markdown" and not cell.id.endswith("-prompt")
        (prose if is_prose else evidence).append(cell.source)
        for output in cell.get("outputs", []):
            evidence.append(output.get("text") or output.get("data", {}).get("text/plain", ""))
    text = " ".join(evidence)
    values = {float(n.replace(",", "")) for n in NUMBER.findall(text) + re.findall(r"\d+", text)}
    unsupported = []
    for quoted in NUMBER.findall(re.sub(r"`[^`]*`|\$[^$]*\$", "", "\n".join(prose))):
        decimals, value = len(quoted.partition(".")[2]), float(quoted.replace(",", ""))
        slack = 0.5001 * 10**-decimals
        is_shown = any(abs(value - v * scale) <= slack for v in values for scale in (1, 100))
        if (decimals > 1 or "," in quoted) and not is_shown:
            unsupported.append(quoted)
    assert unsupported == []


def bound_and_read(code):
    """The global names that a statement binds, and those that it reads, in its functions too."""
    top = symtable.symtable(code, "cell", "exec")
    bound = {s.get_name() for s in top.get_symbols() if s.is_assigned()}
    read, scopes = (
        {s.get_name() for s in top.get_symbols() if s.is_referenced()},
        top.get_children(),
    )
    while scopes:
        scope = scopes.pop()
        read |= {s.get_name() for s in scope.get_symbols() if s.is_global()}
        scopes += scope.get_children()
    return bound, read


def test_no_example_uses_a_name_that_an_exercise_has_touched(source):
    touched, used = set(), []
    for cell in solution(source).cells:
        if cell.metadata.get("nbgrader", {}).get("solution"):
            exercise = find(cell.id)
            for write in (cell_code.prepare_code, cell_code.solution_code, cell_code.starter_code):
                touched |= bound_and_read(write(exercise))[0]
        elif cell.cell_type == "code" and "nbgrader" not in cell.metadata:
            for statement in ast.parse(cell.source).body:
                bound, read = bound_and_read(ast.unparse(statement))
                # A loop or a block binds its own names before it reads them.
                used += (read if isinstance(statement, ast.Assign) else read - bound) & touched
                touched -= bound
    assert used == []


def test_run_all_works_on_the_untouched_student_copy(source, tmp_path):
    notebook = nbformat.read(built_paths(source)[1], 4)
    for exercise in exercises(source):
        [cell] = [cell for cell in notebook.cells if cell.id == exercise.id]
        assert cell.source == cell_code.starter_code(exercise)
    run(notebook, tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    results = [o.metadata.splitfirst for o in outputs if "splitfirst" in o.get("metadata", {})]
    assert {result.status for result in results} <= {"unattempted"}
    assert len(results) == len(exercises(source))
    assert [output.ename for output in outputs if output.output_type == "error"] == []
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert list(tmp_path.iterdir()) == [], "Run All must not write over a learner's file"
