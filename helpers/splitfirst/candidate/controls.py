"""What a candidate calls from a notebook, to sit a paper without a terminal."""

from dataclasses import replace
from pathlib import Path
from random import Random

from splitfirst.candidate import actions, cards
from splitfirst.candidate.log import in_progress
from splitfirst.checking.cards import Card, paragraphs
from splitfirst.checking.history import find_workspace
from splitfirst.exams.catalog import listing
from splitfirst.exams.kept import kept_cards
from splitfirst.exams.libraries import use_hall_libraries
from splitfirst.exams.saved_answers import saved_answers
from splitfirst.exams.sitting import ClassCopy, Sitting, open_folder

# A notebook that is not trusted runs no script, and then the text stays as it was written.
_CLOCK = """<div class="splitfirst-clock" data-end="{deadline}">{text}</div><script>
(function tick() {{
  const left = Math.floor(({deadline} - Date.now()) / 1000);
  const text = `남은 시간 ${{Math.floor(left / 60)}}분 ${{left % 60}}초 ({ends}까지)`;
  for (const clock of document.querySelectorAll('.splitfirst-clock[data-end="{deadline}"]'))
    clock.textContent = left < 0 ? "시험 시간이 끝났습니다. 지금 제출해도 채점은 합니다." : text;
  if (left >= 0) setTimeout(tick, 1000);
}})()</script>"""
_HOW_TO_START = '따옴표 안에 모의고사 이름을 적고 다시 실행하세요. 예: `start_exam("aice")`'
_HOW_TO_DRILL = '따옴표 안에 `aice`나 `bigdata`를 적고 다시 실행하세요. 예: `practice_exam("aice")`'
_RESUME = '이어서 풀려면 아래 링크를 누르세요. 새 시험지를 받으려면 `start_exam("{name}", new=True)`로 실행하세요.'
_HOW_TO_SUBMIT = "제출하려면 `False`를 `True`로 바꾸고, 저장(Ctrl+S)한 뒤 이 셀을 실행하세요."
_CONFIRM = (
    "쓴 것과 다르면 그 파일을 저장(Ctrl+S)하고 이 셀을 다시 실행해 확인하세요.\n"
    "맞으면 이 셀을 한 번 더 실행하세요. 그때 채점하고 풀이를 공개합니다."
)
_UPLOAD = "쓴 것과 다르면 저장(Ctrl+S)하고 이 셀을 다시 실행하세요.\n맞으면 이 폴더의 `{name}` 파일을 LMS에 내세요."

_shown: dict[Path, str] = {}  # by folder, a digest of the answers that this kernel last showed


def start_exam(name: str = "", seed: int | None = None, *, new: bool = False) -> Card:
    """모의고사를 새 폴더에 만들고 시간을 재기 시작합니다. 예: start_exam("aice")

    풀던 시험지가 있으면 그것을 알려 줍니다. 그래도 새로 받으려면 new=True를 주세요.
    """
    unfinished = in_progress(_workspace())
    if name == "":
        title = "풀던 시험지가 있습니다" if unfinished else "아직 시작하지 않았습니다"
        return cards.papers_card(title, _HOW_TO_START, unfinished)
    listing(name)
    same = [s for s in unfinished if s.paper == name and seed in (None, s.seed)]
    if same and not new:
        return cards.papers_card("풀던 시험지가 있습니다", _RESUME.format(name=name), unfinished)
    sitting = actions.begin(name, seed, None, _workspace())
    return cards.papers_card(f"{sitting.title}를 시작했습니다", "", [sitting, *unfinished])


def practice_exam(topic: str = "") -> Card:
    """모의고사의 문제 하나를 새 데이터로 다시 냅니다. 틀렸던 것이 먼저입니다. 예: practice_exam("aice")"""
    if topic == "":
        return Card("plain", "아직 시작하지 않았습니다", _HOW_TO_DRILL)
    sitting = actions.begin_drill(str(topic), _workspace(), Random())
    return cards.papers_card("연습할 문제를 만들었습니다", "", [sitting])


def exam_history() -> Card:
    """지금까지의 모의고사 점수, 영역과 유형별 득점률, 다음에 공부할 것을 보여 줍니다."""
    from splitfirst.candidate.history import history_card

    return history_card(_workspace(), 'practice_exam("{}")')


def exam_time() -> Card:
    """이 폴더의 모의고사에 남은 시간을 보여 주고, 커널이 시험장의 라이브러리를 쓰게 합니다."""
    sitting = open_folder(Path.cwd())
    text, libraries = sitting.time_left(), use_hall_libraries()
    clock = paragraphs(text)
    if isinstance(sitting, Sitting) and sitting.is_timed:
        deadline = int(sitting.deadline.timestamp() * 1000)
        clock = _CLOCK.format(text=text, deadline=deadline, ends=sitting.ends)
    return Card("help", sitting.title, f"{text}\n{libraries}", html=clock + paragraphs(libraries))


def run_script(name: str) -> None:
    """저장된 스크립트를 시험장처럼 실행합니다. 60초까지 쓸 수 있고 그래프는 나오지 않습니다."""
    from splitfirst.exams import script

    sitting = open_folder(Path.cwd())
    print(f"{script.run_script(sitting, str(name))!r}\n\n{sitting.time_left()}")


def submit_exam(saved: bool = False) -> Card:
    """저장된 답안을 보여 주고, 한 번 더 부르면 채점합니다. 먼저 저장한 뒤 saved=True로 부르세요."""
    sitting = open_folder(Path.cwd())
    if not saved:
        return Card("plain", "아직 제출하지 않았습니다", f"{_HOW_TO_SUBMIT}\n{sitting.time_left()}")
    answers = saved_answers(sitting)
    if isinstance(sitting, ClassCopy):
        advice = _UPLOAD.format(name=actions.pack(sitting, answers).name)
        return cards.saved_card(answers, "저장된 답안입니다", advice)

    # No kernel can see what an editor has not saved, so the candidate must look.
    confirmed = {_shown.get(sitting.folder), *(card.answers for card in kept_cards(sitting))}
    _shown[sitting.folder] = answers.digest
    if answers.digest not in confirmed:
        title = "채점하기 전에, 먼저 저장된 답안을 확인하세요"
        return replace(cards.saved_card(answers, title, _CONFIRM), tone="help")
    print("채점하고 있습니다. 답안의 코드를 실행하는 시간만큼 걸립니다.")
    workspace = find_workspace(sitting.folder)
    return cards.result_card(actions.hand_in(sitting, workspace), workspace)


def _workspace() -> Path:
    return find_workspace(Path.cwd()) or Path.cwd()
