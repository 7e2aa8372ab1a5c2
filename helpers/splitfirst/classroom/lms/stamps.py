"""What an LMS writes into the name of a submitted file, and whether an LMS really wrote it."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from splitfirst.classroom.lms.download import is_work_name
from splitfirst.classroom.lms.names import telling_words
from splitfirst.classroom.lms.owners import Directory

# Moodle's default group has no number.
_MOODLE = re.compile(r"(?P<name>.+?)(_(?P<number>\d+))?_assignsubmission_[a-z]+(_.*)?")
_BLACKBOARD = re.compile(r"(?P<head>.+?_.+?)_attempt_(?P<time>\d{4}(-\d\d){5})(_.+|\.txt)")
_CANVAS_FILE = r"_((?P<file>[1-9]\d{0,19})_(?P<original>.+)|(link|text)\.html)"
_CANVAS_TAIL = re.compile(r"(?P<late>_(?i:late))?_(?P<number>[1-9]\d*)" + _CANVAS_FILE)
_CANVAS_BLIND = re.compile(r"(?P<late>LATE_)?anon_(?P<number>[A-Za-z\d]{5})" + _CANVAS_FILE)
_MOST_VERSIONS = 5


@dataclass(frozen=True)
class Stamp:
    lms: str
    name: str
    number: str
    late: bool = False
    order: int = 0  # greater for a later upload
    time: datetime | None = None
    original: str = ""  # the student's own name for a file on Canvas


def read_stamps(
    files: Collection[str], folders: Collection[str], assignment: str, directory: Directory
) -> dict[str, Stamp]:
    """By name, for those of a download's files and folders that an LMS named."""
    moodle = {name: stamp for name in [*files, *folders] if (stamp := moodle_stamp(name))}
    blackboard = _blackboard_stamps(files, directory)
    rest = [name for name in files if name not in moodle and name not in blackboard]
    return _canvas_stamps(rest, assignment, directory) | blackboard | moodle


def order_of(name: str) -> int:
    """Canvas numbers files in the order in which they came, and Blackboard dates them."""
    stamp = _attempt(name) or next(_canvas_readings(name), None)
    return stamp.order if stamp else 0


def moodle_stamp(name: str) -> Stamp | None:
    found = _MOODLE.fullmatch(name)
    return Stamp("moodle", found["name"], found["number"] or "") if found else None


def _attempt(name: str) -> Stamp | None:
    """Its name is still the assignment's title and the username together."""
    if found := _BLACKBOARD.fullmatch(name):
        with suppress(ValueError):
            time = datetime.strptime(found["time"], "%Y-%m-%d-%H-%M-%S")
            order = int(found["time"].replace("-", ""))
            return Stamp("blackboard", found["head"], "", order=order, time=time)
    return None


def _blackboard_stamps(files: Collection[str], directory: Directory) -> dict[str, Stamp]:
    """A title and a username may both hold `_`. The title is what all the files start with."""
    attempts = {name: stamp for name in files if (stamp := _attempt(name))}
    title = os.path.commonprefix([stamp.name.split("_")[:-1] for stamp in attempts.values()])
    stamps = {}
    for name, stamp in attempts.items():
        parts = stamp.name.split("_")
        longer = ("_".join(parts[start:]) for start in range(1, len(title)))
        user = next(filter(directory.with_username, longer), "_".join(parts[len(title) :]))
        stamps[name] = replace(stamp, name=user, number=user)
    return stamps


def _canvas_readings(name: str) -> Iterator[Stamp]:
    """There may be several: a group's name can end in `_2`, and a file's can start with `2_`."""
    starts = (underscore.start() for underscore in re.finditer("_", name))
    readings = [("anon", _CANVAS_BLIND.fullmatch(name))]
    readings += [(name[:start], _CANVAS_TAIL.fullmatch(name, start)) for start in starts]
    for owner, found in readings:
        if found:
            late, order = bool(found["late"]), int(found["file"] or 0)
            yield Stamp(
                "canvas", owner, found["number"], late, order, None, found["original"] or ""
            )


def _canvas_stamps(
    files: Collection[str], assignment: str, directory: Directory
) -> dict[str, Stamp]:
    by_owner: dict[str, dict[str, Stamp]] = defaultdict(dict)
    owners_of: dict[str, set[str]] = defaultdict(set)
    for name in files:
        if readings := list(_canvas_readings(name)):
            stamp = max(readings, key=lambda reading: _support(reading, directory))
            by_owner[stamp.name][name] = stamp
            owners_of[stamp.number].add(stamp.name)
    stamps: dict[str, Stamp] = {}
    for own in by_owner.values():
        if not _is_typed(own.values(), owners_of, assignment, directory):
            stamps |= own
    return stamps


def _support(stamp: Stamp, directory: Directory) -> int:
    is_user = bool(directory.with_id("canvas", stamp.number))
    return is_user + bool(directory.with_name(stamp.name) or directory.in_group(stamp.name))


def _is_typed(
    stamps: Collection[Stamp],
    owners_of: Mapping[str, set[str]],
    assignment: str,
    directory: Directory,
) -> bool:
    """Names such as `quiz1_1_20270007_오세훈.ipynb` look like Canvas's, but students typed them.

    `stamps` share one name, and `owners_of` has the download's names by user id.
    """
    name = next(iter(stamps)).name
    if not telling_words(name, assignment) or any(directory.is_label(f"{s.order}") for s in stamps):
        return True
    if any(stamp.late or directory.with_id("canvas", stamp.number) for stamp in stamps):
        return False
    if any(directory.is_label(s.number) or len(owners_of[s.number]) > 1 for s in stamps):
        return True
    told: dict[str, list[set[str]]] = defaultdict(list)
    for stamp in stamps:
        if is_work_name(stamp.original):
            told[stamp.number].append(telling_words(stamp.original, assignment))
    if any(owners != {name} for owners in owners_of.values()):
        return any(len(versions) > _MOST_VERSIONS for versions in told.values())
    # With no classmate to compare with, one user's notebooks must be versions of one name.
    return any(set().union(*versions) not in versions for versions in told.values())
