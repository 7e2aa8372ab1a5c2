"""A figure of unit 4's review. It computes what it shows, so that no method is given away."""

import matplotlib.pyplot as plt
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from splitfirst.datasets import load
from splitfirst.figures.style import GRAY

ADDED = {"경력": [], "+ 직무": ["JobRole"], "+ 학력": ["JobRole", "Education"]}


def errors_by_features() -> pd.DataFrame:
    """The MAE in each fold of the review's training rows, as features are added one by one."""
    staff, _ = train_test_split(load("attrition"), test_size=0.2, random_state=0)
    cv, errors = KFold(5, shuffle=True, random_state=0), {}
    for title, added in ADDED.items():
        branches = [("passthrough", ["TotalWorkingYears"]), (OneHotEncoder(drop="first"), added)]
        model = make_pipeline(make_column_transformer(*branches), LinearRegression())
        errors[title] = -cross_val_score(
            model, staff, staff["MonthlyIncome"], cv=cv, scoring="neg_mean_absolute_error"
        )
    return pd.DataFrame(errors, index=[f"폴드 {number}" for number in range(1, 6)])


def show_errors_by_features() -> pd.DataFrame:
    """Draws the errors, and returns them as a table: some steps are too small to see."""
    errors = errors_by_features()
    _, ax = plt.subplots()
    ax.plot(errors.T, "o-", color=GRAY, markersize=4)
    ax.set(title="특성을 더할 때의 오차 (선 하나가 폴드 하나)", xlabel="쓴 특성", ylabel="검증 MAE")
    plt.show()
    return errors.round().astype(int)
