"""A candidate's history as one card: their sittings, their scores, and what to study next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from splitfirst.candidate.cards import anchor, line, papers_card
from splitfirst.candidate.log import in_progress, results
from splitfirst.candidate.standing import Standing, Tally, standing_in
from splitfirst.checking.cards import Card, grid
from splitfirst.exams.catalog import POOLS
from splitfirst.exams.marks import Scorecard
from splitfirst.exams.report import headline, to_study
from splitfirst.exams.sitting import local_time
from splitfirst.exams.study import Link

_MOST_TO_STUDY = 5
_BAR = 10


@dataclass(frozen=True)
class _Part:
    text: str
    html: str


def history_card(workspace: Path, drill_call: str) -> Card:
    """`drill_call` is how this user asks for a drill, with `{}` for its topic."""
    cards = results(workspace)
    parts: list[_Part] = []
    for pool in POOLS.values():
        if (standing := standing_in(pool.exam, cards)).cards:
            parts += _parts(standing, workspace, drill_call)
    if unfinished := in_progress(workspace):
        listed = papers_card("", "", unfinished)
        parts += [_heading("아직 제출하지 않은 시험지"), _Part(listed.text, listed.html)]

    drills = sum(bool(card.sitting.only) for card in cards)
    title = f"모의고사 기록: 시험지 {len(cards) - drills}회, 한 문제 연습 {drills}회"
    text, html = "\n".join(part.text for part in parts), "".join(part.html for part in parts)
    return Card("help", title if cards else "아직 제출한 모의고사가 없습니다", text, html=html)


def _parts(standing: Standing, workspace: Path, drill_call: str) -> Iterator[_Part]:
    title = standing.exam.title
    if standing.sittings:
        yield _heading(f"{title}: 첫 제출의 점수")
        yield from map(_sitting, standing.sittings)
        yield from (_heading("영역별 득점률"), _table(standing.by_section))
    yield from (_heading(f"{title}: 유형별 득점률 (낮은 것부터)"), _table(standing.by_kind))
    if study := to_study(standing.missed, workspace)[:_MOST_TO_STUDY]:
        yield _heading("다음에 공부할 것 (틀린 뒤로 아직 맞히지 못한 문제)")
    for link, lost in study:
        why = f"놓친 문제: {', '.join(dict.fromkeys(mark.title for mark in lost))}"
        again = drill_call.format(lost[0].item)
        yield _Part(
            f"  {link.text} ({link.path.name})\n    {why} · 다시 풀기: {again}",
            line(f"{anchor(link)}<br>{escape(why)} · 다시 풀기: <code>{escape(again)}</code>"),
        )


def _heading(text: str) -> _Part:
    return _Part(f"\n{text}", f'<div style="margin-top:12px"><strong>{escape(text)}</strong></div>')


def _sitting(card: Scorecard) -> _Part:
    name = f"{local_time(card.submitted)} {card.sitting.paper} 시드 {card.sitting.seed}"
    sections = ", ".join(f"{s['name']} {s['score']:g}/{s['max_score']:g}" for s in card.sections)
    shown = anchor(Link(name, card.page)) if card.page.is_file() else escape(name)
    scores = f"{headline(card)} · {sections}"
    return _Part(f"  {name}: {scores}", line(f"{shown}: {escape(scores)}"))


def _table(tallies: Sequence[Tally]) -> _Part:
    rows = []
    for tally in tallies:
        bar = ("■" * round(_BAR * tally.percent / 100)).ljust(_BAR, "□")
        points = f"{tally.questions}문제, {tally.points:g}/{tally.max_points:g}점"
        rows.append([bar, f"{tally.percent}%", tally.name, points])
    text = "\n".join(f"  {bar} {share:>4} {name} ({points})" for bar, share, name, points in rows)
    return _Part(text, grid(rows))
