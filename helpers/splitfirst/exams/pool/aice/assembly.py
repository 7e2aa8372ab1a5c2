"""Put a plan's paper together: its table, its terms, and the form in which each answer is given."""

from collections.abc import Sequence
from dataclasses import replace

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, first_clear, pick
from splitfirst.exams.forms import in_sections, with_blanks, with_bugs, with_named_blanks
from splitfirst.exams.paper import Paper, Question, column_list
from splitfirst.exams.papers.aice_items import ITEMS, pose
from splitfirst.exams.papers.network import curve_terms
from splitfirst.exams.pool.aice import invented, real, tables
from splitfirst.exams.pool.aice.plan import Plan
from splitfirst.exams.pool.aice.terms import is_clear, terms_of

SCENARIOS = {
    "house": real.HOUSE,
    "used_car": invented.USED_CAR,
    "power": invented.POWER,
    "parking": real.PARKING,
    "subscription": invented.SUBSCRIPTION,
    "moulding": invented.MOULDING,
    "parcel": invented.PARCEL,
}
ROWS = range(10_200, 12_500)
# The Item's field for each form, once for each question that takes it. The others are written.
_FORMS = ("named_blanks", "bugs", "bugs", "blanks", "blanks")
_POINTS = {4: (5, 6, 10), 5: (6, 6, 10)}  # by the number of questions in the first section


def paper_of(plan: Plan, seed: int, rows: Sequence[int] = ROWS) -> Paper:
    scenario = SCENARIOS[plan.scenario]

    def table_and_terms(random: Random) -> Values:
        extreme = pick(random, scenario.skewed)
        table = tables.untidy_table(scenario, plan.items, extreme, pick(random, rows), random)
        df = tables.as_read(table, plan.reader)
        return {"table": table, **terms_of(plan, scenario, df, extreme, random)}

    def leaves_no_doubt(drawn: Values) -> bool:
        return is_clear(plan, tables.as_read(drawn["table"], plan.reader), drawn)

    terms = first_clear(table_and_terms, leaves_no_doubt, seed)
    files = tables.files_of(terms.pop("table"), scenario, plan.reader)
    terms |= tables.file_names(scenario, plan.reader)

    random = Random(seed)
    questions = {
        name: replace(pose(name, terms | _own_terms(name, terms, random)), item=item)
        for name, item in zip(plan.items, plan.lineup, strict=True)
    }
    questions |= _in_other_forms(questions, random)
    sections = zip(
        _POINTS[len(plan.analysis)],
        (plan.analysis, plan.preprocessing, plan.modelling),
        strict=True,
    )
    placed = in_sections(*((points, [questions[n] for n in names]) for points, names in sections))
    intro = f"## {scenario.title}\n\n{scenario.story}\n\n{column_list(scenario.columns)}"
    return Paper(intro, files, placed)


def _own_terms(name: str, terms: Values, random: Random) -> Values:
    """Where one question means something else by a term than the rest of the paper does."""
    if name == "joint_plot":  # the target may be a class
        return {"TARGET": terms["FOCUS"]}
    if name == "curves":
        return curve_terms(pick(random, [terms["METRIC"], terms["METRIC"], "loss"]))
    return {}


def _in_other_forms(questions: dict[str, Question], random: Random) -> dict[str, Question]:
    changed: dict[str, Question] = {}
    for form in _FORMS:
        name = pick(random, [n for n in questions if n not in changed and getattr(ITEMS[n], form)])
        item, question = ITEMS[name], questions[name]
        if form == "named_blanks":
            changed[name] = with_named_blanks(question, *item.named_blanks)
        elif form == "blanks":
            changed[name] = with_blanks(question, *_some(item.blanks, random))
        else:
            bugs = {right: item.bugs[right] for right in _some(list(item.bugs), random)}
            changed[name] = with_bugs(question, bugs)
    return changed


def _some(pieces: Sequence[str], random: Random) -> list[str]:
    """Two or more, in their order."""
    count = pick(random, range(2, len(pieces) + 1))
    return [pieces[place] for place in sorted(random.permutation(len(pieces))[:count])]
