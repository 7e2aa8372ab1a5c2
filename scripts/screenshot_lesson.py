"""Photograph a built lesson as JupyterLab styles it, to look at before calling it done.

python scripts/screenshot_lesson.py 04 OUT_DIR [--dark]
"""

import argparse
import shutil
from pathlib import Path

from nbconvert import HTMLExporter
from playwright.sync_api import sync_playwright

WIDTH, HEIGHT = 1000, 1200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lesson")
    parser.add_argument("out", type=Path)
    parser.add_argument("--dark", action="store_true")
    args = parser.parse_args()

    [notebook] = Path(__file__).parents[1].glob(f"solutions/*/{args.lesson.rstrip('_')}_*.ipynb")
    theme = "dark" if args.dark else "light"
    html, _ = HTMLExporter(theme=theme).from_filename(str(notebook))
    args.out.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        page.route("**/*", lambda route: route.abort())  # so formulas stay as their LaTeX
        page.set_content(html)
        for number, top in enumerate(range(0, page.evaluate("document.body.scrollHeight"), HEIGHT)):
            path = args.out / f"{args.lesson}-{theme}-{number:02}.png"
            page.screenshot(
                path=path, full_page=True, clip={"x": 0, "y": top, "width": WIDTH, "height": HEIGHT}
            )
            print(path)


if __name__ == "__main__":
    main()
