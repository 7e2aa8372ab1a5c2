"""Lesson 13's figures."""

from collections.abc import Mapping
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from pandas import DataFrame, Series
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import roc_auc_score, roc_curve
from sklearn.tree import plot_tree

from splitfirst.figures.style import BLUE, GRAY, INK, ORANGE, RED, TRAIN, VALID


def plot_sigmoid() -> None:
    _, ax = plt.subplots(figsize=(6.4, 3.0))
    scores = np.linspace(-6, 6, 200)
    ax.plot(scores, 1 / (1 + np.exp(-scores)), color=BLUE)
    ax.axhline(0.5, color=GRAY, ls="--", lw=1)
    ax.text(-6, 0.53, "이 선보다 위면 해지(1)로 예측")
    ax.set(title="어떤 점수든 0과 1 사이로 눌러 줍니다", ylabel="해지할 확률")
    ax.set_xlabel("특성에 계수를 곱해 더한 점수")
    plt.show()


def plot_confusion(matrix: np.ndarray) -> None:
    _, ax = plt.subplots(figsize=(5.4, 3.4))
    names = [["맞게 넘김 (TN)", "헛짚음 (FP)"], ["놓침 (FN)", "찾아냄 (TP)"]]
    ax.imshow(np.eye(2), cmap="Blues", vmin=0, vmax=3, aspect="auto")
    for (row, column), count in np.ndenumerate(matrix):
        ax.text(
            column, row, f"{names[row][column]}\n{count:,}명", ha="center", va="center", size=12
        )
    ax.set_xticks([0, 1], ["유지 (0)", "해지 (1)"])
    ax.set_yticks([0, 1], ["유지 (0)", "해지 (1)"])
    ax.set(title="색칠한 대각선이 맞힌 고객입니다", xlabel="예측", ylabel="실제")
    plt.show()


def plot_roc(truth: Series, scores: Mapping[str, np.ndarray]) -> None:
    _, ax = plt.subplots(figsize=(5.4, 4.2))
    for (name, score), color, dashes in zip(scores.items(), [BLUE, RED], ["-", "--"], strict=True):
        label = f"{name}: AUC {roc_auc_score(truth, score):.3f}"
        ax.plot(*roc_curve(truth, score)[:2], dashes, color=color, label=label)
    ax.plot([0, 1], [0, 1], ":", color=GRAY, label="아무렇게나 찍을 때: AUC 0.5")
    ax.set(
        title="같은 모델의 두 ROC 곡선", xlabel="유지한 고객 가운데 헛짚은 비율", ylabel="재현율"
    )
    ax.legend(loc="lower right")
    plt.show()


def plot_questions(tree: Any) -> None:
    _, ax = plt.subplots(figsize=(9.0, 3.8))
    nodes = plot_tree(
        tree,
        feature_names=list(tree.feature_names_in_),
        class_names=["유지", "해지"],
        impurity=False,
        rounded=True,
        precision=1,
        fontsize=9,
        ax=ax,
    )
    for node in nodes:  # scikit-learn writes some counts as 45.0
        node.set_text(node.get_text().replace(".0,", ",").replace(".0]", "]"))
    ax.set_title("깊이가 2인 나무: 질문의 답이 참이면 왼쪽으로 갑니다")
    plt.show()


def plot_depths(scores: DataFrame) -> None:
    """`scores` has a row for each depth, and the columns 훈련 and 검증."""
    _, ax = plt.subplots()
    ax.plot(scores["훈련"], "o-", color=TRAIN, label="훈련 데이터")
    ax.plot(scores["검증"], "s--", color=VALID, label="검증 데이터")
    ax.set(title="깊은 나무는 훈련 데이터를 외웁니다", xlabel="max_depth", ylabel="macro F1")
    ax.set_xticks(scores.index)
    ax.legend()
    plt.show()


def plot_boosting_steps() -> None:
    rng = np.random.default_rng(0)
    x = np.linspace(0, 6, 80)[:, None]
    y = np.sin(x[:, 0]) + rng.normal(0, 0.15, len(x))
    model = GradientBoostingRegressor(n_estimators=40, max_depth=1, learning_rate=0.5).fit(x, y)
    stages = list(model.staged_predict(x))
    figure, axes = plt.subplots(1, 3, figsize=(8.4, 2.8), sharey=True)
    for ax, count in zip(axes, [1, 5, 40], strict=True):
        ax.vlines(x, stages[count - 1], y, color=ORANGE, lw=0.8, label="남은 오차")
        ax.plot(x, y, ".", color=GRAY, ms=4)
        ax.step(x, stages[count - 1], color=INK, where="mid", label="예측")
        ax.set(title=f"나무 {count}그루", xlabel="특성")
    axes[0].set_ylabel("타깃")
    axes[2].legend()
    figure.suptitle("다음 나무는 남은 오차를 배웁니다 (지어낸 데이터)")
    plt.show()
