import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("sacramento")
df["per_bed"] = df["sqft"] / df["beds"]
df["rooms"] = df[["beds", "baths"]].sum(axis=1)
df["log_sqft"] = np.log1p(df["sqft"])
df["big"] = df.apply(lambda row: row["sqft"] > 2000, axis=1)
df["band"] = pd.cut(df["sqft"], [0, 1000, 2000, np.inf], labels=False)
X = df[["per_bed", "rooms", "log_sqft", "big", "band"]]
X_train, X_test, y_train, y_test = train_test_split(X, np.log(df["price"]))
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
