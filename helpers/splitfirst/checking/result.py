"""What `check` returns: a card for the learner, and a score for nbgrader."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from splitfirst.checking import messages
from splitfirst.checking.cards import Card, folded_text

Status = Literal["passed", "wrong", "unattempted", "error"]

# The key in an output's metadata that marks it as a Result.
OUTPUT_KEY = "splitfirst"
# The tag of a cell that Formgrader shows and a student's feedback must not.
MARKER_ONLY = "marker-only"
# The key under which an output records the kernel's libraries.
LIBRARIES_KEY = "splitfirst-libraries"


def library_versions() -> dict[str, dict[str, str]]:
    """Metadata for an output, by which a grader can tell where the notebook was written."""
    import pandas as pd  # here, so that reading a Result needs no pandas

    return {LIBRARIES_KEY: {"pandas": pd.__version__}}


@dataclass(frozen=True)
class Result:
    exercise_id: str
    status: Status
    points: float
    max_points: float
    mistake: str | None
    message: str
    code: str = ""  # the end of the message, which the card sets in a fixed-width block
    # On the card alone:
    rows: str = field(default="", repr=False)  # HTML: some of the learner's rows, marked
    hints: Sequence[str] = field(default=(), repr=False)

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def prose(self) -> str:
        return self.message.removesuffix(self.code).rstrip()

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return repr(self.card)

    @property
    def card(self) -> Card:
        state = "partial" if self.points and not self.passed else self.status
        tone = {"passed": "good", "unattempted": "plain", "partial": "help"}.get(state, "bad")
        title = f"{messages.HEADINGS[state]} ({self.points:g}/{self.max_points:g}점)"
        hints = (
            folded_text(messages.FOLDED_HINT.format(number=n), h)
            for n, h in enumerate(self.hints, 1)
        )
        return Card(tone, title, self.prose, self.code, below=self.rows + "".join(hints))

    @property
    def facts(self) -> dict[str, Any]:
        return {
            name: value for name, value in asdict(self).items() if name not in ("rows", "hints")
        }

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        """nbgrader reads text/plain as the score, and gives full marks unless it is a number."""
        data = {"text/html": self.card._repr_html_(), "text/plain": str(float(self.points))}
        return data, {OUTPUT_KEY: self.facts, **library_versions()}
