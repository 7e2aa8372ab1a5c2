"""One sitting of a paper: its folder's manifest, and its clock."""

import json
import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from splitfirst.errors import InputError
from splitfirst.exams.catalog import Exam, listing, title_of

FORMAT_VERSION = 1
MANIFEST = "exam.json"
NOTEBOOK = "exam.ipynb"
ANSWER_SHEET = "answers.txt"
QUESTIONS = "questions.html"
RESULT_FILE = "result.csv"
REPORT = "report.html"
SUBMISSIONS = "submissions"

CLOCK_SET_BACK = "컴퓨터의 시계가 시험을 시작한 때보다 이른 시각으로 바뀌어 시간을 잴 수 없습니다."


@dataclass(frozen=True)
class Sitting:
    folder: Path
    paper: str
    seed: int
    started: datetime
    fingerprint: str
    only: str = ""  # a drill's one question, by its label
    for_class: bool = False  # an instructor's: what is handed out must not tell the seed

    @property
    def exam(self) -> Exam:
        return listing(self.paper).exam

    @property
    def title(self) -> str:
        return f"{self.exam.title} 한 문제 연습" if self.only else title_of(self.paper)

    @property
    def deadline(self) -> datetime:
        return self.started + timedelta(minutes=self.exam.minutes)

    @property
    def ends(self) -> str:
        return local_time(self.deadline)

    @property
    def is_timed(self) -> bool:
        return not self.only and now() >= self.started

    def time_left(self) -> str:
        if not self.is_timed:
            return "한 문제 연습은 시간을 재지 않습니다." if self.only else CLOCK_SET_BACK
        minutes = (self.deadline - now()).total_seconds() / 60
        if minutes < 0:
            return f"시험 시간이 {math.ceil(-minutes):,}분 지났습니다. 지금 제출해도 채점은 합니다."
        return f"남은 시간 {math.ceil(minutes)}분 ({self.ends}까지)"

    def as_record(self) -> dict[str, Any]:
        record = {"version": FORMAT_VERSION, "paper": self.paper, "fingerprint": self.fingerprint}
        if self.for_class:
            return record | {"for_class": True}
        record |= {"seed": self.seed, "started": self.started.isoformat()}
        return record | {"only": self.only} if self.only else record

    def manifest(self) -> str:
        return json.dumps(self.as_record(), indent=2) + "\n"


@dataclass(frozen=True)
class ClassCopy:
    """A student's folder of a paper that an instructor set. With no seed, it cannot be graded."""

    folder: Path
    paper: str

    @property
    def exam(self) -> Exam:
        return listing(self.paper).exam

    @property
    def title(self) -> str:
        return title_of(self.paper)

    def time_left(self) -> str:
        return "시험 시간은 담당 선생님의 안내를 따르세요."


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def local_time(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.month}월 {local.day}일 {local:%H:%M}"


def open_folder(path: Path) -> Sitting | ClassCopy:
    """`path` is the paper's folder, or a file in it."""
    opened = read_manifest(path, MANIFEST, "모의고사")
    listing(opened.paper)
    return opened


def read_manifest(path: Path, manifest: str, what: str) -> Sitting | ClassCopy:
    """Of a paper's folder or a project's. `what` is its name in messages."""
    path = path.expanduser().resolve()
    folder = path.parent if path.is_file() else path
    if not (folder / manifest).is_file():
        raise InputError(f"{what} 폴더가 아닙니다: {folder} ({manifest} 파일이 든 폴더여야 합니다)")
    opened: Sitting | ClassCopy | None = None
    try:
        record = json.loads((folder / manifest).read_bytes())
        if record["version"] <= FORMAT_VERSION:
            is_copy = record.get("for_class")
            opened = ClassCopy(folder, record["paper"]) if is_copy else sitting_of(record, folder)
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{folder / manifest} 파일이 손상되어 읽을 수 없습니다.") from None
    if opened is None:
        raise InputError(f"더 새로운 버전에서 시작한 {what}입니다. splitfirst를 업데이트하세요.")
    return opened


def open_sitting(path: Path) -> Sitting:
    opened = open_folder(path)
    if isinstance(opened, ClassCopy):
        raise InputError("수업에서 받은 시험지는 담당 선생님이 채점합니다.")
    return opened


def sitting_of(record: dict[str, Any], folder: Path) -> Sitting:
    """Raises ValueError, KeyError or TypeError for a record that is damaged."""
    started = datetime.fromisoformat(record["started"]).astimezone(UTC)
    seed, only = checked_seed(record["seed"]), str(record.get("only", ""))
    return Sitting(folder, record["paper"], seed, started, record["fingerprint"], only)


def checked_seed(seed: object) -> int:
    if not isinstance(seed, int) or not 0 <= seed < 2**32:
        raise InputError(f"시드는 0부터 {2**32 - 1}까지의 정수여야 합니다: {seed!r}")
    return seed
