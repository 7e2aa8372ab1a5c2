"""Self-contained HTML pages. Everything put into a template is escaped unless it is Markup."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from splitfirst.checking.cards import paragraphs


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["prose"] = lambda text: Markup(paragraphs(text))
    # A marker's comment. Its HTML stays text, and it loads nothing from anywhere.
    markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable("image")
    environment.filters["markdown"] = lambda text: Markup(markdown.render(text))
    environment.filters["points"] = lambda number: f"{round(number, 2):g}"
    return environment
