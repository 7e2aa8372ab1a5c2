"""The package's imports point one way, so that the core runs without the rest."""

import ast
import re

import pytest
from answers import ROOT

PACKAGE = ROOT / "helpers/splitfirst"
CORE = [
    "errors",
    "digests",
    "shipped",
    "hosted",
    "syllabus",
    "datasets",
    "reference",
    "figures",
    "checking",
    "exercises",
    "notebook",
]
SERVICES = ["running", "judging", "reports", "authoring", "exams", "audit", "projects"]
FEATURES = ["lab", "classroom", "candidate"]
NOT_IN_A_HOSTED_NOTEBOOK = {"jupyterlab", "jupytext", "nbclient", "nbconvert", "nbgrader"}


def imported(part):
    for path in [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                yield node.module
            elif isinstance(node, ast.Import):
                yield from (name.name for name in node.names)


@pytest.mark.parametrize("part", CORE + SERVICES + FEATURES)
def test_imports_point_only_upward(part):
    order = CORE + SERVICES
    allowed = {part, *(order[: order.index(part)] if part in order else order)}
    used = {m[1] for name in imported(part) if (m := re.match(r"splitfirst\.(\w+)", name))}
    assert used <= allowed


def test_the_core_needs_no_jupyter_server():
    used = {name.partition(".")[0] for part in CORE for name in imported(part)}
    assert not used & NOT_IN_A_HOSTED_NOTEBOOK
