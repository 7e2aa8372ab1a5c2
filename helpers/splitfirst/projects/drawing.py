"""What a seed makes of a project: its rows, its traps, and the two files with those planted."""

import hashlib
import io
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd
from numpy.random import Generator

from splitfirst.digests import digest
from splitfirst.projects.catalog import TEST, TRAIN, Project, Trap, project_named
from splitfirst.projects.tables import TABLES

GAP_CODE = 999
_COPIED_SHARE = 0.35


@dataclass(frozen=True, eq=False)
class Draw:
    project: Project
    traps: tuple[Trap, ...]
    files: dict[str, str]
    truth: pd.Series  # of the rows to predict, by their id, in the file's order
    counts: dict[Trap, int]  # of the rows that each trap touched, as the files show them
    examples: dict[Trap, list[str]]

    @property
    def fingerprint(self) -> str:
        """Of what is handed out alone, so that it tells nothing more."""
        return digest(self.files)

    def read(self, name: str) -> pd.DataFrame:
        return pd.read_csv(io.StringIO(self.files[name]))


def traps_of(project: Project, seed: int) -> tuple[Trap, ...]:
    optional = [trap for trap in project.traps if trap is not Trap.SAME_PEOPLE]
    order = _stream(project, seed, "traps").permutation(len(optional))
    left_out = {optional[place] for place in order[project.drawn :]}
    return tuple(trap for trap in project.traps if trap not in left_out)


@lru_cache(maxsize=4)
def draw(name: str, seed: int) -> Draw:
    project = project_named(name)
    traps, random = traps_of(project, seed), _stream(project, seed, "dirt")
    rows = TABLES[name](_stream(project, seed, "rows"), _stream(project, seed, "outcome"))
    train = _shuffled(rows.table.iloc[: rows.training], random)
    test = _shuffled(rows.table.iloc[rows.training :], random)
    train.insert(0, project.id, 10_001 + np.arange(len(train)))
    test.insert(0, project.id, 10_001 + len(train) + np.arange(len(test)))
    truth = test.set_index(project.id)[project.target]
    test = test.drop(columns=project.target)

    counts, examples = dict.fromkeys(traps, len(train)), {}
    later = project.traps[Trap.AFTER_OUTCOME]
    if Trap.AFTER_OUTCOME in traps:
        test[later] = np.nan
    else:
        train, test = train.drop(columns=later), test.drop(columns=later)
    if Trap.TRACKING_ID in traps:
        # Numbered after a sort by the target. The rows to predict came later, in no order.
        train[project.id] = 10_000 + train[project.target].rank(method="first").astype(int)
    if Trap.NEW_CATEGORIES in traps:
        units = test[project.person or project.id]
        is_new = units.isin(random.choice(units.unique(), units.nunique() // 12, replace=False))
        test.loc[is_new, project.traps[Trap.NEW_CATEGORIES]] = rows.new_category
        counts[Trap.NEW_CATEGORIES] = int(is_new.sum())
        examples[Trap.NEW_CATEGORIES] = [rows.new_category]
    copied = int(_COPIED_SHARE * len(train)) if Trap.DUPLICATES in traps else 0
    for trap in (Trap.TEXT_NUMBERS, Trap.GAP_CODES, Trap.SPELLINGS):
        if trap in traps:
            column = project.traps[trap]
            clean = train[column]
            train[column] = _soiled(trap, clean, project, random, is_test=False)
            test[column] = _soiled(trap, test[column], project, random, is_test=True)
            changed = train[column].astype(str) != clean.astype(str)
            counts[trap] = int(changed.sum() + changed.head(copied).sum())
            alike = changed & (clean == clean.iloc[0]) if trap is Trap.SPELLINGS else changed
            examples[trap] = list(map(str, train.loc[alike, column].unique()[:3]))
    if Trap.DUPLICATES in traps:
        counts[Trap.DUPLICATES] = copied
        train = _shuffled(pd.concat([train, train.head(copied)]), random)
    if project.person:
        counts[Trap.SAME_PEOPLE] = train[project.person].nunique()

    tables = {TRAIN: train, TEST: test}
    files = {file: t.to_csv(index=False, lineterminator="\n") for file, t in tables.items()}
    return Draw(project, traps, files, truth, counts, examples)


def _stream(project: Project, seed: int, purpose: str) -> Generator:
    """Hashed, so that what the files show of one stream says nothing of the seed or of another."""
    key = hashlib.sha256(f"{project.name}/{seed}/{purpose}".encode()).digest()
    return np.random.default_rng(int.from_bytes(key))


def _shuffled(table: pd.DataFrame, random: Generator) -> pd.DataFrame:
    return table.iloc[random.permutation(len(table))].reset_index(drop=True)


def _soiled(
    trap: Trap, clean: pd.Series, project: Project, random: Generator, *, is_test: bool
) -> pd.Series:
    lots = random.random(len(clean))
    if trap is Trap.GAP_CODES:
        return clean.mask(lots < 0.04, GAP_CODE)
    if trap is Trap.TEXT_NUMBERS:
        written = clean.map(lambda n: f"{n}{project.unit}" if project.unit else f"{n:,}")
        return written.mask(lots > 0.97, clean.astype(str)).mask(lots < 0.02, "-")
    # An encoder learns each spelling that it sees, so only new ones cost anything. One rule mends
    # those of both files: strip, and lower the case.
    if is_test:
        spellings = [clean, clean.str.upper() + " ", " " + clean.str.title(), " " + clean]
        return _one_of(spellings, [0.1, 0.3, 0.3, 0.3], random)
    spellings = [clean, clean.str.upper(), clean.str.title(), clean + " "]
    return _one_of(spellings, [0.55, 0.15, 0.15, 0.15], random)


def _one_of(columns: list[pd.Series], shares: list[float], random: Generator) -> pd.Series:
    table = np.column_stack(columns)
    chosen = random.choice(len(columns), len(table), p=shares)
    return pd.Series(table[np.arange(len(table)), chosen])
