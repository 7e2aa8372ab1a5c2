"""What one student or group handed in."""

from dataclasses import dataclass
from datetime import datetime

from splitfirst.classroom.lms.download import Item
from splitfirst.classroom.lms.names import plain

_HIDDEN_NAMES = {"participant", "참가자", "참여자", "anon"}


@dataclass(frozen=True)
class Submission:
    id: str  # readable, and distinct within one download
    name: str  # the person or the group, as the download names them
    items: tuple[Item, ...]
    top: int  # which part of each item's name is this student's own folder or file
    lms: str = ""  # "moodle", "canvas" or "blackboard"
    number: str = ""  # Moodle's participant or group, Canvas's user id, Blackboard's username
    label: str = ""  # the folder or the file, for the instructor
    late: bool = False
    time: datetime | None = None  # the LMS's own, in its time zone
    feedback_name: str = ""
    feedback_is_notebook: bool = False
    is_anonymous: bool = False  # in the next download, this name may be another student's
    has_namesake: bool = False

    @property
    def alias(self) -> str:
        """The same in a later download of this assignment, unless the file is anonymous."""
        if self.number:
            return f"{self.lms}:{self.number}"
        return self.label if self.is_anonymous else self.name

    @property
    def is_blind(self) -> bool:
        """The LMS hides the name from the marker."""
        return bool(self.lms) and plain(self.name) in _HIDDEN_NAMES
