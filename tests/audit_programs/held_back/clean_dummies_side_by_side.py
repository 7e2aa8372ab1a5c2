import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("sacramento")
train, test = train_test_split(df, test_size=0.5)
X_train = pd.get_dummies(train[["city", "type", "sqft"]])
X_test = pd.get_dummies(test[["city", "type", "sqft"]])
X_train, X_test = X_train.align(X_test, join="left", axis=1, fill_value=0)
print(Ridge().fit(X_train, train["price"]).score(X_test, test["price"]))
