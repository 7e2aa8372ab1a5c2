"""A project's folder: make one, open one, and find those in progress. It is an exam's sitting."""

from contextlib import suppress
from pathlib import Path
from random import Random

from splitfirst.checking.history import STATE_FOLDER
from splitfirst.checking.project_log import first_scores
from splitfirst.errors import InputError
from splitfirst.exams.kept import was_submitted
from splitfirst.exams.sitting import ClassCopy, Sitting, checked_seed, now, read_manifest
from splitfirst.projects.catalog import MANIFEST, Project, project_named

_WHAT = "프로젝트"


def start(name: str, seed: int | None, folder: Path | None, workspace: Path) -> Sitting:
    from splitfirst.exams.start import empty_folder, new_folder, write_files
    from splitfirst.projects.drawing import draw
    from splitfirst.projects.handout import folder_files

    project, parent = project_named(name), workspace / "projects"
    seed = _next_seed(project, workspace) if seed is None else checked_seed(seed)
    folder = empty_folder(folder or new_folder(parent, name, seed), MANIFEST, _WHAT)
    drawn = draw(name, seed)
    sitting = Sitting(folder, name, seed, now(), drawn.fingerprint)
    write_files(folder, folder_files(drawn, sitting))
    if folder.parent == parent.resolve():  # so that it finds the history that it adds to
        (workspace / STATE_FOLDER).mkdir(exist_ok=True)
    return sitting


def open_project(path: Path) -> Sitting | ClassCopy:
    opened = read_manifest(path, MANIFEST, _WHAT)
    project_named(opened.paper)
    return opened


def in_progress(workspace: Path) -> list[Sitting]:
    """The latest first."""
    opened = []
    for manifest in workspace.glob(f"projects/*/{MANIFEST}"):
        with suppress(InputError):
            opened.append(open_project(manifest))
    sittings = [s for s in opened if isinstance(s, Sitting) and not was_submitted(s)]
    return sorted(sittings, key=lambda s: (s.started, s.folder), reverse=True)


def _next_seed(project: Project, workspace: Path) -> int:
    """One that is new here, with the traps that were met least, and least of all last time."""
    from splitfirst.projects.drawing import traps_of

    taken = list(first_scores(workspace).get(project.name, {}))
    met = [trap for seed in taken + taken[-1:] * len(taken) for trap in traps_of(project, seed)]
    seeds = [seed for seed in Random().sample(range(1000, 10_000), 100) if seed not in taken]
    return min(seeds, key=lambda seed: sum(map(met.count, traps_of(project, seed))))
