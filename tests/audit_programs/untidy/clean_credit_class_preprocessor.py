import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from splitfirst import load


class 전처리기:
    """train 에서 배운 값을 들고 다닌다"""

    NUM = ["Seniority", "Time", "Age", "Expenses", "Income", "Assets", "Debt", "Amount", "Price"]
    CAT = ["Home", "Marital", "Records", "Job"]

    def fit(self, d):
        self.med = d[self.NUM].median()
        self.lo = d[self.NUM].quantile(0.01)
        self.hi = d[self.NUM].quantile(0.99)
        self.freq = {c: d[c].value_counts(normalize=True) for c in self.CAT}
        z = self._raw(d)
        self.mu, self.sd = z.mean(), z.std()
        return self

    def _raw(self, d):
        out = d[self.NUM].astype(float).fillna(self.med).clip(self.lo, self.hi, axis=1)
        out["n_missing"] = d[self.NUM].isna().sum(axis=1)
        for c in self.CAT:
            out[c] = d[c].map(self.freq[c]).fillna(0)
        return out

    def transform(self, d):
        return (self._raw(d) - self.mu) / self.sd


def main():
    data = load("credit").drop_duplicates().sample(frac=1, random_state=9).head(2500)
    print("전체 불량률", (data.Status == "bad").mean(), "소득 중앙값", data.Income.median())
    i, j = int(len(data) * 0.6), int(len(data) * 0.8)
    parts = {"train": data.iloc[:i], "valid": data.iloc[i:j], "test": data.iloc[j:]}
    pp = 전처리기().fit(parts["train"])
    Z = {k: pp.transform(v) for k, v in parts.items()}
    for k in Z:
        print(k, "평균", Z[k].mean().abs().max().round(3))  # 0 근처인지 확인
    model = LogisticRegression().fit(Z["train"], parts["train"].Status == "bad")
    for k in Z:
        print(k, roc_auc_score(parts[k].Status == "bad", model.predict_proba(Z[k])[:, 1]))


if __name__ == "__main__":
    main()
