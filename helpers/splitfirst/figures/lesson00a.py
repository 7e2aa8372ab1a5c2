"""Lesson 00a's picture of supervised learning, and its map of the course."""

from itertools import groupby

import matplotlib.pyplot as plt
import numpy as np

from splitfirst import syllabus
from splitfirst.figures.style import BLUE, GRAY, GREEN, INK, PURPLE, TEST, TRAIN


def plot_course_map() -> None:
    """강의를 역으로, 공부하는 경로를 노선으로 그립니다."""
    lessons, titles = list(syllabus.lessons().values()), syllabus.route_titles()
    _, ax = plt.subplots(figsize=(7.5, 0.29 * len(lessons) + 1))
    for band, (unit, group) in enumerate(groupby(lessons, lambda lesson: lesson.unit)):
        rows = [lessons.index(lesson) for lesson in group]
        ax.axhspan(
            rows[0] - 0.5, rows[-1] + 0.5, color=GRAY, alpha=0.07 if band % 2 else 0.16, lw=0
        )
        ax.text(
            len(titles) - 0.6, (rows[0] + rows[-1]) / 2, unit, va="center", color=INK, fontsize=9
        )
    looks = zip(titles, (BLUE, GREEN, PURPLE), "osD", strict=True)
    for x, (route, colour, marker) in enumerate(looks):
        stops = [row for row, lesson in enumerate(lessons) if route in lesson.routes]
        ax.plot([x] * len(stops), stops, color=colour, lw=3, marker=marker, ms=8, mfc="w", mew=2)
    ax.set_yticks(range(len(lessons)), [lesson.heading for lesson in lessons], fontsize=9)
    ax.set_xticks(range(len(titles)), [title.replace(" ", "\n") for title in titles.values()])
    ax.xaxis.tick_top()
    ax.set(xlim=(-0.5, len(titles) + 0.7), ylim=(len(lessons) - 0.5, -0.5))
    ax.set_title("강좌의 지도: 자기 노선을 따라 내려갑니다", pad=12)
    ax.tick_params(length=0, pad=6)
    ax.grid(False)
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
