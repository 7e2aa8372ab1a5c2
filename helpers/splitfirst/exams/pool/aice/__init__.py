"""The AICE pool. A seed draws a scenario, an item for each step, and then its data and terms."""

from typing import TYPE_CHECKING

from splitfirst.exams.pool.aice.plan import plan_of

if TYPE_CHECKING:
    from splitfirst.exams.paper import Paper


def lineup(seed: int) -> list[str]:
    return plan_of(seed).lineup


def draw(seed: int) -> "Paper":
    from splitfirst.exams.pool.aice.assembly import paper_of  # a lineup must not wait for pandas

    return paper_of(plan_of(seed), seed)
