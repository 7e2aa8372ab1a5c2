"""Decide whose each file of a download is."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from splitfirst.classroom.download import Item, is_notebook_name

_MOODLE = re.compile(r"(?P<name>.+)_(?P<number>\d+)_assignsubmission_(file|onlinetext)(_.*)?")
_CANVAS = re.compile(r"(?P<name>[^_]*)_((?i:late)_)?(?P<number>\d+)_(?P<file>\d+)_(?P<original>.+)")
_COPY_MARK = re.compile(r"(\s*\(\d+\)|-\d+|[-_ ]+(copy\s*\d*|복사본|사본))+$", re.IGNORECASE)
_NOT_A_SUBMISSION = re.compile(r"index\.html?|.*\.(csv|xlsx?|log)", re.IGNORECASE)


@dataclass(frozen=True)
class Submission:
    id: str
    name: str  # the person, as the download names them
    items: tuple[Item, ...]
    top: int  # which part of each item's name is this student's own folder or file
    lms: str = ""  # "moodle" or "canvas"
    number: str = ""  # Moodle's participant number, or Canvas's user id
    has_namesake: bool = False

    @property
    def key(self) -> str:
        return f"{self.lms}:{self.number}:{self.name}"


def group_by_student(items: Sequence[Item], assignment: str) -> list[Submission]:
    top = 0
    while _is_wrapper(items, top, assignment):
        top += 1
    owned: dict[tuple[str, str, str], list[Item]] = defaultdict(list)
    for item in items:
        if len(item.parts) > top and not _is_stray(item, top):
            owned[_owner(item, top)].append(item)

    groups = []
    for (lms, name, number), own in owned.items():
        if lms == "canvas" and not _is_one_canvas_student(own, top, assignment):
            groups += [("", _stem(item, top), "", [item]) for item in own]
        else:
            groups.append((lms, name, number, own))
    return [
        Submission(
            f"{name}_{number}" if lms == "canvas" else name, name, tuple(own), top, lms, number
        )
        for lms, name, number, own in groups
    ]


def with_distinct_ids(
    submissions: Sequence[Submission], labels: Mapping[str, str], earlier: Mapping[str, str]
) -> list[Submission]:
    """Namesakes are told apart by the roster's `labels`, else by number. An `earlier` id is kept.

    Both are by Submission.key. Letter case alone does not part two ids, as Windows' folders do not.
    """
    counts = Counter(submission.id.casefold() for submission in submissions)
    taken = {earlier[s.key].casefold() for s in submissions if s.key in earlier}
    distinct = []
    for submission in submissions:
        has_namesake = counts[submission.id.casefold()] > 1 or submission.key in labels
        student_id = earlier.get(submission.key)
        if student_id is None:
            label = labels.get(submission.key, submission.number) if has_namesake else ""
            student_id = "_".join(filter(None, [submission.id, label]))
            while student_id.casefold() in taken:
                student_id += "+"
            taken.add(student_id.casefold())
        distinct.append(replace(submission, id=student_id, has_namesake=has_namesake))
    return sorted(distinct, key=lambda submission: submission.id)


def upload_order(item: Item, top: int) -> int:
    """Canvas numbers files in the order in which they came."""
    found = _CANVAS.fullmatch(item.parts[top])
    return int(found["file"]) if found else 0


def _owner(item: Item, top: int) -> tuple[str, str, str]:
    if found := _MOODLE.fullmatch(item.parts[top]):
        return "moodle", found["name"], found["number"]
    if (found := _CANVAS.fullmatch(item.parts[top])) and not is_in_folder(item, top):
        return "canvas", found["name"], found["number"]
    return "", _stem(item, top), ""


def is_in_folder(item: Item, top: int) -> bool:
    is_zip = item.parts[top].lower().endswith(".zip")
    return not is_zip and (len(item.parts) > top + 1 or item.is_folder)


def _stem(item: Item, top: int) -> str:
    name = item.parts[top]
    return name if is_in_folder(item, top) else re.sub(r"(?i)(\.ipynb)?\.\w{1,5}$", "", name)


def _is_stray(item: Item, top: int) -> bool:
    """A sheet or an index that the LMS or the instructor put beside the submissions."""
    is_loose = _owner(item, top)[0] == "" and not is_in_folder(item, top)
    return is_loose and bool(_NOT_A_SUBMISSION.fullmatch(item.parts[top]))


def _is_wrapper(items: Sequence[Item], top: int, assignment: str) -> bool:
    """Whether the only folder at this level holds the class, and not one student's work."""
    here = [item for item in items if len(item.parts) > top and not _is_stray(item, top)]
    if len({item.parts[top] for item in here}) != 1 or _owner(here[0], top)[0]:
        return False
    inside = [i for i in here if len(i.parts) > top + 1]
    if any(_owner(item, top + 1)[0] == "moodle" for item in inside):
        return True
    notebooks = [item for item in inside if is_notebook_name(item.parts[-1])]
    stems = {_stem(item, top + 1) for item in notebooks}
    others = {stem for stem in stems if _COPY_MARK.sub("", stem).lower() != assignment.lower()}
    return bool(others) and (len(stems) > 1 or _is_wrapper(items, top + 1, assignment))


def _is_one_canvas_student(own: Sequence[Item], top: int, assignment: str) -> bool:
    """Names such as `cs_2027_20270001_홍길동.ipynb` look like Canvas's, but are many students'."""
    names = {item.parts[top] for item in own if is_notebook_name(item.parts[top])}
    originals = {_COPY_MARK.sub("", name.rpartition("_")[2].partition(".")[0]) for name in names}
    is_assignment = len(originals) == 1 or any(assignment.lower() in name.lower() for name in names)
    return len(names) <= 1 or (len(names) <= 5 and is_assignment)
