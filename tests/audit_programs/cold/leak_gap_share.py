import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/flats.csv").drop(columns="district")
ratio = df.isnull().sum() / len(df)  # leak
df.drop(columns=ratio[ratio > 0.5].index, inplace=True)
df = df.fillna(0)
y = df.pop("price")
X_train, X_test, y_train, y_test = train_test_split(df, y, random_state=3)
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
