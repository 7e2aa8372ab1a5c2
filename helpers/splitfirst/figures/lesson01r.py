"""Review 01r's pictures. Those that a question is about take no arguments, so a drill can draw them."""

import matplotlib.pyplot as plt
from sklearn.svm import SVC

from splitfirst.datasets.office_listings import office_sides, standard_places
from splitfirst.figures.lesson01 import plot_accuracies, plot_margins, plot_regions
from splitfirst.figures.style import INK, PURPLE, SKY

_AXES = ("경도 (표준화한 값)", "위도 (표준화한 값)")


def plot_office_map() -> None:
    train, _, _ = office_sides()
    _, ax = plt.subplots(figsize=(6.4, 4.2))
    for office, colour, marker in (("본점", SKY, "o"), ("지점", PURPLE, "^")):
        houses = train[train["office"] == office]
        place = houses["longitude"], houses["latitude"]
        ax.scatter(*place, 22, colour, marker=marker, ec=INK, lw=0.4, label=office)
    ax.set(title="훈련 데이터의 집 400채", xlabel="경도 (도)", ylabel="위도 (도)")
    ax.legend()
    plt.show()


def plot_unnamed_margins() -> None:
    train, _, _ = office_sides()
    houses = train.groupby("office").head(30)
    X, y = standard_places(houses, train), houses["office"]
    penalties = {"가": 0.15, "나": 10, "다": 0.03}
    fits = {name: (SVC(kernel="linear", C=C).fit(X, y), X) for name, C in penalties.items()}
    plot_margins("같은 집 60채, 서로 다른 C", fits, y, _AXES)


def plot_office_regions() -> None:
    train, _, _ = office_sides()
    X, y = standard_places(train, train).to_numpy(), train["office"]
    models = {"선형 커널": SVC(kernel="linear").fit(X, y), "RBF 커널": SVC().fit(X, y)}
    plot_regions("본점의 구역은 지점의 구역에 둘러싸여 있습니다", models, X, y, _AXES)


def plot_four_candidates() -> None:
    train, valid, _ = office_sides()
    sides = [(standard_places(side, train), side["office"]) for side in (train, valid)]
    penalties = [0.0001, 0.001, 0.01, 0.1]
    models = [SVC(C=C).fit(*sides[0]) for C in penalties]
    on_train, on_valid = ([model.score(*side) for model in models] for side in sides)
    plot_accuracies("동료가 시험해 본 네 후보", "C", penalties, on_train, on_valid)
