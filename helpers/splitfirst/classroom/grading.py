"""Grade each file that has no result under today's conditions, several at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from importlib.metadata import version
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from splitfirst.classroom.assignment import Assignment, load_assignment
from splitfirst.classroom.autograde import autograde, unjudgeable, with_doubts
from splitfirst.classroom.facts import Handout, Result
from splitfirst.classroom.folder_work import FolderWork
from splitfirst.classroom.graded_notebook import graded_notebook
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.source import Source
from splitfirst.classroom.work import Work
from splitfirst.digests import digest
from splitfirst.exams.marks import NOT_GRADED
from splitfirst.judging.course_terms import course_terms
from splitfirst.judging.hidden_seeds import course_secret
from splitfirst.judging.panel import Panel
from splitfirst.running.probe import PROTECTIONS, missing_protections
from splitfirst.running.worker import Limits

_PROGRESS = "{desc} {percentage:3.0f}% |{bar}| {n}/{total}개, 남은 시간 {remaining}"
_UNPROTECTED = (
    "이 시스템에는 다음 보호가 없습니다: {lacking}. 학생의 코드가 내 권한으로 실행됩니다."
)

_Graded = tuple[
    str, Work, bytes, bool
]  # a file, its work, what Formgrader shows, and if it is final
# What grades one file, and what finds the questions whose own key fails on this machine.
_Marking = tuple[Callable[[str, bytes], _Graded], Callable[[], set[str]]]


class Grader:
    """A context manager. It starts no process until there is something to grade."""

    def __init__(
        self, chapter: Chapter, source: Source, limits: Limits, hidden: Sequence[Path], jobs: int
    ) -> None:
        self._chapter, self._source, self._limits = chapter, source, limits
        self._hidden, self._jobs, self._stack = hidden, jobs, ExitStack()
        self._panel: Panel | None = None

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def warm_up(self) -> Panel:
        if self._panel is None:
            seeds = sorted({seed for handout in self._versions() for seed in handout.seeds})
            folders = self._source.homework_folders
            terms = course_terms(self._source.course, folders, self._limits, self._hidden, seeds)
            self._panel = self._stack.enter_context(Panel(terms))
        return self._panel

    def grade(self, assignment: Assignment, files: Iterable[str]) -> set[str]:
        """Returns the files that had to be run. Each result is committed as it comes."""
        chapter, record, versions = self._chapter, self._chapter.record, self._versions()
        libraries = [version(name) for name in ("numpy", "pandas", "scikit-learn")]
        stamps, secret = sorted({v.stamp for v in versions}), course_secret(self._source.course)
        conditions = digest(self._source.edition(), stamps, libraries, repr(self._limits), secret)
        latest = {result.file: result.conditions for result in chapter.all(Result)}
        due = [file for file in dict.fromkeys(files) if latest.get(file) != conditions]
        if not due:
            return set()
        drawn = self._source.work
        grade_one, broken_keys = (
            self._drawn(drawn) if drawn else self._notebooks(assignment, versions)
        )
        if lacking := ", ".join(PROTECTIONS[key] for key in missing_protections()):
            print(_UNPROTECTED.format(lacking=lacking), flush=True)

        pool = ThreadPoolExecutor(self._jobs)
        self._stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        broken = pool.submit(broken_keys)
        futures = (pool.submit(grade_one, file, record.load(file)) for file in due)
        done = _as_completed(futures, ahead=2 * self._jobs)
        for future in tqdm(done, "채점", len(due), bar_format=_PROGRESS, disable=None):
            file, work, shown, is_final = future.result()
            stored = (
                record.store(bytes(with_doubts(work, broken.result()))),
                record.store(shown) if shown else "",
            )
            chapter.add(Result(file, conditions if is_final else "", assignment.stamp, *stored))
            record.commit()
        return set(due)

    def _notebooks(self, assignment: Assignment, versions: Sequence[Assignment]) -> _Marking:
        panel = self.warm_up()

        def grade_one(file: str, content: bytes) -> _Graded:
            graded = autograde(content, assignment, versions, panel)
            shown = (
                graded_notebook(assignment, graded)
                if graded.runs and not assignment.is_lesson
                else b""
            )
            return file, graded.work, shown, graded.is_final

        return grade_one, lambda: unjudgeable(assignment, panel)

    def _drawn(self, drawn: FolderWork) -> _Marking:
        hidden = [self._source.course, *self._hidden]
        examine = self._stack.enter_context(drawn.examiner(self._limits, hidden))

        def grade_one(file: str, content: bytes) -> _Graded:
            work, is_final = examine(content)
            return file, work, b"", is_final

        def broken_keys() -> set[str]:
            answers = examine(key)[0].answers if (key := drawn.key()) else {}
            return {name for name, a in answers.items() if a.status not in ("passed", NOT_GRADED)}

        return grade_one, broken_keys

    def _versions(self) -> list[Assignment]:
        last = {handout.content: handout for handout in self._chapter.all(Handout)}
        return [
            load_assignment(self._chapter, h) for h in sorted(last.values(), key=lambda h: h.id)
        ]


def _as_completed(futures: Iterator[Future], ahead: int) -> Iterator[Future]:
    """Only a few are made at a time, so a large class's files are not all in memory."""
    waiting = set(islice(futures, ahead))
    while waiting:
        done, waiting = wait(waiting, return_when=FIRST_COMPLETED)
        waiting |= set(islice(futures, len(done)))
        yield from done
