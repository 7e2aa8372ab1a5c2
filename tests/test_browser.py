"""A learner's first sitting, in a real browser."""

import urllib.error
import urllib.request

import pytest
from lab_browser import PANEL, browser_page, cell_with, lab, run_cell, wait_for_kernel
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def test_a_first_sitting(tmp_path):
    with browser_page() as page, lab(tmp_path / "내 작업") as (address, token):
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(f"{address}/api/contents")

        page.goto(f"{address}/?token={token}")
        expect(page.locator(f"{PANEL} h1").first).to_contain_text("00a 시작하기")
        wait_for_kernel(page)
        menus = page.locator(".lm-MenuBar-itemLabel").all_inner_texts()
        assert "파일" in menus and "Nbgrader" not in menus
        assert page.locator(".jp-Dialog, .Toastify__toast, [id*=nbgrader]").count() == 0

        page.goto(f"{address}/lab/tree/1_svm/01_margin_and_c.ipynb?reset")
        expect(page.locator(f"{PANEL} h1").first).to_contain_text("01 SVM")
        wait_for_kernel(page)
        page.get_by_role("menuitem", name="실행").first.click()
        page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        check = cell_with(page, r'check\("svm_margin"\)')
        expect(check).to_contain_text("아직 풀지 않았습니다")
        last_check = page.locator(f"{PANEL} .jp-CodeCell", has_text="import check").last
        expect(last_check).to_contain_text("아직 풀지 않았습니다")

        answer = cell_with(page, r"def svm_margin")
        code = "import numpy as np\ndef svm_margin(model): return {} / np.linalg.norm(model.coef_)"
        run_cell(page, answer, code.format(1))
        run_cell(page, check)
        expect(check).to_contain_text("절반")
        run_cell(page, answer, code.format(2))
        run_cell(page, check)
        expect(check).to_contain_text("정답입니다 (")

        slider = cell_with(page, r"c_slider\(")
        slider.scroll_into_view_if_needed()
        picture = slider.locator("img.widget-image")
        before, still = picture.get_attribute("src"), picture.screenshot()
        slider.locator(".noUi-base").click(position={"x": 5, "y": 1})
        expect(picture).not_to_have_attribute("src", before)
        assert picture.screenshot() != still

        errors = page.locator('[data-mime-type="application/vnd.jupyter.stderr"], .jp-Dialog')
        assert errors.count() == 0
    history = (tmp_path / "내 작업/.splitfirst/progress.jsonl").read_text(encoding="ascii")
    assert history.count("\n") == 2 and "margin_half" in history
