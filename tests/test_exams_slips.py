"""Whatever the slip in an AICE paper, exactly its own question is lost.

Each item is tried once, in a paper with a small table. SPLITFIRST_EXAM_SEEDS=50 also tries every
slip of fifty more papers.
"""

import re
from dataclasses import dataclass

import pytest
from aice_pool import COVERING, IS_FULL_RUN, sit, small_paper, worked_answers
from exam_answers import SEEDS, lost

from splitfirst.exams.paper import FIGURE
from splitfirst.exams.pool.aice.plan import plan_of
from splitfirst.exams.worked import carried

_MAKE_MISTAKE = """
import aice_pool, exam_answers
_q = aice_pool.small_paper({seed}).questions[{place}]
_made = exam_answers.made_by(_q.exercise, _q.exercise.mistakes[{number}], globals() | _q.givens)
globals().update(dict(zip(_q.names, _made.values())))
"""
_OTHER_NAMES = [
    {"df": "data"},
    {"df_temp": "df_tmp"},
    {"df_temp": "df"},
    {"df_na": "df_clean"},
    {"df_preset": "df_encoded"},
    {"X": "x", "y": "target"},
    {"X_valid": "X_test", "y_valid": "y_test"},
    {"X_train": "train_x", "X_valid": "val_x", "y_train": "train_y", "y_valid": "val_y"},
    {"X_train": "X_train_scaled", "X_valid": "X_valid_scaled"},
    {"dt": "tree", "rf": "forest"},
    {"lr": "model_1", "gb": "model_2"},
]


@dataclass(frozen=True)
class Slip:
    name: str
    answers: dict  # those that differ from the worked solutions, by label; None leaves one blank


def declared_mistakes(seed, place, question):
    for number, mistake in enumerate(question.exercise.mistakes):
        code = _MAKE_MISTAKE.format(seed=seed, place=place, number=number)
        stones = "X = df_preset.drop(columns=_q.givens['TARGET'])\ny = df_preset.iloc[:, 0]"
        yield Slip(mistake.name, {question.label: code + stones * bool(question.stepping_stones)})


def accidents(question):
    yield Slip("blank", {question.label: None})
    yield Slip("syntax", {question.label: question.solution + "\n= ="})
    yield Slip("none", {question.label: " = ".join([*carried(question), "None"])})


def renamings(question, later):
    """The candidate goes on with the new names."""
    for names in _OTHER_NAMES:
        is_rebound = names.keys() <= set(question.exercise.parameters)
        if not names.keys() <= set(carried(question)) or is_rebound != ("scaled" in str(names)):
            continue
        word = rf"(?<![\w\"])({'|'.join(names)})(?![\w\"=])"
        own = f"(?m)^{word}" if is_rebound else word
        patterns = [(question, own), *((q, word) for q in later)]
        answers = {q.label: _renamed(q.solution, pattern, names) for q, pattern in patterns}
        yield Slip("/".join(names.values()), answers)


def _renamed(code, pattern, names):
    return re.sub(pattern, lambda found: names[found[1]], code)


def rows_dropped_later(question, later):
    if "df_na" in carried(question):
        forgetful = re.sub(r"\.dropna\(.*?\)", "", question.solution)
        for q, table in zip(later, ["df_na", "df_preset"], strict=False):
            repair = f"{table} = {table}.dropna()\n{q.solution}"
            yield Slip(f"dropna in {q.label}", {question.label: forgetful, q.label: repair})


def columns_dropped_later(question, later):
    terms, code = question.givens, question.solution
    results = carried(question)
    if "df_temp" in results:
        column = terms["ID"]
        forgetful = code.replace(f'df_temp.drop(columns="{column}")', "df_temp")
    elif "UNUSED" in question.exercise.parameters:
        column = terms["UNUSED"][0]
        forgetful = code.replace(f'columns=["{column}", ', "columns=[")
    else:
        return
    assert forgetful != code
    for q in later:
        tables = [name for name in q.exercise.parameters if name.startswith(("df_", "X_"))]
        if "SCALER" in q.exercise.parameters:
            tables.append("X")
        dropping = "".join(f'{name} = {name}.drop(columns="{column}")\n' for name in tables)
        yield Slip(
            f"dropped in {q.label}", {question.label: forgetful, q.label: dropping + q.solution}
        )
        if "X" in tables:
            break
    # Right code that takes every text column, and so the forgotten one too.
    for q in later:
        if "NOMINAL" in q.exercise.parameters:
            everything = re.sub(r"(get_dummies\(\w+), columns=\[.*?\]", r"\1", q.solution)
            yield Slip("all encoded", {question.label: forgetful, q.label: everything})


def slips_of(seed, place):
    questions = small_paper(seed).questions
    question, later = questions[place], [q for q in questions[place + 1 :] if not q.stand_in]
    yield from declared_mistakes(seed, place, question)
    if carried(question) and question.exercise.parameters:
        yield from renamings(question, later)
        yield from rows_dropped_later(question, later)
        yield from columns_dropped_later(question, later)


def places():
    for seed in dict.fromkeys([*COVERING, *(SEEDS if IS_FULL_RUN else [])]):
        for place, name in enumerate(plan_of(seed).items):
            is_keras = "network" in name or name.startswith("load_")
            if not is_keras and (IS_FULL_RUN or name in COVERING[seed]):
                yield pytest.param(seed, place, id=f"{name}-{seed}")


def losses(seed, place, slip):
    """A figure is drawn only where the slip can reach it, since drawing is slow."""
    paper = small_paper(seed)
    slipped = paper.questions[place]
    reached = set(carried(slipped))
    answers = {}
    for q in paper.questions:
        is_needed = FIGURE not in q.names or reached & set(q.exercise.parameters)
        if q.label in worked_answers(paper) and is_needed:
            answers[q.label] = q.solution
    answers = {label: code for label, code in (answers | slip.answers).items() if code is not None}
    results = sit(paper, answers)
    return lost(results) | ({} if slipped.label in results else {slipped.label: "blank"})


@pytest.mark.parametrize(("seed", "place"), list(places()))
def test_a_slip_is_charged_once(seed, place):
    for slip in slips_of(seed, place):
        found = losses(seed, place, slip)
        assert list(found) == [str(place + 1)], (slip.name, found)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_accident_is_charged_once(seed):
    for place, question in enumerate(small_paper(seed).questions):
        for slip in accidents(question) if carried(question) and not question.stand_in else []:
            found = losses(seed, place, slip)
            assert list(found) == [question.label], (slip.name, found)
