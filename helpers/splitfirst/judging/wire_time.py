"""Dates and times as simpler values, and back: see wire.py."""

import datetime as dt
from collections.abc import Callable
from typing import Any
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd


def parts(value: Any) -> tuple[Any, ...] | None:
    if value is pd.NaT:
        return ("nat",)
    if isinstance(value, pd.Timestamp):
        return "timestamp", value.to_datetime64(), value.tz
    if isinstance(value, pd.Timedelta):
        return "pandas_timedelta", value.to_timedelta64()
    if isinstance(value, pd.Period):
        return "period", value.ordinal, value.freqstr
    if isinstance(value, dt.datetime):
        return "datetime", value.replace(tzinfo=None).isoformat(), value.tzinfo, value.fold
    if isinstance(value, dt.date):
        return "date", value.isoformat()
    if isinstance(value, dt.time):
        return "time", value.isoformat()
    if isinstance(value, dt.timedelta):
        return "timedelta", value.days, value.seconds, value.microseconds
    if isinstance(value, dt.tzinfo):
        name = getattr(value, "key", None) or getattr(value, "zone", None)
        if name and name != "UTC":
            return "zone", name
        return "offset", value.utcoffset(None) or dt.timedelta()
    return None


def zoned(utc: Any, zone: dt.tzinfo | None) -> Any:
    """pandas would read a zone that is given as text from any file that the text names."""
    if not isinstance(zone, dt.tzinfo | None):
        raise TypeError
    return utc if zone is None else utc.tz_localize("UTC").tz_convert(zone)


def _datetime(text: str, zone: dt.tzinfo | None, fold: int) -> dt.datetime:
    return dt.datetime.fromisoformat(text).replace(tzinfo=zone, fold=fold)


MAKERS: dict[str, Callable[..., Any]] = {
    "nat": lambda: pd.NaT,
    "timestamp": lambda utc, zone: zoned(pd.Timestamp(np.datetime64(utc)), zone),
    "pandas_timedelta": lambda span: pd.Timedelta(np.timedelta64(span)),
    "period": lambda ordinal, frequency: pd.Period(ordinal=ordinal, freq=frequency),
    "datetime": _datetime,
    "date": dt.date.fromisoformat,
    "time": dt.time.fromisoformat,
    "timedelta": lambda days, seconds, microseconds: dt.timedelta(days, seconds, microseconds),
    "zone": ZoneInfo,
    "offset": lambda offset: dt.timezone(offset),
}
