import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error, r2_score

# 도서관 방문자 수 (임의 생성)
np.random.seed(5)
n = 300
df = pd.DataFrame({"date": pd.date_range("2023-03-01", periods=n)})
df["temp"] = 15 + 12 * np.sin(np.arange(n) / 58) + np.random.randn(n) * 2
df["rain"] = np.random.binomial(1, 0.25, n)
df["count"] = (300 + 4 * df.temp - 50 * df.rain + np.random.randn(n) * 30).round()

df["month"] = df.date.dt.month
df["dow"] = df.date.dt.dayofweek
fig, axes = plt.subplots(2, 1)
df.groupby("month")["count"].mean().plot(ax=axes[0])
df.groupby("dow")["count"].mean().plot(ax=axes[1])


def make_features(d):
    d = d.copy()
    d["yesterday"] = d["count"].shift(1)
    d["lastweek"] = d["count"].shift(7)
    d["change"] = d["count"].diff()  # leak
    d["ma3"] = d["count"].rolling(3).mean()  # leak
    d["temp3"] = d["temp"].rolling(3).mean()
    return d.dropna()


df = make_features(df)
print(df.tail())

train = df[df.date < "2023-11-01"]
valid = df[df.date >= "2023-11-01"]
drop = ["date", "count", "month"]

reg = Ridge()
reg.fit(train.drop(columns=drop), train["count"])
pred = reg.predict(valid.drop(columns=drop))
print("MAE", mean_absolute_error(valid["count"], pred))
print("R2", r2_score(valid["count"], pred))  # 와

plt.figure()
plt.plot(valid.date, valid["count"], label="real")
plt.plot(valid.date, pred, "--", label="pred")
plt.legend()
plt.show()
