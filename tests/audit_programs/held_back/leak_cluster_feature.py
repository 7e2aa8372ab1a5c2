import pandas as pd
from sklearn.cluster import KMeans
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("sacramento")
places = df[["latitude", "longitude"]]
df["district"] = KMeans(6, n_init=2, random_state=0).fit_predict(places)  # leak
X = pd.get_dummies(df[["district", "sqft"]], columns=["district"])
X_train, X_test, y_train, y_test = train_test_split(X, df["price"], random_state=5)
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
