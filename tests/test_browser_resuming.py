"""A learner's second sitting, in a real browser."""

import time

import nbformat
from lab_browser import PANEL, browser_page, cell_with, lab, wait_for_kernel
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from splitfirst.authoring.build import generate_assignment
from splitfirst.authoring.exercise_cells import NOTEBOOK_METADATA, lesson_cells
from splitfirst.exercises import find

SLIDER = """from splitfirst.figures.slider import Slider
Slider(lambda figure, value: figure.add_subplot().plot([0, value]), "k", [1, 2], 1)"""


def test_a_second_sitting(tmp_path):
    cells = [*lesson_cells(find("start_count_cells"), "1"), new_code_cell(SLIDER)]
    solution = new_notebook(cells=[*cells, new_code_cell("here = 1")], metadata=NOTEBOOK_METADATA)
    notebook = nbformat.reads(generate_assignment(nbformat.writes(solution)), 4)
    notebook.cells[2].source = "n_cells = abandoned"
    path = tmp_path / "내 작업/단원 #1/하던 강의.ipynb"
    path.parent.mkdir(parents=True)
    nbformat.write(notebook, path)

    with browser_page() as page, lab(tmp_path / "내 작업") as (address, token):
        page.goto(f"{address}/?token={token}")
        expect(page.locator(f"{PANEL} h3").first).to_contain_text("연습 1", timeout=90_000)
        wait_for_kernel(page)
        cell_with(page, "here = 1").locator(".cm-content").click()
        page.get_by_role("menuitem", name="실행").first.click()
        page.locator('.lm-Menu [data-command="notebook:run-all-above"]').click()
        cell_with(page, r"Slider\(").locator(".noUi-base").wait_for()
        expect(cell_with(page, r"check\(")).to_contain_text("abandoned")

        page.keyboard.press("ControlOrMeta+S")
        for _ in range(600):
            if b"image/png" in path.read_bytes():
                break
            time.sleep(0.1)
        assert b"widget-view" not in path.read_bytes()
        page.reload()
        slider = cell_with(page, r"Slider\(")
        slider.scroll_into_view_if_needed()
        slider.locator(".jp-RenderedImage img").wait_for()
