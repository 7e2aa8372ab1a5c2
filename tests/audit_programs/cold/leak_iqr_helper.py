import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split


def remove_outliers(data, col):
    q1, q3 = np.percentile(data[col], [25, 75])  # leak
    iqr = q3 - q1
    return data[(data[col] >= q1 - 1.5 * iqr) & (data[col] <= q3 + 1.5 * iqr)]


df = pd.read_csv("data/flats.csv")
for c in ["area", "price"]:
    df = remove_outliers(df, c)
X_train, X_test, y_train, y_test = train_test_split(
    df[["area", "built"]], df["price"], random_state=0
)
lr = LinearRegression().fit(X_train, y_train)
print(r2_score(y_test, lr.predict(X_test)))
