"""Review 03r's pictures. Those that a question is about take no arguments, so a drill can draw them."""

import matplotlib.pyplot as plt
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

from splitfirst.datasets.resort_bookings import resort_bookings
from splitfirst.figures.style import GRAY, INK, PURPLE, SKY, TEST, TRAIN


def plot_lead_times() -> None:
    lead_time = resort_bookings()["lead_time"]
    lead_time[lead_time.sample(40, random_state=1).index] = 999
    _, ax = plt.subplots(figsize=(7.2, 3.2))
    ax.hist(lead_time, bins=range(0, 1001, 10), color=GRAY)
    ax.set(title="예약 1,000건은 도착하기 며칠 전에 들어왔나", xlabel="lead_time (일)")
    ax.set_ylabel("예약 수 (건)")
    plt.show()


def scores_by_seed() -> pd.DataFrame:
    """Two models of whether a booking came through an online agent."""
    bookings = resort_bookings()
    X, y = bookings[["lead_time", "price"]], bookings["channel"] == "online_travel_agent"
    scores = []
    for seed in range(20):
        X_train, X_test, y_train, y_test = train_test_split(
            X, y, test_size=0.2, random_state=seed, stratify=y
        )
        models = [KNeighborsClassifier(k).fit(X_train, y_train) for k in (25, 31)]
        scores.append([model.score(X_test, y_test) for model in models])
    return pd.DataFrame(scores, columns=["모델 A", "모델 B"])


def plot_scores_by_seed() -> None:
    scores = scores_by_seed()
    _, ax = plt.subplots(figsize=(7.2, 3.4))
    ax.plot(scores["모델 A"], "o-", color=SKY, label="모델 A")
    ax.plot(scores["모델 B"], "^--", color=PURPLE, label="모델 B")
    seeds = [scores["모델 A"].idxmax(), 1]
    quoted = [scores["모델 A"].max(), scores["모델 B"][1]]
    ax.scatter(seeds, quoted, 220, fc="none", ec=INK, label="보고서에 적힌 점수")
    ax.set(title="시드마다 두 모델을 같은 분할에서 채점했습니다", xlabel="분할의 시드")
    ax.set(ylabel="정확도", xticks=scores.index)
    ax.margins(y=0.12)
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    plt.show()


def plot_seasons() -> None:
    bookings = resort_bookings()
    days = pd.to_datetime(bookings["arrival_date"])
    is_past = days < days.iloc[len(days) * 4 // 5]
    _, ax = plt.subplots(figsize=(7.2, 3.2))
    ax.plot(days[is_past], bookings["price"][is_past], ".", color=TRAIN, ms=4, label="훈련")
    ax.plot(days[~is_past], bookings["price"][~is_past], "^", color=TEST, ms=4, label="테스트")
    ax.set(title="뒤쪽 20%는 여름 성수기입니다", xlabel="도착한 날", ylabel="하룻밤 요금 (유로)")
    ax.legend(loc="upper center")
    plt.show()
