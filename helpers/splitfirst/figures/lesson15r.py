"""The figures that unit 6's review asks the learner to read."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from scipy import stats

from splitfirst.datasets import load
from splitfirst.figures.style import BLUE, GRAY, INK, RED


def plot_residuals() -> None:
    homes = load("king_county").sample(1500, random_state=0)
    price = homes["price"] / 10_000
    fitted = np.polyval(np.polyfit(homes["sqft_living"], price, 1), homes["sqft_living"])
    _, ax = plt.subplots()
    ax.scatter(fitted, price - fitted, s=9, alpha=0.4, color=BLUE)
    ax.axhline(0, color=INK, linestyle="--")
    ax.set(title="가격을 면적으로 설명한 회귀 (1,500채)")
    ax.set(xlabel="예측한 가격 (만 달러)", ylabel="잔차 (만 달러)")
    plt.show()


def odd_day_p_values() -> Series:
    """By zipcode: Welch's test of the prices of sales on odd days against those on even days."""

    def p_value(homes: DataFrame) -> float:
        is_odd = pd.to_datetime(homes["date"]).dt.day % 2 == 1
        return stats.ttest_ind(homes["price"][is_odd], homes["price"][~is_odd], equal_var=False)[1]

    return Series({code: p_value(homes) for code, homes in load("king_county").groupby("zipcode")})


def plot_odd_days() -> None:
    p_values = odd_day_p_values()
    hits = p_values[p_values < 0.05]
    _, ax = plt.subplots(figsize=(6.4, 3.2))
    bins = np.linspace(0, 1, 21).tolist()
    ax.hist(p_values, bins, color=GRAY, edgecolor="white")
    ax.hist(hits, bins, color=RED, edgecolor="white", label=f"0.05 미만: {len(hits)}곳")
    ax.set(title=f"동네 {len(p_values)}곳에서 따로 검정한 홀수 날과 짝수 날의 가격 차이")
    ax.set(xlabel="유의확률", ylabel="동네 수 (곳)", ymargin=0.2)
    ax.legend(loc="upper left")
    plt.show()
