import pandas as pd
import matplotlib.pyplot as plt
from splitfirst import load
from sklearn.ensemble import RandomForestClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.model_selection import train_test_split
from sklearn.metrics import roc_auc_score

LEVEL = {"Low": 1, "Medium": 2, "High": 3, "Very_High": 4}
K = 8


class Study:
    """퇴사 예측 스터디 2회차"""

    def __init__(self):
        self.raw = load("attrition")
        self.log = []

    def look(self):
        d = self.raw
        print(d.shape)
        print(d.groupby("Attrition")[["Age", "MonthlyIncome"]].median())
        d.boxplot("MonthlyIncome", by="Attrition")
        plt.show()

    def encode(self):
        d = self.raw.copy()
        for c in d.filter(like="Satisfaction"):
            d[c] = d[c].map(LEVEL)
        d["JobInvolvement"] = d["JobInvolvement"].map(LEVEL)
        d["hop"] = d.NumCompaniesWorked / (d.TotalWorkingYears + 1)
        self.y = (d.pop("Attrition") == "Yes").astype(int)
        self.X = pd.get_dummies(d, drop_first=True)

    def pick(self, k):
        rf = RandomForestClassifier(15, max_depth=6, random_state=0)
        rf.fit(self.X, self.y)  # leak
        rank = sorted(zip(rf.feature_importances_, self.X.columns), reverse=True)
        for v, name in rank[:k]:
            print(f"{name:30s}{v:.3f}")
        return [name for _, name in rank[:k]]

    def evaluate(self, cols, tag):
        a, b, ya, yb = train_test_split(self.X[cols], self.y, stratify=self.y, random_state=3)
        nb = GaussianNB().fit(a, ya)
        s = roc_auc_score(yb, nb.predict_proba(b)[:, 1])
        self.log.append({"tag": tag, "n": len(cols), "auc": s})


s = Study()
s.look()
s.encode()

# 전부 사용
s.evaluate(list(s.X), "all")

# 중요한 것만
best = s.pick(K)
s.evaluate(best, "top")

print(pd.DataFrame(s.log))
