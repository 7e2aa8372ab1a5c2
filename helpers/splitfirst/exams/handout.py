"""What a candidate is handed: the notebook, and for 빅데이터분석기사 the scripts and the sheet."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from splitfirst.digests import digest
from splitfirst.exams.catalog import AICE, UNOFFICIAL
from splitfirst.exams.excerpt import excerpt
from splitfirst.exams.paper import Paper, Question
from splitfirst.exams.sitting import ANSWER_SHEET, NOTEBOOK, QUESTIONS, Sitting
from splitfirst.running.notebook_file import Cell

_STUB = "# 여기에 답안 코드를 작성하세요.\n"
_AICE_RULES = """\
- 코드는 문제마다 바로 아래에 있는 답안 셀에 씁니다. 셀을 더 만들어도 되지만, 그 셀도 그 문제의 답으로 실행합니다.
- 변수 이름은 대소문자까지 문제에 적힌 대로 쓰고, 결과를 바꾸는 인자는 문제에서 말한 것만 주세요.
- 채점할 때는 저장된 노트북을 위에서부터 새로 실행합니다. 한 문제 안에서는 부분 점수가 없습니다.
- 앞 문제에서 틀려도 같은 실수로 뒤 문제까지 감점하지는 않습니다. 막히면 다음 문제의 코드를 써 두세요."""
_BIGDATA_RULES = f"""\
1. [문제지]({QUESTIONS})를 엽니다. 탭을 화면 오른쪽으로 끌어 놓으면 코드와 나란히 볼 수 있습니다.
2. 문제마다 스크립트(`.py`)를 열어 코드를 쓰고 저장(Ctrl+S)한 뒤, 아래에서 그 스크립트의 셀을 실행합니다.
3. 작업형 1과 3의 답은 [답안지]({ANSWER_SHEET})에 적고 저장합니다. 작업형 2는 스크립트가 만든 `result.csv`를 채점합니다.

시험장처럼 스크립트는 매번 처음부터 끝까지 실행되고, 한 번에 60초까지 쓸 수 있습니다.
`print`한 것만 보이고 그래프는 나오지 않습니다. `help`와 `dir`은 쓸 수 있습니다."""
_SUBMIT = """\
## 제출

아래 셀의 `False`를 `True`로 바꾸고, **{what} 저장(Ctrl+S, Mac은 ⌘S)한 다음** 셀을 실행하세요.
저장하지 않은 내용은 채점되지 않습니다. {then}"""
_THEN_GRADED = "저장된 답안이 먼저 나오고, 확인한 뒤 셀을 한 번 더 실행하면 점수와 풀이가 나옵니다."
_THEN_UPLOADED = "저장된 답안과 LMS에 낼 파일의 이름이 나옵니다. 채점은 담당 선생님이 합니다."
SHEET_STAMP = "# 시험지 번호: "  # by which a class's sheets are known to answer this paper
_SHEET = """\
# 답안지: 쌍점(:) 뒤에 값만 적고 저장하세요. #으로 시작하는 줄은 읽지 않습니다.
# 작업형 2는 여기에 적지 않고 result.csv로 냅니다.
"""


def handout(paper: Paper, sitting: Sitting) -> dict[str, str]:
    if sitting.exam is AICE:
        return {NOTEBOOK: notebook_text(aice_cells(paper, sitting), sitting)}
    from markdown_it import MarkdownIt

    from splitfirst.reports import render

    paper = excerpt(paper, sitting.only)
    text = "\n\n".join(_question_text(paper, sitting))
    body = MarkdownIt("commonmark", {"html": False}).enable("table").render(text)
    typed = [q for q in paper.questions if "answer" in q.names]
    stamp = f"{SHEET_STAMP}{sitting.fingerprint}\n"
    return {
        NOTEBOOK: notebook_text(_control_cells(paper, sitting), sitting),
        QUESTIONS: render("exam_questions.html", title=sitting.title, body=body),
        "questions.md": text + "\n",
        ANSWER_SHEET: _SHEET + stamp + "".join(f"\n{q.label}: " for q in typed) + "\n",
        **scripts(paper),
    }


def scripts(paper: Paper) -> dict[str, str]:
    return {question.script: question.starter for question in paper.questions}


def aice_cells(paper: Paper, sitting: Sitting) -> list[Cell]:
    """The ids are those that running/assemble.py recognises."""
    cells = _opening(sitting, _AICE_RULES)
    cells.append(Cell("markdown", paper.intro, id="intro"))
    font = (
        "# 그래프에 한글 글꼴을 씁니다. 그대로 실행하세요.\nfrom splitfirst import setup\n\nsetup()"
    )
    cells.append(Cell("code", font, id="font"))
    section = ""
    for q in excerpt(paper, sitting.only).questions:
        if q.section != section:
            section = q.section
            cells.append(Cell("markdown", f"## {section}", id=f"section{q.label}"))
        heading = f"### {q.label}. {q.exercise.title} ({q.exercise.points}점)"
        cells.append(Cell("markdown", f"{heading}\n\n{q.text}", id=f"{q.id}-prompt"))
        if q.provided:
            cells.append(Cell("code", q.provided, id=f"{q.id}-prepare"))
        cells.append(Cell("code", q.starter or _STUB, id=q.id))
    return cells + _closing("노트북을", sitting)


def _control_cells(paper: Paper, sitting: Sitting) -> list[Cell]:
    cells = _opening(sitting, _BIGDATA_RULES)
    firsts = {q.script: q for q in reversed(paper.questions)}
    for number, script in enumerate(scripts(paper)):
        link = f"**{firsts[script].section}** · [{script}]({script})"
        call = f'from splitfirst import run_script\n\nrun_script("{script}")'
        cells += [Cell("markdown", link, id=f"link{number}"), Cell("code", call, id=f"run{number}")]
    return cells + _closing("답안지와 스크립트를", sitting)


def _opening(sitting: Sitting, rules: str) -> list[Cell]:
    clock = "# 먼저 실행하세요. 시험장의 라이브러리로 바꾸고 남은 시간을 보여 줍니다.\nfrom splitfirst import exam_time\n\nexam_time()"
    return [
        Cell("markdown", f"{_heading(sitting)}\n\n{rules}", id="title"),
        Cell("code", clock, id="clock"),
    ]


def _closing(what: str, sitting: Sitting) -> list[Cell]:
    then = _THEN_UPLOADED if sitting.for_class else _THEN_GRADED
    call = "from splitfirst import submit_exam\n\nsubmit_exam(saved=False)"
    return [
        Cell("markdown", _SUBMIT.format(what=what, then=then), id="closing"),
        Cell("code", call, id="submit"),
    ]


def _heading(sitting: Sitting) -> str:
    exam = sitting.exam
    rules = f"{exam.minutes}분 · 100점 만점에 {exam.pass_mark}점 이상 합격"
    if sitting.for_class:
        facts = f"{rules} · 시험지 번호 {sitting.fingerprint}"
    elif sitting.only:
        facts = f"시간 제한 없음 · 시드 {sitting.seed}"
    else:
        facts = f"{rules} · 시드 {sitting.seed} · **{sitting.ends}까지**"
    return f"# {sitting.title}\n\n{facts}\n\n{UNOFFICIAL}"


def _question_text(paper: Paper, sitting: Sitting) -> Iterator[str]:
    yield from (_heading(sitting), paper.intro)
    previous: Question | None = None
    for q in paper.questions:
        if not previous or q.section != previous.section:
            yield f"## {q.section}"
        if not previous or q.script != previous.script:
            yield q.lead
        yield f"**문제 {q.label}** ({q.exercise.points}점)\n\n{q.text}"
        previous = q


def notebook_text(cells: Sequence[Cell], sitting: Sitting) -> str:
    """Written by hand: importing nbformat would take a third of the time that `start` has."""

    def stored(cell: Cell) -> dict[str, Any]:
        unrun: dict[str, Any] = {"execution_count": None, "outputs": []}
        common = {"cell_type": cell.kind, "id": cell.id, "metadata": {}, "source": cell.source}
        return common | (unrun if cell.kind == "code" else {})

    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    # By these, what is shown before grading tells an untouched cell from an answer.
    untouched = {cell.id: digest(cell.source.strip()) for cell in cells if cell.kind == "code"}
    ours = {"source_hash": sitting.fingerprint, "untouched": untouched}
    metadata = {"kernelspec": kernel, "splitfirst": ours}
    notebook = {"cells": [stored(cell) for cell in cells], "metadata": metadata}
    versions = {"nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook | versions, ensure_ascii=False, indent=1) + "\n"
