import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/flats.csv").drop(columns="district")
print(df.isnull().sum() / len(df))
y = df.pop("price")
X_train, X_test, y_train, y_test = train_test_split(df, y, random_state=3)
keep = X_train.columns[X_train.isnull().mean() < 0.5]
X_train, X_test = X_train[keep].fillna(0), X_test[keep].fillna(0)
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
