"""A scorecard in words: for the terminal, and as a page."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from splitfirst.exams.catalog import UNOFFICIAL
from splitfirst.exams.marks import NOT_GRADED, Mark, Scorecard
from splitfirst.exams.sitting import CLOCK_SET_BACK, local_time
from splitfirst.exams.study import Link, study_link

_FOLDED = "풀이와 정답은 결과 페이지에 접혀 있습니다(여기서 보려면 --solutions). 진단을 읽고 먼저 고쳐 보세요."


def headline(card: Scorecard) -> str:
    score, pass_mark = f"{card.score:g} / {card.max_score:g}점", card.sitting.exam.pass_mark
    if card.sitting.only:
        return score
    undecided = not card.passed and card.score + card.not_graded >= pass_mark
    verdict = "합격" if card.passed else "판정 보류" if undecided else "불합격"
    late = " · 시간 초과" if card.late else ""
    again = f" · {card.attempt}번째 제출" if card.attempt > 1 else ""
    return f"{score} · {verdict} (기준 {pass_mark}점){late}{again}"


def remarks(card: Scorecard) -> list[str]:
    lines = []
    if card.first:
        when = local_time(card.first.submitted)
        lines.append(f"기록에 남는 성적은 첫 제출({when})의 것입니다: {headline(card.first)}")
    if not card.sitting.only:
        lines.append(_timing(card))
    if card.not_graded:
        lines.append(f"{card.not_graded:g}점어치의 문제는 채점하지 못해 점수에 들어 있지 않습니다.")
    return [*lines, *card.notes]


def sign(mark: Mark) -> str:
    if mark.status == NOT_GRADED:
        return "…"
    return "○" if not mark.is_loss else "△" if mark.points else "×"


def heading(mark: Mark) -> str:
    earned = (
        "채점하지 않음" if mark.status == NOT_GRADED else f"{mark.points:g}/{mark.max_points:g}점"
    )
    return f"{sign(mark)} {mark.label}. {mark.title} ({earned})"


def tone(mark: Mark) -> str:
    return {"○": "good", "△": "help", "×": "bad"}.get(sign(mark), "plain")


def to_study(marks: Iterable[Mark], workspace: Path | None) -> list[tuple[Link, list[Mark]]]:
    """Each exercise with the losses that it would have saved, the one that cost most first."""
    losses: dict[Link, list[Mark]] = defaultdict(list)
    for mark in marks:
        if mark.is_loss and (link := study_link(mark, workspace)):
            losses[link].append(mark)
    return sorted(losses.items(), key=lambda pair: sum(m.points - m.max_points for m in pair[1]))


def as_text(card: Scorecard, *, solutions: bool = False) -> str:
    lines = [f"{card.sitting.title} (시드 {card.sitting.seed})", headline(card), *remarks(card)]
    if card.is_blank:  # a list of blanks would push the advice to save off the screen
        for mark in card.marks:
            if mark.status != "unattempted":
                lines += _mark_lines(mark, solutions=False)
        return "\n".join([*lines, f"결과 페이지: {card.page}", UNOFFICIAL])
    for section in card.sections:
        lines += ["", f"[{section['name']}] {section['score']:g} / {section['max_score']:g}점"]
        for mark in card.marks:
            if mark.section == section["name"]:
                lines += _mark_lines(mark, solutions)
    if study := to_study(card.marks, None):
        lines += ["", "다시 볼 강의"]
        lines += [f"  {link.text} (문제 {labels(lost)})" for link, lost in study]
        if not solutions:
            lines.append(_FOLDED)
    lines += ["", headline(card), f"결과 페이지: {card.page}", UNOFFICIAL]
    return "\n".join(lines)


def as_page(card: Scorecard, workspace: Path | None = None) -> str:
    from splitfirst.reports import render

    return render(
        "exam_result.html",
        card=card,
        headline=headline(card),
        remarks=remarks(card),
        study=to_study(card.marks, workspace),
        link_of=partial(study_link, workspace=workspace),
        heading=heading,
        tone=tone,
        unofficial=UNOFFICIAL,
    )


def labels(marks: Iterable[Mark]) -> str:
    return ", ".join(mark.label for mark in marks)


def _timing(card: Scorecard) -> str:
    if card.minutes is None:
        return CLOCK_SET_BACK
    line = f"시작하고 {card.minutes:,}분 뒤에 제출했습니다(제한 {card.sitting.exam.minutes}분)."
    return f"{line} 채점은 했지만 실제 시험에서는 낼 수 없는 답안입니다." if card.late else line


def _mark_lines(mark: Mark, solutions: bool) -> list[str]:
    details = [mark.message.replace("`", ""), mark.code]
    if mark.is_loss and solutions:
        details += [mark.expected and f"정답: {mark.expected}", "풀이:"]
        details.append(textwrap.indent(mark.solution, "    "))
    return [heading(mark), *(textwrap.indent(detail, "    ") for detail in details if detail)]
