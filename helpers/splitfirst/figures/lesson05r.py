"""The figures of unit 3's review. They compute what they show, so that no method is given away."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.dates import DateFormatter
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, TimeSeriesSplit, cross_val_score, learning_curve

from splitfirst.datasets.hotel_bookings import FEATURES, bookings, price_model
from splitfirst.figures.lesson05c import plot_learning_curves
from splitfirst.figures.style import INK, TRAIN, VALID

SCORING = "neg_mean_absolute_error"
SIZES = [100, 250, 500, 850, 1200]


def plot_prices() -> None:
    table = bookings()
    _, ax = plt.subplots(figsize=(7.2, 3.4))
    ax.scatter(pd.to_datetime(table["arrival_date"]), table["price"], s=7, color=TRAIN, alpha=0.5)
    ax.set(title="예약 1,500건의 하룻밤 요금", xlabel="도착일", ylabel="요금 (유로)")
    ax.xaxis.set_major_formatter(DateFormatter("%Y-%m"))
    plt.show()


def errors_by_period() -> pd.DataFrame:
    """Each period's MAE, of the model that learned all the bookings before it."""
    table, cv = bookings(), TimeSeriesSplit(5)
    scores = cross_val_score(price_model(), table[FEATURES], table["price"], cv=cv, scoring=SCORING)
    periods = [table.iloc[valid] for _, valid in cv.split(table)]
    return pd.DataFrame(
        {
            "first": [period["arrival_date"].min() for period in periods],
            "last": [period["arrival_date"].max() for period in periods],
            "error": -scores,
        }
    )


def plot_errors_by_period() -> None:
    periods = errors_by_period()
    labels = periods["first"] + "부터\n" + periods["last"] + "까지"
    _, ax = plt.subplots(figsize=(7.6, 3.4))
    ax.bar_label(ax.bar(labels, periods["error"], color=VALID), fmt="%.0f")
    mean = periods["error"].mean()
    ax.axhline(mean, color=INK, ls="--", lw=1, label=f"평균 {mean:.0f}")
    ax.set(title="그 전의 예약만 배운 모델의 기간별 오차", ylabel="MAE (유로)")
    ax.margins(y=0.12)
    ax.legend(loc="upper center")
    plt.show()


def three_curves() -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """Training and validation errors, by size and fold."""
    table = bookings().sample(frac=1, random_state=0)  # a size takes the first rows of its fold
    X, y = table[FEATURES], table["price"]
    curves = {}
    for name, model in {
        "가": price_model(1),
        "나": LinearRegression(),
        "다": price_model(90),
    }.items():
        _, train, valid = learning_curve(
            model, X, y, train_sizes=SIZES, cv=KFold(5), scoring=SCORING
        )
        curves[f"모델 {name}"] = (-train, -valid)
    return curves


def plot_three_curves() -> None:
    plot_learning_curves(SIZES, three_curves(), "MAE (유로)")
