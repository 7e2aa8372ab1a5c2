"""Projects' scores in the workspace, where `progress` reads them and they outlast their folders."""

import json
from contextlib import suppress
from pathlib import Path

from splitfirst.checking.history import STATE_FOLDER, append_line

FORMAT_VERSION = 1
_LOG = Path(STATE_FOLDER, "projects.jsonl")


def log_score(workspace: Path, project: str, seed: int, score: int, submitted: str) -> None:
    (workspace / STATE_FOLDER).mkdir(parents=True, exist_ok=True)
    record = {"project": project, "seed": seed, "score": score, "submitted": submitted}
    append_line(workspace / _LOG, {"version": FORMAT_VERSION, **record})


def first_scores(workspace: Path | None) -> dict[str, dict[int, int]]:
    """By project and seed, the oldest first. After a seed's first score its debrief was known."""
    lines = []
    with suppress(OSError):
        lines = (workspace / _LOG).read_bytes().splitlines() if workspace else []
    scores: dict[str, dict[int, int]] = {}
    for line in lines:
        with suppress(ValueError, KeyError, TypeError, OverflowError):  # a torn line stays there
            record = json.loads(line)
            if record["version"] == FORMAT_VERSION:
                seed, score = int(record["seed"]), int(record["score"])
                scores.setdefault(str(record["project"]), {}).setdefault(seed, score)
    return dict(sorted(scores.items()))


def standing(workspace: Path | None) -> dict[str, str]:
    """Each project's last few scores, in words."""
    return {
        name: " → ".join(f"{score}점" for score in list(by_seed.values())[-3:])
        for name, by_seed in first_scores(workspace).items()
    }
