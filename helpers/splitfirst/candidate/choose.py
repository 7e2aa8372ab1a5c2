"""Choose a candidate's next paper, or their next single question, by their history."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from splitfirst.candidate.log import results
from splitfirst.candidate.standing import Standing, standing_in
from splitfirst.errors import InputError, unknown_name
from splitfirst.exams.catalog import POOLS, lineup, listing
from splitfirst.exams.marks import Mark

_SEEDS = range(1000, 100_000)
_LOOKED_AT = 400
_MISSED, _UNMET, _PASSED = 3, 2, 0  # what an item adds to a paper's worth
_NOTHING_MISSED = (
    "다시 풀 모의고사 문제가 없습니다. 새 문제를 받으려면 aice나 bigdata를 주제로 적어 주세요."
)


@dataclass(frozen=True)
class Pick:
    paper: str
    seed: int
    item: str


def next_seed(name: str, workspace: Path, rng: Random) -> int:
    """Of many seeds, the one whose paper has most of what was missed or never met."""
    cards = results(workspace)
    seeds = _fresh_seeds(standing_in(listing(name).exam, cards), rng)
    latest = standing_in(listing(name).exam, cards).latest
    if name not in POOLS or not latest:
        return seeds[0]
    return max(seeds, key=lambda seed: sum(_worth(item, latest) for item in lineup(name, seed)))


def next_question(topic: str | None, workspace: Path, rng: Random) -> Pick:
    """`topic` is an exam, an item, or a word of a type that the history shows."""
    cards = results(workspace)
    standings = {name: standing_in(pool.exam, cards) for name, pool in POOLS.items()}
    wanted = [
        (mark, standing)
        for name, standing in standings.items()
        for mark in [*standing.missed, *(standing.latest.values() if _is_narrow(topic) else [])]
        if topic in (None, name, mark.item) or (_is_narrow(topic) and _is_about(mark, str(topic)))
    ]
    if wanted:
        mark, standing = max(wanted, key=lambda pair: (pair[0].item == topic, _lost(pair[0])))
        paper, seeds = standing.paper_of(mark.item), _fresh_seeds(standing, rng)
        if pick := next(_drawing(paper, mark.item, seeds), None):
            return pick
    if topic is None:
        raise InputError(_NOTHING_MISSED)
    if topic in POOLS:
        seed, latest = next_seed(topic, workspace, rng), standings[topic].latest
        item = max(lineup(topic, seed), key=lambda item: (_worth(item, latest), rng.random()))
        return Pick(topic, seed, item)
    for name, standing in standings.items():
        if pick := next(_drawing(name, topic, _fresh_seeds(standing, rng)), None):
            return pick
    met = (name for s in standings.values() for m in s.latest.values() for name in (m.item, m.kind))
    raise unknown_name("모의고사 문제", topic, {*POOLS, *met})


def _is_narrow(topic: str | None) -> bool:
    return topic is not None and topic not in POOLS


def _is_about(mark: Mark, word: str) -> bool:
    return word.casefold() in f"{mark.kind} {mark.title} {mark.section}".casefold()


def _lost(mark: Mark) -> float:
    return mark.max_points - mark.points


def _worth(item: str, latest: Mapping[str, Mark]) -> int:
    if item not in latest:
        return _UNMET
    return _MISSED if latest[item].is_loss else _PASSED


def _fresh_seeds(standing: Standing, rng: Random) -> list[int]:
    used = {card.sitting.seed for card in standing.cards}
    return [seed for seed in rng.sample(_SEEDS, _LOOKED_AT) if seed not in used]


def _drawing(paper: str, item: str, seeds: Sequence[int]) -> Iterator[Pick]:
    """One of the six papers has the same items for every seed, and is slow to ask."""
    for seed in seeds if paper in POOLS else seeds[:1]:
        if item in lineup(paper, seed):
            yield Pick(paper, seed, item)
