"""Where a candidate stands in one exam, worked out from their results."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from splitfirst.exams.catalog import Exam
from splitfirst.exams.marks import NOT_GRADED, Mark, Scorecard


@dataclass(frozen=True)
class Tally:
    name: str
    points: float
    max_points: float
    questions: int

    @property
    def percent(self) -> int:
        return round(100 * self.points / (self.max_points or 1))


@dataclass(frozen=True)
class Standing:
    exam: Exam
    cards: Sequence[Scorecard]  # the oldest first, with the drills

    @property
    def sittings(self) -> list[Scorecard]:
        return [card for card in self.cards if not card.sitting.only]

    @property
    def by_section(self) -> list[Tally]:
        """Of whole papers only: drills are of what was missed, and would skew a section."""
        return _tallies(_graded(self.sittings), lambda mark: mark.section)

    @property
    def by_kind(self) -> list[Tally]:
        """The weakest first."""
        tallies = _tallies(_graded(self.cards), lambda mark: mark.kind or mark.title)
        return sorted(tallies, key=lambda tally: (tally.percent, -tally.max_points))

    @property
    def latest(self) -> dict[str, Mark]:
        """By item, how it went when it was last met."""
        return {mark.item: mark for mark in _graded(self.cards) if mark.item}

    @property
    def missed(self) -> list[Mark]:
        """What has not been got right since, the costliest first."""
        losses = [mark for mark in reversed(self.latest.values()) if mark.is_loss]
        return sorted(losses, key=lambda mark: mark.points - mark.max_points)

    def paper_of(self, item: str) -> str:
        cards = reversed(self.cards)
        return next(c.sitting.paper for c in cards if any(mark.item == item for mark in c.marks))


def standing_in(exam: Exam, cards: Iterable[Scorecard]) -> Standing:
    return Standing(exam, [card for card in cards if card.sitting.exam is exam])


def _graded(cards: Iterable[Scorecard]) -> list[Mark]:
    return [mark for card in cards for mark in card.marks if mark.status != NOT_GRADED]


def _tallies(marks: Iterable[Mark], name_of: Callable[[Mark], str]) -> list[Tally]:
    groups: dict[str, list[Mark]] = defaultdict(list)
    for mark in marks:
        groups[name_of(mark)].append(mark)
    return [
        Tally(name, sum(m.points for m in own), sum(m.max_points for m in own), len(own))
        for name, own in groups.items()
    ]
