"""The course's look: a Korean font, and colours that colour-blind readers can tell apart."""

import warnings
from functools import cache
from importlib.resources import files

import matplotlib.pyplot as plt
from matplotlib import font_manager

# Okabe and Ito's palette. The sides of a split keep their colours through the whole course.
BLUE, ORANGE, GREEN, RED = "#0072B2", "#E69F00", "#009E73", "#D55E00"
PURPLE, SKY, GRAY, INK = "#CC79A7", "#56B4E9", "#999999", "#222222"
TRAIN, VALID, TEST, LEAK = BLUE, GREEN, ORANGE, RED


def setup() -> None:
    """그림에 한글 글꼴과 강의의 색을 쓰도록 설정합니다."""
    import sklearn

    # The HTML diagram of a fitted model would push the lesson's text off the screen.
    sklearn.set_config(display="text")
    # seaborn's lmplot and jointplot, and many learners, call tight_layout. That is harmless here.
    warnings.filterwarnings("ignore", "The figure layout has changed to tight")
    plt.rcParams.update(
        {
            "font.family": [_korean_font(), "DejaVu Sans"],
            "font.size": 10.5,
            "figure.figsize": (6.4, 3.6),
            "figure.dpi": 100,
            "figure.facecolor": "white",  # opaque, so that labels show in the dark theme
            "figure.constrained_layout.use": True,
            "axes.prop_cycle": plt.cycler(color=[BLUE, ORANGE, GREEN, RED, PURPLE, SKY, GRAY]),
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.titlesize": 12,
            "figure.titlesize": 12.5,
            "legend.fontsize": 9.5,
        }
    )


@cache
def _korean_font() -> str:
    path = str(files("pylopdf_fonts_ko") / "NotoSansKR-Regular.otf")
    font_manager.fontManager.addfont(path)
    return font_manager.FontProperties(fname=path).get_name()
