"""A scorecard in words: for the terminal, and as a page."""

import textwrap

from splitfirst.exams.catalog import UNOFFICIAL
from splitfirst.exams.marks import Mark, Scorecard
from splitfirst.exams.sitting import REPORT
from splitfirst.exercises import lesson_titles
from splitfirst.reports import render


def headline(card: Scorecard) -> str:
    pass_mark = card.sitting.exam.pass_mark
    undecided = not card.passed and card.score + card.not_graded >= pass_mark
    verdict = "합격" if card.passed else "판정 보류" if undecided else "불합격"
    late = " · 시간 초과" if card.late else ""
    return f"{card.score:g} / {card.max_score:g}점 · {verdict} (기준 {pass_mark}점){late}"


def remarks(card: Scorecard) -> list[str]:
    limit = card.sitting.exam.minutes
    lines = [f"시작하고 {card.minutes:,}분 뒤에 제출했습니다(제한 {limit}분)."]
    if card.late:
        lines[0] += " 채점은 했지만 실제 시험에서는 낼 수 없는 답안입니다."
    if card.not_graded:
        lines.append(f"{card.not_graded:g}점어치의 문제는 채점하지 못해 점수에 들어 있지 않습니다.")
    return [*lines, *card.notes]


def sign(mark: Mark) -> str:
    if mark.status == "not_graded":
        return "…"
    return "○" if not mark.is_loss else "△" if mark.points else "×"


def as_text(card: Scorecard) -> str:
    lines = [f"{card.sitting.title} (시드 {card.sitting.seed})", headline(card), *remarks(card)]
    for section in card.sections:
        lines += ["", f"[{section['name']}] {section['score']:g} / {section['max_score']:g}점"]
        for mark in card.marks:
            if mark.section == section["name"]:
                lines += _mark_lines(mark)
    if card.lessons:
        lines += ["", "다시 볼 강의", *(f"  {lesson_titles()[number]}" for number in card.lessons)]
    lines += ["", headline(card), f"결과 페이지: {card.sitting.folder / REPORT}", UNOFFICIAL]
    return "\n".join(lines)


def as_page(card: Scorecard) -> str:
    words = {"headline": headline(card), "remarks": remarks(card), "unofficial": UNOFFICIAL}
    return render("exam_result.html", card=card, sign=sign, lessons=lesson_titles(), **words)


def _mark_lines(mark: Mark) -> list[str]:
    details = [mark.message.replace("`", ""), mark.code]
    if mark.is_loss:
        details += [mark.expected and f"정답: {mark.expected}", "풀이:"]
        details.append(textwrap.indent(mark.solution, "    "))
    heading = f"{sign(mark)} {mark.label}. {mark.title} ({mark.points:g}/{mark.max_points:g}점)"
    return [heading, *(textwrap.indent(detail, "    ") for detail in details if detail)]
