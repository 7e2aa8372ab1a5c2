"""Lesson 00a's map of the course."""

import matplotlib.pyplot as plt

from splitfirst.figures.style import BLUE, GRAY, GREEN, INK, PURPLE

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
