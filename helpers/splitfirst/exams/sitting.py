"""One sitting of a paper: its folder's manifest, and its clock."""

import json
import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from splitfirst.errors import InputError
from splitfirst.exams.catalog import Exam, listing, title_of

FORMAT_VERSION = 1
MANIFEST = "exam.json"
NOTEBOOK = "exam.ipynb"
ANSWER_SHEET = "answers.txt"
QUESTIONS = "questions.html"
RESULT_FILE = "result.csv"
REPORT = "report.html"


@dataclass(frozen=True)
class Sitting:
    folder: Path
    paper: str
    seed: int
    started: datetime
    fingerprint: str

    @property
    def exam(self) -> Exam:
        return listing(self.paper).exam

    @property
    def title(self) -> str:
        return title_of(self.paper)

    @property
    def deadline(self) -> datetime:
        return self.started + timedelta(minutes=self.exam.minutes)

    @property
    def ends(self) -> str:
        local = self.deadline.astimezone()
        return f"{local.month}월 {local.day}일 {local:%H:%M}"

    def time_left(self) -> str:
        minutes = (self.deadline - now()).total_seconds() / 60
        if minutes < 0:
            return f"시험 시간이 {math.ceil(-minutes):,}분 지났습니다. 지금 제출해도 채점은 합니다."
        return f"남은 시간 {math.ceil(minutes)}분 ({self.ends}까지)"

    def manifest(self) -> str:
        record = {"version": FORMAT_VERSION, "paper": self.paper, "seed": self.seed}
        record |= {"started": self.started.isoformat(), "fingerprint": self.fingerprint}
        return json.dumps(record, indent=2) + "\n"


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def open_sitting(path: Path) -> Sitting:
    """`path` is the paper's folder, or a file in it."""
    path = path.expanduser().resolve()
    folder = path.parent if path.is_file() else path
    if not (folder / MANIFEST).is_file():
        raise InputError(
            f"모의고사 폴더가 아닙니다: {folder} ({MANIFEST} 파일이 든 폴더여야 합니다)"
        )
    try:
        record = json.loads((folder / MANIFEST).read_bytes())
        is_newer = record["version"] > FORMAT_VERSION
        if not is_newer:
            started = datetime.fromisoformat(record["started"]).astimezone(UTC)
            seed = checked_seed(record["seed"])
            sitting = Sitting(folder, record["paper"], seed, started, record["fingerprint"])
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{folder / MANIFEST} 파일이 손상되어 읽을 수 없습니다.") from None
    if is_newer:
        raise InputError("더 새로운 버전에서 시작한 모의고사입니다. splitfirst를 업데이트하세요.")
    listing(sitting.paper)
    return sitting


def checked_seed(seed: object) -> int:
    if not isinstance(seed, int) or not 0 <= seed < 2**32:
        raise InputError(f"시드는 0부터 {2**32 - 1}까지의 정수여야 합니다: {seed!r}")
    return seed
