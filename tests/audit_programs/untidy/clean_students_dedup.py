"""성적 예측 - 회귀 진단 연습"""

import pandas as pd
import statsmodels.formula.api as smf
from scipy import stats

raw = pd.read_csv("data/students.csv")
print("원본", len(raw))
raw = raw.drop_duplicates().reset_index(drop=True)
raw.columns = ["cls", "study", "sleep", "absent", "mock", "score"]

# 정규성, 반별 차이
for c in ["study", "mock", "score"]:
    print(c, stats.shapiro(raw[c]).pvalue)
groups = [g.score.values for _, g in raw.groupby("cls")]
print(stats.f_oneway(*groups))

# 설명용 회귀 (전체)
print(smf.ols("score ~ study + mock", raw).fit().params)

# 등분산
print(stats.levene(*groups))

# 평균의 95% 신뢰구간
m, se = raw.score.mean(), stats.sem(raw.score)
print(stats.t.interval(0.95, len(raw) - 1, m, se))

# 공부 많이 한 쪽 vs 적게 한 쪽
many = raw.study > raw.study.median()
print(stats.ttest_ind(raw.score[many], raw.score[~many]))

import matplotlib.pyplot as plt

fig, (l, r) = plt.subplots(1, 2)
l.boxplot(groups)
r.scatter(raw.mock, raw.score, s=5)
plt.show()

for c in ["study", "absent", "mock"]:
    rho, pv = stats.spearmanr(raw[c], raw.score)
    star = "*" if pv < 0.05 else ""
    print(f"{c:8s}{rho:6.2f}{star}")

# ===== 예측 =====
train = raw.sample(frac=0.7, random_state=5)
test = raw.drop(train.index)
mu = train.sleep.mean()
train = train.fillna({"sleep": mu})
test = test.fillna({"sleep": mu})

# 후진제거
terms = ["study", "sleep", "absent", "mock"]
while True:
    fit = smf.ols("score ~ " + " + ".join(terms), train).fit()
    p = fit.pvalues.drop("Intercept")
    if p.max() < 0.05:
        break
    terms.remove(p.idxmax())
print(terms)

pred = fit.predict(test)
print("RMSE", ((test.score - pred) ** 2).mean() ** 0.5)
