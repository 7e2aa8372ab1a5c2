"""Sort the files of a download by who handed them in."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from splitfirst.classroom.lms.download import Item, is_notebook_name, is_work_name
from splitfirst.classroom.lms.names import telling_words, without_copy_number
from splitfirst.classroom.lms.owners import Directory, Owner, identify
from splitfirst.classroom.lms.roster import Roster
from splitfirst.classroom.lms.stamps import Stamp, moodle_stamp, order_of, read_stamps
from splitfirst.classroom.lms.submission import Submission

_NOT_A_SUBMISSION = re.compile(r"index\.html?|.*\.(csv|xlsx?|log)", re.IGNORECASE)
# Google Drive numbers a class's files so. A browser puts a space before the bracket.
_DRIVE_COPY = re.compile(r".*\S\(\d+\)")
_MOST_OWN_COPIES = 2
_MOST_WRAPPERS = 10


def group_by_student(
    items: Sequence[Item], assignment: str, roster: Roster | None = None
) -> list[Submission]:
    """One Submission for each owner, in the order of their ids."""
    directory = roster.directory if roster else Directory(())
    top = 0
    while _is_wrapper(items, top, assignment, directory):
        top += 1
    submissions = _by_name([i for i in items if len(i.parts) > top], top, assignment, directory)
    submissions = _joined(submissions, identify(submissions, directory))
    return _with_distinct_ids(submissions, directory)


def upload_order(item: Item, top: int) -> int:
    """Greater for a later upload, where the LMS says. It compares one student's files only."""
    return order_of(item.parts[top])


def _by_name(
    items: Sequence[Item], top: int, assignment: str, directory: Directory
) -> list[Submission]:
    folders = {item.parts[top] for item in items if _is_in_folder(item, top)}
    files = {item.parts[top] for item in items} - folders
    stamps = read_stamps(files, folders, assignment, directory)
    notebooks = (name for name in files if is_work_name(name))
    copies = Counter(without_copy_number(_file_stem(name)) for name in notebooks)

    owned: dict[str, list[tuple[Item, Submission]]] = defaultdict(list)
    for item in items:
        stamp, name = stamps.get(item.parts[top]), _stem(item, top)
        if stamp is None and _is_stray(item, top):
            continue
        is_common = copies[without_copy_number(name)] > _MOST_OWN_COPIES
        says_nothing = is_common or not telling_words(name, assignment)
        is_anonymous = stamp is None and says_nothing and not directory.is_named_in(name)
        alone = _submission(item, top, stamp or Stamp("", name, ""), assignment, is_anonymous)
        owned[alone.alias].append((item, alone))

    def rank(item: Item) -> tuple[bool, int, tuple[str, ...]]:
        return item.path is not None, upload_order(item, top), item.parts

    # The latest notebook speaks for the rest.
    return [
        replace(max(own, key=lambda pair: rank(pair[0]))[1], items=tuple(item for item, _ in own))
        for own in owned.values()
    ]


def _submission(
    item: Item, top: int, stamp: Stamp, assignment: str, is_anonymous: bool
) -> Submission:
    label = item.parts[top]
    # An LMS knows whose feedback it is by the folder or the prefix that it gave the submission.
    # Canvas then shows it under the submitted file's name, whatever it holds.
    as_notebook = stamp.lms == "canvas" and is_notebook_name(label)
    if as_notebook:
        feedback = label
    elif _is_in_folder(item, top):
        feedback = f"{label}/{assignment}-feedback.html"
    else:
        feedback = f"{label if is_anonymous else _file_stem(label)}.html"
    return Submission(
        f"{stamp.name}_{stamp.number}" if stamp.lms == "canvas" else stamp.name,
        stamp.name,
        (item,),
        top,
        stamp.lms,
        stamp.number,
        label=label,
        late=stamp.late,
        time=stamp.time,
        feedback_name=feedback.replace(":", "_"),
        feedback_is_notebook=as_notebook,
        is_anonymous=is_anonymous,
    )


def _joined(submissions: Sequence[Submission], owners: Mapping[str, Owner]) -> list[Submission]:
    """Files that are surely one person's, under the name that a later download will still have."""
    same: dict[object, list[Submission]] = defaultdict(list)
    for submission in submissions:
        same[owners[submission.alias].people or submission.alias].append(submission)
    return [
        replace(
            min(own, key=lambda s: (not s.lms, len(s.name), s.name)),
            items=tuple(item for submission in own for item in submission.items),
        )
        for own in same.values()
    ]


def _with_distinct_ids(submissions: Sequence[Submission], directory: Directory) -> list[Submission]:
    """Namesakes are told apart by the roster's label, else by the LMS's number."""
    owners = identify(submissions, directory)
    counts = Counter(submission.id.casefold() for submission in submissions)
    labelled = []
    for submission in submissions:
        people, label = owners[submission.alias].people, ""
        is_moodle_user = submission.lms == "moodle" and len(people) == 1
        if is_moodle_user and len(directory.with_name(people[0].name)) > 1:
            label = people[0].label
        is_shared = bool(label) or counts[submission.id.casefold()] > 1
        if is_shared or (submission.is_blind and submission.lms == "moodle"):
            student_id = "_".join(filter(None, [submission.id, label or submission.number]))
            has_namesake = not (submission.is_blind or submission.is_anonymous)
            submission = replace(submission, id=student_id, has_namesake=has_namesake)
        labelled.append(submission)
    # Case alone does not part two ids, as on Windows it cannot.
    distinct: dict[str, Submission] = {}
    for submission in labelled:
        while submission.id.casefold() in distinct:
            submission = replace(submission, id=f"{submission.id}+")
        distinct[submission.id.casefold()] = submission
    return sorted(distinct.values(), key=lambda submission: submission.id)


def _is_wrapper(items: Sequence[Item], top: int, assignment: str, directory: Directory) -> bool:
    """Whether the only folder at this level holds the class, and not one student's work."""
    here = [item for item in items if len(item.parts) > top and not _is_stray(item, top)]
    if len({item.parts[top] for item in here}) != 1 or top == _MOST_WRAPPERS:
        return False
    own, folder = here[0].parts[top], _stem(here[0], top)
    if moodle_stamp(own) or (order_of(own) and not _is_in_folder(here[0], top)):
        return False
    inside = [item for item in here if len(item.parts) > top + 1]
    if any(moodle_stamp(item.parts[top + 1]) for item in inside):
        return True
    stems = {_stem(item, top + 1) for item in inside if is_work_name(item.parts[-1])}
    if directory.labelled_in(folder) or directory.named_in(folder):
        return False
    owned = sum(bool(directory.is_named_in(stem) or order_of(stem)) for stem in stems)
    if directory.groups_in(folder):  # a roster's group may be a whole section
        return owned > _MOST_OWN_COPIES
    if owned:
        return True
    is_named = any(telling_words(stem, assignment) for stem in stems)
    above = [*here[0].parts[:top], folder]
    is_nameless = not any(telling_words(name, assignment) for name in above)
    if len(stems) <= 1:
        return (is_named and is_nameless) or _is_wrapper(items, top + 1, assignment, directory)
    is_class = len(stems) > _MOST_OWN_COPIES or any(map(_DRIVE_COPY.fullmatch, stems))
    return is_named or is_nameless or is_class


def _is_in_folder(item: Item, top: int) -> bool:
    is_zip = item.parts[top].lower().endswith(".zip")
    return not is_zip and (len(item.parts) > top + 1 or item.is_folder)


def _stem(item: Item, top: int) -> str:
    name = item.parts[top]
    return name if _is_in_folder(item, top) else _file_stem(name)


def _file_stem(name: str) -> str:
    return re.sub(r"(?i)(\.ipynb)?\.\w{1,5}$", "", name)


def _is_stray(item: Item, top: int) -> bool:
    """A sheet or an index that the LMS or the instructor put beside the submissions."""
    return not _is_in_folder(item, top) and bool(_NOT_A_SUBMISSION.fullmatch(item.parts[top]))
