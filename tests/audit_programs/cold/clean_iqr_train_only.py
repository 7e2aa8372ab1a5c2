import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/flats.csv")
train, test = train_test_split(df, test_size=0.25)
for c in ["area", "price"]:
    q1, q3 = train[c].quantile([0.25, 0.75])
    train = train[train[c].between(q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1))]
lr = LinearRegression().fit(train[["area", "built"]], train["price"])
print(r2_score(test["price"], lr.predict(test[["area", "built"]])))
