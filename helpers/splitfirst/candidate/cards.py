"""What a candidate is shown: each card is HTML under a cell, and plain text in a terminal."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from splitfirst.checking.cards import Card, folded_code, folded_text, grid, paragraphs
from splitfirst.exams import report
from splitfirst.exams.marks import Mark, Scorecard
from splitfirst.exams.saved_answers import SavedAnswer, SavedAnswers
from splitfirst.exams.sitting import NOTEBOOK, Sitting, local_time
from splitfirst.exams.study import Link, study_link

_BLANKS = "비어 있는 답: {labels}. 적었는데도 비어 있다고 나오면 아직 저장되지 않은 것입니다."
_LONGEST_LINE, _LONGEST_CODE = 70, 8000


def anchor(link: Link) -> str:
    return f'<a href="{escape(link.href(Path.cwd()))}">{escape(link.text)}</a>'


def line(html: str) -> str:
    return f'<div style="margin-top:4px">{html}</div>'


def papers_card(title: str, text: str, sittings: Sequence[Sitting]) -> Card:
    """With a link to each paper."""
    html, lines = paragraphs(text), [text] if text else []
    for sitting in sittings:
        facts = f"{sitting.title} · 시드 {sitting.seed} · {local_time(sitting.started)} 시작"
        link = Link("시험지 열기", sitting.folder / NOTEBOOK)
        html += line(f"<strong>{anchor(link)}</strong> {escape(facts)} · {sitting.time_left()}")
        lines.append(f"{facts} · {sitting.time_left()}\n{link.text}: {link.path}")
    return Card("help", title, "\n".join(lines), html=html)


def saved_card(saved: SavedAnswers, title: str, advice: str = "") -> Card:
    rows = [[answer.label, _in_one_line(answer)] for answer in saved.answers]
    blanks = _BLANKS.format(labels=", ".join(saved.blanks)) if saved.blanks else ""
    below = "\n".join(filter(None, [saved.saved_at, blanks, advice]))
    if any(answer.is_code for answer in saved.answers):
        html = "".join(
            folded_code(f"{label} · {text}", answer.text[:_LONGEST_CODE])
            if answer.text
            else paragraphs(f"{label} · {text}")
            for answer, (label, text) in zip(saved.answers, rows, strict=True)
        )
    else:
        html = grid(rows)
    text = "\n".join([*(f"  {label}: {value}" for label, value in rows), below])
    return Card("plain", title, text, html=html + paragraphs(below))


def result_card(card: Scorecard, workspace: Path | None) -> Card:
    """The whole report, since only in a notebook does a link open another notebook."""
    remarks = "\n".join(report.remarks(card))
    sections = [[s["name"], f"{s['score']:g} / {s['max_score']:g}점"] for s in card.sections]
    page = Link("인쇄할 수 있는 결과 페이지", card.page)
    html = paragraphs(remarks) + grid(sections) + "".join(_mark_cards(card.marks, workspace))
    text = "\n".join(filter(None, [remarks, *map(report.heading, card.marks)]))
    return Card(
        "good" if card.passed else "plain",
        report.headline(card),
        f"{text}\n결과 페이지: {card.page.name}",
        html=html + line(f"{anchor(page)} ({card.page.name})"),
    )


def _mark_cards(marks: Sequence[Mark], workspace: Path | None) -> Iterator[str]:
    for mark in marks:
        below = folded_text("문제", mark.question.replace("```", ""))
        if mark.answer:
            below += folded_code("내 답", mark.answer[:_LONGEST_CODE])
        if mark.solution:
            key = f"\n# 정답: {mark.expected}" if mark.expected else ""
            below += folded_code("풀이", mark.solution + key)
        if mark.is_loss and (link := study_link(mark, workspace)):
            below += line(f"다시 볼 곳: {anchor(link)}")
        shown = Card(report.tone(mark), report.heading(mark), mark.message, mark.code, below=below)
        yield shown._repr_html_()


def _in_one_line(answer: SavedAnswer) -> str:
    if not answer.text:
        return "(비어 있음)"
    lines = answer.text.splitlines()
    last = lines[-1].strip()
    last = last if len(last) <= _LONGEST_LINE else f"{last[:_LONGEST_LINE]}…"
    return f"코드 {len(lines)}줄, 마지막 줄은 `{last}`" if answer.is_code else last
