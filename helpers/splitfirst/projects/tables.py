"""Each project's clean rows.

No target is a shipped table's, or is made from one: a student could look those up. The seed draws
the weights and the noise, and how much noise, so that a good score cannot be known in advance.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.random import Generator

from splitfirst.datasets import load


@dataclass(frozen=True, eq=False)
class Rows:
    table: pd.DataFrame  # every column but the id
    training: int  # so many of the first rows
    new_category: str  # for the column that may have one


def houses(rows: Generator, secret: Generator) -> Rows:
    sales = load("king_county").query("600 <= sqft_living <= 4500 and 1 <= bedrooms <= 7")
    latitude = pd.cut(sales["lat"], [0, 47.5, 47.65, 90], labels=["south", "mid", "north"])
    side = np.where(sales["long"] < -122.23, "west", "east")
    sales = sales.assign(district=latitude.astype(str) + side, age=2015 - sales["yr_built"])
    kept = ["district", "sqft_living", "grade", "age", "bedrooms", "bathrooms", "view"]
    table = _sample(sales[kept], 7000, rows)
    table["office"] = rows.choice(["central", "harbor", "lakeside", "station"], len(table))

    premiums = {"southwest": 0, "southeast": 1, "northeast": 3, "northwest": 4, "midwest": 5}
    parts = [
        (1.5, table["sqft_living"]),
        (0.15, table["grade"]),
        (-1.2, table["age"]),
        (0.2, table["view"]),
        (0.95, table["district"].map(premiums | {"mideast": 6})),
    ]
    noise = secret.normal(0, secret.uniform(0.4, 0.7), len(table))
    price = (700 + secret.uniform(70, 105) * (_weighted(parts, secret) + noise)).clip(lower=80)
    table["transfer_tax"] = (17.8 * price * secret.normal(1, 0.03, len(table))).round()
    table["price"] = price.round(1)
    return Rows(_with_gaps(table, ["bathrooms", "view"], rows), 4000, "airport")


def bookings(rows: Generator, secret: Generator) -> Rows:
    stays = load("hotel_rates")
    channels = {"online_travel_agent": "online", "offline_travel_agent": "agency"}
    real = pd.DataFrame(
        {
            "channel": stays["market_segment"].replace(channels),
            "lead_time": stays["lead_time"],
            "nights": stays["stays_in_weekend_nights"] + stays["stays_in_week_nights"],
            "adults": stays["adults"],
            "room_rate": stays["avg_price_per_room"].round(2),
            "requests": stays["total_of_special_requests"],
        }
    )
    table = _sample(real.query("lead_time <= 365 and adults > 0 and nights <= 21"), 10_000, rows)
    table["payment"] = rows.choice(["card", "transfer", "voucher"], len(table), p=[0.6, 0.3, 0.1])

    risks = {"online": 3, "groups": 2, "agency": 0.5, "direct": 0, "corporate": 0}
    parts = [
        (1.0, table["lead_time"]),
        (-1.3, table["requests"]),
        (1.3, table["channel"].map(risks)),
        (0.2, table["room_rate"]),
    ]
    risk = _weighted(parts, secret) + secret.logistic(0, secret.uniform(0.8, 1.6), len(table))
    no_show = risk > risk.quantile(0.9)
    spent = secret.gamma(4, 15, len(table)) * (secret.random(len(table)) < 0.95)
    table["extra_charges"] = np.where(no_show, 0, spent.round(1))
    table["no_show"] = no_show.astype(int)
    return Rows(_with_gaps(table, ["room_rate", "adults"], rows), 6000, "mobile")


def checkups(rows: Generator, secret: Generator) -> Rows:
    """A person's own level is in no column, but their columns tell who they are."""
    people, visits = 1500, 4
    person = np.repeat(np.arange(people), visits)

    def measured(usual: np.ndarray, wobble: float) -> np.ndarray:
        return usual[person] + rows.normal(0, wobble, len(person))

    jobs = {"outdoor": 0, "teacher": 1, "office": 2, "sales": 4, "driver": 5}
    table = pd.DataFrame(
        {
            "member_id": 5001 + rows.permutation(people)[person],
            "age": rows.integers(25, 62, people)[person] + np.tile([0, 0, 1, 1], people),
            "height": measured(rows.normal(168, 8, people), 0.2).round(1),
            "bmi": measured(rows.normal(24.5, 3, people).clip(17, 35), 0.15).round(1),
            "job": rows.choice(list(jobs), people)[person],
            "steps": measured(rows.uniform(2000, 12000, people), 120).round().astype(int),
            "sleep": measured(rows.uniform(4.8, 9.2, people), 0.08).round(1),
            "pulse": measured(rows.normal(72, 8, people), 1).round(),
            "branch": rows.choice(["gangnam", "jongno", "mapo", "pangyo"], people)[person],
        }
    )
    parts = [
        (5.0, np.tanh(table["bmi"] - 26)),
        (-7.5, np.tanh((table["steps"] - 6000) / 800)),
        (6.0, (table["sleep"] - 7).abs()),
        (8.0, table["job"].map(jobs)),
        (2.0, table["age"]),
    ]
    own_level = secret.normal(0, secret.uniform(5.5, 8.5), people)[person]
    pressure = 130 + _weighted(parts, secret) + own_level + secret.normal(0, 2, len(table))
    table["dose"] = ((pressure + secret.normal(0, 2, len(table)) - 105) / 2).clip(lower=0).round()
    table["systolic"] = pressure.round().astype(int)
    return Rows(_with_gaps(table, ["pulse", "height"], rows), 900 * visits, "songdo")


TABLES: dict[str, Callable[[Generator, Generator], Rows]] = {
    "project1": houses,
    "project2": bookings,
    "project3": checkups,
}


def _sample(real: pd.DataFrame, count: int, rows: Generator) -> pd.DataFrame:
    """Rows that are alike by nature would pass for planted duplicates."""
    distinct = real.drop_duplicates()
    return distinct.iloc[rows.permutation(len(distinct))[:count]].reset_index(drop=True)


def _weighted(parts: list[tuple[float, pd.Series]], secret: Generator) -> pd.Series:
    """Each weight is about the standard deviation of its part."""
    scaled = (
        weight * secret.uniform(0.9, 1.1) * (part - part.mean()) / part.std()
        for weight, part in parts
    )
    return pd.concat(list(scaled), axis=1).sum(axis=1)


def _with_gaps(table: pd.DataFrame, columns: list[str], rows: Generator) -> pd.DataFrame:
    return table.assign(**{c: table[c].mask(rows.random(len(table)) < 0.04) for c in columns})
