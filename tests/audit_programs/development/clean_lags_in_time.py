import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import TimeSeriesSplit, cross_val_score

rng = np.random.default_rng(0)
df = pd.DataFrame(
    {"day": pd.date_range("2024-01-01", periods=300), "sales": rng.normal(100, 9, 300)}
)
df["yesterday"] = df["sales"].shift(1)
df["last_week"] = df["sales"].shift(1).rolling(7).mean()
df = df.dropna()
train, test = df[df["day"] < "2024-09-01"], df[df["day"] >= "2024-09-01"]
columns = ["yesterday", "last_week"]
print(cross_val_score(Ridge(), train[columns], train["sales"], cv=TimeSeriesSplit(3)))
print(Ridge().fit(train[columns], train["sales"]).score(test[columns], test["sales"]))
