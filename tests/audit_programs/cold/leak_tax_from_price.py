import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/flats.csv")
df["tax"] = (df["price"] * 0.011).round(-1)  # leak
X = df[["area", "built", "tax"]]
y = np.log1p(df["price"])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
rf = RandomForestRegressor(n_estimators=20).fit(X_train, y_train)
print(mean_squared_error(y_test, rf.predict(X_test)) ** 0.5)
