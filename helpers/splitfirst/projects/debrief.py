"""A project's result as the lesson that it is: under a cell, as a page, and for the terminal."""

import textwrap
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from splitfirst.checking.cards import Card, folded_code, paragraphs
from splitfirst.exams.study import lesson_link
from splitfirst.projects import messages as say
from splitfirst.projects.catalog import POINTS, PROJECTS, Trap
from splitfirst.projects.grade import Part, Story
from splitfirst.projects.picture import picture

if TYPE_CHECKING:
    from splitfirst.projects.submit import Result

_SIGNS = {"good": "○", "help": "△", "bad": "×", "plain": "?"}
_TONES = {"handled": "good", "missed": "bad", "unclear": "plain"}
_HEADING = '<div style="margin:18px 0 4px;font-size:1.15em"><strong>{}</strong></div>'
_SPACED = '<div style="margin-top:8px">{}</div>'


def headline(result: "Result") -> str:
    again = f" · {result.number}번째 제출" if result.number > 1 else ""
    return f"{result.grade.score} / {sum(POINTS.values())}점{again}"


def part_card(part: Part) -> Card:
    tone = "good" if part.points == part.max_points else "help" if part.points else "bad"
    tone = "plain" if part.is_undecided else tone
    return Card(
        tone, f"{_SIGNS[tone]} {part.title} ({part.points}/{part.max_points}점)", part.message
    )


def story_card(story: Story, workspace: Path | None = None, origin: Path | None = None) -> Card:
    """Its link leads from the folder `origin`."""
    words, tone = say.TRAPS[story.trap], _TONES[story.status]
    is_unharmed = story.trap is Trap.GAP_CODES and story.status == "handled"
    status = say.UNHARMED if is_unharmed else say.STATUSES[story.status]
    link = lesson_link(words.lesson, workspace)
    assert link is not None
    text = f"{story.there}\n{say.WORTH}: {story.worth}\n{say.REMEDY}: {words.remedy}"
    anchor = f'<a href="{escape(link.href(origin or Path.cwd()))}">{escape(link.text)}</a>'
    return Card(
        tone,
        f"{_SIGNS[tone]} {words.title}: {status}",
        f"{text}\n{say.LESSON}: {link.text}",
        html=f'{paragraphs(text)}<div style="margin-top:4px">{say.LESSON}: {anchor}</div>',
    )


def as_html(result: "Result", workspace: Path | None) -> str:
    grade, sitting = result.grade, result.sitting
    assert grade.scores is not None
    stories = [story_card(story, workspace, sitting.folder) for story in grade.stories]
    return "".join(
        [
            paragraphs("\n".join(result.notes)),
            picture(PROJECTS[sitting.paper], grade.scores),
            paragraphs(say.PICTURE["band"]),
            *(_SPACED.format(part_card(part)._repr_html_()) for part in grade.parts),
            _HEADING.format(say.TABLE),
            paragraphs(say.BASIS),
            *(_SPACED.format(card._repr_html_()) for card in stories),
            _SPACED.format(folded_code(say.SOLUTION, result.solution)),
            paragraphs(say.RETAKE.format(name=sitting.paper)),
        ]
    )


def as_page(result: "Result", workspace: Path | None) -> str:
    from splitfirst.reports import render

    return render(
        "project_result.html",
        project=PROJECTS[result.sitting.paper],
        seed=result.sitting.seed,
        headline=headline(result),
        body=as_html(result, workspace),
    )


def as_text(result: "Result") -> str:
    def block(card: Card) -> str:
        return f"{card.title}\n{textwrap.indent(card.text, '    ')}"

    blocks = [
        *result.notes,
        *(block(part_card(part)) for part in result.grade.parts),
        f"[{say.TABLE}] {say.BASIS}",
        *(block(story_card(story)) for story in result.grade.stories),
        f"그림과 모범 풀이가 있는 해설: {result.page}",
    ]
    return "\n\n".join(blocks).replace("`", "")
