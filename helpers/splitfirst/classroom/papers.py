"""A mock exam as a class's assignment. It is graded by the code that grades a candidate's own."""

import json
import tempfile
import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from splitfirst.classroom.assignment import Assignment, Question
from splitfirst.classroom.autograde import flag_notes
from splitfirst.classroom.folder_work import Examiner
from splitfirst.classroom.lms.bundles import Bundle
from splitfirst.classroom.work import OTHER_PAPER, Answer, Work
from splitfirst.digests import content_digest
from splitfirst.exams import grade_notebook, script
from splitfirst.exams.catalog import AICE, listing, load_paper, title_of
from splitfirst.exams.hall import Hall
from splitfirst.exams.marks import NOT_GRADED, Mark
from splitfirst.exams.sitting import ANSWER_SHEET, MANIFEST, RESULT_FILE, Sitting, now
from splitfirst.judging.bench import DECLARATIONS, Step, TooManyIncidents
from splitfirst.judging.panel import Judged
from splitfirst.running.notebook_file import Cell, Notebook, Unreadable, parse_notebook
from splitfirst.running.text_file import read_text
from splitfirst.running.worker import Limits

if TYPE_CHECKING:
    from splitfirst.exams import paper as papers

_NO_SHEET = (
    f"낸 파일 가운데 답안지({ANSWER_SHEET})가 없거나, 답안지에서 어느 문제의 줄도 찾지 못했습니다."
)
_OTHER_CSV = f"{RESULT_FILE}가 없고, 다른 이름의 CSV 파일이 있습니다: {{names}}."
_NOT_REMADE = f"{RESULT_FILE}를 내지 않았고, 낸 스크립트로 다시 만들 수도 없습니다."
_LEFT_OUT = f"{RESULT_FILE}도 그것을 만드는 스크립트도 내지 않았습니다."
_MOST_EDITED_PROMPTS = 2
# The checker silences this whole process while it works, so one thread at a time may use it.
_CHECKER = threading.Lock()


@dataclass(frozen=True)
class ClassPaper:
    name: str
    seed: int

    @property
    def limits(self) -> Limits:
        return grade_notebook.LIMITS if self._is_notebook else script.LIMITS

    def handout(self) -> Mapping[str, str]:
        from splitfirst.exams.start import folder_files

        return folder_files(self._sitting())

    def answer_files(self) -> Sequence[str]:
        if self._is_notebook:
            return []
        scripts = dict.fromkeys(question.script for question in self._paper.questions)
        return [ANSWER_SHEET, RESULT_FILE, MANIFEST, *scripts]

    def describe(self, name: str) -> Assignment:
        paper = self._paper
        return Assignment(
            name,
            title_of(self.name),
            paper.fingerprint,
            {question.id: _question(question) for question in paper.questions},
            self._released(),
            paper.fingerprint,
            drawn_with=self.seed,
        )

    @contextmanager
    def examiner(self, limits: Limits, hidden: Sequence[Path]) -> Iterator[Examiner]:
        from splitfirst.exams.start import write_files

        if not self._is_notebook:
            yield partial(self._mark_files, limits, [*hidden, *DECLARATIONS])
            return
        with tempfile.TemporaryDirectory() as files:
            write_files(Path(files), self._paper.files)
            terms = grade_notebook.paper_terms(self._sitting(), Path(files))
            with Hall(replace(terms, limits=limits, hidden=hidden, trusted=False)) as hall:
                yield partial(self._mark_notebook, hall)

    def key(self) -> bytes | None:
        if not self._is_notebook:
            return None
        keys = {question.id: question.solution for question in self._paper.questions}
        cells = [
            {"cell_type": cell.kind, "id": cell.id, "source": keys.get(cell.id, cell.source)}
            for cell in self._released()
        ]
        return json.dumps({"cells": cells}).encode()

    @property
    def _is_notebook(self) -> bool:
        return listing(self.name).exam is AICE

    @property
    def _paper(self) -> "papers.Paper":
        return load_paper(self.name, self.seed)

    def _sitting(self, folder: Path = Path()) -> Sitting:
        return Sitting(folder, self.name, self.seed, now(), self._paper.fingerprint, for_class=True)

    def _released(self) -> list[Cell]:
        from splitfirst.exams.handout import aice_cells

        if self._is_notebook:
            return aice_cells(self._paper, self._sitting())
        return [Cell("code", q.starter, id=q.id) for q in self._paper.questions]

    def _mark_notebook(self, hall: Hall, content: bytes) -> tuple[Work, bool]:
        runs: list[Judged] = []

        def judge(steps: Sequence[Step]) -> Judged:
            runs.append(hall.judge(steps))
            return runs[-1]

        try:
            notebook = parse_notebook(content)
            if self._is_another_papers(notebook):
                return Work(OTHER_PAPER), True
            marks = grade_notebook.mark_cells(notebook.cells, self._sitting(), judge)
        except Unreadable as error:
            return Work(error.problem), True
        except grade_notebook.NotThisPaper:
            return Work("wrong_assignment"), True
        except TooManyIncidents:
            return Work("unrunnable"), True

        answers = self._answers(marks)
        for name, reading in (pair for run in runs for pair in run.readings.items()):
            doubt = reading.doubt or answers[name].doubt
            answers[name] = replace(answers[name], doubt=doubt, values=reading.values)
        notes = flag_notes({flag for run in runs for ran in run.runs for flag in ran.flags})
        return Work("flagged" if notes else "graded", answers, notes), _is_final(marks)

    def _is_another_papers(self, notebook: Notebook) -> bool:
        """By its stamp or, where an editor has dropped that, by its questions."""
        if notebook.stamp:
            return notebook.stamp != self._paper.fingerprint
        asked = {c.id: c.source.strip() for c in self._released() if c.id.endswith("-prompt")}
        others = [c for c in notebook.cells if c.id in asked and asked[c.id] not in c.source]
        return len(others) > _MOST_EDITED_PROMPTS

    def _mark_files(
        self, limits: Limits, hidden: Sequence[Path], content: bytes
    ) -> tuple[Work, bool]:
        from splitfirst.exams.grade_tasks import grade_tasks, typed_answers
        from splitfirst.exams.start import write_files

        bundle, paper, flags = Bundle.read(content), self._paper, set[str]()

        def run(sitting: Sitting, name: str) -> script.ScriptRun:
            _CHECKER.release()
            try:
                ran = script.run_script(sitting, name, hidden, limits)
            finally:
                _CHECKER.acquire()
            flags.update(ran.flags)
            return ran

        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_files(folder, paper.files)
            for file in sorted(bundle.files, key=lambda file: file == RESULT_FILE):
                (folder / file).write_bytes(bundle.files[file])  # no result older than its script
            sheet = read_text(folder / ANSWER_SHEET)
            if _stamps(sheet, read_text(folder / MANIFEST)) - {paper.fingerprint}:
                return Work(OTHER_PAPER), True
            with _CHECKER:
                marks = grade_tasks(self._sitting(folder), run)
            has_result = (folder / RESULT_FILE).is_file()

        answers, notes = self._answers(marks), []
        for question in paper.questions:
            answer = answers[question.id]
            if "answer" in question.names:
                answer = answer if typed_answers(sheet, paper) else replace(answer, doubt=_NO_SHEET)
            elif RESULT_FILE in bundle.files:  # a person's mark is of the file, too
                receipt = f"# {RESULT_FILE} {content_digest(bundle.files[RESULT_FILE])[:12]}"
                answer = replace(answer, text=f"{answer.text}\n{receipt}".strip())
            elif not has_result:
                answer = replace(answer, doubt=answer.doubt or self._why_missing(bundle, answer))
                if not (answer.doubt or answer.text):
                    notes.append(_LEFT_OUT)
            answers[question.id] = answer
        flagged = flag_notes(flags)
        work = Work("flagged" if flagged else "graded", answers, flagged + notes)
        return self._with_files(work, bundle), _is_final(marks)

    def _with_files(self, work: Work, bundle: Bundle) -> Work:
        """A script counts only in place of the result that it makes."""
        earned_by: dict[str, float] = defaultdict(float)
        needed = {ANSWER_SHEET, RESULT_FILE}
        for question in self._paper.questions:
            if "answer" in question.names:
                file = ANSWER_SHEET
            elif RESULT_FILE in bundle.files:
                file = RESULT_FILE
            else:
                file = question.script
            needed.add(file)
            earned_by[file] += work.answers[question.id].points or 0
        return replace(work, earned_by=dict(earned_by), lacks=sorted(needed - set(bundle.files)))

    def _why_missing(self, bundle: Bundle, answer: Answer) -> str:
        """With the manifest came the whole folder, so what is not there was never made."""
        handed_out = tuple(Path(path).name for path in self._paper.files)
        names = [
            n for n in bundle.others if n.lower().endswith(".csv") and not n.endswith(handed_out)
        ]
        if MANIFEST in bundle.files:
            return ""
        if names:
            return _OTHER_CSV.format(names=", ".join(names[:3]))
        return _NOT_REMADE if answer.text else ""

    def _answers(self, marks: Sequence[Mark]) -> dict[str, Answer]:
        return {q.id: _answer(mark) for q, mark in zip(self._paper.questions, marks, strict=True)}


def _question(question: "papers.Question") -> Question:
    from splitfirst.exams.marks import unearned
    from splitfirst.exams.study import study_link

    exercise, link = question.exercise, study_link(unearned(question, "", ""), None)
    # A typed value, like a choice, is the same for all who are right, and shows no copying.
    kind = "choice" if question.script and "answer" in question.names else exercise.kind
    title, lesson = f"{exercise.title} [{question.label}]", link.text if link else ""
    return Question(
        question.id, title, exercise.points, kind, question.names, lesson, question.solution
    )


def _answer(mark: Mark) -> Answer:
    """The key goes only into `values`, which no student is shown."""
    from splitfirst.exams.study import study_link

    link = study_link(mark, None)
    return Answer(
        mark.status,
        mark.points,
        mark.answer,
        mark.mistake,
        mark.message,
        mark.code,
        doubt=mark.message if mark.status == NOT_GRADED else "",
        values=[["적은 값", mark.answer, mark.expected]] if mark.expected else [],
        lesson=link.text if link else "",
    )


def _is_final(marks: Sequence[Mark]) -> bool:
    return all(mark.status != NOT_GRADED for mark in marks)


def _stamps(sheet: str, manifest: str) -> set[str]:
    """What the files say of the paper that they answer."""
    from splitfirst.exams.handout import SHEET_STAMP

    lines = (line for line in sheet.splitlines() if line.startswith(SHEET_STAMP))
    stamps = {line.removeprefix(SHEET_STAMP).strip(" \t,") for line in lines}
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        stamps.add(str(json.loads(manifest)["fingerprint"]))
    return stamps
