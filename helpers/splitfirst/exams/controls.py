"""What a candidate calls from a notebook, to sit a paper without a terminal."""

import os
import re
from html import escape
from pathlib import Path
from urllib.parse import quote

from splitfirst.checking.cards import Card, grid, paragraphs
from splitfirst.checking.history import find_workspace
from splitfirst.exams.catalog import AICE
from splitfirst.exams.sitting import NOTEBOOK, REPORT, open_sitting

# A notebook that is not trusted runs no script, and then the text stays as it was written.
_CLOCK = """<div class="splitfirst-clock" data-end="{deadline}">{text}</div><script>
(function tick() {{
  const left = Math.floor(({deadline} - Date.now()) / 1000);
  const text = `남은 시간 ${{Math.floor(left / 60)}}분 ${{left % 60}}초 ({ends}까지)`;
  for (const clock of document.querySelectorAll('.splitfirst-clock[data-end="{deadline}"]'))
    clock.textContent = left < 0 ? "시험 시간이 끝났습니다. 지금 제출해도 채점은 합니다." : text;
  if (left >= 0) setTimeout(tick, 1000);
}})()</script>"""


def start_exam(name: str = "", seed: int | None = None) -> Card:
    """모의고사를 새 폴더에 만들고 시간을 재기 시작합니다. 예: start_exam("aice1")"""
    from splitfirst.exams.start import start

    if name == "":
        text = '따옴표 안에 모의고사 이름을 적고 다시 실행하세요. 예: `start_exam("aice1")`'
        return Card("plain", "아직 시작하지 않았습니다", text)
    sitting = start(name, seed, None, find_workspace(Path.cwd()) or Path.cwd())
    text = f"시드 {sitting.seed} · {sitting.time_left()}"
    title = f"{sitting.title}를 시작했습니다"
    return _linked(Card("help", title, text), "시험지 열기", sitting.folder / NOTEBOOK)


def exam_time() -> Card:
    """이 폴더의 모의고사에 남은 시간을 보여 줍니다."""
    sitting = open_sitting(Path.cwd())
    text, deadline = sitting.time_left(), int(sitting.deadline.timestamp() * 1000)
    clock = _CLOCK.format(text=text, deadline=deadline, ends=sitting.ends)
    return Card("help", sitting.title, text, html=clock)


def run_script(name: str) -> None:
    """저장된 스크립트를 시험장처럼 실행합니다. 60초까지 쓸 수 있고 그래프는 나오지 않습니다."""
    from splitfirst.exams import script

    sitting = open_sitting(Path.cwd())
    print(f"{script.run_script(sitting, str(name))!r}\n\n{sitting.time_left()}")


def submit_exam(saved: bool = False) -> Card:
    """저장된 답안을 제출하고 채점 결과를 보여 줍니다. 먼저 저장한 뒤 saved=True로 부르세요."""
    from splitfirst.exams import report
    from splitfirst.exams.submit import submit

    sitting = open_sitting(Path.cwd())
    if not saved:
        text = "제출하려면 `False`를 `True`로 바꾸고, 저장(Ctrl+S)한 뒤 이 셀을 실행하세요."
        return Card("plain", "아직 제출하지 않았습니다", f"{text}\n{sitting.time_left()}")
    if sitting.exam is AICE and not _is_saved(sitting.folder / NOTEBOOK):
        text = "저장된 노트북에는 방금 고친 내용이 없습니다. 저장(Ctrl+S)한 뒤 이 셀을 다시 실행하세요."
        return Card("bad", "먼저 저장하세요", text)
    print("채점하고 있습니다. 답안의 코드를 실행하는 시간만큼 걸립니다.")
    card = submit(sitting)
    rows = [
        [f"{report.sign(m)} {m.label}. {m.title}", f"{m.points:g}/{m.max_points:g}점"]
        for m in card.marks
    ]
    text = "\n".join(report.remarks(card))
    tone, html = "good" if card.passed else "bad", paragraphs(text) + grid(rows)
    shown = Card(tone, report.headline(card), text, html=html)
    return _linked(shown, "진단과 풀이 보기", sitting.folder / REPORT)


def _is_saved(notebook: Path) -> bool:
    """Switching the call to True is the last edit, so a file that has it has the answers too."""
    from splitfirst.running.notebook_file import read_cells

    cells = read_cells(notebook) if notebook.is_file() else []
    return not cells or any(re.search(r"submit_exam\([^)]*(True|1)", c.source) for c in cells)


def _linked(card: Card, label: str, path: Path) -> Card:
    target = Path(os.path.relpath(path)).as_posix()
    link = f'<div><a href="{quote(target)}"><strong>{label}</strong></a> ({escape(target)})</div>'
    html = (card.html or paragraphs(card.text)) + link
    return Card(card.tone, card.title, f"{card.text}\n{label}: {target}", html=html)
