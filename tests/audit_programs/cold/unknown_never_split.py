import pandas as pd
from sklearn.linear_model import LinearRegression

df = pd.read_csv("data/flats.csv")
lr = LinearRegression().fit(df[["area"]], df["price"])
print(lr.coef_, lr.score(df[["area"]], df["price"]))
