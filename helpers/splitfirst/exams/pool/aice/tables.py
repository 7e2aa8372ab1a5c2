"""A scenario's table as the candidate gets it: untidy, and in the files that its paper reads."""

from collections.abc import Collection

from pandas import DataFrame, Series

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, identifiers, with_gaps
from splitfirst.exams.paper import csv_text
from splitfirst.exams.pool.aice.scenario import Scenario

# Each of two merged files has rows that the other lacks, so the kind of join matters.
_ONLY_LEFT, _ONLY_RIGHT = 60, 40
_LEFT_COLUMNS = 7


def untidy_table(
    scenario: Scenario, items: Collection[str], extreme: str, count: int, random: Random
) -> DataFrame:
    """Gaps are in every table. Other dirt is there only if a question cleans it."""
    table = scenario.rows(random, count)
    table[scenario.identifier] = identifiers(scenario.file[0].upper(), count, random)
    table = with_gaps(
        table[list(scenario.columns)], [scenario.gappy_number, scenario.gappy_text], random
    )
    zero = table[scenario.zero]
    table[scenario.zero] = zero.mask((zero == 0) & (random.rand(count) < 0.04))

    if "drop_outside" in items:
        table[extreme] = table[extreme].mask(random.rand(count) < 0.01, -1)
    if "drop_dashes" in items:
        in_both = random.rand(count) < 0.004  # so that cells outnumber rows
        for column in (scenario.unused[0], scenario.gappy_text):
            table[column] = table[column].mask(in_both | (random.rand(count) < 0.015), "-")
    if "dashes_to_numbers" in items:
        numbers = table[scenario.gappy_number]
        texts = [f"{number:g}" for number in numbers]
        table[scenario.gappy_number] = Series(texts).mask(numbers.isna(), "-")
    return table


def as_read(table: DataFrame, reader: str) -> DataFrame:
    """The rows of `df`."""
    return table.iloc[_ONLY_LEFT:-_ONLY_RIGHT] if reader == "read_and_merge" else table


def file_names(scenario: Scenario, reader: str) -> Values:
    stem = scenario.file
    if reader == "read_and_merge":
        return {"JSON_FILE": f"{stem}_a.json", "FILE": f"{stem}_b.csv"}
    if reader == "read_and_stack":
        return {"FILE": f"{stem}_1.csv", "SECOND_FILE": f"{stem}_2.csv"}
    return {"FILE": f"{stem}.csv"}


def files_of(table: DataFrame, scenario: Scenario, reader: str) -> dict[str, str]:
    names, key = file_names(scenario, reader), scenario.identifier
    if reader == "read_and_merge":
        left = table.iloc[:-_ONLY_RIGHT, :_LEFT_COLUMNS]
        right = table[[key, *table.columns[_LEFT_COLUMNS:]]].iloc[_ONLY_LEFT:].sort_values(key)
        texts = [left.to_json(orient="records", force_ascii=False), csv_text(right)]
    elif reader == "read_and_stack":
        cut = len(table) * 3 // 5
        texts = [csv_text(table.iloc[:cut]), csv_text(table.iloc[cut:])]
    else:
        texts = [csv_text(table)]
    return dict(zip(names.values(), texts, strict=True))
