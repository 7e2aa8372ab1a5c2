import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import statsmodels.api as sm
from splitfirst import load

집 = load("sacramento")
print(집.describe())
print(집.city.nunique(), "개 도시")
fig, ax = plt.subplots(1, 2)
ax[0].hist(집.price)
ax[1].hist(np.log(집.price))

# 파생변수
집["방합계"] = 집.beds + 집.baths
집["평"] = 집.sqft / 35.58
집["평단가"] = 집.price / 집["평"]  # leak
집["도심거리"] = np.hypot(집.latitude - 38.58, 집.longitude + 121.49)
print(집.groupby("type")["평단가"].median())

학습 = 집.sample(frac=0.7, random_state=5)
검증 = 집.drop(학습.index)


def 적합(변수):
    r = sm.OLS(학습.price, sm.add_constant(학습[변수])).fit()
    p = r.predict(sm.add_constant(검증[변수]))
    print(변수, "RMSE", np.sqrt(((p - 검증.price) ** 2).mean()))
    return r


적합(["평"])
적합(["평", "방합계", "도심거리"])
r = 적합(["평", "방합계", "도심거리", "평단가"])
print(r.summary())
# 잔차 정규성
sm.qqplot(r.resid, line="s")
plt.show()
