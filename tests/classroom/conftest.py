import shutil

import pytest
from classes import splitfirst
from desk import Desk, Editions


@pytest.fixture(scope="session")
def starter_course(tmp_path_factory):
    """An instructor's own folder with the starter homework: 30 and 50 points, and 20 written."""
    course = tmp_path_factory.mktemp("starter") / "내 수업"
    splitfirst("new", "quiz", "--course", course)
    splitfirst("release", "quiz", "--out", course / "나눠 줄 것", "--course", course)
    return course


@pytest.fixture
def course(starter_course, tmp_path):
    return shutil.copytree(starter_course, tmp_path / "내 수업")


@pytest.fixture(scope="session")
def editions(starter_course, tmp_path_factory):
    editions = Editions(starter_course, tmp_path_factory.mktemp("editions"))
    with editions.stack:
        yield editions


@pytest.fixture
def desk(editions, tmp_path):
    return Desk(editions, tmp_path)
