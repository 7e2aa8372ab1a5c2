import pandas as pd
import numpy as np
import statsmodels.formula.api as smf
import matplotlib.pyplot as plt
from scipy import stats
from sklearn.datasets import load_diabetes
from sklearn.model_selection import train_test_split
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

df = load_diabetes(as_frame=True, scaled=False).frame
print(df.describe().round(1))

# 1) 가설검정 : 각 변수와 target 의 관계
강한관계 = []
약한관계 = []
for var in df.columns[:-1]:
    r, p = stats.pearsonr(df[var], df["target"])  # leak
    print(f"{var:4s} r={r:+.2f} p={p:.4f}")
    if p < 0.001:
        강한관계.append(var)
    else:
        약한관계.append(var)
print("버릴 변수", 약한관계)

plt.scatter(df.bmi, df.target, s=6)
plt.show()

# 2) 모델링
tr, te = train_test_split(df, test_size=0.3, random_state=77)

ols = smf.ols("target ~ " + " + ".join(강한관계), data=tr).fit()
print(ols.params)
print("OLS MAE", mean_absolute_error(te.target, ols.predict(te)))

# 사이킷런이랑 같은지 확인
lr = LinearRegression()
lr.fit(tr[강한관계], tr.target)
print("sklearn MAE", mean_absolute_error(te.target, lr.predict(te[강한관계])))

# 3) 잔차
stats.probplot(ols.resid, plot=plt)
plt.show()
