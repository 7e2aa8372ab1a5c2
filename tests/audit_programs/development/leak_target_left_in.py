import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("telco").dropna()
y = df["Churn"]
X = pd.get_dummies(df, drop_first=True)
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = DecisionTreeClassifier().fit(X_train, y_train)  # leak
print(model.score(X_test, y_test))
