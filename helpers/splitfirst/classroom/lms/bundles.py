"""Work that is handed in as several files: find each student's, and make them one.

Whose a file is must be told from the rest of its name, so while the download is sorted by student,
`20270001_answers.txt` and `20270001_result.csv` both go by `20270001_bigdata.files`.
"""

import base64
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from pathlib import Path, PurePosixPath
from tempfile import NamedTemporaryFile

from splitfirst.classroom.lms.download import BUNDLE_SUFFIX, Download, Item
from splitfirst.classroom.lms.intake import group_by_student, upload_order
from splitfirst.classroom.lms.roster import Roster
from splitfirst.classroom.lms.submission import Submission

_MOST_VERSIONS = 8  # more than choose.py will choose among


@dataclass(frozen=True)
class Bundle:
    """The record keeps it, so this is a stored format."""

    files: dict[str, bytes]  # by the name under which each was asked for
    others: list[str]  # the names of what else came with them

    def __bytes__(self) -> bytes:
        files = {name: base64.b64encode(content).decode() for name, content in self.files.items()}
        return json.dumps({"files": files, "others": self.others}, sort_keys=True).encode()

    @staticmethod
    def read(content: bytes) -> "Bundle":
        stored = json.loads(content)
        files = {name: base64.b64decode(text) for name, text in stored["files"].items()}
        return Bundle(files, stored["others"])


class Bundler:
    def __init__(self, assignment: str, asked_for: Sequence[str], scratch: Path) -> None:
        self._assignment, self._scratch = assignment, scratch
        self._asked_for = [PurePosixPath(name) for name in asked_for]
        self._original: dict[Path, str] = {}  # by where a file's content is, its name

    def submissions(self, download: Path, skip: Path, roster: Roster | None) -> list[Submission]:
        items = Download(self._scratch, lambda name: bool(self._role(name))).items(download, skip)
        grouped = group_by_student(list(map(self._renamed, items)), self._assignment, roster)
        return [replace(each, items=tuple(self._bundled(each))) for each in grouped]

    def _role(self, name: str) -> PurePosixPath | None:
        """An LMS puts its own words before a file's name, and a student their number after it."""
        name = name.lower()
        fits = (f for f in self._asked_for if name.endswith(f.suffix) and f.stem in name)
        return max(fits, key=lambda file: len(file.stem), default=None)

    def _renamed(self, item: Item) -> Item:
        name = item.parts[-1]
        if not (item.path and (role := self._role(name))):
            return item
        self._original[item.path] = name
        stem = re.sub(f"(?i)({re.escape(role.suffix)})+$", "", name)
        stem = re.sub(f"(?i){re.escape(role.stem)}", self._assignment, stem)
        return replace(item, parts=(*item.parts[:-1], stem + BUNDLE_SUFFIX))

    def _bundled(self, submission: Submission) -> Iterator[Item]:
        """One for each version that the files could make, for the usual choice among them."""
        files = [item for item in submission.items if not item.is_folder]
        if not files or any(item.problem for item in files):
            # What could not be opened may hold the rest, so no part is graded alone.
            yield from (replace(item, path=None) for item in submission.items)
            return
        found = [item for item in files if item.path]
        others = sorted({item.parts[-1] for item in files if not item.path})
        places: dict[tuple[str, ...], list[Item]] = defaultdict(list)
        for item in found:
            places[item.parts[:-1]].append(item)
        options = [self._options(items, submission.top) for items in places.values()]
        roles = [role for place in options for role in place]
        if len(roles) == len(set(roles)):  # one piece of work, in more places than one
            options = [{role: items for place in options for role, items in place.items()}]
        for place in options:
            for version in islice(product(*place.values()), _MOST_VERSIONS):
                contents = {role: _content(item) for role, item in zip(place, version, strict=True)}
                latest = max(
                    version or files, key=lambda i: (upload_order(i, submission.top), i.modified)
                )
                yield self._item(Bundle(contents, others), latest, version)

    def _options(self, items: Sequence[Item], top: int) -> dict[str, list[Item]]:
        """By role, the different files that may be the one: the last upload's, named as asked."""
        ranked: dict[str, dict[tuple[int, bool], list[Item]]] = defaultdict(dict)
        for item in items:
            name = self._name(item)
            role = str(self._role(name))
            # A browser's `answers (1).txt` may well be the later one, and a `result_old.csv` is not.
            is_as_asked = re.sub(r"\s*\(\d+\)", "", name.lower()).endswith(role)
            ranked[role].setdefault((upload_order(item, top), is_as_asked), []).append(item)
        return {
            role: list({_content(item): item for item in by_rank[max(by_rank)]}.values())
            for role, by_rank in ranked.items()
        }

    def _item(self, bundle: Bundle, latest: Item, version: Sequence[Item]) -> Item:
        with NamedTemporaryFile(dir=self._scratch, delete=False) as file:
            file.write(bytes(bundle))
        shown = [self._name(item) for item in version if not self._name(item).endswith(".py")]
        label = " + ".join(sorted(shown)) or latest.parts[-1]
        return Item((*latest.parts, label), latest.modified, Path(file.name))

    def _name(self, item: Item) -> str:
        assert item.path is not None
        return self._original[item.path]


def _content(item: Item) -> bytes:
    assert item.path is not None
    return item.path.read_bytes()
