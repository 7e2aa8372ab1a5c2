"""Grade a 빅데이터분석기사 paper: the answer sheet and result.csv."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from splitfirst.checking import messages
from splitfirst.checking.attempt import Case, call_by_name, quietly
from splitfirst.checking.grading import grade
from splitfirst.checking.prediction_file import spreadsheet_rows
from splitfirst.exams.answer_sheet import entries, value_of
from splitfirst.exams.catalog import load_paper
from splitfirst.exams.changed_data import is_changed, new_order
from splitfirst.exams.marks import NO_ANSWER, Mark, marked, unearned, with_version_notes
from splitfirst.exams.paper import Paper, Question
from splitfirst.exams.script import ScriptRun, run_script
from splitfirst.exams.second_look import slip_behind
from splitfirst.exams.sitting import ANSWER_SHEET, RESULT_FILE, Sitting
from splitfirst.exams.tasks import files_of, written
from splitfirst.exams.topics import STUDY_FOR_SLIP
from splitfirst.exercises import contents
from splitfirst.running.client import INCIDENTS
from splitfirst.running.text_file import read_text

_TEST_FILE = "data/task2_test.csv"
_NO_SHEET = f"답안지({ANSWER_SHEET})가 폴더에 없거나 글자로 읽을 수 없는 파일입니다."
_NO_LINE = "답안지에서 이 문제의 줄을 찾지 못했습니다. `{label}: 값` 꼴로 적어 주세요."
_NO_FILE = (
    '`result.csv`가 없습니다. 폴더 이름 없이 `to_csv("result.csv", index=False)`로 저장하세요.'
)
_NOT_A_NUMBER = "답안지에 적은 값({typed})을 숫자 하나로 읽을 수 없습니다. 소수점은 마침표로 찍고 값만 적으세요."
_NOT_A_PERCENTAGE = (
    "답안지의 {typed}에는 `%`가 붙어 있어 100분의 1의 값을 뜻합니다. "
    "이 문제는 백분율을 묻지 않으니 값만 적으세요."
)
_CHANGED = (
    "{names} 파일이 시험을 시작할 때와 다릅니다. 정답은 처음 받은 데이터로 구합니다. "
    "데이터 파일은 엑셀에서 고쳐 저장하거나 `to_csv`로 덮어쓰지 마세요."
)
_REORDERED = (
    "`{path}`의 행 순서가 시험을 시작할 때와 달라서, 바뀐 순서대로 정답과 짝을 지어 채점했습니다. "
    "시험장에서는 처음 받은 순서로만 채점하니 이 파일을 정렬해 저장하지 마세요."
)
_UNFAIR = (
    "시험장에 있는 라이브러리가 이 컴퓨터에 없어서 멈춘 것일 수 있어 채점하지 않았습니다. "
    "인터넷에 연결해 설치한 뒤 다시 채점하세요."
)
_OTHER_VALUE = "적은 값이 정답과 다릅니다. 풀이와 한 단계씩 견주어 보세요."
_STALE = "`result.csv`를 만든 뒤에 스크립트를 고쳤습니다. 채점한 것은 고치기 전에 만든 파일입니다."


def grade_tasks(
    sitting: Sitting, runner: Callable[[Sitting, str], ScriptRun] = run_script
) -> list[Mark]:
    paper = load_paper(sitting.paper, sitting.seed)
    sheet = read_text(sitting.folder / ANSWER_SHEET)
    typed, result_file = typed_answers(sheet, paper), sitting.folder / RESULT_FILE

    @cache
    def run(script: str) -> ScriptRun:
        return runner(sitting, script)

    marks = []
    for question in paper.questions:
        script = sitting.folder / question.script
        source = read_text(script)
        is_written = source.split() not in ([], question.starter.split())
        files = files_of(paper, question)
        changed = [path for path in files if is_changed(sitting.folder / path, paper.files[path])]
        if "answer" in question.names:
            mark = mark_typed(question, typed.get(question.label))
            mark = mark if sheet else replace(mark, message=_NO_SHEET)
        else:
            if is_written and not result_file.exists():
                run(question.script)
            mark = unearned(question, "unattempted", _NO_FILE)
            if result_file.is_file():
                mark = mark_result(question, read_text(result_file))
                if mark.is_loss and _TEST_FILE in changed:
                    mark = _in_new_order(mark, question, sitting, paper)
                if is_written and script.stat().st_mtime > result_file.stat().st_mtime + 2:
                    mark = replace(mark, message=f"{mark.message}\n{_STALE}")
            mark = replace(mark, answer=source if is_written else "")
        if changed and mark.is_loss:
            note = _CHANGED.format(names=messages.names(changed))
            mark = replace(mark, message=f"{note}\n{mark.message}")
        if mark.status == "unattempted" and is_written:
            mark = _with_reason(mark, run(question.script))
        marks.append(with_version_notes(mark, source))
    return marks


def typed_answers(sheet: str, paper: Paper) -> dict[str, str]:
    """What is read from the sheet, by label."""
    typed = [question for question in paper.questions if "answer" in question.names]
    return entries(sheet, names=[q.label for q in typed if q.givens["digits"] is None])


def mark_typed(question: Question, typed: str | None) -> Mark:
    givens = question.givens
    with quietly():
        expected = written(call_by_name(givens["exact"], givens, copy=True), givens["digits"])
    value = value_of(typed or "", givens["unit"])
    if not typed:
        reason = _NO_LINE.format(label=question.label) if typed is None else NO_ANSWER
        mark = unearned(question, "unattempted", reason)
    elif givens["digits"] is not None and isinstance(value, str):
        reason = _NOT_A_PERCENTAGE if isinstance(value_of(typed, "%"), float) else _NOT_A_NUMBER
        mark = unearned(question, "wrong", reason.format(typed=messages.show(typed)), typed)
    else:
        case = Case(question.exercise, givens)
        mark = marked(question, grade(case.exercise, {"answer": value}, [case]), typed)
        if mark.is_loss and not mark.mistake:
            is_number = givens["digits"] is not None and isinstance(value, float)
            slip = slip_behind(float(value), givens["slips"], givens) if is_number else None
            mistake, message = slip or (None, _OTHER_VALUE)
            mark = replace(mark, mistake=mistake, message=message)
    return _sent_to_study(replace(mark, expected=expected))


def mark_result(question: Question, text: str, order: Sequence[int] | None = None) -> Mark:
    """`order` says which test row each prediction is for, where that is not the file's own."""
    case = Case(question.exercise, question.givens | {"order": order})
    result = grade(case.exercise, {"rows": spreadsheet_rows(text)}, [case])
    return _sent_to_study(marked(question, result, ""))


def _sent_to_study(mark: Mark) -> Mark:
    """Whoever only forgot to round needs the exercise on rounding, whatever the question was on."""
    if mark.mistake not in STUDY_FOR_SLIP:
        return mark
    taught = contents()[STUDY_FOR_SLIP[mark.mistake]]
    return replace(mark, study=taught.id, lesson=taught.lesson_number)


def _in_new_order(mark: Mark, question: Question, sitting: Sitting, paper: Paper) -> Mark:
    """Right code predicts the rows as it finds them, also after a spreadsheet has sorted them."""
    order = new_order(sitting.folder / _TEST_FILE, paper.files[_TEST_FILE])
    if order is None:
        return mark
    paired = mark_result(question, read_text(sitting.folder / RESULT_FILE), order)
    if paired.points <= mark.points:
        return mark
    return replace(paired, message=f"{_REORDERED.format(path=_TEST_FILE)}\n{paired.message}")


def _with_reason(mark: Mark, run: ScriptRun) -> Mark:
    """An answer may be missing because its script never got that far."""
    if run.incident:
        message = f"{mark.message}\n스크립트 실행 결과: {INCIDENTS[run.incident]}"
        return replace(mark, status=run.incident, message=message)
    if not run.error:
        return mark
    mistake, explanation = run.diagnosis
    message = f"{mark.message}\n스크립트가 오류로 멈춥니다. {explanation}"
    # A blank on the sheet is a blank anywhere, but in the hall this script may have made its file.
    status = "error"
    if run.is_unfair and mark.answer:
        status, message = "not_graded", f"{message}\n{_UNFAIR}"
    return replace(mark, status=status, mistake=mistake, message=message, code=run.error[:1000])
