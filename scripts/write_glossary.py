"""Write docs/ko/glossary.md from the terms that `lookup` searches."""

from pathlib import Path

from splitfirst.reference.glossary import as_page

page = Path(__file__).parents[1] / "docs/ko/glossary.md"
page.write_text(as_page(), encoding="utf-8", newline="\n")
