"""When each exercise is next worth drilling: at once after a miss, then at growing gaps."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from splitfirst.checking.history import Event, without_repeats

_GAPS = (1, 3, 7, 14, 30, 60)  # in days, after one clean pass, after two, and so on


@dataclass(frozen=True)
class Review:
    """A clean pass is one at the first try, without the solution."""

    clean_passes: int = 0  # since the last miss
    due: date = date.min  # after a miss, ahead of everything else


def reviews(events: Sequence[Event]) -> dict[str, Review]:
    """Of every exercise that the learner has reached."""
    by_exercise = defaultdict(list)
    for event in without_repeats(events):
        by_exercise[event.exercise].append(event)
    return {exercise: _review(own) for exercise, own in by_exercise.items()}


def _review(events: Sequence[Event]) -> Review:
    """A seed stands for a sitting: 0 is the lesson, and each drill has another."""
    review = Review()
    missed: set[int] = set()
    passed: set[int] = set()
    for event in events:
        # To compare one's own right answer with the solution is no miss.
        looked_up = event.action == "solution" and event.seed not in passed
        if looked_up or event.action in ("wrong", "error"):
            missed.add(event.seed)
            review = Review()
        elif event.action == "passed":
            if event.seed not in missed | passed:
                review = _after_clean_pass(review, event.time.astimezone().date())
            passed.add(event.seed)
    return review


def _after_clean_pass(review: Review, day: date) -> Review:
    """Three passes in one evening say nothing of next week, so only a due one widens the gap."""
    count = review.clean_passes + 1 if day >= review.due else review.clean_passes
    return Review(count, day + timedelta(days=_GAPS[min(count, len(_GAPS)) - 1]))
