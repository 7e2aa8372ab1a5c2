"""Grade a learner's own project, and keep the submission and its debrief in the folder."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from splitfirst.audit.messages import INPUT
from splitfirst.audit.program import Program
from splitfirst.audit.runner import Kernels
from splitfirst.checking.project_log import first_scores, log_score
from splitfirst.digests import digest
from splitfirst.errors import InputError
from splitfirst.exams.kept import next_number
from splitfirst.exams.marks import page_name
from splitfirst.exams.sitting import SUBMISSIONS, ClassCopy, Sitting, now
from splitfirst.projects import messages as say
from splitfirst.projects.catalog import NOTEBOOK, POINTS, PROJECTS, TEST, TRAIN
from splitfirst.running.notebook_file import Cell, parse_notebook
from splitfirst.running.text_file import read_text

if TYPE_CHECKING:
    from splitfirst.projects.grade import Grade
    from splitfirst.projects.run import Run

_RECORD = "result.json"
_CONTROLS = ("hint", "submit")


@dataclass(frozen=True)
class Saved:
    """The notebook as it is on disk, read once, whatever is saved while it is graded."""

    content: bytes
    cells: list[Cell]

    @property
    def code(self) -> list[str]:
        own = (c for c in self.cells if c.kind == "code" and c.id not in _CONTROLS)
        return [cell.source.strip() for cell in own if cell.source.strip()]

    @property
    def digest(self) -> str:
        return digest(self.code)


@dataclass(frozen=True)
class Result:
    sitting: Sitting
    grade: "Grade"
    problem: str = ""  # why nothing was graded, shown or kept
    solution: str = ""
    number: int = 0
    notes: Sequence[str] = ()

    @property
    def page(self) -> Path:
        return self.sitting.folder / page_name(self.number)

    def as_json(self) -> dict[str, Any]:
        grade = self.grade
        return {
            "project": self.sitting.paper,
            "seed": self.sitting.seed,
            "score": grade.score,
            "max_score": sum(POINTS.values()),
            "graded": not self.problem,
            "problem": self.problem,
            "attempt": self.number or None,
            "metric": PROJECTS[self.sitting.paper].metric,
            "scores": asdict(grade.scores) if grade.scores else None,
            "parts": [asdict(part) | {"max_points": part.max_points} for part in grade.parts],
            "traps": [asdict(story) for story in grade.stories],
            "notes": list(self.notes),
            "report": None if self.problem else str(self.page),
        }


def saved_notebook(folder: Path) -> Saved:
    if not (folder / NOTEBOOK).is_file():
        raise InputError(
            f"노트북을 찾을 수 없습니다. 이름을 바꿨다면 되돌려 주세요: {folder / NOTEBOOK}"
        )
    content = (folder / NOTEBOOK).read_bytes()
    return Saved(content, parse_notebook(content).cells)


def submit(sitting: Sitting, workspace: Path | None, seconds: float) -> Result:
    """A submission that is not whole shows no score, which could be copied into the next one."""
    saved = saved_notebook(sitting.folder)
    with _warm_kernels(saved, seconds) as kernels, ThreadPoolExecutor(1) as pool:
        # These are imported, and the worked solution is run, while the kernels do the same.
        from splitfirst.projects.drawing import draw
        from splitfirst.projects.grade import grade, ungraded
        from splitfirst.projects.run import run_notebook
        from splitfirst.projects.worked import solution
        from splitfirst.projects.yardstick import measure

        drawn, modules = draw(sitting.paper, sitting.seed), sitting.folder.glob("*.py")
        yardstick = pool.submit(measure, drawn)
        run = run_notebook(drawn.project, drawn.files, saved.cells, kernels, seconds, modules)
    if run.problem:
        return Result(sitting, ungraded(run.problem), run.problem)
    notes = [] if drawn.fingerprint == sitting.fingerprint else [say.REVISED]
    graded = grade(drawn, yardstick.result(), run)
    return _kept(Result(sitting, graded, "", solution(drawn).code, 0, notes), saved, workspace)


def rehearse(copy: ClassCopy, seconds: float) -> "Run":
    """All that can be told of a class's project without its labels."""
    saved = saved_notebook(copy.folder)
    if lost := [name for name in (TRAIN, TEST) if not (copy.folder / name).is_file()]:
        raise InputError(f"{lost[0]} 파일이 없습니다. 받은 파일을 노트북 옆에 다시 놓아 주세요.")
    with _warm_kernels(saved, seconds) as kernels:
        from splitfirst.projects.run import run_notebook

        files = {name: read_text(copy.folder / name) for name in (TRAIN, TEST)}
        project = PROJECTS[copy.paper]
        needed = {TRAIN: project.target, TEST: project.id}
        if bad := [n for n, column in needed.items() if column not in files[n].partition("\n")[0]]:
            raise InputError(f"{bad[0]} 파일이 바뀌었습니다. 받은 파일을 다시 놓아 주세요.")
        return run_notebook(project, files, saved.cells, kernels, seconds)


def _warm_kernels(saved: Saved, seconds: float) -> Kernels:
    if not isinstance(seconds, int | float) or not seconds > 0:
        raise InputError(INPUT["seconds"])
    libraries = Program(Path(), dict(enumerate(saved.code))).libraries
    kernels = Kernels(["splitfirst.projects.inside", *libraries])
    kernels.launcher(older=False)
    return kernels


def _kept(result: Result, saved: Saved, workspace: Path | None) -> Result:
    """No earlier page or record is written over, and only a seed's first score is logged."""
    from splitfirst.projects.debrief import as_page

    sitting, score, notes = result.sitting, result.grade.score, list(result.notes)
    earlier = _records(sitting)
    same = next((n for n, kept in earlier.items() if kept == (saved.digest, score)), None)
    number = same or next_number(sitting)
    logged = first_scores(workspace).get(sitting.paper, {}).get(sitting.seed)
    first = earlier[min(earlier)][1] if earlier else logged
    if first is not None and same != 1:
        notes.append(say.AGAIN.format(score=first))
    if workspace and logged is None:
        try:
            stands = score if first is None else first
            log_score(workspace, sitting.paper, sitting.seed, stands, now().isoformat())
        except OSError:
            notes.append(say.NOT_LOGGED)

    result = replace(result, number=number, notes=notes)
    if not same:
        folder = sitting.folder / SUBMISSIONS / str(number)
        folder.mkdir(parents=True)
        (folder / NOTEBOOK).write_bytes(saved.content)
        record = sitting.as_record() | result.as_json() | {"report": result.page.name}
        record |= {"submitted": now().isoformat(), "answers": saved.digest}
        text = json.dumps(record, ensure_ascii=False, indent=1)
        (folder / _RECORD).write_text(text, encoding="utf-8", errors="replace")
    if not result.page.exists():
        result.page.write_text(as_page(result, workspace), encoding="utf-8", errors="replace")
    return replace(result, notes=[say.UNCHANGED, *notes]) if same else result


def _records(sitting: Sitting) -> dict[int, tuple[str, int]]:
    """By number, each submission's digest and score. One that cannot be read is passed over."""
    records = {}
    for path in (sitting.folder / SUBMISSIONS).glob(f"*/{_RECORD}"):
        with suppress(OSError, ValueError, KeyError, TypeError):
            stored = json.loads(path.read_bytes())
            records[int(path.parent.name)] = str(stored["answers"]), int(stored["score"])
    return records
