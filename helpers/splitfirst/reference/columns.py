"""What the house tables' columns mean."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

TITLES = {"house_prices": "주택 가격(house_prices)", "king_county": "킹 카운티(king_county)"}


@dataclass(frozen=True)
class Column:
    table: str
    name: str
    meaning: str
    unit: str = ""
    missing: str = ""
    ordered: bool = False
    codes: dict[str, str] = field(default_factory=dict)

    @property
    def texts(self) -> list[str]:
        return [self.name, self.meaning, self.unit, *self.codes, *self.codes.values()]


@cache
def columns() -> list[Column]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return [
        Column(table, name, **entry)
        for table, entries in tomllib.loads(text).items()
        for name, entry in entries.items()
    ]


def tables() -> dict[str, list[Column]]:
    listed = {name: [column for column in columns() if column.table == name] for name in TITLES}
    houses = listed["house_prices"]
    return listed | {
        "house_prices_train": houses,
        "house_prices_test": [column for column in houses if column.name != "SalePrice"],
    }
