import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

df = pd.read_csv("data/flats.csv")
df = df[(df["area"] < 180) & (df["price"] > 0)].sort_values("built").reset_index(drop=True)
df["age"] = 2024 - df["built"]
df["per_room"] = df.apply(lambda r: r["area"] / r["rooms"], axis=1)
df["gaps"] = df.isnull().sum(axis=1)
X, y = df[["area", "age", "per_room", "gaps"]].values, np.log(df["price"].values)
X_train, X_test, y_train, y_test = X[:220], X[220:], y[:220], y[220:]
lr = LinearRegression().fit(X_train, y_train)
pred = np.exp(lr.predict(X_test))
print(
    1 - ((np.exp(y_test) - pred) ** 2).sum() / ((np.exp(y_test) - np.exp(y_test).mean()) ** 2).sum()
)
