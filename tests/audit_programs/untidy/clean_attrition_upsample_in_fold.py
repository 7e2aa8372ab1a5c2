import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedKFold
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import recall_score
from splitfirst import load

df = load("attrition")
df["y"] = df.pop("Attrition").eq("Yes").astype(int)
print("퇴사율 %.3f" % df.y.mean())
df["per_level"] = df.MonthlyIncome / df.JobLevel
df["agegrp"] = pd.cut(df.Age, [0, 30, 40, 50, 99], labels=False)
print(df.groupby("agegrp").y.mean())

import matplotlib.pyplot as plt

overall = df.y.mean()
for c in ["BusinessTravel", "MaritalStatus", "JobRole"]:
    lift = df.groupby(c).y.mean() / overall
    print(c, "최고", lift.idxmax(), round(lift.max(), 2))
lift.sort_values().plot.barh()
plt.axvline(1, ls="--")
plt.show()

# 순서가 있는 범주
travel = ["Non-Travel", "Travel_Rarely", "Travel_Frequently"]
df["BusinessTravel"] = pd.Categorical(df.BusinessTravel, travel, ordered=True).codes

rich = df.MonthlyIncome >= df.MonthlyIncome.quantile(0.75)
print("고소득 퇴사율", df.y[rich].mean())
print("나머지", df.y[~rich].mean())

df["MonthlyIncome"] = np.log(df.MonthlyIncome)
df = pd.get_dummies(df, drop_first=True)


def balance(d):
    # 소수 클래스 복원추출
    n = (d.y == 0).sum()
    extra = d[d.y == 1].sample(n, replace=True, random_state=0)
    return pd.concat([d[d.y == 0], extra])


log = {"plain": [], "over": []}
skf = StratifiedKFold(3, shuffle=True, random_state=1)
scaler = StandardScaler()
for i, j in skf.split(df, df.y):
    for mode in log:
        tr, va = df.iloc[i], df.iloc[j]
        if mode == "over":
            tr = balance(tr)
        A = scaler.fit_transform(tr.drop(columns="y"))
        B = scaler.transform(va.drop(columns="y"))
        m = LogisticRegression(max_iter=200).fit(A, tr.y)
        log[mode].append(recall_score(va.y, m.predict(B)))

for k, v in log.items():
    print(k, np.mean(v).round(3), np.std(v).round(3))
