"""Retake the pictures in docs/images from the real product: python tests/docs_screenshots.py [debrief]"""

import random
import sys
import tempfile
from pathlib import Path
from shutil import copy, copytree

import project_solutions
from answers import ROOT
from classes import Copy, splitfirst
from lab_browser import browser_page, cell_with, lab, run_cell, server, wait_for_kernel
from nbgrader.api import Gradebook

from splitfirst.projects.drawing import draw
from splitfirst.projects.folder import start

IMAGES = ROOT / "docs/images"
POOLED = """def impute_mean(train, test):
    means = pd.concat([train, test]).mean()
    return train.fillna(means), test.fillna(means)"""
SLIPS = [(".transform(", ".fit_transform("), ("median", "mean"), ("train.", "test.")]


def diagnosis(folder):
    size = {"width": 1180, "height": 720}
    with browser_page(viewport=size) as page, lab(folder / "workspace") as (address, token):
        page.goto(f"{address}/lab/tree/3_leakage/04_imputation_leakage.ipynb?token={token}")
        wait_for_kernel(page)
        run_cell(page, cell_with(page, "import pandas as pd"))
        run_cell(page, cell_with(page, r'prepare\("impute_mean"\)'))
        run_cell(page, cell_with(page, "def impute_mean"), POOLED)
        run_cell(page, cell_with(page, r'check\("impute_mean"\)'))
        page.get_by_text("아직 정답이 아닙니다").wait_for()
        page.get_by_role("heading", name="평균으로 채우는 함수").evaluate("e => e.scrollIntoView()")
        page.wait_for_timeout(1000)
        page.screenshot(path=IMAGES / "diagnosis.png")


def classroom(course):
    for tree in ("solutions", "notebooks"):
        copytree(ROOT / tree / "hw2", course / tree / "hw2")
    copy(ROOT / "nbgrader_config.py", course)
    (course / "in").mkdir()
    rng = random.Random(1)
    for number in range(1, 25):
        work = Copy(course, "hw2")
        for question in work.questions:
            if rng.random() < 0.45 or number == 1:
                work.write(question, work[question]["source"].replace(*rng.choice(SLIPS)))
        work.write(work.essay, "테스트 데이터의 값이 평균에 섞여서 점수를 믿을 수 없기 때문입니다.")
        if number == 7:
            work.write(work.questions[2], "input()")
        content = bytes(work)[: 999 if number == 12 else None]
        (course / f"in/학생{number:02}.ipynb").write_bytes(content)
    splitfirst("grade", "hw2", "in", "--out", "out", cwd=course)
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as gradebook:
        notebook_id = gradebook.find_submission_notebook("hw2", "hw2", "학생01").id
    command = [sys.executable, "-m", "splitfirst", "formgrader", "--course", course]
    with browser_page(viewport={"width": 960, "height": 900}) as page:
        page.goto((course / "out/report.html").as_uri())
        top = {"x": 0, "y": 0, "width": 960, "height": 1560}
        page.screenshot(path=IMAGES / "class-report.png", full_page=True, clip=top)
        page.goto((course / "out/feedback/학생01.html").as_uri())
        page.screenshot(path=IMAGES / "feedback.png")
        with server(*command) as (address, token):
            page.goto(f"{address}/?token={token}")
            page.goto(address + "/formgrader/submissions/" + notebook_id)
            page.locator("input.score").last.scroll_into_view_if_needed()
            page.wait_for_timeout(1000)
            page.screenshot(path=IMAGES / "formgrader.png")


def debrief(workspace):
    """Of a solution that cleans the table, and then splits one person's rows at random."""
    folder = start("project3", 3, None, workspace).folder
    project_solutions.write_answer(folder, project_solutions.random_split(draw("project3", 3)))
    splitfirst("project", "submit", folder, cwd=folder)
    with browser_page(viewport={"width": 960, "height": 900}) as page:
        page.goto((folder / "report.html").as_uri())
        page.screenshot(path=IMAGES / "debrief.png", full_page=True)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        for take in (diagnosis, classroom, debrief):
            if take.__name__ in sys.argv[1:] or not sys.argv[1:]:
                (folder := Path(name, take.__name__)).mkdir()
                take(folder)
