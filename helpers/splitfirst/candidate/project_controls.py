"""What a learner calls from a notebook, to do a project without a terminal."""

import os
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from splitfirst.audit.program import INSIDE_AN_AUDIT
from splitfirst.checking import messages
from splitfirst.checking.cards import Card, folded_code, grid, paragraphs
from splitfirst.checking.history import find_workspace
from splitfirst.checking.project_log import standing
from splitfirst.projects import messages as say
from splitfirst.projects.catalog import NOTEBOOK, PROJECTS, SECONDS, project_named
from splitfirst.projects.hints import hints

if TYPE_CHECKING:
    from splitfirst.exams.sitting import ClassCopy, Sitting
    from splitfirst.projects.submit import Result

_HOW_TO_START = '따옴표 안에 이름을 적고 다시 실행하세요. 예: `start_project("project1")`'
_RESUME = '이어서 풀려면 아래 링크를 누르세요. 새 표를 받으려면 `start_project("{name}", new=True)`로 실행하세요.'
_HOW_TO_SUBMIT = "제출하려면 `False`를 `True`로 바꾸고, 저장(Ctrl+S)한 뒤 이 셀을 실행하세요."
_CONFIRM = (
    "노트북을 마지막으로 저장한 때: {when}\n"
    "그 뒤에 고친 것이 있으면 저장(Ctrl+S)하고 이 셀을 다시 실행해 확인하세요.\n"
    "맞으면 이 셀을 한 번 더 실행하세요. 그때 채점하고 해설을 공개합니다."
)
_RUNNING = "노트북을 처음부터 새로 실행하고 있습니다. 평소의 서너 배쯤 걸립니다."
_UPLOAD = "예측 파일과 예상 점수({expected})의 형식이 맞습니다. LMS에는 `{name}` 하나만 내세요."
_LAST_HINT = "마지막 힌트입니다. 모범 풀이는 채점한 뒤에 볼 수 있습니다."
# Grading runs every cell, and these must then do nothing.
_IDLE = Card("plain", "채점하는 동안에는 실행하지 않습니다")

_hints_shown: Counter[Path] = Counter()
_shown: dict[Path, str] = {}  # by folder, a digest of the code that this kernel last showed


def start_project(name: str = "", seed: int | None = None, *, new: bool = False) -> Card:
    """프로젝트를 새 폴더에 만듭니다. 이름이 없으면 목록과 내 점수를 보여 줍니다. 예: start_project("project1")

    풀던 것이 있으면 그것을 알려 줍니다. 그래도 새 표를 받으려면 new=True를 주세요.
    """
    if os.environ.get(INSIDE_AN_AUDIT):
        return _IDLE
    from splitfirst.projects.folder import in_progress, start

    workspace = find_workspace(Path.cwd()) or Path.cwd()
    unfinished = in_progress(workspace)
    if name == "":
        scores = standing(workspace)
        rows = [[f"`{n}`", p.title, scores.get(n, "제출 전")] for n, p in PROJECTS.items()]
        return _folders_card("프로젝트와 내 점수", _HOW_TO_START, unfinished, rows)
    project = project_named(name)
    same = [s for s in unfinished if s.paper == name and seed in (None, s.seed)]
    if same and not new:
        return _folders_card("풀던 프로젝트가 있습니다", _RESUME.format(name=name), same)
    sitting = start(name, seed, None, workspace)
    return _folders_card(f"프로젝트 '{project.title}'를 시작했습니다", "", [sitting])


def project_hint() -> Card:
    """이 폴더의 프로젝트에 대한 힌트를 보여 줍니다. 부를 때마다 하나씩 늘어납니다."""
    if os.environ.get(INSIDE_AN_AUDIT):
        return _IDLE
    from splitfirst.projects.folder import open_project

    sitting = open_project(Path.cwd())
    steps = hints(PROJECTS[sitting.paper])
    count = _hints_shown[sitting.folder] = min(_hints_shown[sitting.folder] + 1, len(steps))
    lines = [f"{number}. {text}" for number, text in enumerate(steps[:count], start=1)]
    lines.append(messages.MORE_HINTS if count < len(steps) else _LAST_HINT)
    return Card("help", messages.HINT_TITLE.format(count=count, total=len(steps)), "\n".join(lines))


def submit_project(saved: bool = False, *, seconds: float = SECONDS) -> Card:
    """저장된 코드를 보여 주고, 한 번 더 부르면 채점합니다. 먼저 저장한 뒤 saved=True로 부르세요."""
    if os.environ.get(INSIDE_AN_AUDIT):
        return _IDLE
    if not saved:
        return Card("plain", "아직 제출하지 않았습니다", _HOW_TO_SUBMIT)
    from splitfirst.exams.sitting import ClassCopy, local_time
    from splitfirst.projects.folder import open_project
    from splitfirst.projects.submit import saved_notebook, submit

    sitting = open_project(Path.cwd())
    if isinstance(sitting, ClassCopy):
        print(_RUNNING)
        return rehearsal_card(sitting, seconds)
    # No kernel can see what an editor has not saved, so the learner must look.
    notebook = saved_notebook(sitting.folder)
    if _shown.get(sitting.folder) != notebook.digest:
        _shown[sitting.folder] = notebook.digest
        moment = datetime.fromtimestamp((sitting.folder / NOTEBOOK).stat().st_mtime, UTC)
        text = _CONFIRM.format(when=f"{local_time(moment)}:{moment:%S}")
        code = folded_code(f"저장된 코드 셀 {len(notebook.code)}개", "\n\n".join(notebook.code))
        return Card("help", "채점하기 전에, 먼저 저장된 코드를 확인하세요", text, below=code)
    print(_RUNNING)
    workspace = find_workspace(sitting.folder)
    return result_card(submit(sitting, workspace, seconds), workspace)


def result_card(result: "Result", workspace: Path | None) -> Card:
    """The whole debrief, since only in a notebook does a link open another notebook."""
    from splitfirst.projects import debrief

    if result.problem:
        return Card("bad", f"{say.NOT_SUBMITTED} (0점)", f"{result.problem}\n{say.TRY_AGAIN}")
    html = debrief.as_html(result, workspace)
    html += paragraphs(f"이 해설은 프로젝트 폴더의 `{result.page.name}`에도 있습니다.")
    return Card("plain", debrief.headline(result), debrief.as_text(result), html=html)


def rehearsal_card(copy: "ClassCopy", seconds: float) -> Card:
    from splitfirst.projects.submit import rehearse

    run = rehearse(copy, seconds)
    from splitfirst.projects.grade import leak_part

    if run.problem or run.expected is None:
        return Card("bad", "이대로 내면 점수를 잃습니다", run.problem)
    leak = leak_part(run)
    text = _UPLOAD.format(expected=say.number(PROJECTS[copy.paper], run.expected), name=NOTEBOOK)
    if leak.points:
        return Card("good", "낼 준비가 되었습니다", f"{text}\n{leak.message}")
    return Card("bad", f"'{leak.title}' 항목을 고친 뒤에 내세요", f"{leak.message}\n{text}")


def _folders_card(
    title: str, text: str, sittings: Sequence["Sitting"], rows: Sequence[list[str]] = ()
) -> Card:
    """With a link to each project's notebook."""
    from splitfirst.candidate.cards import anchor, line
    from splitfirst.exams.sitting import local_time
    from splitfirst.exams.study import Link

    html = (grid(list(rows)) if rows else "") + paragraphs(text)
    lines = [*map(" · ".join, rows), *filter(None, [text])]
    for sitting in sittings:
        facts = f"{sitting.paper} · 시드 {sitting.seed} · {local_time(sitting.started)} 시작"
        link = Link("프로젝트 열기", sitting.folder / NOTEBOOK)
        html += line(f"<strong>{anchor(link)}</strong> {escape(facts)}")
        lines.append(f"{facts}\n{link.text}: {link.path}")
    return Card("help", title, "\n".join(lines), html=html)
