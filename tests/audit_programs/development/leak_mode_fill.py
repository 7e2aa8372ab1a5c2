import pandas as pd
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("credit")
commonest = df["Home"].mode()[0]  # leak
df.fillna({"Home": commonest}, inplace=True)
X = pd.get_dummies(df[["Home", "Age"]])
X_train, X_test, y_train, y_test = train_test_split(X, df["Status"], random_state=0)
model = DecisionTreeClassifier().fit(X_train, y_train)
print(accuracy_score(y_test, model.predict(X_test)))
