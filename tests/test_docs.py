"""The docs' links, exercise numbers and Python code are held to the product."""

import html
import re
import subprocess
import sys

import pytest
from answers import ROOT
from lab_browser import browser_page

from splitfirst.exercises import contents

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
SUMMARIES = sorted(ROOT.glob("docs/ko/summary-*.html"))
GUIDE = (ROOT / "docs/ko/candidate.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_skills_table_gives_each_exercise_its_number():
    listed = re.findall(r"(\d+[a-z]?\.\d+) `(\w+)`", GUIDE)
    assert len(listed) > 50
    assert listed == [(contents()[name].number, name) for _, name in listed]


def test_the_readme_lists_every_lesson():
    readme = PAGES[0].read_text(encoding="utf-8")
    paths = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("notebooks/[0-9]*/*.ipynb")]
    assert [path for path in paths if f"({path})" not in readme] == []


@pytest.mark.parametrize("page", SUMMARIES, ids=lambda path: path.stem)
def test_a_summarys_code_runs(page, tmp_path):
    blocks = re.findall(r"<pre>(.*?)</pre>", page.read_text(encoding="utf-8"), re.DOTALL)
    blocks += re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
    start = "import matplotlib, splitfirst\nmatplotlib.use('agg')\ndf = splitfirst.load('credit')\n"
    (tmp_path / "page.py").write_text(start + html.unescape("\n".join(blocks)), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "page.py"], cwd=tmp_path, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()[-1500:]


def test_each_summary_prints_on_one_page():
    with browser_page() as page:
        for summary in SUMMARIES:
            page.goto(summary.as_uri())
            assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1
