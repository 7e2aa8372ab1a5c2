"""Lesson 00a's picture of supervised learning, and its map of the course."""

import matplotlib.pyplot as plt
import numpy as np

from splitfirst.figures.style import BLUE, GRAY, GREEN, INK, PURPLE, TEST, TRAIN

UNITS = {
    "준비": ["00a", "00b"],
    "SVM": ["01"],
    "데이터\n나누기": ["02", "03"],
    "데이터\n누수": ["04", "05"],
    "인코딩과\n주택 가격": ["06", "07", "08"],
    "특성 선택과\n규제": ["09", "10", "11"],
    "시험에 나오는 기술": ["12", "12b", "13", "14", "14b", "15"],
    "모의\n고사": ["16"],
}
LESSONS = [lesson for lessons in UNITS.values() for lesson in lessons]
ROUTES = {
    "혼자 공부하기": LESSONS[: LESSONS.index("12")],
    "AICE Associate": ["00a", "00b", "02", "03", "04", "05", "06", "12", "12b", "13", "15", "16"],
    "빅데이터분석기사 실기": [
        "00a",
        "00b",
        "02",
        "03",
        "04",
        "05",
        "06",
        "12",
        "13",
        "14",
        "14b",
        "16",
    ],
}


def plot_course_map() -> None:
    """강의를 역으로, 공부하는 경로를 노선으로 그립니다."""
    _, ax = plt.subplots(figsize=(10, 3.3))
    for lessons in UNITS.values():
        start, end = LESSONS.index(lessons[0]), LESSONS.index(lessons[-1])
        ax.axvspan(start - 0.45, end + 0.45, color=GRAY, alpha=0.13, lw=0)
    looks = zip(ROUTES.values(), (BLUE, GREEN, PURPLE), "osh", strict=True)
    for y, (route, colour, marker) in enumerate(looks):
        stops = [LESSONS.index(lesson) for lesson in route]
        ax.plot(stops, [y] * len(stops), color=colour, lw=3, marker=marker, ms=23, mfc="w", mew=2)
        for x, lesson in zip(stops, route, strict=True):
            ax.text(x, y, lesson, ha="center", va="center", color=INK, fontsize=9)
    middles = [LESSONS.index(lessons[0]) + (len(lessons) - 1) / 2 for lessons in UNITS.values()]
    ax.set_xticks(middles, list(UNITS))
    ax.set_yticks(range(len(ROUTES)), [name.replace(" ", "\n") for name in ROUTES])
    ax.set(xlim=(-0.55, len(LESSONS) - 0.45), ylim=(len(ROUTES) - 0.4, -0.6))
    ax.set_title("강좌의 지도: 자기 노선을 따라 왼쪽에서 오른쪽으로 갑니다")
    ax.tick_params(length=0, pad=6)
    ax.spines[:].set_visible(False)
    plt.show()


def plot_two_tasks() -> None:
    """지어낸 기록으로 회귀와 분류를 나란히 그립니다."""
    figure, (homes, fruit) = plt.subplots(1, 2, figsize=(8.4, 3.2))
    star = {"marker": "*", "ms": 17, "mfc": TEST, "mec": INK, "ls": ""}
    arrow = {"arrowstyle": "->", "color": INK, "shrinkB": 9}

    areas, prices = [35, 45, 52, 60, 72, 98, 105, 118], [2.0, 2.1, 2.9, 2.8, 3.9, 4.6, 5.5, 5.8]
    line = np.poly1d(np.polyfit(areas, prices, 1))
    homes.plot(areas, prices, "o", color=TRAIN)
    homes.plot([30, 125], line([30, 125]), color=INK)
    homes.plot(85, line(85), **star)
    homes.annotate(
        f"새 집: {line(85):.1f}억 원으로 예측", (85, line(85)), (78, 2.4), arrowprops=arrow
    )
    homes.set(title="회귀: 얼마일까?", xlabel="넓이 (m²)", ylabel="가격 (억 원)")

    tangerines = np.array([[5.0, 5.4, 5.8, 6.1, 6.5], [62, 85, 80, 112, 105]])
    oranges = np.array([[7.3, 7.6, 7.9, 8.4, 8.7], [205, 185, 245, 255, 290]])
    fruit.plot(*tangerines, "o", color=TRAIN, mfc="white", label="귤")
    fruit.plot(*oranges, "s", color=TRAIN, label="오렌지")
    fruit.plot([5.9, 7.8], [220, 70], color=INK)
    fruit.plot(8.2, 195, **star)
    fruit.annotate("새 과일:\n오렌지로 예측", (8.2, 195), (8.0, 105), arrowprops=arrow)
    fruit.set(title="분류: 어느 쪽일까?", xlabel="지름 (cm)", ylabel="무게 (g)", xlim=(4.7, 9.4))
    fruit.legend(loc="upper left")
    figure.suptitle("정답을 아는 기록에서 배워, 처음 보는 것에 답합니다")
    plt.show()
